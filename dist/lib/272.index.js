export const id = 272;
export const ids = [272];
export const modules = {

/***/ 20770:
/***/ (function (module, __unused_webpack_exports, __webpack_require__) {

module.exports = __webpack_require__(20218);


/***/ }),

/***/ 20218:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {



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

/***/ 82612:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ absolutePath)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** No shell expands the `~` of an action's input or of a path in a file. */
function absolutePath(path, from, home = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)()) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(from, path.replace(/^~(?=$|\/)/, () => home));
}


/***/ }),

/***/ 26506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The first `length` hex digits. */
function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}


/***/ }),

/***/ 50566:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   _y: () => (/* binding */ secretInputs),
/* harmony export */   vG: () => (/* binding */ isDryRun)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94702);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51970);


function secretInputs(given) {
    return {
        opencodePassword: given("opencode-password"),
        webhookUrl: given("webhook-url"),
        heartbeatUrl: given("heartbeat-url"),
    };
}
function isDryRun(given) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .choice */ .Y)("dry-run", given("dry-run"), ["true", "false"]) === "true";
}
function parseInputs(given) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOptions */ .A)(given);
    return {
        options,
        store: (0,_store_js__WEBPACK_IMPORTED_MODULE_1__/* .parseStoreChoice */ .c)(given("state"), options.stateFile),
        dryRun: isDryRun(given),
        token: given("token"),
        secrets: secretInputs(given),
    };
}


/***/ }),

/***/ 51216:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ runsOrdinaryCycle),
/* harmony export */   c: () => (/* binding */ readJob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _adapters_connection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85069);
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74082);
/* harmony import */ var _model_artifacts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59185);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25666);







const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), private: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().optional() }).optional().catch(undefined),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }).optional().catch(undefined),
});
const PULL_IN_REF = /^refs\/(?:pull\/|heads\/gh-readonly-queue\/.+\/pr-)(\d+)/;
function readPayload(path) {
    try {
        return payloadSchema.parse((0,_text_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path ?? "", "utf8")));
    }
    catch {
        return {};
    }
}
function readJob(env) {
    if (!env.GITHUB_REPOSITORY)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("GITHUB_REPOSITORY is not set. Outside a workflow, run dist/cli.js.");
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const token = env.ACTIONS_RUNTIME_TOKEN;
    const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "" } = env;
    return {
        repository: env.GITHUB_REPOSITORY,
        apiUrl: (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanApiUrl */ .Bn)(env.GITHUB_API_URL || _adapters_detect_js__WEBPACK_IMPORTED_MODULE_2__/* .GITHUB_COM */ .yQ.apiUrl),
        event,
        ref,
        defaultBranch: payload.repository?.default_branch,
        public: !payload.repository?.private,
        onPull: event.startsWith("pull_request") || event === "merge_group",
        pull: payload.pull_request?.number ?? (Number(PULL_IN_REF.exec(ref)?.[1]) || undefined),
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        runId: Number(env.GITHUB_RUN_ID),
        workflow: env.GITHUB_WORKFLOW,
        job: env.GITHUB_JOB,
        workflowFile: env.GITHUB_WORKFLOW_REF ? (0,_adapters_connection_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowFile */ .EY)(env.GITHUB_WORKFLOW_REF) : undefined,
        runtime: token
            ? { token, resultsUrl: env.ACTIONS_RESULTS_URL || undefined, serverUrl: env.GITHUB_SERVER_URL }
            : undefined,
    };
}
/** Any other run only reports, since the workflow it runs may be anyone's. */
function runsOrdinaryCycle({ event, ref }, defaultBranch) {
    return _model_artifacts_js__WEBPACK_IMPORTED_MODULE_6__/* .CYCLE_EVENTS */ .X.includes(event) && (event !== "push" || ref === `refs/heads/${defaultBranch}`);
}


/***/ }),

/***/ 21346:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/adapters/http/network.js + 1 modules
var network = __webpack_require__(70695);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/main/config.js
var config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/main/connect.js + 5 modules
var connect = __webpack_require__(52461);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
;// CONCATENATED MODULE: ./build/main/action/config-file.js





/** From the default branch. The workspace may hold a pull request, so it is the last resort of an ordinary cycle only. */
async function readConfigFile(configFile, { home, workspace, ordinary }) {
    if (configFile === undefined)
        return (0,config/* fileLayer */.mS)(await home?.file(config_layers/* CONFIG_PATHS */.i));
    const onRunner = (0,external_node_path_.resolve)(workspace, configFile);
    const parts = (0,external_node_path_.relative)(workspace, onRunner).split(external_node_path_.sep);
    const outside = parts[0] === "..";
    if (outside && (0,external_node_path_.isAbsolute)(configFile))
        return (0,config/* fileLayer */.mS)(await (0,config/* readLocalConfig */.K9)(configFile));
    const committed = outside ? undefined : await home?.file([parts.join("/")]);
    if (committed)
        return (0,config/* fileLayer */.mS)(committed);
    if (ordinary && (0,external_node_fs_.existsSync)(onRunner))
        return (0,config/* fileLayer */.mS)(await (0,config/* readLocalConfig */.K9)(onRunner));
    throw new errors/* UsageError */.eb(home
        ? `config-file is ${configFile}, but the default branch has no such file. Merge it first, or correct the path.`
        : `config-file is ${configFile}, but api-url is another forge than the one that holds it. Use the config input.`);
}

// EXTERNAL MODULE: ./build/main/action/job.js
var action_job = __webpack_require__(51216);
// EXTERNAL MODULE: ./build/main/action/store.js + 1 modules
var store = __webpack_require__(51970);
;// CONCATENATED MODULE: ./build/main/action/prepare.js









