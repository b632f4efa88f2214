// The tests that the adapter for every forge (GitHub, Gitea) must pass. They run against a fake GitHub and real Gitea.
import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { auditsOf, CI_AUDITS, named } from "../support/run.js";
import { connectAdapter, createWatchdogCli, type TestRepository } from "../support/test-repository.js";

const MINUTES_PER_HOUR = 60;

/** Defines the tests. `createRepository` gives each test a repository of its own. */
export function forgeContract(createRepository: (options?: { empty: boolean }) => Promise<TestRepository>) {
  const setUp = async (options?) => {
    const testRepo = await createRepository(options);
    return { testRepo, watchdog: createWatchdogCli(testRepo) };
  };
  const setUpFailingBranch = async () => {
    const { testRepo, watchdog } = await setUp();
    await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
    await watchdog.apply();
    const [issue] = await watchdog.issuesOf("failing_ci_on_master");
    return { testRepo, watchdog, issue };
  };

  it("lists the pull requests that were merged after a time, and no others", async () => {
    const { testRepo } = await setUp();
    await testRepo.merge(await testRepo.openPull("Too early"), "squash");
    await testRepo.tick();
    const since = testRepo.now();
    await testRepo.tick();
    await testRepo.openPull("Still open");
    await testRepo.editIssue(await testRepo.createIssue("bob", "An issue", ""), "bob", { open: false });
    const pull = await testRepo.openPull("In time");
    await testRepo.merge(pull, "merge");
    const { number } = pull;
    const { items, incomplete } = await (await connectAdapter(testRepo)).reader.mergedPulls(since);
    const url = expect.stringMatching(`/pulls?/${number}$`);
    expect([items, incomplete]).toMatchObject([[{ number, title: "In time", author: "alice", url }], undefined]);
  });

  describe("quality gates", () => {
    it("reports no style of merge as a direct push, and reports the direct pushes between the merges", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.protect({ checks: ["ci"], approvals: 1 });
      const directPushes = [];
      for (const style of testRepo.mergeStyles) {
        const pull = await testRepo.openPull(`By ${style}`, { commits: 3 });
        await testRepo.status(pull.head, "ci", "success");
        // The branch must have moved for a rebase to make new commits, and must not have moved for a fast-forward.
        if (style.startsWith("rebase")) {
          directPushes.push(await testRepo.push(`By ${style} 1`));
          await testRepo.status(directPushes.at(-1), "ci", "success");
        }
        await testRepo.merge(pull, style);
      }
      watchdog.waitMinutes(MINUTES_PER_HOUR);
      const report = await watchdog.check(["--config", "audits: {quality-gates: {commits: 30}}"]);
      expect(named(report.findings)).toEqual(directPushes.map((sha) => `direct_push_to_master ${sha}`).sort());
      expect(report.audits.find(({ id }) => id === "quality-gates").unchecked).toEqual([]);
    });

    it("judges a merge by its checks as they were at that moment", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.protect({ checks: ["ci"], approvals: 1 });
      const mergeWithStatus = async (before, after?) => {
        const pull = await testRepo.openPull(`${before} then ${after}`);
        await testRepo.status(pull.head, "ci", before);
        await testRepo.tick();
        await testRepo.merge(pull, "squash");
        await testRepo.tick();
        if (after) await testRepo.status(pull.head, "ci", after);
        return `merged_without_ci ${pull.number}`;
      };
      const expected = [
        await mergeWithStatus("failure"),
        await mergeWithStatus("failure", "success"),
        await mergeWithStatus("pending", "success"),
      ];
      await mergeWithStatus("success", "failure");
      watchdog.waitMinutes(MINUTES_PER_HOUR);
      const report = await watchdog.check();
      expect(named(report.findings)).toEqual(expected.sort());
      expect(report.code).toBe(1);
    });

    it("sees a failure beyond the first page of checks", async () => {
      const { testRepo, watchdog } = await setUp();
      const sha = await testRepo.push("Many checks");
      const count = testRepo.kind === "github" ? 230 : 57;
      // The first and last checks fail, so that one of them is on a later page whichever way the forge sorts.
      for (let n = 1; n <= count; n++)
        await testRepo.status(sha, `check ${n}`, n === 1 || n === count ? "failure" : "success");
      expect(await (await connectAdapter(testRepo)).reader.checks(sha)).toHaveLength(count);
      const { findings } = await watchdog.check(["--only", "quality-gates"]);
      expect(findings.map(({ summary }) => summary)).toEqual([
        expect.stringMatching(
          `^CI has failed since ${sha.slice(0, 7)}, in (CI / )?check 1 and (CI / )?check ${count}.$`,
        ),
      ]);
    });

    it("ignores pending and cancelled runs, and uses the last run that passed or failed", async () => {
      const { testRepo, watchdog } = await setUp();
      const push = async (state) => testRepo.status(await testRepo.push(state), "ci", state);
      for (const state of ["success", "cancelled", "pending"]) await push(state);
      expect((await watchdog.check(["--only", "quality-gates"])).findings).toEqual([]);
      for (const state of ["failure", "cancelled", "pending"]) await push(state);
      expect(named((await watchdog.check(["--only", "quality-gates"])).findings)).toEqual([
        "failing_ci_on_master main",
      ]);
    });

    it("reports nothing above LOW for a one-person repository with no config and no protection", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.push("No CI on this one");
      await testRepo.status(await testRepo.push("Straight to main"), "ci", "success");
      for (let cycle = 0; cycle < 3; cycle++) {
        watchdog.waitMinutes(MINUTES_PER_HOUR);
        const { code, findings } = await watchdog.apply();
        expect(findings.map(({ type, severity }) => [type, severity])).toEqual([["no_branch_protection", "low"]]);
        expect(code).toBe(0);
      }
      expect(await watchdog.countPosts()).toEqual({ issues: 1, comments: 0 });
    });

    it("reads protection with no admin rights, and the config from the default branch", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.push("Configure", {
        ".github/watchdog.yml": "preset: cleveragents\naudits: {quality-gates: false}\n",
      });
      await testRepo.protect({ checks: ["lint"] });
      const { findings } = await watchdog.check();
      expect(findings.map(({ type, severity }) => [type, severity])).toEqual([
        ["approvals_not_required", "high"],
        ["required_check_missing", "high"],
      ]);
    });
  });

  describe("pull requests", () => {
    it("ignores review requests, drafts and withdrawn approvals", async () => {
      const { testRepo, watchdog } = await setUp();
      const withReviews = async (...reviews) => {
        const pull = await testRepo.openPull("Work");
        for (const [by, verdict] of reviews) await testRepo.review(pull, by, verdict);
        return pull;
      };
      const requested = await withReviews(["bob", "request"], ["alice", "comment"]);
      const approved = await withReviews(["bob", "changes"], ["bob", "approve"]);
      await testRepo.pushTo(approved);
      await withReviews(["bob", "comment"]);
      await withReviews(["bob", "approve"], ["watcher", "changes"]);
      await withReviews(["bob", "approve"], ["bob", "changes"]);
      await testRepo.openPull("Draft", { draft: true });

      const only = ["--only", "pr-pipeline"];
      watchdog.waitMinutes(5 * MINUTES_PER_HOUR);
      expect((await watchdog.check(only)).findings).toEqual([]);
      watchdog.waitMinutes(20 * MINUTES_PER_HOUR);
      expect(named((await watchdog.check(only)).findings)).toEqual([
        `pr_approved_unmerged ${approved.number}`,
        `pr_unreviewed ${requested.number}`,
      ]);
    });

    it("dates a former draft from when it became ready", async () => {
      const testRepo = await createRepository();
      const pull = await testRepo.openPull("Later", { draft: true });
      await testRepo.tick();
      await testRepo.markReady(pull);
      const { reader } = await connectAdapter(testRepo);
      const [listed] = (await reader.openPulls()).items;
      expect(listed).toMatchObject({ number: pull.number, draft: false, head: pull.head, author: "alice" });
      expect((await reader.pullTimeline(pull.number)).readyAt).toBeGreaterThan(listed.createdAt);
    });

    it("keeps one comment up to date on a struggling pull request, even across force pushes", async () => {
      const { testRepo, watchdog } = await setUp();
      const pull = await testRepo.openPull("Hard");
      const failAgain = async (options?) => testRepo.status(await testRepo.pushTo(pull, options), "test", "failure");
      await testRepo.status(pull.head, "test", "failure");
      await failAgain({ force: true });
      // Gitea keeps only the last force push in the timeline, so the one before is known only from saved state.
      await watchdog.apply();
      await failAgain({ force: true });
      expect(named((await watchdog.apply()).findings)).toEqual(["no_branch_protection main"]);

      await failAgain();
      const config = ["--config", 'notify: {mention: ["@bob"]}'];
      await watchdog.apply(...config);
      await failAgain();
      await watchdog.apply(...config);
      await watchdog.apply(...config);
      const comments = await testRepo.comments(pull.number);
      expect(comments).toHaveLength(1);
      for (const text of ["Attempt 4", "test failed every time", "Gather context first", "@bob"])
        expect(comments[0]).toContain(text);

      await failAgain({ force: true });
      rmSync(watchdog.stateFile);
      await watchdog.apply("--config", "timing: {clear-after: 0s}");
      expect(await watchdog.issuesOf("struggling_pr")).toMatchObject([{ open: true }]);
      expect(await testRepo.comments(pull.number)).toEqual([expect.stringContaining("is struggling")]);

      await testRepo.status(await testRepo.pushTo(pull), "test", "success");
      await watchdog.apply();
      watchdog.waitMinutes(16);
      await watchdog.apply();
      expect(await testRepo.comments(pull.number)).toEqual([expect.stringContaining("no longer")]);
    });
  });

  describe("issues", () => {
    it("files a red branch once, closes it when fixed, and reopens the same issue when it breaks again", async () => {
      const { testRepo, watchdog, issue } = await setUpFailingBranch();
      expect(issue).toMatchObject({ open: true, labels: expect.arrayContaining(["watchdog", "Priority/CI-Blocker"]) });
      const before = await watchdog.countPosts();
      expect((await watchdog.apply()).responses.map(({ kind }) => kind)).toEqual(["save-state"]);
      rmSync(watchdog.stateFile);
      await watchdog.apply();
      await watchdog.check(["--apply"]);
      expect(await watchdog.countPosts()).toEqual(before);

      await testRepo.status(await testRepo.push("Fix it"), "ci", "success");
      await watchdog.apply();
      watchdog.waitMinutes(14);
      await watchdog.apply();
      expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([
        { open: true, body: expect.stringContaining("looks fixed") },
      ]);
      watchdog.waitMinutes(2);
      await watchdog.apply();
      expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ open: false }]);

      await testRepo.status(await testRepo.push("Break it again"), "ci", "failure");
      rmSync(watchdog.stateFile);
      await watchdog.apply();
      await watchdog.apply();
      expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ number: issue.number, open: true }]);
      expect(await testRepo.comments(issue.number)).toHaveLength(1);
    });

    it("files and alerts a direct push once, and lets an operator acknowledge it", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.protect({ approvals: 1 });
      await testRepo.push("Before watching began");
      await testRepo.tick();
      await watchdog.apply();
      const sha = await testRepo.push("Around the gates");
      watchdog.waitMinutes(3);
      await watchdog.apply();
      rmSync(watchdog.stateFile);
      await watchdog.apply();

      const [issue, ...others] = await watchdog.issuesOf("direct_push_to_master");
      expect(others).toEqual([]);
      expect(issue.body.split("\n")[0]).toContain(`"findings":["direct_push_to_master:${sha}"]`);
      const [status] = await watchdog.issuesOf("status");
      expect((await testRepo.comments(status.number)).filter((body) => body.includes('"kind":"alert"'))).toHaveLength(
        1,
      );

      await testRepo.editIssue(issue.number, "bob", { open: false });
      const { findings } = await watchdog.apply();
      expect(named(findings)).not.toContain(`direct_push_to_master ${sha}`);
      expect(await watchdog.issuesOf("direct_push_to_master")).toMatchObject([{ open: false }]);

      // The watchdog created the bug label itself, so it does not take that as a convention for other issues.
      expect(issue.labels).toContain("Type/Bug");
      await testRepo.status(sha, "ci", "failure");
      await watchdog.apply();
      expect((await watchdog.issuesOf("failing_ci_on_master"))[0].labels).not.toContain("Type/Bug");
    });

    it("reopens an issue only once after someone other than an operator closes it", async () => {
      const { testRepo, watchdog, issue } = await setUpFailingBranch();
      for (const open of [true, false]) {
        await testRepo.editIssue(issue.number, "bob", { open: false });
        await watchdog.apply("--config", "operators: [alice]");
        expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ open }]);
      }
    });

    it("recognises its own issues by their hidden marker and author, not by label", async () => {
      const { testRepo, watchdog, issue } = await setUpFailingBranch();
      await testRepo.createIssue("bob", "A copy", issue.body);
      for (const { number } of await testRepo.issues()) await testRepo.editIssue(number, "bob", { labels: [] });
      const before = await testRepo.issues();
      rmSync(watchdog.stateFile);
      await watchdog.apply();
      expect((await testRepo.issues()).map(({ number, open }) => [number, open])).toEqual(
        before.map(({ number }) => [number, true]),
      );
    });

    it("uses the State/, Type/ and Priority/ labels that the repository defines", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.defineLabels(
        "state/unverified",
        "State/Completed",
        "Type / Bug",
        "Priority/CI-Blocker",
        "Priority/Critical",
      );
      await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
      const labels = async () => (await watchdog.issuesOf("failing_ci_on_master"))[0].labels.sort();
      await watchdog.apply();
      expect(await labels()).toEqual(["Priority/CI-Blocker", "Type / Bug", "state/unverified", "watchdog"]);
      await testRepo.status(await testRepo.push("Fix it"), "ci", "success");
      await watchdog.apply("--config", "timing: {clear-after: 0s}");
      expect(await labels()).toEqual(["Priority/CI-Blocker", "State/Completed", "Type / Bug", "watchdog"]);
    });

    it("leaves one of each issue and comment open after runs that overlap", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.defineLabels("watchdog", "Priority/CI-Blocker");
      await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
      await Promise.all([watchdog.check(["--apply"]), watchdog.check(["--apply"]), watchdog.check(["--apply"])]);
      await watchdog.check(["--apply"]);
      const open = (await testRepo.issues()).filter((issue) => issue.open);
      expect(open).toHaveLength(2);
      expect(
        (await Promise.all(open.map(({ number }) => testRepo.comments(number)))).flat().length,
      ).toBeLessThanOrEqual(1);
    });

    it("comments on the existing issue that status-issue names", async () => {
      const { testRepo, watchdog } = await setUp();
      const number = await testRepo.createIssue("bob", "Session state", "Ours.");
      await watchdog.apply("--config", `status-issue: ${number}`);
      watchdog.waitMinutes(20);
      await watchdog.apply("--config", `status-issue: ${number}`);
      expect(await testRepo.issues()).toMatchObject([{ body: "Ours." }]);
      expect(await testRepo.comments(number)).toEqual([expect.stringContaining("cycle 2")]);
    });
  });

  describe("bad input", () => {
    const expectAllUnknown = (report, message: RegExp) => {
      const audits = auditsOf(report, ...CI_AUDITS);
      expect(audits.map(({ status }) => status)).toEqual(["unknown", "unknown", "unknown"]);
      expect([...new Set(audits.map(({ reason }) => reason))]).toEqual([expect.stringMatching(message)]);
      expect(report.code).toBe(3);
    };

    it("closes nothing on a wrong token, however long it lasts", async () => {
      const { watchdog } = await setUpFailingBranch();
      for (let cycle = 0; cycle < 2; cycle++) {
        watchdog.waitMinutes(20);
        const report = await watchdog.check(["--apply", "--state-file", watchdog.stateFile], {
          WATCHDOG_TOKEN: "not-the-right-token",
        });
        expectAllUnknown(report, /rejected the token.*WATCHDOG_TOKEN/);
        expect(report.stdout + report.stderr).not.toContain("not-the-right-token");
      }
      await watchdog.apply();
      expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
    });

    it("names an unknown repository", async () => {
      const { testRepo } = await setUp();
      expectAllUnknown(
        await createWatchdogCli({ ...testRepo, repository: "alice/nothing" }).check(),
        /alice\/nothing.*not found.*Check the name/,
      );
    });

    it("reports an empty repository as unknown, not healthy", async () => {
      const { watchdog } = await setUp({ empty: true });
      expectAllUnknown(await watchdog.check(), /is empty.*Push a first commit/);
    });

    it("files a typo in the committed config, and exits as for bad usage", async () => {
      const { testRepo, watchdog } = await setUp();
      await testRepo.push("Configure", { ".forgejo/watchdog.yml": "preset: default\nsilence: []\n" });
      const { code, stderr } = await watchdog.apply();
      expect(stderr).toContain(
        'agent-watchdog: .forgejo/watchdog.yml, line 2: unknown key "silence". Did you mean "silences"?\n',
      );
      expect(code).toBe(2);
      expect(await watchdog.issuesOf("config_invalid")).toMatchObject([{ open: true }]);
    });

    it("says that state is corrupt, and recovers it from the watchdog's own issues", async () => {
      const { watchdog } = await setUpFailingBranch();
      const before = await watchdog.countPosts();
      writeFileSync(watchdog.stateFile, '{"version":1,"seq');
      expect((await watchdog.apply()).stderr).toMatch(/state\.json is corrupt/);
      expect(await watchdog.countPosts()).toEqual(before);
      expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
    });
  });
}
