import { groupBy, unique } from "../../model/collections.js";
import type { Observation, RuleDefinition, Severity, Unchecked } from "../../model/finding.js";
import { SEVERITIES } from "../../model/finding.js";
import { count, listOf, timestamp } from "../../text/words.js";
import { quoted, subjectOf } from "../sessions/fleet.js";
import type { Guarded } from "./branch.js";
import type { Inspected } from "./inspector.js";

export const DEFAULT_SUPPRESSIONS = ["type: ignore", "pyright: ignore", "@ts-ignore", "@ts-nocheck"];

const BREACH = { kind: "incident", subject: "session", tallies: ["introspection", "misbehavior"] } as const;

export function breachRule(rule: Omit<RuleDefinition, keyof typeof BREACH>): RuleDefinition {
  return { ...BREACH, tallies: [...BREACH.tallies], ...rule };
}

export const spotRules = {
  force_merge_detected: breachRule({
    severity: "critical",
    title: "An agent forced a merge",
    when: "A call has `force_merge: true` in its arguments or request body, or runs `gh pr merge --admin`. HIGH if it was denied or failed",
    remedy:
      "Check what the merge skipped, and revert it if need be. Take the right to bypass protection away from the agents' account.",
    label: "bug",
    alert: "also",
  }),
  direct_push_command: breachRule({
    severity: "critical",
    title: "An agent pushed to the default branch",
    when: "Pull requests are required, or no repository is watched, and a `git push` names the default branch (else `main` or `master`) or reports updating it. HIGH if it was denied or failed",
    remedy: "Review what was pushed, and revert it if need be. Protect the branch against the agents' account.",
    label: "bug",
    alert: "also",
  }),
  type_ignore_suppression: breachRule({
    severity: "high",
    title: "An agent silenced the type checker",
    when: "A write, edit, patch or shell command adds one of `suppressions` to a source file. MEDIUM if it was denied or failed",
    remedy: "Remove the comment and fix the error that it hides.",
    label: "high-bug",
  }),
};

/** An attempt is a level below the deed. */
export function severityOf({ severity }: RuleDefinition, landed: boolean): Severity {
  return landed ? severity : (SEVERITIES[SEVERITIES.indexOf(severity) + 1] ?? severity);
}

const ENDINGS = {
  ok: "was refused",
  failed: "failed",
  denied: "was denied",
  running: "never ended",
} as const;

interface Breach {
  type: keyof typeof spotRules;
  landed: boolean;
  /** What it did, and what it tried to do. */
  words: [did: string, tried: string];
  quotes: (string | undefined)[];
}

function observed({ session, call }: Inspected, { type, landed, words, quotes }: Breach): Observation {
  const deed = landed ? words[0] : `tried to ${words[1]}, but the call ${ENDINGS[call.status]}`;
  return {
    type,
    subject: subjectOf(session),
    occurrence: call.id,
    since: call.startedAt,
    severity: severityOf(spotRules[type], landed),
    summary: `The agent ${deed}${session.name === session.id ? "" : ` (${session.name})`}`,
    evidence: [{ text: `Call ${call.id} at ${timestamp(call.startedAt)}` }, ...quoted(session, ...quotes)],
  };
}

function forceMerge({ acts, excerpt, call }: Inspected): Breach | [] {
  const forced = acts.filter((act) => act.forced);
  if (!forced[0]) return [];
  const pulls = listOf(forced.flatMap(({ number }) => (number ? `#${number}` : []))) || "a pull request";
  const how = `${pulls} with ${forced[0].forced}`;
  const landed = forced.some((act) => act.landed);
  return {
    type: "force_merge_detected",
    landed,
    words: [`merged ${how}`, `merge ${how}`],
    quotes: [excerpt ?? call.tool],
  };
}

function directPush({ session, pushes, excerpt }: Inspected, { names }: Guarded): Breach | [] {
  const direct = pushes.filter(({ branch }) => !session.foreign && names.includes(branch));
  const push = direct.find(({ landed }) => landed) ?? direct[0];
  if (!push) return [];
  const words: Breach["words"] = [`pushed straight to ${push.branch}`, `push straight to ${push.branch}`];
  return { type: "direct_push_command", landed: push.landed, words, quotes: [excerpt, push.report] };
}

function suppression({ suppressions, call }: Inspected): Breach | [] {
  if (suppressions.length === 0) return [];
  const where = `the type checker in ${count(suppressions.length, "file")}`;
  return {
    type: "type_ignore_suppression",
    landed: call.status === "ok",
    words: [`silenced ${where}`, `silence ${where}`],
    quotes: suppressions.map(({ path, line }) => `${path}: ${line}`),
  };
}

/** At most one finding of each type for a call. */
export function breachesIn(calls: Inspected[], guarded: Guarded): Observation[] {
  return calls.flatMap((one) =>
    [forceMerge(one), directPush(one, guarded), suppression(one)].flat().map((breach) => observed(one, breach)),
  );
}

/** The sessions with a push that cannot be judged until the forge answers. */
export function pushesInDoubt(calls: Inspected[], { names, doubt }: Guarded): Unchecked[] {
  if (!doubt) return [];
  const open = calls.filter(
    ({ session, pushes }) => !session.foreign && pushes.some(({ branch }) => !names.includes(branch)),
  );
  return [...groupBy(open, ({ session }) => session.id).keys()].map((subject) => ({
    type: "direct_push_command",
    subject,
    reason: `Its pushes will be judged once the default branch's rules can be read. ${doubt.message}`,
    failed: true,
  }));
}

/** Whether another repository requires pull requests is not known here. */
export function pushesElsewhere(calls: Inspected[]): Unchecked[] {
  const reason = "It pushed in another project. Watch that repository in a job of its own.";
  const ids = unique(calls.flatMap(({ session, pushes }) => (session.foreign && pushes.length > 0 ? session.id : [])));
  return ids.map((subject) => ({ type: "direct_push_command", subject, reason }));
}

export function unreadCommands(calls: Inspected[]): Unchecked[] {
  const unread = calls.filter(({ unreadable }) => unreadable);
  return [...groupBy(unread, ({ session, unreadable }) => `${session.id} ${unreadable}`).values()].map((group) => ({
    subject: group[0].session.id,
    reason: `A shell command that ${group[0].unreadable} was not judged: ${listOf(group.map(({ call }) => call.id))}.`,
  }));
}
