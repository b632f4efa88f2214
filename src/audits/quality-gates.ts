import * as z from "zod";
import { accounts, amount, section, span } from "../config/fields.js";
import { type Attempt, attempt, failed, type WatchdogError } from "../model/errors.js";
import type { Arrival, Branch } from "../model/forge.js";
import { shortSha } from "../text/words.js";
import { type Audit, judgement, type Remark, unread } from "./audit.js";
import { type Answer, directPush, type Gates, type Landed, mergedWithoutCi, missingCi } from "./ci/gates.js";
import { allChecks, type MergeChecks, readMergeChecks } from "./ci/merges.js";
import { type Policy, policiesSchema, readPolicy, withPolicy } from "./ci/policy.js";
import { type CheckedCommit, failedAt, namesOf, standingOf, verdictOf, withChecks } from "./ci/verdict.js";
import { advance, cursorSchema, maybeMerging, readWindow, withLandings } from "./ci/window.js";

const settings = section({
  commits: amount(10, 1, 100).describe("How many commits are always looked at"),
  settle: span("2m").describe("How long a commit has to be linked to its pull request"),
  "missing-ci-after": span("30m").describe("How long a push has for a required check to start"),
  "allowed-pushers": accounts().describe("Accounts that may push directly, and without CI"),
});

const memory = z.object({
  cursor: cursorSchema.optional(),
  policies: policiesSchema,
  /** Pull requests found in order, whose checks need not be read again. */
  cleanMerges: z.array(z.number()),
  /** The commit that made the branch red. */
  red: z.string().optional(),
});

interface Facts {
  branch: Branch;
  policy: Policy;
  commits: CheckedCommit[];
  gap?: WatchdogError;
  openHeads: string[];
  arrivals: Attempt<Arrival[]>;
  merges: Map<number, Attempt<MergeChecks>>;
}

const INCIDENTS = ["merged_without_ci", "missing_ci", "direct_push_to_master"];

function judgeBranch(facts: Facts, lookBack: number, wasRed: string | undefined): { remark?: Remark; red?: string } {
  const type = "failing_ci_on_master";
  const { branch, policy } = facts;
  const commits = facts.commits.slice(0, lookBack);
  const newest = standingOf(branch, commits, policy.checks, wasRed);
  if (newest.state === "unknown") return { remark: { type, ...newest.why }, red: wasRed };
  if (newest.state === "passed") return {};

  const verdicts = commits.map((commit) => ({
    commit,
    ...verdictOf(failed(commit.checks) ? [] : commit.checks, policy.checks),
  }));
  const red = verdicts.filter((verdict) => verdict.state === "failed");
  const lastGreen = verdicts.findIndex((verdict) => verdict.state === "passed");
  const streak = red.filter((verdict) => lastGreen < 0 || verdicts.indexOf(verdict) < lastGreen);
  return {
    red: newest.commit.sha,
    remark: {
      type,
      subject: { kind: "branch", id: branch.name, url: branch.url },
      since: Math.min(...streak.map(failedAt)),
      summary: `CI fails at ${shortSha(newest.commit.sha)}, in ${namesOf(newest.failing)}.`,
      evidence: red.map(({ commit, failing }) => ({
        text: `${namesOf(failing)} failed on ${shortSha(commit.sha)}: ${commit.title}`,
        url: failing[0]?.url ?? commit.url,
      })),
    },
  };
}

function judgeLandings(
  landings: Landed[],
  gates: Gates,
): { remarks: Remark[]; open: Set<string>; cleanMerges: number[] } {
  const remarks: Remark[] = [];
  const open = new Set<string>();
  const mergeIsClean = new Map<number, boolean>();
  for (const commit of landings) {
    const { merge } = commit;
    const answers: Answer[] = [directPush(commit, gates), missingCi(commit, gates)];
    if (merge && !mergeIsClean.has(merge.number)) {
      answers.push(mergedWithoutCi(commit, merge, gates));
      mergeIsClean.set(
        merge.number,
        answers.every((answer) => answer === undefined),
      );
    }
    for (const answer of answers) {
      if (answer === undefined) continue;
      if (answer === "wait" || "reason" in answer) open.add(commit.sha);
      if (answer !== "wait") remarks.push(answer);
    }
  }
  return { remarks, open, cleanMerges: [...mergeIsClean].filter(([, clean]) => clean).map(([number]) => number) };
}

