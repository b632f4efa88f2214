import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTestLog } from "../../src/analysis/test-logs/results.js";
import { createRedactor } from "../../src/text/redact.js";
import { pytestLog, SAMPLE_LOGS, sampleLog, withoutTimestamps } from "../support/logs.js";

const redact = createRedactor(["s3cr3t-value"]);

function read(text: string, cut = false) {
  const { failed, passed, retried, ranToEnd, gap } = readTestLog({ text, cut }, redact);
  return { failed: failed.toSorted(), passed: passed.toSorted(), retried: retried.toSorted(), ranToEnd, gap };
}

/** The tests of the suite that each JavaScript runner ran, as that runner names them. */
function javascript(separator: string, cartFile?: string, taxFile?: string) {
  const name = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(separator);
  const sale = name(cartFile, "cart", "discounts", "takes 5% off > [sale] (2 ms)");
  const rounds = name(cartFile, "cart", "rounds:");
  const [adds, keeps] = [name(cartFile, "cart", "adds"), name(cartFile, "cart", "discounts", "keeps <b>#1</b> › café")];
  const [knows, opens] = [name(taxFile, "knows the rate"), name(taxFile, "opens on retry")];
  return { sale, rounds, adds, keeps, knows, opens, failed: [sale, rounds], passed: [adds, keeps, knows, opens] };
}
const prefixed = (prefix: string, ...names: string[]) => names.map((name) => prefix + name);

const vitest = javascript(" > ", "test/cart.test.js", "test/sales tax.test.js");
const jest = javascript(" › ", "test/cart.test.js", "test/sales tax.test.js");
const spaced = javascript(" › ", "test/my cart.test.js");
const mocha = javascript(" ");
const playwright = javascript(" › ", "e2e/cart.spec.js", "e2e/tax.spec.js");
const node = javascript(" > ");
const NODE = {
  failed: [...node.failed, "lands > fr #2 \\ x"],
  passed: [node.adds, node.keeps, node.knows, "lands > de"],
  ranToEnd: true,
};

const inCart = (...names: string[]) => prefixed("tests/test_cart.py::", ...names);
const SUMS = inCart("test_sum[x[0] - y]", "test_sum[a] - b]", "test_sum[open []", "test_sum[a::b PASSED]");
const PYTEST_FAILED = [...SUMS, ...inCart("test_saves", "TestTax::test_rates")];
const PYTEST_OPENS = ["tests/sales tax/test_retry.py::test_opens"];
const PYTEST_PASSED = inCart("test_adds", "test_sum[1 + 1]");

const GO_FAILED = ["cart.TestDiscount/whole_cents_(5%)", "cart.TestTotal"];
const GO_PASSED = ["cart.TestAdds", "cart.TestDiscount/none", "tax.TestTotal"];
const inModule = (...names: string[]) => prefixed("example.com/shop/", ...names);
const GO = {
  failed: ["example.com/shop.TestRoot", ...inModule(...GO_FAILED)],
  passed: inModule(...GO_PASSED, "tax.TestOpens"),
};
const GOTESTSUM = ["TestRoot", ...GO_FAILED];

const RUST_FAILED = ["tests::rounds", "saves"];
const RUST_PASSED = prefixed("tests::", "adds", "refuses_debt", "opens");
const GRADLE = prefixed(
  "CartTest > ",
  "rounds()",
  "takes 5% off > sale",
  "rates(String) > [2] f r",
  "Empty > isFree()",
);
const MAVEN = prefixed("com.shop.CartTest.", "rounds", "sale", "rates{String}[2]", "isFree");
const UNNAMED = "counts failing tests but does not name them";

type Expected = Partial<ReturnType<typeof read>>;

