export const id = 885;
export const ids = [885];
export const modules = {

/***/ 77806:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R9: () => (/* binding */ loadForgeAdapter),
/* harmony export */   Xz: () => (/* binding */ normalizeApiUrl),
/* harmony export */   kZ: () => (/* binding */ detectSiteFromApiUrl),
/* harmony export */   l9: () => (/* binding */ isForgejo),
/* harmony export */   uV: () => (/* binding */ siteFromApiRoot),
/* harmony export */   xW: () => (/* binding */ detectSiteFromWebRoot),
/* harmony export */   yQ: () => (/* binding */ GITHUB_COM)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_url_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81691);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34386);
/* harmony import */ var _http_transport_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22520);





const GITHUB_COM = { kind: "github", apiUrl: "https://api.github.com" };
function normalizeApiUrl(text) {
    const url = (0,_text_url_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWebUrl */ .BD)(text);
    if (!url)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${_http_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .API_URL_OPTION */ .f4} is not a web address such as https://forge.example/api/v1.`);
    if ((0,_text_url_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCredentials */ .Lk)(url))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${_http_transport_js__WEBPACK_IMPORTED_MODULE_1__/* .API_URL_OPTION */ .f4} holds credentials. Use WATCHDOG_TOKEN instead.`);
    return (0,_text_url_js__WEBPACK_IMPORTED_MODULE_2__/* .rootOf */ .I5)(url);
}
function siteFromApiRoot(apiUrl) {
    return { kind: apiUrl.endsWith("/api/v1") ? "gitea" : "github", apiUrl };
}
async function detectSiteFromApiUrl(apiUrl, send) {
    const { hostname } = new URL(apiUrl);
    if (hostname === "github.com")
        return GITHUB_COM;
    const isApiRoot = /\/api\/v[13]$/.test(apiUrl) || /^api\.(?:github\.com|.+\.ghe\.com)$/.test(hostname);
    return (!isApiRoot && (await detectGitea(send, apiUrl))) || siteFromApiRoot(apiUrl);
}
async function detectSiteFromWebRoot(root, send) {
    const { hostname } = new URL(root);
    if (["github.com", "www.github.com", "ssh.github.com"].includes(hostname))
        return GITHUB_COM;
    if (hostname.endsWith(".ghe.com"))
        return { kind: "github", apiUrl: `https://api.${hostname}` };
    let outage;
    const sendAndNote = async (request) => {
        const reply = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(send(request));
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(reply)) {
            outage ??= reply.message;
            throw reply;
        }
        if (reply.status >= 500)
            outage ??= `${hostname} answered ${reply.status}, a fault on its side.`;
        return reply;
    };
    const gitea = await detectGitea(sendAndNote, root);
    if (gitea)
        return gitea;
    const meta = await probe(sendAndNote, `${root}/api/v3/meta`);
    if (meta?.headers.has("x-github-enterprise-version"))
        return { kind: "github", apiUrl: `${root}/api/v3` };
    const advice = "That host is the git remote's. If the forge is elsewhere, give --api-url.";
    if (outage)
        return { kind: "gitea", apiUrl: `${root}/api/v1`, outage: `${outage} ${advice}` };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}
async function isForgejo({ apiUrl }, send) {
    return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}
async function loadForgeAdapter({ kind }) {
    return kind === "github"
        ? (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(88), __webpack_require__.e(752), __webpack_require__.e(339), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(3), __webpack_require__.e(119)]).then(__webpack_require__.bind(__webpack_require__, 4398))).github
        : (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(88), __webpack_require__.e(306), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(3), __webpack_require__.e(22)]).then(__webpack_require__.bind(__webpack_require__, 71588))).gitea;
}
async function detectGitea(send, root) {
    const reply = await probe(send, `${root}/api/v1/version`);
    const version = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
    const signInRequired = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/signed in user/) });
    const isGitea = reply && version.or(signInRequired).safeParse((0,_http_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJsonBody */ .Y)(reply)).success;
    return isGitea ? { kind: "gitea", apiUrl: `${root}/api/v1` } : undefined;
}
async function probe(send, url) {
    const reply = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(send({ url, canRetry: false }));
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(reply) ? undefined : reply;
}


/***/ }),

/***/ 56735:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ explainFailure),
/* harmony export */   T: () => (/* binding */ ProxyError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
class ProxyError extends Error {
    variable;
    failure;
    constructor(variable, failure) {
        super(`The proxy in ${variable} failed.`);
        this.variable = variable;
        this.failure = failure;
    }
}
function adviceOnRefusal(status, variable) {
    if (status === 407)
        return `Put the right name and password in ${variable}, as in http://NAME:PASSWORD@HOST:PORT.`;
    return status < 500 ? "Have the proxy allow that host and port, or list the host in NO_PROXY." : undefined;
}
function explainFailure(error, isSecret) {
    if (error instanceof ProxyError) {
        const { variable, failure } = error;
        if ("status" in failure) {
            const { status } = failure;
            return { reason: `the proxy in ${variable} answered ${status}`, advice: adviceOnRefusal(status, variable) };
        }
        const { reason, advice = `Check ${variable} and that the proxy is up.` } = explainFailure(failure.cause, isSecret);
        return { reason: `the connection to the proxy in ${variable} failed: ${reason}`, advice };
    }
    const cause = error.cause ?? error;
    const { code } = cause;
    if (typeof code !== "string")
        return { reason: isSecret ? "the request failed" : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause) };
    if (code === "UND_ERR_SOCKET")
        return { reason: "the other side closed the connection" };
    if (!UNKNOWN_AUTHORITY.test(code))
        return { reason: code };
    return {
        reason: `its certificate is not trusted: ${code}`,
        advice: "If a private authority signed it, set NODE_EXTRA_CA_CERTS to the PEM file of that authority.",
    };
}


/***/ }),

/***/ 53744:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ networkFetch)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);

const loadClient = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(() => Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(701)]).then(__webpack_require__.bind(__webpack_require__, 701)));
const networkFetch = async (url, init) => (await loadClient()).sendRequest(url, init);


/***/ }),

/***/ 34386:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ parseJsonBody),
/* harmony export */   w: () => (/* binding */ noCache)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25666);

function parseJsonBody(reply) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new TextDecoder().decode(reply.bytes));
}
const noCache = (_request, _schema, load) => load();


/***/ }),

/***/ 22520:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f4: () => (/* binding */ API_URL_OPTION),
  e7: () => (/* binding */ GATEWAY_TIMEOUTS),
  oK: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/adapters/http/failures.js
var failures = __webpack_require__(56735);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/adapters/http/rate-limits.js



