export const id = 3;
export const ids = [3];
export const modules = {

/***/ 68395:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ isAgentJob),
/* harmony export */   x: () => (/* binding */ findAgentWorkflows)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85317);




const CLAUDE_ACTION = /(?:^|\/)claude-code(?:-\w+)?-action[@/]/i;
const OFFICIAL_CLAUDE_ACTION = /(?:^|\/)anthropics\/claude-code-action@/i;
const OTHER_AGENT_ACTION = /(?:^|\/)(?:openai\/codex-action|(?:sst|anomalyco)\/opencode\/github)@/i;
const POSSIBLE_WRAPPER = /claude/i;
const MAY_USE_AGENT = /uses["']?:.*(?:claude|codex-action|opencode)/i;
const JOB_TOKEN = /^\$\{\{\s*(?:secrets\.(?:GITHUB|GITEA|FORGEJO)_TOKEN|(?:github|gitea|forgejo)\.token)\s*\}\}$/i;
function usesIn(job, files) {
    const calledFile = ({ uses = "" }) => files.get(uses.replace(/^[.$]\//, ""));
    const jobs = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .reachableFrom */ .im)([job], (one) => Object.values(calledFile(one)?.jobs ?? {}));
    return [...jobs].flatMap((one) => (one.uses && !calledFile(one) ? [{ uses: one.uses }] : one.steps));
}
function accountOf({ uses = "", with: inputs }) {
    const token = inputs?.github_token ?? inputs?.gitea_token;
    if (token === undefined)
        return OFFICIAL_CLAUDE_ACTION.test(uses) ? "app" : "unknown";
    return JOB_TOKEN.test(String(token)) ? "actions" : "unknown";
}
function toAgentWorkflow(path, files) {
    const file = files.get(path);
    if (!file || file.on?.every((event) => event === "workflow_call"))
        return undefined;
    const jobs = Object.entries(file.jobs).map(([id, job]) => ({ id, job, uses: usesIn(job, files) }));
    const jobsUsing = (pattern) => jobs.filter(({ uses }) => uses.some((use) => pattern.test(use.uses ?? "")));
    const action = [CLAUDE_ACTION, OTHER_AGENT_ACTION, POSSIBLE_WRAPPER].find((one) => jobsUsing(one).length > 0);
    if (!action)
        return undefined;
    const agentJobs = jobsUsing(action);
    const steps = agentJobs.flatMap(({ uses }) => uses.filter((use) => action.test(use.uses ?? "")));
    const [account = "unknown", ...otherAccounts] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(steps.map(accountOf));
    const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path);
    return {
        ...{ name, key: name, logsResult: action !== OTHER_AGENT_ACTION },
        jobs: agentJobs.map(({ id, job }) => {
            const minutes = job["timeout-minutes"];
            return { name: job.name ?? id, timeLimit: minutes === undefined ? undefined : minutes * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY };
        }),
        hasOnlyAgentJobs: action !== POSSIBLE_WRAPPER && jobs.every((one) => agentJobs.includes(one) && !one.job.uses),
        account: otherAccounts.length > 0 ? "unknown" : account,
    };
}
async function findAgentWorkflows(texts) {
    if (![...texts.values()].some((text) => MAY_USE_AGENT.test(text)))
        return [];
    const parsed = await Promise.all([...texts].map(async ([path, text]) => [path, await (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWorkflow */ .hM)(text)]));
    const files = new Map(parsed);
    return [...files.keys()].flatMap((path) => toAgentWorkflow(path, files) ?? []);
}
function isAgentJob({ jobs }, jobName) {
    return jobs.length === 0 || jobs.some(({ name }) => name === jobName || (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .fitsJobName */ .BR)(name, jobName));
}


/***/ }),

