// Measures what `report` makes of real Claude Code sessions, and how fast, beside the real ccusage. It needs a folder of
// transcripts, about 100 MB of them, such as a copy of ~/.claude/projects. After `npm run bundle`:
//
//   npm install --prefix .tools/ccusage --no-save ccusage@20.0.24
//   node bench/spend.js TRANSCRIPT_FOLDER
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { median, printTable, record } from "./table.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const TOOLS = join(import.meta.dirname, "../.tools/ccusage/node_modules");
const CCUSAGE = join(TOOLS, "ccusage/src/cli.js");
const CCUSAGE_BINARY = join(TOOLS, `@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`);
const ROUNDS = 9;
const MB = 1e6;
const HOUR = 3_600_000;

const [source] = process.argv.slice(2);
if (!source || !existsSync(CCUSAGE)) {
  console.error("Run: npm install --prefix .tools/ccusage --no-save ccusage@20.0.24");
  console.error("Then: node bench/spend.js TRANSCRIPT_FOLDER");
  process.exit(2);
}
const root = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
const names = readdirSync(source, { recursive: true }).filter((name) => name.endsWith(".jsonl"));

/** Writes the transcripts into a folder of Claude Code's, each changed by `edit`. Returns their bytes. */
function copyTo(home, folder, edit = (text) => text) {
  let bytes = 0;
  for (const name of names) {
    const [path, text] = [join(root, home, "projects", folder, name), edit(readFileSync(join(source, name), "utf8"))];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    bytes += Buffer.byteLength(text);
  }
  return bytes;
}

/** Gives a copy's sessions, lines and replies ids of their own, so that it counts as more work. */
const withOwnIds = (copy) => (text) => text.replace(/"(sessionId|uuid|id|requestId|agentId)":"/g, `"$1":"${copy}-`);

/** Moves a session in time, so that it ended an hour ago. */
function asOfToday(text) {
  const TIME = /"timestamp":"([^"]+)"/g;
  const last = [...text.matchAll(TIME)].reduce((latest, [, time]) => Math.max(latest, Date.parse(time) || 0), 0);
  const moved = (time) => new Date(Date.parse(time) + Date.now() - HOUR - last).toJSON();
  return text.replace(TIME, (_, time) => `"timestamp":"${moved(time)}"`);
}

const PEAK_MEMORY = join(root, "peak.cjs");
writeFileSync(PEAK_MEMORY, 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));');

/** The shell's `times` gives the CPU time of a command and of every process that it starts. */
function run(home, ...command) {
  const env = { HOME: root, PATH: process.env.PATH, CLAUDE_CONFIG_DIR: join(root, home) };
  const start = performance.now();
  const options = { cwd: root, env, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { stdout, stderr } = spawnSync("bash", ["-c", '"$@"; times >&2', "-", ...command], options);
  const seconds = (performance.now() - start) / 1000;
  const [, ...times] = /(\d+)m([\d.]+)s (\d+)m([\d.]+)s\n$/.exec(stderr).map(Number);
  if (!stdout.startsWith("{")) throw new Error(`${command.join(" ")} printed: ${stdout}${stderr}`);
  const cpu = 60 * (times[0] + times[2]) + times[1] + times[3];
  return { seconds, cpu, peak: Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024, json: JSON.parse(stdout) };
}

const DAILY = ["claude", "daily", "--offline", "--json"];
const watchdog = (home, ...args) =>
  run(
    home,
    process.execPath,
    "--require",
    PEAK_MEMORY,
    CLI,
    ...args,
    "--transcripts",
    join(home, "projects"),
    "--format",
    "json",
  );
const report = (home) => watchdog(home, "report", "--since", "3650d");

let replies = 0;
function cycleAfterOneReply() {
  const usage = { input_tokens: 1_000_000, output_tokens: 0 };
  const message = { id: `bench-${++replies}`, model: "claude-haiku-4-5", content: [], stop_reason: "end_turn", usage };
  const line = { type: "assistant", sessionId: "bench", timestamp: new Date(), message };
  appendFileSync(join(root, "growing/projects/bench.jsonl"), `${JSON.stringify(line)}\n`);
  const result = watchdog("growing", "check", "--state-file", "state.json");
  if (result.json.spend.totalUsd !== replies)
    throw new Error(`It counted $${result.json.spend.totalUsd} of $${replies}.`);
  return result;
}

/** The runs take turns, so that a busy moment on the machine slows them all alike. */
function measure(runs, count) {
  const rounds = Array.from({ length: count }, () => Object.values(runs).map((one) => one()));
  const medians = (index) =>
    Object.fromEntries(
      ["seconds", "cpu", "peak"].map((key) => [key, median(rounds.map((round) => round[index][key]))]),
    );
  return Object.fromEntries(Object.keys(runs).map((name, index) => [name, { ...rounds[0][index], ...medians(index) }]));
}

function recordRatio(name, measured, base, max) {
  record(`${name}: time`, measured.seconds / base.seconds, max);
  record(`${name}: CPU time`, measured.cpu / base.cpu);
}

try {
  const bytes = copyTo("real", "");
  copyTo("growing", "");
  copyTo("today", "", asOfToday);
  for (let copy = 0; copy < 10; copy++) copyTo("tenfold", String(copy), withOwnIds(copy));
  cycleAfterOneReply();

  const { ccusage, binary, priced, cycle } = measure(
    {
      ccusage: () => run("real", process.execPath, CCUSAGE, ...DAILY),
      binary: () => run("real", CCUSAGE_BINARY, ...DAILY),
      priced: () => report("real"),
      cycle: cycleAfterOneReply,
    },
    ROUNDS,
  );
  const { once, tenfold, judged } = measure(
    { once: () => report("real"), tenfold: () => report("tenfold"), judged: () => report("today") },
    3,
  );
  const [theirs, ours] = [ccusage.json.totals.totalCost, priced.json.spend.totalUsd];
  if (Math.abs(tenfold.json.spend.totalUsd / ours - 10) > 0.001)
    throw new Error("Ten copies did not cost ten times as much.");

  record(`${names.length} transcripts: MB`, bytes / MB);
  record("ccusage claude daily: dollars", theirs);
  record("report: dollars", ours);
  record("the difference: percent", (100 * Math.abs(ours - theirs)) / theirs, 1);
  record("ccusage claude daily: seconds", ccusage.seconds);
  record("its native binary, without the command that starts it: seconds", binary.seconds);
  record("report: seconds", priced.seconds);
  recordRatio("report, against ccusage", priced, ccusage, 4);
  recordRatio("report, against the binary alone", priced, binary);
  recordRatio("check with state, after one more reply, against ccusage", cycle, ccusage, 1);
  recordRatio("ten times the data", tenfold, once, 10);
  record("report: peak resident MB", once.peak / MB);
  record("ten times the data: peak memory", tenfold.peak / once.peak, 1.2);
  recordRatio("every session active today, and so judged too, against idle ones", judged, once);
} finally {
  rmSync(root, { recursive: true });
}
printTable();
