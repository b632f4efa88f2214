// Finds the real Claude Code and Codex with the bundled CLI, and judges their states. Only the model is scripted.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openLocalAgents } from "../../src/adapters/agents/finder.js";
import { hasExited } from "../../src/adapters/host/processes.js";
import { linkAgain } from "../../src/fleet/link.js";
import { type Rig, startRig } from "../support/agents/rig.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, named, ROOT, spawnClean } from "../support/run.js";

const HANG = [{ hang: true }];
const NEEDS_APPROVAL = { sh: "touch x", args: { sandbox_permissions: "require_escalated", justification: "May I?" } };

async function openRig() {
  const rig = await startRig();
  onTestFinished(rig.stop);
  return rig;
}

/** Runs the bundled CLI in the rig's home. TMUX_TMPDIR keeps it away from this machine's default tmux server. */
async function watchdog(rig: Rig, ...args: string[]) {
  const env = { HOME: rig.home, TMUX_TMPDIR: rig.env.TMPDIR };
  const argv = [join(ROOT, "dist/cli.js"), ...args, "--tmux-socket", rig.socket, "--format", "json"];
  const { code, stdout, stderr } = await spawnClean(process.execPath, argv, env);
  expect(stderr).toBe("");
  const report = JSON.parse(stdout);
  const trouble = report.findings.map(({ type, severity }) => `${type} ${severity}`).sort();
  return { ...report, code, trouble };
}

const check = (rig: Rig, ...args: string[]) => watchdog(rig, "check", "--agents", ...args);
const inMinutes = (minutes: number) => ["--now", new Date(Date.now() + minutes * 60_000).toISOString()];
const sessionIdOf = (agent) => /([\da-f-]{36})\.jsonl$/.exec(agent.transcript())[1];
const recorded = (rig: Rig, agent, text: string) =>
  rig.until(
    () => agent.transcript() && readFileSync(agent.transcript(), "utf8").includes(text),
    `${text} in ${agent.name}`,
  );
const asked = (rig: Rig, count = 1) =>
  rig.until(() => rig.model.requests.filter(({ step }) => step.hang).length >= count);
/** A program updates its status a moment after its screen or its transcript. */
const expectStates = (rig: Rig, states: string[]) =>
  expect
    .poll(async () => (await check(rig)).agents.map(({ state }) => state).sort(), { timeout: 30_000 })
    .toEqual(states);

/** Codex's npm package runs the real program as the child of a Node script. */
const nativePid = (agent) => Number(execFileSync("pgrep", ["-P", String(agent.pid())]));

/** Writes a cells file whose cells have made no progress for long. */
function staleCells(rig: Rig, cells: object[]) {
  const [cursor, file] = [join(rig.root, "cursor"), join(rig.root, "cells.json")];
  writeFileSync(cursor, "");
  utimesSync(cursor, 1, 1);
  writeFileSync(file, JSON.stringify({ defaults: { "tmux-socket": rig.socket, cursor }, cells }));
  return file;
}

