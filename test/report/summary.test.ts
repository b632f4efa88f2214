import { expect, it } from "vitest";
import { renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { auditsOf, CI_AUDITS } from "../support/run.js";
import { broken, DAY, scriptedWorld, world } from "../support/world.js";

it("gives the verdict, then what needs a person with evidence, age, remedy and silence, then the audits", async () => {
  const w = world();
  w.forge.check(w.forge.push("Break it"), "test", "failed");
  w.wait(45);
  const outcome = await w.cycle();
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
    const places = inOrder.map((text) => page.indexOf(text));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }
});

it("gives a silence that works when pasted", async () => {
  const w = scriptedWorld();
  w.script.truth = ['fire we"ird`<@#'];
  w.config = /`(silences: .*)`/.exec(renderSummary(await w.cycle()))[1];
  expect((await w.cycle()).findings).toMatchObject([{ handling: "silenced" }]);
});

it.each([
  ["", {}, {}, "✅ All clear"],
  ["", { truth: ["speck 1"] }, {}, "✅ Nothing needs a person"],
  ["", { unchecked: [{ reason: "No CI." }] }, {}, "☑️ Nothing needs a person, but not everything was checked"],
  ["", { down: true }, {}, "❓ Nothing could be checked"],
  ["audits: {scripted: false}", {}, {}, "❓ Nothing could be checked"],
  ["", {}, { createIssue: broken }, "❓ Incomplete: 1 write failed"],
  ["", { truth: ["fire 1", "dust 1"] }, {}, "🚨 2 findings need a person (1 critical, 1 medium)"],
])("with config %j and %j, the verdict is right", async (config, script, faults, verdict) => {
  const w = scriptedWorld(config);
  Object.assign(w.script, script);
  expect(renderSummary(await w.cycle({ tracker: () => faults })).split("\n")[0]).toBe(`## ${verdict}`);
});

it("calls for a person over an incident from before watching began, but only on the first day", async () => {
  const w = scriptedWorld();
  w.script.truth = [{ what: "crash 1", since: w.forge.now - 60_000 }];
  expect(renderText(await w.cycle())).toMatch(/^1 finding needs a person/);
  w.wait(DAY);
  expect(renderText(await w.cycle())).toMatch(/^Nothing needs a person.*Worth knowing.*from before watching began/s);
});

it("gives one cause once, however much it broke", async () => {
  const outcome = await world().cycle({ reader: () => ({ branch: broken }), tracker: () => ({ labels: broken }) });
  for (const page of [renderSummary(outcome), renderText(outcome)])
    expect(page.match(/The forge is down/g)).toHaveLength(1);
});

it("turns a bug in one audit into an unknown, with no stack trace", async () => {
  const audits = auditsOf(await world().cycle({ reader: () => ({ openPulls: () => null.items }) }), ...CI_AUDITS);
  expect(audits.map(({ status }) => status)).toEqual(["ok", "findings", "unknown"]);
  expect(audits[2].reason).toMatch(/^Internal error: .* Please report it/);
});
