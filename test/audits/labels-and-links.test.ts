import { describe, expect, it } from "vitest";
import { writeMarker } from "../../src/text/marker.js";
import { TICKET_AUDITS, ticketWorld } from "../support/tickets.js";
import { broken, DAY } from "../support/world.js";

const NEW = ["State/Unverified", "Type/Task"];
const EPIC = ["State/Unverified", "Type/Epic"];

describe("labels", () => {
  it.each([
    [[], {}, ["missing_state_label", "missing_type_label"]],
    [NEW, {}, []],
    [["state / unverified"], { issueType: "Feature" }, []],
    [["State/Verified", "Type/Task"], {}, ["missing_milestone", "missing_priority_label"]],
    [["State/Paused", "Type/Other", "Priority/Low"], { milestone: { title: "v1" } }, []],
    [["State/Verified", "Type/Epic", "Priority/High"], {}, []],
    [["State/Verified", "Type/Legendary", "Priority/High"], {}, []],
    [[], { open: false }, []],
  ])("%j with %j lacks %j", async (labels, details, types) => {
    const { file, audit } = ticketWorld("labels-and-links", "findings: {missing_parent_epic: false}");
    file(labels, details);
    expect((await audit()).findings.map(({ type }) => type).sort()).toEqual(types);
  });

  it("skips each rule whose family the repository does not use, and says so", async () => {
    const { file, audit } = ticketWorld("labels-and-links", "", ["Type/Task"]);
    file([]);
    const { found, unchecked } = await audit();
    expect(found).toEqual(["missing_type_label 1"]);
    expect(Object.fromEntries(unchecked.map(({ type, reason }) => [type, reason]))).toEqual({
      missing_state_label: expect.stringContaining("does not use the labels State/*. Create them"),
      missing_priority_label: expect.stringContaining("does not use the labels Priority/*."),
      missing_milestone: expect.stringContaining("does not use the labels State/*."),
      missing_parent_epic: expect.stringContaining("does not use the label Type/Epic. Create it"),
    });
  });

  it.each([
    [
      "",
      [],
      "The repository does not use the labels State/*, Type/*, Priority/* or Type/Epic. Create them, or name yours under labels in the config.",
    ],
    ["findings: {missing_type_label: false}", ["Type/Task"], "the labels State/*, Priority/* or Type/Epic."],
  ])("is skipped, with one reason and its cure, if no rule is left: %j", async (config, labels, reason) => {
    const { audit } = ticketWorld("labels-and-links", config, labels);
    expect(await audit()).toMatchObject({ status: "skipped", reason: expect.stringContaining(reason) });
  });

  it("takes plain names for a family if the config names all of it", async () => {
    const config = "labels: {unverified: new, in-progress: doing, in-review: review, completed: done}";
    const { file, audit } = ticketWorld("labels-and-links", config, []);
    file(["new"]);
    file([]);
    expect((await audit()).found).toEqual(["missing_state_label 2"]);
  });

  it("takes a plain name in the config for a member of its family, but not for a family", async () => {
    const { issues, file, audit } = ticketWorld("labels-and-links", "labels: {bug: bug}", []);
    file(["bug"]);
    file([]);
    expect((await audit()).status).toBe("skipped");
    issues.define("Type/Task");
    expect((await audit()).found).toEqual(["missing_type_label 2"]);
  });

  it("audits a stranger's issue that copies the watchdog's marker", async () => {
    const { file, audit } = ticketWorld("labels-and-links", "", ["Type/Task"]);
    file([], { body: writeMarker({ type: "status" }) });
    expect((await audit()).found).toEqual(["missing_type_label 1"]);
  });
});

