// How the input of OpenCode's terminal interface looks on the screen.
import type { InputFormat, Screen } from "../../../model/screen.js";

const BAR = "┃";
const BOTTOM_EDGE = /^╹▀+/;
/** The text starts this many columns after the bar. */
const INDENT = 3;
const MAX_ROWS = 6;
/** The box's last row names the agent and the model. In shell mode it says only "Shell". */
const AGENT_AND_MODEL = /^\S.* · \S/;
/** The hint is grey rather than dim, so it is known by its words. */
const HINT = /^Ask anything(?:…|\.\.\.) ".*"$/;

/** The box has a bar on its left. Its rows are a blank one, the text, another blank one, and the agent and model. */
function read({ rows, cursor: { x, y, isVisible } }: Screen): string | undefined {
  const left = rows[y]?.indexOf(BAR) ?? -1;
  if (!isVisible || left < 0) return undefined;
  const top = rows.findLastIndex((row, index) => index < y && row[left] !== BAR) + 1;
  const bottom = rows.findIndex((row, index) => index > y && row[left] !== BAR);
  // A sidebar may stand to the right of the box, whose width the bottom edge gives.
  const width = BOTTOM_EDGE.exec(rows[bottom]?.slice(left) ?? "")?.[0].length;
  if (!width || y <= top || y >= bottom - 2) return undefined;
  const content = rows.map((row) => row.slice(left + INDENT, left + width).trimEnd());
  if (!AGENT_AND_MODEL.test(content[bottom - 1] ?? "")) return undefined;
  const text = content.slice(top + 1, bottom - 2).join("\n");
  if (x === left + INDENT) return HINT.test(text) ? "" : text;
  return text || " ";
}

export const openCodeInput: InputFormat = {
  read,
  maxPaste: 140,
  mayHaveScrolled: (text) => text.split("\n").length >= MAX_ROWS,
  absorbsEscape: /esc interrupt/,
  offersInterrupt: /esc again to interrupt/,
};
