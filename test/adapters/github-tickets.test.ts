import { expect, it } from "vitest";
import { fakeGitHub } from "../support/github/fake.js";
import { named } from "../support/run.js";
import { adapterOn, watcherOf } from "../support/stage.js";

const NEW = ["State/Unverified", "Type/Task"];
const HIERARCHY = ["--only", "labels-and-links,ticket-hierarchy"];

async function github(...labels: string[]) {
  const fake = await fakeGitHub();
  await fake.stage.defineLabels(...NEW, ...labels);
  const file = (names = NEW, details = {}, repo = fake.repo) =>
    Object.assign(repo.createIssue("alice", "Work", "", names), details);
  const fileMany = (count: number) => Array.from({ length: count }, () => file());
  return { fake, repo: fake.repo, file, fileMany, watcher: watcherOf(fake.stage) };
}

it.each([
  [0, 1],
  [100, 1],
  [101, 2],
  [300, 2],
  [301, 3],
  [450, 3],
])("reads %i open issues in %i queries", async (count, queries) => {
  const { fake, fileMany } = await github();
  const numbers = fileMany(count).map(({ number }) => number);
  const { reader } = await adapterOn(fake.stage);
  await reader.conventions();
  expect(fake.spent.queries).toBe(1);
  const { items, gap } = await reader.openTickets();
  expect([items.map(({ number }) => number).sort((a, b) => a - b), gap]).toEqual([numbers, undefined]);
  expect(fake.spent.queries - 1).toBe(queries);
});

it("judges what it has when a page fails halfway, and calls nobody an orphan", async () => {
  const { fake, file, fileMany, watcher } = await github("Type/Epic");
  file(["Type/Task"]);
  fileMany(320);
  fake.intercept = async (request, answer) =>
    /"after\d*":"200"/.test(request.body.toString())
      ? { status: 200, json: { errors: [{ message: "Timed out" }] } }
      : answer();
  const { findings, audits } = await watcher.check(["--only", "labels-and-links"]);
  expect(named(findings)).toEqual(["missing_state_label 1"]);
  expect(audits[0].unchecked).toContainEqual({ reason: expect.stringContaining("Timed out") });
});

it("reads the hierarchy from sub-issues and issue types, closed ones and ghosts' included", async () => {
  const { repo, file, watcher } = await github();
  repo.issueTypes = ["Task", "Epic", "Legendary"];
  const typed = (issueType, details = {}) => file(["State/Unverified"], { issueType, author: null, ...details });
  const [legendary, epic, closed] = [
    typed("Legendary", { open: false }),
    typed("Epic"),
    typed("Epic", { open: false }),
  ];
  repo.addDependency(legendary, epic);
  for (let made = 0; made < 120; made++) repo.addSubIssue(epic, typed("Task"));
  repo.addSubIssue(closed, typed("Task"));
  const [orphan, empty] = [typed("Task"), typed("Epic")];
  repo.addDependency(legendary, empty);
  expect(named((await watcher.check(HIERARCHY)).findings)).toEqual([
    `epic_too_small ${empty.number}`,
    `missing_parent_epic ${orphan.number}`,
  ]);
});

it("reads an issue's type even if the repository lists none", async () => {
  const { file, watcher } = await github();
  file(["State/Unverified"], { issueType: "Task" });
  expect((await watcher.check(HIERARCHY)).findings).toEqual([]);
});

it("takes no issue of another repository for the one of that number here", async () => {
  const { fake, repo, file, watcher } = await github("Type/Epic", "Type/Legendary");
  const plans = fake.addRepository("acme/plans");
  const epicLabels = ["State/Unverified", "Type/Epic"];
  const [orphan, under, epic, blocking] = [file(), file(), file(epicLabels), file(epicLabels)];
  const [first, second] = [file(NEW, {}, plans), file(NEW, {}, plans)];
  for (const child of [first, second]) for (const parent of [epic, blocking]) repo.addDependency(parent, child);
  repo.addSubIssue(file(epicLabels, {}, plans), under);
  repo.addSubIssue(file(["Type/Legendary"], {}, plans), epic);
  const { findings, audits } = await watcher.check(HIERARCHY);
  expect(named(findings)).toEqual([`missing_parent_epic ${orphan.number}`]);
  const doubts = audits
    .flatMap(({ unchecked }) => unchecked)
    .filter(({ reason }) => reason.includes("another repository"));
  expect(doubts.map(({ subject }) => Number(subject))).toEqual([under.number, blocking.number]);
});

