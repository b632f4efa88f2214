// The form in which the records of job attempts are stored. It leaves out empty lists, which most attempts have.
import * as z from "zod";
import type { CiJob } from "../../../model/runs.js";
import { type CommitRecord, type JobResults, NO_RESULTS } from "./records.js";

/** `tests` holds the tests that failed, and `partial` is true unless the tests are known to have run to the end. */
type StoredResults = Partial<Omit<JobResults, "failed" | "ranToEnd" | "isProvisional">> & {
  tests: string[];
  finished: number;
  partial: boolean;
};

/** `failures` holds all of an attempt's results, and so its passes too. */
export type StoredRecord = Omit<CommitRecord, "attempts"> & { attempts: (CiJob & { failures?: StoredResults })[] };

const names = z.array(z.string());

const resultsSchema = z.object({
  tests: names,
  finished: z.number(),
  partial: z.boolean(),
  gap: z.string().optional(),
  retried: names.optional(),
  passed: names.optional(),
  skipped: names.optional(),
  absent: names.optional(),
  hasReport: z.boolean().optional(),
  hasReportNames: z.boolean().optional(),
  isForgotten: z.boolean().optional(),
  refused: z.array(z.object({ name: z.string(), reason: z.string() })).optional(),
});

const attemptSchema = z.object({
  id: z.string(),
  name: z.string(),
  passed: z.boolean(),
  at: z.number(),
  url: z.string().optional(),
  run: z.number().optional(),
  startedAt: z.number().optional(),
  isExtra: z.boolean().optional(),
  failures: resultsSchema.optional(),
});

export const storedRecordsSchema: z.ZodType<StoredRecord[]> = z.array(
  z.object({
    sha: z.string(),
    stamp: z.string(),
    attempts: z.array(attemptSchema),
    reports: names.optional(),
    listedTo: z.number().optional(),
  }),
);

export function toStored({ attempts, ...record }: CommitRecord): StoredRecord {
  const store = ({ failed, ranToEnd, finished, isProvisional: _, ...rest }: JobResults): StoredResults => {
    const nonEmpty = Object.entries(rest).filter(([, value]) => !Array.isArray(value) || value.length > 0);
    return { tests: failed, finished, partial: !ranToEnd, ...Object.fromEntries(nonEmpty) };
  };
  return {
    ...record,
    attempts: attempts.map(({ results, ...job }) => ({ ...job, failures: results && store(results) })),
  };
}

export function fromStored({ attempts, ...record }: StoredRecord): CommitRecord {
  const open = ({ tests, partial, ...rest }: StoredResults): JobResults => {
    return { ...NO_RESULTS, ...rest, failed: tests, ranToEnd: rest.finished > 0 && !partial };
  };
  return {
    ...record,
    attempts: attempts.map(({ failures, ...job }) => ({ ...job, results: failures && open(failures) })),
  };
}
