export const id = 325;
export const ids = [325,73];
export const modules = {

/***/ 13073:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  exitCodeOf: () => (/* binding */ exitCodeOf),
  namesSource: () => (/* binding */ namesSource),
  parseCheckFlags: () => (/* binding */ parseCheckFlags),
  runCheck: () => (/* binding */ runCheck),
  withCycleSetup: () => (/* binding */ withCycleSetup)
});

// EXTERNAL MODULE: ./build/adapters/agents/json-access.js
var json_access = __webpack_require__(79299);
;// CONCATENATED MODULE: ./build/adapters/agents/past-reader.js

function readerAsOf(reader, until) {
    return {
        async read(cursors, since, subscriptions, _until, pricing) {
            const isAhead = (key) => ((0,json_access/* asNumber */.i)((0,json_access/* asObject */.eB)(cursors[key]?.digest).activeAt) ?? until) > until;
            const ahead = Object.entries(cursors).filter(([key]) => isAhead(key));
            const restorers = subscriptions.flatMap(({ offsets }) => ahead.map(([key]) => {
                const offset = offsets.get(key);
                offsets.delete(key);
                return () => (offset === undefined ? offsets.delete(key) : offsets.set(key, offset));
            }));
            const usable = Object.fromEntries(Object.entries(cursors).filter(([key]) => !isAhead(key)));
            const reading = await reader.read(usable, since, subscriptions, until, pricing).finally(() => {
                for (const restore of restorers)
                    restore();
            });
            return { ...reading, cursors: { ...reading.cursors, ...Object.fromEntries(ahead) } };
        },
    };
}

// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/http/network.js
var network = __webpack_require__(53744);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var http_transport = __webpack_require__(22520);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 52 modules
var cycle = __webpack_require__(9637);
// EXTERNAL MODULE: ./build/model/config-origin.js
var config_origin = __webpack_require__(4493);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
// EXTERNAL MODULE: ./build/report/config.js
var config = __webpack_require__(84485);
// EXTERNAL MODULE: ./build/state/file-store.js
var file_store = __webpack_require__(55290);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var text_redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/connect-forge.js
var connect_forge = __webpack_require__(82600);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
// EXTERNAL MODULE: ./build/main/options.js
var main_options = __webpack_require__(94702);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/test-notification.js
var test_notification = __webpack_require__(2004);
// EXTERNAL MODULE: ./build/main/wiring.js + 22 modules
var wiring = __webpack_require__(58437);
// EXTERNAL MODULE: ./build/main/cli/checkout.js
var cli_checkout = __webpack_require__(12225);
// EXTERNAL MODULE: ./build/main/cli/locate-forge.js
var locate_forge = __webpack_require__(381);
// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
// EXTERNAL MODULE: ./build/main/cli/terminal.js
var cli_terminal = __webpack_require__(77845);
;// CONCATENATED MODULE: ./build/main/cli/check.js
