const unpinned = (_name, load) => load();
const ALONE = { pin: unpinned, pinOwn: unpinned };
const ONLY_REPORTS = "This run only reports. It takes a schedule, workflow_dispatch, workflow_run or a push to the default branch to write or keep state.";
const NO_CONFIG = "No config file was read, since api-url is another forge than the workflow's. Give the config in the config input.";
/** The watched repository, and the workflow's own. The token is the watched forge's, so a home on another is out of reach. */
async function locate({ options, token }, job, transport, { pin, share }) {
    const apiUrl = options.apiUrl === undefined ? job.apiUrl : (0,detect/* cleanApiUrl */.Bn)(options.apiUrl);
    const site = apiUrl === job.apiUrl ? (0,detect/* siteByShape */.aW)(apiUrl) : await pin("site", () => (0,detect/* siteOfApiUrl */.it)(apiUrl, transport.forAudits));
    const placeOf = async (repository, own = {}) => {
        const target = { ...site, repository, token, share };
        return { target, reader: await (0,connect/* readerFor */.d)(target, transport, own) };
    };
    const repository = options.repository ?? job.repository;
    const namesake = repository.toLowerCase() === job.repository.toLowerCase();
    if (site.apiUrl !== job.apiUrl)
        return { watched: await placeOf(repository), namesake };
    const home = await placeOf(namesake ? repository : job.repository, namesake ? job : {});
    return { watched: namesake ? home : await placeOf(repository), home, namesake };
}
/** A run that only reports may be running anyone's workflow. */
function withoutHost(options) {
    return { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined };
}
function hostWithheld() {
    const reason = new errors/* NotApplicable */.bQ("A run that only reports reads nothing on the host.");
    return { sessions: reason, loops: reason, cells: reason };
}
async function prepare(inputs, job, redact, sharing = ALONE) {
    const { options, secrets, dryRun } = inputs;
    const { pin, share, pinOwn, shareOwn } = sharing;
    const given = await (0,config/* givenLayers */.iO)(options);
    const transport = new http_transport/* Transport */.o(network/* networkFetch */.b);
    const { watched, home, namesake } = await locate(inputs, job, transport, sharing);
    // Under its own name at another address, it is the same forge by another route, or a mirror.
    const holder = (home ?? (namesake ? watched : undefined))?.reader;
    const reached = home && (await (0,errors/* attempt */.CD)(home.reader.repository()));
    const homeRepository = (0,errors/* failed */.gz)(reached) ? undefined : reached;
    const defaultBranch = homeRepository?.defaultBranch ?? job.defaultBranch;
    const ordinary = (0,action_job/* runsOrdinaryCycle */.J)(job, defaultBranch);
    const configSources = { home: holder, workspace: job.workspace, ordinary };
    const connected = await (0,connect/* connect */.N)({
        repository: { ...watched, shareOwn },
        given,
        readFileLayer: () => pin("config", () => readConfigFile(options.configFile, configSources)),
    }, {
        options: ordinary ? options : withoutHost(options),
        secrets: ordinary ? secrets : {},
        redact,
        env: process.env,
        cwd: process.cwd(),
        transport,
        inJob: true,
        share,
    });
    const shelved = home && defaultBranch !== undefined ? { target: home.target, defaultBranch } : undefined;
    const storeSources = { ...connected, job, home: shelved, transport, pin, pinOwn };
    const unconfigured = !holder && options.config === undefined && options.configFile === undefined;
    const setup = {
        ...connected,
        ...(ordinary ? { store: await (0,store/* chooseStore */.z)(inputs.store, storeSources) } : hostWithheld()),
        // The summary and the log are as open as the workflow's own repository, wherever the issues go.
        public: connected.public || (homeRepository?.public ?? job.public),
        notes: [ordinary ? [] : ONLY_REPORTS, unconfigured ? NO_CONFIG : []].flat(),
        apply: ordinary && !dryRun,
        save: !dryRun,
        now: await pin("now", async () => Date.now()),
    };
    return { setup, job, watchesHome: watched === home };
}


/***/ }),

/***/ 78238:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish),
  S: () => (/* binding */ writeSummary)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/outcome.js
var outcome = __webpack_require__(38158);
// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/report/pull-request.js


const NONE_APPLIES = "No audit that ran here is about open pull requests or issues.";
function coverage({ number, linked, gap }) {
    if (number === undefined)
        return "This pull request is not in the watched repository.";
    const about = `This report is about PR #${number}`;
    if (gap)
        return `${about}. Its linked issues could not be read: ${gap}`;
    if (linked.length === 0)
        return `${about}, which links no issue.`;
    return `${about} and its linked ${linked.length > 1 ? "issues" : "issue"} ${(0,words/* listOf */.c3)(linked.map((issue) => `#${issue}`))}.`;
}
function scopeNote(focus, elsewhere) {
    const about = coverage(focus);
    return elsewhere > 0
        ? `${about} The repository has ${(0,words/* count */.U9)(elsewhere, "other finding")}, left to the scheduled cycle.`
        : about;
}
/** The part of a cycle that concerns one pull request, so that a red default branch is not laid at its door. */
function focusOnPull(outcome, focus) {
    const numbers = new Map([
        ["pr", [String(focus.number)]],
        ["issue", focus.linked.map(String)],
    ]);
    const concerns = ({ subject }) => numbers.get(subject.kind)?.includes(subject.id) ?? false;
    const findings = outcome.findings.filter(concerns);
    const found = new Set(findings.map(({ rule }) => rule.audit));
    const rules = [...outcome.catalogue.values()].filter(({ kind, subject }) => kind === "condition" && numbers.has(subject));
    const mine = [...numbers.values()].flat();
    const audits = outcome.audits
        .filter(({ id }) => found.has(id) || rules.some(({ audit }) => audit === id))
        .map((audit) => ({
        ...audit,
        status: audit.status === "findings" && !found.has(audit.id) ? "ok" : audit.status,
        unchecked: audit.unchecked.filter(({ subject }) => subject === undefined || mine.includes(subject)),
    }));
    const elsewhere = outcome.findings.filter((finding) => (0,parts/* needsPerson */.z6)(finding) && !concerns(finding)).length;
    return {
        ...outcome,
        audits,
        findings,
        lingering: [],
        responses: [],
        trend: [],
        notes: [scopeNote(focus, elsewhere), ...(audits.length === 0 ? [NONE_APPLIES] : [])],
    };
}

// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
;// CONCATENATED MODULE: ./build/main/action/publish.js















