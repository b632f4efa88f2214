// Reads the sessions of Claude Code and Codex from their transcript files.

import { basename, extname } from "node:path";
import pLimit from "p-limit";
import { groupBy, memoize, once, unique } from "../../../model/collections.js";
import { attempt, isError, WatchdogError } from "../../../model/errors.js";
import { LIMITS, MIB } from "../../../model/limits.js";
import { isUnfinished, type Session } from "../../../model/session.js";
import type { Place } from "../../../model/session-places.js";
import { requestAt, type SessionGap, type SessionListener, type SessionReader } from "../../../model/session-reader.js";
import type { Pricing } from "../../../model/spend.js";
import { DAY, SECOND } from "../../../model/time.js";
import { formatList, formatNumber, pluralize } from "../../../text/format.js";
import { remotesOf } from "../../host/git.js";
import { withoutRolloutPrefix } from "../codex/processes.js";
import { asObjects, asString, textOfContent } from "../json-access.js";
import { SessionBuilder } from "../session-builder.js";
import { emptyTotals, type SessionTotals } from "../session-totals.js";
import { findTranscripts, keyOfFile, parentPathOf, placeOfPath, recentFileTest, type TranscriptFile } from "./find.js";
import { copiedBytesFinder } from "./forks.js";
import { lastTimeOf } from "./last-time.js";
import { type FileUsage, recountIfNeeded, updateLedgers } from "./ledgers.js";
import { mergeParts } from "./merge.js";
import {
  cursorSchema,
  readTitle,
  type ScanOptions,
  type ScanResult,
  scanTranscript,
  startsLikeTranscript,
} from "./scan.js";
import { scanUsage } from "./usage-scan.js";

/** A few files from before the period being judged are read too, so that idle agents do not look like no agents. */
const MAX_OLDER = { files: 20, bytes: 16 * MIB };
/** The rest of the cycle's time is for the other audits and for publishing. */
const MAX_READING_TIME = LIMITS.cycleTime / 3;

/** How many lines of an unknown kind make a session unknown. Every release adds a few kinds that say nothing. */
const MAX_UNKNOWN_LINES = { atStart: 1, inARow: 10 };

const FORMAT_ADVICE =
  "Point --transcripts (in an action, the input transcripts) at ~/.claude/projects, ~/.codex/sessions or a file that either program wrote: one JSON object a line, or claude-code-action's execution file, in UTF-8.";

interface FileReading extends FileUsage {
  /** `undefined` if the file is not a transcript. */
  session?: Session;
  listeners: SessionListener[];
}

function sessionIdOf({ path }: TranscriptFile, totals: SessionTotals | undefined): string {
  return totals?.about.id ?? withoutRolloutPrefix(basename(path, extname(path)));
}

/** Picks the files that the user named, those that have changed lately, and a few more. `files` are newest first. */
function selectFiles(files: TranscriptFile[], isRecent: (file: TranscriptFile) => boolean): TranscriptFile[] {
  const room = { ...MAX_OLDER };
  return files.filter((file) => {
    const { isNamed, size } = file;
    if (isNamed || isRecent(file)) return true;
    if (room.files === 0 || size > room.bytes) return false;
    room.files--;
    room.bytes -= size;
    return true;
  });
}

/** The files that add to a cost without being judged: a session's earlier sub-agents, and those of a report's period. */
function selectForPricing(files: TranscriptFile[], selected: TranscriptFile[], { since }: Pricing): TranscriptFile[] {
  const paths = new Set(selected.map(({ path }) => path));
  const isWanted = ({ path, modifiedAt }: TranscriptFile): boolean =>
    paths.has(parentPathOf(path) ?? "") || (since !== undefined && modifiedAt >= since);
  return files.filter((file) => !paths.has(file.path) && isWanted(file));
}

/** Over the limit, a session that is known to be unfinished stays, and of the others the oldest go. */
function withinLimit(
  selected: TranscriptFile[],
  isKnownUnfinished: (file: TranscriptFile) => boolean,
  isNeeded: (file: TranscriptFile) => boolean,
): { kept: TranscriptFile[]; gaps: SessionGap[] } {
  if (selected.length <= LIMITS.sessions) return { kept: selected, gaps: [] };
  const ranked = [...selected.filter(isKnownUnfinished), ...selected.filter((file) => !isKnownUnfinished(file))];
  const dropped = new Set(ranked.slice(LIMITS.sessions));
  const reason = `Over the limit of ${formatNumber(LIMITS.sessions)} sessions; the oldest were not read.`;
  const places = unique([...dropped].map(({ place }) => place));
  return {
    kept: selected.filter((file) => !dropped.has(file)),
    gaps: [{ scope: "older sessions", places, isOverLimit: true, reason, harmless: ![...dropped].some(isNeeded) }],
  };
}

