// Sends the daily digest to the webhook, once for each date.
import type { ResponseRecord } from "../../model/outcome.js";
import { renderDigestMessage } from "../../report/digest/message.js";
import type { SentDigest } from "../../state/schema.js";
import { type ResponseBase, recordResponse } from "../apply.js";
import type { Published, PublishInput } from "../input.js";
import { isDateWrong, lastDigest, planAtConfiguredTime } from "./schedule.js";

const RESPONSE: ResponseBase = { kind: "webhook", target: "the webhook of the daily digest", findings: [] };

export interface DigestDelivery {
  responses: ResponseRecord[];
  /** The last digest that the webhook got, for state and the status issue to record. */
  digestSent?: SentDigest;
}

interface DigestContext {
  /** False if a record might exist that could not be read, or if a new one could not be kept. */
  canTellIfSent: boolean;
  /** True if another run posted this digest on the status issue. That run also sends it to the webhook. */
  isTakenByAnotherRun?: boolean;
}

/** A digest that fails is not recorded, so the next cycle tries again. */
export async function sendDigest(
  input: PublishInput,
  soFar: Published,
  context: DigestContext,
): Promise<DigestDelivery> {
  const { config, state, info, mayWrite, store } = input;
  const { webhook } = input.notifiers;
  const records = [state.digestSent, soFar.ownIssues?.status?.statusState.digestSent];
  if (!webhook || config.digest.at === undefined || !context.canTellIfSent || isDateWrong(input.clockJump))
    return { responses: [], digestSent: lastDigest(records, info.at) };
  const last = lastDigest([...records, store?.digestRecord?.read()], info.at);
  const { due, record } = planAtConfiguredTime(config.digest, last, info.at);
  if (!due) return { responses: [], digestSent: record };
  if (!mayWrite) return { responses: [{ ...RESPONSE, status: "planned" }], digestSent: record };
  const digestSent = { day: due.day, at: info.at };
  if (context.isTakenByAnotherRun) return { responses: [], digestSent };

  const post = async (): Promise<void> => {
    const digest = await input.readDigest(due.since, soFar);
    await webhook.post(renderDigestMessage(digest, due.day, config.notify.format ?? webhook.format));
  };
  const sendOnce = store?.digestRecord?.sendOnce ?? ((_record, send) => send().then(() => true));
  const response = await recordResponse(RESPONSE, async () =>
    (await sendOnce(digestSent, post)) ? undefined : { status: "skipped", reason: "Another run has sent it." },
  );
  return { responses: [response], digestSent: response.status === "failed" ? record : digestSent };
}
