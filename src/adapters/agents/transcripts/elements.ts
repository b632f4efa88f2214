// Splits a transcript that is one JSON array, as claude-code-action's execution file is, into its elements.
import type { FileHandle } from "node:fs/promises";
import { LIMITS, MIB } from "../../../model/limits.js";
import type { TranscriptFile } from "./find.js";
import { type Line, readLines } from "./lines.js";

const ARRAY_START = /^\uFEFF?\s*\[\s*(?:\{\s*"|\]\s*$)/;
const HEAD_BYTES = 256;
const [OPEN, CLOSE, QUOTE, BACKSLASH] = Buffer.from('{}"\\');

/** The agents' own transcripts are never arrays, so those are not looked at. */
export async function isArrayFile(handle: FileHandle, { path }: TranscriptFile): Promise<boolean> {
  if (path.endsWith(".jsonl")) return false;
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES), { position: 0 });
  return ARRAY_START.test(buffer.toString("utf8", 0, bytesRead));
}

/**
 * Yields each object between the offsets `start` and `end` as if it were a line. What stands between two objects counts
 * towards the offsets of the second, so reading can go on from the `end` of any of them.
 */
async function* readElements(handle: FileHandle, start: number, end: number): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let [elementStart, position, depth, isInString, isEscaped] = [start, start, 0, false, false];
  const finish = (elementEnd: number): Line => {
    const bytes = elementEnd - elementStart > LIMITS.lineBytes ? undefined : Buffer.concat(pieces);
    const line = { start: elementStart, end: elementEnd, bytes, terminated: depth === 0 };
    [pieces, elementStart] = [[], elementEnd];
    return line;
  };

  while (position < end) {
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(MIB, end - position)), { position });
    if (bytesRead === 0) break;
    const elements: Line[] = [];
    let from = 0;
    for (let at = 0; at < bytesRead; at++) {
      const byte = buffer[at];
      if (isEscaped) isEscaped = false;
      else if (isInString) [isEscaped, isInString] = [byte === BACKSLASH, byte !== QUOTE];
      else if (byte === OPEN && depth++ === 0) from = at;
      else if (byte === QUOTE && depth > 0) isInString = true;
      else if (byte === CLOSE && depth > 0 && --depth === 0) {
        pieces.push(buffer.subarray(from, at + 1));
        elements.push(finish(position + at + 1));
      }
    }
    position += bytesRead;
    if (position - elementStart > LIMITS.lineBytes) pieces = [];
    else if (depth > 0) pieces.push(buffer.subarray(from, bytesRead));
    yield elements;
  }
  if (elementStart < position) yield [finish(position)];
}

/** Yields a file's records, which are its lines or, if it `isArray`, its elements. */
export function readRecords(handle: FileHandle, start: number, end: number, isArray: boolean): AsyncGenerator<Line[]> {
  return (isArray ? readElements : readLines)(handle, start, end);
}
