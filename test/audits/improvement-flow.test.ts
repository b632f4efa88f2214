import { expect, it } from "vitest";
import { writeMarker } from "../../src/text/marker.js";
import { ticketWorld } from "../support/tickets.js";
import { broken, DAY } from "../support/world.js";

const NONE = ["no_improvement_tickets main"];

it.each([true, false])("is content for 24 hours with one proposal (open: %s)", async (open) => {
  const { w, file, audit } = ticketWorld("improvement-flow");
  file(["Needs Feedback"], { open });
  w.wait(DAY);
  expect((await audit()).found).toEqual([]);
  w.wait(1);
  expect((await audit()).found).toEqual(NONE);
});

it("counts neither other issues nor the watchdog's own proposals", async () => {
  const { forge, issues, file, audit } = ticketWorld("improvement-flow");
  file(["Type/Task"]);
  await forge.tracker().createIssue({ title: "Ours", body: writeMarker({}), labels: issues.define("needs feedback") });
  expect((await audit()).found).toEqual(NONE);
});

it("does not say there is none when it could not look, or the clock is behind", async () => {
  const { w, file, audit } = ticketWorld("improvement-flow");
  expect(await audit({ reader: () => ({ closedTickets: broken }) })).toMatchObject({
    status: "unknown",
    unchecked: [{ failed: true }],
  });
  file(["needs feedback"]);
  w.wait(-DAY);
  expect(await audit()).toMatchObject({ status: "skipped", reason: expect.stringContaining("future") });
});
