import { basename, extname } from "node:path";
import pLimit from "p-limit";
import { groupBy, memoise, once } from "../../model/collections.js";
import { attempt, failed, overLimit, WatchdogError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import {
  type Cursors,
  type Session,
  type SessionGap,
  type SessionReader,
  type SessionReading,
  type ToolCall,
  unfinished,
} from "../../model/session.js";
import { DAY, SECOND } from "../../model/time.js";
import { count, listOf } from "../../text/words.js";
import { digestOf } from "../conversation/calls.js";
import { Conversation } from "../conversation/conversation.js";
import { prose, records, text } from "../conversation/loose.js";
import { remotesOf } from "../host/git-files.js";
import { findTranscripts, type TranscriptFile } from "./find.js";
import { type Cursor, cursorSchema, readTitle, Scan } from "./scan.js";

/** New calls are held for this much of all files. Past it, they are streamed again for each audit that wants them. */
const HELD_BYTES = 16 * MIB;
/** A few files from before the look-back are read too, so that a quiet fleet does not look like none. */
const OLDER = { files: 20, bytes: 16 * MIB };
/** The rest of the cycle is for streaming again, and for responding. */
const READING_TIME = LIMITS.cycleTime / 3;

const FORMATS =
  "Point transcripts at ~/.claude/projects, ~/.codex/sessions or a file that either wrote: one JSON object a line, in UTF-8.";

interface FileReading {
  file: TranscriptFile;
  /** Nothing if it is no transcript. */
  session?: Session;
  cursor?: Cursor;
  gaps: SessionGap[];
  calls(): AsyncIterable<ToolCall> | ToolCall[];
}

function idOf({ path }: TranscriptFile, cursor: Cursor | undefined): string {
  return cursor?.digest.about.id ?? basename(path, extname(path)).replace(/^rollout-.{19}-/, "");
}

function chosen(files: TranscriptFile[], since: number): TranscriptFile[] {
  const left = { ...OLDER };
  return files.filter(({ named, modifiedAt, size }) => {
    if (named || modifiedAt >= since) return true;
    if (left.files === 0 || size > left.bytes) return false;
    left.files--;
    left.bytes -= size;
    return true;
  });
}

function problemsOf({ skipped, cutShort }: Scan, { path }: TranscriptFile): string[] {
  const limits = `${LIMITS.transcriptBytes / MIB} MiB from one file, or ${READING_TIME / SECOND} s of reading,`;
  return [
    skipped.garbled > 0 && `Skipped ${count(skipped.garbled, "line")} of ${basename(path)}: not JSON in UTF-8.`,
    skipped.oversized > 0 &&
      `Skipped ${count(skipped.oversized, "line")} of ${basename(path)}: over the limit of ${LIMITS.lineBytes / MIB} MiB.`,
    cutShort && `Over the limit of ${limits} in a cycle. With state, the next cycle reads on.`,
  ].filter((problem) => problem !== false);
}

async function withTitle(reading: FileReading): Promise<FileReading> {
  const { file, session, cursor, gaps } = reading;
  if (!session || cursor?.titleAt === undefined) return reading;
  const title = await attempt(readTitle(file.path, cursor.titleAt));
  if (failed(title)) return { ...reading, gaps: [...gaps, { session: session.id, reason: title.message }] };
  return { ...reading, session: { ...session, title } };
}

/** Claude Code's and Codex's files, under `paths`. It serves one cycle. */
export class TranscriptReader implements SessionReader {
  readonly #paths: string[];
  readonly #find = once(() => findTranscripts(this.#paths));
  readonly #remotesOf = memoise(remotesOf);
  readonly #readings = new Map<string, Promise<FileReading>>();
  readonly #inFlight = pLimit(LIMITS.inFlight);
  readonly #clock: () => number;
  readonly #deadline = once(() => this.#clock() + READING_TIME);
  #held = 0;

  constructor(paths: string[], clock: () => number = Date.now) {
    this.#paths = paths;
    this.#clock = clock;
  }

  async read(cursors: Cursors, since: number): Promise<SessionReading> {
    const { files, problems } = await this.#find();
    // A file's own time follows this machine's clock, even when the cycle is run as of a later time.
    const wanted = chosen(files, Math.min(since, this.#clock() - DAY));
    const keyOf = ({ path }: TranscriptFile): string => digestOf(path);
    const readings = await Promise.all(
      wanted
        .slice(0, LIMITS.sessions)
        .map((file) => this.#read(file, cursorSchema.safeParse(cursors[keyOf(file)]).data, since)),
    );
    const errors = [...problems, ...(wanted.length > LIMITS.sessions ? [overLimit(LIMITS.sessions, "sessions")] : [])];
    const gaps = [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)];
    const bySession = groupBy(readings, ({ session }) => session?.id);
    const sessions = [...bySession.values()].flatMap(([newest]) => newest.session ?? []);
    const strangers = bySession.get(undefined)?.filter(({ file }) => file.size > 0) ?? [];
    const names = strangers.map(({ file }) => basename(file.path));
    const unknown = `Found no Claude Code or Codex session in ${listOf(names, 3)}. ${FORMATS}`;
    if (sessions.length === 0 && errors[0]) throw errors[0];
    if (sessions.length === 0 && strangers.length > 0)
      throw new WatchdogError([unknown, gaps[0]?.reason].join(" ").trim());
    const notes = [
      ...(strangers.length > 0 ? [unknown] : []),
      ...(sessions.length === 0 ? [`There is no recent session in ${listOf(this.#paths)}. ${FORMATS}`] : []),
    ];
    // What could not be listed this time keeps its place.
    const kept = errors.length > 0 ? cursors : {};
    return {
      sessions,
      gaps: [...gaps, ...notes.map((reason) => ({ session: "transcripts", reason, harmless: true }))],
      cursors: { ...kept, ...Object.fromEntries(readings.map(({ file, cursor }) => [keyOf(file), cursor])) },
      async *newCalls(sessionId) {
        for (const { calls } of bySession.get(sessionId) ?? []) yield* calls();
      },
    };
  }

  /** Audits that are equally far along share one read. */
  #read(file: TranscriptFile, before: Cursor | undefined, since: number): Promise<FileReading> {
    const key = JSON.stringify([file.path, before, since]);
    const reading = this.#readings.get(key) ?? this.#inFlight(() => this.#scan(file, before, since).then(withTitle));
    this.#readings.set(key, reading);
    return reading;
  }

  async #scan(file: TranscriptFile, before: Cursor | undefined, since: number): Promise<FileReading> {
    if (before?.offset === file.size && before.modifiedAt === file.modifiedAt) {
      const session = this.#session(file, before, new Conversation(before.digest), since);
      if (!session || !unfinished(session.state)) return { file, session, cursor: before, gaps: [], calls: () => [] };
    }
    const added = Math.max(0, file.size - (before?.offset ?? 0));
    const held: ToolCall[] | undefined = this.#held + added <= HELD_BYTES ? [] : undefined;
    if (held) this.#held += added;
    const scan = new Scan(file, before, since);
    const run = async (): Promise<void> => {
      for await (const call of scan.calls(() => this.#deadline() < this.#clock())) {
        if (!scan.replaced) held?.push(call);
      }
    };
    const outcome = await attempt(run());
    const { cursor = before } = scan;
    const reasons = failed(outcome) ? [outcome.message] : problemsOf(scan, file);
    const session = this.#session(file, cursor, scan.conversation, since);
    const again = (): AsyncIterable<ToolCall> =>
      new Scan({ ...file, size: cursor?.offset ?? 0 }, before, since).calls();
    const whole = !failed(outcome) && !scan.cutShort;
    // A bad line in a session from before the look-back hides nothing that would be judged.
    const harmless = whole && session !== undefined && Math.max(session.lastActiveAt, file.modifiedAt) < since;
    return {
      file,
      session: session && !whole ? { ...session, state: "unknown", recent: [] } : session,
      cursor,
      gaps: reasons.map((reason) => ({ session: idOf(file, cursor), reason, harmless })),
      calls: () => (failed(outcome) ? [] : held && !scan.replaced ? held : again()),
    };
  }

  #session(
    file: TranscriptFile,
    cursor: Cursor | undefined,
    conversation: Conversation,
    since: number,
  ): Session | undefined {
    const { about, state, activeAt } = conversation.digest;
    if (activeAt === undefined) return undefined;
    const question = state === "working" ? conversation.running.find(({ kind }) => kind === "question") : undefined;
    const abandoned = unfinished(state) && activeAt < since;
    const asked = text(records(question?.input.questions)[0]?.question) ?? prose(question?.input.plan);
    return {
      ...conversation.standing(abandoned ? "idle" : question ? "blocked" : state, activeAt),
      id: idOf(file, cursor),
      source: about.source ?? "claude-code",
      remotes: about.remote ? [about.remote, ...this.#remotesOf(about.directory)] : this.#remotesOf(about.directory),
      blocked: question && !abandoned ? { on: "question", what: asked, since: question.startedAt } : undefined,
    };
  }
}
