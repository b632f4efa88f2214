// Chooses the one action, if any, that an agent's findings call for.
import { isAboutAgent } from "../../model/agent.js";
import type {
  AgentActionName,
  AgentAttempt,
  AgentLook,
  AgentRecoveryRequest,
  AnsweredFinding,
} from "../../model/agent-recovery.js";
import type { Finding } from "../../model/finding.js";
import type { Trouble } from "../../model/recovery.js";
import {
  ATTEMPTS_PER_EPISODE,
  activeHalt,
  hasActedSince,
  hasPersonPromptedSince,
  isLoop,
  isOverBudget,
} from "./episode.js";

const RECOVERABLE_TYPES = [
  "looping_supervisor",
  "stuck_supervisor",
  "session_stalled",
  "agent_died",
  "agent_limited",
  "budget_exceeded",
];

export interface Choice {
  action: AgentActionName;
  finding: AnsweredFinding;
}

/** Whether some action may answer the finding. */
export function isRecoverable({ type }: Trouble): boolean {
  return RECOVERABLE_TYPES.includes(type);
}

export function findingsAbout({ agent, session, descendants }: AgentLook, request: AgentRecoveryRequest): Finding[] {
  const ids = { id: agent.id, session: session.id, children: descendants.map(({ id }) => id) };
  const isAbout = (finding: Finding): boolean => {
    // The budgets for an hour and a day cover every agent. A usage limit is reported once for each program.
    if (isOverBudget(finding) && finding.subject.kind === "watchdog") return true;
    if (finding.type !== "agent_limited") return isAboutAgent(ids, finding);
    const named = request.sessions.find(({ id }) => id === finding.subject.id);
    return agent.state === "limited" && named?.source === agent.program;
  };
  return request.findings.filter(isAbout);
}

function actionFor(
  { type, subject }: Trouble,
  { agent, session, descendants }: AgentLook,
): AgentActionName | undefined {
  if (isLoop({ type, subject })) return "steer";
  if (type === "agent_died") return "resume";
  if (type === "agent_limited") return "retry";
  if (type !== "session_stalled") return undefined;
  const stalled = descendants.find(({ id }) => id === subject.id) ?? session;
  if (stalled.state === "working") return "steer";
  // A sub-agent's error goes to its parent, and a program that is retrying needs no prompt.
  if (stalled !== session) return undefined;
  if (session.state === "failed") return "retry";
  return session.state === "crashed" && agent.server ? "resume" : undefined;
}

/** The finding for which the agent must be kept from working, if there is one. `findings` are not silenced. */
export function reasonToHalt(
  look: AgentLook,
  findings: AnsweredFinding[],
  attempts: AgentAttempt[],
): AnsweredFinding | undefined {
  const isOverruled = ({ id }: AnsweredFinding): boolean =>
    attempts.some((one) => one.action === "halt" && one.finding.id === id && hasPersonPromptedSince(one, look));
  const budget = findings.find((finding) => isOverBudget(finding) && !isOverruled(finding));
  if (budget) return budget;
  const halted = activeHalt(attempts, look)?.finding;
  if (halted && !isOverBudget(halted)) return halted;
  const lastSteer = attempts.filter(({ action }) => action === "steer")[ATTEMPTS_PER_EPISODE - 1];
  const hasFailed = lastSteer && hasActedSince(lastSteer, look);
  return hasFailed ? findings.find(isLoop) : undefined;
}

/** Chooses a steer, a retry or a resume. The caller has ruled out a halt. */
export function chooseAction(look: AgentLook, findings: Finding[], allowed: AgentActionName[]): Choice | undefined {
  const choices = findings.flatMap((finding) => {
    const action = actionFor(finding, look);
    return action && allowed.includes(action) ? { action, finding } : [];
  });
  // An agent that stopped on an error in the middle of a loop cannot be interrupted.
  return choices.find(({ action }) => action !== "steer") ?? choices[0];
}
