// Tests each recovery on a real OpenCode server of each generation.
import { describe, expect, it, onTestFinished } from "vitest";
import { OUR_PROMPT, watchdogOn } from "../support/agents/watchdog.js";
import { PASSWORD, startOpenCode } from "../support/opencode/rig.js";
import { scratch } from "../support/run.js";

const REVIEWER = "---\ndescription: Reviews\nmode: primary\n---\nYou review.\n";

describe.each([1, 2] as const)("OpenCode %i.x", (generation) => {
  it("steers a loop once, retries a passing error, and resumes what its server dropped", {
    timeout: 240_000,
  }, async () => {
    const rig = await startOpenCode({ generation, files: { "agents/reviewer.md": REVIEWER } });
    onTestFinished(rig.stop);
    const open = (config) => watchdogOn(home, ["--opencode", rig.url], config, { OPENCODE_SERVER_PASSWORD: PASSWORD });
    const home = scratch();
    const agents = { recover: ["steer", "retry", "resume"] };
    const watchdog = await open({ agents });
    const recordOf = async (id) => JSON.stringify(await rig.messages(id));
    const promptsTo = async (id) => (await recordOf(id)).split(OUR_PROMPT).length - 1;
    const done = { text: "Back at work." };
    const failing = { ...rig.shell("cat settings.ini"), times: 7 };
    const choices = { agent: "reviewer", model: "gpt-5-scripted", directory: rig.newRepository("other") };
    const looping = await rig.run({ ...choices, steps: [failing, { hang: true }, done] });
    const timedOut = await rig.run({
      steps: [{ status: 408, headers: { "x-should-retry": "false", "retry-after-ms": "1" }, times: 12 }, done],
    });
    const refused = await rig.run({ steps: [{ status: 401 }] });
    const finished = await rig.run({ steps: [{ text: "All done." }] });
    const working = await rig.run({ steps: [rig.shell("ls"), { hang: true }, done] });
    await Promise.all([timedOut, refused, finished].map(rig.untilIdle));
    await rig.until(async () => (await watchdog.check()).sessions.find(({ id }) => id === looping).errors === 7);

    const report = await watchdog.apply();
    expect([looping, timedOut, refused, finished, working].map(report.actOn)).toMatchObject([
      { kind: "steer-agent", verified: true },
      { kind: "retry-agent", verified: true },
      { kind: "retry-agent", status: "skipped" },
      undefined,
      undefined,
    ]);
    await rig.until(async () => (await recordOf(looping)).includes(done.text));
    const steered = rig.model.requests.findLast((request) => JSON.stringify(request).includes("I interrupted you"));
    expect([steered.model, JSON.stringify(steered)]).toEqual([choices.model, expect.stringContaining("You review.")]);

    await rig.kill();
    await rig.start();
    const impatient = await open({ agents, audits: { "supervisor-health": { "stalled-after": "1s" } } });
    const afterCrash = await impatient.apply();
    expect(afterCrash.actOn(working)).toMatchObject({ kind: "resume-agent", verified: true });
    expect(await Promise.all([looping, refused, finished, working].map(promptsTo))).toEqual([1, 0, 0, 1]);
  });
});
