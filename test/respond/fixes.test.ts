import { describe, expect, it } from "vitest";
import { labelsOn, ticketWorld } from "../support/tickets.js";
import { broken, DAY } from "../support/world.js";

const BOTH = "fix: [state-labels, dependency-links]\n";
const fixer = (config = BOTH) => ticketWorld(["ticket-states", "labels-and-links"], config);
const closedWrong = (t) => t.file(["State/In Review", "Type/Task"], { open: false });

describe("state labels", () => {
  it("replaces the state of a closed issue, keeps its other labels, and says what it did", async () => {
    const t = fixer();
    const issue = closedWrong(t);
    const { responses } = await t.audit();
    expect(labelsOn(issue)).toEqual(["Type/Task", "State/Completed"]);
    expect(responses).toContainEqual({
      kind: "fix-labels",
      target: "#1",
      findings: ["closed_wrong_state:1"],
      status: "done",
      reason: "Replace State/In Review with State/Completed.",
    });
  });

  it.each([
    ["it said that it closes the issue", { closes: [1] }, () => {}, ["done #1"]],
    ["it only mentioned it", { issues: [1] }, () => {}, []],
    [
      "the issue was reopened since",
      { closes: [1] },
      (issue, t) => Object.assign(issue, { reopenedAt: t.forge.now + 1 }),
      [],
    ],
    [
      "the issue has another state too",
      { closes: [1] },
      (issue, t) => issue.labels.push(...t.issues.define("State/Paused")),
      [],
    ],
  ])("completes an issue in review only if the merge certainly finished it: %s", async (_, pull, arrange, fixes) => {
    const t = fixer();
    const issue = t.file(["State/In Review"]);
    t.forge.merge(t.forge.openPull("Work", pull));
    arrange(issue, t);
    expect(await t.audit()).toMatchObject({ found: expect.arrayContaining(["in_review_but_merged 1"]), fixes });
  });

  it("leaves alone what may be an end state, and an open issue's two states", async () => {
    const { file, audit } = fixer();
    file(["State/Released"], { open: false });
    file(["State/Verified", "State/In Progress"]);
    const { found, fixes } = await audit();
    expect(found).toEqual(expect.arrayContaining(["closed_wrong_state 1", "multiple_state_labels 2"]));
    expect(fixes).toEqual([]);
  });
});

describe("dependency links", () => {
  it.each([
    ["Parent: #1", true],
    ["Parent: #2", false],
    ["Parent: #3", false],
    ["Parent: #99", false],
    ["Parent: #1\nEpic: #3", false],
    ["Parent: other/repo#1", false],
    ["Like #1", false],
  ])("links only to the one open Epic that the body names: %j", async (body, linked) => {
    const { issues, file, audit } = fixer();
    file(["Type/Epic"]);
    file(["Type/Task"]);
    file(["Type/Epic", "State/Completed"], { open: false });
    file([], { body });
    await audit();
    expect(issues.dependencies).toEqual(linked ? [[1, 4]] : []);
  });

  it.each([
    ["ticketLinks", () => async () => [{ relation: "dependency", number: 1, open: true }]],
    ["ticket", (real) => async (number) => ({ ...(await real.ticket(number)), open: number !== 1 })],
  ])("looks again at %s first", async (read, fresh) => {
    const { issues, file, audit } = fixer();
    file(["Type/Epic"]);
    file([], { body: "Part of #1" });
    expect((await audit({ editor: (real) => ({ [read]: fresh(real) }) })).fixes).toEqual(["skipped #2"]);
    expect(issues.dependencies).toEqual([]);
  });
});

it.each([
  ["no fix is asked for", "", {}, []],
  ["only the other is", "fix: dependency-links", {}, []],
  ["the finding is off", `${BOTH}findings: {closed_wrong_state: false}`, {}, []],
  ["it is silenced", `${BOTH}silences: [{subject: 1}]`, {}, []],
  ["it is a dry run", BOTH, { apply: false }, ["planned #1"]],
  ["the cap is 0", `${BOTH}caps: {fixes: 0}`, {}, ["capped #1"]],
])("writes nothing if %s", async (_, config, options, fixes) => {
  const t = fixer(config);
  const issue = closedWrong(t);
  expect((await t.audit(options)).fixes).toEqual(fixes);
  expect(labelsOn(issue)).toContain("State/In Review");
});

it("writes nothing to an issue that changed after the audit read it", async () => {
  const t = fixer();
  const issue = closedWrong(t);
  const editor = (real) => ({ ticket: (number) => Object.assign(issue, { open: true }) && real.ticket(number) });
  expect((await t.audit({ editor })).fixes).toEqual(["skipped #1"]);
  expect(labelsOn(issue)).toContain("State/In Review");
});

it("makes 20 a cycle, oldest first, and the rest in the next", async () => {
  const t = fixer();
  for (let made = 0; made < 23; made++) {
    closedWrong(t);
    t.w.wait(1);
  }
  expect((await t.audit()).fixes.slice(19)).toEqual(["done #20", "capped #21", "capped #22", "capped #23"]);
  expect((await t.audit()).fixes).toEqual(["done #21", "done #22", "done #23"]);
});

it.each([false, true])("does not correct an issue twice in a day (state lost: %s)", async (lost) => {
  const t = fixer();
  const issue = closedWrong(t);
  await t.audit();
  issue.labels = t.issues.define("State/In Review");
  t.w.wait(DAY - 1);
  if (lost) t.w.state = undefined;
  expect((await t.audit()).fixes).toEqual(["skipped #1"]);
  t.w.wait(1);
  expect((await t.audit()).fixes).toEqual(["done #1"]);
});

it("makes one of two corrections to one issue", async () => {
  const { forge, file, audit } = fixer();
  file(["Type/Epic"]);
  file(["State/In Review"], { body: "Epic: #1" });
  forge.merge(forge.openPull("Work", { closes: [2] }));
  expect((await audit()).fixes).toEqual(["done #2", "skipped #2"]);
});

it("goes on after a write that fails, and tries that one again", async () => {
  const t = fixer();
  closedWrong(t);
  closedWrong(t);
  const editor = (real) => ({
    swapLabels: (number, ...rest) => (number === 1 ? broken() : real.swapLabels(number, ...rest)),
  });
  expect((await t.audit({ editor })).fixes).toEqual(["failed #1", "done #2"]);
  expect((await t.audit()).fixes).toEqual(["done #1"]);
});
