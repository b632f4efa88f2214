// What recovering an agent needs from this machine, and what it remembers there about each agent.
import type { Agent } from "./agent.js";
import type { Finding } from "./finding.js";
import type { PaneId } from "./machine.js";
import type { AttemptOutcome, RecoveryOptions, RecoveryResult } from "./recovery.js";
import type { Session } from "./session.js";

export const AGENT_ACTIONS = ["steer", "retry", "resume", "halt"] as const;
export type AgentActionName = (typeof AGENT_ACTIONS)[number];

/** An agent and its session, as they were read at one moment. */
export interface AgentLook {
  agent: Agent;
  session: Session;
  /** The session's children, their children, and so on. */
  descendants: Session[];
}

/** As much of a finding as it takes to raise it again. It holds none of the agent's text. */
export type AnsweredFinding = Pick<Finding, "id" | "type" | "subject" | "severity" | "since">;

export interface AgentAttempt {
  action: AgentActionName;
  at: number;
  outcome: AttemptOutcome;
  finding: AnsweredFinding;
  /** A random word in the prompt that was sent, by which the agent's record shows that it arrived. */
  reference: string;
  /** How many calls the agent and its sub-agents had made. */
  calls: number;
  /** The time in the agent's own record after which a person's prompt is a new one. */
  promptedUpTo: number;
  /** Why it failed. */
  failure?: string;
}

/** How a running agent was started, which is enough to start it again in the same way. */
export interface AgentLaunch {
  socket: string;
  tmuxSession: string;
  pane: PaneId;
  folder: string;
  /** The program, after its interpreter if it has one. */
  command: string[];
  flags: string[];
  /** The value of its `PATH`. */
  path: string;
  /** A hash of each variable that may choose its account or config, and of what confines it. No value is stored. */
  surroundings: Record<string, string>;
}

/** When an agent was last seen alive. An agent that has no process of its own has neither `launch` nor `obstacle`. */
export interface Sighting {
  at: number;
  pid?: number;
  launch?: AgentLaunch;
  /** Why it could not be started again as it was. */
  obstacle?: string;
}

/** What is stored about one agent, in a private file that is never part of the watchdog's state. */
export interface AgentLog {
  /** The attempts at its present trouble, oldest first. */
  attempts: AgentAttempt[];
  sighting?: Sighting;
  /** When a corrupt log was replaced. The attempts before that are not known. */
  lostAt?: number;
}

export interface AgentLogs {
  /** Throws if the log cannot be read, or is from a newer version. */
  read(agentId: string): AgentLog | "corrupt";
  /** A corrupt log is kept beside the new one. The caller holds the lock. */
  write(agentId: string, log: AgentLog): Promise<void>;
  /** Returns `undefined`, without calling `work`, if another run holds the lock after any wait. */
  withLock<T>(agentId: string, shouldWait: boolean, work: () => Promise<T>): Promise<T | undefined>;
  /** Deletes the logs that have not changed for a week, other than those of `agentIds`. */
  removeOld(agentIds: string[]): Promise<void>;
}

/** An agent that was started again. */
export interface Resumed {
  /** Where it now is, such as "in its own pane". */
  place: string;
  hasExited(): Promise<boolean>;
}

/** All the I/O that recovering agents needs. A `prepare` method changes nothing, and throws a `Refusal` if in doubt. */
export interface AgentHost {
  now(): number;
  pause(milliseconds: number): Promise<void>;
  logs: AgentLogs;
  /** Reads the agent anew. It is `undefined` if the agent has exited, or has moved on to another session. */
  lookAgain(look: AgentLook): Promise<AgentLook | undefined>;
  /** Whether a reply is seen to be arriving, although the agent's record gains nothing until it is complete. */
  isReceivingReply?(look: AgentLook): Promise<boolean>;
  /** `fleet` is all of the agents, and `sessions` are those of this one whose turns are to end. */
  prepareInterrupt(look: AgentLook, fleet: Agent[], sessions: Session[]): Promise<() => Promise<void>>;
  preparePrompt(look: AgentLook, fleet: Agent[]): Promise<(text: string) => Promise<void>>;
  /** Throws a `Refusal` if the running agent could not be started again as it is. */
  launchOf(agent: Agent): Promise<AgentLaunch>;
  prepareResume(look: AgentLook, fleet: Agent[], launch: AgentLaunch): Promise<(prompt: string) => Promise<Resumed>>;
}

export interface AgentRecoveryRequest {
  agents: Agent[];
  sessions: Session[];
  findings: Finding[];
  /** The actions that the config turns on. */
  actions: AgentActionName[];
  /** The types of finding that were looked for. An attempt at any other type is left as it is. */
  judgedTypes: string[];
  /** Whether a dry run may still note which agents are alive, so that a later run can resume one. */
  mayTakeNotes: boolean;
  /** The cycle's time, which a dry run goes by. */
  now: number;
}

export type AgentResult = RecoveryResult & { action: AgentActionName; finding: AnsweredFinding };

/** What recovery did about one agent in one cycle, and where that leaves its findings. */
export interface AgentVerdict {
  /** The agent as it was last seen, which is after any act. */
  agent: Agent;
  results: AgentResult[];
  /** The findings that recovery is answering, which notify nobody unless that fails. */
  answering: string[];
  /** A trouble that recovery has handed to a person. It stands even if an interrupted agent no longer shows it. */
  handedOver?: { finding: AnsweredFinding; summary: string };
  /** Why nothing else, such as a cell's wake or respawn, may act on the agent. */
  leaveAlone?: string;
  isHalted?: boolean;
  warning?: string;
}

export interface AgentRecovery {
  /** Returns a verdict for each agent that there is anything to say about. Never throws. */
  recover(request: AgentRecoveryRequest, options: RecoveryOptions): Promise<AgentVerdict[]>;
}
