// Tests how the GitHub adapter reads issues for the ticket audits, against the fake GitHub. Epic and Legendary are
// issue types: an Epic groups tasks, and a Legendary groups Epics.
import { expect, it } from "vitest";
import { fakeGitHub } from "../support/github/fake.js";
import { named } from "../support/run.js";
import { connectAdapter, createWatchdogCli } from "../support/test-repository.js";

const NEW_TASK_LABELS = ["State/Unverified", "Type/Task"];
const ONLY_HIERARCHY = ["--only", "labels-and-links,ticket-hierarchy"];

async function setUpGitHub(...labels: string[]) {
  const fake = await fakeGitHub();
  await fake.testRepo.defineLabels(...NEW_TASK_LABELS, ...labels);
  const createIssue = (names = NEW_TASK_LABELS, details = {}, repo = fake.repo) =>
    Object.assign(repo.createIssue("alice", "Work", "", names), details);
  const createIssues = (count: number) => Array.from({ length: count }, () => createIssue());
  return { fake, repo: fake.repo, createIssue, createIssues, watchdog: createWatchdogCli(fake.testRepo) };
}

it.each([
  [0, 1],
  [100, 1],
  [101, 2],
  [300, 2],
  [301, 3],
  [450, 3],
])("reads %i open issues in %i queries", async (count, queries) => {
  const { fake, createIssues } = await setUpGitHub();
  const numbers = createIssues(count).map(({ number }) => number);
  const { reader } = await connectAdapter(fake.testRepo);
  await reader.conventions();
  expect(fake.spent.queries).toBe(1);
  const { items, incomplete } = await reader.openTickets();
  expect([items.map(({ number }) => number).sort((a, b) => a - b), incomplete]).toEqual([numbers, undefined]);
  expect(fake.spent.queries - 1).toBe(queries);
});

it("judges the issues before a page that fails, and reports no issue as missing a parent", async () => {
  const { fake, createIssue, createIssues, watchdog } = await setUpGitHub("Type/Epic");
  createIssue(["Type/Task"]);
  createIssues(320);
  fake.intercept = async (request, answer) =>
    /"after\d*":"200"/.test(request.body.toString())
      ? { status: 200, json: { errors: [{ message: "Timed out" }] } }
      : answer();
  const { findings, audits } = await watchdog.check(["--only", "labels-and-links"]);
  expect(named(findings)).toEqual(["missing_state_label 1"]);
  expect(audits[0].unchecked).toContainEqual({ reason: expect.stringContaining("Timed out") });
});

it("reads the hierarchy from sub-issues and issue types, including closed issues and deleted authors", async () => {
  const { repo, createIssue, watchdog } = await setUpGitHub();
  repo.issueTypes = ["Task", "Epic", "Legendary"];
  const createTyped = (issueType, details = {}) =>
    createIssue(["State/Unverified"], { issueType, author: null, ...details });
  const [legendary, epic, closed] = [
    createTyped("Legendary", { open: false }),
    createTyped("Epic"),
    createTyped("Epic", { open: false }),
  ];
  repo.addDependency(legendary, epic);
  for (let count = 0; count < 120; count++) repo.addSubIssue(epic, createTyped("Task"));
  repo.addSubIssue(closed, createTyped("Task"));
  const [orphan, empty] = [createTyped("Task"), createTyped("Epic")];
  repo.addDependency(legendary, empty);
  expect(named((await watchdog.check(ONLY_HIERARCHY)).findings)).toEqual([
    `epic_too_small ${empty.number}`,
    `missing_parent_epic ${orphan.number}`,
  ]);
});

it("reads an issue's type even if the repository lists none", async () => {
  const { createIssue, watchdog } = await setUpGitHub();
  createIssue(["State/Unverified"], { issueType: "Task" });
  expect((await watchdog.check(ONLY_HIERARCHY)).findings).toEqual([]);
});

