export const id = 203;
export const ids = [203];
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
/* harmony import */ var _http_transport_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85900);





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
    const gitea = await detectGitea(send, root);
    if (gitea)
        return gitea;
    const meta = await probe(send, `${root}/api/v3/meta`);
    if (meta?.headers.has("x-github-enterprise-version"))
        return { kind: "github", apiUrl: `${root}/api/v3` };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}
async function isForgejo({ apiUrl }, send) {
    return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}
async function loadForgeAdapter({ kind }) {
    return kind === "github"
        ? (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(720), __webpack_require__.e(846), __webpack_require__.e(351)]).then(__webpack_require__.bind(__webpack_require__, 99351))).github
        : (await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(846), __webpack_require__.e(783)]).then(__webpack_require__.bind(__webpack_require__, 39545))).gitea;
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

/***/ 84661:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ probeEnvironment),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   hh: () => (/* binding */ cleanEnvironment),
/* harmony export */   iA: () => (/* binding */ jobLeftovers)
/* harmony export */ });
const LOGIN_VARIABLES = /^(?:HOME|USER|LOGNAME|SHELL|PATH|TERM|TZ|LANG|LC_[A-Z]+|XDG_(?:RUNTIME_DIR|[A-Z]+_HOME)|DBUS_SESSION_BUS_ADDRESS)$/;
const GIT_VARIABLES = /^(?:PATH|HOME|XDG_CONFIG_HOME|SUDO_UID|GIT_(?:DIR|WORK_TREE|COMMON_DIR|CEILING_DIRECTORIES|DISCOVERY_\w+|CONFIG_\w+))$/;
const SECRET_VARIABLES = /^(?:INPUT_|ACTIONS_|WATCHDOG_|OPENCODE_SERVER_PASSWORD$)/;
const JOB_VARIABLES = /^(?:INPUT_|ACTIONS_|RUNNER_|GITHUB_|FORGEJO_|GITEA_|WATCHDOG_|CI$)/;
function filterEnvironment(env, isWanted) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => isWanted(name)));
}
function cleanEnvironment(env) {
    return filterEnvironment(env, (name) => LOGIN_VARIABLES.test(name));
}
function gitEnvironment(env) {
    return filterEnvironment(env, (name) => GIT_VARIABLES.test(name));
}
function probeEnvironment(env) {
    return filterEnvironment(env, (name) => !SECRET_VARIABLES.test(name));
}
function jobLeftovers(serverEnv) {
    const isFromJob = "RUNNER_TRACKING_ID" in serverEnv || "GITHUB_ACTIONS" in serverEnv;
    return isFromJob ? Object.keys(serverEnv).filter((name) => JOB_VARIABLES.test(name)) : [];
}


/***/ }),

/***/ 2695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ errorCodeOf),
/* harmony export */   Hi: () => (/* binding */ absolutePath),
/* harmony export */   Ke: () => (/* binding */ lockFile),
/* harmony export */   Mv: () => (/* binding */ readBoundedFile),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   ur: () => (/* binding */ readSettingsFile),
/* harmony export */   yc: () => (/* binding */ readEdge),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(865);









const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };
function errorCodeOf(error) {
    return error.code;
}
function isMissing(error) {
    return ["ENOENT", "ENOTDIR"].includes(errorCodeOf(error) ?? "");
}
function causeOf(error) {
    return errorCodeOf(error) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error);
}
function absolutePath(path, from, home = (0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)()) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(from, path.replace(/^~(?=$|\/)/, () => home));
}
function stateFolder({ XDG_STATE_HOME, HOME }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(absolutePath(XDG_STATE_HOME || "~/.local/state", ".", HOME), "agent-watchdog");
}
function realPath(path) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path)) ?? path;
}
function readBoundedFile(path, maxBytes) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK);
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor);
        if (!stats.isFile())
            return "not-a-file";
        return stats.size > maxBytes ? "too-large" : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
function readEdge(path, edge, length) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK);
    try {
        const bytes = Buffer.alloc(length);
        const position = edge === "start" ? 0 : Math.max(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor).size - length);
        return bytes.toString("utf8", 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(descriptor, bytes, 0, length, position));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
