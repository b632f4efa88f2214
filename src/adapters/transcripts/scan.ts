import { type FileHandle, open } from "node:fs/promises";
import * as z from "zod";
import { LIMITS, MIB } from "../../model/limits.js";
import type { ToolCall } from "../../model/session.js";
import { isMapping, parseJson } from "../../text/json.js";
import { digestOf } from "../conversation/calls.js";
import { Conversation } from "../conversation/conversation.js";
import { digestSchema, freshDigest } from "../conversation/digest.js";
import { fields, moment } from "../conversation/loose.js";
import { claudeCodeEvents, titleIn } from "./claude-code.js";
import { codexEvents } from "./codex.js";
import { type TranscriptFile, unreadable } from "./find.js";
import { type Line, linesOf } from "./lines.js";

/** The most that is read again to have an unfinished session's latest calls, unless an earlier one still runs. */
const LONGEST_TAIL = 4 * MIB;
const HEAD_BYTES = 1024;
const LONGEST_TITLE_LINE = 4096;

export const cursorSchema = z.object({
  /** `digest` covers the file up to here. */
  offset: z.int().min(0),
  /** Where its latest calls begin. */
  tail: z.int().min(0),
  /** To know it from another file put in its place. */
  head: z.string(),
  modifiedAt: z.number(),
  /** Where its title is. Strangers may be able to read state, so the title itself stays in the file. */
  titleAt: z.int().min(0).optional(),
  digest: digestSchema,
});

export type Cursor = z.output<typeof cursorSchema>;

async function headOf(file: FileHandle, offset: number): Promise<string> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(offset, HEAD_BYTES)), { position: 0 });
  return digestOf(buffer.subarray(0, bytesRead));
}

export async function readTitle(path: string, position: number): Promise<string | undefined> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(LONGEST_TITLE_LINE), { position });
    return titleIn(fields(parseJson(buffer.toString("utf8", 0, bytesRead).split("\n", 1).join())));
  } catch (error) {
    throw unreadable(path, error);
  } finally {
    await file?.close();
  }
}

/** One pass over what a file has gained since `before`. */
export class Scan {
  conversation: Conversation = new Conversation(freshDigest());
  cursor: Cursor | undefined;
  /** Of the new lines. */
  readonly skipped = { garbled: 0, oversized: 0 };
  /** There is more than this cycle could read. */
  cutShort = false;
  /** Another file has taken the place of the one that `before` was for. */
  replaced = false;
  readonly #file: TranscriptFile;
  readonly #before: Cursor | undefined;
  readonly #since: number;
  #offset = 0;
  #lastEvent: number | undefined;
  #titleAt: number | undefined;

  constructor(file: TranscriptFile, before: Cursor | undefined, since: number) {
    this.#file = file;
    this.#before = before;
    this.#since = since;
  }

  /** Gives the calls that ended in the new part, and then those that still run. */
  async *calls(outOfTime: () => boolean = () => false): AsyncGenerator<ToolCall> {
    const { path, size, modifiedAt } = this.#file;
    let file: FileHandle | undefined;
    try {
      file = await open(path);
      const known = this.#before;
      const before =
        known && known.offset <= size && known.head === (await headOf(file, known.offset)) ? known : undefined;
      if (before) this.conversation = new Conversation(before.digest);
      this.replaced = before !== known;
      this.#offset = before?.offset ?? 0;
      this.#titleAt = before?.titleAt;
      const end = Math.min(size, this.#offset + LIMITS.transcriptBytes);
      const isNew = (call: ToolCall): boolean =>
        before !== undefined || (call.endedAt ?? call.startedAt) >= this.#since;
      this.cutShort = end < size;
      for await (const lines of linesOf(file, Math.min(before?.tail ?? 0, this.#offset), end)) {
        for (const call of lines.flatMap((line) => this.#take(line))) if (isNew(call)) yield call;
        const midway = this.#offset < end && lines.at(-1)?.end === this.#offset;
        if (!midway || !outOfTime()) continue;
        this.cutShort = true;
        break;
      }
      yield* this.conversation.running.filter(({ startedAt }) => startedAt >= this.#since);
      const offset = this.#offset;
      const tail = this.conversation.resumeFrom(offset - LONGEST_TAIL) ?? this.#lastEvent ?? offset;
      const [head, { digest }] = [await headOf(file, offset), this.conversation];
      this.cursor = { offset, tail, head, modifiedAt, titleAt: this.#titleAt, digest };
    } catch (error) {
      throw error instanceof Error && "syscall" in error ? unreadable(path, error) : error;
    } finally {
      await file?.close();
    }
  }

  #take({ start, end, bytes, terminated }: Line): ToolCall[] {
    const fresh = end > this.#offset;
    const content = bytes?.toString();
    const line = content === undefined ? undefined : parseJson(content);
    // A line that is still being written is left for the next cycle.
    if (!terminated && bytes && !isMapping(line)) return [];
    this.#offset = Math.max(this.#offset, end);
    if (!isMapping(line)) {
      if (fresh && content?.trim() !== "") this.skipped[bytes ? "garbled" : "oversized"]++;
      return [];
    }
    if (fresh && titleIn(line) !== undefined) this.#titleAt = start;
    const at = moment(line.timestamp) ?? this.#file.modifiedAt;
    const { about } = this.conversation.digest;
    const happenings = codexEvents(line, at, about) ?? claudeCodeEvents(line, at, about) ?? [];
    if (happenings.some(({ type }) => type !== "about" && type !== "usage" && type !== "end")) this.#lastEvent = start;
    return happenings.flatMap((happening) => this.conversation.take({ at, ...happening }, fresh, start));
  }
}
