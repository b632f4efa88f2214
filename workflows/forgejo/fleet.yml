# Watches a whole fleet from a private operations repository, which gets the issues and holds the config.
# Save as .forgejo/workflows/watchdog.yml there. WATCHDOG_TOKEN must reach this repository and each watched one.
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
    environment: watchdog # Forgejo and Gitea ignore this
    strategy:
      fail-fast: false
      matrix:
        repository: [acme/shop, acme/billing]
    steps:
      - uses: https://github.com/OWNER/agent-watchdog@main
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
    environment: watchdog # Forgejo and Gitea ignore this
    permissions:
      actions: read # the state artifact
      contents: read # the config
      issues: write # findings and the status issue
    steps:
      - uses: https://github.com/OWNER/agent-watchdog@main
        with:
          scope: host
          only: cells, loops
          cells: ~/.config/agent-watchdog/cells.yml
          loops: ~/work
          webhook-url: ${{ secrets.WATCHDOG_WEBHOOK_URL }}
          # A service that expects this ping notices when the host or its runner dies.
          heartbeat-url: ${{ secrets.WATCHDOG_HEARTBEAT_URL }}
