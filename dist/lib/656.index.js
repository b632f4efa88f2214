export const id = 656;
export const ids = [656];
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
        : (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(88), __webpack_require__.e(306), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(3), __webpack_require__.e(335)]).then(__webpack_require__.bind(__webpack_require__, 12617))).gitea;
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
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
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
        const advice = (0,files/* writeAdviceFor */.z6)(error, "Check the path and its permissions.");
        throw new errors/* WatchdogError */.Mb(`Could not write the log ${log} (${(0,files/* causeOf */.rl)(error)}). ${advice}`);
    }
}

// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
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
        get userHome() {
            return (0,files/* homeFolder */.Wx)(env.HOME);
        },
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
    target;
    constructor(path, format) {
        this.path = path;
        this.format = format;
        this.target = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .followLinks */ .n1)(path);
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
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(this.target, `${this.target}.corrupt`);
            await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(this.target, text, { mode: 0o600, overwritesMount: true });
            return true;
        }
        catch (error) {
            throw this.writeError(error);
        }
    }
    async withLock(shouldWait, work) {
        let release;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.target), { recursive: true, mode: this.format.folderMode });
            release = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lockFile */ .Ke)(this.target, shouldWait);
        }
        catch (error) {
            throw this.writeError(error);
        }
        try {
            return release && (await work());
        }
        finally {
            await release?.();
        }
    }
    writeError(cause) {
        return this.#error("write", cause, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAdviceFor */ .z6)(cause, this.format.writeAdvice));
    }
    #error(verb, cause, advice) {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not ${verb} the ${this.format.name} ${this.path} (${(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(cause)}). ${advice}`);
    }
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

/***/ 9892:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ createWebhook),
/* harmony export */   V: () => (/* binding */ createHeartbeat)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75174);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33699);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25666);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16953);
/* harmony import */ var _text_url_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81691);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34386);










const WEBHOOK = {
    setting: "WATCHDOG_WEBHOOK_URL or the webhook-url input",
    alias: "the webhook",
    parts: { forAudits: "webhook", forWrites: "webhook" },
};
const HEARTBEAT = {
    setting: "WATCHDOG_HEARTBEAT_URL or the heartbeat-url input",
    alias: "the heartbeat URL",
    parts: { forAudits: "heartbeat", forWrites: "heartbeat" },
};
const DISCORD_HOST = /(?:^|\.)discord(?:app)?\.com$/;
const MAX_RETRY_WAIT = 10 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const MIN_SECRET_LENGTH = 4;
function createWebhook(text, transport) {
    const address = parseAddress(text, WEBHOOK);
    const send = createSender(withConfirmation(address), WEBHOOK, transport);
    return {
        format: guessFormat(address),
        post: async (message) => requireSuccess(await send(message)),
        async test(message) {
            const { status, bytes, failure } = await send(message);
            const reply = withoutAddress((0,_text_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(bytes), address);
            return { status, text: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .excerpt */ .Kb)(reply, (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .createRedactor */ .lY)([]), _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.excerpt), failure };
        },
    };
}
function createHeartbeat(text, transport) {
    const send = createSender(parseAddress(text, HEARTBEAT), HEARTBEAT, transport);
    return async () => {
        const reply = await send();
        requireSuccess(reply);
        const body = (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(reply.bytes).trim();
        if (body === "OK (not found)")
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The heartbeat URL answered "${body}", so its monitor has no such check and will never alert. Correct ${HEARTBEAT.setting}.`);
        return body === "OK (rate limited)"
            ? `The monitor answered "${body}", and ignored this ping. Ping it less often, or give each job its own check.`
            : undefined;
    };
}
function withConfirmation(address) {
    const url = new URL(address);
    if (DISCORD_HOST.test(url.hostname))
        url.searchParams.set("wait", "true");
    return url;
}
function requireSuccess({ failure }) {
    if (failure)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(failure);
}
function withoutAddress(text, address) {
    const { hostname, username, password, pathname, search } = address;
    const { authorization = "" } = moveCredentialsToHeader(address).headers;
    const parts = [
        hostname,
        username,
        password,
        authorization.slice("Basic ".length),
        ...`${pathname}${search}`.split(/[/?&=]/),
    ]
        .flatMap((part) => [part, (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(part)])
        .filter((part) => part.length >= MIN_SECRET_LENGTH)
        .sort((a, b) => b.length - a.length);
    return parts.length > 0 ? text.replace(new RegExp(parts.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .escapeRegExp */ .Nt).join("|"), "gi"), "[redacted]") : text;
}
function parseAddress(text, { setting }) {
    const url = (0,_text_url_js__WEBPACK_IMPORTED_MODULE_7__/* .parseWebUrl */ .BD)(text);
    if (url)
        return url;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${setting} must be a web address that starts with https:// or http://. Correct it.`);
}
function guessFormat({ hostname, pathname }) {
    if (hostname === "hooks.slack.com")
        return "slack";
    if (DISCORD_HOST.test(hostname))
        return pathname.endsWith("/slack") ? "slack" : "discord";
    return hostname === "ntfy.sh" ? "ntfy" : "json";
}
function createSender(address, service, transport) {
    const { url, headers } = moveCredentialsToHeader(address);
    const send = transport.forService(service).forWrites;
    return async (message) => {
        const post = message && { method: "POST", body: message.body, retriesWithin: MAX_RETRY_WAIT };
        const reply = await send({ url, headers: { ...headers, ...message?.headers }, ...post });
        const { status } = reply;
        const isSuccess = status >= 200 && status < 300;
        if (isSuccess && !saysNotOk(reply))
            return reply;
        const answer = isSuccess ? `${status}, but with "ok": false` : status;
        return {
            ...reply,
            failure: `A request to ${service.alias} got ${answer}. ${adviceFor(status, !!message, service)}`,
        };
    };
}
function saysNotOk(reply) {
    const json = (0,_http_replies_js__WEBPACK_IMPORTED_MODULE_8__/* .parseJsonBody */ .Y)(reply);
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_9__/* .isMapping */ .p)(json) && json.ok === false;
}
function moveCredentialsToHeader(address) {
    const url = new URL(address);
    const credentials = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${url.username}:${url.password}`)).toString("base64");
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


/***/ }),

/***/ 28208:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fleetWideKeysIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18127);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14318);



const FLEET_WIDE_KEY = /^(?:status-issue|notify\.format|digest|expect-scopes|supervisors|agents|hook|budgets|prices|loops|audits\.(?:cells|loops|supervisor-health|spend))(?=\.|$)/;
function fleetWideKeysIn(config, repository) {
    const keys = (0,_repositories_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesFor */ .aB)(config.repositories, repository).flatMap((entry) => [...(0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq)(entry).keys()]);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(keys.flatMap((key) => FLEET_WIDE_KEY.exec(key)?.[0] ?? []));
}


/***/ }),

/***/ 82600:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ noRepository),
/* harmony export */   Ww: () => (/* binding */ connectForge),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77806);
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85038);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_repository_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93122);
/* harmony import */ var _publish_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86108);
/* harmony import */ var _publish_issues_client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20402);






async function openRepository(target, transport, ownJob = {}) {
    let isOverBudget = false;
    const send = async (request) => {
        if (target.outage)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(target.outage);
        return transport.forAudits(request).catch((error) => {
            isOverBudget ||= error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .OutOfBudgetError */ .lX;
            throw error;
        });
    };
    const reader = (await (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .loadForgeAdapter */ .R9)(target)).reader({ ...target, send }, ownJob);
    return { target, reader, isOverBudget: () => isOverBudget };
}
function noRepository(nameOf) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NotApplicable */ .bQ(`No repository is watched. To watch one, use ${nameOf("repository")}.`);
}
async function connectForge(input, { options, transport }) {
    const { watched, filing, watch, config, parent } = input;
    const [filingInfo, watchedInfo] = await Promise.all([
        (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(filing.reader.repository()),
        (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)((watched ?? filing).reader.repository()),
    ]);
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(watchedInfo) && (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(filingInfo))
        return { forge: watchedInfo, public: true };
    const adapter = await (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .loadForgeAdapter */ .R9)(filing.target);
    const trackerOf = ({ target, ownIssuesCache }) => adapter.tracker({ ...target, replyCache: ownIssuesCache, send: transport.forWrites });
    const issuesTracker = input.sharedTracker ?? trackerOf(filing);
    const watchedTracker = watched && watched.target !== filing.target ? trackerOf(watched) : issuesTracker;
    const catalogue = (0,_audits_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .catalogueOf */ .vq)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .AUDITS */ .ty);
    const issues = new _publish_issues_client_js__WEBPACK_IMPORTED_MODULE_4__/* .IssueClient */ .j({
        tracker: issuesTracker,
        watch,
        config,
        catalogue,
        parent,
        standsIn: filing.standsIn,
    });
    const reader = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(watchedInfo) ? watchedInfo : watched?.reader;
    return {
        forge: {
            reader: reader ?? noRepository(options.nameOf),
            issues,
            pulls: new _publish_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .CommentClient */ .p(watchedTracker, issues.watch, config),
            filesElsewhere: watched !== undefined && !(0,_model_repository_name_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameRepository */ .v)(watched.target.repository, filing.target.repository),
        },
        fixTracker: watchedTracker,
        public: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(filingInfo) || filingInfo.public,
        notes: await mentionNotes(config, issuesTracker),
    };
}
async function mentionNotes({ notify }, tracker) {
    const self = notify.mention.length > 0 ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(tracker.self()) : undefined;
    const own = notify.mention.find((name) => typeof self === "string" && name.toLowerCase() === `@${self.toLowerCase()}`);
    if (!own)
        return [];
    return [
        `notify.mention names ${own.slice(1)}, the account of the watchdog's token, and nobody is notified of their own mention. Give the watchdog an account of its own, or use a webhook.`,
    ];
}


