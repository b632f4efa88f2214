export const id = 930;
export const ids = [930];
export const modules = {

/***/ 2695:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   Ke: () => (/* binding */ lockFile),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);


/** About 20 s, which outlasts a respawn, and the 10 s after which the lock of a process that died goes stale. */
const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };
function codeOf(error) {
    return error.code;
}
function isMissing(error) {
    return ["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "");
}
/** The system's code if there is one, since its message repeats the path. */
function causeOf(error) {
    return codeOf(error) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}
/** In one step, so that a crash leaves the old text or the new. The caller holds the file's lock. */
async function replaceFile(path, text) {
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
/** Gives the means to release it. Fails with `ELOCKED` if another run has it: at once, or if `patient`, after a wait. */
async function lockFile(path, patient = true) {
    const { default: lockfile } = await Promise.all(/* import() */[__webpack_require__.e(744), __webpack_require__.e(648)]).then(__webpack_require__.t.bind(__webpack_require__, 83648, 19));
    const release = await lockfile.lock(path, {
        realpath: false,
        retries: patient ? LOCK_RETRIES : 0,
        // The default throws from a timer. A lock lost while the machine slept, or with its folder, is no reason to die halfway.
        onCompromised: () => { },
    });
    return () => release().catch(() => { });
}


/***/ }),

/***/ 49489:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   Ki: () => (/* binding */ remoteDefaultBranch),
/* harmony export */   M8: () => (/* binding */ parseRemote)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);

/** Credentials in the address are dropped. An SSH port says nothing about the web server's. */
function parseRemote(address) {
    const asUrl = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
    if (!URL.canParse(asUrl))
        return undefined;
    const { protocol, origin, hostname, pathname } = new URL(asUrl);
    const [, prefix, repository] = /^(.*)\/([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
    if (!repository || !URL.canParse(`https://${hostname}`))
        return undefined;
    return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}
function git(cwd, ...args) {
    try {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("git", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
    }
    catch {
        return undefined;
    }
}
function findCheckout(cwd) {
    const folder = git(cwd, "rev-parse", "--show-toplevel");
    if (!folder)
        return undefined;
    const address = git(cwd, "remote", "get-url", "origin") ??
        git(cwd, "ls-remote", "--get-url", git(cwd, "remote")?.split("\n")[0] || "origin");
    return { folder, remote: address ? parseRemote(address) : undefined };
}
/** As far as the clone knows: what the remote said when it was cloned, else a usual name, else the branch it is on. */
function remoteDefaultBranch(folder) {
    return (git(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
        ["main", "master"].find((name) => git(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
        git(folder, "symbolic-ref", "--short", "HEAD") ??
        "main");
}


/***/ }),

/***/ 27485:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ DISPATCH_PRESET),
/* harmony export */   k: () => (/* binding */ dispatchKeys)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);


const AGENT = "expected the name of an OpenCode agent, or false";
const agent = (work) => zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD, zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(false),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .trim()
        .regex(/^\w[\w ./-]{0,99}$/, AGENT),
], AGENT))
    .optional()
    .describe(`The OpenCode agent that is sent to ${work}; without it, none`);
const dispatchKeys = {
    dispatch: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        "quality-enforcer": agent("mend CI and branch protection"),
        "state-reconciler": agent("correct state labels"),
        "test-skipper": agent("open a pull request that skips a flaky test"),
        "skip-broken-tests": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .flag */ .Jt)()
            .prefault(false)
            .meta({ default: false })
            .describe("Whether the test-skipper is also sent for a test that only fails"),
        "skips-per-day": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .amount */ .vj)(3, 0, 100).describe("Tests that the test-skipper is sent for in a day"),
        "retry-after": (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .span */ .Ln)("1h").describe("How long after an agent stopped another may be sent at the same trouble"),
        "title-prefix": zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text; put it in quotes if it starts with [")
            .trim()
            .max(40, "expected at most 40 characters")
            .default("[watchdog]")
            .describe("What a dispatched session's title starts with"),
    }).prefault({}),
};
/** What the cleveragents preset sets. */
const DISPATCH_PRESET = {
    dispatch: {
        "quality-enforcer": "ca-quality-enforcer",
        "state-reconciler": "ca-state-reconciler",
        "test-skipper": "ca-test-skipper",
        "skip-broken-tests": true,
        "title-prefix": "[CA-AUTO]",
    },
};


