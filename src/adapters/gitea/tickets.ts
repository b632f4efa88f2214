// Reads issues ("tickets") and labels on Gitea or Forgejo for the audits, and applies the automatic fixes to them.
import * as z from "zod";
import { memoize, once, uniqueBy } from "../../model/collections.js";
import { ignoreNotFound, WatchdogError } from "../../model/errors.js";
import type { Label } from "../../model/labels.js";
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
import type { Issue } from "../../model/tracker.js";
import { LIST_LIMITS, type ListLimit, listOf, nested, requireComplete, timestamp } from "../forge/client.js";
import { mentionAsMeant, parseTicketBody } from "../forge/repository.js";
import { type GiteaClient, toActor, userSchema } from "./client.js";
import { wasClosedAsDone } from "./closing.js";
import { readPull, readTimeline } from "./pulls.js";

/** An unset time can arrive as 1970 or the year 1, and a milestone's unset due date as the year 9999. */
const optionalTimestamp = timestamp
  .nullish()
  .transform((at) => (at && at > 0 && new Date(at).getUTCFullYear() < 9000 ? at : undefined));

export const labelSchema: z.ZodType<Label> = z
  .object({ id: z.number(), name: z.string(), description: z.string().optional(), url: z.string().default("") })
  .transform(({ url, ...rest }) => ({ ...rest, inherited: /\/api\/v1\/orgs\//.test(url) }));

const labelNamesSchema = listOf(nested(["name"], z.string()));

const baseIssueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  html_url: z.string(),
  state: z.string(),
  user: userSchema,
  created_at: timestamp,
});

/** Converts the fields that an `Issue` and a `Ticket` have in common. */
function toBaseIssue({ number, title, html_url: url, state, user, created_at }: z.output<typeof baseIssueSchema>) {
  return { number, title, url, open: state === "open", author: toActor(user), createdAt: created_at };
}

export const issueSchema: z.ZodType<Issue> = baseIssueSchema
  .extend({ labels: listOf(labelSchema), comments: z.number(), closed_at: timestamp.nullish() })
  .transform(({ labels, comments, closed_at, ...issue }) => {
    return { ...toBaseIssue(issue), body: issue.body ?? "", labels, comments, closedAt: closed_at ?? undefined };
  });

const rawTicketSchema = baseIssueSchema.extend({
  labels: labelNamesSchema,
  milestone: z.object({ title: z.string(), due_on: optionalTimestamp }).nullish(),
  updated_at: timestamp,
  closed_at: optionalTimestamp,
});

function ticketSchema(repository: string): z.ZodType<Ticket> {
  return rawTicketSchema.transform((issue) => ({
    ...toBaseIssue(issue),
    labels: issue.labels,
    milestone: issue.milestone ? { title: issue.milestone.title, dueAt: issue.milestone.due_on } : undefined,
    updatedAt: issue.updated_at,
    closedAt: issue.closed_at,
    ...parseTicketBody(issue.body ?? "", repository),
  }));
}

/** Most fields are optional, because the server leaves them out of an issue that the token may not see. */
const linkedIssueSchema = z.object({
  number: z.number(),
  html_url: z.string().default(""),
  state: z.string().default(""),
  labels: labelNamesSchema.optional(),
  pull_request: z.object({}).nullish(),
});

const referenceEventSchema = z.object({
  type: z.string(),
  created_at: timestamp,
  ref_action: z.string().optional(),
  ref_issue: z
    .object({
      number: z.number(),
      html_url: z.string(),
      title: z.string().default(""),
      body: z.string().nullish(),
      state: z.string(),
      pull_request: z.object({ merged_at: optionalTimestamp }).nullish(),
    })
    .nullish(),
});

function historySchema(issue: number, repository: string): z.ZodType<TicketHistory> {
  return listOf(referenceEventSchema).transform((events) => ({
    mentions: events.flatMap(({ type, ref_issue: source, ref_action, created_at: at }) => {
      // A reference that was later edited out stays on the timeline, marked as "neutered".
      if (!source?.pull_request || ref_action === "neutered") return [];
      const { number, html_url: url, state, pull_request, title, body } = source;
      const closes = ref_action === "closes";
      const mention = { number, url, open: state === "open", mergedAt: pull_request.merged_at, closes, at };
      return type === "comment_ref" ? mention : mentionAsMeant(mention, [title, body ?? ""], issue, repository);
    }),
    reopenedAt: events.findLast(({ type }) => type === "reopen")?.created_at,
  }));
}

export function giteaTickets(client: GiteaClient): TicketReader {
  const list = (limit: ListLimit<Ticket>, query: Record<string, string>) =>
    client.list("/issues", listOf(ticketSchema(client.repository)), limit, { type: "issues", ...query });
  const openTickets = once(() => list(LIST_LIMITS.openIssues, { state: "open" }));
  const listClosed = (since: number, filter?: { labels: string }) =>
    list(LIST_LIMITS.closedIssues, { state: "closed", since: new Date(since).toISOString(), ...filter });
  const closedTickets = memoize((since: number) => listClosed(since));

  return {
    conventions: once(async () => {
      const { has_issues: hasIssues, internal_tracker } = await client.settings();
      const [labels, self] = await Promise.all([hasIssues ? readLabelsInUse(client) : [], client.readSelf()]);
      const supportsLinks = internal_tracker?.enable_issue_dependencies !== false;
      // These forges have no quota, so every open issue can be read in every cycle.
      return { hasIssues, labels, issueTypes: [], supportsLinks, hasTooManyIssues: false, self };
    }),
    openTickets,
    openTicketsFrom: openTickets,
    openTicketsOf: async (filter) => filterTickets(await openTickets(), filter),
    closedTickets,

    async closedTicketsOf(filter, since) {
      const listings = canServerFilter(filter)
        ? filter.labels.map(({ name }) => listClosed(since, { labels: name }))
        : [closedTickets(since)];
      return filterTickets(joinListings(await Promise.all(listings)), filter);
    },

    ticket: memoize((number) => readTicket(client, number)),
    ticketLinks: memoize(async (number) => readLinks(client, (await client.settings()).html_url, number)),
    ticketHistory: memoize((number) =>
      client.json(`/issues/${number}/timeline`, historySchema(number, client.repository)),
    ),
    ticketAdditions: memoize((number) => readAdditions(client, number)),
    wasClosedAsDone: memoize((number) => wasClosedAsDone(client, number)),
    issuesOfPull: memoize(async (number) => (await readPull(client, number)).issues),
  };
}

export function giteaTicketEditor(client: GiteaClient): TicketEditor {
  const readRepository = once(() =>
    client.json("", z.object({ html_url: z.string(), name: z.string(), owner: z.object({ login: z.string() }) })),
  );
  return {
    ticket: (number) => readTicket(client, number),
    ticketLinks: async (number) => readLinks(client, (await readRepository()).html_url, number),
    additions: (number) => readAdditions(client, number),

    async swapLabels(number, add, remove) {
      const path = `/issues/${number}/labels`;
      // Only the labels in the reply are looked at, because adding an exclusive label already removes its siblings.
      const labels = await client.json(
        path,
        listOf(labelSchema),
        add && { method: "POST", body: { labels: [add.id] } },
      );
      if (add && !labels.some(({ id }) => id === add.id))
        throw new WatchdogError(`The forge did not add the label ${add.name}. Check that the label still exists.`);
      // The list is replaced, because Gitea 1.25 does not let a job's token delete a single label.
      const kept = labels.filter(({ name }) => !remove.includes(name)).map(({ id }) => id);
      if (kept.length < labels.length) await client.send(path, { method: "PUT", body: { labels: kept } });
    },

    async addDependency(parent, child) {
      const { owner, name } = await readRepository();
      const body = { owner: owner.login, repo: name, index: child };
      await client.send(`/issues/${parent}/dependencies`, { method: "POST", body });
    },
  };
}

async function readAdditions(client: GiteaClient, number: number): Promise<TicketAddition[]> {
  // A label event has the body "1" if the label was added, and no body if it was removed.
  return (await readTimeline(client, number)).flatMap(({ type, body, created_at: at, user, ...event }) => {
    const isAddition = type === "add_dependency" || (type === "label" && body === "1");
    return isAddition ? { at, by: toActor(user), label: event.label?.name, issue: event.dependent_issue?.number } : [];
  });
}

/** Reads the repository's and the organisation's labels. `isPartial` is true if the token may not read the latter. */
export async function readLabels(client: GiteaClient): Promise<{ labels: Label[]; isPartial: boolean }> {
  const list = (path: string) => requireComplete(client.list(path, listOf(labelSchema), LIST_LIMITS.labels));
  // The route answers 404 if the owner is a user rather than an organisation.
  const ownerLabels = ignoreNotFound(list(`//orgs/${client.repository.split("/")[0]}/labels`)).then(
    (found) => found ?? [],
  );
  const [repositoryLabels, inherited] = await Promise.all([list("/labels"), ignoreNotFound(ownerLabels, [401, 403])]);
  return { labels: [...repositoryLabels, ...(inherited ?? [])], isPartial: inherited === undefined };
}

/** Reads all labels. If the token may not list the organisation's, the labels on the newest issues are added. */
async function readLabelsInUse(client: GiteaClient): Promise<Label[]> {
  const { labels, isPartial } = await readLabels(client);
  if (!isPartial) return labels;
  const labelsOfIssues = await readNewestIssues(client, nested(["labels"], listOf(labelSchema)));
  return uniqueBy([...labels, ...labelsOfIssues.flat()], ({ id }) => id);
}

export async function readNewestIssues<T>(client: GiteaClient, schema: z.ZodType<T>): Promise<T[]> {
  const query = { type: "issues", state: "all", page: 1, limit: await client.pageSize() };
  return client.json("/issues", listOf(schema), { query });
}

/** Whether the server can apply the filter. It ignores an organisation's labels, and splits a name at commas. */
function canServerFilter({ labels }: TicketFilter): boolean {
  // If two labels have the same name, the server returns only the issues that have both.
  const names = new Set(labels.map(({ name }) => name));
  return names.size === labels.length && labels.every(({ inherited, name }) => !inherited && !name.includes(","));
}

function readTicket(client: GiteaClient, number: number): Promise<Ticket | undefined> {
  return ignoreNotFound(client.json(`/issues/${number}`, ticketSchema(client.repository)));
}

/** Reads both the issues that this issue depends on and the issues that it blocks. */
async function readLinks(client: GiteaClient, repositoryUrl: string, number: number): Promise<TicketLink[]> {
  const limit = { ...LIST_LIMITS.links, key: (issue: { html_url: string }) => issue.html_url };
  const lists = ["dependencies", "blocks"].map((route) =>
    requireComplete(client.list(`/issues/${number}/${route}`, listOf(linkedIssueSchema), limit)),
  );
  const issues = (await Promise.all(lists)).flat().filter(({ pull_request }) => !pull_request);
  return issues.map((issue) => {
    const isInRepository = issue.html_url.startsWith(`${repositoryUrl}/`);
    return {
      relation: "dependency",
      number: isInRepository ? issue.number : undefined,
      open: issue.state !== "closed",
      labels: isInRepository || issue.labels?.length ? (issue.labels ?? []) : undefined,
    };
  });
}
