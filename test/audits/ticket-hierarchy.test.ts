import { expect, it } from "vitest";
import { ticketWorld } from "../support/tickets.js";
import { broken } from "../support/world.js";

function hierarchy(config = "") {
  const t = ticketWorld("ticket-hierarchy", config);
  const legendary = t.file(["Type/Legendary"]);
  const epicWith = (children: number, details = {}, labels = ["Type/Epic"]) => {
    const epic = t.file(labels, details);
    for (let made = 0; made < children; made++) t.file([], { epic, open: made > 0 });
    return epic;
  };
  return { ...t, legendary, epicWith };
}

it("takes a Legendary, open or closed, by a dependency either way or as the parent", async () => {
  const { issues, legendary, epicWith, audit } = hierarchy();
  epicWith(2, { epic: legendary });
  epicWith(2, { parent: legendary.number, issueType: "Epic" }, []);
  issues.dependencies.push([epicWith(2).number, legendary.number]);
  legendary.open = false;
  expect(await audit()).toMatchObject({ status: "ok", unchecked: [] });
});

it("takes no Legendary below the Epic for its parent", async () => {
  const { legendary, epicWith, audit } = hierarchy();
  legendary.parent = epicWith(2).number;
  expect((await audit()).found).toEqual(["epic_without_legendary 2"]);
});

it("counts neither the Legendary, nor another Epic, nor a child twice", async () => {
  const { issues, legendary, epicWith, file, audit } = hierarchy();
  const small = epicWith(0, { epic: legendary });
  file([], { epic: small, parent: small.number });
  issues.dependencies.push([small.number, epicWith(2, { epic: legendary }).number]);
  const { found, findings } = await audit();
  expect(found).toEqual(["epic_too_small 2"]);
  expect(findings[0].summary).toBe("An Epic with 1 child: Some work");
});

it("asks children only of unfinished Epics, and as many as the config says", async () => {
  const { legendary, epicWith, audit } = hierarchy("audits: {ticket-hierarchy: {min-children: 3}}");
  epicWith(2, { epic: legendary });
  epicWith(0, { epic: legendary }, ["Type/Epic", "State/Completed"]);
  epicWith(0, { open: false });
  expect((await audit()).found).toEqual(["epic_too_small 2"]);
});

it("judges the other Epics when one's links cannot be read", async () => {
  const { epicWith, audit } = hierarchy();
  epicWith(0);
  epicWith(0);
  const reader = (real) => ({ ticketLinks: (number) => (number === 2 ? broken() : real.ticketLinks(number)) });
  const { found, unchecked } = await audit({ reader });
  expect(found).toEqual(["epic_too_small 3", "epic_without_legendary 3"]);
  expect(unchecked.map(({ subject }) => subject)).toEqual(["2", "2"]);
  expect((await audit({ reader: () => ({ ticketLinks: broken }) })).status).toBe("unknown");
});

it("asks for no Legendary where the repository has none", async () => {
  const { file, audit } = ticketWorld("ticket-hierarchy", "", []);
  file(["Type/Epic"]);
  expect(await audit()).toMatchObject({ found: ["epic_too_small 1"], unchecked: [{ type: "epic_without_legendary" }] });
});
