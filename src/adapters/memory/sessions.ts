import {
  isFailure,
  RECENT_CALLS,
  type RecentCall,
  type Session,
  type SessionGap,
  type SessionReader,
  type SessionReading,
  type Statement,
  type ToolCall,
  unfinished,
} from "../../model/session.js";
import { SECOND } from "../../model/time.js";

const STEP = 10 * SECOND;

type Facts = Partial<Omit<Session, "id" | "recent" | "statements" | "position">>;

/** A session written step by step. Each step is a message of its own, 10 s after the last. */
export class SessionScript {
  readonly calls: RecentCall[] = [];
  readonly #statements: Statement[] = [];
  readonly #position = { message: 1, turn: 1 };
  readonly #id: string;
  #facts: Facts;
  #clock: number;

  constructor(id: string, startedAt: number, facts: Facts) {
    this.#id = id;
    this.#clock = startedAt;
    this.#facts = facts;
  }

  /** Changes how it stands: its state, error, todos and so on. */
  set(facts: Facts): this {
    this.#facts = { ...this.#facts, ...facts };
    return this;
  }

  /** The next step happens at `time`. */
  at(time: number): this {
    this.#clock = time - STEP;
    return this;
  }

  prompt(): this {
    this.#position.turn++;
    this.#step();
    return this;
  }

  say(text: string): this {
    this.#statements.push({ text, at: this.#step(), ...this.#position });
    return this;
  }

  call(call: Partial<ToolCall> & Pick<ToolCall, "tool" | "kind">): this {
    const startedAt = this.#step();
    const endedAt = call.status === "running" ? undefined : startedAt;
    const id = `call_${this.calls.length + 1}`;
    this.calls.push({ id, input: {}, status: "ok", result: "", startedAt, endedAt, ...this.#position, ...call });
    return this;
  }

  shell(command: string, result = "", exit = 0, more: Partial<ToolCall> = {}): this {
    const status = exit === 0 ? "ok" : "failed";
    return this.call({ tool: "bash", kind: "shell", input: { command }, command, result, exit, status, ...more });
  }

  read(filePath: string, result: string): this {
    return this.call({ tool: "read", kind: "read", input: { filePath }, result });
  }

  edit(filePath: string, oldString: string, newString: string): this {
    return this.call({
      tool: "edit",
      kind: "edit",
      input: { filePath, oldString, newString },
      result: "Edit applied.",
    });
  }

  times(repeats: number, step: (script: this, index: number) => void): this {
    for (let index = 0; index < repeats; index++) step(this, index);
    return this;
  }

  get session(): Session {
    const open = unfinished(this.#facts.state ?? "working");
    return {
      id: this.#id,
      source: "opencode",
      remotes: [],
      atHome: true,
      state: "working",
      lastActiveAt: this.#clock,
      compactions: [],
      toolCalls: this.calls.length,
      errors: this.calls.filter(isFailure).length,
      recent: open ? this.calls.slice(-RECENT_CALLS) : [],
      statements: open ? this.#statements.slice(-RECENT_CALLS) : [],
      position: { ...this.#position },
      ...this.#facts,
    };
  }

  #step(): number {
    this.#position.message++;
    this.#clock += STEP;
    return this.#clock;
  }
}

/** A fleet held in memory, for the demo and for tests. */
export class MemorySessions implements SessionReader {
  gaps: SessionGap[] = [];
  readonly #scripts = new Map<string, SessionScript>();

  start(id: string, startedAt: number, facts: Facts = {}): SessionScript {
    const script = new SessionScript(id, startedAt, facts);
    this.#scripts.set(id, script);
    return script;
  }

  /** A cursor is the ids of the calls that had ended. */
  async read(cursors: Record<string, unknown>, since: number): Promise<SessionReading> {
    const scripts = [...this.#scripts];
    const ended = ({ calls }: SessionScript): string[] =>
      calls.flatMap(({ id, status }) => (status === "running" ? [] : id));
    return {
      sessions: scripts.map(([, script]) => script.session),
      gaps: this.gaps,
      cursors: Object.fromEntries(scripts.map(([id, script]) => [id, ended(script)])),
      newCalls: (sessionId) => {
        const seen = cursors[sessionId];
        const isNew = ({ id, startedAt }: ToolCall): boolean =>
          Array.isArray(seen) ? !seen.includes(id) : startedAt >= since;
        return this.#scripts.get(sessionId)?.calls.filter(isNew) ?? [];
      },
    };
  }
}
