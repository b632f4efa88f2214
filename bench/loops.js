// Time and memory of `check --loops` at the limits, against a tenth of that size. Run `npm run bundle` first.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable, record } from "./table.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const HEAP_MB = 200;
const RUNS = 3;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>process.stderr.write(JSON.stringify(process.resourceUsage())))';

const root = mkdtempSync(join(tmpdir(), "watchdog-bench-"));

function fleet(loops, length) {
  const folder = join(root, `${loops}x${length}`);
  const iterations = Array.from({ length }, (_, index) => ({
    completed_items: [`item ${index}`],
    errors: [],
    cost: 0.37,
    tokens: 52_000,
    ended_at: new Date(Date.now() - (length - index) * 1000).toISOString(),
  }));
  const status = JSON.stringify({ state: "running", max_iterations: 2 * length, iterations });
  for (let index = 0; index < loops; index++) {
    mkdirSync(join(folder, `loop-${index}`), { recursive: true });
    writeFileSync(join(folder, `loop-${index}`, "status.json"), status);
  }
  return folder;
}

/** The least processor time of a few runs, which other work on the machine disturbs less than it does the clock. */
function measure(loops, length) {
  const node = [`--max-old-space-size=${HEAP_MB}`, "--import", REPORT_USAGE];
  const args = [...node, CLI, "check", "--loops", fleet(loops, length), "--only", "loops", "--format", "json"];
  const runs = Array.from({ length: RUNS }, () => {
    const options = { cwd: root, env: { PATH: process.env.PATH }, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    if (status !== 0) return { seconds: Number.NaN, megabytes: Number.NaN, right: false };
    const rows = JSON.parse(stdout).loops.filter(
      (row) => row.iterations === length && row.costUsd === (37 * length) / 100,
    );
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, right: rows.length === loops };
  });
  const least = (figure) => Math.min(...runs.map((run) => run[figure]));
  return { seconds: least("seconds"), megabytes: least("megabytes"), wrong: runs.filter(({ right }) => !right).length };
}

function compare(name, idle, tenth, full) {
  record(`${name}: CPU seconds`, full.seconds);
  // Start-up is taken off both, or it would hide any growth.
  record(`${name}: times the CPU of a tenth`, (full.seconds - idle.seconds) / (tenth.seconds - idle.seconds), 10);
  record(`${name}: peak resident MB`, full.megabytes);
  record(`${name}: runs that failed in a ${HEAP_MB} MB heap`, full.wrong, 0);
}

try {
  const idle = measure(1, 1);
  compare("1,000 loops of 100", idle, measure(100, 100), measure(1000, 100));
  compare("1 loop of 100,000", idle, measure(1, 10_000), measure(1, 100_000));
  printTable();
} finally {
  rmSync(root, { recursive: true, force: true });
}
