// What the change-review audit stores between cycles, so that it reads no diff twice.
import * as z from "zod";
import { optionalCursorSchema } from "../shared-ci/commit-window.js";

const evidenceSchema = z.object({
  text: z.string(),
  place: z.object({ path: z.string(), line: z.number().optional() }).optional(),
});

/** A session that shows a test or gate failing just before it was changed. `problem` is a hash of the problem. */
const failureSchema = z.object({ problem: z.string(), session: z.string(), at: z.number() });

const storedFindingSchema = z.object({
  type: z.string(),
  summary: z.string(),
  evidence: z.array(evidenceSchema),
  since: z.number(),
  failure: failureSchema.optional(),
});

const pullRecordSchema = z.object({
  /** A hash of the head and base that were judged. It is missing if the pull request is to be read again. */
  version: z.string().optional(),
  /** A hash of the diff. */
  diff: z.string().optional(),
  /** When reading the diff last failed. */
  failedAt: z.number().optional(),
  found: z.array(storedFindingSchema).optional(),
  /** Why parts of the diff were not checked. */
  unread: z.array(z.string()).optional(),
});

const schema = z.object({
  /** By the pull request's number. */
  pulls: z.record(z.string(), pullRecordSchema),
  /** `judged` are the commits that are done, and that the cursor has not reached because an older one is not. */
  commits: z.object({ cursor: optionalCursorSchema, judged: z.array(z.string()) }).optional(),
});

export type EarlierFailure = z.output<typeof failureSchema>;
export type StoredFinding = z.output<typeof storedFindingSchema>;
export type PullRecord = z.output<typeof pullRecordSchema>;
export type Memory = z.output<typeof schema>;
export const memorySchema: z.ZodType<Memory> = schema;
