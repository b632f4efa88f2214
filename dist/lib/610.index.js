export const id = 610;
export const ids = [610];
export const modules = {

/***/ 85069:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   SD: () => (/* binding */ emptyRepository),
/* harmony export */   nG: () => (/* binding */ unshared),
/* harmony export */   p_: () => (/* binding */ isOwnCheck)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const unshared = (_request, _schema, load) => load();
const OWN_NAME = /^(?:agent[- ])?watchdog$/i;
/** A whole workflow is ours only by name, since the watchdog may also be one job of someone's CI. */
function isOwnCheck(workflow, job, own) {
    if (workflow === undefined)
        return false;
    const id = job.replace(/ (?:\(.*\)|\/ .*)$/, "");
    return OWN_NAME.test(workflow) || OWN_NAME.test(id) || (workflow === own.workflow && id === own.job);
}
function emptyRepository(repository) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${repository} is empty, so there is nothing to audit. Push a first commit to its default branch.`);
}
/** `.github/workflows/watch.yml@refs/heads/main` is `watch.yml`. */
function workflowFile(path) {
    return path.replace(/@.*/, "").replace(/.*\//, "");
}


/***/ }),

/***/ 66610:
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
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/adapters/connection.js
var connection = __webpack_require__(85069);
// EXTERNAL MODULE: ./build/adapters/paging.js
var paging = __webpack_require__(65081);
// EXTERNAL MODULE: ./build/model/forge.js
var forge = __webpack_require__(10537);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/http/replies.js
var replies = __webpack_require__(34386);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
;// CONCATENATED MODULE: ./build/adapters/github/documents.js



/** More would risk the ten seconds that GitHub gives a query. */
const PARTS_JOINED = 5;
const graphqlReply = schemas/* object */.Ikc({
    data: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP().optional(), message: schemas/* string */.YjP(), path: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish() }))
        .default([]),
});
function send(post, parts) {
    const variables = parts.flatMap((part) => Object.entries(part.variables ?? {}));
    const declared = variables.map(([name, [type]]) => `$${name}: ${type}`).join(", ");
    const fields = parts.map(({ field }) => field).join("\n");
    const fragments = (0,collections/* unique */.Am)(parts.flatMap((part) => part.fragments ?? [])).join("\n");
    return post({
        query: `query${declared && `(${declared})`} { ${fields} } ${fragments}`,
        variables: Object.fromEntries(variables.map(([name, [, value]]) => [name, value])),
    }, (0,collections/* unique */.Am)(parts.map(({ needs }) => needs)).join(" and "));
}
async function askAlone(post, part) {
    const { data, errors } = await send(post, [part]);
    return { data: Object.values(data ?? {})[0], errors };
}
function aliased({ field, variables = {}, ...same }, index) {
    return {
        ...same,
        field: `p${index}: ${field.replace(/\$\w+/g, (name) => `${name}${index}`)}`,
        variables: Object.fromEntries(Object.entries(variables).map(([name, given]) => [`${name}${index}`, given])),
    };
}
/** Sends the parts that are asked for side by side as one query. Their text must hold no `$` but a variable's. */
function joiner(post) {
    const load = async (parts) => {
        const reply = parts.length > 1 ? await send(post, parts.map(aliased)) : undefined;
        const data = reply?.data;
        // With no data at all, there is no telling which part was at fault.
        if (!data)
            return Promise.all(parts.map((part) => askAlone(post, part)));
        return parts.map((_, index) => ({
            data: data[`p${index}`],
            errors: reply.errors.filter(({ path }) => (path?.[0] ?? `p${index}`) === `p${index}`),
        }));
    };
    const loader = new dataloader(load, {
        cache: false,
        maxBatchSize: PARTS_JOINED,
        batchScheduleFn: (dispatch) => setImmediate(dispatch),
    });
    return (part) => loader.load(part);
}

;// CONCATENATED MODULE: ./build/adapters/github/client.js









/** The next version drops fields of pull requests. */
const API_VERSION = "2022-11-28";
/** A query costs a point at least, and a hundred lists cost no more than that. */
const BATCH = 100;
/** A batch up to this size shares its request with others. A larger one that fails is tried again in such parts. */
const SMALL_BATCH = 25;
const PAGE = 100;
const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
function client_connection(node) {
    return schemas/* object */.Ikc({ nodes: (0,replies/* rows */.Ge)(node), pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullable() }) })
        .transform(({ nodes, pageInfo }) => ({
        items: nodes,
        next: (pageInfo.hasNextPage && pageInfo.endCursor) || undefined,
    }));
}
function nodes(node) {
    return schemas/* object */.Ikc({ nodes: (0,replies/* rows */.Ge)(node) }).transform((list) => list.nodes);
}
/** A reply nested under `keys`, unwrapped. */
function under(keys, inner) {
    return keys.reduceRight((schema, key) => schemas/* object */.Ikc({ [key]: schema }).transform((outer) => outer[key]), inner);
}
function commitField(sha, fields) {
    return `object(oid: ${JSON.stringify(sha)}) { ... on Commit { ${fields} } }`;
}
class GitHubClient {
    #access;
    #host;
    #octokit;
    constructor(access) {
        this.#access = access;
        this.#host = new URL(access.apiUrl).host;
        this.#octokit = access.token
            ? (0,github/* getOctokit */.Q)(access.token, { baseUrl: access.apiUrl, userAgent: "agent-watchdog" })
            : undefined;
    }
    /** `route` is a method and a path below the repository, such as "GET /branches/{branch}". */
    async rest(route, schema, needs, parameters = {}) {
        return this.#shared([route, parameters], schema, async () => (0,replies/* parse */.qg)(schema, await this.#request(this.#inRepositoryRoute(route), parameters, needs), this.#host));
    }
    /** Octokit would go by the content type, which a blob store does not get right. */
    async download(route, needs, parameters, tail) {
        const stream = await this.#request(this.#inRepositoryRoute(route), parameters, needs, {
            parseSuccessResponseBody: false,
            tail,
        });
        return new Uint8Array(await new Response(stream).arrayBuffer());
    }
    restList(route, page, needs, bounds, parameters = {}) {
        return (0,paging/* listPages */.pN)(async (number = 1) => {
            const items = await this.rest(route, page, needs, { ...parameters, per_page: PAGE, page: number });
            return { items, next: items.length >= PAGE ? number + 1 : undefined };
        }, bounds);
    }
    viewer() {
        const login = under(["login"], schemas/* string */.YjP()).optional();
        return this.#shared(["viewer"], login, async () => {
            const { data } = await this.#joined({ field: "viewer { login }", needs: "metadata: read" });
            return login.safeParse(data).data;
        });
    }
    query(query) {
        return this.#shared([query.fields, query.variables, query.fragments], query.schema, async () => {
            const { data, errors } = await this.#inRepository(query);
            if (errors[0])
                throw this.#failure(errors[0], query.needs);
            return (0,replies/* parse */.qg)(query.schema, data, this.#host);
        });
    }
    /** `fields` pages one connection with `after: $after`. */
    queryList(query, bounds) {
        return (0,paging/* listPages */.pN)((after) => this.query({ ...query, variables: { ...query.variables, after: ["String", after] } }), bounds);
    }
    /** Asks for many things of one shape in few queries. An error under one spoils only that one. Memoised unless `fresh`. */
    batched(query) {
        const load = async (keys, joins = keys.length <= SMALL_BATCH) => {
            const fields = keys.map((key, index) => `k${index}: ${query.field(key)}`).join("\n");
            const answer = await (0,model_errors/* attempt */.CD)(this.#inRepository({ ...query, fields, joins }));
            // GitHub gives up on a query after ten seconds.
            if (((0,model_errors/* failed */.gz)(answer) || !answer.data) && keys.length > SMALL_BATCH)
                return (await Promise.all((0,collections/* chunks */.VN)(keys, SMALL_BATCH).map((few) => load(few, false)))).flat();
            if ((0,model_errors/* failed */.gz)(answer))
                throw answer;
            const { data, errors } = answer;
            return keys.map((_, index) => {
                const error = errors.find(({ path }) => !path?.[1] || path[1] === `k${index}`);
                if (error)
                    return this.#failure(error, query.needs);
                try {
                    return (0,replies/* parse */.qg)(under([`k${index}`], query.schema), data, this.#host);
                }
                catch (malformed) {
                    return malformed;
                }
            });
        };
        const loader = new dataloader((keys) => load(keys), { maxBatchSize: BATCH, cache: !query.fresh });
        return (key) => this.#shared([query.field(key), query.fragments], query.schema, () => loader.load(key));
    }
    #shared(request, schema, load) {
        const { share = connection/* unshared */.nG, repository } = this.#access;
        return share([repository, ...request], schema, load);
    }
    #inRepositoryRoute(route) {
        return route.replace(" ", ` /repos/${this.#access.repository}`);
    }
    #inRepository({ fields, variables, fragments, needs, joins }) {
        const [owner, name] = this.#access.repository.split("/");
        const part = {
            field: `repository(owner: $owner, name: $name) { ${fields} }`,
            variables: { owner: ["String!", owner], name: ["String!", name], ...variables },
            fragments,
            needs,
        };
        return joins ? this.#joined(part) : askAlone(this.#post, part);
    }
    /** Through `request`, because Octokit's own GraphQL call throws on a reply that is only partly an error. */
    #post = async (document, needs) => {
        const url = `${this.#access.apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`;
        return (0,replies/* parse */.qg)(graphqlReply, await this.#request(`POST ${url}`, document, needs, { repeatable: true }), this.#host);
    };
    #joined = joiner(this.#post);
    async #request(route, parameters, needs, { repeatable, tail, ...options } = {}) {
        if (!this.#octokit)
            throw (0,replies/* refusal */.x5)(401, undefined, this.#purpose(needs));
        const fetch = async (url, init) => {
            const { method, headers, body } = init;
            const reply = (0,replies/* ensureAccepted */.a9)(await this.#access.send({ url, method, headers, body, repeatable, tail }), this.#purpose(needs));
            return new Response(reply.bytes.length > 0 ? reply.bytes : null, {
                status: reply.status,
                headers: reply.headers,
            });
        };
        try {
            const headers = { "x-github-api-version": API_VERSION };
            return (await this.#octokit.request(route, { ...parameters, headers, request: { ...options, fetch } })).data;
        }
        catch (error) {
            const { cause } = error;
            throw (0,model_errors/* failed */.gz)(cause) ? cause : error;
        }
    }
    #purpose(needs) {
        const { repository, token } = this.#access;
        return { host: this.#host, repository, hasToken: Boolean(token), needs: `"${needs}"` };
    }
    #failure({ type, message }, needs) {
        if (type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES")
            return (0,replies/* refusal */.x5)(403, message, this.#purpose(needs));
        if (type === "NOT_FOUND")
            return (0,replies/* refusal */.x5)(404, message, this.#purpose(needs));
        const cure = type?.startsWith("RATE_LIMIT")
            ? "Run less often, or use a token with its own quota."
            : "The next cycle tries again.";
        return new model_errors/* WatchdogError */.Mb(`${this.#host} could not answer a query (${message}). ${cure}`);
    }
}
const ACTOR = "__typename login";
/** GraphQL leaves off the "[bot]" that REST and the web pages add. */
const actorLogin = schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() })
    .nullable()
    .transform((actor) => (actor?.__typename === "Bot" ? actor.login.replace(/(\[bot\])?$/, "[bot]") : actor?.login));

;// CONCATENATED MODULE: ./build/adapters/github/checks.js









const NEEDS = "checks: read, statuses: read and actions: read";
/** Runs of these events have no commit of their own, and GitHub hangs them on the default branch's head. */
const NOT_ABOUT_THE_COMMIT = [
    "schedule",
    "workflow_dispatch",
    "workflow_run",
    "repository_dispatch",
    "dynamic",
    "issues",
    "issue_comment",
];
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
const SUITE = "conclusion createdAt workflowRun { event workflow { name } }";
const RUN = "databaseId name conclusion startedAt completedAt detailsUrl";
const STATUS = "context state createdAt targetUrl";
const suite = schemas/* object */.Ikc({
    conclusion: schemas/* string */.YjP().nullable(),
    createdAt: replies/* time */.kB,
    workflowRun: schemas/* object */.Ikc({ event: schemas/* string */.YjP(), workflow: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) }).nullable(),
});
const run = schemas/* object */.Ikc({
    databaseId: schemas/* number */.aig().nullable(),
    name: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    startedAt: replies/* time */.kB.nullable(),
    completedAt: replies/* time */.kB.nullable(),
    detailsUrl: schemas/* string */.YjP().nullable(),
});
function fromStatus(name, state, at, url) {
    return { name, state: STATES.get(state.toUpperCase()) ?? "pending", at, url: url ?? undefined, own: false };
}
const checks_status = schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP(), createdAt: replies/* time */.kB, targetUrl: schemas/* string */.YjP().nullable() })
    .transform((row) => fromStatus(row.context, row.state, row.createdAt, row.targetUrl));
