// Reads several sources of sessions, such as an OpenCode server and transcript files, as one.
import { attempt, isError } from "../../model/errors.js";
import type { SessionReader } from "../../model/session-reader.js";

/** A source that fails is reported as a gap. Sources share `cursors` (where reading stopped), under distinct keys. */
export function combineReaders(readers: SessionReader[]): SessionReader {
  return {
    async read(...request) {
      const results = await Promise.all(readers.map((reader) => attempt(reader.read(...request))));
      const readings = results.flatMap((result) => (isError(result) ? [] : result));
      if (readings.length === 0) throw results[0];
      const failures = results.flatMap((result, index) =>
        isError(result) ? { ...readers[index]?.source, reason: result.message } : [],
      );
      return {
        sessions: readings.flatMap(({ sessions }) => sessions),
        gaps: [...failures, ...readings.flatMap(({ gaps }) => gaps)],
        cursors: Object.assign({}, ...readings.map(({ cursors }) => cursors)),
      };
    },
  };
}
