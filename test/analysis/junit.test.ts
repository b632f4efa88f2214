// Tests the reading of JUnit XML, on the reports of real test runners and on bad input.
import { describe, expect, it } from "vitest";
import { filesOfArtifact } from "../../src/adapters/forge/archives.js";
import { isReportName, readReport } from "../../src/analysis/junit/report.js";
import { searchByName } from "../../src/analysis/junit/same-test.js";
import { WatchdogError } from "../../src/model/errors.js";
import { LIMITS } from "../../src/model/limits.js";
import { archiveOf, pytestReport, sampleReport } from "../support/junit.js";

const readArchive = async (zip: Uint8Array, name = "junit") =>
  (await readReport(filesOfArtifact(name, zip))).map(({ outcome, name }) => `${outcome} ${name}`);
const read = (xml: string | Uint8Array) => readArchive(archiveOf({ "junit.xml": xml }));
const suite = (cases: string) => `<testsuite name="s">${cases}</testsuite>`;
const ROUNDS = 'rounds <half> & "up"';

describe("real runners", () => {
  const inJavaScript = (prefix: string, separator: string) => [
    `failed ${prefix}${["cart", "discounts", ROUNDS].join(separator)}`,
    `passed ${prefix}${["cart", "discounts", "adds"].join(separator)}`,
    `skipped ${prefix}${["cart", "discounts", "waits"].join(separator)}`,
    // Two tests share this title, and one of them always fails.
    `failed ${prefix}cart${separator}twin`,
    `failed ${prefix}top`,
  ];
  const inPlaywright = (retry: string) =>
    [`failed cart › rounds`, `${retry} cart › retry`, "passed cart › adds"].map((line) =>
      line.replace(" ", " cart.spec.js › "),
    );

  it.each(
    Object.entries({
      vitest: inJavaScript("test/cart.test.js > ", " > "),
      jest: inJavaScript("", " "),
      "mocha-xunit": inJavaScript("", " "),
      node: [...inJavaScript("", " > "), "skipped later"],
      playwright: inPlaywright("passed"),
      "playwright-retries": inPlaywright("retried"),
      pytest: [
        "failed tests/test_cart.py::TestCart::test_rounds[a.b - c]",
        "passed tests/test_cart.py::TestCart::test_adds",
        "skipped tests/test_cart.py::test_waits",
        "skipped tests/test_cart.py::test_known",
        "failed tests/test_cart.py::test_teardown",
      ],
      gotestsum: [
        "failed example.com/shop.TestRoot",
        "failed example.com/shop/cart.TestDiscount/whole_cents_(5%)",
        "failed example.com/shop/cart.TestTotal",
        "passed example.com/shop/cart.TestAdds",
        "passed example.com/shop/cart.TestDiscount/none",
        "retried example.com/shop/tax.TestOpens",
        "passed example.com/shop/tax.TestTotal",
      ],
      nextest: [
        ...["opens", "adds", "refuses_debt"].map((name) => `passed shop tests::${name}`),
        ...["failed shop tests::rounds", "passed shop::db loads", "failed shop::db saves"],
      ],
      gradle: [
        ...["failed com.shop.CartTest.rounds", "passed com.shop.CartTest.adds"],
        "failed com.shop.CartTest takes 5% off > sale",
        ...["passed com.shop.CartTest [1] de", "failed com.shop.CartTest [2] f r"],
      ],
      surefire: ["failed rounds", "passed adds", "retried opens", "failed saves"].map((line) =>
        line.replace(" ", " com.shop.TaxTest."),
      ),
    }),
  )("reads the report of %s", async (runner, expected) => {
    expect((await read(sampleReport(runner))).sort()).toEqual(expected.toSorted());
  });
});

