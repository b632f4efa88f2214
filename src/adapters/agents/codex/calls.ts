// Reads a tool call, and its result, from the items in Codex's transcripts.
import type { ToolCall } from "../../../model/session.js";
import type { CallResult } from "../../../model/session-events.js";
import { isMapping, parseJson } from "../../../text/json.js";
import { asNumber, asObject, asString, type JsonObject, textOfContent } from "../json-access.js";
import { hashImages, startedCall, toolKindOf } from "../tool-calls.js";

const FAILURE =
  /^(?:Script (?:failed|terminated)|\w+ (?:verification )?failed[: ]|failed (?:in sandbox|to parse function arguments)|unsupported (?:custom tool )?call|aborted\b|execution error)/;
/** What Codex writes in place of a call's output if a hook, a rule or a person refused the call. */
const DENIAL =
  /^(?:[^\n]{0,120}(?:rejected by (?:the )?user|Rejected\(|rejected: )|[\w ]{1,20} blocked by PreToolUse hook|Wall time: .{1,40}\naborted by user\s*$)/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d{1,9})$/m;
/** The lines that Codex puts before a command's output. Some releases start with the command, which may be long. */
const OUTPUT_HEADER =
  /^(?:Command: [\s\S]*?\n)?(?:(?:Chunk ID|Wall time|Process (?:exited|running)|Original token|Exit code|Total output|Script)\b.*\n)+Output:\n?/;
const MAX_HEADER_LENGTH = 20_000;

/** Returns the double-quoted string that starts where each match of `opening` ends. */
function stringsAfter(opening: RegExp, script: string): string[] {
  const strings: string[] = [];
  for (let match = opening.exec(script); match; match = opening.exec(script)) {
    const start = match.index + match[0].length;
    let end = start + 1;
    while (end < script.length && script[end] !== '"') end += script[end] === "\\" ? 2 : 1;
    strings.push(asString(parseJson(script.slice(start, end + 1))) ?? "");
    opening.lastIndex = end;
  }
  return strings;
}

/** In Codex's code mode, a call is JavaScript that calls the tools. Only arguments that are string literals are read. */
function scriptCallOf(id: string, code: string, at: number): ToolCall {
  const beforeCommand = /tools\.(?:exec_command|shell_command)\([^)]{0,300}?\b(?:cmd|command)"?\s*:\s*(?=")/g;
  const commands = stringsAfter(beforeCommand, code);
  const patchText = stringsAfter(/(?="\*\*\* Begin Patch)/g, code).join("\n") || undefined;
  if (commands.length > 0) return startedCall(id, "exec", { command: commands.join("\n"), patchText }, at, "shell");
  if (patchText) return startedCall(id, "exec", { patchText }, at, "patch");
  return startedCall(id, "exec", { code }, at, toolKindOf(/tools\.(\w+)\(/.exec(code)?.[1] ?? ""));
}

export function callOf(item: JsonObject, at: number): ToolCall {
  const id = asString(item.call_id ?? item.id) ?? "";
  const tool = [asString(item.namespace), asString(item.name) ?? "local_shell"].filter(Boolean).join("__");
  const argumentText = asString(item.arguments ?? item.input) ?? "";
  if (tool === "exec") return scriptCallOf(id, argumentText, at);
  const parsed = item.action ?? parseJson(argumentText);
  const input = isMapping(parsed) ? parsed : { input: argumentText };
  if (tool === "apply_patch") return startedCall(id, tool, { patchText: input.input }, at);
  const [program, patchText] = Array.isArray(input.command) ? input.command : [];
  if (program === "apply_patch") return startedCall(id, program, { patchText }, at);
  const kind = toolKindOf(asString(item.name) ?? tool);
  const isMcp = tool.startsWith("mcp__") || (kind === "other" && tool.includes("__"));
  return startedCall(id, tool, input, at, isMcp ? "mcp" : kind);
}

function firstAndLastLine(output: string): string {
  const lines = output.trim().split("\n");
  return `${lines[0]}\n${lines.at(-1)}`;
}

/** The exit code is in a JSON wrapper, the header, or the first or last line. The header is cut, as it varies. */
export function callResultOf(output: unknown): CallResult {
  const text = textOfContent(asObject(output).content ?? output);
  const wrapper = text.startsWith('{"output"') ? asObject(parseJson(text)) : {};
  const header = OUTPUT_HEADER.exec(text.slice(0, MAX_HEADER_LENGTH))?.[0] ?? "";
  const exitText = EXIT_CODE.exec(header || firstAndLastLine(text))?.[1];
  const exit = asNumber(asObject(wrapper.metadata).exit_code) ?? (exitText ? Number(exitText) : undefined);
  const result = asString(wrapper.output) ?? text.slice(header.length);
  if (exit === undefined && !header && DENIAL.test(text)) return { status: "denied", result };
  const hasFailed = exit === undefined ? FAILURE.test(text) || asObject(output).success === false : exit !== 0;
  return { status: hasFailed ? "failed" : "ok", result, exit, omittedHash: hashImages(output) };
}
