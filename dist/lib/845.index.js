export const id = 845;
export const ids = [845];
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

/***/ 18457:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ workflowFile)
/* harmony export */ });
function workflowFile(path) {
    return path.replace(/@.*/, "").replace(/.*\//, "");
}


/***/ }),

/***/ 76769:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(22520);
// EXTERNAL MODULE: ./build/audits/registry.js + 88 modules
var registry = __webpack_require__(44505);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 52 modules
var cycle_cycle = __webpack_require__(9637);
// EXTERNAL MODULE: ./build/cycle/recover.js + 1 modules
var recover = __webpack_require__(12254);
// EXTERNAL MODULE: ./build/cycle/run-audit.js
var run_audit = __webpack_require__(39134);
// EXTERNAL MODULE: ./build/model/config-origin.js
var config_origin = __webpack_require__(4493);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/secrets.js
var main_secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/test-notification.js
var test_notification = __webpack_require__(2004);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/wiring.js + 22 modules
var wiring = __webpack_require__(58437);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/audits/repository/pr-pipeline/head-checks.js
var head_checks = __webpack_require__(6982);
// EXTERNAL MODULE: ./build/cycle/findings.js
var findings = __webpack_require__(17279);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/outcome.js
var model_outcome = __webpack_require__(38158);
// EXTERNAL MODULE: ./build/report/config.js
var config = __webpack_require__(84485);
// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
;// CONCATENATED MODULE: ./build/report/pull-request.js


const ONLY_SHOWN_NOTE = "Only what is wrong with this head can fail the check. Waits, past attempts and findings about issues are only shown.";
const NO_AUDIT_NOTE = "No audit that ran here is about open pull requests or issues.";
function describeFocus({ number, linked, linkedError }) {
    if (number === undefined)
        return "This pull request is not in the watched repository.";
    const about = `This report is about PR #${number}`;
    if (linkedError)
        return `${about}. Its linked issues could not be read: ${linkedError}`;
    if (linked.length === 0)
        return `${about}, which links no issue.`;
    return `${about} and its linked ${linked.length > 1 ? "issues" : "issue"} ${(0,format/* formatList */.ki)(linked.map((issue) => `#${issue}`))}.`;
}
function focusOnPull(outcome, focus) {
    const idsByKind = new Map([
        ["pr", [String(focus.number)]],
        ["issue", focus.linked.map(String)],
    ]);
    const isInFocus = ({ subject }) => idsByKind.get(subject.kind)?.includes(subject.id) ?? false;
    const findings = outcome.findings.filter(isInFocus);
    const auditsWithFindings = new Set(findings.map(({ rule }) => rule.audit));
    const rules = [...outcome.catalogue.values()].filter(({ kind, subject, onOpenPull }) => onOpenPull || (kind === "condition" && idsByKind.has(subject)));
    const subjectIds = [...idsByKind.values()].flat();
    const audits = outcome.audits
        .filter(({ id }) => auditsWithFindings.has(id) || rules.some(({ audit }) => audit === id))
        .map((audit) => ({
        ...audit,
        status: audit.status === "findings" && !auditsWithFindings.has(audit.id) ? "ok" : audit.status,
        unchecked: audit.unchecked.filter(({ subject }) => subject === undefined || subjectIds.includes(subject)),
    }));
    const otherFindings = outcome.findings.filter((finding) => (0,parts/* needsPerson */.z6)(finding) && !isInFocus(finding)).length;
    const rest = otherFindings > 0
        ? ` The repository has ${(0,format/* pluralize */.td)(otherFindings, "other finding")}, left to the scheduled cycle.`
        : "";
    const notes = [
        describeFocus(focus) + rest,
        ...(focus.headNotGreen && findings.some(parts/* needsPerson */.z6) ? [`${focus.headNotGreen}.`] : []),
        ...(findings.some(({ rule }) => !rule.failsPullCheck) ? [ONLY_SHOWN_NOTE] : []),
        ...(audits.length === 0 ? [NO_AUDIT_NOTE] : []),
    ];
    const { headNotGreen } = focus;
    return { ...outcome, audits, findings, lingeringFindings: [], responses: [], trend: [], notes, headNotGreen };
}

// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/audits/watchdog.js
var watchdog = __webpack_require__(82438);
// EXTERNAL MODULE: ./build/audits/watchdog-config.js
var watchdog_config = __webpack_require__(12561);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/config/version.js
var version = __webpack_require__(851);
;// CONCATENATED MODULE: ./build/main/action/pull-config.js









const VALID_NOTE = "The default branch's config is invalid, so this report uses the defaults. This head's config is valid.";
const NOT_ITS_FAULT_NOTE = "The default branch's config is invalid, so this report uses the defaults. That does not fail this check.";
async function readIfChanged(reader, paths, job) {
    const head = job.pullHead ?? (await reader.openPulls()).items.find(({ number }) => number === job.pull)?.head;
    if (head === undefined)
        return undefined;
    const file = await reader.file(paths, head);
    const isDeleted = !file && paths !== config_layers/* CONFIG_PATHS */.iE;
    const { path, problem } = isDeleted
        ? { path: paths[0], problem: `${paths[0]} is deleted, but ${(0,option_table/* inputName */.yu)("config-file")} names it. Restore it.` }
        : await (0,load_config/* judgeConfigFile */.CW)(file);
    if (problem === undefined)
        return { path };
    const inherited = await Promise.all([undefined, job.pullBase].map((sha) => reader.file(paths, sha)));
    return inherited.some((one) => (0,version/* hashOfFile */.Q)(one) === (0,version/* hashOfFile */.Q)(file)) ? undefined : { path, problem };
}
async function readPullConfig(reader, paths, job) {
    const result = paths.length > 0 ? await (0,errors/* attempt */.CD)(readIfChanged(reader, paths, job)) : undefined;
    return (0,errors/* isError */.bJ)(result) ? { unread: `The pull request's config could not be read: ${result.message}` } : result;
}
function withPullConfig(outcome, pull, cycle) {
    const { path = "", problem, unread } = pull ?? {};
    const rule = outcome.catalogue.get("config_invalid");
    if (unread !== undefined) {
        const reason = (0,findings/* formatReason */.K9)(unread, cycle.redact);
        return { ...outcome, audits: [...outcome.audits, { id: watchdog/* SELF_AUDIT */.$.id, status: "unknown", reason, unchecked: [] }] };
    }
    if (problem === undefined || !rule) {
        const notes = (0,config_origin/* isConfigInvalid */.q)(outcome.configTrust) ? [pull ? VALID_NOTE : NOT_ITS_FAULT_NOTE] : [];
        return { ...outcome, notes: [...outcome.notes, ...notes] };
    }
    const finding = { ...(0,findings/* toFinding */.N6)((0,watchdog_config/* invalidConfig */.qh)(path, problem), rule, cycle), rule, status: "due" };
    const audit = { id: watchdog/* SELF_AUDIT */.$.id, status: "findings", unchecked: [] };
    return { ...outcome, findings: [finding, ...outcome.findings], audits: [...outcome.audits, audit] };
}

