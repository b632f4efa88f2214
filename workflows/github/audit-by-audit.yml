# The scheduled cycle with a step for each audit, so that you can remove some or use one audit's outputs.
# Save as .github/workflows/watchdog.yml, in place of the single step.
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
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # Keep the secrets in this environment, and limit it to the default branch, so that no agent's branch gets them.
    # In a private repository that takes GitHub Pro or Team. On GitHub Free, remove the line and use repository secrets.
    environment: watchdog
    permissions:
      actions: read # CI runs, their logs, and the state artifact
      checks: read # CI results
      contents: read # commits, branch rules and the config
      statuses: read # CI results
      issues: write # findings and the status issue
      pull-requests: write # the comment on a struggling pull request
    steps:
      # Inputs for the whole cycle, such as repository, config or scope, go on the first step. Later steps inherit them.
      # An audit whose variable is not set is skipped. Audits that take a variable need a runner on the agents' host.
      # generated: steps
      - uses: OWNER/agent-watchdog/actions/cells@main
        with:
          cells: ${{ vars.WATCHDOG_CELLS }}
      - uses: OWNER/agent-watchdog/actions/loops@main
        if: ${{ !cancelled() }}
        with:
          loops: ${{ vars.WATCHDOG_LOOPS }}
      - uses: OWNER/agent-watchdog/actions/quality-gates@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/branch-protection@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/session-spot-check@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/supervisor-health@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/agent-runs@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/spend@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
          loops: ${{ vars.WATCHDOG_LOOPS }}
      - uses: OWNER/agent-watchdog/actions/test-health@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/pr-pipeline@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/change-review@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/priority-order@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/session-introspection@main
        if: ${{ !cancelled() }}
        with:
          agents: ${{ vars.WATCHDOG_AGENTS }}
          tmux-socket: ${{ vars.WATCHDOG_TMUX_SOCKET }}
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          transcripts: ${{ vars.WATCHDOG_TRANSCRIPTS }}
      - uses: OWNER/agent-watchdog/actions/ticket-states@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/labels-and-links@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/ticket-hierarchy@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/improvement-flow@main
        if: ${{ !cancelled() }}
      - uses: OWNER/agent-watchdog/actions/respond@main
        if: ${{ !cancelled() }}
        with:
          opencode: ${{ vars.WATCHDOG_OPENCODE }}
          opencode-password: ${{ secrets.OPENCODE_SERVER_PASSWORD }}
          webhook-url: ${{ secrets.WATCHDOG_WEBHOOK_URL }}
          heartbeat-url: ${{ secrets.WATCHDOG_HEARTBEAT_URL }}
      # end