/** GitHub shows no more of a step's. */
const ANNOTATIONS = 10;
async function writeSummary(text) {
    // Older Forgejo has no summaries.
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, text).catch((error) => core/* warning */.$e(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`));
}
async function setOutputs(outcome) {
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
    const errors = (0,collections/* unique */.Am)([...((0,outcome/* sawNothing */.h)(audits) ? unknown : []), ...reasonsOf(responses, "failed")]);
    for (const reason of (0,collections/* unique */.Am)(unknown))
        if (!errors.includes(reason))
            core/* warning */.$e(reason);
    for (const reason of errors)
        core/* setFailed */.C1(reason);
    const over = (0,failure/* failing */.Jr)(counted, failOn).length;
    if (over > 0)
        core/* setFailed */.C1(`${(0,words/* count */.U9)(over, "finding is", "findings are")} at or above fail-on: ${failOn}.`);
}
/** A job that skips everything, as when an input is missing, would otherwise stay green for ever. */
function warnIfIdle({ audits }) {
    if (!(0,outcome/* sawNothing */.h)(audits) || audits.some(({ status }) => status === "unknown"))
        return;
    core/* warning */.$e(`Every audit was skipped. ${(0,collections/* unique */.Am)(audits.flatMap(({ reason }) => reason ?? [])).join(" ")}`);
}
async function pullOfEvent({ setup: { forge, redact }, job, watchesHome }) {
    if (!watchesHome || job.pull === undefined)
        return { linked: [] };
    const reader = (0,errors/* failed */.gz)(forge) ? forge : forge.reader;
    const linked = (0,errors/* failed */.gz)(reader) ? reader : await (0,errors/* attempt */.CD)(reader.issuesOfPull(job.pull));
    return (0,errors/* failed */.gz)(linked) ? { number: job.pull, linked: [], gap: redact(linked.message) } : { number: job.pull, linked };
}
function annotate(findings) {
    for (const { severity, rule, subject, summary } of (0,failure/* unsilenced */.tv)(findings).slice(0, ANNOTATIONS)) {
        const title = `${severity.toUpperCase()}: ${rule.title}`;
        (severity === "low" ? core/* notice */.lm : core/* warning */.$e)((0,text_escape/* plain */.pj)(`${(0,parts/* subjectName */.wn)(subject)}: ${summary} ${rule.remedy}`), {
            title,
        });
    }
}
/** The log, the summary, annotations, outputs and the step's result. */
async function publish(outcome, prepared, { failOn = "never", part }) {
    const { onPull } = prepared.job;
    const shown = onPull ? focusOnPull(outcome, await pullOfEvent(prepared)) : outcome;
    core/* info */.pq((0,terminal/* renderText */.S)(shown));
    await writeSummary(part === "audit" ? (0,summary/* renderStep */.zc)(shown) : (0,summary/* renderSummary */.Br)(shown));
    // The audit steps before it have made these annotations.
    if (onPull && part !== "respond")
        annotate(shown.findings);
    if (part !== "audit" && prepared.setup.apply)
        warnIfIdle(outcome);
    await setOutputs(outcome);
    conclude(outcome, shown.findings, failOn);
}


/***/ }),

/***/ 50118:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAction: () => (/* binding */ runAction)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91659);
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42722);
/* harmony import */ var _cycle_cycle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10299);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(33699);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16953);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68526);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51649);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(50566);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51216);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21346);
/* harmony import */ var _publish_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78238);












async function wholeCycle(given, job, redact) {
    const inputs = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .parseInputs */ .TL)(given);
    const prepared = await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_9__/* .prepare */ .i)(inputs, job, redact);
    await (0,_publish_js__WEBPACK_IMPORTED_MODULE_10__/* .publish */ .m)(await (0,_cycle_cycle_js__WEBPACK_IMPORTED_MODULE_2__/* .runCycle */ .O)(prepared.setup), prepared, { failOn: inputs.options.failOn, part: "whole" });
}
/** `step` is an audit's id, `respond`, or nothing for the whole cycle. */
async function runAction(step) {
    const audit = _audits_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .AUDITS */ .t.find(({ id }) => id === step);
    const offered = (0,_option_table_js__WEBPACK_IMPORTED_MODULE_5__/* .inputsOf */ .Vc)(audit ?? (step === undefined ? "whole" : "respond"));
    const given = (name) => (offered.includes(name) && _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name)) || undefined;
    const secrets = [given("token"), ...Object.values((0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .secretInputs */ ._y)(given))];
    const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_4__/* .redactor */ .$p)([...secrets, ...(0,_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .secretValues */ .VX)(process.env), process.env.ACTIONS_RUNTIME_TOKEN]);
    try {
        const job = (0,_job_js__WEBPACK_IMPORTED_MODULE_8__/* .readJob */ .c)(process.env);
        if (step === undefined)
            return await wholeCycle(given, job, redact);
        const { auditStep, respondStep } = await __webpack_require__.e(/* import() */ 743).then(__webpack_require__.bind(__webpack_require__, 27743));
        await (audit ? auditStep(audit, given, job, redact) : respondStep(given, job, redact));
    }
    catch (error) {
        const lines = redact((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error)).split("\n").map(_text_escape_js__WEBPACK_IMPORTED_MODULE_11__/* .plain */ .pj);
        const title = step === undefined ? "Nothing was checked" : `The ${step} step could not run`;
        await (0,_publish_js__WEBPACK_IMPORTED_MODULE_10__/* .writeSummary */ .S)(`## ❓ ${title}\n\n${lines.map((line) => `- ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_11__/* .markdown */ .wD)(line)}`).join("\n")}\n`);
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(lines.join("\n"));
    }
}


/***/ }),

/***/ 51970:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ chooseStore),
  c: () => (/* binding */ parseStoreChoice)
});

// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var paths = __webpack_require__(82612);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./build/adapters/sha256.js
var sha256 = __webpack_require__(26506);
// EXTERNAL MODULE: ./build/model/artifacts.js
var artifacts = __webpack_require__(59185);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/state/store.js
var store = __webpack_require__(6619);
;// CONCATENATED MODULE: ./build/state/artifact-store.js







