// Runs one cycle: load state, run the audits, recover, publish their findings, save state and ping the heartbeat.
// In a workflow with a step for each audit, every step calls `startCycle`, and only the last calls `finishCycle`.
import { catalogueOf } from "../audits/registry.js";
import { uniqueBy } from "../model/collections.js";
import { isConfigInvalid } from "../model/config-origin.js";
import type { Digest } from "../model/digest.js";
import { attempt, isError } from "../model/errors.js";
import { type CycleOutcome, checkedNothing, type ResponseRecord } from "../model/outcome.js";
import { recordResponse } from "../publish/apply.js";
import type { Published, PublishInput } from "../publish/input.js";
import { publish } from "../publish/publish.js";
import { loadState } from "../state/store.js";
import { withoutDuplicates } from "../tracking/duplicates.js";
import { filedFindingsOf, issueLink } from "../tracking/own-issues.js";
import { loadSilences } from "./commands.js";
import { configForPublishing, withConfigChange } from "./config-change.js";
import { historyAfter, readPeriod } from "./digest.js";
import { withOneSearch } from "./fleet.js";
import { nextTrend, saveState } from "./next-state.js";
import { notesOn } from "./notes.js";
import { recover } from "./recover.js";
import { type AuditRun, formatReason, responsesOf, runAudits, runSelfCheck } from "./run-audit.js";
import type { Cycle, CycleSetup } from "./setup.js";

/** Never throws for an expected failure: whatever goes wrong on the way is in the outcome. */
export async function runCycle(setup: CycleSetup): Promise<CycleOutcome> {
  const cycle = await startCycle(setup);
  return finishCycle(cycle, await recover(cycle, await runAudits(cycle)));
}

export async function startCycle(setup: CycleSetup): Promise<Cycle> {
  const { forge, store, watch, apply } = setup;
  const loaded = await loadState(store, watch, isError(forge) ? undefined : (name) => forge.issues.isFormerName(name));
  const ownIssues = isError(forge) ? forge : await attempt(forge.issues.load(loaded.state.issues));
  // The status issue has a copy of the cycle number, so that counting continues after state is lost.
  const lastNumber = Math.max(loaded.state.sequence, (!isError(ownIssues) && ownIssues.status?.statusState.cycle) || 0);
  const mayWrite = apply && loaded.found !== "newer";
  const loops = withOneSearch(setup.loops);
  const cycle = await withConfigChange({ ...setup, loops, loaded, ownIssues, number: lastNumber + 1, mayWrite });
  return { ...cycle, ...(await loadSilences(cycle)) };
}

export async function finishCycle(cycle: Cycle, runs: AuditRun[]): Promise<CycleOutcome> {
  const allRuns = [...runs, await runSelfCheck(cycle, runs)];
  const publishRuns = cycle.configTrust === "none" ? publishOnlyInvalidConfig : publishAndSave;
  return outcomeOf(cycle, allRuns, await publishRuns(cycle, allRuns));
}

function asDryRun(cycle: Cycle): Cycle {
  return { ...cycle, mayWrite: false, save: false, fixTracker: undefined, notifiers: undefined };
}

/** The audits' findings are only reported. Their memory stays as it was, so their incidents are filed once the config is mended. */
async function publishOnlyInvalidConfig(cycle: Cycle, runs: AuditRun[]): Promise<Published> {
  const reason = "Its findings are not filed while the config is invalid.";
  const held = runs.map(({ result, findings }): AuditRun => {
    const memory = cycle.loaded.state.memory[result.id];
    if (!result.selfCheck)
      return { result: { ...result, status: "skipped", reason, unchecked: [] }, findings: [], memory };
    return { result, findings: findings.filter(({ type }) => type === "config_invalid"), memory };
  });
  const notifiers = { ...cycle.notifiers, dispatcher: undefined };
  const { responses, ownIssues = cycle.ownIssues } = await publishAndSave({ ...cycle, notifiers }, held);
  return { ...(await publishAndSave({ ...asDryRun(cycle), ownIssues }, runs)), responses };
}

/** Runs a cycle that writes, saves and sends nothing, and returns the digest of the time after `since`. */
export async function runDigestCycle(setup: CycleSetup, since: number): Promise<Digest> {
  const cycle = await startCycle({ ...setup, since, apply: false, save: false, notifiers: undefined });
  const runs = await recover(cycle, await runAudits(cycle));
  const allRuns = [...runs, await runSelfCheck(cycle, runs)];
  return digestOf(cycle, allRuns, await publishAndSave(cycle, allRuns), since);
}

