// Says why a request got no reply, and what to do about it.
import { messageOf } from "../../model/errors.js";

/** OpenSSL's codes for a certificate whose authority is unknown. */
const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;

/** The proxy answered with `status` in place of the server or, without a status, failed because of `cause`. */
export class ProxyError extends Error {
  constructor(
    readonly variable: string,
    readonly failure: { status: number } | { cause: unknown },
  ) {
    super(`The proxy in ${variable} failed.`);
  }
}

interface Explanation {
  reason: string;
  /** Left out if the cause suggests no particular cure. */
  advice?: string;
}

function adviceOnRefusal(status: number, variable: string): string | undefined {
  if (status === 407) return `Put the right name and password in ${variable}, as in http://NAME:PASSWORD@HOST:PORT.`;
  return status < 500 ? "Have the proxy allow that host and port, or list the host in NO_PROXY." : undefined;
}

/** An error's message may quote the address, so with `isSecret` only its code is shown. */
export function explainFailure(error: unknown, isSecret: boolean): Explanation {
  if (error instanceof ProxyError) {
    const { variable, failure } = error;
    if ("status" in failure) {
      const { status } = failure;
      return { reason: `the proxy in ${variable} answered ${status}`, advice: adviceOnRefusal(status, variable) };
    }
    const { reason, advice = `Check ${variable} and that the proxy is up.` } = explainFailure(failure.cause, isSecret);
    return { reason: `the connection to the proxy in ${variable} failed: ${reason}`, advice };
  }
  const cause = (error as Error).cause ?? error;
  const { code } = cause as { code?: unknown };
  if (typeof code !== "string") return { reason: isSecret ? "the request failed" : messageOf(cause) };
  if (code === "UND_ERR_SOCKET") return { reason: "the other side closed the connection" };
  if (!UNKNOWN_AUTHORITY.test(code)) return { reason: code };
  return {
    reason: `its certificate is not trusted: ${code}`,
    advice: "If a private authority signed it, set NODE_EXTRA_CA_CERTS to the PEM file of that authority.",
  };
}
