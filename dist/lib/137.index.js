export const id = 137;
export const ids = [137];
export const modules = {

/***/ 26633:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ez: () => (/* binding */ withoutRolloutPrefix),
/* harmony export */   P0: () => (/* binding */ sessionIdOf),
/* harmony export */   z_: () => (/* binding */ findProcesses)
/* harmony export */ });
/* unused harmony export parseCommandLine */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _analysis_shell_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26804);
/* harmony import */ var _model_machine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4323);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2695);
/* harmony import */ var _host_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95365);





const EXECUTABLE = /^codex(?:-(?:x86_64|aarch64)-[\w-]+)?$/;
const SERVER_COMMAND = /^(?:app-server|mcp-server|exec-server|remote-control)$/;
const HEADLESS_COMMAND = /^(?:exec|e|review)$/;
const INTERACTIVE_COMMAND = /^(?:resume|fork|agents)$/;
const TOOL_COMMAND = /^(?:login|logout|mcp|plugin|completion|sandbox|debug|doctor|apply|cloud|features|queue|(?:un)?archive|delete|update|help)$/;
const COMMANDS = [SERVER_COMMAND, HEADLESS_COMMAND, INTERACTIVE_COMMAND, TOOL_COMMAND];
const NAMING_OPTIONS = "-C --cd -p --profile -m --model -i --image --add-dir --enable --disable --env";
function withoutRolloutPrefix(name) {
    return name.replace(/^rollout-.{19}-/, "");
}
function sessionIdOf(rollout) {
    return withoutRolloutPrefix((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(rollout, ".jsonl"));
}
function parseCommandLine(argv) {
    const parsed = (0,_analysis_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(argv.slice(1), NAMING_OPTIONS);
    const command = parsed.operands.find((word) => COMMANDS.some((pattern) => pattern.test(word))) ?? "";
    return { command, cd: (0,_analysis_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(parsed, "-C --cd").at(-1) || "." };
}
async function describeProcess(process, home, host) {
    const { pid, argv, terminal } = process;
    const ownFiles = (await (0,_host_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .openFilesOf */ .JI)(pid))?.filter((path) => path.startsWith(`${home}/`)) ?? [];
    const env = (0,_host_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .variablesOf */ .ht)(pid);
    const itsHome = env && (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(env.CODEX_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME ?? "", ".codex"));
    if (ownFiles.length === 0 && itsHome !== home)
        return undefined;
    const threadIds = ownFiles.filter((path) => /\/rollout-[^/]+\.jsonl$/.test(path)).map(sessionIdOf);
    const { command, cd } = parseCommandLine(argv);
    const role = SERVER_COMMAND.test(command) ? "server" : HEADLESS_COMMAND.test(command) ? "headless" : "interactive";
    const isClient = (0,_model_machine_js__WEBPACK_IMPORTED_MODULE_4__/* .hasTerminal */ .hr)(process) && !TOOL_COMMAND.test(command) && EXECUTABLE.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(argv[0] ?? ""));
    if (role === "interactive" && threadIds.length === 0 && !isClient)
        return undefined;
    const title = host.panes.find((pane) => !pane.dead && pane.terminal === terminal)?.title;
    const folder = await (0,_host_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(pid);
    return { pid, process, role, threadIds, title, directory: folder && (0,_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, cd)) };
}
async function findProcesses(home, host) {
    const candidates = [...(host.processes?.values() ?? [])].filter(({ executable }) => EXECUTABLE.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(executable)));
    const described = await Promise.all(candidates.map((process) => describeProcess(process, home, host)));
    return described.filter((one) => one !== undefined);
}


/***/ }),

/***/ 79299:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GU: () => (/* binding */ asTime),
/* harmony export */   Nt: () => (/* binding */ asObjects),
/* harmony export */   Wg: () => (/* binding */ asCount),
/* harmony export */   Ye: () => (/* binding */ sumNumbers),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   oJ: () => (/* binding */ asString),
/* harmony export */   yO: () => (/* binding */ textOfContent)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25666);

function asObject(value) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .p)(value) ? value : {};
}
function asObjects(value) {
    return Array.isArray(value) ? value.filter(_text_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .p) : [];
}
function asString(value) {
    return typeof value === "string" ? value : undefined;
}
function asNumber(value) {
    return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}
function sumNumbers(...values) {
    return values.reduce((total, value) => total + (asNumber(value) ?? 0), 0);
}
function asCount(value) {
    return asNumber(value) ?? Number.NaN;
}
function asTime(value) {
    return typeof value === "string" || typeof value === "number" ? asNumber(new Date(value).getTime()) : undefined;
}
function textOfContent(content) {
    const blocks = asObjects(content).flatMap((block) => asString(block.text) ?? []);
    return asString(content) ?? blocks.join("\n");
}


/***/ }),

/***/ 94863:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WD: () => (/* binding */ AGENT_PROGRAMS),
  xK: () => (/* binding */ DEFAULT_PROGRAM),
  Nn: () => (/* binding */ eventsOfLine),
  be: () => (/* binding */ formatOf),
  qU: () => (/* binding */ programNamed),
  uX: () => (/* binding */ titleOfLine)
});

// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/discovery.js
var discovery = __webpack_require__(83972);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/machine.js
var machine = __webpack_require__(4323);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var processes = __webpack_require__(95365);
;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/discovery.js












