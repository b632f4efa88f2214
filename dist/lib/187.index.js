export const id = 187;
export const ids = [187];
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

/***/ 7787:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ localMachine)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/host/versioned-file.js
var versioned_file = __webpack_require__(30604);
;// CONCATENATED MODULE: ./build/adapters/host/cell-history.js






const VERSION = 1;
const time = schemas/* number */.aig().min(0).max(8e15);
const processId = { pid: schemas/* int */.Whr().positive(), birth: schemas/* string */.YjP().optional() };
const historySchema = schemas/* object */.Ikc({
    wakes: schemas/* array */.YOg(schemas/* object */.Ikc({
        at: time,
        progressAt: schemas/* number */.aig(),
        fileTime: schemas/* number */.aig().optional(),
        calls: schemas/* object */.Ikc({ session: schemas/* string */.YjP(), count: schemas/* number */.aig() }).optional(),
    })),
    respawns: schemas/* array */.YOg(schemas/* object */.Ikc({
        at: time,
        endedAt: time.optional(),
        cameUp: schemas/* boolean */.zMY().optional(),
        pane: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), ...processId, pid: schemas/* int */.Whr() }).optional(),
    })),
    server: schemas/* object */.Ikc({ socket: schemas/* string */.YjP(), ...processId }).optional(),
    agent: schemas/* object */.Ikc({ ...processId, parent: schemas/* int */.Whr().optional(), pane: schemas/* string */.YjP(), folder: schemas/* string */.YjP() }).optional(),
    screen: schemas/* object */.Ikc({ digest: schemas/* string */.YjP(), since: time }).optional(),
    lostAt: time.optional(),
});
function parseSwarphRespawns(text) {
    const seconds = schemas/* array */.YOg(time.max(8e12)).safeParse((0,json/* parseJson */.q)(text)).data;
    if (!seconds)
        return "corrupt";
    return { wakes: [], respawns: seconds.map((at) => ({ at: at * model_time/* SECOND */.Z2, endedAt: at * model_time/* SECOND */.Z2 })) };
}
const FORMAT = {
    name: "history",
    writeAdvice: "Put the log in a folder that can be written.",
    folderMode: 0o700,
    parse: (text) => (0,versioned_file/* parseVersioned */.r)(text, VERSION, historySchema),
};
function historyPath({ log, name, session }) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(log), `cell.${name}.${session}.json`);
}
function newerError(path) {
    return new errors/* WatchdogError */.Mb(`The history ${path} is from a newer agent-watchdog. Upgrade this installation.`);
}
function readAt(path, format) {
    const history = new versioned_file/* VersionedFile */._(path, format).read();
    if (history === "newer")
        throw newerError(path);
    if (history !== "corrupt")
        return history;
    throw new errors/* WatchdogError */.Mb(`The history ${path} is corrupt, so the cell is not respawned. Delete it to start afresh.`);
}
async function readHistory(cell) {
    const swarphPath = (0,external_node_path_.join)((0,external_node_path_.dirname)(cell.log), `a2-respawns-${cell.name}-${cell.session}.json`);
    const history = readAt(historyPath(cell), FORMAT) ?? readAt(swarphPath, { ...FORMAT, parse: parseSwarphRespawns });
    return history ?? { wakes: [], respawns: [] };
}
async function writeHistory(cell, history) {
    const path = historyPath(cell);
    const text = `${JSON.stringify({ version: VERSION, ...history }, null, 2)}\n`;
    if (!(await new versioned_file/* VersionedFile */._(path, FORMAT).replace(text)))
        throw newerError(path);
}
function withLock(cell, shouldWait, work) {
    return new versioned_file/* VersionedFile */._(historyPath(cell), FORMAT).withLock(shouldWait, work);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/cell.js
var model_cell = __webpack_require__(8512);
;// CONCATENATED MODULE: ./build/adapters/host/cell-log.js





function eventOf({ decision, action }) {
    if (decision === "no-cursor")
        return "error";
    if (decision === "wake" || decision === "respawn-limit")
        return model_cell/* DECISION_CODES */.G[decision];
    if (decision !== "respawn")
        return "noop";
    return action?.status === "done" || action?.status === "failed" ? "a2_respawn" : "a2_dry_run";
}
function formatLine(cell, report) {
    const { at, decision, action, liveness, warnings } = report;
    const ageOf = (time) => time === undefined ? null : Math.max(0, Math.floor((at - time) / model_time/* SECOND */.Z2));
    const event = eventOf(report);
    const isDone = action?.status === "done";
    const details = {
        cell: cell.name,
        tmux_session: cell.session,
        decision: model_cell/* DECISION_CODES */.G[decision],
        reason: [report.reason, action?.reason].filter(Boolean).join(" "),
        cursor_age_sec: ageOf(report.progressAt),
        pane_activity_age_sec: ageOf(report.outputAt),
        process_alive: liveness === undefined ? null : liveness !== "dead",
        liveness: liveness ?? null,
        send_keys_ok: decision === "wake" && action?.status !== "planned" ? isDone : undefined,
        spawn_ok: event === "a2_respawn" ? isDone : undefined,
        dry_run: cell.dryRun || undefined,
        warnings: warnings.length > 0 ? warnings : undefined,
    };
    return `${JSON.stringify({ details, event, ts: Math.floor(at / model_time/* SECOND */.Z2) })}\n`;
}
function appendToLog(cell, report, echo) {
    const { log, verbose } = cell;
    const line = formatLine(cell, report);
    if (verbose)
        echo(line);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(log), { recursive: true, mode: 0o700 });
        (0,external_node_fs_.appendFileSync)(log, line);
    }
    catch (error) {
        throw new errors/* WatchdogError */.Mb(`Could not write the log ${log} (${(0,errors/* messageOf */.bD)(error)}). Check the path and its permissions.`);
    }
}

// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/launch.js
var launch = __webpack_require__(13489);
// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
// EXTERNAL MODULE: ./build/fleet/programs.js
var programs = __webpack_require__(97158);
// EXTERNAL MODULE: ./build/adapters/host/run.js
var run = __webpack_require__(5421);
;// CONCATENATED MODULE: ./build/adapters/host/probe.js






const NOT_LOADED = /Cannot find (?:module|package)|ModuleNotFoundError|ImportError|LoadError|No module named|can't open (?:file|perl script)|Can't locate \S+ in @INC/i;
const SIGNAL_EXIT_CODES = { min: 129, max: 192 };
function missingScriptOf(command, cwd, { HOME }) {
    const { commands } = (0,parse/* parseShell */.a)(command);
    const changesFolder = commands.some(({ program }) => program === "cd");
    const scripts = commands.flatMap(({ wrappers, path, args }) => {
        const argvs = [[path, ...args], ...wrappers.slice(-1).map((wrapper) => [wrapper, path])];
        return argvs.flatMap((argv) => (0,programs/* scriptIn */.lU)(argv)?.replace(/^\$\{?HOME\}?/, "~") ?? []);
    });
    const isKnownPath = (script) => !/[$*`]/.test(script) &&
        (/^[/~]/.test(script) || (!changesFolder && /\/|\.(?:sh|[cm]?js|ts|py|rb|pl)$/.test(script)));
    return scripts.find((script) => isKnownPath(script) && !(0,external_node_fs_.existsSync)((0,files/* absolutePath */.Hi)(script, cwd, HOME)));
}
function whyBroken({ code, stderr }) {
    if (code === null || (code >= SIGNAL_EXIT_CODES.min && code <= SIGNAL_EXIT_CODES.max))
        return "was ended by a signal.";
    if (code === 127 || /sh: .*: (?:command )?not found$/m.test(stderr))
        return "names a program that was not found. Check its spelling and the PATH.";
    if (code === 126)
        return "names a file that cannot be run. Make it executable.";
    if (code !== 0 && NOT_LOADED.test(stderr))
        return "runs a script that could not be loaded. Run it by hand to see why.";
    return code !== 0 && /syntax ?error/i.test(stderr) ? "has a syntax error. Correct it." : undefined;
}
async function runProbe(command, cwd, env, timeout) {
    const result = await (0,run/* run */.eF)("/bin/sh", ["-c", command], { env, cwd, timeout, isUserCommand: true });
    const problem = whyBroken(result);
    if (problem)
        throw new errors/* WatchdogError */.Mb(problem);
    if (result.code === 2 && (await (0,run/* hasSyntaxError */.q3)(command, env)))
        throw new errors/* WatchdogError */.Mb("has a syntax error. Correct it.");
    if (result.code !== 0 && missingScriptOf(command, cwd, env))
        throw new errors/* WatchdogError */.Mb("names a script that was not found. Check its path.");
    return result.code === 0;
}

// EXTERNAL MODULE: ./build/adapters/host/processes.js
var host_processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
;// CONCATENATED MODULE: ./build/adapters/host/machine.js
















const MAX_CONCURRENT_PROBES = 32;
const BATCHING = { cache: false, batchScheduleFn: (send) => setTimeout(send, 2) };
async function modifiedAt(path) {
    try {
        return Math.floor((await (0,promises_.stat)(path)).mtimeMs);
    }
    catch (error) {
        if ((0,files/* isMissing */.b2)(error))
            return undefined;
        throw new errors/* WatchdogError */.Mb(`Could not read ${path} (${(0,errors/* messageOf */.bD)(error)}). Check its permissions.`);
    }
}
async function takeSnapshots(sockets, env) {
    const distinct = (0,collections/* unique */.Am)(sockets);
    const servers = await Promise.all(distinct.map((socket) => (0,errors/* attempt */.CD)(new tmux/* Tmux */.DO(socket, env).server())));
    const processes = await (0,host_processes/* listProcesses */.O3)(env);
    processes.delete(process.pid);
    const snapshots = servers.map((server) => ((0,errors/* isError */.bJ)(server) ? server : { server, processes }));
    return sockets.flatMap((socket) => snapshots[distinct.indexOf(socket)] ?? []);
}
async function captureScreens(tmux, ids) {
    const all = await (0,errors/* attempt */.CD)(tmux.screens(ids));
    if (!(0,errors/* isError */.bJ)(all))
        return all;
    return ids.length === 1 ? [all] : (await Promise.all(ids.map((id) => captureScreens(tmux, [id])))).flat();
}
async function terminalMode({ id, terminal }, { PATH }) {
    const advice = "Check that it is on the PATH, and run the watchdog as the user who started tmux.";
    const args = [process.platform === "linux" ? "-F" : "-f", terminal, "-a"];
    const { code, stdout } = await (0,run/* run */.eF)("stty", args, { env: { PATH } }).catch((0,run/* rethrowWithContext */.zG)("stty", advice));
    if (code !== 0)
        throw new errors/* WatchdogError */.Mb(`stty could not read the terminal of pane ${id}. ${advice}`);
    const settings = stdout.split(/\s+/);
    return { echoes: settings.includes("echo"), isRaw: settings.includes("-icanon") };
}
function localMachine(env, inJob, echo) {
    const cleanEnv = (0,environment/* cleanEnvironment */.hh)(env);
    const snapshots = new dataloader((sockets) => takeSnapshots(sockets, cleanEnv), BATCHING);
    const screens = (0,collections/* memoize */.Bj)((socket) => {
        const load = (ids) => captureScreens(new tmux/* Tmux */.DO(socket, cleanEnv), ids);
        return new dataloader(load, { ...BATCHING, maxBatchSize: tmux/* MAX_SCREENS_PER_CALL */.MF });
    });
    const launcher = (0,collections/* memoize */.Bj)((socket) => new launch/* Launcher */.b(socket, cleanEnv, inJob));
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_PROBES);
    return {
        userHome: env.HOME || (0,external_node_os_.homedir)(),
        now: Date.now,
        pause: external_node_timers_promises_.setTimeout,
        modifiedAt,
        realPath: files/* realPath */.Ye,
        folderOf: host_processes/* folderOf */.yS,
        snapshot: (socket) => snapshots.load(socket),
        screen: (socket, { id }) => screens(socket).load(id),
        terminalMode: (pane) => terminalMode(pane, cleanEnv),
        probe: (command, folder, timeout) => limit(() => runProbe(command, folder, (0,environment/* probeEnvironment */.KL)(env), timeout)),
        historyPath: historyPath,
        readHistory: readHistory,
        writeHistory: writeHistory,
        withLock: withLock,
        log: async (cell, report) => appendToLog(cell, report, echo),
        paste: (socket, ...rest) => new tmux/* Tmux */.DO(socket, cleanEnv).paste(...rest),
        checkLaunch: (cell, launch, isServerUp) => launcher(cell.socket).check(cell, launch, isServerUp),
        startServer: (cell) => launcher(cell.socket).startServer(cell),
        end: (socket, pane, processes) => launcher(socket).end(pane, processes),
        launch: ({ socket, session }, launch, target) => launcher(socket).launch(session, launch, target),
    };
}


/***/ }),

/***/ 30604:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ VersionedFile),
/* harmony export */   r: () => (/* binding */ parseVersioned)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25666);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);







function parseVersioned(text, version, schema) {
    const json = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text);
    const found = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() }).safeParse(json).data?.version ?? 0;
    if (found > version)
        return "newer";
    return (found === version && schema.safeParse(json).data) || "corrupt";
}
class VersionedFile {
    path;
    format;
    constructor(path, format) {
        this.path = path;
        this.format = format;
    }
    readText() {
        try {
            const content = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readBoundedFile */ .Mv)(this.path, _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.stateBytes);
            if (content === "not-a-file")
                throw new Error("it is not a regular file");
            return content === "too-large" ? "" : content.toString();
        }
        catch (error) {
            if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCodeOf */ .D9)(error) === "ENOENT")
                return undefined;
            throw this.#error("read", error, "Check the path and its permissions.");
        }
    }
    read() {
        const text = this.readText();
        return text === undefined ? undefined : this.format.parse(text);
    }
    async replace(text, shouldKeep) {
        const current = this.read();
        if (current === "newer" || (typeof current === "object" && shouldKeep?.(current)))
            return false;
        try {
            if (current === "corrupt")
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(this.path, `${this.path}.corrupt`);
            await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(this.path, text, { mode: 0o600 });
            return true;
        }
        catch (error) {
            throw this.writeError(error);
        }
    }
    async withLock(shouldWait, work) {
        let release;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.path), { recursive: true, mode: this.format.folderMode });
            release = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lockFile */ .Ke)(this.path, shouldWait);
        }
        catch (error) {
            throw this.writeError(error);
        }
        return release && work().finally(release);
    }
    writeError(cause) {
        return this.#error("write", cause, this.format.writeAdvice);
    }
    #error(verb, cause, advice) {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not ${verb} the ${this.format.name} ${this.path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause)}). ${advice}`);
    }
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

/***/ 2737:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  r: () => (/* binding */ openForgeReader)
});

// EXTERNAL MODULE: ./build/adapters/forge/detect.js
var detect = __webpack_require__(77806);
// EXTERNAL MODULE: ./build/audits/registry.js + 61 modules
var registry = __webpack_require__(5947);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/publish/comments.js
var comments = __webpack_require__(86108);
// EXTERNAL MODULE: ./build/publish/issues/client.js
var client = __webpack_require__(20402);
// EXTERNAL MODULE: ./build/main/load-config.js
var load_config = __webpack_require__(16517);
;// CONCATENATED MODULE: ./build/adapters/agents/combined-reader.js

