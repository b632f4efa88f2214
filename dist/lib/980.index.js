export const id = 980;
export const ids = [980];
export const modules = {

/***/ 94927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   n$: () => (/* binding */ moment)
/* harmony export */ });
// Agents' formats change between releases, so a field of the wrong type reads as absent and spoils nothing around it.
function isFields(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
    return isFields(value) ? value : {};
}
function records(value) {
    return Array.isArray(value) ? value.filter(isFields) : [];
}
function text(value) {
    return typeof value === "string" ? value : undefined;
}
function number(value) {
    return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}
function sum(...values) {
    return values.reduce((total, value) => total + (number(value) ?? 0), 0);
}
/** An ISO time or epoch milliseconds, within what `Date` can print. */
function moment(value) {
    return typeof value === "string" || typeof value === "number" ? number(new Date(value).getTime()) : undefined;
}
/** A string, or the text of a list of blocks. */
function prose(content) {
    const blocks = records(content).flatMap((block) => text(block.text) ?? []);
    return text(content) ?? blocks.join("\n");
}


/***/ }),

/***/ 74082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ cleanApiUrl),
/* harmony export */   aW: () => (/* binding */ siteByShape),
/* harmony export */   fA: () => (/* binding */ adapterFor),
/* harmony export */   it: () => (/* binding */ siteOfApiUrl),
/* harmony export */   l9: () => (/* binding */ isForgejo),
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
/** Gitea lacks Forgejo's own routes, which at most ask to sign in. */
async function isForgejo({ apiUrl }, send) {
    return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}
async function adapterFor({ kind }) {
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(293), __webpack_require__.e(104)]).then(__webpack_require__.bind(__webpack_require__, 9104))).github : (await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(80)]).then(__webpack_require__.bind(__webpack_require__, 91080))).gitea;
}


/***/ }),

/***/ 82612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ absolutePath)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** No shell expands the `~` of an action's input or of a path in a file. */
function absolutePath(path, from, home = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)()) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(from, path.replace(/^~(?=$|\/)/, () => home));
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

/***/ 90077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/adapters/http/bodies.js


async function wholeBody(response) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > limits/* LIMITS */.b.replyBytes)
            throw (0,errors/* overLimit */.W1)(limits/* LIMITS */.b.replyBytes / 2 ** 20, "MiB in one reply");
        chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks) };
}
/** The last `most` bytes of a body of any length, of which little more than that is ever held. */
async function tailOfBody(response, most) {
    const chunks = [];
    let [held, seen] = [0, 0];
    for await (const chunk of response.body ?? []) {
        chunks.push(chunk);
        held += chunk.length;
        seen += chunk.length;
        while (held - (chunks[0]?.length ?? 0) >= most)
            held -= chunks.shift()?.length ?? 0;
    }
    return { bytes: Buffer.concat(chunks).subarray(-most), cut: seen > most };
}

;// CONCATENATED MODULE: ./build/adapters/http/rate-limits.js

/** How long a rate-limited reply asks us to wait. Nothing if it is not one. */
function pauseAsked({ status, headers, bytes }, now) {
    if (![403, 429, 503].includes(status))
        return undefined;
    const after = headers.get("retry-after");
    if (after) {
        const pause = /^\d+(?:\.\d+)?$/.test(after) ? Number(after) * time/* SECOND */.Z2 : Date.parse(after) - now;
        return Math.max(0, pause || 0);
    }
    if (status === 503)
        return undefined;
    if (headers.get("x-ratelimit-remaining") === "0") {
        return Math.max(time/* SECOND */.Z2, Number(headers.get("x-ratelimit-reset")) * time/* SECOND */.Z2 - now || 0);
    }
    if (/secondary rate limit/i.test(Buffer.from(bytes.subarray(0, 500)).toString()))
        return time/* MINUTE */.pY;
    return status === 429 ? 2 * time/* SECOND */.Z2 : undefined;
}

;// CONCATENATED MODULE: ./build/adapters/http/transport.js








