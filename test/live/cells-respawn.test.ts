// Tests restarting (respawning) a cell's dead agent, in real tmux. A cell is an agent in a tmux session, and its cursor
// is a file that the agent touches as it works. An `outcome` is the exit code of `agent-watchdog cell`, followed by the
// decision that it logged.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isRunning, tmuxHost, until } from "../support/cells/tmux.js";
import { ROOT } from "../support/run.js";

const RESPAWNED = "2 a2_respawn_process_dead";
const NOT_UP = "4 a2_respawn_process_dead";
const CI_JOB_ENV = {
  GITHUB_ACTIONS: "true",
  RUNNER_TRACKING_ID: "job-1",
  INPUT_TOKEN: "secret",
  SSH_AUTH_SOCK: "/job",
  CI: "1",
};

const waitForExit = (pid: number) => until(() => !isRunning(pid));
const stopServer = async (host) => {
  host.tmux("kill-server");
  await waitForExit(host.serverPid());
};
const expectRespawn = async (host, agent, flags = {}, env = {}) => {
  const result = await host.cell({ "respawn-cmd": agent.command, ...flags }, env);
  expect(result.outcome, result.stderr).toBe(RESPAWNED);
  await agent.ready();
  expect(agent.running()).toHaveLength(1);
  return result;
};

