// Runs the tests of change-review against the fake GitHub, and those of the action and of GitHub's limits on diffs.
import { expect, it } from "vitest";
import { TEST_PATH, testFile } from "../support/diffs.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";
import { changesContract } from "./changes.js";

changesContract(async () => (await fakeGitHub()).testRepo);

const many = (count: number, make: (index: number) => object) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => make(index)));
const diffRequests = ({ requests }) => requests.filter(({ headers }) => headers.accept?.endsWith("diff"));

it.each([
  ["lines", { "package-lock.json": "line\n".repeat(20_001) }],
  ["files", many(301, (index) => ({ [`generated/${index}`]: "line\n" }))],
])("lists a diff with too many %s as not checked, reads the others, and does not ask again", async (_, files) => {
  const fake = await fakeGitHub();
  await fake.testRepo.push("Add a test", testFile());
  const large = fake.repo.openPull("Large", { files });
  const small = fake.repo.openPull("Small", { files: testFile({ skipped: true }) });
  const watchdog = createWatchdogCli(fake.testRepo);
  for (const _ of [1, 2]) {
    const { audits, findings } = await watchdog.apply("--only", "change-review");
    expect(findings).toMatchObject([{ id: `test_disabled:${small.number}` }]);
    const reason = expect.stringMatching(/too large.*agent-watchdog diff/);
    expect(audits[0].unchecked).toEqual([{ subject: String(large.number), reason }]);
  }
  expect(diffRequests(fake)).toHaveLength(3);
});

it.each([undefined, "change-review"])("as the action %s on a pull request, annotates its lines only", async (step) => {
  const fake = await fakeGitHub();
  const hostile = { path: "test/a,b: c.test.ts", name: "100% ::error::<b>@all" };
  const filesWith = (skipped: boolean) => ({
    ...testFile({ ...hostile, skipped }),
    ...many(11, (index) => testFile({ path: `test/z${index}.test.ts`, name: `case ${index}`, skipped })),
  });
  await fake.testRepo.push("Add tests", { ...testFile(), ...filesWith(false) });
  const { number } = fake.repo.openPull("This one", { files: filesWith(true) });
  for (let other = 0; other < 25; other++) fake.repo.openPull("Another", { files: testFile({ skipped: true }) });
  const env = { ...fake.job({ event: "pull_request" }), GITHUB_REF: `refs/pull/${number}/merge` };
  const inputs = { token: JOB_TOKEN, only: "change-review", "fail-on": "medium" };
  const { code, stdout, summary } = await bundledAction(inputs, env, undefined, step);

  const annotations = stdout.split("\n").filter((line) => line.startsWith("::warning"));
  expect(annotations).toHaveLength(10);
  expect(annotations[0]).toMatch(/^::warning title=[^,]*,file=test\/a%2Cb%3A c.test.ts,line=3::.*100%25/);
  expect(summary).toMatch(/11 more.*z0.test.ts:3/s);
  expect(summary).not.toMatch(new RegExp(`::<b>|@all|${TEST_PATH}`));
  expect([code, diffRequests(fake).length, fake.repo.comments]).toEqual([1, 1, []]);
});

it("lists a diff that GitHub gives up on as not checked", async () => {
  const fake = await fakeGitHub();
  fake.repo.openPull("Enormous");
  const refusal = { status: 422, json: { message: "Too many files changed." } };
  fake.intercept = async ({ headers }, answer) => (headers.accept?.endsWith("diff") ? refusal : answer());
  const { audits } = await createWatchdogCli(fake.testRepo).check(["--only", "change-review"]);
  expect(audits).toMatchObject([{ status: "ok", unchecked: [{ reason: expect.stringContaining("too large") }] }]);
});

it("finds its comment among 250 others, and leaves alone a person's copy of it", async () => {
  const { repo, testRepo } = await fakeGitHub();
  await testRepo.push("Add a test", testFile());
  const pull = repo.openPull("Busy", { files: testFile({ skipped: true }) });
  const comment = (body: string) => repo.comments.push({ id: repo.nextId(), number: pull.number, author: "bob", body });
  for (let count = 0; count < 250; count++) comment("A remark.");
  const watchdog = createWatchdogCli(testRepo);
  await watchdog.apply("--only", "change-review");
  const own = (await testRepo.comments(pull.number)).at(-1);
  comment(own);
  repo.pushTo(pull, false, testFile());
  await watchdog.apply("--only", "change-review");
  expect((await testRepo.comments(pull.number)).slice(250)).toEqual([expect.stringContaining("no longer"), own]);
});
