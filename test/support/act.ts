// Helpers that run workflows with act, which imitates a GitHub runner.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { PROJECT_REPOSITORY } from "../../src/model/project.js";
import { folderWith, gitIn, ROOT, scratch, spawnClean } from "./run.js";

export const tool = (name: string) => join(ROOT, ".tools/bin", name);

export const REUSABLE = ["watch-repository.yml", "watch-host.yml"].map((name) => `.github/workflows/${name}`);

/** act, actionlint and zizmor know neither GitHub's `$/` nor Forgejo's full URLs, so these become OWNER/NAME@REF. */
export const portable = (workflow: string) =>
  workflow
    .replace(/uses: \$\/(\S+)/g, `uses: ${PROJECT_REPOSITORY}/$1@main`)
    .replaceAll("uses: https://github.com/", "uses: ");

/** Creates a user's checkout with these files committed, and returns its folder. */
export function userProject(files: Record<string, string>) {
  const folder = folderWith(files);
  const git = gitIn(folder);
  git("init", "-b", "main");
  git("add", ".");
  git("commit", "-m", "Add the watchdog");
  return folder;
}

/** Returns a function that runs a project's workflows with act, on this machine, against a test repository. */
export function actOn(project: string, { repository, apiUrl }, token: string, home = scratch()) {
  expect(Object.keys(networkInterfaces()), "act needs the network namespace that `npm run test:live` makes").toEqual([
    "lo",
  ]);
  // Copy only the files that a runner needs, so that the action cannot depend on node_modules.
  const action = scratch();
  for (const name of ["action.yml", "actions", "dist"])
    cpSync(join(ROOT, name), join(action, name), { recursive: true });
  mkdirSync(join(action, ".github/workflows"), { recursive: true });
  for (const path of REUSABLE) writeFileSync(join(action, path), portable(readFileSync(join(ROOT, path), "utf8")));
  const flags = [
    ["-P", "ubuntu-latest=-self-hosted", "-P", "self-hosted=-self-hosted"],
    ["--action-offline-mode", "--container-daemon-socket", "-", "--no-cache-server"],
    ["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ["--local-repository", `${PROJECT_REPOSITORY}@main=${action}`, "-s", `GITHUB_TOKEN=${token}`],
    ["--env", `GITHUB_REPOSITORY=${repository}`, "--env", `GITHUB_API_URL=${apiUrl}`],
  ].flat();
  const env = {
    HOME: home,
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    ACT_DISABLE_VERSION_CHECK: "1",
    DOCKER_HOST: `unix://${home}/none.sock`,
  };
  return (event: string, ...more: string[]) => spawnClean(tool("act"), [event, ...flags, ...more], env, project);
}
