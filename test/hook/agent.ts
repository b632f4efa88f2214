// A stand-in for Claude Code or Codex, which writes a transcript and runs the hook around each call as they do.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runHook } from "../../src/hook/run.js";
import { DEFAULT_HOOK_SETTINGS, type HookSettings } from "../../src/model/hook.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

export interface Call {
  tool: string;
  input: Record<string, unknown>;
  output?: string;
  exit?: number;
  /** Something other than our hook refuses the call, so no event follows it. */
  isDenied?: boolean;
  /** Claude Code finds the call invalid, and has only the batch's event for it. */
  isInvalid?: boolean;
}

export const sh = (command: string, output = "", exit = 0): Call => ({
  tool: "Bash",
  input: { command },
  output,
  exit,
});
export const edit = (file: string, text: string): Call => ({
  tool: "Edit",
  input: { file_path: file, old_string: "const rate = price * tax;", new_string: text },
  output: "The file has been updated.",
});
export const INVALID_EDIT: Call = {
  ...edit("a.ts", "x"),
  output: "<tool_use_error>String to replace not found in file.</tool_use_error>",
  isInvalid: true,
};
export const times = <T>(count: number, make: (n: number) => T | T[]): T[] =>
  Array.from({ length: count }, (_, n) => make(n)).flat() as T[];

/** A scratch home, and a clock that moves by a second with each line. */
export function hookHome(settings: Partial<HookSettings> = {}) {
  const home = mkdtempSync(join(tmpdir(), "hook-"));
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(home, { recursive: true });
  });
  return { home, settings: { ...DEFAULT_HOOK_SETTINGS, ...settings } };
}

function claudeWriter(sessionId: string, agentId?: string) {
  const lines = claudeLines({ sessionId, ...(agentId && { agentId, isSidechain: true }) });
  return {
    lines,
    prompt: (text: string) => lines.prompt(text, { uuid: crypto.randomUUID() }),
    call: (id: string, reply: string, { tool, input }: Call, model: string, tokens: number) =>
      lines.reply(
        { type: "tool_use", id, name: tool, input },
        { id: reply, model, usage: { input_tokens: tokens, output_tokens: 0 } },
        { requestId: `req_${reply}`, uuid: id },
      ),
    result: (id: string, { output = "", exit, isDenied, isInvalid }: Call) =>
      lines.result(id, exit ? `Exit code ${exit}\n${output}` : output, Boolean(exit || isDenied || isInvalid)),
    refusal: (id: string, reason: string) => lines.result(id, `PreToolUse:Bash hook error: ${reason}`, true),
    usage: () => [],
  };
}

function codexWriter(id: string, model: string) {
  const line = (type: string, payload: object) => ({ timestamp: new Date().toISOString(), type, payload });
  const output = (call_id: string, text: string) =>
    line("response_item", { type: "function_call_output", call_id, output: text });
  let total = 0;
  return {
    lines: undefined,
    prompt: (text: string) => [
      line("session_meta", { id }),
      line("event_msg", { type: "task_started", turn_id: "t" }),
      line("turn_context", { model }),
      line("response_item", { type: "message", role: "user", content: [{ text }] }),
    ],
    call: (call_id: string, _: string, { tool, input }: Call) =>
      line("response_item", {
        type: "function_call",
        call_id,
        name: tool === "Bash" ? "exec_command" : tool,
        arguments: JSON.stringify(tool === "Bash" ? { cmd: input.command } : input),
      }),
    result: (callId: string, { output: text = "", exit = 0 }: Call) =>
      output(callId, `Wall time: 0.1 seconds\nProcess exited with code ${exit}\nOutput:\n${text}`),
    refusal: (callId: string, reason: string) => output(callId, `Command blocked by PreToolUse hook: ${reason}`),
    usage(tokens: number) {
      total += tokens;
      const [last_token_usage, total_token_usage] = [tokens, total].map((n) => ({ input_tokens: n, output_tokens: 0 }));
      // Codex repeats its reports.
      return times(2, () => line("event_msg", { type: "token_count", info: { last_token_usage, total_token_usage } }));
    },
  };
}

export function scriptedAgent(
  { home, settings }: ReturnType<typeof hookHome>,
  {
    program = "claude-code",
    sessionId = "s1",
    agentId = undefined as string | undefined,
    model = "m",
    tokens = 1000,
  } = {},
) {
  const isCodex = program === "codex";
  const named = join(home, isCodex ? `rollout-${agentId ?? sessionId}.jsonl` : `${sessionId}.jsonl`);
  const path = agentId && !isCodex ? join(home, sessionId, "subagents", `agent-${agentId}.jsonl`) : named;
  const writer = isCodex ? codexWriter(agentId ?? sessionId, model) : claudeWriter(sessionId, agentId);
  const [texts, errors]: string[][] = [[], []];
  let count = 0;
  const write = (lines: unknown) => {
    writeLines(path, lines);
    vi.setSystemTime(Date.now() + 1000);
  };

  async function fire(name: string, id: string, { tool, input, output }: Call) {
    const call = { tool_name: tool, tool_input: input, tool_use_id: id, tool_response: output };
    const event = {
      ...{ hook_event_name: name, session_id: sessionId, agent_id: agentId, transcript_path: named, cwd: home },
      ...(name === "PostToolBatch" ? { tool_calls: [call] } : call),
    };
    const run = { readInput: () => JSON.stringify(event), readSettings: () => settings, env: { HOME: home } };
    const { out, err } = await runHook({ ...run, now: Date.now() });
    if (err) errors.push(err);
    const answer = JSON.parse(out || "{}");
    const { permissionDecisionReason: reason, additionalContext: context } = answer.hookSpecificOutput ?? {};
    if (reason ?? context) texts.push(reason ?? context);
    return { reason, context, ends: answer.continue === false };
  }

  /** Returns a letter for each call: `.` if the hook said nothing, `t` if it told, `r` if it refused, `e` if it ended the turn. */
  async function reply(...calls: Call[]): Promise<string> {
    const replyId = `msg_${agentId ?? sessionId}_${count++}`;
    const started = calls.map((call, n) => ({ call, id: `${replyId}_${n}` }));
    write(started.map(({ call, id }) => writer.call(id, replyId, call, model, tokens)));
    const before = [];
    if (calls[0].isInvalid) {
      write(writer.result(started[0].id, calls[0]));
      const { ends, context } = await fire("PostToolBatch", started[0].id, calls[0]);
      return ends ? "e" : context ? "t" : ".";
    }
    for (const { call, id } of started) before.push(await fire("PreToolUse", id, call));
    let letters = "";
    for (const [n, { call, id }] of started.entries()) {
      const { reason, context, ends } = before[n];
      const name = call.exit && !isCodex ? "PostToolUseFailure" : "PostToolUse";
      const after = reason || call.isDenied ? undefined : await fire(name, id, call);
      write(reason ? writer.refusal(id, reason) : writer.result(id, call));
      letters += ends ? "e" : reason ? "r" : (context ?? after?.context) ? "t" : ".";
    }
    write(writer.usage(tokens));
    return letters;
  }

  /** Makes one call in each reply, until the turn is ended. */
  async function run(calls: Call[]): Promise<string> {
    let letters = "";
    for (const call of calls) if (!letters.endsWith("e")) letters += await reply(call);
    return letters;
  }

  const prompt = (text = "Work.") => write(writer.prompt(text));
  prompt();
  return { path, lines: writer.lines, texts, errors, write, fire, prompt, reply, run };
}
