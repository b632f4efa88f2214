// Checks the details that events carry for prompts, usage and the agent's words, in every program's format.
import { describe, expect, it, onTestFinished } from "vitest";
import { OpenCodeClient } from "../../src/adapters/agents/opencode/client.js";
import { createOpenCodeReader } from "../../src/adapters/agents/opencode/reader.js";
import { eventsOfLine } from "../../src/adapters/agents/registry.js";
import { SessionBuilder } from "../../src/adapters/agents/session-builder.js";
import { emptyTotals } from "../../src/adapters/agents/session-totals.js";
import { WAKE_TEXT } from "../../src/model/prompts.js";
import { dispatchPrompt } from "../../src/report/dispatch.js";
import { fakeOpenCode } from "../support/opencode/fake.js";
import { claudeLines } from "../support/transcripts.js";

const DISPATCH_PROMPT = dispatchPrompt("quality-enforcer", [], "acme/shop", undefined);
const HOOK_FEEDBACK = "Stop hook feedback:\nThe tests still fail.";

/** Turns transcript lines into events one second apart, and returns them with a snapshot of the session. */
function translate(...lines) {
  const builder = new SessionBuilder(emptyTotals());
  const events = lines.flatMap((line, index) => {
    const at = (index + 1) * 1000;
    const lineEvents = eventsOfLine(line, at, builder.totals.about).map((event) => ({ ...event, at }));
    for (const event of lineEvents) builder.take(event, true);
    return lineEvents;
  });
  return { events, snapshot: builder.snapshot(builder.totals.state, builder.totals.activeAt) };
}

const promptsIn = (events) =>
  events.filter(({ origin }) => origin).map(({ type, origin, text }) => [type, origin, text]);
const requestsIn = (events) => events.flatMap(({ usage }) => usage?.request ?? []);
const wordsIn = (events) => events.filter(({ type }) => type === "agent-text").map(({ text }) => text);

