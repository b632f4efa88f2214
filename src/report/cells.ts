import type { CellRow } from "../model/cell.js";
import type { Outcome } from "../model/outcome.js";

/** For the summary. Empty if there are none. */
export function cellsMarkdown(_outcome: Outcome): string {
  return "";
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function cellsGrid(_outcome: Outcome): string[][] {
  return [];
}

export function cellJson(row: CellRow): object {
  return row;
}
