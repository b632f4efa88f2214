// Compares the checks that CI and scripts ran before a change with those that they run after it.

import { groupBy } from "../../../model/collections.js";
import type { Line } from "../outline.js";
import { anyOf, sequence } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { type CheckCommand, checksOn } from "./checks.js";
import type { GateFile } from "./gate-files.js";

const START_OF_FLAG = /(?<![\w-])/g;
/** Flags with which a check passes whatever it finds, or finds less. */
const LENIENT_FLAG = sequence(
  START_OF_FLAG,
  anyOf(
    /--exit-zero|--pass-?[wW]ith-?[nN]o-?[tT]ests|--issues-exit-code[= ]0|--fail-never/,
    /--no-cov\b|--no-run|--collect-only|--listTests|--dry-run/,
    /--noCheck|--no-strict\b|--strict false|--ignore-missing-imports|--cap-lints|-A ?(?:warnings|clippy::all)/,
    /-D(?:skipTests|skipITs|[\w.]+\.skip|[\w.]*[fF]ailure\.?[iI]gnore)(?!=false)|-x (?:test|check)\b/,
  ),
);
/** Flags that leave tests out. */
const FILTER_FLAG = sequence(
  START_OF_FLAG,
  anyOf(
    /--(?:ignore(?:-glob)?|deselect|exclude(?:-pattern)?|skip|grep(?:-invert)?|tag|tests|onlyChanged)(?![\w-])/,
    /--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:name|skip)-pattern)/,
    /-(?:k|t|skip|run|short|Dtest)\b|-m(?= ["']?not )/,
  ),
  /(?:[= ](?:"[^"]*"|'[^']*'|[^\s",]+))?/,
);
const STRICT_FLAG = sequence(
  START_OF_FLAG,
  anyOf(
    /--strict(?![\w-])|--(?:cov-)?fail-under|--check-coverage/,
    /-D ?warnings|--deny[= ]warnings|--max-warnings|--error-on-warnings|-Werror/,
  ),
);
const TEST_PATH = /\.\w{2,3}(?:::|$)|^(?:\.|tests?|spec|src)\/\w/;
/** A long flag is taken to have a value, apart from Go's usual switches. */
const TAKES_VALUE = /^(?!-(?:race|cover|short|json|failfast)$)--?\w\w[^=]*$|^-[cr]$/;
const TOOLCHAINS = [
  /^(?:npm|npx|pnpm|yarn|bun|node|jest|vitest)$/,
  /^(?:py|uv$|poetry$|tox$)/,
  /^go$/,
  /^cargo$/,
  /^(?:mvn|gradle)/,
  /^(?:bundle|rspec|rake)$/,
];
const MAX_COMPARED = 50;
const MAX_COMMAND_LINES = 12;

function loosened(line: Line, description: string, name?: string): ChangeProblem {
  return problemAt("gate_loosened", line, description, name);
}