const program = "claude-code";
const MAX_FILE_BYTES = 64 * limits/* KIB */.nH;
const TAIL_BYTES = limits/* MIB */.D6;
const LISTED_AFTER_GONE = 7 * model_time/* DAY */.d_;
const WAITING_ON = new Map([
    ["permission prompt", "permission"],
    ["dialog open", "dialog"],
]);
function statusOf({ status, waitingFor, statusUpdatedAt }) {
    if (status === "busy" || status === "idle")
        return { is: status };
    if (status === "shell")
        return { is: "idle" };
    if (status !== "waiting")
        return undefined;
    return { is: "waiting", on: WAITING_ON.get(waitingFor) ?? "question", since: (0,json_access/* asTime */.GU)(statusUpdatedAt) };
}
function isFromElsewhere({ pidDomain }) {
    const [, machine, namespace] = /^linux:(\w*):(pid:\[\d+\])$/.exec((0,json_access/* asString */.oJ)(pidDomain) ?? "") ?? [];
    if (namespace === undefined)
        return false;
    const ownMachine = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readFileSync)("/etc/machine-id", "utf8").trim());
    const isOtherMachine = Boolean(machine && ownMachine && machine !== ownMachine);
    return isOtherMachine || namespace !== (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readlinkSync)("/proc/self/ns/pid"));
}
function isNamedClaude({ executable, argv }) {
    return [executable, ...argv.slice(0, 2)].some((path) => /(?:^|\/)claude(?:-code)?(?:$|[/.])/.test(path));
}
function certaintyOf(process, { procStart }) {
    const { birth = "" } = process;
    const start = String(procStart ?? "").replace(/\s+/g, " ");
    if (start && birth.split("+").at(-1) === start)
        return "sure";
    if (/^\d+$/.test(start) && birth.includes("+"))
        return undefined;
    return isNamedClaude(process) ? "likely" : undefined;
}
function lastPaneOf({ tmux }, pid, { panes }) {
    const named = panes.filter(({ session, window, id }) => `${session}:${window}.${id}` === tmux);
    const own = panes.find((pane) => pane.dead && pane.pid === pid && (0,json_access/* asString */.oJ)(tmux)?.endsWith(`.${pane.id}`));
    if (own)
        return (0,discovery/* paneLink */.l)(own, "sure");
    return named.length === 1 && named[0] ? (0,discovery/* paneLink */.l)(named[0], "likely") : undefined;
}
function readRecord(folder, name, host) {
    const [path, label, pid] = [(0,external_node_path_.join)(folder, name), `sessions/${name}`, Number.parseInt(name, 10)];
    const unknown = (cause) => ({
        program,
        presence: "unknown",
        cause,
        process: { pid, certainty: "likely" },
    });
    let file;
    try {
        if (host.at - (0,external_node_fs_.statSync)(path).mtimeMs > LISTED_AFTER_GONE && (0,processes/* hasExited */.uR)(pid))
            return undefined;
        file = (0,json_access/* asObject */.eB)((0,json/* parseJson */.q)((0,files/* readBoundedFile */.Mv)(path, MAX_FILE_BYTES).toString()));
    }
    catch (error) {
        return (0,files/* isMissing */.b2)(error)
            ? undefined
            : unknown(`Could not read ${label} (${(0,files/* causeOf */.rl)(error)}). Check its permissions.`);
    }
    const [id, status] = [(0,json_access/* asString */.oJ)(file.sessionId), statusOf(file)];
    const unknownFormat = `${label} is damaged, or in a newer format. Update agent-watchdog.`;
    if (!id || (0,json_access/* asNumber */.i)(file.pid) !== pid)
        return unknown(unknownFormat);
    const headless = (0,json_access/* asString */.oJ)(file.entrypoint)?.startsWith("sdk");
    const about = { program, session: { id, certainty: "sure" }, directory: (0,json_access/* asString */.oJ)(file.cwd), headless };
    const unknownSession = (cause) => ({ ...about, presence: "unknown", cause });
    if (isFromElsewhere(file))
        return unknownSession("It was started in another container or on another machine. Run the watchdog there.");
    if (!host.processes)
        return unknownSession("The processes could not be listed. Check that ps works.");
    const process = host.processes.get(pid);
    if (process) {
        const certainty = certaintyOf(process, file);
        if (!certainty)
            return unknownSession(`Its pid ${pid} is now another process's. Delete the stale ${label}.`);
        const running = { ...about, process: { pid, birth: process.birth, certainty } };
        if (!status && file.status !== undefined)
            return { ...running, presence: "unknown", cause: unknownFormat };
        return { ...running, presence: "running", status };
    }
    if (!(0,processes/* hasExited */.uR)(pid))
        return unknownSession(`Process ${pid} has only just started, or is another user's.`);
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    if (!status && file.status !== undefined)
        return unknownSession(unknownFormat);
    return {
        ...about,
        presence: "killed",
        status,
        process: { pid, certainty: "sure" },
        lastPane: lastPaneOf(file, pid, host),
    };
}
async function readStartingRecords(names, host) {
    const pids = new Set(names.flatMap((name) => /^(\d{1,9})\.\w+\.key$/.exec(name)?.[1] ?? []));
    const starting = [...pids]
        .filter((pid) => !names.includes(`${pid}.json`))
        .flatMap((pid) => host.processes?.get(Number(pid)) ?? [])
        .filter((process) => (0,machine/* hasTerminal */.hr)(process) && isNamedClaude(process));
    return Promise.all(starting.map(async ({ pid, birth }) => ({
        program,
        presence: "running",
        process: { pid, birth, certainty: "likely" },
        directory: await (0,processes/* folderOf */.yS)(pid),
    })));
}
async function readRecords(home, host) {
    const folder = (0,external_node_path_.join)(home, "sessions");
    try {
        const names = (0,external_node_fs_.readdirSync)(folder);
        const pidFiles = names.filter((name) => /^\d{1,9}\.json$/.test(name));
        const started = pidFiles.flatMap((name) => readRecord(folder, name, host) ?? []);
        return [...started, ...(await readStartingRecords(names, host))];
    }
    catch (error) {
        if ((0,files/* causeOf */.rl)(error) === "ENOENT")
            return [];
        const cause = `Could not read Claude Code's sessions folder (${(0,files/* causeOf */.rl)(error)}). Check its permissions.`;
        return [{ program, presence: "unknown", cause }];
    }
}
function readEnding({ transcript }) {
    const tail = (0,errors/* ignoreErrors */.yO)(() => (0,files/* readEdge */.yc)(transcript, "end", TAIL_BYTES)) ?? "";
    const lines = tail.split("\n").filter((line) => !line.includes('"type":"tool_result"'));
    const last = (pattern) => lines.findLast((line) => pattern.test(line)) ?? "";
    return {
        isOrderly: last(/"type":"(?:user|assistant|cost-state)"/).includes('"type":"cost-state"'),
        headless: last(/"entrypoint":"/).includes('"entrypoint":"sdk'),
    };
}
function recordWithoutProcess(session, left) {
    if (!left && !(0,model_session/* isUnfinished */.ui)(session.state))
        return undefined;
    const { isOrderly, headless } = readEnding(session);
    const about = { program, session: { id: session.id, certainty: "sure" }, headless };
    if (isOrderly)
        return { ...about, presence: "exited" };
    return left ?? { ...about, presence: "unknown", cause: "No process has this session, and no exit is recorded." };
}
const claudeCodeDiscovery = {
    homeVariable: "CLAUDE_CONFIG_DIR",
    homeName: ".claude",
    formerHomeName: ".config/claude",
    transcriptFolder: "projects",
    sessionIdOf: (transcript) => (0,external_node_path_.basename)(transcript, ".jsonl"),
    async survey(home, host) {
        const records = await readRecords(home, host);
        const recordsOf = (id) => records.filter(({ session }) => session?.id === id);
        return {
            sessionIds: records.flatMap(({ session }) => session?.id ?? []),
            openIds: records.flatMap(({ session, presence }) => (presence === "running" && session?.id) || []),
            recordsFor(sessions) {
                const unheld = sessions.filter(({ id, parentId }) => !parentId && recordsOf(id).every(({ presence }) => presence === "killed"));
                const others = records.filter(({ session }) => !unheld.some(({ id }) => id === session?.id));
                return [...others, ...unheld.flatMap((one) => recordWithoutProcess(one, recordsOf(one.id).at(-1)) ?? [])];
            },
        };
    },
};

// EXTERNAL MODULE: ./build/model/session-events.js
var session_events = __webpack_require__(67662);
// EXTERNAL MODULE: ./build/adapters/agents/tool-calls.js
var tool_calls = __webpack_require__(38104);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/spend.js
var spend = __webpack_require__(84746);
;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/usage.js






const NO_MODEL = "<synthetic>";
const MODEL_TOKENS = ["inputTokens", "outputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"];
const WINDOW_NAMES = { five_hour: "5-hour", seven_day: "7-day" };
const HEAD_BYTES = 512;
const WITHOUT_USAGE = /"type":"(?:user","message":\{"role":"user"|(?:bash|hook|mcp)_progress")|"data":\{"message":\{"type":"user"/;
const WITH_USAGE = /"(?:assistant|total_cost_usd|cost-state|rate_limit_event|customTitle)"/;
function mayHoldUsage(line) {
    const head = line.toString("latin1", 0, HEAD_BYTES);
    if (head.includes('"assistant"'))
        return true;
    return !WITHOUT_USAGE.test(head) && WITH_USAGE.test(line.toString("latin1"));
}
function countsOf(usage, id, model, line) {
    return {
        id,
        requestId: (0,json_access/* asString */.oJ)(line.requestId) || undefined,
        model: model && usage.speed === "fast" ? `${model}-fast` : model,
        input: (0,json_access/* asCount */.Wg)(usage.input_tokens),
        output: (0,json_access/* asCount */.Wg)(usage.output_tokens),
        cacheRead: (0,json_access/* asCount */.Wg)(usage.cache_read_input_tokens ?? 0),
        cacheWrite: (0,json_access/* asCount */.Wg)(usage.cache_creation_input_tokens ?? 0),
        cacheWriteOneHour: (0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(usage.cache_creation).ephemeral_1h_input_tokens),
        webSearches: (0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(usage.server_tool_use).web_search_requests),
        lineId: (0,json_access/* asString */.oJ)(line.uuid),
    };
}
function requestsOf(line) {
    const { id: messageId, model, usage } = (0,json_access/* asObject */.eB)(line.message);
    if (model === NO_MODEL || (usage === undefined && model === undefined))
        return [];
    const id = (0,json_access/* asString */.oJ)(messageId) || (0,json_access/* asString */.oJ)(line.requestId);
    const requests = [countsOf((0,json_access/* asObject */.eB)(usage), id, (0,json_access/* asString */.oJ)(model), line)];
    for (const step of (0,json_access/* asObjects */.Nt)((0,json_access/* asObject */.eB)(usage).iterations))
        if (step.type === "advisor_message")
            requests.push(countsOf(step, id && `${id} advisor ${requests.length}`, (0,json_access/* asString */.oJ)(step.model), line));
    return requests;
}
function knownTokensIn({ input, output, cacheRead, cacheWrite }) {
    const counts = [input, output, cacheRead, cacheWrite].filter((count) => !Number.isNaN(count));
    const isPlausible = counts.every((count) => count >= 0) && (0,collections/* sum */.cz)(counts) <= limits/* LIMITS */.b1.requestTokens;
    return counts.length > 0 && isPlausible ? (0,collections/* sum */.cz)(counts) : undefined;
}
function nestedRequestsOf({ data }) {
    const { message, agentId } = (0,json_access/* asObject */.eB)(data);
    return subagentRequestsOf((0,json_access/* asObject */.eB)(message), (0,json_access/* asString */.oJ)(agentId));
}
function subagentRequestsOf(line, agentId = (0,json_access/* asString */.oJ)(line.agentId)) {
    return requestsOf(line).map((request) => ({ ...request, isSubagent: true, child: agentId && `agent-${agentId}` }));
}
function plainRequestsOf(line, { parentId, format }) {
    if (format || line.forkedFrom || line.isApiErrorMessage || line.error)
        return undefined;
    if (line.type === "progress")
        return nestedRequestsOf(line);
    if (line.type !== "assistant" || line.parent_tool_use_id)
        return undefined;
    return line.isSidechain === true && !parentId ? subagentRequestsOf(line) : requestsOf(line);
}
function sumOverModels(models, fields) {
    return (0,json_access/* sumNumbers */.Ye)(...(0,json_access/* asObjects */.Nt)(Object.values((0,json_access/* asObject */.eB)(models))).flatMap((one) => fields.map((field) => one[field])));
}
function runUsageOf({ usage, modelUsage, model_usage_since_last_result, total_cost_usd }) {
    const { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens } = (0,json_access/* asObject */.eB)(usage);
    const tokens = (0,json_access/* sumNumbers */.Ye)(input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens);
    const [model] = Object.keys((0,json_access/* asObject */.eB)(modelUsage));
    const own = model_usage_since_last_result;
    if ((0,json/* isMapping */.p)(own))
        return { tokens, model, costUsd: sumOverModels(own, ["costUSD"]), familyTokens: sumOverModels(own, MODEL_TOKENS) };
    const costUsd = total_cost_usd === undefined ? undefined : (0,json_access/* asCount */.Wg)(total_cost_usd);
    return { tokens, model, costUsd, paidTokens: sumOverModels(modelUsage, MODEL_TOKENS) };
}
function sessionTotalOf({ totalCostUSD, modelUsage, hasUnknownModelCost }) {
    if (hasUnknownModelCost === true || totalCostUSD === undefined)
        return undefined;
    return { costUsd: (0,json_access/* asCount */.Wg)(totalCostUSD), tokens: sumOverModels(modelUsage, MODEL_TOKENS) || undefined };
}
function quotaOf({ rateLimitType, utilization, resetsAt: seconds }) {
    const limit = /^\w{1,40}$/.exec((0,json_access/* asString */.oJ)(rateLimitType) ?? "")?.[0];
    const [usedPercent, resetsAt] = [100 * (0,json_access/* sumNumbers */.Ye)(utilization), (0,json_access/* asTime */.GU)((0,json_access/* sumNumbers */.Ye)(seconds) * model_time/* SECOND */.Z2)];
    if (!limit || !resetsAt)
        return undefined;
    const name = Object.hasOwn(WINDOW_NAMES, limit) ? (WINDOW_NAMES[limit] ?? limit) : limit;
    return { limit, windows: usedPercent >= spend/* QUOTA_NEARING_PERCENT */.AN ? [{ name, usedPercent, resetsAt }] : [] };
}

;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/events.js






const DENIAL = /^(?:<tool_use_error>)?(?:Error: )?(?:The user doesn't want to (?:proceed|take this action)|Permission (?:to use [\s\S]* (?:has been|was) denied|for this [\w ]{1,30} (?:has been|was) denied)|Claude requested permissions? to|This (?:Bash )?command (?:requires approval|contains multiple operations)|PreToolUse:\S+ hook (?:blocking )?error|Hook PreToolUse:\S+ denied|.{0,40}denied by your permission settings)/;
const CANCELLATION = /^<tool_use_error>(?:Sibling tool call errored|Cancelled: parallel tool call)/;
const LOCAL_COMMAND = /^\s*<(?:command-(?:name|message)|local-command-|bash-(?:input|stdout|stderr))/;
const BOOKKEEPING = /^(?:attachment|progress|queue-operation|api-request|file-history|pr-link|stream_event|tool_)/;
function isStreamLine({ sessionId, session_id }) {
    return sessionId === undefined && session_id !== undefined;
}
function diffOf({ structuredPatch }) {
    const lines = (0,json_access/* asObjects */.Nt)(structuredPatch).flatMap((hunk) => (Array.isArray(hunk.lines) ? hunk.lines : []));
    return lines.filter((line) => typeof line === "string").join("\n") || undefined;
}
function isMarkedAsRefused(line, { tool_use_id }) {
    const meta = (0,json_access/* asObjects */.Nt)(line.tool_result_meta).find(({ id }) => id === tool_use_id);
    const { decision } = (0,json_access/* asObject */.eB)(line.permissionDecision ?? meta?.permission_decision);
    return decision === "reject" || (decision === undefined && (0,json_access/* asString */.oJ)(line.toolDenialKind) !== undefined);
}
function callResultOf(block, details, line) {
    const result = (0,json_access/* textOfContent */.yO)(block.content);
    if (block.is_error !== true)
        return { status: "ok", result, omittedHash: (0,tool_calls/* hashImages */.Zh)(block.content), diff: diffOf(details) };
    if (CANCELLATION.test(result))
        return { status: "failed", result, isCancelled: true };
    const exit = /^(?:Error: )?Exit code (\d{1,9})/.exec(result)?.[1];
    const isDenied = isMarkedAsRefused(line, block) || DENIAL.test(result);
    return { status: isDenied ? "denied" : "failed", result, exit: exit ? Number(exit) : undefined };
}
function automaticOriginOf({ origin, promptSource, isSynthetic }, text) {
    if (/^\s*\w+ hook feedback/.test(text))
        return "hook";
    const { kind = "human" } = (0,json_access/* asObject */.eB)(origin);
    const isAutomatic = kind !== "human" || promptSource === "system" || isSynthetic === true || /^\s*<task-notification>/.test(text);
    return isAutomatic ? "program" : undefined;
}
function userEvents(line, fromSubagent) {
    const { content } = (0,json_access/* asObject */.eB)(line.message);
    const details = (0,json_access/* asObject */.eB)(line.toolUseResult ?? line.tool_use_result);
    const results = (0,json_access/* asObjects */.Nt)(content).flatMap((block) => {
        if (block.type !== "tool_result")
            return [];
        return [{ type: "result", id: (0,json_access/* asString */.oJ)(block.tool_use_id) ?? "", result: callResultOf(block, details, line) }];
    });
    const text = (0,json_access/* textOfContent */.yO)(content);
    const notice = /^<local-command-stdout>(Automatic continue [^<]*)/.exec(text)?.[1];
    if (notice && !fromSubagent)
        return [...results, ...noticeEvents(notice)];
    if (fromSubagent || line.isCompactSummary || LOCAL_COMMAND.test(text))
        return results;
    const origin = automaticOriginOf(line, text);
    if (line.isMeta && !origin)
        return results;
    if (origin && (line.isMeta || line.isSynthetic) && line.turnOrigin === undefined)
        return [...results, (0,session_events/* promptEvent */.Ju)("injected-prompt", text, origin)];
    if (text.startsWith("[Request interrupted by user"))
        return [...results, session_events/* ABORTED */.wp];
    if (results.length > 0)
        return results;
    return [(0,session_events/* promptEvent */.Ju)("prompt", text, origin ?? (line.isSidechain === true ? "program" : "person"))];
}
function usageEvents(requests) {
    return requests.map((request) => ({ type: "usage", usage: { request } }));
}
function assistantEvents(line, fromSubagent, at) {
    const message = (0,json_access/* asObject */.eB)(line.message);
    const calls = (0,json_access/* asObjects */.Nt)(message.content)
        .filter(({ type }) => type === "tool_use")
        .map(({ id, name, input }) => {
        const call = (0,tool_calls/* startedCall */.MO)((0,json_access/* asString */.oJ)(id) ?? "", (0,json_access/* asString */.oJ)(name) ?? "", (0,json_access/* asObject */.eB)(input), at);
        return { type: "call", fromSubagent, call: { branch: (0,json_access/* asString */.oJ)(line.gitBranch), ...call } };
    });
    if (fromSubagent)
        return [...usageEvents(subagentRequestsOf(line)), ...calls];
    const text = (0,json_access/* textOfContent */.yO)(message.content);
    if (line.isApiErrorMessage === true || (0,json_access/* asString */.oJ)(line.error)) {
        const status = (0,json_access/* asNumber */.i)(line.apiErrorStatus ?? line.api_error_status) ??
            (Number(/^API Error: (\d{3})\b/.exec(text)?.[1]) || undefined);
        const limit = rejectingLimitOf(line.quotaLimits);
        if (limit)
            return [
                { type: "usage-limit", limit },
                { type: "failure", error: { kind: "provider", message: text, status, limit } },
            ];
        return [/output token maximum/.test(text) ? session_events/* OUTPUT_LIMIT */.oJ : (0,session_events/* providerFailure */.YG)(text, status)];
    }
    const replyId = (0,json_access/* asString */.oJ)(message.id) ?? (0,json_access/* asString */.oJ)(line.requestId);
    const [request, ...otherRequests] = requestsOf(line);
    const tokens = request && knownTokensIn(request);
    const stopReason = (0,json_access/* asString */.oJ)(message.stop_reason) ?? (text && !isStreamLine(line) ? "end_turn" : "tool_use");
    const turnContinues = calls.length > 0 || stopReason === "tool_use" || stopReason === "pause_turn";
    return [
        { type: "reply", id: replyId },
        { type: "usage", usage: { used: tokens, tokens, reply: replyId, request } },
        ...usageEvents(otherRequests),
        { type: "agent-text", text },
        ...calls,
        ...(turnContinues ? [] : [stopReason === "max_tokens" ? session_events/* OUTPUT_LIMIT */.oJ : session_events/* FINISHED */.BL]),
    ];
}
function noticeEvents(notice) {
    const isOff = /^Automatic continue (?:cancelled|stopped|did not run)|will not resume/i.test(notice);
    if (!isOff && !/limit reached.{0,80}continu\w+ (?:automatically|shortly)/i.test(notice))
        return [];
    const isCancelled = /^Automatic continue (?:cancelled(?!.{0,20}(?:exited|relaunched))|was turned off)/i.test(notice);
    return [{ type: "usage-limit", limit: { resumesItself: !isOff }, isCancelled }];
}
function systemEvents(line, at) {
    if (line.subtype === "compact_boundary")
        return [{ type: "compaction" }];
    if (line.subtype === "init")
        return [{ type: "usage", usage: { startsRun: true } }, (0,session_events/* promptEvent */.Ju)("prompt", "", "program")];
    if (line.subtype === "turn_duration")
        return [session_events/* FINISHED */.BL];
    if (line.subtype === "informational")
        return noticeEvents((0,json_access/* asString */.oJ)(line.content) ?? "");
    if (line.subtype !== "api_error" && line.subtype !== "api_retry")
        return [];
    const status = (0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(line.error).status ?? line.error_status);
    const until = at + Math.min(Math.abs((0,json_access/* sumNumbers */.Ye)(line.retryInMs, line.retry_delay_ms)), 2 ** 32);
    const message = status ? `The provider answered ${status}.` : "The provider could not be reached.";
    return [{ type: "retry", retry: { until, message } }];
}
function cutOffAt(limit) {
    return { type: "end", state: "aborted", runFailure: limit };
}
function successfulEnding({ num_turns, total_cost_usd, subagent_stats }) {
    if (num_turns === 0 && total_cost_usd === 0)
        return { type: "end", state: "finished", runFailure: "not-started" };
    const { spawned, started_in_background, completed, failed, killed } = (0,json_access/* asObject */.eB)(subagent_stats);
    const running = (0,json_access/* sumNumbers */.Ye)(spawned) - (0,json_access/* sumNumbers */.Ye)(completed, failed, ...Object.values((0,json_access/* asObject */.eB)(killed)));
    return started_in_background && running > 0
        ? { type: "end", state: "finished", runFailure: "subagents-running" }
        : session_events/* FINISHED */.BL;
}
function runEnding(line) {
    const { is_error, subtype, result, errors, terminal_reason, api_error_status } = line;
    if (subtype === "error_max_turns")
        return cutOffAt("turn-limit");
    if (subtype === "error_max_budget_usd")
        return cutOffAt("budget-limit");
    if ((0,json_access/* asString */.oJ)(terminal_reason)?.startsWith("aborted"))
        return session_events/* ABORTED */.wp;
    const isOwnError = (0,json_access/* asString */.oJ)(subtype)?.startsWith("error");
    if (is_error !== true && !isOwnError)
        return successfulEnding(line);
    const message = (0,json_access/* asString */.oJ)(result) ?? (0,json_access/* asString */.oJ)([errors].flat()[0]) ?? (0,json_access/* asString */.oJ)(subtype) ?? "";
    const status = (0,json_access/* asNumber */.i)(api_error_status);
    if (!isOwnError || status || /^API Error/.test(message))
        return (0,session_events/* providerFailure */.YG)(message, status);
    return { type: "failure", error: { kind: "other", message }, runFailure: "errored" };
}
function runResultEvents(line, session) {
    const run = runUsageOf(line);
    if (session.id !== undefined && session.id !== (line.session_id ?? session.id))
        run.paidTokens = undefined;
    return [{ type: "usage", usage: { run } }, runEnding(line)];
}
function rejectingLimitOf(quota) {
    const { status, resetsAt, isUsingOverage } = (0,json_access/* asObject */.eB)(quota);
    const time = (0,json_access/* asTime */.GU)((0,json_access/* sumNumbers */.Ye)(resetsAt) * model_time/* SECOND */.Z2);
    return status === "rejected" && isUsingOverage !== true && time ? { resetsAt: time } : undefined;
}
function rateLimitEvents(quota) {
    const limit = rejectingLimitOf(quota);
    const usage = { type: "usage", usage: { quota: quotaOf(quota) } };
    if (!limit)
        return [usage];
    return [
        usage,
        { type: "usage-limit", limit },
        { type: "retry", retry: { until: limit.resetsAt, message: "A usage limit was reached." } },
    ];
}
function bookkeepingEvents(line) {
    if (line.type === "cost-state")
        return [
            { type: "usage", usage: { total: sessionTotalOf(line) } },
            { type: "usage-limit", limit: { resumesItself: false } },
        ];
    if (line.type === "progress")
        return usageEvents(nestedRequestsOf(line));
    const attachment = (0,json_access/* asObject */.eB)(line.attachment);
    if (attachment.type === "max_turns_reached")
        return [cutOffAt("turn-limit")];
    if (attachment.type === "hook_stopped_continuation" && !(0,json_access/* asString */.oJ)(attachment.hookEvent)?.endsWith("Stop"))
        return [{ type: "end", state: "aborted", isByHook: true }];
    if (attachment.type !== "queued_command" || attachment.commandMode === "bash")
        return [];
    const text = (0,json_access/* textOfContent */.yO)(attachment.prompt);
    const origin = automaticOriginOf(attachment, text) ?? (attachment.commandMode === "prompt" ? "person" : "program");
    return [(0,session_events/* promptEvent */.Ju)("injected-prompt", text, origin)];
}
function sessionInfoOf(line, session) {
    if (isStreamLine(line))
        return {
            id: session.id ?? (0,json_access/* asString */.oJ)(line.session_id),
            source: "claude-code",
            directory: (0,json_access/* asString */.oJ)(line.cwd),
            format: "stream",
        };
    const id = (0,json_access/* asString */.oJ)(line.sessionId);
    const isChild = line.isSidechain === true && (session.parentId !== undefined || session.source === undefined);
    return {
        id: isChild ? (0,json_access/* asString */.oJ)(line.agentId) && `agent-${line.agentId}` : id,
        parentId: isChild ? id : undefined,
        source: "claude-code",
        agent: (0,json_access/* asString */.oJ)(line.agentName),
        mode: (0,json_access/* asString */.oJ)(line.permissionMode),
        directory: (0,json_access/* asString */.oJ)(line.cwd),
    };
}
function claudeCodeEvents(line, at, session) {
    const { type } = line;
    const isMessage = (type === "user" || type === "assistant") &&
        (0,json/* isMapping */.p)(line.message) &&
        !(0,json/* isMapping */.p)(line.message.content) &&
        (type === "assistant" || "content" in line.message);
    if ((0,json/* isMapping */.p)(line.forkedFrom))
        return [{ type: "usage", usage: { isCopied: true } }];
    if (type === "rate_limit_event")
        return rateLimitEvents((0,json_access/* asObject */.eB)(line.rate_limit_info));
    const endsRun = type === "result" && session.format === "stream" && session.source === "claude-code";
    if (!isMessage && !endsRun && (line.sessionId ?? line.session_id) === undefined)
        return undefined;
    if (!isMessage && type !== "system" && type !== "result") {
        const agent = (0,json_access/* asString */.oJ)(line.agentName ?? line.agentSetting);
        if (line.timestamp !== undefined && !BOOKKEEPING.test((0,json_access/* asString */.oJ)(type) ?? "")) {
            const id = session.id ?? (0,json_access/* asString */.oJ)(line.sessionId ?? line.session_id);
            return [
                { type: "session-info", info: { id, agent, directory: session.directory ?? (0,json_access/* asString */.oJ)(line.cwd) } },
                session_events/* UNKNOWN_LINE */._6,
            ];
        }
        return [{ type: "session-info", info: { agent, mode: (0,json_access/* asString */.oJ)(line.permissionMode) } }, ...bookkeepingEvents(line)];
    }
    const info = sessionInfoOf(line, session);
    const infoEvent = { type: "session-info", info };
    const fromSubagent = (line.isSidechain === true && !info.parentId) || (0,json_access/* asString */.oJ)(line.parent_tool_use_id) !== undefined;
    if (type === "user")
        return [infoEvent, ...userEvents(line, fromSubagent)];
    if (type === "assistant")
        return [infoEvent, ...assistantEvents(line, fromSubagent, at)];
    if (fromSubagent)
        return [infoEvent];
    return [infoEvent, ...(type === "system" ? systemEvents(line, at) : runResultEvents(line, session))];
}

;// CONCATENATED MODULE: ./build/adapters/agents/input-box.js
const RULE = /^─{3}.*─\s*$/;
const PROMPT_MARK = /^[❯›>](?:\s|$)/;
const SCROLLED_RULE = /^─+ ↑ \d+ more /;
const TEXT_COLUMN = 2;
function isCursorParked({ rows, cursor }) {
    return !cursor.isVisible && cursor.x === 0 && rows.slice(cursor.y).every((row) => row.trim() === "");
}
function findInputBox(screen) {
    const { rows, cursor } = screen;
    const rules = rows.flatMap((row, index) => (RULE.test(row) ? [index] : []));
    const end = isCursorParked(screen) ? rules.at(-1) : rules.find((index) => index >= cursor.y);
    if (end === undefined || end === cursor.y)
        return undefined;
    const top = rules.findLast((index) => index < end);
    if (top === undefined)
        return undefined;
    const isInput = PROMPT_MARK.test(rows[top + 1] ?? "") || (SCROLLED_RULE.test(rows[top] ?? "") && end - top > 2);
    return isInput ? { start: top + 1, end } : undefined;
}
function hasScrolled(screen) {
    const box = findInputBox(screen);
    return box !== undefined && SCROLLED_RULE.test(screen.rows[box.start - 1] ?? "");
}
function textIn(rows, { start, end }, { x, y }) {
    const lines = rows.slice(start, end).map((row, index) => row.trimEnd().padEnd(start + index === y ? x : 0));
    return lines.map((line) => line.slice(TEXT_COLUMN)).join("\n");
}

;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/input.js

const HINT = /^(?:Send a message to try again|Once fixed, send a message|Press up to edit queued messages|Try ".*")$/;
function read(screen) {
    const { rowsWithoutHints, cursor } = screen;
    const box = findInputBox(screen);
    const text = box && textIn(rowsWithoutHints, box, cursor);
    return text && cursor.x === TEXT_COLUMN && HINT.test(text) ? "" : text;
}
const claudeCodeInput = {
    read,
    mayHaveScrolled: (_, screen) => hasScrolled(screen),
    absorbsEscape: /^\s*-- INSERT --/m,
    offersInterrupt: /esc to interrupt/,
    tokenCounts: /↓ [\d.,]+k? tokens/g,
};

// EXTERNAL MODULE: ./build/analysis/shell/options.js
var options = __webpack_require__(26804);
;// CONCATENATED MODULE: ./build/adapters/agents/resume-flags.js


const isFlag = (word) => word.startsWith("-");
function valueCountOf(flag, following, table) {
    const isIn = (names = "") => (0,collections/* setOf */.s4)(names).has(flag);
    const nextFlag = following.findIndex(isFlag);
    const operands = nextFlag < 0 ? following.length : nextFlag;
    if (isIn(table.oneValue))
        return 1;
    if (isIn(table.noValue) || operands === 0)
        return 0;
    if (isIn(table.optionalValue))
        return 1;
    if (isIn(table.manyValues))
        return operands;
    const name = /^--?[\w-]{1,40}$/.test(flag) ? flag : "one of its flags";
    throw new errors/* Refusal */.P_(`It is not known whether ${name} takes a value. If it does, join them with "=". If not, put it last.`);
}
function flagsToResume(args, table) {
    const words = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    const kept = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? "";
        if (!isFlag(word))
            continue;
        const count = word.includes("=") ? 0 : valueCountOf(word, words.slice(at + 1), table);
        if (!(0,collections/* setOf */.s4)(table.dropped).has(word.split("=")[0] ?? ""))
            kept.push(...words.slice(at, at + 1 + count));
        at += count;
    }
    return kept;
}

;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/resumption.js


const FLAGS = {
    noValue: "--allow-account-switch --allow-dangerously-skip-permissions --ax-screen-reader --bare --brief --chrome -c --continue --dangerously-skip-permissions --disable-slash-commands --exclude-dynamic-system-prompt-sections --fork-session --ide --no-chrome --restricted --safe-mode --strict-mcp-config --tmux --verbose",
    oneValue: "--agent --agents --append-system-prompt --append-system-prompt-file --autocompact --debug-file --effort --fallback-model --model -n --name --permission-mode --plugin-dir --plugin-url --remote-control-session-name-prefix --session-id --setting-sources --settings --system-prompt --system-prompt-file --system-prompt-snapshot",
    optionalValue: "-d --debug --from-pr --prompt-suggestions --remote-control -r --resume --teleport -w --worktree",
    manyValues: "--add-dir --allowedTools --allowed-tools --betas --disallowedTools --disallowed-tools --file --mcp-config --tools",
    dropped: "-c --continue --file --fork-session --from-pr -r --resume --session-id --teleport --tmux -w --worktree",
};
const ASKING_MODES = ["plan", "default", "acceptEdits"];
const MODE_FLAGS = "--permission-mode --dangerously-skip-permissions";
function withMode(flags, mode = "") {
    const given = flags.includes("--dangerously-skip-permissions")
        ? undefined
        : (0,options/* valuesOf */.sm)((0,options/* parseArgs */.Zy)(flags, FLAGS.oneValue), "--permission-mode")
            .at(-1)
            ?.replace(/^(?:manual|dontAsk)$/, "default");
    const narrower = ASKING_MODES.includes(given ?? "")
        ? ASKING_MODES.slice(0, ASKING_MODES.indexOf(given ?? ""))
        : ASKING_MODES;
    if (!narrower.includes(mode))
        return flags;
    return [...flagsToResume(flags, { ...FLAGS, dropped: MODE_FLAGS }), "--permission-mode", mode];
}
const claudeCodeResumption = {
    flagsOf: (args) => flagsToResume(args, FLAGS),
    argsFor: ({ id, mode }, flags, prompt) => [...withMode(flags, mode), "--resume", id, prompt],
};

;// CONCATENATED MODULE: ./build/adapters/agents/claude-code/program.js






const claudeCode = {
    id: "claude-code",
    processName: "claude",
    interpreter: "node",
    input: claudeCodeInput,
    takesNewestConversation: (args) => args.includes("--continue") || args.includes("-c"),
    transcript: {
        eventsOf: claudeCodeEvents,
        mayHoldUsage: mayHoldUsage,
        plainRequestsOf: plainRequestsOf,
        titleOf: (line) => (0,json_access/* asString */.oJ)(line.customTitle),
    },
    discovery: claudeCodeDiscovery,
    resumption: claudeCodeResumption,
    hooks: {
        programName: "Claude Code",
        fileName: "settings.json",
        events: ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch"],
        afterInstall: "Restart any session that is running, to be sure that it has the hook.",
    },
};

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/adapters/agents/codex/daemon.js







const SOCKET = "app-server-control/app-server-control.sock";
const TIMEOUT = { read: 2 * model_time/* SECOND */.Z2, act: 10 * model_time/* SECOND */.Z2 };
function daemon_statusOf({ type, activeFlags }) {
    if (type === "idle")
        return { is: "idle" };
    if (type !== "active")
        return undefined;
    const flags = Array.isArray(activeFlags) ? activeFlags : [];
    if (flags.includes("waitingOnApproval"))
        return { is: "waiting", on: "permission" };
    return flags.includes("waitingOnUserInput") ? { is: "waiting", on: "question" } : { is: "busy" };
}
async function withDaemon(home, timeout, work) {
    const { Agent, WebSocket } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
    const dispatcher = new Agent({ connect: { socketPath: (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(home, SOCKET)) } });
    const socket = new WebSocket("ws://localhost/", { dispatcher });
    const signal = AbortSignal.timeout(timeout);
    const replies = new EventTarget();
    socket.addEventListener("message", ({ data }) => {
        const { id, method, result } = (0,json_access/* asObject */.eB)((0,json/* parseJson */.q)(String(data)));
        if (method === undefined)
            replies.dispatchEvent(new CustomEvent(String(id), { detail: result }));
    });
    let lastId = 0;
    const request = async (method, params) => {
        socket.send(JSON.stringify({ id: ++lastId, method, params }));
        const [reply] = await (0,external_node_events_.once)(replies, String(lastId), { signal });
        return (0,json_access/* asObject */.eB)(reply.detail);
    };
    try {
        await new Promise((resolve, reject) => {
            socket.onopen = resolve;
            socket.onerror = reject;
            signal.addEventListener("abort", reject);
        });
        await request("initialize", { clientInfo: { name: "agent-watchdog", version: "1" } });
        socket.send(JSON.stringify({ method: "initialized" }));
        return await work(request);
    }
    finally {
        socket.close();
        await dispatcher.destroy();
    }
}
async function readDaemonThreads(home) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(home, SOCKET)))
        return undefined;
    const list = async (request) => {
        const { data: ids } = await request("thread/loaded/list", {});
        if (!Array.isArray(ids))
            return undefined;
        const threads = [];
        for (const id of ids) {
            const thread = (0,json_access/* asObject */.eB)((await request("thread/read", { threadId: id })).thread);
            if (thread.ephemeral === true || typeof id !== "string" || thread.id !== id)
                continue;
            const [parentId, directory, name] = [thread.parentThreadId, thread.cwd, thread.name].map(json_access/* asString */.oJ);
            threads.push({ id, parentId, directory, name, status: daemon_statusOf((0,json_access/* asObject */.eB)(thread.status)) });
        }
        return threads;
    };
    return withDaemon(home, TIMEOUT.read, list).catch(() => undefined);
}
function daemonChannel(home) {
    const send = (work) => withDaemon(home, TIMEOUT.act, work).catch(() => {
        throw new errors/* WatchdogError */.Mb("Codex's daemon did not answer. Look at the agent's pane.");
    });
    return {
        async interrupt(sessions) {
            await send(async (request) => {
                for (const { id: threadId } of sessions) {
                    const { data } = await request("thread/turns/list", { threadId, limit: 1 });
                    const turn = (0,json_access/* asObjects */.Nt)(data).find(({ status }) => status === "inProgress");
                    if (turn)
                        await request("turn/interrupt", { threadId, turnId: turn.id });
                }
            });
        },
        async prompt({ id: threadId }, text) {
            const reply = await send((request) => request("turn/start", { threadId, input: [{ type: "text", text }] }));
            if (!(0,json_access/* asObject */.eB)(reply).turn)
                throw new errors/* WatchdogError */.Mb("Codex's daemon refused the prompt. Look at the agent's pane.");
        },
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./build/adapters/agents/codex/endings.js









const SIGNALS_FROM_A_PERSON = [external_node_os_.constants.signals.SIGHUP, external_node_os_.constants.signals.SIGINT, external_node_os_.constants.signals.SIGTERM];
function runnerOf({ transcript }) {
    const start = (0,errors/* ignoreErrors */.yO)(() => (0,files/* readEdge */.yc)(transcript, "start", 4 * limits/* KIB */.nH)) ?? "";
    return ["exec", "cli"].find((source) => start.includes(`"source":"${source}"`)) ?? "daemon";
}
function deadPaneOf({ directory = "", lastActiveAt }, others, { panes }) {
    const ranCodexThere = ({ title, startCommand, sessionFolder }) => title.endsWith(` | ${(0,external_node_path_.basename)(directory)}`) || (sessionFolder === directory && /\bcodex\b/.test(startCommand));
    const candidates = panes.filter((pane) => pane.dead && pane.outputAt >= lastActiveAt - model_time/* MINUTE */.pY && ranCodexThere(pane));
    const isLatest = !others.some((other) => other.directory === directory && other.lastActiveAt > lastActiveAt);
    return candidates.length === 1 && isLatest ? candidates[0] : undefined;
}
function endings_recordWithoutProcess(session, others, home, host) {
    const headless = runnerOf(session) === "exec";
    const about = { program: "codex", session: { id: session.id, certainty: "sure" }, headless };
    const unknown = (cause) => ({ ...about, presence: "unknown", cause });
    if (!host.processes)
        return unknown("The processes could not be listed. Check that ps works.");
    if (session.lastActiveAt > host.at)
        return unknown("It has only just started.");
    if (!(0,model_session/* isMidTurn */.we)(session.state))
        return { ...about, presence: "exited" };
    const pane = deadPaneOf(session, others, host);
    const lastPane = pane && (0,discovery/* paneLink */.l)(pane, "likely");
    const signal = pane && (pane.deadSignal ?? (0,processes/* signalOfZombie */.mr)(pane.pid));
    if (signal)
        return SIGNALS_FROM_A_PERSON.includes(signal)
            ? { ...about, presence: "exited" }
            : { ...about, presence: "killed", lastPane };
    if (headless && (0,processes/* isAbandonedLock */.UZ)((0,external_node_path_.join)(home, "thread-writer-locks", `${session.id}.lock`)))
        return { ...about, presence: "killed", lastPane };
    return {
        ...unknown("Its process is gone in mid-turn, and Codex does not record whether a person ended it."),
        lastPane,
    };
}

;// CONCATENATED MODULE: ./build/adapters/agents/codex/pairing.js

function titleAsksForAction(title = "") {
    return /^(?:\[.{1,3}\] )?Action Required \|/.test(title);
}
function titleShows(title, name) {
    const parts = (title ?? "")
        .replace(/^[⠀-⣿] /, "")
        .split(" | ")
        .slice(0, -1);
    return parts.some((part) => part === name || (/.(?:…|\.{3})$/.test(part) && name?.startsWith(part.replace(/(?:…|\.{3})$/, ""))));
}
const EVIDENCE = [
    ({ title }, { name }) => titleShows(title, name),
    ({ title }, { status }) => titleAsksForAction(title) && status?.is === "waiting",
];
function pairInFolder(allClients, allThreads) {
    let clients = allClients.toSorted((a, b) => b.pid - a.pid);
    let threads = allThreads.toSorted((a, b) => b.id.localeCompare(a.id));
    const pairs = [];
    for (const matches of EVIDENCE) {
        const found = clients.flatMap((client) => threads.filter((thread) => matches(client, thread)).map((thread) => ({ client, thread })));
        const exclusive = found.filter((one) => found.every((other) => other === one || (other.client !== one.client && other.thread !== one.thread)));
        pairs.push(...exclusive.map((pair) => ({ ...pair, certainty: "sure" })));
        clients = clients.filter((client) => !exclusive.some((pair) => pair.client === client));
        threads = threads.filter((thread) => !exclusive.some((pair) => pair.thread === thread));
    }
    const isOnlyChoice = clients.length <= 1 && threads.length <= 1;
    for (let index = 0; index < Math.max(clients.length, threads.length); index++) {
        const [client, thread] = [clients[index], threads[index]];
        pairs.push({ client, thread, certainty: isOnlyChoice || !client ? "sure" : "likely" });
    }
    return pairs;
}
function pairClients(clients, threads) {
    const [clientsIn, threadsIn] = [
        (0,collections/* groupBy */.$z)(clients, ({ directory }) => directory),
        (0,collections/* groupBy */.$z)(threads, ({ directory }) => directory),
    ];
    const folders = new Set([...clientsIn.keys(), ...threadsIn.keys()]);
    return [...folders].flatMap((folder) => pairInFolder(clientsIn.get(folder) ?? [], threadsIn.get(folder) ?? []));
}

// EXTERNAL MODULE: ./build/adapters/agents/codex/processes.js
var codex_processes = __webpack_require__(26633);
;// CONCATENATED MODULE: ./build/adapters/agents/codex/discovery.js








const discovery_program = "codex";
function statusOfFamily(thread, all) {
    const family = (0,collections/* reachableFrom */.im)([thread], ({ id }) => all.filter(({ parentId }) => parentId === id));
    const statuses = [...family].map(({ status }) => status);
    return statuses.find((one) => one?.is === "waiting") ?? statuses.find((one) => one?.is === "busy") ?? thread.status;
}
function toRecord({ client, thread, certainty }, presence) {
    const asksForAction = certainty === "sure" && presence === "running" && titleAsksForAction(client?.title);
    return {
        program: discovery_program,
        presence,
        process: client && { ...(0,machine/* processIdOf */.yr)(client.process), certainty: "sure" },
        session: thread && { id: thread.id, certainty },
        directory: thread?.directory ?? client?.directory,
        headless: client && client.role === "headless",
        status: thread?.status ?? (asksForAction ? { is: "waiting", on: "permission" } : undefined),
    };
}
function recordsOf(processes, loaded, sessions, home, host) {
    const sessionById = new Map(sessions.map((session) => [session.id, session]));
    const threadOf = (id) => {
        const { parentId, directory } = sessionById.get(id) ?? {};
        const known = loaded.find((thread) => thread.id === id);
        const folder = known?.directory ?? directory;
        const status = known && statusOfFamily(known, loaded);
        return {
            id,
            name: known?.name,
            parentId: known?.parentId ?? parentId,
            directory: folder && (0,files/* realPath */.Ye)(folder),
            status,
        };
    };
    const rootsOf = (ids) => (0,collections/* unique */.Am)(ids)
        .map(threadOf)
        .filter(({ parentId }) => !parentId);
    const activeAt = ({ id }) => sessionById.get(id)?.lastActiveAt ?? 0;
    const servers = processes.filter(({ role }) => role === "server");
    const clients = processes.filter(({ role, threadIds }) => role === "interactive" && threadIds.length === 0);
    const standalone = processes.filter(({ role, threadIds }) => role !== "server" && threadIds.length > 0);
    const standaloneRecords = standalone.map((client) => {
        const [thread, ...earlier] = rootsOf(client.threadIds).sort((a, b) => activeAt(b) - activeAt(a));
        const record = toRecord({ client, thread, certainty: "sure" }, "running");
        return earlier.length > 0 && record.session
            ? { ...record, session: { ...record.session, certainty: "likely" } }
            : record;
    });
    const served = rootsOf([...loaded.map(({ id }) => id), ...servers.flatMap(({ threadIds }) => threadIds)]);
    const pairs = pairClients(clients, served);
    const heldIds = new Set([...loaded.map(({ id }) => id), ...processes.flatMap(({ threadIds }) => threadIds)]);
    const busyParents = new Set(sessions.flatMap(({ parentId, state }) => ((0,model_session/* isMidTurn */.we)(state) ? parentId : [])));
    const withChildren = (one) => one.state === "finished" && busyParents.has(one.id) ? { ...one, state: "working" } : one;
    const unheld = sessions
        .map(withChildren)
        .filter(({ id, parentId, state }) => !parentId && !heldIds.has(id) && (0,model_session/* isUnfinished */.ui)(state));
    const daemons = servers.filter(({ process }) => !process.argv.includes("daemon"));
    const serverOf = ({ id }) => loaded.some((thread) => thread.id === id)
        ? { home, pid: daemons.find(({ threadIds }) => threadIds.includes(id))?.pid }
        : undefined;
    const cutOff = daemons.length > 0 ? [] : unheld.filter((session) => (0,model_session/* isMidTurn */.we)(session.state) && runnerOf(session) === "daemon");
    const idleClients = pairs.flatMap(({ client, thread }) => (client && !thread ? client : []));
    const disconnected = pairClients(idleClients, cutOff.map(({ id }) => threadOf(id))).filter(({ client }) => client);
    const unaccounted = unheld.filter(({ id }) => !disconnected.some(({ thread }) => thread?.id === id));
    return [
        ...standaloneRecords,
        ...pairs.flatMap((pair) => pair.thread ? { ...toRecord(pair, pair.client ? "running" : "detached"), server: serverOf(pair.thread) } : []),
        ...disconnected.map((pair) => toRecord(pair, pair.thread ? "disconnected" : "running")),
        ...unaccounted.map((session) => endings_recordWithoutProcess(session, unaccounted, home, host)),
    ];
}
const codexDiscovery = {
    homeVariable: "CODEX_HOME",
    homeName: ".codex",
    transcriptFolder: "sessions",
    archiveFolder: "archived_sessions",
    sessionIdOf: codex_processes/* sessionIdOf */.P0,
    async survey(home, host) {
        const processes = await (0,codex_processes/* findProcesses */.z_)(home, host);
        const loaded = (processes.some(({ role }) => role === "server") && (await readDaemonThreads(home))) || [];
        const openIds = [...loaded.map(({ id }) => id), ...processes.flatMap(({ threadIds }) => threadIds)];
        return {
            sessionIds: openIds,
            openIds,
            recordsFor: (sessions) => recordsOf(processes, loaded, sessions, home, host),
        };
    },
};

// EXTERNAL MODULE: ./build/adapters/host/git.js
var host_git = __webpack_require__(82144);
;// CONCATENATED MODULE: ./build/adapters/agents/codex/calls.js



const FAILURE = /^(?:Script (?:failed|terminated)|\w+ (?:verification )?failed[: ]|failed (?:in sandbox|to parse function arguments)|unsupported (?:custom tool )?call|aborted\b|execution error)/;
const calls_DENIAL = /^(?:[^\n]{0,120}(?:rejected by (?:the )?user|Rejected\(|rejected: )|[\w ]{1,20} blocked by PreToolUse hook|Wall time: .{1,40}\naborted by user\s*$)/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d{1,9})$/m;
const OUTPUT_HEADER = /^(?:Command: [\s\S]*?\n)?(?:(?:Chunk ID|Wall time|Process (?:exited|running)|Original token|Exit code|Total output|Script)\b.*\n)+Output:\n?/;
const MAX_HEADER_LENGTH = 20_000;
function stringsAfter(opening, script) {
    const strings = [];
    for (let match = opening.exec(script); match; match = opening.exec(script)) {
        const start = match.index + match[0].length;
        let end = start + 1;
        while (end < script.length && script[end] !== '"')
            end += script[end] === "\\" ? 2 : 1;
        strings.push((0,json_access/* asString */.oJ)((0,json/* parseJson */.q)(script.slice(start, end + 1))) ?? "");
        opening.lastIndex = end;
    }
    return strings;
}
function scriptCallOf(id, code, at) {
    const beforeCommand = /tools\.(?:exec_command|shell_command)\([^)]{0,300}?\b(?:cmd|command)"?\s*:\s*(?=")/g;
    const commands = stringsAfter(beforeCommand, code);
    const patchText = stringsAfter(/(?="\*\*\* Begin Patch)/g, code).join("\n") || undefined;
    if (commands.length > 0)
        return (0,tool_calls/* startedCall */.MO)(id, "exec", { command: commands.join("\n"), patchText }, at, "shell");
    if (patchText)
        return (0,tool_calls/* startedCall */.MO)(id, "exec", { patchText }, at, "patch");
    return (0,tool_calls/* startedCall */.MO)(id, "exec", { code }, at, (0,tool_calls/* toolKindOf */.El)(/tools\.(\w+)\(/.exec(code)?.[1] ?? ""));
}
function callOf(item, at) {
    const id = (0,json_access/* asString */.oJ)(item.call_id ?? item.id) ?? "";
    const tool = [(0,json_access/* asString */.oJ)(item.namespace), (0,json_access/* asString */.oJ)(item.name) ?? "local_shell"].filter(Boolean).join("__");
    const argumentText = (0,json_access/* asString */.oJ)(item.arguments ?? item.input) ?? "";
    if (tool === "exec")
        return scriptCallOf(id, argumentText, at);
    const parsed = item.action ?? (0,json/* parseJson */.q)(argumentText);
    const input = (0,json/* isMapping */.p)(parsed) ? parsed : { input: argumentText };
    if (tool === "apply_patch")
        return (0,tool_calls/* startedCall */.MO)(id, tool, { patchText: input.input }, at);
    const [program, patchText] = Array.isArray(input.command) ? input.command : [];
    if (program === "apply_patch")
        return (0,tool_calls/* startedCall */.MO)(id, program, { patchText }, at);
    const kind = (0,tool_calls/* toolKindOf */.El)((0,json_access/* asString */.oJ)(item.name) ?? tool);
    const isMcp = tool.startsWith("mcp__") || (kind === "other" && tool.includes("__"));
    return (0,tool_calls/* startedCall */.MO)(id, tool, input, at, isMcp ? "mcp" : kind);
}
function firstAndLastLine(output) {
    const lines = output.trim().split("\n");
    return `${lines[0]}\n${lines.at(-1)}`;
}
function calls_callResultOf(output) {
    const text = (0,json_access/* textOfContent */.yO)((0,json_access/* asObject */.eB)(output).content ?? output);
    const wrapper = text.startsWith('{"output"') ? (0,json_access/* asObject */.eB)((0,json/* parseJson */.q)(text)) : {};
    const header = OUTPUT_HEADER.exec(text.slice(0, MAX_HEADER_LENGTH))?.[0] ?? "";
    const exitText = EXIT_CODE.exec(header || firstAndLastLine(text))?.[1];
    const exit = (0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(wrapper.metadata).exit_code) ?? (exitText ? Number(exitText) : undefined);
    const result = (0,json_access/* asString */.oJ)(wrapper.output) ?? text.slice(header.length);
    if (exit === undefined && !header && calls_DENIAL.test(text))
        return { status: "denied", result };
    const hasFailed = exit === undefined ? FAILURE.test(text) || (0,json_access/* asObject */.eB)(output).success === false : exit !== 0;
    return { status: hasFailed ? "failed" : "ok", result, exit, omittedHash: (0,tool_calls/* hashImages */.Zh)(output) };
}

// EXTERNAL MODULE: ./build/adapters/agents/spend/usage-log.js
var usage_log = __webpack_require__(53183);
;// CONCATENATED MODULE: ./build/adapters/agents/codex/usage.js





const COPIED_COUNTS = ["input_tokens", "cached_input_tokens", "output_tokens"];
const USUAL_LIMIT = "codex";
const MINUTES_IN = { hour: 60, day: 24 * 60 };
const usage_HEAD_BYTES = 200;
const usage_WITHOUT_USAGE = /"type":"(?:response_item|compacted|item[._]\w+|\w+_(?:end|message|reasoning))"/;
function usage_mayHoldUsage(line) {
    return !usage_WITHOUT_USAGE.test(line.toString("latin1", 0, usage_HEAD_BYTES));
}
function requestOf(usage, id, { model, serviceTier }) {
    const { input_tokens, output_tokens, cached_input_tokens, cache_write_input_tokens } = usage;
    if (!input_tokens && !output_tokens)
        return undefined;
    const [cacheRead, cacheWrite] = [(0,json_access/* asCount */.Wg)(cached_input_tokens ?? 0), (0,json_access/* asCount */.Wg)(cache_write_input_tokens ?? 0)];
    const input = (0,json_access/* asCount */.Wg)(input_tokens) - cacheRead - cacheWrite;
    return { id, model, serviceTier, input, output: (0,json_access/* asCount */.Wg)(output_tokens), cacheRead, cacheWrite };
}
function tokensOf({ input_tokens, output_tokens, total_tokens }) {
    return input_tokens === undefined ? (0,json_access/* asNumber */.i)(total_tokens) : (0,json_access/* sumNumbers */.Ye)(input_tokens, output_tokens);
}
function copiedTokensIn({ info }) {
    const total = (0,json_access/* asObject */.eB)((0,json_access/* asObject */.eB)(info).total_token_usage);
    return total.input_tokens === undefined ? undefined : COPIED_COUNTS.map((key) => (0,json_access/* sumNumbers */.Ye)(total[key])).join(" ");
}
function runningTotalOf(total, session) {
    const copied = session.copiedTokens?.split(" ").map(Number) ?? [];
    const own = COPIED_COUNTS.map((key, index) => [key, (0,json_access/* sumNumbers */.Ye)(total[key]) - (copied[index] ?? 0)]);
    const request = requestOf(own.every(([, count]) => count >= 0) ? Object.fromEntries(own) : total, undefined, session);
    return request && { ...request, isRunningTotal: true };
}
function windowName(minutes) {
    const unit = minutes > MINUTES_IN.day ? "day" : "hour";
    return `${Math.max(1, Math.round(minutes / MINUTES_IN[unit]))}-${unit}`;
}
function usage_quotaOf({ limit_id, primary, secondary }, at) {
    const limit = /^[\w.-]{1,40}$/.exec((0,json_access/* asString */.oJ)(limit_id) ?? "")?.[0] ?? USUAL_LIMIT;
    const recorded = (0,json_access/* asObjects */.Nt)([primary, secondary]);
    const windows = recorded.flatMap(({ used_percent, window_minutes, resets_at, resets_in_seconds }) => {
        const resetsAt = (0,json_access/* asTime */.GU)((0,json_access/* sumNumbers */.Ye)(resets_at) * model_time/* SECOND */.Z2 || at + (0,json_access/* sumNumbers */.Ye)(resets_in_seconds) * model_time/* SECOND */.Z2);
        const name = windowName((0,json_access/* sumNumbers */.Ye)(window_minutes)) + (limit === USUAL_LIMIT ? "" : ` ${limit}`);
        const usedPercent = (0,json_access/* sumNumbers */.Ye)(used_percent);
        return resetsAt && usedPercent >= spend/* QUOTA_NEARING_PERCENT */.AN ? [{ name, usedPercent, resetsAt }] : [];
    });
    return recorded.length > 0 ? { limit, windows } : undefined;
}
function tokenCountUsage(payload, at, session) {
    const info = (0,json_access/* asObject */.eB)(payload.info);
    const last = (0,json_access/* asObject */.eB)(info.last_token_usage);
    const total = (0,json_access/* asObject */.eB)(info.total_token_usage);
    const totalTokens = tokensOf(total);
    const quota = usage_quotaOf((0,json_access/* asObject */.eB)(payload.rate_limits), at);
    const request = info.last_token_usage
        ? requestOf(last, totalTokens?.toString(), session)
        : runningTotalOf(total, session);
    if (request && !(0,usage_log/* isUsable */.Ng)(request))
        return { request, quota };
    const [used, limit] = [(0,json_access/* asNumber */.i)(last.total_tokens), (0,json_access/* asNumber */.i)(info.model_context_window)];
    if (session.copiedTokens && session.copiedTokens === copiedTokensIn(payload))
        return { used, limit, quota };
    const inherited = session.forkedAt ? (totalTokens ?? 0) - (request ? (0,session_events/* tokensIn */.gF)(request) : 0) : undefined;
    const counter = totalTokens === undefined ? undefined : { tokens: totalTokens, inherited };
    return { used, limit, counter, request, quota };
}
function threadUsage(usage, session) {
    const counts = requestOf(usage, session.turn, session);
    const request = counts && { ...counts, isRunningTotal: true };
    if (request && !(0,usage_log/* isUsable */.Ng)(request))
        return { request: { ...request, id: undefined } };
    return { counter: { tokens: (0,json_access/* sumNumbers */.Ye)(usage.input_tokens, usage.output_tokens) }, request };
}

;// CONCATENATED MODULE: ./build/adapters/agents/codex/forks.js



function timeOfId(id) {
    const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id ?? "") ?? [];
    return high ? Number.parseInt(high + low, 16) : undefined;
}
function forkInfoOf({ forked_from_id, history_base }, at) {
    return (0,json_access/* asString */.oJ)(forked_from_id) ? { forkedAt: String(at), history: history_base ? "own" : "copied" } : {};
}
function isOlderTurn({ turn_id, started_at }, { id, forkedAt }) {
    const [time, seconds] = [timeOfId((0,json_access/* asString */.oJ)(turn_id)), (0,json_access/* asNumber */.i)(started_at)];
    if (time !== undefined)
        return time < (timeOfId(id) ?? Number(forkedAt));
    return seconds === undefined ? undefined : (seconds + 1) * model_time/* SECOND */.Z2 <= Number(forkedAt);
}
function copiedLineEvents(line, at, session) {
    const payload = (0,json_access/* asObject */.eB)(line.payload);
    const forkedAt = Number(session.forkedAt);
    const startsTurn = line.type === "turn_context" || payload.type === "task_started" || payload.type === "turn_started";
    const turn = startsTurn ? (0,json_access/* asString */.oJ)(payload.turn_id) : undefined;
    const isCopiedTurn = startsTurn ? isOlderTurn(payload, session) : undefined;
    if (isCopiedTurn !== undefined)
        return isCopiedTurn ? [{ type: "session-info", info: { turn } }] : undefined;
    const isInCopiedTurn = session.turn !== undefined && (!startsTurn || turn === session.turn);
    if (!isInCopiedTurn && at >= forkedAt + model_time/* SECOND */.Z2)
        return undefined;
    const copiedTokens = copiedTokensIn(payload);
    return copiedTokens ? [{ type: "session-info", info: { copiedTokens } }] : [];
}

;// CONCATENATED MODULE: ./build/adapters/agents/codex/events.js









const REPLY = { type: "reply" };
const SOURCE_IS_CODEX = { type: "session-info", info: { source: "codex" } };
const TURN_START = (0,session_events/* promptEvent */.Ju)("prompt", "", "program");
const INJECTED_CONTEXT = /^\s*(?:<[a-z_]+>|<codex_internal_context\b|# AGENTS\.md)/;
const AUTOMATIC_PROMPT = /^\s*<(?:goal_context|heartbeat|codex_internal_context source="goal")>/;
const events_BOOKKEEPING = ["token_usage_record", "world_state"];
function headerEvents(header, at, session) {
    if (session.id !== undefined)
        return [SOURCE_IS_CODEX];
    const git = (0,json_access/* asObject */.eB)(header.git);
    const spawn = (0,json_access/* asObject */.eB)((0,json_access/* asObject */.eB)((0,json_access/* asObject */.eB)(header.source).subagent).thread_spawn);
    const info = {
        id: (0,json_access/* asString */.oJ)(header.id),
        parentId: (0,json_access/* asString */.oJ)(header.parent_thread_id ?? spawn.parent_thread_id),
        agent: (0,json_access/* asString */.oJ)(header.agent_role ?? header.agent_nickname),
        directory: (0,json_access/* asString */.oJ)(header.cwd),
        branch: (0,json_access/* asString */.oJ)(git.branch),
        remote: (0,host_git/* repositoryAt */.uw)((0,json_access/* asString */.oJ)(git.repository_url)),
        ...forkInfoOf(header, at),
    };
    return [SOURCE_IS_CODEX, { type: "session-info", info }];
}
function messageEvents({ role, content, phase }, session) {
    const text = (0,json_access/* textOfContent */.yO)(content);
    if (role === "assistant") {
        const endsTurn = phase === "final_answer" || (phase !== "commentary" && session.turn === undefined);
        return [REPLY, { type: "agent-text", text }, ...(endsTurn ? [session_events/* FINISHED */.BL] : [])];
    }
    if (role !== "user")
        return [];
    if (text.startsWith("<subagent_notification>"))
        return [(0,session_events/* promptEvent */.Ju)("injected-prompt", text, "program")];
    if (text.startsWith('<codex_internal_context source="user_goal">'))
        return [(0,session_events/* promptEvent */.Ju)("injected-prompt", text, "person")];
    if (AUTOMATIC_PROMPT.test(text))
        return [(0,session_events/* promptEvent */.Ju)("prompt", text, "program")];
    if (INJECTED_CONTEXT.test(text))
        return [];
    if (text.startsWith("<hook_prompt "))
        return [(0,session_events/* promptEvent */.Ju)("prompt", text, "hook")];
    return [(0,session_events/* promptEvent */.Ju)("prompt", text, session.parentId ? "program" : "person")];
}
function responseItemEvents(item, at, session) {
    switch (item.type) {
        case "message":
            return messageEvents(item, session);
        case "reasoning":
            return [REPLY];
        case "function_call":
        case "custom_tool_call":
        case "local_shell_call":
            return [SOURCE_IS_CODEX, REPLY, { type: "call", call: callOf(item, at) }];
        case "function_call_output":
        case "custom_tool_call_output":
            return [{ type: "result", id: (0,json_access/* asString */.oJ)(item.call_id) ?? "", result: calls_callResultOf(item.output) }];
        default:
            return undefined;
    }
}
function failureEvent({ message, codex_error_info }) {
    const [details] = (0,json_access/* asObjects */.Nt)(Object.values((0,json_access/* asObject */.eB)(codex_error_info)));
    return (0,session_events/* providerFailure */.YG)((0,json_access/* asString */.oJ)(message) ?? "", (0,json_access/* asNumber */.i)(details?.http_status_code));
}
function usageLimitEvents({ primary, secondary }) {
    const usedUp = (0,json_access/* asObjects */.Nt)([primary, secondary]).filter(({ used_percent }) => (0,json_access/* sumNumbers */.Ye)(used_percent) >= 100);
    const resetsAt = (0,json_access/* asTime */.GU)(Math.max(0, ...usedUp.map(({ resets_at }) => (0,json_access/* sumNumbers */.Ye)(resets_at))) * model_time/* SECOND */.Z2);
    return resetsAt ? [{ type: "usage-limit", limit: { resetsAt } }] : [];
}
function statusEvents(payload, at, session) {
    switch (payload.type) {
        case "token_count":
            return [
                { type: "usage", usage: tokenCountUsage(payload, at, session) },
                ...usageLimitEvents((0,json_access/* asObject */.eB)(payload.rate_limits)),
            ];
        case "thread_settings_applied": {
            const serviceTier = (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(payload.thread_settings).service_tier) ?? (session.serviceTier && "default");
            return [{ type: "session-info", info: { serviceTier } }];
        }
        case "task_started":
        case "turn_started":
            return [{ type: "session-info", info: { turn: (0,json_access/* asString */.oJ)(payload.turn_id) ?? "unnamed" } }, TURN_START];
        case "task_complete":
        case "turn_complete":
            return [(0,json/* isMapping */.p)(payload.error) ? failureEvent(payload.error) : session_events/* FINISHED */.BL];
        case "turn_aborted":
            return [session_events/* ABORTED */.wp];
        case "error":
            return [failureEvent(payload)];
        case "stream_error":
            return [{ type: "retry", retry: { message: (0,json_access/* asString */.oJ)(payload.message) ?? "" } }];
        default:
            return [];
    }
}
function execCallOf(item, at) {
    const { type, command, changes, server, tool, query } = item;
    const id = (0,json_access/* asString */.oJ)(item.id) ?? "";
    if (type === "command_execution")
        return (0,tool_calls/* startedCall */.MO)(id, "shell", { command }, at);
    if (type === "file_change")
        return (0,tool_calls/* startedCall */.MO)(id, "apply_patch", { changes }, at);
    if (type === "web_search")
        return (0,tool_calls/* startedCall */.MO)(id, "web_search", { query }, at);
    if (type === "collab_tool_call")
        return (0,tool_calls/* startedCall */.MO)(id, (0,json_access/* asString */.oJ)(tool) ?? "spawn_agent", { prompt: item.prompt }, at);
    if (type !== "mcp_tool_call")
        return undefined;
    return (0,tool_calls/* startedCall */.MO)(id, `mcp__${(0,json_access/* asString */.oJ)(server)}__${(0,json_access/* asString */.oJ)(tool)}`, (0,json_access/* asObject */.eB)(item.arguments), at);
}
function execResultOf({ status, exit_code, aggregated_output, result: reply, error }) {
    const exit = (0,json_access/* asNumber */.i)(exit_code);
    const result = (0,json_access/* asString */.oJ)(aggregated_output) ?? (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(error).message) ?? (0,json_access/* textOfContent */.yO)((0,json_access/* asObject */.eB)(reply).content);
    if (status === "declined")
        return { status: "denied", result, exit };
    return { status: status === "failed" || exit ? "failed" : "ok", result, exit };
}
function execItemEvents(item, isComplete, at) {
    if (item.type === "agent_message")
        return isComplete ? [REPLY, { type: "agent-text", text: (0,json_access/* asString */.oJ)(item.text) ?? "" }] : [];
    if (item.type === "todo_list") {
        const todos = (0,json_access/* asObjects */.Nt)(item.items).map((todo) => ({
            content: (0,json_access/* asString */.oJ)(todo.text) ?? "",
            status: todo.completed ? "completed" : "pending",
        }));
        return [{ type: "todos", todos }];
    }
    const call = execCallOf(item, at);
    if (!call)
        return [];
    const results = isComplete ? [{ type: "result", id: call.id, result: execResultOf(item) }] : [];
    return [REPLY, { type: "call", call }, ...results];
}
function execEvents(line, at, session) {
    const { type } = line;
    if (type === "thread.started") {
        const thread = (0,json_access/* asString */.oJ)(line.thread_id);
        const info = { id: session.id ?? thread, turn: thread, source: "codex", format: "stream" };
        const isAnotherThread = session.turn !== undefined && session.turn !== thread;
        return [
            { type: "session-info", info },
            { type: "usage", usage: isAnotherThread ? { counter: { tokens: 0 } } : {} },
        ];
    }
    if (type === "turn.started")
        return [SOURCE_IS_CODEX, TURN_START];
    if (type === "turn.completed")
        return [{ type: "usage", usage: threadUsage((0,json_access/* asObject */.eB)(line.usage), session) }, session_events/* FINISHED */.BL];
    if (type === "turn.failed")
        return [failureEvent((0,json_access/* asObject */.eB)(line.error))];
    if (type === "error" && session.source === "codex")
        return statusEvents({ ...line, type: "stream_error" }, at, session);
    if (!(0,json_access/* asString */.oJ)(type)?.startsWith("item."))
        return undefined;
    return [SOURCE_IS_CODEX, ...execItemEvents((0,json_access/* asObject */.eB)(line.item), type === "item.completed", at)];
}
function ownLineEvents(line, at, session) {
    const { type, payload } = line;
    if (!(0,json/* isMapping */.p)(payload)) {
        if (type === undefined && "instructions" in line)
            return headerEvents(line, at, session);
        return responseItemEvents(line, at, session) ?? execEvents(line, at, session);
    }
    if (type === "session_meta")
        return headerEvents(payload, at, session);
    if (type === "turn_context") {
        const [directory, model, mode] = [payload.cwd, payload.model, (0,json_access/* asObject */.eB)(payload.sandbox_policy).type].map(json_access/* asString */.oJ);
        return [{ type: "session-info", info: { directory, model, mode } }];
    }
    if (type === "response_item")
        return [SOURCE_IS_CODEX, ...(responseItemEvents(payload, at, session) ?? [])];
    if (type === "event_msg")
        return [SOURCE_IS_CODEX, ...statusEvents(payload, at, session)];
    if (type === "compacted")
        return [{ type: "compaction" }];
    return events_BOOKKEEPING.includes((0,json_access/* asString */.oJ)(type) ?? "") ? [] : undefined;
}
function codexEvents(line, at, session) {
    const isCopying = session.history === "copied";
    const copied = isCopying ? copiedLineEvents(line, at, session) : undefined;
    if (copied)
        return copied;
    const isInRollout = session.source === "codex" && session.format !== "stream" && line.timestamp !== undefined;
    const events = ownLineEvents(line, at, session) ?? (isInRollout ? [session_events/* UNKNOWN_LINE */._6] : undefined);
    return isCopying ? [{ type: "session-info", info: { history: "own" } }, ...(events ?? [])] : events;
}

;// CONCATENATED MODULE: ./build/adapters/agents/codex/input.js

const input_HINT = "Ask Codex to do anything";
const SCROLLED_ROW = /^(›.*)↑\s*$/;
function findInputWithoutRules({ rows, cursor }) {
    const start = rows.findLastIndex((row, index) => index <= cursor.y && /^\S/.test(row));
    const end = rows.findIndex((row, index) => index > cursor.y && row.trim() === "");
    return rows[start]?.startsWith("›") && end >= 0 ? { start, end } : undefined;
}
function input_read(screen) {
    const { rows, rowsWithoutHints, cursor } = screen;
    const box = findInputBox(screen);
    const range = box ?? findInputWithoutRules(screen);
    if (!range || !cursor.isVisible)
        return undefined;
    const shown = textIn(rows.map((row) => row.replace(SCROLLED_ROW, "$1")), range, cursor);
    if (shown === input_HINT && cursor.x === TEXT_COLUMN)
        return "";
    return textIn(rowsWithoutHints, range, cursor) === "" && (shown !== "" || !box) ? undefined : shown;
}
const codexInput = {
    read: input_read,
    mayHaveScrolled: (_, { rows }) => rows.some((row) => SCROLLED_ROW.test(row)),
    absorbsEscape: / INSERT\s*$/m,
    offersInterrupt: /esc to interrupt/,
};

;// CONCATENATED MODULE: ./build/adapters/agents/codex/resumption.js


const resumption_FLAGS = {
    noValue: "--all --approve-for-me --dangerously-bypass-approvals-and-sandbox --dangerously-bypass-hook-trust --full-auto --include-non-interactive --last --no-alt-screen --no-daemon --oss --search --strict-config --worktree --yolo",
    oneValue: "--add-dir -a --ask-for-approval -C --cd -c --config --disable --enable --local-provider -m --model -p --profile -s --sandbox",
    manyValues: "-i --image",
    dropped: "--all -C --cd -i --image --include-non-interactive --last --worktree",
};
const SANDBOXES = ["read-only", "workspace-write", "danger-full-access"];
const BYPASS_FLAGS = "--yolo --dangerously-bypass-approvals-and-sandbox";
function withinSandbox(flags, sandbox = "") {
    const parsed = (0,options/* parseArgs */.Zy)(flags, resumption_FLAGS.oneValue);
    const given = (0,options/* isOn */.Mp)(parsed, BYPASS_FLAGS)
        ? SANDBOXES.at(-1)
        : ((0,options/* valuesOf */.sm)(parsed, "-s --sandbox").at(-1) ?? SANDBOXES[1]);
    const isNarrowed = SANDBOXES.slice(0, SANDBOXES.indexOf(given ?? "")).includes(sandbox);
    const dropped = `${BYPASS_FLAGS} -s --sandbox -a --ask-for-approval --full-auto --approve-for-me`;
    return isNarrowed ? [...flagsToResume(flags, { ...resumption_FLAGS, dropped }), "--sandbox", sandbox] : flags;
}
const codexResumption = {
    flagsOf: (args) => flagsToResume(args, resumption_FLAGS),
    argsFor: ({ id, mode }, flags, prompt) => ["resume", ...withinSandbox(flags, mode), "--", id, prompt],
};

;// CONCATENATED MODULE: ./build/adapters/agents/codex/program.js






const codex = {
    id: "codex",
    processName: "codex",
    interpreter: "node",
    input: codexInput,
    takesNewestConversation: (args) => args.includes("--last"),
    transcript: { eventsOf: codexEvents, mayHoldUsage: usage_mayHoldUsage },
    discovery: codexDiscovery,
    channel: daemonChannel,
    resumption: codexResumption,
    hooks: {
        programName: "Codex",
        fileName: "hooks.json",
        events: ["PreToolUse", "PostToolUse"],
        afterInstall: 'Codex runs no new or changed hook until you trust it. Start `codex`, and answer "Hooks need review". Until then, `codex exec` skips the hook without a word.',
        afterUninstall: "Codex trusts a hook by its place in that file. If any of yours came after ours, start `codex` and trust them again.",
    },
};

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/input.js
const BAR = "┃";
const BOTTOM_EDGE = /^╹▀+/;
const INDENT = 3;
const MAX_ROWS = 6;
const AGENT_AND_MODEL = /^\S.* · \S/;
const opencode_input_HINT = /^Ask anything(?:…|\.\.\.) ".*"$/;
function opencode_input_read({ rows, cursor: { x, y, isVisible } }) {
    const left = rows[y]?.indexOf(BAR) ?? -1;
    if (!isVisible || left < 0)
        return undefined;
    const top = rows.findLastIndex((row, index) => index < y && row[left] !== BAR) + 1;
    const bottom = rows.findIndex((row, index) => index > y && row[left] !== BAR);
    const width = BOTTOM_EDGE.exec(rows[bottom]?.slice(left) ?? "")?.[0].length;
    if (!width || y <= top || y >= bottom - 2)
        return undefined;
    const content = rows.map((row) => row.slice(left + INDENT, left + width).trimEnd());
    if (!AGENT_AND_MODEL.test(content[bottom - 1] ?? ""))
        return undefined;
    const text = content.slice(top + 1, bottom - 2).join("\n");
    if (x === left + INDENT)
        return opencode_input_HINT.test(text) ? "" : text;
    return text || " ";
}
const openCodeInput = {
    read: opencode_input_read,
    maxPaste: 140,
    mayHaveScrolled: (text) => text.split("\n").length >= MAX_ROWS,
    absorbsEscape: /esc interrupt/,
    offersInterrupt: /esc again to interrupt/,
};

;// CONCATENATED MODULE: ./build/adapters/agents/opencode/program.js

const openCode = {
    id: "opencode",
    processName: "opencode",
    input: openCodeInput,
    takesNewestConversation: (args) => args.includes("--continue") || args.includes("-c"),
};

;// CONCATENATED MODULE: ./build/adapters/agents/registry.js



const AGENT_PROGRAMS = [openCode, codex, claudeCode];
const DEFAULT_PROGRAM = claudeCode;
function programNamed(id) {
    return AGENT_PROGRAMS.find((program) => program.id === id);
}
function eventsOfLine(line, at, session) {
    for (const { transcript } of AGENT_PROGRAMS) {
        const events = transcript?.eventsOf(line, at, session);
        if (events)
            return events;
    }
    return [];
}
function formatOf({ source, id }) {
    return id === undefined ? undefined : programNamed(source)?.transcript;
}
function titleOfLine(line) {
    return AGENT_PROGRAMS.map(({ transcript }) => transcript?.titleOf?.(line)).find((title) => title !== undefined);
}


/***/ }),

/***/ 53183:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ isUsable),
/* harmony export */   Xy: () => (/* binding */ promptSizeOf),
/* harmony export */   ge: () => (/* binding */ UsageLog),
/* harmony export */   qU: () => (/* binding */ isUsableCost)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_session_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67662);


