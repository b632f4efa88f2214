// Works out whether an issue on GitHub was closed because its work is done.
import * as z from "zod";
import type { TicketReader } from "../../model/tickets.js";
import { falseReferenceIn } from "../../text/references.js";
import { ACTOR_FIELDS, actorSchema, type GitHubClient, nodes } from "./client.js";
import { READ } from "./issue-lists.js";

/** Holds none of these texts if a project board closed the issue. */
const closerSchema = z
  .object({ title: z.string().optional(), body: z.string().optional(), message: z.string().optional() })
  .transform(({ title, body, message }) => [title, body, message].filter((text) => text !== undefined));

const issueSchema = z.object({
  number: z.number(),
  stateReason: z.string().nullish(),
  closings: nodes(z.object({ actor: actorSchema, closer: closerSchema.nullish() })),
});

/** GitHub records "completed" for any closing that gives no reason, so a bot's "completed" is no evidence by itself. */
export function createClosedAsDoneLoader(client: GitHubClient): TicketReader["wasClosedAsDone"] {
  return client.batched({
    field: (number: number) => `issue(number: ${number}) { ...ClosedAsDone }`,
    fragments: `fragment ClosedAsDone on Issue { number stateReason
  closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent {
    actor { ${ACTOR_FIELDS} } closer { ... on Commit { message } ... on PullRequest { title body } } } } } }`,
    schema: issueSchema.transform(({ number, stateReason, closings: [closing] }) => {
      if (stateReason !== "COMPLETED") return false;
      if (closing?.closer?.length) return !falseReferenceIn(closing.closer, number, client.repository);
      return closing?.actor?.kind === "user";
    }),
    permission: `${READ} and pull-requests: read`,
  });
}
