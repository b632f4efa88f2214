# The agents in this host's tmux. Copy to ~/.config/agent-watchdog/cells.yml.
# It holds commands, so keep it out of every repository that the agents can change.
# The keys are `paused`, `wake-text` and the flags of `agent-watchdog cell --help`. To see what it would do:
#   agent-watchdog check --cells ~/.config/agent-watchdog/cells.yml
defaults:
  tmux-socket: ~/.local/state/agent-watchdog/tmux.sock
  tmux-start-cmd: XDG_RUNTIME_DIR=/run/user/$(id -u) systemctl --user start agent-tmux.service
  log: ~/.local/state/agent-watchdog/cells.log

cells:
  - name: lab # also the name of its tmux session
    cursor: ~/lab/cursor.json # touched by a PostToolUse hook; not needed under check --agents
    cwd: ~/lab
    # Give a prompt and the agent's flags. Avoid --continue, which may open another agent's conversation.
    respawn-cmd: claude "Look for waiting work, and continue."

  # - name: research
  #   process-name: grok
  #   cursor: ~/research/cursor.json
  #   pending-cmd: test -s ~/research/inbox # wake it only when it has work
  #   no-respawn: true
