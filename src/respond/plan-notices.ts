import { groupBy } from "../model/collections.js";
import { atLeast, type Catalogue, type Finding, type Rule } from "../model/finding.js";
import type { Picture } from "../model/outcome.js";
import { DAY, inFuture, MINUTE } from "../model/time.js";
import { alertComment } from "../report/alert.js";
import { humanNeeded } from "../report/dispatch.js";
import { healthReport, type Period } from "../report/health.js";
import { pullComment, pullCommentResolved } from "../report/pull-comment.js";
import { composePost, STATUS, type StatusLedger } from "../state/ledger.js";
import type { Dispatched } from "./dispatch/dispatch.js";
import { digest } from "./ids.js";
import type { PlanContext } from "./plan-issue.js";
import type { Tracked } from "./track.js";
import { type News, telling, type Write } from "./writes.js";

const HEALTH_REPORT = { cycles: 6, interval: 30 * MINUTE };
/** With this many alerts of one type standing, another tells nobody anything, and the ledger could not hold them all. */
const FLOOD = 100;
export const STATUS_TARGET = "status issue";

export function alertKey(id: string): string {
  return digest("alert", id);
}

export function humanKey({ id }: Finding): string {
  return digest("human", id);
}

/**
 * A condition can come back. A comment is about this episode if it gives the same start and the ledger has not seen it
 * end or, as overlapping runs may each date it differently, if it was made after the ledger was last written.
 */
function episodeToken(key: string, { since }: Finding, { heartbeat, lapsed }: StatusLedger): string {
  return [digest(key, since, lapsed[key]), ...(heartbeat ? [digest(key, heartbeat)] : [])].join(".");
}

/** Leaves out each finding whose cause was told of through another that still stands. */
export function withoutEchoes(tracked: Tracked[], isTold: (finding: Finding) => boolean): Tracked[] {
  const causeOf = ({ type, cause }: Finding): string | undefined => cause && `${type} ${cause}`;
  const told = new Set(tracked.flatMap(({ finding }) => (finding.cause && isTold(finding) ? causeOf(finding) : [])));
  return tracked.filter(({ finding }) => !told.has(causeOf(finding)) || isTold(finding));
}

/** One comment on the status issue for each type that has something new. */
export function planAlerts(tracked: Tracked[], status: StatusLedger, { watch, config }: PlanContext): Write[] {
  const sent = new Set(status.sent);
  const alerting = tracked.filter(({ rule }) => rule.alert);
  const isTold = ({ id }: Finding): boolean => sent.has(alertKey(id));
  const standing = groupBy(
    alerting.filter(({ finding }) => isTold(finding)),
    ({ rule }) => rule,
  );
  const flooded = (rule: Rule): boolean => rule.kind === "condition" && (standing.get(rule)?.length ?? 0) >= FLOOD;
  const due = withoutEchoes(alerting, isTold).filter(
    ({ rule, handling, current }) => handling === "due" && current && !flooded(rule),
  );
  return [...groupBy(due, ({ rule }) => rule)].map(([rule, ofType]) => ({
    kind: "alert",
    verb: "tell",
    target: STATUS_TARGET,
    findings: [],
    cap: "comments",
    news: ofType.map(({ finding }) => {
      const token =
        rule.kind === "condition"
          ? episodeToken(alertKey(finding.id), finding, status)
          : digest("alert", finding.id, 0);
      return { key: alertKey(finding.id), token, finding };
    }),
    compose: telling(watch, { type: rule.type, kind: "alert" }, (findings) =>
      alertComment(rule, findings, config.notify.mention),
    ),
  }));
}

/** Asks once in each episode, on the finding's issue. */
export function planHandovers(
  stranded: Dispatched["stranded"],
  status: StatusLedger,
  { watch, config }: PlanContext,
): Write[] {
  return [
    ...groupBy(stranded, ({ finding, reason }) => `${finding.issue?.number} ${finding.type} ${reason}`).values(),
  ].map((group) => {
    const [
      {
        finding: { issue, type },
        reason,
      },
    ] = group;
    return {
      kind: issue ? "comment" : "alert",
      verb: "tell",
      target: issue ? `#${issue.number}` : STATUS_TARGET,
      number: issue?.number,
      findings: [],
      cap: "comments",
      news: group.slice(0, FLOOD).map(({ finding }) => ({
        key: humanKey(finding),
        token: episodeToken(humanKey(finding), finding, status),
        finding,
      })),
      compose: telling(watch, { type, kind: "needs-human" }, (findings) =>
        humanNeeded(findings, reason, config.notify.mention),
      ),
    };
  });
}

/** A pull request has one such comment, so one rule at most may ask for it. */
export function planPullComments(
  tracked: Tracked[],
  catalogue: Catalogue,
  status: StatusLedger,
  { watch, config }: PlanContext,
): Write[] {
  const type = [...catalogue.values()].find(({ commentsOnPull }) => commentsOnPull)?.type;
  if (!type) return [];
  const common = (number: string) =>
    ({ kind: "pr-comment", verb: "keep-comment", target: `#${number}`, number: Number(number), type }) as const;
  const onPulls = tracked.filter(({ rule }) => rule.commentsOnPull);

  const current = onPulls.flatMap(({ finding, handling, current }): Write | [] => {
    const posted = status.pulls[finding.subject.id];
    if (!current || !(handling === "due" || (handling === "acknowledged" && posted))) return [];
    const body = composePost(watch, { type, findings: [finding.id] }, pullComment(finding, config.notify.mention));
    if (digest(body) === posted) return [];
    return {
      ...common(finding.subject.id),
      findings: [finding],
      cap: posted ? undefined : "comments",
      body,
      digest: digest(body),
    };
  });
  const resolved = Object.keys(status.pulls)
    .filter((number) => !onPulls.some(({ finding }) => finding.subject.id === number))
    .map(
      (number): Write => ({
        ...common(number),
        findings: [],
        body: composePost(watch, { type, findings: [] }, pullCommentResolved()),
      }),
    );
  return [...current, ...resolved];
}

/** Lingering findings count, so that one unreadable cycle is not reported as a change. */
export function seriousDigest({ findings, lingering }: Pick<Picture, "findings" | "lingering">): string {
  const serious = [...findings, ...lingering].filter(
    ({ severity, handling }) => atLeast(severity, "high") && handling !== "silenced" && handling !== "muted",
  );
  return digest(serious.map(({ id }) => id).sort());
}

export function planHealthReport(picture: Picture, { health }: StatusLedger, period: Period): Write[] {
  const { at: now, cycle } = picture;
  const changed = seriousDigest(picture) !== (health?.digest ?? seriousDigest({ findings: [], lingering: [] }));
  const elapsed = !health ? 0 : inFuture(health.at, now) ? DAY : now - health.at;
  const ripe = !health || cycle - health.cycle >= HEALTH_REPORT.cycles || elapsed >= HEALTH_REPORT.interval;
  if (!(changed && ripe) && elapsed < DAY) return [];

  const token = digest("health", health?.at);
  const marker = { type: STATUS, kind: "health-report", findings: [], tokens: [token] };
  const news: News[] = [{ key: token, token }];
  const compose = (): string => composePost(picture, marker, healthReport(picture, period));
  return [{ kind: "health-report", verb: "tell", target: STATUS_TARGET, findings: [], cap: "comments", news, compose }];
}
