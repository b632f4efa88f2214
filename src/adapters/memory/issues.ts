import { RefusedError } from "../../model/errors.js";
import type { Actor, Comment, Issue, Label, Tracker } from "../../model/tracker.js";

const NEWEST = 50;

/** The issue tracker of a `MemoryForge`. */
export class MemoryIssues {
  readonly all: (Issue & { closer?: Actor })[] = [];
  readonly labels: Label[] = [];
  comments: (Comment & { number: number })[] = [];
  readonly #forge: { url: string; now: number };
  #numbers = 0;
  #ids = 0;

  constructor(forge: { url: string; now: number }) {
    this.#forge = forge;
  }

  /** Issues and pull requests share one series. */
  takeNumber(): number {
    return ++this.#numbers;
  }

  commentsOn(number: number): Comment[] {
    return this.comments.filter((comment) => comment.number === number);
  }

  trackerFor(author: Actor): Tracker {
    const copies = (issues: Issue[]): Issue[] =>
      issues.map((issue) => ({ ...issue, comments: this.commentsOn(issue.number).length }));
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

      createLabel: async ({ name, description }) => {
        const label = { id: ++this.#ids, name, description, inherited: false };
        this.labels.push(label);
        return label;
      },
      createIssue: async (wanted) => {
        const number = this.takeNumber();
        const issue = {
          ...wanted,
          number,
          url: `${this.#forge.url}/issues/${number}`,
          open: true,
          author,
          comments: 0,
          createdAt: this.#forge.now,
        };
        this.all.push(issue);
        return { ...issue };
      },
      editIssue: async (number, { body, open, labels }) => {
        const issue = existing(this.all.find((one) => one.number === number));
        if (open === false && issue.open) Object.assign(issue, { closer: author, closedAt: this.#forge.now });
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
}
