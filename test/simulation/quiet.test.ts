import { expect, it } from "vitest";
import { AUDITS } from "../../src/audits/registry.js";
import { markerOf } from "./posts.js";
import { Simulation } from "./simulate.js";
import { HOUR, MINUTE } from "./truth.js";

/** What a write is to the people who follow the repository. */
function kindOf({ verb, post, args }) {
  if (verb === "editIssue" && post.key === "status" && args[1].open === undefined) return "status";
  return verb === "createComment" ? markerOf(args[1]).kind : verb;
}

it.each([
  ["nothing is wrong", () => []],
  // A dying or dormant cell is not quiet: it is respawned or woken.
  ["nearly all is wrong, and stays so", (fleet) => fleet.troubles.slice(0, -2)],
])("writes only its state, its heartbeat and the daily report while %s", { timeout: 300_000 }, async (_, troubles) => {
  const simulation = new Simulation(2);
  const { fleet } = simulation;
  const cycleAfter = async (wait: number) => {
    fleet.forge.now += wait;
    fleet.persist();
    return (await simulation.run([{}]))[0];
  };
  await cycleAfter(0);
  fleet.forge.now += 5 * MINUTE;
  for (const trouble of troubles(fleet)) fleet.toggle(trouble);
  if (troubles(fleet).length > 0) for (const accident of fleet.sessions.accidents) fleet.suffer(accident);
  // Until the caps have let all through, and each agent has had its three tries.
  for (let cycle = 0; cycle < 15; cycle++) await cycleAfter(30 * MINUTE);

  const runs = [];
  for (let cycle = 0; cycle < 12; cycle++) runs.push(await cycleAfter(5 * MINUTE));
  const anHour = runs.flatMap(({ writes }) => writes.map(kindOf));
  expect(anHour.filter((kind) => kind !== "upload" && kind !== "beat")).toEqual(Array(4).fill("status"));
  const checked = runs.flatMap(({ outcome }) => outcome.audits).filter(({ status }) => /ok|findings/.test(status));
  expect(new Set(checked.map(({ id }) => id))).toEqual(new Set(AUDITS.map(({ id }) => id)));

  const aDay = [];
  for (let cycle = 0; cycle < 24; cycle++) aDay.push(...(await cycleAfter(HOUR)).writes.map(kindOf));
  expect(aDay.filter((kind) => !["upload", "beat", "status"].includes(kind))).toEqual(["health-report"]);
  expect(simulation.violations).toEqual([]);
});
