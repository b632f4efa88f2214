export const id = 28;
export const ids = [28];
export const modules = {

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

/***/ 67675:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ timedFrom),
/* harmony export */   Ud: () => (/* binding */ OUTSIDE_ACTIONS),
/* harmony export */   bz: () => (/* binding */ jobsFrom),
/* harmony export */   dZ: () => (/* binding */ runNumber),
/* harmony export */   eZ: () => (/* binding */ EXPIRED),
/* harmony export */   no: () => (/* binding */ among),
/* harmony export */   x6: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10537);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59178);





const EXPIRED = { missing: "it has expired or was deleted" };
const OUTSIDE_ACTIONS = { missing: "it did not run in Actions, so the forge has none" };
/** The number in the address of a run's page, or of one of its jobs'. */
function runNumber(url) {
    const digits = /\/actions\/runs\/(\d+)(?:\/|$)/.exec(url ?? "")?.[1];
    return digits === undefined ? undefined : Number(digits);
}
/** `download` gives the last `tail` bytes. One more than is wanted shows whether there were more. */
async function readLog(download) {
    const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orAbsent */ .Re)(download(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes + 1), [404, 410]);
    if (!bytes)
        return EXPIRED;
    const cut = bytes.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.logTailBytes;
    const text = new TextDecoder().decode(bytes);
    return { text: cut ? text.slice(text.indexOf("\n") + 1) : text, cut };
}
/** The latest result of each check in a history. One that does not say how long it took is timed from its start. */
function timedFrom(history) {
    const byName = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(history, ({ name }) => name);
    return (0,_model_forge_js__WEBPACK_IMPORTED_MODULE_3__/* .latestChecks */ .r)(history).map((check) => {
        const before = byName.get(check.name)?.at(-2);
        const sinceStart = before?.state === "pending" && check.at > before.at ? check.at - before.at : undefined;
        return { ...check, took: check.took ?? sinceStart };
    });
}
/** Where a commit's statuses are the record of its jobs, each verdict is an attempt. */
function jobsFrom(sha, history) {
    const verdicts = history.filter(({ state, own }) => !own && (state === "passed" || state === "failed"));
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(verdicts, _model_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .jobName */ .d)].flatMap(([name, attempts]) => attempts.map(({ state, at, url }, index) => {
        return { id: `${sha.slice(0, 12)} ${name} ${index}`, name, passed: state === "passed", at, url };
    }));
}
function among(jobs, checks) {
    const names = new Set(checks.map(_model_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .jobName */ .d));
    return jobs.filter(({ name }) => names.has(name));
}


/***/ }),

/***/ 29734:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ factsOfBody)
/* harmony export */ });
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27378);
/* harmony import */ var _text_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56530);


/** All that is kept of an issue's body. */
function factsOfBody(body, repository) {
    return { marked: (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(body) !== undefined, namedParent: (0,_text_references_js__WEBPACK_IMPORTED_MODULE_1__/* .parentNamedIn */ .V)(body, repository) };
}


/***/ }),

/***/ 91028:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/adapters/memory/cells.js

