// Tests what a session says once its turn has ended: the usage limit that it waits for, or that it asks something.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { usageLimitOf } from "../../src/model/session.js";
import { scratch } from "../support/run.js";
import { claudeLines, sessionCycles, writeLines } from "../support/transcripts.js";
import { setUpOpenCode } from "./opencode-support.js";

const RESETS_AT = 1_900_000_000_000;
const { line, prompt, say, bash } = claudeLines();

/** Reads the session twice, since the second reading has only the saved totals and the file's last lines. */
async function sessionOf(...lines: unknown[]) {
  const path = writeLines(join(scratch(), "a.jsonl"), ...lines);
  const cycle = sessionCycles(() => createTranscriptReader([path]));
  const [{ session: first }, { session: second }] = [await cycle(), await cycle()];
  expect([second.state, second.error, second.asking]).toEqual([first.state, first.error, first.asking]);
  return second;
}

describe("Claude Code", () => {
  const quota = { status: "rejected", resetsAt: RESETS_AT / 1000 };
  const limited = say("You've hit your 5-hour limit · resets 3pm (UTC)", "stop_sequence", {
    isApiErrorMessage: true,
    quotaLimits: quota,
  });
  const notice = (content: string) => line("system", { subtype: "informational", content });
  const willGoOn = notice("Usage limit reached · set to continue automatically at 3pm");

  it.each([
    ["no notice", [], undefined],
    ["a notice that it will go on", [willGoOn], true],
    ["that wait given up", [willGoOn, notice("Automatic continue stopped after repeated usage-limit hits")], false],
    [
      "that wait lost",
      [willGoOn, notice("Automatic continue cancelled · Claude Code relaunched during the wait")],
      false,
    ],
    ["its process ended since", [willGoOn, { type: "cost-state", sessionId: "s1" }], false],
  ])("at a limit with %s", async (_, after, resumesItself) => {
    expect(usageLimitOf(await sessionOf(prompt(), limited, after))).toEqual({ resetsAt: RESETS_AT, resumesItself });
  });

  it.each([
    ["Esc", notice("Automatic continue cancelled · /rate-limit-options to wait again")],
    ["its menu", prompt("<local-command-stdout>Automatic continue cancelled. It waits.</local-command-stdout>")],
  ])("was stopped by a person who cancels its wait for a reset with %s", async (_, cancelled) => {
    const session = await sessionOf(prompt(), limited, willGoOn, cancelled);
    expect([session.state, usageLimitOf(session)]).toEqual(["aborted", undefined]);
  });

  it.each([
    [
      "goes on after a limit",
      [
        limited,
        willGoOn,
        prompt("Continue.", { isMeta: true, origin: { kind: "auto-continuation" }, turnOrigin: "auto_continuation" }),
      ],
    ],
    ["is refused its stop", [say("Done."), prompt("Stop hook feedback:\nGo on.", { isMeta: true })]],
    ["pays for extra usage", [line("rate_limit_event", { rate_limit_info: { ...quota, isUsingOverage: true } })]],
  ])("works when it %s", async (_, lines) => {
    expect((await sessionOf(prompt(), lines)).state).toBe("working");
  });

  it("is asking only while a question is the last thing in an ended turn", async () => {
    const question = say("Postgres or SQLite?");
    expect((await sessionOf(prompt(), question)).asking).toBe(true);
    for (const after of [[prompt()], [bash("ls"), line("system", { subtype: "turn_duration" })], [say("Done.")]])
      expect((await sessionOf(prompt(), question, ...after)).asking).toBeUndefined();
  });
});

describe("Codex", () => {
  const event = (type: string, more = {}) => ({ timestamp: new Date(), type: "event_msg", payload: { type, ...more } });
  const ended = (message: string) => event("task_complete", { error: { message } });
  const counted = (input_tokens: number, total_tokens = input_tokens) =>
    event("token_count", { info: { total_token_usage: { input_tokens, output_tokens: 0, total_tokens } } });

  it("waits for the later of two windows that are used up", async () => {
    const window = (resets_at: number) => ({ used_percent: 100, resets_at });
    const rate_limits = { primary: window(1_800_000_000), secondary: window(RESETS_AT / 1000) };
    const lines = [event("task_started"), event("token_count", { rate_limits }), ended("You’ve hit your usage limit.")];
    expect(usageLimitOf(await sessionOf(lines))).toEqual({ resetsAt: RESETS_AT });
  });

  it("does not count its window's size as tokens after an overflow", async () => {
    const overflow = [
      event("task_started"),
      counted(2100),
      counted(0, 258_400),
      ended("No room in the context window"),
    ];
    expect(await sessionOf(overflow)).toMatchObject({ tokens: 2100, error: { kind: "overflow" } });
    expect((await sessionOf(overflow, event("task_started"), counted(500, 258_900))).tokens).toBe(2600);
  });
});

it.each([
  ["5 hour usage limit reached. It will reset in 2 hours.", { resetsAt: RESETS_AT, resumesItself: true }],
  ["Too Many Requests", undefined],
])("OpenCode's wait to retry after %s", async (message, limit) => {
  const { server, cycle } = await setUpOpenCode(1);
  server.start("a");
  const status = JSON.stringify({ a: { type: "retry", message, next: RESETS_AT } });
  server.fault = ({ pathname }) => pathname === "/session/status" && [200, "application/json", status];
  expect(usageLimitOf((await cycle()).session)).toEqual(limit);
});
