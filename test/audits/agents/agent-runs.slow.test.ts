// Tests the agent-runs audit on the fake GitHub, through the CLI.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { agentLog, REVIEW_WORKFLOW } from "../../../src/demo/agent-runs.js";
import { MemorySessions } from "../../../src/demo/sessions.js";
import { RefusedError } from "../../../src/model/errors.js";
import { LIMITS } from "../../../src/model/limits.js";
import {
  ACTION_STEP,
  addAgentRun,
  addWorkflow,
  claudeStep,
  INIT,
  jobLog,
  REVIEW,
  START,
} from "../../support/github/agent-runs.js";
import { fakeGitHub } from "../../support/github/fake.js";
import { memoryWebhook } from "../../support/notifiers.js";
import { cli, named, scratch } from "../../support/run.js";
import { createWatchdogCli } from "../../support/test-repository.js";
import { claudeLines, writeLines } from "../../support/transcripts.js";
import { broken, createWorld } from "../../support/world.js";

const FAILED = [`agent_run_failed ${REVIEW}`];
const FRUITLESS = [`agent_run_fruitless ${REVIEW}`];
const ONLY = ["--only", "agent-runs,spend"];

const denied = (num_turns = 17, permission_denials_count = 4, total_cost_usd = 0.4) =>
  claudeStep({ num_turns, permission_denials_count, total_cost_usd });
const ERRORED = claudeStep({ is_error: true, num_turns: 1, total_cost_usd: 0, duration_ms: 434 });
const VALIDATION = [...ACTION_STEP, "##[warning]Skipping action due to workflow validation: The file differs."];
const withToken = (token: string) => `${REVIEW_WORKFLOW}        with:\n          github_token: \${{ ${token} }}\n`;

async function agentRepository(workflow = REVIEW_WORKFLOW) {
  const fake = await fakeGitHub();
  const { repo } = fake;
  const watchdog = createWatchdogCli(fake.testRepo);
  addWorkflow(repo, REVIEW, workflow);
  const pull = repo.openPull("Some work");
  const wait = (minutes: number) => (fake.offset += minutes * 60_000);
  const comment = (author: string, body = "Two things to fix.", createdAt = repo.stamp()) =>
    repo.comments.push({ id: repo.nextId(), number: pull.number, author, body, createdAt, updatedAt: repo.stamp() });

  /** Adds a run of two minutes. `meanwhile` happens in its middle, and `afterwards` in its last second. */
  function run(lines, { meanwhile = () => {}, afterwards = () => {}, seconds = 120, ...options } = {}) {
    wait(4 + seconds / 120);
    meanwhile();
    wait(seconds / 120);
    afterwards();
    return addAgentRun(repo, lines, { seconds, ...options });
  }

  async function check(...flags: string[]) {
    fake.requests.length = 0;
    const report = await watchdog.check(["--state-file", watchdog.stateFile, ...ONLY, ...flags]);
    const [audit] = report.audits;
    const paths = fake.requests.map(({ url }) => url.pathname);
    return {
      ...report,
      audit,
      found: named(report.findings),
      gaps: audit.unchecked.map(({ reason }) => reason).join("\n"),
      logReads: paths.filter((path) => path.endsWith("/logs")).length,
    };
  }
  const thrice = (lines, options?) => [1, 2, 3].map(() => run(lines, options));
  return { fake, repo, pull, watchdog, wait, comment, run, thrice, check };
}

