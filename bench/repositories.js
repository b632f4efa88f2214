// Compares one cycle over 30 repositories with 30 cycles over one each, on a fake GitHub that answers after 50 ms.
// Run it after `npm run bundle`.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CHECKS, CONFIG, DIST, HOUR, measureNode } from "./forges/fleet.js";
import { median, printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const NAMES = Array.from({ length: 30 }, (_, index) => `acme/service-${index}`);
const OPERATIONS = "acme/operations";
const DELAY = 50;
const HEAP_MEGABYTES = 300;
/** The first cycle files the findings, the second tidies up after it, and the third has nothing new. */
const CYCLES = ["cold", undefined, "warm"];

/** Each repository has 20 open issues, 5 open and 5 merged pull requests, and a red default branch. */
function seed(repo) {
  const runCi = (sha, event, failing) => {
    for (const name of CHECKS) repo.checkRun(sha, name, name === failing ? "FAILURE" : "SUCCESS", { event });
  };
  repo.push("Initial commit");
  repo.classic = { checks: CHECKS, approvals: 1 };
  const labels = ["State/Verified", "Type/Task", "Priority/Medium"];
  repo.labels.push(...labels.map((name) => ({ name })));
  for (let count = 0; count < 20; count++) repo.createIssue("alice", "Some work", "What is wanted.", labels);
  for (let count = 0; count < 10; count++) {
    const pull = repo.openPull("Some work");
    runCi(pull.head, "pull_request");
    pull.reviews.push({ id: String(repo.nextId()), author: "bob", state: "APPROVED", submittedAt: repo.stamp() });
    if (count < 5) runCi(repo.merge(pull), "push", count === 4 && "test");
  }
}

/** Runs the bundled action for each of `lists` in turn, and returns the runs of each of `CYCLES`. */
async function runCycles({ folder, support }, lists, issuesRepository) {
  const { fake, api, results, jobsOn } = await (await support("github/servers.ts")).startGitHub();
  fake.offset = -HOUR;
  const operations = fake.addRepository(OPERATIONS);
  operations.push("Initial commit");
  for (const name of NAMES) seed(fake.addRepository(name));
  fake.offset = 0;
  fake.intercept = async (_, answer) => (await Promise.all([answer(), sleep(DELAY)]))[0];
  const [output, summary] = [join(folder, "output"), join(folder, "summary")];

  async function run(list) {
    for (const file of [output, summary]) writeFileSync(file, "");
    Object.assign(fake, { requests: [], spent: { queries: 0, points: 0 } });
    const env = {
      ...{ ...jobsOn(operations)(), GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: folder },
      ...{ INPUT_TOKEN: "watcher-token-0123", INPUT_CONFIG: CONFIG, INPUT_REPOSITORY: list.join() },
      "INPUT_ISSUES-REPOSITORY": issuesRepository,
    };
    const cost = await measureNode([`--max-old-space-size=${HEAP_MEGABYTES}`, join(DIST, "action.js")], env, folder);
    if (api.errors.length > 0) throw api.errors[0];
    const path = /^report-path<<\S+\n(.*)$/m.exec(readFileSync(output, "utf8"))[1];
    assertFullCycle(JSON.parse(readFileSync(path, "utf8")), list);
    const requests = fake.requests.length;
    return { ...cost, requests, points: fake.spent.points, rest: requests - fake.spent.queries };
  }

  try {
    const cycles = CYCLES.map(() => []);
    for (const runs of cycles) for (const list of lists) runs.push(await run(list));
    return cycles;
  } finally {
    await Promise.all([api.close(), results.close()]);
  }
}

/** Throws if the cycle skipped work, which would make it look cheap. */
function assertFullCycle({ audits, findings, responses }, list) {
  const failed = [...audits, ...responses].find(({ status }) => status === "unknown" || status === "failed");
  if (failed) throw new Error(`${failed.id ?? failed.kind} is ${failed.status}: ${failed.reason}`);
  const red = findings.filter(({ type }) => type === "failing_ci_on_master").length;
  if (red !== list.length) throw new Error(`The cycle reported ${red} of ${list.length} red branches.`);
}

const folder = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
try {
  await withTestSupport(async (support) => {
    for (const [filing, issuesRepository] of [
      ["filed in each", ""],
      ["filed in one", OPERATIONS],
    ]) {
      // The repositories are alike, so three single cycles stand for all. The cheapest is the one to beat.
      const lists = NAMES.slice(0, 3).map((name) => [name]);
      const singles = await runCycles({ folder, support }, lists, issuesRepository);
      const together = await runCycles({ folder, support }, [NAMES], issuesRepository);
      for (const [index, cycle] of CYCLES.entries()) {
        if (!cycle) continue;
        const [[all], label] = [together[index], `${filing}, ${cycle}`];
        const figures = (key) => singles[index].map((single) => single[key]);
        record(`${label}: requests`, all.requests, NAMES.length * Math.min(...figures("requests")));
        record(`${label}: seconds`, all.seconds);
        record(`${label}: times the time of one`, all.seconds / median(figures("seconds")), 10);
        record(`${label}: peak MB, with a heap of ${HEAP_MEGABYTES}`, all.megabytes);
        record(`${label}: points for each repository`, all.points / NAMES.length);
        record(`${label}: REST requests for each repository`, all.rest / NAMES.length);
      }
    }
  });
} finally {
  rmSync(folder, { recursive: true });
}
printTable();
