// Renders one finding for each place that shows it, and checks that all of them use the same words.
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { AUDITS, catalogueOf } from "../../src/audits/registry.js";
import { configOf } from "../../src/main/load-config.js";
import { DAY, HOUR } from "../../src/model/time.js";
import { alertComment } from "../../src/report/comments.js";
import { digestMarkdown } from "../../src/report/digest/markdown.js";
import { digestText } from "../../src/report/digest/terminal.js";
import { issueBody } from "../../src/report/issue.js";
import { renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { renderNotification } from "../../src/report/webhook-message.js";
import { createWorld } from "../support/world.js";

const at = Date.parse("2027-01-05T06:00:00Z");
const catalogue = catalogueOf(AUDITS);
const markdown = new MarkdownIt({ html: true });
const visible = (text: string) => markdown.render(text).replace(/<[^>]*>|\u200b/g, "");

it.each([
  ["failing_ci_on_master", "main", "branch main"],
  ["pr_ci_failing", "12", "PR #12"],
  ["repository_unwatched", "acme/shop", "repository acme/shop"],
  ["scope_silent", "host", "scope host"],
  ["budget_exceeded", "day", "budget day", "watchdog"],
  ["config_invalid", ".github/watchdog.yml", "config .github/watchdog.yml"],
  ["hook_failing", "hook", "hook"],
])("%s on %s is about %j everywhere", async (type, id, name, kind = catalogue.get(type).subject) => {
  const rule = catalogue.get(type);
  const finding = {
    ...{ id: `${type}:${id}`, type, rule, subject: { kind, id }, severity: "high", status: "due", since: at - HOUR },
    ...{ summary: "It is so.", evidence: [], issue: { number: 7, url: "https://forge.example/issues/7" } },
  };
  const world = createWorld();
  const outcome = { ...(await world.cycle({ only: ["branch-protection"] })), at, findings: [finding] };
  const digest = { ...outcome, since: at - DAY, timeZone: "UTC", resolved: [], recovered: [], gaps: [] };
  const message = (format) => renderNotification({ ...outcome, fresh: [finding], resolved: [] }, format).body;
  const issue = {
    ...{ rule, watch: outcome, config: configOf([]), configPath: "watchdog.yml", now: at, isOpen: true },
    ...{ details: [finding], total: 1, clearSince: {}, silences: new Map() },
  };

  const reports = [
    ...[renderText(outcome), digestText(digest, false, 200), message("ntfy"), JSON.parse(message("slack")).text],
    ...[renderSummary(outcome), digestMarkdown(digest), JSON.parse(message("discord")).content].map(visible),
  ];
  const posts = [issueBody(issue), alertComment(rule, [finding], [])].map(visible);
  for (const text of [...reports, ...posts]) {
    for (const words of ["HIGH", rule.title, name, "It is so."]) expect(text).toContain(words);
    expect(text).not.toContain(` watchdog ${id}`);
  }
  for (const text of reports) expect(text).toContain("issue #7");
});
