// Tests how the lines of Claude Code and Codex transcripts are read as tool calls and as a session's state.
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { eventsOfLine } from "../../src/adapters/agents/registry.js";
import { SessionBuilder } from "../../src/adapters/agents/session-builder.js";
import { cursorSchemaOf } from "../../src/adapters/agents/session-cursor.js";
import { emptyTotals } from "../../src/adapters/agents/session-totals.js";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { gradeCalls } from "../../src/analysis/progress/grade-calls.js";
import { scratch } from "../support/run.js";
import { claudeLines, sessionCycles, writeLines } from "../support/transcripts.js";

function readTranscript(...lines: unknown[]) {
  const path = writeLines(join(scratch(), "session.jsonl"), ...lines);
  return sessionCycles(() => createTranscriptReader([path]))();
}

const { line, reply, use, result, call, prompt, bash, say } = claudeLines();
const apiError = (text: string, more = {}) => say(text, "stop_sequence", { isApiErrorMessage: true, ...more });
const turnEnd = line("system", { subtype: "turn_duration" });

describe("Claude Code", () => {
  it("distinguishes failed calls from denied ones, and keeps the details that policy rules need", async () => {
    const { calls, session } = await readTranscript(
      prompt(),
      bash("make", "Exit code 2\nno rule", true),
      bash("git push", "The user doesn't want to proceed with this tool use.", true),
      bash("rm x", "Permission to use Bash with command rm x has been denied.", true),
      bash("cat y", "Exit code 1\ncat: y: Permission denied", true),
      call("Write", { file_path: "a.py" }, [{ type: "text", text: "Updated" }], false, {
        toolUseResult: { structuredPatch: [{ lines: ["-a", "+b"] }] },
      }),
      call("mcp__forge__merge", { force_merge: true }),
    );
    expect(calls).toMatchObject([
      { kind: "shell", command: "make", status: "failed", exit: 2, branch: "work" },
      { status: "denied" },
      { status: "denied" },
      { status: "failed" },
      { kind: "write", result: "Updated", diff: "-a\n+b" },
      { kind: "mcp", input: { force_merge: true } },
    ]);
    expect(session).toMatchObject({ id: "s1", source: "claude-code", toolCalls: 6, errors: 4 });
  });

  it("takes a call for denied by the fields that say so, whatever the words of the refusal", async () => {
    const refused = (more) => call("Bash", { command: "git push" }, "Open a pull request.", true, more);
    const { calls } = await readTranscript(
      prompt(),
      refused({ toolDenialKind: "user-rejected" }),
      refused({ permissionDecision: { decision: "reject", source: "hook" } }),
      refused({ permissionDecision: { decision: "accept", source: "hook" } }),
    );
    expect(calls.map(({ status }) => status)).toEqual(["denied", "denied", "failed"]);
  });

  it.each([
    ["an answer", [say("Done.")], { state: "finished", recent: [] }],
    ["an answer with no stop reason", [say("Done.", null)], { state: "finished" }],
    ["text and then a call", [say("Next:", null), use("t", "Bash", {})], { state: "working" }],
    [
      "a slash command",
      [say("Done."), prompt("<command-name>/exit</command-name>"), prompt("<local-command-stdout>Bye")],
      { state: "finished" },
    ],
    ["an interruption", [prompt("[Request interrupted by user]"), turnEnd], { state: "aborted" }],
    [
      "a usage limit",
      [apiError("Out of usage", { apiErrorStatus: 429 }), turnEnd],
      { state: "failed", error: { kind: "provider", status: 429 } },
    ],
    ["an overflow", [apiError("Prompt is too long")], { error: { kind: "overflow" } }],
    [
      "an error and then an answer",
      [apiError("API Error: 500"), prompt(), say("Done.")],
      { state: "finished", error: undefined },
    ],
    [
      "a retry",
      [line("system", { subtype: "api_error", retryAttempt: 3, retryInMs: 1 })],
      { state: "retrying", retry: { until: expect.any(Number) } },
    ],
    [
      "a usage limit in a stream",
      [line("rate_limit_event", { rate_limit_info: { status: "rejected", resetsAt: 1_900_000_000 } })],
      { state: "retrying", retry: { until: 1_900_000_000_000 } },
    ],
    [
      "a warning of a usage limit",
      [line("rate_limit_event", { rate_limit_info: { status: "allowed_warning" } })],
      { state: "working" },
    ],
    [
      "a question",
      [use("t", "AskUserQuestion", { questions: [{ question: "Which?" }] })],
      { state: "blocked", blocked: { what: "Which?" } },
    ],
    ["unknown blocks and lines", [reply({ type: "hologram" }), line("weather")], { state: "working", toolCalls: 1 }],
    [
      "the result of a stream",
      [{ type: "result", session_id: "s1", subtype: "success", total_cost_usd: 1.5 }],
      { state: "finished", costUsd: "1.5" },
    ],
  ])("gives a session's state after %s", async (_, lastLines, expected) => {
    const { session, unchecked } = await readTranscript(prompt(), bash("ls"), lastLines);
    expect({ session, unchecked }).toMatchObject({ session: expected, unchecked: [] });
  });

  it("counts the tokens of a reply once, and forgets the context at a compaction", async () => {
    const part = (id, output_tokens) =>
      reply({ type: "thinking" }, { id, usage: { input_tokens: 10, cache_read_input_tokens: 100, output_tokens } });
    const parts = [part("a", 1), part("a", 5), part("b", 7)];
    expect((await readTranscript(parts)).session).toMatchObject({
      tokens: 232,
      context: { used: 117 },
      position: { message: 2 },
    });
    const { session } = await readTranscript(
      parts,
      line("system", { subtype: "compact_boundary" }),
      prompt("Summary", { isCompactSummary: true }),
    );
    expect(session).toMatchObject({ context: undefined, compactions: [expect.any(Number)], position: { turn: 0 } });
  });

  it("rebuilds the todo list from task calls", async () => {
    const created = [1, 2, 3, 4].map((n) => call("TaskCreate", { subject: "x" }, `Task #${n} created successfully`));
    const update = (taskId, status, isError = false) => call("TaskUpdate", { taskId, status }, "", isError);
    const { session } = await readTranscript(
      ...created,
      update("1", "completed"),
      update("2", "in_progress"),
      update("3", "deleted"),
      update("4", "completed", true),
    );
    expect(session.todos).toMatchObject({ total: 3, completed: 1, inProgress: 1 });
  });

  it("dates a todo list by its last change, not by when it was last written", async () => {
    const [early, late] = [2, 1].map((hours) => new Date(Date.now() - hours * 3_600_000));
    const write = (timestamp) =>
      claudeLines({ timestamp }).call("TodoWrite", { todos: [{ content: "a", status: "pending" }] });
    expect((await readTranscript(write(early), write(late))).session.todos.changedAt).toBe(early.getTime());
  });

  it("reads a sub-agent's file as a child session, and keeps its inline calls out of the parent's recent calls", async () => {
    const folder = scratch();
    const inline = claudeLines({ isSidechain: true });
    writeLines(join(folder, "s1.jsonl"), prompt(), use("t", "Agent", {}), inline.bash("inline"), inline.say("Done."));
    writeLines(
      join(folder, "s1/subagents/agent-a7.jsonl"),
      claudeLines({ isSidechain: true, agentId: "a7" }).bash("apart"),
    );
    const { sessions, commands } = await sessionCycles(() => createTranscriptReader([folder]))();
    expect(sessions.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
      { id: "agent-a7", parentId: "s1" },
      { id: "s1", state: "working", children: ["agent-a7"], recent: [{ kind: "delegate" }] },
    ]);
    expect(commands).toEqual(expect.arrayContaining(["inline", "apart"]));
  });

  it("ignores the calls that a fork copied from another session", async () => {
    const copied = bash("git push").map((original) => ({ ...original, forkedFrom: { sessionId: "s0" } }));
    expect((await readTranscript(copied, prompt(), bash("ls"))).commands).toEqual(["ls"]);
  });

  it("tells two screenshots apart", async () => {
    const screenshot = (data) =>
      call("mcp__browser__screenshot", {}, [
        { type: "text", text: "Taken" },
        { type: "image", source: { data } },
      ]);
    const { calls } = await readTranscript(screenshot("AAAA"), screenshot("BBBB"), screenshot("AAAA"));
    expect(calls.map(({ omittedHash }) => omittedHash === calls[0].omittedHash)).toEqual([true, false, true]);
  });

  it("marks a call that never ended as failed once its agent has been restarted", async () => {
    const { commands } = await readTranscript(use("t", "Bash", { command: "killed" }), prompt(), bash("next"));
    expect(commands).toEqual(["killed (failed)", "next"]);
  });

  it("grades no call whose result was never recorded", async () => {
    const calls = [1, 2, 3, 4, 5, 6].map((n) => use(`t${n}`, "Bash", { command: "git status" }));
    const { session } = await readTranscript(prompt(), ...calls, prompt(), use("u", "Bash", { command: "ls" }));
    const recent = session.recent.slice(0, -1);
    expect([recent.length, gradeCalls({ ...session, recent })]).toEqual([6, []]);
  });

  it("keeps both ends of a long result and a push in its middle, and cuts no word", async () => {
    const filler = "abcdefghijklmnopqrstuvwxyz0123456789\n".repeat(1000);
    const output = (middle) => `first\n${filler}${middle}\n${filler}last`;
    const { calls } = await readTranscript(
      bash("a", output("   1a2b3c..4d5e6f  main -> main")),
      bash("a", output("took 5 s")),
      bash("a", output("took 70 s")),
    );
    const lines = new Set(calls[0].result.split("\n").filter(Boolean));
    expect([...lines]).toEqual(["first", filler.slice(0, 36), "…", "   1a2b3c..4d5e6f  main -> main", "last"]);
    expect(calls[0].result.length).toBeLessThan(17_000);
    expect(calls.map(({ omittedHash }) => omittedHash === calls[1].omittedHash)).toEqual([false, true, true]);
  });
});

