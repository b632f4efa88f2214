import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import { atLeast, type Rule } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";
import { DAY } from "../model/time.js";
import type { Label } from "../model/tracker.js";
import { issueTitle, newsComment } from "../report/issue.js";
import { type IssueLedger, issueLedgerSchema, samePost } from "../state/ledger.js";
import { holdsUnnamed, issueKey, type OwnIssue } from "./board.js";
import { composeIssue, LISTED } from "./compose-issue.js";
import { digest } from "./ids.js";
import { labelsOnceNow, openingLabels } from "./labels.js";
import type { Tracked } from "./track.js";
import { type News, telling, type Write } from "./writes.js";

const WITH_ALL_EVIDENCE = 10;
const PAST_KEPT = 300;

/** One issue's worth of findings. */
export interface Topic {
  rule: Rule;
  group?: string;
  /** What belongs on the issue now, most urgent first. */
  listed: Tracked[];
  issue?: OwnIssue;
}

export interface PlanContext {
  watch: Watch;
  /** Whether the issues go to another repository than the watched one. */
  elsewhere: boolean;
  config: Config;
  labels: Label[];
  now: number;
}

type Step = "open" | "update" | "reopen" | "insist" | "close" | "leave";

function recentFlaps(ledger: IssueLedger, now: number): number[] {
  return ledger.flaps.filter((at) => Math.abs(now - at) < DAY);
}

export function isFlapping(ledger: IssueLedger, { timing }: Config, now: number): boolean {
  return recentFlaps(ledger, now).length >= timing.flaps;
}

/** A list that cannot name all of its findings must also have grown, since one that forgot its age looks new. */
function addedTo(old: IssueLedger, listed: Tracked[]): Tracked[] {
  if (old.long?.unnamed && listed.length <= old.ids.length + old.long.unnamed) return [];
  const before = new Set(old.ids);
  return listed.filter(({ finding }) => !before.has(finding.id) && !holdsUnnamed(old, finding));
}

function stepFor({ rule, listed, issue }: Topic, added: Tracked[], flapping: boolean): Step {
  if (!issue) return listed.length > 0 ? "open" : "leave";
  if (issue.open) return listed.length > 0 || flapping ? "update" : "close";
  if (added.length > 0) return "reopen";
  if (!issue.closedByOperator && !issue.ledger.reopened && listed.some(({ current }) => current)) return "insist";
  // A closed issue is kept in step, without a sound, so that a relapse after a real fix counts as new.
  return rule.kind === "condition" && issue.ledger.ids.length > 0 ? "update" : "leave";
}

function nextLedger(
  { rule, listed }: Topic,
  old: IssueLedger,
  step: Step,
  added: Tracked[],
  flapping: boolean,
  now: number,
): IssueLedger {
  const ids = listed.map(({ finding }) => finding.id);
  const onList = new Set(ids);
  const revision = old.revision + (added.length > 0 || step === "insist" ? 1 : 0);
  const isRelapse = ({ finding }: Tracked): boolean => old.past.includes(finding.id);
  const loud = added.filter((one) => atLeast(one.finding.severity, "high") && !(flapping && isRelapse(one)));
  const announced = step === "open" ? [] : step === "insist" ? listed : loud;
  const joining = announced.slice(0, LISTED).map(({ finding }) => [finding.id, revision] as const);
  const joined = [...Object.entries(old.joined), ...joining].filter(([id]) => onList.has(id));
  const flapped = step === "reopen" && rule.kind === "condition" && added.some(isRelapse);
  const past = unique([...old.past, ...old.ids]).filter((id) => !onList.has(id));
  const forgetting =
    rule.kind === "incident" && (past.length > PAST_KEPT || !!old.long?.unnamed) && !onList.has(old.ids[0] ?? "");
  const newest = listed.reduce((latest, { finding }) => Math.max(latest, finding.since), old.long?.newest ?? 0);
  return {
    revision,
    ids,
    details: listed.slice(0, LISTED).map(({ finding }, index) => {
      return { ...finding, evidence: index < WITH_ALL_EVIDENCE ? finding.evidence : finding.evidence.slice(0, 1) };
    }),
    clearSince: Object.fromEntries(
      listed.flatMap(({ finding, clock }) => (clock?.clearSince ? [[finding.id, clock.clearSince]] : [])),
    ),
    joined: Object.fromEntries(joined.slice(-LISTED)),
    past: past.slice(-PAST_KEPT),
    flaps: flapped ? [...recentFlaps(old, now), now] : old.flaps,
    reopened: step === "insist" || (old.reopened && added.length === 0 && ids.length > 0),
    cleared: ids.length > 0 ? [] : old.ids.length > 0 ? old.details.slice(0, WITH_ALL_EVIDENCE) : old.cleared,
    long: ids.length > LISTED ? { newest, unnamed: 0 } : undefined,
    pastUntil: (forgetting ? old.long?.newest : undefined) ?? old.pastUntil,
  };
}

function planComment(
  { rule, group, listed }: Topic,
  number: number,
  ledger: IssueLedger,
  { watch, config }: PlanContext,
): Write {
  const news = listed.flatMap(({ finding }): News | [] => {
    const token = digest("joined", number, finding.id, ledger.joined[finding.id]);
    return finding.id in ledger.joined ? { key: token, token, finding } : [];
  });
  return {
    kind: "comment",
    verb: "tell",
    target: `#${number}`,
    number,
    findings: [],
    cap: "comments",
    news,
    compose: telling(watch, { type: rule.type, group, kind: "comment" }, (findings) =>
      newsComment(findings, ledger.reopened, config.notify.mention),
    ),
  };
}

/** The write that brings one issue in line with its findings, and the comment that it is owed. */
export function planIssue(topic: Topic, context: PlanContext): Write[] {
  const { rule, group, listed, issue } = topic;
  const { config, labels, now } = context;
  const old = issue?.ledger ?? issueLedgerSchema.parse({ ids: [] });
  const added = addedTo(old, listed);
  const flapping = isFlapping(old, config, now);
  const step = stepFor(topic, added, flapping);
  if (step === "leave") return [];

  const ledger = nextLedger(topic, old, step, added, flapping, now);
  const body = composeIssue(topic, ledger, isFlapping(ledger, config, now), context);
  const findings = listed.length > 0 ? listed.map(({ finding }) => finding) : old.details;
  if (!issue) {
    const title = issueTitle(rule, group, context.watch, context.elsewhere);
    const wish = openingLabels(rule, findings[0]?.severity ?? rule.severity, labels, config);
    const key = issueKey({ type: rule.type, group });
    return [
      { kind: "open-issue", verb: "create", target: key, key, findings, cap: "issues", title, body, labels: wish },
    ];
  }

  const edit = { verb: "edit", target: `#${issue.number}`, number: issue.number, findings, body } as const;
  const comment = planComment(topic, issue.number, ledger, context);
  if (step === "close")
    return [
      { ...edit, kind: "close-issue", open: false, labels: labelsOnceNow("completed", issue.labels, labels, config) },
    ];
  if (step !== "update") {
    return [
      {
        ...edit,
        kind: "reopen-issue",
        cap: "issues",
        open: true,
        labels: labelsOnceNow("unverified", issue.labels, labels, config),
      },
      comment,
    ];
  }
  // An operator who closes it just before this write has not seen the new subjects, so that must not acknowledge them.
  const open = added.length > 0 || undefined;
  const update: Write[] = samePost(body, issue.body) ? [] : [{ ...edit, kind: "update-issue", open }];
  return issue.open ? [...update, comment] : update;
}
