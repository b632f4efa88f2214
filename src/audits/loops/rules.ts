import type { RuleDefinition, Severity } from "../../model/finding.js";

function rule(severity: Severity, title: string, when: string, remedy: string): RuleDefinition {
  return { kind: "condition", subject: "loop", tallies: [], severity, title, when, remedy };
}

export const LOOP_RULES = {
  loop_failing: rule(
    "critical",
    "A loop keeps failing",
    "TERMINATE: `failing-errors` errors since its last clean iteration, or it reports its health as FAILING",
    "Stop it with `agent-watchdog loop stop PATH`, which saves a checkpoint. Fix what fails before starting it again.",
  ),
  loop_limit_exceeded: rule(
    "critical",
    "A loop has used up its budget",
    "TERMINATE: its cost, tokens, iterations or duration is at its own cap or ours, and it is still running",
    "Stop it with `agent-watchdog loop stop PATH`, which saves a checkpoint, or raise the cap.",
  ),
  stuck_loop: rule(
    "high",
    "A loop is stuck",
    "ESCALATE: `stuck-after` iterations with no new item and no change to a project file. With `rules: literal`, also that many listing the same items",
    "Hand it off with a modified prompt: `agent-watchdog loop handoff PATH`. If its work is done, stop it.",
  ),
  error_spiral: rule(
    "high",
    "A loop's errors are not clearing",
    "ESCALATE: its latest `spiral-after` iterations all had errors",
    "Read the errors and remove their cause. Consider stopping it until then.",
  ),
  loop_degraded: rule(
    "high",
    "A loop reports poor health",
    "ESCALATE: it reports its health as DEGRADED or STUCK",
    "Change its strategy: give it a smaller task or a more exact prompt.",
  ),
  loop_no_progress: rule(
    "high",
    "A loop is making no progress",
    "ESCALATE: `escalate-after` iterations with no new item and no change to a project file. NUDGE, and LOW, after `nudge-after`",
    "If it goes on, change its strategy: split the task, or tell it what it is missing.",
  ),
  budget_drift: rule(
    "low",
    "A loop's iterations cost more and more",
    "NUDGE: its last three costs rise, by the factor `growth` in all. With `rules: literal`, by anything",
    "Switch to a cheaper model, or reduce the scope.",
  ),
  context_bloat: rule(
    "low",
    "A loop's prompt keeps growing",
    "NUDGE: its last three prompt sizes rise in the same way",
    "Hand it off with a compacted checkpoint: `agent-watchdog loop handoff PATH`.",
  ),
  diminishing_returns: rule(
    "low",
    "A loop finishes less and less",
    "NUDGE: new items fell by half between the two halves of its last `returns-over` iterations",
    "Check that the goal can still be reached, and reduce the scope.",
  ),
  trivial_progress: rule(
    "low",
    "A loop ticks items without changing the project",
    "NUDGE: its latest iteration ticked items, or edited only its task list, and changed no project file",
    "Check that what it claims was really done.",
  ),
  loop_unbounded: rule(
    "low",
    "A loop has no cap",
    "It is running, and neither it nor the config caps its cost, tokens, iterations or duration",
    "Start it with a cap, or set `loops.max-iterations` or another cap in the config.",
  ),
  loop_cap_unenforceable: rule(
    "high",
    "A cap cannot be held against a loop",
    "The config sets a cap that this loop shows no figure for",
    "Do not rely on that cap here. Cap something that the loop records, then silence this finding for it.",
  ),
  loop_stale: rule(
    "high",
    "A loop has gone silent",
    "It says it is running, but has been silent for `stale-after`, its runner's own waits and twice its longest recent iteration",
    "See whether its process is alive. Restart it, or remove the state that it left behind.",
  ),
  loop_halted: rule(
    "high",
    "A loop ended badly",
    "It ended on a breaker, a denial or errors within `halted-for`",
    "Remove the cause, and start it again.",
  ),
  loop_unreadable: rule(
    "medium",
    "A loop's state cannot be read",
    "Its state file cannot be parsed, on a second reading too",
    "Repair the file, or remove it if no loop uses it. Until then this loop is not watched.",
  ),
} satisfies Record<string, RuleDefinition>;

export type LoopFindingType = keyof typeof LOOP_RULES;
