import type { CycleSetup, Sources } from "../../cycle/setup.js";
import { type Attempt, attempt, UsageError } from "../../model/errors.js";
import type { Tracker } from "../../model/tracker.js";
import { fixing } from "../../respond/fixes.js";
import { openCells } from "./cells.js";
import { openLoops } from "./loops.js";
import { openOutlets } from "./outlets.js";
import { openSessions } from "./sessions.js";
import type { SourceWiring } from "./wiring.js";

/** Bad usage ends the run. Any other failure leaves only that source's audits unknown. */
async function usable<T>(opening: Promise<T>): Promise<Attempt<T>> {
  const source = await attempt(opening);
  if (source instanceof UsageError) throw source;
  return source;
}

/** `tracker` is the watched repository's, if that can be reached. */
export async function openSources(
  wiring: SourceWiring,
  tracker: Tracker | undefined,
): Promise<Sources & Pick<CycleSetup, "followUps" | "outlets">> {
  return {
    cells: await usable(openCells(wiring)),
    loops: await usable(openLoops(wiring)),
    sessions: await usable(openSessions(wiring)),
    followUps: tracker ? [fixing(tracker)] : [],
    outlets: await openOutlets(wiring),
  };
}
