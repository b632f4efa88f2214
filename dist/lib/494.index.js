export const id = 494;
export const ids = [494];
export const modules = {

/***/ 20770:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__(20218);


/***/ }),

/***/ 20218:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



var net = __webpack_require__(69278);
var tls = __webpack_require__(64756);
var http = __webpack_require__(58611);
var https = __webpack_require__(65692);
var events = __webpack_require__(24434);
var assert = __webpack_require__(42613);
var util = __webpack_require__(39023);


exports.httpOverHttp = httpOverHttp;
exports.httpsOverHttp = httpsOverHttp;
exports.httpOverHttps = httpOverHttps;
exports.httpsOverHttps = httpsOverHttps;


function httpOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  return agent;
}

function httpsOverHttp(options) {
  var agent = new TunnelingAgent(options);
  agent.request = http.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}

function httpOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  return agent;
}

function httpsOverHttps(options) {
  var agent = new TunnelingAgent(options);
  agent.request = https.request;
  agent.createSocket = createSecureSocket;
  agent.defaultPort = 443;
  return agent;
}


function TunnelingAgent(options) {
  var self = this;
  self.options = options || {};
  self.proxyOptions = self.options.proxy || {};
  self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
  self.requests = [];
  self.sockets = [];

  self.on('free', function onFree(socket, host, port, localAddress) {
    var options = toOptions(host, port, localAddress);
    for (var i = 0, len = self.requests.length; i < len; ++i) {
      var pending = self.requests[i];
      if (pending.host === options.host && pending.port === options.port) {
        // Detect the request to connect same origin server,
        // reuse the connection.
        self.requests.splice(i, 1);
        pending.request.onSocket(socket);
        return;
      }
    }
    socket.destroy();
    self.removeSocket(socket);
  });
}
util.inherits(TunnelingAgent, events.EventEmitter);

TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
  var self = this;
  var options = mergeOptions({request: req}, self.options, toOptions(host, port, localAddress));

  if (self.sockets.length >= this.maxSockets) {
    // We are over limit so we'll add it to the queue.
    self.requests.push(options);
    return;
  }

  // If we are under maxSockets create a new one.
  self.createSocket(options, function(socket) {
    socket.on('free', onFree);
    socket.on('close', onCloseOrRemove);
    socket.on('agentRemove', onCloseOrRemove);
    req.onSocket(socket);

    function onFree() {
      self.emit('free', socket, options);
    }

    function onCloseOrRemove(err) {
      self.removeSocket(socket);
      socket.removeListener('free', onFree);
      socket.removeListener('close', onCloseOrRemove);
      socket.removeListener('agentRemove', onCloseOrRemove);
    }
  });
};

TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
  var self = this;
  var placeholder = {};
  self.sockets.push(placeholder);

  var connectOptions = mergeOptions({}, self.proxyOptions, {
    method: 'CONNECT',
    path: options.host + ':' + options.port,
    agent: false,
    headers: {
      host: options.host + ':' + options.port
    }
  });
  if (options.localAddress) {
    connectOptions.localAddress = options.localAddress;
  }
  if (connectOptions.proxyAuth) {
    connectOptions.headers = connectOptions.headers || {};
    connectOptions.headers['Proxy-Authorization'] = 'Basic ' +
        new Buffer(connectOptions.proxyAuth).toString('base64');
  }

  debug('making CONNECT request');
  var connectReq = self.request(connectOptions);
  connectReq.useChunkedEncodingByDefault = false; // for v0.6
  connectReq.once('response', onResponse); // for v0.6
  connectReq.once('upgrade', onUpgrade);   // for v0.6
  connectReq.once('connect', onConnect);   // for v0.7 or later
  connectReq.once('error', onError);
  connectReq.end();

  function onResponse(res) {
    // Very hacky. This is necessary to avoid http-parser leaks.
    res.upgrade = true;
  }

  function onUpgrade(res, socket, head) {
    // Hacky.
    process.nextTick(function() {
      onConnect(res, socket, head);
    });
  }

  function onConnect(res, socket, head) {
    connectReq.removeAllListeners();
    socket.removeAllListeners();

    if (res.statusCode !== 200) {
      debug('tunneling socket could not be established, statusCode=%d',
        res.statusCode);
      socket.destroy();
      var error = new Error('tunneling socket could not be established, ' +
        'statusCode=' + res.statusCode);
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    if (head.length > 0) {
      debug('got illegal response body from proxy');
      socket.destroy();
      var error = new Error('got illegal response body from proxy');
      error.code = 'ECONNRESET';
      options.request.emit('error', error);
      self.removeSocket(placeholder);
      return;
    }
    debug('tunneling connection has established');
    self.sockets[self.sockets.indexOf(placeholder)] = socket;
    return cb(socket);
  }

  function onError(cause) {
    connectReq.removeAllListeners();

    debug('tunneling socket could not be established, cause=%s\n',
          cause.message, cause.stack);
    var error = new Error('tunneling socket could not be established, ' +
                          'cause=' + cause.message);
    error.code = 'ECONNRESET';
    options.request.emit('error', error);
    self.removeSocket(placeholder);
  }
};

TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
  var pos = this.sockets.indexOf(socket)
  if (pos === -1) {
    return;
  }
  this.sockets.splice(pos, 1);

  var pending = this.requests.shift();
  if (pending) {
    // If we have pending requests and a socket gets closed a new one
    // needs to be created to take over in the pool for the one that closed.
    this.createSocket(pending, function(socket) {
      pending.request.onSocket(socket);
    });
  }
};

