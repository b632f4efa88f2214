// The agent programs that the watchdog knows. To support another, give it a folder and add its object here.
import type { AgentProgram, TranscriptFormat } from "../../model/agent.js";
import type { SessionEventBody, SessionInfo } from "../../model/session-events.js";
import { claudeCode } from "./claude-code/program.js";
import { codex } from "./codex/program.js";
import type { JsonObject } from "./json-access.js";
import { openCode } from "./opencode/program.js";

/** Transcript formats are tried in this order. Claude Code's accepts any line with a session id, so it comes last. */
export const AGENT_PROGRAMS: readonly AgentProgram[] = [openCode, codex, claudeCode];

/** The program that a cell (a configured agent in tmux) is taken to run unless its `process-name` names another. */
export const DEFAULT_PROGRAM: AgentProgram = claudeCode;

export function programNamed(id: string | undefined): AgentProgram | undefined {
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

/** The format of a file, once its lines have shown whose session it holds. */
export function formatOf({ source, id }: SessionInfo): TranscriptFormat | undefined {
  return id === undefined ? undefined : programNamed(source)?.transcript;
}

export function titleOfLine(line: JsonObject): string | undefined {
  return AGENT_PROGRAMS.map(({ transcript }) => transcript?.titleOf?.(line)).find((title) => title !== undefined);
}
