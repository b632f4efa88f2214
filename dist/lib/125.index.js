export const id = 125;
export const ids = [125];
export const modules = {

/***/ 74082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ cleanApiUrl),
/* harmony export */   aW: () => (/* binding */ siteByShape),
/* harmony export */   fA: () => (/* binding */ adapterFor),
/* harmony export */   it: () => (/* binding */ siteOfApiUrl),
/* harmony export */   lv: () => (/* binding */ siteOfWebRoot),
/* harmony export */   yQ: () => (/* binding */ GITHUB_COM)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34386);



const GITHUB_COM = { kind: "github", apiUrl: "https://api.github.com" };
/** Sent with no token, since which token is right depends on the answer. */
async function probe(send, url) {
    const reply = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(send({ url, repeatable: false }));
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(reply) ? undefined : reply;
}
async function giteaAt(send, root) {
    const reply = await probe(send, `${root}/api/v1/version`);
    const version = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
    const signInFirst = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/signed in user/) });
    return reply && version.or(signInFirst).safeParse((0,_http_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOf */ .o_)(reply)).success
        ? { kind: "gitea", apiUrl: `${root}/api/v1` }
        : undefined;
}
function cleanApiUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !["http:", "https:"].includes(url.protocol)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url is not a web address. Give the API root, such as https://forge.example/api/v1.");
    }
    if (url.username || url.password)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url holds credentials. Remove them, and set WATCHDOG_TOKEN.");
    return `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
}
/** For an address that is known to be an API root. */
function siteByShape(apiUrl) {
    return { kind: apiUrl.endsWith("/api/v1") ? "gitea" : "github", apiUrl };
}
/** Forgives the forge's front page in place of its API root. */
async function siteOfApiUrl(apiUrl, send) {
    const { hostname } = new URL(apiUrl);
    if (hostname === "github.com")
        return GITHUB_COM;
    if (/\/api\/v[13]$/.test(apiUrl) || /^api\.(?:github\.com|.+\.ghe\.com)$/.test(hostname))
        return siteByShape(apiUrl);
    return (await giteaAt(send, apiUrl)) ?? siteByShape(apiUrl);
}
/** A host that the user did not name gets a token only after it has shown which forge it is. */
async function siteOfWebRoot(root, send) {
    const { hostname } = new URL(root);
    if (["github.com", "www.github.com", "ssh.github.com"].includes(hostname))
        return GITHUB_COM;
    if (hostname.endsWith(".ghe.com"))
        return { kind: "github", apiUrl: `https://api.${hostname}` };
    const gitea = await giteaAt(send, root);
    if (gitea)
        return gitea;
    const meta = await probe(send, `${root}/api/v3/meta`);
    if (meta?.headers.has("x-github-enterprise-version"))
        return { kind: "github", apiUrl: `${root}/api/v3` };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}
async function adapterFor({ kind }) {
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(293), __webpack_require__.e(908)]).then(__webpack_require__.bind(__webpack_require__, 55908))).github : (await __webpack_require__.e(/* import() */ 964).then(__webpack_require__.bind(__webpack_require__, 92964))).gitea;
}


/***/ }),

/***/ 53744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ networkFetch)
/* harmony export */ });
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98182);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);



const agentFor = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoise */ .y3)((proxy) => (proxy ? new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent(proxy) : undefined));
/** The real network, through HTTPS_PROXY or HTTP_PROXY unless NO_PROXY names the host. */
const networkFetch = (url, init) => (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(url, { ...init, dispatcher: agentFor((0,proxy_from_env__WEBPACK_IMPORTED_MODULE_2__/* .getProxyForUrl */ .T)(url)) });


/***/ }),

/***/ 34386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ rows),
/* harmony export */   a9: () => (/* binding */ ensureAccepted),
/* harmony export */   kB: () => (/* binding */ time),
/* harmony export */   o_: () => (/* binding */ jsonOf),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25666);



