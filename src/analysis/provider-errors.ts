// Tells whether an error from a model's provider is likely to pass by itself.
import type { SessionError } from "../model/session.js";

/** Providers answer 429 for an empty account too, so these words outweigh the status. */
const NEEDS_A_PERSON =
  /api[ _-]?key|unauthori[sz]ed|authenticat|\/login|billing|credit|payment|insufficient|current quota|spend(?:ing)? (?:limit|cap)/i;
/** For a record that gives no status. */
const PASSES =
  /overload|capacity|high (?:demand|load)|rate[ _-]?limit|too many requests|unavailable|temporar|time(?:d[ _-]?)? ?out|internal (?:server )?error|server[ _]error|disconnected|connection|unable to connect|network|socket|\bE(?:CONN\w+|PIPE|AI_AGAIN)\b/i;

export function isPassingError({ kind, status, message }: SessionError): boolean {
  if (kind !== "provider" || NEEDS_A_PERSON.test(message)) return false;
  return status === undefined ? PASSES.test(message) : status === 408 || status === 429 || status >= 500;
}
