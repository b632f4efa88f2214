// The priority-order audit: finds work in progress that should be waiting for an urgent bug or a CI-Blocker
// (an issue whose label says that it keeps CI from passing).
import * as z from "zod";
import { durationField, section } from "../../config/fields.js";
import { conditionRule } from "../../model/finding.js";
import type { Pull } from "../../model/forge.js";
import { type Listing, listingOrIncomplete } from "../../model/listing.js";
import { joinListings, type Milestone, type Ticket } from "../../model/tickets.js";
import { inFuture } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import { type Audit, type AuditContext, notChecked, notRead, type RuleResult, toJudgement } from "../audit.js";
import { type RepositoryLabels, readRepositoryLabels } from "./shared/labels.js";
import { finishBatch, readBatch, readIncluding, scanProgressSchema, type TicketBatch } from "./shared/open-tickets.js";
import { type ActiveRules, selectRules, ticketFinding } from "./shared/rules.js";

const MAX_ISSUES_IN_EVIDENCE = 3;

const settings = section({
  "blocker-waiting-after": durationField("30m").describe(
    "How long a CI-Blocker may stay unstarted while other work goes on",
  ),
});

const memory = z.object({
  /** When the list of blockers was last read in full. */
  at: z.number().optional(),
  /** By issue number: the last time at which the issue was seen not to be a waiting blocker. */
  notBefore: z.record(z.string(), z.number()),
  /** The progress of a scan that reads the open issues in batches. */
  round: scanProgressSchema,
});

type Context = AuditContext<z.output<typeof settings>, z.output<typeof memory>>;

interface Facts {
  labels: RepositoryLabels;
  rules: ActiveRules<"priority_inversion" | "ci_blocker_waiting">;
  /** Open issues, among which are all the urgent bugs and the blockers. */
  open: Listing<Ticket>;
  batch: TicketBatch;
  /** The issues in progress, other than blockers and the watchdog's own. */
  inProgress: Ticket[];
  unstartedBlockers: Ticket[];
  pulls: Listing<Pull>;
}

export const priorityOrder: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "priority-order",
  description: "CI-Blockers and the earliest milestone's urgent bugs are worked on first",
  settings,
  memory,
  rules: {
    priority_inversion: conditionRule("high", "issue", {
      title: "Later work is in progress while an urgent bug is open",
      when: "An issue that is neither a bug nor a CI-Blocker is in progress on a later milestone than an open critical or must-have bug. Milestones are ordered by due date, then by title",
      remedy: "Pause it until the bug is closed, or correct the bug's priority or milestone.",
    }),
    ci_blocker_waiting: conditionRule("high", "issue", {
      title: "A CI-Blocker is waiting while other work goes on",
      when: "For `blocker-waiting-after` it has not been in progress or in review, no open pull request names it, and another issue is in progress",
      remedy: "Put an agent on the blocker now, and check that the agent that hands out work takes CI-Blockers first.",
      alert: "only",
    }),
  },

  async gather({ forge }, { config, memory }) {
    const labels = await readRepositoryLabels(forge, config);
    // The CI-Blocker label counts even if the watchdog created it, since the watchdog files blockers too.
    const hasBlockerLabel = labels.filterFor("ci-blocker").labels.length > 0;
    const missingProgress = labels.missing("in-progress");
    const rules = selectRules(config, {
      priority_inversion: missingProgress ?? labels.missing("bug") ?? labels.missing("critical", "must-have"),
      ci_blocker_waiting: missingProgress ?? (hasBlockerLabel ? undefined : labels.missing("ci-blocker")),
    });
    const urgent = await readIncluding(forge, labels, "critical", "must-have", "ci-blocker");
    const unstartedBlockers = urgent.items.filter(
      (ticket) =>
        labels.has(ticket, "ci-blocker") &&
        !labels.has(ticket, "in-progress", "in-review", "completed") &&
        !labels.isIgnored(ticket),
    );
    const hasBlockers = unstartedBlockers.length > 0;
    const batch = await readBatch(forge, labels, memory?.round);
    // A blocker is too urgent to wait for a later batch, so if this one has no work in progress, read that by label.
    const mustReadMore = hasBlockers && otherWorkIn(batch, labels).length === 0;
    const open = joinListings([urgent, ...(mustReadMore ? [await readIncluding(forge, labels, "in-progress")] : [])]);
    const inProgress = otherWorkIn(mustReadMore ? open : batch, labels);
    const pulls = hasBlockers && inProgress.length > 0 ? await listingOrIncomplete(forge.openPulls()) : { items: [] };
    return { labels, rules, open, batch, inProgress, unstartedBlockers, pulls };
  },

  judge(facts, context) {
    const { rules, open, batch, inProgress, unstartedBlockers } = facts;
    const batchResults = [...(rules.has("priority_inversion") ? findInversions(facts) : []), ...rules.skipped];
    const ticketsRead = joinListings([batch, { items: inProgress, incomplete: open.incomplete }]);
    const { results, progress } = finishBatch({ ...batch, ...ticketsRead }, batchResults, context.announced);
    const notBefore = Object.fromEntries(
      unstartedBlockers.map(({ number }) => [number, earliestWaitStart(number, context)]),
    );
    const waits = open.incomplete ? { notBefore: {}, ...context.memory } : { at: context.now, notBefore };
    const blockerResults = unstartedBlockers.map((blocker) => judgeBlocker(blocker, facts, context));
    return toJudgement([...results, ...blockerResults], { ...waits, round: progress });
  },
};

