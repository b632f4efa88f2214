import * as z from "zod";
import { attempt, failed, overLimit } from "../../model/errors.js";
import type { Listing } from "../../model/forge.js";
import type { Slice, Ticket } from "../../model/tickets.js";
import type { Page } from "../paging.js";
import { connection, type GitHubClient, PAGE, PAGE_INFO, under } from "./client.js";
import { type Features, READ, ticketFields, ticketRow } from "./ticket-rows.js";

/** Each hundred issues costs a point of the 1,000 an hour that a job's token has, and 12 cycles share those. */
export const SLICE = 2_000;

export interface Filter {
  state: "OPEN" | "CLOSED";
  labels?: string[];
  filterBy?: { since?: string; type?: string };
}

type CountedPage = Page<Ticket, string> & { totalCount: number };
type Direction = "ASC" | "DESC";

export class TicketLists {
  readonly #client: GitHubClient;
  readonly #fields: string;
  readonly #page: z.ZodType<CountedPage>;

  constructor(client: GitHubClient, repository: string, features: Features) {
    this.#client = client;
    this.#fields = ticketFields(features);
    this.#page = under(
      ["issues"],
      z.intersection(connection(ticketRow(repository)), z.object({ totalCount: z.number() })),
    );
  }

  /** Pages can only be read one after another, so a long list is read from both ends, two pages to a query. */
  async all(filter: Filter, limit: number, things: string): Promise<Listing<Ticket>> {
    const found = new Map<number, Ticket>();
    const listing = (gap?: Listing<Ticket>["gap"]): Listing<Ticket> => ({
      items: [...found.values()].slice(0, limit),
      gap,
    });
    const cursors: Partial<Record<Direction, string>> = {};
    for (let ends: Direction[] = ["ASC"]; ; ) {
      const replies = await Promise.all(ends.map((end) => attempt(this.#read(filter, end, cursors[end]))));
      let [left, finished] = [0, false];
      for (const [index, reply] of replies.entries()) {
        if (failed(reply)) continue;
        const { items, next } = reply;
        finished ||= next === undefined || items.length === 0 || items.some(({ number }) => found.has(number));
        for (const ticket of items) found.set(ticket.number, ticket);
        cursors[ends[index] ?? "ASC"] = next;
        left = reply.totalCount - found.size;
      }
      const gap = replies.find(failed);
      if (gap && found.size === 0) throw gap;
      if (found.size > limit) return listing(overLimit(limit, things));
      if (gap) return listing(gap);
      if (finished || left <= 0) return listing();
      ends = left > PAGE ? ["ASC", "DESC"] : ["ASC"];
    }
  }

  /** Oldest first, so that new issues and closed ones leave a cursor where it was. */
  async slice(cursor: string | undefined): Promise<Slice> {
    const items: Ticket[] = [];
    let next = cursor;
    for (let pages = 0; pages < SLICE / PAGE; pages++) {
      const reply = await attempt(this.#read({ state: "OPEN" }, "ASC", next));
      if (failed(reply) && pages === 0) throw reply;
      if (failed(reply)) return { items, next, gap: reply };
      items.push(...reply.items);
      next = reply.next;
      if (next === undefined) break;
    }
    return { items, next };
  }

  #read({ state, labels, filterBy }: Filter, direction: Direction, after: string | undefined): Promise<CountedPage> {
    const matching = `states: ${state}${labels ? ", labels: $labels" : ""}${filterBy ? ", filterBy: $filterBy" : ""}`;
    const order = `orderBy: {field: CREATED_AT, direction: ${direction}}`;
    return this.#client.query({
      fields: `issues(${matching}, ${order}, first: ${PAGE}, after: $after) {
        totalCount ${PAGE_INFO} nodes { ${this.#fields} } }`,
      variables: {
        after: ["String", after],
        ...(labels && { labels: ["[String!]", labels] }),
        ...(filterBy && { filterBy: ["IssueFilters", filterBy] }),
      },
      schema: this.#page,
      needs: READ,
      joins: true,
    });
  }
}
