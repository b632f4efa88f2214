import { attempt, failed, overLimit, type WatchdogError } from "../../model/errors.js";
import type { Unchecked } from "../../model/finding.js";
import type { ForgeReader } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { orGap, type Ticket } from "../../model/tickets.js";
import { readOpenWith } from "./sweep.js";
import type { Vocabulary } from "./vocabulary.js";

/** Each is two requests on Gitea and Forgejo, and they only ever grow in number. */
const CLOSED_EPICS_READ = 50;

export interface Orphan {
  ticket: Ticket;
  /** Why it may have an Epic all the same. */
  doubt?: Pick<Unchecked, "reason" | "failed">;
}

export interface Parentage {
  orphans: Orphan[];
  openEpics: Set<number>;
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

  /** Only the first `most` of them are asked for their links. */
  async add({ items, gap }: { items: Ticket[]; gap?: WatchdogError }, most = items.length): Promise<void> {
    this.gap ??= gap;
    for (const { number } of items) this.#numbers.add(number);
    const all = await Promise.all(items.slice(0, most).map(({ number }) => attempt(this.#forge.ticketLinks(number))));
    for (const links of all) {
      if (failed(links)) this.gap ??= links;
      else for (const { number, relation } of links) if (number && relation !== "parent") this.#numbers.add(number);
    }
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

/** A link updates both its ends, so an Epic that was last updated before an issue was created is not its parent. */
async function pastClosedEpics(
  forge: ForgeReader,
  words: Vocabulary,
  attached: Attached,
  loose: Ticket[],
): Promise<Orphan[]> {
  const since = loose.reduce((oldest, { createdAt }) => Math.min(oldest, createdAt), Number.POSITIVE_INFINITY);
  const { items, gap } = await orGap(forge.closedTicketsOf(words.kindOf("epic", "legendary"), since));
  const epics = items.filter((ticket) => words.has(ticket, "epic")).sort((a, b) => b.updatedAt - a.updatedAt);
  await attached.add({ items: epics, gap }, CLOSED_EPICS_READ);

  const unreadUntil = epics[CLOSED_EPICS_READ]?.updatedAt ?? Number.NEGATIVE_INFINITY;
  const doubt = { reason: overLimit(CLOSED_EPICS_READ, "closed Epics").message };
  const orphans = await attached.orphansAmong(loose);
  return orphans.map((orphan) => (orphan.ticket.createdAt <= unreadUntil ? { doubt, ...orphan } : orphan));
}

/** The closed Epics are read only if the open ones leave one of `tickets` without a parent. */
export async function readParentage(forge: ForgeReader, words: Vocabulary, tickets: Ticket[]): Promise<Parentage> {
  if (tickets.length === 0) return { orphans: [], openEpics: new Set() };
  const { items, gap } = await orGap(readOpenWith(forge, words, "epic", "legendary"));
  const epics = items.filter((ticket) => words.has(ticket, "epic"));
  const attached = new Attached(forge, [...items, ...tickets]);
  await attached.add({ items: epics, gap });

  const loose = attached.gap ? [] : (await attached.orphansAmong(tickets)).map(({ ticket }) => ticket);
  const orphans = loose.length > 0 ? await pastClosedEpics(forge, words, attached, loose) : [];
  const openEpics = new Set(epics.map(({ number }) => number));
  return { orphans: attached.gap ? [] : orphans, openEpics, gap: attached.gap };
}
