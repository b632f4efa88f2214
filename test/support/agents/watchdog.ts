// Runs the bundled watchdog on a rig's real agents, with a webhook receiver that keeps what it is sent.
import { spawn } from "node:child_process";
import { basename, join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT, spawnClean } from "../run.js";
import { serve } from "../server.js";

export const OUR_PROMPT = "This is agent-watchdog";

export const sessionIdOf = (agent) => basename(agent.transcript(), ".jsonl").replace(/^rollout-.{19}-/, "");

/** `home` is the scratch home, and `sources` are the flags that say what to watch. */
export async function watchdogOn(home: string, sources: string[], config: object, env = {}) {
  const messages = [];
  const receiver = await serve(({ body }) => ({ status: 200, json: messages.push(JSON.parse(body.toString())) }));
  onTestFinished(receiver.close);
  const variables = {
    PATH: process.env.PATH,
    HOME: home,
    TMUX_TMPDIR: home,
    WATCHDOG_WEBHOOK_URL: receiver.url,
    ...env,
  };
  const argsWith = (flags: string[]) => [
    ...[join(ROOT, "dist/cli.js"), "check", ...sources, "--config", JSON.stringify(config)],
    ...["--format", "json", "--state-file", `${home}/state.json`, ...flags],
  ];
  async function check(...flags: string[]) {
    const { stdout, stderr } = await spawnClean(process.execPath, argsWith(flags), variables, home);
    if (!stdout) throw new Error(stderr);
    const report = JSON.parse(stdout);
    const acts = report.responses.filter(({ kind }) => kind.endsWith("-agent"));
    return { ...report, acts, actOn: (id: string) => acts.find(({ target }) => target === id) };
  }
  return {
    check,
    apply: () => check("--apply"),
    /** Starts a cycle that the test may kill. */
    start: () => spawn(process.execPath, argsWith(["--apply"]), { env: variables, cwd: home, stdio: "ignore" }),
    /** The ids of the findings that the webhook was told of, in order. */
    notified: () => messages.flatMap((message) => message.new.map(({ id }) => id)),
    messages,
  };
}