function combineReaders(readers) {
    return {
        async read(cursors, since, subscriptions, until, pricing) {
            const results = await Promise.all(readers.map((reader) => (0,model_errors/* attempt */.CD)(reader.read(cursors, since, subscriptions, until, pricing))));
            const errors = results.filter(model_errors/* isError */.bJ);
            const readings = results.flatMap((result) => ((0,model_errors/* isError */.bJ)(result) ? [] : result));
            if (readings.length === 0)
                throw errors[0];
            const keptCursors = errors.length > 0 ? cursors : {};
            const updated = readings.flatMap((reading) => Object.entries(reading.cursors));
            const changed = updated.filter(([key, cursor]) => cursor !== cursors[key]);
            return {
                sessions: readings.flatMap(({ sessions }) => sessions),
                gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
                cursors: { ...keptCursors, ...Object.fromEntries([...updated, ...changed]) },
            };
        },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var model_limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var host_processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
;// CONCATENATED MODULE: ./build/adapters/host/view.js






function problemWith(socket, server, processes) {
    if ((0,model_errors/* isError */.bJ)(server))
        return server.message;
    if (server.state !== "up")
        return `No tmux server listens on ${socket}. Start it, or correct the socket's path.`;
    return isTmux(processes.get(server.pid))
        ? undefined
        : `The processes of the tmux server on ${socket} cannot be seen. Run the watchdog as its user, outside any container.`;
}
function isTmux(process) {
    return (0,external_node_path_.basename)(process?.executable ?? "").startsWith("tmux");
}
async function viewHost(env, named, optional) {
    const [at, cleanEnv] = [Date.now(), (0,environment/* cleanEnvironment */.hh)(env)];
    const processes = await (0,model_errors/* attempt */.CD)((0,host_processes/* listProcesses */.O3)(cleanEnv));
    if ((0,model_errors/* isError */.bJ)(processes))
        return { at, panes: [], gaps: [{ scope: "processes", reason: processes.message }] };
    const usual = [(0,tmux/* defaultSocket */.H6)(env), (0,tmux/* defaultSocket */.H6)({ ...env, TMUX: undefined }), ...optional];
    const sockets = (0,collections/* unique */.Am)([...named, ...([...processes.values()].some(isTmux) ? usual : [])]);
    const servers = await Promise.all(sockets.map(async (socket) => ({ socket, server: await (0,model_errors/* attempt */.CD)(new tmux/* Tmux */.DO(socket, cleanEnv).server()) })));
    const [panes, gaps, seenPids] = [[], [], new Set()];
    for (const { socket, server } of servers) {
        const reason = problemWith(socket, server, processes);
        if (reason && (named.includes(socket) || (0,model_errors/* isError */.bJ)(server)))
            gaps.push({ scope: "tmux", reason, harmless: !named.includes(socket) });
        if (reason || (0,model_errors/* isError */.bJ)(server) || server.state !== "up" || seenPids.has(server.pid))
            continue;
        seenPids.add(server.pid);
        panes.push(...server.panes.map((pane) => ({ ...pane, socket })));
    }
    return { at, processes, panes, gaps };
}

// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var agents_registry = __webpack_require__(97094);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/find.js
var find = __webpack_require__(35805);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/reader.js + 9 modules
var reader = __webpack_require__(28991);
;// CONCATENATED MODULE: ./build/adapters/agents/finder.js












function listTranscripts(home, discovery) {
    const [transcripts, gaps] = [[], []];
    const entriesOf = (folder) => {
        try {
            return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        }
        catch (error) {
            const where = `${discovery.homeName}/${discovery.transcriptFolder}`;
            const reason = `Could not read a folder of ${where} (${(0,files/* causeOf */.rl)(error)}). Check its permissions, and ${discovery.homeVariable}.`;
            if ((0,files/* causeOf */.rl)(error) !== "ENOENT")
                gaps.push({ scope: "transcripts", reason });
            return [];
        }
    };
    const folders = [discovery.transcriptFolder, discovery.archiveFolder ?? []].flat().map((name) => (0,external_node_path_.join)(home, name));
    for (const folder of folders) {
        if (transcripts.length > model_limits/* LIMITS */.b1.transcriptFiles)
            return {
                transcripts,
                gaps: [...gaps, { reason: (0,model_errors/* overLimitError */._4)(model_limits/* LIMITS */.b1.transcriptFiles, "transcript files").message }],
            };
        for (const entry of entriesOf(folder)) {
            const path = `${folder}/${entry.name}`;
            if (entry.isDirectory())
                folders.push(path);
            const stats = entry.isFile() && path.endsWith(".jsonl") && (0,model_errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.statSync)(path));
            if (stats)
                transcripts.push(Object.assign((0,find/* fileOf */.W7)(path, stats, false), { sessionId: discovery.sessionIdOf(path) }));
        }
    }
    return { transcripts, gaps };
}
function homesOf({ homeVariable, homeName, formerHomeName }, env, cwd) {
    const userHome = env.HOME || (0,external_node_os_.homedir)();
    const resolve = (path) => (0,files/* realPath */.Ye)((0,files/* absolutePath */.Hi)(path.trim(), cwd, userHome));
    const written = env[homeVariable];
    if (written)
        return (0,collections/* unique */.Am)(((0,external_node_fs_.existsSync)(written) ? [written] : written.split(",").filter(Boolean)).map(resolve));
    const former = formerHomeName ? [(0,external_node_path_.join)(userHome, formerHomeName)].filter(external_node_fs_.existsSync) : [];
    return (0,collections/* unique */.Am)([(0,external_node_path_.join)(userHome, homeName), ...former].map(resolve));
}
async function lookAround({ env, cwd, sockets, cellSockets }, only) {
    const host = await viewHost(env, sockets, cellSockets);
    const looks = agents_registry/* AGENT_PROGRAMS */.WD.map(async ({ id, discovery }) => {
        if (!discovery || (only && id !== only))
            return [];
        const lookIn = async (home) => ({
            id,
            ...(await discovery.survey(home, host)),
            ...listTranscripts(home, discovery),
        });
        return Promise.all(homesOf(discovery, env, cwd).map(lookIn));
    });
    return { host, programs: (await Promise.all(looks)).flat() };
}
function toSurvey({ host, programs }, sessions) {
    const records = programs.flatMap(({ id, transcripts, recordsFor }) => {
        const paths = new Map(transcripts.map(({ sessionId, path }) => [sessionId, path]));
        const own = sessions.flatMap((session) => {
            const transcript = session.source === id && paths.get(session.id);
            return transcript ? { ...session, transcript } : [];
        });
        return recordsFor(own);
    });
    return { ...host, records };
}
async function readFiles({ transcripts: named, wakeTexts }, found, older, ...request) {
    const paths = found.map(({ path }) => path);
    const reading = await (0,model_errors/* attempt */.CD)((0,reader/* createTranscriptReader */.q)(named, Date.now, { found: paths, older, wakeTexts }).read(...request));
    return (0,model_errors/* isError */.bJ)(reading) ? { sessions: [], gaps: [{ reason: reading.message }], cursors: request[0] } : reading;
}
function openLocalAgents(options) {
    const look = (0,collections/* once */.Oo)(() => lookAround(options));
    const lookAgain = (0,collections/* memoize */.Bj)((program) => (0,collections/* coalesce */.Yc)(() => lookAround(options, program)));
    const latestCursors = {};
    const reader = {
        async read(...request) {
            const { host, programs } = await look();
            const [, judgedSince, , , pricing] = request;
            const since = Math.min(judgedSince, host.at - time/* DAY */.d_, pricing?.since ?? judgedSince);
            const recent = programs.flatMap(({ transcripts, sessionIds }) => transcripts.filter(({ modifiedAt, sessionId }) => modifiedAt >= since || sessionIds.includes(sessionId)));
            const paths = new Set(recent.map(({ path }) => path));
            const isWanted = ({ path }) => paths.has(path) || paths.has((pricing && (0,find/* parentPathOf */.XI)(path)) ?? "");
            const all = programs.flatMap(({ transcripts }) => transcripts);
            const reading = await readFiles(options, all.filter(isWanted), all.filter((one) => !isWanted(one)), ...request);
            Object.assign(latestCursors, reading.cursors);
            const gaps = programs.flatMap((program) => program.gaps);
            const cursors = gaps.length > 0 ? { ...request[0], ...reading.cursors } : reading.cursors;
            return { ...reading, cursors, gaps: [...gaps, ...reading.gaps] };
        },
    };
    const finder = {
        survey: async (sessions) => toSurvey(await look(), sessions),
        async surveyAgain({ program, session }, descendantIds = []) {
            const fresh = await lookAgain(program)();
            const since = fresh.host.at - time/* DAY */.d_;
            const isOwn = ({ sessionId, path, modifiedAt }) => [session?.id, ...descendantIds].includes(sessionId) ||
                (modifiedAt >= since && (0,external_node_path_.dirname)(path).includes(`/${session?.id}/`));
            const own = fresh.programs.flatMap(({ transcripts }) => transcripts.filter(isOwn));
            const { sessions, cursors } = await readFiles({ ...options, transcripts: [] }, own, [], latestCursors, since, []);
            Object.assign(latestCursors, cursors);
            return { survey: toSurvey(fresh, sessions), sessions };
        },
    };
    return { reader, finder };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/text/url.js
var text_url = __webpack_require__(81691);
// EXTERNAL MODULE: ./build/adapters/http/replies.js
var replies = __webpack_require__(34386);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/client.js





const OPTION = "--opencode (or the action's opencode input)";
const EXPECTED_ADDRESS = `${OPTION} must be the address that \`opencode serve\` prints, such as http://127.0.0.1:4096`;
const SET_PASSWORD = "Set OPENCODE_SERVER_PASSWORD, or the action's opencode-password input";
function cleanServerUrl(text) {
    const url = (0,text_url/* parseWebUrl */.BD)(text);
    if (!url)
        throw new model_errors/* UsageError */.eb(`${EXPECTED_ADDRESS}.`);
    if ((0,text_url/* hasCredentials */.Lk)(url))
        throw new model_errors/* UsageError */.eb(`${OPTION} holds credentials. Remove them. ${SET_PASSWORD}.`);
    return (0,text_url/* rootOf */.I5)(url);
}
function route(path, query) {
    const pairs = Object.entries(query).flatMap(([key, value]) => value === undefined ? [] : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`);
    return `${path}?${pairs.join("&")}`;
}
class OpenCodeClient {
    host;
    #options;
    #reads = new Map();
    constructor(options) {
        this.#options = options;
        this.host = new URL(options.url).host;
    }
    generation = (0,collections/* once */.Oo)(async () => {
        const hasVersion = schemas/* unknown */.L5J().transform((body) => schemas/* object */.Ikc({ version: schemas/* string */.YjP() }).safeParse(body).success);
        if (await (0,model_errors/* ignoreNotFound */.Ko)(this.getCached("/api/info", hasVersion)))
            return 2;
        if (await (0,model_errors/* ignoreNotFound */.Ko)(this.getCached("/global/health", hasVersion)))
            return 1;
        throw new model_errors/* WatchdogError */.Mb(`${this.host} answers, but not as OpenCode's API. ${EXPECTED_ADDRESS}, with no login page in front of the server.`);
    });
    async getCached(path, schema) {
        return (await this.getCachedPage(path, schema)).body;
    }
    getCachedPage(path, schema) {
        const { replyCache = replies/* noCache */.w, url, password } = this.#options;
        const load = async () => {
            const { json, headers } = await this.#request("GET", path);
            return { body: this.#parse(schema, json, path), next: headers.get("x-next-cursor") ?? undefined };
        };
        const read = this.#reads.get(path) ??
            replyCache([url, password, path], schemas/* object */.Ikc({ body: schema, next: schemas/* string */.YjP().optional() }), load);
        this.#reads.set(path, read);
        return read;
    }
    async call(method, path, schema, body) {
        return this.#parse(schema, (await this.#request(method, path, body)).json, path);
    }
    async #request(method, path, body) {
        const { url, password, username = "opencode", send } = this.#options;
        const headers = {
            accept: "application/json",
            ...(body && { "content-type": "application/json" }),
            ...(password && { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` }),
        };
        const reply = await send({ url: url + path, method, headers, body: body && JSON.stringify(body) });
        if (reply.status >= 300)
            throw this.#refusal(reply.status, `${method} ${withoutQuery(path)}`);
        const json = (0,replies/* parseJsonBody */.Y)(reply);
        if (json !== undefined || reply.bytes.length === 0)
            return { json, headers: reply.headers };
        const received = reply.headers.get("content-type")?.includes("html") ? "a web page" : "something that is not JSON";
        throw new model_errors/* RefusedError */.fk(404, `${this.host} answered ${withoutQuery(path)} with ${received}. ${EXPECTED_ADDRESS}.`);
    }
    #refusal(status, request) {
        const { host } = this;
        if (status === 401 || status === 403) {
            const problem = this.#options.password ? "rejected the password" : "needs a password";
            const advice = `${SET_PASSWORD}, to the server's password. If its user is not opencode, set OPENCODE_SERVER_USERNAME`;
            return new model_errors/* RefusedError */.fk(status, `OpenCode at ${host} ${problem}. ${advice}.`);
        }
        const advice = status >= 500 ? "See the server's log. The next cycle tries again" : EXPECTED_ADDRESS;
        return new model_errors/* RefusedError */.fk(status, `OpenCode at ${host} answered ${request} with ${status}. ${advice}.`);
    }
    #parse(schema, json, path) {
        const parsed = schema.safeParse(json);
        if (parsed.success)
            return parsed.data;
        throw new model_errors/* WatchdogError */.Mb(`${this.host} answered ${withoutQuery(path)} in a form that neither OpenCode 1.x nor 2.x uses. Check ${OPTION}, and the server's version.`);
    }
}
function withoutQuery(path) {
    return path.replace(/\?.*/, "");
}

// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/agents/session-builder.js + 1 modules
var session_builder = __webpack_require__(81752);
// EXTERNAL MODULE: ./build/adapters/agents/session-totals.js
var session_totals = __webpack_require__(34122);
// EXTERNAL MODULE: ./build/adapters/agents/spend/ledger.js
var spend_ledger = __webpack_require__(41422);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/history.js





const PAGE_SIZE = { firstRead: 400, laterRead: 100 };
const positionSchema = schemas/* object */.Ikc({
    settled: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), at: schemas/* number */.aig() }).optional(),
    ended: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const backlogSchema = schemas/* object */.Ikc({ older: schemas/* string */.YjP(), after: positionSchema.optional(), since: schemas/* number */.aig() });
const offsetSchema = positionSchema.extend({ arrears: schemas/* array */.YOg(backlogSchema).optional() });
async function pageBack(api, sessionId, { after, since, older }, room) {
    const wasRead = (message) => message.id === after?.settled?.id || message.at < (after?.settled?.at ?? since);
    const pagesRead = new Set();
    let messages = [];
    do {
        if (older !== undefined && messages.length >= room)
            return { messages, fromStart: false, backlog: { older, after, since } };
        pagesRead.add(older);
        const size = after && older === undefined ? PAGE_SIZE.laterRead : PAGE_SIZE.firstRead;
        const page = await api.messages(sessionId, Math.min(size, room - messages.length), older);
        messages = [...page.messages, ...messages];
        older = page.messages.length > 0 ? page.older : undefined;
    } while (older !== undefined && !pagesRead.has(older) && !messages.some(wasRead));
    return { messages, fromStart: older === undefined };
}
function indexOfFirstNew(messages, settled) {
    if (!settled)
        return 0;
    const index = messages.findIndex(({ id }) => id === settled.id);
    return (index >= 0 ? index : messages.findLastIndex(({ at }) => at <= settled.at)) + 1;
}
function callsIn(events) {
    return events.flatMap((event) => (event.type === "call" ? event.call : []));
}
function replay(messages, after, since, totals = (0,session_totals/* emptyTotals */.Tf)()) {
    const builder = new session_builder/* SessionBuilder */.Qy(totals);
    const firstNew = indexOfFirstNew(messages, after?.settled);
    const lastReply = messages.findLastIndex(({ reply }) => reply !== undefined);
    const firstOpen = Math.max(firstNew, messages[lastReply]?.reply === "open" ? lastReply : messages.length);
    const take = (from, to, isNew) => messages.slice(from, to).flatMap(({ events }) => events.flatMap((event) => builder.take(event, isNew)));
    take(0, firstNew, false);
    const earlierCalls = builder.endedCalls;
    const settledEvents = take(firstNew, firstOpen, true);
    const settledTotals = structuredClone(builder.totals);
    const openCalls = callsIn(take(firstOpen, messages.length, true));
    const isNew = (event) => after ? event.type !== "call" || !after.ended.includes(event.call.id) : event.at >= since;
    const settled = firstOpen > firstNew ? messages[firstOpen - 1] : after?.settled;
    return {
        builder,
        settledTotals,
        offset: { settled: settled && { id: settled.id, at: settled.at }, ended: openCalls.map(({ id }) => id) },
        newEvents: [...settledEvents, ...[...openCalls, ...builder.runningCalls].map(session_builder/* callEvent */.P)].filter(isNew),
        usage: settledEvents.filter((event) => event.type === "usage"),
        earlierCalls,
    };
}
async function readMessages(api, sessionId, offset, since, totals) {
    const after = offset && { settled: offset.settled, ended: offset.ended };
    let room = model_limits/* LIMITS */.b1.newMessages + 1;
    const { backlog, ...range } = await pageBack(api, sessionId, { after, since }, room);
    const history = { ...range, ...replay(range.messages, after, since, totals) };
    const backlogs = backlog ? [backlog] : [];
    room -= range.messages.length;
    for (const earlier of offset?.arrears ?? []) {
        const late = await pageBack(api, sessionId, earlier, room);
        room -= late.messages.length;
        const { newEvents, usage } = replay(late.messages, earlier.after, earlier.since);
        const calls = callsIn(newEvents);
        for (const copy of [history.builder.totals, history.settledTotals]) {
            copy.calls += calls.length;
            copy.errors += calls.filter(model_session/* isFailure */.N6).length;
        }
        history.newEvents = [...newEvents, ...history.newEvents];
        history.usage = [...usage, ...history.usage];
        if (late.backlog)
            backlogs.push(late.backlog);
    }
    if (backlogs.length > 0)
        history.offset.arrears = backlogs;
    return history;
}

// EXTERNAL MODULE: ./build/adapters/agents/tool-calls.js
var tool_calls = __webpack_require__(38104);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/past.js


function eventAsOf(event, until) {
    if (event.at <= until)
        return [event];
    if (event.type !== "call" || event.call.startedAt > until)
        return [];
    const { id, tool, input, startedAt, kind } = event.call;
    return [(0,session_builder/* callEvent */.P)((0,tool_calls/* startedCall */.MO)(id, tool, input, startedAt, kind))];
}
function messageAsOf(message, until) {
    if (message.at > until)
        return [];
    if (message.events.every(({ at }) => at <= until))
        return [message];
    const events = message.events.flatMap((event) => eventAsOf(event, until));
    return [{ ...message, events, reply: message.reply && "open" }];
}
function sessionAsOf(session, until) {
    if (session.updatedAt <= until)
        return [session];
    if ((session.createdAt ?? until) > until)
        return [];
    return [{ ...session, updatedAt: until, hasChangedSince: true, tokens: undefined, costUsd: undefined }];
}
function apiAsOf(api, until) {
    return {
        ...api,
        todos: undefined,
        sessions: async (since) => (await api.sessions(since)).flatMap((session) => sessionAsOf(session, until)),
        async messages(sessionId, size, older) {
            const pagesRead = new Set();
            for (let next = older;;) {
                pagesRead.add(next);
                const page = await api.messages(sessionId, size, next);
                const messages = page.messages.flatMap((message) => messageAsOf(message, until));
                next = page.older;
                const isLast = next === undefined || page.messages.length === 0 || pagesRead.has(next);
                if (messages.length > 0 || isLast)
                    return { messages, older: next };
            }
        },
    };
}

// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/model/spend.js
var model_spend = __webpack_require__(84746);
// EXTERNAL MODULE: ./build/adapters/agents/spend/update-ledger.js
var update_ledger = __webpack_require__(67650);
// EXTERNAL MODULE: ./build/adapters/agents/spend/usage-log.js
var usage_log = __webpack_require__(53183);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/spend.js






function addHistory(stored, { usage }, { forkedAt = 0 }, pricing) {
    const log = new usage_log/* UsageLog */.ge();
    for (const event of usage)
        if (event.at >= forkedAt)
            log.take(event.usage, event.at);
    return (0,update_ledger/* updateLedger */.R)(stored, log, pricing);
}
async function recount(api, listed, since, pricing) {
    const history = await readMessages(api, listed.id, undefined, since);
    return { ledger: await addHistory(undefined, history, listed, pricing), cutShort: Boolean(history.offset.arrears) };
}
function spendOf({ costUsd = 0, forkedAt }, ledger) {
    const spend = ledger ? (0,spend_ledger/* spendIn */.od)(ledger) : { charges: [] };
    if (forkedAt !== undefined || !(0,usage_log/* isUsableCost */.qU)(costUsd))
        return spend;
    const rest = new big/* default */.A((0,model_spend/* toMoney */.qG)(costUsd)).minus((0,model_spend/* costOf */.ho)(spend.charges.filter(({ isOwnFigure }) => isOwnFigure)) ?? 0);
    const earlier = { at: 0, model: model_spend/* UNKNOWN_MODEL */.ZN, tokens: 0, costUsd: rest.toFixed(), isOwnFigure: true };
    return rest.gt(0) ? { ...spend, charges: [earlier, ...spend.charges] } : spend;
}

// EXTERNAL MODULE: ./build/analysis/calls/quote-call.js + 1 modules
var quote_call = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/model/session-events.js
var session_events = __webpack_require__(67662);
// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/events.js



const DENIAL = /^(?:The user (?:has specified a rule|rejected permission|declined|dismissed)|Permission denied: \w+$)/;
function withTime(at, ...events) {
    return events.map((event) => ({ ...event, at }));
}
function requestUsageOf(id, model, tokens, cost) {
    const { input, output, reasoning, cache } = (0,json_access/* asObject */.eB)(tokens);
    const { read, write } = (0,json_access/* asObject */.eB)(cache);
    if (![input, output, reasoning, read, write].some(Boolean))
        return undefined;
    const counts = { input: (0,json_access/* asCount */.Wg)(input), output: (0,json_access/* asCount */.Wg)(output) + (0,json_access/* asCount */.Wg)(reasoning ?? 0) };
    const cached = { cacheRead: (0,json_access/* asCount */.Wg)(read ?? 0), cacheWrite: (0,json_access/* asCount */.Wg)(write ?? 0) };
    return { id, model: (0,json_access/* asString */.oJ)(model), ...counts, ...cached, costUsd: (0,json_access/* asNumber */.i)(cost) };
}
function totalTokensOf(tokens) {
    const { total, input, output, reasoning, cache } = (0,json_access/* asObject */.eB)(tokens);
    return (0,json_access/* sumNumbers */.Ye)(total) || (0,json_access/* sumNumbers */.Ye)(input, output, reasoning, (0,json_access/* asObject */.eB)(cache).read, (0,json_access/* asObject */.eB)(cache).write);
}
function callId(messageId, id) {
    return `${(0,json_access/* asString */.oJ)(messageId) ?? ""}:${(0,json_access/* asString */.oJ)(id) ?? ""}`;
}
function diffOf({ diff, files }) {
    const patches = (0,json_access/* asObjects */.Nt)(files).flatMap(({ patch }) => (0,json_access/* asString */.oJ)(patch) ?? []);
    return (0,json_access/* asString */.oJ)(diff) ?? (patches.join("\n") || undefined);
}
function statusOf({ tool, kind }, { status, error, metadata }) {
    if (status === "error") {
        const { type, message = error } = (0,json_access/* asObject */.eB)(error);
        return (0,json_access/* asString */.oJ)(type)?.startsWith("permission") || DENIAL.test((0,json_access/* asString */.oJ)(message) ?? "") ? "denied" : "failed";
    }
    if (status !== "completed")
        return "running";
    const { exit, timeout } = (0,json_access/* asObject */.eB)(metadata);
    const commandFailed = kind === "shell" && (timeout === true || (exit !== undefined && exit !== 0));
    return commandFailed || tool === "invalid" ? "failed" : "ok";
}
function callOf({ id, tool, state, startedAt, endedAt = startedAt }) {
    const metadata = (0,json_access/* asObject */.eB)(state.metadata);
    const kind = (0,tool_calls/* toolKindOf */.El)(tool) === "other" && /[_.]/.test(tool) ? "mcp" : (0,tool_calls/* toolKindOf */.El)(tool);
    const call = (0,tool_calls/* startedCall */.MO)(id, tool, (0,json_access/* asObject */.eB)(state.input), startedAt, kind);
    const status = statusOf(call, state);
    if (status === "running")
        return call;
    const result = (0,json_access/* asString */.oJ)(state.error) ?? (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(state.error).message) ?? (0,json_access/* textOfContent */.yO)(state.output ?? state.content);
    const omittedHash = (0,tool_calls/* hashImages */.Zh)(state.attachments ?? state.content);
    const outcome = { status, result, omittedHash, exit: (0,json_access/* asNumber */.i)(metadata.exit), diff: diffOf(metadata) };
    return (0,tool_calls/* endedCall */.NN)(call, outcome, endedAt);
}
function callEvents(part) {
    const outer = callOf(part);
    const inner = outer.status === "running" ? [] : (0,json_access/* asObjects */.Nt)((0,json_access/* asObject */.eB)(part.state.metadata).toolCalls);
    const calls = inner.map(({ tool, status, input, error }, index) => {
        const outcome = status === "completed" ? { status } : { status: "error", error };
        const state = { input, output: outer.result, content: part.state.content, ...outcome };
        return callOf({ ...part, id: `${part.id}:${index}`, tool: (0,json_access/* asString */.oJ)(tool) ?? part.tool, state });
    });
    if (calls.length === 0)
        calls.push(outer);
    return calls.map(session_builder/* callEvent */.P);
}

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/api.js


const searchResultSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: schemas/* string */.YjP().nullish(),
    parentID: schemas/* string */.YjP().nullish(),
    directory: schemas/* string */.YjP().optional(),
    metadata: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish(),
    time: schemas/* object */.Ikc({ created: schemas/* number */.aig(), updated: schemas/* number */.aig() }),
});
const searchResultsSchema = schemas/* array */.YOg(searchResultSchema);
const epochSchema = schemas/* number */.aig().min(0).max(8e15);
const objectSchema = schemas/* looseObject */._H3({});
function lenient(schema) {
    return schema.optional().catch(undefined);
}
const contextLimitSchema = lenient(schemas/* object */.Ikc({ context: schemas/* number */.aig().positive() }).transform(({ context }) => context));
const messageTimeSchema = schemas/* object */.Ikc({
    created: epochSchema,
    completed: lenient(epochSchema),
});
const sessionSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: lenient(schemas/* string */.YjP()),
    agent: lenient(schemas/* string */.YjP()),
    parentID: lenient(schemas/* string */.YjP()),
    projectID: lenient(schemas/* string */.YjP()),
    cost: lenient(schemas/* number */.aig()),
    tokens: lenient(objectSchema.transform(totalTokensOf)),
    time: schemas/* object */.Ikc({
        created: lenient(epochSchema),
        updated: epochSchema,
        busy: lenient(epochSchema),
        idle: lenient(epochSchema),
    }),
});
function listedSessionSchema(directorySchema) {
    return sessionSchema.and(directorySchema).transform(({ parentID, projectID, cost, time, ...session }) => ({
        ...session,
        parentId: parentID,
        projectId: projectID,
        costUsd: cost,
        createdAt: time.created,
        updatedAt: Math.max(time.updated, time.idle ?? 0),
        hasOpenTurn: (time.busy ?? 0) > (time.idle ?? 0),
        forkedAt: /\(fork #\d+\)$/.test(session.title ?? "") ? time.created : undefined,
    }));
}
const partTypesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP() })).nullish();
const errorKindSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), type: schemas/* string */.YjP().optional() })
    .transform(({ name, type }) => name ?? type ?? "an error")
    .nullish();

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/v1.js










