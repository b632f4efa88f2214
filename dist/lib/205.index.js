export const id = 205;
export const ids = [205];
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

/***/ 62205:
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
// EXTERNAL MODULE: ./build/adapters/connection.js
var connection = __webpack_require__(85069);
// EXTERNAL MODULE: ./build/adapters/http/replies.js
var replies = __webpack_require__(34386);
// EXTERNAL MODULE: ./build/adapters/paging.js
var paging = __webpack_require__(65081);
// EXTERNAL MODULE: ./node_modules/parse-duration/index.js + 1 modules
var parse_duration = __webpack_require__(97595);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/runs.js
var runs = __webpack_require__(59178);
;// CONCATENATED MODULE: ./build/adapters/gitea/checks.js







/** A check posts a row each time it is queued, starts and ends. */
const ROWS_PER_CHECK = 3;
const STATES = new Map([
    ["success", "passed"],
    ["warning", "passed"],
    ["skipped", "skipped"],
    ["failure", "failed"],
    ["error", "failed"],
]);
/** A cancelled job posts `failure`, and on Forgejo a skipped one `success`. Only the description says otherwise. */
const DESCRIBED = new Map([
    ["Has been cancelled", "cancelled"],
    ["Has been skipped", "skipped"],
]);
/** Actions says in the description how long a job ran. The times of its rows also count its wait for a runner. */
const TOOK = /^(?:Successful in|Failing after) ([\dhms.]{2,20})$/;
const checks_status = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    context: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    description: schemas/* string */.YjP().nullish(),
    target_url: schemas/* string */.YjP().nullish(),
    created_at: replies/* time */.kB,
});
function toChecks(statuses, { own, webUrl }) {
    // Rows of one second come in no dependable order, but their ids rise.
    return statuses
        .toSorted((a, b) => a.id - b.id)
        .map((row) => {
        const { workflow, job } = (0,runs/* partsOf */.C)({ name: row.context });
        return {
            name: row.context,
            state: DESCRIBED.get(row.description ?? "") ?? STATES.get(row.status) ?? "pending",
            at: row.created_at,
            took: (0,parse_duration/* default */.A)(TOOK.exec(row.description ?? "")?.[1]) ?? undefined,
            url: row.target_url && URL.canParse(row.target_url, webUrl) ? new URL(row.target_url, webUrl).href : undefined,
            own: (0,connection/* isOwnCheck */.p_)(workflow, job, own),
        };
    });
}
/** The reply's own `state` covers one page only, so it is never used. */
async function readChecks(source, sha) {
    const page = schemas/* object */.Ikc({ statuses: (0,replies/* rows */.Ge)(checks_status) }).transform(({ statuses }) => statuses);
    const bounds = { limit: limits/* LIMITS */.b1.checks, things: "checks on a commit", key: (row) => row.id };
    return toChecks(await (0,paging/* complete */.My)(source.client.list(`/commits/${sha}/status`, page, bounds)), source);
}
async function readCheckHistory(source, sha) {
    const bounds = {
        limit: limits/* LIMITS */.b1.checks * ROWS_PER_CHECK,
        things: "statuses on a commit",
        key: (row) => row.id,
    };
    // By index, because paging by time can skip rows that share a second.
    const history = source.client.list(`/commits/${sha}/statuses`, (0,replies/* rows */.Ge)(checks_status), bounds, { sort: "highestindex" });
    return toChecks(await (0,paging/* complete */.My)(history), source);
}

;// CONCATENATED MODULE: ./build/adapters/gitea/client.js







const USUAL_PAGE = 50;
function scopeFor(path, method) {
    const area = /^\/(?:issues|labels)/.test(path) ? "issue" : path.startsWith("//orgs") ? "organization" : "repository";
    return `the ${method === "GET" ? "read" : "write"}:${area} scope`;
}
/** Paths are below the repository, or below the API root if they start with two slashes. */
class GiteaClient {
    #access;
    #host;
    constructor(access) {
        this.#access = access;
        this.#host = new URL(access.apiUrl).host;
    }
    /** The server silently cuts a larger page, which would then look like the last one. */
    pageSize = (0,collections/* once */.Oo)(async () => {
        const settings = await (0,errors/* orAbsent */.Re)(this.json("//settings/api", schemas/* object */.Ikc({ max_response_items: schemas/* int */.Whr().min(1) })), [403, 404]);
        return Math.min(USUAL_PAGE, settings?.max_response_items ?? USUAL_PAGE);
    });
    async send(path, { method = "GET", query, body, tail } = {}) {
        const { apiUrl, repository, token, send } = this.#access;
        if (token && /^(?:gh[pousr]_|github_pat_)/.test(token)) {
            throw new errors/* WatchdogError */.Mb(`The token is a GitHub token, so it was not sent to ${this.#host}. Give one made on that forge.`);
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
        return (0,replies/* ensureAccepted */.a9)(reply, {
            host: this.#host,
            repository,
            hasToken: Boolean(token),
            needs: scopeFor(path, method),
        });
    }
    async json(path, schema, call) {
        return this.#shared([path, call], schema, async () => (0,replies/* parse */.qg)(schema, (0,replies/* jsonOf */.o_)(await this.send(path, call)), this.#host));
    }
    /** Neither sign of a further page can be trusted alone: hidden rows shorten a page, and some totals count one page. */
    async list(path, schema, bounds, query = {}) {
        const limit = await this.pageSize();
        const readPage = (0,collections/* memoise */.y3)((page) => this.#shared([path, query, page], schemas/* object */.Ikc({ items: schema, total: schemas/* number */.aig() }), async () => {
            const reply = await this.send(path, { query: { ...query, page, limit } });
            return {
                items: (0,replies/* parse */.qg)(schema, (0,replies/* jsonOf */.o_)(reply), this.#host),
                total: Number(reply.headers.get("x-total-count")) || 0,
            };
        }));
        return (0,paging/* listPages */.pN)(async (page = 1) => {
            const { items, total } = await readPage(page);
            const lastPage = Math.ceil(Math.min(total, bounds.limit + 1) / limit);
            // Later pages are fetched side by side. One that fails is reported when its turn comes.
            for (let ahead = page + 1; ahead <= Math.min(lastPage, page + limits/* LIMITS */.b1.inFlight); ahead++)
                readPage(ahead).catch(() => undefined);
            return { items, next: items.length >= limit || page * limit < total ? page + 1 : undefined };
        }, bounds);
    }
    #shared(request, schema, load) {
        const { share = connection/* unshared */.nG, repository } = this.#access;
        return share([repository, ...request], schema, load);
    }
}
function encodePath(path) {
    return path.split("/").map(encodeURIComponent).join("/");
}
const user = schemas/* object */.Ikc({ id: schemas/* number */.aig(), login: schemas/* string */.YjP() })
    .nullish();

