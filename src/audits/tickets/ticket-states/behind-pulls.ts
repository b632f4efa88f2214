// The rule state_behind_pr: an issue whose state says that work has not started, though a pull request is ready for it.
import { isIgnored } from "../../../config/ignore.js";
import { groupBy } from "../../../model/collections.js";
import { attempt, isError, overLimitError, type Result, type WatchdogError } from "../../../model/errors.js";
import type { ForgeReader, Pull } from "../../../model/forge.js";
import { listingOrIncomplete } from "../../../model/listing.js";
import type { Ticket } from "../../../model/tickets.js";
import { HOUR } from "../../../model/time.js";
import { formatTime } from "../../../text/format.js";
import { type AuditContext, notChecked, notRead, type RuleResult } from "../../audit.js";
import type { RepositoryLabels } from "../shared/labels.js";
import { labelEvidence, ticketFinding } from "../shared/rules.js";

const TYPE = "state_behind_pr";
const BEHIND_AFTER = 6 * HOUR;

/** On Gitea and Forgejo, each issue costs a request for its own timeline and one for each pull request's. */
const MAX_ISSUES = 50;

/** `since` is when the pull request became both ready and set to close the issue. */
interface ClosingPull {
  pull: Pull;
  since: number;
}

export interface BehindPulls {
  /** `closing` is absent for the issues past the limit. */
  issues: { ticket: Ticket; closing?: Result<ClosingPull[]> }[];
  incomplete?: WatchdogError;
}

/** Reads timelines only for an issue that the text of an old enough pull request says that it closes. */
export async function readBehindPulls(
  forge: ForgeReader,
  labels: RepositoryLabels,
  open: Ticket[],
  { config, now }: AuditContext<unknown, unknown>,
): Promise<BehindPulls> {
  const unstarted = open.filter((one) => !labels.has(one, "in-progress", "in-review") && labels.isAudited(one));
  if (unstarted.length === 0) return { issues: [] };
  const { items, incomplete } = await listingOrIncomplete(forge.openPulls());
  const claims = items
    .filter((pull) => !pull.draft && now - pull.createdAt >= BEHIND_AFTER && !isIgnored(config.ignore, pull))
    .flatMap((pull) => pull.closes.map((issue) => ({ issue, pull })));
  const claimsByIssue = groupBy(claims, ({ issue }) => issue);
  const reads = unstarted
    .filter(({ number }) => claimsByIssue.has(number))
    .map(async (ticket, index) => {
      const pulls = claimsByIssue.get(ticket.number)?.map(({ pull }) => pull) ?? [];
      return {
        ticket,
        closing: index < MAX_ISSUES ? await attempt(readClosingPulls(forge, ticket, pulls)) : undefined,
      };
    });
  return { issues: await Promise.all(reads), incomplete };
}

/** Keeps the pull requests that the forge too says will close the issue. GitHub says so only for the default branch. */
async function readClosingPulls(forge: ForgeReader, ticket: Ticket, pulls: Pull[]): Promise<ClosingPull[]> {
  const { mentions, reopenedAt = 0 } = await forge.ticketHistory(ticket.number);
  const reads = pulls.map(async (pull): Promise<ClosingPull | []> => {
    const own = mentions.filter(({ url }) => url === pull.url);
    if (!own.some(({ closes }) => closes)) return [];
    const { readyAt = 0 } = await forge.pullTimeline(pull.number);
    const namedAt = own.find(({ closes, at }) => closes && at !== undefined)?.at ?? 0;
    return { pull, since: Math.max(pull.createdAt, ticket.createdAt, readyAt, namedAt, reopenedAt) };
  });
  return (await Promise.all(reads)).flat();
}

export function judgeBehindPulls({ issues, incomplete }: BehindPulls, now: number): RuleResult[] {
  const results = issues.map(({ ticket, closing }): RuleResult => {
    const subject = String(ticket.number);
    if (!closing) return notChecked(overLimitError(MAX_ISSUES, "issues behind a pull request").message, TYPE, subject);
    if (isError(closing)) return notRead(closing, TYPE, subject);
    const overdue = closing.filter(({ since }) => now - since >= BEHIND_AFTER);
    if (overdue.length === 0) return undefined;
    const evidence = overdue.map(({ pull, since }) => ({
      text: `Pull request #${pull.number} has been ready to close it since ${formatTime(since)}`,
      url: pull.url,
    }));
    const problem = "Neither in progress nor in review, but its pull request is ready";
    return {
      ...ticketFinding(ticket, TYPE, problem, ...evidence, labelEvidence(ticket)),
      since: Math.min(...overdue.map(({ since }) => since)),
      mutedBy: ["missing_state_label"],
    };
  });
  return [...results, incomplete && notRead(incomplete, TYPE)];
}
