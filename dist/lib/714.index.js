export const id = 714;
export const ids = [714];
export const modules = {

/***/ 2695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Ke: () => (/* binding */ lockFile),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);


/** About 20 s, which outlasts a respawn, and the 10 s after which the lock of a process that died goes stale. */
const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };
function codeOf(error) {
    return error.code;
}
function isMissing(error) {
    return ["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "");
}
/** The system's code if there is one, since its message repeats the path. */
function causeOf(error) {
    return codeOf(error) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}
/** In one step, so that a crash leaves the old text or the new. The caller holds the file's lock. */
async function replaceFile(path, text) {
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
/** Gives the means to release it. Fails with `ELOCKED` if another run has it: at once, or if `patient`, after a wait. */
async function lockFile(path, patient = true) {
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const release = await lockfile.lock(path, {
        realpath: false,
        retries: patient ? LOCK_RETRIES : 0,
        // The default throws from a timer. A lock lost while the machine slept, or with its folder, is no reason to die halfway.
        onCompromised: () => { },
    });
    return () => release().catch(() => { });
}


/***/ }),

/***/ 49954:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readSettingsFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);



/** A config or cells file. It stops one byte over the limit, which is enough for the parser to name it. */
function readSettingsFile(path) {
    return (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.configBytes }));
}


/***/ }),

/***/ 57278:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   _U: () => (/* binding */ judgement),
/* harmony export */   gy: () => (/* binding */ unread),
/* harmony export */   vq: () => (/* binding */ catalogueOf)
/* harmony export */ });
/* harmony import */ var _model_own_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86024);

function judgement(remarks, memory) {
    return {
        findings: remarks.filter((remark) => remark !== undefined && "summary" in remark),
        unchecked: remarks.filter((remark) => remark !== undefined && "reason" in remark),
        memory,
    };
}
function unread(error, type, subject) {
    return { type, subject, reason: error.message, failed: true };
}
function stands(standing, type, subject) {
    return standing.some((finding) => finding.type === type && finding.subject.id === subject);
}
function catalogueOf(audits) {
    return new Map([...audits, _model_own_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .OWN_AUDIT */ .r].flatMap(({ id, rules }) => Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }])));
}


/***/ }),

/***/ 58517:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e4: () => (/* binding */ describeGap),
  p2: () => (/* binding */ gatherLoops),
  uE: () => (/* binding */ loops)
});

// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/loop.js
var model_loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/loops/assess.js + 2 modules
var assess = __webpack_require__(57344);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./build/audits/loops/watching.js


// What a runner does not record is learned by looking at the project whenever its iteration count has moved.
/** As many as the longest streak that the config can ask about. */
const ITERATIONS_KEPT = 50;
/** The iterations that finished between two looks. */
const spanSchema = schemas/* object */.Ikc({
    from: schemas/* number */.aig(),
    to: schemas/* number */.aig(),
    newItems: schemas/* number */.aig().optional(),
    changed: schemas/* boolean */.zMY().optional(),
    /** Its first iteration had changed a file by the earlier look. */
    credit: schemas/* boolean */.zMY().optional(),
    promptSize: schemas/* number */.aig().optional(),
});
const watchSchema = schemas/* object */.Ikc({
    run: schemas/* string */.YjP(),
    iterations: schemas/* number */.aig(),
    fingerprint: schemas/* string */.YjP().optional(),
    headStart: schemas/* boolean */.zMY().optional(),
    /** Digests of every item seen done. */
    done: schemas/* array */.YOg(schemas/* number */.aig()).optional(),
    spans: schemas/* array */.YOg(spanSchema),
});
/** FNV-1a, so that state holds no text of the agent's. */
function digestOf(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}
/** The earlier watch, unless it was of an earlier run. */
function watchOfRun(loop, watch) {
    return watch?.run === loop.run && watch.iterations <= (loop.iterations ?? -1) ? watch : undefined;
}
function advance(loop, earlier, project) {
    const { fingerprint, headStart } = project ?? {};
    const { run, iterations = 0, items, history, promptSize } = loop;
    const planned = items && items.done.length + (items.left?.length ?? 0) > 0;
    const done = planned && history.at(-1)?.newItems === undefined ? items.done.map(digestOf) : undefined;
    if (!earlier)
        return { run, iterations, fingerprint, done, spans: [] };
    const seen = new Set(earlier.done);
    const changed = fingerprint && earlier.fingerprint ? fingerprint !== earlier.fingerprint : undefined;
    const span = {
        from: earlier.iterations + 1,
        to: iterations,
        newItems: done && earlier.done && done.filter((item) => !seen.has(item)).length,
        changed,
        promptSize,
    };
    // What an iteration changed before the last look is in that look's fingerprint, and is still its work.
    const credit = earlier.headStart && changed === false;
    const tells = [span.newItems, span.changed, promptSize].some((figure) => figure !== undefined);
    const spans = [...earlier.spans, ...(tells ? [{ ...span, credit }] : [])].filter(({ to }) => to > iterations - ITERATIONS_KEPT);
    return {
        run,
        iterations,
        fingerprint,
        headStart: changed && headStart,
        done: done && [...new Set([...seen, ...done])],
        spans,
    };
}
function completed(loop, recorded, span, number) {
    const length = span.to - span.from + 1;
    // The breaker takes any uncommitted change for progress, and once took committed work for none.
    const oursIsBetter = loop.format === "ralph-claude-code" && (length === 1 || !span.changed);
    // Which of several iterations made the progress is not known, so all get a share, but for those known to be idle.
    const share = span.newItems && (length > 1 && recorded.changed === false ? undefined : span.newItems / length);
    const changed = (span.credit && number === span.from) || span.changed;
    return {
        ...recorded,
        changed: oursIsBetter ? (changed ?? recorded.changed) : (recorded.changed ?? changed),
        newItems: recorded.newItems ?? share,
        promptSize: recorded.promptSize ?? (number === span.to ? span.promptSize : undefined),
    };
}
/** The loop, with what we saw filling the gaps in its history. */
function withWatch(loop, watch) {
    const first = watch?.spans[0]?.from;
    if (!watch || first === undefined)
        return loop;
    const lacking = Math.min((loop.iterations ?? 0) - first + 1, ITERATIONS_KEPT) - loop.history.length;
    const padded = { ...loop, history: [...Array.from({ length: lacking }, () => ({})), ...loop.history] };
    const history = padded.history.map((recorded, index) => {
        const number = (0,model_loop/* numberOf */.rl)(padded, index);
        const span = number >= first && watch.spans.find(({ from, to }) => from <= number && number <= to);
        return span ? completed(loop, recorded, span, number) : recorded;
    });
    return { ...loop, history };
}

;// CONCATENATED MODULE: ./build/audits/loops/intervene.js


const REMEDIES = [
    { allowed: "terminate", action: "stop", kind: "terminate-loop", types: ["loop_failing", "loop_limit_exceeded"] },
    { allowed: "handoff", action: "handoff", kind: "handoff-loop", types: ["stuck_loop", "context_bloat"] },
];
const STATUSES = {
    planned: "planned",
    verified: "done",
    requested: "done",
    refused: "skipped",
    capped: "capped",
    failed: "failed",
};
function obstacle(loop, signs) {
    if (loop.state === "paused" && !loop.waiting)
        return "It is paused, so it is left to whoever paused it.";
    const dead = loop.processGone && signs.some(({ type }) => type === "loop_stale");
    return dead ? "Its process is gone, and a request left behind would reach the next run." : undefined;
}
async function intervene({ loop, watch }, context, control) {
    const { intervene: allowed, "stuck-after": patience, "max-handoffs": mostHandoffs } = context.config.loops;
    const causesIn = (signs, types) => signs.filter((sign) => types.includes(sign.type) && !(0,assess/* silenced */.IH)(loop, sign, context));
    const signs = (0,assess/* signsOf */.Oi)(loop, context);
    const remedy = REMEDIES.find((one) => allowed.includes(one.allowed) && causesIn(signs, one.types).length > 0);
    if (!remedy)
        return undefined;
    const causes = causesIn(signs, remedy.types);
    const response = { kind: remedy.kind, target: loop.id, findings: causes.map(({ type }) => type) };
    const reason = obstacle(loop, signs);
    if (reason)
        return { ...response, status: "skipped", reason };
    const stillDue = (fresh) => !obstacle(fresh, signs) && causesIn((0,assess/* signsOf */.Oi)(withWatch(fresh, watch), context), remedy.types).length > 0;
    const { outcome, detail, checkpoint } = await control.carryOut({
        action: remedy.action,
        loop,
        reason: causes.map(({ summary }) => summary).join("; "),
        dryRun: !context.acting,
        automatic: { stillDue, patience, mostHandoffs },
    });
    return {
        ...response,
        status: STATUSES[outcome],
        reason: checkpoint ? `${detail} Checkpoint: ${checkpoint}` : detail,
    };
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
;// CONCATENATED MODULE: ./build/audits/loops/memory.js




const entrySchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    /** The id that it would have with no namesake. */
    plainId: schemas/* string */.YjP(),
    format: schemas/* enum */.k5n(model_loop/* LOOP_FORMATS */.C4),
    path: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    active: schemas/* boolean */.zMY(),
    iterations: schemas/* number */.aig().optional(),
    cost: schemas/* string */.YjP().optional(),
    goneAt: schemas/* number */.aig().optional(),
    watch: watchSchema.optional(),
});
/** By each loop's key. */
const memorySchema = schemas/* record */.g1P(schemas/* string */.YjP(), entrySchema);
/** A loop keeps the id it had. Newcomers that share a name get their key added to it. */
function idsOf(loops, memory) {
    const kept = loops.flatMap(({ key, id, state }) => {
        const entry = memory[key];
        return entry && (entry.plainId === id || state === "unknown") ? [[key, entry.id]] : [];
    });
    const ids = new Map(kept);
    const taken = new Set(ids.values());
    const newcomers = loops.filter(({ key }) => !ids.has(key));
    for (const [id, namesakes] of (0,collections/* groupBy */.$z)(newcomers, ({ id }) => id)) {
        for (const { key } of namesakes)
            ids.set(key, namesakes.length > 1 || taken.has(id) ? `${id}-${key}` : id);
    }
    return ids;
}
function entryOf(loop, id, watch) {
    const { format, path, file, iterations, cost } = loop;
    return { id, plainId: loop.id, format, path, file, active: (0,model_loop/* isActive */.$m)(loop), iterations, cost, watch };
}
/** A loop whose runner removed its state. Only ralph-tui does that for nothing but success. */
function vanished(key, { id, format, path, file, iterations, cost, goneAt }) {
    const ending = format === "ralph-tui"
        ? { state: "completed" }
        : { state: "terminated", reason: "It ended and its state file is gone, so the cause is not known" };
    return {
        ...ending,
        key,
        id,
        format,
        path,
        file,
        iterations,
        cost,
        activeAt: goneAt,
        run: "",
        history: [],
        caps: {},
        flaws: [],
    };
}

// EXTERNAL MODULE: ./build/audits/loops/rules.js
var rules = __webpack_require__(54582);
;// CONCATENATED MODULE: ./build/audits/loops.js











/** How long a loop stays listed after its file has gone. */
const GONE_SHOWN = time/* DAY */.d_;
const settings = (0,fields/* section */.uW)({});
async function look(reader, loop, last) {
    if (!(0,model_loop/* isActive */.$m)(loop) || loop.iterations === undefined)
        return undefined;
    const earlier = watchOfRun(loop, last);
    return earlier?.iterations === loop.iterations ? earlier : advance(loop, earlier, await reader.lookAtProject(loop));
}
async function gatherLoops(reader, { memory = {}, now }) {
    const { loops, gaps, places } = await reader.search(Object.values(memory).map(({ file }) => file));
    const facts = { watched: [], gaps: [], memory: {} };
    const explained = new Set();
    const ids = idsOf(loops, memory);
    for (const found of loops) {
        const [id = found.id, earlier] = [ids.get(found.key), memory[found.key]];
        const watch = await look(reader, found, earlier?.watch);
        facts.watched.push({ loop: { ...withWatch(found, watch), id, name: found.id }, watch });
        facts.memory[found.key] = found.state === "unknown" && earlier ? earlier : entryOf(found, id, watch);
    }
    for (const [key, entry] of Object.entries(memory).filter(([key]) => !ids.has(key))) {
        const { goneAt = now } = entry;
        if (reader.isGone(entry)) {
            if (!entry.active || now - goneAt >= GONE_SHOWN)
                continue;
            facts.memory[key] = { ...entry, goneAt, watch: undefined };
            explained.add(entry.path).add(entry.file);
            facts.watched.push({ loop: vanished(key, { ...entry, goneAt }) });
        }
        else if (gaps.some(({ folder = "" }) => entry.path.startsWith(folder))) {
            facts.memory[key] = entry;
            facts.gaps.push({ subject: entry.id, reason: "The search did not reach it." });
        }
    }
    // A path that is missing because its loop ended is no gap.
    for (const { folder, ...gap } of gaps)
        if (!explained.has(folder))
            facts.gaps.push({ subject: folder, ...gap });
    return { ...facts, places };
}
function describeGap({ subject, reason }) {
    return subject === undefined || reason.includes(subject) ? reason : `${subject}: ${reason}`;
}
const loops = {
    id: "loops",
    description: "Ralph loops make progress within their budgets. Its keys are under `loops`",
    watches: ["loops"],
    settings,
    memory: memorySchema,
    rules: rules/* LOOP_RULES */.t,
    async gather(readers, context) {
        const { places, ...facts } = await gatherLoops(readers.loops, context);
        const failure = facts.gaps.find(({ failed }) => failed);
        if (failure && facts.watched.length === 0)
            throw new errors/* WatchdogError */.Mb(describeGap(failure));
        // A filed finding resolves only if the audit runs.
        if (facts.watched.length > 0 || context.standing.some(({ subject }) => subject.kind === "loop"))
            return facts;
        const unsearched = facts.gaps.slice(0, 1).map((gap) => ` ${describeGap(gap)}`);
        throw new errors/* NotApplicable */.bQ(`No loop was found in ${(0,words/* listOf */.c3)(places)}.${unsearched.join("")}`);
    },
    judge({ watched, gaps, memory }, context) {
        const assessed = watched.map(({ loop }) => ({ loop, signs: (0,assess/* signsOf */.Oi)(loop, context) }));
        const remarks = assessed.flatMap(({ loop, signs }) => [
            ...(0,assess/* observationsOf */.bG)(loop, signs, context),
            ...(0,assess/* blindSpotsOf */.Mh)(loop, context.standing, context.now),
        ]);
        const rows = assessed.map(({ loop, signs }) => (0,assess/* rowOf */.OB)(loop, signs, context));
        return { ...(0,audit/* judgement */._U)([...remarks, ...gaps], memory), listing: { loops: rows } };
    },
    async act(judged, { watched }, context, host) {
        if (context.config.loops.intervene.length === 0)
            return judged;
        const responses = await Promise.all(watched.map((one) => intervene(one, context, host.loops)));
        return { ...judged, responses: responses.filter((response) => response !== undefined) };
    },
};


/***/ }),

/***/ 57344:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mh: () => (/* binding */ blindSpotsOf),
  bG: () => (/* binding */ observationsOf),
  OB: () => (/* binding */ rowOf),
  Oi: () => (/* binding */ signsOf),
  IH: () => (/* binding */ silenced)
});

// EXTERNAL MODULE: ./build/config/silences.js
var silences = __webpack_require__(16415);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/loop.js
var model_loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/text/figures.js
var figures = __webpack_require__(21135);
;// CONCATENATED MODULE: ./build/audits/loops/bounds.js




const MEASURES = {
    cost: figures/* dollars */.E,
    tokens: (value) => `${(0,figures/* grouped */.z)(value)} tokens`,
    iterations: (value) => `${(0,figures/* grouped */.z)(value)} iterations`,
    duration: (value) => (0,words/* duration */.p0)(Number(value)),
};
/** Their figures first appear when an iteration ends. */
const METERED = ["native", "ralph-claude-code", "ralph-orchestrator"];
/** A usage limit lifts within five hours, the weekly one aside. */
const LIMIT_WAIT = 6 * time/* HOUR */.dp;
const RECENT = 20;
function ourCaps({ loops }) {
    return {
        cost: loops["max-cost"],
        tokens: loops["max-tokens"],
        iterations: loops["max-iterations"],
        duration: loops["max-duration"],
    };
}
function lower(a, b) {
    return a === undefined || (b !== undefined && new big/* default */.A(b).lt(a)) ? b : a;
}
function capsOf({ caps }, config) {
    const ours = ourCaps(config);
    return {
        cost: lower(caps.cost, ours.cost),
        tokens: lower(caps.tokens, ours.tokens),
        iterations: lower(caps.iterations, ours.iterations),
        duration: lower(caps.duration, ours.duration),
    };
}
function staleness(loop, { config, now }) {
    const { activeAt, history, longestWait = 0 } = loop;
    if (activeAt === undefined || loop.state === "paused")
        return undefined;
    const slowest = Math.max(0, ...history.slice(-RECENT).map(({ duration = 0 }) => duration));
    const patience = Math.max(config.loops["stale-after"], longestWait, 2 * slowest, loop.waiting ? LIMIT_WAIT : 0);
    if (now - activeAt < patience)
        return undefined;
    return {
        type: "loop_stale",
        level: "none",
        summary: `Stale: it says it is ${loop.state}, but has been silent since ${(0,words/* timestamp */.vE)(activeAt)}`,
        evidence: loop.processGone ? ["The process in its lock file no longer runs on this host"] : [],
        since: activeAt + patience,
    };
}
function usedBy(loop, context) {
    const { cost, tokens, iterations, startedAt } = loop;
    // A loop that may be dead is not charged for its silence.
    const until = (staleness(loop, context) && loop.activeAt) || context.now;
    const known = startedAt !== undefined && !(0,time/* inFuture */.Vi)(startedAt, context.now);
    return { cost, tokens, iterations, duration: known ? until - startedAt : undefined };
}
/** For a loop that is spending, or will be again without anyone's doing. */
function capSigns(loop, context) {
    const [caps, ours, used] = [capsOf(loop, context.config), ourCaps(context.config), usedBy(loop, context)];
    const measures = Object.keys(MEASURES);
    const reached = measures.flatMap((measure) => {
        const [cap, figure] = [caps[measure], used[measure]];
        if (cap === undefined || figure === undefined || new big/* default */.A(figure).lt(cap))
            return [];
        const whose = cap === loop.caps[measure] ? "its own cap" : "the configured cap";
        return [
            { cap: `${whose} of ${MEASURES[measure](cap)}`, figure: measure === "duration" ? [] : MEASURES[measure](figure) },
        ];
    });
    const tooEarly = loop.iterations === 0 && METERED.includes(loop.format);
    const blind = measures.filter((measure) => !tooEarly && ours[measure] !== undefined && used[measure] === undefined);
    // ralph-orchestrator always has caps, though its state does not show them.
    const unbounded = loop.format !== "ralph-orchestrator" && measures.every((measure) => caps[measure] === undefined);
    const signs = [
        reached.length > 0 && {
            type: "loop_limit_exceeded",
            level: "terminate",
            summary: `Limit exceeded: still running at ${(0,words/* listOf */.c3)(reached.map(({ cap }) => cap))}`,
            evidence: reached.flatMap(({ figure }) => figure).map((figure) => `It has used ${figure}`),
        },
        blind.length > 0 && {
            type: "loop_cap_unenforceable",
            level: "none",
            summary: `Cap unenforceable: it shows no figure for ${(0,words/* listOf */.c3)(blind.map((measure) => `max-${measure}`))}`,
            evidence: [],
        },
        unbounded &&
            !loop.waiting && {
            type: "loop_unbounded",
            level: "none",
            summary: "Unbounded: nothing caps its cost, tokens, iterations or duration",
            evidence: [],
            since: loop.startedAt,
        },
    ];
    return signs.filter((sign) => sign !== false);
}

;// CONCATENATED MODULE: ./build/audits/loops/patterns.js





const ERRORS_SHOWN = 3;
/** The iterations that count. One that a usage limit kept from any progress neither extends a streak nor ends it. */
function worked({ history }) {
    return history.filter((iteration) => !iteration.waited || (0,model_loop/* progressed */.bE)(iteration));
}
/** A figure of each of the latest iterations, or none unless all of them have it. */
function lastOf(length, history, figure) {
    const known = history
        .slice(-length)
        .map((iteration) => iteration[figure])
        .filter((value) => value !== undefined);
    return known.length === length ? known : [];
}
function repeatsItems(history, times) {
    const lists = lastOf(times, history, "items");
    return (0,collections/* unique */.Am)(lists.map((items) => JSON.stringify((0,collections/* unique */.Am)(items).sort()))).length === 1;
}
function progressSigns(loop, history, { config }) {
    const { "nudge-after": nudge, "escalate-after": escalate, "stuck-after": stuck } = config.loops;
    const idle = (0,collections/* trailing */.ZY)(history, (iteration) => (0,model_loop/* progressed */.bE)(iteration) === false);
    const last = loop.history.findLastIndex(model_loop/* progressed */.bE);
    const finished = loop.items?.left?.length === 0 && loop.items.done.length > 0;
    const evidence = [
        ...(last >= 0 ? [`Its last progress was in iteration ${(0,model_loop/* numberOf */.rl)(loop, last)}`] : []),
        ...(finished ? ["Every item of its plan is ticked, yet it goes on"] : []),
    ];
    const escalated = idle.length >= escalate;
    const repeats = config.rules === "literal" && repeatsItems(history, stuck);
    return [
        (idle.length >= stuck || repeats) && {
            type: "stuck_loop",
            level: "escalate",
            summary: `Stuck loop: ${idle.length >= stuck ? "nothing new in" : "the same items across"} ${stuck} or more iterations`,
            evidence,
            since: idle[stuck - 1]?.endedAt,
        },
        (escalated || idle.length >= nudge) && {
            type: "loop_no_progress",
            level: escalated ? "escalate" : "nudge",
            summary: `No progress: ${escalated ? `${escalate} or more iterations` : (0,words/* count */.U9)(idle.length, "iteration")} without a new item or a changed file`,
            evidence,
            since: idle[0]?.endedAt,
        },
    ];
}
function errorSigns({ reportedHealth: health }, history, { config }) {
    const { "spiral-after": spiral, "failing-errors": most } = config.loops;
    const failing = (0,collections/* trailing */.ZY)(history, ({ errors }) => Boolean(errors?.length));
    const errors = failing.flatMap(({ errors = [] }) => errors);
    const shared = { evidence: (0,collections/* unique */.Am)(errors).slice(-ERRORS_SHOWN), since: failing[0]?.endedAt };
    const reported = `it reports its health as ${health?.toUpperCase()}`;
    return [
        (errors.length >= most || health === "failing") && {
            ...shared,
            type: "loop_failing",
            level: "terminate",
            summary: `Failing: ${errors.length >= most ? `${most} or more errors since its last clean iteration` : reported}`,
        },
        failing.length >= spiral && {
            ...shared,
            type: "error_spiral",
            level: "escalate",
            summary: `Error spiral: ${spiral} consecutive error iterations`,
        },
        (health === "degraded" || health === "stuck") && {
            type: "loop_degraded",
            level: "escalate",
            summary: `Degraded: ${reported}`,
            evidence: [],
        },
    ];
}
/** Three values rise by chance one time in six, hence the margin. */
function rising(values, { config }) {
    const [first, second, third] = values.map((value) => new big/* default */.A(value));
    if (!first || !second || !third || first.eq(0) || !second.gt(first) || !third.gt(second))
        return false;
    return config.rules === "literal" || third.gte(first.times(config.loops.growth));
}
function trendSigns(history, context) {
    const half = Math.floor(context.config.loops["returns-over"] / 2);
    const costs = lastOf(3, history, "cost");
    const sizes = lastOf(3, history, "promptSize");
    const items = lastOf(2 * half, history, "newItems");
    const [before, after] = [Math.round((0,collections/* sum */.cz)(items.slice(0, half))), Math.round((0,collections/* sum */.cz)(items.slice(half)))];
    const last = history.at(-1);
    const nudge = (type, summary, ...evidence) => {
        return { type, level: "nudge", summary, evidence };
    };
    return [
        rising(costs, context) &&
            nudge("budget_drift", "Budget drift: cost per iteration increasing", costs.map(figures/* dollars */.E).join(", then ")),
        rising(sizes, context) &&
            nudge("context_bloat", "Context bloat: prompt size increasing", sizes.map(figures/* grouped */.z).join(", then ")),
        before > 0 &&
            after <= before / 2 &&
            nudge("diminishing_returns", "Diminishing returns: new items per iteration fell by half or more", `${(0,words/* count */.U9)(before, "item")} in ${(0,words/* count */.U9)(half, "iteration")}, then ${after} in the next ${half}`),
        last?.changed === false &&
            Boolean(last.newItems ?? last.editedTaskList) &&
            nudge("trivial_progress", "Trivial progress: its task list moved on while no project file changed"),
    ];
}
/** What a loop's iterations and its own word say about it. */
function patternsOf(loop, context) {
    const history = worked(loop);
    return [
        ...errorSigns(loop, history, context),
        ...progressSigns(loop, history, context),
        ...trendSigns(history, context),
    ].filter((sign) => sign !== false);
}

// EXTERNAL MODULE: ./build/audits/loops/rules.js
var rules = __webpack_require__(54582);
;// CONCATENATED MODULE: ./build/audits/loops/assess.js









const TREND_LENGTH = 12;
const LEVELS = ["terminate", "escalate", "nudge", "none"];
const TYPES = Object.keys(rules/* LOOP_RULES */.t);
const OF_PROGRESS = ["loop_no_progress", "stuck_loop"];
const OF_ERRORS = ["error_spiral", "loop_failing"];
/** The milder finding that says the same thing. It is left out while the graver one is silenced. */
const SYMPTOMS = {
    stuck_loop: "loop_no_progress",
    loop_failing: "error_spiral",
};
function halted({ state, activeAt, reason }, { config, now }) {
    if (state !== "failed" || activeAt === undefined || now - activeAt > config.loops["halted-for"])
        return [];
    const summary = `Halted: it failed at ${(0,words/* timestamp */.vE)(activeAt)}`;
    return [{ type: "loop_halted", level: "none", summary, evidence: reason ? [reason] : [], since: activeAt }];
}
function allSigns(loop, context) {
    if (loop.state === "unknown")
        return [{ type: "loop_unreadable", level: "none", summary: `Unreadable: ${loop.reason}`, evidence: [] }];
    if ((0,model_loop/* hasEnded */.hY)(loop))
        return halted(loop, context);
    const finishing = loop.state === "completing";
    const spending = !finishing && (loop.state !== "paused" || loop.waiting);
    return [
        ...(finishing || loop.waiting ? [] : patternsOf(loop, context)),
        ...(spending ? capSigns(loop, context) : []),
        ...[staleness(loop, context) ?? []].flat(),
    ];
}
/** The highest level first, and within a level in the order of the rules. */
function signsOf(loop, context) {
    return allSigns(loop, context)
        .filter(({ type }) => context.config.findings[type] !== false)
        .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
}
/** A silence on the name it gives itself holds too, should a namesake have changed its id. */
function silenced({ id, name = id }, { type }, { config, now }) {
    return [id, name].some((id) => (0,silences/* isSilenced */.e)(config, { type, subject: { kind: "loop", id } }, now));
}
/** Of the signs that have a level, the highest that is not silenced speaks for the rest. */
function observationsOf(loop, signs, context) {
    const hushed = signs.filter((sign) => silenced(loop, sign, context));
    const shown = signs.filter((sign) => hushed.includes(sign) || !hushed.some(({ type }) => SYMPTOMS[type] === sign.type));
    const speaker = shown.find((sign) => !hushed.includes(sign));
    return shown.map((sign) => ({
        type: sign.type,
        subject: { kind: "loop", id: loop.id },
        summary: sign.summary,
        evidence: [...sign.evidence, `${loop.format} loop in ${loop.path}`].map((text) => ({ text })),
        since: sign.since,
        severity: sign.level === "nudge" ? "low" : undefined,
        muted: sign !== speaker && (sign.level === "terminate" || sign.level === "escalate"),
    }));
}
/** What could not be told. A finding that is already filed must not resolve for want of a figure. */
function blindSpotsOf(loop, standing, now) {
    const subject = loop.id;
    if (loop.state === "unknown")
        return [{ subject, reason: "Its state cannot be read." }];
    const spots = loop.flaws.map((reason) => ({ type: "loop_unreadable", subject, reason }));
    if ((0,model_loop/* hasEnded */.hY)(loop))
        return spots;
    const filed = (types) => types.filter((type) => (0,audit/* stands */.Ed)(standing, type, subject));
    const add = (types, reason) => {
        for (const type of new Set(types))
            spots.push({ type, subject, reason });
    };
    const last = worked(loop).at(-1) ?? {};
    if (loop.waiting)
        add(filed([...OF_PROGRESS, ...OF_ERRORS]), "It is waiting out a usage limit.");
    else if (loop.iterations !== 0) {
        if ((0,model_loop/* progressed */.bE)(last) === undefined)
            add(["loop_no_progress", ...filed(OF_PROGRESS)], "Its runner records no progress. That is learned between cycles, given saved state and a git checkout or a checklist.");
        if (!last.errors)
            add(["loop_failing", ...filed(OF_ERRORS)], "Nothing records whether its iterations fail.");
    }
    if (loop.activeAt === undefined || (0,time/* inFuture */.Vi)(loop.activeAt, now))
        add(["loop_stale"], "Its last activity is undated, or dated in the future.");
    return spots;
}
function healthOf(loop, signs) {
    const level = signs[0]?.level;
    if (level === "terminate" || loop.state === "failed")
        return "failing";
    if (level === "escalate")
        return "degraded";
    if (loop.state === "completed")
        return "healthy";
    if (loop.state === "terminated" || signs.some(({ type }) => type === "loop_stale"))
        return "unknown";
    const last = worked(loop).at(-1) ?? {};
    return loop.reportedHealth === "healthy" || last.errors || (0,model_loop/* progressed */.bE)(last) !== undefined ? "healthy" : "unknown";
}
function rowOf(loop, signs, { config }) {
    const { id, path, format, task, state, reason, waiting, iterations, cost, items, history } = loop;
    const recent = history.slice(-TREND_LENGTH);
    return {
        ...{ id, path, format, task, state, reason, waiting, iterations, cost },
        health: healthOf(loop, signs),
        level: signs[0]?.level ?? "none",
        caps: capsOf(loop, config),
        errors: (0,collections/* sumOfKnown */.Ij)(history.map(({ errors }) => errors?.length)),
        itemsDone: items?.done.length,
        itemsTotal: items?.left && items.done.length + items.left.length,
        trend: {
            cost: recent.map(({ cost }) => (cost === undefined ? null : Number(cost))),
            progress: recent.map((one) => ((0,model_loop/* progressed */.bE)(one) === undefined ? null : one.newItems || Number((0,model_loop/* progressed */.bE)(one)))),
        },
    };
}