/***/ 54970:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ byId),
/* harmony export */   LP: () => (/* binding */ GONE_STATUSES),
/* harmony export */   Rl: () => (/* binding */ ForgeClient),
/* harmony export */   UV: () => (/* binding */ parseReply),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cY: () => (/* binding */ nested),
/* harmony export */   i7: () => (/* binding */ LIST_LIMITS),
/* harmony export */   pN: () => (/* binding */ listPages),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   x$: () => (/* binding */ requireComplete)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16953);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34386);
/* harmony import */ var _http_transport_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22520);






const API_ROOT_ADVICE = `${_http_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .API_URL_OPTION */ .f4} must be the API root, such as https://api.github.com or https://HOST/api/v1`;
const TOKEN_ADVICE = "Set WATCHDOG_TOKEN, or the action's token input";
const GONE_STATUSES = [404, 410];
const timestamp = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .transform((text) => Date.parse(text))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig());
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item.nullable())
        .nullable()
        .transform((items) => items?.filter((value) => value !== null) ?? []);
}
function nested(keys, inner) {
    return keys.reduceRight((schema, key) => zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ [key]: schema }).transform((outer) => outer[key]), inner);
}
function parseReply(schema, data, host) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const path = parsed.error.issues[0]?.path.join(".");
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${host} sent a reply that is not what its API describes${path ? ` (at ${path})` : ""}. ${API_ROOT_ADVICE}.`);
}
class ForgeClient {
    access;
    repository;
    host;
    constructor(access) {
        this.access = access;
        this.repository = access.repository;
        this.host = new URL(access.apiUrl).host;
    }
    cached(request, schema, load) {
        return (this.access.replyCache ?? _http_replies_js__WEBPACK_IMPORTED_MODULE_5__/* .noCache */ .w)([this.repository, ...request], schema, load);
    }
    ensureSuccess(reply, permission) {
        const { status, redirectedTo } = reply;
        if (redirectedTo && status >= 400) {
            const advice = `Unless that host stores the forge's logs and artifacts, update ${_http_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .API_URL_OPTION */ .f4}.`;
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, `${this.host} redirected to ${redirectedTo}, which answered ${status}. ${advice}`);
        }
        if (status < 500 && reply.headers.get("content-type")?.includes("text/html")) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${this.host} answered with a web page, not the API. ${API_ROOT_ADVICE}, and must not be behind a login page.`);
        }
        if (status >= 200 && status < 300)
            return reply;
        const json = (0,_http_replies_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJsonBody */ .Y)(reply);
        if (status === 405 || (status === 404 && reply.bytes.length > 0 && json === undefined)) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${this.host} lacks a route that the watchdog needs. ${API_ROOT_ADVICE}. If it is, update the forge.`);
        }
        throw this.refusedError(status, permission, nested(["message"], zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).safeParse(json).data);
    }
    refusedError(status, permission, forgeMessage) {
        const { host, repository } = this;
        const { token } = this.access;
        const quote = forgeMessage ? ` (${(0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .cutAtWord */ .QI)(forgeMessage, 1000)})` : "";
        const explain = () => {
            if (!token && (status === 401 || status === 403))
                return `${host} needs a token. ${TOKEN_ADVICE}.`;
            if (status === 401)
                return `${host} rejected the token: it is wrong, expired, or for another forge. ${TOKEN_ADVICE}, to a valid one.`;
            if ([403, 423].includes(status) && /\barchived\b/i.test(quote))
                return `${repository} is archived, so nothing can be written to it. Unarchive it, or stop watching it.`;
            if (status === 410 && /\bdisabled\b/i.test(quote))
                return `Issues are turned off in ${repository}. Turn them on, or file elsewhere with --issues-repository (or the action's issues-repository input).`;
            if (status === 403)
                return `The token lacks a permission on ${repository}. Give it ${permission}.${quote}`;
            if (status === 404) {
                const advice = token ? `that the token has ${permission}` : "set WATCHDOG_TOKEN if it is private";
                return `${repository}, or a part of it, was not found on ${host}. Check the name, that issues and pull requests are turned on, and ${advice}.`;
            }
            if (status >= 500)
                return `${host} answered ${status}, a fault on its side. The next cycle tries again.`;
            return `${host} refused a request on ${repository} with ${status}${quote}.`;
        };
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, explain());
    }
}
const byNumber = ({ number }) => number;
const byId = ({ id }) => id;
const LIST_LIMITS = {
    openPulls: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.openPulls, noun: "open pull requests", key: byNumber },
    mergedPulls: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.mergedPulls, noun: "recently closed pull requests", key: byNumber },
    issues: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.openIssues, noun: "issues", key: byNumber },
    openIssues: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.openIssues, noun: "open issues", key: byNumber },
    closedIssues: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.closedIssues, noun: "closed issues", key: byNumber },
    newComments: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.newComments, noun: "new comments", key: byId },
    reviews: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.reviews, noun: "reviews", key: byId },
    labels: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.labels, noun: "labels", key: byId },
    checks: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.checks, noun: "checks on a commit", key: byId },
    statuses: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.checks, noun: "statuses on a commit", key: byId },
    workflows: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.workflows, noun: "workflows", key: byId },
    links: { max: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.links, noun: "links on an issue", key: ({ url }) => url },
};
async function listPages(readPage, { max, noun, key, isEnough }) {
    const items = new Map();
    for (let page = await readPage();;) {
        const sizeBefore = items.size;
        for (const item of page.items)
            items.set(key(item), item);
        if (items.size > max)
            return { items: [...items.values()].slice(0, max), incomplete: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimitError */ ._4)(max, noun) };
        if (page.next === undefined || items.size === sizeBefore || isEnough?.([...items.values()]))
            return { items: [...items.values()] };
        const nextPage = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(readPage(page.next));
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(nextPage))
            return { items: [...items.values()], incomplete: nextPage };
        page = nextPage;
    }
}
async function requireComplete(listing) {
    const { items, incomplete } = await listing;
    if (incomplete)
        throw incomplete;
    return items;
}


