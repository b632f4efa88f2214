import { type Evidence, type Finding, TRIED } from "../model/finding.js";
import { link, markdown } from "../text/escape.js";
import { paragraphs } from "./parts.js";

const FOOTER = "<sub>agent-watchdog keeps this comment current.</sub>";

function bullets(evidence: Evidence[]): string {
  return evidence.map(({ text, url }) => `- ${link(text, url)}`).join("\n");
}

export function pullComment({ summary, evidence }: Finding, mention: string[]): string {
  const tried = evidence.filter(({ text }) => text.startsWith(`${TRIED} `));
  return paragraphs(
    "### 🟠 This pull request is struggling",
    markdown(summary),
    bullets(evidence.filter((one) => !tried.includes(one))),
    tried.length > 0 && `**What the agents' sessions show**\n\n${bullets(tried)}`,
    "**Agents:** do not push another fix yet. Gather context first: read the whole log of each failing check, what every attempt above changed, and the linked issue. Reproduce the failure before you change anything.",
    `**A human is needed.** ${[...mention, "Please"].join(" ")} look at the failures, and either say here what the attempts are missing or take the pull request over.`,
    FOOTER,
  );
}

export function pullCommentResolved(): string {
  return paragraphs("### ✅ This pull request is no longer reported as struggling", FOOTER);
}
