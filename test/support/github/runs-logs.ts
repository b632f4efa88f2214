// Lets a test run jobs on the fake GitHub, and serves their logs from another host, as GitHub does.
import { onTestFinished } from "vitest";
import { type Outgoing, serve } from "../server.js";
import { logReplies } from "./runs.js";

/**
 * Returns `run`, which adds a finished job, and the requests for logs. With no `log`, a job's log has expired.
 * Its `artifacts` are archives by their names.
 */
export async function githubActions(fake) {
  const logs: (string | Uint8Array | Outgoing)[] = [];
  const downloads = [];
  const store = await serve((request) => {
    downloads.push(request);
    const log = logs[Number(request.url.pathname.slice(1))];
    return log.status ? log : { status: 200, headers: { "content-type": "text/plain" }, bytes: log };
  });
  onTestFinished(() => store.close());

  /** A second job with the same name on a commit is a rerun, unless it has a different event. */
  const run = (sha: string, name: string, passed: boolean, { log, seconds = 1, artifacts = {}, ...suite } = {}) => {
    const { runId } = fake.repo.checkRun(sha, name, null, suite);
    fake.offset += seconds * 1000;
    for (const [name, zip] of Object.entries(artifacts))
      fake.repo.artifacts.push({ id: fake.repo.nextId(), name, zip, run: { id: runId }, createdAt: fake.repo.stamp() });
    const job = fake.repo.checkRun(sha, name, passed ? "SUCCESS" : "FAILURE", suite).runs.at(-1);
    const location = `${store.url}/${logs.push(log) - 1}?sig=signature`;
    if (log !== undefined) logReplies.set(job, { status: 302, headers: { location } });
  };
  return { run, downloads };
}
