// Runs one of the actions: the whole cycle, one audit as a step of a job, or the `respond` step that ends such a job.
import * as core from "@actions/core";
import { networkFetch } from "../../adapters/http/network.js";
import { Transport } from "../../adapters/http/transport.js";
import type { Audit } from "../../audits/audit.js";
import { AUDITS } from "../../audits/registry.js";
import { finishCycle, previewCycle } from "../../cycle/cycle.js";
import { recover } from "../../cycle/recover.js";
import { type AuditRun, memoriesOf, responsesOf, runAudits, storedMemoryOf } from "../../cycle/run-audit.js";
import type { Cycle } from "../../cycle/setup.js";
import { isConfigInvalid } from "../../model/config-origin.js";
import { explainError, isError, UsageError } from "../../model/errors.js";
import type { CycleOutcome, ReportedFinding } from "../../model/outcome.js";
import { escapeMarkdown, plainLine } from "../../text/escape.js";
import { createRedactor, redactDeep } from "../../text/redact.js";
import { AGENT_RUN, inputName, inputsOf, RESPOND } from "../option-table.js";
import type { ReadOption } from "../options.js";
import { secretValues } from "../secrets.js";
import { requireWebhookUrl, sendTestNotification } from "../test-notification.js";
import { runAgentRunAction } from "./agent-run.js";
import { type ActionContext, isOn, parseInputs, readJob, secretInputs } from "./context.js";
import { JobFolder } from "./job-folder.js";
import { reportOutcome, writeSummary } from "./outputs.js";
import { type PreparedCycle, prepareCycle } from "./prepare.js";
import { beginCycle, cycleToContinue, inheritInputs, type JobProgress } from "./step-order.js";

/** `step` is an audit's id, `respond`, `agent-run`, or `undefined` for the whole cycle. */
export async function runAction(step?: string): Promise<void> {
  const audit = AUDITS.find(({ id }) => id === step);
  const inputNames = inputsOf(audit ?? (step === undefined ? "whole" : step === AGENT_RUN ? step : RESPOND));
  const read: ReadOption = (name) => (inputNames.includes(name) && core.getInput(name)) || undefined;
  const secrets = [read("token"), read("job-token"), ...Object.values(secretInputs(read))];
  const redact = createRedactor([...secrets, ...secretValues(process.env), process.env.ACTIONS_RUNTIME_TOKEN]);
  try {
    const context = { read, job: readJob(process.env), redact };
    if (audit) return await runAuditAction(audit, context);
    if (step === AGENT_RUN) return await runAgentRunAction(context);
    if (step !== undefined) return await runRespondAction(context);
    if (isOn("test-notification", read)) return await runTestNotification(context);
    const prepared = await prepareCycle(parseInputs(read), context);
    const runs = await recover(prepared.cycle, await runAudits(prepared.cycle));
    await reportOutcome(await finishCycle(prepared.cycle, runs), prepared, "whole");
  } catch (error) {
    const lines = redact(explainError(error)).split("\n").map(plainLine);
    const title = step === undefined ? "Nothing was checked" : `The ${step} step could not run`;
    await writeSummary(`## ❓ ${title}\n\n${lines.map((line) => `- ${escapeMarkdown(line)}`).join("\n")}\n`);
    core.setFailed(lines.join("\n"));
  }
}

/** The cycle is started only for its config, and is not run. */
async function runTestNotification(context: ActionContext): Promise<void> {
  const inputs = parseInputs(context.read);
  const url = requireWebhookUrl(inputs.secrets.webhookUrl, inputName("webhook-url"));
  const { cycle } = await prepareCycle(inputs, context);
  if (!cycle.apply)
    throw new UsageError(
      `A run that only reports sends nothing. Start this one with workflow_dispatch, and without ${inputName("dry-run")}.`,
    );
  const { lines, failure } = await sendTestNotification(url, cycle, new Transport(networkFetch));
  const shown = lines.map((line) => plainLine(context.redact(line)));
  core.info(shown.join("\n"));
  await writeSummary(`## ${failure ? "❌" : "✅"} Test notification\n\n${shown.map(escapeMarkdown).join("\n\n")}\n`);
  if (failure) core.setFailed(failure);
}

const PROGRESS_FILE = "progress";

const RESPOND_NEEDED_NOTE = "Nothing is filed, sent or saved unless a respond step ends this job.";
const OTHER_ACCOUNT_NOTE =
  "The job's first step did not recognise the watchdog's issues, because its token belongs to another account. Give each step the same token, or list the account of `respond` in the config key `trusted-authors`.";

/** One step of a job, and its place in the job's cycle. */
class JobStep {
  readonly progress: JobProgress;
  readonly #folder: JobFolder;

