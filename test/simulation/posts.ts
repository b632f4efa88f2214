import { factsOf } from "./truth.js";

/** Reads line one as the manual describes it. A session's incident is known here by its session alone. */
export function markerOf(body = "") {
  const marker = JSON.parse(/^<!-- agent-watchdog:v1 (.*) -->/.exec(body)?.[1] ?? "null");
  return marker && { ...marker, ids: marker.findings.map(shortId) };
}

export const shortId = (id: string) => id.replace(/(:ses_\w+):.*/, "$1");

/** One of the watchdog's issues, as the watchdog left it, and what others have done to it since. */
class Post {
  readonly issue;
  readonly type: string;
  readonly key: string;
  /** What it lists, each with the write that put it there. */
  listed = new Map();
  retired = false;
  /** What it listed when an operator closed it. A condition that resolves and comes back is new. */
  readonly acknowledged = new Set<string>();
  readonly agentClosings: number[] = [];
  readonly reopenings: number[] = [];
  /** It has had its one reopening after an agent closed it. */
  insisted = false;
  /** Whether state holds a copy of the watchdog's last write to it. */
  backedUp = false;
  /** When both the issue and state had lost what it held. */
  readonly forgettings: number[] = [];
  /** Nothing was left to know it by. */
  disowned = false;
  #open = true;

  constructor(issue) {
    const { type, group = "" } = markerOf(issue.body);
    this.issue = issue;
    this.type = type;
    this.key = `${type} ${group}`.trim();
  }

  get labelled() {
    return this.issue.labels.some(({ name }) => name === "watchdog");
  }

  get marked() {
    return this.issue.body.startsWith("<!-- agent-watchdog:v1 ");
  }

  get anonymous() {
    return !this.labelled && !this.marked;
  }

  /** Gives what the write changed. */
  take(write, body: string | undefined) {
    const marker = markerOf(body);
    const ids = marker?.ids ?? [...this.listed.keys()];
    const added = ids.filter((id) => !this.listed.has(id));
    const dropped = [...this.listed].filter(([id]) => !ids.includes(id));
    for (const [id] of dropped) if (!factsOf(id).incident) this.acknowledged.delete(id);
    const reopened = this.issue.open && !this.#open;
    if (reopened) this.reopenings.push(write.at);
    if (reopened || added.length > 0) this.insisted = reopened && this.issue.closer?.login === "agent";
    this.listed = new Map(ids.map((id) => [id, this.listed.get(id) ?? write]));
    this.#open = this.issue.open;
    Object.assign(this, { retired: marker?.type === "retired", backedUp: false, disowned: false });
    return { added, dropped, reopened };
  }

  close(login: "operator" | "agent", at: number) {
    Object.assign(this.issue, { open: false, closer: { login, kind: "user" }, closedAt: at });
    this.#open = false;
    if (login === "agent") this.agentClosings.push(at);
    else for (const id of this.listed.keys()) this.acknowledged.add(id);
  }

  /** The design leaves an issue closed once an operator has seen `id` on it, or an agent has closed it twice. */
  shows(id: string) {
    const { open, closer } = this.issue;
    return this.listed.has(id) && (open || (closer.login === "agent" ? this.insisted : this.acknowledged.has(id)));
  }

  /** The watchdog keeps two records of an issue. What was taken from the issue is gone if state lacks it too. */
  forgetWhatIsGone(at: number) {
    if (this.backedUp || this.retired || this.disowned) return;
    const { body, open } = this.issue;
    if (!body.includes("<!-- agent-watchdog:ledger ")) this.forgettings.push(at);
    if (!this.marked || (!open && !this.labelled)) {
      this.disowned = true;
      this.forgettings.push(at);
    }
  }
}

/** The simulation's own record of all that the watchdog has posted. */
export class Posts {
  readonly issues = new Map<number, Post>();
  /** By comment id: its marker, and the write that made it. */
  readonly #comments = new Map();
  readonly #forge;

  constructor(forge) {
    this.#forge = forge;
  }

  owned(key?: string) {
    return [...this.issues.values()].filter(
      (post) => !post.retired && !post.disowned && post.key === (key ?? post.key),
    );
  }

  ofType(type: string) {
    return [...this.issues.values()].filter((post) => post.type === type);
  }

  status() {
    return this.owned("status")[0];
  }

  /** Those that nobody has deleted, oldest first. */
  comments() {
    return this.#forge.issues.comments.flatMap(({ id }) => this.#comments.get(id) ?? []);
  }

  commentCount(number: number) {
    return this.#forge.issues.commentsOn(number).length;
  }

  /** Whether an issue with this key was forgotten between two times. */
  forgotten(key: string, start: number, end = Infinity) {
    return [...this.issues.values()].some(
      (post) => post.key === key && post.forgettings.some((at) => start <= at && at <= end),
    );
  }

  /** Notes what `run` has no means to know. */
  meet({ recall }) {
    for (const post of recall === "newer" ? [] : this.issues.values()) {
      post.backedUp &&= recall === "whole";
      post.forgetWhatIsGone(this.#forge.now);
    }
  }

  wrote(commentId: number) {
    return this.#comments.has(commentId);
  }

  /** Takes in a write that has just been committed, and adds to it what it came to. */
  take(write) {
    const { verb, args } = write;
    const { all, comments } = this.#forge.issues;
    if (verb === "createIssue") this.issues.set(all.at(-1).number, new Post(all.at(-1)));
    if (verb === "createIssue" || verb === "editIssue") {
      write.post = this.issues.get(verb === "editIssue" ? args[0] : all.at(-1).number);
      Object.assign(write, write.post?.take(write, args.at(-1).body));
    }
    if (verb === "createComment")
      this.#comments.set(comments.at(-1).id, { ...write, ...markerOf(args[1]), number: args[0] });
  }
}
