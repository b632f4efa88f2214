// Lists deliberate bugs that the simulation must catch, to show that its checks work.
/**
 * The mutants by the rule that they break. Each is its name, its compiled file, a text in it, and the replacement. If two
 * guards keep a rule, the mutant takes out both, and has a second file, text and replacement.
 */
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
    ["ignores the daily cap on dispatches", "publish/dispatch/plan.js", "Math.abs(now - dispatch.at) < DAY", "false"],
    ["ignores the cap on respawns", "recover/actions/respawn.js", "max: cell.maxRespawns", "max: Infinity"],
  ],
  incidents: [
    ["saves the cursor without what is unsent", "cycle/next-state.js", "...kept, ...justFiled", "...justFiled"],
    ["reads only the last 10 commits", "audits/repository/shared-ci/commit-window.js", "settled.size === 0", "true"],
  ],
  resolution: [
    [
      "resolves the findings of an audit that could not check",
      "tracking/lifecycle.js",
      "wasChecked(finding.id, rule), context",
      "true, context",
    ],
    ["resolves by a clock that has jumped ahead", "cycle/clock.js", "jump >= MIN_CLOCK_JUMP", "false"],
    ["resolves the findings of a missing source", "fleet/read-sessions.js", "...unread.map(keptOpen)", "...[]"],
    ["resolves a finding whose subject was not checked", "tracking/lifecycle.js", "unchecked.has(key)", "false"],
  ],
  safety: [
    [
      "lets a hanging forge use up the other parts' time",
      "adapters/http/time-shares.js",
      "Math.max(this.now(), this.#commonEnd)",
      "this.#commonEnd",
    ],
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
  recovery: [
    ["types after a person's draft", "recover/typing/look.js", 'input?.text === ""', "input"],
    ["types while a person does", "recover/typing.js", "machine.now() - seen.typedAt < typingPause", "false"],
    [
      "interrupts an agent at a dialog",
      ...["fleet/link.js", "const record = { ...found,", "const record = { ...found, status: undefined,"],
      ...["recover/typing/look.js", 'input?.text === ""', "!input?.text"],
    ],
    [
      "steers an agent that has finished",
      ...["recover/actions/steer.js", 'agent.state !== "working"', "agent.asking"],
      ...["recover/agents/interrupt-and-prompt.js", 'look.session.state !== "working"', "false"],
    ],
    [
      "steers an agent that asks",
      ...["recover/actions/steer.js", 'agent.state !== "working"', 'agent.state !== "working" && !agent.asking'],
      ...["recover/agents/interrupt-and-prompt.js", 'look.session.state !== "working"', "false"],
    ],
    [
      "takes a healthy agent for a hung one",
      "audits/agents/supervisor-health/stalls.js",
      'awakeSince(since) >= limits["stalled-after"]',
      "true",
    ],
    ["does not look again under the lock", "recover/agents/attempt.js", "(await lookAgain()) ?? plan(", "plan("],
    ["acts on an agent before it records that", "recover/runner.js", 'await record("intended");', ""],
    [
      "prompts an agent in mid-turn",
      ...["recover/actions/steer.js", "await interrupt();", ""],
      ...["recover/actions/steer.js", "!isMidTurn(latest.session.state)", "true"],
    ],
    ["makes a fourth attempt", "recover/agents/attempt.js", "max: ATTEMPTS_PER_EPISODE", "max: 4"],
    ["retries before the reset", "recover/actions/retry.js", "now < limit.resetsAt", "false"],
    ["retries with a refused key", "recover/actions/retry.js", "!isPassingError(error)", "false"],
    [
      "retries where the program goes on by itself",
      "recover/actions/retry.js",
      "if (limit.resumesItself)",
      "if (false)",
    ],
    [
      "resumes an agent that a person ended",
      "fleet/link.js",
      "const record = { ...found,",
      'const record = { ...found, presence: found.presence.replace("exited", "killed"),',
    ],
    ["halts a loop after one steer", "recover/agents/choose.js", "[ATTEMPTS_PER_EPISODE - 1]", "[0]"],
    [
      "prompts an agent that it has halted",
      "recover/actions/halt.js",
      "await interrupt();",
      'await interrupt(); await (await host.preparePrompt(look, fleet))("Go on.");',
    ],
    [
      "lets a pause hold back a halt",
      "recover/agents/recovery.js",
      'silence?.source === "config" ? silence : undefined',
      "silence",
    ],
    [
      "forgets the turns of earlier cycles",
      "audits/agents/supervisor-health/audit.js",
      "updateTurns(context.memory?.turns,",
      "updateTurns(undefined,",
    ],
  ],
  silences: [
    [
      "steers and retries during a pause",
      "recover/agents/recovery.js",
      'choice.action === "halt" ? forHalt',
      "true ? forHalt",
    ],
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
  mutants.map(([name, ...parts]) => ({
    rule,
    name,
    edits: [parts.slice(0, 3), parts.slice(3)].filter(({ length }) => length > 0),
  })),
);
