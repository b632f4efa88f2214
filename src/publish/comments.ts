// Reads and posts the watchdog's comments in one repository, and deletes any that repeats an older one.
// A comment's hidden first line (its marker) holds a token, or hash, for each thing that the comment announces.
import { isTrustedAuthor } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import { attempt, isError } from "../model/errors.js";
import type { WatchScope } from "../model/outcome.js";
import type { Comment, Tracker } from "../model/tracker.js";
import { type Marker, markerIn } from "../state/post-state.js";

interface OwnComment extends Comment {
  marker: Marker;
}

/** A comment without tokens is edited in place, so only one of its type may exist, and the type serves as its token. */
function tokensOf({ type, tokens }: Marker): string[] {
  return tokens?.length ? tokens : [type];
}

function partsOf(token: string): string[] {
  return token.split(".");
}

/** Overlapping runs may compute only one of a token's parts alike (see `episodeToken`), so any part is a match. */
function matchesAny(token: string, parts: Set<string>): boolean {
  return partsOf(token).some((part) => parts.has(part));
}

/** Returns a test of whether any of the comments already has a token. */
export function tokenMatcher(comments: OwnComment[]): (token: string) => boolean {
  const parts = new Set(comments.flatMap(({ marker }) => tokensOf(marker).flatMap(partsOf)));
  return (token) => matchesAny(token, parts);
}

/** A comment is a duplicate if older comments have all of its tokens. */
function splitDuplicates(comments: OwnComment[]): { unique: OwnComment[]; duplicates: OwnComment[] } {
  const olderParts = new Set<string>();
  const [unique, duplicates]: [OwnComment[], OwnComment[]] = [[], []];
  for (const comment of comments) {
    const tokens = tokensOf(comment.marker);
    (tokens.every((token) => matchesAny(token, olderParts)) ? duplicates : unique).push(comment);
    for (const part of tokens.flatMap(partsOf)) olderParts.add(part);
  }
  return { unique, duplicates };
}

export class CommentClient {
  constructor(
    readonly tracker: Tracker,
    private readonly watch: WatchScope,
    private readonly config: Config,
  ) {}

  /** Returns the comments that have a trusted author and this scope's marker, oldest first. */
  async filterOwn(comments: Comment[]): Promise<OwnComment[]> {
    const self = await this.tracker.self();
    return comments
      .flatMap((comment) => {
        const marker = isTrustedAuthor(comment.author, self, this.config) && markerIn(comment.body, this.watch);
        return marker ? { ...comment, marker } : [];
      })
      .sort((a, b) => a.id - b.id);
  }

  /** Returns our comments on an issue without the duplicates, and deletes as many of those as it can. */
  async listAndDedupe(number: number): Promise<OwnComment[]> {
    const { unique, duplicates } = splitDuplicates(await this.filterOwn(await this.tracker.comments(number)));
    for (const { id } of duplicates) await attempt(this.tracker.deleteComment(id));
    return unique;
  }

  /** Deletes our duplicate comments on an issue, and throws if one of them cannot be deleted. */
  async deleteDuplicates(number: number): Promise<void> {
    const { duplicates } = splitDuplicates(await this.filterOwn(await this.tracker.comments(number)));
    for (const { id } of duplicates) await this.tracker.deleteComment(id);
  }

  /**
   * Posts once and then reads the comments again, whatever the answer was: a write that failed may have been committed,
   * and an overlapping run may have posted the same. Returns the comment that stays, and whether it is the other run's.
   */
  async post(number: number, body: string): Promise<{ kept: Comment; isFromAnotherRun: boolean }> {
    const posted = await attempt(this.tracker.createComment(number, body));
    const comments = await attempt(this.listAndDedupe(number));
    const marker = markerIn(body, this.watch);
    const [token = ""] = marker ? tokensOf(marker) : [];
    const kept = (isError(comments) ? undefined : comments.find((comment) => tokenMatcher([comment])(token))) ?? posted;
    if (isError(kept)) throw kept;
    return { kept, isFromAnotherRun: !isError(posted) && posted.id !== kept.id };
  }
}