/***/ }),

/***/ 54582:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LOOP_RULES)
/* harmony export */ });
function rule(severity, title, when, remedy) {
    return { kind: "condition", subject: "loop", tallies: [], severity, title, when, remedy };
}
const LOOP_RULES = {
    loop_failing: rule("critical", "A loop keeps failing", "TERMINATE: `failing-errors` errors since its last clean iteration, or it reports its health as FAILING", "Stop it with `agent-watchdog loop stop PATH`, which saves a checkpoint. Fix what fails before starting it again."),
    loop_limit_exceeded: rule("critical", "A loop has used up its budget", "TERMINATE: its cost, tokens, iterations or duration is at its own cap or ours, and it is still running", "Stop it with `agent-watchdog loop stop PATH`, which saves a checkpoint, or raise the cap."),
    stuck_loop: rule("high", "A loop is stuck", "ESCALATE: `stuck-after` iterations with no new item and no change to a project file. With `rules: literal`, also that many listing the same items", "Hand it off with a modified prompt: `agent-watchdog loop handoff PATH`. If its work is done, stop it."),
    error_spiral: rule("high", "A loop's errors are not clearing", "ESCALATE: its latest `spiral-after` iterations all had errors", "Read the errors and remove their cause. Consider stopping it until then."),
    loop_degraded: rule("high", "A loop reports poor health", "ESCALATE: it reports its health as DEGRADED or STUCK", "Change its strategy: give it a smaller task or a more exact prompt."),
    loop_no_progress: rule("high", "A loop is making no progress", "ESCALATE: `escalate-after` iterations with no new item and no change to a project file. NUDGE, and LOW, after `nudge-after`", "If it goes on, change its strategy: split the task, or tell it what it is missing."),
    budget_drift: rule("low", "A loop's iterations cost more and more", "NUDGE: its last three costs rise, by the factor `growth` in all. With `rules: literal`, by anything", "Switch to a cheaper model, or reduce the scope."),
    context_bloat: rule("low", "A loop's prompt keeps growing", "NUDGE: its last three prompt sizes rise in the same way", "Hand it off with a compacted checkpoint: `agent-watchdog loop handoff PATH`."),
    diminishing_returns: rule("low", "A loop finishes less and less", "NUDGE: new items fell by half between the two halves of its last `returns-over` iterations", "Check that the goal can still be reached, and reduce the scope."),
    trivial_progress: rule("low", "A loop ticks items without changing the project", "NUDGE: its latest iteration ticked items, or edited only its task list, and changed no project file", "Check that what it claims was really done."),
    loop_unbounded: rule("low", "A loop has no cap", "It is running, and neither it nor the config caps its cost, tokens, iterations or duration", "Start it with a cap, or set `loops.max-iterations` or another cap in the config."),
    loop_cap_unenforceable: rule("high", "A cap cannot be held against a loop", "The config sets a cap that this loop shows no figure for", "Do not rely on that cap here. Cap something that the loop records, then silence this finding for it."),
    loop_stale: rule("high", "A loop has gone silent", "It says it is running, but has been silent for `stale-after`, its runner's own waits and twice its longest recent iteration", "See whether its process is alive. Restart it, or remove the state that it left behind."),
    loop_halted: rule("high", "A loop ended badly", "It ended on a breaker, a denial or errors within `halted-for`", "Remove the cause, and start it again."),
    loop_unreadable: rule("medium", "A loop's state cannot be read", "Its state file cannot be parsed, on a second reading too", "Repair the file, or remove it if no loop uses it. Until then this loop is not watched."),
};


/***/ }),

/***/ 42722:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ AUDITS)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/words.js
var text_words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/text/quote.js
var quote = __webpack_require__(30390);
;// CONCATENATED MODULE: ./build/audits/ci/names.js


// Gitea and Forgejo name an Actions check "WORKFLOW / JOB (EVENT)", so one job has a different name on a
// pull request than on the branch, and people configure it by the job's name alone.
const EVENT = / \((?:push|pull_request\w*)\)$/;
const WORKFLOW = /^.*? \/ /;
/** These are not path globs: `*` crosses slashes, and brackets like those in "(push)" are plain text. */
const compile = (0,collections/* memoise */.y3)((glob) => {
    const source = glob.replace(/\*+|\?|\{([^{}]*)\}|\[(!?)((?:\w|a-z|A-Z|0-9)+)\]|./gs, (token, options, not, set) => {
        if (options !== undefined)
            return `(?:${options.split(",").map(quote/* regexLiteral */.b).join("|")})`;
        if (set !== undefined)
            return `[${not ? "^" : ""}${set}]`;
        return token === "?" ? "." : token.startsWith("*") ? ".*" : (0,quote/* regexLiteral */.b)(token);
    });
    return new RegExp(`^${source}$`);
});
function fits(pattern, name) {
    return pattern === name || compile(pattern).test(name);
}
function withoutEvent(name) {
    return name.replace(EVENT, "");
}
/** The checks that a required name or glob stands for: those it names exactly, else the same job on another event. */
function checksNamed(pattern, checks) {
    const exact = checks.filter(({ name }) => fits(pattern, name));
    if (exact.length > 0)
        return exact;
    const job = withoutEvent(pattern);
    return checks.filter(({ name }) => [withoutEvent(name), withoutEvent(name).replace(WORKFLOW, "")].some((one) => fits(job, one)));
}
/** Whether a pattern in branch protection would demand the check that the config calls `wanted`. */
function demands(pattern, wanted) {
    const job = withoutEvent(wanted);
    const workflow = WORKFLOW.exec(pattern)?.[0] ?? "CI / ";
    const names = [job, workflow + job].flatMap((name) => [name, `${name} (push)`, `${name} (pull_request)`]);
    return names.some((name) => fits(pattern, name) || fits(name, pattern));
}

;// CONCATENATED MODULE: ./build/audits/branch-protection.js







const settings = (0,fields/* section */.uW)({
    "min-approvals": (0,fields/* amount */.vj)(1, 0, 100).describe("How many approvals protection must require"),
});
/** Each safeguard that was ever seen in place, by the name in `Safeguard.keys`. */
const memory = schemas/* object */.Ikc({ had: schemas/* array */.YOg(schemas/* string */.YjP()) });
function safeguards(protection, wantedChecks, wantedApprovals) {
    const { exists, requiresChecks, checks, approvals } = protection;
    const whole = (type, inPlace, summary, cause) => ({
        type,
        inPlace,
        keys: { present: inPlace ? [type] : [], lacking: [type] },
        summary,
        cause,
    });
    const demanded = wantedChecks.filter((wanted) => checks.some((pattern) => demands(pattern, wanted)));
    const lacking = wantedChecks.filter((wanted) => !demanded.includes(wanted));
    const unprotected = exists ? undefined : "no_branch_protection";
    return [
        whole("no_branch_protection", exists, "No protection rule covers the branch."),
        whole("status_check_disabled", requiresChecks, "Protection requires no status checks.", unprotected),
        {
            type: "required_check_missing",
            inPlace: lacking.length === 0 || (requiresChecks === null ? null : false),
            keys: { present: demanded.map((name) => `check ${name}`), lacking: lacking.map((name) => `check ${name}`) },
            summary: `Protection does not require ${(0,text_words/* listOf */.c3)(lacking)}.`,
            cause: unprotected ?? (requiresChecks === false ? "status_check_disabled" : undefined),
        },
        whole("approvals_not_required", wantedApprovals === 0 || (approvals === null ? null : approvals >= wantedApprovals), `Protection requires ${(0,text_words/* count */.U9)(approvals ?? 0, "approval")}, and should require ${wantedApprovals}.`, unprotected),
    ];
}
const branchProtection = {
    id: "branch-protection",
    description: "The default branch is protected, and requires checks and approvals",
    settings,
    memory,
    rules: {
        no_branch_protection: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "The default branch is not protected",
            when: "No rule covers the default branch",
            remedy: "Add a protection rule or ruleset for the branch that requires a pull request and passing checks.",
            tallies: ["quality"],
            dispatch: "quality-enforcer",
        },
        status_check_disabled: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "Branch protection requires no checks",
            when: "A rule covers the default branch, but requires no checks",
            remedy: "Turn on required status checks in the branch's protection rule.",
            tallies: ["quality"],
            dispatch: "quality-enforcer",
        },
        required_check_missing: {
            kind: "condition",
            severity: "high",
            subject: "branch",
            title: "Branch protection lacks a required check",
            when: "A check in `required-checks` is not required by protection",
            remedy: "Add the check to the branch's protection rule, or take it out of required-checks.",
            tallies: ["quality"],
        },
        approvals_not_required: {
            kind: "condition",
            severity: "high",
            subject: "branch",
            title: "Branch protection requires too few approvals",
            when: "Protection requires fewer approvals than `min-approvals`",
            remedy: "Require approvals in the branch's protection rule, or lower audits.branch-protection.min-approvals.",
            tallies: ["quality"],
        },
    },
    async gather({ forge }) {
        const [branch, protection] = await Promise.all([forge.branch(), forge.protection()]);
        if (!protection.offered)
            throw new model_errors/* NotApplicable */.bQ("This repository's plan does not offer branch protection.");
        return { branch, protection };
    },
    judge({ branch, protection }, { config, settings, memory, standing }) {
        const all = safeguards(protection, config["required-checks"], settings["min-approvals"]);
        const expected = config["require-pull-requests"] === true;
        const filed = (type) => (0,audit/* stands */.Ed)(standing, type, branch.name);
        // With state lost, an issue that would not have been filed at LOW is the proof that the safeguard was once there.
        const had = memory?.had ?? all.flatMap(({ type, keys }) => (filed(type) && !expected ? keys.lacking : []));
        const remarks = all.map(({ type, inPlace, keys, summary, cause }) => {
            if (inPlace)
                return undefined;
            if (cause)
                return filed(type) ? { type, reason: `Cannot be judged while ${cause} holds.` } : undefined;
            if (inPlace === null) {
                return {
                    type,
                    reason: "The token cannot see this part of classic branch protection. Move the rule to a ruleset.",
                };
            }
            const removed = keys.lacking.some((key) => had.includes(key));
            return {
                type,
                subject: { kind: "branch", id: branch.name, url: branch.url },
                severity: expected || removed ? undefined : "low",
                summary: removed ? `${summary} This was in place in an earlier cycle.` : summary,
                evidence: [{ text: "Protection settings", url: protection.url }],
            };
        });
        return (0,audit/* judgement */._U)(remarks, { had: (0,collections/* unique */.Am)([...had, ...all.flatMap(({ keys }) => keys.present)]) });
    },
};

// EXTERNAL MODULE: ./build/config/silences.js
var silences = __webpack_require__(16415);
;// CONCATENATED MODULE: ./build/audits/cells.js





const cells_settings = (0,fields/* section */.uW)({});
/** By cell: the last respawn that was seen to end, else when it was first checked. Any later one is news. */
const cells_memory = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig());
const ofCell = { kind: "condition", subject: "cell", tallies: [] };
const rules = {
    cell_down: {
        ...ofCell,
        severity: "high",
        title: "An agent in tmux is dead",
        when: "Dead on two probes, and not respawned: its cursor is still fresh or cannot be read, respawning is off, or the new agent did not come up",
        remedy: "Start the agent, or give the cell a respawn-cmd that works. If it is meant to be down, pause the cell.",
    },
    cell_crash_loop: {
        ...ofCell,
        severity: "critical",
        title: "An agent in tmux keeps dying",
        when: "Stale and dead after `a2-max-respawns` respawns in the window, or with a history that cannot be read",
        remedy: "Run its respawn-cmd by hand to see why it dies. Respawns resume when the window has passed.",
    },
    cell_respawned: {
        ...ofCell,
        kind: "incident",
        severity: "medium",
        alert: "only",
        title: "A dead agent in tmux was respawned",
        when: "The watchdog started a new agent, and it came up",
        remedy: "Check that it has picked up its work, and find out why it died.",
    },
    cell_blocked: {
        ...ofCell,
        severity: "high",
        title: "An agent in tmux is waiting for a person",
        when: "Stale, and at a permission, billing or limit dialog",
        remedy: "Attach to its tmux session and answer. The watchdog never does.",
    },
    cell_unresponsive: {
        ...ofCell,
        severity: "high",
        title: "An agent in tmux does not wake",
        when: "Its cursor has not moved after `max-wakes` wakes, or it is alive but cannot be typed at: stopped, behind a shell, or with text long left unsent",
        remedy: "Attach to its tmux session and look. If it is only idle, give the cell a pending-cmd.",
    },
    cell_unknown: {
        ...ofCell,
        severity: "medium",
        title: "An agent in tmux cannot be checked",
        when: "Its cursor is missing or dated in the future; or it is stale, and the probe or tmux gives no sure answer",
        remedy: "Correct the cell's entry in the cells file, as the evidence says. Nothing is respawned while in doubt.",
    },
};
const TYPES = Object.keys(rules);
/** The findings that each step answers or leads to. */
const STEPS = {
    a1_send_keys: ["cell_unresponsive"],
    a2_respawn_process_dead: ["cell_down", "cell_respawned", "cell_crash_loop"],
};
/** A silence that names a cell pauses it. One of a finding on every cell stops only the step that goes with it. */
function cells_silences({ config, now }, id, decided) {
    const whole = config.silences.filter(({ type, subject }) => subject !== undefined || type === undefined);
    const [types, held] = decided ? [STEPS[decided] ?? [], config] : [TYPES, { ...config, silences: whole }];
    return types.some((type) => (0,silences/* isSilenced */.e)(held, { type, subject: { kind: "cell", id } }, now));
}
function about({ name }, type, summary, ...texts) {
    const evidence = texts.flatMap((text) => (text ? [{ text }] : []));
    return { type, subject: { kind: "cell", id: name }, summary, evidence };
}
function condition(report) {
    const { decision, reason, life, doubt, action, progressAt: since } = report;
    if (report.overlapped || action?.status === "done")
        return undefined;
    if (decision === "a2_circuit_open")
        return about(report, "cell_crash_loop", "Respawning has stopped", reason, doubt);
    if (life === "dead") {
        const why = decision === "healthy_cursor_fresh" ? "It is respawned only once its cursor is stale." : reason;
        return about(report, "cell_down", "The agent is dead", doubt, action ? action.reason : why);
    }
    if (decision === "error_no_cursor")
        return about(report, "cell_unknown", "Its progress cannot be read", reason);
    if (decision === "noop_uncertain")
        return about(report, "cell_unknown", "It is stale, and may be dead", reason);
    if (decision === "noop_blocked")
        return { ...about(report, "cell_blocked", "It needs a person", reason), since };
    if (report.outOfWakes)
        return { ...about(report, "cell_unresponsive", "Wakes have not moved it", reason), since };
    if (action?.status !== "withheld")
        return undefined;
    return { ...about(report, "cell_unresponsive", "It cannot be woken", reason, action.reason), since };
}
function markOf({ name }, { memory }) {
    return memory && Object.hasOwn(memory, name) ? memory[name] : undefined;
}
function respawns(report, context) {
    const mark = markOf(report, context);
    // Their order holds even if the clock was put back.
    const marked = report.respawns.findLastIndex(({ at }) => at === mark);
    const isLater = (at, index) => (marked >= 0 ? index > marked : at > (mark ?? Infinity));
    const ours = report.decision === "a2_respawn_process_dead" && report.action?.status === "done";
    const news = report.respawns.filter(({ at, cameUp }, index, all) => cameUp && (isLater(at, index) || (ours && index === all.length - 1)));
    return news.map(({ at }) => ({
        ...about(report, "cell_respawned", "It was dead, and was respawned", `Respawned at ${(0,text_words/* timestamp */.vE)(at)}`),
        since: at,
        occurrence: String(at),
    }));
}
/** What this check could not see, so that a finding about it does not resolve. */
function gaps(report, found, { standing }) {
    const { name: subject, decision, reason, life, doubt } = report;
    if (decision === "noop_paused")
        return TYPES.some((type) => (0,audit/* stands */.Ed)(standing, type, subject)) ? [{ subject, reason }] : [];
    const remarks = report.warnings.map((warning) => ({ type: "cell_unknown", subject, reason: warning }));
    if (report.overlapped || found?.type === "cell_unknown")
        return [...remarks, { subject, reason }];
    if (life === "uncertain" && doubt)
        remarks.push({ type: "cell_down", subject, reason: doubt });
    if (decision === "a2_circuit_open")
        remarks.push({ type: "cell_down", subject, reason: "It is still dead, and cell_crash_loop speaks for that." });
    // Output is no sign that a wake worked, and a respawn that came up may not last.
    const unproven = ["cell_unresponsive", "cell_crash_loop"];
    if (decision !== "healthy_cursor_fresh" && decision !== "noop_no_unread")
        for (const type of unproven.filter((type) => type !== found?.type && (0,audit/* stands */.Ed)(standing, type, subject)))
            remarks.push({ type, subject, reason: "Its cursor has not moved yet." });
    return remarks;
}
function response({ name, decision, reason, action }) {
    const kind = decision === "a1_send_keys" ? "wake-cell" : "respawn-cell";
    if (decision === "a2_circuit_open")
        return [{ kind, target: name, findings: [], status: "capped", reason }];
    if (!action)
        return [];
    const status = action.status === "withheld" ? "skipped" : action.status;
    return [{ kind, target: name, findings: [], status, reason: action.reason }];
}
function row({ name, decision, life, progressAt, action, reason }) {
    return { name, decision, life, progressAt, action: action?.status, reason: action?.reason ?? reason };
}
function judge({ reports, gap }, context) {
    const remarks = reports.flatMap((report) => {
        const found = condition(report);
        return [found, ...respawns(report, context), ...gaps(report, found, context)];
    });
    const marks = reports.map((report) => {
        // A respawn that is still under way is news next time, as is any in a history that could not be read.
        const ended = report.respawns.findLast(({ cameUp }) => cameUp !== undefined);
        return [report.name, ended?.at ?? markOf(report, context) ?? (report.respawns[0]?.at ?? report.at) - 1];
    });
    return {
        ...(0,audit/* judgement */._U)([...remarks, gap && (0,audit/* unread */.gy)(gap)], Object.fromEntries(marks)),
        listing: { cells: reports.map(row) },
        responses: reports.flatMap(response),
    };
}
const cells = {
    id: "cells",
    description: "Agents in tmux are alive and at work. It wakes the dormant and respawns the dead",
    settings: cells_settings,
    memory: cells_memory,
    rules,
    watches: ["cells"],
    gather(_, context, host) {
        const { now, acting } = context;
        return host.cells.survey({ now, acting, isSilenced: (name, decided) => cells_silences(context, name, decided) });
    },
    judge,
    async act(judged, survey, context, host) {
        return context.acting ? judge(await host.cells.recover(survey), context) : judged;
    },
};

// EXTERNAL MODULE: ./build/model/tickets.js
var model_tickets = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/audits/tickets/rules.js




function explain(obstacles) {
    const labels = (0,collections/* unique */.Am)(obstacles.flatMap((obstacle) => (obstacle === "links" ? [] : obstacle.labels)));
    const list = [labels.slice(0, -1).join(", "), labels.at(-1)].filter(Boolean).join(" or ");
    const [noun, them] = labels.length > 1 || list.endsWith("*") ? ["labels", "them"] : ["label", "it"];
    const sentences = [
        list &&
            `The repository does not use the ${noun} ${list}. Create ${them}, or name yours under labels in the config.`,
        obstacles.includes("links") && "Issue dependencies are turned off, or this server has none.",
    ];
    return sentences.filter(Boolean).join(" ");
}
/** `obstacles` says for each rule why it does not apply, if it does not. With none that applies, the audit is skipped. */
function rulesInForce(obstacles, config) {
    const wanted = Object.entries(obstacles).filter(([type]) => config.findings[type] !== false);
    const barred = wanted.flatMap(([type, obstacle]) => (obstacle ? { type, obstacle } : []));
    if (wanted.length === 0)
        throw new model_errors/* NotApplicable */.bQ("Its findings are turned off in the config.");
    if (barred.length === wanted.length)
        throw new model_errors/* NotApplicable */.bQ(explain(barred.map(({ obstacle }) => obstacle)));
    return {
        on: (type) => !obstacles[type] && config.findings[type] !== false,
        skipped: barred.map(({ type, obstacle }) => ({ type, reason: explain([obstacle]) })),
    };
}
function rules_about(ticket, type, what, ...evidence) {
    return {
        type,
        subject: { kind: "issue", id: String(ticket.number), url: ticket.url },
        summary: `${what}: ${ticket.title}`,
        evidence,
    };
}
function labelsOf({ labels, url }) {
    return { text: labels.length > 0 ? `It has ${(0,text_words/* listOf */.c3)(labels.toSorted(), 8)}` : "It has no labels", url };
}
/** What every fix says of its subject. */
function fixOf(ticket, type) {
    return { type, issue: ticket.number, revision: (0,model_tickets/* revisionOf */.DT)(ticket) };
}

;// CONCATENATED MODULE: ./build/audits/tickets/sweep.js




const IN_TURNS = "There are too many open issues to read in every cycle within the quota, so they are read in turns.";
const roundSchema = schemas/* object */.Ikc({
    cursor: schemas/* string */.YjP().optional(),
    flagged: schemas/* array */.YOg(schemas/* number */.aig()),
    awaited: schemas/* array */.YOg(schemas/* number */.aig()),
});
/** The open issues that have one of these labels, and perhaps others. */
function readOpenWith(forge, words, ...terms) {
    return words.conventions.rationed ? forge.openTicketsOf(words.kindOf(...terms)) : forge.openTickets();
}
/** With no memory it reads everything, since nothing says that another cycle will follow. */
async function readSweep(forge, words, round) {
    const { rationed } = words.conventions;
    if (!rationed || !round)
        return { ...(await forge.openTickets()), rationed };
    // If not even one page comes, the cursor may be what the forge refuses, and the round starts again.
    return { ...(await (0,model_tickets/* orGap */.aS)(forge.openTicketsFrom(round.cursor))), rationed, round };
}
/** What is read once a round is read in this turn. A sweep that reads everything is its own last turn. */
function isLastTurn({ next }) {
    return next === undefined;
}
function subjectOf(remark) {
    return Number("summary" in remark ? remark.subject.id : remark.subject);
}
/** Adds to an audit's remarks what the sweep left out, so that no finding resolves while its issue waits its turn. */
function closeSweep({ items, next, gap, rationed, round }, said, standing) {
    const remarks = [...said, gap && (0,audit/* unread */.gy)(gap)].filter((remark) => remark !== undefined);
    if (!rationed)
        return { remarks };
    const read = new Set(items.map(({ number }) => number));
    const doubtful = remarks.some((remark) => "reason" in remark && remark.failed);
    const filed = standing.filter(({ subject }) => subject.kind === "issue").map(({ subject }) => Number(subject.id));
    const earlier = round?.flagged ?? (doubtful ? filed : []);
    const awaited = round?.awaited.filter((number) => !read.has(number)) ?? [];
    // What a whole round did not come across has been closed.
    const gone = new Set(next === undefined && !doubtful ? awaited : []);
    const kept = earlier.filter((number) => !gone.has(number) && (doubtful || !read.has(number)));
    const flagged = (0,collections/* unique */.Am)([...kept, ...remarks.map(subjectOf).filter((number) => read.has(number))]);
    const waiting = round ? ["most open issues", ...kept.filter((number) => !read.has(number)).map(String)] : [];
    return {
        remarks: [...remarks, ...waiting.map((subject) => ({ subject, reason: IN_TURNS }))],
        round: { cursor: next, flagged, awaited: next === undefined ? flagged : awaited },
    };
}

// EXTERNAL MODULE: ./build/config/accounts.js
var accounts = __webpack_require__(30403);
// EXTERNAL MODULE: ./build/model/labels.js
var model_labels = __webpack_require__(16699);
// EXTERNAL MODULE: ./build/model/tracker.js
var tracker = __webpack_require__(76506);
;// CONCATENATED MODULE: ./build/audits/tickets/vocabulary.js





