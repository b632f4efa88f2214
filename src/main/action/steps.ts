import type { Audit } from "../../audits/audit.js";
import { AUDITS } from "../../audits/registry.js";
import { closeCycle } from "../../cycle/close.js";
import { openBoard } from "../../cycle/cycle.js";
import { auditIn } from "../../cycle/reach.js";
import type { AuditRun } from "../../cycle/run-audit.js";
import { type Attempt, explain, UsageError } from "../../model/errors.js";
import type { Outcome } from "../../model/outcome.js";
import { type Board, standingOn } from "../../respond/board.js";
import { type Loaded, loadState } from "../../state/store.js";
import { plain } from "../../text/escape.js";
import type { Redact } from "../../text/redact.js";
import { CYCLE_INPUTS, type OptionName, RESPOND } from "../option-table.js";
import type { Given } from "../options.js";
import { type Inputs, parseInputs } from "./inputs.js";
import type { Job } from "./job.js";
import { JobFolder } from "./job-folder.js";
import { type Prepared, prepare } from "./prepare.js";
import { publish } from "./publish.js";

/** How far a job's cycle has come. */
interface Progress {
  /** The step that began it, and what that was given for the whole cycle. */
  first: string;
  inputs: Partial<Record<OptionName, string>>;
  /** An audit whose step failed has a result, and nothing else. */
  runs: (AuditRun | Pick<AuditRun, "result">)[];
  requests: Outcome["requests"];
  ended?: boolean;
}

const PROGRESS = "progress";

function begin(step: string, given: Given): Progress {
  const inputs = Object.fromEntries(CYCLE_INPUTS.map((name) => [name, given(name)]));
  return { first: step, inputs, runs: [], requests: { forge: 0, opencode: 0 } };
}

function progressBefore(step: string, given: Given, folder: JobFolder): Progress {
  const progress = folder.read<Progress>(PROGRESS);
  const another = (["repository", "scope"] as const).some(
    (name) => given(name) && given(name) !== progress?.inputs[name],
  );
  if (progress?.ended && !(another && step !== RESPOND))
    throw new UsageError(
      `${step} comes after respond, which ended this job's cycle. Make respond the last step, and have only one.`,
    );
  if (progress?.runs.some(({ result }) => result.id === step))
    throw new UsageError(`${step} has run already in this job. Give one step all that it is to watch.`);
  if (progress && !progress.ended) return progress;
  if (step === RESPOND)
    throw new UsageError("No audit step finished before respond. Put at least one before it, in the same job.");
  folder.empty();
  return begin(step, given);
}

/** A later step may leave out what the first was given, and may be a dry run by itself. */
function inherit(step: string, given: Given, { first, inputs }: Progress): Inputs {
  const clash = CYCLE_INPUTS.find((name) => name !== "dry-run" && given(name) && given(name) !== inputs[name]);
  if (clash)
    throw new UsageError(
      `${clash} holds for the whole job, and ${first} has begun it with ${inputs[clash] ? "another value" : "none"}. Set it on the first step, and drop it from ${step}.`,
    );
  const parsed = parseInputs((name) => given(name) ?? inputs[name]);
  return { ...parsed, dryRun: parsed.dryRun || inputs["dry-run"]?.toLowerCase() === "true" };
}

interface Opened extends Prepared {
  loaded: Loaded;
  board: Attempt<Board>;
}

/** After the first step, this makes no request. */
async function open(
  inputs: Inputs,
  job: Job,
  redact: Redact,
  { pin, share }: JobFolder,
  before: Progress,
): Promise<Opened> {
  let opening = true;
  const prepared = await prepare(inputs, job, redact, {
    pin,
    share,
    shareOwn: (request, schema, load) => (opening ? share(["own", ...request], schema, load) : load()),
  });
  const requests = (): Outcome["requests"] => {
    const { forge, opencode } = prepared.setup.requests();
    return { forge: before.requests.forge + forge, opencode: before.requests.opencode + opencode };
  };
  const setup = { ...prepared.setup, requests };
  const loaded = await loadState(setup.store, setup.watch);
  const board = await openBoard(setup, loaded);
  opening = false;
  return { ...prepared, setup, loaded, board };
}

/** Runs one audit, reports what it found, and leaves the result for `respond`. */
export async function auditStep(audit: Audit, given: Given, job: Job, redact: Redact): Promise<void> {
  const folder = new JobFolder(process.env, redact);
  const progress = progressBefore(audit.id, given, folder);
  const record = (run: Progress["runs"][number], requests: Progress["requests"]): void =>
    folder.write(PROGRESS, { ...progress, runs: [...progress.runs, run], requests });
  // Until it is replaced, this keeps a step that dies from passing for one that found nothing.
  const unfinished = (reason: string): void =>
    record({ result: { id: audit.id, status: "unknown", reason, unchecked: [] } }, progress.requests);
  unfinished("Its step did not finish. Look at that step's log.");

  let inputs: Inputs;
  let opened: Opened;
  try {
    inputs = inherit(audit.id, given, progress);
    opened = await open(inputs, job, redact, folder, progress);
  } catch (error) {
    unfinished(plain(redact(explain(error))));
    throw error;
  }
  const { setup, loaded, board } = opened;
  const run = await auditIn(setup, audit, loaded, standingOn(board));
  record(run, setup.requests());

  const rehearsed = await closeCycle({ ...setup, apply: false, save: false, preview: true }, loaded, board, [run]);
  const own = ({ rule }: Outcome["findings"][number]): boolean => rule.audit === audit.id;
  const outcome = {
    ...rehearsed,
    audits: [run.result],
    findings: rehearsed.findings.filter(own),
    lingering: rehearsed.lingering.filter(own),
    responses: rehearsed.responses.slice(0, run.responses?.length ?? 0),
    notes: [],
    trend: [],
  };
  await publish(outcome, opened, { failOn: inputs.options.failOn, part: "audit" });
}

/** Ends the cycle: files what the audit steps found, and saves state. */
export async function respondStep(given: Given, job: Job, redact: Redact): Promise<void> {
  const folder = new JobFolder(process.env, redact);
  const progress = progressBefore(RESPOND, given, folder);
  try {
    const inputs = inherit(RESPOND, given, progress);
    const opened = await open(inputs, job, redact, folder, progress);
    const { setup, loaded, board } = opened;
    const runs = AUDITS.flatMap(({ id }) => {
      const run = progress.runs.find(({ result }) => result.id === id);
      return run ? { findings: [], memory: loaded.state.memory[id], ...run } : [];
    });
    await publish(await closeCycle(setup, loaded, board, runs), opened, {
      failOn: inputs.options.failOn,
      part: "respond",
    });
  } finally {
    folder.empty();
    folder.write(PROGRESS, { ...progress, runs: [], ended: true });
  }
}
