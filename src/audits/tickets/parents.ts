import * as z from "zod";
import { type Attempt, attempt, failed, overLimit, type WatchdogError } from "../../model/errors.js";
import type { Unchecked } from "../../model/finding.js";
import type { ForgeReader, Listing } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { orGap, type Ticket } from "../../model/tickets.js";
import { DAY, MINUTE } from "../../model/time.js";
import { readOpenWith } from "./sweep.js";
import type { Vocabulary } from "./vocabulary.js";

/** Each is two requests on Gitea and Forgejo, and they only ever grow in number. */
const CLOSED_EPICS_READ = 50;

/** The issues that were linked to an Epic when it was read. */
interface Reading {
  epic: number;
  at: number;
  updatedAt: number;
  linked: number[];
}

export const readingsSchema: z.ZodType<Reading[]> = z.array(
  z.object({ epic: z.number(), at: z.number(), updatedAt: z.number(), linked: z.array(z.number()) }),
);

interface Recall {
  closedEpics: Reading[];
  now: number;
}

export interface Orphan {
  ticket: Ticket;
  /** Why it may have an Epic all the same. */
  doubt?: Pick<Unchecked, "reason" | "failed">;
}

export interface Parentage {
  orphans: Orphan[];
  openEpics: Set<number>;
  /** To remember. */
  closedEpics: Reading[];
  /** With any Epic unread, no issue can be called an orphan. */
  gap?: WatchdogError;
}

/** The Epics and the issues that are linked to them, found from the Epics' side. */
class Attached {
  gap: WatchdogError | undefined;
  readonly #forge: ForgeReader;
  readonly #known: Map<number, Ticket>;
  readonly #numbers = new Set<number>();

  constructor(forge: ForgeReader, known: Ticket[]) {
    this.#forge = forge;
    this.#known = new Map(known.map((ticket) => [ticket.number, ticket]));
  }

  add({ items, gap }: Listing<Ticket>, readings: Attempt<Reading>[]): void {
    this.gap ??= gap ?? readings.find(failed);
    const linked = readings.flatMap((reading) => (failed(reading) ? [] : reading.linked));
    for (const number of [...items.map(({ number }) => number), ...linked]) this.#numbers.add(number);
  }

  async orphansAmong(tickets: Ticket[]): Promise<Orphan[]> {
    const loose = tickets.filter(({ number }) => !this.#numbers.has(number));
    return (await Promise.all(loose.map((ticket) => this.#climb(ticket)))).flat();
  }

  /** A sub-issue of an Epic's child belongs to that Epic too. */
  async #climb(ticket: Ticket): Promise<Orphan | []> {
    const passed = new Set([ticket.number]);
    for (let { parent } = ticket; parent !== undefined; ) {
      if (parent === null) return { ticket, doubt: { reason: "It is under an issue of another repository." } };
      if (this.#numbers.has(parent)) return [];
      if (passed.has(parent)) return { ticket, doubt: { reason: "Its parents form a cycle." } };
      if (passed.add(parent).size > LIMITS.hierarchyDepth)
        return { ticket, doubt: { reason: overLimit(LIMITS.hierarchyDepth, "levels of sub-issues").message } };
      const above = this.#known.get(parent) ?? (await attempt(this.#forge.ticket(parent)));
      if (failed(above)) return { ticket, doubt: { reason: above.message, failed: true } };
      parent = above?.parent;
    }
    return { ticket };
  }
}

async function readEpic(
  forge: ForgeReader,
  { number: epic, updatedAt }: Ticket,
  at: number,
): Promise<Attempt<Reading>> {
  const links = await attempt(forge.ticketLinks(epic));
  if (failed(links)) return links;
  return {
    epic,
    at,
    updatedAt,
    linked: links.flatMap(({ number, relation }) => (relation !== "parent" && number) || []),
  };
}

/** A link updates both its ends, though not visibly if it comes within a second of the last change. */
function recalled({ number, updatedAt }: Ticket, { closedEpics, now }: Recall): Reading | undefined {
  const known = closedEpics.find((one) => one.epic === number && one.updatedAt === updatedAt);
  return known && known.at - updatedAt >= MINUTE && Math.abs(now - known.at) < DAY ? known : undefined;
}

/** An Epic that was last updated before an issue was created is not its parent. */
async function pastClosedEpics(
  forge: ForgeReader,
  words: Vocabulary,
  attached: Attached,
  loose: Ticket[],
  recall: Recall,
): Promise<Pick<Parentage, "orphans" | "closedEpics">> {
  const since = loose.reduce((oldest, { createdAt }) => Math.min(oldest, createdAt), Number.POSITIVE_INFINITY);
  const { items, gap } = await orGap(forge.closedTicketsOf(words.kindOf("epic", "legendary"), since));
  const epics = items.filter((ticket) => words.has(ticket, "epic")).sort((a, b) => b.updatedAt - a.updatedAt);
  const readings = await Promise.all(
    epics.slice(0, CLOSED_EPICS_READ).map((epic) => recalled(epic, recall) ?? readEpic(forge, epic, recall.now)),
  );
  attached.add({ items: epics, gap }, readings);

  const unreadUntil = epics[CLOSED_EPICS_READ]?.updatedAt ?? Number.NEGATIVE_INFINITY;
  const doubt = { reason: overLimit(CLOSED_EPICS_READ, "closed Epics").message };
  const orphans = attached.gap ? [] : await attached.orphansAmong(loose);
  return {
    orphans: orphans.map((orphan) => (orphan.ticket.createdAt <= unreadUntil ? { doubt, ...orphan } : orphan)),
    closedEpics: readings.flatMap((reading) => (failed(reading) ? [] : reading)),
  };
}

/** The closed Epics are read only if the open ones leave one of `tickets` without a parent. */
export async function readParentage(
  forge: ForgeReader,
  words: Vocabulary,
  tickets: Ticket[],
  recall: Recall,
): Promise<Parentage> {
  const none = { orphans: [], closedEpics: recall.closedEpics };
  if (tickets.length === 0) return { ...none, openEpics: new Set() };
  const { items, gap } = await orGap(readOpenWith(forge, words, "epic", "legendary"));
  const epics = items.filter((ticket) => words.has(ticket, "epic"));
  const attached = new Attached(forge, [...items, ...tickets]);
  attached.add({ items: epics, gap }, await Promise.all(epics.map((epic) => readEpic(forge, epic, recall.now))));

  const loose = attached.gap ? [] : (await attached.orphansAmong(tickets)).map(({ ticket }) => ticket);
  const found = loose.length > 0 ? await pastClosedEpics(forge, words, attached, loose, recall) : none;
  return { ...found, openEpics: new Set(epics.map(({ number }) => number)), gap: attached.gap };
}
