export const id = 119;
export const ids = [119];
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

/***/ 4398:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  github: () => (/* binding */ adapter_github)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/adapters/forge/diffs.js
var diffs = __webpack_require__(42265);
// EXTERNAL MODULE: ./build/adapters/forge/removed-checks.js
var removed_checks = __webpack_require__(14383);
// EXTERNAL MODULE: ./build/adapters/forge/repository.js
var forge_repository = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/adapters/forge/workflow-jobs.js
var workflow_jobs = __webpack_require__(85317);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/forge/agent-workflows.js
var agent_workflows = __webpack_require__(68395);
// EXTERNAL MODULE: ./build/adapters/forge/archives.js
var archives = __webpack_require__(67610);
// EXTERNAL MODULE: ./build/adapters/forge/client.js
var forge_client = __webpack_require__(54970);
// EXTERNAL MODULE: ./build/adapters/forge/runs.js
var forge_runs = __webpack_require__(41231);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var transport = __webpack_require__(22520);
;// CONCATENATED MODULE: ./build/adapters/github/batches.js



const CONCURRENT_BATCHES = 4;
const MAX_LONE_FAILURES = 3;
const LONG_LIST = 200;
const QUICK = 3 * time/* SECOND */.Z2;
const AGAIN = Symbol("again");
class TooHeavyError extends errors/* WatchdogError */.Mb {
}
function adaptiveBatches(send, sizes) {
    let size = sizes.first;
    let isReduced = false;
    let isSizeProven = false;
    let loneFailures = [];
    const sendAndAdapt = async (batch, keysLeft) => {
        const start = performance.now();
        const results = await send(batch, isReduced);
        const failure = results.find((result) => result instanceof TooHeavyError);
        if (!failure) {
            const canGrow = !isReduced && keysLeft > LONG_LIST && performance.now() - start < QUICK;
            if (loneFailures.length > 0)
                size = sizes.first;
            else if (canGrow && !isSizeProven)
                size = Math.min(size * 2, sizes.max);
            isSizeProven ||= batch.length === size;
            loneFailures = [];
            return results;
        }
        isSizeProven = false;
        if (batch.length === 1) {
            loneFailures.push(failure);
            return results;
        }
        isReduced = true;
        size = Math.min(size, Math.floor(batch.length / 2));
        return results.map((result) => (result instanceof TooHeavyError ? AGAIN : result));
    };
    return async (keys) => {
        const results = new Map();
        for (let left = [...keys]; left.length > 0; left = left.filter((key) => !results.has(key))) {
            const batches = (0,collections/* chunks */.VN)(left, size).slice(0, isSizeProven ? CONCURRENT_BATCHES : 1);
            const reads = batches.map(async (batch) => {
                const answers = await sendAndAdapt(batch, left.length);
                for (const [index, key] of batch.entries())
                    if (answers[index] !== AGAIN)
                        results.set(key, answers[index]);
            });
            await Promise.all(reads);
            if (loneFailures.length >= MAX_LONE_FAILURES)
                break;
        }
        return keys.map((key) => (results.has(key) ? results.get(key) : loneFailures[0]));
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/graphql.js



const MAX_PARTS = 5;
const TIMED_OUT = "TIMED_OUT";
const HIDDEN_PARENT = { number: 0, url: "", state: "OPEN" };
const errorSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().optional(),
    message: schemas/* string */.YjP(),
    path: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])).nullish(),
});
const graphqlReplySchema = schemas/* object */.Ikc({
    data: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    errors: schemas/* array */.YOg(errorSchema).default([]),
});
function isTooHeavy({ type, message }) {
    if (type)
        return [TIMED_OUT, "RESOURCE_LIMITS_EXCEEDED", "MAX_NODE_LIMIT_EXCEEDED"].includes(type);
    return /something went wrong while executing|timed? ?out|respond to your request in time/i.test(message);
}
function withHiddenParents({ data, errors }) {
    const remaining = [];
    for (const error of errors) {
        const { type, path } = error;
        const isHidden = path?.at(-1) === "parent" && (type === "FORBIDDEN" || type === "NOT_FOUND");
        const issue = isHidden && path.slice(0, -1).reduce((node, key) => node?.[key], data);
        if (issue)
            issue.parent = HIDDEN_PARENT;
        else
            remaining.push(error);
    }
    return { data, errors: remaining };
}
async function sendAlone(post, part) {
    const { data, errors } = await sendParts(post, [part]);
    return { data: Object.values(data ?? {})[0], errors };
}
function partCombiner(post) {
    const load = async (parts) => {
        const reply = parts.length > 1 ? await sendParts(post, parts.map(withUniqueNames)) : undefined;
        const results = parts.map((part, index) => {
            const errors = reply?.errors.filter(({ path }) => (path?.[0] ?? `p${index}`) === `p${index}`) ?? [];
            if (!reply?.data || errors.some(isTooHeavy))
                return sendAlone(post, part).catch((error) => error);
            return { data: reply.data[`p${index}`], errors };
        });
        return Promise.all(results);
    };
    const loader = new dataloader(load, { cache: false, maxBatchSize: MAX_PARTS, batchScheduleFn: setImmediate });
    return (part) => loader.load(part);
}
function sendParts(post, parts) {
    const variables = parts.flatMap((part) => Object.entries(part.variables ?? {}));
    const declarations = variables.map(([name, [type]]) => `$${name}: ${type}`).join(", ");
    const fields = parts.map(({ field }) => field).join("\n");
    const fragments = (0,collections/* unique */.Am)(parts.flatMap((part) => part.fragments ?? [])).join("\n");
    const query = `query${declarations && `(${declarations})`} { ${fields} } ${fragments}`;
    const values = Object.fromEntries(variables.map(([name, [, value]]) => [name, value]));
    const permission = (0,collections/* unique */.Am)(parts.map((part) => part.permission)).join(" and ");
    return post({ query, variables: values }, { permission, canShrink: parts.length > 1 || parts[0]?.canShrink });
}
function withUniqueNames({ field, variables = {}, ...rest }, index) {
    return {
        ...rest,
        field: `p${index}: ${field.replace(/\$\w+/g, (name) => `${name}${index}`)}`,
        variables: Object.fromEntries(Object.entries(variables).map(([name, variable]) => [`${name}${index}`, variable])),
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/client.js








const API_VERSION = "2022-11-28";
const BATCH_SIZES = { first: 100, max: 100 };
const PAGE_SIZE_ARGUMENT = /(?<=\b(?:first|last): )\d+(?=, (?:after|before): \$)/;
const LINK_FIELDS = ["subIssues", "blockedBy", "blocking", "source", "closers", "closingIssuesReferences"];
const PAGE_SIZE = 100;
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
const ACTOR_FIELDS = "__typename login";
class GitHubClient extends forge_client/* ForgeClient */.Rl {
    #octokit = this.access.token
        ? (0,github/* getOctokit */.Q)(this.access.token, { baseUrl: this.access.apiUrl, userAgent: "agent-watchdog" })
        : undefined;
    #pageSizes = new Map();
    hasFineGrainedToken = this.access.token?.startsWith("github_pat_") ?? false;
    async rest(route, schema, permission, parameters = {}) {
        return this.cached([route, parameters], schema, async () => (0,forge_client/* parseReply */.UV)(schema, await this.#request(this.#fullRoute(route), parameters, permission), this.host));
    }
    async write(route, permission, parameters) {
        await this.rest(route, schemas/* unknown */.L5J(), permission, parameters);
    }
    restList(route, pageSchema, permission, limit, parameters) {
        return (0,forge_client/* listPages */.pN)(async (page = 1) => {
            const items = await this.rest(route, pageSchema, permission, { ...parameters, per_page: PAGE_SIZE, page });
            return { items, next: items.length >= PAGE_SIZE ? page + 1 : undefined };
        }, limit);
    }
    async download(route, permission, parameters, tail) {
        const options = { parseSuccessResponseBody: false, tail };
        const stream = await this.#request(this.#fullRoute(route), parameters, permission, options);
        return new Uint8Array(await new Response(stream).arrayBuffer());
    }
    viewer() {
        const schema = (0,forge_client/* nested */.cY)(["login"], schemas/* string */.YjP()).optional();
        return this.cached(["viewer"], schema, async () => {
            const permission = "metadata: read";
            const { data, errors } = await this.#sendCombined({ field: "viewer { login }", permission });
            const timeout = errors.find(isTooHeavy);
            if (timeout)
                throw this.#queryError(timeout, permission);
            return schema.safeParse(data).data;
        });
    }
    query(query) {
        return this.cached([query.fields, query.variables, query.fragments], query.schema, async () => {
            const fullSize = Number(PAGE_SIZE_ARGUMENT.exec(query.fields)?.[0] ?? 1);
            for (;;) {
                const size = this.#pageSizes.get(query.fields) ?? fullSize;
                const fields = query.fields.replace(PAGE_SIZE_ARGUMENT, String(size));
                const { data, errors } = await this.#sendQuery({ ...query, fields, canShrink: size > 1 });
                if (size > 1 && errors.some(isTooHeavy))
                    this.#pageSizes.set(query.fields, Math.floor(size / 2));
                else if (errors[0])
                    throw this.#queryError(errors[0], query.permission);
                else
                    return (0,forge_client/* parseReply */.UV)(query.schema, data, this.host);
            }
        });
    }
    queryList(query, limit) {
        return (0,forge_client/* listPages */.pN)((after) => this.query({ ...query, variables: { ...query.variables, after: ["String", after] } }), limit);
    }
    batched(query) {
        const { sizes = BATCH_SIZES, permission } = query;
        const send = async (keys, isReduced) => {
            const fields = keys.map((key, index) => `k${index}: ${query.field(key)}`).join("\n");
            const options = { canCombine: !isReduced && keys.length <= sizes.first / 4, canShrink: keys.length > 1 };
            const result = await (0,errors/* attempt */.CD)(this.#sendQuery({ ...query, fields, ...options }));
            return keys.map((_, index) => {
                if ((0,errors/* isError */.bJ)(result))
                    return result;
                const error = result.errors.find(({ path }) => !result.data || !path?.[1] || path[1] === `k${index}`);
                if (error)
                    return this.#queryError(error, permission);
                try {
                    return (0,forge_client/* parseReply */.UV)((0,forge_client/* nested */.cY)([`k${index}`], query.schema), result.data, this.host);
                }
                catch (parseError) {
                    return parseError;
                }
            });
        };
        const loader = new dataloader(adaptiveBatches(send, sizes), { cache: !query.alwaysFetch });
        return (key) => this.cached([query.field(key), query.fragments], query.schema, () => loader.load(key));
    }
    #fullRoute(route) {
        return route.replace(" ", ` /repos/${this.repository}`);
    }
    async #sendQuery({ fields, variables, canCombine, atRoot, ...rest }) {
        if (atRoot) {
            const { data, errors } = await sendParts(this.#postQuery, [{ ...rest, field: fields, variables }]);
            return { data, errors: errors.map((error) => ({ ...error, path: error.path && ["root", ...error.path] })) };
        }
        const [owner, name] = this.repository.split("/");
        const part = {
            ...rest,
            field: `repository(owner: $owner, name: $name) { ${fields} }`,
            variables: { owner: ["String!", owner], name: ["String!", name], ...variables },
        };
        return canCombine ? this.#sendCombined(part) : sendAlone(this.#postQuery, part);
    }
    #postQuery = async (document, { permission, canShrink }) => {
        const route = `POST ${this.access.apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`;
        const reply = await (0,errors/* attempt */.CD)(this.#request(route, document, permission, { canRetry: true, canShrink }));
        if (reply instanceof errors/* RefusedError */.fk && transport/* GATEWAY_TIMEOUTS */.e7.includes(reply.status))
            return { errors: [{ type: TIMED_OUT, message: `it answered ${reply.status}` }] };
        if ((0,errors/* isError */.bJ)(reply))
            throw reply;
        return withHiddenParents((0,forge_client/* parseReply */.UV)(graphqlReplySchema, reply, this.host));
    };
    #sendCombined = partCombiner(this.#postQuery);
    async #request(route, parameters, permission, { canRetry, canShrink, tail, ...options } = {}) {
        if (!this.#octokit)
            throw this.refusedError(401, `"${permission}"`);
        const fetch = async (url, init) => {
            const { method, headers, body } = init;
            const reply = await this.access.send({ url, method, headers, body, canRetry, canShrink, tail });
            const { bytes, status } = this.ensureSuccess(reply, `"${permission}"`);
            return new Response(bytes.length > 0 ? bytes : null, { status, headers: reply.headers });
        };
        try {
            const headers = { "x-github-api-version": API_VERSION };
            return (await this.#octokit.request(route, { ...parameters, headers, request: { ...options, fetch } })).data;
        }
        catch (error) {
            const { cause } = error;
            throw (0,errors/* isError */.bJ)(cause) ? cause : error;
        }
    }
    #queryError(error, permission) {
        const { type, message, path } = error;
        if (isTooHeavy(error)) {
            return new TooHeavyError(`${this.host} could not answer even the smallest query (${message}). The next cycle tries again. If this lasts, see whether GitHub reports an outage.`);
        }
        if (type === "FORBIDDEN" && path?.some((key) => LINK_FIELDS.includes(key))) {
            return new errors/* RefusedError */.fk(403, `The token may not read a linked issue or pull request. Give it "${permission}" on ${this.repository}, and on any other repository that is linked.`);
        }
        if (type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES")
            return this.refusedError(403, `"${permission}"`, message);
        if (type === "NOT_FOUND")
            return this.refusedError(404, `"${permission}"`, message);
        const advice = type?.startsWith("RATE_LIMIT")
            ? "Run less often, or use a token with its own quota."
            : "The next cycle tries again.";
        return new errors/* WatchdogError */.Mb(`${this.host} could not answer a query (${message}). ${advice}`);
    }
}
function commitField(sha, fields) {
    return `object(oid: ${JSON.stringify(sha)}) { ... on Commit { ${fields} } }`;
}
function connection(node) {
    const pageInfo = schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() });
    return schemas/* object */.Ikc({ nodes: (0,forge_client/* listOf */.c3)(node), pageInfo }).transform((page) => ({
        items: page.nodes,
        next: (page.pageInfo.hasNextPage && page.pageInfo.endCursor) || undefined,
    }));
}
function nodes(node) {
    return (0,forge_client/* nested */.cY)(["nodes"], (0,forge_client/* listOf */.c3)(node));
}
const loginSchema = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() })
    .nullable()
    .transform((actor) => (actor?.__typename === "Bot" ? actor.login.replace(/(\[bot\])?$/, "[bot]") : actor?.login));
const actorSchema = loginSchema.transform(toActor);
const restActorSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP() })
    .nullable()
    .transform((user) => toActor(user?.login));
