// The routes and query parameters that the adapter may use, because Forgejo has them too. Paths are below the
// repository unless they start with two slashes. `node scripts/check-forgejo-routes.js SWAGGER` holds this list to a
// Forgejo's own API description.
export const FORGEJO_ROUTES = {
  "GET //version": [],
  "GET //settings/api": [],
  "GET //user": [],
  "GET //orgs/{org}/labels": ["page", "limit"],
  "GET ": [],
  "GET /branches/{branch}": [],
  "GET /raw/{filepath}": ["ref"],
  "GET /git/refs/{ref}": [],
  "GET /commits": ["sha", "page", "limit", "stat", "files", "verification"],
  "GET /commits/{sha}/pull": [],
  "GET /commits/{ref}/status": ["page", "limit"],
  "GET /commits/{ref}/statuses": ["page", "limit", "sort"],
  "GET /pulls": ["state", "page", "limit"],
  "GET /pulls/{index}": [],
  "GET /pulls/{index}/commits": ["page", "limit", "files", "verification"],
  "GET /pulls/{index}/reviews": ["page", "limit"],
  "GET /labels": ["page", "limit"],
  "POST /labels": [],
  "GET /issues": ["type", "state", "labels", "since", "page", "limit"],
  "POST /issues": [],
  "GET /issues/{index}": [],
  "PATCH /issues/{index}": [],
  "PUT /issues/{index}/labels": [],
  "POST /issues/{index}/labels": [],
  "DELETE /issues/{index}/labels/{id}": [],
  "GET /issues/{index}/dependencies": ["page", "limit"],
  "POST /issues/{index}/dependencies": [],
  "GET /issues/{index}/blocks": ["page", "limit"],
  "GET /issues/{index}/timeline": [],
  "GET /issues/{index}/comments": [],
  "POST /issues/{index}/comments": [],
  "PATCH /issues/comments/{id}": [],
  "DELETE /issues/comments/{id}": [],
};

export const FORGEJO_16_ROUTES = {
  "GET /actions/artifacts": ["name", "page", "limit"],
  "GET /actions/artifacts/{artifact_id}/zip": [],
  "GET /actions/runs/{run_id}": [],
};
