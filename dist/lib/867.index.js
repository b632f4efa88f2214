export const id = 867;
export const ids = [867];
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

/***/ 21867:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   transcriptReader: () => (/* binding */ transcriptReader)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(70370);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59227);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25666);
/* harmony import */ var _conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94927);
/* harmony import */ var _transcripts_claude_code_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70301);
/* harmony import */ var _transcripts_find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30242);
/* harmony import */ var _transcripts_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97262);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11426);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49905);












/** How the plugin's prompt comes back to the agent when an iteration ends. */
const NEXT_ITERATION = /^\s*Stop hook feedback/;
const HEAD_BYTES = _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6;
async function* rowsOf({ path, size }, most) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path);
    try {
        for await (const lines of (0,_transcripts_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .D)(file, 0, Math.min(size, most)))
            for (const { bytes } of lines)
                yield (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .fields */ .OA)((0,_text_json_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .q)(bytes?.toString() ?? ""));
    }
    finally {
        await file.close();
    }
}
async function ownerOf(file) {
    for await (const row of rowsOf(file, HEAD_BYTES))
        if ((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(row.sessionId) && row.message && !row.isSidechain)
            return { session: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(row.sessionId), folder: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(row.cwd) };
    return {};
}
/** A loop that names no session takes any in its folder. Of several, none is taken for the loop's. */
async function mainFile(loop, files, owners) {
    const named = files.find(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) === `${loop.session}.jsonl`);
    if (loop.session && named)
        return named;
    const matches = [];
    for (const file of files.filter(({ modifiedAt }) => modifiedAt >= (loop.startedAt ?? 0))) {
        const { session, folder = "" } = await owners(file);
        if (loop.session ? session === loop.session : (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isWithin */ .U)(loop.path, folder))
            matches.push(file);
    }
    return matches.length === 1 ? matches[0] : undefined;
}
/** An iteration failed if its turn ended on an API error. A tool call that fails is part of the work. */
function take(tally, event, at) {
    if (event.type === "usage" && event.usage.tokens !== undefined)
        tally.tokens.set(event.usage.reply ?? tally.tokens.size, event.usage.tokens);
    if (event.type === "reply")
        tally.current = { errors: [] };
    if (event.type === "failure") {
        const { message, status, kind } = event.error;
        // The message itself is transcript text, which a finding must not quote.
        const errors = [`Its turn ended on an API error (${status ?? kind})`];
        tally.current = status === 429 || (0,_history_js__WEBPACK_IMPORTED_MODULE_7__/* .isUsageLimit */ .nE)(message) ? { errors: [], waited: true } : { errors };
    }
    if (event.type === "prompt" && tally.current) {
        tally.turns.push({ ...tally.current, endedAt: at });
        tally.current = undefined;
    }
}
async function tallyOf(file, since) {
    const tally = { turns: [], tokens: new Map() };
    for await (const row of rowsOf(file, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.transcriptBytes)) {
        const at = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .moment */ .n$)(row.timestamp);
        if (at === undefined || at < since)
            continue;
        tally.lastAt = (0,_history_js__WEBPACK_IMPORTED_MODULE_7__/* .latest */ .IW)(tally.lastAt, at);
        const boundary = row.type === "user" && NEXT_ITERATION.test((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .prose */ .CS)((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_8__/* .fields */ .OA)(row.message).content));
        const events = boundary ? [{ type: "prompt" }] : ((0,_transcripts_claude_code_js__WEBPACK_IMPORTED_MODULE_3__/* .claudeCodeEvents */ .f)(row, at, {}) ?? []);
        for (const event of events)
            take(tally, event, at);
    }
    return tally;
}
async function merged(loop, main, children) {
    const tallies = [];
    for (const file of [main, ...children])
        tallies.push(await tallyOf(file, loop.startedAt ?? 0));
    const tokens = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sumOfKnown */ .Ij)(tallies.flatMap(({ tokens }) => [...tokens.values()]));
    if (main.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.transcriptBytes) {
        const flaw = `Its transcript is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.transcriptBytes / _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MIB */ .D6} MiB, so only the tokens before that are counted.`;
        return { ...loop, tokens, activeAt: (0,_history_js__WEBPACK_IMPORTED_MODULE_7__/* .latest */ .IW)(loop.activeAt, main.modifiedAt), flaws: [...loop.flaws, flaw] };
    }
    const { turns = [], current } = tallies[0] ?? {};
    return {
        ...loop,
        tokens,
        history: loop.iterations ? turns.slice(-loop.iterations) : [],
        waiting: (current ?? turns.at(-1))?.waited,
        activeAt: tallies.reduce((at, { lastAt }) => (0,_history_js__WEBPACK_IMPORTED_MODULE_7__/* .latest */ .IW)(at, lastAt), loop.activeAt),
    };
}
/** Adds to a plugin's loop the tokens, failures and signs of life that its session's transcript shows since it started. */
function transcriptReader({ paths, claudeHome }) {
    const [given, owners, fewAtATime] = [(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .once */ .Oo)(() => (0,_transcripts_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findTranscripts */ .d)(paths)), (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoise */ .y3)(ownerOf), (0,p_limit__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.inFlight)];
    async function withTranscript(loop) {
        // With no start, the session's earlier work would be charged to the loop.
        if (loop.startedAt === undefined)
            return loop;
        const usual = claudeHome ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(claudeHome, "projects", loop.path.replace(/[^a-z\d]/gi, "-"))] : [];
        const found = [...(await (0,_transcripts_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findTranscripts */ .d)(usual)).files, ...(await given()).files];
        const files = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .uniqueBy */ .pD)(found, (file) => file.path);
        const main = await mainFile(loop, files, owners);
        if (!main)
            return loop;
        const children = files.filter(({ path }) => path.startsWith(main.path.replace(/(?:\.jsonl)?$/i, node_path__WEBPACK_IMPORTED_MODULE_1__.sep)));
        return merged(loop, main, children);
    }
    return (loop) => fewAtATime(withTranscript, loop).catch((error) => {
        return { ...loop, flaws: [...loop.flaws, (0,_transcripts_find_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadable */ .O)("its transcript", error).message] };
    });
}


