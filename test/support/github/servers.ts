import { type Incoming, type Outgoing, serve } from "../server.js";
import { execute } from "./graphql.js";
import { ACTIONS_BOT, Repository } from "./repository.js";
import { answerRest } from "./rest.js";

export const JOB_TOKEN = "ghs_jobtoken0123456789abcdefghij";
const TOKENS = { [JOB_TOKEN]: ACTIONS_BOT, "watcher-token-0123": "watcher" };

/** The results service and its blob store. It is another host than the API, so no API token may arrive here. */
function answerResults(repositories: Map<string, Repository>, { method, url, headers, body }: Incoming): Outgoing {
  if (Object.keys(TOKENS).some((token) => headers.authorization?.includes(token)))
    throw new Error("An API token left the API's host");
  const [, owner, name, id] = /^\/account\/([^/]+)\/([^/]+)\/(\d+)$/.exec(url.pathname) ?? [];
  if (id) {
    const artifact = repositories.get(`${owner}/${name}`).artifacts.find((one) => one.id === Number(id));
    if (method === "GET") return { status: 200, headers: { "content-type": "zip" }, bytes: artifact.zip };
    if (url.searchParams.get("comp") === "block") artifact.blocks.push(body);
    return { status: 201 };
  }
  const sent = JSON.parse(body.toString());
  const runId = Number(sent.workflow_run_backend_id);
  const repo = [...repositories.values()].find(({ runs }) => runs.some((run) => run.id === runId));
  if (url.pathname.endsWith("/CreateArtifact")) {
    const artifact = {
      id: repo.nextId(),
      name: sent.name,
      run: repo.runs.find((run) => run.id === runId),
      blocks: [],
      expiresAt: sent.expires_at,
    };
    repo.artifacts.push(artifact);
    return {
      status: 200,
      json: { ok: true, signed_upload_url: `${url.origin}/account/${repo.name}/${artifact.id}?sig=signature` },
    };
  }
  const artifact = repo.artifacts.findLast((one) => one.run.id === runId && one.name === sent.name);
  artifact.zip = Buffer.concat(artifact.blocks);
  return { status: 200, json: { ok: true, artifact_id: String(artifact.id) } };
}

/** The API and the results service, with nothing of the test runner, so that a benchmark can start them too. */
export async function startGitHub() {
  const repositories = new Map<string, Repository>();
  const fake = {
    /** Added to the real time. */
    offset: 0,
    /** Permissions that the token lacks, such as "checks" or "issues:write". */
    denied: new Set<string>(),
    requests: [] as Incoming[],
    /** Of the GraphQL quota. */
    spent: { queries: 0, points: 0 },
    /** Stands between a request and its answer, to plant faults. */
    intercept: (_: Incoming, answer: () => Promise<Outgoing>) => answer(),
    addRepository(name: string) {
      repositories.set(name, new Repository(name, () => Date.now() + fake.offset));
      return repositories.get(name);
    },
  };
  const results = await serve((request) => answerResults(repositories, request));
  const api = await serve((request) => {
    fake.requests.push(request);
    return fake.intercept(request, async () => {
      if (request.url.pathname === "/api/v1/version") return { status: 404, json: { message: "Not Found" } };
      const login = TOKENS[request.headers.authorization?.replace(/^\w+ /, "")];
      if (!login) return { status: 401, json: { message: "Bad credentials" } };
      const caller = { login, denied: fake.denied, spent: fake.spent };
      if (request.url.pathname !== "/graphql") return answerRest(request, repositories, caller, results.url);
      return { status: 200, json: await execute(JSON.parse(request.body.toString()), repositories, caller) };
    });
  });
  /** Starts a workflow run, and gives the environment that its job gets. */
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
