import { createHash } from "node:crypto";
import type { Arrival, Check, Commit, ForgeReader, Protection, Pull, Review } from "../../model/forge.js";
import { latestChecks } from "../../model/forge.js";
import type { Tracker } from "../../model/tracker.js";
import { MemoryIssues } from "./issues.js";
import { MemoryRuns } from "./runs.js";
import { ticketReader } from "./tickets.js";

export interface MemoryPull extends Pull {
  open: boolean;
  commits: string[];
  reviews: Review[];
  readyAt?: number;
  /** Those of its `issues` that it says it closes. */
  closes: number[];
  mergedAt?: number;
}

/** A repository with no server behind it. Everything done to it happens at `now`, which the caller moves. */
export class MemoryForge {
  readonly name: string;
  readonly url: string;
  readonly issues: MemoryIssues;
  readonly runs: MemoryRuns = new MemoryRuns(this);
  now: number;
  public = false;
  protection: Protection;
  /** Newest first. */
  line: (Commit & Arrival)[] = [];
  readonly pulls: MemoryPull[] = [];
  readonly #checks = new Map<string, Check[]>();
  #made = 0;

  constructor(name: string, now: number) {
    this.name = name;
    this.now = now;
    this.url = `https://forge.example/${name}`;
    this.issues = new MemoryIssues(this);
    const url = `${this.url}/settings/branches`;
    this.protection = {
      offered: true,
      exists: false,
      requiresPulls: false,
      requiresChecks: false,
      checks: [],
      approvals: 0,
      url,
    };
    this.push("Initial commit");
  }

  protect(checks: string[], approvals = 1): void {
    this.protection = {
      ...this.protection,
      exists: true,
      requiresPulls: true,
      requiresChecks: checks.length > 0,
      checks,
      approvals,
    };
  }

  push(title: string, details: Partial<Commit & Arrival> = {}): string {
    const sha = details.sha ?? this.#newSha();
    this.line.unshift({
      sha,
      parent: this.line[0]?.sha,
      title,
      committedAt: this.now,
      url: `${this.url}/commit/${sha}`,
      ...details,
    });
    return sha;
  }

  check(sha: string, name: string, state: Check["state"], details: Partial<Check> = {}): void {
    const url = `${this.url}/actions/runs/${++this.#made}`;
    this.#checks.set(sha, [
      ...(this.#checks.get(sha) ?? []),
      { name, state, at: this.now, url, own: false, ...details },
    ]);
  }

  openPull(title: string, details: Partial<MemoryPull> = {}): MemoryPull {
    const [number, head] = [this.issues.takeNumber(), this.#newSha()];
    const flags = { open: true, draft: false, queued: false, awaitsReview: false };
    const pull = {
      number,
      title,
      url: `${this.url}/pulls/${number}`,
      head,
      commits: [head],
      reviews: [],
      issues: details.closes ?? [],
      closes: [],
      createdAt: this.now,
      ...flags,
      ...details,
    };
    this.pulls.push(pull);
    return pull;
  }

  pushTo(pull: MemoryPull): string {
    pull.head = this.#newSha();
    pull.commits.push(pull.head);
    return pull.head;
  }

  review(pull: MemoryPull, reviewer: string, verdict: Review["verdict"]): void {
    pull.reviews.push({ reviewer, verdict, binding: true, at: this.now });
  }

  merge(pull: MemoryPull): string {
    const { number, title, url, head } = pull;
    const tip = this.#newSha();
    pull.open = false;
    pull.mergedAt = this.now;
    return this.push(title, { sha: tip, merge: { number, title, url, head, tip, mergedAt: this.now } });
  }

  reader(): ForgeReader {
    const line = this.line;
    const pull = (number: number): MemoryPull | undefined => this.pulls.find((one) => one.number === number);
    return {
      repository: async () => ({ url: this.url, defaultBranch: "main", public: this.public }),
      branch: async () => ({ name: "main", head: line[0]?.sha ?? "", url: `${this.url}/commits/main` }),
      file: async () => undefined,
      protection: async () => this.protection,
      async *line() {
        for (const { merge: _, push: __, ...commit } of line) yield commit;
      },
      arrivals: async (commits) => commits.map((_, depth) => ({ merge: line[depth]?.merge, push: line[depth]?.push })),
      checks: async (sha) => latestChecks(this.#checks.get(sha) ?? []),
      checkHistory: async (sha) => this.#checks.get(sha) ?? [],
      openPulls: async () => ({ items: this.pulls.filter(({ open }) => open) }),
      reviews: async (number) => pull(number)?.reviews ?? [],
      pullTimeline: async (number) => ({ readyAt: pull(number)?.readyAt, commits: pull(number)?.commits ?? [] }),
      ...ticketReader(this.issues, this.pulls),
      ...this.runs.reader(),
    };
  }

  tracker(): Tracker {
    return this.issues.trackerFor({ login: "forge-actions", kind: "actions" });
  }

  #newSha(): string {
    return createHash("sha1")
      .update(`${this.name} ${++this.#made}`)
      .digest("hex");
  }
}
