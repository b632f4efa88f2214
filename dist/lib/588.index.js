export const id = 588;
export const ids = [588];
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

/***/ 55014:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o5: () => (/* binding */ checkoutOf),
/* harmony export */   uw: () => (/* binding */ repositoryAt),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49489);




const LARGEST_FILE = _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6;
function smallFile(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFile() && stats.size <= LARGEST_FILE ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8") : undefined;
    }
    catch {
        return undefined;
    }
}
/** The nearest folder, from this one up, that has a `.git`. */
function checkoutOf(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : checkoutOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
function gitFolder(directory) {
    const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, ".git");
    const linked = smallFile(dotGit)?.match(/^gitdir: (.+)/)?.[1];
    if (!linked)
        return dotGit;
    const own = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, linked.trim());
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(own, smallFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(own, "commondir"))?.trim() ?? ".");
}
function repositoryAt(address) {
    return address ? (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRemote */ .M8)(address)?.repository : undefined;
}
/** If the folder is on this machine. Its files are read directly, as git would refuse another user's checkout. */
function remotesOf(directory) {
    const checkout = directory && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(directory) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory) ? checkoutOf(directory) : undefined;
    const sections = (checkout && smallFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder(checkout), "config")))?.split(/^[ \t]*\[/m) ?? [];
    return sections
        .filter((section) => section.startsWith("remote "))
        .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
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

/***/ 31509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   mi: () => (/* binding */ isTaskList),
/* harmony export */   zo: () => (/* binding */ readChecklist)
/* harmony export */ });
const BOX = /^\s*(?:[-*+]|\d{1,9}[.)])\s+\[([ xX/])\](?:\s+(.*))?$/;
const FENCE = /^\s*(?:```|~~~)/;
const PLAN_NAME = /^(?:prd\.json|@?fix_plan\.md|(?:implementation_)?plan\.md|(?:prd|tasks|todo|checklist)\.md)$/i;
const PLAN_FOLDERS = [".", "scripts/ralph", ".ralph"];
function isTaskList(name) {
    return PLAN_NAME.test(name) || name === "ralph-tasks.md";
}
function itemsOf(tasks) {
    const titles = (wanted) => tasks.filter(({ done }) => done === wanted).map(({ title }) => title);
    return { done: titles(true), left: titles(false) };
}
function boxes(text) {
    let fenced = false;
    const tasks = text.split("\n").flatMap((line) => {
        if (FENCE.test(line))
            fenced = !fenced;
        const [, mark, title = ""] = (!fenced && BOX.exec(line)) || [];
        return mark ? [{ title: title.trim(), done: mark.toLowerCase() === "x" }] : [];
    });
    return tasks.length > 0 ? itemsOf(tasks) : undefined;
}
function readPlan(files, name) {
    if (!/\.json$/i.test(name))
        return boxes(files.text(name) ?? "");
    const stories = files.json(name)?.each("userStories", (story) => ({
        title: [story.text("id"), story.text("title")].filter(Boolean).join(" "),
        done: story.flag("passes") === true,
    }));
    return stories && itemsOf(stories);
}
/** The first plan that has any tasks: the runner's own, else a `prd.json`, else a checklist by one of its usual names. */
function readChecklist(files, own = []) {
    return files.optional(() => {
        const usual = PLAN_FOLDERS.flatMap((folder) => files
            .names(folder)
            .filter((name) => PLAN_NAME.test(name))
            .map((name) => (folder === "." ? name : `${folder}/${name}`)));
        for (const name of [...own, ...usual.filter((name) => /\.json$/i.test(name)), ...usual]) {
            const items = readPlan(files, name);
            if (items)
                return items;
        }
        return undefined;
    });
}


/***/ }),

/***/ 62783:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readClaudePlugin),
/* harmony export */   W: () => (/* binding */ PLUGIN_STATE)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31509);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60088);




const PLUGIN_STATE = ".claude/ralph-loop.local.md";
/** The file changes only when a turn ends, and a turn can be long. */
const LONGEST_TURN = 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
/** The plugin escapes nothing, so the block is read line by line and not as YAML. */
function splitFrontMatter(text) {
    if (text.trim() === "")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${PLUGIN_STATE} is empty.`);
    const lines = text.trimStart().split("\n");
    const end = lines.findIndex((line, index) => index > 0 && line.trim() === "---");
    if (lines[0]?.trim() !== "---" || end < 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${PLUGIN_STATE} does not start with a whole block of front matter between --- lines.`);
    const pairs = lines.slice(1, end).map((line) => {
        const [key = "", ...rest] = line.split(":");
        const value = rest.join(":").trim();
        return [key.trim(), /^(?:null|~)$/i.test(value) ? "" : value.replace(/^(["'])(.*)\1$/, "$2")];
    });
    return { head: new _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C(Object.fromEntries(pairs), PLUGIN_STATE), prompt: lines.slice(end + 1).join("\n") };
}
/** It runs for as long as its file exists: the plugin ignores `active: false`. */
function readClaudePlugin(files) {
    const text = files.text(PLUGIN_STATE);
    if (text === undefined)
        return undefined;
    const { head, prompt } = splitFrontMatter(text);
    return {
        run: head.text("started_at") ?? "",
        state: "running",
        startedAt: head.time("started_at"),
        activeAt: files.modifiedAt(PLUGIN_STATE),
        longestWait: LONGEST_TURN,
        iterations: Math.max((head.amount("iteration") ?? head.missing("iteration")) - 1, 0),
        history: [],
        promptSize: prompt.trim().length,
        items: (0,_checklist_js__WEBPACK_IMPORTED_MODULE_3__/* .readChecklist */ .zo)(files),
        caps: { iterations: head.amount("max_iterations") || undefined },
        session: head.text("session_id"),
    };
}


/***/ }),

/***/ 60088:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Fields)
/* harmony export */ });
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);




const DECIMAL = /^\$?(\d{1,20}(?:\.\d{0,40})?|\.\d{1,40})(e[-+]?\d{1,2})?$/i;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$/i;
const TRUTH = new Map([
    ...["true", "yes", "1"].map((word) => [word, true]),
    ...["false", "no", "0"].map((word) => [word, false]),
]);
/** As seconds this is the year 5138, and as milliseconds 1973. */
const SECONDS_END = 1e11;
function folded(key) {
    return key.toLowerCase().replace(/[-_ ]/g, "");
}
/** The keys that readers ask for are few, and asked for in every row. */
const foldedOnce = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoise */ .y3)(folded);
function scalar(value) {
    return typeof value === "object" ? undefined : String(value).trim();
}
function decimal(value) {
    const [, digits, exponent = ""] = DECIMAL.exec(scalar(value) ?? "") ?? [];
    return digits && digits + exponent;
}
function whole(value) {
    const number = Number(scalar(value) || Number.NaN);
    return Number.isSafeInteger(number) ? number : undefined;
}
/** A time with no zone is this host's, where the loop runs. */
function moment(value) {
    const text = scalar(value) ?? "";
    if (/^\d{9,13}(?:\.\d+)?$/.test(text))
        return Math.floor(Number(text) * (Number(text) < SECONDS_END ? 1000 : 1));
    const [, date, time, zone = ""] = ISO_TIME.exec(text) ?? [];
    const offset = /^[zu]/i.test(zone) ? "Z" : zone.replace(/^(.\d\d):?(\d\d)?$/, (_, h, m = "00") => `${h}:${m}`);
    return (date && Date.parse(`${date}T${time}${offset}`)) || undefined;
}
/**
 * An object from a state file, as people and shell scripts write them: keys in any case, numbers in quotes.
 * A missing, null or empty value is absent. One that makes no sense throws an error that names it.
 */
class Fields {
    #values;
    #place;
    constructor(values, place) {
        this.#values = new Map(Object.entries(values).map(([key, value]) => [folded(key), value]));
        this.#place = place;
    }
    static parse(text, place) {
        const value = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(text);
        if ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(value))
            return new Fields(value, place);
        if (text.trim() === "")
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${place} is empty.`);
        const problem = value === undefined ? "is not valid JSON; it may be half-written" : "holds no JSON object";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${place} ${problem}.`);
    }
    raw(key) {
        const value = this.#values.get(foldedOnce(key));
        return value === null || value === "" ? undefined : value;
    }
    has(key) {
        return this.raw(key) !== undefined;
    }
    missing(key) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${this.#place} has no "${key}".`);
    }
    text(key) {
        return this.#read(key, "text", scalar);
    }
    word(key) {
        return this.text(key)?.toLowerCase();
    }
    oneOf(key, words) {
        return this.#read(key, `one of ${words.join(", ")}`, (value) => words.find((word) => word === scalar(value)?.toLowerCase()));
    }
    flag(key) {
        return this.#read(key, "true or false", (value) => TRUTH.get(scalar(value)?.toLowerCase() ?? ""));
    }
    integer(key) {
        return this.#read(key, "a whole number", whole);
    }
    amount(key) {
        const digits = this.#read(key, "a number such as 12, not below 0", decimal);
        return digits === undefined ? undefined : Number(digits);
    }
    money(key) {
        const digits = this.#read(key, "dollars such as 1.25, not below 0", decimal);
        return digits && new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(digits).toFixed();
    }
    time(key) {
        return this.#read(key, "a time such as 2027-01-31T18:00:00Z", moment);
    }
    /** Entries that are not text stand as their JSON. One entry may stand without its list. */
    texts(key) {
        const entries = this.#read(key, "a list", (value) => Array.isArray(value) ? value : typeof value === "string" ? [value] : undefined);
        return entries?.map((entry) => scalar(entry) ?? JSON.stringify(entry)).filter((text) => text && text !== "null");
    }
    child(key) {
        return this.#read(key, "an object", (value) => ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(value) ? new Fields(value, this.#place) : undefined));
    }
    /** Each object of a list, through `read`. */
    each(key, read) {
        const entries = this.#read(key, "a list of objects", (value) => Array.isArray(value) && value.every(_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p) ? value : undefined);
        return entries?.map((entry, index) => read(new Fields(entry, `${this.#place}, entry ${index + 1} of "${key}"`)));
    }
    #read(key, expected, convert) {
        const value = this.raw(key);
        if (value === undefined)
            return undefined;
        const converted = convert(value);
        if (converted !== undefined)
            return converted;
        const shown = typeof value === "object" ? "" : `, but is ${JSON.stringify(value)}`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${this.#place}: "${key}" must be ${expected}${shown}.`);
    }
}


