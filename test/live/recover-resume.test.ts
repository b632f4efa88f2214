// Tests that a killed Claude Code or Codex gets its own session and flags back, and never another account or no sandbox.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { startRig } from "../support/agents/rig.js";
import { sessionIdOf, watchdogOn } from "../support/agents/watchdog.js";

const TIMEOUT = 150_000;

async function setUp() {
  const rig = await startRig();
  onTestFinished(rig.stop);
  const watchdog = await watchdogOn(rig.home, ["--agents", "--tmux-socket", rig.socket], {
    agents: { recover: ["resume"] },
  });
  const hangs = [];
  /** The agent works, hangs until it is killed, and once resumed runs a command that needs its flags. */
  const stepsOf = (name: string) => {
    hangs.push({ hang: true });
    return [{ sh: "ls" }, hangs.at(-1), { sh: `touch ${name}-went-on` }, { text: "Back at work." }];
  };
  const untilAllHang = () =>
    rig.until(() => hangs.every((one) => rig.model.requests.some(({ step }) => step === one)), "the model", TIMEOUT);
  async function kill(ids: string[], more: number[] = []) {
    const { agents } = await watchdog.apply();
    for (const pid of [...ids.map((id) => agents.find((agent) => agent.id === id).pid), ...more])
      process.kill(pid, "SIGKILL");
    const areDead = async () =>
      (await watchdog.check()).agents.filter(({ state }) => state === "dead").length === ids.length;
    await rig.until(areDead, "the deaths");
  }
  return { rig, watchdog, stepsOf, untilAllHang, kill };
}

it("gives a killed agent its own conversation and flags back, and leaves its neighbour untouched", {
  timeout: TIMEOUT,
}, async () => {
  const { rig, watchdog, stepsOf, untilAllHang, kill } = await setUp();
  const pairs = ["claude", "codex"].map((program) => {
    const options = { program, folder: program, args: program === "codex" ? ["--no-daemon"] : [] };
    const victim = rig.start({ ...options, name: program, steps: stepsOf(program) });
    return { program, options, victim };
  });
  await untilAllHang();
  // The neighbours have the newest sessions of their folders, which `--continue` and `--last` would take.
  const neighbours = pairs.map(({ program, options }) =>
    rig.start({ ...options, name: `${program}2`, steps: stepsOf("neighbour") }),
  );
  await untilAllHang();
  const look = () => neighbours.map((agent) => [agent.pid(), readFileSync(agent.transcript(), "utf8")]);
  const ids = pairs.map(({ victim }) => sessionIdOf(victim));
  await kill(ids);
  const before = look();

  const acts = (await Promise.all([watchdog.apply(), watchdog.apply()])).flatMap((report) => report.acts);
  expect(
    acts
      .filter(({ status }) => status !== "skipped")
      .map(({ kind, target, verified }) => [kind, target, verified])
      .sort(),
  ).toEqual(ids.map((id) => ["resume-agent", id, true]).sort());
  for (const { program, victim } of pairs) {
    await victim.untilScreen(/Back at work/);
    expect(existsSync(`${victim.cwd}/${program}-went-on`)).toBe(true);
    const argv = readFileSync(`/proc/${victim.pid()}/cmdline`, "utf8").split("\0");
    expect(argv).toEqual(expect.arrayContaining([...victim.argv.slice(1, -1), sessionIdOf(victim)]));
    expect(argv).not.toContain(victim.argv.at(-1));
  }
  const after = await watchdog.apply();
  expect([after.acts, after.findings, watchdog.notified()]).toEqual([[], [], []]);
  expect(look()).toEqual(before);

  const log = `${rig.home}/.local/state/agent-watchdog/recovery/${ids[0]}.json`;
  expect(statSync(log).mode & 0o777).toBe(0o600);
  expect(readFileSync(log, "utf8")).not.toContain(rig.env.ANTHROPIC_API_KEY);
  expect(readFileSync(`${rig.home}/state.json`, "utf8")).not.toContain("allowedTools");
});

it("resumes a Codex that died with its daemon", { timeout: TIMEOUT }, async () => {
  const { rig, watchdog, stepsOf, untilAllHang, kill } = await setUp();
  const agent = rig.start({ name: "codex", program: "codex", steps: stepsOf("codex") });
  await untilAllHang();
  const daemons = execFileSync("pgrep", ["-f", "app-server"], { encoding: "utf8" })
    .split("\n")
    .filter(Boolean)
    .map(Number);
  const isOurs = (pid) => readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(`HOME=${rig.home}`);
  await kill([sessionIdOf(agent)], daemons.filter(isOurs));
  expect((await watchdog.apply()).acts).toMatchObject([{ kind: "resume-agent", status: "done" }]);
  await agent.untilScreen(/Back at work/);
});

it("resumes an agent that a shell started in a new window, and none that had a sandbox or another account", {
  timeout: TIMEOUT,
}, async () => {
  const { rig, watchdog, stepsOf, untilAllHang, kill } = await setUp();
  writeFileSync(`${rig.root}/bin/jail`, '#!/bin/sh\n"$@"\necho done\n', { mode: 0o755 });
  const prefixes = {
    plain: "",
    account: "ANTHROPIC_AUTH_TOKEN=another-account",
    confined: "unshare --uts",
    wrapped: "jail",
  };
  const folders = Object.entries(prefixes).map(([name, prefix]) => {
    const folder = rig.makeRepo(name);
    rig.tmux("new-session", "-d", "-s", name, "-x", "120", "-y", "40", "-c", folder, "bash", "--norc");
    const prompt = `Do the work. ${rig.model.script(stepsOf(name))}`;
    rig.tmux(
      "send-keys",
      "-t",
      `=${name}:`,
      `${prefix} claude "${prompt}" --permission-mode manual --allowedTools Bash Edit`,
      "Enter",
    );
    return folder;
  });
  await untilAllHang();
  const { agents } = await watchdog.check();
  const ids = folders.map((folder) => agents.find(({ directory }) => directory === folder).id);
  await kill(ids);

  const report = await watchdog.apply();
  expect(ids.map((id) => report.actOn(id))).toMatchObject([
    { status: "done", verified: true, reason: expect.stringMatching(/in a new window/) },
    { status: "skipped", reason: expect.stringMatching(/ANTHROPIC_AUTH_TOKEN differed/) },
    { status: "skipped", reason: expect.stringMatching(/in a sandbox/) },
    { status: "skipped", reason: expect.stringMatching(/through another program/) },
  ]);
  await rig.until(() => existsSync(`${folders[0]}/plain-went-on`), "the resumed agent's command");
  expect(rig.tmux("list-panes", "-a", "-F", "#{session_name}").trim().split("\n").sort()).toEqual([
    "account",
    "confined",
    "plain",
    "plain",
    "wrapped",
  ]);
  expect(
    watchdog
      .notified()
      .map((id) => id.split(":")[1])
      .sort(),
  ).toEqual(ids.slice(1).sort());
  expect(JSON.stringify(report)).not.toContain("another-account");
});
