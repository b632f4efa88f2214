// Checks the config that a pull request would merge. That config is only validated, and never put in force.
import { SELF_AUDIT } from "../../audits/watchdog.js";
import { invalidConfig } from "../../audits/watchdog-config.js";
import { CONFIG_PATHS } from "../../config/layers.js";
import { hashOfFile } from "../../config/version.js";
import { formatReason, toFinding } from "../../cycle/findings.js";
import type { Cycle } from "../../cycle/setup.js";
import { isConfigInvalid } from "../../model/config-origin.js";
import { attempt, isError } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import type { AuditResult, CycleOutcome } from "../../model/outcome.js";
import { judgeConfigFile } from "../load-config.js";
import { inputName } from "../option-table.js";
import type { WorkflowJob } from "./context.js";

export interface PullConfig {
  path?: string;
  /** Set if the config is invalid. It has a line for each mistake. */
  problem?: string;
  /** Set if the config could not be read. */
  unread?: string;
}

const VALID_NOTE =
  "The default branch's config is invalid, so this report uses the defaults. This head's config is valid.";
const NOT_ITS_FAULT_NOTE =
  "The default branch's config is invalid, so this report uses the defaults. That does not fail this check.";

async function readIfChanged(reader: ForgeReader, paths: string[], job: WorkflowJob): Promise<PullConfig | undefined> {
  const head = job.pullHead ?? (await reader.openPulls()).items.find(({ number }) => number === job.pull)?.head;
  if (head === undefined) return undefined;
  const file = await reader.file(paths, head);
  const isDeleted = !file && paths !== CONFIG_PATHS;
  const { path, problem } = isDeleted
    ? { path: paths[0], problem: `${paths[0]} is deleted, but ${inputName("config-file")} names it. Restore it.` }
    : await judgeConfigFile(file);
  if (problem === undefined) return { path };
  // A branch has the mistake that its base had, even after the default branch is mended.
  const inherited = await Promise.all([undefined, job.pullBase].map((sha) => reader.file(paths, sha)));
  return inherited.some((one) => hashOfFile(one) === hashOfFile(file)) ? undefined : { path, problem };
}

/** Returns `undefined` if the pull request only has a mistake that it did not make. */
export async function readPullConfig(
  reader: ForgeReader,
  paths: string[],
  job: WorkflowJob,
): Promise<PullConfig | undefined> {
  const result = paths.length > 0 ? await attempt(readIfChanged(reader, paths, job)) : undefined;
  return isError(result) ? { unread: `The pull request's config could not be read: ${result.message}` } : result;
}

/** Adds to the report on a pull request what is to be said of its config. */
export function withPullConfig(outcome: CycleOutcome, pull: PullConfig | undefined, cycle: Cycle): CycleOutcome {
  const { path = "", problem, unread } = pull ?? {};
  const rule = outcome.catalogue.get("config_invalid");
  if (unread !== undefined) {
    const reason = formatReason(unread, cycle.redact);
    return { ...outcome, audits: [...outcome.audits, { id: SELF_AUDIT.id, status: "unknown", reason, unchecked: [] }] };
  }
  if (problem === undefined || !rule) {
    const notes = isConfigInvalid(outcome.configTrust) ? [pull ? VALID_NOTE : NOT_ITS_FAULT_NOTE] : [];
    return { ...outcome, notes: [...outcome.notes, ...notes] };
  }
  const finding = { ...toFinding(invalidConfig(path, problem), rule, cycle), rule, status: "due" as const };
  const audit: AuditResult = { id: SELF_AUDIT.id, status: "findings", unchecked: [] };
  return { ...outcome, findings: [finding, ...outcome.findings], audits: [...outcome.audits, audit] };
}
