// Sends the daily digest to the webhook, once for each date.
import type { Digest } from "../../model/digest.js";
import type { ResponseRecord } from "../../model/outcome.js";
import { renderDigestMessage } from "../../report/digest/message.js";
import type { SentDigest } from "../../state/schema.js";
import { type ResponseBase, recordResponse } from "../apply.js";
import type { PublishInput } from "../input.js";
import { dueAtConfiguredTime, lastDigest } from "./schedule.js";

const RESPONSE: ResponseBase = { kind: "webhook", target: "the webhook of the daily digest", findings: [] };

export interface DigestDelivery {
  responses: ResponseRecord[];
  /** The last digest that the webhook got, for state and the status issue to record. */
  digestSent?: SentDigest;
}

interface DigestContext {
  /** The status issue's record of the last digest that the webhook got. */
  recordInStatus?: SentDigest;
  /** False if a record might exist that could not be read, or if a new one could not be kept. */
  canTellIfSent: boolean;
  /** True if another run posted this digest on the status issue. That run also sends it to the webhook. */
  isTakenByAnotherRun?: boolean;
  readDigest(since: number): Promise<Digest>;
}

/** A digest that fails is not recorded, so the next cycle tries again. */
export async function sendDigest(input: PublishInput, context: DigestContext): Promise<DigestDelivery> {
  const { config, state, info, mayWrite, store } = input;
  const { webhook } = input.notifiers;
  const last = lastDigest([state.digestSent, context.recordInStatus], info.at);
  const due = webhook && context.canTellIfSent ? dueAtConfiguredTime(config.digest, last, info.at) : undefined;
  if (!webhook || !due) return { responses: [], digestSent: last };
  if (!mayWrite) return { responses: [{ ...RESPONSE, status: "planned" }], digestSent: last };
  const digestSent = { day: due.day, at: info.at };
  if (context.isTakenByAnotherRun) return { responses: [], digestSent };

  const post = async (): Promise<void> => {
    const digest = await context.readDigest(due.since);
    await webhook.post(renderDigestMessage(digest, due.day, config.notify.format ?? webhook.format));
  };
  const sendOnce = store?.sendDigestOnce ?? ((_day, send) => send().then(() => true));
  const response = await recordResponse(RESPONSE, async () =>
    (await sendOnce(due.day, post)) ? undefined : { status: "skipped", reason: "Another run has sent it." },
  );
  return { responses: [response], digestSent: response.status === "failed" ? last : digestSent };
}
