export const id = 171;
export const ids = [171,73];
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


/***/ }),

/***/ 60171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  defaultStateFile: () => (/* binding */ defaultStateFile),
  watch: () => (/* binding */ watch)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/cli/check.js + 1 modules
var check = __webpack_require__(13073);
// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/report/agents.js
var report_agents = __webpack_require__(15277);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/overview.js
var overview = __webpack_require__(47108);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
;// CONCATENATED MODULE: ./build/report/changes.js




const ROUTINE_RESPONSES = ["save-state", "heartbeat", "status-issue"];
function factsOf(outcome, earlier) {
    const auditsWhere = (test) => outcome.audits.filter(test).map(({ id, repository = "" }) => `${id} ${repository}`);
    const unknown = auditsWhere(({ status }) => status === "unknown");
    const facts = new Map([...earlier].filter(([, { audits }]) => audits?.some((audit) => unknown.includes(audit))));
    const agents = (0,report_agents/* judgeAgents */.ep)(outcome);
    for (const agent of agents) {
        const { id, name, state, pane } = agent;
        const note = (0,report_agents/* noteOn */.k9)({ ...agent, findings: [] });
        const line = `${name}${pane ? ` in ${pane}` : ""} is ${state}${note && ` (${note})`}`;
        facts.set(`agent ${id}`, { value: `${state} ${note}`, line, endLine: `${name} is no longer listed` });
    }
    for (const { id } of outcome.lingeringFindings) {
        const fact = earlier.get(`finding ${id}`);
        if (fact)
            facts.set(`finding ${id}`, fact);
    }
    for (const finding of outcome.findings.filter(parts/* needsPerson */.z6)) {
        const endLine = `No longer reported: ${finding.type} on ${(0,parts/* subjectName */.wn)(finding)}`;
        const audits = auditsWhere(({ id, repository }) => id === finding.rule.audit && (!repository || repository === finding.repository));
        facts.set(`finding ${finding.id}`, {
            value: finding.severity,
            line: (0,overview/* describeFinding */.j)(finding, agents),
            endLine,
            audits,
        });
    }
    for (const { affected, reason } of (0,headline/* omissionsOf */.g1)(outcome.audits, outcome.responses)) {
        const line = `Not checked, or not done: ${affected}: ${reason}`;
        const audits = auditsWhere((audit) => [audit, ...audit.unchecked].some((one) => one.reason === reason));
        facts.set(`omission ${affected}`, { value: "", line, endLine: `No longer failing: ${affected}`, audits });
    }
    for (const response of outcome.responses) {
        const { kind, status, reason } = response;
        if (status === "failed" || ROUTINE_RESPONSES.includes(kind))
            continue;
        const line = `${status}: ${(0,headline/* describeResponse */.Xg)(response)}${reason ? ` (${reason})` : ""}`;
        facts.set(`response ${(0,headline/* describeResponse */.Xg)(response)}`, { value: status === "done" ? `${outcome.at}` : status, line });
    }
    for (const note of outcome.notes)
        facts.set(`note ${note}`, { value: "", line: `Note: ${note}` });
    return facts;
}
function changesBetween(earlier, later) {
    return [
        ...[...later].flatMap(([key, { value, line }]) => (earlier.get(key)?.value === value ? [] : line)),
        ...[...earlier].flatMap(([key, { endLine }]) => (later.has(key) ? [] : (endLine ?? []))),
    ];
}

// EXTERNAL MODULE: ./build/report/columns.js
var report_columns = __webpack_require__(39708);
// EXTERNAL MODULE: ./build/report/config.js
var config = __webpack_require__(84485);
// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
;// CONCATENATED MODULE: ./build/main/cli/watch-display.js