function createSecureSocket(options, cb) {
  var self = this;
  TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
    var hostHeader = options.request.getHeader('host');
    var tlsOptions = mergeOptions({}, self.options, {
      socket: socket,
      servername: hostHeader ? hostHeader.replace(/:.*$/, '') : options.host
    });

    // 0 is dummy port for v0.6
    var secureSocket = tls.connect(0, tlsOptions);
    self.sockets[self.sockets.indexOf(socket)] = secureSocket;
    cb(secureSocket);
  });
}


function toOptions(host, port, localAddress) {
  if (typeof host === 'string') { // since v0.10
    return {
      host: host,
      port: port,
      localAddress: localAddress
    };
  }
  return host; // for v0.11 or later
}

function mergeOptions(target) {
  for (var i = 1, len = arguments.length; i < len; ++i) {
    var overrides = arguments[i];
    if (typeof overrides === 'object') {
      var keys = Object.keys(overrides);
      for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
        var k = keys[j];
        if (overrides[k] !== undefined) {
          target[k] = overrides[k];
        }
      }
    }
  }
  return target;
}


var debug;
if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
  debug = function() {
    var args = Array.prototype.slice.call(arguments);
    if (typeof args[0] === 'string') {
      args[0] = 'TUNNEL: ' + args[0];
    } else {
      args.unshift('TUNNEL:');
    }
    console.error.apply(console, args);
  }
} else {
  debug = function() {};
}
exports.debug = debug; // for test


/***/ }),

/***/ 85069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ workflowFile),
/* harmony export */   SD: () => (/* binding */ emptyRepository),
/* harmony export */   p_: () => (/* binding */ isOwnCheck)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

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

/***/ 74082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ cleanApiUrl),
/* harmony export */   aW: () => (/* binding */ siteByShape),
/* harmony export */   fA: () => (/* binding */ adapterFor),
/* harmony export */   it: () => (/* binding */ siteOfApiUrl),
/* harmony export */   lv: () => (/* binding */ siteOfWebRoot),
/* harmony export */   yQ: () => (/* binding */ GITHUB_COM)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _http_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34386);



const GITHUB_COM = { kind: "github", apiUrl: "https://api.github.com" };
/** Sent with no token, since which token is right depends on the answer. */
async function probe(send, url) {
    const reply = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(send({ url, repeatable: false }));
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(reply) ? undefined : reply;
}
async function giteaAt(send, root) {
    const reply = await probe(send, `${root}/api/v1/version`);
    const version = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
    const signInFirst = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/signed in user/) });
    return reply && version.or(signInFirst).safeParse((0,_http_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonOf */ .o_)(reply)).success
        ? { kind: "gitea", apiUrl: `${root}/api/v1` }
        : undefined;
}
function cleanApiUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !["http:", "https:"].includes(url.protocol)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url is not a web address. Give the API root, such as https://forge.example/api/v1.");
    }
    if (url.username || url.password)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("api-url holds credentials. Remove them, and set WATCHDOG_TOKEN.");
    return `${url.origin}${url.pathname.replace(/\/+$/, "")}`;
}
/** For an address that is known to be an API root. */
function siteByShape(apiUrl) {
    return { kind: apiUrl.endsWith("/api/v1") ? "gitea" : "github", apiUrl };
}
/** Forgives the forge's front page in place of its API root. */
async function siteOfApiUrl(apiUrl, send) {
    const { hostname } = new URL(apiUrl);
    if (hostname === "github.com")
        return GITHUB_COM;
    if (/\/api\/v[13]$/.test(apiUrl) || /^api\.(?:github\.com|.+\.ghe\.com)$/.test(hostname))
        return siteByShape(apiUrl);
    return (await giteaAt(send, apiUrl)) ?? siteByShape(apiUrl);
}
/** A host that the user did not name gets a token only after it has shown which forge it is. */
async function siteOfWebRoot(root, send) {
    const { hostname } = new URL(root);
    if (["github.com", "www.github.com", "ssh.github.com"].includes(hostname))
        return GITHUB_COM;
    if (hostname.endsWith(".ghe.com"))
        return { kind: "github", apiUrl: `https://api.${hostname}` };
    const gitea = await giteaAt(send, root);
    if (gitea)
        return gitea;
    const meta = await probe(send, `${root}/api/v3/meta`);
    if (meta?.headers.has("x-github-enterprise-version"))
        return { kind: "github", apiUrl: `${root}/api/v3` };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}
async function adapterFor({ kind }) {
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(293), __webpack_require__.e(908)]).then(__webpack_require__.bind(__webpack_require__, 55908))).github : (await __webpack_require__.e(/* import() */ 964).then(__webpack_require__.bind(__webpack_require__, 92964))).gitea;
}


/***/ }),

/***/ 53744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ networkFetch)
/* harmony export */ });
/* harmony import */ var proxy_from_env__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98182);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);



const agentFor = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoise */ .y3)((proxy) => (proxy ? new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent(proxy) : undefined));
/** The real network, through HTTPS_PROXY or HTTP_PROXY unless NO_PROXY names the host. */
const networkFetch = (url, init) => (0,undici__WEBPACK_IMPORTED_MODULE_0__.fetch)(url, { ...init, dispatcher: agentFor((0,proxy_from_env__WEBPACK_IMPORTED_MODULE_2__/* .getProxyForUrl */ .T)(url)) });


/***/ }),

