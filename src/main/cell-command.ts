import { Option } from "commander";
import { UsageError } from "../model/errors.js";
import type { Register } from "./command.js";
import type { Flags } from "./terminal.js";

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
  "There is no mesh gateway here. To wake a cell only when it has work, give --pending-cmd.":
    "gateway peer peer-health-poll peer-health-window-sec peer-health-recovery-threshold",
  "There is no mesh gateway here. Run check --cells on each host, with its issues, webhook or heartbeat.":
    "dm-wake dm-wake-cooldown-sec notify-peer emit-health",
  "The watchdog never changes an agent's model. Drop the flag, and name the model in --respawn-cmd.":
    "model-rung no-model-rung stable-model a15-max-swaps a15-swap-window-sec",
  "Run init --host to write the units. Respawning is on unless --no-respawn is given.": "install-service arm-respawn",
};

const HELP = `
Exit: 0 nothing to do; 1 woken; 2 respawned, or due to be; 3 no usable cursor; 4 bad usage, or the wake or respawn
failed; 6 the breaker is open.

Examples:
  agent-watchdog cell --cell lab --cursor ~/lab/cursor.json --dry-run
  agent-watchdog cell --cell research --process-name grok --respawn-cmd grok --cwd ~/research`;

export const cellCommand: Register = (program, terminal, exit) => {
  const command = program
    .command("cell")
    .description("Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.")
    .addHelpText("after", HELP);
  const flags: Flags = {};
  for (const [usage, about] of Object.entries(FLAGS)) {
    const option = new Option(usage, about);
    command.addOption(option).on(`option:${option.name()}`, (value?: string) => {
      flags[option.name()] = value ?? true;
    });
  }
  for (const [advice, names] of Object.entries(REFUSED)) {
    for (const name of names.split(" ")) {
      command.addOption(new Option(`--${name} [value]`).hideHelp()).on(`option:${name}`, () => {
        throw new UsageError(`--${name} is swarph's, and is not supported. ${advice}`);
      });
    }
  }
  command.action(async () => exit(await (await import("./cell.js")).cell(flags, terminal)));
};
