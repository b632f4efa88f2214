// Finds the agent sessions of a Ralph loop, and has the session reader deliver the events that they have gained.
import { basename, dirname, join, sep } from "node:path";
import * as z from "zod";
import { maxOfKnown, once, sumOfKnown, unique, uniqueBy } from "../../model/collections.js";
import { attempt, isError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Loop, LoopWithSessions } from "../../model/loop.js";
import type { SessionEvent } from "../../model/session-events.js";
import type { SessionReader } from "../../model/session-reader.js";
import { sha256 } from "../../text/hash.js";
import { findTranscripts, type TranscriptFile } from "../agents/transcripts/find.js";
import { checkoutOf } from "../host/git.js";
import { isWithin } from "./files.js";
import { RUNNERS } from "./registry.js";
import type { SessionQuery } from "./runner.js";
import { addEvent, type SessionLog, sessionLogSchema } from "./session-log.js";

/** Only this many of a loop's newest transcripts keep a cursor. An older one that grows is read from its start. */
const MAX_CURSORS = 4;
/** After this time no further transcript is opened, so that large ones do not delay other audits. */
const MAX_READING_TIME = LIMITS.cycleTime / 4;

export interface SessionSource {
  /** The paths in the `transcripts` option. */
  paths: string[];
  /** Claude Code's own folder, usually `~/.claude`. */
  claudeHome?: string;
  openReader(transcript: string): SessionReader;
}

const fileRecordSchema = z.object({
  /** The file's size when it was last read to its end. */
  size: z.number().optional(),
  cursors: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  /** Left out if the session works in another folder. Such a file is not read again. */
  log: sessionLogSchema.optional(),
});
/** `files` is keyed by a hash of each transcript's path. */
const storedSchema = z.object({ run: z.string(), files: z.record(z.string(), fileRecordSchema) });
type FileRecord = z.output<typeof fileRecordSchema>;

/** The name of the folder in which Claude Code keeps the transcripts of sessions that started in `path`. */
function projectFolderName(path: string): string {
  return path.replace(/[^a-z\d]/gi, "-");
}

/** Picks the files that may belong to the loop, from their paths and times alone. */
function candidatesOf(loop: Loop, files: TranscriptFile[], since: number, root: string): TranscriptFile[] {
  const main = files.find(({ path }) => basename(path) === `${loop.session}.jsonl`);
  const subagentFolder = main?.path.replace(/\.jsonl$/, sep);
  if (subagentFolder) return files.filter((file) => file === main || file.path.startsWith(subagentFolder));
  return files.filter(({ path, modifiedAt }) => {
    const project = /[\\/]projects[\\/](-[^\\/]+)[\\/]/.exec(path)?.[1];
    return modifiedAt >= since && (!project || project.startsWith(projectFolderName(root)));
  });
}

/** Returns the record brought up to date, and a message for anything that could not be read. */
async function readNewEvents(
  reader: SessionReader,
  { size }: TranscriptFile,
  earlier: FileRecord | undefined,
  { since, promptStart }: SessionQuery,
): Promise<{ record?: FileRecord; problems: string[] }> {
  const log: SessionLog = earlier?.cursors && earlier.log ? structuredClone(earlier.log) : {};
  // A file that was rewritten is delivered again from its start, and its events must not be counted twice.
  const from = Math.max(since, log.lastAt ?? since);
  const take = (event: SessionEvent): void => {
    if (event.at >= from) addEvent(log, event, promptStart);
  };
  const subscription = { since, offsets: new Map(), listen: () => ({ take, end() {} }) };
  const reading = await attempt(reader.read(earlier?.cursors ?? {}, since, [subscription]));
  if (isError(reading)) return { record: earlier, problems: [reading.message] };
  const { sessions, gaps, cursors } = reading;
  const [session] = sessions;
  const problems = gaps.flatMap(({ reason, harmless }) => (harmless ? [] : reason));
  const record = {
    size: session?.state === "unknown" ? undefined : size,
    cursors,
    log: { ...log, id: session?.id, parentId: session?.parentId },
  };
  return { record, problems };
}

/** Returns the sessions that have no parent, oldest first, each with its children's tokens and activity added. */
function withChildren(logs: SessionLog[]): SessionLog[] {
  const parents = logs.filter(({ parentId, firstAt }) => !parentId && firstAt !== undefined);
  return parents
    .map((parent) => {
      const family = [parent, ...logs.filter(({ parentId }) => parentId && parentId === parent.id)];
      const lastAt = maxOfKnown(...family.map(({ lastAt }) => lastAt));
      return { ...parent, lastAt, tokens: sumOfKnown(family.map(({ tokens }) => tokens)) };
    })
    .sort((a, b) => (a.firstAt ?? 0) - (b.firstAt ?? 0));
}

/** The returned function takes a loop and what it returned as `stored` in an earlier cycle, if anything. */
export function createSessionLinker(
  source: SessionSource,
): (loop: Loop, stored?: unknown) => Promise<LoopWithSessions> {
  const searchNamedPaths = once(() => findTranscripts(source.paths));
  const deadline = once(() => performance.now() + MAX_READING_TIME);

  async function findCandidates(loop: Loop, since: number, root: string): Promise<TranscriptFile[]> {
    const { claudeHome } = source;
    const folders = claudeHome ? unique([loop.path, root, dirname(loop.file)]) : [];
    const own = await findTranscripts(
      folders.map((path) => join(claudeHome ?? "", "projects", projectFolderName(path))),
    );
    const files = uniqueBy([...own.files, ...(await searchNamedPaths()).files], ({ path }) => path);
    return candidatesOf(loop, files, since, root).sort((a, b) => b.modifiedAt - a.modifiedAt);
  }

  return async (loop, stored) => {
    const rules = RUNNERS[loop.format].sessions;
    const query = loop.state === "unknown" ? undefined : rules?.query(loop);
    if (!rules || !query) return { loop };
    const root = (query.mayStartAbove && checkoutOf(loop.path)) || loop.path;
    const { run, files: earlierRecords = {} } = storedSchema.safeParse(stored).data ?? {};
    const records: Record<string, FileRecord> = {};
    const logs: SessionLog[] = [];
    const readErrors = new Set(loop.readErrors);

    for (const file of await findCandidates(loop, query.since, root)) {
      if (logs.length >= (query.maxSessions ?? LIMITS.sessions)) break;
      const key = sha256(file.path, 10);
      let record = run === loop.runId ? earlierRecords[key] : undefined;
      const needsReading = !record || (record.log && record.size !== file.size);
      if (needsReading && performance.now() > deadline())
        readErrors.add("There was no time left to read its transcripts. If state is kept, the next cycle continues.");
      else if (needsReading) {
        const reading = await readNewEvents(source.openReader(file.path), file, record, query);
        record = reading.record;
        const { id, parentId, directory } = record?.log ?? {};
        const isOwn = loop.session ? [id, parentId].includes(loop.session) : directory && isWithin(root, directory);
        // A file that is no transcript may be anybody's, unless it bears the name of the loop's session.
        if (isOwn || basename(file.path) === `${loop.session}.jsonl`)
          for (const problem of reading.problems) readErrors.add(problem);
        else if (record) record = id && directory ? {} : { size: record.size, log: {} };
      }
      if (!record) continue;
      records[key] = logs.length < MAX_CURSORS ? record : { ...record, cursors: undefined };
      if (record.log?.id) logs.push(record.log);
    }
    const linked = { ...loop, ...rules.apply(loop, withChildren(logs)), readErrors: [...readErrors] };
    return { loop: linked, stored: Object.keys(records).length > 0 ? { run: loop.runId, files: records } : undefined };
  };
}
