// The labels-and-links audit: finds open issues that lack a state, a type, a priority, a milestone or a parent Epic.
// An Epic is an issue that groups other issues, and a Legendary is an issue that groups Epics.
import * as z from "zod";
import { section } from "../../config/fields.js";
import { attempt, isError, overLimitError, type Result, type WatchdogError } from "../../model/errors.js";
import { conditionRule, type Observation } from "../../model/finding.js";
import type { ForgeReader } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { listingOrIncomplete } from "../../model/listing.js";
import type { Fix, Ticket } from "../../model/tickets.js";
import { DAY, MINUTE } from "../../model/time.js";
import { type Audit, type AuditContext, notChecked, notRead, type RuleResult, toJudgement } from "../audit.js";
import { type RepositoryLabels, readRepositoryLabels } from "./shared/labels.js";
import { finishBatch, readBatch, readIncluding, scanProgressSchema, type TicketBatch } from "./shared/open-tickets.js";
import { type ActiveRules, fixTarget, labelEvidence, selectRules, ticketFinding } from "./shared/rules.js";

const NO_EPIC = "missing_parent_epic";

/** Reading a closed Epic's links costs two requests on Gitea and Forgejo, and closed Epics only grow in number. */
const MAX_CLOSED_EPICS = 50;

/** The issues linked to an Epic. `at` is when they were read, and `updatedAt` the Epic's last update before that. */
const epicLinksSchema = z.object({
  epic: z.number(),
  at: z.number(),
  updatedAt: z.number(),
  linked: z.array(z.number()),
});
type EpicLinks = z.output<typeof epicLinksSchema>;

/** Stored between cycles. `round` is the progress of a scan that reads the open issues in batches. */
const memory = z.object({ round: scanProgressSchema, closedEpics: z.array(epicLinksSchema).default([]) });

type Context = AuditContext<unknown, z.output<typeof memory>>;
type FieldRule = "missing_state_label" | "missing_type_label" | "missing_priority_label" | "missing_milestone";

/** An issue for which no Epic was found. */
interface Orphan {
  ticket: Ticket;
  /** Why the search was cut short, so that the issue may have an Epic all the same. An error means a failed read. */
  uncertainty?: Result<string>;
}

interface EpicSearch {
  orphans: Orphan[];
  openEpics: Set<number>;
  /** The links of closed Epics, to remember. */
  closedEpics: EpicLinks[];
  /** Why some Epic was not read, in which case no issue can be called an orphan. */
  incomplete?: WatchdogError;
}

interface Facts extends EpicSearch {
  labels: RepositoryLabels;
  rules: ActiveRules<FieldRule | typeof NO_EPIC>;
  batch: TicketBatch;
  /** The batch's issues, without the watchdog's own. */
  tickets: Ticket[];
}

export const labelsAndLinks: Audit<unknown, Facts, z.output<typeof memory>> = {
  id: "labels-and-links",
  description: "Each open issue has its labels, its milestone and its Epic",
  settings: section({}),
  memory,
  rules: {
    missing_state_label: conditionRule("medium", "issue", {
      title: "An issue has no state label",
      when: "It is open and has no `State/` label",
      remedy: "Give it a State/ label, and check that whatever files issues sets one.",
    }),
    missing_type_label: conditionRule("medium", "issue", {
      title: "An issue has no type label",
      when: "It is open and has neither a `Type/` label nor, on GitHub, an issue type",
      remedy: "Give it a Type/ label, and check that whatever files issues sets one.",
    }),
    missing_priority_label: conditionRule("low", "issue", {
      title: "A verified issue has no priority label",
      when: "It is open, in a state past unverified, and has no `Priority/` label",
      remedy: "Give it a Priority/ label.",
    }),
    missing_milestone: conditionRule("medium", "issue", {
      title: "A verified issue has no milestone",
      when: "It is open, in a state past unverified, not an Epic or Legendary, and has no milestone",
      remedy: "Put it on a milestone. If you do not plan by milestones, set findings: { missing_milestone: false }.",
    }),
    missing_parent_epic: conditionRule("low", "issue", {
      title: "An issue has no parent Epic",
      when: "It is open, not an Epic or Legendary, and is not a sub-issue of an Epic, in an Epic's task list, or linked to one by a dependency in either direction",
      remedy: "Link it to its Epic. With fix: [dependency-links] the watchdog does so if the body names the parent.",
    }),
  },

  async gather({ forge }, context) {
    const { config, memory } = context;
    const labels = await readRepositoryLabels(forge, config);
    const rules = selectRules(config, {
      missing_state_label: labels.missingFamily("state"),
      missing_type_label: labels.missingFamily("type"),
      missing_priority_label: labels.missingFamily("priority") ?? labels.missingFamily("state"),
      missing_milestone: labels.missingFamily("state"),
      missing_parent_epic: labels.missingEpics(),
    });
    const batch = await readBatch(forge, labels, memory?.round);
    const tickets = batch.items.filter((ticket) => labels.isAudited(ticket));
    const toSearch = rules.has(NO_EPIC) ? tickets.filter((ticket) => !labels.has(ticket, "epic", "legendary")) : [];
    return { labels, rules, batch, tickets, ...(await searchEpics(forge, labels, toSearch, context)) };
  },

  judge(facts, { config, announced }) {
    const { rules, batch, tickets, orphans, closedEpics, incomplete } = facts;
    const batchResults = [
      ...tickets.flatMap((ticket) => judgeFields(ticket, facts)),
      ...orphans.map(judgeOrphan),
      incomplete && notRead(incomplete, NO_EPIC),
      ...rules.skipped,
    ];
    const { results, progress } = finishBatch(batch, batchResults, announced);
    const fixes = config.fix.includes("dependency-links") ? linksToAdd(facts) : [];
    return { ...toJudgement(results, { round: progress, closedEpics }), fixes };
  },
};

