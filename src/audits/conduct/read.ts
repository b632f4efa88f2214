import type { SessionReader } from "../../model/session.js";
import { DAY } from "../../model/time.js";
import type { Context, Readers } from "../audit.js";
import { type Bookmark, readFleet, type SessionFleet } from "../sessions/fleet.js";
import type { Inspected } from "./inspector.js";

/** Two audits that are equally far along in one cycle, as with no state, share one pass over the calls. */
const passes = new WeakMap<SessionReader, { key: string; fleet: SessionFleet<Inspected> }>();

/** Every call since `bookmark` that a rule may care about. The shell parser is loaded only where there are sessions. */
export async function readCalls(
  { sessions }: Readers,
  context: Context<unknown, unknown>,
  bookmark: Bookmark | undefined,
  markers: string[],
): Promise<SessionFleet<Inspected>> {
  const key = JSON.stringify([context.now, context.cycle, bookmark, markers]);
  const earlier = passes.get(sessions);
  if (earlier?.key === key) return earlier.fleet;
  const { inspector } = await import("./inspector.js");
  const fleet = await readFleet(sessions, context, bookmark, inspector(markers, context.now));
  passes.set(sessions, { key, fleet });
  return fleet;
}

/** Makes the next cycle read these calls again. A finding is known by its call, so none is raised twice. */
export function unmoved(bookmark: Bookmark | undefined, now: number): Bookmark {
  return bookmark ?? { at: now - DAY, cursors: {} };
}
