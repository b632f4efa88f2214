export const id = 892;
export const ids = [892];
export const modules = {

/***/ 9892:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   heartbeatAt: () => (/* binding */ heartbeatAt),
/* harmony export */   webhookAt: () => (/* binding */ webhookAt)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_url_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81691);



// These addresses are secrets, so no message here shows any part of one, nor of a reply, which may quote it.
const WEBHOOK = { setting: "WATCHDOG_WEBHOOK_URL or the webhook-url input", alias: "the webhook" };
const HEARTBEAT = { setting: "WATCHDOG_HEARTBEAT_URL or the heartbeat-url input", alias: "the heartbeat URL" };
function parseAddress(text, { setting }) {
    const url = (0,_text_url_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWebUrl */ .BD)(text);
    if (url)
        return url;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${setting} must be a web address that starts with https:// or http://. Correct it.`);
}
/** A name and password in the address go in a header, as curl would send them. */
function withoutCredentials(address) {
    const url = new URL(address);
    const pair = Buffer.from((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${url.username}:${url.password}`));
    url.username = url.password = "";
    return {
        url: url.href,
        headers: url.href === address.href ? {} : { authorization: `Basic ${pair.toString("base64")}` },
    };
}
function adviceOn(status, posting, { setting }) {
    if (status >= 500)
        return "That is a fault on its side, and the next cycle tries again.";
    if (posting && [400, 413, 415, 422].includes(status))
        return "Check that notify.format is the one it takes.";
    return `Check that ${setting} is right and has not been revoked.`;
}
function caller(address, service, transport) {
    const { url, headers } = withoutCredentials(address);
    const send = transport.to(service).forResponses;
    return async (message) => {
        const post = message && { method: "POST", body: message.body };
        const { status } = await send({ url, headers: { ...headers, ...message?.headers }, ...post });
        if (status < 200 || status >= 300)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`A request to ${service.alias} got ${status}. ${adviceOn(status, !!message, service)}`);
    };
}
function formatAt({ hostname, pathname }) {
    if (hostname === "hooks.slack.com")
        return "slack";
    if (/(?:^|\.)discord(?:app)?\.com$/.test(hostname))
        return pathname.endsWith("/slack") ? "slack" : "discord";
    return hostname === "ntfy.sh" ? "ntfy" : "json";
}
function webhookAt(text, transport) {
    const address = parseAddress(text, WEBHOOK);
    return { format: formatAt(address), post: caller(address, WEBHOOK, transport) };
}
function heartbeatAt(text, transport) {
    return caller(parseAddress(text, HEARTBEAT), HEARTBEAT, transport);
}


/***/ })

};
