// Tests the ticket-hierarchy audit. An Epic is an issue that groups tasks, and a Legendary is an issue that groups
// Epics. `found` lists each finding as its type and its issue's number. Issues are numbered from 1, in the order they
// are filed.
import { expect, it } from "vitest";
import { ticketWorld } from "../../support/tickets.js";
import { broken } from "../../support/world.js";

function legendaryWorld(config = "") {
  const setup = ticketWorld("ticket-hierarchy", config);
  const legendary = setup.fileIssue(["Type/Legendary"]);
  const epicWith = (children: number, details = {}, labels = ["Type/Epic"]) => {
    const epic = setup.fileIssue(labels, details);
    for (let count = 0; count < children; count++) setup.fileIssue([], { epic, open: count > 0 });
    return epic;
  };
  return { ...setup, legendary, epicWith };
}

it("accepts a Legendary, open or closed, as the parent issue or linked by a dependency in either direction", async () => {
  const { issues, legendary, epicWith, audit } = legendaryWorld();
  epicWith(2, { epic: legendary });
  epicWith(2, { parent: legendary.number, issueType: "Epic" }, []);
  issues.dependencies.push([epicWith(2).number, legendary.number]);
  legendary.open = false;
  expect(await audit()).toMatchObject({ status: "ok", unchecked: [] });
});

it("does not accept a Legendary that is a sub-issue of the Epic", async () => {
  const { legendary, epicWith, audit } = legendaryWorld();
  legendary.parent = epicWith(2).number;
  expect((await audit()).found).toEqual(["epic_without_legendary 2"]);
});

it("does not count the Legendary or another Epic as a child, nor one child twice", async () => {
  const { issues, legendary, epicWith, fileIssue, audit } = legendaryWorld();
  const small = epicWith(0, { epic: legendary });
  fileIssue([], { epic: small, parent: small.number });
  issues.dependencies.push([small.number, epicWith(2, { epic: legendary }).number]);
  const { found, findings } = await audit();
  expect(found).toEqual(["epic_too_small 2"]);
  expect(findings[0].summary).toBe("An Epic with 1 child: Some work");
});

it("requires the configured number of children, and only of unfinished Epics", async () => {
  const { legendary, epicWith, audit } = legendaryWorld("audits: {ticket-hierarchy: {min-children: 3}}");
  epicWith(2, { epic: legendary });
  epicWith(0, { epic: legendary }, ["Type/Epic", "State/Completed"]);
  epicWith(0, { open: false });
  expect((await audit()).found).toEqual(["epic_too_small 2"]);
});

it("judges the other Epics when one's links cannot be read", async () => {
  const { epicWith, audit } = legendaryWorld();
  epicWith(0);
  epicWith(0);
  const reader = (real) => ({ ticketLinks: (number) => (number === 2 ? broken() : real.ticketLinks(number)) });
  const { found, unchecked } = await audit({ reader });
  expect(found).toEqual(["epic_too_small 3", "epic_without_legendary 3"]);
  expect(unchecked.map(({ subject }) => subject)).toEqual(["2", "2"]);
  expect((await audit({ reader: () => ({ ticketLinks: broken }) })).status).toBe("unknown");
});

it("requires no Legendary where the repository does not use the label", async () => {
  const { fileIssue, audit } = ticketWorld("ticket-hierarchy", "", []);
  fileIssue(["Type/Epic"]);
  expect(await audit()).toMatchObject({ found: ["epic_too_small 1"], unchecked: [{ type: "epic_without_legendary" }] });
});

it.each([true, false])("reads the task lists of Epics, and of a Legendary (open: %s)", async (open) => {
  const { legendary, epicWith, audit } = legendaryWorld();
  Object.assign(legendary, { open, body: "- [ ] #2\n- [ ] #3" });
  epicWith(0, { body: "- [ ] #4\n- [ ] other/pad#4" });
  epicWith(1, { body: "- [ ] #1\n- [ ] #3\n- [x] #4" });
  expect((await audit()).found).toEqual(["epic_too_small 3"]);
});