function otherWorkIn({ items }: Listing<Ticket>, labels: RepositoryLabels): Ticket[] {
  return items
    .filter((ticket) => labels.has(ticket, "in-progress") && !labels.has(ticket, "ci-blocker"))
    .filter((ticket) => labels.isAudited(ticket))
    .sort((a, b) => a.number - b.number);
}

type MilestoneTicket = Ticket & { milestone: Milestone };

function hasMilestone(ticket: Ticket): ticket is MilestoneTicket {
  return ticket.milestone !== undefined;
}

function findInversions({ labels, open, inProgress }: Facts): RuleResult[] {
  // Milestones are ordered by due date, those without one last, and then by title, where v2 comes before v10.
  const titles = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  const dueAt = ({ milestone }: MilestoneTicket): number => milestone.dueAt ?? Number.MAX_SAFE_INTEGER;
  const byMilestone = (a: MilestoneTicket, b: MilestoneTicket): number =>
    dueAt(a) - dueAt(b) || titles.compare(a.milestone.title, b.milestone.title);

  const urgentBugs = open.items
    .filter(hasMilestone)
    .filter((ticket) => labels.has(ticket, "bug") && labels.has(ticket, "critical", "must-have"))
    .filter((ticket) => !labels.isIgnored(ticket))
    .filter((ticket) => !labels.isOwnIssue(ticket) || labels.has(ticket, "ci-blocker"))
    .sort((a, b) => byMilestone(a, b) || a.number - b.number);
  const [earliest] = urgentBugs;
  if (!earliest) return [];
  const evidence = urgentBugs
    .filter((bug) => byMilestone(bug, earliest) === 0)
    .slice(0, MAX_ISSUES_IN_EVIDENCE)
    .map((bug) => ({ text: `Bug ${bug.number} is open on ${bug.milestone.title}: ${bug.title}`, url: bug.url }));
  return inProgress
    .filter(hasMilestone)
    .filter((ticket) => !labels.has(ticket, "bug") && byMilestone(ticket, earliest) > 0)
    .map((ticket) => {
      const problem = `In progress on ${ticket.milestone.title} while ${earliest.milestone.title} has an urgent bug`;
      return ticketFinding(ticket, "priority_inversion", problem, ...evidence);
    });
}

/** An old issue can be reopened or labelled a blocker, so its wait starts at the last cycle that saw no wait. */
function earliestWaitStart(blocker: number, { memory, now }: Context): number {
  const time = memory?.notBefore[blocker] ?? memory?.at ?? 0;
  return inFuture(time, now) ? 0 : time;
}

function judgeBlocker(blocker: Ticket, { inProgress, pulls }: Facts, context: Context): RuleResult {
  const [type, subject] = ["ci_blocker_waiting", String(blocker.number)];
  const since = Math.max(blocker.createdAt, earliestWaitStart(blocker.number, context));
  if (inFuture(since, context.now))
    return notChecked("The issue is dated in the future, so its age is not known.", type, subject);
  if (inProgress.length === 0 || context.now - since < context.settings["blocker-waiting-after"]) return;
  if (pulls.items.some(({ issues }) => issues.includes(blocker.number))) return;
  if (pulls.incomplete) return notRead(pulls.incomplete, type, subject);
  const evidence = inProgress
    .slice(0, MAX_ISSUES_IN_EVIDENCE)
    .map(({ number, title, url }) => ({ text: `Issue ${number} is in progress: ${title}`, url }));
  return { ...ticketFinding(blocker, type, `A CI-Blocker, unstarted since ${formatTime(since)}`, ...evidence), since };
}