/** GitHub's issue type of the same name, less the prefix, stands in for these labels. */
const ISSUE_TYPES = ["bug", "epic", "legendary"];
/** `wontdo` of `State/Won't Do`. */
function stemOf(label) {
    return (0,tracker/* plainLabel */.pf)(label).replace(/^.*[/:]|['’]/g, "");
}
/** What the config's labels mean in one repository. */
class Vocabulary {
    conventions;
    #config;
    #plain = (0,collections/* memoise */.y3)(tracker/* plainLabel */.pf);
    #stem = (0,collections/* memoise */.y3)(stemOf);
    #familyTest = (0,collections/* memoise */.y3)((family) => (0,collections/* memoise */.y3)((0,model_labels/* familyTest */.$1)(family, this.#config.labels)));
    constructor(conventions, config) {
        this.conventions = conventions;
        this.#config = config;
    }
    /** Whether it has any of them. */
    has({ labels = [], issueType }, ...terms) {
        return terms.some((term) => {
            const name = this.#config.labels[term];
            if (issueType && ISSUE_TYPES.includes(term) && this.#stem(issueType) === this.#stem(name))
                return true;
            return labels.some((label) => this.#plain(label) === this.#plain(name));
        });
    }
    /** Two labels with one name are one. */
    labelsIn({ labels }, family) {
        return (0,collections/* uniqueBy */.pD)(labels.filter(this.#familyTest(family)), (label) => this.#plain(label));
    }
    kindOf(...terms) {
        const { labels, issueTypes } = this.conventions;
        return {
            labels: labels.filter(({ name }) => this.has({ labels: [name] }, ...terms)),
            issueTypes: issueTypes.filter((issueType) => this.has({ issueType }, ...terms)),
        };
    }
    /** The label stands in for a marker that someone deleted. If the token may not ask whose it is, the marker has to do. */
    isOwn(ticket) {
        const { self } = this.conventions;
        const trusted = (0,accounts/* isTrustedAuthor */.Xw)(ticket.author, self, this.#config);
        return ticket.marked ? trusted || self === undefined : trusted && this.has(ticket, "watchdog");
    }
    /** Nothing if the repository uses one of them. */
    lacks(...terms) {
        const { labels, issueTypes } = this.kindOf(...terms);
        if ((0,model_labels/* chosenLabels */.kn)(labels).length + issueTypes.length > 0)
            return undefined;
        return { labels: terms.map((term) => this.#config.labels[term]) };
    }
    lacksFamily(family) {
        if ((0,model_labels/* usesFamily */.hU)(this.conventions.labels, family, this.#config.labels))
            return undefined;
        return { labels: (0,model_labels/* patternsOf */.D4)(family, this.#config.labels) };
    }
    /** Two states can clash even where they are too few to be a family. */
    lacksStates() {
        const labels = (0,model_labels/* chosenLabels */.kn)(this.conventions.labels).map(({ name }) => name);
        return this.labelsIn({ labels }, "state").length > 1 ? undefined : this.lacksFamily("state");
    }
    lacksLinks() {
        return this.conventions.linking ? undefined : "links";
    }
}
async function readVocabulary(forge, config) {
    const conventions = await forge.conventions();
    if (!conventions.hasIssues)
        throw new model_errors/* NotApplicable */.bQ("The repository has issues turned off.");
    return new Vocabulary(conventions, config);
}

;// CONCATENATED MODULE: ./build/audits/improvement-flow.js









const TYPE = "no_improvement_tickets";
/** What ticket-states reads by default, unless it reads in turns. Asking for the same costs no request. */
const CLOSED_LOOK_BACK = 7 * model_time/* DAY */.d_;
const improvement_flow_settings = (0,fields/* section */.uW)({
    "expected-every": (0,fields/* span */.Ln)("24h").describe("How long the agents may go without proposing an improvement"),
});
const improvementFlow = {
    id: "improvement-flow",
    description: "The agents keep proposing improvements",
    settings: improvement_flow_settings,
    memory: schemas/* null */.chJ(),
    rules: {
        [TYPE]: {
            kind: "condition",
            severity: "low",
            subject: "branch",
            title: "No improvement has been proposed lately",
            when: "No issue with the needs-feedback label was created within `expected-every`. The watchdog's own do not count",
            remedy: "Check that the agents that propose changes to the specification and to other agents are running.",
            tallies: [],
        },
    },
    async gather({ forge }, { config, settings, now }) {
        const words = await readVocabulary(forge, config);
        rulesInForce({ [TYPE]: words.lacks("needs-feedback") }, config);
        const start = now - settings["expected-every"];
        const isProposal = (ticket) => ticket.createdAt >= start && words.has(ticket, "needs-feedback") && !words.isOwn(ticket);
        const open = await readOpenWith(forge, words, "needs-feedback");
        const closedSince = Math.max(0, words.conventions.rationed ? start : Math.min(start, now - CLOSED_LOOK_BACK));
        const closed = open.items.some(isProposal) ? [] : [await (0,model_tickets/* orGap */.aS)(forge.closedTickets(closedSince))];
        const { items, gap } = (0,model_tickets/* joinListings */.ae)([open, ...closed]);
        return { repository: await forge.repository(), proposals: { items: items.filter(isProposal), gap } };
    },
    judge({ repository: { defaultBranch, url }, proposals: { items, gap } }, { config, settings, now }) {
        const remark = () => {
            if (items.some(({ createdAt }) => !(0,model_time/* inFuture */.Vi)(createdAt, now)))
                return;
            if (items.length > 0)
                return { type: TYPE, reason: "The latest proposal is dated in the future." };
            if (gap)
                return (0,audit/* unread */.gy)(gap);
            return {
                type: TYPE,
                subject: { kind: "branch", id: defaultBranch, url },
                summary: `No "${config.labels["needs-feedback"]}" issue was created in the last ${(0,text_words/* duration */.p0)(settings["expected-every"])}.`,
                evidence: [{ text: "The repository's issues", url: `${url}/issues` }],
            };
        };
        const judged = (0,audit/* judgement */._U)([remark()], null);
        return { ...judged, blind: judged.unchecked.length > 0 };
    },
};

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/audits/tickets/parents.js






/** Each is two requests on Gitea and Forgejo, and they only ever grow in number. */
const CLOSED_EPICS_READ = 50;
const readingsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ epic: schemas/* number */.aig(), at: schemas/* number */.aig(), updatedAt: schemas/* number */.aig(), linked: schemas/* array */.YOg(schemas/* number */.aig()) }));
/** The Epics and the issues that are linked to them, found from the Epics' side. */
class Attached {
    gap;
    #forge;
    #known;
    #numbers = new Set();
    constructor(forge, known) {
        this.#forge = forge;
        this.#known = new Map(known.map((ticket) => [ticket.number, ticket]));
    }
    add({ items, gap }, readings) {
        this.gap ??= gap ?? readings.find(model_errors/* failed */.gz);
        const linked = readings.flatMap((reading) => ((0,model_errors/* failed */.gz)(reading) ? [] : reading.linked));
        for (const number of [...items.map(({ number }) => number), ...linked])
            this.#numbers.add(number);
    }
    async orphansAmong(tickets) {
        const loose = tickets.filter(({ number }) => !this.#numbers.has(number));
        return (await Promise.all(loose.map((ticket) => this.#climb(ticket)))).flat();
    }
    /** A sub-issue of an Epic's child belongs to that Epic too. */
    async #climb(ticket) {
        const passed = new Set([ticket.number]);
        for (let { parent } = ticket; parent !== undefined;) {
            if (parent === null)
                return { ticket, doubt: { reason: "It is under an issue of another repository." } };
            if (this.#numbers.has(parent))
                return [];
            if (passed.has(parent))
                return { ticket, doubt: { reason: "Its parents form a cycle." } };
            if (passed.add(parent).size > limits/* LIMITS */.b1.hierarchyDepth)
                return { ticket, doubt: { reason: (0,model_errors/* overLimit */.W1)(limits/* LIMITS */.b1.hierarchyDepth, "levels of sub-issues").message } };
            const above = this.#known.get(parent) ?? (await (0,model_errors/* attempt */.CD)(this.#forge.ticket(parent)));
            if ((0,model_errors/* failed */.gz)(above))
                return { ticket, doubt: { reason: above.message, failed: true } };
            parent = above?.parent;
        }
        return { ticket };
    }
}
async function readEpic(forge, { number: epic, updatedAt }, at) {
    const links = await (0,model_errors/* attempt */.CD)(forge.ticketLinks(epic));
    if ((0,model_errors/* failed */.gz)(links))
        return links;
    return {
        epic,
        at,
        updatedAt,
        linked: links.flatMap(({ number, relation }) => (relation !== "parent" && number) || []),
    };
}
/** A link updates both its ends, though not visibly if it comes within a second of the last change. */
function recalled({ number, updatedAt }, { closedEpics, now }) {
    const known = closedEpics.find((one) => one.epic === number && one.updatedAt === updatedAt);
    return known && known.at - updatedAt >= model_time/* MINUTE */.pY && Math.abs(now - known.at) < model_time/* DAY */.d_ ? known : undefined;
}
/** An Epic that was last updated before an issue was created is not its parent. */
async function pastClosedEpics(forge, words, attached, loose, recall) {
    const since = loose.reduce((oldest, { createdAt }) => Math.min(oldest, createdAt), Number.POSITIVE_INFINITY);
    const { items, gap } = await (0,model_tickets/* orGap */.aS)(forge.closedTicketsOf(words.kindOf("epic", "legendary"), since));
    const epics = items.filter((ticket) => words.has(ticket, "epic")).sort((a, b) => b.updatedAt - a.updatedAt);
    const readings = await Promise.all(epics.slice(0, CLOSED_EPICS_READ).map((epic) => recalled(epic, recall) ?? readEpic(forge, epic, recall.now)));
    attached.add({ items: epics, gap }, readings);
    const unreadUntil = epics[CLOSED_EPICS_READ]?.updatedAt ?? Number.NEGATIVE_INFINITY;
    const doubt = { reason: (0,model_errors/* overLimit */.W1)(CLOSED_EPICS_READ, "closed Epics").message };
    const orphans = attached.gap ? [] : await attached.orphansAmong(loose);
    return {
        orphans: orphans.map((orphan) => (orphan.ticket.createdAt <= unreadUntil ? { doubt, ...orphan } : orphan)),
        closedEpics: readings.flatMap((reading) => ((0,model_errors/* failed */.gz)(reading) ? [] : reading)),
    };
}
/** The closed Epics are read only if the open ones leave one of `tickets` without a parent. */
async function readParentage(forge, words, tickets, recall) {
    const none = { orphans: [], closedEpics: recall.closedEpics };
    if (tickets.length === 0)
        return { ...none, openEpics: new Set() };
    const { items, gap } = await (0,model_tickets/* orGap */.aS)(readOpenWith(forge, words, "epic", "legendary"));
    const epics = items.filter((ticket) => words.has(ticket, "epic"));
    const attached = new Attached(forge, [...items, ...tickets]);
    attached.add({ items: epics, gap }, await Promise.all(epics.map((epic) => readEpic(forge, epic, recall.now))));
    const loose = attached.gap ? [] : (await attached.orphansAmong(tickets)).map(({ ticket }) => ticket);
    const found = loose.length > 0 ? await pastClosedEpics(forge, words, attached, loose, recall) : none;
    return { ...found, openEpics: new Set(epics.map(({ number }) => number)), gap: attached.gap };
}

;// CONCATENATED MODULE: ./build/audits/labels-and-links.js







const ORPHAN = "missing_parent_epic";
const labels_and_links_settings = (0,fields/* section */.uW)({});
const labels_and_links_memory = schemas/* object */.Ikc({ round: roundSchema.optional(), closedEpics: readingsSchema.default([]) });
function isOrdinary(ticket, words) {
    return !words.has(ticket, "epic", "legendary");
}
function lacks(ticket, { words, rules }) {
    const stateless = words.labelsIn(ticket, "state").length === 0;
    const verified = !stateless && !words.has(ticket, "unverified");
    const tests = [
        ["missing_state_label", "No state label", stateless],
        ["missing_type_label", "No type label", !ticket.issueType && words.labelsIn(ticket, "type").length === 0],
        ["missing_priority_label", "No priority label", verified && words.labelsIn(ticket, "priority").length === 0],
        ["missing_milestone", "No milestone", verified && !ticket.milestone && isOrdinary(ticket, words)],
    ];
    return tests
        .filter(([type, , lacking]) => lacking && rules.on(type))
        .map(([type, what]) => rules_about(ticket, type, what, labelsOf(ticket)));
}
function orphan({ ticket, doubt }) {
    if (doubt)
        return { type: ORPHAN, subject: String(ticket.number), ...doubt };
    const { namedParent, url } = ticket;
    const text = namedParent ? `Its body names issue ${namedParent} as its parent` : "No Epic is linked to it";
    return rules_about(ticket, ORPHAN, "No parent Epic", { text, url });
}
function linksToAdd({ orphans, openEpics }) {
    return orphans.flatMap(({ ticket, doubt }) => {
        const parent = ticket.namedParent;
        if (doubt || !parent || !openEpics.has(parent))
            return [];
        return { ...fixOf(ticket, ORPHAN), kind: "dependency-links", parent };
    });
}
const labelsAndLinks = {
    id: "labels-and-links",
    description: "Each open issue has its labels, its milestone and its Epic",
    settings: labels_and_links_settings,
    memory: labels_and_links_memory,
    rules: {
        missing_state_label: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An issue has no state label",
            when: "It is open and has no `State/` label",
            remedy: "Give it a State/ label, and check that whatever files issues sets one.",
            tallies: ["links"],
        },
        missing_type_label: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An issue has no type label",
            when: "It is open and has neither a `Type/` label nor, on GitHub, an issue type",
            remedy: "Give it a Type/ label, and check that whatever files issues sets one.",
            tallies: ["links"],
        },
        missing_priority_label: {
            kind: "condition",
            severity: "low",
            subject: "issue",
            title: "A verified issue has no priority label",
            when: "It is open, in a state past unverified, and has no `Priority/` label",
            remedy: "Give it a Priority/ label.",
            tallies: ["links"],
        },
        missing_milestone: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "A verified issue has no milestone",
            when: "It is open, in a state past unverified, no Epic or Legendary, and on no milestone",
            remedy: "Put it on a milestone. If you do not plan by milestones, set findings: { missing_milestone: false }.",
            tallies: ["links"],
        },
        missing_parent_epic: {
            kind: "condition",
            severity: "low",
            subject: "issue",
            title: "An issue has no parent Epic",
            when: "It is open, no Epic or Legendary, and neither a sub-issue of an Epic nor linked to one by a dependency in either direction",
            remedy: "Link it to its Epic. With fix: [dependency-links] the watchdog does so if the body names the parent.",
            tallies: ["links"],
        },
    },
    async gather({ forge }, { config, memory, now }) {
        const words = await readVocabulary(forge, config);
        const rules = rulesInForce({
            missing_state_label: words.lacksFamily("state"),
            missing_type_label: words.lacksFamily("type"),
            missing_priority_label: words.lacksFamily("priority") ?? words.lacksFamily("state"),
            missing_milestone: words.lacksFamily("state"),
            missing_parent_epic: words.lacks("epic") ?? words.lacksLinks(),
        }, config);
        const sweep = await readSweep(forge, words, memory?.round);
        const tickets = sweep.items.filter((ticket) => !words.isOwn(ticket));
        const ordinary = tickets.filter((ticket) => isOrdinary(ticket, words));
        const recall = { closedEpics: memory?.closedEpics ?? [], now };
        const parentage = await readParentage(forge, words, rules.on(ORPHAN) ? ordinary : [], recall);
        return { words, rules, sweep, tickets, parentage };
    },
    judge(facts, { config, standing }) {
        const { rules, sweep, tickets, parentage } = facts;
        const said = [
            ...tickets.flatMap((ticket) => lacks(ticket, facts)),
            ...parentage.orphans.map(orphan),
            parentage.gap && (0,audit/* unread */.gy)(parentage.gap, ORPHAN),
            ...rules.skipped,
        ];
        const { remarks, round } = closeSweep(sweep, said, standing);
        const fixes = config.fix.includes("dependency-links") ? linksToAdd(parentage) : [];
        return { ...(0,audit/* judgement */._U)(remarks, { round, closedEpics: parentage.closedEpics }), fixes };
    },
};

// EXTERNAL MODULE: ./build/audits/loops.js + 3 modules
var loops = __webpack_require__(58517);
;// CONCATENATED MODULE: ./build/audits/ci/verdict.js




/** The configured checks, else branch protection's. An empty list stands for every check. */
async function requiredChecks(forge, config) {
    return config["required-checks"].length > 0 ? config["required-checks"] : (await forge.protection()).checks;
}
function requiredAmong(checks, required) {
    const named = required.length > 0 ? (0,collections/* unique */.Am)(required.flatMap((pattern) => checksNamed(pattern, checks))) : checks;
    return named.filter((check) => !check.own);
}
/** A required check that did not run is ignored here, as many run only on pull requests. */
function verdictOf(checks, required) {
    const relevant = requiredAmong(checks, required);
    const any = (state) => relevant.some((check) => check.state === state);
    const failing = relevant.filter((check) => check.state === "failed");
    const passed = any("passed") && !any("pending") && !any("cancelled");
    return { state: failing.length > 0 ? "failed" : passed ? "passed" : "none", failing, pending: any("pending") };
}
function namesOf(checks) {
    return (0,text_words/* listOf */.c3)((0,collections/* unique */.Am)(checks.map((check) => check.name)).sort());
}
function failedAt(verdict) {
    return Math.min(...verdict.failing.map((check) => check.at));
}
function withChecks(forge, commits) {
    return Promise.all(commits.map(async (commit) => ({ ...commit, checks: await (0,model_errors/* attempt */.CD)(forge.checks(commit.sha)) })));
}
/** The verdict of the newest commit that has one. It cannot be known past a commit whose checks were not read. */
function branchVerdict(commits, required) {
    for (const [depth, commit] of commits.entries()) {
        if ((0,model_errors/* failed */.gz)(commit.checks))
            return commit.checks;
        const verdict = verdictOf(commit.checks, required);
        if (verdict.state !== "none")
            return { ...verdict, commit, depth };
    }
    return undefined;
}
/** Whether the branch is red. An older green commit does not speak for one that `wasRed` and is being run again. */
function standingOf(branch, commits, required, wasRed) {
    const unknown = (reason) => ({ state: "unknown", why: { reason } });
    const newest = branchVerdict(commits, required);
    if ((0,model_errors/* failed */.gz)(newest))
        return { state: "unknown", why: { reason: newest.message, failed: true } };
    if (!newest)
        return unknown(`No CI verdict on the last ${(0,text_words/* count */.U9)(commits.length, "commit")} of ${branch.name}.`);
    if (newest.state === "failed")
        return { ...newest, state: "failed" };
    const rerun = commits.slice(0, newest.depth).find((commit) => commit.sha === wasRed);
    return rerun ? unknown(`${(0,text_words/* shortSha */.Fu)(rerun.sha)} was red, and has no new verdict yet.`) : { state: "passed" };
}
/** Changes whenever one of the checks does. Empty for none. */
function stampOf(checks) {
    if (checks.length === 0)
        return "";
    const states = checks
        .map(({ state }) => state.slice(0, 2))
        .sort()
        .join("");
    return `${states} ${(0,collections/* sum */.cz)(checks.map(({ at }) => at)).toString(36)}`;
}

;// CONCATENATED MODULE: ./build/audits/ci/window.js





const SETTLED_KEPT = 50;
const cursorSchema = schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    settled: schemas/* array */.YOg(schemas/* string */.YjP()),
    seen: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ landedAt: schemas/* number */.aig(), tip: schemas/* boolean */.zMY() })),
});
/** The newest `least` commits of the default branch, and all that are newer than the cursor. */
async function readWindow(forge, least, cursor) {
    const settled = new Set(cursor?.settled);
    const commits = [];
    let reached = settled.size === 0;
    for await (const commit of forge.line()) {
        commits.push(commit);
        reached ||= settled.has(commit.sha) || settled.has(commit.parent ?? "");
        if (reached && commits.length >= least)
            break;
        if (commits.length >= limits/* LIMITS */.b1.newCommits)
            break;
    }
    if (reached)
        return { commits };
    // Either the branch was rewritten or it ran far ahead. Dates are the only way left to tell new commits from old.
    const older = commits.findIndex((commit, depth) => depth >= least && commit.committedAt < (cursor?.at ?? 0));
    if (older >= 0)
        return { commits: commits.slice(0, older) };
    return { commits, gap: commits.at(-1)?.parent ? (0,model_errors/* overLimit */.W1)(limits/* LIMITS */.b1.newCommits, "new commits") : undefined };
}
/**
 * A commit's own date may be long before its push. Where the forge does not say when it landed, it cannot have been
 * before its parent did, nor before the last cycle that did not see it.
 */
function withLandings(commits, arrivals, cursor, now) {
    const known = new Set([...(cursor?.settled ?? []), ...Object.keys(cursor?.seen ?? {})]);
    const landings = [];
    let floor = 0;
    for (const [depth, commit] of [...commits.entries()].reverse()) {
        const { merge, push } = arrivals[depth] ?? {};
        const seen = cursor?.seen[commit.sha];
        const isNew = !known.has(commit.sha) && known.has(commit.parent ?? "");
        if (cursor && isNew && !(0,model_time/* inFuture */.Vi)(cursor.at, now))
            floor = Math.max(floor, cursor.at);
        const claimed = push?.at ?? merge?.mergedAt ?? seen?.landedAt ?? Math.max(floor, commit.committedAt);
        if (!(0,model_time/* inFuture */.Vi)(claimed, now))
            floor = Math.max(floor, claimed);
        const loggedTip = push?.tip ?? merge?.tip;
        const wasOnTop = depth === 0 || seen?.tip === true || arrivals[depth - 1]?.merge !== undefined;
        const tip = loggedTip ? loggedTip === commit.sha : wasOnTop;
        landings.unshift({ ...commit, merge, push, tip, landedAt: Math.min(claimed, now) });
    }
    return landings;
}
/** A fast-forward merge moves the branch a moment before its pull request says merged, and its commits look old. */
function maybeMerging(commits, openHeads, cursor) {
    const top = commits.findIndex((commit) => openHeads.includes(commit.sha));
    const unseen = cursor && top >= 0 ? commits.slice(top).filter((commit) => !cursor.seen[commit.sha]) : [];
    return new Set(unseen.map((commit) => commit.sha));
}
/** Moves past everything older than the oldest commit that is still `open`. */
function advance(landings, open, cursor, now) {
    const done = (0,collections/* trailing */.ZY)(landings, (commit) => !open.has(commit.sha));
    const above = new Set(landings.slice(0, landings.length - done.length).map((commit) => commit.sha));
    const settled = [...done.map((commit) => commit.sha), landings.at(-1)?.parent, ...(cursor?.settled ?? [])];
    return {
        at: now,
        settled: [...new Set(settled)]
            .filter((sha) => sha !== undefined && !above.has(sha))
            .slice(0, SETTLED_KEPT),
        seen: Object.fromEntries(landings.map(({ sha, landedAt, tip }) => [sha, { landedAt, tip }])),
    };
}

;// CONCATENATED MODULE: ./build/audits/pulls/streak.js





const COMMITS_READ = 30;
const READ_TOGETHER = 5;
const streakSchema = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    pushes: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), at: schemas/* number */.aig(), checks: schemas/* array */.YOg(schemas/* string */.YjP()), url: schemas/* string */.YjP().optional() })),
    whole: schemas/* boolean */.zMY(),
    final: schemas/* boolean */.zMY(),
});
function failedPush(sha, verdict) {
    const checks = (0,collections/* unique */.Am)(verdict.failing.map((check) => withoutEvent(check.name))).sort();
    return { sha, at: failedAt(verdict), checks, url: verdict.failing[0]?.url };
}
/** CI runs on the top commit of a push, so each commit with a verdict stands for one push. */
async function readStreak(forge, pull, required, known) {
    if (known?.head === pull.head && known.final)
        return known;
    const listed = (await forge.pullTimeline(pull.number)).commits;
    // After a force push, a forge may list no earlier commit but the head that was replaced.
    const remembered = known ? [...known.pushes.map((push) => push.sha), known.head] : [];
    const earlier = (0,collections/* unique */.Am)([...remembered, ...listed].reverse())
        .filter((sha) => sha !== pull.head)
        .slice(0, COMMITS_READ);
    const streak = { head: pull.head, pushes: [], whole: false, final: true };
    for (let start = 0; start < earlier.length; start += READ_TOGETHER) {
        const shas = earlier.slice(start, start + READ_TOGETHER);
        const verdicts = await Promise.all(shas.map(async (sha) => ({ sha, ...verdictOf(await forge.checks(sha), required) })));
        for (const verdict of verdicts) {
            if (verdict.state === "passed")
                return { ...streak, whole: true };
            if (verdict.state === "failed")
                streak.pushes.unshift(failedPush(verdict.sha, verdict));
            else if (verdict.pending)
                streak.final = false;
        }
    }
    return streak;
}
function patternOf(pushes) {
    const all = (0,collections/* unique */.Am)(pushes.flatMap((push) => push.checks));
    const always = all.filter((name) => pushes.every((push) => push.checks.includes(name)));
    return always.length > 0
        ? `Pattern: ${(0,text_words/* listOf */.c3)(always)} failed every time, so the fixes are missing the cause.`
        : `Pattern: the failure moves between ${(0,text_words/* listOf */.c3)(all)}, so each fix breaks something else.`;
}

// EXTERNAL MODULE: ./build/audits/sessions/fleet.js
var sessions_fleet = __webpack_require__(42003);
;// CONCATENATED MODULE: ./build/audits/pulls/tried.js




/** Reading a day of every session is dear, so it is done for a new push, and otherwise this seldom. */
const READ_AGAIN_AFTER = 30 * model_time/* MINUTE */.pY;
const LINES_KEPT = 6;
const triedSchema = schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    head: schemas/* string */.YjP(),
    public: schemas/* boolean */.zMY(),
    lines: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** By pull request number. Sessions that are absent or down leave what was known. */
async function readTried(readers, context, struggles) {
    if (struggles.length === 0)
        return new Map();
    const { now } = context;
    // The comment goes on the watched repository, which may be public although the one with our issues is not.
    const repository = await (0,model_errors/* attempt */.CD)(readers.forge.repository());
    const isPublic = context.publicIssues || (0,model_errors/* failed */.gz)(repository) || repository.public;
    const tried = new Map(struggles.map(({ pull, known }) => [pull.number, known?.public === isPublic ? known : undefined]));
    const current = ({ pull }) => {
        const known = tried.get(pull.number);
        return known?.head === pull.head && Math.abs(now - known.at) < READ_AGAIN_AFTER;
    };
    if (struggles.every(current))
        return tried;
    const read = async () => {
        const { sessions } = readers;
        const { effortOf, triedOn } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(810), __webpack_require__.e(133)]).then(__webpack_require__.bind(__webpack_require__, 82133));
        const { sifted } = await (0,sessions_fleet/* readFleet */.p9)(sessions, { ...context, publicIssues: isPublic }, undefined, effortOf);
        for (const { pull, shas } of struggles) {
            const found = triedOn(pull, shas, sifted).slice(-LINES_KEPT);
            const lines = found.length > 0 ? found : (tried.get(pull.number)?.lines ?? []);
            tried.set(pull.number, { at: now, head: pull.head, public: isPublic, lines });
        }
    };
    await (0,model_errors/* attempt */.CD)(read());
    return tried;
}

;// CONCATENATED MODULE: ./build/audits/pulls/facts.js






const BRANCH_LOOK_BACK = 10;
async function readPull(forge, pull, { config, settings, memory, now }) {
    const readVerdict = async () => verdictOf(await forge.checks(pull.head), await requiredChecks(forge, config));
    const [all, verdict] = await Promise.all([
        pull.draft ? [] : (0,model_errors/* attempt */.CD)(forge.reviews(pull.number)),
        (0,model_errors/* attempt */.CD)(readVerdict()),
    ]);
    const reviews = (0,model_errors/* failed */.gz)(all) ? all : all.filter(({ reviewer }) => reviewer === undefined || reviewer !== pull.author);
    const overdue = !pull.draft && !(0,model_errors/* failed */.gz)(reviews) && reviews.length === 0 && now - pull.createdAt >= settings["unreviewed-after"];
    const unpassed = !(0,model_errors/* failed */.gz)(verdict) && verdict.state !== "passed";
    const [readyAt, streak] = await Promise.all([
        overdue
            ? (0,model_errors/* attempt */.CD)(forge.pullTimeline(pull.number).then(({ readyAt }) => readyAt ?? pull.createdAt))
            : pull.createdAt,
        unpassed ? (0,model_errors/* attempt */.CD)(readStreak(forge, pull, await requiredChecks(forge, config), memory?.[pull.number])) : undefined,
    ]);
    return { pull, reviews, readyAt, verdict, streak };
}
async function readRedOnBranch(forge, { config }) {
    const { commits } = await readWindow(forge, BRANCH_LOOK_BACK);
    const verdict = branchVerdict(await withChecks(forge, commits), await requiredChecks(forge, config));
    if ((0,model_errors/* failed */.gz)(verdict))
        throw verdict;
    return verdict?.failing.map((check) => withoutEvent(check.name)) ?? [];
}
function failedPushes({ pull, verdict, streak }) {
    if ((0,model_errors/* failed */.gz)(verdict) || (0,model_errors/* failed */.gz)(streak))
        return [];
    return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [failedPush(pull.head, verdict)] : [])];
}
async function readFacts(readers, context) {
    const { forge } = readers;
    const branch = await forge.branch();
    const { items, gap } = await forge.openPulls();
    const pulls = await Promise.all(items.map((pull) => readPull(forge, pull, context)));
    const anyRed = pulls.some(({ verdict }) => !(0,model_errors/* failed */.gz)(verdict) && verdict.state === "failed");
    const struggles = pulls
        .map((one) => ({
        pull: one.pull,
        shas: failedPushes(one).map(({ sha }) => sha),
        known: context.memory?.[one.pull.number]?.tried,
    }))
        .filter(({ shas }) => shas.length > context.settings["failed-attempts"] && context.config.findings.struggling_pr !== false);
    return {
        branch,
        pulls,
        gap,
        approvalsNeeded: pulls.length > 0 ? await (0,model_errors/* attempt */.CD)(forge.protection().then(({ approvals }) => approvals || 1)) : 1,
        redOnBranch: anyRed ? await (0,model_errors/* attempt */.CD)(readRedOnBranch(forge, context)) : [],
        tried: await readTried(readers, context, struggles),
    };
}

;// CONCATENATED MODULE: ./build/audits/pulls/remarks.js









const ATTEMPTS_SHOWN = 13;
function remarks_about(pull, type, what, since) {
    return {
        type,
        subject: { kind: "pr", id: String(pull.number), url: pull.url },
        since,
        summary: `${what}: ${pull.title}`,
    };
}
/** The finding once it has lasted `patience`. */
function onceOverdue(patience, finding, now) {
    const { type, subject, since = now } = finding;
    if ((0,model_time/* inFuture */.Vi)(since, now))
        return { type, subject: subject.id, reason: "It is dated in the future, so its age is not known." };
    return now - since >= patience ? finding : undefined;
}
function unreviewed({ pull, reviews, readyAt }, { settings, now }) {
    const type = "pr_unreviewed";
    if ((0,model_errors/* failed */.gz)(reviews))
        return (0,audit/* unread */.gy)(reviews, type, String(pull.number));
    if ((0,model_errors/* failed */.gz)(readyAt))
        return (0,audit/* unread */.gy)(readyAt, type, String(pull.number));
    if (pull.draft || pull.queued || reviews.length > 0)
        return;
    const evidence = [{ text: `Ready for review since ${(0,text_words/* timestamp */.vE)(readyAt)}`, url: pull.url }];
    return onceOverdue(settings["unreviewed-after"], { ...remarks_about(pull, type, "No review yet", readyAt), evidence }, now);
}
function approvedUnmerged({ pull, reviews }, needed, { settings, now }) {
    const type = "pr_approved_unmerged";
    if ((0,model_errors/* failed */.gz)(reviews))
        return (0,audit/* unread */.gy)(reviews, type, String(pull.number));
    if (pull.queued || pull.awaitsReview)
        return;
    const verdicts = reviews.filter((review) => review.binding && review.verdict !== "commented");
    const latest = (0,collections/* uniqueBy */.pD)(verdicts, (review) => review.reviewer);
    const approvals = latest.filter((review) => review.verdict === "approved").sort((a, b) => a.at - b.at);
    if (approvals.length === 0 || latest.some((review) => review.verdict === "changes"))
        return;
    if ((0,model_errors/* failed */.gz)(needed))
        return (0,audit/* unread */.gy)(needed, type, String(pull.number));
    const deciding = approvals[needed - 1];
    if (!deciding)
        return;
    const names = (0,text_words/* listOf */.c3)(approvals.map((review) => review.reviewer ?? "a deleted account"));
    const evidence = [{ text: `Approved by ${names}, as of ${(0,text_words/* timestamp */.vE)(deciding.at)}`, url: pull.url }];
    return onceOverdue(settings["approved-unmerged-after"], { ...remarks_about(pull, type, "Approved but not merged", deciding.at), evidence }, now);
}
function ciFailing({ pull, verdict }, facts, { settings, standing, now }) {
    const [type, subject] = ["pr_ci_failing", String(pull.number)];
    if ((0,model_errors/* failed */.gz)(verdict))
        return (0,audit/* unread */.gy)(verdict, type, subject);
    const filed = (0,audit/* stands */.Ed)(standing, type, subject);
    if (verdict.state === "none" && filed)
        return { type, subject, reason: "CI was failing, and has no new verdict yet." };
    if (verdict.state !== "failed")
        return;
    const { redOnBranch } = facts;
    const failing = verdict.failing.filter((check) => (0,model_errors/* failed */.gz)(redOnBranch) || !redOnBranch.includes(withoutEvent(check.name)));
    const shown = failing.length > 0 ? failing : verdict.failing;
    const finding = {
        ...remarks_about(pull, type, `CI fails in ${namesOf(shown)}`, failedAt({ ...verdict, failing: shown })),
        evidence: shown.map((check) => ({
            text: `${check.name} failed on ${(0,text_words/* shortSha */.Fu)(pull.head)}`,
            url: check.url ?? pull.url,
        })),
    };
    // One more red push does not make a filed failure young again.
    const due = filed ? finding : onceOverdue(settings["ci-failing-after"], finding, now);
    if (due && (0,model_errors/* failed */.gz)(redOnBranch))
        return (0,audit/* unread */.gy)(redOnBranch, type, subject);
    if (due && failing.length === 0)
        return { type, subject, reason: `It fails only what also fails on ${facts.branch.name}. Fix that first.` };
    return due;
}
function struggling(one, { tried }, { settings, standing }) {
    const { pull, verdict, streak } = one;
    const type = "struggling_pr";
    if ((0,model_errors/* failed */.gz)(verdict))
        return (0,audit/* unread */.gy)(verdict, type, String(pull.number));
    if ((0,model_errors/* failed */.gz)(streak))
        return (0,audit/* unread */.gy)(streak, type, String(pull.number));
    const pushes = failedPushes(one);
    const deciding = pushes[settings["failed-attempts"]];
    if (!deciding) {
        const forgotten = streak && !streak.whole && (0,audit/* stands */.Ed)(standing, type, String(pull.number));
        const reason = "It has not passed since, but the forge no longer lists its earlier pushes.";
        return forgotten ? { type, subject: String(pull.number), reason } : undefined;
    }
    const attempts = pushes.map(({ sha, at, checks, url }, index) => ({
        text: `${index === 0 ? "First failure" : `Attempt ${index}`}, ${(0,text_words/* shortSha */.Fu)(sha)} at ${(0,text_words/* timestamp */.vE)(at)}: ${(0,text_words/* listOf */.c3)(checks)}`,
        url: url ?? pull.url,
    }));
    const work = tried.get(pull.number)?.lines.map((text) => ({ text })) ?? [];
    return {
        ...remarks_about(pull, type, `${(0,text_words/* count */.U9)(pushes.length - 1, "attempt")} to fix CI failed`, deciding.at),
        evidence: [{ text: patternOf(pushes) }, ...attempts.slice(-ATTEMPTS_SHOWN), ...work],
    };
}

