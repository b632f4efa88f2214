// Reads GitHub issues ("tickets") for the audits, with their links and history, and applies automatic fixes to them.
import * as z from "zod";
import { memoize, once, unique } from "../../model/collections.js";
import { attempt, ignoreNotFound, isError, RefusedError } from "../../model/errors.js";
import type { Listing } from "../../model/listing.js";
import {
  filterTickets,
  joinListings,
  type Ticket,
  type TicketAddition,
  type TicketEditor,
  type TicketFilter,
  type TicketHistory,
  type TicketLink,
  type TicketReader,
} from "../../model/tickets.js";
import { issuesNamedIn } from "../../text/references.js";
import { LIST_LIMITS, nested, type Page, requireComplete, timestamp } from "../forge/client.js";
import { mentionAsMeant, parseTicketBody } from "../forge/repository.js";
import { ACTOR_FIELDS, actorSchema, connection, type GitHubClient, nodes, PAGE_INFO, PAGE_SIZE } from "./client.js";
import { createClosedAsDoneLoader } from "./closing.js";
import { type IssueFilter, issuePages, READ, readFromBothEnds, readLabels, WRITE } from "./issue-lists.js";

// A page of issues costs one point of quota, and a job's token has 1,000 an hour, shared by 12 cycles. So a repository
// with over MAX_PAGES_AT_ONCE pages of open issues is read over several cycles, PAGES_PER_CYCLE at a time.
const MAX_PAGES_AT_ONCE = 20;
const PAGES_PER_CYCLE = 10;

const nameSchema = nested(["name"], z.string());

export function githubTickets(client: GitHubClient): TicketReader {
  const features = once(() => readFeatures(client));
  const ticketLoader = once(async () => createTicketLoader(client, await features()));
  const linkLoader = once(async () => createLinkLoader(client, await features()));

  const ticketPages = async (filter: IssueFilter) =>
    issuePages(client, filter, ticketFields(await features()), ticketSchema(client.repository));
  const listOnce = memoize(async (filterJson: string): Promise<Listing<Ticket>> => {
    const filter: IssueFilter = JSON.parse(filterJson);
    const limit = filter.state === "OPEN" ? LIST_LIMITS.openIssues : LIST_LIMITS.closedIssues;
    // A fleet of agents closes more than a page of issues a week, so a list of recently closed issues is likely long.
    return readFromBothEnds(await ticketPages(filter), limit, filter.filterBy?.since !== undefined);
  });
  const list = (filter: IssueFilter): Promise<Listing<Ticket>> => listOnce(JSON.stringify(filter));

  /** One query can match any of several labels, but only one issue type. */
  const listMatching = async (filter: TicketFilter, state: IssueFilter["state"]): Promise<Listing<Ticket>> => {
    const labels = unique(filter.labels.map(({ name }) => name));
    const listings = [
      ...(labels.length > 0 ? [list({ state, labels })] : []),
      ...filter.issueTypes.map((type) => list({ state, filterBy: { type } })),
    ];
    return filterTickets(joinListings(await Promise.all(listings)), filter);
  };

  return {
    conventions: once(async () => {
      const readCount = client.query({
        fields: "hasIssuesEnabled issues(states: OPEN) { totalCount }",
        schema: z.object({ hasIssuesEnabled: z.boolean(), issues: z.object({ totalCount: z.number() }) }),
        permission: READ,
        canCombine: true,
      });
      const [{ hasIssuesEnabled, issues }, labels, { issueTypes, supportsLinks }, self] = await Promise.all([
        readCount,
        readLabels(client),
        features(),
        client.viewer(),
      ]);
      const hasTooManyIssues = issues.totalCount > MAX_PAGES_AT_ONCE * PAGE_SIZE;
      return { hasIssues: hasIssuesEnabled, labels, issueTypes, supportsLinks, hasTooManyIssues, self };
    }),
    openTickets: () => list({ state: "OPEN" }),
    openTicketsFrom: memoize(async (cursor) => {
      const readPage = await ticketPages({ state: "OPEN" });
      let { items, next } = await readPage("ASC", cursor);
      for (let pages = 1; pages < PAGES_PER_CYCLE && next !== undefined; pages++) {
        const page = await attempt(readPage("ASC", next));
        // `next` still points at the page that failed, so the next cycle starts there.
        if (isError(page)) return { items, next, incomplete: page };
        [items, next] = [[...items, ...page.items], page.next];
      }
      return { items, next };
    }),
    openTicketsOf: (filter) => listMatching(filter, "OPEN"),
    closedTickets: (since) => list({ state: "CLOSED", filterBy: { since: new Date(since).toISOString() } }),
    // `since` is ignored here, so that one reply serves every audit.
    closedTicketsOf: (filter) => listMatching(filter, "CLOSED"),
    ticket: async (number) => (await ticketLoader())(number),
    ticketLinks: memoize(async (number) => (await linkLoader())(number)),
    ticketHistory: createHistoryLoader(client),
    ticketAdditions: memoize(async (number) => readAdditions(client, await features(), number)),
    wasClosedAsDone: createClosedAsDoneLoader(client),
    issuesOfPull: memoize((number) => readIssuesOfPull(client, number)),
  };
}

