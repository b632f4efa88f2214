# Watches several repositories and their agents' host in one cycle, from a private operations repository.
# Save as .forgejo/workflows/watchdog.yml there. That repository holds the config, the status issue and the host's findings.
# A watched repository's findings are filed in it, so WATCHDOG_TOKEN must read each one and write its issues.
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
    environment: watchdog # Forgejo and Gitea ignore this
    # These permissions are for the job's own token, which is used in this repository if WATCHDOG_TOKEN is refused here.
    permissions:
      actions: read # the state artifact
      contents: read # the config
      issues: write # the status issue and the host's findings
    steps:
      - uses: https://github.com/OWNER/agent-watchdog@main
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
