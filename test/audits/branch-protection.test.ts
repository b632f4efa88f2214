import { expect, it } from "vitest";
import { checksNamed, demands } from "../../src/audits/ci/names.js";
import { world } from "../support/world.js";

async function audit(w) {
  const { findings, audits } = await w.cycle({ only: ["branch-protection"] });
  return { ...audits[0], found: findings.map(({ type, severity }) => `${type} ${severity}`) };
}

it.each([
  ["", undefined, ["no_branch_protection low"]],
  ["require-pull-requests: true", undefined, ["no_branch_protection critical"]],
  ["", [[], 0], ["approvals_not_required low", "status_check_disabled low"]],
  ["preset: cleveragents", [[], 0], ["status_check_disabled critical", "approvals_not_required high"]],
  ["preset: cleveragents", [["lint"], 1], ["required_check_missing high"]],
  ["preset: cleveragents", [["CI / status-check (push)"], 1], []],
  ["audits: {branch-protection: {min-approvals: 0}}", [["lint"], 0], []],
])("with config %j and protection %j finds %j, in this cycle and the next", async (config, protection, found) => {
  const w = world(config);
  if (protection) w.forge.protect(...protection);
  expect((await audit(w)).found).toEqual(found);
  expect((await audit(w)).found).toEqual(found);
});

it("is loud about a safeguard that was removed, and stays so when state is lost", async () => {
  const w = world();
  const none = w.forge.protection;
  w.forge.protect(["test"]);
  await audit(w);
  w.forge.protection = none;
  expect((await audit(w)).found).toEqual(["no_branch_protection critical"]);
  w.state = undefined;
  w.wait(30);
  expect((await audit(w)).found).toEqual(["no_branch_protection critical"]);
  expect(w.issuesOf("no_branch_protection")).toMatchObject([{ open: true, labels: [{ name: "watchdog" }] }]);
});

it("makes it a CI-Blocker in the preset", async () => {
  const w = world("preset: cleveragents");
  await audit(w);
  expect(w.issuesOf("no_branch_protection")[0].labels.map(({ name }) => name)).toContain("Priority/CI-Blocker");
});

it("does not resolve too few approvals because all protection went", async () => {
  const w = world("require-pull-requests: true\ntiming: {clear-after: 0s}");
  const none = w.forge.protection;
  w.forge.protect(["test"], 0);
  await audit(w);
  w.forge.protection = none;
  await audit(w);
  expect(w.issuesOf("approvals_not_required")).toMatchObject([{ open: true }]);
});

it("lists what the token cannot see as unchecked, not as missing", async () => {
  const w = world("preset: cleveragents");
  w.forge.protect(["status-check"], null);
  expect(await audit(w)).toMatchObject({ found: [], unchecked: [{ type: "approvals_not_required" }] });
});

it.each([
  ["status-check", true],
  ["CI / status-check (pull_request)", true],
  ["CI / status-check*", true],
  ["Checks / *", true],
  ["*", true],
  ["CI / {lint,status-check} (push)", true],
  ["CI / status-check-legacy (push)", false],
  ["lint", false],
])("protection's %j demands status-check: %s", (pattern, expected) => {
  expect(demands(pattern, "status-check")).toBe(expected);
});

it.each([
  ["test (ubuntu, 20)", ["test (ubuntu, 20)"]],
  ["test*", ["test (ubuntu, 20)"]],
  ["*build*", ["ci/build [x86]"]],
  ["ci/build [x86]", ["ci/build [x86]"]],
  ["shard-[0-9]", ["shard-1"]],
  ["test", []],
  ["(", []],
])("the required name %j stands for %j", (pattern, expected) => {
  const checks = ["test (ubuntu, 20)", "ci/build [x86]", "shard-1"].map((name) => ({ name }));
  expect(checksNamed(pattern, checks).map(({ name }) => name)).toEqual(expected);
});
