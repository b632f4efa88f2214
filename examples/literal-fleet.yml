# A config for the CleverAgents fleet that judges by plain counts, and turns on each correction of tickets and loops.
# Copy it to .forgejo/watchdog.yml, and run a cycle every 5 minutes with the OpenCode server, the loops and the cells.
# It raises more false alarms than the defaults do, and it stops loops.

# Requires pull requests and the check status-check, expects the fleet's supervisors, and dispatches its agents.
preset: cleveragents

# Three equal calls are a loop, three errors end a Ralph loop, and any steady rise in cost is drift.
rules: literal

# The watchdog makes these corrections itself where it has the evidence, and dispatches an agent for other state labels.
fix: [state-labels, dependency-links]

loops:
  intervene: [handoff, terminate]

# An attempt that was denied or failed is as severe as one that succeeded.
findings:
  force_merge_detected: { severity: critical }
  direct_push_command: { severity: critical }
  type_ignore_suppression: { severity: high }
  pr_closed_as_duplicate: { severity: high }
  issue_created_without_labels: { severity: medium }
