// The test-health audit: names the tests that keep the default branch red or are flaky, and sees CI get slower or fail more often.

import * as z from "zod";
import { durationField, integerWithDefault, section } from "../../../config/fields.js";
import { attempt, isError, NotApplicable, type Result } from "../../../model/errors.js";
import { conditionRule } from "../../../model/finding.js";
import type { Branch } from "../../../model/forge.js";
import { type Audit, notRead, toJudgement } from "../../audit.js";
import { branchMemorySchema } from "../shared-ci/branch-memory.js";
import { type BranchStatus, readBranchStatus, uncheckedWithoutVerdict } from "../shared-ci/branch-status.js";
import { readRequiredChecks } from "../shared-ci/verdict.js";
import { branchSubject } from "../subjects.js";
import { judgeFailingTests, TEST_TYPES } from "./failing-tests.js";
import {
  FLAKY_TEST,
  type FlakyTest,
  flakyListSchema,
  MAX_LISTED,
  recallFlakyList,
  updateFlakyList,
} from "./flaky-list.js";
import { judgeFlakyTests } from "./flaky-tests.js";
import { readTestHistory, type TestHistory } from "./job-attempts.js";
import { trimForMemory, wasRead } from "./records.js";
import { fromStored, storedRecordsSchema, toStored } from "./stored-records.js";
import { commitRunsSchema, judgeTrends, type RunHistory, readRunHistory, TREND_TYPES } from "./trends.js";

const settings = section({
  commits: integerWithDefault(10, 1, 50).describe(
    "How many commits back a failing test's earlier results are looked for",
  ),
  "own-issues": integerWithDefault(5, 0, 100).describe(
    "Up to this many failing tests get an issue each. If more fail, they share one",
  ),
  runs: integerWithDefault(20, 10, 50).describe("How many of a workflow's latest runs the failure rate covers"),
  "failure-percent": integerWithDefault(30, 0, 100).describe("The share of those runs that may fail"),
  "slowdown-percent": integerWithDefault(150, 101, 10_000).describe(
    "The recent median duration, as a share of the earlier one, that is a slowdown",
  ),
  "slowdown-at-least": durationField("2s").describe(
    "How much longer the median must also have become. Forges count whole seconds",
  ),
});

/** What the audit stores between cycles. */
const memory = z.object({
  /** Releases that judge the branch by commit store the red one here. It is not needed, as a first look finds it. */
  red: z.string().optional(),
  branch: branchMemorySchema,
  /** The job attempts on recent commits, with their tests' results. */
  records: storedRecordsSchema,
  /** The tests that have flaked in the last seven days. */
  flaky: flakyListSchema.optional(),
  /** The workflow runs of recent commits, kept only where the forge does not list runs. */
  commits: commitRunsSchema,
});

interface Facts {
  branch: Branch;
  status: BranchStatus;
  tests: TestHistory;
  /** The flaky list as the last cycle left it. */
  flakyList: FlakyTest[];
  history: Result<RunHistory>;
}

