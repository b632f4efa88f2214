// Tracks and plans one part of a cycle, and makes its writes to issues. A cycle over one repository has a single part.
// One over several has a part for each of them, and one for the host.
import { isConfigInvalid } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, type Result, type WatchdogError } from "../model/errors.js";
import { type CycleSummary, isMember, type ResponseRecord } from "../model/outcome.js";
import { configPathOf } from "../report/config.js";
import type { CommentTargets } from "../state/post-state.js";
import { acknowledgementsIn } from "../tracking/commands/log.js";
import { summarizeCycle } from "../tracking/cycle-summary.js";
import { track } from "../tracking/lifecycle.js";
import { mergeSummaries } from "../tracking/merge-members.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import { loadRecords } from "../tracking/records.js";
import { type AppliedWrite, applyWrites, closeDuplicates, type ForgeWriters, sweepComments } from "./apply.js";
import { auditsThatMayResolve, trustedWrites } from "./config-trust.js";
import type { PublishInput, Tracking } from "./input.js";
import { type Plan, plan } from "./plan.js";
import { withOpenPullRule } from "./pull-comments.js";
import { needsNewStatus, STATUS_RESPONSE } from "./status-issue/update.js";
import { noWebhookUpdate, type WebhookUpdate, webhookUpdateFor } from "./webhook.js";

export interface Part {
  input: PublishInput;
  /** The watchdog's own issues, as they were before the audits ran. */
  earlier: Result<OwnIssues>;
  forge: Result<ForgeWriters>;
}

type PlannedCycle = Tracking & Plan & { ownIssues: OwnIssues };

export interface PlannedPart {
  input: PublishInput;
  tracking: Tracking;
  /** An error says why the part has no issues to write to. */
  plan: Result<PlannedCycle>;
  /** It is left out in a dry run, and if there is no plan. */
  writers?: ForgeWriters;
}

export interface WrittenPart extends PlannedPart {
  webhookUpdate: WebhookUpdate;
  applied: AppliedWrite[];
  responses: ResponseRecord[];
  unswept: CommentTargets;
  /** The revision of the status issue up to which duplicate comments have been deleted. */
  sweptRevision?: number;
}

/** `first` is given when the issues have been read again since the audits ran. */
function trackFindings(input: PublishInput, ownIssues?: OwnIssues, first?: Tracking): Tracking {
  const { info, findings: observed, resolutions, commands, silences, isPauseInDoubt, state, config } = input;
  const isClockAhead = input.clockJump > 0;
  const { repository, catalogue, configTrust, at: now } = info;
  const audits = auditsThatMayResolve(input);
  const acknowledgements = acknowledgementsIn(commands, config);
  const records = loadRecords({ repository, observed, state, ownIssues, acknowledgements, catalogue, now });
  const knownToAudits = first && new Set([...first.tracked, ...first.ended].map(({ finding }) => finding.id));
  const context = {
    audits,
    resolutions,
    silences,
    config,
    configTrust,
    now,
    isClockAhead,
    isPauseInDoubt,
    knownToAudits,
  };
  const { tracked: all, ended } = track(records, context);
  const tracked = all.map((entry) => withOpenPullRule(entry, silences));
  const { notifications } = records;
  return { tracked, ended, notifications, summary: summarizeCycle(info, tracked, ownIssues), ownIssues };
}

function planCycle(input: PublishInput, ownIssues: OwnIssues, first?: Tracking): PlannedCycle {
  const { info, config, commands, filesElsewhere } = input;
  const tracking = trackFindings(input, ownIssues, first);
  const context = {
    ...{ watch: info, filesElsewhere, config, configPath: configPathOf(info), now: info.at },
    labels: ownIssues.labels,
    audits: info.audits,
    notifications: tracking.notifications,
    hasWebhook: input.notifiers.webhook !== undefined,
    recentCycles: input.state.recent,
    clockJump: input.clockJump,
    forgeTime: input.forgeTime,
  };
  const planned = plan(tracking, ownIssues, commands, context);
  return { ...tracking, ownIssues, ...planned, writes: trustedWrites(planned.writes, info.configTrust) };
}

