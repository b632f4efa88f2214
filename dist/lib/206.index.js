export const id = 206;
export const ids = [206,370,365];
export const modules = {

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
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(293), __webpack_require__.e(610)]).then(__webpack_require__.bind(__webpack_require__, 66610))).github : (await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(533)]).then(__webpack_require__.bind(__webpack_require__, 28533))).gitea;
}


/***/ }),

/***/ 49489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   M8: () => (/* binding */ parseRemote)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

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
function git(cwd, ...args) {
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("git", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
    }
    catch {
        return undefined;
    }
}
function findCheckout(cwd) {
    const folder = git(cwd, "rev-parse", "--show-toplevel");
    if (!folder)
        return undefined;
    const address = git(cwd, "remote", "get-url", "origin") ??
        git(cwd, "ls-remote", "--get-url", git(cwd, "remote")?.split("\n")[0] || "origin");
    return { folder, remote: address ? parseRemote(address) : undefined };
}
/** As far as the clone knows: what the remote said when it was cloned, else a usual name, else the branch it is on. */
function remoteDefaultBranch(folder) {
    return (git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
        ["main", "master"].find((name) => git(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
        git(folder, "symbolic-ref", "--short", "HEAD") ??
        "main");
}


/***/ }),

/***/ 70695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ networkFetch)
});

;// CONCATENATED MODULE: ./node_modules/proxy-from-env/index.js


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
;// CONCATENATED MODULE: ./build/adapters/http/network.js


/** Loaded at the first request, since a check of files or of tmux makes none. */
const connect = (0,collections/* once */.Oo)(async () => {
    const { fetch, ProxyAgent } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
    return { fetch, agentFor: (0,collections/* memoise */.y3)((proxy) => (proxy ? new ProxyAgent(proxy) : undefined)) };
});
/** The real network, through HTTPS_PROXY or HTTP_PROXY unless NO_PROXY names the host. */
const networkFetch = async (url, init) => {
    const { fetch, agentFor } = await connect();
    return (await fetch(url, { ...init, dispatcher: agentFor(getProxyForUrl(url)) }));
};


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
    // Logs and artifacts come from a store that never saw the token, so its refusal is not about the token.
    if (reply.via && reply.status >= 400) {
        const cure = "If that is not where it keeps logs and artifacts, use the current api-url.";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(reply.status, `${purpose.host} redirected to ${reply.via}, which answered ${reply.status}. ${cure}`);
    }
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
    return Buffer.concat(chunks);
}
/** The last `most` bytes of a body of any length, of which little more than that is ever held. */
async function tailOfBody(response, most) {
    const chunks = [];
    let held = 0;
    for await (const chunk of response.body ?? []) {
        chunks.push(chunk);
        held += chunk.length;
        while (held - (chunks[0]?.length ?? 0) >= most)
            held -= chunks.shift()?.length ?? 0;
    }
    return Buffer.concat(chunks).subarray(-most);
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
/** Not tried again, since three such waits would take half the audits' time. */
class TimedOut extends errors/* WatchdogError */.Mb {
}
function outOfTime() {
    return new errors/* WatchdogError */.Mb(`The cycle reached its limit of ${limits/* LIMITS */.b.cycleTime / time/* SECOND */.Z2} s. Split the audits over jobs with "only".`);
}
/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
class Transport {
    requests = 0;
    #fetch;
    #timer;
    #hosts = new Map();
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
        const standing = this.#standingOf(`${host} ${pathname.endsWith("/graphql")}`);
        const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
        const deadline = this.#deadline - kept.time;
        const paused = () => (0,words/* duration */.p0)(standing.pausedUntil - this.#timer.now());
        const rateLimited = () => new errors/* WatchdogError */.Mb(this.#service === FORGE
            ? `${name} is rate limiting this token for ${paused()}. Run less often, or use a token with its own quota.`
            : `Requests to ${name} are rate limited for ${paused()}. Run less often.`);
        for (let tried = 1;; tried++) {
            const wait = standing.pausedUntil - this.#timer.now();
            if (wait > LONGEST_WAIT || (wait > 0 && standing.pausedUntil > deadline))
                throw rateLimited();
            if (wait > 0)
                await this.#timer.sleep(wait);
            if (this.#timer.now() >= deadline)
                throw outOfTime();
            // A host that hangs would hold every place in flight until the deadline. A write still gets its try.
            if (kept === KEPT_FOR_WRITES && standing.timeouts.length >= limits/* LIMITS */.b.inFlight)
                throw standing.timeouts[0];
            if (standing.remaining < kept.requests) {
                throw new errors/* WatchdogError */.Mb(`The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run less often.`);
            }
            try {
                const reply = await this.#follow(request, deadline);
                standing.timeouts = [];
                standing.remaining = Number(reply.headers.get("x-ratelimit-remaining") ?? standing.remaining);
                const pause = pauseAsked(reply, this.#timer.now());
                if (pause !== undefined) {
                    standing.pausedUntil = this.#timer.now() + pause;
                    standing.remaining = Number.POSITIVE_INFINITY;
                    if (tried >= tries)
                        throw rateLimited();
                }
                else if (reply.status < 500 || tried >= tries)
                    return reply;
            }
            catch (error) {
                if (error instanceof TimedOut && !request.tail)
                    standing.timeouts.push(error);
                if (!(error instanceof Unreachable) || tried >= tries)
                    throw error;
            }
            await this.#timer.sleep(BACKOFF * tried ** 2);
        }
    }
    #standingOf(key) {
        const standing = this.#hosts.get(key) ?? { remaining: Number.POSITIVE_INFINITY, pausedUntil: 0, timeouts: [] };
        this.#hosts.set(key, standing);
        return standing;
    }
    /** Redirects are followed here so that no credential, and no write, ever goes to another host. */
    async #follow(first, deadline) {
        const { setting, alias } = this.#service;
        let request = first;
        for (let hop = 0; hop <= REDIRECTS; hop++) {
            const reply = await this.#exchange(request, deadline);
            const location = reply.headers.get("location");
            if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url)) {
                const { origin, host } = new URL(request.url);
                return origin === new URL(first.url).origin ? reply : { ...reply, via: host };
            }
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
            const bytes = await (tail ? tailOfBody(response, tail) : wholeBody(response));
            return { status: response.status, headers: response.headers, bytes };
        }
        catch (error) {
            if ((0,errors/* failed */.gz)(error))
                throw error;
            if (abort.signal.aborted && patience < limits/* LIMITS */.b.requestTime)
                throw outOfTime();
            const { setting, alias } = this.#service;
            const cause = error.cause;
            // An error's own message may quote the address. Its code never does.
            const why = abort.signal.aborted
                ? `no answer in ${patience / time/* SECOND */.Z2} s`
                : (cause?.code ?? (alias ? "the request failed" : (0,errors/* messageOf */.bD)(cause ?? error)));
            throw new (abort.signal.aborted ? TimedOut : Unreachable)(`Could not reach ${alias ?? new URL(url).host} (${why}). Check ${setting}, the proxy settings and that the server is up.`);
        }
        finally {
            clearTimeout(timeout);
        }
    }
}


