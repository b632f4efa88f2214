import { rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { auditsOf, CI_AUDITS, named } from "../support/run.js";
import { adapterOn, type Stage, watcherOf } from "../support/stage.js";

const HOUR = 60;

/** What must hold on every forge. Each test gets a repository of its own. */
export function forgeContract(newStage: (options?: { empty: boolean }) => Promise<Stage>) {
  const start = async (options?) => {
    const stage = await newStage(options);
    return { stage, watcher: watcherOf(stage) };
  };
  const redBranch = async () => {
    const { stage, watcher } = await start();
    await stage.status(await stage.push("Break it"), "ci", "failure");
    await watcher.apply();
    const [issue] = await watcher.issuesOf("failing_ci_on_master");
    return { stage, watcher, issue };
  };

  describe("the gates", () => {
    it("takes no merge style for a direct push, and still sees the pushes between them", async () => {
      const { stage, watcher } = await start();
      await stage.protect({ checks: ["ci"], approvals: 1 });
      const direct = [];
      for (const style of stage.mergeStyles) {
        const pull = await stage.openPull(`By ${style}`, { commits: 3 });
        await stage.status(pull.head, "ci", "success");
        // The branch must have moved for a rebase to make new commits, and must not have for a fast-forward.
        if (style.startsWith("rebase")) {
          direct.push(await stage.push(`By ${style} 1`));
          await stage.status(direct.at(-1), "ci", "success");
        }
        await stage.merge(pull, style);
      }
      watcher.wait(HOUR);
      const report = await watcher.check(["--config", "audits: {quality-gates: {commits: 30}}"]);
      expect(named(report.findings)).toEqual(direct.map((sha) => `direct_push_to_master ${sha}`).sort());
      expect(report.audits.find(({ id }) => id === "quality-gates").unchecked).toEqual([]);
    });

    it("judges a merge by its checks as they were at that moment", async () => {
      const { stage, watcher } = await start();
      await stage.protect({ checks: ["ci"], approvals: 1 });
      const mergeOver = async (before, after?) => {
        const pull = await stage.openPull(`${before} then ${after}`);
        await stage.status(pull.head, "ci", before);
        await stage.tick();
        await stage.merge(pull, "squash");
        await stage.tick();
        if (after) await stage.status(pull.head, "ci", after);
        return `merged_without_ci ${pull.number}`;
      };
      const guilty = [
        await mergeOver("failure"),
        await mergeOver("failure", "success"),
        await mergeOver("pending", "success"),
      ];
      await mergeOver("success", "failure");
      watcher.wait(HOUR);
      const report = await watcher.check();
      expect(named(report.findings)).toEqual(guilty.sort());
      expect(report.code).toBe(1);
    });

    it("sees a failure beyond the first page of checks", async () => {
      const { stage, watcher } = await start();
      const sha = await stage.push("Many checks");
      const many = stage.kind === "github" ? 230 : 57;
      // The first and the last, since one of them is on a later page whichever way the forge sorts.
      for (let n = 1; n <= many; n++)
        await stage.status(sha, `check ${n}`, n === 1 || n === many ? "failure" : "success");
      expect(await (await adapterOn(stage)).reader.checks(sha)).toHaveLength(many);
      const { findings } = await watcher.check(["--only", "quality-gates"]);
      expect(findings.map(({ summary }) => summary)).toEqual([
        `CI fails at ${sha.slice(0, 7)}, in check 1 and check ${many}.`,
      ]);
    });

    it("looks past pending and cancelled runs to the last verdict", async () => {
      const { stage, watcher } = await start();
      const push = async (state) => stage.status(await stage.push(state), "ci", state);
      for (const state of ["success", "cancelled", "pending"]) await push(state);
      expect((await watcher.check(["--only", "quality-gates"])).findings).toEqual([]);
      for (const state of ["failure", "cancelled", "pending"]) await push(state);
      expect(named((await watcher.check(["--only", "quality-gates"])).findings)).toEqual(["failing_ci_on_master main"]);
    });

    it("gives a solo repository with no config and no protection nothing above LOW", async () => {
      const { stage, watcher } = await start();
      await stage.push("No CI on this one");
      await stage.status(await stage.push("Straight to main"), "ci", "success");
      for (let cycle = 0; cycle < 3; cycle++) {
        watcher.wait(HOUR);
        const { code, findings } = await watcher.apply();
        expect(findings.map(({ type, severity }) => [type, severity])).toEqual([["no_branch_protection", "low"]]);
        expect(code).toBe(0);
      }
      expect(await watcher.noise()).toEqual({ issues: 1, comments: 0 });
    });

    it("reads protection with no admin rights, and the config from the default branch", async () => {
      const { stage, watcher } = await start();
      await stage.push("Configure", {
        ".github/watchdog.yml": "preset: cleveragents\naudits: {quality-gates: false}\n",
      });
      await stage.protect({ checks: ["lint"] });
      const { findings } = await watcher.check();
      expect(findings.map(({ type, severity }) => [type, severity])).toEqual([
        ["approvals_not_required", "high"],
        ["required_check_missing", "high"],
      ]);
    });
  });

  describe("pull requests", () => {
    it("tells reviews from requests, drafts from ready ones, and approvals from withdrawn ones", async () => {
      const { stage, watcher } = await start();
      const withReviews = async (...reviews) => {
        const pull = await stage.openPull("Work");
        for (const [by, verdict] of reviews) await stage.review(pull, by, verdict);
        return pull;
      };
      const requested = await withReviews(["bob", "request"], ["alice", "comment"]);
      const approved = await withReviews(["bob", "changes"], ["bob", "approve"]);
      await stage.pushTo(approved);
      await withReviews(["bob", "comment"]);
      await withReviews(["bob", "approve"], ["watcher", "changes"]);
      await withReviews(["bob", "approve"], ["bob", "changes"]);
      await stage.openPull("Draft", { draft: true });

      const only = ["--only", "pr-pipeline"];
      watcher.wait(5 * HOUR);
      expect((await watcher.check(only)).findings).toEqual([]);
      watcher.wait(20 * HOUR);
      expect(named((await watcher.check(only)).findings)).toEqual([
        `pr_approved_unmerged ${approved.number}`,
        `pr_unreviewed ${requested.number}`,
      ]);
    });

    it("dates a former draft from when it became ready", async () => {
      const stage = await newStage();
      const pull = await stage.openPull("Later", { draft: true });
      await stage.tick();
      await stage.markReady(pull);
      const { reader } = await adapterOn(stage);
      const [listed] = (await reader.openPulls()).items;
      expect(listed).toMatchObject({ number: pull.number, draft: false, head: pull.head, author: "alice" });
      expect((await reader.pullTimeline(pull.number)).readyAt).toBeGreaterThan(listed.createdAt);
    });

    it("keeps one comment current on a struggling pull request, force pushes included", async () => {
      const { stage, watcher } = await start();
      const pull = await stage.openPull("Hard");
      const failAgain = async (options?) => stage.status(await stage.pushTo(pull, options), "test", "failure");
      await stage.status(pull.head, "test", "failure");
      await failAgain({ force: true });
      // Gitea keeps only the last force push in the timeline, so the one before is known from state.
      await watcher.apply();
      await failAgain({ force: true });
      expect(named((await watcher.apply()).findings)).toEqual(["no_branch_protection main"]);

      await failAgain();
      const config = ["--config", 'notify: {mention: ["@bob"]}'];
      await watcher.apply(...config);
      await failAgain();
      await watcher.apply(...config);
      await watcher.apply(...config);
      const comments = await stage.comments(pull.number);
      expect(comments).toHaveLength(1);
      for (const text of ["Attempt 4", "test failed every time", "Gather context first", "@bob"])
        expect(comments[0]).toContain(text);

      await failAgain({ force: true });
      rmSync(watcher.stateFile);
      await watcher.apply("--config", "timing: {clear-after: 0s}");
      expect(await watcher.issuesOf("struggling_pr")).toMatchObject([{ open: true }]);
      expect(await stage.comments(pull.number)).toEqual([expect.stringContaining("is struggling")]);

      await stage.status(await stage.pushTo(pull), "test", "success");
      await watcher.apply();
      watcher.wait(16);
      await watcher.apply();
      expect(await stage.comments(pull.number)).toEqual([expect.stringContaining("no longer")]);
    });
  });

  describe("issues", () => {
    it("files a red branch once, closes it when fixed, and reopens the same one on a relapse", async () => {
      const { stage, watcher, issue } = await redBranch();
      expect(issue).toMatchObject({ open: true, labels: expect.arrayContaining(["watchdog", "Priority/CI-Blocker"]) });
      const before = await watcher.noise();
      expect((await watcher.apply()).responses.map(({ kind }) => kind)).toEqual(["save-state"]);
      rmSync(watcher.stateFile);
      await watcher.apply();
      await watcher.check(["--apply"]);
      expect(await watcher.noise()).toEqual(before);

      await stage.status(await stage.push("Fix it"), "ci", "success");
      await watcher.apply();
      watcher.wait(14);
      await watcher.apply();
      expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([
        { open: true, body: expect.stringContaining("looks fixed") },
      ]);
      watcher.wait(2);
      await watcher.apply();
      expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ open: false }]);

      await stage.status(await stage.push("Break it again"), "ci", "failure");
      rmSync(watcher.stateFile);
      await watcher.apply();
      await watcher.apply();
      expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ number: issue.number, open: true }]);
      expect(await stage.comments(issue.number)).toHaveLength(1);
    });

    it("files and alerts a direct push once, and lets an operator acknowledge it", async () => {
      const { stage, watcher } = await start();
      await stage.protect({ approvals: 1 });
      await stage.push("Before watching began");
      await stage.tick();
      await watcher.apply();
      const sha = await stage.push("Around the gates");
      watcher.wait(3);
      await watcher.apply();
      rmSync(watcher.stateFile);
      await watcher.apply();

      const [issue, ...others] = await watcher.issuesOf("direct_push_to_master");
      expect(others).toEqual([]);
      expect(issue.body.split("\n")[0]).toContain(`"findings":["direct_push_to_master:${sha}"]`);
      const [status] = await watcher.issuesOf("status");
      expect((await stage.comments(status.number)).filter((body) => body.includes('"kind":"alert"'))).toHaveLength(1);

      await stage.editIssue(issue.number, "bob", { open: false });
      const { findings } = await watcher.apply();
      expect(named(findings)).not.toContain(`direct_push_to_master ${sha}`);
      expect(await watcher.issuesOf("direct_push_to_master")).toMatchObject([{ open: false }]);

      // The bug label was our doing, so it does not spread to other issues.
      expect(issue.labels).toContain("Type/Bug");
      await stage.status(sha, "ci", "failure");
      await watcher.apply();
      expect((await watcher.issuesOf("failing_ci_on_master"))[0].labels).not.toContain("Type/Bug");
    });

    it("reopens once what someone who is no operator closed", async () => {
      const { stage, watcher, issue } = await redBranch();
      for (const open of [true, false]) {
        await stage.editIssue(issue.number, "bob", { open: false });
        await watcher.apply("--config", "operators: [alice]");
        expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ open }]);
      }
    });

    it("knows its issues by marker and author, not by label", async () => {
      const { stage, watcher, issue } = await redBranch();
      await stage.createIssue("bob", "A copy", issue.body);
      for (const { number } of await stage.issues()) await stage.editIssue(number, "bob", { labels: [] });
      const before = await stage.issues();
      rmSync(watcher.stateFile);
      await watcher.apply();
      expect((await stage.issues()).map(({ number, open }) => [number, open])).toEqual(
        before.map(({ number }) => [number, true]),
      );
    });

    it("uses the State/, Type/ and Priority/ labels that the repository defines", async () => {
      const { stage, watcher } = await start();
      await stage.defineLabels(
        "state/unverified",
        "State/Completed",
        "Type / Bug",
        "Priority/CI-Blocker",
        "Priority/Critical",
      );
      await stage.status(await stage.push("Break it"), "ci", "failure");
      const labels = async () => (await watcher.issuesOf("failing_ci_on_master"))[0].labels.sort();
      await watcher.apply();
      expect(await labels()).toEqual(["Priority/CI-Blocker", "Type / Bug", "state/unverified", "watchdog"]);
      await stage.status(await stage.push("Fix it"), "ci", "success");
      await watcher.apply("--config", "timing: {clear-after: 0s}");
      expect(await labels()).toEqual(["Priority/CI-Blocker", "State/Completed", "Type / Bug", "watchdog"]);
    });

    it("leaves one of each issue and comment open after runs that overlap", async () => {
      const { stage, watcher } = await start();
      await stage.defineLabels("watchdog", "Priority/CI-Blocker");
      await stage.status(await stage.push("Break it"), "ci", "failure");
      await Promise.all([watcher.check(["--apply"]), watcher.check(["--apply"]), watcher.check(["--apply"])]);
      await watcher.check(["--apply"]);
      const open = (await stage.issues()).filter((issue) => issue.open);
      expect(open).toHaveLength(2);
      expect((await Promise.all(open.map(({ number }) => stage.comments(number)))).flat().length).toBeLessThanOrEqual(
        1,
      );
    });

    it("comments on an existing issue under status-issue", async () => {
      const { stage, watcher } = await start();
      const number = await stage.createIssue("bob", "Session state", "Ours.");
      await watcher.apply("--config", `status-issue: ${number}`);
      watcher.wait(20);
      await watcher.apply("--config", `status-issue: ${number}`);
      expect(await stage.issues()).toMatchObject([{ body: "Ours." }]);
      expect(await stage.comments(number)).toEqual([expect.stringContaining("cycle 2")]);
    });
  });

  describe("bad input", () => {
    const expectBlind = (report, message: RegExp) => {
      const audits = auditsOf(report, ...CI_AUDITS);
      expect(audits.map(({ status }) => status)).toEqual(["unknown", "unknown", "unknown"]);
      expect([...new Set(audits.map(({ reason }) => reason))]).toEqual([expect.stringMatching(message)]);
      expect(report.code).toBe(3);
    };

    it("closes nothing on a wrong token, however long it lasts", async () => {
      const { watcher } = await redBranch();
      for (let cycle = 0; cycle < 2; cycle++) {
        watcher.wait(20);
        const report = await watcher.check(["--apply", "--state-file", watcher.stateFile], {
          WATCHDOG_TOKEN: "not-the-right-token",
        });
        expectBlind(report, /rejected the token.*WATCHDOG_TOKEN/);
        expect(report.stdout + report.stderr).not.toContain("not-the-right-token");
      }
      await watcher.apply();
      expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
    });

    it("names an unknown repository", async () => {
      const { watcher } = await start();
      expectBlind(await watcher.check(["--repository", "alice/nothing"]), /alice\/nothing.*not found.*Check the name/);
    });

    it("does not call an empty repository healthy", async () => {
      const { watcher } = await start({ empty: true });
      expectBlind(await watcher.check(), /is empty.*Push a first commit/);
    });

    it("stops at a typo in the committed config, and writes nothing", async () => {
      const { stage, watcher } = await start();
      await stage.push("Configure", { ".forgejo/watchdog.yml": "preset: default\nsilence: []\n" });
      const { code, stderr } = await watcher.apply();
      expect(stderr).toBe(
        'agent-watchdog: .forgejo/watchdog.yml, line 2: unknown key "silence". Did you mean "silences"?\n',
      );
      expect(code).toBe(2);
      expect(await stage.issues()).toEqual([]);
    });

    it("says that state is corrupt, and goes on from its issues", async () => {
      const { watcher } = await redBranch();
      const before = await watcher.noise();
      writeFileSync(watcher.stateFile, '{"version":1,"seq');
      expect((await watcher.apply()).stderr).toMatch(/state\.json is corrupt/);
      expect(await watcher.noise()).toEqual(before);
      expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
    });
  });
}
