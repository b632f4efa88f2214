// The ticket-states audit: finds issues whose state label contradicts what happened to them or to their pull requests.
import * as z from "zod";
import { durationField, listField, section, stringField } from "../../../config/fields.js";
import { unique, uniqueBy } from "../../../model/collections.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import { conditionRule, type Evidence, type Observation } from "../../../model/finding.js";
import type { ForgeReader } from "../../../model/forge.js";
import { isLabelNamed, labelEndsWith } from "../../../model/labels.js";
import { LIMITS } from "../../../model/limits.js";
import { type Listing, listingOrIncomplete } from "../../../model/listing.js";
import type { Fix, Mention, Ticket, TicketHistory } from "../../../model/tickets.js";
import { inFuture } from "../../../model/time.js";
import { formatList, formatTime } from "../../../text/format.js";
import { type Audit, type AuditContext, notChecked, notRead, type RuleResult, toJudgement } from "../../audit.js";
import { type RepositoryLabels, readRepositoryLabels } from "../shared/labels.js";
import { finishBatch, readBatch, scanProgressSchema, type TicketBatch } from "../shared/open-tickets.js";
import { type ActiveRules, fixTarget, labelEvidence, selectRules, ticketFinding } from "../shared/rules.js";
import { type BehindPulls, judgeBehindPulls, readBehindPulls } from "./behind-pulls.js";
import { type Completions, NO_COMPLETIONS, readCompletions } from "./completion.js";

/** Each timeline is a request of its own on Gitea and Forgejo. */
const MAX_TIMELINES_PER_CYCLE = 50;

/** Gitea and Forgejo do not record why an issue was closed, and many bots on GitHub give no reason, so labels say it. */
const NOT_PLANNED = [
  ...["wontdo", "wontfix", "duplicate", "invalid", "notplanned", "cancelled", "canceled", "rejected", "declined"],
  ...["stale", "staleness", "rotten", "abandoned", "discarded", "discontinued", "obsolete", "superseded"],
];

const settings = section({
  "closed-within": durationField("7d").describe("How long after its closing an issue's state is checked"),
  "end-states": listField(stringField()).describe(
    "Labels, besides the completed one, that a closed issue may end with",
  ),
});

const memory = z.object({
  /** The progress of a scan that reads the open issues in batches. */
  round: scanProgressSchema,
  /** The issues whose timeline an earlier cycle read. They are not read first again until all others have been. */
  asked: z.array(z.number()),
  /** The issues whose timeline gave no reason to correct the completed label. See `Completions`. */
  settled: z.record(z.string(), z.number()).optional(),
});

type Context = AuditContext<z.output<typeof settings>, z.output<typeof memory>>;

const REVIEW_TYPES = ["in_review_but_merged", "in_review_without_pr"] as const;

/** An issue in review that is not named in the title or body of any open pull request. */
interface ReviewTicket {
  ticket: Ticket;
  /** Absent if its timeline has to wait for a later cycle. */
  history?: Result<TicketHistory>;
}

interface Facts {
  labels: RepositoryLabels;
  rules: ActiveRules<
    "closed_wrong_state" | "multiple_state_labels" | "state_behind_pr" | (typeof REVIEW_TYPES)[number]
  >;
  batch: TicketBatch;
  /** The audited issues that were closed within `closed-within`. */
  closed: Listing<Ticket>;
  completions: Completions;
  behind: BehindPulls;
  reviewTickets: ReviewTicket[];
  asked: number[];
}

