import type { Heartbeat, Watch } from "../model/outcome.js";
import { anyMarkerIn, ledgerIn, STATUS, statusLedgerSchema } from "../state/ledger.js";

/**
 * By scope, in lower case. Where the issues of several repositories are kept together, another repository's scope of the same name
 * counts only if ours has none, as when that scope watches only a host.
 */
export function heartbeatsIn(posts: { body: string; url: string }[], { repository }: Watch): Map<string, Heartbeat> {
  const beats = posts.flatMap(({ body, url }) => {
    const marker = anyMarkerIn(body);
    if (marker?.type !== STATUS || marker.kind) return [];
    const at = statusLedgerSchema.safeParse(ledgerIn(body)).data?.heartbeat;
    const ours = marker.repository.toLowerCase() === repository.toLowerCase();
    return at ? { scope: marker.scope.toLowerCase(), ours, at, url } : [];
  });
  const bestLast = beats.sort((a, b) => Number(a.ours) - Number(b.ours) || a.at - b.at);
  return new Map(bestLast.map(({ scope, at, url }) => [scope, { at, url }]));
}