const SECONDARY_LIMIT = /secondary rate limit/i;
const graphqlErrorsSchema = schemas/* object */.Ikc({ errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).min(1) });
function rateLimitPause(reply, isGraphql, now) {
    const { status, headers } = reply;
    const message = refusalIn(reply, isGraphql);
    if (message === undefined)
        return undefined;
    const retryAfter = headers.get("retry-after");
    if (retryAfter) {
        const pause = /^\d+(?:\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * time/* SECOND */.Z2 : Date.parse(retryAfter) - now;
        return Math.max(0, pause || 0);
    }
    if (status === 503)
        return undefined;
    if (headers.get("x-ratelimit-remaining") === "0")
        return Math.max(time/* SECOND */.Z2, Number(headers.get("x-ratelimit-reset")) * time/* SECOND */.Z2 - now || 0);
    if (SECONDARY_LIMIT.test(message))
        return time/* MINUTE */.pY;
    return status === 429 ? 2 * time/* SECOND */.Z2 : undefined;
}
function refusalIn({ status, bytes }, isGraphql) {
    const body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if ([403, 429, 503].includes(status))
        return body.toString("utf8", 0, 500);
    if (status !== 200 || !isGraphql || !body.includes('"errors"'))
        return undefined;
    const errors = graphqlErrorsSchema.safeParse((0,json/* parseJson */.q)(body.toString())).data?.errors;
    return errors?.map(({ message }) => message).join("\n");
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./build/adapters/http/time-shares.js



const SHARES = {
    forgeReads: 15 * time/* SECOND */.Z2,
    forgeWrites: 30 * time/* SECOND */.Z2,
    state: 15 * time/* SECOND */.Z2,
    openCodeReads: 10 * time/* SECOND */.Z2,
    openCodeWrites: 10 * time/* SECOND */.Z2,
    webhook: 10 * time/* SECOND */.Z2,
    heartbeat: 5 * time/* SECOND */.Z2,
};
class TimeShares {
    now;
    #parts = new Map();
    #commonEnd;
    constructor(now) {
        this.now = now;
        this.#commonEnd = now() + limits/* LIMITS */.b1.cycleTime;
    }
    reserve(part) {
        const run = this.#parts.get(part) ?? this.#open(SHARES[part]);
        this.#parts.set(part, run);
        return run;
    }
    #open(share) {
        this.#commonEnd -= share;
        const inSlot = (0,p_limit/* default */.A)(limits/* LIMITS */.b1.inFlight);
        let [timeLeft, deadline, underWay] = [share, 0, 0];
        return async (work) => {
            if (underWay++ === 0)
                deadline = Math.max(this.now(), this.#commonEnd) + timeLeft;
            try {
                return await inSlot(() => work(deadline));
            }
            finally {
                if (--underWay === 0)
                    timeLeft = Math.min(timeLeft, deadline - this.now());
            }
        };
    }
}

;// CONCATENATED MODULE: ./build/adapters/http/transport.js










const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;
const MAX_RATE_LIMIT_WAIT = time/* MINUTE */.pY;
const BACKOFF = time/* SECOND */.Z2 / 4;
const QUOTA_FOR_WRITES = 50;
const GATEWAY_TIMEOUTS = [502, 504];
const API_URL_OPTION = "--api-url (or the action's api-url input)";
const FORGE = { setting: API_URL_OPTION, parts: { forAudits: "forgeReads", forWrites: "forgeWrites" } };
const stateShare = new external_node_async_hooks_.AsyncLocalStorage();
class UnreachableError extends errors/* WatchdogError */.Mb {
}
class TimeoutError extends errors/* WatchdogError */.Mb {
}
class Transport {
    fetch;
    timer;
    requests = 0;
    clockLead;
    #hostState = (0,collections/* memoize */.Bj)((_key) => ({ remainingQuota: Infinity, pausedUntil: 0, timeouts: [] }));
    #service;
    #shares;
    #inShare;
    constructor(fetch, timer = { now: Date.now, sleep: promises_.setTimeout }, { service, shares } = { service: FORGE, shares: new TimeShares(() => timer.now()) }) {
        this.fetch = fetch;
        this.timer = timer;
        this.#service = service;
        this.#shares = shares;
        this.#inShare = {
            forAudits: shares.reserve(service.parts.forAudits),
            forWrites: shares.reserve(service.parts.forWrites),
            state: shares.reserve("state"),
        };
    }
    forService(service) {
        return new Transport(this.fetch, this.timer, { service, shares: this.#shares });
    }
    forAudits = (request) => this.#inShare.forAudits((deadline) => this.#send(request, deadline, true));
    forWrites = (request) => (stateShare.getStore() ?? this.#inShare.forWrites)((deadline) => this.#send(request, deadline, false));
    savingState(save) {
        return stateShare.run(this.#inShare.state, save);
    }
    async #send(request, deadline, isForAudits) {
        if (!URL.canParse(request.url))
            throw new errors/* WatchdogError */.Mb(`${this.#service.setting} is not a web address. Correct it.`);
        const { host, pathname } = new URL(request.url);
        const name = this.#service.alias ?? host;
        const isGraphql = pathname.endsWith("/graphql");
        const state = this.#hostState(`${host} ${isGraphql}`);
        const maxTries = (request.canRetry ?? (request.method ?? "GET") === "GET") ? MAX_TRIES : 1;
        const rateLimitError = () => {
            const pause = (0,format/* formatDuration */.a3)(state.pausedUntil - this.timer.now());
            return new errors/* OutOfBudgetError */.lX(this.#service === FORGE
                ? `${name} is rate limiting this token for ${pause}. Run the watchdog less often, or use a token with its own quota.`
                : `Requests to ${name} are rate limited for ${pause}. Run the watchdog less often.`);
        };
        for (let tries = 1;; tries++) {
            const wait = state.pausedUntil - this.timer.now();
            if (wait > MAX_RATE_LIMIT_WAIT || (wait > 0 && state.pausedUntil > deadline))
                throw rateLimitError();
            if (wait > 0)
                await this.timer.sleep(wait);
            if (this.timer.now() >= deadline)
                throw this.#deadlineError();
            if (isForAudits && state.timeouts.length >= limits/* LIMITS */.b1.inFlight)
                throw state.timeouts[0];
            if (isForAudits && state.remainingQuota < QUOTA_FOR_WRITES) {
                throw new errors/* OutOfBudgetError */.lX(`The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run the watchdog less often.`);
            }
            try {
                const reply = await this.#followRedirects(request, deadline);
                state.timeouts = [];
                if (reply.status !== 401)
                    state.remainingQuota = Number(reply.headers.get("x-ratelimit-remaining") ?? state.remainingQuota);
                const pause = rateLimitPause(reply, isGraphql, this.timer.now());
                if (pause !== undefined) {
                    state.pausedUntil = this.timer.now() + pause;
                    state.remainingQuota = Infinity;
                    const isShort = pause <= (request.retriesWithin ?? -1);
                    if (tries >= (isShort ? MAX_TRIES : maxTries))
                        throw rateLimitError();
                }
                else if (reply.status < 500 || tries >= maxTries)
                    return reply;
                else if (request.canShrink && GATEWAY_TIMEOUTS.includes(reply.status))
                    return reply;
            }
            catch (error) {
                if (error instanceof TimeoutError && !request.tail)
                    state.timeouts.push(error);
                if (!(error instanceof UnreachableError) || tries >= maxTries)
                    throw error;
            }
            await this.timer.sleep(BACKOFF * tries ** 2);
        }
    }
    async #followRedirects(original, deadline) {
        const { setting, alias } = this.#service;
        let request = original;
        for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
            const reply = await this.#fetchOnce(request, deadline);
            const { origin, host } = new URL(request.url);
            const location = reply.headers.get("location");
            if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
                return origin === new URL(original.url).origin ? reply : { ...reply, redirectedTo: host };
            const next = new URL(location, request.url);
            const isSameOrigin = next.origin === origin;
            if ((request.method ?? "GET") !== "GET" && !(isSameOrigin && reply.status >= 307)) {
                const settings = this.#service === FORGE ? `${setting} and repository name` : setting;
                throw new errors/* WatchdogError */.Mb(`The request was redirected to ${alias ? "another address" : next.origin}. Use the current ${settings}.`);
            }
            request = { ...request, url: next.href, headers: isSameOrigin ? request.headers : {} };
        }
        const name = alias ?? new URL(original.url).host;
        throw new errors/* WatchdogError */.Mb(`Requests to ${name} are redirected in a loop. Check ${setting}.`);
    }
    async #fetchOnce({ url, method, headers, body, tail }, deadline) {
        const timeout = Math.max(time/* SECOND */.Z2, Math.min(limits/* LIMITS */.b1.requestTime, deadline - this.timer.now()));
        const controller = new AbortController();
        const { signal } = controller;
        const abortTimer = setTimeout(() => controller.abort(), timeout);
        this.requests++;
        try {
            const response = await this.fetch(url, { method, headers, body, redirect: "manual", signal });
            const lead = this.timer.now() - Date.parse(response.headers.get("date") ?? "") || 0;
            this.clockLead = Math.min(this.clockLead ?? lead, lead);
            const bytes = await readBody(response.body, tail);
            return { status: response.status, headers: response.headers, bytes };
        }
        catch (error) {
            if ((0,errors/* isError */.bJ)(error))
                throw error;
            if (signal.aborted && timeout < limits/* LIMITS */.b1.requestTime)
                throw this.#deadlineError();
            const { setting, alias } = this.#service;
            const { reason, advice = `Check ${setting}, the proxy settings and that the server is up.` } = signal.aborted
                ? { reason: `no answer in ${timeout / time/* SECOND */.Z2} s` }
                : (0,failures/* explainFailure */.S)(error, alias !== undefined);
            throw new (signal.aborted ? TimeoutError : UnreachableError)(`Could not reach ${alias ?? new URL(url).host} (${reason}). ${advice}`);
        }
        finally {
            clearTimeout(abortTimer);
        }
    }
    #deadlineError() {
        const { setting, alias = "the server" } = this.#service;
        const limit = `the cycle's limit of ${limits/* LIMITS */.b1.cycleTime / time/* SECOND */.Z2} s`;
        return new errors/* OutOfBudgetError */.lX(this.#service === FORGE
            ? `The forge has used its share of ${limit}. Unless it is slow or down, split the audits over several jobs, with --only or the action's only input.`
            : `Requests to ${alias} have used their share of ${limit}. Check ${setting}, and that the server answers.`);
    }
}
async function readBody(body, tail) {
    const chunks = [];
    let size = 0;
    for await (const chunk of body ?? []) {
        chunks.push(chunk);
        size += chunk.length;
        if (!tail && size > limits/* LIMITS */.b1.replyBytes)
            throw (0,errors/* overLimitError */._4)(limits/* LIMITS */.b1.replyBytes / limits/* MIB */.D6, "MiB in one reply");
        while (tail && size - (chunks[0]?.length ?? 0) >= tail)
            size -= chunks.shift()?.length ?? 0;
    }
    return Buffer.concat(chunks).subarray(tail ? -tail : 0);
}