function isUsable(request) {
    const { input, output, cacheRead, cacheWrite, cacheWriteOneHour = 0, webSearches = 0, isRunningTotal } = request;
    const least = Math.min(input, output, cacheRead, cacheWriteOneHour, cacheWrite - cacheWriteOneHour, webSearches);
    const tokens = (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(request);
    const maxTokens = isRunningTotal ? _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sessionTokens : _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.requestTokens;
    return least >= 0 && tokens > 0 && tokens <= maxTokens && webSearches <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.requestSearches;
}
function isUsableCost(dollars) {
    return dollars >= 0 && dollars <= _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sessionDollars;
}
function promptSizeOf(request) {
    return (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(request) - request.output;
}
function isAnotherRequest(earlier, later) {
    if (earlier.requestId || promptSizeOf(earlier) === promptSizeOf(later))
        return false;
    return [earlier, later].every((one) => isUsable(one) && one.output > 1);
}
function supersedes(later, earlier) {
    if (!isUsable(later) || !isUsable(earlier))
        return isUsable(later);
    return later.isSubagent === earlier.isSubagent ? (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(later) > (0,_model_session_events_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensIn */ .gF)(earlier) : !later.isSubagent;
}
function increaseOver(earlier, total) {
    if (!earlier || earlier.id !== total.id)
        return total;
    const increase = { ...total };
    for (const kind of ["input", "output", "cacheRead", "cacheWrite"])
        increase[kind] -= earlier[kind];
    return isUsable(increase) ? increase : total;
}
class UsageLog {
    entries = [];
    quotas = new Map();
    mayRepeatEarlierLines = false;
    hasCopiedLines = false;
    #byId = new Map();
    #replayedFrom;
    #lastCounter;
    #lastRunningTotal;
    get requests() {
        return this.entries.filter((entry) => "request" in entry);
    }
    take({ request, counter, run, total, quota, isCopied }, at, isNew = true) {
        if (request && !isNew)
            this.#replayedFrom ??= at;
        if (counter?.tokens === 0)
            [this.#lastCounter, this.#lastRunningTotal] = [undefined, undefined];
        if (request && counter)
            this.#takeCounted(request, counter.tokens, at, isNew);
        else if (request)
            this.#takeRequest(request, at, isNew);
        if (!isNew)
            return;
        if (isCopied)
            this.hasCopiedLines = true;
        if (run)
            this.entries.push({ at, run });
        if (total)
            this.entries.push({ at, total });
        if (quota)
            this.quotas.set(quota.limit, { ...quota, at });
    }
    #takeCounted(reported, counter, at, isNew) {
        const isRepeat = counter === this.#lastCounter && reported.id === (this.#lastRunningTotal ?? reported).id;
        const request = reported.isRunningTotal ? increaseOver(this.#lastRunningTotal, reported) : reported;
        this.#lastCounter = counter;
        if (reported.isRunningTotal && isUsable(reported))
            this.#lastRunningTotal = reported;
        if (isNew && !isRepeat)
            this.entries.push({ request, at });
    }
    #takeRequest(request, at, isNew) {
        let entry = request.id === undefined ? undefined : this.#byId.get(request.id);
        if (!entry || isAnotherRequest(entry.request, request)) {
            entry = { request, at };
            this.entries.push(entry);
            if (request.id !== undefined)
                this.#byId.set(request.id, entry);
            if (isNew && at < (this.#replayedFrom ?? at))
                this.mayRepeatEarlierLines = true;
        }
        else if (supersedes(request, entry.request))
            entry.request = request;
        if (!isNew)
            entry.counted = entry.request;
    }
}


/***/ }),

/***/ 38104:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ contentHash),
/* harmony export */   Bu: () => (/* binding */ shortenText),
/* harmony export */   El: () => (/* binding */ toolKindOf),
/* harmony export */   MO: () => (/* binding */ startedCall),
/* harmony export */   NN: () => (/* binding */ endedCall),
/* harmony export */   Zh: () => (/* binding */ hashImages),
/* harmony export */   mD: () => (/* binding */ shortenCall)
/* harmony export */ });
/* harmony import */ var _model_hook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22743);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69952);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25666);
/* harmony import */ var _json_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79299);





