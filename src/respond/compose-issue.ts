import type { Config } from "../config/schema.js";
import type { Rule } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { Watch } from "../model/outcome.js";
import { issueBody } from "../report/issue.js";
import { composePost, type IssueLedger } from "../state/ledger.js";
import { firstHalf, packedLength } from "../state/packing.js";

export const LISTED = 100;
const MOST_NAMED = 3_200;
/** The share of a body that the ids may take, so that the subjects can still be shown. */
const ROOM_FOR_IDS = LIMITS.issueBody / 4;

/** Names the most urgent findings, as many as fit, and counts the rest. */
function withinRoom(ledger: IssueLedger): IssueLedger {
  const { long } = ledger;
  if (!long) return ledger;
  for (let ids = ledger.ids.slice(0, MOST_NAMED); ; ids = ids.slice(0, Math.max(LISTED, ids.length / 2))) {
    const named = new Set(ids);
    const clearSince = Object.fromEntries(Object.entries(ledger.clearSince).filter(([id]) => named.has(id)));
    if (ids.length === LISTED || packedLength([ids, clearSince]) <= ROOM_FOR_IDS)
      return { ...ledger, ids, clearSince, long: { ...long, unnamed: ledger.ids.length - ids.length } };
  }
}

/** Shows fewer subjects until the body fits. */
export function composeIssue(
  { rule, group }: { rule: Rule; group?: string },
  ledger: IssueLedger,
  flapping: boolean,
  { watch, config }: { watch: Watch; config: Config },
): string {
  const { mention } = config.notify;
  const view = { rule, watch, total: ledger.ids.length, flapping, mention, clearAfter: config.timing["clear-after"] };
  for (let kept = withinRoom(ledger); ; ) {
    const marker = { type: rule.type, group, findings: kept.ids.slice(0, LISTED) };
    const body = composePost(watch, marker, issueBody({ ...kept, ...view }), kept);
    if (body.length <= LIMITS.issueBody || kept.details.length + kept.cleared.length === 0) return body;
    kept = { ...kept, details: firstHalf(kept.details), cleared: firstHalf(kept.cleared) };
  }
}
