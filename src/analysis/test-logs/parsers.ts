// Runs the parser of each supported test runner on a log, and merges what they find.
import { sum, unique } from "../../model/collections.js";
import { cleanLines } from "./lines.js";
import { parseBehave } from "./runners/behave.js";
import { parseCargo, parseNextest } from "./runners/cargo.js";
import { parseGo } from "./runners/go.js";
import { parseGradle } from "./runners/gradle.js";
import { parseJest } from "./runners/jest.js";
import { parseMaven } from "./runners/maven.js";
import { parseMocha } from "./runners/mocha.js";
import { parseNodeTest } from "./runners/node-test.js";
import { hasLine, type RunnerOutput } from "./runners/output.js";
import { parsePlaywright } from "./runners/playwright.js";
import { parsePytest } from "./runners/pytest.js";
import { parseRobot } from "./runners/robot.js";
import { parseVitest } from "./runners/vitest.js";

const PARSERS: ((lines: string[]) => RunnerOutput)[] = [
  parseVitest,
  parseJest,
  parseMocha,
  parseNodeTest,
  parsePlaywright,
  parsePytest,
  parseBehave,
  parseRobot,
  parseGo,
  parseCargo,
  parseNextest,
  parseGradle,
  parseMaven,
];

/** A forge's timestamps keep a log that is within the size limit well under this many lines. */
export const MAX_LINES = 500_000;
/** The most lines of one result that are kept for a runner, which bounds the memory that their names take. */
const MAX_RESULTS = 60_000;

/** The job was cancelled or timed out, or its step was ended by a signal. */
const JOB_STOPPED =
  /^(?:The operation was canceled|The runner has received a shutdown signal|The (?:job|action) .{0,200}(?:exceeded the maximum execution time|has timed out)|Process completed with exit code (?:124|13\d|143)\.)/;
/** Turborepo, pnpm, Lerna and Nx may cancel the other packages' tests when a task fails. */
const TASK_FAILED = /^ ?(?:Failed: +\S+#|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|lerna ERR!|Failed tasks:$)/;

/** What all the test runners in a log wrote. No name is repeated within a list. */
export interface LogOutput extends Required<Omit<RunnerOutput, "failureCount">> {
  /** The number of failures that are counted by runners that name none. */
  unnamed: number;
  hasTooManyLines: boolean;
}

export function parseLog(text: string): LogOutput {
  const rawLines = text.split(/\n+/);
  const lines = cleanLines(rawLines.slice(-MAX_LINES));
  const outputs = PARSERS.map((parse) => parse(lines));
  const namesIn = (list: "failed" | "passed" | "retried" | "skipped"): string[] =>
    unique(outputs.flatMap((output) => output[list]?.slice(0, MAX_RESULTS) ?? []));
  const silent = outputs.filter(({ failed, partial }) => failed.length === 0 && !partial);
  return {
    failed: namesIn("failed"),
    passed: namesIn("passed"),
    retried: namesIn("retried"),
    skipped: namesIn("skipped"),
    finished: sum(outputs.map(({ finished }) => finished)),
    unnamed: sum(silent.map(({ failureCount = 0 }) => failureCount)),
    hasTooManyLines: rawLines.length > MAX_LINES,
    partial:
      outputs.some(
        ({ partial, failed, failureCount = 0 }) =>
          partial || failed.length < failureCount || failed.length > MAX_RESULTS,
      ) || hasLine(lines, JOB_STOPPED),
    mayHaveStopped: outputs.some(({ mayHaveStopped }) => mayHaveStopped) || hasLine(lines, TASK_FAILED),
  };
}
