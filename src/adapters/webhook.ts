import { unescape as percentDecode } from "node:querystring";
import { UsageError, WatchdogError } from "../model/errors.js";
import type { Message, Webhook, WebhookFormat } from "../model/notification.js";
import { parseWebUrl } from "../text/url.js";
import type { Service, Transport } from "./http/transport.js";

// These addresses are secrets, so no message here shows any part of one, nor of a reply, which may quote it.

const WEBHOOK = { setting: "WATCHDOG_WEBHOOK_URL or the webhook-url input", alias: "the webhook" };
const HEARTBEAT = { setting: "WATCHDOG_HEARTBEAT_URL or the heartbeat-url input", alias: "the heartbeat URL" };

function parseAddress(text: string, { setting }: Service): URL {
  const url = parseWebUrl(text);
  if (url) return url;
  throw new UsageError(`${setting} must be a web address that starts with https:// or http://. Correct it.`);
}

/** A name and password in the address go in a header, as curl would send them. */
function withoutCredentials(address: URL): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const pair = Buffer.from(percentDecode(`${url.username}:${url.password}`));
  url.username = url.password = "";
  return {
    url: url.href,
    headers: url.href === address.href ? {} : { authorization: `Basic ${pair.toString("base64")}` },
  };
}

function adviceOn(status: number, posting: boolean, { setting }: Service): string {
  if (status >= 500) return "That is a fault on its side, and the next cycle tries again.";
  if (posting && [400, 413, 415, 422].includes(status)) return "Check that notify.format is the one it takes.";
  return `Check that ${setting} is right and has not been revoked.`;
}

function caller(address: URL, service: Required<Service>, transport: Transport): (message?: Message) => Promise<void> {
  const { url, headers } = withoutCredentials(address);
  const send = transport.to(service).forResponses;
  return async (message) => {
    const post = message && { method: "POST", body: message.body };
    const { status } = await send({ url, headers: { ...headers, ...message?.headers }, ...post });
    if (status < 200 || status >= 300)
      throw new WatchdogError(`A request to ${service.alias} got ${status}. ${adviceOn(status, !!message, service)}`);
  };
}

function formatAt({ hostname, pathname }: URL): WebhookFormat {
  if (hostname === "hooks.slack.com") return "slack";
  if (/(?:^|\.)discord(?:app)?\.com$/.test(hostname)) return pathname.endsWith("/slack") ? "slack" : "discord";
  return hostname === "ntfy.sh" ? "ntfy" : "json";
}

export function webhookAt(text: string, transport: Transport): Webhook {
  const address = parseAddress(text, WEBHOOK);
  return { format: formatAt(address), post: caller(address, WEBHOOK, transport) };
}

export function heartbeatAt(text: string, transport: Transport): () => Promise<void> {
  return caller(parseAddress(text, HEARTBEAT), HEARTBEAT, transport);
}
