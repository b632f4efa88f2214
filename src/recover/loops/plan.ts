// Looks at a Ralph loop, and either plans an action on it for the recovery runner, or says why there is none to take.
import { basename } from "node:path";
import { type ControlStep, type ControlTarget, refuseToCut } from "../../adapters/loop-runners/controls.js";
import { RUNNERS } from "../../adapters/loop-runners/registry.js";
import { Refusal } from "../../model/errors.js";
import { isActive, type Loop } from "../../model/loop.js";
import type { LoopAction, LoopMachine, LoopRecoveryRequest } from "../../model/loop-control.js";
import type { RecoveryResult } from "../../model/recovery.js";
import { DAY, HOUR, isInLast, SECOND } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import type { Redact } from "../../text/redact.js";
import type { Plan } from "../runner.js";
import { ACTIONS, BACK_OFF } from "./actions.js";
import {
  type Attempt,
  createCheckpoint,
  handoffNote,
  iterationsSince,
  readAttempts,
  summaryNote,
} from "./checkpoint.js";

/** The iteration in progress when a request is made may finish. If another does too, the loop is ignoring it. */
const UNRESPONSIVE_AFTER_ITERATIONS = 2;
/** A loop that hangs finishes no iterations, so it is judged by how long the request has waited. */
const UNRESPONSIVE_AFTER_TIME = 2 * HOUR;
/** An iteration can take far longer than any wait, so a request that is still unread is left to the next cycle. */
const VERIFY_WITHIN = 2 * SECOND;

export interface LoopRequest {
  action: LoopAction;
  /** The loop as it was judged. */
  loop: Loop;
  /** Why the loop as given needs the action. It is empty if the loop does not. */
  reasonFor(loop: Loop): string;
  /** True for a handoff that answers only a growing prompt, and so must shorten it. */
  cutsContext?: boolean;
  /** Set if a cycle asks, and not a person. */
  automatic?: LoopRecoveryRequest;
}

export interface LoopPlan extends Plan {
  step: ControlStep;
  /** The name of the checkpoint that records it, if it is a handoff or a stop. */
  checkpoint?: string;
}

/** Returns the loop as it is now, if it is still the run that was judged and its state allows the action. */
async function readAgain({ action, loop: judged }: LoopRequest, machine: LoopMachine): Promise<Loop> {
  const loop = await machine.read(judged);
  if (!loop) throw new Refusal("It has already ended: its state file is gone.");
  if (loop.state === "unknown") throw new Refusal(`Its state cannot be read: ${loop.reason}`);
  if (!isActive(loop)) throw new Refusal(`It has already ended: its state is ${loop.state}.`);
  if (loop.runId !== judged.runId || (loop.iterations ?? 0) < (judged.iterations ?? 0))
    throw new Refusal("A new run has started since the loop was checked.");
  const { states } = ACTIONS[action];
  if (states && !states.includes(loop.state))
    throw new Refusal(`Its state is ${loop.state}, and ${action} needs ${states.join(" or ")}.`);
  return { ...loop, id: judged.id };
}

function requireNoReasonToLeaveAlone(loop: Loop, { isStale }: LoopRecoveryRequest): void {
  if (loop.state === "paused" && !loop.waiting) throw new Refusal("It is paused, so it is left to whoever paused it.");
  if (loop.processGone && isStale(loop))
    throw new Refusal("Its process is gone, and a request left behind would reach the next run.");
}

/** The result for a request that still lies where the runner will read it. */
function pendingResult({ action, loop, machine, isAutomatic }: ControlTarget, last?: Attempt): RecoveryResult {
  const asked = `It was asked to ${action}${last ? ` at ${formatTime(last.at)}` : ""}`;
  const isIgnored =
    last &&
    (iterationsSince(last, loop) >= UNRESPONSIVE_AFTER_ITERATIONS ||
      machine.now() - last.at >= UNRESPONSIVE_AFTER_TIME);
  if (isIgnored) return { outcome: "failed", detail: `${asked}, and has not obeyed. Stop its process by hand.` };
  return { outcome: isAutomatic ? "waiting" : "requested", detail: `${asked}, and has not read the request yet.` };
}

/** A person has no cap. But the same command twice in a moment acts once, even where no file shows the first. */
function repeatedResult(target: ControlTarget, step: ControlStep, last?: Attempt): RecoveryResult | undefined {
  const { action, loop, machine } = target;
  if (!last || last.outcome === "failed" || step.isPending === false) return undefined;
  if (iterationsSince(last, loop) > 0 || Math.abs(machine.now() - last.at) >= BACK_OFF) return undefined;
  return last.outcome === "intended"
    ? {
        outcome: "waiting",
        detail: "Another attempt was just cut short, and may yet take effect. Try again in a minute.",
      }
    : { outcome: "requested", detail: `It has just been asked to ${action}.` };
}

/** Changes nothing. Throws a `Refusal` that says what stands in the way. */
export async function planAction(
  request: LoopRequest,
  machine: LoopMachine,
  redact: Redact,
): Promise<LoopPlan | RecoveryResult> {
  const { action, automatic, cutsContext } = request;
  const loop = await readAgain(request, machine);
  if (automatic) requireNoReasonToLeaveAlone(loop, automatic);
  const reason = request.reasonFor(loop);
  if (!reason) throw new Refusal("The loop has changed, and no longer needs this.");
  const { controls, cutContext = refuseToCut } = RUNNERS[loop.format];
  const prepare = cutsContext ? cutContext : controls[action];
  if (!prepare)
    throw new Refusal(
      `${loop.format} has no supported means to ${action} a loop from outside. Do it where the loop runs.`,
    );
  const target = { loop, files: machine.filesOf(loop), machine, action, isAutomatic: automatic !== undefined };
  const step = await prepare(target);

  const { attempts, nextName } = readAttempts(target.files, loop, action);
  if (step.isPending) return pendingResult(target, attempts.at(-1));
  const recent = attempts.filter(({ at }) => isInLast(DAY, at, machine.now()));
  const limit = automatic
    ? ACTIONS[action].limit?.(recent, loop, automatic)
    : repeatedResult(target, step, recent.at(-1));
  if (limit && "outcome" in limit) return limit;
  return {
    step,
    limit,
    intent: `Would ${step.intent}. ${reason}.`,
    verify: step.tookEffect && { within: VERIFY_WITHIN, tookEffect: step.tookEffect },
    ...withCheckpoint(target, step, { reason, name: nextName, redact, cutsContext }),
  };
}

/** A handoff or a stop is recorded in a checkpoint. A pause or a resume needs none, as it is harmless if repeated. */
function withCheckpoint(
  { action, loop, files, machine }: ControlTarget,
  { act, backupFile }: ControlStep,
  { reason, name, redact, cutsContext }: { reason: string; name: string; redact: Redact; cutsContext?: boolean },
): Pick<LoopPlan, "record" | "act" | "checkpoint"> {
  const now = machine.now();
  if (action === "pause" || action === "resume")
    return { record: async () => {}, act: () => act({ reason, now, note: "" }) };
  const checkpoint = createCheckpoint(loop, { action, reason, now }, redact);
  return {
    checkpoint: name,
    record: (outcome) => files.write(name, `${JSON.stringify({ ...checkpoint, outcome }, null, 2)}\n`),
    async act() {
      const backup = backupFile && files.bytes(backupFile);
      if (backup) await files.create(`${name}.${basename(backupFile)}`, backup, 0o600);
      const note = cutsContext ? summaryNote(checkpoint, name, loop) : handoffNote(checkpoint, name);
      return act({ reason, now, note, checkpoint: name });
    },
  };
}
