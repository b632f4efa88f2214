export const id = 249;
export const ids = [249,760];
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

/***/ 72249:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCodeDispatcher: () => (/* binding */ openCodeDispatcher)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6483);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35760);






const SESSIONS_LISTED = 200;
const MESSAGES_READ = 10;
const ANSWER_WAIT = 15 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2;
const BETWEEN_LOOKS = _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2 / 2;
const TICKET_KEY = "agent-watchdog";
const OUTPUT_PARTS = ["text", "reasoning", "tool"];
const anything = zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J();
const parts = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })).nullish();
const session = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    parentID: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    metadata: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).nullish(),
    time: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ created: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), updated: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }),
});
/** Only the kind of error is kept, since a provider's message can quote its key. */
const failure = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(), type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() })
    .transform(({ name, type }) => name ?? type ?? "an error")
    .nullish();
function titled(sessions, text) {
    return sessions.filter(({ title, parentID }) => !parentID && title?.includes(text));
}
function oneOff({ id, title, metadata, time }, busy) {
    const ticket = metadata?.[TICKET_KEY];
    return { id, title: title ?? "", createdAt: time.created, updatedAt: time.updated, busy, ticket };
}
function progressOf(messages) {
    if (messages.some(({ output }) => output?.some(({ type }) => OUTPUT_PARTS.includes(type))))
        return { stage: "answered" };
    const reason = messages.find(({ error }) => error)?.error;
    return reason ? { stage: "failed", reason } : { stage: messages.length > 0 ? "prompted" : "created" };
}
function first(client) {
    const root = "/session";
    const statuses = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }));
    const message = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ info: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ role: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), error: failure }), parts })
        .transform(({ info, parts }) => ({ output: info.role === "assistant" ? parts : [], error: info.error }));
    return {
        root,
        agents: () => client.call("GET", "/agent", zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).transform(({ name }) => name))),
        async sessions(search) {
            const all = await client.call("GET", (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .w)(root, { search, limit: SESSIONS_LISTED }), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(session));
            const found = titled(all, search);
            // A status map covers one directory.
            const maps = await Promise.all((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(found.map(({ directory }) => directory)).map((directory) => client.call("GET", (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .w)(`${root}/status`, { directory }), statuses)));
            return found.map((one) => oneOff(one, maps.some((map) => (map[one.id]?.type ?? "idle") !== "idle")));
        },
        progress: async (id) => progressOf(await client.call("GET", (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .w)(`${root}/${id}/message`, { limit: MESSAGES_READ }), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(message))),
        create: async (title, _agent, ticket) => (await client.call("POST", root, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }), { title, metadata: { [TICKET_KEY]: ticket } })).id,
        async prompt(id, agent, text) {
            await client.call("POST", `${root}/${id}/prompt_async`, anything, { agent, parts: [{ type: "text", text }] });
        },
    };
}
function second(client) {
    const root = "/api/session";
    const identified = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).transform(({ id }) => id);
    const message = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), content: parts.catch([]), error: failure })
        .transform(({ type, content, error }) => ({
        output: type === "assistant" ? content : [],
        // An error on a step may yet be retried. One on the end of the turn is final.
        error: type === "idle" ? (error ?? "it was stopped") : undefined,
    }));
    return {
        root,
        agents: () => client.call("GET", "/api/agent", (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(identified))),
        async sessions(search) {
            const [all, active] = await Promise.all([
                client.call("GET", (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .w)(root, { search, limit: SESSIONS_LISTED }), (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(session))),
                client.call("GET", `${root}/active`, (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), anything))),
            ]);
            return titled(all, search).map((one) => oneOff(one, one.id in active));
        },
        progress: async (id) => progressOf(await client.call("GET", (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .w)(`${root}/${id}/message`, { limit: MESSAGES_READ }), (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(message)))),
        create: (title, agent, ticket) => client.call("POST", root, (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(identified), { title, agent, metadata: { [TICKET_KEY]: ticket } }),
        async prompt(id, _agent, text) {
            await client.call("POST", `${root}/${id}/prompt`, anything, { text });
        },
    };
}
function openCodeDispatcher(client) {
    const api = async () => ((await client.generation()) === 1 ? first : second)(client);
    const progress = async (id) => (await api()).progress(encodeURIComponent(id));
    return {
        agents: async () => (await api()).agents(),
        sessions: async (text) => (await api()).sessions(text),
        progress,
        create: async (title, agent, ticket) => (await api()).create(title, agent, ticket),
        prompt: async (id, agent, text) => (await api()).prompt(encodeURIComponent(id), agent, text),
        async discard(id) {
            if ((await progress(id)).stage !== "created")
                return;
            await client.call("DELETE", `${(await api()).root}/${encodeURIComponent(id)}`, anything);
        },
        async *looks() {
            for (const end = performance.now() + ANSWER_WAIT; performance.now() < end; await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(BETWEEN_LOOKS))
                yield;
        },
    };
}


/***/ })

};