export function githubTicketEditor(client: GitHubClient): TicketEditor {
  const features = once(() => readFeatures(client));
  return {
    // A loader memoises its results, so each read makes a new loader.
    ticket: async (number) => createTicketLoader(client, await features())(number),
    ticketLinks: async (number) => createLinkLoader(client, await features())(number),
    additions: async (number) => readAdditions(client, await features(), number),

    async swapLabels(issue_number, add, remove) {
      if (add) await client.write("POST /issues/{issue_number}/labels", WRITE, { issue_number, labels: [add.name] });
      for (const name of remove)
        await ignoreNotFound(
          client.write("DELETE /issues/{issue_number}/labels/{name}", WRITE, { issue_number, name }),
        );
    },

    async addDependency(parent, child) {
      // The route for dependencies takes the child's id, not its number.
      const issue_id = await client.rest("GET /issues/{child}", nested(["id"], z.number()), READ, { child });
      await client.write("POST /issues/{parent}/dependencies/blocked_by", WRITE, { parent, issue_id });
    },
  };
}

/** The optional features of issues that this server has and this token may use. */
interface Features {
  issueTypes: string[];
  /** This can be true when `issueTypes` is empty, because an issue can have a type that is no longer listed. */
  canReadTypes: boolean;
  /** Whether there are sub-issues and dependencies, which an older GitHub Enterprise Server lacks. */
  supportsLinks: boolean;
}

async function readFeatures(client: GitHubClient): Promise<Features> {
  /** Returns undefined if the token may not read the fields, or the server's schema does not have them. */
  const probe = async <T>(fields: string, schema: z.ZodType<T>): Promise<T | undefined> => {
    const result = await attempt(client.query({ fields, schema, permission: READ, canCombine: true }));
    if (!isError(result)) return result;
    const isForbidden = result instanceof RefusedError && result.status === 403;
    if (isForbidden || /doesn't exist on type|Cannot query field/.test(result.message)) return undefined;
    throw result;
  };
  const [types, links] = await Promise.all([
    probe(`issueTypes(first: ${PAGE_SIZE}) { nodes { name } }`, nested(["issueTypes"], nodes(nameSchema).nullable())),
    probe("issues(first: 1) { nodes { parent { number } blockedBy { totalCount } } }", z.object({})),
  ]);
  return { issueTypes: types ?? [], canReadTypes: types !== undefined, supportsLinks: links !== undefined };
}

function issueTypeField({ canReadTypes }: Features): string {
  return canReadTypes ? "issueType { name }" : "";
}

function ticketFields(features: Features): string {
  const parent = features.supportsLinks ? "parent { number url }" : "";
  return `number title body url state stateReason createdAt updatedAt closedAt author { ${ACTOR_FIELDS} }
    labels(first: ${PAGE_SIZE}) { nodes { name } } milestone { title dueOn } ${issueTypeField(features)} ${parent}`;
}

const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  url: z.string(),
  state: z.string(),
  stateReason: z.string().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
  closedAt: timestamp.nullable(),
  author: actorSchema,
  labels: nodes(nameSchema).nullable(),
  milestone: z.object({ title: z.string(), dueOn: timestamp.nullable() }).nullable(),
  issueType: nameSchema.nullish(),
  parent: z.object({ number: z.number(), url: z.string() }).nullish(),
});

