// Measures the requests, quota, time and memory of cycles on the fake GitHub, at two repository sizes.
// Points are the unit of GitHub's GraphQL rate limit, and a rollup is one commit's `statusCheckRollup` in a query.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, record } from "../table.js";
import { assertFullCycle, CHECKS, CONFIG, DIST, describeFleet, HOUR, measureNode, writeTranscript } from "./fleet.js";

/** The watchdog runs once every five minutes. */
const CYCLES_PER_HOUR = 12;
/** `describeFleet` leaves five issues unlabelled for each unit of scale. */
const UNLABELLED_AT_10X = 50;

function seed(fake, scale) {
  const { issues, pulls, labels } = describeFleet(scale);
  fake.offset = -30 * HOUR;
  const repo = fake.addRepository("acme/shop");
  const runCi = (sha, fails, event) => {
    for (const name of CHECKS) repo.checkRun(sha, name, fails && name === "test" ? "FAILURE" : "SUCCESS", { event });
  };
  repo.push("Initial commit");
  repo.classic = { checks: CHECKS, approvals: 1 };
  repo.labels.push(...labels.map((name) => ({ name })));
  for (const { body, labels, open, milestone, parent } of issues) {
    const issue = Object.assign(repo.createIssue("alice", "Some work", body, labels), {
      milestone: { title: milestone },
    });
    if (parent) repo.addDependency(repo.issues[parent - 1], issue);
    if (!open) repo.editIssue(issue.number, "alice", { open });
  }
  for (let merged = 0; merged < 30; merged++) {
    const pull = repo.openPull("Merged work");
    runCi(pull.head, false, "pull_request");
    pull.reviews.push({ id: String(repo.nextId()), author: "bob", state: "APPROVED", submittedAt: repo.stamp() });
    runCi(repo.merge(pull), false, "push");
  }
  for (const { body, fails, reviewed } of pulls) {
    const pull = repo.openPull("Open work", { body });
    runCi(pull.head, fails, "pull_request");
    if (reviewed)
      pull.reviews.push({ id: String(repo.nextId()), author: "bob", state: "COMMENTED", submittedAt: repo.stamp() });
  }
  fake.offset = 0;
  return repo;
}

/** Runs cycles of the bundled action, with a job's token and state in an artifact. */
async function runCycles({ folder, support }, scale, count, limits = {}) {
  const { startGitHub, JOB_TOKEN } = await support("github/servers.ts");
  const { fake, api, results, jobsOn } = await startGitHub();
  const job = jobsOn(seed(fake, scale));
  const [output, summary] = [join(folder, "output"), join(folder, "summary")];
  const inputs = { INPUT_TOKEN: JOB_TOKEN, INPUT_CONFIG: CONFIG, INPUT_TRANSCRIPTS: writeTranscript(folder) };
  const cycles = [];
  try {
    while (cycles.length < count) {
      for (const file of [output, summary]) writeFileSync(file, "");
      Object.assign(fake, { limits, overLimit: 0, requests: [], spent: { queries: 0, points: 0 } });
      const env = { ...job(), ...inputs, GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: folder };
      const run = await measureNode([join(DIST, "action.js")], env, folder).finally(() => {
        if (api.errors.length > 0) throw api.errors[0];
      });
      const report = JSON.parse(
        readFileSync(/^report-path<<\S+\n(.*)$/m.exec(readFileSync(output, "utf8"))[1], "utf8"),
      );
      assertFullCycle(report, { isComplete: scale === 1 });
      const reads = fake.requests.filter(({ method }) => method === "GET").length;
      const diffs = fake.requests.filter(({ headers }) => headers.accept?.endsWith("diff")).length;
      cycles.push({ ...run, ...fake.spent, timeouts: fake.overLimit, reads, diffs, report });
    }
  } finally {
    await Promise.all([api.close(), results.close()]);
  }
  return cycles;
}

/** Leaves out the first cycle, and any cycle that opens an issue, as that first searches all issues for a duplicate. */
function warmCycles(cycles) {
  return cycles.slice(1).filter(({ report }) => !report.responses.some(({ kind }) => kind === "open-issue"));
}

export async function measureGitHub(bench) {
  const figures = (cycles, key) => cycles.map((cycle) => cycle[key]);
  const sum = (cycles, key) => figures(cycles, key).reduce((a, b) => a + b);
  const small = await runCycles(bench, 1, 8);
  // The first five cycles read the diffs of the 100 pull requests.
  const warm = warmCycles(small).filter(({ diffs }) => diffs === 0);
  record("GitHub, warm cycle: GraphQL queries", Math.max(...figures(warm, "queries")), 25);
  record("GitHub, warm cycle: points", Math.max(...figures(warm, "points")), 40);
  record("GitHub, warm cycle: REST reads", Math.max(...figures(warm, "reads")), 10);
  record("GitHub, a cycle that reads 20 diffs: REST reads", Math.max(...figures(warmCycles(small), "reads")), 30);
  record("GitHub, first cycle: points", small[0].points);
  record("GitHub, warm cycle: seconds", median(figures(warm, "seconds")));
  record("GitHub, warm cycle: MB", median(figures(warm, "megabytes")));

  // `assertFullCycle` has already thrown if one of these cycles left anything unchecked.
  for (const [rollups, maxTimeouts] of [
    [20, 0],
    [8, 4],
  ]) {
    const cycles = await runCycles(bench, 1, 2, { rollups });
    record(
      `GitHub times out above ${rollups} rollups: timeouts in a cycle that finishes`,
      Math.max(...figures(cycles, "timeouts")),
      maxTimeouts,
    );
  }

  const large = await runCycles(bench, 10, CYCLES_PER_HOUR);
  const largeWarm = warmCycles(large);
  for (const [key, label] of Object.entries({ seconds: "time", megabytes: "memory" })) {
    record(`10x, first cycle: growth in ${label}`, large[0][key] / small[0][key], 10);
    record(`10x, warm cycle: growth in ${label}`, median(figures(largeWarm, key)) / median(figures(warm, key)), 10);
  }
  record(
    "10x, most expensive warm cycle: points",
    Math.max(...figures(largeWarm, "points")),
    Math.floor(1000 / CYCLES_PER_HOUR),
  );
  record("10x, the first hour's 12 cycles: points", sum(large, "points"), 1000);
  record("10x, the first hour's 12 cycles: REST reads", sum(large, "reads"), 1000);
  const unlabelled = large
    .slice(1)
    .flatMap(({ report }) => report.findings.filter(({ type }) => type === "missing_state_label"));
  record(
    "10x, unlabelled issues that no cycle reported",
    UNLABELLED_AT_10X - new Set(unlabelled.map(({ id }) => id)).size,
    0,
  );
}
