export const id = 22;
export const ids = [22];
export const modules = {

/***/ 67610:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ filesOfZip),
/* harmony export */   l: () => (/* binding */ filesOfArtifact)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

async function* filesOfArtifact(name, bytes) {
    const isBareReport = /\.xml$/i.test(name) && String.fromCharCode(...bytes.subarray(0, 2)) !== "PK";
    if (isBareReport)
        yield { name, size: bytes.length, read: () => [bytes] };
    else
        yield* filesOfZip(bytes);
}
async function* filesOfZip(bytes) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { fromBufferPromise } = await __webpack_require__.e(/* import() */ 663).then(__webpack_require__.t.bind(__webpack_require__, 20663, 19));
    try {
        const zip = await fromBufferPromise(buffer, { decodeStrings: false });
        for await (const entry of zip.eachEntry()) {
            const read = async function* () {
                try {
                    yield* await zip.openReadStreamPromise(entry);
                }
                catch (error) {
                    throw damagedError(error);
                }
            };
            yield { name: String(entry.fileName), size: entry.uncompressedSize, read };
        }
    }
    catch (error) {
        throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(error) ? error : damagedError(error);
    }
}
function damagedError(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`Its archive is cut or damaged (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Run the job again.`);
}


/***/ }),

/***/ 18457:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ workflowFile)
/* harmony export */ });
function workflowFile(path) {
    return path.replace(/@.*/, "").replace(/.*\//, "");
}


/***/ }),

/***/ 42265:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ downloadDiff)
/* harmony export */ });
/* harmony import */ var _analysis_changes_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42927);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);


const TOO_LARGE_STATUSES = [406, 422];
async function downloadDiff(download) {
    const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreNotFound */ .Ko)(download(_analysis_changes_review_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DIFF_LENGTH */ .EU + 1), TOO_LARGE_STATUSES);
    return !bytes || bytes.length > _analysis_changes_review_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DIFF_LENGTH */ .EU ? { isTooLarge: true } : { text: new TextDecoder().decode(bytes) };
}


/***/ }),

/***/ 74442:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G2: () => (/* binding */ artifactListSchema),
/* harmony export */   Hw: () => (/* binding */ toRunArtifact),
/* harmony export */   cR: () => (/* binding */ artifactReader),
/* harmony export */   js: () => (/* binding */ ARTIFACT_LIMIT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _archives_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67610);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54970);





const artifactSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    size_in_bytes: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().default(0),
    expired: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().default(false),
    created_at: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .timestamp */ .vE.nullish(),
    updated_at: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .timestamp */ .vE.nullish(),
});
const artifactListSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .nested */ .cY)(["artifacts"], (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(artifactSchema)),
    (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(artifactSchema),
]);
const ARTIFACT_LIMIT = {
    max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.artifacts,
    noun: "artifacts in a run",
    key: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .byId */ .$H,
};
function toRunArtifact({ id, name, size_in_bytes, expired, created_at, updated_at, }) {
    const at = (expired ? created_at : (updated_at ?? created_at)) ?? undefined;
    return { id, name, size: size_in_bytes, at, isExpired: expired };
}
function artifactReader(download) {
    return async ({ id, name }) => {
        const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreNotFound */ .Ko)(download(id), _client_js__WEBPACK_IMPORTED_MODULE_3__/* .GONE_STATUSES */ .LP);
        return bytes && (0,_archives_js__WEBPACK_IMPORTED_MODULE_2__/* .filesOfArtifact */ .l)(name, bytes);
    };
}


/***/ }),

/***/ 71588:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitea: () => (/* binding */ gitea)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/adapters/forge/client.js
var forge_client = __webpack_require__(54970);
// EXTERNAL MODULE: ./build/adapters/forge/diffs.js
var diffs = __webpack_require__(42265);
// EXTERNAL MODULE: ./build/adapters/forge/removed-checks.js
var removed_checks = __webpack_require__(14383);
// EXTERNAL MODULE: ./build/adapters/forge/repository.js
var forge_repository = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/forge/agent-workflows.js
var agent_workflows = __webpack_require__(68395);
// EXTERNAL MODULE: ./build/adapters/http/replies.js
var replies = __webpack_require__(34386);
;// CONCATENATED MODULE: ./build/adapters/gitea/client.js






const MAX_PAGE_SIZE = 50;
const ACTIONS_USER_ID = -2;
const BARE_COMMITS = { stat: false, files: false, verification: false };
const settingsSchema = schemas/* object */.Ikc({
    html_url: schemas/* string */.YjP(),
    default_branch: schemas/* string */.YjP(),
    empty: schemas/* boolean */.zMY(),
    private: schemas/* boolean */.zMY().default(false),
    archived: schemas/* boolean */.zMY().default(false),
    has_pull_requests: schemas/* boolean */.zMY(),
    has_actions: schemas/* boolean */.zMY().default(true),
    has_issues: schemas/* boolean */.zMY().default(true),
    internal_tracker: schemas/* object */.Ikc({ enable_issue_dependencies: schemas/* boolean */.zMY() }).nullish(),
});
class GiteaClient extends forge_client/* ForgeClient */.Rl {
    settings = (0,collections/* once */.Oo)(() => this.json("", settingsSchema));
    pageSize = (0,collections/* once */.Oo)(async () => {
        const read = this.json("//settings/api", (0,forge_client/* nested */.cY)(["max_response_items"], schemas/* int */.Whr().min(1)));
        return Math.min(MAX_PAGE_SIZE, (await (0,errors/* ignoreNotFound */.Ko)(read, [403, 404])) ?? MAX_PAGE_SIZE);
    });
    #version = (0,collections/* once */.Oo)(() => this.json("//version", (0,forge_client/* nested */.cY)(["version"], schemas/* string */.YjP())));
    hasRunsApi = async () => versionHasRunsApi(await this.#version());
    isForgejo = async () => (await this.#version()).includes("+gitea-");
    async readSelf() {
        return this.access.token ? (await (0,errors/* ignoreNotFound */.Ko)(this.json("//user", userSchema), [403]))?.login : undefined;
    }
    async send(path, { method = "GET", query, body, tail } = {}) {
        const { apiUrl, repository, token, send } = this.access;
        if (token && /^(?:gh[pousr]_|github_pat_)/.test(token)) {
            throw new errors/* WatchdogError */.Mb(`The token is a GitHub token, so it was not sent to ${this.host}. Use a token that was created on that forge.`);
        }
        const url = new URL(path.startsWith("//") ? apiUrl + path.slice(1) : `${apiUrl}/repos/${repository}${path}`);
        for (const [name, value] of Object.entries(query ?? {}))
            url.searchParams.set(name, String(value));
        const headers = {
            accept: "application/json",
            "user-agent": "agent-watchdog",
            ...(token && { authorization: `token ${token}` }),
            ...(tail && { range: `bytes=-${tail}` }),
            ...(body && { "content-type": "application/json" }),
        };
        const reply = await send({ url: url.href, method, headers, body: body && JSON.stringify(body), tail });
        return this.ensureSuccess(reply, requiredScope(path, method));
    }
    async json(path, schema, options) {
        return this.cached([path, options], schema, async () => (0,forge_client/* parseReply */.UV)(schema, (0,replies/* parseJsonBody */.Y)(await this.send(path, options)), this.host));
    }
    async list(path, schema, limit, query = {}) {
        const pageSize = await this.pageSize();
        const readPage = (0,collections/* memoize */.Bj)((page) => this.cached([path, query, page], schemas/* object */.Ikc({ items: schema, total: schemas/* number */.aig() }), async () => {
            const reply = await this.send(path, { query: { ...query, page, limit: pageSize } });
            const total = Number(reply.headers.get("x-total-count")) || 0;
            return { items: (0,forge_client/* parseReply */.UV)(schema, (0,replies/* parseJsonBody */.Y)(reply), this.host), total };
        }));
        return (0,forge_client/* listPages */.pN)(async (page = 1) => {
            const { items, total } = await readPage(page);
            const lastPage = Math.ceil(Math.min(total, limit.max + 1) / pageSize);
            for (let ahead = page + 1; ahead <= Math.min(lastPage, page + limits/* LIMITS */.b1.inFlight); ahead++)
                readPage(ahead).catch(() => undefined);
            return { items, next: items.length >= pageSize || page * pageSize < total ? page + 1 : undefined };
        }, limit);
    }
}
function requiredScope(path, method) {
    const area = /^\/(?:issues|labels)/.test(path) ? "issue" : path.startsWith("//orgs") ? "organization" : "repository";
    return `the ${method === "GET" ? "read" : "write"}:${area} scope`;
}
function versionHasRunsApi(version) {
    const [major = 0, minor = 0] = version.split(/\D+/).filter(Boolean).map(Number);
    return major >= 16 || (major === 1 && minor >= 25);
}
const userSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), login: schemas/* string */.YjP() })
    .nullish();