function readSettingsFile(path) {
    return (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { end: _model_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b1.configBytes }));
}
async function replaceFile(path, content, { mode, attributesFrom } = {}) {
    const temporary = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    const original = attributesFrom === undefined ? undefined : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(attributesFrom);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(temporary, content, { flag: "wx", mode: original?.mode ?? mode, flush: true });
        if (original)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.utimes)(temporary, original.atime, original.mtime);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, path);
    }
    catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { force: true }).catch(() => { });
        throw error;
    }
}
async function lockFile(path, shouldWait = true) {
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const [lock, now] = [`${path}.lock`, new Date()];
    if ((0,_model_time_js__WEBPACK_IMPORTED_MODULE_8__/* .inFuture */ .Vi)((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(lock).catch(() => undefined))?.mtimeMs ?? 0, now.getTime()))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.utimes)(lock, now, now).catch(() => { });
    const options = {
        realpath: false,
        retries: shouldWait ? LOCK_RETRIES : 0,
        onCompromised: () => { },
    };
    try {
        const release = await lockfile.lock(path, options);
        return () => release().catch(() => { });
    }
    catch (error) {
        if (errorCodeOf(error) === "ELOCKED")
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 82144:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   o5: () => (/* binding */ checkoutOf),
/* harmony export */   uw: () => (/* binding */ repositoryAt),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* unused harmony export parseRemote */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69688);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84661);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2695);








function gitInvocation(cwd, args, env) {
    const limits = { timeout: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.requestTime, maxBuffer: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.replyBytes };
    return ["git", ["-c", "core.fsmonitor=false", ...args], { cwd, env, encoding: "utf8", ...limits }];
}
async function runGit(cwd, ...args) {
    const { PATH, HOME } = process.env;
    return (await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(...gitInvocation(cwd, args, { PATH, HOME }))).stdout;
}
function tryGit(cwd, ...args) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(...gitInvocation(cwd, args, (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .gitEnvironment */ ._K)(process.env)));
    return status === 0 ? stdout.trim() : undefined;
}
function parseRemote(address) {
    const asUrl = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
    if (!URL.canParse(asUrl))
        return undefined;
    const { protocol, origin, hostname, pathname } = new URL(asUrl);
    const [, prefix, repository] = /^(.*)\/([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
    if (!repository || !URL.canParse(`https://${hostname}`))
        return undefined;
    return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}
function repositoryAt(address) {
    return address ? parseRemote(address)?.repository : undefined;
}
function findCheckout(cwd) {
    const folder = tryGit(cwd, "rev-parse", "--show-toplevel");
    if (!folder)
        return undefined;
    const address = tryGit(cwd, "remote", "get-url", "origin") ??
        tryGit(cwd, "ls-remote", "--get-url", tryGit(cwd, "remote")?.split("\n")[0] || "origin");
    return { folder, remote: address ? parseRemote(address) : undefined };
}
function remoteDefaultBranch(folder) {
    return (tryGit(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
        ["main", "master"].find((name) => tryGit(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
        tryGit(folder, "symbolic-ref", "--short", "HEAD") ??
        "main");
}
function checkoutOf(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".git")))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder) === folder ? undefined : checkoutOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}
function readGitFile(path) {
    const content = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreErrors */ .yO)(() => (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readBoundedFile */ .Mv)(path, _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6));
    return Buffer.isBuffer(content) ? content.toString() : undefined;
}
function gitFolderOf(checkout) {
    const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, ".git");
    const link = readGitFile(dotGit)?.match(/^gitdir: (.+)/)?.[1];
    if (!link)
        return dotGit;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout, link.trim());
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(target, readGitFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(target, "commondir"))?.trim() ?? ".");
}
function remotesOf(directory) {
    const checkout = directory && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(directory) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory) ? checkoutOf(directory) : undefined;
    const sections = (checkout && readGitFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolderOf(checkout), "config")))?.split(/^[ \t]*\[/m) ?? [];
    return sections
        .filter((section) => section.startsWith("remote "))
        .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
}


/***/ }),

/***/ 53744:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ networkFetch)
/* harmony export */ });
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98182);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);


const loadUndici = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(async () => {
    const { fetch, ProxyAgent } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
    return { fetch, agentFor: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((proxy) => (proxy ? new ProxyAgent(proxy) : undefined)) };
});
const networkFetch = async (url, init) => {
    const { fetch, agentFor } = await loadUndici();
    return (await fetch(url, { ...init, dispatcher: agentFor((0,proxy_from_env__WEBPACK_IMPORTED_MODULE_1__/* .getProxyForUrl */ .T)(url)) }));
};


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