const FILE = "state.json";
const KEEP_DAYS = 7;
const RUNS_EXAMINED = 30;
function artifactName({ repository, scope }) {
    const hash = (0,sha256/* sha256 */.s)(repository.toLowerCase(), 12);
    return `agent-watchdog-v1-${scope}-${hash}`;
}
function textIn(zip) {
    try {
        const files = (0,esm/* unzipSync */.AO)(zip, {
            filter: ({ name, originalSize }) => name === FILE && originalSize <= limits/* LIMITS */.b1.stateBytes,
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
        if (!run || run.fromFork || run.branch !== own.defaultBranch || !artifacts/* CYCLE_EVENTS */.X.includes(run.event))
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
        async write(state) {
            await shelf.upload(name, { name: FILE, content: (0,store/* serialise */.GY)(state) }, KEEP_DAYS);
            return undefined;
        },
    };
}

// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/state/issue-store.js
var issue_store = __webpack_require__(31625);
// EXTERNAL MODULE: ./build/main/options.js
var options = __webpack_require__(94702);
;// CONCATENATED MODULE: ./build/main/action/store.js







function parseStoreChoice(state, stateFile) {
    const kind = (0,options/* choice */.Y)("state", state, ["auto", "artifact", "issue", "file", "none"]) ?? "auto";
    if (stateFile !== undefined && (kind === "auto" || kind === "file"))
        return { kind: "file", path: (0,paths/* absolutePath */.H)(stateFile, process.cwd()) };
    if (kind === "file")
        throw new errors/* UsageError */.eb("state is file, so state-file must name a file that outlives the job.");
    if (stateFile !== undefined)
        throw new errors/* UsageError */.eb(`state-file cannot go with state: ${kind}. Drop one of them.`);
    return { kind };
}
/** Not knowing what is stored, or where, is a failed read, and no reason to start afresh. */
function outOfReach(place, cause) {
    return { place, read: () => Promise.reject(cause), write: () => Promise.reject(cause) };
}
async function chooseStore(chosen, { watch, forge, job, home, transport, pin, pinOwn }) {
    if (chosen.kind === "file") {
        const inFile = (0,file_store/* fileStore */.o)(chosen.path);
        return { ...inFile, read: () => pin("file", inFile.read) };
    }
    if (chosen.kind === "none")
        return undefined;
    if ((0,errors/* failed */.gz)(forge))
        return outOfReach("the forge", forge);
    const { desk } = forge;
    // The desk looks in every step, since a later look builds on what it saw.
    const readState = () => desk.readState().then((packed) => pinOwn("issue", async () => packed));
    const inIssue = (0,issue_store/* issueStore */.t)({
        readState,
        roomForState: () => desk.roomForState(),
        writeState: (packed) => desk.writeState(packed),
    });
    if (chosen.kind === "issue")
        return inIssue;
    const adapter = home && (await (0,detect/* adapterFor */.fA)(home.target));
    const shelf = adapter &&
        job.runtime &&
        (await (0,errors/* attempt */.CD)(adapter.shelf({ ...home.target, send: transport.forResponses }, job.runtime)));
    if ((0,errors/* failed */.gz)(shelf))
        return outOfReach("an artifact", shelf);
    if (shelf && home)
        return artifactStore({ ...shelf, download: (id) => pin(`artifact-${id}`, () => shelf.download(id)) }, watch, { id: job.runId, workflow: job.workflowFile, defaultBranch: home.defaultBranch }, inIssue);
    if (chosen.kind === "auto")
        return inIssue;
    throw new errors/* UsageError */.eb("state is artifact, but this job cannot read an earlier run's. That takes github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.");
}


/***/ }),

/***/ 52461:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ connect),
  d: () => (/* binding */ readerFor)
});

// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 48 modules
var registry = __webpack_require__(42722);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js + 1 modules
var respond_desk = __webpack_require__(32363);
// EXTERNAL MODULE: ./build/main/config.js
var main_config = __webpack_require__(53428);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var host_paths = __webpack_require__(82612);
;// CONCATENATED MODULE: ./build/main/sources/cells.js

async function openCells({ options, env, cwd, inJob }) {
    if (options.cells === undefined)
        return undefined;
    const [{ readCellsFile }, { localMachine }, { cellHost }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__, 71278)),
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(319), __webpack_require__.e(891)]).then(__webpack_require__.bind(__webpack_require__, 77319)),
        __webpack_require__.e(/* import() */ 261).then(__webpack_require__.bind(__webpack_require__, 44261)),
    ]);
    const cells = await readCellsFile((0,host_paths/* absolutePath */.H)(options.cells, cwd, env.HOME), env);
    const echo = (line) => process.stderr.write(line);
    return cellHost(cells, localMachine(env, inJob, echo));
}

// EXTERNAL MODULE: ./build/main/sources/loops.js
var loops = __webpack_require__(28042);
// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/adapters/conversation/loose.js
var loose = __webpack_require__(94927);
;// CONCATENATED MODULE: ./build/adapters/conversation/combine.js


/** Several sources as one, each with its own cursors. One that fails keeps them, and is a gap. */
function combined(readers) {
    return {
        async read(cursors, since) {
            const readOne = async ([name, reader]) => {
                const before = (0,loose/* fields */.OA)(cursors[name]);
                return { name, before, reading: await (0,model_errors/* attempt */.CD)(reader.read(before, since)) };
            };
            const all = await Promise.all(Object.entries(readers).map(readOne));
            const readings = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [] : [reading]));
            const errors = all.flatMap(({ reading }) => ((0,model_errors/* failed */.gz)(reading) ? [reading] : []));
            if (readings.length === 0)
                throw errors[0];
            return {
                sessions: readings.flatMap(({ sessions }) => sessions),
                gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
                cursors: Object.fromEntries(all.map(({ name, before, reading }) => [name, (0,model_errors/* failed */.gz)(reading) ? before : reading.cursors])),
                async *newCalls(sessionId) {
                    for (const reading of readings)
                        yield* reading.newCalls(sessionId);
                },
            };
        },
    };
}

;// CONCATENATED MODULE: ./build/main/sources/sessions.js


/** Nothing if no server was named. Audits stop earlier than responses, and share what they read between steps. */
async function openCodeClient({ options, secrets, env, transport, share, requests }, purpose) {
    if (!options.opencode)
        return undefined;
    const { OpenCodeClient, cleanServerUrl } = await __webpack_require__.e(/* import() */ 760).then(__webpack_require__.bind(__webpack_require__, 35760));
    const http = transport.to({ setting: "opencode" });
    let counted = 0;
    const send = (request) => http[purpose](request).finally(() => {
        requests.opencode += http.requests - counted;
        counted = http.requests;
    });
    return new OpenCodeClient({
        url: cleanServerUrl(options.opencode),
        password: secrets.opencodePassword,
        username: env.OPENCODE_SERVER_USERNAME || undefined,
        send,
        share: purpose === "forAudits" ? share : undefined,
    });
}
async function openSessions(wiring) {
    const readers = {};
    const client = await openCodeClient(wiring, "forAudits");
    if (client) {
        const { OpenCodeReader } = await Promise.all(/* import() */[__webpack_require__.e(408), __webpack_require__.e(216)]).then(__webpack_require__.bind(__webpack_require__, 28216));
        readers.opencode = new OpenCodeReader(client);
    }
    const paths = wiring.options.transcripts.map((path) => (0,host_paths/* absolutePath */.H)(path, wiring.cwd, wiring.env.HOME));
    if (paths.length > 0) {
        const { TranscriptReader } = await Promise.all(/* import() */[__webpack_require__.e(408), __webpack_require__.e(122)]).then(__webpack_require__.bind(__webpack_require__, 62122));
        readers.transcripts = new TranscriptReader(paths);
    }
    return Object.keys(readers).length > 0 ? combined(readers) : undefined;
}

