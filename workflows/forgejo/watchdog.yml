# The scheduled cycle. Save as .forgejo/workflows/watchdog.yml.
name: Watchdog
on:
  schedule:
    - cron: "*/15 * * * *"
  workflow_dispatch:
permissions: {}
concurrency:
  group: agent-watchdog-default
  cancel-in-progress: false
jobs:
  watch:
    runs-on: ubuntu-latest # a label of your runner, whose image has Node 20 or later
    timeout-minutes: 10
    permissions:
      actions: read # CI runs, their logs, and the state artifact
      checks: read # CI results
      contents: read # commits, branch rules and the config
      statuses: read # CI results
      issues: write # findings and the status issue
      pull-requests: write # the comment on a struggling pull request
    steps:
      - uses: https://github.com/OWNER/agent-watchdog@main