const restStatus = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    context: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    created_at: replies/* time */.kB,
    target_url: schemas/* string */.YjP().nullable(),
});
function isAboutCommit({ workflowRun }) {
    return !NOT_ABOUT_THE_COMMIT.includes(workflowRun?.event ?? "");
}
/** Each run as a row for its start and, if it has ended, one for its end. A later run of a check comes last. */
function historyOf(runs, own) {
    return runs
        .filter(({ checkSuite }) => isAboutCommit(checkSuite))
        .sort((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0))
        .flatMap(({ name, conclusion, startedAt, completedAt, detailsUrl, checkSuite }) => {
        const [workflow, event] = [checkSuite.workflowRun?.workflow.name, checkSuite.workflowRun?.event];
        const check = { name, workflow, event, url: detailsUrl ?? undefined, own: (0,connection/* isOwnCheck */.p_)(workflow, name, own) };
        const start = { ...check, state: "pending", at: startedAt ?? checkSuite.createdAt };
        const state = STATES.get(conclusion ?? "");
        // A job that sums up the others fails when they are cancelled, which says nothing about the code.
        const superseded = state === "failed" && checkSuite.conclusion === "CANCELLED";
        return state
            ? [start, { ...check, state: superseded ? "cancelled" : state, at: completedAt ?? start.at }]
            : [start];
    });
}
function githubChecks(client, own) {
    const rollup = client.batched({
        field: (sha) => commitField(sha, "...Rollup"),
        fragments: `fragment Rollup on Commit { statusCheckRollup { contexts(first: ${PAGE}) { ${PAGE_INFO} nodes {
      ... on CheckRun { ${RUN} checkSuite { ${SUITE} } } ... on StatusContext { ${STATUS} } } } } }`,
        schema: under(["statusCheckRollup"], under(["contexts"], client_connection(schemas/* union */.KCZ([run.extend({ checkSuite: suite }), checks_status]))).nullable()).nullable(),
        needs: NEEDS,
    });
    const RUNS = (after) => `checkRuns(first: ${PAGE}, after: ${after}, filterBy: {checkType: ALL}) { ${PAGE_INFO} nodes { ${RUN} } }`;
    const suitePage = schemas/* object */.Ikc({
        status: schemas/* object */.Ikc({ contexts: (0,replies/* rows */.Ge)(checks_status) }).nullable(),
        checkSuites: schemas/* object */.Ikc({
            pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY() }),
            edges: (0,replies/* rows */.Ge)(schemas/* object */.Ikc({ cursor: schemas/* string */.YjP(), node: suite.extend({ checkRuns: client_connection(run) }) })),
        }),
    });
    /** All runs of the one suite that comes after the cursor `before`. */
    const runsOfSuite = (sha, before) => (0,paging/* complete */.My)(client.queryList({
        fields: commitField(sha, `checkSuites(first: 1, after: $before) { nodes { ${RUNS("$after")} } }`),
        variables: { before: ["String", before] },
        schema: under(["object", "checkSuites"], nodes(under(["checkRuns"], client_connection(run)))).transform((one) => one[0] ?? { items: [] }),
        needs: NEEDS,
    }, { limit: limits/* LIMITS */.b1.checks, things: "checks on a commit", key: (one) => one.databaseId }));
    /** Suites come oldest first, so a commit's own are ahead of the thousands that a schedule can pile on after them. */
    const bySuite = (0,collections/* memoise */.y3)(async (sha) => {
        const runs = [];
        let after;
        for (let pages = 0; pages * PAGE < limits/* LIMITS */.b1.checks && runs.length <= limits/* LIMITS */.b1.checks; pages++) {
            const page = await client.query({
                fields: commitField(sha, `status { contexts { ${STATUS} } }
          checkSuites(first: ${PAGE}, after: $after) { pageInfo { hasNextPage } edges { cursor node { ${SUITE} ${RUNS("null")} } } }`),
                variables: { after: ["String", after] },
                schema: under(["object"], suitePage),
                needs: NEEDS,
            });
            for (const { cursor, node } of page.checkSuites.edges) {
                if (isAboutCommit(node)) {
                    const all = node.checkRuns.next ? await runsOfSuite(sha, after) : node.checkRuns.items;
                    runs.push(...all.map((one) => ({ ...one, checkSuite: node })));
                }
                after = cursor;
            }
            const inThePile = !page.checkSuites.edges.slice(-PAGE / 2).some(({ node }) => isAboutCommit(node));
            if (runs.length <= limits/* LIMITS */.b1.checks && (inThePile || !page.checkSuites.pageInfo.hasNextPage)) {
                return { runs: historyOf(runs, own), statuses: page.status?.contexts ?? [] };
            }
        }
        throw (0,model_errors/* overLimit */.W1)(limits/* LIMITS */.b1.checks, "checks on a commit");
    });
    return {
        async checks(sha) {
            const page = await rollup(sha);
            if (page?.next) {
                const { runs, statuses } = await bySuite(sha);
                return (0,forge/* latestChecks */.r)([...runs, ...statuses]);
            }
            const items = page?.items ?? [];
            const runs = items.filter((item) => "checkSuite" in item);
            return (0,forge/* latestChecks */.r)([...historyOf(runs, own), ...items.filter((item) => "state" in item)]);
        },
        checkHistory: (0,collections/* memoise */.y3)(async (sha) => {
            const { runs, statuses } = await bySuite(sha);
            if (statuses.length === 0)
                return runs;
            // GraphQL has only the latest row of each status.
            const bounds = {
                limit: limits/* LIMITS */.b1.checks,
                things: "statuses on a commit",
                key: (row) => row.id,
            };
            const all = await (0,paging/* complete */.My)(client.restList("GET /commits/{ref}/statuses", (0,replies/* rows */.Ge)(restStatus), "statuses: read", bounds, { ref: sha }));
            return [
                ...runs,
                ...all
                    .sort((a, b) => a.id - b.id)
                    .map((row) => fromStatus(row.context, row.state, row.created_at, row.target_url)),
            ];
        }),
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/commits.js




const HISTORY_PAGE = 50;
const oid = under(["oid"], schemas/* string */.YjP());
const commit = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    messageHeadline: schemas/* string */.YjP(),
    committedDate: replies/* time */.kB,
    url: schemas/* string */.YjP(),
    author: schemas/* object */.Ikc({ user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() }).nullable(),
    parents: nodes(oid),
})
    .transform((row) => ({
    sha: row.oid,
    parent: row.parents[0],
    title: row.messageHeadline,
    committedAt: row.committedDate,
    login: row.author?.user?.login,
    url: row.url,
}));
const pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    mergedAt: replies/* time */.kB.nullable(),
    baseRefName: schemas/* string */.YjP(),
    headRefOid: schemas/* string */.YjP(),
    mergeCommit: oid.nullable(),
    repository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }),
});
const activity = schemas/* object */.Ikc({
    before: schemas/* string */.YjP(),
    after: schemas/* string */.YjP(),
    timestamp: replies/* time */.kB,
    activity_type: schemas/* string */.YjP(),
    actor: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
});
const VIA = new Map([
    ["pr_merge", "merge"],
    ["merge_queue_merge", "queue"],
]);
function readHistory(client, sha) {
    const fields = "oid messageHeadline committedDate url author { user { login } } parents(first: 1) { nodes { oid } }";
    return client.query({
        fields: commitField(sha, `history(first: ${HISTORY_PAGE}) { nodes { ${fields} } }`),
        schema: under(["object", "history"], nodes(commit)),
        needs: "contents: read",
    });
}
/** Gives each commit the update that brought it, from that update's `after` down to its `before`. */
function pushesOf(line, updates) {
    let current;
    return line.map(({ sha }) => {
        // Newest first, so this is the first time that the commit was on top.
        current = updates.findLast(({ after }) => after === sha) ?? (current?.before === sha ? undefined : current);
        if (!current)
            return undefined;
        return {
            tip: current.after,
            at: current.timestamp,
            login: current.actor?.login,
            via: VIA.get(current.activity_type) ?? "push",
        };
    });
}
async function readArrivals(client, line, branch, repository) {
    const pullsOf = client.batched({
        field: (sha) => commitField(sha, "...Pulls"),
        fragments: `fragment Pulls on Commit { associatedPullRequests(first: 20) { nodes {
      number title url mergedAt baseRefName headRefOid mergeCommit { oid } repository { nameWithOwner } } } }`,
        schema: under(["associatedPullRequests"], nodes(pull)),
        needs: "pull-requests: read",
    });
    const mergeOf = async ({ sha }) => {
        // A fork is also told of its parent's pull requests.
        const found = (await pullsOf(sha)).find((one) => one.mergedAt && one.baseRefName === branch && one.repository.nameWithOwner === repository);
        if (!found?.mergedAt)
            return undefined;
        const { number, title, url, headRefOid: head, mergeCommit, mergedAt } = found;
        return { number, title, url, head, tip: mergeCommit ?? undefined, mergedAt };
    };
    // The log adds who pushed and when. Where it is not offered, the commits' own word has to do.
    const log = client.rest("GET /activity", (0,replies/* rows */.Ge)(activity), "contents: read", {
        ref: `refs/heads/${branch}`,
        per_page: PAGE,
    });
    const [merges, updates] = await Promise.all([Promise.all(line.map(mergeOf)), (0,model_errors/* orAbsent */.Re)(log, [403, 404])]);
    return pushesOf(line, updates ?? []).map((push, depth) => ({ merge: merges[depth], push }));
}

