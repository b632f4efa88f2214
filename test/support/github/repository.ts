import { createHash } from "node:crypto";

export const ACTIONS_BOT = "github-actions[bot]";

/** What the fake GitHub knows of one repository. Tests change it directly, or through these methods. */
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
  issueTypes: string[] = [];
  hasIssues = true;
  labels: { name: string; description?: string }[] = [];
  /** The rules of every ruleset on the branch. Null on a plan that has none. */
  rules = [];
  /** `hidden` keeps the approval count from the token. */
  classic: { checks: string[]; approvals: number; hidden?: boolean } | undefined;
  runs = [];
  artifacts = [];
  #ids = 0;
  #numbers = 0;

  constructor(
    readonly name: string,
    readonly clock: () => number,
  ) {
    this.url = `https://github.example/${name}`;
  }

  /** GitHub's times have no fraction of a second. */
  stamp() {
    return new Date(this.clock()).toISOString().replace(/\.\d+/, "");
  }

  nextId() {
    return ++this.#ids;
  }

  commit(title: string, parents: (string | undefined)[], author = "alice") {
    const oid = createHash("sha1").update(`${this.name} ${this.nextId()}`).digest("hex");
    this.commits.set(oid, {
      oid,
      title,
      parents: parents.filter(Boolean),
      date: this.stamp(),
      author,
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
      target_url: `https://ci.example/${this.#ids}`,
    });
  }

  /** A run with no conclusion is still going. It joins the suite of its workflow and event unless told `newSuite`. */
  checkRun(
    sha: string,
    name: string,
    conclusion: string | null,
    { workflow = "CI", event = "push", newSuite = false } = {},
  ) {
    const { suites } = this.commits.get(sha);
    let suite = newSuite ? undefined : suites.findLast((one) => one.workflow === workflow && one.event === event);
    if (!suite) {
      suite = { workflow, event, createdAt: this.stamp(), conclusion: null, runs: [] };
      suites.push(suite);
    }
    const end = { conclusion, completedAt: conclusion && this.stamp() };
    const running = suite.runs.find((run) => run.name === name && !run.conclusion);
    if (running) Object.assign(running, end);
    else
      suite.runs.push({
        databaseId: this.nextId(),
        name,
        startedAt: this.stamp(),
        detailsUrl: `${this.url}/actions/runs/${suite.runs[0]?.databaseId ?? this.#ids}/job/${this.#ids}`,
        ...end,
      });
    return suite;
  }

  openPull(title: string, { commits = 1, draft = false, body = "" } = {}) {
    const pull = {
      number: ++this.#numbers,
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
    for (let made = 0; made < commits; made++) this.pushTo(pull);
    return pull;
  }

  pushTo(pull, force = false) {
    const before = pull.head;
    if (force) {
      pull.commits = [];
      pull.timeline = pull.timeline.filter(({ type }) => type !== "PULL_REQUEST_COMMIT");
    }
    pull.head = this.commit(`${pull.title} ${pull.commits.length + 1}`, [force ? pull.from : before]);
    pull.commits.push(pull.head);
    this.commits.get(pull.head).pulls.push(pull);
    pull.timeline.push({ type: "PULL_REQUEST_COMMIT", commit: { oid: pull.head } });
    if (force)
      pull.timeline.push({
        type: "HEAD_REF_FORCE_PUSHED_EVENT",
        beforeCommit: { oid: before },
        afterCommit: { oid: pull.head },
      });
    return pull.head;
  }

  merge(pull, style = "squash", activity = "pr_merge") {
    let tip = this.head;
    for (const title of style === "rebase" ? pull.commits.map((oid) => this.commits.get(oid).title) : [pull.title]) {
      tip = this.commit(title, style === "merge" ? [tip, pull.head] : [tip]);
      this.commits.get(tip).pulls.push(pull);
    }
    Object.assign(pull, { state: "MERGED", mergedAt: this.stamp(), mergeCommit: { oid: tip } });
    for (const number of pull.closes) this.editIssue(number, "alice", { open: false });
    return this.moveBranch(tip, activity);
  }

  createIssue(author: string, title: string, body: string, labels: string[] = []) {
    const issue = {
      number: ++this.#numbers,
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
      /** An issue of any repository, as are those in the lists below. */
      parent: null,
      subIssues: [],
      blockedBy: [],
      blocking: [],
      timeline: [],
      url: `${this.url}/issues/${this.#numbers}`,
      id: this.nextId() + 5000,
      closers: [],
    };
    this.issues.push(issue);
    return issue;
  }

  issue(number: number) {
    return this.issues.find((one) => one.number === number);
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

  editIssue(number: number, by: string, { open, body, labels }) {
    const issue = this.issue(number);
    if (open === false && issue.open) {
      issue.closers.push(by);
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
