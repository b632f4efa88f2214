import * as z from "zod";
import { RefusedError, WatchdogError } from "../../model/errors.js";
import { parseJson } from "../../text/json.js";
import { wholeWords } from "../../text/redact.js";
import type { Reply } from "./transport.js";

const API_ROOT = "api-url must be the API root, such as https://api.github.com or https://HOST/api/v1";

/** What a request was for, so that a refusal can say what to change. */
export interface Purpose {
  host: string;
  repository: string;
  hasToken: boolean;
  /** The permission that it takes, in the forge's own words. */
  needs: string;
}

export const time: z.ZodType<number, string> = z
  .string()
  .transform((text) => Date.parse(text))
  .pipe(z.number());

/** Forges write an empty list as null, and put null in a list for a row that is gone. */
export function rows<T>(row: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(row.nullable())
    .nullable()
    .transform((all) => all?.filter((one) => one !== null) ?? []);
}

export function jsonOf(reply: Reply): unknown {
  return parseJson(new TextDecoder().decode(reply.bytes));
}

export function refusal(status: number, said: string | undefined, purpose: Purpose): RefusedError {
  const { host, repository, hasToken, needs } = purpose;
  const quoted = said ? ` (${wholeWords(said, 1000)})` : "";
  const setToken = "Set WATCHDOG_TOKEN, or the action's token input";
  const explain = (): string => {
    if (status === 401 || (status === 403 && !hasToken)) {
      return hasToken
        ? `${host} rejected the token: it is wrong, expired, or for another forge. ${setToken}, to a valid one.`
        : `${host} needs a token. ${setToken}.`;
    }
    if (status === 403) return `The token lacks a permission on ${repository}. Give it ${needs}.${quoted}`;
    if (status === 404) {
      const access = hasToken ? `that the token has ${needs}` : "set WATCHDOG_TOKEN if it is private";
      return `${repository}, or a part of it, was not found on ${host}. Check the name, that issues and pull requests are turned on, and ${access}.`;
    }
    if (status >= 500) return `${host} answered ${status}, a fault on its side. The next cycle tries again.`;
    return `${host} refused a request on ${repository} with ${status}${quoted}.`;
  };
  return new RefusedError(status, explain());
}

export function ensureAccepted(reply: Reply, purpose: Purpose): Reply {
  // Logs and artifacts come from a store that never saw the token, so its refusal is not about the token.
  if (reply.via && reply.status >= 400) {
    const cure = "If that is not where it keeps logs and artifacts, use the current api-url.";
    throw new RefusedError(
      reply.status,
      `${purpose.host} redirected to ${reply.via}, which answered ${reply.status}. ${cure}`,
    );
  }
  if (reply.status < 500 && reply.headers.get("content-type")?.includes("text/html")) {
    throw new WatchdogError(
      `${purpose.host} answered with a web page, not the API. ${API_ROOT}, with no login page before it.`,
    );
  }
  if (reply.status >= 200 && reply.status < 300) return reply;
  const json = jsonOf(reply);
  // The API's own "not found" is JSON. Taking a missing route for it would, say, make every merge a direct push.
  if (reply.status === 405 || (reply.status === 404 && reply.bytes.length > 0 && json === undefined)) {
    throw new WatchdogError(
      `${purpose.host} lacks a route that the watchdog needs. ${API_ROOT}, on a current version.`,
    );
  }
  throw refusal(reply.status, z.object({ message: z.string() }).safeParse(json).data?.message, purpose);
}

export function parse<T>(schema: z.ZodType<T>, data: unknown, host: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path.join(".");
  throw new WatchdogError(
    `${host} sent a reply that is not what its API describes${path ? ` (at ${path})` : ""}. ${API_ROOT}.`,
  );
}
