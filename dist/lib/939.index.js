export const id = 939;
export const ids = [939,73];
export const modules = {

/***/ 13073:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  exitCodeOf: () => (/* binding */ exitCodeOf),
  namesSource: () => (/* binding */ namesSource),
  parseCheckFlags: () => (/* binding */ parseCheckFlags),
  runCheck: () => (/* binding */ runCheck),
  withCycleSetup: () => (/* binding */ withCycleSetup)
});

// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
;// CONCATENATED MODULE: ./build/adapters/agents/past-reader.js

function readerAsOf(reader, until) {
    return {
        async read(cursors, since, subscriptions, _until, pricing) {
            const isAhead = (key) => ((0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(cursors[key]?.digest).activeAt) ?? until) > until;
            const ahead = Object.entries(cursors).filter(([key]) => isAhead(key));
            const restorers = subscriptions.flatMap(({ offsets }) => ahead.map(([key]) => {
                const offset = offsets.get(key);
                offsets.delete(key);
                return () => (offset === undefined ? offsets.delete(key) : offsets.set(key, offset));
            }));
            const usable = Object.fromEntries(Object.entries(cursors).filter(([key]) => !isAhead(key)));
            const reading = await reader.read(usable, since, subscriptions, until, pricing).finally(() => {
                for (const restore of restorers)
                    restore();
            });
            return { ...reading, cursors: { ...reading.cursors, ...Object.fromEntries(ahead) } };
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(22520);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 52 modules
var cycle = __webpack_require__(9637);
// EXTERNAL MODULE: ./build/model/config-origin.js
var config_origin = __webpack_require__(4493);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
// EXTERNAL MODULE: ./build/report/config.js
var config = __webpack_require__(84485);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/connect-forge.js
var connect_forge = __webpack_require__(82600);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/test-notification.js
var test_notification = __webpack_require__(2004);
// EXTERNAL MODULE: ./build/main/wiring.js + 22 modules
var wiring = __webpack_require__(58437);
// EXTERNAL MODULE: ./build/main/cli/checkout.js
var cli_checkout = __webpack_require__(12225);
// EXTERNAL MODULE: ./build/main/cli/locate-forge.js
var locate_forge = __webpack_require__(381);
// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
// EXTERNAL MODULE: ./build/main/cli/terminal.js
var cli_terminal = __webpack_require__(77845);
;// CONCATENATED MODULE: ./build/main/cli/check.js
























const SOURCE_OPTIONS = ["repository", "agents", "transcripts", "opencode", "loops", "cells"];
function watchedCheckout(options, terminal) {
    const { repositories, issuesRepository } = options;
    const checkout = (0,cli_checkout/* checkoutAround */.a)(terminal, !namesSource(options));
    const holder = (repositories.length > 1 && issuesRepository) || repositories[0];
    return !holder || (0,repository_name/* isSameRepository */.v)(holder, checkout?.remote?.repository ?? "") ? checkout : undefined;
}
function namesSource(options) {
    return (0,main_options/* namesHostSource */.oL)(options) || options.repositories.length > 0;
}
async function openRepositories(options, checkout, terminal, transport) {
    const { repositories, issuesRepository, apiUrl } = options;
    const usesRemote = !namesSource(options) || (apiUrl && !issuesRepository);
    const remote = usesRemote ? checkout?.remote?.repository : undefined;
    const names = repositories.length === 0 && remote ? [remote] : repositories;
    const homeName = issuesRepository ?? names[0];
    if (!homeName)
        return {};
    const around = checkout ?? (names.length > 1 ? (0,cli_checkout/* checkoutAround */.a)(terminal, false) : undefined);
    const isListed = names.some((name) => (0,repository_name/* isSameRepository */.v)(name, around?.remote?.repository ?? ""));
    const site = await (0,locate_forge/* locateForge */.M)(apiUrl, isListed ? around : checkout, terminal, transport.forAudits);
    const open = (repository) => (0,connect_forge/* openRepository */.h_)({ ...site, repository }, transport);
    const watched = await Promise.all(names.map(open));
    const home = watched.find(({ target }) => (0,repository_name/* isSameRepository */.v)(target.repository, homeName)) ?? (await open(homeName));
    return { watched, home, configHolder: watched.length === 1 ? watched[0] : home };
}
async function connectSources(options, checkout, terminal, transport, { store, apply, now }) {
    const { env, cwd } = terminal;
    const overrides = await (0,load_config/* optionLayers */.O$)(options);
    const localConfig = await (0,load_config/* readConfigOnDisk */.HU)(options, checkout, cwd);
    const discovering = !namesSource(options);
    const opened = await openRepositories(options, checkout, terminal, transport);
    const readConfig = async () => localConfig ?? (0,load_config/* readForgeConfig */.e5)(opened.configHolder?.reader);
    const checkoutFolder = checkout?.folder;
    return (0,wiring/* connect */.N)({ ...opened, overrides, readConfig, checkoutFolder, apply, now, openStore: async () => store }, {
        options: discovering ? { ...options, loops: [cwd] } : options,
        secrets: (0,secrets/* secretsIn */.VY)(env),
        redact: (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(env)),
        env,
        cwd,
        transport,
        inJob: env.GITHUB_ACTIONS === "true",
        discovering,
    });
}
function parseCheckFlags(flags) {
    for (const [name, value] of Object.entries(flags)) {
        if (name !== "config" && typeof value === "string" && value.trim() === "")
            throw new errors/* UsageError */.eb(`--${name} is empty. Give it a value, or leave it out.`);
    }
    return (0,main_options/* parseOptions */.Ac)((name) => flags[name]?.toString(), option_table/* flagName */.GI);
}
function exitCodeOf(outcome, failOn) {
    const { findings, audits, responses, configTrust } = outcome;
    if ((0,config_origin/* isConfigInvalid */.q)(configTrust))
        return exit_codes/* EXIT_CODE */.F3.usage;
    if ((0,exit_codes/* failingFindings */.v9)(findings, failOn).length > 0)
        return exit_codes/* EXIT_CODE */.F3.findings;
    const incomplete = audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
    return incomplete ? exit_codes/* EXIT_CODE */.F3.incomplete : exit_codes/* EXIT_CODE */.F3.fine;
}
function withSessionsAsOf(setup, until) {
    const { sessions } = setup;
    return !sessions || (0,errors/* isError */.bJ)(sessions) ? setup : { ...setup, sessions: readerAsOf(sessions, until) };
}
async function withCycleSetup(options, terminal, run, runWith) {
    const { now, apply = false, ignoresCheckout, isQuiet } = run;
    const store = options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,files/* absolutePath */.Hi)(options.stateFile, terminal.cwd));
    const checkout = ignoresCheckout ? undefined : watchedCheckout(options, terminal);
    const transport = new http_transport/* Transport */.oK(terminal.fetch ?? network/* networkFetch */.b);
    const progress = isQuiet ? undefined : (0,output/* startProgress */.ot)(terminal, () => transport.requests);
    const onAudit = (id) => progress?.show(`Checking ${id}`);
    return connectSources(options, checkout, terminal, transport, { store, apply, now })
        .then((connected) => (run.hidesLaterEvents ? withSessionsAsOf(connected, now) : connected))
        .then((connected) => runWith({ ...connected, store, apply, save: true, now, onAudit }))
        .finally(progress?.end);
}
function runCheck(options, terminal, run) {
    return withCycleSetup(options, terminal, run, cycle/* runCycle */.OM);
}
async function testNotification(options, terminal, now) {
    const url = (0,test_notification/* requireWebhookUrl */.E)((0,secrets/* secretsIn */.VY)(terminal.env).webhookUrl, "WATCHDOG_WEBHOOK_URL");
    const checkout = watchedCheckout(options, terminal);
    const transport = new http_transport/* Transport */.oK(terminal.fetch ?? network/* networkFetch */.b);
    const overrides = await (0,load_config/* optionLayers */.O$)(options);
    const readFromForge = async () => (0,load_config/* readForgeConfig */.e5)((await openRepositories(options, checkout, terminal, transport)).configHolder?.reader);
    const reading = (await (0,load_config/* readConfigOnDisk */.HU)(options, checkout, terminal.cwd)) ?? (await (0,errors/* attempt */.CD)(readFromForge()));
    const trouble = (0,errors/* isError */.bJ)(reading) ? reading.message : reading.problem;
    const config = (0,load_config/* configOf */.W1)([(0,errors/* isError */.bJ)(reading) ? {} : reading.layer, ...overrides]);
    const { repositories, scope } = options;
    const [first = checkout?.remote?.repository ?? "", second] = repositories;
    const watch = second ? { repository: "", repositories, scope } : { repository: first, scope };
    const { lines, failure } = await (0,test_notification/* sendTestNotification */.y)(url, { watch, config, now }, transport);
    const redact = (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(terminal.env));
    const notes = trouble ? [`Note: the config could not be used, so a cycle may use another format. ${trouble}`] : [];
    for (const line of [...lines, ...notes])
        terminal.out(`${(0,text_escape/* plainLine */.h0)(redact(line))}\n`);
    if (failure)
        throw new errors/* WatchdogError */.Mb(failure);
    return exit_codes/* EXIT_CODE */.F3.fine;
}
async function check(flags, terminal) {
    const options = parseCheckFlags(flags);
    const format = (0,output/* parseFormat */.Xc)(flags);
    if (flags["test-notification"])
        return testNotification(options, terminal, (0,cli_terminal/* nowOf */.I)(flags, terminal));
    const outcome = await runCheck(options, terminal, {
        now: (0,cli_terminal/* nowOf */.I)(flags, terminal),
        hidesLaterEvents: flags.now !== undefined,
        apply: flags.apply === true,
    });
    if (!namesSource(options) && !outcome.repository && outcome.loops.length === 0)
        throw new errors/* UsageError */.eb(`There is nothing to watch. Run this in a checkout that has a remote, or use one of ${SOURCE_OPTIONS.map(option_table/* flagName */.GI).join(", ")}.`);
    (0,output/* printOutcome */.is)(outcome, format, terminal);
    for (const line of (0,config/* configProblems */.rg)(outcome))
        terminal.err(`agent-watchdog: ${(0,text_escape/* plainLine */.h0)(line)}\n`);
    return exitCodeOf(outcome, options.failOn ?? "high");
}


/***/ }),