;// CONCATENATED MODULE: ./build/main/action/outputs.js




















const MAX_ANNOTATIONS = 10;
async function writeSummary(text) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await (0,promises_.appendFile)(path, text).catch((error) => core/* warning */.$e(`The job summary could not be written: ${(0,errors/* messageOf */.bD)(error)}`));
}
async function setOutputs(outcome) {
    const reportPath = (0,external_node_path_.join)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), "agent-watchdog-")), "report.json");
    await (0,promises_.writeFile)(reportPath, (0,json/* renderJson */.hF)(outcome));
    const findings = (0,exit_codes/* unsilencedFindings */.Z8)(outcome.findings);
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
function setStepResult(outcome, findings, failOn) {
    const { audits, responses } = outcome;
    const reasonsOf = (all, status) => all.flatMap((one) => (one.status === status ? (one.reason ?? []) : []));
    const unknown = reasonsOf(audits, "unknown");
    const errors = (0,collections/* unique */.Am)([...((0,model_outcome/* checkedNothing */.ni)(audits) ? unknown : []), ...reasonsOf(responses, "failed")]);
    for (const reason of (0,collections/* unique */.Am)(unknown))
        if (!errors.includes(reason))
            core/* warning */.$e(reason);
    for (const reason of errors)
        core/* setFailed */.C1(reason);
    const { length } = (0,exit_codes/* failingFindings */.v9)(findings, failOn);
    const counted = (0,format/* pluralize */.td)(length, "finding is", "findings are");
    if (length > 0)
        core/* setFailed */.C1(`${counted} at or above ${(0,option_table/* inputName */.yu)("fail-on")} (${failOn}).`);
}
function warnIfAllSkipped({ audits }) {
    if (!(0,model_outcome/* checkedNothing */.ni)(audits) || audits.some(({ status }) => status === "unknown"))
        return;
    core/* warning */.$e(`Every audit was skipped. ${(0,collections/* unique */.Am)(audits.flatMap(({ reason }) => reason ?? [])).join(" ")}`);
}
async function readPullFocus({ cycle, job, watchesOwnRepository }) {
    const { forge, config, redact } = cycle;
    if (!watchesOwnRepository || job.pull === undefined)
        return { linked: [] };
    const reader = (0,errors/* isError */.bJ)(forge) ? forge : forge.reader;
    const linked = (0,errors/* isError */.bJ)(reader) ? reader : await (0,errors/* attempt */.CD)(reader.issuesOfPull(job.pull));
    const head = (0,errors/* isError */.bJ)(reader) ? reader : await (0,errors/* attempt */.CD)((0,head_checks/* whyHeadIsNotGreen */.T)(reader, config, job.pull));
    const problem = (0,errors/* isError */.bJ)(head) ? `CI on the pull request's head could not be read: ${head.message}` : head;
    const focus = { number: job.pull, headNotGreen: problem && (0,findings/* formatReason */.K9)(problem, redact) };
    return (0,errors/* isError */.bJ)(linked) ? { ...focus, linked: [], linkedError: redact(linked.message) } : { ...focus, linked };
}
function annotationsOf(finding) {
    const { severity, rule, summary, evidence } = finding;
    const title = `${severity.toUpperCase()}: ${rule.title}`;
    const onLines = evidence.flatMap(({ text, place }) => place ? { message: text, properties: { title, file: place.path, startLine: place.line } } : []);
    const all = onLines.length > 0 ? onLines : [{ message: `${(0,parts/* subjectName */.wn)(finding)}: ${summary}`, properties: { title } }];
    return all.map(({ message, properties }) => ({ message: (0,text_escape/* plainLine */.h0)(`${message} ${rule.remedy}`), properties }));
}
function annotate(findings, errors = []) {
    const writerOf = (finding) => errors.includes(finding) ? core/* error */.z3 : finding.severity === "low" ? core/* notice */.lm : core/* warning */.$e;
    for (const [write, group] of (0,collections/* groupBy */.$z)((0,exit_codes/* unsilencedFindings */.Z8)(findings), writerOf)) {
        const annotations = group
            .flatMap((finding) => annotationsOf(finding).map((annotation, rank) => ({ ...annotation, rank })))
            .sort((a, b) => a.rank - b.rank);
        for (const { message, properties } of annotations.slice(0, MAX_ANNOTATIONS))
            write(message, properties);
    }
}
async function reportOnRun(outcome, failOn) {
    core/* info */.pq((0,terminal/* renderText */.S)(outcome));
    await writeSummary((0,summary/* renderSummary */.Br)(outcome));
    annotate(outcome.findings, (0,exit_codes/* failingFindings */.v9)(outcome.findings, failOn));
    await setOutputs(outcome);
    setStepResult(outcome, outcome.findings, failOn);
}
async function reportOutcome(outcome, prepared, actionKind) {
    const { isPullEvent } = prepared.job;
    const shown = isPullEvent
        ? withPullConfig(focusOnPull(outcome, await readPullFocus(prepared)), prepared.pullConfig, prepared.cycle)
        : outcome;
    core/* info */.pq((0,terminal/* renderText */.S)(shown));
    await writeSummary(actionKind === "audit" ? (0,summary/* renderStep */.zc)(shown) : (0,summary/* renderSummary */.Br)(shown));
    if (isPullEvent && actionKind !== "respond")
        annotate(shown.findings);
    if (actionKind !== "audit" && prepared.cycle.apply)
        warnIfAllSkipped(outcome);
    await setOutputs(outcome);
    const problems = actionKind === "audit" && prepared.cycle.apply ? [] : (0,config/* configProblems */.rg)(shown);
    const isFailure = !isPullEvent || prepared.pullConfig?.problem !== undefined;
    if (isFailure && problems.length > 0)
        core/* setFailed */.C1(problems.map(text_escape/* plainLine */.h0).join("\n"));
    const counted = shown.findings.filter(({ rule }) => !isPullEvent || rule.failsPullCheck);
    setStepResult(outcome, counted, prepared.inputs.options.failOn ?? "never");
}

;// CONCATENATED MODULE: ./build/main/action/agent-run.js