;// CONCATENATED MODULE: ./build/adapters/github/protection.js






const rule = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    ruleset_id: schemas/* number */.aig().optional(),
    parameters: schemas/* object */.Ikc({
        required_approving_review_count: schemas/* number */.aig().optional(),
        required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })).optional(),
    })
        .optional(),
});
const branchReply = schemas/* object */.Ikc({
    protected: schemas/* boolean */.zMY(),
    protection: schemas/* object */.Ikc({
        enabled: schemas/* boolean */.zMY().optional(),
        required_status_checks: schemas/* object */.Ikc({ enforcement_level: schemas/* string */.YjP().optional(), contexts: schemas/* array */.YOg(schemas/* string */.YjP()) })
            .optional(),
    })
        .optional(),
});
/** The server resolves which rulesets apply. Nothing where the plan has none, as for a free private repository. */
async function readRules(client, branch) {
    const bounds = { limit: 1000, things: "rules on a branch", key: (one) => JSON.stringify(one) };
    try {
        return ((await (0,model_errors/* orAbsent */.Re)((0,paging/* complete */.My)(client.restList("GET /rules/branches/{branch}", (0,replies/* rows */.Ge)(rule), "contents: read", bounds, { branch })))) ?? []);
    }
    catch (error) {
        if (error instanceof model_errors/* RefusedError */.fk && error.status === 403 && /upgrade to github/i.test(error.message))
            return undefined;
        throw error;
    }
}
/** The classic rule itself is for admins only. This view of it may be hidden as well, which gives null. */
async function readClassicApprovals(client) {
    const view = schemas/* object */.Ikc({ requiredApprovingReviewCount: schemas/* number */.aig().nullable() }).nullable();
    const fields = "defaultBranchRef { refUpdateRule { requiredApprovingReviewCount } }";
    const found = await (0,model_errors/* orAbsent */.Re)(client.query({
        fields,
        schema: under(["defaultBranchRef", "refUpdateRule"], view),
        needs: "contents: read",
        joins: true,
    }), [403]);
    return found ? (found.requiredApprovingReviewCount ?? 0) : null;
}
async function readProtection(client, branch, repositoryUrl, readApprovals) {
    const [offered, summary] = await Promise.all([
        readRules(client, branch),
        client.rest("GET /branches/{branch}", branchReply, "contents: read", { branch }),
    ]);
    const rules = offered ?? [];
    const has = (...types) => rules.some(({ type }) => types.includes(type));
    // `protected` is true under either system.
    const classic = summary.protected && (summary.protection?.enabled !== false || rules.length === 0);
    const classicChecks = summary.protection?.required_status_checks;
    const classicApprovals = classic ? await readApprovals() : 0;
    const checks = (0,collections/* unique */.Am)([
        ...rules.flatMap(({ parameters }) => parameters?.required_status_checks?.map(({ context }) => context) ?? []),
        ...(classic && classicChecks?.enforcement_level !== "off" ? (classicChecks?.contexts ?? []) : []),
    ]);
    const approvals = Math.max(classicApprovals ?? 0, ...rules.map(({ parameters }) => parameters?.required_approving_review_count ?? 0));
    return {
        offered: offered !== undefined || summary.protected,
        exists: summary.protected || rules.length > 0,
        requiresPulls: has("pull_request", "merge_queue") || approvals > 0,
        requiresChecks: checks.length > 0 || has("workflows") || (classic && !classicChecks ? null : false),
        checks,
        approvals: classicApprovals === null && approvals === 0 ? null : approvals,
        url: `${repositoryUrl}/settings/${classic ? "branches" : "rules"}`,
    };
}

// EXTERNAL MODULE: ./build/text/references.js
var references = __webpack_require__(56530);
;// CONCATENATED MODULE: ./build/adapters/github/pulls.js