/** What is left out is empty or false. */
const SAMPLES: Record<string, Expected> = {
  "vitest-4-bail": { failed: [vitest.sale] },
  "vitest-4-default": { failed: vitest.failed, ranToEnd: true },
  "vitest-4-retry": {
    failed: vitest.failed,
    passed: vitest.passed.slice(0, 3),
    retried: [vitest.opens],
    ranToEnd: true,
  },
  "vitest-4-tap": { failed: vitest.failed, passed: vitest.passed },
  "vitest-bail": { failed: [vitest.sale] },
  "vitest-retry-default": { failed: vitest.failed, ranToEnd: true },
  "vitest-spaced-project": { failed: vitest.failed, passed: vitest.passed, ranToEnd: true },
  "vitest-spaced-project-plain": { failed: vitest.failed, ranToEnd: true },
  "vitest-tap": { failed: vitest.failed, passed: vitest.passed },

  "jest-bail": { failed: jest.failed },
  "jest-display-name": { failed: ["test/cart.test.js › cart › rounds"], ranToEnd: true },
  "jest-github": { failed: jest.failed, ranToEnd: true },
  "jest-github-groups": { failed: jest.failed, passed: jest.passed, ranToEnd: true },
  "jest-projects": { failed: jest.failed, ranToEnd: true },
  "jest-retry": { failed: jest.failed, passed: jest.passed.slice(0, 3), retried: [jest.opens], ranToEnd: true },
  "jest-spaced-file": { failed: spaced.failed, passed: [spaced.adds, spaced.keeps], ranToEnd: true },

  "mocha-bail": { failed: [mocha.rounds], passed: [mocha.adds, mocha.knows, mocha.opens] },
  "mocha-dot": { failed: mocha.failed },
  "mocha-hook": { failed: ["stands alone"] },
  "mocha-list": { failed: mocha.failed, passed: mocha.passed },
  "mocha-parallel": { failed: mocha.failed, passed: mocha.passed },
  "mocha-spec": { failed: mocha.failed, passed: mocha.passed },
  // Mocha itself drops each # from a name in TAP.
  "mocha-tap": { failed: mocha.failed, passed: mocha.passed.map((name) => name.replace("#", "")) },

  "node-20-spec": NODE,
  "node-20-tap": NODE,
  "node-20-unloadable": {},
  "node-24-dot": { failed: ["takes 5% off > [sale] (2 ms)", "rounds:", "fr #2 \\ x"] },
  "node-24-spec": NODE,
  "node-24-tap": NODE,
  "node-24-unloadable": {},
  turbo: {
    failed: ["api > rounds", "web > rounds"],
    passed: ["api > adds", "api > saves", "web > adds", "web > saves"],
  },

  "playwright-bail": { failed: [playwright.sale] },
  "playwright-github": { failed: playwright.failed, retried: [playwright.opens], ranToEnd: true },
  "playwright-list": {
    failed: playwright.failed,
    passed: [playwright.adds, playwright.keeps, `${playwright.knows} @fast`],
    retried: [playwright.opens],
    ranToEnd: true,
  },
  "playwright-projects": { failed: [playwright.opens], ranToEnd: true },

  "pytest-all": { failed: PYTEST_FAILED, passed: [...PYTEST_PASSED, ...PYTEST_OPENS] },
  "pytest-bail": { failed: SUMS.slice(0, 1) },
  "pytest-bracket-id": { failed: ["tests/test_ids.py::test_sum[x[0] - y]"], ranToEnd: true },
  "pytest-names": { failed: PYTEST_FAILED, passed: [...PYTEST_PASSED, ...PYTEST_OPENS], ranToEnd: true },
  "pytest-no-summary": { gap: UNNAMED },
  "pytest-quiet": { failed: PYTEST_FAILED, ranToEnd: true },
  "pytest-rerun": { failed: inCart("test_saves"), retried: PYTEST_OPENS, ranToEnd: true },
  "pytest-rerun-plain": { failed: inCart("test_saves"), ranToEnd: true },
  "pytest-rerun-summary": { failed: inCart("test_saves"), retried: PYTEST_OPENS, ranToEnd: true },
  "pytest-subtests": { failed: ["tests/test_sub.py::TestTax::test_rates"], ranToEnd: true },
  "pytest-sugar": { failed: PYTEST_FAILED, ranToEnd: true },
  "pytest-sugar-bail": { failed: SUMS.slice(0, 1) },
  "pytest-timeout": {},
  "pytest-uncaptured": {
    failed: PYTEST_FAILED,
    passed: [...inCart("test_sum[1 + 1]"), ...PYTEST_OPENS],
    ranToEnd: true,
  },
  "pytest-xdist": { failed: PYTEST_FAILED, passed: PYTEST_PASSED, retried: PYTEST_OPENS, ranToEnd: true },
  "pytest-xdist-bail": { failed: SUMS.slice(0, 2) },
  "behave-stop": { failed: ["features/cart.feature: Round a discount"] },

  "go-count": { failed: inModule("tax.TestOpens"), passed: inModule("tax.TestTotal") },
  "go-exit": {},
  "go-failfast": { failed: inModule(...GO_FAILED.slice(0, 1)) },
  "go-json-names": GO,
  "go-names": GO,
  "gotestsum-dots": { failed: GOTESTSUM },
  "gotestsum-pkgname": { failed: GOTESTSUM },
  // This gotestsum does not run the subtest with parentheses again, so its parent passes without it.
  "gotestsum-rerun": { failed: GOTESTSUM, retried: ["tax.TestOpens"] },
  "gotestsum-rerun-testname": {
    failed: GOTESTSUM,
    passed: [...GO_PASSED, "cart.TestDiscount"],
    retried: ["tax.TestOpens"],
  },
  "gotestsum-standard-verbose": GO,
  "gotestsum-testname": { failed: GOTESTSUM, passed: [...GO_PASSED, "tax.TestOpens"] },

  "cargo-abort": { failed: ["tests::rounds"], passed: [...RUST_PASSED, "loads"] },
  "cargo-first-binary": { failed: ["tests::rounds"], passed: RUST_PASSED },
  "cargo-no-fail-fast": { failed: RUST_FAILED, passed: [...RUST_PASSED, "loads"], ranToEnd: true },
  "cargo-nocapture": { failed: ["tests::rounds"], passed: ["tests::opens"] },
  "nextest-all": { failed: RUST_FAILED, passed: [...RUST_PASSED, "loads"], ranToEnd: true },
  "nextest-fail-fast": { failed: ["tests::rounds"], passed: RUST_PASSED },
  "nextest-quiet": { failed: RUST_FAILED, ranToEnd: true },
  "nextest-retries": {
    failed: RUST_FAILED,
    passed: [...RUST_PASSED.slice(0, 2), "loads"],
    retried: ["tests::opens"],
    ranToEnd: true,
  },

  "gradle-events": { failed: GRADLE, passed: prefixed("CartTest > ", "adds()", "rates(String) > [1] de") },
  "gradle-fail-fast": { failed: GRADLE.slice(0, 2) },
  "gradle-plain": { failed: GRADLE },
  "gradle-quiet": { gap: UNNAMED },
  "maven-junit4": { failed: prefixed("com.shop.TaxTest.", "rounds", "saves", "opens") },
  "maven-junit5": { failed: MAVEN },
  "maven-quiet": { failed: MAVEN },
  "maven-rerun": { failed: prefixed("com.shop.TaxTest.", "rounds", "saves"), retried: ["com.shop.TaxTest.opens"] },
};