/***/ }),

/***/ 14383:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ isWorkflowFileName),
/* harmony export */   s: () => (/* binding */ removedCheckReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59178);
/* harmony import */ var _workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85317);




const BRANCH_EVENTS = ["push", "merge_group"];
const EXPRESSION_NOT_FROM_MATRIX = /\$\{\{(?!\s*matrix\.[\w.-]+\s*\}\})/;
const MAX_CALL_DEPTH = 10;
function isWorkflowFileName(name) {
    return /\.ya?ml$/.test(name);
}
function removedCheckReader(readBranch, readTexts) {
    const readWorkflows = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(async (sha) => {
        const texts = [...(await readTexts(sha))];
        return Promise.all(texts.map(async ([path, text]) => ({ path, text, file: await (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWorkflow */ .hM)(text) })));
    });
    return async (failed) => {
        if ((0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(failed.check).workflow === undefined)
            return false;
        const { head } = await readBranch();
        const [before, now] = await Promise.all([readWorkflows(failed.sha), readWorkflows(head)]);
        return isRemoved(failed, before, now);
    };
}
function hasName({ path, file }, name) {
    return [file?.name, path, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)].includes(name);
}
function runsOnBranch({ file }) {
    return !file?.on || file.on.some((event) => BRANCH_EVENTS.includes(event));
}
function isRemoved({ check, later }, before, now) {
    const { workflow: name, job } = (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(check);
    const sources = before.filter((workflow) => workflow.path === check.workflowFile || hasName(workflow, name));
    if (check.failedBy === "start-up")
        return sources.length > 0 && sources.every((one) => wasRemovedOrRenamed(one, name, now));
    const definesJob = ({ file }) => file !== undefined && (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .jobIdsOf */ .PA)(file, job).length > 0;
    if (!sources.some(definesJob))
        return false;
    if (now.some(({ path, file }) => !file && sources.some((source) => source.path === path)))
        return false;
    const definitions = now.filter((workflow) => hasName(workflow, name) && definesJob(workflow) && runsOnBranch(workflow));
    const runsSince = later.map((checks) => checks.filter((other) => (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(other).workflow === name));
    const hasChanged = now.some(({ path, text }) => !before.some((old) => old.path === path && old.text === text));
    return definitions.every(({ file }) => hasChanged && file && runsSince.some((run) => ranWithout(job, run, file, now)));
}
function wasRemovedOrRenamed(source, name, now) {
    const current = now.find(({ path }) => path === source.path);
    if (!current)
        return true;
    return current.text !== source.text && !!current.file && (current.file.name !== name || !runsOnBranch(current));
}
function ranWithout(checkName, run, file, workflows) {
    const ids = (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .jobIdsOf */ .PA)(file, checkName);
    const siblings = run.filter((other) => (0,_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_2__/* .jobIdsOf */ .PA)(file, (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(other).job).some((id) => ids.includes(id)));
    const hasRun = ({ state, failedBy }) => state === "passed" || (state === "failed" && failedBy !== "needs");
    return (siblings.length > 0 &&
        siblings.every((other) => hasRun(other) && (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(other).job !== checkName) &&
        run.every(({ state }) => state !== "pending") &&
        ids.every((id) => hasFixedChecks(file.jobs[id], workflows)));
}
function hasFixedChecks(job, workflows, depth = 0) {
    if (!job || depth > MAX_CALL_DEPTH || EXPRESSION_NOT_FROM_MATRIX.test(job.name ?? ""))
        return false;
    if (JSON.stringify(job.strategy ?? {}).includes("${{"))
        return false;
    if (job.uses === undefined)
        return true;
    const called = workflows.find(({ path }) => `./${path}` === job.uses)?.file;
    return !!called && Object.values(called.jobs).every((inner) => hasFixedChecks(inner, workflows, depth + 1));
}


/***/ }),

/***/ 82581:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ mentionAsMeant),
/* harmony export */   Gm: () => (/* binding */ emptyRepositoryError),
/* harmony export */   Lt: () => (/* binding */ commentSchemaWith),
/* harmony export */   R1: () => (/* binding */ explainLock),
/* harmony export */   a0: () => (/* binding */ toIssueState),
/* harmony export */   dL: () => (/* binding */ firstParentWalker),
/* harmony export */   on: () => (/* binding */ parseTicketBody)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_tracker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76506);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27378);
/* harmony import */ var _text_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56530);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54970);