describe("a green run that was useless", () => {
  it("is found if its result is an error", async () => {
    const { run, check } = await agentRepository();
    run(ERRORED);
    const { findings, code } = await check();
    expect([named(findings), findings[0].severity, code]).toEqual([FAILED, "high", 1]);
    expect(findings[0].summary).toBe("In the latest run, the agent ended on an error, though the job passed.");
    expect(findings[0].evidence[0].url).toMatch(/actions\/runs\/\d+$/);
  });

  it.each([
    ["17 turns, 4 denials", [denied(17, 4, 0.4), denied(17, 4, 0.4), denied(17, 4, 0.4)], "$1.20"],
    ["4 turns, 1 denial", [denied(4, 1, 0.17), denied(4, 1, 0.17), denied(4, 1, 0.17)], "$0.51"],
    ["short and long runs", [denied(4, 1), denied(47, 6), denied(4, 1)], "$1.20"],
    ["denials in most turns", [denied(50, 18, 3), denied(39, 21, 2), denied(18, 17, 1)], "$6.00"],
  ])("is found once three in a row have posted nothing: %s", async (_, runs, cost) => {
    const { run, check } = await agentRepository();
    for (const lines of runs) {
      expect((await check()).found).toEqual([]);
      run(lines);
    }
    const { findings } = await check();
    expect([named(findings), findings[0].severity]).toEqual([FRUITLESS, "medium"]);
    expect(findings[0].summary).toContain(`They cost ${cost}.`);
  });

  it.each([
    ["another reviewing bot", ({ comment }) => comment("chatgpt-codex-connector[bot]")],
    ["a person", ({ comment }) => comment("alice")],
    ["another workflow", ({ comment }) => comment("github-actions[bot]", "Coverage is 81%.")],
    [
      "the action's empty tracking comment",
      ({ comment }) =>
        comment(
          "claude[bot]",
          "**Claude finished @alice's task in 2m** —— [View job](https://x.example)\n\n---\nI'll analyze this and get back to you.",
        ),
    ],
  ])("is not excused by a comment from %s", async (_, act) => {
    const world = await agentRepository();
    world.thrice(denied(), { meanwhile: () => act(world) });
    world.wait(10);
    world.comment("claude[bot]");
    expect((await world.check()).found).toEqual(FRUITLESS);
  });

  it("is not excused by the watchdog's own comment, where the agent shares its account", async () => {
    const { thrice, comment, check, run } = await agentRepository(withToken("github.token"));
    thrice(denied(), {
      meanwhile: () => comment("github-actions[bot]", '<!-- agent-watchdog:v1 {"type":"x"} -->\nHi'),
    });
    expect((await check()).found).toEqual(FRUITLESS);
    run(denied(), { meanwhile: () => comment("github-actions[bot]") });
    expect((await check()).found).toEqual([]);
  });
});

describe("a run that did its work despite denials", () => {
  const reviewBy = (author, { repo, pull }) =>
    pull.reviews.push({ id: "1", author, state: "COMMENTED", submittedAt: repo.stamp() });
  it.each([
    ["commented", ({ comment }) => comment("claude[bot]")],
    ["edited its old comment", ({ comment }) => comment("claude[bot]", "Looks right.", "2020-01-01T00:00:00Z")],
    ["filled in its tracking comment", ({ comment }) => comment("claude[bot]", "**Claude finished**\n\n---\nDone.")],
    ["reviewed", (world) => reviewBy("claude[bot]", world)],
    ["opened an issue", ({ repo }) => repo.createIssue("claude[bot]", "A finding", "")],
    [
      "labelled an issue",
      ({ repo }) => repo.record(repo.createIssue("bob", "A bug", ""), "LABELED_EVENT", "claude[bot]"),
    ],
    [
      "pushed a branch",
      ({ repo }) =>
        repo.activity.unshift({
          ...{ ref: "refs/heads/claude/issue-1", timestamp: repo.stamp(), activity_type: "branch_creation" },
          actor: { login: "claude[bot]" },
        }),
    ],
  ])("is not reported if it %s", async (_, act) => {
    const world = await agentRepository();
    world.run(denied());
    world.run(denied(69, 12, 4), { meanwhile: () => act(world) });
    world.run(denied());
    const { found, audit } = await world.check();
    expect([found, audit.status, audit.unchecked]).toEqual([[], "ok", []]);
  });

  it("is not reported if a later step posted its answer, or was given it", async () => {
    const { thrice, comment, check } = await agentRepository();
    thrice(denied(), { afterwards: () => comment("github-actions[bot]") });
    expect((await check()).found).toEqual([]);
    thrice([...denied(), "Set structured_output with 2 field(s)"]);
    expect((await check()).found).toEqual([]);
  });

  it("is not reported if it posts with a person's token", async () => {
    const { thrice, comment, check } = await agentRepository(withToken("secrets.BOT_PAT"));
    thrice(denied(), { meanwhile: () => comment("shop-robot") });
    expect((await check()).found).toEqual([]);
  });

  it("is not checked, and not called fruitless, if the comments cannot be read", async () => {
    const { fake, thrice, check } = await agentRepository();
    thrice(denied());
    fake.intercept = (request, answer) =>
      request.url.pathname.endsWith("/issues/comments") ? { status: 403, json: { message: "No" } } : answer();
    expect(await check()).toMatchObject({ found: [], gaps: expect.stringContaining("issues: read"), code: 3 });
    fake.intercept = (_, answer) => answer();
    expect(await check()).toMatchObject({ found: FRUITLESS, logReads: 0 });
  });
});

