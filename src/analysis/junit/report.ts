// Reads the JUnit XML files of one artifact into each test's outcome.
import { WatchdogError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import type { ArtifactFile } from "../../model/runs.js";
import { formatNumber } from "../../text/format.js";
import { type Outcome, readCases } from "./cases.js";
import { type NamedCase, nameCase } from "./dialects.js";

/** An artifact with such a name is taken for a test report, however its words are joined. */
const REPORT_NAME = /junit|test[-_. ]?(?:result|report)/i;
/** macOS adds such a file beside each real one when it packs a folder. */
const RESOURCE_FORK = /(?:^|\/)\._/;
/** A Go test has at most this many parents that are looked for. */
const MAX_SUBTEST_DEPTH = 20;

export interface ReportedTest {
  name: string;
  /** The test's own name, without its class or file. */
  title: string;
  /** `repeated` is a failure and then a pass under one name, which may be a retry or may be two tests. */
  outcome: Outcome | "repeated";
}

/** Of two results under one name, the later in this list stands. */
const PRECEDENCE: ReportedTest["outcome"][] = ["skipped", "passed", "retried", "repeated", "failed"];

export function isReportName(artifactName: string): boolean {
  return REPORT_NAME.test(artifactName);
}

/** Throws a `WatchdogError` that says why, if any of the files is refused. */
export async function readReport(files: AsyncIterable<ArtifactFile> | Iterable<ArtifactFile>): Promise<ReportedTest[]> {
  const tests = new Map<string, ReportedTest>();
  let [bytes, entries, cases] = [0, 0, 0];
  for await (const file of files) {
    if (++entries > LIMITS.reportFiles) throw tooLargeError(`${formatNumber(LIMITS.reportFiles)} files`);
    if (!/\.xml$/i.test(file.name) || RESOURCE_FORK.test(file.name)) continue;
    bytes += file.size;
    if (bytes > LIMITS.reportBytes) throw tooLargeError(`${LIMITS.reportBytes / MIB} MiB of XML`);
    const inFile = new Map<string, ReportedTest & { suiteNumber: number }>();
    await readCases(file, (testCase) => {
      if (++cases > LIMITS.reportCases) throw tooLargeError(`${formatNumber(LIMITS.reportCases)} test cases`);
      const named = nameCase(testCase);
      if (!named) return;
      const [earlier, { suiteNumber }] = [inFile.get(named.name), testCase];
      // Another suite may be another platform's, in a file that merges several reports.
      const isUnique = named.isUnique && (earlier?.suiteNumber === suiteNumber || undefined);
      const outcome = afterRepeat(earlier?.outcome, testCase.outcome, isUnique);
      inFile.set(named.name, { name: named.name, title: testCase.name, outcome, suiteNumber });
    });
    // Two files may be two platforms, so a pass in one does not undo a failure in the other.
    for (const [name, { title, outcome }] of inFile)
      tests.set(name, { name, title, outcome: worse(tests.get(name)?.outcome, outcome) });
  }
  return withoutFailedParents([...tests.values()]);
}

function tooLargeError(limit: string): WatchdogError {
  return new WatchdogError(`It unpacks past the limit of ${limit}. Upload a smaller report, or one for each shard.`);
}

export function worse<T extends ReportedTest["outcome"]>(a: T | undefined, b: T): T {
  return a && PRECEDENCE.indexOf(a) > PRECEDENCE.indexOf(b) ? a : b;
}

/** Some runners write one element for each try at a test. */
function afterRepeat(
  earlier: ReportedTest["outcome"] | undefined,
  outcome: Outcome,
  isUnique: NamedCase["isUnique"],
): ReportedTest["outcome"] {
  if (earlier !== "failed" || outcome !== "passed" || isUnique === false) return worse(earlier, outcome);
  return isUnique ? "retried" : "repeated";
}

/** Go also reports the parent of a failing subtest as failing. Only the subtest is kept. */
function withoutFailedParents(tests: ReportedTest[]): ReportedTest[] {
  const hasFailed = ({ outcome }: ReportedTest): boolean => outcome !== "passed" && outcome !== "skipped";
  const parents = new Set<string>();
  for (const { name, title } of tests.filter((test) => hasFailed(test) && /^(?:Test|Fuzz)\S*\//.test(test.title))) {
    const slashes = [...title.matchAll(/\//g)].slice(0, MAX_SUBTEST_DEPTH);
    for (const { index } of slashes) parents.add(name.slice(0, index - title.length));
  }
  return tests.filter((test) => !(hasFailed(test) && parents.has(test.name)));
}