/***/ }),

/***/ 27485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ DISPATCH_PRESET),
/* harmony export */   k: () => (/* binding */ dispatchKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);


const AGENT = "expected the name of an OpenCode agent, or false";
const agent = (work) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD, zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(false),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .regex(/^\w[\w ./-]{0,99}$/, AGENT),
], AGENT))
    .optional()
    .describe(`The OpenCode agent that is sent to ${work}; without it, none`);
const dispatchKeys = {
    dispatch: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        "quality-enforcer": agent("mend CI and branch protection"),
        "state-reconciler": agent("correct state labels"),
        "test-skipper": agent("open a pull request that skips a flaky test"),
        "skip-broken-tests": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)()
            .default(false)
            .meta({ default: false })
            .describe("Whether the test-skipper is also sent for a test that only fails"),
        "skips-per-day": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(3, 0, 100).describe("Tests that the test-skipper is sent for in a day"),
        "retry-after": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .span */ .Ln)("1h").describe("How long after an agent stopped another may be sent at the same trouble"),
        "title-prefix": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text; put it in quotes if it starts with [")
            .trim()
            .max(40, "expected at most 40 characters")
            .default("[watchdog]")
            .describe("What a dispatched session's title starts with"),
    }).prefault({}),
};
/** What the cleveragents preset sets. */
const DISPATCH_PRESET = {
    dispatch: {
        "quality-enforcer": "ca-quality-enforcer",
        "state-reconciler": "ca-state-reconciler",
        "test-skipper": "ca-test-skipper",
        "skip-broken-tests": true,
        "title-prefix": "[CA-AUTO]",
    },
};


