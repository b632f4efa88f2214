// Tests that a skipped test has the name under which it would fail, so that its skip is not taken for a pass.
import { expect, it } from "vitest";
import { readTestLog } from "../../src/analysis/test-logs/results.js";
import { createRedactor } from "../../src/text/redact.js";
import { sampleLog } from "../support/logs.js";

const skippedIn = (text: string) => readTestLog({ text, cut: false }, createRedactor([])).skipped;

it.each([
  ["cargo", "tests::ships_abroad"],
  ["jest-verbose", "test/cart.test.js › cart › ships abroad"],
  ["mocha-tap", "cart ships"],
  ["node-20-tap", "cart > ships"],
  ["node-24-spec", "cart > ships"],
])("names the skipped test in the log %s", (log, name) => expect(skippedIn(sampleLog(log))).toContain(name));

it.each([
  ["t.py::a[x y] SKIPPED (too (very) slow)   [ 50%]", "t.py::a[x y]"],
  ["[gw0] [ 50%] XFAIL t.py::a ", "t.py::a"],
  ["--- SKIP: TestShips (0.00s)\nok  \texample.com/shop\t0.002s", "example.com/shop.TestShips"],
  ["=== SKIP: cart TestShips (0.00s)\nDONE 2 tests, 1 skipped in 0.1s", "cart.TestShips"],
  ["> Task :test\nCartTest > ships() SKIPPED", "CartTest > ships()"],
  [" ↓ test/cart.test.js > cart > ships", "test/cart.test.js > cart > ships"],
  ["  -  3 [chromium] › e2e/cart.spec.js:9:8 › cart › ships", "e2e/cart.spec.js › cart › ships"],
  ["  cart\n    - ships\n  0 passing (1ms)", "cart ships"],
])("names the skipped test in %j", (text, name) => expect(skippedIn(text)).toEqual([name]));
