export const id = 104;
export const ids = [104];
export const modules = {

/***/ 96375:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: () => (/* binding */ stateFilesIn),
/* harmony export */   LT: () => (/* binding */ findLoops),
/* harmony export */   XV: () => (/* binding */ requireLoopPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81277);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43949);







const STATE_FILES = Object.entries(_registry_js__WEBPACK_IMPORTED_MODULE_6__/* .RUNNERS */ .I).flatMap(([format, { stateFiles, recognizes, whyNotRead }]) => stateFiles.map((name) => ({ format: format, name, suffix: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, name), recognizes, whyNotRead })));
const RUNNER_FOLDERS = new Set(STATE_FILES.map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(name)));
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", _files_js__WEBPACK_IMPORTED_MODULE_5__/* .OWN_FOLDER */ .w5]);
function textOf(file) {
    const files = new _files_js__WEBPACK_IMPORTED_MODULE_5__/* .LoopFiles */ .YM((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file));
    return files.optional(() => files.text((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file))) ?? "";
}
function whyNotRead(file) {
    const explain = STATE_FILES.find(({ suffix, whyNotRead }) => whyNotRead && file.endsWith(suffix))?.whyNotRead;
    return explain?.(textOf(file));
}
function locationOf(file, origin) {
    const candidates = STATE_FILES.filter(({ suffix }) => file.endsWith(suffix));
    const match = candidates.find(({ recognizes, name }) => !recognizes || recognizes(textOf(file), origin !== "discovered", name)) ??
        (origin === "named-file" ? candidates[0] : undefined);
    return match && { format: match.format, file, path: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file.slice(0, -match.name.length)) };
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
function requireLoopPath(path) {
    const hasUniqueName = STATE_FILES.some(({ suffix, recognizes }) => !recognizes && path.endsWith(suffix));
    const mayHaveBeenRemoved = hasUniqueName && kindOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
    const kind = kindOf(path);
    if (kind === "file" && !locationOf(path, "named-file"))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${path} is not a loop's state file. Give its status.json, or the folder that the loop runs in.`);
    if (!kind && !mayHaveBeenRemoved)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The loop path ${path} does not exist. Give a loop's state file, or a folder to search.`);
    return kind;
}
function stateFilesIn(folder) {
    return STATE_FILES.map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && locationOf(file, "discovered"));
}
function findLoops(paths, pathsAreExplicit, knownFiles) {
    const locations = new Map();
    const gaps = [];
    const emptyPaths = [];
    let hitDepthLimit = false;
    function add(location) {
        if (!location)
            return;
        const key = `${location.format} ${node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(location.path)}`;
        if (!locations.has(key))
            locations.set(key, location);
    }
    function listEntries(folder) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
        }
        catch (error) {
            const reason = `The folder could not be searched (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check its permissions.`;
            if (!(0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isMissing */ .b2)(error))
                gaps.push({ folder, reason, failed: pathsAreExplicit });
            return [];
        }
    }
    function visit(file) {
        const origin = pathsAreExplicit ? "named-folder" : "discovered";
        const location = locationOf(file, knownFiles.has(file) ? "named-file" : origin);
        const reason = !location && pathsAreExplicit && whyNotRead(file);
        if (reason)
            gaps.push({ folder: file, reason });
        add(location);
    }
    function walk(folder, depth) {
        for (const entry of listEntries(folder)) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isFile())
                visit(path);
            if (!entry.isDirectory() || SKIPPED_FOLDERS.has(entry.name))
                continue;
            if (depth < _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.searchDepth + (RUNNER_FOLDERS.has(entry.name) ? 1 : 0))
                walk(path, depth + 1);
            else if (!hitDepthLimit) {
                hitDepthLimit = true;
                const reason = `Folders past the search depth limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.searchDepth}, such as this one, were not searched. If a loop is that deep, give its folder as a separate path.`;
                gaps.push({ folder: path, reason });
            }
        }
    }
    for (const path of paths) {
        try {
            const kind = requireLoopPath(path);
            if (kind === "folder")
                walk(path, 0);
            if (kind === "folder" && listEntries(path).length === 0)
                emptyPaths.push(path);
            if (kind === "file")
                add(locationOf(path, "named-file"));
        }
        catch (error) {
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(error))
                throw error;
            gaps.push({ folder: path, reason: error.message, failed: true });
        }
    }
    return { locations: [...locations.values()], gaps, emptyPaths };
}