const pulls_NEEDS = "pull-requests: read";
const REVIEWS_IN_BULK = 30;
const REVIEWS = `${PAGE_INFO} nodes { id state submittedAt authorCanPushToRepository author { ${ACTOR} } }`;
const VERDICTS = new Map([
    ["APPROVED", "approved"],
    ["CHANGES_REQUESTED", "changes"],
    ["COMMENTED", "commented"],
    ["DISMISSED", "dismissed"],
]);
const review = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    submittedAt: replies/* time */.kB.nullable(),
    authorCanPushToRepository: schemas/* boolean */.zMY(),
    author: actorLogin,
});
const pulls_pull = (repository) => schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    author: actorLogin,
    headRefOid: schemas/* string */.YjP(),
    headRefName: schemas/* string */.YjP(),
    isDraft: schemas/* boolean */.zMY(),
    isInMergeQueue: schemas/* boolean */.zMY(),
    reviewDecision: schemas/* string */.YjP().nullable(),
    createdAt: replies/* time */.kB,
    reviews: client_connection(review),
})
    .transform(({ body, headRefOid, headRefName, isDraft, isInMergeQueue, reviewDecision, reviews, ...same }) => {
    const awaitsReview = reviewDecision === "REVIEW_REQUIRED" || reviewDecision === "CHANGES_REQUESTED";
    const issues = (0,references/* issuesNamedIn */.N)([same.title, body], repository);
    const model = {
        ...same,
        issues,
        head: headRefOid,
        branch: headRefName,
        draft: isDraft,
        queued: isInMergeQueue,
        awaitsReview,
    };
    return { model, reviews, decided: reviewDecision === "APPROVED" };
});
const pulls_commit = under(["oid"], schemas/* string */.YjP()).nullish();
const timeline = schemas/* object */.Ikc({
    ready: nodes(schemas/* object */.Ikc({ createdAt: replies/* time */.kB })),
    pushes: nodes(schemas/* object */.Ikc({ commit: pulls_commit, beforeCommit: pulls_commit, afterCommit: pulls_commit })),
})
    .transform(({ ready, pushes }) => ({
    readyAt: ready[0]?.createdAt,
    commits: pushes.flatMap((item) => [item.commit, item.beforeCommit, item.afterCommit].filter((sha) => typeof sha === "string")),
}));
function githubPulls(client, repository) {
    const listing = (0,collections/* once */.Oo)(() => client.queryList({
        fields: `pullRequests(states: OPEN, first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes {
          number title body url author { ${ACTOR} } headRefOid headRefName isDraft isInMergeQueue
          reviewDecision createdAt reviews(first: ${REVIEWS_IN_BULK}) { ${REVIEWS} } } }`,
        schema: under(["pullRequests"], client_connection(pulls_pull(repository))),
        needs: pulls_NEEDS,
    }, { limit: limits/* LIMITS */.b1.openPulls, things: "open pull requests", key: ({ model }) => model.number }));
    const listed = (0,collections/* once */.Oo)(async () => new Map((await listing()).items.map((one) => [one.model.number, one])));
    const allReviews = async (number, first) => {
        if (first && !first.next)
            return first.items;
        const fields = `pullRequest(number: ${number}) { reviews(first: ${PAGE}, after: $after) { ${REVIEWS} } }`;
        const query = { fields, schema: under(["pullRequest", "reviews"], client_connection(review)), needs: pulls_NEEDS };
        return (0,paging/* complete */.My)(client.queryList(query, { limit: limits/* LIMITS */.b1.reviews, things: "reviews", key: ({ id }) => id }));
    };
    return {
        async openPulls() {
            const { items, gap } = await listing();
            return { items: items.map(({ model }) => model), gap };
        },
        reviews: (0,collections/* memoise */.y3)(async (number) => {
            const known = (await listed()).get(number);
            return (await allReviews(number, known?.reviews)).flatMap(({ state, submittedAt, author, authorCanPushToRepository }) => {
                const verdict = VERDICTS.get(state);
                // An app is never said to be able to push, yet GitHub's own decision may count its approval.
                const binding = authorCanPushToRepository || (verdict === "approved" && known?.decided === true);
                return verdict && submittedAt ? { reviewer: author, verdict, binding, at: submittedAt } : [];
            });
        }),
        pullTimeline: client.batched({
            field: (number) => `pullRequest(number: ${number}) { ...Timeline }`,
            fragments: `fragment Timeline on PullRequest {
        ready: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
        pushes: timelineItems(last: ${PAGE}, itemTypes: [PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT]) { nodes {
          ... on PullRequestCommit { commit { oid } }
          ... on HeadRefForcePushedEvent { beforeCommit { oid } afterCommit { oid } } } } }`,
            schema: timeline,
            needs: pulls_NEEDS,
        }),
    };
}

// EXTERNAL MODULE: ./build/model/runs.js
var runs = __webpack_require__(59178);
// EXTERNAL MODULE: ./build/adapters/runs.js
var adapters_runs = __webpack_require__(67675);
;// CONCATENATED MODULE: ./build/adapters/github/runs.js










const runs_NEEDS = "actions: read";
/** Of a workflow's runs on one commit, besides the push's. A schedule adds them without end. */
const OTHER_RUNS = 3;
/** Cancelled, skipped and approval-gated runs have no verdict. */
const PASSED = new Map([
    ["success", true],
    ["failure", false],
    ["timed_out", false],
    ["startup_failure", false],
]);
const runs_run = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP().nullish(),
    display_title: schemas/* string */.YjP().optional(),
    path: schemas/* string */.YjP().optional(),
    head_sha: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    run_attempt: schemas/* number */.aig().default(1),
    created_at: replies/* time */.kB,
    run_started_at: replies/* time */.kB.nullish(),
    updated_at: replies/* time */.kB,
    html_url: schemas/* string */.YjP(),
});
const job = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    conclusion: schemas/* string */.YjP().nullable(),
    completed_at: replies/* time */.kB.nullable(),
    html_url: schemas/* string */.YjP().nullable(),
});
/** A workflow that sets `run-name` has that for each run's name as well as its title, so only its file tells it. */
function workflowOf({ name, display_title, path }, all) {
    const varies = name === display_title && all.some((other) => other.path === path && other.name !== name);
    return (varies && path) || (name ?? "");
}
function githubRuns(client, own, branch) {
    const list = (filter) => client.rest("GET /actions/runs", under(["workflow_runs"], (0,replies/* rows */.Ge)(runs_run)), runs_NEEDS, {
        ...filter,
        exclude_pull_requests: true,
        per_page: PAGE,
    });
    // By event, or the watchdog's scheduled runs would fill the page.
    const pushes = (0,collections/* once */.Oo)(async () => list({ branch: (await branch()).name, event: "push" }));
    const onCommit = (0,collections/* memoise */.y3)((head_sha) => list({ head_sha }));
    const runsOf = async (sha, { workflow, url }) => {
        const [listed, all] = await Promise.all([pushes(), onCommit(sha)]);
        const retitled = [...listed, ...all].find(({ id, name }) => id === (0,adapters_runs/* runNumber */.dZ)(url) && name !== workflow);
        const fits = ({ name, path, head_sha }) => head_sha === sha && (retitled ? path === retitled.path : name === workflow);
        const pushed = listed.filter(fits);
        const others = all.filter((one) => fits(one) && !pushed.some(({ id }) => id === one.id));
        return [...pushed, ...others.slice(0, OTHER_RUNS)];
    };
    const jobsOf = async ({ id: run_id, updated_at }, { workflow }) => {
        const bounds = { limit: limits/* LIMITS */.b1.checks, things: "jobs in a run", key: ({ id }) => id };
        const page = under(["jobs"], (0,replies/* rows */.Ge)(job));
        const all = await (0,paging/* complete */.My)(client.restList("GET /actions/runs/{run_id}/jobs", page, runs_NEEDS, bounds, { run_id, filter: "all" }));
        return all
            .toSorted((a, b) => a.id - b.id)
            .flatMap(({ id, name, conclusion, completed_at, html_url }) => {
            const passed = PASSED.get(conclusion ?? "");
            if (passed === undefined)
                return [];
            const named = (0,runs/* jobName */.d)({ name, workflow });
            return { id: String(id), name: named, passed, at: completed_at ?? updated_at, url: html_url ?? undefined };
        });
    };
    return {
        async pushRuns() {
            return (await pushes()).flatMap((one, _, all) => {
                const passed = PASSED.get(one.conclusion ?? "");
                if (passed === undefined || (0,connection/* isOwnCheck */.p_)(one.name ?? "", "", own))
                    return [];
                // A rerun may be of the failed jobs alone.
                const took = one.run_attempt > 1 ? undefined : one.updated_at - (one.run_started_at ?? one.created_at);
                return { workflow: workflowOf(one, all), sha: one.head_sha, passed, took, url: one.html_url };
            });
        },
        timedChecks: githubChecks(client, own).checks,
        async jobs(sha, checks) {
            const inActions = checks.filter(({ workflow }) => workflow !== undefined);
            const byWorkflow = [...(0,collections/* groupBy */.$z)(inActions, ({ workflow }) => workflow).values()].map(async ([check]) => Promise.all((await runsOf(sha, check)).map((one) => jobsOf(one, check))));
            return (0,adapters_runs/* among */.no)((await Promise.all(byWorkflow)).flat(2), checks);
        },
        log: (_, { id }) => (0,adapters_runs/* readLog */.x6)((tail) => client.download("GET /actions/jobs/{job_id}/logs", runs_NEEDS, { job_id: id }, tail)),
    };
}

// EXTERNAL MODULE: ./build/model/tickets.js
var model_tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/adapters/github/issue-pages.js



