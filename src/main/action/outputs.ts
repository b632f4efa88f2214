// Reports a cycle's outcome to the workflow run.
import { appendFile, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { whyHeadIsNotGreen } from "../../audits/repository/pr-pipeline/head-checks.js";
import { formatReason } from "../../cycle/findings.js";
import { groupBy, unique } from "../../model/collections.js";
import { attempt, isError, messageOf } from "../../model/errors.js";
import type { Severity } from "../../model/finding.js";
import { type CycleOutcome, checkedNothing, type ReportedFinding } from "../../model/outcome.js";
import { configProblems } from "../../report/config.js";
import { renderJson } from "../../report/json.js";
import { subjectName } from "../../report/parts.js";
import { focusOnPull, type PullFocus } from "../../report/pull-request.js";
import { renderStep, renderSummary } from "../../report/summary.js";
import { renderText } from "../../report/terminal.js";
import { plainLine } from "../../text/escape.js";
import { pluralize } from "../../text/format.js";
import { failingFindings, unsilencedFindings } from "../exit-codes.js";
import { inputName, type OUTPUTS } from "../option-table.js";
import type { PreparedCycle } from "./prepare.js";
import { withPullConfig } from "./pull-config.js";

/** GitHub shows at most this many annotations of each level for a step. */
const MAX_ANNOTATIONS = 10;

export async function writeSummary(text: string): Promise<void> {
  // Older versions of Forgejo have no job summaries.
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path)
    await appendFile(path, text).catch((error) =>
      core.warning(`The job summary could not be written: ${messageOf(error)}`),
    );
}

