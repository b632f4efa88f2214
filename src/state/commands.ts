// The stored form of the `/watchdog` commands that have been read. State and the status issue each hold a copy.
import * as z from "zod";
import { type CommandLog, REFUSALS } from "../model/command.js";
import { timeSchema } from "./time.js";

const listed = { type: z.string(), group: z.string().optional(), ids: z.array(z.string()).optional() };
const window = { until: timeSchema, endedAt: timeSchema.optional() };

const effect = z.discriminatedUnion("verb", [
  z.object({ verb: z.literal("snooze"), ...listed, ...window }),
  z.object({ verb: z.literal("pause"), ...window }),
  z.object({ verb: z.literal("ack"), ...listed }),
  z.object({ verb: z.literal("resume") }),
  z.object({ verb: z.literal("refused"), why: z.enum(REFUSALS) }),
]);

const comment = z.object({
  id: z.int(),
  issue: z.int(),
  by: z.string(),
  at: timeSchema,
  readAt: timeSchema,
  effects: z.array(effect),
});

/** A log that does not parse is read again from the comments. */
export const commandLogSchema: z.ZodType<CommandLog | undefined> = z
  .object({ readTo: timeSchema.optional(), comments: z.array(comment) })
  .optional()
  .catch(undefined);