const DEFAULT_HEIGHT = 24;
const MAX_RECENT_CHANGES = 5;
const ENTER_ALTERNATE_SCREEN = "\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l";
const CLEAR_SCREEN = "\x1b[H\x1b[J";
function timestamp(at) {
    return new Date(at).toISOString().replace(/\.\d+/, "");
}
function configLines(outcome) {
    const line = outcome.configOrigin?.path === undefined ? undefined : (0,config/* configLine */.Xv)(outcome);
    return line ? [line] : [];
}
function trackChanges() {
    let facts = new Map();
    return (outcome) => {
        const earlier = facts;
        facts = factsOf(outcome, earlier);
        return changesBetween(earlier, facts);
    };
}
function logDisplay({ out, err }, format, status) {
    const changesIn = trackChanges();
    let isFirstRound = true;
    let lastError;
    let lastConfig = [];
    return {
        show(outcome) {
            const config = configLines(outcome);
            const newConfig = config.filter((line) => !lastConfig.includes(line));
            const lines = [...(isFirstRound || lastError ? [status] : []), ...newConfig, ...changesIn(outcome)];
            lastConfig = config;
            isFirstRound = false;
            lastError = undefined;
            if (format === "text")
                for (const line of lines)
                    out(`${timestamp(outcome.at)} ${(0,text_escape/* plainLine */.h0)(line)}\n`);
            else if (lines.length > 0)
                out(format === "json" ? (0,json/* renderJson */.hF)(outcome, 0) : `${(0,summary/* renderSummary */.Br)(outcome)}\n`);
        },
        showError(message, at) {
            if (message !== lastError)
                err(`${timestamp(at)} agent-watchdog: ${(0,text_escape/* plainLine */.h0)(message)}\n`);
            lastError = message;
        },
        close() { },
    };
}
function screenDisplay(terminal, status) {
    const useColor = (0,output/* wantsColor */.zK)(terminal);
    const colors = picocolors.createColors(useColor);
    const changesIn = trackChanges();
    let last;
    let recentChanges = [];
    let error;
    function draw() {
        if (!last)
            return;
        const { columns = report_columns/* DEFAULT_WIDTH */.jz, rows = DEFAULT_HEIGHT } = terminal.size?.() ?? {};
        const changes = recentChanges.flatMap((change) => (0,report_columns/* wrap */.LV)(change, "  ", columns));
        const body = [
            ...(error ? [...(0,report_columns/* wrap */.LV)(error, "", columns).map(colors.red), ""] : []),
            ...(0,overview/* renderOverview */.m)(last, useColor, columns).split("\n"),
            ...(changes.length > 0 ? [colors.bold("Latest changes"), ...changes, ""] : []),
        ];
        const footer = [...configLines(last), `Checked at ${timestamp(last.at)}. ${status} Ctrl-C stops.`].flatMap((line) => (0,report_columns/* wrap */.LV)(line, "", columns).map(colors.dim));
        const room = Math.max(rows - footer.length, 1);
        const shown = body.length > room ? [...body.slice(0, room - 1), `and ${body.length - room + 1} more lines`] : body;
        terminal.out(CLEAR_SCREEN + [...shown, ...footer].join("\n"));
    }
    terminal.onResize?.(draw);
    return {
        show(outcome) {
            const changes = changesIn(outcome).map((change) => `${timestamp(outcome.at).slice("YYYY-MM-DDT".length)} ${change}`);
            if (last)
                recentChanges = [...changes, ...recentChanges].slice(0, MAX_RECENT_CHANGES);
            else
                terminal.out(ENTER_ALTERNATE_SCREEN);
            last = outcome;
            error = undefined;
            draw();
        },
        showError(message) {
            error = `The latest round failed, so this screen is out of date. ${message}`;
            draw();
        },
        close() {
            if (last)
                terminal.out(LEAVE_ALTERNATE_SCREEN + (0,overview/* renderOverview */.m)(last, useColor, terminal.size?.()?.columns));
        },
    };
}
function openDisplay(terminal, format, status) {
    const canRedraw = format === "text" && terminal.interactive?.out && terminal.env.TERM !== "dumb";
    return canRedraw ? screenDisplay(terminal, status) : logDisplay(terminal, format, status);
}

;// CONCATENATED MODULE: ./build/main/cli/watch.js














function parseInterval(text) {
    const interval = (0,fields/* durationField */.Ti)(option_table/* DEFAULT_EVERY */.w6).safeParse(text).data;
    if (interval !== undefined && interval >= time/* SECOND */.Z2 && interval <= time/* DAY */.d_)
        return interval;
    throw (0,option_table/* invalidValue */.BS)("--every DURATION", text, "a duration from 1s to 24h with its unit, such as 30s or 5m");
}
function defaultStateFile({ repositories, scope }, { env }) {
    const watched = repositories.length > 1 ? ["several"] : repositories.flatMap((one) => one.toLowerCase().split("/"));
    const name = ["watch", scope, ...watched].join("+");
    return (0,external_node_path_.join)((0,files/* stateFolder */.yp)(env), `${name}.json`);
}
async function lockStateFile(path, { err }) {
    const target = (0,files/* followLinks */.n1)(path);
    const lock = async (shouldWait) => {
        try {
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true, mode: 0o700 });
            return await (0,files/* lockFile */.Ke)(`${target}.watch`, shouldWait);
        }
        catch (error) {
            throw new errors/* UsageError */.eb(`Could not write beside the state file ${path} (${(0,files/* causeOf */.rl)(error)}). Pass --state-file FILE in a folder that you can write to.`);
        }
    };
    const atOnce = await lock(false);
    if (atOnce)
        return atOnce;
    err("Waiting to see whether another watch still uses the state file.\n");
    const afterWait = await lock(true);
    if (afterWait)
        return afterWait;
    throw new errors/* UsageError */.eb(`Another watch keeps its state in ${path}. Stop it, or give this one its own --scope NAME or --state-file FILE.`);
}
async function watch(flags, terminal) {
    const given = (0,check.parseCheckFlags)(flags);
    const format = (0,output/* parseFormat */.Xc)(flags);
    const every = String(flags.every ?? option_table/* DEFAULT_EVERY */.w6);
    const interval = parseInterval(every);
    const stateFile = (0,files/* absolutePath */.Hi)(given.stateFile ?? defaultStateFile(given, terminal), terminal.cwd, terminal.env.HOME);
    const options = { ...given, agents: given.agents || !(0,check.namesSource)(given), stateFile };
    const apply = flags.apply === true;
    const redact = (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(terminal.env));
    const unlock = await lockStateFile(stateFile, terminal);
    const stop = terminal.stopSignal?.();
    const status = `Watching every ${every}${apply ? "" : ", and only reporting without --apply"}.`;
    const display = openDisplay(terminal, format, status);
    let exitCode;
    try {
        do {
            const startedAt = performance.now();
            const now = (terminal.now ?? Date.now)();
            try {
                const outcome = await (0,check.runCheck)(options, terminal, { now, apply, isQuiet: exitCode !== undefined });
                display.show(outcome);
                exitCode = (0,check.exitCodeOf)(outcome, options.failOn ?? "never");
            }
            catch (error) {
                if (exitCode === undefined)
                    throw error;
                display.showError(redact((0,errors/* explainError */.UW)(error)), now);
                exitCode = error instanceof errors/* UsageError */.eb ? exit_codes/* EXIT_CODE */.F3.usage : exit_codes/* EXIT_CODE */.F3.incomplete;
            }
            const wait = Math.max(interval - (performance.now() - startedAt), 0);
            await (terminal.pause?.(wait) ?? (0,external_node_timers_promises_.setTimeout)(wait, undefined, { signal: stop }).catch(() => { }));
        } while (!stop?.aborted);
        return exitCode;
    }
    finally {
        display.close();
        await unlock();
    }
}


