export const id = 976;
export const ids = [976];
export const modules = {

/***/ 71278:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cellMaker: () => (/* binding */ cellMaker),
/* harmony export */   readCellsFile: () => (/* binding */ readCellsFile)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42934);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(865);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30390);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13489);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82612);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49954);










/** Where tmux itself would look. */
function defaultSocket({ TMUX, TMUX_TMPDIR }) {
    return TMUX?.split(",")[0] || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(TMUX_TMPDIR || "/tmp", `tmux-${process.getuid?.()}`, "default");
}
/** Fills in the defaults, which are swarph's. Relative paths start at `base`. */
function cellMaker(base, env) {
    const home = env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)();
    const path = (given) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .absolutePath */ .H)(given, base, home);
    const temporary = (file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.TMPDIR || "/tmp", file);
    const swarph = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => (0,_launch_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .K)(env.SWARPH_BIN || "swarph", env));
    const spawn = (name) => {
        const program = swarph();
        return program && `${(0,_text_quote_js__WEBPACK_IMPORTED_MODULE_9__/* .shellQuoted */ .x)(path(program))} spawn ${name}`;
    };
    return ({ name, ...given }) => ({
        name,
        session: given["tmux-session"] ?? name,
        socket: path(given["tmux-socket"] ?? defaultSocket(env)),
        cursor: path(given.cursor ?? temporary(`${name}-cursor.json`)),
        activityMarker: path(given["activity-marker"] ?? temporary(`${name}-claude-active.txt`)),
        log: path(given.log ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_STATE_HOME || "~/.local/state", "swarph/watchdog.log")),
        base,
        cwd: given.cwd && path(given.cwd),
        processName: given["process-name"] ?? "claude",
        livenessCmd: given["liveness-cmd"],
        pendingCmd: given["pending-cmd"],
        respawnCmd: given["respawn-cmd"] ?? spawn(name),
        tmuxStartCmd: given["tmux-start-cmd"],
        staleAfter: given.threshold ?? 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY,
        quietAfter: given["pane-activity-threshold"] ?? 10 * _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .MINUTE */ .pY,
        maxWakes: given["max-wakes"] ?? 3,
        maxRespawns: given["a2-max-respawns"] ?? 3,
        respawnWindow: given["a2-respawn-window-sec"] ?? _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .HOUR */ .dp,
        noRespawn: given["no-respawn"] ?? false,
        dryRun: given["dry-run"] ?? false,
        verbose: given.verbose ?? false,
        paused: given.paused ?? false,
    });
}
async function readBytes(path) {
    try {
        return await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readSettingsFile */ .u)(path);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`Could not read the cells file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Check the path.`);
    }
}
async function readCellsFile(path, env) {
    // The `cell` command has no need of a YAML parser.
    const { parseLayer } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(746)]).then(__webpack_require__.bind(__webpack_require__, 50746));
    // An empty probe that fell back on the default would judge every other agent dead.
    const written = parseLayer(_config_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsFileSchema */ .zo, path, await readBytes(path), { keepBlanks: true });
    const { defaults = {}, cells } = _config_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsFileSchema */ .zo.parse(written);
    return cells.map((own) => (0,_config_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .withDefaults */ .rO)(defaults, own)).map(cellMaker((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), env));
}


/***/ }),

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

/***/ 42934:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gQ: () => (/* binding */ cellSchema),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   zo: () => (/* binding */ cellsFileSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63958);




/** tmux turns `.` and `:` into `_`, and expands `#{...}`. The name is part of a file's, too. */
const name = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)().refine((value) => /^\w[\w-]{0,99}$/.test(value), "expected up to 100 letters, digits, _ and -, with no - first, since tmux would change any other name");
/** A file name or a command cannot hold a NUL. As a probe, the word `null` would only ever fail. */
const text = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm)()
    .refine((value) => !value.includes("\0"), "expected text with no NUL character")
    .refine((value) => value !== "null", "expected text. To have none, leave it out");
const seconds = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(0, 1e9).transform((count) => count * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2), (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .span */ .Ln)("0s").unwrap()], {
    error: "expected whole seconds, or a duration such as 30m",
})
    .optional();
