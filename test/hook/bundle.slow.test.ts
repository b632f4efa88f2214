// Runs the hook's own bundle as an agent does, with good input and bad.
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { hookRecords } from "../../src/adapters/host/hook-records.js";
import { LIMITS } from "../../src/model/limits.js";
import { DAY } from "../../src/model/time.js";
import { beforeCall, bundledHook, makeClone, reasonIn } from "../support/hook.js";
import { folderWith, ROOT, scratch } from "../support/run.js";

const CLI = join(ROOT, "dist/cli.js");
const push = (cwd: string, fields = {}) => beforeCall("git push origin main", cwd, fields);
const healthIn = (home: string) => hookRecords({ HOME: home }).health();

it("refuses with a denial, and otherwise says nothing, so that the agent's own permissions decide", () => {
  const home = scratch();
  const { code, stdout } = bundledHook(push(home, { transcript_path: join(home, "missing.jsonl") }), home);
  expect([code, JSON.parse(stdout).hookSpecificOutput.permissionDecision]).toEqual([0, "deny"]);
  const others = [beforeCall("git push origin work", home), push(home, { hook_event_name: "PostToolUse" })];
  for (const event of [...others, push(home, { hook_event_name: "SomethingNew" })])
    expect(bundledHook(event, home)).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(healthIn(home)).toEqual({ failures: [], lastSuccessAt: expect.any(Number) });
  expect(statSync(hookRecords({ HOME: home }).folder).mode & 0o777).toBe(0o700);
});

it.each([
  ["empty input", () => "", [], "is empty"],
  ["cut input", () => JSON.stringify(push("/")).slice(0, -9), [], "is not valid JSON"],
  ["bytes", () => Buffer.from([0xff, 0, 0xfe]), [], "is not valid JSON"],
  ["other JSON", () => "[1]", [], "has no hook_event_name"],
  ["no tool", () => push("/", { tool_name: 7 }), [], "has no tool_name"],
  ["huge input", () => push("/", { padding: "x".repeat(LIMITS.lineBytes) }), [], "over the limit"],
  ["an unknown flag", () => push("/"), ["--fast"], "was given --fast"],
  ["a flag with no value", () => push("/"), ["--config"], "--config has no value"],
  ["a missing config", () => push("/"), ["--config-file", "none.yml"], "ENOENT"],
  ["a bad config", () => push("/"), ["--config", "hook: { deny: [all] }"], "expected one of force-merge"],
])("fails open on %s, and records why", (_, input, args, cause) => {
  const home = scratch();
  expect(bundledHook(input(), home, args)).toEqual({ code: 0, stdout: "", stderr: expect.stringContaining(cause) });
  expect(healthIn(home)).toMatchObject({
    failures: [{ message: expect.stringContaining(cause) }],
    lastSuccessAt: undefined,
  });
});

it("takes its config from its flags, sees each change to it, and never reads the checkout's", () => {
  const home = folderWith({ ".github/watchdog.yml": "hook: { deny: [] }", "mine.yml": "require-pull-requests: false" });
  const refuses = (...args: string[]) => reasonIn(bundledHook(push(home), home, args).stdout) !== undefined;
  const file = ["--config-file", join(home, "mine.yml")];
  expect([refuses(), refuses(...file), refuses(...file)]).toEqual([true, false, false]);
  expect(refuses(...file, "--config=require-pull-requests: true")).toBe(true);
  writeFileSync(join(home, "mine.yml"), "require-pull-requests: true ");
  expect(refuses(...file)).toBe(true);
  const { folder } = hookRecords({ HOME: home });
  for (const name of readdirSync(folder).filter((one) => one.startsWith("settings-")))
    writeFileSync(join(folder, name), '{"key');
  expect([refuses(...file), healthIn(home).failures]).toEqual([true, []]);
});

