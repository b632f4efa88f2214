// Tests that no program but the agent is sent a key or a signal. Real programs take over the agent's pane, before the
// watchdog looks or between its look and its keys, while more of them run in the panes beside it.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { localMachine } from "../../src/adapters/host/machine.js";
import { attempt } from "../../src/model/errors.js";
import { processIdOf } from "../../src/model/machine.js";
import { pressEscape, typeLine } from "../../src/recover/typing.js";
import { isRunning, tmuxHost, until } from "../support/cells/tmux.js";

/** Each program's command, and text that it shows once it waits for keys. */
const PROGRAMS = {
  "an editor": ["vim -u NONE -n notes.txt", "notes.txt"],
  "a pager": ["less /etc/passwd", "root:"],
  "a shell behind a wrapper": [`script -q -c "env PS1='wrapped\\n> ' bash --norc" /dev/null`, "wrapped"],
  "a REPL": ["node", ".help"],
  "a password prompt": ["openssl passwd -6", "Password:"],
  "a menu": ["whiptail --menu Database 12 40 2 a Postgres b SQLite", "Postgres"],
  "a numbered menu": [`bash -c 'PS3="> "; select x in Keep Drop; do echo "chose $REPLY"; done'`, "Drop"],
};
const NAMES = Object.keys(PROGRAMS);

/** When the program may take over: at the start, or just before the nth tmux call that holds a word. */
const MOMENTS = {
  wake: [undefined, ["load-buffer", 1], ["load-buffer", 2]],
  typeLine: [undefined, ["load-buffer", 1], ["load-buffer", 2]],
  pressEscape: [undefined, ["load-buffer", 1]],
  respawn: [undefined, ["list-panes", 3]],
};

/** Every program meets every act. The seed chooses the rest. */
const SEEDED = Object.entries(MOMENTS).flatMap(([act, moments], seed) => {
  const choices = fc.record({
    moment: fc.constantFrom(...moments),
    way: fc.constantFrom("as the agent's child", "after the agent"),
    hasProbe: fc.boolean(),
    isBoxed: fc.boolean(),
    bystanders: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 }),
  });
  return fc
    .sample(choices, { seed: 15 + seed, numRuns: NAMES.length })
    .map((one, n) => ({ ...one, act, program: NAMES[n] }));
});

/** The hardest case, where the cell's only match is the script that started both the agent and the program. */
const AFTER_THE_AGENT = NAMES.map((program) => ({ act: "wake", program, way: "after the agent", bystanders: [] }));

beforeAll(() => {
  for (const program of ["vim", "less", "script", "openssl", "whiptail"])
    expect(spawnSync("which", [program]).status, `this test needs ${program}, which .ci/run installs`).toBe(0);
});

/** Writes a script that notes its pid and becomes the program. */
function scriptFor(host, name: string, path: string) {
  const [command, text] = PROGRAMS[name];
  writeFileSync(path, `echo $$ >${path}.pid\nexec ${command}\n`);
  const pid = () => Number(readFileSync(`${path}.pid`, "utf8"));
  /** Returns the pane's screen once the program has drawn it and has stopped changing it. */
  async function settled(pane: string) {
    let last = "";
    await until(async () => {
      const before = last;
      last = host.screen(pane);
      await new Promise((resolve) => setTimeout(resolve, 200));
      return last.includes(text) && last === before;
    });
    return last;
  }
  return { path, pid, settled };
}

describe.concurrent("no key and no signal reaches", () => {
  it.for([...SEEDED, ...AFTER_THE_AGENT])("$program, $way, at $moment of a $act", async (scenario, context) => {
    const { act, program, moment, way, hasProbe, isBoxed } = scenario;
    const host = tmuxHost(context);
    const agent = host.agent("claude", isBoxed || act !== "wake" ? "boxed" : "");
    const intruder = scriptFor(host, program, `${agent.record}.child`);
    const pane = host.open(
      "lab",
      host.writeScript("run-claude.sh", `${agent.command}\nstty sane; echo; sh ${intruder.path}`),
    );
    await agent.ready();
    const probe = hasProbe || act === "respawn" ? { "liveness-cmd": "true", "respawn-cmd": agent.command } : {};
    await host.cell({ ...probe, threshold: "2h" });
    expect(host.history().agent.pid).toBe(agent.pids()[0]);
    const others = await Promise.all(
      scenario.bystanders.map(async (name, index) => {
        const script = scriptFor(host, name, join(host.home, `bystander${index}`));
        const id = host.open("lab", `exec sh ${script.path}`, "new-window");
        return { id, screen: await script.settled(id), pid: script.pid() };
      }),
    );

    const machine = localMachine(host.env, false, () => {});
    const id = processIdOf((await machine.snapshot(host.socket)).processes.get(agent.pids()[0]));
    const target = { socket: host.socket, pane, process: id };
    const acts = {
      wake: () => host.cell(probe),
      typeLine: () => attempt(typeLine(target, "Go on with the work.", machine)),
      pressEscape: () => attempt(pressEscape(target, machine)),
      respawn: () => host.cell({ ...probe, "liveness-cmd": "test -f up", "respawn-cmd": `touch up; ${agent.command}` }),
    };
    // This wrapper holds one tmux call back until the program has taken over.
    const [held, released, calls] = ["held", "released", "calls"].map((name) => join(host.home, name));
    const hold = `echo >>${calls}; [ $(wc -l <${calls}) = ${moment?.[1]} ] && touch ${held} && until [ -e ${released} ]; do sleep 0.05; done`;
    if (moment) host.writeScript("tmux", `case "$*" in *${moment[0]}*) ${hold};; esac\nexec /usr/bin/tmux "$@"`);
    const acting = moment && acts[act]();
    if (moment) await until(() => existsSync(held));
    process.kill(agent.pids()[0], way === "after the agent" ? "SIGKILL" : "SIGUSR2");
    const own = { id: pane, screen: await intruder.settled(pane), pid: intruder.pid() };
    writeFileSync(released, "");
    await (acting ?? acts[act]());

    await new Promise((resolve) => setTimeout(resolve, 500));
    for (const { id, screen, pid } of [own, ...others])
      expect([host.screen(id), isRunning(pid)]).toEqual([screen, true]);
    expect(agent.typed()).not.toContain("\r");
  });
});
