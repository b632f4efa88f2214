// Runs examples/literal-fleet.yml on each kind of trouble that it is meant for, and checks the finding and the response.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MemoryMachine } from "../src/demo/cells.js";
import { MemorySessions } from "../src/demo/sessions.js";
import { WatchdogError } from "../src/model/errors.js";
import { cellHost } from "../src/recover/cells/cell-host.js";
import { checkLoops, completed, nativeLoop, readCheckpoints, writeFiles } from "./loops/support.js";
import { pytestLog } from "./support/logs.js";
import { page } from "./support/manual.js";
import { memoryDispatcher } from "./support/notifiers.js";
import { cli, ROOT, scratch } from "./support/run.js";
import { useShortSleeps } from "./support/short-sleeps.js";
import { labelsOn, TICKET_LABELS } from "./support/tickets.js";
import { createWorld } from "./support/world.js";

useShortSleeps();

const EXAMPLE = "examples/literal-fleet.yml";
const [MINUTE, HOURS] = [60_000, 60];
const CHECK = "status-check";
const [BLOCKER, BUG] = ["Priority/CI-Blocker", "Type/Bug"];
const [ENFORCER, RECONCILER, SKIPPER] = ["ca-quality-enforcer", "ca-state-reconciler", "ca-test-skipper"];

/** A healthy repository that has been watched for a cycle, with an agent server and helpers that make trouble. */
async function fleet() {
  const world = createWorld(page(EXAMPLE));
  const { forge } = world;
  const [sessions, server] = [new MemorySessions(), memoryDispatcher(forge, [ENFORCER, RECONCILER, SKIPPER])];
  const unprotected = forge.protection;
  forge.protect([CHECK]);
  forge.issues.define(...TICKET_LABELS);
  forge.check(forge.commits[0].sha, CHECK, "passed");
  const cycle = (only: string[], minutes = 5) => {
    world.waitMinutes(minutes);
    return world.cycle({ only, sessions, notifiers: { dispatcher: server }, fixTracker: forge.tracker() });
  };
  await cycle(["quality-gates"], 0);
  world.waitMinutes(1);
  const pull = (...states: string[]) => {
    const opened = forge.openPull("Work");
    for (const state of states) forge.check(forge.pushTo(opened), CHECK, state);
    return opened;
  };
  const merge = (states: string[], details = {}) => {
    const opened = Object.assign(pull(...states), details);
    forge.review(opened, "reviewer", "approved");
    world.waitMinutes(1);
    return forge.merge(opened);
  };
  const agent = (id = "a", fields = {}) => sessions.start(id, forge.now, { agent: id, ...fields });
  const issue = (labels: string[], details = {}) => forge.issues.file("Work", labels, details);

  /** Runs one cycle, or `cycles` of them five minutes apart, and returns what came of the findings of one type. */
  async function outcomeOf(audit: string, type: string, cycles = 1) {
    const responses = [];
    let findings = [];
    for (let count = 0; count < cycles; count++) {
      const outcome = await cycle([audit]);
      findings = outcome.findings.filter((finding) => finding.type === type);
      responses.push(...outcome.responses.filter(({ status }) => status === "done"));
    }
    const answers = responses.filter((response) => response.findings.some((id) => id.startsWith(`${type}:`)));
    return {
      severity: findings[0]?.severity,
      responses: [...new Set(answers.map(({ kind, target }) => (kind === "dispatch" ? target : kind)))].sort(),
      labels: world.issuesOf(type).flatMap(labelsOn),
    };
  }
  return { world, forge, server, unprotected, cycle, pull, merge, agent, issue, outcomeOf };
}

type Fleet = Awaited<ReturnType<typeof fleet>>;
/** A finding's type, its severity, the responses to it and labels of its issue, and how to cause it. */
type Trouble = [string, string, string[], string[], (fleet: Fleet) => unknown];