/***/ }),

/***/ 63958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   QA: () => (/* binding */ isoMoment),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   j$: () => (/* binding */ switchable),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   vd: () => (/* binding */ accounts),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);




const SWITCH_WORDS = new Map([
    ...["true", "yes", "on"].map((word) => [word, true]),
    ...["false", "no", "off"].map((word) => [word, false]),
]);
const DURATION = /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;
function lowered(value) {
    return typeof value === "string" ? value.trim().toLowerCase() : value;
}
function asSwitch(value) {
    return SWITCH_WORDS.get(lowered(value)) ?? value;
}
function flag() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY("expected true or false"));
}
function whole(least, most) {
    const error = `expected a whole number from ${least} to ${most}`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(error).min(least, error).max(most, error));
}
function amount(fallback, least, most) {
    return whole(least, most).prefault(fallback).meta({ default: fallback });
}
function oneOf(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `expected one of ${words.join(", ")}`));
}
const severity = oneOf(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC);
/** Milliseconds, written like `90m`, `1h30m` or `2 days`. */
function span(fallback) {
    const error = "expected a duration with its unit, such as 30m, 24h or 7d";
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(DURATION, error))
        .transform((text) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text) ?? 0)
        .prefault(fallback)
        .meta({ default: fallback });
}
/** An ISO date, or a time with its zone, with or without seconds. */
function isoMoment(error) {
    const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true }), zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true, precision: -1 })]);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6(error), time], error);
}
/** The moment something ends. A bare date lasts through that day, in UTC. */
function deadline() {
    const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
    return isoMoment(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
function word() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text").trim().min(1, "expected text, but it is empty");
}
/** One item may stand without its list. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item)).prefault([]);
}
function accounts() {
    return list(word().transform((login) => login.replace(/^@/, "").toLowerCase()));
}
function section(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
    });
}
/** `false` turns it off, `true` takes the defaults, and keys change them. */
function switchable(settings) {
    const either = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), settings], "expected true, false, or keys and values");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, either)
        .transform((value) => (value === true ? settings.parse({}) : value))
        .prefault(true);
}


/***/ }),

/***/ 24580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ labelKeys)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const label = (name, use) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)().default(name).describe(use);
const labelKeys = {
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        watchdog: label("watchdog", "On every issue of the watchdog's"),
        unverified: label("State/Unverified", "An issue that nobody has looked into yet. The watchdog's open with it"),
        "in-progress": label("State/In Progress", "An issue that is being worked on"),
        "in-review": label("State/In Review", "An issue whose pull request is open"),
        completed: label("State/Completed", "An issue that is done. The watchdog's close with it"),
        bug: label("Type/Bug", "A bug. The watchdog puts it on broken rules"),
        task: label("Type/Task", "On the watchdog's other issues"),
        epic: label("Type/Epic", "The parent of ordinary issues"),
        legendary: label("Type/Legendary", "The parent of Epics"),
        "ci-blocker": label("Priority/CI-Blocker", "Trouble that blocks every merge"),
        critical: label("Priority/Critical", "A bug that comes before later milestones; also on CRITICAL findings"),
        high: label("Priority/High", "On HIGH findings"),
        medium: label("Priority/Medium", "On MEDIUM findings"),
        "must-have": label("MoSCoW/Must Have", "A bug that comes before later milestones"),
        "needs-feedback": label("needs feedback", "A proposal that waits for a person"),
    }).prefault({}),
};


/***/ }),

