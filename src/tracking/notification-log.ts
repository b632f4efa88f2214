// The log of who has been told of which finding, which is what keeps anything from being said twice.
import { once } from "../model/collections.js";
import { type Finding, findingTypeOf } from "../model/finding.js";
import type { StatusState } from "../state/post-state.js";
import type { WebhookLog } from "../state/schema.js";
import { shortHash } from "../text/hash.js";
import { updateWebhookLog, type WebhookChange } from "./webhook-log.js";

const MAX_COMMENT_ENTRIES = 1000;
const MAX_LAPSED_ENTRIES = 40;

/** An issue's readers are told again each time that a finding joins its list, so each revision is a receiver. */
type CommentReceiver = "alert" | "handover" | "reply" | { issue: number; revision: number };

/** That one receiver was told of one finding, or of one command. */
export interface Notification<Receiver = CommentReceiver> {
  receiver: Receiver;
  id: string;
}

/** The hash under which a comment's entry is stored. Earlier releases stored these too, so none may change. */
export function commentKey({ receiver, id }: Notification): string {
  if (typeof receiver === "object") return shortHash("joined", receiver.issue, id, receiver.revision);
  return shortHash(receiver === "handover" ? "human" : receiver, id);
}

type CommentLog = Pick<StatusState, "sent" | "lapsed" | "heartbeat" | "unsureSince">;

export class NotificationLog {
  readonly #commentKeys = once(() => new Set(this.comments.sent));
  readonly #webhookIds = once(() => new Set(this.webhook.ids));
  readonly #pastWebhookHashes = once(() => new Set(this.webhook.past));

  constructor(
    readonly webhook: WebhookLog,
    private readonly comments: CommentLog,
  ) {}

  has({ receiver, id }: Notification<CommentReceiver | "webhook">): boolean {
    if (receiver !== "webhook") return this.#commentKeys().has(commentKey({ receiver, id }));
    if (this.#webhookIds().has(id) || this.webhook.crowded.includes(findingTypeOf(id))) return true;
    return this.#pastWebhookHashes().has(shortHash(id));
  }

  /**
   * Returns the token (a hash that prevents a repeat) of a comment about one episode (occurrence) of a condition. It has
   * several parts, and any is enough to match. The first matches a comment with the same start, unless the log records
   * that episode's end. Overlapping runs, or runs without state, may date one episode differently. So the others match
   * any comment since the status issue was last updated, and any that the log may have missed and has no end for.
   */
  episodeToken(notification: Notification, { since }: Finding): string {
    const { heartbeat, lapsed, unsureSince = heartbeat } = this.comments;
    const key = commentKey(notification);
    // An earlier end may be dropped for lack of room while the comment is still unlogged.
    const endWhileUnsure = (lapsed[key] ?? 0) > unsureSince ? lapsed[key] : undefined;
    const parts = [
      shortHash(key, since, lapsed[key]),
      heartbeat && shortHash(key, heartbeat),
      unsureSince && shortHash(key, "unsure", unsureSince, endWhileUnsure),
    ];
    return parts.filter(Boolean).join(".");
  }

  /** Lists again the webhook's entries of the types that were `crowded` out. Of `ids`, all of those types count as sent. */
  withOverflowListed(ids: string[]): NotificationLog {
    const { crowded } = this.webhook;
    const assumed = ids.filter((id) => crowded.includes(findingTypeOf(id)));
    return new NotificationLog({ ...this.webhook, ids: [...this.webhook.ids, ...assumed], crowded: [] }, this.comments);
  }

  /** The stored form of the webhook's entries, after a change. */
  webhookAfter(change: WebhookChange, now: number): WebhookLog {
    return updateWebhookLog(this.webhook, change, now);
  }

  /**
   * The stored form of the comments' entries, with those just `posted`. Only the `active` ones are kept and, when there
   * is no room, the last of those. The tokens in the comments themselves then still prevent a repeat.
   */
  commentsAfter(posted: Notification[], active: Notification[], now: number): Pick<CommentLog, "sent" | "lapsed"> {
    const { sent, lapsed, heartbeat, unsureSince = heartbeat } = this.comments;
    // `episodeToken` must see that these ends came later, even if the clock has been put back.
    const endedAt = Math.max(now, unsureSince + 1);
    const postedKeys = new Set([...sent, ...posted.map(commentKey)]);
    const activeKeys = new Set(active.map(commentKey));
    const newlyLapsed = new Map(sent.filter((key) => !activeKeys.has(key)).map((key) => [key, endedAt]));
    // They are kept in the order in which they lapsed. By their times, those from a clock that was ahead would stay.
    const oldestFirst = [...Object.entries(lapsed).filter(([key]) => !newlyLapsed.has(key)), ...newlyLapsed];
    // A comment that was posted and not logged has its entry's time in its token, so that entry is the last to go.
    const isAwaited = ([key]: [string, number]): number => Number(activeKeys.has(key) && !postedKeys.has(key));
    oldestFirst.sort((a, b) => isAwaited(a) - isAwaited(b));
    return {
      sent: [...activeKeys]
        .filter((key) => postedKeys.has(key))
        .slice(-MAX_COMMENT_ENTRIES)
        .sort(),
      lapsed: Object.fromEntries(oldestFirst.slice(-MAX_LAPSED_ENTRIES)),
    };
  }
}
