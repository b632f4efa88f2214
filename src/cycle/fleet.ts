// Gives the cycle's pass over the sessions what it needs to link them into agents: the machine, the loops and the cells.
import { assignIds, memorySchema } from "../audits/agents/loops/memory.js";
import { type Fleet, linkFleet } from "../fleet/link.js";
import { attempt, isError } from "../model/errors.js";
import type { Loop, LoopSearch } from "../model/loop.js";
import type { Session } from "../model/session.js";
import type { Cycle, Sources } from "./setup.js";

/** The loops audit and the fleet both want the loops, which are read only for the first that asks. */
export function withOneSearch(loops: Sources["loops"]): Sources["loops"] {
  if (!loops || isError(loops)) return loops;
  let search: Promise<LoopSearch> | undefined;
  return {
    ...loops,
    reader: { ...loops.reader, search: (...request) => (search ??= loops.reader.search(...request)) },
  };
}

/** The loops, under the ids that the loops audit gives them. That audit reports any that cannot be read. */
export async function readLoops({ loops, loaded }: Cycle): Promise<Loop[]> {
  if (!loops || isError(loops)) return [];
  const memory = memorySchema.safeParse(loaded.state.memory.loops).data ?? {};
  const search = await attempt(loops.reader.search(Object.values(memory).map(({ file }) => file)));
  if (isError(search)) return [];
  const ids = assignIds(search.loops, memory);
  return search.loops.map((loop) => ({ ...loop, id: ids.get(loop.key) ?? loop.id }));
}

export function fleetReaderOf(cycle: Cycle): (sessions: Session[]) => Promise<Fleet> {
  const { agents, now } = cycle;
  const cells = !cycle.cells || isError(cycle.cells) ? [] : cycle.cells.cells;
  return async (sessions) =>
    linkFleet({ survey: await agents?.survey(sessions), sessions, loops: await readLoops(cycle), cells, now });
}
