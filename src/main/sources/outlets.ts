import { ROLES } from "../../model/finding.js";
import type { Outlets } from "../../respond/respond.js";
import { openCodeClient } from "./sessions.js";
import type { SourceWiring } from "./wiring.js";

/** Makes no request. An address that is no web address ends the run. */
export async function openOutlets(wiring: SourceWiring): Promise<Outlets> {
  const { secrets, transport, config } = wiring;
  const outlets: Outlets = {};
  if (secrets.webhookUrl || secrets.heartbeatUrl) {
    const { webhookAt, heartbeatAt } = await import("../../adapters/webhook.js");
    if (secrets.webhookUrl) outlets.webhook = webhookAt(secrets.webhookUrl, transport);
    if (secrets.heartbeatUrl) outlets.heartbeat = heartbeatAt(secrets.heartbeatUrl, transport);
  }
  const client = ROLES.some((role) => config.dispatch[role]) && (await openCodeClient(wiring, "forResponses"));
  if (client) outlets.dispatcher = (await import("../../adapters/opencode/dispatch.js")).openCodeDispatcher(client);
  return outlets;
}
