// Sets up a watchdog with a scripted audit and a webhook, and runs its first cycle.
import { memoryWebhook } from "../support/notifiers.js";
import { scriptedWorld } from "../support/world.js";

export async function digestWorld(config: string, start?: number, everyCycle = {}) {
  const world = scriptedWorld(config);
  const webhook = memoryWebhook();
  world.notifiers = { webhook };
  world.forge.now = start ?? world.forge.now;
  await world.cycle(everyCycle);
  return Object.assign(world, {
    webhook,
    after(minutes: number, options = {}) {
      world.waitMinutes(minutes);
      return world.cycle({ ...everyCycle, ...options });
    },
    sentDays: () => webhook.digests.map(({ day }) => day),
    digestComments: () => world.commentsOn("status").filter((body) => /^## /m.test(body)),
  });
}