const SOURCE_OPTIONS = ["repository", "agents", "transcripts", "opencode", "loops", "cells"];
function watchedCheckout(options, terminal) {
    const { repositories, issuesRepository } = options;
    const checkout = (0,cli_checkout/* checkoutAround */.a)(terminal, !namesSource(options));
    const holder = (repositories.length > 1 && issuesRepository) || repositories[0];
    return !holder || (0,repository_name/* isSameRepository */.v)(holder, checkout?.remote?.repository ?? "") ? checkout : undefined;
}
function namesSource(options) {
    return (0,main_options/* namesHostSource */.oL)(options) || options.repositories.length > 0;
}
async function openRepositories(options, checkout, terminal, transport) {
    const { repositories, issuesRepository, apiUrl } = options;
    const usesRemote = !namesSource(options) || (apiUrl && !issuesRepository);
    const remote = usesRemote ? checkout?.remote?.repository : undefined;
    const names = repositories.length === 0 && remote ? [remote] : repositories;
    const homeName = issuesRepository ?? names[0];
    if (!homeName)
        return {};
    const around = checkout ?? (names.length > 1 ? (0,cli_checkout/* checkoutAround */.a)(terminal, false) : undefined);
    const isListed = names.some((name) => (0,repository_name/* isSameRepository */.v)(name, around?.remote?.repository ?? ""));
    const site = await (0,locate_forge/* locateForge */.M)(apiUrl, isListed ? around : checkout, terminal, transport.forAudits);
    const open = (repository) => (0,connect_forge/* openRepository */.h_)({ ...site, repository }, transport);
    const watched = await Promise.all(names.map(open));
    const home = watched.find(({ target }) => (0,repository_name/* isSameRepository */.v)(target.repository, homeName)) ?? (await open(homeName));
    return { watched, home, configHolder: watched.length === 1 ? watched[0] : home };
}
async function connectSources(options, checkout, terminal, transport, { store, apply, now }) {
    const { env, cwd } = terminal;
    const overrides = await (0,load_config/* optionLayers */.O$)(options);
    const localConfig = await (0,load_config/* readConfigOnDisk */.HU)(options, checkout, cwd);
    const discovering = !namesSource(options);
    const opened = await openRepositories(options, checkout, terminal, transport);
    const readConfig = async () => localConfig ?? (0,load_config/* readForgeConfig */.e5)(opened.configHolder?.reader);
    const checkoutFolder = checkout?.folder;
    return (0,wiring/* connect */.N)({ ...opened, overrides, readConfig, checkoutFolder, apply, now, openStore: async () => store }, {
        options: discovering ? { ...options, loops: [cwd] } : options,
        secrets: (0,secrets/* secretsIn */.VY)(env),
        redact: (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(env)),
        env,
        cwd,
        transport,
        inJob: env.GITHUB_ACTIONS === "true",
        discovering,
    });
}
function parseCheckFlags(flags) {
    for (const [name, value] of Object.entries(flags)) {
        if (name !== "config" && typeof value === "string" && value.trim() === "")
            throw new errors/* UsageError */.eb(`--${name} is empty. Give it a value, or leave it out.`);
    }
    return (0,main_options/* parseOptions */.Ac)((name) => flags[name]?.toString(), option_table/* flagName */.GI);
}
function exitCodeOf(outcome, failOn) {
    const { findings, audits, responses, configTrust } = outcome;
    if ((0,config_origin/* isConfigInvalid */.q)(configTrust))
        return exit_codes/* EXIT_CODE */.F3.usage;
    if ((0,exit_codes/* failingFindings */.v9)(findings, failOn).length > 0)
        return exit_codes/* EXIT_CODE */.F3.findings;
    const incomplete = audits.some(({ status }) => status === "unknown") || responses.some(({ status }) => status === "failed");
    return incomplete ? exit_codes/* EXIT_CODE */.F3.incomplete : exit_codes/* EXIT_CODE */.F3.fine;
}
function withSessionsAsOf(setup, until) {
    const { sessions } = setup;
    return !sessions || (0,errors/* isError */.bJ)(sessions) ? setup : { ...setup, sessions: readerAsOf(sessions, until) };
}
async function withCycleSetup(options, terminal, run, runWith) {
    const { now, apply = false, ignoresCheckout, isQuiet } = run;
    const store = options.stateFile === undefined ? undefined : (0,file_store/* fileStore */.o)((0,files/* absolutePath */.Hi)(options.stateFile, terminal.cwd));
    const checkout = ignoresCheckout ? undefined : watchedCheckout(options, terminal);
    const transport = new http_transport/* Transport */.oK(terminal.fetch ?? network/* networkFetch */.b);
    const progress = isQuiet ? undefined : (0,output/* startProgress */.ot)(terminal, () => transport.requests);
    const onAudit = (id) => progress?.show(`Checking ${id}`);
    return connectSources(options, checkout, terminal, transport, { store, apply, now })
        .then((connected) => (run.hidesLaterEvents ? withSessionsAsOf(connected, now) : connected))
        .then((connected) => runWith({ ...connected, store, apply, save: true, now, onAudit }))
        .finally(progress?.end);
}
function runCheck(options, terminal, run) {
    return withCycleSetup(options, terminal, run, cycle/* runCycle */.OM);
}
async function testNotification(options, terminal, now) {
    const url = (0,test_notification/* requireWebhookUrl */.E)((0,secrets/* secretsIn */.VY)(terminal.env).webhookUrl, "WATCHDOG_WEBHOOK_URL");
    const checkout = watchedCheckout(options, terminal);
    const transport = new http_transport/* Transport */.oK(terminal.fetch ?? network/* networkFetch */.b);
    const overrides = await (0,load_config/* optionLayers */.O$)(options);
    const readFromForge = async () => (0,load_config/* readForgeConfig */.e5)((await openRepositories(options, checkout, terminal, transport)).configHolder?.reader);
    const reading = (await (0,load_config/* readConfigOnDisk */.HU)(options, checkout, terminal.cwd)) ?? (await (0,errors/* attempt */.CD)(readFromForge()));
    const trouble = (0,errors/* isError */.bJ)(reading) ? reading.message : reading.problem;
    const config = (0,load_config/* configOf */.W1)([(0,errors/* isError */.bJ)(reading) ? {} : reading.layer, ...overrides]);
    const { repositories, scope } = options;
    const [first = checkout?.remote?.repository ?? "", second] = repositories;
    const watch = second ? { repository: "", repositories, scope } : { repository: first, scope };
    const { lines, failure } = await (0,test_notification/* sendTestNotification */.y)(url, { watch, config, now }, transport);
    const redact = (0,text_redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(terminal.env));
    const notes = trouble ? [`Note: the config could not be used, so a cycle may use another format. ${trouble}`] : [];
    for (const line of [...lines, ...notes])
        terminal.out(`${(0,text_escape/* plainLine */.h0)(redact(line))}\n`);
    if (failure)
        throw new errors/* WatchdogError */.Mb(failure);
    return exit_codes/* EXIT_CODE */.F3.fine;
}
async function check(flags, terminal) {
    const options = parseCheckFlags(flags);
    const format = (0,output/* parseFormat */.Xc)(flags);
    if (flags["test-notification"])
        return testNotification(options, terminal, (0,cli_terminal/* nowOf */.I)(flags, terminal));
    const outcome = await runCheck(options, terminal, {
        now: (0,cli_terminal/* nowOf */.I)(flags, terminal),
        hidesLaterEvents: flags.now !== undefined,
        apply: flags.apply === true,
    });
    if (!namesSource(options) && !outcome.repository && outcome.loops.length === 0)
        throw new errors/* UsageError */.eb(`There is nothing to watch. Run this in a checkout that has a remote, or use one of ${SOURCE_OPTIONS.map(option_table/* flagName */.GI).join(", ")}.`);
    (0,output/* printOutcome */.is)(outcome, format, terminal);
    for (const line of (0,config/* configProblems */.rg)(outcome))
        terminal.err(`agent-watchdog: ${(0,text_escape/* plainLine */.h0)(line)}\n`);
    return exitCodeOf(outcome, options.failOn ?? "high");
}


