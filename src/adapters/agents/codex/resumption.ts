// How to start Codex again on one of its sessions.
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

export const codexResumption: Resumption = {
  flagsOf: (args) => flagsToResume(args, FLAGS),
  argsFor: (sessionId, flags, prompt) => ["resume", ...flags, "--", sessionId, prompt],
};
