import type { CycleSetup, Sources } from "../../cycle/setup.js";
import { type Attempt, attempt, UsageError } from "../../model/errors.js";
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

export async function openSources(wiring: SourceWiring): Promise<Sources & Pick<CycleSetup, "outlets">> {
  return {
    cells: await usable(openCells(wiring)),
    loops: await usable(openLoops(wiring)),
    sessions: await usable(openSessions(wiring)),

    outlets: await openOutlets(wiring),
  };
}
