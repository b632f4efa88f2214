export const id = 631;
export const ids = [631];
export const modules = {

/***/ 29734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 24631:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demo: () => (/* binding */ demo)
});

// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/model/forge.js
var forge = __webpack_require__(10537);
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
        const copies = (issues) => issues.map((issue) => ({ ...issue, comments: this.commentsOn(issue.number).length }));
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

;// CONCATENATED MODULE: ./build/adapters/memory/runs.js
/** The CI runs of a repository in memory. */
class MemoryRuns {
    forge;
    constructor(forge) {
        this.forge = forge;
    }
    reader() {
        return {};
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

;// CONCATENATED MODULE: ./build/adapters/memory/sample.js


/** A repository on a calm evening, and the night that its agents then have, which ends at `morning`. */
function sampleForge(morning) {
    const forge = new MemoryForge("acme/storefront", morning - 72 * time/* HOUR */.dp);
    const hoursBefore = (hours) => {
        forge.now = morning - hours * time/* HOUR */.dp;
    };
    const runCi = (sha, test) => {
        forge.check(sha, "lint", "passed");
        forge.check(sha, "test", test);
    };
    forge.protect(["lint", "test"]);
    runCi(forge.line[0]?.sha ?? "", "passed");
    hoursBefore(30);
    runCi(forge.openPull("Paginate the order history", { author: "implementer-1" }).head, "passed");
    hoursBefore(11);
    const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
    runCi(approved.head, "passed");
    const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
    const forced = forge.openPull("Round discounts to whole cents", { author: "implementer-1" });
    hoursBefore(10);
    const passTheNight = () => {
        hoursBefore(9);
        forge.review(approved, "reviewer-1", "approved");
        for (const hours of [7, 6, 5, 4]) {
            hoursBefore(hours);
            forge.check(forge.pushTo(struggling), "lint", "failed");
        }
        hoursBefore(3);
        runCi(forced.head, "failed");
        forge.now += 5 * time/* MINUTE */.pY;
        runCi(forge.merge(forced), "failed");
        hoursBefore(1);
        runCi(forge.push("Quick fix for the rounding test", { login: "implementer-1" }), "failed");
        hoursBefore(0);
    };
    return { forge, passTheNight };
}

// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 36 modules
var registry = __webpack_require__(86969);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/config/schema.js + 3 modules
var schema = __webpack_require__(28420);
// EXTERNAL MODULE: ./build/cycle/cycle.js
var cycle_cycle = __webpack_require__(10299);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js
var respond_desk = __webpack_require__(6577);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/print.js
var print = __webpack_require__(69263);
;// CONCATENATED MODULE: ./build/main/demo.js











/** A calm evening, so that watching has begun, and then the morning after. */
async function demo(flags, terminal) {
    const format = (0,print/* parseFormat */.Xc)(flags);
    const morning = Math.floor((terminal.now ?? Date.now)() / time/* MINUTE */.pY) * time/* MINUTE */.pY;
    const { forge, passTheNight } = sampleForge(morning);
    const watch = { repository: forge.name, scope: "default" };
    const config = (0,load/* resolveConfig */.p)((0,schema/* configSchema */.Q)(registry/* AUDITS */.t), []);
    const cycle = () => {
        const tracker = forge.tracker();
        const desk = new respond_desk/* Desk */.g({ tracker, watch, config, catalogue: (0,audit/* catalogueOf */.vq)(registry/* AUDITS */.t) });
        return (0,cycle_cycle/* runCycle */.OM)({
            watch,
            config,
            registry: registry/* AUDITS */.t,
            forge: { reader: forge.reader(), desk, pulls: new comments/* Comments */.H(tracker, watch, config), elsewhere: false },
            apply: true,
            save: false,
            now: forge.now,
            redact: (0,redact/* redactor */.$)([]),
            requests: () => ({ forge: 0, opencode: 0 }),
        });
    };
    await cycle();
    passTheNight();
    (0,print/* print */.yy)(await cycle(), format, terminal);
    if (format === "text")
        terminal.out("\nThis was a sample repository, held in memory. Try your own with: check --repository OWNER/NAME\n");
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


/***/ }),

/***/ 56530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ issuesNamedIn),
/* harmony export */   V: () => (/* binding */ parentNamedIn)
/* harmony export */ });
/** Code, hidden comments and quotations, which is where templates and examples put their issue numbers. */
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;
/** `#12`, `owner/name#12`, or the issue's address. */
const REFERENCE = /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;
/** Where a line or a sentence starts with one of these, the rest of it, or the list below, names the parent. */
const PARENT = /(?:^|\. )[ \t#*_+-]{0,12}(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of(?: epic)?)[*_:]{0,5}[\s*_:[-]{0,12}(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;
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
