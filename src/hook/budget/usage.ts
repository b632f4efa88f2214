// Reads the requests that one transcript has gained since the hook last read it.
import { dirname } from "node:path";
import { addReplyTokens, emptyTotals, type SessionTotals } from "../../adapters/agents/session-totals.js";
import type { LoggedSession } from "../../adapters/agents/spend/copies.js";
import { UsageLog } from "../../adapters/agents/spend/usage-log.js";
import { parentPathOf, type TranscriptFile } from "../../adapters/agents/transcripts/find.js";
import { copiedBytesFinder } from "../../adapters/agents/transcripts/forks.js";
import type { SessionEvent } from "../../model/session-events.js";
import type { HookEvent } from "../event.js";
import { FORMATS, readEvents, transcriptAt, transcriptPathsIn } from "../transcripts.js";

/** Where reading stopped in a transcript, and what its requests up to there cost. */
export interface UsageCursor extends Pick<SessionTotals, "about" | "lastReply"> {
  offset: number;
  /** Where the latest request begins. It is read again, because the next lines may repeat it. */
  tail: number;
  dollars: number;
}

export interface UsageReading extends LoggedSession {
  /** Its `dollars` do not yet include the new requests. */
  cursor: UsageCursor;
}

/** A fork of a Claude Code session starts with a copy of the original's lines, which were paid for there. */
async function firstCursor(file: TranscriptFile, program: HookEvent["program"]): Promise<UsageCursor> {
  const mayBeFork = program === "claude-code" && parentPathOf(file.path) === undefined;
  const others = mayBeFork ? transcriptPathsIn(dirname(file.path)).filter((path) => path !== file.path) : [];
  const files = others.flatMap((path) => transcriptAt(path) ?? []);
  const offset = files.length > 0 ? await copiedBytesFinder(files, () => false)(file) : 0;
  return { about: {}, offset, tail: offset, dollars: 0 };
}

export async function readUsage(
  file: TranscriptFile,
  program: HookEvent["program"],
  stored: UsageCursor | undefined,
): Promise<UsageReading> {
  const from = stored && stored.offset <= file.size ? stored : await firstCursor(file, program);
  const totals: SessionTotals = { ...emptyTotals(), about: { ...from.about }, lastReply: from.lastReply };
  const [log, format, { about }] = [new UsageLog(), FORMATS[program], totals];
  const latest = { lastReply: from.lastReply };
  let { tail } = from;
  const take = (event: SessionEvent, offset: number): void => {
    const isNew = offset >= from.offset;
    if (event.type === "session-info" && isNew)
      Object.assign(about, Object.fromEntries(Object.entries(event.info).filter(([, value]) => value)));
    if (event.type !== "usage") return;
    log.take(event.usage, event.at, isNew);
    addReplyTokens(latest, event.usage);
    if (event.usage.request) tail = offset;
  };
  // The first lines are all read, since they say whose transcript it is.
  const isWanted = (line: Buffer): boolean => about.source === undefined || format.mayHoldUsage(line);
  const offset =
    file.size === from.offset ? from.offset : await readEvents(file, from.tail, { format, about, isWanted, take });
  return {
    id: about.id ?? file.path,
    totals,
    requests: log.requests,
    isFromStart: from !== stored,
    cursor: { about, lastReply: latest.lastReply, offset, tail, dollars: from.dollars },
  };
}
