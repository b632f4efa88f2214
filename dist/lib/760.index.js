export const id = 760;
export const ids = [760];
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


/***/ })

};
