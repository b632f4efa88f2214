import * as z from "zod";
import { once } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { Addition, TicketEditor } from "../../model/tickets.js";
import { rows, time } from "../http/replies.js";
import { toActor } from "./accounts.js";
import { type GiteaClient, user } from "./client.js";
import { label } from "./labels.js";
import { readLinks, readTicket } from "./ticket-rows.js";

const event = z.object({
  type: z.string(),
  body: z.string().default(""),
  created_at: time,
  user,
  label: z.object({ name: z.string() }).nullish(),
  dependent_issue: z.object({ number: z.number() }).nullish(),
});

/** A label's row has the body "1" if it was put on, and none if it was taken off. */
const additions = rows(event).transform((events) =>
  events
    .filter(({ type, body }) => type === "add_dependency" || (type === "label" && body === "1"))
    .map((row): Addition => {
      return { at: row.created_at, by: toActor(row.user), label: row.label?.name, issue: row.dependent_issue?.number };
    }),
);

export function giteaTicketEditor(client: GiteaClient, repository: string): TicketEditor {
  const home = once(() =>
    client.json("", z.object({ html_url: z.string(), name: z.string(), owner: z.object({ login: z.string() }) })),
  );
  return {
    ticket: (number) => readTicket(client, repository, number),
    ticketLinks: async (number) => readLinks(client, (await home()).html_url, number),
    additions: (number) => client.json(`/issues/${number}/timeline`, additions),

    async swapLabels(number, add, remove) {
      const path = `/issues/${number}/labels`;
      // The reply lists what is left, as an exclusive label takes its sibling off by itself.
      const carried = await client.json(path, rows(label), { method: "POST", body: { labels: [add.id] } });
      if (!carried.some(({ id }) => id === add.id))
        throw new WatchdogError(`The forge did not put on ${add.name}. Check that the label still exists.`);
      for (const { id } of carried.filter(({ name }) => remove.includes(name)))
        await client.send(`${path}/${id}`, { method: "DELETE" });
    },

    async addDependency(parent, child) {
      const { owner, name } = await home();
      const body = { owner: owner.login, repo: name, index: child };
      await client.send(`/issues/${parent}/dependencies`, { method: "POST", body });
    },
  };
}
