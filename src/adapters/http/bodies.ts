import { overLimit } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";

export interface Body {
  bytes: Uint8Array;
  /** Its beginning was dropped, as the request's `tail` asked. */
  cut?: boolean;
}

export async function wholeBody(response: Response): Promise<Body> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.replyBytes) throw overLimit(LIMITS.replyBytes / 2 ** 20, "MiB in one reply");
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

/** The last `most` bytes of a body of any length, of which little more than that is ever held. */
export async function tailOfBody(response: Response, most: number): Promise<Body> {
  const chunks: Uint8Array[] = [];
  let [held, seen] = [0, 0];
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    held += chunk.length;
    seen += chunk.length;
    while (held - (chunks[0]?.length ?? 0) >= most) held -= chunks.shift()?.length ?? 0;
  }
  return { bytes: Buffer.concat(chunks).subarray(-most), cut: seen > most };
}
