export const id = 368;
export const ids = [368];
export const modules = {

/***/ 74082:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _text_url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81691);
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
    const url = (0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWebUrl */ .BD)(text);
    if (!url) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url is not a web address. Give the API root, such as https://forge.example/api/v1.");
    }
    if ((0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCredentials */ .Lk)(url))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url holds credentials. Remove them, and set WATCHDOG_TOKEN.");
    return (0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .rootOf */ .I5)(url);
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
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(293), __webpack_require__.e(610)]).then(__webpack_require__.bind(__webpack_require__, 66610))).github : (await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(205)]).then(__webpack_require__.bind(__webpack_require__, 62205))).gitea;
}


/***/ }),

/***/ 70695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ rows),
/* harmony export */   a9: () => (/* binding */ ensureAccepted),
/* harmony export */   kB: () => (/* binding */ time),
/* harmony export */   o_: () => (/* binding */ jsonOf),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16953);




const API_ROOT = "api-url must be the API root, such as https://api.github.com or https://HOST/api/v1";
const time = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .transform((text) => Date.parse(text))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig());
/** Forges write an empty list as null, and put null in a list for a row that is gone. */
function rows(row) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(row.nullable())
        .nullable()
        .transform((all) => all?.filter((one) => one !== null) ?? []);
}
function jsonOf(reply) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(new TextDecoder().decode(reply.bytes));
}
function refusal(status, said, purpose) {
    const { host, repository, hasToken, needs } = purpose;
    const quoted = said ? ` (${(0,_text_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeWords */ .pC)(said, 1000)})` : "";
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
    throw refusal(reply.status, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).safeParse(json).data?.message, purpose);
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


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
        if (size > limits/* LIMITS */.b1.replyBytes)
            throw (0,errors/* overLimit */.W1)(limits/* LIMITS */.b1.replyBytes / limits/* MIB */.D6, "MiB in one reply");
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
    return new errors/* WatchdogError */.Mb(`The cycle reached its limit of ${limits/* LIMITS */.b1.cycleTime / time/* SECOND */.Z2} s. Split the audits over jobs with "only".`);
}
/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
class Transport {
    requests = 0;
    #fetch;
    #timer;
    #hosts = new Map();
    #service = FORGE;
    #deadline;
    #inFlight = (0,p_limit/* default */.A)(limits/* LIMITS */.b1.inFlight);
    constructor(fetch, timer = { now: Date.now, sleep: promises_.setTimeout }) {
        this.#fetch = fetch;
        this.#timer = timer;
        this.#deadline = timer.now() + limits/* LIMITS */.b1.cycleTime;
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
            if (kept === KEPT_FOR_WRITES && standing.timeouts.length >= limits/* LIMITS */.b1.inFlight)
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
        const patience = Math.max(time/* SECOND */.Z2, Math.min(limits/* LIMITS */.b1.requestTime, deadline - this.#timer.now()));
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
            if (abort.signal.aborted && patience < limits/* LIMITS */.b1.requestTime)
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


/***/ })

};