/***/ }),

/***/ 12225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ checkoutAround)
/* harmony export */ });
/* harmony import */ var _adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82144);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);



const warned = new WeakSet();
function checkoutAround(terminal, isNeeded) {
    try {
        return (0,_adapters_host_git_js__WEBPACK_IMPORTED_MODULE_0__/* .findCheckout */ .I8)(terminal.cwd);
    }
    catch (error) {
        if (isNeeded || !(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(error))
            throw error;
        if (!warned.has(terminal))
            terminal.err(`agent-watchdog: The checkout and its config are not used. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(error.message)}\n`);
        warned.add(terminal);
        return undefined;
    }
}


/***/ }),

/***/ 83325:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diff: () => (/* binding */ diff)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/adapters/host/git-diff.js







const DIFF_FLAGS = "--no-ext-diff --no-textconv --no-color --no-relative --ignore-submodules --find-renames --unified=3 --src-prefix=a/ --dst-prefix=b/";
function emptyTree(folder) {
    return (0,git/* tryGit */.Ii)(folder, "hash-object", "-t", "tree", "--stdin") ?? "";
}
function defaultRange(folder) {
    if (!(0,git/* tryGit */.Ii)(folder, "rev-parse", "--verify", "HEAD"))
        return { folder, base: emptyTree(folder) };
    const branch = (0,git/* remoteDefaultBranch */.Ki)(folder);
    const refs = [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`, "refs/remotes/origin/master"];
    const ref = refs.find((one) => (0,git/* tryGit */.Ii)(folder, "rev-parse", "--verify", one));
    const base = ref && (0,git/* tryGit */.Ii)(folder, "merge-base", ref, "HEAD");
    if (base)
        return { folder, base };
    throw new errors/* UsageError */.eb(`This checkout has no commit in common with ${branch}. Fetch that branch with its history, or give a range.`);
}
function parseRange(folder, text) {
    const revisions = text.startsWith("-") ? undefined : (0,git/* tryGit */.Ii)(folder, "rev-parse", text, "--")?.split("\n");
    const [first] = revisions ?? [];
    if (!first || !/^[\da-f]+$/.test(first))
        return undefined;
    const excluded = revisions?.find((one) => one.startsWith("^"))?.slice(1);
    const forkOf = (start, end) => (0,git/* tryGit */.Ii)(folder, "merge-base", start, end) ?? start;
    if (excluded)
        return { folder, base: forkOf(excluded, first), head: first };
    if (text.endsWith("^!"))
        return { folder, base: emptyTree(folder), head: first };
    if (!text.includes("..."))
        return { folder, base: forkOf(first, "HEAD") };
    throw new errors/* UsageError */.eb(`The two ends of ${text} have no commit in common. Fetch their history, or use two dots.`);
}
function withoutFilters(folder) {
    const keys = (0,git/* tryGit */.Ii)(folder, "config", "--name-only", "--get-regexp", "^filter\\.")?.split("\n") ?? [];
    const filters = (0,collections/* unique */.Am)(keys.map((key) => key.slice(0, key.lastIndexOf("."))));
    return filters.flatMap((name) => ["clean=", "process=", "required=false"].flatMap((end) => ["-c", `${name}.${end}`]));
}
function gitOutput(folder, args) {
    const { status, stdout, stderr, error } = (0,git/* spawnGit */.Iz)(folder, ["-c", "core.hooksPath=/dev/null", ...args]);
    if (status === 0)
        return stdout;
    if (stdout?.length >= limits/* LIMITS */.b1.replyBytes / 2)
        throw new errors/* WatchdogError */.Mb(`The diff is over ${limits/* LIMITS */.b1.replyBytes / limits/* MIB */.D6} MiB. Give a smaller range.`);
    throw new errors/* WatchdogError */.Mb(`git could not show the change: ${error?.message ?? stderr.trim()}`);
}
function diffOf({ folder, base, head }, asText = []) {
    const command = [...withoutFilters(folder), "diff", ...DIFF_FLAGS.split(" ")];
    const show = (flags, paths) => gitOutput(folder, [...command, ...flags, base, ...(head ? [head] : []), "--", ...paths]);
    if (asText.length === 0)
        return show([], []);
    const pathsWith = (magic) => asText.map((path) => `:(${magic})${path}`);
    return show([], pathsWith("exclude,literal")) + show(["--text"], pathsWith("literal"));
}
function readInTree(folder, path, maxBytes) {
    const file = (0,external_node_path_.join)(folder, path);
    const content = (0,errors/* ignoreErrors */.yO)(() => ((0,external_node_fs_.lstatSync)(file).isFile() ? (0,files/* readBoundedFile */.Mv)(file, maxBytes) : undefined));
    return Buffer.isBuffer(content) ? content : undefined;
}
function untrackedDiffOf({ folder }, isWanted) {
    const paths = gitOutput(folder, ["ls-files", "--others", "--exclude-standard", "-z"]).split("\0").filter(isWanted);
    const sections = paths.map((path) => {
        const content = readInTree(folder, path, limits/* LIMITS */.b1.replyBytes);
        if (!content?.length)
            return "";
        const lines = content.toString().replace(/\n$/, "").split("\n");
        const [before, after] = [JSON.stringify(`a/${path}`), JSON.stringify(`b/${path}`)];
        const header = `diff --git ${before} ${after}\n--- /dev/null\n+++ ${after}\n@@ -0,0 +1,${lines.length} @@\n`;
        return header + lines.map((line) => `+${line}\n`).join("");
    });
    return sections.join("");
}
function fileAt(folder, commit, paths) {
    for (const path of paths) {
        const blob = commit && (0,git/* spawnGit */.Iz)(folder, ["cat-file", "blob", `${commit}:${path}`], "latin1");
        const content = blob
            ? blob.status === 0 && Buffer.from(blob.stdout, "latin1")
            : readInTree(folder, path, limits/* LIMITS */.b1.replyBytes);
        if (content)
            return { path, content };
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/analysis/changes/review.js + 28 modules
var changes_review = __webpack_require__(42927);
// EXTERNAL MODULE: ./build/analysis/changes/unified-diff.js
var unified_diff = __webpack_require__(98775);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/registry.js + 88 modules
var registry = __webpack_require__(44505);
// EXTERNAL MODULE: ./build/audits/repository/change-review/own-config.js
var own_config = __webpack_require__(49781);
// EXTERNAL MODULE: ./build/audits/repository/change-review/rules.js
var rules = __webpack_require__(68833);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/config/weakenings.js
var weakenings = __webpack_require__(35589);
// EXTERNAL MODULE: ./build/cycle/cycle.js + 52 modules
var cycle = __webpack_require__(9637);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/report/headline.js
var headline = __webpack_require__(2251);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
;// CONCATENATED MODULE: ./build/report/change.js






function renderChange(outcome, useColor) {
    const { findings, audits, notes } = outcome;
    const colors = picocolors.createColors(useColor);
    const { icon, text } = (0,headline/* headlineOf */.gD)(outcome);
    const inColor = findings.some(parts/* needsPerson */.z6) ? colors.red : icon === "✅" ? colors.green : colors.yellow;
    const block = ({ severity, rule, type, status, evidence }) => {
        const title = `${colors[terminal/* SEVERITY_COLORS */.r[severity]](severity.toUpperCase())} ${rule.title}`;
        return [
            `${colors.bold(title)} ${colors.dim(`[${type}]${status === "silenced" ? " (silenced)" : ""}`)}`,
            ...evidence.map((one) => `  - ${(0,text_escape/* plainLine */.h0)(one.text)}`),
            ...(evidence.length < limits/* LIMITS */.b1.evidence ? [] : [`  At most ${limits/* LIMITS */.b1.evidence} of one kind are listed.`]),
            `  ${colors.cyan("Remedy:")} ${rule.remedy}`,
        ].join("\n");
    };
    const gaps = [...(0,headline/* omissionsOf */.g1)(audits), ...(0,headline/* skipsOf */.en)(audits)].map(({ reason }) => `Not checked: ${reason}`);
    const remarks = [...gaps, ...notes.map((note) => `Note: ${note}`)].map(text_escape/* plainLine */.h0);
    return `${(0,parts/* paragraphs */.qN)(colors.bold(inColor(text)), ...findings.map(block), remarks.join("\n"))}\n`;
}

// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __webpack_require__(33517);
// EXTERNAL MODULE: ./build/main/load-config.js + 1 modules
var load_config = __webpack_require__(42513);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
// EXTERNAL MODULE: ./build/main/cli/check.js + 1 modules
var check = __webpack_require__(13073);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/text/decode.js
var decode = __webpack_require__(75174);
// EXTERNAL MODULE: ./build/main/cli/checkout.js
var checkout = __webpack_require__(12225);
;// CONCATENATED MODULE: ./build/main/cli/diff-source.js










function isWanted(path) {
    return (0,changes_review/* isJudged */.sL)(path) || config_layers/* CONFIG_PATHS */.iE.includes(path);
}
function readRange(name, range) {
    const usual = diffOf(range);
    const hidden = (0,unified_diff/* readDiff */.i)(usual).unread.flatMap(({ path }) => (path && isWanted(path) ? path : []));
    const tracked = hidden.length > 0 ? diffOf(range, hidden) : usual;
    return { name, text: tracked + (range.head ? "" : untrackedDiffOf(range, isWanted)), range, judgedAt: range };
}
async function readFile(path) {
    try {
        return await (0,consumers_.buffer)((0,external_node_fs_.createReadStream)(path, { end: 4 * changes_review/* MAX_DIFF_LENGTH */.EU }));
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Could not read the diff ${path} (${(0,files/* causeOf */.rl)(error)}). Give a file or a git range.`);
    }
}
async function readChange(target, terminal) {
    const { cwd, input } = terminal;
    if (target?.trim() === "")
        throw new errors/* UsageError */.eb("The range or file is empty. Give one, or leave it out.");
    const folder = (0,checkout/* checkoutAround */.a)(terminal, target === undefined)?.folder;
    if (target === undefined) {
        if (folder)
            return readRange("working tree", defaultRange(folder));
        throw new errors/* UsageError */.eb("This is not a git checkout. Run this in one, or give a diff as a file, or as - to read it in.");
    }
    const path = (0,files/* absolutePath */.Hi)(target, cwd);
    const range = folder && target !== "-" ? parseRange(folder, target) : undefined;
    if (range)
        return readRange(target, range);
    if (target !== "-" && !(0,external_node_fs_.existsSync)(path))
        throw new errors/* UsageError */.eb(`${target} is neither a file nor a range that git knows here. Check the path, or fetch the commits.`);
    const bytes = target === "-" ? await input?.() : await readFile(path);
    const judgedAt = folder ? (0,errors/* ignoreErrors */.yO)(() => defaultRange(folder)) : undefined;
    return { name: target === "-" ? "standard input" : target, text: (0,decode/* decodeBytes */.y)(bytes ?? new Uint8Array()), judgedAt };
}

