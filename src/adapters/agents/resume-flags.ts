// Picks out the flags of an agent's command line that carry over when its session is resumed.
import { setOf } from "../../model/collections.js";
import { Refusal } from "../../model/errors.js";

/** A program's flags, by how many values they take. Each list is separated by spaces. */
interface FlagTable {
  noValue: string;
  oneValue: string;
  optionalValue?: string;
  manyValues: string;
  /** The flags that pick a session or a folder, or belong to the first prompt. */
  dropped: string;
}

const isFlag = (word: string): boolean => word.startsWith("-");

/** How many of the words that follow the flag are its values. */
function valueCountOf(flag: string, following: string[], table: FlagTable): number {
  const isIn = (names = ""): boolean => setOf(names).has(flag);
  const nextFlag = following.findIndex(isFlag);
  const operands = nextFlag < 0 ? following.length : nextFlag;
  if (isIn(table.oneValue)) return 1;
  if (isIn(table.noValue) || operands === 0) return 0;
  if (isIn(table.optionalValue)) return 1;
  if (isIn(table.manyValues)) return operands;
  // Guessing could lose a flag's value, or give the agent its first prompt again.
  const name = /^--?[\w-]{1,40}$/.test(flag) ? flag : "one of its flags";
  throw new Refusal(
    `It is not known whether ${name} takes a value. If it does, join them with "=". If not, put it last.`,
  );
}

/** Leaves out the operands, which are the subcommand, the session and the prompt. */
export function flagsToResume(args: string[], table: FlagTable): string[] {
  const words = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const kept: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (!isFlag(word)) continue;
    const count = word.includes("=") ? 0 : valueCountOf(word, words.slice(at + 1), table);
    if (!setOf(table.dropped).has(word.split("=")[0] ?? "")) kept.push(...words.slice(at, at + 1 + count));
    at += count;
  }
  return kept;
}