/** In the order they were created, so that new issues and closed ones leave a cursor where it was. */
function issuePages(client, filter, fields, row) {
    const { state, labels, filterBy } = filter;
    const matching = `states: ${state}${labels ? ", labels: $labels" : ""}${filterBy ? ", filterBy: $filterBy" : ""}`;
    const schema = under(["issues"], schemas/* intersection */.E$q(client_connection(row), schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() })));
    return (end, after) => client.query({
        fields: `issues(${matching}, orderBy: {field: CREATED_AT, direction: ${end}}, first: ${PAGE}, after: $after) {
        totalCount ${PAGE_INFO} nodes { ${fields} } }`,
        variables: {
            after: ["String", after],
            ...(labels && { labels: ["[String!]", labels] }),
            ...(filterBy && { filterBy: ["IssueFilters", filterBy] }),
        },
        schema,
        needs: "issues: read",
        joins: true,
    });
}
/** Pages can only be read one after another, so a long list is read from both ends, two pages to a query. */
async function fromBothEnds(read, { limit, things, key }, likelyLong = false) {
    const found = new Map();
    const listing = (gap) => ({ items: [...found.values()].slice(0, limit), gap });
    const cursors = new Map();
    for (let long = likelyLong;;) {
        const ends = long ? ["ASC", "DESC"] : ["ASC"];
        const pages = await Promise.all(ends.map(async (end) => [end, await (0,model_errors/* attempt */.CD)(read(end, cursors.get(end)))]));
        let finished = false;
        for (const [end, page] of pages) {
            if ((0,model_errors/* failed */.gz)(page))
                continue;
            const met = page.items.some((item) => found.has(key(item)));
            for (const item of page.items)
                found.set(key(item), item);
            finished ||= met || page.next === undefined || page.items.length === 0 || found.size >= page.totalCount;
            long = page.totalCount - found.size > PAGE;
            cursors.set(end, page.next);
        }
        const gap = pages.map(([, page]) => page).find(model_errors/* failed */.gz);
        if (gap && found.size === 0)
            throw gap;
        if (found.size > limit)
            return listing((0,model_errors/* overLimit */.W1)(limit, things));
        if (finished || gap)
            return listing(gap);
    }
}
/** At most `count` pages. After a gap, `next` is the page that failed. */
async function somePages(read, count, cursor) {
    let { items, next } = await read("ASC", cursor);
    for (let pages = 1; pages < count && next !== undefined; pages++) {
        const page = await (0,model_errors/* attempt */.CD)(read("ASC", next));
        if ((0,model_errors/* failed */.gz)(page))
            return { items, next, gap: page };
        [items, next] = [[...items, ...page.items], page.next];
    }
    return { items, next };
}

;// CONCATENATED MODULE: ./build/adapters/github/labels.js




const label = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), description: schemas/* string */.YjP().nullish() })
    .transform(({ name, description }) => ({ id: name, name, description: description ?? undefined, inherited: false }));
function readLabels(client) {
    const fields = `labels(first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes { name description } }`;
    const query = { fields, schema: under(["labels"], client_connection(label)), needs: "issues: read", joins: true };
    return (0,paging/* complete */.My)(client.queryList(query, { limit: limits/* LIMITS */.b1.labels, things: "labels", key: ({ name }) => name }));
}

// EXTERNAL MODULE: ./build/adapters/ticket-body.js
var ticket_body = __webpack_require__(29734);
;// CONCATENATED MODULE: ./build/adapters/github/accounts.js
function toActor(login) {
    if (login === undefined)
        return undefined;
    return { login, kind: login === "github-actions[bot]" ? "actions" : login.endsWith("[bot]") ? "bot" : "user" };
}

;// CONCATENATED MODULE: ./build/adapters/github/ticket-rows.js








