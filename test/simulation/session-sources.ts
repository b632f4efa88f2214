// Reads the fleet's sessions from several sources through the product's combined reader, so that one can be missing.
import { combineReaders } from "../../src/adapters/agents/combined-reader.js";
import { WatchdogError } from "../../src/model/errors.js";
import { requestAt, type SessionReader } from "../../src/model/session-reader.js";

/** Each cursor says where its session is, as those of the real readers do. Without `sessions`, the source is missing. */
function readerAt(place: string, sessions: SessionReader | undefined): SessionReader {
  return {
    source: { scope: place, places: [place] },
    async read(cursors, since, subscriptions) {
      if (!sessions) throw new WatchdogError("It does not exist.");
      const request = requestAt(place, since, subscriptions);
      const reading = await sessions.read(cursors, request.since, request.subscriptions);
      const placed = reading.sessions.map(({ id, lastActiveAt: activeAt }) => {
        return [id, { ...reading.cursors[id], place, digest: { about: { id }, activeAt } }];
      });
      return { ...reading, cursors: Object.fromEntries(placed) };
    },
  };
}

export function sessionsFor(run, sources: Record<string, SessionReader>, countFault): SessionReader {
  const readers = Object.entries(sources).map(([name, sessions]) => {
    const isMissing = run.downSources.includes(name);
    if (isMissing) countFault("missing source");
    return readerAt(name, isMissing ? undefined : sessions);
  });
  return run.intercept("sessions", combineReaders(readers), ["read"]);
}
