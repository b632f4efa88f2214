import { createHash } from "node:crypto";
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

function showsDialog(lines: string[]): boolean {
  const question = lines.findIndex((line) => QUESTION.test(line));
  // An agent's answer may end in a question and a list too, but it has no pointer, and does not start with "Yes".
  const menu = lines.some((line, index) => {
    const [, pointer, label] = CHOICE.exec(line) ?? [];
    if (label === undefined) return false;
    const signs = [pointer !== undefined, question >= 0 && question < index, ANSWER.test(label)];
    return signs.filter(Boolean).length >= 2;
  });
  if (menu || lines.some((line) => BUTTONS.test(line))) return true;
  return lines.slice(-3).some((line) => FOOTER.test(line)) || LINE_PROMPT.test(lines.at(-1) ?? "");
}

export function readScreen(rows: string[], { x, y }: Pane["cursor"]): Screen {
  const lines = rows.map((row) => row.trim().replace(FRAME, "")).filter(Boolean);
  return {
    dialog: showsDialog(lines),
    // A placeholder stands to the right of the cursor.
    draft: DRAFTS.some((draft) => draft.test(rows[y]?.slice(0, x) ?? "")),
    digest: createHash("sha256").update(rows.join("\n")).digest("hex").slice(0, 16),
  };
}