/***/ }),

/***/ 60104:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ openLoops)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/reader.js + 10 modules
var transcripts_reader = __webpack_require__(30767);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var host_files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/loop-runners/find.js
var find = __webpack_require__(96375);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/loop-runners/files.js
var loop_runners_files = __webpack_require__(81277);
;// CONCATENATED MODULE: ./build/adapters/loop-runners/machine.js






async function withLock({ path }, work) {
    const files = new loop_runners_files/* LoopFiles */.YM(path);
    await files.createOwnFolder();
    const release = await (0,host_files/* lockFile */.Ke)(files.pathForWriting(`${loop_runners_files/* OWN_FOLDER */.w5}/control`)).catch((error) => (0,loop_runners_files/* throwWriteError */.Yh)(loop_runners_files/* OWN_FOLDER */.w5, error));
    return release && work().finally(release);
}
function localLoopMachine(read) {
    return {
        hostname: (0,external_node_os_.hostname)(),
        now: Date.now,
        pause: (time) => (0,promises_.setTimeout)(time),
        read,
        filesOf: ({ path }) => new loop_runners_files/* LoopFiles */.YM(path),
        withLock,
        processes: () => (0,processes/* listProcesses */.O3)(process.env),
        async worksIn({ pid }, { path }) {
            const folder = await (0,processes/* folderOf */.yS)(pid);
            return folder !== undefined && folder === new loop_runners_files/* LoopFiles */.YM(path).locate(".");
        },
        async signal(id, signal) {
            if (id.birth === undefined || (await (0,processes/* stillRunning */.K_)([id], process.env)).length === 0)
                throw new errors/* WatchdogError */.Mb(`Process ${id.pid} has just ended, so no signal was sent.`);
            try {
                process.kill(id.pid, signal);
            }
            catch (error) {
                throw new errors/* WatchdogError */.Mb(`Process ${id.pid} could not be signalled (${(0,host_files/* causeOf */.rl)(error)}). Stop it by hand.`);
            }
        },
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/loop.js
var loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/adapters/loop-runners/iterations.js
var iterations = __webpack_require__(42272);
// EXTERNAL MODULE: ./build/adapters/loop-runners/project.js + 1 modules
var project = __webpack_require__(80117);
// EXTERNAL MODULE: ./build/adapters/loop-runners/registry.js + 8 modules
var registry = __webpack_require__(43949);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/find.js
var transcripts_find = __webpack_require__(35805);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/loop-runners/session-log.js
var session_log = __webpack_require__(51333);
;// CONCATENATED MODULE: ./build/adapters/loop-runners/sessions.js











const MAX_CURSORS = 4;
const MAX_READING_TIME = limits/* LIMITS */.b1.cycleTime / 4;
const fileRecordSchema = schemas/* object */.Ikc({
    size: schemas/* number */.aig().optional(),
    cursors: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).optional(),
    log: session_log/* sessionLogSchema */.Sc.optional(),
});
const storedSchema = schemas/* object */.Ikc({ run: schemas/* string */.YjP(), files: schemas/* record */.g1P(schemas/* string */.YjP(), fileRecordSchema) });
function projectFolderName(path) {
    return path.replace(/[^a-z\d]/gi, "-");
}
function candidatesOf(loop, files, since, root) {
    const main = files.find(({ path }) => (0,external_node_path_.basename)(path) === `${loop.session}.jsonl`);
    const subagentFolder = main?.path.replace(/\.jsonl$/, external_node_path_.sep);
    if (subagentFolder)
        return files.filter((file) => file === main || file.path.startsWith(subagentFolder));
    return files.filter(({ path, modifiedAt }) => {
        const project = /[\\/]projects[\\/](-[^\\/]+)[\\/]/.exec(path)?.[1];
        return modifiedAt >= since && (!project || project.startsWith(projectFolderName(root)));
    });
}
async function readNewEvents(reader, { size }, earlier, { since, promptStart }) {
    const log = earlier?.cursors && earlier.log ? structuredClone(earlier.log) : {};
    const from = Math.max(since, log.lastAt ?? since);
    const take = (event) => {
        if (event.at >= from)
            (0,session_log/* addEvent */.W2)(log, event, promptStart);
    };
    const subscription = { since, offsets: new Map(), listen: () => ({ take, end() { } }) };
    const reading = await (0,errors/* attempt */.CD)(reader.read(earlier?.cursors ?? {}, since, [subscription]));
    if ((0,errors/* isError */.bJ)(reading))
        return { record: earlier, problems: [reading.message] };
    const { sessions, gaps, cursors } = reading;
    const [session] = sessions;
    const problems = gaps.flatMap(({ reason, harmless }) => (harmless ? [] : reason));
    const record = {
        size: session?.state === "unknown" ? undefined : size,
        cursors,
        log: { ...log, id: session?.id, parentId: session?.parentId },
    };
    return { record, problems };
}
function withChildren(logs) {
    const parents = logs.filter(({ parentId, firstAt }) => !parentId && firstAt !== undefined);
    return parents
        .map((parent) => {
        const family = [parent, ...logs.filter(({ parentId }) => parentId && parentId === parent.id)];
        const lastAt = (0,collections/* maxOfKnown */.hp)(...family.map(({ lastAt }) => lastAt));
        return { ...parent, lastAt, tokens: (0,collections/* sumOfKnown */.Ij)(family.map(({ tokens }) => tokens)) };
    })
        .sort((a, b) => (a.firstAt ?? 0) - (b.firstAt ?? 0));
}
function createSessionLinker(source) {
    const searchNamedPaths = (0,collections/* once */.Oo)(() => (0,transcripts_find/* findTranscripts */.d)(source.paths));
    const deadline = (0,collections/* once */.Oo)(() => performance.now() + MAX_READING_TIME);
    async function findCandidates(loop, since, root) {
        const { claudeHome } = source;
        const folders = claudeHome ? (0,collections/* unique */.Am)([loop.path, root, (0,external_node_path_.dirname)(loop.file)]) : [];
        const own = await (0,transcripts_find/* findTranscripts */.d)(folders.map((path) => (0,external_node_path_.join)(claudeHome ?? "", "projects", projectFolderName(path))));
        const files = (0,collections/* uniqueBy */.pD)([...own.files, ...(await searchNamedPaths()).files], ({ path }) => path);
        return candidatesOf(loop, files, since, root).sort((a, b) => b.modifiedAt - a.modifiedAt);
    }
    return async (loop, stored) => {
        const rules = registry/* RUNNERS */.I[loop.format].sessions;
        const query = loop.state === "unknown" ? undefined : rules?.query(loop);
        if (!rules || !query)
            return { loop };
        const root = (query.mayStartAbove && (0,git/* checkoutOf */.o5)(loop.path)) || loop.path;
        const { run, files: earlierRecords = {} } = storedSchema.safeParse(stored).data ?? {};
        const records = {};
        const logs = [];
        const readErrors = new Set(loop.readErrors);
        for (const file of await findCandidates(loop, query.since, root)) {
            if (logs.length >= (query.maxSessions ?? limits/* LIMITS */.b1.sessions))
                break;
            const key = (0,hash/* sha256 */.sc)(file.path, 10);
            let record = run === loop.runId ? earlierRecords[key] : undefined;
            const hasNews = !record || (record.log && record.size !== file.size);
            if (hasNews && performance.now() > deadline())
                readErrors.add("There was no time left to read its transcripts. If state is kept, the next cycle continues.");
            else if (hasNews) {
                const reading = await readNewEvents(source.openReader(file.path), file, record, query);
                record = reading.record;
                const { id, parentId, directory } = record?.log ?? {};
                const isOwn = loop.session ? [id, parentId].includes(loop.session) : directory && (0,loop_runners_files/* isWithin */.UO)(root, directory);
                if (isOwn || (0,external_node_path_.basename)(file.path) === `${loop.session}.jsonl`)
                    for (const problem of reading.problems)
                        readErrors.add(problem);
                else if (record)
                    record = id && directory ? {} : { size: record.size, log: {} };
            }
            if (!record)
                continue;
            records[key] = logs.length < MAX_CURSORS ? record : { ...record, cursors: undefined };
            if (record.log?.id)
                logs.push(record.log);
        }
        const linked = { ...loop, ...rules.apply(loop, withChildren(logs)), readErrors: [...readErrors] };
        return { loop: linked, stored: Object.keys(records).length > 0 ? { run: loop.runId, files: records } : undefined };
    };
}

;// CONCATENATED MODULE: ./build/adapters/loop-runners/reader.js

















const REREAD_DELAY = 150;
const MAX_ID_LENGTH = 100;
const MAX_FINGERPRINT_TIME = limits/* LIMITS */.b1.cycleTime / 4;
const MAX_CHOOSING_TIME = limits/* LIMITS */.b1.cycleTime / 12;
const CLEAN_UP_TIME = 5 * time/* SECOND */.Z2;
const CHECKOUT_TIME = 10 * time/* SECOND */.Z2;
function loopKey(format, path) {
    return (0,hash/* sha256 */.sc)(`${format} ${path}`, 10);
}
function readRun(files, format) {
    try {
        const run = registry/* RUNNERS */.I[format].read(files);
        return run && (0,iterations/* withTotals */.Ff)(run);
    }
    catch (error) {
        return { runId: "", state: "unknown", reason: (0,errors/* explainError */.UW)(error), history: [], caps: {} };
    }
}
function readLoop({ format, path, file }, redact) {
    const files = new loop_runners_files/* LoopFiles */.YM(path);
    const run = readRun(files, format);
    const key = loopKey(format, path);
    const id = (0,text_escape/* excerpt */.Kb)(run?.name ?? (0,external_node_path_.basename)(path), redact, MAX_ID_LENGTH) || key;
    const [task, reason] = [run?.task, run?.reason].map((text) => text && (0,text_escape/* excerpt */.Kb)(text, redact, limits/* LIMITS */.b1.excerpt));
    const { traits, controls } = registry/* RUNNERS */.I[format];
    const [actions, readErrors] = [Object.keys(controls), [...files.readErrors]];
    return run && { ...run, task, reason, format, path, file, id, key, traits, actions, readErrors };
}
async function readLoops(locations, redact) {
    const loops = locations.map(async (location) => {
        const loop = readLoop(location, redact);
        return loop?.state === "unknown" ? (0,promises_.setTimeout)(REREAD_DELAY).then(() => readLoop(location, redact)) : loop;
    });
    return (await Promise.all(loops)).filter((loop) => loop !== undefined);
}
function withinLimit(all) {
    if (all.length <= limits/* LIMITS */.b1.loops)
        return { locations: all };
    const deadline = performance.now() + MAX_CHOOSING_TIME;
    const isOver = ({ path, format }) => {
        if (performance.now() > deadline)
            return false;
        const run = readRun(new loop_runners_files/* LoopFiles */.YM(path), format);
        return !run || (0,loop/* hasEnded */.hY)(run);
    };
    const ranked = all
        .map((location) => ({ location, changedAt: (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.statSync)(location.file).mtimeMs) ?? 0 }))
        .sort((a, b) => b.changedAt - a.changedAt)
        .map(({ location }) => ({ ...location, hasEnded: isOver(location) }))
        .sort((a, b) => Number(a.hasEnded) - Number(b.hasEnded));
    const leftOut = ranked.slice(limits/* LIMITS */.b1.loops);
    const leftOutFiles = new Set(leftOut.map(({ file }) => file));
    return { locations: all.filter(({ file }) => !leftOutFiles.has(file)), leftOut };
}
function isGone({ path, file }, searchedPaths) {
    const above = searchedPaths.filter((searched) => path.startsWith(searched + external_node_path_.sep));
    const isInSight = above.length > 0 ? above.some((folder) => hasEntries(folder)) : (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(path));
    try {
        (0,external_node_fs_.statSync)(file);
        return false;
    }
    catch (error) {
        return (0,host_files/* isMissing */.b2)(error) && isInSight;
    }
}
function hasEntries(folder) {
    return Boolean((0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readdirSync)(folder).length));
}
function isOwnWorktree({ startedAt = Number.POSITIVE_INFINITY }, worktree) {
    const link = (0,external_node_fs_.statSync)((0,external_node_path_.join)(worktree, ".git"), { throwIfNoEntry: false });
    if (!link?.isFile() || link.mtimeMs < startedAt)
        return false;
    const isWrittenThere = (name) => ((0,external_node_fs_.statSync)((0,external_node_path_.join)(worktree, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > link.mtimeMs + CHECKOUT_TIME;
    return !Object.values(registry/* RUNNERS */.I).some(({ stateFiles }) => stateFiles.some(isWrittenThere));
}
async function takeSnapshot(loop, stateFile) {
    const { mayLieOutsideProject, stateFiles, bookkeepingFiles = [], iterationEndFile } = registry/* RUNNERS */.I[loop.format];
    if (mayLieOutsideProject && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(loop.path, ".git")))
        return undefined;
    const runnerFiles = [...stateFiles, ...bookkeepingFiles].map((name) => (0,external_node_path_.join)(loop.path, name));
    const checkout = await (0,project/* fingerprintCheckout */.p)(loop.path, stateFile ? [...runnerFiles, stateFile] : runnerFiles, (worktree) => isOwnWorktree(loop, worktree));
    if (!checkout)
        return undefined;
    const files = new loop_runners_files/* LoopFiles */.YM(loop.path);
    const iterationEndedAt = files.optional(() => files.modifiedAt(iterationEndFile?.(loop) ?? loop.file));
    return {
        ...checkout,
        changedInCurrentIteration: iterationEndedAt !== undefined && checkout.changedAt > iterationEndedAt + CLEAN_UP_TIME,
    };
}
function loopReader(options) {
    const { paths, pathsAreExplicit, redact, stateFile } = options;
    const linkSessions = createSessionLinker(options.sessions);
    const latestStored = new Map();
    const firstSnapshotAt = (0,collections/* once */.Oo)(() => performance.now());
    return {
        async search(knownFiles = []) {
            const { locations: found, ...search } = (0,find/* findLoops */.LT)(paths, pathsAreExplicit, new Set(knownFiles));
            const { locations, leftOut } = withinLimit(found);
            return { loops: await readLoops(locations, redact), leftOut, ...search, searchedPaths: paths };
        },
        async addSessions(loop, stored = latestStored.get(loop.key)) {
            const result = await linkSessions(loop, stored);
            latestStored.set(loop.key, result.stored);
            return result;
        },
        isProcessGone: async (loop) => registry/* RUNNERS */.I[loop.format].isProcessGone?.(loop).catch(() => undefined),
        isGone: (location) => isGone(location, paths),
        traitsOf: (format) => registry/* RUNNERS */.I[format].traits,
        async snapshotProject(loop) {
            return performance.now() - firstSnapshotAt() > MAX_FINGERPRINT_TIME ? undefined : takeSnapshot(loop, stateFile);
        },
    };
}

// EXTERNAL MODULE: ./build/recover/loops/control.js + 3 modules
var control = __webpack_require__(95741);
;// CONCATENATED MODULE: ./build/main/loop-source.js







function openLoops(input) {
    const { options, env, cwd, redact, inJob, discovering } = input;
    const absolute = (path) => (0,host_files/* absolutePath */.Hi)(path, cwd, env.HOME);
    const source = {
        paths: options.loops.map(absolute),
        pathsAreExplicit: !discovering,
        sessions: {
            paths: options.transcripts.map(absolute),
            claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && (0,external_node_path_.join)(env.HOME, ".claude")),
            openReader: (transcript) => (0,transcripts_reader/* createTranscriptReader */.q)([transcript]),
        },
        redact,
        stateFile: options.stateFile && absolute(options.stateFile),
    };
    if (!inJob && !source.stateFile)
        source.paths.forEach(find/* requireLoopPath */.XV);
    const reader = loopReader(source);
    const read = async (loop) => {
        const [current] = await readLoops([loop], redact);
        return current && (await reader.addSessions(current)).loop;
    };
    return { reader, control: (0,control/* loopControl */.u)(localLoopMachine(read), redact) };
}


/***/ })

};
