export const id = 216;
export const ids = [216,760];
export const modules = {

/***/ 85069:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   SD: () => (/* binding */ emptyRepository),
/* harmony export */   nG: () => (/* binding */ unshared),
/* harmony export */   p_: () => (/* binding */ isOwnCheck)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const unshared = (_request, _schema, load) => load();
const OWN_NAME = /^(?:agent[- ])?watchdog$/i;
/** A whole workflow is ours only by name, since the watchdog may also be one job of someone's CI. */
function isOwnCheck(workflow, job, own) {
    if (workflow === undefined)
        return false;
    const id = job.replace(/ (?:\(.*\)|\/ .*)$/, "");
    return OWN_NAME.test(workflow) || OWN_NAME.test(id) || (workflow === own.workflow && id === own.job);
}
function emptyRepository(repository) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${repository} is empty, so there is nothing to audit. Push a first commit to its default branch.`);
}
/** `.github/workflows/watch.yml@refs/heads/main` is `watch.yml`. */
function workflowFile(path) {
    return path.replace(/@.*/, "").replace(/.*\//, "");
}


/***/ }),

/***/ 6483:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ callId),
/* harmony export */   Ik: () => (/* binding */ object),
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   gF: () => (/* binding */ tokensIn),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   no: () => (/* binding */ maybe),
/* harmony export */   rs: () => (/* binding */ contextLimit),
/* harmony export */   s4: () => (/* binding */ epoch),
/* harmony export */   yt: () => (/* binding */ sessionFields)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);
/* harmony import */ var _conversation_loose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94927);


const epoch = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(8e15);
const object = zod__WEBPACK_IMPORTED_MODULE_0__/* .looseObject */ ._H3({});
function maybe(schema) {
    return schema.optional().catch(undefined);
}
const contextLimit = maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive() }).transform(({ context }) => context));
/** `input` leaves out what was cached. */
function tokensIn(tokens) {
    const cache = (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(tokens.cache);
    return (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(tokens.total) || (0,_conversation_loose_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(tokens.input, tokens.output, tokens.reasoning, cache.read, cache.write);
}
const sessionFields = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    agent: maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    parentID: maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    projectID: maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    cost: maybe(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
    tokens: maybe(object.transform(tokensIn)),
    time: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ created: maybe(epoch), updated: epoch, idle: maybe(epoch) }),
});
function listed(session, directory) {
    const { id, title, agent, parentID, projectID, cost, tokens, time } = session;
    const updatedAt = Math.max(time.updated, time.idle ?? 0);
    const forkedAt = /\(fork #\d+\)$/.test(title ?? "") ? time.created : undefined;
    return {
        id,
        title,
        agent,
        parentId: parentID,
        projectId: projectID,
        directory,
        updatedAt,
        forkedAt,
        tokens,
        costUsd: cost,
    };
}
/** Some providers number their calls afresh in each reply. */
function callId(messageId, id) {
    return [messageId, id].map((part) => (typeof part === "string" ? part : "")).join(":");
}
/** 2.x sends most answers under `data`. */
function wrapped(data) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ data }).transform((reply) => reply.data);
}


/***/ }),

/***/ 35760:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OpenCodeClient: () => (/* binding */ OpenCodeClient),
/* harmony export */   cleanServerUrl: () => (/* binding */ cleanServerUrl),
/* harmony export */   w: () => (/* binding */ route)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_url_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81691);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85069);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34386);






const ADDRESS = "opencode must be the address that `opencode serve` prints, such as http://127.0.0.1:4096";
const SET_PASSWORD = "Set OPENCODE_SERVER_PASSWORD, or the action's opencode-password input";
function cleanServerUrl(text) {
    const url = (0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWebUrl */ .BD)(text);
    if (!url)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${ADDRESS}.`);
    if ((0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCredentials */ .Lk)(url))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`opencode holds credentials. Remove them. ${SET_PASSWORD}.`);
    return (0,_text_url_js__WEBPACK_IMPORTED_MODULE_3__/* .rootOf */ .I5)(url);
}
function route(path, query) {
    const pairs = Object.entries(query).flatMap(([key, value]) => value === undefined ? [] : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`);
    return `${path}?${pairs.join("&")}`;
}
/** No message of its quotes a reply: the server gives out provider keys in clear. */
class OpenCodeClient {
    host;
    #access;
    #reads = new Map();
    constructor(access) {
        this.#access = access;
        this.host = new URL(access.url).host;
    }
    /** 1.x has early `/api` routes too, but not this one. */
    generation = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(async () => {
        const versioned = zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().transform((body) => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).safeParse(body).success);
        if (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orAbsent */ .Re)(this.get("/api/info", versioned)))
            return 2;
        if (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orAbsent */ .Re)(this.get("/global/health", versioned)))
            return 1;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${this.host} answers, but not as OpenCode's API. ${ADDRESS}, with no login page before it.`);
    });
    /** Made once in a cycle. What `schema` leaves out is kept nowhere. */
    async get(path, schema) {
        return (await this.page(path, schema)).body;
    }
    /** Likewise, with the cursor that 1.x sends in a header. */
    page(path, schema) {
        const { share = _connection_js__WEBPACK_IMPORTED_MODULE_1__/* .unshared */ .nG, url, password } = this.#access;
        const load = async () => {
            const { json, headers } = await this.#exchange("GET", path);
            return { body: this.#parse(schema, json, path), next: headers.get("x-next-cursor") ?? undefined };
        };
        const read = this.#reads.get(path) ??
            share([url, password, path], zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ body: schema, next: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }), load);
        this.#reads.set(path, read);
        return read;
    }
    /** Made every time, and only a GET is ever sent again. An empty reply is `undefined`. */
    async call(method, path, schema, body) {
        return this.#parse(schema, (await this.#exchange(method, path, body)).json, path);
    }
    async #exchange(method, path, body) {
        const { url, password, username = "opencode", send } = this.#access;
        const headers = {
            accept: "application/json",
            ...(body && { "content-type": "application/json" }),
            ...(password && { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` }),
        };
        const reply = await send({ url: url + path, method, headers, body: body && JSON.stringify(body) });
        if (reply.status >= 300)
            throw this.#refusal(reply.status, `${method} ${withoutQuery(path)}`);
        const json = (0,_http_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonOf */ .o_)(reply);
        if (json !== undefined || reply.bytes.length === 0)
            return { json, headers: reply.headers };
        const what = reply.headers.get("content-type")?.includes("html") ? "a web page" : "something that is not JSON";
        // Both generations answer a route that they lack with their web page, and status 200.
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(404, `${this.host} answered ${withoutQuery(path)} with ${what}. ${ADDRESS}.`);
    }
    #refusal(status, request) {
        const { host } = this;
        if (status === 401 || status === 403) {
            const problem = this.#access.password ? "rejected the password" : "needs a password";
            const user = "and OPENCODE_SERVER_USERNAME if its user is not opencode";
            return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, `OpenCode at ${host} ${problem}. ${SET_PASSWORD}, to the server's, ${user}.`);
        }
        const advice = status >= 500 ? "See the server's log. The next cycle tries again" : ADDRESS;
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, `OpenCode at ${host} answered ${request} with ${status}. ${advice}.`);
    }
    #parse(schema, json, path) {
        const parsed = schema.safeParse(json);
        if (parsed.success)
            return parsed.data;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${this.host} answered ${withoutQuery(path)} in a form that neither OpenCode 1.x nor 2.x uses. Check opencode, and the server's version.`);
    }
}
function withoutQuery(path) {
    return path.replace(/\?.*/, "");
}


