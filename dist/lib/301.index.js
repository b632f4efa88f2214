export const id = 301;
export const ids = [301];
export const modules = {

/***/ 29301:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runCli: () => (/* binding */ runCli)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_loop_control_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53446);
/* harmony import */ var _model_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13411);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33699);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16953);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33517);
/* harmony import */ var _option_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68526);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51649);









const HELP = `
Examples:
  agent-watchdog agents     see which of your agents need you, with no set-up
  agent-watchdog watch      the same, kept up to date
  agent-watchdog report     see what happened in the last day, and what it cost
  agent-watchdog demo       see a report, with no network or token
  agent-watchdog check      check this checkout's repository, and the loops below it
  agent-watchdog init       write a workflow that keeps watching`;
const CHECK_HELP = `
Secrets come only from the environment:
  WATCHDOG_TOKEN            the forge's token; else GITHUB_TOKEN or GH_TOKEN on GitHub, and FORGEJO_TOKEN elsewhere
  OPENCODE_SERVER_PASSWORD  the OpenCode server's password
  WATCHDOG_WEBHOOK_URL      a URL to post new and resolved findings to
  WATCHDOG_HEARTBEAT_URL    a URL to ping after each successful cycle

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 an audit could not check, or a write failed.

Examples:
  agent-watchdog check
  agent-watchdog check --agents
  agent-watchdog check --repository acme/shop --api-url https://forge.example/api/v1 --format json
  agent-watchdog check --repository acme/shop --opencode http://127.0.0.1:4096 --apply --state-file ~/shop.json`;
const AGENTS_HELP = `
Claude Code and Codex are found from their own folders: ~/.claude and ~/.codex, or CLAUDE_CONFIG_DIR and CODEX_HOME.

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage; 3 the agents could not be read.

Examples:
  agent-watchdog agents
  agent-watchdog agents --tmux-socket /tmp/fleet.sock --opencode http://127.0.0.1:4096`;
const WATCH_HELP = `
On a terminal it redraws one screen. Elsewhere it logs each change. It takes the same environment variables as check.
Ctrl-C or SIGTERM ends it once the round under way is done, with that round's exit code.

Examples:
  agent-watchdog watch
  WATCHDOG_WEBHOOK_URL=https://ntfy.example/agents agent-watchdog watch --apply
  agent-watchdog watch --agents --loops ~/code --repository acme/shop --every 5m --apply`;
const REPORT_HELP = `
What was recovered or resolved comes from the state that watch or check has saved, which goes back seven days.

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage or config; 3 something could not be read.

Examples:
  agent-watchdog report
  agent-watchdog report --since 7d --format markdown
  agent-watchdog report --agents --repository acme/shop`;
const INIT_HELP = `
With a token in WATCHDOG_TOKEN it asks the forge about the repository. With none it makes no request, and says what it assumed.

Examples:
  agent-watchdog init
  agent-watchdog init --uses acme/agent-watchdog@v1
  agent-watchdog init --host`;
