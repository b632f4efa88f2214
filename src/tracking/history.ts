// Adds a cycle's resolved findings and recoveries to the history, which is what a digest knows of earlier cycles.
import type { AgentRow } from "../model/agent.js";
import { type Finding, REPOSITORY_UNWATCHED } from "../model/finding.js";
import type { ResponseRecord } from "../model/outcome.js";
import { isRecovery } from "../model/recovery.js";
import { DAY } from "../model/time.js";
import { pruneHistory } from "../state/history.js";
import type { History, State } from "../state/schema.js";
import type { EndedFinding, TrackedFinding } from "./lifecycle.js";
import type { Silences } from "./silences.js";

export interface HistoryInput {
  /** The state as it was before this cycle. */
  state: State;
  tracked: TrackedFinding[];
  ended: EndedFinding[];
  responses: ResponseRecord[];
  agents: AgentRow[];
  /** When the last cycle ran, if that was unusually long ago. */
  pausedSince?: number;
  silences: Silences;
  /** Whether strangers can read the state. */
  isPublic: boolean;
  now: number;
}

type Recovery = History["recovered"][number];

export function withoutEvidence({ id, type, severity, subject, summary, since, group, worksIn }: Finding): Finding {
  return { id, type, severity, subject, summary, evidence: [], since, group, worksIn };
}

function newlyResolved(earlier: History, { ended, silences, now }: HistoryInput): History["resolved"] {
  const details = new Map(earlier.open.map((finding) => [finding.id, finding]));
  // An issue that could not be closed, as in a dry run, still lists the finding in the next cycle.
  const episodeOf = ({ id, since }: Finding): string => `${id} ${since}`;
  const recorded = new Set(earlier.resolved.map(({ finding }) => episodeOf(finding)));
  return ended.flatMap(({ ending, issue, repository, ...record }) => {
    const finding = (issue ? undefined : details.get(record.finding.id)) ?? record.finding;
    const isSilenced = silences.covering(finding, repository)?.source === "config";
    // A repository that could not be read is one trouble, however many of its audits that blinded.
    const isSymptom = finding.mutedBy?.includes(REPOSITORY_UNWATCHED);
    if (ending.reason !== "fixed" || isSilenced || isSymptom || recorded.has(episodeOf(finding))) return [];
    return { at: now, finding: withoutEvidence(finding) };
  });
}

/** The details of the conditions that no issue holds. They are needed once the audit no longer reports them. */
function openConditions(earlier: History, { tracked }: HistoryInput): Finding[] {
  const details = new Map(earlier.open.map((finding) => [finding.id, finding]));
  return tracked
    .filter(({ rule, silence, issue }) => rule.kind === "condition" && silence?.source !== "config" && !issue)
    .flatMap(({ finding, isCurrent }) =>
      isCurrent ? { ...withoutEvidence(finding), mutedBy: finding.mutedBy } : (details.get(finding.id) ?? []),
    );
}

/** Whether `later` only confirms `earlier`. If the finding has resolved in between, it answers a relapse instead. */
function confirms(later: Recovery, earlier: Recovery, { resolved }: History): boolean {
  const keyOf = ({ kind, target, findings }: Recovery): string => JSON.stringify([kind, target, findings.toSorted()]);
  if (!later.verified || earlier.verified || keyOf(later) !== keyOf(earlier)) return false;
  const hasResolved = resolved.some(({ at, finding }) => at > earlier.at && earlier.findings.includes(finding.id));
  return !hasResolved && later.at - earlier.at < DAY;
}

function withNewRecoveries(earlier: History, { responses, agents, isPublic, now }: HistoryInput): Recovery[] {
  const recovered = [...earlier.recovered];
  for (const { kind, target, findings, status, verified, reason } of responses.filter(isRecovery)) {
    if (status !== "done") continue;
    // A name or a reason may hold a path.
    const details = isPublic ? {} : { reason, name: agents.find(({ id }) => id === target)?.name };
    const recovery: Recovery = { at: now, kind, target, findings, status, verified, ...details };
    const confirmed = recovered.findLast((other) => confirms(recovery, other, earlier));
    if (confirmed) recovered[recovered.indexOf(confirmed)] = { ...confirmed, verified };
    else recovered.push(recovery);
  }
  return recovered;
}

export function nextHistory(input: HistoryInput): History {
  const { state, pausedSince, now } = input;
  const empty = { since: now, droppedUntil: 0, open: [], resolved: [], recovered: [], pauses: [] };
  const earlier = state.history ?? empty;
  const history = {
    ...earlier,
    since: Math.min(earlier.since, now),
    open: openConditions(earlier, input),
    resolved: [...earlier.resolved, ...newlyResolved(earlier, input)],
    recovered: withNewRecoveries(earlier, input),
    pauses: [...earlier.pauses, ...(pausedSince === undefined ? [] : [{ since: pausedSince, at: now }])],
  };
  return pruneHistory(history, now);
}