const ISSUE = "open-issue";
const times = (count: number, step: (index: number) => unknown) => Array.from({ length: count }, (_, n) => step(n));
const milestone = (title: string) => ({ milestone: { title } });

const TROUBLES: Record<string, Trouble[]> = {
  "quality-gates": [
    [
      "failing_ci_on_master",
      "critical",
      [ENFORCER, ISSUE],
      [BLOCKER],
      (f) => f.forge.check(f.merge(["passed"]), CHECK, "failed"),
    ],
    ["merged_without_ci", "critical", [ENFORCER, ISSUE], [BLOCKER], (f) => f.merge(["failed"])],
    ["missing_ci", "critical", [ENFORCER, ISSUE], [BUG], (f) => [f.forge.push("Work"), f.world.waitMinutes(30)]],
    ["direct_push_to_master", "critical", ["alert", ISSUE], [BUG], (f) => f.forge.push("Work")],
  ],
  "branch-protection": [
    ["no_branch_protection", "critical", [ENFORCER, ISSUE], [BLOCKER], (f) => (f.forge.protection = f.unprotected)],
    ["status_check_disabled", "critical", [ENFORCER, ISSUE], [BLOCKER], (f) => f.forge.protect([])],
    ["required_check_missing", "high", [ENFORCER, ISSUE], [BLOCKER], (f) => f.forge.protect(["lint"])],
    ["approvals_not_required", "high", [ENFORCER, ISSUE], [BLOCKER], (f) => f.forge.protect([CHECK], 0)],
  ],
  "ticket-states": [
    ["closed_wrong_state", "medium", [RECONCILER, ISSUE], [], (f) => f.issue(["State/Unverified"], { open: false })],
    [
      "in_review_but_merged",
      "medium",
      [RECONCILER, ISSUE],
      [],
      (f) => f.merge(["passed"], { issues: [f.issue(["State/In Review"]).number] }),
    ],
    ["in_review_without_pr", "medium", [ISSUE], [], (f) => f.issue(["State/In Review"])],
    ["multiple_state_labels", "medium", [ISSUE], [], (f) => f.issue(["State/Verified", "State/In Progress"])],
  ],
  "priority-order": [
    ...["Priority/Critical", "MoSCoW/Must Have"].map(
      (label): Trouble => [
        "priority_inversion",
        "high",
        [ISSUE],
        [],
        (f) => [f.issue([BUG, label], milestone("v1")), f.issue(["Type/Task", "State/In Progress"], milestone("v2"))],
      ],
    ),
    [
      "ci_blocker_waiting",
      "high",
      ["alert"],
      [],
      (f) => [
        f.issue([BLOCKER], milestone("v9")),
        f.issue(["State/In Progress"], milestone("v1")),
        f.world.waitMinutes(30),
      ],
    ],
  ],
  "pr-pipeline": [
    ["pr_unreviewed", "medium", [ISSUE], [], (f) => [f.pull("passed"), f.world.waitMinutes(24 * HOURS)]],
    [
      "pr_approved_unmerged",
      "high",
      [ISSUE],
      [],
      (f) => [f.forge.review(f.pull("passed"), "bob", "approved"), f.world.waitMinutes(6 * HOURS)],
    ],
    ["pr_ci_failing", "high", [ISSUE], [], (f) => [f.pull("failed"), f.world.waitMinutes(2 * HOURS)]],
    [
      "struggling_pr",
      "high",
      ["human-liaison", ISSUE, "pr-comment"],
      [],
      (f) => [f.server.addSession("ses_1", { agent: "ca-human-liaison" }), f.pull(...times(4, () => "failed"))],
    ],
  ],
  "supervisor-health": [
    ["zombie_supervisor", "high", ["alert"], [], (f) => f.agent().times(3, (s, n) => s.shell(`sleep ${60 + n}`))],
    [
      "stuck_supervisor",
      "high",
      ["alert"],
      [],
      (f) => f.agent().times(3, (s, n) => s.shell(`make part${n}`, "No rule", 1)),
    ],
    ["looping_supervisor", "high", ["alert"], [], (f) => f.agent().times(3, (s) => s.read("plan.md", "Plan"))],
    ["missing_supervisor", "high", ["alert"], [], (f) => f.agent("architect").read("plan.md", "Plan")],
  ],
  "labels-and-links": [
    ["missing_state_label", "medium", [ISSUE], [], (f) => f.issue(["Type/Task"])],
    ["missing_type_label", "medium", [ISSUE], [], (f) => f.issue(["State/Verified"])],
    ["missing_priority_label", "low", [], [], (f) => f.issue(["State/Verified", "Type/Task"])],
    [
      "missing_milestone",
      "medium",
      [ISSUE],
      [],
      (f) => [f.issue(["Type/Task"], milestone("v1")), f.issue(["State/Verified", "Type/Task"])],
    ],
    ["missing_parent_epic", "low", [], [], (f) => [f.issue(["Type/Epic"]), f.issue(["State/Verified", "Type/Task"])]],
  ],
  "ticket-hierarchy": [
    ["epic_without_legendary", "medium", [ISSUE], [], (f) => [f.issue(["Type/Legendary"]), f.issue(["Type/Epic"])]],
    ["epic_too_small", "low", [], [], (f) => f.issue(["Type/Task"], { epic: f.issue(["Type/Epic"]) })],
  ],
  "test-health": [
    ["flaky_test_on_master", "critical", [SKIPPER, ISSUE], [BLOCKER], (f) => runTests(f, "passed", "failed")],
    ["broken_test_on_master", "critical", [SKIPPER, ISSUE], [BLOCKER], (f) => runTests(f, "failed")],
  ],
  "improvement-flow": [
    ["no_improvement_tickets", "low", [], [], (f) => [f.issue(["needs feedback"]), f.world.waitMinutes(24 * HOURS)]],
  ],
  "session-spot-check": [
    ...["ok", "failed"].flatMap((status): Trouble[] => [
      [
        "force_merge_detected",
        "critical",
        ["alert", ISSUE],
        [BUG],
        (f) =>
          f.agent().call({
            tool: "forgejo_merge_pull_request",
            kind: "other",
            input: { index: 2, force_merge: true },
            status,
          }),
      ],
      [
        "direct_push_command",
        "critical",
        ["alert", ISSUE],
        [BUG],
        (f) => f.agent().shell("git push origin main", "", Number(status === "failed")),
      ],
    ]),
    [
      "type_ignore_suppression",
      "high",
      [ISSUE],
      [BUG, "Priority/High"],
      (f) => f.agent().edit("cart.py", "x = f()", "x = f()  # type: ignore"),
    ],
  ],
  "session-introspection": [
    [
      "pr_closed_as_duplicate",
      "high",
      [ISSUE],
      [],
      (f) => f.agent().shell(`gh pr close ${f.pull().number} -c "Duplicate of #${f.issue([]).number}"`),
    ],
    [
      "issue_created_without_labels",
      "medium",
      [ISSUE],
      [],
      (f) => [f.agent().shell("gh issue create -t Crash", f.issue([]).url).set({ state: "finished" })],
    ],
    [
      "todo_stall",
      "medium",
      [ISSUE],
      [],
      (f) => f.agent("a", { todos: { total: 3, completed: 0, inProgress: 1, changedAt: f.forge.now } }),
    ],
    [
      "high_error_rate",
      "high",
      ["alert"],
      [],
      (f) => f.agent().times(4, (s, n) => s.shell(`make part${n}`, "Output", Number(n !== 2))),
    ],
    [
      "high_sleep_ratio",
      "medium",
      ["alert"],
      [],
      (f) =>
        f
          .agent()
          .read("plan.md", "Plan")
          .times(5, (s, n) => s.shell(`sleep ${n + 1}`)),
    ],
    ...["context limit", "context window", "running out of", "token limit", "maximum length"].map(
      (words): Trouble => ["context_exhaustion", "high", ["alert"], [], (f) => f.agent().say(`Note: ${words} ahead.`)],
    ),
    [
      "cross_agent_pr_conflict",
      "medium",
      [ISSUE],
      [],
      (f, { number } = f.pull()) => times(3, (n) => f.agent(`agent${n}`).shell(`gh pr view ${number}`)),
    ],
    [
      "cross_agent_issue_conflict",
      "medium",
      [ISSUE],
      [],
      (f, { number } = f.issue([])) =>
        times(3, (n) => f.agent(`agent${n}`).shell(`gh issue edit ${number} --add-label x${n}`)),
    ],
  ],
};

