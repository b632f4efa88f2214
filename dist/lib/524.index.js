export const id = 524;
export const ids = [524];
export const modules = {

/***/ 71278:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ createCellResolver),
/* harmony export */   e: () => (/* binding */ readCellsFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42934);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_prompts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(89941);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33699);
/* harmony import */ var _agents_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94863);
/* harmony import */ var _executables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57741);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2695);
/* harmony import */ var _tmux_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28708);











const OTHER_PROCESS_NAMES = _agents_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .AGENT_PROGRAMS */ .WD.flatMap((program) => program === _agents_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_PROGRAM */ .xK ? [] : program.processName);
function createCellResolver(base, env) {
    const path = (written) => (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .absolutePath */ .Hi)(written, base, env.HOME);
    const temporary = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.TMPDIR || "/tmp", file);
    const findSwarph = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => (0,_executables_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .K)(env.SWARPH_BIN || "swarph", env));
    const swarphSpawn = (name) => {
        const program = findSwarph();
        return program && `${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .quoteForShell */ .eC)(path(program))} spawn ${name}`;
    };
    return ({ name, ...settings }) => ({
        name,
        session: settings["tmux-session"] ?? name,
        socket: path(settings["tmux-socket"] ?? (0,_tmux_js__WEBPACK_IMPORTED_MODULE_7__/* .defaultSocket */ .H6)(env)),
        cursorFile: path(settings.cursor ?? temporary(`${name}-cursor.json`)),
        activityMarker: path(settings["activity-marker"] ?? temporary(`${name}-claude-active.txt`)),
        log: path(settings.log ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.XDG_STATE_HOME || "~/.local/state", "swarph/watchdog.log")),
        commandFolder: base,
        cwd: settings.cwd && path(settings.cwd),
        processName: settings["process-name"] ?? _agents_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_PROGRAM */ .xK.processName,
        otherProcessNames: settings["process-name"] === undefined ? OTHER_PROCESS_NAMES : [],
        likelyProgram: _agents_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_PROGRAM */ .xK,
        livenessCmd: settings["liveness-cmd"],
        pendingCmd: settings["pending-cmd"],
        respawnCmd: settings["respawn-cmd"] ?? swarphSpawn(name),
        tmuxStartCmd: settings["tmux-start-cmd"],
        staleAfter: settings.threshold ?? 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
        quietAfter: settings["pane-activity-threshold"] ?? 10 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
        wakeText: settings["wake-text"] ?? _model_prompts_js__WEBPACK_IMPORTED_MODULE_10__/* .WAKE_TEXT */ .B_,
        maxWakes: settings["max-wakes"] ?? 3,
        maxRespawns: settings["a2-max-respawns"] ?? 3,
        respawnWindow: settings["a2-respawn-window-sec"] ?? _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp,
        noRespawn: settings["no-respawn"] ?? false,
        dryRun: settings["dry-run"] ?? false,
        verbose: settings.verbose ?? false,
        paused: settings.paused ?? false,
    });
}
async function readCellsFile(path, env) {
    const content = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readSettingsFile */ .ur)(path).catch((error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Could not read the cells file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check the path.`);
    });
    const { parseLayer } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(965)]).then(__webpack_require__.bind(__webpack_require__, 18965));
    const written = parseLayer(_config_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsFileSchema */ .zo, path, content, { keepBlanks: true });
    const { defaults = {}, cells } = _config_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsFileSchema */ .zo.parse(written);
    return cells.map((own) => (0,_config_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefaults */ .rO)(defaults, own)).map(createCellResolver((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), env));
}


/***/ }),

/***/ 57741:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ statIfExecutable),
/* harmony export */   K: () => (/* binding */ findProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);



function findProgram(name, { PATH = "" }) {
    const candidates = name.includes("/") ? [name] : PATH.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    return candidates.find((path) => statIfExecutable(path)?.isFile());
}
function statIfExecutable(path) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    });
}


/***/ }),

/***/ 91892:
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
    parse: (text) => (0,versioned_file/* parseVersioned */.rR)(text, VERSION, historySchema),
};
function historyPath({ log, name, session }) {
    return (0,external_node_path_.join)((0,external_node_path_.dirname)(log), `cell.${name}.${session}.json`);
}
function readAt(path, format) {
    const history = new versioned_file/* VersionedFile */._Y(path, format).read();
    if (history === "newer")
        throw (0,versioned_file/* newerFileError */.GD)(FORMAT, path);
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
    const text = (0,versioned_file/* formatVersioned */.R7)(VERSION, history);
    if (!(await new versioned_file/* VersionedFile */._Y(path, FORMAT).replace(text)))
        throw (0,versioned_file/* newerFileError */.GD)(FORMAT, path);
}
function withLock(cell, shouldWait, work) {
    return new versioned_file/* VersionedFile */._Y(historyPath(cell), FORMAT).withLock(shouldWait, work);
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
// EXTERNAL MODULE: ./build/adapters/host/executables.js
var executables = __webpack_require__(57741);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var host_processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/host/run.js
var run = __webpack_require__(5421);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
;// CONCATENATED MODULE: ./build/adapters/host/launch.js










const POLL_INTERVAL = 100;
const MAX_POLLS = 30;
const POLLS_FOR_WRAPPER = 5;
const FIRST_PROGRAM = /^\s*(cd +[\w~./-]+ *&& *)?(?:(?:exec|env|(?!PATH=)\w+=[\w~./:,-]*) +)*([\w~./][\w~./+@-]*|'[^']+'|"[^"$`\\]+")(?=[\s;&|]|$)/;
class Launcher {
    env;
    inJob;
    #tmux;
    #keptPanes = new Set();
    #serverStart;
    constructor(socket, env, inJob) {
        this.env = env;
        this.inJob = inJob;
        this.#tmux = new tmux/* Tmux */.DO(socket, env);
    }
    #pathFor(server) {
        const own = this.inJob && server.PATH ? [] : [this.env.PATH];
        return (0,collections/* unique */.Am)([server.PATH, ...own].flatMap((path) => path?.split(external_node_path_.delimiter) ?? [])).join(external_node_path_.delimiter);
    }
    async check(cell, { command, folder }, isServerUp) {
        if (!(0,executables/* statIfExecutable */.I)(folder)?.isDirectory())
            throw new errors/* WatchdogError */.Mb(`The agent's folder ${folder} is missing or cannot be entered. Create it, or set cwd.`);
        if (!isServerUp && this.inJob && !cell.tmuxStartCmd)
            throw new errors/* WatchdogError */.Mb("The tmux server is gone, and the Actions runner would kill one that this job started. Set tmux-start-cmd to start its service.");
        if (await (0,run/* hasSyntaxError */.q3)(command, this.env))
            throw new errors/* WatchdogError */.Mb("respawn-cmd has a syntax error. Correct it.");
        const [, changeFolder = "", program] = FIRST_PROGRAM.exec(command) ?? [];
        if (!program || (!isServerUp && cell.tmuxStartCmd))
            return;
        const PATH = this.#pathFor(isServerUp ? await this.#tmux.environment() : {});
        const lookUp = `${changeFolder} found=$(command -v ${program}) && case $found in */*) test -f "$found" -a -x "$found";; esac`;
        const options = { env: { ...this.env, PATH }, cwd: folder, isUserCommand: true };
        if ((await (0,run/* run */.eF)("/bin/sh", ["-c", lookUp], options)).code !== 0)
            throw new errors/* WatchdogError */.Mb(`respawn-cmd runs ${program}, which was not found or cannot be run. Give its full path, or put it on the tmux server's PATH.`);
    }
    async #start({ socket, tmuxStartCmd, commandFolder }) {
        const options = { env: this.env, isUserCommand: true };
        const subject = tmuxStartCmd ? "tmux-start-cmd" : "tmux";
        const advice = "Run it by hand to see why.";
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(socket), { recursive: true, mode: 0o700 }).catch((error) => {
            if (!tmuxStartCmd)
                throw new errors/* WatchdogError */.Mb(`Could not create ${(0,external_node_path_.dirname)(socket)} (${(0,errors/* messageOf */.bD)(error)}).`);
        });
        const { code } = await (tmuxStartCmd
            ? (0,run/* run */.eF)("/bin/sh", ["-c", tmuxStartCmd], { ...options, cwd: commandFolder })
            : (0,run/* run */.eF)("tmux", ["-u", "-S", socket, "start-server", ";", "set-option", "-g", "exit-empty", "off"], options)).catch((0,run/* rethrowWithContext */.zG)(subject, advice));
        if (code !== 0)
            throw new errors/* WatchdogError */.Mb(`${subject} failed to start the server, with status ${code}. ${advice}`);
        for (let poll = 0; poll < MAX_POLLS; poll++) {
            const server = await (0,errors/* attempt */.CD)(this.#tmux.server());
            if (!(0,errors/* isError */.bJ)(server) && server.state === "up")
                return;
            await (0,external_node_timers_promises_.setTimeout)(POLL_INTERVAL);
        }
        throw new errors/* WatchdogError */.Mb(`${subject} ran, but no server listens on ${socket}. Check that it uses that socket.`);
    }
    startServer(cell) {
        this.#serverStart ??= this.#start(cell);
        return this.#serverStart;
    }
    async end({ id, pid }, processes) {
        const read = async (format) => (await this.#tmux.command([["display-message", "-p", "-t", id, format]])).trim();
        if ((await read("#{remain-on-exit}")) !== "on") {
            await this.#tmux.command([["set-option", "-p", "-t", id, "remain-on-exit", "on"]]);
            this.#keptPanes.add(id);
        }
        await (0,host_processes/* endProcesses */.Hk)(processes, this.env);
        const polls = processes.some((process) => process.pid === pid) ? MAX_POLLS : POLLS_FOR_WRAPPER;
        for (let poll = 0; poll < polls; poll++) {
            if ((await read("#{pane_dead}")) !== "0")
                return;
            await (0,external_node_timers_promises_.setTimeout)(POLL_INTERVAL);
        }
        if (this.#keptPanes.delete(id))
            await this.#tmux.command([["set-option", "-p", "-u", "-t", id, "remain-on-exit"]]);
    }
    #launchCommands(session, target, args) {
        const format = "#{pane_id} #{pane_pid}";
        if (target.kind === "session")
            return [["new-session", "-d", "-E", "-s", session, "-P", "-F", format, ...args]];
        if (target.kind === "window")
            return [["new-window", "-d", "-t", `=${session}:`, "-P", "-F", format, ...args]];
        return [
            ["respawn-pane", "-t", target.id, ...args],
            ...(this.#keptPanes.delete(target.id) ? [["set-option", "-p", "-u", "-t", target.id, "remain-on-exit"]] : []),
            ["display-message", "-p", "-t", target.id, format],
        ];
    }
    async launch(session, { command, folder }, target) {
        const server = await this.#tmux.environment();
        const unset = (0,environment/* jobLeftovers */.iA)(server).flatMap((name) => ["-u", name]);
        const script = typeof command === "string" ? [command] : ['exec "$@"', "sh", ...command];
        const program = ["/usr/bin/env", ...unset, `PATH=${this.#pathFor(server)}`, "/bin/sh", "-c", ...script];
        const args = ["-c", folder.replaceAll("#", "##"), "--", ...program];
        const [id = "", pid] = (await this.#tmux.command(this.#launchCommands(session, target, args))).trim().split(" ");
        return { id, pid: Number(pid) };
    }
}

// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
// EXTERNAL MODULE: ./build/fleet/programs.js
var programs = __webpack_require__(97158);
;// CONCATENATED MODULE: ./build/adapters/host/probe.js






const NOT_LOADED = /Cannot find (?:module|package)|ModuleNotFoundError|ImportError|LoadError|No module named|can't open (?:file|perl script)|Can't locate \S+ in @INC/i;
const SIGNAL_EXIT_CODES = { min: 129, max: 192 };
function missingScriptOf(command, cwd, { HOME }) {
    const { commands } = (0,parse/* parseShell */.a)(command);
    const changesFolder = commands.some(({ program }) => program === "cd");
    const scripts = commands.flatMap(({ wrappers, path, args }) => {
        const argvs = [[path, ...args], ...wrappers.slice(-1).map((wrapper) => [wrapper, path])];
        return argvs.flatMap((argv) => (0,programs/* scriptIn */.lU)(argv) ?? []).map(files/* withTildeForHome */.vW);
    });
    const isKnownPath = (script) => !/[$*`]|^~[^/]/.test(script) &&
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
    const launcher = (0,collections/* memoize */.Bj)((socket) => new Launcher(socket, cleanEnv, inJob));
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
/* harmony export */   GD: () => (/* binding */ newerFileError),
/* harmony export */   R7: () => (/* binding */ formatVersioned),
/* harmony export */   _Y: () => (/* binding */ VersionedFile),
/* harmony export */   rR: () => (/* binding */ parseVersioned)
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
function formatVersioned(version, content) {
    return `${JSON.stringify({ version, ...content }, null, 2)}\n`;
}
function newerFileError({ name }, file) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`The ${name} ${file} is from a newer agent-watchdog. Upgrade this installation.`);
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

/***/ 42934:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gQ: () => (/* binding */ cellSchema),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   zo: () => (/* binding */ cellsFileSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_cell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8512);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73387);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63958);





const name = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .stringField */ .OM)().refine((value) => /^\w[\w-]{0,99}$/.test(value), "expected up to 100 letters, digits, _ and -, with no - first, since tmux would change any other name");
const text = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .stringField */ .OM)()
    .refine((value) => !value.includes("\0"), "expected text with no NUL character")
    .refine((value) => value !== "null", "expected text. To have none, leave it out");
const MAX_WAKE_LENGTH = 400;
const wakeText = text
    .transform(_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .collapseSpaces */ .j3)
    .refine((value) => /^\P{Cc}+$/u.test(value), "expected text with no control character")
    .refine((value) => value.length <= MAX_WAKE_LENGTH, `expected at most ${MAX_WAKE_LENGTH} characters`)
    .refine((value) => !/^[!/#?]|(?:^| )[@$]\S*$|\\$/.test(value), "expected a plain prompt. Agents take a first !, /, # or ?, a last @word or $word, and a last \\ for a command");
const seconds = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .integerField */ .nm)(0, 1e9).transform((count) => count * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2), (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .durationField */ .Ti)("0s").unwrap()], {
    error: "expected whole seconds, or a duration such as 30m",
})
    .optional();
const settingsShape = {
    cursor: text.optional(),
    "activity-marker": text.optional(),
    "tmux-session": name.optional(),
    "tmux-socket": text.optional(),
    "tmux-start-cmd": text.optional(),
    threshold: seconds,
    "pane-activity-threshold": seconds,
    "process-name": text.optional(),
    "liveness-cmd": text.optional(),
    "pending-cmd": text.optional(),
    "respawn-cmd": text.optional(),
    cwd: text.optional(),
    "no-respawn": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .booleanField */ .hQ)().optional(),
    "wake-text": wakeText.optional(),
    "max-wakes": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .integerField */ .nm)(0, 100).optional(),
    "a2-max-respawns": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .integerField */ .nm)(0, 100).optional(),
    "a2-respawn-window-sec": seconds,
    log: text.optional(),
    verbose: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .booleanField */ .hQ)().optional(),
    "dry-run": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .booleanField */ .hQ)().optional(),
    paused: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .booleanField */ .hQ)().optional(),
};
function refuseTwoProbes(settings, context) {
    if (settings["process-name"] !== undefined && settings["liveness-cmd"] !== undefined)
        context.addIssue({ code: "custom", path: ["liveness-cmd"], message: "it cannot go with process-name. Drop one" });
}
const cellSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)({ name, ...settingsShape }).superRefine(refuseTwoProbes);
function withDefaults(defaults, own) {
    const hasOwnProbe = own["process-name"] !== undefined || own["liveness-cmd"] !== undefined;
    return { ...defaults, ...(hasOwnProbe && { "process-name": undefined, "liveness-cmd": undefined }), ...own };
}
function isSameAgent(a, b) {
    const sharesSession = a["tmux-socket"] === b["tmux-socket"] && (a["tmux-session"] ?? a.name) === (b["tmux-session"] ?? b.name);
    return sharesSession && (Boolean(a["liveness-cmd"] ?? b["liveness-cmd"]) || a["process-name"] === b["process-name"]);
}
function refuseDuplicates({ defaults = {}, cells }, context) {
    const all = cells.map((own) => withDefaults(defaults, own));
    const watched = (0,_model_cell_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsWithinLimit */ .M)(all);
    for (const [index, cell] of watched.entries()) {
        const duplicate = watched.slice(0, index).find((other) => other.name === cell.name || isSameAgent(other, cell));
        const message = `another cell has its ${duplicate?.name === cell.name ? "name" : "tmux session"}`;
        if (duplicate)
            context.addIssue({ code: "custom", path: ["cells", all.indexOf(cell), "name"], message });
    }
}
const cellsFileSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)({
    defaults: zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => value || {}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(settingsShape).superRefine(refuseTwoProbes)).optional(),
    cells: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(cellSchema, "expected a list of cells, such as [{ name: lab }]").min(1, "expected at least one cell"),
}).superRefine(refuseDuplicates);


/***/ }),

/***/ 48482:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ hasHandedOver),
/* harmony export */   JO: () => (/* binding */ findAgentByName),
/* harmony export */   Qq: () => (/* binding */ whyCannotType),
/* harmony export */   cE: () => (/* binding */ findAgentWithoutName)
/* harmony export */ });
/* harmony import */ var _model_machine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4323);
/* harmony import */ var _panes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90020);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97158);



const TERMINAL = /^\/dev\/(?:pts\/|tty)/;
function candidatesIn(panes) {
    return panes.flatMap((one) => one.processes.map((process) => ({ ...one, process })));
}
function isInForeground(candidate) {
    return (0,_panes_js__WEBPACK_IMPORTED_MODULE_0__/* .foregroundOf */ .bZ)(candidate).includes(candidate.process);
}
function isWrapper(process, { agent }) {
    return process.pid === agent?.parent && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isShellScript */ .EI)(process);
}
function findAgentByName(cell, history, panes) {
    const scoreOf = ({ process }) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatchScore */ .JP)(process, cell.processName);
    const weightOf = (agent) => [
        agent.isIdentified,
        scoreOf(agent) >= _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.inFileName,
        (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isStartedBy */ .Li)(agent.process, cell.respawnCmd),
        scoreOf(agent) === _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.exact,
        !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isShellScript */ .EI)(agent.process),
        isInForeground(agent),
        agent.pane.id === history.agent?.pane,
        agent.pane.active,
    ].reduce((weight, passes) => weight * 2 + Number(passes), 0);
    return candidatesIn(panes)
        .filter((one) => scoreOf(one) > _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.none)
        .map((one) => ({ ...one, isIdentified: !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isInteractiveShell */ .RJ)(one.process) && !isWrapper(one.process, history) }))
        .sort((a, b) => weightOf(b) - weightOf(a))[0];
}
function findAgentWithoutName({ respawnCmd, likelyProgram: { processName, interpreter = processName } }, history, panes, liveness) {
    const lastRespawnPane = history.respawns.at(-1)?.pane;
    const candidates = candidatesIn(panes)
        .sort((a, b) => Number(b.pane.active) - Number(a.pane.active))
        .filter(({ process }) => !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isInteractiveShell */ .RJ)(process) && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isEditor */ .sb)(process));
    const busyPanes = panes.filter(({ processes }) => !processes.every(_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdleProcess */ ._M));
    const hasOneBusyPane = busyPanes.length === 1;
    const hasOneNamedPane = panes.filter(({ processes }) => processes.some((one) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnywhereIn */ .DO)(one, respawnCmd))).length === 1;
    const isAlive = liveness === "alive";
    const trustsMatch = isAlive || (!history.agent && panes.every(({ pane }) => !pane.dead));
    const isAliveAndAlone = isAlive && hasOneBusyPane;
    const wouldReachShell = ({ processes }) => processes.every(_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdleProcess */ ._M) && processes.some(_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isInteractiveShell */ .RJ);
    const heuristics = [
        [({ process }) => history.agent !== undefined && (0,_model_machine_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameProcess */ .SM)(process, history.agent), true],
        [({ pane, process }) => pane.id === lastRespawnPane?.id && (0,_model_machine_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameProcess */ .SM)(process, lastRespawnPane), true],
        [({ process }) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isStartedBy */ .Li)(process, respawnCmd), trustsMatch && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSidecar */ .kS)(respawnCmd) && hasOneNamedPane],
        [({ process }) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatchScore */ .JP)(process, processName) >= _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.inFileName, trustsMatch && hasOneBusyPane],
        [({ process }) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isMentionedBy */ .hE)(process, respawnCmd), isAliveAndAlone && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .hasSidecar */ .kS)(respawnCmd)],
        [
            (one) => isInForeground(one) && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatchScore */ .JP)(one.process, interpreter) >= _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.inFileName,
            isAliveAndAlone,
        ],
        [(one) => isInForeground(one) && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .nameMatchScore */ .JP)(one.process, processName) > _programs_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME_MATCH */ .Qx.none, isAliveAndAlone],
        [
            (one) => isAlive && one.pane.active && isInForeground(one) && !wouldReachShell(one),
            hasOneBusyPane && busyPanes[0]?.pane.active === true,
        ],
    ];
    for (const [matches, isSure] of heuristics) {
        const [first, ...others] = candidates.filter(matches);
        if (first)
            return {
                ...first,
                isIdentified: isSure && !isWrapper(first.process, history) && others.every(({ pane }) => pane === first.pane),
            };
    }
    return undefined;
}
function readersUnder({ process, pane, processes }) {
    return processes.filter(({ parent, foreground, terminal, input }) => parent === process.pid && foreground && terminal === pane.terminal && TERMINAL.test(input ?? terminal));
}
function hasHandedOver(agent) {
    const { process } = agent;
    const isAgentsOwn = (child) => (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isShellScript */ .EI)(process) || (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameProgram */ .Dp)(process, child) || (child.input === undefined && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .takesCommands */ .BQ)(child));
    return readersUnder(agent).some((child) => !isAgentsOwn(child) || hasHandedOver({ ...agent, process: child }));
}
function wouldTakeCommands(agent, isChild = false) {
    const readers = readersUnder(agent);
    if ((0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .takesCommands */ .BQ)(agent.process) || (isChild && readers.length === 0 && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .isShellScript */ .EI)(agent.process)))
        return true;
    return readers.some((process) => wouldTakeCommands({ ...agent, process }, true));
}
function whyCannotType(agent) {
    if (!agent)
        return "No pane is known to be the agent's, and the watchdog never types into a shell.";
    const { pane, process } = agent;
    if (process.stopped)
        return `The agent is stopped. Resume it with fg in pane ${pane.id}, or kill -CONT ${process.pid}`;
    if (!isInForeground(agent))
        return `A shell or another program has the keyboard of pane ${pane.id}. Bring the agent to the foreground.`;
    if (hasHandedOver(agent) || wouldTakeCommands(agent))
        return `Another program, such as an editor, a shell or a remote terminal, reads the keys in pane ${pane.id}. End it, or run the agent directly in the pane.`;
    return pane.inputOff ? `Input to pane ${pane.id} is off. Turn it on: tmux select-pane -e -t ${pane.id}` : undefined;
}


/***/ }),

/***/ 8512:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ DECISION_CODES),
/* harmony export */   M: () => (/* binding */ cellsWithinLimit)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);

const DECISION_CODES = {
    paused: "noop_paused",
    "no-cursor": "error_no_cursor",
    healthy: "healthy_cursor_fresh",
    "respawn-limit": "a2_circuit_open",
    respawn: "a2_respawn_process_dead",
    uncertain: "noop_uncertain",
    blocked: "noop_blocked",
    waiting: "noop_blocked",
    "recent-activity": "noop_pane_activity_recent",
    "no-work": "noop_no_unread",
    "already-woken": "noop_a1_already_fired_this_window",
    wake: "a1_send_keys",
};
function cellsWithinLimit(cells) {
    const ranked = cells.toSorted((a, b) => Number(a.paused ?? false) - Number(b.paused ?? false));
    const kept = new Set(ranked.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.cells));
    return cells.filter((cell) => kept.has(cell));
}


/***/ }),

/***/ 31890:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ cellHost)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/cell.js
var cell = __webpack_require__(8512);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/recover/runner.js
var runner = __webpack_require__(64585);
// EXTERNAL MODULE: ./build/fleet/panes.js
var fleet_panes = __webpack_require__(90020);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/machine.js
var model_machine = __webpack_require__(4323);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/recover/typing.js
var typing = __webpack_require__(53732);
// EXTERNAL MODULE: ./build/fleet/agent-process.js
var agent_process = __webpack_require__(48482);
// EXTERNAL MODULE: ./build/fleet/programs.js
var programs = __webpack_require__(97158);
;// CONCATENATED MODULE: ./build/recover/cells/liveness.js






const START_GRACE = 2 * model_time/* MINUTE */.pY;
function whyServerUncertain({ cell, history }, { server, processes }) {
    if (server.state === "up")
        return processes.has(server.pid)
            ? undefined
            : "The tmux server's processes cannot be seen from here. Run the watchdog as the user who started tmux, and outside any container.";
    const recorded = history.server?.socket === cell.socket ? history.server : undefined;
    if (recorded && (0,model_machine/* isSameProcess */.SM)(processes.get(recorded.pid), recorded))
        return `The tmux server still runs, but not on ${cell.socket}. Make it recreate its socket: kill -USR1 ${recorded.pid}`;
    if (server.state === "refusing" || recorded)
        return undefined;
    return `There is no tmux socket at ${cell.socket}, and no server was ever seen there. Start the server, or check tmux-socket and that the watchdog runs as the user who started tmux.`;
}
function judgeByOtherName({ cell, history }, panes) {
    for (const processName of cell.otherProcessNames) {
        const agent = (0,agent_process/* findAgentByName */.JO)({ ...cell, processName }, history, panes);
        if (!agent || (0,programs/* nameMatchScore */.JP)(agent.process, processName) < programs/* NAME_MATCH */.Qx.exact)
            continue;
        const isInAgentsPane = (history.agent?.pane ?? agent.pane.id) === agent.pane.id;
        if (cell.respawnCmd ? (0,programs/* isStartedBy */.Li)(agent.process, cell.respawnCmd) : isInAgentsPane)
            return { liveness: "alive", agent };
        const livenessReason = `No ${cell.processName} runs in the tmux session ${cell.session}, but ${processName} does. Set process-name to whichever is the agent.`;
        return { liveness: "uncertain", livenessReason };
    }
    return undefined;
}
function judgeByName(input, panes) {
    const { cell, history } = input;
    const { processName: name, session } = cell;
    const agent = (0,agent_process/* findAgentByName */.JO)(cell, history, panes);
    if (agent)
        return { liveness: "alive", agent };
    const byOtherName = judgeByOtherName(input, panes);
    if (byOtherName)
        return byOtherName;
    const wasAgent = (process, { startCommand }) => startCommand.includes(name) || (history.agent !== undefined && (0,model_machine/* isSameProcess */.SM)(process, history.agent));
    const [possibleAgent] = panes.flatMap(({ pane, processes }) => processes.filter((one) => (0,programs/* mightMatchName */.gG)(one, name) || ((0,programs/* hasChangedTitle */.X1)(one) && wasAgent(one, pane))));
    if (!possibleAgent)
        return { liveness: "dead", livenessReason: `No ${name} runs in the tmux session ${session}.` };
    const livenessReason = `No program's path has the text "${name}", but process ${possibleAgent.pid} may be the agent. If it is, set process-name or liveness-cmd to match it. If not, end it.`;
    return { liveness: "uncertain", livenessReason };
}
function judgeByProbe({ cell, history }, result, panes) {
    const liveness = (0,errors/* isError */.bJ)(result) ? "uncertain" : result ? "alive" : "dead";
    const agent = (0,agent_process/* findAgentWithoutName */.cE)(cell, history, panes, liveness);
    if ((0,errors/* isError */.bJ)(result))
        return { liveness, agent, livenessReason: `liveness-cmd ${result.message}` };
    return { liveness, agent, livenessReason: result ? undefined : "liveness-cmd says that the agent is dead." };
}
function findMovedPane({ processName, otherProcessNames }, host, panes) {
    if (host.server.state !== "up" || !panes[0])
        return undefined;
    const origin = `${host.server.pid},${panes[0].pane.sessionNumber}`;
    const elsewhere = host.server.panes.filter(({ id, dead }) => !dead && !panes.some(({ pane }) => pane.id === id));
    const isAgent = (process) => [processName, ...otherProcessNames].some((name) => (0,programs/* nameMatchScore */.JP)(process, name) >= programs/* NAME_MATCH */.Qx.inFileName);
    const processes = [...host.processes.values()];
    return elsewhere.find(({ terminal }) => processes.some((one) => one.terminal === terminal && isAgent(one) && one.tmuxOrigin === origin));
}
function whyMaybeAlive({ cell, history, at }, host, panes) {
    const inSession = panes.flatMap(({ processes }) => processes);
    const hiddenPane = panes.find(({ pane }) => !pane.dead && !host.processes.has(pane.pid));
    if (hiddenPane)
        return `The process of pane ${hiddenPane.pane.id} cannot be seen. It may be exiting, or be another user's.`;
    const recorded = history.agent && host.processes.get(history.agent.pid);
    if (history.agent && (0,model_machine/* isSameProcess */.SM)(recorded, history.agent) && !inSession.includes(recorded))
        return `The agent still runs as process ${recorded.pid}, but outside its tmux session. End that process, or correct tmux-session.`;
    const moved = findMovedPane(cell, host, panes);
    if (moved)
        return `An agent that was started in the tmux session ${cell.session} now runs in pane ${moved.target}. Move it back, or correct tmux-session.`;
    const last = history.respawns.at(-1);
    const isStarting = last !== undefined && last.endedAt === undefined && (0,model_time/* isInLast */.oC)(START_GRACE, last.at, at);
    return isStarting && !inSession.every(programs/* isInteractiveShell */.RJ)
        ? "A respawn began moments ago, and its agent may still be starting."
        : undefined;
}
function judgeLiveness(input) {
    const { cell, snapshot, probeResult } = input;
    if ((0,errors/* isError */.bJ)(snapshot))
        return { liveness: "uncertain", livenessReason: snapshot.message };
    const serverReason = whyServerUncertain(input, snapshot);
    if (serverReason)
        return { liveness: "uncertain", livenessReason: serverReason };
    const panes = (0,fleet_panes/* panesOf */.BO)(cell.session, snapshot);
    const verdict = probeResult === undefined ? judgeByName(input, panes) : judgeByProbe(input, probeResult, panes);
    const livenessReason = verdict.liveness === "dead" ? whyMaybeAlive(input, snapshot, panes) : undefined;
    return livenessReason ? { liveness: "uncertain", livenessReason } : verdict;
}

// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
;// CONCATENATED MODULE: ./build/recover/cells/progress.js




const REPLY_WINDOW = 30 * model_time/* SECOND */.Z2;
function isStale(cell, progressAt, now) {
    return Math.floor((now - progressAt) / model_time/* SECOND */.Z2) * model_time/* SECOND */.Z2 > cell.staleAfter;
}
async function readProgressFiles(cell, machine, now) {
    const read = async (path) => {
        const at = await machine.modifiedAt(path);
        if (at === undefined || !(0,model_time/* inFuture */.Vi)(at, now))
            return at;
        throw new errors/* WatchdogError */.Mb(`${path} is dated in the future, ${(0,format/* formatTime */.fU)(at)}. Check the clock, and touch the file.`);
    };
    const readings = await Promise.all([cell.cursorFile, cell.activityMarker].map((path) => (0,errors/* attempt */.CD)(read(path))));
    const touchedAt = (0,collections/* maxOfKnown */.hp)(...readings.map((reading) => ((0,errors/* isError */.bJ)(reading) ? undefined : reading)));
    return { touchedAt, problem: readings.find(errors/* isError */.bJ) };
}
function hasOnlyReplied({ calls, fileTime, at }, { files, linked }) {
    const session = linked?.session;
    if (session && calls?.session === session.id)
        return calls.count === (session.toolCalls ?? 0);
    const delay = (files.touchedAt ?? Infinity) - (fileTime ?? at);
    return !session && delay >= 0 && delay <= REPLY_WINDOW;
}
function withoutRecord({ liveness, agent, history, linked }) {
    if (liveness === "dead")
        return history.agent && "never";
    const respawnedAt = history.respawns.findLast(({ cameUp }) => cameUp)?.at;
    return respawnedAt ?? (linked && (history.wakes.at(-1)?.progressAt ?? agent?.pane.outputAt));
}
function progressOf(input) {
    const { cell, at, history, files, linked } = input;
    const activeAt = (0,collections/* maxOfKnown */.hp)(files.touchedAt, linked?.activeAt);
    if (files.problem && isStale(cell, activeAt ?? -Infinity, at))
        return files.problem;
    const lastWake = history.wakes.at(-1);
    if (activeAt !== undefined)
        return lastWake && hasOnlyReplied(lastWake, input) ? lastWake.progressAt : activeAt;
    const standIn = withoutRecord(input);
    if (standIn !== undefined)
        return standIn === "never" ? undefined : standIn;
    return new errors/* WatchdogError */.Mb(`Neither ${cell.cursorFile} nor ${cell.activityMarker} exists. Set cursor to a file that the agent touches as it works, or use check --agents for Claude Code or Codex.`);
}

// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var registry = __webpack_require__(94863);
// EXTERNAL MODULE: ./build/analysis/usage-limit.js
var usage_limit = __webpack_require__(15578);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/recover/typing/dialogs.js
var dialogs = __webpack_require__(8306);
// EXTERNAL MODULE: ./build/recover/typing/look.js
var look = __webpack_require__(80136);
;// CONCATENATED MODULE: ./build/recover/cells/screen.js







const TICKING = /\b\d+(?:\.\d+)? ?(?:ms|[dhms]|sec|min|hr)s?\b|\d+(?::\d\d)+(?: ?[ap]m)?|[^\p{L}\p{N}]/giu;
const TURN_UNDER_WAY = /\besc (?:to )?interrupt\b|\besc to cancel, \d|(?:…|\.\.\.) ?\(\d+[hms]\b/i;
const SENT_PROMPT = /^[❯›>]\s+\S/;
const ROWS_NEAR_INPUT = 8;
function typingTargetOf(cell, agent, typingPause) {
    const { pane, process, isIdentified } = agent;
    const program = registry/* AGENT_PROGRAMS */.WD.find(({ processName }) => (0,programs/* nameMatchScore */.JP)(process, processName) === programs/* NAME_MATCH */.Qx.exact);
    return {
        socket: cell.socket,
        pane: pane.id,
        process: (0,model_machine/* processIdOf */.yr)(process),
        program: program?.id,
        cell: { processName: cell.processName, isIdentified, typingPause },
    };
}
function digestOf({ rows }) {
    return (0,hash/* sha256 */.sc)(rows.join("\n").replace(TICKING, ""), 16);
}
function rowsAboveInput({ rows, cursor }) {
    const above = rows.slice(0, cursor.y).filter((row) => /[\p{L}\p{N}]/u.test(row));
    return above.slice(above.findLastIndex((row) => SENT_PROMPT.test(row)) + 1).slice(-ROWS_NEAR_INPUT);
}
function resetTimeIn(rows, notBefore) {
    const start = rows.findLastIndex((row) => (0,usage_limit/* limitInOutput */.Ms)(row) === "reported");
    return start < 0 ? undefined : (0,usage_limit/* usageLimitIn */.CY)(rows.slice(start).join(" ").replace(/\s+/g, " "), notBefore)?.resetsAt;
}
async function summarize(screen, { cell, agent, target, promptedAt }, machine) {
    const seen = { pane: agent.pane, screen, input: await (0,look/* readInput */.R5)(target, agent.pane, screen, machine) };
    const hasDraft = Boolean(seen.input?.text && !seen.input.isWholeScreen);
    const above = rowsAboveInput(screen);
    return {
        hasDialog: !seen.input && (0,dialogs/* showsDialog */.P)(screen),
        hasDraft,
        hasUnsentWake: hasDraft && (0,look/* holdsPartOf */.tK)(seen, cell.wakeText),
        obstacle: (0,look/* whyNotEmpty */.tb)(seen),
        showsTurn: [...above, ...screen.rows.slice(screen.cursor.y + 1)].some((row) => TURN_UNDER_WAY.test(row)),
        resetsAt: resetTimeIn(above, promptedAt),
    };
}

;// CONCATENATED MODULE: ./build/recover/cells/observe.js









const MIN_TYPING_PAUSE = model_time/* MINUTE */.pY;
function historyOrEmpty(history) {
    return (0,errors/* isError */.bJ)(history) ? { wakes: [], respawns: [] } : history;
}
function typingPauseOf({ cell, linked }) {
    return Math.max(cell.quietAfter, linked ? typing/* IN_USE_FOR */["in"] : MIN_TYPING_PAUSE);
}
function isSomeoneTyping(observation) {
    const { at, typedAt } = observation;
    return typedAt !== undefined && at - typedAt < typingPauseOf(observation);
}
function hasUnsentWake({ screen }) {
    return !(0,errors/* isError */.bJ)(screen) && screen?.hasUnsentWake === true;
}
function hasRecentOutput({ cell, at, outputAt }) {
    return outputAt !== undefined && Math.max(0, at - outputAt) < cell.quietAfter;
}
function findLinked(cell, found, fleet) {
    const isCells = ({ agent: { pane, presence, headless, cell: link } }) => found
        ? pane?.socket === cell.socket && pane.id === found.pane.id && presence !== "killed" && !headless
        : link?.id === cell.name && presence === "killed";
    return fleet?.agents.filter(isCells).sort((a, b) => (b.activeAt ?? 0) - (a.activeAt ?? 0))[0];
}
async function observePane(observation, agent, progressAt, machine) {
    const { cell, linked } = observation;
    const { pane } = agent;
    const shown = await (0,errors/* attempt */.CD)(machine.screen(cell.socket, pane));
    if ((0,errors/* isError */.bJ)(shown))
        return { screen: shown, outputAt: pane.outputAt };
    const { screen: recorded, wakes } = historyOrEmpty(observation.history);
    const digest = digestOf(shown);
    const changedAt = recorded?.digest === digest ? Math.min(recorded.since, pane.outputAt) : pane.outputAt;
    const outputAt = (0,collections/* maxOfKnown */.hp)(changedAt, linked?.activeAt);
    const terminalMode = async () => hasRecentOutput({ ...observation, outputAt }) ? { echoes: false, isRaw: true } : machine.terminalMode(pane);
    const target = typingTargetOf(cell, agent, typingPauseOf(observation));
    const promptedAt = Math.max(progressAt, wakes.at(-1)?.at ?? progressAt);
    const screen = await (0,errors/* attempt */.CD)(summarize(shown, { cell, agent, target, promptedAt }, { terminalMode }));
    return { screen, digest, outputAt };
}
async function observe(cell, sources, previous) {
    const { machine, now, fleet } = sources;
    const runProbe = (command) => command ? (0,errors/* attempt */.CD)(machine.probe(command, cell.commandFolder)) : undefined;
    const probing = (previous?.liveness === "dead" ? undefined : previous?.probeResult) ?? runProbe(cell.livenessCmd);
    if (previous)
        await probing;
    const relinked = previous?.linked && previous.agent ? await fleet?.readAgain(previous.linked) : previous?.linked;
    const [probeResult, snapshot, history, files] = await Promise.all([
        probing,
        (0,errors/* attempt */.CD)(machine.snapshot(cell.socket)),
        (0,errors/* attempt */.CD)(machine.readHistory(cell)),
        readProgressFiles(cell, machine, now()),
    ]);
    const input = { cell, at: now(), snapshot, probeResult, history: historyOrEmpty(history) };
    const verdict = judgeLiveness(input);
    const { liveness, agent } = verdict;
    const linked = previous ? relinked : findLinked(cell, agent, fleet);
    const progressAt = progressOf({ ...input, ...verdict, files, linked });
    const livenessSoFar = [...(previous?.livenessSoFar ?? []), liveness];
    const historyPath = machine.historyPath(cell);
    const basics = { ...input, ...verdict, progressAt, files, linked, livenessSoFar, history, historyPath };
    if ((0,errors/* isError */.bJ)(snapshot) || (0,errors/* isError */.bJ)(progressAt) || !isStale(cell, progressAt ?? -Infinity, input.at))
        return basics;
    if (liveness === "dead")
        return { ...basics, typedAt: (0,fleet_panes/* lastTypedAt */.SB)((0,fleet_panes/* panesOf */.BO)(cell.session, snapshot), snapshot) };
    if (!agent || progressAt === undefined)
        return basics;
    const [pane, hasWork] = await Promise.all([
        observePane(basics, agent, progressAt, machine),
        previous?.hasWork ?? runProbe(cell.pendingCmd),
    ]);
    return { ...basics, ...pane, hasWork, typedAt: (0,fleet_panes/* lastTypedAt */.SB)([agent], snapshot) };
}
function updatedHistory(observation) {
    const { cell, at, snapshot, liveness, agent, digest, hasWork, history, progressAt } = observation;
    const next = (0,errors/* isError */.bJ)(history) ? { ...historyOrEmpty(history), lostAt: at } : { ...history };
    const server = !(0,errors/* isError */.bJ)(snapshot) && snapshot.server.state === "up" && snapshot.processes.get(snapshot.server.pid);
    if (server)
        next.server = { socket: cell.socket, ...(0,model_machine/* processIdOf */.yr)(server) };
    if (liveness === "alive" && agent?.isIdentified)
        next.agent = {
            ...(0,model_machine/* processIdOf */.yr)(agent.process),
            parent: agent.process.parent,
            pane: agent.pane.id,
            folder: agent.pane.folder,
        };
    if (digest && digest !== next.screen?.digest)
        next.screen = { digest, since: at };
    const hasProgressedSince = (wake) => typeof progressAt === "number" && progressAt > wake.progressAt;
    next.wakes = next.wakes.filter((wake) => !(0,model_time/* inFuture */.Vi)(wake.at, at) || !hasProgressedSince(wake));
    if (hasWork === false)
        next.wakes = [];
    return next;
}

// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
;// CONCATENATED MODULE: ./build/recover/cells/newest-conversation.js






const ADVICE = "Give respawn-cmd a fixed session id, or set agents: { recover: [resume] } in the config.";
function newestConversationOf(launch, machine) {
    let { folder } = launch;
    for (const { program, args } of (0,parse/* parseShell */.a)(launch.command).commands) {
        if (program === "cd")
            folder = (0,files/* absolutePath */.Hi)((0,files/* withTildeForHome */.vW)(args[0] ?? "~"), folder, machine.userHome);
        const isTaken = registry/* AGENT_PROGRAMS */.WD.some((one) => one.processName === program && one.takesNewestConversation(args));
        if (isTaken)
            return { processName: program, folder: machine.realPath(folder) };
    }
    return undefined;
}
async function requireNoNeighbour({ processName, folder }, others, machine) {
    const agents = others.filter((one) => (0,model_machine/* hasTerminal */.hr)(one) && (0,programs/* nameMatchScore */.JP)(one, processName) === programs/* NAME_MATCH */.Qx.exact);
    for (const { pid } of agents)
        if ((await machine.folderOf(pid)) === folder)
            throw new errors/* Refusal */.P_(`respawn-cmd takes the folder's newest conversation, which may be that of the ${processName} that runs there as process ${pid}. ${ADVICE}`);
}
function claim({ processName, folder }, name, claims) {
    const key = `${processName} ${folder}`;
    const owner = claims.get(key) ?? name;
    if (owner !== name)
        throw new errors/* Refusal */.P_(`respawn-cmd takes the folder's newest conversation, and so does that of cell ${owner}. ${ADVICE}`);
    claims.set(key, name);
}

;// CONCATENATED MODULE: ./build/recover/cells/old-agent.js






function findPossibleAgent({ cell, history, agent }, snapshot) {
    const { session, respawnCmd = "", livenessCmd, processName, likelyProgram } = cell;
    if (agent?.isIdentified)
        return agent.pane;
    const last = historyOrEmpty(history).respawns.at(-1);
    const looksLikeAgent = (one) => livenessCmd === undefined
        ? !respawnCmd.includes(processName) && (0,programs/* isMentionedBy */.hE)(one, respawnCmd)
        : (0,programs/* isMentionedBy */.hE)(one, respawnCmd) || (0,programs/* nameMatchScore */.JP)(one, likelyProgram.processName) >= programs/* NAME_MATCH */.Qx.inFileName;
    return (0,fleet_panes/* panesOf */.BO)(session, snapshot).find(({ pane, processes }) => {
        const isFromFailedRespawn = last?.cameUp === false && last.pane?.id === pane.id && last.pane.pid === pane.pid;
        return processes.some((one) => !(0,programs/* isEditor */.sb)(one) && (isFromFailedRespawn ? !(0,programs/* isInteractiveShell */.RJ)(one) : looksLikeAgent(one)));
    })?.pane;
}
function mayBeEnded({ process, pane }, { cell, history }) {
    const { agent: recorded, respawns } = historyOrEmpty(history);
    const { respawnCmd, likelyProgram } = cell;
    if ((0,model_machine/* isRecordedProcess */.Um)(process, respawns.at(-1)?.pane))
        return true;
    const fits = (0,programs/* isMentionedBy */.hE)(process, respawnCmd) ||
        (0,programs/* nameMatchScore */.JP)(process, likelyProgram.processName) === programs/* NAME_MATCH */.Qx.exact ||
        (respawnCmd !== undefined && process.pid === pane.pid && pane.startCommand.includes(respawnCmd));
    return fits && (0,model_machine/* isRecordedProcess */.Um)(process, recorded);
}
function processesToEnd(observation, snapshot) {
    const { cell, agent } = observation;
    if (!agent || !mayBeEnded(agent, observation)) {
        const id = findPossibleAgent(observation, snapshot)?.id;
        if (id === undefined)
            return [];
        const key = cell.livenessCmd === undefined ? "process-name" : "liveness-cmd";
        throw new errors/* WatchdogError */.Mb(`A possible agent already runs in pane ${id}. Correct ${key}, or close that pane.`);
    }
    const processes = (0,fleet_panes/* withDescendants */.dz)([agent.process], snapshot);
    const isPersons = (one) => one.terminal === agent.pane.terminal && ((0,programs/* isEditor */.sb)(one) || (0,programs/* isInteractiveShell */.RJ)(one));
    if (isSomeoneTyping(observation) || (0,agent_process/* hasHandedOver */.$H)(agent) || processes.some(isPersons))
        throw new errors/* WatchdogError */.Mb("The agent still runs, and someone is typing or has another program open in its pane.");
    return processes;
}

;// CONCATENATED MODULE: ./build/recover/actions/respawn.js










const TIME_LIMIT = 7 * model_time/* SECOND */.Z2;
const MIN_UPTIME = 2 * model_time/* SECOND */.Z2;
const MAX_RESPAWNS_KEPT = 100;
function whyTurnedOff({ cell }) {
    if (cell.noRespawn)
        return "no-respawn is set.";
    return cell.respawnCmd ? undefined : "It has no respawn-cmd.";
}
function launchOf({ cell, history }, snapshot, machine) {
    const [first] = (0,fleet_panes/* panesOf */.BO)(cell.session, snapshot);
    const folder = cell.cwd || historyOrEmpty(history).agent?.folder || first?.pane.sessionFolder || machine.userHome;
    return { command: cell.respawnCmd ?? "", folder };
}
async function prepareSession(observation, snapshot, launch, machine) {
    const { cell, agent } = observation;
    if (snapshot.server.state !== "up") {
        await machine.startServer(cell);
        const panes = (0,fleet_panes/* panesOf */.BO)(cell.session, await machine.snapshot(cell.socket));
        if (panes.some(({ processes }) => !processes.every(programs/* isInteractiveShell */.RJ)))
            return false;
        await machine.checkLaunch(cell, launch, true);
        return true;
    }
    const processes = processesToEnd(observation, snapshot);
    if (!agent || processes.length === 0)
        return true;
    const parent = snapshot.processes.get(agent.process.parent);
    const wrapper = parent && (0,programs/* isShellScript */.EI)(parent) ? (0,model_machine/* processIdOf */.yr)(parent) : undefined;
    await machine.end(cell.socket, agent.pane, processes);
    if (!wrapper)
        return true;
    const survivor = (await machine.snapshot(cell.socket)).processes.get(wrapper.pid);
    return !((0,model_machine/* isSameProcess */.SM)(survivor, wrapper) && (0,programs/* isShellScript */.EI)(survivor));
}
async function startAgent(observation, launch, machine) {
    const { cell, agent, history } = observation;
    const panes = (0,fleet_panes/* panesOf */.BO)(cell.session, await machine.snapshot(cell.socket));
    const hasAgentName = (process) => (0,programs/* nameMatchScore */.JP)(process, cell.processName) > programs/* NAME_MATCH */.Qx.none;
    if (cell.livenessCmd === undefined && panes.some(({ processes }) => processes.some(hasAgentName)))
        return undefined;
    const deadPanes = panes.map(({ pane }) => pane).filter(({ dead }) => dead);
    const reusablePane = deadPanes.find(({ id }) => id === (agent?.pane.id ?? historyOrEmpty(history).agent?.pane)) ??
        deadPanes.find(({ startCommand }) => startCommand.includes(cell.processName)) ??
        deadPanes[0];
    const kind = panes.length > 0 ? "window" : "session";
    const pane = await machine.launch(cell, launch, reusablePane ? { kind: "pane", id: reusablePane.id } : { kind });
    const after = await (0,errors/* attempt */.CD)(machine.snapshot(cell.socket));
    return { ...pane, birth: (0,errors/* isError */.bJ)(after) ? undefined : after.processes.get(pane.pid)?.birth };
}
function watchStart(before, { at: startedAt, pane }, machine) {
    const { cell, history } = before;
    const { livenessCmd, commandFolder } = cell;
    const [launchedAt, deadline] = [machine.now(), startedAt + TIME_LIMIT];
    let firstAlive;
    return async () => {
        const timeout = Math.max(model_time/* SECOND */.Z2, deadline - machine.now());
        const probeResult = livenessCmd ? await (0,errors/* attempt */.CD)(machine.probe(livenessCmd, commandFolder, timeout)) : undefined;
        const snapshot = await (0,errors/* attempt */.CD)(machine.snapshot(cell.socket));
        const input = { cell, history, probeResult, snapshot, at: machine.now() };
        const latest = { ...before, agent: undefined, ...input, ...judgeLiveness(input) };
        const isLate = latest.at >= deadline;
        if (isLate && firstAlive && (0,errors/* isError */.bJ)(probeResult))
            return firstAlive;
        firstAlive = latest.liveness === "alive" ? (firstAlive ?? latest) : undefined;
        if (firstAlive)
            return isLate || latest.at - firstAlive.at >= MIN_UPTIME ? latest : undefined;
        const hasExited = pane && !(0,errors/* isError */.bJ)(snapshot) && !snapshot.processes.has(pane.pid);
        if (hasExited && (before.probeResult === undefined || latest.at - launchedAt >= MIN_UPTIME))
            throw new errors/* WatchdogError */.Mb("respawn-cmd exited at once. Run it by hand to see why.");
        if (isLate)
            throw new errors/* WatchdogError */.Mb(`The agent did not come up within ${TIME_LIMIT / model_time/* SECOND */.Z2} s. Look at its pane.`);
        return undefined;
    };
}
function limitOf({ cell, at, history, historyPath }) {
    if ((0,errors/* isError */.bJ)(history))
        return { outcome: "capped", detail: history.message };
    const advice = `To try again now, delete ${historyPath}.`;
    if (history.lostAt !== undefined && (0,model_time/* isInLast */.oC)(cell.respawnWindow, history.lostAt, at)) {
        const detail = `Its history was lost at ${(0,format/* formatTime */.fU)(history.lostAt)}, so its recent respawns are not known. ${advice}`;
        return { outcome: "capped", detail };
    }
    const attempts = history.respawns.map((one) => one.at).filter((time) => (0,model_time/* isInLast */.oC)(cell.respawnWindow, time, at));
    const whenCapped = `It is dead after ${(0,format/* pluralize */.td)(attempts.length, "respawn")} within ${(0,format/* formatDuration */.a3)(cell.respawnWindow)}. ${advice}`;
    return { attempts, max: cell.maxRespawns, whenCapped };
}
function planRespawn(observation, machine, { look, claims }) {
    const { cell, snapshot, agent } = observation;
    if ((0,errors/* isError */.bJ)(snapshot))
        throw snapshot;
    const limit = limitOf(observation);
    const turnedOff = whyTurnedOff(observation);
    if ("outcome" in limit)
        return turnedOff ? { outcome: "refused", detail: turnedOff } : limit;
    const launch = launchOf(observation, snapshot, machine);
    const before = updatedHistory(observation);
    const last = before.respawns.at(-1);
    const respawn = { at: observation.at, pane: last?.cameUp === false ? last.pane : undefined };
    const history = { ...before, wakes: [], respawns: [...before.respawns, respawn].slice(-MAX_RESPAWNS_KEPT) };
    let poll;
    let up;
    return {
        intent: "It would be respawned.",
        limit,
        async check() {
            if (turnedOff)
                throw new errors/* Refusal */.P_(turnedOff);
            const newest = newestConversationOf(launch, machine);
            if (newest) {
                const others = [...snapshot.processes.values()].filter((one) => !agent?.processes.includes(one));
                await requireNoNeighbour(newest, others, machine);
                claim(newest, cell.name, claims);
            }
            if (look === "second")
                await machine.checkLaunch(cell, launch, snapshot.server.state === "up");
        },
        async record(outcome) {
            if (outcome !== "intended")
                Object.assign(respawn, { endedAt: machine.now(), cameUp: outcome === "verified" });
            await machine.writeHistory(cell, up ? updatedHistory(up) : history);
        },
        async act() {
            const isOurs = await prepareSession(observation, snapshot, launch, machine);
            respawn.pane = isOurs ? await startAgent(observation, launch, machine) : undefined;
            poll = watchStart({ ...observation, history }, respawn, machine);
            return "It was respawned.";
        },
        verify: {
            within: 2 * TIME_LIMIT,
            async tookEffect() {
                up = await poll?.();
                return up !== undefined;
            },
        },
    };
}

;// CONCATENATED MODULE: ./build/recover/actions/wake.js








const FIRST_BACK_OFF = 10 * model_time/* MINUTE */.pY;
const MAX_WAKES_KEPT = 100;
const VERIFY_WITHIN = { session: 15 * model_time/* SECOND */.Z2, files: 1 };
const REDRAWN_WITHIN = model_time/* MINUTE */.pY;
function whyNoWake({ at, agent, linked, screen, outputAt = at }) {
    const obstacle = (0,agent_process/* whyCannotType */.Qq)(agent);
    if (obstacle || !agent || !screen || (0,errors/* isError */.bJ)(screen))
        return obstacle;
    const { id, outputAt: redrawnAt } = agent.pane;
    if (screen.hasUnsentWake)
        return `A wake was typed in pane ${id}, and left unsent. Send it or clear it.`;
    if (!linked?.session && screen.showsTurn && at - redrawnAt < REDRAWN_WITHIN)
        return `Pane ${id} shows a turn under way, but nothing new since ${(0,format/* formatTime */.fU)(outputAt)}. Interrupt it if it has hung.`;
    return screen.obstacle;
}
function verificationOf({ cell, linked, files }, { machine, fleet }) {
    if (!linked || !fleet) {
        const isTouched = async () => ((await readProgressFiles(cell, machine, machine.now())).touchedAt ?? 0) > (files.touchedAt ?? 0);
        return { within: VERIFY_WITHIN.files, tookEffect: isTouched };
    }
    const hasNewLines = async () => ((await fleet.readAgain(linked))?.session?.lastActiveAt ?? 0) > (linked.session?.lastActiveAt ?? 0);
    return { within: VERIFY_WITHIN.session, tookEffect: hasNewLines };
}
function planWake(observation, sources) {
    const { cell, agent, linked, progressAt, historyPath } = observation;
    const { machine } = sources;
    if (typeof progressAt !== "number")
        throw new Error("a wake needs the time of the last progress");
    const history = updatedHistory(observation);
    const attempts = history.wakes.filter((one) => one.progressAt === progressAt).map(({ at }) => at);
    const whenCapped = `No progress since ${(0,format/* formatTime */.fU)(progressAt)}, after ${(0,format/* pluralize */.td)(attempts.length, "wake")}.`;
    const calls = linked?.session && { session: linked.session.id, count: linked.session.toolCalls ?? 0 };
    const wake = { at: observation.at, progressAt, calls };
    return {
        intent: "It would be woken.",
        limit: hasUnsentWake(observation)
            ? undefined
            : { attempts, max: cell.maxWakes, backOff: FIRST_BACK_OFF, whenCapped },
        async check() {
            const lacking = whyNoWake(observation);
            if (lacking)
                throw new errors/* Refusal */.P_(lacking);
        },
        async record() {
            await machine.writeHistory(cell, { ...history, wakes: [...history.wakes, wake].slice(-MAX_WAKES_KEPT) });
            wake.fileTime ??= await machine.modifiedAt(historyPath);
        },
        async act() {
            if (!agent)
                throw new Error("a wake needs an agent");
            await (0,typing/* typeLine */.l7)(typingTargetOf(cell, agent, typingPauseOf(observation)), cell.wakeText, machine);
            return "It was woken.";
        },
        verify: verificationOf(observation, sources),
    };
}

;// CONCATENATED MODULE: ./build/recover/cells/decide.js






const DRAFT_ABANDONED_AFTER = 30 * model_time/* MINUTE */.pY;
const AFTER_RESET = { prompted: model_time/* MINUTE */.pY, byItself: 15 * model_time/* MINUTE */.pY };
const LIMIT_WINDOW = 5 * model_time/* HOUR */.dp;
function confirmedLiveness({ livenessSoFar, liveness, livenessReason }) {
    const isConfirmed = livenessSoFar.length >= 2 && livenessSoFar.every((one) => one === "dead");
    if (liveness !== "dead" || isConfirmed)
        return { liveness, livenessReason };
    return { liveness: "uncertain", livenessReason: "The probes do not agree that the agent is dead." };
}
function limitedUntil({ linked, screen }) {
    if (!linked?.session)
        return (0,errors/* isError */.bJ)(screen) || !screen?.resetsAt ? undefined : screen.resetsAt + AFTER_RESET.prompted;
    const { limit } = linked.agent;
    if (limit?.resetsAt === undefined)
        return limit && linked.session.lastActiveAt + LIMIT_WINDOW;
    return limit.resetsAt + (limit.resumesItself ? AFTER_RESET.byItself : AFTER_RESET.prompted);
}
function decideByRecord({ agent: { state, asking, detail, pane } }) {
    if (state === "blocked")
        return { decision: "blocked", reason: `${detail} in pane ${pane?.id}. Answer it.` };
    if (state === "working")
        return { decision: "recent-activity", reason: `${detail ?? "Its turn is under way"}.` };
    return asking ? { decision: "waiting", reason: "It has asked a person something." } : undefined;
}
function decideWhenAlive(observation, progressAt) {
    const { at, agent, linked, screen, outputAt = at, hasWork } = observation;
    const byRecord = linked && decideByRecord(linked);
    if (byRecord)
        return byRecord;
    if ((0,errors/* isError */.bJ)(screen))
        return { decision: "uncertain", reason: screen.message };
    if (screen?.hasDialog)
        return { decision: "blocked", reason: `It waits at a dialog in pane ${agent?.pane.id}. Answer it.` };
    if (isSomeoneTyping(observation))
        return { decision: "recent-activity", reason: "Someone is typing at it." };
    const wake = { decision: "wake", reason: `No progress since ${(0,format/* formatTime */.fU)(progressAt)}.` };
    if (screen?.hasUnsentWake)
        return wake;
    const until = limitedUntil(observation) ?? at;
    if (until > at)
        return { decision: "waiting", reason: `It waits for a usage limit until ${(0,format/* formatTime */.fU)(until)}.` };
    if (hasRecentOutput(observation))
        return { decision: "recent-activity", reason: `It wrote to its pane at ${(0,format/* formatTime */.fU)(outputAt)}.` };
    if (hasWork === false)
        return { decision: "no-work", reason: "pending-cmd says that it has no work." };
    const hasFreshDraft = screen?.hasDraft && !(0,agent_process/* whyCannotType */.Qq)(agent) && at - outputAt < DRAFT_ABANDONED_AFTER;
    return hasFreshDraft ? { decision: "recent-activity", reason: screen.obstacle ?? "" } : wake;
}
function verdictOn(observation) {
    const { cell, at, progressAt, agent } = observation;
    if ((0,errors/* isError */.bJ)(progressAt))
        return { decision: "no-cursor", reason: progressAt.message };
    if (progressAt !== undefined && !isStale(cell, progressAt, at))
        return { decision: "healthy", reason: `It made progress at ${(0,format/* formatTime */.fU)(progressAt)}.` };
    const { liveness, livenessReason = "" } = confirmedLiveness(observation);
    if (liveness === "dead")
        return { decision: "respawn", reason: livenessReason };
    if (progressAt === undefined || observation.liveness === "dead" || (liveness === "uncertain" && !agent))
        return { decision: "uncertain", reason: livenessReason };
    return decideWhenAlive(observation, progressAt);
}
function decide(observation) {
    const { cell, at, progressAt, outputAt, history, hasWork } = observation;
    const warnings = [
        (0,errors/* isError */.bJ)(history) && history.message,
        (0,errors/* isError */.bJ)(hasWork) && `pending-cmd ${hasWork.message} Work is assumed to be waiting.`,
    ];
    return {
        name: cell.name,
        at,
        ...confirmedLiveness(observation),
        progressAt: (0,errors/* isError */.bJ)(progressAt) ? undefined : progressAt,
        outputAt,
        respawns: historyOrEmpty(history).respawns.map(({ at, cameUp }) => ({ at, cameUp })),
        isHistoryRead: !(0,errors/* isError */.bJ)(history),
        warnings: warnings.filter((warning) => warning !== false),
        ...verdictOn(observation),
    };
}

;// CONCATENATED MODULE: ./build/recover/cells/recover-cell.js





const TYPES = { wake: ["cell_unresponsive"], respawn: ["cell_down", "cell_respawned", "cell_crash_loop"] };
const NO_LONGER_NEEDED = { outcome: "refused", detail: "It changed while it was being checked." };
function pausedReport(name, at, reason) {
    return { name, at, decision: "paused", reason, respawns: [], warnings: [] };
}
function heldBackReport(report, reason) {
    const { name, at, decision, respawns, isHistoryRead, progressAt, warnings } = report;
    const heldBack = decision === "wake" || decision === "respawn" ? decision : undefined;
    return { ...pausedReport(name, at, reason), heldBack, respawns, isHistoryRead, progressAt, warnings };
}
function actionOf({ outcome, detail: reason }) {
    if (outcome === "planned")
        return { status: "planned" };
    if (outcome === "verified" || outcome === "requested")
        return { status: "done", verified: outcome === "verified" };
    return { status: outcome === "refused" ? "withheld" : "failed", reason };
}
function isHeldBack(result, own) {
    return Object.values(runner/* SILENCED */.IH).includes(result) && (own === undefined || own.source === "config");
}
function reportOf(observation, result) {
    const report = decide(observation);
    const { at, decision, respawns, warnings } = report;
    const { outcome, detail: reason } = result;
    if (result === runner/* LEFT_TO_ANOTHER_RUN */.Cp)
        return { ...report, decision: "uncertain", reason, isLeftToAnotherRun: true };
    if (result === NO_LONGER_NEEDED)
        return decision === "wake" || decision === "respawn" ? { ...report, decision: "uncertain", reason } : report;
    if (decision === "wake" && (outcome === "waiting" || outcome === "capped"))
        return { ...report, decision: "already-woken", reason, isOutOfWakes: outcome === "capped" };
    if (outcome === "capped")
        return { ...report, decision: "respawn-limit", reason, warnings: warnings.filter((one) => one !== reason) };
    if (decision === "wake")
        return { ...report, action: actionOf(result) };
    const action = { ...actionOf(result), isTurnedOff: whyTurnedOff(observation) !== undefined };
    return { ...report, action, respawns: outcome === "verified" ? [...respawns, { at, cameUp: true }] : respawns };
}
async function recoverCell(first, options, run) {
    const { cell } = first;
    const { machine, claims } = run;
    const needed = decide(first);
    const { decision } = needed;
    if (decision !== "wake" && decision !== "respawn")
        return needed;
    const all = TYPES[decision].map((type) => ({ type, subject: { kind: "cell", id: cell.name } }));
    const troubles = all.some(options.silenceOf) ? all.filter(options.silenceOf) : all;
    let latest = first;
    async function plan(look) {
        if (look === "second") {
            latest = await observe(cell, { ...run, now: machine.now }, first);
            if (decide(latest).decision !== decision || (first.linked && !latest.linked))
                return NO_LONGER_NEEDED;
            const lastRespawnEnd = historyOrEmpty(latest.history).respawns.at(-1)?.endedAt ?? 0;
            if (lastRespawnEnd > run.checkedAt && lastRespawnEnd <= latest.at)
                return runner/* LEFT_TO_ANOTHER_RUN */.Cp;
        }
        if (decision === "respawn")
            return planRespawn(latest, machine, { look, claims });
        const wake = planWake(latest, run);
        const mayBeUnderWay = options.acting && look === "first" && hasUnsentWake(first);
        return mayBeUnderWay ? { ...wake, check: undefined } : wake;
    }
    const withLock = (work) => machine.withLock(cell, true, work);
    const result = await (0,runner/* runRecovery */.NC)({ troubles, withLock, plan }, options, { now: run.now, pause: machine.pause });
    const isPaused = isHeldBack(result, all.map(options.silenceOf)[0]);
    return isPaused ? heldBackReport(needed, result.detail) : reportOf(latest, result);
}

;// CONCATENATED MODULE: ./build/recover/cells/cell-host.js







const PAUSE_BEFORE_SECOND_PROBE = 500;
const MAX_CONCURRENT_ACTIONS = 16;
function withWarningFrom(report, result) {
    return (0,errors/* isError */.bJ)(result) ? { ...report, warnings: [...report.warnings, result.message] } : report;
}
function leftAlone(report, reason) {
    const { decision, liveness } = report;
    const staysAsItIs = liveness !== "dead" && ["healthy", "blocked", "paused"].includes(decision);
    return staysAsItIs ? report : heldBackReport(report, reason);
}
async function observeAndConfirm(cell, sources) {
    const first = await observe(cell, sources);
    if (first.liveness !== "dead")
        return first;
    await sources.machine.pause(PAUSE_BEFORE_SECOND_PROBE);
    return observe(cell, sources, first);
}
async function recordObservation(observation, machine) {
    const { cell, history } = observation;
    const updated = updatedHistory(observation);
    if ((0,errors/* isError */.bJ)(history) || (0,external_node_util_.isDeepStrictEqual)(updated, history))
        return;
    await machine.withLock(cell, false, async () => {
        if ((0,external_node_util_.isDeepStrictEqual)(await machine.readHistory(cell), history))
            await machine.writeHistory(cell, updated);
    });
}
function cellHost(allCells, machine) {
    const watched = (0,cell/* cellsWithinLimit */.M)(allCells);
    const leftOut = allCells.flatMap((cell) => (watched.includes(cell) ? [] : cell.name));
    const sources = new WeakMap();
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_ACTIONS);
    async function recoverAndLog(checked, options, reason) {
        const source = sources.get(checked);
        if (!source)
            throw new Error("only a checked cell can be recovered");
        const { cell, run, observation } = source;
        let report = reason === undefined ? checked : leftAlone(checked, reason);
        if (!options.acting)
            return report;
        if (observation && !cell.dryRun) {
            if (report.action)
                report = await limit(() => recoverCell(observation, options, run));
            const hasActed = report.action?.status === "done" || report.action?.status === "failed";
            if (!hasActed)
                report = withWarningFrom(report, await (0,errors/* attempt */.CD)(recordObservation(observation, machine)));
        }
        return withWarningFrom(report, await (0,errors/* attempt */.CD)(machine.log(cell, report)));
    }
    return {
        cells: allCells,
        async check({ now, acting, isPaused, silenceOf, fleet }) {
            const clock = acting ? machine.now : () => now;
            const run = { machine, now: clock, fleet, checkedAt: clock(), claims: new Map() };
            const checkCell = async (cell) => {
                const observation = cell.paused || isPaused?.(cell.name) ? undefined : await observeAndConfirm(cell, run);
                const report = observation
                    ? await recoverCell(observation, { acting: false, silenceOf }, run)
                    : pausedReport(cell.name, run.checkedAt, cell.paused ? "It is paused in the cells file." : runner/* SILENCED */.IH.config.detail);
                sources.set(report, { cell, run, observation: report.decision === "paused" ? undefined : observation });
                return report;
            };
            return { reports: await Promise.all(watched.map(checkCell)), leftOut };
        },
        async recover(check, options, leaveAlone) {
            const reports = check.reports.map((report) => recoverAndLog(report, options, leaveAlone?.get(report.name)));
            return { ...check, reports: await Promise.all(reports) };
        },
    };
}


/***/ }),

/***/ 53732:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ requireEmptyInput),
/* harmony export */   "in": () => (/* binding */ IN_USE_FOR),
/* harmony export */   l7: () => (/* binding */ typeLine),
/* harmony export */   vW: () => (/* binding */ pressEscape)
/* harmony export */ });
/* unused harmony export inputHolds */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73387);
/* harmony import */ var _typing_look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80136);




