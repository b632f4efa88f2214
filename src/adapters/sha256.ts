import { createHash } from "node:crypto";

/** The first `length` hex digits. */
export function sha256(content: string | Uint8Array, length = 64): string {
  return createHash("sha256").update(content).digest("hex").slice(0, length);
}
