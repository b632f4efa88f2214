export const id = 1;
export const ids = [1];
export const modules = {

/***/ 20001:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(13411);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
;// CONCATENATED MODULE: ./build/main/cell-command.js


const FLAGS = {
    "--check": "Accepted and implied",
    "--cell <NAME>": "The cell (default: $SWARPH_SELF, else $SWARPH_CELL)",
    "--cursor <FILE>": "A file that the agent touches as it works (default: $TMPDIR/NAME-cursor.json)",
    "--activity-marker <FILE>": "A second one; the newer counts (default: $TMPDIR/NAME-claude-active.txt)",
    "--tmux-session <NAME>": "Its tmux session (default: the cell's name)",
    "--tmux-socket <PATH>": "The tmux server's socket (default: tmux's own)",
    "--tmux-start-cmd <CMD>": "Starts the tmux server if it is gone, as a service",
    "--threshold <SECONDS>": "The cursor is stale after this (default: 1800)",
    "--pane-activity-threshold <SECONDS>": "Output or typing this recent holds a wake back (default: 600)",
    "--process-name <TEXT>": "Alive if a program in the session has this in its path (default: claude)",
    "--liveness-cmd <CMD>": "In place of --process-name: 0 is alive, any other status dead, and a broken one uncertain",
    "--pending-cmd <CMD>": "Wake only if this exits 0, meaning that work is waiting",
    "--respawn-cmd <CMD>": "Starts a new agent (default: swarph spawn NAME, if swarph is installed)",
    "--cwd <DIR>": "Where a new agent starts (default: where the last one was)",
    "--no-respawn": "Only log a respawn. Wakes are still typed",
    "--max-wakes <N>": "Wakes in one stale period (default: 3)",
    "--a2-max-respawns <N>": "Respawns in the window that open the breaker (default: 3)",
    "--a2-respawn-window-sec <SECONDS>": "That window (default: 3600)",
    "--log <FILE>": "The JSON log, with the history beside it (default: $XDG_STATE_HOME/swarph/watchdog.log)",
    "--verbose": "Copy the log line to stderr",
    "--dry-run": "Decide and log, but type and start nothing",
};
/** swarph's flags that have no meaning here, by what to use instead. */
const REFUSED = {
    "There is no mesh gateway here. To wake a cell only when it has work, give --pending-cmd.": "gateway peer peer-health-poll peer-health-window-sec peer-health-recovery-threshold",
    "There is no mesh gateway here. Run check --cells on each host, with its issues, webhook or heartbeat.": "dm-wake dm-wake-cooldown-sec notify-peer emit-health",
    "The watchdog never changes an agent's model. Drop the flag, and name the model in --respawn-cmd.": "model-rung no-model-rung stable-model a15-max-swaps a15-swap-window-sec",
    "Run init --host to write the units. Respawning is on unless --no-respawn is given.": "install-service arm-respawn",
};
const HELP = `
Exit: 0 nothing to do; 1 woken; 2 respawned, or due to be; 3 no usable cursor; 4 bad usage, or the wake or respawn
failed; 6 the breaker is open.

Examples:
  agent-watchdog cell --cell lab --cursor ~/lab/cursor.json --dry-run
  agent-watchdog cell --cell research --process-name grok --respawn-cmd grok --cwd ~/research`;
const cellCommand = (program, terminal, exit) => {
    const command = program
        .command("cell")
        .description("Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.")
        .addHelpText("after", HELP);
    const flags = {};
    for (const [usage, about] of Object.entries(FLAGS)) {
        const option = new esm/* Option */.c$(usage, about);
        command.addOption(option).on(`option:${option.name()}`, (value) => {
            flags[option.name()] = value ?? true;
        });
    }
    for (const [advice, names] of Object.entries(REFUSED)) {
        for (const name of names.split(" ")) {
            command.addOption(new esm/* Option */.c$(`--${name} [value]`).hideHelp()).on(`option:${name}`, () => {
                throw new errors/* UsageError */.eb(`--${name} is swarph's, and is not supported. ${advice}`);
            });
        }
    }
    command.action(async () => exit(await (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(261), __webpack_require__.e(489), __webpack_require__.e(319), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 70382))).cell(flags, terminal)));
};

;// CONCATENATED MODULE: ./build/main/command.js
/** By the names they have on the command line. */
function flagsOf(command) {
    return Object.fromEntries(command.options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}

// EXTERNAL MODULE: ./build/main/failure.js
var failure = __webpack_require__(76114);
// EXTERNAL MODULE: ./build/model/loop.js
var model_loop = __webpack_require__(62974);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
;// CONCATENATED MODULE: ./build/main/loop-command.js



const ABOUT = {
    pause: "Pause a running loop once its iteration ends.",
    resume: "Resume a loop that is paused or in a handoff.",
    handoff: "Save a checkpoint, and give a running loop a modified prompt: what is done, what is left and what failed.",
    stop: "Save a checkpoint, and stop a loop by its runner's own means.",
};
const EXIT_HELP = "\nExit: 0 done, or asked for; 2 bad usage, or its state or its runner does not allow it; 3 it was tried and failed.";
const loopCommand = (program, terminal, exit) => {
    const loop = program.command("loop").description("Report on Ralph loops, or steer one.");
    const report = loop
        .command("report")
        .description("Show how each loop is doing. It changes nothing.")
        .argument("[paths...]", "A loop's state file, or a folder to search (default: the working directory)")
        .option("--since <duration>", "Add each loop's efficiency over this long, such as 24h");
    for (const name of ["config-file", "config", "now"])
        report.option(`--${name} <${option_table/* OPTIONS */.lw[name].value}>`, option_table/* OPTIONS */.lw[name].about);
    report.action(async (paths) => (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(965), __webpack_require__.e(714), __webpack_require__.e(531)]).then(__webpack_require__.bind(__webpack_require__, 6531))).reportLoops(paths, flagsOf(report), terminal));
    for (const action of model_loop/* LOOP_ACTIONS */.tJ) {
        loop
            .command(action)
            .description(ABOUT[action])
            .argument("<path>", "The loop's folder or state file")
            .addHelpText("after", EXIT_HELP)
            .action(async (path) => exit(await (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(965), __webpack_require__.e(714), __webpack_require__.e(531)]).then(__webpack_require__.bind(__webpack_require__, 6531))).steerLoop(action, path, terminal)));
    }
};

