import * as z from "zod";
import { memoise, once, unique } from "../../model/collections.js";
import type { Listing } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import {
  joinListings,
  type Kind,
  type Mention,
  onlyOfKind,
  type Ticket,
  type TicketHistory,
  type TicketReader,
} from "../../model/tickets.js";
import { issuesNamedIn } from "../../text/references.js";
import { time } from "../http/replies.js";
import { type GitHubClient, nodes, PAGE, under } from "./client.js";
import { type Filter, fromBothEnds, issuePages, type ReadPage, somePages } from "./issue-pages.js";
import { readLabels } from "./labels.js";
import { linkLookUp, READ, readFeatures, ticketFields, ticketLookUp, ticketRow } from "./ticket-rows.js";

// A page of issues costs one of the 1,000 points an hour that a job's token has, and 12 cycles share those.
const PAGES_READ_WHOLE = 20;
const PAGES_A_TURN = 10;

const PULL = "number url state mergedAt";
const pull = z.object({ number: z.number(), url: z.string(), state: z.string(), mergedAt: time.nullable() });

function mention({ number, url, state, mergedAt }: z.output<typeof pull>, closes: boolean): Mention {
  return { number, url, open: state === "OPEN", mergedAt: mergedAt ?? undefined, closes };
}

/** A reference from another issue has an empty `source`. */
const history = z
  .object({
    closers: nodes(pull).nullable(),
    references: nodes(z.object({ source: pull.optional().catch(undefined), willCloseTarget: z.boolean().optional() })),
    reopenings: nodes(z.object({ createdAt: time.optional() })),
  })
  .transform(
    ({ closers, references, reopenings }): TicketHistory => ({
      mentions: [
        ...(closers ?? []).map((one) => mention(one, true)),
        ...references.flatMap(({ source, willCloseTarget }) =>
          source ? mention(source, willCloseTarget === true) : [],
        ),
      ],
      reopenedAt: reopenings[0]?.createdAt,
    }),
  );

const HISTORY = `fragment History on Issue {
  closers: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { ${PULL} } }
  references: timelineItems(last: ${PAGE}, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
    ... on CrossReferencedEvent { willCloseTarget source { ... on PullRequest { ${PULL} } } } } }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } } }`;

/** The issues that were linked to a pull request by hand are named nowhere in its text. */
function readIssuesOfPull(client: GitHubClient, repository: string, number: number): Promise<number[]> {
  const issues = z
    .object({
      title: z.string(),
      body: z.string(),
      closingIssuesReferences: nodes(under(["url"], z.string())).nullable(),
    })
    .transform(({ title, body, closingIssuesReferences: urls }) =>
      issuesNamedIn([title, body, ...(urls ?? [])], repository),
    );
  return client.query({
    fields: `pullRequest(number: ${number}) { title body closingIssuesReferences(first: ${PAGE}) { nodes { url } } }`,
    schema: under(["pullRequest"], issues),
    needs: "pull-requests: read",
  });
}

export function githubTickets(client: GitHubClient, repository: string): TicketReader {
  const features = once(() => readFeatures(client));
  const tickets = once(async () => ticketLookUp(client, repository, await features()));
  const links = once(async () => linkLookUp(client, await features()));

  const pages = async (filter: Filter): Promise<ReadPage<Ticket>> =>
    issuePages(client, filter, ticketFields(await features()), ticketRow(repository));
  const listed = memoise(async (asked: string): Promise<Listing<Ticket>> => {
    const filter: Filter = JSON.parse(asked);
    const limit = filter.state === "OPEN" ? LIMITS.openIssues : LIMITS.closedIssues;
    const bounds = { limit, things: `${filter.state.toLowerCase()} issues`, key: ({ number }: Ticket) => number };
    // A fleet closes more than a page of issues a week.
    return fromBothEnds(await pages(filter), bounds, filter.filterBy?.since !== undefined);
  });
  const list = (filter: Filter): Promise<Listing<Ticket>> => listed(JSON.stringify(filter));

  /** A filter takes any of its labels, and a single issue type. */
  const listOf = async (kind: Kind, state: Filter["state"]): Promise<Listing<Ticket>> => {
    const labels = unique(kind.labels.map(({ name }) => name));
    const filters = [
      ...(labels.length > 0 ? [{ labels }] : []),
      ...kind.issueTypes.map((type) => ({ filterBy: { type } })),
    ];
    return onlyOfKind(joinListings(await Promise.all(filters.map((filter) => list({ state, ...filter })))), kind);
  };

  return {
    conventions: once(async () => {
      const size = client.query({
        fields: "hasIssuesEnabled issues(states: OPEN) { totalCount }",
        schema: z.object({ hasIssuesEnabled: z.boolean(), issues: z.object({ totalCount: z.number() }) }),
        needs: READ,
        joins: true,
      });
      const [{ hasIssuesEnabled, issues }, labels, { issueTypes, linking }, self] = await Promise.all([
        size,
        readLabels(client),
        features(),
        client.viewer(),
      ]);
      return {
        hasIssues: hasIssuesEnabled,
        labels,
        issueTypes,
        linking,
        rationed: issues.totalCount > PAGES_READ_WHOLE * PAGE,
        self,
      };
    }),
    openTickets: () => list({ state: "OPEN" }),
    openTicketsFrom: memoise(async (cursor) => somePages(await pages({ state: "OPEN" }), PAGES_A_TURN, cursor)),
    openTicketsOf: (kind) => listOf(kind, "OPEN"),
    closedTickets: (since) => list({ state: "CLOSED", filterBy: { since: new Date(since).toISOString() } }),
    // Asked with no time, so that one answer serves every audit.
    closedTicketsOf: (kind) => listOf(kind, "CLOSED"),
    ticket: async (number) => (await tickets())(number),
    ticketLinks: memoise(async (number) => (await links())(number)),
    ticketHistory: client.batched({
      field: (number: number) => `issue(number: ${number}) { ...History }`,
      fragments: HISTORY,
      schema: history,
      needs: `${READ} and pull-requests: read`,
    }),
    issuesOfPull: memoise((number) => readIssuesOfPull(client, repository, number)),
  };
}