/***/ 50746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ CONFIG_PATHS),
  parseLayer: () => (/* binding */ parseLayer),
  p: () => (/* binding */ resolveConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/presets.js
var presets = __webpack_require__(79171);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/config/problems.js



function jsonSchemaOf(schema) {
    return json_schema_processors/* toJSONSchema */.bl(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}
/** Looks through "true, false, or settings" and through lists to the object that has the keys. */
function keysOf(node) {
    return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}
function schemaAt(root, path) {
    const keys = path.filter((step) => typeof step === "string");
    return keys.reduce((node, key) => keysOf(node)[key], root);
}
function offsetOf(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        let found;
        if ((0,dist/* isMap */.jh)(node)) {
            const pair = node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === step);
            if (pair)
                [found, node] = [pair.key, pair.value];
        }
        else if ((0,dist/* isSeq */.oP)(node)) {
            node = found = node.items[Number(step)];
        }
        if ((0,dist/* isNode */.Ll)(found))
            offset = found.range?.[0] ?? offset;
    }
    return offset;
}
/** Where settings were given in place of true or false, the complaint about the settings is the useful one. */
function innermost(issue) {
    if (issue.code !== "invalid_union")
        return [issue];
    const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
    return inner.length ? inner.flatMap((one) => innermost({ ...one, path: [...issue.path, ...one.path] })) : [issue];
}
function nameOf(path) {
    return path.filter((step) => typeof step === "string").join(".");
}
function describeProblems(error, schema, document) {
    const root = jsonSchemaOf(schema);
    return error.issues.flatMap(innermost).flatMap((issue) => {
        const node = schemaAt(root, issue.path);
        if (issue.code === "unrecognized_keys") {
            return issue.keys.map((key) => {
                const nearest = (0,mod/* closest */.kp)(key.toLowerCase(), Object.keys(keysOf(node)));
                const path = [...issue.path, key];
                return {
                    offset: offsetOf(document, path),
                    message: `unknown key "${nameOf(path)}". Did you mean "${nearest}"?`,
                };
            });
        }
        const value = document.getIn(issue.path);
        const given = typeof value === "string" ? ` is "${value}"` : "";
        const advice = node?.enum && node.enum.length > 4 && typeof value === "string"
            ? `did you mean "${(0,mod/* closest */.kp)(value, node.enum)}"?`
            : `${issue.message}.`;
        return [
            { offset: offsetOf(document, issue.path), message: `${nameOf(issue.path) || "the config"}${given}: ${advice}` },
        ];
    });
}

;// CONCATENATED MODULE: ./build/config/load.js






/** Where a repository keeps its config. The first that exists is used. */
const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
const PROBLEMS_SHOWN = 10;
const SYNTAX_ADVICE = {
    BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
    MULTIPLE_DOCS: "a second document starts here; remove the ---",
};
function decode(content) {
    const [first, second] = content;
    const encoding = first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding).decode(content);
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** `key:` with nothing after it means the same as leaving the key out. List entries are kept whole. */
function withoutBlanks(value) {
    if (!isMapping(value))
        return value;
    const filled = Object.entries(value).filter(([, inner]) => inner !== null && !["", "~", "null"].includes(inner));
    return Object.fromEntries(filled.map(([key, inner]) => [key, withoutBlanks(inner)]));
}
/** With `keepBlanks`, a key with no value is for the schema to judge, instead of counting as left out. */
function parseLayer(schema, source, content, { keepBlanks = false } = {}) {
    if (content.length > limits/* LIMITS */.b.configBytes) {
        throw new errors/* UsageError */.eb(`${source} is over the limit of ${limits/* LIMITS */.b.configBytes / 1024} KiB. Shorten it.`);
    }
    const lineCounter = new dist/* LineCounter */.HN();
    // No-break spaces come with text that is pasted from a web page.
    const text = (typeof content === "string" ? content : decode(content))
        .replace(/\r\n?/g, "\n")
        .replaceAll("\u00a0", " ");
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: "failsafe",
        merge: true,
        prettyErrors: false,
        logLevel: "error",
        lineCounter,
    });
    const reject = (problems) => new errors/* UsageError */.eb(problems
        .sort((a, b) => a.offset - b.offset)
        .slice(0, PROBLEMS_SHOWN)
        .map(({ offset, message }) => `${source}, line ${lineCounter.linePos(offset).line}: ${message}`)
        .join("\n"));
    const fence = text.search(/^```/m);
    if (fence >= 0)
        throw reject([{ offset: fence, message: "this is a Markdown code fence. Remove it." }]);
    const [syntax] = document.errors;
    if (syntax) {
        throw reject([
            { offset: syntax.pos[0], message: `not valid YAML: ${SYNTAX_ADVICE[syntax.code] ?? syntax.message}.` },
        ]);
    }
    let layer;
    try {
        const written = document.toJS({ maxAliasCount: limits/* LIMITS */.b.configAliases });
        layer = (keepBlanks ? written : withoutBlanks(written)) || {};
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${source}: ${(0,errors/* messageOf */.bD)(error)}. Use at most ${limits/* LIMITS */.b.configAliases} aliases, each after its anchor.`);
    }
    const checked = schema.safeParse(layer);
    if (!checked.success)
        throw reject(describeProblems(checked.error, schema, document));
    return layer;
}
/** Mappings merge key by key. Anything else, a list included, replaces what is under it. */
function overlay(under, over) {
    if (!isMapping(under))
        return over;
    if (!isMapping(over))
        return (0,fields/* asSwitch */.TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
/** Later layers win, and all of them win over the preset that they name. */
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    return schema.parse(overlay(presets/* PRESETS */.f[schema.parse(own).preset], own));
}


/***/ }),

