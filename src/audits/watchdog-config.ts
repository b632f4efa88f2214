// The watchdog's rules on its own config: that it is valid, and that no change to it goes unseen.
import type { Config } from "../config/schema.js";
import type { AuditedFinding, Weakening } from "../config/weakenings.js";
import { uniqueBy } from "../model/collections.js";
import {
  conditionRule,
  type Finding,
  incidentRule,
  isAtLeast,
  type Observation,
  type RuleDefinition,
  type Subject,
} from "../model/finding.js";
import type { Commit } from "../model/forge.js";
import type { AuditResult } from "../model/outcome.js";
import { formatList, pluralize, shortSha } from "../text/format.js";
import type { Silences } from "../tracking/silences.js";

const MAX_HIDDEN_SHOWN = 5;

export const CONFIG_RULES: Record<string, RuleDefinition> = {
  config_invalid: conditionRule("high", "watchdog", {
    title: "The watchdog's config is invalid",
    when: "The repository's config was read and is invalid. On a pull request, that change's config is",
    remedy:
      "Correct the line that the finding gives. To check the file before you push it, run `agent-watchdog config`.",
    failsPullCheck: true,
  }),
  config_changed: incidentRule("low", "commit", {
    title: "The watchdog's config was weakened",
    when: "A change to the config turns off, silences or loosens something. HIGH if it hides an open CRITICAL or HIGH finding, unless one of the earlier config's `operators` merged it",
    remedy: "Revert the change if it was not meant. If it was, close this issue.",
  }),
};

type OpenFinding = Finding & AuditedFinding;

export interface ConfigChange {
  /** The config that the last cycle ran under. */
  earlier: Config;
  earlierSilences: Silences;
  weakenings: Weakening[];
  /** The commits that made the change, newest first, each with the account that merged or pushed it. */
  commits: (Commit & { landedBy?: string })[];
  /** False if other commits may have had a part in it. */
  hasAllCommits: boolean;
  /** Identify the change if no commit does. The name holds the file's hash, so the file cannot silence it. */
  name: string;
  occurrence: string;
  /** The findings that earlier cycles left open. */
  openFindings: OpenFinding[];
}

/** `problem` has a line for each mistake. */
export function invalidConfig(path: string, problem: string): Observation {
  const [first = "", ...others] = problem.split("\n");
  return {
    type: "config_invalid",
    subject: { kind: "watchdog", id: path },
    summary: first,
    evidence: others.map((text) => ({ text })),
  };
}

/** What this cycle's audits made of the repository under the new config. */
export interface CycleSoFar {
  results: AuditResult[];
  findings: Finding[];
}

/** A looser threshold has hidden a finding if its audit has run under it, and no longer sees the finding. */
function hiddenFindings(change: ConfigChange, { results, findings }: CycleSoFar): OpenFinding[] {
  const isGone = ({ id, audit }: OpenFinding): boolean =>
    results.some((result) => result.id === audit && result.status !== "unknown") &&
    !findings.some((finding) => finding.id === id);
  return uniqueBy(change.openFindings, ({ id }) => id)
    .filter((finding) => isAtLeast(finding.severity, "high") && !change.earlierSilences.covering(finding))
    .filter((one) => change.weakenings.some(({ hides, mayHide }) => hides(one) || (mayHide(one) && isGone(one))));
}

function isByOperators({ commits, hasAllCommits, earlier }: ConfigChange): boolean {
  const isOperator = (login = ""): boolean => earlier.operators.includes(login.toLowerCase());
  return hasAllCommits && commits.length > 0 && commits.every(({ landedBy }) => isOperator(landedBy));
}

/** Everything here is judged under the earlier config. */
export function changedConfig(change: ConfigChange, soFar: CycleSoFar): Observation | undefined {
  const { earlier, weakenings, commits, name, occurrence } = change;
  const [latest] = commits;
  const type = "config_changed";
  const subject: Subject = latest
    ? { kind: "commit", id: latest.sha, url: latest.url }
    : { kind: "watchdog", id: name };
  const settings = earlier.findings[type];
  if (weakenings.length === 0 || !settings || change.earlierSilences.covering({ type, subject })) return undefined;

  const hidden = hiddenFindings(change, soFar);
  const hiddenNames = hidden.map((one) => `${one.type} on ${one.subject.id} (${one.severity.toUpperCase()})`);
  const hides = hidden.length > 0 ? `, and hides ${pluralize(hidden.length, "open finding")}` : "";
  return {
    type,
    subject,
    occurrence: latest ? undefined : occurrence,
    severity: settings.severity ?? (hidden.length > 0 && !isByOperators(change) ? "high" : "low"),
    summary: `A change to the config weakens ${pluralize(weakenings.length, "setting")}${hides}.`,
    evidence: [
      ...(hidden.length > 0 ? [{ text: `It hides ${formatList(hiddenNames, MAX_HIDDEN_SHOWN)}.` }] : []),
      ...commits.slice(0, MAX_HIDDEN_SHOWN).map(({ sha, title, url, landedBy }) => ({
        text: `Commit ${shortSha(sha)}${landedBy ? `, landed by ${landedBy}` : ""}: ${title}`,
        url,
      })),
      ...weakenings.map(({ text }) => ({ text })),
    ],
  };
}
