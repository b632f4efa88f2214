// Defines what the audits can read from a forge (GitHub, Gitea or Forgejo): commits, checks and pull requests.
import type { AgentRunReader } from "./agent-runs.js";
import type { Listing } from "./listing.js";
import type { Check, FailedCheck, RunReader } from "./runs.js";
import type { TicketReader } from "./tickets.js";

export interface Repository {
  url: string;
  defaultBranch: string;
  /** Whether people outside the owner's team can read the repository. */
  public: boolean;
  isArchived?: boolean;
  /** How long the forge keeps checks, in milliseconds. Undefined if it keeps them for good. */
  checkRetention?: number;
}

export interface Branch {
  name: string;
  head: string;
  url: string;
}

/** The default branch's protection, combined from all of the forge's rule systems (GitHub has two). */
export interface Protection {
  /** False if the repository's plan does not include branch protection. */
  available: boolean;
  exists: boolean;
  requiresPulls: boolean;
  /** This field and `approvals` are null if the token may not read them. */
  requiresChecks: boolean | null;
  /** The names of the required checks. On Gitea and Forgejo they may be globs. */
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
  /** The account that the commit names as its author or committer. Anyone can fake this. */
  login?: string;
  url: string;
}

export interface Merge extends Pick<Pull, "number" | "title" | "url" | "head"> {
  /** The branch's head commit right after the merge. */
  tip?: string;
  mergedAt: number;
  mergedBy?: string;
}

/** An update of the branch, from GitHub's activity log. Gitea and Forgejo have no such log. */
export interface BranchUpdate {
  tip: string;
  at: number;
  login?: string;
  via: "push" | "merge" | "queue";
}

/** How a commit reached the default branch. */
export interface CommitOrigin {
  merge?: Merge;
  push?: BranchUpdate;
}

export interface Pull {
  number: number;
  title: string;
  url: string;
  author?: string;
  head: string;
  /** The name of the head branch. */
  branch?: string;
  /** The name of the branch that it is to be merged into. */
  base: string;
  /** The commit that its diff starts from. Only on Gitea and Forgejo, which update it a while after a push. */
  mergeBase?: string;
  labels: string[];
  /** Whether it conflicts with its base. Undefined if the forge has not worked that out yet. */
  conflicts?: boolean;
  draft: boolean;
  /** Whether the pull request is in the merge queue. */
  queued: boolean;
  /** Whether the forge says that its review rules, such as code owners, are not yet met. */
  awaitsReview: boolean;
  /** The issues that the title or body refers to. */
  issues: number[];
  /** Those among `issues` that the title or body says it closes. */
  closes: number[];
  createdAt: number;
}

export interface MergedPull extends Pick<Pull, "number" | "title" | "url" | "author"> {
  mergedAt: number;
}

/** A submitted review. Review requests and pending reviews are left out. */
export interface Review {
  reviewer?: string;
  verdict: "approved" | "changes" | "commented" | "dismissed";
  countsTowardsMerge: boolean;
  at: number;
}

export interface PullTimeline {
  /** When the pull request was last marked ready for review. */
  readyAt?: number;
  /** When a review was last requested, unless the pull request was turned into a draft after that. Only on GitHub. */
  reviewRequestedAt?: number;
  /** When it was last pushed to. GitHub records that only for a force push. */
  pushedAt?: number;
  /** On GitHub, the date of the last commit, which may be long before its push. */
  committedAt?: number;
  /** On GitHub, if the head is a merge commit such as "Update branch" makes: the date of the last other change. */
  changedAt?: number;
  /** Every commit pushed to the pull request, oldest first, including commits that a force push replaced. */
  commits: string[];
}

export interface RepositoryFile {
  path: string;
  content: Uint8Array;
}

/** A unified diff, unless the forge or the watchdog's limit refuses it for its size. */
export type ForgeDiff = { text: string } | { isTooLarge: true };

/** Every method is read-only and memoised. Concurrent calls are batched if the forge allows that. */
export interface ForgeReader extends TicketReader, RunReader, AgentRunReader {
  repository(): Promise<Repository>;
  /** Returns the default branch. Throws on an empty repository. */
  branch(): Promise<Branch>;
  /** Returns the first of `paths` that exists on the default branch, or at the commit, branch or tag `ref`. */
  file(paths: string[], ref?: string): Promise<RepositoryFile | undefined>;
  protection(): Promise<Protection>;
  /** Yields the default branch's first-parent commits, newest first, and reads pages only as they are needed. */
  firstParentCommits(): AsyncIterable<Commit>;
  /** Returns one origin for each commit. `commits` must be the first items of `firstParentCommits()`, in order. */
  commitOrigins(commits: Commit[]): Promise<CommitOrigin[]>;
  /** Returns the latest result of each check. */
  checks(sha: string): Promise<Check[]>;
  /** Returns every state that each check went through, oldest first. */
  checkHistory(sha: string): Promise<Check[]>;
  /** Whether the default branch's workflow files show that the check can no longer run there. */
  isCheckRemoved(failed: FailedCheck): Promise<boolean>;
  openPulls(): Promise<Listing<Pull>>;
  /** Returns the pull requests that were merged after `since`, into any branch, in no particular order. */
  mergedPulls(since: number): Promise<Listing<MergedPull>>;
  /** Returns the reviews oldest first. */
  reviews(pull: number): Promise<Review[]>;
  pullTimeline(pull: number): Promise<PullTimeline>;
  /** Returns what `ignore` goes by, for a pull request that may no longer be open. */
  pullDetails(pull: number): Promise<Pick<Pull, "author" | "labels" | "branch">>;
  /** Returns all that a pull request changes, open or merged. Diffs are large, so they are not memoised. */
  pullDiff(pull: number): Promise<ForgeDiff>;
  /** Returns how a commit differs from its first parent. */
  commitDiff(sha: string): Promise<ForgeDiff>;
}
