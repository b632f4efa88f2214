// Holds agents' records as events, and reads them with the product's own `SessionBuilder`, so that turns are seen too.
import { SessionBuilder } from "../../src/adapters/agents/session-builder.js";
import { emptyTotals } from "../../src/adapters/agents/session-totals.js";
import type { Session, ToolCall } from "../../src/model/session.js";
import { FINISHED, promptEvent, type SessionEvent, type SessionEventBody } from "../../src/model/session-events.js";

/** The name of this source of sessions, which can go missing like the others. */
export const AGENT_RECORDS = "agent records";

export class Transcript {
  readonly id: string;
  /** The events as a listener gets them. */
  readonly events: SessionEvent[] = [];
  spend: Session["spend"];
  readonly #builder = new SessionBuilder(emptyTotals());
  readonly #clock;
  #lastAt = 0;

  constructor(id: string, clock) {
    this.id = id;
    this.#clock = clock;
  }

  get session(): Session {
    const { state, activeAt } = this.#builder.totals;
    const about = { id: this.id, source: "claude-code", remotes: [], directory: `/srv/${this.id}` } as const;
    return { ...this.#builder.snapshot(state, activeAt), ...about, spend: this.spend };
  }

  add(...bodies: SessionEventBody[]) {
    for (const body of bodies) {
      this.#lastAt = Math.max(this.#lastAt + 1, this.#clock.now);
      this.events.push(...this.#builder.take({ ...body, at: this.#lastAt }, true));
    }
    return this;
  }

  /** The model begins its reply at once. */
  prompt(text: string, origin: "person" | "hook" | "program" = "person") {
    return this.add(promptEvent("prompt", text, origin), { type: "reply" });
  }

  call(fields: Partial<ToolCall>) {
    const [id, at] = [`call_${this.events.length}`, this.#clock.now];
    const call = { id, status: "ok", result: "", startedAt: at, endedAt: at, ...fields } as ToolCall;
    return this.add({ type: "reply", id }, { type: "call", call });
  }

  shell(command: string, result: string, exit = 0) {
    const status = exit === 0 ? "ok" : "failed";
    return this.call({ tool: "Bash", kind: "shell", input: { command }, command, result, exit, status });
  }

  /** Each edit differs from all the earlier ones. */
  edit() {
    const name = `part${this.events.length}`;
    const input = { file_path: `src/${name}.ts`, old_string: "todo", new_string: name };
    return this.call({ tool: "Edit", kind: "edit", input, result: "Edit applied." });
  }

  finish(text: string) {
    return this.add({ type: "reply" }, { type: "agent-text", text }, FINISHED);
  }
}

/** A cursor holds the number of events that have been read. */
export class Transcripts {
  readonly all = new Map<string, Transcript>();
  #lastListedIds = new Set<string>();

  /** A deleted transcript is in no source once a read has shown that it is gone. */
  mayHold(id: string) {
    return this.all.has(id) || this.#lastListedIds.has(id);
  }

  async read(cursors, _since: number, subscriptions) {
    const transcripts = [...this.all.values()];
    this.#lastListedIds = new Set(this.all.keys());
    for (const { id, events } of transcripts)
      for (const { since, offsets, listen } of subscriptions) {
        const read = (offsets.has(id) ? offsets.get(id) : cursors[id])?.read;
        const start = read ?? events.filter(({ at }) => at < since).length;
        offsets.delete(id);
        if (start === events.length) continue;
        const listener = listen(events.slice(0, start).flatMap((event) => (event.type === "call" ? event.call : [])));
        for (const event of events.slice(start)) listener.take(event);
        listener.end(id);
      }
    return {
      sessions: transcripts.map(({ session }) => session),
      gaps: [],
      cursors: Object.fromEntries(transcripts.map(({ id, events }) => [id, { read: events.length }])),
    };
  }
}