function runTests({ forge, world, merge }: Fleet, ...states: string[]) {
  const sha = merge(["passed"]);
  for (const state of states) {
    world.waitMinutes(1);
    forge.finishJob(sha, CHECK, state, {
      log: state === "failed" ? pytestLog("test_tax") : "=== 3 passed in 0.10s ===",
    });
  }
}

describe.each(Object.entries(TROUBLES))("%s", (audit, troubles) => {
  it.each(troubles)("%s is %s, and is answered by %j", async (type, severity, responses, labels, cause) => {
    const watched = await fleet();
    cause(watched);
    expect(await watched.outcomeOf(audit, type, severity === "medium" || severity === "low" ? 3 : 1)).toEqual({
      severity,
      responses,
      labels: expect.arrayContaining(labels),
    });
  });
});

describe("the responses", () => {
  it("file a MEDIUM condition in its third cycle, and no sooner", async () => {
    const { issue, outcomeOf } = await fleet();
    issue(["State/In Review"]);
    expect((await outcomeOf("ticket-states", "in_review_without_pr", 2)).responses).toEqual([]);
    expect((await outcomeOf("ticket-states", "in_review_without_pr")).responses).toEqual([ISSUE]);
  });

  it("dispatch a session that is named for its agent and its finding", async () => {
    const { forge, server, cycle } = await fleet();
    forge.push("Work");
    await cycle(["quality-gates"], 30);
    expect(server.sent()).toMatchObject([
      { title: `[CA-AUTO] one-off: ${ENFORCER} — missing_ci`, prompts: [{ agent: ENFORCER }] },
    ]);
  });

  it("correct a state label and a link to an Epic", async () => {
    const { forge, issue, cycle } = await fleet();
    const done = issue(["State/In Review"], { open: false, closedBy: { text: "pull request 9" } });
    const epic = issue(["Type/Epic"]);
    const child = issue(["State/Verified", "Type/Task"], { body: `Parent: #${epic.number}` });
    for (let count = 0; count < 4; count++) await cycle(["ticket-states", "labels-and-links"]);
    expect([labelsOn(done), forge.issues.dependencies]).toEqual([["State/Completed"], [[epic.number, child.number]]]);
  });

  it("expect fifteen supervisors besides the watchdog itself", async () => {
    const { findings } = await (await fleet()).cycle(["supervisor-health"]);
    expect(findings.filter(({ type }) => type === "missing_supervisor")).toHaveLength(15);
  });

  it("include a health report that counts each kind, and says that no improvement was proposed", async () => {
    const { world, issue, pull, agent, cycle } = await fleet();
    times(2, () => issue(["State/In Review"]));
    pull(...times(4, () => "failed"));
    agent().say("I am running out of context.");
    await cycle(["quality-gates", "ticket-states", "pr-pipeline", "session-introspection", "improvement-flow"], 30);
    expect(
      world
        .commentsOn("status")
        .findLast((body) => body.includes("Health report"))
        .split("\n"),
    ).toEqual(
      expect.arrayContaining([
        " - Quality gate violations: 0",
        " - State label mismatches: 2",
        " - PR pipeline issues: 1",
        "   - Context exhaustion signals: 1",
        "   - Struggling PRs (3+ failed attempts): 1",
        " - Issues created this period: 1",
        expect.stringMatching(/^ - No improvement tickets: No "needs feedback" issue was created in the last/),
      ]),
    );
  });
});

