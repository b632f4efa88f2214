// Reads the lines that one transcript file has gained since its cursor (the stored record of where reading stopped).
// A single pass updates the session's totals and feeds every subscription (an audit's request for new events).
import type { FileHandle } from "node:fs/promises";
import * as z from "zod";
import { LIMITS, MIB } from "../../../model/limits.js";
import { withWakeOrigin } from "../../../model/session-events.js";
import type { SessionListener, Subscription } from "../../../model/session-reader.js";
import { parseJson } from "../../../text/json.js";
import { asObject } from "../json-access.js";
import { eventsOfLine, titleOfLine } from "../registry.js";
import { callEvent, SessionBuilder } from "../session-builder.js";
import { cursorSchemaOf } from "../session-cursor.js";
import { emptyTotals, type SessionTotals } from "../session-totals.js";
import { UsageLog } from "../spend/usage-log.js";
import { contentHash } from "../tool-calls.js";
import { isArrayFile, readRecords } from "./elements.js";
import { type TranscriptFile, withFile } from "./find.js";
import { type Line, readLines } from "./lines.js";
import { recordIn, type SkippedLines } from "./records.js";
import { paceOf } from "./usage-scan.js";

/** The most that is read again to rebuild an unfinished session's latest calls, unless an earlier call still runs. */
const MAX_TAIL_BYTES = 4 * MIB;
const HASHED_BYTES = 1024;
/** The most that a script may have logged before its agent's first line. */
const MAX_PREAMBLE_BYTES = MIB / 4;
const MAX_TITLE_LINE_BYTES = 4096;

const offsetSchema = z.object({
  /** The lines that start before this byte have been read. */
  offset: z.int().min(0),
  /** The byte at which the latest calls before `offset` begin. */
  tail: z.int().min(0),
  /** A hash of the file's first bytes, which shows when another file has taken its place. */
  head: z.string(),
  /** A hash of the bytes just before `offset`, which shows a file that was rewritten behind the same first lines. */
  last: z.string().optional(),
});

const fileStateSchema = offsetSchema.extend({
  modifiedAt: z.number(),
  /** The byte at which the title's line begins. Stored state may be public, so the title is not stored. */
  titleAt: z.int().min(0).optional(),
  /** In a fork, the lines before this byte are a copy of another session's. */
  copied: z.int().min(0).optional(),
});

type Offset = z.output<typeof offsetSchema>;
/** `digest` holds the session's totals over the lines before `offset`. */
export type Cursor = z.output<typeof fileStateSchema> & { digest: SessionTotals };
export const cursorSchema: z.ZodType<Cursor> = cursorSchemaOf(fileStateSchema);

export interface ScanResult {
  builder: SessionBuilder;
  cursor: Cursor;
  listeners: SessionListener[];
  /** The usage in the lines that were read. */
  log: UsageLog;
  /** True if the totals were made from the start of the file, and not added to the stored ones. */
  isFromStart: boolean;
  /** Of the lines that are new to the totals or to any subscription, how many were broken, not JSON or too long. */
  skipped: SkippedLines;
  /** True if the file holds more than this cycle could read. */
  cutShort: boolean;
}

export interface ScanOptions {
  /** The key of the file's cursor and offsets. */
  key: string;
  stored: Cursor | undefined;
  subscriptions: Subscription[];
  /** Reading stops at the first line from after this time. */
  until: number;
  /** The prompts with which the watchdog wakes configured agents, which are recorded as a person's. */
  wakeTexts: readonly string[];
  isOutOfTime(): boolean;
  copiedBytesOf(file: TranscriptFile): Promise<number>;
}

/** A subscription, and where it is in this file. With no `position` it has seen none of the file. */
interface Subscriber {
  subscription: Subscription;
  position?: Offset;
  listener?: SessionListener;
}

async function hashAt(handle: FileHandle, position: number, length: number): Promise<string> {
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), { position });
  return contentHash(buffer.subarray(0, bytesRead));
}

async function hashesBefore(handle: FileHandle, offset: number): Promise<{ head: string; last: string }> {
  const length = Math.min(offset, HASHED_BYTES);
  return { head: await hashAt(handle, 0, length), last: await hashAt(handle, offset - length, length) };
}

/** True if the start of a file shows an agent at work. The rest of a log that is no saved stream is never read. */
export function startsLikeTranscript({ path, size, modifiedAt }: TranscriptFile): Promise<boolean> {
  return withFile(path, async (handle) => {
    for await (const lines of readLines(handle, 0, Math.min(size, MAX_PREAMBLE_BYTES)))
      for (const { bytes } of lines) {
        const found = recordIn(bytes?.toString() ?? "");
        const events = typeof found === "string" ? [] : eventsOfLine(found.record, modifiedAt, {});
        if (events.some(({ type }) => type === "prompt" || type === "reply")) return true;
      }
    return false;
  });
}

export function readTitle(path: string, position: number): Promise<string | undefined> {
  return withFile(path, async (handle) => {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(MAX_TITLE_LINE_BYTES), { position });
    return titleOfLine(asObject(parseJson(buffer.toString("utf8", 0, bytesRead).split("\n", 1).join())));
  });
}

export function scanTranscript(file: TranscriptFile, options: ScanOptions): Promise<ScanResult> {
  return withFile(file.path, (handle) => scanOpenFile(handle, file, options));
}