;// CONCATENATED MODULE: ./build/main/sources/outlets.js


/** Makes no request. An address that is no web address ends the run. */
async function openOutlets(wiring) {
    const { secrets, transport, config } = wiring;
    const outlets = {};
    if (secrets.webhookUrl || secrets.heartbeatUrl) {
        const { webhookAt, heartbeatAt } = await __webpack_require__.e(/* import() */ 892).then(__webpack_require__.bind(__webpack_require__, 9892));
        if (secrets.webhookUrl)
            outlets.webhook = webhookAt(secrets.webhookUrl, transport);
        if (secrets.heartbeatUrl)
            outlets.heartbeat = heartbeatAt(secrets.heartbeatUrl, transport);
    }
    const client = finding/* ROLES */.gg.some((role) => config.dispatch[role]) && (await openCodeClient(wiring, "forResponses"));
    if (client)
        outlets.dispatcher = (await __webpack_require__.e(/* import() */ 249).then(__webpack_require__.bind(__webpack_require__, 72249))).openCodeDispatcher(client);
    return outlets;
}

;// CONCATENATED MODULE: ./build/main/sources/open.js





/** Bad usage ends the run. Any other failure leaves only that source's audits unknown. */
async function usable(opening) {
    const source = await (0,model_errors/* attempt */.CD)(opening);
    if (source instanceof model_errors/* UsageError */.eb)
        throw source;
    return source;
}
async function openSources(wiring) {
    return {
        cells: await usable(openCells(wiring)),
        loops: await usable((0,loops/* openLoops */.i)(wiring)),
        sessions: await usable(openSessions(wiring)),
        outlets: await openOutlets(wiring),
    };
}

;// CONCATENATED MODULE: ./build/main/connect.js








const UNWATCHED = new model_errors/* NotApplicable */.bQ("No repository is watched. Name one with repository.");
async function readerFor(target, transport, own) {
    return (await (0,detect/* adapterFor */.fA)(target)).reader({ ...target, send: transport.forAudits }, own);
}
async function reachForge({ target, reader, shareOwn, filesOnly }, { watch, config, options, transport }) {
    const issuesRepository = options.issuesRepository ?? target.repository;
    const elsewhere = issuesRepository.toLowerCase() !== target.repository.toLowerCase();
    const reached = await (0,model_errors/* attempt */.CD)(reader.repository());
    // Who can read the report is not known, so it may be anyone.
    if ((0,model_errors/* failed */.gz)(reached))
        return { forge: reached, public: true };
    const filedIn = elsewhere
        ? await (0,model_errors/* attempt */.CD)((await readerFor({ ...target, repository: issuesRepository }, transport, {})).repository())
        : reached;
    const adapter = await (0,detect/* adapterFor */.fA)(target);
    const trackerOf = (repository) => adapter.tracker({ ...target, repository, share: shareOwn, send: transport.forResponses });
    const filing = trackerOf(issuesRepository);
    const tracker = elsewhere ? trackerOf(target.repository) : filing;
    const desk = new respond_desk/* Desk */.g({ tracker: filing, watch, config, catalogue: (0,audit/* catalogueOf */.vq)(registry/* AUDITS */.t) });
    const pulls = new comments/* Comments */.H(tracker, watch, config);
    return {
        forge: { reader: filesOnly ? UNWATCHED : reader, desk, pulls, elsewhere },
        fixTracker: tracker,
        public: (0,model_errors/* failed */.gz)(filedIn) || filedIn.public,
    };
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect({ repository, given, readFileLayer }, around) {
    const { options, redact, transport } = around;
    const watch = {
        repository: repository && !repository.filesOnly ? repository.target.repository : "",
        scope: options.scope,
    };
    const file = await (0,model_errors/* attempt */.CD)(readFileLayer());
    if (file instanceof model_errors/* UsageError */.eb)
        throw file;
    const config = (0,main_config/* configOf */.W1)((0,model_errors/* failed */.gz)(file) ? given : [file, ...given]);
    const wiring = { ...around, watch, config, requests: { opencode: 0 } };
    const reached = (0,model_errors/* failed */.gz)(file)
        ? { forge: file, public: true }
        : repository
            ? await reachForge(repository, wiring)
            : { forge: UNWATCHED };
    return {
        ...reached,
        ...(await openSources(wiring)),
        watch,
        config,
        registry: registry/* AUDITS */.t,
        only: options.only,
        redact,
        requests: () => ({ forge: transport.requests, opencode: wiring.requests.opencode }),
    };
}


/***/ }),

/***/ 76114:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jr: () => (/* binding */ failing),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   tv: () => (/* binding */ unsilenced)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const EXIT = { fine: 0, findings: 1, usage: 2, incomplete: 3, cellUsage: 4 };
function unsilenced(findings) {
    return findings.filter(({ handling }) => handling !== "silenced");
}
function failing(findings, failOn) {
    return failOn === "never" ? [] : unsilenced(findings).filter(({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .atLeast */ .jZ)(severity, failOn));
}


/***/ }),

