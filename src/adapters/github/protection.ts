import * as z from "zod";
import { unique } from "../../model/collections.js";
import { orAbsent, RefusedError } from "../../model/errors.js";
import type { Protection } from "../../model/forge.js";
import { rows } from "../http/replies.js";
import { complete } from "../paging.js";
import { type GitHubClient, under } from "./client.js";

const rule = z.object({
  type: z.string(),
  ruleset_id: z.number().optional(),
  parameters: z
    .object({
      required_approving_review_count: z.number().optional(),
      required_status_checks: z.array(z.object({ context: z.string() })).optional(),
    })
    .optional(),
});

type Rule = z.output<typeof rule>;

const branchReply = z.object({
  protected: z.boolean(),
  protection: z
    .object({
      enabled: z.boolean().optional(),
      required_status_checks: z
        .object({ enforcement_level: z.string().optional(), contexts: z.array(z.string()) })
        .optional(),
    })
    .optional(),
});

/** The server resolves which rulesets apply. Nothing where the plan has none, as for a free private repository. */
async function readRules(client: GitHubClient, branch: string): Promise<Rule[] | undefined> {
  const bounds = { limit: 1000, things: "rules on a branch", key: (one: Rule) => JSON.stringify(one) };
  try {
    return (
      (await orAbsent(
        complete(client.restList("GET /rules/branches/{branch}", rows(rule), "contents: read", bounds, { branch })),
      )) ?? []
    );
  } catch (error) {
    if (error instanceof RefusedError && error.status === 403 && /upgrade to github/i.test(error.message))
      return undefined;
    throw error;
  }
}

/** The classic rule itself is for admins only. This view of it may be hidden as well, which gives null. */
export async function readClassicApprovals(client: GitHubClient): Promise<number | null> {
  const view = z.object({ requiredApprovingReviewCount: z.number().nullable() }).nullable();
  const fields = "defaultBranchRef { refUpdateRule { requiredApprovingReviewCount } }";
  const found = await orAbsent(
    client.query({
      fields,
      schema: under(["defaultBranchRef", "refUpdateRule"], view),
      needs: "contents: read",
      joins: true,
    }),
    [403],
  );
  return found ? (found.requiredApprovingReviewCount ?? 0) : null;
}

export async function readProtection(
  client: GitHubClient,
  branch: string,
  repositoryUrl: string,
  readApprovals: () => Promise<number | null>,
): Promise<Protection> {
  const [offered, summary] = await Promise.all([
    readRules(client, branch),
    client.rest("GET /branches/{branch}", branchReply, "contents: read", { branch }),
  ]);
  const rules = offered ?? [];
  const has = (...types: string[]): boolean => rules.some(({ type }) => types.includes(type));
  // `protected` is true under either system.
  const classic = summary.protected && (summary.protection?.enabled !== false || rules.length === 0);
  const classicChecks = summary.protection?.required_status_checks;
  const classicApprovals = classic ? await readApprovals() : 0;

  const checks = unique([
    ...rules.flatMap(({ parameters }) => parameters?.required_status_checks?.map(({ context }) => context) ?? []),
    ...(classic && classicChecks?.enforcement_level !== "off" ? (classicChecks?.contexts ?? []) : []),
  ]);
  const approvals = Math.max(
    classicApprovals ?? 0,
    ...rules.map(({ parameters }) => parameters?.required_approving_review_count ?? 0),
  );
  return {
    offered: offered !== undefined || summary.protected,
    exists: summary.protected || rules.length > 0,
    requiresPulls: has("pull_request", "merge_queue") || approvals > 0,
    requiresChecks: checks.length > 0 || has("workflows") || (classic && !classicChecks ? null : false),
    checks,
    approvals: classicApprovals === null && approvals === 0 ? null : approvals,
    url: `${repositoryUrl}/settings/${classic ? "branches" : "rules"}`,
  };
}