describe("Claude Code", () => {
  const { line, prompt, reply, say } = claudeLines();
  const queued = (text, more = {}) =>
    line("attachment", { attachment: { type: "queued_command", commandMode: "prompt", prompt: text, ...more } });

  it.each([
    ["prompt", "person", "Fix the build.", {}],
    ["prompt", "person", "Fix the build.", { origin: { kind: "human" }, promptSource: "typed" }],
    ["prompt", "person", `Why do I keep seeing "${WAKE_TEXT}"?`, {}],
    ["prompt", "watchdog", WAKE_TEXT, { promptSource: "typed" }],
    ["prompt", "hook", HOOK_FEEDBACK, {}],
    ["injected-prompt", "hook", HOOK_FEEDBACK, { isMeta: true }],
    ["injected-prompt", "hook", HOOK_FEEDBACK, { isSynthetic: true }],
    ["prompt", "program", "From a peer.", { isMeta: true, origin: { kind: "peer" }, turnOrigin: "peer" }],
    ["prompt", "program", "Search the logs.", { isSidechain: true, agentId: "a1" }],
    ["prompt", "program", "<task-notification>The build ended.</task-notification>", {}],
    ["prompt", "program", "Carry on.", { origin: { kind: "auto-continuation" } }],
    ["injected-prompt", "program", "Carry on.", { isMeta: true, promptSource: "system" }],
  ])("gives a %s from %s for %j with %j", (type, origin, text, fields) => {
    expect(promptsIn(translate(prompt(text, fields)).events)).toEqual([[type, origin, text]]);
  });

  it("reads prompts that arrived while the agent was busy", () => {
    const { events } = translate(
      queued("Also the docs."),
      queued(WAKE_TEXT),
      queued("Done.", { origin: { kind: "peer" } }),
      queued("Built.", { commandMode: "task-notification" }),
    );
    expect(promptsIn(events)).toEqual([
      ["injected-prompt", "person", "Also the docs."],
      ["injected-prompt", "watchdog", WAKE_TEXT],
      ["injected-prompt", "program", "Done."],
      ["injected-prompt", "program", "Built."],
    ]);
  });

  it("gives no prompt for a skill's text, a summary or a shell command", () => {
    const lines = [prompt("# A skill", { isMeta: true }), prompt("So far", { isCompactSummary: true })];
    expect(promptsIn(translate(...lines, queued("ls", { commandMode: "bash" })).events)).toEqual([]);
  });

  it("leaves a session's state, turn and last activity unchanged by an injected prompt", () => {
    const turn = [prompt(), say("Done.")];
    const { snapshot } = translate(
      ...turn,
      prompt("<task-notification>Ended", { isMeta: true }),
      queued("Also the docs."),
    );
    expect(snapshot).toEqual({ ...translate(...turn).snapshot, personPromptedAt: 4000 });
    expect(snapshot).toMatchObject({ state: "finished", lastActiveAt: 2000, position: { turn: 1 } });
  });

  const usage = {
    ...{ input_tokens: 4, output_tokens: 30, cache_read_input_tokens: 200, cache_creation_input_tokens: 1000 },
    cache_creation: { ephemeral_1h_input_tokens: 600, ephemeral_5m_input_tokens: 400 },
  };
  const counts = { input: 4, output: 30, cacheRead: 200, cacheWrite: 1000, cacheWriteOneHour: 600 };
  const answer = (id, model, more = {}) => reply({ type: "text", text: "Fixed." }, { id, model, usage }, more);

  it("gives a reply's words, model and tokens by kind", () => {
    const { events, snapshot } = translate(answer("m1", "large"));
    expect([wordsIn(events), requestsIn(events)]).toEqual([["Fixed."], [{ id: "m1", model: "large", ...counts }]]);
    expect(snapshot.tokens).toBe(1234);
  });

  it("gives the usage of sub-agents in their parent's file, without adding it to the parent's total", () => {
    const { events, snapshot } = translate(
      answer("m1", "large"),
      answer("m2", "small", { parent_tool_use_id: "t1" }),
      line("progress", { data: { type: "agent_progress", message: answer("m3", "small") } }),
    );
    expect(requestsIn(events).slice(1)).toEqual(
      ["m2", "m3"].map((id) => ({ id, model: "small", isSubagent: true, ...counts })),
    );
    expect(snapshot.tokens).toBe(1234);
  });
});

describe("Codex", () => {
  const message = (role, text) => ({ type: "response_item", payload: { type: "message", role, content: [{ text }] } });

  it.each([
    ["prompt", "person", "Fix the build.", {}],
    ["prompt", "watchdog", WAKE_TEXT, {}],
    ["prompt", "hook", '<hook_prompt hook_run_id="stop:0">The tests still fail.</hook_prompt>', {}],
    ["prompt", "program", "Search the logs.", { parent_thread_id: "c0" }],
    ["prompt", "program", "<goal_context>Go on.</goal_context>", {}],
    ["prompt", "program", '<codex_internal_context source="goal">Go on.', {}],
    ["injected-prompt", "person", '<codex_internal_context source="user_goal">Finish.', {}],
    ["injected-prompt", "program", "<subagent_notification>{}</subagent_notification>", {}],
  ])("gives a %s from %s for %j", (type, origin, text, header) => {
    const { events } = translate(
      { type: "session_meta", payload: { id: "c1", ...header } },
      message("user", "<environment_context></environment_context>"),
      { type: "event_msg", payload: { type: "task_started" } },
      message("user", text),
    );
    expect(promptsIn(events)).toEqual([
      ["prompt", "program", ""],
      [type, origin, text],
    ]);
  });

  const usage = { input_tokens: 1000, cached_input_tokens: 700, cache_write_input_tokens: 100, output_tokens: 50 };
  const counts = { input: 200, output: 50, cacheRead: 700, cacheWrite: 100 };

  it("gives each request its turn's model, one id for repeated reports, and no request for an estimate", () => {
    const context = (model) => ({ type: "turn_context", payload: { model } });
    const count = (total_tokens, last_token_usage = usage) => ({
      type: "event_msg",
      payload: { type: "token_count", info: { total_token_usage: { total_tokens }, last_token_usage } },
    });
    const { events, snapshot } = translate(
      ...[context("large"), message("assistant", "Fixed."), count(1050), count(1050)],
      ...[context("small"), count(2100), count(2100, { input_tokens: 0, output_tokens: 0, total_tokens: 300 })],
    );
    const first = { id: "1050", model: "large", ...counts };
    expect(requestsIn(events)).toEqual([first, first, { id: "2100", model: "small", ...counts }]);
    expect([wordsIn(events), snapshot.tokens]).toEqual([["Fixed."], 2100]);
  });

  it("gives the words and the turn's tokens from exec --json", () => {
    const item = { type: "agent_message", text: "Fixed." };
    const { events } = translate({ type: "item.completed", item }, { type: "turn.completed", usage });
    expect([wordsIn(events), requestsIn(events)]).toEqual([["Fixed."], [{ ...counts, isRunningTotal: true }]]);
  });
});

