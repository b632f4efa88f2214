export const id = 253;
export const ids = [253];
export const modules = {

/***/ 94927:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   n$: () => (/* binding */ moment)
/* harmony export */ });
// Agents' formats change between releases, so a field of the wrong type reads as absent and spoils nothing around it.
function isFields(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
    return isFields(value) ? value : {};
}
function records(value) {
    return Array.isArray(value) ? value.filter(isFields) : [];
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

/***/ 74082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ cleanApiUrl),
/* harmony export */   aW: () => (/* binding */ siteByShape),
/* harmony export */   fA: () => (/* binding */ adapterFor),
/* harmony export */   it: () => (/* binding */ siteOfApiUrl),
/* harmony export */   l9: () => (/* binding */ isForgejo),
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
/** Gitea lacks Forgejo's own routes, which at most ask to sign in. */
async function isForgejo({ apiUrl }, send) {
    return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}
async function adapterFor({ kind }) {
    return kind === "github" ? (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(293), __webpack_require__.e(610)]).then(__webpack_require__.bind(__webpack_require__, 66610))).github : (await Promise.all(/* import() */[__webpack_require__.e(306), __webpack_require__.e(533)]).then(__webpack_require__.bind(__webpack_require__, 28533))).gitea;
}


/***/ }),

/***/ 82612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
    // Logs and artifacts come from a store that never saw the token, so its refusal is not about the token.
    if (reply.via && reply.status >= 400) {
        const cure = "If that is not where it keeps logs and artifacts, use the current api-url.";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefusedError */ .fk(reply.status, `${purpose.host} redirected to ${reply.via}, which answered ${reply.status}. ${cure}`);
    }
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

/***/ 67253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ng: () => (/* binding */ connect),
  mS: () => (/* binding */ fileLayer),
  iO: () => (/* binding */ givenLayers),
  K9: () => (/* binding */ readLocalConfig),
  d2: () => (/* binding */ readerFor)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 46 modules
var registry = __webpack_require__(6473);
// EXTERNAL MODULE: ./build/config/load.js + 1 modules
var load = __webpack_require__(50746);
// EXTERNAL MODULE: ./build/config/schema.js + 4 modules
var schema = __webpack_require__(23048);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/respond/comments.js
var comments = __webpack_require__(17078);
// EXTERNAL MODULE: ./build/respond/desk.js + 2 modules
var respond_desk = __webpack_require__(78953);
// EXTERNAL MODULE: ./build/adapters/host/paths.js
var host_paths = __webpack_require__(82612);
;// CONCATENATED MODULE: ./build/main/sources/cells.js

async function openCells({ options, env, cwd, inJob }) {
    if (options.cells === undefined)
        return undefined;
    const [{ readCellsFile }, { localMachine }, { cellHost }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__, 71278)),
        Promise.all(/* import() */[__webpack_require__.e(489), __webpack_require__.e(319), __webpack_require__.e(891)]).then(__webpack_require__.bind(__webpack_require__, 77319)),
        Promise.all(/* import() */[__webpack_require__.e(802), __webpack_require__.e(370)]).then(__webpack_require__.bind(__webpack_require__, 14802)),
    ]);
    const cells = await readCellsFile((0,host_paths/* absolutePath */.H)(options.cells, cwd, env.HOME), env);
    const echo = (line) => process.stderr.write(line);
    return cellHost(cells, localMachine(env, inJob, echo));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/config/accounts.js
var accounts = __webpack_require__(30403);
// EXTERNAL MODULE: ./build/model/tickets.js
var model_tickets = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/respond/apply.js
var apply = __webpack_require__(67430);
// EXTERNAL MODULE: ./build/respond/ids.js
var ids = __webpack_require__(75876);
;// CONCATENATED MODULE: ./build/respond/fixes.js







