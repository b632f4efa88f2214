// Sample JUnit reports, and builders for short ones and for the archives that hold them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

export function sampleReport(name: string) {
  return readFileSync(join(import.meta.dirname, `../fixtures/junit/${name}.xml`), "utf8");
}

const CHILDREN = { passed: "", failed: "<failure/>", skipped: "<skipped/>", retried: "<flakyFailure/>" };

/** Returns pytest's report on these tests of `t.py`. */
export function pytestReport(outcomes: Record<string, keyof typeof CHILDREN>) {
  const cases = Object.entries(outcomes).map(
    ([name, outcome]) => `<testcase classname="t" name="${name}">${CHILDREN[outcome]}</testcase>`,
  );
  return `<testsuites><testsuite name="pytest">${cases.join("")}</testsuite></testsuites>`;
}

export function archiveOf(files: Record<string, string | Uint8Array>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
}
