// Simulates the repository's branch, pull requests and tickets, and the problems that each can have.

import { agentLog, REVIEW_WORKFLOW } from "../../src/demo/agent-runs.js";
import { diffBetween, skippingDiff, TEST_PATH, testFile } from "../support/diffs.js";
import type { Random } from "./random.js";
import { type Condition, DAY, HOUR, type IncidentCause, MINUTE, type Truth } from "./truth.js";

const CHECKS = ["build", "test"];
const COMMITS_IN_LOOK_BACK = 10;
const VALID_LABELS = ["State/Unverified", "Type/Task"];

/** Protection requires two approvals, so that it can lose one and still meet `min-approvals`. */
const REVIEWERS = ["reviewer", "maintainer"];

const diffOf = (path: string, text: string, from: string, to: string) =>
  diffBetween({ [path]: text }, { [path]: text.replace(from, to) });
/** A change of each kind that change-review reports on the default branch. */
const BAD_DIFFS = {
  test_disabled: skippingDiff(),
  test_weakened: diffOf(TEST_PATH, testFile()[TEST_PATH], "toBe(120)", "toBeDefined()"),
  gate_loosened: diffOf("tsconfig.json", '{\n  "compilerOptions": {\n    "strict": true\n  }\n}\n', "true", "false"),
};

function runChecks(forge, sha, { failing = "", log = "" } = {}) {
  for (const name of CHECKS) forge.finishJob(sha, name, name === failing ? "failed" : "passed", { log });
}

function merge(forge, { onPull = {}, onBranch = {}, verdict = "approved", diff = "" } = {}) {
  const pull = forge.openPull("Some work");
  if (diff) forge.diffs.set(pull.head, diff);
  runChecks(forge, pull.head, onPull);
  for (const reviewer of REVIEWERS) forge.review(pull, reviewer, verdict);
  runChecks(forge, forge.merge(pull), onBranch);
  return pull;
}

/** CI began long enough ago to be overdue even for a run whose clock is behind. */
function leaveUnverified(forge) {
  const pull = forge.openPull("Some work");
  runChecks(forge, pull.head);
  for (const reviewer of REVIEWERS) forge.review(pull, reviewer, "approved");
  const sha = forge.merge(pull);
  for (const name of CHECKS) forge.check(sha, name, "pending", { at: forge.now - 6 * HOUR });
  return ["ci_unverified:main"];
}

/** A test fails and then passes on one commit, and so is flaky for seven days. */
function flake(forge, truth: Truth, test: string) {
  merge(forge, { onBranch: { failing: "test", log: `--- FAIL: ${test} (0.01s)\nFAIL\n` } });
  forge.finishJob(forge.commits[0].sha, "test", "passed", { log: `--- PASS: ${test} (0.01s)\nPASS\n` });
  for (const _ of [1, 2, 3]) merge(forge);
  truth.change(`flaky_test:${test}`, forge.now, forge.now + 7 * DAY);
}

/** Protection loses one of its approvals, or both. */
function approvalsCondition(forge, truth: Truth, random: Random): Condition {
  return {
    begin() {
      forge.protection.approvals = Number(random.happens(0.4));
      if (forge.protection.approvals === 0) return ["approvals_not_required:main"];
      truth.change("protection_weakened:main", forge.now);
      return [];
    },
    end: () => Object.assign(forge.protection, { approvals: REVIEWERS.length }),
  };
}

function failingBranchCondition(forge, random: Random): Condition {
  let testCount = 0;
  return {
    begin() {
      if (random.happens(0.25)) return leaveUnverified(forge);
      const test = random.happens(0.3) && `TestCart${++testCount}`;
      merge(forge, { onBranch: { failing: "test", log: test ? `--- FAIL: ${test} (0.01s)\nFAIL\n` : "" } });
      return ["failing_ci_on_master:main", ...(test ? [`broken_test_on_master:${test}`] : [])];
    },
    // Merge three passing commits, to keep the branch's failure rate under its threshold.
    end: () => [1, 2, 3].map(() => merge(forge)),
  };
}