/***/ }),

/***/ 63958:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ PARSED_ONCE),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   QA: () => (/* binding */ isoMoment),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   j$: () => (/* binding */ switchable),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   vd: () => (/* binding */ accounts),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);




/** Compiling a parser costs more than it saves on something that is read once. */
const PARSED_ONCE = { jitless: true };
const SWITCH_WORDS = new Map([
    ...["true", "yes", "on"].map((word) => [word, true]),
    ...["false", "no", "off"].map((word) => [word, false]),
]);
const DURATION = /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;
function lowered(value) {
    return typeof value === "string" ? value.trim().toLowerCase() : value;
}
function asSwitch(value) {
    return SWITCH_WORDS.get(lowered(value)) ?? value;
}
function flag() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY("expected true or false"));
}
function whole(least, most) {
    const error = `expected a whole number from ${least} to ${most}`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(error).min(least, error).max(most, error));
}
function amount(fallback, least, most) {
    return whole(least, most).prefault(fallback).meta({ default: fallback });
}
function oneOf(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `expected one of ${words.join(", ")}`));
}
const severity = oneOf(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC);
/** Milliseconds, written like `90m`, `1h30m` or `2 days`. */
function span(fallback) {
    const error = "expected a duration with its unit, such as 30m, 24h or 7d";
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(DURATION, error))
        .transform((text) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text) ?? 0)
        .prefault(fallback)
        .meta({ default: fallback });
}
/** An ISO date, or a time with its zone, with or without seconds. */
function isoMoment(error) {
    const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true }), zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true, precision: -1 })]);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6(error), time], error);
}
/** The moment something ends. A bare date lasts through that day, in UTC. */
function deadline() {
    const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
    return isoMoment(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
function word() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text").trim().min(1, "expected text, but it is empty");
}
/** One item may stand without its list. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item)).prefault([]);
}
function accounts() {
    return list(word().transform((login) => login.replace(/^@/, "").toLowerCase()));
}
function section(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
    });
}
/** `false` turns it off, `true` takes the defaults, and keys change them. */
function switchable(settings) {
    const either = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), settings], "expected true, false, or keys and values");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, either)
        .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
        .prefault(true);
}


/***/ }),

/***/ 24580:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ labelKeys)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const label = (name, use) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)().default(name).describe(use);
const labelKeys = {
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        watchdog: label("watchdog", "On every issue of the watchdog's"),
        unverified: label("State/Unverified", "An issue that nobody has looked into yet. The watchdog's open with it"),
        "in-progress": label("State/In Progress", "An issue that is being worked on"),
        "in-review": label("State/In Review", "An issue whose pull request is open"),
        completed: label("State/Completed", "An issue that is done. The watchdog's close with it"),
        bug: label("Type/Bug", "A bug. The watchdog puts it on broken rules"),
        task: label("Type/Task", "On the watchdog's other issues"),
        epic: label("Type/Epic", "The parent of ordinary issues"),
        legendary: label("Type/Legendary", "The parent of Epics"),
        "ci-blocker": label("Priority/CI-Blocker", "Trouble that blocks every merge"),
        critical: label("Priority/Critical", "A bug that comes before later milestones; also on CRITICAL findings"),
        high: label("Priority/High", "On HIGH findings"),
        medium: label("Priority/Medium", "On MEDIUM findings"),
        "must-have": label("MoSCoW/Must Have", "A bug that comes before later milestones"),
        "needs-feedback": label("needs feedback", "A proposal that waits for a person"),
    }).prefault({}),
};


/***/ }),

/***/ 72509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);



/** Where a repository keeps its config. The first that exists is used. */
const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
/** Mappings merge key by key. Anything else, a list included, replaces what is under it. */
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
/** Later layers win, and all of them win over the preset that they name. */
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}


/***/ }),

/***/ 79171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27485);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48142);


const PRESET_NAMES = ["default", "cleveragents"];
/** Each is a config that the user's own is laid over. */
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
        },
        ..._sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSIONS_PRESET */ .m,
        ..._dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .DISPATCH_PRESET */ .T,
    },
};


/***/ }),

