export const id = 662;
export const ids = [662,354];
export const modules = {

/***/ 46354:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findLoops),
/* harmony export */   requireLoopPath: () => (/* binding */ requireLoopPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(62974);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(25666);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);
/* harmony import */ var _claude_plugin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62783);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60088);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11426);
/* harmony import */ var _native_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16314);
/* harmony import */ var _open_ralph_wiggum_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52068);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(16996);
/* harmony import */ var _ralph_orchestrator_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(17155);
/* harmony import */ var _ralph_tui_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31325);















const SKIPPED = new Set(["node_modules", ".git", _project_js__WEBPACK_IMPORTED_MODULE_10__/* .OWN_FOLDER */ .w5]);
const RUNNER_FOLDERS = new Set([".ralph", ".ralph-tui", ".claude"]);
const MARKS = new Map([
    [_ralph_orchestrator_js__WEBPACK_IMPORTED_MODULE_11__/* .EVENTS_POINTER */ .ah, "ralph-orchestrator"],
    [_open_ralph_wiggum_js__WEBPACK_IMPORTED_MODULE_9__/* .WIGGUM_HISTORY */ .wc, "open-ralph-wiggum"],
    [_open_ralph_wiggum_js__WEBPACK_IMPORTED_MODULE_9__/* .WIGGUM_STATE */ .Fx, "open-ralph-wiggum"],
    [_claude_plugin_js__WEBPACK_IMPORTED_MODULE_5__/* .PLUGIN_STATE */ .W, "claude-plugin"],
    [_ralph_tui_js__WEBPACK_IMPORTED_MODULE_12__/* .TUI_SESSION */ .S, "ralph-tui"],
]);
/** `status.json` is a common name, so it is told by its keys. A broken one has none, and is judged by where it is. */
function formatOfStatus(file, expectation) {
    const files = new _files_js__WEBPACK_IMPORTED_MODULE_7__/* .LoopFiles */ .Y((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    const text = files.optional(() => files.text(_native_js__WEBPACK_IMPORTED_MODULE_8__/* .NATIVE_STATUS */ .rN)) ?? "";
    const likely = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)) === ".ralph" ? "ralph-claude-code" : "native";
    const value = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_13__/* .parseJson */ .q)(text);
    if (value === undefined)
        return expectation !== "none" || likely !== "native" || /"(?:iterations|loop_id)"/i.test(text) ? likely : undefined;
    const status = new _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .Fields */ .C((0,_text_json_js__WEBPACK_IMPORTED_MODULE_13__/* .isMapping */ .p)(value) ? value : {}, file);
    if (likely !== "native" && status.has("loop_count") && status.has("last_action"))
        return likely;
    const inLifecycle = _model_loop_js__WEBPACK_IMPORTED_MODULE_14__/* .LIFECYCLE */ .VD.some((state) => state === String(status.raw("state")).trim().toLowerCase());
    const signs = [inLifecycle, Array.isArray(status.raw("iterations")), status.has("loop_id")].filter(Boolean).length;
    if (signs >= (expectation === "none" ? 2 : 1))
        return "native";
    return expectation === "named" ? likely : undefined;
}
function placeOf(file, expectation) {
    const [name, folder] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)];
    const format = name === _native_js__WEBPACK_IMPORTED_MODULE_8__/* .NATIVE_STATUS */ .rN ? formatOfStatus(file, expectation) : MARKS.get(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder)}/${name}`);
    return format && { format, file, path: format === "native" ? folder : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) };
}
class Search {
    places = new Map();
    gaps = [];
    #tooDeep = false;
    #full = false;
    #known;
    constructor(known) {
        this.#known = known;
    }
    add(place) {
        if (!place || this.#full)
            return;
        const key = `${place.format} ${node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(place.path)}`;
        if (this.places.has(key))
            return;
        this.#full = this.places.size >= _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.loops;
        if (this.#full)
            this.gaps.push({ reason: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)(_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.loops, "loops").message });
        else
            this.places.set(key, place);
    }
    walk(folder, expectation, depth = 0) {
        for (const entry of this.#entries(folder, expectation)) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isFile())
                this.add(placeOf(path, this.#known.has(path) ? "named" : expectation));
            if (!entry.isDirectory() || SKIPPED.has(entry.name) || this.#full)
                continue;
            // A runner's folder is part of the loop, so it is looked into at the last level too.
            if (depth < _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.searchDepth + (RUNNER_FOLDERS.has(entry.name) ? 1 : 0))
                this.walk(path, expectation, depth + 1);
            else if (!this.#tooDeep) {
                this.#tooDeep = true;
                const reason = `Folders past the search depth limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.searchDepth}, such as this one, were not searched. Give one that holds a loop as a path of its own.`;
                this.gaps.push({ folder: path, reason });
            }
        }
    }
    #entries(folder, expectation) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
        }
        catch (error) {
            const reason = `It could not be searched (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check its permissions.`;
            if (!(0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isMissing */ .b2)(error))
                this.gaps.push({ folder, reason, failed: expectation === "none" ? undefined : true });
            return [];
        }
    }
}
function kindOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? "folder" : "file";
    }
    catch (error) {
        if ((0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isMissing */ .b2)(error))
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The loop path ${path} cannot be read (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check its permissions.`);
    }
}
/** Throws unless `path` is a folder or a loop's state file, which its runner may have removed by now. */
function requireLoopPath(path) {
    const removedByRunner = MARKS.has(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path))}/${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)}`) && kindOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    const kind = kindOf(path);
    if (kind === "file" && !placeOf(path, "named"))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path} is no loop's state file. Give its status.json, or the folder that the loop runs in.`);
    if (!kind && !removedByRunner)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The loop path ${path} does not exist. Give a loop's state file, or a folder to search.`);
    return kind;
}
/** `paths` are absolute. Links are followed only where they were given. */
function findLoops(paths, given, known) {
    const search = new Search(known);
    for (const path of paths) {
        try {
            const kind = requireLoopPath(path);
            if (kind === "folder")
                search.walk(path, given ? "searched" : "none");
            if (kind === "file")
                search.add(placeOf(path, "named"));
        }
        catch (error) {
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error))
                throw error;
            search.gaps.push({ folder: path, reason: error.message, failed: true });
        }
    }
    return { places: [...search.places.values()], gaps: search.gaps };
}


