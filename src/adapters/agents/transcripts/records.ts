// Finds the JSON record in a line of a transcript. A saved stream may have stderr, or a logger's prefix, mixed in.
import { isMapping, parseJson } from "../../../text/json.js";
import { asTime, type JsonObject } from "../json-access.js";

/** CI logs, `docker logs -t` and `kubectl logs --timestamps` start each line with its time. */
const LEADING_TIME = /^\W{0,2}(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d))/;
const RECORD_FIELD = /\{"type":"(?!error")|"session_id":"/;

/** How many lines were skipped, by the kinds that `recordIn` gives, and for being over the size limit. */
export type SkippedLines = Record<"garbled" | "text" | "oversized", number>;

interface LineRecord {
  record: JsonObject;
  /** When the line was written, if it says so. */
  at?: number;
}

/** `garbled` is a record that is broken or cut off. `text` is anything else, such as a line of stderr. */
export function recordIn(line: string): LineRecord | "garbled" | "text" {
  const whole = parseJson(line);
  if (isMapping(whole)) return { record: whole, at: asTime(whole.timestamp ?? whole.written_at) };
  if (line.trimStart().startsWith('{"')) return "garbled";
  // An error that stderr quotes from the provider is JSON too, but is no record.
  if (!RECORD_FIELD.test(line)) return "text";
  const record = parseJson(line.slice(line.indexOf('{"'), line.lastIndexOf("}") + 1));
  if (!isMapping(record)) return "garbled";
  return { record, at: asTime(record.timestamp ?? record.written_at ?? LEADING_TIME.exec(line)?.[1]) };
}