function toActor(login) {
    if (login === undefined)
        return undefined;
    return { login, kind: login === "github-actions[bot]" ? "actions" : login.endsWith("[bot]") ? "bot" : "user" };
}

;// CONCATENATED MODULE: ./build/adapters/github/actions.js




const READ = "actions: read";
const JOB_LIMIT = { max: limits/* LIMITS */.b1.checks, noun: "jobs in a run", key: forge_client/* byId */.$H };
const runSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP().nullish(),
    display_title: schemas/* string */.YjP().optional(),
    path: schemas/* string */.YjP().optional(),
    event: schemas/* string */.YjP(),
    head_branch: schemas/* string */.YjP().nullable(),
    head_sha: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    run_attempt: schemas/* number */.aig().default(1),
    created_at: forge_client/* timestamp */.vE,
    run_started_at: forge_client/* timestamp */.vE.nullish(),
    updated_at: forge_client/* timestamp */.vE,
    html_url: schemas/* string */.YjP(),
});
const jobSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    started_at: forge_client/* timestamp */.vE.nullable(),
    completed_at: forge_client/* timestamp */.vE.nullable(),
    html_url: schemas/* string */.YjP().nullable(),
});
function listRuns(client, filter) {
    const parameters = { ...filter, exclude_pull_requests: true, per_page: PAGE_SIZE };
    return client.rest("GET /actions/runs", (0,forge_client/* nested */.cY)(["workflow_runs"], (0,forge_client/* listOf */.c3)(runSchema)), READ, parameters);
}
function listJobs(client, run_id) {
    const schema = (0,forge_client/* nested */.cY)(["jobs"], (0,forge_client/* listOf */.c3)(jobSchema));
    const route = "GET /actions/runs/{run_id}/jobs";
    return (0,forge_client/* requireComplete */.x$)(client.restList(route, schema, READ, JOB_LIMIT, { run_id, filter: "all" }));
}
function downloadArtifact(client, artifact_id) {
    return client.download("GET /actions/artifacts/{artifact_id}/zip", READ, { artifact_id });
}

;// CONCATENATED MODULE: ./build/adapters/github/activity.js





const MAX_THREADS = 50;
const THREAD_FIELDS = `updatedAt createdAt author { ${ACTOR_FIELDS} } lastEditedAt editor { ${ACTOR_FIELDS} }
  timelineItems(last: 20, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt actor { ${ACTOR_FIELDS} } } } }`;
const LATEST = `first: ${MAX_THREADS}, orderBy: { field: UPDATED_AT, direction: DESC }`;
const THREADS_QUERY = `issues(${LATEST}) { nodes { ${THREAD_FIELDS} } }
  pullRequests(${LATEST}, states: [OPEN, CLOSED, MERGED]) { nodes { ${THREAD_FIELDS}
    reviews(last: 50) { nodes { submittedAt author { ${ACTOR_FIELDS} } } } } }`;
const threadsSchema = nodes(schemas/* object */.Ikc({
    updatedAt: forge_client/* timestamp */.vE,
    createdAt: forge_client/* timestamp */.vE,
    author: actorSchema,
    lastEditedAt: forge_client/* timestamp */.vE.nullable(),
    editor: actorSchema,
    timelineItems: nodes(schemas/* object */.Ikc({ createdAt: forge_client/* timestamp */.vE, actor: actorSchema })),
    reviews: nodes(schemas/* object */.Ikc({ submittedAt: forge_client/* timestamp */.vE.nullable(), author: actorSchema })).default([]),
}));
const commentSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    user: restActorSchema,
    body: schemas/* string */.YjP().default(""),
    created_at: forge_client/* timestamp */.vE,
    updated_at: forge_client/* timestamp */.vE,
});
async function readComments(client, since) {
    const limit = { max: limits/* LIMITS */.b1.recentComments, noun: "recent comments", key: forge_client/* byId */.$H };
    const parameters = { since: new Date(since).toISOString(), sort: "updated", direction: "asc" };
    const listing = await client.restList("GET /issues/comments", (0,forge_client/* listOf */.c3)(commentSchema), "issues: read", limit, parameters);
    const items = listing.items.flatMap(({ user, body, created_at, updated_at }) => [created_at, updated_at].map((at) => ({ at, actor: user, comment: body })));
    return { ...listing, items };
}
async function readThreads(client, since) {
    const schema = schemas/* object */.Ikc({ issues: threadsSchema, pullRequests: threadsSchema });
    const lists = Object.values(await client.query({ fields: THREADS_QUERY, schema, permission: "pull-requests: read" }));
    const items = lists
        .flat()
        .flatMap((thread) => [
        { at: thread.createdAt, actor: thread.author },
        { at: thread.lastEditedAt ?? 0, actor: thread.editor },
        ...thread.timelineItems.map(({ createdAt, actor }) => ({ at: createdAt, actor })),
        ...thread.reviews.map(({ submittedAt, author }) => ({ at: submittedAt ?? 0, actor: author })),
    ]);
    const hasMore = lists.some((list) => (list[MAX_THREADS - 1]?.updatedAt ?? 0) > since);
    return { items, incomplete: hasMore ? (0,errors/* overLimitError */._4)(MAX_THREADS, "updated issues or pull requests") : undefined };
}
async function readPushes(client, since) {
    const schema = (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ timestamp: forge_client/* timestamp */.vE, actor: restActorSchema }));
    const pushes = await client.rest("GET /activity", schema, "contents: read", { per_page: PAGE_SIZE });
    const items = pushes.map(({ timestamp: at, actor }) => ({ at, actor }));
    const hasMore = (items[PAGE_SIZE - 1]?.at ?? 0) > since;
    return { items, incomplete: hasMore ? (0,errors/* overLimitError */._4)(PAGE_SIZE, "recent pushes") : undefined };
}
function readActivity(client, kind, since) {
    return { comments: readComments, threads: readThreads, pushes: readPushes }[kind](client, since);
}

;// CONCATENATED MODULE: ./build/adapters/github/agent-runs.js













const HOSTED_AGENT = /^dynamic\/((?:copilot-swe-agent|copilot-pull-request-reviewer|agents)\/.+)/;
const COPILOT_JOB = { name: "copilot", timeLimit: 59 * time/* MINUTE */.pY };
const PULL_EVENTS = ["pull_request", "pull_request_review", "pull_request_review_comment"];
const JOB_LOG = /^(?:-?\d+_)?([^/]+)\.txt$/;
const UNREADABLE_ARCHIVE = { missing: "GitHub's archive of it is empty or damaged" };
const CONCLUSIONS = new Map([
    ["success", "passed"],
    ["failure", "failed"],
    ["timed_out", "failed"],
    ["cancelled", "cancelled"],
]);
const workflowsSchema = (0,forge_client/* nested */.cY)(["workflows"], (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ id: schemas/* number */.aig(), path: schemas/* string */.YjP(), state: schemas/* string */.YjP() })));
const repositorySchema = schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish();
const agent_runs_runSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    run_attempt: schemas/* number */.aig().default(1),
    event: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    created_at: forge_client/* timestamp */.vE,
    run_started_at: forge_client/* timestamp */.vE.nullish(),
    updated_at: forge_client/* timestamp */.vE,
    html_url: schemas/* string */.YjP(),
    repository: repositorySchema,
    head_repository: repositorySchema,
});
function toAgentRun(run) {
    const conclusion = run.conclusion === "startup_failure" ? "not-started" : CONCLUSIONS.get(run.conclusion);
    if (!conclusion || (PULL_EVENTS.includes(run.event) && run.head_repository?.id !== run.repository?.id))
        return [];
    return {
        ...{ id: `${run.id}/${run.run_attempt}`, url: run.html_url, sha: run.head_sha, conclusion },
        startedAt: run.run_started_at ?? run.created_at,
        endedAt: run.updated_at,
    };
}
async function unpackLogs(archive) {
    const logs = [];
    let size = 0;
    try {
        for await (const file of (0,archives/* filesOfZip */.M)(archive)) {
            const name = JOB_LOG.exec(file.name)?.[1];
            if (name === undefined)
                continue;
            size += file.size;
            if (size > limits/* LIMITS */.b1.replyBytes)
                return { missing: `it is over the limit of ${limits/* LIMITS */.b1.replyBytes / limits/* MIB */.D6} MiB` };
            logs.push({ name, text: await (0,consumers_.text)(external_node_stream_.Readable.from(file.read())) });
        }
    }
    catch {
        return UNREADABLE_ARCHIVE;
    }
    return logs.length > 0 ? logs : UNREADABLE_ARCHIVE;
}
function githubAgentRuns(client, readTexts) {
    return {
        async agentWorkflows() {
            const listed = await (0,forge_client/* requireComplete */.x$)(client.restList("GET /actions/workflows", workflowsSchema, READ, forge_client/* LIST_LIMITS */.i7.workflows, {}));
            const enabled = listed.filter(({ state }) => !state.startsWith("disabled"));
            const hosted = enabled.flatMap(({ id, path }) => {
                const name = HOSTED_AGENT.exec(path)?.[1];
                const jobs = name?.startsWith("copilot-swe-agent/") ? [COPILOT_JOB] : [];
                const traits = { logsResult: false, jobs, hasOnlyAgentJobs: true, account: "unknown" };
                return name ? { name, key: String(id), ...traits } : [];
            });
            const isDisabled = (name) => listed.some((one) => one.path.endsWith(`/${name}`) && !enabled.includes(one));
            return [...(await (0,agent_workflows/* findAgentWorkflows */.x)(await readTexts())).filter(({ name }) => !isDisabled(name)), ...hosted];
        },
        async agentRuns({ key }, since) {
            const isEnough = (runs) => runs.some(({ created_at }) => created_at < since);
            const limit = { max: limits/* LIMITS */.b1.listedRuns, noun: "runs of a workflow", key: forge_client/* byId */.$H, isEnough };
            const parameters = { workflow_id: key, exclude_pull_requests: true };
            const schema = (0,forge_client/* nested */.cY)(["workflow_runs"], (0,forge_client/* listOf */.c3)(agent_runs_runSchema));
            const read = client.restList("GET /actions/workflows/{workflow_id}/runs", schema, READ, limit, parameters);
            const listing = (await (0,errors/* ignoreNotFound */.Ko)(read)) ?? { items: [] };
            return { ...listing, items: listing.items.flatMap(toAgentRun) };
        },
        hasRunLogs: async () => true,
        async runLogs({ id }) {
            const [run_id, attempt_number] = id.split("/");
            const route = "GET /actions/runs/{run_id}/attempts/{attempt_number}/logs";
            const archive = await (0,errors/* ignoreNotFound */.Ko)(client.download(route, READ, { run_id, attempt_number }), forge_client/* GONE_STATUSES */.LP);
            return archive ? unpackLogs(archive) : forge_runs/* EXPIRED_LOG */.F5;
        },
        async agentJobEndings(workflow, { id }) {
            const attempts = (await listJobs(client, Number.parseInt(id, 10))).sort((a, b) => a.id - b.id);
            return (0,collections/* uniqueBy */.pD)(attempts, ({ name }) => name).flatMap(({ name, started_at, completed_at, ...job }) => {
                const conclusion = CONCLUSIONS.get(job.conclusion);
                const took = started_at && completed_at ? completed_at - started_at : 0;
                return conclusion && (0,agent_workflows/* isAgentJob */.v)(workflow, name) ? { name, conclusion, took } : [];
            });
        },
        activity: (kind, since) => readActivity(client, kind, since),
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/forge/connection.js
var forge_connection = __webpack_require__(18457);
;// CONCATENATED MODULE: ./build/adapters/github/artifacts.js











const MAX_PAGES = 5;
const SUPPORTED_HOSTS = /(?:^github\.com|\.ghe\.com|\.localhost)$/i;
const artifactSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    expired: schemas/* boolean */.zMY(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig(), repository_id: schemas/* number */.aig(), head_repository_id: schemas/* number */.aig() })
        .partial()
        .nullish(),
});
const artifacts_runSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    head_branch: schemas/* string */.YjP().nullable(),
    repository: (0,forge_client/* nested */.cY)(["id"], schemas/* number */.aig()).nullable(),
    head_repository: (0,forge_client/* nested */.cY)(["id"], schemas/* number */.aig()).nullable(),
})
    .transform((run) => ({
    workflow: (0,forge_connection/* workflowFile */.E)(run.path),
    event: run.event,
    branch: run.head_branch ?? "",
    fromFork: run.head_repository !== run.repository,
}));
function withTimeLimit(upload) {
    return new Promise((resolve, reject) => {
        const giveUp = () => reject(new Error(`it did not end in ${limits/* LIMITS */.b1.requestTime / time/* SECOND */.Z2} s`));
        const timer = setTimeout(giveUp, limits/* LIMITS */.b1.requestTime);
        upload.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}
async function githubArtifacts(access, { resultsUrl, serverUrl = "https://github.com" }) {
    if (!resultsUrl || !SUPPORTED_HOSTS.test(new URL(serverUrl).hostname))
        return undefined;
    const client = new GitHubClient(access);
    return {
        async list(name) {
            const schema = (0,forge_client/* nested */.cY)(["artifacts"], (0,forge_client/* listOf */.c3)(artifactSchema));
            const matches = [];
            for (let page = 1; page <= MAX_PAGES && matches.length === 0; page++) {
                const parameters = { name, per_page: PAGE_SIZE, page };
                const artifacts = await client.rest("GET /actions/artifacts", schema, READ, parameters);
                for (const { id, expired, workflow_run: run, ...artifact } of artifacts) {
                    if (artifact.name === name && !expired && run?.id && run.head_repository_id === run.repository_id)
                        matches.push({ id, runId: run.id });
                }
                if (artifacts.length < PAGE_SIZE)
                    break;
            }
            return matches.sort((a, b) => b.id - a.id);
        },
        run: (run_id) => (0,errors/* ignoreNotFound */.Ko)(client.rest("GET /actions/runs/{run_id}", artifacts_runSchema, READ, { run_id })),
        download: (id) => (0,errors/* ignoreNotFound */.Ko)(downloadArtifact(client, id), forge_client/* GONE_STATUSES */.LP),
        async upload(name, file, retentionDays) {
            const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(659), __webpack_require__.e(744), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 9645));
            const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "agent-watchdog-"));
            try {
                await (0,promises_.writeFile)((0,external_node_path_.join)(folder, file.name), file.content);
                const files = [(0,external_node_path_.join)(folder, file.name)];
                await withTimeLimit(new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays }));
            }
            catch (error) {
                throw new errors/* WatchdogError */.Mb(`The artifact upload failed (${(0,errors/* messageOf */.bD)(error)}). If this keeps happening, set the input "state: issue".`);
            }
            finally {
                await (0,promises_.rm)(folder, { recursive: true, force: true });
            }
        },
    };
}