/** When each issue was last written to, by its number. */
const memorySchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()).catch({});
const ONCE_A_DAY = "It has had its one correction of the day.";
function describe(fix) {
    if (fix.kind === "dependency-links")
        return `Link it to its Epic, issue ${fix.parent}.`;
    return fix.remove.length > 0 ? `Replace ${(0,words/* listOf */.c3)(fix.remove)} with ${fix.add.name}.` : `Add ${fix.add.name}.`;
}
/** The timeline remembers when state does not, so the watchdog never fights someone who undid its work. */
async function lastMade(fix, tracker, config) {
    const [additions, self] = await Promise.all([tracker.tickets.additions(fix.issue), tracker.self()]);
    return additions.findLast(({ by, label, issue }) => {
        const same = fix.kind === "state-labels" ? label === fix.add.name : issue === fix.parent;
        return same && (0,accounts/* isTrustedAuthor */.X)(by, self, config);
    })?.at;
}
/** Reads again what the audit went by, and says why not to write, if there is a reason. */
async function objection(fix, { tickets }) {
    if (fix.kind === "dependency-links") {
        const [parent, links] = await Promise.all([tickets.ticket(fix.parent), tickets.ticketLinks(fix.issue)]);
        if (!parent?.open)
            return "Its Epic is no longer open.";
        if (links.some(({ number }) => number === fix.parent))
            return "It is linked already.";
    }
    const ticket = await tickets.ticket(fix.issue);
    return ticket && (0,model_tickets/* revisionOf */.DT)(ticket) === fix.revision ? undefined : "It has changed since it was read.";
}
/** Most urgent first. A finding that is turned off, silenced or acknowledged is left as it is. */
function wanted({ fixes, tracked }) {
    const offered = new Map(fixes.map((fix) => [(0,ids/* findingId */.zK)(fix.type, String(fix.issue)), fix]));
    return tracked.flatMap(({ finding: { id }, handling }) => {
        const fix = offered.get(id);
        return fix && handling !== "silenced" && handling !== "acknowledged" ? [[id, fix]] : [];
    });
}
async function correct(tracker, aftermath) {
    const { config, writing, picture: { at: now }, } = aftermath;
    const remembered = Object.entries(memorySchema.parse(aftermath.memory));
    const written = new Map(remembered.filter(([, at]) => now - at < time/* DAY */.d_ && !(0,time/* inFuture */.Vi)(at, now)));
    const write = async (fix) => {
        const made = await lastMade(fix, tracker, config);
        if (made !== undefined && now - made < time/* DAY */.d_)
            written.set(String(fix.issue), made);
        const reason = written.has(String(fix.issue)) ? ONCE_A_DAY : await objection(fix, tracker);
        if (reason)
            return { status: "skipped", reason };
        if (fix.kind === "state-labels")
            await tracker.tickets.swapLabels(fix.issue, fix.add, fix.remove);
        else
            await tracker.tickets.addDependency(fix.parent, fix.issue);
        written.set(String(fix.issue), now);
        return {};
    };
    const responses = [];
    let left = config.caps.fixes;
    for (const [id, fix] of wanted(aftermath)) {
        const kind = fix.kind === "state-labels" ? "fix-labels" : "fix-link";
        const base = { kind, target: `#${fix.issue}`, findings: [id], reason: describe(fix) };
        if (written.has(String(fix.issue))) {
            responses.push({ ...base, status: "skipped", reason: ONCE_A_DAY });
        }
        else if (left-- <= 0) {
            const reason = `Over the cap of ${config.caps.fixes} fixes a cycle. It follows in a later one.`;
            responses.push({ ...base, status: "capped", reason });
        }
        else {
            responses.push(writing ? await (0,apply/* respondWith */.aX)(base, () => write(fix)) : { ...base, status: "planned" });
        }
    }
    return { responses, memory: Object.fromEntries(written) };
}
/** `tracker` is the watched repository's. */
function fixing(tracker) {
    return { id: "fixes", run: (aftermath) => correct(tracker, aftermath) };
}

;// CONCATENATED MODULE: ./build/main/sources/follow-ups.js

