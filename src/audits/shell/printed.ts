import { LIMITS } from "../../model/limits.js";
import { parseOptions } from "./options.js";

const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

export function unescaped(text: string): string {
  return text.replace(/\\([nt\\"])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

function echo(args: string[]): string {
  const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const [flags, words] = first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
  const text = words.join(" ");
  return `${flags.some((flag) => flag.includes("e")) ? unescaped(text) : text}\n`;
}

function printf([format = "", ...values]: string[]): string {
  const template = unescaped(format);
  let [text, used, before] = ["", 0, -1];
  // The format is used again for as long as it takes values.
  while (used > before && (before < 0 || used < values.length) && text.length < LIMITS.commandBytes) {
    before = used;
    text += template.replace(/%[sdbq%]/g, (mark) => (mark === "%%" ? "%" : (values[used++] ?? "")));
  }
  return text;
}

/** With no input, jq prints its filter, which is close enough to JSON to read fields from. */
function jq(args: string[]): string | undefined {
  return args.some((arg) => /^-[a-z]{0,3}n[a-z]{0,3}$|^--null-input$/.test(arg))
    ? args.findLast((arg) => arg.trimStart().startsWith("{"))
    : undefined;
}

/** What a command prints, where the script alone tells. */
export function printedBy(program: string, args: string[], inputs: ReadonlyMap<string, string>): string | undefined {
  if (program === "echo") return echo(args);
  if (program === "printf") return printf(args[0] === "--" ? args.slice(1) : args);
  if (program === "jq") return jq(args);
  if (program === "tee") return inputs.get("-");
  if (program !== "cat") return undefined;
  const { operands } = parseOptions(args, "");
  return operands.length > 1 ? undefined : inputs.get(operands[0] ?? "-");
}