const CELL_FLAGS = {
    "--check": "Has no effect; accepted for scripts written for swarph",
    "--cell <NAME>": "The cell's name (default: $SWARPH_SELF, else $SWARPH_CELL)",
    "--cursor <FILE>": "A file that the agent touches as it works (default: $TMPDIR/NAME-cursor.json)",
    "--activity-marker <FILE>": "A second such file; the newer of the two counts (default: $TMPDIR/NAME-claude-active.txt)",
    "--tmux-session <NAME>": "The cell's tmux session (default: the cell's name)",
    "--tmux-socket <PATH>": "The tmux server's socket (default: tmux's own)",
    "--tmux-start-cmd <CMD>": "A command that starts the tmux server as a service, if it is gone",
    "--threshold <SECONDS>": "The cursor is stale when it is older than this (default: 1800)",
    "--pane-activity-threshold <SECONDS>": "Do not wake if the pane had output or typing this recently (default: 600)",
    "--process-name <TEXT>": "The agent is alive if a program in the session has this in its path (default: claude)",
    "--liveness-cmd <CMD>": "Replaces --process-name: exit 0 means alive, any other status dead, and failing to run uncertain",
    "--pending-cmd <CMD>": "Wake only if this exits 0, meaning that work is waiting",
    "--respawn-cmd <CMD>": "A command that starts a new agent (default: swarph spawn NAME, if swarph is installed)",
    "--cwd <DIR>": "Where a new agent starts (default: where the last one was)",
    "--no-respawn": "Log a respawn instead of doing it. The agent is still woken",
    "--max-wakes <N>": "The most wakes while the cursor stays stale (default: 3)",
    "--a2-max-respawns <N>": "Stop respawning after this many respawns in the window (default: 3)",
    "--a2-respawn-window-sec <SECONDS>": "The window for --a2-max-respawns (default: 3600)",
    "--log <FILE>": "The JSON log, with the cell's history beside it (default: $XDG_STATE_HOME/swarph/watchdog.log)",
    "--verbose": "Copy the log line to stderr",
    "--dry-run": "Decide and log, but type and start nothing",
};
const UNSUPPORTED_SWARPH_FLAGS = {
    "There is no mesh gateway here. To wake a cell only when it has work, give --pending-cmd.": "gateway peer peer-health-poll peer-health-window-sec peer-health-recovery-threshold",
    "There is no mesh gateway here. Run check --cells on each host, with its issues, webhook or heartbeat.": "dm-wake dm-wake-cooldown-sec notify-peer emit-health",
    "The watchdog never changes an agent's model. Drop the flag, and name the model in --respawn-cmd.": "model-rung no-model-rung stable-model a15-max-swaps a15-swap-window-sec",
    "Run init --host to write the units. Respawning is on unless --no-respawn is given.": "install-service arm-respawn",
};
const CELL_HELP = `
Exit: 0 no action, which includes a blocked or uncertain agent; 1 woken; 2 respawned, or due to be; 3 no usable
cursor; 4 bad usage, or the wake or respawn failed; 6 the respawn limit is reached, or the history cannot be read.

Examples:
  agent-watchdog cell --cell lab --cursor ~/lab/cursor.json --dry-run
  agent-watchdog cell --cell research --process-name grok --respawn-cmd grok --cwd ~/research`;
