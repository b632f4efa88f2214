// Measures the CLI on input just under and well over each limit that takes gigabytes or tens of thousands of items to
// reach. test/limits covers the smaller limits. Run `npm run bundle` first.
import { execFile } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { printTable, record } from "./table.js";
import { recordTime } from "./time-unit.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const MIB = 2 ** 20;
const HEAP_MB = 256;
const TARGETS = { emptyScripts: 1200, megabytes: 600 };
/** How long one `check` may take, in milliseconds, before the benchmark kills it. */
const TIMEOUT = 240_000;
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>process.stderr.write(JSON.stringify(process.resourceUsage())))';

const ONLY_SESSIONS = ["--only", "session-spot-check"];
const transcriptLine = (type, content) =>
  `${JSON.stringify({ type, timestamp: new Date(), sessionId: "s1", message: { content: [content] } })}\n`;
const toolCallLines = (id, command, output) =>
  transcriptLine("assistant", { type: "tool_use", id, name: "Bash", input: { command } }) +
  transcriptLine("user", { type: "tool_result", tool_use_id: id, content: output });

/** Writes `text`, and extends the file to `size` with a hole that takes no disk space. */
function writeSparse(path, text, size) {
  writeFileSync(path, text);
  truncateSync(path, size);
}

// Each function from here to `CASES` prepares input of a given size, and returns the flags that make `check` read it.

function transcript(folder, mebibytes) {
  const output = "word ".repeat(MIB / 10 - 100);
  for (let index = 0; index < 2 * mebibytes; index++)
    appendFileSync(join(folder, "s1.jsonl"), toolCallLines(`t${index}`, "ls", output));
  return ["--transcripts", folder, ...ONLY_SESSIONS];
}

function longLine(folder, mebibytes) {
  const path = join(folder, "s1.jsonl");
  if (mebibytes <= 32) writeFileSync(path, toolCallLines("t1", "ls", "x".repeat(mebibytes * MIB - 1000)));
  else writeSparse(path, "", mebibytes * MIB);
  appendFileSync(path, `\n${toolCallLines("t2", "ls", "")}`);
  return ["--transcripts", folder, ...ONLY_SESSIONS];
}

/** All the files but one are too old to be read, as on a machine that has run agents for years. */
function transcriptFiles(folder, files) {
  for (let index = 0; index < files; index++) {
    if (index % 1000 === 0) mkdirSync(join(folder, `${index / 1000}`));
    const path = join(folder, `${Math.floor(index / 1000)}`, `${index}.jsonl`);
    writeFileSync(path, index === 0 ? toolCallLines("t1", "ls", "") : "");
    if (index > 0) utimesSync(path, 0, 0);
  }
  return ["--transcripts", folder, ...ONLY_SESSIONS];
}

function loopFile(folder, mebibytes) {
  const iteration = (at) => ({ completed_items: [`item ${at}`.padEnd(1000, ".")], errors: [] });
  const iterations = Array.from({ length: 32_000 }, (_, at) => iteration(at));
  const text = JSON.stringify({ state: "completed", iterations }).padEnd(32 * MIB);
  writeSparse(join(folder, "status.json"), text, mebibytes * MIB);
  return ["--loops", folder, "--only", "loops"];
}

function stateFile(folder, mebibytes) {
  const incidents = Array.from({ length: 16_000 }, (_, at) => ({ at, text: "x".repeat(1000) }));
  const empty = { recent: [], conditions: {}, incidents: [], issues: [] };
  const state = { version: 1, sequence: 1, repository: "", scope: "default", memory: { incidents }, ...empty };
  const path = join(folder, "state.json");
  writeSparse(path, JSON.stringify(state).padEnd(16 * MIB), mebibytes * MIB);
  writeFileSync(join(folder, "status.json"), '{"state":"completed"}');
  return ["--loops", join(folder, "status.json"), "--only", "loops", "--state-file", path];
}

const servers = [];

/** Starts a server that answers each request with the chunks that `answer` yields, and returns its URL. */
async function serve(answer) {
  const server = createServer((request, response) => {
    response.setHeader("content-type", "application/json");
    Readable.from(answer(new URL(request.url, "http://server"), response)).pipe(response);
  });
  servers.push(server);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return `http://127.0.0.1:${server.address().port}`;
}

