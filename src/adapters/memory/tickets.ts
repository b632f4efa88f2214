import type { Listing } from "../../model/forge.js";
import { type Link, onlyOfKind, type Ticket, type TicketEditor, type TicketReader } from "../../model/tickets.js";
import type { Actor } from "../../model/tracker.js";
import { factsOfBody } from "../ticket-body.js";
import type { MemoryPull } from "./forge.js";
import type { MemoryIssue, MemoryIssues } from "./issues.js";

function find(issues: MemoryIssues, number: number | undefined): MemoryIssue | undefined {
  return number === undefined ? undefined : issues.all.find((issue) => issue.number === number);
}

function ticketOf(issue: MemoryIssue, issues: MemoryIssues): Ticket {
  const { number, title, url, open, author, issueType, milestone, createdAt, closedAt, dropped, parent } = issue;
  return {
    ...{ number, title, url, open, author, issueType, milestone, createdAt, closedAt, dropped, parent },
    ...factsOfBody(issue.body, issues.forge.name),
    labels: issue.labels.map(({ name }) => name),
    updatedAt: Math.max(createdAt, closedAt ?? 0, issue.reopenedAt ?? 0),
  };
}

function lookUps(issues: MemoryIssues): Pick<TicketReader, "ticket" | "ticketLinks"> {
  const link = (relation: Link["relation"], number: number | undefined): Link | [] => {
    const other = find(issues, number);
    if (!other) return [];
    return {
      relation,
      number,
      open: other.open,
      labels: other.labels.map(({ name }) => name),
      issueType: other.issueType,
    };
  };
  return {
    async ticket(number) {
      const issue = find(issues, number);
      return issue && ticketOf(issue, issues);
    },
    ticketLinks: async (number) =>
      [
        link("parent", find(issues, number)?.parent),
        ...issues.all.filter(({ parent }) => parent === number).map((child) => link("child", child.number)),
        ...issues.dependencies
          .filter((ends) => ends.includes(number))
          .map(([parent, child]) => link("dependency", parent === number ? child : parent)),
      ].flat(),
  };
}

export function ticketReader(issues: MemoryIssues, pulls: MemoryPull[]): TicketReader {
  const where = (keep: (ticket: Ticket) => boolean): Listing<Ticket> => ({
    items: issues.all.map((issue) => ticketOf(issue, issues)).filter(keep),
  });
  const openTickets = async (): Promise<Listing<Ticket>> => where(({ open }) => open);
  const closedTickets = async (since: number): Promise<Listing<Ticket>> =>
    where(({ open, updatedAt }) => !open && updatedAt >= since);
  return {
    ...lookUps(issues),
    conventions: async () => ({
      hasIssues: true,
      labels: [...issues.labels],
      issueTypes: [...new Set(issues.all.flatMap(({ issueType }) => issueType ?? []))],
      linking: true,
      rationed: false,
      self: "forge-actions",
    }),
    openTickets,
    openTicketsFrom: openTickets,
    openTicketsOf: async (kind) => onlyOfKind(await openTickets(), kind),
    closedTickets,
    closedTicketsOf: async (kind, since) => onlyOfKind(await closedTickets(since), kind),
    ticketHistory: async (issue) => ({
      mentions: pulls
        .filter((pull) => pull.issues.includes(issue))
        .map(({ number, url, open, mergedAt, closes }) => ({
          number,
          url,
          open,
          mergedAt,
          closes: closes.includes(issue),
        })),
      reopenedAt: find(issues, issue)?.reopenedAt,
    }),
    issuesOfPull: async (number) => pulls.find((pull) => pull.number === number)?.issues ?? [],
  };
}

export function ticketEditor(issues: MemoryIssues, by: Actor): TicketEditor {
  const record = (issue: MemoryIssue | undefined, added: { label: string } | { issue: number }): void => {
    if (issue) issue.additions = [...(issue.additions ?? []), { at: issues.forge.now, by, ...added }];
  };
  return {
    ...lookUps(issues),
    additions: async (number) => find(issues, number)?.additions ?? [],
    async swapLabels(number, add, remove) {
      const issue = find(issues, number);
      if (issue) issue.labels = [...issue.labels.filter(({ name }) => !remove.includes(name)), add];
      record(issue, { label: add.name });
    },
    async addDependency(parent, child) {
      issues.dependencies.push([parent, child]);
      record(find(issues, child), { issue: parent });
    },
  };
}
