import * as z from "zod";
import { memoise, once, uniqueBy } from "../../model/collections.js";
import type { Listing } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import {
  joinListings,
  type Kind,
  onlyOfKind,
  type Ticket,
  type TicketHistory,
  type TicketReader,
} from "../../model/tickets.js";
import type { Label } from "../../model/tracker.js";
import type { Access } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { readSelf } from "./accounts.js";
import type { GiteaClient } from "./client.js";
import { label, readLabels } from "./labels.js";
import { readPull } from "./pulls.js";
import { optionalTime, readLinks, readTicket, ticketRow } from "./ticket-rows.js";

interface Settings {
  html_url: string;
  has_issues: boolean;
  internal_tracker?: { enable_issue_dependencies: boolean } | null;
}

const event = z.object({
  type: z.string(),
  created_at: time,
  ref_action: z.string().optional(),
  ref_issue: z
    .object({
      number: z.number(),
      html_url: z.string(),
      state: z.string(),
      pull_request: z.object({ merged_at: optionalTime }).nullish(),
    })
    .nullish(),
});

/** A reference that was edited out again stays on the timeline, as "neutered". */
const history = rows(event).transform(
  (events): TicketHistory => ({
    mentions: events.flatMap(({ ref_issue: source, ref_action }) => {
      if (!source?.pull_request || ref_action === "neutered") return [];
      const { number, html_url: url, state, pull_request } = source;
      return { number, url, open: state === "open", mergedAt: pull_request.merged_at, closes: ref_action === "closes" };
    }),
    reopenedAt: events.findLast(({ type }) => type === "reopen")?.created_at,
  }),
);

/** The server drops an organisation's label from a filter, splits at commas, and wants both of two labels with one name. */
function canFilterBy({ labels }: Kind): boolean {
  const names = new Set(labels.map(({ name }) => name));
  return names.size === labels.length && labels.every(({ inherited, name }) => !inherited && !name.includes(","));
}

export function giteaTickets(client: GiteaClient, access: Access, settings: () => Promise<Settings>): TicketReader {
  const { repository } = access;
  const list = (limit: number, things: string, query: Record<string, string>): Promise<Listing<Ticket>> =>
    client.list(
      "/issues",
      rows(ticketRow(repository)),
      { limit, things, key: ({ number }) => number },
      { type: "issues", ...query },
    );
  const openTickets = once(() => list(LIMITS.openIssues, "open issues", { state: "open" }));
  const closedWhere = (since: number, filter: Record<string, string> = {}): Promise<Listing<Ticket>> =>
    list(LIMITS.closedIssues, "closed issues", { state: "closed", since: new Date(since).toISOString(), ...filter });
  const closedTickets = memoise((since: number) => closedWhere(since));

  /** Where the organisation may not be asked, the newest issues still show those of its labels that they carry. */
  const labelsInUse = async (): Promise<Label[]> => {
    const { labels, partial } = await readLabels(client, repository);
    if (!partial) return labels;
    const query = { type: "issues", state: "all", page: 1, limit: await client.pageSize() };
    const newest = await client.json("/issues", rows(z.object({ labels: rows(label) })), { query });
    return uniqueBy([...labels, ...newest.flatMap((issue) => issue.labels)], (one) => one.id);
  };

  return {
    conventions: once(async () => {
      const { has_issues: hasIssues, internal_tracker } = await settings();
      const [labels, self] = await Promise.all([hasIssues ? labelsInUse() : [], access.token && readSelf(client)]);
      const linking = internal_tracker?.enable_issue_dependencies !== false;
      // These forges set no quota, so nothing is rationed.
      return { hasIssues, labels, issueTypes: [], linking, rationed: false, self };
    }),
    openTickets,
    openTicketsFrom: openTickets,
    openTicketsOf: async (kind) => onlyOfKind(await openTickets(), kind),
    closedTickets,

    async closedTicketsOf(kind, since) {
      const listings = canFilterBy(kind)
        ? kind.labels.map(({ name }) => closedWhere(since, { labels: name }))
        : [closedTickets(since)];
      return onlyOfKind(joinListings(await Promise.all(listings)), kind);
    },

    ticket: memoise((number) => readTicket(client, repository, number)),
    ticketLinks: memoise(async (number) => readLinks(client, (await settings()).html_url, number)),
    ticketHistory: memoise((number) => client.json(`/issues/${number}/timeline`, history)),
    issuesOfPull: memoise(async (number) => (await readPull(client, repository, number)).issues),
  };
}
