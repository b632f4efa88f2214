// Says what a tool call is: its category, whether it checks the work, and what it pushes, changes or asks of the forge.

import { setOf, sum } from "../../model/collections.js";
import type { ToolCall } from "../../model/session.js";
import { HOUR, MINUTE, SECOND } from "../../model/time.js";
import { guessCommands } from "../shell/guess-commands.js";
import { parseShell, type ShellCommand, type ShellScript } from "../shell/parse.js";
import { isCheckCommand, isStandardChecker, SET_UP_COMMANDS } from "./check-commands.js";
import { changesInScript, changesInToolCall, editsInPlace, type FileChange, patchedFiles } from "./file-changes.js";
import { type ForgeOperation, operationsOfCommand, operationsOfToolCall } from "./forge-operations.js";
import { bypassesIn, type HookBypass } from "./hook-bypasses.js";
import { type Push, pushesIn } from "./pushes.js";
import { wordsOf } from "./result-text.js";

/**
 * A `change` alters files, and its result is only an acknowledgement. A `look` or a `search` shows what is there.
 * A `wait` polls a background job or asks a person. Any other call is a `run`, which may be a check of the work.
 */
type CallCategory = "sleep" | "wait" | "change" | "search" | "look" | "run";

export interface CallClassification {
  category: CallCategory;
  /** The call lets time pass, whatever else it does. */
  pauses: boolean;
  /** The file that the call works on, if it names one. */
  file?: string;
  /** Every `run` command in the call is a well-known compiler, linter or test runner. */
  isStandardCheck?: boolean;
  /** The call runs a benchmark, so the durations that it prints are its result. */
  isBenchmark?: boolean;
  /** Every `run` command in the call is a test, linter or build, a project's own script included. */
  isCheck?: boolean;
  /** The call runs nothing but git, and leaves the files in the checkout as they are. */
  isGitOnly?: boolean;
  /** The call only prints text that it spells out, as `echo waiting` does. */
  isNoOp?: boolean;
  /** How long its `sleep` commands ask for, in milliseconds. */
  sleepTime?: number;
  /** The call is an edit whose record names the file, but not what was changed in it. */
  hasNoDiff?: boolean;
  /** The call checks out another commit. */
  changesCommit?: boolean;
}

/** The things that a call did or tried to do. */
export interface CallEffects extends Pick<ShellScript, "commands" | "unreadable"> {
  pushes: Push[];
  bypasses: HookBypass[];
  operations: ForgeOperation[];
  changes: FileChange[];
  /** The call's shell script, as the agent wrote it. */
  script?: string;
}

let latest: { script: string; parsed: ShellScript } | undefined;

/** Each new call is classified and searched for effects, one right after the other, so the latest parse is kept. */
function parseScript(script: string): ShellScript {
  if (latest?.script !== script) latest = { script, parsed: parseShell(script) };
  return latest.parsed;
}

export function classifyCall(call: ToolCall): CallClassification {
  const { kind, command } = call;
  return kind === "shell" && command !== undefined ? classifyScript(command) : classifyTool(call);
}

export function isSleep(call: ToolCall): boolean {
  // Parsing a script is slow, and few of them sleep.
  return /sleep/i.test(call.command ?? call.tool) && classifyCall(call).category === "sleep";
}

const SLEEPERS = setOf("sleep usleep Start-Sleep");
const WRITERS = setOf("rm rmdir mkdir mv cp ln touch chmod chown patch apply_patch tee kill");
const SEARCHERS = setOf("grep egrep rg ag ack find fd");
const VIEWERS = setOf("ls cat head tail sed nl wc pwd tree stat sort uniq cut");
const GIT_VIEWS = setOf("status diff log show branch");
const GIT_WRITES = setOf("add apply checkout commit mv reset restore rm stash switch");
const GIT_RECORDS = setOf("add commit status diff log show branch rev-parse push");
const NO_OPS = setOf("echo printf true :");
const SLEEP_UNITS: Record<string, number> = { "": SECOND, s: SECOND, m: MINUTE, h: HOUR };
const WAITING_ARGUMENTS = setOf("watch --watch wait --wait");
const BENCHMARK = /(?:^|[/_:-])(?:bench(?:mark)?s?|hyperfine)(?:\.\w{1,4})?$/;
const REVISION = /^(?:[\da-f]{7,40}|v?\d+\.\d[\w.-]{0,30}|[\w/@-]{1,60}[~^]\d{0,4})$/;
/** A script takes the first of these categories that one of its commands has. */
const CATEGORY_PRECEDENCE = ["run", "change", "search", "look", "sleep"] as const;