describe("repeated and odd elements", () => {
  const [pass, fail] = ["", "<failure/>"].map(
    (child) => (name: string) => `<testcase classname="C" name="${name}">${child}</testcase>`,
  );

  it.each([
    ["a failure and then a pass", fail("a") + pass("a"), "retried C.a"],
    ["an empty element for a failed first try, and then a failure", pass("a") + fail("a"), "failed C.a"],
    ["a pass between failures", fail("a") + pass("a") + fail("a"), "failed C.a"],
    ["a display name that two tests may share", fail("[1] x") + pass("[1] x"), "repeated C [1] x"],
    ["one test in two merged suites", suite(fail("a")) + suite(pass("a")), "repeated C.a"],
    ["a test that is marked as flaky", '<testcase name="a" flaky="true"><failure/></testcase>', "retried a"],
    ["nested and empty suites", `<testsuite name="none"/>${suite(suite(fail("a")))}`, "failed C.a"],
    ["an error with no message", '<testcase name="a"><error type=""/></testcase>', "failed a"],
    ["failed retries beside the last failure", '<testcase name="a"><flakyFailure/><failure/></testcase>', "failed a"],
    ["a result in an attribute", '<testcase classname="C" name="a" status="notrun"/>', "skipped C.a"],
    [
      "a failure in a test's output",
      '<testcase name="a"><system-out><![CDATA[<failure/>]]></system-out></testcase>',
      "passed a",
    ],
    [
      "control characters",
      '<testcase name="a"><failure message="&#27;[0m">\x1b[31m\0 & <</failure></testcase>',
      "failed a",
    ],
  ])("%s", async (_, cases, expected) => expect(await read(suite(cases))).toEqual([expected]));

  it("does not let a pass on one platform undo a failure on another", async () => {
    const files = { "windows/junit.xml": suite(fail("a")), "linux/junit.xml": suite(pass("a")) };
    expect(await readArchive(archiveOf(files))).toEqual(["failed C.a"]);
  });

  it.each([
    ["UTF-8 with a mark", (xml) => Buffer.from(`\uFEFF${xml}`)],
    ["UTF-16", (xml) => Buffer.from(`\uFEFF${xml}`, "utf16le")],
    ["Latin-1", (xml) => Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>\r\n${xml}`, "latin1")],
    ["XML with a plain doctype", (xml) => `<!DOCTYPE testsuite>${xml}`],
  ])("reads %s", async (_, encode) => expect(await read(encode(suite(fail("é"))))).toEqual(["failed C.é"]));

  it("leaves other files alone, and reads a report that was uploaded without an archive", async () => {
    const xml = pytestReport({ a: "failed" });
    const others = {
      "coverage.xml": "<coverage><x>",
      "trace.zip": archiveOf({ "a.xml": "" }),
      "__MACOSX/._r.xml": "\0",
    };
    expect(await readArchive(archiveOf({ ...others, "../r.xml": xml }))).toEqual(["failed t.py::a"]);
    expect(await readArchive(Buffer.from(xml), "junit.xml")).toEqual(["failed t.py::a"]);
  });
});

describe("bad input", () => {
  const xml = pytestReport({ a: "failed", b: "passed" });
  /** Changes the unpacked size that an archive's directory gives for its one file. */
  const claiming = (size: number, zip: Uint8Array) => {
    const bytes = Buffer.from(zip);
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
    return bytes;
  };
  const zipped = (text: string) => archiveOf({ "r.xml": text });

  it.each([
    ["entities", zipped(`<!DOCTYPE t [<!ENTITY a "b"><!ENTITY c "&a;&a;">]>${xml}`), "declares XML entities"],
    [
      "an entity after another declaration",
      zipped(`<!DOCTYPE t [<!ELEMENT t ANY> <!ENTITY a SYSTEM "x">]>${xml}`),
      "entities",
    ],
    ["an archive that is too large", claiming(LIMITS.reportBytes + 1, zipped(xml)), "limit of 64 MiB"],
    ["an archive that hides its size", claiming(10, zipped(xml)), "cut or damaged"],
    ["a cut archive", zipped(xml).subarray(0, 90), "cut or damaged"],
    ["endless nesting", zipped("<testsuite>".repeat(5000)), "nested"],
  ])("refuses %s", async (_, zip, reason) => {
    const error = await readArchive(zip).catch((thrown) => thrown);
    expect([error instanceof WatchdogError, error.message]).toEqual([true, expect.stringContaining(reason)]);
  });

  it("refuses a report that is cut at any point", async () => {
    for (let length = 0; length < xml.length - 1; length++)
      await expect(readArchive(Buffer.from(xml.slice(0, length)), "r.xml"), `${length}`).rejects.toThrow("cut short");
  });
});

it("knows a report by its artifact's name", () => {
  const reports = ["junit", "JUnit-linux", "test-results-3", "unit_test_report", "Test Results (20)", "testResults"];
  expect([...reports, "coverage", "playwright-report", "dist"].filter(isReportName)).toEqual(reports);
});

it.each([
  ["test/cart.test.js › cart › rounds", ["cart rounds"]],
  ["CartTest > rounds()", ["com.shop.CartTest.rounds"]],
  ["t.py::sum[1+1]", ["t.py::sum[1+1]"]],
  ["test/cart.test.js › cart › surrounds", []],
])("finds the log's %s in a report", (name, expected) => {
  const names = ["rounds", "cart rounds", "com.shop.CartTest.rounds", "t.py::sum[1+1]", "t.py::sum[1-1]"];
  expect(searchByName(names, String)(name)).toEqual(expected);
});