/***/ 85900:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f4: () => (/* binding */ API_URL_OPTION),
  e7: () => (/* binding */ GATEWAY_TIMEOUTS),
  oK: () => (/* binding */ Transport)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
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

;// CONCATENATED MODULE: ./build/adapters/http/transport.js








const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;
const MAX_RATE_LIMIT_WAIT = time/* MINUTE */.pY;
const BACKOFF = time/* SECOND */.Z2 / 4;
const RESERVE_FOR_WRITES = { time: 45 * time/* SECOND */.Z2, requests: 50 };
const GATEWAY_TIMEOUTS = [502, 504];
const API_URL_OPTION = "--api-url (or the action's api-url input)";
const FORGE = { setting: API_URL_OPTION };
class UnreachableError extends errors/* WatchdogError */.Mb {
}
class TimeoutError extends errors/* WatchdogError */.Mb {
}
class Transport {
    fetch;
    timer;
    requests = 0;
    #hostState = (0,collections/* memoize */.Bj)((_key) => ({ remainingQuota: Infinity, pausedUntil: 0, timeouts: [] }));
    #service = FORGE;
    #deadline;
    #limitConcurrency = (0,p_limit/* default */.A)(limits/* LIMITS */.b1.inFlight);
    constructor(fetch, timer = { now: Date.now, sleep: promises_.setTimeout }) {
        this.fetch = fetch;
        this.timer = timer;
        this.#deadline = timer.now() + limits/* LIMITS */.b1.cycleTime;
    }
    forService(service) {
        const transport = new Transport(this.fetch, this.timer);
        transport.#service = service;
        transport.#deadline = this.#deadline;
        transport.#limitConcurrency = this.#limitConcurrency;
        return transport;
    }
    forAudits = (request) => this.#limitConcurrency(() => this.#send(request, RESERVE_FOR_WRITES));
    forWrites = (request) => this.#limitConcurrency(() => this.#send(request, { time: 0, requests: 0 }));
    async #send(request, reserve) {
        if (!URL.canParse(request.url))
            throw new errors/* WatchdogError */.Mb(`${this.#service.setting} is not a web address. Correct it.`);
        const { host, pathname } = new URL(request.url);
        const name = this.#service.alias ?? host;
        const isGraphql = pathname.endsWith("/graphql");
        const state = this.#hostState(`${host} ${isGraphql}`);
        const maxTries = (request.canRetry ?? (request.method ?? "GET") === "GET") ? MAX_TRIES : 1;
        const deadline = this.#deadline - reserve.time;
        const rateLimitError = () => {
            const pause = (0,format/* formatDuration */.a3)(state.pausedUntil - this.timer.now());
            return new errors/* WatchdogError */.Mb(this.#service === FORGE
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
                throw deadlineError();
            if (reserve === RESERVE_FOR_WRITES && state.timeouts.length >= limits/* LIMITS */.b1.inFlight)
                throw state.timeouts[0];
            if (state.remainingQuota < reserve.requests) {
                throw new errors/* WatchdogError */.Mb(`The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run the watchdog less often.`);
            }
            try {
                const reply = await this.#followRedirects(request, deadline);
                state.timeouts = [];
                state.remainingQuota = Number(reply.headers.get("x-ratelimit-remaining") ?? state.remainingQuota);
                const pause = rateLimitPause(reply, isGraphql, this.timer.now());
                if (pause !== undefined) {
                    state.pausedUntil = this.timer.now() + pause;
                    state.remainingQuota = Infinity;
                    if (tries >= maxTries)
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
            const bytes = await readBody(response, tail);
            return { status: response.status, headers: response.headers, bytes };
        }
        catch (error) {
            if ((0,errors/* isError */.bJ)(error))
                throw error;
            if (signal.aborted && timeout < limits/* LIMITS */.b1.requestTime)
                throw deadlineError();
            const { setting, alias } = this.#service;
            const cause = error.cause;
            const reason = signal.aborted
                ? `no answer in ${timeout / time/* SECOND */.Z2} s`
                : (cause?.code ?? (alias ? "the request failed" : (0,errors/* messageOf */.bD)(cause ?? error)));
            throw new (signal.aborted ? TimeoutError : UnreachableError)(`Could not reach ${alias ?? new URL(url).host} (${reason}). Check ${setting}, the proxy settings and that the server is up.`);
        }
        finally {
            clearTimeout(abortTimer);
        }
    }
}
function deadlineError() {
    return new errors/* WatchdogError */.Mb(`The cycle reached its limit of ${limits/* LIMITS */.b1.cycleTime / time/* SECOND */.Z2} s. Split the audits over several jobs, with --only or the action's only input.`);
}
async function readBody(response, tail) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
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

/***/ 63958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ listField),
/* harmony export */   Gl: () => (/* binding */ severityField),
/* harmony export */   IN: () => (/* binding */ PARSED_ONCE),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   OM: () => (/* binding */ stringField),
/* harmony export */   Oc: () => (/* binding */ enumField),
/* harmony export */   SB: () => (/* binding */ integerWithDefault),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   Ti: () => (/* binding */ durationField),
/* harmony export */   bF: () => (/* binding */ isoTimeField),
/* harmony export */   hQ: () => (/* binding */ booleanField),
/* harmony export */   ii: () => (/* binding */ dollarsField),
/* harmony export */   j$: () => (/* binding */ switchable),
/* harmony export */   nm: () => (/* binding */ integerField),
/* harmony export */   p9: () => (/* binding */ accountsField),
/* harmony export */   pX: () => (/* binding */ deadlineField),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64377);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73387);





