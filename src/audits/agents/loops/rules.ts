// Defines the findings about Ralph loops (agents run again and again on one task). A `when` may start with the advised
// response: NUDGE (take note), ESCALATE (a person should look) or TERMINATE (stop the loop).
import { conditionRule, type RuleDefinition } from "../../../model/finding.js";

const rules = {
  loop_failing: conditionRule("critical", "loop", {
    title: "A loop keeps failing",
    when: "TERMINATE: `failing-errors` errors since its last clean iteration, or it reports its health as FAILING. With `rules: literal`, that many in its whole run",
    remedy:
      "Stop it with `agent-watchdog loop stop`, which saves a checkpoint. Fix what fails before starting it again.",
  }),
  loop_limit_exceeded: conditionRule("critical", "loop", {
    title: "A loop has used up its budget",
    when: "TERMINATE: its cost, tokens, iterations or duration is at its own cap or the configured one, and it is still running",
    remedy: "Stop it with `agent-watchdog loop stop`, which saves a checkpoint, or raise the cap.",
  }),
  stuck_loop: conditionRule("high", "loop", {
    title: "A loop is stuck",
    when: "ESCALATE: `stuck-after` iterations with no new item and no change to a project file. With `rules: literal`, also that many listing the same items. With no usable counter, `stale-after` of activity with no change",
    remedy: "Hand it off with a modified prompt: `agent-watchdog loop handoff`. If its work is done, stop it.",
  }),
  error_spiral: conditionRule("high", "loop", {
    title: "A loop's errors are not clearing",
    when: "ESCALATE: its latest `spiral-after` iterations all had errors",
    remedy: "Read the errors and remove their cause. Consider stopping it until then.",
  }),
  loop_degraded: conditionRule("high", "loop", {
    title: "A loop reports poor health",
    when: "ESCALATE: it reports its health as DEGRADED or STUCK",
    remedy: "Change its strategy: give it a smaller task or a more exact prompt.",
  }),
  loop_no_progress: conditionRule("high", "loop", {
    title: "A loop is making no progress",
    when: "ESCALATE: `escalate-after` iterations with no new item and no change to a project file. NUDGE, and LOW, after `nudge-after`",
    remedy: "If it goes on, change its strategy: split the task, or tell it what it is missing.",
  }),
  budget_drift: conditionRule("low", "loop", {
    title: "A loop's iterations cost more and more",
    when: "NUDGE: its last three costs rise, by the factor `growth` in all. With `rules: literal`, by anything",
    remedy: "Switch to a cheaper model, or reduce the scope.",
  }),
  context_bloat: conditionRule("low", "loop", {
    title: "A loop's prompt keeps growing",
    when: "NUDGE: its last three prompt sizes rise in the same way",
    remedy: "Cut what it carries from one iteration to the next, and keep only what is still needed.",
  }),
  diminishing_returns: conditionRule("low", "loop", {
    title: "A loop finishes less and less",
    when: "NUDGE: new items fell by half between the two halves of its last `returns-over` iterations, or from each of its last four to the next. With `rules: literal`, three are enough",
    remedy: "Check that the goal can still be reached, and reduce the scope.",
  }),
  trivial_progress: conditionRule("low", "loop", {
    title: "A loop ticks items without changing the project",
    when: "NUDGE: its latest iteration ticked items, or edited only its task list, and changed no project file",
    remedy: "Check that what it claims was really done.",
  }),
  loop_unbounded: conditionRule("low", "loop", {
    title: "A loop has no cap",
    when: "It is running, and neither it nor the config caps its cost, tokens, iterations or duration",
    remedy: "Start it with a cap, or set `loops.max-iterations` or another cap in the config.",
  }),
  loop_cap_unenforceable: conditionRule("high", "loop", {
    title: "A cap cannot be held against a loop",
    when: "The config sets a cap that this loop shows no figure for",
    remedy: "Do not rely on that cap here. Cap something that the loop records, then silence this finding for it.",
  }),
  loop_stale: conditionRule("high", "loop", {
    title: "A loop has gone silent",
    when: "It says it is running, but has been silent for `stale-after`, its runner's own waits and twice its longest recent iteration",
    remedy: "See whether its process is alive. Restart it, or remove the state that it left behind.",
  }),
  loop_halted: conditionRule("high", "loop", {
    title: "A loop ended badly",
    when: "It ended on a circuit breaker, a denied permission or errors, within the last `halted-for`",
    remedy: "Remove the cause, and start it again.",
  }),
  loop_unreadable: conditionRule("medium", "loop", {
    title: "A loop's state cannot be read",
    when: "Its state file cannot be parsed, on a second reading too",
    remedy: "Repair the file, or remove it if no loop uses it. Until then this loop is not watched.",
  }),
};

export type LoopFindingType = keyof typeof rules;
export const LOOP_RULES: Record<LoopFindingType, RuleDefinition> = rules;
