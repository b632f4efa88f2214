#!/usr/bin/env bash
# Installs Gitea, act, actionlint, zizmor, Node 20 and 24, OpenCode, Claude Code and Codex into .tools/, and runs the live
# tests with no network but loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

die() { echo "test:live: $*" >&2; exit 1; }

# from_conda FOLDER PACKAGE...: makes FOLDER anew with these packages of conda-forge, unless it has them already.
from_conda() {
  local folder=$1 conda
  shift
  [ "$(cat "$folder/installed" 2>/dev/null)" != "$*" ] || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    die "needs micromamba, mamba or conda: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  rm -rf "$folder"
  "$conda" create --yes --quiet --prefix "$PWD/$folder" --override-channels --channel conda-forge "$@"
  echo "$*" >"$folder/installed"
}

from_conda .tools gitea=1.25.5 act=0.2.87 actionlint=1.7.12 zizmor=1.23.1

# The installed package is tested on each supported Node, whichever one runs the tests.
from_conda .tools/node20 nodejs=20
from_conda .tools/node24 nodejs=24

# OpenCode's official binaries, 1.x and 2.x. The install scripts of its main packages would only choose among these.
arch=$(node -p process.arch)
opencode="opencode-linux-$arch@1.19.5 @opencode/cli-linux-$arch@2.2.5"
if [ "$(cat .tools/opencode/installed 2>/dev/null)" != "$opencode" ]; then
  # shellcheck disable=SC2086
  npm install --prefix "$PWD/.tools/opencode" --no-save --no-bin-links --ignore-scripts --no-audit --no-fund $opencode
  echo "$opencode" >.tools/opencode/installed
fi

# The makers' own Claude Code and Codex.
agents="@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3"
if [ "$(cat .tools/agents/installed 2>/dev/null)" != "$agents" ]; then
  # shellcheck disable=SC2086
  npm install --prefix "$PWD/.tools/agents" --no-save --no-bin-links --ignore-scripts --no-audit --no-fund $agents
  echo "$agents" >.tools/agents/installed
fi

# act uses the network whenever it starts, so the tests run in a network namespace of their own. They also list and end
# processes, so a process namespace keeps them from seeing any that they did not start.
exec scripts/isolate.sh node_modules/.bin/vitest run --project live "$@"
