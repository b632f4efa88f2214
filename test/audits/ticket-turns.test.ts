import { expect, it } from "vitest";
import { TICKET_AUDITS, ticketWorld } from "../support/tickets.js";
import { broken } from "../support/world.js";

const CONFIG = `
timing: {medium-sightings: 1, medium-after: 0s, clear-after: 0s}
findings: {missing_parent_epic: false, missing_priority_label: false, no_improvement_tickets: false}`;

/** A repository whose open issues are read two at a time, with a fault in each turn. */
async function rationed() {
  const t = ticketWorld(TICKET_AUDITS, CONFIG);
  const on = (title) => ({ milestone: { title } });
  const working = t.file(["State/In Progress", "Type/Task"], on("v2"));
  t.file(["State/Verified", "Type/Bug", "Priority/Critical"], on("v1"));
  const stateless = t.file(["Type/Task"]);
  const closed = t.file(["State/Verified"], { open: false });
  t.file(["State/Unverified", "Type/Task"]);
  const reader = (real) => ({
    conventions: async () => ({ ...(await real.conventions()), rationed: true }),
    async openTicketsFrom(cursor = "0") {
      const left = (await real.openTickets()).items.filter(({ number }) => number > Number(cursor) && number < 6);
      return { items: left.slice(0, 2), next: left.length > 2 ? String(left[1].number) : undefined };
    },
  });
  const cycle = (faults = {}) => {
    t.w.wait(5);
    return t.audit({ reader: (real) => ({ ...reader(real), ...faults }) });
  };
  const open = () =>
    ["priority_inversion", "missing_state_label", "closed_wrong_state"].filter((type) => t.w.issuesOf(type)[0].open);
  expect((await cycle()).found).toHaveLength(3);
  return { ...t, working, stateless, closed, cycle, open };
}

it("sees each fault once a round, and writes nothing in between", async () => {
  const { cycle } = await rationed();
  const cycles = [await cycle(), await cycle(), await cycle(), await cycle()];
  expect(cycles.flatMap(({ found }) => found).sort()).toEqual(
    ["closed_wrong_state 4", "missing_state_label 3", "priority_inversion 1"].flatMap((one) => [one, one]),
  );
  expect(cycles.flatMap(({ writes }) => writes)).toEqual([]);
});

it("resolves what was mended or closed within a round", async () => {
  const { issues, working, stateless, closed, cycle, open } = await rationed();
  working.labels = issues.define("State/Verified", "Type/Task");
  closed.labels = issues.define("State/Completed");
  Object.assign(stateless, { open: false, dropped: true });
  await cycle();
  expect(open()).toEqual(["missing_state_label", "closed_wrong_state"]);
  await cycle();
  expect(open()).toEqual([]);
});

it.each(["openTicketsFrom", "closedTickets", "openTicketsOf"])(
  "resolves nothing while %s fails, nor just after",
  async (read) => {
    const { cycle, open } = await rationed();
    for (const faults of [...Array(3).fill({ [read]: broken }), {}, {}, {}]) {
      await cycle(faults);
      expect(open()).toHaveLength(3);
    }
  },
);

it("tells of a waiting blocker in every turn", async () => {
  const { w, file, cycle } = await rationed();
  const { number } = file(["State/Unverified", "Type/Bug", "Priority/CI-Blocker"]);
  w.wait(30);
  for (const _ of [1, 2]) expect((await cycle()).found).toContain(`ci_blocker_waiting ${number}`);
});