const READ = "issues: read";
const WRITE = "issues: write";
const ticket_rows_name = under(["name"], schemas/* string */.YjP());
/** Nothing if the token may not see it, or the server's schema does not have it. */
async function ifOffered(read) {
    const found = await (0,model_errors/* attempt */.CD)(read);
    if (!(0,model_errors/* failed */.gz)(found))
        return found;
    const forbidden = found instanceof model_errors/* RefusedError */.fk && found.status === 403;
    if (forbidden || /doesn't exist on type|Cannot query field/.test(found.message))
        return undefined;
    throw found;
}
async function readFeatures(client) {
    const ask = (fields, schema) => ifOffered(client.query({ fields, schema, needs: READ, joins: true }));
    const [issueTypes, linking] = await Promise.all([
        ask(`issueTypes(first: ${PAGE}) { nodes { name } }`, under(["issueTypes"], nodes(ticket_rows_name).nullable())),
        ask("issues(first: 1) { nodes { parent { number } blockedBy { totalCount } } }", schemas/* object */.Ikc({})),
    ]);
    return { issueTypes: issueTypes ?? [], typed: issueTypes !== undefined, linking: linking !== undefined };
}
const typeField = ({ typed }) => (typed ? "issueType { name }" : "");
/** Null if `other` is not in the repository of the issue at `url`. */
function numberBeside(url, other) {
    return url.replace(/\d+$/, "") === other.url.replace(/\d+$/, "") ? other.number : null;
}
function ticketFields(features) {
    const parent = features.linking ? "parent { number url }" : "";
    return `number title body url state stateReason createdAt updatedAt closedAt author { ${ACTOR} }
    labels(first: ${PAGE}) { nodes { name } } milestone { title dueOn } ${typeField(features)} ${parent}`;
}
const issue = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    stateReason: schemas/* string */.YjP().nullable(),
    createdAt: replies/* time */.kB,
    updatedAt: replies/* time */.kB,
    closedAt: replies/* time */.kB.nullable(),
    author: actorLogin,
    labels: nodes(ticket_rows_name).nullable(),
    milestone: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), dueOn: replies/* time */.kB.nullable() }).nullable(),
    issueType: ticket_rows_name.nullish(),
    parent: schemas/* object */.Ikc({ number: schemas/* number */.aig(), url: schemas/* string */.YjP() }).nullish(),
});
function ticketRow(repository) {
    return issue.transform((row) => ({
        number: row.number,
        title: row.title,
        url: row.url,
        open: row.state === "OPEN",
        author: toActor(row.author),
        labels: row.labels ?? [],
        issueType: row.issueType ?? undefined,
        milestone: row.milestone ? { title: row.milestone.title, dueAt: row.milestone.dueOn ?? undefined } : undefined,
        createdAt: row.createdAt,
        updatedAt: row.updatedAt,
        closedAt: row.closedAt ?? undefined,
        dropped: row.stateReason === "NOT_PLANNED" || row.stateReason === "DUPLICATE",
        parent: row.parent ? numberBeside(row.url, row.parent) : undefined,
        ...(0,ticket_body/* factsOfBody */.h)(row.body, repository),
    }));
}
/** Reads one issue at a time, in bulk when many are asked for side by side. */
function ticketLookUp(client, repository, features) {
    const load = client.batched({
        field: (number) => `issue(number: ${number}) { ...Ticket }`,
        fragments: `fragment Ticket on Issue { ${ticketFields(features)} }`,
        schema: ticketRow(repository).nullable(),
        needs: READ,
    });
    return async (number) => (await (0,model_errors/* orAbsent */.Re)(load(number))) ?? undefined;
}
const linked = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    issueType: ticket_rows_name.nullish(),
    labels: nodes(ticket_rows_name).nullish(),
});
const SIDES = { subIssues: "child", blockedBy: "dependency", blocking: "dependency" };
/** Only the parent comes with its labels: for the lists, those would cost a point for every hundred rows. */
function linkLookUp(client, features) {
    const row = `number url state ${typeField(features)}`;
    const page = `${PAGE_INFO} nodes { ${row} }`;
    const sides = Object.keys(SIDES);
    const list = client_connection(linked);
    const load = client.batched({
        field: (number) => `issue(number: ${number}) { ...Links }`,
        fragments: `fragment Links on Issue { url parent { ${row} labels(first: ${PAGE}) { nodes { name } } }
      ${sides.map((side) => `${side}(first: ${PAGE}) { ${page} }`).join(" ")} }`,
        schema: schemas/* object */.Ikc({ url: schemas/* string */.YjP(), parent: linked.nullable(), subIssues: list, blockedBy: list, blocking: list }),
        needs: READ,
    });
    const whole = async (number, side, first) => {
        if (!first.next)
            return first.items;
        const fields = `issue(number: ${number}) { ${side}(first: ${PAGE}, after: $after) { ${page} } }`;
        const bounds = { limit: limits/* LIMITS */.b1.links, things: "links on an issue", key: ({ url }) => url };
        return (0,paging/* complete */.My)(client.queryList({ fields, schema: under(["issue", side], list), needs: READ }, bounds));
    };
    return async (number) => {
        const found = await load(number);
        const link = (relation, other) => ({
            relation,
            number: numberBeside(found.url, other) ?? undefined,
            open: other.state === "OPEN",
            labels: other.labels ?? undefined,
            issueType: other.issueType ?? undefined,
        });
        const lists = sides.map(async (side) => (await whole(number, side, found[side])).map((one) => link(SIDES[side], one)));
        return [...(found.parent ? [link("parent", found.parent)] : []), ...(await Promise.all(lists)).flat()];
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/tickets.js










// A page of issues costs one of the 1,000 points an hour that a job's token has, and 12 cycles share those.
const PAGES_READ_WHOLE = 20;
const PAGES_A_TURN = 10;
const PULL = "number url state mergedAt";
const tickets_pull = schemas/* object */.Ikc({ number: schemas/* number */.aig(), url: schemas/* string */.YjP(), state: schemas/* string */.YjP(), mergedAt: replies/* time */.kB.nullable() });
function mention({ number, url, state, mergedAt }, closes) {
    return { number, url, open: state === "OPEN", mergedAt: mergedAt ?? undefined, closes };
}
/** A reference from another issue has an empty `source`. */
const tickets_history = schemas/* object */.Ikc({
    closers: nodes(tickets_pull).nullable(),
    references: nodes(schemas/* object */.Ikc({ source: tickets_pull.optional().catch(undefined), willCloseTarget: schemas/* boolean */.zMY().optional() })),
    reopenings: nodes(schemas/* object */.Ikc({ createdAt: replies/* time */.kB.optional() })),
})
    .transform(({ closers, references, reopenings }) => ({
    mentions: [
        ...(closers ?? []).map((one) => mention(one, true)),
        ...references.flatMap(({ source, willCloseTarget }) => source ? mention(source, willCloseTarget === true) : []),
    ],
    reopenedAt: reopenings[0]?.createdAt,
}));
const HISTORY = `fragment History on Issue {
  closers: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { ${PULL} } }
  references: timelineItems(last: ${PAGE}, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
    ... on CrossReferencedEvent { willCloseTarget source { ... on PullRequest { ${PULL} } } } } }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt } } } }`;
/** The issues that were linked to a pull request by hand are named nowhere in its text. */
function readIssuesOfPull(client, repository, number) {
    const issues = schemas/* object */.Ikc({
        title: schemas/* string */.YjP(),
        body: schemas/* string */.YjP(),
        closingIssuesReferences: nodes(under(["url"], schemas/* string */.YjP())).nullable(),
    })
        .transform(({ title, body, closingIssuesReferences: urls }) => (0,references/* issuesNamedIn */.N)([title, body, ...(urls ?? [])], repository));
    return client.query({
        fields: `pullRequest(number: ${number}) { title body closingIssuesReferences(first: ${PAGE}) { nodes { url } } }`,
        schema: under(["pullRequest"], issues),
        needs: "pull-requests: read",
    });
}
function githubTickets(client, repository) {
    const features = (0,collections/* once */.Oo)(() => readFeatures(client));
    const tickets = (0,collections/* once */.Oo)(async () => ticketLookUp(client, repository, await features()));
    const links = (0,collections/* once */.Oo)(async () => linkLookUp(client, await features()));
    const pages = async (filter) => issuePages(client, filter, ticketFields(await features()), ticketRow(repository));
    const listed = (0,collections/* memoise */.y3)(async (asked) => {
        const filter = JSON.parse(asked);
        const limit = filter.state === "OPEN" ? limits/* LIMITS */.b1.openIssues : limits/* LIMITS */.b1.closedIssues;
        const bounds = { limit, things: `${filter.state.toLowerCase()} issues`, key: ({ number }) => number };
        // A fleet closes more than a page of issues a week.
        return fromBothEnds(await pages(filter), bounds, filter.filterBy?.since !== undefined);
    });
    const list = (filter) => listed(JSON.stringify(filter));
    /** A filter takes any of its labels, and a single issue type. */
    const listOf = async (kind, state) => {
        const labels = (0,collections/* unique */.Am)(kind.labels.map(({ name }) => name));
        const filters = [
            ...(labels.length > 0 ? [{ labels }] : []),
            ...kind.issueTypes.map((type) => ({ filterBy: { type } })),
        ];
        return (0,model_tickets/* onlyOfKind */.Ax)((0,model_tickets/* joinListings */.ae)(await Promise.all(filters.map((filter) => list({ state, ...filter })))), kind);
    };
    return {
        conventions: (0,collections/* once */.Oo)(async () => {
            const size = client.query({
                fields: "hasIssuesEnabled issues(states: OPEN) { totalCount }",
                schema: schemas/* object */.Ikc({ hasIssuesEnabled: schemas/* boolean */.zMY(), issues: schemas/* object */.Ikc({ totalCount: schemas/* number */.aig() }) }),
                needs: READ,
                joins: true,
            });
            const [{ hasIssuesEnabled, issues }, labels, { issueTypes, linking }, self] = await Promise.all([
                size,
                readLabels(client),
                features(),
                client.viewer(),
            ]);
            return {
                hasIssues: hasIssuesEnabled,
                labels,
                issueTypes,
                linking,
                rationed: issues.totalCount > PAGES_READ_WHOLE * PAGE,
                self,
            };
        }),
        openTickets: () => list({ state: "OPEN" }),
        openTicketsFrom: (0,collections/* memoise */.y3)(async (cursor) => somePages(await pages({ state: "OPEN" }), PAGES_A_TURN, cursor)),
        openTicketsOf: (kind) => listOf(kind, "OPEN"),
        closedTickets: (since) => list({ state: "CLOSED", filterBy: { since: new Date(since).toISOString() } }),
        // Asked with no time, so that one answer serves every audit.
        closedTicketsOf: (kind) => listOf(kind, "CLOSED"),
        ticket: async (number) => (await tickets())(number),
        ticketLinks: (0,collections/* memoise */.y3)(async (number) => (await links())(number)),
        ticketHistory: client.batched({
            field: (number) => `issue(number: ${number}) { ...History }`,
            fragments: HISTORY,
            schema: tickets_history,
            needs: `${READ} and pull-requests: read`,
        }),
        issuesOfPull: (0,collections/* memoise */.y3)((number) => readIssuesOfPull(client, repository, number)),
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/reader.js












const repositoryReply = schemas/* object */.Ikc({
    nameWithOwner: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    isPrivate: schemas/* boolean */.zMY(),
    defaultBranchRef: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), target: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }) }).nullable(),
});
function githubReader(access, own) {
    const client = new GitHubClient(access);
    const approvals = (0,collections/* once */.Oo)(() => readClassicApprovals(client));
    const repository = (0,collections/* once */.Oo)(async () => {
        const fields = "nameWithOwner url isPrivate defaultBranchRef { name target { oid } }";
        const query = { fields, schema: repositoryReply, needs: "contents: read", joins: true };
        // Asked for now, the approvals cost no request of their own.
        return (await Promise.all([client.query(query), (0,model_errors/* attempt */.CD)(approvals())]))[0];
    });
    const branch = async () => {
        const { url, defaultBranchRef } = await repository();
        if (!defaultBranchRef)
            throw (0,connection/* emptyRepository */.SD)(access.repository);
        const { name, target } = defaultBranchRef;
        return { name, head: target.oid, url: `${url}/commits/${encodeURIComponent(name)}` };
    };
    const blob = client.batched({
        field: (expression) => `object(expression: ${JSON.stringify(expression)}) { ... on Blob { text } }`,
        schema: schemas/* object */.Ikc({ text: schemas/* string */.YjP().nullish() }).nullable(),
        needs: "contents: read",
    });
    return {
        async repository() {
            const { url, defaultBranchRef, isPrivate } = await repository();
            return { url, defaultBranch: defaultBranchRef?.name ?? "", public: !isPrivate };
        },
        branch,
        async file(paths) {
            const head = (await repository()).defaultBranchRef?.target.oid;
            if (!head)
                return undefined;
            const blobs = await Promise.all(paths.map((path) => blob(`${head}:${path}`)));
            const index = blobs.findIndex((one) => one !== null);
            const [path, text] = [paths[index], blobs[index]?.text];
            if (path === undefined)
                return undefined;
            if (typeof text !== "string")
                throw new model_errors/* WatchdogError */.Mb(`${path} is not a text file. Save it as UTF-8.`);
            return { path, content: Buffer.from(text) };
        },
        protection: (0,collections/* once */.Oo)(async () => readProtection(client, (await branch()).name, (await repository()).url, approvals)),
        line: (0,paging/* firstParentLine */.v6)(async () => (await branch()).head, (0,collections/* memoise */.y3)((sha) => readHistory(client, sha))),
        arrivals: async (line) => readArrivals(client, line, (await branch()).name, (await repository()).nameWithOwner),
        ...githubChecks(client, own),
        ...githubPulls(client, access.repository),
        ...githubTickets(client, access.repository),
        ...githubRuns(client, own, branch),
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/adapters/github/shelf.js








const shelf_NEEDS = "actions: read";
const PAGES_SEARCHED = 5;
/** The hosts that the official client serves. It takes any other for Enterprise Server, which lacks the service. */
const SERVED = /(?:^github\.com|\.ghe\.com|\.localhost)$/i;
const artifact = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    expired: schemas/* boolean */.zMY(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig(), repository_id: schemas/* number */.aig(), head_repository_id: schemas/* number */.aig() })
        .partial()
        .nullish(),
});
const repositoryId = under(["id"], schemas/* number */.aig()).nullable();
const shelf_run = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    head_branch: schemas/* string */.YjP().nullable(),
    repository: repositoryId,
    head_repository: repositoryId,
})
    .transform((row) => ({
    workflow: (0,connection/* workflowFile */.EY)(row.path),
    event: row.event,
    branch: row.head_branch ?? "",
    fromFork: row.head_repository !== row.repository,
}));
async function githubShelf(access, runtime) {
    if (!runtime.resultsUrl || !SERVED.test(new URL(runtime.serverUrl ?? "https://github.com").hostname))
        return undefined;
    const client = new GitHubClient(access);
    return {
        async list(name) {
            const found = [];
            for (let page = 1; page <= PAGES_SEARCHED && found.length === 0; page++) {
                const all = await client.rest("GET /actions/artifacts", under(["artifacts"], (0,replies/* rows */.Ge)(artifact)), shelf_NEEDS, {
                    name,
                    per_page: PAGE,
                    page,
                });
                for (const { id, expired, workflow_run: from, ...one } of all) {
                    if (one.name === name && !expired && from?.id && from.head_repository_id === from.repository_id)
                        found.push({ id, runId: from.id });
                }
                if (all.length < PAGE)
                    break;
            }
            return found.sort((a, b) => b.id - a.id);
        },
        run: (run_id) => (0,model_errors/* orAbsent */.Re)(client.rest("GET /actions/runs/{run_id}", shelf_run, shelf_NEEDS, { run_id })),
        download: (artifact_id) => (0,model_errors/* orAbsent */.Re)(client.download("GET /actions/artifacts/{artifact_id}/zip", shelf_NEEDS, { artifact_id }), [404, 410]),
        async upload(name, file, retentionDays) {
            // Several megabytes of code, which only a run that saves needs.
            const { DefaultArtifactClient } = await Promise.all(/* import() */[__webpack_require__.e(659), __webpack_require__.e(744), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 9645));
            const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "agent-watchdog-"));
            try {
                await (0,promises_.writeFile)((0,external_node_path_.join)(folder, file.name), file.content);
                await new DefaultArtifactClient().uploadArtifact(name, [(0,external_node_path_.join)(folder, file.name)], folder, { retentionDays });
            }
            catch (error) {
                throw new model_errors/* WatchdogError */.Mb(`The artifact upload failed (${(0,model_errors/* messageOf */.bD)(error)}). If that goes on, set state: issue.`);
            }
            finally {
                await (0,promises_.rm)(folder, { recursive: true, force: true });
            }
        },
    };
}

