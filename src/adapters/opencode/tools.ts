import type { CallStatus, ToolCall } from "../../model/session.js";
import { digestOfImages, endedCall, kindOf, startedCall } from "../conversation/calls.js";
import type { SessionEvent } from "../conversation/events.js";
import { type Fields, fields, number, prose, records, text } from "../conversation/loose.js";

export const DENIAL =
  /^(?:The user (?:has specified a rule|rejected permission|declined|dismissed)|Permission denied: \w+$)/;

export interface ToolPart {
  id: string;
  tool: string;
  state: Fields;
  startedAt: number;
  endedAt?: number;
}

function diffOf({ diff, files }: Fields): string | undefined {
  const patches = records(files).flatMap(({ patch }) => text(patch) ?? []);
  return text(diff) ?? (patches.join("\n") || undefined);
}

/** A shell command that fails or times out, and in 1.x a call to an unknown tool, are all "completed". */
function statusOf({ tool, kind }: ToolCall, { status, error, metadata }: Fields): CallStatus {
  if (status === "error") {
    const { type, message = error } = fields(error);
    return text(type)?.startsWith("permission") || DENIAL.test(text(message) ?? "") ? "denied" : "failed";
  }
  if (status !== "completed") return "running";
  const { exit, timeout } = fields(metadata);
  const bad = tool === "invalid" || (kind === "shell" && (timeout === true || (exit !== undefined && exit !== 0)));
  return bad ? "failed" : "ok";
}

function callOf({ id, tool, state, startedAt, endedAt = startedAt }: ToolPart): ToolCall {
  const metadata = fields(state.metadata);
  const known = kindOf(tool);
  const kind = known === "other" && /[_.]/.test(tool) ? "mcp" : known;
  const call = startedCall(id, tool, fields(state.input), startedAt, kind);
  const status = statusOf(call, state);
  if (status === "running") return call;
  const result = text(state.error) ?? text(fields(state.error).message) ?? prose(state.output ?? state.content);
  const omitted = digestOfImages(state.attachments ?? state.content);
  return endedCall(call, { status, result, omitted, exit: number(metadata.exit), diff: diffOf(metadata) }, endedAt);
}

/** 2.x runs MCP tools from a script, and lists the real calls once it has ended. */
export function callEvents(part: ToolPart): SessionEvent[] {
  const outer = callOf(part);
  const inner = outer.status === "running" ? [] : records(fields(part.state.metadata).toolCalls);
  const calls = inner.map(({ tool, status, input, error }, index) => {
    const state = {
      input,
      output: outer.result,
      content: part.state.content,
      ...(status === "completed" ? { status } : { status: "error", error }),
    };
    return callOf({ ...part, id: `${part.id}:${index}`, tool: text(tool) ?? part.tool, state });
  });
  return (calls.length > 0 ? calls : [outer]).map((call) => ({
    type: "call",
    call,
    at: call.endedAt ?? call.startedAt,
  }));
}
