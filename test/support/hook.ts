// Events for the hook, and checkouts for it to judge them in.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runHook } from "../../src/hook/run.js";
import { DEFAULT_HOOK_SETTINGS, type HookSettings } from "../../src/model/hook.js";
import { gitIn, ROOT, scratch } from "./run.js";

/** An event before a shell call, with the fields that Claude Code gives. */
export function beforeCall(command: string, cwd: string, fields = {}) {
  const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: "call-1" };
  return { session_id: "s1", cwd, hook_event_name: "PreToolUse", ...call, ...fields };
}

export function reasonIn(stdout: string): string | undefined {
  return stdout ? JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason : undefined;
}

/** Runs the hook from source, and returns its reason for refusing. Throws if it failed open. */
export async function refusalOf(event: object, home: string, settings: Partial<HookSettings> = {}) {
  const { out, err } = await runHook({
    readInput: () => JSON.stringify(event),
    readSettings: () => ({ ...DEFAULT_HOOK_SETTINGS, loops: "off", ...settings }),
    env: { PATH: process.env.PATH, HOME: home },
    now: Date.now(),
  });
  if (err) throw new Error(err);
  return reasonIn(out);
}

export function bundledHook(input: object | string | Buffer, home: string, args: string[] = [], env = {}) {
  const text = typeof input === "string" || Buffer.isBuffer(input) ? input : JSON.stringify(input);
  const options = { input: text, cwd: home, env: { PATH: process.env.PATH, HOME: home, ...env }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "dist/cli.js"), "hook", ...args], options);
  return { code: status, stdout, stderr };
}

/** Makes `shop`, a clone on its default branch, with a branch `work`, and a worktree `.trees/side` on the branch `side`. */
export function makeClone(home = scratch(), defaultBranch = "main") {
  const [seed, shop] = [join(home, "seed"), join(home, "shop")];
  mkdirSync(join(seed, "src"), { recursive: true });
  writeFileSync(join(seed, "src/cart.js"), "");
  gitIn(seed)("init", "-q", "-b", defaultBranch);
  gitIn(seed)("add", ".");
  gitIn(seed)("commit", "-qm", "Start");
  gitIn(home)("clone", "-q", "--bare", "seed", "shop.git");
  gitIn(home)("clone", "-q", "shop.git", "shop");
  const git = gitIn(shop);
  git("branch", "work");
  git("worktree", "add", "-q", ".trees/side");
  return { home, shop, side: join(shop, ".trees/side"), git };
}
