import * as z from "zod";
import { list, section, span, word } from "../config/fields.js";
import { failed } from "../model/errors.js";
import type { Listing } from "../model/forge.js";
import { type Fix, type Mention, orGap, type Ticket } from "../model/tickets.js";
import { inFuture } from "../model/time.js";
import { plainLabel } from "../model/tracker.js";
import { listOf, timestamp } from "../text/words.js";
import { type Audit, type Context, judgement, type Remark, unread } from "./audit.js";
import { readSuspects, type Suspect, type Suspects, TIMELINES_A_CYCLE } from "./tickets/reviews.js";
import { about, fixOf, type InForce, labelsOf, rulesInForce } from "./tickets/rules.js";
import { closeSweep, isLastTurn, readSweep, roundSchema, type Sweep } from "./tickets/sweep.js";
import { readVocabulary, stemOf, type Vocabulary } from "./tickets/vocabulary.js";

/** Gitea and Forgejo do not record why an issue was closed, so people say it with labels like these. */
const NOT_PLANNED = ["wontdo", "wontfix", "duplicate", "invalid", "notplanned", "cancelled", "canceled", "rejected"];

/** States that no finished issue is in. Any other may be an end state that the config does not list. */
const UNFINISHED = ["verified", "ready", "todo", "open", "new", "triage", "backlog", "paused", "blocked"];

const settings = section({
  "closed-within": span("7d").describe("How long after its closing an issue's state is checked"),
  "end-states": list(word()).describe("Labels, besides the completed one, that a closed issue may end with"),
});

const memory = z.object({ round: roundSchema.optional(), asked: z.array(z.number()) });

type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;
type Type = "closed_wrong_state" | "in_review_but_merged" | "in_review_without_pr" | "multiple_state_labels";

interface Facts extends Suspects {
  words: Vocabulary;
  rules: InForce<Type>;
  sweep: Sweep;
  closed: Listing<Ticket>;
}

/** A remark, and the issue to mark completed if that is certainly right. */
type Verdict = { remark: Remark; complete?: Ticket } | undefined;

function closedWrong(ticket: Ticket, words: Vocabulary, { config, settings, now }: Setting): Verdict {
  const ends = settings["end-states"].map(plainLabel);
  const ended = ticket.labels.some((label) => ends.includes(plainLabel(label)) || NOT_PLANNED.includes(stemOf(label)));
  if (ticket.dropped || ended || words.has(ticket, "completed")) return;
  const [type, subject] = ["closed_wrong_state", String(ticket.number)];
  if (inFuture(ticket.closedAt ?? 0, now))
    return { remark: { type, subject, reason: "Its closing is dated in the future." } };
  const certain = words
    .labelsIn(ticket, "state")
    .every(
      (state) =>
        words.has({ labels: [state] }, "unverified", "in-progress", "in-review") || UNFINISHED.includes(stemOf(state)),
    );
  const finding = about(ticket, type, `Closed without ${config.labels.completed}`, labelsOf(ticket));
  return { remark: { ...finding, since: ticket.closedAt }, complete: certain ? ticket : undefined };
}

function cite({ number, url, mergedAt }: Mention): { text: string; url: string } {
  return {
    text: `Pull request ${number} was ${mergedAt ? `merged at ${timestamp(mergedAt)}` : "closed unmerged"}`,
    url,
  };
}

function inReview({ ticket, history }: Suspect, words: Vocabulary): Verdict[] {
  const forBoth = (remark: (type: Type, subject: string) => Remark): Verdict[] =>
    (["in_review_but_merged", "in_review_without_pr"] as const).map((type) => ({
      remark: remark(type, String(ticket.number)),
    }));
  const reason = `Over the limit of ${TIMELINES_A_CYCLE} issue timelines a cycle. Its turn comes in a later one.`;
  if (!history) return forBoth((type, subject) => ({ type, subject, reason }));
  if (failed(history)) return forBoth((type, subject) => unread(history, type, subject));

  const { mentions, reopenedAt = 0 } = history;
  if (mentions.some(({ open }) => open)) return [];
  const merged = mentions.filter(({ mergedAt }) => mergedAt !== undefined);
  const shown = new Map((merged.length > 0 ? merged : mentions).map((mention) => [mention.url, cite(mention)]));
  if (merged.length === 0) {
    const evidence = shown.size > 0 ? shown.values() : [labelsOf(ticket)];
    return [{ remark: about(ticket, "in_review_without_pr", "In review, with no open pull request", ...evidence) }];
  }
  // A mere mention may be a part of the work, and a reopening says that the merge did not finish it.
  const done = merged.some(({ closes, mergedAt = 0 }) => closes && mergedAt > reopenedAt);
  const finding = about(ticket, "in_review_but_merged", "In review, but its pull request is merged", ...shown.values());
  const since = Math.max(reopenedAt, ...merged.map(({ mergedAt = 0 }) => mergedAt));
  const certain = done && words.labelsIn(ticket, "state").length === 1;
  return [{ remark: { ...finding, since }, complete: certain ? ticket : undefined }];
}

