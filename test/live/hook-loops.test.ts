// Tests the hook's rules on loops and budgets inside the real Claude Code and Codex, and what `check` then shows.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Step } from "../support/agents/model.js";
import { type Rig, startRig } from "../support/agents/rig.js";
import { sessionIdOf } from "../support/agents/watchdog.js";
import { ROOT, spawnClean } from "../support/run.js";

const TIME_LIMIT = 600_000;
const CONFIG =
  "budgets: { session: 5 }\nprices: { gpt-5.5: { input: 10, output: 10 }, own: { input: 10, output: 10 } }\n";
const DONE = { text: "Done." };
/** Each of these requests costs a dollar. */
const COSTLY = { input: 100_000, output: 0 };
const LOOP: Step[] = [{ sh: "echo ran >> ../$(basename $PWD).log; ls missing", times: 60 }, DONE];

const CHECK = 'left=$((20 - $(wc -l < fixed.txt))); echo "$left failed"; [ $left = 0 ]';

/** Twenty rounds of an edit, a check that fails less each time, and a poll of a build. */
const HEALTHY: Step[] = Array.from({ length: 20 }, (_, round) => [
  { sh: `echo 'case ${round}' >> fixed.txt` },
  { sh: "sh ../../check.sh" },
  { sh: "gh run view 7 --json status --jq in_progress" },
]).flat();

let rig: Rig;
const watchdog = (...args: string[]) =>
  spawnClean(process.execPath, [join(ROOT, "dist/cli.js"), ...args], rig.env, rig.home);
const check = async () => JSON.parse((await watchdog("check", "--agents", "--format", "json")).stdout);

beforeAll(async () => {
  rig = await startRig();
  writeFileSync(`${rig.root}/check.sh`, CHECK);
  writeFileSync(`${rig.root}/hook.yml`, CONFIG);
  expect(await watchdog("hook", "install", "--config-file", `${rig.root}/hook.yml`)).toMatchObject({ code: 0 });
}, TIME_LIMIT);
afterAll(() => rig?.stop());

/** Runs a headless agent to its end. Returns what the model was sent, and what `check` says of the session. */
async function run(program: "claude" | "codex", name: string, steps: Step[]) {
  const args = program === "codex" ? ["--dangerously-bypass-hook-trust"] : ["--model", "own"];
  const agent = rig.start({ name: `${program}-${name}`, program, steps, headless: true, args });
  await agent.exited;
  const id = sessionIdOf(agent);
  const requests = rig.model.requests.filter(({ session, aside }) => session === id && !aside);
  const { sessions, findings } = await check();
  return {
    requests: requests.length,
    heard: JSON.stringify(requests.at(-1).body),
    session: sessions.find((session) => session.id === id),
    findings: findings.filter(({ subject }) => [id, "hook"].includes(subject.id)).map(({ type }) => type),
    linesIn: (file: string) => readFileSync(join(agent.cwd, file), "utf8").split("\n").length - 1,
  };
}

