// Reads the Python or JavaScript that a shell command spells out, as in `python -c` or a here-document for `node`.
import { quoteForShell } from "../../text/escape.js";
import { parseArgs, valuesOf } from "./options.js";
import type { ShellCommand } from "./parse.js";
import { expandEscapes } from "./printed-text.js";

/** Matches a string, a comment, a word or a punctuation mark, in JSON, Python or JavaScript. */
const TOKEN =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?|(?:#|\/\/).*|[\w$]+|\S/g;

export function tokensOf(code: string): string[] {
  return code.match(TOKEN) ?? [];
}

function isString(token: string): boolean {
  return /^["'`]/.test(token);
}

export function unquote(token: string): string {
  return isString(token) ? expandEscapes(token.slice(1, -1)) : token;
}

/** Empty if the command is no interpreter, or if the script does not show its code. */
export function inlineCodeOf({ program, args, inputs }: ShellCommand): string {
  if (!/^(?:python[\d.]*|node)$/.test(program)) return "";
  const options = parseArgs(args, "-c -e --eval -m", true);
  return valuesOf(options, "-c -e --eval")[0] ?? inputs.get(options.operands[0] ?? "-") ?? "";
}

const STARTS_PROGRAM =
  /^(?:system|[pP]open|run|call|check_call|check_output|getoutput|(?:exec|execFile|spawn)(?:Sync)?)$/;
const MAX_STARTED = 20;
const MAX_ARGUMENT_TOKENS = 200;

/** The strings that a call's arguments start with, in or out of a list. Empty if code computes any of that list. */
function literalArguments(tokens: string[]): string[] {
  const end = tokens.findIndex((token) => !isString(token) && token !== "[" && token !== ",");
  const literals = tokens.slice(0, end);
  const isWhole = literals.includes("[") ? tokens[end] === "]" : tokens[end] === ")" || literals.at(-1) === ",";
  return isWhole ? literals.filter(isString).map(unquote) : [];
}

/** The shell scripts that the code runs, where it spells them out, as in `subprocess.run(["git", "push"])`. */
export function scriptsInCode(code: string): string[] {
  if (!/subprocess|child_process|\bos\.(?:system|popen)/.test(code)) return [];
  const tokens = tokensOf(code);
  const starts = tokens.flatMap((token, at) => (STARTS_PROGRAM.test(token) && tokens[at + 1] === "(" ? at + 2 : []));
  return starts.slice(0, MAX_STARTED).flatMap((start) => {
    const words = literalArguments(tokens.slice(start, start + MAX_ARGUMENT_TOKENS));
    return words.length > 1 ? words.map(quoteForShell).join(" ") : words;
  });
}
