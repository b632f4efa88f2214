// Counts the requests that the agent-runs audit makes on the fake GitHub, and times its reading of a large log.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS, MIB } from "../build/model/limits.js";
import { DIST, measureNode } from "./forges/fleet.js";
import { printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const BACKLOG = 40;
const NEW_RUNS = 5;

async function measure(support, folder) {
  const { startGitHub, JOB_TOKEN } = await support("github/servers.ts");
  const { addAgentRun, addWorkflow, claudeStep } = await support("github/agent-runs.ts");
  const { fake, api, results } = await startGitHub();
  const repo = fake.addRepository("acme/shop");
  const flags = ["--repository", repo.name, "--api-url", api.url, "--format", "json", "--fail-on", "never"];

  async function cycle(only = "agent-runs") {
    fake.requests.length = 0;
    const args = [join(DIST, "cli.js"), "check", ...flags, "--state-file", join(folder, "state.json"), "--only", only];
    // A cycle whose only audit is skipped exits 3.
    const run = await measureNode(args, { WATCHDOG_TOKEN: JOB_TOKEN }, folder).catch((error) => error);
    if (!run.stdout) throw run;
    const logs = fake.requests.filter(({ url }) => url.pathname.endsWith("/logs")).length;
    return { ...run, logs, requests: fake.requests.length, report: JSON.parse(run.stdout) };
  }
  const addRuns = (count, lines = claudeStep(), options = {}) => {
    for (let added = 0; added < count; added++) addAgentRun(repo, lines, options);
  };

  try {
    repo.push("Initial commit");
    // This audit reads nothing here, so it shows what any cycle costs.
    const base = (await cycle("cells")).requests;
    record("No agent: requests after a push, or once an hour", (await cycle()).requests - base, 2);
    record("No agent: requests in any other cycle", (await cycle()).requests - base, 0);

    addWorkflow(repo);
    repo.push("Add an agent");
    addRuns(BACKLOG);
    addRuns(BACKLOG, null, { conclusion: "SKIPPED" });
    const first = await cycle();
    const left = `${BACKLOG - LIMITS.agentRuns} runs of claude-review.yml were left unread`;
    if (!JSON.stringify(first.report.audits).includes(left)) throw new Error("The cycle did not say what it left.");
    record(`${BACKLOG} runs: logs read in the first cycle`, first.logs, LIMITS.agentRuns);
    record(`${BACKLOG} runs: logs read in the second`, (await cycle()).logs, BACKLOG - LIMITS.agentRuns);
    const idle = await cycle();
    if (idle.report.spend.totalUsd !== BACKLOG * 0.25) throw new Error("The runs' costs do not add up.");
    record("No new run: requests for each agent workflow", idle.requests - base, 1);
    addRuns(NEW_RUNS);
    record("Requests for each new run", ((await cycle()).requests - idle.requests) / NEW_RUNS, 1);

    // This is far enough ahead that the repository's first pushes are not in the runs' time.
    fake.offset += 5 * 60_000;
    addRuns(3, claudeStep({ permission_denials_count: 1 }));
    const fruitless = await cycle();
    if (fruitless.report.findings.length !== 1) throw new Error("The fruitless runs were not found.");
    record("Three denied runs: requests to look for their output", fruitless.requests - idle.requests - 3, 3);
    record("The same, in the next cycle", (await cycle()).requests - idle.requests, 0);

    const seconds = [];
    for (const size of [MIB, 10 * MIB]) {
      addRuns(1, [...Array(size / 128).fill("x".repeat(98)), ...claudeStep()]);
      seconds.push((await cycle()).seconds);
    }
    record("A cycle with a log of 10 MiB: seconds", seconds[1]);
    record("Its time over that with 1 MiB", seconds[1] / seconds[0], 10);
  } finally {
    await Promise.all([api.close(), results.close()]);
  }
}

const folder = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
try {
  await withTestSupport((support) => measure(support, folder));
} finally {
  rmSync(folder, { recursive: true });
}
printTable();
