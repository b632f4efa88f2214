// Tests the job summary and the terminal report. A silence is a config entry that stops a finding from being published.
import { expect, it } from "vitest";
import { failingFindings } from "../../src/main/exit-codes.js";
import { renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { auditsOf, CI_AUDITS } from "../support/run.js";
import { broken, createWorld, MINUTES_PER_DAY, scriptedWorld } from "../support/world.js";

it("shows the headline, then each urgent finding with its evidence, age, remedy and silence, then the audits", async () => {
  const { forge, waitMinutes, cycle } = createWorld();
  forge.check(forge.push("Break it"), "test", "failed");
  waitMinutes(45);
  const outcome = await cycle();
  const inOrder = [
    "1 finding needs a person (1 critical)",
    "Needs a person",
    "for 45 min",
    "/actions/runs/",
    "Remedy:",
    'type: failing_ci_on_master, subject: "main"',
    "Audits",
    "pr-pipeline",
    "Worth knowing",
  ];
  for (const page of [renderSummary(outcome), renderText(outcome)]) {
    const positions = inOrder.map((text) => page.indexOf(text));
    expect(positions).not.toContain(-1);
    expect(positions).toEqual(positions.toSorted((a, b) => a - b));
  }
});

it("does not list an audit with nothing to check as not checked", async () => {
  const text = renderText(await createWorld().cycle({ only: ["agent-runs", "pr-pipeline"] }));
  expect(text).toMatch(/^All clear.*Skipped\n.*agent-runs: No workflow/s);
  expect(text).not.toContain("Not checked");
});

it("shows silences that can be pasted into the config together, and that end after one to two weeks", async () => {
  const world = scriptedWorld();
  world.script.observations = ['critical_condition we"ird`<@#'];
  world.script.observations.push("high_condition 7");
  const lines = [...renderSummary(await world.cycle()).matchAll(/`(- \{ type.*)`/g)].map(([, line]) => line);
  world.config = ["silences:", ...lines].join("\n");
  const statuses = async () => (await world.cycle()).findings.map(({ status }) => status);
  world.waitMinutes(7 * MINUTES_PER_DAY);
  expect(await statuses()).toEqual(["silenced", "silenced"]);
  world.waitMinutes(7 * MINUTES_PER_DAY);
  expect(await statuses()).toEqual(["due", "due"]);
});

it.each([
  ["", {}, {}, "✅ All clear"],
  ["", { observations: ["low_condition 1"] }, {}, "✅ Nothing needs a person"],
  ["", { unchecked: [{ reason: "No CI." }] }, {}, "☑️ Nothing needs a person, but not everything was checked"],
  ["", { down: true }, {}, "❓ Nothing could be checked"],
  ["audits: {scripted: false}", {}, {}, "❓ Nothing could be checked"],
  ["", {}, { createIssue: broken }, "❓ Incomplete: 1 write failed"],
  [
    "",
    { observations: ["critical_condition 1", "medium_condition 1"] },
    {},
    "🚨 2 findings need a person (1 critical, 1 medium)",
  ],
])("with config %j and %j, shows the right headline", async (config, script, faults, headline) => {
  const world = scriptedWorld(config);
  Object.assign(world.script, script);
  expect(renderSummary(await world.cycle({ tracker: () => faults })).split("\n")[0]).toBe(`## ${headline}`);
});

it("counts an incident from before watching began as needing a person, but only on the first day", async () => {
  const world = scriptedWorld();
  world.script.observations = [{ finding: "alerting_incident 1", since: world.forge.now - 60_000 }];
  expect(renderText(await world.cycle())).toMatch(/^1 finding needs a person/);
  world.waitMinutes(MINUTES_PER_DAY);
  expect(renderText(await world.cycle())).toMatch(/^Nothing needs a person.*History.*from before watching began/s);
});

it.each([renderText, renderSummary])(
  "lists an incident that was over a day old when first seen as history",
  async (render) => {
    const world = scriptedWorld();
    const hoursOld = (hours: number) => ({
      finding: `alerting_incident ${hours}`,
      since: world.forge.now - hours * 3_600_000,
    });
    world.script.observations = [hoursOld(25), hoursOld(23)];
    for (const _ of ["first cycle", "two hours later"]) {
      const outcome = await world.cycle();
      expect(render(outcome).replaceAll("\u200b", "")).toMatch(
        /1 finding needs a person.*Needs a person.*#23.*History.*#25/s,
      );
      expect(failingFindings(outcome.findings, "critical")).toHaveLength(2);
      world.waitMinutes(120);
    }
  },
);

it("names the finding that mutes another", async () => {
  const world = scriptedWorld();
  world.script.observations = [
    "critical_condition 1",
    { finding: "high_condition 1", mutedBy: ["low_condition", "critical_condition"] },
  ];
  const outcome = await world.cycle();
  for (const page of [renderSummary(outcome), renderText(outcome)])
    expect(page).toContain("muted by critical_condition");
});

it("lines up the terminal's columns by display width, where a CJK character takes two", async () => {
  const outcome = await scriptedWorld().cycle();
  const sessions = ["日本語の作業", "review"].map((name) => ({
    id: name,
    name,
    state: "idle",
    lastActiveAt: outcome.at,
  }));
  const rows = renderText({ ...outcome, sessions }).match(/^.*(?:State|idle)/gm);
  expect(rows).toEqual(["  Session       State", "  日本語の作業  idle", "  review        idle"]);
});

it("shows a cause once, however many audits it stopped", async () => {
  const outcome = await createWorld().cycle({
    reader: () => ({ branch: broken }),
    tracker: () => ({ labels: broken }),
  });
  for (const page of [renderSummary(outcome), renderText(outcome)])
    expect(page.match(/The forge is down/g)).toHaveLength(1);
});

it("turns a bug in one audit into an unknown, with no stack trace", async () => {
  const audits = auditsOf(await createWorld().cycle({ reader: () => ({ openPulls: () => null.items }) }), ...CI_AUDITS);
  expect(audits.map(({ status }) => status)).toEqual(["ok", "findings", "unknown"]);
  expect(audits[2].reason).toMatch(/^Internal error: .* Please report it/);
});