/***/ }),

/***/ 11426:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isWithin),
/* harmony export */   Y: () => (/* binding */ LoopFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75174);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25666);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60088);








function isWithin(folder, path) {
    return path === folder || path.startsWith(folder.endsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ? folder : folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
}
function readBounded(path, name) {
    // Opening a named pipe would otherwise wait for a writer.
    const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(handle);
        if (!stats.isFile())
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`${name} is not a regular file.`);
        if (stats.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.loopFileBytes)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`${name} is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.loopFileBytes / _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MIB */ .D6} MiB for a state file.`);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(handle);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(handle);
    }
}
/** One loop's folder. No name, and no link on the way to it, leads out of it. */
class LoopFiles {
    folder;
    flaws = [];
    constructor(folder) {
        this.folder = folder;
    }
    /** Its real path, or nothing if it does not exist. */
    locate(name) {
        const outside = () => new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`${name} leads outside the loop's folder, so it is not used.`);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.folder, name);
        if (!isWithin(this.folder, path))
            throw outside();
        const real = this.#guarded(name, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path));
        if (real !== undefined && !isWithin(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.folder), real))
            throw outside();
        return real;
    }
    bytes(name) {
        const path = this.locate(name);
        return path === undefined ? undefined : this.#guarded(name, () => readBounded(path, name));
    }
    text(name) {
        const bytes = this.bytes(name);
        return bytes && (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g)(bytes);
    }
    json(name) {
        const text = this.text(name);
        return text === undefined ? undefined : _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C.parse(text, name);
    }
    /** The rows of a JSONL file. Lines that are no JSON object are passed over, and noted. */
    *rows(name) {
        const broken = [];
        for (const [index, line] of (this.text(name) ?? "").split("\n").entries()) {
            if (line.trim() === "")
                continue;
            const row = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)(line);
            if ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .p)(row))
                yield new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C(row, `${name}, line ${index + 1}`);
            else
                broken.push(index + 1);
        }
        if (broken.length > 0)
            this.flaws.push(`${name} has lines that are not JSON, the first being line ${broken[0]}.`);
    }
    names(folder) {
        const path = this.locate(folder);
        return (path === undefined ? undefined : this.#guarded(folder, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path).sort())) ?? [];
    }
    modifiedAt(name) {
        const path = this.locate(name);
        return path === undefined ? undefined : this.#guarded(name, () => Math.floor((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).mtimeMs));
    }
    /** For a side file, which the loop can be judged without. */
    optional(read) {
        try {
            return read();
        }
        catch (error) {
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error))
                throw error;
            this.flaws.push(error.message);
            return undefined;
        }
    }
    #guarded(name, work) {
        try {
            return work();
        }
        catch (error) {
            if ((0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isMissing */ .b2)(error))
                return undefined;
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error) ? error : new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`${name} could not be read (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}).`);
        }
    }
}