function describeProblems(
  { skipped, cutShort }: Pick<ScanResult, "skipped" | "cutShort">,
  { about }: SessionTotals,
  { path }: TranscriptFile,
): string[] {
  // Scripts save stderr and their own messages along with a stream.
  const garbled = skipped.garbled + (about.format === "stream" ? 0 : skipped.text);
  const limits = `${LIMITS.transcriptBytes / MIB} MiB from one file, or ${MAX_READING_TIME / SECOND} s of reading,`;
  return [
    garbled > 0 && `Skipped ${pluralize(garbled, "line")} of ${basename(path)}: not JSON in UTF-8.`,
    skipped.oversized > 0 &&
      `Skipped ${pluralize(skipped.oversized, "line")} of ${basename(path)}: over the limit of ${LIMITS.lineBytes / MIB} MiB.`,
    cutShort && `Over the limit of ${limits} in a cycle. If state is kept, the next cycle continues from there.`,
  ].filter((problem) => problem !== false);
}

/** Returns `undefined` if the file shows no activity of an agent. The caller adds the git remotes of its folder. */
function toSession(id: string, builder: SessionBuilder, since: number): Session | undefined {
  const { about, activeAt, isArray } = builder.totals;
  // An array is written when its run is over, so a run that is still at work in one was cut off.
  const state = isArray && builder.totals.state === "working" ? "aborted" : builder.totals.state;
  if (activeAt === undefined) return undefined;
  const question = state === "working" ? builder.runningCalls.find(({ kind }) => kind === "question") : undefined;
  const abandoned = isUnfinished(state) && activeAt < since;
  const what = asString(asObjects(question?.input.questions)[0]?.question) ?? textOfContent(question?.input.plan);
  return {
    ...builder.snapshot(abandoned ? "idle" : question ? "blocked" : state, activeAt),
    id,
    source: about.source ?? "claude-code",
    remotes: about.remote ? [about.remote] : [],
    blocked: question && !abandoned ? { on: "question", what, since: question.startedAt } : undefined,
  };
}

async function readFile(file: TranscriptFile, since: number, options: ScanOptions): Promise<FileReading> {
  const { key, stored, subscriptions } = options;
  const storedSession = toSession(
    sessionIdOf(file, stored?.digest),
    new SessionBuilder(stored?.digest ?? emptyTotals()),
    since,
  );
  const unread = { file, session: storedSession, cursor: stored, totals: stored?.digest, gaps: [], listeners: [] };
  const isUnchanged = stored?.offset === file.size && stored.modifiedAt === file.modifiedAt;
  const areAllAtCursor = subscriptions.every(({ offsets }) => !offsets.has(key));
  // An unfinished session is scanned even if it is unchanged, because its latest calls are not stored.
  if (isUnchanged && areAllAtCursor && !(storedSession && isUnfinished(storedSession.state))) return unread;

  const asUnknown = (session?: Session): Session | undefined => session && { ...session, state: "unknown", recent: [] };
  const scan = await attempt(scanTranscript(file, options));
  if (isError(scan)) {
    const gap = { session: sessionIdOf(file, stored?.digest), reason: scan.message };
    return { ...unread, session: asUnknown(storedSession), gaps: [gap] };
  }
  const { builder, cursor, listeners, log, isFromStart, cutShort } = scan;
  const id = sessionIdOf(file, cursor.digest);
  const session = toSession(id, builder, since);
  // A bad line in a session from before `since` hides nothing that would be judged.
  const harmless = !cutShort && session !== undefined && Math.max(session.lastActiveAt, file.modifiedAt) < since;
  const gaps = describeProblems(scan, builder.totals, file).map((reason) => ({ session: id, reason, harmless }));
  const usage = { totals: cursor.digest, log, isFromStart };
  return { file, session: cutShort ? asUnknown(session) : session, cursor, ...usage, gaps, listeners };
}

