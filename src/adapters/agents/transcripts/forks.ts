// Finds where a forked Claude Code session's own lines begin. `--fork-session` starts a file with a copy of another
// session's lines, and does not mark them, so they are known by comparing the files.
import { dirname } from "node:path";
import { memoize } from "../../../model/collections.js";
import { SECOND } from "../../../model/time.js";
import { type TranscriptFile, withFile } from "./find.js";
import { readLines } from "./lines.js";

const MAX_FIELD_BYTES = 100;

interface Message {
  /** The line's `uuid` and time, both of which a copy keeps. */
  key: string;
  session: string;
  at: number;
  end: number;
}

/** Reads a field without parsing the line, which would cost as much as reading the transcript a second time. */
function lastField(line: Buffer | undefined, name: string): string | undefined {
  const opening = `"${name}":"`;
  const start = line?.lastIndexOf(opening) ?? -1;
  const from = start + opening.length;
  return start < 0
    ? undefined
    : line?.toString("latin1", from, Math.min(line.indexOf('"', from), from + MAX_FIELD_BYTES));
}

/** Calls `visit` with each of the file's messages, until it returns false. */
function visitMessages(file: TranscriptFile, visit: (message: Message) => boolean | Promise<boolean>): Promise<void> {
  return withFile(file.path, async (handle) => {
    for await (const lines of readLines(handle, 0, file.size))
      for (const { bytes, end } of lines) {
        // A Codex rollout, whose lines are not compared.
        if (end === (bytes?.length ?? 0) + 1 && bytes?.includes('"session_meta"')) return;
        const [uuid, time, session] = ["uuid", "timestamp", "sessionId"].map((name) => lastField(bytes, name));
        if (!uuid || !time || !session) continue;
        if (!(await visit({ key: uuid + time, session, at: Date.parse(time), end }))) return;
      }
  });
}

/** A file that was copied from another machine is created anew, but may keep its modification time. */
export function isOlder(a: TranscriptFile, b: TranscriptFile): boolean {
  const startOf = ({ createdAt, modifiedAt }: TranscriptFile): number => Math.min(createdAt ?? modifiedAt, modifiedAt);
  return (startOf(a) - startOf(b) || a.modifiedAt - b.modifiedAt || (a.path < b.path ? -1 : 1)) < 0;
}

/**
 * Returns a function that gives the number of bytes at the start of a file that are a copy of another of `files`. A
 * file that an earlier cycle has read counts as the original, since its calls have been judged.
 */
export function copiedBytesFinder(
  files: TranscriptFile[],
  wasRead: (file: TranscriptFile) => boolean,
): (file: TranscriptFile) => Promise<number> {
  const messagesOf = memoize(async (file: TranscriptFile) => {
    const found = { keys: new Set<string>(), session: "" };
    const collect = ({ key, session }: Message): boolean => {
      found.keys.add(key);
      found.session = session;
      return true;
    };
    // The file's own reading reports why it cannot be read.
    await visitMessages(file, collect).catch(() => {});
    return found;
  });

  async function originalsOf(file: TranscriptFile, { key, session, at }: Message): Promise<Set<string>[]> {
    // A file that is as old as its first message is no fork, unless of a session that began in the same moment.
    const beganWithMessage = ({ createdAt }: TranscriptFile): boolean =>
      createdAt !== undefined && Math.abs(at - createdAt) < SECOND;
    const originals: Set<string>[] = [];
    for (const other of beganWithMessage(file) ? files.filter(beganWithMessage) : files) {
      if (other === file || other.modifiedAt < at - SECOND || !(wasRead(other) || isOlder(other, file))) continue;
      const messages = dirname(other.path) === dirname(file.path) ? await messagesOf(other) : undefined;
      if (messages?.keys.has(key) && messages.session !== session) originals.push(messages.keys);
    }
    return originals;
  }

  return async (file) => {
    let originals: Set<string>[] | undefined;
    let copied = 0;
    await visitMessages(file, async (message) => {
      originals ??= await originalsOf(file, message);
      const isCopy = originals.some((keys) => keys.has(message.key));
      if (isCopy) copied = message.end;
      return isCopy;
    });
    return copied;
  };
}