/***/ 48142:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sessionKeys),
/* harmony export */   m: () => (/* binding */ SESSIONS_PRESET)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const sessionKeys = {
    supervisors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)()).describe("Agents that should always be running, by agent name or session title"),
};
/** What the cleveragents preset sets. */
const SESSIONS_PRESET = {
    supervisors: [
        "implementor-pool",
        "reviewer-pool",
        "tester-pool",
        "hunter-pool",
        "test-infra-pool",
        "architect",
        "epic-planner",
        "human-liaison",
        "agent-evolver",
        "arch-guard",
        "spec-updater",
        "backlog-groomer",
        "docs-writer",
        "timeline-updater",
        "project-owner",
        "system-watchdog",
    ],
};


/***/ }),

/***/ 31408:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/git-checkout.js
var git_checkout = __webpack_require__(49489);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/main/shipped.js




/** A file that comes with the package. This module is two folders deep, as source and in the bundle. */
function readShipped(path) {
    const file = (0,external_node_path_.join)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)), ...["..", ".."], path);
    try {
        return (0,external_node_fs_.readFileSync)(file, "utf8");
    }
    catch {
        throw new errors/* WatchdogError */.Mb(`This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`);
    }
}

;// CONCATENATED MODULE: ./build/main/init/host.js
const FOLDER = "watchdog-host";
const FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];
/** Nothing is written outside the checkout: this may not be the host, and its services are the user's to turn on. */
function hostSetUp(workflowPath, workflow, shipped, found) {
    const forHost = FILES.map((name) => [`${FOLDER}/${name}`, shipped(name)]);
    return {
        files: { [workflowPath]: workflow, ...Object.fromEntries(forHost) },
        advice: [
            "It runs every 5 minutes, on a self-hosted runner on the tmux host.",
            found.public
                ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
                : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.",
            `Move these out of ${FOLDER}/ and onto the host, and do not commit them:`,
            "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
            "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
            "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
        ],
    };
}

// EXTERNAL MODULE: ./build/text/figures.js
var figures = __webpack_require__(21135);
;// CONCATENATED MODULE: ./build/main/init/schedule.js

const DOLLARS_A_MINUTE = 0.006;
const HOURS_A_MONTH = 30 * 24;
const USUAL_SCHEDULE = '    - cron: "*/15 * * * *"\n';
function cost(runsAnHour) {
    const minutes = runsAnHour * HOURS_A_MONTH;
    return `${(0,figures/* grouped */.z)(minutes)} minutes a month (${(0,figures/* dollars */.E)(minutes * DOLLARS_A_MINUTE)})`;
}
/** GitHub bills each run in a private repository as a minute at least, so there it runs hourly, and when CI ends. */
function scheduled(template, { forge, defaultBranch, public: free }, ci) {
    if (forge !== "GitHub")
        return { workflow: template, explanation: "It runs every 15 minutes, on your own runner." };
    if (free)
        return { workflow: template, explanation: "It runs every 15 minutes, which costs nothing in a public repository." };
    const afterCi = `  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the run that ended is checked out or run
    workflows: ${JSON.stringify(ci)}
    types: [completed]
    branches: [${JSON.stringify(defaultBranch)}]
`;
    // Off the hour, when GitHub delays and drops the most scheduled runs.
    const triggers = `    - cron: "23 * * * *"\n${ci.length > 0 ? afterCi : ""}`;
    const when = ci.length > 0 ? `hourly, and each time CI ends on ${defaultBranch}` : "hourly";
    return {
        workflow: template.replace(USUAL_SCHEDULE, () => triggers),
        explanation: `It runs ${when}. In a private repository that costs ${cost(1)}${ci.length > 0 ? " and a minute for each CI run" : ""}, before your plan's free minutes. Every 15 minutes would cost ${cost(4)}.`,
    };
}

// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
// EXTERNAL MODULE: ./build/model/tracker.js
var tracker = __webpack_require__(76506);
;// CONCATENATED MODULE: ./build/main/init/starter-config.js