/***/ }),

/***/ 2004:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ requireWebhookUrl),
/* harmony export */   y: () => (/* binding */ sendTestNotification)
/* harmony export */ });
/* harmony import */ var _adapters_webhook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9892);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _report_webhook_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54932);




const TYPE = "test_notification";
function sampleFinding(now) {
    const details = { title: "Test notification", when: "A user asks for it", remedy: "Nothing needs to be done." };
    return {
        id: `${TYPE}:webhook`,
        type: TYPE,
        severity: "low",
        subject: { kind: "watchdog", id: "webhook" },
        summary: "This is a test. Nothing is wrong, and findings will arrive here like this.",
        evidence: [],
        since: now,
        rule: { ...(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionRule */ .gt)("low", "watchdog", details), type: TYPE, audit: "watchdog" },
        status: "due",
    };
}
function requireWebhookUrl(url, setting) {
    if (url === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`There is no webhook to test. Put its address in ${setting}.`);
    return url;
}
async function sendTestNotification(url, { watch, config, now }, transport) {
    const webhook = (0,_adapters_webhook_js__WEBPACK_IMPORTED_MODULE_0__/* .createWebhook */ .O)(url, transport);
    const format = config.notify.format ?? webhook.format;
    const message = (0,_report_webhook_message_js__WEBPACK_IMPORTED_MODULE_2__/* .renderNotification */ .M2)({ ...watch, at: now, cycle: 0, fresh: [sampleFinding(now)], resolved: [] }, format);
    const { status, text, failure } = await webhook.test(message);
    const lines = [
        `Sent a test message to the webhook, in the ${format} format.`,
        text ? `It answered ${status}: ${text}` : `It answered ${status}, with no text.`,
    ];
    return { lines, failure };
}


/***/ }),

/***/ 67719:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/audits/registry.js + 85 modules
var registry = __webpack_require__(85038);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/state/store.js + 1 modules
var store = __webpack_require__(2438);
// EXTERNAL MODULE: ./build/config/repositories.js
var repositories = __webpack_require__(18127);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
;// CONCATENATED MODULE: ./build/main/choose-config.js



