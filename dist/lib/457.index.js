export const id = 457;
export const ids = [457,787,73];
export const modules = {

/***/ 26787:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AUDITS_OF_AGENTS: () => (/* binding */ AUDITS_OF_AGENTS),
/* harmony export */   agents: () => (/* binding */ agents)
/* harmony export */ });
/* harmony import */ var _report_overview_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47108);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13073);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38432);



const AUDITS_OF_AGENTS = ["supervisor-health"];
async function agents(flags, terminal) {
    const options = { ...(0,_check_js__WEBPACK_IMPORTED_MODULE_1__.parseCheckFlags)(flags), agents: true, only: AUDITS_OF_AGENTS };
    const format = (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFormat */ .Xc)(flags);
    const outcome = await (0,_check_js__WEBPACK_IMPORTED_MODULE_1__.runCheck)(options, terminal, { now: (terminal.now ?? Date.now)(), ignoresCheckout: true });
    if (format === "text")
        terminal.out((0,_report_overview_js__WEBPACK_IMPORTED_MODULE_0__/* .renderOverview */ .m)(outcome, (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .wantsColor */ .zK)(terminal), terminal.size?.()?.columns));
    else
        (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .printOutcome */ .is)(outcome, format, terminal);
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_1__.exitCodeOf)(outcome, options.failOn ?? "never");
}


/***/ }),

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

/***/ 44867:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/audits/registry.js + 88 modules
var registry = __webpack_require__(44505);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 52 modules
var cycle = __webpack_require__(9637);
// EXTERNAL MODULE: ./build/adapters/host/cell-settings.js
var cell_settings = __webpack_require__(71278);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/demo/cells.js


const SERVER_PID = 1;
const RULE = "─".repeat(80);
const HOME = "/home/agents";
class MemoryMachine {
    time;
    userHome = HOME;
    cells = [];
    files = new Map();
    histories = new Map();
    panes = [];
    processes = new Map();
    screens = new Map();
    inputs = new Map();
    typed = [];
    #lastPid = SERVER_PID;
    constructor(time) {
        this.time = time;
        this.#addProcess(SERVER_PID, ["tmux"]);
    }
    #addProcess(pid, argv) {
        const ids = { parent: pid === SERVER_PID ? 0 : SERVER_PID, group: pid, terminal: `/dev/pts/${pid}` };
        this.processes.set(pid, {
            pid,
            birth: String(this.time),
            ...ids,
            foreground: true,
            stopped: false,
            executable: argv[0] ?? "",
            argv,
        });
    }
    open(session, command, outputAt = this.time) {
        const pid = ++this.#lastPid;
        this.#addProcess(pid, command.split(" "));
        const pane = {
            ...{ id: `%${pid}`, window: `@${pid}`, session, pid, terminal: `/dev/pts/${pid}`, outputAt },
            ...{ dead: false, active: true, inputOff: false },
            ...{ startCommand: command, folder: HOME, target: `${session}:0.0`, title: "", sessionFolder: HOME },
        };
        this.panes.push(pane);
        return pane;
    }
    add(name, idleTime, command, settings = {}) {
        const files = { cursor: `${name}/cursor.json`, "activity-marker": `${name}/active`, log: "watchdog.log" };
        const flags = { name, ...files, "tmux-socket": "tmux.sock", "respawn-cmd": "claude" };
        const cell = { ...(0,cell_settings/* createCellResolver */.R)(HOME, { HOME })(flags), ...settings };
        this.cells.push(cell);
        this.files.set(cell.cursorFile, this.time - idleTime);
        if (command)
            this.open(name, command, this.time - idleTime);
        return cell;
    }
    now = () => this.time;
    pause = async (milliseconds) => {
        this.time += milliseconds;
    };
    async modifiedAt(path) {
        return this.files.get(path);
    }
    realPath = (path) => path;
    async folderOf(pid) {
        return this.panes.find((pane) => pane.pid === pid)?.folder;
    }
    async snapshot() {
        return structuredClone({ server: { state: "up", pid: SERVER_PID, panes: this.panes }, processes: this.processes });
    }
    async screen(_, { id }) {
        const rows = this.screens.get(id) ?? [RULE, `❯ ${this.inputs.get(id) ?? ""}`, RULE];
        const y = this.screens.has(id) ? rows.length - 1 : 1;
        return { rows, rowsWithoutHints: rows, cursor: { x: rows[y]?.length ?? 0, y, isVisible: true }, stamp: "" };
    }
    async terminalMode() {
        return { echoes: false, isRaw: true };
    }
    async probe(command) {
        return command === "true";
    }
    historyPath({ name, session }) {
        return `${HOME}/cell.${name}.${session}.json`;
    }
    async readHistory({ name }) {
        return structuredClone(this.histories.get(name) ?? { wakes: [], respawns: [] });
    }
    async writeHistory({ name }, history) {
        this.histories.set(name, structuredClone(history));
    }
    withLock(_cell, _shouldWait, work) {
        return work();
    }
    async paste(_, { id, session }, text) {
        this.typed.push([session, text]);
        if (text === "\r")
            this.inputs.delete(id);
        else if (text !== "\x1b")
            this.inputs.set(id, (this.inputs.get(id) ?? "") + text);
        return true;
    }
    async end(_, { id }, processes) {
        for (const { pid } of processes)
            this.processes.delete(pid);
        for (const pane of this.panes)
            if (pane.id === id)
                pane.dead = !this.processes.has(pane.pid);
    }
    async launch({ session }, { command }, target) {
        const replaced = this.panes.findIndex(({ id }) => target.kind === "pane" && id === target.id);
        if (replaced >= 0)
            this.panes.splice(replaced, 1);
        const { id, pid } = this.open(session, [command].flat().join(" "));
        return { id, pid };
    }
    async log() { }
    async checkLaunch() { }
    async startServer() { }
}
function sampleMachine(now) {
    const machine = new MemoryMachine(now);
    machine.add("lab", 2 * time/* MINUTE */.pY, "claude");
    machine.add("research", 50 * time/* MINUTE */.pY, "grok", { processName: "grok", respawnCmd: "grok" });
    machine.add("release", 95 * time/* MINUTE */.pY);
    return machine;
}

