// Reports the tests on the flaky list, and what could not be read of the jobs that may show others.
import { uniqueBy } from "../../../model/collections.js";
import type { Finding, Unchecked } from "../../../model/finding.js";
import { shortSha } from "../../../text/format.js";
import { isAnnounced, notChecked, notRead, type RuleResult } from "../../audit.js";
import { describeGap, failingTestsOf } from "./failing-tests.js";
import { FLAKY_TEST, type FlakyTest, flakyFinding, MAX_LISTED } from "./flaky-list.js";
import type { TestHistory } from "./job-attempts.js";
import { LISTED_FOR } from "./records.js";

export function judgeFlakyTests(
  list: FlakyTest[],
  history: TestHistory,
  announced: Finding[],
  now: number,
): RuleResult[] {
  const blocking = failingTestsOf(history);
  const findings = list.slice(0, MAX_LISTED).map((entry) => {
    if (!blocking.includes(entry.name)) return flakyFinding(entry);
    // It has its own finding for now. Leaving it out altogether would make the list's issue say that it is fixed.
    const reason = "The test fails the default branch now, and is reported for that.";
    return isAnnounced(announced, FLAKY_TEST, entry.name) ? notChecked(reason, FLAKY_TEST, entry.name) : undefined;
  });
  const { onRedCommit, onEarlierCommit, onPassedJob } = history.errors;
  const error = onRedCommit ?? onEarlierCommit;
  const overLimit = `${list.length} tests are flaky. Only the ${MAX_LISTED} that flaked last are listed.`;
  return [
    ...findings,
    list.length > MAX_LISTED ? notChecked(overLimit, FLAKY_TEST, "other tests") : undefined,
    error && notRead(error, FLAKY_TEST),
    onPassedJob && notChecked(onPassedJob.message, FLAKY_TEST, "passing jobs"),
    ...uncheckedSources(history, now),
  ];
}

/** The latest refusal of each report, and the latest failure of each job whose log could not be read. */
function uncheckedSources({ records, failing }: TestHistory, now: number): Unchecked[] {
  const items = records.toReversed().flatMap(({ sha, attempts }) =>
    attempts.flatMap((job) => {
      const isFailing = failing.some((one) => one.job === job);
      if (!isFailing && now - job.at >= LISTED_FOR) return [];
      const refusals = (job.results?.refused ?? []).map(({ name, reason }) =>
        notChecked(`The report on ${shortSha(sha)} was not read, so the log was used. ${reason}`, undefined, name),
      );
      const gap = !isFailing && !job.passed && job.results?.gap;
      return gap ? [...refusals, notChecked(describeGap(job.name, sha, gap), FLAKY_TEST, job.name)] : refusals;
    }),
  );
  return uniqueBy(items, ({ subject }) => subject);
}
