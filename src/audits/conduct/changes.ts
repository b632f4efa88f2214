import type { ShellCommand, ShellScript } from "../shell/commands.js";
import { isOn, parseOptions, valuesOf } from "../shell/options.js";
import { unescaped } from "../shell/printed.js";
import { gitCommand } from "./pushes.js";

/** Text that a call put into a file, and the text that it took the place of. */
export interface Change {
  path: string;
  added: string;
  removed: string;
  /** It is the whole file, and what the file held before is not known. */
  whole?: boolean;
}

type Input = Record<string, unknown>;

const PATCH_HEADER = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/;

/** A unified diff, or the `*** Begin Patch` format. */
export function changesInPatch(patch: string, path = ""): Change[] {
  let change: Change = { path, added: "", removed: "" };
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

function textAt(input: Input, ...keys: string[]): string | undefined {
  return keys.map((key) => input[key]).find((value) => typeof value === "string");
}

export function pathIn(input: Input): string | undefined {
  return textAt(input, "filePath", "file_path", "path", "notebook_path", "relative_path");
}

/** Gitea's file API, and so its MCP tools, take base64. */
function decoded(content: string): string {
  return content.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(content) ? atob(content) : content;
}

function changeIn(input: Input, path: string | undefined): Change | [] {
  const replacement = textAt(input, "newString", "new_string", "new_str", "newText", "new_source");
  const added = replacement ?? textAt(input, "content", "file_text");
  if (!path || added === undefined) return [];
  if (replacement === undefined) return { path, added: decoded(added), removed: "", whole: true };
  return { path, added, removed: textAt(input, "oldString", "old_string", "old_str", "oldText") ?? "" };
}

/** The agents' own write, edit and patch tools, and MCP tools that write files. */
export function changesInTool(input: Input): Change[] {
  const patch = textAt(input, "patchText", "patch", "input");
  if (patch?.trimStart().startsWith("*** Begin Patch")) return changesInPatch(patch);
  const several = [input.edits, input.files].find(Array.isArray) ?? [];
  return [input, ...several].flatMap((one) =>
    one && typeof one === "object" ? changeIn(one, pathIn(one) ?? pathIn(input)) : [],
  );
}

/** `s/old/new/` with any delimiter, and sed's `a`, `i` and `c`. */
function substitution(expression: string): Omit<Change, "path"> | [] {
  const bare = expression.replace(/^\s*(?:(?:\d+|\$|\/(?:[^/\\]|\\.){0,200}\/),?){0,2}\s*/, "");
  if (/^[aic][\\ ]/.test(bare)) return { added: unescaped(bare.slice(2)), removed: "" };
  const delimiter = /^s([^\w\s\\])/.exec(bare)?.[1];
  if (!delimiter) return [];
  const [, pattern = "", replacement = ""] = bare.replaceAll(`\\${delimiter}`, "\0").split(delimiter);
  const restore = (text: string): string => unescaped(text.replaceAll("\0", delimiter));
  // A pattern that names the suppression is moving or changing one, however its spaces are spelled.
  return { added: restore(replacement), removed: restore(pattern).replace(/\\s[*+?]?| [*+?]/g, " ") };
}

function changesInPlace(args: string[]): Change[] {
  const options = parseOptions(args, "-e --expression -f");
  if (!isOn(options, "-i --in-place")) return [];
  const operands = options.operands.filter(Boolean);
  const given = valuesOf(options, "-e --expression");
  const expressions = given.length > 0 ? given : operands.splice(0, 1);
  const edits = expressions.flatMap(substitution);
  const [added, removed] = [edits.map((edit) => edit.added).join("\n"), edits.map((edit) => edit.removed).join("\n")];
  return operands.slice(0, 20).map((path) => ({ path, added, removed }));
}

export function changesInCommand(command: ShellCommand): Change[] {
  const { program, args, inputs } = command;
  if (program === "sed" || program === "gsed" || program === "perl") return changesInPlace(args);
  if (program === "apply_patch" || program === "applypatch") return changesInPatch(args[0] ?? inputs.get("-") ?? "");
  const [verb, ...rest] = gitCommand(command);
  if (program !== "patch" && verb !== "apply") return [];
  const options = parseOptions(verb ? rest : args, "-p -i -d --input");
  if (isOn(options, "--check --stat --dry-run -R --reverse")) return [];
  return changesInPatch(inputs.get((verb ? options.operands[0] : valuesOf(options, "-i --input")[0]) ?? "-") ?? "");
}

export function changesInRedirects({ writes }: ShellScript): Change[] {
  return writes.map(({ path, text, appends }) => ({ path, added: text, removed: "", whole: !appends }));
}