const EXECUTION_FILE = "claude-execution-output.json";
async function runAgentRunAction({ read, job, redact }) {
    const [{ env }, now] = [process, Date.now()];
    const given = (0,main_options/* parseOptions */.Ac)(read, option_table/* inputName */.yu);
    const options = {
        ...given,
        transcripts: given.transcripts.length > 0 ? given.transcripts : [(0,external_node_path_.join)(env.RUNNER_TEMP ?? "", EXECUTION_FILE)],
        only: registry/* AUDITS */.ty.filter(({ sessionConsumer }) => sessionConsumer).map(({ id }) => id),
    };
    const connected = await (0,wiring/* connect */.N)({ overrides: await (0,load_config/* optionLayers */.O$)(options), readConfig: () => (0,load_config/* judgeConfigFile */.CW)(undefined), now }, { options, redact, env, secrets: {}, cwd: process.cwd(), transport: new http_transport/* Transport */.oK(network/* networkFetch */.b), inJob: true });
    const setup = { ...connected, public: job.public, isAfterAgentStep: true };
    const outcome = await (0,cycle_cycle/* runCycle */.OM)({ ...setup, apply: false, save: false, now });
    await reportOnRun(outcome, options.failOn ?? option_table/* AGENT_RUN_DEFAULTS */.NF["fail-on"]);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/forge/connection.js
var connection = __webpack_require__(18457);
// EXTERNAL MODULE: ./build/adapters/forge/detect.js
var detect = __webpack_require__(77806);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/model/artifacts.js
const CYCLE_EVENTS = ["schedule", "workflow_dispatch", "workflow_run", "push"];

// EXTERNAL MODULE: ./build/text/json.js
var text_json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/main/action/context.js










function secretInputs(read) {
    return {
        opencodePassword: read("opencode-password"),
        webhookUrl: read("webhook-url"),
        heartbeatUrl: read("heartbeat-url"),
    };
}
function isOn(name, read) {
    return (0,main_options/* parseChoice */.HU)((0,option_table/* inputName */.yu)(name), read(name), ["true", "false"]) === "true";
}
function isDryRun(read) {
    return isOn("dry-run", read);
}
function parseInputs(read) {
    const options = (0,main_options/* parseOptions */.Ac)(read, option_table/* inputName */.yu);
    return {
        options,
        store: parseStoreChoice(read("state"), options.stateFile),
        dryRun: isDryRun(read),
        token: read("token"),
        jobToken: read("job-token"),
        secrets: secretInputs(read),
    };
}
function parseStoreChoice(state, stateFile) {
    const kind = (0,main_options/* parseChoice */.HU)((0,option_table/* inputName */.yu)("state"), state, ["auto", "artifact", "issue", "file", "none"]) ?? "auto";
    if (stateFile !== undefined && (kind === "auto" || kind === "file"))
        return { kind: "file", path: (0,files/* absolutePath */.Hi)(stateFile, process.cwd()) };
    const setting = `The ${(0,option_table/* inputName */.yu)("state")} is ${kind}, so ${(0,option_table/* inputName */.yu)("state-file")}`;
    if (kind === "file")
        throw new errors/* UsageError */.eb(`${setting} must name a file that outlives the job.`);
    if (stateFile !== undefined)
        throw new errors/* UsageError */.eb(`${setting} cannot be set. Remove one of them.`);
    return { kind };
}
const commitSchema = schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }).optional().catch(undefined);
const payloadSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP(), private: schemas/* boolean */.zMY().optional() }).optional().catch(undefined),
    pull_request: schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: commitSchema, base: commitSchema, merge_base: schemas/* string */.YjP().nullish() })
        .optional()
        .catch(undefined),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), base_sha: schemas/* string */.YjP() }).optional().catch(undefined),
});
const PULL_IN_REF = /^refs\/(?:pull\/|heads\/gh-readonly-queue\/.+\/pr-)(\d+)/;
function readJob(env) {
    if (!env.GITHUB_REPOSITORY)
        throw new errors/* UsageError */.eb("GITHUB_REPOSITORY is not set. Outside a workflow, run dist/cli.js.");
    const eventText = (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH ?? "", "utf8"));
    const payload = payloadSchema.safeParse((0,text_json/* parseJson */.q)(eventText ?? "")).data ?? {};
    const { pull_request: pull, merge_group: group } = payload;
    const token = env.ACTIONS_RUNTIME_TOKEN;
    const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "" } = env;
    return {
        repository: env.GITHUB_REPOSITORY,
        apiUrl: (0,detect/* normalizeApiUrl */.Xz)(env.GITHUB_API_URL || detect/* GITHUB_COM */.yQ.apiUrl),
        event,
        ref,
        defaultBranch: payload.repository?.default_branch,
        public: !payload.repository?.private,
        isPullEvent: event.startsWith("pull_request") || event === "merge_group",
        pull: pull?.number ?? (Number(PULL_IN_REF.exec(ref)?.[1]) || undefined),
        pullHead: pull?.head?.sha ?? group?.head_sha,
        pullBase: pull?.merge_base || (pull?.base?.sha ?? group?.base_sha),
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        runId: Number(env.GITHUB_RUN_ID),
        workflow: env.GITHUB_WORKFLOW,
        job: env.GITHUB_JOB,
        retentionDays: Number(env.GITHUB_RETENTION_DAYS) || undefined,
        workflowFile: env.GITHUB_WORKFLOW_REF ? (0,connection/* workflowFile */.E)(env.GITHUB_WORKFLOW_REF) : undefined,
        runtime: token
            ? { token, resultsUrl: env.ACTIONS_RESULTS_URL || undefined, serverUrl: env.GITHUB_SERVER_URL }
            : undefined,
    };
}
function isTrustedRun({ event, ref }, defaultBranch) {
    return CYCLE_EVENTS.includes(event) && (event !== "push" || ref === `refs/heads/${defaultBranch}`);
}

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
;// CONCATENATED MODULE: ./build/main/action/job-folder.js