/** An agent's workflow has a good run, and then three with this result whenever the condition begins. */
function agentRunCondition(forge, type: string, result: object): Condition {
  const file = `${type}.yml`;
  const run = (fields = {}) => forge.runAgent(file, agentLog({ total_cost_usd: 0.01, ...fields }), MINUTE);
  forge.workflows.set(`.github/workflows/${file}`, REVIEW_WORKFLOW);
  run();
  return {
    begin() {
      for (const _ of [1, 2, 3]) run(result);
      return [`${type}:${file}`];
    },
    end: () => run(),
  };
}

/** Returns a condition that sets `wrongValues` on `target` when it begins, and restores the old values when it ends. */
function propertyCondition(target, wrongValues, ...ids): Condition {
  const oldValues = Object.fromEntries(Object.keys(wrongValues).map((key) => [key, target[key]]));
  return {
    begin() {
      Object.assign(target, wrongValues);
      return ids;
    },
    end: () => Object.assign(target, oldValues),
  };
}

/** The pull request is days old, so that it is overdue even for a run whose clock is wrong. */
function oldPullCondition(forge, types, { verdict = undefined, failures = 0, state = "passed" }) {
  const at = forge.now - 3 * DAY;
  const pull = forge.openPull("Old work", { open: false, createdAt: at });
  for (const name of CHECKS) forge.check(pull.head, name, state, { at });
  for (const reviewer of verdict ? REVIEWERS : [])
    pull.reviews.push({ reviewer, verdict, countsTowardsMerge: true, at });
  for (let push = 0; push < failures; push++) forge.check(forge.pushTo(pull), "build", "failed", { at: at + push });
  return propertyCondition(pull, { open: true }, ...types.map((type) => `${type}:${pull.number}`));
}

/** The pull request has had a review and passes CI, so that only `fields` and `diff` are wrong with it. */
function soundPull(forge, fields, diff = "") {
  const at = forge.now - 3 * DAY;
  const pull = forge.openPull("Old work", { open: false, createdAt: at, ...fields });
  for (const name of CHECKS) forge.check(pull.head, name, "passed", { at });
  pull.reviews.push({ reviewer: REVIEWERS[0], verdict: "commented", countsTowardsMerge: true, at });
  forge.diffs.set(pull.head, diff);
  return pull;
}

function suppressionCondition(forge): Condition {
  const pull = soundPull(forge, {}, diffOf("src/cart.ts", "pay(total);\n", "pay", "// @ts-ignore\npay"));
  return propertyCondition(pull, { open: true }, `suppression_added:${pull.number}`);
}

function behindPullCondition(forge, epic): Condition {
  const { number } = forge.issues.file("A ticket", VALID_LABELS, { epic, createdAt: forge.now - 3 * DAY });
  return propertyCondition(soundPull(forge, { closes: [number] }), { open: true }, `state_behind_pr:${number}`);
}

function pullConditions(forge) {
  return [1, 2].flatMap(() => [
    oldPullCondition(forge, ["pr_unreviewed"], {}),
    oldPullCondition(forge, ["pr_approved_unmerged"], { verdict: "approved" }),
    oldPullCondition(forge, ["pr_ci_failing"], { verdict: "commented", failures: 1 }),
    oldPullCondition(forge, ["pr_ci_failing", "struggling_pr"], { verdict: "commented", failures: 4 }),
    oldPullCondition(forge, ["pr_checks_stalled"], { verdict: "commented", state: "pending" }),
    oldPullCondition(forge, ["pr_abandoned"], { verdict: "changes" }),
  ]);
}

function ticketConditions(forge, epic) {
  const { issues } = forge;
  const ticketCondition = (type, wrongValues) => {
    const issue = issues.file("A ticket", VALID_LABELS, { epic });
    return propertyCondition(issue, wrongValues, `${type}:${issue.number}`);
  };
  const otherEpic = issues.file("A stray epic", ["State/Unverified", "Type/Epic"], { parent: epic.parent });
  return [
    propertyCondition(otherEpic, { parent: undefined }, `epic_without_legendary:${otherEpic.number}`),
    ...[1, 2].flatMap(() => [
      ticketCondition("missing_type_label", { labels: issues.define("State/Unverified") }),
      ticketCondition("multiple_state_labels", { labels: issues.define(...VALID_LABELS, "State/Paused") }),
      ticketCondition("closed_wrong_state", {
        open: false,
        get closedAt() {
          return forge.now;
        },
      }),
    ]),
  ];
}