test("shows seven agents at once, each with its true state, session and pane", async () => {
  const rig = await openRig();
  const limit = [{ error: "usage_limit" as const }];
  const codexDialog = rig.start({ name: "codex-dialog", program: "codex", ask: true, steps: [NEEDS_APPROVAL] });
  await codexDialog.untilScreen(/Would you like to run/, 120_000);
  const finished = rig.start({ name: "finished", program: "claude", steps: [{ text: "All done." }] });
  const busy = rig.start({ name: "busy", program: "codex", steps: HANG });
  const killed = rig.start({ name: "killed", program: "claude", steps: [{ sh: "sleep 300" }] });
  const claudeDialog = rig.start({ name: "claude-dialog", program: "claude", ask: true, steps: [{ sh: "touch x" }] });
  const claudeLimit = rig.start({ name: "claude-limit", program: "claude", subscription: true, steps: limit });
  const codexLimit = rig.start({ name: "codex-limit", program: "codex", steps: limit });
  await claudeDialog.untilScreen(/Do you want to proceed/, 120_000);
  await recorded(rig, finished, "All done.");
  await recorded(rig, killed, "sleep 300");
  await recorded(rig, claudeLimit, "continue automatically");
  await recorded(rig, codexLimit, "usage_limit_exceeded");
  await asked(rig);
  process.kill(killed.pid(), "SIGKILL");
  await expectStates(rig, ["blocked", "blocked", "dead", "idle", "limited", "limited", "working"]);

  const { agents, trouble, code } = await watchdog(rig, "agents");
  const expected = {
    idle: [finished],
    working: [busy],
    dead: [killed],
    blocked: [claudeDialog, codexDialog],
    limited: [claudeLimit, codexLimit],
  };
  for (const [state, group] of Object.entries(expected))
    for (const agent of group)
      expect(agents.find(({ directory }) => directory === agent.cwd)).toMatchObject({
        state,
        session: sessionIdOf(agent),
        pane: `${agent.name}:0.0`,
        pid: expect.any(Number),
        resumesAt: state === "limited" ? expect.any(String) : null,
      });
  expect([agents.length, code]).toEqual([7, 0]);
  expect(trouble).toEqual(["agent_died high", "agent_limited low", "agent_limited low"]);

  // The dialogs and the hung stream are findings only once they have lasted, and the limits once they have reset.
  const lasting = ["session_blocked high", "session_blocked high", "session_stalled high"];
  expect((await check(rig, ...inMinutes(20))).trouble).toEqual([...trouble, ...lasting]);
  expect((await check(rig, ...inMinutes(80))).trouble).toEqual([
    "agent_died high",
    "agent_limited high",
    "agent_limited high",
    ...lasting,
  ]);
});

test("Claude Code is idle after an early Esc, asking after a question, and no trouble once a person has ended it", async () => {
  const rig = await openRig();
  const escaped = rig.start({ name: "escaped", program: "claude", steps: HANG });
  const asking = rig.start({ name: "asking", program: "claude", steps: [{ text: "Postgres or SQLite?" }] });
  const ended = rig.start({ name: "ended", program: "claude", steps: [{ sh: "sleep 300" }] });
  await Promise.all([asked(rig), recorded(rig, asking, "SQLite?"), recorded(rig, ended, "sleep 300")]);
  escaped.keys("Escape");
  process.kill(ended.pid(), "SIGTERM");
  await expectStates(rig, ["idle", "idle"]);
  const { agents, trouble } = await check(rig, ...inMinutes(60));
  expect(agents.filter((agent) => agent.asking).map(({ pane }) => pane)).toEqual(["asking:0.0"]);
  expect(trouble).toEqual([]);

  await asking.say("/config");
  await expectStates(rig, ["blocked", "idle"]);
  expect((await check(rig, ...inMinutes(60))).trouble).toEqual([]);
});

test("a Codex parent works while its child does, and stalls when the daemon is killed", async () => {
  const rig = await openRig();
  const parent = rig.start({
    name: "parent",
    program: "codex",
    steps: [{ child: HANG }, { text: "The child is on it." }],
  });
  await Promise.all([asked(rig), recorded(rig, parent, "task_complete")]);
  expect(await check(rig)).toMatchObject({ agents: [{ state: "working", pane: "parent:0.0" }], trouble: [] });

  const other = rig.start({ name: "other", program: "codex", steps: HANG });
  await asked(rig, 2);
  process.kill(JSON.parse(readFileSync(`${rig.env.CODEX_HOME}/app-server-daemon/daemon.pid`, "utf8")).pid, "SIGKILL");
  await expectStates(rig, ["failed", "failed"]);
  const { findings } = await check(rig);
  expect(named(findings)).toContain(`session_stalled ${sessionIdOf(other)}`);
  expect(findings.map(({ type }) => type)).not.toContain("agent_died");
});

test("tells apart two Codex clients in one folder by their titles", async () => {
  const rig = await openRig();
  const first = rig.start({
    name: "first",
    folder: "shared",
    program: "codex",
    prompt: "Write the parser.",
    steps: HANG,
  });
  await asked(rig);
  const second = rig.start({
    name: "second",
    folder: "shared",
    program: "codex",
    prompt: "Fix the docs.",
    steps: [{ text: "Fixed." }],
  });
  await recorded(rig, second, "task_complete");
  await expect
    .poll(
      async () => (await check(rig)).agents.map(({ pane, session, state }) => `${pane} ${session} ${state}`).sort(),
      { timeout: 30_000 },
    )
    .toEqual([`first:0.0 ${sessionIdOf(first)} working`, `second:0.0 ${sessionIdOf(second)} idle`]);
});

