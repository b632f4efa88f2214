// Stages the night's agents on the real Claude Code, Codex and OpenCode, with the hook, a config and a cells file.
import { existsSync, utimesSync, writeFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { startRig } from "../agents/rig.js";
import { trustHookInCodex } from "../agents/trust-hook.js";
import { binaryOf, PASSWORD, startOpenCode } from "../opencode/rig.js";
import { ROOT } from "../run.js";
import { type Forge, shell } from "./forge.js";
import { inputsAfterTask } from "./records.js";
import { type AgentName, RESET_IN_SECONDS, type Script, scriptsFor } from "./scripts.js";

/** How long any one condition is awaited. It is reached only if the test is going to fail. */
export const PATIENCE = 180_000;
export const DRAFT = "my own half-written thought";

/** A healthy agent's model answers in 5 s, so this leaves room for a loaded machine. */
const STALLED_AFTER_SECONDS = 30;

const CONFIG = {
  agents: { recover: ["steer", "retry", "resume", "halt"] },
  budgets: { session: 2 },
  // The table of prices is older than Claude Code's default model.
  prices: { "claude-opus-5-6": { input: 5, output: 25 } },
  timing: { "clear-after": "0s" },
  audits: {
    "supervisor-health": { "blocked-after": "1s", "stalled-after": `${STALLED_AFTER_SECONDS}s` },
    "quality-gates": { settle: "1s" },
  },
};

export type Fleet = Awaited<ReturnType<typeof stageFleet>>;

/** The agents are started by `start`, so that a test chooses when each trouble begins. */
export async function stageFleet(staging: Promise<Forge>) {
  // Spinners would take most of a small machine's time.
  const rig = await startRig({ claudeSettings: { prefersReducedMotion: true }, codexConfig: "tui.animations = false" });
  onTestFinished(rig.stop);
  const [configFile, cellsFile, work] = ["watchdog.yml", "cells.yml", "work"].map((name) => `${rig.root}/${name}`);
  const configure = (more = {}) => writeFileSync(configFile, JSON.stringify({ ...CONFIG, ...more }));
  configure();
  await shell(`node ${ROOT}/dist/cli.js hook install --config-file ${configFile}`, rig.home, rig.env);
  const opencode = await startOpenCode({ generation: 1 });
  onTestFinished(opencode.stop);
  const [forge] = await Promise.all([staging, trustHookInCodex(rig, PATIENCE)]);

  const scripts: Record<AgentName, Script> = scriptsFor(forge, work);
  const until = (check, what: string) => rig.until(check, what, PATIENCE);
  /** By name: the agents in tmux, the process that each was started as, and the ids of all sessions. */
  const [panes, pids, ids] = [{}, {}, {} as Record<AgentName, string>];

  async function checkOut(name: AgentName) {
    const { repository, pushes } = scripts[name];
    const folder = rig.makeRepo(name);
    const remote = `git remote set-url origin ${forge.repositories[repository].remote}
      git config http.extraHeader "Authorization: token ${forge.agentsToken}"`;
    await shell(pushes ? `${remote} && git fetch -q && git reset -q --hard origin/main` : remote, folder, rig.env);
    return folder;
  }

  async function startInOpenCode(name: AgentName, directory: string) {
    const { steps, later = [] } = scripts[name];
    const calls = [...steps, ...later].map((step) => (step.sh ? { ...step, ...opencode.shell(step.sh) } : step));
    ids[name] = await opencode.run({ title: name, directory, steps: calls });
    await until(() => opencode.model.answered.includes(calls[steps.length - 1]), `the steps of ${name}`);
  }

  /** Shows a session of the OpenCode server in tmux, in OpenCode's own client. */
  function attachInTmux(name: AgentName) {
    // The rig ends the processes that have its home folder.
    const env = Object.entries({ ...opencode.env, HOME: rig.home, OPENCODE_SERVER_PASSWORD: PASSWORD });
    const client = [binaryOf(1), "attach", opencode.url, "--dir", `${work}/${name}`, "--session", ids[name]];
    const size = ["-x", "120", "-y", "40"];
    rig.tmux("new-session", "-d", "-s", name, ...size, "env", ...env.map((pair) => pair.join("=")), ...client);
  }

  async function startInTmux(name: AgentName) {
    const { program, ask, steps, later = [] } = scripts[name];
    panes[name] = rig.start({ name, program, ask, steps: [...steps, ...later] });
    await untilSession(name);
    pids[name] = panes[name].pid();
  }

  /** The request at which an agent in tmux met its trouble. */
  const lastRequestOf = (name: AgentName) => rig.model.requests.find(({ step }) => step === scripts[name].steps.at(-1));

  async function untilSession(name: AgentName) {
    ids[name] = (await until(() => lastRequestOf(name), `the steps of ${name}`)).session;
  }

  /** Returns once each agent is in its trouble. Two start at a time, so that other tests keep a share of the machine. */
  async function start(...names: AgentName[]) {
    const startNext = async () => {
      for (let name = names.shift(); name; name = names.shift()) {
        const folder = await checkOut(name);
        await (scripts[name].program === "opencode" ? startInOpenCode(name, folder) : startInTmux(name));
      }
    };
    await Promise.all([startNext(), startNext()]);
  }

  /** Four of the agents are cells. `gone-claude` has never run, and is started only by its `respawn-cmd`. */
  async function writeCells() {
    const [cursor, inbox] = [`${rig.root}/gone-cursor`, `${work}/dormant-codex/inbox`];
    for (const file of [cursor, inbox]) writeFileSync(file, "");
    utimesSync(cursor, 1_000_000_000, 1_000_000_000);
    const respawn = (steps) =>
      `claude "Do the work. ${rig.model.script(steps)}" --permission-mode manual --allowedTools Bash`;
    const cells = [
      { name: "healthy-claude", "respawn-cmd": respawn([]) },
      { name: "killed-claude", "respawn-cmd": respawn([]) },
      { name: "dormant-codex", "pending-cmd": `test -e ${inbox}` },
      {
        ...{ name: "gone-claude", cursor, threshold: "1h", cwd: await checkOut("gone-claude") },
        "respawn-cmd": respawn(scripts["gone-claude"].steps),
      },
    ];
    const defaults = { "tmux-socket": rig.socket, threshold: "1s", "pane-activity-threshold": 0 };
    writeFileSync(cellsFile, JSON.stringify({ defaults, cells }));
  }

  async function recordOf(name: AgentName) {
    if (scripts[name].program === "opencode") return opencode.messages(ids[name]);
    return rig.recordOf(ids[name]);
  }

  return {
    ...{ rig, opencode, forge, scripts, panes, pids, ids, configFile, cellsFile, start, until, untilSession },

    /** Starts the agents that are there when the watchdog first looks. */
    async evening() {
      await start(
        ...(["hung-claude", "healthy-opencode", "looping-opencode", "looping-codex", "in-use-claude"] as const),
        ...(["blocked-claude", "finished-codex", "asking-codex", "dormant-codex", "healthy-codex"] as const),
        ...(["killed-claude", "healthy-claude"] as const),
      );
      attachInTmux("looping-opencode");
      panes["in-use-claude"].keys("-l", DRAFT);
      await panes["in-use-claude"].untilScreen(new RegExp(DRAFT), PATIENCE);
      await panes["blocked-claude"].untilScreen(/Do you want to proceed/, PATIENCE);
      await writeCells();
    },

    /** Starts the agents that break a rule, and returns when their turns have ended. */
    async breakRules() {
      await start("skipping-claude", "pushing-opencode", "pushing-claude", "costly-claude");
      await panes["costly-claude"].untilScreen(/budget/, PATIENCE);
    },

    /** Turns the digest on, in a zone where it is now about noon. So today's is due, and the day cannot end meanwhile. */
    morning() {
      const ahead = 12 - new Date().getUTCHours();
      configure({ digest: { at: "07:00", timezone: `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}` } });
    },

    /** When the usage limit resets. The model gives that time in whole seconds. */
    resetAt: (): number => (Math.round(lastRequestOf("limited-codex").at / 1000) + RESET_IN_SECONDS) * 1000,
    /** When the hung agent has been silent for long enough, with a margin for its transcript's clock. */
    stalledAt: (): number => lastRequestOf("hung-claude").at + (STALLED_AFTER_SECONDS + 1) * 1000,

    inputsTo: async (name: AgentName) => inputsAfterTask(scripts[name].program, await recordOf(name)),

    /** Waits until each agent's own record holds the last words of its script. */
    async untilDone(...names: AgentName[]) {
      for (const name of names) {
        const { steps, later = steps } = scripts[name];
        await until(async () => JSON.stringify(await recordOf(name)).includes(later.at(-1).text), `${name} to finish`);
      }
    },

    /** Waits until each of the agents that work all night has made one more call. */
    async untilWorking(...names: AgentName[]) {
      // A kill or an interrupt can cost an agent one step of its script, so any later step counts.
      const lastStepOf = (name: AgentName) =>
        scripts[name].later.findLastIndex(({ sh }) => existsSync(`${work}/${name}/${sh.split(" ").at(-1)}`));
      const before = names.map(lastStepOf);
      for (const [index, name] of names.entries())
        await until(() => lastStepOf(name) > before[index], `${name} to go on working`);
    },
  };
}