/** The `cell` command's flags, which are also the cells file's keys. */
const shared = {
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
    "no-respawn": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt)().optional(),
    "max-wakes": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(0, 100).optional(),
    "a2-max-respawns": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .whole */ .WQ)(0, 100).optional(),
    "a2-respawn-window-sec": seconds,
    log: text.optional(),
    verbose: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt)().optional(),
    "dry-run": (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt)().optional(),
    paused: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt)().optional(),
};
function oneProbe(settings, context) {
    if (settings["process-name"] !== undefined && settings["liveness-cmd"] !== undefined)
        context.addIssue({ code: "custom", path: ["liveness-cmd"], message: "it cannot go with process-name. Drop one" });
}
const cellSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)({ name, ...shared }).superRefine(oneProbe);
/** A cell's own way of probing replaces the default one, whichever each is. */
function withDefaults(defaults, own) {
    const probes = own["process-name"] !== undefined || own["liveness-cmd"] !== undefined;
    return { ...defaults, ...(probes && { "process-name": undefined, "liveness-cmd": undefined }), ...own };
}
/** Cells may share a session only if their process names tell their agents apart. */
function sameAgent(a, b) {
    const together = a["tmux-socket"] === b["tmux-socket"] && (a["tmux-session"] ?? a.name) === (b["tmux-session"] ?? b.name);
    return together && (Boolean(a["liveness-cmd"] ?? b["liveness-cmd"]) || a["process-name"] === b["process-name"]);
}
function allDifferent({ defaults = {}, cells }, context) {
    const watched = cells.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.cells).map((own) => withDefaults(defaults, own));
    for (const [index, cell] of watched.entries()) {
        const twin = watched.slice(0, index).find((other) => other.name === cell.name || sameAgent(other, cell));
        const message = `another cell has its ${twin?.name === cell.name ? "name" : "tmux session"}`;
        if (twin)
            context.addIssue({ code: "custom", path: ["cells", index, "name"], message });
    }
}
const cellsFileSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)({
    defaults: zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => value || {}, (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(shared).superRefine(oneProbe)).optional(),
    cells: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(cellSchema, "expected a list of cells, such as [{ name: lab }]").min(1, "expected at least one cell"),
}).superRefine(allDifferent);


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

/***/ 70382:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EXIT_CODES: () => (/* binding */ EXIT_CODES),
/* harmony export */   cell: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _adapters_host_cell_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71278);
/* harmony import */ var _adapters_host_machine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77319);
/* harmony import */ var _config_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42934);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _recover_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44261);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33699);






const EXIT_CODES = {
    a1_send_keys: 1,
    a2_respawn_process_dead: 2,
    error_no_cursor: 3,
    a2_circuit_open: 6,
};
const DID_NOT_WORK = 4;
function parseFlags({ check: _, cell, ...flags }, { env }) {
    const given = { name: cell ?? (env.SWARPH_SELF || env.SWARPH_CELL || "unidentified-cell"), ...flags };
    const { data, error } = _config_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .cellSchema */ .gQ.safeParse(given);
    if (data)
        return data;
    const lines = error.issues.map(({ path: [key], message }) => {
        const advice = message.replace("process-name", "--process-name");
        return `--${key === "name" ? "cell" : String(key)} is "${given[String(key)]}": ${advice}.`;
    });
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(lines.join("\n"));
}
function wentWrong({ decision, action }) {
    return action?.status === "failed" || (action?.status === "withheld" && decision === "a1_send_keys");
}
function describe({ name, decision, reason, action }) {
    const done = decision === "a1_send_keys" ? "woken" : "respawned";
    const ending = {
        planned: `It would be ${done}, but this is a dry run.`,
        done: `It was ${done}.`,
        failed: `It was not ${done}: ${action?.reason}`,
        withheld: `It was not ${done}: ${action?.reason}`,
    };
    return `${name}: ${decision}. ${reason} ${action ? ending[action.status] : ""}`;
}
async function cell(flags, terminal) {
    const { env, cwd, out, err } = terminal;
    const machine = (0,_adapters_host_machine_js__WEBPACK_IMPORTED_MODULE_1__.localMachine)(env, env.GITHUB_ACTIONS === "true", err);
    const host = (0,_recover_cells_js__WEBPACK_IMPORTED_MODULE_4__.cellHost)([(0,_adapters_host_cell_settings_js__WEBPACK_IMPORTED_MODULE_0__.cellMaker)(cwd, env)(parseFlags(flags, terminal))], machine);
    const survey = await host.survey({ now: Date.now(), acting: true, isSilenced: () => false });
    const [report] = (await host.recover(survey)).reports;
    if (!report)
        throw new Error("the cell was not checked");
    const { name, decision, reason, doubt, warnings } = report;
    const trouble = wentWrong(report) || ["error_no_cursor", "a2_circuit_open", "noop_uncertain"].includes(decision);
    (trouble ? err : out)(`${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(describe(report))}\n`);
    const unsaid = doubt === reason ? undefined : doubt;
    for (const warning of [unsaid ?? [], warnings].flat())
        err(`${name}: warning: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(warning)}\n`);
    return wentWrong(report) ? DID_NOT_WORK : (EXIT_CODES[decision] ?? 0);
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


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
