import type { Audit } from "../../audits/audit.js";
import { AUDITS } from "../../audits/registry.js";
import { closeCycle } from "../../cycle/close.js";
import { openBoard } from "../../cycle/cycle.js";
import { auditIn } from "../../cycle/reach.js";
import type { AuditRun } from "../../cycle/run-audit.js";
import { type Attempt, explain, failed } from "../../model/errors.js";
import type { Outcome, Reported } from "../../model/outcome.js";
import { type Board, standingOn } from "../../respond/board.js";
import { type Loaded, loadState } from "../../state/store.js";
import { plain } from "../../text/escape.js";
import { type Redact, withoutSecrets } from "../../text/redact.js";
import { RESPOND } from "../option-table.js";
import type { Given } from "../options.js";
import type { Inputs } from "./inputs.js";
import type { Job } from "./job.js";
import { JobFolder } from "./job-folder.js";
import { type Prepared, prepare } from "./prepare.js";
import { publish } from "./publish.js";
import { begin, cycleFor, inherit, type Progress } from "./step-order.js";

const PROGRESS = "progress";

const LEFT_TO_RESPOND = "Nothing is filed, sent or saved unless a respond step ends this job.";
const OTHER_ACCOUNT =
  "The job's first step did not know the watchdog's issues, as its token is another account's. Give each step the same token, or list respond's account in trusted-authors.";

interface Opened extends Prepared {
  inputs: Inputs;
  loaded: Loaded;
  board: Attempt<Board>;
}

/** One step of a job, and its place in the job's cycle. */
class Step {
  readonly progress: Progress;
  readonly #id: string;
  readonly #given: Given;
  readonly #job: Job;
  readonly #redact: Redact;
  readonly #folder: JobFolder;

  constructor(id: string, given: Given, job: Job, redact: Redact) {
    this.#id = id;
    this.#given = given;
    this.#job = job;
    this.#redact = redact;
    this.#folder = new JobFolder(process.env, redact);
    const begun = cycleFor(id, given, this.#folder.read(PROGRESS), job);
    this.progress = begun ?? begin(id, given);
    if (!begun) this.#folder.empty();
  }

  record(run: Progress["runs"][number], requests = this.progress.requests): void {
    this.#folder.write(PROGRESS, { ...this.progress, runs: [...this.progress.runs, run], requests });
  }

  end(): void {
    this.#folder.empty();
    this.#folder.write(PROGRESS, { ...this.progress, runs: [], ended: true });
  }

  /** After the first step, this makes no request unless its token is another. */
  async open(): Promise<Opened> {
    const inputs = inherit(this.#id, this.#given, this.progress, this.#job);
    const { pin, share } = this.#folder;
    // Our issues must be read afresh once writing begins.
    let opening = true;
    const prepared = await prepare(inputs, this.#job, this.#redact, {
      pin,
      share,
      pinOwn: (name, load) => pin(JSON.stringify([name, inputs.token]), load),
      shareOwn: (request, schema, load) => (opening ? share(["own", inputs.token, ...request], schema, load) : load()),
    });
    const { setup } = prepared;
    const loaded = await loadState(setup.store, setup.watch);
    const board = await openBoard(setup, loaded);
    opening = false;

    const hasStatus = failed(board) ? undefined : board.status !== undefined;
    const hadStatus = await pin("status", async () => hasStatus);
    const notes = [...(setup.notes ?? []), ...(hasStatus && hadStatus === false ? [OTHER_ACCOUNT] : [])];
    const requests = (): Outcome["requests"] => {
      const [before, own] = [this.progress.requests, setup.requests()];
      return { forge: before.forge + own.forge, opencode: before.opencode + own.opencode };
    };
    return { ...prepared, setup: { ...setup, notes, requests }, inputs, loaded, board };
  }
}

/** What one audit found, as `respond` will come to handle it. */
async function previewOf(run: AuditRun, { setup, loaded, board }: Opened): Promise<Outcome> {
  const rehearsed = await closeCycle({ ...setup, apply: false, save: false, preview: true }, loaded, board, [run]);
  const own = ({ rule }: Reported): boolean => rule.audit === run.result.id;
  return {
    ...rehearsed,
    audits: [run.result],
    findings: rehearsed.findings.filter(own),
    lingering: rehearsed.lingering.filter(own),
    responses: rehearsed.responses.slice(0, run.responses?.length ?? 0),
    notes: setup.apply && run.findings.length > 0 ? [LEFT_TO_RESPOND] : [],
    trend: [],
  };
}

/** Runs one audit, reports what it found, and leaves the result for `respond`. */
export async function auditStep(audit: Audit, given: Given, job: Job, redact: Redact): Promise<void> {
  const step = new Step(audit.id, given, job, redact);
  // Until it is replaced, this keeps a step that dies from passing for one that found nothing.
  const unfinished = (reason: string): void =>
    step.record({ result: { id: audit.id, status: "unknown", reason, unchecked: [] } });
  unfinished("Its step did not finish. Look at that step's log.");

  const opened = await step.open().catch((error) => {
    unfinished(plain(redact(explain(error))));
    throw error;
  });
  const { setup, loaded, board } = opened;
  const run = await auditIn(setup, audit, loaded, standingOn(board));
  step.record(run, setup.requests());
  await publish(await previewOf(run, opened), opened, { failOn: opened.inputs.options.failOn, part: "audit" });
}

/** Ends the cycle: files what the audit steps found, and saves state. */
export async function respondStep(given: Given, job: Job, redact: Redact): Promise<void> {
  const step = new Step(RESPOND, given, job, redact);
  try {
    const opened = await step.open();
    const { setup, inputs, loaded, board } = opened;
    const runs = AUDITS.flatMap(({ id }) => {
      const run = step.progress.runs.find(({ result }) => result.id === id);
      if (!run) return [];
      const whole: AuditRun = { findings: [], memory: loaded.state.memory[id], ...run };
      // The audit steps did not know this one's secrets.
      const findings = whole.findings.map((finding) => ({ ...withoutSecrets(finding, redact), id: finding.id }));
      return { ...whole, findings };
    });
    const outcome = await closeCycle(setup, loaded, board, runs);
    await publish(outcome, opened, { failOn: inputs.options.failOn, part: "respond" });
  } finally {
    step.end();
  }
}
