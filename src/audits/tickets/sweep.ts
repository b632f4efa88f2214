import * as z from "zod";
import { unique } from "../../model/collections.js";
import type { Finding } from "../../model/finding.js";
import type { ForgeReader, Listing } from "../../model/forge.js";
import { orGap, type Slice, type Ticket } from "../../model/tickets.js";
import { type Remark, unread } from "../audit.js";
import type { Term, Vocabulary } from "./vocabulary.js";

const IN_TURNS = "There are too many open issues to read in every cycle within the quota, so they are read in turns.";

/** Kept only where reading is rationed. A round is as many cycles as it takes to read every open issue. */
export interface Round {
  cursor?: string;
  /** The issues that had something wrong when they were last read. */
  flagged: number[];
  /** Those of them that this round has not come to yet. */
  awaited: number[];
}

export const roundSchema: z.ZodType<Round> = z.object({
  cursor: z.string().optional(),
  flagged: z.array(z.number()),
  awaited: z.array(z.number()),
});

export interface Sweep extends Slice {
  rationed: boolean;
  /** The round that this is one turn of. Absent if everything was read. */
  round?: Round;
}

/** The open issues that have one of these labels, and perhaps others. */
export function readOpenWith(forge: ForgeReader, words: Vocabulary, ...terms: Term[]): Promise<Listing<Ticket>> {
  return words.conventions.rationed ? forge.openTicketsOf(words.kindOf(...terms)) : forge.openTickets();
}

/** With no memory it reads everything, since nothing says that another cycle will follow. */
export async function readSweep(forge: ForgeReader, words: Vocabulary, round: Round | undefined): Promise<Sweep> {
  const { rationed } = words.conventions;
  if (!rationed || !round) return { ...(await forge.openTickets()), rationed };
  // If not even one page comes, the cursor may be what the forge refuses, and the round starts again.
  return { ...(await orGap(forge.openTicketsFrom(round.cursor))), rationed, round };
}

/** What is read once a round is read in this turn. A sweep that reads everything is its own last turn. */
export function isLastTurn({ next }: Sweep): boolean {
  return next === undefined;
}

function subjectOf(remark: Remark): number {
  return Number("summary" in remark ? remark.subject.id : remark.subject);
}

/** Adds to an audit's remarks what the sweep left out, so that no finding resolves while its issue waits its turn. */
export function closeSweep(
  { items, next, gap, rationed, round }: Sweep,
  said: (Remark | undefined)[],
  standing: Finding[],
): { remarks: Remark[]; round?: Round } {
  const remarks = [...said, gap && unread(gap)].filter((remark) => remark !== undefined);
  if (!rationed) return { remarks };

  const read = new Set(items.map(({ number }) => number));
  const doubtful = remarks.some((remark) => "reason" in remark && remark.failed);
  const filed = standing.filter(({ subject }) => subject.kind === "issue").map(({ subject }) => Number(subject.id));
  const earlier = round?.flagged ?? (doubtful ? filed : []);
  const awaited = round?.awaited.filter((number) => !read.has(number)) ?? [];
  // What a whole round did not come across has been closed.
  const gone = new Set(next === undefined && !doubtful ? awaited : []);
  const kept = earlier.filter((number) => !gone.has(number) && (doubtful || !read.has(number)));
  const flagged = unique([...kept, ...remarks.map(subjectOf).filter((number) => read.has(number))]);
  const waiting = round ? ["most open issues", ...kept.filter((number) => !read.has(number)).map(String)] : [];
  return {
    remarks: [...remarks, ...waiting.map((subject) => ({ subject, reason: IN_TURNS }))],
    round: { cursor: next, flagged, awaited: next === undefined ? flagged : awaited },
  };
}
