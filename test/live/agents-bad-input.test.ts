// Gives the search for agents stale, damaged and foreign files. It lists real processes, so it needs the namespaces.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { signalOfZombie } from "../../src/adapters/host/processes.js";
import { DAY } from "../../src/model/time.js";
import { requireNamespaces } from "../support/agents/rig.js";
import { cli, named, scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

beforeAll(requireNamespaces);

const startOf = (pid: number) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ")[19];
const pidOfExited = () => spawnSync("true").pid;

async function startProcess(program = "sleep", args = ["300"], env = {}) {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "spawn");
  return child.pid;
}

/** A home with one healthy agent, `good`, which no bad input may hide. */
async function homeWithAgent(folder = ".claude") {
  const home = scratch();
  mkdirSync(join(home, folder, "sessions"), { recursive: true });
  const pidFile = (pid: number) => join(home, folder, `sessions/${pid}.json`);
  const add = (
    sessionId: string,
    pid: number,
    fields = {},
    lines = (l) => [l.prompt(), l.use("1", "Bash", { command: "make" })],
  ) => {
    writeFileSync(pidFile(pid), JSON.stringify({ pid, sessionId, cwd: "/srv/repo", status: "busy", ...fields }));
    return writeLines(join(home, folder, `projects/-srv-repo/${sessionId}.jsonl`), lines(claudeLines({ sessionId })));
  };
  const pid = await startProcess();
  add("good", pid, { procStart: startOf(pid) });
  const look = async (args: string[] = [], env = {}) => {
    const terminal = { env: { PATH: process.env.PATH, HOME: home, TMUX_TMPDIR: home, ...env } };
    const report = JSON.parse((await cli(["check", "--agents", "--format", "json", ...args], terminal)).stdout);
    const { unchecked } = report.audits.find(({ id }) => id === "supervisor-health");
    const states = Object.fromEntries(report.agents.map(({ id, state }) => [id, state]));
    return { states, found: named(report.findings), causes: unchecked.map(({ reason }) => reason).join("\n") };
  };
  return { home, add, pidFile, look };
}

