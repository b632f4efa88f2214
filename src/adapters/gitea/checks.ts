// Reads a commit's statuses from Gitea or Forgejo, and returns them as checks.
import parseDuration from "parse-duration";
import * as z from "zod";
import { memoize, once, uniqueBy } from "../../model/collections.js";
import type { ForgeReader } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { type Check, latestChecks, parseCheckName } from "../../model/runs.js";
import { byId, LIST_LIMITS, listOf, nested, requireComplete, timestamp } from "../forge/client.js";
import type { OwnJob } from "../forge/connection.js";
import { isOwnCheck, parseRunNumber } from "../forge/runs.js";
import { explainSkippedJobs } from "../forge/workflow-jobs.js";
import type { GiteaClient } from "./client.js";
import { triggerOf, withoutScheduledRuns } from "./scheduled-runs.js";
import type { Task } from "./tasks.js";
import { readWorkflows, type WorkflowTextReader } from "./workflows.js";

/** A check posts a status when it is queued, when it starts and when it ends. */
const STATUSES_PER_CHECK = 3;
/**
 * On Forgejo each scheduled run of the watchdog adds statuses to the latest commit. After this many in a row, the rest of
 * the history is left unread, apart from each check's latest status.
 */
const MAX_OWN_STATUSES = 50;

const STATES = new Map<string, Check["state"]>([
  ["success", "passed"],
  ["warning", "passed"],
  ["skipped", "skipped"],
  ["failure", "failed"],
  ["error", "failed"],
]);

/** Only the description shows these states: a cancelled job posts `failure`, and a skipped Forgejo job `success`. */
const STATES_BY_DESCRIPTION: [RegExp, Check["state"]][] = [
  [/^(?:Has been cancelled$|Cancell?ed(?:$| after ))/, "cancelled"],
  [/^(?:Has been skipped|Skipped)$/, "skipped"],
];

/** A job's duration is taken from the description, because the statuses' times include the wait for a runner. */
const DURATION = /^(?:Successful in|Failing after) ([\dhms.]{2,20})$/;

const statusSchema = z.object({
  id: z.number(),
  context: z.string(),
  status: z.string(),
  description: z.string().nullish(),
  target_url: z.string().nullish(),
  created_at: timestamp,
});

type Status = z.output<typeof statusSchema>;

type CheckReader = Pick<ForgeReader, "checks" | "checkHistory">;

export function giteaChecks(
  client: GiteaClient,
  ownJob: OwnJob,
  tasks: () => Promise<Task[]>,
  workflowTexts: WorkflowTextReader,
): CheckReader {
  const workflows = once(() => readWorkflows(client, workflowTexts));
  const sources = { isForgejo: client.isForgejo, workflows, tasks };
  const convert = async (statuses: Status[]) => toChecks(statuses, ownJob, (await client.settings()).html_url);
  const explain = (checks: Check[]): Promise<Check[]> =>
    explainSkippedJobs(checks, runOf, async (check) => (await workflows()).get(parseCheckName(check).workflow ?? ""));

  // The reply's combined `state` is ignored, because it covers only one page.
  const readLatest = memoize((sha: string) =>
    requireComplete(
      client.list(`/commits/${sha}/status`, nested(["statuses"], listOf(statusSchema)), LIST_LIMITS.checks),
    ),
  );

  const isOwnStatus = ({ context: name }: Status): boolean => {
    const { workflow, job } = parseCheckName({ name });
    return isOwnCheck(workflow, job, ownJob);
  };
  const endsInOwnRuns = (statuses: Status[]): boolean =>
    statuses.length >= MAX_OWN_STATUSES && statuses.slice(-MAX_OWN_STATUSES).every(isOwnStatus);

  const checkHistory = memoize(async (sha: string) => {
    const limit = { ...LIST_LIMITS.statuses, max: LIMITS.checks * STATUSES_PER_CHECK, isEnough: endsInOwnRuns };
    // The list is sorted by index, because paging by time can skip statuses that were posted in the same second.
    const listed = await requireComplete(
      client.list(`/commits/${sha}/statuses`, listOf(statusSchema), limit, { sort: "highestindex" }),
    );
    const statuses = endsInOwnRuns(listed) ? uniqueBy([...listed, ...(await readLatest(sha))], byId) : listed;
    return explain(await withoutScheduledRuns(await convert(statuses), sources));
  });

  return {
    checkHistory,
    checks: memoize(async (sha) => {
      const latest = await convert(await readLatest(sha));
      const triggers = await Promise.all(latest.map((check) => triggerOf(check, sources)));
      // A scheduled run's status replaces that of the push, which only the history then has.
      const mayBeScheduled = ({ state }: Check, index: number): boolean =>
        triggers[index] === "schedule" || (triggers[index] === "unknown" && state !== "passed");
      return latest.some(mayBeScheduled) ? latestChecks(await checkHistory(sha)) : explain(latest);
    }),
  };
}

/** Identifies the workflow run that posted a status. */
function runOf(check: Check): string {
  const { workflow, event } = parseCheckName(check);
  return `${workflow} ${event} ${parseRunNumber(check.url)}`;
}

/** `repositoryUrl` is needed because Actions links to its runs with relative addresses. */
function toChecks(statuses: Status[], ownJob: OwnJob, repositoryUrl: string): Check[] {
  // Statuses from the same second arrive in any order, but their ids rise with time.
  return statuses
    .toSorted((a, b) => a.id - b.id)
    .map(({ context: name, status, description, target_url: url, created_at }) => {
      const { workflow, job } = parseCheckName({ name });
      return {
        name,
        state:
          STATES_BY_DESCRIPTION.find(([pattern]) => pattern.test(description ?? ""))?.[1] ??
          STATES.get(status) ??
          "pending",
        at: created_at,
        took: parseDuration(DURATION.exec(description ?? "")?.[1]) ?? undefined,
        url: url && URL.canParse(url, repositoryUrl) ? new URL(url, repositoryUrl).href : undefined,
        own: isOwnCheck(workflow, job, ownJob),
      };
    });
}