const ERRORS = { UsageError: errors/* UsageError */.eb, NotApplicable: errors/* NotApplicable */.bQ, WatchdogError: errors/* WatchdogError */.Mb };
function toEntry(result) {
    if (!(0,errors/* isError */.bJ)(result))
        return { value: result };
    const error = result instanceof errors/* UsageError */.eb ? "UsageError" : result instanceof errors/* NotApplicable */.bQ ? "NotApplicable" : "WatchdogError";
    return { error, message: result.message, status: result instanceof errors/* RefusedError */.fk ? result.status : undefined };
}
function fromEntry(entry) {
    if (!("error" in entry))
        return entry.value;
    const { error, message, status } = entry;
    throw status === undefined ? new ERRORS[error](message) : new errors/* RefusedError */.fk(status, message);
}
const hashOfSchema = (0,collections/* memoize */.Bj)((schema) => (0,hash/* shortHash */.BC)(json_schema_processors/* toJSONSchema */.bl(schema, { io: "input", unrepresentable: "any" })));
class JobFolder {
    #path;
    #redact;
    constructor(env, redact) {
        const job = (0,hash/* shortHash */.BC)(env.GITHUB_REPOSITORY, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB);
        this.#path = (0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), `agent-watchdog-steps-${job}`);
        this.#redact = redact;
        this.#create();
    }
    read(name) {
        return (0,errors/* ignoreErrors */.yO)(() => (0,external_node_v8_.deserialize)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.#path, name))));
    }
    write(name, value) {
        try {
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.#path, name), (0,external_node_v8_.serialize)(value), { mode: 0o600 });
        }
        catch (error) {
            throw new errors/* WatchdogError */.Mb(`Could not write to ${this.#path} (${(0,errors/* messageOf */.bD)(error)}). Make room in RUNNER_TEMP.`);
        }
    }
    clear() {
        (0,external_node_fs_.rmSync)(this.#path, { recursive: true, force: true });
        this.#create();
    }
    once = (name, load) => this.#loadOnce(`once-${(0,hash/* shortHash */.BC)(name)}`, load, (entry) => entry);
    replyCache = (request, schema, load) => this.#loadOnce(`read-${(0,hash/* shortHash */.BC)(request, hashOfSchema(schema))}`, load, (entry) => (0,text_redact/* redactDeep */.KL)(entry, this.#redact));
    async #loadOnce(name, load, toStored) {
        const earlier = this.read(name);
        if (earlier)
            return fromEntry(earlier);
        const result = await (0,errors/* attempt */.CD)(load());
        this.write(name, toStored(toEntry(result)));
        if ((0,errors/* isError */.bJ)(result))
            throw result;
        return result;
    }
    #create() {
        (0,external_node_fs_.mkdirSync)(this.#path, { recursive: true, mode: 0o700 });
        const stats = (0,external_node_fs_.lstatSync)(this.#path);
        const uid = process.getuid?.();
        if (!stats.isDirectory() || (uid !== undefined && (stats.uid !== uid || stats.mode & 0o077)))
            throw new errors/* WatchdogError */.Mb(`${this.#path} is open to another account. Remove it, or give the runner its own RUNNER_TEMP.`);
    }
}

// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
// EXTERNAL MODULE: ./build/main/connect-forge.js
var connect_forge = __webpack_require__(82600);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/state/store.js + 1 modules
var store = __webpack_require__(2438);
;// CONCATENATED MODULE: ./build/state/artifact-store.js







const FILE = "state.json";
const RETENTION_DAYS = 7;
const MAX_ARTIFACTS = 30;
function artifactName({ repository, scope }) {
    return `agent-watchdog-v1-${scope}-${(0,hash/* sha256 */.sc)(repository.toLowerCase(), 12)}`;
}
function unzipState(zip) {
    const filter = ({ name, originalSize }) => name === FILE && originalSize <= limits/* LIMITS */.b1.stateBytes;
    return (0,errors/* ignoreErrors */.yO)(() => Buffer.from((0,esm/* unzipSync */.AO)(zip, { filter })[FILE] ?? []).toString()) ?? "";
}
function artifactStore(client, watch, ownRun, fallback, { writesToFallback = false } = {}) {
    const name = artifactName(watch);
    const runOf = (0,collections/* memoize */.Bj)((id) => client.run(id));
    const ownWorkflow = (0,collections/* once */.Oo)(async () => ownRun.workflow ?? (await runOf(ownRun.id))?.workflow);
    const isTrusted = async ({ runId }) => {
        const run = await runOf(runId);
        if (!run || run.fromFork || run.branch !== ownRun.defaultBranch || !CYCLE_EVENTS.includes(run.event))
            return false;
        return run.workflow === (await ownWorkflow());
    };
    const readArtifacts = async () => {
        const texts = [];
        let latestRun = 0;
        for (const artifact of (await client.list(name)).slice(0, MAX_ARTIFACTS)) {
            if (artifact.runId <= latestRun || !(await isTrusted(artifact)))
                continue;
            const zip = await client.download(artifact.id);
            if (!zip)
                continue;
            texts.push(unzipState(zip));
            latestRun = artifact.runId;
        }
        return texts;
    };
    return {
        location: `the artifact ${name}`,
        async read() {
            const [texts, fallbackTexts] = await Promise.all([readArtifacts(), (0,errors/* attempt */.CD)(fallback.read())]);
            if (!(0,errors/* isError */.bJ)(fallbackTexts))
                return [...texts, ...fallbackTexts];
            if (texts.length === 0)
                throw fallbackTexts;
            return texts;
        },
        async write(state) {
            const failure = await (0,errors/* attempt */.CD)(client.upload(name, { name: FILE, content: (0,store/* serializeState */.sU)(state) }, RETENTION_DAYS));
            if (!(0,errors/* isError */.bJ)(failure))
                return undefined;
            if (!writesToFallback)
                throw failure;
            const note = await fallback.write(state);
            return `State was saved in ${fallback.location} instead of an artifact. ${failure.message} ${note ?? ""}`.trim();
        },
    };
}

// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/state/issue-store.js
var issue_store = __webpack_require__(31625);
;// CONCATENATED MODULE: ./build/main/action/state-store.js






function unreachableStore(location, cause) {
    return { location, read: () => Promise.reject(cause), write: () => Promise.reject(cause) };
}
function statusIssueStore(issues, oncePerToken) {
    return (0,issue_store/* issueStore */.t)({
        readState: () => issues.readState().then((packed) => oncePerToken("issue", async () => packed)),
        roomForState: () => issues.roomForState(),
        writeState: (packed) => issues.writeState(packed),
    });
}
async function chooseStore(choice, context) {
    const store = await openStore(choice, context);
    return store && { ...store, write: (state) => context.transport.savingState(() => store.write(state)) };
}
async function openStore(choice, { watch, forge, job, artifactSource, transport, once, oncePerToken }) {
    if (choice.kind === "file") {
        const inFile = (0,file_store/* fileStore */.o)(choice.path);
        return { ...inFile, read: () => once("file", inFile.read) };
    }
    if (choice.kind === "none")
        return undefined;
    if ((0,errors/* isError */.bJ)(forge) && !(0,errors/* isAccessDenied */.w7)(forge))
        return unreachableStore("the forge", forge);
    const inIssue = (0,errors/* isError */.bJ)(forge) ? unreachableStore("the forge", forge) : statusIssueStore(forge.issues, oncePerToken);
    if (choice.kind === "issue")
        return inIssue;
    const adapter = artifactSource && (await (0,detect/* loadForgeAdapter */.R9)(artifactSource.target));
    const artifacts = adapter &&
        job.runtime &&
        (await (0,errors/* attempt */.CD)(adapter.artifacts({ ...artifactSource.target, send: transport.forWrites }, job.runtime)));
    if ((0,errors/* isError */.bJ)(artifacts))
        return unreachableStore("an artifact", artifacts);
    if (artifacts && artifactSource)
        return artifactStore({ ...artifacts, download: (id) => once(`artifact-${id}`, () => artifacts.download(id)) }, watch, { id: job.runId, workflow: job.workflowFile, defaultBranch: artifactSource.defaultBranch }, (0,errors/* isError */.bJ)(forge) ? { ...inIssue, read: async () => [] } : inIssue, { writesToFallback: choice.kind === "auto" });
    if (choice.kind === "auto" || (0,errors/* isError */.bJ)(forge))
        return inIssue;
    throw new errors/* UsageError */.eb(`The ${(0,option_table/* inputName */.yu)("state")} is artifact, but this job cannot read an earlier run's artifacts. That needs github.com, Gitea 1.25 or Forgejo 16, and a token for that forge. Use state: auto.`);
}

;// CONCATENATED MODULE: ./build/main/action/prepare.js
















const NO_SHARING = { once: (_name, load) => load(), oncePerToken: (_name, load) => load() };
const REPORT_ONLY_NOTE = "This run only reports. To write or keep state, it must be started by schedule, workflow_dispatch, workflow_run or a push to the default branch.";
const NO_CONFIG_NOTE = `No config file was read, because ${(0,option_table/* inputName */.yu)("api-url")} names a different forge from the workflow's. Put the config in ${(0,option_table/* inputName */.yu)("config")}.`;
const HOST_WITHHELD = new errors/* NotApplicable */.bQ("A run that only reports reads nothing on the host.");
const NO_HOST_SOURCES = { sessions: HOST_WITHHELD, loops: HOST_WITHHELD, cells: HOST_WITHHELD };
function namesToWatch({ repositories }, job) {
    const own = repositories.filter((name) => (0,repository_name/* isSameRepository */.v)(name, job.repository));
    if (job.isPullEvent && own.length > 0)
        return own;
    return repositories.length > 0 ? repositories : [job.repository];
}
async function withJobToken(own, { token, jobToken }, transport) {
    if (!jobToken || jobToken === token || !(0,errors/* isAccessDenied */.w7)(await (0,errors/* attempt */.CD)(own.reader.repository())))
        return own;
    const reopened = await (0,connect_forge/* openRepository */.h_)({ ...own.target, token: jobToken, replyCache: undefined }, transport);
    const isReadable = !(0,errors/* isError */.bJ)(await (0,errors/* attempt */.CD)(reopened.reader.repository()));
    return isReadable ? { ...reopened, ownIssuesCache: undefined, usesJobToken: true } : own;
}
async function openRepositories(inputs, job, transport, { once, replyCache, ownIssuesCache }) {
    const { options, token } = inputs;
    const apiUrl = options.apiUrl === undefined ? job.apiUrl : (0,detect/* normalizeApiUrl */.Xz)(options.apiUrl);
    const site = apiUrl === job.apiUrl
        ? (0,detect/* siteFromApiRoot */.uV)(apiUrl)
        : await once("site", () => (0,detect/* detectSiteFromApiUrl */.kZ)(apiUrl, transport.forAudits));
    const isOwn = (name) => site.apiUrl === job.apiUrl && (0,repository_name/* isSameRepository */.v)(name, job.repository);
    const open = async (repository) => {
        const opened = await (0,connect_forge/* openRepository */.h_)({ ...site, repository, token, replyCache }, transport, isOwn(repository) ? job : {});
        return { ...opened, ownIssuesCache };
    };
    const names = namesToWatch(options, job);
    const watched = await Promise.all(names.map(open));
    const listed = (name) => watched.find(({ target }) => (0,repository_name/* isSameRepository */.v)(target.repository, name));
    const own = isOwn(job.repository)
        ? await withJobToken(listed(job.repository) ?? (await open(job.repository)), inputs, transport)
        : undefined;
    const homeName = options.issuesRepository ?? (own && names.length > 1 ? job.repository : (names[0] ?? ""));
    const home = (isOwn(homeName) && own) || (listed(homeName) ?? (await open(homeName)));
    return { watched, home, own, configHolder: own ?? listed(job.repository) };
}
function withoutHost(options) {
    return { ...options, opencode: undefined, transcripts: [], loops: [], cells: undefined };
}
async function prepareCycle(inputs, { job, redact }, sharing = NO_SHARING) {
    const { options, secrets, dryRun } = inputs;
    const { once, replyCache, oncePerToken } = sharing;
    const overrides = await (0,load_config/* optionLayers */.O$)(options);
    const transport = new http_transport/* Transport */.oK(network/* networkFetch */.b);
    const { watched, home, own, configHolder } = await openRepositories(inputs, job, transport, sharing);
    const watchesOwnRepository = own !== undefined && watched.every(({ target }) => (0,repository_name/* isSameRepository */.v)(target.repository, job.repository));
    const now = await once("now", async () => Date.now());
    const configReader = configHolder?.reader;
    const ownResult = own && (await (0,errors/* attempt */.CD)(own.reader.repository()));
    const ownInfo = (0,errors/* isError */.bJ)(ownResult) ? undefined : ownResult;
    const defaultBranch = ownInfo?.defaultBranch ?? job.defaultBranch;
    const isTrusted = isTrustedRun(job, defaultBranch);
    const configSources = { reader: configReader, workspace: job.workspace, isTrusted };
    const artifactSource = own && defaultBranch !== undefined ? { target: own.target, defaultBranch } : undefined;
    const openStore = async (setup) => isTrusted ? chooseStore(inputs.store, { ...setup, job, artifactSource, transport, once, oncePerToken }) : undefined;
    const apply = isTrusted && !dryRun;
    const connected = await (0,wiring/* connect */.N)({
        ...{ watched, home, configHolder, overrides, openStore, apply, now },
        readConfig: () => once("config", () => readConfigFile(options.configFile, configSources)),
    }, {
        options: isTrusted ? options : withoutHost(options),
        secrets: isTrusted ? secrets : {},
        redact,
        env: process.env,
        cwd: process.cwd(),
        transport,
        inJob: true,
        replyCache,
    });
    const lacksConfig = !configReader && options.config === undefined && options.configFile === undefined;
    const cycle = await (0,cycle_cycle/* startCycle */.dF)({
        ...connected,
        ...(isTrusted ? { store: await openStore(connected) } : NO_HOST_SOURCES),
        public: connected.public || (ownInfo?.public ?? job.public),
        notes: [isTrusted ? [] : REPORT_ONLY_NOTE, connected.notes ?? [], lacksConfig ? NO_CONFIG_NOTE : []].flat(),
        pull: job.isPullEvent && watchesOwnRepository ? job.pull : undefined,
        apply,
        save: !dryRun,
        now,
    });
    const paths = configPaths(options.configFile, job.workspace);
    const pullConfig = job.isPullEvent && own ? await once("pull config", () => readPullConfig(own.reader, paths, job)) : undefined;
    return { cycle, inputs, job, watchesOwnRepository, pullConfig };
}
function configPaths(configFile, workspace) {
    if (configFile === undefined)
        return config_layers/* CONFIG_PATHS */.iE;
    const parts = (0,external_node_path_.relative)(workspace, (0,external_node_path_.resolve)(workspace, configFile)).split(external_node_path_.sep);
    return parts[0] === ".." ? [] : [parts.join("/")];
}
async function readConfigFile(configFile, { reader, workspace, isTrusted }) {
    if (configFile === undefined)
        return (0,load_config/* readForgeConfig */.e5)(reader);
    const paths = configPaths(configFile, workspace);
    if (paths.length === 0 && (0,external_node_path_.isAbsolute)(configFile))
        return (0,load_config/* readGivenConfig */.cD)(configFile, workspace);
    const committed = paths.length > 0 ? await (0,load_config/* readForgeConfig */.e5)(reader, paths) : undefined;
    if (committed?.path)
        return committed;
    if (isTrusted && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workspace, configFile)))
        return (0,load_config/* readGivenConfig */.cD)(configFile, workspace);
    const cause = reader
        ? "the default branch has no such file. Merge it first, or correct the path"
        : `${(0,option_table/* inputName */.yu)("api-url")} names a different forge from the one that holds it. Use ${(0,option_table/* inputName */.yu)("config")} instead`;
    const problem = `The ${(0,option_table/* inputName */.yu)("config-file")} is ${configFile}, but ${cause}.`;
    if (!committed)
        throw new errors/* UsageError */.eb(problem);
    return { source: "default-branch", path: paths[0], layer: {}, problem, isMissing: true };
}

