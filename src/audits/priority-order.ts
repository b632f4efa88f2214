import * as z from "zod";
import { section, span } from "../config/fields.js";
import type { Listing, Pull } from "../model/forge.js";
import { joinListings, type Milestone, orGap, type Ticket } from "../model/tickets.js";
import { inFuture } from "../model/time.js";
import { timestamp } from "../text/words.js";
import { type Audit, type Context, judgement, type Remark, unread } from "./audit.js";
import { about, type InForce, rulesInForce } from "./tickets/rules.js";
import { closeSweep, readOpenWith, readSweep, roundSchema, type Sweep } from "./tickets/sweep.js";
import { readVocabulary, type Vocabulary } from "./tickets/vocabulary.js";

const CITED = 3;

const settings = section({
  "blocker-waiting-after": span("30m").describe("How long a CI-Blocker may stay unstarted while other work goes on"),
});

/** An old issue can be reopened or labelled a blocker. Its wait starts no earlier than the last cycle that did not see it wait. */
const memory = z.object({
  at: z.number().optional(),
  notBefore: z.record(z.string(), z.number()),
  round: roundSchema.optional(),
});

type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;

interface Facts {
  words: Vocabulary;
  rules: InForce<"priority_inversion" | "ci_blocker_waiting">;
  /** Holds the urgent bugs and the blockers. */
  open: Listing<Ticket>;
  sweep: Sweep;
  /** In progress, and neither a blocker nor ours. */
  working: Ticket[];
  unstarted: Ticket[];
  pulls: Listing<Pull>;
}

type Planned = Ticket & { milestone: Milestone };

function isPlanned(ticket: Ticket): ticket is Planned {
  return ticket.milestone !== undefined;
}

/** By due date, those without one last, and then by title, where v2 comes before v10. */
function milestoneOrder(): (a: Planned, b: Planned) => number {
  const titles = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  const due = ({ milestone }: Planned): number => milestone.dueAt ?? Number.MAX_SAFE_INTEGER;
  return (a, b) => due(a) - due(b) || titles.compare(a.milestone.title, b.milestone.title);
}

function workIn({ items }: Listing<Ticket>, words: Vocabulary): Ticket[] {
  return items
    .filter((one) => words.has(one, "in-progress") && !words.has(one, "ci-blocker") && !words.isOwn(one))
    .sort((a, b) => a.number - b.number);
}

function inversions({ words, open, working }: Facts): Remark[] {
  const order = milestoneOrder();
  const bugs = open.items
    .filter(isPlanned)
    .filter((ticket) => words.has(ticket, "bug") && words.has(ticket, "critical", "must-have"))
    .filter((ticket) => !words.isOwn(ticket) || words.has(ticket, "ci-blocker"))
    .sort((a, b) => order(a, b) || a.number - b.number);
  const [first] = bugs;
  if (!first) return [];
  const evidence = bugs
    .filter((bug) => order(bug, first) === 0)
    .slice(0, CITED)
    .map(({ number, title, url, milestone }) => ({
      text: `Bug ${number} is open on ${milestone.title}: ${title}`,
      url,
    }));
  return working
    .filter(isPlanned)
    .filter((ticket) => !words.has(ticket, "bug") && order(ticket, first) > 0)
    .map((ticket) => {
      const what = `In progress on ${ticket.milestone.title} while ${first.milestone.title} has an urgent bug`;
      return about(ticket, "priority_inversion", what, ...evidence);
    });
}

function notBefore(blocker: number, { memory, now }: Setting): number {
  const time = memory?.notBefore[blocker] ?? memory?.at ?? 0;
  return inFuture(time, now) ? 0 : time;
}

