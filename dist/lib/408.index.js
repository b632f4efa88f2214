export const id = 408;
export const ids = [408];
export const modules = {

/***/ 84720:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   MO: () => (/* binding */ startedCall),
/* harmony export */   NN: () => (/* binding */ endedCall),
/* harmony export */   _$: () => (/* binding */ digestOfImages),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   p1: () => (/* binding */ lightCall),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _text_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30390);
/* harmony import */ var _sha256_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26506);
/* harmony import */ var _loose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94927);




/** Names are in lower case, without underscores. */
const TOOLS = {
    shell: "bash shell powershell shellcommand execcommand localshell container.exec",
    read: "read readfile notebookread viewimage",
    search: "grep glob ls list listdir grepfiles codesearch lsp toolsearch",
    edit: "edit multiedit notebookedit",
    write: "write",
    patch: "patch applypatch",
    delegate: "task agent subagent spawnagent",
    todo: "todowrite todoread updateplan taskcreate taskupdate tasklist taskget",
    question: "question askuserquestion requestuserinput exitplanmode",
    wait: "wait sleep waitagent bashoutput taskoutput agentoutputtool writestdin monitor schedulewakeup",
    web: "webfetch websearch",
};
const KINDS = new Map(Object.entries(TOOLS).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind])));
/** How many characters of a result are kept. A shell's or an MCP server's may hold the proof of what it did. */
const RESULT_KEPT = { telling: 16_000, other: 4_000 };
const PUSH_LINES_KEPT = 20;
const STRING_KEPT = 8_000;
const DEEPEST_INPUT = 32;
function kindOf(tool) {
    return KINDS.get(tool.toLowerCase().replaceAll("_", "")) ?? (tool.startsWith("mcp__") ? "mcp" : "other");
}
function digestOf(content) {
    return (0,_sha256_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)(content, 12);
}
/** Two screenshots come with the same words, so only this tells them apart. */
function digestOfImages(content) {
    const data = (0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(content).flatMap(({ source, data, image_url, url, uri }) => (0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)((0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(source).data ?? data ?? image_url ?? url ?? uri) ?? []);
    return data.length > 0 ? digestOf(data.join()) : undefined;
}
function commandOf({ command, cmd }) {
    if (!Array.isArray(command))
        return (0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(command) ?? (0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(cmd);
    const words = command.map((word) => (0,_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(word) ?? "");
    const [program = "", flag = "", script] = words;
    if (words.length === 3 && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag))
        return script;
    return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : (0,_text_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .shellQuoted */ .x)(word))).join(" ");
}
function startedCall(id, tool, input, at, kind = kindOf(tool)) {
    const shell = kind === "shell" ? { command: commandOf(input) } : {};
    return { id, tool, kind, input, ...shell, status: "running", result: "", startedAt: at };
}
/** The two ends and the middle. No word is split, since half a secret would no longer be recognised. */
function split(whole, kept) {
    const start = whole.slice(0, kept / 2).search(/\s\S{0,300}$/) + 1 || kept / 2;
    const end = whole.length - kept / 2 + (/^\S{0,300}(?=\s)/.exec(whole.slice(-kept / 2))?.[0].length ?? 0);
    return [whole.slice(0, start), whole.slice(start, end), whole.slice(end)];
}
/** A copy, because a slice keeps the whole of its string in memory. */
function joined(...lines) {
    return Buffer.from(lines.join("\n")).toString();
}
function pushLines(output) {
    const lines = output.includes(" -> ") ? output.split("\n") : [];
    const reports = lines.filter((line) => line.length < 300 && /^To \S+\s*$|^ [ +*!=-] .* -> /.test(line));
    return reports.slice(0, PUSH_LINES_KEPT);
}
function endedCall(call, ending, at) {
    const kept = call.kind === "shell" || call.kind === "mcp" ? RESULT_KEPT.telling : RESULT_KEPT.other;
    // A spread that adds fields is several times slower, and this runs for every call of every transcript.
    const ended = Object.assign({}, call, ending, { endedAt: at });
    if (ending.result.length <= kept)
        return ended;
    const [head, middle, tail] = split(ending.result, kept);
    const result = joined(head, "…", ...pushLines(middle), tail);
    return { ...ended, result, omitted: digestOf(middle.replace(/\d+/g, "") + (ending.omitted ?? "")) };
}
function shortened(whole) {
    if (whole.length <= STRING_KEPT)
        return whole;
    const [head, middle, tail] = split(whole, STRING_KEPT);
    return joined(head, `… ${digestOf(middle)} …`, tail);
}
function lightened(value, depth) {
    if (typeof value === "string")
        return shortened(value);
    if (depth > DEEPEST_INPUT)
        return null;
    if (Array.isArray(value))
        return value.map((item) => lightened(item, depth + 1));
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, lightened(item, depth + 1)]));
}
/** Small enough that many can be held. */
function lightCall(call) {
    const { input, command, diff } = call;
    const light = { input: lightened(input, 0), command: command && shortened(command), diff: diff && shortened(diff) };
    return Object.assign({}, call, light);
}


