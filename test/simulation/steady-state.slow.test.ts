// Checks that the watchdog makes no noise while the fleet does not change.
import { expect, it } from "vitest";
import { AUDITS } from "../../src/audits/registry.js";
import { markerOf } from "./publications.js";
import { Simulation } from "./simulation.js";
import { HOUR, MINUTE } from "./truth.js";

/** Returns "status" for an update of the status issue, the kind of a comment, or else the write's method. */
function kindOf({ method, ownIssue, args }) {
  if (method === "editIssue" && ownIssue.key === "status" && args[1].open === undefined) return "status";
  return method === "createComment" ? markerOf(args[1]).kind : method;
}

it.each([
  ["nothing is wrong", () => []],
  // Leave out the last two conditions, a dying and a dormant cell, because the watchdog keeps respawning or waking them.
  ["nearly every condition holds and none changes", (fleet) => fleet.conditions.slice(0, -2)],
])(
  "writes only its state, its heartbeat and the daily digest while %s",
  { timeout: 300_000 },
  async (_, conditionsOf) => {
    const simulation = new Simulation(2);
    const { fleet } = simulation;
    const cycleAfter = async (wait: number) => {
      fleet.forge.now += wait;
      fleet.tick();
      return (await simulation.run([{}]))[0];
    };
    await cycleAfter(0);
    fleet.forge.now += 5 * MINUTE;
    // The pull requests' problems begin later, since the cap on issues would otherwise keep the watchdog from catching up.
    const later = conditionsOf(fleet).filter((condition) => fleet.repository.pullConditions.includes(condition));
    for (const condition of conditionsOf(fleet)) if (!later.includes(condition)) fleet.toggle(condition);
    if (conditionsOf(fleet).length > 0) for (const cause of fleet.sessions.incidentCauses) fleet.causeIncident(cause);
    for (let cycle = 0; cycle < 6; cycle++) await cycleAfter(30 * MINUTE);
    for (const condition of later) fleet.toggle(condition);
    // Run until the caps have let every finding through, and each finding has had its three dispatches.
    for (let cycle = 0; cycle < 9; cycle++) await cycleAfter(30 * MINUTE);

    const runs = [];
    for (let cycle = 0; cycle < 12; cycle++) runs.push(await cycleAfter(5 * MINUTE));
    const writesInHour = runs.flatMap(({ writes }) => writes.map(kindOf));
    expect(writesInHour.filter((kind) => kind !== "upload" && kind !== "beat")).toEqual(Array(4).fill("status"));
    const completedAudits = runs
      .flatMap(({ outcome }) => outcome.audits)
      .filter(({ status }) => /ok|findings/.test(status));
    expect(new Set(completedAudits.map(({ id }) => id))).toEqual(new Set(AUDITS.map(({ id }) => id)));

    const writesInDay = [];
    for (let cycle = 0; cycle < 24; cycle++) writesInDay.push(...(await cycleAfter(HOUR)).writes.map(kindOf));
    expect(writesInDay.filter((kind) => !["upload", "beat", "status"].includes(kind))).toEqual([
      "health-report",
      "post",
    ]);
    expect(simulation.violations).toEqual([]);
  },
);
