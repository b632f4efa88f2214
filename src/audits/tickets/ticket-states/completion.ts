// Finds the evidence that the fix `state-labels` needs to put the completed label on an issue, or to take it off again.
import { attempt, isError, type WatchdogError } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import type { Ticket } from "../../../model/tickets.js";
import type { RepositoryLabels } from "../shared/labels.js";

/** Each issue costs at least one request on Gitea and Forgejo. Later cycles read the others. */
const MAX_ISSUES_PER_CYCLE = 50;

/** States that no finished issue is in, so a fix may remove them. Any other state may mean finished. */
const UNFINISHED = ["verified", "ready", "todo", "open", "new", "triage", "backlog", "paused", "blocked"];

export interface Completions {
  /** The closed issues that a merged change, or the forge's reason for closing, shows to be done. */
  done: Ticket[];
  /** The open issues that were reopened after the watchdog had marked them completed. */
  reopened: Ticket[];
  failures: { ticket: Ticket; error: WatchdogError }[];
  /** By number, a stamp of each issue whose timeline gave no reason for a fix. It is read again if that changes. */
  settled: Record<string, number>;
}

export const NO_COMPLETIONS: Completions = { done: [], reopened: [], failures: [], settled: {} };

function isUnfinished(state: string, labels: RepositoryLabels): boolean {
  if (labels.has({ labels: [state] }, "unverified", "in-progress", "in-review")) return true;
  return UNFINISHED.includes(labels.nameWithin("state", state));
}

async function wasReopenedAfterFix(forge: ForgeReader, labels: RepositoryLabels, issue: number): Promise<boolean> {
  const { reopenedAt } = await forge.ticketHistory(issue);
  if (reopenedAt === undefined) return false;
  const additions = await forge.ticketAdditions(issue);
  const last = additions.findLast(({ label }) => label && labels.has({ labels: [label] }, "completed"));
  return last !== undefined && last.at <= reopenedAt && labels.isOwnAccount(last.by);
}

/** `closed` holds the closed issues that lack an end state. */
export async function readCompletions(
  forge: ForgeReader,
  labels: RepositoryLabels,
  { open, closed }: Record<"open" | "closed", Ticket[]>,
  settledBefore: Completions["settled"] = {},
): Promise<Completions> {
  const fixable = closed.filter((one) => labels.inFamily(one, "state").every((state) => isUnfinished(state, labels)));
  const inDoubt = [...open.filter((ticket) => labels.has(ticket, "completed") && labels.isAudited(ticket)), ...fixable];
  // The sign tells a reopened issue from the closed one, even if both happened within the same second.
  const stampOf = (ticket: Ticket): number => (ticket.open ? ticket.updatedAt : -ticket.updatedAt);
  const isSettled = (ticket: Ticket): boolean => settledBefore[ticket.number] === stampOf(ticket);
  const reads = inDoubt
    .filter((ticket) => !isSettled(ticket))
    .slice(0, MAX_ISSUES_PER_CYCLE)
    .map(async (ticket) => {
      const { number, open } = ticket;
      const read = open ? wasReopenedAfterFix(forge, labels, number) : forge.wasClosedAsDone(number);
      return { ticket, needsFix: await attempt(read) };
    });
  const answers = await Promise.all(reads);
  const where = (answer: boolean): Ticket[] =>
    answers.filter(({ needsFix }) => needsFix === answer).map(({ ticket }) => ticket);
  return {
    done: where(true).filter(({ open }) => !open),
    reopened: where(true).filter(({ open }) => open),
    failures: answers.flatMap(({ ticket, needsFix }) => (isError(needsFix) ? { ticket, error: needsFix } : [])),
    settled: Object.fromEntries(
      [...inDoubt.filter(isSettled), ...where(false)].map((one) => [one.number, stampOf(one)]),
    ),
  };
}
