import type { Machine } from "../../model/cell-machine.js";
import { failed, WatchdogError } from "../../model/errors.js";
import { type Agent, obstacleTo } from "./agent.js";
import { remembering, type Sight, screenOf } from "./observe.js";
import { panesOf } from "./panes.js";

/** One line with no shell syntax, no digit that could pick from a menu, and no command for a first word. */
export const WAKE_TEXT =
  "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";

/** Enter in the same read as the text is taken for part of a paste. */
const BEFORE_ENTER = 500;
const WAKES_KEPT = 100;

/** In the pause, the agent may have left its pane to a shell, or opened a dialog that Enter would accept. */
async function lookBeforeEnter({ cell }: Sight, agent: Agent, machine: Machine): Promise<void> {
  const now = panesOf(cell.session, await machine.view(cell.socket)).find(({ pane }) => pane.id === agent.pane.id);
  const process = now?.processes.find(({ pid }) => pid === agent.process.pid);
  const current = now && process && { ...agent, ...now, process };
  const obstacle = current ? obstacleTo(current) : "The agent exited.";
  const reason = obstacle ?? (current && (await screenOf(current, cell, machine)).dialog ? "A dialog opened." : "");
  if (reason) throw new WatchdogError(`The wake was typed but not sent. ${reason}`);
}

/** A1. The wake is recorded first, so that a run that dies halfway is not repeated at once. */
export async function wake(sight: Sight, machine: Machine): Promise<void> {
  const { cell, agent, progressAt } = sight;
  if (!agent || failed(progressAt)) throw new Error("a wake needs an agent and a cursor");
  const history = remembering(sight);
  const wakes = [...history.wakes, { at: machine.now(), progressAt }].slice(-WAKES_KEPT);
  await machine.writeHistory(cell, { ...history, wakes });
  await machine.paste(cell.socket, agent.pane, WAKE_TEXT, true);
  await machine.pause(BEFORE_ENTER);
  await lookBeforeEnter(sight, agent, machine);
  await machine.paste(cell.socket, agent.pane, "\r", false);
}