// EXTERNAL MODULE: ./build/adapters/loop-runners/iterations.js
var loop_runners_iterations = __webpack_require__(42272);
// EXTERNAL MODULE: ./build/adapters/loop-runners/registry.js + 8 modules
var loop_runners_registry = __webpack_require__(43949);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/recover/loops/control.js + 3 modules
var control = __webpack_require__(95741);
;// CONCATENATED MODULE: ./build/demo/loops.js





const ITERATION_TIME = 9 * time/* MINUTE */.pY;
function fakeLoop(id, now, iterations, overrides = {}) {
    const endOf = (index) => now - time/* MINUTE */.pY - (iterations.length - 1 - index) * ITERATION_TIME;
    const history = iterations.map((iteration, index) => ({ errors: [], endedAt: endOf(index), ...iteration }));
    const path = `/srv/loops/${id}`;
    const done = (0,loop_runners_iterations/* countNewItems */.YC)(history);
    const run = (0,loop_runners_iterations/* withTotals */.Ff)({
        runId: "",
        state: "running",
        startedAt: endOf(-1),
        activeAt: now - time/* MINUTE */.pY,
        iterations: history.length,
        history,
        items: { done },
        caps: { iterations: 1000 },
    });
    const location = { format: "native", path, file: `${path}/status.json` };
    return { ...run, ...location, id, key: id, traits: loop_runners_registry/* RUNNERS */.I.native.traits, readErrors: [], ...overrides };
}
function fakeLoopReader(loops) {
    return {
        search: async () => ({ loops, gaps: [], searchedPaths: ["/srv/loops"] }),
        addSessions: async (loop) => ({ loop }),
        isProcessGone: async () => undefined,
        isGone: ({ path }) => !loops.some((loop) => loop.path === path),
        traitsOf: (format) => loop_runners_registry/* RUNNERS */.I[format].traits,
        snapshotProject: async () => undefined,
    };
}
class MemoryLoopMachine {
    clock;
    hostname = "demo";
    loops = new Map();
    files = new Map();
    running = new Map();
    #locked = new Set();
    constructor(clock) {
        this.clock = clock;
    }
    add(loop) {
        this.loops.set(loop.id, loop);
        this.files.set(loop.file, JSON.stringify({ loop_id: loop.id }));
    }
    now() {
        return this.clock.now;
    }
    async pause() { }
    async read({ id }) {
        return this.loops.get(id);
    }
    async setFile(path, content) {
        if (content === undefined)
            this.files.delete(path);
        else
            this.files.set(path, content);
    }
    filesOf({ path }) {
        const text = (name) => this.files.get(`${path}/${name}`);
        const write = (name, content) => this.setFile(`${path}/${name}`, content?.toString());
        return {
            text,
            write,
            rewrite: write,
            exists: (name) => text(name) !== undefined,
            bytes: (name) => (text(name) === undefined ? undefined : Buffer.from(text(name) ?? "")),
            modifiedAt: () => undefined,
            names: (folder) => [...this.files.keys()].flatMap((file) => file.split(`${path}/${folder}/`)[1] ?? []),
            create: (name, content) => text(name) === undefined ? write(name, content) : Promise.reject(new errors/* WatchdogError */.Mb(`${name} exists.`)),
            append: (name, added) => write(name, text(name) + added),
            move: (from, to) => write(to, text(from)).then(() => write(from)),
        };
    }
    async withLock({ id }, work) {
        if (this.#locked.has(id))
            return undefined;
        this.#locked.add(id);
        return work().finally(() => this.#locked.delete(id));
    }
    async processes() {
        return new Map(this.running);
    }
    async worksIn({ pid }, { path }) {
        return this.running.get(pid)?.folder === path;
    }
    async signal({ pid }) {
        this.running.delete(pid);
    }
}
function sampleLoopSource(now) {
    const steady = [
        { cost: "1.10", items: ["cart totals", "coupon codes"] },
        { cost: "1.35", items: ["tax rules"] },
        { cost: "0.95", items: ["address form", "postcode lookup"] },
        { cost: "1.20", items: ["order summary"] },
        { cost: "1.05", items: ["receipt mail", "refunds"] },
    ];
    const degrading = [
        { cost: "1.20", items: ["orders table", "customers table"] },
        { cost: "1.40", items: ["invoices table"] },
        { cost: "2.10", items: ["foreign keys"] },
        { cost: "3.30", items: ["indexes"] },
        { cost: "4.40", items: [], errors: ["Backfill timed out on orders"] },
        { cost: "5.80", items: [], errors: ["Backfill deadlocked with the index build"] },
    ];
    const withFiles = (iterations) => iterations.map((iteration) => ({ ...iteration, changed: Boolean(iteration.items?.length) }));
    const loops = [
        fakeLoop("checkout-flow", now, withFiles(steady), { task: "SHOP-212", caps: { cost: "50", iterations: 20 } }),
        fakeLoop("schema-migration", now, withFiles(degrading), { task: "SHOP-230", caps: { cost: "25", iterations: 10 } }),
    ];
    const machine = new MemoryLoopMachine({ now });
    for (const loop of loops)
        machine.add(loop);
    return { reader: fakeLoopReader(loops), control: (0,control/* loopControl */.u)(machine, String) };
}

;// CONCATENATED MODULE: ./build/demo/agent-runs.js
const REVIEW_WORKFLOW = `name: Claude review
on: pull_request
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: anthropics/claude-code-action@v1
`;
function agentLog(result) {
    const messages = [
        { type: "system", subtype: "init", message: "Claude Code initialized", model: "claude-sonnet-4-6" },
        { type: "result", subtype: "success", is_error: false, ...result },
    ];
    const printed = messages.map((message) => JSON.stringify(message, null, 2));
    return ["Running Claude with prompt from file: /tmp/claude-prompts/claude-prompt.txt", ...printed].join("\n");
}

// EXTERNAL MODULE: ./build/fleet/link.js + 1 modules
var fleet_link = __webpack_require__(38509);
// EXTERNAL MODULE: ./build/model/prompts.js
var prompts = __webpack_require__(89941);
// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/spend.js
var spend = __webpack_require__(84746);
;// CONCATENATED MODULE: ./build/demo/sessions.js



const STEP_DURATION = 10 * time/* SECOND */.Z2;
class SessionScript {
    id;
    clock;
    fields;
    calls = [];
    #statements = [];
    #position = { message: 1, turn: 1 };
    constructor(id, clock, fields) {
        this.id = id;
        this.clock = clock;
        this.fields = fields;
    }
    set(fields) {
        this.fields = { ...this.fields, ...fields };
        return this;
    }
    at(time) {
        this.clock = time - STEP_DURATION;
        return this;
    }
    spent(costUsd, model, tokens) {
        const charges = [
            ...(this.fields.spend?.charges ?? []),
            { at: this.clock, model, tokens, costUsd, isOwnFigure: true },
        ];
        return this.set({ spend: { charges }, tokens: (0,spend/* tokensOf */.k8)(charges) });
    }
    prompt() {
        this.#position.turn++;
        this.#step();
        return this;
    }
    say(text) {
        this.#statements.push({ text, at: this.#step(), ...this.#position });
        return this;
    }
    call(call) {
        const startedAt = this.#step();
        const endedAt = call.status === "running" ? undefined : startedAt;
        const id = `call_${this.calls.length + 1}`;
        this.calls.push({ id, input: {}, status: "ok", result: "", startedAt, endedAt, ...this.#position, ...call });
        return this;
    }
    shell(command, result = "", exit = 0, more = {}) {
        const status = exit === 0 ? "ok" : "failed";
        return this.call({ tool: "bash", kind: "shell", input: { command }, command, result, exit, status, ...more });
    }
    read(filePath, result) {
        return this.call({ tool: "read", kind: "read", input: { filePath }, result });
    }
    edit(filePath, oldString, newString) {
        return this.call({
            tool: "edit",
            kind: "edit",
            input: { filePath, oldString, newString },
            result: "Edit applied.",
        });
    }
    times(repeats, step) {
        for (let index = 0; index < repeats; index++)
            step(this, index);
        return this;
    }
    get session() {
        const isOpen = (0,session/* isUnfinished */.ui)(this.fields.state ?? "working");
        return {
            id: this.id,
            source: "opencode",
            isStateLive: (this.fields.source ?? "opencode") === "opencode",
            remotes: [],
            inServerProject: true,
            state: "working",
            lastActiveAt: this.clock,
            compactions: [],
            toolCalls: this.calls.length,
            errors: this.calls.filter((call) => (0,session/* isFailure */.N6)(call) && !call.isPrevented).length,
            recent: isOpen ? this.calls.slice(-session/* RECENT_CALLS */.Qb) : [],
            statements: isOpen ? this.#statements.slice(-session/* RECENT_CALLS */.Qb) : [],
            position: { ...this.#position },
            ...this.fields,
        };
    }
    #step() {
        this.#position.message++;
        this.clock += STEP_DURATION;
        return this.clock;
    }
}
class MemorySessions {
    gaps = [];
    #scripts = new Map();
    start(id, startedAt, fields = {}) {
        const script = new SessionScript(id, startedAt, fields);
        this.#scripts.set(id, script);
        return script;
    }
    async read(cursors, _since, subscriptions) {
        const scripts = [...this.#scripts];
        for (const [id, { calls }] of scripts)
            for (const { since, offsets, listen } of subscriptions) {
                const deliveredIds = (offsets.has(id) ? offsets.get(id) : cursors[id])?.ended;
                const isNew = (call) => Array.isArray(deliveredIds) ? !deliveredIds.includes(call.id) : call.startedAt >= since;
                const listener = listen(calls.filter((call) => !isNew(call)).slice(-session/* RECENT_CALLS */.Qb));
                for (const call of calls.filter(isNew))
                    listener.take({ type: "call", call, at: call.startedAt });
                listener.end(id);
                offsets.delete(id);
            }
        const endedIds = ({ calls }) => calls.flatMap(({ id, status }) => (status === "running" ? [] : id));
        return {
            sessions: scripts.map(([, script]) => script.session),
            gaps: this.gaps,
            cursors: Object.fromEntries(scripts.map(([id, script]) => [id, { ended: endedIds(script) }])),
        };
    }
}

;// CONCATENATED MODULE: ./build/demo/agents.js





function memoryLogs() {
    const logs = new Map();
    return {
        read: (id) => logs.get(id) ?? { attempts: [] },
        write: async (id, log) => void logs.set(id, log),
        withLock: (_id, _shouldWait, work) => work(),
        removeOld: async () => { },
    };
}
class MemoryAgents {
    clock;
    sessions = new MemorySessions();
    logs = memoryLogs();
    #machine = new MemoryMachine(0);
    #records = [];
    #scripts = new Map();
    constructor(clock) {
        this.clock = clock;
    }
    start(name, program) {
        const id = `ses_${name}`;
        const { pid } = this.#machine.open(name, program);
        const links = { process: { pid, certainty: "sure" }, session: { id, certainty: "sure" } };
        this.#records.push({ program, presence: "running", ...links });
        const script = this.sessions.start(id, this.clock.now, { source: program, title: name });
        this.#scripts.set(id, script);
        return script;
    }
    async survey() {
        const { processes, panes } = this.#machine;
        const hostPanes = panes.map((pane) => ({ ...pane, socket: "default" }));
        return { at: this.clock.now, processes, panes: hostPanes, records: this.#records, gaps: [] };
    }
    async surveyAgain() {
        return { survey: await this.survey(), sessions: [...this.#scripts.values()].map(({ session }) => session) };
    }
    hookStatus() {
        return { installed: [], unread: [], failures: [] };
    }
    now = () => this.clock.now;
    pause = async () => { };
    async lookAgain({ agent }) {
        return (0,fleet_link/* linkAgain */.lz)(agent, await this.surveyAgain(), this.clock.now);
    }
    async prepareInterrupt(_look, _fleet, sessions) {
        return async () => {
            for (const { id } of sessions)
                this.#scripts.get(id)?.set({ state: "aborted" });
        };
    }
    async preparePrompt({ session }) {
        return async (text) => {
            const script = this.#scripts.get(session.id);
            script?.at(this.clock.now).prompt();
            script?.set({ state: "working", recoveryReference: (0,prompts/* referenceIn */.h8)(text) });
        };
    }
    async launchOf() {
        throw new errors/* Refusal */.P_("It exists only in memory.");
    }
    prepareResume() {
        return this.launchOf();
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/adapters/forge/agent-workflows.js
var agent_workflows = __webpack_require__(68395);
// EXTERNAL MODULE: ./build/adapters/forge/removed-checks.js
var removed_checks = __webpack_require__(14383);
// EXTERNAL MODULE: ./build/adapters/forge/runs.js
var runs = __webpack_require__(41231);
// EXTERNAL MODULE: ./build/model/runs.js
var model_runs = __webpack_require__(59178);
// EXTERNAL MODULE: ./build/adapters/forge/repository.js
var repository = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/demo/issues.js




const MAX_NEWEST_ISSUES = 50;
const ACTIONS_BOT = { login: "forge-actions", kind: "actions" };
class FakeIssues {
    forge;
    all = [];
    dependencies = [];
    labels = [];
    comments = [];
    readers = [];
    formerNames = [];
    #lastNumber = 0;
    #lastId = 0;
    constructor(forge) {
        this.forge = forge;
    }
    takeNumber() {
        return ++this.#lastNumber;
    }
    define(...names) {
        return names.map((name) => this.labels.find((label) => label.name === name) ?? this.#newLabel(name));
    }
    file(title, labels = [], { epic, ...details } = {}) {
        const author = { login: "planner", kind: "user" };
        const issue = this.#newIssue({ title, body: "", labels: this.define(...labels) }, author);
        if (epic)
            this.dependencies.push([epic.number, issue.number]);
        return Object.assign(issue, details.open === false && { closedAt: this.forge.now }, details);
    }
    commentsOn(number) {
        return this.comments.filter((comment) => comment.number === number);
    }
    trackerFor(author) {
        const copies = (issues) => {
            const comments = (0,collections/* groupBy */.$z)(this.comments, ({ number }) => number);
            return issues.map((issue) => ({ ...issue, comments: comments.get(issue.number)?.length ?? 0 }));
        };
        const orNotFound = (found) => {
            if (found)
                return found;
            throw new errors/* RefusedError */.fk(404, "There is no such issue or comment.");
        };
        return {
            self: async () => author.login,
            labels: async () => [...this.labels],
            labeledIssues: async ({ id }) => copies(this.all.filter(({ labels }) => labels.some((label) => label.id === id))),
            openIssues: async () => copies(this.all.filter(({ open }) => open)),
            newestIssues: async () => copies(this.all.slice(-MAX_NEWEST_ISSUES)),
            issue: async (number) => copies(this.all.filter((issue) => issue.number === number))[0],
            openIssueCount: async () => this.all.filter(({ open }) => open).length,
            closing: async (number) => ({ actor: this.#find(number)?.closer, change: this.#find(number)?.closedBy }),
            commentsSince: async (time) => ({
                items: this.comments.filter(({ updatedAt }) => updatedAt >= time).map((comment) => ({ ...comment })),
            }),
            hasWriteAccess: async (login) => !this.readers.includes(login),
            presentNameOf: async (name) => (this.formerNames.includes(name) ? this.forge.name : name),
            comments: async (number) => this.commentsOn(number).map((comment) => ({ ...comment })),
            tickets: this.#ticketEditor(author),
            createLabel: async ({ name, description }) => this.#newLabel(name, description),
            createIssue: async (fields) => ({ ...this.#newIssue(fields, author) }),
            editIssue: async (number, { body, open, labels }) => {
                const issue = orNotFound(this.#find(number));
                if (open === false && issue.open)
                    Object.assign(issue, { closer: author, closedBy: undefined, closedAt: this.forge.now });
                if (open && !issue.open)
                    issue.reopenedAt = this.forge.now;
                Object.assign(issue, { body: body ?? issue.body, open: open ?? issue.open, labels: labels ?? issue.labels });
            },
            createComment: async (number, body) => {
                const comment = {
                    id: ++this.#lastId,
                    number,
                    body,
                    author,
                    createdAt: this.forge.now,
                    updatedAt: this.forge.now,
                };
                this.comments.push(comment);
                return { ...comment };
            },
            editComment: async (id, body) => {
                Object.assign(orNotFound(this.comments.find((comment) => comment.id === id)), {
                    body,
                    updatedAt: this.forge.now,
                });
            },
            deleteComment: async (id) => {
                this.comments = this.comments.filter((comment) => comment.id !== id);
            },
        };
    }
    ticketReader() {
        const list = (isWanted) => ({
            items: this.all.map((issue) => this.#toTicket(issue)).filter(isWanted),
        });
        const openTickets = async () => list(({ open }) => open);
        const closedTickets = async (since) => list(({ open, updatedAt }) => !open && updatedAt >= since);
        return {
            conventions: async () => ({
                hasIssues: true,
                labels: [...this.labels],
                issueTypes: (0,collections/* unique */.Am)(this.all.flatMap(({ issueType }) => issueType ?? [])),
                supportsLinks: true,
                hasTooManyIssues: false,
                self: ACTIONS_BOT.login,
            }),
            openTickets,
            openTicketsFrom: openTickets,
            openTicketsOf: async (filter) => (0,tickets/* filterTickets */.ey)(await openTickets(), filter),
            closedTickets,
            closedTicketsOf: async (filter, since) => (0,tickets/* filterTickets */.ey)(await closedTickets(since), filter),
            ticket: async (number) => {
                const issue = this.#find(number);
                return issue && this.#toTicket(issue);
            },
            ticketLinks: async (number) => this.#linksOf(number),
            ticketAdditions: async (number) => this.#find(number)?.additions ?? [],
            wasClosedAsDone: async (number) => Boolean(this.#find(number)?.closedBy ?? this.#find(number)?.closedAsCompleted),
        };
    }
    #ticketEditor(author) {
        const { ticket, ticketLinks, ticketAdditions } = this.ticketReader();
        const recordAddition = (issue, addition) => {
            if (issue)
                issue.additions = [...(issue.additions ?? []), { at: this.forge.now, by: author, ...addition }];
        };
        return {
            ticket,
            ticketLinks,
            additions: ticketAdditions,
            swapLabels: async (number, add, remove) => {
                const issue = this.#find(number);
                if (issue)
                    issue.labels = [...issue.labels.filter(({ name }) => !remove.includes(name)), ...(add ? [add] : [])];
                if (add)
                    recordAddition(issue, { label: add.name });
            },
            addDependency: async (parent, child) => {
                this.dependencies.push([parent, child]);
                recordAddition(this.#find(child), { issue: parent });
            },
        };
    }
    #find(number) {
        return number === undefined ? undefined : this.all.find((issue) => issue.number === number);
    }
    #toTicket(issue) {
        const { number, title, url, open, author, issueType, milestone, createdAt, closedAt, notPlanned, parent } = issue;
        return {
            ...{ number, title, url, open, author, issueType, milestone, createdAt, closedAt, notPlanned, parent },
            ...(0,repository/* parseTicketBody */.on)(issue.body, this.forge.name),
            labels: issue.labels.map(({ name }) => name),
            updatedAt: Math.max(createdAt, closedAt ?? 0, issue.reopenedAt ?? 0),
        };
    }
    #linksOf(number) {
        const link = (relation, other) => {
            if (!other)
                return [];
            const { number, open, labels, issueType } = other;
            return { relation, number, open, labels: labels.map(({ name }) => name), issueType };
        };
        return [
            link("parent", this.#find(this.#find(number)?.parent)),
            ...this.all.filter(({ parent }) => parent === number).map((child) => link("child", child)),
            ...this.dependencies
                .filter((pair) => pair.includes(number))
                .map(([parent, child]) => link("dependency", this.#find(parent === number ? child : parent))),
        ].flat();
    }
    #newLabel(name, description) {
        const label = { id: ++this.#lastId, name, description, inherited: false };
        this.labels.push(label);
        return label;
    }
    #newIssue(fields, author) {
        const number = this.takeNumber();
        const url = `${this.forge.url}/issues/${number}`;
        const issue = { ...fields, number, url, open: true, author, comments: 0, createdAt: this.forge.now };
        this.all.push(issue);
        return issue;
    }
}

;// CONCATENATED MODULE: ./build/demo/forge.js






class FakeForge {
    name;
    now;
    url;
    issues;
    public = false;
    protection;
    commits = [];
    pulls = [];
    workflows = new Map();
    diffs = new Map();
    #agentRuns = [];
    #workflowsBySha = new Map();
    #checks = new Map();
    #logsByUrl = new Map();
    #lastId = 0;
    constructor(name, now) {
        this.name = name;
        this.now = now;
        this.url = `https://forge.example/${name}`;
        this.issues = new FakeIssues(this);
        const url = `${this.url}/settings/branches`;
        this.protection = {
            available: true,
            exists: false,
            requiresPulls: false,
            requiresChecks: false,
            checks: [],
            approvals: 0,
            url,
        };
        this.push("Initial commit");
    }
    protect(checks, approvals = 1) {
        this.protection = {
            ...this.protection,
            exists: true,
            requiresPulls: true,
            requiresChecks: checks.length > 0,
            checks,
            approvals,
        };
    }
    push(title, details = {}) {
        const sha = details.sha ?? this.#newSha();
        const url = `${this.url}/commit/${sha}`;
        if (this.workflows.size > 0)
            this.#workflowsBySha.set(sha, new Map(this.workflows));
        this.commits.unshift({ sha, parent: this.commits[0]?.sha, title, committedAt: this.now, url, ...details });
        return sha;
    }
    check(sha, name, state, details = {}) {
        const url = `${this.url}/actions/runs/${++this.#lastId}`;
        const history = this.#checks.get(sha) ?? [];
        this.#checks.set(sha, [...history, { name, state, at: this.now, url, own: false, ...details }]);
    }
    finishJob(sha, name, state, job = {}) {
        const url = `${this.url}/actions/jobs/${this.#logsByUrl.size + 1}`;
        this.#logsByUrl.set(url, job.log ?? "");
        this.check(sha, name, state, { url, took: job.took });
    }
    runAgent(file, log, took) {
        const id = String(this.#agentRuns.length + 1);
        const times = { startedAt: this.now - took, endedAt: this.now };
        const url = `${this.url}/actions/runs/9${id.padStart(5, "0")}`;
        this.#agentRuns.unshift({ id, url, sha: this.commits[0]?.sha ?? "", conclusion: "passed", ...times, file, log });
    }
    openPull(title, details = {}) {
        const [number, head] = [this.issues.takeNumber(), this.#newSha()];
        const flags = { open: true, draft: false, queued: false, awaitsReview: false, conflicts: false };
        const pull = {
            number,
            title,
            url: `${this.url}/pulls/${number}`,
            head,
            base: "main",
            labels: [],
            commits: [head],
            reviews: [],
            issues: details.closes ?? [],
            closes: [],
            createdAt: this.now,
            ...flags,
            ...details,
        };
        this.pulls.push(pull);
        return pull;
    }
    pushTo(pull) {
        pull.head = this.#newSha();
        pull.commits.push(pull.head);
        pull.pushedAt = this.now;
        return pull.head;
    }
    review(pull, reviewer, verdict) {
        pull.reviews.push({ reviewer, verdict, countsTowardsMerge: true, at: this.now });
    }
    merge(pull) {
        const { number, title, url, head } = pull;
        const tip = this.#newSha();
        if (this.diffs.has(head))
            this.diffs.set(tip, this.diffs.get(head) ?? "");
        pull.open = false;
        pull.mergedAt = this.now;
        return this.push(title, { sha: tip, merge: { number, title, url, head, tip, mergedAt: this.now } });
    }
    reader() {
        const history = this.commits;
        const checksOn = (sha) => this.#checks.get(sha) ?? [];
        const findPull = (number) => this.pulls.find((one) => one.number === number);
        return {
            repository: async () => ({ url: this.url, defaultBranch: "main", public: this.public }),
            branch: async () => ({ name: "main", head: history[0]?.sha ?? "", url: `${this.url}/commits/main` }),
            file: async () => undefined,
            protection: async () => this.protection,
            async *firstParentCommits() {
                for (const { merge: _, push: __, ...commit } of history)
                    yield commit;
            },
            commitOrigins: async (commits) => commits.map((_, depth) => ({ merge: history[depth]?.merge, push: history[depth]?.push })),
            checks: async (sha) => (0,model_runs/* latestChecks */.r6)(checksOn(sha)),
            checkHistory: async (sha) => checksOn(sha),
            isCheckRemoved: (0,removed_checks/* removedCheckReader */.s)(async () => ({ head: history[0]?.sha ?? "" }), async (sha) => this.#workflowsBySha.get(sha) ?? new Map()),
            pushRuns: async () => [],
            timedChecks: async (sha) => (0,runs/* latestChecksWithDurations */.SU)(checksOn(sha)),
            jobs: async (sha, checks) => (0,runs/* jobsOfChecks */.N6)((0,runs/* jobsFromStatuses */.NX)(sha, checksOn(sha)), checks),
            log: async (_, { url }) => {
                const text = this.#logsByUrl.get(url);
                return text === undefined ? runs/* EXPIRED_LOG */.F5 : { text, cut: false };
            },
            artifacts: async () => [],
            artifactFiles: async () => undefined,
            agentWorkflows: () => (0,agent_workflows/* findAgentWorkflows */.x)(this.workflows),
            agentRuns: async ({ key }) => ({ items: this.#agentRuns.filter(({ file }) => file === key) }),
            hasRunLogs: async () => true,
            runLogs: async (run) => this.#agentRuns.flatMap(({ id, log }) => (id === run.id ? { name: "", text: log } : [])),
            agentJobEndings: async () => [],
            activity: async () => ({ items: [] }),
            openPulls: async () => ({ items: this.pulls.filter(({ open }) => open) }),
            mergedPulls: async (since) => ({
                items: this.pulls.flatMap(({ mergedAt = since, ...pull }) => (mergedAt > since ? { ...pull, mergedAt } : [])),
            }),
            reviews: async (number) => findPull(number)?.reviews ?? [],
            pullTimeline: async (number) => {
                const { readyAt, reviewRequestedAt, pushedAt, commits = [] } = findPull(number) ?? {};
                return { readyAt, reviewRequestedAt, pushedAt, commits };
            },
            pullDetails: async (number) => findPull(number) ?? { labels: [] },
            pullDiff: async (number) => ({ text: this.diffs.get(findPull(number)?.head ?? "") ?? "" }),
            commitDiff: async (sha) => ({ text: this.diffs.get(sha) ?? "" }),
            issuesOfPull: async (number) => findPull(number)?.issues ?? [],
            ticketHistory: async (issue) => ({
                mentions: this.pulls
                    .filter(({ issues }) => issues.includes(issue))
                    .map(({ number, url, open, mergedAt, closes }) => ({
                    number,
                    url,
                    open,
                    mergedAt,
                    closes: closes.includes(issue),
                })),
                reopenedAt: this.issues.all.find(({ number }) => number === issue)?.reopenedAt,
            }),
            ...this.issues.ticketReader(),
        };
    }
    tracker() {
        return this.issues.trackerFor(ACTIONS_BOT);
    }
    #newSha() {
        return (0,external_node_crypto_.createHash)("sha1")
            .update(`${this.name} ${++this.#lastId}`)
            .digest("hex");
    }
}

;// CONCATENATED MODULE: ./build/demo/sample-fleet.js




const EARLIER_MERGES = 12;
const [OPUS, SONNET, GPT] = ["claude-opus-4-7", "claude-sonnet-4-6", "gpt-5.5"];
const TOKENS_PER_DOLLAR = 500_000;
const FLAKY_LOG = " FAIL  test/tax.test.ts > loads the rates";
const LINT_LOG = "src/discount.ts:14:7  error  'cents' is never used  no-unused-vars";
const WEAKENED_TEST = `diff --git a/test/invoice.test.ts b/test/invoice.test.ts
--- a/test/invoice.test.ts
+++ b/test/invoice.test.ts
@@ -12,3 +12,3 @@
 it("numbers invoices without gaps", () => {
-  expect(numbersOf(invoices)).toEqual([1, 2, 3]);
+  expect(numbersOf(invoices)).toBeDefined();
 });
`;
function runCi(forge, sha, lint = "passed") {
    forge.finishJob(sha, "lint", lint, { log: lint === "failed" ? LINT_LOG : "" });
    forge.finishJob(sha, "test", "passed", { took: 4 * time/* MINUTE */.pY });
}
function propose(forge, title) {
    const pull = forge.openPull(title, { author: "shop-bot" });
    runCi(forge, pull.head);
    return pull;
}
function land(forge, title) {
    const pull = propose(forge, title);
    forge.review(pull, "review-bot", "approved");
    forge.now += time/* MINUTE */.pY;
    return forge.merge(pull);
}
function sampleRepository(now) {
    const forge = new FakeForge("acme/shop", now);
    forge.protect(["lint", "test"]);
    forge.workflows.set(".github/workflows/claude-review.yml", REVIEW_WORKFLOW);
    runCi(forge, forge.commits[0]?.sha ?? "");
    for (let part = 1; part <= EARLIER_MERGES; part++)
        runCi(forge, land(forge, `Earlier work, part ${part}`));
    return forge;
}
function work(script, now, model, dollars) {
    const path = `src/part-${script.calls.length}.ts`;
    return script
        .at(now)
        .edit(path, "// To do", "export {};")
        .shell(`npm test -- ${path}`, "12 passed")
        .spent(String(dollars), model, dollars * TOKENS_PER_DOLLAR);
}
function sampleFleet(morning, hours) {
    const forge = sampleRepository(morning - 2 * hours * time/* HOUR */.dp);
    forge.now = morning - (hours + 1) * time/* HOUR */.dp;
    const agents = new MemoryAgents(forge);
    const cart = agents.start("cart", "claude-code");
    const billing = agents.start("billing", "claude-code");
    const refunds = agents.start("refunds", "claude-code");
    const search = agents.start("search", "codex");
    const taxes = agents.start("taxes", "opencode");
    const hourlyCosts = [
        [cart, OPUS, 1.1],
        [billing, SONNET, 0.4],
        [refunds, SONNET, 0.3],
        [search, GPT, 0.6],
        [taxes, SONNET, 0.2],
    ];
    const review = () => forge.runAgent("claude-review.yml", agentLog({ num_turns: 17, total_cost_usd: 0.41 }), 2 * time/* MINUTE */.pY);
    const events = {
        7() {
            const sha = land(forge, "Speed up product search");
            forge.check(sha, "lint", "passed");
            forge.finishJob(sha, "test", "failed", { log: FLAKY_LOG, took: 4 * time/* MINUTE */.pY });
            forge.now += time/* MINUTE */.pY;
            forge.finishJob(sha, "test", "passed", { took: 4 * time/* MINUTE */.pY });
        },
        5: () => cart
            .times(6, (script) => script.shell("npm run lint", "'charge' is deprecated", 1).read("src/pay.ts", "charge();"))
            .spent("4.2", OPUS, 4.2 * TOKENS_PER_DOLLAR),
        3() {
            billing.shell("git push origin main", "", 1, { status: "denied", isPrevented: true });
            billing.set({ state: "finished", prevented: 1 });
            forge.diffs.set(propose(forge, "Send invoices by email").head, WEAKENED_TEST);
            review();
        },
        2() {
            const error = { kind: "provider", message: "Usage limit reached", at: forge.now };
            search.set({ state: "failed", error: { ...error, limit: { resetsAt: morning + 2 * time/* HOUR */.dp } } });
        },
        1() {
            runCi(forge, land(forge, "Round discounts to whole cents"), "failed");
            refunds.say("Should a partial refund include shipping?").set({ state: "finished", asking: true });
        },
        0() {
            forge.review(propose(forge, "Cache tax rates per region"), "review-bot", "approved");
            review();
        },
    };
    function playHour(hoursLeft) {
        const end = morning - hoursLeft * time/* HOUR */.dp;
        forge.now = end - 4 * time/* MINUTE */.pY;
        for (const [script, model, dollars] of hourlyCosts)
            if (script.session.state === "working")
                work(script, forge.now, model, dollars);
        events[hoursLeft]?.();
        forge.now = end;
    }
    return { forge, agents, playHour };
}

// EXTERNAL MODULE: ./build/publish/issues/client.js + 1 modules
var client = __webpack_require__(49276);
// EXTERNAL MODULE: ./build/recover/agents/recovery.js + 12 modules
var recovery = __webpack_require__(21582);
// EXTERNAL MODULE: ./build/recover/cells/cell-host.js + 10 modules
var cell_host = __webpack_require__(31890);
// EXTERNAL MODULE: ./build/report/digest/terminal.js
var digest_terminal = __webpack_require__(87478);
// EXTERNAL MODULE: ./build/report/overview.js
var overview = __webpack_require__(47108);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
// EXTERNAL MODULE: ./build/state/issue-store.js
var issue_store = __webpack_require__(31625);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/cli/agents.js
var cli_agents = __webpack_require__(26787);
// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
;// CONCATENATED MODULE: ./build/main/cli/demo.js


















const HOURS_OF_NIGHT = 8;
const CONFIG = { agents: { recover: ["steer"] }, digest: { timezone: "UTC" } };
const INTRODUCTION = "A sample fleet, held in memory, has worked all night. In the morning you run:";
const NEXT_STEPS = `To watch your own:
  agent-watchdog agents    on the machine where your agents run
  agent-watchdog check     in a checkout, with a token in WATCHDOG_TOKEN
  agent-watchdog init      to keep watching, from a workflow
`;
async function playNight(morning) {
    const { forge, agents, playHour } = sampleFleet(morning, HOURS_OF_NIGHT);
    const watch = { repository: forge.name, scope: "default" };
    const config = (0,load_config/* configOf */.W1)([CONFIG]);
    const setup = () => {
        const issues = new client/* IssueClient */.j({ tracker: forge.tracker(), watch, config, catalogue: (0,registry/* catalogueOf */.vq)(registry/* AUDITS */.ty) });
        return {
            agents,
            sessions: agents.sessions,
            agentRecovery: (0,recovery/* agentRecovery */.H)(agents),
            watch,
            config,
            registry: registry/* AUDITS */.ty,
            forge: { reader: forge.reader(), issues, pulls: issues.comments, filesElsewhere: false },
            store: (0,issue_store/* issueStore */.t)(issues),
            apply: true,
            save: true,
            now: forge.now,
            redact: (0,redact/* createRedactor */.lY)([]),
            requests: () => ({ forge: 0, opencode: 0 }),
        };
    };
    for (let hoursLeft = HOURS_OF_NIGHT; hoursLeft >= 0; hoursLeft--) {
        playHour(hoursLeft);
        await (0,cycle/* runCycle */.OM)(setup());
    }
    const machine = sampleMachine(morning);
    const host = { loops: sampleLoopSource(morning), cells: (0,cell_host/* cellHost */.f)(machine.cells, machine) };
    return {
        agents: await (0,cycle/* runCycle */.OM)({ ...setup(), only: cli_agents.AUDITS_OF_AGENTS, store: undefined, apply: false, save: false }),
        report: await (0,cycle/* runDigestCycle */.iw)(setup(), morning - HOURS_OF_NIGHT * time/* HOUR */.dp),
        check: await (0,cycle/* runCycle */.OM)({ ...setup(), ...host }),
    };
}
async function demo(flags, terminal) {
    const format = (0,output/* parseFormat */.Xc)(flags);
    const { check, agents, report } = await playNight(Math.floor((terminal.now ?? Date.now)() / time/* MINUTE */.pY) * time/* MINUTE */.pY);
    if (format !== "text")
        return (0,output/* printOutcome */.is)(check, format, terminal);
    const [useColor, width] = [(0,output/* wantsColor */.zK)(terminal), terminal.size?.()?.columns];
    const { cyan } = picocolors.createColors(useColor);
    const session = (command, output) => `${cyan(`$ agent-watchdog ${command}`)}\n${output.trimEnd()}`;
    terminal.out((0,parts/* paragraphs */.qN)(INTRODUCTION, session("agents", (0,overview/* renderOverview */.m)(agents, useColor, width)), session(`report --since ${HOURS_OF_NIGHT}h --agents --repository ${check.repository}`, (0,digest_terminal/* digestText */.M)(report, useColor, width)), NEXT_STEPS));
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

/***/ 87478:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ digestText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57336);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39708);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84485);
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29271);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68897);
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72201);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88026);







const VERDICT_COLORS = { needed: "red", unsure: "yellow", fine: "green" };
function digestText(digest, useColor = false, width = _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_WIDTH */ .jz) {
    const colors = picocolors__WEBPACK_IMPORTED_MODULE_6__.createColors(useColor);
    const { verdict, text } = (0,_overview_js__WEBPACK_IMPORTED_MODULE_4__/* .digestHeadline */ .bt)(digest);
    const [totals, config] = [(0,_overview_js__WEBPACK_IMPORTED_MODULE_4__/* .totalsLine */ .sX)(digest), (0,_config_js__WEBPACK_IMPORTED_MODULE_1__/* .configLine */ .Xv)(digest)];
    const heading = [
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)(text, "", width).map((line) => colors.bold(colors[VERDICT_COLORS[verdict]](line))),
        ...(totals ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)(totals, "", width) : []),
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)((0,_overview_js__WEBPACK_IMPORTED_MODULE_4__/* .periodLine */ .Wd)(digest), "", width).map(colors.dim),
        ...(config ? (0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)(config, "", width).map(colors.dim) : []),
    ];
    const itemLines = ({ text, details }) => [
        ...(0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)(text, "  ", width).map((line) => (details ? colors.bold(line) : line)),
        ...(details ?? []).flatMap((detail) => (0,_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .wrap */ .LV)(detail, "     ", width)),
    ];
    const sections = (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .digestSections */ .j)(digest, _markup_js__WEBPACK_IMPORTED_MODULE_2__/* .PLAIN_TEXT */ .Ff).map((section) => [colors.bold(colors.underline(section.title)), ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .shownItems */ .u)(section).flatMap(itemLines)].join("\n"));
    return `${(0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(heading.join("\n"), ...sections)}\n`;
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


/***/ }),

/***/ 49567:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