const DEFAULTS = labels/* labelKeys */.v.labels.parse({});
/** Other words that repositories use for a family, or for a label in it. */
const ALSO_CALLED = {
    state: ["status", "stage"],
    type: ["kind"],
    priority: ["prio"],
    unverified: ["triage", "needstriage", "new"],
    inprogress: ["wip", "doing"],
    inreview: ["review", "needsreview"],
    completed: ["done"],
    critical: ["urgent", "p0"],
};
const partsOf = (name) => name.split(/[/:]+/).map((part) => part.toLowerCase().replace(/[^a-z0-9]/g, ""));
/** Only a label with a family in its name counts: a plain `bug` is no sign that every issue should have a type. */
function meansTheSame(ours, theirs) {
    const [wanted, found] = [partsOf(ours), partsOf(theirs)];
    return (wanted.length === found.length &&
        wanted.every((word, index) => [word, ...(ALSO_CALLED[word] ?? [])].includes(found[index] ?? "")));
}
/** The config's `labels`, for those that the repository has under another name. */
function renamedLabels(labels) {
    return Object.entries(DEFAULTS).flatMap(([key, name]) => {
        const theirs = (0,tracker/* findLabel */.E7)(labels, name) ? undefined : labels.find((label) => meansTheSame(name, label.name));
        return theirs ? [[key, theirs.name]] : [];
    });
}
/** The repository's labels that the ticket audits go by. */
function labelsInUse(labels) {
    const renamed = new Map(renamedLabels(labels));
    return Object.entries(DEFAULTS).flatMap(([key, name]) => renamed.get(key) ?? (0,tracker/* findLabel */.E7)(labels, name)?.name ?? []);
}
function configFile(schemaUrl, labels) {
    const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
    return `# yaml-language-server: $schema=${schemaUrl}
# How agent-watchdog judges this repository. Every key is optional, and it is read from the default branch.
preset: default
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits go by.\nlabels:\n${renamed.join("")}` : ""}
# Treat a direct push, or a branch with no protection, as CRITICAL.
# require-pull-requests: true

# Who is mentioned on HIGH and CRITICAL findings.
# notify: { mention: ["@ops"] }

# Turn an audit off, or change its thresholds.
# audits: { improvement-flow: false, pr-pipeline: { unreviewed-after: 48h } }