const IN_USE_FOR = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const PAUSE_BEFORE_ENTER = 500;
const PAUSE_BETWEEN_ESCAPES = 1000;
const POLL_INTERVAL = 150;
const LOOKS = { atRest: 3, afterKeys: 30 };
async function lookFor(check, looks, target, machine) {
    const typingPause = target.cell?.typingPause ?? IN_USE_FOR;
    for (let left = looks - 1;; left--) {
        const seen = await (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(target, machine);
        if (seen.typedAt !== undefined && machine.now() - seen.typedAt < typingPause)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`Someone attached to pane ${target.pane} pressed a key within ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(typingPause)}.`);
        const lacking = check(seen);
        if (!lacking)
            return seen;
        if (left === 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(lacking);
        await machine.pause(POLL_INTERVAL);
    }
}
async function lookForEmptyInput(target, machine) {
    const first = await lookFor(_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotEmpty */ .tb, LOOKS.atRest, target, machine);
    if (!first.input?.isWholeScreen)
        return first;
    await machine.pause(PAUSE_BEFORE_ENTER);
    return lookFor(_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotEmpty */ .tb, 1, target, machine);
}
async function send(keys, kind, lookFirst, { socket, pane }, machine) {
    for (let tries = 0; tries < LOOKS.atRest; tries++) {
        const seen = await lookFirst();
        if (await machine.paste(socket, seen.pane, keys(seen), kind === "text", seen.screen))
            return seen;
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`Pane ${pane} changed each time between the look and the keys.`);
}
async function requireEmptyInput(target, machine) {
    await lookForEmptyInput(target, machine);
}
async function requireSent(target, text, machine) {
    for (let looks = 0; looks < LOOKS.afterKeys; looks++) {
        await machine.pause(POLL_INTERVAL);
        if (!(await inputHolds(target, text, machine)))
            return;
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb("Enter did not send it.");
}
async function typeLine(target, text, machine) {
    if (!/^\P{Cc}+$/u.test(text))
        throw new Error("a prompt must be one line with no control character");
    const firstPaste = (seen) => (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .pastesOf */ .SO)(text, seen)[0] ?? text;
    const start = await send(firstPaste, "text", () => lookForEmptyInput(target, machine), target, machine);
    let typed = firstPaste(start);
    const hasArrived = (seen) => {
        if ((0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(seen.input, typed) && seen.input?.format === start.input?.format)
            return undefined;
        return seen.input ? "The input does not show just that text." : (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotEmpty */ .tb)(seen);
    };
    const lookForText = () => lookFor(hasArrived, LOOKS.afterKeys, target, machine);
    const finish = async () => {
        for (const paste of (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .pastesOf */ .SO)(text, start).slice(1)) {
            await send(() => paste, "text", lookForText, target, machine);
            typed += paste;
        }
        await lookForText();
        await machine.pause(PAUSE_BEFORE_ENTER);
        await send(() => "\r", "key", lookForText, target, machine);
        if (start.input?.format)
            await requireSent(target, text, machine);
    };
    const problem = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(finish());
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(problem))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`The watchdog's text was typed in pane ${target.pane}, and left unsent. ${problem.message}`);
}
async function pressEscape(target, machine) {
    const press = (lookFirst) => send(() => "\x1b", "key", lookFirst, target, machine);
    const shows = (pattern, { screen }) => pattern.test(screen.rows.join("\n"));
    const before = await press(() => lookForEmptyInput(target, machine));
    const format = before.input?.format;
    if (!format || !shows(format.absorbsEscape, before))
        return;
    await machine.pause(PAUSE_BETWEEN_ESCAPES);
    const isOffered = (seen) => (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotEmpty */ .tb)(seen) ?? (shows(format.offersInterrupt, seen) ? undefined : "No turn is under way.");
    const second = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(press(() => lookFor(isOffered, LOOKS.atRest, target, machine)));
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(second) && !(second instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_))
        throw second;
}
async function inputHolds(target, text, machine) {
    const seen = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)((0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(target, machine));
    return !(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(seen) && (0,_typing_look_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPartOf */ .tK)(seen, text);
}


/***/ }),