/***/ 34386:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ rows),
/* harmony export */   a9: () => (/* binding */ ensureAccepted),
/* harmony export */   kB: () => (/* binding */ time),
/* harmony export */   o_: () => (/* binding */ jsonOf),
/* harmony export */   qg: () => (/* binding */ parse),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25666);



const API_ROOT = "api-url must be the API root, such as https://api.github.com or https://HOST/api/v1";
const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .transform((text) => Date.parse(text))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig());
/** Forges write an empty list as null, and put null in a list for a row that is gone. */
function rows(row) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(row.nullable())
        .nullable()
        .transform((all) => all?.filter((one) => one !== null) ?? []);
}
function jsonOf(reply) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(new TextDecoder().decode(reply.bytes));
}
function refusal(status, said, purpose) {
    const { host, repository, hasToken, needs } = purpose;
    const quoted = said ? ` (${said.slice(0, 1000)})` : "";
    const setToken = "Set WATCHDOG_TOKEN, or the action's token input";
    const explain = () => {
        if (status === 401 || (status === 403 && !hasToken)) {
            return hasToken
                ? `${host} rejected the token: it is wrong, expired, or for another forge. ${setToken}, to a valid one.`
                : `${host} needs a token. ${setToken}.`;
        }
        if (status === 403)
            return `The token lacks a permission on ${repository}. Give it ${needs}.${quoted}`;
        if (status === 404) {
            const access = hasToken ? `that the token has ${needs}` : "set WATCHDOG_TOKEN if it is private";
            return `${repository}, or a part of it, was not found on ${host}. Check the name, that issues and pull requests are turned on, and ${access}.`;
        }
        if (status >= 500)
            return `${host} answered ${status}, a fault on its side. The next cycle tries again.`;
        return `${host} refused a request on ${repository} with ${status}${quoted}.`;
    };
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(status, explain());
}
function ensureAccepted(reply, purpose) {
    if (reply.status < 500 && reply.headers.get("content-type")?.includes("text/html")) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${purpose.host} answered with a web page, not the API. ${API_ROOT}, with no login page before it.`);
    }
    if (reply.status >= 200 && reply.status < 300)
        return reply;
    const json = jsonOf(reply);
    // The API's own "not found" is JSON. Taking a missing route for it would, say, make every merge a direct push.
    if (reply.status === 405 || (reply.status === 404 && reply.bytes.length > 0 && json === undefined)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${purpose.host} lacks a route that the watchdog needs. ${API_ROOT}, on a current version.`);
    }
    throw refusal(reply.status, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).safeParse(json).data?.message, purpose);
}
function parse(schema, data, host) {
    const parsed = schema.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const path = parsed.error.issues[0]?.path.join(".");
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`${host} sent a reply that is not what its API describes${path ? ` (at ${path})` : ""}. ${API_ROOT}.`);
}


/***/ }),

/***/ 80143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Transport)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26883);






