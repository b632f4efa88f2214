// The issues, labels and comments of the fake forge, behind the same interfaces as a real forge's.
import { parseTicketBody } from "../adapters/forge/repository.js";
import { groupBy, unique } from "../model/collections.js";
import { RefusedError } from "../model/errors.js";
import type { Evidence } from "../model/finding.js";
import type { Label } from "../model/labels.js";
import type { Listing } from "../model/listing.js";
import {
  type Actor,
  filterTickets,
  type Ticket,
  type TicketAddition,
  type TicketEditor,
  type TicketLink,
  type TicketReader,
} from "../model/tickets.js";
import type { Comment, Issue, Tracker } from "../model/tracker.js";

const MAX_NEWEST_ISSUES = 50;

/** The account that the watchdog writes with. */
export const ACTIONS_BOT = { login: "forge-actions", kind: "actions" } as const;

interface FakeIssue extends Issue, Pick<Ticket, "milestone" | "issueType" | "notPlanned"> {
  /** Whether a person closed it with the reason "completed". */
  closedAsCompleted?: boolean;
  closer?: Actor;
  /** The commit or pull request that closed it. */
  closedBy?: Evidence;
  reopenedAt?: number;
  /** The number of the issue that this is a sub-issue of. */
  parent?: number;
  additions?: TicketAddition[];
}

export class FakeIssues {
  readonly all: FakeIssue[] = [];
  readonly dependencies: [parent: number, child: number][] = [];
  readonly labels: Label[] = [];
  comments: Comment[] = [];
  /** The accounts without write access. */
  readonly readers: string[] = [];
  readonly formerNames: string[] = [];
  #lastNumber = 0;
  #lastId = 0;

  constructor(readonly forge: { name: string; url: string; now: number }) {}

  /** Issues and pull requests share one series of numbers. */
  takeNumber(): number {
    return ++this.#lastNumber;
  }