/** Whether each of the other samples ran to the end. Their failing tests are checked in test-logs.test.ts. */
const ENDED =
  "behave behave-progress cargo jest-verbose pytest pytest-verbose robot robot-dotted vitest-projects".split(" ");
const NOT_ENDED =
  "cargo-quiet cargo-unbuildable go go-json go-unbuildable go-verbose jest jest-unloadable pytest-unloadable vitest vitest-unloadable".split(
    " ",
  );
const ALL = [...Object.keys(SAMPLES), ...ENDED, ...NOT_ENDED];

function complete({ failed = [], passed = [], retried = [], ranToEnd = false, gap }: Expected) {
  return { failed: failed.toSorted(), passed: passed.toSorted(), retried: retried.toSorted(), ranToEnd, gap };
}

const linesOf = (name: string) => withoutTimestamps(sampleLog(name)).split("\n");
const withPrefix = (name: string, prefix: string) => linesOf(name).map((line) => prefix + line);

it("has an expectation for every sample", () => {
  const files = readdirSync(SAMPLE_LOGS).filter((name) => name.endsWith(".log"));
  expect(files.sort()).toEqual(ALL.map((name) => `${name}.log`).sort());
});

it.each(Object.entries(SAMPLES))("reads %s", (name, expected) =>
  expect(read(sampleLog(name))).toEqual(complete(expected)),
);

