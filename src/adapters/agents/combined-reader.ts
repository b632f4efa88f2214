// Reads several sources of sessions, such as an OpenCode server and transcript files, as one.
import { attempt, isError } from "../../model/errors.js";
import type { SessionReader } from "../../model/session-reader.js";

/** A source that fails is reported as a gap. Sources share `cursors` (where reading stopped), under distinct keys. */
export function combineReaders(readers: SessionReader[]): SessionReader {
  return {
    async read(cursors, since, subscriptions, until, pricing) {
      const results = await Promise.all(
        readers.map((reader) => attempt(reader.read(cursors, since, subscriptions, until, pricing))),
      );
      const errors = results.filter(isError);
      const readings = results.flatMap((result) => (isError(result) ? [] : result));
      if (readings.length === 0) throw errors[0];
      // It is not known which cursors belong to a source that failed, so all of the earlier ones are kept.
      const keptCursors = errors.length > 0 ? cursors : {};
      const updated = readings.flatMap((reading) => Object.entries(reading.cursors));
      // A reader may hand back another's cursor unchanged, which must not replace that reader's newer one.
      const changed = updated.filter(([key, cursor]) => cursor !== cursors[key]);
      return {
        sessions: readings.flatMap(({ sessions }) => sessions),
        gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
        cursors: { ...keptCursors, ...Object.fromEntries([...updated, ...changed]) },
      };
    },
  };
}