# Each finding comes with the line that silences it.
# silences: [{ type: pr_unreviewed, subject: "123", reason: waiting for legal }]
`;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/adapters/detect.js
var detect = __webpack_require__(74082);
// EXTERNAL MODULE: ./build/adapters/http/network.js + 1 modules
var network = __webpack_require__(70695);
// EXTERNAL MODULE: ./build/adapters/http/transport.js + 2 modules
var transport = __webpack_require__(90077);
// EXTERNAL MODULE: ./build/main/locate.js
var locate = __webpack_require__(61436);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
;// CONCATENATED MODULE: ./build/main/init/survey.js












const FOLDERS = {
    GitHub: [".github"],
    Forgejo: [".forgejo", ".gitea", ".github"],
    Gitea: [".gitea", ".github"],
};
function guessForge({ webRoot }, folder) {
    const { hostname } = new URL(webRoot);
    if (/(?:^|\.)github\.|\.ghe\.com$/.test(hostname))
        return "GitHub";
    return hostname.includes("gitea") || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".gitea")) ? "Gitea" : "Forgejo";
}
async function askForge(checkout, terminal) {
    const { forAudits: send } = new transport/* Transport */.o(terminal.fetch ?? network/* networkFetch */.b);
    const site = await (0,locate/* locateForge */.M)(undefined, checkout, terminal, send);
    if (!site.token)
        throw new errors/* WatchdogError */.Mb("There is no token for this forge in WATCHDOG_TOKEN.");
    const access = { ...site, repository: checkout.remote.repository, send };
    const adapter = await (0,detect/* adapterFor */.fA)(site);
    const repository = await adapter.reader(access, {}).repository();
    const labels = await adapter.tracker(access).labels();
    return {
        forge: site.kind === "github" ? "GitHub" : (await (0,detect/* isForgejo */.l9)(site, send)) ? "Forgejo" : "Gitea",
        defaultBranch: repository.defaultBranch || (0,git_checkout/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: repository.public,
        labels: labels.filter(({ description }) => !description?.includes(tracker/* OWN_LABEL */.IS)),
    };
}
async function survey(checkout, terminal) {
    const forge = guessForge(checkout.remote, checkout.folder);
    const hasToken = secrets/* TOKEN_NAMES */.rT[forge === "GitHub" ? "github" : "gitea"].some((name) => terminal.env[name]?.trim());
    const asked = hasToken
        ? await (0,errors/* attempt */.CD)(askForge(checkout, terminal))
        : new errors/* WatchdogError */.Mb("WATCHDOG_TOKEN is not set, so the forge was not asked.");
    if (!(0,errors/* failed */.gz)(asked))
        return asked;
    // Taking a public repository for private only slows the schedule. The other way round costs money.
    return {
        forge,
        defaultBranch: (0,git_checkout/* remoteDefaultBranch */.Ki)(checkout.folder),
        public: false,
        labels: [],
        assumed: asked.message,
    };
}
/** Forgejo and Gitea read only the first of their folders that has workflows, so starting another would turn off the CI. */
function forgeFolder(forge, checkout) {
    const [own = ".github", ...others] = FOLDERS[forge];
    return [own, ...others].find((folder) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder, "workflows"))) ?? own;
}
const workflowHead = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([
        schemas/* string */.YjP().transform((one) => [one]),
        schemas/* array */.YOg(schemas/* string */.YjP()),
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).transform(Object.keys),
    ]),
});
/** The names of the GitHub workflows that run on a push. */
function pushWorkflows(checkout) {
    const folder = ".github/workflows";
    const files = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout, folder)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(checkout, folder), { withFileTypes: true }) : [];
    return files.flatMap((file) => {
        if (!file.isFile() || !/\.ya?ml$/.test(file.name))
            return [];
        const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(checkout, folder, file.name), "utf8");
        const document = (0,dist/* parseDocument */.Tp)(text, { schema: "failsafe" });
        const head = document.errors.length === 0 ? workflowHead.safeParse(document.toJS()).data : undefined;
        return head?.on.includes("push") && !text.includes("/agent-watchdog")
            ? (head.name ?? `${folder}/${file.name}`)
            : [];
    });
}

// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
;// CONCATENATED MODULE: ./build/main/init/templates.js

const OWN_ACTION = `${project/* HOME */.y}@v1`;
const USES = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@v1/g;
/** `copy` is OWNER/NAME@REF, perhaps after a forge's address. */
function calling(copy, workflow) {
    const at = copy.lastIndexOf("@");
    return workflow.replace(USES, (_, key, path = "") => `${key}${copy.slice(0, at)}${path}${copy.slice(at)}`);
}
/** A template's opening comment tells how to copy it, which is done once `init` has written it. */
function withoutPreamble(workflow) {
    return workflow.replace(/^(?:#.*\n)+/, "");
}

;// CONCATENATED MODULE: ./build/main/init/init.js














const COPY = /^(?<site>https?:\/\/[\w.:/-]+\/)?(?<name>[\w.-]+\/[\w.-]+)@(?<ref>[\w./-]+)$/;
const IF_NOT_FORGEJO = "Only Forgejo reads .forgejo. On Gitea, rename that folder .gitea; on GitHub, .github.";
function copyFor(uses, { forge }, remote) {
    const { site, name, ref } = COPY.exec(uses ?? OWN_ACTION)?.groups ?? {};
    const onGitHub = site ? site === "https://github.com/" : forge === "GitHub" || uses === undefined;
    const root = onGitHub ? "https://github.com/" : (site ?? `${remote.webRoot}/`);
    const folder = onGitHub ? `https://raw.githubusercontent.com/${name}/${ref}` : `${root}${name}/raw/${ref}`;
    return {
        uses: `${forge === "GitHub" ? "" : root}${name}@${ref}`,
        schemaUrl: `${folder}/schemas/watchdog.schema.json`,
    };
}
function create(path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx" });
        return true;
    }
    catch (error) {
        const { code, syscall } = error;
        if (code === "EEXIST" && syscall === "open")
            return false;
        throw new errors/* WatchdogError */.Mb(`Could not write ${path} (${(0,files/* causeOf */.rl)(error)}). Check that its folder can be written to.`);
    }
}
function describe({ repository }, { forge, defaultBranch, labels, assumed, public: open }) {
    const facts = `${repository} is ${open ? "public" : "private"}, on ${forge}, with the default branch ${defaultBranch}.`;
    if (assumed)
        return [assumed, `Assumed: ${facts} Its labels are not known.`];
    const used = labelsInUse(labels);
    return [
        facts,
        used.length > 0
            ? `The ticket audits will go by ${(0,words/* count */.U9)(used.length, "label")}: ${(0,words/* listOf */.c3)(used)}.`
            : "It has no State/, Type/ or Priority/ labels, so the audits that need them will be skipped.",
    ];
}
function setUpFor(host, found, { uses }, checkout) {
    const workflows = `${forgeFolder(found.forge, checkout)}/workflows`;
    const flavour = found.forge === "GitHub" ? "github" : "forgejo";
    const template = (path) => calling(uses, readShipped(`workflows/${path}`));
    if (host) {
        const forHost = (name) => template(`host/${name}`);
        return hostSetUp(`${workflows}/watchdog-host.yml`, forHost(`${flavour}.yml`), forHost, found);
    }
    const usual = withoutPreamble(template(`${flavour}/watchdog.yml`));
    const { workflow, explanation } = scheduled(usual, found, pushWorkflows(checkout));
    return { files: { [`${workflows}/watchdog.yml`]: workflow }, advice: [explanation] };
}
function checkoutWithRemote(cwd) {
    const { folder, remote } = (0,git_checkout/* findCheckout */.I8)(cwd) ?? {};
    if (!folder)
        throw new errors/* UsageError */.eb("This is no git checkout. Run init in a clone of the repository to watch.");
    if (!remote)
        throw new errors/* UsageError */.eb("This checkout has no remote on a forge. Add one with git remote add origin URL.");
    return { folder, remote };
}
async function init(flags, terminal) {
    const uses = typeof flags.uses === "string" ? flags.uses.trim() : undefined;
    if (uses !== undefined && !COPY.test(uses))
        throw new errors/* UsageError */.eb(`uses is "${uses}", but must be OWNER/NAME@REF, such as acme/agent-watchdog@v1.`);
    const checkout = checkoutWithRemote(terminal.cwd);
    const found = await survey(checkout, terminal);
    const copy = copyFor(uses, found, checkout.remote);
    const folder = forgeFolder(found.forge, checkout.folder);
    const { files, advice } = setUpFor(flags.host === true, found, copy, checkout.folder);
    const configPath = config_layers/* CONFIG_PATHS */.i.find((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.folder, path))) ?? `${folder}/watchdog.yml`;
    const written = Object.entries({ ...files, [configPath]: configFile(copy.schemaUrl, found.labels) }).map(([path, text]) => {
        const file = (0,external_node_path_.join)(checkout.folder, path);
        return { name: (0,external_node_path_.relative)(terminal.cwd, file), created: create(file, text) };
    });
    const next = [
        ...advice,
        uses === undefined
            ? `The workflow calls ${copy.uses}, which is a placeholder. Put your copy's name there.`
            : `The workflow calls ${copy.uses}.`,
        ...(found.assumed && folder === ".forgejo" ? [IF_NOT_FORGEJO] : []),
        `Next: commit the ${folder} folder, push to ${found.defaultBranch}, and run the workflow once from the Actions tab.`,
    ];
    const sections = [
        describe(checkout.remote, found),
        written.map(({ name, created }) => (created ? `Wrote ${name}` : `Kept ${name}, which already exists`)),
        written[0]?.created ? next : ["To start afresh, remove a file and run init again."],
    ];
    terminal.out(`${sections.map((lines) => lines.map(text_escape/* plain */.pj).join("\n")).join("\n\n")}\n`);
}


