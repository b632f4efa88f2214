import { expect, it } from "vitest";
import { pytestLog, sampleLog, untimed } from "./logs.js";
import { named } from "./run.js";
import { type Stage, watcherOf } from "./stage.js";

/** A repository whose workflow "CI" has one job, "test". A run with a log fails, and one without passes. */
export interface Pipeline {
  stage: Stage;
  push(run?: { log?: string; seconds?: number }): Promise<string>;
  /** Starts the workflow by hand on the newest commit. */
  dispatch(run?: { log?: string }): Promise<void>;
}

export const ONLY_TESTS = ["--only", "test-health"];

/** What test-health must find on every forge. */
export function testHealthContract(pipeline: () => Promise<Pipeline>) {
  it("files a CI-Blocker for a test that passes and fails on one commit, once", async () => {
    const { stage, push, dispatch } = await pipeline();
    const watcher = watcherOf(stage);
    const sha = await push({ log: untimed(sampleLog("jest-verbose")) });
    await dispatch();
    const { findings, code } = await watcher.apply(...ONLY_TESTS);
    expect([code, named(findings)]).toEqual([
      1,
      ["rounds to whole cents", "takes 5% off [sale]"].map(
        (name) => `flaky_test_on_master test/cart.test.js › cart › discounts › ${name}`,
      ),
    ]);
    expect(findings[0].summary).toBe(`It passed and failed on the same commit, ${sha.slice(0, 7)}, in CI / test.`);
    await watcher.apply(...ONLY_TESTS);
    expect(
      (await watcher.issuesOf("flaky_test_on_master")).map(({ labels }) => labels.includes("Priority/CI-Blocker")),
    ).toEqual([true, true]);
  });

  it("does not call a broken build step a flaky test", async () => {
    const { stage, push, dispatch } = await pipeline();
    await push({ log: untimed(sampleLog("cargo-unbuildable")) });
    await dispatch();
    const { findings, audits } = await watcherOf(stage).check(["--only", "quality-gates,test-health"]);
    expect(named(findings)).toEqual(["failing_ci_on_master main"]);
    expect(JSON.stringify(audits)).toContain("names no failing test");
  });

  it("tells a test that comes and goes from one that only fails, and sees the trends", async () => {
    const { stage, push } = await pipeline();
    for (const seconds of [60, 60, 60, 60, 60, 200, 200, 200, 200]) await push({ seconds });
    for (let failure = 0; failure < 3; failure++) await push({ log: pytestLog("goes") });
    await push({ seconds: 200 });
    for (let failure = 0; failure < 2; failure++) await push({ log: pytestLog("goes", "stays") });
    const { findings } = await watcherOf(stage).check(ONLY_TESTS);
    expect(named(findings)).toEqual([
      "broken_test_on_master t.py::stays",
      "ci_failure_rate main",
      "ci_slowdown main",
      "flaky_test_on_master t.py::goes",
    ]);
  });
}
