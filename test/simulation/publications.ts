// Keeps the simulation's own record of the issues and comments that the watchdog has published, for the checks to use.
import type { Excuse } from "./excuses.js";
import type { Run, Write } from "./run.js";
import { handlingOf } from "./truth.js";

/** Parses the marker on a body's first line as the manual describes it, without the product's parser. */
export function markerOf(body = "") {
  const marker = JSON.parse(/^<!-- agent-watchdog:v1 (.*) -->/.exec(body)?.[1] ?? "null");
  return marker && { ...marker, ids: marker.findings.map(truthIdOf) };
}

/** The id in `Truth` of a change to the config that is named by its file, as it is when its commit cannot be read. */
export const CONFIG_CHANGED_IN_FILE = "config_changed:file";

/** Drops the tool call from the id of an incident in a session, because `Truth` records only the type and the session. */
export const truthIdOf = (id: string) =>
  id.replace(/(:ses_\w+):.*/, "$1").replace(/^config_changed:~.*/, CONFIG_CHANGED_IN_FILE);

/** Only the daily health report has a heading, which is that of its digest. */
const isDigest = (body: string) => markerOf(body).kind === "health-report" && /^## /m.test(body);

/** One of the watchdog's issues: what the watchdog last wrote to it, and what others have done to it since. */
class OwnIssue {
  /** The issue on the fake forge. */
  readonly issue;
  readonly type: string;
  /** The finding type and group. Two open issues with the same key are duplicates. */
  readonly key: string;
  /** The findings that the issue lists, each with the write that added it. */
  listings = new Map<string, Write>();
  /** Whether the watchdog has marked the issue as retired, or an operator has deleted it. */
  isRetired = false;
  /** The findings that it listed when an operator closed it. A condition is removed when it resolves. */
  readonly acknowledgedIds = new Set<string>();
  /** Those of them that a command named. They need no open issue, whoever closed it. */
  readonly idsAckedByCommand = new Set<string>();
  readonly agentCloseTimes: number[] = [];
  readonly reopenTimes: number[] = [];
  /** Whether the watchdog has reopened the issue after an agent closed it, which it does only once. */
  wasReopenedAfterAgent = false;
  /** Whether state holds a copy of the watchdog's last write to the issue. */
  isBackedUp = false;
  /** The times at which the issue's data was missing from both the issue and state. */
  readonly dataLossTimes: number[] = [];
  /** Whether the watchdog has no way left to find the issue, or to recognise it as its own. */
  isOrphaned = false;
  #wasOpen = true;

  constructor(issue) {
    const { type, group = "" } = markerOf(issue.body);
    this.issue = issue;
    this.type = type;
    this.key = `${type} ${group}`.trim();
  }

  get hasLabel() {
    return this.issue.labels.some(({ name }) => name === "watchdog");
  }

  get hasMarker() {
    return this.issue.body.startsWith("<!-- agent-watchdog:v1 ");
  }

  get looksLikeTicket() {
    return !this.hasLabel && !this.hasMarker;
  }

  /** Records a write to the issue, and returns what it changed. `body` is `undefined` if the write left the body alone. */
  record(write: Write, body: string | undefined) {
    const marker = markerOf(body);
    const ids = marker?.ids ?? [...this.listings.keys()];
    const addedIds = ids.filter((id) => !this.listings.has(id));
    const removedListings = [...this.listings].filter(([id]) => !ids.includes(id));
    for (const [id] of removedListings)
      if (!handlingOf(id).isIncident) for (const ids of [this.acknowledgedIds, this.idsAckedByCommand]) ids.delete(id);
    const reopened = this.issue.open && !this.#wasOpen;
    if (reopened) this.reopenTimes.push(write.at);
    if (reopened || addedIds.length > 0) this.wasReopenedAfterAgent = reopened && this.issue.closer?.login === "agent";
    this.listings = new Map(ids.map((id) => [id, this.listings.get(id) ?? write]));
    this.#wasOpen = this.issue.open;
    Object.assign(this, { isRetired: marker?.type === "retired", isBackedUp: false, isOrphaned: false });
    return { addedIds, removedListings, reopened };
  }