describe("agent_run_failed", () => {
  const failure = (message: string) => `##[error]Action failed with error: ${message}`;
  const RED = { conclusion: "FAILURE" };
  const CANCELLED = [...ACTION_STEP, START, INIT, "##[error]The operation was canceled."];
  const LIMITED = REVIEW_WORKFLOW.replace("    steps:", "    timeout-minutes: 30\n    steps:");

  it.each([
    ["cut off at its turn limit", claudeStep({ subtype: "error_max_turns" }), RED],
    ["cut off at its budget", claudeStep({ subtype: "error_max_budget_usd", is_error: true }), {}],
    ["ended on an error", [...claudeStep(), failure("--json-schema was provided, and no output came")], RED],
    ["before it gave a result", [...ACTION_STEP, START, INIT, failure("SDK execution error")], RED],
    ["before it gave a result, though the job passed", [...ACTION_STEP, START, INIT, "{}"], {}],
    ["job's time limit", CANCELLED, { conclusion: "CANCELLED", seconds: 30 * 60 }],
    ["never started.", [...ACTION_STEP, failure("Could not fetch an OIDC token.")], RED],
    ["never started, though the job passed", [...ACTION_STEP, failure("ANTHROPIC_API_KEY is required")], {}],
    ["never started, though the job passed", claudeStep({ num_turns: 0, total_cost_usd: 0 }), {}],
    ["never started.", ["##[group]Run actions/checkout@v6", "##[error]Not found"], RED],
  ])("says: %s", async (words, lines, options) => {
    const { run, check } = await agentRepository(LIMITED);
    run(lines, options);
    expect((await check()).findings).toMatchObject([{ summary: expect.stringContaining(words) }]);
  });

  it.each([
    ["was skipped", null, { conclusion: "SKIPPED" }],
    ["found no mention", [...ACTION_STEP, "No trigger found, skipping remaining steps"], {}],
    ["skipped the agent's step", ["##[group]Run true"], {}],
    ["was cancelled by a newer run", CANCELLED, { conclusion: "CANCELLED" }],
    ["was interrupted by a newer run", claudeStep({ subtype: "error_during_execution" }), { conclusion: "CANCELLED" }],
    ["was cancelled in the queue", null, { conclusion: "CANCELLED" }],
    ["is a fork's", [...ACTION_STEP, failure("Could not fetch an OIDC token.")], { ...RED, isFromFork: true }],
    ["is Dependabot's", ["Secret source: Dependabot", ...ACTION_STEP, failure("A key is required")], RED],
    ["was started by a bot", [...ACTION_STEP, failure("Workflow initiated by non-human actor: renovate")], RED],
    ["was started by a stranger", [...ACTION_STEP, failure("Actor does not have write permissions")], RED],
  ])("is neither raised nor cleared by a run that %s", async (_, lines, options) => {
    const { run, thrice, check, wait } = await agentRepository(LIMITED);
    run(claudeStep());
    thrice(lines, options);
    wait(90);
    expect(await check()).toMatchObject({ found: [], gaps: "" });
    thrice(ERRORED);
    thrice(lines, options);
    expect((await check()).found).toEqual(FAILED);
  });

  it("takes the workflow's validation for a fault only in three runs in a row", async () => {
    const { run, check, wait } = await agentRepository();
    run(VALIDATION);
    run(VALIDATION);
    wait(90);
    expect(await check()).toMatchObject({ found: [], audit: { status: "skipped" } });
    run(VALIDATION);
    expect((await check()).findings[0].summary).toContain("differs from the default branch's, though the job passed");
  });

  it("gives one failure after a success an hour, in which it is not called healthy", async () => {
    const { run, check, wait } = await agentRepository();
    run(claudeStep());
    run(ERRORED);
    expect(await check()).toMatchObject({ found: [], gaps: expect.stringContaining("ended on an error") });
    wait(61);
    expect((await check()).found).toEqual(FAILED);
  });

  it.each([
    ["a later run works", ({ run }) => run(claudeStep())],
    ["the workflow is turned off", ({ repo }) => repo.disabledWorkflows.add(`.github/workflows/${REVIEW}`)],
    ["the workflow is deleted", ({ repo }) => Object.assign(repo, { files: {} }).push("Remove the agent")],
  ])("is filed once, and closed when %s", async (_, mend) => {
    const world = await agentRepository();
    const cycle = async () => {
      world.wait(61);
      await world.watchdog.apply(...ONLY);
      return (await world.watchdog.issuesOf("agent_run_failed")).map(({ open }) => open);
    };
    world.run(ERRORED);
    expect([await cycle(), await cycle()]).toEqual([[true], [true]]);
    mend(world);
    await cycle();
    expect(await cycle()).toEqual([false]);
  });

  it("is filed by the host's scope only while no default scope watches the repository", async () => {
    for (const scopes of [["host"], ["default", "host"]]) {
      const { run, watchdog } = await agentRepository();
      run(ERRORED);
      for (const scope of scopes) await watchdog.check(["--apply", "--scope", scope, ...ONLY]);
      expect(await watchdog.issuesOf("agent_run_failed")).toHaveLength(1);
    }
  });

  it("is not raised by the failure of another job, or of a later step", async () => {
    const { run, thrice, check } = await agentRepository(`${REVIEW_WORKFLOW}  test:\n    steps: [{ run: make }]\n`);
    const otherJobs = { test: ["FAILURE", jobLog(["##[error]Process completed with exit code 2."], 0, 1, ["Set up"])] };
    run([...claudeStep(), "##[group]Run make", "##[error]Process completed with exit code 2."], { ...RED, otherJobs });
    thrice([], { conclusion: "SKIPPED", otherJobs });
    expect(await check()).toMatchObject({ found: [], audit: { status: "ok" } });
  });

  it("quotes the log's error, except in a public repository", async () => {
    for (const isPublic of [false, true]) {
      const { repo, run, check } = await agentRepository();
      repo.public = isPublic;
      run([...ACTION_STEP, failure("Could not fetch an OIDC token.")], RED);
      expect((await check()).stdout.includes("OIDC")).toBe(!isPublic);
    }
  });
});