function ticketSchema(repository: string): z.ZodType<Ticket> {
  return issueSchema.transform(({ body, state, stateReason, milestone, parent, ...issue }) => ({
    ...issue,
    open: state === "OPEN",
    labels: issue.labels ?? [],
    issueType: issue.issueType ?? undefined,
    milestone: milestone ? { title: milestone.title, dueAt: milestone.dueOn ?? undefined } : undefined,
    closedAt: issue.closedAt ?? undefined,
    notPlanned: stateReason === "NOT_PLANNED" || stateReason === "DUPLICATE",
    parent: parent ? numberInSameRepository(issue.url, parent) : undefined,
    ...parseTicketBody(body, repository),
  }));
}

/** Returns the number of `other`, or null if `other` is not in the same repository as the issue at `url`. */
function numberInSameRepository(url: string, other: { number: number; url: string }): number | null {
  return url.replace(/\d+$/, "") === other.url.replace(/\d+$/, "") ? other.number : null;
}

function createTicketLoader(client: GitHubClient, features: Features): TicketReader["ticket"] {
  const load = client.batched({
    field: (number: number) => `issue(number: ${number}) { ...Ticket }`,
    fragments: `fragment Ticket on Issue { ${ticketFields(features)} }`,
    schema: ticketSchema(client.repository).nullable(),
    permission: READ,
  });
  return async (number) => (await ignoreNotFound(load(number))) ?? undefined;
}

const linkedIssueSchema = z.object({
  number: z.number(),
  url: z.string(),
  state: z.string(),
  issueType: nameSchema.nullish(),
  labels: nodes(nameSchema).nullish(),
});

type LinkedIssue = z.output<typeof linkedIssueSchema>;

/** The GraphQL connections that list an issue's links, and the relation that each stands for. */
const RELATIONS = { subIssues: "child", blockedBy: "dependency", blocking: "dependency" } as const;

/** Reads labels only for the parent, because labels for the lists would cost a point for every hundred links. */
function createLinkLoader(client: GitHubClient, features: Features): TicketReader["ticketLinks"] {
  const issueFields = `number url state ${issueTypeField(features)}`;
  const pageFields = `${PAGE_INFO} nodes { ${issueFields} }`;
  const listNames = Object.keys(RELATIONS) as (keyof typeof RELATIONS)[];
  const page = connection(linkedIssueSchema);
  const parent = linkedIssueSchema.nullable();
  const load = client.batched({
    field: (number: number) => `issue(number: ${number}) { ...Links }`,
    fragments: `fragment Links on Issue { url parent { ${issueFields} labels(first: ${PAGE_SIZE}) { nodes { name } } }
      ${listNames.map((name) => `${name}(first: ${PAGE_SIZE}) { ${pageFields} }`).join(" ")} }`,
    schema: z.object({ url: z.string(), parent, subIssues: page, blockedBy: page, blocking: page }),
    permission: READ,
  });
  const readWholeList = async (number: number, name: string, firstPage: Page<LinkedIssue, string>) => {
    if (!firstPage.next) return firstPage.items;
    const fields = `issue(number: ${number}) { ${name}(first: ${PAGE_SIZE}, after: $after) { ${pageFields} } }`;
    const schema = nested(["issue", name], page);
    return requireComplete(client.queryList({ fields, schema, permission: READ }, LIST_LIMITS.links));
  };

  return async (number) => {
    const issue = await load(number);
    const toLink = (relation: TicketLink["relation"], other: LinkedIssue): TicketLink => ({
      relation,
      number: numberInSameRepository(issue.url, other) ?? undefined,
      open: other.state === "OPEN",
      labels: other.labels ?? undefined,
      issueType: other.issueType ?? undefined,
    });
    const lists = listNames.map(async (name) =>
      (await readWholeList(number, name, issue[name])).map((other) => toLink(RELATIONS[name], other)),
    );
    return [...(issue.parent ? [toLink("parent", issue.parent)] : []), ...(await Promise.all(lists)).flat()];
  };
}

