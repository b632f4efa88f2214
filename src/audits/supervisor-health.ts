import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import type { RuleDefinition } from "../model/finding.js";
import type { Audit, Context } from "./audit.js";
import type { supervise, Watched } from "./health/supervision.js";
import { bookmarkSchema } from "./sessions/fleet.js";

const settings = section({
  "zombie-sleeps": amount(3, 1, 50).describe("Sleeps in a row that may mean a zombie"),
  "zombie-after": span("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
  "idle-after": span("15m").describe("How long an expected supervisor may be idle. Not under `rules: literal`"),
  "blocked-after": span("10m").describe("How long a session may wait on a permission or a question"),
  "stalled-after": span("15m").describe("How long the model may be silent"),
  "retry-wait": span("10m").describe("How long a wait to retry the provider may last"),
  "unanswered-after": span("30m").describe("How long a call in a transcript file may go without a result"),
  "literal-errors": amount(3, 1, 50).describe("Under `rules: literal`, failed calls in a row that mean stuck"),
  "literal-repeats": amount(3, 2, 50).describe("Under `rules: literal`, equal calls that mean looping"),
});

const memory = z.object({
  bookmark: bookmarkSchema,
  /** By session id, when the sleeping began, for those that are asleep. */
  asleep: z.record(z.string(), z.number()),
});

export type Memory = z.output<typeof memory>;
export type Setting = Context<z.output<typeof settings>, Memory>;

/** The rules come with the facts, so that a run that watches no sessions never loads them or the shell parser. */
interface Facts {
  watched: Watched;
  supervise: typeof supervise;
}

const alert = { kind: "condition", severity: "high", subject: "session", alert: "only" } as const;

const rules: Record<string, RuleDefinition> = {
  zombie_supervisor: {
    ...alert,
    title: "An agent does nothing but sleep",
    when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, and no child of its own is busy",
    remedy: "Start it again in a new session. It has probably lost track of its task.",
    tallies: ["supervisors"],
  },
  stuck_supervisor: {
    ...alert,
    title: "An agent keeps hitting the same error",
    when: "An unbroken run of 5 or more failing calls that brings no new error. `literal`: `literal-errors` failures in a row",
    remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
    tallies: ["supervisors", "introspection", "stuck"],
  },
  looping_supervisor: {
    ...alert,
    title: "An agent is going round in circles",
    when: "The same call with the same result, a cycle of calls, edits that never change a check's result, or varied calls that show nothing new. `literal`: `literal-repeats` equal calls in 5 messages",
    remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
    tallies: ["supervisors", "introspection", "stuck"],
  },
  missing_supervisor: {
    ...alert,
    subject: "supervisor",
    title: "An expected supervisor is not running",
    when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
    remedy: "Start it, or take it out of `supervisors`.",
    tallies: [],
  },
  session_blocked: {
    ...alert,
    title: "An agent is waiting for a person",
    when: "It has waited `blocked-after` on a permission or a question",
    remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
    tallies: [],
  },
  session_stalled: {
    ...alert,
    title: "An agent has stopped in the middle of its work",
    when: "A provider error ended it, its server dropped it, the model is silent for `stalled-after`, or a wait to retry is `retry-wait` long. In a transcript file, a call has no result for `unanswered-after`",
    remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
    tallies: [],
  },
};

export const supervisorHealth: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: "supervisor-health",
  description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
  watches: ["sessions"],
  settings,
  memory,
  rules,

  async gather({ sessions }, context) {
    const { watchOver, supervise } = await import("./health/supervision.js");
    return { watched: await watchOver(sessions, context), supervise };
  },

  judge: ({ watched, supervise }, context) => supervise(watched, context),
};