const NOTES = {
    invalid: {
        withLastGood: "The config is invalid, so the last good one is in force. Issues are filed, but none is closed and nothing is corrected until it is mended.",
        without: "The config is invalid and no good one is known, so this report uses the defaults. Only config_invalid is filed, and nothing on the host is touched, until it is mended.",
    },
    unreachable: {
        withLastGood: "The config could not be fetched, so the last good one is in force.",
        without: undefined,
    },
};
function withConfigFor(config) {
    const configFor = (repository) => ((0,repositories/* entriesFor */.aB)(config.repositories, repository).length > 0 && config.resolveFor?.(repository)) || config;
    return { config, configFor };
}
async function useCurrent(reading, choices) {
    const { overrides, overriddenBy, reader, copy } = choices;
    const { source, path, layer, version } = reading;
    const notKept = version && copy && (await (0,errors/* attempt */.CD)(copy.keep(version)));
    return {
        ...withConfigFor((0,load_config/* configOf */.W1)([layer, ...overrides])),
        configTrust: "current",
        isConfigKnown: true,
        configOrigin: { source, path, overrides: overriddenBy },
        configFile: version && {
            version,
            reader: source === "default-branch" || source === "defaults" ? reader : undefined,
            parse: async (file) => (await (0,load_config/* judgeConfigFile */.CW)(file)).version,
            resolve: (stored, repository) => (0,load_config/* storedConfigOf */.xo)(stored, overrides, repository),
        },
        notes: (0,errors/* isError */.bJ)(notKept) ? [notKept.message] : [],
    };
}
async function useLastGood(choices) {
    const { reading, overrides, overriddenBy, copy, readFromState } = choices;
    const invalid = (0,errors/* isError */.bJ)(reading) ? undefined : reading;
    const provisional = (0,load_config/* configOf */.W1)([invalid?.layer ?? {}, ...overrides]);
    const version = copy?.read() ?? (await readFromState(provisional));
    const lastGood = version && (0,load_config/* storedConfigOf */.xo)(version, overrides);
    if (invalid?.isMissing && version?.path !== invalid.path)
        throw new errors/* UsageError */.eb(invalid.problem);
    const configTrust = invalid ? (lastGood ? "last-good" : "none") : "unreachable";
    const { source, path } = invalid ?? { source: "default-branch", path: lastGood && version?.path };
    const note = NOTES[invalid ? "invalid" : "unreachable"][lastGood ? "withLastGood" : "without"];
    return {
        ...withConfigFor(lastGood ?? provisional),
        configTrust,
        isConfigKnown: lastGood !== undefined,
        configOrigin: { source, path, overrides: overriddenBy },
        configFile: invalid?.problem === undefined ? undefined : { problem: invalid.problem },
        notes: note ? [note] : [],
    };
}
function chooseConfig(choices) {
    const { reading } = choices;
    return (0,errors/* isError */.bJ)(reading) || reading.problem ? useLastGood(choices) : useCurrent(reading, choices);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/versioned-file.js
var versioned_file = __webpack_require__(30604);
// EXTERNAL MODULE: ./build/state/schema.js
var schema = __webpack_require__(59011);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
;// CONCATENATED MODULE: ./build/main/config-copy.js








const VERSION = 1;
const FORMAT = {
    name: "copy of the config",
    writeAdvice: "Set XDG_STATE_HOME to a folder that you can write to.",
    folderMode: 0o700,
    parse: (text) => (0,versioned_file/* parseVersioned */.r)(text, VERSION, schemas/* object */.Ikc({ config: schema/* configVersionSchema */.w0 })),
};
function configCopy(env, owner) {
    const path = () => (0,external_node_path_.join)((0,files/* stateFolder */.yp)(env), "configs", `${(0,hash/* shortHash */.BC)(owner)}.json`);
    const open = () => new versioned_file/* VersionedFile */._(path(), FORMAT);
    const read = () => {
        const stored = (0,errors/* ignoreErrors */.yO)(() => open().read());
        return typeof stored === "object" ? stored.config : undefined;
    };
    return {
        read,
        async keep(config) {
            const kept = read();
            if (kept?.hash === config.hash)
                return;
            if (config.path === undefined)
                return kept && (0,promises_.rm)(path(), { force: true });
            const file = open();
            await file.withLock(false, () => file.replace(JSON.stringify({ version: VERSION, config })));
        },
    };
}

// EXTERNAL MODULE: ./build/main/connect-forge.js
var connect_forge = __webpack_require__(82600);
// EXTERNAL MODULE: ./build/config/fleet-wide-keys.js
var fleet_wide_keys = __webpack_require__(28208);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
;// CONCATENATED MODULE: ./build/publish/issues/shared-reads.js
function withSharedReads(tracker) {
    const underWay = new Map();
    const shared = (name, read) => (...args) => {
        const key = JSON.stringify([name, args]);
        const reply = underWay.get(key) ?? read(...args).finally(() => underWay.delete(key));
        underWay.set(key, reply);
        return reply;
    };
    const write = (send) => (...args) => send(...args).finally(() => underWay.clear());
    return {
        ...tracker,
        labels: shared("labels", tracker.labels),
        labeledIssues: shared("labeledIssues", tracker.labeledIssues),
        openIssues: shared("openIssues", tracker.openIssues),
        newestIssues: shared("newestIssues", tracker.newestIssues),
        openIssueCount: shared("openIssueCount", tracker.openIssueCount),
        commentsSince: shared("commentsSince", tracker.commentsSince),
        createLabel: write(tracker.createLabel),
        createIssue: write(tracker.createIssue),
        editIssue: write(tracker.editIssue),
        createComment: write(tracker.createComment),
        editComment: write(tracker.editComment),
        deleteComment: write(tracker.deleteComment),
    };
}

// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
;// CONCATENATED MODULE: ./build/main/connect-members.js








async function presentNameOf({ target, reader }) {
    const info = await (0,errors/* attempt */.CD)(reader.repository());
    return (0,errors/* isError */.bJ)(info) ? target.repository : new URL(info.url).pathname.split("/").slice(-2).join("/");
}
async function withoutFormerNames(watched) {
    const named = await Promise.all(watched.map(async (one) => ({ one, name: one.target.repository, present: await presentNameOf(one) })));
    const renamed = named.filter(({ name, present }) => !(0,repository_name/* isSameRepository */.v)(name, present));
    const doubled = renamed.filter(({ present }) => named.some(({ name }) => (0,repository_name/* isSameRepository */.v)(name, present)));
    return {
        kept: named.flatMap((entry) => (doubled.includes(entry) ? [] : entry.one)),
        notes: renamed.map(({ name, present }) => `${name} is now called ${present}. List it under that name alone.`),
    };
}
async function unusedConfigOf({ reader }) {
    const file = await (0,errors/* attempt */.CD)(reader.file(config_layers/* CONFIG_PATHS */.iE));
    return file && !(0,errors/* isError */.bJ)(file)
        ? { path: file.path, hash: (0,hash/* shortHash */.BC)(Buffer.from(file.content).toString()) }
        : undefined;
}
async function connectMember(watched, input, context) {
    const { home, homeSetup, configFor, configRepository = "", filingError, now } = input;
    const { repository } = watched.target;
    const filing = context.options.issuesRepository || (0,repository_name/* isSameRepository */.v)(repository, home.target.repository) ? home : watched;
    const [watch, config] = [{ ...input.watch, repository }, configFor(repository)];
    const parent = { client: (0,errors/* isError */.bJ)(homeSetup.forge) ? undefined : homeSetup.forge.issues, now };
    const sharedTracker = filing === home ? input.homeTracker : undefined;
    const setup = await (0,connect_forge/* connectForge */.Ww)({ watched, filing, watch, config, parent, sharedTracker }, context);
    const info = await (0,errors/* attempt */.CD)(watched.reader.repository());
    const ignored = (0,fleet_wide_keys/* fleetWideKeysIn */.B)(config, repository);
    const notes = [
        !(0,errors/* isError */.bJ)(info) &&
            info.isArchived &&
            `${repository} is archived, so nothing can be filed in it. Take it off the list.`,
        ignored.length > 0 &&
            `${(0,format/* formatList */.ki)(ignored)} under \`repositories\` has no effect on ${repository}, since it applies to the whole cycle. Move it to the top level.`,
    ];
    return {
        ...{ ...setup, watch, config, filingError, filedIn: filing.target.repository, isOverBudget: watched.isOverBudget },
        fixTracker: filingError ? undefined : setup.fixTracker,
        notes: [...(setup.notes ?? []), ...notes.flatMap((note) => note || [])],
        unusedConfig: (0,errors/* isError */.bJ)(info) || (0,repository_name/* isSameRepository */.v)(repository, configRepository) ? undefined : await unusedConfigOf(watched),
    };
}
function connectMembers(input, context) {
    const { forge } = input.homeSetup;
    const homeTracker = (0,errors/* isError */.bJ)(forge) ? undefined : withSharedReads(forge.issues.options.tracker);
    return Promise.all(input.watched.map((watched) => connectMember(watched, { ...input, homeTracker }, context)));
}

// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
;// CONCATENATED MODULE: ./build/adapters/agents/combined-reader.js

function combineReaders(readers) {
    return {
        async read(...request) {
            const results = await Promise.all(readers.map((reader) => (0,errors/* attempt */.CD)(reader.read(...request))));
            const readings = results.flatMap((result) => ((0,errors/* isError */.bJ)(result) ? [] : result));
            if (readings.length === 0)
                throw results[0];
            const failures = results.flatMap((result, index) => (0,errors/* isError */.bJ)(result) ? { ...readers[index]?.source, reason: result.message } : []);
            return {
                sessions: readings.flatMap(({ sessions }) => sessions),
                gaps: [...failures, ...readings.flatMap(({ gaps }) => gaps)],
                cursors: Object.assign({}, ...readings.map(({ cursors }) => cursors)),
            };
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/agents/finder.js + 2 modules
var finder = __webpack_require__(24360);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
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
        throw new errors/* UsageError */.eb(`${EXPECTED_ADDRESS}.`);
    if ((0,text_url/* hasCredentials */.Lk)(url))
        throw new errors/* UsageError */.eb(`${OPTION} holds credentials. Remove them. ${SET_PASSWORD}.`);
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
        if (await (0,errors/* ignoreNotFound */.Ko)(this.getCached("/api/info", hasVersion)))
            return 2;
        if (await (0,errors/* ignoreNotFound */.Ko)(this.getCached("/global/health", hasVersion)))
            return 1;
        throw new errors/* WatchdogError */.Mb(`${this.host} answers, but not as OpenCode's API. ${EXPECTED_ADDRESS}, with no login page in front of the server.`);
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
        throw new errors/* RefusedError */.fk(404, `${this.host} answered ${withoutQuery(path)} with ${received}. ${EXPECTED_ADDRESS}.`);
    }
    #refusal(status, request) {
        const { host } = this;
        if (status === 401 || status === 403) {
            const problem = this.#options.password ? "rejected the password" : "needs a password";
            const advice = `${SET_PASSWORD}, to the server's password. If its user is not opencode, set OPENCODE_SERVER_USERNAME`;
            return new errors/* RefusedError */.fk(status, `OpenCode at ${host} ${problem}. ${advice}.`);
        }
        const advice = status >= 500 ? "See the server's log. The next cycle tries again" : EXPECTED_ADDRESS;
        return new errors/* RefusedError */.fk(status, `OpenCode at ${host} answered ${request} with ${status}. ${advice}.`);
    }
    #parse(schema, json, path) {
        const parsed = schema.safeParse(json);
        if (parsed.success)
            return parsed.data;
        throw new errors/* WatchdogError */.Mb(`${this.host} answered ${withoutQuery(path)} in a form that neither OpenCode 1.x nor 2.x uses. Check ${OPTION}, and the server's version.`);
    }
}
function withoutQuery(path) {
    return path.replace(/\?.*/, "");
}

// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/model/limits.js
var model_limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/session-reader.js
var session_reader = __webpack_require__(31580);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/agents/session-builder.js + 1 modules
var session_builder = __webpack_require__(81752);
// EXTERNAL MODULE: ./build/adapters/agents/session-cursor.js
var session_cursor = __webpack_require__(73003);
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
                (0,errors/* ignoreNotFound */.Ko)(client.getCached(route("/experimental/session", { limit, start: since }), sessionListSchema)),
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
            const [permissions, questions = []] = await Promise.all([list("/permission"), (0,errors/* ignoreNotFound */.Ko)(list("/question"))]);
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
                throw new errors/* WatchdogError */.Mb("The session has no message that says which agent it uses.");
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
            const serverProjectId = await (0,errors/* ignoreNotFound */.Ko)(client.getCached("/api/location", projectIdSchema));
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

















const PLACE = "opencode";
const placeOf = ({ id }) => `${PLACE}/${id}`;
const cursorSchema = (0,session_cursor/* cursorSchemaOf */.x)(offsetSchema.and(schemas/* object */.Ikc({ state: schemas/* enum */.k5n(model_session/* SESSION_STATES */.oW), updatedAt: schemas/* number */.aig() })));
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
        const todos = await (0,errors/* attempt */.CD)(api.todos(id));
        const at = messages[0]?.at ?? updatedAt;
        if ((0,errors/* isError */.bJ)(todos))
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
        source: { scope: "OpenCode", places: [PLACE] },
        async read(cursors, since, subscriptions, until, pricing) {
            const api = until === undefined ? await connect() : apiAsOf(await connect(), until);
            const backlog = subscriptions.flatMap((one) => Object.entries(one.backlog ?? {}));
            const unreadSince = backlog.flatMap(([place, time]) => (place.startsWith(PLACE) ? time : []));
            const listed = await api.sessions(Math.min(since, pricing?.since ?? since, ...unreadSince));
            const all = rootId === undefined ? listed : (0,model_session/* familyFinder */.dW)(listed)(rootId);
            const listing = all.slice(0, model_limits/* LIMITS */.b1.sessions);
            const activeFolders = new Set(listing.flatMap(({ updatedAt, directory }) => (updatedAt >= since ? directory : [])));
            const readOne = async (listed, stored) => {
                const activity = activeFolders.has(listed.directory) && !listed.hasChangedSince ? await api.activity(listed.directory) : {};
                const request = {
                    listed,
                    activity: activity[listed.id],
                    stored,
                    pricing,
                    ...(0,session_reader/* requestAt */.R)(placeOf(listed), since, subscriptions),
                };
                return addLedger(api, request, await readSession(api, request));
            };
            const results = await Promise.all(listing.map(async (listed) => {
                const stored = cursorSchema.safeParse(cursors[listed.id]).data;
                const result = await (0,errors/* attempt */.CD)(readOne(listed, stored));
                if (!(0,errors/* isError */.bJ)(result))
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
            const gaps = results.flatMap(({ listed, gaps = [] }) => gaps.map((gap) => ({ ...gap, places: [placeOf(listed)] })));
            const limits = results.some(({ snapshot }) => snapshot.context) ? await (0,errors/* attempt */.CD)(api.contextLimits()) : {};
            if ((0,errors/* isError */.bJ)(limits))
                gaps.push({ scope: "context limits", reason: limits.message, harmless: true });
            const firstOverLimit = all[model_limits/* LIMITS */.b1.sessions];
            if (firstOverLimit) {
                const { message: reason } = (0,errors/* overLimitError */._4)(model_limits/* LIMITS */.b1.sessions, "sessions");
                const harmless = firstOverLimit.updatedAt < since;
                gaps.push({ scope: "older sessions", places: [PLACE], isOverLimit: true, reason, harmless });
            }
            return {
                sessions: results.map(({ listed, snapshot, ledger, model = "" }) => ({
                    ...toSession(listed, snapshot, remotesOfFolder(listed.directory), (0,errors/* isError */.bJ)(limits) ? undefined : limits[model]),
                    spend: pricing && spendOf(listed, ledger),
                })),
                gaps,
                cursors: Object.fromEntries(results.flatMap(({ listed, cursor }) => (cursor ? [[listed.id, { ...cursor, place: PLACE }]] : []))),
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
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/adapters/agents/opencode/dispatch.js




const MAX_ANSWER_WAIT = 15 * time/* SECOND */.Z2;
const POLL_INTERVAL = time/* SECOND */.Z2 / 2;
const MAX_SEARCH_RESULTS = 200;
const MAX_PROGRESS_MESSAGES = 10;
const MESSAGES_PER_PAGE = 100;
const MAX_PAGES = 10;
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
async function listProjectSessions(api, since) {
    return (await api.sessions(since))
        .filter(({ parentId, inServerProject, updatedAt }) => !parentId && inServerProject !== false && updatedAt >= since)
        .sort((a, b) => b.updatedAt - a.updatedAt);
}
async function isBlocked(api, { id, directory }) {
    if (!(await api.runningIds([directory])).includes(id))
        return false;
    return (await api.pendingRequests(directory)).some(({ sessionId }) => sessionId === id);
}
async function readOwnPrompts(api, sessionId, since) {
    const prompts = [];
    let cursor;
    for (let page = 0; page < MAX_PAGES; page++) {
        const { messages, older } = await api.messages(sessionId, MESSAGES_PER_PAGE, cursor);
        for (const event of messages.flatMap(({ events }) => events))
            if (event.type === "prompt" && event.origin === "watchdog" && event.at >= since)
                prompts.push(event.text);
        if (!older || messages.some(({ at }) => at < since))
            break;
        cursor = older;
    }
    return prompts;
}
function openCodeDispatcher(openClient) {
    const client = openClient();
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
        projectSessions: async (since) => listProjectSessions(await connectApi(openClient()), since),
        isBlocked: async (session) => isBlocked(await connectApi(openClient()), session),
        ownPrompts: async (id, since) => readOwnPrompts(await connectApi(openClient()), id, since),
        async followUp(id, text) {
            await (await connect()).followUp(id, text);
        },
        async *poll() {
            for (const end = performance.now() + MAX_ANSWER_WAIT; performance.now() < end; await (0,external_node_timers_promises_.setTimeout)(POLL_INTERVAL))
                yield;
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/agents/transcripts/reader.js + 10 modules
var reader = __webpack_require__(30767);
// EXTERNAL MODULE: ./build/adapters/host/cell-settings.js
var cell_settings = __webpack_require__(71278);
// EXTERNAL MODULE: ./build/adapters/host/machine.js + 3 modules
var host_machine = __webpack_require__(7787);
// EXTERNAL MODULE: ./build/adapters/webhook.js
var webhook = __webpack_require__(9892);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var agents_registry = __webpack_require__(97094);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/agent-recovery.js
var agent_recovery = __webpack_require__(5367);
;// CONCATENATED MODULE: ./build/adapters/host/agent-logs.js









const agent_logs_VERSION = 1;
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
const agent_logs_FORMAT = {
    name: "attempt log",
    writeAdvice: "Set XDG_STATE_HOME to a folder that can be written.",
    folderMode: 0o700,
    parse: (text) => (0,versioned_file/* parseVersioned */.r)(text, agent_logs_VERSION, logSchema),
};
function agentLogs(env) {
    const folder = () => (0,external_node_path_.join)((0,files/* stateFolder */.yp)(env), "recovery");
    const nameOf = (agentId) => `${agentId.replace(/[^\w-]/g, "_").slice(0, 200)}.json`;
    const fileOf = (agentId) => new versioned_file/* VersionedFile */._((0,external_node_path_.join)(folder(), nameOf(agentId)), agent_logs_FORMAT);
    const newerError = (agentId) => new errors/* WatchdogError */.Mb(`The attempt log ${nameOf(agentId)} is from a newer agent-watchdog. Upgrade this installation.`);
    return {
        read(agentId) {
            const log = fileOf(agentId).read() ?? { attempts: [] };
            if (log === "newer")
                throw newerError(agentId);
            return log;
        },
        async write(agentId, log) {
            const text = `${JSON.stringify({ version: agent_logs_VERSION, ...log }, null, 2)}\n`;
            if (!(await fileOf(agentId).replace(text)))
                throw newerError(agentId);
        },
        withLock: (agentId, shouldWait, work) => fileOf(agentId).withLock(shouldWait, work),
        async removeOld(agentIds) {
            const current = new Set(agentIds.map(nameOf));
            const others = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readdirSync)(folder()))?.filter((name) => !current.has(name)) ?? [];
            for (const path of others.map((name) => (0,external_node_path_.join)(folder(), name)))
                (0,errors/* ignoreErrors */.yO)(() => path.endsWith(".json") && Date.now() - (0,external_node_fs_.statSync)(path).mtimeMs > KEPT_FOR && (0,external_node_fs_.rmSync)(path));
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
// EXTERNAL MODULE: ./build/fleet/link.js + 1 modules
var fleet_link = __webpack_require__(38509);
// EXTERNAL MODULE: ./build/recover/typing.js
var typing = __webpack_require__(53732);
;// CONCATENATED MODULE: ./build/recover/agents/reach.js


function typingTargetOf({ program, process, pane, headless }) {
    if (headless)
        throw new errors/* Refusal */.P_("It is a headless run, which cannot be interrupted or prompted from outside. Only a hook inside the agent can stop it: run `agent-watchdog hook install`.");
    if (process?.certainty !== "sure")
        throw new errors/* Refusal */.P_("It is not known for sure which process it is.");
    if (pane?.certainty !== "sure" || pane.dead)
        throw new errors/* Refusal */.P_("It is in no tmux pane that the watchdog can see, so a person may be using it. Run it in tmux, or add --tmux-socket.");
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
            throw new errors/* Refusal */.P_("It is not known for sure which pane shows its session.");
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
                throw new errors/* Refusal */.P_("Its own turn has ended, and Esc does not stop a sub-agent that runs in the background.");
            if (!look.session.hasReplied)
                throw new errors/* Refusal */.P_("The model has not yet replied in this turn, and Esc would put the prompt back in the input.");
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
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var processes = __webpack_require__(95365);
;// CONCATENATED MODULE: ./build/adapters/host/surroundings.js



const CONFINEMENT = "its confinement";
const ACCOUNT_VARIABLES = /^(?:ANTHROPIC|CLAUDE|CODEX|OPENAI|AWS|AZURE|GOOGLE|GCLOUD|CLOUD_ML|VERTEX)|(?:API|ACCESS|PRIVATE|^[A-Z\d]+)_?KEY|TOKEN|SECRET|CREDENTIAL|PROXY|BASE_URL|SANDBOX|^(?:HOME|XDG_CONFIG_HOME|GH_CONFIG_DIR|GIT_CONFIG_\w+|NODE_OPTIONS|LD_PRELOAD)$/i;
const CONFINING_STATUS = /^(?:Uid|Gid|Groups|Cap(?:Bnd|Eff)|NoNewPrivs|Seccomp\w*):.*$/gm;
function confinementOf(pid) {
    const folder = `/proc/${pid}`;
    return (0,errors/* ignoreErrors */.yO)(() => {
        const namespaces = (0,external_node_fs_.readdirSync)(`${folder}/ns`).map((name) => (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readlinkSync)(`${folder}/ns/${name}`)));
        const { dev, ino } = (0,external_node_fs_.statSync)(`${folder}/root`);
        const status = (0,external_node_fs_.readFileSync)(`${folder}/status`, "utf8").match(CONFINING_STATUS);
        const label = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readFileSync)(`${folder}/attr/current`, "utf8"));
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
        throw new errors/* Refusal */.P_("Its program cannot be started again on a session.");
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
        throw new errors/* Refusal */.P_("Its process has overwritten its command line, so its flags are not known.");
    if ((0,programs/* programOf */.oQ)(process) === calledAs) {
        const program = (0,launch/* findProgram */.K)(calledAs.includes("/") ? absolute(calledAs) : calledAs, env) ?? executable;
        return { command: [program], args: argv.slice(1) };
    }
    if ((0,programs/* programOf */.oQ)(process) !== script)
        throw new errors/* Refusal */.P_("Its interpreter was given options, which may confine it.");
    return { command: [executable, absolute(script)], args: argv.slice(2) };
}
function readSurroundings(pid, env, { id }) {
    const surroundings = env && surroundingsOf(pid, env, id);
    if (!surroundings)
        throw new errors/* Refusal */.P_("Its variables and confinement cannot be read. That needs Linux, and the same user.");
    return surroundings;
}
function differencesOf(one, other) {
    return (0,collections/* unique */.Am)([...Object.keys(one), ...Object.keys(other)]).filter((name) => one[name] !== other[name]);
}
function requireSameAsServer(surroundings, agent) {
    const pid = agent.server?.pid;
    if (pid === undefined)
        return;
    const server = readSurroundings(pid, (0,processes/* variablesOf */.ht)(pid), agent);
    const isAdded = (name) => !(name in surroundings) && name.startsWith(`${agent.program.toUpperCase()}_`);
    const names = differencesOf(surroundings, server).filter((name) => !isAdded(name));
    if (names.length > 0)
        throw new errors/* Refusal */.P_(`Its daemon differed from its client in ${(0,format/* formatList */.ki)(names)}.`);
}
function launchOf(agent, snapshot, socket) {
    const own = agent.process && snapshot.processes.get(agent.process.pid);
    const pane = (0,panes/* allPanes */.NV)(snapshot).find(({ id }) => id === agent.pane?.id);
    const isSure = [agent.process, agent.pane, agent.session].every((link) => link?.certainty === "sure");
    if (!isSure || !agent.process || !(0,machine/* isSameProcess */.SM)(own, agent.process) || !pane || !agent.directory)
        throw new errors/* Refusal */.P_("It was not known for sure which process and pane it had.");
    const process = withLauncher(own, snapshot);
    const root = snapshot.processes.get(pane.pid);
    if (process !== root && !(root && process.parent === root.pid && (0,programs/* isShellWithoutScript */.cP)(root)))
        throw new errors/* Refusal */.P_("It was started through another program, which may be a sandbox. Resume it in the same way.");
    const env = (0,processes/* variablesOf */.ht)(process.pid);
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
        throw new errors/* Refusal */.P_("Another agent has been started in its pane, and may be doing its work.");
    const root = own && snapshot.processes.get(own.pid);
    if (root && !(0,programs/* isInteractiveShell */.RJ)(root))
        throw new errors/* Refusal */.P_("The command of its pane still runs, and may start it again.");
    const session = own?.session ?? tmuxSession;
    return {
        session,
        target: { kind: (0,panes/* allPanes */.NV)(snapshot).some((one) => one.session === session) ? "window" : "session" },
    };
}
function requireSameSurroundings({ surroundings }, found) {
    const names = differencesOf(surroundings, found);
    if (names.includes(CONFINEMENT))
        throw new errors/* Refusal */.P_("It ran as another user or in a sandbox that the tmux server is not in. Resume it in the same way.");
    if (names.length > 0)
        throw new errors/* Refusal */.P_(`Its ${(0,format/* formatList */.ki)(names)} differed from the tmux server's, so its account or config might change. Resume it by hand.`);
}
function relaunchAgents(machine, tmuxEnvironment) {
    return {
        async launchOf(agent) {
            if (!agent.pane)
                throw new errors/* Refusal */.P_("It was in no tmux pane that the watchdog could see.");
            return launchOf(agent, await machine.snapshot(agent.pane.socket), agent.pane.socket);
        },
        async prepareResume({ agent, session: { id, mode } }, fleet, launch) {
            const { socket, folder, command, flags, path } = launch;
            const snapshot = await machine.snapshot(socket);
            if (snapshot.server.state !== "up")
                throw new errors/* Refusal */.P_("Its tmux server is gone.");
            if (!(0,external_node_fs_.existsSync)(folder))
                throw new errors/* Refusal */.P_("Its folder is gone.");
            if (!/^\w[\w-]*$/.test(id))
                throw new errors/* Refusal */.P_("Its session's id could be taken for a flag.");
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
                    hasExited: async () => (0,processes/* hasExited */.uR)(pid),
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
            throw new errors/* Refusal */.P_("It was a headless run, which is its script's to start again.");
        if (!sighting || Math.abs(now - sighting.at) > SEEN_WITHIN)
            throw new errors/* Refusal */.P_("It was not seen alive in the last hour, so how it was started is not known.");
        if (sighting.obstacle)
            throw new errors/* Refusal */.P_(sighting.obstacle);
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
                    throw new errors/* WatchdogError */.Mb("It was started again, but exited at once. Resume it by hand to see why.");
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
            throw new errors/* Refusal */.P_("Its error is not of a kind that passes by itself, so a prompt would only meet it again.");
        return `an error from the model's provider${error.status ? `, HTTP ${error.status}` : ""}`;
    }
    if (limit.resumesItself)
        throw new errors/* Refusal */.P_("Its program goes on by itself after the reset.");
    if (limit.resetsAt === undefined)
        throw new errors/* Refusal */.P_("Its record does not say when the limit resets.");
    if (now < limit.resetsAt)
        throw new errors/* Refusal */.P_(`It is prompted once the limit resets, at ${(0,format/* formatTime */.fU)(limit.resetsAt)}.`);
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
            throw new errors/* Refusal */.P_("Its client has been closed.");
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
    loop: prompts/* LOOP_ADVICE */.gl,
    hang: "Please go on with your task.",
};
function subjectIn({ session, descendants }, { trouble }) {
    return descendants.find(({ id }) => id === trouble.subject.id) ?? session;
}
function describeLoop(session) {
    const pattern = (0,stuck_patterns/* findStuckPattern */.u4)((0,grade_calls/* gradeCalls */.h8)(session));
    return pattern && (0,stuck_patterns/* describeToAgent */.WL)(pattern);
}
function requireSteerable({ look }, subject, isHung) {
    const { agent, session, descendants } = look;
    if (agent.state !== "working")
        throw new errors/* Refusal */.P_(`It is ${agent.state}, and only a working agent is interrupted.`);
    if (isHung && subject.recent.some(({ status }) => status === "running"))
        throw new errors/* Refusal */.P_("A call is still running, and may be doing real work.");
    if (subject !== session && descendants.some((other) => other !== subject && (0,model_session/* isMidTurn */.we)(other.state)))
        throw new errors/* Refusal */.P_("The trouble is a sub-agent's, and an interrupt would stop its other sub-agents too.");
}
async function promptWhenStopped({ look, fleet, host }, prompt) {
    let latest;
    const hasStopped = async () => {
        latest = await host.lookAgain(look);
        return latest !== undefined && !(0,model_session/* isMidTurn */.we)(latest.session.state);
    };
    if (!(await (0,runner/* waitUntil */.a0)(hasStopped, TIME_TO_STOP, host)) || !latest)
        throw new errors/* WatchdogError */.Mb("It was sent an interrupt, but was not seen to stop, so it was not prompted.");
    const send = await host.preparePrompt(latest, fleet).catch((error) => {
        throw error instanceof errors/* Refusal */.P_
            ? new errors/* WatchdogError */.Mb(`It was interrupted, but not prompted. ${error.message}`)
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
        throw new errors/* Refusal */.P_("Two processes have its session open, so it is not known which is in trouble.");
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
            throw new errors/* Refusal */.P_(`Its attempt log was lost at ${(0,format/* formatTime */.fU)(log.lostAt ?? now)}, so it gets no prompt for an hour.`);
        requireSureLink(subject);
        const attempts = log.attempts.filter((one) => one.action === action);
        const situation = { judged, look, trouble: finding, attempts, sighting: log.sighting, fleet, host, now };
        const step = await ACTIONS[action].prepare(situation);
        return "outcome" in step ? step : toPlan(choice, step, subject);
    }
    const planAnew = async () => (await lookAgain()) ?? plan();
    const recheck = (error) => error instanceof errors/* Refusal */.P_ && readLog(subject).attempts.length > 0 ? planAnew() : Promise.reject(error);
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
    const launch = await (0,errors/* attempt */.CD)(host.launchOf(agent));
    if ((0,errors/* isError */.bJ)(launch))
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
        silenceOf(trouble) {
            const silences = [trouble.subject, ...names].flatMap((subject) => options.silenceOf({ ...trouble, subject }) ?? []);
            return silences.find(({ source }) => source === "config") ?? silences[0];
        },
    };
}
function forHalt(options) {
    const silenceOf = (trouble) => {
        const silence = options.silenceOf(trouble);
        return silence?.source === "config" ? silence : undefined;
    };
    return { ...options, silenceOf };
}
function decide({ look, log: { attempts } }, findings, { actions }, options) {
    const unsilenced = findings.filter((finding) => !forHalt(options).silenceOf(finding));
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
    return (0,errors/* attempt */.CD)(updateLog(subject, (log) => ({ ...tidy(log), ...change })));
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
    if (choice && results.length === 0) {
        const allowed = choice.action === "halt" ? forHalt(options) : options;
        results.push({ ...choice, ...(await (0,runner/* runRecovery */.NC)(recoveryOf(choice, subject, stored), allowed, subject)) });
    }
    const verdict = verdictOn(subject, { findings, results, isKeptIdle, judgedTypes });
    if (actions.length === 0 || !mayTakeNotes)
        return verdict;
    const tidy = options.acting && !choice ? withoutEnded : (log) => log;
    const noted = await takeNotes(subject, actions.includes("resume"), tidy);
    return (0,errors/* isError */.bJ)(noted) ? { ...verdict, warning: noted.message } : verdict;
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
                    const warning = request.actions.length > 0 ? (0,errors/* explainError */.UW)(error) : undefined;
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
// EXTERNAL MODULE: ./build/main/loop-source.js + 3 modules
var loop_source = __webpack_require__(60104);
;// CONCATENATED MODULE: ./build/main/sources.js


















async function openSources(context, config) {
    const { nameOf, loops } = context.options;
    const { secrets, transport } = context;
    const forAudits = connectOpenCode(context, "forAudits");
    const forWrites = connectOpenCode(context, "forWrites");
    const openCode = forWrites && openCodeControl(forWrites.openClient);
    const dispatches = finding/* DISPATCH_ROLES */.F.some((role) => config.dispatch[role]);
    const cells = await openSource("cells", nameOf("cells"), () => openCells(context));
    const local = openLocalSessions(context, (0,errors/* isError */.bJ)(cells) ? [] : cells.cells);
    const readers = [forAudits && createOpenCodeReader(forAudits.openClient()), local?.reader].flatMap((one) => one ?? []);
    const sessionOptions = `${nameOf("agents")}, ${nameOf("transcripts")} or ${nameOf("opencode")}`;
    return {
        cells,
        agents: local?.finder,
        agentRecovery: agentRecovery(localAgentHost({ ...context, finder: local?.finder, openCode })),
        loops: await openSource("loops", nameOf("loops"), async () => (loops.length > 0 ? (0,loop_source/* openLoops */.i)(context) : undefined)),
        sessions: await openSource("agent sessions", sessionOptions, async () => readers.length > 0 ? combineReaders(readers) : undefined),
        notifiers: {
            webhook: secrets.webhookUrl ? (0,webhook/* createWebhook */.O)(secrets.webhookUrl, transport) : undefined,
            heartbeat: secrets.heartbeatUrl ? (0,webhook/* createHeartbeat */.V)(secrets.heartbeatUrl, transport) : undefined,
            dispatcher: forWrites && dispatches ? openCodeDispatcher(forWrites.openClient) : undefined,
        },
        requests: () => ({
            forge: transport.requests,
            opencode: (forAudits?.http.requests ?? 0) + (forWrites?.http.requests ?? 0),
        }),
    };
}
async function openSource(what, option, open) {
    const source = await (0,errors/* attempt */.CD)(open());
    if (source instanceof errors/* UsageError */.eb)
        throw source;
    return source ?? new errors/* NotApplicable */.bQ(`No ${what} are watched. To watch some, use ${option}.`);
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
        return (0,finder/* openLocalAgents */.y)({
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
    const http = transport.forService({
        setting: options.nameOf("opencode"),
        parts: { forAudits: "openCodeReads", forWrites: "openCodeWrites" },
    });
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











async function listOf(named, scope) {
    if (named.length < 2)
        return { watch: { repository: named[0]?.target.repository ?? "", scope }, watched: named, notes: [] };
    const { kept: watched, notes } = await withoutFormerNames(named);
    return {
        watch: { repository: "", repositories: watched.map(({ target }) => target.repository), scope },
        watched,
        notes,
    };
}
async function connect(input, context) {
    const { home, overrides, openStore, configHolder, now } = input;
    const { options, redact } = context;
    const [reading, list] = await Promise.all([(0,errors/* attempt */.CD)(input.readConfig()), listOf(input.watched ?? [], options.scope)]);
    if (reading instanceof errors/* UsageError */.eb)
        throw reading;
    const { watch, watched } = list;
    const forgeUnder = async (config) => {
        if ((0,errors/* isError */.bJ)(reading))
            return { forge: reading, public: true };
        if (!home)
            return { forge: (0,connect_forge/* noRepository */.GD)(options.nameOf) };
        return (0,connect_forge/* connectForge */.Ww)({ watched: watch.repositories ? undefined : watched[0], filing: home, watch, config }, context);
    };
    const owner = [home?.target.apiUrl, watch.repository.toLowerCase(), watch.scope, input.checkoutFolder];
    const { configFor, isConfigKnown, ...chosen } = await chooseConfig({
        ...{ reading, overrides, overriddenBy: (0,load_config/* overridingOptions */.Ko)(options), reader: configHolder?.reader },
        copy: input.apply && (0,main_options/* namesHostSource */.oL)(options) ? configCopy(context.env, owner) : undefined,
        async readFromState(provisional) {
            const { forge } = await forgeUnder(provisional);
            const isFormerName = (0,errors/* isError */.bJ)(forge) ? undefined : (name) => forge.issues.isFormerName(name);
            return (await (0,store/* loadState */.C7)(await openStore?.({ watch, forge }), watch, isFormerName)).state.config;
        },
    });
    const config = configFor(watch.repository);
    const homeSetup = await forgeUnder(config);
    const sources = await openSources(context, config);
    const configOrigin = homeSetup.public ? withoutFolder(chosen.configOrigin) : chosen.configOrigin;
    const notes = [chosen, list, homeSetup].flatMap((part) => part.notes ?? []);
    const setup = {
        ...homeSetup,
        ...sources,
        ...chosen,
        config,
        configOrigin,
        notes,
        watch,
        redact,
        registry: registry/* AUDITS */.ty,
        only: options.only,
    };
    if (!watch.repositories || !home)
        return setup;
    const isConfigOfHolder = !(0,errors/* isError */.bJ)(reading) && reading.source !== "file";
    const configRepository = isConfigOfHolder ? configHolder?.target.repository : undefined;
    const filingError = (0,errors/* isError */.bJ)(reading) && !isConfigKnown ? reading : undefined;
    const members = await connectMembers({ watch, watched, home, homeSetup, configFor, configRepository, filingError, now }, context);
    return { ...setup, members, filedIn: home.target.repository };
}
function withoutFolder(origin) {
    return origin?.source === "file" && origin.path ? { ...origin, path: (0,external_node_path_.basename)(origin.path) } : origin;
}


/***/ }),

/***/ 55290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30604);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25666);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59011);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2438);






const WRITE_ADVICE = "Check the path and its permissions.";
function fileStore(path) {
    const format = { name: "state file", writeAdvice: WRITE_ADVICE, parse: _store_js__WEBPACK_IMPORTED_MODULE_4__/* .parseState */ .Bu };
    const file = new _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_1__/* .VersionedFile */ ._(path, format);
    const notePath = `${file.target}.unsaved`;
    const removeNote = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(notePath, { force: true }).catch(() => { });
    const writeNote = (text) => removeNote().then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(notePath, text, { flag: "wx", mode: 0o600 }));
    async function save(state) {
        const replace = () => file.replace((0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .serializeState */ .sU)(state), (current) => current.sequence > state.sequence);
        if ((await file.withLock(true, replace)) === undefined)
            throw file.writeError("another run holds its lock");
    }
    return {
        location: path,
        digestRecord: digestRecordIn(`${file.target}.digest`),
        async read() {
            const text = file.readText();
            return text === undefined ? [] : [text];
        },
        async write(state) {
            await save(state).catch(async (error) => {
                await writeNote((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)).catch(() => { });
                throw error;
            });
            await removeNote();
            return undefined;
        },
        async whyUnsaved() {
            const note = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => new _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_1__/* .VersionedFile */ ._(notePath, format).readText());
            if (note !== undefined)
                return note || file.writeError({ code: "ENOSPC" }).message;
            const tryWriting = () => writeNote("A run ended before it had saved its state.")
                .finally(removeNote)
                .catch((error) => Promise.reject(file.writeError(error)));
            const result = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(file.withLock(false, tryWriting));
            return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(result) ? result.message : undefined;
        },
    };
}
function digestRecordIn(path) {
    const parse = (text) => _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .sentDigestSchema */ ._A.safeParse((0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text)).data ?? {};
    const file = new _adapters_host_versioned_file_js__WEBPACK_IMPORTED_MODULE_1__/* .VersionedFile */ ._(path, { name: "file", writeAdvice: WRITE_ADVICE, parse });
    return {
        read: () => _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .sentDigestSchema */ ._A.safeParse((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => file.read())).data,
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