const TOOL_NAMES = {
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
const KIND_BY_NAME = new Map(Object.entries(TOOL_NAMES).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind])));
const MAX_RESULT_LENGTH = { shellOrMcp: 16_000, other: 4_000 };
const MAX_PUSH_LINES = 20;
const MAX_TEXT_LENGTH = 8_000;
const MAX_INPUT_DEPTH = 32;
function toolKindOf(tool) {
    return KIND_BY_NAME.get(tool.toLowerCase().replaceAll("_", "")) ?? (tool.startsWith("mcp__") ? "mcp" : "other");
}
function contentHash(content) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(content, 12);
}
function hashImages(content) {
    const data = (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asObjects */ .Nt)(content).flatMap(({ source, data, image_url, url, uri }) => (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(source).data ?? data ?? image_url ?? url ?? uri) ?? []);
    return data.length > 0 ? contentHash(data.join()) : undefined;
}
function commandOf({ command, cmd }) {
    if (!Array.isArray(command))
        return (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(command) ?? (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(cmd);
    const words = command.map((word) => (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(word) ?? "");
    const [program = "", flag = "", script] = words;
    if (words.length === 3 && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag))
        return script;
    return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteForShell */ .eC)(word))).join(" ");
}
function startedCall(id, tool, input, at, kind = toolKindOf(tool)) {
    const shell = kind === "shell" ? { command: commandOf(input) } : {};
    return { id, tool, kind, input, ...shell, status: "running", result: "", startedAt: at };
}
function splitEnds(text, maxLength) {
    const start = text.slice(0, maxLength / 2).search(/\s\S{0,300}$/) + 1 || maxLength / 2;
    const end = text.length - maxLength / 2 + (/^\S{0,300}(?=\s)/.exec(text.slice(-maxLength / 2))?.[0].length ?? 0);
    return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}
