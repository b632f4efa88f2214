import { attempt, failed } from "../../model/errors.js";
import type { SessionReader, SessionReading } from "../../model/session.js";
import { fields } from "./loose.js";

/** Several sources as one, each with its own cursors. One that fails keeps them, and is a gap. */
export function combined(readers: Record<string, SessionReader>): SessionReader {
  return {
    async read(cursors, since) {
      const readOne = async ([name, reader]: [string, SessionReader]) => {
        const before = fields(cursors[name]);
        return { name, before, reading: await attempt(reader.read(before, since)) };
      };
      const all = await Promise.all(Object.entries(readers).map(readOne));
      const readings = all.flatMap(({ reading }): SessionReading[] => (failed(reading) ? [] : [reading]));
      const errors = all.flatMap(({ reading }) => (failed(reading) ? [reading] : []));
      if (readings.length === 0) throw errors[0];
      return {
        sessions: readings.flatMap(({ sessions }) => sessions),
        gaps: [...errors.map(({ message }) => ({ reason: message })), ...readings.flatMap(({ gaps }) => gaps)],
        cursors: Object.fromEntries(
          all.map(({ name, before, reading }) => [name, failed(reading) ? before : reading.cursors]),
        ),
        async *newCalls(sessionId) {
          for (const reading of readings) yield* reading.newCalls(sessionId);
        },
      };
    },
  };
}
