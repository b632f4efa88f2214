// Says where a session's record is, so that a source which cannot be read holds back only its own sessions.

/**
 * A server, a folder or one session in either, as parts joined by slashes with the outermost first. Places are stored in
 * state, which may be public, so the parts of a path are hashes.
 */
export type Place = string;

/** For each place that could not be read, the time from which its events are still wanted. */
export type Backlog = Record<Place, number>;

/** `place` itself, and each place that holds it. */
export function placesAround(place: Place): Place[] {
  return place.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}

/** The time from which the events in `place` are wanted: `since`, or earlier if one of `backlogs` has it. */
export function wantedSince(place: Place, since: number, backlogs: (Backlog | undefined)[]): number {
  if (backlogs.every((backlog) => backlog === undefined)) return since;
  return Math.min(since, ...placesAround(place).flatMap((outer) => backlogs.map((one) => one?.[outer] ?? since)));
}
