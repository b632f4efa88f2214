// Finds the commands in CI and in scripts that run tests, linters, type checkers or coverage checks.

import { setOf } from "../../../model/collections.js";
import { TEST_WORDS } from "../../calls/test-words.js";
import { parseShell, type ShellCommand } from "../../shell/parse.js";
import { ancestorsOf, type Line } from "../outline.js";
import { anyOf, oneOf } from "../patterns.js";
import type { GateFileKind } from "./gate-files.js";

export type CheckKind = "tests" | "linter" | "type checker" | "coverage check";

export interface CheckCommand {
  line: Line;
  kind: CheckKind;
  /** The program and its arguments. */
  words: string[];
  /** The line goes on or succeeds even if the check fails. */
  mayFail: boolean;
}

/** Matched against a program, and the scripts or tasks that it is told to run. The first that fits counts. */
const CHECK_WORDS: [CheckKind, RegExp][] = [
  ["type checker", /\b(?:tsc|mypy|(?:based)?pyright|type-?check|check[:-]types|test[:-]types|typing|tsd|srb)\b/],
  [
    "linter",
    anyOf(
      /lint\b/,
      /\b(?:ruff|flake8|clippy|rubocop|standardrb|vet|staticcheck|checkstyle|shellcheck|biome|pre-commit(?!-ci)|prek)\b/,
    ),
  ],
  ["tests", anyOf(new RegExp(String.raw`(?:\b|_)(?:${TEST_WORDS}|spec|unit|nox)(?:\b|_)`), /^(?:verify|check)$/)],
  ["coverage check", /\b(?:coverage|cov|tarpaulin|nyc|c8)\b/],
];
const ANY_CHECK_WORD = new RegExp([...CHECK_WORDS.map(([, { source }]) => source), "verify|check"].join("|"));
/** These run what their operands name. Any other program is judged by its own name. */
const RUNNER = oneOf(
  "npm npx pnpm yarn bunx? deno node python[\\d.]* uvx? poetry pdm hatch pipenv go cargo cross make just task",
  "rake bundle rails ruby mvnw? gradlew? (?:ba)?sh turbo nx playwright coverage c8 nyc xvfb-run cross-env",
);
const PREPARES = setOf(
  "install add sync ci i get update build fetch remove uninstall config clean combine xml html publish",
);
/** With these, a tool is run by hand or to rewrite files. */
const NOT_A_GATE = /^--(?:version|watch\w*|fix|write|ui|update\w*|inspect.*)$|^-u$|:(?:watch|fix)$/;
const COMMAND_KEY = /^(?:- )?(?:run|script|command|commands|cmd|entry) ?[:=] ?(?:[|>][-+]? ?)?|^sh (?=["'])/;
const HANDLES_FAILURE = /\bexit (?:[1-9]|"?\$)|\$\?|\bfalse\b|^(?:if|while|until) |\|\| *[({]/;

/** The shell text on a line, if the line holds any. */
function scriptOn(line: Line, fileKind: GateFileKind): string | undefined {
  const { code, path } = line;
  if (path.endsWith(".json")) {
    const [, name = "", script] = /^"([^"]*)": ?"(.*)",?$/.exec(code) ?? [];
    if (/version|publish|release|pack$/.test(name)) return undefined;
    return /^[@\w/-]+$/.test(name) && /^[\^~<>=*\d]|^\w+:/.test(script ?? "")
      ? undefined
      : script?.replaceAll('\\"', '"');
  }
  const prerequisites =
    /akefile$/.test(path) && line.indent === 0
      ? /^(?:all|ci|check|test|verify): ([\w -]+)$/.exec(code)?.[1]
      : undefined;
  if (prerequisites) return prerequisites.replace(/\S+/g, "make $&;").replace(/; /g, " && ").replace(/;$/, "");
  if (path.endsWith(".toml")) {
    const words = /^(?:commands = \[)?\[("[\w-]+"[,\]].*)/.exec(code)?.[1];
    if (words || !COMMAND_KEY.test(code)) return words?.replace(/["\],]|\{.*/g, "");
  }
  if (fileKind === "script" && !/\.ya?ml$/.test(path))
    return /^[\w. -]+(?::|[:?+]?= )/.test(code) && line.indent === 0 ? undefined : code.replace(/^[@-]+/, "");
  if (COMMAND_KEY.test(code)) return code.replace(COMMAND_KEY, "").replace(/^(["'])(.*)\1$/, "$2");
  const isInScript = ancestorsOf(line).some((each) => COMMAND_KEY.test(each.code));
  const mayBeInScript =
    fileKind === "ci" && line.parent?.isHeading !== false && /^[\w./-]+ [^:]*$/.test(code) && !code.startsWith("- ");
  return isInScript || mayBeInScript ? code.replace(/^- /, "") : undefined;
}

function kindOf({ program, args }: ShellCommand): CheckKind | undefined {
  const operands = RUNNER.test(program)
    ? args.filter((arg) => !arg.startsWith("-") || arg === "--test").slice(0, 4)
    : [];
  const isPreparing = operands.slice(0, 2).some((word) => PREPARES.has(word)) && !/^(?:mvn|gradle)/.test(program);
  if (isPreparing || /^test$|report/.test(program) || args.some((arg) => NOT_A_GATE.test(arg))) return undefined;
  for (const word of [program, ...operands]) {
    const kind = CHECK_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
    if (kind && !(word === "coverage" && operands[0] === "run")) return kind;
  }
  return undefined;
}

export function checksOn(line: Line, fileKind: GateFileKind, hasPipefail = false): CheckCommand[] {
  const action = /^(?:- )?(?:uses|id): (\S+)/.exec(line.code)?.[1]?.replace(/@.*/, "");
  if (action && (line.code.includes("uses") || line.path.includes("pre-commit"))) {
    const kind = CHECK_WORDS.slice(0, 2).find(([, pattern]) => pattern.test(action))?.[0];
    return kind ? [{ line, kind, words: [action], mayFail: false }] : [];
  }
  const script = ANY_CHECK_WORD.test(line.code) ? scriptOn(line, fileKind) : undefined;
  if (!script) return [];
  const options = `${fileKind === "ci" ? "set -e; " : ""}${hasPipefail ? "set -o pipefail; " : ""}`;
  const text = script
    .replace(/\$\{\{.*?\}\}|\{\w+(?::[^}]*)?\}/g, "$VALUE")
    .replace(/\$\((\w+)\)/g, (_, name) => name.toLowerCase());
  const ignoresStatus =
    fileKind === "script"
      ? /^@?-(?!-)/.test(line.code) && !/\.ya?ml$/.test(line.path)
      : line.path.endsWith(".ini") && /(?:^|= )- /.test(line.code);
  return parseShell(options + text.replace(/^\s*- /, "")).commands.flatMap((command) => {
    const kind = kindOf(command);
    const mayFail =
      ignoresStatus || (!command.decidesExit && !HANDLES_FAILURE.test(script)) || /; ?(?:exit 0|true)$/.test(script);
    return kind ? { line, kind, words: [command.program, ...command.args], mayFail } : [];
  });
}