/** Shows what `finishCycle` will make of one audit's findings, without writing or sending anything. */
export async function previewCycle(cycle: Cycle, run: AuditRun): Promise<CycleOutcome> {
  const dryRun = asDryRun(cycle);
  return outcomeOf(dryRun, [run], await publishAndSave(dryRun, [run]));
}

async function publishAndSave(cycle: Cycle, runs: AuditRun[]): Promise<Published> {
  const { watch, forge, loaded, configOrigin, configTrust } = cycle;
  const audits = runs.map(({ result }) => result);
  const findings = runs.flatMap((run) => run.findings);
  const catalogue = catalogueOf(cycle.registry);
  const input: PublishInput = {
    info: {
      ...watch,
      at: cycle.now,
      cycle: cycle.number,
      catalogue,
      audits,
      configOrigin,
      configTrust,
      silences: cycle.silences.inForce,
    },
    findings: withoutDuplicates(
      findings,
      runs.flatMap(({ rows }) => rows?.agents ?? []),
      runs.flatMap(({ rows }) => rows?.loops ?? []),
      filedFindingsOf(cycle.ownIssues),
    ),
    resolutions: Object.assign({}, ...runs.map(({ resolutions }) => resolutions)),
    commands: cycle.commands,
    silences: cycle.silences,
    fixes: runs.flatMap(({ fixes }) => fixes ?? []),
    fixTracker: isConfigInvalid(configTrust) ? undefined : cycle.fixTracker,
    state: loaded.state,
    isStateUnreadable: loaded.found === "unreadable",
    store: cycle.save ? cycle.store : undefined,
    config: configForPublishing(cycle, findings),
    notes: notesOn(cycle, runs),
    filesElsewhere: !isError(forge) && forge.filesElsewhere,
    repositoryUrl: await readRepositoryUrl(cycle),
    notifiers: cycle.notifiers ?? {},
    readDigest: (since, soFar) => digestOf(cycle, runs, soFar, since),
    mayWrite: cycle.mayWrite,
  };
  const published = await publish(input, cycle.ownIssues, forge);
  const responses = [...published.responses, ...(await saveState(cycle, runs, published))];
  const hasFailed = [...responsesOf(runs), ...responses].some(({ status }) => status === "failed");
  responses.push(...(await pingHeartbeat(cycle, !checkedNothing(published.summary.audits) && !hasFailed)));
  return { ...published, responses };
}

function outcomeOf(cycle: Cycle, runs: AuditRun[], published: Published): CycleOutcome {
  const { loaded, redact } = cycle;
  const { summary } = published;
  const responses = [...responsesOf(runs), ...published.responses];
  const sessionRows = runs.flatMap(({ rows }) => rows?.sessions ?? []);
  return {
    ...summary,
    agents: runs.flatMap(({ rows }) => rows?.agents ?? []),
    sessions: uniqueBy(sessionRows, ({ id }) => id),
    loops: runs.flatMap(({ rows }) => rows?.loops ?? []),
    cells: runs.flatMap(({ rows }) => rows?.cells ?? []),
    // The spend audit runs after agent-runs, and its totals include that audit's.
    spend: runs.findLast(({ spend }) => spend)?.spend,
    trend: nextTrend(loaded.state, summary),
    responses: responses.map((one) => ({ ...one, reason: one.reason && formatReason(one.reason, redact) })),
    notes: notesOn(cycle, runs),
    statusIssue: issueLink(published.ownIssues?.status?.issue),
    requests: cycle.requests(),
  };
}

async function digestOf(cycle: Cycle, runs: AuditRun[], published: Published, since: number): Promise<Digest> {
  const period = await readPeriod(cycle, historyAfter(cycle, runs, published), since);
  return { ...outcomeOf(cycle, runs, published), ...period };
}

async function readRepositoryUrl({ forge }: Cycle): Promise<string | undefined> {
  const repository = isError(forge) || isError(forge.reader) ? undefined : await attempt(forge.reader.repository());
  return isError(repository) ? undefined : repository?.url;
}

/** An unhealthy cycle skips the ping on purpose, because the missing ping is what makes the monitor alert. */
async function pingHeartbeat({ notifiers, mayWrite }: Cycle, isHealthy: boolean): Promise<ResponseRecord[]> {
  const ping = notifiers?.heartbeat;
  if (!ping) return [];
  const base: Omit<ResponseRecord, "status"> = { kind: "heartbeat", target: "the heartbeat URL", findings: [] };
  if (!isHealthy) return [{ ...base, status: "skipped", reason: "A write failed, or no audit could check." }];
  return [
    mayWrite ? await recordResponse(base, async () => ({ reason: await ping() })) : { ...base, status: "planned" },
  ];
}