/***/ }),

/***/ 49905:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ withTotals),
/* harmony export */   IW: () => (/* binding */ latest),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   YC: () => (/* binding */ countNewItems),
/* harmony export */   nE: () => (/* binding */ isUsageLimit),
/* harmony export */   u7: () => (/* binding */ lastLaunch)
/* harmony export */ });
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);


const USAGE_LIMIT = /usage[ _]limit|hit your (?:\w+ )?limit|(?:hour|weekly|session) limit reached|out of extra usage|rate[ _-]?limit(?:ed|_error|[ _]reached|[ _]exceeded)|too many requests/i;
function isUsageLimit(text) {
    return USAGE_LIMIT.test(text);
}
/** An iteration that failed with these messages, unless what stopped it was a usage limit. */
function failure(messages, summary) {
    return messages.some(isUsageLimit) ? { errors: [], waited: true } : { errors: [summary] };
}
/** A log spans launches, and the counter starts again with each. */
function lastLaunch(rows) {
    const start = rows.findLastIndex((row, index) => row.number <= (rows[index - 1]?.number ?? -1));
    return rows.slice(Math.max(start, 0));
}
/** Sets `newItems`, whether each iteration lists its own items or all so far. Gives every item once. */
function countNewItems(history) {
    const seen = new Set();
    for (const iteration of history) {
        if (!iteration.items)
            continue;
        const before = seen.size;
        for (const item of iteration.items)
            seen.add(item);
        iteration.newItems = seen.size - before;
    }
    return [...seen];
}
function latest(...times) {
    const known = times.filter((time) => time !== undefined);
    return known.length > 0 ? Math.max(...known) : undefined;
}
function withTotals(run) {
    const costs = run.history.flatMap(({ cost }) => cost ?? []);
    return {
        ...run,
        cost: costs.length > 0 ? costs.reduce((sum, cost) => sum.plus(cost), new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(0)).toFixed() : undefined,
        tokens: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumOfKnown */ .Ij)(run.history.map(({ tokens }) => tokens)) ?? run.tokens,
    };
}


