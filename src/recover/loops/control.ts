// Pauses, resumes, stops or hands off a Ralph loop (an agent that is run again and again on one task), and checks the
// effect. A handoff gives the next iteration a note on what was done and what failed.
import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lockFile } from "../../adapters/host/files.js";
import { LoopFiles, OWN_FOLDER } from "../../adapters/loop-runners/files.js";
import { RUNNERS } from "../../adapters/loop-runners/registry.js";
import type { ControlStep } from "../../adapters/loop-runners/runner.js";
import { isError, messageOf, Refusal } from "../../model/errors.js";
import type { ControlRequest, ControlResult, Loop, LoopAction, LoopState } from "../../model/loop.js";
import { isActive } from "../../model/loop.js";
import { DAY, HOUR } from "../../model/time.js";
import { formatTime, pluralize } from "../../text/format.js";
import type { Redact } from "../../text/redact.js";
import { type Checkpoint, createCheckpoint, handoffNote, readCheckpoints } from "./checkpoint.js";

const REQUIRED_STATES: Record<Exclude<LoopAction, "stop">, LoopState[]> = {
  pause: ["running"],
  handoff: ["running"],
  resume: ["paused", "handoff"],
};
const MAX_STOP_ATTEMPTS = 3;
/** The iteration in progress when a request is made may finish. If another does too, the loop is ignoring it. */
const UNRESPONSIVE_AFTER_ITERATIONS = 2;
/** A loop that hangs finishes no iterations, so it is judged by how long the request has waited. */
const UNRESPONSIVE_AFTER_TIME = 2 * HOUR;
const POLL_INTERVAL = 200;
/** An iteration can take far longer than these polls, so a request that is still waiting is left to the next cycle. */
const MAX_POLLS = 10;

interface ControlContext {
  /** Reads the loop again. Returns undefined if its files are gone. */
  read(loop: Loop): Promise<Loop | undefined>;
  redact: Redact;
}

interface Plan {
  loop: Loop;
  files: LoopFiles;
  step: ControlStep;
  checkpointName: string;
}

/** Every action on a loop goes through here, whether a cycle or a person asks for it. Never throws. */
export async function controlLoop(request: ControlRequest, context: ControlContext): Promise<ControlResult> {
  try {
    // The action is first planned without the lock, so that a refusal leaves no trace in the loop's folder.
    const firstPlan = await planAction(request, context);
    if ("outcome" in firstPlan) return firstPlan;
    if (request.dryRun) return { outcome: "planned", detail: `${request.reason}.` };
    await createOwnFolder(firstPlan.files);
    const release = await lockFile(firstPlan.files.pathForWriting(`${OWN_FOLDER}/control`));
    try {
      const plan = await planAction(request, context);
      return "outcome" in plan ? plan : await executePlan(request, plan, context);
    } finally {
      await release();
    }
  } catch (error) {
    const unexpected = `The request could not be carried out (${messageOf(error)}). Check the permissions of the loop's folder.`;
    return {
      outcome: error instanceof Refusal ? "refused" : "failed",
      detail: isError(error) ? error.message : unexpected,
    };
  }
}

/** Reads the loop again and changes nothing. Returns a result in place of a plan if the request was made before. */
async function planAction(request: ControlRequest, { read }: ControlContext): Promise<Plan | ControlResult> {
  const { action, automatic } = request;
  const current = await read(request.loop);
  if (!current) throw new Refusal("It has already ended: its state file is gone.");
  const loop = { ...current, id: request.loop.id };
  const refusal = refusalReason(request, loop);
  if (refusal) throw new Refusal(refusal);
  const method = RUNNERS[loop.format].controls[action];
  if (!method)
    throw new Refusal(
      `${loop.format} has no supported means to ${action} a loop from outside. Do it where the loop runs.`,
    );
  const files = new LoopFiles(loop.path);
  const step = await method({ loop, files, action, isAutomatic: automatic !== undefined });
  const { earlier, nextName } = readCheckpoints(files, loop);
  const plan = { loop, files, step, checkpointName: nextName };
  return checkEarlierAttempts(request, plan, earlier) ?? plan;
}

/** Says why the request does not fit the loop as it is now, or returns undefined if it does. */
export function refusalReason({ action, loop: judgedLoop, automatic }: ControlRequest, loop: Loop): string | undefined {
  if (loop.state === "unknown") return `Its state cannot be read: ${loop.reason}`;
  if (!isActive(loop)) return `It has already ended: its state is ${loop.state}.`;
  if (loop.runId !== judgedLoop.runId || (loop.iterations ?? 0) < (judgedLoop.iterations ?? 0))
    return "A new run has started since the loop was checked.";
  if (action !== "stop" && !REQUIRED_STATES[action].includes(loop.state))
    return `Its state is ${loop.state}, and ${action} needs ${REQUIRED_STATES[action].join(" or ")}.`;
  return automatic && !automatic.isStillNeeded(loop) ? "The loop has changed, and no longer needs this." : undefined;
}