const TRIES = 3;
const REDIRECTS = 5;
const LONGEST_WAIT = time/* MINUTE */.pY;
const BACKOFF = time/* SECOND */.Z2 / 4;
/** Of the cycle's time and the token's quota, this much is never spent on audits. */
const KEPT_FOR_WRITES = { time: 45 * time/* SECOND */.Z2, requests: 50 };
const FORGE = { setting: "api-url" };
class Unreachable extends errors/* WatchdogError */.Mb {
}
/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
class Transport {
    requests = 0;
    #fetch;
    #timer;
    #quotas = new Map();
    #service = FORGE;
    #deadline;
    #inFlight = (0,p_limit/* default */.A)(limits/* LIMITS */.b.inFlight);
    constructor(fetch, timer = { now: Date.now, sleep: promises_.setTimeout }) {
        this.#fetch = fetch;
        this.#timer = timer;
        this.#deadline = timer.now() + limits/* LIMITS */.b.cycleTime;
    }
    /** For a service other than the forge. It counts its own requests, within this cycle's time and places in flight. */
    to(service) {
        const other = new Transport(this.#fetch, this.#timer);
        other.#service = service;
        other.#deadline = this.#deadline;
        other.#inFlight = this.#inFlight;
        return other;
    }
    /** For audits. It stops early enough that what they found can still be filed and saved. */
    forAudits = (request) => this.#inFlight(() => this.#send(request, KEPT_FOR_WRITES));
    forResponses = (request) => this.#inFlight(() => this.#send(request, { time: 0, requests: 0 }));
    async #send(request, kept) {
        if (!URL.canParse(request.url))
            throw new errors/* WatchdogError */.Mb(`${this.#service.setting} is not a web address. Correct it.`);
        const { host, pathname } = new URL(request.url);
        const name = this.#service.alias ?? host;
        const quota = this.#quotaOf(`${host} ${pathname.endsWith("/graphql")}`);
        const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
        const deadline = this.#deadline - kept.time;
        const paused = () => (0,words/* duration */.p0)(quota.pausedUntil - this.#timer.now());
        const rateLimited = () => new errors/* WatchdogError */.Mb(this.#service === FORGE
            ? `${name} is rate limiting this token for ${paused()}. Run less often, or use a token with its own quota.`
            : `Requests to ${name} are rate limited for ${paused()}. Run less often.`);
        for (let tried = 1;; tried++) {
            const wait = quota.pausedUntil - this.#timer.now();
            if (wait > LONGEST_WAIT || (wait > 0 && quota.pausedUntil > deadline))
                throw rateLimited();
            if (wait > 0)
                await this.#timer.sleep(wait);
            if (this.#timer.now() >= deadline) {
                throw new errors/* WatchdogError */.Mb(`The cycle reached its limit of ${limits/* LIMITS */.b.cycleTime / time/* SECOND */.Z2} s. Split the audits over jobs with "only".`);
            }
            if (quota.remaining < kept.requests) {
                throw new errors/* WatchdogError */.Mb(`The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run less often.`);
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
        const { setting, alias } = this.#service;
        let request = first;
        for (let hop = 0; hop <= REDIRECTS; hop++) {
            const reply = await this.#exchange(request, deadline);
            const location = reply.headers.get("location");
            if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
                return reply;
            const next = new URL(location, request.url);
            const sameOrigin = next.origin === new URL(request.url).origin;
            if ((request.method ?? "GET") !== "GET" && !(sameOrigin && reply.status >= 307)) {
                const current = this.#service === FORGE ? `${setting} and repository name` : setting;
                throw new errors/* WatchdogError */.Mb(`The request was redirected to ${alias ? "another address" : next.origin}. Use the current ${current}.`);
            }
            request = { ...request, url: next.href, headers: sameOrigin ? request.headers : {} };
        }
        throw new errors/* WatchdogError */.Mb(`Requests to ${alias ?? new URL(first.url).host} are redirected in a loop. Check ${setting}.`);
    }
    async #exchange({ url, method, headers, body, tail }, deadline) {
        const patience = Math.max(time/* SECOND */.Z2, Math.min(limits/* LIMITS */.b.requestTime, deadline - this.#timer.now()));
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
            const content = await (tail ? tailOfBody(response, tail) : wholeBody(response));
            return { status: response.status, headers: response.headers, ...content };
        }
        catch (error) {
            if ((0,errors/* failed */.gz)(error))
                throw error;
            const { setting, alias } = this.#service;
            const cause = error.cause;
            // An error's own message may quote the address. Its code never does.
            const why = abort.signal.aborted
                ? `no answer in ${Math.round(patience / time/* SECOND */.Z2)} s`
                : (cause?.code ?? (alias ? "the request failed" : (0,errors/* messageOf */.bD)(cause ?? error)));
            throw new Unreachable(`Could not reach ${alias ?? new URL(url).host} (${why}). Check ${setting}, the proxy settings and that the server is up.`);
        }
        finally {
            clearTimeout(timeout);
        }
    }
}


/***/ }),

/***/ 93724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ng: () => (/* binding */ connect),
  mS: () => (/* binding */ fileLayer),
  iO: () => (/* binding */ givenLayers),
  K9: () => (/* binding */ readLocalConfig),
  d2: () => (/* binding */ readerFor)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 31 modules
var registry = __webpack_require__(90522);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/config/schema.js + 3 modules
var schema = __webpack_require__(28420);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js
var respond_desk = __webpack_require__(6577);
;// CONCATENATED MODULE: ./build/main/sources/cells.js
async function openCells(_wiring) {
    return undefined;
}

;// CONCATENATED MODULE: ./build/respond/fixes.js
/** `tracker` is the watched repository's. */
function fixing(_tracker) {
    return { id: "fixes", run: async () => ({ responses: [], memory: null }) };
}

;// CONCATENATED MODULE: ./build/main/sources/follow-ups.js

/** In the order they run. `tracker` is the watched repository's, if that can be reached. */
async function openFollowUps(_wiring, tracker) {
    return tracker ? [fixing(tracker)] : [];
}

;// CONCATENATED MODULE: ./build/main/sources/loops.js
async function openLoops(_wiring) {
    return undefined;
}

// EXTERNAL MODULE: ./build/adapters/conversation/loose.js
var loose = __webpack_require__(94927);
;// CONCATENATED MODULE: ./build/adapters/conversation/combine.js


/** Several sources as one, each with its own cursors. One that fails keeps them, and is a gap. */
function combined(readers) {
    return {
        async read(cursors, since) {
            const readOne = async ([name, reader]) => {
                const before = (0,loose/* fields */.OA)(cursors[name]);
                return { name, before, reading: await (0,model_errors/* attempt */.CD)(reader.read(before, since)) };
            };
            const all = await Promise.all(Object.entries(readers).map(readOne));
            const readings = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [] : [reading]));
            const errors = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [reading] : []));
            if (readings.length === 0)
                throw errors[0];
            return {
                sessions: readings.flatMap(({ sessions }) => sessions),
                gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
                cursors: Object.fromEntries(all.map(({ name, before, reading }) => [name, (0,model_errors/* failed */.gz)(reading) ? before : reading.cursors])),
                async *newCalls(sessionId) {
                    for (const reading of readings)
                        yield* reading.newCalls(sessionId);
                },
            };
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/host/paths.js
var host_paths = __webpack_require__(82612);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var transport = __webpack_require__(90077);
;// CONCATENATED MODULE: ./build/main/sources/sessions.js



