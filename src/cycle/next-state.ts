// Works out the state that a cycle leaves for the next one, and saves it.

import { unique } from "../model/collections.js";
import { isError, NotApplicable } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import { type CycleSummary, checkedNothing, type ResponseRecord } from "../model/outcome.js";
import { emptyProgress, mergeProgress } from "../model/session-progress.js";
import { DAY, inFuture } from "../model/time.js";
import { recordResponse } from "../publish/apply.js";
import type { PublishResult } from "../publish/publish.js";
import { needsPerson } from "../report/parts.js";
import { nextExpired } from "../state/clock-jumps.js";
import type { State } from "../state/schema.js";
import type { TrackedFinding } from "../tracking/lifecycle.js";
import { isMutedByPush } from "../tracking/muting.js";
import { commentKey } from "../tracking/notification-log.js";
import { filedIds, rememberOwnIssues } from "../tracking/own-issues.js";
import { forgeTimeOf } from "./clock.js";
import { historyAfter } from "./digest.js";
import { membersOf } from "./members.js";
import { type AuditRun, runsOf } from "./run-audit.js";
import type { Cycle } from "./setup.js";

const CYCLES_REMEMBERED = 12;
const CYCLES_IN_TREND = 24;
const UNSENT_KEPT_FOR = 30 * DAY;
const UNLISTED_MEMBER_KEPT_FOR = 7 * DAY;
const MAX_JUST_FILED = 20;
/** With no forge nobody can acknowledge an incident, so it is shown for this long. */
const SHOWN_WITHOUT_FORGE_FOR = DAY;

export async function saveState(cycle: Cycle, runs: AuditRun[], published: PublishResult): Promise<ResponseRecord[]> {
  const { store, loaded } = cycle;
  if (!store || !cycle.save) return [];
  const response = await recordResponse({ kind: "save-state", target: store.location, findings: [] }, async () => {
    // State that could not be read may well be intact, so it must not be replaced.
    if (loaded.found === "unreadable") throw loaded.error;
    if (loaded.found === "newer") return { status: "skipped", reason: "The stored state is from a newer version." };
    return { reason: await store.write(withMembers(cycle, runs, published)) };
  });
  return [response];
}

export function nextTrend({ trend }: State, { findings }: CycleSummary): number[] {
  return [...trend, findings.filter(needsPerson).length].slice(-CYCLES_IN_TREND);
}

function nextState(cycle: Cycle, runs: AuditRun[], published: PublishResult): State {
  const { state } = cycle.loaded;
  const { tracked, ownIssues, summary } = published;
  const checked = runs.filter(({ result }) => result.status === "ok" || result.status === "findings");
  const { kept, expired } = unsent(cycle, published);
  const pushedCommits = tracked.filter(
    ({ finding, rule, isObserved }) =>
      isMutedByPush(finding) && (isObserved || !checked.some(({ result }) => result.id === rule.audit)),
  );
  const incidents = unique([...kept, ...justFiled(cycle, published), ...pushedCommits]);
  const recent = [...state.recent, cycle.now].slice(-CYCLES_REMEMBERED);
  return {
    ...state,
    sequence: cycle.number,
    recent,
    trend: nextTrend(state, summary),
    ran: { ...state.ran, ...Object.fromEntries(checked.map(({ result }) => [result.id, cycle.now])) },
    memory: { ...state.memory, ...Object.fromEntries(runs.map((run) => [run.result.id, run.memory ?? null])) },
    conditions: Object.fromEntries(tracked.flatMap(({ finding, timer }) => (timer ? [[finding.id, timer]] : []))),
    incidents: incidents.map(({ finding }) => finding),
    expired: nextExpired(state.expired, expired, recent),
    issues: ownIssues ? rememberOwnIssues(ownIssues, state.issues) : state.issues,
    told: published.webhookLog,
    commands: cycle.commands,
    digestSent: published.digestSent,
    history: historyAfter(cycle, runs, published),
    dispatches: published.dispatches,
    liaisonTold: published.liaisonTold ?? state.liaisonTold,
    fixedAt: published.fixedAt,
    swept: published.sweptRevision ?? state.swept,
    config: cycle.configToKeep ?? state.config,
    shed: undefined,
  };
}

/** A member that was read only in part goes before those that were read whole, and one that was not read at all before both. */
function nextTurn({ loaded, number, registry }: Cycle, runs: AuditRun[]): number | undefined {
  if (!runs.some(({ isOverBudget }) => isOverBudget)) return number;
  const ofForge = runs.filter(({ result }) => !registry.find(({ id }) => id === result.id)?.sessionConsumer);
  return checkedNothing(ofForge.map(({ result }) => result)) ? loaded.state.turn : number - 0.5;
}