/***/ }),

/***/ 16314:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ readNative),
/* harmony export */   Qj: () => (/* binding */ NATIVE_CONTROL),
/* harmony export */   rN: () => (/* binding */ NATIVE_STATUS)
/* harmony export */ });
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62974);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31509);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49905);




const NATIVE_STATUS = "status.json";
const NATIVE_CONTROL = "control.json";
function readIteration(row) {
    const [startedAt, endedAt] = [row.time("started_at"), row.time("ended_at")];
    const listed = row.texts("errors");
    const errors = listed?.filter((error) => !(0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .isUsageLimit */ .nE)(error));
    const filesChanged = row.amount("files_changed");
    return {
        endedAt,
        duration: startedAt && endedAt && endedAt - startedAt,
        items: row.texts("completed_items"),
        changed: filesChanged === undefined ? undefined : filesChanged > 0,
        errors: errors ?? [],
        waited: errors?.length === 0 && listed?.length !== 0,
        cost: row.money("cost"),
        tokens: row.amount("tokens"),
        promptSize: row.amount("prompt_size"),
    };
}
function readNative(files) {
    const status = files.json(NATIVE_STATUS);
    if (!status)
        return undefined;
    const state = status.oneOf("state", _model_loop_js__WEBPACK_IMPORTED_MODULE_2__/* .LIFECYCLE */ .VD) ?? status.missing("state");
    const history = status.each("iterations", readIteration) ?? [];
    const done = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .countNewItems */ .YC)(history);
    const left = status.texts("remaining_items");
    const listsItems = left !== undefined || history.some(({ items }) => items);
    const maxCost = status.money("max_cost");
    const updatedAt = status.time("updated_at");
    return {
        name: status.text("loop_id"),
        task: status.text("task_id"),
        run: status.text("started_at") ?? "",
        state,
        reason: status.text("reason"),
        reportedHealth: status.oneOf("health", _model_loop_js__WEBPACK_IMPORTED_MODULE_2__/* .REPORTED_HEALTH */ .rV),
        waiting: status.flag("waiting") ?? history.at(-1)?.waited,
        startedAt: status.time("started_at"),
        activeAt: updatedAt ? (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(updatedAt, history.at(-1)?.endedAt) : files.modifiedAt(NATIVE_STATUS),
        iterations: history.length,
        history,
        items: listsItems ? { done, left } : (0,_checklist_js__WEBPACK_IMPORTED_MODULE_3__/* .readChecklist */ .zo)(files),
        caps: {
            cost: maxCost === "0" ? undefined : maxCost,
            iterations: status.amount("max_iterations") || undefined,
            tokens: status.amount("max_tokens") || undefined,
            duration: (status.amount("max_seconds") ?? 0) * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 || undefined,
        },
    };
}


