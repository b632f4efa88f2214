// Sends one sample message to the webhook, so that a user can see that it arrives before a real one has to.
import type { Transport } from "../adapters/http/transport.js";
import { createWebhook } from "../adapters/webhook.js";
import type { Config } from "../config/schema.js";
import { UsageError } from "../model/errors.js";
import { conditionRule } from "../model/finding.js";
import type { ReportedFinding, WatchScope } from "../model/outcome.js";
import { renderNotification } from "../report/webhook-message.js";

const TYPE = "test_notification";

function sampleFinding(now: number): ReportedFinding {
  const details = { title: "Test notification", when: "A user asks for it", remedy: "Nothing needs to be done." };
  return {
    id: `${TYPE}:webhook`,
    type: TYPE,
    severity: "low",
    subject: { kind: "watchdog", id: "webhook" },
    summary: "This is a test. Nothing is wrong, and findings will arrive here like this.",
    evidence: [],
    since: now,
    rule: { ...conditionRule("low", "watchdog", details), type: TYPE, audit: "watchdog" },
    status: "due",
  };
}

export function requireWebhookUrl(url: string | undefined, setting: string): string {
  if (url === undefined) throw new UsageError(`There is no webhook to test. Put its address in ${setting}.`);
  return url;
}

/** Returns what to tell the user. `failure` is set if the webhook refused the message, and says what to check. */
export async function sendTestNotification(
  url: string,
  { watch, config, now }: { watch: WatchScope; config: Config; now: number },
  transport: Transport,
): Promise<{ lines: string[]; failure?: string }> {
  const webhook = createWebhook(url, transport);
  const format = config.notify.format ?? webhook.format;
  const message = renderNotification(
    { ...watch, at: now, cycle: 0, fresh: [sampleFinding(now)], resolved: [] },
    format,
  );
  const { status, text, failure } = await webhook.test(message);
  const lines = [
    `Sent a test message to the webhook, in the ${format} format.`,
    text ? `It answered ${status}: ${text}` : `It answered ${status}, with no text.`,
  ];
  return { lines, failure };
}
