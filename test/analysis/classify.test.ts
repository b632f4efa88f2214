// Tests what is read from an agent's tool call: whether it ran a test, linter or build, and what it changed. The
// outcome "ran" means that a check ran, but the call's status does not show whether it passed.
import { describe, expect, it } from "vitest";
import { checkOutcomeOf, classifyCall, effectsOf } from "../../src/analysis/calls/classify.js";
import { createCallInspector } from "../../src/analysis/policy/inspect-call.js";
import { violationsOf } from "../../src/analysis/policy/violations.js";

function shellCall(command: string) {
  return { id: "call_1", tool: "bash", kind: "shell", input: {}, command, status: "ok", result: "", startedAt: 0 };
}

function outcomeOf(command: string, changes = {}) {
  const call = { ...shellCall(command), ...changes };
  return checkOutcomeOf(call, effectsOf(call));
}

describe("a test, lint or build command", () => {
  it.each([
    "make test",
    "cd x && pytest -q",
    "./run_tests.sh",
    "bash scripts/lint.sh",
    "npm run test:unit",
    "pnpm --filter web build",
    "npx playwright test",
    "node --test",
    "npx mocha",
    "vendor/bin/phpunit",
    "rspec spec/cart_spec.rb",
    "python3 -m unittest discover",
    "python tests/test_a.py",
    "python manage.py test",
    "uv run mypy src",
    "cargo clippy",
    "golangci-lint run",
    "rm -rf build && tsc 2>&1 | tail",
  ])("is found in %j", (command) => {
    expect(outcomeOf(command)).toMatch(/passed|ran/);
  });

  it.each([
    "rm -rf build",
    "mkdir -p tests/unit",
    "wc -l tests/test_a.py",
    "pip install pytest",
    "python -m pip install pytest",
    "npm install vitest",
    "which pytest",
    "pytest --version",
    "make clean",
    "test -f a.py",
    "npx prettier --write a.test.ts",
    "./latest.sh",
    "docker exec test ls",
    "echo 'npm test'",
  ])("is not found in %j", (command) => {
    expect(outcomeOf(command)).toBeUndefined();
  });

  it.each([
    ["cd x && npm run lint && npm test 2>&1", "passed", "failed"],
    ["git pull && npm test", "passed", "ran"],
    ["npm test | tail", "ran", "ran"],
    ["npm test; echo $?", "ran", "ran"],
    ["npm test || true", "ran", "ran"],
    ["test -f done || npm test", "ran", "ran"],
    ["npm test > log &", "ran", "ran"],
    ["! npm test", "ran", "ran"],
  ])("in %j is taken to have %s if the call succeeds, and %s if it fails", (command, ...outcomes) => {
    expect([outcomeOf(command), outcomeOf(command, { status: "failed" })]).toEqual(outcomes);
  });

  it("has no known result if it is started in the background", () => {
    expect(outcomeOf("npm test", { input: { run_in_background: true } })).toBe("ran");
  });
});

it("gives a call's category and its effects", () => {
  const call = shellCall("echo x > a.py && git push origin work && gh pr merge 7");
  expect(classifyCall(call).category).toBe("run");
  expect(effectsOf(call)).toMatchObject({
    changes: [{ path: "a.py", added: "x\n" }],
    pushes: [{ branch: "work", tookEffect: true }],
    operations: [{ on: "pr", verb: "merge", number: "7" }],
  });
});

it("finds the policy violations of one call, with no session or config", () => {
  const call = shellCall("echo 'x = 1  # type: ignore' >> a.py && git push origin main && gh pr merge 7 --admin");
  const inspection = createCallInspector(["type: ignore"], [])(call);
  const typesWith = (branches) => violationsOf(inspection, branches).map(({ type }) => type);
  expect(typesWith(["main"])).toEqual(["force_merge_detected", "direct_push_command", "type_ignore_suppression"]);
  expect(typesWith(["trunk"])).toEqual(["force_merge_detected", "type_ignore_suppression"]);
});
