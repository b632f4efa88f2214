// A fake forge that holds one repository in memory, for the demo, the tests and the simulation.
import { createHash } from "node:crypto";
import { findAgentWorkflows } from "../adapters/forge/agent-workflows.js";
import { removedCheckReader } from "../adapters/forge/removed-checks.js";
import { EXPIRED_LOG, jobsFromStatuses, jobsOfChecks, latestChecksWithDurations } from "../adapters/forge/runs.js";
import type { AgentRun } from "../model/agent-runs.js";
import type { Commit, CommitOrigin, ForgeReader, Protection, Pull, Review } from "../model/forge.js";
import { type Check, latestChecks } from "../model/runs.js";
import type { Tracker } from "../model/tracker.js";
import { ACTIONS_BOT, FakeIssues } from "./issues.js";

interface FakePull extends Pull {
  open: boolean;
  commits: string[];
  reviews: Review[];
  readyAt?: number;
  reviewRequestedAt?: number;
  pushedAt?: number;
  mergedAt?: number;
}

/** Everything that is done to the repository happens at `now`, which the caller advances. */
export class FakeForge {
  readonly url: string;
  readonly issues: FakeIssues;
  public = false;
  protection: Protection;
  /** The default branch's first-parent commits, newest first. */
  commits: (Commit & CommitOrigin)[] = [];
  readonly pulls: FakePull[] = [];
  /** The text of each workflow file, by its path. A commit has the files as they are when it is pushed. */
  readonly workflows: Map<string, string> = new Map();
  /** The diff of a commit, or of a pull request as it was at that head, by the SHA. Any other diff is empty. */
  readonly diffs: Map<string, string> = new Map();
  readonly #agentRuns: (AgentRun & { file: string; log: string })[] = [];
  readonly #workflowsBySha = new Map<string, Map<string, string>>();
  readonly #checks = new Map<string, Check[]>();
  readonly #logsByUrl = new Map<string | undefined, string>();
  #lastId = 0;

  constructor(
    readonly name: string,
    public now: number,
  ) {
    this.url = `https://forge.example/${name}`;
    this.issues = new FakeIssues(this);
    const url = `${this.url}/settings/branches`;
    this.protection = {
      available: true,
      exists: false,
      requiresPulls: false,
      requiresChecks: false,
      checks: [],
      approvals: 0,
      url,
    };
    this.push("Initial commit");
  }

  /** Turns on branch protection, which then requires pull requests, these checks and this many approvals. */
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

  /** Adds a commit to the default branch, and returns its SHA. */
  push(title: string, details: Partial<Commit & CommitOrigin> = {}): string {
    const sha = details.sha ?? this.#newSha();
    const url = `${this.url}/commit/${sha}`;
    if (this.workflows.size > 0) this.#workflowsBySha.set(sha, new Map(this.workflows));
    this.commits.unshift({ sha, parent: this.commits[0]?.sha, title, committedAt: this.now, url, ...details });
    return sha;
  }

  check(sha: string, name: string, state: Check["state"], details: Partial<Check> = {}): void {
    const url = `${this.url}/actions/runs/${++this.#lastId}`;
    const history = this.#checks.get(sha) ?? [];
    this.#checks.set(sha, [...history, { name, state, at: this.now, url, own: false, ...details }]);
  }

  finishJob(sha: string, name: string, state: Check["state"], job: { log?: string; took?: number } = {}): void {
    const url = `${this.url}/actions/jobs/${this.#logsByUrl.size + 1}`;
    this.#logsByUrl.set(url, job.log ?? "");
    this.check(sha, name, state, { url, took: job.took });
  }

