export const id = 489;
export const ids = [489];
export const modules = {

/***/ 84661:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ probeEnvironment),
/* harmony export */   hh: () => (/* binding */ cleanEnvironment),
/* harmony export */   iA: () => (/* binding */ jobLeftovers)
/* harmony export */ });
/** What a login has, and a job adds nothing to. */
const BASIC = /^(?:HOME|USER|LOGNAME|SHELL|PATH|TERM|TZ|LANG|LC_[A-Z]+|XDG_(?:RUNTIME_DIR|[A-Z]+_HOME)|DBUS_SESSION_BUS_ADDRESS)$/;
const OUR_SECRETS = /^(?:INPUT_|ACTIONS_|WATCHDOG_|OPENCODE_SERVER_PASSWORD$)/;
const OF_A_JOB = /^(?:INPUT_|ACTIONS_|RUNNER_|GITHUB_|FORGEJO_|GITEA_|WATCHDOG_|CI$)/;
function keeping(env, wanted) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
}
/** For tmux, which hands parts of its client's environment to new panes, and all of it to a new server. */
function cleanEnvironment(env) {
    return keeping(env, (name) => BASIC.test(name));
}
/** A probe may need the user's own variables. */
function probeEnvironment(env) {
    return keeping(env, (name) => !OUR_SECRETS.test(name));
}
/** What a server still holds of the job that once started it. */
function jobLeftovers(server) {
    const fromJob = "RUNNER_TRACKING_ID" in server || "GITHUB_ACTIONS" in server;
    return fromJob ? Object.keys(server).filter((name) => OF_A_JOB.test(name)) : [];
}


/***/ }),

/***/ 13489:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findProgram),
/* harmony export */   b: () => (/* binding */ Launcher)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(84661);
/* harmony import */ var _probe_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95114);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95365);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5421);
/* harmony import */ var _tmux_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80204);











