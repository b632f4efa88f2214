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
  async on(number: number): Promise<OwnComment[]> {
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

  /** Deletes each of our comments that an older one makes redundant, and gives the rest. */
  async sweep(number: number): Promise<OwnComment[]> {
    const said = new Set<string>();
    const kept: OwnComment[] = [];
    for (const comment of await this.on(number)) {
      const points = pointsOf(comment.marker);
      if (points.every((point) => said.has(point))) await attempt(this.tracker.deleteComment(comment.id));
      else kept.push(comment);
      for (const point of points) said.add(point);
    }
    return kept;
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
    const kept = (failed(now) ? undefined : now.find((one) => pointsOf(one.marker).includes(point))) ?? posted;
    if (failed(kept)) throw kept;
    return kept;
  }
}