/***/ }),

/***/ 28216:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OpenCodeReader: () => (/* binding */ OpenCodeReader)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var model_limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/text/figures.js
var figures = __webpack_require__(21135);
// EXTERNAL MODULE: ./build/adapters/conversation/conversation.js
var conversation_conversation = __webpack_require__(91694);
// EXTERNAL MODULE: ./build/adapters/conversation/digest.js
var conversation_digest = __webpack_require__(93145);
// EXTERNAL MODULE: ./build/adapters/host/git-files.js
var git_files = __webpack_require__(55014);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./build/adapters/opencode/history.js





/** Each model step is a message, so the smaller page still holds a session's latest calls. */
const PAGE = { first: 400, later: 100 };
const placeSchema = schemas/* object */.Ikc({
    /** The last message that can no longer change. */
    settled: schemas/* object */.Ikc({ id: schemas/* string */.YjP(), at: schemas/* number */.aig() }).optional(),
    /** The calls in later messages that had ended. */
    ended: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** Messages that were over a cycle's limit: from the page `older` back to the place `after`, or else to `since`. */
const arrearsSchema = schemas/* object */.Ikc({ older: schemas/* string */.YjP(), after: placeSchema.optional(), since: schemas/* number */.aig() });
const cursorSchema = placeSchema.extend({
    /** It covers the messages up to `settled`, but for those in `arrears`. */
    digest: conversation_digest/* digestSchema */.er,
    /** Newest first. */
    arrears: schemas/* array */.YOg(arrearsSchema).optional(),
    /** How the session stood, and the time that the server listed for it then. */
    state: schemas/* enum */.k5n(session/* SESSION_STATES */.oW),
    updatedAt: schemas/* number */.aig(),
});
async function pageBack(api, id, wanted, room) {
    const { after, since } = wanted;
    const reached = (message) => message.id === after?.settled?.id || message.at < (after?.settled?.at ?? since);
    const followed = new Set();
    let messages = [];
    let { older } = wanted;
    do {
        if (older !== undefined && messages.length >= room)
            return { messages, whole: false, left: { older, after, since } };
        followed.add(older);
        const size = after && older === undefined ? PAGE.later : PAGE.first;
        const page = await api.messages(id, Math.min(size, room - messages.length), older);
        messages = [...page.messages, ...messages];
        older = page.messages.length > 0 ? page.older : undefined;
    } while (older !== undefined && !followed.has(older) && !messages.some(reached));
    return { messages, whole: older === undefined };
}
/** Pages back until it meets the cursor, or `since` if there is none. Any room that is left goes to the arrears. */
async function readHistory(api, id, before, since) {
    const after = before && { settled: before.settled, ended: before.ended };
    // One more than the limit, since only a message that is not new shows that the new ones have ended.
    const limit = model_limits/* LIMITS */.b1.newMessages + 1;
    const { messages, whole, left } = await pageBack(api, id, { after, since }, limit);
    const history = { messages, whole, lateCalls: [], arrears: left ? [left] : [] };
    let room = limit - messages.length;
    for (const owed of before?.arrears ?? []) {
        const late = await pageBack(api, id, owed, room);
        room -= late.messages.length;
        history.lateCalls.unshift(...fold(late.messages, owed.after, owed.since).newCalls);
        if (late.left)
            history.arrears.push(late.left);
    }
    return history;
}
function firstNew(messages, settled) {
    if (!settled)
        return 0;
    const index = messages.findIndex(({ id }) => id === settled.id);
    // Reverting a session deletes messages.
    return (index >= 0 ? index : messages.findLastIndex(({ at }) => at <= settled.at)) + 1;
}
function fold(messages, before, since, known = (0,conversation_digest/* freshDigest */.Rt)()) {
    const conversation = new conversation_conversation/* Conversation */.s(known);
    const start = firstNew(messages, before?.settled);
    const lastReply = messages.findLastIndex(({ reply }) => reply !== undefined);
    const open = Math.max(start, messages[lastReply]?.reply === "open" ? lastReply : messages.length);
    const take = (from, to, fresh) => messages.slice(from, to).flatMap(({ events }) => events.flatMap((event) => conversation.take(event, fresh)));
    take(0, start, false);
    const settledCalls = take(start, open, true);
    const digest = structuredClone(conversation.digest);
    const openCalls = take(open, messages.length, true);
    const isNew = ({ id, startedAt, endedAt = startedAt }) => before ? !before.ended.includes(id) : endedAt >= since;
    const last = open > start ? messages[open - 1] : before?.settled;
    return {
        conversation,
        digest,
        settled: last && { id: last.id, at: last.at },
        ended: openCalls.map(({ id }) => id),
        newCalls: [...settledCalls, ...openCalls, ...conversation.running].filter(isNew),
    };
}

;// CONCATENATED MODULE: ./build/adapters/opencode/states.js
/** A request outlives an abort, so it counts only while the call that made it still runs. */
function blockOf(requests, { running, digest }) {
    const blocks = requests.flatMap(({ on, what, callId, input }) => {
        const asking = running.find((call) => callId === undefined
            ? input === undefined || JSON.stringify(input) === JSON.stringify(call.input)
            : call.id === callId);
        const since = asking?.startedAt ?? (callId === undefined && input === undefined ? digest.activeAt : undefined);
        return since === undefined ? [] : [{ on, what, since }];
    });
    return blocks.sort((a, b) => a.since - b.since)[0];
}
/** The server says nothing of a session that it is not running, so its messages must. */
function restingState(state, messages, { updatedAt }) {
    if (state !== "working" && state !== "retrying")
        return state;
    const prompt = messages.findLastIndex(({ events }) => events[0]?.type === "prompt");
    const reply = messages.findLastIndex(({ reply }) => reply !== undefined);
    // It was started after we asked what is running.
    if ((messages[prompt]?.at ?? 0) > updatedAt)
        return "working";
    if (messages[reply]?.reply === "open")
        return "crashed";
    const stopped = messages[reply]?.events.some((event) => event.type === "end" && event.state === "aborted");
    return prompt > reply && !stopped ? "idle" : "aborted";
}

// EXTERNAL MODULE: ./build/adapters/conversation/events.js
var events = __webpack_require__(94776);
// EXTERNAL MODULE: ./build/adapters/conversation/loose.js
var loose = __webpack_require__(94927);
// EXTERNAL MODULE: ./build/adapters/opencode/api.js
var api = __webpack_require__(6483);
// EXTERNAL MODULE: ./build/adapters/opencode/client.js
var opencode_client = __webpack_require__(35760);
// EXTERNAL MODULE: ./build/adapters/conversation/calls.js
var calls = __webpack_require__(84720);
;// CONCATENATED MODULE: ./build/adapters/opencode/tools.js


const DENIAL = /^(?:The user (?:has specified a rule|rejected permission|declined|dismissed)|Permission denied: \w+$)/;
function diffOf({ diff, files }) {
    const patches = (0,loose/* records */.V0)(files).flatMap(({ patch }) => (0,loose/* text */.Qq)(patch) ?? []);
    return (0,loose/* text */.Qq)(diff) ?? (patches.join("\n") || undefined);
}
/** A shell command that fails or times out, and in 1.x a call to an unknown tool, are all "completed". */
function statusOf({ tool, kind }, { status, error, metadata }) {
    if (status === "error") {
        const { type, message = error } = (0,loose/* fields */.OA)(error);
        return (0,loose/* text */.Qq)(type)?.startsWith("permission") || DENIAL.test((0,loose/* text */.Qq)(message) ?? "") ? "denied" : "failed";
    }
    if (status !== "completed")
        return "running";
    const { exit, timeout } = (0,loose/* fields */.OA)(metadata);
    const bad = tool === "invalid" || (kind === "shell" && (timeout === true || (exit !== undefined && exit !== 0)));
    return bad ? "failed" : "ok";
}
function callOf({ id, tool, state, startedAt, endedAt = startedAt }) {
    const metadata = (0,loose/* fields */.OA)(state.metadata);
    const known = (0,calls/* kindOf */.I)(tool);
    const kind = known === "other" && /[_.]/.test(tool) ? "mcp" : known;
    const call = (0,calls/* startedCall */.MO)(id, tool, (0,loose/* fields */.OA)(state.input), startedAt, kind);
    const status = statusOf(call, state);
    if (status === "running")
        return call;
    const result = (0,loose/* text */.Qq)(state.error) ?? (0,loose/* text */.Qq)((0,loose/* fields */.OA)(state.error).message) ?? (0,loose/* prose */.CS)(state.output ?? state.content);
    const omitted = (0,calls/* digestOfImages */._$)(state.attachments ?? state.content);
    return (0,calls/* endedCall */.NN)(call, { status, result, omitted, exit: (0,loose/* number */.ai)(metadata.exit), diff: diffOf(metadata) }, endedAt);
}
/** 2.x runs MCP tools from a script, and lists the real calls once it has ended. */
function callEvents(part) {
    const outer = callOf(part);
    const inner = outer.status === "running" ? [] : (0,loose/* records */.V0)((0,loose/* fields */.OA)(part.state.metadata).toolCalls);
    const calls = inner.map(({ tool, status, input, error }, index) => {
        const state = {
            input,
            output: outer.result,
            content: part.state.content,
            ...(status === "completed" ? { status } : { status: "error", error }),
        };
        return callOf({ ...part, id: `${part.id}:${index}`, tool: (0,loose/* text */.Qq)(tool) ?? part.tool, state });
    });
    return (calls.length > 0 ? calls : [outer]).map((call) => ({
        type: "call",
        call,
        at: call.endedAt ?? call.startedAt,
    }));
}

;// CONCATENATED MODULE: ./build/adapters/opencode/v1.js









/** The project of every folder that is in no git repository. */
const NO_PROJECT = "global";
const sessionList = schemas/* array */.YOg(api/* sessionFields */.yt.extend({ directory: schemas/* string */.YjP() }).transform((session) => (0,api/* listed */.KE)(session, session.directory)));
const statuses = schemas/* record */.g1P(schemas/* string */.YjP(), api/* object */.Ik).transform((all) => {
    const running = Object.entries(all).filter(([, { type }]) => type !== "idle");
    return Object.fromEntries(running.map(([id, { type, next, message }]) => {
        const retry = { until: (0,loose/* moment */.n$)(next), message: (0,loose/* text */.Qq)(message) ?? "" };
        return [id, type === "retry" ? { retry } : {}];
    }));
});
function waitingOf({ sessionID, permission, patterns, questions, tool, metadata }) {
    const { messageID, callID } = (0,loose/* fields */.OA)(tool);
    const named = callID === undefined ? { input: (0,loose/* fields */.OA)(metadata).input } : { callId: (0,api/* callId */.Ax)(messageID, callID) };
    const request = { sessionId: (0,loose/* text */.Qq)(sessionID) ?? "", ...named };
    if (questions)
        return { ...request, on: "question", what: (0,loose/* text */.Qq)((0,loose/* records */.V0)(questions)[0]?.question) ?? "" };
    return { ...request, on: "permission", what: [permission, patterns].flat().filter(loose/* text */.Qq).join(" ") };
}
const requests = schemas/* array */.YOg(api/* object */.Ik.transform(waitingOf));
const providers = schemas/* object */.Ikc({
    providers: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), models: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ limit: api/* contextLimit */.rs })) })),
})
    .transform(({ providers }) => providers.flatMap(({ id, models }) => Object.entries(models).map(([model, { limit }]) => [`${id}/${model}`, limit])))
    .transform(Object.fromEntries);