const TRIES = 3;
const REDIRECTS = 5;
const LONGEST_WAIT = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
const BACKOFF = _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 / 4;
/** Of the cycle's time and the token's quota, this much is never spent on audits. */
const KEPT_FOR_WRITES = { time: 45 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, requests: 50 };
class Unreachable extends _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb {
}
async function readBody(response) {
    const chunks = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.replyBytes)
            throw (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .overLimit */ .W1)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.replyBytes / 2 ** 20, "MiB in one reply");
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** How long a rate-limited reply asks us to wait. Nothing if it is not one. */
function pauseAsked({ status, headers, bytes }, now) {
    if (![403, 429, 503].includes(status))
        return undefined;
    const after = headers.get("retry-after");
    if (after)
        return Math.max(0, (/^\d+$/.test(after) ? Number(after) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 : Date.parse(after) - now) || 0);
    if (status === 503)
        return undefined;
    if (headers.get("x-ratelimit-remaining") === "0") {
        return Math.max(_model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, Number(headers.get("x-ratelimit-reset")) * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 - now || 0);
    }
    if (/secondary rate limit/i.test(Buffer.from(bytes.subarray(0, 500)).toString()))
        return _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
    return status === 429 ? 2 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2 : undefined;
}
/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
class Transport {
    requests = 0;
    #fetch;
    #timer;
    #deadline;
    #inFlight = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.inFlight);
    #quotas = new Map();
    constructor(fetch, timer = { now: Date.now, sleep: node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout }) {
        this.#fetch = fetch;
        this.#timer = timer;
        this.#deadline = timer.now() + _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cycleTime;
    }
    /** For audits. It stops early enough that what they found can still be filed and saved. */
    forAudits = (request) => this.#inFlight(() => this.#send(request, KEPT_FOR_WRITES));
    forResponses = (request) => this.#inFlight(() => this.#send(request, { time: 0, requests: 0 }));
    async #send(request, kept) {
        const { host, pathname } = new URL(request.url);
        const quota = this.#quotaOf(`${host} ${pathname.endsWith("/graphql")}`);
        const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
        const deadline = this.#deadline - kept.time;
        const rateLimited = () => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${host} is rate limiting this token for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(quota.pausedUntil - this.#timer.now())}. Run less often, or use a token with its own quota.`);
        for (let tried = 1;; tried++) {
            const wait = quota.pausedUntil - this.#timer.now();
            if (wait > LONGEST_WAIT || (wait > 0 && quota.pausedUntil > deadline))
                throw rateLimited();
            if (wait > 0)
                await this.#timer.sleep(wait);
            if (this.#timer.now() >= deadline) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The cycle reached its limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.cycleTime / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2} s. Split the audits over jobs with "only".`);
            }
            if (quota.remaining < kept.requests) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The token's quota on ${host} is nearly spent, and the rest is kept for writes. Run less often.`);
            }
            try {
                const reply = await this.#follow(request, deadline);
                quota.remaining = Number(reply.headers.get("x-ratelimit-remaining") ?? quota.remaining);
                const pause = pauseAsked(reply, this.#timer.now());
                if (pause !== undefined) {
                    quota.pausedUntil = this.#timer.now() + pause;
                    quota.remaining = Number.POSITIVE_INFINITY;
                    if (tried >= tries)
                        throw rateLimited();
                }
                else if (reply.status < 500 || tried >= tries)
                    return reply;
            }
            catch (error) {
                if (!(error instanceof Unreachable) || tried >= tries)
                    throw error;
            }
            await this.#timer.sleep(BACKOFF * tried ** 2);
        }
    }
    #quotaOf(key) {
        const quota = this.#quotas.get(key) ?? { remaining: Number.POSITIVE_INFINITY, pausedUntil: 0 };
        this.#quotas.set(key, quota);
        return quota;
    }
    /** Redirects are followed here so that no credential, and no write, ever goes to another host. */
    async #follow(first, deadline) {
        let request = first;
        for (let hop = 0; hop <= REDIRECTS; hop++) {
            const reply = await this.#exchange(request, deadline);
            const location = reply.headers.get("location");
            if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
                return reply;
            const next = new URL(location, request.url);
            const sameOrigin = next.origin === new URL(request.url).origin;
            if ((request.method ?? "GET") !== "GET" && !(sameOrigin && reply.status >= 307)) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`The request was redirected to ${next.origin}. Use the current api-url and repository name.`);
            }
            request = { ...request, url: next.href, headers: sameOrigin ? request.headers : {} };
        }
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .WatchdogError */ .Mb(`${new URL(first.url).host} redirects in a loop. Check api-url.`);
    }
    async #exchange({ url, method, headers, body }, deadline) {
        const patience = Math.max(_model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2, Math.min(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.requestTime, deadline - this.#timer.now()));
        const abort = new AbortController();
        const timeout = setTimeout(() => abort.abort(), patience);
        this.requests++;
        try {
            const response = await this.#fetch(url, {
                method,
                headers,
                body,
                redirect: "manual",
                signal: abort.signal,
            });
            return { status: response.status, headers: response.headers, bytes: await readBody(response) };
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(error))
                throw error;
            const cause = error.cause;
            const why = abort.signal.aborted
                ? `no answer in ${Math.round(patience / _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2)} s`
                : (cause?.code ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause ?? error));
            throw new Unreachable(`Could not reach ${new URL(url).host} (${why}). Check api-url, the proxy settings and that the server is up.`);
        }
        finally {
            clearTimeout(timeout);
        }
    }
}


/***/ }),

/***/ 97401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js
var http_transport = __webpack_require__(80143);
// EXTERNAL MODULE: ./build/audits/registry.js + 10 modules
var registry = __webpack_require__(27911);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 17 modules
var cycle = __webpack_require__(18782);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
;// CONCATENATED MODULE: ./build/main/action-report.js