/***/ }),

/***/ 52068:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ WIGGUM_STATE),
/* harmony export */   Ws: () => (/* binding */ readOpenRalphWiggum),
/* harmony export */   wc: () => (/* binding */ WIGGUM_HISTORY)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31509);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49905);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16996);




const WIGGUM_STATE = ".ralph/ralph-loop.state.json";
const WIGGUM_HISTORY = ".ralph/ralph-history.json";
function readIteration(row) {
    const modified = row.texts("filesModified");
    const exitCode = row.integer("exitCode");
    // Its `errors` are any output lines with an alarming word, so only the exit code says that it failed.
    const lines = row.texts("errors") ?? [];
    const { errors, waited } = exitCode
        ? (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(lines, [`Exit code ${exitCode}`, ...lines.slice(0, 1)].join(": "))
        : { errors: [] };
    return {
        errors: exitCode === undefined ? undefined : errors,
        waited,
        number: row.amount("iteration") ?? row.missing("iteration"),
        endedAt: row.time("endedAt"),
        duration: row.amount("durationMs"),
        changed: modified?.some(_project_js__WEBPACK_IMPORTED_MODULE_2__/* .isProjectFile */ .Qn),
        editedTaskList: modified?.some((name) => (0,_checklist_js__WEBPACK_IMPORTED_MODULE_3__/* .isTaskList */ .mi)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(name))),
    };
}
function readOpenRalphWiggum(files) {
    const [state, log] = [files.json(WIGGUM_STATE), files.json(WIGGUM_HISTORY)];
    if (!state && !log)
        return undefined;
    const active = state !== undefined && (state.flag("active") ?? state.missing("active"));
    const startedAt = state?.time("startedAt");
    const rows = (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLaunch */ .u7)(log ? (log.each("iterations", readIteration) ?? log.missing("iterations")) : []);
    const last = rows.at(-1);
    const leftOver = last && (last.endedAt ?? 0) < (startedAt ?? 0) && (state?.amount("iteration") ?? 0) <= last.number;
    const history = leftOver ? [] : rows;
    return {
        run: state?.text("startedAt") ?? "",
        state: active ? "running" : "terminated",
        reason: active ? undefined : "It reached its cap or was interrupted; its runner does not say which",
        waiting: active && history.at(-1)?.waited,
        startedAt,
        activeAt: (0,_history_js__WEBPACK_IMPORTED_MODULE_1__/* .latest */ .IW)(startedAt, history.at(-1)?.endedAt),
        // The history can be lost while the loop goes on.
        iterations: Math.max(history.length, (state?.amount("iteration") ?? 0) - 1),
        history,
        items: (0,_checklist_js__WEBPACK_IMPORTED_MODULE_3__/* .readChecklist */ .zo)(files, [".ralph/ralph-tasks.md"]),
        caps: { iterations: state?.amount("maxIterations") || undefined },
    };
}


/***/ }),

/***/ 16996:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P9: () => (/* binding */ snapshot),
/* harmony export */   Qn: () => (/* binding */ isProjectFile),
/* harmony export */   w5: () => (/* binding */ OWN_FOLDER)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57975);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69688);
/* harmony import */ var _host_git_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55014);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31509);








