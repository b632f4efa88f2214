import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import { type Attempt, attempt, failed, NotApplicable } from "../model/errors.js";
import type { Branch, ForgeReader } from "../model/forge.js";
import { type Audit, judgement, type Remark, unread } from "./audit.js";
import { type CheckedCommit, requiredChecks, type Standing, standingOf, withChecks } from "./ci/verdict.js";
import { readWindow } from "./ci/window.js";
import {
  type CommitRecord,
  type Occasion,
  readAttempts,
  recordsSchema,
  toRemember,
  wasRead,
} from "./tests/attempts.js";
import { judgeRedBranch, type RedBranch, TEST_TYPES } from "./tests/red-branch.js";
import { commitRunsSchema, type RunHistory, readRuns } from "./tests/runs.js";
import { FAILURE_RATE, judgeTrends, SLOWDOWN } from "./tests/trends.js";

const settings = section({
  commits: amount(10, 1, 50).describe("How many commits back a failing test's earlier results are looked for"),
  "own-issues": amount(5, 0, 100).describe("Up to this many failing tests get an issue each. More share one"),
  runs: amount(20, 10, 50).describe("How many of a workflow's latest runs the failure rate covers"),
  "failure-percent": amount(30, 0, 100).describe("The share of those runs that may fail"),
  "slowdown-percent": amount(150, 101, 10_000).describe(
    "The recent median duration, as a share of the earlier one, that is a slowdown",
  ),
  "slowdown-at-least": span("2s").describe(
    "How much longer the median must also have become. Forges count whole seconds",
  ),
});

const memory = z.object({
  /** The commit that made the branch red. */
  red: z.string().optional(),
  records: recordsSchema,
  commits: commitRunsSchema,
});

interface Facts {
  branch: Branch;
  recent: CheckedCommit[];
  verdict: Standing;
  red?: RedBranch;
  history: Attempt<RunHistory>;
}

async function readRed(
  forge: ForgeReader,
  recent: CheckedCommit[],
  verdict: Standing,
  known: CommitRecord[],
  occasion: Occasion,
): Promise<RedBranch | undefined> {
  if (verdict.state !== "failed") return undefined;
  const { commit, depth, failing, pending } = verdict;
  return {
    commit,
    failing,
    pending,
    ...(await readAttempts(forge, [commit, ...recent.slice(depth + 1)], failing, known, occasion)),
  };
}

export const testHealth: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "test-health",
  description: "Which tests keep the default branch red, and whether CI is getting slower or less reliable",
  settings,
  memory,
  rules: {
    flaky_test_on_master: {
      kind: "condition",
      severity: "critical",
      subject: "test",
      title: "A flaky test is failing the default branch",
      when: "The branch is red, and a test that the failing job's log names passed and failed on one commit, or comes and goes",
      remedy:
        "Skip the test in a pull request to unblock merging. Then find what it depends on by chance, such as timing, order or the network, and turn it back on.",
      tallies: ["quality"],
      label: "ci-blocker",
      dispatch: "test-skipper",
    },
    broken_test_on_master: {
      kind: "condition",
      severity: "critical",
      subject: "test",
      title: "A broken test is failing the default branch",
      when: "The branch is red, and a test that the failing job's log names has not passed since it first failed",
      remedy: "Fix or revert the first commit that it failed on. If the change was meant, update the test.",
      tallies: ["quality"],
      label: "ci-blocker",
      dispatch: "test-skipper",
    },
    ci_slowdown: {
      kind: "condition",
      severity: "medium",
      subject: "branch",
      title: "CI has become slower",
      when: "The median duration of a workflow's latest passing runs is 1.5 times that of the runs before them",
      remedy:
        "Compare the step times of a recent run with an earlier one's. Look for new slow tests and for a cache that misses.",
      tallies: ["quality"],
    },
    ci_failure_rate: {
      kind: "condition",
      severity: "medium",
      subject: "branch",
      title: "CI fails often on the default branch",
      when: "Over 30% of a workflow's last 20 runs on the default branch failed",
      remedy:
        "See what the failed runs share. Fix a test or step that fails by chance, and have pull requests brought up to date before they merge.",
      tallies: ["quality"],
    },
  },

  async gather({ forge }, { config, settings, memory, now, redact }) {
    const branch = await forge.branch();
    const [required, window] = await Promise.all([requiredChecks(forge, config), readWindow(forge, settings.commits)]);
    const recent = await withChecks(forge, window.commits);
    const verdict = standingOf(branch, recent, required, memory?.red);
    // The tests first: if time or quota runs out, it is the trends that wait.
    const red = await readRed(forge, recent, verdict, memory?.records ?? [], { now, redact });
    const history = await attempt(
      readRuns(forge, { recent, required, depth: 2 * settings.runs, known: memory?.commits ?? [] }),
    );
    if (failed(history) && verdict.state === "unknown" && verdict.why.failed) throw history;
    const bare = recent.every(({ checks }) => !failed(checks) && checks.every(({ own }) => own));
    if (bare && !failed(history) && history.runs.length === 0)
      throw new NotApplicable(`No CI has run on the latest commits of ${branch.name}.`);
    return { branch, recent, verdict, red, history };
  },

  judge({ branch, recent, verdict, red, history }, { settings, memory, standing }) {
    const tests: (Remark | undefined)[] = red ? judgeRedBranch(red, standing, settings["own-issues"]) : [];
    const undecided = verdict.state === "unknown" ? TEST_TYPES.map((type) => ({ type, ...verdict.why })) : [];
    const trends = failed(history)
      ? [FAILURE_RATE, SLOWDOWN].map((type) => unread(history, type))
      : judgeTrends(history.runs, { kind: "branch", id: branch.name, url: branch.url }, settings);
    const stillRecent = memory?.records.filter(({ sha }) => recent.some((commit) => commit.sha === sha));
    const judged = judgement([...tests, ...undecided, ...trends], {
      red: verdict.state === "unknown" ? memory?.red : red?.commit.sha,
      records: red ? toRemember(red.records) : (stillRecent ?? []),
      commits: failed(history) ? (memory?.commits ?? []) : history.commits,
    });
    const isUnchecked = (rule: string): boolean =>
      judged.unchecked.some(({ type, subject }) => type === rule && !subject);
    return {
      ...judged,
      blind: !red?.records[0]?.attempts.some(wasRead) && Object.keys(testHealth.rules).every(isUnchecked),
    };
  },
};
