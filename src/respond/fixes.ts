import type { Tracker } from "../model/tracker.js";
import type { FollowUp } from "./follow-up.js";

/** `tracker` is the watched repository's. */
export function fixing(_tracker: Tracker): FollowUp {
  return { id: "fixes", run: async () => ({ responses: [], memory: null }) };
}