// EXTERNAL MODULE: ./build/main/cli/output.js
var output = __webpack_require__(38432);
;// CONCATENATED MODULE: ./build/main/cli/diff.js





















const AUDIT_ID = "change-review";
const CURES = {
    truncated: "Save it again whole, or give a git range.",
    binary: "Look at the file yourself.",
    "too large": "Give a smaller range.",
    "not a diff": "Make one with git diff or diff -u.",
};
async function configAt({ folder }, commit) {
    return (0,load_config/* configOf */.W1)([await (0,load_config/* fileLayer */.mS)(fileAt(folder, commit, config_layers/* CONFIG_PATHS */.iE))], (0,git/* findCheckout */.I8)(folder)?.remote?.repository);
}
async function findWeakenedConfig({ range, text }, before, now) {
    const isConfig = ({ path, oldPath }) => [path, oldPath].some((one) => config_layers/* CONFIG_PATHS */.iE.includes(one));
    const file = (0,unified_diff/* readDiff */.i)(text).files.findLast(isConfig);
    const after = range && file && (await (0,errors/* attempt */.CD)(configAt(range, range.head)));
    if (!range || !file || !after || (0,errors/* isError */.bJ)(after))
        return [];
    const severityOf = (type) => (0,registry/* catalogueOf */.vq)(registry/* AUDITS */.ty).get(type)?.severity;
    const repository = (0,git/* findCheckout */.I8)(range.folder)?.remote?.repository;
    return (0,own_config/* configProblemsOf */._)((0,weakenings/* weakenings */.r)(before, after, { now, repository, severityOf }), file);
}
function uncheckedParts({ unread, paths }, { range }) {
    const config = range ? undefined : paths.find((path) => config_layers/* CONFIG_PATHS */.iE.includes(path));
    return [
        ...unread.map((part) => (0,audit/* notRead */.Qk)({ message: `${(0,rules/* describeUnread */.Fn)(part)}. ${CURES[part.reason]}` })),
        config ? (0,audit/* notChecked */.lb)(`The diff shows only part of ${config}. To judge it, give a git range.`) : undefined,
    ];
}
function auditOf(results, nothingChecked) {
    return {
        id: AUDIT_ID,
        description: "",
        settings: schemas/* unknown */.L5J(),
        memory: schemas/* null */.chJ(),
        rules: rules/* changeRules */.gB,
        gather: async () => undefined,
        judge: () => ({ ...(0,audit/* toJudgement */.L)(results, null), nothingChecked }),
    };
}
async function judge(change, terminal) {
    const now = (terminal.now ?? Date.now)();
    const review = (0,changes_review/* reviewChange */.rl)(change.text);
    if (review.unread[0]?.reason === "not a diff")
        throw new errors/* UsageError */.eb(`There is no unified diff in ${change.name}. ${CURES["not a diff"]}`);
    const baseConfig = change.judgedAt && (await (0,errors/* attempt */.CD)(configAt(change.judgedAt, change.judgedAt.base)));
    const config = baseConfig && !(0,errors/* isError */.bJ)(baseConfig) ? baseConfig : (0,load_config/* configOf */.W1)([]);
    const problems = [...review.problems, ...(await findWeakenedConfig(change, config, now))];
    const subject = { kind: "branch", id: change.name };
    const results = [...(0,rules/* toObservations */.v0)(problems, subject), ...uncheckedParts(review, change)];
    const outcome = await (0,cycle/* runCycle */.OM)({
        watch: { repository: "", scope: "default" },
        config: { ...config, "expect-scopes": (0,load_config/* configOf */.W1)([])["expect-scopes"] },
        registry: [auditOf(results, review.unread.length > 0)],
        forge: new errors/* NotApplicable */.bQ("No repository is watched."),
        notes: (0,errors/* isError */.bJ)(baseConfig) ? [`The base's config is invalid, so the defaults are used. ${baseConfig.message}`] : [],
        apply: false,
        save: false,
        now,
        redact: (0,redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(terminal.env)),
        requests: () => ({ forge: 0, opencode: 0 }),
    });
    const findings = outcome.findings.map((one) => (one.status === "waiting" ? { ...one, status: "due" } : one));
    return { ...outcome, findings };
}
async function diff(target, flags, terminal) {
    const { failOn = "medium" } = (0,check.parseCheckFlags)(flags);
    const format = (0,output/* parseFormat */.Xc)(flags);
    const outcome = await judge(await readChange(target, terminal), terminal);
    if (format === "text")
        terminal.out(renderChange(outcome, (0,output/* wantsColor */.zK)(terminal)));
    else
        (0,output/* printOutcome */.is)(outcome, format, terminal);
    const exitCode = (0,check.exitCodeOf)(outcome, failOn);
    const isIncomplete = outcome.audits.some(({ unchecked }) => unchecked.some(({ failed }) => failed));
    return exitCode === exit_codes/* EXIT_CODE */.F3.fine && isIncomplete ? exit_codes/* EXIT_CODE */.F3.incomplete : exitCode;
}


