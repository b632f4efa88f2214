import { overLimit } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";

export async function wholeBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.replyBytes) throw overLimit(LIMITS.replyBytes / MIB, "MiB in one reply");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The last `most` bytes of a body of any length, of which little more than that is ever held. */
export async function tailOfBody(response: Response, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let held = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    held += chunk.length;
    while (held - (chunks[0]?.length ?? 0) >= most) held -= chunks.shift()?.length ?? 0;
  }
  return Buffer.concat(chunks).subarray(-most);
}
