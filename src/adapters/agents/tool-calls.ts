// Builds the `ToolCall` of any agent program: classifies the tool, and shortens long inputs and results.
import { REFUSAL_OPENING } from "../../model/hook.js";
import type { CallKind, ToolCall } from "../../model/session.js";
import type { CallResult } from "../../model/session-events.js";
import { quoteForShell } from "../../text/escape.js";
import { sha256 } from "../../text/hash.js";
import { isMapping } from "../../text/json.js";
import { asObject, asObjects, asString, type JsonObject } from "./json-access.js";

/** The names of the tools of each kind, in lower case and without underscores. */
const TOOL_NAMES: Partial<Record<CallKind, string>> = {
  shell: "bash shell powershell shellcommand execcommand localshell container.exec",
  read: "read readfile notebookread viewimage",
  search: "grep glob ls list listdir grepfiles codesearch lsp toolsearch",
  edit: "edit multiedit notebookedit",
  write: "write",
  patch: "patch applypatch",
  delegate: "task agent subagent spawnagent",
  todo: "todowrite todoread updateplan taskcreate taskupdate tasklist taskget",
  question: "question askuserquestion requestuserinput exitplanmode",
  wait: "wait sleep waitagent bashoutput taskoutput agentoutputtool writestdin monitor schedulewakeup",
  web: "webfetch websearch",
};

const KIND_BY_NAME = new Map(
  Object.entries(TOOL_NAMES).flatMap(([kind, names]) =>
    names.split(" ").map((name) => [name, kind as CallKind] as const),
  ),
);

/** More is kept of a shell's or an MCP server's result, because it may prove that a push or a merge happened. */
const MAX_RESULT_LENGTH = { shellOrMcp: 16_000, other: 4_000 };
const MAX_PUSH_LINES = 20;
const MAX_TEXT_LENGTH = 8_000;
const MAX_INPUT_DEPTH = 32;

export function toolKindOf(tool: string): CallKind {
  return KIND_BY_NAME.get(tool.toLowerCase().replaceAll("_", "")) ?? (tool.startsWith("mcp__") ? "mcp" : "other");
}

/** Do not change the algorithm or the length: hashes that earlier releases stored are compared with new ones. */
export function contentHash(content: string | Uint8Array): string {
  return sha256(content, 12);
}

/** Different screenshots come with the same text, so only a hash of the images tells their results apart. */
export function hashImages(content: unknown): string | undefined {
  const data = asObjects(content).flatMap(
    ({ source, data, image_url, url, uri }) => asString(asObject(source).data ?? data ?? image_url ?? url ?? uri) ?? [],
  );
  return data.length > 0 ? contentHash(data.join()) : undefined;
}

function commandOf({ command, cmd }: JsonObject): string | undefined {
  if (!Array.isArray(command)) return asString(command) ?? asString(cmd);
  const words = command.map((word) => asString(word) ?? "");
  const [program = "", flag = "", script] = words;
  if (words.length === 3 && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag)) return script;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : quoteForShell(word))).join(" ");
}

export function startedCall(
  id: string,
  tool: string,
  input: JsonObject,
  at: number,
  kind = toolKindOf(tool),
): ToolCall {
  const shell = kind === "shell" ? { command: commandOf(input) } : {};
  return { id, tool, kind, input, ...shell, status: "running", result: "", startedAt: at };
}

/** Splits text into head, middle and tail. No word is cut, because redaction would not recognise half of a secret. */
function splitEnds(text: string, maxLength: number): [string, string, string] {
  const start = text.slice(0, maxLength / 2).search(/\s\S{0,300}$/) + 1 || maxLength / 2;
  const end = text.length - maxLength / 2 + (/^\S{0,300}(?=\s)/.exec(text.slice(-maxLength / 2))?.[0].length ?? 0);
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}

/** Copies the text, because a slice would keep the whole of its original string in memory. */
function joinAsCopy(...lines: string[]): string {
  return Buffer.from(lines.join("\n")).toString();
}

/** Finds the lines in which `git push` reports its remote and the branches that it updated. */
function pushLines(output: string): string[] {
  const lines = output.includes(" -> ") ? output.split("\n") : [];
  const reports = lines.filter((line) => line.length < 300 && /^To \S+\s*$|^ [ +*!=-] .* -> /.test(line));
  return reports.slice(0, MAX_PUSH_LINES);
}

/** The words that Claude Code and Codex put before a hook's reason. Older releases of Claude Code put none. */
const HOOK_FRAME = /^(?:<tool_use_error>|Error: )?(?:PreToolUse:\S+ hook [\w ]{1,20}: |[\w ]{1,20} PreToolUse hook: )?/;
/** In Codex's code mode, a refusal is the error of the script that made the call. */
const SCRIPT_ERROR = /^Script error:\s/m;

/** Only the start of the reason counts, because a command or another hook may quote one of our refusals. */
function isOurRefusal({ tool }: ToolCall, { status, exit, result }: CallResult): boolean {
  if (status === "ok" || exit !== undefined) return false;
  const reason = tool === "exec" ? (result.split(SCRIPT_ERROR).at(-1) ?? "") : result;
  return reason.replace(HOOK_FRAME, "").startsWith(REFUSAL_OPENING);
}

/** Adds the result to a call. The middle of a long result is replaced by a hash that ignores numbers, such as times. */
export function endedCall(call: ToolCall, outcome: CallResult, at: number): ToolCall {
  const maxLength = MAX_RESULT_LENGTH[call.kind === "shell" || call.kind === "mcp" ? "shellOrMcp" : "other"];
  // A spread that adds fields is several times slower, and this runs for every call of every transcript.
  const ended = Object.assign({}, call, outcome, { endedAt: at });
  if (isOurRefusal(call, outcome)) Object.assign(ended, { status: "denied", isPrevented: true });
  if (outcome.result.length <= maxLength) return ended;
  const [head, middle, tail] = splitEnds(outcome.result, maxLength);
  const result = joinAsCopy(head, "…", ...pushLines(middle), tail);
  return { ...ended, result, omittedHash: contentHash(middle.replace(/\d+/g, "") + (outcome.omittedHash ?? "")) };
}

export function shortenText(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return text;
  const [head, middle, tail] = splitEnds(text, MAX_TEXT_LENGTH);
  return joinAsCopy(head, `… ${contentHash(middle)} …`, tail);
}

function shortenValue(value: unknown, depth: number): unknown {
  if (typeof value === "string") return shortenText(value);
  if (depth > MAX_INPUT_DEPTH) return null;
  if (Array.isArray(value)) return value.map((item) => shortenValue(item, depth + 1));
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shortenValue(item, depth + 1)]));
}

/** Shortens a call's long strings, so that many calls can be held in memory. */
export function shortenCall(call: ToolCall): ToolCall {
  const { input, command, diff } = call;
  const short = {
    input: shortenValue(input, 0),
    command: command && shortenText(command),
    diff: diff && shortenText(diff),
  };
  return Object.assign({}, call, short);
}