const LOOP_ACTION_DESCRIPTIONS = {
    pause: "Pause a running loop once its iteration ends.",
    resume: "Resume a loop that was paused, or that `loop handoff` was used on.",
    handoff: "Save a checkpoint, and give a running loop a modified prompt: what is done, what is left and what failed.",
    stop: "Save a checkpoint, and stop a loop in the way that its runner provides.",
};
const LOOP_ACTION_HELP = "\nExit: 0 done or requested; 2 bad usage, or the loop's state or runner does not allow it; 3 it was tried and failed.";
async function runCli(args, terminal) {
    let exitCode = _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.fine;
    const setExitCode = (code) => {
        exitCode = code;
    };
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB("agent-watchdog")
        .description("Watches a fleet of coding agents: their repository, sessions, tmux cells and Ralph loops.")
        .addHelpText("after", HELP)
        .version(_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x)
        .exitOverride()
        .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
    const addCommand = (name) => program.command(name).description(_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .Lo[name]);
    defineAgents(addCommand("agents"), terminal, setExitCode);
    defineWatch(addCommand("watch"), terminal, setExitCode);
    defineReport(addCommand("report"), terminal, setExitCode);
    defineCheck(addCommand("check"), terminal, setExitCode);
    defineDemo(addCommand("demo"), terminal);
    defineInit(addCommand("init"), terminal);
    defineCell(addCommand("cell"), terminal, setExitCode);
    defineLoop(addCommand("loop"), terminal, setExitCode);
    const usageCode = args[0] === "cell" ? _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.cellUsage : _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.usage;
    try {
        await program.parseAsync(args, { from: "user" });
        return exitCode;
    }
    catch (error) {
        if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7)
            return error.exitCode === 0 ? _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.fine : usageCode;
        const message = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .createRedactor */ .lY)((0,_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .secretValues */ .VX)(terminal.env))((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explainError */ .UW)(error));
        for (const line of message.split("\n"))
            terminal.err(`agent-watchdog: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(line)}\n`);
        return error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? usageCode : _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.incomplete;
    }
}
function defineAgents(command, terminal, setExitCode) {
    for (const name of ["tmux-socket", "opencode", "format"])
        command.addOption(toFlag(name, _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name]));
    command
        .addOption(toFlag("fail-on", { ..._option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw["fail-on"], cli: "never" }))
        .addHelpText("after", AGENTS_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(306), __webpack_require__.e(62), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(236), __webpack_require__.e(2), __webpack_require__.e(275), __webpack_require__.e(187), __webpack_require__.e(787)]).then(__webpack_require__.bind(__webpack_require__, 26787))).agents(flagsOf(command), terminal)));
}
function addFlagsOfCheck(command, without, stateFileDefault) {
    const defaults = {
        agents: "on, if no other source is named",
        loops: "none",
        repository: "none",
        "state-file": stateFileDefault,
        "fail-on": "never",
    };
    for (const [name, row] of Object.entries(_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw))
        if ("cli" in row && name !== without)
            command.addOption(toFlag(name, { ...row, cli: defaults[name] ?? row.cli }));
}
function defineWatch(command, terminal, setExitCode) {
    command.addOption(toFlag("every", { value: "DURATION", about: "How often to check", cli: _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_EVERY */ .w6 }));
    addFlagsOfCheck(command, "now", "a file in $XDG_STATE_HOME/agent-watchdog");
    command
        .addHelpText("after", WATCH_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(306), __webpack_require__.e(62), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(236), __webpack_require__.e(2), __webpack_require__.e(275), __webpack_require__.e(187), __webpack_require__.e(171)]).then(__webpack_require__.bind(__webpack_require__, 60171))).watch(flagsOf(command), terminal)));
}
function defineReport(command, terminal, setExitCode) {
    command.addOption(toFlag("since", { value: "DURATION", about: "How far to look back", cli: _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SINCE */ .ZX }));
    addFlagsOfCheck(command, "apply", "that of watch with --agents, else none; it is only read");
    command
        .addHelpText("after", REPORT_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(306), __webpack_require__.e(62), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(236), __webpack_require__.e(2), __webpack_require__.e(275), __webpack_require__.e(187), __webpack_require__.e(481)]).then(__webpack_require__.bind(__webpack_require__, 65481))).report(flagsOf(command), terminal)));
}
function defineCheck(command, terminal, setExitCode) {
    for (const [name, row] of Object.entries(_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw))
        if ("cli" in row)
            command.addOption(toFlag(name, row));
    command
        .addHelpText("after", CHECK_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(306), __webpack_require__.e(62), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(236), __webpack_require__.e(2), __webpack_require__.e(275), __webpack_require__.e(187), __webpack_require__.e(73)]).then(__webpack_require__.bind(__webpack_require__, 13073))).check(flagsOf(command), terminal)));
}
function defineDemo(command, terminal) {
    command
        .addOption(toFlag("format", _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw.format))
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(306), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(236), __webpack_require__.e(2), __webpack_require__.e(339)]).then(__webpack_require__.bind(__webpack_require__, 97969))).demo(flagsOf(command), terminal));
}
function defineInit(command, terminal) {
    command
        .option("--host", "Write the set-up for a self-hosted runner on the agents' machine")
        .option("--uses <OWNER/NAME@REF>", "The copy of agent-watchdog that the workflow calls")
        .addHelpText("after", INIT_HELP)
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(815), __webpack_require__.e(203)]).then(__webpack_require__.bind(__webpack_require__, 8203))).init(flagsOf(command), terminal));
}
function defineCell(command, terminal, setExitCode) {
    const flags = {};
    for (const [usage, about] of Object.entries(CELL_FLAGS)) {
        const option = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(usage, about);
        command.addOption(option).on(`option:${option.name()}`, (value) => {
            flags[option.name()] = value ?? true;
        });
    }
    for (const [advice, names] of Object.entries(UNSUPPORTED_SWARPH_FLAGS)) {
        for (const name of names.split(" ")) {
            command.addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(`--${name} [value]`).hideHelp()).on(`option:${name}`, () => {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`--${name} is swarph's, and is not supported. ${advice}`);
            });
        }
    }
    command
        .addHelpText("after", CELL_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(313), __webpack_require__.e(236), __webpack_require__.e(229)]).then(__webpack_require__.bind(__webpack_require__, 77229))).cell(flags, terminal)));
}
function defineLoop(command, terminal, setExitCode) {
    const report = command
        .command("report")
        .description("Show how each loop is doing. It changes nothing.")
        .argument("[paths...]", "A loop's state file, or a folder to search (default: the working directory)")
        .option("--since <duration>", "Add each loop's efficiency over this long, such as 24h");
    for (const name of ["config-file", "config", "now"])
        report.option(`--${name} <${_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name].value}>`, _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name].about);
    report.action(async (paths) => (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(275), __webpack_require__.e(978)]).then(__webpack_require__.bind(__webpack_require__, 71447))).reportLoops(paths, flagsOf(report), terminal));
    for (const action of _model_loop_control_js__WEBPACK_IMPORTED_MODULE_8__/* .LOOP_ACTIONS */ .t) {
        command
            .command(action)
            .description(LOOP_ACTION_DESCRIPTIONS[action])
            .argument("<path>", "The loop's folder or state file")
            .addHelpText("after", LOOP_ACTION_HELP)
            .action(async (path) => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(986), __webpack_require__.e(41), __webpack_require__.e(313), __webpack_require__.e(411), __webpack_require__.e(275), __webpack_require__.e(978)]).then(__webpack_require__.bind(__webpack_require__, 71447))).runLoopAction(action, path, terminal)));
    }
}
function toFlag(name, { value, about, cli, repeats }) {
    const option = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$(value ? `--${name} <${value}>` : `--${name}`, `${about}${repeats ? "; may repeat" : ""} (default: ${cli})`);
    return repeats ? option.argParser((next, earlier) => (earlier ? `${earlier}\n${next}` : next)) : option;
}
function flagsOf(command) {
    return Object.fromEntries(command.options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]));
}


