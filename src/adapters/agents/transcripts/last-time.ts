// Finds when a transcript was last written to by what it says, since a copied file has the time of the copying.
import { parseJson } from "../../../text/json.js";
import { asObject, asTime } from "../json-access.js";
import { type TranscriptFile, withFile } from "./find.js";

/** Tried in turn, since the last dated line is usually short. */
const TAIL_SIZES = [16 * 1024, 1024 * 1024];

/** The time of the last line that has one, or else the file's. */
export function lastTimeOf({ path, size, modifiedAt }: TranscriptFile): Promise<number> {
  return withFile(path, async (handle) => {
    for (const tailSize of TAIL_SIZES) {
      const length = Math.min(size, tailSize);
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), { position: size - length });
      for (const text of buffer.toString("latin1", 0, bytesRead).split("\n").reverse()) {
        const line = asObject(parseJson(text));
        // The undated lines of a stream are its activity. Those of a transcript are only notes, such as its title.
        if (line.session_id !== undefined && line.timestamp === undefined) return modifiedAt;
        const at = asTime(line.timestamp);
        if (at !== undefined) return at;
      }
    }
    return modifiedAt;
  });
}
