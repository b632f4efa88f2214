// Reads and writes the watchdog's own issues in one repository, and keeps a copy of them that follows every write.

import { isOperator, isTrustedAuthor } from "../../config/accounts.js";
import type { Config } from "../../config/schema.js";
import { memoize, once, unique, uniqueBy } from "../../model/collections.js";
import { attempt, isError, WatchdogError } from "../../model/errors.js";
import type { Catalogue } from "../../model/finding.js";
import { findLabel, type Label, OWN_LABEL_DESCRIPTION } from "../../model/labels.js";
import { LIMITS } from "../../model/limits.js";
import type { Heartbeat, WatchScope } from "../../model/outcome.js";
import { isSameRepository } from "../../model/repository-name.js";
import type { Comment, Issue, IssueChange, Tracker } from "../../model/tracker.js";
import type { StateSlot } from "../../state/issue-store.js";
import { anyMarkerIn, markerIn, STATUS } from "../../state/post-state.js";
import { isSameScope, type RememberedIssue } from "../../state/schema.js";
import { attach, readAttachment } from "../../text/marker.js";
import {
  type IssueWithClosing,
  type OwnIssues,
  ownIssuesOf,
  rememberedNumbers,
  rememberedStatusWrite,
  STATUS_COMMENT,
  type StatusPost,
  statusPostOf,
  withoutOutdatedAlerts,
} from "../../tracking/own-issues.js";
import { withSharedStatus } from "../../tracking/shared-status.js";
import { CommentClient } from "../comments.js";
import { heartbeatsIn } from "./heartbeats.js";
import { type LabelRequest, statusLabels } from "./labels.js";

const MAX_LABELS_RESTORED = 5;

interface IssueClientOptions {
  tracker: Tracker;
  watch: WatchScope;
  config: Config;
  catalogue: Catalogue;
  /** Set for a member. `client` holds the status issue, unless its repository could not be opened. */
  parent?: { client?: IssueClient; now: number };
  /** True if `tracker` has the job's token, because the forge refused the one that was given. */
  usesJobToken?: boolean;
}

export class IssueClient implements StateSlot {
  readonly comments: CommentClient;
  /** The watched repository and scope. Its former names are added as they are found. */
  readonly watch: WatchScope;
  readonly #formerNames: string[] = [];
  readonly #tracker: Tracker;
  readonly #issues = new Map<number, IssueWithClosing>();
  #labels: Label[] = [];
  #remembered: RememberedIssue[] = [];
  #self: string | undefined;
  #isLoaded = false;
  /** An edit that failed may have been committed, so saving state builds on this body, and does not undo the edit. */
  #lastStatusBody: string | undefined;
  /** A copy of the config, since `trustAccount` adds to its `trusted-authors`. */
  readonly #trust: Config;
  /** Whether the status issue had been written since state made its copies, as seen before this cycle's own writes. */
  #areCopiesOld = false;
  /** If the config sets `status-issue`: that issue, its comments, and our comment that replaces a status issue. */
  #statusHost: { issue: Issue; comments: Comment[]; comment?: { id: number; body: string } } | undefined;

