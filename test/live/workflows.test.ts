import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { HOME } from "../../src/model/project.js";
import { actOn, tool, userProject } from "../support/act.js";
import { registerRunner, workflowOn } from "../support/gitea/runner.js";
import { giteaStage } from "../support/gitea/stage.js";
import { ROOT, spawnClean } from "../support/run.js";

const README_WORKFLOW = /```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8"))[1];

const readmeProject = () => userProject({ ".github/workflows/watchdog.yml": README_WORKFLOW });

it("runs the README's workflow under act: the summary is written and the issue is filed, once", async () => {
  const stage = await giteaStage();
  const sha = await stage.push("Break it", { ".gitea/workflows/watchdog.yml": workflowOn("workflow_dispatch") });
  await stage.status(sha, "ci", "failure");
  const { token } = await (await registerRunner(stage)).dispatch();

  const act = actOn(readmeProject(), stage, token);

  for (const cycle of [1, 2]) {
    const { code, stdout, stderr } = await act("schedule");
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
  const project = readmeProject();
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