;// CONCATENATED MODULE: ./build/adapters/gitea/commits.js






const commit = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    commit: schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        author: schemas/* object */.Ikc({ email: schemas/* string */.YjP(), date: replies/* time */.kB }),
        committer: schemas/* object */.Ikc({ date: replies/* time */.kB }),
    }),
    committer: user,
    parents: (0,replies/* rows */.Ge)(schemas/* object */.Ikc({ sha: schemas/* string */.YjP() })),
})
    .transform(({ sha, html_url, commit: { message, author, committer }, committer: account, parents }) => {
    const title = message.trim().split("\n", 1)[0] ?? "";
    const model = {
        sha,
        parent: parents[0]?.sha,
        title,
        committedAt: committer.date,
        login: account?.login,
        url: html_url,
    };
    // A rebase changes the SHA and the committer, and keeps these.
    return { model, authorship: `${author.email} ${author.date} ${title}` };
});
const pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    merged: schemas/* boolean */.zMY(),
    merged_at: replies/* time */.kB.nullish(),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }),
    head: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: schemas/* string */.YjP() }),
});
const refs = (0,replies/* rows */.Ge)(schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), object: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) }));
class GiteaCommits {
    #client;
    #authorship = new Map();
    constructor(client) {
        this.#client = client;
    }
    async historyFrom(sha) {
        const query = {
            sha,
            page: 1,
            limit: await this.#client.pageSize(),
            stat: false,
            files: false,
            verification: false,
        };
        const commits = await this.#client.json("/commits", (0,replies/* rows */.Ge)(commit), { query });
        for (const { model, authorship } of commits)
            this.#authorship.set(model.sha, authorship);
        return commits.map(({ model }) => model);
    }
    /**
     * The forge links only the last commit of a merge to its pull request. The earlier commits of a rebase or
     * fast-forward merge lie right below that one, and are recognised by comparing them with the pull request's own.
     */
    async arrivals(line, branch) {
        const tips = await Promise.all(line.map(({ sha }) => this.#mergeEndingAt(sha, branch)));
        const arrivals = [];
        let above;
        let unmatched;
        for (const [depth, { sha }] of line.entries()) {
            if (tips[depth]) {
                [above, unmatched] = [tips[depth], undefined];
            }
            else if (above) {
                unmatched ??= await this.#authorshipsIn(above.number);
                const match = unmatched.indexOf(this.#authorship.get(sha) ?? "");
                if (match >= 0)
                    unmatched.splice(match, 1);
                else
                    above = undefined;
            }
            arrivals.push({ merge: above });
        }
        return arrivals;
    }
    async #mergeEndingAt(sha, branch) {
        const found = await (0,errors/* orAbsent */.Re)(this.#client.json(`/commits/${sha}/pull`, pull));
        if (!found?.merged || !found.merged_at || found.base.ref !== branch)
            return undefined;
        return {
            number: found.number,
            title: found.title,
            url: found.html_url,
            head: await this.#headAtMerge(found),
            tip: sha,
            mergedAt: found.merged_at,
        };
    }
    /** A merged pull request goes on showing its branch's head, which moves if the branch is used again. */
    async #headAtMerge({ number, head }) {
        const frozen = `refs/pull/${number}/head`;
        if (head.ref === frozen)
            return head.sha;
        const found = await (0,errors/* orAbsent */.Re)(this.#client.json(`/git/${frozen}`, refs));
        return found?.find(({ ref }) => ref === frozen)?.object.sha ?? head.sha;
    }
    async #authorshipsIn(number) {
        const bounds = {
            limit: limits/* LIMITS */.b1.newCommits,
            things: "commits in a pull request",
            key: (one) => one.model.sha,
        };
        const listing = this.#client.list(`/pulls/${number}/commits`, (0,replies/* rows */.Ge)(commit), bounds, {
            files: false,
            verification: false,
        });
        return (await (0,paging/* complete */.My)(listing)).map(({ authorship }) => authorship);
    }
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/text/references.js
var references = __webpack_require__(56530);
;// CONCATENATED MODULE: ./build/adapters/gitea/pulls.js







/** The server's default prefixes. */
const DRAFT_TITLE = /^(?:WIP:|\[WIP\])/i;
const VERDICTS = new Map([
    ["APPROVED", "approved"],
    ["REQUEST_CHANGES", "changes"],
    ["COMMENT", "commented"],
]);
const pulls_pull = (repository) => schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP(),
    user: user,
    draft: schemas/* boolean */.zMY().optional(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), label: schemas/* string */.YjP().optional() }),
    created_at: replies/* time */.kB,
})
    .transform((row) => ({
    number: row.number,
    title: row.title,
    url: row.html_url,
    author: row.user?.login,
    head: row.head.sha,
    // Unlike `ref`, this keeps the name once the branch is deleted.
    branch: row.head.label,
    draft: row.draft ?? DRAFT_TITLE.test(row.title),
    queued: false,
    awaitsReview: false,
    issues: (0,references/* issuesNamedIn */.N)([row.title, row.body ?? ""], repository),
    createdAt: row.created_at,
}));
const review = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    user: user,
    state: schemas/* string */.YjP(),
    official: schemas/* boolean */.zMY(),
    dismissed: schemas/* boolean */.zMY(),
    submitted_at: replies/* time */.kB,
});
const pulls_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().default(""),
    old_title: schemas/* string */.YjP().default(""),
    new_title: schemas/* string */.YjP().default(""),
    user: user,
    created_at: replies/* time */.kB,
});
function readOpenPulls(client, repository) {
    const bounds = { limit: limits/* LIMITS */.b1.openPulls, things: "open pull requests", key: (one) => one.number };
    return client.list("/pulls", (0,replies/* rows */.Ge)(pulls_pull(repository)), bounds, { state: "open" });
}
function readPull(client, repository, number) {
    return client.json(`/pulls/${number}`, pulls_pull(repository));
}
/** A stale approval is kept: unless protection dismisses it, it still allows the merge. */
async function readReviews(client, number) {
    const bounds = { limit: limits/* LIMITS */.b1.reviews, things: "reviews", key: (row) => row.id };
    const all = await (0,paging/* complete */.My)(client.list(`/pulls/${number}/reviews`, (0,replies/* rows */.Ge)(review), bounds));
    return all.flatMap((row) => {
        const verdict = VERDICTS.get(row.state);
        if (!verdict)
            return [];
        return {
            reviewer: row.user?.login,
            verdict: row.dismissed ? "dismissed" : verdict,
            binding: row.official,
            at: row.submitted_at,
        };
    });
}
/** Asked for no page, the server sends the whole timeline. Its pages are cut short by hidden rows and have no total. */
function readTimeline(client, number) {
    return client.json(`/issues/${number}/timeline`, (0,replies/* rows */.Ge)(pulls_event));
}
const pushBody = schemas/* object */.Ikc({ commit_ids: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[0-9a-f]+$/)) });
function pushedCommits(body) {
    return pushBody.safeParse((0,json/* parseJson */.q)(body)).data?.commit_ids ?? [];
}
async function readPullTimeline(client, number) {
    const events = await readTimeline(client, number);
    const ready = events.findLast(({ type, old_title, new_title }) => type === "change_title" && DRAFT_TITLE.test(old_title) && !DRAFT_TITLE.test(new_title));
    return {
        readyAt: ready?.created_at,
        commits: events.filter(({ type }) => type === "pull_push").flatMap(({ body }) => pushedCommits(body)),
    };
}

