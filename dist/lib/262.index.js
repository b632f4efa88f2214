export const id = 262;
export const ids = [262];
export const modules = {

/***/ 49489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
    if (!hostname || !repository)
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

/***/ 60262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var paths = __webpack_require__(82612);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
// EXTERNAL MODULE: ./build/main/locate.js
var locate = __webpack_require__(61436);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/print.js
var print = __webpack_require__(69263);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/main/progress.js

const WIPE_LINE = "\r\x1b[K";
/** One line on stderr, rewritten in place. A short run shows none, and neither does one that no person watches. */
function progressOn({ interactive, err }, requests) {
    const started = Date.now();
    let [doing, shown] = ["Connecting", false];
    const draw = () => {
        const seconds = Math.floor((Date.now() - started) / time/* SECOND */.Z2);
        if (seconds < 1)
            return;
        shown = true;
        err(`${WIPE_LINE}${doing}… ${seconds} s${requests() > 0 ? `, ${requests()} requests` : ""}`);
    };
    const timer = interactive?.err ? setInterval(draw, time/* SECOND */.Z2 / 4).unref() : undefined;
    return {
        show(now) {
            doing = now;
        },
        end() {
            clearInterval(timer);
            if (shown)
                err(WIPE_LINE);
        },
    };
}

// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/setup.js + 7 modules
var setup = __webpack_require__(93724);
;// CONCATENATED MODULE: ./build/main/check.js



















function parseNow({ now, apply }) {
    if (typeof now !== "string")
        return undefined;
    if (apply)
        throw new errors/* UsageError */.eb("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
    if ((0,fields/* isoMoment */.QA)().safeParse(now).success)
        return Date.parse(now);
    throw new errors/* UsageError */.eb(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}
/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }, cwd) {
    const checkout = (0,git_checkout/* findCheckout */.I8)(cwd);
    return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}
async function localLayer({ configFile }, checkout, cwd) {
    const inCheckout = checkout && load/* CONFIG_PATHS */.iE.map((path) => (0,external_node_path_.join)(checkout.folder, path)).find((path) => (0,external_node_fs_.existsSync)(path));
    const path = configFile === undefined ? inCheckout : (0,external_node_path_.resolve)(cwd, configFile);
    return path === undefined ? undefined : (0,setup/* fileLayer */.mS)(await (0,setup/* readLocalConfig */.K9)(path));
}
function namesHost({ opencode, cells, transcripts, loops }) {
    return Boolean(opencode ?? cells) || transcripts.length + loops.length > 0;
}
/** Given no source, it takes the git remote and the loops below the working directory. */
async function connectTo(options, terminal, transport) {
    const { env, cwd } = terminal;
    const given = (0,setup/* givenLayers */.iO)(options);
    const checkout = watchedCheckout(options, cwd);
    const local = await localLayer(options, checkout, cwd);
    const discovering = !namesHost(options) && !options.repository;
    const watched = options.repository ??
        (discovering || (options.apiUrl && !options.issuesRepository) ? checkout?.remote?.repository : undefined);
    const name = watched ?? options.issuesRepository;
    const target = name && {
        ...(await (0,locate/* locateForge */.M)(options.apiUrl, checkout, terminal, transport.forAudits)),
        repository: name,
    };
    const repository = target
        ? { target, reader: await (0,setup/* readerFor */.d2)(target, transport, {}), filesOnly: !watched }
        : undefined;
    const readFileLayer = async () => local ?? (0,setup/* fileLayer */.mS)(await repository?.reader.file(load/* CONFIG_PATHS */.iE));
    return (0,setup/* connect */.Ng)({ repository, given, readFileLayer }, {
        options: discovering ? { ...options, loops: [cwd] } : options,
        secrets: (0,secrets/* secretsIn */.VY)(env),
        redact: (0,redact/* redactor */.$)((0,secrets/* secretValues */.VX)(env)),
        env,
        cwd,
        fetch: terminal.fetch ?? network/* networkFetch */.b,
        transport,
        inJob: env.GITHUB_ACTIONS === "true",
        checkout: watched && checkout?.folder,
        discovering,
        requests: { forge: 0, opencode: 0 },
    });
}
function exitCodeOf({ findings, audits, responses }, { failOn = "high" }) {
    if ((0,failure/* failing */.Jr)(findings, failOn).length > 0)
        return failure/* EXIT */.dc.findings;
    const incomplete = audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
    return incomplete ? failure/* EXIT */.dc.incomplete : failure/* EXIT */.dc.fine;
}
async function check(flags, terminal) {
    const options = (0,main_options/* parseOptions */.A)((name) => flags[name]);
    const format = (0,print/* parseFormat */.Xc)(flags);
    const now = parseNow(flags) ?? (terminal.now ?? Date.now)();
    const store = options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,paths/* absolutePath */.H)(options.stateFile, terminal.cwd));
    const transport = new http_transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const progress = progressOn(terminal, () => transport.requests);
    const outcome = await connectTo(options, terminal, transport)
        .then((connected) => (0,cycle/* runCycle */.OM)({
        ...connected,
        store,
        apply: flags.apply === true,
        save: true,
        now,
        onAudit: (id) => progress.show(`Checking ${id}`),
    }))
        .finally(progress.end);
    if (!namesHost(options) && !outcome.repository && outcome.loops.length === 0)
        throw new errors/* UsageError */.eb("There is nothing to watch. Give --repository OWNER/NAME, --opencode, --transcripts, --loops or --cells, or run this in a checkout that has a remote.");
    (0,print/* print */.yy)(outcome, format, terminal);
    return exitCodeOf(outcome, options);
}


/***/ }),

/***/ 61436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74082);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


/** The forge that a command means, and the token from the environment that goes with it. */
async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfApiUrl */ .it)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfWebRoot */ .lv)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteByShape */ .aW)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(env.GITHUB_API_URL)) : _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 69263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ parseFormat),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* unused harmony export wantsColour */
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9665);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63299);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94702);




const RENDERERS = { json: _report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h, markdown: _report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .Br };
function parseFormat(flags) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Y)("format", flags.format, ["text", "json", "markdown"]) ?? "text";
}
/** As no-color.org and force-color.org ask. */
function wantsColour({ env, interactive }) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : interactive?.out === true && env.TERM !== "dumb";
}
function print(outcome, format, terminal) {
    terminal.out(format === "text" ? (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .renderText */ .S)(outcome, wantsColour(terminal)) : RENDERERS[format](outcome));
    // The JSON report has no field for them.
    if (format === "json")
        for (const note of outcome.notes)
            terminal.err(`${note}\n`);
}


/***/ })

};