/** A repository that has left the list keeps its state for a while, in case it comes back. */
function nextMembers(cycle: Cycle, runs: AuditRun[], results: PublishResult[]): State["members"] {
  const earlier = Object.entries(cycle.loaded.state.members ?? {});
  const kept = earlier.filter(([, { recent }]) => cycle.now - (recent.at(-1) ?? 0) < UNLISTED_MEMBER_KEPT_FOR);
  const listed = membersOf(cycle).flatMap((member, index) => {
    const [own, result] = [runsOf(member, runs), results[index]];
    if (!result) return [];
    const state = {
      ...nextState(member, own, result),
      ...{ recent: [cycle.now], trend: [], sessions: emptyProgress(), turn: nextTurn(member, own) },
      unusedConfig: cycle.members?.[index]?.unusedConfig?.hash ?? member.loaded.state.unusedConfig,
    };
    return [[member.watch.repository.toLowerCase(), state] as const];
  });
  return kept.length + listed.length > 0 ? Object.fromEntries([...kept, ...listed]) : undefined;
}

function withMembers(cycle: Cycle, runs: AuditRun[], published: PublishResult): State {
  const { forge, loaded } = cycle;
  const members = nextMembers(cycle, runs, published.members ?? []);
  const { cursors, audits } = mergeProgress([
    loaded.state.sessions,
    ...runs.flatMap((run) => run.sessionProgress ?? []),
  ]);
  // The place of an audit that will not run again would keep every session's cursor for good.
  const isStillNeeded = ([key]: [string, unknown]): boolean =>
    !key.includes("@") || members?.[key.split("@")[1] ?? ""] !== undefined;
  return {
    ...nextState(cycle, runsOf(cycle, runs), published),
    sessions: { cursors, audits: Object.fromEntries(Object.entries(audits).filter(isStillNeeded)) },
    account: (isError(forge) ? undefined : forge.issues.account) ?? loaded.state.account,
    members,
  };
}

/** The incidents that have yet to reach their issue, the status issue or the webhook. No audit will see them again. */
function unsent(
  cycle: Cycle,
  { tracked, ownIssues, pendingIds }: PublishResult,
): { kept: TrackedFinding[]; expired: Finding[] } {
  const [{ forge }, now] = [cycle, forgeTimeOf(cycle)];
  // State has no copy of a lost ledger, so one more edit of that issue would leave no record of what it lists.
  const issues = [...(ownIssues?.issues.values() ?? [])];
  const filed = new Set(issues.flatMap(({ isLedgerLost, issueState }) => (isLedgerLost ? [] : issueState.ids)));
  const alerted = new Set(ownIssues?.status?.statusState.sent);
  const pendingForWebhook = new Set(pendingIds);
  const hasNoForge = forge instanceof NotApplicable;
  const all = tracked.filter(({ finding: { id }, rule, status, isPostponed }) => {
    if (rule.kind !== "incident") return false;
    if (pendingForWebhook.has(id)) return true;
    if (status !== "due" && !isPostponed) return false;
    return hasNoForge || !(rule.alert === "only" ? alerted.has(commentKey({ receiver: "alert", id })) : filed.has(id));
  });
  const isKept = ({ finding: { id, since, datedAt = since } }: TrackedFinding): boolean => {
    // A clock that was behind has set `since` too early, and only `datedAt` has the incident's own time.
    const age = now - (inFuture(datedAt, now) ? since : datedAt);
    return age < (hasNoForge && !pendingForWebhook.has(id) ? SHOWN_WITHOUT_FORGE_FOR : UNSENT_KEPT_FOR);
  };
  return { kept: all.filter(isKept), expired: all.flatMap((one) => (isKept(one) ? [] : one.finding)) };
}

/** The incidents that this cycle filed. They stay in state for now, as an overlapping run may overwrite their issue. */
function justFiled(cycle: Cycle, { tracked, ownIssues }: PublishResult): TrackedFinding[] {
  const filedNow = filedIds(ownIssues);
  const filedBefore = filedIds(isError(cycle.ownIssues) ? undefined : cycle.ownIssues);
  return tracked
    .filter(({ finding: { id }, rule }) => rule.kind === "incident" && filedNow.has(id) && !filedBefore.has(id))
    .slice(0, MAX_JUST_FILED);
}
