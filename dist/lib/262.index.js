export const id = 262;
export const ids = [262];
export const modules = {

/***/ 94927:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   n$: () => (/* binding */ moment)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25666);

function fields(value) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .p)(value) ? value : {};
}
function records(value) {
    return Array.isArray(value) ? value.filter(_text_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .p) : [];
}
function text(value) {
    return typeof value === "string" ? value : undefined;
}
function number(value) {
    return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}
function sum(...values) {
    return values.reduce((total, value) => total + (number(value) ?? 0), 0);
}
/** An ISO time or epoch milliseconds, within what `Date` can print. */
function moment(value) {
    return typeof value === "string" || typeof value === "number" ? number(new Date(value).getTime()) : undefined;
}
/** A string, or the text of a list of blocks. */
function prose(content) {
    const blocks = records(content).flatMap((block) => text(block.text) ?? []);
    return text(content) ?? blocks.join("\n");
}


/***/ }),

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

/***/ 60262:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var paths = __webpack_require__(82612);
// EXTERNAL MODULE: ./build/adapters/http/network.js + 1 modules
var network = __webpack_require__(70695);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/clock.js
var clock = __webpack_require__(63846);
// EXTERNAL MODULE: ./build/main/config.js
var config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/main/connect.js + 5 modules
var connect = __webpack_require__(52461);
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
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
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
        err(`${WIPE_LINE}${doing}… ${seconds} s${requests() > 0 ? `, ${(0,words/* count */.U9)(requests(), "request")}` : ""}`);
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
;// CONCATENATED MODULE: ./build/main/check.js


















/** The checkout we are in, unless another repository was named. */
function watchedCheckout({ repository }, cwd) {
    const checkout = (0,git_checkout/* findCheckout */.I8)(cwd);
    return !repository || repository.toLowerCase() === checkout?.remote?.repository.toLowerCase() ? checkout : undefined;
}
function namesHost({ opencode, cells, transcripts, loops }) {
    return Boolean(opencode ?? cells) || transcripts.length + loops.length > 0;
}
/** Given no source, it takes the git remote and the loops below the working directory. */
async function connectTo(options, terminal, transport) {
    const { env, cwd } = terminal;
    const given = await (0,config/* givenLayers */.iO)(options);
    const checkout = watchedCheckout(options, cwd);
    const local = await (0,config/* localLayer */.X5)(options, checkout, cwd);
    const discovering = !namesHost(options) && !options.repository;
    const watched = options.repository ??
        (discovering || (options.apiUrl && !options.issuesRepository) ? checkout?.remote?.repository : undefined);
    const name = watched ?? options.issuesRepository;
    const target = name && {
        ...(await (0,locate/* locateForge */.M)(options.apiUrl, checkout, terminal, transport.forAudits)),
        repository: name,
    };
    const repository = target
        ? { target, reader: await (0,connect/* readerFor */.d)(target, transport, {}), filesOnly: !watched }
        : undefined;
    const readFileLayer = async () => local ?? (0,config/* fileLayer */.mS)(await repository?.reader.file(config_layers/* CONFIG_PATHS */.i));
    return (0,connect/* connect */.N)({ repository, given, readFileLayer }, {
        options: discovering ? { ...options, loops: [cwd] } : options,
        secrets: (0,secrets/* secretsIn */.VY)(env),
        redact: (0,redact/* redactor */.$p)((0,secrets/* secretValues */.VX)(env)),
        env,
        cwd,
        transport,
        inJob: env.GITHUB_ACTIONS === "true",
        discovering,
    });
}
/** An unset shell variable must not change what is watched. */
function refuseEmpty(flags) {
    for (const [name, value] of Object.entries(flags)) {
        if (name !== "config" && typeof value === "string" && value.trim() === "")
            throw new errors/* UsageError */.eb(`${name} is empty. Give it a value, or leave it out.`);
    }
}
function exitCodeOf({ findings, audits, responses }, { failOn = "high" }) {
    if ((0,failure/* failing */.Jr)(findings, failOn).length > 0)
        return failure/* EXIT */.dc.findings;
    const incomplete = audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
    return incomplete ? failure/* EXIT */.dc.incomplete : failure/* EXIT */.dc.fine;
}
async function check(flags, terminal) {
    refuseEmpty(flags);
    const options = (0,main_options/* parseOptions */.A)((name) => flags[name]);
    const format = (0,print/* parseFormat */.X)(flags);
    const now = (0,clock/* nowOf */.I)(flags, terminal);
    const store = options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,paths/* absolutePath */.H)(options.stateFile, terminal.cwd));
    const transport = new http_transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const progress = progressOn(terminal, () => transport.requests);
    const outcome = await connectTo(options, terminal, transport)
        .then((connected) => (0,cycle/* runCycle */.O)({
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
    (0,print/* print */.y)(outcome, format, terminal);
    return exitCodeOf(outcome, options);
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

/***/ 52461:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  d: () => (/* binding */ readerFor)
});

// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 48 modules
var registry = __webpack_require__(42722);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js + 1 modules
var respond_desk = __webpack_require__(32363);
// EXTERNAL MODULE: ./build/main/config.js
var main_config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var host_paths = __webpack_require__(82612);
;// CONCATENATED MODULE: ./build/main/sources/cells.js

async function openCells({ options, env, cwd, inJob }) {
    if (options.cells === undefined)
        return undefined;
    const [{ readCellsFile }, { localMachine }, { cellHost }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__, 71278)),
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(319), __webpack_require__.e(891)]).then(__webpack_require__.bind(__webpack_require__, 77319)),
        __webpack_require__.e(/* import() */ 261).then(__webpack_require__.bind(__webpack_require__, 44261)),
    ]);
    const cells = await readCellsFile((0,host_paths/* absolutePath */.H)(options.cells, cwd, env.HOME), env);
    const echo = (line) => process.stderr.write(line);
    return cellHost(cells, localMachine(env, inJob, echo));
}