async function writeSummary(text) {
    // Older Forgejo has no summaries.
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, text).catch((error) => core/* warning */.$e(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`));
}
async function publish(outcome) {
    core/* info */.pq((0,terminal/* renderText */.S)(outcome));
    await writeSummary((0,summary/* renderSummary */.Br)(outcome));
    const reportPath = (0,external_node_path_.join)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "agent-watchdog-")), "report.json");
    await (0,promises_.writeFile)(reportPath, (0,json/* renderJson */.h)(outcome));
    const findings = (0,failure/* unsilenced */.tv)(outcome.findings);
    const outputs = {
        "report-path": reportPath,
        "finding-count": findings.length,
        "critical-count": findings.filter(({ severity }) => severity === "critical").length,
        "high-count": findings.filter(({ severity }) => severity === "high").length,
        "worst-severity": findings[0]?.severity ?? "none",
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
/** The step fails when the watchdog itself does, whatever `fail-on` says. */
function conclude({ audits, responses }, counted, failOn) {
    const reasonsOf = (all, status) => all.flatMap((one) => (one.status === status ? (one.reason ?? []) : []));
    const unknown = reasonsOf(audits, "unknown");
    const blind = audits.every(({ status }) => status === "unknown" || status === "skipped");
    const errors = (0,collections/* unique */.Am)([...(blind ? unknown : []), ...reasonsOf(responses, "failed")]);
    for (const reason of (0,collections/* unique */.Am)(unknown))
        if (!errors.includes(reason))
            core/* warning */.$e(reason);
    for (const reason of errors)
        core/* setFailed */.C1(reason);
    const over = (0,failure/* failing */.Jr)(counted, failOn).length;
    if (over > 0)
        core/* setFailed */.C1(`${(0,words/* count */.U9)(over, "finding is", "findings are")} at or above fail-on: ${failOn}.`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
;// CONCATENATED MODULE: ./build/model/artifacts.js
/** The events that run the ordinary cycle. A push counts only on the default branch. */
const CYCLE_EVENTS = ["schedule", "workflow_dispatch", "workflow_run", "push"];

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/state/store.js
var store = __webpack_require__(6619);
;// CONCATENATED MODULE: ./build/state/artifact-store.js







const FILE = "state.json";
const KEEP_DAYS = 7;
const RUNS_EXAMINED = 30;
function artifactName({ repository, scope }) {
    const hash = (0,external_node_crypto_.createHash)("sha256").update(repository.toLowerCase()).digest("hex").slice(0, 12);
    return `agent-watchdog-v1-${scope}-${hash}`;
}
function textIn(zip) {
    try {
        const files = (0,esm/* unzipSync */.AO)(zip, {
            filter: ({ name, originalSize }) => name === FILE && originalSize <= limits/* LIMITS */.b.stateBytes,
        });
        return Buffer.from(files[FILE] ?? []).toString();
    }
    catch {
        return "";
    }
}
/** `fallback` is read too, so that state survives a move from one store to the other. */
function artifactStore(shelf, watch, own, fallback) {
    const name = artifactName(watch);
    const runOf = (0,collections/* memoise */.y3)((id) => shelf.run(id));
    const ownWorkflow = (0,collections/* once */.Oo)(async () => own.workflow ?? (await runOf(own.id))?.workflow);
    /** Any run can upload under our name, a fork's pull request included. */
    const isTrusted = async ({ runId }) => {
        const run = await runOf(runId);
        if (!run || run.fromFork || run.branch !== own.defaultBranch || !CYCLE_EVENTS.includes(run.event))
            return false;
        return run.workflow === (await ownWorkflow());
    };
    const readArtifacts = async () => {
        const texts = [];
        let latestRun = 0;
        for (const artifact of (await shelf.list(name)).slice(0, RUNS_EXAMINED)) {
            // An older upload can be ahead only if its run started later, as when runs overlap.
            if (artifact.runId <= latestRun || !(await isTrusted(artifact)))
                continue;
            const zip = await shelf.download(artifact.id);
            if (!zip)
                continue;
            texts.push(textIn(zip));
            latestRun = artifact.runId;
        }
        return texts;
    };
    return {
        place: `the artifact ${name}`,
        async read() {
            const [texts, others] = await Promise.all([readArtifacts(), (0,errors/* attempt */.CD)(fallback.read())]);
            if (!(0,errors/* failed */.gz)(others))
                return [...texts, ...others];
            if (texts.length === 0)
                throw others;
            return texts;
        },
        write: async (state) => shelf.upload(name, { name: FILE, content: (0,store/* serialise */.GY)(state) }, KEEP_DAYS),
    };
}

// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/state/packing.js
var packing = __webpack_require__(36773);
;// CONCATENATED MODULE: ./build/state/issue-store.js




function issueStore(slot) {
    return {
        place: "the status issue",
        async read() {
            const packed = await slot.readState();
            return packed === undefined ? [] : [(0,packing/* unpack */.l)(packed)];
        },
        async write(state) {
            // The copies of our issues go first, since the issues themselves hold the same.
            for (const candidate of [state, { ...state, issues: [] }]) {
                const packed = (0,packing/* pack */.q)((0,store/* serialise */.GY)(candidate));
                if (packed.length <= limits/* LIMITS */.b.stateInIssue)
                    return slot.writeState(packed);
            }
            throw new errors/* WatchdogError */.Mb(`State is over the limit of ${limits/* LIMITS */.b.stateInIssue} characters in an issue. Use state: file, or split the audits over several scopes.`);
        },
    };
}

// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
;// CONCATENATED MODULE: ./build/main/action-store.js







function parseStoreChoice(state, stateFile) {
    const kind = (0,main_options/* choice */.Y)("state", state, ["auto", "artifact", "issue", "file", "none"]) ?? "auto";
    if (stateFile !== undefined && (kind === "auto" || kind === "file"))
        return { kind: "file", path: (0,external_node_path_.resolve)(stateFile) };
    if (kind === "file")
        throw new errors/* UsageError */.eb("state is file, so state-file must name a file that outlives the job.");
    if (stateFile !== undefined)
        throw new errors/* UsageError */.eb(`state-file cannot go with state: ${kind}. Drop one of them.`);
    return { kind };
}
async function chooseStore(chosen, { watch, forge, job, home, transport }) {
    if (chosen.kind === "file")
        return (0,file_store/* fileStore */.o)(chosen.path);
    if (chosen.kind === "none" || (0,errors/* failed */.gz)(forge))
        return undefined;
    const inIssue = issueStore(forge.desk);
    if (chosen.kind === "issue")
        return inIssue;
    const adapter = home && (await (0,detect/* adapterFor */.fA)(home.target));
    const shelf = adapter &&
        job.runtime &&
        (await (0,errors/* attempt */.CD)(adapter.shelf({ ...home.target, send: transport.forResponses }, job.runtime)));
    // Not knowing which store is in use is a failed read, and no reason to start another.
    if ((0,errors/* failed */.gz)(shelf))
        return { place: "an artifact", read: () => Promise.reject(shelf), write: () => Promise.reject(shelf) };
    if (shelf && home)
        return artifactStore(shelf, watch, { id: job.runId, workflow: job.workflowFile, defaultBranch: home.defaultBranch }, inIssue);
    if (chosen.kind === "auto")
        return inIssue;
    throw new errors/* UsageError */.eb("state is artifact, but this job cannot read an earlier run's. That takes github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.");
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/connection.js
var connection = __webpack_require__(85069);
// EXTERNAL MODULE: ./build/text/json.js
var text_json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/main/job.js







const payloadSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }).optional().catch(undefined),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig() }).optional().catch(undefined),
});
function readPayload(path) {
    try {
        return payloadSchema.parse((0,text_json/* parseJson */.q)((0,external_node_fs_.readFileSync)(path ?? "", "utf8")));
    }
    catch {
        return {};
    }
}
function readJob(env) {
    if (!env.GITHUB_REPOSITORY)
        throw new errors/* UsageError */.eb("GITHUB_REPOSITORY is not set. Outside a workflow, run dist/cli.js.");
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const token = env.ACTIONS_RUNTIME_TOKEN;
    return {
        repository: env.GITHUB_REPOSITORY,
        apiUrl: (0,detect/* cleanApiUrl */.Bn)(env.GITHUB_API_URL || detect/* GITHUB_COM */.yQ.apiUrl),
        event: env.GITHUB_EVENT_NAME ?? "",
        ref: env.GITHUB_REF ?? "",
        defaultBranch: payload.repository?.default_branch,
        pull: payload.pull_request?.number,
        runId: Number(env.GITHUB_RUN_ID),
        workflow: env.GITHUB_WORKFLOW,
        job: env.GITHUB_JOB,
        workflowFile: env.GITHUB_WORKFLOW_REF ? (0,connection/* workflowFile */.EY)(env.GITHUB_WORKFLOW_REF) : undefined,
        runtime: token
            ? { token, resultsUrl: env.ACTIONS_RESULTS_URL || undefined, serverUrl: env.GITHUB_SERVER_URL }
            : undefined,
    };
}
/** Any other run only reports, since the workflow it runs may be anyone's. */
function runsOrdinaryCycle({ event, ref }, defaultBranch) {
    return CYCLE_EVENTS.includes(event) && (event !== "push" || ref === `refs/heads/${defaultBranch}`);
}

// EXTERNAL MODULE: ./build/main/setup.js
var setup = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/main/action.js

















const input = (name) => core/* getInput */.V4(name) || undefined;
/** From the default branch. The workspace may hold a pull request, so it is the last resort of an ordinary cycle only. */
async function readConfigFile(configFile, home, ordinary) {
    if (configFile === undefined)
        return (0,setup/* fileLayer */.mS)(await home?.file(load/* CONFIG_PATHS */.iE));
    if ((0,external_node_path_.isAbsolute)(configFile))
        return (0,setup/* fileLayer */.mS)(await (0,setup/* readLocalConfig */.K9)(configFile));
    const path = external_node_path_.posix.normalize(configFile);
    const committed = path.startsWith("../") ? undefined : await home?.file([path]);
    if (committed)
        return (0,setup/* fileLayer */.mS)(committed);
    if (ordinary && (0,external_node_fs_.existsSync)(configFile))
        return (0,setup/* fileLayer */.mS)(await (0,setup/* readLocalConfig */.K9)(configFile));
    throw new errors/* UsageError */.eb(`config-file is ${configFile}, but the default branch has no such file. Merge it first, or correct the path.`);
}
async function run(job, token, redact) {
    const options = (0,main_options/* parseOptions */.A)(input);
    const storeChoice = parseStoreChoice(input("state"), options.stateFile);
    const dryRun = (0,main_options/* choice */.Y)("dry-run", input("dry-run"), ["true", "false"]) === "true";
    const given = (0,setup/* givenLayers */.iO)(options);
    const transport = new http_transport/* Transport */.o(network/* networkFetch */.b);
    const apiUrl = options.apiUrl === undefined ? job.apiUrl : (0,detect/* cleanApiUrl */.Bn)(options.apiUrl);
    const site = apiUrl === job.apiUrl ? (0,detect/* siteByShape */.aW)(apiUrl) : await (0,detect/* siteOfApiUrl */.it)(apiUrl, transport.forAudits);
    const target = { ...site, repository: options.repository ?? job.repository, token };
    // The token is the watched forge's. If the workflow runs on another, its own repository is out of reach.
    const homeTarget = site.apiUrl === job.apiUrl ? { ...target, repository: job.repository } : undefined;
    const watchesHome = homeTarget !== undefined && target.repository.toLowerCase() === job.repository.toLowerCase();
    const reader = await (0,setup/* readerFor */.d2)(target, transport, watchesHome ? job : {});
    const homeReader = watchesHome ? reader : homeTarget && (await (0,setup/* readerFor */.d2)(homeTarget, transport, {}));
    const homeRepository = homeReader && (await (0,errors/* attempt */.CD)(homeReader.repository()));
    const defaultBranch = (0,errors/* failed */.gz)(homeRepository) || !homeRepository ? job.defaultBranch : homeRepository.defaultBranch;
    const ordinary = runsOrdinaryCycle(job, defaultBranch);
    const readFileLayer = () => readConfigFile(options.configFile, homeReader, ordinary);
    const connected = await (0,setup/* connect */.Ng)({ target, reader, transport, options, given, readFileLayer });
    const home = homeTarget && defaultBranch !== undefined ? { target: homeTarget, defaultBranch } : undefined;
    const outcome = await (0,cycle/* runCycle */.O)({
        ...connected,
        registry: registry/* AUDITS */.t,
        only: options.only,
        store: ordinary ? await chooseStore(storeChoice, { ...connected, job, home, transport }) : undefined,
        apply: ordinary && !dryRun,
        save: !dryRun,
        now: Date.now(),
        redact,
        requests: () => ({ forge: transport.requests }),
    });
    await publish(outcome);
    // A red default branch must not block the pull request that fixes it.
    const aboutPull = outcome.findings.filter(({ subject }) => watchesHome && subject.kind === "pr" && subject.id === String(job.pull));
    conclude(outcome, job.event.startsWith("pull_request") ? aboutPull : outcome.findings, options.failOn ?? "never");
}
async function runAction() {
    const token = input("token");
    const redact = (0,text_redact/* redactor */.$)([token, process.env.ACTIONS_RUNTIME_TOKEN]);
    try {
        await run(readJob(process.env), token, redact);
    }
    catch (error) {
        const lines = redact((0,errors/* explain */.WE)(error)).split("\n").map(text_escape/* plain */.pj);
        await writeSummary(`## ❓ Nothing was checked\n\n${lines.map((line) => `- ${(0,text_escape/* markdown */.wD)(line)}`).join("\n")}\n`);
        core/* setFailed */.C1(lines.join("\n"));
    }
}


