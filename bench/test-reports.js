// Measures the memory and the downloads that a run's JUnit reports take, on the fake GitHub. Run `npm run bundle` first.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, measureNode } from "./forges/fleet.js";
import { printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const TESTS = 50_000;
const HEAP = "--max-old-space-size=200";
const OUTPUT = "A line that the test printed.\n".repeat(20);

/** A run of pytest with `-v` and captured output, in which the tests with these numbers fail. */
function pytestRun(failing) {
  const tests = Array.from({ length: TESTS }, (_, n) => ({
    module: `test_part_${n % 500}`,
    name: `test_rounds_a_discount_to_whole_cents[case-${n}]`,
    fails: failing.includes(n),
  }));
  const cases = tests.map(
    ({ module, name, fails }) =>
      `<testcase classname="tests.${module}" name="${name}">${fails ? "<failure/>" : ""}<system-out>${OUTPUT}</system-out></testcase>`,
  );
  const lines = tests.map(({ module, name, fails }) => `tests/${module}.py::${name} ${fails ? "FAILED" : "PASSED"}`);
  return {
    xml: `<testsuites><testsuite name="pytest">${cases.join("")}</testsuite></testsuites>`,
    log: `${lines.join("\n")}\n=== ${failing.length} failed, ${TESTS - failing.length} passed in 60.00s ===`,
  };
}

async function measure(support, folder) {
  const { startGitHub, JOB_TOKEN } = await support("github/servers.ts");
  const { logReplies } = await support("github/runs.ts");
  const { archiveOf } = await support("junit.ts");
  const { fake, api, results } = await startGitHub();
  const repo = fake.addRepository("acme/shop");
  fake.offset = -3_600_000;
  const push = (failing) => {
    const { xml, log } = pytestRun(failing);
    const sha = repo.push("Work");
    const run = { id: repo.checkRun(sha, "test", null).runId };
    fake.offset += 60_000;
    const zip = archiveOf({ "junit.xml": xml });
    repo.artifacts.push({ id: repo.nextId(), name: "junit", zip, run, createdAt: repo.stamp() });
    const job = repo.checkRun(sha, "test", failing.length > 0 ? "FAILURE" : "SUCCESS").runs.at(-1);
    logReplies.set(job, { status: 200, headers: { "content-type": "text/plain" }, bytes: log });
  };
  const cycle = async () => {
    const flags = "check --apply --repository acme/shop --only test-health --fail-on never --format json".split(" ");
    const args = [HEAP, join(DIST, "cli.js"), ...flags, "--state-file", join(folder, "state.json")];
    const before = fake.requests.length;
    const run = await measureNode(args, { GITHUB_API_URL: api.url, WATCHDOG_TOKEN: JOB_TOKEN }, folder);
    const reads = fake.requests.slice(before).filter(({ url }) => url.pathname.includes("/actions/"));
    return { ...run, reads: reads.length, types: JSON.parse(run.stdout).findings.map(({ type }) => type) };
  };
  try {
    for (const failing of [[1, 2], [1], [1, 2]]) push(failing);
    const [first] = [await cycle(), await cycle()];
    if (first.types.toSorted().join() !== "broken_test_on_master,flaky_test_on_master")
      throw new Error(`The cycle reported ${first.types}.`);
    record("Three runs of 50,000 tests, with logs and reports, in a 200 MB heap: MB resident", first.megabytes);
    record("The same: seconds", first.seconds);
    push([]);
    record("A cycle after a passing push of one job: reads of Actions", (await cycle()).reads);
    record("The cycle after that: reads of Actions", (await cycle()).reads, 1);
    const paths = fake.requests.map(({ url }) => url.pathname).filter((path) => /\/(?:zip|logs)$/.test(path));
    if (new Set(paths).size !== 8) throw new Error("Not every log and report was downloaded.");
    record("Downloads of each log and report, in four cycles", paths.length / 8, 1);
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