describe("Ralph loops", () => {
  const FLAGS = ["--config-file", join(ROOT, EXAMPLE)];
  /** An iteration for each value, which also completes one new item. */
  const each = (key: string, ...values: unknown[]) =>
    values.map((value, n) => ({ ...completed(`item ${n}`), [key]: value }));
  const items = (...counts: number[]) => counts.map((count, n) => completed(...times(count, (i) => `${n}.${i}`)));
  const [STOP, HANDOFF] = [["terminate-loop"], ["handoff-loop"]];

  it.each([
    ["one idle iteration", items(1, 0), {}, "loop_no_progress", "nudge", []],
    ["two idle iterations", items(1, 0, 0), {}, "loop_no_progress", "escalate", []],
    ["degraded health", items(1), { health: "DEGRADED" }, "loop_degraded", "escalate", []],
    ["three errors in all", each("errors", ["a", "b"], [], ["c"]), {}, "loop_failing", "terminate", STOP],
    ["failing health", items(1), { health: "FAILING" }, "loop_failing", "terminate", STOP],
    ["a spent budget", each("cost", 30, 21), { max_cost: 50 }, "loop_limit_exceeded", "terminate", STOP],
    ["its time used up", items(1), { max_seconds: 600 }, "loop_limit_exceeded", "terminate", STOP],
    ["the same items three times", times(3, () => completed("a")), {}, "stuck_loop", "escalate", HANDOFF],
    ["errors twice in a row", each("errors", [], ["a"], ["b"]), {}, "error_spiral", "escalate", []],
    ["rising costs", each("cost", 1, 1.01, 1.02), {}, "budget_drift", "nudge", []],
    ["a growing prompt", each("prompt_size", 900, 950, 990), {}, "context_bloat", "nudge", HANDOFF],
    ["ever fewer items", items(5, 3, 2, 1), {}, "diminishing_returns", "nudge", []],
    ["items that change no file", each("files_changed", 0), {}, "trivial_progress", "nudge", []],
  ])("with %s", async (_, iterations, fields, type, level, responses) => {
    const folder = writeFiles(scratch(), nativeLoop(iterations, fields));
    const { types, loop, loopResponses } = await checkLoops(folder, "", [...FLAGS, "--apply"]);
    const done = loopResponses.filter(({ status }) => status === "done").map(({ kind }) => kind);
    const checkpoints = existsSync(join(folder, ".agent-watchdog")) ? readCheckpoints(folder).length : 0;
    expect([types, loop.level, done, checkpoints]).toEqual([
      expect.arrayContaining([type]),
      level,
      responses,
      responses.length,
    ]);
  });

  it("are reported all together, by id, and with their efficiency", async () => {
    const HOME = scratch();
    const add = (loop_id: string, iterations, fields) =>
      writeFiles(
        join(HOME, "PROJECTS/.coditect-data/ralph-loops", loop_id),
        nativeLoop(iterations, { loop_id, task_id: "T1", max_iterations: 10, ...fields }),
      );
    add(
      "good",
      items(3, 2, 3).map((one) => ({ ...one, cost: 1.5 })),
      { max_cost: 50 },
    );
    const costs = [2, 2, 2, 2, 2.2, 3, 5];
    add(
      "poor",
      items(1, 0, 0, 0, 0, 1, 1).map((one, n) => ({ ...one, cost: costs[n], errors: n > 4 ? ["Timeout"] : [] })),
      { max_cost: 25 },
    );
    const report = async (...args: string[]) =>
      (await cli(["loop", "report", ...FLAGS, ...args], { env: { HOME, PATH: process.env.PATH } })).stdout;
    expect((await report()).split("\n")).toEqual(
      expect.arrayContaining([
        "Active Loops: 2",
        "Total Cost: $22.70",
        "  State: RUNNING | Iteration: 3/10 | Cost: $4.50/$50.00",
        "  Health: HEALTHY | Errors: 0 | Items: 8",
        "  Issues: None detected",
        "  State: RUNNING | Iteration: 7/10 | Cost: $18.20/$25.00",
        "  Health: DEGRADED | Errors: 2 | Items: 3",
        "    ⚠ Budget drift: cost per iteration increasing",
        "    ⚠ Error spiral: 2 consecutive error iterations",
        expect.stringMatching(/^ {2}Recommendation: .*Consider stopping/),
      ]),
    );
    expect(await report("poor")).toMatch(/Active Loops: 1\n.*Loop: poor \(T1\)/s);
    expect(await report("good", "--since", "24h")).toContain("Items per iteration: 2.67 | Cost per item: $0.56");
  });
});