/***/ 68526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   WR: () => (/* binding */ RESPOND),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   zc: () => (/* binding */ CYCLE_INPUTS)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/** The CLI's flags, the action's inputs and the reference in the docs all come from here. */
const OPTIONS = {
    repository: {
        value: "OWNER/NAME",
        about: "The repository to watch",
        cli: "the git remote's",
        action: "the workflow's own",
    },
    "api-url": {
        value: "URL",
        about: "The forge's API root, such as https://forge.example/api/v1",
        cli: "the git remote's, else GitHub",
        action: "the workflow's own",
    },
    token: { about: "The token for the watched repository and its issues", action: "the job's own" },
    opencode: { value: "URL", about: "An OpenCode server whose sessions to watch", cli: "none", action: "none" },
    "opencode-password": { about: "The OpenCode server's password", action: "none" },
    transcripts: {
        value: "PATH",
        about: "A Claude Code or Codex transcript, or a folder to search for them",
        cli: "none",
        action: "none",
        repeats: true,
    },
    loops: {
        value: "PATH",
        about: "A Ralph loop's state file, or a folder to search for them",
        cli: "the working directory, if no other source is named",
        action: "none",
        repeats: true,
    },
    cells: { value: "FILE", about: "The file that lists this host's tmux cells", cli: "none", action: "none" },
    "webhook-url": { about: "Where new and resolved findings are posted", action: "none" },
    "heartbeat-url": { about: "A URL to ping after each good cycle", action: "none" },
    "config-file": {
        value: "FILE",
        about: "The config file",
        cli: "watchdog.yml in the checkout, else on the default branch",
        action: "watchdog.yml on the default branch",
    },
    config: { value: "YAML", about: "Config to lay over the file's", cli: "none", action: "none" },
    preset: { value: "NAME", about: "default or cleveragents", cli: "the config's", action: "the config's" },
    only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all", repeats: true },
    scope: {
        value: "NAME",
        about: "Tells this recurring job from others on the same repository",
        cli: "default",
        action: "default",
    },
    state: { about: "Where state is kept: auto, artifact, issue, file or none", action: "auto" },
    "state-file": { value: "FILE", about: "A file to keep state in", cli: "none", action: "none" },
    "issues-repository": {
        value: "OWNER/NAME",
        about: "Where issues are filed",
        cli: "the watched one",
        action: "the watched one",
    },
    apply: { about: "Write issues and comments, notify, and act on the host", cli: "only report" },
    "dry-run": { about: "true to report only, and write nothing", action: "false" },
    now: { value: "ISO", about: "Judge as if it were this time; not with --apply", cli: "the clock" },
    "fail-on": {
        value: "SEVERITY",
        about: "Fail on a finding this severe: critical, high, medium, low or never",
        cli: "high",
        action: "never",
    },
    format: { value: "FORMAT", about: "text, json or markdown", cli: "text" },
};
/** The step that ends a job of audit steps. */
const RESPOND = "respond";
/** A job's first step sets these for the steps after it. */
const CYCLE_INPUTS = [
    "repository",
    "api-url",
    "config-file",
    "config",
    "preset",
    "scope",
    "state",
    "state-file",
    "issues-repository",
    "dry-run",
];
const SOURCE_INPUTS = {
    sessions: ["opencode", "opencode-password", "transcripts"],
    loops: ["loops"],
    cells: ["cells"],
};
const RESPOND_INPUTS = ["opencode", "opencode-password", "webhook-url", "heartbeat-url"];
/** The inputs of one action, in the table's order. */
function inputsOf(step) {
    const all = Object.keys(OPTIONS).filter((name) => "action" in OPTIONS[name]);
    if (step === "whole")
        return all;
    const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
    return all.filter((name) => ["token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}
const OUTPUTS = {
    "report-path": "The JSON report's file",
    "finding-count": "How many findings are not silenced",
    "critical-count": "How many of them are CRITICAL",
    "high-count": "How many of them are HIGH",
    "worst-severity": "critical, high, medium, low or none",
};


/***/ }),

/***/ 51649:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   rT: () => (/* binding */ TOKEN_NAMES)
/* harmony export */ });
/** The variables that the CLI takes a token from, for each kind of forge. The first that is set wins. */
const TOKEN_NAMES = {
    github: ["WATCHDOG_TOKEN", "GITHUB_TOKEN", "GH_TOKEN"],
    gitea: ["WATCHDOG_TOKEN", "FORGEJO_TOKEN"],
};
function secretsIn(env) {
    return {
        opencodePassword: env.OPENCODE_SERVER_PASSWORD || undefined,
        webhookUrl: env.WATCHDOG_WEBHOOK_URL?.trim() || undefined,
        heartbeatUrl: env.WATCHDOG_HEARTBEAT_URL?.trim() || undefined,
    };
}
/** Everything in the environment that must reach no output. */
function secretValues(env) {
    const tokens = Object.values(TOKEN_NAMES).flatMap((names) => names.map((name) => env[name]?.trim()));
    return [...tokens, ...Object.values(secretsIn(env))];
}


/***/ }),

/***/ 28042:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ loopsAt),
/* harmony export */   i: () => (/* binding */ openLoops)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82612);


async function loopsAt({ options, env, cwd, redact, inJob, discovering }) {
    const { loopReader, readLoops } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(662)]).then(__webpack_require__.bind(__webpack_require__, 29662));
    const { requireLoopPath } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(354)]).then(__webpack_require__.bind(__webpack_require__, 46354));
    const absolute = (path) => (0,_adapters_host_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .absolutePath */ .H)(path, cwd, env.HOME);
    const source = {
        paths: options.loops.map(absolute),
        given: !discovering,
        transcripts: {
            paths: options.transcripts.map(absolute),
            claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(env.HOME, ".claude")),
        },
        redact,
        stateFile: options.stateFile && absolute(options.stateFile),
    };
    // In a recurring check, a path that has gone may be a loop that ended, and must not stop the rest being watched.
    if (!inJob && !source.stateFile)
        source.paths.forEach(requireLoopPath);
    const control = {
        async carryOut(order) {
            const { carryOut } = await Promise.all(/* import() */[__webpack_require__.e(588), __webpack_require__.e(93)]).then(__webpack_require__.bind(__webpack_require__, 9093));
            return carryOut(order, { read: async (loop) => (await readLoops([loop], source))[0], redact, now: Date.now });
        },
    };
    return { reader: loopReader(source), control };
}
async function openLoops(wiring) {
    return wiring.options.loops.length > 0 ? loopsAt(wiring) : undefined;
}


/***/ }),

/***/ 59185:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ CYCLE_EVENTS)
/* harmony export */ });
/** The events that run the ordinary cycle. A push counts only on the default branch. */
const CYCLE_EVENTS = ["schedule", "workflow_dispatch", "workflow_run", "push"];


/***/ }),

/***/ 12011:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   y: () => (/* binding */ NotDue)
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
/** Thrown by an audit that does not run in every cycle, between its turns. */
class NotDue extends NotApplicable {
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ TRIED),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   gg: () => (/* binding */ ROLES),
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
const ROLES = ["quality-enforcer", "state-reconciler", "test-skipper"];
/** A finding's id begins with its type. */
function typeOf(id) {
    return id.split(":")[0] ?? "";
}
function atLeast(severity, floor) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}
/** Worst first, then oldest first. */
function byUrgency(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || a.since - b.since;
}
/** Opens each line of evidence that comes from the agents' sessions, which a pull request's comment lists apart. */
const TRIED = "Tried";
function idsOf(findings) {
    return findings.map(({ id }) => id);
}