// EXTERNAL MODULE: ./build/main/repositories.js
var repositories = __webpack_require__(85370);
;// CONCATENATED MODULE: ./build/main/action/step-order.js





function beginCycle(step, read) {
    const inputs = Object.fromEntries(option_table/* CYCLE_INPUTS */.zc.map((name) => [name, read(name)]));
    inputs["api-url"] &&= (0,detect/* normalizeApiUrl */.Xz)(inputs["api-url"]);
    return { firstStep: step, inputs, runs: [], requests: { forge: 0, opencode: 0 } };
}
function effectiveValue(name, read, job) {
    const repository = read("repository") ?? job.repository;
    switch (name) {
        case "repository":
        case "issues-repository":
            return (0,repositories/* parseRepositories */.o)((0,option_table/* inputName */.yu)(name), read(name) ?? repository)
                .join()
                .toLowerCase();
        case "api-url":
            return (0,detect/* normalizeApiUrl */.Xz)(read(name) ?? job.apiUrl);
        case "state": {
            const state = read(name)?.toLowerCase() ?? "auto";
            return state === "auto" && read("state-file") ? "file" : state;
        }
        case "scope":
            return read(name) ?? "default";
        case "preset":
            return read(name)?.toLowerCase();
        default:
            return read(name);
    }
}
function differsFromFirstStep(name, read, { inputs }, job) {
    const readFirst = (key) => inputs[key];
    return effectiveValue(name, (key) => read(key) ?? readFirst(key), job) !== effectiveValue(name, readFirst, job);
}
function cycleToContinue(step, progress, { read, job }) {
    if (!progress) {
        if (step !== option_table/* RESPOND */.WR)
            return undefined;
        throw new errors/* UsageError */.eb("No audit step finished before `respond`. Put at least one before it, in the same job.");
    }
    if (progress.ended) {
        const isAnotherCycle = differsFromFirstStep("repository", read, progress, job) || differsFromFirstStep("scope", read, progress, job);
        if (isAnotherCycle && step !== option_table/* RESPOND */.WR)
            return undefined;
        throw new errors/* UsageError */.eb(`Step \`${step}\` comes after \`respond\`, which ended this job's cycle. Make \`respond\` the last step, and have only one.`);
    }
    if (progress.runs.some(({ result }) => result.id === step))
        throw new errors/* UsageError */.eb(`Step \`${step}\` has already run in this job. Use it once, and list everything it should watch in that one step.`);
    return progress;
}
function inheritInputs(step, progress, { read, job }) {
    const { firstStep, inputs } = progress;
    const conflict = option_table/* CYCLE_INPUTS */.zc.find((name) => name !== "dry-run" && read(name) && differsFromFirstStep(name, read, progress, job));
    if (conflict)
        throw new errors/* UsageError */.eb(`The ${(0,option_table/* inputName */.yu)(conflict)} must be the same in every step of a job, but steps \`${firstStep}\` and \`${step}\` differ. Set it on the first step only.`);
    const parsed = parseInputs((name) => (option_table/* CYCLE_INPUTS */.zc.includes(name) ? inputs[name] : read(name)));
    return { ...parsed, dryRun: parsed.dryRun || isDryRun(read) };
}

