// Runs the real Claude Code and Codex against a scripted model, headless or in a private tmux server.
// The agents get a scratch home and no inherited variables, and run only inside the live tests' namespaces.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Step, startModel } from "./model.js";

const KEY = "made-up-key-for-the-scripted-model";
const PACKAGES = path.resolve(import.meta.dirname, "../../../.tools/agents/node_modules");
const PROGRAMS = {
  node: process.execPath,
  claude: `${PACKAGES}/@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  codex: `${PACKAGES}/@openai/codex/bin/codex.js`,
};

interface RigOptions {
  /** The content of Claude Code's settings.json. */
  claudeSettings?: object;
  /** TOML for the top of Codex's config.toml. */
  codexConfig?: string;
  /** Codex ignores these until an interactive one's "Hooks need review" dialog is answered. */
  codexHooks?: object;
  env?: Record<string, string>;
}

export interface AgentOptions {
  /** Also the name of its tmux session. */
  name: string;
  program: "claude" | "codex";
  /** Without steps, the agent starts with no prompt. */
  steps?: Step[];
  prompt?: string;
  headless?: boolean;
  /** Leaves permission prompts on. */
  ask?: boolean;
  /** The repository to work in, so that agents can share one. */
  folder?: string;
  /** Signs Claude Code in as a subscriber, since only those have usage limits. */
  subscription?: boolean;
  args?: string[];
  env?: Record<string, string>;
}

/** Throws outside new process and network namespaces, where a test could find or signal somebody's real agent. */
export function requireNamespaces(): void {
  const isFirstProcessOurs = fs.readFileSync("/proc/1/cmdline", "utf8").includes("ip link set lo up");
  if (!isFirstProcessOurs || Object.keys(os.networkInterfaces()).join() !== "lo")
    throw new Error("Other processes or networks can be reached from here. Run this with npm run test:live.");
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

const readJson = (file: string) => JSON.parse(fs.readFileSync(file, "utf8"));
const readLines = (file: string) =>
  fs
    .readFileSync(file, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const transcriptsIn = (store: string) =>
  (fs.existsSync(store) ? fs.readdirSync(store, { recursive: true }) : [])
    .map((file) => path.join(store, file))
    .filter((file) => file.endsWith(".jsonl"));
const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // The process has ended by itself.
  }
}

/** Call the rig's `stop` when the test ends. */
export async function startRig({
  claudeSettings = {},
  codexConfig = "",
  codexHooks,
  env: extraEnv = {},
}: RigOptions = {}) {
  requireNamespaces();
  for (const file of Object.values(PROGRAMS))
    if (!fs.existsSync(file)) throw new Error(`${file} is missing. npm run test:live installs it.`);
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "agent-rig-")));
  const write = (name: string, text: string, options?: fs.WriteFileOptions) => {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text, options);
  };
  const model = await startModel();
  const home = `${root}/home`;
  const env = {
    PATH: `${root}/bin:/usr/bin:/bin`,
    HOME: home,
    TMPDIR: `${root}/tmp`,
    TMUX_TMPDIR: `${root}/tmp`,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CODEX_HOME: `${home}/.codex`,
    SCRIPTED_KEY: KEY,
    ...extraEnv,
  };
  write("tmp/.keep", "");
  write("bin/gh", '#!/bin/sh\necho "stand-in gh: $*"\n', { mode: 0o755 });
  for (const [name, file] of Object.entries(PROGRAMS)) fs.symlinkSync(file, `${root}/bin/${name}`);
  write("home/.bash_profile", `export PATH=${quote(env.PATH)}\n`); // Codex uses login shells, which reset PATH
  write("home/.gitconfig", "[user]\nname = Rig\nemail = rig@example.invalid\n");
  // These entries stand for the answers to the first-run dialogs. Trust is per folder, and is added by makeRepo.
  write(
    "home/.claude.json",
    JSON.stringify({
      hasCompletedOnboarding: true,
      theme: "dark",
      customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
      projects: {},
    }),
  );
  write("home/.claude/settings.json", JSON.stringify(claudeSettings));
  write(
    "home/.codex/config.toml",
    `model = "gpt-5.5"\nmodel_provider = "scripted"\ncheck_for_update_on_startup = false\n${codexConfig}\n` +
      `[model_providers.scripted]\nname = "Scripted"\nbase_url = "${model.url}/v1"\nwire_api = "responses"\nenv_key = "SCRIPTED_KEY"\n` +
      `[notice.model_migrations]\n"gpt-5.5" = "gpt-6-sol"\n`, // the offer of a newer model, marked as seen
  );
  if (codexHooks) write("home/.codex/hooks.json", JSON.stringify({ hooks: codexHooks }));

  const socket = `${root}/tmux.sock`;
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-S", socket, "-f", "/dev/null", ...args], { env, encoding: "utf8" });

  /** Agents that are running rewrite this file too. They hold a lock for that, which is a folder beside it. */
  function trustInClaudeCode(repo: string) {
    const file = `${home}/.claude.json`;
    execFileSync("sh", ["-c", 'until mkdir "$0.lock"; do sleep 0.02; done', file], {
      stdio: "ignore",
      timeout: 30_000,
    });
    const config = readJson(file);
    config.projects[repo] = { hasTrustDialogAccepted: true };
    fs.writeFileSync(`${file}.new`, JSON.stringify(config));
    fs.renameSync(`${file}.new`, file);
    fs.rmdirSync(`${file}.lock`);
  }

  function makeRepo(name: string) {
    const repo = `${root}/work/${name}`;
    if (fs.existsSync(repo)) return repo;
    write(`work/${name}/README.md`, "# Scratch repository\n");
    const setup = `git init -b main && git add . && git commit -m Start && git clone --bare . ../${name}.git && git remote add origin ../${name}.git`;
    execFileSync("sh", ["-c", setup], { cwd: repo, env, stdio: "ignore" });
    trustInClaudeCode(repo);
    write("home/.codex/config.toml", `\n[projects.${JSON.stringify(repo)}]\ntrust_level = "trusted"\n`, { flag: "a" });
    return repo;
  }

  async function until<T>(check: () => T | Promise<T>, what = "a condition", timeoutMs = 60_000) {
    for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(200)) {
      const value = await check();
      if (value) return value;
    }
    throw new Error(`Timed out while waiting for ${what}`);
  }

  /** Starts an agent and returns at once. */
  function start(options: AgentOptions) {
    const {
      name,
      program,
      steps,
      prompt = "Do the work.",
      headless,
      ask,
      folder = name,
      subscription,
      args = [],
      env: own = {},
    } = options;
    const cwd = makeRepo(folder);
    const tag = steps && model.script(steps);
    const mode = {
      claude: [
        ...(headless ? ["-p"] : []),
        ...(ask ? [] : ["--allowedTools", "Bash,Edit,Write"]),
        "--permission-mode",
        "manual",
      ],
      codex: [
        ...(headless ? ["exec"] : ["--ask-for-approval", ask ? "on-request" : "never"]),
        "--sandbox",
        ask ? "read-only" : "danger-full-access",
      ],
    }[program];
    const argv = [program, ...mode, ...args, ...(tag ? [`${prompt} ${tag}`] : [])];
    const vars = { ...(subscription && { ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: KEY }), ...own };
    const store = program === "claude" ? `${home}/.claude/projects` : `${home}/.codex/sessions`;
    const transcript = () =>
      transcriptsIn(store).find((file) => fs.readFileSync(file, "utf8").includes(`${prompt} ${tag}`));
    const agent = { name, cwd, argv, transcript, lines: () => readLines(transcript()) };
    if (headless) {
      const child = spawn(argv[0], argv.slice(1), { cwd, env: { ...env, ...vars }, stdio: ["ignore", "pipe", "pipe"] });
      const output = Promise.all(
        [child.stdout, child.stderr].map(async (stream) => Buffer.concat(await stream.toArray()).toString()),
      );
      const exited = Promise.all([once(child, "exit"), output]).then(([[code, signal], [stdout, stderr]]) => ({
        code,
        signal,
        stdout,
        stderr,
      }));
      return { ...agent, pid: () => child.pid, exited };
    }
    const target = `=${name}:`;
    const settings = Object.entries(vars).flatMap(([key, value]) => ["-e", `${key}=${value}`]);
    tmux(
      "new-session",
      "-d",
      "-s",
      name,
      "-x",
      "120",
      "-y",
      "40",
      "-c",
      cwd,
      ...settings,
      `exec ${argv.map(quote).join(" ")}`,
    );
    tmux("set-option", "-w", "-t", target, "remain-on-exit", "on");
    const screen = () => tmux("capture-pane", "-p", "-t", target);
    const keys = (...names: string[]) => tmux("send-keys", "-t", target, ...names);
    return {
      ...agent,
      screen,
      keys,
      pid: () => Number(tmux("display-message", "-p", "-t", target, "#{pane_pid}")),
      untilScreen: (pattern: RegExp, timeoutMs?: number) =>
        until(() => pattern.test(screen()), `${pattern} in ${name}`, timeoutMs).catch((error) =>
          Promise.reject(new Error(`${error.message}\n${screen()}`)),
        ),
      async say(text: string, next?: Step[]) {
        keys("-l", next ? `${text} ${model.script(next)}` : text);
        await sleep(500); // Codex takes an Enter that follows at once for part of a paste
        keys("Enter");
      },
    };
  }

  /** The lines of a session's transcript, or none if its program has not written one yet. */
  function recordOf(session: string) {
    const files = [`${home}/.claude/projects`, `${home}/.codex/sessions`].flatMap(transcriptsIn);
    return files.filter((file) => file.endsWith(`${session}.jsonl`)).flatMap(readLines);
  }

  /** Everything the rig started has its home, and that includes Codex's daemon and orphaned tool calls. */
  const ownPids = () =>
    fs.readdirSync("/proc").filter((pid) => {
      try {
        return fs.readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(`HOME=${home}`);
      } catch {
        return false;
      }
    });

  async function stop() {
    await until(() => ownPids().map((pid) => kill(Number(pid))).length === 0, "the agents to end");
    model.stop();
    // Codex's daemon and its updater keep their sockets outside the home, behind links.
    const links = execFileSync("find", [env.CODEX_HOME, "-type", "l", "-name", "*.sock", "-printf", "%l\\n"], {
      encoding: "utf8",
    });
    for (const file of links.split("\n").filter(Boolean))
      for (const end of ["", ".lock"]) fs.rmSync(file + end, { force: true });
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }

  return { root, home, env, socket, model, tmux, start, makeRepo, recordOf, until, stop };
}