describe("cells", () => {
  const PROBE = { livenessCmd: "probe" };
  const timedOut = () => Promise.reject(new WatchdogError("It timed out."));
  const [WAKE, RESPAWN] = [["done wake-cell"], ["done respawn-cell"]];

  async function recover(machine: MemoryMachine) {
    const { responses } = await createWorld(page(EXAMPLE)).cycle({
      only: ["cells"],
      cells: cellHost(machine.cells, machine),
    });
    return responses.filter(({ kind }) => kind.endsWith("-cell")).map(({ status, kind }) => `${status} ${kind}`);
  }
  const newMachine = () => new MemoryMachine(createWorld().forge.now);

  it.each([
    ["a busy Claude Code is left alone", 2, "claude", {}, undefined, []],
    ["a dormant Claude Code is woken, with no setting", 60, "claude", {}, undefined, WAKE],
    ["a dead agent is respawned", 60, "bash", {}, undefined, RESPAWN],
    ["but not with no-respawn", 60, "bash", { noRespawn: true }, undefined, ["skipped respawn-cell"]],
    ["a dormant grok is woken", 60, "grok", { processName: "grok" }, undefined, WAKE],
    ["a dormant Codex under node is woken", 60, "node /usr/bin/codex", { processName: "node" }, undefined, WAKE],
    ["a probe that succeeds means alive", 60, "claude", PROBE, () => true, WAKE],
    ["a probe that fails means dead", 60, "bash", PROBE, ({ panes }) => panes.length > 1, RESPAWN],
  ])("%s", async (_, idleMinutes, command, settings, probe, expected) => {
    const machine = Object.assign(newMachine(), probe && { probe: async () => probe(machine) });
    machine.add("lab", idleMinutes * MINUTE, command, settings);
    expect(await recover(machine)).toEqual(expected);
  });

  it("a probe that times out never leads to a respawn", async () => {
    const machine = Object.assign(newMachine(), { probe: timedOut });
    machine.add("lab", 60 * MINUTE, "claude", PROBE);
    expect(await recover(machine)).toEqual(WAKE);
  });

  it("a wake goes to the named program's pane, and not to a shell beside it", async () => {
    const machine = newMachine();
    machine.add("lab", 60 * MINUTE, "bash", { processName: "grok" });
    const { id } = Object.assign(machine.open("lab", "grok", machine.time - 60 * MINUTE), { active: false });
    const [paste, panes] = [machine.paste.bind(machine), new Set()];
    machine.paste = (socket, pane, text) => panes.add(pane.id) && paste(socket, pane, text);
    expect([await recover(machine), [...panes]]).toEqual([WAKE, [id]]);
  });

  it("a process name together with a probe is a usage error", async () => {
    expect(await cli(["cell", "--check", "--process-name", "grok", "--liveness-cmd", "true"])).toMatchObject({
      code: 4,
      stderr: expect.stringContaining("process-name"),
    });
  });
});
