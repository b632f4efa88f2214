// Watches several repositories on real Gitea: with the shipped fleet template under act, and with a revoked token.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { expectOneAlertForRevokedToken, issueTypes } from "../contract/revoked-token.js";
import { actOn, userProject } from "../support/act.js";
import { tmuxHost, WAKE } from "../support/cells/tmux.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { startReceiver } from "../support/receiver.js";
import { folderWith, ROOT } from "../support/run.js";

async function workflowRepository(files = {}) {
  const testRepo = await createGiteaRepository();
  await testRepo.push("Watch", { ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch"), ...files });
  return { testRepo, runner: await registerRunner(testRepo) };
}

it("runs the fleet template on three repositories and a host, and tells of each trouble once", async (context) => {
  const config = "timing: {clear-after: 0s}\naudits: {branch-protection: false}";
  const { testRepo: operations, runner } = await workflowRepository({ ".gitea/watchdog.yml": config });
  const watched = await Promise.all([1, 2, 3].map(() => createGiteaRepository()));
  const [, merged, lost] = watched;
  await merged.protect({ checks: ["ci"] });
  const host = tmuxHost(context);
  const agent = await host.startAgent();
  const template = readFileSync(join(ROOT, "workflows/github/fleet.yml"), "utf8")
    .replace(/( +)acme\/shop\n +acme\/billing\n/, (_, indent) =>
      watched.map(({ repository }) => `${indent}${repository}\n`).join(""),
    )
    .replace(/^ +opencode.*\n/gm, "")
    .replace(/(?<=cells: ).*/, host.writeCellsFile([{ name: "lab" }]));
  const project = userProject({ ".github/workflows/watchdog.yml": template });
  const act = actOn(project, operations, (await runner.dispatch()).token, folderWith({ "work/notes.md": "" }));
  const receiver = await startReceiver();
  const secrets = Object.entries({
    TOKEN: operations.token,
    WEBHOOK_URL: receiver.inputs["webhook-url"],
    HEARTBEAT_URL: receiver.inputs["heartbeat-url"],
  }).flatMap(([name, value]) => ["-s", `WATCHDOG_${name}=${value}`]);
  const cycle = async () => {
    const { code, stdout, stderr } = await act("schedule", ...secrets);
    expect(code, stdout + stderr).toBe(0);
    return receiver.take();
  };
  const issues = () => Promise.all([operations, ...watched].map(issueTypes));

  expect([await cycle(), agent.typed()]).toEqual([["ping"], WAKE]);
  const pull = await merged.openPull("Risky");
  await merged.status(pull.head, "ci", "failure");
  await merged.tick();
  await merged.merge(pull, "merge");
  expect(await cycle()).toEqual(["+merged_without_ci", "ping"]);
  expect(await issues()).toEqual([["status"], [], ["merged_without_ci"], []]);

  await lost.api("DELETE", "/collaborators/watcher");
  expect([await cycle(), await cycle(), await cycle()]).toEqual([[], [], ["+repository_unwatched"]]);
  expect((await operations.issues())[1].body).toContain(lost.repository);
  await lost.api("PUT", "/collaborators/watcher", { permission: "write" });
  expect(await cycle()).toEqual(["-repository_unwatched", "ping"]);
  expect(await issues()).toEqual([["status", "repository_unwatched (closed)"], [], ["merged_without_ci"], []]);
});

it.each([
  ["artifact", 1],
  ["issue", 0],
])("reports a revoked token once, with state: %s and %i other repositories", async (state, count) => {
  const { testRepo, runner } = await workflowRepository();
  const others = count > 0 ? [(await createGiteaRepository()).repository] : [];
  await expectOneAlertForRevokedToken(testRepo, others, state, runner.dispatch);
});