// EXTERNAL MODULE: ./build/model/runs.js
var model_runs = __webpack_require__(59178);
;// CONCATENATED MODULE: ./build/adapters/github/suites.js


const COMMIT_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
const EVENTS_IF_REQUIRED = ["dynamic", "pull_request_review", "deployment", "deployment_status"];
const COUNTED_EVENTS = [...COMMIT_EVENTS, ...EVENTS_IF_REQUIRED];
const STATES = new Map([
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
function toCheckState(conclusion) {
    return STATES.get(conclusion?.toUpperCase() ?? "") ?? "pending";
}
function statusToCheck(name, state, at, url) {
    return { name, state: toCheckState(state), at, url: url ?? undefined, own: false };
}
function isStartedByCommit({ workflow }) {
    return !workflow || COMMIT_EVENTS.includes(workflow.event);
}
function canCount({ workflow }) {
    return !workflow || COUNTED_EVENTS.includes(workflow.event);
}
function selectSuites(suites, defaultBranch, keepEarlier) {
    const isPush = ({ workflow }) => workflow?.event === "push";
    const branchPushes = suites.filter((suite) => isPush(suite) && suite.branch === defaultBranch.name);
    const landedAt = Math.min(...branchPushes.map(({ createdAt }) => createdAt));
    return suites.filter(canCount).flatMap((suite) => {
        const optional = { ...suite, onlyIfRequired: true };
        if (!isStartedByCommit(suite))
            return optional;
        if (!suite.workflow || suite.workflow.event === "merge_group" || branchPushes.includes(suite))
            return suite;
        if (keepEarlier && suite.createdAt < landedAt)
            return suite;
        if (branchPushes.length > 0)
            return isPush(suite) ? [] : optional;
        return isPush(suite) && defaultBranch.hasCommit ? optional : suite;
    });
}
async function suitesToHistory(suites, context) {
    const withJobs = await Promise.all(suites.map((suite) => jobHistory(suite, context)));
    const withoutJobs = suites.filter((suite) => standsForItsJobs(suite, suites));
    return [
        ...withoutJobs.flatMap((suite) => emptySuiteHistory(suite, context.ownJob)),
        ...withoutCancelledDuplicates(withJobs.flat())
            .sort((a, b) => a.order - b.order)
            .map(({ check }) => check),
    ];
}
function withoutCancelledDuplicates(entries) {
    const keyOf = ({ check }) => `${check.workflow}\n${check.event}\n${check.name}`;
    const decided = new Set(entries.filter(({ check }) => ["passed", "failed"].includes(check.state)).map(keyOf));
    const cancelled = entries.filter((entry) => entry.check.state === "cancelled" && decided.has(keyOf(entry)));
    const dropped = new Set(cancelled.map(({ order }) => order));
    return entries.filter(({ order }) => !dropped.has(order));
}
function describeCheck({ workflow, onlyIfRequired }, name, ownJob) {
    const own = (0,forge_runs/* isOwnCheck */.p_)(workflow?.name, name, ownJob);
    return { name, workflow: workflow?.name, workflowFile: workflow?.file, event: workflow?.event, onlyIfRequired, own };
}
async function failedByCancellation(suite, context) {
    const failed = suite.runs.filter(({ conclusion }) => toCheckState(conclusion) === "failed");
    if (suite.conclusion === "CANCELLED")
        return failed;
    const cancelled = suite.runs.filter(({ conclusion }) => conclusion === "CANCELLED");
    const workflow = failed.length > 0 && cancelled.length > 0 && (await context.readWorkflow(suite.workflow?.file));
    if (!workflow)
        return [];
    const follows = (run, other) => (other.completedAt ?? Infinity) <= (run.startedAt ?? 0) && (0,workflow_jobs/* needsJob */.nF)(workflow, run.name, other.name) === true;
    const afterCancellation = failed.filter((run) => cancelled.some((other) => follows(run, other)));
    return afterCancellation.length === failed.length ? failed : [];
}
async function jobHistory(suite, context) {
    const runs = suite.runs.toSorted((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0));
    const timeouts = await Promise.all(runs.map(async (run) => run.conclusion === "TIMED_OUT" ||
        (run.conclusion === "CANCELLED" && suite.workflow !== undefined && context.hasTimedOut(run, suite))));
    const onlyCancelled = timeouts.includes(true) ? [] : await failedByCancellation(suite, context);
    const entries = runs.flatMap((run, index) => {
        const { databaseId, name, conclusion, startedAt, completedAt, detailsUrl } = run;
        const check = { ...describeCheck(suite, name, context.ownJob), url: detailsUrl ?? undefined };
        const start = { ...check, state: "pending", at: startedAt ?? suite.createdAt };
        const state = toCheckState(conclusion);
        const end = { ...check, state, at: Math.max(completedAt ?? 0, start.at) };
        if (timeouts[index])
            Object.assign(end, { state: "failed", failedBy: "timeout" });
        else if (onlyCancelled.includes(run))
            end.state = "cancelled";
        return (state === "pending" ? [start] : [start, end]).map((entry) => ({ order: databaseId ?? 0, check: entry }));
    });
    const checks = await (0,workflow_jobs/* explainSkippedJobs */.Az)(entries.map(({ check }) => check), () => suite, () => context.readWorkflow(suite.workflow?.file));
    return checks.map((check, index) => ({ order: entries[index]?.order ?? 0, check }));
}
function standsForItsJobs(suite, suites) {
    const { workflow, isEmpty, onlyIfRequired, conclusion, createdAt } = suite;
    if (!workflow || !isEmpty || onlyIfRequired || ["passed", "skipped"].includes(toCheckState(conclusion)))
        return false;
    return !suites.some((other) => !other.isEmpty &&
        other.workflow?.name === workflow.name &&
        other.workflow.event === workflow.event &&
        (other.createdAt >= createdAt || conclusion === "CANCELLED"));
}
function emptySuiteHistory(suite, ownJob) {
    const state = toCheckState(suite.conclusion);
    return [
        {
            ...describeCheck(suite, suite.workflow?.name ?? "", ownJob),
            state,
            at: suite.createdAt,
            url: suite.workflow?.url,
            ...(state === "failed" && { failedBy: "start-up" }),
            ...(suite.conclusion === "ACTION_REQUIRED" && { awaitsApproval: true }),
        },
    ];
}

;// CONCATENATED MODULE: ./build/adapters/github/suite-queries.js






const suite_queries_READ = "checks: read, statuses: read and actions: read";
const LISTED_SUITES = 50;
const ROLLUP_BATCHES = { first: 20, max: 74 };
const TIMEOUT_ANNOTATION = /has exceeded the maximum execution time/;
const SUITE_FIELDS = "id conclusion createdAt branch { name } workflowRun { event url workflow { name resourcePath } }";
const suiteSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    createdAt: forge_client/* timestamp */.vE,
    branch: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullable(),
    workflowRun: schemas/* object */.Ikc({ event: schemas/* string */.YjP(), url: schemas/* string */.YjP(), workflow: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), resourcePath: schemas/* string */.YjP() }) })
        .nullable(),
});
const RUN_FIELDS = "id databaseId name conclusion startedAt completedAt detailsUrl";
const suite_queries_runSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    databaseId: schemas/* number */.aig().nullable(),
    name: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    startedAt: forge_client/* timestamp */.vE.nullable(),
    completedAt: forge_client/* timestamp */.vE.nullable(),
    detailsUrl: schemas/* string */.YjP().nullable(),
});
const STATUS_FIELDS = "context state createdAt targetUrl";
const statusSchema = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), createdAt: forge_client/* timestamp */.vE, targetUrl: schemas/* string */.YjP().nullable() })
    .transform((status) => statusToCheck(status.context, status.state, status.createdAt, status.targetUrl));
