// The ticket-hierarchy audit: checks that each open Epic (an issue that groups others) has enough children, and has a
// Legendary (an issue that groups Epics) as its parent.
import * as z from "zod";
import { integerWithDefault, section } from "../../config/fields.js";
import { attempt, isError, type Result, type WatchdogError } from "../../model/errors.js";
import { conditionRule } from "../../model/finding.js";
import { listingOrIncomplete } from "../../model/listing.js";
import { joinListings, type Ticket, type TicketLink } from "../../model/tickets.js";
import { pluralize } from "../../text/format.js";
import { type Audit, notChecked, notRead, type RuleResult, toJudgement } from "../audit.js";
import { type RepositoryLabels, readRepositoryLabels } from "./shared/labels.js";
import { readIncluding } from "./shared/open-tickets.js";
import { type ActiveRules, selectRules, ticketFinding } from "./shared/rules.js";

const settings = section({
  "min-children": integerWithDefault(2, 1, 100).describe("How many children an unfinished Epic must have"),
});

interface Epic {
  ticket: Ticket;
  links: Result<TicketLink[]>;
}

interface TicketIndex {
  labels: RepositoryLabels;
  /** Supplies the labels that a link lacks. */
  ticketsByNumber: Map<number | undefined, Ticket>;
  /** The issues that are in the task list of some Legendary. */
  listedInLegendary: Set<number | null>;
}

interface Facts extends TicketIndex {
  rules: ActiveRules<"epic_without_legendary" | "epic_too_small">;
  epics: Epic[];
  /** Unless this is set, every linked Epic and Legendary is in the index. */
  incomplete?: WatchdogError;
}

export const ticketHierarchy: Audit<z.output<typeof settings>, Facts, null> = {
  id: "ticket-hierarchy",
  description: "Each Epic has a Legendary above it and issues below it",
  settings,
  memory: z.null(),
  rules: {
    epic_without_legendary: conditionRule("medium", "issue", {
      title: "An Epic has no parent Legendary",
      when: "It is open, and is not a sub-issue of a Legendary, in a Legendary's task list, or linked to one by a dependency in either direction",
      remedy: "Link it to the Legendary that it serves.",
    }),
    epic_too_small: conditionRule("low", "issue", {
      title: "An Epic has too few children",
      when: "It is open, not completed, and has fewer than `min-children` children, open or closed, counting the issues in its task list",
      remedy: "Break it down into issues and link them, or make it an ordinary issue.",
    }),
  },

  async gather({ forge }, { config }) {
    const labels = await readRepositoryLabels(forge, config);
    const rules = selectRules(config, {
      epic_without_legendary: labels.missingEpics() ?? labels.missing("legendary"),
      epic_too_small: labels.missingEpics(),
    });
    const open = await readIncluding(forge, labels, "epic", "legendary");
    const isEpic = (ticket: Ticket): boolean => labels.has(ticket, "epic") && !labels.has(ticket, "legendary");
    const tickets = open.items.filter((ticket) => isEpic(ticket) && labels.isAudited(ticket));
    const reads = tickets.map(async (ticket) => ({ ticket, links: await attempt(forge.ticketLinks(ticket.number)) }));
    const epics = await Promise.all(reads);
    // Closed Epics and Legendaries are read only if a link leads to a closed issue and comes without its labels, or if
    // an Epic's Legendary can only be a closed one that has it in its task list.
    const links = epics.flatMap((epic) => (isError(epic.links) ? [] : epic.links));
    const known = indexTickets(open.items, labels);
    const lacksLegendary = rules.has("epic_without_legendary") && epics.some((epic) => !hasLegendary(epic, known));
    const closed =
      lacksLegendary || links.some((link) => link.number && !link.open && !link.labels)
        ? await listingOrIncomplete(forge.closedTicketsOf(labels.filterFor("epic", "legendary"), 0))
        : { items: [] };
    const { items, incomplete } = joinListings([open, closed]);
    return { ...indexTickets(items, labels), rules, epics, incomplete };
  },

  judge(facts, { settings }) {
    const { rules, epics, incomplete } = facts;
    const results = epics.flatMap((epic) => [
      rules.has("epic_without_legendary") ? judgeParent(epic, facts) : undefined,
      judgeSize(epic, facts, settings["min-children"]),
    ]);
    return {
      ...toJudgement([...results, incomplete && notRead(incomplete), ...rules.skipped], null),
      nothingChecked: epics.length > 0 && epics.every(({ links }) => isError(links)),
    };
  },
};

function indexTickets(tickets: Ticket[], labels: RepositoryLabels): TicketIndex {
  const legendaries = tickets.filter((ticket) => labels.has(ticket, "legendary"));
  return {
    labels,
    ticketsByNumber: new Map(tickets.map((ticket) => [ticket.number, ticket])),
    listedInLegendary: new Set(legendaries.flatMap(({ taskList = [] }) => taskList)),
  };
}

function hasLegendary({ ticket, links }: Epic, { labels, ticketsByNumber, listedInLegendary }: TicketIndex): boolean {
  const parents = isError(links) ? [] : links.filter(({ relation }) => relation !== "child");
  return (
    listedInLegendary.has(ticket.number) ||
    parents.some((link) => labels.has(ticketsByNumber.get(link.number) ?? link, "legendary"))
  );
}

function judgeParent(epic: Epic, facts: Facts): RuleResult {
  const { ticket, links } = epic;
  const [type, subject] = ["epic_without_legendary", String(ticket.number)];
  if (hasLegendary(epic, facts)) return;
  if (isError(links)) return notRead(links, type, subject);
  if (facts.incomplete) return notRead(facts.incomplete, type, subject);
  if (links.some(({ relation, number, labels }) => relation !== "child" && !number && !labels))
    return notChecked("The Epic links to an issue of another repository, which may be its Legendary.", type, subject);
  const evidence = { text: "No Legendary is linked to it", url: ticket.url };
  return ticketFinding(ticket, type, "An Epic with no Legendary", evidence);
}

function judgeSize({ ticket, links }: Epic, facts: Facts, minChildren: number): RuleResult {
  const type = "epic_too_small";
  if (facts.labels.has(ticket, "completed")) return;
  if (isError(links)) return notRead(links, type, String(ticket.number));
  const count = countChildren([...links, ...taskListLinks(ticket, facts)], facts);
  if (count >= minChildren) return;
  const problem = `An Epic with ${pluralize(count, "child", "children")}`;
  return ticketFinding(ticket, type, problem, { text: `It should have at least ${minChildren}`, url: ticket.url });
}

/** A task list may name the Epic itself or its Legendary, and neither is a child. */
function taskListLinks({ number, taskList = [] }: Ticket, { labels, ticketsByNumber }: Facts): TicketLink[] {
  return taskList
    .map((child) => child ?? undefined)
    .filter((child) => child !== number && !labels.has(ticketsByNumber.get(child) ?? {}, "legendary"))
    .map((child) => ({ relation: "child", number: child, open: true }));
}

/** A dependency on an Epic or Legendary is not a child, and an issue that is linked in both directions counts once. */
function countChildren(links: TicketLink[], { labels, ticketsByNumber }: Facts): number {
  const children = links.filter((link) => {
    const linked = ticketsByNumber.get(link.number);
    if (link.relation === "parent" || (linked && labels.isOwnIssue(linked))) return false;
    return link.relation === "child" || !labels.has(linked ?? link, "epic", "legendary");
  });
  return new Set(children.map((link) => link.number ?? link)).size;
}
