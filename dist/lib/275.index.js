export const id = 275;
export const ids = [275];
export const modules = {

/***/ 81752:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qy: () => (/* binding */ SessionBuilder),
  P: () => (/* binding */ callEvent),
  HQ: () => (/* binding */ withUsageLimit)
});

;// CONCATENATED MODULE: ./build/analysis/asking.js
const MAX_ENDING_LENGTH = 2_000;
const MAX_CLOSING_REMARK_LENGTH = 200;
const LIST_ITEM = /^\s*(?:[-*•+]|\(?(?:\d{1,2}|[a-z])[.):]|option \w{1,3}\b)(?:\s|[:.]|$)/i;
const REPORT_HEADING = /^#|^(?:what|why)(?:'s| \w+ed\b| was\b)/i;
const QUESTION = /[?？؟]["'”’)]?$/;
const REQUEST = /^(?:(?:please|just) (?:confirm|choose|pick|approve|clarify|specify|advise|provide|share|paste|send me)|(?:please |just )?(?:tell me|let me know) (?:which|whether|how you|what you(?:'d| would)? (?:prefer|want)|your )|(?:please )?reply (?:with|")|(?:I'm |I am )?(?:waiting (?:for|on)|awaiting|I need) your (?:\w+ )?(?:answer|approval|confirmation|decision|go-ahead|input|permission))/i;
const COURTESY = /\b(?:any|some)thing (?:else|more|further)\b|\bany (?:other |more |further )?questions\b|\bwhat else\b|\b(?:how|what) (?:can|may) I (?:help|assist|do for)|^what(?:'s| is)? next\b|^what\b.{0,40}\b(?:next|work on|help with)\W*$|^(?:does )?(?:that|this) (?:help|make sense)\W*$/i;
function proseLines(text) {
    return text
        .replace(/```[\s\S]*?(?:```|$)/g, "")
        .slice(-MAX_ENDING_LENGTH)
        .replace(/`[^`\n]*`|https?:\/\/\S*[^\s?]|"[^"\n]*\?"/g, "…")
        .replace(/\*\*|__|\*(?=\s|$)(?<=\S\*)/g, "")
        .split("\n")
        .filter((line) => line.trim() && !/^\s*(?:[>|]|---)/.test(line));
}
function asksIn(line) {
    const sentences = line.trim().split(/(?<=[.!?]["'”’)]?)\s+|(?<=[。？])/);
    return sentences.some((sentence, index) => {
        const isRhetorical = /^why\b/i.test(sentence) && index < sentences.length - 1;
        return (QUESTION.test(sentence) || REQUEST.test(sentence)) && !COURTESY.test(sentence) && !isRhetorical;
    });
}
function asksPerson(text) {
    const lines = proseLines(text);
    const last = lines.pop() ?? "";
    if (asksIn(last))
        return true;
    if (!LIST_ITEM.test(last) && last.length > MAX_CLOSING_REMARK_LENGTH)
        return false;
    const beforeList = lines.findLastIndex((line) => !LIST_ITEM.test(line) && !/^\s/.test(line));
    const includesList = LIST_ITEM.test(last) || /\b(?:you|your|let me know)\b/i.test(last);
    const candidates = lines.slice(Math.max(beforeList, 0), includesList ? undefined : beforeList + 1);
    return candidates.some((line) => !REPORT_HEADING.test(line) && asksIn(line));
}

// EXTERNAL MODULE: ./build/analysis/usage-limit.js
var usage_limit = __webpack_require__(15578);
// EXTERNAL MODULE: ./build/model/prompts.js
var prompts = __webpack_require__(89941);
// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/adapters/agents/session-totals.js
var session_totals = __webpack_require__(34122);
// EXTERNAL MODULE: ./build/adapters/agents/tool-calls.js
var tool_calls = __webpack_require__(38104);
;// CONCATENATED MODULE: ./build/adapters/agents/session-builder.js






const COMPACTIONS_KEPT = 10;
const MAX_NAME_LENGTH = 1_000;
const NEVER_ENDED = { status: "failed", result: "", hasNoResult: true };
function callEvent(call) {
    return { type: "call", call, at: call.endedAt ?? call.startedAt };
}
class SessionBuilder {
    totals;
    #recent = [];
    #running = new Map();
    #statements = [];
    #position = { message: 0, turn: 0 };
    #openTurn;
    #wasAborted = false;
    #hasReplied = false;
    #replyId;
    #previousType;
    #error;
    #retry;
    constructor(totals) {
        this.totals = structuredClone(totals);
    }
    get runningCalls() {
        return [...this.#running.values()].map(({ full }) => full);
    }
    get endedCalls() {
        return this.#recent.flatMap(({ call }) => (call.status === "running" ? [] : call));
    }
    replayStart(earliest) {
        const entries = [this.#recent.find(({ offset }) => offset >= earliest), this.#running.values().next().value];
        const offsets = entries.flatMap((entry) => entry?.offset ?? []);
        return offsets.length > 0 ? Math.min(...offsets) : undefined;
    }
    take(event, isNew, offset = 0) {
        if (isNew)
            this.#addToTotals(event);
        if (event.type === "unknown-line" || (event.type === "agent-text" && !event.text.trim()))
            return [];
        const ended = this.#trackCalls(event, offset);
        if (event.type !== "call" && event.type !== "result")
            return [...ended.map(callEvent), event];
        for (const call of isNew ? ended : []) {
            if (call.status !== "ok")
                this.totals.errors++;
            else if (call.kind === "todo")
                (0,session_totals/* applyTodoCall */.ri)(this.totals, call);
        }
        return ended.map(callEvent);
    }
    snapshot(state, lastActiveAt) {
        const { about, calls, errors, tokens, used, limit, compactions } = this.totals;
        const unknownError = { kind: "other", message: "The session ended on an error.", at: lastActiveAt };
        return {
            agent: about.agent,
            parentId: about.parentId,
            directory: about.directory,
            state,
            lastActiveAt,
            retry: state === "retrying" ? withUsageLimit(this.#retry ?? { message: "" }, lastActiveAt) : undefined,
            error: state === "failed" ? this.#withLimit(this.#error ?? unknownError) : undefined,
            asking: state === "finished" && !about.parentId ? this.totals.asking : undefined,
            mode: about.mode,
            hasReplied: this.#hasReplied,
            personPromptedAt: this.totals.personAt,
            recoveryReference: this.totals.reference,
            compactions,
            context: used === undefined ? undefined : { used, limit },
            todos: (0,session_totals/* todosOf */.jm)(this.totals),
            toolCalls: calls,
            errors,
            tokens,
            recent: (0,session/* isUnfinished */.ui)(state) ? this.#recent.map(({ call }) => call) : [],
            statements: (0,session/* isUnfinished */.ui)(state) ? [...this.#statements] : [],
            position: { ...this.#position },
        };
    }
    #withLimit(error) {
        const { usageLimit } = this.totals;
        const limit = error.limit ?? (0,usage_limit/* usageLimitIn */.CY)(error.message, error.at);
        return limit ? { ...error, limit: { ...limit, ...usageLimit } } : error;
    }
    #addToTotals(event) {
        const { totals } = this;
        if (event.type === "prompt" || event.type === "injected-prompt")
            addPrompt(totals, event);
        if (event.type === "prompt" || event.type === "reply")
            totals.usageLimit = undefined;
        if (event.type === "prompt" || event.type === "call")
            totals.asking = undefined;
        if (event.type === "agent-text" && event.text.trim())
            totals.asking = asksPerson(event.text) || undefined;
        if (event.type === "session-info")
            this.#addInfo(event.info);
        else if (event.type === "usage")
            (0,session_totals/* addUsage */.vk)(totals, event.usage);
        else if (event.type === "todos")
            (0,session_totals/* setTodos */.m_)(totals, event.todos, event.at);
        else if (event.type === "unknown-line")
            totals.unknownLines = (totals.unknownLines ?? 0) + 1;
        else if (event.type === "usage-limit")
            totals.usageLimit = { ...totals.usageLimit, ...event.limit };
        else if (event.type === "injected-prompt") {
            if (event.origin === "hook" && totals.state === "finished")
                totals.state = "working";
        }
        else {
            totals.activeAt = Math.max(totals.activeAt ?? event.at, event.at);
            totals.state = stateAfter(event, totals.state);
            totals.unknownLines = undefined;
        }
        if (event.type === "call" && !this.#running.has(event.call.id))
            totals.calls++;
        if (event.type === "compaction") {
            totals.compactions = [...totals.compactions, event.at].slice(-COMPACTIONS_KEPT);
            totals.used = undefined;
        }
    }
    #addInfo(info) {
        const stored = this.totals.about;
        for (const key of Object.keys(info)) {
            const value = info[key];
            if (value && value.length <= MAX_NAME_LENGTH)
                stored[key] = value;
        }
    }
    #trackCalls(event, offset) {
        const { at } = event;
        switch (event.type) {
            case "prompt":
                this.#position.message++;
                this.#position.turn = (event.origin === "watchdog" ? this.#openTurn : undefined) ?? this.#position.turn + 1;
                [this.#previousType, this.#hasReplied] = ["prompt", false];
                return [];
            case "end":
                if (event.state === "aborted")
                    this.#wasAborted = true;
                else if (!this.#wasAborted)
                    this.#openTurn = undefined;
                return [];
            case "reply":
                [this.#openTurn, this.#wasAborted] = [this.#position.turn, false];
                return this.#beginReply(event.id, at);
            case "agent-text":
                keepLatest(this.#statements, { at, text: (0,tool_calls/* shortenText */.Bu)(event.text), ...this.#position });
                return [];
            case "call":
                return this.#beginCall(event.call, offset, event.fromSubagent);
            case "result":
                this.#previousType = "result";
                return this.#endCall(event.id, event.result, at);
            case "retry":
                this.#retry = event.retry;
                return [];
            case "failure":
                this.#error = { ...event.error, message: (0,tool_calls/* shortenText */.Bu)(event.error.message), at };
                return [];
            default:
                return [];
        }
    }
    #beginReply(id, at) {
        const isSameReply = id === undefined ? this.#previousType === "reply" : id === this.#replyId;
        const abandoned = this.#previousType === "prompt" ? [...this.#running.keys()] : [];
        if (!isSameReply)
            this.#position.message++;
        this.#replyId = id;
        [this.#previousType, this.#hasReplied] = ["reply", true];
        return abandoned.flatMap((callId) => this.#endCall(callId, NEVER_ENDED, at));
    }
    #beginCall(call, offset, fromSubagent = false) {
        if (this.#running.has(call.id))
            return [];
        const isIdReused = this.totals.about.format === "stream" && this.totals.about.source === "codex";
        const id = isIdReused ? `${call.id}@${offset}` : call.id;
        const full = Object.assign({}, call, { id, branch: call.branch ?? this.totals.about.branch });
        const entry = { call: Object.assign((0,tool_calls/* shortenCall */.mD)(full), this.#position), offset };
        if (!fromSubagent)
            keepLatest(this.#recent, entry);
        if (call.status !== "running")
            return [full];
        this.#running.set(call.id, { full, ...entry });
        return [];
    }
    #endCall(id, result, at) {
        const running = this.#running.get(id);
        if (!running)
            return [];
        this.#running.delete(id);
        const ended = (0,tool_calls/* endedCall */.NN)(running.full, result, at);
        const { input, command } = running.call;
        Object.assign(running.call, ended, { input, command, diff: ended.diff && (0,tool_calls/* shortenText */.Bu)(ended.diff) });
        return [ended];
    }
}
function withUsageLimit(retry, at) {
    const limit = (0,usage_limit/* usageLimitIn */.CY)(retry.message, at);
    return limit ? { ...retry, limit: { resetsAt: retry.until ?? limit.resetsAt, resumesItself: true } } : retry;
}
function addPrompt(totals, { origin, text, at }) {
    if (origin === "person")
        totals.personAt = at;
    if (origin === "watchdog")
        totals.reference = (0,prompts/* referenceIn */.h8)(text) ?? totals.reference;
}
function stateAfter(event, state) {
    if (event.type === "failure")
        return "failed";
    if (event.type === "retry")
        return "retrying";
    if (event.type === "end")
        return state === "failed" || state === "aborted" ? state : event.state;
    if (event.type === "prompt" || event.type === "reply")
        return "working";
    return event.type === "call" && !event.fromSubagent ? "working" : state;
}
function keepLatest(items, item) {
    if (items.push(item) > session/* RECENT_CALLS */.Qb)
        items.shift();
}


/***/ }),

/***/ 67650:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ continuesTotal),
/* harmony export */   R: () => (/* binding */ updateLedger)
/* harmony export */ });
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _model_session_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67662);
/* harmony import */ var _model_spend_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84746);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41422);
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62737);
/* harmony import */ var _usage_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53183);







const MAX_MODEL_NAME_LENGTH = 100;
const MAX_QUOTAS = 4;
function continuesTotal(earlier, run) {
    if (!earlier || !run || run.tokens === 0)
        return false;
    return run.paidTokens >= earlier.paidTokens + run.tokens && run.costUsd >= earlier.costUsd;
}
function ownCostOf({ costUsd = 0 }) {
    return costUsd > 0 && (0,_usage_log_js__WEBPACK_IMPORTED_MODULE_5__/* .isUsableCost */ .qU)(costUsd) ? costUsd : undefined;
}
function draftOf({ request, counted, at }, price) {
    const dollarsOf = (usage) => ownCostOf(usage) ?? price?.(usage, at);
    const earlier = counted && (0,_usage_log_js__WEBPACK_IMPORTED_MODULE_5__/* .isUsable */ .Ng)(counted) ? counted : undefined;
    const dollars = dollarsOf(request);
    return {
        at,
        model: request.model?.slice(0, MAX_MODEL_NAME_LENGTH) || _model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_MODEL */ .ZN,
        tokens: Math.max(0, (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(request) - (earlier ? (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(earlier) : 0)),
        dollars: dollars && Math.max(0, dollars - ((earlier && dollarsOf(earlier)) ?? 0)),
        isOwnFigure: ownCostOf(request) !== undefined,
    };
}
function combine(charges, pricing) {
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(charges, ({ at, model, costUsd, dollars, isCovered, isOwnFigure }) => `${(0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .stretchOf */ .Ls)(at, pricing)} ${(costUsd ?? dollars) === undefined} ${!isCovered} ${!isOwnFigure} ${model}`);
    return [...groups.values()].map((group) => {
        const [{ at, model, isCovered, isOwnFigure }] = group;
        const dollars = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sumOfKnown */ .Ij)(group.map((one) => one.dollars));
        const costUsd = (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)([
            ...group.filter((one) => one.costUsd),
            { costUsd: dollars === undefined ? undefined : (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .toMoney */ .qG)(dollars) },
        ]);
        return { at: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .stretchOf */ .Ls)(at, pricing), model, tokens: (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensOf */ .k8)(group), costUsd, isCovered, isOwnFigure };
    });
}
function addRun(ledger, costUsd, { tokens, paidTokens = 0, familyTokens }) {
    const run = { costUsd, paidTokens, tokens };
    const before = continuesTotal(ledger.lastRun, run) ? ledger.lastRun : { costUsd: 0, paidTokens: 0 };
    const runTokens = familyTokens ?? (paidTokens > 0 ? paidTokens - before.paidTokens : undefined);
    const { figure = { costUsd: "0", tokens: 0 } } = ledger;
    if (!ledger.figure && paidTokens > 0)
        ledger.firstRun = run;
    ledger.lastRun = paidTokens > 0 ? run : undefined;
    ledger.figure = {
        costUsd: new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(figure.costUsd).plus((0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .toMoney */ .qG)(costUsd - before.costUsd)).toFixed(),
        tokens: runTokens === undefined || figure.tokens === undefined ? undefined : figure.tokens + runTokens,
    };
    return familyTokens ?? tokens;
}
async function updateLedger(stored, log, pricing) {
    const isNew = ({ request, counted, isCopy }) => request !== counted && !isCopy;
    const needsPrices = log.requests.some((one) => isNew(one) && ownCostOf(one.request) === undefined);
    const price = needsPrices ? await (0,_prices_js__WEBPACK_IMPORTED_MODULE_4__/* .loadPrices */ .$W)(pricing) : undefined;
    const ledger = { ...(stored ?? { prices: (0,_prices_js__WEBPACK_IMPORTED_MODULE_4__/* .pricesHash */ .bi)(pricing), models: [], charges: [] }) };
    const hasCopies = log.requests.some(({ isCopy, counted, request }) => isCopy && !counted && !request.isSubagent);
    if (hasCopies || log.hasCopiedLines)
        ledger.isFork = true;
    const storedCharges = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .chargesIn */ .l4)(ledger);
    const covered = storedCharges.filter(({ isCovered }) => isCovered);
    let uncovered = storedCharges.filter(({ isCovered }) => !isCovered);
    let unusable = ledger.unusable ?? 0;
    for (const entry of log.entries) {
        if ("request" in entry) {
            if (!isNew(entry))
                continue;
            if ((0,_usage_log_js__WEBPACK_IMPORTED_MODULE_5__/* .isUsable */ .Ng)(entry.request))
                uncovered.push(draftOf(entry, price));
            else
                unusable++;
            continue;
        }
        const { costUsd } = "run" in entry ? entry.run : entry.total;
        if (costUsd !== undefined && !(0,_usage_log_js__WEBPACK_IMPORTED_MODULE_5__/* .isUsableCost */ .qU)(costUsd))
            unusable++;
        if (!costUsd || !(0,_usage_log_js__WEBPACK_IMPORTED_MODULE_5__/* .isUsableCost */ .qU)(costUsd))
            continue;
        if ("total" in entry)
            ledger.figure = { costUsd: (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .toMoney */ .qG)(costUsd), tokens: entry.total.tokens };
        const tokens = "run" in entry ? addRun(ledger, costUsd, entry.run) - (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensOf */ .k8)(uncovered) : 0;
        const model = uncovered.at(-1)?.model ?? ("run" in entry && entry.run.model?.slice(0, MAX_MODEL_NAME_LENGTH));
        if (tokens > 0 || (covered.length + uncovered.length === 0 && !ledger.isFork))
            uncovered.push({ at: entry.at, model: model || _model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_MODEL */ .ZN, tokens: Math.max(tokens, 0) });
        for (const draft of uncovered)
            covered.push({ ...draft, isCovered: true });
        uncovered = [];
    }
    const quotas = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)([...(ledger.quotas ?? []), ...log.quotas.values()], ({ limit }) => limit).slice(-MAX_QUOTAS);
    return {
        ...ledger,
        ...(0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .packCharges */ .Hj)(combine([...covered, ...uncovered], pricing)),
        unusable: unusable || undefined,
        quotas: quotas.length > 0 ? quotas : undefined,
    };
}


/***/ }),

/***/ 35805:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   XI: () => (/* binding */ parentPathOf),
/* harmony export */   d: () => (/* binding */ findTranscripts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2695);






const TRANSCRIPT_NAME = /\.jsonl$/i;
const LOG_NAME = /\.(?:ndjson|log|txt|out)(?:\.\d+)?$/i;
const SKIPPED_FOLDERS = ["node_modules", "tool-results"];
function fileOf(path, stats, isNamed) {
    const times = { modifiedAt: Math.floor(stats.mtimeMs), createdAt: stats.birthtimeMs || undefined };
    return { path, size: stats.size, ...times, isNamed };
}
function parentPathOf(path) {
    const folder = /^(.+?)[\\/]subagents[\\/]/.exec(path)?.[1];
    return folder && `${folder}.jsonl`;
}
function unreadableError(path, error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not read ${path} (${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(error)}). Check --transcripts (in an action, the input transcripts), and that the user who runs the watchdog may read the path.`);
}
async function withFile(path, work) {
    try {
        const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path);
        return await work(handle).finally(() => handle.close());
    }
    catch (error) {
        throw error instanceof Error && "syscall" in error ? unreadableError(path, error) : error;
    }
}
async function findTranscripts(paths) {
    const files = new Map();
    const errors = [];
    const candidates = [];
    const recordError = (path) => (error) => {
        if (error.code === "ENOENT" && path.includes("\uFFFD"))
            errors.push(new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not read ${path}, because its name is not UTF-8. Rename it.`));
        else if (error.code !== "ENOENT" || paths.includes(path))
            errors.push(unreadableError(path, error));
    };
    async function add(path, isNamed) {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (stats.isDirectory())
            return walk(path);
        if (!stats.isFile())
            throw new Error("not a file or a folder");
        if (!files.has(path))
            files.set(path, fileOf(path, stats, isNamed));
    }
    async function walk(folder) {
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true })) {
            if (candidates.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles)
                return;
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name);
            if (entry.isFile() && (TRANSCRIPT_NAME.test(entry.name) || LOG_NAME.test(entry.name)))
                candidates.push(path);
            else if (entry.isDirectory() && !SKIPPED_FOLDERS.includes(entry.name))
                await walk(path).catch(recordError(path));
        }
    }
    for (const path of paths)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path)
            .then((real) => add(real, true))
            .catch(recordError(path));
    if (candidates.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles)
        errors.push((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .overLimitError */ ._4)(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles, "transcript files"));
    await Promise.all(candidates.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles).map((path) => add(path, false).catch(recordError(path))));
    const all = [...files.values()].sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1));
    const isLog = ({ path, isNamed }) => !isNamed && !TRANSCRIPT_NAME.test(path);
    return { files: all.filter((file) => !isLog(file)), logs: all.filter(isLog), errors };
}


/***/ }),

/***/ 28991:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ createTranscriptReader)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var model_limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
// EXTERNAL MODULE: ./build/adapters/agents/session-builder.js + 1 modules
var session_builder = __webpack_require__(81752);
// EXTERNAL MODULE: ./build/adapters/agents/session-totals.js
var session_totals = __webpack_require__(34122);
// EXTERNAL MODULE: ./build/adapters/agents/tool-calls.js
var tool_calls = __webpack_require__(38104);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/find.js
var find = __webpack_require__(35805);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/lines.js

const CHUNK_BYTES = model_limits/* MIB */.D6;
const NEWLINE = 0x0a;
const spareBuffers = [];
async function* readLines(file, start, end) {
    const buffer = spareBuffers.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
    try {
        yield* readLinesInto(buffer, file, start, end);
    }
    finally {
        spareBuffers.push(buffer);
    }
}
async function* readLinesInto(buffer, file, start, end) {
    let pieces = [];
    let [lineStart, position] = [start, start];
    const finish = (lineEnd, terminated) => {
        const fits = lineEnd - lineStart - Number(terminated) <= model_limits/* LIMITS */.b1.lineBytes;
        const bytes = !fits ? undefined : pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
        const line = { start: lineStart, end: lineEnd, bytes, terminated };
        pieces = [];
        lineStart = lineEnd;
        return line;
    };
    while (position < end) {
        const { bytesRead } = await file.read(buffer, 0, Math.min(CHUNK_BYTES, end - position), position);
        if (bytesRead === 0)
            break;
        const chunk = buffer.subarray(0, bytesRead);
        const lines = [];
        let from = 0;
        for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, from)) {
            pieces.push(chunk.subarray(from, at));
            from = at + 1;
            lines.push(finish(position + from, true));
        }
        position += bytesRead;
        if (position - lineStart > model_limits/* LIMITS */.b1.lineBytes)
            pieces = [];
        else if (from < bytesRead)
            pieces.push(Buffer.from(chunk.subarray(from)));
        yield lines;
    }
    if (lineStart < position)
        yield [finish(position, false)];
}

;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/forks.js





const MAX_FIELD_BYTES = 100;
function lastField(line, name) {
    const opening = `"${name}":"`;
    const start = line?.lastIndexOf(opening) ?? -1;
    const from = start + opening.length;
    return start < 0
        ? undefined
        : line?.toString("latin1", from, Math.min(line.indexOf('"', from), from + MAX_FIELD_BYTES));
}
function visitMessages(file, visit) {
    return (0,find/* withFile */.D4)(file.path, async (handle) => {
        for await (const lines of readLines(handle, 0, file.size))
            for (const { bytes, end } of lines) {
                if (end === (bytes?.length ?? 0) + 1 && bytes?.includes('"session_meta"'))
                    return;
                const [uuid, time, session] = ["uuid", "timestamp", "sessionId"].map((name) => lastField(bytes, name));
                if (!uuid || !time || !session)
                    continue;
                if (!(await visit({ key: uuid + time, session, at: Date.parse(time), end })))
                    return;
            }
    });
}
function isOlder(a, b) {
    const startOf = ({ createdAt, modifiedAt }) => Math.min(createdAt ?? modifiedAt, modifiedAt);
    return (startOf(a) - startOf(b) || a.modifiedAt - b.modifiedAt || (a.path < b.path ? -1 : 1)) < 0;
}
function copiedBytesFinder(files, wasRead) {
    const messagesOf = (0,collections/* memoize */.Bj)(async (file) => {
        const found = { keys: new Set(), session: "" };
        const collect = ({ key, session }) => {
            found.keys.add(key);
            found.session = session;
            return true;
        };
        await visitMessages(file, collect).catch(() => { });
        return found;
    });
    async function originalsOf(file, { key, session, at }) {
        const beganWithMessage = ({ createdAt }) => createdAt !== undefined && Math.abs(at - createdAt) < time/* SECOND */.Z2;
        const originals = [];
        for (const other of beganWithMessage(file) ? files.filter(beganWithMessage) : files) {
            if (other === file || other.modifiedAt < at - time/* SECOND */.Z2 || !(wasRead(other) || isOlder(other, file)))
                continue;
            const messages = (0,external_node_path_.dirname)(other.path) === (0,external_node_path_.dirname)(file.path) ? await messagesOf(other) : undefined;
            if (messages?.keys.has(key) && messages.session !== session)
                originals.push(messages.keys);
        }
        return originals;
    }
    return async (file) => {
        let originals;
        let copied = 0;
        await visitMessages(file, async (message) => {
            originals ??= await originalsOf(file, message);
            const isCopy = originals.some((keys) => keys.has(message.key));
            if (isCopy)
                copied = message.end;
            return isCopy;
        });
        return copied;
    };
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/last-time.js





const TAIL_SIZES = [8 * model_limits/* KIB */.nH, model_limits/* MIB */.D6];
function lastTimeOf(file) {
    for (const length of TAIL_SIZES)
        for (const text of ((0,model_errors/* ignoreErrors */.yO)(() => (0,files/* readEdge */.yc)(file.path, "end", length)) ?? "").split("\n").reverse()) {
            const line = (0,json_access/* asObject */.eB)((0,json/* parseJson */.q)(text));
            if (line.session_id !== undefined && line.timestamp === undefined)
                return file.modifiedAt;
            const at = (0,json_access/* asTime */.GU)(line.timestamp);
            if (at !== undefined)
                return at;
        }
    return file.modifiedAt;
}

// EXTERNAL MODULE: ./build/model/session-events.js
var session_events = __webpack_require__(67662);
// EXTERNAL MODULE: ./build/adapters/agents/spend/usage-log.js
var usage_log = __webpack_require__(53183);
;// CONCATENATED MODULE: ./build/adapters/agents/spend/copies.js



function markCopiedStart({ requests }, isCopy) {
    const last = requests.findLastIndex(({ request }) => isCopy(request));
    for (const entry of requests.slice(0, last + 1))
        entry.isCopy = true;
}
function isLastReply(request, { totals: { lastReply } }) {
    if (!lastReply || request.id !== lastReply.id)
        return false;
    return request.requestId !== undefined || (0,session_events/* tokensIn */.gF)(request) === lastReply.tokens;
}
function markForks(sessions) {
    const keyOf = ({ id, requestId, lineId }) => (requestId ?? lineId) && `${id} ${requestId ?? lineId}`;
    const owners = new Map();
    const readEarlier = (0,collections/* groupBy */.$z)(sessions.filter(({ isFromStart }) => !isFromStart), ({ totals }) => totals.lastReply?.id);
    for (const session of sessions) {
        const isOthers = (request) => {
            const earlier = request.requestId && readEarlier.get(request.id)?.find((one) => isLastReply(request, one));
            return (owners.get(keyOf(request)) ?? (earlier || session).id) !== session.id;
        };
        markCopiedStart(session, isOthers);
        for (const { request, isCopy } of session.requests)
            if (!isCopy)
                owners.set(keyOf(request), session.id);
        owners.delete(undefined);
    }
}
function familyKeyOf(request) {
    return request.id && (request.requestId ? request.id : `${request.id} ${(0,usage_log/* promptSizeOf */.Xy)(request)}`);
}
function familyKeysOf(requests) {
    return new Set(requests.flatMap(({ request }) => familyKeyOf(request) ?? []));
}
function markFamily(parent, children) {
    const parentKeys = familyKeysOf(parent.requests.filter(({ request }) => !request.isSubagent));
    const isParents = (request) => parentKeys.has(familyKeyOf(request)) || isLastReply(request, parent);
    for (const child of children)
        markCopiedStart(child, isParents);
    const childIds = new Set(children.map(({ id }) => id));
    const childKeys = familyKeysOf(children.flatMap(({ requests }) => requests));
    for (const entry of parent.requests) {
        const { request } = entry;
        if (request.isSubagent && (childIds.has(request.child) || childKeys.has(familyKeyOf(request))))
            entry.isCopy = true;
    }
}
function markCopies(sessions) {
    const children = (0,collections/* groupBy */.$z)(sessions, ({ totals }) => totals.about.parentId);
    markForks(children.get(undefined) ?? []);
    for (const parent of sessions) {
        const own = children.get(parent.id);
        if (own)
            markFamily(parent, own);
    }
}

// EXTERNAL MODULE: ./build/adapters/agents/spend/ledger.js
var spend_ledger = __webpack_require__(41422);
// EXTERNAL MODULE: ./build/adapters/agents/spend/update-ledger.js
var update_ledger = __webpack_require__(67650);
// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var registry = __webpack_require__(97094);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/records.js


const LEADING_TIME = /^\W{0,2}(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d))/;
const RECORD_FIELD = /\{"type":"(?!error")|"session_id":"/;
function recordIn(line) {
    const whole = (0,json/* parseJson */.q)(line);
    if ((0,json/* isMapping */.p)(whole))
        return { record: whole, at: (0,json_access/* asTime */.GU)(whole.timestamp ?? whole.written_at) };
    if (line.trimStart().startsWith('{"'))
        return "garbled";
    if (!RECORD_FIELD.test(line))
        return "text";
    const record = (0,json/* parseJson */.q)(line.slice(line.indexOf('{"'), line.lastIndexOf("}") + 1));
    if (!(0,json/* isMapping */.p)(record))
        return "garbled";
    return { record, at: (0,json_access/* asTime */.GU)(record.timestamp ?? record.written_at ?? LEADING_TIME.exec(line)?.[1]) };
}

;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/usage-scan.js








const ACTIVITY = ["prompt", "reply", "end", "failure"];
function paceOf({ size, modifiedAt }, offset, from = modifiedAt) {
    const duration = Math.max(0, modifiedAt - from);
    return (end) => Math.round(modifiedAt - duration * Math.min(1, (size - end) / Math.max(1, size - offset)));
}
function scanUsage(file, options) {
    const { start = 0, end = file.size, until, isOutOfTime } = options;
    const builder = new session_builder/* SessionBuilder */.Qy((0,session_totals/* emptyTotals */.Tf)());
    const { totals } = builder;
    const skipped = { garbled: 0, text: 0, oversized: 0 };
    const scan = { log: new usage_log/* UsageLog */.ge(), totals, skipped, cutShort: end - start > model_limits/* LIMITS */.b1.transcriptBytes };
    const timeAt = paceOf(file, 0, file.createdAt);
    let format;
    function takeRecord(record, at) {
        const requests = format?.plainRequestsOf?.(record, totals.about);
        for (const request of requests ?? [])
            scan.log.take({ request }, at);
        if (requests) {
            totals.activeAt = at;
            return;
        }
        scan.title = (0,registry/* titleOfLine */.uX)(record) ?? scan.title;
        for (const event of (0,registry/* eventsOfLine */.Nn)(record, at, totals.about)) {
            if (event.type === "usage")
                scan.log.take(event.usage, at);
            if (event.type === "usage" || event.type === "session-info")
                builder.take({ at, ...event }, true);
            if (event.type === "usage" ? event.usage.request : ACTIVITY.includes(event.type))
                totals.activeAt = at;
        }
        format ??= (0,registry/* formatOf */.be)(totals.about);
    }
    function takeLine({ bytes, end, terminated }) {
        if (!bytes)
            skipped.oversized++;
        if (!bytes || format?.mayHoldUsage(bytes) === false)
            return true;
        const found = recordIn(bytes.toString());
        if (found === "garbled" && terminated)
            skipped.garbled++;
        if (typeof found === "string")
            return true;
        const at = found.at ?? Math.min(timeAt(end), until);
        if (at <= until)
            takeRecord(found.record, at);
        return at <= until;
    }
    return (0,find/* withFile */.D4)(file.path, async (handle) => {
        for await (const lines of readLines(handle, start, Math.min(end, start + model_limits/* LIMITS */.b1.transcriptBytes))) {
            if (isOutOfTime())
                return { ...scan, cutShort: true };
            if (!lines.every(takeLine))
                break;
        }
        totals.used = undefined;
        return scan;
    });
}

;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/ledgers.js







async function recountIfNeeded(reading, pricing, options) {
    const { file, session, cursor, log, isFromStart, gaps } = reading;
    if (!session || !cursor || isFromStart)
        return reading;
    if ((0,spend_ledger/* isCurrent */.Oz)(cursor.digest.ledger, pricing) && !log?.mayRepeatEarlierLines)
        return reading;
    const start = cursor.digest.about.forkedAt ? 0 : cursor.copied;
    const scan = await (0,model_errors/* attempt */.CD)(scanUsage(file, { ...options, start, end: cursor.offset }));
    if (!(0,model_errors/* isError */.bJ)(scan) && !scan.cutShort)
        return { ...reading, log: scan.log, isFromStart: true };
    const reason = (0,model_errors/* isError */.bJ)(scan) ? scan.message : "There was no time left to work out its cost.";
    cursor.digest.ledger = undefined;
    return { ...reading, log: undefined, isFromStart: false, gaps: [...gaps, { session: session.id, reason }] };
}
async function updateLedgers(readings, pricing) {
    const files = readings.flatMap(({ session, totals, log = new usage_log/* UsageLog */.ge(), ...rest }) => session && totals ? { ...rest, id: session.id, totals, log, requests: log.requests } : []);
    const originalsFirst = files
        .filter(({ totals: { about } }) => about.source === "claude-code" && about.format !== "stream")
        .sort((a, b) => Number(a.isFromStart ?? 0) - Number(b.isFromStart ?? 0) || (isOlder(a.file, b.file) ? -1 : 1));
    markCopies(originalsFirst);
    for (const { totals, cursor, log, isFromStart } of files) {
        if (cursor?.copied)
            log.hasCopiedLines = true;
        const stored = isFromStart ? undefined : totals.ledger;
        totals.ledger = pricing && (stored || isFromStart) ? await (0,update_ledger/* updateLedger */.R)(stored, log, pricing) : undefined;
    }
}

// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
// EXTERNAL MODULE: ./build/model/spend.js
var model_spend = __webpack_require__(84746);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/merge.js






function append(earlier, { session: later, totals }) {
    const shift = (item) => ({
        ...item,
        message: item.message + earlier.position.message,
        turn: item.turn + earlier.position.turn,
    });
    const sum = (key) => (0,collections/* sumOfKnown */.Ij)([earlier[key], later[key]]);
    const ended = earlier.recent.filter(({ status }) => status !== "running");
    const keepsCalls = later.recent.length + later.statements.length > 0;
    return {
        ...later,
        toolCalls: sum("toolCalls"),
        errors: sum("errors"),
        tokens: totals.counter === undefined ? sum("tokens") : Math.max(earlier.tokens ?? 0, later.tokens ?? 0),
        recent: keepsCalls ? [...ended, ...later.recent.map(shift)].slice(-model_session/* RECENT_CALLS */.Qb) : [],
        statements: keepsCalls ? [...earlier.statements, ...later.statements.map(shift)].slice(-model_session/* RECENT_CALLS */.Qb) : [],
        position: shift(later.position),
    };
}
function streamCharges({ totals }, earlier) {
    const { ledger, counter } = totals;
    const charges = ledger ? (0,spend_ledger/* chargesIn */.l4)(ledger) : [];
    const inherited = earlier?.totals.counter;
    if (counter && inherited && counter >= inherited)
        return scaled(charges, 1 - inherited / counter);
    if (!ledger?.figure)
        return charges;
    const { lastRun } = earlier?.totals.ledger ?? {};
    const repeated = (0,update_ledger/* continuesTotal */.F)(lastRun, ledger.firstRun) ? (0,model_spend/* toMoney */.qG)(lastRun.costUsd) : 0;
    const figure = { ...ledger.figure, costUsd: new big/* default */.A(ledger.figure.costUsd).minus(repeated).toFixed() };
    const [covered, running] = [charges.filter((one) => one.isCovered), charges.filter((one) => !one.isCovered)];
    return [...(0,model_spend/* withOwnFigure */.f_)(covered, figure), ...running];
}
function scaled(charges, factor) {
    return charges.map(({ tokens, costUsd, ...rest }) => ({
        ...rest,
        tokens: Math.round(tokens * factor),
        costUsd: costUsd && (0,model_spend/* toMoney */.qG)(Number(costUsd) * factor),
    }));
}
function spendOf(transcript, streams) {
    const ledgers = streams.flatMap(({ totals }) => totals.ledger ?? []);
    const streamed = streams.flatMap((part, index) => streamCharges(part, streams[index - 1]));
    const own = transcript?.totals.ledger && (0,spend_ledger/* spendIn */.od)(transcript.totals.ledger);
    const quotas = [...(own?.quotas ?? []), ...ledgers.flatMap((ledger) => ledger.quotas ?? [])];
    if (own && (own.charges.length > 0 || transcript.totals.ledger?.isFork || ledgers.length === 0))
        return { ...own, streamed, quotas };
    const unusable = (0,collections/* sumOfKnown */.Ij)(ledgers.map((ledger) => ledger.unusable));
    return ledgers.length > 0 ? { charges: streamed, unusable, quotas } : undefined;
}
function mergeParts(parts) {
    const isStream = ({ totals }) => totals.about.format === "stream";
    const streams = parts.filter(isStream).reverse();
    const [first = parts[0], ...rest] = streams;
    const transcript = parts.find((part) => !isStream(part));
    const session = transcript?.session ?? rest.reduce(append, first.session);
    const spend = spendOf(transcript, streams);
    const charged = session.source === "claude-code" && (0,model_spend/* tokensOf */.k8)(spend?.charges ?? []);
    return { ...session, spend, tokens: charged || session.tokens };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/scan.js














const MAX_TAIL_BYTES = 4 * model_limits/* MIB */.D6;
const HASHED_BYTES = 1024;
const MAX_PREAMBLE_BYTES = model_limits/* MIB */.D6 / 4;
const MAX_TITLE_LINE_BYTES = 4096;
const offsetSchema = schemas/* object */.Ikc({
    offset: schemas/* int */.Whr().min(0),
    tail: schemas/* int */.Whr().min(0),
    head: schemas/* string */.YjP(),
    last: schemas/* string */.YjP().optional(),
});
const fileStateSchema = offsetSchema.extend({
    modifiedAt: schemas/* number */.aig(),
    titleAt: schemas/* int */.Whr().min(0).optional(),
    copied: schemas/* int */.Whr().min(0).optional(),
});
const cursorSchema = (0,session_totals/* cursorSchemaOf */.xk)(fileStateSchema);
async function hashAt(handle, position, length) {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), { position });
    return (0,tool_calls/* contentHash */.Ae)(buffer.subarray(0, bytesRead));
}
async function hashesBefore(handle, offset) {
    const length = Math.min(offset, HASHED_BYTES);
    return { head: await hashAt(handle, 0, length), last: await hashAt(handle, offset - length, length) };
}
function startsLikeTranscript({ path, size, modifiedAt }) {
    return (0,find/* withFile */.D4)(path, async (handle) => {
        for await (const lines of readLines(handle, 0, Math.min(size, MAX_PREAMBLE_BYTES)))
            for (const { bytes } of lines) {
                const found = recordIn(bytes?.toString() ?? "");
                const events = typeof found === "string" ? [] : (0,registry/* eventsOfLine */.Nn)(found.record, modifiedAt, {});
                if (events.some(({ type }) => type === "prompt" || type === "reply"))
                    return true;
            }
        return false;
    });
}
function readTitle(path, position) {
    return (0,find/* withFile */.D4)(path, async (handle) => {
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(MAX_TITLE_LINE_BYTES), { position });
        return (0,registry/* titleOfLine */.uX)((0,json_access/* asObject */.eB)((0,json/* parseJson */.q)(buffer.toString("utf8", 0, bytesRead).split("\n", 1).join())));
    });
}
function scanTranscript(file, options) {
    return (0,find/* withFile */.D4)(file.path, (handle) => scanOpenFile(handle, file, options));
}
async function scanOpenFile(handle, file, options) {
    const { key, stored, subscriptions, until, isOutOfTime, copiedBytesOf } = options;
    const ifSameFile = async (position) => {
        if (!position || position.offset > file.size)
            return undefined;
        const { head, last } = await hashesBefore(handle, position.offset);
        return position.head === head && (position.last ?? last) === last ? position : undefined;
    };
    const previous = await ifSameFile(stored);
    const subscribers = [];
    for (const subscription of subscriptions) {
        const own = subscription.offsets.get(key);
        subscribers.push({
            subscription,
            position: own === undefined ? previous : await ifSameFile(offsetSchema.safeParse(own).data),
        });
    }
    const builder = new session_builder/* SessionBuilder */.Qy(previous?.digest ?? (0,session_totals/* emptyTotals */.Tf)());
    const skipped = { garbled: 0, text: 0, oversized: 0 };
    const positions = [previous, ...subscribers.map(({ position }) => position)];
    const firstUnread = Math.min(...positions.map((position) => position?.offset ?? 0));
    const end = Math.min(file.size, firstUnread + model_limits/* LIMITS */.b1.transcriptBytes);
    let [offset, cutShort, titleAt] = [firstUnread, end < file.size, previous?.titleAt];
    let lastActivityOffset;
    let lastRequestOffset;
    const log = new usage_log/* UsageLog */.ge();
    const hasRestartedCount = previous?.digest.counter === 0;
    const timeAt = paceOf(file, previous?.offset ?? 0, previous?.modifiedAt ?? file.createdAt);
    let [isPastUntil, latestTime] = [false, previous?.digest.activeAt];
    let copied = Math.max(previous?.copied ?? 0, latestTime === undefined ? await copiedBytesOf(file) : 0);
    const listenerOf = (subscriber) => (subscriber.listener ??= subscriber.subscription.listen(builder.endedCalls));
    function takeLine({ start, end, bytes, terminated }) {
        if (isPastUntil)
            return;
        const isNew = start >= (previous?.offset ?? 0);
        const text = start < copied ? "" : bytes?.toString();
        const found = text === undefined ? "oversized" : recordIn(text);
        if (!terminated && bytes && typeof found === "string")
            return;
        if (typeof found === "string") {
            offset = Math.max(offset, end);
            if (start >= firstUnread && text?.trim() !== "")
                skipped[found]++;
            return;
        }
        const { record: line } = found;
        isPastUntil = found.at !== undefined && found.at > until;
        if (isPastUntil)
            return;
        latestTime = found.at ?? latestTime;
        const at = found.at ?? (file.modifiedAt <= until ? file.modifiedAt : latestTime);
        if (at === undefined)
            return;
        offset = Math.max(offset, end);
        if (isNew && (0,registry/* titleOfLine */.uX)(line) !== undefined)
            titleAt = start;
        const listeners = subscribers
            .filter(({ position, subscription }) => (position ? start >= position.offset : at >= subscription.since))
            .map(listenerOf);
        const { about } = builder.totals;
        for (const body of (0,registry/* eventsOfLine */.Nn)(line, at, about)) {
            if (!["session-info", "usage", "usage-limit", "unknown-line", "end", "injected-prompt"].includes(body.type))
                lastActivityOffset = start;
            if (body.type === "usage" && (isNew || !hasRestartedCount))
                log.take(body.usage, found.at ?? Math.min(at, timeAt(end)), isNew);
            if (body.type === "usage" && body.usage.request)
                lastRequestOffset = start;
            for (const event of builder.take({ at, ...(0,session_events/* withWakeOrigin */.Zj)(body, options.wakeTexts) }, isNew, start))
                for (const listener of listeners)
                    listener.take(event);
        }
        if (about.history === "copied")
            copied = end;
    }
    const start = Math.min(firstUnread, ...positions.map((position) => position?.tail ?? 0));
    for await (const lines of readLines(handle, start, end)) {
        lines.forEach(takeLine);
        if (isPastUntil)
            break;
        const canStop = offset < end && lines.at(-1)?.end === offset;
        if (!canStop || !isOutOfTime())
            continue;
        cutShort = true;
        break;
    }
    for (const subscriber of subscribers.filter(({ position }) => (position?.offset ?? 0) <= offset))
        for (const call of builder.runningCalls)
            if (call.startedAt >= subscriber.subscription.since)
                listenerOf(subscriber).take((0,session_builder/* callEvent */.P)(call));
    const tail = Math.min(builder.replayStart(offset - MAX_TAIL_BYTES) ?? lastActivityOffset ?? offset, lastRequestOffset ?? offset);
    const reached = { offset, tail, ...(await hashesBefore(handle, offset)) };
    const advance = (from, to) => (from && from.offset > offset ? from : to);
    const cursor = advance(previous, {
        ...reached,
        modifiedAt: file.modifiedAt,
        titleAt,
        copied: copied || undefined,
        digest: builder.totals,
    });
    for (const { subscription, position } of subscribers) {
        const next = advance(position, reached);
        if (next.offset === cursor.offset)
            subscription.offsets.delete(key);
        else
            subscription.offsets.set(key, next);
    }
    const listeners = subscribers.flatMap(({ listener }) => listener ?? []);
    return { builder, cursor, listeners, log, isFromStart: !previous, skipped, cutShort };
}

