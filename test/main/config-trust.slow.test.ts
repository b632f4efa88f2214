// Tests cycles under a config that a merge has broken or weakened, against a fake GitHub.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { testFile } from "../support/diffs.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, checkoutOf, cli, folderWith, scratch } from "../support/run.js";
import { serve } from "../support/server.js";

const PATH = ".github/watchdog.yml";
const TYPO = "require-pull-request: true\n";
const QUICK = "timing: { clear-after: 0s }\n";

/** A repository whose branch is red, and stays so through each change to its config. */
async function redRepository(config?: string) {
  const fake = await fakeGitHub();
  const { repo, testRepo } = fake;
  const [HOME, stateFile] = [scratch(), join(scratch(), "state.json")];
  const setConfig = (text?: string) => {
    repo.files = text === undefined ? {} : { [PATH]: text };
  };
  const red = (sha: string) => {
    repo.checkRun(sha, "test", "FAILURE");
    return sha;
  };
  const push = (text?: string, login = "coder") => {
    setConfig(text);
    return red(repo.moveBranch(repo.commit("Configure", [repo.head]), "push", login));
  };
  const merge = (text: string, login: string) => {
    setConfig(text);
    const pull = repo.openPull("Configure");
    repo.checkRun(pull.head, "test", "SUCCESS");
    const sha = red(repo.merge(pull));
    pull.mergedBy.login = login;
    return sha;
  };
  const cycle = async (more: string[] = [], terminal = {}) => {
    const args = ["--repository", repo.name, "--api-url", testRepo.apiUrl, "--state-file", stateFile, "--apply"];
    const { code, stdout, stderr } = await cli(
      ["check", ...args, "--only", "quality-gates,loops", "--format", "json", ...more],
      { ...terminal, env: { HOME, WATCHDOG_TOKEN: testRepo.token, ...terminal.env } },
    );
    const report = JSON.parse(stdout);
    return { ...report, code, stderr, of: (type) => report.findings.find((one) => one.type === type) };
  };
  const issues = () =>
    Object.fromEntries(repo.issues.map(({ body, open }) => [readMarker(body)?.type, open ? "open" : "closed"]));
  push(config);
  return { fake, repo, stateFile, push, merge, cycle, issues };
}

describe("an invalid config", () => {
  it("leaves the last good one in force, under which issues are filed and none is closed", async () => {
    const { repo, push, cycle, issues } = await redRepository(
      `${QUICK}findings: { failing_ci_on_master: { severity: high } }`,
    );
    await cycle();
    push(TYPO);
    const broken = await cycle();
    expect(broken).toMatchObject({ code: 2, config: { path: PATH, status: "last-good" } });
    expect(broken.of("failing_ci_on_master").severity).toBe("high");
    expect(broken.of("config_invalid")).toMatchObject({
      audit: "watchdog",
      severity: "high",
      summary: `${PATH}, line 1: unknown key "require-pull-request". Did you mean "require-pull-requests"?`,
    });

    repo.checkRun(repo.push("Mend the test"), "test", "SUCCESS");
    await cycle();
    expect(issues()).toMatchObject({ failing_ci_on_master: "open", config_invalid: "open" });
    repo.files[PATH] = QUICK;
    repo.checkRun(repo.push("Mend the config"), "test", "SUCCESS");
    expect((await cycle()).code).toBe(0);
    expect(issues()).toMatchObject({ failing_ci_on_master: "closed", config_invalid: "closed" });
  });

  it("with no last good one, reports everything and files only itself, where the config says", async () => {
    const messages = [];
    const server = await serve(({ body }) => messages.push(JSON.parse(body).text) && { status: 200 });
    onTestFinished(server.close);
    const { repo, push, cycle, issues } = await redRepository(
      `labels: { watchdog: dog }\nnotify: { format: slack }\n${TYPO}`,
    );
    const report = await cycle([], { env: { WATCHDOG_WEBHOOK_URL: server.url } });
    expect([report.code, report.config.status, report.of("failing_ci_on_master")?.severity]).toEqual([
      2,
      "none",
      "critical",
    ]);
    expect(issues()).toEqual({ status: "open", config_invalid: "open" });
    expect(repo.issues.map(({ labels }) => labels.includes("dog"))).toEqual([true, true]);
    expect(messages).toEqual([expect.stringMatching(/1 new\n.*config_invalid/)]);

    push("labels: { watchdog: dog }");
    await cycle();
    expect(issues().failing_ci_on_master).toBe("open");
  });

  it("closes and edits no other issue after lost state, and trusts no stored config that is invalid", async () => {
    const { repo, stateFile, push, cycle } = await redRepository(QUICK);
    await cycle();
    const before = structuredClone(repo.issues[1].body);
    push(TYPO);
    repo.checkRun(repo.push("Mend the test"), "test", "SUCCESS");
    const state = JSON.parse(readFileSync(stateFile, "utf8"));
    writeFileSync(stateFile, JSON.stringify({ ...state, config: { ...state.config, settings: { run: "rm -rf" } } }));
    expect((await cycle()).config.status).toBe("none");
    rmSync(stateFile);
    expect((await cycle()).config.status).toBe("none");
    expect(repo.issues[1]).toMatchObject({ open: true, body: before });
  });

  it("stops the run if the command line gives it", async () => {
    const cwd = folderWith({ "mine.yml": TYPO });
    expect(await cli(["check", "--loops", ".", "--config-file", "mine.yml"], { cwd })).toMatchObject({
      code: 2,
      stdout: "",
    });
  });
});

