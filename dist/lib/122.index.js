export const id = 122;
export const ids = [122];
export const modules = {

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

/***/ 62122:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TranscriptReader: () => (/* binding */ TranscriptReader)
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
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/adapters/conversation/calls.js
var calls = __webpack_require__(84720);
// EXTERNAL MODULE: ./build/adapters/conversation/conversation.js
var conversation = __webpack_require__(91694);
// EXTERNAL MODULE: ./build/adapters/conversation/loose.js
var loose = __webpack_require__(94927);
// EXTERNAL MODULE: ./build/adapters/host/git-files.js
var git_files = __webpack_require__(55014);
// EXTERNAL MODULE: ./build/adapters/transcripts/find.js
var find = __webpack_require__(30242);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/conversation/digest.js
var digest = __webpack_require__(93145);
// EXTERNAL MODULE: ./build/adapters/transcripts/claude-code.js
var claude_code = __webpack_require__(70301);
// EXTERNAL MODULE: ./build/adapters/conversation/events.js
var events = __webpack_require__(94776);
;// CONCATENATED MODULE: ./build/adapters/transcripts/codex-calls.js



const FAILURE = /^(?:Script (?:failed|terminated)|\w+ (?:verification )?failed[: ]|failed (?:in sandbox|to parse function arguments)|unsupported (?:custom tool )?call|aborted\b|execution error)/;
const DENIAL = /^[^\n]{0,120}(?:rejected by (?:the )?user|Rejected\(|rejected: )/;
const EXIT = /^(?:Process exited with code|Exit code:) (-?\d{1,9})$/m;
const HEADER_LINE = /(?:Chunk ID|Wall time|Process (?:exited|running)|Original token|Exit code|Total output|Script)\b.*/
    .source;
/** Some releases open it with the command, which may have many lines. */
const HEADER = new RegExp(`^(?:Command: [^]*?\\n)?(?:${HEADER_LINE}\\n)+Output:\\n?`);
const LONGEST_HEADER = 20_000;
/** The double-quoted string that starts at each match of `opening`. */
function literalsAfter(opening, script) {
    const literals = [];
    for (let match = opening.exec(script); match; match = opening.exec(script)) {
        const start = match.index + match[0].length;
        let end = start + 1;
        while (end < script.length && script[end] !== '"')
            end += script[end] === "\\" ? 2 : 1;
        literals.push((0,loose/* text */.Qq)((0,json/* parseJson */.q)(script.slice(start, end + 1))) ?? "");
        opening.lastIndex = end;
    }
    return literals;
}
/** In code mode a call is JavaScript that calls the tools. What it gives them as plain strings can be read. */
function scriptCall(id, code, at) {
    const command = literalsAfter(/tools\.(?:exec_command|shell_command)\([^)]{0,300}?\b(?:cmd|command)"?\s*:\s*(?=")/g, code);
    const patchText = literalsAfter(/(?="\*\*\* Begin Patch)/g, code).join("\n") || undefined;
    if (command.length > 0)
        return (0,calls/* startedCall */.MO)(id, "exec", { command: command.join("\n"), patchText }, at, "shell");
    if (patchText)
        return (0,calls/* startedCall */.MO)(id, "exec", { patchText }, at, "patch");
    return (0,calls/* startedCall */.MO)(id, "exec", { code }, at, (0,calls/* kindOf */.I)(/tools\.(\w+)\(/.exec(code)?.[1] ?? ""));
}
function codexCall(item, at) {
    const id = (0,loose/* text */.Qq)(item.call_id ?? item.id) ?? "";
    const tool = [(0,loose/* text */.Qq)(item.namespace), (0,loose/* text */.Qq)(item.name) ?? "local_shell"].filter(Boolean).join("__");
    const raw = (0,loose/* text */.Qq)(item.arguments ?? item.input) ?? "";
    if (tool === "exec")
        return scriptCall(id, raw, at);
    const parsed = item.action ?? (0,json/* parseJson */.q)(raw);
    const input = (0,json/* isMapping */.p)(parsed) ? parsed : { input: raw };
    if (tool === "apply_patch")
        return (0,calls/* startedCall */.MO)(id, tool, { patchText: input.input }, at);
    const [program, patchText] = Array.isArray(input.command) ? input.command : [];
    if (program === "apply_patch")
        return (0,calls/* startedCall */.MO)(id, program, { patchText }, at);
    const kind = (0,calls/* kindOf */.I)((0,loose/* text */.Qq)(item.name) ?? tool);
    return (0,calls/* startedCall */.MO)(id, tool, input, at, tool.startsWith("mcp__") || (kind === "other" && tool.includes("__")) ? "mcp" : kind);
}
function outerLines(output) {
    const lines = output.trim().split("\n");
    return `${lines[0]}\n${lines.at(-1)}`;
}
/** The exit status is in JSON, in a header or on an outer line. The header differs on every run, so it is dropped. */
function codexEnding(output) {
    const whole = (0,loose/* prose */.CS)((0,loose/* fields */.OA)(output).content ?? output);
    const wrapped = whole.startsWith('{"output"') ? (0,loose/* fields */.OA)((0,json/* parseJson */.q)(whole)) : {};
    const header = HEADER.exec(whole.slice(0, LONGEST_HEADER))?.[0] ?? "";
    const stated = EXIT.exec(header || outerLines(whole))?.[1];
    const exit = (0,loose/* number */.ai)((0,loose/* fields */.OA)(wrapped.metadata).exit_code) ?? (stated === undefined ? undefined : Number(stated));
    const result = (0,loose/* text */.Qq)(wrapped.output) ?? whole.slice(header.length);
    if (exit === undefined && !header && DENIAL.test(whole))
        return { status: "denied", result };
    const bad = exit === undefined ? FAILURE.test(whole) || (0,loose/* fields */.OA)(output).success === false : exit !== 0;
    return { status: bad ? "failed" : "ok", result, exit, omitted: (0,calls/* digestOfImages */._$)(output) };
}

;// CONCATENATED MODULE: ./build/adapters/transcripts/codex.js






const REPLY = { type: "reply" };
const CODEX = { type: "about", about: { source: "codex" } };
/** Codex gives the model its own notes as if from the user. */
const INJECTED = /^\s*(?:<[a-z_]+>|# AGENTS\.md)/;
function fromMeta(meta, known) {
    // A fork repeats the header of the session that it came from.
    if (known.id !== undefined)
        return [];
    const git = (0,loose/* fields */.OA)(meta.git);
    const spawn = (0,loose/* fields */.OA)((0,loose/* fields */.OA)((0,loose/* fields */.OA)(meta.source).subagent).thread_spawn);
    const about = {
        id: (0,loose/* text */.Qq)(meta.id),
        parentId: (0,loose/* text */.Qq)(meta.parent_thread_id ?? spawn.parent_thread_id),
        agent: (0,loose/* text */.Qq)(meta.agent_role ?? meta.agent_nickname),
        directory: (0,loose/* text */.Qq)(meta.cwd),
        branch: (0,loose/* text */.Qq)(git.branch),
        remote: (0,git_files/* repositoryAt */.uw)((0,loose/* text */.Qq)(git.repository_url)),
    };
    return [{ type: "about", about }];
}
function fromItem(item, at, known) {
    switch (item.type) {
        case "message": {
            const said = (0,loose/* prose */.CS)(item.content);
            if (item.role === "user")
                return INJECTED.test(said) ? [] : [{ type: "prompt" }];
            if (item.role !== "assistant")
                return [];
            // Older releases mark no end of a turn. There, words end it unless a call follows them.
            const last = item.phase === "final_answer" || (item.phase !== "commentary" && known.turn === undefined);
            return [REPLY, { type: "say", text: said }, ...(last ? [events/* FINISHED */.BL] : [])];
        }
        case "reasoning":
            return [REPLY];
        case "function_call":
        case "custom_tool_call":
        case "local_shell_call":
            return [CODEX, REPLY, { type: "call", call: codexCall(item, at) }];
        case "function_call_output":
        case "custom_tool_call_output":
            return [{ type: "result", id: (0,loose/* text */.Qq)(item.call_id) ?? "", ending: codexEnding(item.output) }];
        default:
            return undefined;
    }
}
function failure({ message }) {
    return (0,events/* providerFailure */.YG)((0,loose/* text */.Qq)(message) ?? "");
}
function fromEvent(event) {
    switch (event.type) {
        case "token_count": {
            const info = (0,loose/* fields */.OA)(event.info);
            const usage = {
                used: (0,loose/* number */.ai)((0,loose/* fields */.OA)(info.last_token_usage).total_tokens),
                limit: (0,loose/* number */.ai)(info.model_context_window),
                totalTokens: (0,loose/* number */.ai)((0,loose/* fields */.OA)(info.total_token_usage).total_tokens),
            };
            return [{ type: "usage", usage }];
        }
        case "task_started":
        case "turn_started":
            return [{ type: "about", about: { turn: (0,loose/* text */.Qq)(event.turn_id) ?? "unnamed" } }, { type: "prompt" }];
        case "task_complete":
        case "turn_complete":
            return [(0,json/* isMapping */.p)(event.error) ? failure(event.error) : events/* FINISHED */.BL];
        case "turn_aborted":
            return [{ type: "end", state: "aborted" }];
        case "error":
            return [failure(event)];
        case "stream_error":
            return [{ type: "retry", retry: { message: (0,loose/* text */.Qq)(event.message) ?? "" } }];
        default:
            return [];
    }
}
function execCall(item, at) {
    const { type, command, changes, server, tool, query } = item;
    const id = (0,loose/* text */.Qq)(item.id) ?? "";
    if (type === "command_execution")
        return (0,calls/* startedCall */.MO)(id, "shell", { command }, at);
    if (type === "file_change")
        return (0,calls/* startedCall */.MO)(id, "apply_patch", { changes }, at);
    if (type === "web_search")
        return (0,calls/* startedCall */.MO)(id, "web_search", { query }, at);
    if (type === "collab_tool_call")
        return (0,calls/* startedCall */.MO)(id, (0,loose/* text */.Qq)(tool) ?? "spawn_agent", { prompt: item.prompt }, at);
    if (type !== "mcp_tool_call")
        return undefined;
    return (0,calls/* startedCall */.MO)(id, `mcp__${(0,loose/* text */.Qq)(server)}__${(0,loose/* text */.Qq)(tool)}`, (0,loose/* fields */.OA)(item.arguments), at);
}
function execEnding({ status, exit_code, aggregated_output, result, error }) {
    const exit = (0,loose/* number */.ai)(exit_code);
    const said = (0,loose/* text */.Qq)(aggregated_output) ?? (0,loose/* text */.Qq)((0,loose/* fields */.OA)(error).message) ?? (0,loose/* prose */.CS)((0,loose/* fields */.OA)(result).content);
    return {
        status: status === "declined" ? "denied" : status === "failed" || exit ? "failed" : "ok",
        result: said,
        exit,
    };
}
function fromExecItem(item, done, at) {
    if (item.type === "agent_message")
        return done ? [REPLY, { type: "say", text: (0,loose/* text */.Qq)(item.text) ?? "" }] : [];
    if (item.type === "todo_list") {
        const todos = (0,loose/* records */.V0)(item.items).map((todo) => ({
            content: (0,loose/* text */.Qq)(todo.text) ?? "",
            status: todo.completed ? "completed" : "pending",
        }));
        return [{ type: "todos", todos }];
    }
    const call = execCall(item, at);
    if (!call)
        return [];
    const ended = done ? [{ type: "result", id: call.id, ending: execEnding(item) }] : [];
    return [REPLY, { type: "call", call }, ...ended];
}
/** A line of `codex exec --json`. */
function fromExec(line, at, known) {
    const { input_tokens, output_tokens } = (0,loose/* fields */.OA)(line.usage);
    if (line.type === "thread.started")
        return [CODEX, { type: "about", about: { id: (0,loose/* text */.Qq)(line.thread_id) } }];
    if (line.type === "turn.started")
        return [CODEX, { type: "prompt" }];
    if (line.type === "turn.completed") {
        return [{ type: "usage", usage: { tokens: (0,loose/* sum */.cz)(input_tokens, output_tokens) } }, events/* FINISHED */.BL];
    }
    if (line.type === "turn.failed")
        return [failure((0,loose/* fields */.OA)(line.error))];
    if (line.type === "error" && known.source === "codex")
        return fromEvent({ ...line, type: "stream_error" });
    if (!(0,loose/* text */.Qq)(line.type)?.startsWith("item."))
        return undefined;
    return [CODEX, ...fromExecItem((0,loose/* fields */.OA)(line.item), line.type === "item.completed", at)];
}
/** Nothing if the line is not Codex's. */
function codexEvents(line, at, known) {
    const { type, payload } = line;
    if (!(0,json/* isMapping */.p)(payload)) {
        // Early releases wrote the header and the items bare.
        if (type === undefined && "instructions" in line)
            return [CODEX, ...fromMeta(line, known)];
        return fromItem(line, at, known) ?? fromExec(line, at, known);
    }
    if (type === "session_meta")
        return [CODEX, ...fromMeta(payload, known)];
    if (type === "turn_context")
        return [{ type: "about", about: { directory: (0,loose/* text */.Qq)(payload.cwd) } }];
    if (type === "response_item")
        return [CODEX, ...(fromItem(payload, at, known) ?? [])];
    if (type === "event_msg")
        return [CODEX, ...fromEvent(payload)];
    return type === "compacted" ? [{ type: "compaction" }] : undefined;
}

// EXTERNAL MODULE: ./build/adapters/transcripts/lines.js
var transcripts_lines = __webpack_require__(97262);
;// CONCATENATED MODULE: ./build/adapters/transcripts/scan.js












/** The most that is read again to have an unfinished session's latest calls, unless an earlier one still runs. */
const LONGEST_TAIL = 4 * model_limits/* MIB */.D6;
const HEAD_BYTES = 1024;
const LONGEST_TITLE_LINE = 4096;
const cursorSchema = schemas/* object */.Ikc({
    /** `digest` covers the file up to here. */
    offset: schemas/* int */.Whr().min(0),
    /** Where its latest calls begin. */
    tail: schemas/* int */.Whr().min(0),
    /** To know it from another file put in its place. */
    head: schemas/* string */.YjP(),
    modifiedAt: schemas/* number */.aig(),
    /** Where its title is. Strangers may be able to read state, so the title itself stays in the file. */
    titleAt: schemas/* int */.Whr().min(0).optional(),
    digest: digest/* digestSchema */.er,
});
async function headOf(file, offset) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(offset, HEAD_BYTES)), { position: 0 });
    return (0,calls/* digestOf */.ol)(buffer.subarray(0, bytesRead));
}
async function readTitle(path, position) {
    let file;
    try {
        file = await (0,promises_.open)(path);
        const { buffer, bytesRead } = await file.read(Buffer.alloc(LONGEST_TITLE_LINE), { position });
        return (0,claude_code/* titleIn */.E)((0,loose/* fields */.OA)((0,json/* parseJson */.q)(buffer.toString("utf8", 0, bytesRead).split("\n", 1).join())));
    }
    catch (error) {
        throw (0,find/* unreadable */.O)(path, error);
    }
    finally {
        await file?.close();
    }
}
/** One pass over what a file has gained since `before`. */
class Scan {
    conversation = new conversation/* Conversation */.s((0,digest/* freshDigest */.Rt)());
    cursor;
    /** Of the new lines. */
    skipped = { garbled: 0, oversized: 0 };
    /** There is more than this cycle could read. */
    cutShort = false;
    /** Another file has taken the place of the one that `before` was for. */
    replaced = false;
    #file;
    #before;
    #since;
    #offset = 0;
    #lastEvent;
    #titleAt;
    constructor(file, before, since) {
        this.#file = file;
        this.#before = before;
        this.#since = since;
    }
    /** Gives the calls that ended in the new part, and then those that still run. */
    async *calls(outOfTime = () => false) {
        const { path, size, modifiedAt } = this.#file;
        let file;
        try {
            file = await (0,promises_.open)(path);
            const known = this.#before;
            const before = known && known.offset <= size && known.head === (await headOf(file, known.offset)) ? known : undefined;
            if (before)
                this.conversation = new conversation/* Conversation */.s(before.digest);
            this.replaced = before !== known;
            this.#offset = before?.offset ?? 0;
            this.#titleAt = before?.titleAt;
            const end = Math.min(size, this.#offset + model_limits/* LIMITS */.b1.transcriptBytes);
            const isNew = (call) => before !== undefined || (call.endedAt ?? call.startedAt) >= this.#since;
            this.cutShort = end < size;
            for await (const lines of (0,transcripts_lines/* linesOf */.D)(file, Math.min(before?.tail ?? 0, this.#offset), end)) {
                for (const call of lines.flatMap((line) => this.#take(line)))
                    if (isNew(call))
                        yield call;
                const midway = this.#offset < end && lines.at(-1)?.end === this.#offset;
                if (!midway || !outOfTime())
                    continue;
                this.cutShort = true;
                break;
            }
            yield* this.conversation.running.filter(({ startedAt }) => startedAt >= this.#since);
            const offset = this.#offset;
            const tail = this.conversation.resumeFrom(offset - LONGEST_TAIL) ?? this.#lastEvent ?? offset;
            const [head, { digest }] = [await headOf(file, offset), this.conversation];
            this.cursor = { offset, tail, head, modifiedAt, titleAt: this.#titleAt, digest };
        }
        catch (error) {
            throw error instanceof Error && "syscall" in error ? (0,find/* unreadable */.O)(path, error) : error;
        }
        finally {
            await file?.close();
        }
    }
    #take({ start, end, bytes, terminated }) {
        const fresh = end > this.#offset;
        const content = bytes?.toString();
        const line = content === undefined ? undefined : (0,json/* parseJson */.q)(content);
        // A line that is still being written is left for the next cycle.
        if (!terminated && bytes && !(0,json/* isMapping */.p)(line))
            return [];
        this.#offset = Math.max(this.#offset, end);
        if (!(0,json/* isMapping */.p)(line)) {
            if (fresh && content?.trim() !== "")
                this.skipped[bytes ? "garbled" : "oversized"]++;
            return [];
        }
        if (fresh && (0,claude_code/* titleIn */.E)(line) !== undefined)
            this.#titleAt = start;
        const at = (0,loose/* moment */.n$)(line.timestamp) ?? this.#file.modifiedAt;
        const { about } = this.conversation.digest;
        const happenings = codexEvents(line, at, about) ?? (0,claude_code/* claudeCodeEvents */.f)(line, at, about) ?? [];
        if (happenings.some(({ type }) => type !== "about" && type !== "usage" && type !== "end"))
            this.#lastEvent = start;
        return happenings.flatMap((happening) => this.conversation.take({ at, ...happening }, fresh, start));
    }
}

;// CONCATENATED MODULE: ./build/adapters/transcripts/reader.js














/** New calls are held for this much of all files. Past it, they are streamed again for each audit that wants them. */
const HELD_BYTES = 16 * model_limits/* MIB */.D6;
/** A few files from before the look-back are read too, so that a quiet fleet does not look like none. */
const OLDER = { files: 20, bytes: 16 * model_limits/* MIB */.D6 };
/** The rest of the cycle is for streaming again, and for responding. */
const READING_TIME = model_limits/* LIMITS */.b1.cycleTime / 3;
const FORMATS = "Point transcripts at ~/.claude/projects, ~/.codex/sessions or a file that either wrote: one JSON object a line, in UTF-8.";
function idOf({ path }, cursor) {
    return cursor?.digest.about.id ?? (0,external_node_path_.basename)(path, (0,external_node_path_.extname)(path)).replace(/^rollout-.{19}-/, "");
}
function chosen(files, since) {
    const left = { ...OLDER };
    return files.filter(({ named, modifiedAt, size }) => {
        if (named || modifiedAt >= since)
            return true;
        if (left.files === 0 || size > left.bytes)
            return false;
        left.files--;
        left.bytes -= size;
        return true;
    });
}
function problemsOf({ skipped, cutShort }, { path }) {
    const limits = `${model_limits/* LIMITS */.b1.transcriptBytes / model_limits/* MIB */.D6} MiB from one file, or ${READING_TIME / time/* SECOND */.Z2} s of reading,`;
    return [
        skipped.garbled > 0 && `Skipped ${(0,words/* count */.U9)(skipped.garbled, "line")} of ${(0,external_node_path_.basename)(path)}: not JSON in UTF-8.`,
        skipped.oversized > 0 &&
            `Skipped ${(0,words/* count */.U9)(skipped.oversized, "line")} of ${(0,external_node_path_.basename)(path)}: over the limit of ${model_limits/* LIMITS */.b1.lineBytes / model_limits/* MIB */.D6} MiB.`,
        cutShort && `Over the limit of ${limits} in a cycle. With state, the next cycle reads on.`,
    ].filter((problem) => problem !== false);
}
async function withTitle(reading) {
    const { file, session, cursor, gaps } = reading;
    if (!session || cursor?.titleAt === undefined)
        return reading;
    const title = await (0,model_errors/* attempt */.CD)(readTitle(file.path, cursor.titleAt));
    if ((0,model_errors/* failed */.gz)(title))
        return { ...reading, gaps: [...gaps, { session: session.id, reason: title.message }] };
    return { ...reading, session: { ...session, title } };
}
/** Claude Code's and Codex's files, under `paths`. It serves one cycle. */
class TranscriptReader {
    #paths;
    #find = (0,collections/* once */.Oo)(() => (0,find/* findTranscripts */.d)(this.#paths));
    #remotesOf = (0,collections/* memoise */.y3)(git_files/* remotesOf */.xY);
    #readings = new Map();
    #inFlight = (0,p_limit/* default */.A)(model_limits/* LIMITS */.b1.inFlight);
    #clock;
    #deadline = (0,collections/* once */.Oo)(() => this.#clock() + READING_TIME);
    #held = 0;
    constructor(paths, clock = Date.now) {
        this.#paths = paths;
        this.#clock = clock;
    }
    async read(cursors, since) {
        const { files, problems } = await this.#find();
        // A file's own time follows this machine's clock, even when the cycle is run as of a later time.
        const wanted = chosen(files, Math.min(since, this.#clock() - time/* DAY */.d_));
        const keyOf = ({ path }) => (0,calls/* digestOf */.ol)(path);
        const readings = await Promise.all(wanted
            .slice(0, model_limits/* LIMITS */.b1.sessions)
            .map((file) => this.#read(file, cursorSchema.safeParse(cursors[keyOf(file)]).data, since)));
        const errors = [...problems, ...(wanted.length > model_limits/* LIMITS */.b1.sessions ? [(0,model_errors/* overLimit */.W1)(model_limits/* LIMITS */.b1.sessions, "sessions")] : [])];
        const gaps = [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)];
        const bySession = (0,collections/* groupBy */.$z)(readings, ({ session }) => session?.id);
        const sessions = [...bySession.values()].flatMap(([newest]) => newest.session ?? []);
        const strangers = bySession.get(undefined)?.filter(({ file }) => file.size > 0) ?? [];
        const names = strangers.map(({ file }) => (0,external_node_path_.basename)(file.path));
        const unknown = `Found no Claude Code or Codex session in ${(0,words/* listOf */.c3)(names, 3)}. ${FORMATS}`;
        if (sessions.length === 0 && errors[0])
            throw errors[0];
        if (sessions.length === 0 && strangers.length > 0)
            throw new model_errors/* WatchdogError */.Mb([unknown, gaps[0]?.reason].join(" ").trim());
        const notes = [
            ...(strangers.length > 0 ? [unknown] : []),
            ...(sessions.length === 0 ? [`There is no recent session in ${(0,words/* listOf */.c3)(this.#paths)}. ${FORMATS}`] : []),
        ];
        // What could not be listed this time keeps its place.
        const kept = errors.length > 0 ? cursors : {};
        return {
            sessions,
            gaps: [...gaps, ...notes.map((reason) => ({ session: "transcripts", reason, harmless: true }))],
            cursors: { ...kept, ...Object.fromEntries(readings.map(({ file, cursor }) => [keyOf(file), cursor])) },
            async *newCalls(sessionId) {
                for (const { calls } of bySession.get(sessionId) ?? [])
                    yield* calls();
            },
        };
    }
    /** Audits that are equally far along share one read. */
    #read(file, before, since) {
        const key = JSON.stringify([file.path, before, since]);
        const reading = this.#readings.get(key) ?? this.#inFlight(() => this.#scan(file, before, since).then(withTitle));
        this.#readings.set(key, reading);
        return reading;
    }
    async #scan(file, before, since) {
        if (before?.offset === file.size && before.modifiedAt === file.modifiedAt) {
            const session = this.#session(file, before, new conversation/* Conversation */.s(before.digest), since);
            if (!session || !(0,model_session/* unfinished */.M1)(session.state))
                return { file, session, cursor: before, gaps: [], calls: () => [] };
        }
        const added = Math.max(0, file.size - (before?.offset ?? 0));
        const held = this.#held + added <= HELD_BYTES ? [] : undefined;
        if (held)
            this.#held += added;
        const scan = new Scan(file, before, since);
        const run = async () => {
            for await (const call of scan.calls(() => this.#deadline() < this.#clock())) {
                if (!scan.replaced)
                    held?.push(call);
            }
        };
        const outcome = await (0,model_errors/* attempt */.CD)(run());
        const { cursor = before } = scan;
        const reasons = (0,model_errors/* failed */.gz)(outcome) ? [outcome.message] : problemsOf(scan, file);
        const session = this.#session(file, cursor, scan.conversation, since);
        const again = () => new Scan({ ...file, size: cursor?.offset ?? 0 }, before, since).calls();
        const whole = !(0,model_errors/* failed */.gz)(outcome) && !scan.cutShort;
        // A bad line in a session from before the look-back hides nothing that would be judged.
        const harmless = whole && session !== undefined && Math.max(session.lastActiveAt, file.modifiedAt) < since;
        return {
            file,
            session: session && !whole ? { ...session, state: "unknown", recent: [] } : session,
            cursor,
            gaps: reasons.map((reason) => ({ session: idOf(file, cursor), reason, harmless })),
            calls: () => ((0,model_errors/* failed */.gz)(outcome) ? [] : held && !scan.replaced ? held : again()),
        };
    }
    #session(file, cursor, conversation, since) {
        const { about, state, activeAt } = conversation.digest;
        if (activeAt === undefined)
            return undefined;
        const question = state === "working" ? conversation.running.find(({ kind }) => kind === "question") : undefined;
        const abandoned = (0,model_session/* unfinished */.M1)(state) && activeAt < since;
        const asked = (0,loose/* text */.Qq)((0,loose/* records */.V0)(question?.input.questions)[0]?.question) ?? (0,loose/* prose */.CS)(question?.input.plan);
        return {
            ...conversation.standing(abandoned ? "idle" : question ? "blocked" : state, activeAt),
            id: idOf(file, cursor),
            source: about.source ?? "claude-code",
            remotes: about.remote ? [about.remote, ...this.#remotesOf(about.directory)] : this.#remotesOf(about.directory),
            blocked: question && !abandoned ? { on: "question", what: asked, since: question.startedAt } : undefined,
        };
    }
}


/***/ })

};