/***/ }),

/***/ 29662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loopReader: () => (/* binding */ loopReader),
  readLoops: () => (/* binding */ readLoops)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/sha256.js
var sha256 = __webpack_require__(26506);
// EXTERNAL MODULE: ./build/adapters/loops/claude-plugin.js
var claude_plugin = __webpack_require__(62783);
// EXTERNAL MODULE: ./build/adapters/loops/files.js
var loops_files = __webpack_require__(11426);
// EXTERNAL MODULE: ./build/adapters/loops/find.js
var find = __webpack_require__(46354);
// EXTERNAL MODULE: ./build/adapters/loops/history.js
var loops_history = __webpack_require__(49905);
// EXTERNAL MODULE: ./build/adapters/loops/native.js
var loops_native = __webpack_require__(16314);
// EXTERNAL MODULE: ./build/adapters/loops/open-ralph-wiggum.js
var open_ralph_wiggum = __webpack_require__(52068);
// EXTERNAL MODULE: ./build/adapters/loops/project.js
var project = __webpack_require__(16996);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/host/git-files.js
var git_files = __webpack_require__(55014);
// EXTERNAL MODULE: ./build/adapters/loops/checklist.js
var checklist = __webpack_require__(31509);
// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/adapters/loops/fields.js
var fields = __webpack_require__(60088);
;// CONCATENATED MODULE: ./build/adapters/loops/claude-results.js