function emptyRepositoryError(repository) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${repository} is empty, so there is nothing to audit. Push a first commit to its default branch.`);
}
function firstParentWalker(readBranch, readHistory) {
    const commits = new Map();
    const readHistoryOnce = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(readHistory);
    return async function* () {
        const visited = new Set();
        for (let sha = (await readBranch()).head; sha && !visited.has(sha);) {
            if (!commits.has(sha))
                for (const commit of await readHistoryOnce(sha))
                    commits.set(commit.sha, commit);
            const commit = commits.get(sha);
            if (!commit)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`The forge did not list commit ${sha}. The next cycle tries again.`);
            visited.add(sha);
            yield commit;
            sha = commit.parent;
        }
    };
}
function parseTicketBody(body, repository) {
    const tasks = (0,_text_references_js__WEBPACK_IMPORTED_MODULE_4__/* .taskListIn */ .NN)(body, repository);
    return {
        hasMarker: (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .readMarker */ .t7)(body) !== undefined,
        namedParent: (0,_text_references_js__WEBPACK_IMPORTED_MODULE_4__/* .parentNamedIn */ .Vw)(body, repository),
        taskList: tasks.length > 0 ? tasks : undefined,
    };
}
function mentionAsMeant(mention, texts, issue, repository) {
    const fault = (0,_text_references_js__WEBPACK_IMPORTED_MODULE_4__/* .falseReferenceIn */ .sm)(texts, issue, repository);
    return fault === "quoted" ? [] : [{ ...mention, closes: mention.closes && !fault }];
}
function commentSchemaWith(author) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
        html_url: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default(""),
        user: author,
        created_at: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .timestamp */ .vE,
        updated_at: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .timestamp */ .vE,
    })
        .transform(({ id, html_url, body, user, created_at: createdAt, updated_at: updatedAt }) => {
        const number = Number(/\/(\d+)#[^/]*$/.exec(html_url)?.[1] ?? 0);
        return { id, number, body, author: user, createdAt, updatedAt };
    });
}
function explainLock(error) {
    const isLocked = error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk && error.status === 403 && /\blocked\b/i.test(error.message);
    throw isLocked ? new _model_tracker_js__WEBPACK_IMPORTED_MODULE_1__/* .IssueBlockedError */ .Q("The conversation is locked. Unlock it, for the watchdog to comment.") : error;
}
function toIssueState(open) {
    return open === undefined ? undefined : open ? "open" : "closed";
}


/***/ }),

/***/ 41231:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ EXPIRED_LOG),
/* harmony export */   N6: () => (/* binding */ jobsOfChecks),
/* harmony export */   NX: () => (/* binding */ jobsFromStatuses),
/* harmony export */   SU: () => (/* binding */ latestChecksWithDurations),
/* harmony export */   ig: () => (/* binding */ parseRunNumber),
/* harmony export */   p_: () => (/* binding */ isOwnCheck),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59178);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54970);





const WATCHDOG_NAME = /^(?:agent[- ])?watchdog$/i;
const EXPIRED_LOG = { missing: "it has expired or was deleted" };
function isOwnCheck(workflow, job, ownJob) {
    if (workflow === undefined)
        return false;
    const jobId = job.replace(/ (?:\(.*\)|\/ .*)$/, "");
    const isThisJob = workflow === ownJob.workflow && jobId === ownJob.job;
    return WATCHDOG_NAME.test(workflow) || WATCHDOG_NAME.test(jobId) || isThisJob;
}
function parseRunNumber(url) {
    const digits = /\/actions\/runs\/(\d+)(?:\/|$)/.exec(url ?? "")?.[1];
    return digits === undefined ? undefined : Number(digits);
}
async function readLog(download) {
    const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreNotFound */ .Ko)(download(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes + 1), _client_js__WEBPACK_IMPORTED_MODULE_3__/* .GONE_STATUSES */ .LP);
    if (!bytes)
        return EXPIRED_LOG;
    const cut = bytes.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes;
    const text = new TextDecoder().decode(bytes);
    return { text: cut ? text.slice(text.indexOf("\n") + 1) : text, cut };
}
function latestChecksWithDurations(history) {
    const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(history, ({ name }) => name);
    return (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .latestChecks */ .r6)(history).map((check) => {
        const previous = byName.get(check.name)?.at(-2);
        const sinceStart = previous?.state === "pending" && check.at > previous.at ? check.at - previous.at : undefined;
        return { ...check, took: check.took ?? sinceStart };
    });
}
function jobsFromStatuses(sha, history) {
    const results = history.filter(({ state, own, failedBy }) => !own && failedBy !== "needs" && (state === "passed" || state === "failed"));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(results, _model_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .jobName */ .dZ)].flatMap(([name, attempts]) => attempts.map(({ state, at, url }, index) => {
        return {
            id: `${sha.slice(0, 12)} ${name} ${index}`,
            name,
            passed: state === "passed",
            at,
            url,
            run: parseRunNumber(url),
        };
    }));
}
function jobsOfChecks(jobs, checks) {
    const names = new Set(checks.map(_model_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .jobName */ .dZ));
    return jobs.filter(({ name }) => names.has(name));
}


/***/ }),

/***/ 85317:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ explainSkippedJobs),
/* harmony export */   BR: () => (/* binding */ fitsJobName),
/* harmony export */   PA: () => (/* binding */ jobIdsOf),
/* harmony export */   hM: () => (/* binding */ parseWorkflow),
/* harmony export */   nF: () => (/* binding */ needsJob),
/* harmony export */   qn: () => (/* binding */ timeLimitOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49567);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59178);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33699);






const EXPRESSION = /\$\{\{.*?\}\}/s;
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj().optional(),
    on: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((event) => [event]), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({}).transform(Object.keys)])
        .optional()
        .catch(undefined),
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .Yj().optional(),
        needs: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((id) => [id]), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())]).default([]),
        strategy: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
        uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().catch(undefined),
        steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), with: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish() }).catch({}))
            .catch([]),
        "timeout-minutes": zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional().catch(undefined),
    })),
});
async function parseWorkflow(text) {
    const { parse } = await __webpack_require__.e(/* import() */ 815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    return workflowSchema.safeParse((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreErrors */ .yO)(() => parse(text, { logLevel: "error" }))).data;
}
function fitsJobName(name, checkName) {
    const [start = "", ...rest] = name.split(EXPRESSION);
    if (rest.length === 0)
        return new RegExp(`^${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeRegExp */ .Nt)(start)} [(/]`).test(checkName);
    return checkName.startsWith(start) && rest.every((part) => checkName.includes(part));
}
function jobIdsOf({ jobs }, checkName) {
    const names = Object.entries(jobs).map(([id, { name = id }]) => ({ id, name }));
    const exact = names.filter(({ name }) => name === checkName);
    return (exact.length > 0 ? exact : names.filter(({ name }) => fitsJobName(name, checkName))).map(({ id }) => id);
}
function needsJob(workflow, checkName, otherName) {
    const [ids, otherIds] = [jobIdsOf(workflow, checkName), jobIdsOf(workflow, otherName)];
    if (ids.length === 0 || otherIds.length === 0)
        return undefined;
    const needed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .reachableFrom */ .im)(ids, (id) => workflow.jobs[id]?.needs);
    return otherIds.some((id) => needed.has(id));
}
function timeLimitOf(workflow, checkName) {
    const [id = "", ...others] = jobIdsOf(workflow, checkName);
    const minutes = others.length === 0 ? workflow.jobs[id]?.["timeout-minutes"] : undefined;
    return minutes === undefined ? undefined : minutes * _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .MINUTE */ .pY;
}
function explainSkippedJobs(history, runOf, readWorkflow) {
    const runs = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(history, runOf);
    const explain = async (check) => {
        const { workflow: workflowName, job } = (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(check);
        if (check.state !== "skipped" || workflowName === undefined)
            return check;
        const earlier = (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .latestChecks */ .r6)((runs.get(runOf(check)) ?? []).filter(({ at }) => at <= check.at));
        const stopped = earlier.filter(({ state, own }) => !own && (state === "failed" || state === "cancelled"));
        const workflow = stopped.length > 0 ? await readWorkflow(check) : undefined;
        const causes = stopped.filter((other) => (workflow && needsJob(workflow, job, (0,_model_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCheckName */ .dN)(other).job)) ?? true);
        if (causes.length === 0)
            return check;
        return causes.some(({ state }) => state === "failed")
            ? { ...check, state: "failed", failedBy: "needs", onlyIfRequired: true }
            : { ...check, state: "cancelled", onlyIfRequired: true };
    };
    return Promise.all(history.map(explain));
}


/***/ }),

/***/ 56530:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ issuesNamedIn),
/* harmony export */   NN: () => (/* binding */ taskListIn),
/* harmony export */   Vw: () => (/* binding */ parentNamedIn),
/* harmony export */   Vx: () => (/* binding */ issuesMeantToClose),
/* harmony export */   m6: () => (/* binding */ issuesClosedBy),
/* harmony export */   sm: () => (/* binding */ falseReferenceIn)
/* harmony export */ });
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|details)(?:\s[^<>]{0,200})?>(?:\s{0,20}<summary>([^<]{0,200}))?/gi;
const RELEASE_NOTES_SUMMARY = /^\s*(?:release notes|change ?log|commits|[\w.-]+\/[\w.-]+(?: \(.*\))?)\s*$/i;
const RELEASE_NOTES_HEADING = /(?:^|\n)#+ release notes\s*$/i;
const LINK = /<a\s[^<>]{0,200}?href=["'](https?:[^"'\s<>]{1,500})[^<>]{0,200}>[^\n]{0,500}?<\/a>|\[[^[\]\n]{0,300}\]\((https?:[^\s()]{1,500})[^()\n]{0,200}\)/gi;
const LINK_DEFINITION = /^\[(#\d{1,9})\]: *(https?:\S+)/gm;
const REFERENCE = /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;
const NEXT_FIELD = /[,;|] {0,4}[*_]{0,2}(?!parent|epic)[a-z][a-z ]{0,20}[*_]{0,2}:(?!\/\/)/i;
const PARENT_PHRASE = /(?:^|\. )[ \t#*_+-]{0,12}(?:this (?:issue |task )?(?:is (?:a )?)?)?(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of|belongs to)[*_:]{0,5}[\s*_:[-]{0,12}(?:(?:the )?epic )?(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;
const CLOSING_PHRASE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(\S{1,300})/gi;
const DENIED_CLOSING = /(?:\b(?:not|cannot|never|partially|partly)|n['’]t)[*_]{0,2} (?:(?:yet|fully|completely) )?(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)\b/gi;
const COMMENT_ADDRESS = /\/issues\/\d{1,9}#issuecomment-/g;
const TASK_LIST_FENCE = /^```\[tasklist\]([\s\S]*?)(?:^```|(?![\s\S]))/gm;
const TASK = /^[ \t]{0,40}(?:[-*+]|\d{1,9}[.)])[ \t]{1,4}\[[ xX]\][ \t]+(.*)/gm;
const HEADING = /^ {0,3}(#{1,6}) (.*)/;
const CHILDREN_HEADING = /^\W{0,4}(?:sub-?(?:issues|tasks)|child(?:ren| issues)|tasks|stories|phase \d)/i;
const PLAIN_ITEM = /^([ \t]{0,40}(?:[-*+]|\d{1,9}[.)]) )(?=\S{0,200}#\d|https?:)/gm;
const TABLE_ROW = /^ {0,3}\|.*/gm;
const STARTS_WITH_ISSUE = /^\s*(?:\S{0,200}#\d|https?:\S{1,300}\/issues\/\d)/;
const RELATED_HEADING = /^\W{0,4}(?:prerequisites|dependencies|depends on|blocked by|blockers|related|references|out of scope)(?: issues| work)?\W*$/i;
const CRITERIA_HEADING = /^(?:acceptance criteria|definition of done)/i;
const LEADING_REFERENCES = /^(?:[*_~]{0,2}(?:\S{0,200}#\d+|https?:\S+\/issues\/\d+)[*_~]{0,2}(?:,? and |[:,.]? |,))+/;
const REMARK = /\b(?:(?:depends|blocked|waiting|waits) (?:on|by|for)|blocks|requires|needs|after|see|per|from|related to):? (?=\S*#\d|https?:)/i;
function withoutQuotingElements(text) {
    const kept = [];
    let [start, depth, openName] = [0, 0, ""];
    for (const { 0: tag, 1: slash, 2: tagName = "", 3: summary = "", index } of text.matchAll(QUOTING_TAG)) {
        const name = tagName.toLowerCase();
        if (depth > 0) {
            if (name === openName)
                depth += slash ? -1 : 1;
            start = index + tag.length;
            continue;
        }
        const before = text.slice(Math.max(0, index - 40), index);
        const isQuoting = name !== "details" || RELEASE_NOTES_SUMMARY.test(summary) || RELEASE_NOTES_HEADING.test(before);
        if (slash || !isQuoting)
            continue;
        kept.push(text.slice(start, index));
        [depth, openName] = [1, name];
    }
    return [...kept, depth > 0 ? "" : text.slice(start)].join(" ");
}
function withLinksAsAddresses(text) {
    const addresses = new Map([...text.matchAll(LINK_DEFINITION)].map(([, name, address]) => [name, address]));
    return text
        .replace(LINK, (_, html, markdown) => `${html ?? markdown} `)
        .replace(/\[(#\d{1,9})\]/g, (link, name) => addresses.get(name)?.concat(" ") ?? link);
}
function withoutNonProse(text) {
    return withLinksAsAddresses(withoutQuotingElements(text.replace(NOT_PROSE, " ")));
}
function referencesIn(text, repository) {
    return [...text.matchAll(REFERENCE)].map(([, short, long, number]) => (short ?? long ?? repository).toLowerCase() === repository.toLowerCase() ? Number(number) : null);
}
function issuesNamedIn(texts, repository) {
    const named = texts.flatMap((text) => referencesIn(withoutNonProse(text), repository));
    return [...new Set(named.filter((number) => number !== null))];
}
function issuesClosedBy(message, repository) {
    const named = [...message.matchAll(CLOSING_PHRASE)].flatMap(([, target = ""]) => referencesIn(target, repository));
    return named.filter((number) => number !== null);
}
function issuesMeantToClose(texts, repository) {
    const claims = texts.map((text) => withoutNonProse(text).replace(DENIED_CLOSING, " ").replace(COMMENT_ADDRESS, " "));
    return [...new Set(claims.flatMap((text) => issuesClosedBy(text, repository)))];
}
function falseReferenceIn(texts, issue, repository) {
    const whole = texts.join("\n");
    if (!referencesIn(whole, repository).includes(issue))
        return undefined;
    if (!issuesNamedIn(texts, repository).includes(issue))
        return "quoted";
    const hasKeyword = issuesClosedBy(whole, repository).includes(issue);
    return hasKeyword && !issuesMeantToClose(texts, repository).includes(issue) ? "disowned" : undefined;
}
function sectionsOf(markdown) {
    const byLevel = [];
    return markdown.split(/^(?= {0,3}#{1,6} )/m).map((text) => {
        const [, marks, heading = ""] = HEADING.exec(text) ?? [];
        if (marks) {
            byLevel.length = marks.length;
            byLevel.push(heading);
        }
        return { text, headings: byLevel.filter(Boolean).reverse() };
    });
}
function rowAsTask(row) {
    return `- [ ] ${row.split("|").find((cell) => STARTS_WITH_ISSUE.test(cell)) ?? "none"}`;
}
function tasksIn({ text, headings }) {
    const deciding = headings.find((heading) => CHILDREN_HEADING.test(heading) || RELATED_HEADING.test(heading));
    if (deciding && RELATED_HEADING.test(deciding))
        return [];
    const list = deciding ? text.replace(PLAIN_ITEM, "$1[ ] ").replace(TABLE_ROW, rowAsTask) : text;
    const tasks = [...list.matchAll(TASK)].map(([, task = ""]) => task);
    return CRITERIA_HEADING.test(headings[0] ?? "")
        ? tasks.filter((task, index) => !task.startsWith(`#${index + 1} `))
        : tasks;
}
function taskListIn(body, repository) {
    if (!/#\d|\/issues\/\d/.test(body))
        return [];
    return sectionsOf(withoutNonProse(body.replace(TASK_LIST_FENCE, "$1")))
        .flatMap(tasksIn)
        .flatMap((task) => referencesIn(LEADING_REFERENCES.exec(`${task} `)?.[0] ?? task.split(REMARK, 1)[0] ?? "", repository));
}
function parentNamedIn(body, repository) {
    const claims = [...withoutNonProse(body).matchAll(PARENT_PHRASE)];
    const [only, ...others] = new Set(claims.flatMap(([, rest = ""]) => referencesIn(rest.split(NEXT_FIELD, 1)[0] ?? "", repository)));
    return others.length === 0 ? (only ?? undefined) : undefined;
}


/***/ })

};