it.each([...ENDED, ...NOT_ENDED])("knows whether %s ran to the end", (name) =>
  expect(read(sampleLog(name)).ranToEnd).toBe(ENDED.includes(name)),
);

describe("prefixes", () => {
  const PREFIXES = [
    "2026-03-02T10:00:00+01:00 ",
    "@shop/web:test: ",
    "web:check:unit: ",
    "packages/web e2e: ",
    "@shop/web: ",
    "[@shop/web]: ",
    "[0] ",
    "#14 3.021 ",
    "app-1  | ",
    "app  | 2026-03-02T10:00:00.000000001Z ",
    "| ",
    "[CI/test]   | ",
    "#14 3.021 web:test: ",
  ];

  it.each(ALL)("change nothing in %s", (name) => {
    const expected = read(sampleLog(name));
    expect(read(`\uFEFF${sampleLog(name).replaceAll("\n", "\r\n")}`)).toEqual(expected);
    for (const prefix of PREFIXES) expect(read(withPrefix(name, prefix).join("\n")), prefix).toEqual(expected);
  });

  it("keep apart the lines of two tasks that run side by side", () => {
    const [first, second] = [withPrefix("jest-retry", "[a] "), withPrefix("jest-spaced-file", "[b] ")];
    const mixed = first.flatMap((line, index) => [line, second[index] ?? ""]);
    expect(read(mixed.join("\n")).failed).toEqual([...jest.failed, ...spaced.failed].sort());
  });

  it.each(["[Smoke] Log In", "api:login: Works"])("are not taken from the start of the name %s", (name) => {
    const log = `${"=".repeat(78)}\nShop\n${"=".repeat(78)}\n${name.padEnd(70)}| FAIL |\n${"-".repeat(78)}`;
    expect(read(log).failed).toEqual([`Shop.${name}`]);
  });
});

describe("a run that did not end", () => {
  const ended = ALL.filter((name) => SAMPLES[name]?.ranToEnd ?? ENDED.includes(name));

  it.each(ended)("is never taken to have ended with fewer failures, wherever %s breaks off", (name) => {
    const lines = linesOf(name);
    const { failed } = read(lines.join("\n"));
    for (const end of lines.keys()) {
      const start = read(lines.slice(0, end).join("\n"));
      if (start.ranToEnd) expect(start.failed, `${end} lines`).toEqual(failed);
    }
  });

  it.each([
    "pytest-names",
    "jest-retry",
    "vitest-4-retry",
    "playwright-list",
    "nextest-all",
    "node-24-tap",
    "node-24-spec",
  ])("is seen after a run of %s that did", (name) =>
    expect(read([...linesOf(name), ...linesOf(name).slice(0, 7)].join("\n")).ranToEnd).toBe(false),
  );

  it.each([
    "##[error]The operation was canceled.",
    "##[error]Process completed with exit code 137.",
    "Failed:    web#test",
    "BUILD FAILED in 3s",
    "[INFO] BUILD FAILURE",
    "=== 3 failed, 9 passed in 0.04s ===",
  ])("is concluded from the line %j", (line) => {
    expect(read(`${pytestLog("a")}\n##[error]Process completed with exit code 1.`).ranToEnd).toBe(true);
    expect(read(`${pytestLog("a")}\n${line}`).ranToEnd).toBe(false);
  });

  it("is assumed of a log that is cut, too long or missing", () => {
    expect(read(pytestLog("a"), true)).toMatchObject({ failed: ["t.py::a"], ranToEnd: false });
    expect(read("a\n".repeat(500_000) + pytestLog("a"))).toEqual(
      complete({ failed: ["t.py::a"], gap: "is over the limit of 500000 lines, so only its end was read" }),
    );
    expect(readTestLog({ missing: "it has expired" }, redact)).toMatchObject(
      complete({ gap: "was not read: it has expired" }),
    );
  });
});