describe.concurrent("a respawn", () => {
  it("creates the missing session px, and does not mistake the running session px-2 for it", async (context) => {
    const host = tmuxHost(context);
    const [neighbour, agent] = [await host.startAgent("px-2"), host.agent()];
    const cwd = join(host.home, "a #{folder};");
    mkdirSync(cwd);
    host.setCursorAge(60, "px");
    const { event, details } = await expectRespawn(host, agent, {
      cell: "px",
      cwd,
      "respawn-cmd": `${agent.command};`,
    });
    expect([event, details.spawn_ok, details.process_alive]).toEqual(["a2_respawn", true, false]);
    expect([agent.started().cwd, neighbour.typed(), neighbour.running().length]).toEqual([cwd, "", 1]);
    expect(host.panes("px")).toHaveLength(1);
  });

  it("replaces the dead pane alone, in the folder where the agent last was", async (context) => {
    const host = tmuxHost(context);
    host.tmux("set", "-g", "remain-on-exit", "on");
    const editor = await host.startProgram("lab", "cat", "new-session");
    const old = host.agent();
    const pane = host.open("lab", `cd bin && exec ${old.command}`, "split-window");
    await old.ready();
    await host.cell({ threshold: "2h" });
    process.kill(old.pids()[0]);
    await until(() => host.tmux("display", "-p", "-t", pane, "#{pane_dead}") === "1");
    const agent = host.agent();
    await expectRespawn(host, agent);
    expect([host.panes(), isRunning(editor.pid)]).toEqual([[editor.pane, pane], true]);
    expect(agent.started().cwd).toBe(join(host.home, "bin"));
  });

  it("counts a zombie as dead, and opens a window beside what still runs", async (context) => {
    const host = tmuxHost(context);
    const old = host.agent();
    const pane = host.open("lab", `${old.command} </dev/tty & exec sleep 300`);
    await old.ready();
    process.kill(old.pids()[0]);
    await waitForExit(old.pids()[0]);
    expect(readFileSync(`/proc/${old.pids()[0]}/stat`, "utf8")).toContain(") Z ");
    await expectRespawn(host, host.agent());
    expect(host.panes()).toEqual([pane, expect.any(String)]);
  });

  it("ends an agent that liveness-cmd calls dead only once it is recorded, though it ignores signals", async (context) => {
    const host = tmuxHost(context);
    const old = await host.startAgent("lab", "grok", "stubborn");
    const server = await host.startAgent("lab", "node", "", "split-window");
    const agent = host.agent("grok");
    const flags = { "liveness-cmd": "test -f up", "respawn-cmd": `touch up; ${agent.command}` };
    expect(await host.cell(flags)).toMatchObject({ outcome: NOT_UP, stderr: expect.stringContaining("already runs") });
    await host.cell({ ...flags, "liveness-cmd": "true", threshold: "2h" });
    await expectRespawn(host, agent, flags);
    expect([old.running(), server.running().length, host.panes()]).toEqual([[], 1, [old.pane, server.pane]]);
    expect(host.tmux("show", "-p", "-t", old.pane, "remain-on-exit")).toBe("");
  });

  it("ends an agent that it started, and keeps a server that has no other pane", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent("grok");
    const flags = {
      "liveness-cmd": "test -f up",
      "respawn-cmd": host.writeScript("start", `touch up; ${agent.command}`),
    };
    await expectRespawn(host, agent, flags);
    host.tmux("set", "-g", "exit-empty", "on");
    rmSync(join(host.home, "up"));
    await expectRespawn(host, agent, flags, CI_JOB_ENV);
    expect([agent.pids().length, isRunning(host.serverPid())]).toEqual([2, true]);
  });

  it("leaves the start to a loop that restarts the agent that it has ended", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent("grok");
    host.open("lab", `while :; do ${agent.command}; sleep 1; touch up; done`);
    await agent.ready();
    await host.cell({ "liveness-cmd": "true", "respawn-cmd": agent.command, threshold: "2h" });
    await expectRespawn(host, agent, { "liveness-cmd": "test -f up" });
    expect([agent.pids().length, host.panes().length]).toEqual([2, 1]);
  });

  it("follows a reboot that took the socket and the cursor, behind a lock from the future", async (context) => {
    const host = tmuxHost(context);
    await host.startAgent();
    await host.cell({ threshold: "2h" });
    await stopServer(host);
    for (const file of [host.socket, join(host.home, "lab-cursor.json")]) rmSync(file);
    const [lock, later] = [`${host.historyPath()}.lock`, new Date(Date.now() + 3_600_000)];
    mkdirSync(lock);
    utimesSync(lock, later, later);
    await expectRespawn(host, host.agent());
    expect((await host.cell()).outcome).toBe("0 healthy_cursor_fresh");
  });

  it("is no longer tried after three agents died at once, even if the cursor moves", async (context) => {
    const host = tmuxHost(context);
    const flags = { "respawn-cmd": "echo >>starts; exit 1" };
    const outcomes = [];
    for (const minutes of [60, 50, 70, 40, 45]) {
      host.setCursorAge(minutes);
      outcomes.push((await host.cell(flags)).outcome);
    }
    expect(outcomes).toEqual([NOT_UP, NOT_UP, NOT_UP, "6 a2_circuit_open", "6 a2_circuit_open"]);
    expect(host.logLines().map(({ details }) => details.spawn_ok)).toEqual([false, false, false, undefined, undefined]);
    expect(readFileSync(join(host.home, "starts"), "utf8")).toBe("\n\n\n");
    expect((await host.check([{ name: "lab", ...flags }])).found).toEqual(["cell_crash_loop lab"]);
    host.setHistory({ respawns: host.history().respawns.map(({ at }) => ({ at: at - 3_600_000 })) });
    await expectRespawn(host, host.agent());
  });

  it("happens once when checks overlap", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent();
    const flags = { "respawn-cmd": agent.command, "pane-activity-threshold": 600 };
    const runs = await Promise.all([1, 2, 3].map(() => host.cell(flags)));
    expect([runs.map(({ code }) => code).sort(), agent.pids().length]).toEqual([[0, 0, 2], 1]);
  });

  it("happens once when checks overlap, even if it fails", async (context) => {
    const host = tmuxHost(context);
    const runs = await Promise.all([1, 2, 3].map(() => host.cell({ "respawn-cmd": "exit 1" })));
    expect([runs.map(({ code }) => code).sort(), host.history().respawns.length]).toEqual([[0, 0, 4], 1]);
  });

  it("is not repeated after the watchdog was killed halfway through it", async (context) => {
    const host = tmuxHost(context);
    const flags = { "respawn-cmd": host.writeScript("slow", "echo >>starts; exec sleep 300") };
    const args = [join(ROOT, "dist/cli.js"), "cell", ...host.flags(flags)];
    const run = spawn(process.execPath, args, { env: host.env, stdio: "ignore" });
    await until(() => existsSync(join(host.home, "starts")));
    run.kill("SIGKILL");
    await waitForExit(run.pid);
    expect((await host.cell(flags)).outcome).toBe("0 noop_uncertain");
    expect([host.history().respawns.length, host.panes().length]).toEqual([1, 1]);
  });

  it("fails if the agent never appears, and then starts no second copy of it", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent("grok");
    const flags = { "respawn-cmd": host.writeScript("start", `exec ${agent.command}`) };
    expect(await host.cell(flags)).toMatchObject({
      outcome: NOT_UP,
      stderr: expect.stringContaining("did not come up"),
    });
    for (const _ of [1, 2])
      expect(await host.cell(flags)).toMatchObject({
        outcome: NOT_UP,
        stderr: expect.stringContaining("already runs"),
      });
    expect([agent.pids().length, agent.running().length]).toEqual([1, 1]);
  });

  it("runs swarph spawn by default, and is only logged with no command or under --no-respawn", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent();
    expect(await host.cell()).toMatchObject({ outcome: RESPAWNED, event: "a2_dry_run" });
    host.writeScript("swarph", `test "$*" = "spawn lab" && exec ${agent.command}`);
    expect(await host.cell({ "no-respawn": true })).toMatchObject({ outcome: RESPAWNED, event: "a2_dry_run" });
    expect((await host.check([{ name: "lab", "no-respawn": true }], "--apply")).found).toEqual(["cell_down lab"]);
    expect(agent.pids()).toEqual([]);
    expect(await host.cell()).toMatchObject({ outcome: RESPAWNED, event: "a2_respawn" });
    await agent.ready();
  });

  it("passes the agent no variable from this CI job, or from the job that started the tmux server", async (context) => {
    const serverEnv = { RUNNER_TRACKING_ID: "job-0", ACTIONS_RUNTIME_TOKEN: "old", SSH_AUTH_SOCK: "/own" };
    const host = tmuxHost(context, { serverEnv });
    const agent = host.agent();
    await expectRespawn(host, agent, {}, { ...CI_JOB_ENV, PATH: `/job/bin:${host.env.PATH}` });
    const { env, cwd } = agent.started();
    expect(Object.keys(env).filter((name) => /^(RUNNER|ACTIONS|INPUT|GITHUB|CI)/.test(name))).toEqual([]);
    expect([env.PATH, env.SSH_AUTH_SOCK, cwd]).toEqual([host.env.PATH, "/own", host.home]);
  });

  it("starts a new tmux server, with a clean environment, when run outside a CI job", async (context) => {
    const host = tmuxHost(context);
    await stopServer(host);
    const agent = host.agent();
    await expectRespawn(host, agent, {}, { WATCHDOG_TOKEN: "hidden", OTHER: "hidden" });
    expect(JSON.stringify(agent.started().env) + host.tmux("show-environment", "-g")).not.toContain("hidden");
  });

  it("starts a server from a CI job only through tmux-start-cmd, once the recorded server is gone", async (context) => {
    const host = tmuxHost(context);
    await host.cell({ threshold: "2h" });
    await stopServer(host);
    rmSync(host.socket);
    const agent = host.agent();
    const refused = await host.cell({ "respawn-cmd": agent.command }, CI_JOB_ENV);
    expect([refused.outcome, existsSync(host.socket)]).toEqual([NOT_UP, false]);
    expect(refused.stderr).toContain("Set tmux-start-cmd");
    const service = `tmux -f /dev/null -S ${host.socket} start-server \\; set -g exit-empty off`;
    await expectRespawn(host, agent, { "tmux-start-cmd": service }, CI_JOB_ENV);
    expect(agent.started().env).not.toHaveProperty("RUNNER_TRACKING_ID");
  });
});

