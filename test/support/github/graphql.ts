import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { actor, connection, numbered, refuse } from "./graphql-parts.js";
import { issueFields } from "./issues.js";
import { pointsOf } from "./points.js";
import type { Repository } from "./repository.js";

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
};

function latestBy(items, key: string) {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}

function repositoryView(repo: Repository, denied: Set<string>) {
  const allowed =
    (permission: string, resolve) =>
    (...args) =>
      denied.has(permission) ? refuse("FORBIDDEN", "Resource not accessible by integration") : resolve(...args);

  const suiteView = (suite) => ({
    ...suite,
    workflowRun: allowed("actions", () => suite.workflow && { event: suite.event, workflow: { name: suite.workflow } }),
    checkRuns: (args) =>
      connection(args.filterBy?.checkType === "ALL" ? suite.runs : latestBy(suite.runs, "name"), args),
  });

  const pullView = (pull) => ({
    ...pull,
    url: `${repo.url}/pull/${pull.number}`,
    author: actor(pull.author),
    baseRefName: pull.base,
    headRefOid: pull.head,
    headRefName: pull.branch ?? `work-${pull.number}`,
    closingIssuesReferences: (args) =>
      connection(pull.closes, args, (number) => ({ number, url: `${repo.url}/issues/${number}` })),
    isDraft: pull.draft,
    isInMergeQueue: pull.queued,
    repository: { nameWithOwner: pull.repository ?? repo.name },
    reviews: (args) =>
      connection(pull.reviews, args, (review) => ({
        authorCanPushToRepository: true,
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
    const found = new Set([oid]);
    for (const one of found) for (const parent of repo.commits.get(one).parents) found.add(parent);
    return [...repo.commits.keys()].filter((one) => found.has(one)).reverse();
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
    // Scheduled runs are put in too. GitHub is said to leave them out, and nothing may count on that.
    const runs = () =>
      commit.suites.flatMap((suite) =>
        latestBy(suite.runs, "name").map((run) => ({ ...run, __typename: "CheckRun", checkSuite: suiteView(suite) })),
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
      associatedPullRequests: allowed("pull-requests", (args) => connection(commit.pulls, args, pullView)),
      status: statuses.length > 0 ? { contexts: statuses } : null,
      checkSuites: allowed("checks", (args) => connection(commit.suites, args, suiteView)),
      statusCheckRollup: allowed("checks", () => {
        const all = [...runs().reverse(), ...statuses];
        return all.length > 0 ? { contexts: (args) => connection(all, args) } : null;
      }),
    };
  };

  const { classic } = repo;

  return {
    nameWithOwner: repo.name,
    isPrivate: !repo.public,
    url: repo.url,
    defaultBranchRef: allowed(
      "contents",
      () =>
        repo.head && {
          name: "main",
          target: commitView(repo.head),
          refUpdateRule:
            classic && !classic.hidden ? { requiredApprovingReviewCount: classic.approvals || null } : null,
        },
    ),
    object: allowed("contents", ({ oid, expression }) => {
      if (oid) return commitView(oid);
      const [ref, path] = expression.split(":");
      return ref === repo.head && path in repo.files ? { __typename: "Blob", text: repo.files[path] } : null;
    }),
    pullRequest: allowed("pull-requests", numbered(repo.pulls, pullView)),
    pullRequests: allowed("pull-requests", (args) =>
      connection(
        repo.pulls.filter(({ state }) => args.states.includes(state)),
        args,
        pullView,
      ),
    ),
    ...issueFields(repo, allowed, pullView),
    labels: allowed("issues", (args) => connection(repo.labels, args)),
  };
}

/** Runs a query against GitHub's published schema. One that the schema rejects is the test's failure, not a reply. */
export async function execute({ query, variables }, repositories: Map<string, Repository>, { login, denied, spent }) {
  spent.queries++;
  spent.points += pointsOf(query);
  const rootValue = {
    viewer: { login },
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