// EXTERNAL MODULE: ./build/text/marker.js
var marker = __webpack_require__(27378);
;// CONCATENATED MODULE: ./build/adapters/github/ticket-editor.js







const WHO_AND_WHEN = `createdAt actor { ${ACTOR} }`;
const ticket_editor_event = schemas/* object */.Ikc({
    createdAt: replies/* time */.kB.optional(),
    actor: actorLogin.optional(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).optional(),
    blockedIssue: schemas/* object */.Ikc({ number: schemas/* number */.aig() }).nullish(),
});
const additions = nodes(ticket_editor_event).transform((events) => events.flatMap(({ createdAt: at, actor, label, blockedIssue }) => at ? { at, by: toActor(actor), label: label?.name, issue: blockedIssue?.number } : []));
function githubTicketEditor(client, repository) {
    const features = (0,collections/* once */.Oo)(() => readFeatures(client));
    return {
        // A look-up remembers its answers, so each of these makes a new one.
        ticket: async (number) => ticketLookUp(client, repository, await features())(number),
        ticketLinks: async (number) => linkLookUp(client, await features())(number),
        async additions(number) {
            const { linking } = await features();
            return client.query({
                fields: `issue(number: ${number}) {
          timelineItems(last: ${PAGE}, itemTypes: [LABELED_EVENT ${linking ? "BLOCKING_ADDED_EVENT" : ""}]) { nodes {
          ... on LabeledEvent { ${WHO_AND_WHEN} label { name } }
          ${linking ? `... on BlockingAddedEvent { ${WHO_AND_WHEN} blockedIssue { number } }` : ""} } } }`,
                schema: under(["issue", "timelineItems"], additions),
                needs: READ,
                joins: true,
            });
        },
        async swapLabels(issue_number, add, remove) {
            await client.rest("POST /issues/{issue_number}/labels", schemas/* unknown */.L5J(), WRITE, { issue_number, labels: [add.name] });
            for (const name of remove)
                await (0,model_errors/* orAbsent */.Re)(client.rest("DELETE /issues/{issue_number}/labels/{name}", schemas/* unknown */.L5J(), WRITE, { issue_number, name }));
        },
        // This route takes the child's id, not its number.
        async addDependency(parent, child) {
            const { id } = await client.rest("GET /issues/{issue_number}", schemas/* object */.Ikc({ id: schemas/* number */.aig() }), READ, {
                issue_number: child,
            });
            await client.rest("POST /issues/{issue_number}/dependencies/blocked_by", schemas/* unknown */.L5J(), WRITE, {
                issue_number: parent,
                issue_id: id,
            });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/tracker.js













const COMMENT = "issues: write, and pull-requests: write to comment on a pull request";
const ISSUE = `number title body url state createdAt closedAt author { ${ACTOR} } comments { totalCount } labels(first: ${PAGE}) { nodes { name } }`;
const restActor = schemas/* object */.Ikc({ login: schemas/* string */.YjP() })
    .nullable()
    .transform((user) => toActor(user?.login));
const tracker_issue = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    createdAt: replies/* time */.kB,
    closedAt: replies/* time */.kB.nullable(),
    author: actorLogin.transform(toActor),
    comments: under(["totalCount"], schemas/* number */.aig()),
    labels: nodes(label),
})
    .transform(({ state, closedAt, ...same }) => ({ ...same, open: state === "OPEN", closedAt: closedAt ?? undefined }));
const createdIssue = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP(),
    user: restActor,
    labels: (0,replies/* rows */.Ge)(label),
    created_at: replies/* time */.kB,
});
const comment = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP().default(""), user: restActor })
    .transform(({ id, body, user }) => ({ id, body, author: user }));
function githubTracker(access) {
    const client = new GitHubClient(access);
    const names = (labels) => labels?.map(({ name }) => name);
    const lookUp = client.batched({
        field: (number) => `issue(number: ${number}) { ${ISSUE} }`,
        schema: tracker_issue.nullable(),
        needs: READ,
        fresh: true,
    });
    const readIssue = async (number) => (await (0,model_errors/* orAbsent */.Re)(lookUp(number))) ?? undefined;
    return {
        self: (0,collections/* once */.Oo)(() => client.viewer()),
        labels: () => readLabels(client),
        tickets: githubTicketEditor(client, access.repository),
        labelledIssues({ name }) {
            const fields = `issues(labels: [${JSON.stringify(name)}], first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes { ${ISSUE} } }`;
            const bounds = { limit: limits/* LIMITS */.b1.openIssues, things: "issues", key: (one) => one.number };
            return (0,paging/* complete */.My)(client.queryList({ fields, schema: under(["issues"], client_connection(tracker_issue)), needs: READ }, bounds));
        },
        // With their labels they would cost twice as much, so only those that may be ours are read in full.
        async openIssues() {
            const row = schemas/* object */.Ikc({ number: schemas/* number */.aig(), body: schemas/* string */.YjP() })
                .transform(({ number, body }) => ({ number, marked: (0,marker/* readMarker */.t7)(body) !== undefined }));
            const bounds = { limit: limits/* LIMITS */.b1.openIssues, things: "issues", key: (one) => one.number };
            const all = await (0,paging/* complete */.My)(fromBothEnds(issuePages(client, { state: "OPEN" }, "number body", row), bounds));
            const found = await Promise.all(all.filter(({ marked }) => marked).map(({ number }) => readIssue(number)));
            return found.filter((one) => one !== undefined);
        },
        newestIssues: () => client.query({
            fields: `issues(first: ${PAGE}, orderBy: {field: CREATED_AT, direction: DESC}) { nodes { ${ISSUE} } }`,
            schema: under(["issues"], nodes(tracker_issue)),
            needs: READ,
        }),
        issue: readIssue,
        closer: client.batched({
            field: (number) => `issue(number: ${number}) { timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor { ${ACTOR} } } } } }`,
            schema: under(["timelineItems"], nodes(under(["actor"], actorLogin))).transform(([login]) => toActor(login)),
            needs: READ,
            fresh: true,
        }),
        comments(issue_number) {
            const bounds = { limit: limits/* LIMITS */.b1.comments, things: "comments", key: (one) => one.id };
            return (0,paging/* complete */.My)(client.restList("GET /issues/{issue_number}/comments", (0,replies/* rows */.Ge)(comment), READ, bounds, { issue_number }));
        },
        createLabel: (wanted) => client.rest("POST /labels", label, WRITE, wanted),
        async createIssue({ title, body, labels }) {
            const made = await client.rest("POST /issues", createdIssue, WRITE, { title, body, labels: names(labels) });
            const { number, html_url: url, user: author, created_at: createdAt } = made;
            return { number, title, body, url, open: true, author, labels: made.labels, comments: 0, createdAt };
        },
        async editIssue(issue_number, { body, open, labels }) {
            const state = open === undefined ? undefined : open ? "open" : "closed";
            await client.rest("PATCH /issues/{issue_number}", schemas/* unknown */.L5J(), WRITE, {
                issue_number,
                body,
                state,
                labels: names(labels),
            });
        },
        createComment: (issue_number, body) => client.rest("POST /issues/{issue_number}/comments", comment, COMMENT, { issue_number, body }),
        async editComment(comment_id, body) {
            await client.rest("PATCH /issues/comments/{comment_id}", schemas/* unknown */.L5J(), COMMENT, { comment_id, body });
        },
        async deleteComment(comment_id) {
            await client.rest("DELETE /issues/comments/{comment_id}", schemas/* unknown */.L5J(), COMMENT, { comment_id });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/github/adapter.js



const adapter_github = { reader: githubReader, tracker: githubTracker, shelf: githubShelf };


/***/ }),

/***/ 65081:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   pN: () => (/* binding */ listPages),
/* harmony export */   v6: () => (/* binding */ firstParentLine)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

/**
 * Reads pages until the last, or until one brings nothing new, which is what a server that ignores paging looks like.
 * A page that fails after the first is a gap in the list rather than an error.
 */
async function listPages(read, { limit, things, key }) {
    const found = new Map();
    let page = await read();
    for (;;) {
        const before = found.size;
        for (const item of page.items)
            found.set(key(item), item);
        if (found.size > limit)
            return { items: [...found.values()].slice(0, limit), gap: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimit */ .W1)(limit, things) };
        if (page.next === undefined || found.size === before)
            return { items: [...found.values()] };
        try {
            page = await read(page.next);
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(error))
                return { items: [...found.values()], gap: error };
            throw error;
        }
    }
}
/** For a list that is of no use in part. */
async function complete(listing) {
    const { items, gap } = await listing;
    if (gap)
        throw gap;
    return items;
}
/** Forges list a branch's history with the commits of merged branches mixed in, so the line is picked out here. */
function firstParentLine(head, historyFrom) {
    const known = new Map();
    return async function* line() {
        const walked = new Set();
        for (let sha = await head(); sha && !walked.has(sha);) {
            if (!known.has(sha))
                for (const commit of await historyFrom(sha))
                    known.set(commit.sha, commit);
            const commit = known.get(sha);
            if (!commit)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`The forge did not list commit ${sha}. The next cycle tries again.`);
            walked.add(sha);
            yield commit;
            sha = commit.parent;
        }
    };
}