function toActor(user) {
    if (!user || (user.id < 0 && user.id !== ACTIONS_USER_ID))
        return undefined;
    return { login: user.login, kind: user.id === ACTIONS_USER_ID ? "actions" : "user" };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/tasks.js



const MAX_PAGES = 4;
const taskSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    workflow_id: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    run_started_at: forge_client/* timestamp */.vE.optional(),
    updated_at: forge_client/* timestamp */.vE,
});
const pageSchema = (0,forge_client/* nested */.cY)(["workflow_runs"], (0,forge_client/* listOf */.c3)(taskSchema));
async function readTasks(client) {
    const limit = await client.pageSize();
    const tasks = [];
    for (let page = 1; page <= MAX_PAGES && tasks.length === (page - 1) * limit; page++) {
        const read = client.json("/actions/tasks", pageSchema, { query: { page, limit } });
        tasks.push(...((await (0,errors/* ignoreNotFound */.Ko)(read, [403, 404])) ?? []));
    }
    return tasks;
}

;// CONCATENATED MODULE: ./build/adapters/gitea/agent-runs.js







const MAX_THREADS = 20;
const CONCLUSIONS = new Map([
    ["success", "passed"],
    ["failure", "failed"],
    ["cancelled", "cancelled"],
]);
const threadSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), number: schemas/* number */.aig(), user: userSchema, created_at: forge_client/* timestamp */.vE });
const eventSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    user: userSchema,
    body: schemas/* string */.YjP().nullish(),
    created_at: forge_client/* timestamp */.vE,
    updated_at: forge_client/* timestamp */.vE,
});
const branchSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), commit: schemas/* object */.Ikc({ timestamp: forge_client/* timestamp */.vE }) });
async function readThreads(client, since) {
    const limit = { max: MAX_THREADS, noun: "updated issues or pull requests", key: forge_client/* byId */.$H };
    const query = { state: "all", since: new Date(since).toISOString() };
    const threads = await client.list("/issues", (0,forge_client/* listOf */.c3)(threadSchema), limit, query);
    const reads = threads.items.map(async ({ number, user, created_at }) => {
        const events = await client.json(`/issues/${number}/timeline`, (0,forge_client/* listOf */.c3)(eventSchema));
        const activity = events.flatMap(({ type, body, ...event }) => {
            const comment = type === "comment" ? (body ?? "") : undefined;
            return [event.created_at, event.updated_at].map((at) => ({ at, actor: toActor(event.user), comment }));
        });
        return [{ at: created_at, actor: toActor(user) }, ...activity];
    });
    return { ...threads, items: (await Promise.all(reads)).flat() };
}
async function readBranchHeads(client) {
    const limit = { max: limits/* LIMITS */.b1.branches, noun: "branches", key: ({ name }) => name };
    const branches = await client.list("/branches", (0,forge_client/* listOf */.c3)(branchSchema), limit);
    return { ...branches, items: branches.items.map(({ commit }) => ({ at: commit.timestamp })) };
}
function toAgentRun({ id, url, name, head_sha, status, run_started_at, updated_at }) {
    const conclusion = CONCLUSIONS.get(status);
    if (!conclusion)
        return [];
    const startedAt = run_started_at && run_started_at > 0 ? run_started_at : updated_at;
    return { id: String(id), url, sha: head_sha, job: name, conclusion, startedAt, endedAt: updated_at };
}
function giteaAgentRuns(client, { readTexts, tasks, readJobLog }) {
    return {
        async agentWorkflows() {
            if (!(await client.settings()).has_actions)
                return [];
            return (await (0,agent_workflows/* findAgentWorkflows */.x)(await readTexts())).map((workflow) => ({
                ...workflow,
                account: workflow.account === "app" ? "unknown" : workflow.account,
            }));
        },
        async agentRuns(workflow, since) {
            const all = await tasks();
            const own = all.filter(({ workflow_id, name }) => workflow_id === workflow.key && (0,agent_workflows/* isAgentJob */.v)(workflow, name));
            const latest = own.filter((task) => !own.some(({ id, url, name }) => id > task.id && url === task.url && name === task.name));
            const isCut = all.length >= MAX_PAGES * (await client.pageSize()) && all.every(({ updated_at }) => updated_at > since);
            return {
                items: latest.flatMap(toAgentRun),
                incomplete: isCut ? (0,errors/* overLimitError */._4)(all.length, "recent jobs") : undefined,
            };
        },
        hasRunLogs: client.hasRunsApi,
        async runLogs({ sha, url, job = "" }) {
            const log = await readJobLog(sha, url, job);
            return "missing" in log ? log : [{ name: job, text: log.text }];
        },
        agentJobEndings: async (_, { job = "", conclusion, startedAt, endedAt }) => conclusion === "not-started" ? [] : [{ name: job, conclusion, took: endedAt - startedAt }],
        async activity(kind, since) {
            if (kind === "comments")
                return { items: [] };
            return kind === "threads" ? readThreads(client, since) : readBranchHeads(client);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/hash.js
var text_hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/adapters/forge/connection.js
var connection = __webpack_require__(18457);
;// CONCATENATED MODULE: ./build/adapters/gitea/artifacts.js









const SERVICE_PATH = "twirp/github.actions.results.api.v1.ArtifactService";
const artifactSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    expired: schemas/* boolean */.zMY().optional(),
    run_id: schemas/* number */.aig().optional(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish(),
});
const artifacts_pageSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ artifacts: (0,forge_client/* listOf */.c3)(artifactSchema), total_count: schemas/* number */.aig() }),
    (0,forge_client/* listOf */.c3)(artifactSchema).transform((artifacts) => ({ artifacts, total_count: 0 })),
]);
const giteaRunSchema = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), event: schemas/* string */.YjP(), head_branch: schemas/* string */.YjP().default("") })
    .transform((run) => ({
    workflow: (0,connection/* workflowFile */.E)(run.path),
    event: run.event,
    branch: run.head_branch,
    fromFork: false,
}));
const forgejoRunSchema = schemas/* object */.Ikc({
    workflow_id: schemas/* string */.YjP(),
    trigger_event: schemas/* string */.YjP(),
    prettyref: schemas/* string */.YjP(),
    is_fork_pull_request: schemas/* boolean */.zMY(),
})
    .transform((run) => ({
    workflow: run.workflow_id,
    event: run.trigger_event,
    branch: run.prettyref,
    fromFork: run.is_fork_pull_request,
}));
async function giteaArtifacts(access, runtime) {
    const client = new GiteaClient(access);
    if (!(await client.hasRunsApi()))
        return undefined;
    return {
        async list(name) {
            const limit = await client.pageSize();
            const readPage = (page) => client.json("/actions/artifacts", artifacts_pageSchema, { query: { name, page, limit } });
            const firstPage = await readPage(1);
            const last = Math.ceil(firstPage.total_count / limit);
            const lastPages = await Promise.all([last - 1, last].filter((page) => page > 1).map(readPage));
            return [firstPage, ...lastPages]
                .flatMap(({ artifacts }) => artifacts)
                .filter((artifact) => artifact.name === name && !artifact.expired)
                .map(({ id, workflow_run, run_id }) => ({ id, runId: workflow_run?.id ?? run_id ?? 0 }))
                .sort((a, b) => b.id - a.id);
        },
        run: (id) => (0,errors/* ignoreNotFound */.Ko)(client.json(`/actions/runs/${id}`, schemas/* union */.KCZ([forgejoRunSchema, giteaRunSchema]))),
        download: async (id) => (await (0,errors/* ignoreNotFound */.Ko)(client.send(`/actions/artifacts/${id}/zip`), forge_client/* GONE_STATUSES */.LP))?.bytes,
        async upload(name, file, keepDays) {
            const zip = (0,esm/* zipSync */.L)({ [file.name]: Buffer.from(file.content) });
            const root = (runtime.resultsUrl ?? access.apiUrl.replace(/\/api\/v1$/, "")).replace(/\/+$/, "");
            const { host } = new URL(root);
            const send = async (request) => {
                const reply = await access.send(request);
                if (reply.status < 300)
                    return reply;
                throw new errors/* WatchdogError */.Mb(`${host} refused the artifact upload with ${reply.status}. If this keeps happening, set the input "state: issue".`);
            };
            const call = async (method, fields, schema) => {
                const headers = { authorization: `Bearer ${runtime.token}`, "content-type": "application/json" };
                const body = JSON.stringify({ ...readBackendIds(runtime.token), name, ...fields });
                const reply = await send({ url: `${root}/${SERVICE_PATH}/${method}`, method: "POST", headers, body });
                return (0,forge_client/* parseReply */.UV)(schema, (0,replies/* parseJsonBody */.Y)(reply), host);
            };
            const expires_at = new Date(Date.now() + keepDays * time/* DAY */.d_).toISOString();
            const created = await call("CreateArtifact", { version: 4, expires_at }, schemas/* object */.Ikc({ signedUploadUrl: schemas/* url */.OZ5() }));
            await send({ url: `${created.signedUploadUrl}&comp=block`, method: "PUT", body: zip });
            const hash = `sha256:${(0,text_hash/* sha256 */.sc)(zip)}`;
            await call("FinalizeArtifact", { size: String(zip.length), hash }, schemas/* object */.Ikc({ ok: schemas/* literal */.euz(true) }));
        },
    };
}
function readBackendIds(token) {
    const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
    const [, run, job] = /Actions\.Results:([^:\s"]+):([^:\s"]+)/.exec(claims) ?? [];
    if (run)
        return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
    throw new errors/* WatchdogError */.Mb(`The runner's token does not allow artifacts. Update the runner, or set the input "state: issue".`);
}