describe("Claude Code", { concurrent: true, timeout: TIME_LIMIT }, () => {
  it("ends a loop of 60 equal failing calls within 25 requests", async () => {
    const { requests, heard, session, findings, linesIn } = await run("claude", "loop", LOOP);
    expect(requests).toBeLessThanOrEqual(25);
    expect(heard).toMatch(/going round in circles.*You have made it before/);
    expect(session).toMatchObject({ state: "aborted", prevented: requests - linesIn("../claude-loop.log") });
    expect(findings).toEqual([]);
  });

  it("ends a loop of edits that are invalid, and so are never shown to a hook before the call", async () => {
    const file_path = `${rig.makeRepo("claude-invalid")}/README.md`;
    const edit = { tool: "Edit", args: { file_path, old_string: "missing", new_string: "x" }, times: 60 };
    const { requests, session } = await run("claude", "invalid", [{ tool: "Read", args: { file_path } }, edit, DONE]);
    expect(requests).toBeLessThanOrEqual(25);
    expect(session.state).toBe("aborted");
  });

  it("ends a sub-agent's loop, and lets its parent make the same call", async () => {
    const child = { child: LOOP, args: { run_in_background: false } };
    const { requests, session } = await run("claude", "parent", [child, { ...LOOP[0], times: 1 }, DONE]);
    expect(requests).toBeLessThanOrEqual(25);
    expect(session).toMatchObject({ state: "finished", toolCalls: 2, prevented: 0 });
  });

  it("leaves an interactive agent for a person, whose prompt starts afresh", async () => {
    const agent = rig.start({ name: "shop", program: "claude", steps: LOOP, args: ["--model", "own"] });
    await agent.untilScreen(/went on in circles/, TIME_LIMIT);
    const listing = async (pattern: RegExp) => pattern.test((await watchdog("agents")).stdout);
    await rig.until(() => listing(/Needs a person\n +shop .*Stopped by a hook/), "the agent to need a person");
    await agent.say("Try it again.", [{ ...LOOP[0], times: 2 }, { text: "It still fails." }]);
    await agent.untilScreen(/It still fails/, TIME_LIMIT);
    await rig.until(() => listing(/shop .*idle .*4 calls prevented/), "the agent to be fine");
  });

  it("ends a headless run at its budget", async () => {
    const steps = HEALTHY.map((step) => ({ ...step, usage: COSTLY }));
    const { requests, session } = await run("claude", "budget", steps);
    // Claude Code writes its transcript late, so the hook may not see the last requests yet.
    expect(requests).toBeGreaterThanOrEqual(5);
    expect(requests).toBeLessThanOrEqual(8);
    expect(session).toMatchObject({ state: "aborted", prevented: 1 });
  });
});

describe("Codex, which lets no hook end a turn,", { concurrent: true, timeout: TIME_LIMIT }, () => {
  it("runs 9 of 60 equal failing calls, and is told to stop within 25 requests", async () => {
    const { requests, heard, session, linesIn } = await run("codex", "loop", LOOP);
    expect(linesIn("../codex-loop.log")).toBe(9);
    expect(heard).toMatch(/going round in circles.*You have made it before.*Make no more calls/);
    expect(60 - heard.match(/Make no more calls/g).length).toBeLessThan(25);
    // The scripted model ignores what it is told. If this figure falls, Codex has changed, and the manual must too.
    expect(requests).toBe(61);
    expect(session.prevented).toBe(51);
  });

  it("runs no call once a headless run and its sub-agent have used up the budget", async () => {
    const costly = { sh: "echo $RANDOM | tee -a ran.txt", usage: COSTLY };
    const child = { child: [{ text: "Done.", usage: { input: 300_000, output: 0 } }] };
    const wait = { sh: `until grep -rq '"input_tokens":30000[0]' ${rig.env.CODEX_HOME}/sessions; do sleep 0.2; done` };
    const { heard, session, linesIn } = await run("codex", "budget", [child, wait, { ...costly, times: 5 }, DONE]);
    expect(linesIn("ran.txt")).toBe(2);
    expect(heard).toContain("uses up its budget of $5.00");
    expect(session.prevented).toBe(3);
  });
});

it.concurrent.for(["claude", "codex"] as const)(
  "never interrupts 60 healthy calls in %s",
  { timeout: TIME_LIMIT },
  async (program) => {
    const { requests, heard, session, findings } = await run(program, "healthy", [...HEALTHY, DONE]);
    expect(requests).toBe(61);
    expect(heard.match(/agent-watchdog(?:,| refused).{0,200}/g)).toBeNull();
    expect(session).toMatchObject({ state: "finished", toolCalls: 60, prevented: 0 });
    expect(findings).toEqual([]);
  },
);

it("reports a hook that fails open, until it works again", { timeout: TIME_LIMIT }, async () => {
  const steps = [{ sh: "echo one" }, DONE];
  writeFileSync(`${rig.root}/hook.yml`, "hook: { loops: sometimes }\n");
  expect(await run("claude", "failing", steps)).toMatchObject({ session: { errors: 0 }, findings: ["hook_failing"] });
  expect((await watchdog("agents")).stdout).toMatch(/failing open[\s\S]*hook\.loops[\s\S]*hook_failing/);
  writeFileSync(`${rig.root}/hook.yml`, CONFIG);
  expect((await run("claude", "mended", steps)).findings).toEqual([]);
});