// EXTERNAL MODULE: ./build/adapters/runs.js
var adapters_runs = __webpack_require__(67675);
;// CONCATENATED MODULE: ./build/adapters/gitea/runs-search.js





// A run's page has its number in the repository, while the API takes its id, which counts the runs of the whole server.
// Only the list of runs gives both, and Gitea shows that to the repository's owner alone. Any reader may ask for one
// run, though, and ids rise with numbers. So from one known run, the id of another is a few requests away.
const LOOKUPS_PER_CYCLE = 160;
/** Jobs are counted as they are made and tasks as jobs start, so a job's id is a little above its task's, or below after reruns. */
const JOB_OFFSETS = [...Array(80).keys(), -1, -2, -3, -4, -5];
const run = schemas/* object */.Ikc({ id: schemas/* number */.aig(), html_url: schemas/* string */.YjP() });
const job = schemas/* object */.Ikc({ run_id: schemas/* number */.aig(), html_url: schemas/* string */.YjP() });
class RunSearch {
    #client;
    #leads;
    #known = [];
    #asked = new Set();
    #lookups = 0;
    #listsRuns = true;
    /** Searches take turns, so that each starts from what the last one found. */
    #turn = Promise.resolve();
    constructor(client, leads) {
        this.#client = client;
        this.#leads = leads;
    }
    /** Nothing if there is no such run. */
    idOf(sha, number) {
        const found = this.#turn.then(() => this.#find(sha, number));
        this.#turn = found.catch(() => undefined);
        return found;
    }
    async #find(sha, number) {
        const found = () => this.#known.find((one) => one.number === number)?.id;
        if (found() === undefined && this.#listsRuns)
            this.#listsRuns = await this.#list(sha);
        if (this.#known.length === 0 && !this.#listsRuns)
            await this.#findAny(number);
        while (found() === undefined && this.#known.length > 0) {
            const id = this.#nextGuess(number);
            if (id === undefined)
                break;
            await this.#askForRun(id);
        }
        return found();
    }
    #list = (0,collections/* memoise */.y3)(async (head_sha) => {
        const page = schemas/* object */.Ikc({ workflow_runs: (0,replies/* rows */.Ge)(run) });
        const query = { head_sha, page: 1, limit: await this.#client.pageSize() };
        const listed = await (0,errors/* orAbsent */.Re)(this.#client.json("/actions/runs", page, { query }), [403, 404]);
        for (const { id, html_url } of listed?.workflow_runs ?? [])
            this.#learn(id, html_url);
        return listed !== undefined;
    });
    async #findAny(number) {
        const { ownRun, task } = this.#leads;
        // On a server with one repository, and on later versions, the two are the same.
        for (const id of ownRun ? [ownRun, number] : [number])
            if (this.#known.length === 0)
                await this.#askForRun(id);
        const near = this.#known.length === 0 ? await task() : undefined;
        // With no task, nothing has ever run here.
        if (near === undefined)
            return;
        for (const id of JOB_OFFSETS.map((offset) => near + offset)) {
            if (this.#known.length > 0 || id < 1)
                break;
            const one = await this.#lookUp(`/actions/jobs/${id}`, job);
            if (one)
                this.#learn(one.run_id, one.html_url);
        }
        if (this.#known.length === 0)
            throw notFound();
    }
    /** Walks from the nearest known run. Each run between the two takes up an id at least. */
    #nextGuess(number) {
        const bound = ({ id, number: its }) => id + number - its;
        const lowest = Math.max(1, ...this.#known.filter((one) => one.number < number).map(bound));
        const highest = Math.min(...this.#known.filter((one) => one.number > number).map(bound));
        const [nearest] = this.#known.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number));
        const step = nearest && nearest.number > number ? -1 : 1;
        let id = step > 0 ? lowest : highest;
        while (this.#asked.has(id))
            id += step;
        return id >= lowest && id <= highest ? id : undefined;
    }
    async #askForRun(id) {
        const one = await this.#lookUp(`/actions/runs/${id}`, run);
        this.#asked.add(id);
        if (one)
            this.#learn(one.id, one.html_url);
    }
    #lookUp(path, schema) {
        if (++this.#lookups > LOOKUPS_PER_CYCLE)
            throw notFound();
        return (0,errors/* orAbsent */.Re)(this.#client.json(path, schema));
    }
    #learn(id, url) {
        const number = (0,adapters_runs/* runNumber */.dZ)(url);
        if (number !== undefined)
            this.#known.push({ id, number });
    }
}
function notFound() {
    return new errors/* WatchdogError */.Mb("The run that holds a failing job's log was not found: Gitea lists runs only to the repository's owner. Use the owner's token, or run the watchdog as a job of this repository.");
}

;// CONCATENATED MODULE: ./build/adapters/gitea/version.js
/** Gitea from 1.25, and Forgejo from 16. Forgejo counted 1.18 to 1.21, and then went on from 7. */
function readsEarlierRuns(version) {
    const [major = 0, minor = 0] = version.split(/\D+/).filter(Boolean).map(Number);
    return major >= 16 || (major === 1 && minor >= 25);
}

;// CONCATENATED MODULE: ./build/adapters/gitea/runs.js









/** The list of tasks has no filter, and the watchdog's own fill it, so only its start is read. */
const TASK_PAGES = 4;
/** Runs of these events post no status. */
const UNPOSTED = ["workflow_dispatch", "schedule"];
const NOT_OFFERED = { missing: "this forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16" };
const TURNED_OFF = { missing: "Actions is turned off in this repository" };
const NO_RUN = { missing: "the run that its status links to has no such job, or is not on this forge" };
const REPLACED = { missing: "a rerun has replaced it" };
const task = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    workflow_id: schemas/* string */.YjP(),
    event: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    updated_at: replies/* time */.kB,
});
const runs_job = schemas/* object */.Ikc({ id: schemas/* number */.aig(), name: schemas/* string */.YjP(), head_sha: schemas/* string */.YjP().optional() });
/** Gitea sends an envelope, and Forgejo a bare list. */
const jobList = schemas/* union */.KCZ([schemas/* object */.Ikc({ jobs: (0,replies/* rows */.Ge)(runs_job) }).transform(({ jobs }) => jobs), (0,replies/* rows */.Ge)(runs_job)]);
/** Newest first. None where Actions is turned off. */
async function readTasks(client) {
    const limit = await client.pageSize();
    const tasks = [];
    for (let page = 1; page <= TASK_PAGES && tasks.length === (page - 1) * limit; page++) {
        const listed = client.json("/actions/tasks", schemas/* object */.Ikc({ workflow_runs: (0,replies/* rows */.Ge)(task) }), { query: { page, limit } });
        tasks.push(...((await (0,errors/* orAbsent */.Re)(listed, [403, 404]))?.workflow_runs ?? []));
    }
    return tasks;
}
/** A task names its workflow's file and a check the workflow's title. The run that they share ties the two. */
function unpostedJobs(check, tasks) {
    const file = tasks.find(({ url }) => (0,adapters_runs/* runNumber */.dZ)(url) === (0,adapters_runs/* runNumber */.dZ)(check.url))?.workflow_id;
    return tasks
        .filter(({ workflow_id, name, event }) => workflow_id === file && name === (0,runs/* partsOf */.C)(check).job && UNPOSTED.includes(event))
        .filter(({ status }) => status === "success" || status === "failure")
        .map(({ id, status, updated_at, url }) => {
        return { id: `task ${id}`, name: (0,runs/* jobName */.d)(check), passed: status === "success", at: updated_at, url };
    });
}
function inActions(check) {
    return (0,runs/* partsOf */.C)(check).workflow !== undefined && (0,adapters_runs/* runNumber */.dZ)(check.url) !== undefined;
}
/** Statuses are the record of runs here, since every token may read them, on every version and from any CI. */
function giteaRuns(source, hasActions) {
    const client = async () => (await source()).client;
    const history = (0,collections/* memoise */.y3)(async (sha) => readCheckHistory(await source(), sha));
    const tasks = (0,collections/* once */.Oo)(async () => readTasks(await client()));
    const offersLogs = (0,collections/* once */.Oo)(async () => readsEarlierRuns((await (await client()).json("//version", schemas/* object */.Ikc({ version: schemas/* string */.YjP() }))).version));
    const search = (0,collections/* once */.Oo)(async () => {
        const { client, own } = await source();
        return new RunSearch(client, { ownRun: own.runId, task: async () => (await tasks())[0]?.id });
    });
    const jobsOf = (0,collections/* memoise */.y3)(async (run) => (await client()).json(`/actions/runs/${run}/jobs`, jobList));
    return {
        pushRuns: async () => [],
        timedChecks: async (sha) => (0,adapters_runs/* timedFrom */.EJ)(await history(sha)),
        async jobs(sha, checks) {
            const posted = (0,adapters_runs/* among */.no)((0,adapters_runs/* jobsFrom */.bz)(sha, await history(sha)), checks);
            const own = checks.filter(inActions);
            const onCommit = own.length > 0 ? (await tasks()).filter(({ head_sha }) => head_sha === sha) : [];
            return [...posted, ...own.flatMap((check) => unpostedJobs(check, onCommit))];
        },
        async log(sha, { name, url, at }) {
            const rows = (await history(sha)).filter((check) => (0,runs/* jobName */.d)(check) === name);
            const [check, number] = [rows.find(inActions), (0,adapters_runs/* runNumber */.dZ)(url)];
            if (!check || number === undefined)
                return adapters_runs/* OUTSIDE_ACTIONS */.Ud;
            if (!(await hasActions()))
                return TURNED_OFF;
            if (!(await offersLogs()))
                return NOT_OFFERED;
            // A job has one log, that of its latest attempt.
            const ended = rows.findIndex((row) => row.url === url && row.at === at && row.state === "failed");
            if (ended >= 0 && rows.slice(ended + 1).some((row) => row.url === url))
                return REPLACED;
            const run = await (await search()).idOf(sha, number);
            // Any writer can post a status, with a link to any run.
            const jobs = run ? (await jobsOf(run)).filter(({ head_sha }) => !head_sha || head_sha === sha) : [];
            const id = jobs.find((one) => one.name === (0,runs/* partsOf */.C)(check).job)?.id;
            if (!id)
                return NO_RUN;
            return (0,adapters_runs/* readLog */.x6)(async (tail) => (await (await client()).send(`/actions/jobs/${id}/logs`, { tail })).bytes);
        },
    };
}

// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/adapters/gitea/accounts.js


const ACTIONS_USER_ID = -2;
function toActor(account) {
    // Every deleted account is the same ghost, with another negative id.
    if (!account || (account.id < 0 && account.id !== ACTIONS_USER_ID))
        return undefined;
    return { login: account.login, kind: account.id === ACTIONS_USER_ID ? "actions" : "user" };
}
/** A token without the read:user scope may not ask who it is. */
async function readSelf(client) {
    return (await (0,errors/* orAbsent */.Re)(client.json("//user", user), [403]))?.login;
}

;// CONCATENATED MODULE: ./build/adapters/gitea/labels.js





const label = schemas/* object */.Ikc({ id: schemas/* number */.aig(), name: schemas/* string */.YjP(), description: schemas/* string */.YjP().optional(), url: schemas/* string */.YjP().default("") })
    .transform(({ url, ...same }) => ({ ...same, inherited: /\/api\/v1\/orgs\//.test(url) }));
/** `partial` if the token may not ask for the organisation's. An owner who is no organisation gives 404. */
async function readLabels(client, repository) {
    const labelsAt = (path) => (0,paging/* complete */.My)(client.list(path, (0,replies/* rows */.Ge)(label), { limit: limits/* LIMITS */.b1.labels, things: "labels", key: (one) => one.id }));
    const ofOwner = (0,errors/* orAbsent */.Re)(labelsAt(`//orgs/${repository.split("/")[0]}/labels`)).then((found) => found ?? []);
    const [own, inherited] = await Promise.all([labelsAt("/labels"), (0,errors/* orAbsent */.Re)(ofOwner, [401, 403])]);
    return { labels: [...own, ...(inherited ?? [])], partial: inherited === undefined };
}

// EXTERNAL MODULE: ./build/adapters/ticket-body.js
var ticket_body = __webpack_require__(29734);
;// CONCATENATED MODULE: ./build/adapters/gitea/ticket-rows.js








const labelNames = (0,replies/* rows */.Ge)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name));
/** A time that is not set can come as 1970 or the year 1, and a milestone's missing due date as the year 9999. */
const optionalTime = replies/* time */.kB
    .nullish()
    .transform((at) => (at && at > 0 && new Date(at).getUTCFullYear() < 9000 ? at : undefined));
/** What the audits and the tracker both read of an issue. */
const issueFields = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    user: user,
    created_at: replies/* time */.kB,
});
const issue = issueFields.extend({
    labels: labelNames,
    milestone: schemas/* object */.Ikc({ title: schemas/* string */.YjP(), due_on: optionalTime }).nullish(),
    updated_at: replies/* time */.kB,
    closed_at: optionalTime,
});
function ticketRow(repository) {
    return issue.transform((row) => ({
        number: row.number,
        title: row.title,
        url: row.html_url,
        open: row.state === "open",
        author: toActor(row.user),
        labels: row.labels,
        milestone: row.milestone ? { title: row.milestone.title, dueAt: row.milestone.due_on } : undefined,
        createdAt: row.created_at,
        updatedAt: row.updated_at,
        closedAt: row.closed_at,
        ...(0,ticket_body/* factsOfBody */.h)(row.body ?? "", repository),
    }));
}
function readTicket(client, repository, number) {
    return (0,errors/* orAbsent */.Re)(client.json(`/issues/${number}`, ticketRow(repository)));
}
/** An issue that the token may not see comes with nearly nothing filled in. */
const linked = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    html_url: schemas/* string */.YjP().default(""),
    state: schemas/* string */.YjP().default(""),
    labels: labelNames.optional(),
    pull_request: schemas/* object */.Ikc({}).nullish(),
});
/** Both directions. `webUrl` is the repository's, and tells its own issues from those of others. */
async function readLinks(client, webUrl, number) {
    const bounds = {
        limit: limits/* LIMITS */.b1.links,
        things: "links on an issue",
        key: (row) => row.html_url,
    };
    const sides = ["dependencies", "blocks"].map((side) => client.list(`/issues/${number}/${side}`, (0,replies/* rows */.Ge)(linked), bounds));
    return (await Promise.all(sides.map(paging/* complete */.My)))
        .flat()
        .filter(({ pull_request }) => !pull_request)
        .map((row) => {
        const here = row.html_url.startsWith(`${webUrl}/`);
        return {
            relation: "dependency",
            number: here ? row.number : undefined,
            open: row.state !== "closed",
            labels: here || row.labels?.length ? (row.labels ?? []) : undefined,
        };
    });
}