const POLL = 100;
const POLLS = 30;
/** A command's first program, after any `cd DIR &&`, `exec` and variables. One that sets PATH is not followed. */
const FIRST_PROGRAM = /^\s*(cd +[\w~./-]+ *&& *)?(?:(?:exec|env|(?!PATH=)\w+=[\w~./:,-]*) +)*([\w~./][\w~./+@-]*|'[^']+'|"[^"$`\\]+")(?=[\s;&|]|$)/;
function findProgram(name, { PATH = "" }) {
    const candidates = name.includes("/") ? [name] : PATH.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    return candidates.find((path) => canEnter(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile());
}
function canEnter(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** Starts and ends things on one server. `env` is clean already. */
class Launcher {
    #tmux;
    #env;
    #inJob;
    /** Panes that we made outlive their process, until they are used again. */
    #held = new Set();
    #starting;
    constructor(socket, env, inJob) {
        this.#tmux = new _tmux_js__WEBPACK_IMPORTED_MODULE_8__/* .Tmux */ .DO(socket, env);
        this.#env = env;
        this.#inJob = inJob;
    }
    /** A new pane gets its client's PATH. A job's own holds its workspace and tool cache, so it is left out. */
    #pathFor(server) {
        const own = this.#inJob && server.PATH ? [] : [this.#env.PATH];
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([server.PATH, ...own].flatMap((path) => path?.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ?? [])).join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    }
    async check(cell, command, folder, serverUp) {
        if (!canEnter(folder) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder).isDirectory())
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb(`The agent's folder ${folder} is missing or cannot be entered. Create it, or set cwd.`);
        if (!serverUp && this.#inJob && !cell.tmuxStartCmd)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb("The tmux server is gone, and the runner would kill one that this job started. Set tmux-start-cmd to start its service.");
        if (await (0,_probe_js__WEBPACK_IMPORTED_MODULE_5__/* .hasSyntaxError */ .q)(command, this.#env))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb("respawn-cmd has a syntax error. Correct it.");
        const [, move = "", program] = FIRST_PROGRAM.exec(command) ?? [];
        // The PATH of a service that has yet to start is not known.
        if (!program || (!serverUp && cell.tmuxStartCmd))
            return;
        const PATH = this.#pathFor(serverUp ? await this.#tmux.environment() : {});
        const lookUp = `${move} found=$(command -v ${program}) && case $found in */*) test -f "$found" -a -x "$found";; esac`;
        const { code } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .run */ .e)("/bin/sh", ["-c", lookUp], { env: { ...this.#env, PATH }, cwd: folder, foreign: true });
        if (code !== 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb(`respawn-cmd runs ${program}, which was not found or cannot be run. Give its full path, or put it on the tmux server's PATH.`);
    }
    async #start({ socket, tmuxStartCmd, base }) {
        const options = { env: this.#env, foreign: true };
        const subject = tmuxStartCmd ? "tmux-start-cmd" : "tmux";
        const cure = "Run it by hand to see why.";
        // /tmp is often emptied by the boot that ended the server.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(socket), { recursive: true, mode: 0o700 }).catch((error) => {
            if (!tmuxStartCmd)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb(`Could not make the socket's folder (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).`);
        });
        const { code } = await (tmuxStartCmd
            ? (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .run */ .e)("/bin/sh", ["-c", tmuxStartCmd], { ...options, cwd: base })
            : (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .run */ .e)("tmux", ["-u", "-S", socket, "start-server", ";", "set-option", "-g", "exit-empty", "off"], options)).catch((0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .blaming */ .N)(subject, cure));
        if (code !== 0)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb(`${subject} failed to start the server, with status ${code}. ${cure}`);
        for (let poll = 0; poll < POLLS; poll++) {
            const server = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .CD)(this.#tmux.server());
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .failed */ .gz)(server) && server.state === "up")
                return;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL);
        }
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .WatchdogError */ .Mb(`${subject} ran, but no server listens on ${socket}. Check that it uses that socket.`);
    }
    /** Once, however many cells lost it. */
    startServer(cell) {
        this.#starting ??= this.#start(cell);
        return this.#starting;
    }
    async end(pane, processes) {
        const { id, pid } = pane;
        const closes = processes.some((process) => process.pid === pid);
        if (closes) {
            await this.#tmux.command([["set-option", "-p", "-t", id, "remain-on-exit", "on"]]);
            this.#held.add(id);
        }
        await (0,_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .endProcesses */ .Hk)(processes, this.#env);
        for (let poll = 0; closes && poll < POLLS; poll++) {
            if ((await this.#tmux.command([["display-message", "-p", "-t", id, "#{pane_dead}"]])).trim() !== "0")
                return;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL);
        }
    }
    /** Commands that run `rest` at the place, and print the pane's id and pid. */
    #opening(session, place, rest) {
        const format = "#{pane_id} #{pane_pid}";
        if (place.kind === "session")
            return [["new-session", "-d", "-E", "-s", session, "-P", "-F", format, ...rest]];
        if (place.kind === "window")
            return [["new-window", "-d", "-t", `=${session}:`, "-P", "-F", format, ...rest]];
        return [
            // Without -k, tmux refuses a pane in which anything runs.
            ["respawn-pane", "-t", place.id, ...rest],
            ...(this.#held.delete(place.id) ? [["set-option", "-p", "-u", "-t", place.id, "remain-on-exit"]] : []),
            ["display-message", "-p", "-t", place.id, format],
        ];
    }
    async launch({ session }, command, folder, place) {
        const server = await this.#tmux.environment();
        const unset = (0,_environment_js__WEBPACK_IMPORTED_MODULE_10__/* .jobLeftovers */ .iA)(server).flatMap((name) => ["-u", name]);
        // A PATH set here rather than on the client cannot change which tmux is run.
        const program = ["/usr/bin/env", ...unset, `PATH=${this.#pathFor(server)}`, "/bin/sh", "-c", command];
        const rest = ["-c", folder.replaceAll("#", "##"), "--", ...program];
        const [id = "", pid] = (await this.#tmux.command(this.#opening(session, place, rest))).trim().split(" ");
        return { id, pid: Number(pid) };
    }
}


/***/ }),

/***/ 95114:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ ask),
/* harmony export */   q: () => (/* binding */ hasSyntaxError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5421);


/** A shell reports a child that a signal ended as 128 and the signal's number. */
const SIGNALLED = { least: 129, most: 192 };
async function hasSyntaxError(command, env) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .e)("/bin/sh", ["-n", "-c", command], { env, foreign: true })).code !== 0;
}
/** A pipeline or a `!` hides the status of a missing program, but not the shell's complaint. */
function faultOf({ code, stderr }) {
    if (code === null || (code >= SIGNALLED.least && code <= SIGNALLED.most))
        return "was ended by a signal.";
    if (code === 127 || /sh: .*: (?:command )?not found$/m.test(stderr))
        return "names a program that was not found. Check its spelling and the PATH.";
    if (code === 126)
        return "names a file that cannot be run. Make it executable.";
    return code !== 0 && /syntax ?error/i.test(stderr) ? "has a syntax error. Correct it." : undefined;
}
/** Yes for 0 and no for any other status, unless the probe itself is broken. What it prints goes nowhere. */
async function ask(command, cwd, env, within) {
    const ran = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .e)("/bin/sh", ["-c", command], { env, cwd, within, foreign: true });
    const fault = faultOf(ran);
    if (fault)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(fault);
    // The shell may have complained in another language.
    if (ran.code === 2 && (await hasSyntaxError(command, env)))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb("has a syntax error. Correct it.");
    return ran.code === 0;
}