  close(login: "operator" | "agent", at: number) {
    Object.assign(this.issue, { open: false, closer: { login, kind: "user" }, closedAt: at });
    this.#wasOpen = false;
    if (login === "agent") this.agentCloseTimes.push(at);
    else for (const id of this.listings.keys()) this.acknowledgedIds.add(id);
  }

  /** Whether an operator closed the issue while it listed the finding, or an agent has closed it twice. */
  mayStayClosedWith(id: string) {
    const { open, closer } = this.issue;
    if (open || !this.listings.has(id)) return false;
    return (
      this.idsAckedByCommand.has(id) ||
      (closer.login === "agent" ? this.wasReopenedAfterAgent : this.acknowledgedIds.has(id))
    );
  }

  /** The issue's data is kept in its body and in state. Records a loss if it is missing from both. */
  recordLoss(at: number, excuse: Excuse) {
    if (this.isBackedUp || this.isRetired || this.isOrphaned) return;
    const { body, open } = this.issue;
    if (!body.includes("<!-- agent-watchdog:ledger ")) this.dataLossTimes.push(at);
    if (excuse({ "orphaned-issue": !this.hasMarker || (!open && !this.hasLabel) })) {
      this.isOrphaned = true;
      this.dataLossTimes.push(at);
    }
  }
}

export class Publications {
  /** Every issue that the watchdog has created, by number. */
  readonly issues = new Map<number, OwnIssue>();
  /** By comment id: the fields of the write that created the comment and of its marker, and the issue's `number`. */
  readonly #comments = new Map();
  readonly #forge;
  readonly #excuse: Excuse;

  constructor(forge, excuse: Excuse) {
    this.#forge = forge;
    this.#excuse = excuse;
  }

  /** Returns the issues that the watchdog still has to maintain, or those of them with this `key`. No orphan is one. */
  currentIssues(key?: string) {
    return [...this.issues.values()].filter(
      (ownIssue) => !ownIssue.isRetired && !ownIssue.isOrphaned && (key === undefined || ownIssue.key === key),
    );
  }

  issuesOfType(type: string) {
    return [...this.issues.values()].filter((ownIssue) => ownIssue.type === type);
  }

  /** Returns the first of the watchdog's issues that it can still find and recognise, retired or not. */
  oldestKnownIssue() {
    return this.#forge.issues.all.find(({ number }) => this.issues.get(number)?.isOrphaned === false);
  }

  statusIssue() {
    return this.currentIssues("status")[0];
  }

  /** Returns the watchdog's comments that have not been deleted, oldest first. */
  comments() {
    return this.#forge.issues.comments.flatMap(({ id }) => this.#comments.get(id) ?? []);
  }

  commentCount(number: number) {
    return this.#forge.issues.commentsOn(number).length;
  }

  isOwnComment(commentId: number) {
    return this.#comments.has(commentId);
  }

  /** Whether an issue with this key lost its data, from both its body and state, between the two times. */
  lostData(key: string, start: number, end = Infinity) {
    return [...this.issues.values()].some(
      (ownIssue) => ownIssue.key === key && ownIssue.dataLossTimes.some((at) => start <= at && at <= end),
    );
  }

  /** Records which issues' data this run cannot recover, given the state that it loaded. */
  recordLosses({ loadedState }: Run) {
    // State from a newer version is only temporary: the saved state comes back when that version is rolled back.
    if (loadedState === "newer") return;
    for (const ownIssue of this.issues.values()) {
      ownIssue.isBackedUp &&= loadedState === "latest";
      ownIssue.recordLoss(this.#forge.now, this.#excuse);
    }
  }

  /** Records a write that has just taken effect. Adds `ownIssue` and what changed in it to the write of an issue. */
  record(write) {
    const { method, args } = write;
    const { all, comments } = this.#forge.issues;
    if (method === "createIssue") this.issues.set(all.at(-1).number, new OwnIssue(all.at(-1)));
    if (method === "createIssue" || method === "editIssue") {
      write.ownIssue = this.issues.get(method === "editIssue" ? args[0] : all.at(-1).number);
      Object.assign(write, write.ownIssue?.record(write, args.at(-1).body));
    }
    if (method === "createComment")
      this.#comments.set(comments.at(-1).id, {
        ...write,
        ...markerOf(args[1]),
        number: args[0],
        isDigest: isDigest(args[1]),
      });
  }
}