const API_ROOT = "api-url must be the API root, such as https://api.github.com or https://HOST/api/v1";
const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .transform((text) => Date.parse(text))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig());
/** Forges write an empty list as null, and put null in a list for a row that is gone. */
function rows(row) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(row.nullable())
        .nullable()
        .transform((all) => all?.filter((one) => one !== null) ?? []);
}
function jsonOf(reply) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(new TextDecoder().decode(reply.bytes));
}
function refusal(status, said, purpose) {
    const { host, repository, hasToken, needs } = purpose;
    const quoted = said ? ` (${said.slice(0, 1000)})` : "";
    const setToken = "Set WATCHDOG_TOKEN, or the action's token input";
    const explain = () => {
        if (status === 401 || (status === 403 && !hasToken)) {
            return hasToken
                ? `${host} rejected the token: it is wrong, expired, or for another forge. ${setToken}, to a valid one.`
                : `${host} needs a token. ${setToken}.`;
        }
        if (status === 403)
            return `The token lacks a permission on ${repository}. Give it ${needs}.${quoted}`;
        if (status === 404) {
            const access = hasToken ? `that the token has ${needs}` : "set WATCHDOG_TOKEN if it is private";
            return `${repository}, or a part of it, was not found on ${host}. Check the name, that issues and pull requests are turned on, and ${access}.`;
        }
        if (status >= 500)
            return `${host} answered ${status}, a fault on its side. The next cycle tries again.`;
        return `${host} refused a request on ${repository} with ${status}${quoted}.`;
    };
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, explain());
}
function ensureAccepted(reply, purpose) {
    if (reply.status < 500 && reply.headers.get("content-type")?.includes("text/html")) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${purpose.host} answered with a web page, not the API. ${API_ROOT}, with no login page before it.`);
    }
    if (reply.status >= 200 && reply.status < 300)
        return reply;
    const json = jsonOf(reply);
    // The API's own "not found" is JSON. Taking a missing route for it would, say, make every merge a direct push.
    if (reply.status === 405 || (reply.status === 404 && reply.bytes.length > 0 && json === undefined)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${purpose.host} lacks a route that the watchdog needs. ${API_ROOT}, on a current version.`);
    }
    throw refusal(reply.status, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).safeParse(json).data?.message, purpose);
}
function parse(schema, data, host) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const path = parsed.error.issues[0]?.path.join(".");
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${host} sent a reply that is not what its API describes${path ? ` (at ${path})` : ""}. ${API_ROOT}.`);
}


/***/ }),

/***/ 80143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Transport)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26883);






const TRIES = 3;
const REDIRECTS = 5;
const LONGEST_WAIT = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
const BACKOFF = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 / 4;
/** Of the cycle's time and the token's quota, this much is never spent on audits. */
const KEPT_FOR_WRITES = { time: 45 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, requests: 50 };
class Unreachable extends _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb {
}
async function readBody(response) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.replyBytes)
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.replyBytes / 2 ** 20, "MiB in one reply");
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** How long a rate-limited reply asks us to wait. Nothing if it is not one. */
function pauseAsked({ status, headers, bytes }, now) {
    if (![403, 429, 503].includes(status))
        return undefined;
    const after = headers.get("retry-after");
    if (after)
        return Math.max(0, (/^\d+$/.test(after) ? Number(after) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 : Date.parse(after) - now) || 0);
    if (status === 503)
        return undefined;
    if (headers.get("x-ratelimit-remaining") === "0") {
        return Math.max(_model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, Number(headers.get("x-ratelimit-reset")) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 - now || 0);
    }
    if (/secondary rate limit/i.test(Buffer.from(bytes.subarray(0, 500)).toString()))
        return _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
    return status === 429 ? 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 : undefined;
}
/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
class Transport {
    requests = 0;
    #fetch;
    #timer;
    #deadline;
    #inFlight = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.inFlight);
    #quotas = new Map();
    constructor(fetch, timer = { now: Date.now, sleep: node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout }) {
        this.#fetch = fetch;
        this.#timer = timer;
        this.#deadline = timer.now() + _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cycleTime;
    }
    /** For audits. It stops early enough that what they found can still be filed and saved. */
    forAudits = (request) => this.#inFlight(() => this.#send(request, KEPT_FOR_WRITES));
    forResponses = (request) => this.#inFlight(() => this.#send(request, { time: 0, requests: 0 }));
    async #send(request, kept) {
        const { host, pathname } = new URL(request.url);
        const quota = this.#quotaOf(`${host} ${pathname.endsWith("/graphql")}`);
        const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
        const deadline = this.#deadline - kept.time;
        const rateLimited = () => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${host} is rate limiting this token for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(quota.pausedUntil - this.#timer.now())}. Run less often, or use a token with its own quota.`);
        for (let tried = 1;; tried++) {
            const wait = quota.pausedUntil - this.#timer.now();
            if (wait > LONGEST_WAIT || (wait > 0 && quota.pausedUntil > deadline))
                throw rateLimited();
            if (wait > 0)
                await this.#timer.sleep(wait);
            if (this.#timer.now() >= deadline) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The cycle reached its limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cycleTime / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2} s. Split the audits over jobs with "only".`);
            }
            if (quota.remaining < kept.requests) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The token's quota on ${host} is nearly spent, and the rest is kept for writes. Run less often.`);
            }
            try {
                const reply = await this.#follow(request, deadline);
                quota.remaining = Number(reply.headers.get("x-ratelimit-remaining") ?? quota.remaining);
                const pause = pauseAsked(reply, this.#timer.now());
                if (pause !== undefined) {
                    quota.pausedUntil = this.#timer.now() + pause;
                    quota.remaining = Number.POSITIVE_INFINITY;
                    if (tried >= tries)
                        throw rateLimited();
                }
                else if (reply.status < 500 || tried >= tries)
                    return reply;
            }
            catch (error) {
                if (!(error instanceof Unreachable) || tried >= tries)
                    throw error;
            }
            await this.#timer.sleep(BACKOFF * tried ** 2);
        }
    }
    #quotaOf(key) {
        const quota = this.#quotas.get(key) ?? { remaining: Number.POSITIVE_INFINITY, pausedUntil: 0 };
        this.#quotas.set(key, quota);
        return quota;
    }
    /** Redirects are followed here so that no credential, and no write, ever goes to another host. */
    async #follow(first, deadline) {
        let request = first;
        for (let hop = 0; hop <= REDIRECTS; hop++) {
            const reply = await this.#exchange(request, deadline);
            const location = reply.headers.get("location");
            if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
                return reply;
            const next = new URL(location, request.url);
            const sameOrigin = next.origin === new URL(request.url).origin;
            if ((request.method ?? "GET") !== "GET" && !(sameOrigin && reply.status >= 307)) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The request was redirected to ${next.origin}. Use the current api-url and repository name.`);
            }
            request = { ...request, url: next.href, headers: sameOrigin ? request.headers : {} };
        }
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${new URL(first.url).host} redirects in a loop. Check api-url.`);
    }
    async #exchange({ url, method, headers, body }, deadline) {
        const patience = Math.max(_model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, Math.min(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.requestTime, deadline - this.#timer.now()));
        const abort = new AbortController();
        const timeout = setTimeout(() => abort.abort(), patience);
        this.requests++;
        try {
            const response = await this.#fetch(url, {
                method,
                headers,
                body,
                redirect: "manual",
                signal: abort.signal,
            });
            return { status: response.status, headers: response.headers, bytes: await readBody(response) };
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(error))
                throw error;
            const cause = error.cause;
            const why = abort.signal.aborted
                ? `no answer in ${Math.round(patience / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2)} s`
                : (cause?.code ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause ?? error));
            throw new Unreachable(`Could not reach ${new URL(url).host} (${why}). Check api-url, the proxy settings and that the server is up.`);
        }
        finally {
            clearTimeout(timeout);
        }
    }
}


