import type { TicketEditor } from "./tickets.js";

export interface Actor {
  login: string;
  /** `actions` is the forge's own Actions account. */
  kind: "user" | "bot" | "actions";
}

export interface Label {
  id: number | string;
  name: string;
  description?: string;
  /** Defined by the organisation rather than the repository. */
  inherited: boolean;
}

export interface Issue {
  number: number;
  title: string;
  body: string;
  url: string;
  open: boolean;
  author?: Actor;
  labels: Label[];
  comments: number;
  createdAt: number;
  closedAt?: number;
}

export interface Comment {
  id: number;
  body: string;
  author?: Actor;
}

export interface IssueChange {
  body?: string;
  open?: boolean;
  labels?: Label[];
}

/**
 * Everything the watchdog can write to a forge, and the reads that keep those writes idempotent. Nothing is
 * memoised but `self`. There is, on purpose, no way here to merge, push or change protection.
 */
export interface Tracker {
  /** The token's own account, if it has one. */
  self(): Promise<string | undefined>;
  labels(): Promise<Label[]>;
  /** Open and closed issues that carry a repository label. */
  labelledIssues(label: Label): Promise<Issue[]>;
  /** At least those whose body starts with a marker. */
  openIssues(): Promise<Issue[]>;
  /** The most recently created issues, open or closed. */
  newestIssues(): Promise<Issue[]>;
  issue(number: number): Promise<Issue | undefined>;
  /** Who last closed it. */
  closer(number: number): Promise<Actor | undefined>;
  /** On an issue or a pull request, oldest first. */
  comments(number: number): Promise<Comment[]>;

  createLabel(label: { name: string; color: string; description: string }): Promise<Label>;
  createIssue(issue: { title: string; body: string; labels: Label[] }): Promise<Issue>;
  editIssue(number: number, change: IssueChange): Promise<void>;
  createComment(number: number, body: string): Promise<Comment>;
  editComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;

  /** Other people's issues, for the corrections that the config asks for. */
  tickets: TicketEditor;
}

/** Labels are matched without regard to case or spacing, and a hyphen or an underscore is spacing. */
export function plainLabel(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}

export function findLabel(labels: Label[], name: string): Label | undefined {
  return labels.find((label) => plainLabel(label.name) === plainLabel(name));
}

/** On each label that the watchdog creates, to tell it from those that the repository chose to use. */
export const OWN_LABEL = "Created by agent-watchdog";
