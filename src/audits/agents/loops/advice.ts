// Fits the advice on a finding to one Ralph loop: the command to paste, or what to do where its runner allows none.
import type { Loop } from "../../../model/loop.js";
import { quoteForShell } from "../../../text/escape.js";
import { LOOP_RULES, type LoopFindingType } from "./rules.js";

const COMMANDS: Partial<Record<LoopFindingType, "stop" | "handoff">> = {
  loop_failing: "stop",
  loop_limit_exceeded: "stop",
  stuck_loop: "handoff",
};
const PHRASES = { stop: "stop it", handoff: "hand it off" };

/** It names the state file, which is found from any folder and belongs to one loop only. */
function commandFor(action: string, { file }: Loop): string {
  return `agent-watchdog loop ${action} ${/^[\w./-]+$/.test(file) ? file : quoteForShell(file)}`;
}

function adviceOnBloat(loop: Loop): string | undefined {
  const { dropsContextOnHandoff, whatToCut } = loop.traits;
  return dropsContextOnHandoff ? `To archive and cut what it carries: ${commandFor("handoff", loop)}` : whatToCut;
}

/** A line to add to the rule's remedy, if the remedy depends on the loop. */
export function adviceFor(loop: Loop, type: LoopFindingType): string | undefined {
  if (type === "context_bloat") return adviceOnBloat(loop);
  const action = COMMANDS[type];
  if (!action) return undefined;
  return loop.actions?.includes(action) === false
    ? `${loop.format} offers no way to ${PHRASES[action]} from outside, so do that where it runs`
    : `To ${PHRASES[action]}: ${commandFor(action, loop)}`;
}

export function recommendationFor(loop: Loop, type: LoopFindingType): string[] {
  return [LOOP_RULES[type].remedy, adviceFor(loop, type) ?? []].flat();
}