/***/ }),

/***/ 30403:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ isTrustedAuthor),
/* harmony export */   Zo: () => (/* binding */ isOperator),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
function isSelf(actor, self) {
    return actor.login.toLowerCase() === self?.toLowerCase();
}
function isTrustedAuthor(actor, self, config) {
    if (!actor)
        return false;
    return (actor.kind === "actions" || isSelf(actor, self) || config["trusted-authors"].includes(actor.login.toLowerCase()));
}
const NAMED_AS_BOT = /[-_]bot$/i;
function isBot(login = "") {
    return /\[bot\]$|^(?:gitea|forgejo)-actions$/.test(login) || NAMED_AS_BOT.test(login);
}
function isOperator(actor, self, config) {
    if (!actor)
        return false;
    if (config.operators.length > 0)
        return config.operators.includes(actor.login.toLowerCase());
    return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}


/***/ }),

/***/ 36637:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _9: () => (/* binding */ ignoreSection),
/* harmony export */   kt: () => (/* binding */ matchesGlob),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);



const ignoreSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
    authors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Accounts whose pull requests and issues are left out of the pull request and ticket audits, as names or globs"),
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Labels that leave a pull request or an issue out, as names or globs"),
    branches: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Head branches whose pull requests are left out, as names or globs"),
}).prefault({});
const compileGlob = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((glob) => {
    const source = glob.replace(/\*+|\?|[^*?]+/g, (part) => part === "?" ? "." : part.startsWith("*") ? ".*" : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(part));
    return new RegExp(`^${source}$`, "i");
});
function matchesGlob(glob, name) {
    return compileGlob(glob).test(name);
}
function globsOf(values) {
    return values.flatMap((value) => [value, ...value.split(/\s*[,\n]\s*/)]);
}
function anyMatches(values, names) {
    return globsOf(values).some((glob) => names.some((name) => matchesGlob(glob, name)));
}
function spellingsOf(login) {
    const app = /^(.+)\[bot\]$/.exec(login)?.[1];
    return (app ? [login, app, `app/${app}`] : [login]).flatMap((name) => [name, `@${name}`]);
}
function isIgnored(ignore, item) {
    return (anyMatches(ignore.authors, item.author ? spellingsOf(item.author) : []) ||
        anyMatches(ignore.labels, item.labels) ||
        anyMatches(ignore.branches, item.branch ? [item.branch] : []));
}


/***/ }),

/***/ 24580:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ labelsSection)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const label = (name, description) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)().default(name).describe(description);
const labelFields = {
    watchdog: label("watchdog", "Put on every issue that the watchdog opens"),
    unverified: label("State/Unverified", "An issue that nobody has looked into yet. The watchdog's own issues get it when they open"),
    "in-progress": label("State/In Progress", "An issue that is being worked on"),
    "in-review": label("State/In Review", "An issue whose pull request is open"),
    completed: label("State/Completed", "An issue that is done. The watchdog's own issues get it when they close"),
    bug: label("Type/Bug", "A bug. The watchdog puts it on its issues about a broken rule"),
    task: label("Type/Task", "Put on the watchdog's other issues"),
    epic: label("Type/Epic", "The parent of ordinary issues"),
    legendary: label("Type/Legendary", "The parent of Epics"),
    "ci-blocker": label("Priority/CI-Blocker", "A problem that blocks every merge"),
    critical: label("Priority/Critical", "A bug to fix before work on later milestones starts; also put on issues for CRITICAL findings"),
    high: label("Priority/High", "Put on issues for HIGH findings"),
    medium: label("Priority/Medium", "Put on issues for MEDIUM findings"),
    "must-have": label("MoSCoW/Must Have", "A bug to fix before work on later milestones starts"),
    "needs-feedback": label("needs feedback", "A proposal that waits for a person"),
};
const labelsSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(labelFields).prefault({});


/***/ }),

/***/ 72509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mergeLayers),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   pE: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18127);




const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
function mergeLayers(layers) {
    return layers.reduce(overlay, {});
}
function parseOverPreset(schema, own) {
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .enumField */ .Oc)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}
function withEntries(general, entries) {
    const layers = [general, ...entries];
    return { ...mergeLayers(layers), silences: layers.flatMap(({ silences }) => silences ?? []) };
}
function resolveConfig(schema, layers, repository) {
    const { repositories: written = {}, ...general } = mergeLayers(layers);
    const repositories = written;
    if (Object.keys(repositories).length === 0)
        return parseOverPreset(schema, general);
    const resolveFor = (name) => ({
        ...parseOverPreset(schema, withEntries(general, (0,_repositories_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesFor */ .aB)(repositories, name))),
        repositories,
        resolveFor,
    });
    return resolveFor(repository);
}


