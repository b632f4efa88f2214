// Updates the ledger (the stored costs) of each transcript. This runs once all are read, as files repeat each other.
import { attempt, isError } from "../../../model/errors.js";
import type { SessionGap } from "../../../model/session-reader.js";
import type { Pricing } from "../../../model/spend.js";
import type { SessionTotals } from "../session-totals.js";
import { markCopies } from "../spend/copies.js";
import { isCurrent } from "../spend/ledger.js";
import { updateLedger } from "../spend/update-ledger.js";
import { UsageLog } from "../spend/usage-log.js";
import type { TranscriptFile } from "./find.js";
import { isOlder } from "./forks.js";
import type { Cursor, ScanOptions } from "./scan.js";
import { scanUsage } from "./usage-scan.js";

/** What reading one file gave, as far as its cost is concerned. */
export interface FileUsage {
  file: TranscriptFile;
  session?: { id: string };
  /** The session's totals, whose ledger is replaced here. */
  totals?: SessionTotals;
  cursor?: Cursor;
  /** The usage that was read in this cycle. `isFromStart` says that it is all that the file holds. */
  log?: UsageLog;
  isFromStart?: boolean;
  gaps: SessionGap[];
}

/** Reads a file's usage again if its stored ledger cannot be added to, as when the prices have changed. */
export async function recountIfNeeded<T extends FileUsage>(
  reading: T,
  pricing: Pricing,
  options: Pick<ScanOptions, "until" | "isOutOfTime">,
): Promise<T> {
  const { file, session, cursor, log, isFromStart, gaps } = reading;
  if (!session || !cursor || isFromStart) return reading;
  if (isCurrent(cursor.digest.ledger, pricing) && !log?.mayRepeatEarlierLines) return reading;
  // A Codex fork's copy is known by its own lines, which follow the header that says so.
  const start = cursor.digest.about.forkedAt ? 0 : cursor.copied;
  const scan = await attempt(scanUsage(file, { ...options, start, end: cursor.offset }));
  if (!isError(scan) && !scan.cutShort) return { ...reading, log: scan.log, isFromStart: true };
  const reason = isError(scan) ? scan.message : "There was no time left to work out its cost.";
  cursor.digest.ledger = undefined;
  return { ...reading, log: undefined, isFromStart: false, gaps: [...gaps, { session: session.id, reason }] };
}

/** Without `pricing` the ledgers are dropped, since they would miss the new lines. */
export async function updateLedgers(readings: FileUsage[], pricing: Pricing | undefined): Promise<void> {
  const files = readings.flatMap(({ session, totals, log = new UsageLog(), ...rest }) =>
    session && totals ? { ...rest, id: session.id, totals, log, requests: log.requests } : [],
  );
  // What an earlier cycle has counted stays where it is.
  const originalsFirst = files
    .filter(({ totals: { about } }) => about.source === "claude-code" && about.format !== "stream")
    .sort((a, b) => Number(a.isFromStart ?? 0) - Number(b.isFromStart ?? 0) || (isOlder(a.file, b.file) ? -1 : 1));
  markCopies(originalsFirst);
  for (const { totals, cursor, log, isFromStart } of files) {
    if (cursor?.copied) log.hasCopiedLines = true;
    const stored = isFromStart ? undefined : totals.ledger;
    totals.ledger = pricing && (stored || isFromStart) ? await updateLedger(stored, log, pricing) : undefined;
  }
}