const codex = (type: string, payload: object) => ({ timestamp: new Date().toISOString(), type, payload });
const event = (type: string, more = {}) => codex("event_msg", { type, ...more });
let callCount = 0;
function codexCall(name: string, input: object | string, output: unknown) {
  const type = typeof input === "string" ? "custom_tool_call" : "function_call";
  const fields = typeof input === "string" ? { input } : { arguments: JSON.stringify(input) };
  const call_id = `call_${++callCount}`;
  return [
    codex("response_item", { type, name, call_id, ...fields }),
    codex("response_item", { type: `${type}_output`, call_id, output }),
  ];
}
const PATCH = "*** Begin Patch\n*** Add File: a.py\n+x\n*** End Patch";

describe("Codex", () => {
  it.each([
    [
      "exec_command",
      { cmd: "make" },
      "Chunk ID: 1f\nWall time: 0.1 seconds\nProcess exited with code 2\nOutput:\nno rule",
      { command: "make", status: "failed", exit: 2, result: "no rule" },
    ],
    [
      "exec_command",
      { cmd: "a\nb" },
      "Command: bash -lc 'a\nb'\nChunk ID: 1f\nProcess exited with code 2\nOutput:\nno rule",
      { status: "failed", exit: 2, result: "no rule" },
    ],
    ["exec_command", { cmd: "make" }, "Process exited with code 2\nno rule", { status: "failed", exit: 2 }],
    ["exec_command", { cmd: "make" }, "no rule\nProcess exited with code 2\n", { status: "failed", exit: 2 }],
    [
      "shell_command",
      { command: "cat log" },
      "Exit code: 0\nWall time: 1 seconds\nOutput:\nExit code: 1",
      { status: "ok", exit: 0 },
    ],
    [
      "shell",
      { command: ["bash", "-lc", "a | b"] },
      '{"output":"x","metadata":{"exit_code":1}}',
      { command: "a | b", status: "failed", result: "x" },
    ],
    [
      "shell",
      { command: ["git", "commit", "-m", "it's; git push"] },
      "",
      { command: `git commit -m 'it'\\''s; git push'` },
    ],
    ["shell", { command: ["apply_patch", PATCH] }, "", { kind: "patch", input: { patchText: PATCH } }],
    ["exec_command", { cmd: "git push" }, "exec command rejected by user", { status: "denied" }],
    ["exec_command", { cmd: "git push" }, "Command blocked by PreToolUse hook: no", { status: "denied" }],
    ["exec_command", { cmd: "git push" }, "Wall time: 3.1 seconds\naborted by user", { status: "denied" }],
    ["exec_command", { cmd: "touch /x" }, "exec_command failed: CreateProcess", { status: "failed" }],
    [
      "apply_patch",
      PATCH,
      "apply_patch verification failed: no such lines",
      { status: "failed", input: { patchText: PATCH } },
    ],
    [
      "exec",
      'await tools.exec_command({"cmd":"echo \\"a\\""}); await tools.exec_command({ cmd: "b" })',
      [{ text: "Script completed\nOutput:\n" }],
      { kind: "shell", command: 'echo "a"\nb', status: "ok" },
    ],
    [
      "exec",
      `tools.apply_patch(${JSON.stringify(PATCH)})`,
      [{ text: "Script failed\nOutput:\n" }],
      { kind: "patch", input: { patchText: PATCH }, status: "failed" },
    ],
    ["write_stdin", { chars: "" }, "", { kind: "wait" }],
    ["mcp__forge__merge", { force_merge: true }, "{}", { kind: "mcp" }],
  ])("reads a call to %s", async (name, input, output, expected) => {
    expect((await readTranscript(codexCall(name, input, output))).calls).toMatchObject([expected]);
  });

  it("reads a transcript's header, plan, tokens and compactions, and counts a repeated result once", async () => {
    const info = {
      total_token_usage: { total_tokens: 900 },
      last_token_usage: { total_tokens: 300 },
      model_context_window: 1000,
    };
    const { session } = await readTranscript(
      codex("session_meta", {
        id: "c1",
        parent_thread_id: "c0",
        cwd: "/srv/x",
        git: { repository_url: "git@forge.example:acme/x.git" },
      }),
      codexCall("update_plan", { plan: [{ step: "a", status: "in_progress" }] }, "Plan updated"),
      event("exec_command_end", { call_id: `call_${callCount}`, exit_code: 1 }),
      codex("compacted", {}),
      event("token_count", { info }),
      event("token_count", { info: null }),
    );
    expect(session).toMatchObject({
      ...{ id: "c1", source: "codex", parentId: "c0", remotes: ["acme/x"], state: "working", toolCalls: 1, errors: 0 },
      ...{
        tokens: 900,
        context: { used: 300, limit: 1000 },
        todos: { inProgress: 1 },
        compactions: [expect.any(Number)],
      },
    });
  });

  it.each([
    ["finished", [event("task_complete")]],
    ["working", [event("task_complete"), event("task_started")]],
    [
      "working",
      [event("task_started"), codex("response_item", { type: "message", role: "assistant", content: "Next" })],
    ],
    ["aborted", [event("turn_aborted")]],
    ["failed", [event("error", { message: "usage limit" }), event("task_complete")]],
    [
      "working",
      [
        codex("response_item", {
          type: "message",
          role: "assistant",
          phase: "commentary",
          content: [{ text: "Next" }],
        }),
      ],
    ],
  ])("gives the state %s from the last lines of a turn", async (state, lastLines) => {
    expect((await readTranscript(codexCall("shell", {}, ""), lastLines)).session.state).toBe(state);
  });

  it("reads the lines of early releases, which have no payload", async () => {
    const { session } = await readTranscript(
      { id: "old", instructions: null },
      codexCall("shell", {}, "").map(({ payload }) => payload),
    );
    expect(session).toMatchObject({ id: "old", source: "codex", toolCalls: 1 });
  });

  it("reads the output of exec --json", async () => {
    const item = { id: "item_1", type: "command_execution", command: "make" };
    const { session, commands } = await readTranscript(
      { type: "thread.started", thread_id: "t1" },
      { type: "item.started", item },
      { type: "item.completed", item: { ...item, exit_code: 2, status: "failed" } },
      { type: "turn.failed", error: { message: "Your input exceeds the context window" } },
    );
    expect(commands).toEqual(["make (failed)"]);
    expect(session).toMatchObject({ id: "t1", toolCalls: 1, error: { kind: "overflow" } });
  });
});

