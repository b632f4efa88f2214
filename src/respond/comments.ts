import { isTrustedAuthor } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import { attempt, failed } from "../model/errors.js";
import type { Watch } from "../model/outcome.js";
import type { Comment, Tracker } from "../model/tracker.js";
import { type Marker, markerIn } from "../state/ledger.js";

export interface OwnComment extends Comment {
  marker: Marker;
}

/** What a comment says. One with no tokens is kept current, so there is only ever one of its type. */
function pointsOf({ type, tokens }: Marker): string[] {
  return tokens?.length ? tokens : [type];
}

function partsOf(point: string): string[] {
  return point.split(".");
}

/** Runs that differ in what they know may agree on only one of a token's parts, so any part counts. */
function isAmong(point: string, said: Set<string>): boolean {
  return partsOf(point).some((part) => said.has(part));
}

/** Tells whether one of these comments has a token already. */
export function saidIn(comments: OwnComment[]): (token: string) => boolean {
  const said = new Set(comments.flatMap(({ marker }) => pointsOf(marker).flatMap(partsOf)));
  return (token) => isAmong(token, said);
}

function sorted(comments: OwnComment[]): { kept: OwnComment[]; redundant: OwnComment[] } {
  const said = new Set<string>();
  const [kept, redundant]: [OwnComment[], OwnComment[]] = [[], []];
  for (const comment of comments) {
    const points = pointsOf(comment.marker);
    (points.every((point) => isAmong(point, said)) ? redundant : kept).push(comment);
    for (const part of points.flatMap(partsOf)) said.add(part);
  }
  return { kept, redundant };
}

/** Our comments in one repository. */
export class Comments {
  readonly tracker: Tracker;
  readonly #watch: Watch;
  readonly #config: Config;

  constructor(tracker: Tracker, watch: Watch, config: Config) {
    this.tracker = tracker;
    this.#watch = watch;
    this.#config = config;
  }

  /** Oldest first. */
  async #on(number: number): Promise<OwnComment[]> {
    return this.among(await this.tracker.comments(number));
  }

  async among(all: Comment[]): Promise<OwnComment[]> {
    const self = await this.tracker.self();
    return all
      .flatMap((comment) => {
        const marker = isTrustedAuthor(comment.author, self, this.#config) && markerIn(comment.body, this.#watch);
        return marker ? { ...comment, marker } : [];
      })
      .sort((a, b) => a.id - b.id);
  }

  /** Deletes each of our comments that an older one makes redundant, as far as it can, and gives the rest. */
  async sweep(number: number): Promise<OwnComment[]> {
    const { kept, redundant } = sorted(await this.#on(number));
    for (const { id } of redundant) await attempt(this.tracker.deleteComment(id));
    return kept;
  }

  /** Likewise, but it fails unless all of them are gone. */
  async tidy(number: number): Promise<void> {
    for (const { id } of sorted(await this.#on(number)).redundant) await this.tracker.deleteComment(id);
  }

  /**
   * Posts once and then looks again, whatever the answer was: a write that failed may have been committed, and an
   * overlapping run may have posted the same. Gives the comment that stays.
   */
  async post(number: number, body: string): Promise<Comment> {
    const posted = await attempt(this.tracker.createComment(number, body));
    const now = await attempt(this.sweep(number));
    const marker = markerIn(body, this.#watch);
    const [point = ""] = marker ? pointsOf(marker) : [];
    const kept = (failed(now) ? undefined : now.find((one) => saidIn([one])(point))) ?? posted;
    if (failed(kept)) throw kept;
    return kept;
  }
}
