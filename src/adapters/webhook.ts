// Posts to the webhook and pings the heartbeat URL. Both addresses are secrets, so no error message shows any part of
// an address, or of a reply, which may quote the address.

import { unescape as percentDecode } from "node:querystring";
import { UsageError, WatchdogError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { SECOND } from "../model/time.js";
import type { Webhook, WebhookFormat, WebhookMessage } from "../model/webhook.js";
import { decodeText } from "../text/decode.js";
import { escapeRegExp, excerpt } from "../text/escape.js";
import { isMapping } from "../text/json.js";
import { createRedactor } from "../text/redact.js";
import { parseWebUrl } from "../text/url.js";
import { basicAuthorization } from "./http/basic-auth.js";
import { parseJsonBody } from "./http/replies.js";
import type { HttpReply, Service, Transport } from "./http/transport.js";

const WEBHOOK: Required<Service> = {
  setting: "WATCHDOG_WEBHOOK_URL or the webhook-url input",
  alias: "the webhook",
  parts: { forAudits: "webhook", forWrites: "webhook" },
};
const HEARTBEAT: Required<Service> = {
  setting: "WATCHDOG_HEARTBEAT_URL or the heartbeat-url input",
  alias: "the heartbeat URL",
  parts: { forAudits: "heartbeat", forWrites: "heartbeat" },
};

const DISCORD_HOST = /(?:^|\.)discord(?:app)?\.com$/;

/** A longer wait would hold up the rest of the cycle, so the message is left for the next one. */
const MAX_RETRY_WAIT = 10 * SECOND;
/** A shorter part of an address is no secret, and may be any word of a reply. */
const MIN_SECRET_LENGTH = 4;

interface TestedWebhook extends Webhook {
  /** Posts, and returns the reply without any part of the address. `failure` is what `post` would have thrown. */
  test(message: WebhookMessage): Promise<{ status: number; text: string; failure?: string }>;
}

export function createWebhook(text: string, transport: Transport): TestedWebhook {
  const address = parseAddress(text, WEBHOOK);
  const send = createSender(withConfirmation(address), WEBHOOK, transport);
  return {
    format: guessFormat(address),
    post: async (message) => requireSuccess(await send(message)),
    async test(message) {
      const { status, bytes, failure } = await send(message);
      const reply = withoutAddress(decodeText(bytes), address);
      return { status, text: excerpt(reply, createRedactor([]), LIMITS.excerpt), failure };
    },
  };
}

/** The function pings, and returns a warning if the monitor ignored that ping. */
export function createHeartbeat(text: string, transport: Transport): () => Promise<string | undefined> {
  const send = createSender(parseAddress(text, HEARTBEAT), HEARTBEAT, transport);
  return async () => {
    const reply = await send();
    requireSuccess(reply);
    // Healthchecks.io answers 200 even to a ping that it does not record, and says so only in the body.
    const body = decodeText(reply.bytes).trim();
    if (body === "OK (not found)")
      throw new WatchdogError(
        `The heartbeat URL answered "${body}", so its monitor has no such check and will never alert. Correct ${HEARTBEAT.setting}.`,
      );
    return body === "OK (rate limited)"
      ? `The monitor answered "${body}", and ignored this ping. Ping it less often, or give each job its own check.`
      : undefined;
  };
}

/** Without `wait`, Discord reports success before it has tried to save the message. */
function withConfirmation(address: URL): URL {
  const url = new URL(address);
  if (DISCORD_HOST.test(url.hostname)) url.searchParams.set("wait", "true");
  return url;
}

function requireSuccess({ failure }: { failure?: string }): void {
  if (failure) throw new WatchdogError(failure);
}

function withoutAddress(text: string, address: URL): string {
  const { hostname, username, password, pathname, search } = address;
  const { authorization = "" } = moveCredentialsToHeader(address).headers;
  const parts = [
    hostname,
    username,
    password,
    authorization.slice("Basic ".length),
    ...`${pathname}${search}`.split(/[/?&=]/),
  ]
    .flatMap((part) => [part, percentDecode(part)])
    .filter((part) => part.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);
  return parts.length > 0 ? text.replace(new RegExp(parts.map(escapeRegExp).join("|"), "gi"), "[redacted]") : text;
}

function parseAddress(text: string, { setting }: Service): URL {
  const url = parseWebUrl(text);
  if (url) return url;
  throw new UsageError(`${setting} must be a web address that starts with https:// or http://. Correct it.`);
}

function guessFormat({ hostname, pathname }: URL): WebhookFormat {
  if (hostname === "hooks.slack.com") return "slack";
  if (DISCORD_HOST.test(hostname)) return pathname.endsWith("/slack") ? "slack" : "discord";
  return hostname === "ntfy.sh" ? "ntfy" : "json";
}

/** Returns a function that posts its message, or sends a GET if it has no message. */
function createSender(address: URL, service: Required<Service>, transport: Transport) {
  const { url, headers } = moveCredentialsToHeader(address);
  const send = transport.forService(service).forWrites;
  return async (message?: WebhookMessage): Promise<HttpReply & { failure?: string }> => {
    const post = message && { method: "POST", body: message.body, retriesWithin: MAX_RETRY_WAIT };
    const reply = await send({ url, headers: { ...headers, ...message?.headers }, ...post });
    const { status } = reply;
    const isSuccess = status >= 200 && status < 300;
    if (isSuccess && !saysNotOk(reply)) return reply;
    const answer = isSuccess ? `${status}, but with "ok": false` : status;
    return {
      ...reply,
      failure: `A request to ${service.alias} got ${answer}. ${adviceFor(status, !!message, service)}`,
    };
  };
}

/** Some services, such as Slack's Web API, refuse a request with the status 200 and this body. */
function saysNotOk(reply: HttpReply): boolean {
  const json = parseJsonBody(reply);
  return isMapping(json) && json.ok === false;
}

/** Sends a user name and password from the address as basic authentication, as curl does. */
function moveCredentialsToHeader(address: URL): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const authorization = basicAuthorization(percentDecode(`${url.username}:${url.password}`));
  url.username = url.password = "";
  return { url: url.href, headers: url.href === address.href ? {} : { authorization } };
}

function adviceFor(status: number, isPost: boolean, { setting }: Service): string {
  if (status >= 500) return "The fault is on that server, and the next cycle tries again.";
  if (isPost && [400, 413, 415, 422].includes(status))
    return "Check that notify.format is the format that the webhook expects.";
  return `Check that ${setting} is right and has not been revoked.`;
}
