// Decides which findings to start a coding agent on in this cycle. Each start is a dispatch, and their number is capped.
import { type Config, overridesFor } from "../../config/schema.js";
import { DAILY_FINDING_CAPS } from "../../model/dispatch.js";
import type { DispatchRole } from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import type { ReportedFinding } from "../../model/outcome.js";
import { nextAttemptAt, type RecoveryResult } from "../../model/recovery.js";
import { DAY, inFuture, isInLast } from "../../model/time.js";
import { formatTime, pluralize } from "../../text/format.js";
import { type Dispatch, type DispatchContext, isAgentAtWork } from "./history.js";

const MAX_FINDINGS_PER_SESSION = 50;
const MAX_INCIDENT_AGE = 7 * DAY;
/** The share of a day's dispatches that findings below CRITICAL may use. */
const MAX_SHARE_BELOW_CRITICAL = 0.75;

/** Why no agent is sent for a finding in this cycle. */
interface Refusal extends RecoveryResult {
  /** Set if waiting will not help soon enough, so a person should be asked. */
  needsHuman?: boolean;
}

interface RolePlan {
  accepted: ReportedFinding[];
  refused: (Refusal & { finding: ReportedFinding })[];
}

type PlanInput = Pick<DispatchContext, "config" | "now"> & { history: Dispatch[] };

/** Whether the finding qualifies for the agent of its rule's role. Earlier dispatches are not considered here. */
export function needsAgent(finding: ReportedFinding, config: Config, now: number): boolean {
  const { rule, status, subject, since, issue } = finding;
  if (!rule.dispatch || !config.dispatch[rule.dispatch] || status !== "due" || subject.kind === "session") return false;
  if (rule.kind === "incident" && now - since > MAX_INCIDENT_AGE) return false;
  if (rule.dispatchOnlyIf && !config.dispatch[rule.dispatchOnlyIf]) return false;
  if (rule.dispatchOnlyIfBlocker && !overridesFor(config, rule.type)["ci-blocker"]) return false;
  // A prompt never contains a test's name, so the agent needs the issue to learn it.
  return subject.kind !== "test" || issue !== undefined;
}

/**
 * Whether the dispatch was for the finding's current episode, which is the period since the finding last began. An
 * incident has only one episode. A finding with no issue loses its start time when the state is lost, so any dispatch
 * for it within the last day counts, as does one that was made before it had an issue.
 */
function wasSentFor(finding: ReportedFinding, { role, episodes, unfiled, at }: Dispatch, now: number): boolean {
  const { id, since, issue, rule } = finding;
  if (role !== rule.dispatch) return false;
  const isRecent = (!issue || unfiled?.includes(id) === true) && isInLast(DAY, at, now);
  if (!episodes) return isRecent || !inFuture(since, at);
  if (!Object.hasOwn(episodes, id)) return false;
  // Overlapping runs may each have dated the episode by their own clock.
  return Math.abs((episodes[id] ?? 0) - since) <= LIMITS.cycleTime || isRecent || rule.kind === "incident";
}

const waiting = (detail: string): Refusal => ({ outcome: "waiting", detail });
const capped = (detail: string): Refusal => ({ outcome: "capped", detail, needsHuman: true });

/** Decides whether to send an agent, from the finding's earlier dispatches. `done` means that it needs no more. */
function decideDispatch(finding: ReportedFinding, { history, config, now }: PlanInput): Refusal | "send" | "done" {
  const started = history.filter(({ stage }) => stage !== "created");
  const attempts = started.filter((dispatch) => wasSentFor(finding, dispatch, now));
  if (finding.rule.kind === "incident") {
    // An agent cannot undo an incident, so one answer is enough.
    if (attempts.some(({ stage }) => stage === "answered")) return "done";
    if (started.some(({ at, activeAt, busy }) => at < finding.since && (busy || finding.since <= activeAt)))
      return {
        outcome: "refused",
        detail: "The incident happened while a dispatched agent was at work, and that agent may have caused it.",
      };
  }
  const live = attempts.find((dispatch) => isAgentAtWork(dispatch, now));
  if (live) return waiting(`Session ${live.session} is on it.`);
  const [max, backOff] = [config.caps["dispatches-per-episode"], config.dispatch["retry-after"]];
  // The wait runs from when an agent last did anything, unless the server's clock is far ahead.
  const times = attempts.map(({ at, activeAt }) => (activeAt < now + DAY ? activeAt : at));
  const dueAt = nextAttemptAt({ attempts: times, max, backOff, hasFixedWait: true }, now);
  if (dueAt === "capped")
    return capped(`The finding is still unresolved after ${pluralize(max, "dispatch", "dispatches")}.`);
  return dueAt > now ? waiting(`An agent was sent already. No other is sent before ${formatTime(dueAt)}.`) : "send";
}

/** Returns how many findings the role's agent may take now, and why any others are refused. */
function capacityOf(
  role: DispatchRole,
  worst: ReportedFinding,
  { history, config, now }: PlanInput,
): [number, Refusal] {
  const mustWait: Refusal = {
    outcome: "capped",
    detail: `Only one ${role} works at a time. This is left for a later cycle.`,
  };
  if (history.some((dispatch) => dispatch.role === role && isAgentAtWork(dispatch, now))) return [0, mustWait];

  // An overlapping run may be about to prompt a session that it has just created.
  const counts = (dispatch: Dispatch): boolean => dispatch.stage !== "created" || isAgentAtWork(dispatch, now);
  const today = history.filter((dispatch) => counts(dispatch) && Math.abs(now - dispatch.at) < DAY);
  const perDay = config.caps["dispatches-per-day"];
  if (today.length >= perDay)
    return [0, capped(`The cap of ${pluralize(perDay, "dispatch", "dispatches")} a day is reached.`)];
  if (worst.severity !== "critical" && today.length >= perDay * MAX_SHARE_BELOW_CRITICAL)
    return [0, capped("The rest of today's dispatches are kept for CRITICAL findings.")];

  const roleCap = DAILY_FINDING_CAPS[role];
  if (!roleCap) return [MAX_FINDINGS_PER_SESSION, mustWait];
  const cap = config.dispatch[roleCap.key];
  // A session that has lost its metadata counts as one finding.
  const used = today.flatMap((dispatch) =>
    dispatch.role === role ? Object.keys(dispatch.episodes ?? { unknown: 0 }) : [],
  );
  return [Math.max(0, cap - used.length), capped(`The cap of ${pluralize(cap, roleCap.unit)} a day is reached.`)];
}

/** One session takes all of a role's `findings`, which come most severe first, so two agents never race on a branch. */
export function planRole(role: DispatchRole, findings: ReportedFinding[], input: PlanInput): RolePlan {
  const { accepted, refused }: RolePlan = { accepted: [], refused: [] };
  for (const finding of findings) {
    const decision = decideDispatch(finding, input);
    if (decision === "send") accepted.push(finding);
    else if (decision !== "done") refused.push({ ...decision, finding });
  }
  if (accepted[0]) {
    const [capacity, refusal] = capacityOf(role, accepted[0], input);
    for (const finding of accepted.splice(capacity)) refused.push({ ...refusal, finding });
  }
  return { accepted, refused };
}
