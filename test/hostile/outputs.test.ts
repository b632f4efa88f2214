import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { WEBHOOK_FORMATS } from "../../src/model/notification.js";
import { renderJson } from "../../src/report/json.js";
import { renderNotification } from "../../src/report/notification.js";
import { focusOnPull } from "../../src/report/pull-request.js";
import { renderStep, renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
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
  hostile,
  OWN,
  PIECES,
  SHAPED,
  unpacked,
} from "./text.js";

/** Each of these quotes an agent. Were one to go unfound, its text would pass unseen. */
const QUOTING = `
  failing_ci_on_master merged_without_ci direct_push_to_master flaky_test_on_master broken_test_on_master pr_unreviewed
  pr_approved_unmerged struggling_pr priority_inversion ci_blocker_waiting multiple_state_labels
  closed_wrong_state in_review_without_pr missing_milestone epic_without_legendary force_merge_detected
  direct_push_command type_ignore_suppression issue_created_without_labels agent_needs_feedback cross_agent_pr_conflict
  stuck_supervisor looping_supervisor session_blocked session_stalled context_exhaustion loop_failing loop_halted
  loop_unreadable cell_blocked`.match(/\w+/g);

// biome-ignore lint/suspicious/noControlCharactersInRegex: our own colours, which are no background
const OUR_COLOURS = /\x1b\[(?:[124]|2[24]|3\d|90)m/g;

/** The same text each time for one place. */
function sayings(texts: string[]) {
  const said = new Map();
  return (place: string) => said.get(place) ?? said.set(place, texts[said.size % texts.length]).get(place);
}

async function watch(options, isPublic = false) {
  const fleet = await fleetForTest({ ...options, secrets: [OWN] });
  fleet.repo.public = isPublic;
  await fleet.beginWatching();
  return fleet;
}

async function outputsOf(fleet, outcome) {
  const { repo } = fleet;
  const ours = ({ author }) => author !== "alice";
  const issues = repo.issues.filter(ours);
  const notifications = outcome.findings.map((one) => ({ ...outcome, fresh: [one], resolved: [one] }));
  const chat = ({ body, headers }) => [headers.title, /^\{/.test(body) ? Object.values(JSON.parse(body))[0] : body];
  const report = await cli(["loop", "report", fleet.sources.loops, "--since", "24h"], { env: { GH_TOKEN: OWN } });
  return {
    posts: [...issues, ...repo.comments].map(({ body }) => body),
    pages: [
      renderSummary(outcome),
      renderStep(outcome),
      renderSummary(focusOnPull(outcome, { ...fleet.pull, linked: [2] })),
    ],
    logs: [renderText(outcome), renderText(outcome, true).replace(OUR_COLOURS, ""), renderJson(outcome), report.stdout],
    titles: issues.map(({ title }) => title),
    chats: WEBHOOK_FORMATS.filter((format) => format !== "json").flatMap((format) =>
      notifications.map((one) => chat(renderNotification(one, format)).join("\n")),
    ),
    prompts: fleet.dispatcher.all.flatMap(({ title, prompts }) => [title, ...prompts.map(({ text }) => text)]),
    stored: [readFileSync(fleet.stateFile, "utf8"), ...fleet.messages.map(({ body }) => body)],
  };
}

function expectHarmless(outputs) {
  const { posts, pages, logs, titles, chats, prompts } = outputs;
  for (const post of posts) expect(readMarker(post).repository).toBe("acme/shop");
  for (const page of [...posts, ...pages]) expectInertMarkdown(page, "Markdown");
  for (const log of logs) expectInertLog(log, "a log");
  expectInertTitle(titles.join("\n"));
  expectInertChat(chats.join("\n"));
  expectNone(/victim|evil|4242|word|redacted/, prompts.join("\n"), "a dispatch");
  for (const [kind, texts] of Object.entries(outputs)) expectNone(ANY_SECRET, texts.map(unpacked).join("\n"), kind);
}

const sampled = (seed: number) => fc.sample(hostile, { seed, numRuns: 100 });
/** Wherever this is cut, it is cut inside a secret, and redacting the rest brings that place into view. */
const crowded = (lead: number, gap: string, times: number) =>
  [SHAPED, OWN].map((secret) => "x".repeat(lead) + `${gap}${secret}`.repeat(times));

it.each([
  ...[1, 2].map((seed) => [`random text, seed ${seed}`, sampled(seed)]),
  ...[0, 1, 2].map((third) => [
    `part ${third + 1} of all pieces`,
    [PIECES.filter((_, at) => at % 3 === third).join(" ")],
  ]),
  ["nothing but secrets", crowded(3, " ", 24)],
  ["nothing but our own secret", crowded(20, ",", 24).slice(1)],
  ["secrets far apart", crowded(1, " ".repeat(25), 320).reverse()],
])("keeps %s harmless in every output", async (_, texts) => {
  const fleet = await watch({ say: sayings(texts) });
  const outcome = await fleet.cycle(0);
  const found = outcome.findings.map(({ type }) => type);
  expect.soft(QUOTING.filter((type) => !found.includes(type))).toEqual([]);
  expect(outcome.responses.filter(({ status }) => status === "failed")).toEqual([]);
  const outputs = await outputsOf(fleet, outcome);
  expect(outputs.posts.join()).toMatch(/Alert.*Health report/s);
  expect(outputs.prompts.length).toBeGreaterThan(0);
  expectHarmless(outputs);
});

it("says nothing twice about a subject whose name had to be cleaned", async () => {
  const fleet = await watch({ say: sayings(sampled(4)) });
  const { repo } = fleet;
  await fleet.cycle(0);
  await fleet.cycle(1);
  const noise = () => [repo.issues.length, repo.comments.length, fleet.messages.length, fleet.dispatcher.all.length];
  const before = noise();
  const { lingering } = await fleet.cycle(2);
  expect([noise(), lingering.filter(({ clearSince }) => clearSince).map(({ id }) => id)]).toEqual([before, []]);
});

it.each([403, 200])("keeps a forge's error harmless, under status %i", async (status) => {
  const fleet = await watch({});
  const texts = [...sampled(status).slice(0, 5), ...crowded(1, " ".repeat(25), 40)];
  let asked = 0;
  fleet.github.intercept = (request, answer) => {
    const message = texts[asked % texts.length];
    const refused = status === 200 ? /pullRequests|milestone/.test(request.body) : request.url.pathname !== "/graphql";
    if (!refused) return answer();
    asked++;
    return { status, json: { message, errors: [{ message }] } };
  };
  const outcome = await fleet.cycle(0);
  expect(renderJson(outcome)).toMatch(/victim|evil|4242|redacted/);
  expectHarmless(await outputsOf(fleet, outcome));
});

it.each([true, false])("quotes a session only if the repository is private, and a pane never: %s", async (isPublic) => {
  const fleet = await watch({ hush: (place) => `hushed${place}` }, isPublic);
  const outputs = await outputsOf(fleet, await fleet.cycle(0));
  for (const [kind, texts] of Object.entries(outputs))
    expectNone(isPublic ? /hushed/i : /hushed(?:pane|arguments|respawn)/, texts.map(unpacked).join("\n"), kind);
  expect(outputs.posts.join().includes("hushedcommand")).toBe(!isPublic);
});
