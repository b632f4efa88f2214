// Reopens the status issue once after someone has closed it, with a comment that says how to stop the watchdog.
import { STATUS_REOPENED } from "../../report/status-issue.js";
import { STATUS } from "../../state/post-state.js";
import { shortHash } from "../../text/hash.js";
import type { OwnIssues, StatusPost } from "../../tracking/own-issues.js";
import { commentWrite, type PlanContext, type Write } from "../writes.js";

/** An issue that the config names under `status-issue` is not the watchdog's to reopen. */
export function isToReopen({ issue, commentId, statusState, shared }: StatusPost): boolean {
  return commentId === undefined && !shared && !issue.open && !statusState.reopened;
}

/** Plans only the comment. The cycle's last edit of the status issue reopens it. */
export function planReopening({ status }: OwnIssues, { watch }: PlanContext): Write[] {
  if (!status || !isToReopen(status)) return [];
  const { number } = status.issue;
  const items = [{ token: shortHash("reopened", number) }];
  const marker = { type: STATUS, kind: "reply" };
  return [commentWrite(watch, { kind: "comment", number, marker, items, render: () => STATUS_REOPENED })];
}