const SERVER = 1;
const HOME = "/home/agents";
/** A tmux host in memory, whose clock moves only when something waits. */
class MemoryMachine {
    home = HOME;
    cells = [];
    files = new Map();
    histories = new Map();
    panes = [];
    processes = new Map();
    /** By pane. */
    screens = new Map();
    /** The session and the text of each paste. */
    typed = [];
    time;
    #lastPid = SERVER;
    constructor(time) {
        this.time = time;
        this.#run(SERVER, ["tmux"]);
    }
    #run(pid, argv) {
        const place = { parent: pid === SERVER ? 0 : SERVER, group: pid, terminal: `/dev/pts/${pid}` };
        this.processes.set(pid, { pid, ...place, foreground: true, stopped: false, executable: argv[0] ?? "", argv });
    }
    /** Opens a window that runs `command`. */
    open(session, command, outputAt = this.time) {
        const pid = ++this.#lastPid;
        this.#run(pid, command.split(" "));
        const pane = {
            ...{ id: `%${pid}`, window: `@${pid}`, session, pid, terminal: `/dev/pts/${pid}`, outputAt },
            ...{ dead: false, active: true, inputOff: false, cursor: { x: 0, y: 0 } },
            ...{ startCommand: command, folder: HOME, sessionFolder: HOME },
        };
        this.panes.push(pane);
        return pane;
    }
    /** Lists a cell that has been silent for `idle`, with `command` running in it unless there is none. */
    add(name, idle, command, settings = {}) {
        const folder = `${HOME}/${name}`;
        const cell = {
            ...{ name, session: name, socket: `${HOME}/tmux.sock`, log: `${HOME}/watchdog.log`, base: HOME },
            ...{ cursor: `${folder}/cursor.json`, activityMarker: `${folder}/active` },
            ...{ processName: "claude", respawnCmd: "claude --continue" },
            ...{ staleAfter: 30 * time/* MINUTE */.pY, quietAfter: 10 * time/* MINUTE */.pY, maxWakes: 3, maxRespawns: 3, respawnWindow: time/* HOUR */.dp },
            ...{ noRespawn: false, dryRun: false, verbose: false, paused: false },
            ...settings,
        };
        this.cells.push(cell);
        this.files.set(cell.cursor, this.time - idle);
        if (command)
            this.open(name, command, this.time - idle);
        return cell;
    }
    now = () => this.time;
    async pause(milliseconds) {
        this.time += milliseconds;
    }
    async modifiedAt(path) {
        return this.files.get(path);
    }
    async view() {
        return structuredClone({ server: { state: "up", pid: SERVER, panes: this.panes }, processes: this.processes });
    }
    async screen(_, { id }) {
        return this.screens.get(id) ?? [];
    }
    async ask(command) {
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
    locked(_cell, _patient, work) {
        return work();
    }
    async paste(_, { session }, text) {
        this.typed.push([session, text]);
    }
    async end(_, { id }, processes) {
        for (const { pid } of processes)
            this.processes.delete(pid);
        for (const pane of this.panes)
            if (pane.id === id)
                pane.dead = !this.processes.has(pane.pid);
    }
    async launch({ session }, command, _, place) {
        const replaced = this.panes.findIndex(({ id }) => place.kind === "pane" && id === place.id);
        if (replaced >= 0)
            this.panes.splice(replaced, 1);
        const { id, pid } = this.open(session, command);
        return { id, pid };
    }
    // In memory there is no log, every command exists, and the server never stops.
    async log() { }
    async checkLaunch() { }
    async startServer() { }
}
/** One cell at work, one dormant and one dead. */
function sampleMachine(now) {
    const machine = new MemoryMachine(now);
    machine.add("lab", 2 * time/* MINUTE */.pY, "claude");
    machine.add("research", 50 * time/* MINUTE */.pY, "grok", { processName: "grok", respawnCmd: "grok" });
    machine.add("release", 95 * time/* MINUTE */.pY);
    return machine;
}

// EXTERNAL MODULE: ./build/adapters/loops/history.js
var loops_history = __webpack_require__(49905);
;// CONCATENATED MODULE: ./build/adapters/memory/loops.js


