// OpenCode's entry in the registry of agent programs. Its sessions are read from its server, not from files.
import type { AgentProgram } from "../../../model/agent.js";
import { openCodeInput } from "./input.js";

export const openCode: AgentProgram = {
  id: "opencode",
  processName: "opencode",
  input: openCodeInput,
  takesNewestConversation: (args) => args.includes("--continue") || args.includes("-c"),
};