/***/ 79171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27485);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48142);


const PRESET_NAMES = ["default", "cleveragents"];
/** Each is a config that the user's own is laid over. */
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
        },
        ..._sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSIONS_PRESET */ .m,
        ..._dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .DISPATCH_PRESET */ .T,
    },
};


/***/ }),

/***/ 48142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sessionKeys),
/* harmony export */   m: () => (/* binding */ SESSIONS_PRESET)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const sessionKeys = {
    supervisors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)()).describe("Agents that should always be running, by agent name or session title"),
};
/** What the cleveragents preset sets. */
const SESSIONS_PRESET = {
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
};


/***/ }),

/***/ 46206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/main/shipped.js




/** A file that comes with the package. This module is two folders deep, as source and in the bundle. */
function readShipped(path) {
    const file = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), ...["..", ".."], path);
    try {
        return (0,external_node_fs_.readFileSync)(file, "utf8");
    }
    catch {
        throw new errors/* WatchdogError */.Mb(`This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`);
    }
}

// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
// EXTERNAL MODULE: ./build/model/tracker.js
var tracker = __webpack_require__(76506);
;// CONCATENATED MODULE: ./build/main/init/config-file.js


const DEFAULTS = labels/* labelKeys */.v.labels.parse({});
/** Other words that repositories use for a family, or for a label in it. */
const ALSO_CALLED = {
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
/** Only a label with a family in its name counts: a plain `bug` is no sign that every issue should have a type. */
function meansTheSame(ours, theirs) {
    const [wanted, found] = [partsOf(ours), partsOf(theirs)];
    return (wanted.length === found.length &&
        wanted.every((word, index) => [word, ...(ALSO_CALLED[word] ?? [])].includes(found[index] ?? "")));
}
/** The config's `labels`, for those that the repository has under another name. */
function renamedLabels(labels) {
    return Object.entries(DEFAULTS).flatMap(([key, name]) => {
        const theirs = (0,tracker/* findLabel */.E7)(labels, name) ? undefined : labels.find((label) => meansTheSame(name, label.name));
        return theirs ? [[key, theirs.name]] : [];
    });
}
/** The repository's labels that the ticket audits go by. */
function labelsInUse(labels) {
    const renamed = new Map(renamedLabels(labels));
    return Object.entries(DEFAULTS).flatMap(([key, name]) => renamed.get(key) ?? (0,tracker/* findLabel */.E7)(labels, name)?.name ?? []);
}
function configFile(schemaUrl, labels) {
    const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
    return `# yaml-language-server: $schema=${schemaUrl}
# How agent-watchdog judges this repository. Every key is optional, and it is read from the default branch.
preset: default
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits go by.\nlabels:\n${renamed.join("")}` : ""}
# Treat a direct push, or a branch with no protection, as CRITICAL.
# require-pull-requests: true

# Who is mentioned on HIGH and CRITICAL findings.
# notify: { mention: ["@ops"] }

# Turn an audit off, or change its thresholds.
# audits: { improvement-flow: false, pr-pipeline: { unreviewed-after: 48h } }

# Each finding comes with the line that silences it.
# silences: [{ type: pr_unreviewed, subject: "123", reason: waiting for legal }]
`;
}

;// CONCATENATED MODULE: ./build/main/init/host.js
const FOLDER = "watchdog-host";
const FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];
/** Nothing is written outside the checkout: this may not be the host, and its services are the user's to turn on. */
function hostSetUp(workflowPath, workflow, shipped, found) {
    const forHost = FILES.map((name) => [`${FOLDER}/${name}`, shipped(name)]);
    return {
        files: { [workflowPath]: workflow, ...Object.fromEntries(forHost) },
        advice: [
            "It runs every 5 minutes, on a self-hosted runner on the tmux host.",
            found.public
                ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
                : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.",
            `Move these out of ${FOLDER}/ and onto the host, and do not commit them:`,
            "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
            "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
            "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
        ],
    };
}

;// CONCATENATED MODULE: ./build/main/init/schedule.js
const DOLLARS_A_MINUTE = 0.006;
const HOURS_A_MONTH = 30 * 24;
const USUAL_SCHEDULE = '    - cron: "*/15 * * * *"\n';
function cost(runsAnHour) {
    const minutes = runsAnHour * HOURS_A_MONTH;
    return `${minutes.toLocaleString("en-US")} minutes a month ($${(minutes * DOLLARS_A_MINUTE).toFixed(2)})`;
}
/** GitHub bills each run in a private repository as a minute at least, so there it runs hourly, and when CI ends. */
function scheduled(template, { forge, defaultBranch, public: free }, ci) {
    if (forge !== "GitHub")
        return { workflow: template, explanation: "It runs every 15 minutes, on your own runner." };
    if (free)
        return { workflow: template, explanation: "It runs every 15 minutes, which costs nothing in a public repository." };
    const afterCi = `  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the run that ended is checked out or run
    workflows: ${JSON.stringify(ci)}
    types: [completed]
    branches: [${JSON.stringify(defaultBranch)}]
`;
    // Off the hour, when GitHub delays and drops the most scheduled runs.
    const triggers = `    - cron: "23 * * * *"\n${ci.length > 0 ? afterCi : ""}`;
    const when = ci.length > 0 ? `hourly, and each time CI ends on ${defaultBranch}` : "hourly";
    return {
        workflow: template.replace(USUAL_SCHEDULE, () => triggers),
        explanation: `It runs ${when}. In a private repository that costs ${cost(1)}${ci.length > 0 ? " and a minute for each CI run" : ""}, before your plan's free minutes. Every 15 minutes would cost ${cost(4)}.`,
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/adapters/http/network.js + 1 modules
var network = __webpack_require__(70695);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/main/locate.js
var locate = __webpack_require__(61436);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
;// CONCATENATED MODULE: ./build/main/init/survey.js












const FOLDERS = {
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
    const { forAudits: send } = new transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const site = await (0,locate/* locateForge */.M)(undefined, checkout, terminal, send);
    if (!site.token)
        throw new errors/* WatchdogError */.Mb("There is no token for this forge in WATCHDOG_TOKEN.");
    const access = { ...site, repository: checkout.remote.repository, send };
    const adapter = await (0,detect/* adapterFor */.fA)(site);
    const repository = await adapter.reader(access, {}).repository();
    const labels = await adapter.tracker(access).labels();
    return {
        forge: site.kind === "github" ? "GitHub" : (await (0,detect/* isForgejo */.l9)(site, send)) ? "Forgejo" : "Gitea",
        defaultBranch: repository.defaultBranch || (0,git_checkout/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: repository.public,
        labels: labels.filter(({ description }) => !description?.includes(tracker/* OWN_LABEL */.IS)),
    };
}
async function survey(checkout, terminal) {
    const forge = guessForge(checkout.remote, checkout.folder);
    const hasToken = secrets/* TOKEN_NAMES */.rT[forge === "GitHub" ? "github" : "gitea"].some((name) => terminal.env[name]?.trim());
    const asked = hasToken
        ? await (0,errors/* attempt */.CD)(askForge(checkout, terminal))
        : new errors/* WatchdogError */.Mb("WATCHDOG_TOKEN is not set, so the forge was not asked.");
    if (!(0,errors/* failed */.gz)(asked))
        return asked;
    // Taking a public repository for private only slows the schedule. The other way round costs money.
    return {
        forge,
        defaultBranch: (0,git_checkout/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: false,
        labels: [],
        assumed: asked.message,
    };
}
/** Forgejo and Gitea read only the first of their folders that has workflows, so starting another would turn off the CI. */
function forgeFolder(forge, checkout) {
    const [own = ".github", ...others] = FOLDERS[forge];
    return [own, ...others].find((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder, "workflows"))) ?? own;
}
const workflowHead = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([
        schemas/* string */.YjP().transform((one) => [one]),
        schemas/* array */.YOg(schemas/* string */.YjP()),
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).transform(Object.keys),
    ]),
});
/** The names of the GitHub workflows that run on a push. */
function pushWorkflows(checkout) {
    const folder = ".github/workflows";
    const files = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(checkout, folder), { withFileTypes: true }) : [];
    return files.flatMap((file) => {
        if (!file.isFile() || !/\.ya?ml$/.test(file.name))
            return [];
        const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(checkout, folder, file.name), "utf8");
        const document = (0,dist/* parseDocument */.Tp)(text, { schema: "failsafe" });
        const head = document.errors.length === 0 ? workflowHead.safeParse(document.toJS()).data : undefined;
        return head?.on.includes("push") && !text.includes("/agent-watchdog")
            ? (head.name ?? `${folder}/${file.name}`)
            : [];
    });
}

// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
;// CONCATENATED MODULE: ./build/main/init/templates.js

const OWN_ACTION = `${project/* HOME */.y}@v1`;
const USES = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@v1/g;
/** `copy` is OWNER/NAME@REF, perhaps after a forge's address. */
function calling(copy, workflow) {
    const at = copy.lastIndexOf("@");
    return workflow.replace(USES, (_, key, path = "") => `${key}${copy.slice(0, at)}${path}${copy.slice(at)}`);
}
/** Forgejo and Gitea look a short name up on the instance's default actions host, and run an image that the label picks. */
function forForgejo(workflow) {
    return calling(`https://github.com/${OWN_ACTION}`, workflow)
        .replaceAll(".github/workflows", ".forgejo/workflows")
        .replaceAll("environment: watchdog", "$& # Forgejo and Gitea ignore this")
        .replace(/^ *# Keep the secrets in .*\n/m, "")
        .replace("runs-on: ubuntu-latest", "$& # a label of your runner, whose image has Node 20 or later");
}
/** A template's opening comment tells how to copy it, which is done once `init` has written it. */
function withoutPreamble(workflow) {
    return workflow.replace(/^(?:#.*\n)+/, "");
}

;// CONCATENATED MODULE: ./build/main/init/init.js













const COPY = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;
function copyFor(uses, { forge }, remote) {
    const { site, name, ref } = COPY.exec(uses ?? OWN_ACTION)?.groups ?? {};
    const onGitHub = site ? site === "https://github.com/" : forge === "GitHub" || uses === undefined;
    const root = onGitHub ? "https://github.com/" : (site ?? `${remote.webRoot}/`);
    const folder = onGitHub ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
    return {
        uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
        schemaUrl: `${folder}/schemas/watchdog.schema.json`,
    };
}
function create(path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === "EEXIST" && syscall === "open")
            return false;
        throw new errors/* WatchdogError */.Mb(`Could not write ${path} (${code ?? (0,errors/* messageOf */.bD)(error)}). Check that its folder can be written to.`);
    }
}
function describe({ repository }, { forge, defaultBranch, labels, assumed, public: open }) {
    const facts = `${repository} is ${open ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
    if (assumed)
        return [assumed, `Assumed: ${facts} Its labels are not known.`];
    const used = labelsInUse(labels);
    return [
        facts,
        used.length > 0
            ? `The ticket audits will go by ${(0,words/* count */.U9)(used.length, "label")}: ${(0,words/* listOf */.c3)(used)}.`
            : "It has no State/, Type/ or Priority/ labels, so the audits that need them will be skipped.",
    ];
}
function repositorySetUp(path, template, found, checkout) {
    const { workflow, explanation } = scheduled(template, found, pushWorkflows(checkout));
    return { files: { [path]: workflow }, advice: [explanation] };
}
function checkoutWithRemote(cwd) {
    const { folder, remote } = (0,git_checkout/* findCheckout */.I8)(cwd) ?? {};
    if (!folder)
        throw new errors/* UsageError */.eb("This is no git checkout. Run init in a clone of the repository to watch.");
    if (!remote)
        throw new errors/* UsageError */.eb("This checkout has no remote on a forge. Add one with git remote add origin URL.");
    return { folder, remote };
}
async function init(flags, terminal) {
    const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
    if (uses !== undefined && !COPY.test(uses))
        throw new errors/* UsageError */.eb(`uses is "${uses}", but must be OWNER/NAME@REF, such as acme/agent-watchdog@v1.`);
    const checkout = checkoutWithRemote(terminal.cwd);
    const found = await survey(checkout, terminal);
    const copy = copyFor(uses, found, checkout.remote);
    const folder = forgeFolder(found.forge, checkout.folder);
    const flavour = found.forge === "GitHub" ? "github" : "forgejo";
    const template = (path) => calling(copy.uses, readShipped(`workflows/${path}`));
    const { files, advice } = flags.host
        ? hostSetUp(`${folder}/workflows/watchdog-host.yml`, template(`host/${flavour}.yml`), (name) => template(`host/${name}`), found)
        : repositorySetUp(`${folder}/workflows/watchdog.yml`, withoutPreamble(template(`${flavour}/watchdog.yml`)), found, checkout.folder);
    const configPath = load/* CONFIG_PATHS */.i.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.folder, path))) ?? `${folder}/watchdog.yml`;
    const written = Object.entries({ ...files, [configPath]: configFile(copy.schemaUrl, found.labels) }).map(([path, text]) => {
        const file = (0,external_node_path_.join)(checkout.folder, path);
        return { name: (0,external_node_path_.relative)(terminal.cwd, file), created: create(file, text) };
    });
    const next = [
        ...advice,
        uses === undefined
            ? `The workflow calls ${copy.uses}, which is a placeholder. Put your copy's name there.`
            : `The workflow calls ${copy.uses}.`,
        `Next: commit the ${folder} folder, push to ${found.defaultBranch}, and run the workflow once from the Actions tab.`,
    ];
    const sections = [
        describe(checkout.remote, found),
        written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
        written[0]?.created ? next : ["To start afresh, remove a file and run init again."],
    ];
    terminal.out(`${sections.map((lines) => lines.map(text_escape/* plain */.pj).join("\n")).join("\n\n")}\n`);
}


