import { groupBy } from "../model/collections.js";
import { atLeast } from "../model/finding.js";
import type { Picture } from "../model/outcome.js";
import { DAY, inFuture, MINUTE } from "../model/time.js";
import { alertComment } from "../report/alert.js";
import { healthReport } from "../report/health.js";
import { pullComment, pullCommentResolved } from "../report/pull-comment.js";
import { composePost, STATUS, type StatusLedger } from "../state/ledger.js";
import { digest } from "./ids.js";
import type { PlanContext } from "./plan-issue.js";
import type { Tracked } from "./track.js";
import type { News, Write } from "./writes.js";

const HEALTH_REPORT = { cycles: 6, interval: 30 * MINUTE };
export const STATUS_TARGET = "status issue";

export function alertKey(id: string): string {
  return digest("alert", id);
}

/** One comment on the status issue for each type that has something new. */
export function planAlerts(tracked: Tracked[], status: StatusLedger, { watch, config }: PlanContext): Write[] {
  const due = tracked.filter(({ rule, handling, current }) => rule.alert && handling === "due" && current);
  return [...groupBy(due, ({ rule }) => rule)].map(([rule, ofType]) => ({
    kind: "alert",
    verb: "tell",
    target: STATUS_TARGET,
    findings: [],
    cap: "comments",
    news: ofType.map(({ finding }) => {
      // A condition can come back, so only an alert since the ledger was last written is the same alert.
      const episode = rule.kind === "condition" ? status.revision : 0;
      return { key: alertKey(finding.id), token: digest("alert", finding.id, episode), finding };
    }),
    compose(told) {
      const findings = told.flatMap(({ finding }) => finding ?? []);
      const marker = {
        type: rule.type,
        kind: "alert",
        findings: findings.map(({ id }) => id),
        tokens: told.map(({ token }) => token),
      };
      return composePost(watch, marker, alertComment(rule, findings, config.notify.mention));
    },
  }));
}

export function planPullComments(tracked: Tracked[], status: StatusLedger, { watch, config }: PlanContext): Write[] {
  const type = "struggling_pr";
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
    ({ severity, handling }) => atLeast(severity, "high") && handling !== "silenced",
  );
  return digest(serious.map(({ id }) => id).sort());
}

export function planHealthReport(
  picture: Picture,
  { health, generation }: StatusLedger,
  issuesCreated: number,
): Write[] {
  const { at: now, cycle } = picture;
  const changed = seriousDigest(picture) !== (health?.digest ?? seriousDigest({ findings: [], lingering: [] }));
  const elapsed = !health ? 0 : inFuture(health.at, now) ? DAY : now - health.at;
  const ripe = !health || cycle - health.cycle >= HEALTH_REPORT.cycles || elapsed >= HEALTH_REPORT.interval;
  if (!(changed && ripe) && elapsed < DAY) return [];

  const token = digest("health", generation, health?.at);
  const marker = { type: STATUS, kind: "health-report", findings: [], tokens: [token] };
  const news: News[] = [{ key: token, token }];
  const compose = (): string => composePost(picture, marker, healthReport(picture, issuesCreated));
  return [{ kind: "health-report", verb: "tell", target: STATUS_TARGET, findings: [], cap: "comments", news, compose }];
}