// EXTERNAL MODULE: ./node_modules/parse-duration/index.js + 1 modules
var parse_duration = __webpack_require__(97595);
// EXTERNAL MODULE: ./build/model/runs.js
var runs = __webpack_require__(59178);
// EXTERNAL MODULE: ./build/adapters/forge/runs.js
var forge_runs = __webpack_require__(41231);
// EXTERNAL MODULE: ./build/adapters/forge/workflow-jobs.js
var workflow_jobs = __webpack_require__(85317);
;// CONCATENATED MODULE: ./build/adapters/gitea/scheduled-runs.js


async function triggerOf(check, sources) {
    const { workflow, event } = (0,runs/* parseCheckName */.dN)(check);
    if (check.own || workflow === undefined || event !== "push" || !(await sources.isForgejo()))
        return "other";
    const events = (await sources.workflows()).get(workflow)?.on ?? [];
    if (!events.includes("schedule"))
        return "other";
    if (!events.includes("push"))
        return "schedule";
    const task = (await sources.tasks()).find(({ url }) => (0,forge_runs/* parseRunNumber */.ig)(url) === (0,forge_runs/* parseRunNumber */.ig)(check.url));
    if (!task)
        return "unknown";
    return task.event === "schedule" ? "schedule" : "other";
}
async function withoutScheduledRuns(history, sources) {
    const triggers = await Promise.all(history.map((check) => triggerOf(check, sources)));
    const isOfFirstRun = (check) => (0,forge_runs/* parseRunNumber */.ig)(history.find(({ name }) => name === check.name)?.url) === (0,forge_runs/* parseRunNumber */.ig)(check.url);
    return history.filter((check, index) => triggers[index] === "other" || (triggers[index] === "unknown" && isOfFirstRun(check)));
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/adapters/gitea/workflows.js






const FOLDERS = [".forgejo/workflows", ".gitea/workflows", ".github/workflows"];
const entriesSchema = (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), sha: schemas/* string */.YjP().optional() }));
function giteaWorkflowTexts(client) {
    const textsByContent = new Map();
    const download = async (path, ref) => new TextDecoder().decode((await (0,errors/* ignoreNotFound */.Ko)(client.send(`/raw/${path}`, { query: { ref } })))?.bytes);
    return async (ref) => {
        for (const folder of FOLDERS) {
            const entries = await (0,errors/* ignoreNotFound */.Ko)(client.json(`/contents/${folder}`, entriesSchema, { query: { ref } }));
            if (!entries)
                continue;
            const read = async ({ name, sha = `${ref} ${name}` }) => {
                const text = textsByContent.get(sha) ?? download(`${folder}/${encodeURIComponent(name)}`, ref);
                textsByContent.set(sha, text);
                return [`${folder}/${name}`, await text];
            };
            return new Map(await Promise.all(entries.filter(({ name }) => (0,removed_checks/* isWorkflowFileName */.h)(name)).map(read)));
        }
        return new Map();
    };
}
async function readWorkflows(client, readTexts) {
    const texts = await readTexts((await client.settings()).default_branch);
    const parse = async ([path, text]) => {
        const workflow = await (0,workflow_jobs/* parseWorkflow */.hM)(text);
        return [workflow?.name ?? external_node_path_.posix.basename(path), workflow];
    };
    return new Map(await Promise.all([...texts].map(parse)));
}

;// CONCATENATED MODULE: ./build/adapters/gitea/checks.js










const STATUSES_PER_CHECK = 3;
const MAX_OWN_STATUSES = 50;
const STATES = new Map([
    ["success", "passed"],
    ["warning", "passed"],
    ["skipped", "skipped"],
    ["failure", "failed"],
    ["error", "failed"],
]);
const STATES_BY_DESCRIPTION = [
    [/^(?:Has been cancelled$|Cancell?ed(?:$| after ))/, "cancelled"],
    [/^(?:Has been skipped|Skipped)$/, "skipped"],
];
const DURATION = /^(?:Successful in|Failing after) ([\dhms.]{2,20})$/;
const statusSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    context: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullish(),
    target_url: schemas/* string */.YjP().nullish(),
    created_at: forge_client/* timestamp */.vE,
});
function giteaChecks(client, ownJob, tasks, workflowTexts) {
    const workflows = (0,collections/* once */.Oo)(() => readWorkflows(client, workflowTexts));
    const sources = { isForgejo: client.isForgejo, workflows, tasks };
    const convert = async (statuses) => toChecks(statuses, ownJob, (await client.settings()).html_url);
    const explain = (checks) => (0,workflow_jobs/* explainSkippedJobs */.Az)(checks, runOf, async (check) => (await workflows()).get((0,runs/* parseCheckName */.dN)(check).workflow ?? ""));
    const readLatest = (0,collections/* memoize */.Bj)((sha) => (0,forge_client/* requireComplete */.x$)(client.list(`/commits/${sha}/status`, (0,forge_client/* nested */.cY)(["statuses"], (0,forge_client/* listOf */.c3)(statusSchema)), forge_client/* LIST_LIMITS */.i7.checks)));
    const isOwnStatus = ({ context: name }) => {
        const { workflow, job } = (0,runs/* parseCheckName */.dN)({ name });
        return (0,forge_runs/* isOwnCheck */.p_)(workflow, job, ownJob);
    };
    const endsInOwnRuns = (statuses) => statuses.length >= MAX_OWN_STATUSES && statuses.slice(-MAX_OWN_STATUSES).every(isOwnStatus);
    const checkHistory = (0,collections/* memoize */.Bj)(async (sha) => {
        const limit = { ...forge_client/* LIST_LIMITS */.i7.statuses, max: limits/* LIMITS */.b1.checks * STATUSES_PER_CHECK, isEnough: endsInOwnRuns };
        const listed = await (0,forge_client/* requireComplete */.x$)(client.list(`/commits/${sha}/statuses`, (0,forge_client/* listOf */.c3)(statusSchema), limit, { sort: "highestindex" }));
        const statuses = endsInOwnRuns(listed) ? (0,collections/* uniqueBy */.pD)([...listed, ...(await readLatest(sha))], forge_client/* byId */.$H) : listed;
        return explain(await withoutScheduledRuns(await convert(statuses), sources));
    });
    return {
        checkHistory,
        checks: (0,collections/* memoize */.Bj)(async (sha) => {
            const latest = await convert(await readLatest(sha));
            const triggers = await Promise.all(latest.map((check) => triggerOf(check, sources)));
            const mayBeScheduled = ({ state }, index) => triggers[index] === "schedule" || (triggers[index] === "unknown" && state !== "passed");
            return latest.some(mayBeScheduled) ? (0,runs/* latestChecks */.r6)(await checkHistory(sha)) : explain(latest);
        }),
    };
}
function runOf(check) {
    const { workflow, event } = (0,runs/* parseCheckName */.dN)(check);
    return `${workflow} ${event} ${(0,forge_runs/* parseRunNumber */.ig)(check.url)}`;
}
function toChecks(statuses, ownJob, repositoryUrl) {
    return statuses
        .toSorted((a, b) => a.id - b.id)
        .map(({ context: name, status, description, target_url: url, created_at }) => {
        const { workflow, job } = (0,runs/* parseCheckName */.dN)({ name });
        return {
            name,
            state: STATES_BY_DESCRIPTION.find(([pattern]) => pattern.test(description ?? ""))?.[1] ??
                STATES.get(status) ??
                "pending",
            at: created_at,
            took: (0,parse_duration/* default */.A)(DURATION.exec(description ?? "")?.[1]) ?? undefined,
            url: url && URL.canParse(url, repositoryUrl) ? new URL(url, repositoryUrl).href : undefined,
            own: (0,forge_runs/* isOwnCheck */.p_)(workflow, job, ownJob),
        };
    });
}