async function scanOpenFile(handle: FileHandle, file: TranscriptFile, options: ScanOptions): Promise<ScanResult> {
  const { key, stored, subscriptions, until, isOutOfTime, copiedBytesOf } = options;
  const ifSameFile = async <T extends Offset>(position: T | undefined): Promise<T | undefined> => {
    if (!position || position.offset > file.size) return undefined;
    const { head, last } = await hashesBefore(handle, position.offset);
    return position.head === head && (position.last ?? last) === last ? position : undefined;
  };
  const previous = await ifSameFile(stored);
  const subscribers: Subscriber[] = [];
  for (const subscription of subscriptions) {
    const own = subscription.offsets.get(key);
    subscribers.push({
      subscription,
      position: own === undefined ? previous : await ifSameFile(offsetSchema.safeParse(own).data),
    });
  }

  const builder = new SessionBuilder(previous?.digest ?? emptyTotals());
  const isArray = await isArrayFile(handle, file);
  if (isArray) builder.totals.isArray = true;
  const skipped = { garbled: 0, text: 0, oversized: 0 };
  const positions = [previous, ...subscribers.map(({ position }) => position)];
  const firstUnread = Math.min(...positions.map((position) => position?.offset ?? 0));
  const end = Math.min(file.size, firstUnread + LIMITS.transcriptBytes);
  let [offset, cutShort, titleAt] = [firstUnread, end < file.size, previous?.titleAt];
  let lastActivityOffset: number | undefined;
  let lastRequestOffset: number | undefined;
  const log = new UsageLog();
  // Once a program has begun to count from zero again, its earlier counts say nothing about the next.
  const hasRestartedCount = previous?.digest.counter === 0;
  const timeAt = paceOf(file, previous?.offset ?? 0, previous?.modifiedAt ?? file.createdAt);
  let [isPastUntil, latestTime] = [false, previous?.digest.activeAt];
  // A fork may still be copying until it has done something of its own.
  let copied = Math.max(previous?.copied ?? 0, latestTime === undefined ? await copiedBytesOf(file) : 0);

  const listenerOf = (subscriber: Subscriber): SessionListener =>
    (subscriber.listener ??= subscriber.subscription.listen(builder.endedCalls));

  function takeLine({ start, end, bytes, terminated }: Line): void {
    if (isPastUntil) return;
    const isNew = start >= (previous?.offset ?? 0);
    const text = start < copied ? "" : bytes?.toString();
    const found = text === undefined ? "oversized" : recordIn(text);
    // A line that is still being written is left for the next cycle.
    if (!terminated && bytes && typeof found === "string") return;
    if (typeof found === "string") {
      offset = Math.max(offset, end);
      if (start >= firstUnread && text?.trim() !== "") skipped[found]++;
      return;
    }
    const { record: line } = found;
    isPastUntil = found.at !== undefined && found.at > until;
    if (isPastUntil) return;
    latestTime = found.at ?? latestTime;
    // A line with no time of its own was written by the time that the file was last changed.
    const at = found.at ?? (file.modifiedAt <= until ? file.modifiedAt : latestTime);
    if (at === undefined) return;
    offset = Math.max(offset, end);
    if (isNew && titleOfLine(line) !== undefined) titleAt = start;
    const listeners = subscribers
      .filter(({ position, subscription }) => (position ? start >= position.offset : at >= subscription.since))
      .map(listenerOf);
    const { about } = builder.totals;
    for (const body of eventsOfLine(line, at, about)) {
      if (!["session-info", "usage", "usage-limit", "unknown-line", "end", "injected-prompt"].includes(body.type))
        lastActivityOffset = start;
      if (body.type === "usage" && (isNew || !hasRestartedCount))
        log.take(body.usage, found.at ?? Math.min(at, timeAt(end)), isNew);
      if (body.type === "usage" && body.usage.request) lastRequestOffset = start;
      for (const event of builder.take({ at, ...withWakeOrigin(body, options.wakeTexts) }, isNew, start))
        for (const listener of listeners) listener.take(event);
    }
    if (about.history === "copied") copied = end;
  }

  const start = Math.min(firstUnread, ...positions.map((position) => position?.tail ?? 0));
  for await (const lines of readRecords(handle, start, end, isArray)) {
    lines.forEach(takeLine);
    if (isPastUntil) break;
    // Stopping is possible only at the end of a line, and only after the lines that an earlier cycle had read.
    const canStop = offset < end && lines.at(-1)?.end === offset;
    if (!canStop || !isOutOfTime()) continue;
    cutShort = true;
    break;
  }
  // After a scan that was cut short, a subscriber that is further along has seen these calls end.
  for (const subscriber of subscribers.filter(({ position }) => (position?.offset ?? 0) <= offset))
    for (const call of builder.runningCalls)
      if (call.startedAt >= subscriber.subscription.since) listenerOf(subscriber).take(callEvent(call));

  // The latest request is read again too, because the next lines may repeat it.
  const tail = Math.min(
    builder.replayStart(offset - MAX_TAIL_BYTES) ?? lastActivityOffset ?? offset,
    lastRequestOffset ?? offset,
  );
  const reached = { offset, tail, ...(await hashesBefore(handle, offset)) };
  // A scan that was cut short while one subscriber caught up leaves those that were further along where they were.
  const advance = <T extends Offset>(from: T | undefined, to: T): T => (from && from.offset > offset ? from : to);
  const cursor = advance(previous, {
    ...reached,
    modifiedAt: file.modifiedAt,
    titleAt,
    copied: copied || undefined,
    digest: builder.totals,
  });
  for (const { subscription, position } of subscribers) {
    const next = advance(position, reached);
    if (next.offset === cursor.offset) subscription.offsets.delete(key);
    else subscription.offsets.set(key, next);
  }
  const listeners = subscribers.flatMap(({ listener }) => listener ?? []);
  return { builder, cursor, listeners, log, isFromStart: !previous, skipped, cutShort };
}
