// The tests of change-review that every forge's adapter must pass. They run against a fake GitHub and real Gitea.
import { expect, it } from "vitest";
import { TEST_PATH, testFile } from "../support/diffs.js";
import { named } from "../support/run.js";
import { createWatchdogCli, type TestRepository } from "../support/test-repository.js";

const SKIPPED = testFile({ skipped: true });

type CreateRepository = () => Promise<TestRepository>;

async function watchedRepository(createRepository: CreateRepository, files = testFile(), ...flags: string[]) {
  const testRepo = await createRepository();
  await testRepo.push("Add a test", files);
  const watchdog = createWatchdogCli(testRepo);
  const cycle = () => watchdog.apply("--only", "change-review", ...flags);
  expect((await cycle()).audits).toMatchObject([{ status: "ok", unchecked: [] }]);
  await testRepo.tick();
  return { testRepo, watchdog, cycle };
}

/** Defines the one test that uses both kinds of diff. */
export function skippedTestContract(createRepository: CreateRepository) {
  it("flags a pull request that skips a failing test once, clears it when the test is back, and files the merge", async () => {
    const { testRepo, watchdog, cycle } = await watchedRepository(createRepository);
    const pull = await testRepo.openPull("Change the tax");
    await testRepo.status(pull.head, "test", "failure");
    await testRepo.status(await testRepo.pushTo(pull, { files: SKIPPED }), "test", "success");
    for (const _ of [1, 2]) {
      const finding = { id: `test_disabled:${pull.number}`, kind: "condition", severity: "medium" };
      expect((await cycle()).findings).toMatchObject([finding]);
      expect(await testRepo.comments(pull.number)).toEqual([expect.stringContaining(`${TEST_PATH}:3`)]);
    }
    expect(await watchdog.issuesOf("test_disabled")).toEqual([]);

    await testRepo.pushTo(pull, { files: testFile() });
    expect((await cycle()).findings).toEqual([]);
    expect(await testRepo.comments(pull.number)).toEqual([expect.stringContaining("no longer weakens a test")]);

    await testRepo.pushTo(pull, { files: SKIPPED });
    await cycle();
    const sha = await testRepo.merge(pull, "merge");
    for (const _ of [1, 2])
      expect((await cycle()).findings).toMatchObject([{ id: `test_disabled:${sha}`, kind: "incident" }]);
    const issues = await watchdog.issuesOf("test_disabled");
    expect(issues).toMatchObject([{ open: true, body: expect.stringMatching(/adds tax.*Merged from PR/s) }]);
    expect(await testRepo.comments(pull.number)).toEqual([expect.stringContaining("no longer reviewed")]);
  });
}

export function changesContract(createRepository: CreateRepository) {
  skippedTestContract(createRepository);

  it("judges a rebase merge as a whole, reads a direct push with CRLF and an odd path, and leaves out an ignored merge", async () => {
    const odd = { path: 'test/größe "a b".test.ts' };
    const withCrlf = (files) => ({ [odd.path]: files[odd.path].replaceAll("\n", "\r\n") });
    const files = { ...testFile(), ...withCrlf(testFile(odd)) };
    const { testRepo, cycle } = await watchedRepository(
      createRepository,
      files,
      "--config",
      "ignore: { labels: agreed }",
    );
    const undone = await testRepo.openPull("Try without it", { files: SKIPPED });
    await testRepo.pushTo(undone, { files: { ...testFile(), "notes.txt": "It is needed.\n" } });
    await testRepo.merge(undone, "rebase");
    const pushed = await testRepo.push("Skip it", withCrlf(testFile({ ...odd, skipped: true })));
    await testRepo.defineLabels("agreed");
    const ignored = await testRepo.openPull("Retire it", { files: SKIPPED });
    await testRepo.labelPull(ignored, "agreed");
    await testRepo.merge(ignored, "squash");

    const { findings, audits } = await cycle();
    expect([named(findings), audits[0].unchecked]).toEqual([[`test_disabled ${pushed}`], []]);
    expect(findings[0].evidence[0].text).toContain(`${odd.path}:3:`);
  });

  it("reports what a pull request weakens in the watchdog's config, under the config of its base", async () => {
    const path = ".github/watchdog.yml";
    const { testRepo, cycle } = await watchedRepository(createRepository, {
      ...testFile(),
      [path]: "rules: evidence\n",
    });
    const weakened = { [path]: "rules: evidence\nfindings:\n  test_disabled: false\n" };
    const { number } = await testRepo.openPull("Quieten it", { files: { ...SKIPPED, ...weakened } });
    // The pull request lacks this later setting of the default branch, but does not take it away.
    await testRepo.push("Set a budget", { [path]: "budgets: { day: 5 }\n\nrules: evidence\n" });
    const { findings } = await cycle();
    expect(named(findings)).toEqual([`gate_loosened ${number}`, `test_disabled ${number}`]);
    expect(findings[0].evidence).toMatchObject([{ text: expect.stringMatching(/watchdog.yml:3: .*test_disabled/) }]);
  });
}