;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/reader.js




















const MAX_OLDER = { files: 20, bytes: 16 * model_limits/* MIB */.D6 };
const MAX_READING_TIME = model_limits/* LIMITS */.b1.cycleTime / 3;
const MAX_UNKNOWN_LINES = { atStart: 1, inARow: 10 };
const FORMAT_ADVICE = "Point --transcripts (in an action, the input transcripts) at ~/.claude/projects, ~/.codex/sessions or a file that either program wrote: one JSON object a line, in UTF-8.";
function sessionIdOf({ path }, totals) {
    return totals?.about.id ?? (0,external_node_path_.basename)(path, (0,external_node_path_.extname)(path)).replace(/^rollout-.{19}-/, "");
}
function selectFiles(files, since) {
    const room = { ...MAX_OLDER };
    return files.filter(({ isNamed, modifiedAt, size }) => {
        if (isNamed || modifiedAt >= since)
            return true;
        if (room.files === 0 || size > room.bytes)
            return false;
        room.files--;
        room.bytes -= size;
        return true;
    });
}
function selectForPricing(files, selected, { since }) {
    const paths = new Set(selected.map(({ path }) => path));
    const isWanted = ({ path, modifiedAt }) => paths.has((0,find/* parentPathOf */.XI)(path) ?? "") || (since !== undefined && modifiedAt >= since);
    return files.filter((file) => !paths.has(file.path) && isWanted(file));
}
function describeProblems({ skipped, cutShort }, { about }, { path }) {
    const garbled = skipped.garbled + (about.format === "stream" ? 0 : skipped.text);
    const limits = `${model_limits/* LIMITS */.b1.transcriptBytes / model_limits/* MIB */.D6} MiB from one file, or ${MAX_READING_TIME / time/* SECOND */.Z2} s of reading,`;
    return [
        garbled > 0 && `Skipped ${(0,format/* pluralize */.td)(garbled, "line")} of ${(0,external_node_path_.basename)(path)}: not JSON in UTF-8.`,
        skipped.oversized > 0 &&
            `Skipped ${(0,format/* pluralize */.td)(skipped.oversized, "line")} of ${(0,external_node_path_.basename)(path)}: over the limit of ${model_limits/* LIMITS */.b1.lineBytes / model_limits/* MIB */.D6} MiB.`,
        cutShort && `Over the limit of ${limits} in a cycle. If state is kept, the next cycle continues from there.`,
    ].filter((problem) => problem !== false);
}
function toSession(id, builder, since) {
    const { about, state, activeAt } = builder.totals;
    if (activeAt === undefined)
        return undefined;
    const question = state === "working" ? builder.runningCalls.find(({ kind }) => kind === "question") : undefined;
    const abandoned = (0,model_session/* isUnfinished */.ui)(state) && activeAt < since;
    const what = (0,json_access/* asString */.oJ)((0,json_access/* asObjects */.Nt)(question?.input.questions)[0]?.question) ?? (0,json_access/* textOfContent */.yO)(question?.input.plan);
    return {
        ...builder.snapshot(abandoned ? "idle" : question ? "blocked" : state, activeAt),
        id,
        source: about.source ?? "claude-code",
        remotes: about.remote ? [about.remote] : [],
        blocked: question && !abandoned ? { on: "question", what, since: question.startedAt } : undefined,
    };
}
async function readFile(file, since, options) {
    const { key, stored, subscriptions } = options;
    const storedSession = toSession(sessionIdOf(file, stored?.digest), new session_builder/* SessionBuilder */.Qy(stored?.digest ?? (0,session_totals/* emptyTotals */.Tf)()), since);
    const unread = { file, session: storedSession, cursor: stored, totals: stored?.digest, gaps: [], listeners: [] };
    const isUnchanged = stored?.offset === file.size && stored.modifiedAt === file.modifiedAt;
    const areAllAtCursor = subscriptions.every(({ offsets }) => !offsets.has(key));
    if (isUnchanged && areAllAtCursor && !(storedSession && (0,model_session/* isUnfinished */.ui)(storedSession.state)))
        return unread;
    const asUnknown = (session) => session && { ...session, state: "unknown", recent: [] };
    const scan = await (0,model_errors/* attempt */.CD)(scanTranscript(file, options));
    if ((0,model_errors/* isError */.bJ)(scan)) {
        const gap = { session: sessionIdOf(file, stored?.digest), reason: scan.message };
        return { ...unread, session: asUnknown(storedSession), gaps: [gap] };
    }
    const { builder, cursor, listeners, log, isFromStart, cutShort } = scan;
    const id = sessionIdOf(file, cursor.digest);
    const session = toSession(id, builder, since);
    const harmless = !cutShort && session !== undefined && Math.max(session.lastActiveAt, file.modifiedAt) < since;
    const gaps = describeProblems(scan, builder.totals, file).map((reason) => ({ session: id, reason, harmless }));
    const usage = { totals: cursor.digest, log, isFromStart };
    return { file, session: cutShort ? asUnknown(session) : session, cursor, ...usage, gaps, listeners };
}
async function priceFile(file, options) {
    const scan = await (0,model_errors/* attempt */.CD)(scanUsage(file, options));
    if ((0,model_errors/* isError */.bJ)(scan))
        return { file, gaps: [{ session: sessionIdOf(file, undefined), reason: scan.message }], listeners: [] };
    const { totals, log, title, cutShort } = scan;
    const id = sessionIdOf(file, totals);
    const idle = toSession(id, new session_builder/* SessionBuilder */.Qy(totals), Number.POSITIVE_INFINITY);
    const session = idle && { ...idle, title, toolCalls: undefined, errors: undefined };
    const gaps = describeProblems(scan, totals, file).map((reason) => ({ session: id, reason, harmless: !cutShort }));
    return { file, session, totals, log, isFromStart: true, gaps, listeners: [] };
}
function isIdleSince(file, since) {
    return file.modifiedAt < since || lastTimeOf(file) < since;
}
function checkFormat(reading, since) {
    const { file, cursor, gaps } = reading;
    const { unknownLines = 0, activeAt, about } = cursor?.digest ?? (0,session_totals/* emptyTotals */.Tf)();
    const allowed = activeAt === undefined ? MAX_UNKNOWN_LINES.atStart : MAX_UNKNOWN_LINES.inARow;
    if (!cursor || about.id === undefined || unknownLines < allowed)
        return reading;
    const { id } = about;
    const session = toSession(id, new session_builder/* SessionBuilder */.Qy({ ...cursor.digest, state: "unknown", activeAt: file.modifiedAt }), since);
    const reason = `${(0,external_node_path_.basename)(file.path)} ends in ${(0,format/* pluralize */.td)(unknownLines, "line")} of an unknown format, probably from a newer version of the agent's program. Update agent-watchdog.`;
    return { ...reading, session, gaps: [...gaps, { session: id, reason, harmless: file.modifiedAt < since }] };
}
async function addTitle(reading) {
    const { file, session, cursor, gaps } = reading;
    if (!session || cursor?.titleAt === undefined)
        return reading;
    const title = await (0,model_errors/* attempt */.CD)(readTitle(file.path, cursor.titleAt));
    if ((0,model_errors/* isError */.bJ)(title))
        return { ...reading, gaps: [...gaps, { session: session.id, reason: title.message }] };
    return { ...reading, session: { ...session, title } };
}
function createTranscriptReader(paths, clock = Date.now, { found = [], older = [], wakeTexts = [] } = {}) {
    const remotesOfFolder = (0,collections/* memoize */.Bj)(git/* remotesOf */.xY);
    const deadline = (0,collections/* once */.Oo)(() => clock() + MAX_READING_TIME);
    const isOutOfTime = () => deadline() < clock();
    const keyOf = ({ path }) => (0,tool_calls/* contentHash */.Ae)(path);
    return {
        async read(cursors, since, subscriptions, until = Number.POSITIVE_INFINITY, pricing) {
            const { files, logs, errors } = await (0,find/* findTranscripts */.d)([...paths, ...found]);
            const inFlight = (0,p_limit/* default */.A)(model_limits/* LIMITS */.b1.inFlight);
            const changedSince = Math.min(since, clock() - time/* DAY */.d_);
            const unreadLogs = [];
            const streams = await Promise.all(logs
                .filter(({ modifiedAt }) => modifiedAt >= Math.min(changedSince, pricing?.since ?? changedSince))
                .map(async (log) => {
                const isStream = await (0,model_errors/* attempt */.CD)(inFlight(startsLikeTranscript, log));
                if ((0,model_errors/* isError */.bJ)(isStream))
                    unreadLogs.push({ scope: "transcripts", reason: isStream.message, harmless: !cursors[keyOf(log)] });
                return isStream === true ? [log] : [];
            }));
            const recent = selectFiles(files, changedSince);
            const selected = [
                ...recent,
                ...(pricing ? selectForPricing(files, recent, pricing) : []),
                ...streams.flat(),
            ].sort((a, b) => b.modifiedAt - a.modifiedAt);
            if (selected.length > model_limits/* LIMITS */.b1.sessions)
                errors.push((0,model_errors/* overLimitError */._4)(model_limits/* LIMITS */.b1.sessions, "sessions"));
            const storedOf = (0,collections/* memoize */.Bj)((file) => cursorSchema.safeParse(cursors[keyOf(file)]).data);
            const copiedBytesOf = copiedBytesFinder([...files, ...older], (file) => storedOf(file)?.digest.activeAt !== undefined);
            const readOne = async (file) => {
                const options = {
                    key: keyOf(file),
                    stored: storedOf(file),
                    subscriptions,
                    until,
                    isOutOfTime,
                    copiedBytesOf,
                    wakeTexts,
                };
                if (pricing?.since !== undefined && isIdleSince(file, pricing.now - time/* DAY */.d_))
                    return priceFile(file, options);
                const reading = await addTitle(checkFormat(await readFile(file, since, options), since));
                return pricing ? recountIfNeeded(reading, pricing, options) : reading;
            };
            const readings = await Promise.all(selected.slice(0, model_limits/* LIMITS */.b1.sessions).map((file) => inFlight(readOne, file)));
            for (const { session, listeners } of readings)
                for (const listener of listeners)
                    if (session)
                        listener.end(session.id);
            await updateLedgers(readings, pricing);
            const gaps = errors.map(({ message }) => ({ reason: message }));
            gaps.push(...unreadLogs, ...readings.flatMap((reading) => reading.gaps));
            const bySession = (0,collections/* groupBy */.$z)(readings, ({ session }) => session?.id);
            const sessions = [...bySession.values()].flatMap((group) => {
                const [newest, ...earlier] = group.flatMap(({ session, totals }) => session && totals ? { session, totals } : []);
                const session = newest && mergeParts([newest, ...earlier]);
                return session ? { ...session, remotes: [...session.remotes, ...remotesOfFolder(session.directory)] } : [];
            });
            if (sessions.length === 0 && errors[0])
                throw errors[0];
            const otherFiles = (bySession.get(undefined) ?? []).flatMap(({ file, cursor }) => file.size > 0 && !found.includes(file.path) && !cursor?.copied && file.modifiedAt <= until
                ? (0,external_node_path_.basename)(file.path)
                : []);
            if (otherFiles.length > 0) {
                const reason = `Found no Claude Code or Codex session in ${(0,format/* formatList */.ki)(otherFiles, 3)}. ${FORMAT_ADVICE}`;
                if (sessions.length === 0)
                    throw new model_errors/* WatchdogError */.Mb([reason, gaps[0]?.reason].join(" ").trim());
                gaps.push({ scope: "transcripts", reason, harmless: true });
            }
            else if (sessions.length === 0 && paths.length > 0) {
                const reason = `There is no recent session in ${(0,format/* formatList */.ki)(paths)}. ${FORMAT_ADVICE}`;
                gaps.push({ scope: "transcripts", reason, harmless: true });
            }
            const updated = readings.flatMap(({ file, cursor }) => (cursor ? [[keyOf(file), cursor]] : []));
            return { sessions, gaps, cursors: { ...(errors.length > 0 ? cursors : {}), ...Object.fromEntries(updated) } };
        },
    };
}


