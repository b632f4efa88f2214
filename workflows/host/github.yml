# Wakes and respawns the agents in this host's tmux, and files what needs a person.
# Keep it in a private repository that the agents cannot push to, and add no other trigger:
# whatever runs on this runner can type into every agent.
name: Watchdog host
on:
  schedule:
    - cron: "*/5 * * * *"
  workflow_dispatch:
permissions: {}
concurrency:
  group: agent-watchdog-host
  cancel-in-progress: false
jobs:
  cells:
    name: Cells
    # With more than one self-hosted runner, add a label that only the tmux host has.
    runs-on: self-hosted
    timeout-minutes: 10
    permissions:
      actions: read # the state artifact
      contents: read # the config
      issues: write # findings and the status issue
    steps:
      - uses: OWNER/agent-watchdog@main
        with:
          scope: host
          only: cells
          cells: ~/.config/agent-watchdog/cells.yml