test("Codex without its daemon is blocked at a dialog, dead after SIGKILL, and no trouble after SIGTERM", async () => {
  const rig = await openRig();
  const start = (name: string, options: object) =>
    rig.start({ name, program: "codex", args: ["--no-daemon"], ...options });
  const dialog = start("dialog", { ask: true, steps: [NEEDS_APPROVAL] });
  await dialog.untilScreen(/Would you like to run/);
  const [killed, ended] = [start("killed", { steps: HANG }), start("ended", { steps: HANG })];
  await asked(rig, 2);
  await expectStates(rig, ["blocked", "working", "working"]);
  process.kill(nativePid(killed), "SIGKILL");
  process.kill(nativePid(ended), "SIGTERM");
  await expectStates(rig, ["blocked", "dead"]);
  expect(named((await check(rig)).findings)).toEqual([`agent_died ${sessionIdOf(killed)}`]);
});

test.each(["claude", "codex"] as const)(
  "headless runs of %s that hit a limit are one notice, and none after a good run",
  async (program) => {
    const rig = await openRig();
    const run = (steps) =>
      rig.start({ name: "run", program, headless: true, subscription: program === "claude", steps }).exited;
    for (let count = 0; count < 4; count++) await run([{ error: "usage_limit" }]);
    expect(await check(rig)).toMatchObject({ trouble: ["agent_limited low"], agents: [], code: 0 });
    await run([{ text: "All done." }]);
    expect((await check(rig, ...inMinutes(120))).trouble).toEqual([]);
  },
);

test("links cells to their agents: a Codex cell needs no process-name, and a dialog is one finding", async () => {
  const rig = await openRig();
  const codex = rig.start({ name: "codex", program: "codex", steps: [{ text: "All done." }] });
  const dialog = rig.start({ name: "dialog", program: "claude", ask: true, steps: [{ sh: "touch x" }] });
  await Promise.all([recorded(rig, codex, "task_complete"), dialog.untilScreen(/Do you want to proceed/)]);
  await expectStates(rig, ["blocked", "idle"]);
  const file = staleCells(rig, [{ name: "codex", "respawn-cmd": "codex resume --last" }, { name: "dialog" }]);
  const report = await check(rig, "--cells", file, ...inMinutes(40));
  expect(report.cells.map(({ decision }) => decision)).toEqual(["a1_send_keys", "noop_blocked"]);
  expect(report.agents.map(({ cell }) => cell).sort()).toEqual(["codex", "dialog"]);
  expect(report.trouble).toEqual(["session_blocked high"]);
});

test("a headless Codex is dead after SIGKILL, and no trouble after SIGTERM", async () => {
  const rig = await openRig();
  const [killed, ended] = ["killed", "ended"].map((name) =>
    rig.start({ name, program: "codex", headless: true, steps: HANG }),
  );
  await asked(rig, 2);
  await expectStates(rig, ["working", "working"]);
  process.kill(ended.pid(), "SIGTERM");
  await ended.exited;
  process.kill(nativePid(killed), "SIGKILL");
  await killed.exited;
  expect(named((await check(rig, ...inMinutes(60))).findings)).toEqual([`agent_died ${sessionIdOf(killed)}`]);
});

test("Claude Code is idle with a background command, in a split window, and before its first prompt", async () => {
  const rig = await openRig();
  const steps = [{ sh: "sleep 300", args: { run_in_background: true } }, { text: "Started it." }];
  const agent = rig.start({ name: "background", program: "claude", steps });
  const fresh = rig.start({ name: "fresh", program: "claude" });
  await Promise.all([agent.untilScreen(/Started it/), fresh.untilScreen(/❯/)]);
  await fresh.say("/clear");
  rig.tmux("split-window", "-b", "-t", "=background:", "cat");
  await expectStates(rig, ["idle", "idle"]);
  const { agents, audits, trouble } = await check(rig, ...inMinutes(60));
  expect(agents.map(({ pane }) => pane).sort()).toEqual(["background:0.1", "fresh:0.0"]);
  expect([trouble, audits.find(({ id }) => id === "supervisor-health").unchecked]).toEqual([[], []]);
});