export const ticketStates: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "ticket-states",
  description: "Each issue's State/ label matches what has really happened to it",
  settings,
  memory,
  rules: {
    closed_wrong_state: conditionRule("medium", "issue", {
      title: "A closed issue is not marked completed, or a reopened one still is",
      when: "Closed within `closed-within`, without the completed label or one of `end-states`. An issue closed as not planned or as a duplicate is exempt. Also an issue that was reopened after the watchdog had marked it completed",
      remedy:
        "If the work is done, give it the completed label. If not, reopen it or label it as not planned. Take the completed label off a reopened issue.",
      dispatch: "state-reconciler",
    }),
    in_review_but_merged: conditionRule("medium", "issue", {
      title: "An issue is still in review after its pull request was merged",
      when: "It is open and in review, a merged pull request refers to it, and no open one does",
      remedy: "Mark it completed and close it, or move it back to in progress if work is left.",
      dispatch: "state-reconciler",
    }),
    in_review_without_pr: conditionRule("medium", "issue", {
      title: "An issue is in review with no pull request",
      when: "It is open and in review, and no open or merged pull request refers to it",
      remedy: "Name the issue in its pull request, or move it back to in progress.",
    }),
    state_behind_pr: conditionRule("medium", "issue", {
      title: "An issue's state is behind its pull request",
      when: "A ready pull request has been set to close it for 6 hours, and it is neither in progress nor in review",
      remedy: "Move it to in review, so that no other agent takes it up.",
    }),
    multiple_state_labels: conditionRule("medium", "issue", {
      title: "An issue is in several states at once",
      when: "It has two or more `State/` labels, and is open or was closed within `closed-within`",
      remedy: "Remove every state label but the right one. On Gitea and Forgejo, make the State/ labels exclusive.",
    }),
  },

  async gather({ forge }, context) {
    const { config, settings, memory, now } = context;
    const labels = await readRepositoryLabels(forge, config);
    const rules = selectRules(config, {
      closed_wrong_state: labels.missing("completed"),
      in_review_but_merged: labels.missing("in-review"),
      in_review_without_pr: labels.missing("in-review"),
      state_behind_pr: labels.missing("in-progress", "in-review"),
      multiple_state_labels: labels.missingStates(),
    });
    const batch = await readBatch(forge, labels, memory?.round);
    const inReview = REVIEW_TYPES.some(rules.has)
      ? batch.items.filter((ticket) => labels.has(ticket, "in-review") && labels.isAudited(ticket))
      : [];
    const start = now - settings["closed-within"];
    const [{ items, incomplete }, timelines, behind] = await Promise.all([
      // Closed issues are read once in each scan of the open ones, with its last batch.
      batch.next === undefined
        ? listingOrIncomplete(forge.closedTickets(Math.max(0, start)))
        : ({ items: [] } as Listing<Ticket>),
      readTimelines(forge, inReview, memory?.asked ?? []),
      readBehindPulls(forge, labels, rules.has("state_behind_pr") ? batch.items : [], context),
    ]);
    const closed = items.filter((ticket) => (ticket.closedAt ?? 0) >= start && labels.isAudited(ticket));
    const toCorrect = { open: batch.items, closed: closed.filter((ticket) => lacksEndState(ticket, labels, context)) };
    const completions =
      rules.has("closed_wrong_state") && config.fix.includes("state-labels")
        ? await readCompletions(forge, labels, toCorrect, memory?.settled)
        : NO_COMPLETIONS;
    return { labels, rules, batch, closed: { items: closed, incomplete }, completions, behind, ...timelines };
  },

  judge(facts, context) {
    const { labels, rules, batch, completions, reviewTickets, asked } = facts;
    const { items: closed, incomplete } = facts.closed;
    const stateResults = [
      ...(rules.has("closed_wrong_state") ? closed.flatMap((ticket) => judgeClosed(ticket, facts, context)) : []),
      ...reviewTickets.flatMap((reviewTicket) => judgeInReview(reviewTicket, labels)),
    ];
    // An issue that was closed between the two reads is in both lists.
    const tickets = uniqueBy([...batch.items, ...closed], ({ number }) => number);
    const batchResults = [
      ...stateResults.map(({ result }) => result),
      ...completions.reopened.map((ticket) => reopenedFinding(ticket, context)),
      ...completions.failures.map(({ ticket, error }) => notRead(error, "closed_wrong_state", String(ticket.number))),
      ...judgeBehindPulls(facts.behind, context.now),
      ...(rules.has("multiple_state_labels") ? tickets.map((ticket) => judgeMultipleStates(ticket, labels)) : []),
      incomplete && notRead(incomplete, "closed_wrong_state"),
      incomplete && notRead(incomplete, "multiple_state_labels"),
      ...rules.skipped,
    ];
    const { results, progress } = finishBatch({ ...batch, items: tickets }, batchResults, context.announced);
    if (rules.has("closed_wrong_state")) results.push(...judgeEndStates(tickets, labels, context));
    const fixes = context.config.fix.includes("state-labels") ? labelFixes(stateResults, labels) : [];
    const undos = completions.reopened.map((ticket) => undoCompletion(ticket, labels));
    const { settled } = completions;
    return { ...toJudgement(results, { round: progress, asked, settled }), fixes: [...fixes, ...undos] };
  },
};