/***/ }),

/***/ 61436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ locateForge)
/* harmony export */ });
/* harmony import */ var _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74082);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51649);


/** The forge that a command means, and the token from the environment that goes with it. */
async function locateForge(apiUrl, checkout, { env }, send) {
    const findSite = async () => {
        if (apiUrl !== undefined)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfApiUrl */ .it)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(apiUrl), send);
        if (checkout?.remote)
            return (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOfWebRoot */ .lv)(checkout.remote.webRoot, send);
        return env.GITHUB_API_URL ? (0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .siteByShape */ .aW)((0,_adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanApiUrl */ .Bn)(env.GITHUB_API_URL)) : _adapters_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM */ .yQ;
    };
    const site = await findSite();
    return { ...site, token: _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .TOKEN_NAMES */ .rT[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}


/***/ }),

/***/ 59227:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Ij: () => (/* binding */ sumOfKnown),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   VN: () => (/* binding */ chunks),
/* harmony export */   ZY: () => (/* binding */ trailing),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
/* harmony export */   y3: () => (/* binding */ memoise)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
/** Runs `compute` at most once for each argument. */
function memoise(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
function once(compute) {
    return memoise(compute);
}
function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}
/** The last item with each key, in the place of the first. */
function uniqueBy(items, keyOf) {
    return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
/** The unbroken run of items at the end for which `holds` is true. */
function trailing(items, holds) {
    return items.slice(items.findLastIndex((item) => !holds(item)) + 1);
}
function sum(figures) {
    return figures.reduce((total, figure) => total + figure, 0);
}
/** Nothing if none is known, which is not the same as 0. */
function sumOfKnown(figures) {
    const known = figures.filter((figure) => figure !== undefined);
    return known.length > 0 ? sum(known) : undefined;
}


/***/ }),

