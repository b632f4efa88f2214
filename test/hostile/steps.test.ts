import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize } from "node:v8";
import fc from "fast-check";
import { expect, it } from "vitest";
import { JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, scratch } from "../support/run.js";
import { fleetForTest } from "../support/troubled-fleet.js";
import { ANY_SECRET, expectInertLog, expectInertMarkdown, expectNone, hostile, OWN, unpacked } from "./text.js";

const STEPS = ["loops", "quality-gates", "session-spot-check", "test-health", "priority-order"];

async function job(event: string) {
  const texts = fc.sample(hostile, { seed: 5, numRuns: 200 });
  // A step knows a job by its name, which it cannot once that is redacted in what another step read.
  const say = (place) => (/check|workflow/.test(place) ? "@victim <img>" : `${texts.pop()} ${OWN}\n::error::x`);
  const fleet = await fleetForTest({ say });
  const temp = scratch();
  const payload = join(temp, "event.json");
  writeFileSync(payload, JSON.stringify({ pull_request: { number: fleet.pull.number } }));
  const env = { ...fleet.github.job({ event }), GITHUB_EVENT_PATH: payload, ACTIONS_RUNTIME_TOKEN: OWN };
  const inputs = { token: JOB_TOKEN, state: "issue", ...fleet.sources };
  return { repo: fleet.repo, temp, step: (name?: string) => bundledAction(inputs, env, temp, name) };
}

function expectHarmless({ stdout, stderr, summary, report }) {
  expect(report.findings, stdout).not.toEqual([]);
  expectInertMarkdown(summary, "the summary");
  // An annotation of ours is one line, and no command can start inside it.
  expectInertLog(`${stdout}${stderr}`.replace(/^::(?:warning|notice) title=[A-Z]+%3A [\w ]+::/gm, "-"), "the log");
  expectNone(ANY_SECRET, [stdout, stderr, summary, JSON.stringify(report)].join("\n"), "a step");
}

it("keeps hostile text harmless in each step, and secrets out of the folder that the steps share", async () => {
  const { repo, temp, step } = await job("schedule");
  for (const name of STEPS) expectHarmless(await step(name));

  const folder = join(
    temp,
    readdirSync(temp).find((name) => name.includes("-steps-")),
  );
  const shared = JSON.stringify(readdirSync(folder).map((name) => deserialize(readFileSync(join(folder, name)))));
  expect(shared).toContain("[redacted]");
  expectNone(ANY_SECRET, shared, "the shared folder");

  expectHarmless(await step("respond"));
  const posts = [...repo.issues, ...repo.comments].flatMap(({ author, body }) => (author === "alice" ? [] : body));
  expect(posts.join()).toContain("agent-watchdog:state");
  for (const post of posts) expectInertMarkdown(post, "a post");
  expectNone(ANY_SECRET, posts.map(unpacked).join("\n"), "a post");
});

it("keeps it harmless in a pull request's summary and annotations", async () => {
  const result = await (await job("pull_request")).step();
  expect(result.stdout).toMatch(/^::warning title=HIGH.*\[redacted\]/m);
  expectHarmless(result);
});
