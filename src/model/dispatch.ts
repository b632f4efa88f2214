/** A session of the fleet's server, as far as dispatching needs to know it. */
export interface OneOff {
  id: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  busy: boolean;
  /** What `create` was given, not yet parsed. */
  ticket?: unknown;
}

/** How far a session has come. It is `answered` once the model has said or done anything, whatever follows. */
export type Progress = { stage: "created" | "prompted" | "answered" } | { stage: "failed"; reason: string };

/** Starts agents. There is, on purpose, no way here to stop one or to delete what it did. Nothing is memoised. */
export interface Dispatcher {
  agents(): Promise<string[]>;
  /** The latest sessions with `text` in their title, children aside. */
  sessions(text: string): Promise<OneOff[]>;
  progress(session: string): Promise<Progress>;
  /** Gives the new session's id. */
  create(title: string, agent: string, ticket: object): Promise<string>;
  prompt(session: string, agent: string, text: string): Promise<void>;
  /** Deletes a session, if nothing was ever said in it. */
  discard(session: string): Promise<void>;
  /** Yields whenever it is worth looking for an answer, for as long as a cycle can wait for one. */
  looks(): AsyncIterable<unknown>;
}
