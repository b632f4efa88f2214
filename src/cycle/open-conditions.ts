// Finds the conditions that were open when a cycle began, so that a failed read can keep just those open.
import type { Audit } from "../audits/audit.js";
import { catalogueOf } from "../audits/registry.js";
import { unique, uniqueBy } from "../model/collections.js";
import { findingTypeOf, type Unchecked } from "../model/finding.js";
import { findingFromId, findingId } from "../tracking/finding-ids.js";
import { openIdsIn, partsOf } from "./members.js";
import type { Cycle } from "./setup.js";

function openIds(cycle: Cycle): string[] {
  return partsOf(cycle).flatMap(openIdsIn);
}

/** The conditions that state took over from an overlapping run, and that no audit has since seen or ruled out. */
function unseenIds({ loaded }: Cycle): string[] {
  const timers = Object.entries(loaded.state.conditions);
  return timers.flatMap(([id, { sightings, clearSince }]) => (sightings === 0 && clearSince === undefined ? id : []));
}

/** The sessions that have an open condition, and may have no cursor. If state is lost or stale, that is all of them. */
export function unplacedSessionIds(cycle: Cycle, isStateBehind: boolean): string[] {
  const catalogue = catalogueOf(cycle.registry);
  const ids = (isStateBehind ? openIds(cycle) : partsOf(cycle).flatMap(unseenIds)).flatMap((id) => {
    const rule = catalogue.get(findingTypeOf(id));
    return rule?.kind === "condition" && rule.subject === "session" ? findingFromId(id, rule, 0).subject.id : [];
  });
  return unique(ids);
}

/** Leaves out the items that are only for an open condition, where the audit has none on their subject. */
export function listedUnchecked(items: Unchecked[], { rules }: Audit, cycle: Cycle): Unchecked[] {
  const optional = items.filter(({ isOnlyForOpen }) => isOnlyForOpen);
  if (optional.length === 0) return items;
  const open = new Set(openIds(cycle));
  const keepsOpen = ({ type, subject = "" }: Unchecked): boolean =>
    (type ? [type] : Object.keys(rules)).some((one) => open.has(findingId(one, subject)));
  return [
    ...items.filter(({ isOnlyForOpen }) => !isOnlyForOpen),
    ...uniqueBy(optional, ({ type, subject }) => `${type} ${subject}`).filter(keepsOpen),
  ];
}