function joinAsCopy(...lines) {
    return Buffer.from(lines.join("\n")).toString();
}
function pushLines(output) {
    const lines = output.includes(" -> ") ? output.split("\n") : [];
    const reports = lines.filter((line) => line.length < 300 && /^To \S+\s*$|^ [ +*!=-] .* -> /.test(line));
    return reports.slice(0, MAX_PUSH_LINES);
}
const HOOK_FRAME = /^(?:<tool_use_error>|Error: )?(?:PreToolUse:\S+ hook [\w ]{1,20}: |[\w ]{1,20} PreToolUse hook: )?/;
const SCRIPT_ERROR = /^Script error:\s/m;
function isOurRefusal({ tool }, { status, exit, result }) {
    if (status === "ok" || exit !== undefined)
        return false;
    const reason = tool === "exec" ? (result.split(SCRIPT_ERROR).at(-1) ?? "") : result;
    return reason.replace(HOOK_FRAME, "").startsWith(_model_hook_js__WEBPACK_IMPORTED_MODULE_0__/* .REFUSAL_OPENING */ .qG);
}
function endedCall(call, outcome, at) {
    const maxLength = MAX_RESULT_LENGTH[call.kind === "shell" || call.kind === "mcp" ? "shellOrMcp" : "other"];
    const ended = Object.assign({}, call, outcome, { endedAt: at });
    if (isOurRefusal(call, outcome))
        Object.assign(ended, { status: "denied", isPrevented: true });
    if (outcome.result.length <= maxLength)
        return ended;
    const [head, middle, tail] = splitEnds(outcome.result, maxLength);
    const result = joinAsCopy(head, "…", ...pushLines(middle), tail);
    return { ...ended, result, omittedHash: contentHash(middle.replace(/\d+/g, "") + (outcome.omittedHash ?? "")) };
}
function shortenText(text) {
    if (text.length <= MAX_TEXT_LENGTH)
        return text;
    const [head, middle, tail] = splitEnds(text, MAX_TEXT_LENGTH);
    return joinAsCopy(head, `… ${contentHash(middle)} …`, tail);
}
function shortenValue(value, depth) {
    if (typeof value === "string")
        return shortenText(value);
    if (depth > MAX_INPUT_DEPTH)
        return null;
    if (Array.isArray(value))
        return value.map((item) => shortenValue(item, depth + 1));
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .p)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shortenValue(item, depth + 1)]));
}
function shortenCall(call) {
    const { input, command, diff } = call;
    const short = {
        input: shortenValue(input, 0),
        command: command && shortenText(command),
        diff: diff && shortenText(diff),
    };
    return Object.assign({}, call, short);
}


