// Reads the input of a cell's agent that draws no box around it: a bare prompt mark, or a terminal that only echoes.
import type { Screen } from "../../model/screen.js";
import { escapeRegExp } from "../../text/escape.js";

const BOX_FRAME = /^[\s│┃║|]+|[\s│┃║|]+$/g;

export function stripFrame(row: string): string {
  return row.trim().replace(BOX_FRAME, "");
}

/** The text from the last prompt mark to the cursor's row. The program's own name may stand before the mark. */
export function readAfterPromptMark({ rows, rowsWithoutHints, cursor }: Screen, name: string): string | undefined {
  const mark = new RegExp(`^[\\s│┃║|]*(?:${escapeRegExp(name)} ?)?[>❯›»](?=\\s|$)`);
  const start = rows.findLastIndex((row, index) => index <= cursor.y && mark.test(row));
  const length = mark.exec(rows[start] ?? "")?.[0].length;
  if (length === undefined || (start === cursor.y && cursor.x < length)) return undefined;
  const [first = "", ...others] = rowsWithoutHints.slice(start, cursor.y + 1);
  // An earlier prompt with output below it is not an input.
  if (others.some((row) => stripFrame(row) === "")) return undefined;
  return [first.slice(length), ...others].map(stripFrame).join("\n");
}

/** All that the screen shows, without the codes that a terminal echoes around a paste. */
export function readWholeScreen({ rows }: Screen): string {
  return rows
    .join("")
    .replace(/\^\[\[20[01]~/g, "")
    .trim();
}