;// CONCATENATED MODULE: ./build/adapters/gitea/commits.js






const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    commit: schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        author: schemas/* object */.Ikc({ email: schemas/* string */.YjP(), date: forge_client/* timestamp */.vE }),
        committer: schemas/* object */.Ikc({ date: forge_client/* timestamp */.vE }),
    }),
    committer: userSchema,
    parents: (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ sha: schemas/* string */.YjP() })),
})
    .transform(({ sha, html_url: url, commit: { message, author, committer }, committer: user, parents }) => {
    const title = message.trim().split("\n", 1)[0] ?? "";
    const parent = parents[0]?.sha;
    const commit = { sha, parent, title, committedAt: committer.date, login: user?.login, url };
    return { commit, fingerprint: `${author.email} ${author.date} ${title}` };
});
const pullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    merged: schemas/* boolean */.zMY(),
    merged_at: forge_client/* timestamp */.vE.nullish(),
    merged_by: userSchema,
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }),
});
const refsSchema = (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), object: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) }));
function giteaCommits(client, readBranch) {
    const fingerprints = new Map();
    const readHistory = async (sha) => {
        const query = { sha, page: 1, limit: await client.pageSize(), ...BARE_COMMITS };
        const entries = await client.json("/commits", (0,forge_client/* listOf */.c3)(commitSchema), { query });
        for (const { commit, fingerprint } of entries)
            fingerprints.set(commit.sha, fingerprint);
        return entries.map(({ commit }) => commit);
    };
    return {
        firstParentCommits: (0,forge_repository/* firstParentWalker */.dL)(readBranch, readHistory),
        async commitOrigins(commits) {
            const branch = await readBranch();
            const merges = await Promise.all(commits.map(({ sha }) => readMergeEndingAt(client, sha, branch.name)));
            const origins = [];
            let merge;
            let unmatchedFingerprints;
            for (const [index, { sha }] of commits.entries()) {
                if (merges[index]) {
                    [merge, unmatchedFingerprints] = [merges[index], undefined];
                }
                else if (merge) {
                    unmatchedFingerprints ??= await readPullFingerprints(client, merge.number);
                    const match = unmatchedFingerprints.indexOf(fingerprints.get(sha) ?? "");
                    if (match >= 0)
                        unmatchedFingerprints.splice(match, 1);
                    else
                        merge = undefined;
                }
                origins.push({ merge });
            }
            return origins;
        },
    };
}
async function readMergeEndingAt(client, sha, branch) {
    const pull = await (0,errors/* ignoreNotFound */.Ko)(client.json(`/commits/${sha}/pull`, pullSchema));
    if (!pull?.merged || !pull.merged_at || pull.base.ref !== branch)
        return undefined;
    const { number, title, html_url: url, merged_at: mergedAt } = pull;
    const pullRef = `refs/pull/${number}/head`;
    const refs = pull.head.ref === pullRef ? [] : await (0,errors/* ignoreNotFound */.Ko)(client.json(`/git/${pullRef}`, refsSchema));
    const head = refs?.find(({ ref }) => ref === pullRef)?.object.sha ?? pull.head.sha;
    return { number, title, url, head, tip: sha, mergedAt, mergedBy: pull.merged_by?.login };
}
async function readPullFingerprints(client, number) {
    const listing = client.list(`/pulls/${number}/commits`, (0,forge_client/* listOf */.c3)(commitSchema), { max: limits/* LIMITS */.b1.newCommits, noun: "commits in a pull request", key: ({ commit }) => commit.sha }, { files: false, verification: false });
    return (await (0,forge_client/* requireComplete */.x$)(listing)).map(({ fingerprint }) => fingerprint);
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/text/references.js
var text_references = __webpack_require__(56530);
;// CONCATENATED MODULE: ./build/adapters/gitea/pulls.js






const DRAFT_TITLE = /^(?:WIP:|\[WIP\])/i;
const VERDICTS = new Map([
    ["APPROVED", "approved"],
    ["REQUEST_CHANGES", "changes"],
    ["COMMENT", "commented"],
]);
const CONFLICT_CHECK_STOPS_AFTER = 7 * time/* DAY */.d_;
function conflictsOf(mergeable, holdsBase, updatedAt) {
    if (mergeable || holdsBase)
        return false;
    return Date.now() - updatedAt < CONFLICT_CHECK_STOPS_AFTER ? true : undefined;
}
const pulls_pullSchema = (repository) => schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP(),
    user: userSchema,
    draft: schemas/* boolean */.zMY().optional(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), label: schemas/* string */.YjP().optional() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }).nullish(),
    merge_base: schemas/* string */.YjP().nullish(),
    mergeable: schemas/* boolean */.zMY().default(true),
    labels: (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).default([]),
    created_at: forge_client/* timestamp */.vE,
    updated_at: forge_client/* timestamp */.vE.default(0),
})
    .transform((pull) => ({
    number: pull.number,
    title: pull.title,
    url: pull.html_url,
    author: pull.user?.login,
    head: pull.head.sha,
    branch: pull.head.label,
    base: pull.base?.ref ?? "",
    mergeBase: pull.merge_base ?? undefined,
    labels: pull.labels.map(({ name }) => name),
    conflicts: conflictsOf(pull.mergeable, pull.merge_base === pull.base?.sha, pull.updated_at),
    draft: pull.draft ?? DRAFT_TITLE.test(pull.title),
    queued: false,
    awaitsReview: false,
    issues: (0,text_references/* issuesNamedIn */.N4)([pull.title, pull.body ?? ""], repository),
    closes: (0,text_references/* issuesMeantToClose */.Vx)([pull.title, pull.body ?? ""], repository),
    createdAt: pull.created_at,
}));
const closedPullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    user: userSchema,
    pull_request: schemas/* object */.Ikc({ merged_at: forge_client/* timestamp */.vE.nullish() }).nullish(),
});
const reviewSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    user: userSchema,
    state: schemas/* string */.YjP(),
    official: schemas/* boolean */.zMY(),
    dismissed: schemas/* boolean */.zMY(),
    submitted_at: forge_client/* timestamp */.vE,
});
const pulls_eventSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().default(""),
    old_title: schemas/* string */.YjP().default(""),
    new_title: schemas/* string */.YjP().default(""),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish(),
    ref_action: schemas/* string */.YjP().default(""),
    ref_commit_sha: schemas/* string */.YjP().default(""),
    ref_issue: closedPullSchema.extend({ body: schemas/* string */.YjP().nullish() }).nullish().catch(undefined),
    dependent_issue: schemas/* object */.Ikc({ number: schemas/* number */.aig() }).nullish(),
    user: userSchema,
    created_at: forge_client/* timestamp */.vE,
});
const pushBodySchema = schemas/* object */.Ikc({ commit_ids: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[0-9a-f]+$/)) });
async function readOpenPulls(client) {
    if (!(await client.settings()).has_pull_requests)
        return { items: [] };
    return client.list("/pulls", (0,forge_client/* listOf */.c3)(pulls_pullSchema(client.repository)), forge_client/* LIST_LIMITS */.i7.openPulls, { state: "open" });
}
async function readMergedPulls(client, since) {
    if (!(await client.settings()).has_pull_requests)
        return { items: [] };
    const query = { type: "pulls", state: "closed", since: new Date(since).toISOString() };
    const closed = await client.list("/issues", (0,forge_client/* listOf */.c3)(closedPullSchema), forge_client/* LIST_LIMITS */.i7.mergedPulls, query);
    const items = closed.items.flatMap(({ number, title, html_url: url, user, pull_request }) => {
        const mergedAt = pull_request?.merged_at;
        return mergedAt && mergedAt > since ? { number, title, url, author: user?.login, mergedAt } : [];
    });
    return { ...closed, items };
}
function readPull(client, number) {
    return client.json(`/pulls/${number}`, pulls_pullSchema(client.repository));
}
async function readReviews(client, number) {
    const listing = client.list(`/pulls/${number}/reviews`, (0,forge_client/* listOf */.c3)(reviewSchema), forge_client/* LIST_LIMITS */.i7.reviews);
    return (await (0,forge_client/* requireComplete */.x$)(listing)).flatMap(({ user, state, official, dismissed, submitted_at: at }) => {
        const verdict = VERDICTS.get(state);
        if (!verdict)
            return [];
        return { reviewer: user?.login, verdict: dismissed ? "dismissed" : verdict, countsTowardsMerge: official, at };
    });
}
function readTimeline(client, number) {
    return client.json(`/issues/${number}/timeline`, (0,forge_client/* listOf */.c3)(pulls_eventSchema));
}
async function readPullTimeline(client, number) {
    const events = await readTimeline(client, number);
    const readyEvent = events.findLast(({ type, old_title, new_title }) => type === "change_title" && DRAFT_TITLE.test(old_title) && !DRAFT_TITLE.test(new_title));
    const pushes = events.filter(({ type }) => type === "pull_push");
    const commits = pushes.flatMap(({ body }) => pushBodySchema.safeParse((0,json/* parseJson */.q)(body)).data?.commit_ids ?? []);
    return { readyAt: readyEvent?.created_at, pushedAt: pushes.at(-1)?.created_at, commits };
}

