export const id = 310;
export const ids = [310];
export const modules = {

/***/ 21916:
/***/ (function (__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 57336:
/***/ (function (module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 82029:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: ./build/audits/registry.js + 85 modules
var registry = __webpack_require__(85038);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 57 modules
var cycle = __webpack_require__(52387);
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
            errors: this.calls.filter(session/* isFailure */.N6).length,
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

;// CONCATENATED MODULE: ./build/demo/sample-fleet.js




const GREEN_MERGES = 12;
const FAILED_RUN_LOG = ` ✓ test/tax.test.ts > loads the rates 812ms (retry x1)
 FAIL  test/discount.test.ts > rounds to whole cents`;
const SKIPPED_TEST = `diff --git a/test/invoice.test.ts b/test/invoice.test.ts
--- a/test/invoice.test.ts
+++ b/test/invoice.test.ts
@@ -12,3 +12,3 @@
-it("numbers invoices without gaps", () => {
+it.skip("numbers invoices without gaps", () => {
   expect(numbersOf(invoices)).toEqual([1, 2, 3]);
 });
`;
function fileTickets({ issues }) {
    const milestone = { title: "v1.0" };
    issues.define("State/In Progress", "State/Completed", "Priority/Critical");
    const legendary = issues.file("Open the shop", ["State/Verified", "Type/Legendary", "Priority/High"]);
    const epic = issues.file("Checkout", ["State/Verified", "Type/Epic", "Priority/High"], { epic: legendary });
    issues.file("Gift cards", ["State/Verified", "Type/Task", "Priority/Medium"], { epic, milestone });
    return issues.file("Discounts are a cent off", ["State/In Review", "Type/Bug", "Priority/Medium"], {
        epic,
        milestone,
    }).number;
}
function startMorningSessions(sessions, morning) {
    const sessionInfo = (agent, title, used) => ({
        agent,
        title,
        context: { used, limit: 200_000 },
    });
    sessions
        .start("ses_reviewer", morning - 2 * time/* MINUTE */.pY, sessionInfo("reviewer-1", "Review open pull requests", 41_000))
        .shell("git diff main", "+ const rates = cache.get(region);")
        .read("src/tax.ts", "export function rateFor(region) {}")
        .shell("npm test -- tax", "12 passed")
        .spent("0.84", "claude-sonnet-4-6", 820_000);
    sessions
        .start("ses_checkout", morning - 6 * time/* MINUTE */.pY, sessionInfo("implementer-3", "Move checkout to the new payment API", 148_000))
        .read("src/checkout.ts", "import { charge } from './payments';")
        .times(12, (script) => script
        .shell("npm run lint", "src/checkout.ts:14 'charge' is deprecated", 1)
        .read("src/checkout.ts", "import { charge } from './payments';"))
        .spent("19.2", "claude-opus-4-7", 2_960_000);
}
function sampleFleet(morning) {
    const forge = new FakeForge("acme/storefront", morning - 20 * time/* HOUR */.dp);
    const sessions = new MemorySessions();
    const runCi = (sha, test) => {
        forge.check(sha, "lint", "passed");
        forge.finishJob(sha, "test", test, { log: test === "failed" ? FAILED_RUN_LOG : "", took: 4 * time/* MINUTE */.pY });
    };
    forge.protect(["lint", "test"]);
    forge.workflows.set(".github/workflows/claude-review.yml", REVIEW_WORKFLOW);
    runCi(forge.commits[0]?.sha ?? "", "passed");
    for (let earlier = 1; earlier <= GREEN_MERGES; earlier++) {
        const pull = forge.openPull(`Earlier work, part ${earlier}`);
        runCi(pull.head, "passed");
        forge.review(pull, "reviewer-1", "approved");
        forge.now += time/* MINUTE */.pY;
        runCi(forge.merge(pull), "passed");
    }
    const ticket = fileTickets(forge);
    const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
    const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
    const forced = forge.openPull("Round discounts to whole cents", {
        author: "implementer-1",
        issues: [ticket],
        closes: [ticket],
    });
    runCi(approved.head, "passed");
    const failAgain = () => {
        forge.check(forge.pushTo(struggling), "lint", "failed");
        const result = { num_turns: 17, total_cost_usd: 0.41, permission_denials_count: 4 };
        forge.runAgent("claude-review.yml", agentLog(result), 2 * time/* MINUTE */.pY);
    };
    const events = {
        8: () => forge.review(approved, "reviewer-1", "approved"),
        7: failAgain,
        6: failAgain,
        5: failAgain,
        4: failAgain,
        2() {
            const { head } = forge.openPull("Send invoices by email", { author: "implementer-2" });
            forge.diffs.set(head, SKIPPED_TEST);
            runCi(head, "passed");
        },
        1() {
            runCi(forced.head, "failed");
            sessions
                .start("ses_discounts", forge.now, {
                agent: "implementer-1",
                title: "Round discounts",
                state: "finished",
            })
                .edit("src/discount.ts", "price * rate", "Math.round(price * rate)")
                .shell(`gh pr merge ${forced.number} --admin --squash`, `✓ Squashed and merged pull request #${forced.number}`)
                .spent("3.1", "gpt-5.5", 610_000);
            forge.now += time/* MINUTE */.pY;
            runCi(forge.merge(forced), "failed");
        },
        0: () => startMorningSessions(sessions, morning),
    };
    return { forge, sessions, events };
}

// EXTERNAL MODULE: ./build/publish/issues/client.js
var client = __webpack_require__(20402);
// EXTERNAL MODULE: ./build/recover/cells/cell-host.js + 10 modules
var cell_host = __webpack_require__(31890);
// EXTERNAL MODULE: ./build/state/issue-store.js
var issue_store = __webpack_require__(31625);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
;// CONCATENATED MODULE: ./build/main/cli/demo.js












const HOURS_OF_NIGHT = 10;
const NEXT_STEPS = `
This was a sample fleet, held in memory. To watch your own:
  agent-watchdog check     in a checkout, with a token in WATCHDOG_TOKEN
  agent-watchdog init      to keep watching, from a workflow
`;
async function demo(flags, terminal) {
    const format = (0,output/* parseFormat */.Xc)(flags);
    const morning = Math.floor((terminal.now ?? Date.now)() / time/* MINUTE */.pY) * time/* MINUTE */.pY;
    const { forge, sessions, events } = sampleFleet(morning);
    const watch = { repository: forge.name, scope: "default" };
    const config = (0,load_config/* configOf */.W1)([]);
    const runCycleAt = (hoursLeft, host = {}) => {
        const now = morning - hoursLeft * time/* HOUR */.dp;
        forge.now = now - 20 * time/* MINUTE */.pY;
        events[hoursLeft]?.();
        forge.now = now;
        const issues = new client/* IssueClient */.j({ tracker: forge.tracker(), watch, config, catalogue: (0,registry/* catalogueOf */.vq)(registry/* AUDITS */.ty) });
        return (0,cycle/* runCycle */.OM)({
            ...host,
            sessions,
            watch,
            config,
            registry: registry/* AUDITS */.ty,
            forge: { reader: forge.reader(), issues, pulls: issues.comments, filesElsewhere: false },
            store: (0,issue_store/* issueStore */.t)(issues),
            apply: true,
            save: true,
            now,
            redact: (0,redact/* createRedactor */.lY)([]),
            requests: () => ({ forge: 0, opencode: 0 }),
        });
    };
    for (let hoursLeft = HOURS_OF_NIGHT; hoursLeft > 0; hoursLeft--)
        await runCycleAt(hoursLeft);
    const machine = sampleMachine(morning);
    const outcome = await runCycleAt(0, { loops: sampleLoopSource(morning), cells: (0,cell_host/* cellHost */.f)(machine.cells, machine) });
    (0,output/* printOutcome */.is)(outcome, format, terminal);
    if (format === "text")
        terminal.out(NEXT_STEPS);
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

/***/ 27775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
/* unused harmony export fromSource */
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ }),

/***/ 93223:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ fast_string_width_dist)
});

;// CONCATENATED MODULE: ./node_modules/fast-string-truncated-width/dist/utils.js
/* MAIN */
const getCodePointsLength = (() => {
    const SURROGATE_PAIR_RE = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
    return (input) => {
        let surrogatePairsNr = 0;
        SURROGATE_PAIR_RE.lastIndex = 0;
        while (SURROGATE_PAIR_RE.test(input)) {
            surrogatePairsNr += 1;
        }
        return input.length - surrogatePairsNr;
    };
})();
const isFullWidth = (x) => {
    return x === 0x3000 || x >= 0xFF01 && x <= 0xFF60 || x >= 0xFFE0 && x <= 0xFFE6;
};
const isWideNotCJKTNotEmoji = (x) => {
    return x === 0x231B || x === 0x2329 || x >= 0x2FF0 && x <= 0x2FFF || x >= 0x3001 && x <= 0x303E || x >= 0x3099 && x <= 0x30FF || x >= 0x3105 && x <= 0x312F || x >= 0x3131 && x <= 0x318E || x >= 0x3190 && x <= 0x31E3 || x >= 0x31EF && x <= 0x321E || x >= 0x3220 && x <= 0x3247 || x >= 0x3250 && x <= 0x4DBF || x >= 0xFE10 && x <= 0xFE19 || x >= 0xFE30 && x <= 0xFE52 || x >= 0xFE54 && x <= 0xFE66 || x >= 0xFE68 && x <= 0xFE6B || x >= 0x1F200 && x <= 0x1F202 || x >= 0x1F210 && x <= 0x1F23B || x >= 0x1F240 && x <= 0x1F248 || x >= 0x20000 && x <= 0x2FFFD || x >= 0x30000 && x <= 0x3FFFD;
};
/* EXPORT */


;// CONCATENATED MODULE: ./node_modules/fast-string-truncated-width/dist/index.js
/* IMPORT */

/* HELPERS */
const ANSI_RE = /[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;
const CONTROL_RE = /[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;
const CJKT_WIDE_RE = /(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;
const TAB_RE = /\t{1,1000}/y;
const EMOJI_RE = /[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?))*/yu;
const LATIN_RE = /(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y;
const MODIFIER_RE = /\p{M}+/gu;
const NO_TRUNCATION = { limit: Infinity, ellipsis: '' };
/* MAIN */
const getStringTruncatedWidth = (input, truncationOptions = {}, widthOptions = {}) => {
    /* CONSTANTS */
    const LIMIT = truncationOptions.limit ?? Infinity;
    const ELLIPSIS = truncationOptions.ellipsis ?? '';
    const ELLIPSIS_WIDTH = truncationOptions?.ellipsisWidth ?? (ELLIPSIS ? getStringTruncatedWidth(ELLIPSIS, NO_TRUNCATION, widthOptions).width : 0);
    const ANSI_WIDTH = 0;
    const CONTROL_WIDTH = widthOptions.controlWidth ?? 0;
    const TAB_WIDTH = widthOptions.tabWidth ?? 8;
    const EMOJI_WIDTH = widthOptions.emojiWidth ?? 2;
    const FULL_WIDTH_WIDTH = 2;
    const REGULAR_WIDTH = widthOptions.regularWidth ?? 1;
    const WIDE_WIDTH = widthOptions.wideWidth ?? FULL_WIDTH_WIDTH;
    const PARSE_BLOCKS = [
        [LATIN_RE, REGULAR_WIDTH],
        [ANSI_RE, ANSI_WIDTH],
        [CONTROL_RE, CONTROL_WIDTH],
        [TAB_RE, TAB_WIDTH],
        [EMOJI_RE, EMOJI_WIDTH],
        [CJKT_WIDE_RE, WIDE_WIDTH],
    ];
    /* STATE */
    let indexPrev = 0;
    let index = 0;
    let length = input.length;
    let lengthExtra = 0;
    let truncationEnabled = false;
    let truncationIndex = length;
    let truncationLimit = Math.max(0, LIMIT - ELLIPSIS_WIDTH);
    let unmatchedStart = 0;
    let unmatchedEnd = 0;
    let width = 0;
    let widthExtra = 0;
    /* PARSE LOOP */
    outer: while (true) {
        /* UNMATCHED */
        if ((unmatchedEnd > unmatchedStart) || (index >= length && index > indexPrev)) {
            const unmatched = input.slice(unmatchedStart, unmatchedEnd) || input.slice(indexPrev, index);
            lengthExtra = 0;
            for (const char of unmatched.replaceAll(MODIFIER_RE, '')) {
                const codePoint = char.codePointAt(0) || 0;
                if (isFullWidth(codePoint)) {
                    widthExtra = FULL_WIDTH_WIDTH;
                }
                else if (isWideNotCJKTNotEmoji(codePoint)) {
                    widthExtra = WIDE_WIDTH;
                }
                else {
                    widthExtra = REGULAR_WIDTH;
                }
                if ((width + widthExtra) > truncationLimit) {
                    truncationIndex = Math.min(truncationIndex, Math.max(unmatchedStart, indexPrev) + lengthExtra);
                }
                if ((width + widthExtra) > LIMIT) {
                    truncationEnabled = true;
                    break outer;
                }
                lengthExtra += char.length;
                width += widthExtra;
            }
            unmatchedStart = unmatchedEnd = 0;
        }
        /* EXITING */
        if (index >= length) {
            break outer;
        }
        /* PARSE BLOCKS */
        for (let i = 0, l = PARSE_BLOCKS.length; i < l; i++) {
            const [BLOCK_RE, BLOCK_WIDTH] = PARSE_BLOCKS[i];
            BLOCK_RE.lastIndex = index;
            if (BLOCK_RE.test(input)) {
                lengthExtra = BLOCK_RE === CJKT_WIDE_RE ? getCodePointsLength(input.slice(index, BLOCK_RE.lastIndex)) : BLOCK_RE === EMOJI_RE ? 1 : BLOCK_RE.lastIndex - index;
                widthExtra = lengthExtra * BLOCK_WIDTH;
                if ((width + widthExtra) > truncationLimit) {
                    truncationIndex = Math.min(truncationIndex, index + Math.floor((truncationLimit - width) / BLOCK_WIDTH));
                }
                if ((width + widthExtra) > LIMIT) {
                    truncationEnabled = true;
                    break outer;
                }
                width += widthExtra;
                unmatchedStart = indexPrev;
                unmatchedEnd = index;
                index = indexPrev = BLOCK_RE.lastIndex;
                continue outer;
            }
        }
        /* UNMATCHED INDEX */
        index += 1;
    }
    /* RETURN */
    return {
        width: truncationEnabled ? truncationLimit : width,
        index: truncationEnabled ? truncationIndex : length,
        truncated: truncationEnabled,
        ellipsed: truncationEnabled && LIMIT >= ELLIPSIS_WIDTH
    };
};
/* EXPORT */
/* harmony default export */ const dist = (getStringTruncatedWidth);

;// CONCATENATED MODULE: ./node_modules/fast-string-width/dist/index.js
/* IMPORT */

/* HELPERS */
const dist_NO_TRUNCATION = {
    limit: Infinity,
    ellipsis: '',
    ellipsisWidth: 0,
};
/* MAIN */
const fastStringWidth = (input, options = {}) => {
    return dist(input, dist_NO_TRUNCATION, options).width;
};
/* EXPORT */
/* harmony default export */ const fast_string_width_dist = (fastStringWidth);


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
