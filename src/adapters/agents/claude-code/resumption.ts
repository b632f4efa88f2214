// How to start Claude Code again on one of its sessions. It forgets its flags, so they are all given again.
import { parseArgs, valuesOf } from "../../../analysis/shell/options.js";
import type { Resumption } from "../../../model/agent.js";
import { flagsToResume } from "../resume-flags.js";

const FLAGS = {
  noValue:
    "--allow-account-switch --allow-dangerously-skip-permissions --ax-screen-reader --bare --brief --chrome -c --continue --dangerously-skip-permissions --disable-slash-commands --exclude-dynamic-system-prompt-sections --fork-session --ide --no-chrome --restricted --safe-mode --strict-mcp-config --tmux --verbose",
  oneValue:
    "--agent --agents --append-system-prompt --append-system-prompt-file --autocompact --debug-file --effort --fallback-model --model -n --name --permission-mode --plugin-dir --plugin-url --remote-control-session-name-prefix --session-id --setting-sources --settings --system-prompt --system-prompt-file --system-prompt-snapshot",
  optionalValue: "-d --debug --from-pr --prompt-suggestions --remote-control -r --resume --teleport -w --worktree",
  manyValues:
    "--add-dir --allowedTools --allowed-tools --betas --disallowedTools --disallowed-tools --file --mcp-config --tools",
  dropped: "-c --continue --file --fork-session --from-pr -r --resume --session-id --teleport --tmux -w --worktree",
};

/** The modes that ask a person before a command runs, narrowest first. */
const ASKING_MODES = ["plan", "default", "acceptEdits"];
const MODE_FLAGS = "--permission-mode --dangerously-skip-permissions";

/** With no flag the settings choose the mode, and theirs may be the widest. */
function withMode(flags: string[], mode = ""): string[] {
  const given = flags.includes("--dangerously-skip-permissions")
    ? undefined
    : valuesOf(parseArgs(flags, FLAGS.oneValue), "--permission-mode")
        .at(-1)
        ?.replace(/^(?:manual|dontAsk)$/, "default");
  const narrower = ASKING_MODES.includes(given ?? "")
    ? ASKING_MODES.slice(0, ASKING_MODES.indexOf(given ?? ""))
    : ASKING_MODES;
  if (!narrower.includes(mode)) return flags;
  return [...flagsToResume(flags, { ...FLAGS, dropped: MODE_FLAGS }), "--permission-mode", mode];
}

export const claudeCodeResumption: Resumption = {
  flagsOf: (args) => flagsToResume(args, FLAGS),
  // `--resume` comes after the flags, so that one that takes many values cannot take the prompt too.
  argsFor: ({ id, mode }, flags, prompt) => [...withMode(flags, mode), "--resume", id, prompt],
};
