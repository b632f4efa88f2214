import { sha256 } from "../../adapters/sha256.js";
import type { Pane } from "../../model/cell-machine.js";

/** All that is kept of a screen. Its text goes no further than this file. */
export interface Screen {
  dialog: boolean;
  /** The prompt holds text that was typed and not sent. */
  draft: boolean;
  digest: string;
}

const FRAME = /^[\s│┃║|]+|[\s│┃║|]+$/g;
const CHOICE = /^(?:([❯›>●▶▸→➜*]) *)?\d{1,2}[.)] +(\S.*)/;
const ANSWER = /^(?:yes|no|allow|always|approve|accept|deny|reject|cancel|continue|stop and wait|upgrade|add funds)\b/i;
const QUESTION = /\?(?:\s|$)/;
const FOOTER = /\benter (?:to )?(?:confirm|select|submit)\b/i;
/** OpenCode's choices stand in a row, with no numbers. */
const BUTTONS = /\ballow once\b.*\breject\b/i;
const LINE_PROMPT = /[[(]y(?:es)?\/no?\b|\(y\)es\/\(n\)o|press enter to continue|pass(?:word|phrase)\b.*:$/i;
/** Text after a prompt's arrow; or after the bar of OpenCode's box, which has no arrow. */
const DRAFTS = [/^[\s│┃║|]*[\w-]{0,20}[>❯›]\s+\S/, /^\s*┃\s+[^\s>❯›][^>❯›]*$/];
const EMPTY_PROMPT = /^[\s│┃║|]*[>❯›]\s*$/;

function unframed(row: string): string {
  return row.trim().replace(FRAME, "");
}

/** `atPrompt` if the cursor waits below every list at an empty prompt, which a real dialog replaces. */
function showsDialog(lines: string[], atPrompt: boolean): boolean {
  const question = lines.findIndex((line) => QUESTION.test(line));
  const menu = lines.some((line, index) => {
    const [, pointer, label] = CHOICE.exec(line) ?? [];
    if (label === undefined) return false;
    const [pointed, asked, answers] = [pointer !== undefined, question >= 0 && question < index, ANSWER.test(label)];
    if (pointed && answers) return true;
    // A conversation has questions and lists too, and bullets that look like pointers.
    return asked && (atPrompt ? /^yes\b/i.test(label) : pointed || answers);
  });
  if (menu || lines.some((line) => BUTTONS.test(line))) return true;
  return lines.slice(-3).some((line) => FOOTER.test(line)) || LINE_PROMPT.test(lines.at(-1) ?? "");
}

export function readScreen(rows: string[], { x, y }: Pane["cursor"]): Screen {
  const lines = rows.map(unframed).filter(Boolean);
  // A placeholder stands to the right of the cursor.
  const typed = rows[y]?.slice(0, x) ?? "";
  const atPrompt = EMPTY_PROMPT.test(typed) && !rows.slice(y).some((row) => CHOICE.test(unframed(row)));
  return {
    dialog: showsDialog(lines, atPrompt),
    draft: DRAFTS.some((draft) => draft.test(typed)),
    digest: sha256(rows.join("\n"), 16),
  };
}
