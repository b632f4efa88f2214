// Reads the calls of an agent's present turn from the end of its transcript.
import { setTimeout as sleep } from "node:timers/promises";
import { SessionBuilder } from "../../adapters/agents/session-builder.js";
import { emptyTotals } from "../../adapters/agents/session-totals.js";
import { MIB } from "../../model/limits.js";
import type { RecentCall } from "../../model/session.js";
import type { SessionEvent, SessionInfo } from "../../model/session-events.js";
import { SECOND } from "../../model/time.js";
import type { HookEvent } from "../event.js";
import { FORMATS, ownTranscriptOf, readEvents } from "../transcripts.js";

/** No more than this is read, however long the session is. */
const MAX_TAIL_BYTES = 2 * MIB;
/** Claude Code writes its transcript about a tenth of a second late. */
const WAIT_FOR_CALL = { limit: SECOND, pause: SECOND / 10 };

export interface Turn {
  /** Its latest calls, oldest first, running ones included. */
  calls: RecentCall[];
  /** The byte from which to read the next time. */
  tail: number;
}

/** Takes a transcript's events in order, and keeps the calls of the latest turn. */
export class TurnBuilder {
  readonly #session: SessionBuilder;
  readonly #beforeNewInput = new WeakSet<RecentCall>();

  constructor(about: SessionInfo) {
    this.#session = new SessionBuilder({ ...emptyTotals(), about });
  }

  get about(): SessionInfo {
    return this.#session.totals.about;
  }

  get calls(): RecentCall[] {
    const { recent, position } = this.#session.snapshot("working", 0);
    return recent.filter((call) => call.turn === position.turn && !this.#beforeNewInput.has(call));
  }

  get tail(): number | undefined {
    return this.#session.replayStart(0);
  }

  take(event: SessionEvent, offset: number): void {
    // What a person types at a busy agent starts no turn, and nor does the notice that a background job has ended. But
    // after either, a call may give another result.
    if (event.type === "injected-prompt" && (event.origin === "person" || event.origin === "program"))
      for (const call of this.calls) this.#beforeNewInput.add(call);
    // The agent's words are not needed, and looking for a question in them takes time.
    if (event.type !== "agent-text") this.#session.take(event, true, offset);
  }
}

/** A turn with no transcript has no calls. `tail` is from an earlier reading. */
export async function readTurn(event: HookEvent, tail = 0): Promise<Turn> {
  const file = ownTranscriptOf(event);
  if (!file) return { calls: [], tail: 0 };
  const start = Math.max(tail <= file.size ? tail : 0, file.size - MAX_TAIL_BYTES);
  // A transcript whose first line is a sub-agent's is taken to be that sub-agent's own, unless its source is known.
  const turn = new TurnBuilder(event.agentId ? {} : { source: event.program });
  await readEvents(file, start, { format: FORMATS[event.program], about: turn.about, take: turn.take.bind(turn) });
  return { calls: turn.calls, tail: turn.tail ?? start };
}

/** In Codex's code mode, the transcript has only the script that makes the event's call. */
function callOfEvent({ calls }: Turn, { call, program }: HookEvent): RecentCall | undefined {
  const last = calls.at(-1);
  const script = program === "codex" && last?.tool === "exec" && last.status === "running" ? last : undefined;
  return calls.findLast(({ id }) => id === call.id) ?? script;
}

/**
 * Reads the turn once the transcript has the event's call, as `next`. Only then is it sure to have every
 * earlier prompt and result. If that does not happen within a second, there is no `next`.
 */
export async function readTurnUpToCall(event: HookEvent, tail?: number): Promise<Turn & { next?: RecentCall }> {
  const deadline = Date.now() + WAIT_FOR_CALL.limit;
  for (;;) {
    const turn = await readTurn(event, tail);
    const next = callOfEvent(turn, event);
    if (next || event.program === "codex" || Date.now() >= deadline) return { ...turn, next };
    await sleep(WAIT_FOR_CALL.pause);
  }
}