/***/ }),

/***/ 95365:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ endProcesses),
/* harmony export */   JI: () => (/* binding */ openFilesOf),
/* harmony export */   K_: () => (/* binding */ stillRunning),
/* harmony export */   O3: () => (/* binding */ listProcesses),
/* harmony export */   UZ: () => (/* binding */ isAbandonedLock),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   ht: () => (/* binding */ variablesOf),
/* harmony export */   mr: () => (/* binding */ signalOfZombie),
/* harmony export */   uR: () => (/* binding */ hasExited),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* unused harmony export parseProcesses */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_machine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4323);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5421);








const COLUMNS = ["pid", "ppid", "pgid", "tpgid", "stat", "tty", "lstart", "args"];
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+(\S+\s+\S+\s+\d+\s+[\d:]+\s+\d{4})\s*(.*)$/s;
const PS_ADVICE = "Check that ps works: on Debian it is in procps.";
const EXIT_TIMEOUT = 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const POLL_INTERVAL = 100;
const bootId = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(() => (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)("/proc/sys/kernel/random/boot_id", "utf8").trim()));
function readProcDetail(pid) {
    const ticks = readProcFile(pid, "stat")?.split(") ").at(-1)?.split(" ")[19];
    const argv = readProcFile(pid, "cmdline")?.replace(/\0+$/, "");
    return {
        birth: ticks && `${bootId()}+${ticks}`,
        argv: argv ? argv.split("\0") : undefined,
        executable: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "")),
    };
}
function parseProcesses(listing, detailOf) {
    const processes = new Map();
    for (const line of listing.split("\n").filter(Boolean)) {
        const [, pid, parent, group, foregroundGroup, state, terminal = "", started = "", args = ""] = ROW.exec(line) ?? [];
        if (state === undefined)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`ps gave a line that cannot be read. ${PS_ADVICE}`);
        if (state.startsWith("Z") && !state.includes("l"))
            continue;
        const detail = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(() => detailOf?.(Number(pid)) ?? { birth: started.replace(/\s+/g, " ") });
        processes.set(Number(pid), {
            pid: Number(pid),
            parent: Number(parent),
            group: Number(group),
            terminal: `/dev/${terminal}`,
            foreground: group === foregroundGroup,
            stopped: /^T/i.test(state),
            get startedAt() {
                return Date.parse(`${started} UTC`) || undefined;
            },
            get argv() {
                return detail().argv ?? args.trim().split(" ");
            },
            get executable() {
                return detail().executable ?? this.argv[0] ?? "";
            },
            get tmuxOrigin() {
                return detailOf && variablesOf(Number(pid))?.TMUX?.split(",").slice(-2).join(",");
            },
            get input() {
                return detailOf && (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/fd/0`));
            },
            get birth() {
                return detail().birth;
            },
        });
    }
    return processes;
}
async function listProcesses({ PATH }) {
    const isLinux = process.platform === "linux";
    const env = { PATH, TZ: "UTC", LANG: "C", LC_CTYPE: isLinux ? "C" : "UTF-8" };
    const args = ["-A", "-ww", ...COLUMNS.flatMap((column) => ["-o", `${column}=`])];
    const { code, stdout } = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .eF)("ps", args, { env }).catch((0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .rethrowWithContext */ .zG)("ps", PS_ADVICE));
    const processes = parseProcesses(stdout, isLinux ? readProcDetail : undefined);
    if (code !== 0 || !processes.has(process.pid))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`ps did not list the processes. ${PS_ADVICE}`);
    return processes;
}
async function stillRunning(ids, env) {
    const running = await listProcesses(env);
    return ids.filter((id) => (0,_model_machine_js__WEBPACK_IMPORTED_MODULE_7__/* .isSameProcess */ .SM)(running.get(id.pid), id));
}
function isRunning(pid) {
    try {
        return pid > 0 && process.kill(pid, 0);
    }
    catch (error) {
        return (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .errorCodeOf */ .D9)(error) === "EPERM";
    }
}
async function endProcesses(targets, env) {
    const ids = targets.map(_model_machine_js__WEBPACK_IMPORTED_MODULE_7__/* .processIdOf */ .yr);
    if (ids.some(({ pid }) => pid === process.pid))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb("The watchdog runs inside the agent that it would end. Start the watchdog elsewhere.");
    let survivors = await stillRunning(ids, env);
    for (const signals of [["SIGTERM", "SIGCONT"], ["SIGKILL"]]) {
        for (const signal of signals)
            for (const { pid } of survivors)
                (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => process.kill(pid, signal));
        for (const deadline = Date.now() + EXIT_TIMEOUT; survivors.length > 0 && Date.now() < deadline;) {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_INTERVAL);
            survivors = await stillRunning(ids, env);
        }
    }
    if (survivors[0])
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Process ${survivors[0].pid} would not end, so no new agent was started.`);
}
async function folderOf(pid) {
    if (process.platform === "linux")
        return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/cwd`));
    const args = ["-a", "-d", "cwd", "-p", String(pid), "-Fn"];
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .eF)("lsof", args, { env: { PATH: process.env.PATH } }).catch(() => undefined);
    return result?.stdout.match(/^n(.+)$/m)?.[1];
}
async function openFilesOf(pid) {
    if (process.platform === "linux") {
        const descriptors = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(`/proc/${pid}/fd`));
        return descriptors?.flatMap((fd) => (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(`/proc/${pid}/fd/${fd}`)) ?? []);
    }
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .run */ .eF)("lsof", ["-p", String(pid), "-Fn"], { env: { PATH: process.env.PATH } }).catch(() => { });
    return result?.stdout.match(/(?<=^n).+$/gm) ?? undefined;
}
function variablesOf(pid) {
    const text = readProcFile(pid, "environ");
    return text === undefined ? undefined : Object.fromEntries(text.split("\0").map((entry) => entry.split(/=(.*)/s, 2)));
}
function isAbandonedLock(path) {
    const isAbandoned = () => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)("/proc/locks", "utf8").includes(`:${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { bigint: true }).ino} `);
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(isAbandoned) ?? false;
}
function hasExited(pid) {
    return !isRunning(pid) || /\) Z [^)]*$/.test(readProcFile(pid, "stat") ?? "");
}
function signalOfZombie(pid) {
    const status = /\) Z (?:[^ )]+ ){48}(\d+)[^)]*$/.exec(readProcFile(pid, "stat") ?? "")?.[1];
    return Number(status) & 0x7f || undefined;
}
function readProcFile(pid, name) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/${name}`, "utf8"));
}