test("Claude Code is listed at a start-up dialog, and is no trouble once its pane is closed during a command", async () => {
  const rig = await openRig();
  const closed = rig.start({ name: "closed", program: "claude", steps: [{ sh: "touch started; sleep 300" }] });
  const untrusted = join(rig.root, "untrusted");
  mkdirSync(untrusted);
  rig.tmux("new-session", "-d", "-s", "new", "-c", untrusted, "exec claude");
  await rig.until(() => /Trust this folder/.test(rig.tmux("capture-pane", "-p", "-t", "=new:")), "the trust dialog");
  await rig.until(() => existsSync(join(closed.cwd, "started")), "the command");
  const pid = closed.pid();
  rig.tmux("kill-session", "-t", "=closed");
  await rig.until(() => hasExited(pid), "the exit");
  const { agents, trouble } = await check(rig, ...inMinutes(60));
  expect(agents).toMatchObject([{ program: "claude-code", state: "unknown", directory: untrusted, pane: "new:0.0" }]);
  expect(trouble).toEqual([]);
});

test("the action finds agents with its agents and tmux-socket inputs, and lists them in the job summary", async () => {
  const [rig, { testRepo }] = [await openRig(), await fakeGitHub()];
  const agent = rig.start({ name: "dialog", program: "claude", ask: true, steps: [{ sh: "touch x" }] });
  await agent.untilScreen(/Do you want to proceed/);
  await expectStates(rig, ["blocked"]);
  const { report, summary } = await bundledAction(
    { agents: "true", "tmux-socket": rig.socket, only: "supervisor-health", token: JOB_TOKEN, "dry-run": "true" },
    {
      HOME: rig.home,
      TMUX_TMPDIR: rig.env.TMPDIR,
      GITHUB_REPOSITORY: testRepo.repository,
      GITHUB_API_URL: testRepo.apiUrl,
      GITHUB_EVENT_NAME: "schedule",
    },
  );
  expect(report.agents).toMatchObject([{ state: "blocked", session: sessionIdOf(agent), pane: "dialog:0.0" }]);
  expect(summary).toMatch(/blocked.*dialog:0\.0/);
});

test("a cell whose pane was joined to another tmux session is reported, and not respawned", async () => {
  const rig = await openRig();
  const agent = rig.start({ name: "lab", program: "claude", steps: [{ text: "All done." }] });
  await recorded(rig, agent, "All done.");
  rig.tmux("new-window", "-d", "-t", "=lab:", "sh");
  rig.tmux("new-session", "-d", "-s", "desk", "sh");
  rig.tmux("join-pane", "-s", "=lab:0.0", "-t", "=desk:");
  const report = await check(rig, "--cells", staleCells(rig, [{ name: "lab", "respawn-cmd": "claude --continue" }]));
  expect(report).toMatchObject({ agents: [{ pane: "desk:0.1" }], trouble: ["cell_unknown medium"], responses: [] });
  expect(report.findings[0].evidence[0].text).toContain("now runs in pane desk:0.1");
});

test("one agent can be read again by itself, with sure links to act on", async () => {
  const rig = await openRig();
  const [one, other] = ["one", "other"].map((name) =>
    rig.start({ name, program: "claude", steps: [{ sh: "sleep 300" }] }),
  );
  await Promise.all([one, other].map((agent) => recorded(rig, agent, "sleep 300")));
  const env = { PATH: rig.env.PATH, HOME: rig.home, TMUX_TMPDIR: rig.env.TMPDIR };
  const { finder } = openLocalAgents({ env, cwd: rig.root, transcripts: [], sockets: [rig.socket], cellSockets: [] });
  const id = sessionIdOf(one);
  const lookAgain = async (agent) => linkAgain(agent, await finder.surveyAgain(agent), Date.now());
  const first = await lookAgain({ id, program: "claude-code", session: { id } });
  expect(first.agent).toMatchObject({
    state: "working",
    status: { is: "busy" },
    directory: one.cwd,
    process: { pid: one.pid(), birth: expect.any(String), certainty: "sure" },
    pane: { socket: rig.socket, id: "%0", certainty: "sure" },
  });
  expect((await finder.surveyAgain(first.agent)).sessions.map((session) => session.id)).toEqual([id]);
  process.kill(one.pid(), "SIGKILL");
  await expect
    .poll(async () => (await lookAgain(first.agent)).agent, { timeout: 10_000 })
    .toMatchObject({ state: "dead", pane: { dead: true, certainty: "sure" } });
});
