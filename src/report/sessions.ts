import type { Outcome } from "../model/outcome.js";
import type { SessionRow } from "../model/session.js";

/** For the summary. Empty if there are none. */
export function sessionsMarkdown(_outcome: Outcome): string {
  return "";
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function sessionsGrid(_outcome: Outcome): string[][] {
  return [];
}

export function sessionJson(row: SessionRow): object {
  return row;
}