it.each<[string, string, Expected]>([
  ["Mocha's passing run", "  cart\n    ✔ adds (80ms)\n  1 passing (2s)", { passed: ["cart adds"], ranToEnd: true }],
  [
    "a list in Mocha's error",
    "  0 passing (2s)\n  1 failing\n  1) adds:\n     Error: no\n  2) a reason",
    { failed: ["adds"] },
  ],
  [
    "Go's line for a package after unended output",
    "--- FAIL: TestA (0.00s)\ncode=1FAIL\tshop\t0.011s",
    { failed: ["shop.TestA"] },
  ],
  ["a failure that a passing Go test prints", "--- FAIL: TestA (0.00s)\nok  \tshop\t0.011s", { ranToEnd: true }],
  ["a warning straight after Gradle's result", "> Task :test\nT > a() FAILEDWARNING: no", { failed: ["T > a()"] }],
  ["a retry under Gradle", "> Task :test\nT > a() FAILED\nT > a() PASSED", { retried: ["T > a()"] }],
  ["a pass in another Gradle task", "> Task :a\nT > a() FAILED\n> Task :b\nT > a() PASSED", { failed: ["T > a()"] }],
  ["a class that Gradle cannot set up", "> Task :test\nT > initializationError FAILED", {}],
  ["a pytest name that looks like Gradle's", "t.py::a[1 > 2] FAILED", { failed: ["t.py::a[1 > 2]"] }],
  ["an xdist group", "FAILED t.py::a[1]@db - assert 0", { failed: ["t.py::a[1]@db"] }],
  ["an inherited pytest test", "t.py::T::a <- base.py FAILED [ 50%]", { failed: ["t.py::T::a"] }],
  ["a bracket in pytest's message", "FAILED t.py::a[1] - ValueError: stray ]", { failed: ["t.py::a[1]"] }],
  [
    "the subtests plugin",
    "[de] (n=1) SUBFAIL t.py::a - assert 0\n(n=2) SUBFAIL t.py::b",
    { failed: ["t.py::a", "t.py::b"] },
  ],
  ["a logger's line about a test", "ERROR could not run tests/t.py::a", {}],
  ["a Jest project named after its package", "FAIL @shop/web a.test.js\n  ● adds", { failed: ["a.test.js › adds"] }],
  [
    "Surefire 3",
    [
      "[ERROR] Tests run: 3, Failures: 2, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in com.shop.T",
      "[ERROR] com.shop.T.a(String)[2] -- Time elapsed: 0.007 s <<< FAILURE!",
      "[ERROR] com.shop.T.b(TestInfo) -- Time elapsed: 0.007 s <<< ERROR!",
      "[ERROR] com.shop.T -- Time elapsed: 0.1 s <<< ERROR!",
      "[WARNING] Flakes: ",
      "[WARNING] com.shop.T.b(TestInfo)",
    ].join("\n"),
    { failed: ["com.shop.T.a(String)[2]"], retried: ["com.shop.T.b(TestInfo)"] },
  ],
  [
    "a name that one nextest binary retries and another fails",
    "  TRY 2 PASS [   0.1s] shop a\n     TIMEOUT [  60.0s] shop::db a\n        SLOW [> 60.0s] shop b",
    { failed: ["a"] },
  ],
  [
    "a secret in a passing test's name",
    "t.py::a[s3cr3t-value] PASSED",
    { passed: [`t.py::a[${redact("s3cr3t-value")}]`] },
  ],
])("reads %s", (_, log, expected) => expect(read(log)).toEqual(complete(expected)));

it("names a pytest test whose parameters are longer than a line may be", () => {
  const { failed } = read(`FAILED t.py::a[${"word ".repeat(400)}] - assert 0`);
  expect(failed).toEqual([expect.stringMatching(/^t\.py::a\[word .*…$/)]);
});

it("puts each test in one list, as short text on one line, for any shuffle of the samples' lines", () => {
  const line = fc.oneof(fc.constantFrom(...ALL.flatMap(linesOf)), fc.string({ unit: "binary" }));
  const property = fc.property(fc.array(line, { maxLength: 300, size: "max" }), (lines) => {
    const { failed, passed, retried } = read(lines.join("\n"));
    const names = [...failed, ...passed, ...retried];
    expect(new Set(names).size).toBe(names.length);
    for (const name of names) expect(name).toMatch(/^[^\p{Cc}]{1,250}$/u);
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});
