// Tests the labels-and-links audit. A label family is the labels with one prefix, such as State/*. An Epic is an issue
// that groups tasks, and a Legendary groups Epics. `found` lists each finding as its type and its issue's number.
import { describe, expect, it } from "vitest";
import { writeMarker } from "../../../src/text/marker.js";
import { TICKET_AUDITS, ticketWorld } from "../../support/tickets.js";
import { broken, MINUTES_PER_DAY } from "../../support/world.js";

const NEW_TASK = ["State/Unverified", "Type/Task"];
const EPIC = ["State/Unverified", "Type/Epic"];

describe("labels", () => {
  it.each([
    [[], {}, ["missing_state_label", "missing_type_label"]],
    [NEW_TASK, {}, []],
    [["state / unverified"], { issueType: "Feature" }, []],
    [["State/Verified", "Type/Task"], {}, ["missing_milestone", "missing_priority_label"]],
    [["State/Paused", "Type/Other", "Priority/Low"], { milestone: { title: "v1" } }, []],
    [["State/Verified", "Type/Epic", "Priority/High"], {}, []],
    [["State/Verified", "Type/Legendary", "Priority/High"], {}, []],
    [[], { open: false }, []],
  ])("an issue labelled %j with %j gets the findings %j", async (labels, details, types) => {
    const { fileIssue, audit } = ticketWorld("labels-and-links", "findings: {missing_parent_epic: false}");
    fileIssue(labels, details);
    expect((await audit()).findings.map(({ type }) => type).sort()).toEqual(types);
  });

  it("skips each rule whose family the repository does not use, and says so", async () => {
    const { fileIssue, audit } = ticketWorld("labels-and-links", "", ["Type/Task"]);
    fileIssue([]);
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
  ])("skips the audit, saying why and what to do, if no rule applies: %j", async (config, labels, reason) => {
    const { audit } = ticketWorld("labels-and-links", config, labels);
    expect(await audit()).toMatchObject({ status: "skipped", reason: expect.stringContaining(reason) });
  });

  it("treats unprefixed labels as a family if the config names all of its members", async () => {
    const config = "labels: {unverified: new, in-progress: doing, in-review: review, completed: done}";
    const { fileIssue, audit } = ticketWorld("labels-and-links", config, []);
    fileIssue(["new"]);
    fileIssue([]);
    expect((await audit()).found).toEqual(["missing_state_label 2"]);
  });

  it("counts one unprefixed label as a member of its family, but not as a sign that the family is used", async () => {
    const { issues, fileIssue, audit } = ticketWorld("labels-and-links", "labels: {bug: bug}", []);
    fileIssue(["bug"]);
    fileIssue([]);
    expect((await audit()).status).toBe("skipped");
    issues.define("Type/Task");
    expect((await audit()).found).toEqual(["missing_type_label 2"]);
  });

  it("audits a stranger's issue that copies the watchdog's marker", async () => {
    const { fileIssue, audit } = ticketWorld("labels-and-links", "", ["Type/Task"]);
    fileIssue([], { body: writeMarker({ type: "status" }) });
    expect((await audit()).found).toEqual(["missing_type_label 1"]);
  });
});

