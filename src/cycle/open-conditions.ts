// Finds the conditions that were open when a cycle began, so that a failed read can keep just those open.
import type { Audit } from "../audits/audit.js";
import { catalogueOf } from "../audits/registry.js";
import { unique, uniqueBy } from "../model/collections.js";
import { isError } from "../model/errors.js";
import { findingTypeOf, type Unchecked } from "../model/finding.js";
import { findingFromId, findingId } from "../tracking/finding-ids.js";
import { filedIds } from "../tracking/own-issues.js";
import { partsOf } from "./members.js";
import type { Cycle } from "./setup.js";

/** The watchdog's own issues show these even after state is lost. Incidents that were filed or sent are among them. */
function openIds(cycle: Cycle): string[] {
  return partsOf(cycle).flatMap(({ loaded, ownIssues }) => {
    const issues = isError(ownIssues) ? undefined : ownIssues;
    const { unfiled = {}, told } = issues?.status?.statusState ?? {};
    const sent = [told, loaded.state.told].flatMap((log) => log?.ids ?? []);
    return [...Object.keys(loaded.state.conditions), ...Object.keys(unfiled), ...filedIds(issues), ...sent];
  });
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
