#!/bin/sh
# A Ralph loop in the native format: it writes status.json and obeys control.json. It needs jq.
# Run it in a project that has a PROMPT.md, and a TODO.md of "- [ ]" boxes for the agent to tick:
#
#   MAX_COST=20 sh loop.sh claude -p --output-format json
#
# The command gets the prompt on its input. If it prints JSON with total_cost_usd, that is the iteration's cost.
# The loop holds itself to MAX_ITERATIONS. MAX_COST is for the watchdog to enforce.
set -eu
[ $# -gt 0 ] || { echo "usage: loop.sh AGENT [ARGUMENT...]" >&2; exit 2; }
for file in PROMPT.md TODO.md; do [ -f $file ] || { echo "loop.sh: there is no $file here" >&2; exit 2; }; done

now() { date -u +%Y-%m-%dT%H:%M:%SZ; }
boxes() { sed -n "s/^ *- \[[$1]\] //p" TODO.md | jq -Rn '[inputs]'; }

# Applies a jq filter to the status, and replaces the file in one step.
update() {
  status=$(printf %s "$status" | jq "$@")
  printf %s "$status" | jq --arg now "$(now)" '.updated_at = $now' >status.json.tmp
  mv status.json.tmp status.json
}
enter() { state=$1; update --arg state "$1" '.state = $state'; }

# The file is renamed before it is read, so that a request that arrives meanwhile is not lost.
obey() {
  mv control.json control.json.taken 2>/dev/null || return 0
  request=$(jq --arg run "$started" 'select(.started_at == $run)' control.json.taken) || request=
  rm control.json.taken
  case $(printf %s "$request" | jq -r .action) in
    pause) enter paused ;;
    resume) enter running ;;
    handoff) enter handoff; note=$(printf %s "$request" | jq -r .prompt); enter running ;;
    stop) update --argjson request "$request" '.reason = $request.reason'; enter terminated; exit ;;
  esac
}

started=$(now) note='' status='{}'
update --arg id "${PWD##*/}" --arg started "$started" --argjson most "${MAX_ITERATIONS:-50}" --argjson cost "${MAX_COST:-0}" \
  '{state: "initializing", loop_id: $id, started_at: $started, max_iterations: $most, max_cost: $cost, iterations: []}'
trap 'enter terminated; exit 130' INT TERM
enter running

while :; do
  obey
  if [ "$state" = paused ]; then sleep 1; continue; fi

  prompt=$(cat PROMPT.md; printf '\n%s' "$note") began=$(now) before=$(boxes xX) code=0
  output=$(printf '%s\n' "$prompt" | "$@") || code=$?
  cost=$(printf %s "$output" | jq -s 'last.total_cost_usd | numbers' 2>/dev/null) || cost=

  # The ending goes out with the last iteration, so the loop is never seen running at its cap.
  update --arg began "$began" --arg ended "$(now)" --argjson code $code --argjson cost "${cost:-null}" \
    --argjson size ${#prompt} --argjson before "$before" --argjson ticked "$(boxes xX)" --argjson left "$(boxes ' ')" '
    .iterations += [{
      completed_items: ($ticked - $before), errors: [select($code != 0) | "The agent exited with \($code)"],
      cost: $cost, prompt_size: $size, started_at: $began, ended_at: $ended
    } | del(.cost | nulls)]
    | .remaining_items = $left
    | if $left == [] then .state = "completed"
      elif .max_iterations > 0 and (.iterations | length) >= .max_iterations then .state = "terminated" | .reason = "max_iterations"
      else . end'
  [ "$(printf %s "$status" | jq -r .state)" = running ] || exit 0
done
