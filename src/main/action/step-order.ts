// Checks that a job's audit steps and its `respond` step come in a valid order, and agree on their inputs.
import { normalizeApiUrl } from "../../adapters/forge/detect.js";
import type { AuditRun } from "../../cycle/run-audit.js";
import { UsageError } from "../../model/errors.js";
import type { CycleOutcome } from "../../model/outcome.js";
import { CYCLE_INPUTS, inputName, type OptionName, RESPOND } from "../option-table.js";
import type { ReadOption } from "../options.js";
import { parseRepositories } from "../repositories.js";
import { type ActionContext, type Inputs, isDryRun, parseInputs, type WorkflowJob } from "./context.js";

/** How far a job's cycle has come. Each step leaves this in the job's folder for the next. */
export interface JobProgress {
  firstStep: string;
  /** The first step's values for `CYCLE_INPUTS`. */
  inputs: Partial<Record<OptionName, string>>;
  /** An audit whose step failed has only a `result`. */
  runs: (AuditRun | Pick<AuditRun, "result">)[];
  requests: CycleOutcome["requests"];
  ended?: boolean;
}

export function beginCycle(step: string, read: ReadOption): JobProgress {
  const inputs = Object.fromEntries(CYCLE_INPUTS.map((name) => [name, read(name)]));
  // The URL is validated before it is written to disk, since an invalid one may hold credentials.
  inputs["api-url"] &&= normalizeApiUrl(inputs["api-url"]);
  return { firstStep: step, inputs, runs: [], requests: { forge: 0, opencode: 0 } };
}

/** An input's value with its default filled in, so that leaving it out and spelling out the default compare equal. */
function effectiveValue(name: OptionName, read: ReadOption, job: WorkflowJob): string | undefined {
  const repository = read("repository") ?? job.repository;
  switch (name) {
    case "repository":
    case "issues-repository":
      return parseRepositories(inputName(name), read(name) ?? repository)
        .join()
        .toLowerCase();
    case "api-url":
      return normalizeApiUrl(read(name) ?? job.apiUrl);
    case "state": {
      const state = read(name)?.toLowerCase() ?? "auto";
      return state === "auto" && read("state-file") ? "file" : state;
    }
    case "scope":
      return read(name) ?? "default";
    case "preset":
      return read(name)?.toLowerCase();
    default:
      return read(name);
  }
}

function differsFromFirstStep(name: OptionName, read: ReadOption, { inputs }: JobProgress, job: WorkflowJob): boolean {
  const readFirst: ReadOption = (key) => inputs[key];
  return effectiveValue(name, (key) => read(key) ?? readFirst(key), job) !== effectiveValue(name, readFirst, job);
}

/** Returns the cycle that `step` continues, or `undefined` if it begins one. Throws if the job's steps are out of order. */
export function cycleToContinue(
  step: string,
  progress: JobProgress | undefined,
  { read, job }: ActionContext,
): JobProgress | undefined {
  if (!progress) {
    if (step !== RESPOND) return undefined;
    throw new UsageError("No audit step finished before `respond`. Put at least one before it, in the same job.");
  }
  if (progress.ended) {
    const isAnotherCycle =
      differsFromFirstStep("repository", read, progress, job) || differsFromFirstStep("scope", read, progress, job);
    if (isAnotherCycle && step !== RESPOND) return undefined;
    throw new UsageError(
      `Step \`${step}\` comes after \`respond\`, which ended this job's cycle. Make \`respond\` the last step, and have only one.`,
    );
  }
  if (progress.runs.some(({ result }) => result.id === step))
    throw new UsageError(
      `Step \`${step}\` has already run in this job. Use it once, and list everything it should watch in that one step.`,
    );
  return progress;
}

/** Fills in a step's `CYCLE_INPUTS` from the job's first step. Only `dry-run` may differ: one step alone can be a dry run. */
export function inheritInputs(step: string, progress: JobProgress, { read, job }: ActionContext): Inputs {
  const { firstStep, inputs } = progress;
  const conflict = CYCLE_INPUTS.find(
    (name) => name !== "dry-run" && read(name) && differsFromFirstStep(name, read, progress, job),
  );
  if (conflict)
    throw new UsageError(
      `The ${inputName(conflict)} must be the same in every step of a job, but steps \`${firstStep}\` and \`${step}\` differ. Set it on the first step only.`,
    );
  const parsed = parseInputs((name) => (CYCLE_INPUTS.includes(name) ? inputs[name] : read(name)));
  return { ...parsed, dryRun: parsed.dryRun || isDryRun(read) };
}