describe.concurrent("a live agent is neither ended nor started a second time", () => {
  const expectSpared = async (host, agent, flags, outcome: string, message: string, env = {}) => {
    const [pid] = agent.pids();
    const result = await host.cell({ "respawn-cmd": agent.command, ...flags }, env);
    expect(result.stderr).toContain(message);
    expect([result.outcome, agent.pids(), isRunning(pid)]).toEqual([outcome, [pid], true]);
  };

  it.for([
    ["pgerp claude", "was not found"],
    ["pgerp claude | grep -q 1", "was not found"],
    ["/etc/passwd", "cannot be run"],
    ["sh /moved/probe", "was not found"],
    ["node moved.js 2>/dev/null", "was not found"],
    ["if true", "syntax error"],
    ["kill -9 $$", "ended by a signal"],
    ["sleep 60", "did not answer within 5 s"],
  ])("by the broken probe %s, and is still woken", async ([probe, message], context) => {
    const host = tmuxHost(context);
    await expectSpared(host, await host.startAgent(), { "liveness-cmd": probe }, "1 a1_send_keys", message);
  });

  it("by a probe that says dead only once", async (context) => {
    const host = tmuxHost(context);
    const probe = "test -f asked || { touch asked; exit 1; }";
    await expectSpared(host, await host.startAgent(), { "liveness-cmd": probe }, "1 a1_send_keys", "");
  });

  it.for(["claude(", "^claude$"])("by the process name %s, which is a pattern", async (name, context) => {
    const host = tmuxHost(context);
    await expectSpared(host, await host.startAgent(), { "process-name": name }, "0 noop_uncertain", "may be the agent");
  });

  it("because it is not named claude", async (context) => {
    const host = tmuxHost(context);
    await expectSpared(host, await host.startAgent("lab", "grok"), {}, NOT_UP, "Correct process-name");
  });

  it.for([
    [{ cwd: "nowhere" }, "nowhere is missing"],
    [{ "respawn-cmd": "exec cluade --continue" }, "runs cluade, which was not found"],
    [{ "respawn-cmd": "claude 'oops" }, "syntax error"],
  ])("for a respawn that cannot work: %o", async ([flags, message], context) => {
    const host = tmuxHost(context);
    await expectSpared(host, await host.startAgent(), { "liveness-cmd": "false", ...flags }, NOT_UP, message);
  });

  it.for(["{ not json", "", '{"version": 1}', '{"version": 2}'])("with the history %j", async (text, context) => {
    const host = tmuxHost(context);
    host.setHistory(text);
    await expectSpared(
      host,
      await host.startAgent(),
      { "liveness-cmd": "false" },
      "6 a2_circuit_open",
      host.historyPath(),
    );
    expect(readFileSync(host.historyPath(), "utf8")).toBe(text);
  });

  it("when the respawn cannot first be recorded in the history", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    // Linux allows a path 4,095 bytes. Here the history and its lock fit, but the temporary file of a write does not.
    const folder = `${host.home}${`/${"x".repeat(99)}`.repeat(41)}`.slice(0, 4060);
    const flags = { "liveness-cmd": "false", "respawn-cmd": agent.command, log: join(folder, "log") };
    const { code, stderr } = await host.cell(flags);
    expect(stderr).toMatch(/a2_respawn_process_dead.*Could not write the history.*\(ENAMETOOLONG\)/);
    expect([code, agent.pids().length, agent.running().length, readdirSync(folder)]).toEqual([4, 1, 1, ["log"]]);
  });

  it("with a cursor that is missing or dated in the future", async (context) => {
    const host = tmuxHost(context);
    const [agent, flags] = [await host.startAgent(), { "liveness-cmd": "false" }];
    await expectSpared(host, agent, { ...flags, cursor: "none.json" }, "3 error_no_cursor", "none.json");
    host.setCursorAge(-60);
    await expectSpared(host, agent, flags, "3 error_no_cursor", "dated in the future");
    expect(host.logLines().map(({ event }) => event)).toEqual(["error", "error"]);
  });

  it("when the server hangs", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    process.kill(host.serverPid(), "SIGSTOP");
    await expectSpared(host, agent, { "liveness-cmd": "false" }, "0 noop_uncertain", "tmux did not answer");
  });

  it("when tmux-socket names the wrong path or a plain file, or the server's socket was deleted", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    await expectSpared(
      host,
      agent,
      { "tmux-socket": "other.sock" },
      "0 noop_uncertain",
      "no server was ever seen there",
    );
    writeFileSync(join(host.home, "notes"), "mine");
    await expectSpared(host, agent, { "tmux-socket": "notes" }, "0 noop_uncertain", "is not a socket");
    await host.cell({ threshold: "2h" });
    rmSync(host.socket);
    await expectSpared(host, agent, {}, "0 noop_uncertain", `kill -USR1 ${host.serverPid()}`);
  });

  it.for([
    ["tmux", "echo 'error connecting to it (Permission denied)' >&2; exit 1", "Permission denied"],
    ["tmux", "exit 0", "cannot be read"],
    ["ps", "exit 0", "ps did not list"],
  ])("when %s is replaced by the script: %s", async ([program, script, message], context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    host.writeScript(program, script);
    await expectSpared(host, agent, {}, "0 noop_uncertain", message);
  });

  it("when it has outlived its session", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent("lab", "claude", "stubborn");
    await host.cell({ threshold: "2h" });
    host.tmux("kill-session", "-t", "=lab:");
    await expectSpared(host, agent, {}, "0 noop_uncertain", "outside its tmux session");
  });
});

