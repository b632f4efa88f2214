import { cleanApiUrl } from "../../adapters/detect.js";
import type { AuditRun } from "../../cycle/run-audit.js";
import { UsageError } from "../../model/errors.js";
import type { Outcome } from "../../model/outcome.js";
import { CYCLE_INPUTS, type OptionName, RESPOND } from "../option-table.js";
import type { Given } from "../options.js";
import { type Inputs, isDryRun, parseInputs } from "./inputs.js";
import type { Job } from "./job.js";

/** How far a job's cycle has come. */
export interface Progress {
  /** The step that began it, and what that was given for the whole cycle. */
  first: string;
  inputs: Partial<Record<OptionName, string>>;
  /** An audit whose step failed has a result, and nothing else. */
  runs: (AuditRun | Pick<AuditRun, "result">)[];
  requests: Outcome["requests"];
  ended?: boolean;
}

export function begin(step: string, given: Given): Progress {
  const inputs = Object.fromEntries(CYCLE_INPUTS.map((name) => [name, given(name)]));
  // Checked before it is written down, since a bad one may hold credentials.
  inputs["api-url"] &&= cleanApiUrl(inputs["api-url"]);
  return { first: step, inputs, runs: [], requests: { forge: 0, opencode: 0 } };
}

/** What an input comes to, so that leaving it out and spelling out its default are the same. */
function meaning(name: OptionName, given: Given, job: Job): string | undefined {
  const repository = given("repository") ?? job.repository;
  switch (name) {
    case "repository":
    case "issues-repository":
      return (given(name) ?? repository).toLowerCase();
    case "api-url":
      return cleanApiUrl(given(name) ?? job.apiUrl);
    case "state": {
      const state = given(name)?.toLowerCase() ?? "auto";
      return state === "auto" && given("state-file") ? "file" : state;
    }
    case "scope":
      return given(name) ?? "default";
    case "preset":
      return given(name)?.toLowerCase();
    default:
      return given(name);
  }
}

function differs(name: OptionName, given: Given, { inputs }: Progress, job: Job): boolean {
  const first: Given = (key) => inputs[key];
  return meaning(name, (key) => given(key) ?? first(key), job) !== meaning(name, first, job);
}

/** The cycle that a step carries on, or nothing if it begins one. Throws if it cannot come where it does. */
export function cycleFor(step: string, given: Given, progress: Progress | undefined, job: Job): Progress | undefined {
  if (!progress) {
    if (step !== RESPOND) return undefined;
    throw new UsageError("No audit step finished before respond. Put at least one before it, in the same job.");
  }
  if (progress.ended) {
    const another = differs("repository", given, progress, job) || differs("scope", given, progress, job);
    if (another && step !== RESPOND) return undefined;
    throw new UsageError(
      `${step} comes after respond, which ended this job's cycle. Make respond the last step, and have only one.`,
    );
  }
  if (progress.runs.some(({ result }) => result.id === step))
    throw new UsageError(`${step} has run already in this job. Give one step all that it is to watch.`);
  return progress;
}

/** A later step may leave out what the first was given, and may be a dry run by itself. */
export function inherit(step: string, given: Given, progress: Progress, job: Job): Inputs {
  const { first, inputs } = progress;
  const clash = CYCLE_INPUTS.find((name) => name !== "dry-run" && given(name) && differs(name, given, progress, job));
  if (clash)
    throw new UsageError(
      `${clash} holds for the whole job, and ${first} has begun it with ${inputs[clash] ? "another value" : "none"}. Set it on the first step, and drop it from ${step}.`,
    );
  const parsed = parseInputs((name) => (CYCLE_INPUTS.includes(name) ? inputs[name] : given(name)));
  return { ...parsed, dryRun: parsed.dryRun || isDryRun(given) };
}
