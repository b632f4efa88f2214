import { appendFile, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { unique } from "../model/collections.js";
import { messageOf } from "../model/errors.js";
import type { Severity } from "../model/finding.js";
import type { Outcome, Reported } from "../model/outcome.js";
import { renderJson } from "../report/json.js";
import { renderSummary } from "../report/summary.js";
import { renderText } from "../report/terminal.js";
import { count } from "../text/words.js";
import { failing, unsilenced } from "./failure.js";
import type { OUTPUTS } from "./option-table.js";

export async function writeSummary(text: string): Promise<void> {
  // Older Forgejo has no summaries.
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path)
    await appendFile(path, text).catch((error) =>
      core.warning(`The job summary could not be written: ${messageOf(error)}`),
    );
}

export async function publish(outcome: Outcome): Promise<void> {
  core.info(renderText(outcome));
  await writeSummary(renderSummary(outcome));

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
export function conclude({ audits, responses }: Outcome, counted: Reported[], failOn: Severity | "never"): void {
  const reasonsOf = (all: { status: string; reason?: string }[], status: string): string[] =>
    all.flatMap((one) => (one.status === status ? (one.reason ?? []) : []));
  const unknown = reasonsOf(audits, "unknown");
  const blind = audits.every(({ status }) => status === "unknown" || status === "skipped");
  const errors = unique([...(blind ? unknown : []), ...reasonsOf(responses, "failed")]);
  for (const reason of unique(unknown)) if (!errors.includes(reason)) core.warning(reason);
  for (const reason of errors) core.setFailed(reason);
  const over = failing(counted, failOn).length;
  if (over > 0) core.setFailed(`${count(over, "finding is", "findings are")} at or above fail-on: ${failOn}.`);
}