/***/ }),

/***/ 79171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const PRESET_NAMES = ["default", "cleveragents"];
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
            required_check_missing: { "ci-blocker": true },
            approvals_not_required: { "ci-blocker": true },
        },
        supervisors: [
            "implementor-pool",
            "reviewer-pool",
            "tester-pool",
            "hunter-pool",
            "test-infra-pool",
            "architect",
            "epic-planner",
            "human-liaison",
            "agent-evolver",
            "arch-guard",
            "spec-updater",
            "backlog-groomer",
            "docs-writer",
            "timeline-updater",
            "project-owner",
            "system-watchdog",
        ],
        dispatch: {
            "quality-enforcer": "ca-quality-enforcer",
            "state-reconciler": "ca-state-reconciler",
            "test-skipper": "ca-test-skipper",
            "skip-broken-tests": true,
            "title-prefix": "[CA-AUTO]",
        },
    },
};


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ repositoriesField),
/* harmony export */   aB: () => (/* binding */ entriesFor),
/* harmony export */   fg: () => (/* binding */ isGlob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36637);



const NAME_OR_GLOB = /^(?:\*|[\w.*?-]+\/[\w.*?-]+)$/;
const NAME_ERROR = 'expected a repository as OWNER/NAME, such as acme/shop, or a glob, such as "acme/*"';
const LIST_ERROR = "expected OWNER/NAME with settings under it. To choose the repositories to watch, use --repository or the repository input";
function repositoriesField(keys) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(NAME_OR_GLOB), zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(keys)), { error: ({ code }) => (code === "invalid_key" ? NAME_ERROR : LIST_ERROR) })
        .prefault({})
        .meta({
        description: "Settings for one repository, by OWNER/NAME or a glob. An entry takes every other key",
        additionalProperties: { allOf: [{ $ref: "#" }], not: { required: ["repositories"] } },
    });
}
function isGlob(name) {
    return /[*?]/.test(name);
}
function entriesFor(entries, repository) {
    return Object.entries(entries)
        .filter(([name]) => repository && (0,_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(name, repository))
        .sort(([a], [b]) => Number(isGlob(b)) - Number(isGlob(a)))
        .map(([, entry]) => entry);
}


/***/ }),

/***/ 13885:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/config/accounts.js
var accounts = __webpack_require__(30403);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/repositories.js
var repositories = __webpack_require__(85370);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
;// CONCATENATED MODULE: ./build/main/cli/init/action-copy.js


const USES_VALUE = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;
const GITHUB = "https://github.com/";
function isPlaceholder(uses) {
    const [owner] = project/* PROJECT_REPOSITORY */.l3.split("/");
    return USES_VALUE.exec(uses)?.groups?.name?.startsWith(`${owner}/`) ?? false;
}
function locateCopy(uses, { forge }, { webRoot }) {
    const { site, name = "", ref = "" } = USES_VALUE.exec(uses)?.groups ?? {};
    const ownRoot = /[/.]github\.com$/.test(webRoot) ? GITHUB : `${webRoot}/`;
    const root = site ?? (isPlaceholder(uses) ? GITHUB : ownRoot);
    const folder = root === GITHUB ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
    return {
        name,
        ref,
        uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
        schemaUrl: `${folder}/schemas/watchdog.schema.json`,
        isOnOwnForge: root === ownRoot,
    };
}
async function lookFor({ name, ref }, reader) {
    const repository = await (0,errors/* ignoreNotFound */.Ko)(reader.repository());
    if (!repository) {
        const problem = `${name} does not exist, or the token cannot read it. Push your copy of agent-watchdog there. If it is there already, use a token that can read it, or none.`;
        return { found: false, problem };
    }
    if (await reader.file(["action.yml"], ref))
        return { found: true, public: repository.public };
    const problem = (await reader.file(["action.yml"]))
        ? `${name} has no branch, tag or commit ${ref}. Use --uses ${name}@${repository.defaultBranch}, or push that tag first.`
        : `${name} has no action.yml, so it is not a copy of agent-watchdog. Push your copy there.`;
    return { found: false, problem };
}
async function checkCopy(copy, { readerOf }) {
    if (!readerOf)
        return { found: undefined, reason: "the forge was not asked" };
    if (!copy.isOnOwnForge)
        return { found: undefined, reason: "it is on another forge" };
    const check = await (0,errors/* attempt */.CD)(lookFor(copy, readerOf(copy.name)));
    return (0,errors/* isError */.bJ)(check) ? { found: undefined, reason: check.message.replace(/\.$/, "") } : check;
}
function accessAdvice({ forge, public: isPublic }) {
    if (forge === "GitHub")
        return isPublic
            ? "make it public, since a public repository cannot call a private action"
            : "allow this repository under its Settings > Actions > General > Access";
    return forge === "Gitea"
        ? "make it public or, if its Settings > Actions > General has collaborative owners, add this repository's owner there"
        : "make it public, since the job's token cannot read another private repository";
}

// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
// EXTERNAL MODULE: ./build/model/labels.js
var model_labels = __webpack_require__(16699);
;// CONCATENATED MODULE: ./build/main/cli/init/starter-config.js


const DEFAULT_LABELS = labels/* labelsSection */.l.parse({});
const SYNONYMS = {
    state: ["status", "stage"],
    type: ["kind"],
    priority: ["prio"],
    unverified: ["triage", "needstriage", "new"],
    inprogress: ["wip", "doing"],
    inreview: ["review", "needsreview"],
    completed: ["done"],
    critical: ["urgent", "p0"],
};
const partsOf = (name) => name.split(/[/:]+/).map((part) => part.toLowerCase().replace(/[^a-z0-9]/g, ""));
function isEquivalentLabel(ours, theirs) {
    const [wanted, found] = [partsOf(ours), partsOf(theirs)];
    return (wanted.length === found.length &&
        wanted.every((word, index) => [word, ...(SYNONYMS[word] ?? [])].includes(found[index] ?? "")));
}
function renamedLabels(labels) {
    return Object.entries(DEFAULT_LABELS).flatMap(([key, name]) => {
        const theirs = (0,model_labels/* findLabel */.E7)(labels, name) ? undefined : labels.find((label) => isEquivalentLabel(name, label.name));
        return theirs ? [[key, theirs.name]] : [];
    });
}
function labelsInUse(labels) {
    const renamed = new Map(renamedLabels(labels));
    return Object.entries(DEFAULT_LABELS).flatMap(([key, name]) => renamed.get(key) ?? (0,model_labels/* findLabel */.E7)(labels, name)?.name ?? []);
}
const SCHEMA_LINE = /^# yaml-language-server: \$schema=.*\n/m;
function schemaLine(schemaUrl) {
    return schemaUrl ? `# yaml-language-server: $schema=${schemaUrl}\n` : "";
}
function entryExample(repository) {
    return `
# Settings for one repository, or for a glob of them, are laid over the rest.
# repositories: { ${JSON.stringify(repository)}: { required-checks: [lint] } }
`;
}
function starterConfig(schemaUrl, labels, operator, watched) {
    const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
    const [first = "this repository"] = watched;
    const isFleet = watched.length > 1;
    return `${schemaLine(schemaUrl)}# How agent-watchdog judges ${isFleet ? "the fleet" : first}. Every key is optional, and it is read from the default branch.
# To check this file, run: agent-watchdog config
preset: default

# The people who may acknowledge a finding, and give /watchdog commands. Name no account that an agent uses.
${operator ? `operators: [${JSON.stringify(operator)}]` : "# operators: [your-login]"}
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits use.\nlabels:\n${renamed.join("")}` : ""}
# Treat a direct push, or a branch with no protection, as CRITICAL.
# require-pull-requests: true