/** Reads the timelines of the issues that no open pull request names, as only a timeline shows a merge or a mention. */
async function readTimelines(
  forge: ForgeReader,
  inReview: Ticket[],
  asked: number[],
): Promise<Pick<Facts, "reviewTickets" | "asked">> {
  if (inReview.length === 0) return { reviewTickets: [], asked };
  const pulls = await attempt(forge.openPulls());
  if (isError(pulls)) return { reviewTickets: inReview.map((ticket) => ({ ticket, history: pulls })), asked };

  const withOpenPull = new Set(pulls.items.flatMap(({ issues }) => issues));
  const tickets = inReview.filter(({ number }) => !withOpenPull.has(number));
  const picked = pickTimelines(tickets, asked);
  const reads = tickets.map(async (ticket) => ({
    ticket,
    history: picked.toRead.has(ticket.number) ? await attempt(forge.ticketHistory(ticket.number)) : undefined,
  }));
  return { reviewTickets: await Promise.all(reads), asked: picked.asked };
}

/** Picks the timelines to read, first those not in `asked`. Also returns the next `asked`, reset once all are read. */
function pickTimelines(tickets: Ticket[], asked: number[]): { toRead: Set<number>; asked: number[] } {
  const [numbers, askedSet] = [new Set(tickets.map(({ number }) => number)), new Set(asked)];
  const waiting = [...numbers].filter((number) => !askedSet.has(number));
  const toRead = new Set(unique([...waiting, ...numbers]).slice(0, MAX_TIMELINES_PER_CYCLE));
  const areSomeLeft = waiting.length > MAX_TIMELINES_PER_CYCLE;
  if (areSomeLeft) return { toRead, asked: [...asked, ...toRead].slice(-LIMITS.openIssues) };
  return { toRead, asked: [...askedSet].filter((number) => !numbers.has(number)) };
}

/** Names each entry of `end-states` that is no label of the repository, such as a misspelt one. */
function judgeEndStates(tickets: Ticket[], { conventions }: RepositoryLabels, { settings }: Context): RuleResult[] {
  const names = [...conventions.labels.map(({ name }) => name), ...tickets.flatMap(({ labels }) => labels)];
  const known = unique(names);
  return settings["end-states"].map((label) => {
    const message = `The repository has no label "${label}". Correct it in audits.ticket-states.end-states, or create it.`;
    return known.some((name) => isLabelNamed(name, label))
      ? undefined
      : notRead({ message }, "closed_wrong_state", label);
  });
}

/** `toComplete` is the issue, if marking it completed is certainly the right fix for the finding. */
type StateResult = { result: NonNullable<RuleResult>; toComplete?: Ticket };

function lacksEndState(ticket: Ticket, labels: RepositoryLabels, { settings }: Context): boolean {
  const isEndState = (label: string): boolean =>
    settings["end-states"].some((name) => isLabelNamed(label, name)) || labelEndsWith(label, NOT_PLANNED);
  return !ticket.notPlanned && !labels.has(ticket, "completed") && !ticket.labels.some(isEndState);
}