describe("agents that log no result", () => {
  const stepOf = (action: string) => REVIEW_WORKFLOW.replace("anthropics/claude-code-action@v1", action);

  it.each(["openai/codex-action@v1", "anomalyco/opencode/github@latest", "sst/opencode/github@v1"])(
    "%s is judged by its own job's conclusion",
    async (action) => {
      const { run, thrice, check } = await agentRepository(`${stepOf(action)}  post:\n    steps: [{ run: make }]\n`);
      thrice(null, { otherJobs: { post: ["FAILURE"] } });
      expect(await check()).toMatchObject({ found: [], audit: { status: "ok" }, logReads: 0 });
      thrice(null, { conclusion: "FAILURE", otherJobs: { post: ["SUCCESS"] } });
      run(null, { conclusion: "CANCELLED" });
      expect((await check()).found).toEqual(FAILED);
    },
  );

  it("Copilot was cut off if it is cancelled at its own time limit, and not if a person stops it sooner", async () => {
    const { run, check } = await agentRepository("on: push\njobs: {}\n");
    const copilot = { conclusion: "CANCELLED", path: "dynamic/copilot-swe-agent/copilot", job: "copilot" };
    run(null, copilot);
    expect((await check()).found).toEqual([]);
    run(null, { ...copilot, seconds: 59 * 60 });
    expect((await check()).findings).toMatchObject([{ summary: expect.stringContaining("time limit") }]);
  });

  it("Copilot is found by its path, and a code scan is not taken for it", async () => {
    const { thrice, check } = await agentRepository("on: push\njobs: {}\n");
    for (const path of ["dynamic/copilot-swe-agent/copilot", "dynamic/github-code-scanning/codeql"])
      thrice(null, { conclusion: "FAILURE", path, event: "dynamic" });
    expect((await check()).found).toEqual(["agent_run_failed copilot-swe-agent/copilot"]);
  });
});