/***/ }),

/***/ 76114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ failing),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   tv: () => (/* binding */ unsilenced)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const EXIT = { fine: 0, findings: 1, usage: 2, incomplete: 3 };
function unsilenced(findings) {
    return findings.filter(({ handling }) => handling !== "silenced");
}
function failing(findings, failOn) {
    return failOn === "never" ? [] : unsilenced(findings).filter(({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(severity, failOn));
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   d2: () => (/* binding */ readerFor),
/* harmony export */   iO: () => (/* binding */ givenLayers),
/* harmony export */   mS: () => (/* binding */ fileLayer)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74082);
/* harmony import */ var _audits_audit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57278);
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27911);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50746);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57096);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12011);
/* harmony import */ var _respond_comments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17078);
/* harmony import */ var _respond_desk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6577);









const schema = (0,_config_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Q)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .AUDITS */ .t);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path) };
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`Could not read the config file ${path} (${error.code ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Check the path.`);
    }
}
function fileLayer(file) {
    return file ? (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLayer */ .RO)(schema, file.path, file.content) : {};
}
/** What the flags or inputs lay over the file. */
function givenLayers({ config, preset }) {
    return [config === undefined ? {} : (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLayer */ .RO)(schema, "config", config), preset ? { preset } : {}];
}
async function readerFor(target, transport, own) {
    return (await (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .adapterFor */ .fA)(target)).reader({ ...target, send: transport.forAudits }, own);
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect(wiring) {
    const { target, reader, transport, options, given } = wiring;
    const watch = { repository: target.repository, scope: options.scope };
    const file = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(wiring.readFileLayer());
    if (file instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb)
        throw file;
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveConfig */ .pE)(schema, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(file) ? given : [file, ...given]);
    const reached = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(file) ? file : await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .attempt */ .CD)(reader.repository());
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(reached))
        return { watch, config, forge: reached };
    const adapter = await (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_1__/* .adapterFor */ .fA)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, send: transport.forResponses });
    const issuesRepository = options.issuesRepository ?? target.repository;
    const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const tracker = trackerOf(issuesRepository);
    const desk = new _respond_desk_js__WEBPACK_IMPORTED_MODULE_7__/* .Desk */ .g({ tracker, watch, config, catalogue: (0,_audits_audit_js__WEBPACK_IMPORTED_MODULE_8__/* .catalogueOf */ .vq)(_audits_registry_js__WEBPACK_IMPORTED_MODULE_2__/* .AUDITS */ .t) });
    const pulls = new _respond_comments_js__WEBPACK_IMPORTED_MODULE_6__/* .Comments */ .H(elsewhere ? trackerOf(target.repository) : tracker, watch, config);
    return { watch, config, forge: { reader, desk, pulls, elsewhere } };
}