/***/ }),

/***/ 5421:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eF: () => (/* binding */ run),
/* harmony export */   q3: () => (/* binding */ hasSyntaxError),
/* harmony export */   zG: () => (/* binding */ rethrowWithContext)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);




const MAX_TIMEOUT = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2;
const MAX_STDERR_LENGTH = 8192;
const STDERR_GRACE = 50;
function run(program, args, options) {
    const { env, cwd = "/", input, isUserCommand } = options;
    const timeout = Math.min(options.timeout ?? MAX_TIMEOUT, MAX_TIMEOUT);
    return new Promise((resolve, reject) => {
        const stdio = [input === undefined ? "ignore" : "pipe", isUserCommand ? "ignore" : "pipe", "pipe"];
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, { env, cwd, detached: true, stdio: [...stdio] });
        const result = { code: null, stdout: "", stderr: "" };
        const finish = (problem) => {
            clearTimeout(timer);
            for (const stream of child.stdio)
                stream?.destroy();
            child.unref();
            if (problem)
                reject(new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(problem));
            else
                resolve(result);
        };
        const abandon = (problem) => {
            const { pid, exitCode, signalCode } = child;
            if (pid && exitCode === null && signalCode === null)
                (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreErrors */ .yO)(() => process.kill(-pid, "SIGKILL"));
            finish(problem);
        };
        const timer = setTimeout(() => abandon(`did not answer within ${Math.round(timeout / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2)} s.`), timeout);
        child.stdin?.on("error", () => { }).end(input);
        child.stdout?.setEncoding("utf8").on("data", (text) => {
            result.stdout += text;
            if (result.stdout.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.replyBytes)
                abandon("wrote more than can be read.");
        });
        child.stderr?.setEncoding("utf8").on("data", (text) => {
            result.stderr = (result.stderr + text).slice(0, MAX_STDERR_LENGTH);
        });
        child.on("error", ({ code }) => finish(`could not be started (${code}).`));
        child.on("exit", (code) => {
            result.code = code;
            if (isUserCommand)
                setTimeout(() => setImmediate(finish), STDERR_GRACE).unref();
        });
        child.on("close", () => finish());
    });
}
function rethrowWithContext(subject, advice) {
    return (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${subject} ${error.message} ${advice}`);
    };
}
async function hasSyntaxError(command, env) {
    return (await run("/bin/sh", ["-n", "-c", command], { env, isUserCommand: true })).code !== 0;
}


/***/ }),

/***/ 28708:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MF: () => (/* binding */ MAX_SCREENS_PER_CALL),
  DO: () => (/* binding */ Tmux),
  H6: () => (/* binding */ defaultSocket)
});

// UNUSED EXPORTS: parseListing, readPrinted

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/adapters/host/run.js
var run = __webpack_require__(5421);
;// CONCATENATED MODULE: ./build/adapters/host/screen.js
const PIECE = /\x1b\[([\d;:]*)m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x0e\x0f]|([^\x0e\x0f\x1b]+)/g;
const STYLE_PARAMETER = /[345]8;(?:5;\d+|2;\d+;\d+;\d+)|[^;]+/g;
const PLAIN = { isDim: false, isInverse: false };
const STYLE_CHANGES = {
    0: PLAIN,
    2: { isDim: true },
    7: { isInverse: true },
    22: { isDim: false },
    27: { isInverse: false },
};
function styledRuns(capture) {
    const style = { ...PLAIN };
    return [...capture.matchAll(PIECE)].flatMap(([, code, text]) => {
        if (code !== undefined)
            for (const parameter of code.match(STYLE_PARAMETER) ?? ["0"])
                Object.assign(style, STYLE_CHANGES[parameter]);
        return text === undefined ? [] : [{ ...style, text }];
    });
}
function parseCapture(capture) {
    const runs = styledRuns(capture);
    const withoutHints = runs.map(({ text, isDim, isInverse }, index) => {
        const next = runs[index + 1];
        const startsHint = isInverse && text.length === 1 && next?.isDim && /^.*\S/.test(next.text);
        return isDim || startsHint ? text.replace(/[^\n]/g, " ") : text;
    });
    const rowsOf = (texts) => texts.join("").split("\n");
    return { rows: rowsOf(runs.map(({ text }) => text)), rowsWithoutHints: rowsOf(withoutHints) };
}

;// CONCATENATED MODULE: ./build/adapters/host/tmux.js









const FIELDS = [
    "pane_id",
    "session_name",
    "window_id",
    "pane_pid",
    "pane_tty",
    "pane_dead",
    "window_active",
    "pane_active",
    "pane_input_off",
    "pane_start_command",
    "pane_current_path",
    "session_path",
    "window_activity",
    "session_attached",
    "session_activity",
    "window_index",
    "pane_index",
    "pane_title",
    "pane_dead_signal",
    "session_id",
];
const MAX_SCREENS_PER_CALL = 50;
const STAMP = "#{cursor_x}/#{cursor_y}/#{cursor_flag}/#{alternate_on}/#{s/[^A-Za-z0-9]//:pane_current_command}";
const UNREADABLE = "tmux gave a listing that cannot be read. It must be tmux 3.2 or later.";
function signalNumberOf(signal) {
    return Number(signal) || external_node_os_.constants.signals[`SIG${signal.toUpperCase()}`];
}
function toPane(row) {
    const essentials = `${row.pane_id} ${row.pane_pid} ${row.pane_dead} ${row.window_activity}`;
    if (!/^%\d+ \d+ [01] \d+$/.test(essentials))
        throw new errors/* WatchdogError */.Mb(UNREADABLE);
    return {
        id: row.pane_id,
        session: row.session_name,
        sessionNumber: Number(row.session_id.slice(1)),
        window: row.window_id,
        target: `${row.session_name}:${row.window_index}.${row.pane_index}`,
        title: row.pane_title,
        pid: Number(row.pane_pid),
        terminal: row.pane_tty,
        dead: row.pane_dead === "1",
        deadSignal: signalNumberOf(row.pane_dead_signal),
        active: row.window_active === "1" && row.pane_active === "1",
        inputOff: row.pane_input_off === "1",
        startCommand: row.pane_start_command,
        folder: row.pane_current_path,
        sessionFolder: row.session_path,
        outputAt: Number(row.window_activity) * time/* SECOND */.Z2,
        typedAt: Number(row.session_attached) > 0 ? Number(row.session_activity) * time/* SECOND */.Z2 : undefined,
    };
}
function parseListing(listing, separator) {
    const [pid = "", ...values] = listing.split(separator).slice(0, -1);
    if (!/^\d+$/.test(pid) || values.length % FIELDS.length !== 0)
        throw new errors/* WatchdogError */.Mb(UNREADABLE);
    const panes = (0,collections/* chunks */.VN)(values, FIELDS.length).map((fields) => {
        const row = Object.fromEntries(FIELDS.map((field, index) => [field, fields[index]]));
        return toPane({ ...row, pane_id: row.pane_id.trimStart() });
    });
    return { state: "up", pid: Number(pid), panes };
}
const PRINT_SAMPLE = ["display-message", "-p", "$x"];
function readPrinted(output) {
    const rest = output.replace(/^\\?\$x\n/, "");
    return output.startsWith("\\$x") ? rest.replace(/\\(?=\$[A-Za-z_{])/g, "") : rest;
}
function defaultSocket({ TMUX, TMUX_TMPDIR }) {
    return TMUX?.split(",")[0] || (0,external_node_path_.join)(TMUX_TMPDIR || "/tmp", `tmux-${process.getuid?.()}`, "default");
}
class Tmux {
    socket;
    env;
    constructor(socket, env) {
        this.socket = socket;
        this.env = env;
    }
    #call(commands, input) {
        const words = commands.flatMap((command) => [";", ...command.map((word) => word.replace(/;$/, "\\;"))]).slice(1);
        return (0,run/* run */.eF)("tmux", ["-u", "-N", "-S", this.socket, ...words], { env: this.env, input }).catch((0,run/* rethrowWithContext */.zG)("tmux", `Check that it is on the PATH, and that the server at ${this.socket} is not hung.`));
    }
    #errorOf({ stderr }) {
        const message = stderr.trim().split("\n")[0] || "nothing";
        const advice = /server exited unexpectedly|protocol version mismatch/.test(message)
            ? "If the server still runs, it is of another version. Put the tmux that started it first on the PATH."
            : "Check that it is tmux 3.2 or later, run by the user who started the server.";
        return new errors/* WatchdogError */.Mb(`tmux failed on ${this.socket}, saying: ${message}. ${advice}`);
    }
    async command(commands, input) {
        const result = await this.#call(commands, input);
        if (result.code !== 0)
            throw this.#errorOf(result);
        return result.stdout;
    }
    async server() {
        const separator = `<${(0,external_node_crypto_.randomUUID)().slice(0, 13)}>`;
        const result = await this.#call([
            PRINT_SAMPLE,
            ["display-message", "-p", `#{pid}${separator}`],
            ["list-panes", "-a", "-F", FIELDS.map((field) => `#{${field}}${separator}`).join("")],
        ]);
        if (result.code === 0 || result.stderr.startsWith("no current target"))
            return parseListing(readPrinted(result.stdout), separator);
        if (/^error connecting .*\(No such file or directory\)$/m.test(result.stderr))
            return { state: "missing" };
        if (!result.stderr.startsWith("no server running"))
            throw this.#errorOf(result);
        if ((0,external_node_fs_.statSync)(this.socket, { throwIfNoEntry: false })?.isSocket())
            return { state: "refusing" };
        throw new errors/* WatchdogError */.Mb(`${this.socket} is not a socket. Correct tmux-socket.`);
    }
    async screens(ids) {
        const separator = (0,external_node_crypto_.randomUUID)();
        const text = await this.command(ids.flatMap((id) => [
            ["capture-pane", "-p", "-e", "-t", id],
            ["display-message", "-p", "-t", id, `${separator}${STAMP}${separator}`],
        ]));
        const parts = text.split(new RegExp(`${separator}\\n?`));
        if (parts.length !== ids.length * 2 + 1)
            throw new errors/* WatchdogError */.Mb("tmux did not show the agent's screen.");
        return ids.map((_, index) => {
            const [capture = "", stamp = ""] = parts.slice(index * 2);
            const [x = 0, y = 0, flag] = stamp.split("/").map(Number);
            return { ...parseCapture(capture), cursor: { x, y, isVisible: flag === 1 }, stamp };
        });
    }
    async paste({ id, pid }, text, isBracketed, { stamp }) {
        const buffer = `agent-watchdog-${(0,external_node_crypto_.randomUUID)()}`;
        const isReady = `#{==:#{pane_dead}#{pane_input_off}#{pane_pid}/${STAMP},00${pid}/${stamp}}`;
        const paste = `paste-buffer ${isBracketed ? "-p " : ""}-d -b ${buffer} -t ${id}`;
        const refusalOutput = await this.command([
            ["load-buffer", "-b", buffer, "-"],
            ["copy-mode", "-q", "-t", id],
            ["if-shell", "-F", "-t", id, isReady, paste, `delete-buffer -b ${buffer} ; display-message -p refused`],
        ], text);
        return refusalOutput === "";
    }
    async environment(session) {
        const scope = session === undefined ? ["-g"] : ["-t", `=${session}:`];
        const printed = readPrinted(await this.command([PRINT_SAMPLE, ["show-environment", ...scope]]));
        const lines = printed.matchAll(/^(?:(\w[\w-]*)=(.*)|-(\w+))$/gm);
        return Object.fromEntries([...lines].map(([, name, value, unset]) => [name ?? unset, value]));
    }
}