// EXTERNAL MODULE: ./build/main/sources/loops.js
var loops = __webpack_require__(28042);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/adapters/conversation/loose.js
var loose = __webpack_require__(94927);
;// CONCATENATED MODULE: ./build/adapters/conversation/combine.js


/** Several sources as one, each with its own cursors. One that fails keeps them, and is a gap. */
function combined(readers) {
    return {
        async read(cursors, since) {
            const readOne = async ([name, reader]) => {
                const before = (0,loose/* fields */.OA)(cursors[name]);
                return { name, before, reading: await (0,model_errors/* attempt */.CD)(reader.read(before, since)) };
            };
            const all = await Promise.all(Object.entries(readers).map(readOne));
            const readings = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [] : [reading]));
            const errors = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [reading] : []));
            if (readings.length === 0)
                throw errors[0];
            return {
                sessions: readings.flatMap(({ sessions }) => sessions),
                gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
                cursors: Object.fromEntries(all.map(({ name, before, reading }) => [name, (0,model_errors/* failed */.gz)(reading) ? before : reading.cursors])),
                async *newCalls(sessionId) {
                    for (const reading of readings)
                        yield* reading.newCalls(sessionId);
                },
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/main/sources/sessions.js


/** Nothing if no server was named. Audits stop earlier than responses, and share what they read between steps. */
async function openCodeClient({ options, secrets, env, transport, share, requests }, purpose) {
    if (!options.opencode)
        return undefined;
    const { OpenCodeClient, cleanServerUrl } = await __webpack_require__.e(/* import() */ 760).then(__webpack_require__.bind(__webpack_require__, 35760));
    const http = transport.to({ setting: "opencode" });
    let counted = 0;
    const send = (request) => http[purpose](request).finally(() => {
        requests.opencode += http.requests - counted;
        counted = http.requests;
    });
    return new OpenCodeClient({
        url: cleanServerUrl(options.opencode),
        password: secrets.opencodePassword,
        username: env.OPENCODE_SERVER_USERNAME || undefined,
        send,
        share: purpose === "forAudits" ? share : undefined,
    });
}
async function openSessions(wiring) {
    const readers = {};
    const client = await openCodeClient(wiring, "forAudits");
    if (client) {
        const { OpenCodeReader } = await Promise.all(/* import() */[__webpack_require__.e(408), __webpack_require__.e(216)]).then(__webpack_require__.bind(__webpack_require__, 28216));
        readers.opencode = new OpenCodeReader(client);
    }
    const paths = wiring.options.transcripts.map((path) => (0,host_paths/* absolutePath */.H)(path, wiring.cwd, wiring.env.HOME));
    if (paths.length > 0) {
        const { TranscriptReader } = await Promise.all(/* import() */[__webpack_require__.e(408), __webpack_require__.e(122)]).then(__webpack_require__.bind(__webpack_require__, 62122));
        readers.transcripts = new TranscriptReader(paths);
    }
    return Object.keys(readers).length > 0 ? combined(readers) : undefined;
}

;// CONCATENATED MODULE: ./build/main/sources/outlets.js


/** Makes no request. An address that is no web address ends the run. */
async function openOutlets(wiring) {
    const { secrets, transport, config } = wiring;
    const outlets = {};
    if (secrets.webhookUrl || secrets.heartbeatUrl) {
        const { webhookAt, heartbeatAt } = await __webpack_require__.e(/* import() */ 892).then(__webpack_require__.bind(__webpack_require__, 9892));
        if (secrets.webhookUrl)
            outlets.webhook = webhookAt(secrets.webhookUrl, transport);
        if (secrets.heartbeatUrl)
            outlets.heartbeat = heartbeatAt(secrets.heartbeatUrl, transport);
    }
    const client = finding/* ROLES */.gg.some((role) => config.dispatch[role]) && (await openCodeClient(wiring, "forResponses"));
    if (client)
        outlets.dispatcher = (await __webpack_require__.e(/* import() */ 249).then(__webpack_require__.bind(__webpack_require__, 72249))).openCodeDispatcher(client);
    return outlets;
}

;// CONCATENATED MODULE: ./build/main/sources/open.js





/** Bad usage ends the run. Any other failure leaves only that source's audits unknown. */
async function usable(opening) {
    const source = await (0,model_errors/* attempt */.CD)(opening);
    if (source instanceof model_errors/* UsageError */.eb)
        throw source;
    return source;
}
async function openSources(wiring) {
    return {
        cells: await usable(openCells(wiring)),
        loops: await usable((0,loops/* openLoops */.i)(wiring)),
        sessions: await usable(openSessions(wiring)),
        outlets: await openOutlets(wiring),
    };
}

;// CONCATENATED MODULE: ./build/main/connect.js








const UNWATCHED = new model_errors/* NotApplicable */.bQ("No repository is watched. Name one with repository.");
async function readerFor(target, transport, own) {
    return (await (0,detect/* adapterFor */.fA)(target)).reader({ ...target, send: transport.forAudits }, own);
}
async function reachForge({ target, reader, shareOwn, filesOnly }, { watch, config, options, transport }) {
    const issuesRepository = options.issuesRepository ?? target.repository;
    const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const reached = await (0,model_errors/* attempt */.CD)(reader.repository());
    // Who can read the report is not known, so it may be anyone.
    if ((0,model_errors/* failed */.gz)(reached))
        return { forge: reached, public: true };
    const filedIn = elsewhere
        ? await (0,model_errors/* attempt */.CD)((await readerFor({ ...target, repository: issuesRepository }, transport, {})).repository())
        : reached;
    const adapter = await (0,detect/* adapterFor */.fA)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, share: shareOwn, send: transport.forResponses });
    const filing = trackerOf(issuesRepository);
    const tracker = elsewhere ? trackerOf(target.repository) : filing;
    const desk = new respond_desk/* Desk */.g({ tracker: filing, watch, config, catalogue: (0,audit/* catalogueOf */.vq)(registry/* AUDITS */.t) });
    const pulls = new comments/* Comments */.H(tracker, watch, config);
    return {
        forge: { reader: filesOnly ? UNWATCHED : reader, desk, pulls, elsewhere },
        fixTracker: tracker,
        public: (0,model_errors/* failed */.gz)(filedIn) || filedIn.public,
    };
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect({ repository, given, readFileLayer }, around) {
    const { options, redact, transport } = around;
    const watch = {
        repository: repository && !repository.filesOnly ? repository.target.repository : "",
        scope: options.scope,
    };
    const file = await (0,model_errors/* attempt */.CD)(readFileLayer());
    if (file instanceof model_errors/* UsageError */.eb)
        throw file;
    const config = (0,main_config/* configOf */.W1)((0,model_errors/* failed */.gz)(file) ? given : [file, ...given]);
    const wiring = { ...around, watch, config, requests: { opencode: 0 } };
    const reached = (0,model_errors/* failed */.gz)(file)
        ? { forge: file, public: true }
        : repository
            ? await reachForge(repository, wiring)
            : { forge: UNWATCHED };
    return {
        ...reached,
        ...(await openSources(wiring)),
        watch,
        config,
        registry: registry/* AUDITS */.t,
        only: options.only,
        redact,
        requests: () => ({ forge: transport.requests, opencode: wiring.requests.opencode }),
    };
}


/***/ }),

/***/ 61436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ parseFormat),
/* harmony export */   y: () => (/* binding */ print)
/* harmony export */ });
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


/***/ }),

/***/ 55290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2695);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6619);






async function readIfThere(path) {
    try {
        return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.stateBytes ? "" : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, "utf8");
    }
    catch (error) {
        if ((0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOENT")
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not read the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
    }
}
async function writeLocked(path, state) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const release = await (0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFile */ .Ke)(path);
    try {
        const text = await readIfThere(path);
        const current = text === undefined ? undefined : (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .parseState */ .Bu)(text);
        // An overlapping run has got further.
        if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence))
            return;
        if (current === "corrupt")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(path, `${path}.corrupt`);
        await (0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)(path, (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .serialise */ .GY)(state));
    }
    finally {
        await release();
    }
}
function fileStore(path) {
    return {
        place: path,
        async read() {
            const text = await readIfThere(path);
            return text === undefined ? [] : [text];
        },
        async write(state) {
            try {
                await writeLocked(path, state);
                return undefined;
            }
            catch (error) {
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .failed */ .gz)(error))
                    throw error;
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not write the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
            }
        },
    };
}


/***/ })

};
