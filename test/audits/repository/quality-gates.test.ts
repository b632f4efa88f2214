// Tests the quality-gates audit, which finds failing CI on the default branch and changes that bypassed CI or review.
import { describe, expect, it } from "vitest";
import { branchWorld } from "../../support/branch-world.js";
import { broken, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../../support/world.js";

describe("failing_ci_on_master", () => {
  it.each([
    ["an optional check fails", "required-checks: [test]", { test: "passed", coverage: "failed" }, false],
    ["a required check runs only on pull requests", "required-checks: [test, title]", { test: "passed" }, false],
    [
      "the preset's check fails under its Actions name",
      "preset: cleveragents",
      { "CI / status-check (push)": "failed" },
      true,
    ],
    [
      "a check required for pull requests passes on the push",
      'required-checks: ["CI / test (pull_request)"]',
      { "CI / test (push)": "passed" },
      false,
    ],
    ["the newest commit skipped everything", "", { test: "skipped" }, true],
    ["one check of the newest commit is still running", "", { lint: "passed", test: "pending" }, true],
  ])("decides whether a red branch is still red when %s", async (_, config, checks, red) => {
    const { push, audit } = branchWorld(config);
    push({ test: "failed", "CI / test (push)": "failed" });
    push(checks);
    expect((await audit()).found.includes("failing_ci_on_master main")).toBe(red);
  });

  it("counts the watchdog's own run as neither a failure nor a pass", async () => {
    const { forge, push, audit } = branchWorld();
    forge.check(push({ test: "passed" }), "watch", "failed", { own: true });
    expect((await audit()).found).toEqual([]);
    push({ test: "failed" });
    forge.check(push(), "watch", "passed", { own: true });
    expect((await audit()).found).toEqual(["failing_ci_on_master main"]);
  });

  it("does not call a branch with no CI green", async () => {
    expect((await branchWorld("require-pull-requests: false").audit()).unchecked).toMatchObject([
      { type: "failing_ci_on_master", reason: expect.stringContaining("No CI verdict") },
    ]);
  });

  it("does not resolve while the red commit is being run again", async () => {
    const { world, forge, push, audit } = branchWorld();
    push({ test: "passed" });
    const red = push({ test: "failed" });
    await audit();
    forge.check(red, "test", "pending");
    for (let cycle = 0; cycle < 3; cycle++) {
      world.waitMinutes(20);
      await audit();
    }
    expect(world.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
  });

  it("does not judge by older commits when a newer one's checks cannot be read", async () => {
    const { push, audit } = branchWorld();
    push({ test: "failed" });
    const head = push({ test: "passed" });
    const result = await audit({
      reader: (real) => ({ checks: (sha) => (sha === head ? broken() : real.checks(sha)) }),
    });
    expect(result).toMatchObject({ found: [], status: "unknown", reason: "The forge is down." });
  });
});

describe("merged_without_ci", () => {
  it.each([
    [["test"], { test: "failed" }, "test had failed"],
    [["test"], { test: "pending" }, "test was still running"],
    [["test"], { test: "cancelled" }, "test had been cancelled"],
    [["lint", "test"], { lint: "passed" }, "test had not run"],
    [[], { test: "failed" }, "test had failed"],
    [["test"], { test: "skipped" }, undefined],
    [["test"], { test: "passed", coverage: "failed" }, undefined],
    [["CI / test (pull_request)"], { "CI / test (pull_request)": "passed", "CI / test (push)": "failed" }, undefined],
    [[], { test: "cancelled" }, undefined],
    [[], {}, undefined],
  ])(
    "with required checks %j and checks %j at the merge, gives the evidence: %s",
    async (required, checks, evidence) => {
      const { forge, merge, audit } = branchWorld();
      forge.protect(required);
      await audit();
      merge(checks);
      expect((await audit()).findings.map((finding) => finding.evidence[0].text)).toEqual(evidence ? [evidence] : []);
    },
  );

  it("ignores a run that the merge itself started on the same commit", async () => {
    const { forge, merge, audit } = branchWorld();
    forge.check(merge({ "CI / test (pull_request)": "passed" }).head, "CI / test (push)", "pending");
    expect((await audit()).found).toEqual([]);
  });

  it.each([true, false])(
    "does not report older merges for a newly required check (with state: %s)",
    async (withState) => {
      const { world, forge, merge, audit } = branchWorld();
      forge.protect(["test"]);
      if (withState) await audit();
      merge({ test: "passed" });
      world.waitMinutes(MINUTES_PER_HOUR);
      forge.protect(["test", "lint"]);
      expect((await audit()).found).toEqual([]);
      const withoutLint = merge({ test: "passed" });
      expect((await audit()).found).toEqual([`merged_without_ci ${withoutLint.number}`]);
    },
  );

  it("does not report merges from before the repository had CI", async () => {
    const { world, forge, merge, audit } = branchWorld();
    merge();
    world.waitMinutes(MINUTES_PER_DAY);
    forge.protect(["test"]);
    merge({ test: "passed" });
    expect((await audit()).found).toEqual([]);
  });

  it("does not report a merge that went through a merge queue", async () => {
    const { forge, merge, audit } = branchWorld();
    forge.protect(["test"]);
    const { tip } = merge();
    forge.commits[0].push = { tip, at: forge.now, via: "queue" };
    expect((await audit()).found).toEqual([]);
  });
});

describe("missing_ci", () => {
  it("waits 30 minutes, and expects CI only on the newest commit of a push", async () => {
    const { world, push, audit } = branchWorld("required-checks: [test]");
    await audit();
    push();
    const tip = push();
    world.waitMinutes(29);
    expect((await audit()).found).toEqual([]);
    for (let n = 0; n < 12; n++) push({ test: "passed" });
    world.waitMinutes(1);
    expect((await audit()).found).toEqual([`missing_ci ${tip}`]);
  });

  it("accepts a check on the pull request, and expects no CI where no check is required", async () => {
    for (const [config, checks] of [
      ["required-checks: [test]", { test: "passed" }],
      ["", {}],
    ]) {
      const { world, merge, audit } = branchWorld(config);
      merge(checks);
      world.waitMinutes(MINUTES_PER_HOUR);
      expect((await audit()).found).toEqual([]);
    }
  });

  it("is not lost by a cycle whose clock is behind the forge's", async () => {
    const { world, forge, merge, audit } = branchWorld("required-checks: [test]");
    world.waitMinutes(3 * MINUTES_PER_HOUR);
    merge({ test: "passed" }, { test: "passed" });
    await audit();
    const { tip } = merge();
    forge.commits[0].push = { tip, at: forge.now, via: "queue" };
    world.waitMinutes(-2 * MINUTES_PER_HOUR);
    await audit();
    world.waitMinutes(3 * MINUTES_PER_HOUR);
    expect((await audit()).found).toEqual([`missing_ci ${tip}`]);
  });

  it("with no state, judges the oldest commit that it reads by the checks of the one before", async () => {
    const { world, push, audit } = branchWorld("required-checks: [test]");
    push({ test: "passed" });
    world.waitMinutes(1);
    const sha = push();
    world.forge.commits[0].push = { tip: sha, at: world.forge.now, via: "push" };
    world.waitMinutes(MINUTES_PER_HOUR);
    for (let n = 0; n < 9; n++) push({ test: "passed" });
    expect((await audit()).found).toEqual([`missing_ci ${sha}`]);
  });

  it("waits for a job that starts only after the others", async () => {
    const { world, push, audit } = branchWorld("required-checks: [all-green]");
    await audit();
    const sha = push({ build: "pending" });
    world.waitMinutes(MINUTES_PER_HOUR);
    expect((await audit()).found).toEqual([]);
    world.waitMinutes(6 * MINUTES_PER_HOUR);
    expect((await audit()).found).toEqual([`missing_ci ${sha}`]);
  });
});

describe("direct_push_to_master", () => {
  const PULLS_REQUIRED = "require-pull-requests: true";

  it("waits two minutes before it reports a push, and exempts the root commit and allowed pushers", async () => {
    const { world, push, audit } = branchWorld(
      `${PULLS_REQUIRED}\naudits: {quality-gates: {allowed-pushers: [Release-Bot]}}`,
    );
    push({}, { login: "release-bot" });
    const sha = push({}, { login: "alice" });
    world.waitMinutes(1);
    expect((await audit()).found).toEqual([]);
    world.waitMinutes(1);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });

  it("says that the rule is off and names the key, unless the config has turned it off", async () => {
    const reasons = async (config: string) =>
      (await branchWorld(config).audit()).unchecked.flatMap(({ type, reason }) =>
        type === "direct_push_to_master" ? reason : [],
      );
    expect(await reasons("")).toEqual([expect.stringMatching(/rule is off.*require-pull-requests/)]);
    expect(await reasons("require-pull-requests: false")).toEqual([]);
  });

  it("reads allowed-pushers typed as one string, and shows it beside a pusher that it does not match", async () => {
    const { world, push, audit } = branchWorld(
      `${PULLS_REQUIRED}\naudits: {quality-gates: {allowed-pushers: "ci, renovate"}}`,
    );
    push({}, { login: "ci" });
    push({}, { login: "renovate[bot]" });
    world.waitMinutes(5);
    expect((await audit()).findings.map(({ evidence }) => evidence[1].text)).toEqual([
      "allowed-pushers has only ci and renovate",
    ]);
  });

  it("uses the pusher that the forge reports, not the account that the commit names", async () => {
    const { world, forge, push, audit } = branchWorld(
      `${PULLS_REQUIRED}\naudits: {quality-gates: {allowed-pushers: [release-bot]}}`,
    );
    const sha = push({}, { login: "release-bot" });
    forge.commits[0].push = { tip: sha, at: forge.now, login: "agent", via: "push" };
    world.waitMinutes(5);
    expect((await audit()).findings[0].summary).toContain("pushed by agent");
  });

  it("looks at every commit since the last cycle, and reports backdated ones as new", async () => {
    const { world, forge, push, audit } = branchWorld(PULLS_REQUIRED);
    await audit();
    world.waitMinutes(1);
    for (let n = 0; n < 25; n++) push({}, { committedAt: forge.now - 30 * MINUTES_PER_DAY * 60_000 });
    world.waitMinutes(5);
    expect((await audit()).findings.map(({ status }) => status)).toEqual(Array(25).fill("due"));
  });

  it("reads the same commits again after a read fails", async () => {
    const { world, push, merge, audit } = branchWorld(PULLS_REQUIRED);
    await audit();
    const sha = push();
    for (let n = 0; n < 15; n++) merge({ test: "passed" });
    expect((await audit({ reader: () => ({ commitOrigins: broken }) })).found).toEqual([]);
    world.waitMinutes(5);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });

  it("reads only the last ten commits after the branch is rewritten", async () => {
    const { world, forge, push, audit } = branchWorld(PULLS_REQUIRED);
    for (let n = 0; n < 100; n++) push();
    world.waitMinutes(MINUTES_PER_DAY);
    await audit();
    forge.commits = forge.commits.slice(30);
    world.waitMinutes(5);
    expect((await audit()).findings.map(({ status }) => status)).toEqual(Array(10).fill("predates"));
  });

  it("names its limit when there are over 1,000 new commits", async () => {
    const { world, push, audit } = branchWorld("require-pull-requests: false");
    await audit();
    world.waitMinutes(1);
    for (let n = 0; n < 1001; n++) push({ test: "passed" });
    expect((await audit()).reason).toMatch(/limit of 1,000 new commits/);
    expect((await audit()).unchecked).toEqual([]);
  });

  it("does not judge pushes by a protection rule that was added after them", async () => {
    const { world, forge, push, audit } = branchWorld();
    await audit();
    push();
    world.waitMinutes(5);
    forge.protect([]);
    expect((await audit()).found).toEqual([]);
  });

  it("gives a fast-forward merge a cycle to be marked as merged", async () => {
    const { world, forge, audit } = branchWorld(PULLS_REQUIRED);
    await audit();
    const pull = forge.openPull("Work");
    forge.push("Work", { sha: pull.head });
    world.waitMinutes(5);
    expect((await audit()).found).toEqual([]);
    expect((await audit()).found).toEqual([`direct_push_to_master ${pull.head}`]);
  });

  it("dates a commit from the future by when it was first seen", async () => {
    const { world, forge, push, audit } = branchWorld(PULLS_REQUIRED);
    const sha = push({ test: "passed" }, { committedAt: forge.now + MINUTES_PER_DAY * 60_000 });
    expect((await audit()).unchecked).toMatchObject([{ subject: sha, reason: expect.stringContaining("future") }]);
    world.waitMinutes(5);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });
});

describe("one event is one alert", () => {
  async function release(config = "") {
    const branch = branchWorld(`require-pull-requests: true\nrequired-checks: [test]\n${config}`);
    await branch.audit();
    branch.world.waitMinutes(1);
    branch.push();
    const countIssues = async (minutes: number) => {
      branch.world.waitMinutes(minutes);
      await branch.audit();
      return ["direct_push_to_master", "missing_ci"].map((type) => branch.world.issuesOf(type).length);
    };
    return { ...branch, countIssues };
  }

  it("opens one issue that says both, for a direct push with no CI", async () => {
    const { world, countIssues } = await release();
    expect(await countIssues(45)).toEqual([1, 0]);
    expect(world.issuesOf("direct_push_to_master")[0].body).toContain("No required check");
  });

  it("opens no second issue after the first is acknowledged", async () => {
    const { world, countIssues } = await release();
    await countIssues(5);
    await world.as("dana").editIssue(world.issuesOf("direct_push_to_master")[0].number, { open: false });
    expect(await countIssues(45)).toEqual([1, 0]);
  });

  it.each([
    "findings: {direct_push_to_master: false}",
    "findings: {direct_push_to_master: {severity: low}}",
    "silences: [{type: direct_push_to_master}]",
  ])("alerts about the missing CI with %s", async (config) => {
    expect(await (await release(config)).countIssues(45)).toEqual([0, 1]);
  });

  it("opens one issue for a merge on which no CI ran at all", async () => {
    const { world, merge, audit } = branchWorld("required-checks: [test]");
    await audit();
    merge();
    world.waitMinutes(45);
    await audit();
    expect(["merged_without_ci", "missing_ci"].map((type) => world.issuesOf(type).length)).toEqual([1, 0]);
  });
});

describe("a required check that matches nothing", () => {
  it("is named beside the checks that do report, and the audit is not ok", async () => {
    const { world, push, audit } = branchWorld("required-checks: [lint, tset]");
    push({ lint: "passed", test: "passed" });
    expect((await audit()).status).toBe("ok");
    world.waitMinutes(30);
    expect(await audit()).toMatchObject({
      status: "unknown",
      reason: expect.stringMatching(/"tset".*required-checks.*lint and test/),
    });
  });

  it("closes no issue about the failure that it hides", async () => {
    const { world, push, audit, isOpenLater } = branchWorld();
    push({ lint: "passed", test: "failed" });
    world.waitMinutes(30);
    await audit();
    world.config = "required-checks: [lint, tset]";
    expect(await isOpenLater("failing_ci_on_master")).toBe(true);
  });

  it.each(["open", "merged"])("is not a check that runs only on a pull request, which is %s", async (kind) => {
    const { world, forge, push, merge, audit } = branchWorld("required-checks: [test, title]");
    if (kind === "open") forge.check(forge.openPull("Work").head, "title", "passed");
    else merge({ test: "passed", title: "passed" });
    for (let cycle = 0; cycle < 2; cycle++) {
      push({ test: "passed" });
      world.waitMinutes(30);
      expect((await audit()).status).toBe("ok");
    }
  });

  it("is named once it has not reported for a week of commits", async () => {
    const { world, push, audit } = branchWorld("required-checks: [lint, test]");
    push({ lint: "passed", test: "passed" });
    await audit();
    world.waitMinutes(8 * MINUTES_PER_DAY);
    push({ lint: "passed", unit: "passed" });
    expect((await audit()).unchecked[0].reason).toContain('"test" has not reported since');
  });

  it.each([
    ["lint, test", "test"],
    ["|\n  lint\n  test", "test"],
    ["lint, test (linux, 22)", "test (linux, 22)"],
    ["lint, {test,e2e}", "test"],
    ["Build, lint and test", "Build, lint and test"],
  ])("is not a list typed as the string %j", async (text, failing) => {
    const { push, audit } = branchWorld(`required-checks: ${text}`);
    push({ lint: "passed", [failing]: "failed" });
    expect((await audit()).found).toEqual(["failing_ci_on_master main"]);
  });
});