it("survives any value in any field of a line", () => {
  const samples = [
    call("TaskUpdate", { taskId: "1", status: "completed" }),
    call("TodoWrite", { todos: [{ content: "a", status: "pending" }] }),
    [use("t", "Bash", { command: ["a"] }), result("t", "x", true, { toolUseResult: { agentId: "a" } })],
    [apiError("x"), line("system", { subtype: "api_error", retryInMs: 1 })],
    codexCall("shell", { command: ["a"] }, "x"),
    [
      codex("session_meta", { id: "c", git: { repository_url: "x" } }),
      { type: "item.completed", item: { type: "mcp_tool_call", tool: "x" } },
    ],
  ];
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1, valueOf: 1 }));
  const property = fc.property(fc.constantFrom(...samples), fc.nat(45), anything, (sample, target, value) => {
    let fieldIndex = 0;
    const lines = JSON.parse(JSON.stringify(sample), (key, old) =>
      fieldIndex++ === target && !/^\d*$/.test(key) ? value : old,
    );
    const builder = new SessionBuilder(emptyTotals());
    for (const sampleLine of lines) {
      const { about } = builder.totals;
      for (const body of eventsOfLine(sampleLine, 1, about)) builder.take({ ...body, at: 1 }, true);
    }
    cursorSchemaOf(z.object({})).parse(JSON.parse(JSON.stringify({ digest: builder.totals })));
  });
  fc.assert(property, { seed: 4, numRuns: 4000 });
});
