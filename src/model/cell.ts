export type CellHost = Record<never, never>;

/** A line of the report's cells table. */
export interface CellRow {
  name: string;
}