const NO_PROJECT = "global";
const sessionListSchema = schemas/* array */.YOg(listedSessionSchema(schemas/* object */.Ikc({ directory: schemas/* string */.YjP() })));
const activitySchema = schemas/* record */.g1P(schemas/* string */.YjP(), objectSchema).transform((statuses) => {
    const running = Object.entries(statuses).filter(([, { type }]) => type !== "idle");
    return Object.fromEntries(running.map(([id, { type, next, message }]) => {
        const retry = { until: (0,json_access/* asTime */.GU)(next), message: (0,json_access/* asString */.oJ)(message) ?? "" };
        return [id, type === "retry" ? { retry } : {}];
    }));
});
function toWaitingRequest({ sessionID, permission, patterns, questions, tool, metadata, }) {
    const { messageID, callID } = (0,json_access/* asObject */.eB)(tool);
    const call = callID === undefined ? { input: (0,json_access/* asObject */.eB)(metadata).input } : { callId: callId(messageID, callID) };
    const request = { sessionId: (0,json_access/* asString */.oJ)(sessionID) ?? "", ...call };
    if (questions)
        return { ...request, on: "question", what: (0,json_access/* asString */.oJ)((0,json_access/* asObjects */.Nt)(questions)[0]?.question) ?? "" };
    const targets = [patterns].flat().flatMap((target) => (0,json_access/* asString */.oJ)(target) ?? []);
    return { ...request, on: "permission", what: (0,quote_call/* quotePermission */.ox)((0,json_access/* asString */.oJ)(permission) ?? "", targets) };
}
const requestsSchema = schemas/* array */.YOg(objectSchema.transform(toWaitingRequest));
const modelsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ limit: contextLimitSchema }));
const contextLimitsSchema = schemas/* object */.Ikc({ providers: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), models: modelsSchema })) })
    .transform(({ providers }) => providers.flatMap(({ id, models }) => Object.entries(models).map(([name, { limit }]) => [`${id}/${name}`, limit])))
    .transform(Object.fromEntries);
function userEvents(parts) {
    const typedParts = parts.filter(({ type, synthetic }) => type !== "compaction" && !synthetic);
    if (typedParts.length > 0 || parts.length === 0)
        return [(0,session_events/* promptEvent */.Ju)("prompt", (0,json_access/* textOfContent */.yO)(typedParts), "person")];
    const text = (0,json_access/* textOfContent */.yO)(parts);
    return text ? [(0,session_events/* promptEvent */.Ju)("injected-prompt", text, "program")] : [];
}
function partEvents(part, replyId, createdAt) {
    const state = (0,json_access/* asObject */.eB)(part.state);
    const time = (0,json_access/* asObject */.eB)(part.time ?? state.time);
    const [startedAt, endedAt] = [(0,json_access/* asTime */.GU)(time.start) ?? createdAt, (0,json_access/* asTime */.GU)(time.end)];
    const at = endedAt ?? startedAt;
    if (part.type === "text")
        return part.synthetic ? [] : [{ type: "agent-text", text: (0,json_access/* asString */.oJ)(part.text) ?? "", at }];
    if (part.type !== "tool")
        return part.type === "reasoning" ? [{ type: "reply", id: replyId, at }] : [];
    const id = callId(replyId, part.callID ?? part.id);
    return callEvents({ id, tool: (0,json_access/* asString */.oJ)(part.tool) ?? "", state, startedAt, endedAt });
}
function replyEvents(info, parts, id, at) {
    const request = requestUsageOf(id, info.modelID, info.tokens, info.cost);
    if (info.summary === true)
        return withTime(at, { type: "compaction" }, { type: "usage", usage: { request } });
    const sessionInfo = { agent: (0,json_access/* asString */.oJ)(info.agent), model: `${(0,json_access/* asString */.oJ)(info.providerID)}/${(0,json_access/* asString */.oJ)(info.modelID)}` };
    const tokens = totalTokensOf(info.tokens);
    const usage = { used: tokens, tokens, request };
    return [
        ...withTime(at, { type: "session-info", info: sessionInfo }, { type: "usage", usage }),
        ...parts.flatMap((part) => partEvents(part, id, at)),
    ];
}
function turnEndEvents({ error, finish }) {
    const { name, data } = (0,json_access/* asObject */.eB)(error);
    const message = (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(data).message) ?? (0,json_access/* asString */.oJ)(name) ?? "";
    if (name === "MessageAbortedError" || DENIAL.test(message))
        return [session_events/* ABORTED */.wp];
    if (name === "ContextOverflowError")
        return [{ type: "failure", error: { kind: "overflow", message } }];
    if (name === "MessageOutputLengthError" || finish === "length")
        return [session_events/* OUTPUT_LIMIT */.oJ];
    if (name !== undefined)
        return [(0,session_events/* providerFailure */.YG)(message, (0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(data).statusCode))];
    return finish === undefined || finish === "tool-calls" ? [] : [session_events/* FINISHED */.BL];
}
const messageSchema = schemas/* object */.Ikc({
    info: schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), role: schemas/* string */.YjP(), time: messageTimeSchema }),
    parts: schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(json_access/* asObjects */.Nt),
})
    .transform(({ info, parts }) => {
    const { id, role, time } = info;
    const at = time.created;
    if (role !== "assistant")
        return { id, at, events: role === "user" ? withTime(at, ...userEvents(parts)) : [] };
    const turnEnd = withTime(time.completed ?? at, ...turnEndEvents(info));
    const reply = time.completed === undefined && turnEnd.length === 0 ? "open" : "complete";
    return { id, at, reply, events: [{ type: "reply", id, at }, ...replyEvents(info, parts, id, at), ...turnEnd] };
});
const replySummarySchema = schemas/* object */.Ikc({ info: schemas/* object */.Ikc({ role: schemas/* string */.YjP(), error: errorKindSchema }), parts: partTypesSchema })
    .transform(({ info, parts }) => ({ output: info.role === "assistant" ? parts : [], error: info.error }));
