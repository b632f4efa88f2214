// How Codex's input looks on the screen.
import type { InputFormat, Screen } from "../../../model/screen.js";
import { findInputBox, type RowRange, TEXT_COLUMN, textIn } from "../input-box.js";

/** Only the main input has this hint. A field in a dialog has the same prompt mark, and a hint of its own. */
const HINT = "Ask Codex to do anything";

/** In a small pane the first rows scroll out of the input, and an arrow ends the first that is left. */
const SCROLLED_ROW = /^(›.*)↑\s*$/;

/** Some terminals get no rules around the input. It then runs from the prompt mark to the next blank row. */
function findInputWithoutRules({ rows, cursor }: Screen): RowRange | undefined {
  const start = rows.findLastIndex((row, index) => index <= cursor.y && /^\S/.test(row));
  const end = rows.findIndex((row, index) => index > cursor.y && row.trim() === "");
  return rows[start]?.startsWith("›") && end >= 0 ? { start, end } : undefined;
}

function read(screen: Screen): string | undefined {
  const { rows, rowsWithoutHints, cursor } = screen;
  const box = findInputBox(screen);
  const range = box ?? findInputWithoutRules(screen);
  if (!range || !cursor.isVisible) return undefined;
  const shown = textIn(
    rows.map((row) => row.replace(SCROLLED_ROW, "$1")),
    range,
    cursor,
  );
  if (shown === HINT && cursor.x === TEXT_COLUMN) return "";
  // With no rules, a draft that starts with an empty line cannot be told from an empty input, except by the hint.
  return textIn(rowsWithoutHints, range, cursor) === "" && (shown !== "" || !box) ? undefined : shown;
}

export const codexInput: InputFormat = {
  read,
  mayHaveScrolled: (_, { rows }) => rows.some((row) => SCROLLED_ROW.test(row)),
  absorbsEscape: / INSERT\s*$/m,
  offersInterrupt: /esc to interrupt/,
};
