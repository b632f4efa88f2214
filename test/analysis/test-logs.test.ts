import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseJobLog } from "../../src/analysis/test-logs/failures.js";
import { createRedactor } from "../../src/text/redact.js";
import { pytestLog, sampleLog, withoutTimestamps } from "../support/logs.js";

const parse = (text: string) => parseJobLog({ text, cut: false }, createRedactor([]));
const testsIn = (text: string) => parse(text).tests.toSorted();

const javascriptTests = (separator: string) =>
  [
    ["test/cart.test.js", "cart", "discounts", "rounds to whole cents"],
    ["test/cart.test.js", "cart", "discounts", "takes 5% off [sale]"],
    ["test/tax.test.js", "knows the rate"],
  ].map((parts) => parts.join(separator));
const PYTEST = ["TestDiscounts::test_rounds", "test_code[SALE - 5]", "test_saves"].map(
  (name) => `tests/test_cart.py::${name}`,
);
const BEHAVE = ["Round a discount", "Save the cart", "Take 6 off -- @1.2 Sales"].map(
  (name) => `features/cart.feature: ${name}`,
);
const GO = ["example.com/shop/cart.TestDiscount/whole_cents", "example.com/shop/cart.TestTotal"];
const CARGO = ["tests::refuses_debt", "tests::rounds"];

/** Each sample's failing tests, how many final summaries the log holds, and whether some tests did not run. */
const SAMPLES = {
  vitest: [javascriptTests(" > "), 1, true],
  "vitest-projects": [javascriptTests(" > "), 1, false],
  "vitest-unloadable": [[], 0, true],
  jest: [javascriptTests(" › "), 1, true],
  "jest-verbose": [javascriptTests(" › ").slice(0, 2), 1, false],
  "jest-unloadable": [[], 1, true],
  pytest: [PYTEST, 1, false],
  "pytest-verbose": [PYTEST, 1, false],
  "pytest-unloadable": [[], 0, true],
  behave: [BEHAVE, 1, false],
  "behave-progress": [BEHAVE, 1, false],
  robot: [["Shop.Cart.Round A Discount", "Shop.Cart.Save The Cart", "Shop.Tax.Know The Rate"], 1, false],
  "robot-dotted": [["Shop.Cart.Round A Discount"], 1, false],
  go: [[...GO, "example.com/shop/slow.TestWaits", "example.com/shop/tax.TestTotal"], 3, true],
  "go-verbose": [GO, 1, false],
  "go-json": [GO, 1, false],
  "go-unbuildable": [[], 0, true],
  cargo: [["saves", "src/lib.rs - total", ...CARGO], 3, false],
  "cargo-quiet": [CARGO, 1, false],
  "cargo-unbuildable": [[], 0, true],
};

