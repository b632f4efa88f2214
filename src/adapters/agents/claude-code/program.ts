// Claude Code's entry in the registry of agent programs.
import type { AgentProgram } from "../../../model/agent.js";
import { asString } from "../json-access.js";
import { claudeCodeDiscovery } from "./discovery.js";
import { claudeCodeEvents } from "./events.js";
import { claudeCodeInput } from "./input.js";
import { claudeCodeResumption } from "./resumption.js";
import { mayHoldUsage, plainRequestsOf } from "./usage.js";

export const claudeCode: AgentProgram = {
  id: "claude-code",
  processName: "claude",
  interpreter: "node",
  input: claudeCodeInput,
  takesNewestConversation: (args) => args.includes("--continue") || args.includes("-c"),
  transcript: {
    eventsOf: claudeCodeEvents,
    mayHoldUsage,
    plainRequestsOf,
    titleOf: (line) => asString(line.customTitle),
  },
  discovery: claudeCodeDiscovery,
  resumption: claudeCodeResumption,
  hooks: {
    programName: "Claude Code",
    fileName: "settings.json",
    events: ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch"],
    afterInstall: "Restart any session that is running, to be sure that it has the hook.",
  },
};