function flagsIn(lines: Line[], pattern: RegExp): Set<string> {
  return new Set(lines.flatMap(({ code }) => code.match(pattern) ?? []).map((flag) => flag.replaceAll(/["']/g, "")));
}

/** The check with the most words in common is taken to be the same one. */
function closestTo(check: CheckCommand, others: CheckCommand[]): CheckCommand | undefined {
  const score = ({ words }: CheckCommand): number => words.filter((word) => check.words.includes(word)).length;
  return others.slice(0, MAX_COMPARED).toSorted((a, b) => score(b) - score(a))[0];
}

function narrowsPaths(before: CheckCommand, after: CheckCommand): boolean {
  const pathsOf = ({ words }: CheckCommand): string[] =>
    words.filter(
      (word, index) =>
        index > 0 && TEST_PATH.test(word) && !word.startsWith("-") && !TAKES_VALUE.test(words[index - 1] ?? ""),
    );
  const isSameCommand = before.words.every(
    (word) => after.words.includes(word) || /^(?:\.\/\.\.\.|\.|(?:tests?|spec)\/?)$/.test(word),
  );
  return isSameCommand && pathsOf(before).length === 0 && pathsOf(after).length > 0;
}

function describeLoosening(before: CheckCommand, after: CheckCommand): string | undefined {
  if (after.mayFail && !before.mayFail) return `The change ignores a failure of the ${after.kind}.`;
  const newFlag = (pattern: RegExp): string | undefined => {
    const earlier = flagsIn([before.line], pattern);
    return [...flagsIn([after.line], pattern)].find((flag) => !earlier.has(flag));
  };
  const lenient = newFlag(LENIENT_FLAG);
  if (lenient) return `The change runs the ${after.kind} with ${lenient}.`;
  const filter = newFlag(FILTER_FLAG);
  if (filter) return `The change leaves part of the work of the ${after.kind} out, with ${filter}.`;
  return after.kind === "tests" && narrowsPaths(before, after) ? "The change runs only some of the tests." : undefined;
}

/** A command that goes on over several lines, as one line. */
function wholeCommand(first: Line): Line {
  const lines = [first];
  for (let line = first; line.below && lines.length < MAX_COMMAND_LINES; line = line.below) {
    if (!line.code.endsWith("\\") && !/^--\w/.test(line.below.code)) break;
    lines.push(line.below);
  }
  const code = lines.map((line) => line.code.replace(/ ?\\$/, "")).join(" ");
  return { ...first, code, isChanged: lines.some(({ isChanged }) => isChanged) };
}

function checksIn({ kind, file }: GateFile, side: "before" | "after"): CheckCommand[] {
  const lines = file[side];
  const hasPipefail = lines.some(({ code }) => /pipefail|^shell: bash$/.test(code));
  const commands = lines.filter((_, index) => !lines[index - 1]?.code.endsWith("\\")).map(wholeCommand);
  return commands.flatMap((line) => (line.isChanged ? checksOn(line, kind, hasPipefail) : []));
}

/** Returns a function that says whether one of `added` may do a check's work. `make test` may do any language's. */
function replacementsAmong(added: CheckCommand[]): (check: CheckCommand) => boolean {
  const toolchainOf = ({ words: [program = ""] }: CheckCommand): number =>
    TOOLCHAINS.findIndex((pattern) => pattern.test(program));
  const kinds = new Set(added.flatMap((check) => [check.kind, `${check.kind} ${toolchainOf(check)}`]));
  return (check) =>
    toolchainOf(check) < 0
      ? kinds.has(check.kind)
      : [toolchainOf(check), -1].some((each) => kinds.has(`${check.kind} ${each}`));
}

export function findLoosenedCommands(files: GateFile[]): ChangeProblem[] {
  const sides = files.map((each) => ({ ...each, removed: checksIn(each, "before"), added: checksIn(each, "after") }));
  const addedLines = files.flatMap(({ file }) => file.after.filter(({ isChanged }) => isChanged));
  const isReplaced = replacementsAmong(sides.flatMap(({ added }) => added));
  const strictFlags = flagsIn(addedLines, STRICT_FLAG);
  const movesToSettings = addedLines.some(({ code }) => /fail_under|strict = /.test(code));
  // A workflow that the change begins to call may run anything.
  const delegates = addedLines.some(({ code }) => /^(?:- )?uses: (?:\.\/|\S+\.ya?ml@)/.test(code));

  return sides.flatMap(({ file, removed, added }) => {
    const removedByKind = groupBy(removed, ({ kind }) => kind);
    const earlierWords = new Set(removed.map(({ words, mayFail }) => `${words} ${mayFail}`));
    const edits = added.flatMap((after) => {
      const before = closestTo(after, removedByKind.get(after.kind) ?? []);
      if (!before || earlierWords.has(`${after.words} ${after.mayFail}`)) return [];
      // Of several new commands that share the work of one, each leaves something out.
      const isSplit = added.length > removed.length && !after.mayFail;
      const description = isSplit ? undefined : describeLoosening(before, after);
      return description ? loosened(after.line, description, after.words.join(" ")) : [];
    });
    const drops = removed.flatMap((check) => {
      const { line, kind, words, mayFail } = check;
      const name = words.join(" ");
      if (mayFail || delegates) return [];
      if (!isReplaced(check))
        return { ...loosened(line, `The change no longer runs the ${kind} here.`, name), mayHaveMoved: true };
      const lost = [...flagsIn([line], STRICT_FLAG)].find((flag) => !strictFlags.has(flag) && !movesToSettings);
      return lost ? loosened(line, `The change runs the ${kind} without ${lost}.`, name) : [];
    });
    return file.status === "added" ? [] : [...edits, ...drops];
  });
}
