import { MINUTE, SECOND } from "../../model/time.js";
import type { Reply } from "./transport.js";

/** How long a rate-limited reply asks us to wait. Nothing if it is not one. */
export function pauseAsked({ status, headers, bytes }: Reply, now: number): number | undefined {
  if (![403, 429, 503].includes(status)) return undefined;
  const after = headers.get("retry-after");
  if (after) {
    const pause = /^\d+(?:\.\d+)?$/.test(after) ? Number(after) * SECOND : Date.parse(after) - now;
    return Math.max(0, pause || 0);
  }
  if (status === 503) return undefined;
  if (headers.get("x-ratelimit-remaining") === "0") {
    return Math.max(SECOND, Number(headers.get("x-ratelimit-reset")) * SECOND - now || 0);
  }
  if (/secondary rate limit/i.test(Buffer.from(bytes.subarray(0, 500)).toString())) return MINUTE;
  return status === 429 ? 2 * SECOND : undefined;
}
