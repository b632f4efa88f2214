# Audits on each push and pull request. They only report, so they need no write permission and work for forks.
# Save as .forgejo/workflows/watchdog-changes.yml, beside the scheduled cycle.
name: Watchdog
on:
  push:
    branches-ignore: [main] # the default branch, which the scheduled cycle watches
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review]
permissions: {}
concurrency:
  group: agent-watchdog-${{ github.ref }}
  cancel-in-progress: true
jobs:
  watchdog:
    runs-on: ubuntu-latest # a label of your runner, whose image has Node 20 or later
    timeout-minutes: 10
    permissions:
      actions: read # the workflow that a check belongs to
      checks: read # CI results
      contents: read # commits, branch rules and the config
      statuses: read # CI results
      issues: read # the linked issues
      pull-requests: read # the pull request, its diff and its reviews
    steps:
      - uses: https://github.com/OWNER/agent-watchdog@main
        with:
          dry-run: true
          only: |
            quality-gates, pr-pipeline, priority-order, ticket-states, labels-and-links
            ${{ github.event_name == 'pull_request' && 'change-review' || '' }}
          # On a pull request, only what is wrong with its head can fail the check.
          fail-on: ${{ github.event_name == 'pull_request' && 'high' || 'never' }}