const LOGS = ".ralph/logs";
const OUTPUT = /^claude_output_(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)\.log$/;
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
/** Longer output is the agent's work, which may speak of limits, and not a refusal. */
const LONGEST_REFUSAL = 500;
/** Oldest first. `localTime` reads the name's time as if it were UTC. */
function outputLogs(files) {
    return files.names(LOGS).flatMap((name) => {
        const [, date, ...time] = OUTPUT.exec(name) ?? [];
        return date ? [{ name: `${LOGS}/${name}`, localTime: Date.parse(`${date}T${time.join(":")}Z`) }] : [];
    });
}
/** The output is one object, a list of events, a stream of them, or plain text. */
function resultIn(text, name) {
    const events = [(0,json/* parseJson */.q)(text) ?? text.trimEnd().split("\n").slice(-5).map(json/* parseJson */.q)].flat();
    return events
        .filter(json/* isMapping */.p)
        .map((event) => new fields/* Fields */.C(event, name))
        .findLast((event) => event.has("total_cost_usd") || event.has("is_error"));
}
function readResult(files, name) {
    const text = files.text(name) ?? "";
    const result = resultIn(text, name);
    if (!result)
        return text.length < LONGEST_REFUSAL && (0,loops_history/* isUsageLimit */.nE)(text) ? { succeeded: false, limited: true } : undefined;
    const succeeded = !result.flag("is_error");
    const usage = result.child("usage");
    const models = Object.values(result.raw("modelUsage") ?? {}).filter(json/* isMapping */.p);
    return {
        succeeded,
        limited: !succeeded && (result.text("api_error_status") === "429" || (0,loops_history/* isUsageLimit */.nE)(result.text("result") ?? "")),
        cost: result.money("total_cost_usd"),
        tokens: usage && (0,collections/* sum */.cz)(TOKEN_KINDS.map((kind) => usage.amount(kind) ?? 0)),
        session: result.text("session_id"),
        output: usage?.amount("output_tokens"),
        pricedOutput: (0,collections/* sum */.cz)(models.map((model) => new fields/* Fields */.C(model, name).amount("outputTokens") ?? 0)),
    };
}
/** A resumed session may report its running total, which shows in the tokens it prices. Summing those would overcount. */
function costOfCall(call, before) {
    if (!call?.cost || !before?.cost || call.session !== before.session)
        return call?.cost;
    const { pricedOutput = 0, output = 0 } = call;
    const cumulative = before.pricedOutput && pricedOutput >= before.pricedOutput + output;
    return cumulative && new big/* default */.A(call.cost).gte(before.cost)
        ? new big/* default */.A(call.cost).minus(before.cost).toFixed()
        : call.cost;
}

;// CONCATENATED MODULE: ./build/adapters/loops/ralph-claude-code.js








