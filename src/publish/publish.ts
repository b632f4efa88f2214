// Runs the publishing phase of a cycle: issues and comments, the webhook, dispatch, the daily digest, the status issue,
// and then fixes. With several repositories, the members share the webhook's message, the digest and the status issue.
import { groupBy, sum } from "../model/collections.js";
import { isConfigInvalid } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, type WatchdogError } from "../model/errors.js";
import type { CycleSummary, ResponseRecord } from "../model/outcome.js";
import type { State } from "../state/schema.js";
import { memberResponse, mergeSummaries } from "../tracking/merge-members.js";
import { type AppliedWrite, applyWrites } from "./apply.js";
import { publishDigest } from "./digest/publish.js";
import { type DigestDelivery, sendDigest } from "./digest/webhook.js";
import { type DispatchResult, dispatch } from "./dispatch/dispatch.js";
import { tellLiaison } from "./dispatch/liaison.js";
import { applyFixes } from "./fixes.js";
import type { Published } from "./input.js";
import { markAsSent } from "./issues/mark-sent.js";
import { type Part, type PlannedPart, planPart, type WrittenPart, writePart } from "./part.js";
import {
  type CycleRecord,
  type MemberUpdate,
  needsNewStatus,
  openStatus,
  updateStatus,
} from "./status-issue/update.js";
import { notifyWebhook, type WebhookRecord } from "./webhook.js";

/** The result for one part of the cycle. That of the whole cycle has the members' findings and responses too. */
export interface PublishResult extends Published, WebhookRecord, Pick<State, "dispatches" | "fixedAt" | "digestSent"> {
  sweptRevision?: number;
  /** It is left out if the cycle did not get as far as dispatch. */
  liaisonTold?: string[];
  members?: PublishResult[];
}

/** A part whose findings have gone to the webhook and to dispatch. */
interface NotifiedPart extends WrittenPart, WebhookRecord {
  dispatched: DispatchResult;
  liaisonTold?: string[];
}

const summaryOf = ({ tracking }: PlannedPart): CycleSummary => tracking.summary;

/** Members that file in the same repository take turns, so that two do not create one label at once. */
async function writeMembers(members: PlannedPart[]): Promise<WrittenPart[]> {
  const written = new Map<PlannedPart, WrittenPart>();
  const writeInTurn = async (group: PlannedPart[]): Promise<void> => {
    for (const member of group) written.set(member, await writePart(member));
  };
  await Promise.all([...groupBy(members, ({ input }) => input.info.filedIn).values()].map(writeInTurn));
  return members.flatMap((member) => written.get(member) ?? []);
}

/** Without the issues no agent is sent, since acknowledgements are not known. */
async function dispatchFor(part: WrittenPart, wasSent: boolean): Promise<NotifiedPart> {
  const { input, plan, webhookUpdate } = part;
  const notified = { ...part, ...webhookUpdate.recordAfter(wasSent) };
  if (isError(plan))
    return {
      ...notified,
      dispatched: { responses: [], records: input.state.dispatches, agentsStarted: 0, needsHuman: [] },
    };
  const dispatched = await dispatch(input, summaryOf(part));
  const { liaisonTold, responses } = await tellLiaison(input, summaryOf(part));
  return {
    ...notified,
    dispatched,
    liaisonTold,
    responses: [...part.responses, ...dispatched.responses, ...responses],
  };
}

function withLastWrites(part: NotifiedPart, lastWrites: AppliedWrite[]): NotifiedPart {
  const responses = [...part.responses, ...lastWrites.map(({ response }) => response)];
  return { ...part, applied: [...part.applied, ...lastWrites], responses };
}

async function finishMember(written: WrittenPart, wasSent: boolean): Promise<NotifiedPart> {
  const member = await dispatchFor(written, wasSent);
  const { input, plan, dispatched, writers, applied } = member;
  if (isError(plan)) return member;
  return withLastWrites(member, await applyWrites(plan.afterDispatch(dispatched), input.config.caps, writers, applied));
}

function recordOf(part: NotifiedPart): CycleRecord | undefined {
  const { input, plan, applied, unswept, webhookLog, dispatched } = part;
  if (isError(plan)) return undefined;
  const { notifications, activeNotifications, tracked } = plan;
  const { commands, notes, forgeTime } = input;
  const { agentsStarted } = dispatched;
  return {
    ...{ notifications, activeNotifications, tracked, commands, notes },
    ...{ unswept, applied, webhookLog, agentsStarted, forgeTime },
  };
}

function updateOf(member: PlannedPart, record?: CycleRecord): MemberUpdate {
  return { summary: summaryOf(member), client: member.writers?.issues, record };
}

/** Whoever relies on the webhook can learn only from the status issue that it fails. */
function webhookFailures(responses: ResponseRecord[]): string[] {
  return responses.flatMap(({ kind, status, reason }) =>
    kind === "webhook" && status === "failed" ? `The webhook was not notified. ${reason}` : [],
  );
}

function publishedOf(part: NotifiedPart, members: NotifiedPart[] = []): Published {
  const { tracking, writers, responses } = part;
  const ofMembers = members.flatMap((member) => member.responses.map((one) => memberResponse(one, summaryOf(member))));
  return {
    ...tracking,
    ownIssues: writers?.issues.current() ?? tracking.ownIssues,
    summary: mergeSummaries(tracking.summary, members.map(summaryOf)),
    responses: [...ofMembers, ...responses],
    members: members.map((member) => publishedOf(member)),
  };
}

