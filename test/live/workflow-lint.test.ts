// Lints every workflow that the project ships or shows.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { PROJECT_REPOSITORY } from "../../src/model/project.js";
import { portable, tool, userProject } from "../support/act.js";
import { yamlInManual } from "../support/manual.js";
import { checkoutOf, cli, ROOT, spawnClean } from "../support/run.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const filesIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true }).flatMap((name) =>
    name.endsWith(".yml") ? join(ROOT, folder, name) : [],
  );

/** A snippet that shows only steps gets a job around it. */
const asWorkflow = (snippet: string) =>
  snippet.startsWith("- ")
    ? `on: workflow_dispatch\npermissions: {}\njobs:\n  watch:\n    runs-on: ubuntu-latest\n    environment: watchdog\n    steps:\n${snippet.replace(/^(?=.)/gm, "      ")}`
    : snippet;

async function writtenByInit(file: string, ...flags: string[]) {
  const cwd = checkoutOf("git@github.com:acme/shop.git", { ".github/workflows/ci.yml": "name: CI\non: push\n" });
  await cli(["init", ...flags], { cwd });
  return read(cwd, ".github/workflows", file);
}

async function everyWorkflow() {
  return [
    ...[...filesIn("workflows"), ...filesIn(".github/workflows")]
      .map((path) => read(path))
      .filter((text) => /^jobs:/m.test(text)),
    ...yamlInManual()
      .filter((text) => text.includes("uses:"))
      .map(asWorkflow),
    await writtenByInit("watchdog.yml"),
    await writtenByInit("watchdog.yml", "--repository", "acme/web"),
    await writtenByInit("watchdog.yml", "--repository", "acme/web,acme/api"),
    await writtenByInit("watchdog-host.yml", "--repository", "acme/web", "--host"),
  ].map(portable);
}

it("passes every workflow, template and snippet through actionlint and zizmor", async () => {
  const workflows = await everyWorkflow();
  expect(workflows.length).toBeGreaterThan(15);
  const project = userProject({
    ...Object.fromEntries(workflows.map((text, index) => [`.github/workflows/${index}.yml`, text])),
    // Users follow our major tag. Every other action must be pinned to a commit.
    "zizmor.yml": `rules:\n  unpinned-uses:\n    config:\n      policies:\n        "${PROJECT_REPOSITORY}/*": ref-pin\n        "*": hash-pin\n`,
  });
  for (const [name, args] of [
    ["actionlint", []],
    [
      "zizmor",
      ["--offline", "--config", "zizmor.yml", ".github/workflows", join(ROOT, "action.yml"), ...filesIn("actions")],
    ],
  ]) {
    const { code, stdout, stderr } = await spawnClean(tool(name), args, {}, project);
    expect(code, stdout + stderr).toBe(0);
  }
});

it("gives our actions and reusable workflows only the inputs that they take", async () => {
  const calls = (await everyWorkflow())
    .flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps ?? job))
    .filter(({ uses }) => uses?.startsWith(PROJECT_REPOSITORY));
  expect(calls.length).toBeGreaterThan(40);
  for (const { uses, with: inputs = {}, secrets = {} } of calls) {
    const path = uses.slice(PROJECT_REPOSITORY.length, uses.indexOf("@"));
    const definition = path.endsWith(".yml")
      ? parse(read(ROOT, path)).on.workflow_call
      : parse(read(ROOT, path, "action.yml"));
    expect(Object.keys(definition.inputs), uses).toEqual(expect.arrayContaining(Object.keys(inputs)));
    expect(Object.keys(definition.secrets ?? {}), uses).toEqual(expect.arrayContaining(Object.keys(secrets)));
  }
});
