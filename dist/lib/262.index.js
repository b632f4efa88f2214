export const id = 262;
export const ids = [262];
export const modules = {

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

/***/ 60262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var paths = __webpack_require__(82612);
// EXTERNAL MODULE: ./build/adapters/http/network.js + 1 modules
var network = __webpack_require__(70695);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
// EXTERNAL MODULE: ./build/main/local.js
var main_local = __webpack_require__(90647);
// EXTERNAL MODULE: ./build/main/locate.js
var locate = __webpack_require__(61436);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/print.js
var print = __webpack_require__(69263);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/main/progress.js


const WIPE_LINE = "\r\x1b[K";
/** One line on stderr, rewritten in place. A short run shows none, and neither does one that no person watches. */
function progressOn({ interactive, err }, requests) {
    const started = Date.now();
    let [doing, shown] = ["Connecting", false];
    const draw = () => {
        const seconds = Math.floor((Date.now() - started) / time/* SECOND */.Z2);
        if (seconds < 1)
            return;
        shown = true;
        err(`${WIPE_LINE}${doing}… ${seconds} s${requests() > 0 ? `, ${(0,words/* count */.U9)(requests(), "request")}` : ""}`);
    };
    const timer = interactive?.err ? setInterval(draw, time/* SECOND */.Z2 / 4).unref() : undefined;
    return {
        show(now) {
            doing = now;
        },
        end() {
            clearInterval(timer);
            if (shown)
                err(WIPE_LINE);
        },
    };
}

// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/setup.js + 7 modules
var setup = __webpack_require__(67253);
;// CONCATENATED MODULE: ./build/main/check.js

















/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }, cwd) {
    const checkout = (0,git_checkout/* findCheckout */.I8)(cwd);
    return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}
function namesHost({ opencode, cells, transcripts, loops }) {
    return Boolean(opencode ?? cells) || transcripts.length + loops.length > 0;
}
/** Given no source, it takes the git remote and the loops below the working directory. */
async function connectTo(options, terminal, transport) {
    const { env, cwd } = terminal;
    const given = (0,setup/* givenLayers */.iO)(options);
    const checkout = watchedCheckout(options, cwd);
    const local = await (0,main_local/* localLayer */.X)(options, checkout, cwd);
    const discovering = !namesHost(options) && !options.repository;
    const watched = options.repository ??
        (discovering || (options.apiUrl && !options.issuesRepository) ? checkout?.remote?.repository : undefined);
    const name = watched ?? options.issuesRepository;
    const target = name && {
        ...(await (0,locate/* locateForge */.M)(options.apiUrl, checkout, terminal, transport.forAudits)),
        repository: name,
    };
    const repository = target
        ? { target, reader: await (0,setup/* readerFor */.d2)(target, transport, {}), filesOnly: !watched }
        : undefined;
    const readFileLayer = async () => local ?? (0,setup/* fileLayer */.mS)(await repository?.reader.file(load/* CONFIG_PATHS */.i));
    return (0,setup/* connect */.Ng)({ repository, given, readFileLayer }, {
        options: discovering ? { ...options, loops: [cwd] } : options,
        secrets: (0,secrets/* secretsIn */.VY)(env),
        redact: (0,redact/* redactor */.$)((0,secrets/* secretValues */.VX)(env)),
        env,
        cwd,
        fetch: terminal.fetch ?? network/* networkFetch */.b,
        transport,
        inJob: env.GITHUB_ACTIONS === "true",
        checkout: watched && checkout?.folder,
        discovering,
        requests: { forge: 0, opencode: 0 },
    });
}
function exitCodeOf({ findings, audits, responses }, { failOn = "high" }) {
    if ((0,failure/* failing */.Jr)(findings, failOn).length > 0)
        return failure/* EXIT */.dc.findings;
    const incomplete = audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
    return incomplete ? failure/* EXIT */.dc.incomplete : failure/* EXIT */.dc.fine;
}
async function check(flags, terminal) {
    const options = (0,main_options/* parseOptions */.A)((name) => flags[name]);
    const format = (0,print/* parseFormat */.Xc)(flags);
    const now = (0,main_local/* parseNow */.A)(flags) ?? (terminal.now ?? Date.now)();
    const store = options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,paths/* absolutePath */.H)(options.stateFile, terminal.cwd));
    const transport = new http_transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const progress = progressOn(terminal, () => transport.requests);
    const outcome = await connectTo(options, terminal, transport)
        .then((connected) => (0,cycle/* runCycle */.O)({
        ...connected,
        store,
        apply: flags.apply === true,
        save: true,
        now,
        onAudit: (id) => progress.show(`Checking ${id}`),
    }))
        .finally(progress.end);
    if (!namesHost(options) && !outcome.repository && outcome.loops.length === 0)
        throw new errors/* UsageError */.eb("There is nothing to watch. Give --repository OWNER/NAME, --opencode, --transcripts, --loops or --cells, or run this in a checkout that has a remote.");
    (0,print/* print */.yy)(outcome, format, terminal);
    return exitCodeOf(outcome, options);
}


/***/ }),

/***/ 90647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseNow),
/* harmony export */   X: () => (/* binding */ localLayer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63958);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50746);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67253);






// The clock and the config file of a command that is run by hand.
function parseNow({ now, apply }) {
    if (typeof now !== "string")
        return undefined;
    if (apply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
    if ((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .isoMoment */ .QA)().safeParse(now).success)
        return Date.parse(now);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}
async function localLayer({ configFile }, checkout, cwd) {
    const inCheckout = checkout && _config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .i.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.folder, path)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const path = configFile === undefined ? inCheckout : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, configFile);
    return path === undefined ? undefined : (0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .fileLayer */ .mS)(await (0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .readLocalConfig */ .K9)(path));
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

/***/ 69263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ parseFormat),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* unused harmony export wantsColour */
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9665);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63299);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94702);




const RENDERERS = { json: _report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h, markdown: _report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .Br };
function parseFormat(flags) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Y)("format", flags.format, ["text", "json", "markdown"]) ?? "text";
}
/** As no-color.org and force-color.org ask. */
function wantsColour({ env, interactive }) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : interactive?.out === true && env.TERM !== "dumb";
}
function print(outcome, format, terminal) {
    terminal.out(format === "text" ? (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderText */ .S)(outcome, wantsColour(terminal)) : RENDERERS[format](outcome));
    // The JSON report has no field for them.
    if (format === "json")
        for (const note of outcome.notes)
            terminal.err(`${note}\n`);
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
                return undefined;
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
