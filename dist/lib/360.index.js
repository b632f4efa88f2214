export const id = 360;
export const ids = [360];
export const modules = {

/***/ 24360:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ homesOf),
  y: () => (/* binding */ openLocalAgents)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/adapters/host/environment.js
var environment = __webpack_require__(84661);
// EXTERNAL MODULE: ./build/adapters/host/processes.js
var host_processes = __webpack_require__(95365);
// EXTERNAL MODULE: ./build/adapters/host/tmux.js + 1 modules
var tmux = __webpack_require__(28708);
;// CONCATENATED MODULE: ./build/adapters/host/view.js








function problemWith(socket, server, processes) {
    if ((0,errors/* isError */.bJ)(server))
        return server.message;
    if (server.state !== "up")
        return `No tmux server listens on ${socket}. Start it, or correct the socket's path.`;
    return isTmux(processes.get(server.pid))
        ? undefined
        : `The processes of the tmux server on ${socket} cannot be seen. Run the watchdog as its user, outside any container.`;
}
function isTmux(process) {
    return (0,external_node_path_.basename)(process?.executable ?? "").startsWith("tmux");
}
function timeSuspended() {
    return Math.round((0,external_node_os_.uptime)() - process.hrtime()[0]) * time/* SECOND */.Z2;
}
async function viewHost(env, named, optional) {
    const [at, suspendedFor, cleanEnv] = [Date.now(), timeSuspended(), (0,environment/* cleanEnvironment */.hh)(env)];
    const processes = await (0,errors/* attempt */.CD)((0,host_processes/* listProcesses */.O3)(cleanEnv));
    if ((0,errors/* isError */.bJ)(processes))
        return { at, suspendedFor, panes: [], gaps: [{ scope: "processes", reason: processes.message }] };
    const usual = [(0,tmux/* defaultSocket */.H6)(env), (0,tmux/* defaultSocket */.H6)({ ...env, TMUX: undefined }), ...optional];
    const sockets = (0,collections/* unique */.Am)([...named, ...([...processes.values()].some(isTmux) ? usual : [])]);
    const servers = await Promise.all(sockets.map(async (socket) => ({ socket, server: await (0,errors/* attempt */.CD)(new tmux/* Tmux */.DO(socket, cleanEnv).server()) })));
    const [panes, gaps, seenPids] = [[], [], new Set()];
    for (const { socket, server } of servers) {
        const reason = problemWith(socket, server, processes);
        if (reason && (named.includes(socket) || (0,errors/* isError */.bJ)(server)))
            gaps.push({ scope: "tmux", reason, harmless: !named.includes(socket) });
        if (reason || (0,errors/* isError */.bJ)(server) || server.state !== "up" || seenPids.has(server.pid))
            continue;
        seenPids.add(server.pid);
        panes.push(...server.panes.map((pane) => ({ ...pane, socket })));
    }
    return { at, suspendedFor, processes, panes, gaps };
}

// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
// EXTERNAL MODULE: ./build/adapters/host/hook-records.js
var hook_records = __webpack_require__(9622);
// EXTERNAL MODULE: ./build/adapters/agents/hook-settings.js + 1 modules
var hook_settings = __webpack_require__(2037);
// EXTERNAL MODULE: ./build/adapters/agents/registry.js + 21 modules
var registry = __webpack_require__(94863);
;// CONCATENATED MODULE: ./build/adapters/agents/hook-status.js







function missingFilesOf(command) {
    const words = (0,parse/* parseShell */.a)(command).commands.flatMap(({ path, args }) => [path, ...args]);
    return words.slice(0, words.indexOf("hook")).filter((word) => (0,external_node_path_.isAbsolute)(word) && !(0,external_node_fs_.existsSync)(word));
}
function readHookStatus(homesOf, env) {
    const status = { ...(0,hook_records/* hookRecords */.Ws)(env).health(), installed: [], unread: [] };
    for (const { discovery, hooks } of registry/* AGENT_PROGRAMS */.WD) {
        if (!discovery || !hooks)
            continue;
        for (const home of homesOf(discovery)) {
            try {
                const commands = (0,hook_settings/* installedCommands */.lV)((0,external_node_path_.join)(home, hooks.fileName));
                status.installed.push(...commands.map((one) => ({ program: hooks.programName, missing: missingFilesOf(one) })));
            }
            catch (error) {
                if (!(0,errors/* isError */.bJ)(error))
                    throw error;
                if (status.lastSuccessAt !== undefined || status.failures.length > 0)
                    status.unread.push(`${discovery.homeName}/${hooks.fileName} cannot be read, so the hook may be off. \`agent-watchdog hook install\` says why.`);
            }
        }
    }
    return status;
}

// EXTERNAL MODULE: ./build/adapters/agents/transcripts/find.js
var find = __webpack_require__(35805);
// EXTERNAL MODULE: ./build/adapters/agents/transcripts/reader.js + 10 modules
var transcripts_reader = __webpack_require__(30767);
;// CONCATENATED MODULE: ./build/adapters/agents/finder.js











