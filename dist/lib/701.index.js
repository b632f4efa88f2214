export const id = 701;
export const ids = [701];
export const modules = {

/***/ 95271:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ basicAuthorization)
/* harmony export */ });
function basicAuthorization(credentials) {
    return `Basic ${Buffer.from(credentials).toString("base64")}`;
}


/***/ }),

/***/ 701:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sendRequest: () => (/* binding */ sendRequest)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/http/failures.js
var failures = __webpack_require__(56735);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/url.js
var text_url = __webpack_require__(81691);
// EXTERNAL MODULE: ./build/adapters/http/basic-auth.js
var basic_auth = __webpack_require__(95271);
;// CONCATENATED MODULE: ./build/adapters/http/proxy.js




const THIS_MACHINE = /^(?:localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;
function readVariable(env, name) {
    return [name, name.toUpperCase()]
        .map((variable) => ({ variable, value: env[variable]?.trim() ?? "" }))
        .find(({ value }) => value !== "");
}
function isCoveredBy(entry, { hostname, port, protocol }) {
    if (hostname === `[${entry}]`)
        return true;
    const [, host = entry, onlyPort] = /^(.+):(\d+)$/.exec(entry) ?? [];
    if (onlyPort && onlyPort !== (port || (protocol === "https:" ? "443" : "80")))
        return false;
    if (/^[*.]/.test(host))
        return hostname.endsWith(host.replace(/^\*/, ""));
    return hostname === host || hostname.endsWith(`.${host}`);
}
function proxyFor(url, env) {
    const bypassed = readVariable(env, "no_proxy")
        ?.value.toLowerCase()
        .match(/[^,\s]+/g) ?? [];
    if (THIS_MACHINE.test(url.hostname) || bypassed.some((entry) => isCoveredBy(entry, url)))
        return undefined;
    const forScheme = readVariable(env, `${url.protocol.slice(0, -1)}_proxy`);
    const setting = forScheme ?? readVariable(env, "all_proxy");
    if (!setting)
        return undefined;
    const { variable, value } = setting;
    if (/^socks\w*:\/\//i.test(value)) {
        if (!forScheme)
            return undefined;
        throw new errors/* WatchdogError */.Mb(`${variable} names a SOCKS proxy, which is not supported. Set it to an HTTP proxy.`);
    }
    const proxy = (0,text_url/* parseWebUrl */.BD)(value.includes("://") ? value : `http://${value}`);
    if (!proxy || `${proxy.pathname}${proxy.search}${proxy.hash}`.includes("@"))
        throw new errors/* WatchdogError */.Mb(`${variable} is not a proxy's address. Write it as http://HOST:PORT or http://NAME:PASSWORD@HOST:PORT, with any of / \\ ? # in the name or the password percent-encoded.`);
    const credentials = (0,external_node_querystring_.unescape)(`${proxy.username}:${proxy.password}`);
    const authorization = credentials === ":" ? undefined : (0,basic_auth/* basicAuthorization */.a)(credentials);
    return { variable, origin: proxy.origin, authorization };
}

;// CONCATENATED MODULE: ./build/adapters/http/undici-client.js






const DEFAULT_HEADERS = { accept: "*/*", "accept-encoding": "gzip", "user-agent": "agent-watchdog" };
const proxyAgents = new Map();
function tunnelClient(origin, options, { variable }) {
    const pool = new undici.Pool(origin, { ...options, headersTimeout: limits/* LIMITS */.b1.requestTime });
    const connect = pool.connect.bind(pool);
    return Object.assign(pool, {
        async connect(target) {
            const tunnel = await connect(target).catch((cause) => Promise.reject(new failures/* ProxyError */.T(variable, { cause })));
            if (tunnel.statusCode === 200)
                return tunnel;
            tunnel.socket.on("error", () => { }).destroy();
            throw new failures/* ProxyError */.T(variable, { status: tunnel.statusCode });
        },
    });
}
function agentFor(proxy) {
    const key = JSON.stringify(proxy);
    const agent = proxyAgents.get(key) ??
        new undici.ProxyAgent({
            uri: proxy.origin,
            token: proxy.authorization,
            proxyTunnel: false,
            clientFactory: (origin, options) => tunnelClient(origin, options, proxy),
        });
    proxyAgents.set(key, agent);
    return agent;
}
function untilAborted(work, signal) {
    return new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        work.then(resolve, reject);
    });
}
function asProxyError(cause, { variable }) {
    if (cause instanceof failures/* ProxyError */.T)
        return cause;
    return new failures/* ProxyError */.T(variable, cause.message.endsWith("(407)") ? { status: 407 } : { cause });
}
function isProxyErrorPage(status, headers) {
    return status >= 400 && (headers.has("x-squid-error") || /;\s*error=/.test(headers.get("proxy-status") ?? ""));
}
function decompress(body, headers) {
    if (!/^(?:x-)?gzip$/i.test(headers.get("content-encoding") ?? ""))
        return body;
    return (0,external_node_stream_.pipeline)(body, (0,external_node_zlib_.createGunzip)({ finishFlush: external_node_zlib_.constants.Z_SYNC_FLUSH }), () => { });
}
const sendRequest = async (address, { method = "GET", headers: given, body, signal }) => {
    const url = new URL(address);
    const proxy = proxyFor(url, process.env);
    const forwarder = url.protocol === "http:" ? proxy : undefined;
    const defaults = { ...DEFAULT_HEADERS, ...(forwarder && { "cache-control": "no-cache" }) };
    const options = {
        ...{ method: method, body, signal },
        headers: { ...defaults, ...Object.fromEntries(new undici.Headers(given)) },
        dispatcher: proxy && agentFor(proxy),
    };
    const reply = await untilAborted((0,undici.request)(url, options), signal).catch((error) => {
        throw forwarder ? asProxyError(error, forwarder) : error;
    });
    const { statusCode: status } = reply;
    const headers = new undici.Headers(Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(", ")]));
    if (forwarder && isProxyErrorPage(status, headers)) {
        await reply.body.dump();
        throw new failures/* ProxyError */.T(forwarder.variable, { status });
    }
    return { status, headers: headers, body: decompress(reply.body, headers) };
};


/***/ })

};
