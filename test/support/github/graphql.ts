// Answers the fake GitHub's GraphQL queries, by running them against GitHub's published schema.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { actor, byNumber, connection, refusal, refuse } from "./graphql-parts.js";
import { issueFields } from "./issues.js";
import { countPoints } from "./points.js";
import { type Repository, workflowFileOf } from "./repository.js";

const { buildClientSchema, graphql } = createRequire(import.meta.url)("graphql");
const schema = buildClientSchema(
  JSON.parse(
    readFileSync(new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url), "utf8"),
  ),
);

const EVENT_TYPES = {
  PULL_REQUEST_COMMIT: "PullRequestCommit",
  HEAD_REF_FORCE_PUSHED_EVENT: "HeadRefForcePushedEvent",
  READY_FOR_REVIEW_EVENT: "ReadyForReviewEvent",
  CONVERT_TO_DRAFT_EVENT: "ConvertToDraftEvent",
  REVIEW_REQUESTED_EVENT: "ReviewRequestedEvent",
};

function latestBy(items, key: string) {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}

const permissionGuard =
  (denied: Set<string>) =>
  (permission: string, resolve) =>
  (...args) =>
    denied.has(permission) ? refuse("FORBIDDEN", "Resource not accessible by integration") : resolve(...args);

function checkRunView(run) {
  return {
    ...run,
    __typename: "CheckRun",
    id: `CR_${run.databaseId}`,
    annotations: (args) => connection(run.annotations ?? [], args, (message) => ({ message })),
  };
}

function checkSuiteView(repo: Repository, sha: string, suite, denied: Set<string>) {
  const branch = repo.branchOf(sha, suite);
  const workflowRun = suite.workflow && {
    databaseId: suite.runId,
    event: suite.event,
    url: `${repo.url}/actions/runs/${suite.runId}`,
    workflow: { name: suite.workflow, resourcePath: `/${repo.name}/actions/workflows/${workflowFileOf(suite)}` },
  };
  return {
    ...suite,
    __typename: "CheckSuite",
    id: `CS_${suite.runId}`,
    branch: branch && { name: branch },
    workflowRun: permissionGuard(denied)("actions", () => workflowRun),
    checkRuns: (args) =>
      connection(args.filterBy?.checkType === "ALL" ? suite.runs : latestBy(suite.runs, "name"), args, checkRunView),
  };
}

/** Finds a check suite or a check run by its id. */
function findNode(repositories: Map<string, Repository>, id: string, denied: Set<string>) {
  for (const repo of repositories.values())
    for (const { oid, suites } of repo.commits.values())
      for (const suite of suites) {
        if (id === `CS_${suite.runId}`) return checkSuiteView(repo, oid, suite, denied);
        const run = suite.runs.find(({ databaseId }) => id === `CR_${databaseId}`);
        if (run) return checkRunView(run);
      }
  return refuse("NOT_FOUND", `Could not resolve to a node with the global id of '${id}'`);
}

const updatedAt = (pull) => pull.updatedAt ?? pull.mergedAt ?? pull.createdAt;