const contextsSchema = connection(schemas/* union */.KCZ([suite_queries_runSchema.extend({ checkSuite: suiteSchema }), statusSchema]));
const rollupSchema = schemas/* object */.Ikc({
    statusCheckRollup: (0,forge_client/* nested */.cY)(["contexts"], contextsSchema).nullable(),
    checkSuites: connection(suiteSchema.extend({ checkRuns: schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }) })),
});
const suitePageSchema = schemas/* object */.Ikc({
    status: schemas/* object */.Ikc({ contexts: (0,forge_client/* listOf */.c3)(statusSchema) }).nullable(),
    checkSuites: schemas/* object */.Ikc({
        pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), hasPreviousPage: schemas/* boolean */.zMY() }),
        edges: (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ cursor: schemas/* string */.YjP(), node: suiteSchema.extend({ checkRuns: connection(suite_queries_runSchema) }) })),
    }),
});
function graphqlSuites(client) {
    const readRollup = client.batched({
        field: (sha) => commitField(sha, "...Rollup"),
        fragments: `fragment Rollup on Commit { statusCheckRollup { contexts(first: ${PAGE_SIZE}) { ${PAGE_INFO} nodes {
      ... on CheckRun { ${RUN_FIELDS} checkSuite { ${SUITE_FIELDS} } } ... on StatusContext { ${STATUS_FIELDS} } } } }
      checkSuites(first: ${LISTED_SUITES}) { ${PAGE_INFO} nodes { ${SUITE_FIELDS} checkRuns { totalCount } } } }`,
        schema: rollupSchema.nullable(),
        sizes: ROLLUP_BATCHES,
        permission: suite_queries_READ,
    });
    const readAnnotations = client.batched({
        field: (id) => `node(id: ${JSON.stringify(id)}) { ... on CheckRun { annotations(first: ${PAGE_SIZE}) { nodes { message } } } }`,
        schema: (0,forge_client/* nested */.cY)(["annotations"], nodes((0,forge_client/* nested */.cY)(["message"], schemas/* string */.YjP())).nullable()),
        permission: suite_queries_READ,
        atRoot: true,
    });
    const all = (0,collections/* memoize */.Bj)((sha) => readAllSuites(client, sha));
    return {
        all,
        async latest(sha) {
            const commit = await readRollup(sha);
            if (!commit)
                return { suites: [], statuses: [] };
            const { statusCheckRollup: rollup, checkSuites } = commit;
            const listed = checkSuites.items.map((suite) => toSuite(suite, [], suite.checkRuns.totalCount === 0));
            if (rollup?.next || (checkSuites.next && !isPastCommitSuites(listed)))
                return all(sha);
            const items = rollup?.items ?? [];
            const runs = items.filter((item) => "checkSuite" in item);
            const withRuns = (0,collections/* groupBy */.$z)(runs, ({ checkSuite }) => checkSuite.id);
            return {
                suites: [
                    ...listed.filter(({ id }) => !withRuns.has(id)),
                    ...[...withRuns.values()].map((group) => toSuite(group[0].checkSuite, group, false)),
                ],
                statuses: items.filter((item) => "state" in item),
            };
        },
        hasTimedOut: async ({ id }) => ((await readAnnotations(id)) ?? []).some((text) => TIMEOUT_ANNOTATION.test(text)),
    };
}
function toSuite(row, runs, isEmpty) {
    const { id, conclusion, createdAt, branch, workflowRun: run } = row;
    const fileName = /\/workflows\/([^/]+\.ya?ml)$/.exec(run?.workflow.resourcePath ?? "")?.[1];
    const file = fileName && `.github/workflows/${fileName}`;
    const workflow = run ? { name: run.workflow.name, file, event: run.event, url: run.url } : undefined;
    return { id, conclusion, createdAt, branch: branch?.name, workflow, runs, isEmpty };
}
function isNewestFirst(suites) {
    return (suites[0]?.createdAt ?? 0) > (suites.at(-1)?.createdAt ?? 0);
}
function isPastCommitSuites(page) {
    return !isNewestFirst(page) && !page.slice(-page.length / 2).some(isStartedByCommit);
}
async function readAllSuites(client, sha, fromEnd = false) {
    const { max, noun } = forge_client/* LIST_LIMITS */.i7.checks;
    const suites = [];
    const listed = [];
    let runCount = 0;
    let cursor;
    while (listed.length < max && runCount <= max) {
        const range = fromEnd ? `last: ${PAGE_SIZE}, before: $cursor` : `first: ${PAGE_SIZE}, after: $cursor`;
        const { status, checkSuites } = await client.query({
            fields: commitField(sha, `status { contexts { ${STATUS_FIELDS} } } checkSuites(${range}) {
          pageInfo { hasNextPage hasPreviousPage } edges { cursor node { ${SUITE_FIELDS} ${checkRunsField("null")} } } }`),
            variables: { cursor: ["String", cursor] },
            schema: (0,forge_client/* nested */.cY)(["object"], suitePageSchema),
            permission: suite_queries_READ,
        });
        const edges = fromEnd ? checkSuites.edges.toReversed() : checkSuites.edges;
        const page = edges.map(({ node }) => toSuite(node, node.checkRuns.items, node.checkRuns.items.length === 0));
        const hasMore = checkSuites.pageInfo[fromEnd ? "hasPreviousPage" : "hasNextPage"];
        listed.push(...page);
        if (hasMore && !fromEnd && isNewestFirst(listed))
            return readAllSuites(client, sha, true);
        for (const [index, suite] of page.entries()) {
            if (!canCount(suite))
                continue;
            if (edges[index]?.node.checkRuns.next)
                suite.runs = await readRunsOfSuite(client, suite.id);
            runCount += suite.runs.length;
            suites.push(suite);
        }
        cursor = edges.at(-1)?.cursor;
        const isDone = !hasMore || page.length === 0 || (listed.length >= PAGE_SIZE && isPastCommitSuites(listed.slice(-PAGE_SIZE)));
        if (runCount <= max && isDone)
            return { suites, statuses: status?.contexts ?? [] };
    }
    throw (0,errors/* overLimitError */._4)(max, noun);
}
function checkRunsField(after) {
    return `checkRuns(first: ${PAGE_SIZE}, after: ${after}, filterBy: {checkType: ALL}) { ${PAGE_INFO} nodes { ${RUN_FIELDS} } }`;
}
function readRunsOfSuite(client, id) {
    const fields = `node(id: ${JSON.stringify(id)}) { ... on CheckSuite { ${checkRunsField("$after")} } }`;
    const query = {
        fields,
        schema: (0,forge_client/* nested */.cY)(["node", "checkRuns"], connection(suite_queries_runSchema)),
        permission: suite_queries_READ,
        atRoot: true,
    };
    return (0,forge_client/* requireComplete */.x$)(client.queryList(query, forge_client/* LIST_LIMITS */.i7.checks));
}

;// CONCATENATED MODULE: ./build/adapters/github/suites-from-actions.js









function actionsSuites(client, context, readStatusHistory) {
    const workflowNames = (0,collections/* once */.Oo)(async () => {
        const schema = (0,forge_client/* nested */.cY)(["workflows"], (0,forge_client/* listOf */.c3)(schemas/* object */.Ikc({ id: schemas/* number */.aig(), name: schemas/* string */.YjP(), path: schemas/* string */.YjP() })));
        const workflows = await (0,forge_client/* requireComplete */.x$)(client.restList("GET /actions/workflows", schema, READ, forge_client/* LIST_LIMITS */.i7.workflows, {}));
        return new Map(workflows.map(({ path, name }) => [path, name]));
    });
    const countCheckRuns = client.batched({
        field: (sha) => commitField(sha, "statusCheckRollup { contexts(first: 1) { checkRunCount } }"),
        schema: (0,forge_client/* nested */.cY)(["statusCheckRollup"], (0,forge_client/* nested */.cY)(["contexts", "checkRunCount"], schemas/* number */.aig()).nullable()).nullable(),
        permission: "statuses: read",
    });
    const readSuite = async (run) => {
        const jobs = await listJobs(client, run.id);
        const name = (await workflowNames()).get(run.path ?? "") ?? run.name ?? "";
        return {
            id: String(run.id),
            conclusion: run.conclusion?.toUpperCase() ?? null,
            createdAt: run.created_at,
            branch: run.head_branch ?? undefined,
            workflow: { name, file: run.path, event: run.event, url: run.html_url },
            isEmpty: jobs.length === 0,
            runs: jobs.map((job) => ({
                id: String(job.id),
                databaseId: job.id,
                name: job.name,
                conclusion: job.conclusion?.toUpperCase() ?? null,
                startedAt: job.started_at,
                completedAt: job.completed_at,
                detailsUrl: job.html_url,
            })),
        };
    };
    const hidesChecks = async (sha, { suites, statuses }) => {
        const jobNames = suites.map(({ runs }) => (0,collections/* unique */.Am)(runs.map(({ name }) => name)));
        const count = (await (0,errors/* ignoreNotFound */.Ko)(countCheckRuns(sha), [403])) ?? 0;
        if (count <= (0,collections/* sum */.cz)(jobNames.map((names) => names.length)))
            return false;
        const visible = [...jobNames.flat(), ...statuses.map(({ name }) => name)];
        const required = await context.requiredChecks();
        return required.length === 0 || required.some((name) => !visible.includes(name));
    };
    const all = (0,collections/* memoize */.Bj)(async (sha) => {
        const [runs, statusHistory] = await Promise.all([readCommitRuns(client, sha), readStatusHistory(sha)]);
        const commit = { suites: await Promise.all(runs.map(readSuite)), statuses: (0,model_runs/* latestChecks */.r6)(statusHistory) };
        if (!(await hidesChecks(sha, commit)))
            return commit;
        throw new errors/* RefusedError */.fk(403, `A commit has checks from an app other than Actions, which a fine-grained personal token cannot read. Use a classic token with the repo scope, the output of "gh auth token", or an app's token.`);
    });
    return {
        all,
        latest: all,
        async hasTimedOut({ name, startedAt, completedAt }, { workflow }, sha) {
            const file = await context.readWorkflow(sha, workflow?.file);
            const limit = (file && (0,workflow_jobs/* timeLimitOf */.qn)(file, name)) ?? model_runs/* MAX_JOB_DURATION */.E0;
            return startedAt !== null && completedAt !== null && completedAt - startedAt >= limit;
        },
    };
}
async function readCommitRuns(client, head_sha) {
    const runs = await listRuns(client, { head_sha });
    if (runs.length < PAGE_SIZE)
        return runs.filter(({ event }) => COUNTED_EVENTS.includes(event));
    return (await Promise.all(COUNTED_EVENTS.map((event) => listRuns(client, { head_sha, event })))).flat();
}

;// CONCATENATED MODULE: ./build/adapters/github/checks.js








const restStatusSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    created_at: forge_client/* timestamp */.vE,
    target_url: schemas/* string */.YjP().nullable(),
});
function githubChecks(client, context) {
    const statusHistory = (0,collections/* memoize */.Bj)((sha) => readStatusHistory(client, sha));
    const [fromChecks, fromActions] = [graphqlSuites(client), actionsSuites(client, context, statusHistory)];
    const readFrom = async (source, sha, attempts) => {
        const { suites, statuses } = await source[attempts](sha);
        const runs = await suitesToHistory(selectSuites(suites, await context.defaultBranch(sha), attempts === "all"), {
            ownJob: context.ownJob,
            hasTimedOut: (run, suite) => source.hasTimedOut(run, suite, sha),
            readWorkflow: (file) => context.readWorkflow(sha, file),
        });
        return { runs, statuses };
    };
    const read = async (sha, attempts) => (await (0,errors/* ignoreNotFound */.Ko)(readFrom(fromChecks, sha, attempts), client.hasFineGrainedToken ? [403] : [])) ??
        readFrom(fromActions, sha, attempts);
    return {
        checks: (0,collections/* memoize */.Bj)(async (sha) => {
            const { runs, statuses } = await read(sha, "latest");
            return (0,model_runs/* latestChecks */.r6)([...runs, ...statuses]);
        }),
        checkHistory: (0,collections/* memoize */.Bj)(async (sha) => {
            const { runs, statuses } = await read(sha, "all");
            return statuses.length === 0 ? runs : [...runs, ...(await statusHistory(sha))];
        }),
    };
}
async function readStatusHistory(client, ref) {
    const route = "GET /commits/{ref}/statuses";
    const listing = client.restList(route, (0,forge_client/* listOf */.c3)(restStatusSchema), "statuses: read", forge_client/* LIST_LIMITS */.i7.statuses, { ref });
    return (await (0,forge_client/* requireComplete */.x$)(listing))
        .sort((a, b) => a.id - b.id)
        .map((status) => statusToCheck(status.context, status.state, status.created_at, status.target_url));
}

;// CONCATENATED MODULE: ./build/adapters/github/commits.js





