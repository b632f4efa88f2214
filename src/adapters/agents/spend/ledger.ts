// A session's ledger: what it has cost, by model and time. It is stored in the session's cursor, so it is kept small.
import * as z from "zod";
import { unique } from "../../../model/collections.js";
import type { Charge, Pricing, SessionSpend } from "../../../model/spend.js";
import { DAY, HOUR, MINUTE } from "../../../model/time.js";
import { timeSchema } from "../../time-schema.js";
import { pricesHash } from "./prices.js";

/** How finely charges are dated. Every time zone's days start at a multiple of a quarter of an hour. */
const STEPS = { lastHour: 5 * MINUTE, earlier: 30 * MINUTE, inReport: 15 * MINUTE };
const MARKS = { covered: "c", ownFigure: "o" } as const;

const money = z.string().regex(/^\d{1,15}(?:\.\d{1,20})?$/);
const count = z.number().min(0);

/** A headless run's cost, the tokens that this pays for, and the run's own tokens. */
const runSchema = z.object({ costUsd: count, paidTokens: count, tokens: count });
export type PaidRun = z.output<typeof runSchema>;

const schema = z.object({
  /** The `pricesHash` under which the costs were worked out. */
  prices: z.string(),
  models: z.array(z.string()),
  /** Each is a time, an index in `models`, tokens, a cost and, if it has any, letters of `MARKS`. */
  charges: z.array(z.tuple([timeSchema, count, count, money.nullable(), z.string().optional()])),
  figure: z.object({ costUsd: money, tokens: count.optional() }).optional(),
  /** In a stream, these show whether the next run's cost is a running total, here or in the session's next file. */
  firstRun: runSchema.optional(),
  lastRun: runSchema.optional(),
  /** True for a fork, whose program's figure includes the work of the session that it was made from. */
  isFork: z.literal(true).optional(),
  unusable: count.optional(),
  quotas: z
    .array(
      z.object({
        limit: z.string(),
        at: timeSchema,
        windows: z.array(z.object({ name: z.string(), usedPercent: count, resetsAt: timeSchema })),
      }),
    )
    .optional(),
});

export type Ledger = z.output<typeof schema>;
export const ledgerSchema: z.ZodType<Ledger> = schema;

/** Whether a stored ledger can be added to. A report needs finer and older times than are stored. */
export function isCurrent(ledger: Ledger | undefined, pricing: Pricing): ledger is Ledger {
  return pricing.since === undefined && ledger?.prices === pricesHash(pricing);
}

/**
 * The time under which a charge is kept. It is rounded down, but never out of a period that is being added up. So a
 * stored charge may leave a period a little early, and none stays in it too long.
 */
export function roundChargeTime(at: number, { now, since }: Pricing): number {
  const started = (start: number): number => (start <= at ? start : 0);
  const latestStart = Math.max(started(now - HOUR), started(now - DAY), started(since ?? 0));
  if (at < Math.min(now - DAY, since ?? now)) return 0;
  const step = at >= now - HOUR ? STEPS.lastHour : since === undefined ? STEPS.earlier : STEPS.inReport;
  return Math.max(Math.floor(at / step) * step, latestStart);
}

export function packCharges(charges: Charge[]): Pick<Ledger, "models" | "charges"> {
  const models = unique(charges.map(({ model }) => model));
  const rows = charges.map(({ at, model, tokens, costUsd = null, isCovered, isOwnFigure }): Ledger["charges"][0] => {
    const marks = (isCovered ? MARKS.covered : "") + (isOwnFigure ? MARKS.ownFigure : "");
    return marks ? [at, models.indexOf(model), tokens, costUsd, marks] : [at, models.indexOf(model), tokens, costUsd];
  });
  return { models, charges: rows };
}

export function chargesIn({ models, charges }: Pick<Ledger, "models" | "charges">): Charge[] {
  return charges.map(([at, model, tokens, costUsd, marks = ""]) => ({
    ...{ at, tokens, model: models[model] ?? "", costUsd: costUsd ?? undefined },
    isCovered: marks.includes(MARKS.covered),
    isOwnFigure: marks.includes(MARKS.ownFigure),
  }));
}

export function spendIn(ledger: Ledger): SessionSpend {
  const { figure, isFork, unusable, quotas } = ledger;
  return { charges: chargesIn(ledger), figure: isFork ? undefined : figure, unusable, quotas };
}