/** Where checkpoints and copies are kept, in a loop's folder. */
const OWN_FOLDER = ".agent-watchdog";
const RUNNERS_FOLDER = /(?:^|\/)\.(?:ralph|ralph-tui|ralphy|agent-watchdog)(?:\/|$)/;
const BOOKKEEPING = /^(?:ralph-loop\.local\.md.*|progress\.txt|nohup\.out|.*\.log)$/;
/** Past this, a file is known by its size and time and not by its content. */
const BYTES_HASHED = 32 * _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6;
const DEEPEST_SUBMODULE = 4;
/** Whether changing it is work, as opposed to a loop's notes about itself. */
function isProjectFile(path) {
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path);
    return !RUNNERS_FOLDER.test(path) && !BOOKKEEPING.test(name) && !(0,_checklist_js__WEBPACK_IMPORTED_MODULE_7__/* .isTaskList */ .mi)(name);
}
/** Only listings are asked of git. Unlike `git status`, they write nothing and run no program that the checkout configures. */
async function git(folder, ...args) {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const options = { cwd: folder, env, timeout: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.requestTime, maxBuffer: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.replyBytes };
    return (await (0,node_util__WEBPACK_IMPORTED_MODULE_4__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git", ["-c", "core.fsmonitor=false", ...args], options)).stdout;
}
async function filesOf(checkout, depth = 0) {
    const listed = await git(checkout, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    const names = [...new Set(listed.split("\0"))].filter((name) => name && isProjectFile(name)).sort();
    const paths = [];
    for (const path of names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(checkout, name))) {
        const nested = depth < DEEPEST_SUBMODULE && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(path, ".git")) && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(path).isDirectory();
        paths.push(nested ? await filesOf(path, depth + 1) : [path]);
    }
    return paths.flat();
}
function snapshotOf(paths) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256");
    let [budget, changedAt] = [BYTES_HASHED, 0];
    for (const path of paths) {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(path, { throwIfNoEntry: false });
        if (!stats || stats.isDirectory())
            continue;
        const read = stats.isFile() && stats.size <= budget;
        if (read)
            budget -= stats.size;
        changedAt = Math.max(changedAt, stats.mtimeMs);
        hash.update(`${path}\0${stats.size}\0`).update(read ? (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(path) : String(stats.mtimeMs));
    }
    return { fingerprint: hash.digest("hex").slice(0, 16), changedAt };
}
/**
 * The files in the checkout that `folder` is part of, committed or not.
 * Nothing where git cannot see the loop's work, since unmeasurable is not unchanged.
 */
async function snapshot(folder, isOurs) {
    const checkout = (0,_host_git_files_js__WEBPACK_IMPORTED_MODULE_6__/* .checkoutOf */ .o5)(folder);
    if (!checkout)
        return undefined;
    try {
        if (checkout !== folder && (await git(folder, "check-ignore", ".").catch(() => "")))
            return undefined;
        return snapshotOf((await filesOf(checkout)).filter((path) => !isOurs(path)));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 17155:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ah: () => (/* binding */ EVENTS_POINTER),
/* harmony export */   gx: () => (/* binding */ readRalphOrchestrator),
/* harmony export */   ms: () => (/* binding */ lockHolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25666);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31509);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60088);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49905);
/* harmony import */ var _runner_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87139);








