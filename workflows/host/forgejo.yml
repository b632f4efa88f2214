# Wakes and respawns the agents in this host's tmux, and files what needs a person.
# Keep it in a private repository that the agents cannot push to, and add no other trigger:
# whatever runs on this runner can type into every agent.
name: Watchdog host
on:
  schedule:
    - cron: "*/5 * * * *"
  workflow_dispatch:
# Gitea enforces these permissions from version 1.26. On Forgejo, remove them: it ignores them, and warns on every run.
permissions:
  actions: read # the state artifact
  contents: read # the config
  issues: write # findings and the status issue
concurrency:
  group: agent-watchdog-host
  cancel-in-progress: false
jobs:
  cells:
    name: Cells
    # Register the runner with the label self-hosted:host, so that the job runs outside a container.
    runs-on: self-hosted
    timeout-minutes: 10
    steps:
      # A short name is looked up on the instance's default actions host. For any other, give the full URL.
      - uses: OWNER/agent-watchdog@main
        with:
          scope: host
          only: cells
          cells: ~/.config/agent-watchdog/cells.yml
