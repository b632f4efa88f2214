export const id = 242;
export const ids = [242];
export const modules = {

/***/ 29242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
;// CONCATENATED MODULE: ./build/model/project.js
const VERSION = "0.1.0";
/** Where the project is published. Every `uses:` line in the docs is generated from this. */
const HOME = "OWNER/agent-watchdog";

// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
;// CONCATENATED MODULE: ./build/main/option-table.js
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
    "config-file": {
        value: "FILE",
        about: "The config file",
        cli: "watchdog.yml in the checkout, else on the default branch",
        action: "watchdog.yml on the default branch",
    },
    config: { value: "YAML", about: "Config to lay over the file's", cli: "none", action: "none" },
    preset: { value: "NAME", about: "default or cleveragents", cli: "the config's", action: "the config's" },
    only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all" },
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
    apply: { about: "Write issues and comments", cli: "only report" },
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
const OUTPUTS = {
    "report-path": "The JSON report's file",
    "finding-count": "How many findings are not silenced",
    "critical-count": "How many of them are CRITICAL",
    "high-count": "How many of them are HIGH",
    "worst-severity": "critical, high, medium, low or none",
};

// EXTERNAL MODULE: ./build/main/tokens.js
var main_tokens = __webpack_require__(82008);
;// CONCATENATED MODULE: ./build/main/cli.js








const CHECK_HELP = `
The token comes from WATCHDOG_TOKEN, else GITHUB_TOKEN or GH_TOKEN on GitHub and FORGEJO_TOKEN on Forgejo and Gitea.

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 an audit could not check, or a write failed.

Examples:
  agent-watchdog check
  agent-watchdog check --repository acme/shop --api-url https://forge.example/api/v1 --format json
  agent-watchdog check --apply --state-file ~/.local/state/watchdog/shop.json`;
function flag(name, { value, about, cli }) {
    return new esm/* Option */.c$(value ? `--${name} <${value}>` : `--${name}`, `${about} (default: ${cli})`);
}
function flagsOf(command) {
    return Object.fromEntries(command.options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}
/** Gives the exit code. Each command's code is loaded only when it is run. */
async function runCli(args, terminal) {
    let exitCode = failure/* EXIT */.dc.fine;
    const program = new esm/* Command */.uB("agent-watchdog")
        .description("Watches the repository that a fleet of coding agents works in.")
        .version(VERSION)
        .exitOverride()
        .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
    const check = program
        .command("check")
        .description("Run one cycle. It writes nothing to the forge without --apply.")
        .addHelpText("after", CHECK_HELP);
    for (const [name, row] of Object.entries(OPTIONS))
        if ("cli" in row)
            check.addOption(flag(name, row));
    check.action(async () => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(51), __webpack_require__.e(374), __webpack_require__.e(338), __webpack_require__.e(125)]).then(__webpack_require__.bind(__webpack_require__, 93125))).check(flagsOf(check), terminal);
    });
    const demo = program
        .command("demo")
        .description("Run a cycle over a sample repository in memory, with no network or token.");
    demo
        .addOption(flag("format", OPTIONS.format))
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(51), __webpack_require__.e(338), __webpack_require__.e(224)]).then(__webpack_require__.bind(__webpack_require__, 74224))).demo(flagsOf(demo), terminal));
    try {
        await program.parseAsync(args, { from: "user" });
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? failure/* EXIT */.dc.fine : failure/* EXIT */.dc.usage;
        const tokens = Object.values(main_tokens/* TOKEN_NAMES */.r).flatMap((names) => names.map((name) => terminal.env[name]));
        const message = (0,redact/* redactor */.$)(tokens)((0,errors/* explain */.WE)(error));
        for (const line of message.split("\n"))
            terminal.err(`agent-watchdog: ${(0,text_escape/* plain */.pj)(line)}\n`);
        return error instanceof errors/* UsageError */.eb ? failure/* EXIT */.dc.usage : failure/* EXIT */.dc.incomplete;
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

/***/ 82008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ TOKEN_NAMES)
/* harmony export */ });
/** The variables that the CLI takes a token from, for each kind of forge. The first that is set wins. */
const TOKEN_NAMES = {
    github: ["WATCHDOG_TOKEN", "GITHUB_TOKEN", "GH_TOKEN"],
    gitea: ["WATCHDOG_TOKEN", "FORGEJO_TOKEN"],
};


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
