// Runs the shipped workflows with act, against real Gitea.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { PROJECT_REPOSITORY } from "../../src/model/project.js";
import { actOn, userProject } from "../support/act.js";
import { tmuxHost, WAKE } from "../support/cells/tmux.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { yamlInManual } from "../support/manual.js";
import { PASSWORD, startOpenCode } from "../support/opencode/rig.js";
import { folderWith, ROOT } from "../support/run.js";

const readShipped = (path: string) => readFileSync(join(ROOT, path), "utf8");
const README_WORKFLOW = /```yaml\n(.*?)```/s.exec(readShipped("README.md"))[1];

/** Returns a repository whose default branch fails CI, and a way to run a workflow on it with a real job's token. */
async function redRepository() {
  const testRepo = await createGiteaRepository();
  const sha = await testRepo.push("Break it", { ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch") });
  await testRepo.status(sha, "ci", "failure");
  const { token } = await (await registerRunner(testRepo)).dispatch();
  const actRunnerFor = (workflow: string) => {
    const act = actOn(userProject({ ".github/workflows/watchdog.yml": workflow }), testRepo, token);
    return async (event: string, ...flags: string[]) => {
      const { code, stdout, stderr } = await act(event, ...flags);
      expect(code, stdout + stderr).toBe(0);
      return stdout.replaceAll("\u200b", "");
    };
  };
  const titles = async () => (await testRepo.issues()).map(({ title }) => title.replace(testRepo.repository, "it"));
  return { testRepo, actRunnerFor, titles };
}

async function dormantCell(context) {
  const host = tmuxHost(context);
  return { agent: await host.startAgent(), cells: host.writeCellsFile([{ name: "lab" }]) };
}

it("runs the README's workflow: the summary is written and the issue is filed, once", async () => {
  const { actRunnerFor, titles } = await redRepository();
  const act = actRunnerFor(README_WORKFLOW);
  for (const cycle of [1, 2]) {
    const log = await act("schedule");
    expect(log).toMatch(/Summary - ## 🚨 1 finding needs a person/);
    expect(log).toContain(`cycle ${cycle}`);
  }
  expect(await titles()).toEqual(["[watchdog] Status of it", "[watchdog] CI is failing on the default branch"]);
});

it("writes nothing on a pull request, reports on its linked issue, and passes though the default branch is red", async () => {
  const { testRepo, actRunnerFor, titles } = await redRepository();
  await testRepo.defineLabels("State/In Review");
  const issue = await testRepo.createIssue("bob", "It is red", "");
  const { number } = await testRepo.openPull(`Mend it, closes #${issue}`);
  const event = join(folderWith({ "event.json": JSON.stringify({ pull_request: { number } }) }), "event.json");

  const log = await actRunnerFor(readShipped("workflows/github/push-and-pull-request.yml"))(
    "pull_request",
    "--eventpath",
    event,
  );
  expect(log).toContain(`about PR #${number} and its linked issue #${issue}. The repository has 1 other finding`);
  expect(log).toMatch(new RegExp(`::warning title=MEDIUM.*::issue #${issue}: `));
  expect(log).not.toContain("CI is failing");
  expect([await titles(), await testRepo.comments(number)]).toEqual([["It is red"], []]);
});

it("gives the same findings and writes audit by audit as in one step, with no extra requests", async (context) => {
  const rig = await startOpenCode({ generation: 2 });
  onTestFinished(rig.stop);
  await rig.untilIdle(await rig.run({ steps: [rig.shell("gh pr merge 7 --admin"), { text: "Done." }] }));
  const iterations = [1, 2, 3].map(() => ({ completed_items: [], errors: [], cost: 1 }));
  const loops = folderWith({
    "night/status.json": JSON.stringify({ state: "running", max_iterations: 9, iterations }),
  });

  async function twoCycles(workflowFor: (cells: string) => string) {
    const { testRepo, actRunnerFor, titles } = await redRepository();
    await testRepo.defineLabels("State/In Review", "Type/Bug");
    await testRepo.createIssue("bob", "Unlabelled", "");
    const { agent, cells } = await dormantCell(context);
    const act = actRunnerFor(workflowFor(cells));
    const variables = Object.entries({ CELLS: cells, LOOPS: loops, OPENCODE: rig.url }).flatMap(([name, value]) => [
      "--var",
      `WATCHDOG_${name}=${value}`,
    ]);
    const cycles = [];
    for (const _ of [1, 2]) {
      const log = await act("schedule", ...variables, "-s", `OPENCODE_SERVER_PASSWORD=${PASSWORD}`);
      const path = [...log.matchAll(/report-path=(\S+)/g)].at(-1)[1];
      expect(path).toMatch(/report.json$/);
      const summary = log.slice(log.lastIndexOf("Summary - ## "));
      const [, forge, opencode] = /(\d+) forge requests · (\d+) OpenCode requests/.exec(summary).map(Number);
      cycles.push({
        findingTypes: summary.match(/(?<=type: )\w+/g),
        responses: summary.match(/^- done: .*/gm),
        forge,
        opencode,
      });
    }
    return { cycles, issues: await titles(), typed: agent.typed() };
  }

  const single = await twoCycles(
    (cells) =>
      `${README_WORKFLOW}        with: ${JSON.stringify({ cells, loops, opencode: rig.url, "opencode-password": PASSWORD })}\n`,
  );
  const stepwise = await twoCycles(() => readShipped("workflows/github/audit-by-audit.yml"));
  expect(single.cycles[0].findingTypes).toEqual(
    expect.arrayContaining(["failing_ci_on_master", "force_merge_detected", "stuck_loop", "missing_state_label"]),
  );
  expect([stepwise.issues, stepwise.typed]).toEqual([single.issues, WAKE]);
  for (const [index, { forge, opencode, ...same }] of single.cycles.entries()) {
    expect(stepwise.cycles[index]).toMatchObject(same);
    expect(stepwise.cycles[index].forge).toBeLessThanOrEqual(forge);
    expect(stepwise.cycles[index].opencode).toBeLessThanOrEqual(opencode);
  }
});

const callerWorkflow = (name: string, inputs: object, secrets = {}) => `on: workflow_dispatch
jobs:
  watch:
    uses: ${PROJECT_REPOSITORY}/.github/workflows/${name}@main
    with: ${JSON.stringify(inputs)}
    secrets: ${JSON.stringify(secrets)}
  after:
    needs: watch
    runs-on: ubuntu-latest
    steps:
      - run: echo "worst is \${{ needs.watch.outputs.worst-severity }} of \${{ needs.watch.outputs.finding-count }}"
`;

it("calls watch-repository.yml for its own repository, and passes the outputs on", async () => {
  const { actRunnerFor, titles } = await redRepository();
  expect(
    await actRunnerFor(callerWorkflow("watch-repository.yml", { only: "quality-gates" }))("workflow_dispatch"),
  ).toContain("| worst is critical of 1");
  expect(await titles()).toHaveLength(2);
});

it.each([
  ["one per line", (names) => `${names.join("\n")}\n`],
  ["as JSON", JSON.stringify],
])("calls watch-repository.yml for repositories given %s", async (_, formatList) => {
  const [one, two] = [await redRepository(), await redRepository()];
  const inputs = {
    repositories: formatList([one.testRepo.repository, two.testRepo.repository]),
    only: "quality-gates",
  };
  await one.actRunnerFor(callerWorkflow("watch-repository.yml", inputs, { token: one.testRepo.token }))(
    "workflow_dispatch",
  );
  for (const { titles } of [one, two]) expect(await titles()).toHaveLength(2);
});

it("calls watch-repository.yml with a list in `repository`, which is one cycle whose outputs cover them all", async () => {
  const [one, two] = [await redRepository(), await redRepository()];
  const inputs = { repository: `${one.testRepo.repository}\n${two.testRepo.repository}\n`, only: "quality-gates" };
  const act = one.actRunnerFor(callerWorkflow("watch-repository.yml", inputs, { token: one.testRepo.token }));
  expect(await act("workflow_dispatch")).toContain("| worst is critical of 2");
  expect([(await one.titles()).length, (await two.titles()).length]).toEqual([2, 1]);
});

it("runs the manual's matrix, which files each repository's findings in the operations repository", async () => {
  const [operations, other] = [await redRepository(), await redRepository()];
  const { repository, token } = operations.testRepo;
  const matrix = yamlInManual()
    .find((text) => text.includes("matrix.repository"))
    .replace("acme/shop, acme/billing", `${repository}, ${other.testRepo.repository}`)
    .replace("fail-fast: false", "$&\n      max-parallel: 1");
  await operations.actRunnerFor(matrix)("schedule", "-s", `WATCHDOG_TOKEN=${token}`);
  const titles = await operations.titles();
  expect(titles.filter((title) => title.includes("CI is failing"))).toHaveLength(2);
  expect(titles.filter((title) => title.includes(other.testRepo.repository))).toHaveLength(2);
  expect(await other.titles()).toEqual([]);
});

it("calls watch-host.yml, which wakes a cell and leaves the repository to another scope", async (context) => {
  const { actRunnerFor, titles } = await redRepository();
  const { agent, cells } = await dormantCell(context);
  expect(
    await actRunnerFor(callerWorkflow("watch-host.yml", { "runs-on": "self-hosted", cells }))("workflow_dispatch"),
  ).toContain("| worst is none of 0");
  expect([agent.typed(), await titles()]).toEqual([WAKE, [expect.stringMatching(/Status of it.*host/)]]);
});
