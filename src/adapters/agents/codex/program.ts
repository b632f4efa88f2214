// Codex's entry in the registry of agent programs.
import type { AgentProgram } from "../../../model/agent.js";
import { daemonChannel } from "./daemon.js";
import { codexDiscovery } from "./discovery.js";
import { codexEvents } from "./events.js";
import { codexInput } from "./input.js";
import { codexResumption } from "./resumption.js";
import { mayHoldUsage } from "./usage.js";

export const codex: AgentProgram = {
  id: "codex",
  processName: "codex",
  interpreter: "node",
  input: codexInput,
  takesNewestConversation: (args) => args.includes("--last"),
  transcript: { eventsOf: codexEvents, mayHoldUsage },
  discovery: codexDiscovery,
  channel: daemonChannel,
  resumption: codexResumption,
  hooks: {
    programName: "Codex",
    fileName: "hooks.json",
    events: ["PreToolUse", "PostToolUse"],
    afterInstall:
      'Codex runs no new or changed hook until you trust it. Start `codex`, and answer "Hooks need review". Until then, `codex exec` skips the hook without a word.',
    afterUninstall:
      "Codex trusts a hook by its place in that file. If any of yours came after ours, start `codex` and trust them again.",
  },
};
