// Measures how the time to review a diff grows with its size. Run `npm run bundle` first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable, record } from "./table.js";

const MB = 1e6;

function fileOf(path, lines) {
  const count = (sign) => lines.filter((line) => line[0] !== sign).length;
  return `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -9,${count("+")} +9,${count("-")} @@\n${lines.join("\n")}\n`;
}

const editedTest = (n) => [
  ` def test_total_${n}():`,
  `     cart = parse("${n} apples")`,
  `-    assert total(cart) == ${n}`,
  `+    assert total(cart) > ${n}`,
  `-def test_tax_${n}():`,
  `-    assert tax(${n}) == 1`,
  `+def test_count_${n}():`,
  `+    assert count("${n}") == 2  # noqa`,
];
const editedStep = (n) => [`   - name: Test ${n}`, `-    run: npm test -- ${n}`, `+    run: npm test -- ${n} || true`];

/** The pieces that `pieceOf` makes, up to about `size` bytes. */
function repeat(size, pieceOf) {
  const count = Math.ceil(size / [pieceOf(50_000)].flat().join("\n").length);
  return Array.from({ length: count }, (_, n) => pieceOf(10_000 + n)).flat();
}

const SHAPES = {
  "many files": (size) =>
    repeat(size, (n) =>
      fileOf(
        `tests/test_${n}.py`,
        [0, 1, 2, 3].flatMap((k) => editedTest(4 * n + k)),
      ),
    ).join(""),
  "one file of tests": (size) => fileOf("tests/test_all.py", repeat(size, editedTest)),
  "one workflow": (size) => fileOf(".github/workflows/ci.yml", repeat(size, editedStep)),
  "long, unbalanced lines": (size) =>
    fileOf(
      "a.test.js",
      repeat(size, (n) => `${"+-"[n % 2]}expect(${"(a, ".repeat(240)}`),
    ),
};

const folder = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
const CLI = join(import.meta.dirname, "../dist/cli.js");
const PRINT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))";

/** Runs `diff FILE`. It measures CPU time, which a busy machine affects less than it does elapsed time. */
function measure(diff) {
  writeFileSync(join(folder, "change.diff"), diff);
  const args = ["--import", PRINT_USAGE, CLI, "diff", "change.diff", "--fail-on", "never"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  if (status !== 0) throw new Error(`The diff was not read: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, mebibytes: maxRSS / 1024 };
}

for (const [name, diffOf] of Object.entries(SHAPES)) {
  const [small, large] = [MB, 10 * MB].map(diffOf).map(measure);
  record(`1 MB, ${name}: CPU seconds`, small.seconds);
  record(`10 MB, ${name}: times that`, large.seconds / small.seconds, 10);
  record(`10 MB, ${name}: MiB`, large.mebibytes);
}
rmSync(folder, { recursive: true });
printTable();
