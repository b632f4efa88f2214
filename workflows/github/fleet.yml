# Watches a whole fleet from a private operations repository, which gets the issues and holds the config.
# Save as .github/workflows/watchdog.yml there. WATCHDOG_TOKEN must reach this repository and each watched one.
# Keep the secrets in the environment "watchdog", and limit that environment to the default branch.
# In a private repository that takes GitHub Pro or Team. On GitHub Free, remove the environment lines, use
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
  # This job runs on the agents' host, where OpenCode can be reached, so that findings can dispatch an agent.
  repositories:
    runs-on: self-hosted
    timeout-minutes: 10
    environment: watchdog
    strategy:
      fail-fast: false
      matrix:
        repository: [acme/shop, acme/billing]
    steps:
      - uses: OWNER/agent-watchdog@main
        with:
          repository: ${{ matrix.repository }}
          issues-repository: ${{ github.repository }}
          scope: repo
          token: ${{ secrets.WATCHDOG_TOKEN }}
          opencode: http://127.0.0.1:4096
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          webhook-url: ${{ secrets.WATCHDOG_WEBHOOK_URL }}

  host:
    runs-on: self-hosted
    timeout-minutes: 10
    environment: watchdog
    permissions:
      actions: read # the state artifact
      contents: read # the config
      issues: write # findings and the status issue
    steps:
      - uses: OWNER/agent-watchdog@main
        with:
          scope: host
          only: cells, loops
          cells: ~/.config/agent-watchdog/cells.yml
          loops: ~/work
          webhook-url: ${{ secrets.WATCHDOG_WEBHOOK_URL }}
          # A service that expects this ping notices when the host or its runner dies.
          heartbeat-url: ${{ secrets.WATCHDOG_HEARTBEAT_URL }}
