// Tests waking a cell, which is typing a prompt at its idle agent, in real tmux. A cell is an agent in a tmux session,
// and its cursor is a file that the agent touches as it works. An `outcome` is the exit code of `agent-watchdog cell`,
// followed by the decision that it logged.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { isRunning, isStopped, tmuxHost, until, WAKE } from "../support/cells/tmux.js";
import { ROOT } from "../support/run.js";

const expectWake = async (agent) => {
  await until(() => agent.typed().endsWith("\r"));
  expect(agent.typed()).toBe(WAKE);
};

describe.concurrent("a wake", () => {
  it.for(["claude", "node", "grok"])(
    "is typed into the pane of %s, beside a shell and a log",
    async (name, context) => {
      const host = tmuxHost(context);
      writeFileSync(join(host.home, `${name}.log`), "a line\n");
      const shell = await host.startProgram("lab", "sh", "new-session");
      const log = await host.startProgram("lab", `tail -f ${name}.log`);
      const agent = await host.startAgent("lab", name, "", "split-window");
      // The default process name is claude, so that case passes no flag.
      const { outcome, event, details } = await host.cell(name === "claude" ? {} : { "process-name": name });
      expect([outcome, event, details.send_keys_ok]).toEqual(["1 a1_send_keys", "a1_send_keys", true]);
      await expectWake(agent);
      expect(host.screen(shell.pane) + host.screen(log.pane)).not.toContain("watchdog");
    },
  );

  it("reaches a window that is not the current one, through copy mode, and no synchronised pane", async (context) => {
    const host = tmuxHost(context);
    await host.startProgram("lab", "sh", "new-session");
    const agent = await host.startAgent("lab", "claude", "", "new-window");
    const sibling = host.agent("grok");
    host.tmux("split-window", "-d", "-t", agent.pane, sibling.command);
    await sibling.ready();
    host.tmux("set", "-w", "-t", agent.pane, "synchronize-panes", "on", ";", "copy-mode", "-t", agent.pane);
    expect((await host.cell({ "respawn-cmd": agent.command })).outcome).toBe("1 a1_send_keys");
    await expectWake(agent);
    expect([sibling.typed(), agent.running().length, host.tmux("list-buffers")]).toEqual(["", 1, ""]);
  });

  it("finds an agent under a wrapper, which tmux takes for a shell", async (context) => {
    const host = tmuxHost(context);
    const agent = host.agent();
    host.open("lab", host.writeScript("wrapper", `${agent.command} | cat; exec sh`));
    await agent.ready();
    expect((await host.cell()).outcome).toBe("1 a1_send_keys");
    await until(() => agent.typed().endsWith("\r"));
  });

  it("is sent three times with backoff, and then the cell is reported until its cursor moves", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    const ageWakes = (minutes: number) => {
      const history = host.history();
      host.setHistory({
        ...history,
        wakes: history.wakes.map((wake) => ({ ...wake, at: wake.at - minutes * 60_000 })),
      });
    };
    const codes = [];
    for (const minutes of [0, 5, 6, 15, 6, 500]) {
      if (minutes) ageWakes(minutes);
      codes.push((await host.cell()).code);
    }
    expect(codes).toEqual([1, 0, 1, 0, 1, 0]);
    expect(host.logLines().at(-1).details.decision).toBe("noop_a1_already_fired_this_window");
    await until(() => agent.typed() === WAKE.repeat(3));
    expect((await host.check([{ name: "lab" }])).found).toEqual(["cell_unresponsive lab"]);
    host.setCursorAge(45);
    expect((await host.cell()).outcome).toBe("1 a1_send_keys");
  });

  it("is sent once to each cell when checks overlap", async (context) => {
    const host = tmuxHost(context);
    const [lab, other] = [await host.startAgent(), await host.startAgent("other")];
    host.setCursorAge(60, "other");
    const runs = await Promise.all([host.cell(), host.cell(), host.cell(), host.cell({ cell: "other" })]);
    expect(runs.map(({ code }) => code).sort()).toEqual([0, 0, 1, 1]);
    await expectWake(lab);
    await expectWake(other);
  });

  it("is not sent with Enter once a dialog has opened", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent("lab", "claude", "asks-late");
    // This tmux wrapper holds the paste until the dialog is drawn, however slow the machine is.
    const waitForDialog = `until /usr/bin/tmux -S ${host.socket} capture-pane -p -t ${agent.pane} | grep -q proceed; do sleep 0.1; done`;
    host.writeScript("tmux", `/usr/bin/tmux "$@" || exit\ncase "$*" in *load-buffer*) ${waitForDialog};; esac`);
    const { outcome, stderr } = await host.cell();
    expect([outcome, agent.typed().includes("\r")]).toEqual(["4 a1_send_keys", false]);
    expect(stderr).toContain("left unsent. It waits at a dialog");
  });

  it("is not sent with Enter if the text does not show in the input", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent("lab", "claude", "silent");
    const { outcome, stderr } = await host.cell();
    expect([outcome, agent.typed().includes("\r")]).toEqual(["4 a1_send_keys", false]);
    expect(stderr).toContain(`typed in pane ${agent.pane}, and left unsent`);
  });

  it("that a killed watchdog left half typed is reported, and nothing is added to it", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    host.writeScript("tmux", `/usr/bin/tmux "$@" || exit\ncase "$*" in *load-buffer*) kill -9 $PPID;; esac`);
    const args = [join(ROOT, "dist/cli.js"), "cell", ...host.flags()];
    await once(spawn(process.execPath, args, { env: host.env, stdio: "ignore" }), "exit");
    rmSync(join(host.home, "bin/tmux"));
    await until(() => host.screen(agent.pane).includes("continue."));
    const { report } = await host.check([{ name: "lab", "pane-activity-threshold": 600 }], "--apply");
    expect(report.findings).toMatchObject([{ type: "cell_unresponsive" }]);
    expect(JSON.stringify(report.findings)).toContain("left unsent");
    expect(agent.typed()).toBe(WAKE.slice(0, -1));
  });

  it("does not crash the server when the pane dies at the last moment", async (context) => {
    const host = tmuxHost(context);
    host.tmux("set", "-g", "remain-on-exit", "on");
    const agent = await host.startAgent();
    const dead = `/usr/bin/tmux -S ${host.socket} display -p -t ${agent.pane} '#{pane_dead}' | grep -q 1`;
    const die = `kill ${agent.pids()[0]}; until ${dead}; do sleep 0.1; done`;
    host.writeScript("tmux", `case "$*" in *load-buffer*) ${die};; esac\nexec /usr/bin/tmux "$@"`);
    const { outcome, stderr } = await host.cell();
    expect([outcome, isRunning(host.serverPid())]).toEqual(["4 a1_send_keys", true]);
    expect(stderr).toContain("does not run in pane");
  });

  it("gets past a busy log in the same window once the agent's own screen has stood still", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    host.open("lab", "while echo line; do sleep 0.5; done", "split-window");
    const flags = { "pane-activity-threshold": 600 };
    expect((await host.cell(flags)).outcome).toBe("0 noop_pane_activity_recent");
    const { screen, ...history } = host.history();
    host.setHistory({ ...history, screen: { ...screen, since: screen.since - 601_000 } });
    expect((await host.cell(flags)).outcome).toBe("1 a1_send_keys");
    await expectWake(agent);
  });

  it.for([
    ["exit 0", "1 a1_send_keys", ""],
    ["exit 1", "0 noop_no_unread", ""],
    ["no-such-program", "1 a1_send_keys", "pending-cmd names a program that was not found"],
  ])(
    "obeys a pending-cmd of %s, and is never silently turned off by it",
    async ([command, outcome, message], context) => {
      const host = tmuxHost(context);
      await host.startAgent();
      expect(await host.cell({ "pending-cmd": command })).toMatchObject({
        outcome,
        stderr: expect.stringContaining(message),
      });
    },
  );

  it("goes, under liveness-cmd, to a claude or node pane, else to the active one, and never to a shell", async (context) => {
    const host = tmuxHost(context);
    const shell = await host.startProgram("lab", "sh", "new-session");
    const flags = { "liveness-cmd": "true", "max-wakes": 9 };
    expect((await host.cell(flags)).outcome).toBe("4 a1_send_keys");
    const other = await host.startProgram("lab", "cat");
    host.tmux("select-pane", "-t", other.pane);
    expect((await host.cell(flags)).outcome).toBe("1 a1_send_keys");
    await until(() => host.screen(other.pane).includes("watchdog wake"));
    const agent = await host.startAgent("lab", "node", "", "split-window");
    host.setCursorAge(50);
    expect((await host.cell(flags)).outcome).toBe("1 a1_send_keys");
    await expectWake(agent);
    expect(host.screen(shell.pane)).not.toContain("watchdog");
  });
});