function endingOf({ error, finish }) {
    const { name, data } = (0,loose/* fields */.OA)(error);
    const message = (0,loose/* text */.Qq)((0,loose/* fields */.OA)(data).message) ?? (0,loose/* text */.Qq)(name) ?? "";
    if (name === "MessageAbortedError" || DENIAL.test(message))
        return [{ type: "end", state: "aborted" }];
    if (name === "ContextOverflowError")
        return [{ type: "failure", error: { kind: "overflow", message } }];
    if (name === "MessageOutputLengthError" || finish === "length")
        return [events/* OUTPUT_LIMIT */.oJ];
    if (name !== undefined)
        return [(0,events/* providerFailure */.YG)(message, (0,loose/* number */.ai)((0,loose/* fields */.OA)(data).statusCode))];
    return finish === undefined || finish === "tool-calls" ? [] : [{ type: "end", state: "finished" }];
}
function partEvents(part, reply, created) {
    const state = (0,loose/* fields */.OA)(part.state);
    const time = (0,loose/* fields */.OA)(part.time ?? state.time);
    const [startedAt, endedAt] = [(0,loose/* moment */.n$)(time.start) ?? created, (0,loose/* moment */.n$)(time.end)];
    const at = endedAt ?? startedAt;
    if (part.type === "text")
        return part.synthetic ? [] : [{ type: "say", text: (0,loose/* text */.Qq)(part.text) ?? "", at }];
    if (part.type !== "tool")
        return part.type === "reasoning" ? [{ type: "reply", id: reply, at }] : [];
    return callEvents({
        id: (0,api/* callId */.Ax)(reply, part.callID ?? part.id),
        tool: (0,loose/* text */.Qq)(part.tool) ?? "",
        state,
        startedAt,
        endedAt,
    });
}
const message = schemas/* object */.Ikc({
    info: schemas/* looseObject */._H3({
        id: schemas/* string */.YjP(),
        role: schemas/* string */.YjP(),
        time: schemas/* object */.Ikc({ created: api/* epoch */.s4, completed: (0,api/* maybe */.no)(api/* epoch */.s4) }),
    }),
    parts: schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(loose/* records */.V0),
})
    .transform(({ info, parts }) => {
    const { id, time } = info;
    const at = time.created;
    if (info.role !== "assistant") {
        const own = parts.length > 0 && parts.every(({ type, synthetic }) => type === "compaction" || synthetic);
        return { id, at, events: info.role === "user" && !own ? [{ type: "prompt", at }] : [] };
    }
    const about = { agent: (0,loose/* text */.Qq)(info.agent), model: `${(0,loose/* text */.Qq)(info.providerID)}/${(0,loose/* text */.Qq)(info.modelID)}` };
    const tokens = (0,api/* tokensIn */.gF)((0,loose/* fields */.OA)(info.tokens));
    const work = info.summary === true
        ? [{ type: "compaction", at }]
        : [
            { type: "about", about, at },
            { type: "usage", usage: { used: tokens, tokens }, at },
            ...parts.flatMap((part) => partEvents(part, id, at)),
        ];
    const ending = endingOf(info).map((event) => ({ ...event, at: time.completed ?? at }));
    const reply = time.completed === undefined && ending.length === 0 ? "open" : "complete";
    return { id, at, reply, events: [{ type: "reply", id, at }, ...work, ...ending] };
});
function apiV1(client) {
    const limit = model_limits/* LIMITS */.b1.sessions + 1;
    const of = (sessionId) => `/session/${encodeURIComponent(sessionId)}`;
    return {
        async sessions(since) {
            // The first covers the server's own project, and the second hides archived sessions.
            const [own, all] = await Promise.all([
                client.get((0,opencode_client/* route */.w)("/session", { limit }), sessionList),
                (0,model_errors/* orAbsent */.Re)(client.get((0,opencode_client/* route */.w)("/experimental/session", { limit, start: since }), sessionList)),
            ]);
            const home = own.find(({ projectId }) => projectId !== NO_PROJECT)?.projectId;
            const ids = new Set(own.map(({ id }) => id));
            const others = (all ?? []).filter(({ id, updatedAt }) => !ids.has(id) && updatedAt >= since);
            return [
                ...own.map((session) => ({ ...session, atHome: true })),
                ...others.map((session) => ({
                    ...session,
                    atHome: home === undefined ? undefined : session.projectId === home,
                })),
            ].sort((a, b) => b.updatedAt - a.updatedAt);
        },
        activity: (directory) => client.get((0,opencode_client/* route */.w)("/session/status", { directory }), statuses),
        async waiting(directory) {
            const ask = (path) => client.get((0,opencode_client/* route */.w)(path, { directory }), requests);
            // Early releases have no questions.
            const [permissions, questions = []] = await Promise.all([ask("/permission"), (0,model_errors/* orAbsent */.Re)(ask("/question"))]);
            return [...permissions, ...questions];
        },
        async messages(sessionId, size, before) {
            const { body, next } = await client.page((0,opencode_client/* route */.w)(`${of(sessionId)}/message`, { limit: size, before }), schemas/* array */.YOg(message));
            return { messages: body, older: next };
        },
        contextLimits: () => client.get("/config/providers", providers),
        todos: (sessionId) => client.get(`${of(sessionId)}/todo`, schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(conversation_digest/* todosIn */.TB)),
    };
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/adapters/opencode/v2.js









const LARGEST_MESSAGE_PAGE = 200;
const DEFAULT_SESSION_PAGE = 50;
/** There is a `next` even on the last page. */
function paged(item) {
    return schemas/* object */.Ikc({ data: schemas/* array */.YOg(item), cursor: (0,api/* maybe */.no)(api/* object */.Ik) })
        .transform(({ data, cursor }) => ({ items: data, next: (0,loose/* text */.Qq)(cursor?.next) }));
}
const sessionPage = paged(api/* sessionFields */.yt
    .extend({ location: schemas/* object */.Ikc({ directory: schemas/* string */.YjP() }) })
    .transform((session) => (0,api/* listed */.KE)(session, session.location.directory)));
const homeProject = api/* object */.Ik.transform(({ project }) => (0,loose/* text */.Qq)((0,loose/* fields */.OA)(project).id));
const active = (0,api/* wrapped */.ky)(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({})));
function v2_waitingOf({ sessionID, action, resources, source, metadata, fields: questions, title }) {
    const { messageID, id } = (0,loose/* fields */.OA)(source ?? (0,loose/* fields */.OA)(metadata).tool);
    const request = { sessionId: (0,loose/* text */.Qq)(sessionID) ?? "", callId: id === undefined ? undefined : (0,api/* callId */.Ax)(messageID, id) };
    if (action === undefined)
        return { ...request, on: "question", what: (0,loose/* text */.Qq)((0,loose/* records */.V0)(questions)[0]?.description ?? title) ?? "" };
    return { ...request, on: "permission", what: [action, resources].flat().filter(loose/* text */.Qq).join(" ") };
}
const v2_requests = (0,api/* wrapped */.ky)(schemas/* array */.YOg(api/* object */.Ik.transform(v2_waitingOf)));
const models = (0,api/* wrapped */.ky)(schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), providerID: schemas/* string */.YjP(), limit: api/* contextLimit */.rs }))).transform((all) => Object.fromEntries(all.map(({ id, providerID, limit }) => [`${providerID}/${id}`, limit])));
function failureOf(error) {
    const [type, message] = [(0,loose/* text */.Qq)(error.type) ?? "", (0,loose/* text */.Qq)(error.message) ?? ""];
    if (type === "aborted" || type.startsWith("permission"))
        return { type: "end", state: "aborted" };
    if (type.includes("overflow"))
        return { type: "failure", error: { kind: "overflow", message } };
    if (type.startsWith("provider"))
        return (0,events/* providerFailure */.YG)(message, (0,loose/* number */.ai)(error.status));
    return { type: "failure", error: { kind: "other", message } };
}
function v2_partEvents(part, reply, created) {
    const time = (0,loose/* fields */.OA)(part.time);
    const [startedAt, endedAt] = [(0,loose/* moment */.n$)(time.created) ?? created, (0,loose/* moment */.n$)(time.completed)];
    const at = endedAt ?? startedAt;
    if (part.type === "text")
        return [{ type: "say", text: (0,loose/* text */.Qq)(part.text) ?? "", at }];
    if (part.type !== "tool")
        return part.type === "reasoning" ? [{ type: "reply", id: reply, at }] : [];
    return callEvents({
        id: (0,api/* callId */.Ax)(reply, part.id),
        tool: (0,loose/* text */.Qq)(part.name) ?? "",
        state: (0,loose/* fields */.OA)(part.state),
        startedAt,
        endedAt,
    });
}
function replyEvents(reply, id, at, completed) {
    const [model, retry, tokens] = [(0,loose/* fields */.OA)(reply.model), (0,loose/* fields */.OA)(reply.retry), (0,api/* tokensIn */.gF)((0,loose/* fields */.OA)(reply.tokens))];
    const content = (0,loose/* records */.V0)(reply.content);
    const ending = () => {
        if ((0,json/* isMapping */.p)(reply.error))
            return [failureOf(reply.error)];
        if (reply.finish === "length")
            return [events/* OUTPUT_LIMIT */.oJ];
        if (!reply.retry || completed !== undefined || content.length > 0)
            return [];
        const message = (0,loose/* text */.Qq)((0,loose/* fields */.OA)(retry.error).message) ?? "";
        return [{ type: "retry", retry: { until: (0,loose/* moment */.n$)(retry.at), message } }];
    };
    return [
        { type: "reply", id, at },
        { type: "about", about: { agent: (0,loose/* text */.Qq)(reply.agent), model: `${(0,loose/* text */.Qq)(model.providerID)}/${(0,loose/* text */.Qq)(model.id)}` }, at },
        { type: "usage", usage: { used: tokens, tokens }, at },
        ...content.flatMap((part) => v2_partEvents(part, id, at)),
        ...ending().map((event) => ({ ...event, at: completed ?? at })),
    ];
}
function otherEvents({ type, outcome, error }) {
    if (type === "user")
        return [{ type: "prompt" }];
    if (type === "compaction")
        return [{ type: "compaction" }];
    if (type !== "idle")
        return [];
    if (outcome === "failed")
        return [failureOf((0,loose/* fields */.OA)(error))];
    return [{ type: "end", state: outcome === "interrupted" ? "aborted" : "finished" }];
}
const messagePage = paged(schemas/* looseObject */._H3({ id: schemas/* string */.YjP(), type: schemas/* string */.YjP(), time: schemas/* object */.Ikc({ created: api/* epoch */.s4, completed: (0,api/* maybe */.no)(api/* epoch */.s4) }) })
    .transform((message) => {
    const { id, time } = message;
    const at = time.created;
    if (message.type !== "assistant")
        return { id, at, events: otherEvents(message).map((event) => ({ ...event, at })) };
    const reply = time.completed === undefined ? "open" : "complete";
    return { id, at, reply, events: replyEvents(message, id, at, time.completed) };
}));
function apiV2(client) {
    return {
        async sessions() {
            const home = await (0,model_errors/* orAbsent */.Re)(client.get("/api/location", homeProject));
            const limit = model_limits/* LIMITS */.b1.sessions + 1;
            const found = new Map();
            for (let cursor, more = true; more;) {
                const { items, next } = await client.get((0,opencode_client/* route */.w)("/api/session", { limit, cursor }), sessionPage);
                const before = found.size;
                for (const item of items)
                    found.set(item.id, item);
                cursor = next;
                more = next !== undefined && items.length >= DEFAULT_SESSION_PAGE && found.size > before && found.size < limit;
            }
            const all = [...found.values()];
            const known = all.some(({ projectId }) => projectId === home);
            return all.map((session) => ({ ...session, atHome: known ? session.projectId === home : undefined }));
        },
        activity: () => client.get("/api/session/active", active),
        async waiting(directory) {
            const query = { "location[directory]": directory };
            const asked = ["/api/permission/request", "/api/form"].map((path) => client.get((0,opencode_client/* route */.w)(path, query), v2_requests));
            return (await Promise.all(asked)).flat();
        },
        async messages(sessionId, size, cursor) {
            const limit = Math.min(size, LARGEST_MESSAGE_PAGE);
            const path = (0,opencode_client/* route */.w)(`/api/session/${encodeURIComponent(sessionId)}/message`, { limit, cursor });
            const { items, next } = await client.get(path, messagePage);
            return { messages: items.toReversed(), older: items.length < limit ? undefined : next };
        },
        contextLimits: () => client.get("/api/model", models),
    };
}