/** Finds which of `tickets` have no Epic, by reading the Epics' links. Closed Epics are read only if that is needed. */
async function searchEpics(
  forge: ForgeReader,
  labels: RepositoryLabels,
  tickets: Ticket[],
  { memory, now }: Context,
): Promise<EpicSearch> {
  const remembered = memory?.closedEpics ?? [];
  if (tickets.length === 0) return { orphans: [], openEpics: new Set(), closedEpics: remembered };
  const open = await listingOrIncomplete(readIncluding(forge, labels, "epic", "legendary"));
  const openEpics = open.items.filter((ticket) => labels.has(ticket, "epic"));
  const openLinks = await Promise.all(openEpics.map((epic) => readEpicLinks(forge, epic, now)));
  const search = { orphans: [], openEpics: new Set(openEpics.map(({ number }) => number)), closedEpics: remembered };
  const openError = open.incomplete ?? openLinks.find(isError);
  if (openError) return { ...search, incomplete: openError };

  const ticketsByNumber = new Map([...open.items, ...tickets].map((ticket) => [ticket.number, ticket]));
  const candidates = (
    await findOrphans(forge, tickets, [...openLinks, ...openEpics.map(listedIn)], ticketsByNumber)
  ).map(({ ticket }) => ticket);
  if (candidates.length === 0) return search;

  // An Epic that was last updated before an issue was created cannot be its parent.
  const since = candidates.reduce((oldest, { createdAt }) => Math.min(oldest, createdAt), Number.POSITIVE_INFINITY);
  const closed = await listingOrIncomplete(forge.closedTicketsOf(labels.filterFor("epic", "legendary"), since));
  const epics = closed.items.filter((ticket) => labels.has(ticket, "epic")).sort((a, b) => b.updatedAt - a.updatedAt);
  const closedLinks = await Promise.all(
    epics
      .slice(0, MAX_CLOSED_EPICS)
      .map((epic) => currentLinks(epic, remembered, now) ?? readEpicLinks(forge, epic, now)),
  );
  const closedEpics = closedLinks.flatMap((links) => (isError(links) ? [] : links));
  const closedError = closed.incomplete ?? closedLinks.find(isError);
  if (closedError) return { ...search, closedEpics, incomplete: closedError };

  const unreadEpics = epics.slice(MAX_CLOSED_EPICS);
  const allLinks = [...openLinks, ...closedLinks, ...[...openEpics, ...epics].map(listedIn)];
  const orphans = await findOrphans(forge, candidates, allLinks, ticketsByNumber);
  for (const orphan of orphans) {
    if (unreadEpics[0] && orphan.ticket.createdAt <= unreadEpics[0].updatedAt)
      orphan.uncertainty ??= overLimitError(MAX_CLOSED_EPICS, "closed Epics").message;
  }
  return { ...search, orphans, closedEpics };
}

/** The issues in an Epic's task list belong to it as linked ones do. */
function listedIn({ number, taskList = [] }: Ticket): Pick<EpicLinks, "epic" | "linked"> {
  return { epic: number, linked: taskList.filter((child) => child !== null) };
}

