// Takes the findings that the webhook has just got off their issues' lists of unsent findings.
import { attempt } from "../../model/errors.js";
import { idsOf } from "../../model/finding.js";
import { withPostState } from "../../state/post-state.js";
import type { WrittenPart } from "../part.js";

/**
 * Edits only the issues that this cycle has just written, since its copy of any other may be out of date. The next cycle
 * updates those, and any whose edit fails here.
 */
export async function markAsSent({ writers, applied, webhookUpdate }: WrittenPart): Promise<void> {
  if (!writers || webhookUpdate.fresh.length === 0) return;
  const sent = new Set(idsOf(webhookUpdate.fresh));
  const written = applied.flatMap(({ write: { verb }, response, tookEffect }) =>
    tookEffect && (verb === "create" || verb === "edit") ? response.target : [],
  );
  for (const { number, body, issueState } of writers.issues.current().issues.values()) {
    const { unsent: before = [] } = issueState;
    const unsent = before.filter((id) => !sent.has(id));
    if (unsent.length === before.length || !written.includes(`#${number}`)) continue;
    const ledger = { ...issueState, unsent: unsent.length > 0 ? unsent : undefined };
    await attempt(writers.issues.edit(number, { body: withPostState(body, ledger) }));
  }
}
