// Runs the publishing phase of a cycle: issues and comments, the webhook, dispatch, the daily digest, the status issue,
// and then fixes.
import { isConfigInvalid } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, type Result, type WatchdogError } from "../model/errors.js";
import type { ResponseRecord } from "../model/outcome.js";
import { configPathOf } from "../report/config.js";
import type { State } from "../state/schema.js";
import { acknowledgementsIn } from "../tracking/commands/log.js";
import { summarizeCycle } from "../tracking/cycle-summary.js";
import { track } from "../tracking/lifecycle.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import { loadRecords } from "../tracking/records.js";
import { applyWrites, closeDuplicates, type ForgeWriters, sweepComments } from "./apply.js";
import { trustedWrites } from "./config-trust.js";
import { publishDigest } from "./digest/publish.js";
import { sendDigest } from "./digest/webhook.js";
import { dispatch } from "./dispatch/dispatch.js";
import { tellLiaison } from "./dispatch/liaison.js";
import { applyFixes } from "./fixes.js";
import type { PublishInput, Tracking } from "./input.js";
import { type Plan, plan } from "./plan.js";
import { withOpenPullRule } from "./pull-comments.js";
import { needsNewStatus, openStatus, STATUS_RESPONSE, updateStatus } from "./status-issue/update.js";
import { type NotifyResult, notifyWebhook } from "./webhook.js";

export interface PublishResult extends Tracking, NotifyResult, Pick<State, "dispatches" | "fixedAt" | "digestSent"> {
  /** The revision of the status issue up to which this cycle has deleted duplicate comments. */
  sweptRevision?: number;
  /** It is left out if the cycle did not get as far as dispatch. */
  liaisonTold?: string[];
}

type PlannedCycle = Tracking & Plan & { ownIssues: OwnIssues };
type FindingsResult = Omit<PublishResult, "fixedAt">;

function trackFindings(input: PublishInput, ownIssues?: OwnIssues): Tracking {
  const { info, findings: observed, resolutions, commands, silences, state, config } = input;
  const { repository, catalogue, at: now } = info;
  // Under an invalid config no audit counts as having checked, so that nothing resolves.
  const audits = isConfigInvalid(info.configTrust) ? [] : info.audits;
  const acknowledgements = acknowledgementsIn(commands, config);
  const records = loadRecords({ repository, observed, state, ownIssues, acknowledgements, catalogue, now });
  const { tracked: all, ended } = track(records, { audits, resolutions, silences, config, now });
  const tracked = all.map((entry) => withOpenPullRule(entry, silences));
  const { notifications } = records;
  return { tracked, ended, notifications, summary: summarizeCycle(info, tracked, ownIssues), ownIssues };
}

function planCycle(input: PublishInput, ownIssues: OwnIssues): PlannedCycle {
  const { info, config, commands, filesElsewhere } = input;
  const tracking = trackFindings(input, ownIssues);
  const context = {
    ...{ watch: info, filesElsewhere, config, configPath: configPathOf(info), now: info.at },
    labels: ownIssues.labels,
    audits: info.audits,
    notifications: tracking.notifications,
  };
  const planned = plan(tracking, ownIssues, commands, context);
  return { ...tracking, ownIssues, ...planned, writes: trustedWrites(planned.writes, info.configTrust) };
}

/** `earlier` was read before the audits ran. If there is anything to write, the issues are read and planned again. */
async function planOnFreshIssues(
  input: PublishInput,
  earlier: OwnIssues,
  writers?: ForgeWriters,
): Promise<Result<PlannedCycle>> {
  const planned = planCycle(input, earlier);
  const writes = [...planned.writes, ...planned.afterDispatch({ agentsStarted: 0, needsHuman: [] })];
  const willCreate = needsNewStatus(earlier) || writes.some(({ verb }) => verb === "create");
  if (!writers || (!willCreate && writes.length === 0)) return planned;
  const ownIssues = await attempt(writers.issues.reload({ includeUnlabeled: willCreate }));
  return isError(ownIssues) ? ownIssues : planCycle(input, ownIssues);
}

/** Without the issues, only the webhook is notified. No agent is sent, since acknowledgements are not known. */
async function publishWithoutIssues(
  input: PublishInput,
  cause: WatchdogError,
  earlier?: OwnIssues,
): Promise<FindingsResult> {
  const tracking = trackFindings(input, earlier);
  const isForgeFailure = !(cause instanceof NotApplicable);
  // State and the status issue each log what was sent. With both unreadable, every cycle would resend every finding.
  // A status issue that was not among the issues read counts as unreadable, since it may only have lost its label.
  const isLogUnreadable = input.isStateUnreadable && !earlier?.status && isForgeFailure;
  const notified = isLogUnreadable ? { responses: [], pendingIds: [] } : await notifyWebhook(input, tracking);
  const failure: ResponseRecord[] =
    input.mayWrite && isForgeFailure ? [{ ...STATUS_RESPONSE, status: "failed", reason: cause.message }] : [];
  const responses = [...failure, ...notified.responses];
  // While the forge is down, state with no record of a digest may have been lost since the last one.
  const canTellIfSent = input.store !== undefined && (!isForgeFailure || input.state.digestSent !== undefined);
  const { digestSent, responses: digestResponses } = await sendDigest(
    input,
    { ...tracking, responses },
    { canTellIfSent },
  );
  const { dispatches } = input.state;
  return { ...tracking, ...notified, digestSent, dispatches, responses: [...responses, ...digestResponses] };
}