const RALPH_STATUS = ".ralph/status.json";
const STATES = {
    running: "running",
    success: "running",
    error: "running",
    paused: "paused",
    completed: "completed",
    halted: "failed",
    stopped: "terminated",
};
const STATUSES = Object.keys(STATES);
const BAD_ENDINGS = ["safety_circuit_breaker", "permission_denied", "stagnation_detected", "files_deleted"];
/** Its hour's wait for the rate limit, and a call's timeout twice over. */
const LONGEST_WAIT = 90 * time/* MINUTE */.pY;
/** It retries a failed call in 30 s, so a longer pause after one was the wait for a usage limit. */
const LIMIT_PAUSE = 50 * time/* MINUTE */.pY;
const FURTHEST_ZONE_BEHIND = 12 * time/* HOUR */.dp;
/** Iterations that a version with no metrics is given blank rows for. */
const MOST_BLANKS = 10_000;
/** The file comes from a shell template that escapes nothing, so a value may hold colour codes, quotes and lines. */
function salvage(text) {
    const values = [...text.matchAll(/"(\w{1,40})":[ \t]*(?:(\d+)|"([\s\S]{0,4000}?)"(?=\s{0,40}(?:,\s{0,40}"\w|\})))/g)];
    return Object.fromEntries(values.map(([, key, number, words]) => [key, number ?? words]));
}
function readStatus(text) {
    const salvaged = (0,json/* parseJson */.q)(text) === undefined && /\}\s*$/.test(text.slice(-100)) ? salvage(text) : {};
    const status = new fields/* Fields */.C(salvaged, RALPH_STATUS);
    return status.has("status") ? status : fields/* Fields */.C.parse(text, RALPH_STATUS);
}
function readMetrics(files, status, count) {
    const rows = (0,loops_history/* lastLaunch */.u7)(Array.from(files.rows(".ralph/logs/metrics.jsonl"), (row) => ({
        number: row.amount("loop") ?? row.missing("loop"),
        endedAt: row.time("timestamp") ?? row.missing("timestamp"),
        duration: (row.amount("duration") ?? 0) * time/* SECOND */.Z2,
        success: row.flag("success"),
    })));
    const last = rows.at(-1);
    const justLaunched = count <= 1 && ["running", "completed"].includes(status.word("status") ?? "");
    return !last || last.number > count || (justLaunched && last.endedAt < (status.time("timestamp") ?? 0)) ? [] : rows;
}
/** Each call leaves one log, named in local time. They are matched to iterations from the newest back. */
function addCalls(files, history, inCall, startedAt = 0) {
    const logs = outputLogs(files).slice(-history.length - 2);
    const calls = logs.map(({ name }) => files.optional(() => readResult(files, name)));
    const lastFailed = Boolean(history.at(-1)?.errors?.length);
    const unfinished = inCall && calls.length > 0 && !calls.at(-1) && (!lastFailed || !calls.at(-2)?.succeeded);
    const offset = calls.length - (unfinished ? 1 : 0) - history.length;
    let before = calls[offset - 1];
    for (const [index, iteration] of history.entries()) {
        const call = calls[offset + index];
        if (!call || (logs[offset + index]?.localTime ?? 0) < startedAt - FURTHEST_ZONE_BEHIND)
            continue;
        Object.assign(iteration, { cost: costOfCall(call, before), tokens: call.tokens });
        if (call.limited)
            Object.assign(iteration, { errors: [], waited: true });
        else
            iteration.errors ??= call.succeeded ? [] : ["The call failed"];
        before = call;
    }
}
function iterationOf({ endedAt, duration, success }, nextStart, limited) {
    const waited = success === false && (limited || nextStart - endedAt >= LIMIT_PAUSE);
    return { endedAt, duration, waited, errors: success === false && !waited ? ["The call failed"] : [] };
}
/** The breaker counts idle calls. Outside a checkout its probe sees nothing, which is not the same as no progress. */
function addProgress(files, history, breaker) {
    const idle = breaker.amount("consecutive_no_progress");
    if (idle === undefined || (!breaker.amount("last_progress_loop") && !(0,git_files/* checkoutOf */.o5)(files.folder)))
        return;
    const counted = history.filter(({ errors, waited }) => !errors?.length && !waited).reverse();
    for (const [age, iteration] of counted.slice(0, idle + 1).entries())
        iteration.changed = age === idle;
}
function endingOf(status, breaker) {
    const state = STATES[status.oneOf("status", STATUSES) ?? status.missing("status")];
    // Log lines may have leaked into it, above the reason itself.
    const reason = (0,text_escape/* plain */.pj)(status.word("exit_reason")?.split("\n").at(-1) ?? "") || undefined;
    if (status.word("last_action") === "crashed")
        return { state: "failed", reason: reason ?? "crashed" };
    if (state === "running" || state === "paused")
        return { state };
    if (state !== "failed" && !BAD_ENDINGS.includes(reason ?? ""))
        return { state, reason };
    // It says stagnation whatever tripped the breaker.
    return { state: "failed", reason: (breaker?.word("state") === "open" && breaker.text("reason")) || reason };
}
function readRalphClaudeCode(files) {
    const text = files.text(RALPH_STATUS);
    if (text === undefined)
        return undefined;
    const status = readStatus(text);
    const breaker = files.optional(() => files.json(".ralph/.circuit_breaker_state"));
    const [word, count] = [status.word("status"), status.amount("loop_count") ?? status.missing("loop_count")];
    const updatedAt = status.time("timestamp") ?? files.modifiedAt(RALPH_STATUS);
    const metrics = readMetrics(files, status, count);
    // `loop_count` is the pass it is in, and a clean exit takes a pass of its own.
    const passDone = word === "success" || word === "error" || (word === "halted" && breaker?.amount("current_loop") === count);
    const iterations = Math.max(metrics.at(-1)?.number ?? 0, passDone ? count : count - 1);
    const recorded = metrics.map((metric, index) => {
        const next = metrics[index + 1];
        const nextStart = next ? next.endedAt - next.duration : (updatedAt ?? 0);
        return iterationOf(metric, nextStart, !next && word === "paused");
    });
    const history = metrics.length > 0 ? recorded : Array.from({ length: Math.min(iterations, MOST_BLANKS) }, () => ({}));
    const startedAt = metrics[0] ? metrics[0].endedAt - metrics[0].duration : undefined;
    files.optional(() => addCalls(files, history, word === "running" || word === "stopped", startedAt));
    if (breaker)
        files.optional(() => addProgress(files, history, breaker));
    return {
        ...endingOf(status, breaker),
        run: String(startedAt ?? ""),
        waiting: word === "paused",
        startedAt,
        activeAt: (0,loops_history/* latest */.IW)(updatedAt, metrics.at(-1)?.endedAt),
        longestWait: LONGEST_WAIT,
        iterations,
        history,
        items: (0,checklist/* readChecklist */.zo)(files, [".ralph/fix_plan.md", ".ralph/@fix_plan.md"]),
        caps: {},
    };
}

// EXTERNAL MODULE: ./build/adapters/loops/ralph-orchestrator.js
var ralph_orchestrator = __webpack_require__(17155);
// EXTERNAL MODULE: ./build/adapters/loops/ralph-tui.js
var ralph_tui = __webpack_require__(31325);
;// CONCATENATED MODULE: ./build/adapters/loops/reader.js




















const READERS = {
    native: loops_native/* readNative */.AE,
    "ralph-claude-code": readRalphClaudeCode,
    "ralph-orchestrator": ralph_orchestrator/* readRalphOrchestrator */.gx,
    "open-ralph-wiggum": open_ralph_wiggum/* readOpenRalphWiggum */.Ws,
    "claude-plugin": claude_plugin/* readClaudePlugin */.A,
    "ralph-tui": ralph_tui/* readRalphTui */.U,
};
/** Most runners write in place, so a file may be caught half-written. */
const REREAD_AFTER = 150;
const LONGEST_ID = 100;
/** Past this, progress is unknown for a cycle, so that huge checkouts do not hold up other audits. */
const FINGERPRINT_TIME = limits/* LIMITS */.b1.cycleTime / 4;
/** A change this soon after an iteration ended may be the runner tidying up. */
const TURNOVER = 5 * time/* SECOND */.Z2;
function readRun(files, format) {
    try {
        const run = READERS[format](files);
        return run && (0,loops_history/* withTotals */.Ff)(run);
    }
    catch (error) {
        return { run: "", state: "unknown", reason: (0,errors/* explain */.WE)(error), history: [], caps: {} };
    }
}
function readOnce({ format, path, file }, redact) {
    const files = new loops_files/* LoopFiles */.Y(path);
    const run = readRun(files, format);
    const key = (0,sha256/* sha256 */.s)(`${format} ${path}`, 10);
    const id = (0,text_escape/* excerpt */.Kb)(run?.name ?? (0,external_node_path_.basename)(path), redact, LONGEST_ID) || key;
    const [task, reason] = [run?.task, run?.reason].map((text) => text && (0,text_escape/* excerpt */.Kb)(text, redact, limits/* LIMITS */.b1.excerpt));
    return run && { ...run, task, reason, format, path, file, id, key, flaws: [...new Set(files.flaws)] };
}
/** Those whose files are gone are left out. One that cannot be read has the state `unknown`. */
async function readLoops(places, { redact, transcripts }) {
    const transcriptReader = (0,collections/* once */.Oo)(async () => (await __webpack_require__.e(/* import() */ 867).then(__webpack_require__.bind(__webpack_require__, 21867))).transcriptReader(transcripts));
    const loops = places.map(async (place) => {
        let loop = readOnce(place, redact);
        if (loop?.state === "unknown")
            loop = await (0,promises_.setTimeout)(REREAD_AFTER).then(() => readOnce(place, redact));
        return loop?.format === "claude-plugin" && loop.state !== "unknown" ? (await transcriptReader())(loop) : loop;
    });
    return (await Promise.all(loops)).filter((loop) => loop !== undefined);
}
function isGone({ file }) {
    try {
        (0,external_node_fs_.statSync)(file);
        return false;
    }
    catch (error) {
        return (0,files/* isMissing */.b2)(error);
    }
}
async function lookAtProject({ format, path, file, run }, stateFile) {
    // A native loop's folder may lie anywhere, so it is taken for the project only if it is a checkout itself.
    if (format === "native" && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, ".git")))
        return undefined;
    const own = [...(format === "native" ? [file, (0,external_node_path_.join)(path, loops_native/* NATIVE_CONTROL */.Qj)] : []), ...(stateFile ? [stateFile] : [])];
    const seen = await (0,project/* snapshot */.P9)(path, (name) => own.some((prefix) => name.startsWith(prefix)));
    if (!seen)
        return undefined;
    const files = new loops_files/* LoopFiles */.Y(path);
    // The file that the runner writes as an iteration ends. ralph-orchestrator's run is named after it.
    const turnedAt = files.optional(() => files.modifiedAt(format === "ralph-orchestrator" ? run : file));
    return { fingerprint: seen.fingerprint, headStart: turnedAt !== undefined && seen.changedAt > turnedAt + TURNOVER };
}
function loopReader(source) {
    const { paths, given, stateFile } = source;
    const firstLook = (0,collections/* once */.Oo)(() => performance.now());
    return {
        async search(known = []) {
            const { places, gaps } = (0,find/* findLoops */.L)(paths, given, new Set(known));
            return { loops: await readLoops(places, source), gaps, places: paths };
        },
        isGone,
        async lookAtProject(loop) {
            return performance.now() - firstLook() > FINGERPRINT_TIME ? undefined : lookAtProject(loop, stateFile);
        },
    };
}


/***/ }),

/***/ 26506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The first `length` hex digits. */
function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}


/***/ })

};
