// Says what a call's exit status shows about one command of its script.
import type { ToolCall } from "../../model/session.js";
import type { ShellCommand } from "../shell/parse.js";

/** Why a command took no effect: it was refused, it had nothing to do, or the call does not show what became of it. */
export type NoEffectReason = "refused" | "up-to-date" | "unconfirmed";

const MOVED_TO_BACKGROUND = /^Command [^\n]{0,100}\bbackground/;

/** Whether the call returned while its script was still running. Codex then gives no exit code. */
export function isLeftRunning({ tool, input, exit, status, result }: ToolCall): boolean {
  if (status !== "ok") return status === "running";
  const hasYielded = tool === "exec_command" && exit === undefined;
  return hasYielded || input.run_in_background === true || MOVED_TO_BACKGROUND.test(result);
}

/** An MCP tool, or a script of Codex's code mode, succeeds whatever the exit status of the command that it ran. */
export function hidesExitStatus({ kind, tool, exit }: ToolCall): boolean {
  return exit === undefined && (kind !== "shell" || tool === "exec");
}

/** Whether the call's exit status proves that the command ran and exited with 0. */
export function exitedWithZero(command: ShellCommand, call: ToolCall): boolean {
  return call.status === "ok" && command.decidesExit && !isLeftRunning(call);
}

/** Whether the command surely ran, and any error that it printed would be in the call's output. */
export function wouldShowErrors(command: ShellCommand, call: ToolCall): boolean {
  const { dependent, redirected, background } = command;
  return !dependent && !redirected && !background && call.status !== "denied" && !isLeftRunning(call);
}
