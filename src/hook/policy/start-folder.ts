// Finds the folder in which a call's script starts.
import { resolve } from "node:path";
import { asObject, asString, type JsonObject } from "../../adapters/agents/json-access.js";
import { readEdge } from "../../adapters/host/files.js";
import { ignoreErrors } from "../../model/errors.js";
import { MIB } from "../../model/limits.js";
import { parseJson } from "../../text/json.js";
import type { HookEvent } from "../event.js";

function folderIn({ workdir, cwd, working_directory }: JsonObject): string | undefined {
  return asString(workdir ?? cwd ?? working_directory) || undefined;
}

/** In code mode, one program makes the calls. Its folder is known if it names none, or always the same one. */
function folderInCode(code: string): string | undefined {
  const named = [...code.matchAll(/\bworkdir\b["']?(?:\s*:\s*["']([^"'\\]+)["'])?/g)].map(([, folder]) => folder);
  if (named.length === 0) return ".";
  const calls = code.match(/\btools\.(?:exec|shell)_command\(/g) ?? [];
  return new Set(named).size === 1 && named.length >= calls.length ? named[0] : undefined;
}

/** Codex leaves a call's `workdir` out of the event, but has written the call to its transcript by then. */
function folderInRollout({ transcriptPath = "", call }: HookEvent): string | undefined {
  const lines = ignoreErrors(() => readEdge(transcriptPath, "end", MIB).split("\n")) ?? [];
  const calls = lines.filter((line) => /"type": ?"(?:function|custom_tool)_call"/.test(line));
  const own = calls.findLast((line) => line.includes(JSON.stringify(call.id)));
  const { arguments: argumentText, name, input } = asObject(asObject(parseJson(own ?? calls.at(-1) ?? "")).payload);
  if (name === "exec" && typeof input === "string") return folderInCode(input);
  return own && (folderIn(asObject(parseJson(asString(argumentText) ?? ""))) ?? ".");
}

/** `undefined` if it is not known. An MCP server has a folder of its own, so its call must name one. */
export function startFolderOf(event: HookEvent): string | undefined {
  const { program, call, cwd } = event;
  const usual = call.kind === "mcp" ? undefined : program === "codex" ? folderInRollout(event) : ".";
  const folder = folderIn(call.input) ?? usual;
  return cwd && folder && resolve(cwd, folder);
}