describe("a log", () => {
  it.each([
    ["has expired", null, {}],
    ["is empty or damaged", [], { archive: Buffer.from("PK, and then nothing") }],
    ["shows neither the agent's result", [...ACTION_STEP, "Output in a new format"], {}],
  ])("is listed as not checked, and resolves nothing, if it %s", async (reason, lines, options) => {
    const { run, check, wait, watchdog } = await agentRepository();
    run(ERRORED);
    await watchdog.apply(...ONLY);
    run(lines, options);
    for (const _ of [1, 2]) {
      wait(61);
      await watchdog.apply(...ONLY);
    }
    expect(await check()).toMatchObject({ found: [], gaps: expect.stringContaining(reason), logReads: 0 });
    expect(await watchdog.issuesOf("agent_run_failed")).toMatchObject([{ open: true }]);
  });

  it("is asked for again if its run has only just ended", async () => {
    const { run, check } = await agentRepository();
    const added = run(ERRORED);
    const { logs } = added;
    added.logs = null;
    expect((await check()).found).toEqual([]);
    added.logs = logs;
    expect((await check()).found).toEqual(FAILED);
  });

  it("is judged although the transcripts cannot be read", async () => {
    const { run, check } = await agentRepository();
    run(ERRORED);
    const { found, gaps } = await check("--transcripts", join(scratch(), "gone"));
    expect([found, gaps]).toEqual([FAILED, expect.stringContaining("Could not read")]);
  });

  it("makes the audit unknown if the token may not read Actions", async () => {
    const { fake, check } = await agentRepository();
    fake.denied.add("actions");
    expect((await check()).audit).toMatchObject({
      status: "unknown",
      reason: expect.stringContaining("actions: read"),
    });
  });
});

describe("requests", () => {
  it("are one for each new run, up to a cap that says what it left", async () => {
    const { run, check } = await agentRepository();
    for (let count = 0; count < LIMITS.agentRuns + 5; count++) run(claudeStep());
    const first = await check();
    expect([first.logReads, first.audit.status]).toEqual([LIMITS.agentRuns, "ok"]);
    expect(first.gaps).toContain(`5 runs of ${REVIEW} were left unread`);
    expect(first.audits[1].unchecked[0].reason).toContain(`The cost of ${REVIEW} is incomplete`);
    expect(await check()).toMatchObject({ logReads: 5, gaps: "", spend: { totalUsd: 7.5 } });
    expect(await check()).toMatchObject({ logReads: 0, spend: { totalUsd: 7.5 } });
  });

  it("find a failure behind more than a page of skipped runs", async () => {
    const { repo, run, check } = await agentRepository();
    run(ERRORED);
    for (let count = 0; count < 120; count++) addAgentRun(repo, null, { conclusion: "SKIPPED" });
    expect(await check()).toMatchObject({ found: FAILED, logReads: 1 });
  });

  it("are none in a repository with no agent, until its head moves", async () => {
    const { watchdog, check } = await agentRepository("on: push\njobs: {}\n");
    expect((await check()).audit).toMatchObject({ status: "skipped", reason: expect.stringContaining("No workflow") });
    const baseline = await watchdog.check(["--state-file", watchdog.stateFile, "--only", "spend"]);
    expect((await check()).requests.forge).toBe(baseline.requests.forge);
  });
});