describe.each([1, 2])("OpenCode %i.x", (generation) => {
  const tokens = { input: 4, output: 20, reasoning: 10, cache: { read: 200, write: 1000 } };
  const counts = { model: "large", input: 4, output: 30, cacheRead: 200, cacheWrite: 1000 };
  const time = { created: 1000, completed: 2000 };
  const [model, modelID] = [{ providerID: "p", id: "large" }, "large"];
  const parts = [{ type: "text", text: "Fixed." }];
  const { prompt, answer, compaction } = {
    1: {
      prompt: (text, more = {}) => ({
        info: { id: "u", role: "user", time },
        parts: [{ type: "text", text, ...more }],
      }),
      answer: { info: { id: "m1", role: "assistant", modelID, tokens, time }, parts },
      compaction: { info: { id: "m2", role: "assistant", summary: true, modelID, tokens, time }, parts },
    },
    2: {
      prompt: (text) => ({ id: "u", type: "user", text, time }),
      answer: { id: "m1", type: "assistant", model, tokens, time, content: parts },
      compaction: { id: "m2", type: "compaction", model, tokens, time },
    },
  }[generation];

  async function eventsOf(messages, session = {}) {
    const server = await fakeOpenCode(generation);
    onTestFinished(server.close);
    server.start("ses_1", session);
    const body = JSON.stringify(generation === 1 ? messages : { data: messages.toReversed() });
    server.fault = ({ pathname }) => pathname.endsWith("/message") && [200, "application/json", body];
    const send = async ({ url }) => {
      const reply = await fetch(url);
      return { status: reply.status, headers: reply.headers, bytes: Buffer.from(await reply.arrayBuffer()) };
    };
    const events = [];
    const listen = () => ({ take: (event) => events.push(event), end() {} });
    const reader = createOpenCodeReader(new OpenCodeClient({ url: server.url, send }));
    await reader.read({}, 0, [{ since: 0, offsets: new Map(), listen }]);
    return events;
  }

  it.each([
    ["person", "Fix the build.", {}],
    ["watchdog", DISPATCH_PROMPT, {}],
    ["program", "Search the logs.", { parentID: "ses_0" }],
  ])("gives a prompt from %s", async (origin, text, session) => {
    expect(promptsIn(await eventsOf([prompt(text)], session))).toEqual([["prompt", origin, text]]);
  });

  it("gives a reply's words, model and tokens by kind, and adds no compaction's tokens to the total", async () => {
    const events = await eventsOf([answer, compaction]);
    expect([wordsIn(events), requestsIn(events)]).toEqual([["Fixed."], ["m1", "m2"].map((id) => ({ id, ...counts }))]);
    expect(events.flatMap(({ usage }) => usage?.tokens ?? [])).toEqual([1234]);
  });

  if (generation === 1)
    it("gives an injected prompt for the continuation after a compaction", async () => {
      const events = await eventsOf([prompt("Carry on.", { synthetic: true })]);
      expect(promptsIn(events)).toEqual([["injected-prompt", "program", "Carry on."]]);
    });
});