  /** Adds a finished run of the workflow in `file`, which began `took` milliseconds ago. */
  runAgent(file: string, log: string, took: number): void {
    const id = String(this.#agentRuns.length + 1);
    const times = { startedAt: this.now - took, endedAt: this.now };
    const url = `${this.url}/actions/runs/9${id.padStart(5, "0")}`;
    this.#agentRuns.unshift({ id, url, sha: this.commits[0]?.sha ?? "", conclusion: "passed", ...times, file, log });
  }

  openPull(title: string, details: Partial<FakePull> = {}): FakePull {
    const [number, head] = [this.issues.takeNumber(), this.#newSha()];
    const flags = { open: true, draft: false, queued: false, awaitsReview: false, conflicts: false };
    const pull = {
      number,
      title,
      url: `${this.url}/pulls/${number}`,
      head,
      base: "main",
      labels: [],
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

  pushTo(pull: FakePull): string {
    pull.head = this.#newSha();
    pull.commits.push(pull.head);
    pull.pushedAt = this.now;
    return pull.head;
  }

  review(pull: FakePull, reviewer: string, verdict: Review["verdict"]): void {
    pull.reviews.push({ reviewer, verdict, countsTowardsMerge: true, at: this.now });
  }

  merge(pull: FakePull): string {
    const { number, title, url, head } = pull;
    const tip = this.#newSha();
    if (this.diffs.has(head)) this.diffs.set(tip, this.diffs.get(head) ?? "");
    pull.open = false;
    pull.mergedAt = this.now;
    return this.push(title, { sha: tip, merge: { number, title, url, head, tip, mergedAt: this.now } });
  }

  reader(): ForgeReader {
    const history = this.commits;
    const checksOn = (sha: string): Check[] => this.#checks.get(sha) ?? [];
    const findPull = (number: number): FakePull | undefined => this.pulls.find((one) => one.number === number);
    return {
      repository: async () => ({ url: this.url, defaultBranch: "main", public: this.public }),
      branch: async () => ({ name: "main", head: history[0]?.sha ?? "", url: `${this.url}/commits/main` }),
      file: async () => undefined,
      protection: async () => this.protection,
      async *firstParentCommits() {
        for (const { merge: _, push: __, ...commit } of history) yield commit;
      },
      commitOrigins: async (commits) =>
        commits.map((_, depth) => ({ merge: history[depth]?.merge, push: history[depth]?.push })),
      checks: async (sha) => latestChecks(checksOn(sha)),
      checkHistory: async (sha) => checksOn(sha),
      isCheckRemoved: removedCheckReader(
        async () => ({ head: history[0]?.sha ?? "" }),
        async (sha) => this.#workflowsBySha.get(sha) ?? new Map(),
      ),
      pushRuns: async () => [],
      timedChecks: async (sha) => latestChecksWithDurations(checksOn(sha)),
      jobs: async (sha, checks) => jobsOfChecks(jobsFromStatuses(sha, checksOn(sha)), checks),
      log: async (_, { url }) => {
        const text = this.#logsByUrl.get(url);
        return text === undefined ? EXPIRED_LOG : { text, cut: false };
      },
      artifacts: async () => [],
      artifactFiles: async () => undefined,
      agentWorkflows: () => findAgentWorkflows(this.workflows),
      agentRuns: async ({ key }) => ({ items: this.#agentRuns.filter(({ file }) => file === key) }),
      hasRunLogs: async () => true,
      runLogs: async (run) => this.#agentRuns.flatMap(({ id, log }) => (id === run.id ? { name: "", text: log } : [])),
      agentJobEndings: async () => [],
      activity: async () => ({ items: [] }),
      openPulls: async () => ({ items: this.pulls.filter(({ open }) => open) }),
      mergedPulls: async (since) => ({
        items: this.pulls.flatMap(({ mergedAt = since, ...pull }) => (mergedAt > since ? { ...pull, mergedAt } : [])),
      }),
      reviews: async (number) => findPull(number)?.reviews ?? [],
      pullTimeline: async (number) => {
        const { readyAt, reviewRequestedAt, pushedAt, commits = [] } = findPull(number) ?? {};
        return { readyAt, reviewRequestedAt, pushedAt, commits };
      },
      pullDetails: async (number) => findPull(number) ?? { labels: [] },
      pullDiff: async (number) => ({ text: this.diffs.get(findPull(number)?.head ?? "") ?? "" }),
      commitDiff: async (sha) => ({ text: this.diffs.get(sha) ?? "" }),
      issuesOfPull: async (number) => findPull(number)?.issues ?? [],
      ticketHistory: async (issue) => ({
        mentions: this.pulls
          .filter(({ issues }) => issues.includes(issue))
          .map(({ number, url, open, mergedAt, closes }) => ({
            number,
            url,
            open,
            mergedAt,
            closes: closes.includes(issue),
          })),
        reopenedAt: this.issues.all.find(({ number }) => number === issue)?.reopenedAt,
      }),
      ...this.issues.ticketReader(),
    };
  }

  tracker(): Tracker {
    return this.issues.trackerFor(ACTIONS_BOT);
  }

  #newSha(): string {
    return createHash("sha1")
      .update(`${this.name} ${++this.#lastId}`)
      .digest("hex");
  }
}
