// Checks that `hook install` and `hook uninstall` change only their own part of the user's settings.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lastingPath } from "../../src/main/cli/hook.js";
import { withMember } from "../../src/text/json-member.js";
import { beforeCall, reasonIn } from "../support/hook.js";
import { cli, folderWith, ROOT, spawnClean } from "../support/run.js";

const [CLAUDE, CODEX] = [".claude/settings.json", ".codex/hooks.json"];
const THEIRS = { matcher: "Bash", hooks: [{ type: "command", command: "node lint/cli.js hook" }] };
const SETTINGS = { model: "opus", hooks: { PreToolUse: [THEIRS], Stop: [] }, permissions: { allow: ["Bash(ls:*)"] } };

function homeWith(files: Record<string, string>) {
  const home = folderWith(files);
  const read = (name = CLAUDE) => readFileSync(join(home, name), "utf8");
  const hook = (...args: string[]) => cli(["hook", ...args], { env: { HOME: home }, cwd: home });
  return { home, read, hook, hooksIn: (name = CLAUDE) => JSON.parse(read(name).replace("\uFEFF", "")).hooks };
}

it("adds the hook once to each program, after the user's own, and trusts nothing for them", async () => {
  const { home, read, hook, hooksIn } = homeWith({ [CLAUDE]: JSON.stringify(SETTINGS), ".codex/config.toml": "" });
  const first = await hook("install");
  expect(first.code).toBe(0);
  expect(first.stdout).toMatch(/Codex: added the hook to .*until you trust it.*Claude Code: added/s);
  const ours = { hooks: [{ type: "command", command: expect.stringMatching(/^\/.*cli\.js hook # /), timeout: 30 }] };
  expect(hooksIn()).toEqual({
    PreToolUse: [THEIRS, ours],
    Stop: [],
    PostToolUse: [ours],
    PostToolUseFailure: [ours],
    PostToolBatch: [ours],
  });
  expect(hooksIn(CODEX)).toEqual({ PreToolUse: [ours], PostToolUse: [ours] });
  expect([read(".codex/config.toml"), readdirSync(join(home, ".claude"))]).toEqual(["", ["settings.json"]]);

  const { ino } = statSync(join(home, CLAUDE));
  expect((await hook("install")).stdout).toContain("already has the hook");
  expect(statSync(join(home, CLAUDE)).ino).toBe(ino);
  expect((await hook("install", "--config", "hook: { loops: advise }")).stdout).toMatch(/updated .*Loops: advise/s);
  expect(hooksIn().PreToolUse).toEqual([
    THEIRS,
    { hooks: [expect.objectContaining({ command: expect.stringContaining("advise") })] },
  ]);
  expect((await hook("uninstall")).stdout).toContain("removed the hook");
  expect(await hook("uninstall")).toMatchObject({ code: 0, stdout: expect.stringContaining("no hook to remove") });
  expect([read(), read(CODEX)]).toEqual([JSON.stringify(SETTINGS), "{}\n"]);
});

it.each([
  ["two spaces", `${JSON.stringify(SETTINGS, null, 2)}\n`, '\n    "PostToolUse": [\n'],
  ["tabs", JSON.stringify(SETTINGS, null, "\t"), '\n\t\t"PostToolUse": [\n'],
  [
    "Windows",
    `\uFEFF${JSON.stringify(SETTINGS, null, 4).replaceAll("\n", "\r\n")}\r\n`,
    '\r\n        "PostToolUse": [\r\n',
  ],
  [
    "a hand's layout",
    '{\n  "env": { "2": "\\u00e9", "1": "}" },\n\n  "n": 12345678901234567890\n}\n',
    '890,\n  "hooks": {\n',
  ],
])("keeps a file with %s as it was written", async (_, text, expected) => {
  const { read, hook } = homeWith({ [CLAUDE]: text });
  await hook("install");
  expect(read()).toContain(expected);
  await hook("uninstall");
  expect(read()).toBe(text);
});

it("changes one member of any JSON object", () => {
  const objects = fc.dictionary(fc.constantFrom("hooks", "a", '"', "1"), fc.jsonValue());
  const values = fc.option(fc.jsonValue(), { nil: undefined });
  const property = fc.property(objects, values, fc.constantFrom(0, 2, "\t"), (object, hooks, indent) => {
    const edited = withMember(JSON.stringify(object, null, indent), "hooks", hooks);
    expect(JSON.parse(edited)).toEqual(JSON.parse(JSON.stringify({ ...object, hooks })));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("writes through a link, and keeps the file's mode", async () => {
  const { home, hook, hooksIn } = homeWith({ "dotfiles/claude.json": "" });
  mkdirSync(join(home, ".claude"));
  symlinkSync("../dotfiles/claude.json", join(home, CLAUDE));
  chmodSync(join(home, CLAUDE), 0o664);
  await hook("install");
  expect([lstatSync(join(home, CLAUDE)).isSymbolicLink(), statSync(join(home, CLAUDE)).mode & 0o777]).toEqual([
    true,
    0o664,
  ]);
  expect(hooksIn("dotfiles/claude.json").PreToolUse).toHaveLength(1);
  expect(existsSync(join(home, ".codex"))).toBe(false);
});

it.each([
  ['{\n  "key": "secret",\n}', "is not valid JSON at line 3"],
  ['{ "key": secret }', "is not valid JSON"],
  ["[]", "does not hold a JSON object"],
  ['{ "hooks": [] }', '"hooks" that is not an object'],
  ['{ "hooks": { "PreToolUse": {} } }', '"hooks.PreToolUse" that is not a list'],
  [Buffer.from("\uFEFF{}", "utf16le"), "is not UTF-8"],
])("leaves %s untouched, and goes on to the other program", async (text, problem) => {
  const { home, hook, hooksIn } = homeWith({ [CLAUDE]: text, [CODEX]: "{}" });
  const { code, stderr } = await hook("install");
  expect([code, stderr.includes("secret")]).toEqual([2, false]);
  expect(stderr).toContain(`${problem}, so it was left as it is`);
  expect(hooksIn(CODEX).PreToolUse).toHaveLength(1);
  expect((await hook("uninstall")).code).toBe(2);
  expect(readFileSync(join(home, CLAUDE))).toEqual(Buffer.from(text));
});

it("changes nothing under a bad config, and says when there is no program or hooks are off", async () => {
  const { read, hook } = homeWith({ [CLAUDE]: '{ "disableAllHooks": true }', "bad.yml": "hook: { loop: stop }" });
  expect(await hook("install", "--config-file", "bad.yml")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("line 1"),
  });
  expect(read()).not.toContain("PreToolUse");
  expect((await hook("install")).stdout).toContain('remove "disableAllHooks"');
  expect(await homeWith({}).hook("install")).toMatchObject({ code: 2, stderr: expect.stringContaining("CODEX_HOME") });
});

it("installs a command that works with no PATH, from folders with spaces and quotes", async () => {
  const home = folderWith({
    "my claude/settings.json": "{}",
    "my codex/config.toml": "",
    "my config.yml": "hook: { deny: [no-verify] }",
  });
  const copy = join(home, "alice's $tools");
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  const env = { CLAUDE_CONFIG_DIR: join(home, "my claude"), CODEX_HOME: join(home, "my codex") };
  const flags = ["--config-file", "my config.yml", "--config", "# Alice's\nhook: { loops: off }"];
  await spawnClean(process.execPath, [join(copy, "dist/cli.js"), "hook", "install", ...flags], env, home);
  writeFileSync(join(home, "my config.yml"), "hook: { deny: [force-merge] }");

  for (const file of ["my claude/settings.json", "my codex/hooks.json"]) {
    const { command } = JSON.parse(readFileSync(join(home, file), "utf8")).hooks.PreToolUse[0].hooks[0];
    const input = JSON.stringify(beforeCall("gh pr merge --admin; git commit -n", "/"));
    const { stdout } = spawnSync("/bin/sh", ["-c", command], {
      input,
      cwd: "/",
      env: { HOME: home, PATH: "/none" },
      encoding: "utf8",
    });
    expect(reasonIn(stdout)).toMatch(/^(?!.*--no-verify).*--admin/);
  }
});

it.each([
  ["brew/Cellar/node/26.5.0_1", "brew/opt/node"],
  ["brew/Cellar/node@22/22.9.0", "brew/opt/node@22"],
  ["snap/node/10245", "snap/node/current"],
])("names the Node in %s by the link %s, which outlasts an upgrade", (version, link) => {
  const root = realpathSync(folderWith({ [`${version}/bin/node`]: "" }));
  const node = join(root, version, "bin/node");
  expect(lastingPath(node)).toBe(node);
  mkdirSync(dirname(join(root, link)), { recursive: true });
  symlinkSync(join(root, version), join(root, link));
  expect(lastingPath(node)).toBe(join(root, link, "bin/node"));
});
