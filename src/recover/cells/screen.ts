// Sums up what the pane of a cell (a configured agent in tmux) shows.
import { AGENT_PROGRAMS } from "../../adapters/agents/registry.js";
import type { AgentProcess } from "../../fleet/agent-process.js";
import { NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import type { Cell } from "../../model/cell.js";
import { type Machine, processIdOf } from "../../model/machine.js";
import { MINUTE } from "../../model/time.js";
import { sha256 } from "../../text/hash.js";
import { showsDialog } from "../typing/dialogs.js";
import { readInput, type TypingTarget, whyNotEmpty } from "../typing/look.js";

/** A person counts as typing for at least this long after a key press, however low `pane-activity-threshold` is. */
const MIN_TYPING_PAUSE = MINUTE;

/** A summary of a pane's screen. The text itself may hold secrets, so it goes no further than this file. */
export interface CellScreen {
  hasDialog: boolean;
  /** The input holds text that was typed and not sent. */
  hasDraft: boolean;
  /** Why the input does not count as empty. */
  obstacle?: string;
  digest: string;
}

export function typingPauseOf({ quietAfter }: Cell): number {
  return Math.max(quietAfter, MIN_TYPING_PAUSE);
}

export function typingTargetOf(cell: Cell, { pane, process }: AgentProcess): TypingTarget {
  const program = AGENT_PROGRAMS.find(({ processName }) => nameMatchScore(process, processName) === NAME_MATCH.exact);
  return {
    socket: cell.socket,
    pane: pane.id,
    process: processIdOf(process),
    program: program?.id,
    cell: { processName: cell.processName, typingPause: typingPauseOf(cell) },
  };
}

export async function readCellScreen(cell: Cell, agent: AgentProcess, machine: Machine): Promise<CellScreen> {
  const { pane } = agent;
  const screen = await machine.screen(cell.socket, pane);
  const input = await readInput(typingTargetOf(cell, agent), pane, screen, machine);
  return {
    hasDialog: !input && showsDialog(screen),
    hasDraft: Boolean(input?.text && !input.isWholeScreen),
    obstacle: whyNotEmpty({ pane, screen, input }),
    digest: sha256(screen.rows.join("\n"), 16),
  };
}