/***/ }),

/***/ 70301:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ titleIn),
/* harmony export */   f: () => (/* binding */ claudeCodeEvents)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25666);
/* harmony import */ var _conversation_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84720);
/* harmony import */ var _conversation_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94776);
/* harmony import */ var _conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94927);





const DENIAL = /^(?:<tool_use_error>)?(?:Error: )?(?:The user doesn't want to (?:proceed|take this action)|Permission (?:to use [\s\S]* (?:has been|was) denied|for this [\w ]{1,30} (?:has been|was) denied)|Claude requested permissions? to|This (?:Bash )?command (?:requires approval|contains multiple operations)|PreToolUse:\S+ hook (?:blocking )?error|Hook PreToolUse:\S+ denied|.{0,40}denied by your permission settings)/;
/** What the person's own slash and shell commands leave behind. The model does not answer these. */
const LOCAL = /^\s*<(?:command-(?:name|message)|local-command-|bash-(?:input|stdout|stderr))/;
function diffOf({ structuredPatch }) {
    const lines = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(structuredPatch).flatMap((hunk) => (Array.isArray(hunk.lines) ? hunk.lines : []));
    return lines.filter((line) => typeof line === "string").join("\n") || undefined;
}
function endingOf(block, details) {
    const result = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(block.content);
    if (block.is_error !== true)
        return { status: "ok", result, omitted: (0,_conversation_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOfImages */ ._$)(block.content), diff: diffOf(details) };
    const exit = /^(?:Error: )?Exit code (\d{1,9})/.exec(result)?.[1];
    return { status: DENIAL.test(result) ? "denied" : "failed", result, exit: exit ? Number(exit) : undefined };
}
function fromUser(line, { content }, aside) {
    const details = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(line.toolUseResult ?? line.tool_use_result);
    const results = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(content)
        .filter(({ type }) => type === "tool_result")
        .map((block) => ({ type: "result", id: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(block.tool_use_id) ?? "", ending: endingOf(block, details) }));
    const said = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(content);
    if (aside || line.isMeta || line.isCompactSummary || LOCAL.test(said))
        return results;
    if (said.startsWith("[Request interrupted by user"))
        return [...results, { type: "end", state: "aborted" }];
    return results.length > 0 ? results : [{ type: "prompt" }];
}
function fromAssistant(line, message, aside, at) {
    const calls = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(message.content)
        .filter(({ type }) => type === "tool_use")
        .map(({ id, name, input }) => {
        const call = (0,_conversation_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .startedCall */ .MO)((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(id) ?? "", (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(name) ?? "", (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(input), at);
        return { type: "call", aside, call: { branch: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.gitBranch), ...call } };
    });
    if (aside)
        return calls;
    const said = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(message.content);
    if (line.isApiErrorMessage === true || (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.error)) {
        const status = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(line.apiErrorStatus) ?? (Number(/^API Error: (\d{3})\b/.exec(said)?.[1]) || undefined);
        return [/output token maximum/.test(said) ? _conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_LIMIT */ .oJ : (0,_conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .providerFailure */ .YG)(said, status)];
    }
    const reply = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(message.id) ?? (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.requestId);
    const usage = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(message.usage);
    const { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens } = usage;
    const tokens = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens);
    // Some releases give no stop reason. There, words end the turn unless a call follows them.
    const stop = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(message.stop_reason) ?? (said ? "end_turn" : "tool_use");
    const goesOn = calls.length > 0 || stop === "tool_use" || stop === "pause_turn";
    return [
        { type: "reply", id: reply },
        { type: "usage", usage: (0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(message.usage) ? { used: tokens, tokens, reply } : {} },
        { type: "say", text: said },
        ...calls,
        ...(goesOn ? [] : [stop === "max_tokens" ? _conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUT_LIMIT */ .oJ : _conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .FINISHED */ .BL]),
    ];
}
function fromSystem(line, at) {
    if (line.subtype === "compact_boundary")
        return [{ type: "compaction" }];
    if (line.subtype === "turn_duration")
        return [_conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .FINISHED */ .BL];
    if (line.subtype !== "api_error" && line.subtype !== "api_retry")
        return [];
    const status = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(line.error).status ?? line.error_status);
    const retry = {
        until: at + Math.min(Math.abs((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(line.retryInMs, line.retry_delay_ms)), 2 ** 32),
        message: status ? `The provider answered ${status}.` : "The provider could not be reached.",
    };
    return [{ type: "retry", retry }];
}
/** The line that closes `--output-format stream-json`. Running out of turns or budget is a stop that was asked for. */
function fromResult({ is_error, subtype, result, total_cost_usd }) {
    const cost = { type: "usage", usage: { totalCostUsd: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai)(total_cost_usd) } };
    if ((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(subtype)?.startsWith("error_max"))
        return [cost, { type: "end", state: "aborted" }];
    return [cost, is_error === true ? (0,_conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .providerFailure */ .YG)((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(result) ?? (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(subtype) ?? "") : _conversation_events_js__WEBPACK_IMPORTED_MODULE_2__/* .FINISHED */ .BL];
}
/** stream-json tells of a usage limit each time it comes nearer. Only `rejected` stops the work. */
function fromRateLimit({ status, resetsAt }) {
    const until = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .moment */ .n$)((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(resetsAt) * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2) || undefined;
    return status === "rejected" ? [{ type: "retry", retry: { until, message: "A usage limit was reached." } }] : [];
}
function aboutOf(line, known) {
    const id = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.sessionId ?? line.session_id);
    // A sub-agent's own file carries its parent's session id, and starts on a sidechain.
    const child = line.isSidechain === true && (known.parentId !== undefined || known.source === undefined);
    return {
        id: child ? (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.agentId) && `agent-${line.agentId}` : id,
        parentId: child ? id : undefined,
        source: "claude-code",
        agent: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.agentName),
        directory: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.cwd),
    };
}
/** The name that a person gave the session, if this line holds it. */
function titleIn(line) {
    return (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.customTitle);
}
/** Nothing if the line is not Claude Code's. */
function claudeCodeEvents(line, at, known) {
    const { type, message } = line;
    const spoken = (type === "user" || type === "assistant") && (0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(message);
    // A fork opens with a copy of another session, whose calls were that one's.
    if ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(line.forkedFrom))
        return [];
    if (type === "rate_limit_event")
        return fromRateLimit((0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(line.rate_limit_info));
    if (!spoken && (line.sessionId ?? line.session_id) === undefined)
        return undefined;
    if (!spoken && type !== "system" && type !== "result") {
        return [{ type: "about", about: { agent: (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.agentName ?? line.agentSetting) } }];
    }
    const about = aboutOf(line, known);
    const aside = (line.isSidechain === true && !about.parentId) || (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(line.parent_tool_use_id) !== undefined;
    const rest = () => {
        if (type === "user")
            return fromUser(line, (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(message), aside);
        if (type === "assistant")
            return fromAssistant(line, (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(message), aside, at);
        if (aside)
            return [];
        return type === "system" ? fromSystem(line, at) : fromResult(line);
    };
    return [{ type: "about", about }, ...rest()];
}


/***/ }),

/***/ 30242:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ unreadable),
/* harmony export */   d: () => (/* binding */ findTranscripts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);





function unreadable(path, error) {
    const why = (0,_host_files_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not read ${path} (${why}). Check the transcripts path, and that this user may read it.`);
}
/** Links inside a folder are not followed: they can lead in circles, or out of what was asked for. */
async function findTranscripts(paths) {
    const files = new Map();
    const problems = [];
    const candidates = [];
    const note = (path) => (error) => {
        // Agents clear away old files while we look.
        if (error.code !== "ENOENT" || paths.includes(path))
            problems.push(unreadable(path, error));
    };
    async function add(path, named) {
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path);
        if (stats.isDirectory())
            return walk(path);
        if (!stats.isFile())
            throw new Error("not a file or a folder");
        if (!files.has(path))
            files.set(path, { path, size: stats.size, modifiedAt: Math.floor(stats.mtimeMs), named });
    }
    async function walk(folder) {
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { withFileTypes: true })) {
            if (candidates.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.transcriptFiles)
                return;
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isFile() && /\.jsonl$/i.test(entry.name))
                candidates.push(path);
            else if (entry.isDirectory() && entry.name !== "node_modules")
                await walk(path).catch(note(path));
        }
    }
    for (const path of paths)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path)
            .then((real) => add(real, true))
            .catch(note(path));
    if (candidates.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.transcriptFiles)
        problems.push((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)(_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.transcriptFiles, "transcript files"));
    await Promise.all(candidates.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.transcriptFiles).map((path) => add(path, false).catch(note(path))));
    return {
        files: [...files.values()].sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1)),
        problems,
    };
}


/***/ }),

/***/ 97262:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);

const CHUNK = _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6;
const NEWLINE = 0x0a;
/** The lines from `start` to `end`, a chunk's worth at a time. */
async function* linesOf(file, start, end) {
    let pieces = [];
    let [lineStart, position] = [start, start];
    const finish = (lineEnd, terminated) => {
        const fits = lineEnd - lineStart - Number(terminated) <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.lineBytes;
        const bytes = !fits ? undefined : pieces.length === 1 ? pieces[0] : Buffer.concat(pieces);
        const line = { start: lineStart, end: lineEnd, bytes, terminated };
        [pieces, lineStart] = [[], lineEnd];
        return line;
    };
    while (position < end) {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(Math.min(CHUNK, end - position)), { position });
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
        if (position - lineStart > _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.lineBytes)
            pieces = [];
        else
            pieces.push(chunk.subarray(from));
        yield lines;
    }
    if (lineStart < position)
        yield [finish(position, false)];
}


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


/***/ })

};
