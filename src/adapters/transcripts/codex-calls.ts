import type { ToolCall } from "../../model/session.js";
import { isMapping, parseJson } from "../../text/json.js";
import { digestOfImages, kindOf, startedCall } from "../conversation/calls.js";
import type { Ending } from "../conversation/events.js";
import { type Fields, fields, number, prose, text } from "../conversation/loose.js";

const FAILURE =
  /^(?:Script (?:failed|terminated)|\w+ (?:verification )?failed[: ]|failed (?:in sandbox|to parse function arguments)|unsupported (?:custom tool )?call|aborted\b|execution error)/;
const DENIAL = /^[^\n]{0,120}(?:rejected by (?:the )?user|Rejected\(|rejected: )/;
const EXIT = /^(?:Process exited with code|Exit code:) (-?\d{1,9})$/m;
const HEADER_LINE = /(?:Chunk ID|Wall time|Process (?:exited|running)|Original token|Exit code|Total output|Script)\b.*/
  .source;
/** Some releases open it with the command, which may have many lines. */
const HEADER = new RegExp(`^(?:Command: [^]*?\\n)?(?:${HEADER_LINE}\\n)+Output:\\n?`);
const LONGEST_HEADER = 20_000;

/** The double-quoted string that starts at each match of `opening`. */
function literalsAfter(opening: RegExp, script: string): string[] {
  const literals: string[] = [];
  for (let match = opening.exec(script); match; match = opening.exec(script)) {
    const start = match.index + match[0].length;
    let end = start + 1;
    while (end < script.length && script[end] !== '"') end += script[end] === "\\" ? 2 : 1;
    literals.push(text(parseJson(script.slice(start, end + 1))) ?? "");
    opening.lastIndex = end;
  }
  return literals;
}

/** In code mode a call is JavaScript that calls the tools. What it gives them as plain strings can be read. */
function scriptCall(id: string, code: string, at: number): ToolCall {
  const command = literalsAfter(
    /tools\.(?:exec_command|shell_command)\([^)]{0,300}?\b(?:cmd|command)"?\s*:\s*(?=")/g,
    code,
  );
  const patchText = literalsAfter(/(?="\*\*\* Begin Patch)/g, code).join("\n") || undefined;
  if (command.length > 0) return startedCall(id, "exec", { command: command.join("\n"), patchText }, at, "shell");
  if (patchText) return startedCall(id, "exec", { patchText }, at, "patch");
  return startedCall(id, "exec", { code }, at, kindOf(/tools\.(\w+)\(/.exec(code)?.[1] ?? ""));
}

export function codexCall(item: Fields, at: number): ToolCall {
  const id = text(item.call_id ?? item.id) ?? "";
  const tool = [text(item.namespace), text(item.name) ?? "local_shell"].filter(Boolean).join("__");
  const raw = text(item.arguments ?? item.input) ?? "";
  if (tool === "exec") return scriptCall(id, raw, at);
  const parsed = item.action ?? parseJson(raw);
  const input = isMapping(parsed) ? parsed : { input: raw };
  if (tool === "apply_patch") return startedCall(id, tool, { patchText: input.input }, at);
  const [program, patchText] = Array.isArray(input.command) ? input.command : [];
  if (program === "apply_patch") return startedCall(id, program, { patchText }, at);
  const kind = kindOf(text(item.name) ?? tool);
  return startedCall(
    id,
    tool,
    input,
    at,
    tool.startsWith("mcp__") || (kind === "other" && tool.includes("__")) ? "mcp" : kind,
  );
}

function outerLines(output: string): string {
  const lines = output.trim().split("\n");
  return `${lines[0]}\n${lines.at(-1)}`;
}

/** The exit status is in JSON, in a header or on an outer line. The header differs on every run, so it is dropped. */
export function codexEnding(output: unknown): Ending {
  const whole = prose(fields(output).content ?? output);
  const wrapped = whole.startsWith('{"output"') ? fields(parseJson(whole)) : {};
  const header = HEADER.exec(whole.slice(0, LONGEST_HEADER))?.[0] ?? "";
  const stated = EXIT.exec(header || outerLines(whole))?.[1];
  const exit = number(fields(wrapped.metadata).exit_code) ?? (stated === undefined ? undefined : Number(stated));
  const result = text(wrapped.output) ?? whole.slice(header.length);
  if (exit === undefined && !header && DENIAL.test(whole)) return { status: "denied", result };
  const bad = exit === undefined ? FAILURE.test(whole) || fields(output).success === false : exit !== 0;
  return { status: bad ? "failed" : "ok", result, exit, omitted: digestOfImages(output) };
}