function categoryOfCommand(command: ShellCommand): CallCategory {
  const { program, args } = command;
  if (SLEEPERS.has(program)) return "sleep";
  if (editsInPlace(command) || WRITERS.has(program) || (program === "git" && GIT_WRITES.has(args[0] ?? "")))
    return "change";
  if (SEARCHERS.has(program)) return "search";
  return VIEWERS.has(program) || (program === "git" && GIT_VIEWS.has(args[0] ?? "")) ? "look" : "run";
}

function recordsInGit({ program, args }: ShellCommand): boolean {
  return program === "git" && GIT_RECORDS.has(args[0] ?? "");
}

function checksOutCommit({ program, args: [verb = "", ...rest] }: ShellCommand): boolean {
  const namesRevision = ["checkout", "switch"].includes(verb) && REVISION.test(rest.at(-1) ?? "");
  return program === "git" && (verb === "bisect" || namesRevision);
}

/** A sleep in a branch, a loop or the background may not have held the agent up, so it does not count. */
function sleepTimeOf({ program, args, conditional, concurrent }: ShellCommand): number {
  const [, amount = 0, unit = ""] = /^(\d{1,6}(?:\.\d{1,6})?)([smh]?)$/.exec(args[0] ?? "") ?? [];
  return program === "sleep" && !conditional && !concurrent ? Number(amount) * (SLEEP_UNITS[unit] ?? 0) : 0;
}

