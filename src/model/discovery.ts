// What looking for agents on this machine yields: each program's own records of its agents, the processes and the panes.
import type { Pane, Process, ProcessId } from "./machine.js";
import type { Session, SessionSource } from "./session.js";
import type { SessionGap } from "./session-reader.js";

/** Only a `sure` link may be acted on. A `likely` one is the best of several readings of the evidence. */
export type Certainty = "sure" | "likely";

/** What an agent's program itself says that the agent is doing now. */
export type OwnStatus =
  | { is: "busy" | "idle" }
  /** A `dialog` is one that a person opened, such as the settings. */
  | { is: "waiting"; on: "permission" | "question" | "dialog"; since?: number };

/**
 * What became of the process that runs an agent's turns. `detached`: a server still holds the session, but no client
 * shows it. `disconnected`: the client runs, but its server is gone. `exited`: it ended in an orderly way, or a person
 * ended it. `killed`: it surely went without that.
 */
export type Presence = "running" | "detached" | "disconnected" | "exited" | "killed" | "unknown";

/** What a program's own folder and processes say about one agent. It holds no flag and no secret. */
export interface AgentRecord {
  program: SessionSource;
  presence: Presence;
  /** Why `presence` is `unknown`. It may be published, so it names no path outside the program's own folder. */
  cause?: string;
  /** The process that a person started. For an agent that is gone, it is the process as last recorded. */
  process?: ProcessId & { certainty: Certainty };
  session?: { id: string; certainty: Certainty };
  /** The pane that an agent was in before its process went. */
  lastPane?: PaneLink;
  directory?: string;
  /** True for a run with no prompt to type at, such as `claude -p` or `codex exec`. */
  headless?: boolean;
  /** Present if a server of its program runs its turns. One on this machine has a pid, and the program's own folder. */
  server?: { pid?: number; home?: string };
  status?: OwnStatus;
}

/** A pane, with the socket of its tmux server. */
export type HostPane = Pane & { socket: string };
export type PaneLink = Pick<HostPane, "socket" | "id" | "pid" | "session" | "target" | "dead"> & {
  certainty: Certainty;
};

export function paneLink({ socket, id, pid, session, target, dead }: HostPane, certainty: Certainty): PaneLink {
  return { socket, id, pid, session, target, dead, certainty };
}

/** This machine's processes and panes at one moment. */
export interface HostView {
  at: number;
  /** It is `undefined` if the processes could not be listed. */
  processes?: Map<number, Process>;
  panes: HostPane[];
  /** How long the machine has been suspended since it started, in all. */
  suspendedFor?: number;
}

/** A session whose transcript is in a program's own folder. */
export type OwnSession = Session & { transcript: string };

/** The result of one look at a program's folder and processes. */
export interface ProgramSurvey {
  /** The ids of the sessions that a process holds or held. Their transcripts are read however old they are. */
  sessionIds: string[];
  /** Those that a process holds now. They do not count as abandoned, however old they are. */
  openIds: string[];
  /** Call it once the transcripts have been read. It accounts for unfinished sessions that no process holds too. */
  recordsFor(sessions: OwnSession[]): AgentRecord[];
}

/** How to find a program's agents on this machine. */
export interface AgentDiscovery {
  /** The variable that moves the program's own folder, and that folder's usual name in the user's home. */
  homeVariable: string;
  homeName: string;
  /** The folder that some releases used instead. */
  formerHomeName?: string;
  /** Where the transcripts are, within the program's own folder. */
  transcriptFolder: string;
  archiveFolder?: string;
  /** The id of the session that a transcript of this name holds. */
  sessionIdOf(transcript: string): string;
  /** Never throws for what it cannot read: that gives a record whose presence is `unknown`. */
  survey(home: string, host: HostView): Promise<ProgramSurvey>;
}

/** What was found on this machine, before it is linked. */
export interface FleetSurvey extends HostView {
  records: AgentRecord[];
  gaps: SessionGap[];
}