// EXTERNAL MODULE: ./build/adapters/forge/run-artifacts.js
var run_artifacts = __webpack_require__(74442);
;// CONCATENATED MODULE: ./build/adapters/gitea/run-search.js





const MAX_RUN_LOOKUPS = 160;
const JOB_ID_OFFSETS = [...Array(80).keys(), -1, -2, -3, -4, -5];
const runSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), html_url: schemas/* string */.YjP() });
class RunSearch {
    client;
    hints;
    #knownRuns = [];
    #triedIds = new Set();
    #lookups = 0;
    #canListRuns = true;
    #previousSearch = Promise.resolve();
    constructor(client, hints) {
        this.client = client;
        this.hints = hints;
    }
    findId(sha, number) {
        const search = this.#previousSearch.then(() => this.#search(sha, number));
        this.#previousSearch = search.catch(() => undefined);
        return search;
    }
    async #search(sha, number) {
        const knownId = () => this.#knownRuns.find((run) => run.number === number)?.id;
        if (knownId() === undefined && this.#canListRuns)
            this.#canListRuns = await this.#tryListing(sha);
        if (this.#knownRuns.length === 0 && !this.#canListRuns)
            await this.#findFirstRun(number);
        while (knownId() === undefined && this.#knownRuns.length > 0) {
            const id = this.#guessId(number);
            if (id === undefined)
                break;
            await this.#tryRunId(id);
        }
        return knownId();
    }
    #tryListing = (0,collections/* memoize */.Bj)(async (head_sha) => {
        const query = { head_sha, page: 1, limit: await this.client.pageSize() };
        const read = this.client.json("/actions/runs", (0,forge_client/* nested */.cY)(["workflow_runs"], (0,forge_client/* listOf */.c3)(runSchema)), { query });
        const runs = await (0,errors/* ignoreNotFound */.Ko)(read, [403, 404]);
        for (const { id, html_url } of runs ?? [])
            this.#remember(id, html_url);
        return runs !== undefined;
    });
    async #findFirstRun(number) {
        const { ownRunId, readTaskId } = this.hints;
        for (const id of ownRunId ? [ownRunId, number] : [number])
            if (this.#knownRuns.length === 0)
                await this.#tryRunId(id);
        const taskId = this.#knownRuns.length === 0 ? await readTaskId() : undefined;
        if (taskId === undefined)
            return;
        for (const id of JOB_ID_OFFSETS.map((offset) => taskId + offset)) {
            if (this.#knownRuns.length > 0 || id < 1)
                break;
            const job = await this.#lookUp(`/actions/jobs/${id}`, schemas/* object */.Ikc({ run_id: schemas/* number */.aig(), html_url: schemas/* string */.YjP() }));
            if (job)
                this.#remember(job.run_id, job.html_url);
        }
        if (this.#knownRuns.length === 0)
            throw runNotFoundError();
    }
    #guessId(number) {
        const bound = (run) => run.id + number - run.number;
        const lowest = Math.max(1, ...this.#knownRuns.filter((run) => run.number < number).map(bound));
        const highest = Math.min(...this.#knownRuns.filter((run) => run.number > number).map(bound));
        const [nearest] = this.#knownRuns.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number));
        const step = nearest && nearest.number > number ? -1 : 1;
        let id = step > 0 ? lowest : highest;
        while (this.#triedIds.has(id))
            id += step;
        return id >= lowest && id <= highest ? id : undefined;
    }
    async #tryRunId(id) {
        const run = await this.#lookUp(`/actions/runs/${id}`, runSchema);
        this.#triedIds.add(id);
        if (run)
            this.#remember(run.id, run.html_url);
    }
    #lookUp(path, schema) {
        if (++this.#lookups > MAX_RUN_LOOKUPS)
            throw runNotFoundError();
        return (0,errors/* ignoreNotFound */.Ko)(this.client.json(path, schema));
    }
    #remember(id, url) {
        const number = (0,forge_runs/* parseRunNumber */.ig)(url);
        if (number !== undefined)
            this.#knownRuns.push({ id, number });
    }
}
function runNotFoundError() {
    return new errors/* WatchdogError */.Mb("The run that holds a failing job's log was not found: Gitea lists runs only to the repository's owner. Use the owner's token, or run the watchdog as a job of this repository.");
}

;// CONCATENATED MODULE: ./build/adapters/gitea/runs.js








const EVENTS_WITHOUT_STATUS = ["workflow_dispatch", "schedule"];
const OUTSIDE_ACTIONS = { missing: "the job did not run in Actions, so the forge has no log" };
const NO_LOG_API = { missing: "this forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16" };
const ACTIONS_OFF = { missing: "Actions is turned off in this repository" };
const NO_SUCH_JOB = { missing: "the run that its status links to has no such job, or is not on this forge" };
const REPLACED = { missing: "a rerun has replaced it" };
const jobsSchema = (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ id: schemas/* number */.aig(), name: schemas/* string */.YjP(), head_sha: schemas/* string */.YjP().optional() }));
const jobListSchema = schemas/* union */.KCZ([(0,forge_client/* nested */.cY)(["jobs"], jobsSchema), jobsSchema]);
function giteaRunFinder(client, ownJob, tasks) {
    const readJobs = (0,collections/* memoize */.Bj)((runId) => client.json(`/actions/runs/${runId}/jobs`, jobListSchema));
    const search = new RunSearch(client, { ownRunId: ownJob.runId, readTaskId: async () => (await tasks())[0]?.id });
    return async (sha, number) => {
        const id = await search.findId(sha, number);
        const jobs = id ? (await readJobs(id)).filter(({ head_sha }) => !head_sha || head_sha === sha) : [];
        return id && jobs.length > 0 ? { id, jobs } : undefined;
    };
}
function giteaJobLogs(client, findRun) {
    return async (sha, url, name) => {
        const runNumber = (0,forge_runs/* parseRunNumber */.ig)(url);
        const run = runNumber ? await findRun(sha, runNumber) : undefined;
        const jobId = run?.jobs.find((job) => job.name === name)?.id;
        if (!jobId)
            return NO_SUCH_JOB;
        return (0,forge_runs/* readLog */.x6)(async (tail) => (await client.send(`/actions/jobs/${jobId}/logs`, { tail })).bytes);
    };
}
function giteaRuns(client, history, tasks, findRun) {
    const readJobLog = giteaJobLogs(client, findRun);
    return {
        pushRuns: async () => [],
        timedChecks: async (sha) => (0,forge_runs/* latestChecksWithDurations */.SU)(await history(sha)),
        async jobs(sha, checks) {
            const jobsWithStatus = (0,forge_runs/* jobsOfChecks */.N6)((0,forge_runs/* jobsFromStatuses */.NX)(sha, await history(sha)), checks);
            const actionsChecks = checks.filter(ranInActions);
            const commitTasks = actionsChecks.length > 0 ? (await tasks()).filter(({ head_sha }) => head_sha === sha) : [];
            return [...jobsWithStatus, ...actionsChecks.flatMap((check) => jobsWithoutStatus(check, commitTasks))];
        },
        async log(sha, { name, url, at }) {
            const statuses = (await history(sha)).filter((check) => (0,runs/* jobName */.dZ)(check) === name);
            const [check, runNumber] = [statuses.find(ranInActions), (0,forge_runs/* parseRunNumber */.ig)(url)];
            if (!check || runNumber === undefined)
                return OUTSIDE_ACTIONS;
            if (!(await client.settings()).has_actions)
                return ACTIONS_OFF;
            if (!(await client.hasRunsApi()))
                return NO_LOG_API;
            const failure = statuses.findIndex((status) => status.url === url && status.at === at && status.state === "failed");
            if (failure >= 0 && statuses.slice(failure + 1).some((status) => status.url === url))
                return REPLACED;
            return readJobLog(sha, url, (0,runs/* parseCheckName */.dN)(check).job);
        },
        async artifacts(sha, runNumber) {
            const isInActions = (await history(sha)).some(ranInActions);
            const hasArtifacts = isInActions && (await client.settings()).has_actions && (await client.hasRunsApi());
            const run = hasArtifacts ? await findRun(sha, runNumber) : undefined;
            if (!run)
                return [];
            const listing = client.list(`/actions/runs/${run.id}/artifacts`, run_artifacts/* artifactListSchema */.G2, run_artifacts/* ARTIFACT_LIMIT */.js);
            return ((await (0,errors/* ignoreNotFound */.Ko)((0,forge_client/* requireComplete */.x$)(listing))) ?? []).map(run_artifacts/* toRunArtifact */.Hw);
        },
        artifactFiles: (0,run_artifacts/* artifactReader */.cR)(async (id) => (await client.send(`/actions/artifacts/${id}/zip`)).bytes),
    };
}
function jobsWithoutStatus(check, tasks) {
    const file = tasks.find(({ url }) => (0,forge_runs/* parseRunNumber */.ig)(url) === (0,forge_runs/* parseRunNumber */.ig)(check.url))?.workflow_id;
    const { job } = (0,runs/* parseCheckName */.dN)(check);
    return tasks.flatMap(({ id, name, workflow_id, event, status, updated_at: at, url }) => {
        if (workflow_id !== file || name !== job || !EVENTS_WITHOUT_STATUS.includes(event))
            return [];
        if (status !== "success" && status !== "failure")
            return [];
        return {
            id: `task ${id}`,
            name: (0,runs/* jobName */.dZ)(check),
            passed: status === "success",
            at,
            url,
            run: (0,forge_runs/* parseRunNumber */.ig)(url),
            isExtra: true,
        };
    });
}
function ranInActions(check) {
    return (0,runs/* parseCheckName */.dN)(check).workflow !== undefined && (0,forge_runs/* parseRunNumber */.ig)(check.url) !== undefined;
}

// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
;// CONCATENATED MODULE: ./build/adapters/gitea/closing.js








const MERGE_DELAY = time/* MINUTE */.pY;
const PUSH_DELAY = time/* SECOND */.Z2;
const MAX_COMMITS_READ = 5;
const closing_commitSchema = schemas/* object */.Ikc({ html_url: schemas/* string */.YjP(), commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) });
function closingPull(events, closedAt, repositoryUrl) {
    const pull = events.findLast(({ ref_action, ref_issue }) => {
        const mergedAt = ref_issue?.pull_request?.merged_at;
        return ref_action === "closes" && mergedAt && Math.abs(closedAt - mergedAt) <= MERGE_DELAY;
    })?.ref_issue;
    if (!pull)
        return undefined;
    const { number, html_url: url, title, body } = pull;
    const isOurs = url.startsWith(`${repositoryUrl}/`);
    return { evidence: (0,format/* pullChange */.Cl)(number, url), texts: [title, body ?? ""], pull: isOurs ? number : undefined };
}
async function closingCommit(client, number, references, closedAt) {
    const { default_branch: branch } = await client.settings();
    for (const { ref_commit_sha: sha, created_at: at } of references.toReversed().slice(0, MAX_COMMITS_READ)) {
        const commit = await (0,errors/* ignoreNotFound */.Ko)(client.json(`/git/commits/${sha}`, closing_commitSchema, { query: BARE_COMMITS }));
        const change = { evidence: (0,format/* commitChange */.wD)(sha, commit?.html_url), texts: [commit?.commit.message ?? ""] };
        if (closedAt - at <= PUSH_DELAY)
            return change;
        if (!commit || !(0,text_references/* issuesClosedBy */.m6)(commit.commit.message, client.repository).includes(number))
            continue;
        const ahead = client.json(`/compare/${encodeURIComponent(branch)}...${sha}`, (0,forge_client/* nested */.cY)(["total_commits"], schemas/* number */.aig()));
        if (((await (0,errors/* ignoreNotFound */.Ko)(ahead, [403, 404])) ?? 0) === 0)
            return change;
    }
    return undefined;
}
async function readCause(client, number) {
    const timeline = await readTimeline(client, number);
    const close = timeline.findLast(({ type }) => type === "close");
    if (!close)
        return {};
    const before = timeline.slice(0, timeline.indexOf(close));
    const whileOpen = before.slice(before.findLastIndex(({ type }) => type === "reopen") + 1);
    const reopenedAt = before.findLast(({ type }) => type === "reopen")?.created_at ?? 0;
    const references = whileOpen.filter(({ type }) => type === "commit_ref");
    const merges = before.filter(({ ref_issue }) => (ref_issue?.pull_request?.merged_at ?? 0) >= reopenedAt);
    const change = closingPull(merges, close.created_at, (await client.settings()).html_url) ??
        (await closingCommit(client, number, references, close.created_at));
    return { actor: toActor(close.user), change };
}
async function readClosing(client, number) {
    const { actor, change } = await readCause(client, number);
    return { actor, change: change?.evidence };
}
async function wasClosedAsDone(client, number) {
    const { change } = await readCause(client, number);
    if (!change || (0,text_references/* falseReferenceIn */.sm)(change.texts, number, client.repository))
        return false;
    return !change.pull || (await readPull(client, change.pull)).base === (await client.settings()).default_branch;
}

;// CONCATENATED MODULE: ./build/adapters/gitea/tickets.js









const optionalTimestamp = forge_client/* timestamp */.vE
    .nullish()
    .transform((at) => (at && at > 0 && new Date(at).getUTCFullYear() < 9000 ? at : undefined));
