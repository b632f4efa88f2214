// Tests `steer` and `retry` on the real Claude Code and Codex, and that agents which need neither are left as they were.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { startRig } from "../support/agents/rig.js";
import { OUR_PROMPT, sessionIdOf, watchdogOn } from "../support/agents/watchdog.js";

const TIMEOUT = 150_000;
const looping = (hang = { hang: true }) => [{ sh: "cat settings.ini", times: 7 }, hang];
const RECOVERS = [{ sh: "ls" }, { text: "There is no such file, so I used the defaults." }];

async function setUp(recover: string[], more = {}) {
  const rig = await startRig();
  onTestFinished(rig.stop);
  const sources = ["--agents", "--tmux-socket", rig.socket];
  const watchdog = await watchdogOn(rig.home, sources, { agents: { recover }, ...more });
  const untilAsked = (...steps) =>
    rig.until(() => steps.every((one) => rig.model.requests.some(({ step }) => step === one)), "the model", TIMEOUT);
  return { rig, watchdog, untilAsked };
}

const recordOf = (agent) => readFileSync(agent.transcript(), "utf8");
/** Each program records one prompt in several lines, so prompts are counted by their references. */
const promptsTo = (agent) => new Set(recordOf(agent).match(new RegExp(`${OUR_PROMPT}[^.]+`, "g"))).size;