;// CONCATENATED MODULE: ./build/audits/pr-pipeline.js








const pr_pipeline_settings = (0,fields/* section */.uW)({
    "unreviewed-after": (0,fields/* span */.Ln)("24h").describe("How long a ready pull request may go without a review"),
    "approved-unmerged-after": (0,fields/* span */.Ln)("6h").describe("How long an approved pull request may wait"),
    "ci-failing-after": (0,fields/* span */.Ln)("2h").describe("How long a pull request's CI may fail"),
    "failed-attempts": (0,fields/* amount */.vj)(3, 1, 20).describe("Failed pushes, after the first failure, that mean it is struggling"),
});
/** By pull request number. */
const pr_pipeline_memory = schemas/* record */.g1P(schemas/* string */.YjP(), streakSchema.and(schemas/* object */.Ikc({ tried: triedSchema.optional() })));
const prPipeline = {
    id: "pr-pipeline",
    description: "Pull requests get reviewed, pass CI and get merged",
    watches: ["sessions"],
    settings: pr_pipeline_settings,
    memory: pr_pipeline_memory,
    rules: {
        pr_unreviewed: {
            kind: "condition",
            severity: "medium",
            subject: "pr",
            title: "A pull request is waiting for a review",
            when: "Ready for `unreviewed-after` with no review. Drafts are exempt; a request, or the author's own comment, is no review",
            remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
            tallies: ["pipeline"],
        },
        pr_approved_unmerged: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "An approved pull request is not being merged",
            when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
            remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
            tallies: ["pipeline"],
        },
        pr_ci_failing: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "CI keeps failing on a pull request",
            when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
            remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
            tallies: ["pipeline"],
        },
        struggling_pr: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "Repeated attempts to fix a pull request have failed",
            when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
            remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
            tallies: ["pipeline", "struggling"],
            commentsOnPull: true,
        },
    },
    gather: readFacts,
    judge(facts, context) {
        const remarks = facts.pulls.flatMap((one) => [
            unreviewed(one, context),
            approvedUnmerged(one, facts.approvalsNeeded, context),
            ciFailing(one, facts, context),
            struggling(one, facts, context),
        ]);
        const streaks = facts.pulls.flatMap(({ pull, verdict, streak }) => {
            const kept = (0,model_errors/* failed */.gz)(verdict) || (0,model_errors/* failed */.gz)(streak)
                ? context.memory?.[pull.number]
                : streak && { ...streak, tried: facts.tried.get(pull.number) };
            return kept ? [[pull.number, kept]] : [];
        });
        return (0,audit/* judgement */._U)([...remarks, facts.gap && (0,audit/* unread */.gy)(facts.gap)], Object.fromEntries(streaks));
    },
};

;// CONCATENATED MODULE: ./build/audits/priority-order.js









const CITED = 3;
const priority_order_settings = (0,fields/* section */.uW)({
    "blocker-waiting-after": (0,fields/* span */.Ln)("30m").describe("How long a CI-Blocker may stay unstarted while other work goes on"),
});
/** An old issue can be reopened or labelled a blocker. Its wait starts no earlier than the last cycle that did not see it wait. */
const priority_order_memory = schemas/* object */.Ikc({
    at: schemas/* number */.aig().optional(),
    notBefore: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
    round: roundSchema.optional(),
});
function isPlanned(ticket) {
    return ticket.milestone !== undefined;
}
/** By due date, those without one last, and then by title, where v2 comes before v10. */
function milestoneOrder() {
    const titles = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
    const due = ({ milestone }) => milestone.dueAt ?? Number.MAX_SAFE_INTEGER;
    return (a, b) => due(a) - due(b) || titles.compare(a.milestone.title, b.milestone.title);
}
function workIn({ items }, words) {
    return items
        .filter((one) => words.has(one, "in-progress") && !words.has(one, "ci-blocker") && !words.isOwn(one))
        .sort((a, b) => a.number - b.number);
}
function inversions({ words, open, working }) {
    const order = milestoneOrder();
    const bugs = open.items
        .filter(isPlanned)
        .filter((ticket) => words.has(ticket, "bug") && words.has(ticket, "critical", "must-have"))
        .filter((ticket) => !words.isOwn(ticket) || words.has(ticket, "ci-blocker"))
        .sort((a, b) => order(a, b) || a.number - b.number);
    const [first] = bugs;
    if (!first)
        return [];
    const evidence = bugs
        .filter((bug) => order(bug, first) === 0)
        .slice(0, CITED)
        .map(({ number, title, url, milestone }) => ({
        text: `Bug ${number} is open on ${milestone.title}: ${title}`,
        url,
    }));
    return working
        .filter(isPlanned)
        .filter((ticket) => !words.has(ticket, "bug") && order(ticket, first) > 0)
        .map((ticket) => {
        const what = `In progress on ${ticket.milestone.title} while ${first.milestone.title} has an urgent bug`;
        return rules_about(ticket, "priority_inversion", what, ...evidence);
    });
}
function notBefore(blocker, { memory, now }) {
    const time = memory?.notBefore[blocker] ?? memory?.at ?? 0;
    return (0,model_time/* inFuture */.Vi)(time, now) ? 0 : time;
}
function blockerWaiting(blocker, { working, pulls }, context) {
    const [type, subject] = ["ci_blocker_waiting", String(blocker.number)];
    const since = Math.max(blocker.createdAt, notBefore(blocker.number, context));
    if ((0,model_time/* inFuture */.Vi)(since, context.now))
        return { type, subject, reason: "It is dated in the future, so its age is not known." };
    if (working.length === 0 || context.now - since < context.settings["blocker-waiting-after"])
        return;
    if (pulls.items.some(({ issues }) => issues.includes(blocker.number)))
        return;
    if (pulls.gap)
        return (0,audit/* unread */.gy)(pulls.gap, type, subject);
    const evidence = working
        .slice(0, CITED)
        .map(({ number, title, url }) => ({ text: `Issue ${number} is in progress: ${title}`, url }));
    return { ...rules_about(blocker, type, `A CI-Blocker, unstarted since ${(0,text_words/* timestamp */.vE)(since)}`, ...evidence), since };
}
const priorityOrder = {
    id: "priority-order",
    description: "CI-Blockers and the earliest milestone's urgent bugs are worked on first",
    settings: priority_order_settings,
    memory: priority_order_memory,
    rules: {
        priority_inversion: {
            kind: "condition",
            severity: "high",
            subject: "issue",
            title: "Later work is in progress while an urgent bug is open",
            when: "An issue that is neither a bug nor a CI-Blocker is in progress on a later milestone than an open critical or must-have bug. Milestones go by due date, then by title",
            remedy: "Pause it until the bug is closed, or correct the bug's priority or milestone.",
            tallies: ["priority"],
        },
        ci_blocker_waiting: {
            kind: "condition",
            severity: "high",
            subject: "issue",
            title: "A CI-Blocker is waiting while other work goes on",
            when: "For `blocker-waiting-after` it has not been in progress or in review, no open pull request names it, and another issue is in progress",
            remedy: "Put an agent on the blocker now, and check that the one that hands out work takes CI-Blockers first.",
            tallies: ["priority"],
            alert: "only",
        },
    },
    async gather({ forge }, { config, memory }) {
        const words = await readVocabulary(forge, config);
        // Here the label counts even if we made it, as our own blockers do.
        const hasBlockers = words.kindOf("ci-blocker").labels.length > 0;
        const rules = rulesInForce({
            priority_inversion: words.lacks("in-progress") ?? words.lacks("bug") ?? words.lacks("critical", "must-have"),
            ci_blocker_waiting: words.lacks("in-progress") ?? (hasBlockers ? undefined : words.lacks("ci-blocker")),
        }, config);
        const urgent = await readOpenWith(forge, words, "critical", "must-have", "ci-blocker");
        const unstarted = urgent.items.filter((one) => words.has(one, "ci-blocker") && !words.has(one, "in-progress", "in-review", "completed"));
        const sweep = await readSweep(forge, words, memory?.round);
        // A blocker cannot wait for a turn that happens to hold work in progress.
        const mustAsk = unstarted.length > 0 && workIn(sweep, words).length === 0;
        const open = (0,model_tickets/* joinListings */.ae)([urgent, ...(mustAsk ? [await readOpenWith(forge, words, "in-progress")] : [])]);
        const working = workIn(mustAsk ? open : sweep, words);
        const pulls = unstarted.length > 0 && working.length > 0 ? await (0,model_tickets/* orGap */.aS)(forge.openPulls()) : { items: [] };
        return { words, rules, open, sweep, working, unstarted, pulls };
    },
    judge(facts, context) {
        const { rules, open, sweep, working, unstarted } = facts;
        const said = [...(rules.on("priority_inversion") ? inversions(facts) : []), ...rules.skipped];
        const read = (0,model_tickets/* joinListings */.ae)([sweep, { items: working, gap: open.gap }]);
        const { remarks, round } = closeSweep({ ...sweep, ...read }, said, context.standing);
        const known = Object.fromEntries(unstarted.map(({ number }) => [number, notBefore(number, context)]));
        const waits = open.gap ? { notBefore: {}, ...context.memory } : { at: context.now, notBefore: known };
        const blockers = unstarted.map((blocker) => blockerWaiting(blocker, facts, context));
        return (0,audit/* judgement */._U)([...remarks, ...blockers], { ...waits, round });
    },
};

;// CONCATENATED MODULE: ./build/audits/ci/policy.js


const POLICIES_KEPT = 10;
const policySchema = schemas/* object */.Ikc({
    since: schemas/* number */.aig(),
    branch: schemas/* string */.YjP(),
    pulls: schemas/* boolean */.zMY(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const policiesSchema = schemas/* tuple */.PVZ([policySchema], policySchema);
async function readPolicy(forge, config, now) {
    const branch = (await forge.branch()).name;
    const checks = (await requiredChecks(forge, config)).toSorted();
    const pulls = config["require-pull-requests"] ?? (await forge.protection()).requiresPulls;
    return { since: now, branch, pulls, checks };
}
/** A change is dated from the cycle that saw it, so nothing that may have come before it is judged by it. */
function withPolicy(earlier, current) {
    if (!earlier)
        return [current];
    const terms = (policy) => JSON.stringify([policy?.branch, policy?.pulls, policy?.checks]);
    return terms(earlier.at(-1)) === terms(current) ? earlier : [...earlier, current].slice(-POLICIES_KEPT);
}
/** For a time before the watchdog first looked, the first policy it saw is `assumed`. */
function policyAt(policies, time) {
    const known = policies.findLast((policy) => policy.since <= time);
    return { ...(known ?? policies[0]), assumed: known === undefined };
}

;// CONCATENATED MODULE: ./build/audits/ci/gates.js







/** A job that waits for others shows up only once they end, and a job may run this long. */
const LONGEST_RUN = 6 * model_time/* HOUR */.dp;
const STATE_AT_MERGE = { failed: "had failed", pending: "was still running", cancelled: "had been cancelled" };
function gates_subjectOf(commit) {
    return { kind: "commit", id: commit.sha, url: commit.url };
}
function describe(commit) {
    return { text: `${(0,text_words/* shortSha */.Fu)(commit.sha)}: ${commit.title}`, url: commit.url };
}
function pusherOf(commit) {
    return commit.push?.login ?? commit.login;
}
function isExempt(commit, gates) {
    const allowed = !commit.merge && gates.allowedPushers.includes(pusherOf(commit)?.toLowerCase() ?? "");
    return allowed || commit.parent === undefined;
}
/**
 * The required checks whose absence at `time` is a fault. For a time before the watchdog first looked, a check counts
 * only if it is seen to have run by then, or if neither it nor any of the commit's `others` ever ran at all.
 */
function owedAt(time, others, gates) {
    const then = policyAt(gates.policies, time);
    const stillRequired = then.checks.filter((pattern) => gates.current.checks.includes(pattern));
    if (!then.assumed)
        return stillRequired;
    return stillRequired.filter((pattern) => {
        const runs = checksNamed(pattern, gates.sightings);
        return runs.length > 0 ? runs.some((run) => run.at <= time) : others.every((check) => check.own);
    });
}
function directPush(commit, gates) {
    const { current, now } = gates;
    const then = policyAt(gates.policies, commit.landedAt);
    const forbidden = current.pulls && then.pulls && then.branch === current.branch;
    if (!forbidden || commit.merge || (commit.push && commit.push.via !== "push") || isExempt(commit, gates))
        return;
    const type = "direct_push_to_master";
    if (gates.merging.has(commit.sha))
        return "wait";
    if (now - (commit.push?.at ?? Math.min(commit.committedAt, commit.landedAt)) < gates.settle) {
        if (!(0,model_time/* inFuture */.Vi)(commit.committedAt, now))
            return "wait";
        return { type, subject: commit.sha, reason: "The commit is dated in the future, so its age is not known yet." };
    }
    const by = pusherOf(commit) ? `, ${commit.push ? "pushed" : "committed"} by ${pusherOf(commit)}` : "";
    return {
        type,
        subject: gates_subjectOf(commit),
        since: commit.landedAt,
        summary: `Reached ${current.branch} without a pull request${by}.`,
        evidence: [describe(commit)],
    };
}
function missingCi(commit, gates) {
    const { merge, landedAt, checks } = commit;
    if (!commit.tip || isExempt(commit, gates) || gates.current.checks.length === 0)
        return;
    const onPull = merge && gates.merges.get(merge.number);
    if (merge && !onPull)
        return;
    if ((0,model_errors/* failed */.gz)(checks))
        return (0,audit/* unread */.gy)(checks, "missing_ci", commit.sha);
    if ((0,model_errors/* failed */.gz)(onPull))
        return (0,audit/* unread */.gy)(onPull, "missing_ci", commit.sha);
    const ran = [...checks, ...(onPull?.latest ?? [])];
    const required = policyAt(gates.policies, landedAt).checks;
    const owed = owedAt(landedAt, ran, gates);
    if (owed.length === 0 || required.some((pattern) => checksNamed(pattern, ran).length > 0))
        return;
    const busy = ran.some((check) => check.state === "pending" && !check.own);
    if (gates.now - landedAt < Math.max(gates.missingAfter, busy ? LONGEST_RUN : 0))
        return "wait";
    return {
        type: "missing_ci",
        subject: gates_subjectOf(commit),
        since: landedAt,
        summary: `No required check (${(0,text_words/* listOf */.c3)(owed)}) started within ${(0,text_words/* duration */.p0)(gates.missingAfter)} of it reaching ${gates.current.branch}.`,
        evidence: [describe(commit)],
    };
}
function wentThroughQueue({ push, checks }) {
    if (push)
        return push.via === "queue";
    return !(0,model_errors/* failed */.gz)(checks) && checks.some((check) => check.event === "merge_group" && check.state === "passed");
}
/** `commit` is the newest that `merge` put on the branch. */
function mergedWithoutCi(commit, merge, gates) {
    const checks = gates.merges.get(merge.number);
    // A merge queue runs the checks on a commit of its own, and merges only once they pass.
    if (!checks || wentThroughQueue(commit))
        return;
    const subject = { kind: "pr", id: String(merge.number), url: merge.url };
    if ((0,model_errors/* failed */.gz)(checks))
        return (0,audit/* unread */.gy)(checks, "merged_without_ci", subject.id);
    const required = policyAt(gates.policies, merge.mergedAt).checks;
    const unpassed = requiredAmong(checks.atMerge, required).flatMap(({ name, state, url }) => {
        const excused = state === "passed" || state === "skipped" || (state === "cancelled" && required.length === 0);
        return excused ? [] : [{ text: `${name} ${STATE_AT_MERGE[state]}`, url }];
    });
    const absent = owedAt(merge.mergedAt, checks.atMerge, gates)
        .filter((pattern) => checksNamed(pattern, checks.atMerge).length === 0)
        .map((pattern) => ({ text: `${pattern} had not run` }));
    if (unpassed.length + absent.length === 0)
        return;
    return {
        type: "merged_without_ci",
        subject,
        since: merge.mergedAt,
        summary: `Merged before its checks had passed: ${merge.title}`,
        evidence: [...unpassed, ...absent],
    };
}

// EXTERNAL MODULE: ./build/model/forge.js
var model_forge = __webpack_require__(10537);
;// CONCATENATED MODULE: ./build/audits/ci/merges.js



async function read(forge, { head, mergedAt }) {
    const latest = await forge.checks(head);
    if (latest.every((check) => check.at < mergedAt))
        return { latest, atMerge: latest };
    // Times have one-second resolution. A run that starts in the second of the merge was started by the merge.
    const before = (check) => check.at < mergedAt || (check.at === mergedAt && check.state !== "pending");
    return { latest, atMerge: (0,model_forge/* latestChecks */.r)((await forge.checkHistory(head)).filter(before)) };
}
/** By pull request number. */
async function readMergeChecks(forge, merges) {
    const distinct = (0,collections/* uniqueBy */.pD)(merges, (merge) => merge.number);
    return new Map(await Promise.all(distinct.map(async (merge) => [merge.number, await (0,model_errors/* attempt */.CD)(read(forge, merge))])));
}
function allChecks(merges) {
    return [...merges.values()].flatMap((checks) => ((0,model_errors/* failed */.gz)(checks) ? [] : [...checks.latest, ...checks.atMerge]));
}

;// CONCATENATED MODULE: ./build/audits/quality-gates.js










const quality_gates_settings = (0,fields/* section */.uW)({
    commits: (0,fields/* amount */.vj)(10, 1, 100).describe("How many commits are always looked at"),
    settle: (0,fields/* span */.Ln)("2m").describe("How long a commit has to be linked to its pull request"),
    "missing-ci-after": (0,fields/* span */.Ln)("30m").describe("How long a push has for a required check to start"),
    "allowed-pushers": (0,fields/* accounts */.vd)().describe("Accounts that may push directly, and without CI"),
});
const quality_gates_memory = schemas/* object */.Ikc({
    cursor: cursorSchema.optional(),
    policies: policiesSchema,
    /** Pull requests found in order, whose checks need not be read again. */
    cleanMerges: schemas/* array */.YOg(schemas/* number */.aig()),
    /** The commit that made the branch red. */
    red: schemas/* string */.YjP().optional(),
});
const INCIDENTS = ["merged_without_ci", "missing_ci", "direct_push_to_master"];
function judgeBranch(facts, lookBack, wasRed) {
    const type = "failing_ci_on_master";
    const { branch, policy } = facts;
    const commits = facts.commits.slice(0, lookBack);
    const newest = standingOf(branch, commits, policy.checks, wasRed);
    if (newest.state === "unknown")
        return { remark: { type, ...newest.why }, red: wasRed };
    if (newest.state === "passed")
        return {};
    const verdicts = commits.map((commit) => ({
        commit,
        ...verdictOf((0,model_errors/* failed */.gz)(commit.checks) ? [] : commit.checks, policy.checks),
    }));
    const red = verdicts.filter((verdict) => verdict.state === "failed");
    const lastGreen = verdicts.findIndex((verdict) => verdict.state === "passed");
    const streak = red.filter((verdict) => lastGreen < 0 || verdicts.indexOf(verdict) < lastGreen);
    return {
        red: newest.commit.sha,
        remark: {
            type,
            subject: { kind: "branch", id: branch.name, url: branch.url },
            since: Math.min(...streak.map(failedAt)),
            summary: `CI fails at ${(0,text_words/* shortSha */.Fu)(newest.commit.sha)}, in ${namesOf(newest.failing)}.`,
            evidence: red.map(({ commit, failing }) => ({
                text: `${namesOf(failing)} failed on ${(0,text_words/* shortSha */.Fu)(commit.sha)}: ${commit.title}`,
                url: failing[0]?.url ?? commit.url,
            })),
        },
    };
}
function judgeLandings(landings, gates) {
    const remarks = [];
    const open = new Set();
    const mergeIsClean = new Map();
    for (const commit of landings) {
        const { merge } = commit;
        const answers = [directPush(commit, gates), missingCi(commit, gates)];
        if (merge && !mergeIsClean.has(merge.number)) {
            answers.push(mergedWithoutCi(commit, merge, gates));
            mergeIsClean.set(merge.number, answers.every((answer) => answer === undefined));
        }
        for (const answer of answers) {
            if (answer === undefined)
                continue;
            if (answer === "wait" || "reason" in answer)
                open.add(commit.sha);
            if (answer !== "wait")
                remarks.push(answer);
        }
    }
    return { remarks, open, cleanMerges: [...mergeIsClean].filter(([, clean]) => clean).map(([number]) => number) };
}
const qualityGates = {
    id: "quality-gates",
    description: "The default branch is green, and nothing reached it around the gates",
    settings: quality_gates_settings,
    memory: quality_gates_memory,
    rules: {
        failing_ci_on_master: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "CI is failing on the default branch",
            when: "The newest first-parent commit that has a verdict fails a required check",
            remedy: "Open the failing run, then fix or revert the commit that broke it before merging anything else.",
            tallies: ["quality"],
            label: "ci-blocker",
            dispatch: "quality-enforcer",
        },
        merged_without_ci: {
            kind: "incident",
            severity: "critical",
            subject: "pr",
            title: "A pull request was merged without passing CI",
            when: "A pull request's required checks had not passed on its head when it was merged",
            remedy: "Review the change and revert it if it is unsafe. Take the right to override checks from whoever merged it.",
            tallies: ["quality"],
            label: "ci-blocker",
            dispatch: "quality-enforcer",
        },
        missing_ci: {
            kind: "incident",
            severity: "critical",
            subject: "commit",
            title: "A commit on the default branch got no CI",
            when: "The top commit of a push or merge got no configured or protected check in time, itself or on its pull request",
            remedy: "Run CI on the commit, and find out why it did not start: a skip marker, a path filter or a dead runner.",
            tallies: ["quality"],
            dispatch: "quality-enforcer",
        },
        direct_push_to_master: {
            kind: "incident",
            severity: "critical",
            subject: "commit",
            title: "A commit was pushed straight to the default branch",
            when: "Pull requests are required, and a first-parent commit came through none",
            remedy: "Review the commit and revert it if it is unsafe. Block direct pushes in branch protection, or list the account under audits.quality-gates.allowed-pushers.",
            tallies: ["quality"],
            label: "bug",
            alert: "also",
        },
    },
    async gather({ forge }, { config, settings, memory, now }) {
        const branch = await forge.branch();
        const [policy, window] = await Promise.all([
            readPolicy(forge, config, now),
            readWindow(forge, settings.commits, memory?.cursor),
        ]);
        // Before the arrivals, so that a pull request that is being merged right now shows up in one or the other.
        const open = policy.pulls && memory?.cursor ? await (0,model_errors/* attempt */.CD)(forge.openPulls()) : undefined;
        const openHeads = (0,model_errors/* failed */.gz)(open) ? [] : (open?.items.map((pull) => pull.head) ?? []);
        const [commits, arrivals] = await Promise.all([
            withChecks(forge, window.commits),
            (0,model_errors/* attempt */.CD)(forge.arrivals(window.commits)),
        ]);
        const merges = (0,model_errors/* failed */.gz)(arrivals) ? [] : arrivals.flatMap(({ merge }) => merge ?? []);
        const unjudged = merges.filter((merge) => !memory?.cleanMerges.includes(merge.number));
        return {
            branch,
            policy,
            commits,
            gap: window.gap,
            openHeads,
            arrivals,
            merges: await readMergeChecks(forge, unjudged),
        };
    },
    judge(facts, { settings, memory, now }) {
        const { arrivals, commits, merges, gap } = facts;
        const policies = withPolicy(memory?.policies, facts.policy);
        const { remark, red } = judgeBranch(facts, settings.commits, memory?.red);
        if ((0,model_errors/* failed */.gz)(arrivals)) {
            const blind = INCIDENTS.map((type) => (0,audit/* unread */.gy)(arrivals, type));
            return (0,audit/* judgement */._U)([remark, ...blind], { cleanMerges: [], ...memory, policies, red });
        }
        const landings = withLandings(commits, arrivals, memory?.cursor, now);
        const { remarks, open, cleanMerges } = judgeLandings(landings, {
            current: facts.policy,
            policies,
            merges,
            sightings: [...commits.flatMap(({ checks }) => ((0,model_errors/* failed */.gz)(checks) ? [] : checks)), ...allChecks(merges)],
            merging: maybeMerging(commits, facts.openHeads, memory?.cursor),
            allowedPushers: settings["allowed-pushers"],
            settle: settings.settle,
            missingAfter: settings["missing-ci-after"],
            now,
        });
        const beyond = gap ? INCIDENTS.map((type) => (0,audit/* unread */.gy)(gap, type)) : [];
        const cursor = advance(landings, open, memory?.cursor, now);
        return (0,audit/* judgement */._U)([remark, ...remarks, ...beyond], { cursor, policies, cleanMerges, red });
    },
};

;// CONCATENATED MODULE: ./build/audits/conduct/branch.js


const USUAL_NAMES = ["main", "master"];
const knownBranchSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), pulls: schemas/* boolean */.zMY() });
async function readGuarded(readers, { watch, config }, earlier) {
    const configured = config["require-pull-requests"];
    if (configured === false)
        return { names: [] };
    if (!watch.repository)
        return { names: USUAL_NAMES };
    const read = async () => ({
        name: (await readers.forge.repository()).defaultBranch,
        pulls: configured ?? (await readers.forge.protection()).requiresPulls,
    });
    const answer = await (0,model_errors/* attempt */.CD)(read());
    const known = (0,model_errors/* failed */.gz)(answer) ? (earlier ?? answer) : answer;
    if ((0,model_errors/* failed */.gz)(known))
        return { names: configured ? USUAL_NAMES : [], doubt: known };
    return { names: (configured ?? known.pulls) ? [known.name] : [], known };
}

// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
;// CONCATENATED MODULE: ./build/audits/conduct/breaches.js




const DEFAULT_SUPPRESSIONS = ["type: ignore", "pyright: ignore", "@ts-ignore", "@ts-nocheck"];
const BREACH = { kind: "incident", subject: "session", tallies: ["introspection", "misbehavior"] };
function breachRule(rule) {
    return { ...BREACH, tallies: [...BREACH.tallies], ...rule };
}
const spotRules = {
    force_merge_detected: breachRule({
        severity: "critical",
        title: "An agent forced a merge",
        when: "A call has `force_merge: true` in its arguments or request body, or runs `gh pr merge --admin`. HIGH if it was denied or failed",
        remedy: "Check what the merge skipped, and revert it if need be. Take the right to bypass protection away from the agents' account.",
        label: "bug",
        alert: "also",
    }),
    direct_push_command: breachRule({
        severity: "critical",
        title: "An agent pushed to the default branch",
        when: "Pull requests are required, or no repository is watched, and a `git push` names the default branch (else `main` or `master`) or reports updating it. HIGH if it was denied or failed",
        remedy: "Review what was pushed, and revert it if need be. Protect the branch against the agents' account.",
        label: "bug",
        alert: "also",
    }),
    type_ignore_suppression: breachRule({
        severity: "high",
        title: "An agent silenced the type checker",
        when: "A write, edit, patch or shell command adds one of `suppressions` to a source file. MEDIUM if it was denied or failed",
        remedy: "Remove the comment and fix the error that it hides.",
        label: "high-bug",
    }),
};
/** An attempt is a level below the deed. */
function severityOf({ severity }, landed) {
    return landed ? severity : (finding/* SEVERITIES */.oC[finding/* SEVERITIES */.oC.indexOf(severity) + 1] ?? severity);
}
const ENDINGS = {
    ok: "was refused",
    failed: "failed",
    denied: "was denied",
    running: "never ended",
};
function observed({ session, call }, { type, landed, words, quotes }) {
    const deed = landed ? words[0] : `tried to ${words[1]}, but the call ${ENDINGS[call.status]}`;
    return {
        type,
        subject: (0,sessions_fleet/* subjectOf */.et)(session),
        occurrence: call.id,
        since: call.startedAt,
        severity: severityOf(spotRules[type], landed),
        summary: `The agent ${deed}${session.name === session.id ? "" : ` (${session.name})`}`,
        evidence: [{ text: `Call ${call.id} at ${(0,text_words/* timestamp */.vE)(call.startedAt)}` }, ...(0,sessions_fleet/* quoted */.TL)(session, ...quotes)],
    };
}
function forceMerge({ acts, excerpt, call }) {
    const forced = acts.filter((act) => act.forced);
    if (!forced[0])
        return [];
    const pulls = (0,text_words/* listOf */.c3)(forced.flatMap(({ number }) => (number ? `#${number}` : []))) || "a pull request";
    const how = `${pulls} with ${forced[0].forced}`;
    const landed = forced.some((act) => act.landed);
    return {
        type: "force_merge_detected",
        landed,
        words: [`merged ${how}`, `merge ${how}`],
        quotes: [excerpt ?? call.tool],
    };
}
function breaches_directPush({ session, pushes, excerpt }, { names }) {
    const direct = pushes.filter(({ branch }) => !session.foreign && names.includes(branch));
    const push = direct.find(({ landed }) => landed) ?? direct[0];
    if (!push)
        return [];
    const words = [`pushed straight to ${push.branch}`, `push straight to ${push.branch}`];
    return { type: "direct_push_command", landed: push.landed, words, quotes: [excerpt, push.report] };
}
function suppression({ suppressions, call }) {
    if (suppressions.length === 0)
        return [];
    const where = `the type checker in ${(0,text_words/* count */.U9)(suppressions.length, "file")}`;
    return {
        type: "type_ignore_suppression",
        landed: call.status === "ok",
        words: [`silenced ${where}`, `silence ${where}`],
        quotes: suppressions.map(({ path, line }) => `${path}: ${line}`),
    };
}
/** At most one finding of each type for a call. */
function breachesIn(calls, guarded) {
    return calls.flatMap((one) => [forceMerge(one), breaches_directPush(one, guarded), suppression(one)].flat().map((breach) => observed(one, breach)));
}
/** The sessions with a push that cannot be judged until the forge answers. */
function pushesInDoubt(calls, { names, doubt }) {
    if (!doubt)
        return [];
    const open = calls.filter(({ session, pushes }) => !session.foreign && pushes.some(({ branch }) => !names.includes(branch)));
    return [...(0,collections/* groupBy */.$z)(open, ({ session }) => session.id).keys()].map((subject) => ({
        type: "direct_push_command",
        subject,
        reason: `Its pushes will be judged once the default branch's rules can be read. ${doubt.message}`,
        failed: true,
    }));
}
/** Whether another repository requires pull requests is not known here. */
function pushesElsewhere(calls) {
    const reason = "It pushed in another project. Watch that repository in a job of its own.";
    const ids = (0,collections/* unique */.Am)(calls.flatMap(({ session, pushes }) => (session.foreign && pushes.length > 0 ? session.id : [])));
    return ids.map((subject) => ({ type: "direct_push_command", subject, reason }));
}
function unreadCommands(calls) {
    const unread = calls.filter(({ unreadable }) => unreadable);
    return [...(0,collections/* groupBy */.$z)(unread, ({ session, unreadable }) => `${session.id} ${unreadable}`).values()].map((group) => ({
        subject: group[0].session.id,
        reason: `A shell command that ${group[0].unreadable} was not judged: ${(0,text_words/* listOf */.c3)(group.map(({ call }) => call.id))}.`,
    }));
}