/***/ }),

/***/ 61436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74082);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


/** The forge that a command means, and the token from the environment that goes with it. */
async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfApiUrl */ .it)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfWebRoot */ .lv)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteByShape */ .aW)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(env.GITHUB_API_URL)) : _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 59227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   y3: () => (/* binding */ memoise)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
/** Runs `compute` at most once for each argument. */
function memoise(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
function once(compute) {
    return memoise(compute);
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}


/***/ }),

/***/ 69688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

const KIB = 1024;
const MIB = 1024 * KIB;
const LIMITS = {
    openIssues: 20_000,
    closedIssues: 2_000,
    links: 1_000,
    openPulls: 2_000,
    checks: 1_000,
    reviews: 1_000,
    newCommits: 1_000,
    labels: 5_000,
    comments: 5_000,
    hierarchyDepth: 16,
    sessions: 5_000,
    newMessages: 5_000,
    childDepth: 16,
    transcriptFiles: 50_000,
    transcriptBytes: 256 * MIB,
    lineBytes: 32 * MIB,
    logTailBytes: 8 * MIB,
    commandBytes: MIB,
    commandNesting: 32,
    loops: 1_000,
    loopFileBytes: 32 * MIB,
    searchDepth: 8,
    cells: 200,
    replyBytes: 64 * MIB,
    configBytes: 256 * KIB,
    configAliases: 100,
    requestTime: 30 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    cycleTime: 240 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    inFlight: 8,
    stateBytes: 16 * MIB,
    stateInIssue: 40_000,
    issueBody: 60_000,
    excerpt: 300,
};


