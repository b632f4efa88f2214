// Reads an input that starts with a prompt mark and stands between two rules, as Claude Code's and Codex's do.
import type { Screen } from "../../model/screen.js";

/** The upper rule may hold the session's name. */
const RULE = /^─{3}.*─\s*$/;
const PROMPT_MARK = /^[❯›>](?:\s|$)/;
/** In a small pane the first rows scroll out of the box, and the prompt mark with them. */
const SCROLLED_RULE = /^─+ ↑ \d+ more /;
/** The column at which the text starts, after the mark and a space. */
export const TEXT_COLUMN = 2;

/** The rows of an input, from `start` up to but not including `end`. */
export interface RowRange {
  start: number;
  end: number;
}

/** A program that draws its own cursor may hide the terminal's, and leave it below all that it has drawn. */
function isCursorParked({ rows, cursor }: Screen): boolean {
  return !cursor.isVisible && cursor.x === 0 && rows.slice(cursor.y).every((row) => row.trim() === "");
}

/** The rows between the rules around the cursor, or between the last two rules if the cursor is parked. */
export function findInputBox(screen: Screen): RowRange | undefined {
  const { rows, cursor } = screen;
  const rules = rows.flatMap((row, index) => (RULE.test(row) ? [index] : []));
  const end = isCursorParked(screen) ? rules.at(-1) : rules.find((index) => index >= cursor.y);
  if (end === undefined || end === cursor.y) return undefined;
  const top = rules.findLast((index) => index < end);
  if (top === undefined) return undefined;
  const isInput = PROMPT_MARK.test(rows[top + 1] ?? "") || (SCROLLED_RULE.test(rows[top] ?? "") && end - top > 2);
  return isInput ? { start: top + 1, end } : undefined;
}

export function hasScrolled(screen: Screen): boolean {
  const box = findInputBox(screen);
  return box !== undefined && SCROLLED_RULE.test(screen.rows[box.start - 1] ?? "");
}

/** Spaces before the cursor are part of the text, since somebody has typed them. */
export function textIn(rows: string[], { start, end }: RowRange, { x, y }: Screen["cursor"]): string {
  const lines = rows.slice(start, end).map((row, index) => row.trimEnd().padEnd(start + index === y ? x : 0));
  return lines.map((line) => line.slice(TEXT_COLUMN)).join("\n");
}