# Who is mentioned on HIGH and CRITICAL findings.
# notify: { mention: ["@ops"] }

# Turn an audit off, or change its thresholds.
# audits: { improvement-flow: false, pr-pipeline: { unreviewed-after: 48h } }

# Each finding comes with the line that silences it.
# silences: [{ type: pr_unreviewed, subject: "123", reason: waiting for legal }]
${isFleet ? entryExample(first) : ""}`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/forge/detect.js
var detect = __webpack_require__(77806);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var transport = __webpack_require__(22520);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/cli/locate-forge.js
var locate_forge = __webpack_require__(381);
;// CONCATENATED MODULE: ./build/main/cli/init/survey.js












const WORKFLOW_FOLDERS = {
    GitHub: [".github"],
    Forgejo: [".forgejo", ".gitea", ".github"],
    Gitea: [".gitea", ".github"],
};
function guessForge({ webRoot }, folder) {
    const { hostname } = new URL(webRoot);
    if (/(?:^|\.)github\.|\.ghe\.com$/.test(hostname))
        return "GitHub";
    return hostname.includes("gitea") || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".gitea")) ? "Gitea" : "Forgejo";
}
async function askForge(checkout, terminal) {
    const { forAudits: send } = new transport/* Transport */.oK(terminal.fetch ?? network/* networkFetch */.b);
    const site = await (0,locate_forge/* locateForge */.M)(undefined, checkout, terminal, send);
    if (site.outage)
        throw new errors/* WatchdogError */.Mb(site.outage);
    if (!site.token)
        throw new errors/* WatchdogError */.Mb("There is no token for this forge in WATCHDOG_TOKEN.");
    const access = { ...site, repository: checkout.remote.repository, send };
    const adapter = await (0,detect/* loadForgeAdapter */.R9)(site);
    const repository = await adapter.reader(access, {}).repository();
    const labelsOf = async (name) => (await adapter.tracker({ ...access, repository: name }).labels()).filter(({ description }) => !description?.includes(model_labels/* OWN_LABEL_DESCRIPTION */.$W));
    const [labels, account] = await Promise.all([labelsOf(access.repository), adapter.tracker(access).self()]);
    return {
        account,
        readerOf: (name) => adapter.reader({ ...access, repository: name }, {}),
        forge: site.kind === "github" ? "GitHub" : (await (0,detect/* isForgejo */.l9)(site, send)) ? "Forgejo" : "Gitea",
        defaultBranch: repository.defaultBranch || (0,git/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: repository.public,
        labels,
        labelsOf,
    };
}
async function surveyRepository(checkout, terminal) {
    const forge = guessForge(checkout.remote, checkout.folder);
    const hasToken = secrets/* TOKEN_NAMES */.rT[forge === "GitHub" ? "github" : "gitea"].some((name) => terminal.env[name]?.trim());
    const answer = hasToken
        ? await (0,errors/* attempt */.CD)(askForge(checkout, terminal))
        : new errors/* WatchdogError */.Mb("WATCHDOG_TOKEN is not set, so the forge was not asked.");
    if (!(0,errors/* isError */.bJ)(answer))
        return answer;
    return {
        forge,
        defaultBranch: (0,git/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: false,
        labels: [],
        assumedBecause: answer.message,
    };
}
function forgeFolder(forge, checkout) {
    const [own = ".github", ...others] = WORKFLOW_FOLDERS[forge];
    return [own, ...others].find((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder, "workflows"))) ?? own;
}
const workflowHeadSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([
        schemas/* string */.YjP().transform((one) => [one]),
        schemas/* array */.YOg(schemas/* string */.YjP()),
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).transform(Object.keys),
    ]),
});
function pushWorkflows(checkout) {
    const folder = ".github/workflows";
    const files = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(checkout, folder), { withFileTypes: true }) : [];
    return files.flatMap((file) => {
        if (!file.isFile() || !/\.ya?ml$/.test(file.name))
            return [];
        const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(checkout, folder, file.name), "utf8");
        const document = (0,dist/* parseDocument */.Tp)(text, { schema: "failsafe" });
        const head = document.errors.length === 0 ? workflowHeadSchema.safeParse(document.toJS()).data : undefined;
        return head?.on.includes("push") && !text.includes("/agent-watchdog")
            ? (head.name ?? `${folder}/${file.name}`)
            : [];
    });
}

// EXTERNAL MODULE: ./build/main/shipped.js
var shipped = __webpack_require__(28339);
;// CONCATENATED MODULE: ./build/main/cli/init/templates.js



const OWN_ACTION = `${project/* PROJECT_REPOSITORY */.l3}@${project/* PROJECT_REF */.EH}`;
const USES_LINE = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@[\w.-]+/g;
const PERMISSIONS_BLOCK = /^(?: *#.*permissions.*\n)?( *)permissions:.*\n(?:\1 +.*\n)*/gm;
const REPOSITORY_LIST = /^( *repository: \|\n)(?:( +)[\w.-]+\/[\w.-]+\n)+/m;
const DOLLARS_PER_MINUTE = 0.006;
const HOURS_PER_MONTH = 30 * 24;
const TEMPLATE_SCHEDULE = '    - cron: "*/15 * * * *"\n';
const HOST_FOLDER = "watchdog-host";
const HOST_FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];
function withActionRef(uses, workflow) {
    const at = uses.lastIndexOf("@");
    return workflow.replace(USES_LINE, (_, key, path = "") => `${key}${uses.slice(0, at)}${path}${uses.slice(at)}`);
}
function readTemplate(path, uses, { forge }) {
    const template = withActionRef(uses, (0,shipped/* readShipped */.y)(`workflows/${path}`));
    return forge === "Forgejo" ? template.replace(PERMISSIONS_BLOCK, "") : template;
}
function escapePattern(name) {
    return name.replace(/[\\+[\]*?!]/g, "\\$&");
}
function templateFamily({ forge }) {
    return forge === "GitHub" ? "github" : "forgejo";
}
function monthlyCost(runsPerHour) {
    const minutes = runsPerHour * HOURS_PER_MONTH;
    return `${(0,format/* formatNumber */.ZV)(minutes)} minutes a month (${(0,format/* formatDollars */.nT)(minutes * DOLLARS_PER_MINUTE)})`;
}
function repositorySetUp(workflowFolder, uses, survey, ciWorkflows) {
    const { forge, defaultBranch } = survey;
    const template = readTemplate(`${templateFamily(survey)}/watchdog.yml`, uses, survey).replace(/^(?:#.*\n)+/, "");
    const setUp = (workflow, advice) => ({
        files: { [`${workflowFolder}/watchdog.yml`]: workflow },
        advice: [advice],
    });
    if (forge !== "GitHub")
        return setUp(template, "The workflow runs every 15 minutes, on your own runner.");
    if (survey.public)
        return setUp(template, "The workflow runs every 15 minutes, which costs nothing in a public repository.");
    const afterCi = `  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the run that ended is checked out or run
    workflows: ${JSON.stringify(ciWorkflows.map(escapePattern))}
    types: [completed]
    branches: [${JSON.stringify(escapePattern(defaultBranch))}]
