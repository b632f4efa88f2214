import { atLeast, type Finding, type Severity, type Subject } from "../model/finding.js";
import type { AuditResult, Picture, Reported } from "../model/outcome.js";
import { inertJson, link, markdown } from "../text/escape.js";
import { duration, shortSha, timestamp } from "../text/words.js";

const SEVERITY_ICONS: Record<Severity, string> = { critical: "🔴", high: "🟠", medium: "🟡", low: "⚪" };
const STATUS_ICONS: Record<AuditResult["status"], string> = { ok: "✅", findings: "⚠️", skipped: "➖", unknown: "❓" };

export function badge(severity: Severity): string {
  return `${SEVERITY_ICONS[severity]}\u00a0${severity.toUpperCase()}`;
}

/** A tick is kept for an audit that saw everything. */
export function statusBadge({ status, unchecked }: AuditResult): string {
  return status === "ok" && unchecked.length > 0 ? "☑️ ok in part" : `${STATUS_ICONS[status]} ${status}`;
}

export function subjectName({ kind, id }: Subject): string {
  if (kind === "commit") return `commit ${shortSha(id)}`;
  return kind === "pr" ? `PR #${id}` : kind === "issue" ? `issue #${id}` : `${kind} ${id}`;
}

/** A list item: the subject, what is wrong, and under it the evidence. `aside` is Markdown already. */
export function entry({ subject, summary, evidence }: Finding, aside?: string): string {
  const head = `- **${link(subjectName(subject), subject.url)}**${aside ? ` (${aside})` : ""}: ${markdown(summary)}`;
  return [head, ...evidence.map(({ text, url }) => `  - ${link(text, url)}`)].join("\n");
}

/** The first `most` lines, then a count of the rest. */
export function limited<T>(items: T[], most: number, line: (item: T) => string, total = items.length): string {
  const shown = items.slice(0, most).map(line);
  return [...shown, ...(total > shown.length ? [`- and ${total - shown.length} more`] : [])].join("\n");
}

/** A line for the config file. */
export function silenceFor({ type, subject }: Finding): string {
  // Test runners put " > " in names, and between spaces it ends nothing.
  const quoted = inertJson(subject.id).replaceAll(" \\u003e ", " > ");
  return `silences: [{ type: ${type}, subject: ${quoted}, reason: ... }]`;
}

export function mentions(names: string[], findings: Finding[]): string | undefined {
  return names.length > 0 && findings.some(({ severity }) => atLeast(severity, "high"))
    ? `cc ${names.join(" ")}`
    : undefined;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function needsPerson({ handling, severity }: Reported): boolean {
  return severity !== "low" && !["silenced", "acknowledged", "history", "muted"].includes(handling);
}

export function ageOf({ rule, since }: Reported, now: number): string {
  return rule.kind === "incident" ? `${duration(now - since)} ago` : `for ${duration(now - since)}`;
}

export function lingeringNote({ clearSince }: Picture["lingering"][number]): string {
  return clearSince === undefined ? "not checked this cycle" : `looks fixed since ${timestamp(clearSince)}`;
}

/** Why a finding has no open issue, where that is not plain from its severity. */
export function handlingNote({ handling }: Reported): string | undefined {
  const notes: Partial<Record<Reported["handling"], string>> = {
    waiting: "filed if it persists",
    predates: "from before watching began, so not filed",
    history: "from before watching began",
    acknowledged: "acknowledged",
    silenced: "silenced",
    muted: "another finding speaks for it",
  };
  return notes[handling];
}
