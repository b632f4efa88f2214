// Recognises common dialogs on a screen. This only ever forbids typing, or names its cause: it never permits it.
import type { Screen } from "../../model/screen.js";
import { stripFrame } from "./plain-input.js";

const NUMBERED_CHOICE = /^(?:([❯›>●▶▸→➜*]) *)?\d{1,2}[.)] +(\S.*)/;
const CHOICE_WITHOUT_NUMBER = /^[❯›▶▸→➜] +(?:yes|no)\b/i;
const ANSWER_LABEL =
  /^(?:yes|no|allow|always|approve|accept|deny|reject|cancel|continue|stop and wait|upgrade|add funds)\b/i;
const QUESTION = /\?(?:\s|$)/;
const DIALOG_FOOTER = /\benter (?:to )?(?:confirm|select|submit)\b/i;
/** OpenCode's choices stand in a row, with no numbers. */
const BUTTONS = /\ballow once\b.*\breject\b/i;
const LINE_PROMPT =
  /[[(]y(?:es)?\/no?\b[^\])]*[\])]?\W*$|\(y\)es\/\(n\)o|press enter to continue|pass(?:word|phrase)\b.*:$/i;
const EMPTY_PROMPT = /^[\s│┃║|]*[>❯›]\s*$/;

/** `isAtPrompt` means that the cursor is at an empty prompt below every list. Most dialogs replace the prompt. */
function hasMenu(lines: string[], isAtPrompt: boolean): boolean {
  const questionIndex = lines.findIndex((line) => QUESTION.test(line));
  return lines.some((line, index) => {
    const followsQuestion = questionIndex >= 0 && questionIndex < index;
    const [, pointer, label] = NUMBERED_CHOICE.exec(line) ?? [];
    if (label === undefined) return followsQuestion && !isAtPrompt && CHOICE_WITHOUT_NUMBER.test(line);
    const [isSelected, isAnswer] = [pointer !== undefined, ANSWER_LABEL.test(label)];
    // A reply has questions, lists and bullets too, so at a prompt only a "yes" that is no sentence counts.
    const isLast = lines.slice(index, -1).every((below) => NUMBERED_CHOICE.test(below));
    if (isAtPrompt) return followsQuestion && isLast && /^yes\b[^.]*$/i.test(label);
    return isSelected ? isAnswer || followsQuestion : followsQuestion && isAnswer && isLast;
  });
}

export function showsDialog({ rows, cursor: { x, y } }: Screen): boolean {
  const lines = rows.map(stripFrame).filter(Boolean);
  const isAtPrompt =
    EMPTY_PROMPT.test(rows[y]?.slice(0, x) ?? "") &&
    !rows.slice(y).some((row) => NUMBERED_CHOICE.test(stripFrame(row)));
  if (hasMenu(lines, isAtPrompt) || lines.some((line) => BUTTONS.test(line))) return true;
  return (
    lines.slice(-3).some((line) => DIALOG_FOOTER.test(line)) || lines.slice(-2).some((line) => LINE_PROMPT.test(line))
  );
}
