import { DAY } from "../../model/time.js";
import type { Context, Readers } from "../audit.js";
import { type Bookmark, type Fleet, readFleet } from "../sessions.js";
import type { Inspected } from "./inspector.js";

/** Every call since `bookmark` that a rule may care about. The shell parser is loaded only where there are sessions. */
export async function readCalls(
  { sessions }: Readers,
  context: Context<unknown, unknown>,
  bookmark: Bookmark | undefined,
  markers: string[],
): Promise<Fleet<Inspected>> {
  const { inspector } = await import("./inspector.js");
  return readFleet(sessions, context, bookmark, inspector(markers, context.now));
}

/** Makes the next cycle read these calls again. A finding is known by its call, so none is raised twice. */
export function unmoved(bookmark: Bookmark | undefined, now: number): Bookmark {
  return bookmark ?? { at: now - DAY, cursors: {} };
}