async function setOutputs(outcome: CycleOutcome): Promise<void> {
  const reportPath = join(await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "agent-watchdog-")), "report.json");
  await writeFile(reportPath, renderJson(outcome));
  const findings = unsilencedFindings(outcome.findings);
  const outputs: Record<keyof typeof OUTPUTS, string | number> = {
    "report-path": reportPath,
    "finding-count": findings.length,
    "critical-count": findings.filter(({ severity }) => severity === "critical").length,
    "high-count": findings.filter(({ severity }) => severity === "high").length,
    "worst-severity": findings[0]?.severity ?? "none",
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Fails the step for findings at or above `fail-on`, and always if nothing could be checked or a write failed. */
function setStepResult(outcome: CycleOutcome, findings: ReportedFinding[], failOn: Severity | "never"): void {
  const { audits, responses } = outcome;
  const reasonsOf = (all: { status: string; reason?: string }[], status: string): string[] =>
    all.flatMap((one) => (one.status === status ? (one.reason ?? []) : []));
  const unknown = reasonsOf(audits, "unknown");
  const errors = unique([...(checkedNothing(audits) ? unknown : []), ...reasonsOf(responses, "failed")]);
  for (const reason of unique(unknown)) if (!errors.includes(reason)) core.warning(reason);
  for (const reason of errors) core.setFailed(reason);
  const { length } = failingFindings(findings, failOn);
  const counted = pluralize(length, "finding is", "findings are");
  if (length > 0) core.setFailed(`${counted} at or above ${inputName("fail-on")} (${failOn}).`);
}

/** A job that skips everything, as when an input is missing, would otherwise stay green for ever. */
function warnIfAllSkipped({ audits }: CycleOutcome): void {
  if (!checkedNothing(audits) || audits.some(({ status }) => status === "unknown")) return;
  core.warning(`Every audit was skipped. ${unique(audits.flatMap(({ reason }) => reason ?? [])).join(" ")}`);
}

async function readPullFocus({ cycle, job, watchesOwnRepository }: PreparedCycle): Promise<PullFocus> {
  const { forge, config, redact } = cycle;
  if (!watchesOwnRepository || job.pull === undefined) return { linked: [] };
  const reader = isError(forge) ? forge : forge.reader;
  const linked = isError(reader) ? reader : await attempt(reader.issuesOfPull(job.pull));
  const head = isError(reader) ? reader : await attempt(whyHeadIsNotGreen(reader, config, job.pull));
  const problem = isError(head) ? `CI on the pull request's head could not be read: ${head.message}` : head;
  const focus = { number: job.pull, headNotGreen: problem && formatReason(problem, redact) };
  return isError(linked) ? { ...focus, linked: [], linkedError: redact(linked.message) } : { ...focus, linked };
}

/** A finding about lines of the change gets an annotation on each, and any other finding one on the run. */
function annotationsOf(finding: ReportedFinding): { message: string; properties: core.AnnotationProperties }[] {
  const { severity, rule, summary, evidence } = finding;
  const title = `${severity.toUpperCase()}: ${rule.title}`;
  const onLines = evidence.flatMap(({ text, place }) =>
    place ? { message: text, properties: { title, file: place.path, startLine: place.line } } : [],
  );
  const all =
    onLines.length > 0 ? onLines : [{ message: `${subjectName(finding)}: ${summary}`, properties: { title } }];
  return all.map(({ message, properties }) => ({ message: plainLine(`${message} ${rule.remedy}`), properties }));
}

function annotate(findings: ReportedFinding[], errors: ReportedFinding[] = []): void {
  const writerOf = (finding: ReportedFinding): typeof core.error =>
    errors.includes(finding) ? core.error : finding.severity === "low" ? core.notice : core.warning;
  for (const [write, group] of groupBy(unsilencedFindings(findings), writerOf)) {
    // Each finding's first line comes before any finding's second, so that the limit hides no finding.
    const annotations = group
      .flatMap((finding) => annotationsOf(finding).map((annotation, rank) => ({ ...annotation, rank })))
      .sort((a, b) => a.rank - b.rank);
    for (const { message, properties } of annotations.slice(0, MAX_ANNOTATIONS)) write(message, properties);
  }
}

/** Reports on the agent's run in this job, where every finding counts, whatever the event. */
export async function reportOnRun(outcome: CycleOutcome, failOn: Severity | "never"): Promise<void> {
  core.info(renderText(outcome));
  await writeSummary(renderSummary(outcome));
  annotate(outcome.findings, failingFindings(outcome.findings, failOn));
  await setOutputs(outcome);
  setStepResult(outcome, outcome.findings, failOn);
}

/**
 * Writes the log, the job summary, annotations and outputs, and sets the step's result. `actionKind` says whether
 * the action ran the `whole` cycle, a single `audit`, or the `respond` step that ends a job of audit steps.
 */
export async function reportOutcome(
  outcome: CycleOutcome,
  prepared: PreparedCycle,
  actionKind: "whole" | "audit" | "respond",
): Promise<void> {
  const { isPullEvent } = prepared.job;
  const shown = isPullEvent
    ? withPullConfig(focusOnPull(outcome, await readPullFocus(prepared)), prepared.pullConfig, prepared.cycle)
    : outcome;
  core.info(renderText(shown));
  await writeSummary(actionKind === "audit" ? renderStep(shown) : renderSummary(shown));
  // In a job of several steps, the audit steps have already made the annotations.
  if (isPullEvent && actionKind !== "respond") annotate(shown.findings);
  if (actionKind !== "audit" && prepared.cycle.apply) warnIfAllSkipped(outcome);
  await setOutputs(outcome);
  // An audit's step that failed would keep `respond` from filing the mistake.
  const problems = actionKind === "audit" && prepared.cycle.apply ? [] : configProblems(shown);
  const isFailure = !isPullEvent || prepared.pullConfig?.problem !== undefined;
  if (isFailure && problems.length > 0) core.setFailed(problems.map(plainLine).join("\n"));
  // A failed check blocks the merge, so it must be one that a push can mend.
  const counted = shown.findings.filter(({ rule }) => !isPullEvent || rule.failsPullCheck);
  setStepResult(outcome, counted, prepared.inputs.options.failOn ?? "never");
}
