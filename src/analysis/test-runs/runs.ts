// Finds the test runs among a session's calls, and says how each ended, even where a pipe hid its exit status.
import { setOf } from "../../model/collections.js";
import { hasResult, type ToolCall } from "../../model/session.js";
import { fnv1a } from "../../text/hash.js";
import { classifyCall, commandsOf } from "../calls/classify.js";
import { exitedWithZero, hidesExitStatus, isLeftRunning } from "../calls/command-outcome.js";
import { readsAsNoTool } from "../calls/result-text.js";
import type { ShellCommand } from "../shell/parse.js";
import { isTrialScript, mayIncludeTests, runsTests } from "./commands.js";
import { endsInPass, readTestSummary } from "./summaries.js";

export interface TestRun {
  /** `unknown` means that tests may have run, and the record does not show how they ended. */
  outcome: "passed" | "failed" | "unknown";
  /** A hash of the test commands, which is the same for each run of the same tests. */
  key: number;
  /** How many tests passed, if the output says. */
  passed?: number;
  /** The command that ran them, unless the call only shows the result of an earlier one. */
  command?: ShellCommand;
}

const UNKNOWN_RUN: TestRun = { outcome: "unknown", key: 0 };
/** These cannot be why a script failed, or hardly ever are. */
const HARMLESS = setOf("cd pushd popd export set unset source . echo printf sleep true tail head tee cat");
const NEVER_STARTED =
  /missing script|no rule to make target|no such (?:task|file or directory)|no tests? (?:files )?(?:found|ran)|unknown (?:option|flag|command)|unrecognized arguments/i;
