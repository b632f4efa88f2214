import * as z from "zod";
import type { Config } from "../../config/schema.js";
import type { ForgeReader } from "../../model/forge.js";
import { requiredChecks } from "./verdict.js";

const POLICIES_KEPT = 10;

/** What a change had to go through to reach the default branch, from `since` on. */
export interface Policy {
  since: number;
  branch: string;
  pulls: boolean;
  checks: string[];
}

/** Oldest first. The last is in force. */
export type Policies = [Policy, ...Policy[]];

const policySchema = z.object({
  since: z.number(),
  branch: z.string(),
  pulls: z.boolean(),
  checks: z.array(z.string()),
});
export const policiesSchema: z.ZodType<Policies> = z.tuple([policySchema], policySchema);

export async function readPolicy(forge: ForgeReader, config: Config, now: number): Promise<Policy> {
  const branch = (await forge.branch()).name;
  const checks = (await requiredChecks(forge, config)).toSorted();
  const pulls = config["require-pull-requests"] ?? (await forge.protection()).requiresPulls;
  return { since: now, branch, pulls, checks };
}

/** A change is dated from the cycle that saw it, so nothing that may have come before it is judged by it. */
export function withPolicy(earlier: Policies | undefined, current: Policy): Policies {
  if (!earlier) return [current];
  const terms = (policy?: Policy): string => JSON.stringify([policy?.branch, policy?.pulls, policy?.checks]);
  return terms(earlier.at(-1)) === terms(current) ? earlier : ([...earlier, current].slice(-POLICIES_KEPT) as Policies);
}

/** For a time before the watchdog first looked, the first policy it saw is `assumed`. */
export function policyAt(policies: Policies, time: number): Policy & { assumed: boolean } {
  const known = policies.findLast((policy) => policy.since <= time);
  return { ...(known ?? policies[0]), assumed: known === undefined };
}