const HISTORY_PAGE_SIZE = 50;
const ACTIVITY_TYPES = new Map([
    ["pr_merge", "merge"],
    ["merge_queue_merge", "queue"],
]);
const commitSchema = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    messageHeadline: schemas/* string */.YjP(),
    committedDate: forge_client/* timestamp */.vE,
    url: schemas/* string */.YjP(),
    author: schemas/* object */.Ikc({ user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() }).nullable(),
    parents: nodes((0,forge_client/* nested */.cY)(["oid"], schemas/* string */.YjP())),
})
    .transform((commit) => ({
    sha: commit.oid,
    parent: commit.parents[0],
    title: commit.messageHeadline,
    committedAt: commit.committedDate,
    login: commit.author?.user?.login,
    url: commit.url,
}));
const pullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    mergedAt: forge_client/* timestamp */.vE.nullable(),
    mergedBy: (0,forge_client/* nested */.cY)(["login"], schemas/* string */.YjP()).nullish(),
    baseRefName: schemas/* string */.YjP(),
    headRefName: schemas/* string */.YjP(),
    headRefOid: schemas/* string */.YjP(),
    mergeCommit: (0,forge_client/* nested */.cY)(["oid"], schemas/* string */.YjP()).nullable(),
    repository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }),
});
const activitySchema = schemas/* object */.Ikc({
    before: schemas/* string */.YjP(),
    after: schemas/* string */.YjP(),
    timestamp: forge_client/* timestamp */.vE,
    activity_type: schemas/* string */.YjP(),
    actor: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
});
function readCommitHistory(client, sha) {
    const fields = "oid messageHeadline committedDate url author { user { login } } parents(first: 1) { nodes { oid } }";
    return client.query({
        fields: commitField(sha, `history(first: ${HISTORY_PAGE_SIZE}) { nodes { ${fields} } }`),
        schema: (0,forge_client/* nested */.cY)(["object", "history"], nodes(commitSchema)),
        permission: "contents: read",
    });
}
async function readCommitOrigins(client, commits, branch, repository) {
    const readPulls = client.batched({
        field: (sha) => commitField(sha, "...Pulls"),
        fragments: `fragment Pulls on Commit { associatedPullRequests(first: 20) { nodes {
      number title url mergedAt mergedBy { login } baseRefName headRefName headRefOid
      mergeCommit { oid } repository { nameWithOwner } } } }`,
        schema: (0,forge_client/* nested */.cY)(["associatedPullRequests"], nodes(pullSchema)),
        permission: "pull-requests: read",
    });
    const readMerged = async ({ sha }) => (await readPulls(sha)).filter((pull) => pull.mergedAt && pull.repository.nameWithOwner === repository);
    const parameters = { ref: `refs/heads/${branch}`, per_page: PAGE_SIZE };
    const readLog = client.rest("GET /activity", (0,forge_client/* listOf */.c3)(activitySchema), "contents: read", parameters);
    const [pulls, log] = await Promise.all([Promise.all(commits.map(readMerged)), (0,errors/* ignoreNotFound */.Ko)(readLog, [403, 404])]);
    const shas = new Set(commits.map(({ sha }) => sha));
    const stackBases = branchesStackedOn(branch, pulls.flat());
    return matchPushes(commits, log ?? []).map((push, index) => {
        const isInStack = ({ mergeCommit, baseRefName }) => shas.has(mergeCommit ?? "") && (push ? push.via !== "push" : stackBases.has(baseRefName));
        const merged = pulls[index]?.find(({ baseRefName }) => baseRefName === branch) ?? pulls[index]?.find(isInStack);
        return { merge: merged && toMerge(merged), push };
    });
}
function branchesStackedOn(branch, pulls) {
    return (0,collections/* reachableFrom */.im)([branch], (base) => pulls.flatMap((pull) => (pull.baseRefName === base ? pull.headRefName : [])));
}
function toMerge({ number, title, url, headRefOid: head, mergeCommit, mergedAt, mergedBy }) {
    return {
        number,
        title,
        url,
        head,
        tip: mergeCommit ?? undefined,
        mergedAt: mergedAt ?? 0,
        mergedBy: mergedBy ?? undefined,
    };
}
function matchPushes(commits, log) {
    let entry;
    return commits.map(({ sha }) => {
        entry = log.findLast(({ after }) => after === sha) ?? (entry?.before === sha ? undefined : entry);
        if (!entry)
            return undefined;
        const via = ACTIVITY_TYPES.get(entry.activity_type) ?? "push";
        return { tip: entry.after, at: entry.timestamp, login: entry.actor?.login, via };
    });
}

;// CONCATENATED MODULE: ./build/adapters/github/protection.js




const protection_READ = "contents: read";
const ruleSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    ruleset_id: schemas/* number */.aig().optional(),
    parameters: schemas/* object */.Ikc({
        required_approving_review_count: schemas/* number */.aig().optional(),
        required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })).optional(),
    })
        .optional(),
});
const branchSchema = schemas/* object */.Ikc({
    protected: schemas/* boolean */.zMY(),
    protection: schemas/* object */.Ikc({
        enabled: schemas/* boolean */.zMY().optional(),
        required_status_checks: schemas/* object */.Ikc({ enforcement_level: schemas/* string */.YjP().optional(), contexts: schemas/* array */.YOg(schemas/* string */.YjP()) })
            .optional(),
    })
        .optional(),
});
async function readProtection(client, branch, repositoryUrl, readApprovals) {
    const [rulesIfAvailable, summary] = await Promise.all([
        readRules(client, branch),
        client.rest("GET /branches/{branch}", branchSchema, protection_READ, { branch }),
    ]);
    const rules = rulesIfAvailable ?? [];
    const hasRule = (...types) => rules.some(({ type }) => types.includes(type));
    const hasClassic = summary.protected && (summary.protection?.enabled !== false || rules.length === 0);
    const classicChecks = summary.protection?.required_status_checks;
    const classicApprovals = hasClassic ? await readApprovals() : 0;
    const checks = (0,collections/* unique */.Am)([
        ...rules.flatMap(({ parameters }) => parameters?.required_status_checks?.map(({ context }) => context) ?? []),
        ...(hasClassic && classicChecks?.enforcement_level !== "off" ? (classicChecks?.contexts ?? []) : []),
    ]);
    const approvals = Math.max(classicApprovals ?? 0, ...rules.map(({ parameters }) => parameters?.required_approving_review_count ?? 0));
    return {
        available: rulesIfAvailable !== undefined || summary.protected,
        exists: summary.protected || rules.length > 0,
        requiresPulls: hasRule("pull_request", "merge_queue") || approvals > 0,
        requiresChecks: checks.length > 0 || hasRule("workflows") || (hasClassic && !classicChecks ? null : false),
        checks,
        approvals: classicApprovals === null && approvals === 0 ? null : approvals,
        url: `${repositoryUrl}/settings/${hasClassic ? "branches" : "rules"}`,
    };
}
async function readClassicApprovals(client) {
    const read = (field) => {
        const fields = `defaultBranchRef { ${field} { requiredApprovingReviewCount } }`;
        const rule = schemas/* object */.Ikc({ requiredApprovingReviewCount: schemas/* number */.aig().nullable() }).nullable();
        const schema = (0,forge_client/* nested */.cY)(["defaultBranchRef", field], rule);
        return (0,errors/* ignoreNotFound */.Ko)(client.query({ fields, schema, permission: protection_READ, canCombine: true }), [403]);
    };
    const [rule, summary] = await Promise.all([read("branchProtectionRule"), read("refUpdateRule")]);
    const known = rule ?? summary;
    return known ? (known.requiredApprovingReviewCount ?? 0) : null;
}
async function readRules(client, branch) {
    const limit = { max: 1000, noun: "rules on a branch", key: (rule) => JSON.stringify(rule) };
    try {
        const listing = client.restList("GET /rules/branches/{branch}", (0,forge_client/* listOf */.c3)(ruleSchema), protection_READ, limit, { branch });
        return (await (0,errors/* ignoreNotFound */.Ko)((0,forge_client/* requireComplete */.x$)(listing))) ?? [];
    }
    catch (error) {
        if (error instanceof errors/* RefusedError */.fk && error.status === 403 && /upgrade to github/i.test(error.message))
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/text/references.js
var references = __webpack_require__(56530);
;// CONCATENATED MODULE: ./build/adapters/github/pulls.js





const pulls_READ = "pull-requests: read";
const MAX_LISTED_REVIEWS = 30;
const MAX_LABELS = 50;
const CONFLICTS = new Map([
    ["CONFLICTING", true],
    ["MERGEABLE", false],
]);
const VERDICTS = new Map([
    ["APPROVED", "approved"],
    ["CHANGES_REQUESTED", "changes"],
    ["COMMENTED", "commented"],
    ["DISMISSED", "dismissed"],
]);
const REVIEW_PAGE_FIELDS = `${PAGE_INFO} nodes { id state submittedAt authorCanPushToRepository author { ${ACTOR_FIELDS} } }`;
const reviewPageSchema = connection(schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    submittedAt: forge_client/* timestamp */.vE.nullable(),
    authorCanPushToRepository: schemas/* boolean */.zMY(),
    author: loginSchema,
}));
const REVIEWS_FIELDS = `reviewDecision reviews(first: ${MAX_LISTED_REVIEWS}) { ${REVIEW_PAGE_FIELDS} }`;
const reviewsSchema = schemas/* object */.Ikc({ reviewDecision: schemas/* string */.YjP().nullable(), reviews: reviewPageSchema });
const pulls_pullSchema = reviewsSchema.extend({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    author: loginSchema,
    headRefOid: schemas/* string */.YjP(),
    headRefName: schemas/* string */.YjP(),
    isDraft: schemas/* boolean */.zMY(),
    isInMergeQueue: schemas/* boolean */.zMY(),
    baseRefName: schemas/* string */.YjP(),
    mergeable: schemas/* string */.YjP(),
    labels: nodes((0,forge_client/* nested */.cY)(["name"], schemas/* string */.YjP())).nullable(),
    createdAt: forge_client/* timestamp */.vE,
});
const shaSchema = (0,forge_client/* nested */.cY)(["oid"], schemas/* string */.YjP()).nullish();
function isMerge(push) {
    return (push?.commit?.parents ?? 1) > 1;
}
const timelineSchema = schemas/* object */.Ikc({
    ready: nodes(schemas/* object */.Ikc({ createdAt: forge_client/* timestamp */.vE })),
    requests: nodes(schemas/* object */.Ikc({ createdAt: forge_client/* timestamp */.vE.optional() })),
    pushes: nodes(schemas/* object */.Ikc({
        commit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP(), committedDate: forge_client/* timestamp */.vE, parents: (0,forge_client/* nested */.cY)(["totalCount"], schemas/* number */.aig()) })
            .nullish(),
        beforeCommit: shaSchema,
        afterCommit: shaSchema,
        createdAt: forge_client/* timestamp */.vE.optional(),
    })),
})
    .transform(({ ready, requests, pushes }) => ({
    readyAt: ready[0]?.createdAt,
    reviewRequestedAt: requests[0]?.createdAt,
    pushedAt: pushes.at(-1)?.createdAt,
    committedAt: pushes.at(-1)?.commit?.committedDate,
    changedAt: isMerge(pushes.at(-1))
        ? (0,collections/* maxOfKnown */.hp)(...pushes.filter((push) => !isMerge(push)).map((push) => push.createdAt ?? push.commit?.committedDate))
        : undefined,
    commits: pushes.flatMap((push) => [push.commit?.oid, push.beforeCommit, push.afterCommit].flatMap((sha) => sha ?? [])),
}));
const mergedPullSchema = pulls_pullSchema
    .pick({ number: true, title: true, url: true, author: true })
    .extend({ mergedAt: forge_client/* timestamp */.vE, updatedAt: forge_client/* timestamp */.vE });
async function readMergedPulls(client, since) {
    const fields = `pullRequests(states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }, first: ${PAGE_SIZE}, after: $after) {
    ${PAGE_INFO} nodes { number title url author { ${ACTOR_FIELDS} } mergedAt updatedAt } }`;
    const { items, incomplete } = await client.queryList({ fields, schema: (0,forge_client/* nested */.cY)(["pullRequests"], connection(mergedPullSchema)), permission: pulls_READ }, { ...forge_client/* LIST_LIMITS */.i7.mergedPulls, isEnough: (pulls) => pulls.some(({ updatedAt }) => updatedAt < since) });
    return { items: items.filter(({ mergedAt }) => mergedAt > since), incomplete };
}
function githubPulls(client) {
    const readListing = (0,collections/* once */.Oo)(() => {
        const fields = `pullRequests(states: OPEN, first: ${PAGE_SIZE}, after: $after) { ${PAGE_INFO} nodes {
          number title body url author { ${ACTOR_FIELDS} } headRefOid headRefName isDraft isInMergeQueue
          baseRefName mergeable labels(first: ${MAX_LABELS}) { nodes { name } } createdAt ${REVIEWS_FIELDS} } }`;
        const entrySchema = pulls_pullSchema.transform((row) => toEntry(row, client.repository));
        const schema = (0,forge_client/* nested */.cY)(["pullRequests"], connection(entrySchema));
        return client.queryList({ fields, schema, permission: pulls_READ }, forge_client/* LIST_LIMITS */.i7.openPulls);
    });
    const listedReviews = new Map();
    const readFirstReviews = client.batched({
        field: (number) => `pullRequest(number: ${number}) { ...Reviews }`,
        fragments: `fragment Reviews on PullRequest { ${REVIEWS_FIELDS} }`,
        schema: reviewsSchema,
        permission: pulls_READ,
    });
    const readAllReviews = (number) => {
        const fields = `pullRequest(number: ${number}) { reviews(first: ${PAGE_SIZE}, after: $after) { ${REVIEW_PAGE_FIELDS} } }`;
        const schema = (0,forge_client/* nested */.cY)(["pullRequest", "reviews"], reviewPageSchema);
        return (0,forge_client/* requireComplete */.x$)(client.queryList({ fields, schema, permission: pulls_READ }, forge_client/* LIST_LIMITS */.i7.reviews));
    };
    return {
        async openPulls() {
            const { items, incomplete } = await readListing();
            for (const entry of items)
                listedReviews.set(entry.number, entry);
            return { items: items.map(({ pull }) => pull), incomplete };
        },
        mergedPulls: (0,collections/* memoize */.Bj)((since) => readMergedPulls(client, since)),
        pullDetails: client.batched({
            field: (number) => `pullRequest(number: ${number}) { author { ${ACTOR_FIELDS} } branch: headRefName labels(first: ${MAX_LABELS}) { nodes { name } } }`,
            schema: schemas/* object */.Ikc({
                author: loginSchema,
                branch: schemas/* string */.YjP(),
                labels: pulls_pullSchema.shape.labels.transform((names) => names ?? []),
            }),
            permission: pulls_READ,
        }),
        reviews: (0,collections/* memoize */.Bj)(async (number) => {
            const { reviews: firstPage, reviewDecision } = listedReviews.get(number) ?? (await readFirstReviews(number));
            const reviews = firstPage.next ? await readAllReviews(number) : firstPage.items;
            return reviews.flatMap(({ state, submittedAt, author, authorCanPushToRepository }) => {
                const verdict = VERDICTS.get(state);
                const countsTowardsMerge = authorCanPushToRepository || state === reviewDecision;
                return verdict && submittedAt ? { reviewer: author, verdict, countsTowardsMerge, at: submittedAt } : [];
            });
        }),
        pullTimeline: client.batched({
            field: (number) => `pullRequest(number: ${number}) { ...Timeline }`,
            fragments: `fragment Timeline on PullRequest {
        ready: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
        requests: timelineItems(last: 1, itemTypes: [REVIEW_REQUESTED_EVENT, CONVERT_TO_DRAFT_EVENT]) { nodes {
          ... on ReviewRequestedEvent { createdAt } } }
        pushes: timelineItems(last: ${PAGE_SIZE}, itemTypes: [PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT]) { nodes {
          ... on PullRequestCommit { commit { oid committedDate parents { totalCount } } }
          ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } } } } }`,
            schema: timelineSchema,
            permission: pulls_READ,
        }),
    };
}
function toEntry(row, repository) {
    const { number, title, url, author, createdAt, reviewDecision, reviews } = row;
    const pull = {
        ...{ number, title, url, author, createdAt },
        issues: (0,references/* issuesNamedIn */.N4)([title, row.body], repository),
        closes: (0,references/* issuesMeantToClose */.Vx)([row.body], repository),
        head: row.headRefOid,
        branch: row.headRefName,
        base: row.baseRefName,
        labels: row.labels ?? [],
        conflicts: CONFLICTS.get(row.mergeable),
        draft: row.isDraft,
        queued: row.isInMergeQueue,
        awaitsReview: reviewDecision === "REVIEW_REQUIRED" || reviewDecision === "CHANGES_REQUESTED",
    };
    return { number, pull, reviews, reviewDecision };
}

