// What the agent-runs audit stores between cycles, so that it finds the workflows once and reads each run once.
import * as z from "zod";
import type { AgentWorkflow } from "../../../model/agent-runs.js";

export const AUDIT_ID = "agent-runs";

/** `none` says nothing about the agent: it was not asked for, or its run was cancelled. `unknown` could not be read. */
const VERDICTS = [
  "worked",
  "errored",
  "turn-limit",
  "budget-limit",
  "timed-out",
  "no-result",
  "job-failed",
  "not-started",
  "validation",
  "none",
  "unknown",
] as const;

export type Verdict = (typeof VERDICTS)[number];

const recordSchema = z.object({
  id: z.string(),
  url: z.string(),
  startedAt: z.number(),
  endedAt: z.number(),
  verdict: z.enum(VERDICTS),
  /** The log's error, or why the verdict is `unknown`. */
  detail: z.string().optional(),
  /** True if the run passed although the agent failed. */
  isGreen: z.boolean().optional(),
  turns: z.number().optional(),
  denials: z.number().optional(),
  /** When the agent gave its result. */
  resultAt: z.number().optional(),
  /** One entry for each start of the agent that has a cost. `session` is a hash of its session's id. */
  costs: z
    .array(
      z.object({ costUsd: z.string().regex(/^\d+(?:\.\d+)?$/), model: z.string(), session: z.string().optional() }),
    )
    .optional(),
  /** Whether the run left anything on the forge. It is looked up only where that decides a finding. */
  output: z.enum(["some", "none", "unknown"]).optional(),
});

export type RunRecord = z.output<typeof recordSchema>;

const workflowSchema: z.ZodType<AgentWorkflow> = z.object({
  name: z.string(),
  key: z.string(),
  logsResult: z.boolean(),
  jobs: z.array(z.object({ name: z.string(), timeLimit: z.number().optional() })),
  hasOnlyAgentJobs: z.boolean(),
  account: z.enum(["app", "actions", "unknown"]),
});

const historySchema = z.object({
  workflow: workflowSchema,
  /** Newest first. */
  runs: z.array(recordSchema),
  /** When a cycle last read every new run. */
  readAt: z.number().optional(),
  /** Why the costs of its recent runs are incomplete. */
  costGap: z.string().optional(),
});

export type WorkflowHistory = z.output<typeof historySchema>;

export const memorySchema = z.object({
  /** The default branch's head and the time at which the workflows were last looked for. */
  search: z.object({ head: z.string(), at: z.number() }).optional(),
  workflows: z.array(historySchema),
  /** By a hash of their folder: the first of the headless runs that have failed there, which names the finding. */
  firstFailures: z.record(z.string(), z.string()),
});

export type Memory = z.output<typeof memorySchema>;
