// Gives each audit its readers, and opens the one pass over the sessions that all the audits of a cycle share.
import type { Audit, Readers } from "../audits/audit.js";
import { catalogueOf, configSchema } from "../audits/registry.js";
import { resolveConfig } from "../config/layers.js";
import type { Config } from "../config/schema.js";
import { cellFleetOf } from "../fleet/cell-fleet.js";
import { createSessionPass, type SessionConsumer, type SessionPass } from "../fleet/read-sessions.js";
import { standInCursors } from "../fleet/unread-sessions.js";
import { memoize, once } from "../model/collections.js";
import { attempt, isError, NotApplicable, type Result } from "../model/errors.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import type { WatchedSession } from "../model/session.js";
import { emptyProgress, type SessionProgress } from "../model/session-progress.js";
import type { Pricing } from "../model/spend.js";
import { isStateStale } from "../tracking/records.js";
import { fleetReaderOf, readLoops } from "./fleet.js";
import { auditKey, memberName, partsOf, runsIn } from "./members.js";
import { unplacedSessionIds } from "./open-conditions.js";
import type { Cycle } from "./setup.js";

/** What the audits of all the parts of a cycle have in common. */
export interface SharedReads {
  sessionPass(): SessionPass;
  /** The memory of each audit that has run for a member, by `auditKey`. It comes once they all have. */
  memberMemory?: Promise<Record<string, unknown>>;
}

export function requireSource<T>(source: Result<T> | undefined): T {
  if (source === undefined) throw new NotApplicable("The audit's source is not watched.");
  if (isError(source)) throw source;
  return source;
}

/** Sessions are read when the first of the audits asks for them, and not at all if none does. */
export function sessionPassFor(cycle: Cycle, audits: Audit[]): () => SessionPass {
  const { sessions } = cycle.loaded.state;
  const consumers: Record<string, SessionConsumer<unknown>> = {};
  const positions = { ...sessions.audits };
  // Parts with the same audit settings get the same function, so that the pass does its work once for all of them.
  const underSettings = memoize((consumer: SessionConsumer<unknown>) =>
    memoize(
      (audits: Config["audits"]): SessionConsumer<unknown> =>
        (start) =>
          consumer({ ...start, config: { ...start.config, audits } }),
    ),
  );
  for (const part of partsOf(cycle)) {
    for (const { id, sessionConsumer, memory: schema } of audits.filter((audit) => runsIn(audit, part))) {
      if (!sessionConsumer || part.config.audits[id] === false) continue;
      const key = auditKey(id, memberName(part));
      consumers[key] = underSettings(sessionConsumer)(part.config.audits);
      // An audit whose memory was dropped or damaged reads the last day again, to rebuild it.
      if (!schema.safeParse(part.loaded.state.memory[id]).success) delete positions[key];
    }
  }
  const pricing = { prices: cycle.config.prices, now: cycle.now, since: cycle.since };
  return once(() => {
    // Stale state may be older than a session that has a finding.
    const isStale = !isError(cycle.ownIssues) && isStateStale(cycle.loaded.state, cycle.ownIssues, cycle.now);
    const unplaced = unplacedSessionIds(cycle, isStale || Object.keys(sessions.audits).length === 0);
    const cursors = { ...standInCursors(unplaced), ...sessions.cursors };
    return openSessionPass(cycle, consumers, { cursors, audits: positions }, pricing);
  });
}

function openSessionPass(
  cycle: Cycle,
  consumers: Record<string, SessionConsumer<unknown>>,
  progress: SessionProgress,
  pricing?: Pricing,
): SessionPass {
  const { sessions, watch, members = [], config, now, public: publicIssues = false } = cycle;
  const repositories = watch.repositories ?? (watch.repository ? [watch.repository] : []);
  const publicIn = members.flatMap((member) => (member.public ? member.watch.repository : []));
  const options = { repositories, publicIssues, publicIn, config, now, pricing, readFleet: fleetReaderOf(cycle) };
  return createSessionPass(requireSource(sessions), consumers, progress, options);
}

/** These are getters so that a source that cannot be used stops only the audits that ask for it. */
export function readersOf(cycle: Cycle, auditId: string, { sessionPass, memberMemory }: SharedReads): Readers {
  const key = auditKey(auditId, memberName(cycle));
  const judgesAll = !cycle.watch.repositories || HOST_AUDITS.includes(auditId);
  const isOwn = ({ repository }: WatchedSession): boolean => judgesAll || repository === memberName(cycle);
  return {
    get forge() {
      return requireSource(requireSource(cycle.forge).reader);
    },
    async configOf(file) {
      const { parseLayer } = await import("../config/load.js");
      const schema = configSchema(cycle.registry);
      return resolveConfig(schema, file ? [parseLayer(schema, file.path, file.content)] : []);
    },
    severityOf: (type) => catalogueOf(cycle.registry).get(type)?.severity,
    get loops() {
      return requireSource(cycle.loops).reader;
    },
    get cells() {
      return requireSource(cycle.cells);
    },
    namedLoops: () => readLoops(cycle),
    async heartbeats(scopes) {
      requireSource(cycle.ownIssues);
      return requireSource(cycle.forge).issues.heartbeats(scopes);
    },
    async memoriesOf(id) {
      const newMemory = { ...cycle.newMemory, ...(await memberMemory) };
      return partsOf(cycle).flatMap((part) => {
        const repository = memberName(part);
        const memory = newMemory[auditKey(id, repository)] ?? part.loaded.state.memory[id];
        return part.config.audits[id] ? { repository, memory } : [];
      });
    },
    async fleet() {
      // Cells are recovered from their own evidence even if no session can be read.
      const fleet = cycle.agents && (await attempt(sessionPass().readFleet()));
      return cycle.agents && fleet && !isError(fleet) ? cellFleetOf(fleet, cycle.agents) : undefined;
    },
    hookStatus: () => cycle.agents?.hookStatus(),
    sessions: {
      readNew: async () => sessionPass().read(key, isOwn),
      readLastDay: async (consumer, isPublic) =>
        openSessionPass({ ...cycle, public: isPublic }, { [key]: consumer }, emptyProgress()).read(key, isOwn),
    },
  };
}
