import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { HOME } from "../../src/model/project.js";
import { registerRunner, workflowOn } from "../support/gitea/runner.js";
import { giteaStage } from "../support/gitea/stage.js";
import { gitIn, ROOT, scratch, spawnClean } from "../support/run.js";

const tool = (name: string) => join(ROOT, ".tools/bin", name);
const README_WORKFLOW = /```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8"))[1];

/** A user's checkout with the README's workflow pasted in. */
function userProject() {
  const folder = scratch();
  mkdirSync(join(folder, ".github/workflows"), { recursive: true });
  writeFileSync(join(folder, ".github/workflows/watchdog.yml"), README_WORKFLOW);
  const git = gitIn(folder);
  git("init", "-b", "main");
  git("add", ".");
  git("commit", "-m", "Add the watchdog");
  return folder;
}

it("runs the README's workflow under act: the summary is written and the issue is filed, once", async () => {
  expect(Object.keys(networkInterfaces()), "act needs the network namespace that `npm run test:live` makes").toEqual([
    "lo",
  ]);
  const stage = await giteaStage();
  const sha = await stage.push("Break it", { ".gitea/workflows/watchdog.yml": workflowOn("workflow_dispatch") });
  await stage.status(sha, "ci", "failure");
  const { token } = await (await registerRunner(stage)).dispatch();

  // Only what a runner needs of the action, so that nothing can lean on node_modules.
  const [action, home, project] = [scratch(), scratch(), userProject()];
  for (const name of ["action.yml", "dist"]) cpSync(join(ROOT, name), join(action, name), { recursive: true });
  const act = () =>
    spawnClean(
      tool("act"),
      [
        ...[
          "schedule",
          "-P",
          "ubuntu-latest=-self-hosted",
          "--action-offline-mode",
          "--container-daemon-socket",
          "-",
          "--no-cache-server",
        ],
        ...[
          "--cache-server-addr",
          "127.0.0.1",
          "--artifact-server-addr",
          "127.0.0.1",
          "--local-repository",
          `${HOME}@v1=${action}`,
        ],
        ...[
          "-s",
          `GITHUB_TOKEN=${token}`,
          "--env",
          `GITHUB_REPOSITORY=${stage.repository}`,
          "--env",
          `GITHUB_API_URL=${stage.apiUrl}`,
        ],
      ],
      {
        HOME: home,
        PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
        ACT_DISABLE_VERSION_CHECK: "1",
        DOCKER_HOST: `unix://${home}/none.sock`,
      },
      project,
    );

  for (const cycle of [1, 2]) {
    const { code, stdout, stderr } = await act();
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/Summary - ## 🚨 1 finding needs a person/);
    expect(stdout).toContain(`cycle ${cycle}`);
  }
  expect((await stage.issues()).map(({ title, open }) => [title, open])).toEqual([
    [`[watchdog] Status of ${stage.repository}`, true],
    ["[watchdog] CI is failing on the default branch", true],
  ]);
});

it("passes the README's workflow and our own through actionlint and zizmor", async () => {
  const project = userProject();
  cpSync(join(ROOT, ".github/workflows"), join(project, ".github/workflows"), { recursive: true });
  // Users follow our major tag. Every other action must be pinned to a commit.
  writeFileSync(
    join(project, "zizmor.yml"),
    `rules:\n  unpinned-uses:\n    config:\n      policies:\n        "${HOME}": ref-pin\n        "*": hash-pin\n`,
  );
  for (const [name, args] of [
    ["actionlint", []],
    ["zizmor", ["--offline", "--config", "zizmor.yml", ".github/workflows", join(ROOT, "action.yml")]],
  ]) {
    const { code, stdout, stderr } = await spawnClean(tool(name), args, {}, project);
    expect(code, stdout + stderr).toBe(0);
  }
});