  constructor(
    private readonly id: string,
    private readonly context: ActionContext,
  ) {
    this.#folder = new JobFolder(process.env, context.redact);
    const current = cycleToContinue(id, this.#folder.read(PROGRESS_FILE), context);
    this.progress = current ?? beginCycle(id, context.read);
    if (!current) this.#folder.clear();
  }

  record(runs: JobProgress["runs"], requests = this.progress.requests): void {
    this.#folder.write(PROGRESS_FILE, { ...this.progress, runs: [...this.progress.runs, ...runs], requests });
  }

  end(): void {
    this.#folder.clear();
    this.#folder.write(PROGRESS_FILE, { ...this.progress, runs: [], ended: true });
  }

  /** Reads config, state and own issues. A later step reuses the first step's replies, unless its token differs. */
  async open(): Promise<PreparedCycle> {
    const inputs = inheritInputs(this.id, this.progress, this.context);
    const { once, replyCache } = this.#folder;
    // Steps share reads of the watchdog's own issues only during `open`. Once writing begins, they must be read afresh.
    let isOpening = true;
    const prepared = await prepareCycle(inputs, this.context, {
      once,
      replyCache,
      oncePerToken: (name, load) => once(JSON.stringify([name, inputs.token]), load),
      ownIssuesCache: (request, schema, load) =>
        isOpening ? replyCache(["own", inputs.token, ...request], schema, load) : load(),
    });
    const { cycle } = prepared;
    isOpening = false;

    const hasStatusIssue = isError(cycle.ownIssues) ? undefined : cycle.ownIssues.status !== undefined;
    const firstStepHadStatusIssue = await once("status", async () => hasStatusIssue);
    const otherAccountNote = hasStatusIssue && firstStepHadStatusIssue === false ? [OTHER_ACCOUNT_NOTE] : [];
    const notes = [...(cycle.notes ?? []), ...otherAccountNote];
    const requests = (): CycleOutcome["requests"] => {
      const [before, own] = [this.progress.requests, cycle.requests()];
      return { forge: before.forge + own.forge, opencode: before.opencode + own.opencode };
    };
    return { ...prepared, cycle: { ...cycle, notes, requests } };
  }
}

/** A dry run of the cycle's end, cut down to one audit: its findings, with the status that `respond` will give them. */
async function previewOf({ id }: Audit, runs: AuditRun[], cycle: Cycle): Promise<CycleOutcome> {
  const dryRun = await previewCycle(cycle, runs);
  const isOwn = ({ rule }: ReportedFinding): boolean => rule.audit === id;
  const hasFindings = runs.some(({ findings }) => findings.length > 0);
  return {
    ...dryRun,
    audits: runs.map(({ result }) => result),
    findings: dryRun.findings.filter(isOwn),
    lingeringFindings: dryRun.lingeringFindings.filter(isOwn),
    responses: dryRun.responses.slice(0, responsesOf(runs).length),
    notes: cycle.apply && (hasFindings || isConfigInvalid(cycle.configTrust)) ? [RESPOND_NEEDED_NOTE] : [],
    trend: [],
  };
}

/** Runs one audit, reports what it found, and leaves the result for `respond`. */
async function runAuditAction(audit: Audit, context: ActionContext): Promise<void> {
  const step = new JobStep(audit.id, context);
  // Recorded first and replaced at the end, so that a step that is killed does not look like one that found nothing.
  const recordUnfinished = (reason: string): void =>
    step.record([{ result: { id: audit.id, status: "unknown", reason, unchecked: [] } }]);
  recordUnfinished("The audit's step did not finish. Look at that step's log.");

  const opened = await step.open().catch((error) => {
    recordUnfinished(plainLine(context.redact(explainError(error))));
    throw error;
  });
  const { cycle } = opened;
  const runs = await recover(
    cycle,
    await runAudits({ ...cycle, only: [audit.id], newMemory: memoriesOf(step.progress.runs) }),
  );
  step.record(runs, cycle.requests());
  await reportOutcome(await previewOf(audit, runs, cycle), opened, "audit");
}

/** Ends the cycle: files what the audit steps found, and saves state. */
async function runRespondAction(context: ActionContext): Promise<void> {
  const step = new JobStep(RESPOND, context);
  try {
    const opened = await step.open();
    const { cycle } = opened;
    const inOrder = AUDITS.flatMap(({ id }) => step.progress.runs.filter(({ result }) => result.id === id));
    const runs = inOrder.map((run) => {
      const complete: AuditRun = { findings: [], memory: storedMemoryOf(cycle, run.result), ...run };
      // The audit steps did not know this step's secrets, so their findings are redacted again.
      const findings = complete.findings.map((finding) => ({ ...redactDeep(finding, context.redact), id: finding.id }));
      return { ...complete, findings };
    });
    await reportOutcome(await finishCycle(cycle, runs), opened, "respond");
  } finally {
    step.end();
  }
}
