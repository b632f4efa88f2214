import type { Config } from "../config/schema.js";
import { isSilenced } from "../config/silences.js";
import { once } from "../model/collections.js";
import { atLeast, byUrgency, type Catalogue, type Finding, type Rule, typeOf } from "../model/finding.js";
import type { AuditResult, Handling } from "../model/outcome.js";
import { DAY, inFuture, SECOND } from "../model/time.js";
import type { Clock, State } from "../state/schema.js";
import { type Board, issueKey, issueOf, type OwnIssue, rememberedSince } from "./board.js";
import { findingId, sketchOf } from "./ids.js";

/** How long an incident is still shown after its issue was closed for good by someone who is no operator. */
const SHOWN_UNACKNOWLEDGED = 7 * DAY;

const naturally = once(() => new Intl.Collator("en", { numeric: true }));

/** A finding that has not resolved. */
export interface Tracked {
  finding: Finding;
  rule: Rule;
  handling: Handling;
  /** True as far as this cycle knows. An incident always is; a condition only if it was seen. */
  current: boolean;
  /** Conditions only. */
  clock?: Clock;
}

export interface TrackInput {
  seen: Finding[];
  audits: AuditResult[];
  state: State;
  /** Nothing if our issues could not be read. */
  board?: Board;
  catalogue: Catalogue;
  config: Config;
  now: number;
}

interface Known {
  seen?: Finding;
  earlier?: Finding;
  clock?: Clock;
  issue?: OwnIssue;
}

/** Everything known of each finding, from this cycle, from state and from our issues, by id. */
function gather({ seen, state, board }: TrackInput): Map<string, Known> {
  const known = new Map<string, Known>();
  const add = (id: string, facts: Known): void => void known.set(id, { ...known.get(id), ...facts });
  for (const [id, clock] of Object.entries(state.conditions)) add(id, { clock });
  const status = board?.status?.ledger;
  for (const [id, { since, clearSince, ...rest }] of Object.entries(
    status && status.cycle > state.sequence ? status.unfiled : {},
  ))
    add(id, { clock: { ...rest, ...state.conditions[id], since, clearSince } });
  for (const earlier of state.incidents) add(earlier.id, { earlier });
  for (const { issue } of board?.twins ?? []) {
    if ("ledger" in issue) for (const earlier of issue.ledger.details) add(earlier.id, { earlier });
  }
  for (const issue of board?.issues.values() ?? []) {
    for (const id of issue.ledger.ids) add(id, { issue });
    for (const earlier of issue.ledger.details) add(earlier.id, { earlier });
  }
  for (const finding of seen) add(finding.id, { seen: finding });
  return known;
}

/** Tells whether an audit ran and really looked at a condition's subject. */
export function sightOf(audits: AuditResult[]): (id: string, rule: Rule) => boolean {
  const ran = audits.filter(({ status }) => status === "ok" || status === "findings");
  const blindSpots = new Map(
    ran.map(({ id, unchecked }) => [
      id,
      new Set(unchecked.map(({ type = "", subject }) => (subject ? findingId(type, subject) : type))),
    ]),
  );
  return (id, rule) => {
    const blind = blindSpots.get(rule.audit);
    return blind !== undefined && !["", rule.type, id, id.slice(rule.type.length)].some((spot) => blind.has(spot));
  };
}

function trackCondition(
  finding: Finding,
  rule: Rule,
  known: Known,
  looked: boolean,
  { config, now }: TrackInput,
): Tracked | undefined {
  const { timing } = config;
  const { seen, issue } = known;
  const believable = (time: number | undefined): time is number => time !== undefined && !inFuture(time, now);
  const marks = [issue?.ledger.clearSince[finding.id], known.clock?.clearSince].filter(believable);
  const clearSince = marks.length > 0 ? Math.max(...marks) : undefined;
  let clock: Clock = { firstSeen: now, sightings: 0, ...known.clock, since: finding.since, clearSince };

  if (seen) {
    const firstSeen = clock.sightings > 0 && believable(clock.firstSeen) ? clock.firstSeen : now;
    clock = { since: finding.since, firstSeen, sightings: Math.min(clock.sightings + 1, timing["medium-sightings"]) };
  } else if (looked) {
    clock = { ...clock, sightings: 0, clearSince: clearSince ?? now };
    if (now - (clearSince ?? now) >= timing["clear-after"]) return undefined;
  }

  const persistent = rule.counted
    ? now - finding.since >= timing["medium-after"]
    : clock.sightings >= timing["medium-sightings"] && now - clock.firstSeen >= timing["medium-after"];
  const ripe = seen !== undefined && (atLeast(finding.severity, "high") || persistent);
  const handling = issue ? (issue.closedByOperator ? "acknowledged" : "due") : ripe ? "due" : "waiting";
  const { severity, subject, cause, muted, mutedBy } = finding;
  const announced = (ripe && severity !== "low") || known.clock?.about !== undefined;
  const about = announced && !issue ? { severity, subject, cause, muted, mutedBy } : undefined;
  return { finding, rule, handling, current: seen !== undefined, clock: { ...clock, about } };
}

