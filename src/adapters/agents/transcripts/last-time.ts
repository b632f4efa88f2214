// Finds when a transcript was last written to by what it says, since a copied file has the time of the copying.
import { ignoreErrors } from "../../../model/errors.js";
import { KIB, MIB } from "../../../model/limits.js";
import { parseJson } from "../../../text/json.js";
import { readEdge } from "../../host/files.js";
import { asObject, asTime } from "../json-access.js";
import type { TranscriptFile } from "./find.js";

/** Tried in turn, since the last dated line is usually short. */
const TAIL_SIZES = [8 * KIB, MIB];

/** The time of the last line that has one, or else the file's. The file's own reading reports if it cannot be read. */
export function lastTimeOf(file: TranscriptFile): number {
  for (const length of TAIL_SIZES)
    for (const text of (ignoreErrors(() => readEdge(file.path, "end", length)) ?? "").split("\n").reverse()) {
      const line = asObject(parseJson(text));
      // The undated lines of a stream are its activity. Those of a transcript are only notes, such as its title.
      if (line.session_id !== undefined && line.timestamp === undefined) return file.modifiedAt;
      const at = asTime(line.timestamp);
      if (at !== undefined) return at;
    }
  return file.modifiedAt;
}
