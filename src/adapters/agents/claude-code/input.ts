// How Claude Code's input looks on the screen.
import type { InputFormat, Screen } from "../../../model/screen.js";
import { findInputBox, hasScrolled, TEXT_COLUMN, textIn } from "../input-box.js";

/** Under NO_COLOR no hint is dim, so these are known by their words. */
const HINT = /^(?:Send a message to try again|Once fixed, send a message|Press up to edit queued messages|Try ".*")$/;

/** Shell mode has another prompt mark. Vim's normal mode looks no different, and takes a paste as text too. */
function read(screen: Screen): string | undefined {
  const { rowsWithoutHints, cursor } = screen;
  const box = findInputBox(screen);
  const text = box && textIn(rowsWithoutHints, box, cursor);
  return text && cursor.x === TEXT_COLUMN && HINT.test(text) ? "" : text;
}

export const claudeCodeInput: InputFormat = {
  read,
  mayHaveScrolled: (_, screen) => hasScrolled(screen),
  absorbsEscape: /^\s*-- INSERT --/m,
  offersInterrupt: /esc to interrupt/,
  tokenCounts: /↓ [\d.,]+k? tokens/g,
};
