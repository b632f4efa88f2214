// Tests that the built CLI keeps to its exit codes, prints no stack and ends, whatever is wrong around it.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { checkoutOf, folderWith, ROOT, scratch, spawnClean } from "../support/run.js";
import { serve } from "../support/server.js";

const CLI = join(ROOT, "dist/cli.js");
const ONE_LINE = /^agent-watchdog: .*\n$/;
const FINISHED_LOOP = { "loop/status.json": JSON.stringify({ state: "completed", iterations: [] }) };

/** Runs a script in which `watchdog` is the CLI and $LOOPS a folder with a finished loop. */
function shell(script: string, env = {}, cwd?: string) {
  const prelude = `set -o pipefail; watchdog() { "${process.execPath}" "${CLI}" "$@"; };`;
  return spawnClean("bash", ["-c", prelude + script], { LOOPS: folderWith(FINISHED_LOOP), ...env }, cwd);
}

/** An environment in which Node runs `code` before the CLI. */
const preloading = (code: string) => ({ NODE_OPTIONS: `--require ${folderWith({ "a.cjs": code })}/a.cjs` });

it.each([
  ["a removed working folder", "mkdir gone; cd gone; rmdir ../gone; watchdog check --loops $LOOPS", 0, /^$/],
  ["a report onto a full disk", "watchdog check --loops $LOOPS >/dev/full", 3, /^agent-watchdog: .*ENOSPC.*\n$/],
  [
    "a note onto a full disk",
    "echo { >s; watchdog check --loops $LOOPS --state-file s --format json 2>/dev/full",
    0,
    /^$/,
  ],
  ["a closed pipe", "echo { >s; watchdog check --loops $LOOPS --state-file s --format json 2>&1 | true", 0, /^$/],
])("%s is no finding", async (_, script, code, stderr) => {
  expect(await shell(script)).toMatchObject({ code, stderr: expect.stringMatching(stderr) });
});

describe.each([
  ["check --loops $LOOPS", 3],
  ["cell --cell lab --tmux-socket $PWD/socket --dry-run", 4],
  ["hook </dev/null", 0],
])("%s", (command, code) => {
  it.each(["throw error", "Promise.reject(error)"])(`exits ${code} with one line after a stray \`%s\``, async (act) => {
    const env = preloading(`const error = new Error("out of\\nthe blue");
      process.on("newListener", function late(name) {
        if (name !== "uncaughtException") return;
        process.off("newListener", late);
        setImmediate(() => { ${act} });
      });`);
    const { code: actual, stderr } = await shell(`watchdog ${command}`, env);
    expect([actual, stderr.split("\n").at(-2)]).toEqual([code, expect.stringMatching(/^agent-watchdog: .*out of/)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it(`exits ${code} with one line if the installation is broken`, async () => {
    const folder = scratch();
    for (const name of ["cli.js", "package.json"]) cpSync(join(ROOT, "dist", name), join(folder, name));
    const result = await shell(`"${process.execPath}" ${folder}/cli.js ${command}`);
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(ONE_LINE) });
  });
});

it("hides secrets in an error that escapes a command", async () => {
  const env = preloading(
    `process.stdout.write = () => setImmediate(() => { throw new Error(process.env.WATCHDOG_TOKEN); });`,
  );
  const { code, stderr } = await shell("watchdog check --loops $LOOPS", {
    ...env,
    WATCHDOG_TOKEN: "made-up-token-1234",
  });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/^agent-watchdog: Internal error: \[redacted\].*\n$/)]);
});

it("needs a home only for what is kept there", async () => {
  const env = preloading(`require("node:os").homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };`);
  const homeless = (command: string) => shell(`unset HOME; watchdog ${command}`, env);
  expect(await homeless("check --loops $LOOPS --apply --state-file state.json")).toMatchObject({ code: 0, stderr: "" });
  const call = {
    hook_event_name: "PreToolUse",
    session_id: "a",
    cwd: "/",
    tool_name: "Bash",
    tool_input: { command: "gh pr merge 3 --admin" },
  };
  const hooked = await homeless(`hook --config 'hook: { loops: advise }' <<<'${JSON.stringify(call)}'`);
  expect(hooked).toMatchObject({ code: 0, stdout: expect.stringContaining('"deny"') });
  const { code, stdout, stderr } = await homeless("check --loops '~/code'");
  expect([code, stdout + stderr]).toEqual([3, expect.stringMatching(/no home folder\. Set HOME/)]);
});

it("ends once its whole report is out, although a connection is still open", async () => {
  const server = await serve(() => ({ status: 204 }));
  onTestFinished(server.close);
  const env = preloading(`require("node:net").connect(${new URL(server.url).port}, "127.0.0.1");`);
  const loops = Array.from({ length: 400 }, (_, n) => [`${n}/status.json`, FINISHED_LOOP["loop/status.json"]]);
  const script = `watchdog check --loops ${folderWith(Object.fromEntries(loops))} --format json | { read -r; sleep 1; cat; }`;
  const { code, stdout } = await shell(script, env);
  expect([code, stdout.length > 2 ** 16, JSON.parse(`{${stdout}`).loops.length]).toEqual([0, true, 400]);
});

describe("in a checkout that git refuses", () => {
  function foreignCheckout(command: string) {
    // With this variable the real git takes every checkout for another user's.
    const bin = folderWith({
      git: '#!/bin/sh\nPATH=$(echo "$PATH" | cut -d: -f2-) GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec git "$@"\n',
    });
    const checkout = checkoutOf("https://forge.invalid/acme/shop", FINISHED_LOOP);
    return shell(`chmod +x ${bin}/git; PATH=${bin}:$PATH watchdog ${command}`, {}, checkout);
  }
  const GITS_WORDS = expect.stringMatching(/^agent-watchdog: .*dubious ownership.*safe\.directory.*\n$/);

  it.each(["check", "init", "diff", "config"])("%s fails with git's own message", async (command) => {
    expect(await foreignCheckout(command)).toMatchObject({ code: 2, stderr: GITS_WORDS });
  });

  it("a check of a named source goes on, and warns", async () => {
    expect(await foreignCheckout("check --loops .")).toMatchObject({ code: 0, stderr: GITS_WORDS });
  });
});