// EXTERNAL MODULE: ./build/adapters/forge/run-artifacts.js
var run_artifacts = __webpack_require__(74442);
;// CONCATENATED MODULE: ./build/adapters/github/runs.js







const MAX_OTHER_RUNS = 3;
const PASSED_BY_CONCLUSION = new Map([
    ["success", true],
    ["failure", false],
    ["timed_out", false],
    ["startup_failure", false],
]);
function githubRuns(client, ownJob, readBranch, readChecks) {
    const listPushRuns = (0,collections/* once */.Oo)(async () => listRuns(client, { branch: (await readBranch()).name, event: "push" }));
    const listCommitRuns = (0,collections/* memoize */.Bj)((head_sha) => listRuns(client, { head_sha }));
    const readRunsOfCheck = async (sha, { workflow, url }) => {
        const [pushRuns, commitRuns] = await Promise.all([listPushRuns(), listCommitRuns(sha)]);
        const linkedId = (0,forge_runs/* parseRunNumber */.ig)(url);
        const customNamedRun = [...pushRuns, ...commitRuns].find(({ id, name }) => id === linkedId && name !== workflow);
        const isOfWorkflow = ({ name, path, head_sha }) => head_sha === sha && (customNamedRun ? path === customNamedRun.path : name === workflow);
        const runsOfPush = pushRuns.filter(isOfWorkflow);
        const others = commitRuns.filter((run) => isOfWorkflow(run) && !runsOfPush.some(({ id }) => id === run.id));
        return [...runsOfPush, ...others.slice(0, MAX_OTHER_RUNS)];
    };
    const readTimeoutUrls = async (sha) => (await readChecks(sha)).filter(({ failedBy }) => failedBy === "timeout").map(({ url }) => url);
    const hasRunPassed = async ({ id, head_sha, conclusion }) => conclusion === "cancelled" && (await readTimeoutUrls(head_sha)).some((url) => (0,forge_runs/* parseRunNumber */.ig)(url) === id)
        ? false
        : PASSED_BY_CONCLUSION.get(conclusion ?? "");
    const readJobs = async ({ id, head_sha, updated_at, event }, { workflow }) => {
        const jobs = await listJobs(client, id);
        const timeoutUrls = jobs.some((job) => job.conclusion === "cancelled") ? await readTimeoutUrls(head_sha) : [];
        const keyOf = ({ id, name, conclusion, started_at, completed_at }) => started_at === completed_at ? String(id) : `${name} ${conclusion} ${started_at} ${completed_at}`;
        const oldestFirst = jobs.toSorted((a, b) => a.id - b.id);
        return [...(0,collections/* groupBy */.$z)(oldestFirst, keyOf).values()]
            .map(([first]) => first)
            .flatMap((job) => {
            const hasTimedOut = timeoutUrls.some((url) => url?.endsWith(`/job/${job.id}`));
            const passed = hasTimedOut ? false : PASSED_BY_CONCLUSION.get(job.conclusion ?? "");
            if (passed === undefined)
                return [];
            const name = (0,model_runs/* jobName */.dZ)({ name: job.name, workflow });
            const times = { at: job.completed_at ?? updated_at, startedAt: job.started_at ?? undefined };
            const isExtra = event !== "push" || undefined;
            return { id: String(job.id), name, passed, ...times, url: job.html_url ?? undefined, run: id, isExtra };
        });
    };
    return {
        async pushRuns() {
            const runs = await listPushRuns();
            const results = await Promise.all(runs.map(hasRunPassed));
            return runs.flatMap((run, index) => {
                const passed = results[index];
                if (passed === undefined || (0,forge_runs/* isOwnCheck */.p_)(run.name ?? "", "", ownJob))
                    return [];
                const took = run.run_attempt > 1 ? undefined : run.updated_at - (run.run_started_at ?? run.created_at);
                return { workflow: workflowName(run, runs), sha: run.head_sha, passed, took, url: run.html_url };
            });
        },
        timedChecks: readChecks,
        async jobs(sha, checks) {
            const actionsChecks = checks.filter(({ workflow }) => workflow !== undefined);
            const jobsByWorkflow = [...(0,collections/* groupBy */.$z)(actionsChecks, ({ workflow }) => workflow).values()].map(async ([check]) => Promise.all((await readRunsOfCheck(sha, check)).map((run) => readJobs(run, check))));
            return (0,forge_runs/* jobsOfChecks */.N6)((await Promise.all(jobsByWorkflow)).flat(2), checks);
        },
        log: (_, { id }) => (0,forge_runs/* readLog */.x6)((tail) => client.download("GET /actions/jobs/{job_id}/logs", READ, { job_id: id }, tail)),
        async artifacts(_, run_id) {
            const route = "GET /actions/runs/{run_id}/artifacts";
            const listing = (0,forge_client/* requireComplete */.x$)(client.restList(route, run_artifacts/* artifactListSchema */.G2, READ, run_artifacts/* ARTIFACT_LIMIT */.js, { run_id }));
            return ((await (0,errors/* ignoreNotFound */.Ko)(listing)) ?? []).map(run_artifacts/* toRunArtifact */.Hw);
        },
        artifactFiles: (0,run_artifacts/* artifactReader */.cR)((id) => downloadArtifact(client, id)),
    };
}
function workflowName({ name, display_title, path }, runs) {
    const hasRunName = name === display_title && runs.some((other) => other.path === path && other.name !== name);
    return (hasRunName && path) || (name ?? "");
}

// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/adapters/github/issue-lists.js




const issue_lists_READ = "issues: read";
const WRITE = "issues: write";
const labelSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), description: schemas/* string */.YjP().nullish() })
    .transform(({ name, description }) => ({ id: name, name, description: description ?? undefined, inherited: false }));
function readLabels(client) {
    const fields = `labels(first: ${PAGE_SIZE}, after: $after) { ${PAGE_INFO} nodes { name description } }`;
    const query = { fields, schema: (0,forge_client/* nested */.cY)(["labels"], connection(labelSchema)), permission: issue_lists_READ, canCombine: true };
    return (0,forge_client/* requireComplete */.x$)(client.queryList(query, forge_client/* LIST_LIMITS */.i7.labels));
}
function issuePages(client, filter, fields, issue) {
    const { state, labels, filterBy } = filter;
    const conditions = `states: ${state}${labels ? ", labels: $labels" : ""}${filterBy ? ", filterBy: $filterBy" : ""}`;
    const schema = (0,forge_client/* nested */.cY)(["issues"], schemas/* intersection */.E$q(connection(issue), schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() })));
    return (direction, after) => client.query({
        fields: `issues(${conditions}, orderBy: {field: CREATED_AT, direction: ${direction}}, first: ${PAGE_SIZE}, after: $after) {
        totalCount ${PAGE_INFO} nodes { ${fields} } }`,
        variables: {
            after: ["String", after],
            ...(labels && { labels: ["[String!]", labels] }),
            ...(filterBy && { filterBy: ["IssueFilters", filterBy] }),
        },
        schema,
        permission: issue_lists_READ,
        canCombine: true,
    });
}
async function readFromBothEnds(readPage, { max, noun, key }, isLikelyLong = false) {
    const items = new Map();
    const cursors = {};
    for (let isLong = isLikelyLong;;) {
        const directions = isLong ? ["ASC", "DESC"] : ["ASC"];
        const pages = await Promise.all(directions.map((direction) => (0,errors/* attempt */.CD)(readPage(direction, cursors[direction]))));
        let isFinished = false;
        for (const [index, direction] of directions.entries()) {
            const page = pages[index];
            if (!page || (0,errors/* isError */.bJ)(page))
                continue;
            const haveEndsMet = page.items.some((item) => items.has(key(item)));
            for (const item of page.items)
                items.set(key(item), item);
            isFinished ||= haveEndsMet || page.next === undefined || page.items.length === 0 || items.size >= page.totalCount;
            isLong = page.totalCount - items.size > PAGE_SIZE;
            cursors[direction] = page.next;
        }
        const error = pages.find(errors/* isError */.bJ);
        if (error && items.size === 0)
            throw error;
        const incomplete = items.size > max ? (0,errors/* overLimitError */._4)(max, noun) : error;
        if (isFinished || incomplete)
            return { items: [...items.values()].slice(0, max), incomplete };
    }
}

;// CONCATENATED MODULE: ./build/adapters/github/closing.js




const closerSchema = schemas/* object */.Ikc({ title: schemas/* string */.YjP().optional(), body: schemas/* string */.YjP().optional(), message: schemas/* string */.YjP().optional() })
    .transform(({ title, body, message }) => [title, body, message].filter((text) => text !== undefined));
const issueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    stateReason: schemas/* string */.YjP().nullish(),
    closings: nodes(schemas/* object */.Ikc({ actor: actorSchema, closer: closerSchema.nullish() })),
});
function createClosedAsDoneLoader(client) {
    return client.batched({
        field: (number) => `issue(number: ${number}) { ...ClosedAsDone }`,
        fragments: `fragment ClosedAsDone on Issue { number stateReason
  closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent {
    actor { ${ACTOR_FIELDS} } closer { ... on Commit { message } ... on PullRequest { title body } } } } } }`,
        schema: issueSchema.transform(({ number, stateReason, closings: [closing] }) => {
            if (stateReason !== "COMPLETED")
                return false;
            if (closing?.closer?.length)
                return !(0,references/* falseReferenceIn */.sm)(closing.closer, number, client.repository);
            return closing?.actor?.kind === "user";
        }),
        permission: `${issue_lists_READ} and pull-requests: read`,
    });
}

;// CONCATENATED MODULE: ./build/adapters/github/tickets.js










