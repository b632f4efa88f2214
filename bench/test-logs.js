// Measures how fast test results are read from a CI log, and the memory that a huge log takes. Run `npm run bundle` first.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { readLog } from "../build/adapters/forge/runs.js";
import { networkFetch } from "../build/adapters/http/network.js";
import { Transport } from "../build/adapters/http/transport.js";
import { readTestLog } from "../build/analysis/test-logs/results.js";
import { LIMITS } from "../build/model/limits.js";
import { createRedactor } from "../build/text/redact.js";
import { median, printTable, record } from "./table.js";

const MIB = 2 ** 20;
const redact = createRedactor([]);

async function streamLog(mebibytes) {
  const chunk = Buffer.alloc(MIB, "ok\n");
  const body = [...Array(mebibytes).fill(chunk), "\nFAILED t.py::last\n"];
  const server = createServer((_, response) => Readable.from(body).pipe(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const log = await readLog(async (tail) => (await new Transport(networkFetch).forAudits({ url, tail })).bytes);
  server.close();
  if (!log.cut || !log.text.endsWith("last\n")) throw new Error("The log's end was not read.");
}

/** Measures CPU time, which a busy machine affects less than it does elapsed time. */
function cpuSecondsToParse(piece, length = LIMITS.logTailBytes) {
  const text = piece.repeat(Math.ceil(length / piece.length));
  const before = process.cpuUsage();
  readTestLog({ text, cut: false }, redact);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

await streamLog(512);
record("Peak memory to stream a 512 MiB log: MiB", process.resourceUsage().maxRSS / 1024, 250);

const folder = new URL("../test/fixtures/logs/", import.meta.url);
const samples = readdirSync(folder).filter((name) => name.endsWith(".log"));
const ordinary = samples.map((name) => readFileSync(new URL(name, folder))).join("");
const medianSeconds = (length) => median([1, 2, 3].map(() => cpuSecondsToParse(ordinary, length)));
const [whole, eighth] = [medianSeconds(LIMITS.logTailBytes), medianSeconds(LIMITS.logTailBytes / 8)];
record("8 MiB of the sample logs: CPU seconds", whole);
record("The same: times that of 1 MiB", whole / eighth, 10);

/** Lines that are built to make the parsers' patterns backtrack. */
const awkwardLines = [
  "a\n",
  `${" ".repeat(990)}x\n`,
  ` FAIL  ${"a.js ".repeat(200)}\n`,
  `FAIL ${"a.js".repeat(240)} !\n`,
  `FAILED ${"a.a".repeat(90)}::b[${"] ".repeat(350)}x\n`,
  `--- FAIL: ${"a/".repeat(480)} (0.00s)\n`,
  `Failing scenarios:\n${" ".repeat(500)}${"a.feature".repeat(50)}\n`,
  `${"\x1b]".repeat(490)}\n`,
  `${"=".repeat(78)}\n${" ".repeat(900)}| FAIL |\n`,
  `1 failed${" in 1".repeat(190)}\n`,
  `    ${"a - ".repeat(240)}\ntest result: FAILED.\n`,
  "[a] [b] [c]  d\n",
  `t.py::a[${"]@".repeat(450)} x FAILED\n`,
  `t.py::a${" SKIPPED (".repeat(95)}\n`,
  `SUBFAILED${"(a) ".repeat(240)}::\n`,
  `FAILED t.py::a[${"] - ".repeat(240)}]]\n`,
  `  1 passing (1ms)\n  ${"a".repeat(900)}\n${"    ✔ a\n".repeat(5000)}`,
  `FAIL ${"a".repeat(390)}.js\n  ${"a".repeat(900)}\n${"    ✓ a\n".repeat(5000)}`,
  `1..1\n# Subtest: ${"a".repeat(900)}\n${" not ok 1 a\n".repeat(5000)}`,
  `  ✓  1 [${"] › ".repeat(20)}${":1".repeat(400)}\n`,
  `> Task :a\n${"a > b FAILED ".repeat(70)}\n`,
  `[ERROR] ${"a  Time elapsed: 1 s ".repeat(45)}!\n`,
  `${"FAIL\t".repeat(190)}\n`,
  `=== FAIL: a ${"a/".repeat(480)} (0.00s)\nDONE 1 test\n`,
];
const times = awkwardLines.map((line) => cpuSecondsToParse(line));
record(
  `8 MiB of the worst of ${awkwardLines.length} awkward lines (number ${times.indexOf(Math.max(...times)) + 1}): times that of the sample logs`,
  Math.max(...times) / whole,
  5,
);

printTable();