/***/ }),

/***/ 91694:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Conversation)
/* harmony export */ });
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95762);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84720);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93145);



const COMPACTIONS_KEPT = 10;
const LONGEST_NAME = 1_000;
const NEVER_ENDED = { status: "failed", result: "" };
/**
 * Folds a session's events into how it stands, in constant memory. Events that `digest` already covers can be taken
 * again, as not `fresh`, to rebuild the latest calls.
 */
class Conversation {
    digest;
    #window = [];
    #running = new Map();
    #statements = [];
    #position = { message: 0, turn: 0 };
    #reply;
    #previous;
    #error;
    #retry;
    constructor(digest) {
        this.digest = structuredClone(digest);
    }
    get running() {
        return [...this.#running.values()].map(({ whole }) => whole);
    }
    /** Where to take events from again, to get the running calls and the latest ones that lie after `earliest`. */
    resumeFrom(earliest) {
        const places = [this.#window.find(({ place }) => place >= earliest), this.#running.values().next().value];
        const known = places.flatMap((entry) => entry?.place ?? []);
        return known.length > 0 ? Math.min(...known) : undefined;
    }
    /** Gives the calls that this event ends. */
    take(event, fresh, place = 0) {
        if (fresh)
            this.#count(event);
        const ended = this.#follow(event, place);
        if (!fresh)
            return [];
        for (const call of ended) {
            if (call.kind === "todo" && call.status === "ok")
                (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .followTodoCall */ .Qf)(this.digest, call);
        }
        if (event.type === "result" || event.type === "call") {
            this.digest.errors += ended.filter(({ status }) => status !== "ok").length;
        }
        return ended;
    }
    standing(state, lastActiveAt) {
        const { about, calls, errors, tokens, costUsd, used, limit, compactions } = this.digest;
        const open = (0,_model_session_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinished */ .M1)(state);
        const lost = { kind: "other", message: "It ended on an error.", at: lastActiveAt };
        return {
            agent: about.agent,
            parentId: about.parentId,
            directory: about.directory,
            state,
            lastActiveAt,
            retry: state === "retrying" ? (this.#retry ?? { message: "" }) : undefined,
            error: state === "failed" ? (this.#error ?? lost) : undefined,
            compactions,
            context: used === undefined ? undefined : { used, limit },
            todos: (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .todosOf */ .jm)(this.digest),
            toolCalls: calls,
            errors,
            tokens,
            costUsd,
            recent: open ? this.#window.map(({ call }) => call) : [],
            statements: open ? [...this.#statements] : [],
            position: { ...this.#position },
        };
    }
    #count(event) {
        const { digest } = this;
        if (event.type === "about")
            this.#learn(event.about);
        else if (event.type === "usage")
            (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .addUsage */ .vk)(digest, event.usage);
        else if (event.type === "todos")
            (0,_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .setTodos */ .m_)(digest, event.todos, event.at);
        else {
            digest.activeAt = Math.max(digest.activeAt ?? event.at, event.at);
            digest.state = stateAfter(event, digest.state);
        }
        if (event.type === "call" && !this.#running.has(event.call.id))
            digest.calls++;
        if (event.type === "compaction") {
            digest.compactions = [...digest.compactions, event.at].slice(-COMPACTIONS_KEPT);
            digest.used = undefined;
        }
    }
    #learn(about) {
        const known = this.digest.about;
        for (const key of Object.keys(about)) {
            const value = about[key];
            if (value && value.length <= LONGEST_NAME)
                known[key] = value;
        }
    }
    #follow(event, place) {
        const { at } = event;
        switch (event.type) {
            case "prompt":
                this.#position.message++;
                this.#position.turn++;
                this.#previous = "prompt";
                return [];
            case "reply":
                return this.#beginReply(event.id, at);
            case "say":
                if (event.text.trim())
                    keepLatest(this.#statements, { at, text: (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(event.text), ...this.#position });
                return [];
            case "call":
                return this.#begin(event.call, place, event.aside);
            case "result":
                this.#previous = "result";
                return this.#end(event.id, event.ending, at);
            case "retry":
                this.#retry = event.retry;
                return [];
            case "failure":
                this.#error = { ...event.error, message: (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(event.error.message), at };
                return [];
            default:
                return [];
        }
    }
    #beginReply(id, at) {
        const [previous, same] = [this.#previous, id === undefined ? this.#previous === "reply" : id === this.#reply];
        if (!same)
            this.#position.message++;
        this.#reply = id;
        this.#previous = "reply";
        // The agent was killed in the middle of these, and has since been started again.
        const abandoned = previous === "prompt" ? [...this.#running.keys()] : [];
        return abandoned.flatMap((call) => this.#end(call, NEVER_ENDED, at));
    }
    #begin(whole, place, aside = false) {
        if (this.#running.has(whole.id))
            return [];
        const located = Object.assign({}, whole, {
            branch: whole.branch ?? this.digest.about.branch,
        });
        const entry = { call: Object.assign((0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .lightCall */ .p1)(located), this.#position), place };
        if (!aside)
            keepLatest(this.#window, entry);
        if (whole.status !== "running")
            return [located];
        this.#running.set(whole.id, { whole: located, ...entry });
        return [];
    }
    #end(id, ending, at) {
        const running = this.#running.get(id);
        if (!running)
            return [];
        this.#running.delete(id);
        const ended = (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .endedCall */ .NN)(running.whole, ending, at);
        const { input, command } = running.call;
        Object.assign(running.call, ended, { input, command, diff: ended.diff && (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .shortened */ .vI)(ended.diff) });
        return [ended];
    }
}
function stateAfter(event, state) {
    if (event.type === "failure")
        return "failed";
    if (event.type === "retry")
        return "retrying";
    // Agents mark the end of a turn even when it failed or was stopped.
    if (event.type === "end")
        return state === "failed" || state === "aborted" ? state : event.state;
    if (event.type === "prompt" || event.type === "reply")
        return "working";
    return event.type === "call" && !event.aside ? "working" : state;
}
function keepLatest(items, item) {
    if (items.push(item) > _model_session_js__WEBPACK_IMPORTED_MODULE_2__/* .RECENT_CALLS */ .Qb)
        items.shift();
}


/***/ }),

/***/ 93145:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ followTodoCall),
/* harmony export */   Rt: () => (/* binding */ freshDigest),
/* harmony export */   TB: () => (/* binding */ todosIn),
/* harmony export */   er: () => (/* binding */ digestSchema),
/* harmony export */   jm: () => (/* binding */ todosOf),
/* harmony export */   m_: () => (/* binding */ setTodos),
/* harmony export */   pq: () => (/* binding */ addCalls),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95762);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84720);
/* harmony import */ var _loose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94927);




const name = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional();
const figure = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional();
const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(-9e15).max(9e15);
const todoList = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ statuses: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), wording: name, changedAt: time });
/** All that is carried from one cycle to the next about a session. It is stored, so it has none of what was said. */
const digestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    about: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        id: name,
        source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_2__/* .SESSION_SOURCES */ .uV).optional(),
        agent: name,
        parentId: name,
        directory: name,
        branch: name,
        remote: name,
        model: name,
        turn: name,
    }),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_2__/* .SESSION_STATES */ .oW),
    activeAt: time.optional(),
    calls: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    tokens: figure,
    costUsd: figure,
    used: figure,
    limit: figure,
    lastReply: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional(),
    compactions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(time),
    todos: todoList.optional(),
});
function freshDigest() {
    return { about: {}, state: "idle", calls: 0, errors: 0, compactions: [] };
}
function addUsage(digest, { used, limit, tokens, reply, totalTokens, totalCostUsd }) {
    if (tokens !== undefined) {
        const counted = reply !== undefined && digest.lastReply?.id === reply ? digest.lastReply.tokens : 0;
        digest.tokens = (digest.tokens ?? 0) + tokens - counted;
        digest.lastReply = reply === undefined ? undefined : { id: reply, tokens };
    }
    digest.tokens = totalTokens ?? digest.tokens;
    digest.costUsd = totalCostUsd ?? digest.costUsd;
    digest.used = used || digest.used;
    digest.limit = limit ?? digest.limit;
}
function addCalls(digest, calls) {
    digest.calls += calls.length;
    digest.errors += calls.filter(_model_session_js__WEBPACK_IMPORTED_MODULE_2__/* .isFailure */ .N6).length;
}
function todosIn(list) {
    return (0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(list).map(({ content, step, status }) => ({
        content: (0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(content) ?? (0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(step) ?? "",
        status: (0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(status) ?? "",
    }));
}
/** Agents may write anything as a status. */
function statusOf(status) {
    if (/^(?:completed?|done)$/i.test(status))
        return "done";
    if (/^(?:cancell?ed|deleted)$/i.test(status))
        return "gone";
    return /^in[ _-]?progress$/i.test(status) ? "begun" : "due";
}
function changeTodos(digest, statuses, wording, at) {
    const { todos } = digest;
    const same = todos && todos.wording === wording && JSON.stringify(todos.statuses) === JSON.stringify(statuses);
    if (!same)
        digest.todos = { statuses, wording, changedAt: at };
}
function setTodos(digest, todos, at) {
    const statuses = Object.fromEntries(todos.map(({ status }, index) => [index, statusOf(status)]));
    changeTodos(digest, statuses, (0,_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(todos.map(({ content }) => content).join("\n")), at);
}
/** Most tools write the whole list. Claude Code's task tools change one item at a time. */
function followTodoCall(digest, { tool, input, result, startedAt }) {
    const list = input.todos ?? input.plan;
    if (Array.isArray(list)) {
        setTodos(digest, todosIn(list), startedAt);
        return;
    }
    const before = digest.todos?.statuses ?? {};
    const created = tool === "TaskCreate" && (/#(\d{1,9})/.exec(result)?.[1] ?? Object.keys(before).length + 1);
    const id = created || (tool === "TaskUpdate" && (0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(input.status) && ((0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(input.taskId) ?? Number((0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(input.taskId))));
    if (id)
        changeTodos(digest, { ...before, [id]: statusOf((0,_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(input.status) ?? "") }, undefined, startedAt);
}
function todosOf({ todos }) {
    const statuses = Object.values(todos?.statuses ?? {}).filter((status) => status !== "gone");
    if (!todos || statuses.length === 0)
        return undefined;
    const countOf = (wanted) => statuses.filter((status) => status === wanted).length;
    const { changedAt } = todos;
    return { total: statuses.length, completed: countOf("done"), inProgress: countOf("begun"), changedAt };
}


/***/ }),

/***/ 94776:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ FINISHED),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   oJ: () => (/* binding */ OUTPUT_LIMIT)
/* harmony export */ });
const OVERFLOW = /prompt is too long|context[ _](?:length|window|limit)|context.?overflow|exceeds? the (?:model's )?maximum (?:context|number of tokens)/i;
function providerFailure(message, status) {
    const kind = status !== 429 && OVERFLOW.test(message) ? "overflow" : "provider";
    return { type: "failure", error: { kind, message, status } };
}
const OUTPUT_LIMIT = {
    type: "failure",
    error: { kind: "output-limit", message: "The reply was cut off at the model's output limit." },
};
const FINISHED = { type: "end", state: "finished" };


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

/***/ 26506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The first `length` hex digits. */
function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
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


/***/ })

};
