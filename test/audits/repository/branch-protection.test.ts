// Tests the branch-protection audit. `forge.protect` takes the required checks and the required number of approvals.
import { expect, it } from "vitest";
import { checksNamed, patternRequires } from "../../../src/audits/repository/shared-ci/check-names.js";
import { memoryDispatcher } from "../../support/notifiers.js";
import { createWorld } from "../../support/world.js";

async function audit(world) {
  const { findings, audits } = await world.cycle({ only: ["branch-protection"] });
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
  const world = createWorld(config);
  if (protection) world.forge.protect(...protection);
  expect((await audit(world)).found).toEqual(found);
  expect((await audit(world)).found).toEqual(found);
});

it("reports a removed safeguard as critical, and still does after state is lost", async () => {
  const world = createWorld();
  const unprotected = world.forge.protection;
  world.forge.protect(["test"]);
  await audit(world);
  world.forge.protection = unprotected;
  expect((await audit(world)).found).toEqual(["no_branch_protection critical"]);
  world.state = undefined;
  world.waitMinutes(30);
  expect((await audit(world)).found).toEqual(["no_branch_protection critical"]);
  expect(world.issuesOf("no_branch_protection")).toMatchObject([{ open: true, labels: [{ name: "watchdog" }] }]);
});

it("labels missing protection a CI-Blocker under the cleveragents preset", async () => {
  const world = createWorld("preset: cleveragents");
  await audit(world);
  expect(world.issuesOf("no_branch_protection")[0].labels.map(({ name }) => name)).toContain("Priority/CI-Blocker");
});

it.each([
  ["", []],
  ["findings: { approvals_not_required: { ci-blocker: true } }", [["approvals_not_required:main"]]],
])("dispatches for a missing check or approval only as a CI-Blocker, with config %j", async (config, expected) => {
  const required = "require-pull-requests: true\nrequired-checks: [test]";
  const world = createWorld(`${required}\ndispatch: { quality-enforcer: enforcer }\n${config}`);
  world.forge.protect(["lint"], 0);
  world.notifiers = { dispatcher: memoryDispatcher(world.forge) };
  const { responses } = await world.cycle({ only: ["branch-protection"] });
  expect(responses.filter(({ kind }) => kind === "dispatch").map(({ findings }) => findings)).toEqual(expected);
});

it("keeps the issue about too few approvals open when all protection is removed", async () => {
  const world = createWorld("require-pull-requests: true\ntiming: {clear-after: 0s}");
  const unprotected = world.forge.protection;
  world.forge.protect(["test"], 0);
  await audit(world);
  world.forge.protection = unprotected;
  await audit(world);
  expect(world.issuesOf("approvals_not_required")).toMatchObject([{ open: true }]);
});

it("lists what the token cannot see as unchecked, not as missing", async () => {
  const world = createWorld("preset: cleveragents");
  world.forge.protect(["status-check"], null);
  expect(await audit(world)).toMatchObject({ found: [], unchecked: [{ type: "approvals_not_required" }] });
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
])("the protection pattern %j requires status-check: %s", (pattern, expected) => {
  expect(patternRequires(pattern, "status-check")).toBe(expected);
});

it.each([
  ["test (ubuntu, 20)", ["test (ubuntu, 20)"]],
  ["test*", ["test (ubuntu, 20)"]],
  ["*build*", ["ci/build [x86]"]],
  ["ci/build [x86]", ["ci/build [x86]"]],
  ["shard-[0-9]", ["shard-1"]],
  ["test", []],
  ["(", []],
])("the required name %j matches the checks %j", (pattern, expected) => {
  const checks = ["test (ubuntu, 20)", "ci/build [x86]", "shard-1"].map((name) => ({ name }));
  expect(checksNamed(pattern, checks).map(({ name }) => name)).toEqual(expected);
});
