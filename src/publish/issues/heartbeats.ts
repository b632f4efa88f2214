// Reads from the status issues when each scope (watchdog job) last ran.
import type { Heartbeat, WatchScope } from "../../model/outcome.js";
import { isSameRepository } from "../../model/repository-name.js";
import { anyMarkerIn, readPostState, STATUS, statusStateSchema } from "../../state/post-state.js";

/**
 * Returns the heartbeats by scope, in lower case. Where the issues of several repositories are kept together, another
 * repository's scope of the same name counts only if ours has none, as when that scope watches only a host.
 */
export function heartbeatsIn(
  posts: { body: string; url: string }[],
  { repository }: WatchScope,
): Map<string, Heartbeat> {
  const heartbeats = posts.flatMap(({ body, url }) => {
    const marker = anyMarkerIn(body);
    if (marker?.type !== STATUS || marker.kind) return [];
    const at = statusStateSchema.safeParse(readPostState(body)).data?.heartbeat;
    const isOurs = isSameRepository(marker.repository, repository);
    return at ? { scope: marker.scope.toLowerCase(), isOurs, at, url } : [];
  });
  const bestLast = heartbeats.sort((a, b) => Number(a.isOurs) - Number(b.isOurs) || a.at - b.at);
  return new Map(bestLast.map(({ scope, at, url }) => [scope, { at, url }]));
}
