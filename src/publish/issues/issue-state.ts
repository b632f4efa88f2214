// Works out the hidden data (the ledger) that an issue carries after a step, and cuts it to fit.
import { maxOfKnown, unique } from "../../model/collections.js";
import { type Ending, idsOf, isAtLeast } from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import { packedLength } from "../../state/packing.js";
import type { IssueState } from "../../state/post-state.js";
import type { TrackedFinding } from "../../tracking/lifecycle.js";
import { type Decision, type IssueInput, recentFlaps } from "./step.js";

export const MAX_SHOWN = 100;
const MAX_WITH_ALL_EVIDENCE = 10;
const MAX_PAST_IDS = 300;
const MAX_IDS = 3_200;
/** The share of a body that the packed ids may take, so that the findings can still be shown. */
const MAX_IDS_LENGTH = LIMITS.issueBody / 4;

type Part<Keys extends keyof IssueState> = Pick<IssueState, Keys>;

const idsIn = (entries: TrackedFinding[]): string[] => entries.map(({ finding }) => finding.id);

/** Empty parts are left out, so that a ledger without them reads as an earlier release wrote it. */
function recordOf<T>(entries: [string, T][]): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries.slice(0, MAX_SHOWN)) : undefined;
}

/** Says which findings are to be announced in a comment, and why. */
function announcements(
  { rule, listed, issue }: IssueInput,
  old: IssueState,
  { step, added, flapping }: Decision,
  now: number,
): Part<"revision" | "joinRevision" | "joined" | "cause" | "claim" | "snoozed" | "flaps"> {
  const past = new Set(old.past);
  const isBack = ({ finding }: TrackedFinding): boolean => past.has(finding.id);
  const wasSnoozed = ({ finding }: TrackedFinding): boolean => old.snoozed?.includes(finding.id) === true;
  const wasSilenced = (entry: TrackedFinding): boolean => old.endings?.[entry.finding.id]?.reason === "silenced";
  const awake = listed.filter((entry) => wasSnoozed(entry) && entry.status === "due" && entry.isCurrent);
  const urgent = added.filter((entry) => isAtLeast(entry.finding.severity, "high") && !(flapping && isBack(entry)));
  const isUndoing = step === "undo-claim" || step === "undo-closing";
  const announced = isUndoing ? listed.filter(({ status }) => status === "due") : [...urgent, ...awake];
  const toAnnounce = step === "open" ? [] : announced;

  const revision = old.revision + (added.length + toAnnounce.length > 0 ? 1 : 0);
  const listedIds = new Set(idsIn(listed));
  // An overlapping run may write over a finding that has just joined and been announced. It then joins again under the
  // same revision, and gets no second comment. One that really left must get a new revision.
  const joinRevision = old.joinRevision ?? (added.length > 0 && step !== "open" ? revision : undefined);
  const joining = toAnnounce
    .slice(0, MAX_SHOWN)
    .map((entry) => [entry.finding.id, (added.includes(entry) && joinRevision) || revision] as const);
  const joined = [...Object.entries(old.joined), ...joining].filter(([id]) => listedIds.has(id));
  const causeOf = (): IssueState["cause"] => {
    if (isUndoing) return step === "undo-claim" ? "claim" : "closing";
    if (urgent.every(wasSilenced)) return "reminder";
    return urgent.every(isBack) ? "relapse" : undefined;
  };
  const snoozed = listed.filter(
    (entry) => entry.silence?.source === "snooze" || (wasSnoozed(entry) && !awake.includes(entry)),
  );
  const hasFlapped =
    step === "reopen" && rule.kind === "condition" && added.some((entry) => isBack(entry) && !wasSilenced(entry));
  return {
    revision,
    joinRevision: old.ids.every((id) => listedIds.has(id)) ? joinRevision : undefined,
    joined: Object.fromEntries(joined.slice(-MAX_SHOWN)),
    cause: toAnnounce.length > 0 ? causeOf() : old.cause,
    claim: toAnnounce.length > 0 ? (step === "undo-claim" ? issue?.closing?.change : undefined) : old.claim,
    snoozed: snoozed.length > 0 ? idsIn(snoozed).slice(0, MAX_SHOWN) : undefined,
    flaps: hasFlapped ? [...recentFlaps(old, now), now] : old.flaps,
  };
}