describe("parent Epics", () => {
  it("may be open or closed, and linked by a dependency in either direction or through sub-issues", async () => {
    const { issues, fileIssue, audit } = ticketWorld("labels-and-links");
    const [epic, closed] = [fileIssue(EPIC), fileIssue(["State/Completed"], { issueType: "Epic", open: false })];
    const child = fileIssue(NEW_TASK, { epic });
    fileIssue(NEW_TASK, { epic: closed });
    issues.dependencies.push([fileIssue(NEW_TASK).number, epic.number]);
    fileIssue(NEW_TASK, { parent: fileIssue(NEW_TASK, { parent: epic.number, open: false }).number });
    const orphans = [
      fileIssue(NEW_TASK, { epic: child }),
      fileIssue(NEW_TASK, { epic: fileIssue(["State/Unverified", "Type/Legendary"]) }),
    ];
    expect((await audit()).found).toEqual(orphans.map(({ number }) => `missing_parent_epic ${number}`).sort());
  });

  it("may be open or closed, and name the issue in their task list", async () => {
    const { fileIssue, audit } = ticketWorld("labels-and-links");
    for (const _ of [1, 2, 3]) fileIssue(NEW_TASK);
    fileIssue(EPIC, { body: "- [ ] #1\n- [ ] other/pad#3\n\nSee #3." });
    fileIssue(EPIC, { body: "- [x] #2", open: false });
    expect((await audit()).found).toEqual(["missing_parent_epic 3"]);
  });

  it("are looked for through 16 levels of sub-issues, and the search stops at a cycle", async () => {
    const { fileIssue, audit } = ticketWorld("labels-and-links");
    let parent = fileIssue(EPIC);
    for (let level = 1; level <= 40; level++) parent = fileIssue(NEW_TASK, { parent: parent.number });
    const [one, other] = [fileIssue(NEW_TASK), fileIssue(NEW_TASK)];
    [one.parent, other.parent] = [other.number, one.number];
    const { found, unchecked } = await audit();
    expect(found).toEqual([]);
    // The first level is known from the Epic's side, so the search upwards starts at the second.
    expect(unchecked.filter(({ reason }) => reason.includes("limit of 16"))).toHaveLength(40 - 17);
    expect(unchecked.filter(({ reason }) => reason.includes("cycle"))).toHaveLength(2);
  });

  it.each(["ticketLinks", "closedTicketsOf"])(
    "are unchecked when %s fails, and the other rules still work",
    async (read) => {
      const { fileIssue, audit } = ticketWorld("labels-and-links");
      fileIssue(EPIC);
      fileIssue(["Type/Task"]);
      const { found, unchecked } = await audit({ reader: () => ({ [read]: broken }) });
      expect(found).toEqual(["missing_state_label 2"]);
      expect(unchecked).toMatchObject([{ type: "missing_parent_epic", failed: true }]);
    },
  );

  it("that are closed are read again only when they change or after a day", async () => {
    const { world, issues, fileIssue, audit } = ticketWorld("labels-and-links");
    const [child, orphan] = [fileIssue(NEW_TASK), fileIssue(NEW_TASK)];
    const epic = fileIssue(EPIC, { open: false });
    issues.dependencies.push([epic.number, child.number]);
    const countsAfter = async (minutes: number) => {
      const epicsRead = [];
      world.waitMinutes(minutes);
      const reader = (real) => ({ ticketLinks: (number) => epicsRead.push(number) && real.ticketLinks(number) });
      return [(await audit({ reader })).found.length, epicsRead.length];
    };
    expect([await countsAfter(5), await countsAfter(5), await countsAfter(MINUTES_PER_DAY)]).toEqual([
      [1, 1],
      [1, 0],
      [1, 1],
    ]);
    issues.dependencies.push([epic.number, orphan.number]);
    epic.closedAt = world.forge.now;
    expect([await countsAfter(0), await countsAfter(5), await countsAfter(5)]).toEqual([
      [0, 1],
      [0, 1],
      [0, 0],
    ]);
  });

  it("that are closed are read up to a limit of 50, and only issues older than an unread Epic are left unchecked", async () => {
    const { world, fileIssue, audit } = ticketWorld("labels-and-links");
    const closeEpics = (count) => Array.from({ length: count }, () => fileIssue(EPIC, { open: false }));
    const old = fileIssue(NEW_TASK);
    world.waitMinutes(1);
    closeEpics(50);
    world.waitMinutes(1);
    const recent = fileIssue(NEW_TASK);
    expect((await audit()).found).toHaveLength(2);
    closeEpics(10);
    const { found, unchecked } = await audit();
    expect(found).toEqual([`missing_parent_epic ${recent.number}`]);
    expect(unchecked).toMatchObject([
      { subject: String(old.number), reason: expect.stringContaining("50 closed Epics") },
    ]);
  });
});

it("files one issue per finding type for 500 unlabelled issues, and finds nothing in the ones it filed", async () => {
  const { world, issues, fileIssue, audit } = ticketWorld(TICKET_AUDITS);
  for (let count = 0; count < 500; count++) fileIssue([]);
  const filed = () => issues.all.slice(500).flatMap(({ body }) => /"type":"(missing\w+)"/.exec(body)?.[1] ?? []);
  const { found } = await audit();
  world.waitMinutes(5);
  await audit();
  expect(filed()).toEqual([]);
  world.waitMinutes(5);
  await audit();
  expect(filed().sort()).toEqual(["missing_state_label", "missing_type_label"]);
  expect(issues.all).toHaveLength(503);

  world.waitMinutes(5);
  expect(await audit()).toMatchObject({ found, writes: [] });
});

it("finds nothing in an issue of its own whose marker someone deleted", async () => {
  const { issues, fileIssue, audit } = ticketWorld("labels-and-links");
  await audit();
  issues.all[0].body = "I am on it.";
  const lookalike = fileIssue(["watchdog", "State/Unverified"]);
  const { findings } = await audit();
  expect(new Set(findings.map(({ subject }) => subject.id))).toEqual(new Set([String(lookalike.number)]));
});
