// Wakes the idle agent of a cell (a configured agent in tmux) by typing one line into its pane.
import { whyCannotType } from "../../fleet/agent-process.js";
import { isError, Refusal } from "../../model/errors.js";
import type { Wake } from "../../model/machine.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { formatTime, pluralize } from "../../text/format.js";
import {
  type CellObservation,
  type CellSources,
  hasUnsentWake,
  typingPauseOf,
  updatedHistory,
} from "../cells/observe.js";
import { readProgressFiles } from "../cells/progress.js";
import { typingTargetOf } from "../cells/screen.js";
import type { Plan } from "../runner.js";
import { typeLine } from "../typing.js";

/** The wait after a first wake. It doubles with each further wake. */
const FIRST_BACK_OFF = 10 * MINUTE;
const MAX_WAKES_KEPT = 100;
/** A session records a prompt at once. A cursor file may not be touched for minutes, so it gets only one look. */
const VERIFY_WITHIN = { session: 15 * SECOND, files: 1 };
/** A pane that has had output this recently is still being redrawn. */
const REDRAWN_WITHIN = MINUTE;

/** Returns the evidence that is lacking for a wake, or `undefined` if none is. */
function whyNoWake({ at, agent, linked, screen, outputAt = at }: CellObservation): string | undefined {
  const obstacle = whyCannotType(agent);
  if (obstacle || !agent || !screen || isError(screen)) return obstacle;
  const { id, outputAt: redrawnAt } = agent.pane;
  if (screen.hasUnsentWake) return `A wake was typed in pane ${id}, and left unsent. Send it or clear it.`;
  if (!linked?.session && screen.showsTurn && at - redrawnAt < REDRAWN_WITHIN)
    return `Pane ${id} shows a turn under way, but nothing new since ${formatTime(outputAt)}. Interrupt it if it has hung.`;
  return screen.obstacle;
}

function verificationOf({ cell, linked, files }: CellObservation, { machine, fleet }: CellSources): Plan["verify"] {
  if (!linked || !fleet) {
    const isTouched = async (): Promise<boolean> =>
      ((await readProgressFiles(cell, machine, machine.now())).touchedAt ?? 0) > (files.touchedAt ?? 0);
    return { within: VERIFY_WITHIN.files, tookEffect: isTouched };
  }
  const hasNewLines = async (): Promise<boolean> =>
    ((await fleet.readAgain(linked))?.session?.lastActiveAt ?? 0) > (linked.session?.lastActiveAt ?? 0);
  return { within: VERIFY_WITHIN.session, tookEffect: hasNewLines };
}

export function planWake(observation: CellObservation, sources: CellSources): Plan {
  const { cell, agent, linked, progressAt, historyPath } = observation;
  const { machine } = sources;
  if (typeof progressAt !== "number") throw new Error("a wake needs the time of the last progress");
  const history = updatedHistory(observation);
  const attempts = history.wakes.filter((one) => one.progressAt === progressAt).map(({ at }) => at);
  const whenCapped = `No progress since ${formatTime(progressAt)}, after ${pluralize(attempts.length, "wake")}.`;
  const calls = linked?.session && { session: linked.session.id, count: linked.session.toolCalls ?? 0 };
  const wake: Wake = { at: observation.at, progressAt, calls };
  return {
    intent: "It would be woken.",
    // A wake that was left unsent is reported at once, and not only when the next is due.
    limit: hasUnsentWake(observation)
      ? undefined
      : { attempts, max: cell.maxWakes, backOff: FIRST_BACK_OFF, whenCapped },
    async check() {
      const lacking = whyNoWake(observation);
      if (lacking) throw new Refusal(lacking);
    },
    async record() {
      await machine.writeHistory(cell, { ...history, wakes: [...history.wakes, wake].slice(-MAX_WAKES_KEPT) });
      wake.fileTime ??= await machine.modifiedAt(historyPath);
    },
    async act() {
      if (!agent) throw new Error("a wake needs an agent");
      await typeLine(typingTargetOf(cell, agent, typingPauseOf(observation)), cell.wakeText, machine);
      return "It was woken.";
    },
    verify: verificationOf(observation, sources),
  };
}
