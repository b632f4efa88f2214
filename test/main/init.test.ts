// Tests the `init` command, which writes a workflow and a config into the user's checkout.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { AUDITS, configSchema } from "../../src/audits/registry.js";
import { parseLayer } from "../../src/config/load.js";
import { fakeGitHub } from "../support/github/fake.js";
import { checkoutOf, cli, gitIn, scratch } from "../support/run.js";

const GITHUB = "git@github.com:acme/shop.git";
const FORGEJO = "https://forge.example/acme/shop.git";
const CI = { ".github/workflows/ci.yml": "name: Build and test\non: { push: , pull_request: }\n" };

async function init(cwd: string, flags: string[] = [], terminal = {}) {
  const fetch = () => expect.unreachable("init made a request");
  const result = await cli(["init", ...flags], { cwd, fetch, ...terminal });
  const text = (path: string) => readFileSync(join(cwd, path), "utf8");
  return { ...result, text, yaml: (path: string) => parse(text(path)) };
}

describe("with no token", () => {
  it("assumes that a GitHub repository is private: the workflow runs hourly and after CI, and says the cost", async () => {
    const cwd = checkoutOf(GITHUB, {
      ...CI,
      ".github/workflows/nightly.yml": "on: schedule",
      ".github/workflows/bad.yml": "{",
    });
    gitIn(cwd)("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");
    const { code, stdout, yaml, text } = await init(cwd);
    expect(code).toBe(0);
    expect(stdout).toContain("Assumed: acme/shop is private, on GitHub, with the default branch trunk.");
    expect(stdout).toContain("720 minutes a month ($4.32)");
    expect(yaml(".github/workflows/watchdog.yml").on).toEqual({
      schedule: [{ cron: "23 * * * *" }],
      workflow_run: { workflows: ["Build and test"], types: ["completed"], branches: ["trunk"] },
      workflow_dispatch: null,
    });
    expect(text(".github/watchdog.yml")).toMatch(
      /^# yaml-language-server: \$schema=https:.*\/schemas\/watchdog.schema.json\n/,
    );
  });

  it("escapes the names of workflows and of the branch, which GitHub reads as patterns", async () => {
    const cwd = checkoutOf(GITHUB, { ".github/workflows/ci.yml": "name: '![C++] a\\b *?'\non: push\n" });
    gitIn(cwd)("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/c++");
    expect((await init(cwd)).yaml(".github/workflows/watchdog.yml").on.workflow_run).toMatchObject({
      workflows: [String.raw`\!\[C\+\+\] a\\b \*\?`],
      branches: [String.raw`c\+\+`],
    });
  });

  it.each([
    [[], "watchdog.yml"],
    [["--host"], "watchdog-host.yml"],
  ])("with %j, leaves out permissions for Forgejo, which warns about them, and not for Gitea", async (flags, file) => {
    const forgejo = await init(checkoutOf(FORGEJO), flags);
    expect(forgejo.text(`.forgejo/workflows/${file}`)).not.toMatch(/permissions|: read|: write/);
    expect(Object.values(forgejo.yaml(`.forgejo/workflows/${file}`).jobs)).toMatchObject([{ steps: { length: 1 } }]);
    const gitea = await init(checkoutOf("https://gitea.example/acme/shop.git"), flags);
    expect(gitea.text(`.gitea/workflows/${file}`)).toContain("issues: write");
  });

  it("writes a config that is valid, with its examples commented out or not", async () => {
    const config = (await init(checkoutOf(GITHUB))).text(".github/watchdog.yml");
    const keys = (text) => Object.keys(parseLayer(configSchema(AUDITS), "init", text));
    expect(keys(config)).toEqual(["preset"]);
    expect(keys(config.replace(/^# (?!yaml)(?=[a-z-]+:)/gm, ""))).toEqual([
      "preset",
      "operators",
      "require-pull-requests",
      "notify",
      "audits",
      "silences",
    ]);
  });

  it.each([
    [FORGEJO, {}, ".forgejo"],
    ["git@gitea.example:acme/shop.git", {}, ".gitea"],
    // Forgejo ignores .github/workflows once .forgejo/workflows exists, which would turn this CI off.
    [FORGEJO, CI, ".github"],
  ])("for %s with %j, writes into %s", async (remote, files, folder) => {
    const cwd = checkoutOf(remote, files);
    const { yaml, stdout } = await init(cwd);
    expect(stdout.includes("On Gitea, rename")).toBe(folder === ".forgejo");
    expect(readdirSync(cwd).sort()).toEqual([".git", folder].sort());
    const { on, jobs } = yaml(`${folder}/workflows/watchdog.yml`);
    expect(Object.keys(on)).toEqual(["schedule", "workflow_dispatch"]);
    expect(jobs.watch.steps[0].uses).toMatch(/^https:\/\/github.com\/.*@main$/);
  });

  it.each([
    [GITHUB, "ops/dog@v2.1", "ops/dog@v2.1", "https://raw.githubusercontent.com/ops/dog/v2.1/"],
    [FORGEJO, "ops/dog@v2", "https://forge.example/ops/dog@v2", "https://forge.example/ops/dog/raw/v2/"],
    [
      FORGEJO,
      "https://other.example/ops/dog@v2",
      "https://other.example/ops/dog@v2",
      "https://other.example/ops/dog/raw/v2/",
    ],
  ])("for %s, writes a workflow that calls --uses %s", async (remote, flagValue, uses, schema) => {
    const { yaml, text } = await init(checkoutOf(remote, CI), ["--uses", flagValue]);
    expect(yaml(".github/workflows/watchdog.yml").jobs.watch.steps).toEqual([{ uses }]);
    expect(text(".github/watchdog.yml")).toContain(schema);
  });
});

describe("with a token", () => {
  async function onGitHub(token = "watcher-token-0123") {
    const fake = await fakeGitHub();
    const terminal = {
      env: { GH_TOKEN: token },
      fetch: (url, request) => fetch(url.replace("https://api.github.com", fake.testRepo.apiUrl), request),
    };
    return { fake, run: () => init(checkoutOf(GITHUB, CI), [], terminal) };
  }

  it("runs every 15 minutes on a public repository, puts its labels in the config, and writes nothing to GitHub", async () => {
    const { fake, run } = await onGitHub();
    fake.repo.public = true;
    await fake.testRepo.defineLabels("status: review", "kind/bug", "State/Completed", "bug", "docs");
    const { stdout, yaml } = await run();
    expect(stdout).toContain("acme/shop is public, on GitHub");
    expect(stdout).toContain("use 3 labels");
    expect(yaml(".github/workflows/watchdog.yml").on.schedule).toEqual([{ cron: "*/15 * * * *" }]);
    expect(yaml(".github/watchdog.yml").labels).toEqual({ "in-review": "status: review", bug: "kind/bug" });
    expect(yaml(".github/watchdog.yml").operators).toEqual(["watcher"]);
    expect([fake.repo.issues, fake.repo.labels.length]).toEqual([[], 5]);
  });

  it("says that the token was refused, and goes on with what it assumes", async () => {
    const { code, stdout } = await (await onGitHub("not-the-right-token")).run();
    expect(code).toBe(0);
    expect(stdout).toMatch(/rejected the token.*\nAssumed: /);
  });
});

it("says what is left to do, and replaces the placeholder, but no other reference, when it is run again", async () => {
  const cwd = checkoutOf(GITHUB);
  expect((await init(cwd)).stdout).toMatch(
    /Left to do:\n1\. .*placeholder.*\n2\. Name the people in charge under operators/,
  );
  const again = await init(cwd, ["--uses", "ops/agent-watchdog@main"]);
  expect(again.stdout).toMatch(/Check that ops\/agent-watchdog@main exists.*Actions > General > Access/);
  expect(again.text(".github/watchdog.yml")).toContain("/ops/agent-watchdog/main/schemas/");
  const { stdout, yaml } = await init(cwd, ["--uses", "ops/agent-watchdog@v9"]);
  expect(stdout).toContain("The workflow still calls ops/agent-watchdog@main.");
  expect(yaml(".github/workflows/watchdog.yml").jobs.watch.steps).toEqual([{ uses: "ops/agent-watchdog@main" }]);
});

it("never overwrites, and adds no second config", async () => {
  const existing = { ".github/workflows/watchdog.yml": "existing", ".gitea/watchdog.yaml": "preset: default" };
  const cwd = checkoutOf(GITHUB, existing);
  const { code, stdout, text } = await init(cwd);
  expect([code, ...Object.keys(existing).map(text)]).toEqual([0, ...Object.values(existing)]);
  expect(stdout.match(/^Kept /gm)).toHaveLength(2);
  expect(readdirSync(join(cwd, ".github"))).toEqual(["workflows"]);
});

it("writes the self-hosted set-up, which no pull request or push can start", async () => {
  const cwd = checkoutOf(GITHUB);
  const { stdout, yaml } = await init(cwd, ["--host", "--uses", "ops/dog@v1"]);
  const { on, jobs } = yaml(".github/workflows/watchdog-host.yml");
  expect(Object.keys(on)).toEqual(["schedule", "workflow_dispatch"]);
  expect(Object.values(jobs)).toMatchObject([{ "runs-on": "self-hosted", steps: [{ uses: "ops/dog@v1" }] }]);
  const files = readdirSync(join(cwd, "watchdog-host"));
  expect(files).toHaveLength(4);
  for (const name of files) expect(stdout.split("onto the host")[1]).toContain(name);
});

describe("with --repository", () => {
  const WORKFLOW = ".github/workflows/watchdog.yml";
  const TOKEN = `$\{{ secrets.WATCHDOG_TOKEN }}`;
  const named = (...names: string[]) => names.flatMap((name) => ["--repository", name]);
  const jobsOf = (workflow) => Object.values(workflow.jobs);

  it("writes one job for several, each named once, and says what is left to do", async () => {
    const flags = named("acme/web, acme/api", "ACME/Web", "https://github.com/acme/docs.git");
    const { code, stdout, yaml, text } = await init(checkoutOf(GITHUB, CI), flags);
    const [job, ...others] = jobsOf(yaml(WORKFLOW));
    expect([code, others, job.strategy, job["runs-on"]]).toEqual([0, [], undefined, "self-hosted"]);
    expect(job.permissions).toEqual({ actions: "read", contents: "read", issues: "write" });
    expect(job.steps).toMatchObject([{ with: { repository: "acme/web\nacme/api\nacme/docs\n", token: TOKEN } }]);
    expect(job.steps[0].with).not.toHaveProperty("issues-repository");
    expect(text(WORKFLOW)).not.toContain("Save as");
    expect(stdout).toMatch(/Left to do:.*WATCHDOG_TOKEN.*self-hosted runner.*HEARTBEAT_URL.*WEBHOOK_URL/s);
    const withExamples = text(".github/watchdog.yml").replace(/^# (?!yaml)(?=[a-z-]+:)/gm, "");
    expect(parseLayer(configSchema(AUDITS), "init", withExamples).repositories).toHaveProperty(["acme/web"]);
  });

  it("writes the fleet for Forgejo without permissions, and with --host adds the host's files", async () => {
    const cwd = checkoutOf(FORGEJO);
    const { text, yaml } = await init(cwd, [...named("acme/shop", "acme/api"), "--host"]);
    const path = ".forgejo/workflows/watchdog.yml";
    expect(text(path)).not.toContain("permissions");
    expect(jobsOf(yaml(path))).toMatchObject([{ steps: [{ with: { repository: "acme/shop\nacme/api\n" } }] }]);
    expect(readdirSync(join(cwd, ".forgejo/workflows"))).toEqual(["watchdog.yml"]);
    expect(readdirSync(join(cwd, "watchdog-host"))).toContain("cells.yml");
  });

  it("watches one other repository with a token, and not after this repository's CI", async () => {
    const workflow = (await init(checkoutOf(GITHUB, CI), named("acme/web", "Acme/Web"))).yaml(WORKFLOW);
    expect(Object.keys(workflow.on)).toEqual(["schedule", "workflow_dispatch"]);
    expect(jobsOf(workflow)[0].steps[0].with).toEqual({ repository: "acme/web", token: TOKEN });
    const host = await init(checkoutOf(GITHUB), [...named("acme/web"), "--host"]);
    expect(jobsOf(host.yaml(".github/workflows/watchdog-host.yml"))).toMatchObject([
      { steps: [{ with: { repository: "acme/web", token: TOKEN, only: "cells" } }] },
    ]);
  });

  it("writes the usual workflow for the checkout's own repository", async () => {
    const usual = await init(checkoutOf(GITHUB, CI));
    expect((await init(checkoutOf(GITHUB, CI), named("Acme/Shop"))).text(WORKFLOW)).toBe(usual.text(WORKFLOW));
  });

  it("says so if a workflow that exists keeps it from taking effect", async () => {
    const { stdout } = await init(checkoutOf(GITHUB, { [WORKFLOW]: "existing" }), named("acme/web", "acme/api"));
    expect(stdout).toContain("--repository changed nothing");
  });

  it("names a repository that the token cannot read", async () => {
    const { testRepo } = await fakeGitHub();
    const { stdout } = await init(checkoutOf(GITHUB), named("acme/shop", "acme/shpo"), {
      env: { GH_TOKEN: "watcher-token-0123" },
      fetch: (url, request) => fetch(url.replace("https://api.github.com", testRepo.apiUrl), request),
    });
    expect(stdout).toContain("Check acme/shpo, which init could not read.");
  });
});

it.each([
  [() => checkoutOf(GITHUB), ["--repository", "acme/web,api"], 2, /"api" for --repository. It must be OWNER\/NAME/],
  [() => scratch(), [], 2, /not in a git checkout/],
  [() => checkoutOf("/a/folder"), [], 2, /no remote on a forge/],
  [() => checkoutOf(GITHUB), ["--uses", "ops/dog"], 2, /must be OWNER\/NAME@REF/],
  [() => checkoutOf(GITHUB), ["--uses", "OWNER/agent-watchdog@main"], 2, /of your own copy/],
  [() => checkoutOf(GITHUB, { ".github": "a file" }), [], 3, /Could not write .*watchdog.yml/],
])("fails with a message that says what is wrong (%#)", async (folder, flags, exit, message) => {
  const { code, stderr } = await init(folder(), flags);
  expect([code, stderr]).toEqual([exit, expect.stringMatching(message)]);
});
