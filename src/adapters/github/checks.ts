import * as z from "zod";
import { memoise } from "../../model/collections.js";
import { overLimit } from "../../model/errors.js";
import { type Check, type ForgeReader, latestChecks } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { isOwnCheck, type OwnJob } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { commitField, connection, type GitHubClient, nodes, PAGE, PAGE_INFO, under } from "./client.js";

const NEEDS = "checks: read, statuses: read and actions: read";

/** Runs of these events have no commit of their own, and GitHub hangs them on the default branch's head. */
const NOT_ABOUT_THE_COMMIT = [
  "schedule",
  "workflow_dispatch",
  "workflow_run",
  "repository_dispatch",
  "dynamic",
  "issues",
  "issue_comment",
];

const STATES = new Map<string, Check["state"]>([
  ["SUCCESS", "passed"],
  ["NEUTRAL", "passed"],
  ["SKIPPED", "skipped"],
  ["FAILURE", "failed"],
  ["ERROR", "failed"],
  ["TIMED_OUT", "failed"],
  ["STARTUP_FAILURE", "failed"],
  ["CANCELLED", "cancelled"],
  ["STALE", "cancelled"],
]);

const SUITE = "conclusion createdAt workflowRun { event workflow { name } }";
const RUN = "databaseId name conclusion startedAt completedAt detailsUrl";
const STATUS = "context state createdAt targetUrl";

const suite = z.object({
  conclusion: z.string().nullable(),
  createdAt: time,
  workflowRun: z.object({ event: z.string(), workflow: z.object({ name: z.string() }) }).nullable(),
});

const run = z.object({
  databaseId: z.number().nullable(),
  name: z.string(),
  conclusion: z.string().nullable(),
  startedAt: time.nullable(),
  completedAt: time.nullable(),
  detailsUrl: z.string().nullable(),
});

type Suite = z.output<typeof suite>;
type Run = z.output<typeof run>;

function fromStatus(name: string, state: string, at: number, url: string | null): Check {
  return { name, state: STATES.get(state.toUpperCase()) ?? "pending", at, url: url ?? undefined, own: false };
}

const status = z
  .object({ context: z.string(), state: z.string(), createdAt: time, targetUrl: z.string().nullable() })
  .transform((row) => fromStatus(row.context, row.state, row.createdAt, row.targetUrl));

const restStatus = z.object({
  id: z.number(),
  context: z.string(),
  state: z.string(),
  created_at: time,
  target_url: z.string().nullable(),
});

function isAboutCommit({ workflowRun }: Suite): boolean {
  return !NOT_ABOUT_THE_COMMIT.includes(workflowRun?.event ?? "");
}

/** Each run as a row for its start and, if it has ended, one for its end. A later run of a check comes last. */
function historyOf(runs: (Run & { checkSuite: Suite })[], own: OwnJob): Check[] {
  return runs
    .filter(({ checkSuite }) => isAboutCommit(checkSuite))
    .sort((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0))
    .flatMap(({ name, conclusion, startedAt, completedAt, detailsUrl, checkSuite }) => {
      const [workflow, event] = [checkSuite.workflowRun?.workflow.name, checkSuite.workflowRun?.event];
      const check = { name, workflow, event, url: detailsUrl ?? undefined, own: isOwnCheck(workflow, name, own) };
      const start: Check = { ...check, state: "pending", at: startedAt ?? checkSuite.createdAt };
      const state = STATES.get(conclusion ?? "");
      // A job that sums up the others fails when they are cancelled, which says nothing about the code.
      const superseded = state === "failed" && checkSuite.conclusion === "CANCELLED";
      return state
        ? [start, { ...check, state: superseded ? "cancelled" : state, at: completedAt ?? start.at }]
        : [start];
    });
}