/***/ 12225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ checkoutAround)
/* harmony export */ });
/* harmony import */ var _adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82144);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);



const warned = new WeakSet();
function checkoutAround(terminal, isNeeded) {
    try {
        return (0,_adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(terminal.cwd);
    }
    catch (error) {
        if (isNeeded || !(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(error))
            throw error;
        if (!warned.has(terminal))
            terminal.err(`agent-watchdog: The checkout and its config are not used. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(error.message)}\n`);
        warned.add(terminal);
        return undefined;
    }
}


/***/ }),

/***/ 47939:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   showConfig: () => (/* binding */ showConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_fleet_wide_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28208);
/* harmony import */ var _config_layers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72509);
/* harmony import */ var _config_presets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79171);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14318);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12011);
/* harmony import */ var _report_config_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84485);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(33699);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(73387);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16953);
/* harmony import */ var _load_config_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42513);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51649);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13073);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(12225);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(77845);
















const NO_FILE = "No config file was found here. To check one, name it: agent-watchdog config FILE. A cycle may still find one on the default branch.";
function endedSilences({ silences }, now, where = "") {
    return silences.flatMap(({ type, subject, until }) => until !== undefined && until <= now
        ? `The silence of ${[type, subject].filter(Boolean).join(" on ")}${where} ended at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_14__/* .formatTime */ .fU)(until)}, and can be removed.`
        : []);
}
function warningsOnEntries(config, now) {
    return Object.entries(config.repositories).flatMap(([name, entry]) => {
        const keys = (0,_config_fleet_wide_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .fleetWideKeysIn */ .B)({ ...config, repositories: { [name]: entry } }, name);
        const ignored = `A cycle that watches several repositories does not take ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_14__/* .formatList */ .ki)(keys)} from the entry for ${name}. Move that to the top level.`;
        return [...endedSilences((0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .configOf */ .W1)([entry]), now, ` for ${name}`), ...(keys.length > 0 ? [ignored] : [])];
    });
}
function sectionOf(settings, origin) {
    const heading = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_14__/* .pluralize */ .td)(settings.length, "setting")} ${origin}:`;
    return settings.length > 0 ? [[heading, ...settings.map(({ key, value }) => `${key}: ${value}`)]] : [];
}
function entrySections({ name: origin, layer }) {
    return Object.entries(layer.repositories ?? {}).flatMap(([name, entry]) => {
        const settings = (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsInForce */ .eZ)((0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .configOf */ .W1)([entry]), [{ name, layer: entry }]).filter(({ from }) => from);
        return sectionOf(settings, `for ${name}, from ${origin}`);
    });
}
function warnings(config, reading, checkout, now) {
    const folder = reading?.source === "file" ? undefined : checkout?.folder;
    const unread = _config_layers_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATHS */ .iE.filter((path) => folder && path !== reading?.path && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)));
    return [
        ...unread.map((path) => `${path} is not read, because ${reading?.path} comes first.`),
        ...endedSilences(config, now),
        ...warningsOnEntries(config, now),
    ];
}
async function showConfig(file, flags, terminal) {
    if (file?.trim() === "")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb("The file's name is empty. Name a file, or leave it out.");
    const options = { ...(0,_check_js__WEBPACK_IMPORTED_MODULE_11__.parseCheckFlags)(flags), configFile: file };
    const checkout = (0,_checkout_js__WEBPACK_IMPORTED_MODULE_12__/* .checkoutAround */ .a)(terminal, file === undefined);
    const [inline = {}, preset = {}] = await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .optionLayers */ .O$)(options);
    const reading = await (0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfigOnDisk */ .HU)(options, checkout, terminal.cwd);
    if (reading?.problem)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(reading.problem);
    const { source = "defaults", path, layer = {} } = reading ?? {};
    const config = (0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .configOf */ .W1)([layer, inline, preset]);
    const layers = [
        { name: `preset ${config.preset}`, layer: _config_presets_js__WEBPACK_IMPORTED_MODULE_4__/* .PRESETS */ .f[config.preset] },
        { name: path ?? "", layer },
        { name: "--config", layer: inline },
        { name: "--preset", layer: preset },
    ];
    const settings = (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsInForce */ .eZ)(config, layers);
    const strongestFirst = layers.toReversed();
    const general = [...strongestFirst.map(({ name }) => name), undefined].flatMap((name) => sectionOf(settings.filter(({ from }) => from === name), `from ${name ?? "the defaults"}`));
    const sections = [...strongestFirst.flatMap(entrySections), ...general];
    const head = [
        reading ? "The config is valid." : NO_FILE,
        (0,_report_config_js__WEBPACK_IMPORTED_MODULE_7__/* .configLine */ .Xv)({ configOrigin: { source, path, overrides: (0,_load_config_js__WEBPACK_IMPORTED_MODULE_9__/* .overridingOptions */ .Ko)(options) } }) ?? "",
        ...warnings(config, reading, checkout, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_13__/* .nowOf */ .I)(flags, terminal)).map((warning) => `Warning: ${warning}`),
    ];
    const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_8__/* .createRedactor */ .lY)((0,_secrets_js__WEBPACK_IMPORTED_MODULE_10__/* .secretValues */ .VX)(terminal.env));
    const clean = (line) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_15__/* .plainLine */ .h0)(redact(line));
    const blocks = [head.map(clean).join("\n"), ...sections.map((lines) => lines.map(clean).join("\n  "))];
    terminal.out(`${blocks.join("\n\n")}\n`);
}


/***/ }),

/***/ 381:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77806);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromApiUrl */ .kZ)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromWebRoot */ .xW)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteFromApiRoot */ .uV)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(env.GITHUB_API_URL)) : _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    if (site.outage)
        return site;
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 38432:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ parseFormat),
/* harmony export */   is: () => (/* binding */ printOutcome),
/* harmony export */   ot: () => (/* binding */ startProgress),
/* harmony export */   zK: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9665);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73387);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68526);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94702);







const FORMATS = ["text", "json", "markdown"];
function parseFormat(flags) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseChoice */ .HU)((0,_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .flagName */ .GI)("format"), flags.format, FORMATS) ?? "text";
}
function wantsColor({ env, interactive }) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : interactive?.out === true && env.TERM !== "dumb";
}
function printOutcome(outcome, format, terminal) {
    if (format === "text")
        terminal.out((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderText */ .S)(outcome, wantsColor(terminal)));
    else
        terminal.out(format === "json" ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_1__/* .renderJson */ .hF)(outcome) : (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSummary */ .Br)(outcome));
    if (format === "json")
        for (const note of outcome.notes)
            terminal.err(`${note}\n`);
}
const ERASE_LINE = "\r\x1b[K";
function startProgress({ interactive, err }, requests) {
    const started = Date.now();
    let activity = "Connecting";
    let isShown = false;
    const draw = () => {
        const seconds = Math.floor((Date.now() - started) / _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2);
        if (seconds < 1)
            return;
        isShown = true;
        err(`${ERASE_LINE}${activity}… ${seconds} s${requests() > 0 ? `, ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(requests(), "request")}` : ""}`);
    };
    const timer = interactive?.err ? setInterval(draw, _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 / 4).unref() : undefined;
    return {
        show(next) {
            activity = next;
        },
        end() {
            clearInterval(timer);
            if (isShown)
                err(ERASE_LINE);
        },
    };
}


/***/ }),

/***/ 77845:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ nowOf)
/* harmony export */ });
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68526);



function nowOf({ now, apply }, terminal) {
    if (typeof now !== "string")
        return (terminal.now ?? Date.now)();
    if (apply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--now cannot be used with --apply, since issues must carry the real time. Remove one of them.");
    if ((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isoTimeField */ .bF)().safeParse(now).success)
        return Date.parse(now);
    throw (0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidValue */ .BS)((0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)("now"), now, "an ISO time with its zone, such as 2027-01-31T18:00:00Z");
}


/***/ })

};
