// Reads a transcript for its usage alone. Most of a file's bytes are tools' output, and those lines are not parsed.
import { LIMITS } from "../../../model/limits.js";
import { eventsOfLine, mayHoldUsage, titleOfLine } from "../registry.js";
import { SessionBuilder } from "../session-builder.js";
import { emptyTotals, type SessionTotals } from "../session-totals.js";
import { UsageLog } from "../spend/usage-log.js";
import { type TranscriptFile, withFile } from "./find.js";
import { type Line, readLines } from "./lines.js";
import { recordIn } from "./records.js";

const ACTIVITY = ["prompt", "reply", "end", "failure"];

export interface UsageScan {
  log: UsageLog;
  /** Only what the lines with usage show: the session's details and its tokens. */
  totals: SessionTotals;
  title?: string;
  skipped: { garbled: number; text: number; oversized: number };
  cutShort: boolean;
}

interface UsageScanOptions {
  /** The bytes to read. */
  start?: number;
  end?: number;
  /** Reading stops at the first line from after this time. */
  until: number;
  isOutOfTime(): boolean;
}

/**
 * Returns the time of a line that has none, from where it ends. The bytes from `offset` on are taken to have been
 * written at an even pace since the time `from`. Otherwise a log of many days' runs would all count in its last hour.
 */
export function paceOf(
  { size, modifiedAt }: TranscriptFile,
  offset: number,
  from = modifiedAt,
): (end: number) => number {
  const duration = Math.max(0, modifiedAt - from);
  return (end) => Math.round(modifiedAt - duration * Math.min(1, (size - end) / Math.max(1, size - offset)));
}

export function scanUsage(file: TranscriptFile, options: UsageScanOptions): Promise<UsageScan> {
  const { start = 0, end = file.size, until, isOutOfTime } = options;
  const builder = new SessionBuilder(emptyTotals());
  const { totals } = builder;
  const skipped = { garbled: 0, text: 0, oversized: 0 };
  const scan: UsageScan = { log: new UsageLog(), totals, skipped, cutShort: end - start > LIMITS.transcriptBytes };
  const timeAt = paceOf(file, 0, file.createdAt);

  /** Returns false once the line is from after `until`. */
  function takeLine({ bytes, end, terminated }: Line): boolean {
    if (!bytes) skipped.oversized++;
    if (!bytes || !mayHoldUsage(bytes, totals.about)) return true;
    const found = recordIn(bytes.toString());
    if (found === "garbled" && terminated) skipped.garbled++;
    if (typeof found === "string") return true;
    if ((found.at ?? until) > until) return false;
    const at = found.at ?? Math.min(timeAt(end), until);
    scan.title = titleOfLine(found.record) ?? scan.title;
    for (const event of eventsOfLine(found.record, at, totals.about)) {
      if (event.type === "usage") scan.log.take(event.usage, at);
      if (event.type === "usage" || event.type === "session-info") builder.take({ ...event, at }, true);
      const isActivity = event.type === "usage" ? event.usage.request : ACTIVITY.includes(event.type);
      if (isActivity) totals.activeAt = at;
    }
    return true;
  }

  return withFile(file.path, async (handle) => {
    for await (const lines of readLines(handle, start, Math.min(end, start + LIMITS.transcriptBytes))) {
      if (isOutOfTime()) return { ...scan, cutShort: true };
      if (!lines.every(takeLine)) break;
    }
    return scan;
  });
}
