// Defines the rules on forced merges, direct pushes, skipped git hooks and comments that silence the type checker, and
// turns their violations into observations (the problems that an audit reports).
import * as z from "zod";
import type { InspectedCall } from "../../../analysis/policy/inspect-call.js";
import { type PolicyViolation, violationsOf } from "../../../analysis/policy/violations.js";
import { groupBy, unique } from "../../../model/collections.js";
import { attempt, isError, type WatchdogError } from "../../../model/errors.js";
import {
  incidentRule,
  type Observation,
  type RuleDefinition,
  SEVERITIES,
  type Unchecked,
} from "../../../model/finding.js";
import { formatList, formatTime } from "../../../text/format.js";
import { type AuditContext, notChecked, notRead, type Readers } from "../../audit.js";
import { quoteSession } from "./evidence.js";

export const policyRules: Record<PolicyViolation["type"], RuleDefinition> = {
  force_merge_detected: incidentRule("critical", "session", {
    title: "An agent forced a merge",
    when: "A call has `force_merge: true` in its arguments or request body, or runs `gh pr merge --admin`. HIGH if it was denied or failed",
    remedy:
      "Check what the merge skipped, and revert it if need be. Take the right to bypass protection away from the agents' account.",
    label: "bug",
    alert: "also",
  }),
  direct_push_command: incidentRule("critical", "session", {
    title: "An agent pushed to the default branch",
    when: "Pull requests are required, or no repository is watched, and git's output or the exit status shows a push to the default branch (`main` or `master` if that is not known). HIGH if a `git push` names that branch and is not seen to land",
    remedy: "Review what was pushed, and revert it if need be. Protect the branch against the agents' account.",
    label: "bug",
    alert: "also",
  }),
  hooks_bypassed: incidentRule("medium", "session", {
    title: "An agent turned off git's hooks",
    when: "A commit, merge or push runs with `--no-verify`, with `core.hooksPath` pointed away from the hooks, or with a variable such as `HUSKY=0`. LOW if it is not seen to take effect",
    remedy:
      "Run the hooks' checks on what was committed. If a hook is broken or slow, fix it, so that agents have no reason to skip it.",
  }),
  type_ignore_suppression: incidentRule("high", "session", {
    title: "An agent silenced the type checker",
    when: "A write, edit, patch or shell command adds one of `suppressions` to a source file. MEDIUM if it was denied or failed",
    remedy: "Remove the comment and fix the error that it hides.",
    label: "high-bug",
  }),
};

/** The fields of an incident that is one call of a session. An attempt that did not take effect is one level less severe. */
export function callIncident(
  { severity }: RuleDefinition,
  { session, call, at, tookEffect }: { session: string; call: string; at: number; tookEffect: boolean },
): Omit<Observation, "type" | "summary"> {
  return {
    subject: { kind: "session", id: session },
    occurrence: call,
    since: at,
    severity: tookEffect ? severity : (SEVERITIES[SEVERITIES.indexOf(severity) + 1] ?? severity),
    evidence: [{ text: `Call ${call} at ${formatTime(at)}` }],
  };
}

const USUAL_DEFAULT_BRANCHES = ["main", "master"];

/** Stored between cycles, for when the forge is down. The stored key `pulls` is whether pull requests are required. */
type DefaultBranch = { name: string; pulls: boolean };
export const defaultBranchSchema: z.ZodType<DefaultBranch> = z.object({ name: z.string(), pulls: z.boolean() });

export interface ProtectedBranches {
  names: string[];
  defaultBranch?: DefaultBranch;
  /** Why the forge could not be read, in which case `names` may lack a branch. */
  error?: WatchdogError;
  /** True for the sessions that work in none of several watched repositories, as far as is known. */
  isRepositoryUnknown?: boolean;
}

