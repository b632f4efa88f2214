// Publishes the daily digest in a cycle that has its issues: first on the status issue, and then on the webhook.
import type { Digest } from "../../model/digest.js";
import type { SentDigest } from "../../state/schema.js";
import type { AppliedWrite } from "../apply.js";
import type { Published, PublishInput } from "../input.js";
import type { DigestPlan } from "./schedule.js";
import { type DigestDelivery, sendDigest } from "./webhook.js";

interface DigestResult extends DigestDelivery {
  lastWrites: AppliedWrite[];
  /** The last digest that the status issue got. */
  digestPosted?: SentDigest;
}

/** `applyLastWrites` posts the cycle's last comments. If a digest is `due`, the health report among them carries it. */
export async function publishDigest(
  input: PublishInput,
  soFar: Published,
  { due, record }: DigestPlan,
  applyLastWrites: (digest?: Digest) => Promise<AppliedWrite[]>,
): Promise<DigestResult> {
  const { config, state, info, mayWrite } = input;
  const status = soFar.ownIssues?.status;
  const canPost = mayWrite && status !== undefined && config.caps.comments > 0;
  const lastWrites = await applyLastWrites(due && canPost ? await input.readDigest(due.since, soFar) : undefined);
  const report = due && lastWrites.find(({ write }) => write.kind === "health-report");
  const delivery = await sendDigest(input, soFar, {
    // With neither a status issue nor state that has lasted, every cycle would take itself for the first.
    canTellIfSent: !mayWrite || status !== undefined || state.sequence > 0,
    isTakenByAnotherRun: report?.tookEffect && report.response.status !== "done",
  });
  const digestPosted = due && report?.tookEffect ? { day: due.day, at: info.at } : record;
  return { ...delivery, lastWrites, digestPosted };
}