it("steers each looping agent once, and leaves a dialog, a draft and a finished agent alone", {
  timeout: TIMEOUT,
}, async () => {
  const { rig, watchdog, untilAsked } = await setUp(["steer", "retry", "resume", "halt"]);
  const hangs = [];
  const start = (name, program, args = []) => {
    hangs.push({ hang: true });
    return rig.start({ name, program, args, steps: [...looping(hangs.at(-1)), ...RECOVERS] });
  };
  const loopers = [start("claude", "claude"), start("codex", "codex"), start("alone", "codex", ["--no-daemon"])];
  const drafts = [start("claude-draft", "claude"), start("codex-draft", "codex")];
  const dialog = rig.start({ name: "dialog", program: "claude", ask: true, steps: [{ sh: "touch approved" }] });
  const finished = rig.start({ name: "finished", program: "codex", steps: [{ text: "All done." }] });
  await Promise.all([
    untilAsked(...hangs),
    dialog.untilScreen(/Do you want to proceed/, TIMEOUT),
    finished.untilScreen(/All done/, TIMEOUT),
  ]);
  for (const agent of drafts) agent.keys("-l", "my own half-written thought");
  await Promise.all(drafts.map((agent) => agent.untilScreen(/half-written thought/)));
  const untouched = [...drafts, dialog, finished];
  const before = untouched.map(recordOf);

  const dryRun = await watchdog.check();
  for (const agent of loopers)
    expect(dryRun.actOn(sessionIdOf(agent))).toMatchObject({
      status: "planned",
      reason: expect.stringMatching(/^It would interrupt it.*7 calls in a row failed/),
    });
  expect(loopers.map(promptsTo)).toEqual([0, 0, 0]);

  // Two runs at once act as one.
  const acts = (await Promise.all([watchdog.apply(), watchdog.apply()])).flatMap((report) => report.acts);
  const done = acts.filter(({ status }) => status !== "skipped");
  expect(done.map(({ kind, target, status, verified }) => [kind, target, status, verified]).sort()).toEqual(
    loopers.map((agent) => ["steer-agent", sessionIdOf(agent), "done", true]).sort(),
  );
  await Promise.all(loopers.map((agent) => agent.untilScreen(/used the defaults/)));
  const later = await watchdog.apply();
  expect(loopers.map(promptsTo)).toEqual([1, 1, 1]);
  expect(recordOf(loopers[0]).match(/This is agent-watchdog[^"]+/)[0]).not.toMatch(/settings\.ini|No such file/);

  expect(untouched.map(recordOf)).toEqual(before);
  expect(dialog.screen()).toMatch(/Do you want to proceed/);
  for (const agent of drafts) {
    expect(agent.screen()).toMatch(/my own half-written thought/);
    expect(later.actOn(sessionIdOf(agent))).toMatchObject({ status: "skipped", verified: false });
  }
  expect(new Set(watchdog.notified())).toEqual(
    new Set(drafts.map((agent) => `stuck_supervisor:${sessionIdOf(agent)}`)),
  );
});

it("keeps the sandbox and the dialogs of a Codex that it steers through its daemon", { timeout: TIMEOUT }, async () => {
  const { rig, watchdog, untilAsked } = await setUp(["steer"], {
    audits: { "supervisor-health": { "stalled-after": "1s" } },
  });
  const hang = { hang: true };
  const asks = { sh: "touch approved", args: { sandbox_permissions: "require_escalated", justification: "May I?" } };
  const agent = rig.start({ name: "codex", program: "codex", ask: true, steps: [hang, asks] });
  await untilAsked(hang);
  await rig.until(async () => (await watchdog.apply()).acts[0]?.verified, "the steer");
  await agent.untilScreen(/Would you like to run/);
  expect((await watchdog.apply()).agents).toMatchObject([{ state: "blocked" }]);
  expect(existsSync(`${agent.cwd}/approved`)).toBe(false);
  const policies = agent
    .lines()
    .flatMap(({ type, payload }) => (type === "turn_context" ? payload.sandbox_policy.type : []));
  expect(policies).toEqual(["read-only", "read-only"]);
});

it("frees a hung stream, but sends no Esc to a model that thinks or has not yet replied", {
  timeout: TIMEOUT,
}, async () => {
  const { rig, watchdog, untilAsked } = await setUp(["steer"], {
    audits: { "supervisor-health": { "stalled-after": "1s" } },
  });
  const hangs = [{ hang: true }, { hang: true }, { hang: true }, { hang: true, thinks: true }];
  const hung = rig.start({ name: "hung", program: "claude", steps: [{ sh: "ls" }, hangs[0], { text: "Going on." }] });
  const served = rig.start({ name: "served", program: "codex", steps: [hangs[1], { text: "Going on." }] });
  const early = rig.start({ name: "early", program: "claude", steps: [hangs[2]] });
  const thinking = rig.start({ name: "thinking", program: "claude", steps: [{ sh: "ls" }, hangs[3]] });
  await Promise.all([untilAsked(...hangs), thinking.untilScreen(/↓ \d+ tokens/, TIMEOUT)]);
  await rig.until(async () => (await watchdog.check()).acts.length === 4, "four silent records");
  const report = await watchdog.apply();
  for (const agent of [hung, served]) {
    expect(report.actOn(sessionIdOf(agent))).toMatchObject({ kind: "steer-agent", verified: true });
    await agent.untilScreen(/Going on\./);
  }
  expect(report.actOn(sessionIdOf(early))).toMatchObject({
    status: "skipped",
    reason: expect.stringMatching(/not yet replied/),
  });
  expect(report.actOn(sessionIdOf(thinking))).toMatchObject({
    status: "skipped",
    reason: expect.stringMatching(/still writing or thinking/),
  });
  for (const agent of [early, thinking]) expect(agent.screen()).toMatch(/esc to interrupt/);
  expect(watchdog.notified()).toEqual([`session_stalled:${sessionIdOf(early)}`]);
});

it("reports a steer that was killed halfway, and does not repeat it", { timeout: TIMEOUT }, async () => {
  const { rig, watchdog, untilAsked } = await setUp(["steer"]);
  const hang = { hang: true };
  const agent = rig.start({ name: "claude", program: "claude", steps: looping(hang) });
  await untilAsked(hang);
  const run = watchdog.start();
  await expect.poll(() => recordOf(agent), { interval: 20, timeout: 60_000 }).toContain("Request interrupted");
  run.kill("SIGKILL");
  await once(run, "exit");

  const report = await watchdog.apply();
  expect(report.acts).toMatchObject([
    { status: "failed", verified: false, reason: expect.stringMatching(/stopped halfway/) },
  ]);
  expect((await watchdog.apply()).acts).toEqual([]);
  expect(promptsTo(agent)).toBe(0);
  expect(watchdog.messages.flatMap((message) => message.new)).toMatchObject([
    { id: `stuck_supervisor:${sessionIdOf(agent)}`, summary: expect.stringMatching(/attempt to steer it failed/) },
  ]);
});

it("retries a passing error, and a usage limit only after its reset", { timeout: TIMEOUT }, async () => {
  const { rig, watchdog } = await setUp(["retry"]);
  const goesOn = { text: "Going on." };
  const start = (name, program, step, more = {}) => rig.start({ name, program, steps: [step, goesOn], ...more });
  // Each program gives up after this many tries of its own.
  const overloads = { claude: { error: "overloaded", times: 3 }, codex: { error: "overloaded", times: 5 } };
  const passing = [start("claude", "claude", overloads.claude), start("codex", "codex", overloads.codex)];
  const refused = start("refused", "codex", { error: "auth", times: 20 });
  const unpaid = start("unpaid", "claude", { error: "credit" });
  const selfResuming = start("self", "claude", { error: "usage_limit" }, { subscription: true });
  const countOf = async (state) => (await watchdog.check()).agents.filter((agent) => agent.state === state).length;
  await rig.until(
    async () => (await countOf("failed")) === 4 && (await countOf("limited")) === 1,
    "the errors",
    TIMEOUT,
  );
  const limited = start("limited", "codex", { error: "usage_limit", resetIn: 30 });
  await rig.until(async () => (await countOf("limited")) === 2, "the limit");

  const early = await watchdog.apply();
  const { resumesAt } = early.agents.find(({ id }) => id === sessionIdOf(limited));
  expect(Date.parse(early.at)).toBeLessThan(Date.parse(resumesAt));
  expect(early.actOn(sessionIdOf(limited))).toMatchObject({
    status: "skipped",
    reason: expect.stringMatching(/once the limit resets/),
  });
  for (const agent of passing)
    expect(early.actOn(sessionIdOf(agent))).toMatchObject({ kind: "retry-agent", verified: true });

  await rig.until(() => Date.now() > Date.parse(resumesAt), "the reset");
  expect(promptsTo(limited)).toBe(0);
  expect((await watchdog.apply()).actOn(sessionIdOf(limited))).toMatchObject({ kind: "retry-agent", verified: true });
  await Promise.all([...passing, limited].map((agent) => agent.untilScreen(/Going on\./)));
  expect([...passing, limited, refused, unpaid, selfResuming].map(promptsTo)).toEqual([1, 1, 1, 0, 0, 0]);
  expect(watchdog.notified().sort()).toEqual(
    [refused, unpaid].map((agent) => `session_stalled:${sessionIdOf(agent)}`).sort(),
  );
});
