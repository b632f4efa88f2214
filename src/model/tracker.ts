// Defines the issue tracker through which the watchdog writes issues, comments and labels to a forge.
import { WatchdogError } from "./errors.js";
import type { Evidence } from "./finding.js";
import type { Label } from "./labels.js";
import type { Listing } from "./listing.js";
import type { Actor, IssueFields, TicketEditor } from "./tickets.js";

export interface Issue extends IssueFields {
  body: string;
  labels: Label[];
  comments: number;
}

export interface Comment {
  id: number;
  /** The number of its issue or pull request. */
  number: number;
  body: string;
  author?: Actor;
  createdAt: number;
  updatedAt: number;
}

/** How an issue was closed. */
export interface Closing {
  actor?: Actor;
  /** The commit or pull request that closed it by naming it, such as "commit 1a2b3c4". */
  change?: Evidence;
}

export interface IssueChange {
  body?: string;
  open?: boolean;
  labels?: Label[];
}

/** The forge will not close an issue yet, or take a comment on a locked one. The write is skipped, and is not a failure. */
export class IssueBlockedError extends WatchdogError {}

/**
 * Everything the watchdog can write to a forge, and the reads that keep those writes idempotent. Only `self` is
 * memoised. There is deliberately no method to merge, push or change branch protection.
 */
export interface Tracker {
  /** Returns the token's own account, if it has one. */
  self(): Promise<string | undefined>;
  labels(): Promise<Label[]>;
  /** Returns the open and closed issues that have a repository label. */
  labeledIssues(label: Label): Promise<Issue[]>;
  /** Returns the open issues whose body starts with the watchdog's hidden marker, and maybe other open issues. */
  openIssues(): Promise<Issue[]>;
  /** Returns the most recently created issues, open or closed. */
  newestIssues(): Promise<Issue[]>;
  issue(number: number): Promise<Issue | undefined>;
  /** Returns the number of open issues, by another route than the lists. */
  openIssueCount(): Promise<number>;
  /** Returns how the issue was last closed. */
  closing(number: number): Promise<Closing>;
  /** Returns the comments on an issue or a pull request, oldest first. */
  comments(number: number): Promise<Comment[]>;
  /** Returns the comments in the whole repository that were written or edited at or after a time. */
  commentsSince(time: number): Promise<Listing<Comment>>;
  /** Returns `undefined` if the token may not find out. */
  hasWriteAccess(login: string): Promise<boolean | undefined>;
  /** Returns the present name of any repository on the forge, which differs if it was renamed or moved. */
  presentNameOf(repository: string): Promise<string | undefined>;

  createLabel(label: { name: string; color: string; description: string }): Promise<Label>;
  createIssue(issue: { title: string; body: string; labels: Label[] }): Promise<Issue>;
  editIssue(number: number, change: IssueChange): Promise<void>;
  createComment(number: number, body: string): Promise<Comment>;
  editComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;

  /** Edits other people's issues, for the fixes that the config allows. */
  tickets: TicketEditor;
}