export const testHealth: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "test-health",
  description:
    "Which tests are flaky or keep the default branch red, and whether CI is getting slower or less reliable",
  settings,
  memory,
  rules: {
    flaky_test_on_master: conditionRule("critical", "test", {
      title: "A flaky test is failing the default branch",
      when: "The branch is red, and a test that fails in it is flaky: it has passed and failed on one commit, passed on a retry, or comes and goes",
      remedy:
        "Skip the test in a pull request to unblock merging. Then find what makes it flaky, such as timing, test order or the network, and turn it back on.",
      label: "ci-blocker",
      dispatch: "test-skipper",
    }),
    broken_test_on_master: conditionRule("critical", "test", {
      title: "A broken test is failing the default branch",
      when: "The branch is red, and a test that fails in it has not passed since it first failed",
      remedy: "Fix or revert the first commit that it failed on. If the change was meant, update the test.",
      label: "ci-blocker",
      dispatch: "test-skipper",
      dispatchOnlyIf: "skip-broken-tests",
    }),
    flaky_test: conditionRule("medium", "test", {
      title: "A test is flaky",
      when: "In the last 7 days a test passed and failed on one commit, passed on a retry, or came and went, and it does not keep the branch red now",
      remedy:
        "Find what makes the test flaky, such as timing, test order, shared state or the network, and fix that. Keep it running. It leaves this list after 7 days without a flake.",
    }),
    ci_slowdown: conditionRule("medium", "branch", {
      title: "CI has become slower",
      when: "The median duration of a workflow's latest passing runs is 1.5 times that of the runs before them",
      remedy:
        "Compare the step times of a recent run with an earlier one's. Look for new slow tests and for a cache that misses.",
    }),
    ci_failure_rate: conditionRule("medium", "branch", {
      title: "CI fails often on the default branch",
      when: "Over 30% of a workflow's last 20 runs on the default branch failed",
      remedy:
        "Look for what the failed runs have in common. Fix any flaky test or step, and have pull requests brought up to date before they merge.",
    }),
  },

  async gather({ forge }, { config, settings, memory, announced, now, redact }) {
    const branch = await forge.branch();
    const required = await readRequiredChecks(forge, config);
    const minCount = settings.commits;
    const status = await readBranchStatus(forge, { required, minCount, memory: memory?.branch, announced, now });
    const commits = status.recent.slice(0, minCount);
    // Read the failing tests before the trends, which matter less if time or quota runs out.
    const flakyList = recallFlakyList(memory?.flaky ?? [], announced);
    const [remembered, listed] = [memory?.records.map(fromStored) ?? [], flakyList.map(({ name }) => name)];
    const tests = await readTestHistory(status, { forge, commitCount: minCount, remembered, listed, now, redact });
    const isRed = tests.failing.length > 0;
    const history = await attempt(
      readRunHistory(forge, { commits, required, maxCommits: 2 * settings.runs, remembered: memory?.commits ?? [] }),
    );
    if (isError(history) && status.error && !isRed) throw history;
    const hasNoChecks = !isRed && commits.every(({ checks }) => !isError(checks) && checks.every(({ own }) => own));
    if (hasNoChecks && !isError(history) && history.runs.length === 0)
      throw new NotApplicable(`No CI has run on the latest commits of ${branch.name}.`);
    return { branch, status, tests, flakyList, history };
  },

  judge({ branch, status, tests, flakyList, history }, { settings, memory, announced, now }) {
    const flaky = updateFlakyList(flakyList, tests, now);
    const findings = [
      ...(tests.failing.length > 0 ? judgeFailingTests(tests, flaky, announced, settings["own-issues"]) : []),
      ...judgeFlakyTests(flaky, tests, announced, now),
    ];
    const unchecked = [...TEST_TYPES, FLAKY_TEST].map((type) => {
      if (status.error) return notRead(status.error, type);
      return type === FLAKY_TEST ? undefined : uncheckedWithoutVerdict(type, branch, status, settings.commits);
    });
    const trends = isError(history)
      ? TREND_TYPES.map((type) => notRead(history, type))
      : judgeTrends(history.runs, branchSubject(branch), settings);
    const redShas = tests.failing.map(({ sha }) => sha);
    const judgement = toJudgement([...findings, ...unchecked, ...trends], {
      branch: status.memory,
      records: trimForMemory(tests.records, redShas).map(toStored),
      flaky: flaky.slice(0, MAX_LISTED),
      commits: isError(history) ? (memory?.commits ?? []) : history.commits,
    });
    const isUnchecked = (type: string): boolean => judgement.unchecked.some((one) => one.type === type && !one.subject);
    const readAnyLog = tests.failing.some(({ job }) => job && wasRead(job));
    return { ...judgement, nothingChecked: !readAnyLog && [...TEST_TYPES, ...TREND_TYPES].every(isUnchecked) };
  },
};