/** In the order they run. `tracker` is the watched repository's, if that can be reached. */
async function openFollowUps(_wiring, tracker) {
    return tracker ? [fixing(tracker)] : [];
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
        const { OpenCodeReader } = await Promise.all(/* import() */[__webpack_require__.e(912), __webpack_require__.e(922)]).then(__webpack_require__.bind(__webpack_require__, 61922));
        readers.opencode = new OpenCodeReader(client);
    }
    const paths = wiring.options.transcripts.map((path) => (0,host_paths/* absolutePath */.H)(path, wiring.cwd, wiring.env.HOME));
    if (paths.length > 0) {
        const { TranscriptReader } = await Promise.all(/* import() */[__webpack_require__.e(912), __webpack_require__.e(122)]).then(__webpack_require__.bind(__webpack_require__, 62122));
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
async function openSources(wiring, tracker) {
    return {
        cells: await usable(openCells(wiring)),
        loops: await usable((0,loops/* openLoops */.i)(wiring)),
        sessions: await usable(openSessions(wiring)),
        followUps: await openFollowUps(wiring, tracker),
        outlets: await openOutlets(wiring),
    };
}

;// CONCATENATED MODULE: ./build/main/setup.js










const UNWATCHED = new model_errors/* NotApplicable */.bQ("No repository is watched. Name one with repository.");
const setup_schema = (0,schema/* configSchema */.Q)(registry/* AUDITS */.t);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,promises_.readFile)(path) };
    }
    catch (error) {
        throw new model_errors/* UsageError */.eb(`Could not read the config file ${path} (${error.code ?? (0,model_errors/* messageOf */.bD)(error)}). Check the path.`);
    }
}
function fileLayer(file) {
    return file ? (0,load.parseLayer)(setup_schema, file.path, file.content) : {};
}
/** What the flags or inputs lay over the file. */
function givenLayers({ config, preset }) {
    return [config === undefined ? {} : (0,load.parseLayer)(setup_schema, "config", config), preset ? { preset } : {}];
}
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
        tracker,
        public: (0,model_errors/* failed */.gz)(filedIn) || filedIn.public,
    };
}
/** A config that is wrong ends the run. One that cannot be fetched leaves the forge unusable, as its silences are unknown. */
async function connect({ repository, given, readFileLayer }, around) {
    const { options, redact, requests, transport } = around;
    const watch = {
        repository: repository && !repository.filesOnly ? repository.target.repository : "",
        scope: options.scope,
    };
    const file = await (0,model_errors/* attempt */.CD)(readFileLayer());
    if (file instanceof model_errors/* UsageError */.eb)
        throw file;
    const config = (0,load/* resolveConfig */.p)(setup_schema, (0,model_errors/* failed */.gz)(file) ? given : [file, ...given]);
    const wiring = { ...around, watch, config };
    const { tracker, ...reached } = (0,model_errors/* failed */.gz)(file)
        ? { forge: file, public: true }
        : repository
            ? await reachForge(repository, wiring)
            : { forge: UNWATCHED };
    return {
        ...reached,
        ...(await openSources(wiring, tracker)),
        watch,
        config,
        registry: registry/* AUDITS */.t,
        only: options.only,
        redact,
        requests: () => ({ ...requests, forge: requests.forge + transport.requests }),
    };
}


/***/ }),

/***/ 28042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ loopsAt),
/* harmony export */   i: () => (/* binding */ openLoops)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _adapters_host_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82612);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);



async function loopsAt({ options, env, cwd, redact, inJob, discovering }) {
    const { loopReader, readLoops } = await Promise.all(/* import() */[__webpack_require__.e(354), __webpack_require__.e(662)]).then(__webpack_require__.bind(__webpack_require__, 29662));
    const { requireLoopPath } = await __webpack_require__.e(/* import() */ 354).then(__webpack_require__.bind(__webpack_require__, 46354));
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
    try {
        source.paths.forEach(requireLoopPath);
    }
    catch (error) {
        // A folder that has gone from the host must not end a job that also watches other things.
        throw inJob ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)) : error;
    }
    const control = {
        async carryOut(order) {
            const { carryOut } = await Promise.all(/* import() */[__webpack_require__.e(354), __webpack_require__.e(907)]).then(__webpack_require__.bind(__webpack_require__, 92907));
            return carryOut(order, { read: async (loop) => (await readLoops([loop], source))[0], redact, now: Date.now });
        },
    };
    return { reader: loopReader(source), control };
}
async function openLoops(wiring) {
    return wiring.options.loops.length > 0 ? loopsAt(wiring) : undefined;
}


/***/ })

};