/***/ }),

/***/ 95365:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ endProcesses),
/* harmony export */   O3: () => (/* binding */ listProcesses)
/* harmony export */ });
/* unused harmony export parseProcesses */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _model_cell_machine_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90272);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5421);







const COLUMNS = ["pid", "ppid", "pgid", "tpgid", "stat", "tty", "lstart", "args"];
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+(\S+\s+\S+\s+\d+\s+[\d:]+\s+\d{4})\s*(.*)$/s;
const CURE = "Check that ps works: on Debian it is in procps.";
const TIME_TO_END = 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const POLL = 100;
function orNothing(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}
const bootId = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()));
/** The start time that `ps` gives on Linux moves when the clock is set, so it is no birth there. */
function fromProc(pid) {
    const read = (file) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${file}`, "utf8"));
    const ticks = read("stat")?.split(") ").at(-1)?.split(" ")[19];
    const argv = read("cmdline")?.replace(/\0+$/, "");
    return {
        birth: ticks && `${bootId()}+${ticks}`,
        argv: argv ? argv.split("\0") : undefined,
        executable: orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "")),
    };
}
/** `detailOf` is asked only about the few processes that are looked at. */
function parseProcesses(listing, detailOf) {
    const processes = new Map();
    for (const line of listing.split("\n").filter(Boolean)) {
        const [, pid, parent, group, keyboard, state, terminal = "", started = "", args = ""] = ROW.exec(line) ?? [];
        if (state === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`ps gave a line that cannot be read. ${CURE}`);
        // With `l`, only its first thread has ended.
        if (state.startsWith("Z") && !state.includes("l"))
            continue;
        const detail = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => detailOf?.(Number(pid)) ?? { birth: started.replace(/\s+/g, " ") });
        processes.set(Number(pid), {
            pid: Number(pid),
            parent: Number(parent),
            group: Number(group),
            terminal: `/dev/${terminal}`,
            foreground: group === keyboard,
            stopped: /^T/i.test(state),
            get argv() {
                return detail().argv ?? args.trim().split(" ");
            },
            get executable() {
                return detail().executable ?? this.argv[0] ?? "";
            },
            get birth() {
                return detail().birth;
            },
        });
    }
    return processes;
}
async function listProcesses({ PATH }) {
    const linux = process.platform === "linux";
    const env = { PATH, TZ: "UTC", LANG: "C", LC_CTYPE: linux ? "C" : "UTF-8" };
    const args = ["-A", "-ww", ...COLUMNS.flatMap((column) => ["-o", `${column}=`])];
    const { code, stdout } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .e)("ps", args, { env }).catch((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .blaming */ .N)("ps", CURE));
    const processes = parseProcesses(stdout, linux ? fromProc : undefined);
    // A listing that lacks even this process proves nobody dead.
    if (code !== 0 || !processes.has(process.pid))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`ps did not list the processes. ${CURE}`);
    return processes;
}
/** Asks, waits, and then insists. A hang-up alone would leave a process that ignores it as a twin. */
async function endProcesses(doomed, env) {
    const ids = doomed.map(({ pid, birth }) => ({ pid, birth }));
    if (ids.some(({ pid }) => pid === process.pid))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb("The watchdog runs inside the agent that it would end. Run it from outside the cell.");
    const survivors = async () => {
        const running = await listProcesses(env);
        return ids.filter((id) => (0,_model_cell_machine_js__WEBPACK_IMPORTED_MODULE_6__/* .isSame */ .F)(running.get(id.pid), id)).map(({ pid }) => pid);
    };
    let left = await survivors();
    for (const signals of [["SIGTERM", "SIGCONT"], ["SIGKILL"]]) {
        for (const signal of signals)
            for (const pid of left)
                orNothing(() => process.kill(pid, signal));
        for (const deadline = Date.now() + TIME_TO_END; left.length > 0 && Date.now() < deadline;) {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL);
            left = await survivors();
        }
    }
    if (left.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Process ${left[0]} would not end, so no new agent was started.`);
}