// EXTERNAL MODULE: ./build/main/secrets.js
var secrets = __webpack_require__(51649);
;// CONCATENATED MODULE: ./build/main/cli.js











const cli_HELP = `
Examples:
  agent-watchdog demo       see a report, with no network or token
  agent-watchdog check      look at this checkout's repository, and the loops below it
  agent-watchdog init       write a workflow that keeps watching`;
const CHECK_HELP = `
Secrets come only from the environment:
  WATCHDOG_TOKEN            the forge's; else GITHUB_TOKEN or GH_TOKEN on GitHub, and FORGEJO_TOKEN elsewhere
  OPENCODE_SERVER_PASSWORD  the OpenCode server's
  WATCHDOG_WEBHOOK_URL      where new and resolved findings are posted
  WATCHDOG_HEARTBEAT_URL    pinged after each good cycle

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 an audit could not check, or a write failed.

Examples:
  agent-watchdog check
  agent-watchdog check --transcripts ~/.claude/projects --transcripts ~/.codex/sessions
  agent-watchdog check --repository acme/shop --api-url https://forge.example/api/v1 --format json
  agent-watchdog check --repository acme/shop --opencode http://127.0.0.1:4096 --apply --state-file ~/shop.json`;
const INIT_HELP = `
With a token in WATCHDOG_TOKEN it asks the forge about the repository. With none it makes no request, and says what it assumed.

Examples:
  agent-watchdog init
  agent-watchdog init --uses acme/agent-watchdog@v1
  agent-watchdog init --host`;
function flag(name, { value, about, cli, repeats }) {
    const option = new esm/* Option */.c$(value ? `--${name} <${value}>` : `--${name}`, `${about}${repeats ? "; may repeat" : ""} (default: ${cli})`);
    // One to a line, as an action's input has them.
    return repeats ? option.argParser((next, earlier) => (earlier ? `${earlier}\n${next}` : next)) : option;
}
/** Gives the exit code. Each command's code is loaded only when it is run. */
async function runCli(args, terminal) {
    let exitCode = failure/* EXIT */.dc.fine;
    const program = new esm/* Command */.uB("agent-watchdog")
        .description("Watches a fleet of coding agents: their repository, sessions, tmux cells and Ralph loops.")
        .addHelpText("after", cli_HELP)
        .version(project/* VERSION */.x)
        .exitOverride()
        .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
    const check = program
        .command("check")
        .description("Run one cycle. It changes nothing without --apply.")
        .addHelpText("after", CHECK_HELP);
    for (const [name, row] of Object.entries(option_table/* OPTIONS */.lw))
        if ("cli" in row)
            check.addOption(flag(name, row));
    check.action(async () => {
        exitCode = await (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(306), __webpack_require__.e(965), __webpack_require__.e(714), __webpack_require__.e(812), __webpack_require__.e(368), __webpack_require__.e(262)]).then(__webpack_require__.bind(__webpack_require__, 60262))).check(flagsOf(check), terminal);
    });
    const demo = program
        .command("demo")
        .description("Run a cycle over a sample fleet in memory, with no network or token.");
    demo
        .addOption(flag("format", option_table/* OPTIONS */.lw.format))
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(306), __webpack_require__.e(965), __webpack_require__.e(714), __webpack_require__.e(812), __webpack_require__.e(261), __webpack_require__.e(28)]).then(__webpack_require__.bind(__webpack_require__, 91028))).demo(flagsOf(demo), terminal));
    const init = program
        .command("init")
        .description("Write a workflow and a short config for this repository. It never overwrites.")
        .option("--host", "Write the set-up for a self-hosted runner on the agents' machine")
        .option("--uses <OWNER/NAME@REF>", "The copy of agent-watchdog that the workflow calls")
        .addHelpText("after", INIT_HELP);
    init.action(async () => (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(815), __webpack_require__.e(368), __webpack_require__.e(930)]).then(__webpack_require__.bind(__webpack_require__, 31408))).init(flagsOf(init), terminal));
    for (const register of [cellCommand, loopCommand]) {
        register(program, terminal, (code) => {
            exitCode = code;
        });
    }
    const usage = args[0] === "cell" ? failure/* EXIT */.dc.cellUsage : failure/* EXIT */.dc.usage;
    try {
        await program.parseAsync(args, { from: "user" });
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? failure/* EXIT */.dc.fine : usage;
        const message = (0,redact/* redactor */.$p)((0,secrets/* secretValues */.VX)(terminal.env))((0,errors/* explain */.WE)(error));
        for (const line of message.split("\n"))
            terminal.err(`agent-watchdog: ${(0,text_escape/* plain */.pj)(line)}\n`);
        return error instanceof errors/* UsageError */.eb ? usage : failure/* EXIT */.dc.incomplete;
    }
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

/***/ 13411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION),
/* harmony export */   y: () => (/* binding */ HOME)
/* harmony export */ });
const VERSION = "0.1.0";
/** Where the project is published. Every `uses:` line in the docs is generated from this. */
const HOME = "OWNER/agent-watchdog";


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
