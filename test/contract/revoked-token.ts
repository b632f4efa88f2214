// What the action must do on every forge when its `token` is revoked and only the job's own token works.
import { expect } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { startReceiver } from "../support/receiver.js";
import { bundledAction } from "../support/run.js";
import type { TestRepository } from "../support/test-repository.js";

export const REVOKED_TOKEN = "0".repeat(40);

/** The types of a repository's issues, oldest first. */
export async function issueTypes(testRepo: Pick<TestRepository, "issues">) {
  return (await testRepo.issues()).map(({ body, open }) => `${readMarker(body)?.type}${open ? "" : " (closed)"}`);
}

/** The workflow is in `own`. `startJob` returns a new job's token and environment. */
export async function expectOneAlertForRevokedToken(own: TestRepository, others: string[], state: string, startJob) {
  await own.status(await own.push("Break it"), "ci", "failure");
  const receiver = await startReceiver();
  const names = [own.repository, ...others];
  const inputs = { repository: names.join(), state, only: "quality-gates", config: "timing: {clear-after: 0s}" };
  let cycle = 0;
  const run = async (token: string) => {
    const job = await startJob();
    const { report, stdout } = await bundledAction(
      { ...inputs, ...receiver.inputs, token, "job-token": job.token },
      job.env,
    );
    await job.finish?.();
    expect(report?.cycle, stdout).toBe(++cycle);
    expect(report.responses.filter(({ status }) => status === "failed")).toEqual([]);
    return receiver.take();
  };
  const forEachName = (news: string) => names.map(() => news).join(" ");

  expect(await run(own.token)).toEqual(["+failing_ci_on_master", "ping"]);
  const before = await issueTypes(own);
  for (const heard of [[], [], [forEachName("+repository_unwatched")], []])
    expect(await run(REVOKED_TOKEN)).toEqual(heard);
  expect(await issueTypes(own)).toEqual([...before, "repository_unwatched"]);

  const afterwards = [...(await run(own.token)), ...(await run(own.token))];
  expect(afterwards.sort()).toEqual([forEachName("-repository_unwatched"), "ping", "ping"]);
  expect(await issueTypes(own)).toEqual([...before, "repository_unwatched (closed)"]);
}