;// CONCATENATED MODULE: ./build/adapters/opencode/reader.js












const IN_ARREARS = `Over the limit of ${(0,figures/* grouped */.z)(model_limits/* LIMITS */.b1.newMessages)} new messages in one session. The newest were read. With state, the next cycle reads on.`;
function unread({ updatedAt }, state) {
    return { ...new conversation_conversation/* Conversation */.s((0,conversation_digest/* freshDigest */.Rt)()).standing(state, updatedAt), toolCalls: undefined, errors: undefined };
}
/** Every session of one server, in any of its folders. It serves one cycle. */
class OpenCodeReader {
    #api;
    #remotesOf = (0,collections/* memoise */.y3)(git_files/* remotesOf */.xY);
    constructor(client) {
        this.#api = (0,collections/* once */.Oo)(async () => ((await client.generation()) === 1 ? apiV1(client) : apiV2(client)));
    }
    async read(cursors, since) {
        const api = await this.#api();
        const all = await api.sessions(since);
        const listed = all.slice(0, model_limits/* LIMITS */.b1.sessions);
        // Asking about a folder makes the server load it, so those that have long been quiet are left alone.
        const lively = new Set(listed.filter(({ updatedAt }) => updatedAt >= since).map(({ directory }) => directory));
        const readOne = async (session) => {
            const before = cursorSchema.safeParse(cursors[session.id]).data;
            const work = async () => {
                const activity = lively.has(session.directory) ? await api.activity(session.directory) : {};
                return this.#readSession(api, session, activity[session.id], before, since);
            };
            const read = await (0,model_errors/* attempt */.CD)(work());
            if (!(0,model_errors/* failed */.gz)(read))
                return { ...read, listed: session };
            return {
                listed: session,
                standing: unread(session, "unknown"),
                cursor: before,
                gaps: [{ reason: read.message }],
                error: read,
            };
        };
        const reads = await Promise.all(listed.map(readOne));
        const errors = reads.flatMap(({ error }) => error ?? []);
        if (errors[0] && reads.every(({ error, cursor }) => error || !cursor))
            throw errors[0];
        const limits = reads.some(({ standing }) => standing.context) ? await (0,model_errors/* attempt */.CD)(api.contextLimits()) : {};
        const gaps = reads.flatMap(({ listed, gaps = [] }) => gaps.map((gap) => ({ ...gap, session: listed.id })));
        if ((0,model_errors/* failed */.gz)(limits))
            gaps.push({ session: "context limits", reason: limits.message, harmless: true });
        const beyond = all[model_limits/* LIMITS */.b1.sessions];
        if (beyond) {
            const { message: reason } = (0,model_errors/* overLimit */.W1)(model_limits/* LIMITS */.b1.sessions, "sessions");
            gaps.push(beyond.updatedAt < since ? { session: "older sessions", reason, harmless: true } : { reason });
        }
        const calls = new Map(reads.map(({ listed, newCalls }) => [listed.id, newCalls]));
        return {
            sessions: reads.map((read) => this.#session(read.listed, read, (0,model_errors/* failed */.gz)(limits) ? undefined : limits[read.model ?? ""])),
            gaps,
            cursors: Object.fromEntries(reads.flatMap(({ listed, cursor }) => (cursor ? [[listed.id, cursor]] : []))),
            newCalls: (sessionId) => calls.get(sessionId) ?? [],
        };
    }
    async #readSession(api, listed, running, before, since) {
        const { id, updatedAt, forkedAt = since } = listed;
        if (!running && updatedAt < since)
            return { standing: unread(listed, "idle") };
        if (!running && before?.updatedAt === updatedAt && !(0,session/* unfinished */.M1)(before.state) && !before.arrears) {
            const standing = new conversation_conversation/* Conversation */.s(before.digest).standing(before.state, before.digest.activeAt ?? updatedAt);
            return { standing, cursor: before, model: before.digest.about.model };
        }
        const from = Math.max(since, forkedAt);
        const { messages, whole, lateCalls, arrears } = await readHistory(api, id, before, from);
        const { conversation, newCalls, ...position } = fold(messages, before, from, before?.digest);
        const { digest } = conversation;
        for (const copy of [digest, position.digest])
            (0,conversation_digest/* addCalls */.pq)(copy, lateCalls);
        const gaps = arrears.length > 0 ? [{ reason: IN_ARREARS }] : [];
        const requests = running ? (await api.waiting(listed.directory)).filter(({ sessionId }) => sessionId === id) : [];
        const blocked = blockOf(requests, conversation);
        const busy = running?.retry || digest.state === "retrying" ? "retrying" : "working";
        const state = blocked ? "blocked" : running ? busy : restingState(digest.state, messages, listed);
        // Later changes to the list show as calls. With none among these messages, it is at least as old as they are.
        if (api.todos && !before && !digest.todos && (0,session/* unfinished */.M1)(state) && !(listed.parentId && whole)) {
            const todos = await (0,model_errors/* attempt */.CD)(api.todos(id));
            const at = messages[0]?.at ?? updatedAt;
            if ((0,model_errors/* failed */.gz)(todos))
                gaps.push({ reason: `Its todo list was not read. ${todos.message}`, harmless: true });
            else if (todos.length > 0)
                for (const copy of [digest, position.digest])
                    (0,conversation_digest/* setTodos */.m_)(copy, todos, at);
        }
        const standing = conversation.standing(state, digest.activeAt ?? updatedAt);
        return {
            standing: { ...standing, blocked, retry: standing.retry && (running?.retry ?? standing.retry) },
            cursor: { ...position, state, updatedAt, arrears: arrears.length > 0 ? arrears : undefined },
            model: digest.about.model,
            newCalls: [...lateCalls, ...newCalls],
            gaps,
        };
    }
    #session(listed, { standing }, limit) {
        const { id, title, parentId, directory, atHome } = listed;
        const { agent, tokens, costUsd, context } = standing;
        return {
            ...standing,
            ...{ id, source: "opencode", title, parentId, directory, atHome, remotes: this.#remotesOf(directory) },
            agent: listed.agent ?? agent,
            tokens: listed.tokens ?? tokens,
            costUsd: listed.costUsd ?? costUsd,
            context: context && { used: context.used, limit },
        };
    }
}


/***/ })

};
