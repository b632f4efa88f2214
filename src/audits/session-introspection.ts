import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import { NotDue } from "../model/errors.js";
import type { RuleDefinition } from "../model/finding.js";
import { inFuture } from "../model/time.js";
import { timestamp } from "../text/words.js";
import { type Audit, type Context, judgement } from "./audit.js";
import {
  type ConductFacts,
  conductMemory,
  conductRules,
  conductSettings,
  gatherConduct,
  judgeConduct,
} from "./conduct/conduct.js";
import type { vitals } from "./health/vitals.js";

const settings = section({
  "every-cycles": amount(6, 1, 1000).describe("It runs again after this many cycles"),
  every: span("30m").describe("It runs again after this long, if that comes first"),
  todos: amount(3, 1, 1000).describe("The shortest todo list that can stall"),
  "todo-stall-after": span("30m").describe("How long such a list may stay as it is. Not under `rules: literal`"),
  "error-percent": amount(50, 1, 99).describe("The share of calls that may fail"),
  "sleep-percent": amount(80, 1, 99).describe("The share of calls that may be sleeps"),
  "sleep-calls": amount(5, 1, 50).describe("The fewest calls from which that share is judged"),
  compactions: amount(3, 2, 10).describe("Compactions that mean the context is exhausted"),
  "compactions-within": span("30m").describe("The time in which they are counted"),
  "context-percent": amount(90, 1, 100).describe("How full a context that was never compacted may get"),
  ...conductSettings,
});

const memory = z.object({
  ran: z.object({ at: z.number(), cycle: z.number() }),
  conduct: conductMemory.optional(),
});

export type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;

/** The health rules come with the facts, so that they are loaded only when there are sessions to judge. */
interface Facts extends ConductFacts {
  vitals: typeof vitals;
}

/** A skipped audit keeps its memory and resolves nothing, so its findings stand as they are until it runs again. */
function awaitTurn({ memory, settings, cycle, now }: Setting): void {
  if (!memory || inFuture(memory.ran.at, now) || cycle < memory.ran.cycle) return;
  const next = { at: memory.ran.at + settings.every, cycle: memory.ran.cycle + settings["every-cycles"] };
  if (now >= next.at || cycle >= next.cycle) return;
  throw new NotDue(`It is not due until cycle ${next.cycle} or ${timestamp(next.at)}. Its findings stand.`);
}

const condition = { kind: "condition", subject: "session" } as const;

const healthRules: Record<string, RuleDefinition> = {
  todo_stall: {
    ...condition,
    severity: "medium",
    title: "An agent's todo list is not moving",
    when: "`todos` or more, none completed and one in progress, unchanged for `todo-stall-after`, and no child is busy",
    remedy: "Ask the agent where it stands, or split the task in progress into smaller ones.",
    tallies: ["introspection", "stuck"],
  },
  high_error_rate: {
    ...condition,
    severity: "high",
    title: "Most of an agent's calls fail",
    when: "Over `error-percent` of its last 30 calls and of its last 8 failed, 10 at the least. `literal`: of 4 or more calls in 10 messages",
    remedy:
      "Look for what the errors share: a missing tool, a denied permission, a wrong folder or a service that is down.",
    tallies: ["introspection", "stuck"],
    alert: "only",
  },
  high_sleep_ratio: {
    ...condition,
    severity: "medium",
    title: "An agent mostly sleeps",
    when: "Over `sleep-percent` of its last 10 calls (`sleep-calls` at the least) only slept, and no child is busy",
    remedy: "Check that what it waits for can still happen. If it has no work, let it end.",
    tallies: ["introspection", "stuck"],
    alert: "only",
  },
  context_exhaustion: {
    ...condition,
    severity: "high",
    title: "An agent is running out of context",
    when: "An overflow ended it, it was compacted `compactions` times in `compactions-within`, it is `context-percent` full and never compacted, or it says so of itself. `literal`: any mention of such a limit",
    remedy: "Start it again in a new session, with a summary of where it stands. Turn on automatic compaction.",
    tallies: ["introspection", "context"],
    alert: "only",
  },
};

export const sessionIntrospection: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "session-introspection",
  description: "Agents make progress, have context to spare, keep to the rules and stay out of each other's way",
  watches: ["sessions"],
  settings,
  memory,
  rules: { ...healthRules, ...conductRules },

  async gather(readers, context) {
    awaitTurn(context);
    const conduct = await gatherConduct(readers, { ...context, memory: context.memory?.conduct });
    const { vitals } = await import("./health/vitals.js");
    return { ...conduct, vitals };
  },

  judge(facts, context) {
    const { fleet } = facts;
    const { cycle, now } = context;
    const conduct = judgeConduct(facts, { ...context, memory: context.memory?.conduct });
    const remarks = [...facts.vitals(fleet, context), ...conduct.findings, ...conduct.unchecked, ...fleet.unchecked];
    return {
      ...judgement(remarks, { ran: { at: now, cycle }, conduct: conduct.memory }),
      listing: { sessions: fleet.rows },
    };
  },
};
