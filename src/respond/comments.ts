import type { Config } from "../config/schema.js";
import { attempt, failed } from "../model/errors.js";
import type { Watch } from "../model/outcome.js";
import type { Comment, Tracker } from "../model/tracker.js";
import { type Marker, markerIn } from "../state/ledger.js";
import { isTrustedAuthor } from "./accounts.js";

export interface OwnComment extends Comment {
  marker: Marker;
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
    const [all, self] = await Promise.all([this.tracker.comments(number), this.tracker.self()]);
    return all
      .flatMap((comment) => {
        const marker = isTrustedAuthor(comment.author, self, this.#config) && markerIn(comment.body, this.#watch);
        return marker ? { ...comment, marker } : [];
      })
      .sort((a, b) => a.id - b.id);
  }

  /**
   * Posts once and then looks again, whatever the answer was: a write that failed may have been committed, and an
   * overlapping run may have posted the same. Of comments that are `alike`, the oldest stays.
   */
  async post(number: number, body: string, alike: (marker: Marker) => boolean): Promise<Comment> {
    const posted = await attempt(this.tracker.createComment(number, body));
    const now = await attempt(this.on(number));
    const [first, ...twins] = failed(now) ? [] : now.filter(({ marker }) => alike(marker));
    for (const twin of twins) await attempt(this.tracker.deleteComment(twin.id));
    const kept = first ?? posted;
    if (failed(kept)) throw kept;
    return kept;
  }
}
