// Sets up a watchdog with a scripted audit and a fake webhook, which logs a new finding as +ID and a resolved one as
// -ID.
import { memoryWebhook } from "../support/notifiers.js";
import { scriptedWorld } from "../support/world.js";

export async function startWatching(config = "", everyCycle = {}, auditId = undefined) {
  const world = scriptedWorld(config, auditId);
  const webhook = memoryWebhook();
  world.notifiers = { webhook };
  await world.cycle(everyCycle);
  /** Runs a cycle, and adds what it sent to the webhook as `posted`. */
  const step = async (observations, minutes = 5, options = {}) => {
    const before = webhook.posts.length;
    world.script.observations = observations;
    world.waitMinutes(minutes);
    const outcome = await world.cycle({ ...everyCycle, ...options });
    return Object.assign(outcome, { posted: webhook.posts.slice(before).join(" | ") });
  };
  /** Runs a cycle for each list of observations, ten minutes apart, and returns what each cycle posted. */
  const runCycles = async (...cycles) => {
    const posted = [];
    for (const observations of cycles) posted.push((await step(observations, 10)).posted);
    return posted;
  };
  return Object.assign(world, { webhook, step, runCycles });
}
