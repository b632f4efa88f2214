import { list, word } from "./fields.js";

export const sessionKeys = {
  supervisors: list(word()).describe("Agents that should always be running, by agent name or session title"),
} as const;

/** What the cleveragents preset sets. */
export const SESSIONS_PRESET: object = {
  supervisors: [
    "implementor-pool",
    "reviewer-pool",
    "tester-pool",
    "hunter-pool",
    "test-infra-pool",
    "architect",
    "epic-planner",
    "human-liaison",
    "agent-evolver",
    "arch-guard",
    "spec-updater",
    "backlog-groomer",
    "docs-writer",
    "timeline-updater",
    "project-owner",
    "system-watchdog",
  ],
};