/** Whoever relies on the webhook can learn only from the status issue that it fails. */
function webhookFailures(responses: ResponseRecord[]): string[] {
  return responses.flatMap(({ status, reason }) =>
    status === "failed" ? `The webhook was not notified. ${reason}` : [],
  );
}

/** Issues come first, so that messages and prompts can link to them. The status issue records it all, so it is last. */
async function publishFindings(
  input: PublishInput,
  earlier: Result<OwnIssues>,
  forge: Result<ForgeWriters>,
): Promise<FindingsResult> {
  if (isError(earlier)) return publishWithoutIssues(input, earlier);
  const { info, state, config, commands, notes, mayWrite } = input;
  const writers = mayWrite && !isError(forge) ? forge : undefined;
  const planned = await planOnFreshIssues(input, earlier, writers);
  if (isError(planned)) return publishWithoutIssues(input, planned, earlier);
  const { tracked, ended, notifications, activeNotifications, digestPlan, ownIssues: beforeWrites } = planned;
  const currentIssues = (): OwnIssues => writers?.issues.current() ?? beforeWrites;

  const { unswept, sweptRevision } = await sweepComments(beforeWrites, state, writers);
  const statusOpened = needsNewStatus(beforeWrites) ? [await openStatus(planned.summary, config, writers?.issues)] : [];
  const firstWrites = await applyWrites(planned.writes, config.caps, writers);
  const duplicatesClosed =
    writers && !isConfigInvalid(info.configTrust) ? await closeDuplicates(writers.issues, info) : [];
  const summary = summarizeCycle(info, tracked, currentIssues());
  const tracking = { tracked, ended, notifications, summary };
  const justAnnounced = firstWrites.flatMap(({ response: { kind, status, findings } }) =>
    kind === "comment" && status === "done" ? findings : [],
  );
  const notified = await notifyWebhook(input, {
    ...tracking,
    notifications: notifications.withoutAssumed(justAnnounced),
    ownIssues: beforeWrites,
  });
  const dispatched = await dispatch(input, summary);
  const liaison = await tellLiaison(input, summary);
  const responsesSoFar = [
    ...statusOpened,
    ...firstWrites.map(({ response }) => response),
    ...duplicatesClosed,
    ...notified.responses,
    ...dispatched.responses,
    ...liaison.responses,
  ];
  const soFar = { ...tracking, ownIssues: currentIssues(), responses: responsesSoFar };
  const daily = await publishDigest(input, soFar, digestPlan, (digest) =>
    applyWrites(planned.afterDispatch(dispatched, digest), config.caps, writers, firstWrites),
  );

  const { lastWrites, digestPosted, digestSent } = daily;
  const record = {
    ...{ notifications, activeNotifications, tracked, commands, unswept, digestPosted, digestSent },
    notes: [...notes, ...webhookFailures([...notified.responses, ...daily.responses])],
    applied: [...firstWrites, ...lastWrites],
    webhookLog: notified.webhookLog,
    agentsStarted: dispatched.agentsStarted,
  };
  const statusUpdated = writers ? await updateStatus(writers.issues, summary, record) : [];
  const responses = [
    ...responsesSoFar,
    ...lastWrites.map(({ response }) => response),
    ...daily.responses,
    // Opening the status issue and then bringing it up to date is one response.
    ...statusUpdated.filter(({ status }) => statusOpened.length === 0 || status === "failed"),
  ];
  const ownIssues = currentIssues();
  return {
    ...notified,
    ...tracking,
    ownIssues,
    responses,
    sweptRevision,
    digestSent,
    dispatches: dispatched.records,
    liaisonTold: liaison.liaisonTold,
  };
}

/** Publishes the findings and then makes the fixes, which do not depend on the watchdog's own issues. */
export async function publish(
  input: PublishInput,
  earlierIssues: Result<OwnIssues>,
  forge: Result<ForgeWriters>,
): Promise<PublishResult> {
  const result = await publishFindings(input, earlierIssues, forge);
  const fixed = await applyFixes(input, result.tracked);
  return { ...result, responses: [...result.responses, ...fixed.responses], fixedAt: fixed.fixedAt };
}
