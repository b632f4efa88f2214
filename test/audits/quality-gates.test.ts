import { describe, expect, it } from "vitest";
import { broken, DAY, HOUR, world } from "../support/world.js";

function gates(config = "") {
  const w = world(config);
  const push = (checks = {}, details = {}) => {
    const sha = w.forge.push("Work", details);
    for (const [name, state] of Object.entries(checks)) w.forge.check(sha, name, state);
    return sha;
  };
  const merge = (checks = {}) => {
    const pull = w.forge.openPull("Work");
    for (const [name, state] of Object.entries(checks)) w.forge.check(pull.head, name, state);
    w.wait(1);
    return { ...pull, tip: w.forge.merge(pull) };
  };
  const audit = async (options = {}) => {
    const outcome = await w.cycle({ only: ["quality-gates"], ...options });
    return { ...outcome, ...outcome.audits[0] };
  };
  return { w, forge: w.forge, push, merge, audit };
}

describe("failing_ci_on_master", () => {
  it("lists each red commit of the last ten, and dates from the start of the red streak", async () => {
    const { w, push, audit } = gates();
    const shas = [];
    for (const state of ["failed", "passed", "failed", "failed"]) {
      w.wait(10);
      shas.push(push({ test: state }).slice(0, 7));
    }
    const [finding] = (await audit()).findings;
    expect(finding.evidence.map(({ text }) => /on (\w+)/.exec(text)[1])).toEqual([shas[3], shas[2], shas[0]]);
    expect(finding.since).toBe(w.forge.now - 10 * 60_000);
  });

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
  ])("after a red commit, when %s", async (_, config, checks, red) => {
    const { push, audit } = gates(config);
    push({ test: "failed", "CI / test (push)": "failed" });
    push(checks);
    expect((await audit()).found.includes("failing_ci_on_master main")).toBe(red);
  });

  it("takes our own run neither for a failure nor for a pass", async () => {
    const { forge, push, audit } = gates();
    forge.check(push({ test: "passed" }), "watch", "failed", { own: true });
    expect((await audit()).found).toEqual([]);
    push({ test: "failed" });
    forge.check(push(), "watch", "passed", { own: true });
    expect((await audit()).found).toEqual(["failing_ci_on_master main"]);
  });

  it("does not call a branch with no CI green", async () => {
    expect((await gates().audit()).unchecked).toMatchObject([
      { type: "failing_ci_on_master", reason: expect.stringContaining("No CI verdict") },
    ]);
  });

  it("does not resolve while the red commit is being run again", async () => {
    const { w, forge, push, audit } = gates();
    push({ test: "passed" });
    const red = push({ test: "failed" });
    await audit();
    forge.check(red, "test", "pending");
    for (let cycle = 0; cycle < 3; cycle++) {
      w.wait(20);
      await audit();
    }
    expect(w.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
  });

  it("says nothing of older commits when a newer one's checks cannot be read", async () => {
    const { push, audit } = gates();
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
  ])("with %j required and %j at the merge: %s", async (required, checks, evidence) => {
    const { forge, merge, audit } = gates();
    forge.protect(required);
    await audit();
    merge(checks);
    expect((await audit()).findings.map((finding) => finding.evidence[0].text)).toEqual(evidence ? [evidence] : []);
  });

  it("ignores a run that the merge itself started on the same commit", async () => {
    const { forge, merge, audit } = gates();
    forge.check(merge({ "CI / test (pull_request)": "passed" }).head, "CI / test (push)", "pending");
    expect((await audit()).found).toEqual([]);
  });

  it.each([true, false])(
    "does not condemn older merges for a newly required check (with state: %s)",
    async (withState) => {
      const { w, forge, merge, audit } = gates();
      forge.protect(["test"]);
      if (withState) await audit();
      merge({ test: "passed" });
      w.wait(HOUR);
      forge.protect(["test", "lint"]);
      expect((await audit()).found).toEqual([]);
      const skipping = merge({ test: "passed" });
      expect((await audit()).found).toEqual([`merged_without_ci ${skipping.number}`]);
    },
  );

  it("does not condemn merges from before the repository had CI", async () => {
    const { w, forge, merge, audit } = gates();
    merge();
    w.wait(DAY);
    forge.protect(["test"]);
    merge({ test: "passed" });
    expect((await audit()).found).toEqual([]);
  });

  it("trusts a merge queue", async () => {
    const { forge, merge, audit } = gates();
    forge.protect(["test"]);
    const { tip } = merge();
    forge.line[0].push = { tip, at: forge.now, via: "queue" };
    expect((await audit()).found).toEqual([]);
  });
});