const modelSchema = schemas/* object */.Ikc({ providerID: schemas/* string */.YjP(), modelID: schemas/* string */.YjP() });
const choicesSchema = schemas/* object */.Ikc({ info: schemas/* looseObject */._H3({ agent: schemas/* string */.YjP(), variant: lenient(schemas/* string */.YjP()) }) })
    .transform(({ info }) => ({
    agent: info.agent,
    variant: info.variant,
    model: modelSchema.safeParse(info.model ?? info).data,
}));
function apiV1(client) {
    const pathOf = (sessionId) => `/session/${encodeURIComponent(sessionId)}`;
    return {
        async sessions(since) {
            const limit = model_limits/* LIMITS */.b1.sessions + 1;
            const [own, all = []] = await Promise.all([
                client.getCached(route("/session", { limit }), sessionListSchema),
                (0,model_errors/* ignoreNotFound */.Ko)(client.getCached(route("/experimental/session", { limit, start: since }), sessionListSchema)),
            ]);
            const serverProjectId = own.find(({ projectId }) => projectId !== NO_PROJECT)?.projectId;
            const ownIds = new Set(own.map(({ id }) => id));
            const isInProject = (id) => (serverProjectId === undefined ? undefined : id === serverProjectId);
            const others = all
                .filter(({ id, updatedAt }) => !ownIds.has(id) && updatedAt >= since)
                .map((session) => ({ ...session, inServerProject: isInProject(session.projectId) }));
            const sessions = [...own.map((session) => ({ ...session, inServerProject: true })), ...others];
            return sessions.sort((a, b) => b.updatedAt - a.updatedAt);
        },
        activity: (directory) => client.getCached(route("/session/status", { directory }), activitySchema),
        async pendingRequests(directory) {
            const list = (path) => client.getCached(route(path, { directory }), requestsSchema);
            const [permissions, questions = []] = await Promise.all([list("/permission"), (0,model_errors/* ignoreNotFound */.Ko)(list("/question"))]);
            return [...permissions, ...questions];
        },
        async messages(id, limit, before) {
            const path = route(`${pathOf(id)}/message`, { limit, before });
            const { body, next } = await client.getCachedPage(path, schemas/* array */.YOg(messageSchema));
            return { messages: body, older: next };
        },
        contextLimits: () => client.getCached("/config/providers", contextLimitsSchema),
        todos: (id) => client.getCached(`${pathOf(id)}/todo`, schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(session_totals/* todosIn */.TB)),
        agents: () => client.call("GET", "/agent", schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name))),
        searchSessions: (search, limit) => client.call("GET", route("/session", { search, limit }), searchResultsSchema),
        async runningIds(directories) {
            const paths = directories.map((directory) => route("/session/status", { directory }));
            return (await Promise.all(paths.map((path) => client.call("GET", path, activitySchema)))).flatMap(Object.keys);
        },
        latestReplies: (id, limit) => client.call("GET", route(`${pathOf(id)}/message`, { limit }), schemas/* array */.YOg(replySummarySchema)),
        createSession: async (title, _agent, metadata) => (await client.call("POST", "/session", schemas/* object */.Ikc({ id: schemas/* string */.YjP() }), { title, metadata })).id,
        prompt: (id, agent, text) => client.call("POST", `${pathOf(id)}/prompt_async`, schemas/* unknown */.L5J(), { agent, parts: [{ type: "text", text }] }),
        async followUp(id, text) {
            const messages = await client.call("GET", route(`${pathOf(id)}/message`, { limit: 1 }), schemas/* array */.YOg(choicesSchema));
            if (!messages[0])
                throw new model_errors/* WatchdogError */.Mb("The session has no message that says which agent it uses.");
            const body = { ...messages[0], parts: [{ type: "text", text }] };
            return client.call("POST", `${pathOf(id)}/prompt_async`, schemas/* unknown */.L5J(), body);
        },
        interrupt: (id) => client.call("POST", `${pathOf(id)}/abort`, schemas/* unknown */.L5J()),
        deleteSession: (id) => client.call("DELETE", pathOf(id), schemas/* unknown */.L5J()),
    };
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/v2.js










const MAX_MESSAGE_PAGE_SIZE = 200;
const DEFAULT_SESSION_PAGE_SIZE = 50;
function wrapped(data) {
    return schemas/* object */.Ikc({ data }).transform((reply) => reply.data);
}
function paged(item) {
    return schemas/* object */.Ikc({ data: schemas/* array */.YOg(item), cursor: lenient(objectSchema) })
        .transform(({ data, cursor }) => ({ items: data, next: (0,json_access/* asString */.oJ)(cursor?.next) }));
}
const locationSchema = schemas/* object */.Ikc({ location: schemas/* object */.Ikc({ directory: schemas/* string */.YjP() }) })
    .transform(({ location }) => location);
const sessionPageSchema = paged(listedSessionSchema(locationSchema));
const projectIdSchema = objectSchema.transform(({ project }) => (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(project).id));
const v2_activitySchema = wrapped(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({})));
function v2_toWaitingRequest(listed) {
    const { sessionID, action, resources, source, metadata, fields, title } = listed;
    const { messageID, id } = (0,json_access/* asObject */.eB)(source ?? (0,json_access/* asObject */.eB)(metadata).tool);
    const request = { sessionId: (0,json_access/* asString */.oJ)(sessionID) ?? "", callId: id === undefined ? id : callId(messageID, id) };
    if (action === undefined)
        return { ...request, on: "question", what: (0,json_access/* asString */.oJ)((0,json_access/* asObjects */.Nt)(fields)[0]?.description ?? title) ?? "" };
    const targets = [resources].flat().flatMap((target) => (0,json_access/* asString */.oJ)(target) ?? []);
    return { ...request, on: "permission", what: (0,quote_call/* quotePermission */.ox)((0,json_access/* asString */.oJ)(action) ?? "", targets) };
}
const v2_requestsSchema = wrapped(schemas/* array */.YOg(objectSchema.transform(v2_toWaitingRequest)));
const v2_modelSchema = schemas/* object */.Ikc({ id: schemas/* string */.YjP(), providerID: schemas/* string */.YjP(), limit: contextLimitSchema });
const v2_contextLimitsSchema = wrapped(schemas/* array */.YOg(v2_modelSchema)).transform((models) => Object.fromEntries(models.map(({ id, providerID, limit }) => [`${providerID}/${id}`, limit])));
function errorEvent(error) {
    const [type, message] = [(0,json_access/* asString */.oJ)(error.type) ?? "", (0,json_access/* asString */.oJ)(error.message) ?? ""];
    if (type === "aborted" || type.startsWith("permission"))
        return session_events/* ABORTED */.wp;
    if (type.includes("overflow"))
        return { type: "failure", error: { kind: "overflow", message } };
    if (type.startsWith("provider"))
        return (0,session_events/* providerFailure */.YG)(message, (0,json_access/* asNumber */.i)(error.status));
    return { type: "failure", error: { kind: "other", message } };
}
function v2_partEvents(part, replyId, createdAt) {
    const time = (0,json_access/* asObject */.eB)(part.time);
    const [startedAt, endedAt] = [(0,json_access/* asTime */.GU)(time.created) ?? createdAt, (0,json_access/* asTime */.GU)(time.completed)];
    const at = endedAt ?? startedAt;
    if (part.type === "text")
        return [{ type: "agent-text", text: (0,json_access/* asString */.oJ)(part.text) ?? "", at }];
    if (part.type !== "tool")
        return part.type === "reasoning" ? [{ type: "reply", id: replyId, at }] : [];
    const id = callId(replyId, part.id);
    return callEvents({ id, tool: (0,json_access/* asString */.oJ)(part.name) ?? "", state: (0,json_access/* asObject */.eB)(part.state), startedAt, endedAt });
}
function problemEvents({ error, finish, retry, content }, isComplete) {
    if ((0,json/* isMapping */.p)(error))
        return [errorEvent(error)];
    if (finish === "length")
        return [session_events/* OUTPUT_LIMIT */.oJ];
    if (!retry || isComplete || (0,json_access/* asObjects */.Nt)(content).length > 0)
        return [];
    const message = (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)((0,json_access/* asObject */.eB)(retry).error).message) ?? "";
    return [{ type: "retry", retry: { until: (0,json_access/* asTime */.GU)((0,json_access/* asObject */.eB)(retry).at), message } }];
}
function v2_replyEvents(reply, id, at, completedAt) {
    const model = (0,json_access/* asObject */.eB)(reply.model);
    const info = { agent: (0,json_access/* asString */.oJ)(reply.agent), model: `${(0,json_access/* asString */.oJ)(model.providerID)}/${(0,json_access/* asString */.oJ)(model.id)}` };
    const tokens = totalTokensOf(reply.tokens);
    const usage = { used: tokens, tokens, request: requestUsageOf(id, model.id, reply.tokens, reply.cost) };
    return [
        ...withTime(at, { type: "reply", id }, { type: "session-info", info }, { type: "usage", usage }),
        ...(0,json_access/* asObjects */.Nt)(reply.content).flatMap((part) => v2_partEvents(part, id, at)),
        ...withTime(completedAt ?? at, ...problemEvents(reply, completedAt !== undefined)),
    ];
}
function otherEvents({ type, text, model, tokens, cost, outcome, error }, id) {
    if (type === "user")
        return [(0,session_events/* promptEvent */.Ju)("prompt", (0,json_access/* asString */.oJ)(text) ?? "", "person")];
    if (type === "compaction")
        return [{ type }, { type: "usage", usage: { request: requestUsageOf(id, (0,json_access/* asObject */.eB)(model).id, tokens, cost) } }];
    if (type !== "idle")
        return [];
    if (outcome === "failed")
        return [errorEvent((0,json_access/* asObject */.eB)(error))];
    return [outcome === "interrupted" ? session_events/* ABORTED */.wp : session_events/* FINISHED */.BL];
}
const messagePageSchema = paged(schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), type: schemas/* string */.YjP(), time: messageTimeSchema })
    .transform((message) => {
    const { id, time } = message;
    const at = time.created;
    if (message.type !== "assistant")
        return { id, at, events: withTime(at, ...otherEvents(message, id)) };
    const reply = time.completed === undefined ? "open" : "complete";
    return { id, at, reply, events: v2_replyEvents(message, id, at, time.completed) };
}));
const idSchema = schemas/* object */.Ikc({ id: schemas/* string */.YjP() }).transform(({ id }) => id);
const v2_replySummarySchema = schemas/* object */.Ikc({ type: schemas/* string */.YjP(), content: partTypesSchema.catch([]), error: errorKindSchema })
    .transform(({ type, content, error }) => ({
    output: type === "assistant" ? content : [],
    error: type === "idle" ? (error ?? "the session was stopped") : undefined,
}));
function apiV2(client) {
    const pathOf = (sessionId) => `/api/session/${encodeURIComponent(sessionId)}`;
    return {
        async sessions() {
            const serverProjectId = await (0,model_errors/* ignoreNotFound */.Ko)(client.getCached("/api/location", projectIdSchema));
            const limit = model_limits/* LIMITS */.b1.sessions + 1;
            const byId = new Map();
            for (let cursor, hasMore = true; hasMore;) {
                const { items, next } = await client.getCached(route("/api/session", { limit, cursor }), sessionPageSchema);
                const sizeBefore = byId.size;
                for (const item of items)
                    byId.set(item.id, item);
                cursor = next;
                const isFullPage = next !== undefined && items.length >= DEFAULT_SESSION_PAGE_SIZE;
                hasMore = isFullPage && byId.size > sizeBefore && byId.size < limit;
            }
            const sessions = [...byId.values()];
            const isServerProjectKnown = sessions.some(({ projectId }) => projectId === serverProjectId);
            return sessions.map((session) => ({
                ...session,
                inServerProject: isServerProjectKnown ? session.projectId === serverProjectId : undefined,
            }));
        },
        activity: () => client.getCached("/api/session/active", v2_activitySchema),
        async pendingRequests(directory) {
            const list = (path) => client.getCached(route(path, { "location[directory]": directory }), v2_requestsSchema);
            return (await Promise.all([list("/api/permission/request"), list("/api/form")])).flat();
        },
        async messages(id, size, cursor) {
            const limit = Math.min(size, MAX_MESSAGE_PAGE_SIZE);
            const path = route(`${pathOf(id)}/message`, { limit, cursor });
            const { items, next } = await client.getCached(path, messagePageSchema);
            return { messages: items.toReversed(), older: items.length < limit ? undefined : next };
        },
        contextLimits: () => client.getCached("/api/model", v2_contextLimitsSchema),
        agents: () => client.call("GET", "/api/agent", wrapped(schemas/* array */.YOg(idSchema))),
        searchSessions: (search, limit) => client.call("GET", route("/api/session", { search, limit }), wrapped(searchResultsSchema)),
        runningIds: async () => Object.keys(await client.call("GET", "/api/session/active", v2_activitySchema)),
        latestReplies: (id, limit) => client.call("GET", route(`${pathOf(id)}/message`, { limit }), wrapped(schemas/* array */.YOg(v2_replySummarySchema))),
        createSession: (title, agent, metadata) => client.call("POST", "/api/session", wrapped(idSchema), { title, agent, metadata }),
        prompt: (id, _agent, text) => client.call("POST", `${pathOf(id)}/prompt`, schemas/* unknown */.L5J(), { text }),
        followUp: (id, text) => client.call("POST", `${pathOf(id)}/prompt`, schemas/* unknown */.L5J(), { text }),
        interrupt: (id) => client.call("POST", `${pathOf(id)}/interrupt`, schemas/* unknown */.L5J(), {}),
        deleteSession: (id) => client.call("DELETE", pathOf(id), schemas/* unknown */.L5J()),
    };
}

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/reader.js















