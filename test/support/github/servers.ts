// Starts the fake GitHub's two servers: the API, and the results service that stores artifacts.
import { type Incoming, type Outgoing, serve } from "../server.js";
import { answerGraphql } from "./graphql.js";
import { applyLimits, type QueryLimits } from "./limits.js";
import { ACTIONS_BOT, Repository } from "./repository.js";
import { answerRest } from "./rest.js";
import { logArchive } from "./runs.js";

/** An installation token is `ghs_APPID_JWT`, of about 520 characters. This one is made up. */
export const JOB_TOKEN = `ghs_15368_eyJhbGciOiJFUzI1NiJ9.eyJ${"am9iLXRva2Vu".repeat(33)}.${"c2ln-bm_".repeat(11)}`;
/** A fine-grained personal token has no permission for the checks of a private repository. */
export const FINE_GRAINED_TOKEN = "github_pat_0123456789abcdefghijkl";
const TOKENS = { [JOB_TOKEN]: ACTIONS_BOT, [FINE_GRAINED_TOKEN]: "watcher", "watcher-token-0123": "watcher" };

/** Answers requests to the results service and its blob store. They are another host, so an API token is an error. */
function answerResults(repositories: Map<string, Repository>, { method, url, headers, body }: Incoming): Outgoing {
  if (Object.keys(TOKENS).some((token) => headers.authorization?.includes(token)))
    throw new Error("An API token left the API's host");
  const [, repository, run] = /^\/logs\/(.+)\/(\d+)$/.exec(url.pathname) ?? [];
  if (run) return { status: 200, bytes: logArchive(repositories.get(repository), Number(run)) };
  const [, owner, name, id] = /^\/account\/([^/]+)\/([^/]+)\/(\d+)$/.exec(url.pathname) ?? [];
  if (id) {
    const artifact = repositories.get(`${owner}/${name}`).artifacts.find((stored) => stored.id === Number(id));
    if (method === "GET") return { status: 200, headers: { "content-type": "zip" }, bytes: artifact.zip };
    if (url.searchParams.get("comp") === "block") artifact.blocks.push(body);
    return { status: 201 };
  }
  const payload = JSON.parse(body.toString());
  const runId = Number(payload.workflow_run_backend_id);
  const repo = [...repositories.values()].find(({ runs }) => runs.some((run) => run.id === runId));
  if (url.pathname.endsWith("/CreateArtifact")) {
    if (repo.isArtifactQuotaFull)
      return { status: 403, json: { code: "permission_denied", msg: "insufficient usage to create artifact" } };
    const artifact = {
      id: repo.nextId(),
      name: payload.name,
      run: repo.runs.find((run) => run.id === runId),
      blocks: [],
      expiresAt: payload.expires_at,
    };
    repo.artifacts.push(artifact);
    return {
      status: 200,
      json: { ok: true, signed_upload_url: `${url.origin}/account/${repo.name}/${artifact.id}?sig=signature` },
    };
  }
  const artifact = repo.artifacts.findLast(({ run, name }) => run.id === runId && name === payload.name);
  artifact.zip = Buffer.concat(artifact.blocks);
  return { status: 200, json: { ok: true, artifact_id: String(artifact.id) } };
}

/** Starts both servers without using Vitest, so that a benchmark can call this too. */
export async function startGitHub() {
  const repositories = new Map<string, Repository>();
  const fake = {
    /** The milliseconds by which the fake's clock is ahead of the real one. */
    offset: 0,
    /** Permissions that the token lacks, such as "checks" or "issues:write". */
    denied: new Set<string>(),
    /** The largest GraphQL query that is answered in full. */
    limits: {} as QueryLimits,
    /** How many queries were over a limit. */
    overLimit: 0,
    requests: [] as Incoming[],
    /** How much of the GraphQL quota has been used. */
    spent: { queries: 0, points: 0 },
    /** A test replaces this to inject faults. `answer` returns the normal reply. */
    intercept: (_: Incoming, answer: () => Promise<Outgoing>) => answer(),
    addRepository(name: string) {
      repositories.set(name, new Repository(name, () => Date.now() + fake.offset));
      return repositories.get(name);
    },
    /** The former name still leads to the repository. */
    renameRepository(repo: Repository, name: string) {
      repositories.set(name, Object.assign(repo, { name, url: `https://github.example/${name}` }));
    },
  };
  const results = await serve((request) => answerResults(repositories, request));
  const api = await serve((request) => {
    fake.requests.push(request);
    return fake.intercept(request, async () => {
      if (request.url.pathname === "/api/v1/version") return { status: 404, json: { message: "Not Found" } };
      const token = request.headers.authorization?.replace(/^\w+ /, "");
      const login = TOKENS[token];
      if (!login) return { status: 401, json: { message: "Bad credentials" } };
      const denied = token === FINE_GRAINED_TOKEN ? new Set([...fake.denied, "check-runs"]) : fake.denied;
      const caller = { login, denied, spent: fake.spent };
      if (request.url.pathname !== "/graphql") return answerRest(request, repositories, caller, results.url);
      const document = JSON.parse(request.body.toString());
      return applyLimits(document.query, await answerGraphql(document, repositories, caller), fake);
    });
  });
  /** Starts a workflow run, and returns the environment that its job gets. */
  const jobsOn =
    (repo: Repository) =>
    ({ event = "schedule", branch = "main", from = repo.id, path = ".github/workflows/watchdog.yml" } = {}) => {
      const run = { id: repo.nextId(), event, branch, from, path };
      repo.runs.push(run);
      const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${run.id}:1` })).toString("base64url");
      return {
        GITHUB_REPOSITORY: repo.name,
        GITHUB_API_URL: api.url,
        GITHUB_SERVER_URL: "http://github.localhost",
        GITHUB_EVENT_NAME: event,
        GITHUB_REF: `refs/heads/${branch}`,
        GITHUB_RUN_ID: String(run.id),
        GITHUB_WORKFLOW_REF: `${repo.name}/${path}@refs/heads/${branch}`,
        ACTIONS_RUNTIME_TOKEN: `e30.${claims}.x`,
        ACTIONS_RESULTS_URL: results.url,
      };
    };
  return { fake, api, results, jobsOn };
}