;// CONCATENATED MODULE: ./build/adapters/gitea/tickets.js









const tickets_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    created_at: replies/* time */.kB,
    ref_action: schemas/* string */.YjP().optional(),
    ref_issue: schemas/* object */.Ikc({
        number: schemas/* number */.aig(),
        html_url: schemas/* string */.YjP(),
        state: schemas/* string */.YjP(),
        pull_request: schemas/* object */.Ikc({ merged_at: optionalTime }).nullish(),
    })
        .nullish(),
});
/** A reference that was edited out again stays on the timeline, as "neutered". */
const tickets_history = (0,replies/* rows */.Ge)(tickets_event).transform((events) => ({
    mentions: events.flatMap(({ ref_issue: source, ref_action }) => {
        if (!source?.pull_request || ref_action === "neutered")
            return [];
        const { number, html_url: url, state, pull_request } = source;
        return { number, url, open: state === "open", mergedAt: pull_request.merged_at, closes: ref_action === "closes" };
    }),
    reopenedAt: events.findLast(({ type }) => type === "reopen")?.created_at,
}));
/** The server drops an organisation's label from a filter, splits at commas, and wants both of two labels with one name. */
function canFilterBy({ labels }) {
    const names = new Set(labels.map(({ name }) => name));
    return names.size === labels.length && labels.every(({ inherited, name }) => !inherited && !name.includes(","));
}
function giteaTickets(client, access, settings) {
    const { repository } = access;
    const list = (limit, things, query) => client.list("/issues", (0,replies/* rows */.Ge)(ticketRow(repository)), { limit, things, key: ({ number }) => number }, { type: "issues", ...query });
    const openTickets = (0,collections/* once */.Oo)(() => list(limits/* LIMITS */.b1.openIssues, "open issues", { state: "open" }));
    const closedWhere = (since, filter = {}) => list(limits/* LIMITS */.b1.closedIssues, "closed issues", { state: "closed", since: new Date(since).toISOString(), ...filter });
    const closedTickets = (0,collections/* memoise */.y3)((since) => closedWhere(since));
    /** Where the organisation may not be asked, the newest issues still show those of its labels that they carry. */
    const labelsInUse = async () => {
        const { labels, partial } = await readLabels(client, repository);
        if (!partial)
            return labels;
        const query = { type: "issues", state: "all", page: 1, limit: await client.pageSize() };
        const newest = await client.json("/issues", (0,replies/* rows */.Ge)(schemas/* object */.Ikc({ labels: (0,replies/* rows */.Ge)(label) })), { query });
        return (0,collections/* uniqueBy */.pD)([...labels, ...newest.flatMap((issue) => issue.labels)], (one) => one.id);
    };
    return {
        conventions: (0,collections/* once */.Oo)(async () => {
            const { has_issues: hasIssues, internal_tracker } = await settings();
            const [labels, self] = await Promise.all([hasIssues ? labelsInUse() : [], access.token && readSelf(client)]);
            const linking = internal_tracker?.enable_issue_dependencies !== false;
            // These forges set no quota, so nothing is rationed.
            return { hasIssues, labels, issueTypes: [], linking, rationed: false, self };
        }),
        openTickets,
        openTicketsFrom: openTickets,
        openTicketsOf: async (kind) => (0,tickets/* onlyOfKind */.Ax)(await openTickets(), kind),
        closedTickets,
        async closedTicketsOf(kind, since) {
            const listings = canFilterBy(kind)
                ? kind.labels.map(({ name }) => closedWhere(since, { labels: name }))
                : [closedTickets(since)];
            return (0,tickets/* onlyOfKind */.Ax)((0,tickets/* joinListings */.ae)(await Promise.all(listings)), kind);
        },
        ticket: (0,collections/* memoise */.y3)((number) => readTicket(client, repository, number)),
        ticketLinks: (0,collections/* memoise */.y3)(async (number) => readLinks(client, (await settings()).html_url, number)),
        ticketHistory: (0,collections/* memoise */.y3)((number) => client.json(`/issues/${number}/timeline`, tickets_history)),
        issuesOfPull: (0,collections/* memoise */.y3)(async (number) => (await readPull(client, repository, number)).issues),
    };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/reader.js












const repositoryReply = schemas/* object */.Ikc({
    html_url: schemas/* string */.YjP(),
    default_branch: schemas/* string */.YjP(),
    empty: schemas/* boolean */.zMY(),
    private: schemas/* boolean */.zMY().default(false),
    has_pull_requests: schemas/* boolean */.zMY(),
    has_actions: schemas/* boolean */.zMY().default(true),
    has_issues: schemas/* boolean */.zMY().default(true),
    internal_tracker: schemas/* object */.Ikc({ enable_issue_dependencies: schemas/* boolean */.zMY() }).nullish(),
});
/** Unlike the protection routes, this one needs no admin, and has the rules' globs resolved already. */
const branchReply = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    commit: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }),
    protected: schemas/* boolean */.zMY(),
    required_approvals: schemas/* number */.aig(),
    enable_status_check: schemas/* boolean */.zMY(),
    status_check_contexts: (0,replies/* rows */.Ge)(schemas/* string */.YjP()),
});
function giteaReader(access, own) {
    const client = new GiteaClient(access);
    const commits = new GiteaCommits(client);
    const repository = (0,collections/* once */.Oo)(() => client.json("", repositoryReply));
    const branch = (0,collections/* once */.Oo)(async () => {
        const { empty, default_branch } = await repository();
        if (empty)
            throw (0,connection/* emptyRepository */.SD)(access.repository);
        return client.json(`/branches/${encodePath(default_branch)}`, branchReply);
    });
    const checkSource = async () => ({ client, own, webUrl: (await repository()).html_url });
    return {
        async repository() {
            const { html_url, default_branch, private: hidden } = await repository();
            return { url: html_url, defaultBranch: default_branch, public: !hidden };
        },
        async branch() {
            const { name, commit } = await branch();
            return { name, head: commit.id, url: `${(await repository()).html_url}/commits/branch/${encodePath(name)}` };
        },
        async file(paths) {
            const { empty, default_branch: ref } = await repository();
            if (empty)
                return undefined;
            const replies = await Promise.all(paths.map((path) => (0,errors/* orAbsent */.Re)(client.send(`/raw/${encodePath(path)}`, { query: { ref } }))));
            return paths.flatMap((path, index) => (replies[index] ? { path, content: replies[index].bytes } : []))[0];
        },
        async protection() {
            const rule = await branch();
            const requiresChecks = rule.protected && rule.enable_status_check;
            const approvals = rule.protected ? rule.required_approvals : 0;
            return {
                offered: true,
                exists: rule.protected,
                // Only an admin sees who may push. A rule that gates merges shows that changes are meant to be merged.
                requiresPulls: requiresChecks || approvals > 0,
                requiresChecks,
                checks: requiresChecks ? rule.status_check_contexts : [],
                approvals,
                url: `${(await repository()).html_url}/settings/branches`,
            };
        },
        line: (0,paging/* firstParentLine */.v6)(async () => (await branch()).commit.id, (0,collections/* memoise */.y3)((sha) => commits.historyFrom(sha))),
        arrivals: async (line) => commits.arrivals(line, (await branch()).name),
        checks: (0,collections/* memoise */.y3)(async (sha) => readChecks(await checkSource(), sha)),
        checkHistory: (0,collections/* memoise */.y3)(async (sha) => readCheckHistory(await checkSource(), sha)),
        openPulls: (0,collections/* once */.Oo)(async () => (await repository()).has_pull_requests ? readOpenPulls(client, access.repository) : { items: [] }),
        reviews: (0,collections/* memoise */.y3)((number) => readReviews(client, number)),
        pullTimeline: (0,collections/* memoise */.y3)((number) => readPullTimeline(client, number)),
        ...giteaTickets(client, access, repository),
        ...giteaRuns(checkSource, async () => (await repository()).has_actions),
    };
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/adapters/sha256.js
var sha256 = __webpack_require__(26506);
;// CONCATENATED MODULE: ./build/adapters/gitea/shelf.js









const SERVICE = "twirp/github.actions.results.api.v1.ArtifactService";
const artifact = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    expired: schemas/* boolean */.zMY().optional(),
    run_id: schemas/* number */.aig().optional(),
    workflow_run: schemas/* object */.Ikc({ id: schemas/* number */.aig() }).nullish(),
});
/** Gitea sends an envelope, oldest first. Forgejo sends a bare list, newest first. */
const artifactPage = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ artifacts: (0,replies/* rows */.Ge)(artifact), total_count: schemas/* number */.aig() }),
    (0,replies/* rows */.Ge)(artifact).transform((artifacts) => ({ artifacts, total_count: 0 })),
]);
const giteaRun = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), event: schemas/* string */.YjP(), head_branch: schemas/* string */.YjP().default("") })
    .transform((row) => ({ workflow: (0,connection/* workflowFile */.EY)(row.path), event: row.event, branch: row.head_branch, fromFork: false }));
