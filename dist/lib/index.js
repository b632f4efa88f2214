import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 42613:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 49140:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("constants");

/***/ }),

/***/ 76982:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 73339:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 69278:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 44708:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 98995:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 57075:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46193:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 73136:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 52018:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 87016:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ (function (module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 33517:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ EXIT_CODE),
/* harmony export */   Ri: () => (/* binding */ failureCodeOf),
/* harmony export */   Z8: () => (/* binding */ unsilencedFindings),
/* harmony export */   v9: () => (/* binding */ failingFindings)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(36939);

const EXIT_CODE = { fine: 0, findings: 1, usage: 2, incomplete: 3, cellUsage: 4 };
function failureCodeOf([command]) {
    return command === "cell" ? EXIT_CODE.cellUsage : EXIT_CODE.incomplete;
}
function unsilencedFindings(findings) {
    return findings.filter(({ status }) => status !== "silenced");
}
function failingFindings(findings, failOn) {
    if (failOn === "never")
        return [];
    return unsilencedFindings(findings).filter(({ type, severity }) => type !== _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .REPOSITORY_UNWATCHED */ .tW && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, failOn));
}


/***/ }),

/***/ 51649:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   rT: () => (/* binding */ TOKEN_NAMES)
/* harmony export */ });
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
function secretValues(env) {
    const tokens = Object.values(TOKEN_NAMES).flatMap((names) => names.map((name) => env[name]?.trim()));
    return [...tokens, ...Object.values(secretsIn(env))];
}


/***/ }),

/***/ 12011:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Ko: () => (/* binding */ ignoreNotFound),
/* harmony export */   Mb: () => (/* binding */ WatchdogError),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   UW: () => (/* binding */ explainError),
/* harmony export */   _4: () => (/* binding */ overLimitError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   bQ: () => (/* binding */ NotApplicable),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   fk: () => (/* binding */ RefusedError),
/* harmony export */   lX: () => (/* binding */ OutOfBudgetError),
/* harmony export */   sR: () => (/* binding */ OverLimitError),
/* harmony export */   w7: () => (/* binding */ isAccessDenied),
/* harmony export */   yO: () => (/* binding */ ignoreErrors)
/* harmony export */ });
class WatchdogError extends Error {
}
class UsageError extends WatchdogError {
}
class NotApplicable extends WatchdogError {
}
class Refusal extends WatchdogError {
}
class OverLimitError extends WatchdogError {
}
class OutOfBudgetError extends WatchdogError {
}
class RefusedError extends WatchdogError {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
function isAccessDenied(value) {
    return value instanceof RefusedError && [401, 403, 404].includes(value.status);
}
function isError(value) {
    return value instanceof WatchdogError;
}
async function attempt(work) {
    try {
        return await work;
    }
    catch (error) {
        if (isError(error))
            return error;
        throw error;
    }
}
async function ignoreNotFound(work, statuses = [404]) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof RefusedError && statuses.includes(error.status))
            return undefined;
        throw error;
    }
}
function ignoreErrors(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function explainError(error) {
    return isError(error) ? error.message : `Internal error: ${messageOf(error)}. Please report it to agent-watchdog.`;
}
function overLimitError(limit, things) {
    return new OverLimitError(`Over the limit of ${limit.toLocaleString("en-US")} ${things}; the rest was not read.`);
}


/***/ }),

