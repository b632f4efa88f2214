// Reads `go test`, also with `-json`, and gotestsum.
import { groupBy, unique } from "../../../model/collections.js";
import { isMapping, parseJson } from "../../../text/json.js";
import { countLines, hasLine, matches, type RunnerOutput } from "./output.js";

/** Go does not start a new line for a result, so a test's own output may come before it. */
const RESULT = /--- (FAIL|PASS|SKIP): (\S+) \([\d.]+s\)$/;
const LIST_BY_RESULT = { FAIL: "failed", PASS: "passed", SKIP: "skipped" } as const;
const LOGGED_BY_TEST = /\.go:\d+: /;
const PACKAGE = /(?:^ok\s|^FAIL\s|FAIL\t)\s*([^\s(]\S{0,300})\s+(?:\d+\.\d+s|\(cached\))/;
const STILL_RUNNING = /^\s+((?:Test|Example|Fuzz)\S*) \([\dhms.]+\)$/;
const STOPPED = /^panic: |^fatal error: |^FAIL\s.*\[(?:build|setup) failed\]$/;

const GOTESTSUM_PASS = /^PASS (?:(\S{1,300}?)\.)?((?:Test|Example|Fuzz)\S*)(?: \(re-run \d+\))? \([\d.]+s\)$/;
const GOTESTSUM_FAILURE = /^=== FAIL: (\S+) (\S+)(?: \(re-run (\d+)\))? \([\d.]+s\)$/;
const GOTESTSUM_SKIP = /^=== SKIP: (\S+) (\S+) \([\d.]+s\)$/;
const GOTESTSUM_SUMMARY = /^DONE (?:(\d+) runs, )?\d+ tests?\b/;
const GOTESTSUM_STOPPED = /^=== Errors$|^=== FAIL: .* \(unknown\)$|^ERROR rerun aborted/;
/** Older versions of gotestsum pass a name to `-run` unescaped, so a test with one of these is never run again. */
const PATTERN_CHARACTER = /[()[\]{}+*?^$|\\]/;

/** `go test -json` wraps each line in JSON and mixes the packages. This gives the plain lines, package by package. */
function unwrapJson(lines: string[]): string[] {
  const events = lines
    .filter((line) => line.startsWith('{"') && line.includes('"Action":"output"'))
    .flatMap((line) => {
      const event = parseJson(line);
      if (!isMapping(event) || typeof event.Package !== "string" || typeof event.Output !== "string") return [];
      return { path: event.Package, output: event.Output.trimEnd() };
    });
  return [...groupBy(events, ({ path }) => path).values()].flat().map(({ output }) => output);
}

/** Go also reports the parent of a failing subtest as failing. Only the subtest is kept. */
function withoutParentTests(tests: string[]): string[] {
  const parents = new Set(
    tests.flatMap((test) => [...test.matchAll(/\//g)].slice(0, 20).map(({ index }) => test.slice(0, index))),
  );
  return tests.filter((test) => !parents.has(test));
}

/** The tests of one package. The path is missing if the log does not have the package's closing line. */
interface Package {
  path?: string;
  hasFailed?: boolean;
  failed: string[];
  passed: string[];
  skipped: string[];
}

/** Go prints a package's path after its tests, so results are collected until that line comes. */
function packagesIn(lines: string[]): Package[] {
  const packages: Package[] = [];
  let current: Package = { failed: [], passed: [], skipped: [] };
  let timedOut = false;
  for (const line of lines) {
    const result = RESULT.exec(line);
    if (result?.[2] && !LOGGED_BY_TEST.test(line))
      current[LIST_BY_RESULT[result[1] as keyof typeof LIST_BY_RESULT]].push(result[2]);
    const running: string | undefined = timedOut ? STILL_RUNNING.exec(line)?.[1] : undefined;
    if (running) current.failed.push(running);
    timedOut = line.endsWith("running tests:") || running !== undefined;
    const path = PACKAGE.exec(line)?.[1];
    if (path === undefined) continue;
    const hasFailed = !line.startsWith("ok");
    // A failure in a package that passed is only something that a test printed.
    packages.push({ ...current, path, hasFailed, failed: hasFailed ? current.failed : [] });
    current = { failed: [], passed: [], skipped: [] };
  }
  return [...packages, current];
}

function nameOf(path: string | undefined, test: string): string {
  return path === undefined || path === "." ? test : `${path}.${test}`;
}

/** A test in gotestsum's summary. Its package's path is relative to the module. */
interface Listed {
  path: string;
  test: string;
  passedOnRetry: boolean;
}

/** A summary lists every failed try. A test that did not fail in the last of the runs has passed on a retry. */
function gotestsumFailures(lines: string[]): Listed[] {
  const listed: Listed[][] = [];
  let lastTries = new Map<string, { path: string; test: string; run: number }>();
  const close = (runs: number): void => {
    listed.push([...lastTries.values()].map(({ run, ...one }) => ({ ...one, passedOnRetry: run < runs })));
    lastTries = new Map();
  };
  for (const line of lines) {
    const [, path, test, rerun = 0] = GOTESTSUM_FAILURE.exec(line) ?? [];
    if (path && test) lastTries.set(nameOf(path, test), { path, test, run: Number(rerun) + 1 });
    const summary = GOTESTSUM_SUMMARY.exec(line);
    if (summary) close(Number(summary[1] ?? 1));
  }
  close(1);
  return listed.flat();
}

/** gotestsum's summary repeats the output of each failing test, without its package's closing line. */
function withoutGotestsumSummaries(lines: string[]): string[] {
  let isInSummary = false;
  return lines.filter((line) => {
    isInSummary = line === "=== Failed" || (isInSummary && !GOTESTSUM_SUMMARY.test(line));
    return !isInSummary;
  });
}

const MAX_PATH_DEPTH = 20;

/** Maps each path that gotestsum could give a failing package, relative to the module, to the package's whole path. */
function wholePathsOf(packages: Package[]): Map<string, string> {
  const paths = unique(packages.flatMap(({ path, hasFailed }) => (hasFailed && path) || []));
  const wholePaths = new Map<string, string>();
  // Where several paths end alike, the shortest is the right one, so it comes last.
  for (const path of paths.sort((a, b) => b.length - a.length)) {
    const folders = path.split("/").slice(-MAX_PATH_DEPTH);
    for (const index of folders.keys()) wholePaths.set(folders.slice(index).join("/"), path);
    wholePaths.set(".", path);
  }
  return wholePaths;
}

function parseGotestsum(lines: string[], packages: Package[]): Record<"failed" | "passed" | "retried", string[]> {
  // gotestsum's standard formats also have Go's own lines, with the whole path of each package.
  const wholePaths = wholePathsOf(packages);
  const passed = [
    ...packages.flatMap(({ path, passed }) => passed.map((test) => nameOf(path, test))),
    ...matches(lines, GOTESTSUM_PASS).map(([, path, test = ""]) => nameOf(path, test)),
  ];
  const passing = new Set(passed);
  const listed = gotestsumFailures(lines).map(({ path, test, passedOnRetry }) => {
    const name = nameOf(wholePaths.get(path) ?? path, test);
    return { name, isRetried: passedOnRetry && (passing.has(name) || !PATTERN_CHARACTER.test(test)) };
  });
  const leaves = new Set(withoutParentTests(listed.map(({ name }) => name)));
  return {
    failed: withoutParentTests(listed.filter(({ isRetried }) => !isRetried).map(({ name }) => name)),
    passed,
    retried: listed.filter(({ name, isRetried }) => isRetried && leaves.has(name)).map(({ name }) => name),
  };
}

export function parseGo(logLines: string[]): RunnerOutput {
  const summaries = countLines(logLines, GOTESTSUM_SUMMARY);
  const lines = [...(summaries > 0 ? withoutGotestsumSummaries(logLines) : logLines), ...unwrapJson(logLines)];
  const found = packagesIn(lines);
  const closed = found.filter(({ path }) => path !== undefined);
  const packages = summaries > 0 ? closed : found;
  const gotestsum = summaries > 0 ? parseGotestsum(logLines, closed) : { failed: [], passed: [], retried: [] };
  const retried = new Set(gotestsum.retried);
  const failed = packages.flatMap(({ path, failed }) => withoutParentTests(failed).map((test) => nameOf(path, test)));
  return {
    failed: [...failed.filter((name) => !retried.has(name)), ...gotestsum.failed],
    passed: [...packages.flatMap(({ path, passed }) => passed.map((test) => nameOf(path, test))), ...gotestsum.passed],
    retried: gotestsum.retried,
    skipped: [
      ...packages.flatMap(({ path, skipped }) => skipped.map((test) => nameOf(path, test))),
      ...matches(logLines, GOTESTSUM_SKIP).map(([, path, test = ""]) => nameOf(path, test)),
    ],
    finished: closed.length || summaries,
    partial:
      hasLine(logLines, GOTESTSUM_STOPPED) ||
      hasLine(summaries > 0 ? logLines : lines, STOPPED) ||
      // A package that fails with no failing test has exited in the middle of one.
      closed.some(({ hasFailed, failed }) => hasFailed && failed.length === 0),
    // `-failfast` leaves no trace.
    mayHaveStopped: failed.length > 0 || hasLine(logLines, /^DONE .* \d+ failures?\b/),
  };
}
