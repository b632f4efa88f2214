// The agent programs that the watchdog knows. To support another, give it a folder and add its object here.
import type { AgentProgram } from "../../model/agent.js";
import type { SessionEventBody, SessionInfo } from "../../model/session-events.js";
import { claudeCode } from "./claude-code/program.js";
import { codex } from "./codex/program.js";
import type { JsonObject } from "./json-access.js";
import { openCode } from "./opencode/program.js";

/** Transcript formats are tried in this order. Claude Code's accepts any line with a session id, so it comes last. */
export const AGENT_PROGRAMS: readonly AgentProgram[] = [openCode, codex, claudeCode];

/** The program that a cell (a configured agent in tmux) is taken to run unless its `process-name` names another. */
export const DEFAULT_PROGRAM: AgentProgram = claudeCode;

export function programNamed(id: string): AgentProgram | undefined {
  return AGENT_PROGRAMS.find((program) => program.id === id);
}

/** Translates a transcript's line with the first format that recognises it. An unknown line has no events. */
export function eventsOfLine(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] {
  for (const { transcript } of AGENT_PROGRAMS) {
    const events = transcript?.eventsOf(line, at, session);
    if (events) return events;
  }
  return [];
}

/** Until a file's lines have shown whose it is, any line may matter. */
export function mayHoldUsage(line: Buffer, { source, id }: SessionInfo): boolean {
  const format = id === undefined ? undefined : AGENT_PROGRAMS.find((program) => program.id === source)?.transcript;
  return format?.mayHoldUsage(line) ?? true;
}

export function titleOfLine(line: JsonObject): string | undefined {
  return AGENT_PROGRAMS.map(({ transcript }) => transcript?.titleOf?.(line)).find((title) => title !== undefined);
}