type Finished = { part: NotifiedPart } & Pick<DigestDelivery, "digestSent">;

async function finishWithoutStatus(
  part: NotifiedPart,
  members: NotifiedPart[],
  cause: WatchdogError,
): Promise<Finished> {
  const { input } = part;
  // While the forge is down, state with no record of a digest may have been lost since the last one.
  const canTellIfSent =
    input.store !== undefined && (cause instanceof NotApplicable || input.state.digestSent !== undefined);
  const { digestSent, responses } = await sendDigest(input, publishedOf(part, members), { canTellIfSent });
  return { part: { ...part, responses: [...part.responses, ...responses] }, digestSent };
}

/** Posts the health report or the digest, and then records all that the cycle did on the status issue. */
async function finishOnStatusIssue(
  notified: NotifiedPart,
  members: NotifiedPart[],
  isJustOpened: boolean,
): Promise<Finished> {
  const { input, plan, writers, applied } = notified;
  if (isError(plan)) return finishWithoutStatus(notified, members, plan);
  const soFar = publishedOf(notified, members);
  const agentsStarted = sum([notified, ...members].map(({ dispatched }) => dispatched.agentsStarted));
  const dispatched = { ...notified.dispatched, agentsStarted };
  const otherIssues = members.flatMap(({ tracking }) => [...(tracking.ownIssues?.issues.values() ?? [])]);
  const daily = await publishDigest(input, soFar, plan.digestPlan, (digest) => {
    const writes = plan.afterDispatch(dispatched, { summary: soFar.summary, digest, otherIssues });
    return applyWrites(writes, input.config.caps, writers, applied);
  });

  const { digestPosted, digestSent } = daily;
  const part = withLastWrites({ ...notified, dispatched }, daily.lastWrites);
  const responses = [...part.responses, ...daily.responses];
  const record = recordOf(part);
  if (writers && record) {
    const notes = [...input.notes, ...webhookFailures(responses)];
    const updates = members.map((member) => updateOf(member, recordOf(member)));
    const updated = await updateStatus(
      writers.issues,
      soFar.summary,
      { ...record, notes, digestPosted, digestSent },
      updates,
    );
    // Opening the status issue and then bringing it up to date is one response.
    responses.push(...updated.filter(({ status }) => !isJustOpened || status === "failed"));
  }
  return { part: { ...part, responses }, digestSent };
}

/** The fixes come last, and do not depend on the watchdog's own issues. */
async function withFixes(part: NotifiedPart): Promise<NotifiedPart & Pick<State, "fixedAt">> {
  // A label that cannot be put back is no failure, as an issue is also created without one.
  if (part.writers && !isConfigInvalid(part.input.info.configTrust)) await attempt(part.writers.issues.restoreLabels());
  const { responses, fixedAt } = await applyFixes(part.input, part.tracking.tracked);
  return { ...part, responses: [...part.responses, ...responses], fixedAt };
}

function resultOf(part: NotifiedPart & Pick<State, "fixedAt">, published: Published): PublishResult {
  const { webhookLog, pendingIds, sweptRevision, liaisonTold, fixedAt, dispatched } = part;
  const stored = { webhookLog, pendingIds, sweptRevision, liaisonTold, fixedAt, dispatches: dispatched.records };
  return { ...published, ...stored, members: undefined };
}

/** Issues come first, so that messages and prompts can link to them. The status issue records it all, so it is last. */
export async function publish(whole: Part, memberParts: Part[] = []): Promise<PublishResult> {
  const plannedMembers = await Promise.all(memberParts.map((member) => planPart(member)));
  const planned = await planPart(whole, plannedMembers.map(summaryOf));
  const { input, plan, writers } = planned;
  const opened: ResponseRecord[] = [];
  if (!isError(plan) && needsNewStatus(plan.ownIssues)) {
    const summary = mergeSummaries(plan.summary, plannedMembers.map(summaryOf));
    opened.push(
      await openStatus(
        summary,
        input.config,
        writers?.issues,
        plannedMembers.map((one) => updateOf(one)),
      ),
    );
  }
  const written = await writePart(planned);
  const writtenMembers = await writeMembers(plannedMembers);

  const posted = await notifyWebhook(
    input,
    written.webhookUpdate,
    writtenMembers.map(({ webhookUpdate }) => webhookUpdate),
  );
  const wasSent = posted.every(({ status }) => status === "done");
  if (wasSent) for (const part of [written, ...writtenMembers]) await markAsSent(part);
  const notifiedMembers: NotifiedPart[] = [];
  for (const member of writtenMembers) notifiedMembers.push(await finishMember(member, wasSent));
  const notified = await dispatchFor({ ...written, responses: [...opened, ...written.responses, ...posted] }, wasSent);
  const { part, digestSent } = await finishOnStatusIssue(notified, notifiedMembers, opened.length > 0);

  const [fixed, members] = await Promise.all([withFixes(part), Promise.all(notifiedMembers.map(withFixes))]);
  return {
    ...resultOf(fixed, publishedOf(fixed, members)),
    digestSent,
    members: members.map((member) => resultOf(member, publishedOf(member))),
  };
}
