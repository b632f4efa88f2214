// Chooses what is to happen to one issue, given the findings that belong on it and what others have done to it.
import type { Config } from "../../config/schema.js";
import type { Ending, Finding, Rule } from "../../model/finding.js";
import { DAY } from "../../model/time.js";
import type { IssueState } from "../../state/post-state.js";
import type { TrackedFinding } from "../../tracking/lifecycle.js";
import { listsWithoutId, type OwnIssue } from "../../tracking/own-issues.js";

/** The findings of one type and group, and their issue if there is one. */
export interface IssueInput {
  rule: Rule;
  group?: string;
  /** The findings that belong on the issue now, most urgent first. */
  listed: TrackedFinding[];
  issue?: OwnIssue;
  /** Says why a finding no longer belongs on it. */
  endingOf(id: string): Ending | undefined;
  /** Says whether the webhook has yet to get a finding. */
  isUnsent(finding: Finding): boolean;
  /** The id of the latest comment on it with an `ack`. */
  lastAck?: number;
  /** If its ledger is or once was lost, the time from which an `ack` counts. */
  acksFrom?: number;
}

/**
 * - `reopen` is for a new finding.
 * - `undo-claim` reopens an issue that a commit or a merge closed, without mending the problem.
 * - `undo-closing` reopens, once, an issue that someone closed who is not an operator.
 * - `acknowledge` only adds to a closed issue that an operator has acknowledged its incidents.
 */
export type Step = "open" | "update" | "close" | "reopen" | "undo-claim" | "undo-closing" | "acknowledge" | "leave";

export interface Decision {
  step: Step;
  /** The listed findings that are new to the issue. */
  added: TrackedFinding[];
  flapping: boolean;
}

/** Returns the times in the last day at which the issue was reopened because its problem came back. */
export function recentFlaps({ flaps }: IssueState, now: number): number[] {
  return flaps.filter((at) => Math.abs(now - at) < DAY);
}

export function isFlapping(issueState: IssueState, { timing }: Config, now: number): boolean {
  return recentFlaps(issueState, now).length >= timing.flaps;
}

/**
 * Returns the findings that are new to the issue. If it had no room for every id, the total must have grown too,
 * because after lost state an old finding gets today's date and would look new.
 */
function findAdded(old: IssueState, listed: TrackedFinding[]): TrackedFinding[] {
  if (old.long?.unnamed && listed.length <= old.ids.length + old.long.unnamed) return [];
  const oldIds = new Set(old.ids);
  return listed.filter(({ finding }) => !oldIds.has(finding.id) && !listsWithoutId(old, finding));
}

/** A fix takes time to show, as while CI runs on it. So a claim gets `clear-after`, unless there is new evidence. */
function hasClaimFailed(unresolved: TrackedFinding[], issue: OwnIssue, { timing }: Config, now: number): boolean {
  const known = new Set(issue.issueState.details.flatMap(({ evidence }) => evidence.map(({ text }) => text)));
  const hasNewEvidence = ({ finding }: TrackedFinding): boolean =>
    finding.evidence.slice(0, 1).some(({ text }) => !known.has(text));
  return (
    now - (issue.closedAt ?? 0) >= timing["clear-after"] ||
    unresolved.some((entry) => entry.rule.kind === "incident" || hasNewEvidence(entry))
  );
}

function stepForClosed({ rule, listed }: IssueInput, issue: OwnIssue, config: Config, now: number): Step {
  const { issueState, closing, acknowledgedBy } = issue;
  // A finding that had no room in a long list does not know that its issue was acknowledged.
  const unresolved = listed.filter(({ status, isCurrent }) => !acknowledgedBy && status === "due" && isCurrent);
  if (unresolved.length > 0 && closing?.change && hasClaimFailed(unresolved, issue, config, now)) return "undo-claim";
  if (unresolved.length > 0 && !closing?.change && !issueState.reopened) return "undo-closing";
  if (issueState.ids.length === 0) return "leave";
  // A closed issue is still edited, which notifies nobody, so that a relapse after a real fix counts as new.
  if (rule.kind === "condition") return "update";
  return acknowledgedBy && !issueState.acknowledgedBy ? "acknowledge" : "leave";
}

export function decide(input: IssueInput, config: Config, now: number): Decision {
  const { listed, issue } = input;
  if (!issue) return { step: listed.length > 0 ? "open" : "leave", added: listed, flapping: false };
  const added = findAdded(issue.issueState, listed);
  const flapping = isFlapping(issue.issueState, config, now);
  if (!issue.open)
    return { step: added.length > 0 ? "reopen" : stepForClosed(input, issue, config, now), added, flapping };
  const isSettled = listed.length > 0 ? listed.every(({ acknowledgedBy }) => acknowledgedBy) : !flapping;
  return { step: isSettled ? "close" : "update", added, flapping };
}
