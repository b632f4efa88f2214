// Agent sessions that are made up step by step and never saved, for the demo and the tests.
import {
  isFailure,
  isUnfinished,
  RECENT_CALLS,
  type RecentCall,
  type Session,
  type Statement,
  type ToolCall,
} from "../model/session.js";
import type { SessionCursors } from "../model/session-progress.js";
import type { SessionGap, SessionReader, SessionReading, Subscription } from "../model/session-reader.js";
import { type Money, tokensOf } from "../model/spend.js";
import { SECOND } from "../model/time.js";

const STEP_DURATION = 10 * SECOND;

type SessionFields = Partial<Omit<Session, "id" | "recent" | "statements" | "position">>;

/** A session written step by step. Each step is a message of its own, 10 s after the last. */
export class SessionScript {
  readonly calls: RecentCall[] = [];
  readonly #statements: Statement[] = [];
  readonly #position = { message: 1, turn: 1 };

  /** `clock` is the time at which the session starts, and moves on with each step. */
  constructor(
    private readonly id: string,
    private clock: number,
    private fields: SessionFields,
  ) {}

  /** Changes the session's state, error, todos and so on. */
  set(fields: SessionFields): this {
    this.fields = { ...this.fields, ...fields };
    return this;
  }

  /** The next step happens at `time`. */
  at(time: number): this {
    this.clock = time - STEP_DURATION;
    return this;
  }

  /** Charges the session for requests to `model`, at the time of its latest step. */
  spent(costUsd: Money, model: string, tokens: number): this {
    const charges = [
      ...(this.fields.spend?.charges ?? []),
      { at: this.clock, model, tokens, costUsd, isOwnFigure: true },
    ];
    return this.set({ spend: { charges }, tokens: tokensOf(charges) });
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
    const isOpen = isUnfinished(this.fields.state ?? "working");
    return {
      id: this.id,
      source: "opencode",
      isStateLive: (this.fields.source ?? "opencode") === "opencode",
      remotes: [],
      inServerProject: true,
      state: "working",
      lastActiveAt: this.clock,
      compactions: [],
      toolCalls: this.calls.length,
      errors: this.calls.filter((call) => isFailure(call) && !call.isPrevented).length,
      recent: isOpen ? this.calls.slice(-RECENT_CALLS) : [],
      statements: isOpen ? this.#statements.slice(-RECENT_CALLS) : [],
      position: { ...this.#position },
      ...this.fields,
    };
  }

  #step(): number {
    this.#position.message++;
    this.clock += STEP_DURATION;
    return this.clock;
  }
}

export class MemorySessions implements SessionReader {
  gaps: SessionGap[] = [];
  readonly #scripts = new Map<string, SessionScript>();

  start(id: string, startedAt: number, fields: SessionFields = {}): SessionScript {
    const script = new SessionScript(id, startedAt, fields);
    this.#scripts.set(id, script);
    return script;
  }

  /** Progress is stored as the ids of the calls that had ended. Only calls are delivered as events. */
  async read(cursors: SessionCursors, _since: number, subscriptions: Subscription[]): Promise<SessionReading> {
    const scripts = [...this.#scripts];
    for (const [id, { calls }] of scripts)
      for (const { since, offsets, listen } of subscriptions) {
        const deliveredIds = (offsets.has(id) ? offsets.get(id) : cursors[id])?.ended;
        const isNew = (call: ToolCall): boolean =>
          Array.isArray(deliveredIds) ? !deliveredIds.includes(call.id) : call.startedAt >= since;
        const listener = listen(calls.filter((call) => !isNew(call)).slice(-RECENT_CALLS));
        for (const call of calls.filter(isNew)) listener.take({ type: "call", call, at: call.startedAt });
        listener.end(id);
        offsets.delete(id);
      }
    const endedIds = ({ calls }: SessionScript): string[] =>
      calls.flatMap(({ id, status }) => (status === "running" ? [] : id));
    return {
      sessions: scripts.map(([, script]) => script.session),
      gaps: this.gaps,
      cursors: Object.fromEntries(scripts.map(([id, script]) => [id, { ended: endedIds(script) }])),
    };
  }
}
