// Wakes the idle agent of a cell (a configured agent in tmux) by typing one line into its pane.
import { isError } from "../../model/errors.js";
import type { Machine } from "../../model/machine.js";
import { WAKE_TEXT } from "../../model/prompts.js";
import { type CellObservation, updatedHistory } from "../cells/observe.js";
import { typingTargetOf } from "../cells/screen.js";
import { typeLine } from "../typing.js";

const MAX_WAKES_KEPT = 100;

/** The wake is recorded first, so that it is not repeated at once if the watchdog is killed halfway. */
export async function wake(observation: CellObservation, machine: Machine): Promise<void> {
  const { cell, agent, progressAt } = observation;
  if (!agent || isError(progressAt)) throw new Error("a wake needs an agent and the time of its last progress");
  const history = updatedHistory(observation);
  const wakes = [...history.wakes, { at: machine.now(), progressAt }].slice(-MAX_WAKES_KEPT);
  await machine.writeHistory(cell, { ...history, wakes });
  await typeLine(typingTargetOf(cell, agent), WAKE_TEXT, machine);
}
