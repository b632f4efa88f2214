// Says how many calls the watchdog's hook has refused, and in which sessions.
import { groupBy, sum } from "../model/collections.js";
import type { CycleOutcome } from "../model/outcome.js";
import type { SessionRow } from "../model/session.js";
import { cutText, formatList, pluralize } from "../text/format.js";

const MAX_NAMES = 3;
const MAX_NAME_LENGTH = 48;

export function preventedCalls(count: number): string {
  return `${pluralize(count, "call")} prevented`;
}

/** The counts by name, highest first. A session goes by its agent's name if it has one, and a sub-agent's with it. */
export function preventedByName(
  { sessions, agents }: Pick<CycleOutcome, "sessions" | "agents">,
  since = 0,
): { name: string; count: number }[] {
  const nameOf = ({ id, name }: SessionRow): string =>
    agents.find(({ session, children }) => session === id || children?.includes(id))?.name ?? name;
  const affected = sessions.filter(({ prevented, lastActiveAt }) => prevented && lastActiveAt >= since);
  return [...groupBy(affected, nameOf)]
    .map(([name, rows]) => ({
      name: cutText(name, MAX_NAME_LENGTH),
      count: sum(rows.map((one) => one.prevented ?? 0)),
    }))
    .sort((a, b) => b.count - a.count);
}

/** One sentence, or `undefined` if the hook has refused nothing. */
export function preventedSummary(outcome: Pick<CycleOutcome, "sessions" | "agents">): string | undefined {
  const counts = preventedByName(outcome);
  if (counts.length === 0) return undefined;
  const names = counts.map(({ name, count }) => `${count} in ${name}`);
  return `The hook prevented ${pluralize(sum(counts.map(({ count }) => count)), "call")}: ${formatList(names, MAX_NAMES)}.`;
}
