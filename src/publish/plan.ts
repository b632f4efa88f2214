// Collects all of a cycle's writes to the forge and puts them in order. Planning itself reads and writes nothing.
import { groupBy, unique } from "../model/collections.js";
import type { Digest } from "../model/digest.js";
import { byUrgency, type Catalogue } from "../model/finding.js";
import type { CycleSummary } from "../model/outcome.js";
import type { TrackedFinding } from "../tracking/lifecycle.js";
import { issueKey, type OwnIssues } from "../tracking/own-issues.js";
import { type DigestPlan, planOnStatusIssue } from "./digest/schedule.js";
import type { DispatchResult } from "./dispatch/dispatch.js";
import { handoverKey, planHandovers } from "./dispatch/handovers.js";
import { planIssue } from "./issues/plan-issue.js";
import { planPullComments } from "./pull-comments.js";
import { alertKey, planAlerts } from "./status-issue/alerts.js";
import { planDailyReport, planHealthReport } from "./status-issue/health-report.js";
import { statusStateOf } from "./status-issue/update.js";
import { findingsIn, MAX_ITEMS_PER_COMMENT, type PlanContext, type Write } from "./writes.js";

export interface Plan {
  /** Most urgent first, which is the order in which caps are spent. */
  writes: Write[];
  /** Whether the daily digest is due on the status issue. If so, `afterDispatch` is given its content. */
  digestPlan: DigestPlan;
  /** Plans the comments that depend on the result of dispatching. */
  afterDispatch(dispatched: Pick<DispatchResult, "agentsStarted" | "needsHuman">, digest?: Digest): Write[];
  /**
   * The keys of the comment items that still apply, posted or not. The status issue's hidden data drops all other keys.
   * When full, it also drops the first of these. The tokens in the comments themselves then still prevent a repeat.
   */
  activeKeys: string[];
}

function planIssues(tracked: TrackedFinding[], catalogue: Catalogue, own: OwnIssues, context: PlanContext): Write[] {
  const toList = tracked.filter(
    ({ rule, status }) => rule.alert !== "only" && (status === "due" || status === "acknowledged"),
  );
  const byKey = groupBy(toList, ({ finding }) => issueKey(finding));
  return unique([...byKey.keys(), ...own.issues.keys()]).flatMap((key) => {
    const listed = byKey.get(key) ?? [];
    const issue = own.issues.get(key);
    const { type = "", group } = issue ?? listed[0]?.finding ?? {};
    const rule = catalogue.get(type);
    return rule ? planIssue({ rule, group, listed, issue }, context) : [];
  });
}

/** Drops a comment's items that are already posted, and the comment itself if none is left. */
function withoutPosted(write: Write, postedKeys: Set<string>): Write[] {
  if (write.verb !== "comment") return [write];
  const items = write.items.filter(({ key }) => !postedKeys.has(key)).slice(0, MAX_ITEMS_PER_COMMENT);
  return items.length > 0 ? [{ ...write, items, findings: findingsIn(items) }] : [];
}

/** Issues come before comments, so that a comment is posted on an issue that is open and up to date. */
function compareWrites(a: Write, b: Write): number {
  const isComment = ({ verb }: Write): number => Number(verb === "comment" || verb === "upsert-comment");
  const [first, second] = [a.findings[0], b.findings[0]];
  return isComment(a) - isComment(b) || (first && second ? byUrgency(first, second) : Number(!first) - Number(!second));
}

export function plan(tracked: TrackedFinding[], summary: CycleSummary, own: OwnIssues, context: PlanContext): Plan {
  const status = statusStateOf(own, context.now);
  const postedKeys = new Set(status.sent);
  const finalize = (writes: Write[]): Write[] =>
    writes.flatMap((write) => withoutPosted(write, postedKeys)).sort(compareWrites);

  const issueWrites = planIssues(tracked, summary.catalogue, own, context);
  const createdNow = Math.min(issueWrites.filter(({ verb }) => verb === "create").length, context.config.caps.issues);
  const createdEarlier = [...own.issues.values()].filter(({ number }) => number > (status.health?.lastIssue ?? 0));
  const digestPlan = planOnStatusIssue(context.config.digest, status, context.now);
  return {
    digestPlan,
    writes: finalize([
      ...issueWrites,
      ...planAlerts(tracked, status, context),
      ...planPullComments(tracked, summary.catalogue, status, context),
    ]),
    afterDispatch({ agentsStarted, needsHuman }, digest) {
      const issuesCreated = createdEarlier.length + createdNow;
      const period = { issuesCreated, dispatched: status.dispatched + agentsStarted };
      const { due } = digestPlan;
      const reports = due
        ? [planDailyReport(summary, due.day, period, digest)]
        : planHealthReport(summary, status, period);
      return finalize([...planHandovers(needsHuman, status, context), ...reports]);
    },
    activeKeys: [
      ...issueWrites.flatMap((write) => (write.verb === "comment" ? write.items.map(({ key }) => key) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.dispatch ? handoverKey(finding) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "incident" ? alertKey(finding.id) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "condition" ? alertKey(finding.id) : [])),
    ],
  };
}
