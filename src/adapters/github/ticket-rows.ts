import * as z from "zod";
import { attempt, failed, orAbsent, RefusedError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Link, Ticket } from "../../model/tickets.js";
import { time } from "../http/replies.js";
import { complete, type Page } from "../paging.js";
import { factsOfBody } from "../ticket-body.js";
import { toActor } from "./accounts.js";
import { ACTOR, actorLogin, connection, type GitHubClient, nodes, PAGE, PAGE_INFO, under } from "./client.js";

export const READ = "issues: read";
export const WRITE = "issues: write";

const name = under(["name"], z.string());

/** What this server and token offer beyond plain issues. */
export interface Features {
  issueTypes: string[];
  /** Whether the token may see issue types. An issue can have one that is no longer listed. */
  typed: boolean;
  /** Sub-issues and dependencies, which an older GitHub Enterprise Server lacks. */
  linking: boolean;
}

/** Nothing if the token may not see it, or the server's schema does not have it. */
async function ifOffered<T>(read: Promise<T>): Promise<T | undefined> {
  const found = await attempt(read);
  if (!failed(found)) return found;
  const forbidden = found instanceof RefusedError && found.status === 403;
  if (forbidden || /doesn't exist on type|Cannot query field/.test(found.message)) return undefined;
  throw found;
}

export async function readFeatures(client: GitHubClient): Promise<Features> {
  const ask = <T>(fields: string, schema: z.ZodType<T>): Promise<T | undefined> =>
    ifOffered(client.query({ fields, schema, needs: READ, joins: true }));
  const [issueTypes, linking] = await Promise.all([
    ask(`issueTypes(first: ${PAGE}) { nodes { name } }`, under(["issueTypes"], nodes(name).nullable())),
    ask("issues(first: 1) { nodes { parent { number } blockedBy { totalCount } } }", z.object({})),
  ]);
  return { issueTypes: issueTypes ?? [], typed: issueTypes !== undefined, linking: linking !== undefined };
}

const typeField = ({ typed }: Features): string => (typed ? "issueType { name }" : "");

/** Null if `other` is not in the repository of the issue at `url`. */
function numberBeside(url: string, other: { number: number; url: string }): number | null {
  return url.replace(/\d+$/, "") === other.url.replace(/\d+$/, "") ? other.number : null;
}

export function ticketFields(features: Features): string {
  const parent = features.linking ? "parent { number url }" : "";
  return `number title body url state stateReason createdAt updatedAt closedAt author { ${ACTOR} }
    labels(first: ${PAGE}) { nodes { name } } milestone { title dueOn } ${typeField(features)} ${parent}`;
}

const issue = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  url: z.string(),
  state: z.string(),
  stateReason: z.string().nullable(),
  createdAt: time,
  updatedAt: time,
  closedAt: time.nullable(),
  author: actorLogin,
  labels: nodes(name).nullable(),
  milestone: z.object({ title: z.string(), dueOn: time.nullable() }).nullable(),
  issueType: name.nullish(),
  parent: z.object({ number: z.number(), url: z.string() }).nullish(),
});

export function ticketRow(repository: string): z.ZodType<Ticket> {
  return issue.transform((row) => ({
    number: row.number,
    title: row.title,
    url: row.url,
    open: row.state === "OPEN",
    author: toActor(row.author),
    labels: row.labels ?? [],
    issueType: row.issueType ?? undefined,
    milestone: row.milestone ? { title: row.milestone.title, dueAt: row.milestone.dueOn ?? undefined } : undefined,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
    closedAt: row.closedAt ?? undefined,
    dropped: row.stateReason === "NOT_PLANNED" || row.stateReason === "DUPLICATE",
    parent: row.parent ? numberBeside(row.url, row.parent) : undefined,
    ...factsOfBody(row.body, repository),
  }));
}

/** Reads one issue at a time, in bulk when many are asked for side by side. */
export function ticketLookUp(
  client: GitHubClient,
  repository: string,
  features: Features,
): (number: number) => Promise<Ticket | undefined> {
  const load = client.batched({
    field: (number: number) => `issue(number: ${number}) { ...Ticket }`,
    fragments: `fragment Ticket on Issue { ${ticketFields(features)} }`,
    schema: ticketRow(repository).nullable(),
    needs: READ,
  });
  return async (number) => (await orAbsent(load(number))) ?? undefined;
}

const linked = z.object({
  number: z.number(),
  url: z.string(),
  state: z.string(),
  issueType: name.nullish(),
  labels: nodes(name).nullish(),
});

type Linked = z.output<typeof linked>;

const SIDES = { subIssues: "child", blockedBy: "dependency", blocking: "dependency" } as const;

/** Only the parent comes with its labels: for the lists, those would cost a point for every hundred rows. */
export function linkLookUp(client: GitHubClient, features: Features): (number: number) => Promise<Link[]> {
  const row = `number url state ${typeField(features)}`;
  const page = `${PAGE_INFO} nodes { ${row} }`;
  const sides = Object.keys(SIDES) as (keyof typeof SIDES)[];
  const list = connection(linked);
  const load = client.batched({
    field: (number: number) => `issue(number: ${number}) { ...Links }`,
    fragments: `fragment Links on Issue { url parent { ${row} labels(first: ${PAGE}) { nodes { name } } }
      ${sides.map((side) => `${side}(first: ${PAGE}) { ${page} }`).join(" ")} }`,
    schema: z.object({ url: z.string(), parent: linked.nullable(), subIssues: list, blockedBy: list, blocking: list }),
    needs: READ,
  });
  const whole = async (number: number, side: string, first: Page<Linked, string>): Promise<Linked[]> => {
    if (!first.next) return first.items;
    const fields = `issue(number: ${number}) { ${side}(first: ${PAGE}, after: $after) { ${page} } }`;
    const bounds = { limit: LIMITS.links, things: "links on an issue", key: ({ url }: Linked) => url };
    return complete(client.queryList({ fields, schema: under(["issue", side], list), needs: READ }, bounds));
  };

  return async (number) => {
    const found = await load(number);
    const link = (relation: Link["relation"], other: Linked): Link => ({
      relation,
      number: numberBeside(found.url, other) ?? undefined,
      open: other.state === "OPEN",
      labels: other.labels ?? undefined,
      issueType: other.issueType ?? undefined,
    });
    const lists = sides.map(async (side) =>
      (await whole(number, side, found[side])).map((one) => link(SIDES[side], one)),
    );
    return [...(found.parent ? [link("parent", found.parent)] : []), ...(await Promise.all(lists)).flat()];
  };
}