/** Reads a session that has long been idle for its cost alone. Its calls are not read, so they are not judged. */
async function priceFile(file: TranscriptFile, options: ScanOptions): Promise<FileReading> {
  const scan = await attempt(scanUsage(file, options));
  if (isError(scan))
    return { file, gaps: [{ session: sessionIdOf(file, undefined), reason: scan.message }], listeners: [] };
  const { totals, log, title, cutShort } = scan;
  const id = sessionIdOf(file, totals);
  const idle = toSession(id, new SessionBuilder(totals), Number.POSITIVE_INFINITY);
  const session = idle && { ...idle, title, toolCalls: undefined, errors: undefined, prevented: undefined };
  const gaps = describeProblems(scan, totals, file).map((reason) => ({ session: id, reason, harmless: !cutShort }));
  return { file, session, totals, log, isFromStart: true, gaps, listeners: [] };
}

function isIdleSince(file: TranscriptFile, since: number): boolean {
  return file.modifiedAt < since || lastTimeOf(file) < since;
}

/** A session whose latest lines are not understood is not judged by its earlier ones, which would look like a stall. */
function checkFormat(reading: FileReading, since: number): FileReading {
  const { file, cursor, gaps } = reading;
  const { unknownLines = 0, activeAt, about } = cursor?.digest ?? emptyTotals();
  const allowed = activeAt === undefined ? MAX_UNKNOWN_LINES.atStart : MAX_UNKNOWN_LINES.inARow;
  if (!cursor || about.id === undefined || unknownLines < allowed) return reading;
  const { id } = about;
  const session = toSession(
    id,
    new SessionBuilder({ ...cursor.digest, state: "unknown", activeAt: file.modifiedAt }),
    since,
  );
  const reason = `${basename(file.path)} ends in ${pluralize(unknownLines, "line")} of an unknown format, probably from a newer version of the agent's program. Update agent-watchdog.`;
  return { ...reading, session, gaps: [...gaps, { session: id, reason, harmless: file.modifiedAt < since }] };
}

async function addTitle(reading: FileReading): Promise<FileReading> {
  const { file, session, cursor, gaps } = reading;
  if (!session || cursor?.titleAt === undefined) return reading;
  const title = await attempt(readTitle(file.path, cursor.titleAt));
  if (isError(title)) return { ...reading, gaps: [...gaps, { session: session.id, reason: title.message }] };
  return { ...reading, session: { ...session, title } };
}

interface ReaderOptions {
  /** Files from an agent's own folder. Unlike the paths that the user named, they need hold no session yet. */
  found?: (Pick<TranscriptFile, "path" | "place"> & Pick<Session, "isOpen">)[];
  /** The other files there, which are read only if a session may be a fork of one. */
  older?: TranscriptFile[];
  wakeTexts?: ScanOptions["wakeTexts"];
}

