// Reads an agent's attempts: whether one took effect, and which still count. An episode is one stretch of trouble.
import type { AgentAttempt, AgentLook } from "../../model/agent-recovery.js";
import { sum } from "../../model/collections.js";
import type { Trouble } from "../../model/recovery.js";
import { DAY, MINUTE } from "../../model/time.js";

export const ATTEMPTS_PER_EPISODE = 3;
/** It takes five calls to detect a loop, so fewer cannot show whether the agent has left it. */
const MIN_CALLS_TO_JUDGE = 5;
/** This long after an attempt, an agent has either got back to work, or needs a person. */
const TIME_TO_RECOVER = 15 * MINUTE;
/** A later cycle gives up on an attempt that the agent's record does not show after this long. */
const CONFIRMATION_TIMEOUT = 2 * MINUTE;

export function isLoop({ type }: Trouble): boolean {
  return type === "looping_supervisor" || type === "stuck_supervisor";
}

export function isOverBudget({ type }: Trouble): boolean {
  return type === "budget_exceeded";
}

export function callsOf({ session, descendants }: AgentLook): number {
  return sum([session, ...descendants].map(({ toolCalls = 0 }) => toolCalls));
}

export function hasActedSince({ calls }: AgentAttempt, look: AgentLook): boolean {
  return callsOf(look) - calls >= MIN_CALLS_TO_JUDGE;
}

export function isOverdue({ at }: AgentAttempt, now: number): boolean {
  return Math.abs(now - at) >= TIME_TO_RECOVER;
}

/** Both times are from the agent's own record. */
export function hasPersonPromptedSince({ promptedUpTo }: Pick<AgentAttempt, "promptedUpTo">, look: AgentLook): boolean {
  return (look.session.personPromptedAt ?? promptedUpTo) > promptedUpTo;
}

export function promptedUpTo({ session }: AgentLook): number {
  return session.personPromptedAt ?? session.lastActiveAt;
}

export function hasTakenEffect({ action, reference }: AgentAttempt, { agent, session }: AgentLook): boolean {
  return action === "halt" ? agent.state === "idle" : session.recoveryReference === reference;
}

export function isPending({ outcome }: AgentAttempt): boolean {
  return outcome === "intended" || outcome === "requested";
}

/** The outcome of an attempt that an earlier run left pending. The caller holds the lock, so that run is over. */
export function settled(attempt: AgentAttempt, look: AgentLook, now: number): AgentAttempt {
  if (hasTakenEffect(attempt, look)) return { ...attempt, outcome: "verified" };
  if (attempt.outcome === "requested" && Math.abs(now - attempt.at) < CONFIRMATION_TIMEOUT) return attempt;
  const failure =
    attempt.outcome === "requested"
      ? "The agent's record does not show that it took effect. Look at the agent."
      : "The watchdog was stopped halfway. The agent may be interrupted, or have unsent text in its input.";
  return { ...attempt, outcome: "failed", failure };
}

export interface EpisodeInput {
  look: AgentLook;
  /** The findings about the agent in this cycle. */
  findings: Trouble[];
  judgedTypes: string[];
  now: number;
}

function isOver(attempt: AgentAttempt, { look, findings, judgedTypes, now }: EpisodeInput): boolean {
  const { action, finding, calls, at } = attempt;
  if (!judgedTypes.includes(finding.type)) return false;
  const isTroubled = findings.length > 0;
  const isPrompted = hasPersonPromptedSince(attempt, look);
  // A halt for a budget is kept after a person's prompt too, since it then shows that the person has overruled it.
  if (isOverBudget(finding)) return !findings.some(isOverBudget) && (isPrompted || look.agent.state === "working");
  if (isPrompted) return true;
  if (action === "halt") return false;
  if (action === "retry" && callsOf(look) > calls) return true;
  return !isTroubled && Math.abs(now - at) >= (hasActedSince(attempt, look) ? TIME_TO_RECOVER : DAY);
}

/** The attempts that still count. Those of one action end together, with the last of them. */
export function openAttempts(attempts: AgentAttempt[], input: EpisodeInput): AgentAttempt[] {
  return attempts.filter((attempt) => {
    const isAlike = ({ action, finding }: AgentAttempt): boolean =>
      action === attempt.action && isOverBudget(finding) === isOverBudget(attempt.finding);
    return !isOver(attempts.findLast(isAlike) ?? attempt, input);
  });
}

/** The halt that the agent is under, if no person has prompted it since. */
export function activeHalt(attempts: AgentAttempt[], look: AgentLook): AgentAttempt | undefined {
  const last = attempts.findLast(({ action }) => action === "halt");
  return last && !hasPersonPromptedSince(last, look) ? last : undefined;
}