function listTranscripts(home, discovery) {
    const newest = new find/* NewestFiles */.Ak();
    const gaps = [];
    const entriesOf = (folder, place) => {
        try {
            return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        }
        catch (error) {
            const where = `${discovery.homeName}/${discovery.transcriptFolder}`;
            const reason = `Could not read a folder of ${where} (${(0,files/* causeOf */.rl)(error)}). Check its permissions, and ${discovery.homeVariable}.`;
            if ((0,files/* causeOf */.rl)(error) !== "ENOENT")
                gaps.push({ scope: "transcripts", places: [place], reason });
            return [];
        }
    };
    const roots = [discovery.transcriptFolder, discovery.archiveFolder ?? []].flat().map((name) => (0,external_node_path_.join)(home, name));
    const folders = roots.map((folder) => ({ folder, place: (0,find/* placeOfPath */.Es)(folder) }));
    for (const { folder, place } of folders) {
        for (const entry of entriesOf(folder, place)) {
            const path = `${folder}/${entry.name}`;
            if (entry.isDirectory())
                folders.push({ folder: path, place: (0,find/* placeOfFolder */.Pb)(place, entry.name) });
            const stats = entry.isFile() && path.endsWith(".jsonl") && (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.statSync)(path));
            if (stats)
                newest.add(Object.assign((0,find/* fileOf */.W7)(path, stats, false, place), { sessionId: discovery.sessionIdOf(path) }));
        }
    }
    return { transcripts: newest.sorted(), gaps: [...gaps, ...newest.gaps(roots.map(find/* placeOfPath */.Es), Date.now() - time/* DAY */.d_)] };
}
function homesOf({ homeVariable, homeName, formerHomeName }, env, cwd) {
    const resolve = (path) => (0,files/* realPath */.Ye)((0,files/* absolutePath */.Hi)(path.trim(), cwd, env.HOME));
    const written = env[homeVariable];
    if (written)
        return (0,collections/* unique */.Am)(((0,external_node_fs_.existsSync)(written) ? [written] : written.split(",").filter(Boolean)).map(resolve));
    const userHome = (0,files/* homeFolder */.Wx)(env.HOME);
    const former = formerHomeName ? [(0,external_node_path_.join)(userHome, formerHomeName)].filter(external_node_fs_.existsSync) : [];
    return (0,collections/* unique */.Am)([(0,external_node_path_.join)(userHome, homeName), ...former].map(resolve));
}
async function surveyMachine({ env, cwd, sockets, cellSockets }, only) {
    const host = await viewHost(env, sockets, cellSockets);
    const looks = registry/* AGENT_PROGRAMS */.WD.map(async ({ id, discovery }) => {
        if (!discovery || (only && id !== only))
            return [];
        const lookIn = async (home) => {
            const survey = await discovery.survey(home, host);
            const { transcripts, gaps } = listTranscripts(home, discovery);
            for (const file of transcripts)
                if (survey.openIds.includes(file.sessionId))
                    file.isOpen = true;
            return { id, ...survey, transcripts, gaps };
        };
        return Promise.all(homesOf(discovery, env, cwd).map(lookIn));
    });
    return { host, programs: (await Promise.all(looks)).flat() };
}
function toSurvey({ host, programs }, sessions) {
    const records = programs.flatMap(({ id, transcripts, recordsFor }) => {
        const paths = new Map(transcripts.map(({ sessionId, path }) => [sessionId, path]));
        const own = sessions.flatMap((session) => {
            const transcript = session.source === id && paths.get(session.id);
            return transcript ? { ...session, transcript } : [];
        });
        return recordsFor(own);
    });
    return { ...host, records };
}
async function readFiles({ transcripts: named, wakeTexts }, found, older, ...request) {
    const reader = (0,transcripts_reader/* createTranscriptReader */.q)(named, Date.now, { found, older, wakeTexts });
    const reading = await (0,errors/* attempt */.CD)(reader.read(...request));
    return (0,errors/* isError */.bJ)(reading)
        ? { sessions: [], gaps: [{ ...reader.source, reason: reading.message }], cursors: {} }
        : reading;
}
function openLocalAgents(options) {
    const look = (0,collections/* once */.Oo)(() => surveyMachine(options));
    const lookAgain = (0,collections/* memoize */.Bj)((program) => (0,collections/* coalesce */.Yc)(() => surveyMachine(options, program)));
    const latestCursors = {};
    const reader = {
        async read(...request) {
            const { host, programs } = await look();
            const [, judgedSince, subscriptions, , pricing] = request;
            const since = Math.min(judgedSince, host.at - time/* DAY */.d_, pricing?.since ?? judgedSince);
            const isRecent = (0,find/* recentFileTest */.qU)(since, subscriptions);
            const recent = programs.flatMap(({ transcripts, sessionIds }) => transcripts.filter((file) => isRecent(file) || sessionIds.includes(file.sessionId)));
            const paths = new Set(recent.map(({ path }) => path));
            const isWanted = ({ path }) => paths.has(path) || paths.has((pricing && (0,find/* parentPathOf */.XI)(path)) ?? "");
            const all = programs.flatMap(({ transcripts }) => transcripts);
            const reading = await readFiles(options, all.filter(isWanted), all.filter((one) => !isWanted(one)), ...request);
            Object.assign(latestCursors, reading.cursors);
            return { ...reading, gaps: [...programs.flatMap(({ gaps }) => gaps), ...reading.gaps] };
        },
    };
    const finder = {
        survey: async (sessions) => toSurvey(await look(), sessions),
        hookStatus: () => readHookStatus((discovery) => homesOf(discovery, options.env, options.cwd), options.env),
        async surveyAgain({ program, session }, descendantIds = []) {
            const fresh = await lookAgain(program)();
            const since = fresh.host.at - time/* DAY */.d_;
            const isOwn = ({ sessionId, path, modifiedAt }) => [session?.id, ...descendantIds].includes(sessionId) ||
                (modifiedAt >= since && (0,external_node_path_.dirname)(path).includes(`/${session?.id}/`));
            const own = fresh.programs.flatMap(({ transcripts }) => transcripts.filter(isOwn));
            const { sessions, cursors } = await readFiles({ ...options, transcripts: [] }, own, [], latestCursors, since, []);
            Object.assign(latestCursors, cursors);
            return { survey: toSurvey(fresh, sessions), sessions };
        },
    };
    return { reader, finder };
}


/***/ }),

/***/ 2037:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Do: () => (/* binding */ hookCommand),
  lV: () => (/* binding */ installedCommands),
  sd: () => (/* binding */ setHook)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/text/json-member.js
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s"{}[\],:]+/g;
function membersOf(text) {
    const members = [];
    let [depth, expectsKey] = [0, true];
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
        if (token === "}" || token === "]")
            depth--;
        if (depth === 1 && token === ",")
            expectsKey = true;
        else if (depth === 1 && expectsKey) {
            members.push({ key: JSON.parse(token), start: index, end: index });
            expectsKey = false;
        }
        else if (depth >= 1)
            Object.assign(members.at(-1) ?? {}, { end: index + token.length });
        if (token === "{" || token === "[")
            depth++;
    }
    return members;
}
function withMember(text, key, value) {
    const members = membersOf(text);
    const [first, last] = [members[0], members.at(-1)];
    const [open, close] = [text.indexOf("{") + 1, text.lastIndexOf("}")];
    const splice = (start, end, inserted = "") => text.slice(0, start) + inserted + text.slice(end);
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    const gap = first ? text.slice(open, first.start) : `${lineEnd}  `;
    const indent = /\n([ \t]*)$/.exec(gap)?.[1] ?? "";
    const written = `${JSON.stringify(key)}:${gap && " "}${JSON.stringify(value, null, indent)?.replaceAll("\n", lineEnd + indent)}`;
    const at = members.findLastIndex((member) => member.key === key);
    const [before, member, after] = [members[at - 1], members[at], members[at + 1]];
    if (!member && value === undefined)
        return text;
    if (!member)
        return last ? splice(last.end, last.end, `,${gap}${written}`) : splice(open, close, gap + written + lineEnd);
    if (value !== undefined)
        return splice(member.start, member.end, written);
    if (before)
        return splice(before.end, member.end);
    return after ? splice(member.start, after.start) : splice(open, close);
}

// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
;// CONCATENATED MODULE: ./build/adapters/agents/hook-settings.js











