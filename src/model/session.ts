export const SESSION_SOURCES = ["opencode", "claude-code", "codex"] as const;
export type SessionSource = (typeof SESSION_SOURCES)[number];

/** `wait` sleeps or polls a background job. `delegate` starts a child session. */
export type CallKind =
  | "shell"
  | "read"
  | "search"
  | "edit"
  | "write"
  | "patch"
  | "delegate"
  | "todo"
  | "question"
  | "wait"
  | "web"
  | "mcp"
  | "other";

/** `failed` covers a tool error, a non-zero exit, a timeout and an unknown tool. What was `denied` never ran. */
export type CallStatus = "running" | "ok" | "failed" | "denied";

export interface ToolCall {
  /** The same on every read. */
  id: string;
  /** As the agent named it. */
  tool: string;
  kind: CallKind;
  /** The tool's own arguments, whole. A patch given as bare text is `patchText`. */
  input: Record<string, unknown>;
  /** A shell call's script, whole. */
  command?: string;
  /** The git branch that it ran on, if recorded. */
  branch?: string;
  status: CallStatus;
  exit?: number;
  /** Its output or error. The middle of a long one is left out, except for the lines where git reports a push. */
  result: string;
  /** A digest of what was left out of `result`: images, and the middle with its numbers aside. */
  omitted?: string;
  /** What an edit or write changed, as `+` and `-` lines, if recorded. */
  diff?: string;
  startedAt: number;
  endedAt?: number;
}

export function isFailure({ status }: ToolCall): boolean {
  return status === "failed" || status === "denied";
}

/** Where something stands in the conversation. These numbers compare only within one `Session`. */
export interface Position {
  /** Rises by one with each prompt and each model reply. Parallel calls share it. */
  message: number;
  /** Rises by one with each prompt. */
  turn: number;
}

/** A call among a session's latest. Very long strings in its input are shortened, and stay distinct. */
export type RecentCall = ToolCall & Position;

/** The agent's own words: not its reasoning, and not a compaction summary. */
export interface Statement extends Position {
  at: number;
  text: string;
}

/**
 * `working`: its turn has not ended, which in a transcript file is also how a killed agent looks.
 * `aborted`: someone stopped it. `failed`: it ended on `error`. `crashed`: the server no longer runs it, though it was
 * in the middle of a reply. `idle`: it never started, or was last active too long ago to be read.
 */
export const SESSION_STATES = [
  "working",
  "blocked",
  "retrying",
  "finished",
  "aborted",
  "failed",
  "crashed",
  "idle",
  "unknown",
] as const;
export type SessionState = (typeof SESSION_STATES)[number];

export function unfinished(state: SessionState): boolean {
  return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}

export interface Block {
  on: "permission" | "question";
  /** The permission and its patterns, or the question. */
  what: string;
  since: number;
}

export interface Retry {
  until?: number;
  message: string;
}

export interface SessionError {
  kind: "provider" | "overflow" | "output-limit" | "other";
  message: string;
  /** The provider's HTTP status. */
  status?: number;
  at: number;
}

export interface Todos {
  total: number;
  completed: number;
  inProgress: number;
  /** The list has been as it is since then, or longer. */
  changedAt: number;
}

/** How a session stands now. An unknown figure is left out. */
export interface Session {
  id: string;
  source: SessionSource;
  title?: string;
  agent?: string;
  parentId?: string;
  directory?: string;
  /** The `OWNER/NAME` of each git remote that its folder is known to have. */
  remotes: string[];
  /** Whether it works in the project that its server was started in. */
  atHome?: boolean;
  state: SessionState;
  /** The last thing that the agent did or was told. It does not move while a tool runs. */
  lastActiveAt: number;
  /** Each is present in its own state only: `blocked`, `retrying` and `failed`. */
  blocked?: Block;
  retry?: Retry;
  error?: SessionError;
  /** When the latest compactions happened, oldest first. */
  compactions: number[];
  /** The size of the latest prompt since the last compaction, and the model's limit, in tokens. */
  context?: { used: number; limit?: number };
  todos?: Todos;
  /** Totals, without children. `errors` counts failed and denied calls. */
  toolCalls?: number;
  errors?: number;
  tokens?: number;
  costUsd?: number;
  /**
   * The latest `RECENT_CALLS`, oldest first, running ones included. An unfinished session has them in every cycle,
   * new or not. Any other has none.
   */
  recent: RecentCall[];
  /** What it said over the same stretch. */
  statements: Statement[];
  /** The latest message and turn. */
  position: Position;
}

export const RECENT_CALLS = 60;

/** How far each session or file has been read. Plain JSON that only its reader understands, with no transcript text. */
export type Cursors = Record<string, unknown>;

/** Something that could not be read. Without a session, it could be any. */
export interface SessionGap {
  session?: string;
  reason: string;
  /** Worth saying, but no call was missed by it. */
  harmless?: boolean;
}

export interface SessionReading {
  sessions: Session[];
  gaps: SessionGap[];
  cursors: Cursors;
  /**
   * Each call that ended since the cursor, once, and then those that still run. A large transcript is streamed again
   * rather than held, so this can throw a `WatchdogError`.
   */
  newCalls(sessionId: string): AsyncIterable<ToolCall> | Iterable<ToolCall>;
}

export interface SessionReader {
  /** A session with no cursor is read from `since`. Throws only if nothing could be read. */
  read(cursors: Cursors, since: number): Promise<SessionReading>;
}

/** A line of the sessions table. */
export interface SessionRow
  extends Pick<Session, "id" | "source" | "state" | "lastActiveAt" | "toolCalls" | "errors" | "tokens" | "costUsd"> {
  name: string;
  context?: Session["context"];
}
