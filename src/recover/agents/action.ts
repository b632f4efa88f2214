// What each action on an agent is given, and what it answers. The actions themselves are in ../actions.
import type { Agent } from "../../model/agent.js";
import type { AgentActionName, AgentAttempt, AgentHost, AgentLook, Sighting } from "../../model/agent-recovery.js";
import type { RecoveryResult, Trouble } from "../../model/recovery.js";

export interface ActionInput {
  /** The agent as the audits judged it. */
  judged: AgentLook;
  /** The agent as it is now. At the first look, this is usually `judged`. */
  look: AgentLook;
  /** True at the second look, which the act follows at once. */
  isAboutToAct: boolean;
  /** The finding to answer. */
  trouble: Trouble;
  /** This action's earlier attempts in the episode. */
  attempts: AgentAttempt[];
  sighting?: Sighting;
  fleet: Agent[];
  host: AgentHost;
  now: number;
}

export interface AgentStep {
  /** What it would do and why, to follow the words "It would". */
  intent: string;
  /** `toPrompt` turns our words into the prompt to send. Returns a sentence on what was done. */
  act(toPrompt: (words: string) => string): Promise<string>;
  /** Called while the effect is awaited. Throws if it can no longer come. */
  throwIfFailed?(): Promise<void>;
}

export interface AgentAction {
  name: AgentActionName;
  /** The wait after a first attempt. It doubles with each further one. */
  backOff: number;
  /** Changes nothing. Throws a `Refusal` that names the evidence that is lacking. */
  prepare(input: ActionInput): Promise<AgentStep | RecoveryResult>;
}

/** The agent changed between the audit and the second look, so the next cycle judges it again. */
export const CHANGED_SINCE_CHECK: RecoveryResult = {
  outcome: "waiting",
  detail: "It has moved on since it was checked.",
};

/** Whether an agent that had stopped has changed its state, or done anything, between two looks. */
export function hasChanged(before: AgentLook, after: AgentLook): boolean {
  return after.agent.state !== before.agent.state || after.session.lastActiveAt !== before.session.lastActiveAt;
}