const MARKER = "# agent-watchdog";
const TIMEOUT_SECONDS = 30;
function hookCommand(words) {
    return [...words.map((word) => (/^[\w/.-]+$/.test(word) ? word : (0,text_escape/* quoteForShell */.eC)(word))), MARKER].join(" ");
}
function isOurs(handler) {
    const command = (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(handler).command) ?? "";
    return command.endsWith(MARKER) || /^(?:\S*\/)?agent-watchdog hook(?: --[^;&|]*)?$/.test(command);
}
function handlersOf(group) {
    const { hooks } = (0,json_access/* asObject */.eB)(group);
    return Array.isArray(hooks) ? hooks : [];
}
function withHandler(groups, command) {
    const kept = command && groups.flatMap(handlersOf).find(isOurs);
    const edited = groups.flatMap((group) => {
        if (!handlersOf(group).some(isOurs))
            return [group];
        const hooks = handlersOf(group).flatMap((one) => one === kept ? { ...(0,json_access/* asObject */.eB)(one), command } : isOurs(one) ? [] : [one]);
        return hooks.length > 0 ? [{ ...(0,json_access/* asObject */.eB)(group), hooks }] : [];
    });
    return command && !kept ? [...edited, { hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] }] : edited;
}
function withOurHook(hooks, events, command) {
    const all = { ...hooks, ...Object.fromEntries(events.map((event) => [event, hooks[event] ?? []])) };
    const entries = Object.entries(all).flatMap(([event, groups]) => {
        if (!Array.isArray(groups))
            return [[event, groups]];
        const edited = withHandler(groups, events.includes(event) ? command : undefined);
        return edited.length === 0 && groups.length > 0 ? [] : [[event, edited]];
    });
    return Object.fromEntries(entries);
}
function leftAlone(path, problem, cure) {
    return new errors/* UsageError */.eb(`${path} ${problem}, so it was left as it is. ${cure}`);
}
function readText(path) {
    let content;
    try {
        content = (0,files/* readBoundedFile */.Mv)(path, limits/* LIMITS */.b1.stateBytes);
    }
    catch (error) {
        if (!(0,files/* isMissing */.b2)(error))
            throw leftAlone(path, `could not be read (${(0,files/* causeOf */.rl)(error)})`, "Check its permissions.");
        if (!(0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
            return undefined;
        throw leftAlone(path, "is a link to a file that does not exist", "Create that file, or remove the link.");
    }
    if (typeof content === "string")
        throw leftAlone(path, "is too large, or is not a regular file", "Move it away.");
    const text = content.toString();
    if (text.includes("\0") || !content.equals(Buffer.from(text)))
        throw leftAlone(path, "is not UTF-8", "Save it as UTF-8.");
    return text;
}
function parseSettings(path, text, events) {
    let settings;
    try {
        settings = JSON.parse(text.replace(/^\uFEFF/, " "));
    }
    catch (error) {
        const position = /position (\d+)/.exec((0,errors/* messageOf */.bD)(error))?.[1];
        const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
        throw leftAlone(path, `is not valid JSON${where}`, "Correct it: JSON allows no comments or trailing commas.");
    }
    if (!(0,json/* isMapping */.p)(settings))
        throw leftAlone(path, "does not hold a JSON object", "Correct it.");
    const hooks = settings.hooks ?? {};
    if (!(0,json/* isMapping */.p)(hooks))
        throw leftAlone(path, 'has a "hooks" that is not an object', "Correct it.");
    const bad = events.find((event) => !Array.isArray(hooks[event] ?? []));
    if (bad)
        throw leftAlone(path, `has a "hooks.${bad}" that is not a list`, "Correct it.");
    return settings;
}
async function writeText(path, text) {
    try {
        const target = (0,files/* realPath */.Ye)(path);
        const mode = (0,external_node_fs_.statSync)(target, { throwIfNoEntry: false })?.mode;
        if (mode !== undefined)
            (0,external_node_fs_.accessSync)(target, external_node_fs_.constants.W_OK);
        await (0,files/* replaceFile */.fR)(target, text, { mode: mode ?? 0o600 });
        if (mode !== undefined)
            await (0,promises_.chmod)(target, mode);
    }
    catch (error) {
        const advice = (0,files/* writeAdviceFor */.z6)(error, "Check its permissions.");
        throw new errors/* WatchdogError */.Mb(`Could not write ${path} (${(0,files/* causeOf */.rl)(error)}), so it is as it was. ${advice}`);
    }
}
function installedCommands(path) {
    const text = readText(path);
    const hooks = text?.trim() ? (0,json_access/* asObject */.eB)(parseSettings(path, text, []).hooks) : {};
    const ours = Object.values(hooks).flat().flatMap(handlersOf).filter(isOurs);
    return (0,collections/* unique */.Am)(ours.flatMap((handler) => (0,json_access/* asString */.oJ)((0,json_access/* asObject */.eB)(handler).command) ?? []));
}
async function setHook(path, events, command) {
    const found = readText(path);
    const text = found?.trim() ? found : "{}\n";
    const settings = parseSettings(path, text, events);
    const [before, disablesHooks] = [(0,json_access/* asObject */.eB)(settings.hooks), settings.disableAllHooks === true];
    const after = withOurHook(before, command ? events : [], command);
    if ((0,external_node_util_.isDeepStrictEqual)(before, after))
        return { change: "none", disablesHooks };
    await writeText(path, withMember(text, "hooks", Object.keys(after).length > 0 ? after : undefined));
    const wasThere = Object.values(before).flat().flatMap(handlersOf).some(isOurs);
    return { change: !command ? "removed" : wasThere ? "updated" : "added", disablesHooks };
}


/***/ }),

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
            if (call.isPrevented)
                this.totals.prevented = (this.totals.prevented ?? 0) + 1;
            else if (call.status !== "ok")
                this.totals.errors++;
            else if (call.kind === "todo")
                (0,session_totals/* applyTodoCall */.ri)(this.totals, call);
        }
        return ended.map(callEvent);
    }
    snapshot(state, lastActiveAt) {
        const { about, calls, errors, prevented = 0, tokens, used, limit, compactions } = this.totals;
        const unknownError = { kind: "other", message: "The session ended on an error.", at: lastActiveAt };
        return {
            agent: about.agent,
            parentId: about.parentId,
            directory: about.directory,
            state,
            lastActiveAt,
            retry: state === "retrying" ? withUsageLimit(this.#retry ?? { message: "" }, lastActiveAt) : undefined,
            error: state === "failed" ? this.#withLimit(this.#error ?? unknownError) : undefined,
            runFailure: this.totals.runFailure,
            isExecutionFile: this.totals.isArray,
            asking: state === "finished" && !about.parentId ? this.totals.asking : undefined,
            isStoppedByHook: this.totals.isStoppedByHook,
            mode: about.mode,
            hasReplied: this.#hasReplied,
            personPromptedAt: this.totals.personAt,
            recoveryReference: this.totals.reference,
            compactions,
            context: used === undefined ? undefined : { used, limit },
            todos: (0,session_totals/* todosOf */.jm)(this.totals),
            toolCalls: calls,
            errors,
            prevented,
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
            totals.usageLimit = totals.runFailure = undefined;
        if ((event.type === "end" || event.type === "failure") && event.runFailure)
            totals.runFailure = event.runFailure;
        if (event.type === "prompt" || event.type === "reply")
            totals.isStoppedByHook = undefined;
        if (event.type === "end" && event.isByHook)
            totals.isStoppedByHook = true;
        if (event.type === "usage-limit" && event.isCancelled && totals.state === "failed")
            totals.state = "aborted";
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

/***/ 73003:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ cursorSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95762);
/* harmony import */ var _time_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17362);
/* harmony import */ var _spend_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41422);
/* harmony import */ var _todo_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10649);





const optionalText = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional();
const optionalNumber = zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional();
const todoList = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    statuses: zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).transform(_todo_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksOfWords */ .Pj)]),
    wording: optionalText,
    changedAt: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
});
const totalsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    about: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        id: optionalText,
        source: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_0__/* .SESSION_SOURCES */ .uV).optional(),
        agent: optionalText,
        parentId: optionalText,
        directory: optionalText,
        branch: optionalText,
        remote: optionalText,
        model: optionalText,
        mode: optionalText,
        turn: optionalText,
        format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz("stream").optional(),
        forkedAt: optionalText,
        history: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["copied", "own"]).optional(),
        copiedTokens: optionalText,
        serviceTier: optionalText,
    }),
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_0__/* .SESSION_STATES */ .oW),
    runFailure: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_0__/* .RUN_FAILURES */ .AN).optional(),
    isArray: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    activeAt: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R.optional(),
    calls: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    errors: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    prevented: optionalNumber,
    tokens: optionalNumber,
    ledger: _spend_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .ledgerSchema */ .Bx.optional().catch(undefined),
    used: optionalNumber,
    limit: optionalNumber,
    lastReply: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).optional(),
    counter: optionalNumber,
    tokensBeforeRun: optionalNumber,
    unknownLines: optionalNumber,
    compactions: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R),
    todos: todoList.optional(),
    usageLimit: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ resetsAt: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R.optional(), resumesItself: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional() }).optional(),
    asking: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    isStoppedByHook: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    personAt: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R.optional(),
    reference: optionalText,
});
function cursorSchemaOf(fields) {
    return fields.and(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ digest: totalsSchema }));
}


/***/ }),

/***/ 34122:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ addReplyTokens),
/* harmony export */   TB: () => (/* binding */ todosIn),
/* harmony export */   Tf: () => (/* binding */ emptyTotals),
/* harmony export */   jm: () => (/* binding */ todosOf),
/* harmony export */   m_: () => (/* binding */ setTodos),
/* harmony export */   ri: () => (/* binding */ applyTodoCall),
/* harmony export */   vk: () => (/* binding */ addUsage)
/* harmony export */ });
/* harmony import */ var _json_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79299);
/* harmony import */ var _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10649);
/* harmony import */ var _tool_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38104);



