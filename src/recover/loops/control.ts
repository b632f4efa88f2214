// Gives the recovery runner each action on a Ralph loop (an agent that is run again and again on one task), whether a
// cycle or a person asks for it. A handoff gives the next iteration a note on what was done and what failed.
import { join } from "node:path";
import { type Loop, silenceNamesOf } from "../../model/loop.js";
import type {
  LoopCause,
  LoopControl,
  LoopIntervention,
  LoopMachine,
  LoopRecoveryRequest,
  LoopResult,
} from "../../model/loop-control.js";
import { ON_REQUEST, type RecoveryOptions, type RecoveryResult } from "../../model/recovery.js";
import type { Silence } from "../../model/silence.js";
import type { Redact } from "../../text/redact.js";
import { type Recovery, runRecovery } from "../runner.js";
import { ACTIONS } from "./actions.js";
import { type LoopPlan, type LoopRequest, planAction } from "./plan.js";

/** A loop that is also stuck needs the full note more than it needs a shorter prompt. */
function isOnlyBloat(types: string[]): boolean {
  return types.length > 0 && types.every((type) => type === "context_bloat");
}

export function loopControl(machine: LoopMachine, redact: Redact): LoopControl {
  async function run(request: LoopRequest, types: string[], options: RecoveryOptions): Promise<LoopResult> {
    const { action, loop } = request;
    let latest: LoopPlan | RecoveryResult | undefined;
    const recovery: Recovery = {
      troubles: types.map((type) => ({ type, subject: { kind: "loop", id: loop.id } })),
      withLock: (work) => machine.withLock(loop, work),
      plan: async () => (latest = await planAction(request, machine, redact)),
    };
    const { outcome, detail } = await runRecovery(recovery, options, machine);
    const hasFailed = outcome === "capped" && ACTIONS[action].failsWhenCapped;
    const result: LoopResult = { action, types, outcome: hasFailed ? "failed" : outcome, detail };
    return latest && "step" in latest ? withEffect(result, latest, loop) : result;
  }

  function recover(automatic: LoopRecoveryRequest, { acting, silenceOf }: RecoveryOptions): Promise<LoopResult> {
    const { loop, interventions } = automatic;
    const silenceOfType = ({ type }: { type: string }): Silence | undefined =>
      silenceNamesOf(loop).flatMap((id) => silenceOf({ type, subject: { kind: "loop", id } }) ?? [])[0];
    const openCausesIn = (current: Loop, { causesIn }: LoopIntervention): LoopCause[] =>
      causesIn(current).filter((cause) => !silenceOfType(cause));
    const open = interventions.find((intervention) => openCausesIn(loop, intervention).length > 0);
    // If all are silenced, the first goes to the runner, which reports that.
    const chosen = open ?? interventions[0];
    const types = (open ? openCausesIn(loop, open) : chosen.causesIn(loop)).map(({ type }) => type);
    const reasonFor = (current: Loop): string =>
      openCausesIn(current, chosen)
        .map(({ summary }) => summary)
        .join("; ");
    const request = { action: chosen.action, loop, reasonFor, automatic, cutsContext: isOnlyBloat(types) };
    return run(request, types, { acting, silenceOf: silenceOfType });
  }

  return {
    recover,
    command(action, loop, types = []) {
      const cutsContext = action === "handoff" && isOnlyBloat(types);
      const reason = cutsContext ? "A person asked for it, and its prompt keeps growing" : "A person asked for it";
      return run({ action, loop, reasonFor: () => reason, cutsContext }, [], ON_REQUEST);
    },
  };
}

/** Adds to the result of a plan that was carried out whether it took effect, and where its checkpoint is. */
async function withEffect(result: LoopResult, { step, checkpoint }: LoopPlan, { path }: Loop): Promise<LoopResult> {
  if (result.outcome !== "verified" && result.outcome !== "requested") return result;
  const effect =
    result.outcome === "verified"
      ? ["That took effect.", await step.describeLeftovers?.().catch(() => undefined)]
      : [step.tookEffect && "That has not taken effect yet; a loop reads requests between iterations."];
  const detail = [result.detail, ...effect].filter(Boolean).join(" ");
  return { ...result, detail, checkpoint: checkpoint && join(path, checkpoint) };
}
