import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../../model/limits.js";

/** A config or cells file. It stops one byte over the limit, which is enough for the parser to name it. */
export function readSettingsFile(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: LIMITS.configBytes }));
}