  /** Returns the labels with these names, creating any that do not exist yet. */
  define(...names: string[]): Label[] {
    return names.map((name) => this.labels.find((label) => label.name === name) ?? this.#newLabel(name));
  }

  /** Files an issue as someone other than the watchdog. If `epic` is given, it is made to depend on the new issue. */
  file(
    title: string,
    labels: string[] = [],
    { epic, ...details }: Partial<FakeIssue> & { epic?: Issue } = {},
  ): FakeIssue {
    const author: Actor = { login: "planner", kind: "user" };
    const issue = this.#newIssue({ title, body: "", labels: this.define(...labels) }, author);
    if (epic) this.dependencies.push([epic.number, issue.number]);
    return Object.assign(issue, details.open === false && { closedAt: this.forge.now }, details);
  }

  commentsOn(number: number): Comment[] {
    return this.comments.filter((comment) => comment.number === number);
  }

  /** The tracker as `author` uses it. Reads return copies, as a server's would. */
  trackerFor(author: Actor): Tracker {
    const copies = (issues: Issue[]): Issue[] => {
      const comments = groupBy(this.comments, ({ number }) => number);
      return issues.map((issue) => ({ ...issue, comments: comments.get(issue.number)?.length ?? 0 }));
    };
    const orNotFound = <T>(found: T | undefined): T => {
      if (found) return found;
      throw new RefusedError(404, "There is no such issue or comment.");
    };
    return {
      self: async () => author.login,
      labels: async () => [...this.labels],
      labeledIssues: async ({ id }) => copies(this.all.filter(({ labels }) => labels.some((label) => label.id === id))),
      openIssues: async () => copies(this.all.filter(({ open }) => open)),
      newestIssues: async () => copies(this.all.slice(-MAX_NEWEST_ISSUES)),
      issue: async (number) => copies(this.all.filter((issue) => issue.number === number))[0],
      openIssueCount: async () => this.all.filter(({ open }) => open).length,
      closing: async (number) => ({ actor: this.#find(number)?.closer, change: this.#find(number)?.closedBy }),
      commentsSince: async (time) => ({
        items: this.comments.filter(({ updatedAt }) => updatedAt >= time).map((comment) => ({ ...comment })),
      }),
      hasWriteAccess: async (login) => !this.readers.includes(login),
      presentNameOf: async (name) => (this.formerNames.includes(name) ? this.forge.name : name),
      comments: async (number) => this.commentsOn(number).map((comment) => ({ ...comment })),

      tickets: this.#ticketEditor(author),

      createLabel: async ({ name, description }) => this.#newLabel(name, description),
      createIssue: async (fields) => ({ ...this.#newIssue(fields, author) }),
      editIssue: async (number, { body, open, labels }) => {
        const issue = orNotFound(this.#find(number));
        if (open === false && issue.open)
          Object.assign(issue, { closer: author, closedBy: undefined, closedAt: this.forge.now });
        if (open && !issue.open) issue.reopenedAt = this.forge.now;
        Object.assign(issue, { body: body ?? issue.body, open: open ?? issue.open, labels: labels ?? issue.labels });
      },
      createComment: async (number, body) => {
        const comment = {
          id: ++this.#lastId,
          number,
          body,
          author,
          createdAt: this.forge.now,
          updatedAt: this.forge.now,
        };
        this.comments.push(comment);
        return { ...comment };
      },
      editComment: async (id, body) => {
        Object.assign(orNotFound(this.comments.find((comment) => comment.id === id)), {
          body,
          updatedAt: this.forge.now,
        });
      },
      deleteComment: async (id) => {
        this.comments = this.comments.filter((comment) => comment.id !== id);
      },
    };
  }

  ticketReader(): Omit<TicketReader, "ticketHistory" | "issuesOfPull"> {
    const list = (isWanted: (ticket: Ticket) => boolean): Listing<Ticket> => ({
      items: this.all.map((issue) => this.#toTicket(issue)).filter(isWanted),
    });
    const openTickets = async (): Promise<Listing<Ticket>> => list(({ open }) => open);
    const closedTickets = async (since: number): Promise<Listing<Ticket>> =>
      list(({ open, updatedAt }) => !open && updatedAt >= since);
    return {
      conventions: async () => ({
        hasIssues: true,
        labels: [...this.labels],
        issueTypes: unique(this.all.flatMap(({ issueType }) => issueType ?? [])),
        supportsLinks: true,
        hasTooManyIssues: false,
        self: ACTIONS_BOT.login,
      }),
      openTickets,
      openTicketsFrom: openTickets,
      openTicketsOf: async (filter) => filterTickets(await openTickets(), filter),
      closedTickets,
      closedTicketsOf: async (filter, since) => filterTickets(await closedTickets(since), filter),
      ticket: async (number) => {
        const issue = this.#find(number);
        return issue && this.#toTicket(issue);
      },
      ticketLinks: async (number) => this.#linksOf(number),
      ticketAdditions: async (number) => this.#find(number)?.additions ?? [],
      wasClosedAsDone: async (number) => Boolean(this.#find(number)?.closedBy ?? this.#find(number)?.closedAsCompleted),
    };
  }

  #ticketEditor(author: Actor): TicketEditor {
    const { ticket, ticketLinks, ticketAdditions } = this.ticketReader();
    const recordAddition = (issue: FakeIssue | undefined, addition: { label: string } | { issue: number }): void => {
      if (issue) issue.additions = [...(issue.additions ?? []), { at: this.forge.now, by: author, ...addition }];
    };
    return {
      ticket,
      ticketLinks,
      additions: ticketAdditions,
      swapLabels: async (number, add, remove) => {
        const issue = this.#find(number);
        if (issue) issue.labels = [...issue.labels.filter(({ name }) => !remove.includes(name)), ...(add ? [add] : [])];
        if (add) recordAddition(issue, { label: add.name });
      },
      addDependency: async (parent, child) => {
        this.dependencies.push([parent, child]);
        recordAddition(this.#find(child), { issue: parent });
      },
    };
  }

  #find(number: number | undefined): FakeIssue | undefined {
    return number === undefined ? undefined : this.all.find((issue) => issue.number === number);
  }

  #toTicket(issue: FakeIssue): Ticket {
    const { number, title, url, open, author, issueType, milestone, createdAt, closedAt, notPlanned, parent } = issue;
    return {
      ...{ number, title, url, open, author, issueType, milestone, createdAt, closedAt, notPlanned, parent },
      ...parseTicketBody(issue.body, this.forge.name),
      labels: issue.labels.map(({ name }) => name),
      updatedAt: Math.max(createdAt, closedAt ?? 0, issue.reopenedAt ?? 0),
    };
  }

  #linksOf(number: number): TicketLink[] {
    const link = (relation: TicketLink["relation"], other: FakeIssue | undefined): TicketLink | [] => {
      if (!other) return [];
      const { number, open, labels, issueType } = other;
      return { relation, number, open, labels: labels.map(({ name }) => name), issueType };
    };
    return [
      link("parent", this.#find(this.#find(number)?.parent)),
      ...this.all.filter(({ parent }) => parent === number).map((child) => link("child", child)),
      ...this.dependencies
        .filter((pair) => pair.includes(number))
        .map(([parent, child]) => link("dependency", this.#find(parent === number ? child : parent))),
    ].flat();
  }

  #newLabel(name: string, description?: string): Label {
    const label = { id: ++this.#lastId, name, description, inherited: false };
    this.labels.push(label);
    return label;
  }

  #newIssue(fields: Pick<Issue, "title" | "body" | "labels">, author: Actor): FakeIssue {
    const number = this.takeNumber();
    const url = `${this.forge.url}/issues/${number}`;
    const issue = { ...fields, number, url, open: true, author, comments: 0, createdAt: this.forge.now };
    this.all.push(issue);
    return issue;
  }
}
