// The presets: named sets of defaults, written like a config file, which the user's own config overrides.
export const PRESET_NAMES = ["default", "cleveragents"] as const;

export const PRESETS: Record<(typeof PRESET_NAMES)[number], object> = {
  default: {},
  cleveragents: {
    "require-pull-requests": true,
    "required-checks": ["status-check"],
    findings: {
      no_branch_protection: { "ci-blocker": true },
      status_check_disabled: { "ci-blocker": true },
      required_check_missing: { "ci-blocker": true },
      approvals_not_required: { "ci-blocker": true },
    },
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
    dispatch: {
      "quality-enforcer": "ca-quality-enforcer",
      "state-reconciler": "ca-state-reconciler",
      "test-skipper": "ca-test-skipper",
      "skip-broken-tests": true,
      "title-prefix": "[CA-AUTO]",
    },
  },
};
