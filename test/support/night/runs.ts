// Runs the built watchdog on the night's fleet: as `watch --apply`, or as the host workflow under act.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { PROJECT_REPOSITORY } from "../../../src/model/project.js";
import { actOn, userProject } from "../act.js";
import { PASSWORD } from "../opencode/rig.js";
import { ROOT } from "../run.js";
import type { Fleet } from "./fleet.js";
import type { Listener } from "./listener.js";

const repositoriesOf = ({ forge }: Fleet) => Object.values(forge.repositories).map(({ repository }) => repository);

/** These are both flags of `watch` and inputs of the workflow. */
const sourcesOf = ({ forge, rig, opencode, cellsFile, configFile }: Fleet) => ({
  "api-url": forge.apiUrl,
  "tmux-socket": rig.socket,
  opencode: opencode.url,
  cells: cellsFile,
  "config-file": configFile,
});

export function watchOn(fleet: Fleet, listener: Listener) {
  const { rig, forge, until } = fleet;
  const stateFile = `${rig.root}/state.json`;
  const args = [
    ...[`${ROOT}/dist/cli.js`, "watch", "--apply", "--agents", "--every", "3s", "--state-file", stateFile],
    ...repositoriesOf(fleet).flatMap((repository) => ["--repository", repository]),
    ...Object.entries(sourcesOf(fleet)).flatMap(([name, value]) => [`--${name}`, value]),
  ];
  const secrets = {
    WATCHDOG_TOKEN: forge.token,
    WATCHDOG_WEBHOOK_URL: listener.url,
    OPENCODE_SERVER_PASSWORD: PASSWORD,
  };
  const env = { PATH: rig.env.PATH, HOME: rig.home, TMUX_TMPDIR: rig.env.TMPDIR, ...secrets };
  let child: ReturnType<typeof spawn>;
  let log = "";
  onTestFinished(() => void child?.kill("SIGKILL"));
  const cycles = (): number => (existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, "utf8")).sequence : 0);

  return {
    log: () => listener.withNames(log),

    start() {
      child = spawn(process.execPath, args, { env, cwd: rig.home });
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
    },

    async end(signal: NodeJS.Signals) {
      const exited = once(child, "exit");
      child.kill(signal);
      await exited;
    },

    /** Makes a change while the next cycle's first request to the forge waits, so that the whole of that cycle meets it. */
    async asCycleStarts(change: () => unknown) {
      const last = cycles();
      let changed: Promise<unknown>;
      forge.beforeRequest = async () => {
        if (cycles() > last) changed ??= Promise.resolve(change());
        await changed;
      };
      await until(() => changed !== undefined, "the next cycle");
      await changed;
    },

    /** Waits until a cycle that starts from now on has ended. */
    async untilNextCycle() {
      const underWay = cycles() + 1;
      await until(() => cycles() > underWay, "a whole cycle");
    },
  };
}

/** Returns a function that runs the reusable host workflow once, and returns its log. It is given no state file. */
export function hostWorkflowOn(fleet: Fleet, listener: Listener) {
  const { forge, rig } = fleet;
  const workflow = {
    on: { schedule: [{ cron: "*/5 * * * *" }] },
    jobs: {
      host: {
        uses: `${PROJECT_REPOSITORY}/.github/workflows/watch-host.yml@main`,
        with: { repository: repositoriesOf(fleet).join("\n"), agents: "true", ...sourcesOf(fleet) },
        secrets: { "webhook-url": `\${{ secrets.WEBHOOK }}`, "opencode-password": `\${{ secrets.OPENCODE }}` },
      },
    },
  };
  const project = userProject({ ".github/workflows/host.yml": JSON.stringify(workflow, null, 2) });
  const act = actOn(project, { ...forge.repositories.shop, apiUrl: forge.apiUrl }, forge.token, rig.home);
  return async () => {
    const { code, stdout, stderr } = await act(
      "schedule",
      "-s",
      `WEBHOOK=${listener.url}`,
      "-s",
      `OPENCODE=${PASSWORD}`,
    );
    expect(code, stdout + stderr).toBe(0);
    return listener.withNames(stdout);
  };
}