/***/ }),

/***/ 47108:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ describeFinding),
/* harmony export */   m: () => (/* binding */ renderOverview)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57336);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73387);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15277);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39708);
/* harmony import */ var _costs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71969);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2251);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68897);
/* harmony import */ var _prevented_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44260);









const GROUP_COLORS = {
    "needs-person": "red",
    stuck: "magenta",
    unknown: "yellow",
    limited: "cyan",
    fine: "green",
};
function headline(agents, isComplete) {
    if (agents.length === 0)
        return isComplete ? "No agent is running" : "No agent was found, but not all could be read";
    const counts = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(agents, ({ group }) => group)].map(([group, { length }]) => `${length} ${_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_GROUPS */ .Nl[group][length === 1 ? "one" : "many"]}`);
    return `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(agents.length, "agent")}: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(counts)}`;
}
function groupedTable(outcome, agents, colors, width) {
    if (agents.length === 0)
        return [];
    const table = (0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .agentsTable */ .z$)(outcome, agents);
    const [headings, ...rows] = (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .layOutTable */ .NY)(table, width);
    const legend = (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .wrap */ .LV)((0,_costs_js__WEBPACK_IMPORTED_MODULE_6__/* .costLegend */ .zt)(agents) ?? "", "  ", width).filter((line) => line.trim());
    const lines = rows.flatMap((row, index) => {
        const group = agents[index]?.group;
        if (!group || group === agents[index - 1]?.group)
            return row;
        return [colors.bold(colors[GROUP_COLORS[group]](_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_GROUPS */ .Nl[group].title)), row];
    });
    return [
        colors.dim(headings),
        ...lines,
        ...(table.overflow ? [`  ${table.overflow}`] : []),
        ...legend.map(colors.dim),
    ];
}
function describeFinding(finding, agents) {
    const name = agents.find(({ findings }) => findings.includes(finding))?.name ?? (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectName */ .wn)(finding);
    const summary = finding.summary.startsWith(`${name}:`) ? finding.summary : `${name}: ${finding.summary}`;
    return `${finding.severity.toUpperCase()} ${summary} [${finding.type}]`;
}
function renderOverview(outcome, useColor = false, width = _columns_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_WIDTH */ .jz) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_7__.createColors(useColor);
    const agents = (0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeAgents */ .ep)(outcome);
    const omissions = (0,_headline_js__WEBPACK_IMPORTED_MODULE_2__/* .omissionsOf */ .g1)(outcome.audits, outcome.responses);
    const section = (title, items) => items.length > 0 ? [colors.bold(title), ...items.flatMap((item) => (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .wrap */ .LV)(item, "  ", width))] : [];
    const blocks = [
        (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .wrap */ .LV)(headline(agents, omissions.length === 0), "", width).map(colors.bold),
        groupedTable(outcome, agents, colors, width),
        (0,_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .wrap */ .LV)((0,_prevented_js__WEBPACK_IMPORTED_MODULE_8__/* .preventedSummary */ .MP)(outcome) ?? "", "", width).filter((line) => line.trim()),
        section("Findings", outcome.findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .needsPerson */ .z6).map((finding) => describeFinding(finding, agents))),
        section("Not checked, or not done", omissions.map(({ affected, reason }) => `${affected}: ${reason}`)),
        section("Notes", outcome.notes),
    ];
    return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}


/***/ })

};