/***/ }),

/***/ 15578:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ usageLimitIn),
/* harmony export */   Ms: () => (/* binding */ limitInOutput),
/* harmony export */   aX: () => (/* binding */ isUsageOrRateLimit)
/* harmony export */ });
/* harmony import */ var _model_calendar_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61662);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);



const LIMIT_REACHED = /usage[ _]?limit|(?:hit|reached) your (?!rate |context |output |token )(?:[\w'’.-]{1,20} ){0,3}limit|(?:hour|daily|weekly|monthly|session) limit reached|out of (?:extra )?usage|free usage exceeded/i;
const NOT_REACHED = /(?:approaching|close to|\d% of|\bnot) (?:[\w-]{1,20} ){0,3}limit/gi;
const NEEDS_PAYMENT = /spend(?:ing)? (?:limit|cap)|out of (?:usage )?credits/i;
const RATE_LIMIT = /rate[ _-]?limit(?:ed|_error|[ _]reached|[ _]exceeded)|too many requests/i;
const LOG_PREFIX = /^(?:\s*(?:\[[^\]]{1,40}\]|\d{4}-\d\d-\d\d[T ][\d:.]+Z?))*[\s■⎿]*/;
const ERROR_LABEL = /^(?:(?:[\w .,]{0,60}(?:error|exception|status|code|exited with)(?: \d{1,3})?|claude|codex):\s*|(?:HTTP )?429[\s:-]*)/i;
const LIMIT_REPORT = /^(?:(?:you(?:['’]ve| have)? (?:hit|reached) your (?:[\w'’.-]{1,20} ){0,3}limit|(?:you['’]re )?out of (?:extra )?usage|free usage exceeded|(?:the |claude (?:ai )?|api )?(?:usage|rate|\d+-hour|daily|weekly|monthly|session) limit(?: has been)? (?:reached|exceeded)|rate[ -]limited|too many requests)(?:\s*$|\s*[.,:;!|·∙•(–—-]| (?:for|after|by|on) )|\{.{0,200}?["'](?:type|code)["']: ?["'](?:rate|usage)_limit_)/i;
const TOOL_OUTPUT = /(?:\b|_)(?:tests?|r?specs?|expected|expect|received)(?:\b|_)|assert|^\s*(?:not ok \d|[✕×✗✖●] |\d+\) )|\w\.[a-z]{1,4}[:(]\d/i;
const TEST_VERDICT = /\bFAIL(?:ED)?\b|\bTest[A-Z]/;
const MAX_LINE_LENGTH = 1000;
const EPOCH_SECONDS = /(?:reached\||"resets_?at": ?)(\d{10})\b/i;
const DELAY = /(?:resets?|try again) in ((?:(?:\d{1,6} ?[dhms][a-z]{0,6}|less than a minute)(?:,? (?:and )?)?){1,4})/i;
const DELAY_UNITS = { d: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_, h: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp, m: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY, s: _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2 };
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const CLOCK_TIME = new RegExp([
    "(?:resets?|try again)(?: at| on)? ",
    `(?:(?<weekday>${WEEKDAYS.join("|")})[a-z]*,? )?`,
    `(?:(?<month>${MONTHS.join("|")})[a-z]* (?<day>\\d{1,2})(?:st|nd|rd|th)?,? (?:(?<year>\\d{4}),? )?)?`,
    "(?:at )?(?<hour>\\d{1,2})(?=:\\d\\d|\\s?[ap]m)(?::(?<minute>\\d\\d))?(?:\\s?(?<half>[ap])m)?",
    "(?: \\((?<zone>[\\w/+-]{1,40})\\))?",
].join(""), "i");
const JUST_PASSED = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
function clockTimeIn(text, writtenAt) {
    const parts = CLOCK_TIME.exec(text)?.groups;
    const offsetAt = parts && (0,_model_calendar_js__WEBPACK_IMPORTED_MODULE_0__/* .offsetsIn */ .e2)(parts.zone);
    if (!parts || !offsetAt || Number.isNaN(new Date(writtenAt).getTime()))
        return undefined;
    const { weekday, month, day, year, hour, minute = 0, half } = parts;
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
    const timeOn = (date) => {
        const asUtc = date + hours * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp + Number(minute) * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
        return asUtc - offsetAt(asUtc - offsetAt(asUtc));
    };
    const today = Math.floor((writtenAt + offsetAt(writtenAt)) / _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_) * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_;
    if (month) {
        const thisYear = new Date(today).getUTCFullYear();
        const timeIn = (year) => timeOn(Date.UTC(year, MONTHS.indexOf(month.toLowerCase()), Number(day)));
        if (year)
            return timeIn(Number(year));
        return [thisYear - 1, thisYear, thisYear + 1].map(timeIn).find((time) => time > writtenAt - 180 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_);
    }
    return Array.from({ length: 9 }, (_, days) => today + (days - 1) * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_)
        .filter((date) => !weekday || WEEKDAYS[new Date(date).getUTCDay()] === weekday.toLowerCase())
        .map(timeOn)
        .find((time) => time >= writtenAt - JUST_PASSED);
}
function resetTimeIn(text, writtenAt) {
    const epoch = EPOCH_SECONDS.exec(text)?.[1];
    if (epoch)
        return Number(epoch) * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
    const delay = DELAY.exec(text)?.[1]?.toLowerCase().replace("less than a", "1");
    if (delay === undefined)
        return clockTimeIn(text, writtenAt);
    const amounts = [...delay.matchAll(/(\d+) ?([dhms])/g)];
    return amounts.reduce((time, [, count, unit = ""]) => time + Number(count) * (DELAY_UNITS[unit] ?? 0), writtenAt);
}
function saysLimitReached(text) {
    return LIMIT_REACHED.test(text.replace(NOT_REACHED, ""));
}
function usageLimitIn(text, writtenAt) {
    if (!saysLimitReached(text))
        return undefined;
    const resetsAt = resetTimeIn(text, writtenAt);
    if (resetsAt !== undefined)
        return { resetsAt };
    return NEEDS_PAYMENT.test(text) ? undefined : {};
}
function isUsageOrRateLimit(message) {
    return saysLimitReached(message) || RATE_LIMIT.test(message);
}
function withoutErrorLabels(line) {
    const rest = line.replace(ERROR_LABEL, "");
    return rest === line ? line : withoutErrorLabels(rest);
}
function limitInOutput(output) {
    const lines = output
        .split("\n")
        .map((line) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(line.slice(0, MAX_LINE_LENGTH)).replace(LOG_PREFIX, ""))
        .filter((line) => isUsageOrRateLimit(line) && !TOOL_OUTPUT.test(line) && !TEST_VERDICT.test(line));
    if (lines.length === 0)
        return undefined;
    return lines.some((line) => LIMIT_REPORT.test(withoutErrorLabels(line))) ? "reported" : "possible";
}


/***/ }),

/***/ 83972:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ paneLink)
/* harmony export */ });
function paneLink({ socket, id, pid, session, target, dead }, certainty) {
    return { socket, id, pid, session, target, dead, certainty };
}


/***/ }),

/***/ 4323:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SM: () => (/* binding */ isSameProcess),
/* harmony export */   Um: () => (/* binding */ isRecordedProcess),
/* harmony export */   hr: () => (/* binding */ hasTerminal),
/* harmony export */   yr: () => (/* binding */ processIdOf)
/* harmony export */ });
function hasTerminal({ terminal }) {
    return !terminal.includes("?");
}
function processIdOf({ pid, birth }) {
    return { pid, birth };
}
function isSameProcess(process, id) {
    if (process?.pid !== id.pid)
        return false;
    return process.birth === undefined || id.birth === undefined || process.birth === id.birth;
}
function isRecordedProcess(process, id) {
    return process.pid === id?.pid && id.birth !== undefined && process.birth === id.birth;
}


/***/ }),

/***/ 89941:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ WAKE_TEXT),
/* harmony export */   Jd: () => (/* binding */ NOTICE_PROMPT_OPENING),
/* harmony export */   Om: () => (/* binding */ isWatchdogPrompt),
/* harmony export */   TJ: () => (/* binding */ DISPATCH_PROMPT_OPENING),
/* harmony export */   gl: () => (/* binding */ LOOP_ADVICE),
/* harmony export */   h8: () => (/* binding */ referenceIn),
/* harmony export */   sd: () => (/* binding */ recoveryPrompt)
/* harmony export */ });
const WAKE_TEXT = "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";
const LOOP_ADVICE = "Do not do the same again. Work out why it does not help, and try another approach. If there is none, stop and say what blocks you.";
const DISPATCH_PROMPT_OPENING = "agent-watchdog sends you as the";
const NOTICE_PROMPT_OPENING = "agent-watchdog, an automatic monitor, has a notice for you";
const RECOVERY_PROMPT_OPENING = "This is agent-watchdog, an automatic monitor, with reference ";
function recoveryPrompt(reference, words) {
    return `${RECOVERY_PROMPT_OPENING}${reference}. ${words}`;
}
function referenceIn(text) {
    return new RegExp(`^\\s*${RECOVERY_PROMPT_OPENING}(\\w{1,16})\\.`).exec(text)?.[1];
}
function isWatchdogPrompt(text) {
    return [WAKE_TEXT, DISPATCH_PROMPT_OPENING, NOTICE_PROMPT_OPENING, RECOVERY_PROMPT_OPENING].some((opening) => text.trimStart().startsWith(opening));
}


/***/ }),

/***/ 67662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ FINISHED),
/* harmony export */   Ju: () => (/* binding */ promptEvent),
/* harmony export */   YG: () => (/* binding */ providerFailure),
/* harmony export */   Zj: () => (/* binding */ withWakeOrigin),
/* harmony export */   _6: () => (/* binding */ UNKNOWN_LINE),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   oJ: () => (/* binding */ OUTPUT_LIMIT),
/* harmony export */   wp: () => (/* binding */ ABORTED)
/* harmony export */ });
/* harmony import */ var _prompts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89941);

function tokensIn({ input, output, cacheRead, cacheWrite }) {
    return input + output + cacheRead + cacheWrite;
}
function promptEvent(type, text, origin) {
    return { type, text, origin: (0,_prompts_js__WEBPACK_IMPORTED_MODULE_0__/* .isWatchdogPrompt */ .Om)(text) ? "watchdog" : origin };
}
function withWakeOrigin(event, wakeTexts) {
    const isPrompt = event.type === "prompt" || event.type === "injected-prompt";
    return isPrompt && wakeTexts.includes(event.text.trim()) ? { ...event, origin: "watchdog" } : event;
}
const CONTEXT_OVERFLOW = /prompt is too long|context[ _](?:length|window|limit)|context.?overflow|exceeds? the (?:model's )?maximum (?:context|number of tokens)/i;
function providerFailure(message, status) {
    const kind = status !== 429 && CONTEXT_OVERFLOW.test(message) ? "overflow" : "provider";
    return { type: "failure", error: { kind, message, status } };
}
const OUTPUT_LIMIT = {
    type: "failure",
    error: { kind: "output-limit", message: "The reply was cut off at the model's output limit." },
};
const UNKNOWN_LINE = { type: "unknown-line" };
const FINISHED = { type: "end", state: "finished" };
const ABORTED = { type: "end", state: "aborted" };


/***/ })

};