/** A whole list stays acknowledged only while its issue is closed. An `ack` of a subject outlasts a reopening. */
function acknowledgements(
  { listed, issue, lastAck }: IssueInput,
  old: IssueState,
  { step }: Decision,
): Part<"acknowledgedBy" | "acknowledged" | "lastAck"> {
  const staysClosed = step === "close" || (step === "update" && !issue?.open);
  const byCommand = listed.every(({ acknowledgedBy }) => acknowledgedBy) ? listed[0]?.acknowledgedBy : undefined;
  const singly = listed.flatMap(({ finding: { id }, acknowledgedBy }): [string, string][] =>
    acknowledgedBy && (!issue?.acknowledgedBy || old.acknowledged?.[id]) ? [[id, acknowledgedBy]] : [],
  );
  return {
    acknowledgedBy: staysClosed && listed.length > 0 ? (issue?.acknowledgedBy ?? byCommand) : undefined,
    acknowledged: recordOf(singly),
    lastAck: maxOfKnown(old.lastAck, lastAck),
  };
}

/** Once the list is empty, the findings that were last on it, and why each left. */
function endings({ listed, issue, endingOf }: IssueInput, old: IssueState): Part<"cleared" | "endings"> {
  if (listed.length > 0) return { cleared: [] };
  if (old.ids.length === 0) return { cleared: old.cleared, endings: old.endings };
  const cleared = old.details.slice(0, MAX_WITH_ALL_EVIDENCE);
  const known = idsOf(cleared).flatMap((id): [string, Ending][] => {
    const ending = endingOf(id);
    if (!ending) return [];
    return [[id, ending.reason === "fixed" ? { ...ending, by: ending.by ?? issue?.closing?.change } : ending]];
  });
  return { cleared, endings: recordOf(known) };
}

export function nextIssueState(input: IssueInput, old: IssueState, decision: Decision, now: number): IssueState {
  const { rule, listed, issue, acksFrom } = input;
  const { step, added } = decision;
  // The incidents stay listed, so that they are due again if a person reopens the issue.
  if (step === "acknowledge") return { ...old, acksFrom, acknowledgedBy: issue?.acknowledgedBy };
  const ids = idsIn(listed);
  const listedIds = new Set(ids);
  const past = unique([...old.past, ...old.ids]).filter((id) => !listedIds.has(id));
  // Acknowledged incidents whose ids do not all fit in `past` are remembered by their date, in `pastUntil`.
  const losesPastIds =
    rule.kind === "incident" && (past.length > MAX_PAST_IDS || !!old.long?.unnamed) && !listedIds.has(old.ids[0] ?? "");
  const unsent = listed.filter(({ finding, acknowledgedBy }) => !acknowledgedBy && input.isUnsent(finding));
  const newest = listed.reduce((latest, { finding }) => Math.max(latest, finding.since), old.long?.newest ?? 0);
  return {
    ids,
    details: listed.slice(0, MAX_SHOWN).map(({ finding }, index) => {
      return { ...finding, evidence: index < MAX_WITH_ALL_EVIDENCE ? finding.evidence : finding.evidence.slice(0, 1) };
    }),
    clearSince: Object.fromEntries(
      listed.flatMap(({ finding, timer }) => (timer?.clearSince ? [[finding.id, timer.clearSince]] : [])),
    ),
    past: past.slice(-MAX_PAST_IDS),
    reopened: step === "undo-closing" || (old.reopened && added.length === 0 && ids.length > 0),
    long: ids.length > MAX_SHOWN ? { newest, unnamed: 0 } : undefined,
    pastUntil: (losesPastIds ? old.long?.newest : undefined) ?? old.pastUntil,
    unsent: unsent.length > 0 ? idsIn(unsent).slice(0, MAX_SHOWN) : undefined,
    acksFrom,
    ...announcements(input, old, decision, now),
    ...acknowledgements(input, old, decision),
    ...endings(input, old),
  };
}

/** Keeps the ids of the most urgent findings, as many as fit, and counts the rest. */
export function fitIds(state: IssueState): IssueState {
  const { long } = state;
  if (!long) return state;
  const total = state.ids.length + long.unnamed;
  for (let ids = state.ids.slice(0, MAX_IDS); ; ids = ids.slice(0, Math.max(MAX_SHOWN, ids.length / 2))) {
    const keptIds = new Set(ids);
    const clearSince = Object.fromEntries(Object.entries(state.clearSince).filter(([id]) => keptIds.has(id)));
    if (ids.length === MAX_SHOWN || packedLength([ids, clearSince]) <= MAX_IDS_LENGTH)
      return { ...state, ids, clearSince, long: { ...long, unnamed: total - ids.length } };
  }
}