;// CONCATENATED MODULE: ./build/main/action/run.js




















async function runAction(step) {
    const audit = registry/* AUDITS */.ty.find(({ id }) => id === step);
    const inputNames = (0,option_table/* inputsOf */.Vc)(audit ?? (step === undefined ? "whole" : step === option_table/* AGENT_RUN */.GM ? step : option_table/* RESPOND */.WR));
    const read = (name) => (inputNames.includes(name) && core/* getInput */.V4(name)) || undefined;
    const secrets = [read("token"), read("job-token"), ...Object.values(secretInputs(read))];
    const redact = (0,text_redact/* createRedactor */.lY)([...secrets, ...(0,main_secrets/* secretValues */.VX)(process.env), process.env.ACTIONS_RUNTIME_TOKEN]);
    try {
        const context = { read, job: readJob(process.env), redact };
        if (audit)
            return await runAuditAction(audit, context);
        if (step === option_table/* AGENT_RUN */.GM)
            return await runAgentRunAction(context);
        if (step !== undefined)
            return await runRespondAction(context);
        if (isOn("test-notification", read))
            return await runTestNotification(context);
        const prepared = await prepareCycle(parseInputs(read), context);
        const runs = await (0,recover/* recover */.l)(prepared.cycle, await (0,run_audit/* runAudits */.Wb)(prepared.cycle));
        await reportOutcome(await (0,cycle_cycle/* finishCycle */.EX)(prepared.cycle, runs), prepared, "whole");
    }
    catch (error) {
        const lines = redact((0,errors/* explainError */.UW)(error)).split("\n").map(text_escape/* plainLine */.h0);
        const title = step === undefined ? "Nothing was checked" : `The ${step} step could not run`;
        await writeSummary(`## ❓ ${title}\n\n${lines.map((line) => `- ${(0,text_escape/* escapeMarkdown */.FV)(line)}`).join("\n")}\n`);
        core/* setFailed */.C1(lines.join("\n"));
    }
}
async function runTestNotification(context) {
    const inputs = parseInputs(context.read);
    const url = (0,test_notification/* requireWebhookUrl */.E)(inputs.secrets.webhookUrl, (0,option_table/* inputName */.yu)("webhook-url"));
    const { cycle } = await prepareCycle(inputs, context);
    if (!cycle.apply)
        throw new errors/* UsageError */.eb(`A run that only reports sends nothing. Start this one with workflow_dispatch, and without ${(0,option_table/* inputName */.yu)("dry-run")}.`);
    const { lines, failure } = await (0,test_notification/* sendTestNotification */.y)(url, cycle, new http_transport/* Transport */.oK(network/* networkFetch */.b));
    const shown = lines.map((line) => (0,text_escape/* plainLine */.h0)(context.redact(line)));
    core/* info */.pq(shown.join("\n"));
    await writeSummary(`## ${failure ? "❌" : "✅"} Test notification\n\n${shown.map(text_escape/* escapeMarkdown */.FV).join("\n\n")}\n`);
    if (failure)
        core/* setFailed */.C1(failure);
}
const PROGRESS_FILE = "progress";
const RESPOND_NEEDED_NOTE = "Nothing is filed, sent or saved unless a respond step ends this job.";
const OTHER_ACCOUNT_NOTE = "The job's first step did not recognise the watchdog's issues, because its token belongs to another account. Give each step the same token, or list the account of `respond` in the config key `trusted-authors`.";
class JobStep {
    id;
    context;
    progress;
    #folder;
    constructor(id, context) {
        this.id = id;
        this.context = context;
        this.#folder = new JobFolder(process.env, context.redact);
        const current = cycleToContinue(id, this.#folder.read(PROGRESS_FILE), context);
        this.progress = current ?? beginCycle(id, context.read);
        if (!current)
            this.#folder.clear();
    }
    record(runs, requests = this.progress.requests) {
        this.#folder.write(PROGRESS_FILE, { ...this.progress, runs: [...this.progress.runs, ...runs], requests });
    }
    end() {
        this.#folder.clear();
        this.#folder.write(PROGRESS_FILE, { ...this.progress, runs: [], ended: true });
    }
    async open() {
        const inputs = inheritInputs(this.id, this.progress, this.context);
        const { once, replyCache } = this.#folder;
        let isOpening = true;
        const prepared = await prepareCycle(inputs, this.context, {
            once,
            replyCache,
            oncePerToken: (name, load) => once(JSON.stringify([name, inputs.token]), load),
            ownIssuesCache: (request, schema, load) => isOpening ? replyCache(["own", inputs.token, ...request], schema, load) : load(),
        });
        const { cycle } = prepared;
        isOpening = false;
        const hasStatusIssue = (0,errors/* isError */.bJ)(cycle.ownIssues) ? undefined : cycle.ownIssues.status !== undefined;
        const firstStepHadStatusIssue = await once("status", async () => hasStatusIssue);
        const otherAccountNote = hasStatusIssue && firstStepHadStatusIssue === false ? [OTHER_ACCOUNT_NOTE] : [];
        const notes = [...(cycle.notes ?? []), ...otherAccountNote];
        const requests = () => {
            const [before, own] = [this.progress.requests, cycle.requests()];
            return { forge: before.forge + own.forge, opencode: before.opencode + own.opencode };
        };
        return { ...prepared, cycle: { ...cycle, notes, requests } };
    }
}
async function previewOf({ id }, runs, cycle) {
    const dryRun = await (0,cycle_cycle/* previewCycle */.zY)(cycle, runs);
    const isOwn = ({ rule }) => rule.audit === id;
    const hasFindings = runs.some(({ findings }) => findings.length > 0);
    return {
        ...dryRun,
        audits: runs.map(({ result }) => result),
        findings: dryRun.findings.filter(isOwn),
        lingeringFindings: dryRun.lingeringFindings.filter(isOwn),
        responses: dryRun.responses.slice(0, (0,run_audit/* responsesOf */.kw)(runs).length),
        notes: cycle.apply && (hasFindings || (0,config_origin/* isConfigInvalid */.q)(cycle.configTrust)) ? [RESPOND_NEEDED_NOTE] : [],
        trend: [],
    };
}
async function runAuditAction(audit, context) {
    const step = new JobStep(audit.id, context);
    const recordUnfinished = (reason) => step.record([{ result: { id: audit.id, status: "unknown", reason, unchecked: [] } }]);
    recordUnfinished("The audit's step did not finish. Look at that step's log.");
    const opened = await step.open().catch((error) => {
        recordUnfinished((0,text_escape/* plainLine */.h0)(context.redact((0,errors/* explainError */.UW)(error))));
        throw error;
    });
    const { cycle } = opened;
    const runs = await (0,recover/* recover */.l)(cycle, await (0,run_audit/* runAudits */.Wb)({ ...cycle, only: [audit.id], newMemory: (0,run_audit/* memoriesOf */.jc)(step.progress.runs) }));
    step.record(runs, cycle.requests());
    await reportOutcome(await previewOf(audit, runs, cycle), opened, "audit");
}
async function runRespondAction(context) {
    const step = new JobStep(option_table/* RESPOND */.WR, context);
    try {
        const opened = await step.open();
        const { cycle } = opened;
        const inOrder = registry/* AUDITS */.ty.flatMap(({ id }) => step.progress.runs.filter(({ result }) => result.id === id));
        const runs = inOrder.map((run) => {
            const complete = { findings: [], memory: (0,run_audit/* storedMemoryOf */.Cu)(cycle, run.result), ...run };
            const findings = complete.findings.map((finding) => ({ ...(0,text_redact/* redactDeep */.KL)(finding, context.redact), id: finding.id }));
            return { ...complete, findings };
        });
        await reportOutcome(await (0,cycle_cycle/* finishCycle */.EX)(cycle, runs), opened, "respond");
    }
    finally {
        step.end();
    }
}


/***/ }),

