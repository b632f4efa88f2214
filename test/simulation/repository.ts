import { DAY, MINUTE } from "./truth.js";

// A trouble's `begin` gives the ids of the findings that hold until its `end`. One that starts with "?" is vague.
// An accident gives the incidents that it amounts to.

const CHECKS = ["build", "test"];
const COMMITS_IN_LOOK_BACK = 10;
const TIDY = ["State/Unverified", "Type/Task"];

function runChecks(forge, sha, { failing = "", log = "" } = {}) {
  for (const name of CHECKS) forge.runs.finish(sha, name, name === failing ? "failed" : "passed", { log });
}

function merge(forge, { onPull = {}, onBranch = {} } = {}) {
  const pull = forge.openPull("Some work");
  runChecks(forge, pull.head, onPull);
  runChecks(forge, forge.merge(pull), onBranch);
  return pull;
}

function redBranch(forge, dice) {
  let tests = 0;
  return {
    begin() {
      const test = dice.happens(0.3) && `TestCart${++tests}`;
      merge(forge, { onBranch: { failing: "test", log: test ? `--- FAIL: ${test} (0.01s)\nFAIL\n` : "" } });
      return ["failing_ci_on_master:main", ...(test ? [`broken_test_on_master:${test}`] : [])];
    },
    // Enough green runs to keep the failure rate under its threshold.
    end: () => [1, 2, 3].map(() => merge(forge)),
  };
}

/** Holds while `target` has the values in `wrong`. */
function setting(target, wrong, ...ids) {
  const right = Object.fromEntries(Object.keys(wrong).map((key) => [key, target[key]]));
  return {
    begin() {
      Object.assign(target, wrong);
      return ids;
    },
    end: () => Object.assign(target, right),
  };
}

/** Days old, so that it is overdue by any clock that the runner may have. */
function oldPull(forge, types, { verdict = undefined, failures = 0 }) {
  const at = forge.now - 3 * DAY;
  const pull = forge.openPull("Old work", { open: false, createdAt: at });
  if (verdict) pull.reviews.push({ reviewer: "reviewer", verdict, binding: true, at });
  for (let push = 0; push < failures; push++) forge.check(forge.pushTo(pull), "build", "failed", { at: at + push });
  return setting(pull, { open: true }, ...types.map((type) => `${type}:${pull.number}`));
}

function pullTroubles(forge) {
  return [1, 2].flatMap(() => [
    oldPull(forge, ["pr_unreviewed"], {}),
    oldPull(forge, ["pr_approved_unmerged"], { verdict: "approved" }),
    oldPull(forge, ["pr_ci_failing"], { verdict: "commented", failures: 1 }),
    oldPull(forge, ["pr_ci_failing", "struggling_pr"], { verdict: "commented", failures: 4 }),
  ]);
}

function ticketTroubles(forge, epic) {
  const { issues } = forge;
  const ticket = (type, wrong) => {
    const issue = issues.file("A ticket", TIDY, { epic });
    return setting(issue, wrong, `${type}:${issue.number}`);
  };
  const stray = issues.file("A stray epic", ["State/Unverified", "Type/Epic"], { parent: epic.parent });
  return [
    setting(stray, { parent: undefined }, `epic_without_legendary:${stray.number}`),
    ...[1, 2].flatMap(() => [
      ticket("missing_type_label", { labels: issues.define("State/Unverified") }),
      ticket("multiple_state_labels", { labels: issues.define(...TIDY, "State/Paused") }),
      ticket("closed_wrong_state", {
        open: false,
        get closedAt() {
          return forge.now;
        },
      }),
    ]),
  ];
}

function accidents(forge) {
  const landed = (id, wait = 0) => {
    const { sha } = forge.line[0];
    const inLookBack = () => forge.line.slice(0, COMMITS_IN_LOOK_BACK).some((commit) => commit.sha === sha);
    return { id, dueAt: forge.now + wait, inLookBack };
  };
  const push = () => {
    const sha = forge.push("A quick fix");
    forge.line[0].push = { tip: sha, at: forge.now, login: "worker", via: "push" };
    return [sha, landed(`direct_push_to_master:${sha}`, 2 * MINUTE)];
  };
  return [
    () => [landed(`merged_without_ci:${merge(forge, { onPull: { failing: "build" } }).number}`)],
    () => {
      const [sha, incident] = push();
      runChecks(forge, sha);
      return [incident];
    },
    () => {
      const [sha, incident] = push();
      return [incident, landed(`missing_ci:${sha}`, 30 * MINUTE)];
    },
  ];
}

/** A well-kept repository, and what can go wrong in it. */
export function repository(forge, dice) {
  const { issues } = forge;
  forge.protect(CHECKS);
  for (let pull = 0; pull < 20; pull++) merge(forge);
  issues.define("State/In Progress", "State/In Review", "State/Completed", "Type/Bug", "needs feedback");
  issues.define("Priority/Critical", "Priority/High", "Priority/Medium", "Priority/CI-Blocker");
  const legendary = issues.file("The product", ["State/Unverified", "Type/Legendary"]);
  const epic = issues.file("The cart", ["State/Unverified", "Type/Epic"], { parent: legendary.number });
  const unlinked = Array.from({ length: 8 }, () =>
    issues.file("A part", TIDY, { epic, body: `Parent: #${epic.number}` }),
  );
  const red = redBranch(forge, dice);
  return {
    red,
    troubles: [
      red,
      setting(forge.protection, { requiresChecks: false, checks: [] }, "status_check_disabled:main"),
      setting(forge.protection, { approvals: 0 }, "approvals_not_required:main"),
      ...pullTroubles(forge),
      ...ticketTroubles(forge, epic),
    ],
    accidents: accidents(forge),
    merge: () => merge(forge),
    /** Gives the watchdog more links to put back than it may in one cycle. */
    unlink() {
      const kept = issues.dependencies.filter(([, child]) => !unlinked.some(({ number }) => number === child));
      issues.dependencies.splice(0, Infinity, ...kept);
    },
  };
}