export function githubChecks(client: GitHubClient, own: OwnJob): Pick<ForgeReader, "checks" | "checkHistory"> {
  const rollup = client.batched({
    field: (sha: string) => commitField(sha, "...Rollup"),
    fragments: `fragment Rollup on Commit { statusCheckRollup { contexts(first: ${PAGE}) { ${PAGE_INFO} nodes {
      ... on CheckRun { ${RUN} checkSuite { ${SUITE} } } ... on StatusContext { ${STATUS} } } } } }`,
    schema: under(
      ["statusCheckRollup"],
      under(["contexts"], connection(z.union([run.extend({ checkSuite: suite }), status]))).nullable(),
    ).nullable(),
    needs: NEEDS,
  });

  const RUNS = (after: string): string =>
    `checkRuns(first: ${PAGE}, after: ${after}, filterBy: {checkType: ALL}) { ${PAGE_INFO} nodes { ${RUN} } }`;
  const suitePage = z.object({
    status: z.object({ contexts: rows(status) }).nullable(),
    checkSuites: z.object({
      pageInfo: z.object({ hasNextPage: z.boolean() }),
      edges: rows(z.object({ cursor: z.string(), node: suite.extend({ checkRuns: connection(run) }) })),
    }),
  });

  /** All runs of the one suite that comes after the cursor `before`. */
  const runsOfSuite = (sha: string, before: string | undefined): Promise<Run[]> =>
    complete(
      client.queryList(
        {
          fields: commitField(sha, `checkSuites(first: 1, after: $before) { nodes { ${RUNS("$after")} } }`),
          variables: { before: ["String", before] },
          schema: under(["object", "checkSuites"], nodes(under(["checkRuns"], connection(run)))).transform(
            (one) => one[0] ?? { items: [] },
          ),
          needs: NEEDS,
        },
        { limit: LIMITS.checks, things: "checks on a commit", key: (one) => one.databaseId },
      ),
    );

  /** Suites come oldest first, so a commit's own are ahead of the thousands that a schedule can pile on after them. */
  const bySuite = memoise(async (sha: string): Promise<{ runs: Check[]; statuses: Check[] }> => {
    const runs: (Run & { checkSuite: Suite })[] = [];
    let after: string | undefined;
    for (let pages = 0; pages * PAGE < LIMITS.checks && runs.length <= LIMITS.checks; pages++) {
      const page = await client.query({
        fields: commitField(
          sha,
          `status { contexts { ${STATUS} } }
          checkSuites(first: ${PAGE}, after: $after) { pageInfo { hasNextPage } edges { cursor node { ${SUITE} ${RUNS("null")} } } }`,
        ),
        variables: { after: ["String", after] },
        schema: under(["object"], suitePage),
        needs: NEEDS,
      });
      for (const { cursor, node } of page.checkSuites.edges) {
        if (isAboutCommit(node)) {
          const all = node.checkRuns.next ? await runsOfSuite(sha, after) : node.checkRuns.items;
          runs.push(...all.map((one) => ({ ...one, checkSuite: node })));
        }
        after = cursor;
      }
      const inThePile = !page.checkSuites.edges.slice(-PAGE / 2).some(({ node }) => isAboutCommit(node));
      if (runs.length <= LIMITS.checks && (inThePile || !page.checkSuites.pageInfo.hasNextPage)) {
        return { runs: historyOf(runs, own), statuses: page.status?.contexts ?? [] };
      }
    }
    throw overLimit(LIMITS.checks, "checks on a commit");
  });

  return {
    async checks(sha) {
      const page = await rollup(sha);
      if (page?.next) {
        const { runs, statuses } = await bySuite(sha);
        return latestChecks([...runs, ...statuses]);
      }
      const items = page?.items ?? [];
      const runs = items.filter((item) => "checkSuite" in item);
      return latestChecks([...historyOf(runs, own), ...items.filter((item) => "state" in item)]);
    },

    checkHistory: memoise(async (sha) => {
      const { runs, statuses } = await bySuite(sha);
      if (statuses.length === 0) return runs;
      // GraphQL has only the latest row of each status.
      const bounds = {
        limit: LIMITS.checks,
        things: "statuses on a commit",
        key: (row: z.output<typeof restStatus>) => row.id,
      };
      const all = await complete(
        client.restList("GET /commits/{ref}/statuses", rows(restStatus), "statuses: read", bounds, { ref: sha }),
      );
      return [
        ...runs,
        ...all
          .sort((a, b) => a.id - b.id)
          .map((row) => fromStatus(row.context, row.state, row.created_at, row.target_url)),
      ];
    }),
  };
}