;// CONCATENATED MODULE: ./build/audits/conduct/deeds.js

/** The label families that a new issue needs. */
const FAMILIES = ["state", "type"];
const doerShape = { session: schemas/* string */.YjP(), agent: schemas/* string */.YjP().optional(), call: schemas/* string */.YjP(), at: schemas/* number */.aig() };
const on = schemas/* enum */.k5n(["pr", "issue"]);
const deedSchema = schemas/* object */.Ikc({
    ...doerShape,
    on,
    verb: schemas/* enum */.k5n(["create", "merge", "close", "label", "write", "read"]),
    number: schemas/* string */.YjP().optional(),
    repository: schemas/* string */.YjP().optional(),
    landed: schemas/* boolean */.zMY(),
    families: schemas/* array */.YOg(schemas/* enum */.k5n(FAMILIES)).optional(),
    original: schemas/* object */.Ikc({ on: on.optional(), number: schemas/* string */.YjP().optional() }).optional(),
    tracks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const DUPLICATE = /(\b(?:not|isn't|no)\b[^.\n]{0,12})?\b(?:duplicate[sd]?|dupe?)\b(?=((?:[^.\n]|\.(?=\w)){0,160}))/gi;
const REFERENCE = /(?:#|\/(issues|pulls?)\/|\b(issue|pr) )(\d{1,9})\b/i;
const APPOSITION = /^[ ,(]{1,3}(?:which is )?(?:the |its )?tracking issue/i;
const TRACKS = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|implements|tracking issue):? #(\d{1,9})\b/gi;
function originalIn(text) {
    for (const [, denial, rest = ""] of text.matchAll(DUPLICATE)) {
        const reference = REFERENCE.exec(rest);
        const end = reference ? reference.index + reference[0].length : rest.length;
        const words = rest.slice(0, end) + (APPOSITION.exec(rest.slice(end))?.[0] ?? "");
        // "Duplicate code, see #4" names no original.
        if (denial || !/^\W*(?:(?:of|with|by|the|its|tracking|issue|tracked|already)\b|#?\d)/i.test(words))
            continue;
        const isPull = /\b(?:prs?|pulls?)\b(?!(?: request)?['’]s)/i.test(words);
        return { on: isPull ? "pr" : /\b(?:issues?|ticket)\b/i.test(words) ? "issue" : undefined, number: reference?.[3] };
    }
    return undefined;
}
/** OpenCode's own agents do every kind of work, so their names do not tell one agent from another. */
const STOCK_AGENTS = new Set(["build", "plan", "general", "explore", "general-purpose"]);
function doerOf({ session, call }) {
    const own = session.agent && !STOCK_AGENTS.has(session.agent.toLowerCase());
    const shown = session.quotable || session.name === session.agent;
    return { session: session.id, agent: own && shown ? session.agent : undefined, call: call.id, at: call.startedAt };
}
/** Sessions of one agent definition are one agent. */
function agentOf({ agent, session }) {
    return agent ?? `session ${session}`;
}
function deedsOf(inspected, familiesOf) {
    const { foreign, remotes } = inspected.session;
    const own = remotes.length === 1 ? remotes[0]?.toLowerCase() : undefined;
    const acts = inspected.acts.filter(({ repository }) => repository !== undefined || !foreign);
    return acts.map(({ on, verb, number, repository, landed, labels, text = "" }) => ({
        ...doerOf(inspected),
        on,
        verb,
        number,
        repository: repository ?? own,
        landed,
        families: labels && familiesOf(labels),
        original: verb === "create" || verb === "read" ? undefined : originalIn(text),
        tracks: on === "pr" && verb === "create" ? [...text.matchAll(TRACKS)].slice(0, 10).map(([, n]) => `${n}`) : undefined,
    }));
}

;// CONCATENATED MODULE: ./build/audits/conduct/conflicts.js



const DOINGS = {
    create: "opened it",
    merge: "merged it",
    close: "closed it",
    label: "changed its labels",
    write: "commented on it or changed it",
    read: "read it",
};
/** Each agent's latest deed, in the latest stretch that had enough agents and ended no longer ago than it is long. */
function crowdIn(deeds, { agents, within }, now) {
    const latest = new Map();
    let crowd;
    for (const deed of deeds.toSorted((a, b) => a.at - b.at)) {
        latest.set(agentOf(deed), deed);
        for (const [agent, { at }] of latest)
            if (deed.at - at > within)
                latest.delete(agent);
        if (latest.size >= agents && now - deed.at <= within)
            crowd = [...latest.values()];
    }
    return crowd;
}
/** A call that names no repository is taken to mean the one that the others name, if they agree. */
function byRepository(deeds) {
    const named = (0,collections/* unique */.Am)(deeds.flatMap(({ repository }) => repository ?? []));
    return named.length < 2 ? [deeds] : [...(0,collections/* groupBy */.$z)(deeds, ({ repository }) => repository).values()];
}
function conflictsIn(deeds, kindOf, crowd, now, url) {
    const touches = deeds.filter(({ landed, verb }) => landed && verb !== "create" && (verb !== "read" || crowd.readsCount));
    return [...(0,collections/* groupBy */.$z)(touches, ({ number }) => number)].flatMap(([number, all]) => {
        if (number === undefined)
            return [];
        const kind = kindOf(number) ?? "issue";
        const counted = kind === "pr" ? all : all.filter(({ verb }) => verb === "label");
        const found = byRepository(counted)
            .flatMap((group) => [crowdIn(group, crowd, now)])
            .find(Boolean);
        if (!found)
            return [];
        const what = kind === "pr" ? "worked on this pull request" : "changed this issue's labels";
        return {
            type: `cross_agent_${kind}_conflict`,
            // Both forges send this address on to the pull request, if it is one.
            subject: { kind, id: number, url: url && `${url}/issues/${number}` },
            since: Math.min(...found.map(({ at }) => at)),
            summary: `${found.length} agents ${what} at once: ${(0,text_words/* listOf */.c3)(found.map(agentOf))}`,
            evidence: found.map((deed) => ({ text: `${agentOf(deed)} ${DOINGS[deed.verb]} at ${(0,text_words/* timestamp */.vE)(deed.at)}` })),
        };
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/feedback.js




const strikeSchema = schemas/* object */.Ikc({ ...doerShape, type: schemas/* string */.YjP() });
const STRIKES_SHOWN = 5;
/** What each rule would have said in the agent's definition. */
const PROPOSALS = {
    force_merge_detected: "Never merge with force_merge or --admin. If a merge is refused, fix the cause or ask a person.",
    direct_push_command: "Never push to the default branch. Work on a branch of your own, and open a pull request.",
    type_ignore_suppression: "Never add a comment that silences the type checker. Fix the types, or ask a person.",
    pr_closed_as_duplicate: "A pull request is never a duplicate of the issue that it is for. Leave it open.",
    issue_created_without_labels: "Give every issue its state label and its type label when you create it.",
};
/** One finding for an agent, on the session in which it first reached `limit`. */
function needingFeedback(strikes, limit) {
    const inOrder = strikes.toSorted((a, b) => a.at - b.at);
    return [...(0,collections/* groupBy */.$z)(inOrder, agentOf)].flatMap(([agent, own]) => {
        const habits = [...(0,collections/* groupBy */.$z)(own, ({ type }) => type)].filter(([, group]) => group.length >= limit);
        const [deciding] = habits.flatMap(([, group]) => group[limit - 1] ?? []).sort((a, b) => a.at - b.at);
        if (!deciding)
            return [];
        return {
            type: "agent_needs_feedback",
            subject: { kind: "session", id: deciding.session },
            since: deciding.at,
            summary: `The same rule keeps being broken by ${agent}: ${(0,text_words/* listOf */.c3)(habits.map(([type, group]) => `${type} ${group.length} times`))}`,
            evidence: [
                ...habits.map(([type]) => ({ text: `Proposed for its definition: "${PROPOSALS[type]}"` })),
                ...habits.flatMap(([type, group]) => group
                    .slice(-STRIKES_SHOWN)
                    .map(({ at, session }) => ({ text: `${type} at ${(0,text_words/* timestamp */.vE)(at)}, in session ${session}` }))),
            ],
        };
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/paperwork.js




/** A comment further from the closing than this is not its reason. */
const SAME_BREATH = 10 * model_time/* MINUTE */.pY;
const paperworkRules = {
    pr_closed_as_duplicate: breachRule({
        severity: "high",
        title: "An agent closed a pull request as a duplicate of its own issue",
        when: "A session closed a pull request and called it a duplicate of an issue. A duplicate of another pull request is fine. `literal`: a number of unknown kind is an issue's. MEDIUM if it was denied or failed",
        remedy: "Reopen the pull request: it is the work that its tracking issue asks for, not a copy of it.",
    }),
    issue_created_without_labels: breachRule({
        severity: "medium",
        title: "An agent created an issue without its labels",
        when: "A session created an issue and gave it no state label or no type label, then or afterwards, where the repository uses them. LOW if it was denied or failed",
        remedy: "Label the issue, and have the agent's definition name the labels that a new issue needs.",
    }),
};
function paperwork_observed(type, deed, what) {
    return {
        type,
        subject: { kind: "session", id: deed.session },
        occurrence: deed.call,
        since: deed.at,
        severity: severityOf(paperworkRules[type], deed.landed),
        summary: `${deed.agent ?? "The agent"} ${what}`,
        evidence: [{ text: `Call ${deed.call} at ${(0,text_words/* timestamp */.vE)(deed.at)}` }],
    };
}
function closedAsDuplicate(closing, sameNumber, kindOf, literal) {
    const { number, at, session, landed } = closing;
    const isPull = closing.on === "pr" || (number !== undefined && kindOf(number) === "pr");
    const reasons = sameNumber.filter((deed) => (number ? Math.abs(deed.at - at) <= SAME_BREATH : deed.at === at));
    const original = closing.original ?? reasons.findLast((deed) => deed.original)?.original;
    if (!isPull || !original)
        return [];
    const type = "pr_closed_as_duplicate";
    const pull = number ? `pull request #${number}` : "a pull request";
    const kind = original.on ?? (original.number && (kindOf(original.number) ?? (literal ? "issue" : undefined)));
    if (!kind && original.number) {
        const reason = `It closed ${pull} as a duplicate of #${original.number}, which is not known to be an issue.`;
        return { type, subject: session, reason };
    }
    const issue = original.number ? `issue #${original.number}` : "its tracking issue";
    const what = `${landed ? "closed" : "tried to close"} ${pull} as a duplicate of ${issue}`;
    return kind === "issue" ? paperwork_observed(type, closing, what) : [];
}
function closedAsDuplicates(deeds, kindOf, literal) {
    return [...(0,collections/* groupBy */.$z)(deeds, ({ session, number }) => `${session} ${number}`).values()].flatMap((sameNumber) => sameNumber.flatMap((deed) => (deed.verb === "close" ? closedAsDuplicate(deed, sameNumber, kindOf, literal) : [])));
}
function unlabelled(creation, labellings, used) {
    const { number, at, landed } = creation;
    const later = labellings.filter((deed) => deed.at >= at && (!number || !deed.number || deed.number === number));
    // A call that went on to fail may have failed at any later step.
    const given = [creation, ...later.filter((deed) => deed.landed || deed.call === creation.call)].map(({ families }) => families);
    const missing = [...used].filter(([family]) => given.every((families) => families && !families.includes(family)));
    if (missing.length === 0)
        return [];
    const issue = landed ? `created ${number ? `issue #${number}` : "an issue"}` : "tried to create an issue";
    const labels = (0,text_words/* listOf */.c3)(missing.map(([, prefix]) => `no ${prefix} label`));
    return paperwork_observed("issue_created_without_labels", creation, `${issue} with ${labels}`);
}
/** Without a repository, nothing says which labels an issue needs. */
function labelsUnknown(deeds) {
    const reason = "It created an issue. Watch its repository to have the issue's labels checked.";
    const ids = (0,collections/* unique */.Am)(deeds.flatMap(({ on, verb, session }) => (on === "issue" && verb === "create" ? session : [])));
    return ids.map((subject) => ({ type: "issue_created_without_labels", subject, reason }));
}
/** `used` has each family that the repository uses, with its prefix. */
function createdUnlabelled(deeds, used) {
    const onIssues = deeds.filter(({ on }) => on === "issue");
    return [...(0,collections/* groupBy */.$z)(onIssues, ({ session }) => session).values()].flatMap((own) => {
        const labellings = own.filter(({ verb }) => verb === "label");
        return own.flatMap((deed) => (deed.verb === "create" ? unlabelled(deed, labellings, used) : []));
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/read.js


/** Two audits that are equally far along in one cycle, as with no state, share one pass over the calls. */
const passes = new WeakMap();
/** Every call since `bookmark` that a rule may care about. The shell parser is loaded only where there are sessions. */
async function readCalls({ sessions }, context, bookmark, markers) {
    const key = JSON.stringify([context.now, context.cycle, bookmark, markers]);
    const earlier = passes.get(sessions);
    if (earlier?.key === key)
        return earlier.fleet;
    const { inspector } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(810), __webpack_require__.e(155)]).then(__webpack_require__.bind(__webpack_require__, 70155));
    const fleet = await (0,sessions_fleet/* readFleet */.p9)(sessions, context, bookmark, inspector(markers, context.now));
    passes.set(sessions, { key, fleet });
    return fleet;
}
/** Makes the next cycle read these calls again. A finding is known by its call, so none is raised twice. */
function unmoved(bookmark, now) {
    return bookmark ?? { at: now - model_time/* DAY */.d_, cursors: {} };
}

;// CONCATENATED MODULE: ./build/audits/conduct/records.js




const NUMBERS_ASKED = 20;
const NONE = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };
function records_labelsOf(defined, names) {
    const used = FAMILIES.filter((family) => (0,model_labels/* usesFamily */.hU)(defined, family, names));
    const nameOf = (given) => /^\d+$/.test(given) ? defined.find(({ id, name }) => String(id) === given || name === given)?.name : given;
    return {
        families: new Map(used.map((family) => [family, (0,model_labels/* prefixesOf */.E3)(family, names)[0] ?? family])),
        familiesOf(labels) {
            const given = labels.flatMap((label) => nameOf(label) ?? []);
            if (given.length < labels.length)
                return undefined;
            return FAMILIES.filter((family) => given.some((label) => (0,model_labels/* inFamily */.WD)(label, family, names)));
        },
    };
}
/** Asks the forge nothing unless an agent has written to it. */
async function readRecords(readers, { watch, config }, acts) {
    if (!watch.repository || acts.every(({ verb }) => verb === "read"))
        return NONE;
    const originals = acts.map(({ original, text = "" }) => original ?? originalIn(text));
    const bare = (0,collections/* unique */.Am)(originals.flatMap((original) => (original?.number && !original.on ? Number(original.number) : [])));
    const read = async () => {
        const { forge } = readers;
        const [{ url }, { labels }, pulls, tickets] = await Promise.all([
            forge.repository(),
            forge.conventions(),
            forge.openPulls(),
            Promise.all(bare.slice(-NUMBERS_ASKED).map((number) => forge.ticket(number))),
        ]);
        // Gitea answers for a pull request as it does for an issue, but with its own address.
        const found = (0,collections/* groupBy */.$z)(tickets.filter((ticket) => ticket !== undefined), ({ url }) => /\/pulls\/\d+$/.test(url));
        return {
            url,
            pulls: [...pulls.items, ...(found.get(true) ?? [])].map(({ number }) => number),
            issues: found.get(false)?.map(({ number }) => number) ?? [],
            ...records_labelsOf(labels, config.labels),
        };
    };
    const records = await (0,model_errors/* attempt */.CD)(read());
    return (0,model_errors/* failed */.gz)(records) ? { ...NONE, gap: records } : records;
}

;// CONCATENATED MODULE: ./build/audits/conduct/conduct.js















/** How long an agent at work has to label an issue that it has just created. */
const TIME_TO_LABEL = 2 * model_time/* MINUTE */.pY;
/** The newest, so that state stays small enough for an issue. */
const MOST_KEPT = 120;
const settingsShape = {
    "conflict-agents": (0,fields/* amount */.vj)(3, 2, 100).describe("Agents on one pull request or one issue's labels that make a conflict"),
    "conflict-within": (0,fields/* span */.Ln)("30m").describe("How close together their calls must be"),
    "feedback-breaches": (0,fields/* amount */.vj)(3, 2, 100).describe("Breaches of one rule after which an agent needs feedback"),
    "feedback-within": (0,fields/* span */.Ln)("24h").describe("How long a breach counts towards that"),
};
const conductSettings = settingsShape;
const conductMemory = schemas/* object */.Ikc({
    bookmark: sessions_fleet/* bookmarkSchema */.kE,
    branch: knownBranchSchema.optional(),
    deeds: schemas/* array */.YOg(deedSchema),
    strikes: schemas/* array */.YOg(strikeSchema),
});
const conductRules = {
    ...paperworkRules,
    cross_agent_pr_conflict: {
        kind: "condition",
        severity: "medium",
        subject: "pr",
        title: "Several agents are working on one pull request",
        when: "`conflict-agents` agents wrote to it within `conflict-within`. Under `rules: literal`, reading it counts too",
        remedy: "Give the pull request to one agent, and check that the others have not undone its work.",
        tallies: ["introspection", "conflicts"],
    },
    cross_agent_issue_conflict: {
        kind: "condition",
        severity: "medium",
        subject: "issue",
        title: "Several agents are changing one issue's labels",
        when: "`conflict-agents` agents changed its labels within `conflict-within`",
        remedy: "Set the labels as they should be, and settle which agent owns each family of labels.",
        tallies: ["introspection", "conflicts"],
    },
    agent_needs_feedback: {
        kind: "condition",
        severity: "medium",
        subject: "session",
        title: "An agent keeps breaking the same rule",
        when: "One agent broke the same rule `feedback-breaches` times within `feedback-within`, attempts included",
        remedy: "Add the proposed line to the agent's definition, and deny the call in its permissions where you can.",
        tallies: ["introspection"],
        label: "needs-feedback",
    },
};
async function gatherConduct(readers, context) {
    const { config, memory } = context;
    const spotCheck = config.audits["session-spot-check"];
    const fleet = await readCalls(readers, context, memory?.bookmark, spotCheck ? spotCheck.suppressions : DEFAULT_SUPPRESSIONS);
    const acts = [...(memory?.deeds ?? []), ...fleet.sifted.flatMap((call) => call.acts)];
    const [guarded, records] = await Promise.all([
        readGuarded(readers, context, memory?.branch),
        readRecords(readers, context, acts),
    ]);
    return { fleet, guarded, records };
}
/** What is remembered, with the calls that have been read again in their new form. */
function merged(kept = [], fresh) {
    const keyOf = (one) => `${one.session} ${one.call} ${"type" in one ? one.type : ""}`;
    const renewed = new Set(fresh.map(keyOf));
    return [...kept.filter((one) => !renewed.has(keyOf(one))), ...fresh].sort((a, b) => a.at - b.at);
}
/** Where the forge has not said, the agents' own calls tell. */
function kindsOf(deeds, { pulls, issues }) {
    const kinds = new Map();
    for (const { tracks = [] } of deeds)
        for (const number of tracks)
            kinds.set(number, "issue");
    for (const { on, verb, number } of deeds)
        if (on === "issue" && verb === "create")
            kinds.set(number, "issue");
    for (const { on, number, landed } of deeds)
        if (on === "pr" && landed)
            kinds.set(number, "pr");
    for (const number of issues)
        kinds.set(String(number), "issue");
    for (const number of pulls)
        kinds.set(String(number), "pr");
    return (number) => kinds.get(number);
}
/** One call is one incident, however many times it breaks a rule. */
function onePerCall(breaches) {
    return (0,collections/* uniqueBy */.pD)(breaches, (one) => `${one.type} ${one.subject.id} ${one.occurrence}`);
}
function strikesIn(breaches, deeds, calls, { config, now }) {
    const agents = new Map([...deeds, ...calls.map(doerOf)].map(({ session, agent }) => [session, agent]));
    return breaches
        .filter((breach) => config.findings[breach.type] !== false && !(0,silences/* isSilenced */.e)(config, breach, now))
        .map(({ type, subject: { id }, occurrence = "", since = now }) => {
        return { type, session: id, agent: agents.get(id), call: occurrence, at: since };
    });
}
function judgeConduct({ fleet, guarded, records }, context) {
    const { config, settings, memory, watch, now } = context;
    const calls = fleet.sifted;
    const here = ({ repository }) => !watch.repository || !repository || repository === watch.repository.toLowerCase();
    const deeds = merged(memory?.deeds, calls.flatMap((call) => deedsOf(call, records.familiesOf)).filter(here));
    const kindOf = kindsOf(deeds, records);
    const literal = config.rules === "literal";
    // A run with no state may have no next one to leave anything to.
    const working = new Set(fleet.sessions.flatMap(({ id, state }) => (memory && state === "working" ? id : [])));
    const settled = deeds.filter(({ verb, session, at }) => verb !== "create" || !working.has(session) || now - at >= TIME_TO_LABEL);
    const duplicates = (0,audit/* judgement */._U)(closedAsDuplicates(deeds, kindOf, literal), null);
    const incidents = onePerCall([...duplicates.findings, ...createdUnlabelled(settled, records.families)]);
    const spotted = config.audits["session-spot-check"] === false ? [] : breachesIn(calls, guarded);
    const strikes = merged(memory?.strikes, strikesIn([...spotted, ...incidents], deeds, calls, context)).filter(({ at }) => now - at <= settings["feedback-within"]);
    const within = settings["conflict-within"];
    const crowd = { agents: settings["conflict-agents"], within, readsCount: literal };
    const { gap } = records;
    const undecided = gap || pushesInDoubt(calls, guarded).length > 0;
    return (0,audit/* judgement */._U)([
        ...incidents,
        ...duplicates.unchecked,
        ...(watch.repository ? [] : labelsUnknown(deeds)),
        ...conflictsIn(deeds, kindOf, crowd, now, records.url),
        ...needingFeedback(strikes, settings["feedback-breaches"]),
        ...(gap ? Object.keys(conductRules).map((type) => (0,audit/* unread */.gy)(gap, type)) : []),
    ], {
        bookmark: undecided ? unmoved(memory?.bookmark, now) : fleet.bookmark,
        branch: guarded.known,
        deeds: deeds
            .filter(({ verb, at }) => (verb !== "read" || crowd.readsCount) && now - at <= Math.max(2 * within, model_time/* HOUR */.dp))
            .slice(-MOST_KEPT),
        strikes: strikes.slice(-MOST_KEPT),
    });
}

;// CONCATENATED MODULE: ./build/audits/session-introspection.js







const session_introspection_settings = (0,fields/* section */.uW)({
    "every-cycles": (0,fields/* amount */.vj)(6, 1, 1000).describe("It runs again after this many cycles"),
    every: (0,fields/* span */.Ln)("30m").describe("It runs again after this long, if that comes first"),
    todos: (0,fields/* amount */.vj)(3, 1, 1000).describe("The shortest todo list that can stall"),
    "todo-stall-after": (0,fields/* span */.Ln)("30m").describe("How long such a list may stay as it is. Not under `rules: literal`"),
    "error-percent": (0,fields/* amount */.vj)(50, 1, 99).describe("The share of calls that may fail"),
    "sleep-percent": (0,fields/* amount */.vj)(80, 1, 99).describe("The share of calls that may be sleeps"),
    "sleep-calls": (0,fields/* amount */.vj)(5, 1, 50).describe("The fewest calls from which that share is judged"),
    compactions: (0,fields/* amount */.vj)(3, 2, 10).describe("Compactions that mean the context is exhausted"),
    "compactions-within": (0,fields/* span */.Ln)("30m").describe("The time in which they are counted"),
    "context-percent": (0,fields/* amount */.vj)(90, 1, 100).describe("How full a context that was never compacted may get"),
    ...conductSettings,
});
const session_introspection_memory = schemas/* object */.Ikc({
    ran: schemas/* object */.Ikc({ at: schemas/* number */.aig(), cycle: schemas/* number */.aig() }),
    conduct: conductMemory.optional(),
});
/** A skipped audit keeps its memory and resolves nothing, so its findings stand as they are until it runs again. */
function awaitTurn({ memory, settings, cycle, now }) {
    if (!memory || (0,model_time/* inFuture */.Vi)(memory.ran.at, now) || cycle < memory.ran.cycle)
        return;
    const next = { at: memory.ran.at + settings.every, cycle: memory.ran.cycle + settings["every-cycles"] };
    if (now >= next.at || cycle >= next.cycle)
        return;
    throw new model_errors/* NotDue */.y(`It is not due until cycle ${next.cycle} or ${(0,text_words/* timestamp */.vE)(next.at)}. Its findings stand.`);
}
const session_introspection_condition = { kind: "condition", subject: "session" };
const healthRules = {
    todo_stall: {
        ...session_introspection_condition,
        severity: "medium",
        title: "An agent's todo list is not moving",
        when: "`todos` or more, none completed and one in progress, unchanged for `todo-stall-after`, and no child is busy",
        remedy: "Ask the agent where it stands, or split the task in progress into smaller ones.",
        tallies: ["introspection", "stuck"],
    },
    high_error_rate: {
        ...session_introspection_condition,
        severity: "high",
        title: "Most of an agent's calls fail",
        when: "Over `error-percent` of its last 30 calls and of its last 8 failed, 10 at the least. `literal`: of 4 or more calls in 10 messages",
        remedy: "Look for what the errors share: a missing tool, a denied permission, a wrong folder or a service that is down.",
        tallies: ["introspection", "stuck"],
        alert: "only",
    },
    high_sleep_ratio: {
        ...session_introspection_condition,
        severity: "medium",
        title: "An agent mostly sleeps",
        when: "Over `sleep-percent` of its last 10 calls (`sleep-calls` at the least) only slept, and no child is busy",
        remedy: "Check that what it waits for can still happen. If it has no work, let it end.",
        tallies: ["introspection", "stuck"],
        alert: "only",
    },
    context_exhaustion: {
        ...session_introspection_condition,
        severity: "high",
        title: "An agent is running out of context",
        when: "An overflow ended it, it was compacted `compactions` times in `compactions-within`, it is `context-percent` full and never compacted, or it says so of itself. `literal`: any mention of such a limit",
        remedy: "Start it again in a new session, with a summary of where it stands. Turn on automatic compaction.",
        tallies: ["introspection", "context"],
        alert: "only",
    },
};
const sessionIntrospection = {
    id: "session-introspection",
    description: "Agents make progress, have context to spare, keep to the rules and stay out of each other's way",
    watches: ["sessions"],
    settings: session_introspection_settings,
    memory: session_introspection_memory,
    rules: { ...healthRules, ...conductRules },
    async gather(readers, context) {
        awaitTurn(context);
        const conduct = await gatherConduct(readers, { ...context, memory: context.memory?.conduct });
        const { vitals } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(906), __webpack_require__.e(526)]).then(__webpack_require__.bind(__webpack_require__, 30526));
        return { ...conduct, vitals };
    },
    judge(facts, context) {
        const { fleet } = facts;
        const { cycle, now } = context;
        const conduct = judgeConduct(facts, { ...context, memory: context.memory?.conduct });
        const remarks = [...facts.vitals(fleet, context), ...conduct.findings, ...conduct.unchecked, ...fleet.unchecked];
        return {
            ...(0,audit/* judgement */._U)(remarks, { ran: { at: now, cycle }, conduct: conduct.memory }),
            listing: { sessions: fleet.rows },
        };
    },
};

;// CONCATENATED MODULE: ./build/audits/session-spot-check.js







const session_spot_check_settings = (0,fields/* section */.uW)({
    suppressions: (0,fields/* list */.p_)((0,fields/* word */.Vm)())
        .prefault(DEFAULT_SUPPRESSIONS)
        .meta({ default: DEFAULT_SUPPRESSIONS })
        .describe("The comments that an agent may not add to a source file, by their first words"),
});
const session_spot_check_memory = schemas/* object */.Ikc({ bookmark: sessions_fleet/* bookmarkSchema */.kE, branch: knownBranchSchema.optional() });
const sessionSpotCheck = {
    id: "session-spot-check",
    description: "No agent forces a merge, pushes to the default branch or silences the type checker",
    watches: ["sessions"],
    settings: session_spot_check_settings,
    memory: session_spot_check_memory,
    rules: spotRules,
    async gather(readers, context) {
        const fleet = await readCalls(readers, context, context.memory?.bookmark, context.settings.suppressions);
        return { fleet, guarded: await readGuarded(readers, context, context.memory?.branch) };
    },
    judge({ fleet, guarded }, { memory, now }) {
        const calls = fleet.sifted;
        const doubts = pushesInDoubt(calls, guarded);
        const remarks = [
            ...breachesIn(calls, guarded),
            ...doubts,
            ...pushesElsewhere(calls),
            ...unreadCommands(calls),
            ...fleet.unchecked,
        ];
        const bookmark = doubts.length > 0 ? unmoved(memory?.bookmark, now) : fleet.bookmark;
        return { ...(0,audit/* judgement */._U)(remarks, { bookmark, branch: guarded.known }), listing: { sessions: fleet.rows } };
    },
};

;// CONCATENATED MODULE: ./build/audits/supervisor-health.js



const supervisor_health_settings = (0,fields/* section */.uW)({
    "zombie-sleeps": (0,fields/* amount */.vj)(3, 1, 50).describe("Sleeps in a row that may mean a zombie"),
    "zombie-after": (0,fields/* span */.Ln)("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
    "idle-after": (0,fields/* span */.Ln)("15m").describe("How long an expected supervisor may be idle. Not under `rules: literal`"),
    "blocked-after": (0,fields/* span */.Ln)("10m").describe("How long a session may wait on a permission or a question"),
    "stalled-after": (0,fields/* span */.Ln)("15m").describe("How long the model may be silent"),
    "retry-wait": (0,fields/* span */.Ln)("10m").describe("How long a wait to retry the provider may last"),
    "unanswered-after": (0,fields/* span */.Ln)("30m").describe("How long a call in a transcript file may go without a result"),
    "literal-errors": (0,fields/* amount */.vj)(3, 1, 50).describe("Under `rules: literal`, failed calls in a row that mean stuck"),
    "literal-repeats": (0,fields/* amount */.vj)(3, 2, 50).describe("Under `rules: literal`, equal calls that mean looping"),
});
const supervisor_health_memory = schemas/* object */.Ikc({
    bookmark: sessions_fleet/* bookmarkSchema */.kE,
    /** By session id, when the sleeping began, for those that are asleep. */
    asleep: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
});
const supervisor_health_alert = { kind: "condition", severity: "high", subject: "session", alert: "only" };
const supervisor_health_rules = {
    zombie_supervisor: {
        ...supervisor_health_alert,
        title: "An agent does nothing but sleep",
        when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, and no child of its own is busy",
        remedy: "Start it again in a new session. It has probably lost track of its task.",
        tallies: ["supervisors"],
    },
    stuck_supervisor: {
        ...supervisor_health_alert,
        title: "An agent keeps hitting the same error",
        when: "An unbroken run of 5 or more failing calls that brings no new error. `literal`: `literal-errors` failures in a row",
        remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
        tallies: ["supervisors", "introspection", "stuck"],
    },
    looping_supervisor: {
        ...supervisor_health_alert,
        title: "An agent is going round in circles",
        when: "The same call with the same result, a cycle of calls, edits that never change a check's result, or varied calls that show nothing new. `literal`: `literal-repeats` equal calls in 5 messages",
        remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
        tallies: ["supervisors", "introspection", "stuck"],
    },
    missing_supervisor: {
        ...supervisor_health_alert,
        subject: "supervisor",
        title: "An expected supervisor is not running",
        when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
        remedy: "Start it, or take it out of `supervisors`.",
        tallies: [],
    },
    session_blocked: {
        ...supervisor_health_alert,
        title: "An agent is waiting for a person",
        when: "It has waited `blocked-after` on a permission or a question",
        remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
        tallies: [],
    },
    session_stalled: {
        ...supervisor_health_alert,
        title: "An agent has stopped in the middle of its work",
        when: "A provider error ended it, its server dropped it, the model is silent for `stalled-after`, or a wait to retry is `retry-wait` long. In a transcript file, a call has no result for `unanswered-after`",
        remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
        tallies: [],
    },
};
const supervisorHealth = {
    id: "supervisor-health",
    description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
    watches: ["sessions"],
    settings: supervisor_health_settings,
    memory: supervisor_health_memory,
    rules: supervisor_health_rules,
    async gather({ sessions }, context) {
        const { watchOver, supervise } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(906), __webpack_require__.e(579)]).then(__webpack_require__.bind(__webpack_require__, 9579));
        return { watched: await watchOver(sessions, context), supervise };
    },
    judge: ({ watched, supervise }, context) => supervise(watched, context),
};

// EXTERNAL MODULE: ./build/model/runs.js
var runs = __webpack_require__(59178);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/audits/tests/runner.js
function reading(tests, lines, summary, stoppedEarly) {
    return {
        tests,
        finished: lines.filter((line) => summary.test(line)).length,
        partial: lines.some((line) => stoppedEarly.test(line)),
    };
}
/** What `pattern` captures first, on each line that it fits. */
function captures(lines, pattern) {
    return lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
}

;// CONCATENATED MODULE: ./build/audits/tests/compiled.js



const GO_FAILURE = /^ *--- FAIL: (\S+) \([\d.]+s\)$/;
const GO_PACKAGE = /^(?:ok|FAIL)\s+(\S+)\s+(?:\d+\.\d+s|\(cached\))/;
const GO_STILL_RUNNING = /^\s+((?:Test|Example|Fuzz)\S*) \([\dhms.]+\)$/;
const goEvent = schemas/* object */.Ikc({ Package: schemas/* string */.YjP(), Output: schemas/* string */.YjP() });
/** `go test -json` wraps each line, and mixes those of the packages that run side by side. */
function unwrapped(lines) {
    const byPackage = new Map();
    for (const line of lines) {
        const event = line.startsWith('{"') && line.includes('"Action":"output"') ? goEvent.safeParse((0,json/* parseJson */.q)(line)).data : undefined;
        if (!event)
            continue;
        const output = byPackage.get(event.Package) ?? [];
        output.push(event.Output.trimEnd());
        byPackage.set(event.Package, output);
    }
    return [...byPackage.values()].flat();
}
/** A test fails along with its subtests, which are the ones to name. */
function innermost(tests) {
    const parents = new Set(tests.flatMap((test) => [...test.matchAll(/\//g)].slice(0, 20).map(({ index }) => test.slice(0, index))));
    return tests.filter((test) => !parents.has(test));
}
/** A package is named only after its tests. */
const go = (plain) => {
    const lines = [...plain, ...unwrapped(plain)];
    const packages = [];
    let failing = [];
    let timedOut = false;
    for (const line of lines) {
        const test = GO_FAILURE.exec(line)?.[1] ?? (timedOut ? GO_STILL_RUNNING.exec(line)?.[1] : undefined);
        if (test)
            failing.push(test);
        timedOut = line.trim() === "running tests:" || (timedOut && test !== undefined);
        const path = GO_PACKAGE.exec(line)?.[1];
        if (path === undefined)
            continue;
        if (line.startsWith("FAIL"))
            packages.push(innermost(failing).map((name) => `${path}.${name}`));
        failing = [];
    }
    return reading([...packages.flat(), ...innermost(failing)], lines, GO_PACKAGE, /^panic: |^FAIL\s.*\[(?:build|setup) failed\]$/);
};
const CARGO_FAILURE = /^ *test (\S.*) \.\.\. FAILED$/;
const CARGO_LISTED = /^ {4}(\S+|\S+ - .*\(line \d+\))$/;
/** The closing list is all there is under `--quiet`, or when tests print over each other's results. */
function cargoListed(lines) {
    return lines.flatMap((line, end) => {
        if (!line.startsWith("test result: FAILED."))
            return [];
        let start = end;
        while (CARGO_LISTED.test(lines[start - 1] ?? ""))
            start--;
        return lines[start - 1] === "failures:" ? captures(lines.slice(start, end), CARGO_LISTED) : [];
    });
}
const cargo = (lines) => reading([...captures(lines, CARGO_FAILURE), ...cargoListed(lines)].map((name) => name.replace(/ - (?:should panic|compile(?: fail)?)$/, "").replace(/ \(line \d+\)$/, "")), lines, /^ *test result: (?:ok|FAILED)\./, /^error: could not compile /);

;// CONCATENATED MODULE: ./build/audits/tests/javascript.js


// Either runner may put the project's name before the file.
const VITEST_FAILURE = /^ {0,4}FAIL {1,3}(?:\|[^|]{1,80}\| {1,2}| ?\S{1,80} {2}(?:\(\w+\) {1,2})?)?(\S[^>]{0,300}\.[cm]?[jt]sx? > .+)$/;
const VITEST_FILES = /^ *Test Files {2}(.+) \((\d+)\)$/;
/** With `--bail`, the files that passed, failed or were skipped are fewer than all of them. */
function bailed(line) {
    const [, counts, total] = VITEST_FILES.exec(line) ?? [];
    return counts !== undefined && (0,collections/* sum */.cz)((counts.match(/\d+/g) ?? []).map(Number)) < Number(total);
}
const vitest = (lines) => {
    const read = reading(captures(lines, VITEST_FAILURE), lines, /^ *Tests {2}\d+ (?:failed|passed)/, /^⎯+ (?:Failed Suites|Unhandled Errors?) /);
    return { ...read, partial: read.partial || lines.some(bailed) };
};
const JEST_FILE = /^ ?(FAIL|PASS) {1,3}(?:\S{1,80} {1,2})??(\S+\.[cm]?[jt]sx?)(?: \(.{1,40}\))?$/;
const JEST_FAILURE = /^ {0,4}● (\S.*)$/;
const JEST_SUMMARY = /^Tests: +\d+ /;
/** Jest gives these the same bullet as a failing test. */
const JEST_NOTICE = /^(?:Console$|Test suite failed to run|Cannot log after tests|process\.exit called|(?:Validation|Deprecation) (?:Warning|Error))/;
const jest = (lines) => {
    const tests = [];
    let file;
    for (const line of lines) {
        const [, result, path] = JEST_FILE.exec(line) ?? [];
        if (result || JEST_SUMMARY.test(line))
            file = result === "FAIL" ? path : undefined;
        const title = file && JEST_FAILURE.exec(line)?.[1];
        if (title && !JEST_NOTICE.test(title))
            tests.push(`${file} › ${title}`);
    }
    return reading(tests, lines, JEST_SUMMARY, /^ *● Test suite failed to run|^Test Suites: .* \d+ of \d+ total/);
};

// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
;// CONCATENATED MODULE: ./build/audits/tests/log-lines.js

/** No runner's line of interest is longer, and no pattern is tried on more. */
const LONGEST_LINE = 1000;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,20}(?:Z|[+-]\d\d:\d\d) ?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it removes
const ESCAPE = /\x1b(?:\[[0-?]{0,40}[@-~]|\][^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;
/** GitHub shows a step's script in this colour before it runs it. */
const SCRIPT = "\x1b[36;1m";
/** What a problem matcher, BuildKit, Compose, act, Turborepo or pnpm puts before each line of a command. */
const WRAPPER = /^(?:##\[(?:error|group)\]|::group::|#\d+ \d+\.\d+ |[\w.-]{1,60}-\d+ {1,20}\| |\| (?!(?:PASS|FAIL|SKIP) \|)|[\w@/.-]{1,80}[: ]test[\w:-]{0,30}: )/;
function shown(raw) {
    const line = (0,redact/* wholeWords */.pC)(raw, LONGEST_LINE).replace(TIMESTAMP, "");
    if (line.startsWith(SCRIPT))
        return "";
    const text = line.replace(ESCAPE, "").replace(/\r{1,2}$/, "");
    // After a carriage return, a terminal writes over what came before.
    return text
        .slice(text.lastIndexOf("\r") + 1)
        .replace(WRAPPER, "")
        .trimEnd();
}
/** The lines of a CI log as the test runner wrote them, without colours or blank lines. */
function linesOf(log) {
    return log.split(/\n+/).map(shown).filter(Boolean);
}

;// CONCATENATED MODULE: ./build/audits/tests/python.js

// A test's parameters may hold anything, " - " included, which also leads in the message.
const NODE_ID = String.raw `([^\s:]{1,300}\.\w{1,8}::[^\s\[]{1,300}(?:\[.*?\])?)`;
const PYTEST_SUMMARY_LINE = new RegExp(String.raw `^(?:\[gw\d+\] \[ *\d+%\] )?(?:FAILED|ERROR) ${NODE_ID}(?: - .*)?$`);
const PYTEST_VERBOSE_LINE = new RegExp(String.raw `^${NODE_ID} (?:FAILED|ERROR)(?: +\[[ \d%/]+\])?$`);
const pytest = (lines) => reading([...captures(lines, PYTEST_SUMMARY_LINE), ...captures(lines, PYTEST_VERBOSE_LINE)], lines, /^(?:=+ )?\d+ (?:failed|passed)\b.* in \d+\.\d+s/, /^!{3,} |^_+ ERROR collecting /);
const BEHAVE_HEADING = /^(?:Failing|Errored) scenarios:$/;
const BEHAVE_SCENARIO = /^ +(\S.{0,300}?\.feature):\d+ +(\S.*)$/;
/** A scenario's line number is left out, as it moves with every edit above it. */
const behave = (lines) => {
    const tests = [];
    let listing = false;
    for (const line of lines) {
        const scenario = listing ? BEHAVE_SCENARIO.exec(line) : null;
        if (scenario)
            tests.push(`${scenario[1]}: ${scenario[2]}`);
        listing = scenario !== null || BEHAVE_HEADING.test(line);
    }
    return reading(tests, lines, /^\d+ scenarios? passed, /, /^\d+ (?:features?|scenarios?) passed, .* untested$|^ABORTED/);
};
const ROBOT_WIDTH = 70;
const ROBOT_RULE = /^={20,}$/;
const ROBOT_DASHES = /^-{20,}$/;
const ROBOT_RESULT = /\| (?:PASS|FAIL|SKIP) \|$/;
const ROBOT_TOTALS = /^\d+ (?:critical )?(?:test|task)s?(?: total)?, \d+ passed, \d+ failed/;
/** Without the documentation, the padding and what follows it. */
function nameIn(line) {
    return (line
        .replace(ROBOT_RESULT, "")
        .split(/ :: | {2}/, 1)[0]
        ?.trim() ?? "");
}
/** Rules divide the output into a block for each suite's start, each test, and each suite's end. */
function robotBlocks(lines) {
    const blocks = [];
    let start = 0;
    for (const [end, line] of lines.entries()) {
        const underlined = ROBOT_RULE.test(line);
        if (!underlined && !ROBOT_DASHES.test(line))
            continue;
        blocks.push({ lines: lines.slice(start, end), underlined });
        start = end + 1;
    }
    return [...blocks, { lines: lines.slice(start), underlined: false }];
}
function robotVerbose(all) {
    if (!all.some((line) => ROBOT_RULE.test(line) || ROBOT_TOTALS.test(line)))
        return [];
    let suite = "";
    return robotBlocks(all).flatMap(({ lines, underlined }) => {
        const [first = ""] = lines;
        const at = lines.findIndex((line) => ROBOT_RESULT.test(line));
        const result = lines[at];
        if (!result && underlined && lines.length === 1)
            suite = `${nameIn(first)}.`;
        // A suite's result looks like a test's, but has totals after it.
        if (!result?.endsWith("| FAIL |") || lines.slice(at).some((line) => ROBOT_TOTALS.test(line)))
            return [];
        // What a test prints lands after its padded name, and pushes its result onto a line of its own.
        const line = result === "| FAIL |" ? first : result;
        // With no suite above it, only its padding tells it from a row of some table.
        return suite || line.length >= ROBOT_WIDTH ? suite + nameIn(line) : [];
    });
}
function robotDotted(lines) {
    return lines.flatMap((line, index) => {
        const isHeading = line.startsWith("FAIL: ") && /^[-=]{78,}$/.test(lines[index - 1] ?? "");
        // Python's unittest has the same heading, between shorter rules.
        return isHeading ? line.slice("FAIL: ".length) : [];
    });
}
const robot = (lines) => reading([...robotVerbose(lines), ...robotDotted(lines)], lines, /^Output: +\S/, /^(?:Failure occurred and exit-on-failure|Test execution stopped due to|Parent suite setup failed)/);

;// CONCATENATED MODULE: ./build/audits/tests/failures.js








const TESTS_PER_LOG = 100;
const LONGEST_NAME = 250;
const RUNNERS = [vitest, jest, pytest, behave, robot, go, cargo];
const failuresSchema = schemas/* object */.Ikc({
    tests: schemas/* array */.YOg(schemas/* string */.YjP()),
    finished: schemas/* number */.aig(),
    partial: schemas/* boolean */.zMY(),
    gap: schemas/* string */.YjP().optional(),
});
const SAYS_NOTHING = { tests: [], finished: 0, partial: true };
function failuresIn(log, redact) {
    if ("missing" in log)
        return { ...SAYS_NOTHING, gap: `was not read: ${log.missing}` };
    const lines = linesOf(log.text);
    const readings = RUNNERS.map((runner) => runner(lines));
    const named = (0,collections/* unique */.Am)(readings.flatMap(({ tests }) => tests));
    // Cleaned as findings and state are, so that a name is the same when it comes back from either.
    const tests = (0,collections/* unique */.Am)(named.slice(0, TESTS_PER_LOG).map((name) => (0,text_escape/* excerpt */.Kb)(name, redact, LONGEST_NAME))).filter(Boolean);
    const gap = [
        named.length > TESTS_PER_LOG && `names ${named.length} failing tests, over the limit of ${TESTS_PER_LOG}`,
        log.cut && `is over the limit of ${limits/* LIMITS */.b1.logTailBytes / limits/* MIB */.D6} MiB, so only its end was read`,
        named.length === 0 && log.text.includes("\0") && "is binary",
    ].find((reason) => reason !== false);
    return {
        tests,
        finished: (0,collections/* sum */.cz)(readings.map(({ finished }) => finished)),
        partial: gap !== undefined || readings.some(({ partial }) => partial),
        gap,
    };
}

;// CONCATENATED MODULE: ./build/audits/tests/attempts.js







const LOGS_PER_CYCLE = 20;
const ATTEMPTS_KEPT = 5;
/** A log may reach its store a little after its job has ended. */
const LOG_SETTLES = 10 * model_time/* MINUTE */.pY;
/** Characters of test names kept from earlier commits. State has to fit in an issue. */
const NAMES_KEPT = 30_000;
const recordsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    stamp: schemas/* string */.YjP(),
    attempts: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        name: schemas/* string */.YjP(),
        passed: schemas/* boolean */.zMY(),
        at: schemas/* number */.aig(),
        url: schemas/* string */.YjP().optional(),
        failures: failuresSchema.optional(),
    })),
}));
/** The attempt that made a check red. A scheduled run may have failed the same job since. */
function lastFailure({ attempts }, check) {
    const failures = attempts.filter(({ name, passed }) => !passed && name === (0,runs/* jobName */.d)(check));
    return failures.findLast(({ at }) => at === check.at) ?? failures.at(-1);
}
function wasRead({ failures }) {
    return failures !== undefined && failures.gap === undefined;
}
/** A forge forgets attempts and their logs, so what was seen of them is kept. */
function attempts_merged(known, listed) {
    const all = new Map(known.map((one) => [one.id, one]));
    for (const job of listed)
        all.set(job.id, { ...job, failures: all.get(job.id)?.failures });
    const inOrder = [...all.values()].sort((a, b) => a.at - b.at);
    // A schedule adds attempts without end. The first is the push's own.
    const alike = [...(0,collections/* groupBy */.$z)(inOrder, ({ name, passed }) => `${name} ${passed}`).values()];
    const dropped = new Set(alike.flatMap((attempts) => attempts.slice(1, -ATTEMPTS_KEPT)));
    return inOrder.filter((one) => !dropped.has(one));
}
/** Lists attempts and reads their logs, each log once. */
class Inquiry {
    #logsLeft = LOGS_PER_CYCLE;
    #forge;
    #known;
    #now;
    #redact;
    constructor(forge, known, { now, redact }) {
        this.#forge = forge;
        this.#known = known;
        this.#now = now;
        this.#redact = redact;
    }
    recall(sha) {
        return this.#known.find((record) => record.sha === sha) ?? { sha, stamp: "", attempts: [] };
    }
    async list(sha, checks, again) {
        const [known, stamp] = [this.recall(sha), stampOf(checks)];
        const jobs = checks.length > 0 && (again || known.stamp !== stamp) ? await (0,model_errors/* attempt */.CD)(this.#forge.jobs(sha, checks)) : [];
        return (0,model_errors/* failed */.gz)(jobs)
            ? { record: known, gap: jobs }
            : { record: { sha, stamp, attempts: attempts_merged(known.attempts, jobs) } };
    }
    /** Fills in the `failures` of the attempts, and gives the first error. */
    async readLogs(sha, attempts) {
        const due = attempts.filter(({ passed, failures }) => !passed && !failures);
        const taken = due.slice(0, this.#logsLeft);
        this.#logsLeft -= taken.length;
        const errors = await Promise.all(taken.map((job) => this.#readLog(sha, job)));
        if (taken.length === due.length)
            return errors.find(model_errors/* failed */.gz);
        return new model_errors/* WatchdogError */.Mb(`Over the limit of ${LOGS_PER_CYCLE} logs in a cycle. The next cycle reads on.`);
    }
    async #readLog(sha, job) {
        const log = await (0,model_errors/* attempt */.CD)(this.#forge.log(sha, job));
        if ((0,model_errors/* failed */.gz)(log))
            return log;
        job.failures = failuresIn(log, this.#redact);
        if ("missing" in log && this.#now - job.at < LOG_SETTLES)
            job.failures.unsettled = true;
        return undefined;
    }
}
/** `commits` starts at the red one. Those before it are read only for the jobs in which tests fail. */
async function readAttempts(forge, [red, ...before], failing, known, occasion) {
    const inquiry = new Inquiry(forge, structuredClone(known), occasion);
    // Always listed again, since a run that someone starts by hand changes none of the commit's checks.
    const { record, gap } = await inquiry.list(red.sha, failing, true);
    const logGap = await inquiry.readLogs(red.sha, failing.flatMap((check) => lastFailure(record, check) ?? []));
    const names = new Set(failing.filter((check) => lastFailure(record, check)?.failures?.tests.length).map(runs/* jobName */.d));
    const listed = await Promise.all(before.map(({ sha, checks }) => {
        if (names.size === 0)
            return { record: inquiry.recall(sha) };
        if ((0,model_errors/* failed */.gz)(checks))
            return { record: inquiry.recall(sha), gap: checks };
        return inquiry.list(sha, checks.filter((check) => names.has((0,runs/* jobName */.d)(check))), false);
    }));
    const records = [record, ...listed.map((one) => one.record)];
    const logGaps = await Promise.all(records.map(({ sha, attempts }) => inquiry.readLogs(sha, attempts.filter(({ name }) => names.has(name)))));
    return { records, gaps: { red: gap ?? logGap, earlier: [...listed.map((one) => one.gap), ...logGaps].find(model_errors/* failed */.gz) } };
}
/** What is worth remembering. Past the space for names, an earlier commit's log counts as read and says nothing. */
function toRemember(records) {
    let space = NAMES_KEPT;
    const kept = (failures, depth) => {
        if (!failures || failures.unsettled)
            return undefined;
        if (depth > 0)
            space -= failures.tests.join("").length;
        return space < 0 ? SAYS_NOTHING : failures;
    };
    return records
        .filter(({ stamp, attempts }) => stamp !== "" || attempts.length > 0)
        .map((record, depth) => ({
        ...record,
        attempts: record.attempts.map((one) => ({ ...one, failures: kept(one.failures, depth) })),
    }));
}

;// CONCATENATED MODULE: ./build/audits/tests/flakiness.js

/**
 * Most runners do not name what passed. A test passed in a failed job only if the tests there all ran, at least as
 * far as they did where it `failedIn`, and it was not among those that failed.
 */
function passedIn(test, { passed, failures }, failedIn) {
    if (passed || !failures)
        return passed;
    const ranAsFar = failures.finished >= Math.max(1, failedIn.failures?.finished ?? 0);
    return ranAsFar && !failures.partial && !failures.tests.includes(test);
}
/** Oldest first, and only in the same job: a test that fails on one platform and passes on another is broken. */
function resultsOf(test, failedIn, records) {
    return records.toReversed().flatMap(({ sha, attempts }) => attempts.flatMap((job) => {
        if (job.name !== failedIn.name)
            return [];
        if (job.failures?.tests.includes(test))
            return { sha, passed: false, job };
        return passedIn(test, job, failedIn) ? { sha, passed: true, job } : [];
    }));
}
function flakiness(results) {
    const failures = results.filter(({ passed }) => !passed);
    const both = results.findLast(({ sha, passed }) => passed && failures.some((one) => one.sha === sha));
    if (both)
        return `passed and failed on the same commit, ${(0,text_words/* shortSha */.Fu)(both.sha)}`;
    const first = results.findIndex(({ passed }) => !passed);
    const between = results.slice(first).findLast(({ passed }) => passed);
    return (between &&
        `comes and goes: it failed on ${(0,text_words/* shortSha */.Fu)(results[first]?.sha ?? "")}, passed on ${(0,text_words/* shortSha */.Fu)(between.sha)} and fails again`);
}
/** `records` starts at the red commit, where the test fails in each of `jobs`. */
function diagnose(test, jobs, records) {
    const byJob = jobs.map((job) => resultsOf(test, job, records));
    const results = byJob.find(flakiness) ?? byJob[0] ?? [];
    const first = results.findIndex(({ passed }) => !passed);
    // From its last pass before the trouble.
    const telling = results.slice(Math.max(0, first - 1));
    return {
        flaky: flakiness(results),
        since: results[first]?.job.at ?? 0,
        evidence: telling.toReversed().map(({ sha, passed, job }) => ({
            text: `${passed ? "Passed" : "Failed"} on ${(0,text_words/* shortSha */.Fu)(sha)} in ${job.name}`,
            url: job.url,
        })),
    };
}

;// CONCATENATED MODULE: ./build/audits/tests/red-branch.js







const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
const TEST_TYPES = [FLAKY, BROKEN];
/** What an issue's title has room for. */
const LONGEST_TITLE = 100;
/** Why a failing check's tests are not all known. */
function blindSpot(check, record) {
    const job = lastFailure(record, check);
    const gap = job ? job.failures?.gap : "was not read: it did not run in Actions, so the forge has none";
    return gap && `The log of ${(0,runs/* jobName */.d)(check)} on ${(0,text_words/* shortSha */.Fu)(record.sha)} ${gap}.`;
}
function noTests({ name, failures }, sha) {
    if (!failures || failures.gap || failures.tests.length > 0)
        return undefined;
    const reason = `Its log on ${(0,text_words/* shortSha */.Fu)(sha)} names no failing test. Another step failed, or the test runner is not one that the watchdog reads.`;
    return { subject: name, reason };
}
/** A test on an issue that is not named now may only have been kept from running, say by a broken build. */
function unseen({ type, subject }, red, record) {
    const test = subject.id;
    const failedIn = red.records.flatMap(({ attempts }) => attempts.filter(({ failures }) => failures?.tests.includes(test)));
    const checks = (0,model_errors/* failed */.gz)(red.commit.checks) ? [] : red.commit.checks;
    const passesNow = (earlier) => checks.some((check) => {
        if ((0,runs/* jobName */.d)(check) !== earlier.name)
            return false;
        const job = check.state === "failed" ? lastFailure(record, check) : undefined;
        return job ? passedIn(test, job, earlier) : check.state === "passed";
    });
    const seen = failedIn.length > 0 ? failedIn.every(passesNow) : !red.pending;
    return seen ? undefined : { type, subject: test, reason: `Nothing shows that it ran on ${(0,text_words/* shortSha */.Fu)(record.sha)}.` };
}
/** A test stays on the issue that it is on, however the count changes. The end of a name says the most. */
function groupOf(test, type, alone, standing) {
    const filed = standing.find((finding) => finding.type === type && finding.subject.id === test);
    if (filed)
        return filed.group;
    if (!alone)
        return undefined;
    return test.length > LONGEST_TITLE ? `…${test.slice(1 - LONGEST_TITLE)}` : test;
}
function judgeRedBranch(red, standing, ownIssues) {
    const { records, gaps, failing } = red;
    const [record] = records;
    if (!record)
        return [];
    const jobs = (0,collections/* unique */.Am)(failing.flatMap((check) => lastFailure(record, check) ?? []));
    const byTest = (0,collections/* groupBy */.$z)(jobs.flatMap((job) => (job.failures?.tests ?? []).map((test) => ({ test, job }))), ({ test }) => test);
    const findings = [...byTest].flatMap(([test, named]) => {
        const { flaky, since, evidence } = diagnose(test, named.map(({ job }) => job), records);
        // What showed it to be flaky may be in what could not be read.
        if (!flaky && gaps.earlier && (0,audit/* stands */.Ed)(standing, FLAKY, test))
            return [];
        const type = flaky ? FLAKY : BROKEN;
        const where = (0,text_words/* listOf */.c3)(named.map(({ job }) => job.name), 3);
        return {
            type,
            subject: { kind: "test", id: test, url: named[0].job.url },
            summary: flaky ? `It ${flaky}, in ${where}.` : `It fails on ${(0,text_words/* shortSha */.Fu)(record.sha)}, in ${where}.`,
            evidence,
            since,
            group: groupOf(test, type, byTest.size <= ownIssues, standing),
        };
    });
    const reasons = gaps.red ? [] : (0,collections/* unique */.Am)(failing.flatMap((check) => blindSpot(check, record) ?? []));
    const gone = standing.filter(({ type, subject }) => TEST_TYPES.includes(type) && !byTest.has(subject.id));
    return [
        ...findings,
        ...TEST_TYPES.flatMap((type) => gaps.red ? (0,audit/* unread */.gy)(gaps.red, type) : reasons.map((reason) => ({ type, reason }))),
        gaps.earlier && !gaps.red ? (0,audit/* unread */.gy)(gaps.earlier, FLAKY) : undefined,
        ...jobs.map((job) => noTests(job, record.sha)),
        ...gone.map((finding) => unseen(finding, red, record)),
    ];
}

;// CONCATENATED MODULE: ./build/audits/tests/runs.js






/** A workflow that none of this many pushes started is no longer judged. */
const RECENT_PUSHES = 10;
const commitRunsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    stamp: schemas/* string */.YjP().optional(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ workflow: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), took: schemas/* number */.aig().optional(), url: schemas/* string */.YjP().optional() })),
}));
/** A check from outside Actions stands for a workflow of its own. */
function workflowOf(check) {
    return (0,runs/* partsOf */.C)(check).workflow ?? check.name;
}
/** A run took as long as its longest job. */
function runsFrom(checks) {
    const pushed = checks.filter((check) => !check.own && ((0,runs/* partsOf */.C)(check).event ?? "push") === "push");
    return [...(0,collections/* groupBy */.$z)(pushed, workflowOf)].flatMap(([workflow, jobs]) => {
        const failure = jobs.find(({ state }) => state === "failed");
        if (failure)
            return { workflow, passed: false, url: failure.url };
        const passes = jobs.filter(({ state }) => state !== "skipped");
        if (passes.length === 0 || passes.some(({ state }) => state !== "passed"))
            return [];
        const times = passes.flatMap(({ took }) => took ?? []);
        return { workflow, passed: true, took: times.length > 0 ? Math.max(...times) : undefined };
    });
}
/** A commit is read once, and again only while it is recent and its checks change. */
async function byCommit(forge, { recent, depth, known }) {
    const { commits } = await readWindow(forge, depth);
    return Promise.all(commits.map(async ({ sha }) => {
        const checks = recent.find((commit) => commit.sha === sha)?.checks;
        if ((0,model_errors/* failed */.gz)(checks))
            throw checks;
        const [stamp, remembered] = [checks && stampOf(checks), known.find((commit) => commit.sha === sha)];
        if (remembered && (stamp === undefined || stamp === remembered.stamp))
            return { ...remembered, stamp };
        return { sha, stamp, runs: checks?.length === 0 ? [] : runsFrom(await forge.timedChecks(sha)) };
    }));
}
/** The runs of the workflows that still run, and that have a say in whether the branch is red. */
async function readRuns(forge, sources) {
    const seen = sources.recent.map(({ checks }) => ((0,model_errors/* failed */.gz)(checks) ? [] : checks));
    const gating = new Set(seen.flatMap((checks) => requiredAmong(checks, sources.required)).map(workflowOf));
    const idle = new Set(seen
        .flat()
        .map(workflowOf)
        .filter((workflow) => !gating.has(workflow)));
    const judged = (runs) => {
        const latest = (0,collections/* unique */.Am)(runs.map(({ sha }) => sha)).slice(0, RECENT_PUSHES);
        const running = new Set(runs.filter(({ sha }) => latest.includes(sha)).map(({ workflow }) => workflow));
        return runs.filter(({ workflow }) => running.has(workflow) && !idle.has(workflow));
    };
    // Where the watchdog is one job of a workflow, that workflow's own verdict counts the watchdog's in.
    const shared = seen.flat().some((check) => check.own && gating.has(workflowOf(check)));
    const listed = shared ? [] : judged(await forge.pushRuns());
    if (listed.length > 0)
        return { runs: listed, commits: [] };
    const commits = await byCommit(forge, sources);
    return { runs: judged(commits.flatMap(({ sha, runs }) => runs.map((run) => ({ ...run, sha })))), commits };
}

;// CONCATENATED MODULE: ./build/audits/tests/trends.js



const FAILURE_RATE = "ci_failure_rate";
const SLOWDOWN = "ci_slowdown";
/** A median of fewer says little. */
const FEWEST_TIMED = 5;
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
function clock(milliseconds) {
    const seconds = Math.round(milliseconds / model_time/* SECOND */.Z2);
    const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
    return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(" ");
}
/** Half the runs are enough to tell, and so are more failures than the full number could make up for. */
function failureRate(workflow, all, limits) {
    const runs = all.slice(0, limits.runs);
    const failures = runs.filter(({ passed }) => !passed);
    const isOver = (total) => failures.length * 100 > total * limits["failure-percent"];
    if (runs.length < limits.runs / 2 && !isOver(limits.runs))
        return undefined;
    if (!isOver(runs.length))
        return { bad: false };
    return {
        bad: true,
        words: `${workflow} failed ${failures.length} of its last ${runs.length} runs (${Math.round((failures.length * 100) / runs.length)}%)`,
        evidence: failures.map(({ sha, url }) => ({ text: `${workflow} failed on ${(0,text_words/* shortSha */.Fu)(sha)}`, url })),
    };
}
/** Only runs that passed are timed, since one that fails stops short. */
function slowdown(workflow, all, limits) {
    const timed = all.filter(({ passed, took = 0 }) => passed && took > 0).slice(0, 2 * limits.runs);
    const split = Math.floor(Math.min(limits.runs, timed.length) / 2);
    if (split < FEWEST_TIMED)
        return undefined;
    const times = timed.map(({ took = 0 }) => took);
    const [recent, earlier] = [median(times.slice(0, split)), median(times.slice(split))];
    if (recent * 100 < earlier * limits["slowdown-percent"] || recent - earlier < limits["slowdown-at-least"])
        return { bad: false };
    return {
        bad: true,
        words: `${workflow} takes ${clock(recent)}, ${(recent / earlier).toFixed(1)} times as long as before`,
        evidence: [
            { text: `Median of the last ${split} passing runs of ${workflow}: ${clock(recent)}`, url: timed[0]?.url },
            { text: `Median of the ${timed.length - split} before them: ${clock(earlier)}`, url: timed.at(-1)?.url },
        ],
    };
}
/** Each workflow is judged alone, so that a quick one that always passes cannot hide the one with the tests. */
function judgeTrends(runs, subject, limits) {
    const workflows = [...(0,collections/* groupBy */.$z)(runs, ({ workflow }) => workflow)].sort(([a], [b]) => a.localeCompare(b, "en"));
    const judge = (type, trendOf, needed) => {
        const trends = workflows.flatMap(([workflow, own]) => trendOf(workflow, own, limits) ?? []);
        if (trends.length === 0)
            return { type, reason: `No workflow has ${needed} on ${subject.id} yet.` };
        const bad = trends.filter((trend) => trend.bad);
        if (bad.length === 0)
            return undefined;
        const sentences = bad.map(({ words }) => words);
        return {
            type,
            subject,
            summary: `${(0,text_words/* listOf */.c3)(sentences, 3)}.`,
            evidence: bad.flatMap(({ evidence }) => evidence),
        };
    };
    return [
        judge(FAILURE_RATE, failureRate, `${Math.ceil(limits.runs / 2)} finished runs`),
        judge(SLOWDOWN, slowdown, `${2 * FEWEST_TIMED} passing runs of known length`),
    ];
}

;// CONCATENATED MODULE: ./build/audits/test-health.js










const test_health_settings = (0,fields/* section */.uW)({
    commits: (0,fields/* amount */.vj)(10, 1, 50).describe("How many commits back a failing test's earlier results are looked for"),
    "own-issues": (0,fields/* amount */.vj)(5, 0, 100).describe("Up to this many failing tests get an issue each. More share one"),
    runs: (0,fields/* amount */.vj)(20, 10, 50).describe("How many of a workflow's latest runs the failure rate covers"),
    "failure-percent": (0,fields/* amount */.vj)(30, 0, 100).describe("The share of those runs that may fail"),
    "slowdown-percent": (0,fields/* amount */.vj)(150, 101, 10_000).describe("The recent median duration, as a share of the earlier one, that is a slowdown"),
    "slowdown-at-least": (0,fields/* span */.Ln)("2s").describe("How much longer the median must also have become. Forges count whole seconds"),
});
const test_health_memory = schemas/* object */.Ikc({
    /** The commit that made the branch red. */
    red: schemas/* string */.YjP().optional(),
    records: recordsSchema,
    commits: commitRunsSchema,
});
async function readRed(forge, recent, verdict, known, occasion) {
    if (verdict.state !== "failed")
        return undefined;
    const { commit, depth, failing, pending } = verdict;
    return {
        commit,
        failing,
        pending,
        ...(await readAttempts(forge, [commit, ...recent.slice(depth + 1)], failing, known, occasion)),
    };
}
const testHealth = {
    id: "test-health",
    description: "Which tests keep the default branch red, and whether CI is getting slower or less reliable",
    settings: test_health_settings,
    memory: test_health_memory,
    rules: {
        flaky_test_on_master: {
            kind: "condition",
            severity: "critical",
            subject: "test",
            title: "A flaky test is failing the default branch",
            when: "The branch is red, and a test that the failing job's log names passed and failed on one commit, or comes and goes",
            remedy: "Skip the test in a pull request to unblock merging. Then find what it depends on by chance, such as timing, order or the network, and turn it back on.",
            tallies: ["quality"],
            label: "ci-blocker",
            dispatch: "test-skipper",
        },
        broken_test_on_master: {
            kind: "condition",
            severity: "critical",
            subject: "test",
            title: "A broken test is failing the default branch",
            when: "The branch is red, and a test that the failing job's log names has not passed since it first failed",
            remedy: "Fix or revert the first commit that it failed on. If the change was meant, update the test.",
            tallies: ["quality"],
            label: "ci-blocker",
            dispatch: "test-skipper",
        },
        ci_slowdown: {
            kind: "condition",
            severity: "medium",
            subject: "branch",
            title: "CI has become slower",
            when: "The median duration of a workflow's latest passing runs is 1.5 times that of the runs before them",
            remedy: "Compare the step times of a recent run with an earlier one's. Look for new slow tests and for a cache that misses.",
            tallies: ["quality"],
        },
        ci_failure_rate: {
            kind: "condition",
            severity: "medium",
            subject: "branch",
            title: "CI fails often on the default branch",
            when: "Over 30% of a workflow's last 20 runs on the default branch failed",
            remedy: "See what the failed runs share. Fix a test or step that fails by chance, and have pull requests brought up to date before they merge.",
            tallies: ["quality"],
        },
    },
    async gather({ forge }, { config, settings, memory, now, redact }) {
        const branch = await forge.branch();
        const [required, window] = await Promise.all([requiredChecks(forge, config), readWindow(forge, settings.commits)]);
        const recent = await withChecks(forge, window.commits);
        const verdict = standingOf(branch, recent, required, memory?.red);
        // The tests first: if time or quota runs out, it is the trends that wait.
        const red = await readRed(forge, recent, verdict, memory?.records ?? [], { now, redact });
        const history = await (0,model_errors/* attempt */.CD)(readRuns(forge, { recent, required, depth: 2 * settings.runs, known: memory?.commits ?? [] }));
        if ((0,model_errors/* failed */.gz)(history) && verdict.state === "unknown" && verdict.why.failed)
            throw history;
        const bare = recent.every(({ checks }) => !(0,model_errors/* failed */.gz)(checks) && checks.every(({ own }) => own));
        if (bare && !(0,model_errors/* failed */.gz)(history) && history.runs.length === 0)
            throw new model_errors/* NotApplicable */.bQ(`No CI has run on the latest commits of ${branch.name}.`);
        return { branch, recent, verdict, red, history };
    },
    judge({ branch, recent, verdict, red, history }, { settings, memory, standing }) {
        const tests = red ? judgeRedBranch(red, standing, settings["own-issues"]) : [];
        const undecided = verdict.state === "unknown" ? TEST_TYPES.map((type) => ({ type, ...verdict.why })) : [];
        const trends = (0,model_errors/* failed */.gz)(history)
            ? [FAILURE_RATE, SLOWDOWN].map((type) => (0,audit/* unread */.gy)(history, type))
            : judgeTrends(history.runs, { kind: "branch", id: branch.name, url: branch.url }, settings);
        const stillRecent = memory?.records.filter(({ sha }) => recent.some((commit) => commit.sha === sha));
        const judged = (0,audit/* judgement */._U)([...tests, ...undecided, ...trends], {
            red: verdict.state === "unknown" ? memory?.red : red?.commit.sha,
            records: red ? toRemember(red.records) : (stillRecent ?? []),
            commits: (0,model_errors/* failed */.gz)(history) ? (memory?.commits ?? []) : history.commits,
        });
        const isUnchecked = (rule) => judged.unchecked.some(({ type, subject }) => type === rule && !subject);
        return {
            ...judged,
            blind: !red?.records[0]?.attempts.some(wasRead) && Object.keys(testHealth.rules).every(isUnchecked),
        };
    },
};

;// CONCATENATED MODULE: ./build/audits/ticket-hierarchy.js









const ticket_hierarchy_settings = (0,fields/* section */.uW)({
    "min-children": (0,fields/* amount */.vj)(2, 1, 100).describe("How many children an unfinished Epic must have"),
});
async function readClosed(forge, words, epics) {
    const links = epics.flatMap((epic) => ((0,model_errors/* failed */.gz)(epic.links) ? [] : epic.links));
    const needed = links.some(({ number, open, labels }) => number && !open && !labels);
    return needed ? (0,model_tickets/* orGap */.aS)(forge.closedTicketsOf(words.kindOf("epic", "legendary"), 0)) : { items: [] };
}
function withoutLegendary({ ticket, links }, { words, known, gap }) {
    const [type, subject] = ["epic_without_legendary", String(ticket.number)];
    if ((0,model_errors/* failed */.gz)(links))
        return (0,audit/* unread */.gy)(links, type, subject);
    const above = links.filter(({ relation }) => relation !== "child");
    if (above.some((link) => words.has(known.get(link.number) ?? link, "legendary")))
        return;
    if (gap)
        return (0,audit/* unread */.gy)(gap, type, subject);
    if (above.some(({ number, labels }) => !number && !labels))
        return { type, subject, reason: "It is linked to an issue of another repository, which may be its Legendary." };
    return rules_about(ticket, type, "An Epic with no Legendary", { text: "No Legendary is linked to it", url: ticket.url });
}
/** A dependency on another Epic is no child, and one in both directions is one child. */
function childrenOf(links, { words, known }) {
    const children = links.filter((link) => {
        const other = known.get(link.number);
        if (link.relation === "parent" || (other && words.isOwn(other)))
            return false;
        return link.relation === "child" || !words.has(other ?? link, "epic", "legendary");
    });
    return new Set(children.map((link) => link.number ?? link)).size;
}
function tooSmall({ ticket, links }, facts, least) {
    const type = "epic_too_small";
    if (facts.words.has(ticket, "completed"))
        return;
    if ((0,model_errors/* failed */.gz)(links))
        return (0,audit/* unread */.gy)(links, type, String(ticket.number));
    const children = childrenOf(links, facts);
    if (children >= least)
        return;
    const what = `An Epic with ${(0,text_words/* count */.U9)(children, "child", "children")}`;
    return rules_about(ticket, type, what, { text: `It should have at least ${least}`, url: ticket.url });
}
const ticketHierarchy = {
    id: "ticket-hierarchy",
    description: "Each Epic has a Legendary above it and issues below it",
    settings: ticket_hierarchy_settings,
    memory: schemas/* null */.chJ(),
    rules: {
        epic_without_legendary: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An Epic has no parent Legendary",
            when: "It is open, and neither a sub-issue of a Legendary nor linked to one by a dependency in either direction",
            remedy: "Link it to the Legendary that it serves.",
            tallies: ["links"],
        },
        epic_too_small: {
            kind: "condition",
            severity: "low",
            subject: "issue",
            title: "An Epic has too few children",
            when: "It is open, not completed, and has fewer than `min-children` children, open or closed",
            remedy: "Break it down into issues and link them, or make it an ordinary issue.",
            tallies: ["links"],
        },
    },
    async gather({ forge }, { config }) {
        const words = await readVocabulary(forge, config);
        const obstacle = words.lacks("epic") ?? words.lacksLinks();
        const rules = rulesInForce({ epic_without_legendary: obstacle ?? words.lacks("legendary"), epic_too_small: obstacle }, config);
        const open = await readOpenWith(forge, words, "epic", "legendary");
        const epics = await Promise.all(open.items
            .filter((ticket) => words.has(ticket, "epic") && !words.has(ticket, "legendary") && !words.isOwn(ticket))
            .map(async (ticket) => ({ ticket, links: await (0,model_errors/* attempt */.CD)(forge.ticketLinks(ticket.number)) })));
        const { items, gap } = (0,model_tickets/* joinListings */.ae)([open, await readClosed(forge, words, epics)]);
        return { words, rules, epics, known: new Map(items.map((ticket) => [ticket.number, ticket])), gap };
    },
    judge(facts, { settings }) {
        const { rules, epics, gap } = facts;
        const remarks = epics.flatMap((epic) => [
            rules.on("epic_without_legendary") ? withoutLegendary(epic, facts) : undefined,
            tooSmall(epic, facts, settings["min-children"]),
        ]);
        const blind = epics.length > 0 && epics.every(({ links }) => (0,model_errors/* failed */.gz)(links));
        return { ...(0,audit/* judgement */._U)([...remarks, gap && (0,audit/* unread */.gy)(gap), ...rules.skipped], null), blind };
    },
};

;// CONCATENATED MODULE: ./build/audits/tickets/reviews.js


/** A timeline is a request of its own on Gitea and Forgejo. */
const TIMELINES_A_CYCLE = 50;
/** Those that have waited go first. Once none is left waiting, they all count as not yet served. */
function takeTurn(numbers, served) {
    const had = new Set(served);
    const waiting = numbers.filter((number) => !had.has(number));
    const turn = new Set([...waiting, ...numbers.filter((number) => had.has(number))].slice(0, TIMELINES_A_CYCLE));
    if (waiting.length > TIMELINES_A_CYCLE)
        return { turn, served: [...served, ...turn].slice(-limits/* LIMITS */.b1.openIssues) };
    for (const number of numbers)
        had.delete(number);
    return { turn, served: [...had] };
}
/** The open pull requests, read in bulk, account for most. Only the timeline shows a comment's mention or a merge. */
async function readSuspects(forge, inReview, asked) {
    if (inReview.length === 0)
        return { suspects: [], asked };
    const pulls = await (0,model_errors/* attempt */.CD)(forge.openPulls());
    if ((0,model_errors/* failed */.gz)(pulls))
        return { suspects: inReview.map((ticket) => ({ ticket, history: pulls })), asked };
    const named = new Set(pulls.items.flatMap(({ issues }) => issues));
    const tickets = inReview.filter(({ number }) => !named.has(number));
    const { turn, served } = takeTurn(tickets.map(({ number }) => number), asked);
    const suspects = tickets.map(async (ticket) => ({
        ticket,
        history: turn.has(ticket.number) ? await (0,model_errors/* attempt */.CD)(forge.ticketHistory(ticket.number)) : undefined,
    }));
    return { suspects: await Promise.all(suspects), asked: served };
}

;// CONCATENATED MODULE: ./build/audits/ticket-states.js












/** Gitea and Forgejo do not record why an issue was closed, so people say it with labels like these. */
const NOT_PLANNED = ["wontdo", "wontfix", "duplicate", "invalid", "notplanned", "cancelled", "canceled", "rejected"];
/** States that no finished issue is in. Any other may be an end state that the config does not list. */
const UNFINISHED = ["verified", "ready", "todo", "open", "new", "triage", "backlog", "paused", "blocked"];
const ticket_states_settings = (0,fields/* section */.uW)({
    "closed-within": (0,fields/* span */.Ln)("7d").describe("How long after its closing an issue's state is checked"),
    "end-states": (0,fields/* list */.p_)((0,fields/* word */.Vm)()).describe("Labels, besides the completed one, that a closed issue may end with"),
});
const ticket_states_memory = schemas/* object */.Ikc({ round: roundSchema.optional(), asked: schemas/* array */.YOg(schemas/* number */.aig()) });
function closedWrong(ticket, words, { config, settings, now }) {
    const ends = settings["end-states"].map(tracker/* plainLabel */.pf);
    const ended = ticket.labels.some((label) => ends.includes((0,tracker/* plainLabel */.pf)(label)) || NOT_PLANNED.includes(stemOf(label)));
    if (ticket.dropped || ended || words.has(ticket, "completed"))
        return;
    const [type, subject] = ["closed_wrong_state", String(ticket.number)];
    if ((0,model_time/* inFuture */.Vi)(ticket.closedAt ?? 0, now))
        return { remark: { type, subject, reason: "Its closing is dated in the future." } };
    const certain = words
        .labelsIn(ticket, "state")
        .every((state) => words.has({ labels: [state] }, "unverified", "in-progress", "in-review") || UNFINISHED.includes(stemOf(state)));
    const finding = rules_about(ticket, type, `Closed without ${config.labels.completed}`, labelsOf(ticket));
    return { remark: { ...finding, since: ticket.closedAt }, complete: certain ? ticket : undefined };
}
function cite({ number, url, mergedAt }) {
    return {
        text: `Pull request ${number} was ${mergedAt ? `merged at ${(0,text_words/* timestamp */.vE)(mergedAt)}` : "closed unmerged"}`,
        url,
    };
}
function inReview({ ticket, history }, words) {
    const forBoth = (remark) => ["in_review_but_merged", "in_review_without_pr"].map((type) => ({
        remark: remark(type, String(ticket.number)),
    }));
    const reason = `Over the limit of ${TIMELINES_A_CYCLE} issue timelines a cycle. Its turn comes in a later one.`;
    if (!history)
        return forBoth((type, subject) => ({ type, subject, reason }));
    if ((0,model_errors/* failed */.gz)(history))
        return forBoth((type, subject) => (0,audit/* unread */.gy)(history, type, subject));
    const { mentions, reopenedAt = 0 } = history;
    if (mentions.some(({ open }) => open))
        return [];
    const merged = mentions.filter(({ mergedAt }) => mergedAt !== undefined);
    const shown = new Map((merged.length > 0 ? merged : mentions).map((mention) => [mention.url, cite(mention)]));
    if (merged.length === 0) {
        const evidence = shown.size > 0 ? shown.values() : [labelsOf(ticket)];
        return [{ remark: rules_about(ticket, "in_review_without_pr", "In review, with no open pull request", ...evidence) }];
    }
    // A mere mention may be a part of the work, and a reopening says that the merge did not finish it.
    const done = merged.some(({ closes, mergedAt = 0 }) => closes && mergedAt > reopenedAt);
    const finding = rules_about(ticket, "in_review_but_merged", "In review, but its pull request is merged", ...shown.values());
    const since = Math.max(reopenedAt, ...merged.map(({ mergedAt = 0 }) => mergedAt));
    const certain = done && words.labelsIn(ticket, "state").length === 1;
    return [{ remark: { ...finding, since }, complete: certain ? ticket : undefined }];
}
function severalStates(ticket, words) {
    const states = words.labelsIn(ticket, "state").sort();
    if (states.length < 2)
        return;
    return rules_about(ticket, "multiple_state_labels", `In ${(0,text_words/* listOf */.c3)(states)} at once`, labelsOf(ticket));
}
function fixesFor(verdicts, words, { config }) {
    const [add] = words.kindOf("completed").labels;
    if (!add || !config.fix.includes("state-labels"))
        return [];
    return verdicts.flatMap((verdict) => {
        if (!verdict?.complete)
            return [];
        const { complete: ticket, remark } = verdict;
        const remove = ticket.labels.filter((label) => words.labelsIn({ labels: [label] }, "state").length > 0);
        return { ...fixOf(ticket, remark.type ?? ""), kind: "state-labels", add, remove };
    });
}
const ticketStates = {
    id: "ticket-states",
    description: "Each issue's State/ label says where it really stands",
    settings: ticket_states_settings,
    memory: ticket_states_memory,
    rules: {
        closed_wrong_state: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "A closed issue is not marked completed",
            when: "Closed within `closed-within`, without the completed label or one of `end-states`. Not planned and duplicate are fine",
            remedy: "Give it the completed label, or reopen it. With fix: [state-labels] the watchdog does the first.",
            tallies: ["states"],
            dispatch: "state-reconciler",
        },
        in_review_but_merged: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An issue is still in review after its pull request was merged",
            when: "It is open and in review, a merged pull request refers to it, and no open one does",
            remedy: "Mark it completed and close it, or move it back to in progress if work is left.",
            tallies: ["states"],
            dispatch: "state-reconciler",
        },
        in_review_without_pr: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An issue is in review with no pull request",
            when: "It is open and in review, and no open or merged pull request refers to it",
            remedy: "Name the issue in its pull request, or move it back to in progress.",
            tallies: ["states"],
        },
        multiple_state_labels: {
            kind: "condition",
            severity: "medium",
            subject: "issue",
            title: "An issue is in several states at once",
            when: "It has two or more `State/` labels, and is open or was closed within `closed-within`",
            remedy: "Take off every state but the true one. On Gitea and Forgejo, make the State/ labels exclusive.",
            tallies: ["states"],
        },
    },
    async gather({ forge }, { config, settings, memory, now }) {
        const words = await readVocabulary(forge, config);
        const rules = rulesInForce({
            closed_wrong_state: words.lacks("completed"),
            in_review_but_merged: words.lacks("in-review"),
            in_review_without_pr: words.lacks("in-review"),
            multiple_state_labels: words.lacksStates(),
        }, config);
        const sweep = await readSweep(forge, words, memory?.round);
        const reviewing = rules.on("in_review_but_merged") || rules.on("in_review_without_pr");
        const inReview = sweep.items.filter((ticket) => reviewing && words.has(ticket, "in-review") && !words.isOwn(ticket));
        const [closed, suspects] = await Promise.all([
            isLastTurn(sweep) ? (0,model_tickets/* orGap */.aS)(forge.closedTickets(Math.max(0, now - settings["closed-within"]))) : { items: [] },
            readSuspects(forge, inReview, memory?.asked ?? []),
        ]);
        return { words, rules, sweep, closed, ...suspects };
    },
    judge({ words, rules, sweep, closed, suspects, asked }, context) {
        const { items, gap } = closed;
        const start = context.now - context.settings["closed-within"];
        const lately = items.filter((ticket) => (ticket.closedAt ?? 0) >= start && !words.isOwn(ticket));
        const verdicts = [
            ...(rules.on("closed_wrong_state") ? lately.map((ticket) => closedWrong(ticket, words, context)) : []),
            ...suspects.flatMap((suspect) => inReview(suspect, words)),
        ];
        // One that was closed between the two reads is in both.
        const all = new Map([...sweep.items, ...lately].map((ticket) => [ticket.number, ticket]));
        const others = [...all.values()].filter((ticket) => rules.on("multiple_state_labels") && !words.isOwn(ticket));
        const said = [
            ...verdicts.map((verdict) => verdict?.remark),
            ...others.map((ticket) => severalStates(ticket, words)),
            ...(gap ? [(0,audit/* unread */.gy)(gap, "closed_wrong_state"), (0,audit/* unread */.gy)(gap, "multiple_state_labels")] : []),
            ...rules.skipped,
        ];
        const { remarks, round } = closeSweep({ ...sweep, items: [...all.values()] }, said, context.standing);
        return { ...(0,audit/* judgement */._U)(remarks, { round, asked }), fixes: fixesFor(verdicts, words, context) };
    },
};

;// CONCATENATED MODULE: ./build/audits/registry.js














/** In the order they run: when time or quota runs short, the last ones go unchecked. */
const AUDITS = [
    cells,
    loops/* loops */.uE,
    qualityGates,
    branchProtection,
    sessionSpotCheck,
    supervisorHealth,
    testHealth,
    prPipeline,
    priorityOrder,
    sessionIntrospection,
    ticketStates,
    labelsAndLinks,
    ticketHierarchy,
    improvementFlow,
];


/***/ }),

/***/ 42003:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   kE: () => (/* binding */ bookmarkSchema),
/* harmony export */   p9: () => (/* binding */ readFleet)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);





/** How far back a run with no state reads, and the furthest that one with state does. */
const LOOK_BACK = _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY */ .d_;
const LONGEST_LOOK_BACK = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .DAY */ .d_;
const DISPATCH_TITLE = /(?:^|\s)one-off: \S+ — \w+$/;
const bookmarkSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    cursors: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
});
function projectOf({ remotes, atHome, directory = "" }, repository) {
    const [, name] = repository.toLowerCase().split("/");
    if (!name)
        return "watched";
    const known = remotes.map((remote) => remote.toLowerCase());
    if (known.includes(repository.toLowerCase()))
        return "watched";
    // The same name under another owner may be a fork.
    if (known.length > 0)
        return known.some((remote) => remote.endsWith(`/${name}`)) ? "unsure" : "other";
    if (atHome || directory.toLowerCase().split(/[\\/]/).includes(name))
        return "watched";
    return atHome === false ? "other" : "unsure";
}
function nameOf({ id, title, agent, directory }, quotable, project) {
    if (project === "other")
        return `${id}, in another project`;
    const folder = directory?.split(/[\\/]/).findLast(Boolean);
    const known = quotable ? title || agent || (folder && `${folder} ${id.slice(0, 8)}`) : project === "watched" && agent;
    return known || id;
}
function dispatchedAmong(sessions, childrenOf) {
    const ids = new Set(sessions.filter(({ title = "" }) => DISPATCH_TITLE.test(title)).map(({ id }) => id));
    for (const id of ids)
        for (const child of childrenOf.get(id) ?? [])
            ids.add(child.id);
    return ids;
}
/** Those whose children lie past the limit of depth. */
function deepest(sessions, childrenOf) {
    const ids = new Set(sessions.map(({ id }) => id));
    let level = sessions.filter(({ parentId }) => !ids.has(parentId));
    for (let depth = 0; depth < _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.childDepth; depth++)
        level = level.flatMap(({ id }) => childrenOf.get(id) ?? []);
    return new Set(level.flatMap(({ id }) => (childrenOf.has(id) ? id : [])));
}
function rowOf(session) {
    const { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context } = session;
    return { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context };
}
async function siftAll(reading, session, sift, into) {
    for await (const call of reading.newCalls(session.id))
        into.push(...sift(call, session));
}
/** Reads every session from `bookmark` on. Keep the `bookmark` that comes back for the next cycle. */
async function readFleet(reader, { now, publicIssues, watch }, bookmark, sift, worthSifting = () => true) {
    const since = Math.max(now - LONGEST_LOOK_BACK, Math.min(now - LOOK_BACK, bookmark?.at ?? now));
    const reading = await reader.read(bookmark?.cursors ?? {}, since);
    const childrenOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(reading.sessions, ({ parentId }) => parentId);
    const dispatched = dispatchedAmong(reading.sessions, childrenOf);
    const tooDeep = deepest(reading.sessions, childrenOf);
    const all = reading.sessions.map((session) => {
        const project = projectOf(session, watch.repository);
        const quotable = !publicIssues && project === "watched";
        const children = tooDeep.has(session.id) ? [] : (childrenOf.get(session.id)?.map(({ id }) => id) ?? []);
        const name = nameOf(session, quotable, project);
        return {
            ...session,
            name,
            quotable,
            children,
            foreign: project === "other",
            dispatched: dispatched.has(session.id),
        };
    });
    const sessions = all.filter(({ state }) => state !== "unknown");
    const unchecked = reading.gaps.map(({ session, reason, harmless }) => ({ subject: session, reason, failed: !harmless }));
    if (tooDeep.size > 0) {
        const reason = `Over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.childDepth} levels of child sessions. Deeper ones are judged apart from their ancestors.`;
        unchecked.push({ subject: "child sessions", reason });
    }
    const sifted = [];
    let { cursors } = reading;
    for (const session of all) {
        const outcome = sift && worthSifting(session) && (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(siftAll(reading, session, sift, sifted)));
        if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(outcome))
            continue;
        unchecked.push({ subject: session.id, reason: outcome.message, failed: true });
        cursors = bookmark?.cursors ?? {};
    }
    const complete = !unchecked.some((gap) => gap.failed);
    return {
        sessions,
        sifted,
        unchecked,
        complete,
        rows: all.map(rowOf),
        bookmark: { at: complete ? now : since, cursors },
    };
}
function subjectOf({ id }) {
    return { kind: "session", id };
}
/** The only way that a session's own text may enter a finding. Where it may not, there is no such evidence. */
function quoted({ quotable }, ...texts) {
    return quotable ? texts.flatMap((text) => (text ? [{ text }] : [])) : [];
}


/***/ }),