`;
    const triggers = `    - cron: "23 * * * *"\n${ciWorkflows.length > 0 ? afterCi : ""}`;
    const when = ciWorkflows.length > 0 ? `hourly, and each time CI ends on ${defaultBranch}` : "hourly";
    return setUp(template.replace(TEMPLATE_SCHEDULE, () => triggers), `The workflow runs ${when}. In a private repository that costs ${monthlyCost(1)}${ciWorkflows.length > 0 ? " and a minute for each CI run" : ""}, before your plan's free minutes. Every 15 minutes would cost ${monthlyCost(4)}.`);
}
function runnerWarning(survey) {
    return survey.public
        ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
        : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.";
}
function hostSetUp(workflowFolder, uses, survey) {
    const workflow = readTemplate(`host/${templateFamily(survey)}.yml`, uses, survey);
    return {
        files: { [`${workflowFolder}/watchdog-host.yml`]: workflow },
        advice: ["The workflow runs every 5 minutes, on a self-hosted runner on the tmux host.", runnerWarning(survey)],
    };
}
function fleetSetUp(workflowFolder, uses, survey, repositories) {
    const workflow = readTemplate(`${templateFamily(survey)}/fleet.yml`, uses, survey)
        .replace(/^# Save as \S+ there\. That/m, "# This")
        .replace(REPOSITORY_LIST, (_, key, indent) => key + repositories.map((name) => `${indent}${name}\n`).join(""));
    return {
        files: { [`${workflowFolder}/watchdog.yml`]: workflow },
        advice: [
            `The workflow watches ${(0,format/* formatList */.ki)(repositories)} every 5 minutes, in one job on a self-hosted runner on the agents' host.`,
            "A repository's findings are filed in it. The host's findings and the status issue are filed here.",
            runnerWarning(survey),
        ],
    };
}
function withRepository({ files, advice }, repository, { forge }) {
    const inputs = [`repository: ${repository}`, `token: \${{ secrets.WATCHDOG_TOKEN }}`];
    const edit = (workflow) => workflow
        .replace(/^( *)- uses: .*\n(?: *with:\n)?/m, (step, indent) => {
        const lines = ["with:", ...inputs.map((input) => `  ${input}`)].map((line) => `${indent}  ${line}\n`);
        return step.replace(/\n.*/s, "\n") + lines.join("");
    })
        .replace(/^( *)timeout-minutes: .*\n/m, forge === "GitHub" ? "$&$1environment: watchdog\n" : "$&");
    return {
        files: Object.fromEntries(Object.entries(files).map(([path, workflow]) => [path, edit(workflow)])),
        advice: [`The workflow watches ${repository}, and files its findings there.`, ...advice],
    };
}
function withHostFiles({ files, advice }, uses, survey) {
    const hostFiles = HOST_FILES.map((name) => [`${HOST_FOLDER}/${name}`, readTemplate(`host/${name}`, uses, survey)]);
    return {
        files: { ...files, ...Object.fromEntries(hostFiles) },
        advice: [
            ...advice,
            `Move these out of ${HOST_FOLDER}/ and onto the host, and do not commit them:`,
            "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
            "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
            "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
        ],
    };
}

;// CONCATENATED MODULE: ./build/main/cli/init/watched.js


async function labelsOfWatched(watched, survey) {
    const [only, ...others] = watched;
    if (only === undefined)
        return survey.labels;
    const labels = others.length === 0 && survey.labelsOf ? await (0,errors/* attempt */.CD)(survey.labelsOf(only)) : undefined;
    return (0,errors/* isError */.bJ)(labels) ? undefined : labels;
}
async function stepOnUnread(watched, { readerOf }) {
    if (!readerOf)
        return [];
    const answers = await Promise.all(watched.map((name) => (0,errors/* attempt */.CD)(readerOf(name).repository())));
    const unread = watched.filter((_, index) => (0,errors/* isError */.bJ)(answers[index]));
    if (unread.length === 0)
        return [];
    return [
        `Check ${(0,format/* formatList */.ki)(unread, unread.length)}, which init could not read. Correct the name in the workflow, or give the token's account access.`,
    ];
}
async function stepsOnWatched(watched, survey) {
    if (watched.length === 0)
        return [];
    const place = survey.forge === "GitHub"
        ? 'the environment "watchdog", and limit that environment to the default branch'
        : "this repository";
    const token = `Add the secret WATCHDOG_TOKEN to ${place}. The token must read ${(0,format/* formatList */.ki)(watched)}, and write issues there.`;
    const fleet = [
        "Register a self-hosted runner for this repository on the agents' host, as the user that the agents run as.",
        "In the workflow, remove the sources that the host does not have (agents, opencode, cells, loops), and correct the others.",
        "Add the secret WATCHDOG_HEARTBEAT_URL, the address of a service that tells you when its pings stop.",
    ];
    return [...(await stepOnUnread(watched, survey)), token, ...(watched.length > 1 ? fleet : [])];
}

;// CONCATENATED MODULE: ./build/main/cli/init/init.js

















const FORGEJO_FOLDER_ADVICE = "Only Forgejo reads .forgejo. On Gitea, rename that folder .gitea; on GitHub, .github.";
const NOTIFY_ADVICE = "To be told of findings, set notify.mention in the config, or give the workflow a webhook-url. Try a webhook with check --test-notification.";
const FLEET_NOTIFY_ADVICE = "To be told of findings, add the secret WATCHDOG_WEBHOOK_URL, or set notify.mention in the config. Try a webhook with check --test-notification.";
function createFile(path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === "EEXIST" && syscall === "open")
            return false;
        if (syscall === "write")
            (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.rmSync)(path));
        const advice = (0,files/* writeAdviceFor */.z6)(error, "Check that its folder can be written to.");
        throw new errors/* WatchdogError */.Mb(`Could not write ${path} (${(0,files/* causeOf */.rl)(error)}). ${advice}`);
    }
}
function describeSurvey({ repository }, survey, labels) {
    const { forge, defaultBranch, assumedBecause, public: isPublic } = survey;
    const facts = `${repository} is ${isPublic ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
    if (assumedBecause)
        return [assumedBecause, `Assumed: ${facts} Its labels are not known.`];
    if (!labels)
        return [facts];
    const used = labelsInUse(labels);
    return [
        facts,
        used.length > 0
            ? `The ticket audits will use ${(0,format/* pluralize */.td)(used.length, "label")}: ${(0,format/* formatList */.ki)(used)}.`
            : "The repository has no State/, Type/ or Priority/ labels, so the audits that need them will be skipped.",
    ];
}
function checkoutWithRemote(cwd) {
    const { folder, remote } = (0,git/* findCheckout */.I8)(cwd) ?? {};
    if (!folder)
        throw new errors/* UsageError */.eb("This folder is not in a git checkout. Run init in a clone of the repository to watch.");
    if (!remote)
        throw new errors/* UsageError */.eb("This checkout has no remote on a forge. Add one with git remote add origin URL.");
    return { folder, remote };
}
function parseUses(flags) {
    const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
    if (uses === undefined || (USES_VALUE.test(uses) && !isPlaceholder(uses)))
        return uses;
    throw (0,option_table/* invalidValue */.BS)("--uses", uses, "OWNER/NAME@REF of your own copy, such as acme/agent-watchdog@main");
}
async function editFile(path, edit) {
    try {
        await (0,files/* replaceFile */.fR)((0,files/* followLinks */.n1)(path), edit((0,external_node_fs_.readFileSync)(path, "utf8")), { mode: (0,external_node_fs_.statSync)(path).mode });
    }
    catch (error) {
        const advice = (0,files/* writeAdviceFor */.z6)(error, "Check that it can be written to.");
        throw new errors/* WatchdogError */.Mb(`Could not change ${path} (${(0,files/* causeOf */.rl)(error)}). ${advice}`);
    }
}
function copyCalledIn(path, { name }) {
    const text = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readFileSync)(path, "utf8")) ?? "";
    const calls = [...text.matchAll(/^[ -]*uses: (\S+)/gm)].map(([, uses = ""]) => uses);
    return calls.find((uses) => USES_VALUE.test(uses) && (uses.includes(`${name}@`) || /watchdog[^/]*@/.test(uses)));
}
function stepsOnCopy(copy, check, survey) {
    if (isPlaceholder(copy.uses))
        return [
            `The workflow calls ${copy.uses}, which is a placeholder. Push a copy of agent-watchdog to your forge, and run init again with --uses OWNER/NAME@REF.`,
        ];
    if (check.found === undefined)
        return [
            `Check that ${copy.uses} exists, which init could not: ${check.reason}. If that copy is private, ${accessAdvice(survey)}.`,
        ];
    return check.found && !check.public ? [`${copy.name} is private, so ${accessAdvice(survey)}.`] : [];
}
function stepOnOperators(operator, configPath) {
    return operator
        ? `${configPath} names ${operator}, the token's account, as the operator. Add the others, and remove it if an agent uses that account.`
        : `Name the people in charge under operators in ${configPath}. Until then anyone can acknowledge a finding, and nobody can give commands.`;
}
function chooseSetUp(checkout, uses, survey, watched, isHost) {
    const folder = `${forgeFolder(survey.forge, checkout)}/workflows`;
    if (watched.length > 1)
        return fleetSetUp(folder, uses, survey, watched);
    const [other] = watched;
    const setUp = isHost
        ? hostSetUp(folder, uses, survey)
        : repositorySetUp(folder, uses, survey, other ? [] : pushWorkflows(checkout));
    return other ? withRepository(setUp, other, survey) : setUp;
}
async function init(flags, terminal) {
    const uses = parseUses(flags);
    const named = (0,repositories/* parseRepositories */.o)("--repository", typeof flags.repository === "string" ? flags.repository : undefined);
    const checkout = checkoutWithRemote(terminal.cwd);
    const watched = named.every((name) => (0,repository_name/* isSameRepository */.v)(name, checkout.remote.repository)) ? [] : named;
    const survey = await surveyRepository(checkout, terminal);
    const locate = (reference) => locateCopy(reference, survey, checkout.remote);
    const copy = locate(uses ?? OWN_ACTION);
    const check = await checkCopy(copy, uses ? survey : { ...survey, readerOf: undefined });
    if (check.found === false)
        throw new errors/* UsageError */.eb(`${check.problem} Nothing was written.`);
    const folder = forgeFolder(survey.forge, checkout.folder);
    const setUp = chooseSetUp(checkout.folder, copy.uses, survey, watched, Boolean(flags.host));
    const { files, advice } = flags.host ? withHostFiles(setUp, copy.uses, survey) : setUp;
    const labels = await labelsOfWatched(watched, survey);
    const configPath = config_layers/* CONFIG_PATHS */.iE.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.folder, path))) ?? `${folder}/watchdog.yml`;
    const schemaUrl = check.found && !check.public ? undefined : copy.schemaUrl;
    const operator = (0,accounts/* isBot */.w2)(survey.account) ? undefined : survey.account;
    const written = Object.entries({
        ...files,
        [configPath]: starterConfig(schemaUrl, labels ?? [], operator, watched),
    }).map(([path, text]) => {
        const file = (0,external_node_path_.join)(checkout.folder, path);
        return { file, name: (0,external_node_path_.relative)(terminal.cwd, file), created: createFile(file, text) };
    });
    const [workflow, config] = [written[0], written.at(-1)];
    const old = uses && workflow && !workflow.created ? copyCalledIn(workflow.file, copy) : undefined;
    const isBroken = old !== undefined && (isPlaceholder(old) || (await checkCopy(locate(old), survey)).found === false);
    if (isBroken && workflow && config) {
        await editFile(workflow.file, (text) => text.replaceAll(`uses: ${old}`, `uses: ${copy.uses}`));
        await editFile(config.file, (text) => text.replace(SCHEMA_LINE, () => schemaLine(schemaUrl)));
    }
    const steps = [
        ...stepsOnCopy(copy, check, survey),
        ...(await stepsOnWatched(watched, survey)),
        ...(config?.created ? [stepOnOperators(operator, configPath)] : []),
        ...(survey.assumedBecause && folder === ".forgejo" ? [FORGEJO_FOLDER_ADVICE] : []),
        watched.length > 1 ? FLEET_NOTIFY_ADVICE : NOTIFY_ADVICE,
        `Commit the ${folder} folder, push to ${survey.defaultBranch}, and run the workflow once from the Actions tab.`,
    ];
    const toDo = ["Left to do:", ...steps.map((step, index) => `${index + 1}. ${step}`)];
    const differs = old && old !== copy.uses ? `The workflow still calls ${old}. Edit its uses line to change that. ` : "";
    const unchanged = named.length > 0 ? "--repository changed nothing, since the workflow exists. " : "";
    const sections = [
        describeSurvey(checkout.remote, survey, labels),
        written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
        ...(workflow?.created || isBroken
            ? [
                [
                    ...(isBroken ? [`Replaced ${old}, which does not exist.`] : advice),
                    ...(uses ? [`The workflow calls ${copy.uses}.`] : []),
                ],
                toDo,
            ]
            : [[`${differs}${unchanged}To start afresh, remove a file and run init again.`]]),
    ];
    terminal.out(`${sections.map((lines) => lines.map(text_escape/* plainLine */.h0).join("\n")).join("\n\n")}\n`);
}


