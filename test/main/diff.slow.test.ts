import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { PY } from "../analysis/changes/samples.js";
import { edited } from "../support/edits.js";
import { cli, folderWith, gitIn, named } from "../support/run.js";

const SKIPPED = PY.text.replace("def test_total", "@pytest.mark.skip\n$&");
const SKIP = edited(PY, PY.text, SKIPPED);
const CONFIG = ".github/watchdog.yml";
const RULE_OFF = "findings:\n  test_disabled: false\n";

/** A checkout with one commit on main, and the branch `work` checked out. */
function checkout(files: Record<string, string> = {}) {
  const cwd = folderWith({ [PY.path]: PY.text, ...files });
  const git = gitIn(cwd);
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const commit = () => [git("add", "-A"), git("commit", "-qm", "Change")];
  git("init", "-q", "-b", "main");
  commit();
  git("switch", "-qc", "work");
  const run = (...args: string[]) => cli(["diff", ...args], { cwd });
  const types = async (...args: string[]) =>
    JSON.parse((await run(...args, "--format", "json")).stdout)
      .findings.map(({ type }) => type)
      .sort();
  return { cwd, git, write, commit, run, types };
}

const piped = (text: string | Buffer, ...args: string[]) =>
  cli(["diff", "-", ...args], { input: async () => Buffer.from(text) });

describe("diff in a checkout", () => {
  it("is judged under the base's entry for the remote's repository, and names a repository that it weakens", async () => {
    const entry = (name: string) => `  ${name}: { findings: { test_disabled: false } }\n`;
    const { git, write, run, types } = checkout({ [CONFIG]: `repositories:\n${entry("acme/shop")}` });
    write(PY.path, SKIPPED);
    git("remote", "add", "origin", "https://forge.example/acme/web.git");
    expect(await types()).toEqual(["test_disabled"]);
    write(CONFIG, `repositories:\n${entry("acme/shop")}${entry("acme/web")}`);
    expect(await types()).toEqual(["gate_loosened", "test_disabled"]);
    expect((await run()).stdout).toContain("For acme/web, findings of type test_disabled are turned off.");
    git("remote", "set-url", "origin", "https://forge.example/Acme/Shop.git");
    expect(await types()).toEqual(["gate_loosened"]);
  });

  it("exits 0 if nothing has changed", async () => {
    expect(await checkout().run()).toEqual({ code: 0, stdout: "All clear\n", stderr: "" });
  });

  it("judges the branch's commits, edits and new files together, from any folder", async () => {
    const { cwd, write, commit } = checkout({ "a.py": "run()\n" });
    write(PY.path, SKIPPED);
    commit();
    write("a.py", "run()  # noqa\n");
    write('new "tests"/conftest.py', 'collect_ignore = ["test_tax.py"]\n');
    const { code, stdout } = await cli(["diff"], { cwd: join(cwd, "tests") });
    expect(code).toBe(1);
    expect(stdout).toContain('tests/test_cart.py:5: The change skips the test "test_total". @pytest.mark.skip');
    expect(stdout).toContain("a.py:1: The change silences a checker.");
    expect(stdout).toContain('new "tests"/conftest.py:1:');
  });

  it("sees that a test has moved to a file which git does not track yet", async () => {
    const { git, write, run } = checkout();
    git("rm", "-q", PY.path);
    write("tests/test_basket.py", PY.text);
    expect((await run()).code).toBe(0);
  });

  it("takes any kind of range, and does not blame a branch for what main has gained since", async () => {
    const { git, write, commit, types } = checkout();
    write(PY.path, SKIPPED);
    commit();
    git("switch", "-q", "main");
    write("tests/test_tax.py", "def test_vat():\n    assert vat() == 19\n");
    commit();
    git("switch", "-q", "work");
    for (const range of ["main..work", "main...work", "main..", "main", "HEAD~1", "HEAD^!"])
      expect(await types(range), range).toEqual(["test_disabled"]);
    for (const range of ["work..main", "HEAD", "HEAD~1^!"]) expect(await types(range), range).toEqual([]);
    write(PY.path, PY.text);
    expect(await types()).toEqual([]);
  });

  it("goes by the base's config, so a change cannot excuse itself", async () => {
    const { write, commit, types, run } = checkout();
    write(PY.path, SKIPPED);
    write(CONFIG, RULE_OFF);
    expect(await types()).toEqual(["gate_loosened", "test_disabled"]);
    commit();
    expect((await run("main..work")).stdout).toContain(`${CONFIG}:2: Findings of type test_disabled are turned off.`);

    const excused = checkout({ [CONFIG]: RULE_OFF });
    excused.write(PY.path, SKIPPED);
    expect((await excused.run()).code).toBe(0);
  });

  it("goes by the defaults if the base's config is invalid, and says so", async () => {
    const { write, run } = checkout({ [CONFIG]: "findings: 3\n" });
    write(PY.path, SKIPPED);
    expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining("config is invalid") });
  });

  it("runs no program that the change or git's settings name, and reads a file that it calls binary", async () => {
    const { cwd, git, write, types } = checkout();
    for (const key of [
      "diff.external",
      "diff.x.textconv",
      "diff.x.command",
      "filter.x.clean",
      "filter.x.process",
      "core.fsmonitor",
    ])
      git("config", key, "sh ./run.sh");
    git("config", "diff.noprefix", "true");
    write("run.sh", "touch ran\n");
    write(PY.path, SKIPPED);
    for (const attributes of ["diff=x filter=x", "-diff"]) {
      write(".gitattributes", `*.py ${attributes}\n`);
      expect(await types()).toEqual(["test_disabled"]);
    }
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  it.each(["nowhere..HEAD", "missing.diff", "--output=x"])(
    "says that %s is neither a file nor a range",
    async (target) => {
      expect(await checkout().run("--", target)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("neither a file nor a range"),
      });
    },
  );
});

