// A coding agent, and what the watchdog knows about each agent's program.
import type { ProgramNames } from "./cell.js";
import type { AgentDiscovery, AgentRecord, Certainty, FleetSurvey, PaneLink } from "./discovery.js";
import type { Finding } from "./finding.js";
import type { HookStatus } from "./hook.js";
import type { InputFormat } from "./screen.js";
import type { Session, SessionSource, UsageLimit } from "./session.js";
import type { RequestUsage, SessionEventBody, SessionInfo } from "./session-events.js";
import type { Money } from "./spend.js";

/** How to read a program's transcript files, which hold one JSON object on each line. */
export interface TranscriptFormat {
  /** Returns `undefined` if the line is in another format. `session` is what the earlier lines have stated. */
  eventsOf(line: Record<string, unknown>, at: number, session: SessionInfo): SessionEventBody[] | undefined;
  /** A quick look at a line that has not been parsed. False if it surely says nothing of cost, or of whose cost. */
  mayHoldUsage(line: Buffer): boolean;
  /** A short cut past `eventsOf`, for a line that tells nothing of cost but its requests. Otherwise `undefined`. */
  plainRequestsOf?(line: Record<string, unknown>, session: SessionInfo): RequestUsage[] | undefined;
  /** Returns the name that a person gave the session, if this line holds it. */
  titleOf?(line: Record<string, unknown>): string | undefined;
}

/** Finds this user's agents. Create one for each cycle, since it looks at the machine once. */
export interface AgentFinder {
  /** `sessions` are those that the cycle has read. */
  survey(sessions: Session[]): Promise<FleetSurvey>;
  /** Looks at the machine anew for one agent, and reads only the transcripts that its state depends on. */
  surveyAgain(agent: Agent, descendantIds?: string[]): Promise<{ survey: FleetSurvey; sessions: Session[] }>;
  /** Where the watchdog's hook is installed, and what it has recorded. */
  hookStatus(): HookStatus;
}

/** A way to reach an agent that the agent's own program offers, such as a server's API. */
export interface AgentChannel {
  /** Ends the turn of each of these sessions. */
  interrupt(sessions: Session[]): Promise<void>;
  prompt(session: Session, text: string): Promise<void>;
}

/** How to start a program on one of its earlier sessions. */
export interface Resumption {
  /** The arguments that carry over: no prompt, and none that picks a session. Throws a `Refusal` if that is unclear. */
  flagsOf(args: string[]): string[];
  /** If a person has narrowed the session's permissions since it started, the arguments do not widen them again. */
  argsFor(session: Pick<Session, "id" | "mode">, flags: string[], prompt: string): string[];
}

/** How our hook is installed in a program. */
export interface HookSupport {
  /** What messages call the program. */
  programName: string;
  /** The settings file, within the program's own folder. */
  fileName: string;
  events: string[];
  /** What the user must still do or know. */
  afterInstall: string;
  afterUninstall?: string;
}

/** Claude Code, Codex or OpenCode. `AGENT_PROGRAMS` in adapters/agents/registry.ts has one object for each. */
export interface AgentProgram extends ProgramNames {
  id: SessionSource;
  input: InputFormat;
  /** Whether these arguments open the newest conversation in the folder, whoever is in it. */
  takesNewestConversation(args: string[]): boolean;
  transcript?: TranscriptFormat;
  discovery?: AgentDiscovery;
  /** Reaches the agents that its server runs, given the program's own folder. Any other agent is typed at. */
  channel?(home: string): AgentChannel;
  resumption?: Resumption;
  hooks?: HookSupport;
}

/**
 * `blocked`: at a permission or question dialog. `idle`: its turn has ended. `limited`: it waits for a usage limit.
 * `failed`: it stopped on a provider error. `dead`: its process went in the middle of a turn.
 */
export type AgentState = "working" | "blocked" | "idle" | "limited" | "failed" | "dead" | "unknown";

/** One agent, with all that is linked to it, as plain data. Each link says how sure it is. */
export interface Agent extends Omit<AgentRecord, "lastPane" | "cause"> {
  /** Its session's id if it has a session, and otherwise its program and pid. */
  id: string;
  state: AgentState;
  /** True if it is `idle` and its last words ask a person something. */
  asking: boolean;
  /** A few plain words on the state. They quote nothing, so they may be published. */
  detail?: string;
  /** Present if the state is `limited`. */
  limit?: UsageLimit;
  /** Sure only if the agent's process has the pane's terminal, or was the process of a pane that is now dead. */
  pane?: PaneLink;
  loop?: { id: string; certainty: Certainty };
  cell?: { id: string; certainty: Certainty };
}

/** A row of the report's agents table. What is not known, or may not be shown, is left out. */
export interface AgentRow {
  /** The subject id of the findings about this agent. It is its session's id, if it has a session. */
  id: string;
  program: SessionSource;
  name: string;
  state: AgentState;
  /** True if it is `idle` and its last words ask a person something. */
  asking: boolean;
  /** A few plain words on the state: what a `blocked` agent waits for, or why the state is `unknown`. */
  detail?: string;
  /** True if recovery has halted it and no person has prompted it since, or a hook has cut its latest turn short. */
  isHalted?: boolean;
  /** When it last did something or was prompted. */
  lastActiveAt?: number;
  directory?: string;
  pid?: number;
  /** A tmux target, `SESSION:WINDOW.PANE`. */
  pane?: string;
  /** The ids of its session, its Ralph loop and its cell. */
  session?: string;
  loop?: string;
  cell?: string;
  /** The ids of its session's descendants, whose findings are this agent's too. */
  children?: string[];
  /** How many of its calls, and of its children's, our hook has refused. */
  prevented?: number;
  /** With its children's. */
  costUsd?: Money;
  costEstimated?: boolean;
  /** When a `limited` agent's usage limit resets. */
  resumesAt?: number;
}

export type AgentIds = Partial<Pick<AgentRow, "id" | "session" | "children" | "loop" | "cell">>;

/** Whether a finding is about the agent: about its session or a child's, its loop or its cell. */
export function isAboutAgent(
  { id, session, children = [], loop, cell }: AgentIds,
  { subject, runs }: Finding,
): boolean {
  if (runs && runs.latest === session) return true;
  if (subject.kind === "session") return [id, session, ...children].includes(subject.id);
  return subject.kind === "loop" ? subject.id === loop : subject.kind === "cell" && subject.id === cell;
}
