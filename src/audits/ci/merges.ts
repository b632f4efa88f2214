import { uniqueBy } from "../../model/collections.js";
import { type Attempt, attempt, failed } from "../../model/errors.js";
import { type Check, type ForgeReader, latestChecks, type Merge } from "../../model/forge.js";

export interface MergeChecks {
  /** The checks on the pull request's head as they are now. */
  latest: Check[];
  /** The same checks as they stood when it was merged. */
  atMerge: Check[];
}

async function read(forge: ForgeReader, { head, mergedAt }: Merge): Promise<MergeChecks> {
  const latest = await forge.checks(head);
  if (latest.every((check) => check.at < mergedAt)) return { latest, atMerge: latest };
  // Times have one-second resolution. A run that starts in the second of the merge was started by the merge.
  const before = (check: Check): boolean => check.at < mergedAt || (check.at === mergedAt && check.state !== "pending");
  return { latest, atMerge: latestChecks((await forge.checkHistory(head)).filter(before)) };
}

/** By pull request number. */
export async function readMergeChecks(forge: ForgeReader, merges: Merge[]): Promise<Map<number, Attempt<MergeChecks>>> {
  const distinct = uniqueBy(merges, (merge) => merge.number);
  return new Map(
    await Promise.all(distinct.map(async (merge) => [merge.number, await attempt(read(forge, merge))] as const)),
  );
}

export function allChecks(merges: Map<number, Attempt<MergeChecks>>): Check[] {
  return [...merges.values()].flatMap((checks) => (failed(checks) ? [] : [...checks.latest, ...checks.atMerge]));
}
