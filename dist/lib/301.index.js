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
Start with \`agent-watchdog demo\`, and then \`agent-watchdog agents\`.
\`agent-watchdog COMMAND --help\` gives a command's flags, with examples.`;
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
  WATCHDOG_WEBHOOK_URL=https://ntfy.example/agents agent-watchdog check --test-notification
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
const DIFF_HELP = `
The change is judged by the config of its base, and none of its code is run.

Exit: 0 fine; 1 a finding at or above --fail-on; 2 bad usage; 3 some of the diff could not be read.

Examples:
  agent-watchdog diff
  agent-watchdog diff main..agent/fix-totals
  gh pr diff 42 | agent-watchdog diff -`;
const HOOK_HELP = `
An agent runs \`hook\` around each tool call, with one event on standard input. It then always exits 0.

Exit of install and uninstall: 0 done; 2 bad usage, or a settings file that cannot be parsed; 3 a write failed.

Examples:
  agent-watchdog hook install
  agent-watchdog hook install --config-file ~/.config/agent-watchdog/watchdog.yml
  agent-watchdog hook install --config 'hook: { deny: [force-merge], loops: advise }'
  agent-watchdog hook uninstall`;
const INIT_HELP = `
With a token in WATCHDOG_TOKEN it asks the forge about the repository, and checks that --uses exists.
With none it makes no request, and says what it assumed.

Examples:
  agent-watchdog init
  agent-watchdog init --uses acme/agent-watchdog@main
  agent-watchdog init --repository acme/shop --repository acme/billing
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
    handoff: "Save a checkpoint, and give a running loop a modified prompt: what is done, what is left and what failed. If its prompt only keeps growing, cut that instead.",
    stop: "Save a checkpoint, and stop a loop in the way that its runner provides.",
};
const LOOP_ACTION_HELP = "\nExit: 0 done or requested; 2 bad usage, or the loop's state or runner does not allow it; 3 it was tried and failed.";
async function runCli(args, terminal) {
    let exitCode = _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.fine;
    const setExitCode = (code) => {
        exitCode = code;
    };
    const program = new commander__WEBPACK_IMPORTED_MODULE_0__/* .Command */ .uB("agent-watchdog")
        .description("Watches unattended coding agents and their repositories, says once what is wrong, and recovers what it safely can.")
        .configureHelp({ subcommandTerm: (command) => command.name() })
        .addHelpText("after", HELP)
        .version(_model_project_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .xv)
        .exitOverride()
        .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
    const addCommand = (name) => program.command(name).description(_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMANDS */ .Lo[name]);
    program.commandsGroup("See what is going on:");
    defineAgents(addCommand("agents"), terminal, setExitCode);
    defineReport(addCommand("report"), terminal, setExitCode);
    defineCheck(addCommand("check"), terminal, setExitCode);
    defineDiff(addCommand("diff"), terminal, setExitCode);
    program.commandsGroup("Keep watching:");
    defineWatch(addCommand("watch"), terminal, setExitCode);
    defineInit(addCommand("init"), terminal);
    defineConfig(addCommand("config"), terminal);
    program.commandsGroup("Guard and recover agents:");
    defineHook(addCommand("hook"), terminal, setExitCode);
    defineCell(addCommand("cell"), terminal, setExitCode);
    defineLoop(addCommand("loop"), terminal, setExitCode);
    program.commandsGroup("Learn the tool:");
    defineDemo(addCommand("demo"), terminal);
    program.helpCommand("help [command]", "Show a command's flags, with examples.");
    const usageCode = args[0] === "cell" ? _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.cellUsage : _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.usage;
    try {
        await program.parseAsync(args, { from: "user" });
        return exitCode;
    }
    catch (error) {
        if (error instanceof commander__WEBPACK_IMPORTED_MODULE_0__/* .CommanderError */ .b7)
            return error.exitCode === 0 ? _exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .EXIT_CODE */ .F3.fine : usageCode;
        const message = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_2__/* .createRedactor */ .lY)((0,_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .secretValues */ .VX)(terminal.env))((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explainError */ .UW)(error));
        for (const line of (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(error) ? message.split("\n") : [message])
            terminal.err(`agent-watchdog: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(line)}\n`);
        return error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb ? usageCode : (0,_exit_codes_js__WEBPACK_IMPORTED_MODULE_3__/* .failureCodeOf */ .Ri)(args);
    }
}
function defineAgents(command, terminal, setExitCode) {
    for (const name of ["tmux-socket", "opencode", "format"])
        command.addOption(toFlag(name, _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name]));
    command
        .addOption(toFlag("fail-on", { ..._option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw["fail-on"], cli: "never" }))
        .addHelpText("after", AGENTS_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(787)]).then(__webpack_require__.bind(__webpack_require__, 26787))).agents(flagsOf(command), terminal)));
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
        if ("cli" in row && name !== without && name !== "test-notification")
            command.addOption(toFlag(name, { ...row, cli: defaults[name] ?? row.cli }));
}
function defineWatch(command, terminal, setExitCode) {
    command.addOption(toFlag("every", { value: "DURATION", about: "How often to check", cli: _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_EVERY */ .w6 }));
    addFlagsOfCheck(command, "now", "a file in $XDG_STATE_HOME/agent-watchdog");
    command
        .addHelpText("after", WATCH_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(171)]).then(__webpack_require__.bind(__webpack_require__, 60171))).watch(flagsOf(command), terminal)));
}
function defineReport(command, terminal, setExitCode) {
    command.addOption(toFlag("since", { value: "DURATION", about: "How far to look back", cli: _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_SINCE */ .ZX }));
    addFlagsOfCheck(command, "apply", "that of watch with --agents, else none; it is only read");
    command
        .addHelpText("after", REPORT_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(55)]).then(__webpack_require__.bind(__webpack_require__, 81055))).report(flagsOf(command), terminal)));
}
function defineCheck(command, terminal, setExitCode) {
    for (const [name, row] of Object.entries(_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw))
        if ("cli" in row)
            command.addOption(toFlag(name, row));
    command
        .addHelpText("after", CHECK_HELP)
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(73)]).then(__webpack_require__.bind(__webpack_require__, 13073))).check(flagsOf(command), terminal)));
}
function defineDiff(command, terminal, setExitCode) {
    command
        .argument("[RANGE | FILE | -]", "The change (default: the working tree, against the default branch)")
        .addOption(toFlag("format", _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw.format))
        .addOption(toFlag("fail-on", { ..._option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw["fail-on"], cli: "medium" }))
        .addHelpText("after", DIFF_HELP)
        .action(async (target) => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(325)]).then(__webpack_require__.bind(__webpack_require__, 83325))).diff(target, flagsOf(command), terminal)));
}
function defineDemo(command, terminal) {
    command
        .addOption(toFlag("format", _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw.format))
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(3), __webpack_require__.e(457)]).then(__webpack_require__.bind(__webpack_require__, 44867))).demo(flagsOf(command), terminal));
}
function defineInit(command, terminal) {
    const about = "A repository to watch. With several, the workflow watches them and the host in one job";
    command
        .addOption(toFlag("repository", { value: "OWNER/NAME", about, cli: "this one", repeats: true }))
        .option("--host", "Write the set-up for a self-hosted runner on the agents' machine")
        .option("--uses <OWNER/NAME@REF>", "The copy of agent-watchdog that the workflow calls")
        .addHelpText("after", INIT_HELP)
        .action(async () => (await Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(815), __webpack_require__.e(972), __webpack_require__.e(885)]).then(__webpack_require__.bind(__webpack_require__, 13885))).init(flagsOf(command), terminal));
}
function defineConfig(command, terminal) {
    command.argument("[file]", "The config file (default: watchdog.yml in the checkout)");
    for (const name of ["config", "preset"])
        command.addOption(toFlag(name, _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name]));
    command
        .addHelpText("after", "\nExit: 0 valid; 2 invalid, or bad usage.")
        .action(async (file) => (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(306), __webpack_require__.e(106), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(524), __webpack_require__.e(364), __webpack_require__.e(939)]).then(__webpack_require__.bind(__webpack_require__, 47939))).showConfig(file, flagsOf(command), terminal));
}
function defineHook(command, terminal, setExitCode) {
    command
        .addOption(toFlag("config-file", { ..._option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw["config-file"], cli: "none; a checkout's config is never read" }))
        .addOption(toFlag("config", _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw.config))
        .configureHelp({ showGlobalOptions: true })
        .addHelpText("after", HOOK_HELP);
    command
        .command("install")
        .description("Add the hook, with these config flags, to this user's settings for Claude Code and Codex.")
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(230)]).then(__webpack_require__.bind(__webpack_require__, 43526))).installHook(flagsOf(command), terminal)));
    command
        .command("uninstall")
        .description("Remove the hook from those settings.")
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(230)]).then(__webpack_require__.bind(__webpack_require__, 43526))).uninstallHook(terminal)));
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
        .action(async () => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(727), __webpack_require__.e(42), __webpack_require__.e(972), __webpack_require__.e(137), __webpack_require__.e(524), __webpack_require__.e(168)]).then(__webpack_require__.bind(__webpack_require__, 77229))).cell(flags, terminal)));
}
function defineLoop(command, terminal, setExitCode) {
    const report = command
        .command("report")
        .description("Show how each loop is doing. It changes nothing.")
        .argument("[loops...]", "A loop's id or state file, or a folder to search (default: the working directory, your agents' folders and CODITECT's)")
        .option("--since <duration>", "Add each loop's efficiency over this long, such as 24h");
    for (const name of ["config-file", "config", "now"])
        report.option(`--${name} <${_option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name].value}>`, _option_table_js__WEBPACK_IMPORTED_MODULE_4__/* .OPTIONS */ .lw[name].about);
    report.action(async (paths) => (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(75)]).then(__webpack_require__.bind(__webpack_require__, 16113))).reportLoops(paths, flagsOf(report), terminal));
    for (const action of _model_loop_control_js__WEBPACK_IMPORTED_MODULE_8__/* .LOOP_ACTIONS */ .t) {
        command
            .command(action)
            .description(LOOP_ACTION_DESCRIPTIONS[action])
            .argument("<loop>", "The loop's id, folder or state file")
            .addHelpText("after", LOOP_ACTION_HELP)
            .action(async (path) => setExitCode(await (await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(959), __webpack_require__.e(88), __webpack_require__.e(727), __webpack_require__.e(42), __webpack_require__.e(529), __webpack_require__.e(972), __webpack_require__.e(513), __webpack_require__.e(137), __webpack_require__.e(360), __webpack_require__.e(195), __webpack_require__.e(75)]).then(__webpack_require__.bind(__webpack_require__, 16113))).runLoopAction(action, path, terminal)));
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


/***/ }),

/***/ 13411:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ PROJECT_REF),
/* harmony export */   l3: () => (/* binding */ PROJECT_REPOSITORY),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = "0.1.0";
const PROJECT_REPOSITORY = "OWNER/agent-watchdog";
const PROJECT_REF = "main";


/***/ })

};
