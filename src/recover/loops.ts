import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lockFile } from "../adapters/host/files.js";
import { LoopFiles } from "../adapters/loops/files.js";
import { OWN_FOLDER } from "../adapters/loops/project.js";
import { failed, messageOf } from "../model/errors.js";
import type { Intervention, Loop, Order } from "../model/loop.js";
import type { Redact } from "../text/redact.js";
import { type Checkpoint, checkpointOf, checkpointsOf, handoffNote } from "./loop/checkpoint.js";
import { objection, repetition } from "./loop/decide.js";
import { MEANS } from "./loop/means.js";
import { Refusal, type Step } from "./loop/step.js";
import { destination, makeOwnFolder, put } from "./loop/writing.js";

const POLL = 200;
/** An iteration can take far longer, so a loop that has not obeyed by then is looked at again in the next cycle. */
const POLLS = 10;

export interface Controls {
  /** The loop as it is now, or nothing if its files are gone. */
  read(loop: Loop): Promise<Loop | undefined>;
  redact: Redact;
  now(): number;
}

interface Plan {
  loop: Loop;
  files: LoopFiles;
  step: Step;
  checkpointName: string;
}

/** Changes nothing. */
async function plan(order: Order, { read, now }: Controls): Promise<Plan | Intervention> {
  const { action, automatic } = order;
  const found = await read(order.loop);
  if (!found) throw new Refusal("It has already ended: its state file is gone.");
  const loop = { ...found, id: order.loop.id };
  const objected = objection(order, loop);
  if (objected) throw new Refusal(objected);
  const means = MEANS[loop.format][action];
  if (!means)
    throw new Refusal(
      `${loop.format} has no supported means to ${action} a loop from outside. Do it where the loop runs.`,
    );
  const files = new LoopFiles(loop.path);
  const step = await means({ loop, files, action, automatic: automatic !== undefined });
  const { earlier, nextName } = checkpointsOf(files, loop);
  const instead = repetition(order, loop, { earlier, pending: step.pending, now: now() });
  return instead ?? { loop, files, step, checkpointName: nextName };
}

async function verify({ loop, step }: Plan, { read }: Controls): Promise<boolean> {
  for (let poll = 0; step.obeyed && poll < POLLS; poll++) {
    await sleep(POLL);
    if (await step.obeyed(await read(loop))) return true;
  }
  return false;
}

async function execute({ action, reason }: Order, planned: Plan, controls: Controls): Promise<Intervention> {
  const { loop, files, step, checkpointName } = planned;
  const now = controls.now();
  const saves = action === "handoff" || action === "stop";
  const checkpoint = saves ? checkpointOf(loop, { action, reason, now }, controls.redact) : undefined;
  const record = async (outcome: Checkpoint["outcome"]): Promise<void> => {
    if (checkpoint)
      await put(destination(files, checkpointName), `${JSON.stringify({ ...checkpoint, outcome }, null, 2)}\n`);
  };

  await record("intended");
  const kept = checkpoint && step.keep && files.bytes(step.keep);
  if (kept)
    await writeFile(destination(files, `${checkpointName}.${basename(step.keep ?? "")}`), kept, {
      flag: "wx",
      mode: 0o600,
    });
  const note = checkpoint ? handoffNote(checkpoint, checkpointName) : "";
  const done = await step.act({ reason, now, note, checkpoint: checkpoint && checkpointName }).catch(async (error) => {
    await record("failed");
    throw error;
  });
  const outcome = (await verify(planned, controls)) ? "verified" : "requested";
  await record(outcome);
  const effect =
    outcome === "verified"
      ? ["That took effect.", await step.aftermath?.()]
      : [step.obeyed && "That has not taken effect yet; a loop looks between iterations."];
  return {
    outcome,
    detail: [done, ...effect].filter(Boolean).join(" "),
    checkpoint: checkpoint && join(loop.path, checkpointName),
  };
}

async function underLock(order: Order, controls: Controls): Promise<Intervention> {
  // Planned once without the lock, so that a refusal leaves no trace in the loop's folder.
  const draft = await plan(order, controls);
  if ("outcome" in draft) return draft;
  if (order.dryRun) return { outcome: "planned", detail: `${order.reason}.` };
  const { files } = draft;
  await makeOwnFolder(files);
  const release = await lockFile(destination(files, `${OWN_FOLDER}/control`));
  try {
    const planned = await plan(order, controls);
    return "outcome" in planned ? planned : await execute(order, planned, controls);
  } finally {
    await release();
  }
}

/** The one way in which a loop is acted on, whether by a cycle or by a person. It never throws. */
export async function carryOut(order: Order, controls: Controls): Promise<Intervention> {
  try {
    return await underLock(order, controls);
  } catch (error) {
    const detail = failed(error)
      ? error.message
      : `It could not be done (${messageOf(error)}). Check the folder's permissions.`;
    return { outcome: error instanceof Refusal ? "refused" : "failed", detail };
  }
}
