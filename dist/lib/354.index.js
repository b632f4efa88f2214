export const id = 354;
export const ids = [354];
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


/***/ })

};