/***/ }),

/***/ 381:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77806);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromApiUrl */ .kZ)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromWebRoot */ .xW)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteFromApiRoot */ .uV)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(env.GITHUB_API_URL)) : _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    if (site.outage)
        return site;
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 85370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ parseRepository),
/* harmony export */   o: () => (/* binding */ parseRepositories)
/* harmony export */ });
/* harmony import */ var _adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82144);
/* harmony import */ var _model_repository_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93122);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68526);



const REPOSITORY = /^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/;
function parseRepository(option, text) {
    const name = text.includes(":") ? (0,_adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryAt */ .uw)(text) : text;
    if (name !== undefined && REPOSITORY.test(name))
        return name;
    throw (0,_option_table_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidValue */ .BS)(option, text.replace(/\/\/.*@/, "//"), "OWNER/NAME, such as acme/shop");
}
function parseRepositories(option, text) {
    if (text === undefined)
        return [];
    const entries = text.split(/[,\n]/).flatMap((entry) => entry.trim().replace(/^- +/, "") || []);
    const names = (entries.length > 0 ? entries : [text]).map((entry) => parseRepository(option, entry));
    return names.filter((name, index) => names.findIndex((other) => (0,_model_repository_name_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameRepository */ .v)(other, name)) === index);
}


/***/ }),

/***/ 28339:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ shippedPath),
/* harmony export */   y: () => (/* binding */ readShipped)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);




