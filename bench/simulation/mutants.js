/** By rule: what the mutant does, and the text that it replaces in the compiled file. */
const BY_RULE = {
  duplicates: [
    ["leaves twin issues open", "respond/apply.js", "of desk.board().twins)", "of [])"],
    [
      "retries a create",
      "respond/desk.js",
      "const newest = ",
      "if (failed(made)) return this.create(title, body, wish); const newest = ",
    ],
    ["leaves a doubled comment", "respond/comments.js", "? redundant : kept", "? kept : kept"],
    ["sends another agent at once", "respond/dispatch/plan.js", "now < retryAt", "false"],
  ],
  caps: [
    ["ignores the caps on issues and comments", "respond/apply.js", "cap && left[cap] === 0", "false"],
    ["ignores the cap on fixes", "respond/fixes.js", "left-- <= 0", "false"],
    ["sends two agents in a role", "respond/dispatch/plan.js", "one.role === role && isLive(one, now)", "false"],
    ["ignores the day's dispatches", "respond/dispatch/plan.js", "Math.abs(now - at) < DAY", "false"],
    ["respawns without end", "recover/cell/decide.js", "recent < cell.maxRespawns", "true"],
  ],
  incidents: [
    ["saves the cursor without what is unsent", "cycle/next-state.js", "...unsent(responded, forgeless)", "...[]"],
    ["reads only the last 10 commits", "audits/ci/window.js", "settled.size === 0", "true"],
  ],
  resolution: [
    ["takes an unknown audit for clear", "respond/track.js", "known, looked(id, rule), input", "known, true, input"],
    ["takes an unchecked subject for clear", "respond/track.js", "blind.has(spot)", "false"],
  ],
  doubt: [
    [
      "takes a broken probe for death",
      "recover/cell/liveness.js",
      'failed(answer) ? "uncertain"',
      'failed(answer) ? "dead"',
    ],
    [
      "stops a loop whose cost is unknown",
      "audits/loops/intervene.js",
      '["loop_failing",',
      '["loop_cap_unenforceable", "loop_failing",',
    ],
    ["saves over state that it could not read", "cycle/close.js", "throw loaded.error;", ";"],
    ["writes in spite of newer state", "cycle/close.js", 'setup.apply && loaded.found !== "newer"', "setup.apply"],
  ],
  convergence: [
    ["never closes an issue", "respond/plan-issue.js", '"update" : "close"', '"update" : "update"'],
    [
      "lets an agent close an issue",
      "respond/plan-issue.js",
      "!issue.closedByOperator && !issue.ledger.reopened",
      "false",
    ],
    ["takes an hour to resolve", "respond/track.js", '>= timing["clear-after"]', '>= 4 * timing["clear-after"]'],
  ],
};

export const MUTANTS = Object.entries(BY_RULE).flatMap(([rule, mutants]) =>
  mutants.map(([name, file, from, to]) => ({ rule, name, file, from, to })),
);
