#!/usr/bin/env bash
# Installs Gitea, act, actionlint, zizmor and OpenCode into .tools/, and runs the live tests with no network but loopback.
set -euo pipefail
cd "$(dirname "$0")/.."

die() { echo "test:live: $*" >&2; exit 1; }

tools="gitea=1.25.5 act=0.2.87 actionlint=1.7.12 zizmor=1.23.1"
if [ "$(cat .tools/installed 2>/dev/null)" != "$tools" ]; then
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    die "needs micromamba, mamba or conda: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  rm -rf .tools
  # shellcheck disable=SC2086
  "$conda" create --yes --quiet --prefix "$PWD/.tools" --override-channels --channel conda-forge $tools
  echo "$tools" >.tools/installed
fi

# The makers' own builds of both generations. Their install scripts would only pick among these.
arch=$(node -p process.arch)
opencode="opencode-linux-$arch@1.19.5 @opencode/cli-linux-$arch@2.2.5"
if [ "$(cat .tools/opencode/installed 2>/dev/null)" != "$opencode" ]; then
  # shellcheck disable=SC2086
  npm install --prefix "$PWD/.tools/opencode" --no-save --no-bin-links --ignore-scripts --no-audit --no-fund $opencode
  echo "$opencode" >.tools/opencode/installed
fi

# act reaches for the network whenever it starts, so it and the servers it talks to get a namespace of their own.
PATH=$PATH:/usr/sbin:/sbin
command -v unshare >/dev/null || die "needs Linux, and unshare from util-linux"
command -v ip >/dev/null || die "needs ip: apt-get install iproute2"
isolate=(unshare --net)
[ "$(id -u)" -eq 0 ] || isolate+=(--map-current-user --keep-caps)
"${isolate[@]}" true ||
  die "could not make a network namespace. On Ubuntu: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
exec "${isolate[@]}" bash -c 'ip link set lo up && exec node_modules/.bin/vitest run --project live "$@"' - "$@"