it.concurrent("reports a dead agent whose cursor is fresh or missing, and starts nothing", async (context) => {
  const host = tmuxHost(context);
  const agent = host.agent();
  await host.startAgent("blind");
  host.setCursorAge(1);
  const cells = ["lab", "lost", "blind"].map((name) => ({ name, "respawn-cmd": agent.command }));
  const { code, found, report } = await host.check(cells, "--apply");
  expect([code, found, agent.pids()]).toEqual([1, ["cell_down lab", "cell_down lost", "cell_unknown blind"], []]);
  expect(report.cells.map(({ decision }) => decision)).toEqual([
    "healthy_cursor_fresh",
    "error_no_cursor",
    "error_no_cursor",
  ]);
});

it.concurrent("checks many cells with one pane listing, one process listing and one screen capture", async (context) => {
  const host = tmuxHost(context);
  const cells = Array.from({ length: 12 }, (_, index) => ({ name: `c${index}`, "process-name": "cat" }));
  for (const { name } of cells) {
    await host.startProgram(name, "cat", "new-session");
    host.setCursorAge(60, name);
  }
  for (const name of ["tmux", "ps"])
    host.writeScript(name, `echo ${name} >>${host.home}/calls; exec /usr/bin/${name} "$@"`);
  const { report } = await host.check(cells);
  expect(report.cells.map(({ decision }) => decision)).toEqual(cells.map(() => "a1_send_keys"));
  expect(readFileSync(join(host.home, "calls"), "utf8")).toBe("tmux\nps\ntmux\n");
});