const PARSED_ONCE = { jitless: true };
const BOOLEAN_WORDS = new Map([
    ...["true", "yes", "on"].map((word) => [word, true]),
    ...["false", "no", "off"].map((word) => [word, false]),
]);
const DURATION = /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;
function toLowerCase(value) {
    return typeof value === "string" ? value.trim().toLowerCase() : value;
}
function asSwitch(value) {
    return BOOLEAN_WORDS.get(toLowerCase(value)) ?? value;
}
function booleanField() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY("expected true or false"));
}
function integerField(min, max) {
    const error = `expected a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(error).min(min, error).max(max, error));
}
function withDefault(field, fallback) {
    return field.prefault(fallback).meta({ default: fallback });
}
function integerWithDefault(fallback, min, max) {
    return withDefault(integerField(min, max), fallback);
}
function enumField(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toLowerCase, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `expected one of ${words.join(", ")}`));
}
const severityField = enumField(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC);
function durationField(fallback) {
    const error = "expected a duration with its unit, such as 30m, 24h or 7d";
    const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toLowerCase, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(DURATION, error));
    const milliseconds = text.transform((duration) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(duration) ?? 0);
    return withDefault(milliseconds, fallback);
}
const DOLLARS = /^(?:US ?\$|USD|\$)? ?((?:\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.\d{1,12})?|\.\d{1,12}) ?(?:\$|USD|dollars?)?$/i;
function dollarsField({ allowsZero = false } = {}) {
    const error = `expected US dollars${allowsZero ? "" : " above 0"}, such as 50 or 12.50`;
    const toDigits = (value) => {
        const digits = DOLLARS.exec((0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .collapseSpaces */ .j3)(String(value)))?.[1];
        return typeof value === "object" || !digits ? value : digits.replaceAll(",", "").replace(/^\./, "0.");
    };
    const digits = allowsZero ? /^\d{1,12}(?:\.\d{1,12})?$/ : /^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toDigits, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(digits, error)).meta({ type: ["number", "string"] });
}
function isoTimeField(error) {
    const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true }), zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true, precision: -1 })]);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .date */ .p6(error), time], error);
}
function deadlineField() {
    const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
    return isoTimeField(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
function stringField() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text").trim().min(1, "expected text, but it is empty");
}
function listField(item, separator = /\n/) {
    const toList = (value) => {
        if (Array.isArray(value))
            return value;
        const items = typeof value === "string" ? value.split(separator).filter((text) => text.trim()) : [];
        return items.length > 0 ? items : [value];
    };
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toList, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item)).prefault([]);
}
function accountsField() {
    return listField(stringField().transform((login) => login.replace(/^@/, "").toLowerCase()), /[\s,]/);
}
function section(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
    });
}
function switchable(settings) {
    const either = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), settings], "expected true, false, or keys and values");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, either)
        .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
        .prefault(true);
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
/* harmony export */   i: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);



const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .enumField */ .Oc)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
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

/***/ 8203:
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
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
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
function starterConfig(schemaUrl, labels) {
    const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
    return `# yaml-language-server: $schema=${schemaUrl}
# How agent-watchdog judges this repository. Every key is optional, and it is read from the default branch.
preset: default
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits use.\nlabels:\n${renamed.join("")}` : ""}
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

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/forge/detect.js
var detect = __webpack_require__(77806);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 1 modules
var transport = __webpack_require__(85900);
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
    if (!site.token)
        throw new errors/* WatchdogError */.Mb("There is no token for this forge in WATCHDOG_TOKEN.");
    const access = { ...site, repository: checkout.remote.repository, send };
    const adapter = await (0,detect/* loadForgeAdapter */.R9)(site);
    const repository = await adapter.reader(access, {}).repository();
    const labels = await adapter.tracker(access).labels();
    return {
        forge: site.kind === "github" ? "GitHub" : (await (0,detect/* isForgejo */.l9)(site, send)) ? "Forgejo" : "Gitea",
        defaultBranch: repository.defaultBranch || (0,git/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: repository.public,
        labels: labels.filter(({ description }) => !description?.includes(model_labels/* OWN_LABEL_DESCRIPTION */.$W)),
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

// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/main/shipped.js




function readShipped(path) {
    const file = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), ...["..", ".."], path);
    try {
        return (0,external_node_fs_.readFileSync)(file, "utf8");
    }
    catch {
        throw new errors/* WatchdogError */.Mb(`This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`);
    }
}

;// CONCATENATED MODULE: ./build/main/cli/init/templates.js



const OWN_ACTION = `${project/* PROJECT_REPOSITORY */.l}@v1`;
const USES_LINE = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@v1/g;
const PERMISSIONS_BLOCK = /^(?: *#.*permissions.*\n)?( *)permissions:.*\n(?:\1 +.*\n)*/gm;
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
    const template = withActionRef(uses, readShipped(`workflows/${path}`));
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
function hostSetUp(workflowFolder, uses, survey) {
    const hostFiles = HOST_FILES.map((name) => [`${HOST_FOLDER}/${name}`, readTemplate(`host/${name}`, uses, survey)]);
    return {
        files: {
            [`${workflowFolder}/watchdog-host.yml`]: readTemplate(`host/${templateFamily(survey)}.yml`, uses, survey),
            ...Object.fromEntries(hostFiles),
        },
        advice: [
            "The workflow runs every 5 minutes, on a self-hosted runner on the tmux host.",
            survey.public
                ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
                : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.",
            `Move these out of ${HOST_FOLDER}/ and onto the host, and do not commit them:`,
            "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
            "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
            "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
        ],
    };
}

;// CONCATENATED MODULE: ./build/main/cli/init/init.js












const USES_VALUE = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;
const FORGEJO_FOLDER_ADVICE = "Only Forgejo reads .forgejo. On Gitea, rename that folder .gitea; on GitHub, .github.";
function locateAction(uses, { forge }, remote) {
    const { site, name, ref } = USES_VALUE.exec(uses ?? OWN_ACTION)?.groups ?? {};
    const onGitHub = site ? site === "https://github.com/" : forge === "GitHub" || uses === undefined;
    const root = onGitHub ? "https://github.com/" : (site ?? `${remote.webRoot}/`);
    const folder = onGitHub ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
    return {
        uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
        schemaUrl: `${folder}/schemas/watchdog.schema.json`,
    };
}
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
        throw new errors/* WatchdogError */.Mb(`Could not write ${path} (${(0,files/* causeOf */.rl)(error)}). Check that its folder can be written to.`);
    }
}
function describeSurvey({ repository }, survey) {
    const { forge, defaultBranch, labels, assumedBecause, public: isPublic } = survey;
    const facts = `${repository} is ${isPublic ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
    if (assumedBecause)
        return [assumedBecause, `Assumed: ${facts} Its labels are not known.`];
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
async function init(flags, terminal) {
    const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
    if (uses !== undefined && !USES_VALUE.test(uses))
        throw (0,option_table/* invalidValue */.BS)("--uses", uses, "OWNER/NAME@REF, such as acme/agent-watchdog@v1");
    const checkout = checkoutWithRemote(terminal.cwd);
    const survey = await surveyRepository(checkout, terminal);
    const action = locateAction(uses, survey, checkout.remote);
    const folder = forgeFolder(survey.forge, checkout.folder);
    const { files, advice } = flags.host
        ? hostSetUp(`${folder}/workflows`, action.uses, survey)
        : repositorySetUp(`${folder}/workflows`, action.uses, survey, pushWorkflows(checkout.folder));
    const configPath = config_layers/* CONFIG_PATHS */.i.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.folder, path))) ?? `${folder}/watchdog.yml`;
    const written = Object.entries({ ...files, [configPath]: starterConfig(action.schemaUrl, survey.labels) }).map(([path, text]) => {
        const file = (0,external_node_path_.join)(checkout.folder, path);
        return { name: (0,external_node_path_.relative)(terminal.cwd, file), created: createFile(file, text) };
    });
    const nextSteps = [
        ...advice,
        uses === undefined
            ? `The workflow calls ${action.uses}, which is a placeholder. Replace it with the OWNER/NAME@REF of your copy of agent-watchdog.`
            : `The workflow calls ${action.uses}.`,
        ...(survey.assumedBecause && folder === ".forgejo" ? [FORGEJO_FOLDER_ADVICE] : []),
        `Next: commit the ${folder} folder, push to ${survey.defaultBranch}, and run the workflow once from the Actions tab.`,
    ];
    const sections = [
        describeSurvey(checkout.remote, survey),
        written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
        written[0]?.created ? nextSteps : ["To start afresh, remove a file and run init again."],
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
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 59227:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Ij: () => (/* binding */ sumOfKnown),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   Yc: () => (/* binding */ coalesce),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   hp: () => (/* binding */ maxOfKnown),
/* harmony export */   im: () => (/* binding */ reachableFrom),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
/* harmony export */   pv: () => (/* binding */ takeLastWhile),
/* harmony export */   s4: () => (/* binding */ setOf)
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
function memoize(compute) {
    const cache = new Map();
    return (key) => {
        if (!cache.has(key))
            cache.set(key, compute(key));
        return cache.get(key);
    };
}
function once(compute) {
    return memoize(compute);
}
function coalesce(compute) {
    let latest = Promise.resolve();
    let next;
    const start = () => {
        next = undefined;
        return compute();
    };
    return () => {
        next ??= latest.then(start, start);
        latest = next;
        return next;
    };
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}
function uniqueBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
function takeLastWhile(items, predicate) {
    return items.slice(items.findLastIndex((item) => !predicate(item)) + 1);
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}
function sumOfKnown(numbers) {
    const known = numbers.filter((number) => number !== undefined);
    return known.length > 0 ? sum(known) : undefined;
}
function maxOfKnown(...numbers) {
    const known = numbers.filter((number) => number !== undefined);
    return known.length > 0 ? Math.max(...known) : undefined;
}
function setOf(words) {
    return new Set(words.split(" "));
}
function reachableFrom(starts, next) {
    const found = new Set(starts);
    for (const item of found)
        for (const other of next(item) ?? [])
            found.add(other);
    return found;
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
/* harmony export */   Pz: () => (/* binding */ familyMatcher),
/* harmony export */   hU: () => (/* binding */ usesFamily),
/* harmony export */   yP: () => (/* binding */ normalizeLabel)
/* harmony export */ });
function normalizeLabel(name) {
    return name.toLowerCase().replace(/[\s_-]+/g, "");
}
function findLabel(labels, name) {
    return labels.find((label) => normalizeLabel(label.name) === normalizeLabel(name));
}
const OWN_LABEL_DESCRIPTION = "Created by agent-watchdog";
const FAMILIES = {
    state: ["unverified", "in-progress", "in-review", "completed"],
    type: ["bug", "task", "epic", "legendary"],
    priority: ["critical", "high", "medium"],
};
function prefixesOf(family, names) {
    return [...new Set(FAMILIES[family].flatMap((key) => /^[^/:]+[/:]+/.exec(names[key])?.[0] ?? []))];
}
function patternsOf(family, names) {
    const prefixes = prefixesOf(family, names);
    return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : FAMILIES[family].map((key) => names[key]);
}
function prefixMatcher(family, names) {
    const prefixes = prefixesOf(family, names).map(normalizeLabel);
    return (label) => prefixes.some((prefix) => normalizeLabel(label).startsWith(prefix));
}
function familyMatcher(family, names) {
    const keys = family === "priority" ? [...FAMILIES.priority, "ci-blocker"] : FAMILIES[family];
    const configuredNames = keys.map((key) => normalizeLabel(names[key]));
    const hasPrefix = prefixMatcher(family, names);
    return (label) => hasPrefix(label) || configuredNames.includes(normalizeLabel(label));
}
function withoutOwnLabels(labels) {
    return labels.filter(({ description }) => description !== OWN_LABEL_DESCRIPTION);
}
function usesFamily(labels, family, names) {
    const isMember = (prefixesOf(family, names).length > 0 ? prefixMatcher : familyMatcher)(family, names);
    return withoutOwnLabels(labels).some(({ name }) => isMember(name));
}