/***/ }),

/***/ 865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ inFuture),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
/** Every time in the program is milliseconds since the epoch, and every duration is milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;
/** Further ahead than two machines' clocks plausibly differ, so the time says nothing. */
function inFuture(time, now) {
    return time > now + CLOCK_SKEW;
}


/***/ }),

/***/ 76506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   IS: () => (/* binding */ OWN_LABEL),
/* harmony export */   pf: () => (/* binding */ plainLabel)
/* harmony export */ });
/** Labels are matched without regard to case or spacing. */
function plainLabel(name) {
    return name.toLowerCase().replace(/\s+/g, "");
}
function findLabel(labels, name) {
    return labels.find((label) => plainLabel(label.name) === plainLabel(name));
}
/** On each label that the watchdog creates, to tell it from those that the repository chose to use. */
const OWN_LABEL = "Created by agent-watchdog";


/***/ }),

/***/ 25666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Nothing if it is not JSON, which no schema takes for valid. */
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ""));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 26883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
function count(n, singular, plural = `${singular}s`) {
    return `${n} ${n === 1 ? singular : plural}`;
}
/** "a, b and c", or "a, b, c and 4 more". */
function listOf(items, most = 5) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function duration(milliseconds) {
    const minutes = Math.floor(milliseconds / 60_000);
    if (minutes < 1)
        return "under a minute";
    if (minutes < 120)
        return `${minutes} min`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}
function timestamp(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