/***/ }),

/***/ 5421:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ blaming),
/* harmony export */   e: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);




const PATIENCE = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const STDERR_KEPT = 8192;
/** How long a user's command's last words may take to arrive. */
const LINGER = 50;
/** Fails, with words that follow the program's name, if it cannot start or takes too long. */
function run(program, args, options) {
    const { env, cwd = "/", input, foreign, within = PATIENCE } = options;
    const patience = Math.min(within, PATIENCE);
    return new Promise((resolve, reject) => {
        const stdio = [input === undefined ? "ignore" : "pipe", foreign ? "ignore" : "pipe", "pipe"];
        // In a group of its own, so that a timeout can end all of it.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { env, cwd, detached: true, stdio: [...stdio] });
        const ran = { code: null, stdout: "", stderr: "" };
        const finish = (problem) => {
            clearTimeout(timer);
            for (const stream of child.stdio)
                stream?.destroy();
            child.unref();
            if (problem)
                reject(new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(problem));
            else
                resolve(ran);
        };
        const abandon = (problem) => {
            try {
                if (child.pid && child.exitCode === null && child.signalCode === null)
                    process.kill(-child.pid, "SIGKILL");
            }
            catch {
                // It has just ended by itself.
            }
            finish(problem);
        };
        const timer = setTimeout(() => abandon(`did not answer within ${Math.round(patience / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2)} s.`), patience);
        child.stdin?.on("error", () => { }).end(input);
        child.stdout?.setEncoding("utf8").on("data", (text) => {
            ran.stdout += text;
            if (ran.stdout.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.replyBytes)
                abandon("wrote more than can be read.");
        });
        child.stderr?.setEncoding("utf8").on("data", (text) => {
            ran.stderr = (ran.stderr + text).slice(0, STDERR_KEPT);
        });
        child.on("error", ({ code }) => finish(`could not be started (${code}).`));
        child.on("exit", (code) => {
            ran.code = code;
            if (foreign)
                setTimeout(() => setImmediate(finish), LINGER).unref();
        });
        child.on("close", () => finish());
    });
}
/** Puts a subject before one of `run`'s failures, and a cure after it. */
function blaming(subject, cure) {
    return (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${subject} ${error.message} ${cure}`);
    };
}


/***/ }),

/***/ 80204:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DO: () => (/* binding */ Tmux),
/* harmony export */   gk: () => (/* binding */ SCREENS_AT_ONCE)
/* harmony export */ });
/* unused harmony export parseListing */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5421);





const FIELDS = [
    "pane_id",
    "session_name",
    "window_id",
    "pane_pid",
    "pane_tty",
    "pane_dead",
    "window_active",
    "pane_active",
    "pane_input_off",
    "pane_start_command",
    "pane_current_path",
    "session_path",
    "window_activity",
    "session_attached",
    "session_activity",
    "cursor_x",
    "cursor_y",
];
/** tmux takes one command line of at most 16 KiB. */
const SCREENS_AT_ONCE = 100;
const UNREADABLE = "tmux gave a listing that cannot be read. It must be tmux 3.2 or later.";
function toPane(row) {
    const essentials = `${row.pane_id} ${row.pane_pid} ${row.pane_dead} ${row.window_activity}`;
    if (!/^%\d+ \d+ [01] \d+$/.test(essentials))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(UNREADABLE);
    return {
        id: row.pane_id,
        session: row.session_name,
        window: row.window_id,
        pid: Number(row.pane_pid),
        terminal: row.pane_tty,
        dead: row.pane_dead === "1",
        active: row.window_active === "1" && row.pane_active === "1",
        inputOff: row.pane_input_off === "1",
        startCommand: row.pane_start_command,
        folder: row.pane_current_path,
        sessionFolder: row.session_path,
        outputAt: Number(row.window_activity) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2,
        typedAt: Number(row.session_attached) > 0 ? Number(row.session_activity) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 : undefined,
        cursor: { x: Number(row.cursor_x), y: Number(row.cursor_y) },
    };
}
/** The server's pid, then each pane's fields. Every one ends with `mark`, since a folder's name can hold a newline. */
function parseListing(listing, mark) {
    const [pid = "", ...values] = listing.split(mark).slice(0, -1);
    if (!/^\d+$/.test(pid) || values.length % FIELDS.length !== 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(UNREADABLE);
    const panes = [];
    for (let start = 0; start < values.length; start += FIELDS.length) {
        const row = Object.fromEntries(FIELDS.map((field, index) => [field, values[start + index]]));
        panes.push(toPane({ ...row, pane_id: row.pane_id.trimStart() }));
    }
    return { state: "up", pid: Number(pid), panes };
}
/** One server. Panes are named by id and sessions as `=name:`, the only forms that tmux does not match loosely. */
class Tmux {
    socket;
    #env;
    constructor(socket, env) {
        this.socket = socket;
        this.#env = env;
    }
    /** `-N` never starts a server, and `-u` keeps text whole with no locale. */
    #call(commands, input) {
        const words = commands.flatMap((command) => [";", ...command.map((word) => word.replace(/;$/, "\\;"))]).slice(1);
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .e)("tmux", ["-u", "-N", "-S", this.socket, ...words], { env: this.#env, input }).catch((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .blaming */ .N)("tmux", `Check that it is on the PATH, and that the server at ${this.socket} is not hung.`));
    }
    #refusal({ stderr }) {
        const said = stderr.trim().split("\n")[0] || "nothing";
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`tmux failed on ${this.socket}, saying: ${said}. Check that it is tmux 3.2 or later, run by the server's user.`);
    }
    async command(commands, input) {
        const ran = await this.#call(commands, input);
        if (ran.code !== 0)
            throw this.#refusal(ran);
        return ran.stdout;
    }
    async server() {
        const mark = `<${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(0, 13)}>`;
        const ran = await this.#call([
            ["display-message", "-p", `#{pid}${mark}`],
            ["list-panes", "-a", "-F", FIELDS.map((field) => `#{${field}}${mark}`).join("")],
        ]);
        // The second is what a server with no sessions says.
        if (ran.code === 0 || ran.stderr.startsWith("no current target"))
            return parseListing(ran.stdout, mark);
        if (/^error connecting .*\(No such file or directory\)$/m.test(ran.stderr))
            return { state: "missing" };
        if (!ran.stderr.startsWith("no server running"))
            throw this.#refusal(ran);
        // It says the same of any other file, which a new server would delete.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(this.socket, { throwIfNoEntry: false })?.isSocket())
            return { state: "refusing" };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`${this.socket} is not a socket. Correct tmux-socket.`);
    }
    async screens(ids) {
        const mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        const text = await this.command(ids.flatMap((id) => [
            ["capture-pane", "-p", "-t", id],
            ["display-message", "-p", mark],
        ]));
        const screens = text.split(`${mark}\n`).slice(0, -1);
        if (screens.length !== ids.length)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb("tmux did not show the agent's screen.");
        return screens.map((screen) => screen.split("\n"));
    }
    /**
     * A paste, unlike keys, is not copied to synchronised panes. The guard runs inside the server, since a paste into a
     * dead pane crashes tmux 3.3 with every session on it.
     */
    async paste({ id, pid }, text, bracketed) {
        const buffer = `agent-watchdog-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
        const ready = `#{==:#{pane_dead}#{pane_input_off}#{pane_pid},00${pid}}`;
        const paste = `paste-buffer ${bracketed ? "-p " : ""}-d -b ${buffer} -t ${id}`;
        const refused = await this.command([
            ["load-buffer", "-b", buffer, "-"],
            ["copy-mode", "-q", "-t", id],
            ["if-shell", "-F", "-t", id, ready, paste, `delete-buffer -b ${buffer} ; display-message -p refused`],
        ], text);
        if (refused)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Pane ${id} stopped taking input before the wake was through.`);
    }
    /** What the server gives to every new pane. */
    async environment() {
        const lines = (await this.command([["show-environment", "-g"]])).matchAll(/^([\w-]+)=(.*)$/gm);
        return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
    }
}


/***/ })

};