const MAX_PAGES_AT_ONCE = 20;
const PAGES_PER_CYCLE = 10;
const nameSchema = (0,forge_client/* nested */.cY)(["name"], schemas/* string */.YjP());
function githubTickets(client) {
    const features = (0,collections/* once */.Oo)(() => readFeatures(client));
    const ticketLoader = (0,collections/* once */.Oo)(async () => createTicketLoader(client, await features()));
    const linkLoader = (0,collections/* once */.Oo)(async () => createLinkLoader(client, await features()));
    const ticketPages = async (filter) => issuePages(client, filter, ticketFields(await features()), ticketSchema(client.repository));
    const listOnce = (0,collections/* memoize */.Bj)(async (filterJson) => {
        const filter = JSON.parse(filterJson);
        const limit = filter.state === "OPEN" ? forge_client/* LIST_LIMITS */.i7.openIssues : forge_client/* LIST_LIMITS */.i7.closedIssues;
        return readFromBothEnds(await ticketPages(filter), limit, filter.filterBy?.since !== undefined);
    });
    const list = (filter) => listOnce(JSON.stringify(filter));
    const listMatching = async (filter, state) => {
        const labels = (0,collections/* unique */.Am)(filter.labels.map(({ name }) => name));
        const listings = [
            ...(labels.length > 0 ? [list({ state, labels })] : []),
            ...filter.issueTypes.map((type) => list({ state, filterBy: { type } })),
        ];
        return (0,tickets/* filterTickets */.ey)((0,tickets/* joinListings */.ae)(await Promise.all(listings)), filter);
    };
    return {
        conventions: (0,collections/* once */.Oo)(async () => {
            const readCount = client.query({
                fields: "hasIssuesEnabled issues(states: OPEN) { totalCount }",
                schema: schemas/* object */.Ikc({ hasIssuesEnabled: schemas/* boolean */.zMY(), issues: schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }) }),
                permission: issue_lists_READ,
                canCombine: true,
            });
            const [{ hasIssuesEnabled, issues }, labels, { issueTypes, supportsLinks }, self] = await Promise.all([
                readCount,
                readLabels(client),
                features(),
                client.viewer(),
            ]);
            const hasTooManyIssues = issues.totalCount > MAX_PAGES_AT_ONCE * PAGE_SIZE;
            return { hasIssues: hasIssuesEnabled, labels, issueTypes, supportsLinks, hasTooManyIssues, self };
        }),
        openTickets: () => list({ state: "OPEN" }),
        openTicketsFrom: (0,collections/* memoize */.Bj)(async (cursor) => {
            const readPage = await ticketPages({ state: "OPEN" });
            let { items, next } = await readPage("ASC", cursor);
            for (let pages = 1; pages < PAGES_PER_CYCLE && next !== undefined; pages++) {
                const page = await (0,errors/* attempt */.CD)(readPage("ASC", next));
                if ((0,errors/* isError */.bJ)(page))
                    return { items, next, incomplete: page };
                [items, next] = [[...items, ...page.items], page.next];
            }
            return { items, next };
        }),
        openTicketsOf: (filter) => listMatching(filter, "OPEN"),
        closedTickets: (since) => list({ state: "CLOSED", filterBy: { since: new Date(since).toISOString() } }),
        closedTicketsOf: (filter) => listMatching(filter, "CLOSED"),
        ticket: async (number) => (await ticketLoader())(number),
        ticketLinks: (0,collections/* memoize */.Bj)(async (number) => (await linkLoader())(number)),
        ticketHistory: createHistoryLoader(client),
        ticketAdditions: (0,collections/* memoize */.Bj)(async (number) => readAdditions(client, await features(), number)),
        wasClosedAsDone: createClosedAsDoneLoader(client),
        issuesOfPull: (0,collections/* memoize */.Bj)((number) => readIssuesOfPull(client, number)),
    };
}
function githubTicketEditor(client) {
    const features = (0,collections/* once */.Oo)(() => readFeatures(client));
    return {
        ticket: async (number) => createTicketLoader(client, await features())(number),
        ticketLinks: async (number) => createLinkLoader(client, await features())(number),
        additions: async (number) => readAdditions(client, await features(), number),
        async swapLabels(issue_number, add, remove) {
            if (add)
                await client.write("POST /issues/{issue_number}/labels", WRITE, { issue_number, labels: [add.name] });
            for (const name of remove)
                await (0,errors/* ignoreNotFound */.Ko)(client.write("DELETE /issues/{issue_number}/labels/{name}", WRITE, { issue_number, name }));
        },
        async addDependency(parent, child) {
            const issue_id = await client.rest("GET /issues/{child}", (0,forge_client/* nested */.cY)(["id"], schemas/* number */.aig()), issue_lists_READ, { child });
            await client.write("POST /issues/{parent}/dependencies/blocked_by", WRITE, { parent, issue_id });
        },
    };
}
async function readFeatures(client) {
    const probe = async (fields, schema) => {
        const result = await (0,errors/* attempt */.CD)(client.query({ fields, schema, permission: issue_lists_READ, canCombine: true }));
        if (!(0,errors/* isError */.bJ)(result))
            return result;
        const isForbidden = result instanceof errors/* RefusedError */.fk && result.status === 403;
        if (isForbidden || /doesn't exist on type|Cannot query field/.test(result.message))
            return undefined;
        throw result;
    };
    const [types, links] = await Promise.all([
        probe(`issueTypes(first: ${PAGE_SIZE}) { nodes { name } }`, (0,forge_client/* nested */.cY)(["issueTypes"], nodes(nameSchema).nullable())),
        probe("issues(first: 1) { nodes { parent { number } blockedBy { totalCount } } }", schemas/* object */.Ikc({})),
    ]);
    return { issueTypes: types ?? [], canReadTypes: types !== undefined, supportsLinks: links !== undefined };
}
function issueTypeField({ canReadTypes }) {
    return canReadTypes ? "issueType { name }" : "";
}
function ticketFields(features) {
    const parent = features.supportsLinks ? "parent { number url }" : "";
    return `number title body url state stateReason createdAt updatedAt closedAt author { ${ACTOR_FIELDS} }
    labels(first: ${PAGE_SIZE}) { nodes { name } } milestone { title dueOn } ${issueTypeField(features)} ${parent}`;
}
const tickets_issueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    stateReason: schemas/* string */.YjP().nullable(),
    createdAt: forge_client/* timestamp */.vE,
    updatedAt: forge_client/* timestamp */.vE,
    closedAt: forge_client/* timestamp */.vE.nullable(),
    author: actorSchema,
    labels: nodes(nameSchema).nullable(),
    milestone: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), dueOn: forge_client/* timestamp */.vE.nullable() }).nullable(),
    issueType: nameSchema.nullish(),
    parent: schemas/* object */.Ikc({ number: schemas/* number */.aig(), url: schemas/* string */.YjP() }).nullish(),
});
function ticketSchema(repository) {
    return tickets_issueSchema.transform(({ body, state, stateReason, milestone, parent, ...issue }) => ({
        ...issue,
        open: state === "OPEN",
        labels: issue.labels ?? [],
        issueType: issue.issueType ?? undefined,
        milestone: milestone ? { title: milestone.title, dueAt: milestone.dueOn ?? undefined } : undefined,
        closedAt: issue.closedAt ?? undefined,
        notPlanned: stateReason === "NOT_PLANNED" || stateReason === "DUPLICATE",
        parent: parent ? numberInSameRepository(issue.url, parent) : undefined,
        ...(0,forge_repository/* parseTicketBody */.on)(body, repository),
    }));
}
function numberInSameRepository(url, other) {
    return url.replace(/\d+$/, "") === other.url.replace(/\d+$/, "") ? other.number : null;
}
function createTicketLoader(client, features) {
    const load = client.batched({
        field: (number) => `issue(number: ${number}) { ...Ticket }`,
        fragments: `fragment Ticket on Issue { ${ticketFields(features)} }`,
        schema: ticketSchema(client.repository).nullable(),
        permission: issue_lists_READ,
    });
    return async (number) => (await (0,errors/* ignoreNotFound */.Ko)(load(number))) ?? undefined;
}
const linkedIssueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    issueType: nameSchema.nullish(),
    labels: nodes(nameSchema).nullish(),
});
const RELATIONS = { subIssues: "child", blockedBy: "dependency", blocking: "dependency" };
function createLinkLoader(client, features) {
    const issueFields = `number url state ${issueTypeField(features)}`;
    const pageFields = `${PAGE_INFO} nodes { ${issueFields} }`;
    const listNames = Object.keys(RELATIONS);
    const page = connection(linkedIssueSchema);
    const parent = linkedIssueSchema.nullable();
    const load = client.batched({
        field: (number) => `issue(number: ${number}) { ...Links }`,
        fragments: `fragment Links on Issue { url parent { ${issueFields} labels(first: ${PAGE_SIZE}) { nodes { name } } }
      ${listNames.map((name) => `${name}(first: ${PAGE_SIZE}) { ${pageFields} }`).join(" ")} }`,
        schema: schemas/* object */.Ikc({ url: schemas/* string */.YjP(), parent, subIssues: page, blockedBy: page, blocking: page }),
        permission: issue_lists_READ,
    });
    const readWholeList = async (number, name, firstPage) => {
        if (!firstPage.next)
            return firstPage.items;
        const fields = `issue(number: ${number}) { ${name}(first: ${PAGE_SIZE}, after: $after) { ${pageFields} } }`;
        const schema = (0,forge_client/* nested */.cY)(["issue", name], page);
        return (0,forge_client/* requireComplete */.x$)(client.queryList({ fields, schema, permission: issue_lists_READ }, forge_client/* LIST_LIMITS */.i7.links));
    };
    return async (number) => {
        const issue = await load(number);
        const toLink = (relation, other) => ({
            relation,
            number: numberInSameRepository(issue.url, other) ?? undefined,
            open: other.state === "OPEN",
            labels: other.labels ?? undefined,
            issueType: other.issueType ?? undefined,
        });
        const lists = listNames.map(async (name) => (await readWholeList(number, name, issue[name])).map((other) => toLink(RELATIONS[name], other)));
        return [...(issue.parent ? [toLink("parent", issue.parent)] : []), ...(await Promise.all(lists)).flat()];
    };
}
const PULL_FIELDS = "number url title body state mergedAt";
const tickets_pullSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    mergedAt: forge_client/* timestamp */.vE.nullable(),
})
    .transform(({ state, mergedAt, ...rest }) => ({ ...rest, open: state === "OPEN", mergedAt: mergedAt ?? undefined }));
const tickets_timelineSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    closers: nodes(tickets_pullSchema).nullable(),
    references: nodes(schemas/* object */.Ikc({
        source: tickets_pullSchema.optional().catch(undefined),
        willCloseTarget: schemas/* boolean */.zMY().optional(),
        createdAt: forge_client/* timestamp */.vE.optional(),
    })),
    reopenings: nodes(schemas/* object */.Ikc({ createdAt: forge_client/* timestamp */.vE.optional() })),
});
function historySchema(repository) {
    return tickets_timelineSchema.transform(({ number, closers, references, reopenings }) => ({
        mentions: [
            ...(closers ?? []).map((pull) => ({ ...pull, closes: true })),
            ...references.flatMap(({ source, willCloseTarget, createdAt: at }) => source ? { ...source, closes: !!willCloseTarget, at } : []),
        ].flatMap(({ title, body, ...mention }) => (0,forge_repository/* mentionAsMeant */.E$)(mention, [title, body], number, repository)),
        reopenedAt: reopenings[0]?.createdAt,
    }));
}
function createHistoryLoader(client) {
    return client.batched({
        field: (number) => `issue(number: ${number}) { ...History }`,
        fragments: `fragment History on Issue { number
  closers: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { ${PULL_FIELDS} } }
  references: timelineItems(last: ${PAGE_SIZE}, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
    ... on CrossReferencedEvent { createdAt willCloseTarget source { ... on PullRequest { ${PULL_FIELDS} } } } } }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } } }`,
        schema: historySchema(client.repository),
        permission: `${issue_lists_READ} and pull-requests: read`,
    });
}
function readIssuesOfPull(client, number) {
    const urlsSchema = nodes((0,forge_client/* nested */.cY)(["url"], schemas/* string */.YjP())).nullable();
    const numbersSchema = schemas/* object */.Ikc({ title: schemas/* string */.YjP(), body: schemas/* string */.YjP(), closingIssuesReferences: urlsSchema })
        .transform((pull) => (0,references/* issuesNamedIn */.N4)([pull.title, pull.body, ...(pull.closingIssuesReferences ?? [])], client.repository));
    return client.query({
        fields: `pullRequest(number: ${number}) { title body closingIssuesReferences(first: ${PAGE_SIZE}) { nodes { url } } }`,
        schema: (0,forge_client/* nested */.cY)(["pullRequest"], numbersSchema),
        permission: "pull-requests: read",
    });
}
const additionSchema = schemas/* object */.Ikc({
    createdAt: forge_client/* timestamp */.vE.optional(),
    actor: actorSchema.optional(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    blockedIssue: schemas/* object */.Ikc({ number: schemas/* number */.aig() }).nullish(),
});
async function readAdditions(client, { supportsLinks }, number) {
    const eventFields = `createdAt actor { ${ACTOR_FIELDS} }`;
    const events = await client.query({
        fields: `issue(number: ${number}) {
          timelineItems(last: ${PAGE_SIZE}, itemTypes: [LABELED_EVENT ${supportsLinks ? "BLOCKING_ADDED_EVENT" : ""}]) { nodes {
          ... on LabeledEvent { ${eventFields} label { name } }
          ${supportsLinks ? `... on BlockingAddedEvent { ${eventFields} blockedIssue { number } }` : ""} } } }`,
        schema: (0,forge_client/* nested */.cY)(["issue", "timelineItems"], nodes(additionSchema)),
        permission: issue_lists_READ,
        canCombine: true,
    });
    return events.flatMap(({ createdAt: at, actor, label, blockedIssue }) => at ? { at, by: actor, label: label?.name, issue: blockedIssue?.number } : []);
}

// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/text/marker.js
var marker = __webpack_require__(27378);
;// CONCATENATED MODULE: ./build/adapters/github/tracker.js











const WRITE_COMMENT = "issues: write, and pull-requests: write to comment on a pull request";
const COMMENT_LIMIT = { max: limits/* LIMITS */.b1.comments, noun: "comments", key: forge_client/* byId */.$H };
const ISSUE_FIELDS = `number title body url state createdAt closedAt author { ${ACTOR_FIELDS} } comments { totalCount } labels(first: ${PAGE_SIZE}) { nodes { name } }`;
const tracker_issueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    createdAt: forge_client/* timestamp */.vE,
    closedAt: forge_client/* timestamp */.vE.nullable(),
    author: actorSchema,
    comments: (0,forge_client/* nested */.cY)(["totalCount"], schemas/* number */.aig()),
    labels: nodes(labelSchema),
})
    .transform(({ state, closedAt, ...rest }) => ({ ...rest, open: state === "OPEN", closedAt: closedAt ?? undefined }));
