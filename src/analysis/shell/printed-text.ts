// Predicts what `echo`, `printf`, `cat` and the like print, to follow text that a script writes or pipes onward.
import { LIMITS } from "../../model/limits.js";
import { parseArgs } from "./options.js";

/** These stand for what git would print. They start with `$`, as does all that only a running shell could fill in. */
export const CURRENT_BRANCH = "$(branch)";
export const TOP_FOLDER = "$(toplevel)";

const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

export function expandEscapes(text: string): string {
  return text.replace(/\\([nt\\"])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function echo(args: string[]): string {
  const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const [flags, words] = first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
  const text = words.join(" ");
  return `${flags.some((flag) => flag.includes("e")) ? expandEscapes(text) : text}\n`;
}

function printf([format = "", ...values]: string[]): string {
  const template = expandEscapes(format);
  let [text, used, usedBefore] = ["", 0, -1];
  // As in the shell, the format is used again until no values are left.
  while (used > usedBefore && (usedBefore < 0 || used < values.length) && text.length < LIMITS.commandBytes) {
    usedBefore = used;
    text += template.replace(/%[sdbq%]/g, (specifier) => (specifier === "%%" ? "%" : (values[used++] ?? "")));
  }
  return text;
}

/** With no input, jq prints its filter, which is close enough to JSON to read fields from. */
function jq(args: string[]): string | undefined {
  if (!args.some((arg) => /^-[a-z]{0,3}n[a-z]{0,3}$|^--null-input$/.test(arg))) return undefined;
  const values = new Map(args.flatMap((arg, at) => (arg === "--arg" ? [[`$${args[at + 1]}`, args[at + 2]]] : [])));
  // Each value is filled in once, so that the text cannot grow beyond the command's own length.
  const fill = (name: string): string => {
    const value = values.get(name);
    return values.delete(name) ? JSON.stringify(value ?? "") : name;
  };
  return args.findLast((arg) => arg.trimStart().startsWith("{"))?.replace(/\$\w+/g, fill);
}

/** `args` are those of a git command. */
export function printsCurrentBranch(args: string[]): boolean {
  return (
    args.length < 5 &&
    /^(?:branch --show-current|rev-parse --abbrev-ref (?:HEAD|@)|symbolic-ref (?:-q )?--short (?:-q )?HEAD)$/.test(
      args.join(" "),
    )
  );
}

function git(args: string[]): string | undefined {
  if (printsCurrentBranch(args)) return `${CURRENT_BRANCH}\n`;
  return args.length === 2 && args[1] === "--show-toplevel" ? `${TOP_FOLDER}\n` : undefined;
}

/** Returns what the command prints, or `undefined` if that cannot be told without running it. */
export function printedBy(program: string, args: string[], inputs: ReadonlyMap<string, string>): string | undefined {
  if (program === "echo") return echo(args);
  if (program === "printf") return printf(args[0] === "--" ? args.slice(1) : args);
  if (program === "jq") return jq(args);
  if (program === "git") return git(args);
  if (program === "tee") return inputs.get("-");
  if (program !== "cat") return undefined;
  const { operands } = parseArgs(args, "");
  return operands.length > 1 ? undefined : inputs.get(operands[0] ?? "-");
}