/***/ }),

/***/ 33517:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ EXIT_CODE),
/* harmony export */   Z8: () => (/* binding */ unsilencedFindings),
/* harmony export */   v9: () => (/* binding */ failingFindings)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const EXIT_CODE = { fine: 0, findings: 1, usage: 2, incomplete: 3, cellUsage: 4 };
function unsilencedFindings(findings) {
    return findings.filter(({ status }) => status !== "silenced");
}
function failingFindings(findings, failOn) {
    return failOn === "never" ? [] : unsilencedFindings(findings).filter(({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, failOn));
}


/***/ }),

/***/ 68526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ invalidValue),
/* harmony export */   GI: () => (/* binding */ flagName),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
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
    demo: "Run a cycle on a sample fleet in memory, with no network or token.",
    init: "Write a workflow and a short config for this repository. It never overwrites a file.",
    cell: "Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.",
    loop: "Report on Ralph loops, or pause, resume, hand off or stop one.",
};
const DEFAULT_EVERY = "1m";
const DEFAULT_SINCE = "24h";
const OPTIONS = {
    repository: {
        value: "OWNER/NAME",
        about: "The repository to watch",
        cli: "the repository of the git remote",
        action: "the workflow's own repository",
    },
    "api-url": {
        value: "URL",
        about: "The forge's API root, such as https://forge.example/api/v1",
        cli: "the forge of the git remote, else GitHub",
        action: "the forge that runs the workflow",
    },
    token: { about: "The token for the watched repository and its issues", action: "the job's own token" },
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
        cli: "the watched repository",
        action: "the watched repository",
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
    const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
    return all.filter((name) => ["token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}
const OUTPUTS = {
    "report-path": "The path of the JSON report",
    "finding-count": "How many findings are not silenced",
    "critical-count": "How many of them are CRITICAL",
    "high-count": "How many of them are HIGH",
    "worst-severity": "The highest severity among them: critical, high, medium, low or none",
};


/***/ }),

/***/ 51649:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
class RefusedError extends WatchdogError {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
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
    return new WatchdogError(`Over the limit of ${limit.toLocaleString("en-US")} ${things}; the rest was not read.`);
}


/***/ }),

/***/ 36939:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ DISPATCH_ROLES),
/* harmony export */   PZ: () => (/* binding */ incidentRule),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   a9: () => (/* binding */ MUTED_BY_RECOVERY),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   fO: () => (/* binding */ findingTypeOf),
/* harmony export */   gt: () => (/* binding */ conditionRule),
/* harmony export */   jy: () => (/* binding */ SUBJECT_KINDS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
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
    "watchdog",
];
const DISPATCH_ROLES = ["quality-enforcer", "state-reconciler", "test-skipper"];
function conditionRule(severity, subject, details) {
    return { kind: "condition", severity, subject, ...details };
}
function incidentRule(severity, subject, details) {
    return { kind: "incident", severity, subject, ...details };
}
const MUTED_BY_RECOVERY = "recovery";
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

/***/ 53446:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LOOP_ACTIONS)
/* harmony export */ });
const LOOP_ACTIONS = ["pause", "resume", "handoff", "stop"];


/***/ }),

/***/ 13411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ PROJECT_REPOSITORY),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = "0.1.0";
const PROJECT_REPOSITORY = "OWNER/agent-watchdog";


/***/ }),

/***/ 33699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/* harmony import */ var _url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81691);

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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
            safe = safe.replace(pattern, REDACTED);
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
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

};
