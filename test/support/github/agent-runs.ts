// Lets a test or a benchmark add runs of an agent's workflow to the fake GitHub, with logs in the real ones' form.
import { REVIEW_WORKFLOW } from "../../../src/demo/agent-runs.js";
import type { Repository } from "./repository.js";

export const REVIEW = "claude-review.yml";

const ACTION = "anthropics/claude-code-action@v1";
const SET_UP = ["Current runner version: '2.336.0'", `Download action repository '${ACTION}' (SHA:0123abc)`];
export const ACTION_STEP = [`##[group]Run ${ACTION}`, "with:", "  trigger_phrase: @claude", "##[endgroup]"];
export const START = "Running Claude with prompt from file: /home/runner/work/_temp/claude-prompts/claude-prompt.txt";
export const SAVED = "Log saved to /home/runner/work/_temp/claude-execution-output.json";

export const printed = (message: object) => JSON.stringify(message, null, 2);
export const INIT = printed({
  type: "system",
  subtype: "init",
  message: "Claude Code initialized",
  model: "claude-opus-5",
});

/** The lines of the action's step, for an agent whose result has these fields. */
export function claudeStep(fields = {}) {
  const figures = { duration_ms: 44_400, num_turns: 9, total_cost_usd: 0.25, permission_denials_count: 0 };
  const modelUsage = { "claude-opus-5": { contextWindow: 1_000_000, maxOutputTokens: 64_000 } };
  const result = { type: "result", subtype: "success", is_error: false, ...figures, ...fields, modelUsage };
  const options = `SDK options: ${printed({ systemPrompt: { type: "preset", preset: "claude_code" } })}`;
  return [...ACTION_STEP, START, options, INIT, printed(result), SAVED];
}

/** A job's log: the runner's own first lines and then `lines`, each behind a time between `start` and `end`. */
export function jobLog(lines: string[], start: number, end: number, setUp = SET_UP) {
  const all = [...setUp, ...lines].flatMap((line) => line.split("\n"));
  const timeOf = (index: number) => new Date(start + ((end - start) * index) / (all.length - 1)).toISOString();
  return `\uFEFF${all.map((line, index) => `${timeOf(index).replace("Z", "0000Z")} ${line}\n`).join("")}`;
}

/** Puts a workflow on the default branch, with no new commit. */
export function addWorkflow(repo: Repository, file = REVIEW, text = REVIEW_WORKFLOW) {
  repo.files[`.github/workflows/${file}`] = text;
  repo.commits.get(repo.head).files = { ...repo.files };
}

/**
 * Adds a run that ends at the repository's present time. Its first job's log has `lines`, or has expired if those are
 * null. `otherJobs` are more jobs by name, each with its conclusion and its whole log.
 */
export function addAgentRun(repo: Repository, lines: string[] | null, options = {}) {
  const { file = REVIEW, job = "review", conclusion = "SUCCESS", seconds = 60, otherJobs = {}, ...details } = options;
  const [start, end] = [repo.clock() - seconds * 1000, repo.clock()];
  const createdAt = new Date(start).toISOString();
  // The commit is on no branch, so that the run is no check of one.
  const sha = repo.commit("Work", [repo.head]);
  const suite = repo.suite(sha, null, { workflow: file, event: "pull_request" });
  const jobs = { [job]: [conclusion, lines && jobLog(lines, start, end)], ...otherJobs };
  const logs = Object.entries(jobs).flatMap(([name, [ending, log]]) => {
    repo.checkRun(sha, name, ending, { workflow: file, event: "pull_request" }).runs.at(-1).startedAt = createdAt;
    return log && ending !== "SKIPPED" ? [[name, log]] : [];
  });
  return Object.assign(suite, { file, createdAt, logs: lines && logs, ...details });
}