function emptyTotals() {
    return { about: {}, state: "idle", calls: 0, errors: 0, compactions: [] };
}
function addCounter(totals, { tokens, inherited = 0 }) {
    const before = totals.counter ?? totals.tokens ?? inherited;
    totals.tokens = (totals.tokens ?? 0) + (tokens >= before ? tokens - before : tokens);
    totals.counter = tokens;
}
function addRun(totals, { tokens }) {
    if (tokens > 0)
        totals.tokens = Math.max(totals.tokens ?? 0, (totals.tokensBeforeRun ?? 0) + tokens);
    totals.tokensBeforeRun = totals.tokens;
}
function addReplyTokens(totals, { tokens, reply }) {
    if (tokens === undefined)
        return;
    const alreadyCounted = reply !== undefined && totals.lastReply?.id === reply ? totals.lastReply.tokens : 0;
    totals.tokens = (totals.tokens ?? 0) + tokens - alreadyCounted;
    totals.lastReply = reply === undefined ? undefined : { id: reply, tokens };
}
function addUsage(totals, usage) {
    const { used, limit, counter, startsRun, run } = usage;
    if (startsRun)
        totals.tokensBeforeRun = totals.tokens;
    addReplyTokens(totals, usage);
    if (counter)
        addCounter(totals, counter);
    if (run)
        addRun(totals, run);
    totals.used = used || totals.used;
    totals.limit = limit ?? totals.limit;
}
function todosIn(list) {
    return (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asObjects */ .Nt)(list).map(({ content, step, status }) => ({
        content: (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(content) ?? (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(step) ?? "",
        status: (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(status) ?? "",
    }));
}
function markOf(status) {
    if (/^(?:completed?|done)$/i.test(status))
        return _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.done;
    if (/^(?:cancell?ed|deleted)$/i.test(status))
        return _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.gone;
    return /^in[ _-]?progress$/i.test(status) ? _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.begun : _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.due;
}
function changeTodos(totals, marks, wording, at) {
    const { todos } = totals;
    const statuses = (0,_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .packMarks */ .aR)(marks);
    if (!todos || todos.wording !== wording || todos.statuses !== statuses)
        totals.todos = { statuses, wording, changedAt: at };
}
function setTodos(totals, todos, at) {
    const marks = todos.slice(0, _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_TODO_ID */ .Ey).map(({ status }) => markOf(status));
    changeTodos(totals, marks.join(""), (0,_tool_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .contentHash */ .Ae)(todos.map(({ content }) => content).join("\n")), at);
}
function applyTodoCall(totals, { tool, input, result, startedAt }) {
    const list = input.todos ?? input.plan;
    if (Array.isArray(list)) {
        setTodos(totals, todosIn(list), startedAt);
        return;
    }
    const before = (0,_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .unpackMarks */ .LS)(totals.todos?.statuses ?? "");
    const createdId = tool === "TaskCreate" && Number(/#(\d{1,9})/.exec(result)?.[1] ?? Math.max(before.length, 1));
    const id = createdId ||
        (tool === "TaskUpdate" && (0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(input.status) && ((0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asNumber */ .i)(input.taskId) ?? Number((0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(input.taskId))));
    if (id)
        changeTodos(totals, (0,_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .withMark */ .kN)(before, id, markOf((0,_json_access_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(input.status) ?? "")), undefined, startedAt);
}
function todosOf({ todos }) {
    const marks = [...(0,_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .unpackMarks */ .LS)(todos?.statuses ?? "")].filter((mark) => mark !== _todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.gone);
    if (!todos || marks.length === 0)
        return undefined;
    const countOf = (wanted) => marks.filter((mark) => mark === wanted).length;
    const { changedAt } = todos;
    return { total: marks.length, completed: countOf(_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.done), inProgress: countOf(_todo_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j7.begun), changedAt };
}


/***/ }),

/***/ 41422:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   CV: () => (/* binding */ roundChargeTime),
/* harmony export */   Hj: () => (/* binding */ packCharges),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   l4: () => (/* binding */ chargesIn),
/* harmony export */   od: () => (/* binding */ spendIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _time_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17362);
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62737);





const STEPS = { lastHour: 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, earlier: 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY, inReport: 15 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY };
const MARKS = { covered: "c", ownFigure: "o" };
const money = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\d{1,15}(?:\.\d{1,20})?$/);
const count = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0);
const runSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ costUsd: count, paidTokens: count, tokens: count });
const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    prices: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    models: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    charges: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([_time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R, count, count, money.nullable(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()])),
    figure: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ costUsd: money, tokens: count.optional() }).optional(),
    firstRun: runSchema.optional(),
    lastRun: runSchema.optional(),
    isFork: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    unusable: count.optional(),
    quotas: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        limit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        at: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R,
        windows: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), usedPercent: count, resetsAt: _time_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .timeSchema */ .R })),
    }))
        .optional(),
});
const ledgerSchema = schema;
function isCurrent(ledger, pricing) {
    return pricing.since === undefined && ledger?.prices === (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .pricesHash */ .bi)(pricing);
}
function roundChargeTime(at, { now, since }) {
    const started = (start) => (start <= at ? start : 0);
    const latestStart = Math.max(started(now - _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp), started(now - _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_), started(since ?? 0));
    if (at < Math.min(now - _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_, since ?? now))
        return 0;
    const step = at >= now - _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp ? STEPS.lastHour : since === undefined ? STEPS.earlier : STEPS.inReport;
    return Math.max(Math.floor(at / step) * step, latestStart);
}
function packCharges(charges) {
    const models = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(charges.map(({ model }) => model));
    const rows = charges.map(({ at, model, tokens, costUsd = null, isCovered, isOwnFigure }) => {
        const marks = (isCovered ? MARKS.covered : "") + (isOwnFigure ? MARKS.ownFigure : "");
        return marks ? [at, models.indexOf(model), tokens, costUsd, marks] : [at, models.indexOf(model), tokens, costUsd];
    });
    return { models, charges: rows };
}
function chargesIn({ models, charges }) {
    return charges.map(([at, model, tokens, costUsd, marks = ""]) => ({
        ...{ at, tokens, model: models[model] ?? "", costUsd: costUsd ?? undefined },
        isCovered: marks.includes(MARKS.covered),
        isOwnFigure: marks.includes(MARKS.ownFigure),
    }));
}
function spendIn(ledger) {
    const { figure, isFork, unusable, quotas } = ledger;
    return { charges: chargesIn(ledger), figure: isFork ? undefined : figure, unusable, quotas };
}


/***/ }),

/***/ 62737:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ loadPrices),
/* harmony export */   bi: () => (/* binding */ pricesHash)
/* harmony export */ });
/* unused harmony exports TABLE_VERSION, dollarsAt, loadRates */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84746);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69952);