/***/ }),

/***/ 93125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/adapters/host/git-checkout.js

/** Credentials in the address are dropped. An SSH port says nothing about the web server's. */
function parseRemote(address) {
    const asUrl = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
    if (!URL.canParse(asUrl))
        return undefined;
    const { protocol, origin, hostname, pathname } = new URL(asUrl);
    const [, prefix, repository] = /^(.*)\/([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
    if (!hostname || !repository)
        return undefined;
    return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}
function findCheckout(cwd) {
    const git = (...args) => {
        try {
            return (0,external_node_child_process_.execFileSync)("git", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
        }
        catch {
            return undefined;
        }
    };
    const folder = git("rev-parse", "--show-toplevel");
    if (!folder)
        return undefined;
    const address = git("remote", "get-url", "origin") ?? git("ls-remote", "--get-url", git("remote")?.split("\n")[0] || "origin");
    return { folder, remote: address ? parseRemote(address) : undefined };
}

// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js
var http_transport = __webpack_require__(80143);
// EXTERNAL MODULE: ./build/audits/registry.js + 10 modules
var registry = __webpack_require__(27911);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 17 modules
var cycle = __webpack_require__(18782);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/print.js
var print = __webpack_require__(69263);
// EXTERNAL MODULE: ./build/main/setup.js
var setup = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/main/tokens.js
var tokens = __webpack_require__(82008);
;// CONCATENATED MODULE: ./build/main/check.js


















function parseNow({ now, apply }) {
    if (typeof now !== "string")
        return undefined;
    if (apply)
        throw new errors/* UsageError */.eb("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
    if ((0,fields/* isoMoment */.QA)().safeParse(now).success)
        return Date.parse(now);
    throw new errors/* UsageError */.eb(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}
/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }, cwd) {
    const checkout = findCheckout(cwd);
    return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}
async function findSite({ apiUrl }, checkout, { env }, send) {
    if (apiUrl !== undefined)
        return (0,detect/* siteOfApiUrl */.it)((0,detect/* cleanApiUrl */.Bn)(apiUrl), send);
    if (checkout?.remote)
        return (0,detect/* siteOfWebRoot */.lv)(checkout.remote.webRoot, send);
    return env.GITHUB_API_URL ? (0,detect/* siteByShape */.aW)((0,detect/* cleanApiUrl */.Bn)(env.GITHUB_API_URL)) : detect/* GITHUB_COM */.yQ;
}
async function localLayer({ configFile }, checkout, cwd) {
    const inCheckout = checkout && load/* CONFIG_PATHS */.iE.map((path) => (0,external_node_path_.join)(checkout.folder, path)).find((path) => (0,external_node_fs_.existsSync)(path));
    const path = configFile === undefined ? inCheckout : (0,external_node_path_.resolve)(cwd, configFile);
    return path === undefined ? undefined : (0,setup/* fileLayer */.mS)(await (0,setup/* readLocalConfig */.K9)(path));
}
async function check(flags, terminal) {
    const { env, cwd } = terminal;
    const options = (0,main_options/* parseOptions */.A)((name) => flags[name]);
    const format = (0,print/* parseFormat */.X)(flags);
    const now = parseNow(flags) ?? (terminal.now ?? Date.now)();
    const given = (0,setup/* givenLayers */.iO)(options);
    const checkout = watchedCheckout(options, cwd);
    const local = await localLayer(options, checkout, cwd);
    const repository = options.repository ?? checkout?.remote?.repository;
    if (!repository)
        throw new errors/* UsageError */.eb("There is nothing to watch. Give --repository OWNER/NAME, or run this in a checkout that has a remote.");
    const transport = new http_transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const site = await findSite(options, checkout, terminal, transport.forAudits);
    const token = tokens/* TOKEN_NAMES */.r[site.kind].map((name) => env[name]?.trim()).find(Boolean);
    const target = { ...site, repository, token };
    const reader = await (0,setup/* readerFor */.d2)(target, transport, {});
    const readFileLayer = async () => local ?? (0,setup/* fileLayer */.mS)(await reader.file(load/* CONFIG_PATHS */.iE));
    const outcome = await (0,cycle/* runCycle */.O)({
        ...(await (0,setup/* connect */.Ng)({ target, reader, transport, options, given, readFileLayer })),
        registry: registry/* AUDITS */.t,
        only: options.only,
        store: options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,external_node_path_.resolve)(cwd, options.stateFile)),
        apply: flags.apply === true,
        save: true,
        now,
        redact: (0,redact/* redactor */.$)([token]),
        requests: () => ({ forge: transport.requests }),
    });
    (0,print/* print */.y)(outcome, format, terminal);
    if ((0,failure/* failing */.Jr)(outcome.findings, options.failOn ?? "high").length > 0)
        return failure/* EXIT */.dc.findings;
    const incomplete = outcome.audits.some(({ status }) => status === "unknown") ||
        outcome.responses.some(({ status }) => status === "failed");
    return incomplete ? failure/* EXIT */.dc.incomplete : failure/* EXIT */.dc.fine;
}


/***/ }),

