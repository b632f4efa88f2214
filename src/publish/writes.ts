// Describes the writes that planning decides on, and that `apply.ts` makes on the forge.
import type { Config } from "../config/schema.js";
import { type Finding, idsOf } from "../model/finding.js";
import type { Label } from "../model/labels.js";
import { type AuditResult, isMember, type ResponseKind, type WatchScope } from "../model/outcome.js";
import { composePost, type Marker } from "../state/post-state.js";
import type { Notification, NotificationLog } from "../tracking/notification-log.js";
import type { LabelRequest } from "./issues/labels.js";

export const STATUS_TARGET = "status issue";
export const MAX_ITEMS_PER_COMMENT = 100;

export interface PlanContext {
  watch: WatchScope;
  /** Whether the issues go to another repository than the watched one. */
  filesElsewhere: boolean;
  config: Config;
  /** The config file's path, for telling a person where to change it. */
  configPath: string;
  labels: Label[];
  notifications: NotificationLog;
  hasWebhook: boolean;
  /** When the latest cycles before this one ran. */
  recentCycles: number[];
  audits: AuditResult[];
  now: number;
  /** How far `now` may have jumped ahead, or 0. */
  clockJump: number;
  forgeTime: number;
}

/** One thing that a comment announces, and that must never be announced twice. */
export interface CommentItem {
  /** Once the item is posted, this goes into the notification log, which saves reading the comments. */
  notification?: Notification;
  /** This hash is hidden in the comment itself, and shows that the item is posted even if the log does not. */
  token: string;
  finding?: Finding;
  /** True if it is not to be posted now, but is still to be remembered if it was. */
  isHeld?: boolean;
}

export type Write = {
  kind: ResponseKind;
  target: string;
  /** Most urgent first. */
  findings: Finding[];
  /** The cap that the write counts against, if it notifies anyone. */
  cap?: "issues" | "comments";
  /** True for the reply to an operator's command, which someone is waiting for. */
  isAwaited?: boolean;
} & (
  | { verb: "create"; key: string; title: string; body: string; labels: LabelRequest }
  | { verb: "edit"; number: number; body: string; open?: boolean; labels?: LabelRequest }
  /** Posts the items that are not posted yet. Without `number`, the comment goes on the status issue. */
  | { verb: "comment"; number?: number; items: CommentItem[]; compose(items: CommentItem[]): string }
  /**
   * Creates or edits a pull request's comment. If its findings have all resolved, there is no `digest` (the hash of
   * `body`), and a comment is edited but never created.
   */
  | { verb: "upsert-comment"; number: number; key: string; type: string; body: string; digest?: string }
);

export function findingsIn(items: CommentItem[]): Finding[] {
  return items.flatMap(({ finding }) => finding ?? []);
}

export function notificationsIn(write: Write): Notification[] {
  return write.verb === "comment" ? write.items.flatMap(({ notification }) => notification ?? []) : [];
}

interface CommentOptions {
  kind: ResponseKind;
  /** The issue to post on. The default is the status issue. */
  number?: number;
  marker: Pick<Marker, "type" | "group" | "kind">;
  items: CommentItem[];
  render(findings: Finding[]): string;
}

/** The text is composed later, from only those items that turn out not to be posted yet. */
export function commentWrite(watch: WatchScope, { kind, number, marker, items, render }: CommentOptions): Write {
  const compose = (unposted: CommentItem[]): string => {
    const findings = findingsIn(unposted);
    const tokens = unposted.map(({ token }) => token);
    const isAmongOthers = number === undefined && isMember(watch);
    const shown = findings.map((finding) =>
      isAmongOthers ? { ...finding, subject: { ...finding.subject, repository: watch.repository } } : finding,
    );
    return composePost(watch, { ...marker, findings: idsOf(findings), tokens }, render(shown));
  };
  const target = number === undefined ? STATUS_TARGET : `#${number}`;
  return { kind, verb: "comment", target, number, findings: [], cap: "comments", items, compose };
}
