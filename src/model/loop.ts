export type LoopReader = Record<never, never>;

export type LoopControl = Record<never, never>;

/** A line of the report's loops table. */
export interface LoopRow {
  id: string;
}
