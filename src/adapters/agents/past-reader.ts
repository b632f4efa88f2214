// Reads sessions as they were at an earlier time, for `--now`.
import type { SessionReader } from "../../model/session-reader.js";
import { asNumber, asObject } from "./json-access.js";

/** A session that has already been read beyond `until` is read afresh, and keeps the position that it had. */
export function readerAsOf(reader: SessionReader, until: number): SessionReader {
  return {
    async read(cursors, since, subscriptions, _until, pricing) {
      const isAhead = (key: string): boolean => (asNumber(asObject(cursors[key]?.digest).activeAt) ?? until) > until;
      const ahead = Object.entries(cursors).filter(([key]) => isAhead(key));
      const restorers = subscriptions.flatMap(({ offsets }) =>
        ahead.map(([key]) => {
          const offset = offsets.get(key);
          offsets.delete(key);
          return () => (offset === undefined ? offsets.delete(key) : offsets.set(key, offset));
        }),
      );
      const usable = Object.fromEntries(Object.entries(cursors).filter(([key]) => !isAhead(key)));
      const reading = await reader.read(usable, since, subscriptions, until, pricing).finally(() => {
        for (const restore of restorers) restore();
      });
      return { ...reading, cursors: { ...reading.cursors, ...Object.fromEntries(ahead) } };
    },
  };
}