/** What a compiler or a task runner says last, which may be all that a pipe leaves of a failed run. */
const GAVE_UP =
  /^(?:error: could not compile |error: script "test|make\S{0,5}: \*\*\* \[[^\]\n]{0,80}test|.{0,30}Test failed\. +See above|\W{0,4}(?:INFO\] )?BUILD FAIL)/m;
/** The numbers that an agent's tool puts before the lines of a file. */
const LINE_NUMBERS = /^ {0,8}\d{1,9}(?:→|\t|: |\| )/gm;
const STOPPED = /\b(?:command timed out|interrupted by user|terminated command after)\b/i;
/** The statuses of a timeout, of a program that cannot be started, and of one that was interrupted or killed. */
const NO_VERDICT_EXITS = [124, 126, 127, 130, 137, 143];

/** Whether the command puts other code in the checkout, after which an earlier run says nothing about it. */
function swapsCode({ program, args: [verb = "", ...rest] }: ShellCommand): boolean {
  const startsBranch = rest.some((arg) => /^-[bBcC]$/.test(arg));
  return program === "git" && ["stash", "checkout", "switch", "restore", "reset"].includes(verb) && !startsBranch;
}

function onlyLooks(call: ToolCall): boolean {
  return ["look", "search"].includes(classifyCall(call).category);
}

function wasCutShort({ exit, result }: ToolCall): boolean {
  return NO_VERDICT_EXITS.includes(exit ?? 0) || STOPPED.test(result.slice(0, 200) + result.slice(-200));
}

/** The status that a script such as `npm test; echo "exit: $?"` prints for the tests. */
function printedStatusOf({ command = "", result }: ToolCall, commands: ShellCommand[]): string | undefined {
  const [test, last] = commands.slice(-2);
  const printsStatus = test && runsTests(test) && last?.program === "echo" && /\$\?"?\s*$/.test(command.slice(-20));
  return printsStatus ? /\d{1,3}$/.exec(result.trimEnd().slice(-3))?.[0] : undefined;
}

/** Returns `undefined` if the tests never started, which leaves the run before as the last. */
function outcomeOf(call: ToolCall, commands: ShellCommand[], tests: ShellCommand[]): Omit<TestRun, "key"> | undefined {
  const { showsFailure, endsInFailure, showsPass, passed } = readTestSummary(call.result);
  // A test's own output may look like a failure, and a task may swallow a real one.
  if (!hidesExitStatus(call) && tests.every((test) => exitedWithZero(test, call)))
    return endsInFailure ? { outcome: "failed" } : { outcome: "passed", passed };
  if (showsFailure) return { outcome: "failed" };
  if (isLeftRunning(call) || wasCutShort(call)) return readsAsNoTool(call.result) ? undefined : UNKNOWN_RUN;
  // The status may be that of a coverage limit or of another command, and the tests did pass.
  if (showsPass) return { outcome: "passed", passed };
  if (readsAsNoTool(call.result) || NEVER_STARTED.test(call.result.slice(0, 1000))) return undefined;
  const status = Number(printedStatusOf(call, commands) ?? 0);
  const showsFailedStatus = GAVE_UP.test(call.result) || (status > 0 && !NO_VERDICT_EXITS.includes(status));
  const isTheirStatus =
    tests.some(({ decidesExit }) => decidesExit) &&
    commands.every((command) => tests.includes(command) || HARMLESS.has(command.program));
  const hasFailed = showsFailedStatus || (call.status === "failed" && isTheirStatus);
  return hasFailed && !tests.every(isTrialScript) ? { outcome: "failed" } : UNKNOWN_RUN;
}

/** Reads a call that names no test command, and that may still have run the tests. */
function indirectRunOf(call: ToolCall, commands: ShellCommand[]): TestRun | undefined {
  if (call.kind === "delegate") return UNKNOWN_RUN;
  if (commands.length === 0 && call.kind === "mcp" && /test/i.test(call.tool)) return UNKNOWN_RUN;
  const task = commands.find(mayIncludeTests);
  if (task && readTestSummary(call.result).showsFailure) return { outcome: "failed", key: 0, command: task };
  const asksCi = commands.some(({ program, args }) => program === "gh" && /^(?:run|pr checks)\b/.test(args.join(" ")));
  if (call.status === "ok" && (task || asksCi)) return UNKNOWN_RUN;
  // A commit runs them if a hook does.
  const mayRunTests = call.kind === "wait" || (commands.length > 0 && !onlyLooks(call));
  return mayRunTests && endsInPass(call.result) ? UNKNOWN_RUN : undefined;
}

/** Whether the call shows more of a run's output: it waits for a background job, or reads a file that the run wrote. */
function showsOutputOf(run: ToolCall, call: ToolCall): boolean {
  if (call.kind === "wait") return isLeftRunning(run);
  const { file = "" } = classifyCall(call);
  const isLog = /\.(?:log|out|output|txt)$/.test(file) && `${run.command} ${run.result.slice(0, 500)}`.includes(file);
  return isLog && onlyLooks(call);
}

function lateOutcomeOf(call: ToolCall): Omit<TestRun, "key"> | undefined {
  const { showsFailure, showsPass, passed } = readTestSummary(call.result.replace(LINE_NUMBERS, ""));
  if (showsFailure) return { outcome: "failed" };
  return showsPass ? { outcome: "passed", passed } : undefined;
}

/**
 * Returns a function that takes one session's calls in order, and gives the test run that each shows, if any.
 * `earlierCalls` had ended before the first, and may have started a run whose result comes later.
 */
export function createTestRunFinder(earlierCalls: ToolCall[]): (call: ToolCall) => TestRun | undefined {
  let awaited: { call: ToolCall; key: number } | undefined;

  function runOf(call: ToolCall): TestRun | undefined {
    if (!hasResult(call) || call.status === "denied") return undefined;
    const commands = commandsOf(call);
    const tests = commands.filter(runsTests);
    // Agents run the tests on the code as it was before, to see that a failure is not theirs.
    const lastSwap = commands.findLastIndex(swapsCode);
    if (lastSwap > commands.findLastIndex(runsTests)) return UNKNOWN_RUN;
    if (tests.length === 0) {
      const late = awaited && showsOutputOf(awaited.call, call) ? lateOutcomeOf(call) : undefined;
      return late && awaited ? { ...late, key: awaited.key } : indirectRunOf(call, commands);
    }
    const key = fnv1a(tests.flatMap(({ program, args }) => [program, ...args]).join(" "));
    const result = outcomeOf(call, commands, tests);
    awaited = result?.outcome === "unknown" ? { call, key } : undefined;
    return result && { ...result, key, command: tests.at(-1) };
  }

  const catchUp = earlierCalls.slice(-10);
  return (call) => {
    for (const earlier of catchUp.splice(0)) runOf(earlier);
    return runOf(call);
  };
}