test.each([
  ["a stale pid file of an idle agent", pidOfExited, { status: "idle" }, /pid file is stale/],
  ["a reused pid", startProcess, { procStart: "1" }, /now another process's/],
  ["a reused pid, where no start time was recorded", startProcess, {}, /now another process's/],
  ["a pid from a container", pidOfExited, { pidDomain: "linux:abc:pid:[1]" }, /another container/],
  ["a status from a newer version", pidOfExited, { status: "thinking" }, /newer format/],
])("%s is unknown, with its cause", async (_, pidOf, fields, cause) => {
  const { add, look } = await homeWithAgent();
  add("bad", await pidOf(), fields);
  expect(await look()).toEqual({
    states: { good: "working", bad: "unknown" },
    found: [],
    causes: expect.stringMatching(cause),
  });
});

test("trouble stands for days while the agent runs, and not once it is gone", async () => {
  const { add, look } = await homeWithAgent();
  const threeDaysAgo = new Date(Date.now() - 3 * DAY);
  const timestamp = threeDaysAgo.toISOString();
  const addOld = (id: string, pid: number, fields: object, last) => {
    const lines = ({ prompt, say }) => [prompt("Work.", { timestamp }), last({ say })];
    utimesSync(add(id, pid, fields, lines), threeDaysAgo, threeDaysAgo);
  };
  const quotaLimits = { status: "rejected", resetsAt: Math.round((Date.now() + DAY) / 1000) };
  const limit = ({ say }) =>
    say("You've hit your weekly limit", null, { timestamp, isApiErrorMessage: true, quotaLimits });
  const midTurn = ({ say }) => say("I will build it.", "tool_use", { timestamp });
  const [limited, blocked] = [await startProcess(), await startProcess()];
  addOld("limited", limited, { procStart: startOf(limited), status: "idle" }, limit);
  addOld("blocked", blocked, { procStart: startOf(blocked), status: "waiting" }, midTurn);
  addOld("gone", pidOfExited(), {}, midTurn);
  const { states, found } = await look();
  expect(states).toEqual({ good: "working", limited: "limited", blocked: "blocked", gone: "unknown" });
  expect(found.toSorted()).toEqual(["agent_limited limited", "session_blocked blocked"]);
});

test.each(["", '{"pid":', "[]", '{"version":3,"process":{"id":7}}'])(
  "a pid file that holds %j is unknown",
  async (text) => {
    const { pidFile, look } = await homeWithAgent();
    const pid = pidOfExited();
    writeFileSync(pidFile(pid), text);
    const { states, causes } = await look();
    expect(states).toEqual({ good: "working", [`claude-code-${pid}`]: "unknown" });
    expect(causes).toContain(`sessions/${pid}.json is damaged, or in a newer format`);
  },
);

test("a crash is a death only until its session has been resumed", async () => {
  const { add, look } = await homeWithAgent();
  const transcript = add("crashed", pidOfExited());
  expect(await look()).toMatchObject({ states: { crashed: "dead" }, found: ["agent_died crashed"] });
  writeLines(transcript, { type: "cost-state", sessionId: "crashed", totalCostUSD: 1 });
  expect(await look()).toEqual({ states: { good: "working" }, found: [], causes: "" });
});

test("an exit counts although a cut-off call's result and a long line follow it, until the next prompt", async () => {
  const { add, look } = await homeWithAgent();
  const transcript = add("closed", pidOfExited());
  const lines = claudeLines({ sessionId: "closed" });
  const snapshot = { type: "attachment", attachment: { type: "prompt_snapshot", systemPrompt: ["x".repeat(200_000)] } };
  writeLines(transcript, [{ type: "cost-state", sessionId: "closed" }, lines.result("1", "Exit code 137"), snapshot]);
  expect(await look()).toEqual({ states: { good: "working" }, found: [], causes: "" });
  writeLines(transcript, lines.prompt());
  expect(await look()).toMatchObject({ states: { closed: "dead" } });
});

test("a key file that an earlier process of the same pid left makes no agent", async () => {
  const { home, look } = await homeWithAgent();
  for (const pid of [await startProcess(), pidOfExited()])
    writeFileSync(join(home, `.claude/sessions/${pid}.ab12.key`), "");
  expect(await look()).toEqual({ states: { good: "working" }, found: [], causes: "" });
});

test("a folder that cannot be read and a dead tmux socket hide no other agent", async () => {
  const { home, look } = await homeWithAgent();
  // Permissions do not stop root, so a link to itself makes the folder unreadable.
  mkdirSync(join(home, ".codex"));
  symlinkSync("sessions", join(home, ".codex/sessions"));
  const { states, causes } = await look(["--tmux-socket", join(home, "gone.sock")]);
  expect(states).toEqual({ good: "working" });
  expect(causes).toMatch(/\.codex\/sessions \(ELOOP\)[\s\S]*No tmux server listens on .*gone\.sock/);
  symlinkSync("loop", join(home, "loop"));
  expect((await look([], { CLAUDE_CONFIG_DIR: join(home, "loop") })).states).toEqual({ "claude-code": "unknown" });
});

test("agents are found in CLAUDE_CONFIG_DIR, and never by a word in a command line or in another home", async () => {
  const { home, look } = await homeWithAgent("elsewhere");
  await startProcess(process.execPath, ["-e", "setTimeout(() => {}, 300_000)", "claude", "codex"], { HOME: home });
  copyFileSync("/bin/sleep", join(home, "codex"));
  chmodSync(join(home, "codex"), 0o755);
  await startProcess(join(home, "codex"), ["300"], { HOME: scratch() });
  expect((await look()).states).toEqual({});
  expect((await look([], { CLAUDE_CONFIG_DIR: join(home, "elsewhere") })).states).toEqual({ good: "working" });
});

test("an old transcript is opened only if a live agent has it", async () => {
  const { home, add, look } = await homeWithAgent();
  const pid = await startProcess();
  const live = add("live", pid, { procStart: startOf(pid), status: "idle" }, (lines) => [
    lines.prompt(),
    lines.say("Done."),
  ]);
  const old = join(home, ".claude/projects/-srv-repo/old.jsonl");
  writeFileSync(old, "This would be reported if it were read.\n");
  for (const file of [live, old]) utimesSync(file, 1, 1);
  expect(await look()).toEqual({ states: { good: "working", live: "idle" }, found: [], causes: "" });
});

test("open agents that were each given one prompt in one folder are no loop of headless runs", async () => {
  const { add, look } = await homeWithAgent();
  const pids = await Promise.all(Array.from({ length: 8 }, () => startProcess()));
  const addAll = (entrypoint: string) => {
    for (const [index, pid] of pids.entries()) {
      const timestamp = new Date(Date.now() + (index + 1) * 1000).toISOString();
      const turn = (lines) => [
        lines.prompt("Stand by.", { timestamp }),
        lines.say("Ready.", "end_turn", { timestamp }),
      ];
      add(
        `s${index}`,
        pid,
        { procStart: startOf(pid), status: "idle", entrypoint },
        entrypoint === "cli" ? turn : () => [],
      );
    }
  };
  addAll("cli");
  expect((await look()).found).toEqual([]);
  addAll("sdk-cli");
  expect((await look()).found).toEqual([expect.stringMatching(/^looping_supervisor/)]);
});

test.each([
  ["kill -KILL $$", 9],
  ["kill -TERM $$", 15],
  ["exit 9", undefined],
])("reads the signal of a process that ended by %j, and that its parent has not collected", async (end, signal) => {
  const pidFile = join(scratch(), "pid");
  await startProcess("sh", ["-c", `sh -c 'sleep 0.3; ${end}' & echo $! >${pidFile}; exec sleep 300`]);
  const child = () => Number(readFileSync(pidFile, "utf8"));
  await expect.poll(() => readFileSync(`/proc/${child()}/stat`, "utf8"), { timeout: 10_000 }).toContain(") Z ");
  expect(signalOfZombie(child())).toBe(signal);
});