function shippedPath(path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), ...["..", ".."], path);
}
function readShipped(path) {
    const file = shippedPath(path);
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8");
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`);
    }
}


/***/ }),

/***/ 23437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZR: () => (/* binding */ withoutEmoji),
/* harmony export */   aZ: () => (/* binding */ possiblePrefixes),
/* harmony export */   lY: () => (/* binding */ afterPrefix),
/* harmony export */   yP: () => (/* binding */ normalizeLabel)
/* harmony export */ });
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f|(?<![\w:]):[\w+-]+:(?!:)/gu;
const PREFIX_END = /[\s/:._|=>\])-]+|(?<=^\p{L}+)(?=\d+(?![\p{L}\d]))/gu;
const MIN_NAMES_SHARING_A_WORD = 3;
function normalizeLabel(name) {
    return name
        .normalize()
        .toLowerCase()
        .replace(/[\s_-]+|\ufe0f/g, "");
}
function withoutEmoji(name) {
    return name.replace(EMOJI, "").trim();
}
function leadingEmoji(name) {
    const [first] = name.matchAll(EMOJI);
    return first?.index === 0 ? first[0] : undefined;
}
function afterPrefix(label, prefix) {
    if (withoutEmoji(prefix) === "")
        return leadingEmoji(label) === prefix ? withoutEmoji(label).toLowerCase() : undefined;
    const keepSeparator = (text) => text.toLowerCase().replace(/\s*([^\p{L}\d\s])\s*/gu, "$1");
    const normalize = /[/:]\s*$/.test(prefix) ? normalizeLabel : keepSeparator;
    const [name, start] = [normalize(withoutEmoji(label)), normalize(prefix)];
    if (!name.startsWith(start))
        return undefined;
    const rest = name.slice(start.length);
    return /\p{L}$/u.test(prefix) && !/^\d+(?![\p{L}\d])/u.test(rest) ? undefined : rest;
}
function possiblePrefixes(name, names, familyWords) {
    const countSharing = (prefix) => names.filter((one) => afterPrefix(one, prefix) !== undefined).length;
    const text = withoutEmoji(name);
    const beginnings = [...text.matchAll(PREFIX_END)].map((match) => text.slice(0, match.index + match[0].length));
    const prefixes = beginnings.filter((prefix) => {
        const word = prefix.toLowerCase().replace(/[^\p{L}\d]/gu, "");
        if (word === "" || prefix === text)
            return false;
        if (/[/:]\s*$/.test(prefix) || /^[a-z] ?[._-]/i.test(prefix) || familyWords.includes(word))
            return true;
        const isNumbered = /\p{L}$/u.test(prefix);
        return countSharing(prefix) >= (isNumbered ? 2 : MIN_NAMES_SHARING_A_WORD);
    });
    const emoji = leadingEmoji(name);
    const emojiPrefix = emoji && countSharing(emoji) > 1 ? [emoji] : [];
    return [...prefixes.map((prefix) => prefix.replace(/(?<=[/:])\s+$/, "")), ...emojiPrefix];
}


/***/ }),

/***/ 16699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ OWN_LABEL_DESCRIPTION),
/* harmony export */   AU: () => (/* binding */ withoutOwnLabels),
/* harmony export */   D4: () => (/* binding */ patternsOf),
/* harmony export */   E3: () => (/* binding */ prefixesOf),
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   Od: () => (/* binding */ isLabelNamed),
/* harmony export */   Pz: () => (/* binding */ familyMatcher),
/* harmony export */   T_: () => (/* binding */ labelEndsWith),
/* harmony export */   hU: () => (/* binding */ usesFamily),
/* harmony export */   kF: () => (/* binding */ possibleFamilyMatcher)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23437);


function isLabelNamed(label, name) {
    return [label, (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEmoji */ .ZR)(label)].map(_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP).includes((0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(name));
}
function findLabel(labels, name) {
    const exact = labels.find((label) => (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(label.name) === (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(name));
    return exact ?? labels.find((label) => isLabelNamed(label.name, name));
}
const OWN_LABEL_DESCRIPTION = "Created by agent-watchdog";
const FAMILIES = {
    state: ["unverified", "in-progress", "in-review", "completed"],
    type: ["bug", "task", "epic", "legendary"],
    priority: ["critical", "high", "medium"],
};
const FAMILY_WORDS = {
    state: ["state", "status", "stage"],
    type: ["type", "kind"],
    priority: ["priority", "prio", "pri", "p"],
};
function namesOf(family, names) {
    return FAMILIES[family].map((key) => names[key]);
}
function namesOfOtherFamilies(family, names) {
    return Object.keys(FAMILIES).flatMap((other) => (other === family ? [] : namesOf(other, names)));
}
function hasAnyPrefix(label, prefixes) {
    return prefixes.some((prefix) => (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .afterPrefix */ .lY)(label, prefix) !== undefined);
}
function isShared(prefix, family, names) {
    return namesOfOtherFamilies(family, names).some((name) => hasAnyPrefix(name, [prefix]));
}
function prefixesOf(family, names) {
    const members = namesOf(family, names);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(members.flatMap((name) => {
        const prefixes = (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .possiblePrefixes */ .aZ)(name, members, FAMILY_WORDS[family]);
        return prefixes.find((prefix) => !isShared(prefix, family, names)) ?? prefixes[0] ?? [];
    }));
}
function patternsOf(family, names) {
    const prefixes = prefixesOf(family, names);
    return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : namesOf(family, names);
}
function matcher(family, names, prefixes) {
    const own = [...namesOf(family, names), ...(family === "priority" ? [names["ci-blocker"]] : [])];
    const others = [...namesOfOtherFamilies(family, names), names.watchdog];
    return (label) => {
        const isIt = (name) => isLabelNamed(label, name);
        return own.some(isIt) || (hasAnyPrefix(label, prefixes) && !others.some(isIt));
    };
}
function familyMatcher(family, names) {
    const prefixes = prefixesOf(family, names).filter((prefix) => !isShared(prefix, family, names));
    return matcher(family, names, prefixes);
}
function spellingsOf(prefix) {
    const word = /^(\p{L}{2,})[/:._-]$/u.exec(prefix)?.[1];
    return word ? [..."/:._-"].map((separator) => word + separator) : [prefix];
}
function possibleFamilyMatcher(family, names) {
    return matcher(family, names, prefixesOf(family, names).flatMap(spellingsOf));
}
function labelEndsWith(label, phrases) {
    const text = (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEmoji */ .ZR)(label).toLowerCase().replace(/['’]/g, "");
    const words = text.match(/[\p{L}\d]+/gu) ?? [];
    const isNegated = (index) => /^(?:no|not|non|never)$/.test(words[index - 1] ?? "");
    return words.some((_, index) => phrases.includes(words.slice(index).join("")) && !isNegated(index));
}
function withoutOwnLabels(labels) {
    return labels.filter(({ description }) => description !== OWN_LABEL_DESCRIPTION);
}
function usesFamily(labels, family, names) {
    const [prefixes, isMember] = [prefixesOf(family, names), familyMatcher(family, names)];
    const members = withoutOwnLabels(labels).filter(({ name }) => isMember(name));
    if (prefixes.length === 0)
        return members.length > 0;
    return prefixes.some((prefix) => {
        const count = members.filter(({ name }) => hasAnyPrefix(name, [prefix])).length;
        return count > (isShared(prefix, family, names) ? 1 : 0);
    });
}


/***/ }),

/***/ 93122:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ isSameRepository)
/* harmony export */ });
function isSameRepository(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
