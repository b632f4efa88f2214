// Finds the edits that an agent made while its tests or checks were failing, and says which failure an edit answers.

import { posix } from "node:path";
import type { ToolCall } from "../../model/session.js";
import { checkOutcomeOf, classifyCall, effectsOf } from "../calls/classify.js";
import { editsInPlace } from "../calls/file-changes.js";
import { readsAsError } from "../calls/result-text.js";
import type { ChangeProblem } from "../changes/review.js";
import type { ShellCommand } from "../shell/parse.js";
import { createTestRunFinder } from "./runs.js";

/** A line on which a runner names a test that passed or was skipped. */
const NOT_FAILING = /^\W{0,8}(?:PASS|SKIP|ok\b|RUN\b)|[✓✔√↓○]|\b(?:PASSED|SKIPPED)\b|\.\.\. (?:ok|ignored|skipped)\b/;

/** A problem that an agent's edit made, while the test or gate that it is about was failing. */
export interface EditAfterFailure {
  problem: ChangeProblem;
  failedAt: number;
  editedAt: number;
}

function isSameFile(path: string, inRepository: string): boolean {
  const written = posix.normalize(path.replaceAll("\\", "/"));
  return `/${written}`.endsWith(`/${inRepository}`) || `/${inRepository}`.endsWith(`/${written}`);
}

/** A command such as `sed -i` or `git rm` changes a file without spelling out its text. */
function changedPaths(call: ToolCall): string[] {
  if (call.status === "denied" || (call.status !== "ok" && call.kind !== "shell")) return [];
  const { changes, commands } = effectsOf(call);
  const removesOrMoves = ({ program, args }: ShellCommand): boolean =>
    /^(?:rm|mv)$/.test(program === "git" ? (args[0] ?? "") : program);
  const edits = commands.filter((command) => removesOrMoves(command) || editsInPlace(command));
  const { category, file = "" } = classifyCall(call);
  const named = category === "change" && commands.length === 0 ? file.split(", ") : [];
  return [...changes.map(({ path }) => path), ...edits.flatMap(({ args }) => args), ...named].filter(Boolean);
}

/** A test's own name decides if the diff shows it. Its file is named by the failure of any test in it. */
function namesTest({ result }: ToolCall, { name, path }: ChangeProblem): boolean {
  const wanted = name ?? posix.basename(path);
  return result.split("\n").some((line) => line.includes(wanted) && !NOT_FAILING.test(line));
}

/** A pipe hides the exit status of a linter or type checker too. */
function checkFailed(call: ToolCall): boolean | undefined {
  const outcome = checkOutcomeOf(call, effectsOf(call));
  return outcome && (outcome === "ran" ? readsAsError(call.result.slice(-500)) : outcome === "failed");
}

/** Returns a function that takes one session's calls in order, and gives those of `problems` that each call made. */
export function createEditFinder(problems: ChangeProblem[]): (call: ToolCall) => EditAfterFailure[] {
  const findRun = createTestRunFinder([]);
  /** The last test run, and the last check of any kind, if they failed. */
  const failed: { tests?: ToolCall; check?: ToolCall } = {};

  return (call) => {
    const paths = failed.tests || failed.check ? changedPaths(call) : [];
    const edits = problems.flatMap((problem) => {
      const isGate = problem.type === "gate_loosened";
      const failure = isGate ? (failed.check ?? failed.tests) : failed.tests;
      if (!failure || !paths.some((path) => isSameFile(path, problem.path))) return [];
      if (!isGate && !namesTest(failure, problem)) return [];
      return { problem, failedAt: failure.startedAt, editedAt: call.startedAt };
    });
    const { outcome } = findRun(call) ?? {};
    if (outcome === "failed" || outcome === "passed") failed.tests = outcome === "failed" ? call : undefined;
    const hasFailed = checkFailed(call);
    if (hasFailed !== undefined) failed.check = hasFailed ? call : undefined;
    return edits;
  };
}