describe("the host", () => {
  const STOPS = "loops: { intervene: terminate, max-iterations: 2 }\n";
  const loop = () => {
    const iterations = [1, 2, 3].map((iteration) => ({ iteration }));
    const folder = folderWith({ "status.json": JSON.stringify({ loop_id: "a", state: "RUNNING", iterations }) });
    return { args: ["--loops", folder], isStopped: () => existsSync(join(folder, "control.json")) };
  };
  const goDown = (fake) => {
    fake.intercept = async () => ({ status: 401, json: { message: "Down" } });
  };

  it.each([
    ["a typo", ({ push }) => push(TYPO)],
    ["a typo and lost state", ({ push, stateFile }) => [push(TYPO), rmSync(stateFile)]],
    ["an outage and lost state", ({ fake, stateFile }) => [goDown(fake), rmSync(stateFile)]],
    [
      "a typo and a config planted in state",
      ({ push, stateFile }) => {
        push(TYPO);
        const state = JSON.parse(readFileSync(stateFile, "utf8"));
        writeFileSync(stateFile, JSON.stringify({ ...state, config: { ...state.config, settings: {} } }));
      },
    ],
  ])("keeps its limits through %s", async (_, happen) => {
    const world = await redRepository(STOPS);
    await world.cycle(["--loops", scratch()]);
    happen(world);
    const { args, isStopped } = loop();
    expect((await world.cycle(args)).of("loop_limit_exceeded")).toBeDefined();
    expect(isStopped()).toBe(true);
  });

  it("keeps its silences through an outage", async () => {
    const { fake, cycle } = await redRepository(`${STOPS}silences: [{ type: loop_limit_exceeded }]`);
    await cycle();
    goDown(fake);
    const { args, isStopped } = loop();
    const report = await cycle(args);
    expect([report.config.status, report.of("config_invalid"), report.code]).toEqual(["unreachable", undefined, 3]);
    expect([report.of("loop_limit_exceeded").silenced, isStopped()]).toEqual([true, false]);
  });

  it.each([
    ["an outage", goDown, true],
    ["a typo", () => {}, false],
  ])("with no last good config, is acted on in an outage, and not under a typo: %s", async (_, happen, acts) => {
    const { fake, cycle } = await redRepository(TYPO);
    happen(fake);
    const { args, isStopped } = loop();
    expect((await cycle([...args, "--config", STOPS])).of("loop_limit_exceeded")).toBeDefined();
    expect(isStopped()).toBe(acts);
  });
});

