// Defines the CLI's commands, flags and help. Each command's own code is loaded only when that command runs.
import { Command, CommanderError, Option } from "commander";
import { explainError, isError, UsageError } from "../../model/errors.js";
import { LOOP_ACTIONS, type LoopAction } from "../../model/loop-control.js";
import { VERSION } from "../../model/project.js";
import { plainLine } from "../../text/escape.js";
import { createRedactor } from "../../text/redact.js";
import { EXIT_CODE, failureCodeOf } from "../exit-codes.js";
import { COMMANDS, DEFAULT_EVERY, DEFAULT_SINCE, OPTIONS, type OptionName, type OptionRow } from "../option-table.js";
import { secretValues } from "../secrets.js";
import type { Flags, Terminal } from "./terminal.js";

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

/** A cell is one agent in a tmux session. Its cursor is a file that the agent touches as it works. */
const CELL_FLAGS = {
  "--check": "Has no effect; accepted for scripts written for swarph",
  "--cell <NAME>": "The cell's name (default: $SWARPH_SELF, else $SWARPH_CELL)",
  "--cursor <FILE>": "A file that the agent touches as it works (default: $TMPDIR/NAME-cursor.json)",
  "--activity-marker <FILE>":
    "A second such file; the newer of the two counts (default: $TMPDIR/NAME-claude-active.txt)",
  "--tmux-session <NAME>": "The cell's tmux session (default: the cell's name)",
  "--tmux-socket <PATH>": "The tmux server's socket (default: tmux's own)",
  "--tmux-start-cmd <CMD>": "A command that starts the tmux server as a service, if it is gone",
  "--threshold <SECONDS>": "The cursor is stale when it is older than this (default: 1800)",
  "--pane-activity-threshold <SECONDS>": "Do not wake if the pane had output or typing this recently (default: 600)",
  "--process-name <TEXT>": "The agent is alive if a program in the session has this in its path (default: claude)",
  "--liveness-cmd <CMD>":
    "Replaces --process-name: exit 0 means alive, any other status dead, and failing to run uncertain",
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

/** The flags of the tool swarph's watchdog that `cell` rejects. Each key is the advice to print, and its value lists flags. */
const UNSUPPORTED_SWARPH_FLAGS = {
  "There is no mesh gateway here. To wake a cell only when it has work, give --pending-cmd.":
    "gateway peer peer-health-poll peer-health-window-sec peer-health-recovery-threshold",
  "There is no mesh gateway here. Run check --cells on each host, with its issues, webhook or heartbeat.":
    "dm-wake dm-wake-cooldown-sec notify-peer emit-health",
  "The watchdog never changes an agent's model. Drop the flag, and name the model in --respawn-cmd.":
    "model-rung no-model-rung stable-model a15-max-swaps a15-swap-window-sec",
  "Run init --host to write the units. Respawning is on unless --no-respawn is given.": "install-service arm-respawn",
};

const CELL_HELP = `
Exit: 0 no action, which includes a blocked or uncertain agent; 1 woken; 2 respawned, or due to be; 3 no usable
cursor; 4 bad usage, or the wake or respawn failed; 6 the respawn limit is reached, or the history cannot be read.

Examples:
  agent-watchdog cell --cell lab --cursor ~/lab/cursor.json --dry-run
  agent-watchdog cell --cell research --process-name grok --respawn-cmd grok --cwd ~/research`;

const LOOP_ACTION_DESCRIPTIONS: Record<LoopAction, string> = {
  pause: "Pause a running loop once its iteration ends.",
  resume: "Resume a loop that was paused, or that `loop handoff` was used on.",
  handoff:
    "Save a checkpoint, and give a running loop a modified prompt: what is done, what is left and what failed. If its prompt only keeps growing, cut that instead.",
  stop: "Save a checkpoint, and stop a loop in the way that its runner provides.",
};

const LOOP_ACTION_HELP =
  "\nExit: 0 done or requested; 2 bad usage, or the loop's state or runner does not allow it; 3 it was tried and failed.";

/** Returns the exit code. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT_CODE.fine;
  const setExitCode: SetExitCode = (code) => {
    exitCode = code;
  };
  const program = new Command("agent-watchdog")
    .description(
      "Watches unattended coding agents and their repositories, says once what is wrong, and recovers what it safely can.",
    )
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", HELP)
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });
  const addCommand = (name: keyof typeof COMMANDS): Command => program.command(name).description(COMMANDS[name]);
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

  const usageCode = args[0] === "cell" ? EXIT_CODE.cellUsage : EXIT_CODE.usage;
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODE.fine : usageCode;
    const message = createRedactor(secretValues(terminal.env))(explainError(error));
    for (const line of isError(error) ? message.split("\n") : [message])
      terminal.err(`agent-watchdog: ${plainLine(line)}\n`);
    return error instanceof UsageError ? usageCode : failureCodeOf(args);
  }
}

type SetExitCode = (code: number) => void;

function defineAgents(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  for (const name of ["tmux-socket", "opencode", "format"] as const) command.addOption(toFlag(name, OPTIONS[name]));
  command
    .addOption(toFlag("fail-on", { ...OPTIONS["fail-on"], cli: "never" }))
    .addHelpText("after", AGENTS_HELP)
    .action(async () => setExitCode(await (await import("./agents.js")).agents(flagsOf(command), terminal)));
}

/** Adds the flags of `check`, less one and the test of the webhook, for a command that watches this user's agents unless it is told otherwise. */
function addFlagsOfCheck(command: Command, without: OptionName, stateFileDefault: string): void {
  const defaults: Record<string, string> = {
    agents: "on, if no other source is named",
    loops: "none",
    repository: "none",
    "state-file": stateFileDefault,
    "fail-on": "never",
  };
  for (const [name, row] of Object.entries(OPTIONS))
    if ("cli" in row && name !== without && name !== "test-notification")
      command.addOption(toFlag(name, { ...row, cli: defaults[name] ?? row.cli }));
}

function defineWatch(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  command.addOption(toFlag("every", { value: "DURATION", about: "How often to check", cli: DEFAULT_EVERY }));
  addFlagsOfCheck(command, "now", "a file in $XDG_STATE_HOME/agent-watchdog");
  command
    .addHelpText("after", WATCH_HELP)
    .action(async () => setExitCode(await (await import("./watch.js")).watch(flagsOf(command), terminal)));
}

function defineReport(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  command.addOption(toFlag("since", { value: "DURATION", about: "How far to look back", cli: DEFAULT_SINCE }));
  addFlagsOfCheck(command, "apply", "that of watch with --agents, else none; it is only read");
  command
    .addHelpText("after", REPORT_HELP)
    .action(async () => setExitCode(await (await import("./report.js")).report(flagsOf(command), terminal)));
}

function defineCheck(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  for (const [name, row] of Object.entries(OPTIONS)) if ("cli" in row) command.addOption(toFlag(name, row));
  command
    .addHelpText("after", CHECK_HELP)
    .action(async () => setExitCode(await (await import("./check.js")).check(flagsOf(command), terminal)));
}

function defineDiff(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  command
    .argument("[RANGE | FILE | -]", "The change (default: the working tree, against the default branch)")
    .addOption(toFlag("format", OPTIONS.format))
    .addOption(toFlag("fail-on", { ...OPTIONS["fail-on"], cli: "medium" }))
    .addHelpText("after", DIFF_HELP)
    .action(async (target?: string) =>
      setExitCode(await (await import("./diff.js")).diff(target, flagsOf(command), terminal)),
    );
}

function defineDemo(command: Command, terminal: Terminal): void {
  command
    .addOption(toFlag("format", OPTIONS.format))
    .action(async () => (await import("./demo.js")).demo(flagsOf(command), terminal));
}

function defineInit(command: Command, terminal: Terminal): void {
  const about = "A repository to watch. With several, the workflow watches them and the host in one job";
  command
    .addOption(toFlag("repository", { value: "OWNER/NAME", about, cli: "this one", repeats: true }))
    .option("--host", "Write the set-up for a self-hosted runner on the agents' machine")
    .option("--uses <OWNER/NAME@REF>", "The copy of agent-watchdog that the workflow calls")
    .addHelpText("after", INIT_HELP)
    .action(async () => (await import("./init/init.js")).init(flagsOf(command), terminal));
}

function defineConfig(command: Command, terminal: Terminal): void {
  command.argument("[file]", "The config file (default: watchdog.yml in the checkout)");
  for (const name of ["config", "preset"] as const) command.addOption(toFlag(name, OPTIONS[name]));
  command
    .addHelpText("after", "\nExit: 0 valid; 2 invalid, or bad usage.")
    .action(async (file?: string) => (await import("./config.js")).showConfig(file, flagsOf(command), terminal));
}

/** An agent's event never gets here: dist/cli.js gives it to the hook's own bundle. */
function defineHook(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  command
    .addOption(toFlag("config-file", { ...OPTIONS["config-file"], cli: "none; a checkout's config is never read" }))
    .addOption(toFlag("config", OPTIONS.config))
    .configureHelp({ showGlobalOptions: true })
    .addHelpText("after", HOOK_HELP);
  command
    .command("install")
    .description("Add the hook, with these config flags, to this user's settings for Claude Code and Codex.")
    .action(async () => setExitCode(await (await import("./hook.js")).installHook(flagsOf(command), terminal)));
  command
    .command("uninstall")
    .description("Remove the hook from those settings.")
    .action(async () => setExitCode(await (await import("./hook.js")).uninstallHook(terminal)));
}

function defineCell(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  // Only the flags that were passed are collected, so that the cell's schema supplies every default.
  const flags: Flags = {};
  for (const [usage, about] of Object.entries(CELL_FLAGS)) {
    const option = new Option(usage, about);
    command.addOption(option).on(`option:${option.name()}`, (value?: string) => {
      flags[option.name()] = value ?? true;
    });
  }
  for (const [advice, names] of Object.entries(UNSUPPORTED_SWARPH_FLAGS)) {
    for (const name of names.split(" ")) {
      command.addOption(new Option(`--${name} [value]`).hideHelp()).on(`option:${name}`, () => {
        throw new UsageError(`--${name} is swarph's, and is not supported. ${advice}`);
      });
    }
  }
  command
    .addHelpText("after", CELL_HELP)
    .action(async () => setExitCode(await (await import("./cell.js")).cell(flags, terminal)));
}

function defineLoop(command: Command, terminal: Terminal, setExitCode: SetExitCode): void {
  const report = command
    .command("report")
    .description("Show how each loop is doing. It changes nothing.")
    .argument(
      "[loops...]",
      "A loop's id or state file, or a folder to search (default: the working directory, your agents' folders and CODITECT's)",
    )
    .option("--since <duration>", "Add each loop's efficiency over this long, such as 24h");
  for (const name of ["config-file", "config", "now"] as const)
    report.option(`--${name} <${OPTIONS[name].value}>`, OPTIONS[name].about);
  report.action(async (paths: string[]) => (await import("./loop.js")).reportLoops(paths, flagsOf(report), terminal));

  for (const action of LOOP_ACTIONS) {
    command
      .command(action)
      .description(LOOP_ACTION_DESCRIPTIONS[action])
      .argument("<loop>", "The loop's id, folder or state file")
      .addHelpText("after", LOOP_ACTION_HELP)
      .action(async (path: string) =>
        setExitCode(await (await import("./loop.js")).runLoopAction(action, path, terminal)),
      );
  }
}

function toFlag(name: string, { value, about, cli, repeats }: OptionRow): Option {
  const option = new Option(
    value ? `--${name} <${value}>` : `--${name}`,
    `${about}${repeats ? "; may repeat" : ""} (default: ${cli})`,
  );
  // Repeated values are joined into lines, which is how an action's input holds them.
  return repeats ? option.argParser((next, earlier?: string) => (earlier ? `${earlier}\n${next}` : next)) : option;
}

function flagsOf(command: Command): Flags {
  return Object.fromEntries(
    command.options.map((option) => [option.name(), command.getOptionValue(option.attributeName())]),
  );
}
