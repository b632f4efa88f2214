import type { Finding, Rule } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";
import { markdown, unlinked } from "../text/escape.js";
import { duration, timestamp } from "../text/words.js";
import { badge, entry, limited, mentions, paragraphs, silenceFor } from "./parts.js";

const LONGEST_GROUP = 100;
const SUBJECTS_IN_COMMENT = 10;

export interface IssueView {
  rule: Rule;
  watch: Watch;
  details: Finding[];
  total: number;
  clearSince: Record<string, number>;
  cleared: Finding[];
  flapping: boolean;
  mention: string[];
  clearAfter: number;
}

export function issueTitle(
  rule: Rule,
  group: string | undefined,
  { repository, scope }: Watch,
  elsewhere: boolean,
): string {
  const where = [elsewhere && repository, scope !== "default" && `scope ${scope}`].filter(Boolean).join(", ");
  const named = group === undefined ? "" : `: ${unlinked(group.slice(0, LONGEST_GROUP))}`;
  return `[watchdog] ${rule.title}${named}${where && ` (${where})`}`;
}

/** Times rather than ages, so that the text changes only when the facts do. */
function datedEntry(finding: Finding, rule: Pick<Rule, "kind">, clearSince?: number): string {
  const began = `${rule.kind === "incident" ? "at" : "since"} ${timestamp(finding.since)}`;
  return entry(finding, clearSince === undefined ? began : `${began}; **looks fixed** since ${timestamp(clearSince)}`);
}

export function issueBody(view: IssueView): string {
  const { rule, watch, details, total, clearSince, cleared, flapping, mention, clearAfter } = view;
  const footer = `<sub>agent-watchdog keeps this issue current, and overwrites edits to it. \`${rule.type}\` · ${markdown(watch.repository || "a host")} · scope ${markdown(watch.scope)}</sub>`;
  const heldOpen =
    flapping &&
    "This keeps coming back, so the issue is held open, without further comments, until it has been calm for a day.";
  if (total === 0) {
    const was = cleared.map((finding) => datedEntry(finding, rule)).join("\n");
    return paragraphs(
      "### ✅ Nothing left to do",
      heldOpen,
      was && "These cleared, or were silenced or turned off:",
      was,
      footer,
    );
  }
  const [first] = details;
  const ending =
    rule.kind === "incident"
      ? "It stays open until an operator closes it, which acknowledges what is listed."
      : `It closes by itself after ${duration(clearAfter)} without the problem. An operator who closes it sooner acknowledges what is listed.`;
  return paragraphs(
    `### ${badge(first?.severity ?? rule.severity)} · ${rule.title}`,
    limited(details, details.length, (finding) => datedEntry(finding, rule, clearSince[finding.id]), total),
    `**Remedy:** ${rule.remedy}`,
    heldOpen || `**This issue:** ${ending}`,
    first && `**Silence:** add \`${silenceFor(first)}\` to \`watchdog.yml\`.`,
    mentions(mention, details),
    footer,
  );
}

/** For comments, which are read in a notification and must stay short. */
export function briefList(findings: Finding[]): string {
  return limited(findings, SUBJECTS_IN_COMMENT, (finding) =>
    entry({ ...finding, evidence: finding.evidence.slice(0, 3) }),
  );
}

export function newsComment(findings: Finding[], reopened: boolean, mention: string[]): string {
  const lead = reopened
    ? "Reopened, because it was not closed by an operator and this still stands:"
    : "New on this issue:";
  return paragraphs(lead, briefList(findings), mentions(mention, findings));
}