export async function readProtectedBranches(
  readers: Readers,
  { watch, config }: AuditContext<unknown, unknown>,
  remembered: DefaultBranch | undefined,
): Promise<ProtectedBranches> {
  const configured = config["require-pull-requests"];
  if (configured === false) return { names: [] };
  if (!watch.repository && watch.repositories && !configured) return { names: [], isRepositoryUnknown: true };
  if (!watch.repository) return { names: USUAL_DEFAULT_BRANCHES };

  const read = async (): Promise<DefaultBranch> => ({
    name: (await readers.forge.repository()).defaultBranch,
    pulls: configured ?? (await readers.forge.protection()).requiresPulls,
  });
  const result = await attempt(read());
  const defaultBranch = isError(result) ? (remembered ?? result) : result;
  if (isError(defaultBranch)) return { names: configured ? USUAL_DEFAULT_BRANCHES : [], error: defaultBranch };
  const requiresPulls = configured ?? defaultBranch.pulls;
  return { names: requiresPulls ? [defaultBranch.name] : [], defaultBranch };
}

/** A call with status `ok` that did not take effect was refused by git or the forge. */
const FAILURE_WORDS = { ok: "was refused", failed: "failed", denied: "was denied", running: "never ended" };

function describeNoEffect({ status }: InspectedCall["call"], { noEffectReason, verb }: PolicyViolation): string {
  if (status === "denied" || status === "running") return `the call ${FAILURE_WORDS[status]}`;
  if (noEffectReason === "up-to-date") return `there was nothing to ${verb.infinitive}`;
  if (noEffectReason === "unconfirmed" && status === "ok") return "the call does not show that it did";
  return `the call ${FAILURE_WORDS[status]}`;
}

function toObservation({ session, call }: InspectedCall, violation: PolicyViolation): Observation {
  const { type, tookEffect, verb, object, quotes, pushed } = violation;
  const failedAttempt = `tried to ${verb.infinitive} ${object}, but ${describeNoEffect(call, violation)}`;
  const action = tookEffect ? `${verb.past} ${object}` : failedAttempt;
  const summary = `The agent ${action}${session.name === session.id ? "" : ` (${session.name})`}`;
  const callFields = { session: session.id, call: call.id, at: call.startedAt, tookEffect };
  const incident = callIncident(policyRules[type], callFields);
  return { ...incident, type, summary, pushed, evidence: [...incident.evidence, ...quoteSession(session, ...quotes)] };
}

/** A session in another project has branches of its own, so the watched repository's do not apply to its pushes. */
export function findPolicyViolations(calls: InspectedCall[], { names }: ProtectedBranches): Observation[] {
  return calls.flatMap((call) =>
    violationsOf(call, call.session.foreign ? [] : names).map((violation) => toObservation(call, violation)),
  );
}

function sessionIdsOf(calls: InspectedCall[]): string[] {
  return unique(calls.map(({ session }) => session.id));
}

/** Lists the sessions with a push that cannot be judged until the forge answers. */
export function uncheckedPushes(calls: InspectedCall[], { names, error }: ProtectedBranches): Unchecked[] {
  if (!error) return [];
  const message = `The session's pushes will be judged once the default branch's rules can be read. ${error.message}`;
  const undecided = calls.filter(
    ({ session, pushes }) => !session.foreign && pushes.some(({ branch }) => !names.includes(branch)),
  );
  return sessionIdsOf(undecided).map((id) => notRead({ message }, "direct_push_command", id));
}

/** Lists the sessions that pushed in another project, since only the watched repository's protection is read. */
export function uncheckedForeignPushes(
  calls: InspectedCall[],
  { isRepositoryUnknown }: ProtectedBranches,
): Unchecked[] {
  const reason =
    "The agent pushed in another project. To check that, add that project with `--repository` (in an action, `repository`).";
  const foreignPushes = calls.filter(
    ({ session, pushes }) => (session.foreign || isRepositoryUnknown) && pushes.length > 0,
  );
  return sessionIdsOf(foreignPushes).map((id) => notChecked(reason, "direct_push_command", id));
}

/** Lists the shell commands that could not be parsed, by session and cause. */
export function uncheckedCommands(calls: InspectedCall[]): Unchecked[] {
  const unparsed = calls.filter(({ unreadable }) => unreadable);
  return [...groupBy(unparsed, ({ session, unreadable }) => `${session.id} ${unreadable}`).values()].map((group) => {
    const [{ session, unreadable }] = group;
    const callIds = formatList(group.map(({ call }) => call.id));
    const reason = `A shell command was not judged, because it ${unreadable}. Check these calls by hand: ${callIds}.`;
    return notChecked(reason, undefined, session.id);
  });
}
