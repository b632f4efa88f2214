import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Link, Ticket } from "../../model/tickets.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { factsOfBody } from "../ticket-body.js";
import { toActor } from "./accounts.js";
import { type GiteaClient, user } from "./client.js";

const labelNames = rows(z.object({ name: z.string() }).transform(({ name }) => name));

/** A time that is not set can come as 1970 or the year 1, and a milestone's missing due date as the year 9999. */
export const optionalTime: z.ZodType<number | undefined> = time
  .nullish()
  .transform((at) => (at && at > 0 && new Date(at).getUTCFullYear() < 9000 ? at : undefined));

/** What the audits and the tracker both read of an issue. */
export const issueFields = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  html_url: z.string(),
  state: z.string(),
  user,
  created_at: time,
});

const issue = issueFields.extend({
  labels: labelNames,
  milestone: z.object({ title: z.string(), due_on: optionalTime }).nullish(),
  updated_at: time,
  closed_at: optionalTime,
});

export function ticketRow(repository: string): z.ZodType<Ticket> {
  return issue.transform((row) => ({
    number: row.number,
    title: row.title,
    url: row.html_url,
    open: row.state === "open",
    author: toActor(row.user),
    labels: row.labels,
    milestone: row.milestone ? { title: row.milestone.title, dueAt: row.milestone.due_on } : undefined,
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    closedAt: row.closed_at,
    ...factsOfBody(row.body ?? "", repository),
  }));
}

export function readTicket(client: GiteaClient, repository: string, number: number): Promise<Ticket | undefined> {
  return orAbsent(client.json(`/issues/${number}`, ticketRow(repository)));
}

/** An issue that the token may not see comes with nearly nothing filled in. */
const linked = z.object({
  number: z.number(),
  html_url: z.string().default(""),
  state: z.string().default(""),
  labels: labelNames.optional(),
  pull_request: z.object({}).nullish(),
});

/** Both directions. `webUrl` is the repository's, and tells its own issues from those of others. */
export async function readLinks(client: GiteaClient, webUrl: string, number: number): Promise<Link[]> {
  const bounds = {
    limit: LIMITS.links,
    things: "links on an issue",
    key: (row: z.output<typeof linked>) => row.html_url,
  };
  const sides = ["dependencies", "blocks"].map((side) =>
    client.list(`/issues/${number}/${side}`, rows(linked), bounds),
  );
  return (await Promise.all(sides.map(complete)))
    .flat()
    .filter(({ pull_request }) => !pull_request)
    .map((row) => {
      const here = row.html_url.startsWith(`${webUrl}/`);
      return {
        relation: "dependency",
        number: here ? row.number : undefined,
        open: row.state !== "closed",
        labels: here || row.labels?.length ? (row.labels ?? []) : undefined,
      };
    });
}