async function largeReply(_, mebibytes) {
  const url = await serve(function* ({ pathname }) {
    const isPadded = pathname === "/global/health";
    for (let sent = 1; isPadded && sent < mebibytes; sent++) yield " ".repeat(MIB);
    yield isPadded ? '{"version":"1.19.5"}' : "[]";
  });
  return ["--opencode", url, ...ONLY_SESSIONS];
}

async function openIssues(_, total) {
  const [at, labels] = [new Date().toISOString(), [{ id: 1, name: "State/Unverified" }]];
  const issue = (number) => {
    const text = { title: "Work", body: "word ".repeat(200), html_url: `http://forge.example/a/b/issues/${number}` };
    return { number, ...text, state: "open", labels, created_at: at, updated_at: at };
  };
  const url = await serve(function* ({ pathname, searchParams }, response) {
    const first = (Number(searchParams.get("page")) - 1) * 50;
    const open = pathname.endsWith("/issues") && searchParams.get("state") === "open" && first < total;
    const answers = {
      "/settings/api": { max_response_items: 50 },
      "/user": { id: 1, login: "watcher" },
      "/repos/a/b": {
        html_url: "http://forge.example/a/b",
        default_branch: "main",
        empty: false,
        has_pull_requests: true,
      },
      "/repos/a/b/labels": labels,
    };
    if (pathname.includes("/raw/") || pathname.includes("/contents/")) response.statusCode = 404;
    const rows = Array.from({ length: open ? 50 : 0 }, (_, index) => issue(first + index + 1));
    yield JSON.stringify(answers[pathname.replace("/api/v1", "")] ?? rows);
  });
  return [
    "--repository",
    "a/b",
    "--api-url",
    `${url}/api/v1`,
    "--only",
    "labels-and-links",
    "--config-file",
    "/dev/null",
  ];
}

/** Each case has its unit, its input, a size within the limit, a size over it, and the message expected for the latter. */
const CASES = [
  ["MiB of one transcript", transcript, 4096, 4608, "4096 MiB from one file"],
  ["MiB in one line", longLine, 32, 200, "limit of 32 MiB"],
  ["transcript files", transcriptFiles, 50_000, 100_000, "limit of 50,000 transcript files"],
  ["MiB in a loop's file", loopFile, 32, 4096, "limit of 32 MiB"],
  ["MiB of state", stateFile, 16, 1024, "limit of 16 MiB"],
  ["MiB in one reply", largeReply, 64, 1e6, "limit of 64 MiB"],
  ["open issues", openIssues, 20_000, 1e6, "limit of 20,000 open issues"],
];

function runCheck(args, cwd) {
  const node = [`--max-old-space-size=${HEAP_MB}`, "--import", REPORT_USAGE];
  const options = { cwd, env: { WATCHDOG_TOKEN: "unchecked" }, timeout: TIMEOUT, maxBuffer: 256 * MIB };
  return new Promise((done) =>
    execFile(process.execPath, [...node, CLI, "check", "--format", "json", ...args], options, (_, stdout, stderr) =>
      done({ stdout, stderr }),
    ),
  );
}

async function measure(name, prepare, size, limit) {
  const folder = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
  try {
    const { stdout, stderr } = await runCheck(await prepare(folder, size), folder);
    const output = stdout + stderr;
    const allChecked =
      stdout && JSON.parse(stdout).audits.every(({ status }) => status === "ok" || status === "findings");
    const isExpected = limit ? stdout && output.includes(limit) : allChecked && !/over the limit/i.test(output);
    if (!isExpected)
      console.error(`${name} did not give the expected result:\n${stdout.slice(0, 1000)}${stderr.slice(0, 1000)}`);
    const { userCPUTime, systemCPUTime, maxRSS } = isExpected ? JSON.parse(stderr.slice(stderr.lastIndexOf("{"))) : {};
    recordTime(`${name}, CPU`, (userCPUTime + systemCPUTime) / 1000, TARGETS.emptyScripts);
    record(`${name}: peak MB`, Math.round(maxRSS / 1024), TARGETS.megabytes);
  } finally {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }
}

const selectedCases = CASES.filter(([unit]) => unit.includes(process.argv[2] ?? ""));
if (selectedCases.length === 0) {
  console.error(`usage: node bench/limits.js [a part of: ${CASES.map(([unit]) => unit).join(" | ")}]`);
  process.exit(2);
}
for (const [unit, prepare, under, over, limit] of selectedCases) {
  await measure(`${under.toLocaleString("en-US")} ${unit}, read`, prepare, under);
  await measure(`${over.toLocaleString("en-US")} ${unit}, limit named`, prepare, over, limit);
}
printTable();
