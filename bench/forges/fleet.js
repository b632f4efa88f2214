import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export const DIST = join(import.meta.dirname, "../../dist");
export const HOUR = 3_600_000;
export const CHECKS = ["lint", "test"];
export const MILESTONES = ["v1", "v2"];

/** The cycles follow each other at once, so nothing waits to be filed. */
export const CONFIG = "timing: {medium-sightings: 1, medium-after: 0s}";

const BODY = "What is wanted, why, and how to tell that it is done. ".repeat(20);
const AUDITS = [
  ...["quality-gates", "branch-protection", "ticket-states", "priority-order", "pr-pipeline", "labels-and-links"],
  ...["ticket-hierarchy", "test-health", "improvement-flow", "session-spot-check"],
];

/**
 * At scale 1: 1,000 open issues of which 20 are Epics, 100 open pull requests, and 150 issues closed this week. There
 * are a few faults of each kind that costs a further read, so no read is saved by the repository being spotless.
 */
export function fleet(scale) {
  const issues = [];
  const file = (labels, more) => {
    issues.push({ number: issues.length + 1, body: BODY, labels, open: true, milestone: "v1", ...more });
    return issues.length;
  };
  const many = (count, make) => Array.from({ length: count * scale }, (_, index) => make(index));
  const state = (name, type = "Task") => [`State/${name}`, `Type/${type}`, "Priority/Medium"];
  const legendaries = many(2, () => file(state("Verified", "Legendary")));
  const epics = many(20, (n) => file(state("Verified", "Epic"), { parent: legendaries[n % legendaries.length] }));
  const work = (labels, more) => file(labels, { parent: epics[issues.length % epics.length], ...more });

  const reviewed = many(100, () => work(state("In Review")));
  many(100, () => work(state("In Progress")));
  many(5, () => work(state("In Review")));
  many(5, () => work(state("In Progress"), { milestone: "v2" }));
  many(5, () => work(["State/Verified", "Type/Bug", "Priority/Critical"]));
  many(5, () => work(["Type/Task"]));
  many(5, () => file(state("Verified")));
  many(5, () => work([...state("Unverified"), "needs feedback"]));
  while (issues.length < 1000 * scale) work(state("Verified"));
  many(140, () => work(state("Completed"), { open: false }));
  many(5, () => work(state("In Progress"), { open: false }));
  many(5, () => file(state("Completed", "Epic"), { open: false }));

  // One in ten fails its tests, and another one in ten has waited 30 hours with no review.
  const pulls = reviewed.map((issue, n) => ({ body: `Closes #${issue}`, fails: n % 10 === 0, reviewed: n % 10 !== 1 }));
  return { issues, pulls, labels: [...new Set([...issues.flatMap(({ labels }) => labels), "Priority/CI-Blocker"])] };
}

/** So that the session audits have something to read. */
export function transcriptIn(folder) {
  const path = join(folder, "agent.jsonl");
  const content = [{ type: "text", text: "Done." }];
  const message = { id: "msg_1", content, stop_reason: "end_turn" };
  writeFileSync(path, `${JSON.stringify({ type: "assistant", sessionId: "agent", timestamp: new Date(), message })}\n`);
  return path;
}

/** Runs Node, and gives its output, its wall time and its peak memory. */
export async function timed(args, env, cwd) {
  const meter = 'data:text/javascript,process.on("exit",()=>console.error("maxRSS",process.resourceUsage().maxRSS))';
  const began = performance.now();
  const options = { cwd, env, maxBuffer: 2 ** 28 };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ["--import", meter, ...args], options);
  return { stdout, seconds: (performance.now() - began) / 1000, megabytes: /maxRSS (\d+)/.exec(stderr)[1] / 1024 };
}

/** A cycle that skipped its work would be cheap too. */
export function ensureThorough({ audits, findings }, { whole }) {
  for (const id of AUDITS) {
    const { status, reason, unchecked } = audits.find((audit) => audit.id === id);
    if (status !== "ok" && status !== "findings") throw new Error(`${id} is ${status}: ${reason}`);
    const gap = unchecked.find(({ subject }) => subject !== undefined);
    if (gap && (whole || AUDITS.indexOf(id) < 2)) throw new Error(`${id} left ${gap.subject} unchecked: ${gap.reason}`);
  }
  const planted = ["pr_unreviewed"];
  if (whole)
    planted.push(
      "priority_inversion",
      "closed_wrong_state",
      "in_review_without_pr",
      "missing_state_label",
      "missing_parent_epic",
    );
  for (const type of planted) if (!findings.some((one) => one.type === type)) throw new Error(`It missed ${type}.`);
}