const markerSchema = schemas/* object */.Ikc({ number: schemas/* number */.aig(), body: schemas/* string */.YjP() })
    .transform(({ number, body }) => ({ number, hasMarker: (0,marker/* readMarker */.t7)(body) !== undefined }));
const createdIssueSchema = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP(),
    user: restActorSchema,
    labels: (0,forge_client/* listOf */.c3)(labelSchema),
    created_at: forge_client/* timestamp */.vE,
});
const tracker_commentSchema = (0,forge_repository/* commentSchemaWith */.Lt)(restActorSchema);
const CLOSING_FIELDS = `actor { ${ACTOR_FIELDS} } closer { ... on Commit { oid url } ... on PullRequest { number url } }`;
const closingSchema = schemas/* object */.Ikc({
    actor: actorSchema,
    closer: schemas/* object */.Ikc({ oid: schemas/* string */.YjP().optional(), number: schemas/* number */.aig().optional(), url: schemas/* string */.YjP().default("") })
        .nullish(),
})
    .transform(({ actor, closer }) => {
    const { oid, number, url = "" } = closer ?? {};
    return { actor, change: number ? (0,format/* pullChange */.Cl)(number, url) : oid ? (0,format/* commitChange */.wD)(oid, url) : undefined };
});
function githubTracker(access) {
    const client = new GitHubClient(access);
    const labelNames = (labels) => labels?.map(({ name }) => name);
    const loadIssue = client.batched({
        field: (number) => `issue(number: ${number}) { ${ISSUE_FIELDS} }`,
        schema: tracker_issueSchema.nullable(),
        permission: issue_lists_READ,
        alwaysFetch: true,
    });
    const readIssue = async (number) => (await (0,errors/* ignoreNotFound */.Ko)(loadIssue(number))) ?? undefined;
    return {
        self: (0,collections/* once */.Oo)(() => client.viewer()),
        labels: () => readLabels(client),
        tickets: githubTicketEditor(client),
        issue: readIssue,
        labeledIssues({ name }) {
            const fields = `issues(labels: [${JSON.stringify(name)}], first: ${PAGE_SIZE}, after: $after) { ${PAGE_INFO} nodes { ${ISSUE_FIELDS} } }`;
            const schema = (0,forge_client/* nested */.cY)(["issues"], connection(tracker_issueSchema));
            return (0,forge_client/* requireComplete */.x$)(client.queryList({ fields, schema, permission: issue_lists_READ }, forge_client/* LIST_LIMITS */.i7.issues));
        },
        async openIssues() {
            const pages = issuePages(client, { state: "OPEN" }, "number body", markerSchema);
            const listed = await (0,forge_client/* requireComplete */.x$)(readFromBothEnds(pages, forge_client/* LIST_LIMITS */.i7.issues));
            const reads = listed.filter((issue) => issue.hasMarker).map(({ number }) => readIssue(number));
            return (await Promise.all(reads)).filter((issue) => issue !== undefined);
        },
        newestIssues: () => client.query({
            fields: `issues(first: ${PAGE_SIZE}, orderBy: {field: CREATED_AT, direction: DESC}) { nodes { ${ISSUE_FIELDS} } }`,
            schema: (0,forge_client/* nested */.cY)(["issues"], nodes(tracker_issueSchema)),
            permission: issue_lists_READ,
        }),
        openIssueCount: () => client.query({
            fields: "issues(states: [OPEN], first: 1) { totalCount }",
            schema: (0,forge_client/* nested */.cY)(["issues", "totalCount"], schemas/* number */.aig()),
            permission: issue_lists_READ,
        }),
        closing: client.batched({
            field: (number) => `issue(number: ${number}) { timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { ${CLOSING_FIELDS} } } } }`,
            schema: (0,forge_client/* nested */.cY)(["timelineItems"], nodes(closingSchema)).transform(([closing]) => closing ?? {}),
            permission: issue_lists_READ,
            alwaysFetch: true,
        }),
        commentsSince: (time) => client.restList("GET /issues/comments", (0,forge_client/* listOf */.c3)(tracker_commentSchema), issue_lists_READ, forge_client/* LIST_LIMITS */.i7.newComments, {
            since: new Date(time).toISOString().replace(/\.\d+/, ""),
        }),
        async hasWriteAccess(username) {
            const schema = (0,forge_client/* nested */.cY)(["permission"], schemas/* string */.YjP());
            const read = client.rest("GET /collaborators/{username}/permission", schema, "metadata: read", { username });
            const permission = await (0,errors/* ignoreNotFound */.Ko)(read, [403, 404]);
            return permission === undefined ? undefined : ["admin", "write"].includes(permission);
        },
        presentNameOf(repository) {
            const query = {
                fields: "nameWithOwner",
                schema: (0,forge_client/* nested */.cY)(["nameWithOwner"], schemas/* string */.YjP()),
                permission: "metadata: read",
            };
            return (0,errors/* ignoreNotFound */.Ko)(new GitHubClient({ ...access, repository }).query(query), [403, 404]);
        },
        comments(issue_number) {
            const route = "GET /issues/{issue_number}/comments";
            return (0,forge_client/* requireComplete */.x$)(client.restList(route, (0,forge_client/* listOf */.c3)(tracker_commentSchema), issue_lists_READ, COMMENT_LIMIT, { issue_number }));
        },
        createLabel: (label) => client.rest("POST /labels", labelSchema, WRITE, label),
        async createIssue({ title, body, labels }) {
            const parameters = { title, body, labels: labelNames(labels) };
            const created = await client.rest("POST /issues", createdIssueSchema, WRITE, parameters);
            const { number, html_url: url, user: author, created_at: createdAt } = created;
            return { number, title, body, url, open: true, author, labels: created.labels, comments: 0, createdAt };
        },
        editIssue(issue_number, { body, open, labels }) {
            const parameters = { issue_number, body, state: (0,forge_repository/* toIssueState */.a0)(open), labels: labelNames(labels) };
            return client.write("PATCH /issues/{issue_number}", WRITE, parameters);
        },
        createComment: (issue_number, body) => client
            .rest("POST /issues/{issue_number}/comments", tracker_commentSchema, WRITE_COMMENT, { issue_number, body })
            .catch(forge_repository/* explainLock */.R1),
        editComment: (id, body) => client.write("PATCH /issues/comments/{id}", WRITE_COMMENT, { id, body }),
        deleteComment: (id) => client.write("DELETE /issues/comments/{id}", WRITE_COMMENT, { id }),
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/workflows.js



const FOLDER = ".github/workflows";
const entrySchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), object: schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() }).nullable() });
function githubWorkflowTexts(client) {
    const readFolder = client.batched({
        field: (sha) => `object(expression: "${sha}:${FOLDER}") { ... on Tree { entries { name object { ... on Blob { text } } } } }`,
        schema: (0,forge_client/* nested */.cY)(["entries"], (0,forge_client/* listOf */.c3)(entrySchema)).nullable(),
        permission: "contents: read",
    });
    return async (sha) => {
        const entries = ((await readFolder(sha)) ?? []).filter(({ name }) => (0,removed_checks/* isWorkflowFileName */.h)(name));
        return new Map(entries.map(({ name, object }) => [`${FOLDER}/${name}`, object?.text ?? ""]));
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/adapter.js



















const adapter_github = { reader: githubReader, tracker: githubTracker, artifacts: githubArtifacts };
const DEFAULT_RETENTION_DAYS = 90;
const adapter_repositorySchema = schemas/* object */.Ikc({
    nameWithOwner: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    isPrivate: schemas/* boolean */.zMY(),
    isArchived: schemas/* boolean */.zMY(),
    defaultBranchRef: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), target: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }) }).nullable(),
});
function githubReader(access, ownJob) {
    const client = new GitHubClient(access);
    const approvals = (0,collections/* once */.Oo)(() => readClassicApprovals(client));
    const repository = (0,collections/* once */.Oo)(async () => {
        const fields = "nameWithOwner url isPrivate isArchived defaultBranchRef { name target { oid } }";
        const query = { fields, schema: adapter_repositorySchema, permission: "contents: read", canCombine: true };
        return (await Promise.all([client.query(query), (0,errors/* attempt */.CD)(approvals())]))[0];
    });
    const branch = async () => {
        const { url, defaultBranchRef } = await repository();
        if (!defaultBranchRef)
            throw (0,forge_repository/* emptyRepositoryError */.Gm)(access.repository);
        const { name, target } = defaultBranchRef;
        return { name, head: target.oid, url: `${url}/commits/${encodeURIComponent(name)}` };
    };
    const readBlob = client.batched({
        field: (expression) => `object(expression: ${JSON.stringify(expression)}) { ... on Blob { text } }`,
        schema: schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() }).nullable(),
        permission: "contents: read",
    });
    const workflowTexts = githubWorkflowTexts(client);
    const branchCommits = new Set();
    const readBranchHistory = async (sha) => {
        const commits = await readCommitHistory(client, sha);
        const parents = new Map(commits.map((commit) => [commit.sha, commit.parent]));
        for (let next = sha; next && parents.has(next); next = parents.get(next))
            branchCommits.add(next);
        return commits;
    };
    const protection = (0,collections/* once */.Oo)(async () => readProtection(client, (await branch()).name, (await repository()).url, approvals));
    const checks = githubChecks(client, {
        ownJob,
        requiredChecks: async () => (await protection()).checks,
        async defaultBranch(sha) {
            const { name, head } = await branch();
            return { name, hasCommit: sha === head || branchCommits.has(sha) };
        },
        async readWorkflow(sha, file) {
            const text = file && (await readBlob(`${sha}:${file}`))?.text;
            return text ? (0,workflow_jobs/* parseWorkflow */.hM)(text) : undefined;
        },
    });
    const readDiff = (route, permission, parameters) => (0,diffs/* downloadDiff */.O)((tail) => client.download(route, permission, { ...parameters, mediaType: { format: "diff" } }, tail));
    return {
        async repository() {
            const { url, defaultBranchRef, isPrivate, isArchived } = await repository();
            const checkRetention = (ownJob.retentionDays ?? DEFAULT_RETENTION_DAYS) * time/* DAY */.d_;
            return { url, defaultBranch: defaultBranchRef?.name ?? "", public: !isPrivate, isArchived, checkRetention };
        },
        async file(paths, ref) {
            const head = ref ?? (await repository()).defaultBranchRef?.target.oid;
            if (!head)
                return undefined;
            const blobs = await Promise.all(paths.map((path) => readBlob(`${head}:${path}`)));
            const index = blobs.findIndex((blob) => blob !== null);
            const [path, text] = [paths[index], blobs[index]?.text];
            if (path === undefined)
                return undefined;
            return { path, content: Buffer.from(text ?? "\0") };
        },
        branch,
        protection,
        firstParentCommits: (0,forge_repository/* firstParentWalker */.dL)(branch, readBranchHistory),
        commitOrigins: async (commits) => readCommitOrigins(client, commits, (await branch()).name, (await repository()).nameWithOwner),
        ...checks,
        isCheckRemoved: (0,removed_checks/* removedCheckReader */.s)(branch, workflowTexts),
        ...githubAgentRuns(client, async () => workflowTexts((await branch()).head)),
        ...githubPulls(client),
        pullDiff: (pull_number) => readDiff("GET /pulls/{pull_number}", "contents: read, pull-requests: read", { pull_number }),
        commitDiff: (ref) => readDiff("GET /commits/{ref}", "contents: read", { ref }),
        ...githubTickets(client),
        ...githubRuns(client, ownJob, branch, checks.checks),
    };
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


/***/ })

};
