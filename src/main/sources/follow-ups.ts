import type { Tracker } from "../../model/tracker.js";
import { fixing } from "../../respond/fixes.js";
import type { FollowUp } from "../../respond/follow-up.js";
import type { SourceWiring } from "./wiring.js";

/** In the order they run. `tracker` is the watched repository's, if that can be reached. */
export async function openFollowUps(_wiring: SourceWiring, tracker: Tracker | undefined): Promise<FollowUp[]> {
  return tracker ? [fixing(tracker)] : [];
}
