import type { Finding, Rule } from "../model/finding.js";
import { inertJson } from "../text/escape.js";
import { briefList } from "./issue.js";
import { findingJson } from "./json.js";
import { badge, mentions, paragraphs } from "./parts.js";

const IN_FULL = 10;

/** For people first, then the same for programs. The marker has the ids of all. */
export function alertComment(rule: Rule, findings: Finding[], mention: string[]): string {
  const data = findings
    .slice(0, IN_FULL)
    .map((finding) => findingJson({ ...finding, evidence: finding.evidence.slice(0, 1) }, rule, false));
  return paragraphs(
    `### \\[WATCHDOG\\] Alert: ${badge(findings[0]?.severity ?? rule.severity)} · ${rule.title}`,
    briefList(findings),
    `**Remedy:** ${rule.remedy}`,
    mentions(mention, findings),
    "<details><summary>As JSON</summary>",
    `\`\`\`json\n${inertJson(data, 2)}\n\`\`\``,
    "</details>",
  );
}