/***/ }),

/***/ 12011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Mb: () => (/* binding */ WatchdogError),
/* harmony export */   Re: () => (/* binding */ orAbsent),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   bQ: () => (/* binding */ NotApplicable),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   fk: () => (/* binding */ RefusedError),
/* harmony export */   gz: () => (/* binding */ failed)
/* harmony export */ });
/** An expected failure. Its message names the cause and the cure, and is shown as it is. */
class WatchdogError extends Error {
}
/** A bad flag, input or config. */
class UsageError extends WatchdogError {
}
/** Thrown by an audit that does not apply here. */
class NotApplicable extends WatchdogError {
}
/** A server answered with an error status. */
class RefusedError extends WatchdogError {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
function failed(value) {
    return value instanceof WatchdogError;
}
/** Turns an expected failure into a value, so that one bad read leaves the rest of the work going. */
async function attempt(work) {
    try {
        return await work;
    }
    catch (error) {
        if (failed(error))
            return error;
        throw error;
    }
}
/** For a request where one of `statuses` means "there is none". */
async function orAbsent(work, statuses = [404]) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof RefusedError && statuses.includes(error.status))
            return undefined;
        throw error;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** What to tell the user about anything that was thrown. */
function explain(error) {
    return failed(error) ? error.message : `Internal error: ${messageOf(error)}. Please report it to agent-watchdog.`;
}
function overLimit(limit, things) {
    return new WatchdogError(`Over the limit of ${limit.toLocaleString("en-US")} ${things}; the rest was not read.`);
}


/***/ }),

/***/ 36939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jZ: () => (/* binding */ atLeast),
/* harmony export */   jy: () => (/* binding */ SUBJECT_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ["critical", "high", "medium", "low"];
const SUBJECT_KINDS = [
    "branch",
    "commit",
    "pr",
    "issue",
    "test",
    "session",
    "supervisor",
    "loop",
    "cell",
    "watchdog",
];
function atLeast(severity, floor) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}
/** Worst first, then oldest first. */
function byUrgency(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || a.since - b.since;
}


