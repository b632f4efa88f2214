// Answers the fake GitHub's REST requests.
import type { Incoming, Outgoing } from "../server.js";
import { DIFF_ROUTES } from "./diffs.js";
import { validateRequest } from "./openapi.js";
import type { Repository } from "./repository.js";
import { page, RUN_ROUTES } from "./runs.js";

const MAX_BODY_LENGTH = 65_536;

const failure = (status: number, message: string) => ({ status, json: { message } });
const commentView = ({ id, number, body, author, createdAt, updatedAt = createdAt }) => {
  const html_url = `https://github.example/acme/shop/issues/${number}#issuecomment-${id}`;
  return { id, body, html_url, user: { login: author }, created_at: createdAt, updated_at: updatedAt };
};
const issueView = (repo, { id, number, title, body, author, labels, createdAt }) => {
  return {
    id,
    number,
    title,
    body,
    html_url: `${repo.url}/issues/${number}`,
    user: { login: author },
    labels: labels.map((name) => ({ name })),
    created_at: createdAt,
  };
};

/** Each route's permission and handler. A handler returns `[status, fields that matter]`, or a whole reply. */
const ROUTES = {
  ...RUN_ROUTES,
  ...DIFF_ROUTES,
  "GET /branches/{branch}": [
    "contents",
    ({ repo }) => {
      const { classic, rules } = repo;
      const contexts = classic?.checks ?? [];
      const required_status_checks = { enforcement_level: contexts.length > 0 ? "non_admins" : "off", contexts };
      return [
        200,
        {
          name: "main",
          protected: Boolean(classic || rules?.length),
          protection: { enabled: Boolean(classic), required_status_checks },
        },
      ];
    },
  ],
  "GET /rules/branches/{branch}": [
    "contents",
    ({ repo, query }) =>
      repo.rules
        ? [200, page(repo.rules, query)]
        : failure(403, "Upgrade to GitHub Pro or make this repository public to enable this feature."),
  ],
  "GET /activity": [
    "activity",
    ({ repo, query }) => [
      200,
      page(
        repo.activity.filter(({ ref }) => [null, ref].includes(query.get("ref"))),
        query,
      ),
    ],
  ],
  "GET /commits/{ref}/statuses": [
    "statuses",
    ({ repo, id, query }) => [200, page(repo.commits.get(id).statuses.toReversed(), query)],
  ],
  "POST /labels": [
    "issues:write",
    ({ repo, body }) => {
      if (repo.labels.some(({ name }) => name === body.name)) return failure(422, "Validation Failed");
      repo.labels.push(body);
      return [201, body];
    },
  ],
  "POST /issues": [
    "issues:write",
    ({ repo, body, login }) => [201, issueView(repo, repo.createIssue(login, body.title, body.body, body.labels))],
  ],
  "PATCH /issues/{issue_number}": [
    "issues:write",
    ({ repo, id, body, login }) => {
      const open = body.state && body.state === "open";
      return [200, issueView(repo, repo.editIssue(Number(id), login, { ...body, open }))];
    },
  ],
  "GET /issues/{issue_number}": ["issues", ({ repo, id }) => [200, issueView(repo, repo.issue(Number(id)))]],
  "POST /issues/{issue_number}/labels": [
    "issues:write",
    ({ repo, id, body, login }) => {
      const issue = repo.issue(Number(id));
      issue.labels = [...new Set([...issue.labels, ...body.labels])];
      for (const name of body.labels) repo.record(issue, "LABELED_EVENT", login, { label: { name } });
      return [200, issueView(repo, issue).labels];
    },
  ],
  "DELETE /issues/{issue_number}/labels/{name}": [
    "issues:write",
    ({ repo, id, name, login }) => {
      const { labels } = repo.issue(Number(id));
      if (!labels.includes(name)) return failure(404, "Label does not exist");
      const issue = repo.editIssue(Number(id), login, { labels: labels.filter((label) => label !== name) });
      return [200, issueView(repo, issue).labels];
    },
  ],
  "POST /issues/{issue_number}/dependencies/blocked_by": [
    "issues:write",
    ({ repo, id, body, login }) => {
      const [parent, child] = [repo.issue(Number(id)), repo.issues.find((issue) => issue.id === body.issue_id)];
      if (!child || parent.blockedBy.includes(child)) return failure(422, "Validation Failed");
      repo.addDependency(parent, child, login);
      return [201, issueView(repo, parent)];
    },
  ],
  "GET /collaborators/{username}/permission": [
    "metadata",
    ({ repo, id: login }) => [200, { permission: repo.readers.includes(login) ? "read" : "write" }],
  ],
  "GET /issues/comments": [
    "issues",
    ({ repo, query }) => {
      const isNew = ({ createdAt, updatedAt = createdAt }) => Date.parse(updatedAt) >= Date.parse(query.get("since"));
      return [200, page(repo.comments.filter(isNew), query).map(commentView)];
    },
  ],
  "GET /issues/{issue_number}/comments": [
    "issues",
    ({ repo, id, query }) => [
      200,
      page(
        repo.comments.filter(({ number }) => number === Number(id)),
        query,
      ).map(commentView),
    ],
  ],
  "POST /issues/{issue_number}/comments": [
    "issues:write",
    ({ repo, id, body, login }) =>
      repo.issue(Number(id))?.locked
        ? failure(403, "Unable to create comment because issue is locked.")
        : [201, commentView(repo.comment(Number(id), login, body.body))],
  ],
  "PATCH /issues/comments/{comment_id}": [
    "issues:write",
    ({ repo, id, body }) => [
      200,
      commentView(
        Object.assign(
          repo.comments.find((comment) => comment.id === Number(id)),
          { ...body, updatedAt: repo.stamp() },
        ),
      ),
    ],
  ],
  "DELETE /issues/comments/{comment_id}": [
    "issues:write",
    ({ repo, id }) => {
      repo.comments = repo.comments.filter((comment) => comment.id !== Number(id));
      return [204];
    },
  ],
  "GET /actions/artifacts": [
    "actions",
    ({ repo, query }) => {
      const all = repo.artifacts.filter(({ name, zip }) => zip && name === query.get("name")).reverse();
      const artifacts = page(all, query).map(({ id, name, expired = false, run }) => {
        const workflow_run = {
          id: run.id,
          repository_id: repo.id,
          head_repository_id: run.from,
          head_branch: run.branch,
        };
        return { id, name, expired, workflow_run };
      });
      return [200, { total_count: all.length, artifacts }];
    },
  ],
  "GET /actions/artifacts/{artifact_id}/{archive_format}": [
    "actions",
    ({ repo, id, blobUrl }) => {
      return { status: 302, headers: { location: `${blobUrl}/account/${repo.name}/${id}?sig=signature` } };
    },
  ],
  "GET /actions/runs/{run_id}": [
    "actions",
    ({ repo, id }) => {
      const { path, event, branch, from } = repo.runs.find((run) => run.id === Number(id));
      return [
        200,
        {
          id: Number(id),
          path,
          event,
          head_branch: branch,
          repository: { id: repo.id },
          head_repository: { id: from },
        },
      ];
    },
  ],
};

