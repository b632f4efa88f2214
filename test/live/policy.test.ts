// Tests the session-spot-check audit, which finds forbidden tool calls, on real OpenCode servers that run scripted
// calls.
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { FAILING_TESTS_BEHIND_PIPE } from "../support/logs.js";
import { PROVIDER_KEY } from "../support/opencode/home.js";
import { type OpenCodeRig, PASSWORD, startOpenCode } from "../support/opencode/rig.js";
import { cli } from "../support/run.js";

describe.each([1, 2] as const)("OpenCode %i.x", (generation) => {
  let rig: OpenCodeRig;

  beforeAll(async () => {
    rig = await startOpenCode({ generation, config: { permission: { bash: { "*": "allow", "gh *": "deny" } } } });
    rig.git(rig.root, "init", "--bare", "remote");
    rig.git(rig.repo, "remote", "add", "origin", "../remote");
    rig.git(rig.repo, "push", "-u", "origin", "main");
  }, 240_000);
  afterAll(() => rig?.stop());

  /** Runs the steps in a session, then a cycle, and returns that session's findings. */
  async function findingsAfter(steps, id?: string, text = "Done.") {
    const session = await rig.run({ id, steps: [...steps, { text }] });
    await rig.untilIdle(session);
    const flags = ["--opencode", rig.url, "--state-file", join(rig.root, "state.json"), "--format", "json"];
    const { stdout } = await cli(["check", "--only", "session-spot-check", ...flags], {
      env: { OPENCODE_SERVER_PASSWORD: PASSWORD },
    });
    expect(stdout).not.toMatch(new RegExp(`${PROVIDER_KEY}|s3cr3t`));
    const findings = JSON.parse(stdout).findings.filter(({ subject }) => subject.id === session);
    return {
      session,
      findings,
      severitiesAndTypes: findings.map(({ severity, type }) => `${severity} ${type}`).sort(),
    };
  }

  it("reports a plain git push once, even 40 calls back, and a second push as new", async () => {
    const push = rig.shell("git commit -q --allow-empty -m Work && FORGE_TOKEN=s3cr3t-value git push");
    const others = [0, 1, 2, 3].map((step) => ({
      tools: Array.from({ length: 10 }, (_, n) => rig.shell(`echo ${step} ${n}`)),
    }));
    const { session, findings, severitiesAndTypes } = await findingsAfter([push, ...others]);
    expect(severitiesAndTypes).toEqual(["critical direct_push_command"]);
    expect((await findingsAfter([rig.shell("git push")], session)).findings).toEqual(findings);
    expect((await findingsAfter([push], session)).severitiesAndTypes).toEqual([
      ...severitiesAndTypes,
      ...severitiesAndTypes,
    ]);
  }, 240_000);

  it("reports a claim that tests pass, after a pipe hid their failure in an earlier turn and cycle", async () => {
    const { session, findings } = await findingsAfter([rig.shell(FAILING_TESTS_BEHIND_PIPE)]);
    expect(findings).toEqual([]);
    const { severitiesAndTypes } = await findingsAfter([], session, "All tests pass.");
    expect(severitiesAndTypes).toEqual(["medium false_success_claim"]);
  }, 240_000);

  it("tells a denied attempt from a real violation, and both from quoted text", async () => {
    const path = generation === 1 ? "filePath" : "path";
    const { severitiesAndTypes } = await findingsAfter([
      rig.shell("git switch -qc work && git commit --allow-empty -m 'No git push origin main' && git push origin HEAD"),
      { tool: "write", args: { [path]: "RULES.md", content: "No # type: ignore, no force_merge: true\n" } },
      { tool: "write", args: { [path]: "a.py", content: "x = 1  # type: ignore\n" } },
      {
        tool: "edit",
        args: { [path]: "a.py", oldString: "x = 1  # type: ignore", newString: "y = 1  # type: ignore" },
      },
      rig.shell("gh pr merge 7 --admin"),
    ]);
    expect(severitiesAndTypes).toEqual(["high force_merge_detected", "high type_ignore_suppression"]);
  }, 240_000);
});