/***/ }),

/***/ 55290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6619);





/** Long enough to outlast the lock of a process that died, which goes stale after 10 s. */
const LOCK_RETRIES = { retries: 40, minTimeout: 25, maxTimeout: 500 };
async function readIfThere(path) {
    try {
        return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.stateBytes ? "" : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, "utf8");
    }
    catch (error) {
        if (error.code === "ENOENT")
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not read the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
    }
}
async function replace(path, text) {
    const draft = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(`${path}.tmp`, "w", 0o600);
    try {
        await draft.writeFile(text);
        await draft.sync();
    }
    finally {
        await draft.close();
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(`${path}.tmp`, path);
}
async function writeLocked(path, state) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const release = await lockfile.lock(path, { realpath: false, retries: LOCK_RETRIES });
    try {
        const text = await readIfThere(path);
        const current = text === undefined ? undefined : (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .parseState */ .Bu)(text);
        // An overlapping run has got further.
        if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence))
            return;
        if (current === "corrupt")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(path, `${path}.corrupt`);
        await replace(path, (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .serialise */ .GY)(state));
    }
    finally {
        await release();
    }
}
function fileStore(path) {
    return {
        place: path,
        async read() {
            const text = await readIfThere(path);
            return text === undefined ? [] : [text];
        },
        async write(state) {
            try {
                await writeLocked(path, state);
            }
            catch (error) {
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .failed */ .gz)(error))
                    throw error;
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(`Could not write the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
            }
        },
    };
}


/***/ }),

/***/ 33699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qP: () => (/* binding */ webUrl),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
/** Invisible, but a forge no longer sees the mention, reference or link that it splits. */
const BREAK = "\u200b";
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it removes
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;
/** One line of visible text that is neither a terminal escape nor a workflow command. */
function plain(text) {
    return text
        .replace(TERMINAL_ESCAPE, "")
        .replace(/[\p{Cf}\p{Cs}]/gu, "")
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replaceAll("##[", "## [")
        .replace(/^::/, ": :");
}
/** Redacts before cutting, since half a secret is no longer recognised, and again once hidden characters are out. */
function excerpt(text, redact, length) {
    const whole = redact(plain(redact(text)));
    return whole.length <= length ? whole : `${plain(whole.slice(0, length - 1))}…`;
}
/** Text that stays text in a Markdown paragraph, list item, link or table cell. */
function markdown(text) {
    return plain(text)
        .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
        .replace(/@|#|!(?=\d)|:(?=\/\/)|www(?=\.)|GH(?=-\d)|\[(?=\\\[)/gi, `$&${BREAK}`)
        .replace(/^(?:[-+=#]|\d+[.)])/, `${BREAK}$&`);
}
/** The URL if it is a web address with no credentials in it, in a form that cannot end a Markdown link. */
function webUrl(url) {
    if (!url || !URL.canParse(url))
        return undefined;
    const parsed = new URL(url);
    if (!["http:", "https:"].includes(parsed.protocol) || parsed.username || parsed.password)
        return undefined;
    const tail = `${parsed.pathname}${parsed.search}${parsed.hash}`;
    const encode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return parsed.origin.replace(/[()`"']/g, encode) + tail.replace(/[()[\]`|\\@*]/g, encode);
}
function link(text, url) {
    const target = webUrl(url);
    return target ? `[${markdown(text)}](${target})` : markdown(text);
}
/** JSON that can stand in an HTML comment, a code span or a code fence without ending it or mentioning anyone. */
function inertJson(value, indent) {
    return JSON.stringify(value, null, indent).replace(/[<>`@#|\u007f-\u009f\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}


/***/ }),

/***/ 16953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ redactor)
/* harmony export */ });
const HIDDEN = "[redacted]";
const SHORTEST_SECRET = 8;
const TOKENS = [
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/g,
    /(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[abeprs]-)[\w-]{16,}/g,
    /\b(?:sk-|[sr]k_(?:live|test)_|hf_)[\w-]{20,}/g,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
    /\bAIza[\w-]{30,}/g,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
];
/** Secrets known only by what stands before them, which is group 1 and is kept. */
const INTRODUCED = [
    /(:\/\/)[^\s/@]{1,512}(?=@)/g,
    /(\b(?:bearer|authorization["']?\s{0,3}[:=]\s{0,3}["']?(?:token|basic))\s{1,3})[\w.~+/=-]{8,}/gi,
    /((?:password|passwd|secret|token|(?:api|access|private)[_-]?key|[?&]sig(?:nature)?)["']?(?:=|\s{0,3}[:=]\s{0,3}["']))[^\s"'&]{4,}/gi,
    /((?:password|passwd|secret|token|(?:api|access|private)[_-]?key)\s{0,3}[:=]\s{1,3})(?=[^\s"'&]{0,64}\d)[^\s"'&]{8,}/gi,
    /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
];
/** Hides `secrets` themselves, and anything shaped like a credential. */
function redactor(secrets) {
    const known = secrets.filter((secret) => (secret?.length ?? 0) >= SHORTEST_SECRET);
    return (text) => {
        let safe = text;
        for (const secret of known)
            safe = safe.replaceAll(secret, HIDDEN);
        for (const pattern of TOKENS)
            safe = safe.replace(pattern, HIDDEN);
        for (const pattern of INTRODUCED)
            safe = safe.replace(pattern, `$1${HIDDEN}`);
        return safe;
    };
}


/***/ })

};
