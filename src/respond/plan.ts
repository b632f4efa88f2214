import { groupBy, unique } from "../model/collections.js";
import { byUrgency } from "../model/finding.js";
import type { Picture } from "../model/outcome.js";
import type { StatusLedger } from "../state/ledger.js";
import { type Board, issueKey } from "./board.js";
import type { Dispatched } from "./dispatch/dispatch.js";
import { type PlanContext, planIssue } from "./plan-issue.js";
import { alertKey, humanKey, planAlerts, planHandovers, planHealthReport, planPullComments } from "./plan-notices.js";
import type { Tracked } from "./track.js";
import type { Write } from "./writes.js";

const NEWS_PER_COMMENT = 100;

export interface Plan {
  /** Most urgent first, which is the order that caps are spent in. */
  writes: Write[];
  /** The comments that depend on what dispatching came to. */
  afterDispatch(dispatched: Pick<Dispatched, "started" | "stranded">): Write[];
  /**
   * The keys of news that is still current, told or not. The ledger may forget any other, and when it is full the first
   * of these, for which the comments themselves can still vouch.
   */
  live: string[];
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
    ...planPullComments(tracked, picture.catalogue, status, context),
  ];
  const sent = new Set(status.sent);
  const ordered = (writes: Write[]): Write[] => writes.flatMap((write) => untold(write, sent)).sort(inOrder);
  return {
    writes: ordered(all),
    afterDispatch({ started, stranded }) {
      const period = { issuesCreated: opened + opening, dispatched: status.dispatched + started };
      return ordered([...planHandovers(stranded, status, context), ...planHealthReport(picture, status, period)]);
    },
    live: [
      ...issues.flatMap((write) => (write.verb === "tell" ? write.news.map(({ key }) => key) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.dispatch ? humanKey(finding) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "incident" ? alertKey(finding.id) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "condition" ? alertKey(finding.id) : [])),
    ],
  };
}
