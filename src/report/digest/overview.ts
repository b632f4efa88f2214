// Works out who needs a person, and the three lines that open a digest: its headline, its totals and its period.
import { isAboutAgent } from "../../model/agent.js";
import { wallClock } from "../../model/calendar.js";
import type { Digest } from "../../model/digest.js";
import { byUrgency } from "../../model/finding.js";
import { type AuditResult, checkedNothing, type ReportedFinding } from "../../model/outcome.js";
import { formatLocalTime, pluralize } from "../../text/format.js";
import { type JudgedAgent, judgeAgents } from "../agents.js";
import { omissionsOf, type ReasonGroup } from "../headline.js";
import { needsPerson, watchedName } from "../parts.js";
import { pauseHeadline } from "../silences.js";
import { totalCost } from "./cost.js";
import { openTotal } from "./pulls.js";

export interface Needs {
  /** Most urgent first. They include those from earlier cycles that this one could not check. */
  findings: ReportedFinding[];
  /** The agents that wait for a person, and that no finding accounts for. */
  agents: JudgedAgent[];
}

export interface Headline {
  verdict: "needed" | "unsure" | "fine";
  icon: string;
  text: string;
}

/** An incident never resolves, so only its verified recovery shows that it is over. */
export function isMended({ id, rule, issue }: ReportedFinding, { recovered }: Digest): boolean {
  return (
    rule.kind === "incident" && !issue && recovered.some(({ verified, findings }) => verified && findings.includes(id))
  );
}

export function needsOf(digest: Digest): Needs {
  const { findings, lingeringFindings } = digest;
  const unchecked = lingeringFindings.filter(({ clearSince }) => clearSince === undefined);
  // Such a finding is listed itself, or is silenced, or is being answered by recovery.
  const aboutState = findings.filter(({ rule }) => ["supervisor-health", "cells"].includes(rule.audit));
  const isAccountedFor = (agent: JudgedAgent): boolean =>
    agent.findings.length > 0 || aboutState.some((finding) => isAboutAgent(agent, finding));
  return {
    findings: [...findings, ...unchecked].filter((one) => needsPerson(one) && !isMended(one, digest)).sort(byUrgency),
    agents: judgeAgents(digest).filter(
      (agent) => agent.asking || (agent.group === "needs-person" && !isAccountedFor(agent)),
    ),
  };
}

/** Splits what is not known by whether anything failed. Much goes unchecked for a harmless reason, such as too few runs. */
export function unknownsOf({ audits, responses, gaps, notes }: Digest): {
  failures: ReasonGroup[];
  others: ReasonGroup[];
} {
  const auditsWhere = (hasFailed: boolean): AuditResult[] =>
    audits.map((audit) => {
      const unchecked = audit.unchecked.filter(
        ({ failed = false }) => (failed || audit.status === "unknown") === hasFailed,
      );
      return { ...audit, unchecked, status: hasFailed ? audit.status : "ok" };
    });
  return {
    failures: [...omissionsOf(auditsWhere(true), responses), ...gaps.filter(({ failed }) => failed)],
    others: [
      ...notes.map((reason) => ({ affected: "Note", reason })),
      ...gaps.filter(({ failed }) => !failed),
      ...omissionsOf(auditsWhere(false)),
    ],
  };
}

function troubleName({ rule, repository }: ReportedFinding, { repositories }: Digest): string {
  return repositories && repository ? `${rule.title} (${repository})` : rule.title;
}

/** The headline is made of the watchdog's own words and a watched repository's name, and so needs no escaping. */
export function digestHeadline(digest: Digest): Headline {
  const { findings, agents } = needsOf(digest);
  const [worst] = findings;
  if (worst || agents.length > 0) {
    const what =
      worst && (worst.severity !== "medium" || agents.length === 0)
        ? troubleName(worst, digest)
        : "An agent is waiting";
    const rest = findings.length + agents.length - 1;
    return { verdict: "needed", icon: "🚨", text: `You are needed: ${what}${rest > 0 ? `, and ${rest} more` : ""}` };
  }
  const { failures, others } = unknownsOf(digest);
  const unsure = (cause: string): Headline => ({ verdict: "unsure", icon: "❓", text: `You may be needed: ${cause}` });
  if (pauseHeadline(digest)) return unsure("The watchdog is paused");
  if (checkedNothing(digest.audits)) return unsure("Nothing could be checked");
  if (failures.length > 0) return unsure("Something was not checked, or not done");
  // Without its history, a digest knows how things are now, but not how the night went.
  const text = digest.gaps.length > 0 ? "Nothing needs you now" : "Nothing needs you";
  return { verdict: "fine", icon: others.length > 0 ? "☑️" : "✅", text };
}

export function localTime(time: number, { timeZone }: Digest): string {
  return formatLocalTime(wallClock(time, timeZone));
}

/** Says what was watched, and over which period. */
export function periodLine(digest: Digest): string {
  const { scope, since, at, timeZone } = digest;
  const watched = `Digest of ${watchedName(digest) || "this host"}${scope === "default" ? "" : `, scope ${scope}`}`;
  return `${watched} · ${localTime(since, digest)} to ${localTime(at, digest)} (${timeZone})`;
}

/** Counts what happened. It never says that there was none of something that is not known. */
export function totalsLine(digest: Digest): string {
  const { recovered, resolved, merged, spend } = digest;
  const totals = [
    recovered.length > 0 && pluralize(recovered.length, "recovery", "recoveries"),
    resolved.length > 0 && `${pluralize(resolved.length, "finding")} resolved`,
    merged && (merged.length > 0 ? `${pluralize(merged.length, "pull request")} merged` : "nothing merged"),
    openTotal(digest),
    spend && totalCost(spend, digest),
  ];
  const line = totals.filter(Boolean).join(" · ");
  return line.charAt(0).toUpperCase() + line.slice(1);
}
