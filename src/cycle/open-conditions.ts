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

/** The sessions that have an open condition. */
export function openSessionIds(cycle: Cycle): string[] {
  const catalogue = catalogueOf(cycle.registry);
  const ids = openIds(cycle).flatMap((id) => {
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