/** Returns a result to give in place of acting, if the same request is pending, too recent or was made too often. */
function checkEarlierAttempts(request: ControlRequest, plan: Plan, earlier: Checkpoint[]): ControlResult | undefined {
  const { action, automatic } = request;
  const { isPending } = plan.step;
  const ageOf = ({ at }: Checkpoint): number => Date.now() - Date.parse(at);
  const attempts = earlier.filter((checkpoint) => checkpoint.action === action);
  const recentAttempts = attempts.filter((checkpoint) => ageOf(checkpoint) < DAY);
  const last = (isPending ? attempts : recentAttempts).at(-1);
  const iterationsSince = last ? (plan.loop.iterations ?? 0) - (last.loop.iterations ?? 0) : 0;
  const when = last ? ` at ${formatTime(Date.parse(last.at))}` : "";
  if (isPending) {
    const isIgnored =
      last && (iterationsSince >= UNRESPONSIVE_AFTER_ITERATIONS || ageOf(last) >= UNRESPONSIVE_AFTER_TIME);
    const asked = `It was asked to ${action}${when}`;
    if (isIgnored) return { outcome: "failed", detail: `${asked}, and has not obeyed. Stop its process by hand.` };
    return { outcome: automatic ? "refused" : "requested", detail: `${asked}, and has not read the request yet.` };
  }
  if (!automatic || !last) return undefined;
  if (action === "stop") {
    const unverifiedStops = recentAttempts.filter(({ outcome }) => outcome !== "verified");
    const detail = `It still runs after ${MAX_STOP_ATTEMPTS} attempts to stop it. Stop its process by hand.`;
    return unverifiedStops.length >= MAX_STOP_ATTEMPTS ? { outcome: "failed", detail } : undefined;
  }
  if (iterationsSince < automatic.iterationsBetweenHandoffs && last.outcome !== "failed") {
    const allowance = pluralize(automatic.iterationsBetweenHandoffs, "iteration");
    return { outcome: "refused", detail: `It was handed off${when}, and has ${allowance} to recover.` };
  }
  const detail = `${pluralize(recentAttempts.length, "handoff")} in a day did not help, and \`loops.max-handoffs\` allows no more. Change the loop's task, or stop the loop.`;
  return recentAttempts.length >= automatic.maxHandoffsPerDay ? { outcome: "capped", detail } : undefined;
}

/** The folder is hidden from git, because some loop runners commit everything that they find. */
async function createOwnFolder(files: LoopFiles): Promise<void> {
  if (files.locate(OWN_FOLDER)) return;
  await mkdir(files.pathForWriting(OWN_FOLDER), { recursive: true });
  await files.write(`${OWN_FOLDER}/.gitignore`, "*\n");
}

async function executePlan(request: ControlRequest, plan: Plan, context: ControlContext): Promise<ControlResult> {
  const { action, reason } = request;
  const { loop, files, step, checkpointName } = plan;
  const now = Date.now();
  const needsCheckpoint = action === "handoff" || action === "stop";
  const checkpoint = needsCheckpoint ? createCheckpoint(loop, { action, reason, now }, context.redact) : undefined;
  const record = async (outcome: Checkpoint["outcome"]): Promise<void> => {
    if (checkpoint) await files.write(checkpointName, `${JSON.stringify({ ...checkpoint, outcome }, null, 2)}\n`);
  };

  await record("intended");
  const backup = checkpoint && step.backupFile && files.bytes(step.backupFile);
  const backupName = `${checkpointName}.${basename(step.backupFile ?? "")}`;
  if (backup) await writeFile(files.pathForWriting(backupName), backup, { flag: "wx", mode: 0o600 });
  const note = checkpoint ? handoffNote(checkpoint, checkpointName) : "";
  const summary = await step
    .act({ reason, now, note, checkpoint: checkpoint && checkpointName })
    .catch(async (error) => {
      await record("failed");
      throw error;
    });
  const outcome = (await waitForEffect(plan, context)) ? "verified" : "requested";
  await record(outcome);
  const effect =
    outcome === "verified"
      ? ["That took effect.", await step.describeLeftovers?.()]
      : [step.tookEffect && "That has not taken effect yet; a loop reads requests between iterations."];
  const detail = [summary, ...effect].filter(Boolean).join(" ");
  return { outcome, detail, checkpoint: checkpoint && join(loop.path, checkpointName) };
}

async function waitForEffect({ loop, step }: Plan, { read }: ControlContext): Promise<boolean> {
  for (let poll = 0; step.tookEffect && poll < MAX_POLLS; poll++) {
    await sleep(POLL_INTERVAL);
    if (await step.tookEffect(await read(loop))) return true;
  }
  return false;
}
