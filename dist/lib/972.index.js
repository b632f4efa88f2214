export const id = 972;
export const ids = [972];
export const modules = {

/***/ 84661:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ probeEnvironment),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   hh: () => (/* binding */ cleanEnvironment),
/* harmony export */   iA: () => (/* binding */ jobLeftovers)
/* harmony export */ });
const LOGIN_VARIABLES = /^(?:HOME|USER|LOGNAME|SHELL|PATH|TERM|TZ|LANG|LC_[A-Z]+|XDG_(?:RUNTIME_DIR|[A-Z]+_HOME)|DBUS_SESSION_BUS_ADDRESS)$/;
const GIT_VARIABLES = /^(?:PATH|HOME|XDG_CONFIG_HOME|SUDO_UID|GIT_(?:DIR|WORK_TREE|COMMON_DIR|CEILING_DIRECTORIES|DISCOVERY_\w+|CONFIG_\w+))$/;
const SECRET_VARIABLES = /^(?:INPUT_|ACTIONS_|WATCHDOG_|OPENCODE_SERVER_PASSWORD$)/;
const JOB_VARIABLES = /^(?:INPUT_|ACTIONS_|RUNNER_|GITHUB_|FORGEJO_|GITEA_|WATCHDOG_|CI$)/;
function filterEnvironment(env, isWanted) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => isWanted(name)));
}
function cleanEnvironment(env) {
    return filterEnvironment(env, (name) => LOGIN_VARIABLES.test(name));
}
function gitEnvironment(env) {
    return filterEnvironment(env, (name) => GIT_VARIABLES.test(name));
}
function probeEnvironment(env) {
    return filterEnvironment(env, (name) => !SECRET_VARIABLES.test(name));
}
function jobLeftovers(serverEnv) {
    const isFromJob = "RUNNER_TRACKING_ID" in serverEnv || "GITHUB_ACTIONS" in serverEnv;
    return isFromJob ? Object.keys(serverEnv).filter((name) => JOB_VARIABLES.test(name)) : [];
}


/***/ }),

/***/ 2695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ errorCodeOf),
/* harmony export */   Hi: () => (/* binding */ absolutePath),
/* harmony export */   Ke: () => (/* binding */ lockFile),
/* harmony export */   Mv: () => (/* binding */ readBoundedFile),
/* harmony export */   Wx: () => (/* binding */ homeFolder),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   n1: () => (/* binding */ followLinks),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   um: () => (/* binding */ requireReplaceable),
/* harmony export */   ur: () => (/* binding */ readSettingsFile),
/* harmony export */   vW: () => (/* binding */ withTildeForHome),
/* harmony export */   yc: () => (/* binding */ readEdge),
/* harmony export */   yp: () => (/* binding */ stateFolder),
/* harmony export */   z6: () => (/* binding */ writeAdviceFor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38321);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(865);









const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };
const MAX_LINKS = 40;
const WRITE_FAILURES = {
    ENOSPC: "The disk is full. Free some space.",
    EDQUOT: "This user's disk quota is used up. Free some space.",
    EROFS: "The file system is read-only. Mount it for writing, or use another.",
    EBUSY: "The file is a mount point, and so cannot be replaced. Mount its folder instead.",
};
function errorCodeOf(error) {
    return error.code;
}
function isMissing(error) {
    return ["ENOENT", "ENOTDIR"].includes(errorCodeOf(error) ?? "");
}
function causeOf(error) {
    return errorCodeOf(error) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error);
}
function writeAdviceFor(error, otherwise) {
    return WRITE_FAILURES[errorCodeOf(error) ?? ""] ?? otherwise;
}
function homeFolder(home) {
    const folder = home || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ignoreErrors */ .yO)(node_os__WEBPACK_IMPORTED_MODULE_3__.homedir);
    if (folder)
        return folder;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .WatchdogError */ .Mb("This user has no home folder. Set HOME to a folder that it can write to.");
}
function absolutePath(path, from, home) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(from, path.replace(/^~(?=$|\/)/, () => homeFolder(home)));
}
function withTildeForHome(word) {
    return word.replace(/^\$(?:HOME|\{HOME\})(?=$|\/)/, "~");
}
function stateFolder({ XDG_STATE_HOME, HOME }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(absolutePath(XDG_STATE_HOME || "~/.local/state", ".", HOME), "agent-watchdog");
}
function realPath(path) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path)) ?? path;
}
function followLinks(path) {
    let target = path;
    for (let links = 0; links < MAX_LINKS; links++) {
        const next = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(target));
        if (next === undefined)
            return target;
        target = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target)), next);
    }
    return path;
}
function requireReplaceable(path) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile() && !stats.isSymbolicLink())
        throw new Error("it is not a regular file");
}
function readBoundedFile(path, maxBytes) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK);
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor);
        if (!stats.isFile())
            return "not-a-file";
        return stats.size > maxBytes ? "too-large" : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(descriptor);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