/***/ }),

/***/ 62974:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   C4: () => (/* binding */ LOOP_FORMATS),
/* harmony export */   VD: () => (/* binding */ LIFECYCLE),
/* harmony export */   bE: () => (/* binding */ progressed),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   rV: () => (/* binding */ REPORTED_HEALTH),
/* harmony export */   rl: () => (/* binding */ numberOf),
/* harmony export */   tJ: () => (/* binding */ LOOP_ACTIONS)
/* harmony export */ });
const LOOP_FORMATS = [
    "native",
    "ralph-claude-code",
    "ralph-orchestrator",
    "open-ralph-wiggum",
    "claude-plugin",
    "ralph-tui",
];
const LIFECYCLE = [
    "initializing",
    "running",
    "paused",
    "handoff",
    "completing",
    "completed",
    "failed",
    "terminated",
];
const REPORTED_HEALTH = ["healthy", "degraded", "stuck", "failing", "terminated"];
const LOOP_ACTIONS = ["pause", "resume", "handoff", "stop"];
function hasEnded({ state }) {
    return state === "completed" || state === "failed" || state === "terminated";
}
function isActive(loop) {
    return loop.state !== "unknown" && !hasEnded(loop);
}
/** Nothing if the iteration records neither items nor files. */
function progressed({ newItems, changed }) {
    return newItems === undefined && changed === undefined ? undefined : Boolean(newItems || changed);
}
/** Counted from 1. */
function numberOf({ iterations = 0, history }, index) {
    return Math.max(iterations - history.length, 0) + index + 1;
}


/***/ }),

/***/ 55290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fileStore)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2695);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69688);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6619);






async function readIfThere(path) {
    try {
        return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path)).size > _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b1.stateBytes ? "" : await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path, "utf8");
    }
    catch (error) {
        if ((0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === "ENOENT")
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not read the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
    }
}
async function writeLocked(path, state) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const release = await (0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lockFile */ .Ke)(path);
    try {
        const text = await readIfThere(path);
        const current = text === undefined ? undefined : (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .parseState */ .Bu)(text);
        // An overlapping run has got further.
        if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence))
            return;
        if (current === "corrupt")
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(path, `${path}.corrupt`);
        await (0,_adapters_host_files_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)(path, (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .serialise */ .GY)(state));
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
                return undefined;
            }
            catch (error) {
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .failed */ .gz)(error))
                    throw error;
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .WatchdogError */ .Mb(`Could not write the state file ${path} (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}). Check the path and its permissions.`);
            }
        },
    };
}


/***/ }),

