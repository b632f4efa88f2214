// What `supervisor-health` stores of each session's turns between cycles. It holds no transcript text.
import * as z from "zod";
import { addTurnPart, type TurnHistory } from "../../../analysis/progress/repeated-turns.js";
import { hasActed, type TurnPart, type TurnSample } from "../../../analysis/progress/turn-summaries.js";
import { groupBy } from "../../../model/collections.js";

const [fingerprint, hash] = [z.string().optional(), z.number().optional()];
const compared = z.object({
  lastActiveAt: z.number(),
  prompt: hash,
  files: fingerprint,
  failure: hash,
  answer: fingerprint,
});

const historySchema: z.ZodType<TurnHistory> = z.object({
  earlier: compared
    .extend({
      known: fingerprint,
      workedAt: z.number(),
      repeats: z.object({ count: z.number(), calls: z.number(), since: z.number(), pause: z.number() }).optional(),
    })
    .optional(),
  turn: compared.extend({
    startedAt: z.number(),
    origin: z.enum(["person", "hook", "watchdog", "program", "run"]).optional(),
    work: fingerprint,
    looks: fingerprint,
    waited: z.literal(true).optional(),
    end: z.enum(["finished", "aborted", "failed"]).optional(),
    polls: z.object({ since: z.number(), count: z.number(), slept: z.number() }).optional(),
  }),
  steered: z.literal(true).optional(),
});

export interface TurnMemory {
  /** By session id. */
  sessions: Record<string, TurnHistory>;
  /** The first run of each loop of headless runs, which names the finding, by a hash of the folder. */
  firstRuns: Record<string, { id: string; since: number }>;
}

export const turnMemorySchema: z.ZodType<TurnMemory> = z.object({
  sessions: z.record(z.string(), historySchema),
  firstRuns: z.record(z.string(), z.object({ id: z.string(), since: z.number() })),
});

export interface SessionTurns {
  history: TurnHistory;
  /** Absent if no turn was read in this cycle. */
  sample?: TurnSample;
}

/** Two prompts with no reply between them may have the same time, and start one turn. */
function isKnownTurn({ summary: { startedAt } }: TurnPart, { turn }: TurnHistory): boolean {
  return startedAt < turn.startedAt || (startedAt === turn.startedAt && hasActed(turn));
}

/** Adds the turns that were read in this cycle to those remembered, and returns them by session id. */
export function updateTurns(
  memory: TurnMemory | undefined,
  results: { session: { id: string }; part?: TurnPart }[],
): Map<string, SessionTurns> {
  const turns = new Map<string, SessionTurns>(
    Object.entries(memory?.sessions ?? {}).map(([id, history]) => [id, { history }]),
  );
  for (const [id, ofSession] of groupBy(results, ({ session }) => session.id)) {
    // A session that is saved in several files is not read in order.
    const parts = ofSession.flatMap(({ part }) => part ?? []).sort((a, b) => a.summary.startedAt - b.summary.startedAt);
    let history = turns.get(id)?.history;
    // A file that was rewritten, or whose cursor was lost, is read again. Its turns must not count as repeats of themselves.
    const [first] = parts;
    if (history && first?.continues === false && isKnownTurn(first, history)) history = undefined;
    for (const part of parts) history = addTurnPart(history, part);
    const sample = parts.findLast((part) => part.sample?.answer ?? part.sample?.failure)?.sample;
    if (history) turns.set(id, { history, sample });
  }
  return turns;
}