function readEdge(path, edge, length) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK);
    try {
        const bytes = Buffer.alloc(length);
        const position = edge === "start" ? 0 : Math.max(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.fstatSync)(descriptor).size - length);
        return bytes.toString("utf8", 0, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(descriptor, bytes, 0, length, position));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
function readSettingsFile(path) {
    return (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_5__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path, { end: _model_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b1.configBytes }));
}
async function replaceFile(path, content, { mode, attributesFrom, overwritesMount } = {}) {
    requireReplaceable(path);
    const temporary = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    const original = attributesFrom === undefined ? undefined : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(attributesFrom);
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(temporary, content, { flag: "wx", mode: original?.mode ?? mode, flush: true });
        if (original)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.utimes)(temporary, original.atime, original.mtime);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(temporary, path).catch((error) => overwritesMount && errorCodeOf(error) === "EBUSY" ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(temporary, path) : Promise.reject(error));
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(temporary, { force: true }).catch(() => { });
    }
}
async function lockFile(path, shouldWait = true) {
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const [lock, now] = [`${path}.lock`, new Date()];
    if ((0,_model_time_js__WEBPACK_IMPORTED_MODULE_8__/* .inFuture */ .Vi)((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(lock).catch(() => undefined))?.mtimeMs ?? 0, now.getTime()))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.utimes)(lock, now, now).catch(() => { });
    const options = {
        realpath: false,
        onCompromised: () => { },
    };
    try {
        const release = await lockfile
            .lock(path, options)
            .catch((error) => shouldWait && errorCodeOf(error) === "ELOCKED"
            ? lockfile.lock(path, { ...options, retries: LOCK_RETRIES })
            : Promise.reject(error));
        return () => release().catch(() => { });
    }
    catch (error) {
        if (errorCodeOf(error) === "ELOCKED")
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 82144:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Iz: () => (/* binding */ spawnGit),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   Xz: () => (/* binding */ isTracked),
/* harmony export */   o5: () => (/* binding */ checkoutOf),
/* harmony export */   uw: () => (/* binding */ repositoryAt),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* unused harmony exports parseRemote, usesReftable, readSymbolicRef */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69688);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(73387);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84661);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2695);