describe("parents", () => {
  it("are Epics, open or closed, linked in either direction or above by sub-issues", async () => {
    const { issues, file, audit } = ticketWorld("labels-and-links");
    const [epic, closed] = [file(EPIC), file(["State/Completed"], { issueType: "Epic", open: false })];
    const child = file(NEW, { epic });
    file(NEW, { epic: closed });
    issues.dependencies.push([file(NEW).number, epic.number]);
    file(NEW, { parent: file(NEW, { parent: epic.number, open: false }).number });
    const orphans = [file(NEW, { epic: child }), file(NEW, { epic: file(["State/Unverified", "Type/Legendary"]) })];
    expect((await audit()).found).toEqual(orphans.map(({ number }) => `missing_parent_epic ${number}`).sort());
  });

  it("are followed for 16 levels, and not round a cycle", async () => {
    const { file, audit } = ticketWorld("labels-and-links");
    let above = file(EPIC);
    for (let level = 1; level <= 40; level++) above = file(NEW, { parent: above.number });
    const [one, other] = [file(NEW), file(NEW)];
    [one.parent, other.parent] = [other.number, one.number];
    const { found, unchecked } = await audit();
    expect(found).toEqual([]);
    // The first level is known from the Epic's side, so the climb starts at the second.
    expect(unchecked.filter(({ reason }) => reason.includes("limit of 16"))).toHaveLength(40 - 17);
    expect(unchecked.filter(({ reason }) => reason.includes("cycle"))).toHaveLength(2);
  });

  it.each(["ticketLinks", "closedTicketsOf"])(
    "leave nobody an orphan, and the other rules working, when %s fails",
    async (read) => {
      const { file, audit } = ticketWorld("labels-and-links");
      file(EPIC);
      file(["Type/Task"]);
      const { found, unchecked } = await audit({ reader: () => ({ [read]: broken }) });
      expect(found).toEqual(["missing_state_label 2"]);
      expect(unchecked).toMatchObject([{ type: "missing_parent_epic", failed: true }]);
    },
  );

  it("are read from a closed Epic again only when it changes, or after a day", async () => {
    const { w, issues, file, audit } = ticketWorld("labels-and-links");
    const [child, orphan] = [file(NEW), file(NEW)];
    const epic = file(EPIC, { open: false });
    issues.dependencies.push([epic.number, child.number]);
    const after = async (minutes: number) => {
      const asked = [];
      w.wait(minutes);
      const reader = (real) => ({ ticketLinks: (number) => asked.push(number) && real.ticketLinks(number) });
      return [(await audit({ reader })).found.length, asked.length];
    };
    expect([await after(5), await after(5), await after(DAY)]).toEqual([
      [1, 1],
      [1, 0],
      [1, 1],
    ]);
    issues.dependencies.push([epic.number, orphan.number]);
    epic.closedAt = w.forge.now;
    expect([await after(0), await after(5), await after(5)]).toEqual([
      [0, 1],
      [0, 1],
      [0, 0],
    ]);
  });

  it("are read from 50 closed Epics at most, which leaves in doubt only the issues older than the rest", async () => {
    const { w, file, audit } = ticketWorld("labels-and-links");
    const closeEpics = (count) => Array.from({ length: count }, () => file(EPIC, { open: false }));
    const old = file(NEW);
    w.wait(1);
    closeEpics(50);
    w.wait(1);
    const young = file(NEW);
    expect((await audit()).found).toHaveLength(2);
    closeEpics(10);
    const { found, unchecked } = await audit();
    expect(found).toEqual([`missing_parent_epic ${young.number}`]);
    expect(unchecked).toMatchObject([
      { subject: String(old.number), reason: expect.stringContaining("50 closed Epics") },
    ]);
  });
});

it("makes one issue per MEDIUM type of 500 unlabelled ones, and then finds nothing in its own", async () => {
  const { w, issues, file, audit } = ticketWorld(TICKET_AUDITS);
  for (let made = 0; made < 500; made++) file([]);
  const filed = () => issues.all.slice(500).flatMap(({ body }) => /"type":"(missing\w+)"/.exec(body)?.[1] ?? []);
  const { found } = await audit();
  w.wait(5);
  await audit();
  expect(filed()).toEqual([]);
  w.wait(5);
  await audit();
  expect(filed().sort()).toEqual(["missing_state_label", "missing_type_label"]);
  expect(issues.all).toHaveLength(503);

  w.wait(5);
  expect(await audit()).toMatchObject({ found, writes: [] });
});

it("finds nothing in an issue of its own whose marker someone deleted", async () => {
  const { issues, file, audit } = ticketWorld("labels-and-links");
  await audit();
  issues.all[0].body = "I am on it.";
  const lookalike = file(["watchdog", "State/Unverified"]);
  const { findings } = await audit();
  expect(new Set(findings.map(({ subject }) => subject.id))).toEqual(new Set([String(lookalike.number)]));
});
