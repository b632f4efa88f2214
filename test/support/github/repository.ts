// Holds the data of one repository on the fake GitHub.
import { createHash } from "node:crypto";

export const ACTIONS_BOT = "github-actions[bot]";

export function workflowFileOf(suite): string {
  return suite.file ?? `${suite.workflow.toLowerCase()}.yml`;
}

/** Tests change the fields directly, or through the methods. */
export class Repository {
  readonly id = 1000;
  readonly url: string;
  head: string | undefined;
  commits = new Map();
  files: Record<string, string> = {};
  activity = [];
  pulls = [];
  issues = [];
  comments = [];
  /** The accounts without write access. */
  readers: string[] = [];
  issueTypes: string[] = [];
  hasIssues = true;
  labels: { name: string; description?: string }[] = [];
  /** The rules of every ruleset on the branch. Null stands for a GitHub billing plan without rulesets. */
  rules = [];
  /** The classic branch protection rule. `hidden` hides the number of approvals from the token, and `bypassed` makes it an admin's that is exempt. */
  classic: { checks: string[]; approvals: number; hidden?: boolean; bypassed?: boolean } | undefined;
  /** GitHub does not document the order of a commit's suites. */
  listsNewestSuiteFirst = false;
  runs = [];
  /** The paths of the workflows that have been turned off. */
  disabledWorkflows = new Set<string>();
  artifacts = [];
  isArtifactQuotaFull = false;
  #lastId = 0;
  /** Runs are counted apart, because commit SHAs come from `#lastId`, and the samples of earlier releases hold those. */
  #lastRunId = 1_000_000;
  #lastNumber = 0;

  constructor(
    readonly name: string,
    readonly clock: () => number,
  ) {
    this.url = `https://github.example/${name}`;
  }

  /** Returns the current time as GitHub writes it, with no fraction of a second. */
  stamp() {
    return new Date(this.clock()).toISOString().replace(/\.\d+/, "");
  }

  nextId() {
    return ++this.#lastId;
  }

  commit(title: string, parents: (string | undefined)[], author = "alice", files = this.files) {
    const oid = createHash("sha1").update(`${this.name} ${this.nextId()}`).digest("hex");
    this.commits.set(oid, {
      oid,
      title,
      parents: parents.filter(Boolean),
      date: this.stamp(),
      author,
      files: { ...files },
      suites: [],
      statuses: [],
      pulls: [],
    });
    return oid;
  }

  moveBranch(after: string, activity_type: string, login = "alice") {
    const entry = {
      before: this.head ?? "0".repeat(40),
      after,
      ref: "refs/heads/main",
      timestamp: this.stamp(),
      activity_type,
    };
    this.activity.unshift({ ...entry, actor: { login } });
    this.head = after;
    return after;
  }

  push(title: string, by = "alice") {
    return this.moveBranch(this.commit(title, [this.head], by), this.head ? "push" : "branch_creation", by);
  }

  status(sha: string, context: string, state: string) {
    this.commits.get(sha).statuses.push({
      id: this.nextId(),
      context,
      state,
      created_at: this.stamp(),
      target_url: `https://ci.example/${this.#lastId}`,
    });
  }