const cursorSchema = (0,session_totals/* cursorSchemaOf */.xk)(offsetSchema.and(schemas/* object */.Ikc({ state: schemas/* enum */.k5n(model_session/* SESSION_STATES */.oW), updatedAt: schemas/* number */.aig() })));
function unreadSnapshot({ updatedAt }, state) {
    return { ...new session_builder/* SessionBuilder */.Qy((0,session_totals/* emptyTotals */.Tf)()).snapshot(state, updatedAt), toolCalls: undefined, errors: undefined };
}
function findBlockingRequest(requests, builder) {
    const blocking = requests.flatMap(({ on, what, callId, input }) => {
        const call = builder.runningCalls.find((running) => callId === undefined
            ? input === undefined || JSON.stringify(input) === JSON.stringify(running.input)
            : running.id === callId);
        const namesNoCall = callId === undefined && input === undefined;
        const since = call?.startedAt ?? (namesNoCall ? builder.totals.activeAt : undefined);
        return since === undefined ? [] : [{ on, what, since }];
    });
    return blocking.sort((a, b) => a.since - b.since)[0];
}
function stateWhenNotRunning(state, messages, { updatedAt, hasOpenTurn }) {
    if (state !== "working" && state !== "retrying")
        return state;
    const prompt = messages.findLastIndex(({ events }) => events[0]?.type === "prompt");
    const reply = messages.findLastIndex((message) => message.reply !== undefined);
    if ((messages[prompt]?.at ?? 0) > updatedAt)
        return "working";
    if (hasOpenTurn || messages[reply]?.reply === "open")
        return "crashed";
    const wasAborted = messages[reply]?.events.some((event) => event.type === "end" && event.state === "aborted");
    return prompt > reply && !wasAborted ? "idle" : "aborted";
}
async function deliverEvents(api, request, history) {
    const { listed, stored, since, subscriptions } = request;
    const histories = new Map();
    for (const subscription of subscriptions) {
        const own = subscription.offsets.get(listed.id);
        const isAtCursor = own === undefined && (stored !== undefined || subscription.since === since);
        const from = Math.max(subscription.since, listed.forkedAt ?? since);
        const ownHistory = isAtCursor
            ? history
            : await readMessages(api, listed.id, offsetSchema.safeParse(own).data, from);
        histories.set(subscription, ownHistory);
    }
    for (const [subscription, { offset, newEvents, earlierCalls }] of histories) {
        if (JSON.stringify(offset) === JSON.stringify(history.offset))
            subscription.offsets.delete(listed.id);
        else
            subscription.offsets.set(listed.id, offset);
        if (newEvents.length === 0)
            continue;
        const listener = subscription.listen(earlierCalls);
        for (const event of newEvents) {
            const isFromParent = listed.parentId && event.type === "prompt" && event.origin === "person";
            listener.take(isFromParent ? { ...event, origin: "program" } : event);
        }
        listener.end(listed.id);
    }
    return [...histories.values()];
}
async function readSession(api, request) {
    const { listed, activity, stored, since, subscriptions } = request;
    const { id, updatedAt, forkedAt = since } = listed;
    if (!activity && updatedAt < since)
        return { snapshot: unreadSnapshot(listed, "idle") };
    const areAllAtCursor = !stored?.arrears && subscriptions.every(({ offsets }) => !offsets.has(id));
    if (!activity && stored?.updatedAt === updatedAt && !(0,model_session/* isUnfinished */.ui)(stored.state) && areAllAtCursor) {
        const snapshot = new session_builder/* SessionBuilder */.Qy(stored.digest).snapshot(stored.state, stored.digest.activeAt ?? updatedAt);
        return { snapshot, cursor: stored, model: stored.digest.about.model };
    }
    const history = await readMessages(api, id, stored, Math.max(since, forkedAt), stored?.digest);
    const { builder, settledTotals, messages } = history;
    const { totals } = builder;
    const requests = activity
        ? (await api.pendingRequests(listed.directory)).filter(({ sessionId }) => sessionId === id)
        : [];
    const blocked = findBlockingRequest(requests, builder);
    const busyState = activity?.retry || totals.state === "retrying" ? "retrying" : "working";
    const isRunning = activity || (listed.hasChangedSince && (totals.state === "working" || totals.state === "retrying"));
    const state = blocked ? "blocked" : isRunning ? busyState : stateWhenNotRunning(totals.state, messages, listed);
    const gaps = [];
    if ([history, ...(await deliverEvents(api, request, history))].some(({ offset }) => offset.arrears)) {
        const reason = `Over the limit of ${(0,format/* formatNumber */.ZV)(model_limits/* LIMITS */.b1.newMessages)} new messages in one session. The newest were read. If state is kept, the next cycle reads the rest.`;
        gaps.push({ session: id, reason });
    }
    if (api.todos && !stored && !totals.todos && (0,model_session/* isUnfinished */.ui)(state) && !(listed.parentId && history.fromStart)) {
        const todos = await (0,model_errors/* attempt */.CD)(api.todos(id));
        const at = messages[0]?.at ?? updatedAt;
        if ((0,model_errors/* isError */.bJ)(todos))
            gaps.push({ session: id, reason: `The session's todo list was not read. ${todos.message}`, harmless: true });
        else if (todos.length > 0)
            for (const copy of [totals, settledTotals])
                (0,session_totals/* setTodos */.m_)(copy, todos, at);
    }
    const snapshot = builder.snapshot(state, totals.activeAt ?? updatedAt);
    const retry = snapshot.retry && (0,session_builder/* withUsageLimit */.HQ)(activity?.retry ?? snapshot.retry, snapshot.lastActiveAt);
    return {
        snapshot: { ...snapshot, blocked, retry },
        cursor: { ...history.offset, digest: settledTotals, state, updatedAt },
        model: totals.about.model,
        history,
        gaps,
    };
}
async function addLedger(api, request, result) {
    const { listed, stored, since, pricing } = request;
    const { history = { usage: [] }, cursor, gaps = [] } = result;
    const withLedger = (ledger) => ({
        ...result,
        ledger,
        cursor: cursor && { ...cursor, digest: { ...cursor.digest, ledger } },
    });
    const from = Math.min(since, pricing?.since ?? since);
    if (!pricing || (!cursor && listed.updatedAt < from))
        return withLedger();
    const earlier = stored?.digest.ledger;
    if (stored ? (0,spend_ledger/* isCurrent */.Oz)(earlier, pricing) : from === since)
        return withLedger(await addHistory(earlier, history, listed, pricing));
    const { ledger, cutShort } = await recount(api, listed, from, pricing);
    const reason = `Over the limit of ${(0,format/* formatNumber */.ZV)(model_limits/* LIMITS */.b1.newMessages)} messages in one session. Only the newest were priced.`;
    return { ...withLedger(ledger), gaps: cutShort ? [...gaps, { session: listed.id, reason, harmless: true }] : gaps };
}
function toSession(listed, snapshot, remotes, limit) {
    const { id, title, parentId, directory, inServerProject } = listed;
    return {
        ...snapshot,
        ...{ id, source: "opencode", isStateLive: true, title, parentId, directory, inServerProject, remotes },
        agent: listed.agent ?? snapshot.agent,
        tokens: listed.tokens ?? snapshot.tokens,
        context: snapshot.context && { used: snapshot.context.used, limit },
    };
}
async function connectApi(client) {
    return (await client.generation()) === 1 ? apiV1(client) : apiV2(client);
}
function createOpenCodeReader(client, rootId) {
    const connect = (0,collections/* once */.Oo)(() => connectApi(client));
    const remotesOfFolder = (0,collections/* memoize */.Bj)(git/* remotesOf */.xY);
    return {
        async read(cursors, since, subscriptions, until, pricing) {
            const api = until === undefined ? await connect() : apiAsOf(await connect(), until);
            const listed = await api.sessions(Math.min(since, pricing?.since ?? since));
            const all = rootId === undefined ? listed : (0,model_session/* familyFinder */.dW)(listed)(rootId);
            const listing = all.slice(0, model_limits/* LIMITS */.b1.sessions);
            const activeFolders = new Set(listing.flatMap(({ updatedAt, directory }) => (updatedAt >= since ? directory : [])));
            const readOne = async (listed, stored) => {
                const activity = activeFolders.has(listed.directory) && !listed.hasChangedSince ? await api.activity(listed.directory) : {};
                const request = { listed, activity: activity[listed.id], stored, since, subscriptions, pricing };
                return addLedger(api, request, await readSession(api, request));
            };
            const results = await Promise.all(listing.map(async (listed) => {
                const stored = cursorSchema.safeParse(cursors[listed.id]).data;
                const result = await (0,model_errors/* attempt */.CD)(readOne(listed, stored));
                if (!(0,model_errors/* isError */.bJ)(result))
                    return { ...result, listed };
                const gaps = [{ session: listed.id, reason: result.message }];
                return {
                    listed,
                    snapshot: unreadSnapshot(listed, "unknown"),
                    cursor: stored,
                    ledger: stored?.digest.ledger,
                    gaps,
                    error: result,
                };
            }));
            const firstError = results.find(({ error }) => error)?.error;
            if (firstError && results.every(({ error, cursor }) => error || !cursor))
                throw firstError;
            const gaps = results.flatMap((result) => result.gaps ?? []);
            const limits = results.some(({ snapshot }) => snapshot.context) ? await (0,model_errors/* attempt */.CD)(api.contextLimits()) : {};
            if ((0,model_errors/* isError */.bJ)(limits))
                gaps.push({ scope: "context limits", reason: limits.message, harmless: true });
            const firstOverLimit = all[model_limits/* LIMITS */.b1.sessions];
            if (firstOverLimit) {
                const { message: reason } = (0,model_errors/* overLimitError */._4)(model_limits/* LIMITS */.b1.sessions, "sessions");
                gaps.push(firstOverLimit.updatedAt < since ? { scope: "older sessions", reason, harmless: true } : { reason });
            }
            return {
                sessions: results.map(({ listed, snapshot, ledger, model = "" }) => ({
                    ...toSession(listed, snapshot, remotesOfFolder(listed.directory), (0,model_errors/* isError */.bJ)(limits) ? undefined : limits[model]),
                    spend: pricing && spendOf(listed, ledger),
                })),
                gaps,
                cursors: Object.fromEntries(results.flatMap(({ listed, cursor }) => (cursor ? [[listed.id, cursor]] : []))),
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/control.js


function openCodeControl(openClient) {
    const cursors = {};
    return {
        async readAgain(sessionId) {
            const reading = await createOpenCodeReader(openClient(), sessionId).read(cursors, Date.now() - time/* DAY */.d_, []);
            Object.assign(cursors, reading.cursors);
            return reading.sessions;
        },
        async interrupt(sessions) {
            const api = await connectApi(openClient());
            for (const { id } of sessions)
                await api.interrupt(id);
        },
        async prompt({ id }, text) {
            await (await connectApi(openClient())).followUp(id, text);
        },
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/dispatch.js




const MAX_ANSWER_WAIT = 15 * time/* SECOND */.Z2;
const POLL_INTERVAL = time/* SECOND */.Z2 / 2;
const MAX_SEARCH_RESULTS = 200;
const MAX_PROGRESS_MESSAGES = 10;
const METADATA_KEY = "agent-watchdog";
async function findSessions(api, titleText) {
    const results = await api.searchSessions(titleText, MAX_SEARCH_RESULTS);
    const sessions = results.filter(({ title, parentID }) => !parentID && title?.includes(titleText));
    const running = await api.runningIds((0,collections/* unique */.Am)(sessions.map(({ directory }) => directory)));
    return sessions.map(({ id, title, metadata, time: { created: createdAt, updated: updatedAt } }) => {
        return {
            id,
            title: title ?? "",
            createdAt,
            updatedAt,
            busy: running.includes(id),
            metadata: metadata?.[METADATA_KEY],
        };
    });
}
async function readProgress(api, sessionId) {
    const messages = await api.latestReplies(sessionId, MAX_PROGRESS_MESSAGES);
    const parts = messages.flatMap(({ output }) => output ?? []);
    if (parts.some(({ type }) => ["text", "reasoning", "tool"].includes(type)))
        return { stage: "answered" };
    const reason = messages.find(({ error }) => error)?.error;
    return reason ? { stage: "failed", reason } : { stage: messages.length > 0 ? "prompted" : "created" };
}
function openCodeDispatcher(client) {
    const connect = () => connectApi(client);
    return {
        agents: async () => (await connect()).agents(),
        sessions: async (text) => findSessions(await connect(), text),
        progress: async (id) => readProgress(await connect(), id),
        create: async (title, agent, metadata) => (await connect()).createSession(title, agent, { [METADATA_KEY]: metadata }),
        async prompt(id, agent, text) {
            await (await connect()).prompt(id, agent, text);
        },
        async discard(id) {
            const api = await connect();
            if ((await readProgress(api, id)).stage === "created")
                await api.deleteSession(id);
        },
        async *poll() {
            for (const end = performance.now() + MAX_ANSWER_WAIT; performance.now() < end; await (0,promises_.setTimeout)(POLL_INTERVAL))
                yield;
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/host/cell-settings.js
var cell_settings = __webpack_require__(71278);
// EXTERNAL MODULE: ./build/adapters/host/machine.js + 3 modules
var host_machine = __webpack_require__(7787);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./build/adapters/webhook.js



const WEBHOOK = { setting: "WATCHDOG_WEBHOOK_URL or the webhook-url input", alias: "the webhook" };
const HEARTBEAT = { setting: "WATCHDOG_HEARTBEAT_URL or the heartbeat-url input", alias: "the heartbeat URL" };
function createWebhook(text, transport) {
    const address = parseAddress(text, WEBHOOK);
    return { format: guessFormat(address), post: createSender(address, WEBHOOK, transport) };
}
function createHeartbeat(text, transport) {
    return createSender(parseAddress(text, HEARTBEAT), HEARTBEAT, transport);
}
function parseAddress(text, { setting }) {
    const url = (0,text_url/* parseWebUrl */.BD)(text);
    if (url)
        return url;
    throw new model_errors/* UsageError */.eb(`${setting} must be a web address that starts with https:// or http://. Correct it.`);
}
function guessFormat({ hostname, pathname }) {
    if (hostname === "hooks.slack.com")
        return "slack";
    if (/(?:^|\.)discord(?:app)?\.com$/.test(hostname))
        return pathname.endsWith("/slack") ? "slack" : "discord";
    return hostname === "ntfy.sh" ? "ntfy" : "json";
}
function createSender(address, service, transport) {
    const { url, headers } = moveCredentialsToHeader(address);
    const send = transport.forService(service).forWrites;
    return async (message) => {
        const post = message && { method: "POST", body: message.body };
        const { status } = await send({ url, headers: { ...headers, ...message?.headers }, ...post });
        if (status < 200 || status >= 300)
            throw new model_errors/* WatchdogError */.Mb(`A request to ${service.alias} got ${status}. ${adviceFor(status, !!message, service)}`);
    };
}
function moveCredentialsToHeader(address) {
    const url = new URL(address);
    const credentials = Buffer.from((0,external_node_querystring_.unescape)(`${url.username}:${url.password}`)).toString("base64");
    url.username = url.password = "";
    return { url: url.href, headers: url.href === address.href ? {} : { authorization: `Basic ${credentials}` } };
}
function adviceFor(status, isPost, { setting }) {
    if (status >= 500)
        return "The fault is on that server, and the next cycle tries again.";
    if (isPost && [400, 413, 415, 422].includes(status))
        return "Check that notify.format is the format that the webhook expects.";
    return `Check that ${setting} is right and has not been revoked.`;
}

// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/agent-recovery.js
var agent_recovery = __webpack_require__(5367);
// EXTERNAL MODULE: ./build/adapters/host/versioned-file.js
var versioned_file = __webpack_require__(30604);
;// CONCATENATED MODULE: ./build/adapters/host/agent-logs.js









const VERSION = 1;
const KEPT_FOR = 7 * time/* DAY */.d_;
const agent_logs_time = schemas/* number */.aig().min(-8e15).max(8e15);
const words = schemas/* array */.YOg(schemas/* string */.YjP());
const logSchema = schemas/* object */.Ikc({
    attempts: schemas/* array */.YOg(schemas/* object */.Ikc({
        action: schemas/* enum */.k5n(agent_recovery/* AGENT_ACTIONS */.W),
        at: agent_logs_time,
        outcome: schemas/* enum */.k5n(["intended", "requested", "verified", "failed"]),
        finding: schemas/* object */.Ikc({
            id: schemas/* string */.YjP(),
            type: schemas/* string */.YjP(),
            subject: schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(finding/* SUBJECT_KINDS */.jy), id: schemas/* string */.YjP() }),
            severity: schemas/* enum */.k5n(finding/* SEVERITIES */.oC),
            since: agent_logs_time,
        }),
        reference: schemas/* string */.YjP(),
        calls: schemas/* number */.aig(),
        promptedUpTo: agent_logs_time,
        failure: schemas/* string */.YjP().optional(),
    })),
    sighting: schemas/* object */.Ikc({
        at: agent_logs_time,
        pid: schemas/* int */.Whr().optional(),
        launch: schemas/* object */.Ikc({
            socket: schemas/* string */.YjP(),
            tmuxSession: schemas/* string */.YjP(),
            pane: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), pid: schemas/* int */.Whr() }),
            folder: schemas/* string */.YjP(),
            command: words.min(1),
            flags: words,
            path: schemas/* string */.YjP(),
            surroundings: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
        })
            .optional(),
        obstacle: schemas/* string */.YjP().optional(),
    })
        .optional(),
    lostAt: agent_logs_time.optional(),
});
const FORMAT = {
    name: "attempt log",
    writeAdvice: "Set XDG_STATE_HOME to a folder that can be written.",
    folderMode: 0o700,
    parse: (text) => (0,versioned_file/* parseVersioned */.r)(text, VERSION, logSchema),
};
function agentLogs(env) {
    const folder = (0,external_node_path_.join)((0,files/* stateFolder */.yp)(env), "recovery");
    const nameOf = (agentId) => `${agentId.replace(/[^\w-]/g, "_").slice(0, 200)}.json`;
    const fileOf = (agentId) => new versioned_file/* VersionedFile */._((0,external_node_path_.join)(folder, nameOf(agentId)), FORMAT);
    const newerError = (agentId) => new model_errors/* WatchdogError */.Mb(`The attempt log ${nameOf(agentId)} is from a newer agent-watchdog. Upgrade this installation.`);
    return {
        read(agentId) {
            const log = fileOf(agentId).read() ?? { attempts: [] };
            if (log === "newer")
                throw newerError(agentId);
            return log;
        },
        async write(agentId, log) {
            const text = `${JSON.stringify({ version: VERSION, ...log }, null, 2)}\n`;
            if (!(await fileOf(agentId).replace(text)))
                throw newerError(agentId);
        },
        withLock: (agentId, shouldWait, work) => fileOf(agentId).withLock(shouldWait, work),
        async removeOld(agentIds) {
            const current = new Set(agentIds.map(nameOf));
            const others = (0,model_errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readdirSync)(folder))?.filter((name) => !current.has(name)) ?? [];
            for (const path of others.map((name) => (0,external_node_path_.join)(folder, name)))
                (0,model_errors/* ignoreErrors */.yO)(() => path.endsWith(".json") && Date.now() - (0,external_node_fs_.statSync)(path).mtimeMs > KEPT_FOR && (0,external_node_fs_.rmSync)(path));
        },
    };
}

// EXTERNAL MODULE: ./build/fleet/link.js + 1 modules
var fleet_link = __webpack_require__(38509);
// EXTERNAL MODULE: ./build/recover/typing.js
var typing = __webpack_require__(53732);
;// CONCATENATED MODULE: ./build/recover/agents/reach.js


function typingTargetOf({ program, process, pane, headless }) {
    if (headless)
        throw new model_errors/* Refusal */.P_("It is a headless run, which cannot be interrupted or prompted from outside. Only a hook inside the agent can stop it.");
    if (process?.certainty !== "sure")
        throw new model_errors/* Refusal */.P_("It is not known for sure which process it is.");
    if (pane?.certainty !== "sure" || pane.dead)
        throw new model_errors/* Refusal */.P_("It is in no tmux pane that the watchdog can see, so a person may be using it. Run it in tmux, or add --tmux-socket.");
    return { socket: pane.socket, pane: pane.id, process, program };
}
function possibleClients(agent, fleet) {
    if (agent.process && agent.session?.certainty === "sure")
        return [agent];
    const isUnpaired = ({ program, directory, process, session, headless }) => program === agent.program &&
        directory === agent.directory &&
        !!process &&
        !headless &&
        session?.certainty !== "sure";
    return fleet.filter(isUnpaired);
}
function reachAgents(channelOf, machine) {
    async function openChannel({ agent }, fleet) {
        const channel = channelOf(agent);
        const clients = channel ? possibleClients(agent, fleet) : [];
        await Promise.all(clients.map((client) => (0,typing/* requireEmptyInput */.LI)(typingTargetOf(client), machine)));
        return channel;
    }
    async function findInput({ agent }) {
        const target = typingTargetOf(agent);
        if (agent.session?.certainty !== "sure")
            throw new model_errors/* Refusal */.P_("It is not known for sure which pane shows its session.");
        await (0,typing/* requireEmptyInput */.LI)(target, machine);
        return target;
    }
    return {
        async prepareInterrupt(look, fleet, sessions) {
            const channel = await openChannel(look, fleet);
            if (channel)
                return () => channel.interrupt(sessions);
            const target = await findInput(look);
            if (look.session.state !== "working" && look.session.state !== "retrying")
                throw new model_errors/* Refusal */.P_("Its own turn has ended, and Esc does not stop a sub-agent that runs in the background.");
            if (!look.session.hasReplied)
                throw new model_errors/* Refusal */.P_("The model has not yet replied in this turn, and Esc would put the prompt back in the input.");
            return () => (0,typing/* pressEscape */.vW)(target, machine);
        },
        async preparePrompt(look, fleet) {
            const channel = await openChannel(look, fleet);
            if (channel)
                return (text) => channel.prompt(look.session, text);
            const target = await findInput(look);
            return (text) => (0,typing/* typeLine */.l7)(target, text, machine);
        },
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/adapters/host/launch.js
var launch = __webpack_require__(13489);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
;// CONCATENATED MODULE: ./build/adapters/host/surroundings.js



const CONFINEMENT = "its confinement";
const ACCOUNT_VARIABLES = /^(?:ANTHROPIC|CLAUDE|CODEX|OPENAI|AWS|AZURE|GOOGLE|GCLOUD|CLOUD_ML|VERTEX)|(?:API|ACCESS|PRIVATE|^[A-Z\d]+)_?KEY|TOKEN|SECRET|CREDENTIAL|PROXY|BASE_URL|SANDBOX|^(?:HOME|XDG_CONFIG_HOME|GH_CONFIG_DIR|GIT_CONFIG_\w+|NODE_OPTIONS|LD_PRELOAD)$/i;
const CONFINING_STATUS = /^(?:Uid|Gid|Groups|Cap(?:Bnd|Eff)|NoNewPrivs|Seccomp\w*):.*$/gm;
function confinementOf(pid) {
    const folder = `/proc/${pid}`;
    return (0,model_errors/* ignoreErrors */.yO)(() => {
        const namespaces = (0,external_node_fs_.readdirSync)(`${folder}/ns`).map((name) => (0,model_errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readlinkSync)(`${folder}/ns/${name}`)));
        const { dev, ino } = (0,external_node_fs_.statSync)(`${folder}/root`);
        const status = (0,external_node_fs_.readFileSync)(`${folder}/status`, "utf8").match(CONFINING_STATUS);
        const label = (0,model_errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readFileSync)(`${folder}/attr/current`, "utf8"));
        return JSON.stringify([namespaces, dev, ino, status, label]);
    });
}
function surroundingsOf(pid, env, salt) {
    const confinement = confinementOf(pid);
    if (confinement === undefined)
        return undefined;
    const variables = Object.entries(env).filter(([name, value]) => value !== undefined && ACCOUNT_VARIABLES.test(name));
    const entries = [...variables, [CONFINEMENT, confinement]];
    return Object.fromEntries(entries.map(([name, value]) => [name, (0,hash/* sha256 */.sc)(`${salt} ${value}`, 16)]));
}

// EXTERNAL MODULE: ./build/fleet/panes.js
var panes = __webpack_require__(90020);
// EXTERNAL MODULE: ./build/fleet/programs.js
var programs = __webpack_require__(97158);
// EXTERNAL MODULE: ./build/model/machine.js
var machine = __webpack_require__(4323);
;// CONCATENATED MODULE: ./build/recover/agents/relaunch.js













function resumptionOf({ program }) {
    const resumption = (0,agents_registry/* programNamed */.qU)(program)?.resumption;
    if (!resumption)
        throw new model_errors/* Refusal */.P_("Its program cannot be started again on a session.");
    return resumption;
}
function withLauncher(process, { processes }) {
    const parent = processes.get(process.parent);
    const passesArgsOn = parent && /(?:^|\/)node$/.test(parent.executable) && (0,external_node_util_.isDeepStrictEqual)(parent.argv.slice(2), process.argv.slice(1));
    return passesArgsOn ? parent : process;
}
function commandLineOf(process, env) {
    const { argv, executable } = process;
    const [calledAs = "", script = ""] = argv;
    const absolute = (path) => (0,external_node_path_.resolve)(env.PWD ?? "/", path);
    if ((0,programs/* hasChangedTitle */.X1)(process))
        throw new model_errors/* Refusal */.P_("Its process has overwritten its command line, so its flags are not known.");
    if ((0,programs/* programOf */.oQ)(process) === calledAs) {
        const program = (0,launch/* findProgram */.K)(calledAs.includes("/") ? absolute(calledAs) : calledAs, env) ?? executable;
        return { command: [program], args: argv.slice(1) };
    }
    if ((0,programs/* programOf */.oQ)(process) !== script)
        throw new model_errors/* Refusal */.P_("Its interpreter was given options, which may confine it.");
    return { command: [executable, absolute(script)], args: argv.slice(2) };
}
function readSurroundings(pid, env, { id }) {
    const surroundings = env && surroundingsOf(pid, env, id);
    if (!surroundings)
        throw new model_errors/* Refusal */.P_("Its variables and confinement cannot be read. That needs Linux, and the same user.");
    return surroundings;
}
function differencesOf(one, other) {
    return (0,collections/* unique */.Am)([...Object.keys(one), ...Object.keys(other)]).filter((name) => one[name] !== other[name]);
}
function requireSameAsServer(surroundings, agent) {
    const pid = agent.server?.pid;
    if (pid === undefined)
        return;
    const server = readSurroundings(pid, (0,host_processes/* variablesOf */.ht)(pid), agent);
    const isAdded = (name) => !(name in surroundings) && name.startsWith(`${agent.program.toUpperCase()}_`);
    const names = differencesOf(surroundings, server).filter((name) => !isAdded(name));
    if (names.length > 0)
        throw new model_errors/* Refusal */.P_(`Its daemon differed from its client in ${(0,format/* formatList */.ki)(names)}.`);
}
function launchOf(agent, snapshot, socket) {
    const own = agent.process && snapshot.processes.get(agent.process.pid);
    const pane = (0,panes/* allPanes */.NV)(snapshot).find(({ id }) => id === agent.pane?.id);
    const isSure = [agent.process, agent.pane, agent.session].every((link) => link?.certainty === "sure");
    if (!isSure || !agent.process || !(0,machine/* isSameProcess */.SM)(own, agent.process) || !pane || !agent.directory)
        throw new model_errors/* Refusal */.P_("It was not known for sure which process and pane it had.");
    const process = withLauncher(own, snapshot);
    const root = snapshot.processes.get(pane.pid);
    if (process !== root && !(root && process.parent === root.pid && (0,programs/* isShellWithoutScript */.cP)(root)))
        throw new model_errors/* Refusal */.P_("It was started through another program, which may be a sandbox. Resume it in the same way.");
    const env = (0,host_processes/* variablesOf */.ht)(process.pid);
    const surroundings = readSurroundings(process.pid, env, agent);
    requireSameAsServer(surroundings, agent);
    const { command, args } = commandLineOf(process, env ?? {});
    return {
        ...{ socket, tmuxSession: pane.session, pane: { id: pane.id, pid: pane.pid }, folder: agent.directory },
        ...{ command, flags: resumptionOf(agent).flagsOf(args), path: env?.PATH ?? "", surroundings },
    };
}
function placeFor({ socket, pane, tmuxSession }, snapshot, fleet) {
    const own = (0,panes/* allPanes */.NV)(snapshot).find(({ id, pid }) => id === pane.id && pid === pane.pid);
    if (own?.dead)
        return { session: own.session, target: { kind: "pane", id: own.id } };
    if (fleet.some((other) => other.presence === "running" && other.pane?.socket === socket && other.pane.id === pane.id))
        throw new model_errors/* Refusal */.P_("Another agent has been started in its pane, and may be doing its work.");
    const root = own && snapshot.processes.get(own.pid);
    if (root && !(0,programs/* isInteractiveShell */.RJ)(root))
        throw new model_errors/* Refusal */.P_("The command of its pane still runs, and may start it again.");
    const session = own?.session ?? tmuxSession;
    return {
        session,
        target: { kind: (0,panes/* allPanes */.NV)(snapshot).some((one) => one.session === session) ? "window" : "session" },
    };
}
function requireSameSurroundings({ surroundings }, found) {
    const names = differencesOf(surroundings, found);
    if (names.includes(CONFINEMENT))
        throw new model_errors/* Refusal */.P_("It ran as another user or in a sandbox that the tmux server is not in. Resume it in the same way.");
    if (names.length > 0)
        throw new model_errors/* Refusal */.P_(`Its ${(0,format/* formatList */.ki)(names)} differed from the tmux server's, so its account or config might change. Resume it by hand.`);
}
function relaunchAgents(machine, tmuxEnvironment) {
    return {
        async launchOf(agent) {
            if (!agent.pane)
                throw new model_errors/* Refusal */.P_("It was in no tmux pane that the watchdog could see.");
            return launchOf(agent, await machine.snapshot(agent.pane.socket), agent.pane.socket);
        },
        async prepareResume({ agent, session: { id, mode } }, fleet, launch) {
            const { socket, folder, command, flags, path } = launch;
            const snapshot = await machine.snapshot(socket);
            if (snapshot.server.state !== "up")
                throw new model_errors/* Refusal */.P_("Its tmux server is gone.");
            if (!(0,external_node_fs_.existsSync)(folder))
                throw new model_errors/* Refusal */.P_("Its folder is gone.");
            if (!/^\w[\w-]*$/.test(id))
                throw new model_errors/* Refusal */.P_("Its session's id could be taken for a flag.");
            const { session, target } = placeFor(launch, snapshot, fleet);
            const global = await tmuxEnvironment(socket);
            const inSession = target.kind === "session" ? global : { ...global, ...(await tmuxEnvironment(socket, session)) };
            for (const env of [global, inSession])
                requireSameSurroundings(launch, readSurroundings(snapshot.server.pid, env, agent));
            return async (prompt) => {
                const words = [
                    "/usr/bin/env",
                    `PATH=${path}`,
                    ...command,
                    ...resumptionOf(agent).argsFor({ id, mode }, flags, prompt),
                ];
                const { pid } = await machine.launch({ socket, session }, { command: words, folder }, target);
                return {
                    place: target.kind === "pane" ? "in its pane" : "in a new window",
                    hasExited: async () => (0,host_processes/* hasExited */.uR)(pid),
                };
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/recover/agents/local-host.js








function localAgentHost({ env, inJob, finder, openCode }) {
    const machine = (0,host_machine/* localMachine */.l)(env, inJob, () => { });
    const serverOf = ({ program }) => (program === "opencode" ? openCode : undefined);
    const channelOf = (agent) => agent.server?.home ? (0,agents_registry/* programNamed */.qU)(agent.program)?.channel?.(agent.server.home) : serverOf(agent);
    return {
        now: machine.now,
        pause: machine.pause,
        logs: agentLogs(env),
        async lookAgain({ agent, session, descendants }) {
            const server = serverOf(agent);
            const read = server
                ? { sessions: await server.readAgain(session.id) }
                : await finder?.surveyAgain(agent, descendants.map(({ id }) => id));
            return read && (0,fleet_link/* linkAgain */.lz)(agent, read, machine.now());
        },
        ...reachAgents(channelOf, machine),
        ...relaunchAgents(machine, (socket, session) => new tmux/* Tmux */.DO(socket, (0,environment/* cleanEnvironment */.hh)(env)).environment(session)),
    };
}

// EXTERNAL MODULE: ./build/recover/runner.js
var runner = __webpack_require__(64585);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/prompts.js
var prompts = __webpack_require__(89941);
;// CONCATENATED MODULE: ./build/recover/agents/action.js
const HAS_MOVED_ON = { outcome: "waiting", detail: "It has moved on since it was checked." };
function hasChanged(before, after) {
    return after.agent.state !== before.agent.state || after.session.lastActiveAt !== before.session.lastActiveAt;
}

;// CONCATENATED MODULE: ./build/recover/agents/episode.js


const ATTEMPTS_PER_EPISODE = 3;
const CALLS_TO_TELL = 5;
const TIME_TO_RECOVER = 15 * time/* MINUTE */.pY;
const TIME_TO_SHOW = 2 * time/* MINUTE */.pY;
function isLoop({ type }) {
    return type === "looping_supervisor" || type === "stuck_supervisor";
}
function isOverBudget({ type }) {
    return type === "budget_exceeded";
}
function callsOf({ session, descendants }) {
    return (0,collections/* sum */.cz)([session, ...descendants].map(({ toolCalls = 0 }) => toolCalls));
}
function hasActedSince({ calls }, look) {
    return callsOf(look) - calls >= CALLS_TO_TELL;
}
function hasHadTime({ at }, now) {
    return Math.abs(now - at) >= TIME_TO_RECOVER;
}
function hasPersonPromptedSince({ promptedUpTo }, look) {
    return (look.session.personPromptedAt ?? promptedUpTo) > promptedUpTo;
}
function promptedUpTo({ session }) {
    return session.personPromptedAt ?? session.lastActiveAt;
}
function hasTakenEffect({ action, reference }, { agent, session }) {
    return action === "halt" ? agent.state === "idle" : session.recoveryReference === reference;
}
function isPending({ outcome }) {
    return outcome === "intended" || outcome === "requested";
}
function settled(attempt, look, now) {
    if (hasTakenEffect(attempt, look))
        return { ...attempt, outcome: "verified" };
    if (attempt.outcome === "requested" && Math.abs(now - attempt.at) < TIME_TO_SHOW)
        return attempt;
    const failure = attempt.outcome === "requested"
        ? "The agent's record does not show that it took effect. Look at the agent."
        : "The watchdog was stopped halfway. The agent may be interrupted, or have unsent text in its input.";
    return { ...attempt, outcome: "failed", failure };
}
function isOver(attempt, { look, findings, judgedTypes, now }) {
    const { action, finding, calls, at } = attempt;
    if (!judgedTypes.includes(finding.type))
        return false;
    const isTroubled = findings.length > 0;
    const isPrompted = hasPersonPromptedSince(attempt, look);
    if (isOverBudget(finding))
        return !findings.some(isOverBudget) && (isPrompted || look.agent.state === "working");
    if (isPrompted)
        return true;
    if (action === "halt")
        return false;
    if (action === "retry" && callsOf(look) > calls)
        return true;
    return !isTroubled && Math.abs(now - at) >= (hasActedSince(attempt, look) ? TIME_TO_RECOVER : time/* DAY */.d_);
}
function openAttempts(attempts, present) {
    return attempts.filter((attempt) => {
        const isAlike = ({ action, finding }) => action === attempt.action && isOverBudget(finding) === isOverBudget(attempt.finding);
        return !isOver(attempts.findLast(isAlike) ?? attempt, present);
    });
}
function standingHalt(attempts, look) {
    const last = attempts.findLast(({ action }) => action === "halt");
    return last && !hasPersonPromptedSince(last, look) ? last : undefined;
}

;// CONCATENATED MODULE: ./build/recover/actions/halt.js



const halt = {
    name: "halt",
    backOff: 0,
    async prepare({ look, trouble, fleet, host }) {
        const { agent, session, descendants } = look;
        if (agent.state !== "working")
            return HAS_MOVED_ON;
        const working = [session, ...descendants].filter(({ state }) => (0,model_session/* isMidTurn */.we)(state));
        const interrupt = await host.prepareInterrupt(look, fleet, working);
        const why = isOverBudget(trouble) ? "It is over a budget." : "Steering has not ended its loop.";
        return {
            intent: `interrupt it, and send it nothing more. ${why}`,
            async act() {
                await interrupt();
                return `It was interrupted, and waits for a person's prompt. ${why}`;
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/recover/actions/resume.js



const SEEN_WITHIN = time/* HOUR */.dp;
const WORDS = "Your process died in the middle of a turn, and I started it again. A command may have been cut off, or may still be running. Check what was done, and go on with your task.";
async function resumeOnServer({ look, fleet, host }) {
    const send = await host.preparePrompt(look, fleet);
    return {
        intent: "prompt it to go on. Its server was running it, and has dropped it.",
        async act(toPrompt) {
            await send(toPrompt(WORDS));
            return "Its server had dropped it, and it was prompted to go on.";
        },
    };
}
const resume = {
    name: "resume",
    backOff: 30 * time/* SECOND */.Z2,
    async prepare(situation) {
        const { judged, look, sighting, fleet, host, now } = situation;
        if (hasChanged(judged, look))
            return HAS_MOVED_ON;
        if (look.agent.headless)
            throw new model_errors/* Refusal */.P_("It was a headless run, which is its script's to start again.");
        if (!sighting || Math.abs(now - sighting.at) > SEEN_WITHIN)
            throw new model_errors/* Refusal */.P_("It was not seen alive in the last hour, so how it was started is not known.");
        if (sighting.obstacle)
            throw new model_errors/* Refusal */.P_(sighting.obstacle);
        if (!sighting.launch)
            return resumeOnServer(situation);
        const start = await host.prepareResume(look, fleet, sighting.launch);
        let resumed;
        return {
            intent: "start its session again, in its folder and with the flags that it had. It died in mid-turn.",
            async act(toPrompt) {
                resumed = await start(toPrompt(WORDS));
                return `It had died, and its session was started again ${resumed.place}.`;
            },
            async requireProspect() {
                if (await resumed?.hasExited())
                    throw new model_errors/* WatchdogError */.Mb("It was started again, but exited at once. Resume it by hand to see why.");
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/analysis/provider-errors.js
const NEEDS_A_PERSON = /api[ _-]?key|unauthori[sz]ed|authenticat|\/login|billing|credit|payment|insufficient|current quota|spend(?:ing)? (?:limit|cap)/i;
const PASSES = /overload|capacity|high (?:demand|load)|rate[ _-]?limit|too many requests|unavailable|temporar|time(?:d[ _-]?)? ?out|internal (?:server )?error|server[ _]error|disconnected|connection|unable to connect|network|socket|\bE(?:CONN\w+|PIPE|AI_AGAIN)\b/i;
function isPassingError({ kind, status, message }) {
    if (kind !== "provider" || NEEDS_A_PERSON.test(message))
        return false;
    return status === undefined ? PASSES.test(message) : status === 408 || status === 429 || status >= 500;
}

;// CONCATENATED MODULE: ./build/recover/actions/retry.js





function causeThatHasPassed({ agent: { limit }, session: { error } }, now) {
    if (!limit) {
        if (!error || !isPassingError(error))
            throw new model_errors/* Refusal */.P_("Its error is not of a kind that passes by itself, so a prompt would only meet it again.");
        return `an error from the model's provider${error.status ? `, HTTP ${error.status}` : ""}`;
    }
    if (limit.resumesItself)
        throw new model_errors/* Refusal */.P_("Its program goes on by itself after the reset.");
    if (limit.resetsAt === undefined)
        throw new model_errors/* Refusal */.P_("Its record does not say when the limit resets.");
    if (now < limit.resetsAt)
        throw new model_errors/* Refusal */.P_(`It is prompted once the limit resets, at ${(0,format/* formatTime */.fU)(limit.resetsAt)}.`);
    return "a usage limit that has now reset";
}
const retry = {
    name: "retry",
    backOff: 4 * time/* MINUTE */.pY,
    async prepare({ judged, look, fleet, host, now }) {
        if (hasChanged(judged, look))
            return HAS_MOVED_ON;
        const cause = causeThatHasPassed(look, now);
        if (look.agent.presence === "detached")
            throw new model_errors/* Refusal */.P_("Its client has been closed.");
        const send = await host.preparePrompt(look, fleet);
        return {
            intent: `prompt it to go on. It stopped on ${cause}.`,
            async act(toPrompt) {
                await send(toPrompt(`Your last turn stopped on ${cause}. Please go on with your task.`));
                return `It was prompted to go on. It had stopped on ${cause}.`;
            },
        };
    },
};

// EXTERNAL MODULE: ./build/analysis/progress/grade-calls.js
var grade_calls = __webpack_require__(90744);
// EXTERNAL MODULE: ./build/analysis/progress/stuck-patterns.js
var stuck_patterns = __webpack_require__(65767);
;// CONCATENATED MODULE: ./build/recover/actions/steer.js










const TIME_TO_STOP = 10 * time/* SECOND */.Z2;
const ADVICE = {
    loop: "Do not do the same again. Work out why it does not help, and try another approach. If there is none, stop and say what blocks you.",
    hang: "Please go on with your task.",
};
function subjectIn({ session, descendants }, { trouble }) {
    return descendants.find(({ id }) => id === trouble.subject.id) ?? session;
}
function describeLoop(session) {
    const pattern = (0,stuck_patterns/* findStuckPattern */.u4)((0,grade_calls/* gradeCalls */.h8)(session));
    const kinds = (0,collections/* unique */.Am)(pattern?.calls.map(({ call }) => call.kind) ?? []).filter((kind) => kind !== "other");
    return pattern && `${(0,stuck_patterns/* describePattern */.Qs)(pattern)}.${kinds.length > 0 ? ` These were ${(0,format/* formatList */.ki)(kinds)} calls.` : ""}`;
}
function requireSteerable({ look }, subject, isHung) {
    const { agent, session, descendants } = look;
    if (agent.state !== "working")
        throw new model_errors/* Refusal */.P_(`It is ${agent.state}, and only a working agent is interrupted.`);
    if (isHung && subject.recent.some(({ status }) => status === "running"))
        throw new model_errors/* Refusal */.P_("A call is still running, and may be doing real work.");
    if (subject !== session && descendants.some((other) => other !== subject && (0,model_session/* isMidTurn */.we)(other.state)))
        throw new model_errors/* Refusal */.P_("The trouble is a sub-agent's, and an interrupt would stop its other sub-agents too.");
}
async function promptWhenStopped({ look, fleet, host }, prompt) {
    let latest;
    const hasStopped = async () => {
        latest = await host.lookAgain(look);
        return latest !== undefined && !(0,model_session/* isMidTurn */.we)(latest.session.state);
    };
    if (!(await (0,runner/* waitUntil */.a0)(hasStopped, TIME_TO_STOP, host)) || !latest)
        throw new model_errors/* WatchdogError */.Mb("It was sent an interrupt, but was not seen to stop, so it was not prompted.");
    const send = await host.preparePrompt(latest, fleet).catch((error) => {
        throw error instanceof model_errors/* Refusal */.P_
            ? new model_errors/* WatchdogError */.Mb(`It was interrupted, but not prompted. ${error.message}`)
            : error;
    });
    await send(prompt);
}
const steer = {
    name: "steer",
    backOff: 30 * time/* SECOND */.Z2,
    async prepare(situation) {
        const { judged, look, trouble, attempts, fleet, host, now } = situation;
        const isHung = trouble.type === "session_stalled";
        const last = attempts.at(-1);
        if (last && !isHung && !hasActedSince(last, look)) {
            const detail = "It was steered, and has done too little since to tell whether that helped.";
            return { outcome: hasHadTime(last, now) ? "refused" : "waiting", detail };
        }
        const [before, subject] = [subjectIn(judged, situation), subjectIn(look, situation)];
        const loop = describeLoop(subject);
        const isOver = isHung ? subject.lastActiveAt !== before.lastActiveAt : !loop && describeLoop(before) !== undefined;
        if (isOver || look.agent.state !== judged.agent.state)
            return HAS_MOVED_ON;
        requireSteerable(situation, subject, isHung);
        const interrupt = await host.prepareInterrupt(look, fleet, (0,collections/* unique */.Am)([look.session, subject]));
        const who = subject === look.session ? "you were" : "your sub-agent was";
        const problem = isHung
            ? "The model had been silent for a long time."
            : (loop ?? "The same steps kept coming back.");
        return {
            intent: `interrupt it and ask it to ${isHung ? "go on" : "try another approach"}. ${problem}`,
            async act(toPrompt) {
                await interrupt();
                const words = `I interrupted you because ${who} not making progress. ${problem} ${ADVICE[isHung ? "hang" : "loop"]}`;
                await promptWhenStopped(situation, toPrompt(words));
                return `It was interrupted, and asked to ${isHung ? "go on" : "try another approach"}. ${problem}`;
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/recover/agents/case.js



const HELD_AFTER_LOSS = time/* HOUR */.dp;
function isHeldAfterLoss({ lostAt }, now) {
    return lostAt !== undefined && Math.abs(now - lostAt) < HELD_AFTER_LOSS;
}
function readLog({ look, host, now }) {
    const log = host.logs.read(look.agent.id);
    return log === "corrupt" ? { attempts: [], lostAt: now() } : log;
}
async function updateLog(subject, change) {
    const { host, look } = subject;
    const asStored = (log) => JSON.parse(JSON.stringify(log));
    if ((0,external_node_util_.isDeepStrictEqual)(asStored(change(subject.log)), asStored(host.logs.read(look.agent.id))))
        return;
    await host.logs.withLock(look.agent.id, false, async () => {
        subject.log = change(readLog(subject));
        await host.logs.write(look.agent.id, subject.log);
    });
}
async function settlePending(subject) {
    const { host, look, log } = subject;
    if (!log.attempts.some(isPending))
        return [];
    const settle = async () => {
        subject.look = (await host.lookAgain(look)) ?? look;
        const before = readLog(subject);
        const attempts = before.attempts.map((one) => (isPending(one) ? settled(one, subject.look, subject.now()) : one));
        subject.log = { ...before, attempts };
        await host.logs.write(look.agent.id, subject.log);
        return attempts.filter((one) => !before.attempts.includes(one));
    };
    return ((await host.logs.withLock(look.agent.id, true, settle)) ?? []).map(({ action, finding, failure }) => ({
        ...{ action, finding },
        outcome: failure === undefined ? "verified" : "failed",
        detail: failure ?? "Its record now shows that the earlier attempt took effect.",
    }));
}

;// CONCATENATED MODULE: ./build/recover/agents/attempt.js













const ACTIONS = { steer: steer, retry: retry, resume: resume, halt: halt };
const TIME_TO_VERIFY = 15 * time/* SECOND */.Z2;
const MAX_ATTEMPTS_KEPT = 50;
function requireSureLink({ look: { agent }, fleet }) {
    if (fleet.some((other) => other.id !== agent.id && other.session?.id === agent.session?.id))
        throw new model_errors/* Refusal */.P_("Two processes have its session open, so it is not known which is in trouble.");
}
function toPlan({ action, finding }, step, subject) {
    const { host, look, log } = subject;
    const { id, type, subject: about, severity, since } = finding;
    const attempt = {
        ...{ action, at: subject.now(), outcome: "intended", reference: (0,external_node_crypto_.randomBytes)(4).toString("hex") },
        ...{ finding: { id, type, subject: about, severity, since }, calls: callsOf(look) },
        promptedUpTo: promptedUpTo(look),
    };
    const lastWorked = log.attempts.findLastIndex((one) => action === "halt" && one.outcome === "verified");
    const counted = log.attempts.slice(lastWorked + 1).filter((one) => one.action === action);
    return {
        intent: `It would ${step.intent}`,
        limit: {
            attempts: counted.map(({ at }) => at),
            max: ATTEMPTS_PER_EPISODE,
            backOff: ACTIONS[action].backOff,
            whenCapped: `${ATTEMPTS_PER_EPISODE} attempts to ${action} it have not helped, so it is left to a person.`,
        },
        async record(outcome, detail) {
            const attempts = [...log.attempts, { ...attempt, outcome, failure: outcome === "failed" ? detail : undefined }];
            const sighting = action === "resume" ? undefined : log.sighting;
            subject.log = { ...log, sighting, attempts: attempts.slice(-MAX_ATTEMPTS_KEPT) };
            await host.logs.write(look.agent.id, subject.log);
        },
        act: () => step.act((words) => (0,prompts/* recoveryPrompt */.sd)(attempt.reference, words)),
        verify: {
            within: TIME_TO_VERIFY,
            async tookEffect() {
                subject.look = (await host.lookAgain(look)) ?? subject.look;
                if (hasTakenEffect(attempt, subject.look))
                    return true;
                await step.requireProspect?.();
                return false;
            },
        },
    };
}
function recoveryOf(choice, subject, stored) {
    const { action, finding } = choice;
    const { host, fleet, look: judged, log: firstLog } = subject;
    async function lookAgain() {
        const [look, log] = [await host.lookAgain(judged), readLog(subject)];
        const known = stored.attempts.map(({ reference }) => reference);
        if (log.attempts.some(({ reference }) => !known.includes(reference)))
            return runner/* LEFT_TO_ANOTHER_RUN */.Cp;
        if (!look || hasPersonPromptedSince({ promptedUpTo: promptedUpTo(judged) }, look))
            return HAS_MOVED_ON;
        Object.assign(subject, { look, log: { ...log, attempts: firstLog.attempts } });
        return undefined;
    }
    async function plan() {
        const { look, log } = subject;
        const now = subject.now();
        if (action !== "halt" && isHeldAfterLoss(log, now))
            throw new model_errors/* Refusal */.P_(`Its attempt log was lost at ${(0,format/* formatTime */.fU)(log.lostAt ?? now)}, so it gets no prompt for an hour.`);
        requireSureLink(subject);
        const attempts = log.attempts.filter((one) => one.action === action);
        const situation = { judged, look, trouble: finding, attempts, sighting: log.sighting, fleet, host, now };
        const step = await ACTIONS[action].prepare(situation);
        return "outcome" in step ? step : toPlan(choice, step, subject);
    }
    const planAnew = async () => (await lookAgain()) ?? plan();
    const recheck = (error) => error instanceof model_errors/* Refusal */.P_ && readLog(subject).attempts.length > 0 ? planAnew() : Promise.reject(error);
    return {
        troubles: [finding],
        withLock: (work) => host.logs.withLock(judged.agent.id, true, work),
        plan: (which) => (which === "second" ? planAnew() : plan().catch(recheck)),
    };
}

// EXTERNAL MODULE: ./build/model/agent.js
var model_agent = __webpack_require__(85347);
;// CONCATENATED MODULE: ./build/recover/agents/choose.js


const RECOVERABLE_TYPES = [
    "looping_supervisor",
    "stuck_supervisor",
    "session_stalled",
    "agent_died",
    "agent_limited",
    "budget_exceeded",
];
function isRecoverable({ type }) {
    return RECOVERABLE_TYPES.includes(type);
}
function findingsAbout({ agent, session, descendants }, request) {
    const ids = { id: agent.id, session: session.id, children: descendants.map(({ id }) => id) };
    const isAbout = (finding) => {
        if (isOverBudget(finding) && finding.subject.kind === "watchdog")
            return true;
        if (finding.type !== "agent_limited")
            return (0,model_agent/* isAboutAgent */.Z)(ids, finding);
        const named = request.sessions.find(({ id }) => id === finding.subject.id);
        return agent.state === "limited" && named?.source === agent.program;
    };
    return request.findings.filter(isAbout);
}
function actionFor({ type, subject }, { agent, session, descendants }) {
    if (isLoop({ type, subject }))
        return "steer";
    if (type === "agent_died")
        return "resume";
    if (type === "agent_limited")
        return "retry";
    if (type !== "session_stalled")
        return undefined;
    const stalled = descendants.find(({ id }) => id === subject.id) ?? session;
    if (stalled.state === "working")
        return "steer";
    if (stalled !== session)
        return undefined;
    if (session.state === "failed")
        return "retry";
    return session.state === "crashed" && agent.server ? "resume" : undefined;
}
function reasonToHalt(look, findings, attempts) {
    const isOverruled = ({ id }) => attempts.some((one) => one.action === "halt" && one.finding.id === id && hasPersonPromptedSince(one, look));
    const budget = findings.find((finding) => isOverBudget(finding) && !isOverruled(finding));
    if (budget)
        return budget;
    const halted = standingHalt(attempts, look)?.finding;
    if (halted && !isOverBudget(halted))
        return halted;
    const lastSteer = attempts.filter(({ action }) => action === "steer")[ATTEMPTS_PER_EPISODE - 1];
    const hasFailed = lastSteer && hasActedSince(lastSteer, look);
    return hasFailed ? findings.find(isLoop) : undefined;
}
function chooseAction(look, findings, allowed) {
    const choices = findings.flatMap((finding) => {
        const action = actionFor(finding, look);
        return action && allowed.includes(action) ? { action, finding } : [];
    });
    return choices.find(({ action }) => action !== "steer") ?? choices[0];
}

;// CONCATENATED MODULE: ./build/recover/agents/sighting.js


const SIGHTING_RENEWED_AFTER = 5 * time/* MINUTE */.pY;
async function sightingOf({ look: { agent }, log: { sighting }, host, now, }) {
    const hasOwnProcess = agent.process !== undefined && agent.presence === "running" && !agent.headless;
    const isOnlyOnServer = agent.server !== undefined && agent.presence === "running" && !hasOwnProcess;
    if (isOnlyOnServer && agent.state === "idle")
        return undefined;
    if (!hasOwnProcess && !(isOnlyOnServer && agent.state === "working"))
        return sighting;
    const isSameProcess = sighting?.pid === agent.process?.pid;
    if (sighting && isSameProcess && Math.abs(now() - sighting.at) < SIGHTING_RENEWED_AFTER)
        return sighting;
    const seen = { at: now(), pid: agent.process?.pid };
    if (!hasOwnProcess)
        return seen;
    const launch = await (0,model_errors/* attempt */.CD)(host.launchOf(agent));
    if ((0,model_errors/* isError */.bJ)(launch))
        return isSameProcess && sighting?.launch ? sighting : { ...seen, obstacle: launch.message };
    return { ...seen, launch };
}

;// CONCATENATED MODULE: ./build/recover/agents/verdict.js



function answeredIds(attempts, { findings, results, isKeptIdle }) {
    if (isKeptIdle || attempts.some(({ outcome }) => outcome === "failed"))
        return [];
    const isUnderWay = results.length > 0
        ? results.every(({ outcome }) => ["verified", "requested", "waiting"].includes(outcome))
        : attempts.some(isPending);
    return isUnderWay ? findings.filter((finding) => !isOverBudget(finding)).map(({ id }) => id) : [];
}
function handedOver({ look, log: { attempts }, now }) {
    const [halt, last] = [standingHalt(attempts, look), attempts.at(-1)];
    if (halt && !isOverBudget(halt.finding) && halt.outcome === "verified")
        return { finding: halt.finding, summary: "It was halted, since steering did not end its loop. Prompt it to go on" };
    if (!last || isOverBudget(last.finding) || hasActedSince(last, look))
        return undefined;
    const { action, finding, outcome, failure = "", calls } = last;
    if (outcome === "failed")
        return { finding, summary: `An attempt to ${action} it failed. ${failure}` };
    const hasGivenUp = isLoop(finding) && look.agent.state === "idle" && callsOf(look) <= calls && hasHadTime(last, now());
    return hasGivenUp
        ? { finding, summary: "It was steered out of a loop, and has only replied since. Read its answer" }
        : undefined;
}
function verdictOn(subject, cycle) {
    const { look, log } = subject;
    const { results, isKeptIdle, judgedTypes } = cycle;
    const answering = answeredIds(log.attempts, cycle);
    const handed = handedOver(subject);
    const wasTried = results.some(({ outcome }) => outcome === "planned" || outcome === "failed");
    const isBeingRecovered = wasTried || answering.length > 0 || log.attempts.some(isPending);
    const lostAt = isHeldAfterLoss(log, subject.now()) ? log.lostAt : undefined;
    return {
        ...{ agent: look.agent, results, answering },
        handedOver: handed && judgedTypes.includes(handed.finding.type) ? handed : undefined,
        isHalted: standingHalt(log.attempts, look) !== undefined && look.agent.state === "idle",
        leaveAlone: isKeptIdle ? "Its agent is halted." : isBeingRecovered ? "Its agent is being recovered." : undefined,
        warning: lostAt === undefined
            ? undefined
            : `Its attempt log was found corrupt at ${(0,format/* formatTime */.fU)(lostAt)}, and is kept with the ending .corrupt. Its earlier attempts are not known, so it gets no prompt for an hour.`,
    };
}

;// CONCATENATED MODULE: ./build/recover/agents/recovery.js









function withAgentSilences(options, { agent }) {
    const names = [
        { kind: "session", id: agent.id },
        ...(agent.cell ? [{ kind: "cell", id: agent.cell.id }] : []),
    ];
    return {
        ...options,
        isSilenced: (trouble) => [trouble.subject, ...names].some((subject) => options.isSilenced({ ...trouble, subject })),
    };
}
function decide({ look, log: { attempts } }, findings, { actions }, { isSilenced }) {
    const unsilenced = findings.filter((finding) => !isSilenced(finding));
    const haltFor = actions.includes("halt") ? reasonToHalt(look, unsilenced, attempts) : undefined;
    const isKeptIdle = haltFor !== undefined || standingHalt(attempts, look) !== undefined;
    if (attempts.some(isPending))
        return { isKeptIdle };
    if (!isKeptIdle)
        return { choice: chooseAction(look, findings, actions), isKeptIdle };
    const mustHalt = haltFor && look.agent.state === "working";
    return { choice: mustHalt ? { action: "halt", finding: haltFor } : undefined, isKeptIdle };
}
async function takeNotes(subject, mayResume, tidy) {
    const sighting = mayResume ? await sightingOf(subject) : undefined;
    const change = sighting === subject.log.sighting ? {} : { sighting };
    return (0,model_errors/* attempt */.CD)(updateLog(subject, (log) => ({ ...tidy(log), ...change })));
}
async function recoverAgent(subject, request, options) {
    const { actions, judgedTypes, mayTakeNotes } = request;
    const judged = subject.look;
    const findings = findingsAbout(judged, request);
    const results = options.acting ? await settlePending(subject) : [];
    const withoutEnded = (log) => ({
        ...log,
        attempts: openAttempts(log.attempts, { look: judged, findings, judgedTypes, now: subject.now() }),
        lostAt: isHeldAfterLoss(log, subject.now()) ? log.lostAt : undefined,
    });
    const stored = subject.log;
    Object.assign(subject, { look: judged, log: withoutEnded(stored) });
    const { choice, isKeptIdle } = decide(subject, findings, request, options);
    if (choice && results.length === 0)
        results.push({ ...choice, ...(await (0,runner/* runRecovery */.NC)(recoveryOf(choice, subject, stored), options, subject)) });
    const verdict = verdictOn(subject, { findings, results, isKeptIdle, judgedTypes });
    if (actions.length === 0 || !mayTakeNotes)
        return verdict;
    const tidy = options.acting && !choice ? withoutEnded : (log) => log;
    const noted = await takeNotes(subject, actions.includes("resume"), tidy);
    return (0,model_errors/* isError */.bJ)(noted) ? { ...verdict, warning: noted.message } : verdict;
}
function agentRecovery(host) {
    return {
        async recover(given, options) {
            const request = { ...given, findings: given.findings.filter(isRecoverable) };
            const { agents: fleet } = request;
            const now = options.acting ? host.now : () => request.now;
            const recoverOne = async (look) => {
                try {
                    const subject = { look, fleet, host, now, pause: host.pause };
                    return await recoverAgent({ ...subject, log: readLog(subject) }, request, withAgentSilences(options, look));
                }
                catch (error) {
                    const warning = request.actions.length > 0 ? (0,model_errors/* explainError */.UW)(error) : undefined;
                    return { agent: look.agent, results: [], answering: [], warning };
                }
            };
            const verdicts = await Promise.all((0,fleet_link/* looksOf */.uJ)(request).map(recoverOne));
            if (options.acting && request.actions.length > 0)
                await host.logs.removeOld(fleet.map(({ id }) => id));
            return verdicts;
        },
    };
}

// EXTERNAL MODULE: ./build/recover/cells/cell-host.js + 10 modules
var cell_host = __webpack_require__(31890);
// EXTERNAL MODULE: ./build/main/loop-source.js + 4 modules
var loop_source = __webpack_require__(69275);
;// CONCATENATED MODULE: ./build/main/sources.js


















async function openSources(context, config) {
    const { nameOf, loops } = context.options;
    const { secrets, transport } = context;
    const forAudits = connectOpenCode(context, "forAudits");
    const forWrites = connectOpenCode(context, "forWrites");
    const openCode = forWrites && openCodeControl(forWrites.openClient);
    const dispatches = finding/* DISPATCH_ROLES */.F.some((role) => config.dispatch[role]);
    const cells = await openSource("cells", nameOf("cells"), () => openCells(context));
    const local = openLocalSessions(context, (0,model_errors/* isError */.bJ)(cells) ? [] : cells.cells);
    const readers = [forAudits && createOpenCodeReader(forAudits.openClient()), local?.reader].flatMap((one) => one ?? []);
    const sessionOptions = `${nameOf("agents")}, ${nameOf("transcripts")} or ${nameOf("opencode")}`;
    return {
        cells,
        agents: local?.finder,
        agentRecovery: agentRecovery(localAgentHost({ ...context, finder: local?.finder, openCode })),
        loops: await openSource("loops", nameOf("loops"), async () => (loops.length > 0 ? (0,loop_source/* openLoops */.i)(context) : undefined)),
        sessions: await openSource("agent sessions", sessionOptions, async () => readers.length > 0 ? combineReaders(readers) : undefined),
        notifiers: {
            webhook: secrets.webhookUrl ? createWebhook(secrets.webhookUrl, transport) : undefined,
            heartbeat: secrets.heartbeatUrl ? createHeartbeat(secrets.heartbeatUrl, transport) : undefined,
            dispatcher: forWrites && dispatches ? openCodeDispatcher(forWrites.openClient()) : undefined,
        },
        requests: () => ({
            forge: transport.requests,
            opencode: (forAudits?.http.requests ?? 0) + (forWrites?.http.requests ?? 0),
        }),
    };
}
async function openSource(what, option, open) {
    const source = await (0,model_errors/* attempt */.CD)(open());
    if (source instanceof model_errors/* UsageError */.eb)
        throw source;
    return source ?? new model_errors/* NotApplicable */.bQ(`No ${what} are watched. To watch some, use ${option}.`);
}
async function openCells({ options, env, cwd, inJob }) {
    if (options.cells === undefined)
        return undefined;
    const cells = await (0,cell_settings/* readCellsFile */.e)((0,files/* absolutePath */.Hi)(options.cells, cwd, env.HOME), env);
    const echo = (line) => process.stderr.write(line);
    return (0,cell_host/* cellHost */.f)(cells, (0,host_machine/* localMachine */.l)(env, inJob, echo));
}
function openLocalSessions({ options, cwd, env }, cells) {
    const absolute = (path) => (0,files/* absolutePath */.Hi)(path, cwd, env.HOME);
    const [transcripts, sockets] = [options.transcripts.map(absolute), options.tmuxSockets.map(absolute)];
    const wakeTexts = (0,collections/* unique */.Am)(cells.map(({ wakeText }) => wakeText));
    if (options.agents)
        return openLocalAgents({
            env,
            cwd,
            transcripts,
            sockets,
            wakeTexts,
            cellSockets: cells.map(({ socket }) => socket),
        });
    return transcripts.length > 0 ? { reader: (0,reader/* createTranscriptReader */.q)(transcripts, Date.now, { wakeTexts }) } : undefined;
}
function connectOpenCode({ options, secrets, env, transport, replyCache }, purpose) {
    if (!options.opencode)
        return undefined;
    const http = transport.forService({ setting: options.nameOf("opencode") });
    const settings = {
        url: cleanServerUrl(options.opencode),
        password: secrets.opencodePassword,
        username: env.OPENCODE_SERVER_USERNAME || undefined,
        send: http[purpose],
        replyCache: purpose === "forAudits" ? replyCache : undefined,
    };
    return { openClient: () => new OpenCodeClient(settings), http };
}

;// CONCATENATED MODULE: ./build/main/wiring.js







async function openForgeReader(target, transport, ownJob) {
    return (await (0,detect/* loadForgeAdapter */.R9)(target)).reader({ ...target, send: transport.forAudits }, ownJob);
}
function noRepository(nameOf) {
    return new model_errors/* NotApplicable */.bQ(`No repository is watched. To watch one, use ${nameOf("repository")}.`);
}
async function connectForge({ target, reader, ownIssuesCache, issuesOnly }, { watch, config }, { options, transport }) {
    const issuesRepository = options.issuesRepository ?? target.repository;
    const filesElsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const watchedInfo = await (0,model_errors/* attempt */.CD)(reader.repository());
    if ((0,model_errors/* isError */.bJ)(watchedInfo))
        return { forge: watchedInfo, public: true };
    const issuesInfo = filesElsewhere
        ? await (0,model_errors/* attempt */.CD)((await openForgeReader({ ...target, repository: issuesRepository }, transport, {})).repository())
        : watchedInfo;
    const adapter = await (0,detect/* loadForgeAdapter */.R9)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, replyCache: ownIssuesCache, send: transport.forWrites });
    const issuesTracker = trackerOf(issuesRepository);
    const watchedTracker = filesElsewhere ? trackerOf(target.repository) : issuesTracker;
    return {
        forge: {
            reader: issuesOnly ? noRepository(options.nameOf) : reader,
            issues: new client/* IssueClient */.j({ tracker: issuesTracker, watch, config, catalogue: (0,registry/* catalogueOf */.vq)(registry/* AUDITS */.ty) }),
            pulls: new comments/* CommentClient */.p(watchedTracker, watch, config),
            filesElsewhere,
        },
        fixTracker: watchedTracker,
        public: (0,model_errors/* isError */.bJ)(issuesInfo) || issuesInfo.public,
    };
}
async function connect(input, context) {
    const { repository, overrides, readFileLayer } = input;
    const { options, redact } = context;
    const watch = {
        repository: repository && !repository.issuesOnly ? repository.target.repository : "",
        scope: options.scope,
    };
    const file = await (0,model_errors/* attempt */.CD)(readFileLayer());
    if (file instanceof model_errors/* UsageError */.eb)
        throw file;
    const config = (0,load_config/* configOf */.W1)((0,model_errors/* isError */.bJ)(file) ? overrides : [file, ...overrides]);
    let forgeSetup = { forge: noRepository(options.nameOf) };
    if ((0,model_errors/* isError */.bJ)(file))
        forgeSetup = { forge: file, public: true };
    else if (repository)
        forgeSetup = await connectForge(repository, { watch, config }, context);
    const sources = await openSources(context, config);
    return { ...forgeSetup, ...sources, watch, config, registry: registry/* AUDITS */.ty, only: options.only, redact };
}


/***/ }),

/***/ 55290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30604);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25666);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59011);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2438);





const WRITE_ADVICE = "Check the path and its permissions.";
function fileStore(path) {
    const file = new _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_0__/* .VersionedFile */ ._(path, { name: "state file", writeAdvice: WRITE_ADVICE, parse: _store_js__WEBPACK_IMPORTED_MODULE_3__/* .parseState */ .Bu });
    return {
        location: path,
        digestRecord: digestRecordIn(`${path}.digest`),
        async read() {
            const text = file.readText();
            return text === undefined ? [] : [text];
        },
        async write(state) {
            const replace = () => file.replace((0,_store_js__WEBPACK_IMPORTED_MODULE_3__/* .serializeState */ .sU)(state), (current) => current.sequence > state.sequence);
            if ((await file.withLock(true, replace)) === undefined)
                throw file.writeError("another run holds its lock");
            return undefined;
        },
    };
}
function digestRecordIn(path) {
    const parse = (text) => _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .sentDigestSchema */ ._A.safeParse((0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text)).data ?? {};
    const file = new _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_0__/* .VersionedFile */ ._(path, { name: "file", writeAdvice: WRITE_ADVICE, parse });
    return {
        read: () => _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .sentDigestSchema */ ._A.safeParse((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreErrors */ .yO)(() => file.read())).data,
        async sendOnce(digest, send) {
            const wasSentNow = await file.withLock(true, async () => {
                const earlier = file.readText() ?? "";
                if (parse(earlier).day === digest.day)
                    return false;
                await file.replace(JSON.stringify(digest));
                await send().catch(async (error) => {
                    await file.replace(earlier);
                    throw error;
                });
                return true;
            });
            if (wasSentNow === undefined)
                throw file.writeError("another run holds its lock");
            return wasSentNow;
        },
    };
}


/***/ })

};