const TABLE_VERSION = "0.1.13";
const MILLION = 1e6;
const ONE_HOUR_CACHE_FACTOR = 2;
const loadTable = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => __webpack_require__.e(/* import() */ 294).then(__webpack_require__.bind(__webpack_require__, 82294)));
function pricesHash({ prices }) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(TABLE_VERSION, prices).slice(0, 6);
}
function listingsOf(model) {
    if (/^claude-.*-fast$/.test(model))
        return [[`anthropic/${model.replace(/(\d)-(\d)/, "$1.$2")}`, "openrouter"]];
    return [[model], [model, "aws"], [model, "openrouter"], [model.slice(model.lastIndexOf("/") + 1)]];
}
function ratesOfConfig(price, listed) {
    const rate = (dollars) => (dollars === undefined ? undefined : Number(dollars));
    return {
        input_mtok: Number(price.input),
        output_mtok: Number(price.output),
        cache_read_mtok: rate(price["cache-read"]) ?? listed?.cache_read_mtok,
        cache_write_mtok: rate(price["cache-write"]) ?? listed?.cache_write_mtok,
        cache_write_1h_mtok: ONE_HOUR_CACHE_FACTOR * Number(price.input),
    };
}
function dollarsAt(rates, request) {
    const { input, output, cacheRead, cacheWrite, cacheWriteOneHour = 0, webSearches = 0 } = request;
    const promptSize = input + cacheRead + cacheWrite;
    const rateOf = (rate) => typeof rate === "object" ? (rate.tiers.findLast(({ start }) => promptSize > start)?.price ?? rate.base) : rate;
    const inputRate = rateOf(rates.input_mtok) ?? 0;
    const writeRate = rateOf(rates.cache_write_mtok) ?? inputRate;
    const forTokens = input * inputRate +
        output * (rateOf(rates.output_mtok) ?? 0) +
        cacheRead * (rateOf(rates.cache_read_mtok) ?? inputRate) +
        (cacheWrite - cacheWriteOneHour) * writeRate +
        cacheWriteOneHour * (rateOf(rates.cache_write_1h_mtok) ?? writeRate);
    return forTokens / MILLION + (webSearches * (rateOf(rates.web_searches_kcount) ?? 0)) / 1000;
}
function periodsOf(listing) {
    const { prices, price_variants = [] } = listing?.model ?? {};
    const constraints = [...(Array.isArray(prices) ? prices : []), ...price_variants].flatMap((one) => one.constraint ?? []);
    const starts = constraints.flatMap((one) => (one.type === "start_date" ? Date.parse(one.start_date) : []));
    if (starts.length < constraints.length)
        return (at) => Math.floor(at / _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY) * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
    starts.sort((a, b) => a - b);
    return (at) => starts.findLast((start) => start <= at) ?? 0;
}
const pricers = new WeakMap();
function loadPrices(pricing) {
    const pricer = pricers.get(pricing) ?? createPricer(pricing);
    pricers.set(pricing, pricer);
    return pricer;
}
async function createPricer(pricing) {
    const ratesFor = await loadRates(pricing);
    return (request, at) => {
        const rates = ratesFor(request, at);
        return rates && dollarsAt(rates, request);
    };
}
async function loadRates({ prices, }) {
    const { calcPrice } = await loadTable();
    const findListing = (model, options) => {
        for (const [name, providerId] of listingsOf(model)) {
            const listing = calcPrice({}, name, { ...options, providerId });
            if (listing?.model_price.input_mtok !== undefined)
                return listing;
        }
        return undefined;
    };
    const ratesOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((name) => {
        const model = name.toLowerCase();
        const configured = Object.hasOwn(prices, model) ? prices[model] : undefined;
        const periodOf = periodsOf(findListing(model, {}));
        const ratesFrom = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((tier) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((start) => {
            const priceContext = tier ? { service_tier: tier } : undefined;
            const listed = findListing(model, { timestamp: new Date(start), priceContext })?.model_price;
            return configured ? ratesOfConfig(configured, listed) : listed;
        }));
        return (at, tier) => ratesFrom(tier)(periodOf(at));
    });
    return (request, at) => ratesOf(request.model ?? _model_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_MODEL */ .ZN)(at, request.serviceTier);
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
    const groups = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(charges, ({ at, model, costUsd, dollars, isCovered, isOwnFigure }) => `${(0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .roundChargeTime */ .CV)(at, pricing)} ${(costUsd ?? dollars) === undefined} ${!isCovered} ${!isOwnFigure} ${model}`);
    return [...groups.values()].map((group) => {
        const [{ at, model, isCovered, isOwnFigure }] = group;
        const dollars = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sumOfKnown */ .Ij)(group.map((one) => one.dollars));
        const costUsd = (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)([
            ...group.filter((one) => one.costUsd),
            { costUsd: dollars === undefined ? undefined : (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .toMoney */ .qG)(dollars) },
        ]);
        return { at: (0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .roundChargeTime */ .CV)(at, pricing), model, tokens: (0,_model_spend_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensOf */ .k8)(group), costUsd, isCovered, isOwnFigure };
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

/***/ 10649:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ MAX_TODO_ID),
/* harmony export */   LS: () => (/* binding */ unpackMarks),
/* harmony export */   Pj: () => (/* binding */ marksOfWords),
/* harmony export */   aR: () => (/* binding */ packMarks),
/* harmony export */   j7: () => (/* binding */ MARKS),
/* harmony export */   kN: () => (/* binding */ withMark)
/* harmony export */ });
const MARKS = { done: "d", begun: "b", due: "o", gone: "x" };
const MAX_TODO_ID = 9_999;
function packMarks(marks) {
    return marks.replace(/(\D)\1{2,}/g, (run, mark) => `${mark}${run.length}`);
}
function unpackMarks(packed) {
    return packed.replace(/(\D)(\d{1,4})/g, (_, mark, count) => mark.repeat(Number(count)));
}
function withMark(marks, id, mark) {
    if (!Number.isInteger(id) || id < 0 || id >= MAX_TODO_ID)
        return marks;
    return marks.padEnd(id, MARKS.gone).slice(0, id) + mark + marks.slice(id + 1);
}
function marksOfWords(statuses) {
    const add = (marks, [id, word]) => withMark(marks, Number(id), Object.entries(MARKS).find(([name]) => name === word)?.[1] ?? MARKS.due);
    return packMarks(Object.entries(statuses).reduce(add, ""));
}


/***/ }),

/***/ 35805:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ NewestFiles),
/* harmony export */   D4: () => (/* binding */ withFile),
/* harmony export */   Es: () => (/* binding */ placeOfPath),
/* harmony export */   Pb: () => (/* binding */ placeOfFolder),
/* harmony export */   W7: () => (/* binding */ fileOf),
/* harmony export */   XI: () => (/* binding */ parentPathOf),
/* harmony export */   d: () => (/* binding */ findTranscripts),
/* harmony export */   no: () => (/* binding */ keyOfFile),
/* harmony export */   qU: () => (/* binding */ recentFileTest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _model_session_places_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94243);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73387);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69952);
/* harmony import */ var _host_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2695);