describe("diff without a checkout", () => {
  it("reads a file, and prints the JSON of check", async () => {
    const { code, stdout } = await cli(["diff", "a b.diff", "--format", "json"], {
      cwd: folderWith({ "a b.diff": SKIP }),
    });
    const report = JSON.parse(stdout);
    expect([code, named(report.findings)]).toEqual([1, ["test_disabled a b.diff"]]);
    expect(Object.keys(report)).toEqual(Object.keys(JSON.parse((await cli(["demo", "--format", "json"])).stdout)));
  });

  it("reads UTF-16 from standard input, and fails by --fail-on", async () => {
    const suppression = edited(PY, "import pytest", "$&  # noqa");
    const runs = [
      piped(Buffer.from(`\uFEFF${SKIP}`, "utf16le")),
      piped(SKIP, "--fail-on", "high"),
      piped(suppression),
      piped(suppression, "--fail-on", "low"),
      piped(""),
    ];
    expect((await Promise.all(runs)).map(({ code }) => code)).toEqual([1, 0, 0, 1, 0]);
  });

  it("exits 3 for a diff that is cut short, and 2 for what is no diff", async () => {
    expect(await piped(SKIP.slice(0, -60))).toMatchObject({
      code: 3,
      stdout: expect.stringContaining("tests/test_cart.py is cut short"),
    });
    expect(await piped("hello")).toMatchObject({ code: 2, stderr: expect.stringContaining("no unified diff") });
    expect(await cli(["diff"])).toMatchObject({ code: 2, stderr: expect.stringContaining("not a git checkout") });
  });

  it("shows quoted code as text, without its secrets", async () => {
    const token = `ghp_${"a1B2".repeat(9)}`;
    const diff = edited(PY, "def test_total", `@pytest.mark.skip("<img src=x> [a](b) \x1b[2J ${token}")\n$&`);
    for (const format of ["text", "markdown"]) {
      const { stdout } = await piped(diff, "--format", format);
      expect(stdout).toContain("pytest.mark.skip");
      for (const raw of [token, "\x1b", ...(format === "markdown" ? ["<img src=x>", "[a](b)"] : [])])
        expect(stdout).not.toContain(raw);
    }
  });
});
