// Resolves the fields of the fake GitHub's GraphQL `Repository` type that are about issues.
import { actor, byNumber, connection, refusal } from "./graphql-parts.js";
import type { Repository } from "./repository.js";

const EVENT_TYPES = {
  CLOSED_EVENT: "ClosedEvent",
  REOPENED_EVENT: "ReopenedEvent",
  LABELED_EVENT: "LabeledEvent",
  BLOCKING_ADDED_EVENT: "BlockingAddedEvent",
  CROSS_REFERENCED_EVENT: "CrossReferencedEvent",
};

function matches({ states, labels, filterBy: { since, type } = {} }) {
  return (issue) =>
    (!states || states.includes(issue.open ? "OPEN" : "CLOSED")) &&
    (!labels || issue.labels.some((name) => labels.includes(name))) &&
    (!since || Date.parse(issue.updatedAt) >= Date.parse(since)) &&
    (!type || issue.issueType === type);
}

export function issueFields(repo: Repository, withPermission, pullView) {
  const timelineOf = ({ number, closers, timeline }) => [
    ...closers.map((closing) => ({ type: "CLOSED_EVENT", ...closing })),
    ...timeline,
    ...repo.pulls
      .filter(({ refers }) => refers.includes(number))
      .map((pull) => ({
        type: "CROSS_REFERENCED_EVENT",
        createdAt: pull.createdAt,
        willCloseTarget: pull.closes.includes(number),
        source: { ...pullView(pull), __typename: "PullRequest" },
      })),
  ];

  /** GitHub may refuse a linked issue in a repository that the token cannot read, instead of leaving it out. */
  const linkView = (issue) =>
    issue.isUnreadable ? refusal("FORBIDDEN", "Resource not accessible by integration") : issueView(issue);

  const issueView = (issue) => ({
    ...issue,
    state: issue.open ? "OPEN" : "CLOSED",
    author: actor(issue.author),
    issueType: issue.issueType && { name: issue.issueType },
    parent: () => issue.parent && linkView(issue.parent),
    subIssues: (args) => connection(issue.subIssues, args, linkView),
    blockedBy: (args) => connection(issue.blockedBy, args, linkView),
    blocking: (args) => connection(issue.blocking, args, linkView),
    comments: (args) =>
      connection(
        repo.comments.filter(({ number }) => number === issue.number),
        args,
      ),
    labels: (args) => connection(issue.labels, args, (name) => ({ name })),
    closedByPullRequestsReferences: (args) =>
      connection(
        repo.pulls.filter(({ closes }) => closes.includes(issue.number)),
        args,
        pullView,
      ),
    timelineItems: (args) =>
      connection(
        timelineOf(issue).filter(({ type }) => args.itemTypes.includes(type)),
        args,
        (event) => ({ ...event, __typename: EVENT_TYPES[event.type], actor: actor(event.by) }),
      ),
  });

  return {
    hasIssuesEnabled: repo.hasIssues,
    issueTypes: withPermission("issue-types", (args) => connection(repo.issueTypes, args, (name) => ({ name }))),
    issue: withPermission("issues", byNumber(repo.issues, issueView)),
    issues: withPermission("issues", (args) => {
      const matching = repo.issues.filter(matches(args));
      return connection(args.orderBy?.direction === "DESC" ? matching.reverse() : matching, args, issueView);
    }),
  };
}