/** Create a new reader for each watchdog cycle, since its time limit starts at the first read. */
export function createTranscriptReader(
  paths: string[],
  clock: () => number = Date.now,
  { found = [], older = [], wakeTexts = [] }: ReaderOptions = {},
): SessionReader {
  const remotesOfFolder = memoize(remotesOf);
  const deadline = once(() => clock() + MAX_READING_TIME);
  const isOutOfTime = (): boolean => deadline() < clock();
  const keyOf = ({ path }: TranscriptFile): string => keyOfFile(path);
  const placeOfSession = (file: TranscriptFile): Place => `${file.place}/${keyOf(file)}`;
  const foundPlaces = new Map(found.map(({ path, place }) => [path, place]));
  const openPaths = new Set(found.flatMap(({ path, isOpen }) => (isOpen ? path : [])));
  const placeOf = (path: string): Place => foundPlaces.get(path) ?? placeOfPath(path);
  const allPaths = [...paths, ...foundPlaces.keys()];

  return {
    source: { scope: "transcripts", places: unique(allPaths.map(placeOf)) },

    async read(cursors, since, subscriptions, until = Number.POSITIVE_INFINITY, pricing) {
      const inFlight = pLimit(LIMITS.inFlight);
      // A file's modification time follows this machine's clock, even when the cycle is run as of a later time.
      const changedSince = Math.min(since, clock() - DAY);
      const neededSince = Math.min(changedSince, pricing?.since ?? changedSince);
      const { files, logs, gaps } = await findTranscripts(allPaths, { since: neededSince, placeOf });
      const failure = gaps.find(({ harmless }) => !harmless);
      const isRecent = recentFileTest(changedSince, subscriptions);
      const isNeeded = recentFileTest(neededSince, subscriptions);
      const unreadLogs: SessionGap[] = [];
      const streams = await Promise.all(
        logs.filter(isNeeded).map(async (log) => {
          const isStream = await attempt(inFlight(startsLikeTranscript, log));
          if (isError(isStream))
            unreadLogs.push({
              scope: "transcripts",
              places: [placeOfSession(log)],
              reason: isStream.message,
              harmless: !cursors[keyOf(log)],
            });
          return isStream === true ? [log] : [];
        }),
      );
      const recent = selectFiles(files, isRecent);
      const selected = [
        ...recent,
        ...(pricing ? selectForPricing(files, recent, pricing) : []),
        ...streams.flat(),
      ].sort((a, b) => b.modifiedAt - a.modifiedAt);
      const storedOf = memoize((file: TranscriptFile) => cursorSchema.safeParse(cursors[keyOf(file)]).data);
      const isKnownUnfinished = (file: TranscriptFile): boolean =>
        isRecent(file) && isUnfinished(storedOf(file)?.digest.state ?? "idle");
      const { kept, gaps: overLimit } = withinLimit(selected, isKnownUnfinished, isNeeded);
      const copiedBytesOf = copiedBytesFinder(
        [...files, ...older],
        (file) => storedOf(file)?.digest.activeAt !== undefined,
      );
      const readOne = async (file: TranscriptFile): Promise<FileReading> => {
        const request = requestAt(placeOfSession(file), since, subscriptions);
        const options = {
          key: keyOf(file),
          stored: storedOf(file),
          subscriptions: request.subscriptions,
          until,
          isOutOfTime,
          copiedBytesOf,
          wakeTexts,
        };
        const isOpen = openPaths.has(file.path);
        if (!isOpen && pricing?.since !== undefined && isIdleSince(file, pricing.now - DAY))
          return priceFile(file, options);
        const judgedSince = isOpen ? 0 : request.since;
        const reading = await addTitle(checkFormat(await readFile(file, judgedSince, options), judgedSince));
        if (isOpen && reading.session) reading.session.isOpen = true;
        return pricing ? recountIfNeeded(reading, pricing, options) : reading;
      };
      const readings = await Promise.all(kept.map((file) => inFlight(readOne, file)));
      for (const { session, listeners } of readings)
        for (const listener of listeners) if (session) listener.end(session.id);
      await updateLedgers(readings, pricing);

      const ofSessions = readings.flatMap(({ file, gaps }) =>
        gaps.map((gap) => ({ ...gap, places: [placeOfSession(file)] })),
      );
      gaps.push(...overLimit, ...unreadLogs, ...ofSessions);
      const bySession = groupBy(readings, ({ session }) => session?.id);
      const sessions = [...bySession.values()].flatMap((group) => {
        const [newest, ...earlier] = group.flatMap(({ session, totals }) =>
          session && totals ? { session, totals } : [],
        );
        const session = newest && mergeParts([newest, ...earlier]);
        return session ? { ...session, remotes: [...session.remotes, ...remotesOfFolder(session.directory)] } : [];
      });
      if (sessions.length === 0 && failure) throw new WatchdogError(failure.reason);
      const otherFiles = (bySession.get(undefined) ?? []).flatMap(({ file, cursor }) =>
        // A fork may have done nothing yet, and a session may have begun after `until`.
        file.size > 0 && !foundPlaces.has(file.path) && !cursor?.copied && file.modifiedAt <= until
          ? basename(file.path)
          : [],
      );
      if (otherFiles.length > 0) {
        const reason = `Found no Claude Code or Codex session in ${formatList(otherFiles, 3)}. ${FORMAT_ADVICE}`;
        if (sessions.length === 0) throw new WatchdogError([reason, gaps[0]?.reason].join(" ").trim());
        gaps.push({ scope: "transcripts", reason, harmless: true });
      } else if (sessions.length === 0 && paths.length > 0) {
        const reason = `There is no recent session in ${formatList(paths)}. ${FORMAT_ADVICE}`;
        gaps.push({ scope: "transcripts", reason, harmless: true });
      }
      const updated = readings.flatMap(({ file, cursor }) =>
        cursor ? [[keyOf(file), { ...cursor, place: file.place }]] : [],
      );
      return { sessions, gaps, cursors: Object.fromEntries(updated) };
    },
  };
}
