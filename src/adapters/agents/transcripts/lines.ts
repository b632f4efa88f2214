// Splits part of a file into lines with their byte offsets, without holding a line that is over the size limit.
import type { FileHandle } from "node:fs/promises";
import { LIMITS, MIB } from "../../../model/limits.js";

const CHUNK_BYTES = MIB;
const NEWLINE = 0x0a;

export interface Line {
  start: number;
  end: number;
  /** `undefined` if the line is over the limit. */
  bytes?: Buffer;
  /** False for a last line that its writer may not have finished. */
  terminated: boolean;
}

/** Buffers are used again, because fresh memory for each read costs more than the read. */
const spareBuffers: Buffer[] = [];

/**
 * Yields the lines between the offsets `start` and `end`, as many at a time as one read brings. Their bytes are
 * overwritten by the next read.
 */
export async function* readLines(file: FileHandle, start: number, end: number): AsyncGenerator<Line[]> {
  const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    yield* readLinesInto(buffer, file, start, end);
  } finally {
    spareBuffers.push(buffer);
  }
}

async function* readLinesInto(buffer: Buffer, file: FileHandle, start: number, end: number): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let [lineStart, position] = [start, start];
  const finish = (lineEnd: number, terminated: boolean): Line => {
    const fits = lineEnd - lineStart - Number(terminated) <= LIMITS.lineBytes;
    const bytes = !fits ? undefined : pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
    const line = { start: lineStart, end: lineEnd, bytes, terminated };
    pieces = [];
    lineStart = lineEnd;
    return line;
  };

  while (position < end) {
    const { bytesRead } = await file.read(buffer, 0, Math.min(CHUNK_BYTES, end - position), position);
    if (bytesRead === 0) break;
    const chunk = buffer.subarray(0, bytesRead);
    const lines: Line[] = [];
    let from = 0;
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, from)) {
      pieces.push(chunk.subarray(from, at));
      from = at + 1;
      lines.push(finish(position + from, true));
    }
    position += bytesRead;
    if (position - lineStart > LIMITS.lineBytes) pieces = [];
    else if (from < bytesRead) pieces.push(Buffer.from(chunk.subarray(from)));
    yield lines;
  }
  if (lineStart < position) yield [finish(position, false)];
}
