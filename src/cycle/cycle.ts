// Runs one cycle: load state, run the audits, recover, publish their findings, save state and ping the heartbeat.
// In a workflow with a step for each audit, every step calls `startCycle`, and only the last calls `finishCycle`.
import { catalogueOf } from "../audits/registry.js";
import { uniqueBy } from "../model/collections.js";
import { attempt, isError } from "../model/errors.js";
import { type CycleOutcome, checkedNothing, type ResponseRecord } from "../model/outcome.js";
import { recordResponse } from "../publish/apply.js";
import type { PublishInput } from "../publish/input.js";
import { publish } from "../publish/publish.js";
import { loadState } from "../state/store.js";
import { withoutDuplicates } from "../tracking/duplicates.js";
import { filedFindingsOf, issueLink } from "../tracking/own-issues.js";
import { withOneSearch } from "./fleet.js";
import { nextTrend, saveState } from "./next-state.js";
import { notesOn } from "./notes.js";
import { recover } from "./recover.js";
import { type AuditRun, formatReason, runAudits, runSelfCheck } from "./run-audit.js";
import type { Cycle, CycleSetup } from "./setup.js";

/** Never throws for an expected failure: whatever goes wrong on the way is in the outcome. */
export async function runCycle(setup: CycleSetup): Promise<CycleOutcome> {
  const cycle = await startCycle(setup);
  return finishCycle(cycle, await recover(cycle, await runAudits(cycle)));
}

export async function startCycle(setup: CycleSetup): Promise<Cycle> {
  const { forge, store, watch, apply } = setup;
  const loaded = await loadState(store, watch);
  const ownIssues = isError(forge) ? forge : await attempt(forge.issues.load(loaded.state.issues));
  // The status issue has a copy of the cycle number, so that counting continues after state is lost.
  const lastNumber = Math.max(loaded.state.sequence, (!isError(ownIssues) && ownIssues.status?.statusState.cycle) || 0);
  const mayWrite = apply && loaded.found !== "newer";
  return { ...setup, loops: withOneSearch(setup.loops), loaded, ownIssues, number: lastNumber + 1, mayWrite };
}

export async function finishCycle(cycle: Cycle, runs: AuditRun[]): Promise<CycleOutcome> {
  return publishAndSave(cycle, [...runs, await runSelfCheck(cycle, runs)]);
}

/** Shows what `finishCycle` will make of one audit's findings, without writing or sending anything. */
export function previewCycle(cycle: Cycle, run: AuditRun): Promise<CycleOutcome> {
  return publishAndSave({ ...cycle, mayWrite: false, save: false, fixTracker: undefined, notifiers: undefined }, [run]);
}

async function publishAndSave(cycle: Cycle, runs: AuditRun[]): Promise<CycleOutcome> {
  const { watch, forge, loaded, redact } = cycle;
  const notes = notesOn(cycle, runs).map((note) => formatReason(note, redact));
  const audits = runs.map(({ result }) => result);
  const agents = runs.flatMap(({ rows }) => rows?.agents ?? []);
  const input: PublishInput = {
    info: { ...watch, at: cycle.now, cycle: cycle.number, catalogue: catalogueOf(cycle.registry), audits },
    findings: withoutDuplicates(
      runs.flatMap(({ findings }) => findings),
      agents,
      runs.flatMap(({ rows }) => rows?.loops ?? []),
      filedFindingsOf(cycle.ownIssues),
    ),
    fixes: runs.flatMap(({ fixes }) => fixes ?? []),
    fixTracker: cycle.fixTracker,
    state: loaded.state,
    isStateUnreadable: loaded.found === "unreadable",
    config: cycle.config,
    notes,
    filesElsewhere: !isError(forge) && forge.filesElsewhere,
    repositoryUrl: await readRepositoryUrl(cycle),
    notifiers: cycle.notifiers ?? {},
    mayWrite: cycle.mayWrite,
  };
  const published = await publish(input, cycle.ownIssues, forge);
  const { summary } = published;

  const responses = [...runs.flatMap((run) => run.responses ?? []), ...published.responses];
  responses.push(...(await saveState(cycle, runs, published)));
  const isHealthy = !checkedNothing(summary.audits) && !responses.some(({ status }) => status === "failed");
  responses.push(...(await pingHeartbeat(cycle, isHealthy)));

  const sessionRows = runs.flatMap(({ rows }) => rows?.sessions ?? []);
  return {
    ...summary,
    agents,
    sessions: uniqueBy(sessionRows, ({ id }) => id),
    loops: runs.flatMap(({ rows }) => rows?.loops ?? []),
    cells: runs.flatMap(({ rows }) => rows?.cells ?? []),
    trend: nextTrend(loaded.state, summary),
    responses: responses.map((one) => ({ ...one, reason: one.reason && formatReason(one.reason, redact) })),
    notes,
    statusIssue: issueLink(published.ownIssues?.status?.issue),
    requests: cycle.requests(),
  };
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
  return [mayWrite ? await recordResponse(base, async () => void (await ping())) : { ...base, status: "planned" }];
}
