// Counts the requests that change-review makes on the fake GitHub: for a backlog, for new heads, and for none.
// Run it after `npm run bundle`.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, measureNode } from "./forges/fleet.js";
import { printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const BACKLOG = { pulls: 50, commits: 120 };
const NEW_HEADS = 5;

const folder = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
await withTestSupport(async (support) => {
  const { startGitHub, JOB_TOKEN } = await support("github/servers.ts");
  const { testFile } = await support("diffs.ts");
  const { fake, api, results } = await startGitHub();
  const repo = fake.addRepository("acme/shop");

  async function cycle() {
    fake.requests = [];
    const flags = ["--only", "change-review", "--format", "json", "--fail-on", "never", "--state-file", "state.json"];
    const check = [join(DIST, "cli.js"), "check", "--repository", repo.name, "--api-url", api.url, ...flags];
    const { audits } = JSON.parse((await measureNode(check, { WATCHDOG_TOKEN: JOB_TOKEN }, folder)).stdout);
    if (audits[0].status === "unknown") throw new Error(audits[0].reason);
    const diffs = fake.requests.filter(({ headers }) => headers.accept?.endsWith("diff"));
    const ofPulls = diffs.filter(({ url }) => url.pathname.includes("/pulls/")).length;
    const saysWhatIsLeft = /which left/.test(audits[0].unchecked[0]?.reason);
    return { requests: fake.requests.length, diffs: diffs.length, ofPulls, saysWhatIsLeft };
  }

  try {
    Object.assign(repo.files, testFile());
    repo.push("Initial commit");
    await cycle();
    for (let count = 0; count < BACKLOG.commits; count++) repo.push("Some work");
    const pulls = Array.from({ length: BACKLOG.pulls }, () => repo.openPull("Open work"));
    const backlog = [await cycle(), await cycle(), await cycle(), await cycle()];
    const idle = await cycle();
    for (const pull of pulls.slice(0, NEW_HEADS)) repo.pushTo(pull, false, testFile({ skipped: true }));
    const pushed = await cycle();

    const read = backlog.reduce((total, { diffs }) => total + diffs, 0);
    if (read < BACKLOG.pulls + BACKLOG.commits || pushed.diffs < NEW_HEADS) throw new Error("A diff was not read.");
    record("most diffs of commits in a cycle", Math.max(...backlog.map(({ diffs, ofPulls }) => diffs - ofPulls)), 100);
    record("most diffs of pull requests in a cycle", Math.max(...backlog.map(({ ofPulls }) => ofPulls)), 20);
    record("requests for each unread diff", read / (BACKLOG.pulls + BACKLOG.commits), 1);
    const leftSome = backlog.filter((_, index) => backlog[index + 1]?.diffs > 0);
    record("cycles that left some, and did not say so", leftSome.filter((one) => !one.saysWhatIsLeft).length, 0);
    record("nothing new: diffs read", idle.diffs, 0);
    record("nothing new: all requests of the cycle", idle.requests);
    record("more requests than that, for each new head", (pushed.requests - idle.requests) / NEW_HEADS, 1);
  } finally {
    await Promise.all([api.close(), results.close()]);
    rmSync(folder, { recursive: true });
  }
});
printTable();