function judgeClosed(ticket: Ticket, { labels, completions }: Facts, context: Context): StateResult[] {
  if (!lacksEndState(ticket, labels, context)) return [];
  const { config, now } = context;
  const type = "closed_wrong_state";
  if (inFuture(ticket.closedAt ?? 0, now))
    return [{ result: notChecked("The issue's closing date is in the future.", type, String(ticket.number)) }];
  const isCertain = completions.done.includes(ticket);
  const finding = ticketFinding(ticket, type, `Closed without ${config.labels.completed}`, labelEvidence(ticket));
  return [{ result: { ...finding, since: ticket.closedAt }, toComplete: isCertain ? ticket : undefined }];
}

function reopenedFinding(ticket: Ticket, { config }: Context): Observation {
  const problem = `Reopened after the watchdog gave it ${config.labels.completed}`;
  return ticketFinding(ticket, "closed_wrong_state", problem, labelEvidence(ticket));
}

/** A reopened issue that has no other state becomes unverified, as the watchdog's own issues do. */
function undoCompletion(ticket: Ticket, labels: RepositoryLabels): Fix {
  const remove = ticket.labels.filter((label) => labels.has({ labels: [label] }, "completed"));
  const [add] = labels.inFamily(ticket, "state").length === 1 ? labels.filterFor("unverified").labels : [];
  return { ...fixTarget(ticket, "closed_wrong_state"), kind: "state-labels", add, remove, isUndo: true };
}

function judgeInReview({ ticket, history }: ReviewTicket, labels: RepositoryLabels): StateResult[] {
  const subject = String(ticket.number);
  const reason = `Over the limit of ${MAX_TIMELINES_PER_CYCLE} issue timelines in a cycle. A later cycle reads this one.`;
  if (!history) return REVIEW_TYPES.map((type) => ({ result: notChecked(reason, type, subject) }));
  if (isError(history)) return REVIEW_TYPES.map((type) => ({ result: notRead(history, type, subject) }));

  const { mentions, reopenedAt = 0 } = history;
  if (mentions.some(({ open }) => open)) return [];
  const merged = mentions.filter(({ mergedAt }) => mergedAt !== undefined);
  const evidence = uniqueBy(merged.length > 0 ? merged : mentions, ({ url }) => url).map(mentionEvidence);
  if (evidence.length === 0) evidence.push(labelEvidence(ticket));
  const toFinding = (type: string, problem: string): Observation => ticketFinding(ticket, type, problem, ...evidence);
  if (merged.length === 0)
    return [{ result: toFinding("in_review_without_pr", "In review, with no open pull request") }];

  // A pull request that only mentions the issue may be part of the work. A later reopening says that work was left.
  const isDone = merged.some(({ closes, mergedAt = 0 }) => closes && mergedAt > reopenedAt);
  const isCertain = isDone && labels.inFamily(ticket, "state").length === 1;
  const finding = toFinding("in_review_but_merged", "In review, but its pull request is merged");
  const since = Math.max(reopenedAt, ...merged.map(({ mergedAt = 0 }) => mergedAt));
  return [{ result: { ...finding, since }, toComplete: isCertain ? ticket : undefined }];
}

function mentionEvidence({ number, url, mergedAt }: Mention): Evidence {
  const outcome = mergedAt ? `merged at ${formatTime(mergedAt)}` : "closed unmerged";
  return { text: `Pull request #${number} was ${outcome}`, url };
}

function judgeMultipleStates(ticket: Ticket, labels: RepositoryLabels): Observation | undefined {
  const states = labels.inFamily(ticket, "state").sort();
  if (states.length < 2 || !labels.isAudited(ticket)) return;
  return ticketFinding(ticket, "multiple_state_labels", `In ${formatList(states)} at once`, labelEvidence(ticket));
}

function labelFixes(stateResults: StateResult[], labels: RepositoryLabels): Fix[] {
  const [add] = labels.filterFor("completed").labels;
  return stateResults.flatMap(({ result, toComplete: ticket }): Fix | [] => {
    if (!ticket || !add) return [];
    const remove = ticket.labels.filter((label) => labels.inFamily({ labels: [label] }, "state").length > 0);
    return { ...fixTarget(ticket, result.type ?? ""), kind: "state-labels", add, remove };
  });
}
