import parseDuration from "parse-duration";
import * as z from "zod";
import type { Check } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { partsOf } from "../../model/runs.js";
import { isOwnCheck, type OwnJob } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import type { GiteaClient } from "./client.js";

/** A check posts a row each time it is queued, starts and ends. */
const ROWS_PER_CHECK = 3;

const STATES = new Map<string, Check["state"]>([
  ["success", "passed"],
  ["warning", "passed"],
  ["skipped", "skipped"],
  ["failure", "failed"],
  ["error", "failed"],
]);

/** A cancelled job posts `failure`, and on Forgejo a skipped one `success`. Only the description says otherwise. */
const DESCRIBED = new Map<string, Check["state"]>([
  ["Has been cancelled", "cancelled"],
  ["Has been skipped", "skipped"],
]);

/** Actions says in the description how long a job ran. The times of its rows also count its wait for a runner. */
const TOOK = /^(?:Successful in|Failing after) ([\dhms.]{2,20})$/;

const status = z.object({
  id: z.number(),
  context: z.string(),
  status: z.string(),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
  created_at: time,
});

type Status = z.output<typeof status>;

export interface CheckSource {
  client: GiteaClient;
  own: OwnJob;
  /** Actions gives its runs' addresses relative to this. */
  webUrl: string;
}

function toChecks(statuses: Status[], { own, webUrl }: CheckSource): Check[] {
  // Rows of one second come in no dependable order, but their ids rise.
  return statuses
    .toSorted((a, b) => a.id - b.id)
    .map((row) => {
      const { workflow, job } = partsOf({ name: row.context });
      return {
        name: row.context,
        state: DESCRIBED.get(row.description ?? "") ?? STATES.get(row.status) ?? "pending",
        at: row.created_at,
        took: parseDuration(TOOK.exec(row.description ?? "")?.[1]) ?? undefined,
        url: row.target_url && URL.canParse(row.target_url, webUrl) ? new URL(row.target_url, webUrl).href : undefined,
        own: isOwnCheck(workflow, job, own),
      };
    });
}

/** The reply's own `state` covers one page only, so it is never used. */
export async function readChecks(source: CheckSource, sha: string): Promise<Check[]> {
  const page = z.object({ statuses: rows(status) }).transform(({ statuses }) => statuses);
  const bounds = { limit: LIMITS.checks, things: "checks on a commit", key: (row: Status) => row.id };
  return toChecks(await complete(source.client.list(`/commits/${sha}/status`, page, bounds)), source);
}

export async function readCheckHistory(source: CheckSource, sha: string): Promise<Check[]> {
  const bounds = {
    limit: LIMITS.checks * ROWS_PER_CHECK,
    things: "statuses on a commit",
    key: (row: Status) => row.id,
  };
  // By index, because paging by time can skip rows that share a second.
  const history = source.client.list(`/commits/${sha}/statuses`, rows(status), bounds, { sort: "highestindex" });
  return toChecks(await complete(history), source);
}
