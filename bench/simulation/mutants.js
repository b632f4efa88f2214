// Lists deliberate bugs that the simulation must catch, to show that its checks work.
/** The mutants by the rule that they break. Each is its name, its compiled file, a text in it, and the replacement. */
const BY_RULE = {
  duplicates: [
    ["leaves duplicate issues open", "publish/apply.js", "of issues.current().duplicates)", "of [])"],
    [
      "retries a create",
      "publish/issues/client.js",
      "const newest = await attempt(",
      "if (isError(created)) return this.create(title, body, labelRequest); const newest = await attempt(",
    ],
    ["leaves a duplicate comment", "publish/comments.js", "? duplicates : unique", "? unique : unique"],
    ["sends another agent at once", "publish/dispatch/plan.js", "dueAt > now", "false"],
  ],
  caps: [
    ["ignores the caps on issues and comments", "publish/apply.js", "cap && remaining[cap] === 0", "false"],
    ["ignores the cap on fixes", "publish/fixes.js", "remaining-- <= 0", "false"],
    [
      "sends two agents in a role",
      "publish/dispatch/plan.js",
      "dispatch.role === role && isAgentAtWork(dispatch, now)",
      "false",
    ],
    ["ignores the daily cap on dispatches", "publish/dispatch/plan.js", "Math.abs(now - at) < DAY", "false"],
    ["ignores the cap on respawns", "recover/actions/respawn.js", "max: cell.maxRespawns", "max: Infinity"],
  ],
  incidents: [
    ["saves the cursor without what is unsent", "cycle/next-state.js", "...kept, ...justFiled", "...justFiled"],
    [
      "gives the webhook no time of its own",
      "adapters/http/time-shares.js",
      "Math.max(this.now(), this.#commonEnd)",
      "this.#commonEnd",
    ],
    ["reads only the last 10 commits", "audits/repository/shared-ci/commit-window.js", "settled.size === 0", "true"],
  ],
  resolution: [
    [
      "resolves the findings of an audit that could not check",
      "tracking/lifecycle.js",
      "wasChecked(finding.id, rule), context",
      "true, context",
    ],
    ["resolves by a clock that has leapt ahead", "cycle/clock.js", "leap >= MIN_LEAP", "false"],
    ["resolves the findings of a missing source", "fleet/read-sessions.js", "...unread.map(keptOpen)", "...[]"],
    ["resolves a finding whose subject was not checked", "tracking/lifecycle.js", "unchecked.has(key)", "false"],
  ],
  safety: [
    [
      "treats a broken probe as a dead agent",
      "recover/cells/liveness.js",
      'isError(result) ? "uncertain"',
      'isError(result) ? "dead"',
    ],
    [
      "stops a loop whose cost is unknown",
      "audits/agents/loops/audit.js",
      '["loop_failing",',
      '["loop_cap_unenforceable", "loop_failing",',
    ],
    ["asks a loop again before it has read the request", "recover/loops/plan.js", "if (step.isPending)", "if (false)"],
    ["acts before it records its intent", "recover/runner.js", 'await record("intended");', ""],
    ["replaces another program's control file", "adapters/loop-runners/native.js", "requireOwnFiles(files);", ""],
    [
      "signals a process that reused a pid",
      "adapters/loop-runners/controls.js",
      "startedAt <= to + START_TIME_ERROR",
      "true",
    ],
    ["saves over state that it could not read", "cycle/next-state.js", "throw loaded.error;", ";"],
    ["writes in spite of newer state", "cycle/cycle.js", 'apply && loaded.found !== "newer"', "apply"],
  ],
  silences: [
    ["recovers during a pause", "cycle/recover.js", ".silences.covering(trouble)", " && undefined"],
    ["forgets the commands when the forge is down", "tracking/records.js", "[state.commands, ", "["],
    [
      "corrects tickets under an invalid config",
      "cycle/publish-parts.js",
      "isConfigInvalid(configTrust) ? undefined :",
      "false ? 0 :",
    ],
  ],
  convergence: [
    ["never ends a snooze", "tracking/silences.js", "until > now", "true"],
    ["never closes an issue", "publish/issues/step.js", '"close" : "update"', '"update" : "update"'],
    ["lets an agent close an issue", "publish/issues/step.js", "!closing?.change && !issueState.reopened", "false"],
    ["takes an hour to resolve", "tracking/lifecycle.js", '>= timing["clear-after"]', '>= 4 * timing["clear-after"]'],
  ],
};

export const MUTANTS = Object.entries(BY_RULE).flatMap(([rule, mutants]) =>
  mutants.map(([name, file, from, to]) => ({ rule, name, file, from, to })),
);