describe("the runs' cost", () => {
  it("is in spend, counts towards a budget, and leaves the day after 24 hours", async () => {
    const { run, check, wait } = await agentRepository();
    run(claudeStep({ total_cost_usd: 9.0937255 }));
    run([...claudeStep({ subtype: "error_max_turns", total_cost_usd: 1 }), ...claudeStep({ total_cost_usd: 0.5 })]);
    const { spend, found } = await check("--config", "budgets: { day: 10 }");
    expect(found).toEqual(["budget_exceeded day"]);
    expect(spend).toMatchObject({
      byAgent: [{ key: REVIEW, costUsd: 10.5937255 }],
      byModel: [{ key: "claude-opus-5", costUsd: 10.5937255 }],
    });
    expect((await check("--only", "agent-runs")).spend.totalUsd).toBe(10.5937255);
    wait(25 * 60);
    expect((await check()).spend.totalUsd).toBe(0);
  });

  it("is in the digest, for its whole period", async () => {
    const { fake, run, wait } = await agentRepository();
    for (const _ of [1, 2, 3, 4]) {
      run(claudeStep({ total_cost_usd: 2 }));
      wait(30 * 60);
    }
    const { repository, apiUrl, token, now } = fake.testRepo;
    const flags = ["--repository", repository, "--api-url", apiUrl, "--since", "7d", ...ONLY];
    const { stdout } = await cli(["report", ...flags], { env: { WATCHDOG_TOKEN: token }, now });
    expect(stdout).toContain(`By agent: ${REVIEW} $8.00`);
  });

  it.each([
    ["by its session's id", ["Set session_id: s1"]],
    ["by its time and cost", []],
  ])("counts once if the run's transcript is watched too, which is known %s", async (_, lines) => {
    const { repo, run, check } = await agentRepository();
    const folder = scratch();
    const meanwhile = () => {
      const { prompt, reply } = claudeLines({ timestamp: repo.stamp() });
      const message = {
        model: "claude-sonnet-4-6",
        stop_reason: "end_turn",
        usage: { input_tokens: 100_000, output_tokens: 0 },
      };
      writeLines(join(folder, "s1.jsonl"), prompt(), reply({ type: "text", text: "Done." }, message));
    };
    run([...claudeStep({ total_cost_usd: 0.3 }), ...lines], { meanwhile });
    run([...claudeStep({ total_cost_usd: 1 }), "Set session_id: s2"]);
    expect((await check("--transcripts", folder)).spend.totalUsd).toBe(1.3);
  });

  it("is read again, and still counts once, after the state is lost", async () => {
    const { run, check, watchdog } = await agentRepository();
    run(claudeStep());
    await check();
    writeFileSync(watchdog.stateFile, "");
    expect(await check()).toMatchObject({ logReads: 1, spend: { totalUsd: 0.25 } });
  });
});

it("looks again for what the runs left, if a page of that list failed", async () => {
  const world = createWorld();
  world.forge.workflows.set(".github/workflows/review.yml", REVIEW_WORKFLOW);
  for (const _ of [1, 2, 3])
    world.forge.runAgent("review.yml", agentLog({ total_cost_usd: 1, permission_denials_count: 2 }), 60_000);
  const activity = async () => ({ items: [], incomplete: new RefusedError(500, "A page failed.") });
  expect((await world.cycle({ only: ["agent-runs"], reader: () => ({ activity }) })).found).toEqual([]);
  expect((await world.cycle({ only: ["agent-runs"] })).found).toEqual(["agent_run_fruitless review.yml"]);
});

it("does not announce the end of a workflow's finding that only the webhook's log has, while its runs cannot be read", async () => {
  const world = createWorld();
  const webhook = memoryWebhook();
  world.notifiers = { webhook };
  world.forge.workflows.set(".github/workflows/review.yml", REVIEW_WORKFLOW);
  for (const _ of [1, 2]) world.forge.runAgent("review.yml", agentLog({ is_error: true }), 60_000);
  const options = { only: ["agent-runs"], sessions: new MemorySessions() };
  await world.cycle(options);
  world.issuesOf("agent_run_failed")[0].body = "I am on it.";
  world.state = undefined;
  await world.cycle({ ...options, reader: () => ({ agentWorkflows: broken }) });
  await world.cycle({ ...options, forge: new RefusedError(502, "It is down.") });
  expect(webhook.posts).toEqual(["+agent_run_failed:review.yml"]);
});

it("sees the run that worked after a failure, although this machine's clock is weeks ahead", async () => {
  const world = createWorld();
  world.forge.workflows.set(".github/workflows/review.yml", REVIEW_WORKFLOW);
  for (const _ of [1, 2]) world.forge.runAgent("review.yml", agentLog({ is_error: true }), 60_000);
  expect((await world.cycle({ only: ["agent-runs"] })).found).toEqual(["agent_run_failed review.yml"]);
  world.waitMinutes(10);
  world.forge.runAgent("review.yml", agentLog({}), 60_000);
  const lead = 39 * 24 * 3_600_000;
  const jumped = { now: world.forge.now + lead, clockLead: () => lead };
  expect((await world.cycle({ only: ["agent-runs"], ...jumped })).found).toEqual([]);
});
