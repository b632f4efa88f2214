// Receives the webhook's messages and the heartbeat's pings from a watchdog that runs as another process.
import { onTestFinished } from "vitest";
import { serve } from "./server.js";

/** `take` returns what has arrived since its last call: "+type" for a new finding, "-type" for a resolved one, or "ping". */
export async function startReceiver() {
  const heard: string[] = [];
  const { url, close } = await serve(({ url, body }) => {
    if (url.pathname === "/heartbeat") heard.push("ping");
    else {
      const { new: added, resolved } = JSON.parse(body.toString());
      heard.push([...added.map(({ type }) => `+${type}`), ...resolved.map(({ type }) => `-${type}`)].sort().join(" "));
    }
    return { status: 204 };
  });
  onTestFinished(async () => void (await close()));
  return {
    inputs: { "webhook-url": `${url}/webhook`, "heartbeat-url": `${url}/heartbeat` },
    take: () => heard.splice(0),
  };
}
