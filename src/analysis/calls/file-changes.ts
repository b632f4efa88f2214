// Finds the text that a call adds to files and removes from them, through a tool or a shell command.
import type { ToolCall } from "../../model/session.js";
import { isOn, parseArgs, valuesOf } from "../shell/options.js";
import type { ShellCommand, ShellScript } from "../shell/parse.js";
import { expandEscapes } from "../shell/printed-text.js";
import { gitArguments } from "./git-commands.js";

/** Text that a call put into a file, and the text that it replaced. */
export interface FileChange {
  path: string;
  added: string;
  removed: string;
  /** `added` is the whole file, and the file's earlier text is not known. */
  isWholeFile?: boolean;
}

type ToolInput = ToolCall["input"];

const PATCH_HEADER = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/;

/** Reads a unified diff, or the `*** Begin Patch` format. */
function changesInPatch(patch: string, path = ""): FileChange[] {
  let change: FileChange = { path, added: "", removed: "" };
  const changes = [change];
  for (const line of patch.split("\n")) {
    const file = PATCH_HEADER.exec(line)?.[1];
    if (file) {
      change = { path: file, added: "", removed: "" };
      changes.push(change);
    } else if (line.startsWith("+")) change.added += `${line.slice(1)}\n`;
    else if (line.startsWith("-")) change.removed += `${line.slice(1)}\n`;
  }
  return changes.filter(({ added, removed }) => added || removed);
}

function firstString(input: ToolInput, ...keys: string[]): string | undefined {
  return keys.map((key) => input[key]).find((value) => typeof value === "string");
}

export function pathIn(input: ToolInput): string | undefined {
  return firstString(input, "filePath", "file_path", "path", "notebook_path", "relative_path");
}

/** Gitea's file API takes content in base64, and so do its MCP tools. */
function decodeIfBase64(content: string): string {
  return content.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(content) ? atob(content) : content;
}

function changeIn(input: ToolInput, path: string | undefined): FileChange | [] {
  const replacement = firstString(input, "newString", "new_string", "new_str", "newText", "new_source");
  const added = replacement ?? firstString(input, "content", "file_text");
  if (!path || added === undefined) return [];
  if (replacement === undefined) return { path, added: decodeIfBase64(added), removed: "", isWholeFile: true };
  return { path, added, removed: firstString(input, "oldString", "old_string", "old_str", "oldText") ?? "" };
}

/** Reads the arguments of the agents' own write, edit and patch tools, and of MCP tools that write files. */
function changesInArguments(input: ToolInput): FileChange[] {
  const patch = firstString(input, "patchText", "patch", "input");
  if (patch?.trimStart().startsWith("*** Begin Patch")) return changesInPatch(patch);
  const entries = [input.edits, input.files].find(Array.isArray) ?? [];
  return [input, ...entries].flatMap((entry) =>
    entry && typeof entry === "object" ? changeIn(entry, pathIn(entry) ?? pathIn(input)) : [],
  );
}

/** The files that a patch tool's call names. `codex exec --json` lists them under `changes`, and gives no patch. */
export function patchedFiles(input: ToolInput): string[] {
  const listed = Array.isArray(input.changes) ? input.changes.map((change) => pathIn(change ?? {})) : [];
  const lines = firstString(input, "patchText", "patch", "input")?.split("\n") ?? [];
  return [...listed, ...lines.map((line) => PATCH_HEADER.exec(line)?.[1])].filter((path) => path !== undefined);
}

export function changesInToolCall({ kind, input, diff }: ToolCall): FileChange[] {
  if (kind === "write" && diff) return changesInPatch(diff, pathIn(input));
  return ["edit", "write", "patch", "mcp", "other", "web"].includes(kind) ? changesInArguments(input) : [];
}

/** Reads `s/old/new/` with any delimiter, and sed's `a`, `i` and `c` commands. */
function parseSedExpression(expression: string): Omit<FileChange, "path"> | [] {
  const command = expression.replace(/^\s*(?:(?:\d+|\$|\/(?:[^/\\]|\\.){0,200}\/),?){0,2}\s*/, "");
  if (/^[aic][\\ ]/.test(command)) return { added: expandEscapes(command.slice(2)), removed: "" };
  const delimiter = /^s([^\w\s\\])/.exec(command)?.[1];
  if (!delimiter) return [];
  const [, pattern = "", replacement = ""] = command.replaceAll(`\\${delimiter}`, "\0").split(delimiter);
  const restore = (text: string): string => expandEscapes(text.replaceAll("\0", delimiter));
  // A pattern that matches a suppression comment only moves or edits it, so read `\s*` and the like as a space.
  return { added: restore(replacement), removed: restore(pattern).replace(/\\s[*+?]?| [*+?]/g, " ") };
}

/** Whether sed or Perl is told to write its output back to its files. */
export function editsInPlace({ program, args }: ShellCommand): boolean {
  return ["sed", "perl"].includes(program) && args.some((arg) => /^-[a-z]{0,3}i|^--in-place/.test(arg));
}

function changesOfInPlaceEdit(args: string[]): FileChange[] {
  const options = parseArgs(args, "-e --expression -f");
  if (!isOn(options, "-i --in-place")) return [];
  const operands = options.operands.filter(Boolean);
  const flagValues = valuesOf(options, "-e --expression");
  const expressions = flagValues.length > 0 ? flagValues : operands.splice(0, 1);
  const edits = expressions.flatMap(parseSedExpression);
  const [added, removed] = [edits.map((edit) => edit.added).join("\n"), edits.map((edit) => edit.removed).join("\n")];
  return operands.slice(0, 20).map((path) => ({ path, added, removed }));
}

function changesInCommand(command: ShellCommand): FileChange[] {
  const { program, args, inputs } = command;
  if (program === "sed" || program === "gsed" || program === "perl") return changesOfInPlaceEdit(args);
  if (program === "apply_patch" || program === "applypatch") return changesInPatch(args[0] ?? inputs.get("-") ?? "");
  const [verb, ...rest] = gitArguments(command);
  if (program !== "patch" && verb !== "apply") return [];
  const options = parseArgs(verb ? rest : args, "-p -i -d --input");
  if (isOn(options, "--check --stat --dry-run -R --reverse")) return [];
  return changesInPatch(inputs.get((verb ? options.operands[0] : valuesOf(options, "-i --input")[0]) ?? "-") ?? "");
}

export function changesInScript({ commands, writes }: ShellScript, { input }: ToolCall): FileChange[] {
  return [
    // Codex can run commands and a patch in one call.
    ...changesInArguments({ patchText: input.patchText }),
    ...writes.map(({ path, text, appends }) => ({ path, added: text, removed: "", isWholeFile: !appends })),
    ...commands.flatMap(changesInCommand),
  ];
}
