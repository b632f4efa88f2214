import * as z from "zod";
import { isTrustedAuthor } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import type { Response } from "../model/outcome.js";
import { type Fix, revisionOf } from "../model/tickets.js";
import { DAY, inFuture } from "../model/time.js";
import type { Tracker } from "../model/tracker.js";
import { listOf } from "../text/words.js";
import { respondWith } from "./apply.js";
import { findingId } from "./ids.js";
import type { Tracked } from "./track.js";

/** When each issue was last written to, by its number. */
const memorySchema = z.record(z.string(), z.number()).catch({});

const ONCE_A_DAY = "It has had its one correction of the day.";

export interface Corrections {
  /** What the audits offer to correct. */
  fixes: Fix[];
  tracked: Tracked[];
  /** What the last cycle's corrections left, not yet parsed. */
  memory: unknown;
  config: Config;
  /** False when the cycle only says what it would do. */
  writing: boolean;
  now: number;
}

function describe(fix: Fix): string {
  if (fix.kind === "dependency-links") return `Link it to its Epic, issue ${fix.parent}.`;
  return fix.remove.length > 0 ? `Replace ${listOf(fix.remove)} with ${fix.add.name}.` : `Add ${fix.add.name}.`;
}

/** The timeline remembers when state does not, so the watchdog never fights someone who undid its work. */
async function lastMade(fix: Fix, tracker: Tracker, config: Config): Promise<number | undefined> {
  const [additions, self] = await Promise.all([tracker.tickets.additions(fix.issue), tracker.self()]);
  return additions.findLast(({ by, label, issue }) => {
    const same = fix.kind === "state-labels" ? label === fix.add.name : issue === fix.parent;
    return same && isTrustedAuthor(by, self, config);
  })?.at;
}

/** Reads again what the audit went by, and says why not to write, if there is a reason. */
async function objection(fix: Fix, { tickets }: Tracker): Promise<string | undefined> {
  if (fix.kind === "dependency-links") {
    const [parent, links] = await Promise.all([tickets.ticket(fix.parent), tickets.ticketLinks(fix.issue)]);
    if (!parent?.open) return "Its Epic is no longer open.";
    if (links.some(({ number }) => number === fix.parent)) return "It is linked already.";
  }
  const ticket = await tickets.ticket(fix.issue);
  return ticket && revisionOf(ticket) === fix.revision ? undefined : "It has changed since it was read.";
}

/** Most urgent first. A finding that is turned off, silenced or acknowledged is left as it is. */
function wanted({ fixes, tracked }: Corrections): [id: string, Fix][] {
  const offered = new Map(fixes.map((fix) => [findingId(fix.type, String(fix.issue)), fix]));
  return tracked.flatMap(({ finding: { id }, handling }) => {
    const fix = offered.get(id);
    return fix && handling !== "silenced" && handling !== "acknowledged" ? [[id, fix]] : [];
  });
}

/** `tracker` is the watched repository's. It never throws. */
export async function correct(
  tracker: Tracker,
  corrections: Corrections,
): Promise<{ responses: Response[]; memory: unknown }> {
  const { config, writing, now } = corrections;
  const remembered = Object.entries(memorySchema.parse(corrections.memory));
  const written = new Map(remembered.filter(([, at]) => now - at < DAY && !inFuture(at, now)));
  const write = async (fix: Fix): Promise<Partial<Response>> => {
    const made = await lastMade(fix, tracker, config);
    if (made !== undefined && now - made < DAY) written.set(String(fix.issue), made);
    const reason = written.has(String(fix.issue)) ? ONCE_A_DAY : await objection(fix, tracker);
    if (reason) return { status: "skipped", reason };
    if (fix.kind === "state-labels") await tracker.tickets.swapLabels(fix.issue, fix.add, fix.remove);
    else await tracker.tickets.addDependency(fix.parent, fix.issue);
    written.set(String(fix.issue), now);
    return {};
  };

  const responses: Response[] = [];
  let left = config.caps.fixes;
  for (const [id, fix] of wanted(corrections)) {
    const kind = fix.kind === "state-labels" ? "fix-labels" : "fix-link";
    const base: Omit<Response, "status"> = { kind, target: `#${fix.issue}`, findings: [id], reason: describe(fix) };
    if (written.has(String(fix.issue))) {
      responses.push({ ...base, status: "skipped", reason: ONCE_A_DAY });
    } else if (left-- <= 0) {
      const reason = `Over the cap of ${config.caps.fixes} fixes a cycle. It follows in a later one.`;
      responses.push({ ...base, status: "capped", reason });
    } else {
      responses.push(writing ? await respondWith(base, () => write(fix)) : { ...base, status: "planned" });
    }
  }
  return { responses, memory: Object.fromEntries(written) };
}