const forgejoRun = schemas/* object */.Ikc({ workflow_id: schemas/* string */.YjP(), event: schemas/* string */.YjP(), prettyref: schemas/* string */.YjP(), is_fork_pull_request: schemas/* boolean */.zMY() })
    .transform((row) => ({
    workflow: row.workflow_id,
    event: row.event,
    branch: row.prettyref,
    fromFork: row.is_fork_pull_request,
}));
function backendIds(token) {
    const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
    const [, run, job] = /Actions\.Results:([^:\s"]+):([^:\s"]+)/.exec(claims) ?? [];
    if (!run)
        throw new errors/* WatchdogError */.Mb("The runner's token does not allow artifacts. Update the runner, or set state: issue.");
    return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
}
/** The stock client refuses any host but GitHub's, and sends a field that these servers reject. */
async function upload(access, runtime, name, zip, keepDays) {
    const root = (runtime.resultsUrl ?? access.apiUrl.replace(/\/api\/v1$/, "")).replace(/\/+$/, "");
    const { host } = new URL(root);
    const send = async (request) => {
        const reply = await access.send(request);
        if (reply.status < 300)
            return reply;
        throw new errors/* WatchdogError */.Mb(`${host} refused the artifact upload with ${reply.status}. If that goes on, set state: issue.`);
    };
    const call = async (method, body) => {
        const headers = { authorization: `Bearer ${runtime.token}`, "content-type": "application/json" };
        const payload = JSON.stringify({ ...backendIds(runtime.token), name, ...body });
        return (0,replies/* jsonOf */.o_)(await send({ url: `${root}/${SERVICE}/${method}`, method: "POST", headers, body: payload }));
    };
    const created = await call("CreateArtifact", {
        version: 4,
        expires_at: new Date(Date.now() + keepDays * time/* DAY */.d_).toISOString(),
    });
    const { signedUploadUrl } = (0,replies/* parse */.qg)(schemas/* object */.Ikc({ signedUploadUrl: schemas/* url */.OZ5() }), created, host);
    await send({ url: `${signedUploadUrl}&comp=block`, method: "PUT", body: zip });
    const hash = `sha256:${(0,sha256/* sha256 */.s)(zip)}`;
    (0,replies/* parse */.qg)(schemas/* object */.Ikc({ ok: schemas/* literal */.euz(true) }), await call("FinalizeArtifact", { size: String(zip.length), hash }), host);
}
async function giteaShelf(access, runtime) {
    const client = new GiteaClient(access);
    const { version } = await client.json("//version", schemas/* object */.Ikc({ version: schemas/* string */.YjP() }));
    if (!readsEarlierRuns(version))
        return undefined;
    return {
        async list(name) {
            const limit = await client.pageSize();
            const read = (page) => client.json("/actions/artifacts", artifactPage, { query: { name, page, limit } });
            const first = await read(1);
            const last = Math.ceil(first.total_count / limit);
            const newest = await Promise.all([last - 1, last].filter((page) => page > 1).map(read));
            return [first, ...newest]
                .flatMap(({ artifacts }) => artifacts)
                .filter((one) => one.name === name && !one.expired)
                .map((one) => ({ id: one.id, runId: one.workflow_run?.id ?? one.run_id ?? 0 }))
                .sort((a, b) => b.id - a.id);
        },
        run: (id) => (0,errors/* orAbsent */.Re)(client.json(`/actions/runs/${id}`, schemas/* union */.KCZ([forgejoRun, giteaRun]))),
        download: async (id) => (await (0,errors/* orAbsent */.Re)(client.send(`/actions/artifacts/${id}/zip`), [404, 410]))?.bytes,
        upload: (name, file, keepDays) => upload(access, runtime, name, (0,esm/* zipSync */.L)({ [file.name]: Buffer.from(file.content) }), keepDays),
    };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/ticket-editor.js








const ticket_editor_event = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().default(""),
    created_at: replies/* time */.kB,
    user: user,
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish(),
    dependent_issue: schemas/* object */.Ikc({ number: schemas/* number */.aig() }).nullish(),
});
/** A label's row has the body "1" if it was put on, and none if it was taken off. */
const additions = (0,replies/* rows */.Ge)(ticket_editor_event).transform((events) => events
    .filter(({ type, body }) => type === "add_dependency" || (type === "label" && body === "1"))
    .map((row) => {
    return { at: row.created_at, by: toActor(row.user), label: row.label?.name, issue: row.dependent_issue?.number };
}));
function giteaTicketEditor(client, repository) {
    const home = (0,collections/* once */.Oo)(() => client.json("", schemas/* object */.Ikc({ html_url: schemas/* string */.YjP(), name: schemas/* string */.YjP(), owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) })));
    return {
        ticket: (number) => readTicket(client, repository, number),
        ticketLinks: async (number) => readLinks(client, (await home()).html_url, number),
        additions: (number) => client.json(`/issues/${number}/timeline`, additions),
        async swapLabels(number, add, remove) {
            const path = `/issues/${number}/labels`;
            // The reply lists what is left, as an exclusive label takes its sibling off by itself.
            const carried = await client.json(path, (0,replies/* rows */.Ge)(label), { method: "POST", body: { labels: [add.id] } });
            if (!carried.some(({ id }) => id === add.id))
                throw new errors/* WatchdogError */.Mb(`The forge did not put on ${add.name}. Check that the label still exists.`);
            for (const { id } of carried.filter(({ name }) => remove.includes(name)))
                await client.send(`${path}/${id}`, { method: "DELETE" });
        },
        async addDependency(parent, child) {
            const { owner, name } = await home();
            const body = { owner: owner.login, repo: name, index: child };
            await client.send(`/issues/${parent}/dependencies`, { method: "POST", body });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/tracker.js












const tracker_issue = issueFields
    .extend({
    labels: (0,replies/* rows */.Ge)(label),
    comments: schemas/* number */.aig(),
    closed_at: replies/* time */.kB.nullish(),
})
    .transform((row) => ({
    number: row.number,
    title: row.title,
    body: row.body ?? "",
    url: row.html_url,
    open: row.state === "open",
    author: toActor(row.user),
    labels: row.labels,
    comments: row.comments,
    createdAt: row.created_at,
    closedAt: row.closed_at ?? undefined,
}));
const comment = schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: user })
    .transform((row) => ({ id: row.id, body: row.body, author: toActor(row.user) }));