it("loads neither the main bundle nor the shell parser for an ordinary call under a config that it has seen", () => {
  const home = folderWith({
    "spy.cjs":
      "process.on('exit', () => console.error(Object.keys(require.cache).join(), process.moduleLoadList.join()));",
  });
  const loaded = (command: string) =>
    bundledHook(beforeCall(command, home), home, ["--config", "hook: { loops: off }"], {
      NODE_OPTIONS: `--require ${home}/spy.cjs`,
    }).stderr;
  expect(loaded("git status")).toMatch(/refuse\.cjs.*modules\/esm\/module_job/s);
  expect(loaded("npm test")).not.toMatch(/refuse\.cjs|modules\/esm\/module_job/);
});

it("still judges when the disk is full, and leaves a sign of a failure", () => {
  const home = scratch();
  const { folder } = hookRecords({ HOME: home });
  mkdirSync(folder, { recursive: true });
  symlinkSync("/dev/full", join(folder, "failures.jsonl"));
  // With a file size limit of 0, every write to a file fails.
  const run = (input: string) =>
    spawnSync(
      "sh",
      ["-c", 'trap "" XFSZ; ulimit -f 0; exec "$@"', "sh", process.execPath, CLI, "hook", "--config", "rules: literal"],
      { input, env: { HOME: home, PATH: process.env.PATH }, encoding: "utf8" },
    );
  expect(run(JSON.stringify(push(home)))).toMatchObject({ status: 0, stdout: expect.stringContaining('"deny"') });
  expect(run(JSON.stringify(beforeCall("ls", home)))).toMatchObject({ status: 0, stdout: "" });
  expect(run("")).toMatchObject({ status: 0, stdout: "" });
  expect(healthIn(home).failures.at(-1).message).toContain("disk is not full");
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

it("asks the checkout even if git is not on its PATH", () => {
  const { home, shop, git } = makeClone();
  git("checkout", "-q", "work");
  git("config", "remote.origin.push", "HEAD:main");
  expect(reasonIn(bundledHook(beforeCall("git push", shop), home, [], { PATH: home }).stdout)).toContain("(main)");
});

it("fails open if git gives no answer, and records that", () => {
  const { home, shop } = makeClone();
  writeFileSync(join(home, "git"), "#!/bin/sh\nexec yes\n", { mode: 0o755 });
  expect(bundledHook(beforeCall("git push", shop), home, [], { PATH: home })).toMatchObject({ code: 0, stdout: "" });
  expect(healthIn(home).failures).toMatchObject([{ message: expect.stringContaining("Could not run git") }]);
});

it("answers parallel calls each by itself, and loses none of their failures", async () => {
  const home = scratch();
  const run = (input: string) =>
    new Promise((done) => {
      const args = [CLI, "hook", "--config", "hook: { loops: advise }"];
      const child = execFile(process.execPath, args, { env: { HOME: home } }, (error, stdout) =>
        done(error ?? stdout.includes('"deny"')),
      );
      child.stdin.end(input);
    });
  const three = [JSON.stringify(push(home)), JSON.stringify(beforeCall("ls", home)), ""];
  expect(await Promise.all([...three, ...three, ...three].map(run))).toEqual(
    Array(3).fill([true, false, false]).flat(),
  );
  expect(healthIn(home).failures).toHaveLength(3);
});

it("keeps its records small, and within its own folder", () => {
  const records = hookRecords({ HOME: scratch() });
  const now = Date.now();
  for (let n = 1; n <= 400; n++) records.recordFailure({ at: now + n, message: "x".repeat(5000) });
  const { failures } = records.health();
  expect([failures.length < 140, failures.at(-1).at]).toEqual([true, now + 400]);

  const [old, recent] = ["../../old", "recent"].map((id) => records.sessionFile(id, "json"));
  for (const file of [old, recent]) file.replace({});
  utimesSync(old.path, new Date(now - 8 * DAY), new Date(now - 8 * DAY));
  expect(readdirSync(join(records.folder, "sessions"))).toHaveLength(2);
  records.recordSuccess(now - DAY);
  records.recordSuccess(now);
  expect(readdirSync(join(records.folder, "sessions"))).toEqual(["recent.json"]);
});