function trackIncident(
  finding: Finding,
  rule: Rule,
  { issue }: Known,
  { board, state, now }: TrackInput,
): Tracked | undefined {
  const pastUntil = board?.issues.get(issueKey(finding))?.ledger.pastUntil;
  if (!issue && pastUntil !== undefined && finding.since <= pastUntil) return undefined;
  if (issue && !issue.open) {
    const forgotten = issue.ledger.reopened && now - (issue.closedAt ?? now) > SHOWN_UNACKNOWLEDGED;
    if (issue.closedByOperator || forgotten) return undefined;
  }
  // With our issues unread and unremembered, it waits in state until it can be told whether it is new.
  const watchingSince = board ? (board.status?.ledger.since ?? now) : (rememberedSince(state.issues) ?? 0);
  // One that is dated ahead of our clock was given our time, which must not make it older than the watching.
  const since = finding.since === now ? Math.max(now, watchingSince) : finding.since;
  const predates = !issue && since < Math.floor(watchingSince / SECOND) * SECOND;
  // Nobody can acknowledge what has no issue, so it must not call for a person for good.
  const handling = !predates ? "due" : now - watchingSince < DAY ? "predates" : "history";
  return { finding: { ...finding, since }, rule, handling, current: true };
}

/** One that is on an issue stays there, since it has not cleared. */
function mute(tracked: Tracked[], filedOn: (finding: Finding) => OwnIssue | undefined): Tracked[] {
  const heard = tracked.filter(({ handling }) => handling !== "silenced");
  const present = new Set(heard.map(({ finding }) => findingId(finding.type, finding.subject.id)));
  return tracked.map((one) => {
    const { subject, muted, mutedBy = [] } = one.finding;
    const spokenFor = muted || mutedBy.some((type) => present.has(findingId(type, subject.id)));
    const mutable = ["due", "waiting", "shown"].includes(one.handling) && !filedOn(one.finding);
    return spokenFor && mutable ? { ...one, handling: "muted" } : one;
  });
}

export function isTurnedOff({ audit, type }: Rule, config: Config): boolean {
  return config.audits[audit] === false || config.findings[type] === false;
}

export function inOrder(a: Finding, b: Finding): number {
  return byUrgency(a, b) || naturally().compare(a.id, b.id);
}

/** Most urgent first. What has resolved, been acknowledged or been turned off is left out. */
export function track(input: TrackInput): Tracked[] {
  const { catalogue, config, board, now } = input;
  const looked = sightOf(input.audits);
  const filedOn = issueOf(board);
  const past = new Set([...(board?.issues.values() ?? [])].flatMap(({ ledger }) => ledger.past));

  const tracked = [...gather(input)].flatMap(([id, known]): Tracked | [] => {
    const rule = catalogue.get(typeOf(id));
    if (!rule || isTurnedOff(rule, config)) return [];
    if (rule.kind === "incident" && past.has(id)) return [];

    const since = known.earlier?.since ?? known.clock?.since ?? known.seen?.since ?? known.issue?.createdAt ?? now;
    const sketch = (): Finding => ({ ...sketchOf(id, rule, since, known.issue?.group), ...known.clock?.about });
    const finding = { ...(known.seen ?? known.earlier ?? sketch()), since };
    known.issue ??= filedOn(finding);
    const one =
      rule.kind === "incident"
        ? trackIncident(finding, rule, known, input)
        : trackCondition(finding, rule, known, looked(id, rule), input);
    if (!one) return [];
    if (isSilenced(config, finding, now)) return { ...one, handling: "silenced" };
    return finding.severity === "low" ? { ...one, handling: "shown" } : one;
  });
  return mute(tracked, filedOn).sort((a, b) => inOrder(a.finding, b.finding));
}