/***/ 8306:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ showsDialog)
/* harmony export */ });
/* harmony import */ var _plain_input_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37010);

const NUMBERED_CHOICE = /^(?:([❯›>●▶▸→➜*]) *)?\d{1,2}[.)] +(\S.*)/;
const CHOICE_WITHOUT_NUMBER = /^[❯›▶▸→➜] +(?:yes|no)\b/i;
const ANSWER_LABEL = /^(?:yes|no|allow|always|approve|accept|deny|reject|cancel|continue|stop and wait|upgrade|add funds)\b/i;
const QUESTION = /\?(?:\s|$)/;
const DIALOG_FOOTER = /\benter (?:to )?(?:confirm|select|submit)\b/i;
const BUTTONS = /\ballow once\b.*\breject\b/i;
const LINE_PROMPT = /[[(]y(?:es)?\/no?\b[^\])]*[\])]?\W*$|\(y\)es\/\(n\)o|press enter to continue|pass(?:word|phrase)\b.*:$/i;
const EMPTY_PROMPT = /^[\s│┃║|]*[>❯›]\s*$/;
function hasMenu(lines, isAtPrompt) {
    const questionIndex = lines.findIndex((line) => QUESTION.test(line));
    return lines.some((line, index) => {
        const followsQuestion = questionIndex >= 0 && questionIndex < index;
        const [, pointer, label] = NUMBERED_CHOICE.exec(line) ?? [];
        if (label === undefined)
            return followsQuestion && !isAtPrompt && CHOICE_WITHOUT_NUMBER.test(line);
        const [isSelected, isAnswer] = [pointer !== undefined, ANSWER_LABEL.test(label)];
        const isLast = lines.slice(index, -1).every((below) => NUMBERED_CHOICE.test(below));
        if (isAtPrompt)
            return followsQuestion && isLast && /^yes\b[^.]*$/i.test(label);
        return isSelected ? isAnswer || followsQuestion : followsQuestion && isAnswer && isLast;
    });
}
function showsDialog({ rows, cursor: { x, y } }) {
    const lines = rows.map(_plain_input_js__WEBPACK_IMPORTED_MODULE_0__/* .stripFrame */ .Gr).filter(Boolean);
    const isAtPrompt = EMPTY_PROMPT.test(rows[y]?.slice(0, x) ?? "") &&
        !rows.slice(y).some((row) => NUMBERED_CHOICE.test((0,_plain_input_js__WEBPACK_IMPORTED_MODULE_0__/* .stripFrame */ .Gr)(row)));
    if (hasMenu(lines, isAtPrompt) || lines.some((line) => BUTTONS.test(line)))
        return true;
    return (lines.slice(-3).some((line) => DIALOG_FOOTER.test(line)) || lines.slice(-2).some((line) => LINE_PROMPT.test(line)));
}


