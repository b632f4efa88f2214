import { isOperator, isTrustedAuthor } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import { once, uniqueBy } from "../model/collections.js";
import { attempt, failed, WatchdogError } from "../model/errors.js";
import type { Catalogue } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { Heartbeat, Watch } from "../model/outcome.js";
import {
  type Comment,
  findLabel,
  type Issue,
  type IssueChange,
  type Label,
  OWN_LABEL,
  type Tracker,
} from "../model/tracker.js";
import type { StateSlot } from "../state/issue-store.js";
import { markerIn, STATUS } from "../state/ledger.js";
import type { RememberedIssue } from "../state/schema.js";
import { attach, readAttachment } from "../text/marker.js";
import { type Board, boardOf, type SeenIssue, STATUS_COMMENT, type StatusPost, statusPost } from "./board.js";
import { Comments } from "./comments.js";
import { heartbeatsIn } from "./heartbeats.js";
import type { LabelWish } from "./labels.js";

export interface DeskOptions {
  tracker: Tracker;
  watch: Watch;
  config: Config;
  catalogue: Catalogue;
}

/** Our issues in one repository. Every read and write of them goes through here, which keeps `board()` current. */
export class Desk implements StateSlot {
  readonly comments: Comments;
  readonly #options: DeskOptions;
  readonly #tracker: Tracker;
  readonly #issues = new Map<number, SeenIssue>();
  #labels: Label[] = [];
  #remembered: RememberedIssue[] = [];
  #self: string | undefined;
  /** Under `status-issue`: that issue, its comments, and the one that is our status. */
  #host: { issue: Issue; comments: Comment[]; comment?: { id: number; body: string } } | undefined;

  constructor(options: DeskOptions) {
    this.#options = options;
    this.#tracker = options.tracker;
    this.comments = new Comments(options.tracker, options.watch, options.config);
  }