  constructor(readonly options: IssueClientOptions) {
    this.#tracker = options.tracker;
    this.watch = { ...options.watch, formerNames: this.#formerNames };
    this.#trust = { ...options.config };
    this.comments = new CommentClient(options.tracker, this.watch, this.#trust);
  }

  /** The account of the token that was given, if the forge has named it. */
  get account(): string | undefined {
    return this.options.usesJobToken ? undefined : this.#self;
  }

  /** While the job's token stands in for the given one, what that one's account has posted is still ours. */
  trustAccount(account: string | undefined): void {
    if (account && this.options.usesJobToken)
      this.#trust["trusted-authors"] = [...this.#trust["trusted-authors"], account.toLowerCase()];
  }

  /** The status issue, and the client for this scope's comments on it. A member's may be in another repository. */
  statusThread(): { status: StatusPost; comments: CommentClient } | undefined {
    const { parent } = this.options;
    const holder = parent ? parent.client : this;
    const status = holder?.current().status;
    return status && { status, comments: new CommentClient(holder.#tracker, this.watch, holder.#trust) };
  }

  /** Whether the forge leads from `name` to the watched repository. If so, posts with that name count as ours. */
  readonly isFormerName: (name: string) => Promise<boolean> = memoize(async (name) => {
    const { repository } = this.watch;
    const present = name && repository && (await this.#tracker.presentNameOf(name));
    const isFormer = present ? isSameRepository(present, repository) : false;
    if (isFormer) this.#addFormerNames([name]);
    return isFormer;
  });

  /** Returns the issues as last read or written, without a request. */
  current(): OwnIssues {
    const {
      watch,
      options: { catalogue, parent },
    } = this;
    const issues = [...this.#issues.values()].filter((issue) => this.#isTrusted(issue));
    const copies = { remembered: this.#remembered, areCopiesOld: this.#areCopiesOld };
    const current = ownIssuesOf({ watch, catalogue, issues, ...copies, labels: this.#labels });
    if (parent) {
      const { client, now } = parent;
      return withSharedStatus(current, client?.ifLoaded(), watch, now);
    }
    if (!this.#statusHost) return current;
    const { issue, comment } = this.#statusHost;
    const copy = this.#remembered.find(({ type }) => type === STATUS_COMMENT)?.ledger;
    const status = comment && statusPostOf(issue, copy, { comment });
    return { ...current, status: withoutOutdatedAlerts(status, current.issues, this.#remembered) };
  }

  /** The same, or `undefined` if they could not be loaded. */
  ifLoaded(): OwnIssues | undefined {
    return this.#isLoaded ? this.current() : undefined;
  }

  readonly #loadOnce = once(async () => {
    const hostNumber = this.options.config["status-issue"];
    [this.#self] = await Promise.all([this.#tracker.self(), this.#readLabels()]);
    await this.#readLabeled();
    if (hostNumber !== undefined && !this.options.parent) await this.#readStatusHost(hostNumber);
    if (this.options.usesJobToken) await this.#trustWritersOfOwnPosts();
    await this.#findFormerNames();
  });

  /** Finds our issues by their label, and by the numbers that state and the status issue remember. */
  async load(remembered: RememberedIssue[]): Promise<OwnIssues> {
    await this.#loadOnce();
    this.#remembered = remembered;
    if (this.options.usesJobToken) await this.#findStatusComment();
    const { status } = this.current();
    this.#areCopiesOld =
      (status?.statusState.heartbeat ?? 0) > (rememberedStatusWrite(remembered)?.heartbeat ?? Infinity);
    // If someone has wiped the status issue, and state is lost or old, nothing lists the issues that have lost our label.
    if (status?.isRewritten || (remembered.length === 0 && status?.statusState.heartbeat === 0))
      await this.#readUnlabeled();
    const issues = await this.#completeIssues();
    this.#isLoaded = true;
    return issues;
  }

  /** Reads the issues again before a write. A create needs `includeUnlabeled`, since anyone can remove our label. */
  async reload({ includeUnlabeled }: { includeUnlabeled: boolean }): Promise<OwnIssues> {
    const numbers = [...this.current().issues.values()].map(({ number }) => number);
    const reread = new Set((await this.#readLabeled()).map(({ number }) => number));
    await this.#readEach(numbers.filter((number) => !reread.has(number)));
    if (includeUnlabeled) await this.#readUnlabeled();
    return this.#completeIssues();
  }

  /**
   * Creates the issue once and then reads the newest issues, because a create that failed may have been committed. If an
   * overlapping run created the same issue, the higher number appears in `current().duplicates`.
   */
  async create(title: string, body: string, labelRequest: LabelRequest): Promise<void> {
    const labels = await this.#resolveLabels(labelRequest);
    const created = await attempt(this.#tracker.createIssue({ title, body, labels }));
    if (!isError(created)) {
      this.#self ??= created.author?.login;
      this.#store([created]);
    }
    const newest = await attempt(this.#tracker.newestIssues());
    if (!isError(newest)) this.#store(newest.filter(({ number }) => !this.#issues.has(number)));
    const markerLine = body.split("\n", 1)[0] ?? "";
    const exists = !isError(newest) && newest.some((issue) => issue.open && issue.body.startsWith(markerLine));
    if (isError(created) && !exists) throw created;
  }

  async edit(number: number, change: Omit<IssueChange, "labels">, labelRequest?: LabelRequest): Promise<void> {
    const labels = labelRequest && (await this.#resolveLabels(labelRequest));
    await this.#tracker.editIssue(number, { ...change, labels });
    const issue = this.#issues.get(number);
    if (!issue) return;
    const { body = issue.body, open = issue.open } = change;
    this.#issues.set(number, { ...issue, body, open, labels: labels ?? issue.labels });
  }

  /** Puts our label back where someone has taken it off, because a closed issue cannot be found by anything else. */
  async restoreLabels(): Promise<void> {
    const { config } = this.options;
    const { issues, status } = this.current();
    const isOwnStatus = status && status.commentId === undefined && !status.shared;
    const unlabeled = [...(isOwnStatus ? [status.issue] : []), ...issues.values()]
      .filter(({ labels }) => !findLabel(labels, config.labels.watchdog))
      .slice(0, MAX_LABELS_RESTORED);
    const [label] = unlabeled.length > 0 ? await this.#resolveLabels(statusLabels(config)) : [];
    if (label) for (const { number } of unlabeled) await this.#tracker.tickets.swapLabels(number, label, []);
  }

  /** Opens the status issue, or posts the comment that stands in for it. */
  async createStatus(title: string, body: string, labelRequest: LabelRequest): Promise<void> {
    if (!this.#statusHost) return this.create(title, body, labelRequest);
    this.#statusHost.comment = (await this.comments.post(this.#statusHost.issue.number, body)).kept;
  }

  async editStatus({ issue, commentId }: StatusPost, body: string, open?: boolean): Promise<void> {
    this.#lastStatusBody = body;
    if (!this.#statusHost || commentId === undefined) return this.edit(issue.number, { body, open });
    await this.#tracker.editComment(commentId, body);
    this.#statusHost.comment = { id: commentId, body };
  }

  async readState(): Promise<string | undefined> {
    await this.#loadOnce();
    if (!this.current().status) await this.#readUnlabeled();
    return readAttachment(this.current().status?.body ?? "", "state");
  }

  roomForState(): number {
    return LIMITS.issueBody - attach(this.#lastStatusBody ?? this.current().status?.body ?? "", "state", "").length;
  }

  /** Returns the latest heartbeat of each scope (watchdog job). Also reads unlabeled issues if a scope has none. */
  async heartbeats(scopes: string[]): Promise<Map<string, Heartbeat>> {
    const read = (): Map<string, Heartbeat> => {
      const host = this.#statusHost;
      const comments = host?.comments.map((comment) => ({ ...comment, url: host.issue.url })) ?? [];
      const posts = [...this.#issues.values(), ...comments].filter((post) => this.#isTrusted(post));
      return heartbeatsIn(posts, this.watch);
    };
    const labeled = read();
    if (scopes.every((scope) => labeled.has(scope))) return labeled;
    await this.#readUnlabeled();
    return read();
  }

  async writeState(packed: string): Promise<void> {
    const { status } = this.current();
    if (!status) throw new WatchdogError("There is no status issue to keep state in, as it could not be opened.");
    await this.editStatus(status, attach(this.#lastStatusBody ?? status.body, "state", packed));
  }

  #isTrusted({ author }: Issue | Comment): boolean {
    return isTrustedAuthor(author, this.#self, this.#trust);
  }

  #store(issues: Issue[]): void {
    for (const issue of issues) this.#issues.set(issue.number, issue);
  }

  async #readLabels(): Promise<void> {
    const { watchdog } = this.options.config.labels;
    // Issues cannot be listed by an organisation's label, so the repository gets one of its own.
    this.#labels = (await this.#tracker.labels()).filter((label) => !(label.inherited && findLabel([label], watchdog)));
  }

  async #readLabeled(): Promise<Issue[]> {
    const label = findLabel(this.#labels, this.options.config.labels.watchdog);
    const issues = label ? await this.#tracker.labeledIssues(label) : [];
    this.#store(issues);
    return issues;
  }

  async #readEach(numbers: number[]): Promise<void> {
    for (const number of numbers) {
      const issue = await this.#tracker.issue(number);
      if (issue) this.#store([issue]);
      else this.#issues.delete(number);
    }
  }

  async #readStatusHost(number: number): Promise<void> {
    const issue = await this.#tracker.issue(number);
    if (!issue)
      throw new WatchdogError(`status-issue is ${number}, but there is no such issue. Correct it, or leave it out.`);
    this.#statusHost = { issue, comments: await this.#tracker.comments(number) };
    await this.#findStatusComment();
  }

  async #findStatusComment(): Promise<void> {
    if (!this.#statusHost) return;
    const ownComments = await this.comments.filterOwn(this.#statusHost.comments);
    this.#statusHost.comment = ownComments.find(({ marker }) => marker.type === STATUS && !marker.kind);
  }

  /**
   * State names the refused token's account, but may itself be in a post by that account. An author with write access
   * is safe to trust in its place, since such an account could as well edit the real post.
   */
  async #trustWritersOfOwnPosts(): Promise<void> {
    const posts = [...this.#issues.values(), ...(this.#statusHost?.comments ?? [])];
    const inDoubt = posts.filter((post) => !this.#isTrusted(post) && markerIn(post.body, this.watch));
    for (const login of unique(inDoubt.flatMap(({ author }) => author?.login ?? [])))
      if (await this.#tracker.hasWriteAccess(login)) this.trustAccount(login);
    await this.#findStatusComment();
  }

  #addFormerNames(names: string[]): void {
    this.#formerNames.push(...names.filter((name) => !this.#formerNames.includes(name)));
  }

  /** With no status issue under the present name, asks about the names on this scope's other posts. */
  async #findFormerNames(): Promise<void> {
    const { status } = this.current();
    if (!status || (status.shared && status.statusState.heartbeat === 0)) {
      const posts = [...this.#issues.values(), ...(this.#statusHost?.comments ?? [])];
      const markers = posts.flatMap((post) => (this.#isTrusted(post) && anyMarkerIn(post.body)) || []);
      const { scope, repositories = [] } = this.watch;
      const others = markers
        .filter((marker) => marker.scope === scope && !isSameScope(marker, this.watch))
        .filter(({ repository }) => !repositories.some((name) => isSameRepository(name, repository)));
      await Promise.all(others.map(({ repository }) => this.isFormerName(repository)));
      await this.#findStatusComment();
    }
    this.#addFormerNames(this.current().status?.statusState.formerNames ?? []);
  }

  readonly #readOpenOnce = once(async () => this.#store(await this.#tracker.openIssues()));

  /** Reads issues whatever their labels. Any that was created since the open issues were read is among the newest. */
  async #readUnlabeled(): Promise<void> {
    await this.#readOpenOnce();
    const newest = await this.#tracker.newestIssues();
    // Trusting an empty list that is wrong would open every issue again, in every cycle.
    if (newest.length === 0 && (await this.#tracker.openIssueCount()) > 0)
      throw new WatchdogError(
        "The forge lists no issues, although it counts some, so none was opened. If this lasts, check any proxy in front of it.",
      );
    this.#store(newest);
  }

  /** Reads the remembered issues that have lost our label, and who closed the issues that we did not close. */
  async #completeIssues(): Promise<OwnIssues> {
    const { watch } = this;
    const readMissing = (numbers: number[]): Promise<void> =>
      this.#readEach(numbers.filter((number) => !this.#issues.has(number)));
    await readMissing(rememberedNumbers(this.#remembered));
    await readMissing(this.current().status?.statusState.issues ?? []);

    const marked = [...this.#issues.values()].filter(({ body }) => markerIn(body, watch));
    const untrusted = marked.find((issue) => !this.#isTrusted(issue));
    if (this.#self === undefined && untrusted?.author) {
      throw new WatchdogError(
        `The forge would not say which account the token belongs to, so issue #${untrusted.number} by ${untrusted.author.login} may or may not be the watchdog's. Give the token the read:user scope, or list that account under trusted-authors.`,
      );
    }

    const closedByOthers = [...this.current().issues.values()].filter(
      ({ open, closing, issueState }) => !open && !closing && issueState.ids.length > 0 && !issueState.acknowledgedBy,
    );
    await Promise.all(closedByOthers.map(({ number }) => this.#readClosing(number)));
    return this.current();
  }

  /** A commit or a merge acknowledges nothing, whoever made it. */
  async #readClosing(number: number): Promise<void> {
    const { actor, change } = await this.#tracker.closing(number);
    const operator = !change && isOperator(actor, this.#self, this.options.config) ? actor?.login : undefined;
    const issue = this.#issues.get(number);
    if (issue) issue.closing = { change, operator };
  }

  /** A label that cannot be created is left off, since an issue without it is better than no issue. */
  async #resolveLabels({ attach: existing, ensure }: LabelRequest): Promise<Label[]> {
    const labels = [...existing];
    // Another part of this cycle may have just created the label, and Gitea would accept a second of that name.
    if (this.watch.repositories && ensure.some(({ name }) => !findLabel(this.#labels, name))) await this.#readLabels();
    for (const { name, color } of ensure) {
      const label =
        findLabel(this.#labels, name) ??
        (await attempt(this.#tracker.createLabel({ name, color, description: OWN_LABEL_DESCRIPTION })));
      if (isError(label)) continue;
      if (!this.#labels.includes(label)) this.#labels.push(label);
      labels.push(label);
    }
    return uniqueBy(labels, (label) => label.id);
  }
}