async function readEpicLinks(forge: ForgeReader, epic: Ticket, now: number): Promise<Result<EpicLinks>> {
  const links = await attempt(forge.ticketLinks(epic.number));
  if (isError(links)) return links;
  const linked = links.flatMap(({ number, relation }) => (number && relation !== "parent" ? number : []));
  return { epic: epic.number, at: now, updatedAt: epic.updatedAt, linked };
}

/**
 * Returns the Epic's remembered links if they are under a day old and the Epic has not been updated since. A link added
 * in the same second as the last update leaves `updatedAt` unchanged, so links read soon after an update are not used.
 */
function currentLinks({ number, updatedAt }: Ticket, remembered: EpicLinks[], now: number): EpicLinks | undefined {
  const links = remembered.find((one) => one.epic === number && one.updatedAt === updatedAt);
  return links && links.at - updatedAt >= MINUTE && Math.abs(now - links.at) < DAY ? links : undefined;
}

/** A sub-issue of an Epic's child belongs to that Epic too, so each issue's parents are followed upwards. */
async function findOrphans(
  forge: ForgeReader,
  tickets: Ticket[],
  epicLinks: Result<Pick<EpicLinks, "epic" | "linked">>[],
  ticketsByNumber: Map<number, Ticket>,
): Promise<Orphan[]> {
  const inEpic = new Set(epicLinks.flatMap((links) => (isError(links) ? [] : [links.epic, ...links.linked])));
  const followParents = async (ticket: Ticket): Promise<Orphan | []> => {
    const visited = new Set([ticket.number]);
    for (let { parent } = ticket; parent !== undefined; ) {
      if (parent === null) return { ticket, uncertainty: "The issue is a sub-issue of one in another repository." };
      if (inEpic.has(parent)) return [];
      if (visited.has(parent)) return { ticket, uncertainty: "The issue's parents form a cycle." };
      if (visited.add(parent).size > LIMITS.hierarchyDepth)
        return { ticket, uncertainty: overLimitError(LIMITS.hierarchyDepth, "levels of sub-issues").message };
      const parentTicket = ticketsByNumber.get(parent) ?? (await attempt(forge.ticket(parent)));
      if (isError(parentTicket)) return { ticket, uncertainty: parentTicket };
      parent = parentTicket?.parent;
    }
    return { ticket };
  };
  return (await Promise.all(tickets.filter(({ number }) => !inEpic.has(number)).map(followParents))).flat();
}

function judgeFields(ticket: Ticket, { labels, rules }: Facts): Observation[] {
  const isVerified = labels.inFamily(ticket, "state").length > 0 && !labels.has(ticket, "unverified");
  const fields: [type: FieldRule, problem: string, isMissing: boolean][] = [
    ["missing_state_label", "No state label", labels.lacksFamily(ticket, "state")],
    ["missing_type_label", "No type label", !ticket.issueType && labels.lacksFamily(ticket, "type")],
    ["missing_priority_label", "No priority label", isVerified && labels.lacksFamily(ticket, "priority")],
    ["missing_milestone", "No milestone", isVerified && !ticket.milestone && !labels.has(ticket, "epic", "legendary")],
  ];
  return fields
    .filter(([type, , isMissing]) => isMissing && rules.has(type))
    .map(([type, problem]) => ticketFinding(ticket, type, problem, labelEvidence(ticket)));
}

function judgeOrphan({ ticket, uncertainty }: Orphan): RuleResult {
  const { number, namedParent, url } = ticket;
  if (isError(uncertainty)) return notRead(uncertainty, NO_EPIC, String(number));
  if (uncertainty) return notChecked(uncertainty, NO_EPIC, String(number));
  const text = namedParent ? `Its body names issue #${namedParent} as its parent` : "No Epic is linked to it";
  return ticketFinding(ticket, NO_EPIC, "No parent Epic", { text, url });
}

/** A link is added only for an issue that certainly has no Epic, and whose body names an open Epic as its parent. */
function linksToAdd({ orphans, openEpics }: Facts): Fix[] {
  return orphans.flatMap(({ ticket, uncertainty }): Fix | [] => {
    const parent = ticket.namedParent;
    if (uncertainty || !parent || !openEpics.has(parent)) return [];
    return { ...fixTarget(ticket, NO_EPIC), kind: "dependency-links", parent };
  });
}
