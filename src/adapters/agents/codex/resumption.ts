// How to start Codex again on one of its sessions.
import { isOn, parseArgs, valuesOf } from "../../../analysis/shell/options.js";
import type { Resumption } from "../../../model/agent.js";
import { flagsToResume } from "../resume-flags.js";

const FLAGS = {
  noValue:
    "--all --approve-for-me --dangerously-bypass-approvals-and-sandbox --dangerously-bypass-hook-trust --full-auto --include-non-interactive --last --no-alt-screen --no-daemon --oss --search --strict-config --worktree --yolo",
  oneValue:
    "--add-dir -a --ask-for-approval -C --cd -c --config --disable --enable --local-provider -m --model -p --profile -s --sandbox",
  manyValues: "-i --image",
  dropped: "--all -C --cd -i --image --include-non-interactive --last --worktree",
};

/** Narrowest first. */
const SANDBOXES = ["read-only", "workspace-write", "danger-full-access"];
const BYPASS_FLAGS = "--yolo --dangerously-bypass-approvals-and-sandbox";

/** Codex keeps a session's sandbox and approvals, unless a flag replaces them. */
function withinSandbox(flags: string[], sandbox = ""): string[] {
  const parsed = parseArgs(flags, FLAGS.oneValue);
  const given = isOn(parsed, BYPASS_FLAGS)
    ? SANDBOXES.at(-1)
    : (valuesOf(parsed, "-s --sandbox").at(-1) ?? SANDBOXES[1]);
  const isNarrowed = SANDBOXES.slice(0, SANDBOXES.indexOf(given ?? "")).includes(sandbox);
  const dropped = `${BYPASS_FLAGS} -s --sandbox -a --ask-for-approval --full-auto --approve-for-me`;
  return isNarrowed ? [...flagsToResume(flags, { ...FLAGS, dropped }), "--sandbox", sandbox] : flags;
}

export const codexResumption: Resumption = {
  flagsOf: (args) => flagsToResume(args, FLAGS),
  argsFor: ({ id, mode }, flags, prompt) => ["resume", ...withinSandbox(flags, mode), "--", id, prompt],
};
