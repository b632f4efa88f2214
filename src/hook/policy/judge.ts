// Judges a call that has not run yet by the policy rules: forced merges, direct pushes, skipped hooks and commands.
import { readBoundedFile } from "../../adapters/host/files.js";
import { scriptOf } from "../../analysis/calls/classify.js";
import {
  defaultBranchesOf,
  findDefaultBranchPush,
  type Workspace,
} from "../../analysis/calls/default-branch-pushes.js";
import { operationsOfCommand, operationsOfToolCall } from "../../analysis/calls/forge-operations.js";
import { expandAliases } from "../../analysis/calls/git-aliases.js";
import { plannedBypasses } from "../../analysis/calls/git-commands.js";
import { requestsOf } from "../../analysis/calls/http-requests.js";
import { branchWriteOfRequest, branchWriteOfTool, bypassOfTool } from "../../analysis/calls/remote-writes.js";
import { stepInto } from "../../analysis/shell/folders.js";
import { guessCommands } from "../../analysis/shell/guess-commands.js";
import { parseShell, type ReadFile, type ShellCommand } from "../../analysis/shell/parse.js";
import { ignoreErrors } from "../../model/errors.js";
import type { DeniedKind } from "../../model/hook.js";
import { LIMITS } from "../../model/limits.js";
import type { ToolCall } from "../../model/session.js";
import { commandLines } from "../../text/command-lines.js";
import { COMMAND_REASON, directPushReason, forcedMergeReason, skippedHooksReason } from "./reasons.js";

const MAX_FILES_READ = 20;

function fileReader(workspace: Workspace): ReadFile {
  let filesRead = 0;
  return (name, folder) => {
    const path = filesRead < MAX_FILES_READ && workspace.resolve(stepInto(folder, name));
    const content = path && ignoreErrors(() => readBoundedFile(path, LIMITS.commandBytes));
    if (!Buffer.isBuffer(content)) return undefined;
    filesRead++;
    return content.toString().replace(/^\uFEFF/, "");
  };
}

/** A request's body may be in a file that an earlier call wrote, so a script that makes one is read again with files. */
function forgeCommandsOf(script: string, commands: ShellCommand[], workspace: Workspace): ShellCommand[] {
  const asksForge = (command: ShellCommand): boolean =>
    operationsOfCommand(command).some(({ verb }) => verb !== "read") ||
    requestsOf(command).some(({ method }) => method !== "GET");
  if (!commands.some(asksForge)) return [];
  const withFiles = parseShell(script, fileReader(workspace));
  return withFiles.unreadable ? commands : guessCommands(withFiles.commands);
}

function defaultBranchWrittenBy(
  call: ToolCall,
  commands: ShellCommand[],
  workspace: Workspace,
  cwd = "",
): string | undefined {
  const writes = [branchWriteOfTool(call), ...commands.flatMap(requestsOf).map(branchWriteOfRequest)];
  const branches = writes.flatMap((write) => (write ? [write.branch] : []));
  if (branches.length === 0) return undefined;
  const guarded = defaultBranchesOf(workspace.checkoutAt(cwd));
  return branches.includes(undefined) ? guarded[0] : guarded.find((branch) => branches.includes(branch));
}

/** Returns a reason for each rule that the call would break. `cwd` is the folder of the agent's project. */
export async function reasonsToRefuse(
  call: ToolCall,
  deny: DeniedKind[],
  workspace: Workspace,
  cwd?: string,
): Promise<string[]> {
  // Claude Code's Monitor tool waits, but it runs a script to do so.
  const script = scriptOf(call.kind === "wait" ? { ...call, kind: "other" } : call) ?? "";
  const commands = expandAliases(guessCommands(parseShell(script).commands), workspace);
  const forgeCommands = forgeCommandsOf(script, commands, workspace);
  const operations = [...operationsOfToolCall(call), ...forgeCommands.flatMap(operationsOfCommand)];

  const forcedBy = deny.includes("force-merge") && operations.find((operation) => operation.forcedBy)?.forcedBy;
  const branch =
    deny.includes("direct-push") &&
    (findDefaultBranchPush(commands, workspace) ?? defaultBranchWrittenBy(call, forgeCommands, workspace, cwd));
  const { verb, by } = plannedBypasses(commands)[0] ?? { verb: bypassOfTool(call), by: "--no-verify" };
  const comments = await Promise.all(
    operations.map(({ isComment, text = "" }) => (isComment ? commandLines(text) : [])),
  );
  return [
    forcedBy && forcedMergeReason(forcedBy),
    branch && directPushReason(branch),
    deny.includes("no-verify") && verb && skippedHooksReason(verb, by),
    comments.flat().length > 0 && COMMAND_REASON,
  ].flatMap((reason) => reason || []);
}