/***/ }),

/***/ 69275:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ openLoops)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/reader.js + 9 modules
var transcripts_reader = __webpack_require__(28991);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var host_files = __webpack_require__(2695);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/loop-runners/files.js
var loop_runners_files = __webpack_require__(81277);
// EXTERNAL MODULE: ./build/adapters/loop-runners/registry.js + 9 modules
var registry = __webpack_require__(16566);
;// CONCATENATED MODULE: ./build/adapters/loop-runners/find.js







const STATE_FILES = Object.entries(registry/* RUNNERS */.I).flatMap(([format, { stateFiles, recognizes, whyNotRead }]) => stateFiles.map((name) => ({ format: format, name, suffix: (0,external_node_path_.join)(external_node_path_.sep, name), recognizes, whyNotRead })));
const RUNNER_FOLDERS = new Set(STATE_FILES.map(({ name }) => (0,external_node_path_.dirname)(name)));
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", loop_runners_files/* OWN_FOLDER */.w5]);
function textOf(file) {
    const files = new loop_runners_files/* LoopFiles */.YM((0,external_node_path_.dirname)(file));
    return files.optional(() => files.text((0,external_node_path_.basename)(file))) ?? "";
}
function whyNotRead(file) {
    const explain = STATE_FILES.find(({ suffix, whyNotRead }) => whyNotRead && file.endsWith(suffix))?.whyNotRead;
    return explain?.(textOf(file));
}
function locationOf(file, origin) {
    const candidates = STATE_FILES.filter(({ suffix }) => file.endsWith(suffix));
    const match = candidates.find(({ recognizes, name }) => !recognizes || recognizes(textOf(file), origin !== "discovered", name)) ??
        (origin === "named-file" ? candidates[0] : undefined);
    return match && { format: match.format, file, path: (0,external_node_path_.resolve)(file.slice(0, -match.name.length)) };
}
function kindOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory() ? "folder" : "file";
    }
    catch (error) {
        if ((0,host_files/* isMissing */.b2)(error))
            return undefined;
        throw new errors/* UsageError */.eb(`The loop path ${path} cannot be read (${(0,errors/* messageOf */.bD)(error)}). Check its permissions.`);
    }
}
function requireLoopPath(path) {
    const hasUniqueName = STATE_FILES.some(({ suffix, recognizes }) => !recognizes && path.endsWith(suffix));
    const mayHaveBeenRemoved = hasUniqueName && kindOf((0,external_node_path_.dirname)(path));
    const kind = kindOf(path);
    if (kind === "file" && !locationOf(path, "named-file"))
        throw new errors/* UsageError */.eb(`${path} is not a loop's state file. Give its status.json, or the folder that the loop runs in.`);
    if (!kind && !mayHaveBeenRemoved)
        throw new errors/* UsageError */.eb(`The loop path ${path} does not exist. Give a loop's state file, or a folder to search.`);
    return kind;
}
function findLoops(paths, pathsAreExplicit, knownFiles) {
    const locations = new Map();
    const gaps = [];
    let [hitLoopLimit, hitDepthLimit] = [false, false];
    function add(location) {
        if (!location || hitLoopLimit)
            return;
        const key = `${location.format} ${external_node_fs_.realpathSync.native(location.path)}`;
        if (locations.has(key))
            return;
        hitLoopLimit = locations.size >= limits/* LIMITS */.b1.loops;
        if (hitLoopLimit)
            gaps.push({ reason: (0,errors/* overLimitError */._4)(limits/* LIMITS */.b1.loops, "loops").message });
        else
            locations.set(key, location);
    }
    function listEntries(folder) {
        try {
            return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
        }
        catch (error) {
            const reason = `The folder could not be searched (${(0,errors/* messageOf */.bD)(error)}). Check its permissions.`;
            if (!(0,host_files/* isMissing */.b2)(error))
                gaps.push({ folder, reason, failed: pathsAreExplicit });
            return [];
        }
    }
    function visit(file) {
        const origin = pathsAreExplicit ? "named-folder" : "discovered";
        const location = locationOf(file, knownFiles.has(file) ? "named-file" : origin);
        const reason = !location && pathsAreExplicit && whyNotRead(file);
        if (reason)
            gaps.push({ folder: file, reason });
        add(location);
    }
    function walk(folder, depth) {
        for (const entry of listEntries(folder)) {
            const path = (0,external_node_path_.join)(folder, entry.name);
            if (entry.isFile())
                visit(path);
            if (!entry.isDirectory() || SKIPPED_FOLDERS.has(entry.name) || hitLoopLimit)
                continue;
            if (depth < limits/* LIMITS */.b1.searchDepth + (RUNNER_FOLDERS.has(entry.name) ? 1 : 0))
                walk(path, depth + 1);
            else if (!hitDepthLimit) {
                hitDepthLimit = true;
                const reason = `Folders past the search depth limit of ${limits/* LIMITS */.b1.searchDepth}, such as this one, were not searched. If a loop is that deep, give its folder as a separate path.`;
                gaps.push({ folder: path, reason });
            }
        }
    }
    for (const path of paths) {
        try {
            const kind = requireLoopPath(path);
            if (kind === "folder")
                walk(path, 0);
            if (kind === "file")
                add(locationOf(path, "named-file"));
        }
        catch (error) {
            if (!(0,errors/* isError */.bJ)(error))
                throw error;
            gaps.push({ folder: path, reason: error.message, failed: true });
        }
    }
    return { locations: [...locations.values()], gaps };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var processes = __webpack_require__(95365);
;// CONCATENATED MODULE: ./build/adapters/loop-runners/machine.js






async function withLock({ path }, work) {
    const files = new loop_runners_files/* LoopFiles */.YM(path);
    await files.createOwnFolder();
    const release = await (0,host_files/* lockFile */.Ke)(files.pathForWriting(`${loop_runners_files/* OWN_FOLDER */.w5}/control`)).catch((error) => (0,loop_runners_files/* throwWriteError */.Yh)(loop_runners_files/* OWN_FOLDER */.w5, error));
    return release && work().finally(release);
}
function localLoopMachine(read) {
    return {
        hostname: (0,external_node_os_.hostname)(),
        now: Date.now,
        pause: (time) => (0,promises_.setTimeout)(time),
        read,
        filesOf: ({ path }) => new loop_runners_files/* LoopFiles */.YM(path),
        withLock,
        processes: () => (0,processes/* listProcesses */.O3)(process.env),
        async worksIn({ pid }, { path }) {
            const folder = await (0,processes/* folderOf */.yS)(pid);
            return folder !== undefined && folder === new loop_runners_files/* LoopFiles */.YM(path).locate(".");
        },
        async signal(id, signal) {
            if (id.birth === undefined || (await (0,processes/* stillRunning */.K_)([id], process.env)).length === 0)
                throw new errors/* WatchdogError */.Mb(`Process ${id.pid} has just ended, so no signal was sent.`);
            try {
                process.kill(id.pid, signal);
            }
            catch (error) {
                throw new errors/* WatchdogError */.Mb(`Process ${id.pid} could not be signalled (${(0,host_files/* causeOf */.rl)(error)}). Stop it by hand.`);
            }
        },
    };
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/adapters/loop-runners/iterations.js
var iterations = __webpack_require__(42272);
// EXTERNAL MODULE: ./build/adapters/loop-runners/project.js + 1 modules
var project = __webpack_require__(80117);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/find.js
var find = __webpack_require__(35805);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/loop-runners/session-log.js
var session_log = __webpack_require__(51333);
;// CONCATENATED MODULE: ./build/adapters/loop-runners/sessions.js











const MAX_CURSORS = 4;
const MAX_READING_TIME = limits/* LIMITS */.b1.cycleTime / 4;
const fileRecordSchema = schemas/* object */.Ikc({
    size: schemas/* number */.aig().optional(),
    cursors: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).optional(),
    log: session_log/* sessionLogSchema */.Sc.optional(),
});
const storedSchema = schemas/* object */.Ikc({ run: schemas/* string */.YjP(), files: schemas/* record */.g1P(schemas/* string */.YjP(), fileRecordSchema) });
function projectFolderName(path) {
    return path.replace(/[^a-z\d]/gi, "-");
}
function candidatesOf(loop, files, since, root) {
    const main = files.find(({ path }) => (0,external_node_path_.basename)(path) === `${loop.session}.jsonl`);
    const subagentFolder = main?.path.replace(/\.jsonl$/, external_node_path_.sep);
    if (subagentFolder)
        return files.filter((file) => file === main || file.path.startsWith(subagentFolder));
    return files.filter(({ path, modifiedAt }) => {
        const project = /[\\/]projects[\\/](-[^\\/]+)[\\/]/.exec(path)?.[1];
        return modifiedAt >= since && (!project || project.startsWith(projectFolderName(root)));
    });
}
async function readNewEvents(reader, { size }, earlier, { since, promptStart }) {
    const log = earlier?.cursors && earlier.log ? structuredClone(earlier.log) : {};
    const from = Math.max(since, log.lastAt ?? since);
    const take = (event) => {
        if (event.at >= from)
            (0,session_log/* addEvent */.W2)(log, event, promptStart);
    };
    const subscription = { since, offsets: new Map(), listen: () => ({ take, end() { } }) };
    const reading = await (0,errors/* attempt */.CD)(reader.read(earlier?.cursors ?? {}, since, [subscription]));
    if ((0,errors/* isError */.bJ)(reading))
        return { record: earlier, problems: [reading.message] };
    const { sessions, gaps, cursors } = reading;
    const [session] = sessions;
    const problems = gaps.flatMap(({ reason, harmless }) => (harmless ? [] : reason));
    const record = {
        size: session?.state === "unknown" ? undefined : size,
        cursors,
        log: { ...log, id: session?.id, parentId: session?.parentId },
    };
    return { record, problems };
}
function withChildren(logs) {
    const parents = logs.filter(({ parentId, firstAt }) => !parentId && firstAt !== undefined);
    return parents
        .map((parent) => {
        const family = [parent, ...logs.filter(({ parentId }) => parentId && parentId === parent.id)];
        const lastAt = (0,collections/* maxOfKnown */.hp)(...family.map(({ lastAt }) => lastAt));
        return { ...parent, lastAt, tokens: (0,collections/* sumOfKnown */.Ij)(family.map(({ tokens }) => tokens)) };
    })
        .sort((a, b) => (a.firstAt ?? 0) - (b.firstAt ?? 0));
}
function createSessionLinker(source) {
    const searchNamedPaths = (0,collections/* once */.Oo)(() => (0,find/* findTranscripts */.d)(source.paths));
    const deadline = (0,collections/* once */.Oo)(() => performance.now() + MAX_READING_TIME);
    async function findCandidates(loop, since, root) {
        const { claudeHome } = source;
        const folders = claudeHome ? (0,collections/* unique */.Am)([loop.path, root, (0,external_node_path_.dirname)(loop.file)]) : [];
        const own = await (0,find/* findTranscripts */.d)(folders.map((path) => (0,external_node_path_.join)(claudeHome ?? "", "projects", projectFolderName(path))));
        const files = (0,collections/* uniqueBy */.pD)([...own.files, ...(await searchNamedPaths()).files], ({ path }) => path);
        return candidatesOf(loop, files, since, root).sort((a, b) => b.modifiedAt - a.modifiedAt);
    }
    return async (loop, stored) => {
        const rules = registry/* RUNNERS */.I[loop.format].sessions;
        const query = loop.state === "unknown" ? undefined : rules?.query(loop);
        if (!rules || !query)
            return { loop };
        const root = (query.mayStartAbove && (0,git/* checkoutOf */.o5)(loop.path)) || loop.path;
        const { run, files: earlierRecords = {} } = storedSchema.safeParse(stored).data ?? {};
        const records = {};
        const logs = [];
        const readErrors = new Set(loop.readErrors);
        for (const file of await findCandidates(loop, query.since, root)) {
            if (logs.length >= (query.maxSessions ?? limits/* LIMITS */.b1.sessions))
                break;
            const key = (0,hash/* sha256 */.sc)(file.path, 10);
            let record = run === loop.runId ? earlierRecords[key] : undefined;
            const hasNews = !record || (record.log && record.size !== file.size);
            if (hasNews && performance.now() > deadline())
                readErrors.add("There was no time left to read its transcripts. If state is kept, the next cycle continues.");
            else if (hasNews) {
                const reading = await readNewEvents(source.openReader(file.path), file, record, query);
                record = reading.record;
                const { id, parentId, directory } = record?.log ?? {};
                const isOwn = loop.session ? [id, parentId].includes(loop.session) : directory && (0,loop_runners_files/* isWithin */.UO)(root, directory);
                if (isOwn || (0,external_node_path_.basename)(file.path) === `${loop.session}.jsonl`)
                    for (const problem of reading.problems)
                        readErrors.add(problem);
                else if (record)
                    record = id && directory ? {} : { size: record.size, log: {} };
            }
            if (!record)
                continue;
            records[key] = logs.length < MAX_CURSORS ? record : { ...record, cursors: undefined };
            if (record.log?.id)
                logs.push(record.log);
        }
        const linked = { ...loop, ...rules.apply(loop, withChildren(logs)), readErrors: [...readErrors] };
        return { loop: linked, stored: Object.keys(records).length > 0 ? { run: loop.runId, files: records } : undefined };
    };
}

;// CONCATENATED MODULE: ./build/adapters/loop-runners/reader.js
















const REREAD_DELAY = 150;
const MAX_ID_LENGTH = 100;
const MAX_FINGERPRINT_TIME = limits/* LIMITS */.b1.cycleTime / 4;
const CLEAN_UP_TIME = 5 * time/* SECOND */.Z2;
const CHECKOUT_TIME = 10 * time/* SECOND */.Z2;
function loopKey(format, path) {
    return (0,hash/* sha256 */.sc)(`${format} ${path}`, 10);
}
function readRun(files, format) {
    try {
        const run = registry/* RUNNERS */.I[format].read(files);
        return run && (0,iterations/* withTotals */.Ff)(run);
    }
    catch (error) {
        return { runId: "", state: "unknown", reason: (0,errors/* explainError */.UW)(error), history: [], caps: {} };
    }
}
function readLoop({ format, path, file }, redact) {
    const files = new loop_runners_files/* LoopFiles */.YM(path);
    const run = readRun(files, format);
    const key = loopKey(format, path);
    const id = (0,text_escape/* excerpt */.Kb)(run?.name ?? (0,external_node_path_.basename)(path), redact, MAX_ID_LENGTH) || key;
    const [task, reason] = [run?.task, run?.reason].map((text) => text && (0,text_escape/* excerpt */.Kb)(text, redact, limits/* LIMITS */.b1.excerpt));
    const { traits } = registry/* RUNNERS */.I[format];
    return run && { ...run, task, reason, format, path, file, id, key, traits, readErrors: [...files.readErrors] };
}
async function readLoops(locations, redact) {
    const loops = locations.map(async (location) => {
        const loop = readLoop(location, redact);
        return loop?.state === "unknown" ? (0,promises_.setTimeout)(REREAD_DELAY).then(() => readLoop(location, redact)) : loop;
    });
    return (await Promise.all(loops)).filter((loop) => loop !== undefined);
}
function isGone({ file }) {
    try {
        (0,external_node_fs_.statSync)(file);
        return false;
    }
    catch (error) {
        return (0,host_files/* isMissing */.b2)(error);
    }
}
function isOwnWorktree({ startedAt = Number.POSITIVE_INFINITY }, worktree) {
    const link = (0,external_node_fs_.statSync)((0,external_node_path_.join)(worktree, ".git"), { throwIfNoEntry: false });
    if (!link?.isFile() || link.mtimeMs < startedAt)
        return false;
    const isWrittenThere = (name) => ((0,external_node_fs_.statSync)((0,external_node_path_.join)(worktree, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > link.mtimeMs + CHECKOUT_TIME;
    return !Object.values(registry/* RUNNERS */.I).some(({ stateFiles }) => stateFiles.some(isWrittenThere));
}
async function takeSnapshot(loop, stateFile) {
    const { mayLieOutsideProject, stateFiles, bookkeepingFiles = [], iterationEndFile } = registry/* RUNNERS */.I[loop.format];
    if (mayLieOutsideProject && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(loop.path, ".git")))
        return undefined;
    const runnerFiles = [...stateFiles, ...bookkeepingFiles].map((name) => (0,external_node_path_.join)(loop.path, name));
    const checkout = await (0,project/* fingerprintCheckout */.p)(loop.path, stateFile ? [...runnerFiles, stateFile] : runnerFiles, (worktree) => isOwnWorktree(loop, worktree));
    if (!checkout)
        return undefined;
    const files = new loop_runners_files/* LoopFiles */.YM(loop.path);
    const iterationEndedAt = files.optional(() => files.modifiedAt(iterationEndFile?.(loop) ?? loop.file));
    return {
        ...checkout,
        changedInCurrentIteration: iterationEndedAt !== undefined && checkout.changedAt > iterationEndedAt + CLEAN_UP_TIME,
    };
}
function loopReader(options) {
    const { paths, pathsAreExplicit, redact, stateFile } = options;
    const linkSessions = createSessionLinker(options.sessions);
    const latestStored = new Map();
    const firstSnapshotAt = (0,collections/* once */.Oo)(() => performance.now());
    return {
        async search(knownFiles = []) {
            const { locations, gaps } = findLoops(paths, pathsAreExplicit, new Set(knownFiles));
            return { loops: await readLoops(locations, redact), gaps, searchedPaths: paths };
        },
        async addSessions(loop, stored = latestStored.get(loop.key)) {
            const result = await linkSessions(loop, stored);
            latestStored.set(loop.key, result.stored);
            return result;
        },
        isProcessGone: async (loop) => registry/* RUNNERS */.I[loop.format].isProcessGone?.(loop).catch(() => undefined),
        isGone,
        traitsOf: (format) => registry/* RUNNERS */.I[format].traits,
        async snapshotProject(loop) {
            return performance.now() - firstSnapshotAt() > MAX_FINGERPRINT_TIME ? undefined : takeSnapshot(loop, stateFile);
        },
    };
}

// EXTERNAL MODULE: ./build/recover/loops/control.js + 3 modules
var control = __webpack_require__(95741);
;// CONCATENATED MODULE: ./build/main/loop-source.js







function openLoops(input) {
    const { options, env, cwd, redact, inJob, discovering } = input;
    const absolute = (path) => (0,host_files/* absolutePath */.Hi)(path, cwd, env.HOME);
    const source = {
        paths: options.loops.map(absolute),
        pathsAreExplicit: !discovering,
        sessions: {
            paths: options.transcripts.map(absolute),
            claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && (0,external_node_path_.join)(env.HOME, ".claude")),
            openReader: (transcript) => (0,transcripts_reader/* createTranscriptReader */.q)([transcript]),
        },
        redact,
        stateFile: options.stateFile && absolute(options.stateFile),
    };
    if (!inJob && !source.stateFile)
        source.paths.forEach(requireLoopPath);
    const reader = loopReader(source);
    const read = async (loop) => {
        const [current] = await readLoops([loop], redact);
        return current && (await reader.addSessions(current)).loop;
    };
    return { reader, control: (0,control/* loopControl */.u)(localLoopMachine(read), redact) };
}


/***/ })

};