function severalStates(ticket: Ticket, words: Vocabulary): Remark | undefined {
  const states = words.labelsIn(ticket, "state").sort();
  if (states.length < 2) return;
  return about(ticket, "multiple_state_labels", `In ${listOf(states)} at once`, labelsOf(ticket));
}

function fixesFor(verdicts: Verdict[], words: Vocabulary, { config }: Setting): Fix[] {
  const [add] = words.kindOf("completed").labels;
  if (!add || !config.fix.includes("state-labels")) return [];
  return verdicts.flatMap((verdict): Fix | [] => {
    if (!verdict?.complete) return [];
    const { complete: ticket, remark } = verdict;
    const remove = ticket.labels.filter((label) => words.labelsIn({ labels: [label] }, "state").length > 0);
    return { ...fixOf(ticket, remark.type ?? ""), kind: "state-labels", add, remove };
  });
}

export const ticketStates: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "ticket-states",
  description: "Each issue's State/ label says where it really stands",
  settings,
  memory,
  rules: {
    closed_wrong_state: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "A closed issue is not marked completed",
      when: "Closed within `closed-within`, without the completed label or one of `end-states`. Not planned and duplicate are fine",
      remedy: "Give it the completed label, or reopen it. With fix: [state-labels] the watchdog does the first.",
      tallies: ["states"],
      dispatch: "state-reconciler",
    },
    in_review_but_merged: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An issue is still in review after its pull request was merged",
      when: "It is open and in review, a merged pull request refers to it, and no open one does",
      remedy: "Mark it completed and close it, or move it back to in progress if work is left.",
      tallies: ["states"],
      dispatch: "state-reconciler",
    },
    in_review_without_pr: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An issue is in review with no pull request",
      when: "It is open and in review, and no open or merged pull request refers to it",
      remedy: "Name the issue in its pull request, or move it back to in progress.",
      tallies: ["states"],
    },
    multiple_state_labels: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An issue is in several states at once",
      when: "It has two or more `State/` labels, and is open or was closed within `closed-within`",
      remedy: "Take off every state but the true one. On Gitea and Forgejo, make the State/ labels exclusive.",
      tallies: ["states"],
    },
  },

  async gather({ forge }, { config, settings, memory, now }) {
    const words = await readVocabulary(forge, config);
    const rules = rulesInForce<Type>(
      {
        closed_wrong_state: words.lacks("completed"),
        in_review_but_merged: words.lacks("in-review"),
        in_review_without_pr: words.lacks("in-review"),
        multiple_state_labels: words.lacksStates(),
      },
      config,
    );
    const sweep = await readSweep(forge, words, memory?.round);
    const reviewing = rules.on("in_review_but_merged") || rules.on("in_review_without_pr");
    const inReview = sweep.items.filter(
      (ticket) => reviewing && words.has(ticket, "in-review") && !words.isOwn(ticket),
    );
    const [closed, suspects] = await Promise.all([
      isLastTurn(sweep) ? orGap(forge.closedTickets(Math.max(0, now - settings["closed-within"]))) : { items: [] },
      readSuspects(forge, inReview, memory?.asked ?? []),
    ]);
    return { words, rules, sweep, closed, ...suspects };
  },

  judge({ words, rules, sweep, closed, suspects, asked }, context) {
    const { items, gap } = closed;
    const start = context.now - context.settings["closed-within"];
    const lately = items.filter((ticket) => (ticket.closedAt ?? 0) >= start && !words.isOwn(ticket));
    const verdicts = [
      ...(rules.on("closed_wrong_state") ? lately.map((ticket) => closedWrong(ticket, words, context)) : []),
      ...suspects.flatMap((suspect) => inReview(suspect, words)),
    ];
    // One that was closed between the two reads is in both.
    const all = new Map([...sweep.items, ...lately].map((ticket) => [ticket.number, ticket]));
    const others = [...all.values()].filter((ticket) => rules.on("multiple_state_labels") && !words.isOwn(ticket));
    const said = [
      ...verdicts.map((verdict) => verdict?.remark),
      ...others.map((ticket) => severalStates(ticket, words)),
      ...(gap ? [unread(gap, "closed_wrong_state"), unread(gap, "multiple_state_labels")] : []),
      ...rules.skipped,
    ];
    const { remarks, round } = closeSweep({ ...sweep, items: [...all.values()] }, said, context.standing);
    return { ...judgement(remarks, { round, asked }), fixes: fixesFor(verdicts, words, context) };
  },
};
