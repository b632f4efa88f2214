export const id = 347;
export const ids = [347,891];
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

/***/ 90272:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSame)
/* harmony export */ });
function isSame(process, known) {
    if (process?.pid !== known.pid)
        return false;
    return process.birth === undefined || known.birth === undefined || process.birth === known.birth;
}


/***/ })

};
