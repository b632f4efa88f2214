// Defines the interface through which agents are dispatched, and the title by which their sessions are known.
import type { DispatchRole } from "./finding.js";

/** The roles that may take only so many findings a day, with the key of the config's `dispatch` section for each. */
export const DAILY_FINDING_CAPS: Partial<Record<DispatchRole, { key: "skips-per-day"; unit: string }>> = {
  "test-skipper": { key: "skips-per-day", unit: "skipped test" },
};

/** A session on the OpenCode server, as far as dispatching needs to know it. */
export interface DispatchedSession {
  id: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  busy: boolean;
  /** The metadata that `create` was given, not yet parsed. */
  metadata?: unknown;
}

/** How far a session has come. It is `answered` once the model has said or done anything, whatever follows. */
export type DispatchProgress = { stage: "created" | "prompted" | "answered" } | { stage: "failed"; reason: string };

/** A top-level session in the server's own project, whoever started it. */
export interface ProjectSession {
  id: string;
  title?: string;
  agent?: string;
  directory: string;
  updatedAt: number;
}

/** Starts agents. On purpose, it has no way to stop one or to delete its work. No result is cached. */
export interface Dispatcher {
  agents(): Promise<string[]>;
  /** Returns the latest sessions with `text` in their title, without child sessions. */
  sessions(text: string): Promise<DispatchedSession[]>;
  progress(session: string): Promise<DispatchProgress>;
  /** Returns the new session's id. */
  create(title: string, agent: string, metadata: object): Promise<string>;
  prompt(session: string, agent: string, text: string): Promise<void>;
  /** Deletes a session, if it has no messages. */
  discard(session: string): Promise<void>;
  /** Returns those that were active after `since`, newest first. */
  projectSessions(since: number): Promise<ProjectSession[]>;
  /** Whether the session waits at a permission request or a question. */
  isBlocked(session: ProjectSession): Promise<boolean>;
  /** Returns the watchdog's own prompts that the session has recorded after `since`. */
  ownPrompts(session: string, since: number): Promise<string[]>;
  /** Prompts a session without interrupting it. The session keeps its agent and its model. */
  followUp(session: string, text: string): Promise<void>;
  /** Yields whenever it is worth looking for an answer, for as long as a cycle can wait for one. */
  poll(): AsyncIterable<unknown>;
}

/** The text in the title of every dispatched session, whatever its prefix. The server is searched for it. */
export const DISPATCH_TITLE_MARK = "one-off: ";

/** An agent's name may contain spaces. The config allows it 100 characters. */
const DISPATCH_TITLE = new RegExp(`(?:^|\\s)${DISPATCH_TITLE_MARK}(.{1,100}) — (\\w+)$`);

export function dispatchTitle(prefix: string, agent: string, findingType: string): string {
  return `${prefix} ${DISPATCH_TITLE_MARK}${agent} — ${findingType}`.trim();
}

/** Returns `undefined` if the title is not that of a dispatched session. */
export function parseDispatchTitle(title: string): { agent: string; findingType: string } | undefined {
  const [, agent, findingType] = DISPATCH_TITLE.exec(title) ?? [];
  return agent && findingType ? { agent, findingType } : undefined;
}
