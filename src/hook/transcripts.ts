// Finds the transcript of the agent that a hook event is about, and translates its lines as the audits do.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeEvents } from "../adapters/agents/claude-code/events.js";
import { mayHoldUsage as mayHoldClaudeCodeUsage } from "../adapters/agents/claude-code/usage.js";
import { codexEvents } from "../adapters/agents/codex/events.js";
import { mayHoldUsage as mayHoldCodexUsage } from "../adapters/agents/codex/usage.js";
import { fileOf, placeOfPath, type TranscriptFile, withFile } from "../adapters/agents/transcripts/find.js";
import { readLines } from "../adapters/agents/transcripts/lines.js";
import { recordIn } from "../adapters/agents/transcripts/records.js";
import type { TranscriptFormat } from "../model/agent.js";
import { ignoreErrors } from "../model/errors.js";
import type { SessionEvent, SessionInfo } from "../model/session-events.js";
import type { HookEvent } from "./event.js";

/** The registry of programs has these too, but would load all that finds and controls agents. */
export const FORMATS: Record<HookEvent["program"], TranscriptFormat> = {
  "claude-code": { eventsOf: claudeCodeEvents, mayHoldUsage: mayHoldClaudeCodeUsage },
  codex: { eventsOf: codexEvents, mayHoldUsage: mayHoldCodexUsage },
};

export function transcriptAt(path: string | undefined): TranscriptFile | undefined {
  const stats = path === undefined ? undefined : ignoreErrors(() => statSync(path));
  return path !== undefined && stats?.isFile() ? fileOf(path, stats, false, placeOfPath(path)) : undefined;
}

export function transcriptPathsIn(folder: string, recursive = false): string[] {
  const names = ignoreErrors(() => readdirSync(folder, { recursive, encoding: "utf8" })) ?? [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name));
}

/** Where Claude Code keeps the transcripts of a session's sub-agents. */
export function subagentFolderOf(transcriptPath: string): string {
  return join(transcriptPath.replace(/\.jsonl$/, ""), "subagents");
}

/** In a sub-agent, Codex names the sub-agent's transcript, and Claude Code its parent's. */
export function ownTranscriptOf({ program, transcriptPath, agentId }: HookEvent): TranscriptFile | undefined {
  const name = `agent-${agentId}.jsonl`;
  if (!transcriptPath || !agentId || program === "codex" || transcriptPath.endsWith(name))
    return transcriptAt(transcriptPath);
  const folder = subagentFolderOf(transcriptPath);
  if (existsSync(join(folder, name))) return transcriptAt(join(folder, name));
  return transcriptAt(transcriptPathsIn(folder, true).find((path) => path.endsWith(name)));
}

export interface EventReading {
  format: TranscriptFormat;
  /** What the lines so far have stated. `take` keeps it up to date. */
  about: SessionInfo;
  /** False for a line that need not be parsed. */
  isWanted?(line: Buffer): boolean;
  /** `offset` is where the event's line begins. */
  take(event: SessionEvent, offset: number): void;
}

/** Reads the whole lines from the byte `start` on, and returns where the last of them ends. */
export function readEvents(file: TranscriptFile, start: number, reading: EventReading): Promise<number> {
  const { format, about, isWanted, take } = reading;
  return withFile(file.path, async (handle) => {
    let reached = start;
    for await (const lines of readLines(handle, start, file.size))
      for (const { bytes, terminated, start: offset, end } of lines) {
        if (terminated) reached = end;
        if (!terminated || !bytes || isWanted?.(bytes) === false) continue;
        const found = recordIn(bytes.toString());
        if (typeof found === "string") continue;
        const { record, at = file.modifiedAt } = found;
        for (const event of format.eventsOf(record, at, about) ?? []) take({ at, ...event }, offset);
      }
    return reached;
  });
}