/***/ 68526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ invalidValue),
/* harmony export */   GI: () => (/* binding */ flagName),
/* harmony export */   GM: () => (/* binding */ AGENT_RUN),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   NF: () => (/* binding */ AGENT_RUN_DEFAULTS),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   WR: () => (/* binding */ RESPOND),
/* harmony export */   ZX: () => (/* binding */ DEFAULT_SINCE),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   w6: () => (/* binding */ DEFAULT_EVERY),
/* harmony export */   yu: () => (/* binding */ inputName),
/* harmony export */   zc: () => (/* binding */ CYCLE_INPUTS)
/* harmony export */ });
/* unused harmony export OUTPUTS */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

const COMMANDS = {
    agents: "List this user's agents, trouble first, with what needs a person. It needs no config, and changes nothing.",
    watch: "Run check again and again. Given no source, it watches this user's agents.",
    report: "Show what needs a person, and what was recovered, merged and spent in the last day. It changes nothing.",
    check: "Run one cycle. Without --apply it lists what it would do, and writes nothing but the --state-file.",
    diff: "Show what a change does to tests and gates: in a git range, a unified diff, or by default the working tree.",
    demo: "Show one night of a sample fleet, with no network or token.",
    init: "Write a workflow and a short config for this repository. It replaces no file.",
    config: "Check a config with no network, and print the settings in force and where each came from.",
    hook: "Refuse forced merges, direct pushes and loops inside Claude Code and Codex. Set it up with `hook install`.",
    cell: "Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.",
    loop: "Report on Ralph loops, or pause, resume, hand off or stop one.",
};
const DEFAULT_EVERY = "1m";
const DEFAULT_SINCE = "24h";
const OPTIONS = {
    repository: {
        value: "OWNER/NAME",
        about: "A repository to watch",
        cli: "the repository of the git remote",
        action: "the workflow's own repository",
        repeats: true,
    },
    "api-url": {
        value: "URL",
        about: "The forge's API root, such as https://forge.example/api/v1",
        cli: "the forge of the git remote, else GitHub",
        action: "the forge that runs the workflow",
    },
    token: { about: "The token for the watched repository and its issues", action: "the job's own token" },
    "job-token": {
        about: "The token for state, config and issues in the workflow's own repository, if `token` is refused there",
        action: "the job's own token",
    },
    agents: {
        about: "Find this user's Claude Code and Codex agents, and watch their sessions",
        cli: "off",
        action: "false",
    },
    "tmux-socket": {
        value: "PATH",
        about: "The socket of another tmux server to look for agents in",
        cli: "only tmux's own",
        action: "only tmux's own",
        repeats: true,
    },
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
    "webhook-url": { about: "A URL to post new and resolved findings to", action: "none" },
    "heartbeat-url": { about: "A URL to ping after each successful cycle", action: "none" },
    "test-notification": {
        about: "Send one sample message to the webhook, print the reply, and do nothing else",
        cli: "off",
        action: "false",
    },
    "config-file": {
        value: "FILE",
        about: "The config file",
        cli: "watchdog.yml in the checkout, else on the default branch",
        action: "watchdog.yml on the default branch",
    },
    config: { value: "YAML", about: "Config that overrides the config file", cli: "none", action: "none" },
    preset: {
        value: "NAME",
        about: "The set of config defaults: default or cleveragents",
        cli: "as in the config",
        action: "as in the config",
    },
    only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all", repeats: true },
    scope: {
        value: "NAME",
        about: "A name that keeps this recurring job apart from others on the same repository",
        cli: "default",
        action: "default",
    },
    state: { about: "Where state is kept: auto, artifact, issue, file or none", action: "auto" },
    "state-file": { value: "FILE", about: "A file to keep state in", cli: "none", action: "none" },
    "issues-repository": {
        value: "OWNER/NAME",
        about: "The repository to file issues in",
        cli: "each watched repository",
        action: "each watched repository",
    },
    apply: { about: "Write issues and comments, notify, and act on the host", cli: "only report" },
    "dry-run": { about: "true to report only, and write nothing", action: "false" },
    now: { value: "ISO", about: "Judge as if it were this time; not with --apply", cli: "the clock" },
    "fail-on": {
        value: "SEVERITY",
        about: "Fail on a finding at least this severe: critical, high, medium, low or never",
        cli: "high",
        action: "never",
    },
    format: { value: "FORMAT", about: "The report's format: text, json or markdown", cli: "text" },
};
const flagName = (option) => {
    const { value } = OPTIONS[option];
    return value ? `--${option} ${value}` : `--${option}`;
};
const inputName = (option) => `input \`${option}\``;
function invalidValue(option, value, expected) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`Invalid value "${value}" for ${option}. It must be ${expected}.`);
}
const RESPOND = "respond";
const AGENT_RUN = "agent-run";
const AGENT_RUN_DEFAULTS = {
    transcripts: "claude-code-action's execution file",
    config: "none",
    "fail-on": "high",
};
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
    sessions: ["agents", "tmux-socket", "opencode", "opencode-password", "transcripts"],
    loops: ["loops"],
    cells: ["cells"],
};
const RESPOND_INPUTS = ["opencode", "opencode-password", "webhook-url", "heartbeat-url"];
function inputsOf(step) {
    const all = Object.keys(OPTIONS).filter((name) => "action" in OPTIONS[name]);
    if (step === "whole")
        return all;
    if (step === AGENT_RUN)
        return all.filter((name) => name in AGENT_RUN_DEFAULTS);
    const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
    return all.filter((name) => ["token", "job-token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}
const OUTPUTS = {
    "report-path": "The path of the JSON report",
    "finding-count": "How many findings are not silenced",
    "critical-count": "How many of them are CRITICAL",
    "high-count": "How many of them are HIGH",
    "worst-severity": "The highest severity among them: critical, high, medium, low or none",
};


/***/ }),

/***/ 53446:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LOOP_ACTIONS)
/* harmony export */ });
const LOOP_ACTIONS = ["pause", "resume", "handoff", "stop"];


/***/ })

};
