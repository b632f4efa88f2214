import { groupBy } from "../../model/collections.js";
import { RefusedError } from "../../model/errors.js";
import type { Addition, Ticket } from "../../model/tickets.js";
import type { Actor, Comment, Issue, Label, Tracker } from "../../model/tracker.js";
import { ticketEditor } from "./tickets.js";

const NEWEST = 50;

export interface MemoryIssue extends Issue, Pick<Ticket, "milestone" | "issueType" | "dropped"> {
  closer?: Actor;
  reopenedAt?: number;
  /** What it is a sub-issue of. */
  parent?: number;
  additions?: Addition[];
}

/** The issue tracker of a `MemoryForge`. */
export class MemoryIssues {
  readonly all: MemoryIssue[] = [];
  readonly dependencies: [parent: number, child: number][] = [];
  readonly labels: Label[] = [];
  comments: (Comment & { number: number })[] = [];
  readonly forge: { name: string; url: string; now: number };
  #numbers = 0;
  #ids = 0;

  constructor(forge: MemoryIssues["forge"]) {
    this.forge = forge;
  }

  /** Issues and pull requests share one series. */
  takeNumber(): number {
    return ++this.#numbers;
  }

  /** Defines the labels that are not defined yet. */
  define(...names: string[]): Label[] {
    return names.map((name) => this.labels.find((label) => label.name === name) ?? this.#newLabel(name));
  }

  /** Someone else's issue. With `epic`, that issue depends on this one. */
  file(
    title: string,
    labels: string[] = [],
    { epic, ...details }: Partial<MemoryIssue> & { epic?: Issue } = {},
  ): MemoryIssue {
    const issue = this.#newIssue(
      { title, body: "", labels: this.define(...labels) },
      { login: "planner", kind: "user" },
    );
    if (epic) this.dependencies.push([epic.number, issue.number]);
    return Object.assign(issue, details.open === false && { closedAt: this.forge.now }, details);
  }

  commentsOn(number: number): Comment[] {
    return this.comments.filter((comment) => comment.number === number);
  }

  trackerFor(author: Actor): Tracker {
    const copies = (issues: Issue[]): Issue[] => {
      const comments = groupBy(this.comments, ({ number }) => number);
      return issues.map((issue) => ({ ...issue, comments: comments.get(issue.number)?.length ?? 0 }));
    };
    const existing = <T>(found: T | undefined): T => {
      if (found) return found;
      throw new RefusedError(404, "There is no such issue or comment.");
    };
    return {
      self: async () => author.login,
      labels: async () => [...this.labels],
      labelledIssues: async ({ id }) =>
        copies(this.all.filter(({ labels }) => labels.some((label) => label.id === id))),
      openIssues: async () => copies(this.all.filter(({ open }) => open)),
      newestIssues: async () => copies(this.all.slice(-NEWEST)),
      issue: async (number) => copies(this.all.filter((issue) => issue.number === number))[0],
      closer: async (number) => this.all.find((issue) => issue.number === number)?.closer,
      comments: async (number) => this.commentsOn(number).map((comment) => ({ ...comment })),

      tickets: ticketEditor(this, author),

      createLabel: async ({ name, description }) => this.#newLabel(name, description),
      createIssue: async (wanted) => ({ ...this.#newIssue(wanted, author) }),
      editIssue: async (number, { body, open, labels }) => {
        const issue = existing(this.all.find((one) => one.number === number));
        if (open === false && issue.open) Object.assign(issue, { closer: author, closedAt: this.forge.now });
        if (open && !issue.open) issue.reopenedAt = this.forge.now;
        Object.assign(issue, { body: body ?? issue.body, open: open ?? issue.open, labels: labels ?? issue.labels });
      },
      createComment: async (number, body) => {
        const comment = { id: ++this.#ids, number, body, author };
        this.comments.push(comment);
        return { ...comment };
      },
      editComment: async (id, body) => {
        existing(this.comments.find((comment) => comment.id === id)).body = body;
      },
      deleteComment: async (id) => {
        this.comments = this.comments.filter((comment) => comment.id !== id);
      },
    };
  }

  #newLabel(name: string, description?: string): Label {
    const label = { id: ++this.#ids, name, description, inherited: false };
    this.labels.push(label);
    return label;
  }

  #newIssue(wanted: Pick<Issue, "title" | "body" | "labels">, author: Actor): MemoryIssue {
    const number = this.takeNumber();
    const url = `${this.forge.url}/issues/${number}`;
    const issue = { ...wanted, number, url, open: true, author, comments: 0, createdAt: this.forge.now };
    this.all.push(issue);
    return issue;
  }
}
