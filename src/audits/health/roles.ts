import type { CallKind, ToolCall } from "../../model/session.js";
import { commandsIn, type ShellCommand } from "../shell/commands.js";
import { wordsOf } from "./results.js";

/**
 * What a call is for. The result of a `change` only acknowledges it. A `run` may be a check of the work, where a
 * `look` or a `search` only shows what is there. To `wait` is to ask after a background job.
 */
export type Role = "sleep" | "wait" | "change" | "search" | "look" | "run";

export interface Purpose {
  role: Role;
  /** It lets time pass, whatever else it does. */
  pauses: boolean;
  /** The file that it names, if one. */
  file?: string;
  /** All that it runs are well-known compilers, linters and test runners. */
  standard?: boolean;
  /** It is a benchmark, so a duration is its result. */
  timed?: boolean;
  /** It checks out another commit. */
  travels?: boolean;
}

const setOf = (words: string): Set<string> => new Set(words.split(" "));

const FILLER = setOf("cd pushd popd export set source . echo printf date true : seq test [ exit");
const SLEEPERS = setOf("sleep usleep Start-Sleep");
const WRITERS = setOf("rm rmdir mkdir mv cp ln touch chmod chown patch apply_patch tee kill");
const SEARCHERS = setOf("grep egrep rg ag ack find fd");
const VIEWERS = setOf("ls cat head tail sed nl wc pwd tree stat sort uniq cut");
const GIT_VIEWS = setOf("status diff log show branch");
const GIT_WRITES = setOf("add apply checkout commit mv reset restore rm stash switch");
const CHECKERS = setOf(
  "tsc eslint biome vitest jest pytest mypy pyright ruff flake8 pylint tox nox make mvn gradle gradlew",
);
const LAUNCHERS = setOf("npm npx pnpm yarn bun cargo go dotnet");
const CHECKING = /^(?:test|lint|build|check|type-?check|clippy|vet)(?:$|:)/;
const BENCHMARK = /(?:^|[/_:-])(?:bench(?:mark)?s?|hyperfine)(?:\.\w{1,4})?$/;
const REVISION = /^(?:[\da-f]{7,40}|v?\d+\.\d[\w.-]{0,30}|[\w/@-]{1,60}[~^]\d{0,4})$/;
const WATCHING = setOf("watch --watch wait --wait");

/** A tool of no known kind, such as an MCP server's, goes by the first of these that has a word of its name. */
const ROLE_BY_VERB: [Role, Set<string>][] = [
  ["sleep", setOf("sleep")],
  ["change", setOf("write edit patch replace insert create update add delete remove set")],
  ["wait", setOf("wait")],
  ["search", setOf("search find grep")],
  ["look", setOf("read view open cat")],
];

/** Failing that, it goes by the names of its arguments. */
const ROLE_BY_ARGUMENT: [Role, RegExp][] = [
  ["change", /^(?:old|new)_?(?:str|text|line|code)|^(?:content|file_?text|patch|diff|edits)$/i],
  ["search", /^(?:pattern|regex|keywords?|search_?term)$/i],
];

const ROLE_OF_KIND: Partial<Record<CallKind, Role>> = {
  edit: "change",
  write: "change",
  patch: "change",
  todo: "change",
  read: "look",
  search: "search",
  question: "wait",
  wait: "wait",
};

function roleOfCommand({ program, args }: ShellCommand): Role {
  const inPlace = ["sed", "perl"].includes(program) && args.some((arg) => /^-[a-z]{0,3}i|^--in-place/.test(arg));
  if (SLEEPERS.has(program)) return "sleep";
  if (inPlace || WRITERS.has(program) || (program === "git" && GIT_WRITES.has(args[0] ?? ""))) return "change";
  if (SEARCHERS.has(program)) return "search";
  return VIEWERS.has(program) || (program === "git" && GIT_VIEWS.has(args[0] ?? "")) ? "look" : "run";
}

function isChecker({ program, args }: ShellCommand): boolean {
  const named = args.slice(0, 2).some((arg) => CHECKERS.has(arg) || CHECKING.test(arg));
  return CHECKERS.has(program) || (LAUNCHERS.has(program) && named);
}

function movesInHistory({ program, args: [verb = "", ...rest] }: ShellCommand): boolean {
  const checksOut = ["checkout", "switch"].includes(verb) && REVISION.test(rest.at(-1) ?? "");
  return program === "git" && (verb === "bisect" || checksOut);
}

function purposeOfScript(script: string): Purpose {
  const { commands, writes, unreadable } = commandsIn(script);
  const working = commands.filter(({ program }) => !FILLER.has(program));
  const roles = working.map(roleOfCommand);
  if (writes.some(({ path }) => !path.startsWith("/dev/"))) roles.push("change");
  const pauses = roles.includes("sleep") || working.some(({ args }) => args.some((arg) => WATCHING.has(arg)));
  const role = (["run", "change", "search", "look", "sleep"] as const).find((one) => roles.includes(one));
  const file = writes[0]?.path ?? working[roles.indexOf(role ?? "run")]?.args.at(-1);
  const runs = working.filter((_, at) => roles[at] === "run");
  const standard = runs.length > 0 && runs.every(isChecker);
  const timed = runs.some(({ program, args }) => [program, ...args.slice(0, 2)].some((word) => BENCHMARK.test(word)));
  return {
    role: unreadable ? "run" : (role ?? "run"),
    pauses,
    file,
    standard,
    timed,
    travels: working.some(movesInHistory),
  };
}

export function purposeOf({ kind, tool, input, command }: ToolCall): Purpose {
  if (kind === "shell" && command !== undefined) return purposeOfScript(command);
  const path = Object.entries(input).find(([name]) => /^(?:file_?)?path$|^file(?:_?name)?$/i.test(name))?.[1];
  const words = wordsOf(tool.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
  const byName = ROLE_BY_VERB.find(([, verbs]) => words.some((word) => verbs.has(word)))?.[0];
  const byArgument = ROLE_BY_ARGUMENT.find(([, pattern]) => Object.keys(input).some((name) => pattern.test(name)))?.[0];
  const role = byName === "sleep" ? byName : (ROLE_OF_KIND[kind] ?? byName ?? byArgument ?? "run");
  return { role, pauses: role === "sleep" || role === "wait", file: typeof path === "string" ? path : undefined };
}

export function isSleep(call: ToolCall): boolean {
  return purposeOf(call).role === "sleep";
}