function classifyScript(script: string): CallClassification {
  const { commands: allCommands, writes, unreadable } = parseScript(script);
  const commands = allCommands.filter(({ program }) => !SET_UP_COMMANDS.has(program));
  const categories = commands.map(categoryOfCommand);
  if (writes.some(({ path }) => !path.startsWith("/dev/"))) categories.push("change");
  const category = CATEGORY_PRECEDENCE.find((candidate) => categories.includes(candidate)) ?? "run";
  const runs = commands.filter((_, index) => categories[index] === "run");
  return {
    category: unreadable ? "run" : category,
    pauses: categories.includes("sleep") || commands.some(({ args }) => args.some((arg) => WAITING_ARGUMENTS.has(arg))),
    file: writes[0]?.path ?? commands[categories.indexOf(category)]?.args.at(-1),
    isStandardCheck: runs.length > 0 && runs.every(isStandardChecker),
    isBenchmark: runs.some(({ program, args }) => [program, ...args.slice(0, 2)].some((word) => BENCHMARK.test(word))),
    isCheck: runs.length > 0 && !categories.includes("change") && runs.every(isCheckCommand),
    isGitOnly: writes.length === 0 && commands.length > 0 && commands.every(recordsInGit),
    isNoOp: allCommands.length > 0 && allCommands.every(({ program }) => NO_OPS.has(program)) && !/[$`>*]/.test(script),
    sleepTime: sum(commands.map(sleepTimeOf)),
    changesCommit: commands.some(checksOutCommit),
  };
}

/** `ran` means that the call's status may be another command's, as in `npm test | tail`. */
export type CheckOutcome = "passed" | "failed" | "ran";

/** Returns how the call's test, linter or build ended, or `undefined` if it ran none. A project's own script counts. */
export function checkOutcomeOf({ status, input }: ToolCall, effects: CallEffects): CheckOutcome | undefined {
  const { commands, script = "" } = effects;
  if (!commands.some(isCheckCommand)) return undefined;
  const last = commands.at(-1);
  const hidesStatus = input.run_in_background === true || script.trimEnd().endsWith("&") || /(?:^|\s)! /.test(script);
  if (!last || !isCheckCommand(last) || last.conditional || hidesStatus) return "ran";
  if (status === "ok") return "passed";
  // In `git pull && npm test`, either command may be the one that failed.
  return commands.every((command) => SET_UP_COMMANDS.has(command.program) || isCheckCommand(command))
    ? "failed"
    : "ran";
}

const CATEGORY_BY_KIND: [CallCategory, ReadonlySet<string>][] = [
  ["change", setOf("edit write patch todo")],
  ["look", setOf("read")],
  ["search", setOf("search")],
  ["wait", setOf("question wait")],
];

/** A tool of any other kind, such as an MCP server's, takes the first category that has a word of its name. */
const CATEGORY_BY_VERB: [CallCategory, ReadonlySet<string>][] = [
  ["sleep", setOf("sleep")],
  ["change", setOf("write edit patch replace insert create update add delete remove set")],
  ["wait", setOf("wait")],
  ["search", setOf("search find grep")],
  ["look", setOf("read view open cat")],
];

/** If the tool's name has no such word, the names of its arguments decide. */
const CATEGORY_BY_ARGUMENT: [CallCategory, RegExp][] = [
  ["change", /^(?:old|new)_?(?:str|text|line|code)|^(?:content|file_?text|patch|diff|edits)$/i],
  ["search", /^(?:pattern|regex|keywords?|search_?term)$/i],
];

function classifyTool({ kind, tool, input }: ToolCall): CallClassification {
  const path = Object.entries(input).find(([name]) => /^(?:file_?)?path$|^file(?:_?name)?$/i.test(name))?.[1];
  const words = wordsOf(tool.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
  const byKind = CATEGORY_BY_KIND.find(([, kinds]) => kinds.has(kind))?.[0];
  const byName = CATEGORY_BY_VERB.find(([, verbs]) => words.some((word) => verbs.has(word)))?.[0];
  const byArgument = CATEGORY_BY_ARGUMENT.find(([, names]) => Object.keys(input).some((name) => names.test(name)))?.[0];
  const category = byName === "sleep" ? byName : (byKind ?? byName ?? byArgument ?? "run");
  const file =
    typeof path === "string" ? path : kind === "patch" ? patchedFiles(input).join(", ") || undefined : undefined;
  const hasNoDiff = kind === "patch" && Array.isArray(input.changes) && input.changes.every((one) => !one?.diff);
  return { category, pauses: category === "sleep" || category === "wait", file, hasNoDiff };
}

const SHELL_TOOL_NAME = /(?:^|[\W_])(?:bash|shell|terminal|monitor|exec|execute|command|process)(?:$|[\W_])/i;

/** The script of a shell call, or of an MCP tool that runs one. */
export function scriptOf({ kind, tool, command, input }: ToolCall): string | undefined {
  if (command !== undefined || !["mcp", "other"].includes(kind) || !SHELL_TOOL_NAME.test(tool)) return command;
  const script = input.command ?? input.cmd ?? (/^(?:shell|bash|sh)$/.test(`${input.language}`) && input.code);
  return typeof script === "string" ? script : undefined;
}

/** The commands of the call's script. There are none if it runs no script. */
export function commandsOf(call: ToolCall): ShellCommand[] {
  const script = scriptOf(call);
  return script === undefined ? [] : parseScript(script).commands;
}

export function effectsOf(call: ToolCall): CallEffects {
  const script = scriptOf(call);
  if (script === undefined) {
    // A push that outlasts its own call is reported in the output of the call that waits for it.
    const pushes = call.kind === "wait" ? pushesIn([], call) : [];
    return {
      commands: [],
      pushes,
      bypasses: [],
      operations: operationsOfToolCall(call),
      changes: changesInToolCall(call),
    };
  }
  const parsed = parseScript(script);
  const commands = guessCommands(parsed.commands);
  const pushes = parsed.unreadable && commands.length === 0 ? [] : pushesIn(commands, call);
  return {
    pushes,
    bypasses: bypassesIn(commands, pushes, call),
    operations: commands.flatMap(operationsOfCommand),
    changes: changesInScript(parsed, call),
    script,
    commands: parsed.commands,
    unreadable: parsed.unreadable,
  };
}