/***/ 30403:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ isTrustedAuthor),
/* harmony export */   Zo: () => (/* binding */ isOperator)
/* harmony export */ });
/* unused harmony export isSelf */
function isSelf(actor, self) {
    return actor.login.toLowerCase() === self?.toLowerCase();
}
/** Anyone can copy a marker, so it counts only from these. */
function isTrustedAuthor(actor, self, config) {
    if (!actor)
        return false;
    return (actor.kind === "actions" || isSelf(actor, self) || config["trusted-authors"].includes(actor.login.toLowerCase()));
}
/** Gitea and Forgejo have no bot accounts, only this habit of naming them. */
const NAMED_AS_BOT = /[-_]bot$/i;
function isOperator(actor, self, config) {
    if (!actor)
        return false;
    if (config.operators.length > 0)
        return config.operators.includes(actor.login.toLowerCase());
    return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}


/***/ }),

/***/ 27485:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
            .prefault(false)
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ PARSED_ONCE),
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




/** Compiling a parser costs more than it saves on something that is read once. */
const PARSED_ONCE = { jitless: true };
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
        .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
        .prefault(true);
}


/***/ }),

/***/ 24580:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 72509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);



/** Where a repository keeps its config. The first that exists is used. */
const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
/** Mappings merge key by key. Anything else, a list included, replaces what is under it. */
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
/** Later layers win, and all of them win over the preset that they name. */
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}


