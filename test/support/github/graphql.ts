import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../run.js";
import type { Repository } from "./repository.js";

const { buildClientSchema, graphql, GraphQLError } = createRequire(import.meta.url)("graphql");
const schema = buildClientSchema(
  JSON.parse(readFileSync(join(ROOT, "node_modules/@octokit/graphql-schema/schema.json"), "utf8")),
);

const EVENT_TYPES = {
  PULL_REQUEST_COMMIT: "PullRequestCommit",
  HEAD_REF_FORCE_PUSHED_EVENT: "HeadRefForcePushedEvent",
  READY_FOR_REVIEW_EVENT: "ReadyForReviewEvent",
};

function refuse(type: string, message: string): never {
  throw new GraphQLError(message, { extensions: { type } });
}

/** As on GitHub, a page needs a size of at most 100, unless only the total is asked for. */
function connection(items, { first, last, after }, view = (item) => item) {
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const page = () => {
    if (!((first ?? last) <= 100)) throw new Error("A connection needs first or last, of at most 100.");
    return items.slice(start, start + (first ?? last)).map(view);
  };
  return {
    totalCount: items.length,
    nodes: page,
    edges: () => page().map((node, index) => ({ node, cursor: String(start + index + 1) })),
    pageInfo: () => ({ hasNextPage: start + page().length < items.length, endCursor: String(start + page().length) }),
  };
}

function actor(login: string | null) {
  return login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
}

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

  const issueView = (issue) => ({
    ...issue,
    url: `${repo.url}/issues/${issue.number}`,
    state: issue.open ? "OPEN" : "CLOSED",
    author: actor(issue.author),
    comments: (args) =>
      connection(
        repo.comments.filter(({ number }) => number === issue.number),
        args,
      ),
    labels: (args) => connection(issue.labels, args, (name) => ({ name })),
    timelineItems: (args) =>
      connection(issue.closers, args, (login) => ({ __typename: "ClosedEvent", actor: actor(login) })),
  });

  const numbered =
    (items, view) =>
    ({ number }) => {
      const found = items.find((item) => item.number === number);
      return found
        ? view(found)
        : refuse("NOT_FOUND", `Could not resolve to an issue or pull request with the number of ${number}.`);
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
    issue: allowed("issues", numbered(repo.issues, issueView)),
    issues: allowed("issues", (args) => {
      const matching = repo.issues
        .filter(({ open }) => !args.states || args.states.includes(open ? "OPEN" : "CLOSED"))
        .filter(({ labels }) => !args.labels || labels.some((name) => args.labels.includes(name)));
      return connection(args.orderBy?.direction === "DESC" ? matching.reverse() : matching, args, issueView);
    }),
    labels: allowed("issues", (args) => connection(repo.labels, args)),
  };
}

/** Runs a query against GitHub's published schema. One that the schema rejects is the test's failure, not a reply. */
export async function execute({ query, variables }, repositories: Map<string, Repository>, { login, denied }) {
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