const EVENTS_POINTER = ".ralph/current-events";
const TASKS = ".ralph/agent/tasks.jsonl";
const SUCCESS = ["completed", "completion_promise"];
const FAILURE = ["consecutive_failures", "loop_thrashing", "loop_stale", "validation_failure", "workspace_gone"];
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"];
/** The agent can edit the pointer, so it must name an event log of this loop. */
function eventsFile(files) {
    const pointer = files.text(EVENTS_POINTER)?.trim();
    if (pointer === undefined)
        return undefined;
    const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(files.folder, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(files.folder, pointer));
    if (/^\.ralph\/[^\n\0]+\.jsonl$/.test(name))
        return name;
    const problem = pointer === "" ? "is empty" : "names no event log inside the loop's .ralph folder";
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${EVENTS_POINTER} ${problem}.`);
}
function summaryOf(row, name) {
    const raw = row.raw("payload");
    const payload = typeof raw === "string" ? (0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(raw) : raw;
    const summary = new _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .Fields */ .C((0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .p)(payload) ? payload : {}, name);
    const tokens = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(TOKEN_KINDS.map((kind) => summary.amount(kind) ?? 0)) || undefined;
    const cost = summary.money("cost_usd");
    return {
        endedAt: row.time("ts"),
        duration: summary.amount("duration_ms"),
        // A backend that reports no price is logged as costing nothing.
        cost: cost === "0" ? undefined : cost,
        tokens,
        promptSize: summary.amount("context_tokens") || undefined,
    };
}
function readEvents(files, name) {
    const events = { history: [] };
    let unnumbered = false;
    for (const row of files.rows(name)) {
        const [topic, number, at] = files.optional(() => [row.word("topic"), row.amount("iteration"), row.time("ts")]) ?? [];
        events.firstAt ??= at;
        // Guidance comes from outside, and is no sign of life.
        if (topic !== "human.guidance")
            events.lastAt = (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .latest */ .IW)(events.lastAt, at);
        // Rows that the agent emits have no number, and may take any topic.
        unnumbered ||= number === undefined;
        if (number === undefined)
            continue;
        if (topic === "iteration.summary")
            events.history.push(summaryOf(row, name));
        if (topic === "loop.terminate")
            events.reason = /## reason\s+(\w+)/.exec(row.word("payload") ?? "")?.[1] ?? "unknown";
        const finished = topic === "iteration.summary" || topic === "loop.terminate" ? number : number - 1;
        events.iterations = Math.max(events.iterations ?? 0, finished);
    }
    // Versions before 2.10 number nothing between the start and the end.
    return events.iterations === 0 && unnumbered && !events.reason ? { ...events, iterations: undefined } : events;
}
function readLaunch(files) {
    let launch = {};
    for (const row of files.rows(".ralph/history.jsonl")) {
        const type = row.child("type");
        const kind = type?.word("kind");
        if (kind === "loop_started")
            launch = { startedAt: row.time("ts") };
        if (kind === "loop_completed" || kind === "loop_terminated")
            launch = { ...launch, endedAt: row.time("ts"), reason: type?.word("reason") ?? "interrupted" };
    }
    return launch;
}
function readTasks(files, loopId) {
    if (!loopId || !files.locate(TASKS))
        return undefined;
    const own = [...files.rows(TASKS)].filter((task) => task.text("loop_id") === loopId);
    return (0,_checklist_js__WEBPACK_IMPORTED_MODULE_7__/* .itemsOf */ .S3)(own.map((task) => ({ title: task.text("title") ?? task.text("id") ?? "", done: task.word("status") === "closed" })));
}
function stateOf(reason, files) {
    if (reason === undefined)
        return files.locate(".ralph/suspend-state.json") ? "paused" : "running";
    return SUCCESS.includes(reason) ? "completed" : FAILURE.includes(reason) ? "failed" : "terminated";
}
/** The pid in its lock file, which outlives the loop. */
function lockHolder(files) {
    return files.optional(() => files.json(".ralph/loop.lock")?.amount("pid"));
}
function readRalphOrchestrator(files) {
    const name = eventsFile(files);
    if (name === undefined)
        return undefined;
    const events = readEvents(files, name);
    const recorded = files.optional(() => readLaunch(files)) ?? {};
    // The history may not have caught up with a new launch.
    const launch = (recorded.endedAt ?? Number.POSITIVE_INFINITY) < (events.firstAt ?? 0) ? {} : recorded;
    const startedAt = launch.startedAt ?? events.firstAt;
    if (startedAt === undefined && !files.locate(name))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${EVENTS_POINTER} names ${name}, which does not exist.`);
    const reason = events.reason ?? launch.reason;
    const loopId = files.text(".ralph/current-loop-id")?.trim();
    const pid = lockHolder(files);
    return {
        task: loopId,
        run: name,
        state: stateOf(reason, files),
        reason,
        startedAt,
        activeAt: (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .latest */ .IW)(startedAt, events.lastAt, launch.endedAt),
        iterations: events.iterations,
        history: events.history,
        items: files.optional(() => readTasks(files, loopId)) ?? (0,_checklist_js__WEBPACK_IMPORTED_MODULE_7__/* .readChecklist */ .zo)(files),
        caps: {},
        processGone: pid === undefined ? undefined : !(0,_runner_process_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W)(pid),
    };
}


/***/ }),

/***/ 31325:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ TUI_SESSION),
/* harmony export */   U: () => (/* binding */ readRalphTui)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _checklist_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31509);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49905);



