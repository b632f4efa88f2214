import { appendFile, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { unique } from "../../model/collections.js";
import { attempt, failed, messageOf } from "../../model/errors.js";
import type { Severity } from "../../model/finding.js";
import { type Outcome, type Reported, sawNothing } from "../../model/outcome.js";
import { renderJson } from "../../report/json.js";
import { subjectName } from "../../report/parts.js";
import { focusOnPull, type PullFocus } from "../../report/pull-request.js";
import { renderStep, renderSummary } from "../../report/summary.js";
import { renderText } from "../../report/terminal.js";
import { plain } from "../../text/escape.js";
import { count } from "../../text/words.js";
import { failing, unsilenced } from "../failure.js";
import type { OUTPUTS } from "../option-table.js";
import type { Prepared } from "./prepare.js";

/** GitHub shows no more of a step's. */
const ANNOTATIONS = 10;

export async function writeSummary(text: string): Promise<void> {
  // Older Forgejo has no summaries.
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path)
    await appendFile(path, text).catch((error) =>
      core.warning(`The job summary could not be written: ${messageOf(error)}`),
    );
}

async function setOutputs(outcome: Outcome): Promise<void> {
  const reportPath = join(await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "agent-watchdog-")), "report.json");
  await writeFile(reportPath, renderJson(outcome));
  const findings = unsilenced(outcome.findings);
  const outputs: Record<keyof typeof OUTPUTS, string | number> = {
    "report-path": reportPath,
    "finding-count": findings.length,
    "critical-count": findings.filter(({ severity }) => severity === "critical").length,
    "high-count": findings.filter(({ severity }) => severity === "high").length,
    "worst-severity": findings[0]?.severity ?? "none",
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** The step fails when the watchdog itself does, whatever `fail-on` says. */
function conclude({ audits, responses }: Outcome, counted: Reported[], failOn: Severity | "never"): void {
  const reasonsOf = (all: { status: string; reason?: string }[], status: string): string[] =>
    all.flatMap((one) => (one.status === status ? (one.reason ?? []) : []));
  const unknown = reasonsOf(audits, "unknown");
  const errors = unique([...(sawNothing(audits) ? unknown : []), ...reasonsOf(responses, "failed")]);
  for (const reason of unique(unknown)) if (!errors.includes(reason)) core.warning(reason);
  for (const reason of errors) core.setFailed(reason);
  const over = failing(counted, failOn).length;
  if (over > 0) core.setFailed(`${count(over, "finding is", "findings are")} at or above fail-on: ${failOn}.`);
}

/** A job that skips everything, as when an input is missing, would otherwise stay green for ever. */
function warnIfIdle({ audits }: Outcome): void {
  if (!sawNothing(audits) || audits.some(({ status }) => status === "unknown")) return;
  core.warning(`Every audit was skipped. ${unique(audits.flatMap(({ reason }) => reason ?? [])).join(" ")}`);
}

async function pullOfEvent({ setup: { forge, redact }, job, watchesHome }: Prepared): Promise<PullFocus> {
  if (!watchesHome || job.pull === undefined) return { linked: [] };
  const reader = failed(forge) ? forge : forge.reader;
  const linked = failed(reader) ? reader : await attempt(reader.issuesOfPull(job.pull));
  return failed(linked) ? { number: job.pull, linked: [], gap: redact(linked.message) } : { number: job.pull, linked };
}

function annotate(findings: Reported[]): void {
  for (const { severity, rule, subject, summary } of unsilenced(findings).slice(0, ANNOTATIONS)) {
    const title = `${severity.toUpperCase()}: ${rule.title}`;
    (severity === "low" ? core.notice : core.warning)(plain(`${subjectName(subject)}: ${summary} ${rule.remedy}`), {
      title,
    });
  }
}

export interface Publishing {
  failOn?: Severity | "never";
  /** The whole cycle, or one of its steps. */
  part: "whole" | "audit" | "respond";
}

/** The log, the summary, annotations, outputs and the step's result. */
export async function publish(
  outcome: Outcome,
  prepared: Prepared,
  { failOn = "never", part }: Publishing,
): Promise<void> {
  const { onPull } = prepared.job;
  const shown = onPull ? focusOnPull(outcome, await pullOfEvent(prepared)) : outcome;
  core.info(renderText(shown));
  await writeSummary(part === "audit" ? renderStep(shown) : renderSummary(shown));
  // The audit steps before it have made these annotations.
  if (onPull && part !== "respond") annotate(shown.findings);
  if (part !== "audit" && prepared.setup.apply) warnIfIdle(outcome);
  await setOutputs(outcome);
  conclude(outcome, shown.findings, failOn);
}
