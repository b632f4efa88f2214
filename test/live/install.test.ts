// Installs the package from a tarball and from a git URL, and uses it outside the checkout, on each supported Node.
import { spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { requireNamespaces } from "../support/agents/rig.js";
import { skippingDiff } from "../support/diffs.js";
import { beforeCall, makeClone, reasonIn } from "../support/hook.js";
import { checkoutOf, folderWith, gitIn, ROOT, scratch, spawnClean } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

beforeAll(requireNamespaces);

/** Returns a PATH on which `node` and `npm` are those of this major version. */
function pathWithNode(major: number) {
  const folder = join(ROOT, `.tools/node${major}/bin`);
  if (!existsSync(folder)) throw new Error(`Node ${major} is not in .tools. Run npm run test:live, which installs it.`);
  return `${folder}:${process.env.PATH}`;
}

async function npm(PATH: string, cwd: string, ...args: string[]) {
  const env = { PATH, HOME: scratch() };
  const { code, stdout, stderr } = await spawnClean("npm", [...args, "--offline", "--no-audit"], env, cwd);
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

async function packTarball(PATH: string) {
  const folder = scratch();
  return join(folder, await npm(PATH, ROOT, "pack", "--silent", "--pack-destination", folder));
}

/** Copies the working tree into a new repository, so that uncommitted changes are tested too. */
async function gitUrl() {
  const folder = scratch();
  for (const name of ["package.json", "package-lock.json", ".gitignore", "dist", "schemas", "workflows"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Copy"],
  ])
    gitIn(folder)(...args);
  return `git+file://${folder}`;
}

/** Leaves in `home` what a Claude Code at a permission dialog does: a live process, its pid file and a transcript. */
function addBlockedAgent(home: string, cwd: string) {
  const child = spawn("sleep", ["300"]);
  onTestFinished(() => void child.kill());
  const procStart = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ").at(-1).split(" ")[19];
  const status = {
    pid: child.pid,
    procStart,
    sessionId: "s1",
    cwd,
    status: "waiting",
    waitingFor: "permission prompt",
  };
  mkdirSync(join(home, ".claude/sessions"), { recursive: true });
  writeFileSync(join(home, `.claude/sessions/${child.pid}.json`), JSON.stringify(status));
  const { prompt, reply } = claudeLines({ cwd });
  const call = { type: "tool_use", id: "1", name: "Bash", input: { command: "make" } };
  const usage = { input_tokens: 100_000, output_tokens: 20_000 };
  writeLines(
    join(home, ".claude/projects/shop/s1.jsonl"),
    prompt(),
    reply(call, { model: "claude-sonnet-4-6", usage }),
  );
}

describe.each([20, 24])("on Node %i", (major) => {
  it.each([
    ["a packed tarball", packTarball],
    ["a git URL", gitUrl],
  ])("installs from %s with no network, and its commands work", async (_, source) => {
    const PATH = pathWithNode(major);
    const project = folderWith({ "package.json": "{}" });
    await npm(PATH, project, "install", await source(PATH));
    const { home, shop } = makeClone();
    const env = { PATH, HOME: home, TMUX_TMPDIR: home };
    const run = async (args: string[], cwd = shop, expectedCode = 0) => {
      const { code, stdout, stderr } = await spawnClean(
        join(project, "node_modules/.bin/agent-watchdog"),
        args,
        env,
        cwd,
      );
      expect({ args, code, stderr }).toEqual({ args, code: expectedCode, stderr: "" });
      return stdout;
    };

    expect(await run(["demo"])).toContain("Steered cart");

    addBlockedAgent(home, shop);
    expect(await run(["agents"])).toMatch(/^1 agent: 1 needs a person.*shop +claude +blocked/s);
    // 100,000 tokens in at $3 a million, and 20,000 out at $15.
    expect(await run(["report"])).toMatch(/^You are needed: An agent is waiting\nAbout \$0\.60 spent/);

    expect(await run(["diff"])).not.toContain("test_disabled");
    writeFileSync(join(home, "change.patch"), skippingDiff());
    expect(await run(["diff", "../change.patch"], shop, 1)).toContain("A change disables a test [test_disabled]");

    await run(["hook", "install"]);
    const { hooks } = JSON.parse(readFileSync(join(home, ".claude/settings.json"), "utf8"));
    const { command } = hooks.PreToolUse[0].hooks[0];
    expect(command).toMatch(new RegExp(`node${major}/bin/node.*${project}/node_modules/agent-watchdog/`));
    const refusalOf = (call: string) => {
      const input = JSON.stringify(beforeCall(call, shop));
      const { status, stdout, stderr } = spawnSync("sh", ["-c", command], { input, env, cwd: shop, encoding: "utf8" });
      expect([status, stderr]).toEqual([0, ""]);
      return reasonIn(stdout);
    };
    expect(refusalOf("git push origin main")).toMatch(/^agent-watchdog refused this call/);
    expect(refusalOf("git push origin work")).toBeUndefined();

    const checkout = checkoutOf("git@github.com:acme/shop.git");
    for (const args of [["init"], ["init", "--host"]]) await run(args, checkout);
    for (const name of ["watchdog.yml", "workflows/watchdog.yml", "workflows/watchdog-host.yml"])
      expect(existsSync(join(checkout, ".github", name)), name).toBe(true);
  });
});
