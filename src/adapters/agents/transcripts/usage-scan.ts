// Reads a transcript for its usage alone. Most of a file's bytes are tools' output, and those lines are not parsed.
import type { TranscriptFormat } from "../../../model/agent.js";
import { LIMITS } from "../../../model/limits.js";
import type { JsonObject } from "../json-access.js";
import { eventsOfLine, formatOf, titleOfLine } from "../registry.js";
import { SessionBuilder } from "../session-builder.js";
import { emptyTotals, type SessionTotals } from "../session-totals.js";
import { UsageLog } from "../spend/usage-log.js";
import { isArrayFile, readRecords } from "./elements.js";
import { type TranscriptFile, withFile } from "./find.js";
import type { Line } from "./lines.js";
import { recordIn, type SkippedLines } from "./records.js";

const ACTIVITY = ["prompt", "reply", "end", "failure"];

interface UsageScan {
  log: UsageLog;
  /** Only the session's details and the time of its last request, and for Codex its tokens. */
  totals: SessionTotals;
  title?: string;
  skipped: SkippedLines;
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

  let format: TranscriptFormat | undefined;

  function takeRecord(record: JsonObject, at: number): void {
    const requests = format?.plainRequestsOf?.(record, totals.about);
    for (const request of requests ?? []) scan.log.take({ request }, at);
    if (requests) {
      totals.activeAt = at;
      return;
    }
    scan.title = titleOfLine(record) ?? scan.title;
    for (const event of eventsOfLine(record, at, totals.about)) {
      if (event.type === "usage") scan.log.take(event.usage, at);
      if (event.type === "usage" || event.type === "session-info") builder.take({ at, ...event }, true);
      if (event.type === "usage" ? event.usage.request : ACTIVITY.includes(event.type)) totals.activeAt = at;
    }
    format ??= formatOf(totals.about);
  }

  /** Returns false once the line is from after `until`. */
  function takeLine({ bytes, end, terminated }: Line): boolean {
    if (!bytes) skipped.oversized++;
    if (!bytes || format?.mayHoldUsage(bytes) === false) return true;
    const found = recordIn(bytes.toString());
    if (found === "garbled" && terminated) skipped.garbled++;
    if (typeof found === "string") return true;
    const at = found.at ?? Math.min(timeAt(end), until);
    if (at <= until) takeRecord(found.record, at);
    return at <= until;
  }

  return withFile(file.path, async (handle) => {
    const isArray = await isArrayFile(handle, file);
    for await (const lines of readRecords(handle, start, Math.min(end, start + LIMITS.transcriptBytes), isArray)) {
      if (isOutOfTime()) return { ...scan, cutShort: true };
      if (!lines.every(takeLine)) break;
    }
    // Most replies were read by `plainRequestsOf`, which does not update the context's size, so that size is out of date.
    totals.used = undefined;
    return scan;
  });
}
