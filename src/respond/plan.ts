import { groupBy, unique } from "../model/collections.js";
import { byUrgency } from "../model/finding.js";
import type { Picture } from "../model/outcome.js";
import type { StatusLedger } from "../state/ledger.js";
import { type Board, issueKey } from "./board.js";
import { type PlanContext, planIssue } from "./plan-issue.js";
import { alertKey, planAlerts, planHealthReport, planPullComments } from "./plan-notices.js";
import type { Tracked } from "./track.js";
import type { Write } from "./writes.js";

const NEWS_PER_COMMENT = 100;

export interface Plan {
  /** Most urgent first, which is the order that caps are spent in. */
  writes: Write[];
  /** The keys of news that is still current, told or not. The ledger may forget any other. */
  live: Set<string>;
}

function planIssues(tracked: Tracked[], { catalogue }: Picture, board: Board, context: PlanContext): Write[] {
  const filed = tracked.filter(
    ({ rule, handling }) => rule.alert !== "only" && (handling === "due" || handling === "acknowledged"),
  );
  const byKey = groupBy(filed, ({ finding }) => issueKey(finding));
  return unique([...byKey.keys(), ...board.issues.keys()]).flatMap((key) => {
    const [listed, issue] = [byKey.get(key) ?? [], board.issues.get(key)];
    const { type = "", group } = issue ?? listed[0]?.finding ?? {};
    const rule = catalogue.get(type);
    return rule ? planIssue({ rule, group, listed, issue }, context) : [];
  });
}

/** Drops the news that has been told, and with it any comment that has none left. */
function untold(write: Write, sent: Set<string>): Write[] {
  if (write.verb !== "tell") return [write];
  const news = write.news.filter(({ key }) => !sent.has(key)).slice(0, NEWS_PER_COMMENT);
  return news.length > 0 ? [{ ...write, news, findings: news.flatMap(({ finding }) => finding ?? []) }] : [];
}

/** Issues come before comments, so that a comment lands on an issue that is open and up to date. */
function inOrder(a: Write, b: Write): number {
  const isComment = ({ verb }: Write): number => Number(verb === "tell" || verb === "keep-comment");
  const [first, second] = [a.findings[0], b.findings[0]];
  return isComment(a) - isComment(b) || (first && second ? byUrgency(first, second) : Number(!first) - Number(!second));
}

export function plan(
  tracked: Tracked[],
  picture: Picture,
  board: Board,
  status: StatusLedger,
  context: PlanContext,
): Plan {
  const issues = planIssues(tracked, picture, board, context);
  const opening = Math.min(issues.filter(({ verb }) => verb === "create").length, context.config.caps.issues);
  const opened = [...board.issues.values()].filter(({ number }) => number > (status.health?.lastIssue ?? 0)).length;
  const all = [
    ...issues,
    ...planAlerts(tracked, status, context),
    ...planPullComments(tracked, status, context),
    ...planHealthReport(picture, status, opened + opening),
  ];
  const sent = new Set(status.sent);
  return {
    writes: all.flatMap((write) => untold(write, sent)).sort(inOrder),
    live: new Set([
      ...all.flatMap((write) => (write.verb === "tell" ? write.news.map(({ key }) => key) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert ? alertKey(finding.id) : [])),
    ]),
  };
}
