import type { Retry, SessionError, SessionSource, ToolCall } from "../../model/session.js";

/** What a session says of itself. */
export interface About {
  id?: string;
  source?: SessionSource;
  agent?: string;
  parentId?: string;
  directory?: string;
  branch?: string;
  remote?: string;
  /** `PROVIDER/MODEL`. */
  model?: string;
  /** The id of its latest turn, where the format marks their starts and ends. */
  turn?: string;
}

export type Ending = Pick<ToolCall, "status" | "result" | "omitted" | "exit" | "diff">;

export interface Usage {
  /** The size of this reply's prompt and answer, and the most that the model takes. */
  used?: number;
  limit?: number;
  /** Of this reply. A later figure for the same `reply` replaces it. */
  tokens?: number;
  reply?: string;
  /** Of the whole session. */
  totalTokens?: number;
  totalCostUsd?: number;
}

export interface Todo {
  content: string;
  status: string;
}

/** Every format is translated to these. They are plain JSON. */
export type Happening =
  | { type: "about"; about: About }
  | { type: "prompt" }
  /** Parts of one reply may come apart, under one `id`. With none, a reply lasts until a call has ended. */
  | { type: "reply"; id?: string }
  | { type: "say"; text: string }
  /** An `aside` is a sub-agent's call, written into its parent's file. */
  | { type: "call"; call: ToolCall; aside?: boolean }
  | { type: "result"; id: string; ending: Ending }
  | { type: "usage"; usage: Usage }
  | { type: "compaction" }
  | { type: "todos"; todos: Todo[] }
  | { type: "retry"; retry: Retry }
  | { type: "end"; state: "finished" | "aborted" }
  | { type: "failure"; error: Omit<SessionError, "at"> };

export type SessionEvent = Happening & { at: number };

const OVERFLOW =
  /prompt is too long|context[ _](?:length|window|limit)|context.?overflow|exceeds? the (?:model's )?maximum (?:context|number of tokens)/i;

export function providerFailure(message: string, status?: number): Happening {
  const kind = status !== 429 && OVERFLOW.test(message) ? "overflow" : "provider";
  return { type: "failure", error: { kind, message, status } };
}

export const OUTPUT_LIMIT: Happening = {
  type: "failure",
  error: { kind: "output-limit", message: "The reply was cut off at the model's output limit." },
};

export const FINISHED: Happening = { type: "end", state: "finished" };