/***/ }),

/***/ 381:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77806);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromApiUrl */ .kZ)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSiteFromWebRoot */ .xW)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteFromApiRoot */ .uV)((0,_adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeApiUrl */ .Xz)(env.GITHUB_API_URL)) : _adapters_forge_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    if (site.outage)
        return site;
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 38432:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xc: () => (/* binding */ parseFormat),
/* harmony export */   is: () => (/* binding */ printOutcome),
/* harmony export */   ot: () => (/* binding */ startProgress),
/* harmony export */   zK: () => (/* binding */ wantsColor)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9665);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74611);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73387);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68526);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94702);







const FORMATS = ["text", "json", "markdown"];
function parseFormat(flags) {
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseChoice */ .HU)((0,_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .flagName */ .GI)("format"), flags.format, FORMATS) ?? "text";
}
function wantsColor({ env, interactive }) {
    if (env.NO_COLOR)
        return false;
    return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : interactive?.out === true && env.TERM !== "dumb";
}
function printOutcome(outcome, format, terminal) {
    if (format === "text")
        terminal.out((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderText */ .S)(outcome, wantsColor(terminal)));
    else
        terminal.out(format === "json" ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_1__/* .renderJson */ .hF)(outcome) : (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .renderSummary */ .Br)(outcome));
    if (format === "json")
        for (const note of outcome.notes)
            terminal.err(`${note}\n`);
}
const ERASE_LINE = "\r\x1b[K";
function startProgress({ interactive, err }, requests) {
    const started = Date.now();
    let activity = "Connecting";
    let isShown = false;
    const draw = () => {
        const seconds = Math.floor((Date.now() - started) / _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2);
        if (seconds < 1)
            return;
        isShown = true;
        err(`${ERASE_LINE}${activity}… ${seconds} s${requests() > 0 ? `, ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .pluralize */ .td)(requests(), "request")}` : ""}`);
    };
    const timer = interactive?.err ? setInterval(draw, _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 / 4).unref() : undefined;
    return {
        show(next) {
            activity = next;
        },
        end() {
            clearInterval(timer);
            if (isShown)
                err(ERASE_LINE);
        },
    };
}


/***/ }),

/***/ 77845:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ nowOf)
/* harmony export */ });
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68526);



function nowOf({ now, apply }, terminal) {
    if (typeof now !== "string")
        return (terminal.now ?? Date.now)();
    if (apply)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("--now cannot be used with --apply, since issues must carry the real time. Remove one of them.");
    if ((0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .isoTimeField */ .bF)().safeParse(now).success)
        return Date.parse(now);
    throw (0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidValue */ .BS)((0,_option_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)("now"), now, "an ISO time with its zone, such as 2027-01-31T18:00:00Z");
}


/***/ })

};
