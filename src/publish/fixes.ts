// Makes the corrections to tickets that the config's `fix` key asks for, at most one to each ticket in a day.
import { isTrustedAuthor } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import type { ResponseRecord } from "../model/outcome.js";
import { type Fix, revisionOf } from "../model/tickets.js";
import { DAY, inFuture } from "../model/time.js";
import type { Tracker } from "../model/tracker.js";
import type { State } from "../state/schema.js";
import { formatList } from "../text/format.js";
import { findingId } from "../tracking/finding-ids.js";
import type { TrackedFinding } from "../tracking/lifecycle.js";
import { type ResponseBase, recordResponse } from "./apply.js";
import type { PublishInput } from "./input.js";

const ONCE_A_DAY = "The issue has already had its one correction of the day.";

type FixResult = Pick<State, "fixedAt"> & { responses: ResponseRecord[] };

function describeFix(fix: Fix): string {
  if (fix.kind === "dependency-links") return `Link the issue to its Epic, issue #${fix.parent}.`;
  if (!fix.add) return `Remove ${formatList(fix.remove)}.`;
  return fix.remove.length > 0 ? `Replace ${formatList(fix.remove)} with ${fix.add.name}.` : `Add ${fix.add.name}.`;
}

/** Returns when the watchdog last made this fix, from the ticket's timeline, which outlives lost state and an undo. */
async function lastFixTime(fix: Fix, tracker: Tracker, config: Config): Promise<number | undefined> {
  const [additions, self] = await Promise.all([tracker.tickets.additions(fix.issue), tracker.self()]);
  return additions.findLast(({ by, label, issue }) => {
    const isSameFix = fix.kind === "state-labels" ? label === fix.add?.name : issue === fix.parent;
    return isSameFix && isTrustedAuthor(by, self, config);
  })?.at;
}

/** Reads the ticket again, and returns why the fix no longer applies, if it does not. */
async function reasonToSkip(fix: Fix, { tickets }: Tracker): Promise<string | undefined> {
  if (fix.kind === "dependency-links") {
    const [parent, links] = await Promise.all([tickets.ticket(fix.parent), tickets.ticketLinks(fix.issue)]);
    if (!parent?.open) return "The issue's Epic is no longer open.";
    if (links.some(({ number }) => number === fix.parent)) return "The issue is linked already.";
  }
  const ticket = await tickets.ticket(fix.issue);
  return ticket && revisionOf(ticket) === fix.revision ? undefined : "The issue has changed since it was read.";
}

/** Returns the fixes most urgent first, without those whose finding is turned off, silenced or acknowledged. */
function dueFixes(fixes: Fix[], tracked: TrackedFinding[]): [id: string, Fix][] {
  const offered = new Map(fixes.map((fix) => [findingId(fix.type, String(fix.issue)), fix]));
  return tracked.flatMap(({ finding: { id }, status }) => {
    const fix = offered.get(id);
    return fix && status !== "silenced" && status !== "acknowledged" ? [[id, fix]] : [];
  });
}

/** Never throws: a fix that fails becomes a `failed` response. */
export async function applyFixes(input: PublishInput, tracked: TrackedFinding[]): Promise<FixResult> {
  const { fixTracker: tracker, fixes, state, config, mayWrite } = input;
  if (!tracker) return { responses: [], fixedAt: state.fixedAt };
  const now = input.info.at;
  const fixedAt = new Map(Object.entries(state.fixedAt).filter(([, at]) => now - at < DAY && !inFuture(at, now)));
  const mustWait = (fix: Fix): boolean => !fix.isUndo && fixedAt.has(String(fix.issue));
  const write = async (fix: Fix): Promise<Partial<ResponseRecord>> => {
    const lastFixedAt = fix.isUndo ? undefined : await lastFixTime(fix, tracker, config);
    if (lastFixedAt !== undefined && now - lastFixedAt < DAY) fixedAt.set(String(fix.issue), lastFixedAt);
    const reason = mustWait(fix) ? ONCE_A_DAY : await reasonToSkip(fix, tracker);
    if (reason) return { status: "skipped", reason };
    if (fix.kind === "state-labels") await tracker.tickets.swapLabels(fix.issue, fix.add, fix.remove);
    else await tracker.tickets.addDependency(fix.parent, fix.issue);
    fixedAt.set(String(fix.issue), now);
    return {};
  };

  const responses: ResponseRecord[] = [];
  let remaining = config.caps.fixes;
  for (const [id, fix] of dueFixes(fixes, tracked)) {
    const kind = fix.kind === "state-labels" ? "fix-labels" : "fix-link";
    const base: ResponseBase = { kind, target: `#${fix.issue}`, findings: [id], reason: describeFix(fix) };
    if (mustWait(fix)) {
      responses.push({ ...base, status: "skipped", reason: ONCE_A_DAY });
    } else if (remaining-- <= 0) {
      const reason = `Over the cap of ${config.caps.fixes} fixes a cycle (caps.fixes). This is left for a later cycle.`;
      responses.push({ ...base, status: "capped", reason });
    } else {
      responses.push(mayWrite ? await recordResponse(base, () => write(fix)) : { ...base, status: "planned" });
    }
  }
  return { responses, fixedAt: Object.fromEntries(fixedAt) };
}