/***/ }),

/***/ 80136:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ look),
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   SO: () => (/* binding */ pastesOf),
/* harmony export */   tK: () => (/* binding */ holdsPartOf),
/* harmony export */   tb: () => (/* binding */ whyNotEmpty),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _adapters_agents_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94863);
/* harmony import */ var _fleet_agent_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48482);
/* harmony import */ var _fleet_panes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90020);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_machine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4323);
/* harmony import */ var _dialogs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8306);
/* harmony import */ var _plain_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37010);







async function readInput({ program, cell }, pane, screen, machine) {
    for (const { id, input: format } of _adapters_agents_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_PROGRAMS */ .WD) {
        const text = (program ?? id) === id ? format.read(screen) : undefined;
        if (text !== undefined)
            return { text, format, mayHaveScrolled: format.mayHaveScrolled(text, screen) };
    }
    if (!cell || (0,_dialogs_js__WEBPACK_IMPORTED_MODULE_4__/* .showsDialog */ .P)(screen))
        return undefined;
    const { echoes, isRaw } = await machine.terminalMode(pane);
    const mayHaveMark = program === undefined && cell.isIdentified && (echoes || isRaw);
    const text = mayHaveMark ? (0,_plain_input_js__WEBPACK_IMPORTED_MODULE_5__/* .readAfterPromptMark */ .KR)(screen, cell.processName) : undefined;
    if (text !== undefined)
        return { text };
    return echoes ? { text: (0,_plain_input_js__WEBPACK_IMPORTED_MODULE_5__/* .readWholeScreen */ .kj)(screen), isWholeScreen: true } : undefined;
}
function requireReader(target, found) {
    const process = found.processes.find((one) => (0,_model_machine_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameProcess */ .SM)(one, target.process));
    if (!process)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`The agent's process, ${target.process.pid}, does not run in pane ${target.pane}.`);
    const obstacle = (0,_fleet_agent_process_js__WEBPACK_IMPORTED_MODULE_1__/* .whyCannotType */ .Qq)({ ...found, process });
    if (obstacle)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(obstacle);
}
async function look(target, machine) {
    const snapshot = await machine.snapshot(target.socket);
    const pane = (0,_fleet_panes_js__WEBPACK_IMPORTED_MODULE_2__/* .allPanes */ .NV)(snapshot).find(({ id }) => id === target.pane);
    if (!pane)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(`Pane ${target.pane} is gone.`);
    const found = (0,_fleet_panes_js__WEBPACK_IMPORTED_MODULE_2__/* .withProcesses */ .GN)(pane, snapshot);
    requireReader(target, found);
    const screen = await machine.screen(target.socket, pane);
    const input = await readInput(target, pane, screen, machine);
    return { pane, screen, input, typedAt: (0,_fleet_panes_js__WEBPACK_IMPORTED_MODULE_2__/* .lastTypedAt */ .SB)([found], snapshot) };
}
function holds(input, text) {
    if (!input)
        return false;
    const [shown, expected] = [input.text, text].map((one) => one.replace(/\s+/g, ""));
    return shown === expected || (input.mayHaveScrolled === true && shown !== "" && expected.endsWith(shown));
}
function pastesOf(text, { input }) {
    const most = input?.format?.maxPaste;
    return (most && text.match(new RegExp(`.{1,${most}}$|.{1,${most}}(?<=\\S)(?=\\S)|.{1,${most}}`, "gu"))) || [text];
}
function holdsPartOf(seen, text) {
    return pastesOf(text, seen).some((_, index, all) => holds(seen.input, all.slice(0, index + 1).join("")));
}
function whyNotEmpty({ pane, screen, input }) {
    if (input?.text === "")
        return undefined;
    if (input && !input.isWholeScreen)
        return `Unsent text waits in pane ${pane.id}. Send it or clear it.`;
    return (0,_dialogs_js__WEBPACK_IMPORTED_MODULE_4__/* .showsDialog */ .P)(screen)
        ? `It waits at a dialog in pane ${pane.id}. Answer it.`
        : `No empty input is seen in pane ${pane.id}. Close any menu, view or mode that is open there.`;
}


/***/ }),

/***/ 37010:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ stripFrame),
/* harmony export */   KR: () => (/* binding */ readAfterPromptMark),
/* harmony export */   kj: () => (/* binding */ readWholeScreen)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);

const BOX_FRAME = /^[\s│┃║|]+|[\s│┃║|]+$/g;
function stripFrame(row) {
    return row.trim().replace(BOX_FRAME, "");
}
function readAfterPromptMark({ rows, rowsWithoutHints, cursor }, name) {
    const mark = new RegExp(`^[\\s│┃║|]*(?:${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt)(name)} ?)?[>❯›»](?=\\s|$)`);
    const start = rows.findLastIndex((row, index) => index <= cursor.y && mark.test(row));
    const length = mark.exec(rows[start] ?? "")?.[0].length;
    if (length === undefined || (start === cursor.y && cursor.x < length))
        return undefined;
    const [first = "", ...others] = rowsWithoutHints.slice(start, cursor.y + 1);
    if (others.some((row) => stripFrame(row) === ""))
        return undefined;
    return [first.slice(length), ...others].map(stripFrame).join("\n");
}
function readWholeScreen({ rows }) {
    return rows
        .join("")
        .replace(/\^\[\[20[01]~/g, "")
        .trim();
}


/***/ })

};