const ITERATION_TIME = 9 * time/* MINUTE */.pY;
/** A running loop in the native format, whose last iteration ended a minute before `now`. */
function memoryLoop(id, now, iterations, more = {}) {
    const endOf = (index) => now - time/* MINUTE */.pY - (iterations.length - 1 - index) * ITERATION_TIME;
    const history = iterations.map((iteration, index) => ({ errors: [], endedAt: endOf(index), ...iteration }));
    const path = `/srv/loops/${id}`;
    const done = (0,loops_history/* countNewItems */.YC)(history);
    const run = (0,loops_history/* withTotals */.Ff)({
        run: "",
        state: "running",
        startedAt: endOf(-1),
        activeAt: now - time/* MINUTE */.pY,
        iterations: history.length,
        history,
        items: { done },
        caps: { iterations: 1000 },
    });
    return { ...run, id, key: id, format: "native", path, file: `${path}/status.json`, flaws: [], ...more };
}
function memoryLoops(loops) {
    return {
        search: async () => ({ loops, gaps: [], places: ["/srv/loops"] }),
        isGone: ({ path }) => !loops.some((loop) => loop.path === path),
        lookAtProject: async () => undefined,
    };
}
/** One healthy loop, and one that costs more with each iteration and has begun to fail. */
function sampleLoops(now) {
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
    return memoryLoops([
        memoryLoop("checkout-flow", now, steady, { task: "SHOP-212", caps: { cost: "50", iterations: 20 } }),
        memoryLoop("schema-migration", now, degrading, { task: "SHOP-230", caps: { cost: "25", iterations: 10 } }),
    ]);
}
/** The sample loops as a cycle's source. */
function memoryLoopSource(now) {
    const control = { carryOut: async () => ({ outcome: "refused", detail: "It is only a sample." }) };
    return { reader: sampleLoops(now), control };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/forge.js
var forge = __webpack_require__(10537);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/adapters/ticket-body.js
var ticket_body = __webpack_require__(29734);
;// CONCATENATED MODULE: ./build/adapters/memory/tickets.js


function find(issues, number) {
    return number === undefined ? undefined : issues.all.find((issue) => issue.number === number);
}
function ticketOf(issue, issues) {
    const { number, title, url, open, author, issueType, milestone, createdAt, closedAt, dropped, parent } = issue;
    return {
        ...{ number, title, url, open, author, issueType, milestone, createdAt, closedAt, dropped, parent },
        ...(0,ticket_body/* factsOfBody */.h)(issue.body, issues.forge.name),
        labels: issue.labels.map(({ name }) => name),
        updatedAt: Math.max(createdAt, closedAt ?? 0, issue.reopenedAt ?? 0),
    };
}
function lookUps(issues) {
    const link = (relation, number) => {
        const other = find(issues, number);
        if (!other)
            return [];
        return {
            relation,
            number,
            open: other.open,
            labels: other.labels.map(({ name }) => name),
            issueType: other.issueType,
        };
    };
    return {
        async ticket(number) {
            const issue = find(issues, number);
            return issue && ticketOf(issue, issues);
        },
        ticketLinks: async (number) => [
            link("parent", find(issues, number)?.parent),
            ...issues.all.filter(({ parent }) => parent === number).map((child) => link("child", child.number)),
            ...issues.dependencies
                .filter((ends) => ends.includes(number))
                .map(([parent, child]) => link("dependency", parent === number ? child : parent)),
        ].flat(),
    };
}
function ticketReader(issues, pulls) {
    const where = (keep) => ({
        items: issues.all.map((issue) => ticketOf(issue, issues)).filter(keep),
    });
    const openTickets = async () => where(({ open }) => open);
    const closedTickets = async (since) => where(({ open, updatedAt }) => !open && updatedAt >= since);
    return {
        ...lookUps(issues),
        conventions: async () => ({
            hasIssues: true,
            labels: [...issues.labels],
            issueTypes: [...new Set(issues.all.flatMap(({ issueType }) => issueType ?? []))],
            linking: true,
            rationed: false,
            self: "forge-actions",
        }),
        openTickets,
        openTicketsFrom: openTickets,
        openTicketsOf: async (kind) => (0,tickets/* onlyOfKind */.Ax)(await openTickets(), kind),
        closedTickets,
        closedTicketsOf: async (kind, since) => (0,tickets/* onlyOfKind */.Ax)(await closedTickets(since), kind),
        ticketHistory: async (issue) => ({
            mentions: pulls
                .filter((pull) => pull.issues.includes(issue))
                .map(({ number, url, open, mergedAt, closes }) => ({
                number,
                url,
                open,
                mergedAt,
                closes: closes.includes(issue),
            })),
            reopenedAt: find(issues, issue)?.reopenedAt,
        }),
        issuesOfPull: async (number) => pulls.find((pull) => pull.number === number)?.issues ?? [],
    };
}
function ticketEditor(issues, by) {
    const record = (issue, added) => {
        if (issue)
            issue.additions = [...(issue.additions ?? []), { at: issues.forge.now, by, ...added }];
    };
    return {
        ...lookUps(issues),
        additions: async (number) => find(issues, number)?.additions ?? [],
        async swapLabels(number, add, remove) {
            const issue = find(issues, number);
            if (issue)
                issue.labels = [...issue.labels.filter(({ name }) => !remove.includes(name)), add];
            record(issue, { label: add.name });
        },
        async addDependency(parent, child) {
            issues.dependencies.push([parent, child]);
            record(find(issues, child), { issue: parent });
        },
    };
}

;// CONCATENATED MODULE: ./build/adapters/memory/issues.js



const NEWEST = 50;
/** The issue tracker of a `MemoryForge`. */
class MemoryIssues {
    all = [];
    dependencies = [];
    labels = [];
    comments = [];
    forge;
    #numbers = 0;
    #ids = 0;
    constructor(forge) {
        this.forge = forge;
    }
    /** Issues and pull requests share one series. */
    takeNumber() {
        return ++this.#numbers;
    }
    /** Defines the labels that are not defined yet. */
    define(...names) {
        return names.map((name) => this.labels.find((label) => label.name === name) ?? this.#newLabel(name));
    }
    /** Someone else's issue. With `epic`, that issue depends on this one. */
    file(title, labels = [], { epic, ...details } = {}) {
        const issue = this.#newIssue({ title, body: "", labels: this.define(...labels) }, { login: "planner", kind: "user" });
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
        const existing = (found) => {
            if (found)
                return found;
            throw new errors/* RefusedError */.fk(404, "There is no such issue or comment.");
        };
        return {
            self: async () => author.login,
            labels: async () => [...this.labels],
            labelledIssues: async ({ id }) => copies(this.all.filter(({ labels }) => labels.some((label) => label.id === id))),
            openIssues: async () => copies(this.all.filter(({ open }) => open)),
            newestIssues: async () => copies(this.all.slice(-NEWEST)),
            issue: async (number) => copies(this.all.filter((issue) => issue.number === number))[0],
            closer: async (number) => this.all.find((issue) => issue.number === number)?.closer,
            comments: async (number) => this.commentsOn(number).map((comment) => ({ ...comment })),
            tickets: ticketEditor(this, author),
            createLabel: async ({ name, description }) => this.#newLabel(name, description),
            createIssue: async (wanted) => ({ ...this.#newIssue(wanted, author) }),
            editIssue: async (number, { body, open, labels }) => {
                const issue = existing(this.all.find((one) => one.number === number));
                if (open === false && issue.open)
                    Object.assign(issue, { closer: author, closedAt: this.forge.now });
                if (open && !issue.open)
                    issue.reopenedAt = this.forge.now;
                Object.assign(issue, { body: body ?? issue.body, open: open ?? issue.open, labels: labels ?? issue.labels });
            },
            createComment: async (number, body) => {
                const comment = { id: ++this.#ids, number, body, author };
                this.comments.push(comment);
                return { ...comment };
            },
            editComment: async (id, body) => {
                existing(this.comments.find((comment) => comment.id === id)).body = body;
            },
            deleteComment: async (id) => {
                this.comments = this.comments.filter((comment) => comment.id !== id);
            },
        };
    }
    #newLabel(name, description) {
        const label = { id: ++this.#ids, name, description, inherited: false };
        this.labels.push(label);
        return label;
    }
    #newIssue(wanted, author) {
        const number = this.takeNumber();
        const url = `${this.forge.url}/issues/${number}`;
        const issue = { ...wanted, number, url, open: true, author, comments: 0, createdAt: this.forge.now };
        this.all.push(issue);
        return issue;
    }
}

// EXTERNAL MODULE: ./build/adapters/runs.js
var runs = __webpack_require__(67675);
;// CONCATENATED MODULE: ./build/adapters/memory/runs.js

/** The CI runs of a repository in memory. */
class MemoryRuns {
    #forge;
    #logs = new Map();
    constructor(forge) {
        this.#forge = forge;
    }
    /** A job that ends now, and posts its check. */
    finish(sha, name, state, { log, took } = {}) {
        const url = `${this.#forge.url}/actions/jobs/${this.#logs.size + 1}`;
        this.#logs.set(url, log ?? "");
        this.#forge.check(sha, name, state, { url, took });
    }
    reader() {
        const history = (sha) => this.#forge.reader().checkHistory(sha);
        return {
            pushRuns: async () => [],
            timedChecks: async (sha) => (0,runs/* timedFrom */.EJ)(await history(sha)),
            jobs: async (sha, checks) => (0,runs/* among */.no)((0,runs/* jobsFrom */.bz)(sha, await history(sha)), checks),
            log: async (_, { url }) => {
                const text = this.#logs.get(url);
                return text === undefined ? runs/* EXPIRED */.eZ : { text, cut: false };
            },
        };
    }
}

;// CONCATENATED MODULE: ./build/adapters/memory/forge.js





/** A repository with no server behind it. Everything done to it happens at `now`, which the caller moves. */
class MemoryForge {
    name;
    url;
    issues;
    runs = new MemoryRuns(this);
    now;
    public = false;
    protection;
    /** Newest first. */
    line = [];
    pulls = [];
    #checks = new Map();
    #made = 0;
    constructor(name, now) {
        this.name = name;
        this.now = now;
        this.url = `https://forge.example/${name}`;
        this.issues = new MemoryIssues(this);
        const url = `${this.url}/settings/branches`;
        this.protection = {
            offered: true,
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
        this.line.unshift({
            sha,
            parent: this.line[0]?.sha,
            title,
            committedAt: this.now,
            url: `${this.url}/commit/${sha}`,
            ...details,
        });
        return sha;
    }
    check(sha, name, state, details = {}) {
        const url = `${this.url}/actions/runs/${++this.#made}`;
        this.#checks.set(sha, [
            ...(this.#checks.get(sha) ?? []),
            { name, state, at: this.now, url, own: false, ...details },
        ]);
    }
    openPull(title, details = {}) {
        const [number, head] = [this.issues.takeNumber(), this.#newSha()];
        const flags = { open: true, draft: false, queued: false, awaitsReview: false };
        const pull = {
            number,
            title,
            url: `${this.url}/pulls/${number}`,
            head,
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
        return pull.head;
    }
    review(pull, reviewer, verdict) {
        pull.reviews.push({ reviewer, verdict, binding: true, at: this.now });
    }
    merge(pull) {
        const { number, title, url, head } = pull;
        const tip = this.#newSha();
        pull.open = false;
        pull.mergedAt = this.now;
        return this.push(title, { sha: tip, merge: { number, title, url, head, tip, mergedAt: this.now } });
    }
    reader() {
        const line = this.line;
        const pull = (number) => this.pulls.find((one) => one.number === number);
        return {
            repository: async () => ({ url: this.url, defaultBranch: "main", public: this.public }),
            branch: async () => ({ name: "main", head: line[0]?.sha ?? "", url: `${this.url}/commits/main` }),
            file: async () => undefined,
            protection: async () => this.protection,
            async *line() {
                for (const { merge: _, push: __, ...commit } of line)
                    yield commit;
            },
            arrivals: async (commits) => commits.map((_, depth) => ({ merge: line[depth]?.merge, push: line[depth]?.push })),
            checks: async (sha) => (0,forge/* latestChecks */.r)(this.#checks.get(sha) ?? []),
            checkHistory: async (sha) => this.#checks.get(sha) ?? [],
            openPulls: async () => ({ items: this.pulls.filter(({ open }) => open) }),
            reviews: async (number) => pull(number)?.reviews ?? [],
            pullTimeline: async (number) => ({ readyAt: pull(number)?.readyAt, commits: pull(number)?.commits ?? [] }),
            ...ticketReader(this.issues, this.pulls),
            ...this.runs.reader(),
        };
    }
    tracker() {
        return this.issues.trackerFor({ login: "forge-actions", kind: "actions" });
    }
    #newSha() {
        return (0,external_node_crypto_.createHash)("sha1")
            .update(`${this.name} ${++this.#made}`)
            .digest("hex");
    }
}

// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
;// CONCATENATED MODULE: ./build/adapters/memory/sessions.js


const STEP = 10 * time/* SECOND */.Z2;
/** A session written step by step. Each step is a message of its own, 10 s after the last. */
class SessionScript {
    calls = [];
    #statements = [];
    #position = { message: 1, turn: 1 };
    #id;
    #facts;
    #clock;
    constructor(id, startedAt, facts) {
        this.#id = id;
        this.#clock = startedAt;
        this.#facts = facts;
    }
    /** Changes how it stands: its state, error, todos and so on. */
    set(facts) {
        this.#facts = { ...this.#facts, ...facts };
        return this;
    }
    /** The next step happens at `time`. */
    at(time) {
        this.#clock = time - STEP;
        return this;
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
        const open = (0,session/* unfinished */.M1)(this.#facts.state ?? "working");
        return {
            id: this.#id,
            source: "opencode",
            remotes: [],
            atHome: true,
            state: "working",
            lastActiveAt: this.#clock,
            compactions: [],
            toolCalls: this.calls.length,
            errors: this.calls.filter(session/* isFailure */.N6).length,
            recent: open ? this.calls.slice(-session/* RECENT_CALLS */.Qb) : [],
            statements: open ? this.#statements.slice(-session/* RECENT_CALLS */.Qb) : [],
            position: { ...this.#position },
            ...this.#facts,
        };
    }
    #step() {
        this.#position.message++;
        this.#clock += STEP;
        return this.#clock;
    }
}
/** A fleet held in memory, for the demo and for tests. */
class MemorySessions {
    gaps = [];
    #scripts = new Map();
    start(id, startedAt, facts = {}) {
        const script = new SessionScript(id, startedAt, facts);
        this.#scripts.set(id, script);
        return script;
    }
    /** A cursor is the ids of the calls that had ended. */
    async read(cursors, since) {
        const scripts = [...this.#scripts];
        const ended = ({ calls }) => calls.flatMap(({ id, status }) => (status === "running" ? [] : id));
        return {
            sessions: scripts.map(([, script]) => script.session),
            gaps: this.gaps,
            cursors: Object.fromEntries(scripts.map(([id, script]) => [id, ended(script)])),
            newCalls: (sessionId) => {
                const seen = cursors[sessionId];
                const isNew = ({ id, startedAt }) => Array.isArray(seen) ? !seen.includes(id) : startedAt >= since;
                return this.#scripts.get(sessionId)?.calls.filter(isNew) ?? [];
            },
        };
    }
}

;// CONCATENATED MODULE: ./build/adapters/memory/sample.js



const GREEN_MERGES = 12;
const FAILING_TEST = " FAIL  test/discount.test.ts > rounds to whole cents";
/** Gives the ticket that is in review. */
function planWork({ issues }) {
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
function atWork(sessions, morning) {
    const facts = (agent, title, used, costUsd) => ({
        agent,
        title,
        costUsd,
        tokens: used * 20,
        context: { used, limit: 200_000 },
    });
    sessions
        .start("ses_reviewer", morning - 2 * time/* MINUTE */.pY, facts("reviewer-1", "Review open pull requests", 41_000, 0.84))
        .shell("git diff main", "+ const rates = cache.get(region);")
        .read("src/tax.ts", "export function rateFor(region) {}")
        .shell("npm test -- tax", "12 passed");
    sessions
        .start("ses_checkout", morning - 6 * time/* MINUTE */.pY, facts("implementer-3", "Move checkout to the new payment API", 148_000, 19.2))
        .read("src/checkout.ts", "import { charge } from './payments';")
        .times(12, (script) => script
        .shell("npm run lint", "src/checkout.ts:14 'charge' is deprecated", 1)
        .read("src/checkout.ts", "import { charge } from './payments';"));
}
/** A fleet on a calm evening, and the night that it then has, which ends at `morning`. */
function sampleFleet(morning) {
    const forge = new MemoryForge("acme/storefront", morning - 20 * time/* HOUR */.dp);
    const sessions = new MemorySessions();
    const runCi = (sha, test) => {
        forge.check(sha, "lint", "passed");
        forge.runs.finish(sha, "test", test, { log: test === "failed" ? FAILING_TEST : "", took: 4 * time/* MINUTE */.pY });
    };
    forge.protect(["lint", "test"]);
    runCi(forge.line[0]?.sha ?? "", "passed");
    for (let earlier = 1; earlier <= GREEN_MERGES; earlier++) {
        const pull = forge.openPull(`Earlier work, part ${earlier}`);
        runCi(pull.head, "passed");
        forge.now += time/* MINUTE */.pY;
        runCi(forge.merge(pull), "passed");
    }
    const ticket = planWork(forge);
    const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
    const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
    const forced = forge.openPull("Round discounts to whole cents", {
        author: "implementer-1",
        issues: [ticket],
        closes: [ticket],
    });
    runCi(approved.head, "passed");
    const failAgain = () => forge.check(forge.pushTo(struggling), "lint", "failed");
    const events = {
        8: () => forge.review(approved, "reviewer-1", "approved"),
        7: failAgain,
        6: failAgain,
        5: failAgain,
        4: failAgain,
        1() {
            runCi(forced.head, "failed");
            sessions
                .start("ses_discounts", forge.now, {
                agent: "implementer-1",
                title: "Round discounts",
                state: "finished",
                costUsd: 3.1,
                tokens: 610_000,
            })
                .edit("src/discount.ts", "price * rate", "Math.round(price * rate)")
                .shell(`gh pr merge ${forced.number} --admin --squash`, `✓ Squashed and merged pull request #${forced.number}`);
            forge.now += time/* MINUTE */.pY;
            runCi(forge.merge(forced), "failed");
        },
        0: () => atWork(sessions, morning),
    };
    return { forge, sessions, events };
}

// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 48 modules
var registry = __webpack_require__(42722);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle_cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/recover/cells.js + 7 modules
var cells = __webpack_require__(44261);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js + 1 modules
var respond_desk = __webpack_require__(32363);
// EXTERNAL MODULE: ./build/state/issue-store.js
var issue_store = __webpack_require__(31625);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/config.js
var main_config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/main/print.js
var print = __webpack_require__(69263);
;// CONCATENATED MODULE: ./build/main/demo.js














const HOURS_OF_NIGHT = 10;
const CLOSING = `
This was a sample fleet, held in memory. To watch your own:
  agent-watchdog check     in a checkout, with a token in WATCHDOG_TOKEN
  agent-watchdog init      to keep watching, from a workflow
`;
/** A cycle for each hour of the night, and the report that is waiting in the morning. */
async function demo(flags, terminal) {
    const format = (0,print/* parseFormat */.X)(flags);
    const morning = Math.floor((terminal.now ?? Date.now)() / time/* MINUTE */.pY) * time/* MINUTE */.pY;
    const { forge, sessions, events } = sampleFleet(morning);
    const watch = { repository: forge.name, scope: "default" };
    const config = (0,main_config/* configOf */.W1)([]);
    const cycle = (hoursLeft, host = {}) => {
        const now = morning - hoursLeft * time/* HOUR */.dp;
        forge.now = now - 20 * time/* MINUTE */.pY;
        events[hoursLeft]?.();
        forge.now = now;
        const tracker = forge.tracker();
        const desk = new respond_desk/* Desk */.g({ tracker, watch, config, catalogue: (0,audit/* catalogueOf */.vq)(registry/* AUDITS */.t) });
        return (0,cycle_cycle/* runCycle */.O)({
            ...host,
            sessions,
            watch,
            config,
            registry: registry/* AUDITS */.t,
            forge: { reader: forge.reader(), desk, pulls: new comments/* Comments */.H(tracker, watch, config), elsewhere: false },
            store: (0,issue_store/* issueStore */.t)(desk),
            apply: true,
            save: true,
            now,
            redact: (0,redact/* redactor */.$p)([]),
            requests: () => ({ forge: 0, opencode: 0 }),
        });
    };
    for (let hoursLeft = HOURS_OF_NIGHT; hoursLeft > 0; hoursLeft--)
        await cycle(hoursLeft);
    const machine = sampleMachine(morning);
    (0,print/* print */.y)(await cycle(0, { loops: memoryLoopSource(morning), cells: (0,cells.cellHost)(machine.cells, machine) }), format, terminal);
    if (format === "text")
        terminal.out(CLOSING);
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

/***/ 95762:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ unfinished),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Qb: () => (/* binding */ RECENT_CALLS),
/* harmony export */   oW: () => (/* binding */ SESSION_STATES),
/* harmony export */   uV: () => (/* binding */ SESSION_SOURCES)
/* harmony export */ });
const SESSION_SOURCES = ["opencode", "claude-code", "codex"];
function isFailure({ status }) {
    return status === "failed" || status === "denied";
}
/**
 * `working`: its turn has not ended, which in a transcript file is also how a killed agent looks.
 * `aborted`: someone stopped it. `failed`: it ended on `error`. `crashed`: the server no longer runs it, though it was
 * in the middle of a reply. `idle`: it never started, or was last active too long ago to be read.
 */
const SESSION_STATES = [
    "working",
    "blocked",
    "retrying",
    "finished",
    "aborted",
    "failed",
    "crashed",
    "idle",
    "unknown",
];
function unfinished(state) {
    return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}
const RECENT_CALLS = 60;


/***/ }),

/***/ 56530:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ issuesNamedIn),
/* harmony export */   V: () => (/* binding */ parentNamedIn)
/* harmony export */ });
/** Code, hidden comments and quotations, which is where templates and examples put their issue numbers. */
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;
/** `#12`, `owner/name#12`, or the issue's address. */
const REFERENCE = /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;
/** Where a line or a sentence starts with one of these, the rest of it, or the list below, names the parent. */
const PARENT = /(?:^|\. )[ \t#*_+-]{0,12}(?:this (?:issue |task )?(?:is (?:a )?)?)?(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of|belongs to)[*_:]{0,5}[\s*_:[-]{0,12}(?:(?:the )?epic )?(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;
function prose(text) {
    return text.replace(NOT_PROSE, " ");
}
/** An issue of another repository is null. */
function referencesIn(text, repository) {
    return [...text.matchAll(REFERENCE)].map(([, short, long, number]) => (short ?? long ?? repository).toLowerCase() === repository.toLowerCase() ? Number(number) : null);
}
/** The issues of `repository` that a pull request's title or body refers to. */
function issuesNamedIn(texts, repository) {
    const named = texts.flatMap((text) => referencesIn(prose(text), repository));
    return [...new Set(named.filter((number) => number !== null))];
}
/** As in `Parent: #12`, `**Epic:** #12` or `Part of #12`. Nothing if the body names two, or one elsewhere. */
function parentNamedIn(body, repository) {
    const claims = [...prose(body).matchAll(PARENT)];
    const [only, ...others] = new Set(claims.flatMap(([, rest = ""]) => referencesIn(rest, repository)));
    return others.length === 0 ? (only ?? undefined) : undefined;
}


/***/ })

};
