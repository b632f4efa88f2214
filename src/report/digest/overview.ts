// Works out who needs a person, and the three lines that open a digest: its headline, its totals and its period.
import { isAboutAgent } from "../../model/agent.js";
import { wallClock } from "../../model/calendar.js";
import type { Digest } from "../../model/digest.js";
import { byUrgency } from "../../model/finding.js";
import { checkedNothing, type ReportedFinding } from "../../model/outcome.js";
import { formatList, formatLocalTime, pluralize } from "../../text/format.js";
import { type JudgedAgent, judgeAgents } from "../agents.js";
import { omissionsOf } from "../headline.js";
import { needsPerson, severityCounts } from "../parts.js";
import { totalCost } from "./cost.js";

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

export function needsOf(digest: Digest): Needs {
  const { findings, lingeringFindings, recovered } = digest;
  const answeredIds = new Set(recovered.flatMap(({ verified, findings }) => (verified ? findings : [])));
  // An incident never resolves, so only its recovery shows that it is over.
  const isMended = ({ id, rule, issue }: ReportedFinding): boolean =>
    rule.kind === "incident" && !issue && answeredIds.has(id);
  const unchecked = lingeringFindings.filter(({ clearSince }) => clearSince === undefined);
  // Such a finding is listed itself, or is silenced, or is being answered by recovery.
  const aboutState = findings.filter(({ rule }) => ["supervisor-health", "cells"].includes(rule.audit));
  const isAccountedFor = (agent: JudgedAgent): boolean =>
    agent.findings.length > 0 || aboutState.some((finding) => isAboutAgent(agent, finding));
  return {
    findings: [...findings, ...unchecked].filter((one) => needsPerson(one) && !isMended(one)).sort(byUrgency),
    agents: judgeAgents(digest).filter(
      (agent) => agent.asking || (agent.group === "needs-person" && !isAccountedFor(agent)),
    ),
  };
}

export function digestHeadline(digest: Digest): Headline {
  const { audits, responses, gaps } = digest;
  const { findings, agents } = needsOf(digest);
  const needs = [
    findings.length > 0 && `${pluralize(findings.length, "finding")} (${severityCounts(findings)})`,
    agents.length > 0 && pluralize(agents.length, "waiting agent"),
  ].flatMap((part) => part || []);
  if (needs.length > 0) return { verdict: "needed", icon: "🚨", text: `You are needed: ${formatList(needs)}` };

  const unsure = (cause: string): Headline => ({ verdict: "unsure", icon: "❓", text: `You may be needed: ${cause}` });
  if (checkedNothing(audits)) return unsure("nothing could be checked");
  const hasFailedRead =
    gaps.some(({ failed }) => failed) ||
    audits.some(({ status, unchecked }) => status === "unknown" || unchecked.some(({ failed }) => failed));
  if (hasFailedRead) return unsure("not everything could be read");
  if (responses.some(({ status }) => status === "failed")) return unsure("the watchdog could not do everything");
  if (omissionsOf(audits).length + gaps.length > 0)
    return { verdict: "fine", icon: "☑️", text: "Nothing needs you, as far as is known" };
  return { verdict: "fine", icon: "✅", text: "Nothing needs you" };
}

export function localTime(time: number, { timeZone }: Digest): string {
  return formatLocalTime(wallClock(time, timeZone));
}

/** Says what was watched, and over which period. */
export function periodLine(digest: Digest): string {
  const { repository, scope, since, at, timeZone } = digest;
  const watched = `${repository || "This host"}${scope === "default" ? "" : `, scope ${scope}`}`;
  return `${watched} · ${localTime(since, digest)} to ${localTime(at, digest)} (${timeZone})`;
}

/** Counts what happened. It never says that there was none of something that is not known. */
export function totalsLine({ recovered, resolved, merged, spend }: Digest): string {
  const totals = [
    recovered.length > 0 && pluralize(recovered.length, "recovery", "recoveries"),
    resolved.length > 0 && `${pluralize(resolved.length, "finding")} resolved`,
    merged && (merged.length > 0 ? `${pluralize(merged.length, "pull request")} merged` : "nothing merged"),
    spend && totalCost(spend),
  ];
  const line = totals.filter(Boolean).join(" · ");
  return line.charAt(0).toUpperCase() + line.slice(1);
}