const PULL_FIELDS = "number url title body state mergedAt";
const pullSchema = z
  .object({
    number: z.number(),
    url: z.string(),
    title: z.string(),
    body: z.string(),
    state: z.string(),
    mergedAt: timestamp.nullable(),
  })
  .transform(({ state, mergedAt, ...rest }) => ({ ...rest, open: state === "OPEN", mergedAt: mergedAt ?? undefined }));

const timelineSchema = z.object({
  number: z.number(),
  closers: nodes(pullSchema).nullable(),
  references: nodes(
    z.object({
      // `source` is empty if the reference comes from an issue rather than a pull request.
      source: pullSchema.optional().catch(undefined),
      willCloseTarget: z.boolean().optional(),
      createdAt: timestamp.optional(),
    }),
  ),
  reopenings: nodes(z.object({ createdAt: timestamp.optional() })),
});

function historySchema(repository: string): z.ZodType<TicketHistory> {
  return timelineSchema.transform(({ number, closers, references, reopenings }) => ({
    mentions: [
      ...(closers ?? []).map((pull) => ({ ...pull, closes: true })),
      ...references.flatMap(({ source, willCloseTarget, createdAt: at }) =>
        source ? { ...source, closes: !!willCloseTarget, at } : [],
      ),
    ].flatMap(({ title, body, ...mention }) => mentionAsMeant(mention, [title, body], number, repository)),
    reopenedAt: reopenings[0]?.createdAt,
  }));
}

function createHistoryLoader(client: GitHubClient): TicketReader["ticketHistory"] {
  return client.batched({
    field: (number: number) => `issue(number: ${number}) { ...History }`,
    fragments: `fragment History on Issue { number
  closers: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { ${PULL_FIELDS} } }
  references: timelineItems(last: ${PAGE_SIZE}, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
    ... on CrossReferencedEvent { createdAt willCloseTarget source { ... on PullRequest { ${PULL_FIELDS} } } } } }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } } }`,
    schema: historySchema(client.repository),
    permission: `${READ} and pull-requests: read`,
  });
}

/** Reads `closingIssuesReferences` too, because an issue that was linked by hand is not named in the text. */
function readIssuesOfPull(client: GitHubClient, number: number): Promise<number[]> {
  const urlsSchema = nodes(nested(["url"], z.string())).nullable();
  const numbersSchema = z
    .object({ title: z.string(), body: z.string(), closingIssuesReferences: urlsSchema })
    .transform((pull) =>
      issuesNamedIn([pull.title, pull.body, ...(pull.closingIssuesReferences ?? [])], client.repository),
    );
  return client.query({
    fields: `pullRequest(number: ${number}) { title body closingIssuesReferences(first: ${PAGE_SIZE}) { nodes { url } } }`,
    schema: nested(["pullRequest"], numbersSchema),
    permission: "pull-requests: read",
  });
}

const additionSchema = z.object({
  createdAt: timestamp.optional(),
  actor: actorSchema.optional(),
  label: z.object({ name: z.string() }).optional(),
  blockedIssue: z.object({ number: z.number() }).nullish(),
});

async function readAdditions(
  client: GitHubClient,
  { supportsLinks }: Features,
  number: number,
): Promise<TicketAddition[]> {
  const eventFields = `createdAt actor { ${ACTOR_FIELDS} }`;
  const events = await client.query({
    fields: `issue(number: ${number}) {
          timelineItems(last: ${PAGE_SIZE}, itemTypes: [LABELED_EVENT ${supportsLinks ? "BLOCKING_ADDED_EVENT" : ""}]) { nodes {
          ... on LabeledEvent { ${eventFields} label { name } }
          ${supportsLinks ? `... on BlockingAddedEvent { ${eventFields} blockedIssue { number } }` : ""} } } }`,
    schema: nested(["issue", "timelineItems"], nodes(additionSchema)),
    permission: READ,
    canCombine: true,
  });
  return events.flatMap(({ createdAt: at, actor, label, blockedIssue }) =>
    at ? { at, by: actor, label: label?.name, issue: blockedIssue?.number } : [],
  );
}
