# Watches several repositories and their agents' host in one cycle, from a private operations repository.
# Save as .github/workflows/watchdog.yml there. That repository holds the config, the status issue and the host's findings.
# A watched repository's findings are filed in it, so WATCHDOG_TOKEN must read each one and write its issues.
# Keep the secrets in the environment "watchdog", and limit that environment to the default branch.
# In a private repository that takes GitHub Pro or Team. On GitHub Free, remove the environment line, use
# repository secrets, and keep the agents from pushing to this repository.
# The token may be a classic one with the repo scope, or an app's. A fine-grained one sees no checks but those of Actions.
name: Watchdog
on:
  schedule:
    - cron: "*/5 * * * *"
  workflow_dispatch:
permissions: {}
concurrency:
  group: agent-watchdog-fleet
  cancel-in-progress: false
jobs:
  fleet:
    name: Fleet
    # With more than one self-hosted runner, add a label that only the agents' host has.
    runs-on: self-hosted
    timeout-minutes: 10
    environment: watchdog
    # These permissions are for the job's own token, which is used in this repository if WATCHDOG_TOKEN is refused here.
    permissions:
      actions: read # the state artifact
      contents: read # the config
      issues: write # the status issue and the host's findings
    steps:
      - uses: OWNER/agent-watchdog@main
        with:
          repository: |
            acme/shop
            acme/billing
          token: ${{ secrets.WATCHDOG_TOKEN }}
          # The host's sources. Remove those that your host does not have.
          agents: true
          opencode: http://127.0.0.1:4096
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          cells: ~/.config/agent-watchdog/cells.yml
          loops: ~/work
          webhook-url: ${{ secrets.WATCHDOG_WEBHOOK_URL }}
          # A service that expects this ping notices when the host or its runner dies.
          heartbeat-url: ${{ secrets.WATCHDOG_HEARTBEAT_URL }}