/***/ 36939:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ MUTED_BY_FAILING_CI),
/* harmony export */   F: () => (/* binding */ DISPATCH_ROLES),
/* harmony export */   Jx: () => (/* binding */ ENDINGS),
/* harmony export */   PZ: () => (/* binding */ incidentRule),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   a9: () => (/* binding */ MUTED_BY_RECOVERY),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   fO: () => (/* binding */ findingTypeOf),
/* harmony export */   gt: () => (/* binding */ conditionRule),
/* harmony export */   jy: () => (/* binding */ SUBJECT_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   tW: () => (/* binding */ REPOSITORY_UNWATCHED),
/* harmony export */   td: () => (/* binding */ byUrgency)
/* harmony export */ });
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
    "workflow",
    "watchdog",
];
const DISPATCH_ROLES = ["quality-enforcer", "state-reconciler", "test-skipper"];
function conditionRule(severity, subject, details) {
    return { kind: "condition", severity, subject, ...details };
}
function incidentRule(severity, subject, details) {
    return { kind: "incident", severity, subject, ...details };
}
const REPOSITORY_UNWATCHED = "repository_unwatched";
const MUTED_BY_RECOVERY = "recovery";
const MUTED_BY_FAILING_CI = "failing-ci";
const ENDINGS = ["fixed", "acknowledged", "turned-off", "expired", "silenced", "lowered"];
function findingTypeOf(id) {
    return id.split(":")[0] ?? "";
}
function isAtLeast(severity, minimum) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(minimum);
}
function byUrgency(a, b) {
    return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || a.since - b.since;
}
function idsOf(findings) {
    return findings.map(({ id }) => id);
}


/***/ }),

/***/ 865:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ inFuture),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   hH: () => (/* binding */ MIN_CLOCK_JUMP),
/* harmony export */   oC: () => (/* binding */ isInLast),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;
const MIN_CLOCK_JUMP = DAY / 2;
function inFuture(time, now) {
    return time > now + CLOCK_SKEW;
}
function isInLast(period, time, now) {
    return now - time < period && time - now < MIN_CLOCK_JUMP;
}


/***/ }),

/***/ 33699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FV: () => (/* binding */ escapeMarkdown),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   eC: () => (/* binding */ quoteForShell),
/* harmony export */   et: () => (/* binding */ printableJson),
/* harmony export */   fS: () => (/* binding */ stripTerminalEscapes),
/* harmony export */   fq: () => (/* binding */ escapeLinks),
/* harmony export */   h0: () => (/* binding */ plainLine),
/* harmony export */   iQ: () => (/* binding */ markdownLink),
/* harmony export */   nl: () => (/* binding */ inertJson),
/* harmony export */   pe: () => (/* binding */ ZERO_WIDTH_SPACE),
/* harmony export */   qP: () => (/* binding */ webUrl)
/* harmony export */ });
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(81691);