const TUI_SESSION = ".ralph-tui/session.json";
const LOGS = ".ralph-tui/iterations";
const STATES = {
    running: "running",
    paused: "paused",
    completed: "completed",
    failed: "failed",
    interrupted: "terminated",
};
const STATUSES = Object.keys(STATES);
function readIteration(row) {
    const error = row.text("error") ?? "The iteration failed";
    const task = row.text("taskId");
    const { errors, waited } = row.word("status") === "failed" ? (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .failure */ .V2)([error], error) : { errors: [] };
    return {
        errors,
        waited,
        endedAt: row.time("endedAt"),
        duration: row.amount("durationMs"),
        items: row.flag("taskCompleted") && task ? [task] : [],
    };
}
function readTasks(session) {
    const tracker = session.child("trackerState");
    const tasks = tracker?.each("tasks", (task) => ({
        title: [task.text("id"), task.text("title")].filter(Boolean).join(" "),
        done: task.word("status") === "completed",
    }));
    return tasks && (0,_checklist_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(tasks);
}
/** Each iteration's log starts with a header, which has its tokens if the agent reported any. */
function readTokens(files, sessionId) {
    const logs = files.names(LOGS).filter((name) => name.startsWith(`${sessionId.slice(0, 8)}_`));
    const counts = logs.map((name) => {
        const [header = ""] = files.text(`${LOGS}/${name}`)?.split("\n--- RAW OUTPUT ---", 1) ?? [];
        return Number(/^- \*\*Total Tokens\*\*: (\d{1,15})$/m.exec(header)?.[1] ?? 0);
    });
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(counts) || undefined;
}
/** The two files can disagree after the cap is raised, and the runner goes on to the higher. 0 is no cap. */
function readCap(files, session) {
    const cap = session.amount("maxIterations");
    const other = files.optional(() => {
        const meta = files.json(".ralph-tui/session-meta.json");
        return meta?.text("id") === session.text("sessionId") ? meta?.amount("maxIterations") : undefined;
    });
    return cap && other !== 0 ? Math.max(cap, other ?? 0) : undefined;
}
function readRalphTui(files) {
    const session = files.json(TUI_SESSION);
    if (!session)
        return undefined;
    const state = STATES[session.oneOf("status", STATUSES) ?? session.missing("status")];
    const history = session.each("iterations", readIteration) ?? [];
    (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .countNewItems */ .YC)(history);
    const [id = "", startedAt] = [session.text("sessionId"), session.time("startedAt")];
    return {
        run: `${id} ${startedAt}`,
        state: state === "running" && session.flag("isPaused") ? "paused" : state,
        reason: state === "failed" ? history.at(-1)?.errors?.[0] : undefined,
        waiting: history.at(-1)?.waited,
        startedAt,
        activeAt: (0,_history_js__WEBPACK_IMPORTED_MODULE_0__/* .latest */ .IW)(startedAt, session.time("updatedAt"), history.at(-1)?.endedAt),
        iterations: history.length,
        history,
        tokens: files.optional(() => readTokens(files, id)),
        items: readTasks(session),
        caps: { iterations: readCap(files, session) },
    };
}


/***/ }),

/***/ 87139:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isRunning),
/* harmony export */   y: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2695);
/* harmony import */ var _host_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5421);



function isRunning(pid) {
    try {
        return pid > 0 && process.kill(pid, 0);
    }
    catch (error) {
        return (0,_host_files_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === "EPERM";
    }
}
async function folderOf(pid) {
    try {
        if (process.platform === "linux")
            return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readlink)(`/proc/${pid}/cwd`);
        const { stdout } = await (0,_host_run_js__WEBPACK_IMPORTED_MODULE_2__/* .run */ .e)("lsof", ["-a", "-d", "cwd", "-p", String(pid), "-Fn"], {
            env: { PATH: process.env.PATH },
        });
        return /^n(.+)$/m.exec(stdout)?.[1];
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 75174:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** As UTF-8, or as the UTF-16 with a mark that Windows tools save. The mark is dropped, and every line ends in `\n`. */
function decodeText(content) {
    const text = typeof content === "string" ? content : new TextDecoder(encodingOf(content)).decode(content);
    return text.replace(/\r\n?/g, "\n");
}
function encodingOf([first, second]) {
    if (first === 0xff && second === 0xfe)
        return "utf-16le";
    return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}


/***/ })

};