function blockerWaiting(blocker: Ticket, { working, pulls }: Facts, context: Setting): Remark | undefined {
  const [type, subject] = ["ci_blocker_waiting", String(blocker.number)];
  const since = Math.max(blocker.createdAt, notBefore(blocker.number, context));
  if (inFuture(since, context.now))
    return { type, subject, reason: "It is dated in the future, so its age is not known." };
  if (working.length === 0 || context.now - since < context.settings["blocker-waiting-after"]) return;
  if (pulls.items.some(({ issues }) => issues.includes(blocker.number))) return;
  if (pulls.gap) return unread(pulls.gap, type, subject);
  const evidence = working
    .slice(0, CITED)
    .map(({ number, title, url }) => ({ text: `Issue ${number} is in progress: ${title}`, url }));
  return { ...about(blocker, type, `A CI-Blocker, unstarted since ${timestamp(since)}`, ...evidence), since };
}

export const priorityOrder: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "priority-order",
  description: "CI-Blockers and the earliest milestone's urgent bugs are worked on first",
  settings,
  memory,
  rules: {
    priority_inversion: {
      kind: "condition",
      severity: "high",
      subject: "issue",
      title: "Later work is in progress while an urgent bug is open",
      when: "An issue that is neither a bug nor a CI-Blocker is in progress on a later milestone than an open critical or must-have bug. Milestones go by due date, then by title",
      remedy: "Pause it until the bug is closed, or correct the bug's priority or milestone.",
      tallies: ["priority"],
    },
    ci_blocker_waiting: {
      kind: "condition",
      severity: "high",
      subject: "issue",
      title: "A CI-Blocker is waiting while other work goes on",
      when: "For `blocker-waiting-after` it has not been in progress or in review, no open pull request names it, and another issue is in progress",
      remedy: "Put an agent on the blocker now, and check that the one that hands out work takes CI-Blockers first.",
      tallies: ["priority"],
      alert: "only",
    },
  },

  async gather({ forge }, { config, memory }) {
    const words = await readVocabulary(forge, config);
    // Here the label counts even if we made it, as our own blockers do.
    const hasBlockers = words.kindOf("ci-blocker").labels.length > 0;
    const rules = rulesInForce(
      {
        priority_inversion: words.lacks("in-progress") ?? words.lacks("bug") ?? words.lacks("critical", "must-have"),
        ci_blocker_waiting: words.lacks("in-progress") ?? (hasBlockers ? undefined : words.lacks("ci-blocker")),
      },
      config,
    );
    const urgent = await readOpenWith(forge, words, "critical", "must-have", "ci-blocker");
    const unstarted = urgent.items.filter(
      (one) => words.has(one, "ci-blocker") && !words.has(one, "in-progress", "in-review", "completed"),
    );
    const sweep = await readSweep(forge, words, memory?.round);
    // A blocker cannot wait for a turn that happens to hold work in progress.
    const mustAsk = unstarted.length > 0 && workIn(sweep, words).length === 0;
    const open = joinListings([urgent, ...(mustAsk ? [await readOpenWith(forge, words, "in-progress")] : [])]);
    const working = workIn(mustAsk ? open : sweep, words);
    const pulls = unstarted.length > 0 && working.length > 0 ? await orGap(forge.openPulls()) : { items: [] };
    return { words, rules, open, sweep, working, unstarted, pulls };
  },

  judge(facts, context) {
    const { rules, open, sweep, working, unstarted } = facts;
    const said = [...(rules.on("priority_inversion") ? inversions(facts) : []), ...rules.skipped];
    const read = joinListings([sweep, { items: working, gap: open.gap }]);
    const { remarks, round } = closeSweep({ ...sweep, ...read }, said, context.standing);
    const known = Object.fromEntries(unstarted.map(({ number }) => [number, notBefore(number, context)]));
    const waits = open.gap ? { notBefore: {}, ...context.memory } : { at: context.now, notBefore: known };
    const blockers = unstarted.map((blocker) => blockerWaiting(blocker, facts, context));
    return judgement([...remarks, ...blockers], { ...waits, round });
  },
};
