// Collects every output of a cycle, and checks that hostile text is harmless in each. The fleet is a fake repository
// with agents, set up to raise many types of finding.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { WEBHOOK_FORMATS } from "../../src/model/webhook.js";
import { digestMarkdown } from "../../src/report/digest/markdown.js";
import { renderDigestMessage } from "../../src/report/digest/message.js";
import { digestText } from "../../src/report/digest/terminal.js";
import { renderJson } from "../../src/report/json.js";
import { focusOnPull } from "../../src/report/pull-request.js";
import { renderStep, renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { renderNotification } from "../../src/report/webhook-message.js";
import { readMarker } from "../../src/text/marker.js";
import { cli } from "../support/run.js";
import { fleetForTest } from "../support/troubled-fleet.js";
import {
  ANY_SECRET,
  expectInertChat,
  expectInertLog,
  expectInertMarkdown,
  expectInertTitle,
  expectNone,
  hostileText,
  WATCHDOG_SECRET,
  withAttachments,
} from "./hostile-text.js";

/** The finding types that quote an agent. The fleet must raise each one, or its quoting would go untested. */
const QUOTING_TYPES = `
  failing_ci_on_master merged_without_ci direct_push_to_master flaky_test_on_master broken_test_on_master pr_unreviewed
  pr_approved_unmerged struggling_pr priority_inversion ci_blocker_waiting multiple_state_labels
  closed_wrong_state in_review_without_pr missing_milestone epic_without_legendary force_merge_detected
  direct_push_command type_ignore_suppression issue_created_without_labels agent_needs_feedback cross_agent_pr_conflict
  stuck_supervisor looping_supervisor session_blocked session_stalled context_exhaustion loop_failing loop_halted
  loop_unreadable cell_blocked test_disabled`.match(/\w+/g);

// biome-ignore lint/suspicious/noControlCharactersInRegex: matches the report's own colours, none of which is the hostile text's background colour
const OUR_COLOURS = /\x1b\[(?:[124]|2[24]|3\d|90)m/g;

/** Returns a function that assigns one of `texts` to each place, such as a commit message, and always the same one. */
export function textByPlace(texts: string[]) {
  const assigned = new Map();
  return (place: string) => assigned.get(place) ?? assigned.set(place, texts[assigned.size % texts.length]).get(place);
}

export async function watchFleet(options, isPublic = false) {
  const fleet = await fleetForTest({ ...options, secrets: [WATCHDOG_SECRET] });
  fleet.repo.public = isPublic;
  await fleet.beginWatching();
  return fleet;
}

export async function outputsOf(fleet, outcome) {
  const { repo } = fleet;
  const isByWatchdog = ({ author }) => author !== "alice";
  const issues = repo.issues.filter(isByWatchdog);
  const notifications = outcome.findings.map((each) => ({ ...outcome, fresh: [each], resolved: [each] }));
  const chatTextOf = ({ body, headers }) => [
    headers.title,
    /^\{/.test(body) ? Object.values(JSON.parse(body))[0] : body,
  ];
  // Every finding is also given as resolved and as recovered, and each agent's text as a name and a title.
  const digest = {
    ...outcome,
    ...{ since: outcome.at - 86_400_000, timeZone: "UTC", gaps: [] },
    resolved: outcome.findings,
    merged: outcome.findings.map(({ summary, subject }, number) => ({ number, title: summary, author: subject.id })),
    open: outcome.findings.map(({ summary, subject }, number) => ({
      ...{ number, title: summary, author: subject.id },
      ...{ state: "failing", note: summary },
    })),
    recovered: outcome.findings.map(({ id, subject }) => ({
      kind: "steer-agent",
      target: subject.id,
      findings: [id],
      at: outcome.at,
    })),
  };
  const report = await cli(["loop", "report", fleet.sources.loops, "--since", "24h"], {
    env: { GH_TOKEN: WATCHDOG_SECRET },
  });
  return {
    posts: [...issues, ...repo.comments].map(({ body }) => body),
    pages: [
      renderSummary(outcome),
      renderStep(outcome),
      digestMarkdown(digest),
      renderSummary(focusOnPull(outcome, { ...fleet.pull, linked: [2] })),
    ],
    logs: [
      renderText(outcome),
      renderText(outcome, true).replace(OUR_COLOURS, ""),
      renderJson(outcome),
      report.stdout,
      digestText(digest),
      digestText(digest, true, 20).replace(OUR_COLOURS, ""),
    ],
    titles: issues.map(({ title }) => title),
    chats: WEBHOOK_FORMATS.filter((format) => format !== "json").flatMap((format) =>
      [
        ...notifications.map((each) => renderNotification(each, format)),
        renderDigestMessage(digest, "2027-01-01", format),
      ].map((message) => chatTextOf(message).join("\n")),
    ),
    prompts: fleet.dispatcher.all.flatMap(({ title, prompts }) => [title, ...prompts.map(({ text }) => text)]),
    stored: [readFileSync(fleet.stateFile, "utf8"), ...fleet.messages.map(({ body }) => body)],
  };
}

export function expectHarmless(outputs) {
  const { posts, pages, logs, titles, chats, prompts } = outputs;
  for (const post of posts) expect(readMarker(post).repository).toBe("acme/shop");
  for (const page of [...posts, ...pages]) expectInertMarkdown(page, "Markdown");
  for (const log of logs) expectInertLog(log, "a log");
  expectInertTitle(titles.join("\n"));
  expectInertChat(chats.join("\n"));
  expectNone(/victim|evil|4242|word|redacted/, prompts.join("\n"), "a dispatch");
  for (const [kind, texts] of Object.entries(outputs))
    expectNone(ANY_SECRET, texts.map(withAttachments).join("\n"), kind);
}

export const sampleTexts = (seed: number) => fc.sample(hostileText, { seed, numRuns: 100 });

/** Runs a cycle on a fleet whose agents write `texts` everywhere, and checks every output. */
export async function expectHarmlessCycle(texts: string[]) {
  const fleet = await watchFleet({ agentText: textByPlace(texts) });
  const outcome = await fleet.cycle(0);
  const foundTypes = outcome.findings.map(({ type }) => type);
  expect.soft(QUOTING_TYPES.filter((type) => !foundTypes.includes(type))).toEqual([]);
  expect(outcome.responses.filter(({ status }) => status === "failed")).toEqual([]);
  const outputs = await outputsOf(fleet, outcome);
  expect(outputs.posts.join()).toMatch(/Alert.*Health report/s);
  expect(outputs.prompts.length).toBeGreaterThan(0);
  expectHarmless(outputs);
}
