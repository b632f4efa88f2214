import type { Intervention, Loop, LoopControl } from "../../model/loop.js";
import type { Response } from "../../model/outcome.js";
import { signsOf, silenced } from "./assess.js";
import type { LoopContext, Sign } from "./sign.js";
import { type LoopWatch, withWatch } from "./watching.js";

const REMEDIES = [
  { allowed: "terminate", action: "stop", kind: "terminate-loop", types: ["loop_failing", "loop_limit_exceeded"] },
  { allowed: "handoff", action: "handoff", kind: "handoff-loop", types: ["stuck_loop", "context_bloat"] },
] as const;

const STATUSES: Record<Intervention["outcome"], Response["status"]> = {
  planned: "planned",
  verified: "done",
  requested: "done",
  refused: "skipped",
  capped: "capped",
  failed: "failed",
};

export interface Watched {
  loop: Loop;
  watch?: LoopWatch;
}

function obstacle(loop: Loop, signs: Sign[]): string | undefined {
  if (loop.state === "paused" && !loop.waiting) return "It is paused, so it is left to whoever paused it.";
  const dead = loop.processGone && signs.some(({ type }) => type === "loop_stale");
  return dead ? "Its process is gone, and a request left behind would reach the next run." : undefined;
}

export async function intervene(
  { loop, watch }: Watched,
  context: LoopContext & { acting: boolean },
  control: LoopControl,
): Promise<Response | undefined> {
  const { intervene: allowed, "stuck-after": patience, "max-handoffs": mostHandoffs } = context.config.loops;
  const causesIn = (signs: Sign[], types: readonly string[]): Sign[] =>
    signs.filter((sign) => types.includes(sign.type) && !silenced(loop, sign, context));
  const signs = signsOf(loop, context);
  const remedy = REMEDIES.find((one) => allowed.includes(one.allowed) && causesIn(signs, one.types).length > 0);
  if (!remedy) return undefined;

  const causes = causesIn(signs, remedy.types);
  const response = { kind: remedy.kind, target: loop.id, findings: causes.map(({ type }) => type) };
  const reason = obstacle(loop, signs);
  if (reason) return { ...response, status: "skipped", reason };

  const stillDue = (fresh: Loop): boolean =>
    !obstacle(fresh, signs) && causesIn(signsOf(withWatch(fresh, watch), context), remedy.types).length > 0;
  const { outcome, detail, checkpoint } = await control.carryOut({
    action: remedy.action,
    loop,
    reason: causes.map(({ summary }) => summary).join("; "),
    dryRun: !context.acting,
    automatic: { stillDue, patience, mostHandoffs },
  });
  return {
    ...response,
    status: STATUSES[outcome],
    reason: checkpoint ? `${detail} Checkpoint: ${checkpoint}` : detail,
  };
}