  /**
   * Adds a workflow run with no jobs. GitHub leaves it so if its file is invalid (`FAILURE` or `STARTUP_FAILURE`), or it
   * waits for approval (`ACTION_REQUIRED`). `branch` is null for a tag, and by default the branch that has the commit.
   */
  suite(sha: string, conclusion: string | null, { workflow = "CI", event = "push", branch = undefined } = {}) {
    const suite = { runId: ++this.#lastRunId, workflow, event, branch, createdAt: this.stamp(), conclusion, runs: [] };
    this.commits.get(sha).suites.push(suite);
    return suite;
  }

  branchOf(sha: string, suite): string | null {
    if (suite.branch !== undefined) return suite.branch;
    return this.activity.some(({ after }) => after === sha) && !suite.event.startsWith("pull_request")
      ? "main"
      : "feature";
  }

  /** Adds a job that ran past its `timeout-minutes`. GitHub cancels it and its run, and says why only in an annotation. */
  timeOut(sha: string, name: string, options = {}) {
    const suite = this.checkRun(sha, name, "CANCELLED", options);
    suite.runs.findLast((run) => run.name === name).annotations = [
      "The job has exceeded the maximum execution time of 25m0s",
      "The operation was canceled.",
    ];
    return Object.assign(suite, { conclusion: "CANCELLED" });
  }

  /** Adds a run, still in progress if `conclusion` is null, to its workflow's suite, or to a new one if `newSuite`. */
  checkRun(
    sha: string,
    name: string,
    conclusion: string | null,
    { workflow = "CI", event = "push", branch = undefined, newSuite = false } = {},
  ) {
    const isSame = (other) => other.workflow === workflow && other.event === event && other.branch === branch;
    const suite =
      (!newSuite && this.commits.get(sha).suites.findLast(isSame)) ||
      this.suite(sha, null, { workflow, event, branch });
    const end = { conclusion, completedAt: conclusion && this.stamp() };
    const running = suite.runs.find((run) => run.name === name && !run.conclusion);
    if (running) Object.assign(running, end);
    else
      suite.runs.push({
        databaseId: this.nextId(),
        name,
        startedAt: this.stamp(),
        detailsUrl: `${this.url}/actions/runs/${suite.runId}/job/${this.#lastId}`,
        ...end,
      });
    return suite;
  }

  openPull(title: string, { commits = 1, draft = false, body = "", files = undefined } = {}) {
    const pull = {
      number: ++this.#lastNumber,
      title,
      body,
      refers: [...body.matchAll(/#(\d+)/g)].map(([, number]) => Number(number)),
      closes: [...body.matchAll(/(?:closes|fixes) #(\d+)/gi)].map(([, number]) => Number(number)),
      author: "alice",
      base: "main",
      head: this.head,
      from: this.head,
      draft,
      createdAt: this.stamp(),
    };
    this.pulls.push(
      Object.assign(pull, {
        state: "OPEN",
        commits: [],
        timeline: [],
        reviews: [],
        queued: false,
        reviewDecision: null,
      }),
    );
    for (let count = 0; count < commits; count++) this.pushTo(pull, false, files);
    return pull;
  }

  /** `files` are the new contents of the files that the push changes. */
  pushTo(pull, force = false, files = undefined) {
    const before = pull.head;
    if (force) {
      pull.commits = [];
      pull.timeline = pull.timeline.filter(({ type }) => type !== "PULL_REQUEST_COMMIT");
    }
    pull.changes = { ...pull.changes, ...files };
    const tree = { ...this.commits.get(pull.from)?.files, ...pull.changes };
    pull.head = this.commit(`${pull.title} ${pull.commits.length + 1}`, [force ? pull.from : before], "alice", tree);
    this.commits.get(pull.head).changes = pull.changes;
    pull.commits.push(pull.head);
    this.commits.get(pull.head).pulls.push(pull);
    pull.timeline.push({
      type: "PULL_REQUEST_COMMIT",
      commit: { oid: pull.head, committedDate: this.stamp(), parents: { totalCount: 1 } },
    });
    if (force)
      pull.timeline.push({
        type: "HEAD_REF_FORCE_PUSHED_EVENT",
        createdAt: this.stamp(),
        beforeCommit: { oid: before },
        afterCommit: { oid: pull.head },
      });
    return pull.head;
  }

  merge(pull, style = "squash", activity = "pr_merge") {
    let tip = this.head;
    for (const { title, changes } of style === "rebase" ? pull.commits.map((oid) => this.commits.get(oid)) : [pull]) {
      Object.assign(this.files, changes);
      tip = this.commit(title, style === "merge" ? [tip, pull.head] : [tip]);
      this.commits.get(tip).pulls.push(pull);
    }
    Object.assign(pull, {
      state: "MERGED",
      mergedAt: this.stamp(),
      mergedBy: { __typename: "User", login: "alice" },
      mergeCommit: { oid: tip },
    });
    for (const number of pull.closes) this.editIssue(number, "alice", { open: false });
    return this.moveBranch(tip, activity);
  }

  createIssue(author: string, title: string, body: string, labels: string[] = []) {
    const issue = {
      number: ++this.#lastNumber,
      title,
      body,
      author,
      labels,
      open: true,
      createdAt: this.stamp(),
      updatedAt: this.stamp(),
      closedAt: null,
      stateReason: null,
      milestone: null,
      /** The parent, and the issues in the three lists below, may be in any repository. */
      parent: null,
      subIssues: [],
      blockedBy: [],
      blocking: [],
      timeline: [],
      url: `${this.url}/issues/${this.#lastNumber}`,
      id: this.nextId() + 5000,
      closers: [],
    };
    this.issues.push(issue);
    return issue;
  }

  issue(number: number) {
    return this.issues.find((issue) => issue.number === number);
  }

  comment(number: number, author: string, body: string) {
    this.comments.push({ id: this.nextId(), number, body, author, createdAt: this.stamp() });
    return this.comments.at(-1);
  }

  record(issue, type: string, by: string, details = {}) {
    issue.updatedAt = this.stamp();
    issue.timeline.push({ type, by, createdAt: this.stamp(), ...details });
  }

  addDependency(parent, child, by = "alice") {
    parent.blockedBy.push(child);
    child.blocking.push(parent);
    this.record(child, "BLOCKING_ADDED_EVENT", by, { blockedIssue: { number: parent.number } });
  }

  addSubIssue(parent, child) {
    parent.subIssues.push(child);
    child.parent = parent;
  }

  editIssue(number: number, by: string, { open, body, labels, closer = null }) {
    const issue = this.issue(number);
    if (open === false && issue.open) {
      issue.closers.push({ by, closer });
      Object.assign(issue, { closedAt: this.stamp(), stateReason: "COMPLETED" });
    }
    if (open && !issue.open) {
      this.record(issue, "REOPENED_EVENT", by);
      issue.stateReason = "REOPENED";
    }
    issue.updatedAt = this.stamp();
    return Object.assign(issue, { open: open ?? issue.open, body: body ?? issue.body, labels: labels ?? issue.labels });
  }
}
