import { once } from "../../model/collections.js";
import { isFailure, type RecentCall, type ToolCall } from "../../model/session.js";
import { printedLines, withoutNoise, wordsOf } from "./results.js";
import { type Purpose, purposeOf } from "./roles.js";

/** Arguments that change how a call is shown or how long it may take, and not what it does. */
const COSMETIC = new Set([
  "description",
  "timeout",
  "timeout_ms",
  "yield_time_ms",
  "max_output_tokens",
  "justification",
]);
const PHRASE_LENGTH = 3;
/** The share of a change's phrases that an earlier one must have had for both to be about the same lines. */
const OVERLAP = 0.4;

/** A call that has ended, in the form in which calls are compared. */
export interface Step extends Purpose {
  call: RecentCall;
  failed: boolean;
  /** The tool and its arguments. */
  request: string;
  /** What it printed, without noise. */
  text: string;
  /** Equal for two results that say the same. */
  answer: string;
  /** The answer without the words of the request: "no such file: a" and "no such file: b" have one gist. */
  gist(): string;
  phrases(): Set<string>;
}

export function leavesOf(value: unknown): string[] {
  const leaves: string[] = [];
  const pending = [value];
  for (const one of pending) {
    if (typeof one !== "object" || one === null) leaves.push(String(one));
    else for (const inner of Object.values(one)) pending.push(inner);
  }
  return leaves;
}

/** Its arguments in a fixed order, without the cosmetic ones. */
export function argumentsOf({ input, kind }: ToolCall): [string, unknown][] {
  return Object.entries(input)
    .filter(([name]) => !COSMETIC.has(name) || (name === "description" && kind !== "shell" && kind !== "delegate"))
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

function phrasesOf(text: string): Set<string> {
  const words = wordsOf(text);
  return new Set(words.slice(PHRASE_LENGTH - 1).map((_, at) => words.slice(at, at + PHRASE_LENGTH).join(" ")));
}

export function stepOf(call: RecentCall): Step {
  const purpose = purposeOf(call);
  const values = argumentsOf(call);
  const leaves = once(() => leavesOf(values.map(([, value]) => value)));
  const failed = isFailure(call);
  const printed = printedLines(call.result).join("\n");
  const text = purpose.timed && !failed ? printed : withoutNoise(printed);
  return {
    ...purpose,
    call,
    failed,
    request: JSON.stringify([call.tool, values]),
    text,
    answer: [failed, call.exit, call.omitted, text].join("\n"),
    gist: once(() => {
      const asked = new Set(wordsOf(leaves().join(" ")));
      return [call.omitted, ...wordsOf(text).filter((word) => !asked.has(word))].join(" ");
    }),
    phrases: once(() =>
      phrasesOf(
        leaves()
          .filter((leaf) => leaf !== purpose.file)
          .join(" "),
      ),
    ),
  };
}

export function isSame(a: Step, b: Step): boolean {
  return a.request === b.request && a.answer === b.answer;
}

/** Whether a change goes over lines that an earlier one did. */
export function reworks(later: Step, earlier: Step): boolean {
  if (earlier.role !== "change" || later.file !== earlier.file || later.call.kind === "todo") return false;
  const [mine, theirs] = [later.phrases(), earlier.phrases()];
  let shared = 0;
  for (const phrase of mine) if (theirs.has(phrase)) shared++;
  return shared > 0 && shared >= OVERLAP * mine.size;
}