function gitInvocation(cwd, args, env) {
    const limits = { timeout: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.requestTime, maxBuffer: _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.replyBytes };
    return ["git", ["-c", "core.fsmonitor=false", ...args], { cwd, env, encoding: "utf8", ...limits }];
}
async function runGit(cwd, ...args) {
    const { PATH, HOME } = process.env;
    return (await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(...gitInvocation(cwd, args, { PATH, HOME }))).stdout;
}
function spawnGit(cwd, args, encoding = "utf8", env = process.env) {
    const [program, allArgs, options] = gitInvocation(cwd, args, (0,_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .gitEnvironment */ ._K)(env));
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(program, allArgs, { ...options, encoding });
}
function tryGit(cwd, ...args) {
    const { status, stdout } = spawnGit(cwd, args);
    return status === 0 ? stdout.trim() : undefined;
}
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
function repositoryAt(address) {
    return address ? parseRemote(address)?.repository : undefined;
}
function topFolderOf(cwd) {
    const { status, stdout, stderr, error } = spawnGit(cwd, ["rev-parse", "--show-toplevel"]);
    if (status === 0)
        return stdout.trim();
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd) || !checkoutOf(cwd) || /not a git repository|in a work tree/.test(stderr))
        return undefined;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(error
        ? `git could not be run (${(0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .causeOf */ .rl)(error)}). Check that it is installed and on the PATH.`
        : `git refuses this checkout, saying: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .collapseSpaces */ .j3)(stderr)}`);
}
function findCheckout(cwd) {
    const folder = topFolderOf(cwd);
    if (!folder)
        return undefined;
    const address = tryGit(cwd, "remote", "get-url", "origin") ??
        tryGit(cwd, "ls-remote", "--get-url", tryGit(cwd, "remote")?.split("\n")[0] || "origin");
    return { folder, remote: address ? parseRemote(address) : undefined };
}
function isTracked(folder, path) {
    return tryGit(folder, "ls-files", "--error-unmatch", "--", path) !== undefined;
}
function remoteDefaultBranch(folder) {
    return (tryGit(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
        ["main", "master"].find((name) => tryGit(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
        tryGit(folder, "symbolic-ref", "--short", "HEAD") ??
        "main");
}
function checkoutOf(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".git")))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder) === folder ? undefined : checkoutOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder));
}
function readGitFile(path) {
    const content = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoreErrors */ .yO)(() => (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readBoundedFile */ .Mv)(path, _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MIB */ .D6));
    return Buffer.isBuffer(content) ? content.toString() : undefined;
}
function ownGitFolderOf(checkout) {
    const dotGit = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(checkout, ".git");
    const link = readGitFile(dotGit)?.match(/^gitdir: (.+)/)?.[1];
    return link ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(checkout, link.trim()) : dotGit;
}
function gitFolderOf(checkout) {
    const own = ownGitFolderOf(checkout);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(own, readGitFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(own, "commondir"))?.trim() ?? ".");
}
function usesReftable(checkout) {
    return existsSync(join(gitFolderOf(checkout), "reftable"));
}
function readSymbolicRef(checkout, name) {
    const folder = name === "HEAD" ? ownGitFolderOf(checkout) : gitFolderOf(checkout);
    return readGitFile(join(folder, name))?.match(/^ref: (\S+)/)?.[1];
}
function remotesOf(directory) {
    const checkout = directory && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(directory) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(directory) ? checkoutOf(directory) : undefined;
    const sections = (checkout && readGitFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitFolderOf(checkout), "config")))?.split(/^[ \t]*\[/m) ?? [];
    return sections
        .filter((section) => section.startsWith("remote "))
        .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
}


/***/ }),

/***/ 63958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ listField),
/* harmony export */   Gl: () => (/* binding */ severityField),
/* harmony export */   IN: () => (/* binding */ PARSED_ONCE),
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   OM: () => (/* binding */ stringField),
/* harmony export */   Oc: () => (/* binding */ enumField),
/* harmony export */   SB: () => (/* binding */ integerWithDefault),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   Ti: () => (/* binding */ durationField),
/* harmony export */   bF: () => (/* binding */ isoTimeField),
/* harmony export */   hQ: () => (/* binding */ booleanField),
/* harmony export */   ii: () => (/* binding */ dollarsField),
/* harmony export */   j$: () => (/* binding */ switchable),
/* harmony export */   nm: () => (/* binding */ integerField),
/* harmony export */   p9: () => (/* binding */ accountsField),
/* harmony export */   pX: () => (/* binding */ deadlineField),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64377);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73387);