it("does not confuse an issue of another repository with the local issue of the same number", async () => {
  const { fake, repo, createIssue, watchdog } = await setUpGitHub("Type/Epic", "Type/Legendary");
  const plans = fake.addRepository("acme/plans");
  const epicLabels = ["State/Unverified", "Type/Epic"];
  const [orphan, child, epic, blocking] = [
    createIssue(),
    createIssue(),
    createIssue(epicLabels),
    createIssue(epicLabels),
  ];
  const [first, second] = [createIssue(NEW_TASK_LABELS, {}, plans), createIssue(NEW_TASK_LABELS, {}, plans)];
  for (const child of [first, second]) for (const parent of [epic, blocking]) repo.addDependency(parent, child);
  repo.addSubIssue(createIssue(epicLabels, {}, plans), child);
  repo.addSubIssue(createIssue(["Type/Legendary"], {}, plans), epic);
  const { findings, audits } = await watchdog.check(ONLY_HIERARCHY);
  expect(named(findings)).toEqual([`missing_parent_epic ${orphan.number}`]);
  const undecided = audits
    .flatMap(({ unchecked }) => unchecked)
    .filter(({ reason }) => reason.includes("another repository"));
  expect(undecided.map(({ subject }) => Number(subject))).toEqual([child.number, blocking.number]);
});

it("does not expect the completed label on an issue closed as not planned or duplicate", async () => {
  const { createIssue, repo, watchdog } = await setUpGitHub("State/Completed");
  for (const stateReason of ["NOT_PLANNED", "DUPLICATE", "COMPLETED"])
    createIssue(NEW_TASK_LABELS, { open: false, closedAt: repo.stamp(), stateReason });
  expect(named((await watchdog.check(["--only", "ticket-states"])).findings)).toEqual(["closed_wrong_state 3"]);
});

it("still works if the token may not read issue types and the server has no issue links", async () => {
  const { fake, createIssue, watchdog } = await setUpGitHub("Type/Epic");
  createIssue(["Type/Task"]);
  fake.denied.add("issue-types");
  const unknownField = {
    errors: [{ message: "Field 'parent' doesn't exist on type 'Issue'", path: ["query", "repository"] }],
  };
  fake.intercept = async (request, answer) =>
    request.body.includes("parent {") ? { status: 200, json: unknownField } : answer();
  const { findings, audits } = await watchdog.check(ONLY_HIERARCHY);
  expect(named(findings)).toEqual(["missing_state_label 1"]);
  expect(audits[1]).toMatchObject({ status: "skipped", reason: expect.stringContaining("this server has none") });
});

it("reads the issues of a pull request in one query, including those linked by hand", async () => {
  const { fake, repo } = await setUpGitHub();
  const pull = Object.assign(repo.openPull("Speed up #4", { body: "See #5" }), { closes: [6] });
  expect(await (await connectAdapter(fake.testRepo)).reader.issuesOfPull(pull.number)).toEqual([4, 5, 6]);
  expect(fake.requests).toHaveLength(1);
});

it("splits a batch into smaller queries when the whole batch times out", async () => {
  const { fake, createIssues } = await setUpGitHub();
  const numbers = createIssues(60).map(({ number }) => number);
  const tooSlow = { status: 200, json: { data: null, errors: [{ message: "This may be the result of a timeout" }] } };
  fake.intercept = async (request, answer) => (request.body.includes("k25:") ? tooSlow : answer());
  const { reader } = await connectAdapter(fake.testRepo);
  expect((await Promise.all(numbers.map(reader.ticket))).map(({ number }) => number)).toEqual(numbers);
});

it("takes a closing as done only from a person, or from a change that meant it", async () => {
  const { fake, repo, createIssues } = await setUpGitHub();
  const closings = [
    ["alice", null, true],
    ["cleanup[bot]", null, false],
    ["github-actions[bot]", null, false],
    ["merger[bot]", { __typename: "PullRequest", title: "Work", body: "Fixes #4" }, true],
    ["alice", { __typename: "PullRequest", title: "Work", body: "Does NOT close #5" }, false],
    ["merger[bot]", { __typename: "Commit", message: "Fix #6" }, true],
  ] as const;
  const numbers = createIssues(closings.length).map(({ number }) => number);
  for (const [index, [by, closer]] of closings.entries()) repo.editIssue(numbers[index], by, { open: false, closer });
  const { reader } = await connectAdapter(fake.testRepo);
  expect(await Promise.all(numbers.map(reader.wasClosedAsDone))).toEqual(closings.map(([, , isDone]) => isDone));
  expect(fake.requests).toHaveLength(1);
});
