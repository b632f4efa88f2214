import type { RuleDefinition } from "./finding.js";

/** What the watchdog can find wrong with itself. It is checked at the end of every cycle, and is not an action. */
export const OWN_AUDIT: { id: string; description: string; rules: Record<string, RuleDefinition> } = {
  id: "watchdog",
  description: "The watchdog's audits can see, and its other scopes are running",
  rules: {
    audit_blind: {
      kind: "condition",
      severity: "medium",
      subject: "watchdog",
      title: "An audit cannot check",
      when: "An audit has been unknown for `timing.medium-sightings` cycles running",
      remedy:
        "Remove the cause that the finding gives, or turn the audit off. Until then, what it covers is unwatched.",
      tallies: [],
      counted: true,
    },
    scope_silent: {
      kind: "condition",
      severity: "high",
      subject: "watchdog",
      title: "Another watchdog job has stopped",
      when: "A scope in `expect-scopes` has left no heartbeat for the time given there",
      remedy:
        "Check that its runner is online and its schedule is on. If the job is gone for good, take it out of expect-scopes.",
      tallies: [],
    },
  },
};