/** Nothing if no server was named. Audits stop earlier than responses, and share what they read between steps. */
async function openCodeClient({ options, secrets, env, fetch, share, requests }, purpose) {
    if (!options.opencode)
        return undefined;
    const { OpenCodeClient, cleanServerUrl } = await __webpack_require__.e(/* import() */ 760).then(__webpack_require__.bind(__webpack_require__, 35760));
    const counted = (url, init) => {
        requests.opencode++;
        return fetch(url, init);
    };
    return new OpenCodeClient({
        url: cleanServerUrl(options.opencode),
        password: secrets.opencodePassword,
        username: env.OPENCODE_SERVER_USERNAME || undefined,
        send: new transport/* Transport */.o(counted).to({ setting: "opencode" })[purpose],
        share: purpose === "forAudits" ? share : undefined,
    });
}
async function openSessions(wiring) {
    const readers = {};
    const client = await openCodeClient(wiring, "forAudits");
    if (client) {
        const { OpenCodeReader } = await __webpack_require__.e(/* import() */ 922).then(__webpack_require__.bind(__webpack_require__, 61922));
        readers.opencode = new OpenCodeReader(client);
    }
    const paths = wiring.options.transcripts.map((path) => (0,host_paths/* absolutePath */.H)(path, wiring.cwd, wiring.env.HOME));
    if (paths.length > 0) {
        const { TranscriptReader } = await __webpack_require__.e(/* import() */ 168).then(__webpack_require__.bind(__webpack_require__, 24168));
        readers.transcripts = new TranscriptReader(paths);
    }
    return Object.keys(readers).length > 0 ? combined(readers) : undefined;
}

