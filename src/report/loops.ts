import type { LoopRow } from "../model/loop.js";
import type { Outcome } from "../model/outcome.js";

/** For the summary. Empty if there are none. */
export function loopsMarkdown(_outcome: Outcome): string {
  return "";
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function loopsGrid(_outcome: Outcome): string[][] {
  return [];
}

export function loopJson(row: LoopRow): object {
  return row;
}