export const qualityGates: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "quality-gates",
  description: "The default branch is green, and nothing reached it around the gates",
  settings,
  memory,
  rules: {
    failing_ci_on_master: {
      kind: "condition",
      severity: "critical",
      subject: "branch",
      title: "CI is failing on the default branch",
      when: "The newest first-parent commit that has a verdict fails a required check",
      remedy: "Open the failing run, then fix or revert the commit that broke it before merging anything else.",
      tallies: ["quality"],
      label: "ci-blocker",
      dispatch: "quality-enforcer",
    },
    merged_without_ci: {
      kind: "incident",
      severity: "critical",
      subject: "pr",
      title: "A pull request was merged without passing CI",
      when: "A pull request's required checks had not passed on its head when it was merged",
      remedy:
        "Review the change and revert it if it is unsafe. Take the right to override checks from whoever merged it.",
      tallies: ["quality"],
      label: "ci-blocker",
      dispatch: "quality-enforcer",
    },
    missing_ci: {
      kind: "incident",
      severity: "critical",
      subject: "commit",
      title: "A commit on the default branch got no CI",
      when: "The top commit of a push or merge got no configured or protected check in time, itself or on its pull request",
      remedy: "Run CI on the commit, and find out why it did not start: a skip marker, a path filter or a dead runner.",
      tallies: ["quality"],
      dispatch: "quality-enforcer",
    },
    direct_push_to_master: {
      kind: "incident",
      severity: "critical",
      subject: "commit",
      title: "A commit was pushed straight to the default branch",
      when: "Pull requests are required, and a first-parent commit came through none",
      remedy:
        "Review the commit and revert it if it is unsafe. Block direct pushes in branch protection, or list the account under audits.quality-gates.allowed-pushers.",
      tallies: ["quality"],
      label: "bug",
      alert: "also",
    },
  },

  async gather({ forge }, { config, settings, memory, now }) {
    const branch = await forge.branch();
    const [policy, window] = await Promise.all([
      readPolicy(forge, config, now),
      readWindow(forge, settings.commits, memory?.cursor),
    ]);
    // Before the arrivals, so that a pull request that is being merged right now shows up in one or the other.
    const open = policy.pulls && memory?.cursor ? await attempt(forge.openPulls()) : undefined;
    const openHeads = failed(open) ? [] : (open?.items.map((pull) => pull.head) ?? []);
    const [commits, arrivals] = await Promise.all([
      withChecks(forge, window.commits),
      attempt(forge.arrivals(window.commits)),
    ]);
    const merges = failed(arrivals) ? [] : arrivals.flatMap(({ merge }) => merge ?? []);
    const unjudged = merges.filter((merge) => !memory?.cleanMerges.includes(merge.number));
    return {
      branch,
      policy,
      commits,
      gap: window.gap,
      openHeads,
      arrivals,
      merges: await readMergeChecks(forge, unjudged),
    };
  },

  judge(facts, { settings, memory, now }) {
    const { arrivals, commits, merges, gap } = facts;
    const policies = withPolicy(memory?.policies, facts.policy);
    const { remark, red } = judgeBranch(facts, settings.commits, memory?.red);
    if (failed(arrivals)) {
      const blind = INCIDENTS.map((type) => unread(arrivals, type));
      return judgement([remark, ...blind], { cleanMerges: [], ...memory, policies, red });
    }
    const landings = withLandings(commits, arrivals, memory?.cursor, now);
    const { remarks, open, cleanMerges } = judgeLandings(landings, {
      current: facts.policy,
      policies,
      merges,
      sightings: [...commits.flatMap(({ checks }) => (failed(checks) ? [] : checks)), ...allChecks(merges)],
      merging: maybeMerging(commits, facts.openHeads, memory?.cursor),
      allowedPushers: settings["allowed-pushers"],
      settle: settings.settle,
      missingAfter: settings["missing-ci-after"],
      now,
    });
    const beyond = gap ? INCIDENTS.map((type) => unread(gap, type)) : [];
    const cursor = advance(landings, open, memory?.cursor, now);
    return judgement([remark, ...remarks, ...beyond], { cursor, policies, cleanMerges, red });
  },
};