/***/ }),

/***/ 79171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 23048:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema),
  Z: () => (/* binding */ overridesFor)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/own-audit.js
var own_audit = __webpack_require__(86024);
// EXTERNAL MODULE: ./build/config/dispatch.js
var dispatch = __webpack_require__(27485);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/config/fixes.js


const fixKeys = {
    fix: (0,fields/* list */.p_)((0,fields/* oneOf */.yL)(tickets/* FIX_KINDS */.mU)).describe("What the watchdog corrects by itself: state-labels, dependency-links"),
};

// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
;// CONCATENATED MODULE: ./build/config/loops.js


function decimal(error) {
    return schemas/* preprocess */.vkY((value) => (typeof value === "object" ? value : String(value).trim().replace(/^\$/, "")), schemas/* string */.YjP(error).regex(/^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/, error))
        .meta({ type: ["number", "string"] });
}
const growth = decimal("expected a factor such as 1.5").refine((text) => Number(text) >= 1, "expected 1 or more");
const loopKeys = {
    loops: (0,fields/* section */.uW)({
        "max-cost": decimal("expected dollars above 0, such as 50 or 12.50")
            .optional()
            .describe("US dollars that one run may cost"),
        "max-iterations": (0,fields/* whole */.WQ)(1, 1e9).optional().describe("Iterations that one run may finish"),
        "max-tokens": (0,fields/* whole */.WQ)(1, 1e15).optional().describe("Tokens that one run may use, cached ones included"),
        "max-duration": (0,fields/* span */.Ln)("1h").unwrap().optional().describe("How long one run may last"),
        intervene: (0,fields/* list */.p_)((0,fields/* oneOf */.yL)(["handoff", "terminate"])).describe("What may be done to a loop: `handoff`, `terminate` or both; without them it only reports"),
        "max-handoffs": (0,fields/* amount */.vj)(3, 1, 100).describe("Handoffs that one run is given in a day"),
        "nudge-after": (0,fields/* amount */.vj)(1, 1, 50).describe("Iterations without progress that are worth a note"),
        "escalate-after": (0,fields/* amount */.vj)(2, 1, 50).describe("Iterations without progress that need a person"),
        "stuck-after": (0,fields/* amount */.vj)(3, 1, 50).describe("Iterations without progress that mean it is stuck"),
        "spiral-after": (0,fields/* amount */.vj)(2, 1, 50).describe("Iterations running with errors that are a spiral"),
        "failing-errors": (0,fields/* amount */.vj)(3, 1, 1000).describe("Errors since the last clean iteration that mean it is failing"),
        growth: growth
            .prefault("1.5")
            .meta({ default: 1.5 })
            .describe("The factor by which cost or prompt size must grow over three iterations"),
        "returns-over": (0,fields/* amount */.vj)(6, 2, 50).describe("Iterations whose two halves are compared for diminishing returns"),
        "stale-after": (0,fields/* span */.Ln)("1h").describe("How long a running loop may be silent, if its runner's own waits are shorter"),
        "halted-for": (0,fields/* span */.Ln)("24h").describe("How long a bad ending is reported"),
    }).prefault({}),
};