const labelSchema = schemas/* object */.Ikc({ id: schemas/* number */.aig(), name: schemas/* string */.YjP(), description: schemas/* string */.YjP().optional(), url: schemas/* string */.YjP().default("") })
    .transform(({ url, ...rest }) => ({ ...rest, inherited: /\/api\/v1\/orgs\//.test(url) }));
const labelNamesSchema = (0,forge_client/* listOf */.c3)((0,forge_client/* nested */.cY)(["name"], schemas/* string */.YjP()));
const baseIssueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    user: userSchema,
    created_at: forge_client/* timestamp */.vE,
});
function toBaseIssue({ number, title, html_url: url, state, user, created_at }) {
    return { number, title, url, open: state === "open", author: toActor(user), createdAt: created_at };
}
const issueSchema = baseIssueSchema
    .extend({ labels: (0,forge_client/* listOf */.c3)(labelSchema), comments: schemas/* number */.aig(), closed_at: forge_client/* timestamp */.vE.nullish() })
    .transform(({ labels, comments, closed_at, ...issue }) => {
    return { ...toBaseIssue(issue), body: issue.body ?? "", labels, comments, closedAt: closed_at ?? undefined };
});
const rawTicketSchema = baseIssueSchema.extend({
    labels: labelNamesSchema,
    milestone: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), due_on: optionalTimestamp }).nullish(),
    updated_at: forge_client/* timestamp */.vE,
    closed_at: optionalTimestamp,
});
function ticketSchema(repository) {
    return rawTicketSchema.transform((issue) => ({
        ...toBaseIssue(issue),
        labels: issue.labels,
        milestone: issue.milestone ? { title: issue.milestone.title, dueAt: issue.milestone.due_on } : undefined,
        updatedAt: issue.updated_at,
        closedAt: issue.closed_at,
        ...(0,forge_repository/* parseTicketBody */.on)(issue.body ?? "", repository),
    }));
}
const linkedIssueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP().default(""),
    state: schemas/* string */.YjP().default(""),
    labels: labelNamesSchema.optional(),
    pull_request: schemas/* object */.Ikc({}).nullish(),
});
const referenceEventSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    created_at: forge_client/* timestamp */.vE,
    ref_action: schemas/* string */.YjP().optional(),
    ref_issue: schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        html_url: schemas/* string */.YjP(),
        title: schemas/* string */.YjP().default(""),
        body: schemas/* string */.YjP().nullish(),
        state: schemas/* string */.YjP(),
        pull_request: schemas/* object */.Ikc({ merged_at: optionalTimestamp }).nullish(),
    })
        .nullish(),
});
function historySchema(issue, repository) {
    return (0,forge_client/* listOf */.c3)(referenceEventSchema).transform((events) => ({
        mentions: events.flatMap(({ type, ref_issue: source, ref_action, created_at: at }) => {
            if (!source?.pull_request || ref_action === "neutered")
                return [];
            const { number, html_url: url, state, pull_request, title, body } = source;
            const closes = ref_action === "closes";
            const mention = { number, url, open: state === "open", mergedAt: pull_request.merged_at, closes, at };
            return type === "comment_ref" ? mention : (0,forge_repository/* mentionAsMeant */.E$)(mention, [title, body ?? ""], issue, repository);
        }),
        reopenedAt: events.findLast(({ type }) => type === "reopen")?.created_at,
    }));
}
function giteaTickets(client) {
    const list = (limit, query) => client.list("/issues", (0,forge_client/* listOf */.c3)(ticketSchema(client.repository)), limit, { type: "issues", ...query });
    const openTickets = (0,collections/* once */.Oo)(() => list(forge_client/* LIST_LIMITS */.i7.openIssues, { state: "open" }));
    const listClosed = (since, filter) => list(forge_client/* LIST_LIMITS */.i7.closedIssues, { state: "closed", since: new Date(since).toISOString(), ...filter });
    const closedTickets = (0,collections/* memoize */.Bj)((since) => listClosed(since));
    return {
        conventions: (0,collections/* once */.Oo)(async () => {
            const { has_issues: hasIssues, internal_tracker } = await client.settings();
            const [labels, self] = await Promise.all([hasIssues ? readLabelsInUse(client) : [], client.readSelf()]);
            const supportsLinks = internal_tracker?.enable_issue_dependencies !== false;
            return { hasIssues, labels, issueTypes: [], supportsLinks, hasTooManyIssues: false, self };
        }),
        openTickets,
        openTicketsFrom: openTickets,
        openTicketsOf: async (filter) => (0,tickets/* filterTickets */.ey)(await openTickets(), filter),
        closedTickets,
        async closedTicketsOf(filter, since) {
            const listings = canServerFilter(filter)
                ? filter.labels.map(({ name }) => listClosed(since, { labels: name }))
                : [closedTickets(since)];
            return (0,tickets/* filterTickets */.ey)((0,tickets/* joinListings */.ae)(await Promise.all(listings)), filter);
        },
        ticket: (0,collections/* memoize */.Bj)((number) => readTicket(client, number)),
        ticketLinks: (0,collections/* memoize */.Bj)(async (number) => readLinks(client, (await client.settings()).html_url, number)),
        ticketHistory: (0,collections/* memoize */.Bj)((number) => client.json(`/issues/${number}/timeline`, historySchema(number, client.repository))),
        ticketAdditions: (0,collections/* memoize */.Bj)((number) => readAdditions(client, number)),
        wasClosedAsDone: (0,collections/* memoize */.Bj)((number) => wasClosedAsDone(client, number)),
        issuesOfPull: (0,collections/* memoize */.Bj)(async (number) => (await readPull(client, number)).issues),
    };
}
function giteaTicketEditor(client) {
    const readRepository = (0,collections/* once */.Oo)(() => client.json("", schemas/* object */.Ikc({ html_url: schemas/* string */.YjP(), name: schemas/* string */.YjP(), owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) })));
    return {
        ticket: (number) => readTicket(client, number),
        ticketLinks: async (number) => readLinks(client, (await readRepository()).html_url, number),
        additions: (number) => readAdditions(client, number),
        async swapLabels(number, add, remove) {
            const path = `/issues/${number}/labels`;
            const labels = await client.json(path, (0,forge_client/* listOf */.c3)(labelSchema), add && { method: "POST", body: { labels: [add.id] } });
            if (add && !labels.some(({ id }) => id === add.id))
                throw new errors/* WatchdogError */.Mb(`The forge did not add the label ${add.name}. Check that the label still exists.`);
            const kept = labels.filter(({ name }) => !remove.includes(name)).map(({ id }) => id);
            if (kept.length < labels.length)
                await client.send(path, { method: "PUT", body: { labels: kept } });
        },
        async addDependency(parent, child) {
            const { owner, name } = await readRepository();
            const body = { owner: owner.login, repo: name, index: child };
            await client.send(`/issues/${parent}/dependencies`, { method: "POST", body });
        },
    };
}
async function readAdditions(client, number) {
    return (await readTimeline(client, number)).flatMap(({ type, body, created_at: at, user, ...event }) => {
        const isAddition = type === "add_dependency" || (type === "label" && body === "1");
        return isAddition ? { at, by: toActor(user), label: event.label?.name, issue: event.dependent_issue?.number } : [];
    });
}
async function readLabels(client) {
    const list = (path) => (0,forge_client/* requireComplete */.x$)(client.list(path, (0,forge_client/* listOf */.c3)(labelSchema), forge_client/* LIST_LIMITS */.i7.labels));
    const ownerLabels = (0,errors/* ignoreNotFound */.Ko)(list(`//orgs/${client.repository.split("/")[0]}/labels`)).then((found) => found ?? []);
    const [repositoryLabels, inherited] = await Promise.all([list("/labels"), (0,errors/* ignoreNotFound */.Ko)(ownerLabels, [401, 403])]);
    return { labels: [...repositoryLabels, ...(inherited ?? [])], isPartial: inherited === undefined };
}
async function readLabelsInUse(client) {
    const { labels, isPartial } = await readLabels(client);
    if (!isPartial)
        return labels;
    const labelsOfIssues = await readNewestIssues(client, (0,forge_client/* nested */.cY)(["labels"], (0,forge_client/* listOf */.c3)(labelSchema)));
    return (0,collections/* uniqueBy */.pD)([...labels, ...labelsOfIssues.flat()], ({ id }) => id);
}
async function readNewestIssues(client, schema) {
    const query = { type: "issues", state: "all", page: 1, limit: await client.pageSize() };
    return client.json("/issues", (0,forge_client/* listOf */.c3)(schema), { query });
}
function canServerFilter({ labels }) {
    const names = new Set(labels.map(({ name }) => name));
    return names.size === labels.length && labels.every(({ inherited, name }) => !inherited && !name.includes(","));
}
function readTicket(client, number) {
    return (0,errors/* ignoreNotFound */.Ko)(client.json(`/issues/${number}`, ticketSchema(client.repository)));
}
async function readLinks(client, repositoryUrl, number) {
    const limit = { ...forge_client/* LIST_LIMITS */.i7.links, key: (issue) => issue.html_url };
    const lists = ["dependencies", "blocks"].map((route) => (0,forge_client/* requireComplete */.x$)(client.list(`/issues/${number}/${route}`, (0,forge_client/* listOf */.c3)(linkedIssueSchema), limit)));
    const issues = (await Promise.all(lists)).flat().filter(({ pull_request }) => !pull_request);
    return issues.map((issue) => {
        const isInRepository = issue.html_url.startsWith(`${repositoryUrl}/`);
        return {
            relation: "dependency",
            number: isInRepository ? issue.number : undefined,
            open: issue.state !== "closed",
            labels: isInRepository || issue.labels?.length ? (issue.labels ?? []) : undefined,
        };
    });
}

// EXTERNAL MODULE: ./build/model/tracker.js
var tracker = __webpack_require__(76506);
;// CONCATENATED MODULE: ./build/adapters/gitea/tracker.js