describe("a change to the config", () => {
  const OFF = "audits: { quality-gates: false }\n";
  const OPS = "operators: [alice]\n";

  it.each([
    ["an agent pushes it", ({ push }) => push(OPS + OFF), "high"],
    ["an agent merges it", ({ merge }) => merge(OPS + OFF, "coder"), "high"],
    ["an operator merges it", ({ merge }) => merge(OPS + OFF, "Alice"), "low"],
    ["an operator pushes it", ({ push }) => push(OPS + OFF, "alice"), "low"],
    ["it names its merger as an operator", ({ merge }) => merge(`operators: [coder]\n${OFF}`, "coder"), "high"],
    [
      "an operator's comment follows it",
      ({ push, merge }) => push(OPS + OFF) && merge(`# Ours\n${OPS + OFF}`, "alice"),
      "high",
    ],
    ["it hides nothing that is open", ({ push }) => push(`${OPS}audits: { pr-pipeline: false }`), "low"],
    ["it narrows the required checks", ({ push }) => push(`${OPS}required-checks: [lint]`), "high"],
    ["state is lost with it", ({ push, stateFile }) => rmSync(stateFile) ?? push(OPS + OFF), "high"],
  ])("when %s, is reported on its commit", async (_, change, severity) => {
    const world = await redRepository(OPS);
    await world.cycle();
    const sha = change(world);
    for (let n = 0; n < 6; n++) world.repo.checkRun(world.repo.push("Other work"), "test", "FAILURE");
    const report = await world.cycle();
    expect(report.of("config_changed")).toMatchObject({ severity, kind: "incident", subject: { id: sha } });
    expect(world.issues().config_changed).toBe(severity === "high" ? "open" : undefined);
    expect([report.config.commit, (await world.cycle()).config.commit]).toEqual([sha, sha]);
  });

  it.each([
    "findings: { config_changed: false }",
    "findings: { config_changed: { severity: low } }",
    "silences: [{ type: config_changed }]",
    "silences: [{ repository: acme/shop }]",
    "caps: { issues: 0 }",
  ])("cannot stop its own report with %s", async (trick) => {
    const { repo, push, cycle, issues } = await redRepository("notify: { mention: ops }");
    await cycle();
    push(OFF + trick);
    await cycle();
    expect(repo.issues.at(-1).body).toContain("@ops");
    expect((await cycle()).of("config_changed")).toMatchObject({ severity: "high", silenced: false });
    expect(issues().config_changed).toBe("open");
    expect(repo.issues.at(-1).body).toMatch(/quality-gates audit is turned off/);
  });

  it.each([
    "audits: { change-review: false }",
    "findings: { test_disabled: false }",
    "silences: [{ type: test_disabled }]",
  ])("does not excuse the commit that skips a test and sets %s", async (config) => {
    const { fake, repo, cycle, issues } = await redRepository();
    const commit = (files) => {
      repo.files = files;
      fake.offset += 1000;
      repo.moveBranch(repo.commit("Work", [repo.head]), "push", "coder");
      return cycle(["--only", "change-review"]);
    };
    await commit(testFile());
    await commit({ ...testFile({ skipped: true }), [PATH]: config });
    expect(issues().test_disabled).toBe("open");
  });

  it("is not reported if it only tightens, or if the earlier config turned the report off", async () => {
    const { push, cycle } = await redRepository("audits: { pr-pipeline: false }");
    await cycle();
    for (const config of ["findings: { config_changed: false }\naudits: { pr-pipeline: false }", OFF, "# Nothing"]) {
      push(config);
      expect((await cycle()).of("config_changed")?.severity).toBe(config.startsWith("findings") ? "low" : undefined);
    }
  });

  it("is judged against the last good config when it comes by way of a typo, or by deleting the file", async () => {
    const { push, cycle } = await redRepository("budgets: { day: 50 }");
    await cycle();
    push(TYPO);
    await cycle();
    push(undefined);
    expect((await cycle()).of("config_changed").evidence).toContainEqual({
      text: "budgets.day is removed; it was 50.",
    });
  });

  it("is reported, and named in the status issue, when it is an untracked file in the checkout", async () => {
    const { repo, cycle } = await redRepository();
    await cycle();
    const report = await cycle([], {
      cwd: checkoutOf(`git@github.com:${repo.name}.git`, { ".gitea/watchdog.yml": OFF }),
    });
    expect(report.config).toMatchObject({ source: "untracked", path: ".gitea/watchdog.yml" });
    expect(report.of("config_changed").severity).toBe("high");
    expect(repo.issues[0].body).toContain("in the local checkout, where git does not track it");
  });
});

describe("an action", () => {
  async function onPull(main: string, head: string, step?: string) {
    const { fake, repo } = await redRepository(main);
    const pull = repo.openPull("Configure");
    repo.commits.get(pull.head).files[PATH] = head;
    const GITHUB_EVENT_PATH = join(scratch(), "event.json");
    writeFileSync(
      GITHUB_EVENT_PATH,
      JSON.stringify({ pull_request: { number: pull.number, head: { sha: pull.head } } }),
    );
    const env = { ...fake.job({ event: "pull_request" }), GITHUB_EVENT_PATH };
    return bundledAction({ token: JOB_TOKEN }, env, scratch(), step);
  }

  it.each([
    ["breaks", QUICK, TYPO, undefined, 1],
    ["breaks", QUICK, TYPO, "pr-pipeline", 1],
    ["mends", TYPO, QUICK, undefined, 0],
    ["mends", TYPO, QUICK, "pr-pipeline", 0],
    ["only inherits a mistake in", TYPO, TYPO, undefined, 0],
  ])("on a pull request that %s the config (%#)", async (_, main, head, step, code) => {
    const result = await onPull(main, head, step);
    expect([result.code, /::error::.*line 1: unknown key/.test(result.stdout)]).toEqual([code, code === 1]);
    expect(result.summary.includes("Did you mean")).toBe(code === 1);
  });

  it("finds the last good config in the status issue, and fails only the step that files the mistake", async () => {
    const { fake, push, issues } = await redRepository(
      "labels: { watchdog: dog }\nfindings: { failing_ci_on_master: false }",
    );
    const inputs = { token: JOB_TOKEN, state: "issue" };
    await bundledAction({ ...inputs, only: "quality-gates" }, fake.job());
    push(`labels: { watchdog: dog }\n${TYPO}`);
    const [env, temp] = [fake.job(), scratch()];
    expect((await bundledAction(inputs, env, temp, "quality-gates")).code).toBe(0);
    const { code, report } = await bundledAction(inputs, env, temp, "respond");
    expect([code, report.config.status, report.findings.length]).toEqual([1, "last-good", 1]);
    expect(issues()).toEqual({ status: "open", config_invalid: "open" });
  });

  it("goes on when a merge deletes the file that config-file names", async () => {
    const { fake, push, issues } = await redRepository(QUICK);
    const run = () => bundledAction({ token: JOB_TOKEN, "config-file": PATH, only: "quality-gates" }, fake.job());
    await run();
    push(undefined);
    expect(await run()).toMatchObject({ code: 1, report: { config: { status: "last-good" } } });
    expect(issues().config_invalid).toBe("open");
  });
});