function willWrite(planned: PlannedCycle, members: CycleSummary[]): { any: boolean; creates: boolean } {
  const isOfMember = isMember(planned.summary);
  const report = isOfMember ? undefined : { summary: mergeSummaries(planned.summary, members) };
  const writes = [...planned.writes, ...planned.afterDispatch({ agentsStarted: 0, needsHuman: [] }, report)];
  const creates = (!isOfMember && needsNewStatus(planned.ownIssues)) || writes.some(({ verb }) => verb === "create");
  return { any: creates || writes.length > 0, creates };
}

/** If there is anything to write, the issues are read and planned again, since the audits have taken time. */
export async function planPart({ input, earlier, forge }: Part, members: CycleSummary[] = []): Promise<PlannedPart> {
  if (isError(earlier)) return { input, tracking: trackFindings(input), plan: earlier };
  const writers = input.mayWrite && !isError(forge) ? forge : undefined;
  const planned = planCycle(input, earlier);
  const { any, creates } = willWrite(planned, members);
  if (!writers || !any) return { input, tracking: planned, plan: planned, writers };
  const ownIssues = await attempt(writers.issues.reload({ includeUnlabeled: creates }));
  if (isError(ownIssues)) return { input, tracking: planned, plan: ownIssues };
  const fresh = planCycle(input, ownIssues, planned);
  return { input, tracking: fresh, plan: fresh, writers };
}

function failureToFile({ info, mayWrite }: PublishInput, cause: WatchdogError): ResponseRecord[] {
  if (!mayWrite || cause instanceof NotApplicable) return [];
  if (!isMember(info)) return [{ ...STATUS_RESPONSE, status: "failed", reason: cause.message }];
  // A repository that cannot be read at all is reported as such.
  if (info.unread?.[info.repository] !== undefined) return [];
  return [{ kind: "open-issue", target: "any finding", findings: [], status: "failed", reason: cause.message }];
}

/** Without the issues, only the webhook is notified. */
function withoutIssues(part: PlannedPart, cause: WatchdogError): WrittenPart {
  const { input, tracking } = part;
  // State and the status issue each log what was sent. With both unreadable, every cycle would resend every finding.
  // A status issue that was not among the issues read counts as unreadable, since it may only have lost its label.
  const isLogUnreadable = input.isStateUnreadable && !tracking.ownIssues?.status && !(cause instanceof NotApplicable);
  const webhookUpdate = isLogUnreadable ? noWebhookUpdate(tracking.summary) : webhookUpdateFor(input, tracking);
  return {
    ...part,
    webhookUpdate,
    applied: [],
    responses: failureToFile(input, cause),
    unswept: { issues: [], pulls: [] },
  };
}

/** In the result's `tracking`, the summary and the issues include these writes. */
export async function writePart(part: PlannedPart): Promise<WrittenPart> {
  const { input, plan, writers } = part;
  if (isError(plan)) return withoutIssues(part, plan);
  const { info, state, config } = input;
  const { tracked, ended, notifications, ownIssues: beforeWrites } = plan;

  const swept = await sweepComments(beforeWrites, state, writers);
  const applied = await applyWrites(plan.writes, config.caps, writers);
  const closed =
    writers && info.configTrust !== "none"
      ? await closeDuplicates(writers.issues, info, !isConfigInvalid(info.configTrust))
      : [];
  const ownIssues = writers?.issues.current() ?? beforeWrites;
  const tracking = { tracked, ended, notifications, ownIssues, summary: summarizeCycle(info, tracked, ownIssues) };
  const webhookUpdate =
    beforeWrites.isStatusUnread && input.isStateUnreadable
      ? noWebhookUpdate(tracking.summary)
      : webhookUpdateFor(input, { ...tracking, ownIssues: beforeWrites });
  return {
    ...part,
    ...swept,
    tracking,
    webhookUpdate,
    applied,
    responses: [...applied.map(({ response }) => response), ...closed],
  };
}