it("takes not planned and duplicate for fine", async () => {
  const { file, repo, watcher } = await github("State/Completed");
  for (const stateReason of ["NOT_PLANNED", "DUPLICATE", "COMPLETED"])
    file(NEW, { open: false, closedAt: repo.stamp(), stateReason });
  expect(named((await watcher.check(["--only", "ticket-states"])).findings)).toEqual(["closed_wrong_state 3"]);
});

it("does without issue types that the token may not see, and links that an older server lacks", async () => {
  const { fake, file, watcher } = await github("Type/Epic");
  file(["Type/Task"]);
  fake.denied.add("issue-types");
  const unknown = {
    errors: [{ message: "Field 'parent' doesn't exist on type 'Issue'", path: ["query", "repository"] }],
  };
  fake.intercept = async (request, answer) =>
    request.body.includes("parent {") ? { status: 200, json: unknown } : answer();
  const { findings, audits } = await watcher.check(HIERARCHY);
  expect(named(findings)).toEqual(["missing_state_label 1"]);
  expect(audits[1]).toMatchObject({ status: "skipped", reason: expect.stringContaining("this server has none") });
});

it("gives the issues of a pull request, those linked by hand included, in one query", async () => {
  const { fake, repo } = await github();
  const pull = Object.assign(repo.openPull("Speed up #4", { body: "See #5" }), { closes: [6] });
  expect(await (await adapterOn(fake.stage)).reader.issuesOfPull(pull.number)).toEqual([4, 5, 6]);
  expect(fake.requests).toHaveLength(1);
});

it("reads a repository of over 2,000 open issues in turns, and resolves only what it saw", async () => {
  const { fake, repo, fileMany, watcher } = await github();
  const issues = fileMany(2050);
  const [early, late, closing] = [issues[0], issues[2040], issues[2041]];
  for (const issue of [early, late, closing]) issue.labels = ["Type/Task"];
  const config = "timing: {medium-sightings: 1, medium-after: 0s, clear-after: 0s}";
  const cycle = async () => {
    watcher.wait(5);
    const before = fake.spent.points;
    const { findings } = await watcher.apply("--only", "labels-and-links", "--config", config);
    const [{ body }] = await watcher.issuesOf("missing_state_label");
    const listed = [...body.split("\n")[0].matchAll(/missing_state_label:(\d+)/g)].map(([, number]) => Number(number));
    return { seen: findings.map(({ subject }) => Number(subject.id)), listed, points: fake.spent.points - before };
  };
  const all = [early, late, closing].map(({ number }) => number);
  expect(await cycle()).toMatchObject({ seen: all, listed: all });

  repo.editIssue(closing.number, "alice", { open: false });
  early.labels = NEW;
  const second = await cycle();
  expect(second).toMatchObject({ seen: [], listed: [late.number, closing.number] });
  expect(await cycle()).toEqual({ ...second, points: expect.toSatisfy((points) => points < 20) });
  expect(await cycle()).toMatchObject({ seen: [late.number], listed: [late.number] });
});

it("asks for a batch in smaller parts when it is too much for one query", async () => {
  const { fake, fileMany } = await github();
  const numbers = fileMany(60).map(({ number }) => number);
  const tooSlow = { status: 200, json: { data: null, errors: [{ message: "This may be the result of a timeout" }] } };
  fake.intercept = async (request, answer) => (request.body.includes("k25:") ? tooSlow : answer());
  const { reader } = await adapterOn(fake.stage);
  expect((await Promise.all(numbers.map(reader.ticket))).map(({ number }) => number)).toEqual(numbers);
});
