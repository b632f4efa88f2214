import * as z from "zod";
import { once } from "../../model/collections.js";
import { orAbsent } from "../../model/errors.js";
import type { Addition, TicketEditor } from "../../model/tickets.js";
import { time } from "../http/replies.js";
import { toActor } from "./accounts.js";
import { ACTOR, actorLogin, type GitHubClient, nodes, PAGE, under } from "./client.js";
import { linkLookUp, READ, readFeatures, ticketLookUp, WRITE } from "./ticket-rows.js";

const WHO_AND_WHEN = `createdAt actor { ${ACTOR} }`;

const event = z.object({
  createdAt: time.optional(),
  actor: actorLogin.optional(),
  label: z.object({ name: z.string() }).optional(),
  blockedIssue: z.object({ number: z.number() }).nullish(),
});

const additions = nodes(event).transform((events) =>
  events.flatMap(({ createdAt: at, actor, label, blockedIssue }): Addition | [] =>
    at ? { at, by: toActor(actor), label: label?.name, issue: blockedIssue?.number } : [],
  ),
);

export function githubTicketEditor(client: GitHubClient, repository: string): TicketEditor {
  const features = once(() => readFeatures(client));
  return {
    // A look-up remembers its answers, so each of these makes a new one.
    ticket: async (number) => ticketLookUp(client, repository, await features())(number),
    ticketLinks: async (number) => linkLookUp(client, await features())(number),

    async additions(number) {
      const { linking } = await features();
      return client.query({
        fields: `issue(number: ${number}) {
          timelineItems(last: ${PAGE}, itemTypes: [LABELED_EVENT ${linking ? "BLOCKING_ADDED_EVENT" : ""}]) { nodes {
          ... on LabeledEvent { ${WHO_AND_WHEN} label { name } }
          ${linking ? `... on BlockingAddedEvent { ${WHO_AND_WHEN} blockedIssue { number } }` : ""} } } }`,
        schema: under(["issue", "timelineItems"], additions),
        needs: READ,
        joins: true,
      });
    },

    async swapLabels(issue_number, add, remove) {
      await client.rest("POST /issues/{issue_number}/labels", z.unknown(), WRITE, { issue_number, labels: [add.name] });
      for (const name of remove)
        await orAbsent(
          client.rest("DELETE /issues/{issue_number}/labels/{name}", z.unknown(), WRITE, { issue_number, name }),
        );
    },

    // This route takes the child's id, not its number.
    async addDependency(parent, child) {
      const { id } = await client.rest("GET /issues/{issue_number}", z.object({ id: z.number() }), READ, {
        issue_number: child,
      });
      await client.rest("POST /issues/{issue_number}/dependencies/blocked_by", z.unknown(), WRITE, {
        issue_number: parent,
        issue_id: id,
      });
    },
  };
}