/***/ 33699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   et: () => (/* binding */ printableJson),
/* harmony export */   hd: () => (/* binding */ unlinked),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   qP: () => (/* binding */ webUrl),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   wD: () => (/* binding */ markdown)
/* harmony export */ });
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81691);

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
/** For an issue's title, which is not Markdown, but where forges do look for mentions, references and links. */
function unlinked(text) {
    return plain(text).replace(/@|#|!(?=\d)|:(?=\/\/)|www(?=\.)|GH(?=-\d)|\[(?=\[)/gi, `$&${BREAK}`);
}
/** Text that stays text in a Markdown paragraph, list item, link or table cell. */
function markdown(text) {
    return unlinked(text)
        .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
        .replace(/^(?:[-+=#]|\d+[.)])/, `${BREAK}$&`);
}
/** The URL if it is a web address with no credentials in it, in a form that cannot end a Markdown link. */
function webUrl(url) {
    const parsed = (0,_url_js__WEBPACK_IMPORTED_MODULE_0__/* .parseWebUrl */ .BD)(url ?? "");
    if (!parsed || (0,_url_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCredentials */ .Lk)(parsed))
        return undefined;
    const tail = `${parsed.pathname}${parsed.search}${parsed.hash}`;
    const encode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return parsed.origin.replace(/[()`"']/g, encode) + tail.replace(/[()[\]`|\\@*]/g, encode);
}
function link(text, url) {
    const target = webUrl(url);
    return target ? `[${markdown(text)}](${target})` : markdown(text);
}
function spelledOut(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
/** JSON with the same values, that a terminal or a job's log only shows. */
function printableJson(value, indent) {
    return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, spelledOut);
}
/** JSON that can stand in an HTML comment, a code span or a code fence without ending it or mentioning anyone. */
function inertJson(value, indent) {
    return printableJson(value, indent).replace(/[<>`@#|]/g, spelledOut);
}


/***/ }),

/***/ 16953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ redactor),
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   pC: () => (/* binding */ wholeWords)
/* harmony export */ });
const HIDDEN = "[redacted]";
const SHORTEST_SECRET = 8;
// Each pattern takes linear time: a repeat that can fail is bounded, or cannot start again inside its own run.
// Only a plain `*` or `+` on one class is left unbounded: any other repeat overflows the stack on megabytes.
const TOKENS = [
    /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|$)/g,
    /(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[abeprs]-|AGE-SECRET-KEY-)[\w-]{16}[\w-]*/g,
    /npm_[A-Za-z\d]{16}[A-Za-z\d]*/g,
    /\b(?:sk-|[sr]k_(?:live|test)_|GOCSPX-|pypi-AgE)[\w-]{20}[\w-]*/g,
    /\b(?:hf_|gsk_|xai-|pplx-|r8_|csk-|fw_|sk_|whsec_|do[opr]_v1_|lin_api_|tvly-)[A-Za-z\d]{20}[\w-]*/g,
    /\b(?:nvapi-|tgp_v1_|xapp-\d-|ya29\.|AIza|ABSK)[\w+/=-]{30}[\w+/=-]*/g,
    /\bSG\.[\w-]{22}\.[\w-]{43}/g,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
    /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/g,
];
const NAME = /(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|auth|account|signing|encryption|master|license|subscription)[_-]?key|api key(?: provided)?)/
    .source;
/** In capitals, a variable's name says "secret" in more ways than a word in prose does. */
const VARIABLE = /(?:_(?:KEY|PAT|PASS|PWD|AUTH|DSN)|(?:TOKEN|SECRET|PASSWORD|_KEY)_(?!FILE|PATH|URL|NAME|ID|LIMIT|TTL)[A-Z\d_]{1,20})/
    .source;
const QUOTE = /\\{0,3}["']/.source;
/** Naming a variable or a command gives nothing away, and nor does what was hidden before. */
const NO_REFERENCE = /(?!\$[({]|\$[A-Z_]{2,40}(?!\w)|\[redacted\])/.source;
/** Stops short of the quote or operator that ends it, so that a script stays a script. */
const BARE = `${NO_REFERENCE}(?:[^\\s"'&;)\\\\\`]|[;)](?=\\w)|\\\\(?![\\\\"'\\sn])){1,65536}\\w*`;
const HAS_DIGIT = /(?=[^\s"'&]{0,64}\d)(?=[^\s"'&]{8})/.source;
/** Patterns for the value after `start`, in quotes or, if it passes `test`, without them. */
function valueAfter(start, flags, test = "") {
    return [
        new RegExp(`(${start}\\\\{0,3}")${NO_REFERENCE}(?!\\s)(?:[^"\\\\\\n]|\\\\[^"\\\\\\n]){1,4096}(?=\\\\{0,3}")`, flags),
        new RegExp(`(${start}')${NO_REFERENCE}(?!\\s)[^'\\n]{1,4096}(?=')`, flags),
        new RegExp(`(${start}(?:${QUOTE}|${test}))${BARE}`, flags),
    ];
}
/** Programs that take a password after a single letter. */
const SHORT_FLAGS = [
    ["(?:mysql\\w{0,5}|mariadb)", "-p"],
    ["(?:docker|podman|helm registry) login", "-p ?"],
    ["tea logins? add", "-t "],
    ["redis-cli", "-a "],
]
    .map(([program, flag]) => `\\b${program}\\b[^\\n;|&]{0,200}? ${flag}`)
    .join("|");
const AUTHORIZATION = `authorization(?:${QUOTE})?\\s{0,3}[:=]\\s{0,3}(?:${QUOTE})?`;
const USER_FLAG = `\\s(?:-[a-zA-Z]{0,4}u ?|--(?:user|auth)[ =])(?:${QUOTE})?`;
/** Secrets known only by what stands before them, which is group 1 and is kept. */
const INTRODUCED = [
    // URLs
    /(:\/\/)(?!git@)(?:[^\s/"']{1,512}|[\w.-]{1,64}:(?!\d{1,5}\/)[^\s@"':]{1,256})(?=@)/g,
    new RegExp(`([?&](?:sig|key|auth|[a-z-]{0,8}signature)=)${BARE}`, "gi"),
    /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|hc-ping\.com\/)[\w/:-]+/g,
    // Headers
    /(\bbearer\s{1,3})(?=[\w.~+/=-]{20}|[\w.~+/=-]{0,19}[\d_-])[\w.~+/=-]{8}[\w.~+/=-]*/gi,
    new RegExp(`(${AUTHORIZATION}(?:(?:bearer|token|basic|bot|(?:api)?key)\\s{1,3}|${HAS_DIGIT}))${BARE}`, "gi"),
    /(\bcookie: {0,3})(?=[\w.-]{1,64}=)[^"'\\\n]+/gi,
    new RegExp(`((?:\\bx-[a-z-]{0,30}(?:key|token|secret|auth)|private-token|api-key): {0,3})${BARE}`, "gi"),
    // Variables and fields
    ...valueAfter(`${NAME}=(?!=)`, "gi"),
    ...valueAfter(`${NAME}(?:${QUOTE})?\\s{0,3}(?::=?|=>?)\\s{0,3}`, "gi", HAS_DIGIT),
    ...valueAfter(`${VARIABLE}=(?!=)`, "g"),
    // Flags
    ...valueAfter(`\\s--(?:(?!no-)[a-z-]{0,30}${NAME}|oauth2-bearer) {1,3}(?!-)`, "gi", "(?=\\S{6})"),
    ...valueAfter(`(?:${SHORT_FLAGS}|\\bsshpass -p ?)`, "g"),
    new RegExp(`(${USER_FLAG}[\\w.@$-]{1,64}:)(?!\\d{1,5}\\b|//)${BARE}`, "g"),
];
/** Colours and invisible characters, which can stand inside a secret that is shown whole. Also as JSON spells them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it finds
const UNSEEN = /(?:\x1b|\\u001b)\[[0-?]{0,40}[@-~]|\p{Cf}/gu;
/** Hides `secrets` themselves, as they are and as a URL or JSON spells them, and anything shaped like a credential. */
function redactor(secrets) {
    const known = secrets
        .filter((secret) => (secret?.length ?? 0) >= SHORTEST_SECRET)
        .flatMap((secret) => [
        secret,
        new URLSearchParams({ "": secret }).toString().slice(1),
        JSON.stringify(secret).slice(1, -1),
    ])
        .sort((a, b) => b.length - a.length);
    const spellings = new Set(known);
    const hide = (text) => {
        let safe = text;
        for (const secret of spellings)
            safe = safe.replaceAll(secret, HIDDEN);
        for (const pattern of TOKENS)
            safe = safe.replace(pattern, HIDDEN);
        for (const pattern of INTRODUCED)
            safe = safe.replace(pattern, `$1${HIDDEN}`);
        return safe;
    };
    return (text) => {
        const shown = text.replace(UNSEEN, "");
        const safe = hide(shown);
        return safe !== shown || shown === text ? safe : hide(text);
    };
}
/** For a cut that must come before redaction. It drops the word that it falls in, as half a secret is not recognised. */
function wholeWords(text, length) {
    return text.length <= length ? text : `${text.slice(0, length).replace(/(?<![^\s,;"'])[^\s,;"']*$/, "")}…`;
}
/** A copy of plain JSON, with each of its strings redacted. */
function withoutSecrets(data, redact) {
    return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? redact(value) : value)));
}


/***/ }),

/***/ 81691:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ parseWebUrl),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Lk: () => (/* binding */ hasCredentials)
/* harmony export */ });
/** Nothing unless it is an http or https address. */
function parseWebUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url && ["http:", "https:"].includes(url.protocol) ? url : undefined;
}
function hasCredentials({ username, password }) {
    return Boolean(username || password);
}
/** For paths to be added to: without credentials, a query or a slash at the end. */
function rootOf({ origin, pathname }) {
    return origin + pathname.replace(/\/+$/, "");
}


/***/ })

};