const TRANSCRIPT_NAME = /\.jsonl$|claude-execution-output[^\\/]*\.json$/i;
const LOG_NAME = /\.(?:ndjson|log|txt|out)(?:\.\d+)?$/i;
const SKIPPED_FOLDERS = ["node_modules", "tool-results"];
const MAX_LISTING_TIME = _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.cycleTime / 8;
function keyOfFile(path) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(path, 12);
}
function fileOf(path, stats, isNamed, place) {
    const times = { modifiedAt: Math.floor(stats.mtimeMs), createdAt: stats.birthtimeMs || undefined };
    return { path, size: stats.size, ...times, isNamed, place };
}
function parentPathOf(path) {
    const folder = /^(.+?)[\\/]subagents[\\/]/.exec(path)?.[1];
    return folder && `${folder}.jsonl`;
}
function unreadableError(path, error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not read ${path} (${(0,_host_files_js__WEBPACK_IMPORTED_MODULE_7__/* .causeOf */ .rl)(error)}). Check --transcripts (in an action, the input transcripts), and that the user who runs the watchdog may read the path.`);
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
function placeOfPath(path) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(path, 6);
}
function placeOfFolder(parent, name) {
    return `${parent}/${(0,_text_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(name, 4)}`;
}
function recentFileTest(since, subscriptions) {
    const backlogs = subscriptions.map(({ backlog }) => backlog);
    const folders = new Set(backlogs.flatMap((backlog) => Object.keys(backlog ?? {}).flatMap(_model_session_places_js__WEBPACK_IMPORTED_MODULE_8__/* .placesAround */ .q)));
    const mayBeWanted = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((place) => (0,_model_session_places_js__WEBPACK_IMPORTED_MODULE_8__/* .placesAround */ .q)(place).some((outer) => folders.has(outer)));
    return ({ path, place, modifiedAt }) => modifiedAt >= since ||
        (mayBeWanted(place) && modifiedAt >= (0,_model_session_places_js__WEBPACK_IMPORTED_MODULE_8__/* .wantedSince */ .W)(`${place}/${keyOfFile(path)}`, since, backlogs));
}
class NewestFiles {
    #files = [];
    #newestDropped;
    add(file) {
        if (this.#files.push(file) >= 2 * _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles)
            this.sorted();
    }
    sorted() {
        this.#files.sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1));
        this.#newestDropped = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .maxOfKnown */ .hp)(this.#newestDropped, this.#files.splice(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles)[0]?.modifiedAt);
        return this.#files;
    }
    gaps(places, since) {
        this.sorted();
        if (this.#newestDropped === undefined)
            return [];
        const reason = `Over the limit of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(_model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.transcriptFiles)} transcript files; the oldest were not read.`;
        return [{ scope: "older transcripts", places, isOverLimit: true, reason, harmless: this.#newestDropped < since }];
    }
}
async function findTranscripts(paths, options = {}) {
    const deadline = performance.now() + MAX_LISTING_TIME;
    const { since = 0, placeOf = placeOfPath } = options;
    const newest = new NewestFiles();
    const seen = new Set();
    const named = new Set();
    const gaps = [];
    const recordError = (path, place) => (error) => {
        const add = (reason) => gaps.push({ scope: "transcripts", places: [place], reason });
        if (error.code === "ENOENT" && path.includes("\uFFFD"))
            add(`Could not read ${path}, because its name is not UTF-8. Rename it.`);
        else if (error.code !== "ENOENT" || paths.includes(path))
            add(unreadableError(path, error).message);
    };
    function addFile(path, place) {
        try {
            if (!named.has(path))
                newest.add(fileOf(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path), false, place));
        }
        catch (error) {
            recordError(path, `${place}/${keyOfFile(path)}`)(error);
        }
    }
    async function walk(folder, place) {
        if (seen.has(folder))
            return;
        seen.add(folder);
        for (const entry of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true })) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry.name);
            if (performance.now() > deadline)
                return;
            if (entry.isFile() && (TRANSCRIPT_NAME.test(entry.name) || LOG_NAME.test(entry.name)))
                addFile(path, place);
            if (!entry.isDirectory() || SKIPPED_FOLDERS.includes(entry.name))
                continue;
            const inner = placeOfFolder(place, entry.name);
            await walk(path, inner).catch(recordError(path, inner));
        }
    }
    const folders = [];
    async function addNamed(path) {
        const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(real);
        if (stats.isDirectory())
            return void folders.push({ path, real });
        if (!stats.isFile())
            throw new Error("not a file or a folder");
        if (!named.has(real))
            newest.add(fileOf(real, stats, true, placeOf(path)));
        named.add(real);
    }
    for (const path of paths)
        await addNamed(path).catch(recordError(path, placeOf(path)));
    for (const { path, real } of folders) {
        await walk(real, placeOf(path)).catch(recordError(path, placeOf(path)));
        const reason = `Over the limit of ${MAX_LISTING_TIME / _model_time_js__WEBPACK_IMPORTED_MODULE_5__/* .SECOND */ .Z2} s for listing files, so some of ${path} was not read. Name only the folders that hold transcripts.`;
        if (performance.now() > deadline)
            gaps.push({ scope: "transcripts", places: [placeOf(path)], isOverLimit: true, reason });
    }
    gaps.push(...newest.gaps((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(paths.map(placeOf)), since));
    const all = newest.sorted();
    const isLog = ({ path, isNamed }) => !isNamed && !TRANSCRIPT_NAME.test(path);
    return { files: all.filter((file) => !isLog(file)), logs: all.filter(isLog), gaps };
}


/***/ }),

/***/ 30767:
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
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var model_limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/session-reader.js
var session_reader = __webpack_require__(31580);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/adapters/agents/codex/processes.js
var processes = __webpack_require__(26633);
// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
// EXTERNAL MODULE: ./build/adapters/agents/session-builder.js + 1 modules
var session_builder = __webpack_require__(81752);
// EXTERNAL MODULE: ./build/adapters/agents/session-totals.js
var session_totals = __webpack_require__(34122);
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
        for (const text of ((0,errors/* ignoreErrors */.yO)(() => (0,files/* readEdge */.yc)(file.path, "end", length)) ?? "").split("\n").reverse()) {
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
var registry = __webpack_require__(94863);
;// CONCATENATED MODULE: ./build/adapters/agents/transcripts/elements.js


const ARRAY_START = /^\uFEFF?\s*\[\s*(?:\{\s*"|\]\s*$)/;
const HEAD_BYTES = 256;
const [OPEN, CLOSE, QUOTE, BACKSLASH] = Buffer.from('{}"\\');
async function isArrayFile(handle, { path }) {
    if (path.endsWith(".jsonl"))
        return false;
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_BYTES), { position: 0 });
    return ARRAY_START.test(buffer.toString("utf8", 0, bytesRead));
}
async function* readElements(handle, start, end) {
    let pieces = [];
    let [elementStart, position, depth, isInString, isEscaped] = [start, start, 0, false, false];
    const finish = (elementEnd) => {
        const bytes = elementEnd - elementStart > model_limits/* LIMITS */.b1.lineBytes ? undefined : Buffer.concat(pieces);
        const line = { start: elementStart, end: elementEnd, bytes, terminated: depth === 0 };
        [pieces, elementStart] = [[], elementEnd];
        return line;
    };
    while (position < end) {
        const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(model_limits/* MIB */.D6, end - position)), { position });
        if (bytesRead === 0)
            break;
        const elements = [];
        let from = 0;
        for (let at = 0; at < bytesRead; at++) {
            const byte = buffer[at];
            if (isEscaped)
                isEscaped = false;
            else if (isInString)
                [isEscaped, isInString] = [byte === BACKSLASH, byte !== QUOTE];
            else if (byte === OPEN && depth++ === 0)
                from = at;
            else if (byte === QUOTE && depth > 0)
                isInString = true;
            else if (byte === CLOSE && depth > 0 && --depth === 0) {
                pieces.push(buffer.subarray(from, at + 1));
                elements.push(finish(position + at + 1));
            }
        }
        position += bytesRead;
        if (position - elementStart > model_limits/* LIMITS */.b1.lineBytes)
            pieces = [];
        else if (depth > 0)
            pieces.push(buffer.subarray(from, bytesRead));
        yield elements;
    }
    if (elementStart < position)
        yield [finish(position)];
}
function readRecords(handle, start, end, isArray) {
    return (isArray ? readElements : readLines)(handle, start, end);
}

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
        const isArray = await isArrayFile(handle, file);
        for await (const lines of readRecords(handle, start, Math.min(end, start + model_limits/* LIMITS */.b1.transcriptBytes), isArray)) {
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
    const scan = await (0,errors/* attempt */.CD)(scanUsage(file, { ...options, start, end: cursor.offset }));
    if (!(0,errors/* isError */.bJ)(scan) && !scan.cutShort)
        return { ...reading, log: scan.log, isFromStart: true };
    const reason = (0,errors/* isError */.bJ)(scan) ? scan.message : "There was no time left to work out its cost.";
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
        prevented: sum("prevented"),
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
function withEnding(session, latestStream) {
    if (!latestStream || latestStream.session.lastActiveAt < session.lastActiveAt)
        return session;
    const { runFailure, isExecutionFile, state, error } = latestStream.session;
    return { ...session, isExecutionFile, ...(runFailure && { runFailure, state, error }) };
}
function mergeParts(parts) {
    const isStream = ({ totals }) => totals.about.format === "stream";
    const streams = parts.filter(isStream).reverse();
    const [first = parts[0], ...rest] = streams;
    const transcript = parts.find((part) => !isStream(part));
    const session = transcript ? withEnding(transcript.session, streams.at(-1)) : rest.reduce(append, first.session);
    const spend = spendOf(transcript, streams);
    const charged = session.source === "claude-code" && (0,model_spend/* tokensOf */.k8)(spend?.charges ?? []);
    return { ...session, spend, tokens: charged || session.tokens };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/agents/session-cursor.js
var session_cursor = __webpack_require__(73003);
// EXTERNAL MODULE: ./build/adapters/agents/tool-calls.js
var tool_calls = __webpack_require__(38104);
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
const cursorSchema = (0,session_cursor/* cursorSchemaOf */.x)(fileStateSchema);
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
    const isArray = await isArrayFile(handle, file);
    if (isArray)
        builder.totals.isArray = true;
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
    for await (const lines of readRecords(handle, start, end, isArray)) {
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
const FORMAT_ADVICE = "Point --transcripts (in an action, the input transcripts) at ~/.claude/projects, ~/.codex/sessions or a file that either program wrote: one JSON object a line, or claude-code-action's execution file, in UTF-8.";
function sessionIdOf({ path }, totals) {
    return totals?.about.id ?? (0,processes/* withoutRolloutPrefix */.Ez)((0,external_node_path_.basename)(path, (0,external_node_path_.extname)(path)));
}
function selectFiles(files, isRecent) {
    const room = { ...MAX_OLDER };
    return files.filter((file) => {
        const { isNamed, size } = file;
        if (isNamed || isRecent(file))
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
function withinLimit(selected, isKnownUnfinished, isNeeded) {
    if (selected.length <= model_limits/* LIMITS */.b1.sessions)
        return { kept: selected, gaps: [] };
    const ranked = [...selected.filter(isKnownUnfinished), ...selected.filter((file) => !isKnownUnfinished(file))];
    const dropped = new Set(ranked.slice(model_limits/* LIMITS */.b1.sessions));
    const reason = `Over the limit of ${(0,format/* formatNumber */.ZV)(model_limits/* LIMITS */.b1.sessions)} sessions; the oldest were not read.`;
    const places = (0,collections/* unique */.Am)([...dropped].map(({ place }) => place));
    return {
        kept: selected.filter((file) => !dropped.has(file)),
        gaps: [{ scope: "older sessions", places, isOverLimit: true, reason, harmless: ![...dropped].some(isNeeded) }],
    };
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
    const { about, activeAt, isArray } = builder.totals;
    const state = isArray && builder.totals.state === "working" ? "aborted" : builder.totals.state;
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
    const scan = await (0,errors/* attempt */.CD)(scanTranscript(file, options));
    if ((0,errors/* isError */.bJ)(scan)) {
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
    const scan = await (0,errors/* attempt */.CD)(scanUsage(file, options));
    if ((0,errors/* isError */.bJ)(scan))
        return { file, gaps: [{ session: sessionIdOf(file, undefined), reason: scan.message }], listeners: [] };
    const { totals, log, title, cutShort } = scan;
    const id = sessionIdOf(file, totals);
    const idle = toSession(id, new session_builder/* SessionBuilder */.Qy(totals), Number.POSITIVE_INFINITY);
    const session = idle && { ...idle, title, toolCalls: undefined, errors: undefined, prevented: undefined };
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
    const title = await (0,errors/* attempt */.CD)(readTitle(file.path, cursor.titleAt));
    if ((0,errors/* isError */.bJ)(title))
        return { ...reading, gaps: [...gaps, { session: session.id, reason: title.message }] };
    return { ...reading, session: { ...session, title } };
}
function createTranscriptReader(paths, clock = Date.now, { found = [], older = [], wakeTexts = [] } = {}) {
    const remotesOfFolder = (0,collections/* memoize */.Bj)(git/* remotesOf */.xY);
    const deadline = (0,collections/* once */.Oo)(() => clock() + MAX_READING_TIME);
    const isOutOfTime = () => deadline() < clock();
    const keyOf = ({ path }) => (0,find/* keyOfFile */.no)(path);
    const placeOfSession = (file) => `${file.place}/${keyOf(file)}`;
    const foundPlaces = new Map(found.map(({ path, place }) => [path, place]));
    const openPaths = new Set(found.flatMap(({ path, isOpen }) => (isOpen ? path : [])));
    const placeOf = (path) => foundPlaces.get(path) ?? (0,find/* placeOfPath */.Es)(path);
    const allPaths = [...paths, ...foundPlaces.keys()];
    return {
        source: { scope: "transcripts", places: (0,collections/* unique */.Am)(allPaths.map(placeOf)) },
        async read(cursors, since, subscriptions, until = Number.POSITIVE_INFINITY, pricing) {
            const inFlight = (0,p_limit/* default */.A)(model_limits/* LIMITS */.b1.inFlight);
            const changedSince = Math.min(since, clock() - time/* DAY */.d_);
            const neededSince = Math.min(changedSince, pricing?.since ?? changedSince);
            const { files, logs, gaps } = await (0,find/* findTranscripts */.d)(allPaths, { since: neededSince, placeOf });
            const failure = gaps.find(({ harmless }) => !harmless);
            const isRecent = (0,find/* recentFileTest */.qU)(changedSince, subscriptions);
            const isNeeded = (0,find/* recentFileTest */.qU)(neededSince, subscriptions);
            const unreadLogs = [];
            const streams = await Promise.all(logs.filter(isNeeded).map(async (log) => {
                const isStream = await (0,errors/* attempt */.CD)(inFlight(startsLikeTranscript, log));
                if ((0,errors/* isError */.bJ)(isStream))
                    unreadLogs.push({
                        scope: "transcripts",
                        places: [placeOfSession(log)],
                        reason: isStream.message,
                        harmless: !cursors[keyOf(log)],
                    });
                return isStream === true ? [log] : [];
            }));
            const recent = selectFiles(files, isRecent);
            const selected = [
                ...recent,
                ...(pricing ? selectForPricing(files, recent, pricing) : []),
                ...streams.flat(),
            ].sort((a, b) => b.modifiedAt - a.modifiedAt);
            const storedOf = (0,collections/* memoize */.Bj)((file) => cursorSchema.safeParse(cursors[keyOf(file)]).data);
            const isKnownUnfinished = (file) => isRecent(file) && (0,model_session/* isUnfinished */.ui)(storedOf(file)?.digest.state ?? "idle");
            const { kept, gaps: overLimit } = withinLimit(selected, isKnownUnfinished, isNeeded);
            const copiedBytesOf = copiedBytesFinder([...files, ...older], (file) => storedOf(file)?.digest.activeAt !== undefined);
            const readOne = async (file) => {
                const request = (0,session_reader/* requestAt */.R)(placeOfSession(file), since, subscriptions);
                const options = {
                    key: keyOf(file),
                    stored: storedOf(file),
                    subscriptions: request.subscriptions,
                    until,
                    isOutOfTime,
                    copiedBytesOf,
                    wakeTexts,
                };
                const isOpen = openPaths.has(file.path);
                if (!isOpen && pricing?.since !== undefined && isIdleSince(file, pricing.now - time/* DAY */.d_))
                    return priceFile(file, options);
                const judgedSince = isOpen ? 0 : request.since;
                const reading = await addTitle(checkFormat(await readFile(file, judgedSince, options), judgedSince));
                if (isOpen && reading.session)
                    reading.session.isOpen = true;
                return pricing ? recountIfNeeded(reading, pricing, options) : reading;
            };
            const readings = await Promise.all(kept.map((file) => inFlight(readOne, file)));
            for (const { session, listeners } of readings)
                for (const listener of listeners)
                    if (session)
                        listener.end(session.id);
            await updateLedgers(readings, pricing);
            const ofSessions = readings.flatMap(({ file, gaps }) => gaps.map((gap) => ({ ...gap, places: [placeOfSession(file)] })));
            gaps.push(...overLimit, ...unreadLogs, ...ofSessions);
            const bySession = (0,collections/* groupBy */.$z)(readings, ({ session }) => session?.id);
            const sessions = [...bySession.values()].flatMap((group) => {
                const [newest, ...earlier] = group.flatMap(({ session, totals }) => session && totals ? { session, totals } : []);
                const session = newest && mergeParts([newest, ...earlier]);
                return session ? { ...session, remotes: [...session.remotes, ...remotesOfFolder(session.directory)] } : [];
            });
            if (sessions.length === 0 && failure)
                throw new errors/* WatchdogError */.Mb(failure.reason);
            const otherFiles = (bySession.get(undefined) ?? []).flatMap(({ file, cursor }) => file.size > 0 && !foundPlaces.has(file.path) && !cursor?.copied && file.modifiedAt <= until
                ? (0,external_node_path_.basename)(file.path)
                : []);
            if (otherFiles.length > 0) {
                const reason = `Found no Claude Code or Codex session in ${(0,format/* formatList */.ki)(otherFiles, 3)}. ${FORMAT_ADVICE}`;
                if (sessions.length === 0)
                    throw new errors/* WatchdogError */.Mb([reason, gaps[0]?.reason].join(" ").trim());
                gaps.push({ scope: "transcripts", reason, harmless: true });
            }
            else if (sessions.length === 0 && paths.length > 0) {
                const reason = `There is no recent session in ${(0,format/* formatList */.ki)(paths)}. ${FORMAT_ADVICE}`;
                gaps.push({ scope: "transcripts", reason, harmless: true });
            }
            const updated = readings.flatMap(({ file, cursor }) => cursor ? [[keyOf(file), { ...cursor, place: file.place }]] : []);
            return { sessions, gaps, cursors: Object.fromEntries(updated) };
        },
    };
}


/***/ }),

/***/ 9622:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ws: () => (/* binding */ hookRecords)
/* harmony export */ });
/* unused harmony exports RecordFile, HookRecords */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(865);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25666);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2695);







const MAX_FAILURE_LOG_BYTES = 64 * _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .KIB */ .nH;
const MAX_MESSAGE_LENGTH = 1000;
const SESSION_FILES_KEPT_FOR = 7 * _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY */ .d_;
const PRIVATE = { mode: 0o600 };
class RecordFile {
    path;
    constructor(path) {
        this.path = path;
    }
    read() {
        const content = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readBoundedFile */ .Mv)(this.path, _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.stateBytes));
        return typeof content === "object" ? (0,_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(content.toString()) : undefined;
    }
    replace(value) {
        const target = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .followLinks */ .n1)(this.path);
        const temporary = `${target}.${process.pid}.tmp`;
        try {
            this.#write(() => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .requireReplaceable */ .um)(target));
            this.#write(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(temporary, JSON.stringify(value), PRIVATE));
            this.#write(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(temporary, target));
        }
        catch (error) {
            (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(temporary));
            throw error;
        }
    }
    append(value) {
        this.#write(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.path, `\n${JSON.stringify(value)}`, PRIVATE));
    }
    lastLines(bytes) {
        const text = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readEdge */ .yc)(this.path, "end", bytes)) ?? "";
        return text.split("\n").slice(1).map(_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q).filter(_text_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isMapping */ .p);
    }
    touch(at) {
        this.#write(() => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.path, "", PRIVATE);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.path, at / 1000, at / 1000);
        });
    }
    stats() {
        const stats = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(this.path, { throwIfNoEntry: false }));
        return stats && { size: stats.size, changedAt: Math.round(stats.mtimeMs) };
    }
    #write(work) {
        try {
            try {
                work();
            }
            catch (error) {
                if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isMissing */ .b2)(error))
                    throw error;
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.path), { recursive: true, mode: 0o700 });
                work();
            }
        }
        catch (error) {
            const advice = "Free some space, or set XDG_STATE_HOME to a folder that can be written.";
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not write the hook's record ${this.path} (${(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .causeOf */ .rl)(error)}). ${advice}`);
        }
    }
}
const UNRECORDED = "The hook could not write down why it failed. Check that the disk is not full.";
class HookRecords {
    folder;
    #failures;
    #olderFailures;
    #lastFailure;
    #lastSuccess;
    constructor(folder) {
        this.folder = folder;
        this.#failures = this.file("failures.jsonl");
        this.#olderFailures = this.file("failures.old.jsonl");
        this.#lastFailure = this.file("last-failure");
        this.#lastSuccess = this.file("last-success");
    }
    file(name) {
        return new RecordFile((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, name));
    }
    sessionFile(id, name) {
        return this.file((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("sessions", `${id.replace(/[^\w-]/g, "_").slice(-160)}.${name}`));
    }
    recordFailure(failure) {
        (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => this.#lastFailure.touch(failure.at));
        if ((this.#failures.stats()?.size ?? 0) > MAX_FAILURE_LOG_BYTES)
            (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(this.#failures.path, this.#olderFailures.path));
        try {
            this.#failures.append({ ...failure, message: failure.message.slice(0, MAX_MESSAGE_LENGTH) });
            return true;
        }
        catch {
            return false;
        }
    }
    recordSuccess(now) {
        const previous = this.#lastSuccess.stats()?.changedAt ?? now;
        (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => this.#lastSuccess.touch(now));
        if (Math.floor(previous / _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY */ .d_) !== Math.floor(now / _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY */ .d_))
            (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoreErrors */ .yO)(() => this.#removeOldSessions(now));
    }
    health() {
        const failures = [this.#olderFailures, this.#failures]
            .flatMap((file) => file.lastLines(2 * MAX_FAILURE_LOG_BYTES))
            .flatMap(({ at, message, sessionId }) => typeof at === "number" && typeof message === "string"
            ? { at, message, sessionId: typeof sessionId === "string" ? sessionId : undefined }
            : [])
            .sort((a, b) => a.at - b.at);
        const lastFailureAt = this.#lastFailure.stats()?.changedAt ?? 0;
        if (lastFailureAt > (failures.at(-1)?.at ?? 0))
            failures.push({ at: lastFailureAt, message: UNRECORDED });
        return { failures, lastSuccessAt: this.#lastSuccess.stats()?.changedAt };
    }
    #removeOldSessions(now) {
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.folder, "sessions"))) {
            const file = this.file((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("sessions", name));
            if (now - (file.stats()?.changedAt ?? now) > SESSION_FILES_KEPT_FOR)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file.path, { force: true });
        }
    }
}
function hookRecords(env) {
    return new HookRecords((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .stateFolder */ .yp)(env), "hook"));
}


/***/ }),

/***/ 17362:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ timeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);

const timeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(-8e15).max(8e15);


/***/ }),

/***/ 31580:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ requestAt)
/* harmony export */ });
/* harmony import */ var _session_places_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94243);

function requestAt(place, since, subscriptions) {
    const backlogs = subscriptions.map(({ backlog }) => backlog);
    return {
        since: (0,_session_places_js__WEBPACK_IMPORTED_MODULE_0__/* .wantedSince */ .W)(place, since, backlogs),
        subscriptions: subscriptions.map((one) => one.backlog ? { ...one, since: (0,_session_places_js__WEBPACK_IMPORTED_MODULE_0__/* .wantedSince */ .W)(place, one.since, [one.backlog]) } : one),
    };
}


/***/ })

};
