import { uniqueBy } from "./collections.js";
import type { WatchdogError } from "./errors.js";
import type { RunReader } from "./runs.js";
import type { TicketReader } from "./tickets.js";

export interface Repository {
  url: string;
  defaultBranch: string;
  /** Whether people outside its owner's team can read it. */
  public: boolean;
}

export interface Branch {
  name: string;
  head: string;
  url: string;
}

/** What the default branch's rules demand, from every rule system the forge has. */
export interface Protection {
  /** False where the forge's plan has no branch protection at all. */
  offered: boolean;
  exists: boolean;
  requiresPulls: boolean;
  /** Null where the token may not see it, here and in `approvals`. */
  requiresChecks: boolean | null;
  /** Names, or globs on Gitea and Forgejo. */
  checks: string[];
  approvals: number | null;
  url: string;
}

export interface Commit {
  sha: string;
  /** The first parent. The root commit has none. */
  parent?: string;
  title: string;
  committedAt: number;
  /** The account that the commit names as its maker. Anyone can forge it. */
  login?: string;
  url: string;
}

export interface Merge {
  number: number;
  title: string;
  url: string;
  head: string;
  /** The commit that the merge left at the top of the branch. */
  tip?: string;
  mergedAt: number;
}

/** An update of the branch, where the forge keeps a log of them. */
export interface Push {
  tip: string;
  at: number;
  login?: string;
  via: "push" | "merge" | "queue";
}

/** How a commit reached the default branch. */
export interface Arrival {
  merge?: Merge;
  push?: Push;
}

export interface Check {
  name: string;
  /** The workflow and event it ran in, where its name does not say. Tells apart checks of one name. */
  workflow?: string;
  event?: string;
  state: "passed" | "skipped" | "failed" | "pending" | "cancelled";
  at: number;
  /** How long it ran, where the forge says. */
  took?: number;
  url?: string;
  /** A run of the watchdog itself. */
  own: boolean;
}

export interface Pull {
  number: number;
  title: string;
  url: string;
  author?: string;
  head: string;
  /** The name of the branch that it proposes. */
  branch?: string;
  draft: boolean;
  queued: boolean;
  /** The forge says that its review rules, such as code owners, are not met yet. */
  awaitsReview: boolean;
  /** The issues that its title or body refers to. */
  issues: number[];
  createdAt: number;
}

/** A submitted review. Requests and drafts are left out. */
export interface Review {
  reviewer?: string;
  verdict: "approved" | "changes" | "commented" | "dismissed";
  /** Whether the reviewer's verdict counts towards merging. */
  binding: boolean;
  at: number;
}

export interface PullTimeline {
  /** When it last stopped being a draft. */
  readyAt?: number;
  /** Commits that were pushed to it, oldest first, those that a force push replaced included. */
  commits: string[];
}

export interface Listing<T> {
  items: T[];
  /** Why the list stops short. */
  gap?: WatchdogError;
}

export interface RepositoryFile {
  path: string;
  content: Uint8Array;
}

/** Read-only and memoised. Calls made side by side are sent in bulk where the forge allows it. */
export interface ForgeReader extends TicketReader, RunReader {
  repository(): Promise<Repository>;
  /** The default branch. Fails on an empty repository. */
  branch(): Promise<Branch>;
  /** The first of `paths` that exists on the default branch. */
  file(paths: string[]): Promise<RepositoryFile | undefined>;
  protection(): Promise<Protection>;
  /** The default branch's first-parent commits, newest first, read as far as they are taken. */
  line(): AsyncIterable<Commit>;
  /** One answer for each commit of an unbroken stretch of `line()` that starts at the head. */
  arrivals(line: Commit[]): Promise<Arrival[]>;
  /** The latest result of each check. */
  checks(sha: string): Promise<Check[]>;
  /** Every state that each check went through, oldest first. */
  checkHistory(sha: string): Promise<Check[]>;
  openPulls(): Promise<Listing<Pull>>;
  /** Oldest first. */
  reviews(pull: number): Promise<Review[]>;
  pullTimeline(pull: number): Promise<PullTimeline>;
}

/** The last row of each check in a history. */
export function latestChecks(history: Check[]): Check[] {
  return uniqueBy(history, (check) => `${check.workflow}\n${check.event}\n${check.name}`);
}
