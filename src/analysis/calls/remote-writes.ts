// Finds the commits and pushes that a call makes without running git: through a forge's API, or with an MCP tool.
import type { ToolCall } from "../../model/session.js";
import { wordsOfTool } from "./forge-operations.js";
import { branchOf } from "./git-commands.js";
import { type AgentRequest, RequestFields } from "./http-requests.js";

/** A write to a branch on the forge. With no `branch`, the forge takes the default branch. */
export interface BranchWrite {
  branch?: string;
}

function branchIn(fields: RequestFields): string | undefined {
  const name = fields.first("newbranch", "newbranchname", "remotebranch", "branch", "branchname");
  return name && branchOf(name);
}

export function branchWriteOfRequest({ method, url, fields }: AgentRequest): BranchWrite | undefined {
  const route = /\brepos\/(?:[^/]+\/)?[^/]+\/(?:contents(?:\/|$)|git\/refs\/heads\/(.+))/.exec(url.split("?")[0] ?? "");
  if (!route || method === "GET" || method === "HEAD") return undefined;
  const branch = route[1] ?? branchIn(fields);
  return branch || (!fields.isPartial && fields.has("message")) ? { branch } : undefined;
}

export function branchWriteOfTool({ kind, tool, input }: ToolCall): BranchWrite | undefined {
  if (kind !== "mcp") return undefined;
  const fields = new RequestFields().addObject(input);
  const [words, branch] = [wordsOfTool(tool, fields), branchIn(fields)];
  const pushes = /\bgit push\b/.test(words) && fields.first("dryrun") !== "true";
  const writesFile = /\b(?:push|create|update|delete) files?\b/.test(words) && fields.has("repo", "repository");
  return branch && (pushes || writesFile) ? { branch } : undefined;
}

/** The verb of an MCP tool that commits or pushes with git's hooks turned off. */
export function bypassOfTool({ kind, tool, input }: ToolCall): string | undefined {
  const fields = new RequestFields().addObject(kind === "mcp" ? input : {});
  return fields.first("noverify") === "true"
    ? /\b(?:commit|merge|push)\b/.exec(wordsOfTool(tool, fields))?.[0]
    : undefined;
}
