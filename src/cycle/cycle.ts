// Runs one cycle: load state, run the audits, recover, publish their findings, save state and ping the heartbeat.
// In a workflow with a step for each audit, every step calls `startCycle`, and only the last calls `finishCycle`.
import { uniqueBy } from "../model/collections.js";
import type { Digest } from "../model/digest.js";
import { isError } from "../model/errors.js";
import { type CycleOutcome, type CycleSummary, checkedNothing, type ResponseRecord } from "../model/outcome.js";
import type { Spend } from "../model/spend.js";
import { recordResponse } from "../publish/apply.js";
import type { Published } from "../publish/input.js";
import { publish } from "../publish/publish.js";
import { withoutTimeAhead } from "../state/clock-jumps.js";
import { loadState } from "../state/store.js";
import { formatList } from "../text/format.js";
import { issueLink } from "../tracking/own-issues.js";
import { withSilences } from "./commands.js";
import { withConfigChange } from "./config-change.js";
import { readPeriod } from "./digest.js";
import { formatReason } from "./findings.js";
import { withOneSearch } from "./fleet.js";
import { loadMember, loadOwnIssues } from "./members.js";
import { nextTrend, saveState } from "./next-state.js";
import { notesOn } from "./notes.js";
import { partsToPublish } from "./publish-parts.js";
import { recover } from "./recover.js";
import { type AuditRun, responsesOf, runAudits, runSelfChecks, storedMemoryOf } from "./run-audit.js";
import type { Cycle, CycleSetup } from "./setup.js";

/** Never throws for an expected failure: whatever goes wrong on the way is in the outcome. */
export async function runCycle(setup: CycleSetup): Promise<CycleOutcome> {
  const cycle = await startCycle(setup);
  return finishCycle(cycle, await recover(cycle, await runAudits(cycle)));
}

export async function startCycle(setup: CycleSetup): Promise<Cycle> {
  const { forge, store, watch, apply } = setup;
  const stored = await loadState(store, watch, isError(forge) ? undefined : (name) => forge.issues.isFormerName(name));
  const ownIssues = await loadOwnIssues(setup, stored.state, stored.state.account);
  // The forge has given its time by now, if it answers at all.
  const loaded = { ...stored, state: withoutTimeAhead(stored.state, setup.now, setup.clockLead?.()) };
  const members = setup.members && (await Promise.all(setup.members.map((member) => loadMember(member, loaded))));
  // The status issue has a copy of the cycle number, so that counting continues after state is lost.
  const lastNumber = Math.max(loaded.state.sequence, (!isError(ownIssues) && ownIssues.status?.statusState.cycle) || 0);
  const mayWrite = apply && loaded.found !== "newer";
  const loops = withOneSearch(setup.loops);
  const number = lastNumber + 1;
  return withSilences(await withConfigChange({ ...setup, loops, loaded, ownIssues, members, number, mayWrite }));
}

export async function finishCycle(cycle: Cycle, runs: AuditRun[]): Promise<CycleOutcome> {
  const allRuns = [...runs, ...(await runSelfChecks(cycle, runs))];
  const publishRuns = cycle.configTrust === "none" ? publishOnlyInvalidConfig : publishAndSave;
  return outcomeOf(cycle, allRuns, await publishRuns(cycle, allRuns));
}

function asDryRun(cycle: Cycle): Cycle {
  const members = cycle.members?.map((member) => ({ ...member, fixTracker: undefined }));
  return { ...cycle, members, mayWrite: false, save: false, fixTracker: undefined, notifiers: undefined };
}

/** The audits' findings are only reported. Their memory stays as it was, so their incidents are filed once the config is mended. */
async function publishOnlyInvalidConfig(cycle: Cycle, runs: AuditRun[]): Promise<Published> {
  const reason = "Its findings are not filed while the config is invalid.";
  const held = runs.map(({ result, findings }): AuditRun => {
    const memory = storedMemoryOf(cycle, result);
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
  const allRuns = [...runs, ...(await runSelfChecks(cycle, runs))];
  return digestOf(cycle, allRuns, await publishAndSave(cycle, allRuns), since);
}

/** Shows what `finishCycle` will make of one audit's findings, without writing or sending anything. */
export async function previewCycle(cycle: Cycle, runs: AuditRun[]): Promise<CycleOutcome> {
  const dryRun = asDryRun(cycle);
  return outcomeOf(dryRun, runs, await publishAndSave(dryRun, runs));
}

async function publishAndSave(cycle: Cycle, runs: AuditRun[]): Promise<Published> {
  const [whole, members] = await partsToPublish(cycle, runs, (since, soFar) => digestOf(cycle, runs, soFar, since));
  const published = await publish(whole, members);
  const responses = [...published.responses, ...(await saveState(cycle, runs, published))];
  const hasFailed = [...responsesOf(runs), ...responses].some(({ status }) => status === "failed");
  responses.push(...(await pingHeartbeat(cycle, reasonNotToPing(published.summary, hasFailed))));
  return { ...published, responses };
}

/** The spend audit's totals include those of agent-runs. Without it, several repositories' runs give no one total. */
function spendOf(runs: AuditRun[]): Spend | undefined {
  const withSpend = runs.filter(({ spend }) => spend);
  return withSpend.find(({ result }) => result.id === "spend" || withSpend.length === 1)?.spend;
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
    spend: spendOf(runs),
    trend: nextTrend(loaded.state, summary),
    responses: responses.map((one) => ({ ...one, reason: one.reason && formatReason(one.reason, redact) })),
    notes: notesOn(cycle, runs),
    statusIssue: issueLink(published.ownIssues?.status?.issue),
    requests: cycle.requests(),
  };
}

async function digestOf(cycle: Cycle, runs: AuditRun[], published: Published, since: number): Promise<Digest> {
  const period = await readPeriod(cycle, runs, published, since);
  return { ...outcomeOf(cycle, runs, published), ...period };
}

function reasonNotToPing({ audits, unread = {} }: CycleSummary, hasFailed: boolean): string | undefined {
  if (hasFailed || checkedNothing(audits)) return "A write failed, or no audit could check.";
  const names = Object.keys(unread);
  return names.length > 0 ? `${formatList(names)} could not be read.` : undefined;
}

/** An unhealthy cycle skips the ping on purpose, because the missing ping is what makes the monitor alert. */
async function pingHeartbeat({ notifiers, mayWrite }: Cycle, reason: string | undefined): Promise<ResponseRecord[]> {
  const ping = notifiers?.heartbeat;
  if (!ping) return [];
  const base: Omit<ResponseRecord, "status"> = { kind: "heartbeat", target: "the heartbeat URL", findings: [] };
  if (reason) return [{ ...base, status: "skipped", reason }];
  return [
    mayWrite ? await recordResponse(base, async () => ({ reason: await ping() })) : { ...base, status: "planned" },
  ];
}