describe.each(Object.entries(SAMPLES))("%s", (name, [tests, finished, partial]) => {
  const log = sampleLog(name);

  it("names exactly the failing tests", () => {
    expect({ ...parse(log), tests: testsIn(log) }).toEqual({ tests, finished, partial });
  });

  it("names the same tests whatever prefixes, colours or line ends CI adds", () => {
    const withPrefix = (prefix: string) => withoutTimestamps(log).replace(/^/gm, prefix);
    const variants = [
      `\uFEFF${log.replaceAll("\n", "\r\n")}`,
      // biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern removes colour codes
      withoutTimestamps(log).replace(/\x1b\[[\d;]*m/g, ""),
      ...["@shop/web:test: ", "packages/web test: ", "#14 3.021 ", "app-1  | ", "| "].map(withPrefix),
    ];
    for (const text of variants) expect(testsIn(text)).toEqual(tests);
  });
});

it("reads the output of several test frameworks in one log", () => {
  const all = Object.values(SAMPLES).flatMap(([tests]) => tests);
  expect(testsIn(Object.keys(SAMPLES).map(sampleLog).join(""))).toEqual([...new Set(all)].sort());
});

it.each([
  ["a compiler", "src/a.ts(3,1): error TS2304: Cannot find name 'x'.\n##[error]Process completed with exit code 2."],
  ["a build tool", "FAILED: obj/a.o\nninja: build stopped\nBUILD FAILED in 3s\nFAIL\nERROR: failed to solve"],
  ["a service", "● postgresql.service - PostgreSQL\n   Active: failed"],
  ["a logger", "ERROR    app.db::pool timed out\nERROR root:cart.py:13 no"],
  [
    "a table",
    "==============================\n| Check | Result |\n| licences | FAIL |\n------------------------------",
  ],
  ["the script that GitHub echoes", "##[group]Run cat <<E\n\x1b[36;1m--- FAIL: TestX (0.00s)\x1b[0m\n##[endgroup]"],
  [
    "a test that passed when it was retried",
    "t.py::test_a RERUN [ 50%]\nt.py::test_a PASSED [ 50%]\nXFAIL t.py::test_b",
  ],
])("finds no test in the output of %s", (_, log) => expect(testsIn(log)).toEqual([]));

it.each([
  [" FAIL  |unit| test/a.test.ts > adds", "test/a.test.ts > adds"],
  ["FAIL web src/a.test.tsx (5.2 s)\n  ● adds", "src/a.test.tsx › adds"],
  ["[gw1] [ 50%] FAILED t.py::test_a[x y]", "t.py::test_a[x y]"],
  ["##[error]--- FAIL: TestAdd (0.01s)", "TestAdd"],
  ["running...\rtest a::b ... FAILED", "a::b"],
])("finds the failing test in %j", (log, test) => expect(testsIn(log)).toEqual([test]));

it("does not take unittest's headings for Robot Framework's", () => {
  expect(testsIn(`${"=".repeat(70)}\nFAIL: test_a (t.T.test_a)\n${"-".repeat(70)}`)).toEqual([]);
});

it.each([
  "!!!!!!!!!! stopping after 1 failures !!!!!!!!!!",
  "Test Suites: 1 failed, 1 of 4 total",
  " Test Files  1 failed | 1 passed (4)",
  "0 scenarios passed, 1 failed, 0 skipped, 3 untested",
  "Failure occurred and exit-on-failure mode is in use.",
])("concludes from the line %j that some tests did not run", (line) =>
  expect(parse(`${pytestLog("a")}\n${line}`).partial).toBe(true),
);

it("keeps 100 names, and says when there were more", () => {
  const log = (count: number) => pytestLog(...Array.from({ length: count }, (_, n) => `test_${n}`));
  expect(parse(log(100))).toMatchObject({ tests: { length: 100 }, partial: false, gap: undefined });
  expect(parse(log(5000))).toMatchObject({
    tests: { length: 100 },
    partial: true,
    gap: expect.stringContaining("5000 failing tests"),
  });
});

it("says that a log is binary, unless it also names tests", () => {
  expect(parse("\x7fELF\0\0\ufffd").gap).toBe("is binary");
  expect(parse(`\x7fELF\0\0\n${pytestLog("a")}`)).toMatchObject({ tests: ["t.py::a"], gap: undefined });
});

it("gives short, one-line names from any shuffle of the samples' lines and noise", () => {
  const lines = Object.keys(SAMPLES).flatMap((name) => sampleLog(name).split("\n"));
  const piece = fc.oneof(
    fc.constantFrom(...lines),
    fc.string({ unit: "binary" }),
    fc.tuple(fc.constantFrom(...lines), fc.string({ minLength: 1 })).map(([line, text]) => line + text.repeat(300)),
  );
  const property = fc.property(fc.array(piece, { maxLength: 200, size: "max" }), (pieces) => {
    for (const test of parse(pieces.join("\n")).tests) expect(test).toMatch(/^[^\p{Cc}]{1,250}$/u);
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});