const ZERO_WIDTH_SPACE = "\u200b";
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;
function stripTerminalEscapes(text) {
    return text.replace(TERMINAL_ESCAPE, "");
}
function plainLine(text) {
    return stripTerminalEscapes(text)
        .replace(/[\p{Cf}\p{Cs}]/gu, "")
        .replace(/[\p{Cc}\s]+/gu, " ")
        .trim()
        .replaceAll("##[", "## [")
        .replace(/^::/, ": :");
}
function excerpt(text, redact, length) {
    const line = redact(plainLine(redact(text)));
    return line.length <= length ? line : `${plainLine(line.slice(0, length - 1))}…`;
}
function escapeLinks(text) {
    return plainLine(text).replace(/@|#|!(?=\d)|:(?=\/\/)|www(?=\.)|GH(?=-\d)|\[(?=\[)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function escapeMarkdown(text) {
    return escapeLinks(text)
        .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
        .replace(/^(?:[-+=#]|\d+[.)])/, `${ZERO_WIDTH_SPACE}$&`);
}
function webUrl(url) {
    const parsed = (0,_url_js__WEBPACK_IMPORTED_MODULE_0__/* .parseWebUrl */ .BD)(url ?? "");
    if (!parsed || (0,_url_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCredentials */ .Lk)(parsed))
        return undefined;
    const tail = `${parsed.pathname}${parsed.search}${parsed.hash}`;
    const encode = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
    return parsed.origin.replace(/[()`"']/g, encode) + tail.replace(/[()[\]`|\\@*]/g, encode);
}
function markdownLink(text, url) {
    const target = webUrl(url);
    return target ? `[${escapeMarkdown(text)}](${target})` : escapeMarkdown(text);
}
function unicodeEscape(character) {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function printableJson(value, indent) {
    return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, unicodeEscape);
}
function inertJson(value, indent) {
    return printableJson(value, indent).replace(/[<>`@#|]/g, unicodeEscape);
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function quoteForShell(text) {
    return `'${text.replaceAll("'", "'\\''")}'`;
}


/***/ }),

/***/ 16953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ redactDeep),
/* harmony export */   QI: () => (/* binding */ cutAtWord),
/* harmony export */   XF: () => (/* binding */ REDACTED),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
const REDACTED = "[redacted]";
const MIN_SECRET_LENGTH = 8;
const TOKEN_PATTERNS = [
    /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----|$)/g,
    /gh[pousr]_[\w-]{16}[\w-]*(?:\.[\w-]+){0,2}/g,
    /(?:github_pat_|gl(?:pat|rt|dt)-|xox[abeprs]-|AGE-SECRET-KEY-)[\w-]{16}[\w-]*/g,
    /npm_[A-Za-z\d]{16}[A-Za-z\d]*/g,
    /\b(?:sk-|[sr]k_(?:live|test)_|GOCSPX-|pypi-AgE)[\w-]{20}[\w-]*/g,
    /\b(?:hf_|gsk_|xai-|pplx-|r8_|csk-|fw_|sk_|whsec_|do[opr]_v1_|lin_api_|tvly-)[A-Za-z\d]{20}[\w-]*/g,
    /\b(?:nvapi-|tgp_v1_|xapp-\d-|ya29\.|AIza|ABSK)[\w+/=-]{30}[\w+/=-]*/g,
    /\bSG\.[\w-]{22}\.[\w-]{43}/g,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
    /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*/g,
];
const WORD_OR_NUMBER = /^(?:[A-Z]?[a-z]{1,15}\d{0,2}|[A-Z]{1,5}|\d{1,8})$/;
const MAX_NAME_LENGTH = 255;
function isPlainName(token) {
    return token.length <= MAX_NAME_LENGTH && token.split(/[_.-]+/).every((part) => !part || WORD_OR_NUMBER.test(part));
}
const SECRET_NAME = /(?:pass(?:word|wd|phrase)|secret|token|credentials?|(?:api|access|private|secret|auth|account|signing|encryption|master|license|subscription)[_-]?key|api key(?: provided)?)/
    .source;
const SECRET_SUFFIX = /(?:_(?:KEY|PAT|PASS|PWD|AUTH|DSN)|(?:TOKEN|SECRET|PASSWORD|_KEY)_(?!FILE|PATH|URL|NAME|ID|LIMIT|TTL)[A-Z\d_]{1,20})/
    .source;
const QUOTE = /\\{0,3}["']/.source;
const NO_REFERENCE = /(?!\$[({]|\$[A-Z_]{2,40}(?!\w)|\[redacted\])/.source;
const UNQUOTED_VALUE = `${NO_REFERENCE}(?:[^\\s"'&;)\\\\\`]|[;)](?=\\w)|\\\\(?![\\\\"'\\sn])){1,65536}\\w*`;
const HAS_DIGIT = /(?=[^\s"'&]{0,64}\d)(?=[^\s"'&]{8})/.source;
function valueAfter(start, flags, test = "") {
    return [
        new RegExp(`(${start}\\\\{0,3}")${NO_REFERENCE}(?!\\s)(?:[^"\\\\\\n]|\\\\[^"\\\\\\n]){1,4096}(?=\\\\{0,3}")`, flags),
        new RegExp(`(${start}')${NO_REFERENCE}(?!\\s)[^'\\n]{1,4096}(?=')`, flags),
        new RegExp(`(${start}(?:${QUOTE}|${test}))${UNQUOTED_VALUE}`, flags),
    ];
}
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
const CONTEXT_PATTERNS = [
    /(:\/\/)(?!git@)(?:[^\s/"']{1,512}|[\w.-]{1,64}:(?!\d{1,5}\/)[^\s@"':]{1,256})(?=@)/g,
    new RegExp(`([?&](?:sig|key|auth|[a-z-]{0,8}signature)=)${UNQUOTED_VALUE}`, "gi"),
    /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|hc-ping\.com\/)[\w/:-]+/g,
    /(\bbearer\s{1,3})(?=[\w.~+/=-]{20}|[\w.~+/=-]{0,19}[\d_-])[\w.~+/=-]{8}[\w.~+/=-]*/gi,
    new RegExp(`(${AUTHORIZATION}(?:(?:bearer|token|basic|bot|(?:api)?key)\\s{1,3}|${HAS_DIGIT}))${UNQUOTED_VALUE}`, "gi"),
    /(\bcookie: {0,3})(?=[\w.-]{1,64}=)[^"'\\\n]+/gi,
    new RegExp(`((?:\\bx-[a-z-]{0,30}(?:key|token|secret|auth)|private-token|api-key): {0,3})${UNQUOTED_VALUE}`, "gi"),
    ...valueAfter(`${SECRET_NAME}=(?!=)`, "gi"),
    ...valueAfter(`${SECRET_NAME}(?:${QUOTE})?\\s{0,3}(?::=?|=>?)\\s{0,3}`, "gi", HAS_DIGIT),
    ...valueAfter(`${SECRET_SUFFIX}=(?!=)`, "g"),
    ...valueAfter(`\\s--(?:(?!no-)[a-z-]{0,30}${SECRET_NAME}|oauth2-bearer) {1,3}(?!-)`, "gi", "(?=\\S{6})"),
    ...valueAfter(`(?:${SHORT_FLAGS}|\\bsshpass -p ?)`, "g"),
    new RegExp(`(${USER_FLAG}[\\w.@$-]{1,64}:)(?!\\d{1,5}\\b|//)${UNQUOTED_VALUE}`, "g"),
];
const INVISIBLE = /(?:\x1b|\\u001b)\[[0-?]{0,40}[@-~]|\p{Cf}/gu;
function createRedactor(secrets) {
    const spellings = secrets
        .filter((secret) => (secret?.length ?? 0) >= MIN_SECRET_LENGTH)
        .flatMap((secret) => {
        const encoded = new URLSearchParams({ "": secret }).toString().slice(1);
        return [secret, encoded, encoded.replaceAll("+", "%20"), JSON.stringify(secret).slice(1, -1)];
    })
        .sort((a, b) => b.length - a.length);
    const uniqueSpellings = new Set(spellings);
    const hide = (text) => {
        let safe = text;
        for (const secret of uniqueSpellings)
            safe = safe.replaceAll(secret, REDACTED);
        for (const pattern of TOKEN_PATTERNS)
            safe = safe.replace(pattern, (token) => (isPlainName(token) ? token : REDACTED));
        for (const pattern of CONTEXT_PATTERNS)
            safe = safe.replace(pattern, `$1${REDACTED}`);
        return safe;
    };
    return (text) => {
        const visible = text.replace(INVISIBLE, "");
        const safe = hide(visible);
        return safe !== visible || visible === text ? safe : hide(text);
    };
}
function cutAtWord(text, length) {
    return text.length <= length ? text : `${text.slice(0, length).replace(/(?<![^\s,;"'])[^\s,;"']*$/, "")}…`;
}
function redactDeep(data, redact) {
    if (typeof data === "string")
        return redact(data);
    if (Array.isArray(data))
        return data.map((item) => redactDeep(item, redact));
    if (typeof data !== "object" || data === null)
        return data;
    const entries = Object.entries(data).filter(([, value]) => value !== undefined);
    return Object.fromEntries(entries.map(([key, value]) => [key, redactDeep(value, redact)]));
}


/***/ }),

/***/ 81691:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ parseWebUrl),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Lk: () => (/* binding */ hasCredentials)
/* harmony export */ });
function parseWebUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url && ["http:", "https:"].includes(url.protocol) ? url : undefined;
}
function hasCredentials({ username, password }) {
    return Boolean(username || password);
}
function rootOf({ origin, pathname }) {
    return origin + pathname.replace(/\/+$/, "");
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ (() => {
/******/ 	__nccwpck_require__.nmd = (module) => {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  XI: () => (/* binding */ action),
  xw: () => (/* binding */ cli),
  mj: () => (/* binding */ parseHookSettings)
});

// EXTERNAL MODULE: ./build/main/exit-codes.js
var exit_codes = __nccwpck_require__(33517);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(76760);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __nccwpck_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var time = __nccwpck_require__(865);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __nccwpck_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __nccwpck_require__(16953);
// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __nccwpck_require__(51649);
;// CONCATENATED MODULE: ./build/main/process.js







function workingFolder() {
    const { PWD = "" } = process.env;
    return (0,errors/* ignoreErrors */.yO)(() => process.cwd()) ?? ((0,external_node_path_.isAbsolute)(PWD) ? PWD : "/(the removed working folder)");
}
function failPlainly(code) {
    const fail = (error) => {
        const line = (0,text_escape/* plainLine */.h0)((0,redact/* createRedactor */.lY)((0,secrets/* secretValues */.VX)(process.env))((0,errors/* explainError */.UW)(error)));
        (0,errors/* ignoreErrors */.yO)(() => (0,external_node_fs_.writeSync)(2, `agent-watchdog: ${line}\n`));
        process.exit(code);
    };
    process.prependListener("uncaughtException", fail);
    process.stdout.on("error", ({ code: cause }) => {
        if (cause !== "EPIPE")
            fail(new errors/* WatchdogError */.Mb(`The output could not be written (${cause}). Check where it goes.`));
    });
    process.stderr.on("error", () => { });
}
async function endAfterOutput() {
    const pending = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
    await Promise.all(pending.map((stream) => new Promise((resolve) => stream.write("", resolve))));
    setTimeout(() => process.exit(), time/* SECOND */.Z2 / 4).unref();
}

;// CONCATENATED MODULE: ./build/main/index.js


function stopSignal() {
    const controller = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"])
        process.once(signal, () => controller.abort());
    return controller.signal;
}
async function cli() {
    const { runCli } = await Promise.all(/* import() */[__nccwpck_require__.e(179), __nccwpck_require__.e(301)]).then(__nccwpck_require__.bind(__nccwpck_require__, 29301));
    const args = process.argv.slice(2);
    failPlainly((0,exit_codes/* failureCodeOf */.Ri)(args));
    process.exitCode = await runCli(args, {
        env: process.env,
        cwd: workingFolder(),
        interactive: {
            out: process.stdout.isTTY === true,
            err: process.stderr.isTTY === true && process.env.TERM !== "dumb",
        },
        size: () => (process.stdout.columns ? { columns: process.stdout.columns, rows: process.stdout.rows } : undefined),
        onResize: (listener) => void process.stdout.on("resize", listener),
        stopSignal,
        input: async () => (await Promise.resolve(/* import() */).then(__nccwpck_require__.t.bind(__nccwpck_require__, 38321, 19))).buffer(process.stdin),
        out: (text) => void process.stdout.write(text),
        err: (text) => void process.stderr.write(text),
    });
    await endAfterOutput();
}
async function action(step) {
    await (await Promise.all(/* import() */[__nccwpck_require__.e(989), __nccwpck_require__.e(959), __nccwpck_require__.e(88), __nccwpck_require__.e(727), __nccwpck_require__.e(306), __nccwpck_require__.e(106), __nccwpck_require__.e(752), __nccwpck_require__.e(659), __nccwpck_require__.e(42), __nccwpck_require__.e(529), __nccwpck_require__.e(972), __nccwpck_require__.e(513), __nccwpck_require__.e(137), __nccwpck_require__.e(360), __nccwpck_require__.e(195), __nccwpck_require__.e(524), __nccwpck_require__.e(364), __nccwpck_require__.e(845)]).then(__nccwpck_require__.bind(__nccwpck_require__, 76769))).runAction(step);
    await endAfterOutput();
}
const parseHookSettings = async (file, inline) => (await Promise.all(/* import() */[__nccwpck_require__.e(989), __nccwpck_require__.e(959), __nccwpck_require__.e(88), __nccwpck_require__.e(727), __nccwpck_require__.e(42), __nccwpck_require__.e(529), __nccwpck_require__.e(972), __nccwpck_require__.e(513), __nccwpck_require__.e(649)]).then(__nccwpck_require__.bind(__nccwpck_require__, 73975))).parseSettings(file, inline);

var __webpack_exports__action = __webpack_exports__.XI;
var __webpack_exports__cli = __webpack_exports__.xw;
var __webpack_exports__parseHookSettings = __webpack_exports__.mj;
export { __webpack_exports__action as action, __webpack_exports__cli as cli, __webpack_exports__parseHookSettings as parseHookSettings };
