import * as z from "zod";
import { amount, section } from "../config/fields.js";
import { type Attempt, attempt, failed, type WatchdogError } from "../model/errors.js";
import type { ForgeReader, Listing } from "../model/forge.js";
import { joinListings, type Link, orGap, type Ticket } from "../model/tickets.js";
import { count } from "../text/words.js";
import { type Audit, judgement, type Remark, unread } from "./audit.js";
import { about, type InForce, rulesInForce } from "./tickets/rules.js";
import { readOpenWith } from "./tickets/sweep.js";
import { readVocabulary, type Vocabulary } from "./tickets/vocabulary.js";

const settings = section({
  "min-children": amount(2, 1, 100).describe("How many children an unfinished Epic must have"),
});

interface Epic {
  ticket: Ticket;
  links: Attempt<Link[]>;
}

interface Facts {
  words: Vocabulary;
  rules: InForce<"epic_without_legendary" | "epic_too_small">;
  epics: Epic[];
  /** Holds every Epic and Legendary that a link without labels may lead to, unless there is a gap. */
  known: Map<number | undefined, Ticket>;
  gap?: WatchdogError;
}

async function readClosed(forge: ForgeReader, words: Vocabulary, epics: Epic[]): Promise<Listing<Ticket>> {
  const links = epics.flatMap((epic) => (failed(epic.links) ? [] : epic.links));
  const needed = links.some(({ number, open, labels }) => number && !open && !labels);
  return needed ? orGap(forge.closedTicketsOf(words.kindOf("epic", "legendary"), 0)) : { items: [] };
}

function withoutLegendary({ ticket, links }: Epic, { words, known, gap }: Facts): Remark | undefined {
  const [type, subject] = ["epic_without_legendary", String(ticket.number)];
  if (failed(links)) return unread(links, type, subject);
  const above = links.filter(({ relation }) => relation !== "child");
  if (above.some((link) => words.has(known.get(link.number) ?? link, "legendary"))) return;
  if (gap) return unread(gap, type, subject);
  if (above.some(({ number, labels }) => !number && !labels))
    return { type, subject, reason: "It is linked to an issue of another repository, which may be its Legendary." };
  return about(ticket, type, "An Epic with no Legendary", { text: "No Legendary is linked to it", url: ticket.url });
}

/** A dependency on another Epic is no child, and one in both directions is one child. */
function childrenOf(links: Link[], { words, known }: Facts): number {
  const children = links.filter((link) => {
    const other = known.get(link.number);
    if (link.relation === "parent" || (other && words.isOwn(other))) return false;
    return link.relation === "child" || !words.has(other ?? link, "epic", "legendary");
  });
  return new Set(children.map((link) => link.number ?? link)).size;
}

function tooSmall({ ticket, links }: Epic, facts: Facts, least: number): Remark | undefined {
  const type = "epic_too_small";
  if (facts.words.has(ticket, "completed")) return;
  if (failed(links)) return unread(links, type, String(ticket.number));
  const children = childrenOf(links, facts);
  if (children >= least) return;
  const what = `An Epic with ${count(children, "child", "children")}`;
  return about(ticket, type, what, { text: `It should have at least ${least}`, url: ticket.url });
}

export const ticketHierarchy: Audit<z.output<typeof settings>, Facts, null> = {
  id: "ticket-hierarchy",
  description: "Each Epic has a Legendary above it and issues below it",
  settings,
  memory: z.null(),
  rules: {
    epic_without_legendary: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An Epic has no parent Legendary",
      when: "It is open, and neither a sub-issue of a Legendary nor linked to one by a dependency in either direction",
      remedy: "Link it to the Legendary that it serves.",
      tallies: ["links"],
    },
    epic_too_small: {
      kind: "condition",
      severity: "low",
      subject: "issue",
      title: "An Epic has too few children",
      when: "It is open, not completed, and has fewer than `min-children` children, open or closed",
      remedy: "Break it down into issues and link them, or make it an ordinary issue.",
      tallies: ["links"],
    },
  },

  async gather({ forge }, { config }) {
    const words = await readVocabulary(forge, config);
    const obstacle = words.lacks("epic") ?? words.lacksLinks();
    const rules = rulesInForce(
      { epic_without_legendary: obstacle ?? words.lacks("legendary"), epic_too_small: obstacle },
      config,
    );
    const open = await readOpenWith(forge, words, "epic", "legendary");
    const epics = await Promise.all(
      open.items
        .filter((ticket) => words.has(ticket, "epic") && !words.has(ticket, "legendary") && !words.isOwn(ticket))
        .map(async (ticket) => ({ ticket, links: await attempt(forge.ticketLinks(ticket.number)) })),
    );
    const { items, gap } = joinListings([open, await readClosed(forge, words, epics)]);
    return { words, rules, epics, known: new Map(items.map((ticket) => [ticket.number, ticket])), gap };
  },

  judge(facts, { settings }) {
    const { rules, epics, gap } = facts;
    const remarks = epics.flatMap((epic) => [
      rules.on("epic_without_legendary") ? withoutLegendary(epic, facts) : undefined,
      tooSmall(epic, facts, settings["min-children"]),
    ]);
    const blind = epics.length > 0 && epics.every(({ links }) => failed(links));
    return { ...judgement([...remarks, gap && unread(gap), ...rules.skipped], null), blind };
  },
};
