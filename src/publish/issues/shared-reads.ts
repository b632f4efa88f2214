// Lets the members that file in one repository share their reads of its labels, issues and comments.
import type { Tracker } from "../../model/tracker.js";

/**
 * A read joins an equal one that is under way, and no reply is kept after that. A read that follows a write must show
 * it, so the end of a write stops later reads from joining earlier ones.
 */
export function withSharedReads(tracker: Tracker): Tracker {
  const underWay = new Map<string, Promise<unknown>>();
  const shared =
    <Args extends unknown[], T>(name: string, read: (...args: Args) => Promise<T>) =>
    (...args: Args): Promise<T> => {
      const key = JSON.stringify([name, args]);
      const reply = (underWay.get(key) as Promise<T> | undefined) ?? read(...args).finally(() => underWay.delete(key));
      underWay.set(key, reply);
      return reply;
    };
  const write =
    <Args extends unknown[], T>(send: (...args: Args) => Promise<T>) =>
    (...args: Args): Promise<T> =>
      send(...args).finally(() => underWay.clear());
  return {
    ...tracker,
    labels: shared("labels", tracker.labels),
    labeledIssues: shared("labeledIssues", tracker.labeledIssues),
    openIssues: shared("openIssues", tracker.openIssues),
    newestIssues: shared("newestIssues", tracker.newestIssues),
    openIssueCount: shared("openIssueCount", tracker.openIssueCount),
    commentsSince: shared("commentsSince", tracker.commentsSince),
    createLabel: write(tracker.createLabel),
    createIssue: write(tracker.createIssue),
    editIssue: write(tracker.editIssue),
    createComment: write(tracker.createComment),
    editComment: write(tracker.editComment),
    deleteComment: write(tracker.deleteComment),
  };
}