/***/ 69688:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   nH: () => (/* binding */ KIB)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

const KIB = 1024;
const MIB = 1024 * KIB;
const LIMITS = {
    openIssues: 20_000,
    closedIssues: 2_000,
    links: 1_000,
    openPulls: 2_000,
    checks: 1_000,
    reviews: 1_000,
    newCommits: 1_000,
    labels: 5_000,
    comments: 5_000,
    hierarchyDepth: 16,
    sessions: 5_000,
    newMessages: 5_000,
    childDepth: 16,
    transcriptFiles: 50_000,
    transcriptBytes: 256 * MIB,
    lineBytes: 32 * MIB,
    logTailBytes: 8 * MIB,
    commandBytes: MIB,
    commandNesting: 32,
    loops: 1_000,
    loopFileBytes: 32 * MIB,
    searchDepth: 8,
    cells: 200,
    replyBytes: 64 * MIB,
    configBytes: 256 * KIB,
    configAliases: 100,
    requestTime: 30 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    cycleTime: 240 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    inFlight: 8,
    stateBytes: 16 * MIB,
    stateInIssue: 40_000,
    issueBody: 60_000,
    excerpt: 300,
};


/***/ }),

/***/ 865:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ inFuture),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
/** Every time in the program is milliseconds since the epoch, and every duration is milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;
/** Further ahead than two machines' clocks plausibly differ, so the time says nothing. */
function inFuture(time, now) {
    return time > now + CLOCK_SKEW;
}


/***/ }),

/***/ 76506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   IS: () => (/* binding */ OWN_LABEL),
/* harmony export */   pf: () => (/* binding */ plainLabel)
/* harmony export */ });
/** Labels are matched without regard to case or spacing, and a hyphen or an underscore is spacing. */
function plainLabel(name) {
    return name.toLowerCase().replace(/[\s_-]+/g, "");
}
function findLabel(labels, name) {
    return labels.find((label) => plainLabel(label.name) === plainLabel(name));
}
/** On each label that the watchdog creates, to tell it from those that the repository chose to use. */
const OWN_LABEL = "Created by agent-watchdog";


/***/ }),

/***/ 21135:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dollars),
/* harmony export */   z: () => (/* binding */ grouped)
/* harmony export */ });
/** Without `toLocaleString`, whose first call takes half as long as starting Node. */
function withCommas(digits) {
    return digits.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ","));
}
/** A cost too small for cents is still not nothing. */
function dollars(amount) {
    const value = Number(amount);
    if (value > 0 && value < 0.005)
        return "under $0.01";
    return `$${withCommas(value.toFixed(2))}`;
}
function grouped(figure) {
    return withCommas(String(Number(Number(figure).toFixed(2))));
}


/***/ }),

/***/ 25666:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ isMapping),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Nothing if it is not JSON, which no schema takes for valid. */
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ""));
    }
    catch {
        return undefined;
    }
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}


/***/ }),

/***/ 26883:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
function count(n, singular, plural = `${singular}s`) {
    return `${n} ${n === 1 ? singular : plural}`;
}
/** "a, b and c", or "a, b, c and 4 more". */
function listOf(items, most = 5) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function duration(milliseconds) {
    const minutes = Math.floor(milliseconds / 60_000);
    if (minutes < 1)
        return "under a minute";
    if (minutes < 120)
        return `${minutes} min`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}
function timestamp(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ }),

/***/ 70370:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
