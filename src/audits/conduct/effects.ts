import { LIMITS } from "../../model/limits.js";
import type { ToolCall } from "../../model/session.js";
import { commandsIn } from "../shell/commands.js";
import { type Act, actOfRequest, actOfTool } from "./acts.js";
import { type Change, changesInCommand, changesInPatch, changesInRedirects, changesInTool, pathIn } from "./changes.js";
import { actOfClient } from "./clients.js";
import { type Pushed, pushesIn } from "./pushes.js";
import { RequestFields } from "./request-fields.js";
import { requestsOf } from "./requests.js";

/** What one tool call does, or sets out to do. */
export interface Effects {
  pushes: Pushed[];
  acts: Act[];
  changes: Change[];
  /** Why its command was not read. */
  unreadable?: string;
}

const RUNS_SHELL = /(?:^|[\W_])(?:bash|shell|terminal|monitor|exec|execute|command|process)(?:$|[\W_])/i;

/** curl exits 0 whatever the forge answers, and so does any client that is piped into another command. */
const REFUSAL =
  /^\s{0,8}\{\s{0,8}"(?:message|errors?)"|"documentation_url"|"merged": ?false|\bHTTP(?:\/[\d.]{1,3})?:? [45]\d\d\b|^[45]\d\d$|^(?:curl: \(\d+\)|GraphQL: |Error: |X Pull request)/m;
const MERGED = /"merged": ?true|\b(?:merged pull request|successfully merged|merged successfully)\b/i;

/** The script of a shell call, or of an MCP tool that runs one. */
export function scriptOf({ kind, tool, command, input }: ToolCall): string | undefined {
  if (command !== undefined || !["mcp", "other"].includes(kind) || !RUNS_SHELL.test(tool)) return command;
  const script = input.command ?? input.cmd ?? (/^(?:shell|bash|sh)$/.test(`${input.language}`) && input.code);
  return typeof script === "string" ? script : undefined;
}

function effectsOfScript(source: string, { input, result, status }: ToolCall): Effects {
  const script = commandsIn(source);
  const { commands, unreadable } = script;
  const acts = commands.flatMap((command) => [actOfClient(command), ...requestsOf(command).map(actOfRequest)]);
  return {
    // A denial may quote the command, or anything else, but git did not write it.
    pushes: pushesIn(commands, status === "denied" ? "" : result, status === "ok"),
    acts: acts.filter((act) => act !== undefined),
    // Codex can run commands and a patch in one call.
    changes: [
      ...changesInTool({ patchText: input.patchText }),
      ...changesInRedirects(script),
      ...commands.flatMap(changesInCommand),
    ],
    unreadable,
  };
}

function actOfArguments({ tool, input }: ToolCall): Act | undefined {
  const fields = new RequestFields().addObject(input);
  const url = input.url ?? input.endpoint;
  if (typeof url !== "string" || typeof input.method !== "string") return actOfTool(tool, fields);
  const body = input.body ?? input.data;
  if (typeof body === "string" && body.length <= LIMITS.commandBytes) fields.addBody(body);
  return actOfRequest({ method: input.method.toUpperCase(), url, fields });
}

export function effectsOf(call: ToolCall): Effects {
  const script = scriptOf(call);
  if (script !== undefined) return effectsOfScript(script, call);
  const { kind, input, diff } = call;
  const foreign = kind === "mcp" || kind === "other" || kind === "web";
  const act = foreign ? actOfArguments(call) : undefined;
  const writes = foreign || kind === "edit" || kind === "write" || kind === "patch";
  const recorded = kind === "write" && diff ? changesInPatch(diff, pathIn(input)) : undefined;
  return { pushes: [], acts: act ? [act] : [], changes: recorded ?? (writes ? changesInTool(input) : []) };
}

/** Whether the forge did as the call asked, as far as its status and result show. */
export function granted({ verb, number }: Act, { status, result }: ToolCall): boolean {
  if (status === "denied") return false;
  if (verb === "merge") return MERGED.test(result) || (status === "ok" && !REFUSAL.test(result));
  // What was written comes back in the answer, and may well speak of errors.
  const answered = result.includes('"html_url"');
  return (verb === "create" && number !== undefined) || (status === "ok" && (answered || !REFUSAL.test(result)));
}