function repositoryView(repo: Repository, denied: Set<string>) {
  const withPermission = permissionGuard(denied);

  const pullView = (pull) => ({
    ...pull,
    url: `${repo.url}/pull/${pull.number}`,
    author: actor(pull.author),
    baseRefName: pull.base,
    headRefOid: pull.head,
    headRefName: pull.branch ?? `work-${pull.number}`,
    closingIssuesReferences: (args) =>
      connection(pull.closes, args, (number) => ({ number, url: `${repo.url}/issues/${number}` })),
    updatedAt: updatedAt(pull),
    isDraft: pull.draft,
    mergeable: pull.mergeable ?? "MERGEABLE",
    labels: (args) => connection(pull.labels ?? [], args, (name) => ({ name })),
    isInMergeQueue: pull.queued,
    repository: { nameWithOwner: pull.repository ?? repo.name },
    reviews: (args) =>
      connection(pull.reviews, args, (review) => ({
        authorCanPushToRepository: !review.author?.endsWith("[bot]"),
        ...review,
        author: actor(review.author),
      })),
    timelineItems: (args) =>
      connection(
        pull.timeline.filter(({ type }) => args.itemTypes.includes(type)),
        args,
        (item) => ({ ...item, __typename: EVENT_TYPES[item.type] }),
      ),
  });

  const ancestors = (oid: string) => {
    const reachable = new Set([oid]);
    for (const sha of reachable) for (const parent of repo.commits.get(sha).parents) reachable.add(parent);
    return [...repo.commits.keys()].filter((sha) => reachable.has(sha)).reverse();
  };

  const commitView = (oid: string) => {
    const commit = repo.commits.get(oid);
    if (!commit) return null;
    const statuses = latestBy(commit.statuses, "context").map(({ context, state, created_at, target_url }) => {
      return {
        __typename: "StatusContext",
        context,
        state: state.toUpperCase(),
        createdAt: created_at,
        targetUrl: target_url,
      };
    });
    const suiteView = (suite) => checkSuiteView(repo, oid, suite, denied);
    // Scheduled runs are included. GitHub is reported to leave them out, but the adapter must not rely on that.
    const runs = () =>
      commit.suites.flatMap((suite) =>
        latestBy(suite.runs, "name").map((run) => ({ ...checkRunView(run), checkSuite: suiteView(suite) })),
      );
    return {
      __typename: "Commit",
      oid,
      url: `${repo.url}/commit/${oid}`,
      messageHeadline: commit.title,
      committedDate: commit.date,
      author: { user: { login: commit.author } },
      parents: (args) => connection(commit.parents, args, commitView),
      history: (args) => connection(ancestors(oid), args, commitView),
      associatedPullRequests: withPermission("pull-requests", (args) => connection(commit.pulls, args, pullView)),
      status: statuses.length > 0 ? { contexts: statuses } : null,
      checkSuites: withPermission(denied.has("check-runs") ? "check-runs" : "checks", (args) =>
        connection(repo.listsNewestSuiteFirst ? commit.suites.toReversed() : commit.suites, args, suiteView),
      ),
      statusCheckRollup: withPermission("checks", () => {
        const all = [...runs().reverse(), ...statuses];
        const checkRunCount = all.length - statuses.length;
        // A fine-grained token is refused each check run, and gets the rest of the rollup.
        const view = (item) =>
          item.checkSuite && denied.has("check-runs")
            ? refusal("FORBIDDEN", "Resource not accessible by personal access token")
            : item;
        return all.length > 0 ? { contexts: (args) => ({ ...connection(all, args, view), checkRunCount }) } : null;
      }),
    };
  };

  const { classic } = repo;

  return {
    nameWithOwner: repo.name,
    isPrivate: !repo.public,
    isArchived: repo.archived ?? false,
    url: repo.url,
    defaultBranchRef: withPermission(
      "contents",
      () =>
        repo.head && {
          name: "main",
          target: commitView(repo.head),
          refUpdateRule:
            classic && !classic.hidden
              ? { requiredApprovingReviewCount: (!classic.bypassed && classic.approvals) || null }
              : null,
          branchProtectionRule: () =>
            classic?.bypassed
              ? { requiredApprovingReviewCount: classic.approvals }
              : refuse("FORBIDDEN", "Resource not accessible by integration"),
        },
    ),
    object: withPermission("contents", ({ oid, expression }) => {
      if (oid) return commitView(oid);
      const [ref, path] = expression.split(":");
      const entries = Object.entries(repo.commits.get(ref)?.files ?? {})
        .filter(([file]) => file.startsWith(`${path}/`))
        .map(([file, text]) => ({ name: file.slice(path.length + 1), object: { __typename: "Blob", text } }));
      if (entries.length > 0) return { __typename: "Tree", entries };
      const files = [repo.head, "main"].includes(ref) ? repo.files : (repo.commits.get(ref)?.files ?? {});
      return path in files ? { __typename: "Blob", text: files[path] } : null;
    }),
    pullRequest: withPermission("pull-requests", byNumber(repo.pulls, pullView)),
    pullRequests: withPermission("pull-requests", (args) =>
      connection(
        repo.pulls
          .filter(({ state }) => args.states.includes(state))
          .sort((a, b) => (args.orderBy ? Date.parse(updatedAt(b)) - Date.parse(updatedAt(a)) : 0)),
        args,
        pullView,
      ),
    ),
    ...issueFields(repo, withPermission, pullView),
    labels: withPermission("issues", (args) => connection(repo.labels, args)),
  };
}

/** Throws on a query that the schema rejects, so that the test fails instead of getting an error reply. */
export async function answerGraphql(
  { query, variables },
  repositories: Map<string, Repository>,
  { login, denied, spent },
) {
  spent.queries++;
  spent.points += countPoints(query);
  const rootValue = {
    viewer: { login },
    node: permissionGuard(denied)("checks", ({ id }) => findNode(repositories, id, denied)),
    repository: ({ owner, name }) => {
      const repo = repositories.get(`${owner}/${name}`);
      return repo
        ? repositoryView(repo, denied)
        : refuse("NOT_FOUND", `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
  };
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue });
  const invalid = errors?.find(({ extensions }) => !extensions.type);
  if (invalid) throw new Error(`${invalid.message} In: ${query}`);
  return { data, errors: errors?.map(({ message, path, extensions }) => ({ type: extensions.type, path, message })) };
}
