// Reads a repository's open issues: all at once or, if they are too many for the quota, one batch in each cycle.
// A scan is as many batches as it takes to read every open issue.
import * as z from "zod";
import { unique } from "../../../model/collections.js";
import type { Finding } from "../../../model/finding.js";
import type { ForgeReader } from "../../../model/forge.js";
import { type Listing, listingOrIncomplete } from "../../../model/listing.js";
import type { Ticket, TicketPage } from "../../../model/tickets.js";
import { notChecked, notRead, type RuleResult, toJudgement } from "../../audit.js";
import type { LabelKey, RepositoryLabels } from "./labels.js";

const NOT_IN_BATCH = "The API quota is too small to read all open issues at once, so each cycle reads one batch.";

const progressSchema = z.object({
  /** Where the next batch starts. */
  cursor: z.string().optional(),
  /** The issues that had a finding or were unchecked when they were last read. */
  flagged: z.array(z.number()),
  /** The flagged issues that this scan has not reached yet. */
  awaited: z.array(z.number()),
});

type ScanProgress = z.output<typeof progressSchema>;

/** Audits store a scan's progress under the key `round`, and only if the issues are too many to read at once. */
export const scanProgressSchema: z.ZodOptional<z.ZodType<ScanProgress>> = progressSchema.optional();

/** The open issues that one cycle read. */
export interface TicketBatch extends TicketPage {
  hasTooManyIssues: boolean;
  /** The scan's progress before this batch. Absent if the batch holds every open issue. */
  progress?: ScanProgress;
}

/** Reads all open issues or, if they are too many, only those with one of the labels. The caller must still filter. */
export function readIncluding(
  forge: ForgeReader,
  labels: RepositoryLabels,
  ...keys: LabelKey[]
): Promise<Listing<Ticket>> {
  return labels.conventions.hasTooManyIssues ? forge.openTicketsOf(labels.filterFor(...keys)) : forge.openTickets();
}

/** Reads the next batch. With no stored progress it reads every open issue, since no later cycle may follow. */
export async function readBatch(
  forge: ForgeReader,
  labels: RepositoryLabels,
  progress?: ScanProgress,
): Promise<TicketBatch> {
  const { hasTooManyIssues } = labels.conventions;
  if (!hasTooManyIssues || !progress) return { ...(await forge.openTickets()), hasTooManyIssues };
  // If no page comes, the forge may be refusing the cursor. The batch then has no `next`, so the scan restarts.
  return { ...(await listingOrIncomplete(forge.openTicketsFrom(progress.cursor))), hasTooManyIssues, progress };
}

/**
 * Adds to an audit's results the issues that this batch left out, as unchecked, so that no finding resolves while its
 * issue waits to be read. Also returns the progress to store.
 */
export function finishBatch(
  { items, next, incomplete, hasTooManyIssues, progress }: TicketBatch,
  batchResults: RuleResult[],
  announced: Finding[],
): { results: RuleResult[]; progress?: ScanProgress } {
  const results = [...batchResults, incomplete && notRead(incomplete)];
  if (!hasTooManyIssues) return { results };

  const { findings, unchecked } = toJudgement(results, null);
  const numbersRead = new Set(items.map(({ number }) => number));
  const wasRead = (number: number): boolean => numbersRead.has(number);
  const anyReadFailed = unchecked.some(({ failed }) => failed);
  const announcedNumbers = announced
    .filter(({ subject }) => subject.kind === "issue")
    .map(({ subject }) => Number(subject.id));
  const flaggedBefore = progress?.flagged ?? (anyReadFailed ? announcedNumbers : []);
  const awaited = progress?.awaited.filter((number) => !wasRead(number)) ?? [];
  // An issue that a whole scan did not come across has been closed.
  const closed = new Set(next === undefined && !anyReadFailed ? awaited : []);
  const stillFlagged = flaggedBefore.filter((number) => !closed.has(number) && (anyReadFailed || !wasRead(number)));
  const subjects = [...findings.map(({ subject }) => subject.id), ...unchecked.map(({ subject }) => subject)];
  const flagged = unique([...stillFlagged, ...subjects.map(Number).filter(wasRead)]);
  const unread = progress ? ["most open issues", ...stillFlagged.filter((number) => !wasRead(number)).map(String)] : [];
  return {
    results: [...results, ...unread.map((subject) => notChecked(NOT_IN_BATCH, undefined, subject))],
    progress: { cursor: next, flagged, awaited: next === undefined ? flagged : awaited },
  };
}
