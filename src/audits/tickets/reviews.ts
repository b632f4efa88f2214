import { type Attempt, attempt, failed } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import type { Ticket, TicketHistory } from "../../model/tickets.js";

/** A timeline is a request of its own on Gitea and Forgejo. */
export const TIMELINES_A_CYCLE = 50;

/** An issue in review that no open pull request names. */
export interface Suspect {
  ticket: Ticket;
  /** Absent while it waits its turn. */
  history?: Attempt<TicketHistory>;
}

export interface Suspects {
  suspects: Suspect[];
  /** Those that have had their turn while others wait. */
  asked: number[];
}

/** Those that have waited go first. Once none is left waiting, they all count as not yet served. */
function takeTurn(numbers: number[], served: number[]): { turn: Set<number>; served: number[] } {
  const had = new Set(served);
  const waiting = numbers.filter((number) => !had.has(number));
  const turn = new Set([...waiting, ...numbers.filter((number) => had.has(number))].slice(0, TIMELINES_A_CYCLE));
  if (waiting.length > TIMELINES_A_CYCLE) return { turn, served: [...served, ...turn].slice(-LIMITS.openIssues) };
  for (const number of numbers) had.delete(number);
  return { turn, served: [...had] };
}

/** The open pull requests, read in bulk, account for most. Only the timeline shows a comment's mention or a merge. */
export async function readSuspects(forge: ForgeReader, inReview: Ticket[], asked: number[]): Promise<Suspects> {
  if (inReview.length === 0) return { suspects: [], asked };
  const pulls = await attempt(forge.openPulls());
  if (failed(pulls)) return { suspects: inReview.map((ticket) => ({ ticket, history: pulls })), asked };

  const named = new Set(pulls.items.flatMap(({ issues }) => issues));
  const tickets = inReview.filter(({ number }) => !named.has(number));
  const { turn, served } = takeTurn(
    tickets.map(({ number }) => number),
    asked,
  );
  const suspects = tickets.map(async (ticket) => ({
    ticket,
    history: turn.has(ticket.number) ? await attempt(forge.ticketHistory(ticket.number)) : undefined,
  }));
  return { suspects: await Promise.all(suspects), asked: served };
}