/***/ 69263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ parseFormat),
/* harmony export */   y: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9665);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63299);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94702);




const RENDERERS = { text: _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderText */ .S, json: _report_json_js__WEBPACK_IMPORTED_MODULE_3__/* .renderJson */ .h, markdown: _report_summary_js__WEBPACK_IMPORTED_MODULE_0__/* .renderSummary */ .Br };
function parseFormat(flags) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Y)("format", flags.format, ["text", "json", "markdown"]) ?? "text";
}
function print(outcome, format, terminal) {
    terminal.out(RENDERERS[format](outcome));
    // The JSON report has no field for them.
    if (format === "json")
        for (const note of outcome.notes)
            terminal.err(`${note}\n`);
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   d2: () => (/* binding */ readerFor),
/* harmony export */   iO: () => (/* binding */ givenLayers),
/* harmony export */   mS: () => (/* binding */ fileLayer)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74082);
/* harmony import */ var _audits_audit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57278);
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27911);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50746);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57096);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12011);
/* harmony import */ var _respond_comments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17078);
/* harmony import */ var _respond_desk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6577);









const schema = (0,_config_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .AUDITS */ .t);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path) };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Could not read the config file ${path} (${error.code ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Check the path.`);
    }
}
function fileLayer(file) {
    return file ? (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLayer */ .RO)(schema, file.path, file.content) : {};
}
/** What the flags or inputs lay over the file. */
function givenLayers({ config, preset }) {
    return [config === undefined ? {} : (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLayer */ .RO)(schema, "config", config), preset ? { preset } : {}];
}
async function readerFor(target, transport, own) {
    return (await (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .adapterFor */ .fA)(target)).reader({ ...target, send: transport.forAudits }, own);
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect(wiring) {
    const { target, reader, transport, options, given } = wiring;
    const watch = { repository: target.repository, scope: options.scope };
    const file = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(wiring.readFileLayer());
    if (file instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
        throw file;
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveConfig */ .pE)(schema, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(file) ? given : [file, ...given]);
    const reached = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(file) ? file : await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(reader.repository());
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(reached))
        return { watch, config, forge: reached };
    const adapter = await (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .adapterFor */ .fA)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, send: transport.forResponses });
    const issuesRepository = options.issuesRepository ?? target.repository;
    const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const tracker = trackerOf(issuesRepository);
    const desk = new _respond_desk_js__WEBPACK_IMPORTED_MODULE_7__/* .Desk */ .g({ tracker, watch, config, catalogue: (0,_audits_audit_js__WEBPACK_IMPORTED_MODULE_8__/* .catalogueOf */ .vq)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .AUDITS */ .t) });
    const pulls = new _respond_comments_js__WEBPACK_IMPORTED_MODULE_6__/* .Comments */ .H(elsewhere ? trackerOf(target.repository) : tracker, watch, config);
    return { watch, config, forge: { reader, desk, pulls, elsewhere } };
}


/***/ }),

/***/ 55290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6619);





/** Long enough to outlast the lock of a process that died, which goes stale after 10 s. */
const LOCK_RETRIES = { retries: 40, minTimeout: 25, maxTimeout: 500 };
async function readIfThere(path) {
    try {
        return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.stateBytes ? "" : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, "utf8");
    }
    catch (error) {
        if (error.code === "ENOENT")
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not read the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
    }
}
async function replace(path, text) {
    const draft = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(`${path}.tmp`, "w", 0o600);
    try {
        await draft.writeFile(text);
        await draft.sync();
    }
    finally {
        await draft.close();
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(`${path}.tmp`, path);
}
async function writeLocked(path, state) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const release = await lockfile.lock(path, { realpath: false, retries: LOCK_RETRIES });
    try {
        const text = await readIfThere(path);
        const current = text === undefined ? undefined : (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .parseState */ .Bu)(text);
        // An overlapping run has got further.
        if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence))
            return;
        if (current === "corrupt")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(path, `${path}.corrupt`);
        await replace(path, (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .serialise */ .GY)(state));
    }
    finally {
        await release();
    }
}
function fileStore(path) {
    return {
        place: path,
        async read() {
            const text = await readIfThere(path);
            return text === undefined ? [] : [text];
        },
        async write(state) {
            try {
                await writeLocked(path, state);
            }
            catch (error) {
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error))
                    throw error;
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not write the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
            }
        },
    };
}


/***/ })

};