/***/ }),

/***/ 69688:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   nH: () => (/* binding */ KIB)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

const KIB = 1024;
const MIB = 1024 * KIB;
const LIMITS = {
    openIssues: 20_000,
    closedIssues: 2_000,
    links: 1_000,
    openPulls: 2_000,
    mergedPulls: 2_000,
    checks: 1_000,
    reviews: 1_000,
    newCommits: 1_000,
    labels: 5_000,
    comments: 5_000,
    hierarchyDepth: 16,
    sessions: 5_000,
    newMessages: 5_000,
    childDepth: 16,
    requestTokens: 50_000_000,
    requestSearches: 1_000,
    sessionTokens: 1e12,
    sessionDollars: 100_000,
    transcriptFiles: 50_000,
    transcriptBytes: 4096 * MIB,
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
    history: 1_000,
    stateBytes: 16 * MIB,
    stateInIssue: 40_000,
    issueBody: 60_000,
    excerpt: 300,
};


/***/ }),

/***/ 865:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ inFuture),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;
function inFuture(time, now) {
    return time > now + CLOCK_SKEW;
}


/***/ }),

/***/ 73387:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   IN: () => (/* binding */ cutText),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   TJ: () => (/* binding */ formatLocalDate),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   j3: () => (/* binding */ collapseSpaces),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   nT: () => (/* binding */ formatDollars),
/* harmony export */   td: () => (/* binding */ pluralize),
/* harmony export */   w3: () => (/* binding */ formatLocalTime)
/* harmony export */ });
function pluralize(n, singular, plural = `${singular}s`) {
    return `${n} ${n === 1 ? singular : plural}`;
}
function formatList(items, maxItems = 5) {
    const shown = items.length > maxItems ? [...items.slice(0, maxItems), `${items.length - maxItems} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function formatDuration(milliseconds) {
    const minutes = Math.floor(milliseconds / 60_000);
    if (minutes < 1)
        return "under a minute";
    if (minutes < 120)
        return `${minutes} min`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}
function formatTime(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function formatLocalDate(wallClock) {
    return new Date(wallClock).toUTCString().replace(/^(\w+), 0?(\d+ \w+).*/, "$1 $2");
}
function formatLocalTime(wallClock) {
    return `${formatLocalDate(wallClock)} ${new Date(wallClock).toISOString().slice(11, 16)}`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}
function formatDollars(amount) {
    const value = Number(amount);
    if (value > 0 && value < 0.005)
        return "under $0.01";
    return `$${value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}
function formatNumber(figure) {
    return Number(figure).toLocaleString("en-US", { maximumFractionDigits: 2 });
}
const BARS = "▁▂▃▄▅▆▇█";
const UNKNOWN = "·";
function sparkline(values) {
    const largest = Math.max(...values.map((value) => value ?? 0));
    const bar = (value) => BARS.charAt(value > 0 ? Math.ceil((value / largest) * (BARS.length - 1)) : 0);
    return values.map((value) => (value === null ? UNKNOWN : bar(value))).join("");
}
function collapseSpaces(text) {
    return text.replace(/\s+/g, " ").trim();
}
function cutText(text, length) {
    const characters = [...text];
    return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}


/***/ }),

/***/ 25666:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ""));
    }
    catch {
        return undefined;
    }
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 98182:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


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


/***/ })

};