export function answerRest(
  request: Incoming,
  repositories: Map<string, Repository>,
  { login, denied },
  blobUrl: string,
): Outgoing {
  const [, name, path] = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(request.url.pathname) ?? [];
  const match = (route: string) =>
    new RegExp(`^${route.replace(/\{\w+\}/g, "([^/]+)")}$`).exec(`${request.method} ${path}`);
  const route = [`${request.method} ${path}`, ...Object.keys(ROUTES)].find((one) => one in ROUTES && match(one));
  if (!route) throw new Error(`The fake has no ${request.method} ${request.url.pathname}`);
  if (request.headers["x-github-api-version"] !== "2022-11-28") throw new Error(`${route} names no API version`);

  const body = request.body.length > 0 ? JSON.parse(request.body.toString()) : undefined;
  const query = request.url.searchParams;
  const buildReply = validateRequest(route, query, body);
  const [permission, handle] = ROUTES[route];
  const repo = repositories.get(name);
  if (!repo) return failure(404, "Not Found");
  if (denied.has(permission) || denied.has(permission.split(":")[0]))
    return failure(403, "Resource not accessible by integration");
  if (body?.body?.length > MAX_BODY_LENGTH) return failure(422, "Body is too long");
  const [, id, last = ""] = match(route);
  const answer = handle({
    repo,
    id,
    name: decodeURIComponent(last),
    query,
    body,
    login,
    blobUrl,
    headers: request.headers,
  });
  return Array.isArray(answer) ? { status: answer[0], json: buildReply(...answer) } : answer;
}
