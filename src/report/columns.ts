// Lays out tables and sentences for a terminal. Widths are in columns, of which a CJK character or an emoji takes two.
import stringWidth from "fast-string-width";
import { sum } from "../model/collections.js";
import { plainLine } from "../text/escape.js";
import type { FleetTable } from "./parts.js";

export const DEFAULT_WIDTH = 80;

const GAP = "  ";
const MIN_CUT_WIDTH = 4;
const ELLIPSIS = "…";

/** Returns as many of the characters, from the first, as fit in `width`. */
function takeWidth(characters: string[], width: number): string[] {
  let used = 0;
  return characters.filter((character) => {
    used += stringWidth(character);
    return used <= width;
  });
}

/** Cuts out the middle, since names and tmux targets that begin alike differ at their ends. */
export function cutToWidth(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const characters = [...text];
  const end = takeWidth(characters.toReversed(), Math.floor((width - 1) / 3)).reverse();
  return [...takeWidth(characters, width - 1 - stringWidth(end.join(""))), ELLIPSIS, ...end].join("");
}

/** Narrows the widest of the `cuttable` columns, again and again, until the table fits or none can be narrowed. */
function narrowToFit(widths: number[], cuttable: number[], maxWidth: number): number[] {
  const narrowed = [...widths];
  const widthOf = (column: number): number => narrowed[column] ?? 0;
  for (let excess = sum(widths) + GAP.length * widths.length - maxWidth; excess > 0; excess--) {
    const [widest] = cuttable.toSorted((a, b) => widthOf(b) - widthOf(a));
    if (widest === undefined || widthOf(widest) <= MIN_CUT_WIDTH) break;
    narrowed[widest] = widthOf(widest) - 1;
  }
  return narrowed;
}

/** Returns the line of headings, and then a line for each row. */
export function layOutTable(table: FleetTable, maxWidth: number = DEFAULT_WIDTH): string[] {
  const { headings, rows, terminalColumns, cutToFit = [] } = table;
  const grid = [headings, ...rows].map((row) =>
    row.slice(0, terminalColumns).map((cell) => plainLine(Array.isArray(cell) ? cell[1] : cell)),
  );
  const fullWidths = headings.map((_, column) => Math.max(...grid.map((row) => stringWidth(row[column] ?? ""))));
  const cuttable = cutToFit.map((heading) => headings.indexOf(heading));
  const widths = narrowToFit(fullWidths, cuttable, maxWidth);
  const fit = (cell: string, column: number): string => {
    const width = widths[column] ?? 0;
    const text = cutToWidth(cell, width);
    return text + " ".repeat(width - stringWidth(text));
  };
  return grid.map((row) => (GAP + row.map(fit).join(GAP)).trimEnd());
}

/** Breaks text into lines at its spaces. Lines after the first are indented further. A word too long for a line stays whole. */
export function wrap(text: string, indent: string, maxWidth: number): string[] {
  const lines: string[][] = [];
  const indentOf = (index: number): string => (index > 0 ? indent + GAP : indent);
  for (const word of plainLine(text).split(" ")) {
    const last = lines.at(-1);
    if (last && stringWidth(indentOf(lines.length - 1) + [...last, word].join(" ")) <= maxWidth) last.push(word);
    else lines.push([word]);
  }
  // A break can leave a workflow command at the start of a line, so each line is made plain again.
  return lines.map((words, index) => indentOf(index) + plainLine(words.join(" ")));
}
