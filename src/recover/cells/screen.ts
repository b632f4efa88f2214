// Sums up what the pane of a cell (a configured agent in tmux) shows. Its text may hold secrets, and goes no further.
import { AGENT_PROGRAMS } from "../../adapters/agents/registry.js";
import { limitInOutput, usageLimitIn } from "../../analysis/usage-limit.js";
import type { AgentProcess } from "../../fleet/agent-process.js";
import { NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import type { Cell } from "../../model/cell.js";
import { processIdOf } from "../../model/machine.js";
import type { Screen } from "../../model/screen.js";
import { sha256 } from "../../text/hash.js";
import { showsDialog } from "../typing/dialogs.js";
import { holdsPartOf, readInput, type TypingMachine, type TypingTarget, whyNotEmpty } from "../typing/look.js";

/** What changes on a screen where nothing happens: a timer, a clock, and a spinner's symbols. */
const TICKING = /\b\d+(?:\.\d+)? ?(?:ms|[dhms]|sec|min|hr)s?\b|\d+(?::\d\d)+(?: ?[ap]m)?|[^\p{L}\p{N}]/giu;
/** The line that an agent shows during a turn offers to interrupt it, or has a timer. */
const TURN_UNDER_WAY = /\besc (?:to )?interrupt\b|\besc to cancel, \d|(?:…|\.\.\.) ?\(\d+[hms]\b/i;
const SENT_PROMPT = /^[❯›>]\s+\S/;
/** An agent's status and its last message are within this many rows of text above its input. */
const ROWS_NEAR_INPUT = 8;

export interface CellScreen {
  hasDialog: boolean;
  /** The input holds text that was typed and not sent. */
  hasDraft: boolean;
  /** That text is the cell's wake. */
  hasUnsentWake: boolean;
  /** Why the input does not count as empty. */
  obstacle?: string;
  showsTurn: boolean;
  /** When the usage limit that the agent's last message reports will reset. */
  resetsAt?: number;
}

export function typingTargetOf(cell: Cell, agent: AgentProcess, typingPause: number): TypingTarget {
  const { pane, process, isIdentified } = agent;
  const program = AGENT_PROGRAMS.find(({ processName }) => nameMatchScore(process, processName) === NAME_MATCH.exact);
  return {
    socket: cell.socket,
    pane: pane.id,
    process: processIdOf(process),
    program: program?.id,
    cell: { processName: cell.processName, isIdentified, typingPause },
  };
}

/** Stays the same while the screen is only redrawn. */
export function digestOf({ rows }: Screen): string {
  return sha256(rows.join("\n").replace(TICKING, ""), 16);
}

/** The last rows above the input, but none from before the latest prompt. */
function rowsAboveInput({ rows, cursor }: Screen): string[] {
  const above = rows.slice(0, cursor.y).filter((row) => /[\p{L}\p{N}]/u.test(row));
  return above.slice(above.findLastIndex((row) => SENT_PROMPT.test(row)) + 1).slice(-ROWS_NEAR_INPUT);
}

/** A message such as "resets 3pm" means the first such time after `notBefore`. */
function resetTimeIn(rows: string[], notBefore: number): number | undefined {
  const start = rows.findLastIndex((row) => limitInOutput(row) === "reported");
  return start < 0 ? undefined : usageLimitIn(rows.slice(start).join(" ").replace(/\s+/g, " "), notBefore)?.resetsAt;
}

/** `promptedAt` is a time before which the agent's last message cannot have been written. */
export async function summarize(
  screen: Screen,
  { cell, agent, target, promptedAt }: { cell: Cell; agent: AgentProcess; target: TypingTarget; promptedAt: number },
  machine: Pick<TypingMachine, "terminalMode">,
): Promise<CellScreen> {
  const seen = { pane: agent.pane, screen, input: await readInput(target, agent.pane, screen, machine) };
  const hasDraft = Boolean(seen.input?.text && !seen.input.isWholeScreen);
  const above = rowsAboveInput(screen);
  return {
    hasDialog: !seen.input && showsDialog(screen),
    hasDraft,
    hasUnsentWake: hasDraft && holdsPartOf(seen, cell.wakeText),
    obstacle: whyNotEmpty(seen),
    showsTurn: [...above, ...screen.rows.slice(screen.cursor.y + 1)].some((row) => TURN_UNDER_WAY.test(row)),
    resetsAt: resetTimeIn(above, promptedAt),
  };
}
