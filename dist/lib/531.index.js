export const id = 531;
export const ids = [531];
export const modules = {

/***/ 49489:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
    if (!repository || !URL.canParse(`https://${hostname}`))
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

/***/ 82612:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ absolutePath)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** No shell expands the `~` of an action's input or of a path in a file. */
function absolutePath(path, from, home = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)()) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(from, path.replace(/^~(?=$|\/)/, () => home));
}


/***/ }),

/***/ 63846:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ nowOf)
/* harmony export */ });
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);


/** The time that `--now` gives, else the clock's. */
function nowOf({ now, apply }, terminal) {
    if (typeof now !== "string")
        return (terminal.now ?? Date.now)();
    if (apply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
    if ((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isoMoment */ .QA)().safeParse(now).success)
        return Date.parse(now);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}


/***/ }),

/***/ 6531:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reportLoops: () => (/* binding */ reportLoops),
  steerLoop: () => (/* binding */ steerLoop)
});

// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/audits/loops/assess.js + 2 modules
var assess = __webpack_require__(57344);
// EXTERNAL MODULE: ./build/audits/loops/rules.js
var rules = __webpack_require__(54582);
// EXTERNAL MODULE: ./build/audits/loops.js + 3 modules
var loops = __webpack_require__(58517);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/loop.js
var model_loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/figures.js
var figures = __webpack_require__(21135);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/report/loops.js
var report_loops = __webpack_require__(4224);
;// CONCATENATED MODULE: ./build/report/loop-report.js







const TITLE = "RALPH LOOP MONITOR REPORT";
function total(amounts) {
    const known = amounts.filter((amount) => amount !== undefined);
    return known.length > 0 ? known.reduce((sum, amount) => sum.plus(amount), new big/* default */.A(0)) : undefined;
}
function totalCost(costs) {
    const [sum, unknown] = [total(costs), costs.filter((cost) => cost === undefined).length];
    if (!sum)
        return "unknown";
    return `${(0,figures/* dollars */.E)(sum.toFixed())}${unknown > 0 ? ` (and ${(0,words/* count */.U9)(unknown, "loop")} of unknown cost)` : ""}`;
}
/** What it did since then. The figures of the whole run serve only if the whole run lies in that time. */
function workSince({ history, startedAt, activeAt = 0, iterations, items, cost }, since) {
    const sum = (some) => total(some.map(({ newItems }) => newItems))?.toNumber();
    if (activeAt < since)
        return { iterations: 0, items: 0 };
    const dated = history.length > 0 && history.every(({ endedAt }) => endedAt !== undefined);
    const recent = history.filter(({ endedAt = since }) => endedAt >= since);
    const whole = dated ? recent.length === history.length : (startedAt ?? since) >= since;
    if (whole)
        return { iterations, items: sum(history) ?? items?.done.length, cost };
    return dated
        ? { iterations: recent.length, items: sum(recent), cost: total(recent.map(({ cost }) => cost))?.toFixed() }
        : {};
}
function efficiency({ iterations, items, cost }) {
    const known = (figure, show) => figure === undefined ? "unknown" : show(figure);
    const perIteration = iterations && items !== undefined ? items / iterations : undefined;
    const perItem = items && cost ? new big/* default */.A(cost).div(items).toFixed() : undefined;
    return [
        `Iterations: ${known(iterations, figures/* grouped */.z)} | Items: ${known(items, figures/* grouped */.z)} | Cost: ${known(cost, figures/* dollars */.E)}`,
        `Items per iteration: ${known(perIteration, (value) => value.toFixed(2))} | Cost per item: ${items === 0 ? "no items" : known(perItem, figures/* dollars */.E)}`,
    ];
}
function block({ loop, row, issues, unchecked }, clean, since) {
    const { id, task, format, path, health, errors = "unknown", itemsDone = "unknown", itemsTotal, reason } = row;
    const items = `${itemsDone}${itemsTotal === undefined ? "" : `/${itemsTotal}`}`;
    const found = issues.flatMap(({ summary, evidence, silenced }) => [
        `    ⚠ ${clean(summary)}${silenced ? " (silenced)" : ""}`,
        ...evidence.map((line) => `        ${clean(line)}`),
    ]);
    const advice = issues.find(({ silenced }) => !silenced)?.remedy;
    const window = since === undefined ? [] : efficiency(workSince(loop, since));
    return [
        "",
        `Loop: ${clean(id)} (${clean(task ?? format)})`,
        `  State: ${(0,report_loops/* stateOf */.L4)(row).toUpperCase()} | Iteration: ${(0,report_loops/* iterationsOf */.qW)(row)} | Cost: ${(0,report_loops/* costOf */.ho)(row)}`,
        `  Health: ${health.toUpperCase()} | Errors: ${errors} | Items: ${items}`,
        ...(found.length > 0 ? ["  Issues:", ...found] : ["  Issues: None detected"]),
        ...(advice ? [`  Recommendation: ${advice}`] : []),
        ...(reason && issues.length === 0 ? [`  Reason: ${clean(reason)}`] : []),
        ...unchecked.map((line) => `  Not checked: ${clean(line)}`),
        ...(window.length > 0 ? ["  Efficiency:", ...window.map((line) => `    ${line}`)] : []),
        `  Path: ${clean(path)}`,
    ];
}
/** With `since`, only the loops that are active or were since then, and how efficient they have been. */
function renderLoopReport(all, gaps, redact, since) {
    const clean = (text) => (0,text_escape/* excerpt */.Kb)(text, redact, limits/* LIMITS */.b1.excerpt);
    const entries = all.filter(({ loop }) => since === undefined || (0,model_loop/* isActive */.$m)(loop) || (loop.activeAt ?? since) >= since);
    const lines = [
        TITLE,
        "═".repeat(TITLE.length + 2),
        "",
        `Active Loops: ${entries.filter(({ loop }) => (0,model_loop/* isActive */.$m)(loop)).length}`,
        `Total Cost: ${totalCost(entries.map(({ loop }) => loop.cost))}`,
        ...(since === undefined ? [] : [`Efficiency since: ${(0,words/* timestamp */.vE)(since)}`]),
        ...gaps.map((gap) => `Not checked: ${clean(gap)}`),
        ...(entries.length === 0 ? ["", "No loop was found."] : []),
        ...entries.flatMap((entry) => block(entry, clean, since)),
    ];
    return `${lines.join("\n")}\n`;
}

// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/clock.js
var clock = __webpack_require__(63846);
// EXTERNAL MODULE: ./build/main/config.js
var config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/sources/loops.js
var sources_loops = __webpack_require__(28042);
;// CONCATENATED MODULE: ./build/main/loop.js


















async function configFor(flags, cwd) {
    const options = (0,main_options/* parseOptions */.A)((name) => flags[name]);
    const file = await (0,config/* localLayer */.X5)(options, (0,git_checkout/* findCheckout */.I8)(cwd), cwd);
    return (0,config/* configOf */.W1)([file ?? {}, ...(await (0,config/* givenLayers */.iO)(options))]);
}
function timesOf(flags, terminal) {
    const { since } = flags;
    const now = (0,clock/* nowOf */.I)(flags, terminal);
    if (since === undefined)
        return { now };
    const length = (0,fields/* span */.Ln)("24h").safeParse(since).data;
    if (!length)
        throw new errors/* UsageError */.eb(`since is "${since}", but must be a duration with its unit, such as 90m, 24h or 7d.`);
    return { now, since: Math.max(now - length, 0) };
}
async function reportLoops(paths, flags, terminal) {
    const { env, cwd } = terminal;
    const { now, since } = timesOf(flags, terminal);
    const context = { now, config: await configFor(flags, cwd) };
    const redact = (0,text_redact/* redactor */.$p)((0,secrets/* secretValues */.VX)(env));
    const discovering = paths.length === 0;
    const options = { loops: discovering ? [cwd] : paths, transcripts: [] };
    const { reader } = await (0,sources_loops/* loopsAt */.J)({ options, env, cwd, redact, discovering });
    const { watched, gaps } = await (0,loops/* gatherLoops */.p2)(reader, { memory: undefined, now });
    const entries = watched.map(({ loop }) => {
        const signs = (0,assess/* signsOf */.Oi)(loop, context);
        const issues = signs.map((sign) => ({
            ...sign,
            remedy: rules/* LOOP_RULES */.t[sign.type].remedy,
            silenced: (0,assess/* silenced */.IH)(loop, sign, context),
        }));
        const unchecked = (0,collections/* unique */.Am)((0,assess/* blindSpotsOf */.Mh)(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
        return { loop, row: (0,assess/* rowOf */.OB)(loop, signs, context), issues, unchecked };
    });
    terminal.out(renderLoopReport(entries, gaps.map(loops/* describeGap */.e4), redact, since));
}
/** The loop at the path rather than one below it, and one that runs rather than what another runner left there. */
function theLoop({ loops, places }) {
    const narrowed = (all, keep) => (all.some(keep) ? all.filter(keep) : all);
    const here = narrowed(loops, ({ path }) => places.includes(path));
    const [loop, ...others] = (0,collections/* unique */.Am)(here.map(({ path }) => path)).length === 1 ? narrowed(here, model_loop/* isActive */.$m) : here;
    if (!loop)
        throw new errors/* UsageError */.eb(`There is no loop in ${places[0]}. Give a loop's folder or its state file.`);
    if (others.length === 0)
        return loop;
    const files = (0,words/* listOf */.c3)([loop, ...others].map(({ file }) => file));
    throw new errors/* UsageError */.eb(`There is more than one loop in ${places[0]}. Give one of ${files}.`);
}
async function steerLoop(action, path, terminal) {
    const { env, cwd } = terminal;
    // An unset shell variable must not mean the working directory.
    if (path.trim() === "")
        throw new errors/* UsageError */.eb("The path is empty. Give a loop's folder or its state file.");
    const redact = (0,text_redact/* redactor */.$p)((0,secrets/* secretValues */.VX)(env));
    const { reader, control } = await (0,sources_loops/* loopsAt */.J)({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
    const loop = theLoop(await reader.search());
    const { outcome, detail, checkpoint } = await control.carryOut({ action, loop, reason: "A person asked for it" });
    const say = (line) => `${(0,text_escape/* plain */.pj)(redact(line))}\n`;
    if (outcome === "verified" || outcome === "requested") {
        terminal.out(say(`Loop ${loop.id}: ${detail}`) + (checkpoint ? say(`Checkpoint: ${checkpoint}`) : ""));
        return failure/* EXIT */.dc.fine;
    }
    terminal.err(say(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
    return outcome === "failed" ? failure/* EXIT */.dc.incomplete : failure/* EXIT */.dc.usage;
}


/***/ }),

/***/ 28042:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ loopsAt),
/* harmony export */   i: () => (/* binding */ openLoops)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82612);


async function loopsAt({ options, env, cwd, redact, inJob, discovering }) {
    const { loopReader, readLoops } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(662)]).then(__webpack_require__.bind(__webpack_require__, 29662));
    const { requireLoopPath } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(354)]).then(__webpack_require__.bind(__webpack_require__, 46354));
    const absolute = (path) => (0,_adapters_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .absolutePath */ .H)(path, cwd, env.HOME);
    const source = {
        paths: options.loops.map(absolute),
        given: !discovering,
        transcripts: {
            paths: options.transcripts.map(absolute),
            claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".claude")),
        },
        redact,
        stateFile: options.stateFile && absolute(options.stateFile),
    };
    // In a recurring check, a path that has gone may be a loop that ended, and must not stop the rest being watched.
    if (!inJob && !source.stateFile)
        source.paths.forEach(requireLoopPath);
    const control = {
        async carryOut(order) {
            const { carryOut } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(93)]).then(__webpack_require__.bind(__webpack_require__, 9093));
            return carryOut(order, { read: async (loop) => (await readLoops([loop], source))[0], redact, now: Date.now });
        },
    };
    return { reader: loopReader(source), control };
}
async function openLoops(wiring) {
    return wiring.options.loops.length > 0 ? loopsAt(wiring) : undefined;
}


/***/ })

};