function incidentCauses(forge, truth: Truth, random: Random): IncidentCause[] {
  const incidentAtTip = (id, gracePeriod = 0) => {
    const { sha } = forge.commits[0];
    const isInLookBack = () => forge.commits.slice(0, COMMITS_IN_LOOK_BACK).some((commit) => commit.sha === sha);
    return { id, dueAt: forge.now + gracePeriod, isInLookBack };
  };
  const push = () => {
    const sha = forge.push("A quick fix");
    forge.commits[0].push = { tip: sha, at: forge.now, login: "worker", via: "push" };
    return [sha, incidentAtTip(`direct_push_to_master:${sha}`, 2 * MINUTE)];
  };
  return [
    () => [incidentAtTip(`merged_without_ci:${merge(forge, { onPull: { failing: "build" } }).number}`)],
    () => [incidentAtTip(`merged_without_approval:${merge(forge, { verdict: "changes" }).number}`)],
    () => {
      const type = random.pick(Object.keys(BAD_DIFFS));
      merge(forge, { diff: BAD_DIFFS[type] });
      return [incidentAtTip(`${type}:${forge.commits[0].sha}`)];
    },
    () => {
      if (random.happens(0.3)) flake(forge, truth, random.pick(["TestTax", "TestRefund"]));
      return [];
    },
    () => {
      const [sha, incident] = push();
      runChecks(forge, sha);
      return [incident];
    },
    // A direct push that gets no CI is one event, so publishing `missing_ci` as well would be a false alarm.
    () => [push()[1]],
    () => {
      const pull = forge.openPull("Queued work");
      for (const reviewer of REVIEWERS) forge.review(pull, reviewer, "approved");
      const sha = forge.merge(pull);
      forge.commits[0].push = { tip: sha, at: forge.now, via: "queue" };
      return [incidentAtTip(`missing_ci:${sha}`, 30 * MINUTE)];
    },
  ];
}

/** Fills `forge` with a healthy repository, and returns the things that can go wrong in it. */
export function simulateRepository(forge, truth: Truth, random: Random) {
  const { issues } = forge;
  forge.protect(CHECKS, REVIEWERS.length);
  for (let pull = 0; pull < 20; pull++) merge(forge);
  issues.define("State/In Progress", "State/In Review", "State/Completed", "Type/Bug", "needs feedback");
  issues.define("Priority/Critical", "Priority/High", "Priority/Medium", "Priority/CI-Blocker");
  const legendary = issues.file("The product", ["State/Unverified", "Type/Legendary"]);
  const epic = issues.file("The cart", ["State/Unverified", "Type/Epic"], { parent: legendary.number });
  const childTickets = Array.from({ length: 8 }, () =>
    issues.file("A part", VALID_LABELS, { epic, body: `Parent: #${epic.number}` }),
  );
  const failingBranch = failingBranchCondition(forge, random);
  const pulls = pullConditions(forge);
  return {
    failingBranch,
    pullConditions: pulls,
    conditions: [
      failingBranch,
      propertyCondition(forge.protection, { requiresChecks: false, checks: [] }, "status_check_disabled:main"),
      approvalsCondition(forge, truth, random),
      ...pulls,
      ...ticketConditions(forge, epic),
      behindPullCondition(forge, epic),
      suppressionCondition(forge),
      agentRunCondition(forge, "agent_run_failed", { is_error: true }),
      agentRunCondition(forge, "agent_run_fruitless", { permission_denials_count: 2 }),
    ],
    incidentCauses: incidentCauses(forge, truth, random),
    merge: () => merge(forge),
    /** Removes more dependency links than the watchdog's cap lets it restore in one cycle. */
    removeLinks() {
      const otherLinks = issues.dependencies.filter(
        ([, child]) => !childTickets.some(({ number }) => number === child),
      );
      issues.dependencies.splice(0, Infinity, ...otherLinks);
    },
  };
}