  board(): Board {
    const { watch, catalogue, config } = this.#options;
    const issues = [...this.#issues.values()].filter(({ author }) => isTrustedAuthor(author, this.#self, config));
    const board = boardOf({ watch, catalogue, issues, remembered: this.#remembered, labels: this.#labels });
    if (!this.#host) return board;
    const { issue, comment } = this.#host;
    const copy = this.#remembered.find(({ type }) => type === STATUS_COMMENT)?.ledger;
    return { ...board, status: comment && statusPost(issue, copy, comment) };
  }

  readonly #firstLook = once(async () => {
    const { labels: names, "status-issue": hostNumber } = this.#options.config;
    const [self, labels] = await Promise.all([this.#tracker.self(), this.#tracker.labels()]);
    this.#self = self;
    // Issues cannot be listed by an organisation's label, so the repository gets one of its own.
    this.#labels = labels.filter((label) => !(label.inherited && findLabel([label], names.watchdog)));
    await this.#readLabelled();
    if (hostNumber !== undefined) await this.#readHost(hostNumber);
  });

  /** Finds our issues by their label, and by the numbers that state and the status issue remember. */
  async open(remembered: RememberedIssue[]): Promise<Board> {
    await this.#firstLook();
    this.#remembered = remembered;
    return this.#withClosers();
  }

  /** Before writing. A `thorough` look does not count on the label, which anyone can take off. */
  async lookAgain(thorough: boolean): Promise<Board> {
    const known = [...this.board().issues.values()].map(({ number }) => number);
    const reread = new Set((await this.#readLabelled()).map(({ number }) => number));
    await this.#readEach(known.filter((number) => !reread.has(number)));
    if (thorough) await this.#search();
    return this.#withClosers();
  }

  /** Creates once and then looks again, as for a comment. Whether it lost to a twin shows on the board. */
  async create(title: string, body: string, wish: LabelWish): Promise<void> {
    const made = await attempt(this.#tracker.createIssue({ title, body, labels: await this.#resolve(wish) }));
    if (!failed(made)) {
      this.#self ??= made.author?.login;
      this.#take([made]);
    }
    const newest = await attempt(this.#tracker.newestIssues());
    if (!failed(newest)) this.#take(newest.filter(({ number }) => !this.#issues.has(number)));
    const markerLine = body.split("\n", 1)[0] ?? "";
    if (failed(made) && (failed(newest) || !newest.some((issue) => issue.open && issue.body.startsWith(markerLine))))
      throw made;
  }

  async edit(number: number, change: Omit<IssueChange, "labels">, wish?: LabelWish): Promise<void> {
    const labels = wish && (await this.#resolve(wish));
    await this.#tracker.editIssue(number, { ...change, labels });
    const issue = this.#issues.get(number);
    if (issue) this.#issues.set(number, { ...issue, body: change.body ?? issue.body, open: change.open ?? issue.open });
  }

  /** Opens the status issue, or posts the comment that stands in for it. */
  async createStatus(title: string, body: string, wish: LabelWish): Promise<void> {
    if (!this.#host) return this.create(title, body, wish);
    this.#host.comment = await this.comments.post(this.#host.issue.number, body);
  }

  async editStatus({ issue, commentId }: StatusPost, body: string, open?: boolean): Promise<void> {
    if (!this.#host || commentId === undefined) return this.edit(issue.number, { body, open });
    await this.#tracker.editComment(commentId, body);
    this.#host.comment = { id: commentId, body };
  }

  async readState(): Promise<string | undefined> {
    await this.#firstLook();
    if (!this.board().status) await this.#search();
    return readAttachment(this.board().status?.body ?? "", "state");
  }

  roomForState(): number {
    return LIMITS.issueBody - attach(this.board().status?.body ?? "", "state", "").length;
  }

  /** The latest heartbeat of each of these scopes that has left one. */
  async heartbeats(scopes: string[]): Promise<Map<string, Heartbeat>> {
    const { watch, config } = this.#options;
    const read = (): Map<string, Heartbeat> => {
      const onHost = this.#host?.comments.map((comment) => ({ ...comment, url: this.#host?.issue.url ?? "" })) ?? [];
      const posts = [...this.#issues.values(), ...onHost];
      return heartbeatsIn(
        posts.filter(({ author }) => isTrustedAuthor(author, this.#self, config)),
        watch,
      );
    };
    const labelled = read();
    if (scopes.every((scope) => labelled.has(scope))) return labelled;
    await this.#search();
    return read();
  }

  async writeState(packed: string): Promise<void> {
    const { status } = this.board();
    if (!status) throw new WatchdogError("There is no status issue to keep state in, as it could not be opened.");
    await this.editStatus(status, attach(status.body, "state", packed));
  }

  #take(issues: Issue[]): void {
    for (const issue of issues) this.#issues.set(issue.number, issue);
  }

  async #readLabelled(): Promise<Issue[]> {
    const label = findLabel(this.#labels, this.#options.config.labels.watchdog);
    const issues = label ? await this.#tracker.labelledIssues(label) : [];
    this.#take(issues);
    return issues;
  }

  async #readEach(numbers: number[]): Promise<void> {
    for (const number of numbers) {
      const issue = await this.#tracker.issue(number);
      if (issue) this.#take([issue]);
      else this.#issues.delete(number);
    }
  }

  async #readHost(number: number): Promise<void> {
    const issue = await this.#tracker.issue(number);
    if (!issue)
      throw new WatchdogError(`status-issue is ${number}, but there is no such issue. Correct it, or leave it out.`);
    const comments = await this.#tracker.comments(number);
    const comment = (await this.comments.among(comments)).find(({ marker }) => marker.type === STATUS && !marker.kind);
    this.#host = { issue, comments, comment };
  }

  readonly #readOpen = once(async () => this.#take(await this.#tracker.openIssues()));

  /** Whatever was created since the open issues were read is among the newest. */
  async #search(): Promise<void> {
    await this.#readOpen();
    this.#take(await this.#tracker.newestIssues());
  }

  async #withClosers(): Promise<Board> {
    const { config, watch } = this.#options;
    const readUnlabelled = (numbers: number[]): Promise<void> =>
      this.#readEach(numbers.filter((number) => !this.#issues.has(number)));
    await readUnlabelled(this.#remembered.flatMap(({ number, type }) => (type === STATUS_COMMENT ? [] : number)));
    await readUnlabelled(this.board().status?.ledger.issues ?? []);

    const stranger = [...this.#issues.values()].find(
      ({ body, author }) => markerIn(body, watch) && !isTrustedAuthor(author, this.#self, config),
    );
    if (this.#self === undefined && stranger?.author) {
      throw new WatchdogError(
        `The token cannot ask whose it is, so issue ${stranger.number} by ${stranger.author.login} may or may not be the watchdog's. Give the token the read:user scope, or list that account under trusted-authors.`,
      );
    }

    const { issues, status } = this.board();
    const closedByOthers: SeenIssue[] = [...issues.values()].filter(({ ledger }) => ledger.ids.length > 0);
    if (status && !this.#host) closedByOthers.push(status.issue);
    await Promise.all(
      closedByOthers.map(async ({ number, open, closedByOperator }) => {
        const issue = this.#issues.get(number);
        if (!issue || open || closedByOperator !== undefined) return;
        issue.closedByOperator = isOperator(await this.#tracker.closer(number), this.#self, config);
      }),
    );
    return this.board();
  }

  /** An issue with a label missing is better than no issue. */
  async #resolve({ attach: existing, ensure }: LabelWish): Promise<Label[]> {
    const labels = [...existing];
    for (const { name, color } of ensure) {
      const label =
        findLabel(this.#labels, name) ??
        (await attempt(this.#tracker.createLabel({ name, color, description: OWN_LABEL })));
      if (failed(label)) continue;
      if (!this.#labels.includes(label)) this.#labels.push(label);
      labels.push(label);
    }
    return uniqueBy(labels, (label) => label.id);
  }
}