describe.concurrent("nothing is typed", () => {
  it("while the cursor or the activity marker is fresh, or the cell is paused or silenced", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    const decisions = async (...args) => (await host.check(...args)).report.cells;
    const paused = [{ name: "lab", decision: "noop_paused" }];
    expect(await decisions([{ name: "lab", paused: true }], "--apply")).toEqual(paused);
    const silence = "silences: [{ subject: lab, reason: testing }]";
    expect(await decisions([{ name: "lab" }], "--apply", "--config", silence)).toEqual(paused);
    host.setCursorAge(1, "lab", "claude-active.txt");
    expect((await host.cell()).outcome).toBe("0 healthy_cursor_fresh");
    rmSync(join(host.home, "lab-claude-active.txt"));
    host.setCursorAge(20);
    expect(await host.cell()).toMatchObject({ outcome: "0 healthy_cursor_fresh", event: "noop", stderr: "" });
    expect(agent.typed()).toBe("");
  });

  it("in a long turn that still writes to its pane", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent();
    const { outcome, details } = await host.cell({ "pane-activity-threshold": 600 });
    expect([outcome, agent.typed()]).toEqual(["0 noop_pane_activity_recent", ""]);
    expect(details.pane_activity_age_sec).toBeTypeOf("number");
  });

  it("at a dialog, which is a finding, whatever the locale", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent("lab", "claude", "asks");
    expect((await host.cell({}, { LC_ALL: "C" })).outcome).toBe("0 noop_blocked");
    expect((await host.check([{ name: "lab" }], "--apply")).found).toEqual(["cell_blocked lab"]);
    expect(agent.typed()).toBe("");
  });

  it("while a person is typing, or has left unsent text", async (context) => {
    const host = tmuxHost(context);
    const agent = await host.startAgent("lab", "claude");
    const client = host.open("client", `TMUX= exec tmux -S ${host.socket} attach -t =lab:`);
    const attached = () => host.tmux("display", "-p", "-t", agent.pane, "#{session_attached}") === "1";
    await until(attached);
    host.tmux("send-keys", "-t", client, "-l", "half a thought");
    await until(() => host.screen(agent.pane).includes("half a thought"));
    expect((await host.cell()).outcome).toBe("0 noop_pane_activity_recent");
    host.tmux("kill-pane", "-t", client);
    await until(() => !attached());
    expect(await host.cell()).toMatchObject({ code: 0, stdout: expect.stringContaining("Unsent text") });
    expect(agent.typed()).toBe("half a thought");
  });

  it("at a stopped agent, whose shell has the keyboard, and it is not respawned", async (context) => {
    const host = tmuxHost(context);
    const [agent, shell] = [host.agent(), await host.startProgram("lab", "sh", "new-session")];
    host.tmux("send-keys", "-t", shell.pane, agent.command, "Enter");
    await agent.ready();
    const [pid] = agent.pids();
    process.kill(pid, "SIGSTOP");
    await until(() => isStopped(pid));
    const { outcome, stderr } = await host.cell({ "respawn-cmd": agent.command });
    expect([outcome, agent.running()]).toEqual(["4 a1_send_keys", [pid]]);
    expect(stderr).toContain("The agent is stopped");
    expect((await host.check([{ name: "lab" }], "--apply")).found).toEqual(["cell_unresponsive lab"]);
    expect(host.screen(shell.pane)).not.toContain("watchdog");
  });

  it("at a pane whose input is off", async (context) => {
    const host = tmuxHost(context);
    host.tmux("select-pane", "-d", "-t", (await host.startAgent()).pane);
    expect(await host.cell()).toMatchObject({ outcome: "4 a1_send_keys", details: { send_keys_ok: false } });
  });

  it("into a shell when only the name of a log file matches process-name", async (context) => {
    const host = tmuxHost(context);
    writeFileSync(join(host.home, "claude.log"), "");
    const shell = await host.startProgram("lab", "sh", "new-session");
    await host.startProgram("lab", "tail -f claude.log");
    const next = host.agent();
    expect((await host.cell({ "respawn-cmd": next.command })).outcome).toBe("0 noop_uncertain");
    expect((await host.check([{ name: "lab" }])).found).toEqual(["cell_unknown lab"]);
    expect([host.panes().length, next.pids()]).toEqual([2, []]);
    expect(host.screen(shell.pane)).not.toContain("watchdog");
  });

  it("on a dry run, or by the audit without --apply, and nothing is started or recorded", async (context) => {
    const host = tmuxHost(context);
    const [agent, next] = [await host.startAgent(), host.agent()];
    host.setCursorAge(60, "dead");
    const { report, found } = await host.check([{ name: "lab" }, { name: "dead", "respawn-cmd": next.command }]);
    expect(report.responses.map(({ status, kind }) => `${status} ${kind}`)).toEqual([
      "planned wake-cell",
      "planned respawn-cell",
    ]);
    expect([found, host.logLines()]).toEqual([["cell_down dead"], []]);
    expect((await host.cell({ "dry-run": true })).outcome).toBe("1 a1_send_keys");
    const dead = await host.cell({ cell: "dead", "respawn-cmd": next.command, "dry-run": true });
    expect([dead.outcome, dead.event]).toEqual(["2 a2_respawn_process_dead", "a2_dry_run"]);
    expect([agent.typed(), next.pids(), readdirSync(host.state)]).toEqual(["", [], ["watchdog.log"]]);
  });
});
