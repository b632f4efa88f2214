import type { CallKind, ToolCall } from "../../model/session.js";
import { isMapping } from "../../text/json.js";
import { shellQuoted } from "../../text/quote.js";
import { sha256 } from "../sha256.js";
import type { Ending } from "./events.js";
import { type Fields, fields, records, text } from "./loose.js";

/** Names are in lower case, without underscores. */
const TOOLS: Partial<Record<CallKind, string>> = {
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

const KINDS = new Map(
  Object.entries(TOOLS).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind as CallKind] as const)),
);

/** How many characters of a result are kept. A shell's or an MCP server's may hold the proof of what it did. */
const RESULT_KEPT = { telling: 16_000, other: 4_000 };
const PUSH_LINES_KEPT = 20;
const STRING_KEPT = 8_000;
const DEEPEST_INPUT = 32;

export function kindOf(tool: string): CallKind {
  return KINDS.get(tool.toLowerCase().replaceAll("_", "")) ?? (tool.startsWith("mcp__") ? "mcp" : "other");
}

export function digestOf(content: string | Uint8Array): string {
  return sha256(content, 12);
}

/** Two screenshots come with the same words, so only this tells them apart. */
export function digestOfImages(content: unknown): string | undefined {
  const data = records(content).flatMap(
    ({ source, data, image_url, url, uri }) => text(fields(source).data ?? data ?? image_url ?? url ?? uri) ?? [],
  );
  return data.length > 0 ? digestOf(data.join()) : undefined;
}

function commandOf({ command, cmd }: Fields): string | undefined {
  if (!Array.isArray(command)) return text(command) ?? text(cmd);
  const words = command.map((word) => text(word) ?? "");
  const [program = "", flag = "", script] = words;
  if (words.length === 3 && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag)) return script;
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : shellQuoted(word))).join(" ");
}

export function startedCall(id: string, tool: string, input: Fields, at: number, kind = kindOf(tool)): ToolCall {
  const shell = kind === "shell" ? { command: commandOf(input) } : {};
  return { id, tool, kind, input, ...shell, status: "running", result: "", startedAt: at };
}

/** The two ends and the middle. No word is split, since half a secret would no longer be recognised. */
function split(whole: string, kept: number): [string, string, string] {
  const start = whole.slice(0, kept / 2).search(/\s\S{0,300}$/) + 1 || kept / 2;
  const end = whole.length - kept / 2 + (/^\S{0,300}(?=\s)/.exec(whole.slice(-kept / 2))?.[0].length ?? 0);
  return [whole.slice(0, start), whole.slice(start, end), whole.slice(end)];
}

/** A copy, because a slice keeps the whole of its string in memory. */
function joined(...lines: string[]): string {
  return Buffer.from(lines.join("\n")).toString();
}

function pushLines(output: string): string[] {
  const lines = output.includes(" -> ") ? output.split("\n") : [];
  const reports = lines.filter((line) => line.length < 300 && /^To \S+\s*$|^ [ +*!=-] .* -> /.test(line));
  return reports.slice(0, PUSH_LINES_KEPT);
}

export function endedCall(call: ToolCall, ending: Ending, at: number): ToolCall {
  const kept = call.kind === "shell" || call.kind === "mcp" ? RESULT_KEPT.telling : RESULT_KEPT.other;
  // A spread that adds fields is several times slower, and this runs for every call of every transcript.
  const ended = Object.assign({}, call, ending, { endedAt: at });
  if (ending.result.length <= kept) return ended;
  const [head, middle, tail] = split(ending.result, kept);
  const result = joined(head, "…", ...pushLines(middle), tail);
  return { ...ended, result, omitted: digestOf(middle.replace(/\d+/g, "") + (ending.omitted ?? "")) };
}

export function shortened(whole: string): string {
  if (whole.length <= STRING_KEPT) return whole;
  const [head, middle, tail] = split(whole, STRING_KEPT);
  return joined(head, `… ${digestOf(middle)} …`, tail);
}

function lightened(value: unknown, depth: number): unknown {
  if (typeof value === "string") return shortened(value);
  if (depth > DEEPEST_INPUT) return null;
  if (Array.isArray(value)) return value.map((item) => lightened(item, depth + 1));
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, lightened(item, depth + 1)]));
}

/** Small enough that many can be held. */
export function lightCall(call: ToolCall): ToolCall {
  const { input, command, diff } = call;
  const light = { input: lightened(input, 0), command: command && shortened(command), diff: diff && shortened(diff) };
  return Object.assign({}, call, light);
}