const PARSED_ONCE = { jitless: true };
const BOOLEAN_WORDS = new Map([
    ...["true", "yes", "on"].map((word) => [word, true]),
    ...["false", "no", "off"].map((word) => [word, false]),
]);
const DURATION = /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;
function toLowerCase(value) {
    return typeof value === "string" ? value.trim().toLowerCase() : value;
}
function asSwitch(value) {
    return BOOLEAN_WORDS.get(toLowerCase(value)) ?? value;
}
function booleanField() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY("expected true or false"));
}
function integerField(min, max) {
    const error = `expected a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(error).min(min, error).max(max, error));
}
function withDefault(field, fallback) {
    return field.prefault(fallback).meta({ default: fallback });
}
function integerWithDefault(fallback, min, max) {
    return withDefault(integerField(min, max), fallback);
}
function enumField(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toLowerCase, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `expected one of ${words.join(", ")}`));
}
const severityField = enumField(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC);
function durationField(fallback) {
    const error = "expected a duration with its unit, such as 30m, 24h or 7d";
    const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toLowerCase, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(DURATION, error));
    const milliseconds = text.transform((duration) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(duration) ?? 0);
    return withDefault(milliseconds, fallback);
}
const DOLLARS = /^(?:US ?\$|USD|\$)? ?((?:\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.\d{1,12})?|\.\d{1,12}) ?(?:\$|USD|dollars?)?$/i;
function dollarsField({ allowsZero = false } = {}) {
    const error = `expected US dollars${allowsZero ? "" : " above 0"}, such as 50 or 12.50`;
    const toDigits = (value) => {
        const digits = DOLLARS.exec((0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .collapseSpaces */ .j3)(String(value)))?.[1];
        return typeof value === "object" || !digits ? value : digits.replaceAll(",", "").replace(/^\./, "0.");
    };
    const digits = allowsZero ? /^\d{1,12}(?:\.\d{1,12})?$/ : /^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toDigits, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(digits, error)).meta({ type: ["number", "string"] });
}
function isoTimeField(error) {
    const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true }), zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$({ offset: true, precision: -1 })]);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .date */ .p6(error), time], error);
}
function deadlineField() {
    const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
    return isoTimeField(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
function stringField() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text").trim().min(1, "expected text, but it is empty");
}
function listField(item, separator = /\n/) {
    const toList = (value) => {
        if (Array.isArray(value))
            return value;
        const items = typeof value === "string" ? value.split(separator).filter((text) => text.trim()) : [];
        return items.length > 0 ? items : [value];
    };
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(toList, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item)).prefault([]);
}
function accountsField() {
    return listField(stringField().transform((login) => login.replace(/^@/, "").toLowerCase()), /[\s,]/);
}
function section(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
    });
}
function switchable(settings) {
    const either = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), settings], "expected true, false, or keys and values");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, either)
        .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
        .prefault(true);
}


/***/ }),

/***/ 59227:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Ij: () => (/* binding */ sumOfKnown),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   Yc: () => (/* binding */ coalesce),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   hp: () => (/* binding */ maxOfKnown),
/* harmony export */   im: () => (/* binding */ reachableFrom),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
/* harmony export */   pv: () => (/* binding */ takeLastWhile),
/* harmony export */   s4: () => (/* binding */ setOf),
/* harmony export */   v6: () => (/* binding */ takeWhile)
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
function memoize(compute) {
    const cache = new Map();
    return (key) => {
        if (!cache.has(key))
            cache.set(key, compute(key));
        return cache.get(key);
    };
}
function once(compute) {
    return memoize(compute);
}
function coalesce(compute) {
    let latest = Promise.resolve();
    let next;
    const start = () => {
        next = undefined;
        return compute();
    };
    return () => {
        next ??= latest.then(start, start);
        latest = next;
        return next;
    };
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}
function uniqueBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
function takeWhile(items, predicate) {
    const end = items.findIndex((item) => !predicate(item));
    return items.slice(0, end < 0 ? undefined : end);
}
function takeLastWhile(items, predicate) {
    return items.slice(items.findLastIndex((item) => !predicate(item)) + 1);
}
function sum(numbers) {
    return numbers.reduce((total, number) => total + number, 0);
}
function sumOfKnown(numbers) {
    const known = numbers.filter((number) => number !== undefined);
    return known.length > 0 ? sum(known) : undefined;
}
function maxOfKnown(...numbers) {
    const known = numbers.filter((number) => number !== undefined);
    return known.length > 0 ? Math.max(...known) : undefined;
}
function setOf(words) {
    return new Set(words.split(" "));
}
function reachableFrom(starts, next) {
    const found = new Set(starts);
    for (const item of found)
        for (const other of next(item) ?? [])
            found.add(other);
    return found;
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
    mergedPulls: 2_000,
    checks: 1_000,
    reviews: 1_000,
    newCommits: 1_000,
    diffs: 20,
    commitDiffs: 100,
    labels: 5_000,
    branches: 1_000,
    workflows: 1_000,
    listedRuns: 500,
    agentRuns: 25,
    agentRunsInReport: 200,
    recentComments: 500,
    comments: 5_000,
    newComments: 500,
    hierarchyDepth: 16,
    sessions: 5_000,
    newMessages: 5_000,
    childDepth: 16,
    requestTokens: 50_000_000,
    requestSearches: 1_000,
    sessionTokens: 1e12,
    sessionDollars: 100_000,
    transcriptFiles: 50_000,
    transcriptBytes: 4096 * MIB,
    lineBytes: 32 * MIB,
    logTailBytes: 8 * MIB,
    artifacts: 1_000,
    reportArchiveBytes: 32 * MIB,
    reportBytes: 64 * MIB,
    reportFiles: 20_000,
    reportCases: 200_000,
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
    history: 1_000,
    stateBytes: 16 * MIB,
    stateInIssue: 40_000,
    issueBody: 60_000,
    excerpt: 300,
    evidence: 20,
};


/***/ }),

/***/ 73387:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ pullChange),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   IN: () => (/* binding */ cutText),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   TJ: () => (/* binding */ formatLocalDate),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   fU: () => (/* binding */ formatTime),
/* harmony export */   j3: () => (/* binding */ collapseSpaces),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   nT: () => (/* binding */ formatDollars),
/* harmony export */   td: () => (/* binding */ pluralize),
/* harmony export */   w3: () => (/* binding */ formatLocalTime),
/* harmony export */   wD: () => (/* binding */ commitChange)
/* harmony export */ });
function pluralize(n, singular, plural = `${singular}s`) {
    return `${n} ${n === 1 ? singular : plural}`;
}
function formatList(items, maxItems = 5) {
    const shown = items.length > maxItems ? [...items.slice(0, maxItems), `${items.length - maxItems} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function formatDuration(milliseconds) {
    const minutes = Math.floor(milliseconds / 60_000);
    if (minutes < 1)
        return "under a minute";
    if (minutes < 120)
        return `${minutes} min`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}
function formatTime(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function formatLocalDate(wallClock) {
    return new Date(wallClock).toUTCString().replace(/^(\w+), 0?(\d+ \w+).*/, "$1 $2");
}
function formatLocalTime(wallClock) {
    return `${formatLocalDate(wallClock)} ${new Date(wallClock).toISOString().slice(11, 16)}`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}
function formatDollars(amount) {
    const value = Number(amount);
    if (value > 0 && value < 0.005)
        return "under $0.01";
    return `$${value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}
function formatNumber(figure) {
    return Number(figure).toLocaleString("en-US", { maximumFractionDigits: 2 });
}
const BARS = "▁▂▃▄▅▆▇█";
const UNKNOWN = "·";
function sparkline(values) {
    const largest = Math.max(...values.map((value) => value ?? 0));
    const bar = (value) => BARS.charAt(value > 0 ? Math.ceil((value / largest) * (BARS.length - 1)) : 0);
    return values.map((value) => (value === null ? UNKNOWN : bar(value))).join("");
}
function collapseSpaces(text) {
    return text.replace(/\s+/g, " ").trim();
}
function cutText(text, length) {
    const characters = [...text];
    return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}
function commitChange(sha, url) {
    return { text: `commit ${shortSha(sha)}`, url };
}
function pullChange(number, url) {
    return { text: `pull request #${number}`, url };
}


/***/ }),

/***/ 25666:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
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


/***/ })

};