;// CONCATENATED MODULE: ./build/main/sources/open.js





/** Bad usage ends the run. Any other failure leaves only that source's audits unknown. */
async function usable(opening) {
    const source = await (0,model_errors/* attempt */.CD)(opening);
    if (source instanceof model_errors/* UsageError */.eb)
        throw source;
    return source;
}
async function openSources(wiring, tracker) {
    return {
        cells: await usable(openCells(wiring)),
        loops: await usable(openLoops(wiring)),
        sessions: await usable(openSessions(wiring)),
        followUps: await openFollowUps(wiring, tracker),
    };
}

;// CONCATENATED MODULE: ./build/main/setup.js










const UNWATCHED = new model_errors/* NotApplicable */.bQ("No repository is watched. Name one with repository.");
const setup_schema = (0,schema/* configSchema */.Q)(registry/* AUDITS */.t);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,promises_.readFile)(path) };
    }
    catch (error) {
        throw new model_errors/* UsageError */.eb(`Could not read the config file ${path} (${error.code ?? (0,model_errors/* messageOf */.bD)(error)}). Check the path.`);
    }
}
function fileLayer(file) {
    return file ? (0,load/* parseLayer */.RO)(setup_schema, file.path, file.content) : {};
}
/** What the flags or inputs lay over the file. */
function givenLayers({ config, preset }) {
    return [config === undefined ? {} : (0,load/* parseLayer */.RO)(setup_schema, "config", config), preset ? { preset } : {}];
}
async function readerFor(target, transport, own) {
    return (await (0,detect/* adapterFor */.fA)(target)).reader({ ...target, send: transport.forAudits }, own);
}
async function reachForge({ target, reader, shareOwn, filesOnly }, { watch, config, options, transport }) {
    const issuesRepository = options.issuesRepository ?? target.repository;
    const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const reached = await (0,model_errors/* attempt */.CD)(reader.repository());
    // Who can read the report is not known, so it may be anyone.
    if ((0,model_errors/* failed */.gz)(reached))
        return { forge: reached, public: true };
    const filedIn = elsewhere
        ? await (0,model_errors/* attempt */.CD)((await readerFor({ ...target, repository: issuesRepository }, transport, {})).repository())
        : reached;
    const adapter = await (0,detect/* adapterFor */.fA)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, share: shareOwn, send: transport.forResponses });
    const filing = trackerOf(issuesRepository);
    const tracker = elsewhere ? trackerOf(target.repository) : filing;
    const desk = new respond_desk/* Desk */.g({ tracker: filing, watch, config, catalogue: (0,audit/* catalogueOf */.vq)(registry/* AUDITS */.t) });
    const pulls = new comments/* Comments */.H(tracker, watch, config);
    return {
        forge: { reader: filesOnly ? UNWATCHED : reader, desk, pulls, elsewhere },
        tracker,
        public: (0,model_errors/* failed */.gz)(filedIn) || filedIn.public,
    };
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect({ repository, given, readFileLayer }, around) {
    const { options, redact, requests, transport } = around;
    const watch = {
        repository: repository && !repository.filesOnly ? repository.target.repository : "",
        scope: options.scope,
    };
    const file = await (0,model_errors/* attempt */.CD)(readFileLayer());
    if (file instanceof model_errors/* UsageError */.eb)
        throw file;
    const config = (0,load/* resolveConfig */.pE)(setup_schema, (0,model_errors/* failed */.gz)(file) ? given : [file, ...given]);
    const wiring = { ...around, watch, config };
    const { tracker, ...reached } = (0,model_errors/* failed */.gz)(file)
        ? { forge: file, public: true }
        : repository
            ? await reachForge(repository, wiring)
            : { forge: UNWATCHED };
    return {
        ...reached,
        ...(await openSources(wiring, tracker)),
        watch,
        config,
        registry: registry/* AUDITS */.t,
        only: options.only,
        redact,
        requests: () => ({ ...requests, forge: requests.forge + transport.requests }),
    };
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