function giteaTracker(access) {
    const client = new GiteaClient(access);
    const issuesWhere = (query) => {
        const bounds = { limit: limits/* LIMITS */.b1.openIssues, things: "issues", key: (one) => one.number };
        return (0,paging/* complete */.My)(client.list("/issues", (0,replies/* rows */.Ge)(tracker_issue), bounds, { type: "issues", ...query }));
    };
    return {
        self: (0,collections/* once */.Oo)(async () => (access.token ? readSelf(client) : undefined)),
        labels: async () => (await readLabels(client, access.repository)).labels,
        tickets: giteaTicketEditor(client, access.repository),
        // The server drops a filter that it does not know, and then answers with every issue.
        labelledIssues: async ({ name }) => (await issuesWhere({ state: "all", labels: name })).filter(({ labels }) => labels.some((one) => one.name === name)),
        openIssues: () => issuesWhere({ state: "open" }),
        newestIssues: async () => client.json("/issues", (0,replies/* rows */.Ge)(tracker_issue), {
            query: { type: "issues", state: "all", page: 1, limit: await client.pageSize() },
        }),
        issue: (number) => (0,errors/* orAbsent */.Re)(client.json(`/issues/${number}`, tracker_issue)),
        closer: async (number) => toActor((await readTimeline(client, number)).findLast(({ type }) => type === "close")?.user),
        // This route ignores paging, and always sends everything.
        comments: (number) => client.json(`/issues/${number}/comments`, (0,replies/* rows */.Ge)(comment)),
        createLabel: ({ color, ...rest }) => client.json("/labels", label, { method: "POST", body: { ...rest, color: `#${color}` } }),
        createIssue: ({ labels, ...rest }) => client.json("/issues", tracker_issue, { method: "POST", body: { ...rest, labels: labels.map(({ id }) => id) } }),
        async editIssue(number, { body, open, labels }) {
            const state = open === undefined ? undefined : open ? "open" : "closed";
            await client.send(`/issues/${number}`, { method: "PATCH", body: { body, state } });
            // PATCH accepts labels and ignores them.
            if (labels)
                await client.send(`/issues/${number}/labels`, { method: "PUT", body: { labels: labels.map(({ id }) => id) } });
        },
        createComment: (number, body) => client.json(`/issues/${number}/comments`, comment, { method: "POST", body: { body } }),
        async editComment(id, body) {
            await client.send(`/issues/comments/${id}`, { method: "PATCH", body: { body } });
        },
        async deleteComment(id) {
            await client.send(`/issues/comments/${id}`, { method: "DELETE" });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/gitea/adapter.js



const gitea = { reader: giteaReader, tracker: giteaTracker, shelf: giteaShelf };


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

/***/ 26506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The first `length` hex digits. */
function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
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