describe("missing_ci", () => {
  it("waits 30 minutes, and asks only the top commit of a push", async () => {
    const { w, push, audit } = gates("required-checks: [test]");
    await audit();
    push();
    const tip = push();
    w.wait(29);
    expect((await audit()).found).toEqual([]);
    for (let n = 0; n < 12; n++) push({ test: "passed" });
    w.wait(1);
    expect((await audit()).found).toEqual([`missing_ci ${tip}`]);
  });

  it("accepts a check on the pull request, and asks nothing where no check is named", async () => {
    for (const [config, checks] of [
      ["required-checks: [test]", { test: "passed" }],
      ["", {}],
    ]) {
      const { w, merge, audit } = gates(config);
      merge(checks);
      w.wait(HOUR);
      expect((await audit()).found).toEqual([]);
    }
  });

  it("waits for a job that starts only after the others", async () => {
    const { w, push, audit } = gates("required-checks: [all-green]");
    await audit();
    const sha = push({ build: "pending" });
    w.wait(HOUR);
    expect((await audit()).found).toEqual([]);
    w.wait(6 * HOUR);
    expect((await audit()).found).toEqual([`missing_ci ${sha}`]);
  });
});

describe("direct_push_to_master", () => {
  const REQUIRED = "require-pull-requests: true";

  it("lets a commit settle, and exempts the root commit and allowed pushers", async () => {
    const { w, push, audit } = gates(`${REQUIRED}\naudits: {quality-gates: {allowed-pushers: [Release-Bot]}}`);
    push({}, { login: "release-bot" });
    const sha = push({}, { login: "alice" });
    w.wait(1);
    expect((await audit()).found).toEqual([]);
    w.wait(1);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });

  it("goes by who pushed, where the forge says, and not by whom the commit names", async () => {
    const { w, forge, push, audit } = gates(`${REQUIRED}\naudits: {quality-gates: {allowed-pushers: [release-bot]}}`);
    const sha = push({}, { login: "release-bot" });
    forge.line[0].push = { tip: sha, at: forge.now, login: "agent", via: "push" };
    w.wait(5);
    expect((await audit()).findings[0].summary).toContain("pushed by agent");
  });

  it("looks at every commit since the last cycle, and files backdated ones", async () => {
    const { w, forge, push, audit } = gates(REQUIRED);
    await audit();
    w.wait(1);
    for (let n = 0; n < 25; n++) push({}, { committedAt: forge.now - 30 * DAY * 60_000 });
    w.wait(5);
    expect((await audit()).findings.map(({ handling }) => handling)).toEqual(Array(25).fill("due"));
  });

  it("keeps its place when a read fails", async () => {
    const { w, push, merge, audit } = gates(REQUIRED);
    await audit();
    const sha = push();
    for (let n = 0; n < 15; n++) merge({ test: "passed" });
    expect((await audit({ reader: () => ({ arrivals: broken }) })).found).toEqual([]);
    w.wait(5);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });

  it("does not reach into old history after the branch is rewritten", async () => {
    const { w, forge, push, audit } = gates(REQUIRED);
    for (let n = 0; n < 100; n++) push();
    w.wait(DAY);
    await audit();
    forge.line = forge.line.slice(30);
    w.wait(5);
    expect((await audit()).findings.map(({ handling }) => handling)).toEqual(Array(10).fill("predates"));
  });

  it("names its limit when the branch runs too far ahead", async () => {
    const { w, push, audit } = gates();
    await audit();
    w.wait(1);
    for (let n = 0; n < 1001; n++) push({ test: "passed" });
    expect((await audit()).reason).toMatch(/limit of 1,000 new commits/);
    expect((await audit()).unchecked).toEqual([]);
  });

  it("does not judge pushes by a rule that came after them", async () => {
    const { w, forge, push, audit } = gates();
    await audit();
    push();
    w.wait(5);
    forge.protect([]);
    expect((await audit()).found).toEqual([]);
  });

  it("gives a fast-forward merge a cycle to be marked as merged", async () => {
    const { w, forge, audit } = gates(REQUIRED);
    await audit();
    const pull = forge.openPull("Work");
    forge.push("Work", { sha: pull.head });
    w.wait(5);
    expect((await audit()).found).toEqual([]);
    expect((await audit()).found).toEqual([`direct_push_to_master ${pull.head}`]);
  });

  it("dates a commit from the future by when it was first seen", async () => {
    const { w, forge, push, audit } = gates(REQUIRED);
    const sha = push({ test: "passed" }, { committedAt: forge.now + DAY * 60_000 });
    expect((await audit()).unchecked).toMatchObject([{ subject: sha, reason: expect.stringContaining("future") }]);
    w.wait(5);
    expect((await audit()).found).toEqual([`direct_push_to_master ${sha}`]);
  });
});