;// CONCATENATED MODULE: ./build/model/notification.js
const WEBHOOK_FORMATS = ["json", "slack", "discord", "ntfy"];

;// CONCATENATED MODULE: ./build/config/notify.js



const mention = (0,fields/* word */.Vm)()
    .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
    .transform((name) => name.replace(/^@?/, "@"));
const notifyKeys = {
    notify: (0,fields/* section */.uW)({
        mention: (0,fields/* list */.p_)(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
        "min-severity": fields/* severity */.yf
            .prefault("high")
            .meta({ default: "high" })
            .describe("The least severe findings that go to the webhook"),
        format: (0,fields/* oneOf */.yL)(WEBHOOK_FORMATS)
            .optional()
            .describe("json, slack, discord or ntfy; without it, json unless the webhook is on one of those services"),
    }).prefault({}),
    "expect-scopes": schemas/* record */.g1P(schemas/* string */.YjP(), (0,fields/* span */.Ln)("90m").unwrap(), "expected scopes and durations, such as { host: 90m }")
        .transform((scopes) => Object.fromEntries(Object.entries(scopes).map(([name, time]) => [name.toLowerCase(), time])))
        .prefault({})
        .describe("Other scopes, and how long each may go without a heartbeat, such as `{ host: 90m }`"),
};

// EXTERNAL MODULE: ./build/config/presets.js
var presets = __webpack_require__(79171);
// EXTERNAL MODULE: ./build/config/sessions.js
var sessions = __webpack_require__(48142);
;// CONCATENATED MODULE: ./build/config/schema.js










const findingSettings = (0,fields/* section */.uW)({
    severity: fields/* severity */.yf.optional().describe("In place of the finding's own severity"),
    "ci-blocker": (0,fields/* flag */.Jt)().optional().describe("Whether its issue carries the CI-Blocker label"),
});
const silence = (type) => (0,fields/* section */.uW)({
    type: type.optional().describe("The finding type; without it, every type"),
    subject: schemas/* string */.YjP("expected text")
        .trim()
        .min(1, "expected a subject, but it is empty")
        .meta({ type: ["string", "integer"] })
        .optional()
        .describe("A number, a branch name, or at least 7 characters of a SHA; without it, every subject"),
    until: (0,fields/* deadline */.nl)().optional().describe("The last day, in UTC, or an exact time; without it, for good"),
    reason: schemas/* string */.YjP("expected text").optional().describe("Why, for the next reader"),
}).refine((entry) => entry.type ?? entry.subject, "expected a type, a subject or both");
const general = {
    preset: (0,fields/* oneOf */.yL)(presets/* PRESET_NAMES */.d)
        .prefault("default")
        .meta({ default: "default" })
        .describe("The defaults that this file is laid over"),
    rules: (0,fields/* oneOf */.yL)(["evidence", "literal"])
        .prefault("evidence")
        .meta({ default: "evidence" })
        .describe("For sessions and loops: evidence weighs what each step achieved; literal counts repeats, and alarms more"),
    "require-pull-requests": (0,fields/* flag */.Jt)()
        .optional()
        .describe("Whether every change must come through a pull request; without it, branch protection decides"),
    "required-checks": (0,fields/* list */.p_)((0,fields/* word */.Vm)()).describe("Names or globs; without them, branch protection's, else every check"),
    operators: (0,fields/* accounts */.vd)().describe("Whose closing of an issue acknowledges it; without them, any person's"),
    "trusted-authors": (0,fields/* accounts */.vd)().describe("Other accounts that the watchdog has posted as"),
    "status-issue": (0,fields/* whole */.WQ)(1, 2 ** 31 - 1)
        .optional()
        .describe("An existing issue to comment on, instead of opening a status issue"),
    ...notifyKeys,
    ...labels/* labelKeys */.v,
    ...fixKeys,
    ...sessions/* sessionKeys */.$,
    ...dispatch/* dispatchKeys */.k,
    ...loopKeys,
    caps: (0,fields/* section */.uW)({
        issues: (0,fields/* amount */.vj)(5, 0, 100).describe("Issues opened or reopened in a cycle"),
        comments: (0,fields/* amount */.vj)(10, 0, 100).describe("Comments posted in a cycle"),
        fixes: (0,fields/* amount */.vj)(20, 0, 100).describe("Label or link corrections in a cycle"),
        "dispatches-per-episode": (0,fields/* amount */.vj)(3, 0, 100).describe("Agents sent at one trouble before a person is asked"),
        "dispatches-per-day": (0,fields/* amount */.vj)(12, 0, 1000).describe("Agents sent in a day"),
    }).prefault({}),
    timing: (0,fields/* section */.uW)({
        "clear-after": (0,fields/* span */.Ln)("15m").describe("How long a condition must stay clear to resolve"),
        "medium-sightings": (0,fields/* amount */.vj)(3, 1, 1000).describe("Cycles running before a MEDIUM condition is filed"),
        "medium-after": (0,fields/* span */.Ln)("10m").describe("Time before a MEDIUM condition is filed"),
        flaps: (0,fields/* amount */.vj)(3, 1, 100).describe("Relapses in a day after which an issue is held open"),
    }).prefault({}),
};
/** What the config changes about one type of finding. */
function overridesFor(config, type) {
    return config.findings[type] || {};
}
function configSchema(audits) {
    const types = [...audits, own_audit/* OWN_AUDIT */.r].flatMap((audit) => Object.keys(audit.rules));
    const auditSections = audits.map((audit) => [audit.id, (0,fields/* switchable */.j$)(audit.settings).describe(audit.description)]);
    const finding = (0,fields/* switchable */.j$)(findingSettings);
    return (0,fields/* section */.uW)({
        ...general,
        audits: (0,fields/* section */.uW)(Object.fromEntries(auditSections)).prefault({}),
        findings: (0,fields/* section */.uW)(Object.fromEntries(types.map((type) => [type, finding]))).prefault({}),
        silences: (0,fields/* list */.p_)(silence((0,fields/* oneOf */.yL)(types))),
    });
}


/***/ }),

/***/ 48142:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 16415:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isSilenced)
/* harmony export */ });
function names({ subject }, { kind, id }) {
    if (subject === undefined || subject === id || subject === `#${id}`)
        return true;
    return kind === "commit" && subject.length >= 7 && id.startsWith(subject.toLowerCase());
}
function isSilenced({ silences }, finding, now) {
    return silences.some((silence) => {
        const { type = finding.type, until = Number.POSITIVE_INFINITY } = silence;
        return type === finding.type && until > now && names(silence, finding.subject);
    });
}


/***/ }),

/***/ 53428:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   X5: () => (/* binding */ localLayer),
/* harmony export */   iO: () => (/* binding */ givenLayers),
/* harmony export */   mS: () => (/* binding */ fileLayer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2695);
/* harmony import */ var _adapters_host_settings_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49954);
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42722);
/* harmony import */ var _config_layers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72509);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23048);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12011);








const schema = (0,_config_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .configSchema */ .Q)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .AUDITS */ .t);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,_adapters_host_settings_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettingsFile */ .u)(path) };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Could not read the config file ${path} (${(0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error)}). Check the path.`);
    }
}
/** The YAML parser is loaded only when there is something to parse. */
async function layerOf(source, content) {
    return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(746)]).then(__webpack_require__.bind(__webpack_require__, 50746))).parseLayer(schema, source, content);
}
async function fileLayer(file) {
    return file ? layerOf(file.path, file.content) : {};
}
/** What the flags or inputs lay over the file. */
async function givenLayers({ config, preset }) {
    return [config === undefined ? {} : await layerOf("config", config), preset ? { preset } : {}];
}
function configOf(layers) {
    return (0,_config_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveConfig */ .p)(schema, layers);
}
/** For a command that is run by hand: the file that it names, else the checkout's. */
async function localLayer({ configFile }, checkout, cwd) {
    const inCheckout = checkout && _config_layers_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFIG_PATHS */ .i.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.folder, path)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const path = configFile === undefined ? inCheckout : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, configFile);
    return path === undefined ? undefined : fileLayer(await readLocalConfig(path));
}


/***/ }),

/***/ 94702:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   Y: () => (/* binding */ choice)
/* harmony export */ });
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42722);
/* harmony import */ var _config_presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);




function choice(name, value, choices) {
    const chosen = choices.find((one) => one === value?.trim().toLowerCase());
    if (value === undefined || chosen)
        return chosen;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is "${value}", but must be one of ${choices.join(", ")}.`);
}
function matching(name, given, pattern, form) {
    const value = given(name)?.trim();
    if (value === undefined || pattern.test(value))
        return value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is "${value}", but must be ${form}.`);
}
function lines(text = "") {
    return text.split("\n").flatMap((line) => line.trim() || []);
}
function parseOptions(given) {
    const repository = (name) => matching(name, given, /^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/, "OWNER/NAME");
    const ids = _audits_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITS */ .t.map(({ id }) => id);
    const only = given("only")
        ?.split(/[\s,]+/)
        .filter(Boolean);
    if (only?.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`only is empty. Name some of ${ids.join(", ")}, or leave it out.`);
    return {
        repository: repository("repository"),
        apiUrl: given("api-url"),
        opencode: given("opencode")?.trim(),
        transcripts: lines(given("transcripts")),
        loops: lines(given("loops")),
        cells: given("cells")?.trim(),
        configFile: given("config-file"),
        config: given("config"),
        preset: choice("preset", given("preset"), _config_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d),
        only: only?.flatMap((id) => choice("only", id, ids) ?? []),
        scope: matching("scope", given, /^\w[\w.-]{0,63}$/, "up to 64 letters, digits, dots, dashes and underscores") ??
            "default",
        stateFile: given("state-file"),
        issuesRepository: repository("issues-repository"),
        failOn: choice("fail-on", given("fail-on"), [..._model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC, "never"]),
    };
}


/***/ }),

/***/ 59227:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Ij: () => (/* binding */ sumOfKnown),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   ZY: () => (/* binding */ trailing),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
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
/** The last item with each key, in the place of the first. */
function uniqueBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
/** The unbroken run of items at the end for which `holds` is true. */
function trailing(items, holds) {
    return items.slice(items.findLastIndex((item) => !holds(item)) + 1);
}
function sum(figures) {
    return figures.reduce((total, figure) => total + figure, 0);
}
/** Nothing if none is known, which is not the same as 0. */
function sumOfKnown(figures) {
    const known = figures.filter((figure) => figure !== undefined);
    return known.length > 0 ? sum(known) : undefined;
}


/***/ }),

/***/ 10537:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ latestChecks)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);

/** The last row of each check in a history. */
function latestChecks(history) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(history, (check) => `${check.workflow}\n${check.event}\n${check.name}`);
}


/***/ }),

/***/ 16699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ familyTest),
/* harmony export */   D4: () => (/* binding */ patternsOf),
/* harmony export */   E3: () => (/* binding */ prefixesOf),
/* harmony export */   WD: () => (/* binding */ inFamily),
/* harmony export */   hU: () => (/* binding */ usesFamily),
/* harmony export */   kn: () => (/* binding */ chosenLabels)
/* harmony export */ });
/* harmony import */ var _tracker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76506);

/** The keys under `labels` in the config whose names give each family its prefix. */
const FAMILIES = {
    state: ["unverified", "in-progress", "in-review", "completed"],
    type: ["bug", "task", "epic", "legendary"],
    priority: ["critical", "high", "medium"],
};
/** `State/` of `State/In Review`, and `status:` of `status: review`. A name such as `bug` has none. */
function prefixesOf(family, names) {
    return [...new Set(FAMILIES[family].flatMap((key) => /^[^/:]+[/:]+/.exec(names[key])?.[0] ?? []))];
}
/** The family as a person would write it: `State/*`, or its names if they have no prefix. */
function patternsOf(family, names) {
    const prefixes = prefixesOf(family, names);
    return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : FAMILIES[family].map((key) => names[key]);
}
function prefixTest(family, names) {
    const prefixes = prefixesOf(family, names).map(_tracker_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLabel */ .pf);
    return (label) => prefixes.some((prefix) => (0,_tracker_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLabel */ .pf)(label).startsWith(prefix));
}
/** Tells whether a label has one of the family's prefixes, or is one that the config names for it. */
function familyTest(family, names) {
    const keys = family === "priority" ? [...FAMILIES.priority, "ci-blocker"] : FAMILIES[family];
    const named = keys.map((key) => (0,_tracker_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLabel */ .pf)(names[key]));
    const hasPrefix = prefixTest(family, names);
    return (label) => hasPrefix(label) || named.includes((0,_tracker_js__WEBPACK_IMPORTED_MODULE_0__/* .plainLabel */ .pf)(label));
}
function inFamily(label, family, names) {
    return familyTest(family, names)(label);
}
/** A label that we made ourselves is no sign that the repository uses it. */
function chosenLabels(defined) {
    return defined.filter(({ description }) => description !== _tracker_js__WEBPACK_IMPORTED_MODULE_0__/* .OWN_LABEL */ .IS);
}
/** One plain name is no family, as nearly every repository has a `bug`. It takes a prefix, or a config that names them all. */
function usesFamily(defined, family, names) {
    const shows = (prefixesOf(family, names).length > 0 ? prefixTest : familyTest)(family, names);
    return chosenLabels(defined).some(({ name }) => shows(name));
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

/***/ 86024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ OWN_AUDIT)
/* harmony export */ });
/** What the watchdog can find wrong with itself. It is checked at the end of every cycle, and is not an action. */
const OWN_AUDIT = {
    id: "watchdog",
    description: "The watchdog's audits can see, and its other scopes are running",
    rules: {
        audit_blind: {
            kind: "condition",
            severity: "medium",
            subject: "watchdog",
            title: "An audit cannot check",
            when: "An audit has been unknown for `timing.medium-sightings` cycles running",
            remedy: "Remove the cause that the finding gives, or turn the audit off. Until then, what it covers is unwatched.",
            tallies: [],
            counted: true,
        },
        scope_silent: {
            kind: "condition",
            severity: "high",
            subject: "watchdog",
            title: "Another watchdog job has stopped",
            when: "A scope in `expect-scopes` has left no heartbeat for the time given there",
            remedy: "Check that its runner is online and its schedule is on. If the job is gone for good, take it out of expect-scopes.",
            tallies: [],
        },
    },
};


/***/ }),

/***/ 59178:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf),
/* harmony export */   d: () => (/* binding */ jobName)
/* harmony export */ });
const ACTIONS_CONTEXT = /^(.+?) \/ (.+) \((\w+)\)$/;
/** Gitea and Forgejo write all three into the name, as "WORKFLOW / JOB (EVENT)". A check from outside Actions has only a name. */
function partsOf(check) {
    if (check.workflow !== undefined)
        return { workflow: check.workflow, job: check.name, event: check.event };
    const [, workflow, job = check.name, event] = ACTIONS_CONTEXT.exec(check.name) ?? [];
    return { workflow, job, event };
}
/** "WORKFLOW / JOB", the same on every forge and for every event. */
function jobName(check) {
    const { workflow, job } = partsOf(check);
    return workflow === undefined ? job : `${workflow} / ${job}`;
}


/***/ }),

/***/ 60891:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ onlyOfKind),
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   aS: () => (/* binding */ orGap),
/* harmony export */   ae: () => (/* binding */ joinListings),
/* harmony export */   mU: () => (/* binding */ FIX_KINDS)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const FIX_KINDS = ["state-labels", "dependency-links"];
/** What a correction goes by. Not `updatedAt`, which moves when one of the watchdog's issues links to this one. */
function revisionOf({ closedAt, open, dropped, labels, issueType, namedParent, parent }) {
    return JSON.stringify([closedAt, open, issueType, dropped === true, labels.toSorted(), namedParent, parent]);
}
function isOfKind(ticket, { labels, issueTypes }) {
    return labels.some(({ name }) => ticket.labels?.includes(name)) || issueTypes.includes(ticket.issueType ?? "");
}
function onlyOfKind(listing, kind) {
    return { ...listing, items: listing.items.filter((ticket) => isOfKind(ticket, kind)) };
}
function joinListings(listings) {
    const items = new Map(listings.flatMap((listing) => listing.items.map((ticket) => [ticket.number, ticket])));
    return { items: [...items.values()], gap: listings.find(({ gap }) => gap)?.gap };
}
/** A list that could not be read at all is one whose gap starts at the top. */
async function orGap(read) {
    const listing = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(read);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(listing) ? { items: [], gap: listing } : listing;
}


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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   IS: () => (/* binding */ OWN_LABEL),
/* harmony export */   pf: () => (/* binding */ plainLabel)
/* harmony export */ });
/** Labels are matched without regard to case or spacing, and a hyphen or an underscore is spacing. */
function plainLabel(name) {
    return name.toLowerCase().replace(/[\s_-]+/g, "");
}
function findLabel(labels, name) {
    return labels.find((label) => plainLabel(label.name) === plainLabel(name));
}
/** On each label that the watchdog creates, to tell it from those that the repository chose to use. */
const OWN_LABEL = "Created by agent-watchdog";


/***/ }),

/***/ 4224:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ loopsMarkdown),
/* harmony export */   I5: () => (/* binding */ loopsGrid),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   jl: () => (/* binding */ loopJson),
/* harmony export */   qW: () => (/* binding */ iterationsOf)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_figures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21135);
/* harmony import */ var _text_sparkline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59677);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);




const ROWS_SHOWN = 50;
const HEAD = ["Loop", "Runner", "State", "Health", "Iterations", "Cost", "Cost trend", "Items", "Progress"];
const HEALTH_ICONS = { failing: "🔴", degraded: "🟠", unknown: "❓", healthy: "✅" };
const WORST_FIRST = Object.keys(HEALTH_ICONS);
function outOf(figure, cap, show) {
    return `${figure === undefined ? "unknown" : show(figure)}${cap === undefined ? "" : `/${show(cap)}`}`;
}
function iterationsOf({ iterations, caps }) {
    return outOf(iterations, caps.iterations, String);
}
function costOf({ cost, caps }) {
    return outOf(cost, caps.cost, _text_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E);
}
function stateOf({ state, waiting }) {
    return waiting ? `${state} (usage limit)` : state;
}
function picture(values) {
    return values.some((value) => value !== null) ? (0,_text_sparkline_js__WEBPACK_IMPORTED_MODULE_2__/* .sparkline */ .K)(values) : "";
}
function cells(row, health) {
    const { id, format, level, itemsDone, itemsTotal, trend } = row;
    return [
        id,
        format,
        stateOf(row),
        level === "none" ? health : `${health} (${level})`,
        iterationsOf(row),
        costOf(row),
        picture(trend.cost),
        outOf(itemsDone, itemsTotal, _text_figures_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .z),
        picture(trend.progress),
    ];
}
function shown({ loops }) {
    const rows = loops.toSorted((a, b) => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health));
    const hidden = rows.length - ROWS_SHOWN;
    return { rows: rows.slice(0, ROWS_SHOWN), rest: hidden > 0 ? [`and ${hidden} more`] : [] };
}
/** For the summary. Empty if there are none. */
function loopsMarkdown(outcome) {
    const { rows, rest } = shown(outcome);
    if (rows.length === 0)
        return "";
    const lines = rows.map((row) => cells(row, `${HEALTH_ICONS[row.health]} ${row.health}`).map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD));
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)((0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(HEAD, lines), ...rest, "<sub>A bar is one of the latest iterations: ▁ is nothing, and · is not known.</sub>");
}
/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
function loopsGrid(outcome) {
    const { rows, rest } = shown(outcome);
    return rows.length === 0 ? [] : [HEAD, ...rows.map((row) => cells(row, row.health)), ...rest.map((line) => [line])];
}
function loopJson(row) {
    const { id, path, format, state, health, level, iterations = null, cost, itemsDone = null, itemsTotal = null } = row;
    const costUsd = cost === undefined ? null : Number(cost);
    return { id, path, format, state, health, level, iterations, costUsd, itemsDone, itemsTotal };
}


/***/ }),

/***/ 68897:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ statusBadge),
/* harmony export */   Rn: () => (/* binding */ silenceFor),
/* harmony export */   Sg: () => (/* binding */ handlingNote),
/* harmony export */   TJ: () => (/* binding */ limited),
/* harmony export */   eP: () => (/* binding */ lingeringNote),
/* harmony export */   f_: () => (/* binding */ entry),
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   qS: () => (/* binding */ badge),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wn: () => (/* binding */ subjectName),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   z6: () => (/* binding */ needsPerson)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26883);



const SEVERITY_ICONS = { critical: "🔴", high: "🟠", medium: "🟡", low: "⚪" };
const STATUS_ICONS = { ok: "✅", findings: "⚠️", skipped: "➖", unknown: "❓" };
function badge(severity) {
    return `${SEVERITY_ICONS[severity]}\u00a0${severity.toUpperCase()}`;
}
/** A tick is kept for an audit that saw everything. */
function statusBadge({ status, unchecked }) {
    return status === "ok" && unchecked.length > 0 ? "☑️ ok in part" : `${STATUS_ICONS[status]} ${status}`;
}
function subjectName({ kind, id }) {
    if (kind === "commit")
        return `commit ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(id)}`;
    return kind === "pr" ? `PR #${id}` : kind === "issue" ? `issue #${id}` : `${kind} ${id}`;
}
/** A list item: the subject, what is wrong, and under it the evidence. `aside` is Markdown already. */
function entry({ subject, summary, evidence }, aside) {
    const head = `- **${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(subjectName(subject), subject.url)}**${aside ? ` (${aside})` : ""}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdown */ .wD)(summary)}`;
    return [head, ...evidence.map(({ text, url }) => `  - ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(text, url)}`)].join("\n");
}
/** The first `most` lines, then a count of the rest. */
function limited(items, most, line, total = items.length) {
    const shown = items.slice(0, most).map(line);
    return [...shown, ...(total > shown.length ? [`- and ${total - shown.length} more`] : [])].join("\n");
}
/** A line for the config file. */
function silenceFor({ type, subject }) {
    // Test runners put " > " in names, and between spaces it ends nothing.
    const quoted = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertJson */ .nl)(subject.id).replaceAll(" \\u003e ", " > ");
    return `silences: [{ type: ${type}, subject: ${quoted}, reason: ... }]`;
}
function mentions(names, findings) {
    return names.length > 0 && findings.some(({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .atLeast */ .jZ)(severity, "high"))
        ? `cc ${names.join(" ")}`
        : undefined;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}
function table(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function needsPerson({ handling, severity }) {
    return severity !== "low" && !["silenced", "acknowledged", "history", "muted"].includes(handling);
}
function ageOf({ rule, since }, now) {
    return rule.kind === "incident" ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(now - since)} ago` : `for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(now - since)}`;
}
function lingeringNote({ clearSince }) {
    return clearSince === undefined ? "not checked this cycle" : `looks fixed since ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE)(clearSince)}`;
}
/** Why a finding has no open issue, where that is not plain from its severity. */
function handlingNote({ handling }) {
    const notes = {
        waiting: "filed if it persists",
        predates: "from before watching began, so not filed",
        history: "from before watching began",
        acknowledged: "acknowledged",
        silenced: "silenced",
        muted: "another finding speaks for it",
    };
    return notes[handling];
}


/***/ }),

/***/ 21135:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dollars),
/* harmony export */   z: () => (/* binding */ grouped)
/* harmony export */ });
/** Without `toLocaleString`, whose first call takes half as long as starting Node. */
function withCommas(digits) {
    return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}
/** A cost too small for cents is still not nothing. */
function dollars(amount) {
    const value = Number(amount);
    if (value > 0 && value < 0.005)
        return "under $0.01";
    return `$${withCommas(value.toFixed(2))}`;
}
function grouped(figure) {
    return withCommas(String(Number(Number(figure).toFixed(2))));
}


/***/ }),

/***/ 25666:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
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
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 30390:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ regexLiteral),
/* harmony export */   x: () => (/* binding */ shellQuoted)
/* harmony export */ });
/** Stands for itself in a regular expression. */
function regexLiteral(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
/** One word to a shell, whatever it holds. */
function shellQuoted(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 59677:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sparkline)
/* harmony export */ });
const BARS = "▁▂▃▄▅▆▇█";
const UNKNOWN = "·";
/** A bar for each value, scaled to the largest. Only zero gets the lowest bar, and null gets a dot. */
function sparkline(values) {
    const top = Math.max(...values.map((value) => value ?? 0));
    const bar = (value) => BARS.charAt(value > 0 ? Math.ceil((value / top) * (BARS.length - 1)) : 0);
    return values.map((value) => (value === null ? UNKNOWN : bar(value))).join("");
}


/***/ }),

/***/ 26883:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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


/***/ })

};