/***/ }),

/***/ 67675:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ timedFrom),
/* harmony export */   Ud: () => (/* binding */ OUTSIDE_ACTIONS),
/* harmony export */   bz: () => (/* binding */ jobsFrom),
/* harmony export */   dZ: () => (/* binding */ runNumber),
/* harmony export */   eZ: () => (/* binding */ EXPIRED),
/* harmony export */   no: () => (/* binding */ among),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10537);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59178);





const EXPIRED = { missing: "it has expired or was deleted" };
const OUTSIDE_ACTIONS = { missing: "it did not run in Actions, so the forge has none" };
/** The number in the address of a run's page, or of one of its jobs'. */
function runNumber(url) {
    const digits = /\/actions\/runs\/(\d+)(?:\/|$)/.exec(url ?? "")?.[1];
    return digits === undefined ? undefined : Number(digits);
}
/** `download` gives the last `tail` bytes. One more than is wanted shows whether there were more. */
async function readLog(download) {
    const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orAbsent */ .Re)(download(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes + 1), [404, 410]);
    if (!bytes)
        return EXPIRED;
    const cut = bytes.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes;
    const text = new TextDecoder().decode(bytes);
    return { text: cut ? text.slice(text.indexOf("\n") + 1) : text, cut };
}
/** The latest result of each check in a history. One that does not say how long it took is timed from its start. */
function timedFrom(history) {
    const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(history, ({ name }) => name);
    return (0,_model_forge_js__WEBPACK_IMPORTED_MODULE_3__/* .latestChecks */ .r)(history).map((check) => {
        const before = byName.get(check.name)?.at(-2);
        const sinceStart = before?.state === "pending" && check.at > before.at ? check.at - before.at : undefined;
        return { ...check, took: check.took ?? sinceStart };
    });
}
/** Where a commit's statuses are the record of its jobs, each verdict is an attempt. */
function jobsFrom(sha, history) {
    const verdicts = history.filter(({ state, own }) => !own && (state === "passed" || state === "failed"));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(verdicts, _model_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .jobName */ .d)].flatMap(([name, attempts]) => attempts.map(({ state, at, url }, index) => {
        return { id: `${sha.slice(0, 12)} ${name} ${index}`, name, passed: state === "passed", at, url };
    }));
}
function among(jobs, checks) {
    const names = new Set(checks.map(_model_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .jobName */ .d));
    return jobs.filter(({ name }) => names.has(name));
}


/***/ }),

/***/ 29734:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ factsOfBody)
/* harmony export */ });
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27378);
/* harmony import */ var _text_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56530);


/** All that is kept of an issue's body. */
function factsOfBody(body, repository) {
    return { marked: (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(body) !== undefined, namedParent: (0,_text_references_js__WEBPACK_IMPORTED_MODULE_1__/* .parentNamedIn */ .V)(body, repository) };
}


/***/ }),

/***/ 10537:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ latestChecks)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);

/** The last row of each check in a history. */
function latestChecks(history) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(history, (check) => `${check.workflow}\n${check.event}\n${check.name}`);
}


/***/ }),

/***/ 59178:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf),
/* harmony export */   d: () => (/* binding */ jobName)
/* harmony export */ });
const ACTIONS_CONTEXT = /^(.+?) \/ (.+) \((\w+)\)$/;
/** Gitea and Forgejo write all three into the name, as "WORKFLOW / JOB (EVENT)". A check from outside Actions has only a name. */
function partsOf(check) {
    if (check.workflow !== undefined)
        return { workflow: check.workflow, job: check.name, event: check.event };
    const [, workflow, job = check.name, event] = ACTIONS_CONTEXT.exec(check.name) ?? [];
    return { workflow, job, event };
}
/** "WORKFLOW / JOB", the same on every forge and for every event. */
function jobName(check) {
    const { workflow, job } = partsOf(check);
    return workflow === undefined ? job : `${workflow} / ${job}`;
}


/***/ }),

/***/ 60891:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ onlyOfKind),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   aS: () => (/* binding */ orGap),
/* harmony export */   ae: () => (/* binding */ joinListings),
/* harmony export */   mU: () => (/* binding */ FIX_KINDS)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const FIX_KINDS = ["state-labels", "dependency-links"];
/** What a correction goes by. Not `updatedAt`, which moves when one of the watchdog's issues links to this one. */
function revisionOf({ closedAt, open, dropped, labels, issueType, namedParent, parent }) {
    return JSON.stringify([closedAt, open, issueType, dropped === true, labels.toSorted(), namedParent, parent]);
}
function isOfKind(ticket, { labels, issueTypes }) {
    return labels.some(({ name }) => ticket.labels?.includes(name)) || issueTypes.includes(ticket.issueType ?? "");
}
function onlyOfKind(listing, kind) {
    return { ...listing, items: listing.items.filter((ticket) => isOfKind(ticket, kind)) };
}
function joinListings(listings) {
    const items = new Map(listings.flatMap((listing) => listing.items.map((ticket) => [ticket.number, ticket])));
    return { items: [...items.values()], gap: listings.find(({ gap }) => gap)?.gap };
}
/** A list that could not be read at all is one whose gap starts at the top. */
async function orGap(read) {
    const listing = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(read);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(listing) ? { items: [], gap: listing } : listing;
}


/***/ }),

/***/ 27378:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ readAttachment),
/* harmony export */   K0: () => (/* binding */ attach),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25666);


const MARKER = /^<!-- agent-watchdog:v1 (\{.*\}) -->\r?(?:\n|$)/;
/** The first line of everything the watchdog posts. */
function writeMarker(content) {
    return `<!-- agent-watchdog:v1 ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inertJson */ .nl)(content)} -->`;
}
/** Only line one counts, so that a quoted marker is not mistaken for ours. */
function readMarker(body) {
    const content = MARKER.exec(body)?.[1];
    return content && (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(content);
}
function attachmentPattern(name) {
    return new RegExp(`\\r?\\n<!-- agent-watchdog:${name} (\\S*) -->`);
}
function readAttachment(body, name) {
    return attachmentPattern(name).exec(body)?.[1];
}
function attach(body, name, packed) {
    const without = body.replace(attachmentPattern(name), "");
    return packed === undefined ? without : `${without}\n<!-- agent-watchdog:${name} ${packed} -->`;
}


/***/ }),

/***/ 56530:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ issuesNamedIn),
/* harmony export */   V: () => (/* binding */ parentNamedIn)
/* harmony export */ });
/** Code, hidden comments and quotations, which is where templates and examples put their issue numbers. */
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;
/** `#12`, `owner/name#12`, or the issue's address. */
const REFERENCE = /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;
/** Where a line or a sentence starts with one of these, the rest of it, or the list below, names the parent. */
const PARENT = /(?:^|\. )[ \t#*_+-]{0,12}(?:this (?:issue |task )?(?:is (?:a )?)?)?(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of|belongs to)[*_:]{0,5}[\s*_:[-]{0,12}(?:(?:the )?epic )?(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;
function prose(text) {
    return text.replace(NOT_PROSE, " ");
}
/** An issue of another repository is null. */
function referencesIn(text, repository) {
    return [...text.matchAll(REFERENCE)].map(([, short, long, number]) => (short ?? long ?? repository).toLowerCase() === repository.toLowerCase() ? Number(number) : null);
}
/** The issues of `repository` that a pull request's title or body refers to. */
function issuesNamedIn(texts, repository) {
    const named = texts.flatMap((text) => referencesIn(prose(text), repository));
    return [...new Set(named.filter((number) => number !== null))];
}
/** As in `Parent: #12`, `**Epic:** #12` or `Part of #12`. Nothing if the body names two, or one elsewhere. */
function parentNamedIn(body, repository) {
    const claims = [...prose(body).matchAll(PARENT)];
    const [only, ...others] = new Set(claims.flatMap(([, rest = ""]) => referencesIn(rest, repository)));
    return others.length === 0 ? (only ?? undefined) : undefined;
}


/***/ })

};