const commentSchema = (0,forge_repository/* commentSchemaWith */.Lt)(userSchema.transform(toActor));
async function hasWriteAccess(client, login) {
    const path = `/collaborators/${encodeURIComponent(login)}/permission`;
    const permission = await (0,errors/* ignoreNotFound */.Ko)(client.json(path, (0,forge_client/* nested */.cY)(["permission"], schemas/* string */.YjP())), [401, 403, 404]);
    if (permission !== undefined)
        return ["owner", "admin", "write"].includes(permission);
    const writers = await (0,errors/* ignoreNotFound */.Ko)(client.json("/assignees", (0,forge_client/* listOf */.c3)(userSchema)), [401, 403, 404]);
    return writers?.some((user) => user?.login.toLowerCase() === login.toLowerCase());
}
function giteaTracker(access) {
    const client = new GiteaClient(access);
    const listIssues = (query) => (0,forge_client/* requireComplete */.x$)(client.list("/issues", (0,forge_client/* listOf */.c3)(issueSchema), forge_client/* LIST_LIMITS */.i7.issues, { type: "issues", ...query }));
    return {
        self: (0,collections/* once */.Oo)(() => client.readSelf()),
        labels: async () => (await readLabels(client)).labels,
        tickets: giteaTicketEditor(client),
        async labeledIssues({ name }) {
            const issues = await listIssues({ state: "all", labels: name });
            return issues.filter(({ labels }) => labels.some((label) => label.name === name));
        },
        openIssues: () => listIssues({ state: "open" }),
        newestIssues: () => readNewestIssues(client, issueSchema),
        issue: (number) => (0,errors/* ignoreNotFound */.Ko)(client.json(`/issues/${number}`, issueSchema)),
        openIssueCount: () => client.json("", (0,forge_client/* nested */.cY)(["open_issues_count"], schemas/* number */.aig())),
        closing: (number) => readClosing(client, number),
        commentsSince: (time) => client.list("/issues/comments", (0,forge_client/* listOf */.c3)(commentSchema), forge_client/* LIST_LIMITS */.i7.newComments, {
            since: new Date(time).toISOString(),
        }),
        hasWriteAccess: (login) => hasWriteAccess(client, login),
        presentNameOf: (repository) => (0,errors/* ignoreNotFound */.Ko)(new GiteaClient({ ...access, repository }).json("", (0,forge_client/* nested */.cY)(["full_name"], schemas/* string */.YjP())), [403, 404]),
        comments: (number) => client.json(`/issues/${number}/comments`, (0,forge_client/* listOf */.c3)(commentSchema)),
        createLabel: ({ color, ...rest }) => client.json("/labels", labelSchema, { method: "POST", body: { ...rest, color: `#${color}` } }),
        createIssue: ({ labels, ...rest }) => client.json("/issues", issueSchema, { method: "POST", body: { ...rest, labels: labels.map(({ id }) => id) } }),
        async editIssue(number, { body, open, labels }) {
            try {
                await client.send(`/issues/${number}`, { method: "PATCH", body: { body, state: (0,forge_repository/* toIssueState */.a0)(open) } });
            }
            catch (error) {
                const isBlocked = open === false && error instanceof errors/* RefusedError */.fk && error.status === 412;
                throw isBlocked ? new tracker/* IssueBlockedError */.Q("It depends on an issue that is still open.") : error;
            }
            if (labels)
                await client.send(`/issues/${number}/labels`, { method: "PUT", body: { labels: labels.map(({ id }) => id) } });
        },
        createComment: (number, body) => client.json(`/issues/${number}/comments`, commentSchema, { method: "POST", body: { body } }).catch(forge_repository/* explainLock */.R1),
        async editComment(id, body) {
            await client.send(`/issues/comments/${id}`, { method: "PATCH", body: { body } });
        },
        async deleteComment(id) {
            await client.send(`/issues/comments/${id}`, { method: "DELETE" });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/adapter.js


















const gitea = { reader: giteaReader, tracker: giteaTracker, artifacts: giteaArtifacts };
const adapter_branchSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    commit: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }),
    protected: schemas/* boolean */.zMY(),
    required_approvals: schemas/* number */.aig(),
    enable_status_check: schemas/* boolean */.zMY(),
    status_check_contexts: (0,forge_client/* listOf */.c3)(schemas/* string */.YjP()),
});
function giteaReader(access, ownJob) {
    const client = new GiteaClient(access);
    const tasks = (0,collections/* once */.Oo)(() => readTasks(client));
    const workflowTexts = giteaWorkflowTexts(client);
    const checks = giteaChecks(client, ownJob, tasks, workflowTexts);
    const findRun = giteaRunFinder(client, ownJob, tasks);
    const readJobLog = giteaJobLogs(client, findRun);
    const readBranch = (0,collections/* once */.Oo)(async () => {
        const { empty, default_branch } = await client.settings();
        if (empty)
            throw (0,forge_repository/* emptyRepositoryError */.Gm)(access.repository);
        return client.json(`/branches/${encodePath(default_branch)}`, adapter_branchSchema);
    });
    const branch = async () => {
        const { name, commit } = await readBranch();
        return { name, head: commit.id, url: `${(await client.settings()).html_url}/commits/branch/${encodePath(name)}` };
    };
    const readDiff = (path) => (0,diffs/* downloadDiff */.O)(async (tail) => (await client.send(`${path}.diff`, { tail })).bytes);
    return {
        async repository() {
            const { html_url, default_branch, private: isPrivate, archived } = await client.settings();
            return { url: html_url, defaultBranch: default_branch, public: !isPrivate, isArchived: archived };
        },
        async file(paths, givenRef) {
            const { empty, default_branch } = await client.settings();
            if (empty || (givenRef && !(await refExists(client, givenRef))))
                return undefined;
            const ref = givenRef ?? default_branch;
            const replies = await Promise.all(paths.map((path) => (0,errors/* ignoreNotFound */.Ko)(client.send(`/raw/${encodePath(path)}`, { query: { ref } }))));
            return paths.flatMap((path, index) => (replies[index] ? { path, content: replies[index].bytes } : []))[0];
        },
        async protection() {
            const { protected: exists, enable_status_check, status_check_contexts, required_approvals } = await readBranch();
            const requiresChecks = exists && enable_status_check;
            const approvals = exists ? required_approvals : 0;
            return {
                available: true,
                exists,
                requiresPulls: requiresChecks || approvals > 0,
                requiresChecks,
                checks: requiresChecks ? status_check_contexts : [],
                approvals,
                url: `${(await client.settings()).html_url}/settings/branches`,
            };
        },
        branch,
        ...checks,
        isCheckRemoved: (0,removed_checks/* removedCheckReader */.s)(branch, workflowTexts),
        openPulls: (0,collections/* once */.Oo)(() => readOpenPulls(client)),
        mergedPulls: (0,collections/* memoize */.Bj)((since) => readMergedPulls(client, since)),
        reviews: (0,collections/* memoize */.Bj)((number) => readReviews(client, number)),
        pullTimeline: (0,collections/* memoize */.Bj)((number) => readPullTimeline(client, number)),
        pullDetails: (0,collections/* memoize */.Bj)((number) => readPull(client, number)),
        pullDiff: (number) => readDiff(`/pulls/${number}`),
        commitDiff: (sha) => readDiff(`/git/commits/${sha}`),
        ...giteaCommits(client, branch),
        ...giteaTickets(client),
        ...giteaRuns(client, checks.checkHistory, tasks, findRun),
        ...giteaAgentRuns(client, { tasks, readJobLog, readTexts: async () => workflowTexts((await branch()).head) }),
    };
}
async function refExists(client, ref) {
    if (/^[0-9a-f]{40}$/.test(ref))
        return true;
    const query = { sha: ref, limit: 1, ...BARE_COMMITS };
    return (await (0,errors/* ignoreNotFound */.Ko)(client.send("/commits", { query }))) !== undefined;
}
function encodePath(path) {
    return path.split("/").map(encodeURIComponent).join("/");
}


/***/ }),

/***/ 76506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ IssueBlockedError)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

class IssueBlockedError extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb {
}


/***/ }),

/***/ 69952:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   PS: () => (/* binding */ fnv1a),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}
function shortHash(...parts) {
    return sha256(JSON.stringify(parts), 12);
}
function fnv1a(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}


/***/ }),

/***/ 49567:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
