// The base of the GitHub and Gitea clients: it validates replies, pages through lists, and explains refusals.
import * as z from "zod";
import { attempt, isError, overLimitError, RefusedError, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Listing } from "../../model/listing.js";
import { cutAtWord } from "../../text/redact.js";
import { noCache, parseJsonBody } from "../http/replies.js";
import { API_URL_OPTION, type HttpReply } from "../http/transport.js";
import type { ForgeAccess } from "./connection.js";

const API_ROOT_ADVICE = `${API_URL_OPTION} must be the API root, such as https://api.github.com or https://HOST/api/v1`;
const TOKEN_ADVICE = "Set WATCHDOG_TOKEN, or the action's token input";

/** A forge answers with one of these for a log or an artifact that has expired or was deleted. */
export const GONE_STATUSES: number[] = [404, 410];

/** Parses a date and time into milliseconds. */
export const timestamp: z.ZodType<number, string> = z
  .string()
  .transform((text) => Date.parse(text))
  .pipe(z.number());

/** Parses a list. Forges send null for an empty list, and null inside a list for a deleted item. */
export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item.nullable())
    .nullable()
    .transform((items) => items?.filter((value) => value !== null) ?? []);
}

/** Parses a value that is nested under `keys`, and returns only that value. */
export function nested<T>(keys: string[], inner: z.ZodType<T>): z.ZodType<T> {
  return keys.reduceRight((schema, key) => z.object({ [key]: schema }).transform((outer) => outer[key] as T), inner);
}

export function parseReply<T>(schema: z.ZodType<T>, data: unknown, host: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path.join(".");
  throw new WatchdogError(
    `${host} sent a reply that is not what its API describes${path ? ` (at ${path})` : ""}. ${API_ROOT_ADVICE}.`,
  );
}

/** In these methods, `permission` names what the request needs, in the forge's own words, for the error message. */
export abstract class ForgeClient {
  readonly repository: string;
  protected readonly host: string;

  constructor(protected readonly access: ForgeAccess) {
    this.repository = access.repository;
    this.host = new URL(access.apiUrl).host;
  }

  protected cached<T>(request: unknown[], schema: z.ZodType<T>, load: () => Promise<T>): Promise<T> {
    return (this.access.replyCache ?? noCache)([this.repository, ...request], schema, load);
  }

  protected ensureSuccess(reply: HttpReply, permission: string): HttpReply {
    const { status, redirectedTo } = reply;
    // Logs and artifacts come from a store that never receives the token, so its refusal is not about the token.
    if (redirectedTo && status >= 400) {
      const advice = `Unless that host stores the forge's logs and artifacts, update ${API_URL_OPTION}.`;
      throw new RefusedError(status, `${this.host} redirected to ${redirectedTo}, which answered ${status}. ${advice}`);
    }
    if (status < 500 && reply.headers.get("content-type")?.includes("text/html")) {
      throw new WatchdogError(
        `${this.host} answered with a web page, not the API. ${API_ROOT_ADVICE}, and must not be behind a login page.`,
      );
    }
    if (status >= 200 && status < 300) return reply;
    const json = parseJsonBody(reply);
    // The API's own "not found" is JSON. Mistaking a missing route for it would report merges as direct pushes.
    if (status === 405 || (status === 404 && reply.bytes.length > 0 && json === undefined)) {
      throw new WatchdogError(
        `${this.host} lacks a route that the watchdog needs. ${API_ROOT_ADVICE}. If it is, update the forge.`,
      );
    }
    throw this.refusedError(status, permission, nested(["message"], z.string()).safeParse(json).data);
  }

  protected refusedError(status: number, permission: string, forgeMessage?: string): RefusedError {
    const { host, repository } = this;
    const { token } = this.access;
    const quote = forgeMessage ? ` (${cutAtWord(forgeMessage, 1000)})` : "";
    const explain = (): string => {
      if (!token && (status === 401 || status === 403)) return `${host} needs a token. ${TOKEN_ADVICE}.`;
      if (status === 401)
        return `${host} rejected the token: it is wrong, expired, or for another forge. ${TOKEN_ADVICE}, to a valid one.`;
      // GitHub answers 403 here and Gitea 423, and no permission would help.
      if ([403, 423].includes(status) && /\barchived\b/i.test(quote))
        return `${repository} is archived, so nothing can be written to it. Unarchive it, or stop watching it.`;
      if (status === 410 && /\bdisabled\b/i.test(quote))
        return `Issues are turned off in ${repository}. Turn them on, or file elsewhere with --issues-repository (or the action's issues-repository input).`;
      if (status === 403) return `The token lacks a permission on ${repository}. Give it ${permission}.${quote}`;
      if (status === 404) {
        const advice = token ? `that the token has ${permission}` : "set WATCHDOG_TOKEN if it is private";
        return `${repository}, or a part of it, was not found on ${host}. Check the name, that issues and pull requests are turned on, and ${advice}.`;
      }
      if (status >= 500) return `${host} answered ${status}, a fault on its side. The next cycle tries again.`;
      return `${host} refused a request on ${repository} with ${status}${quote}.`;
    };
    return new RefusedError(status, explain());
  }
}

export interface Page<T, Cursor> {
  items: T[];
  /** Undefined on the last page. */
  next?: Cursor;
}

export interface ListLimit<T> {
  max: number;
  /** Names the items in the message that a list is over its limit. */
  noun: string;
  /** Identifies an item, so that an item on two pages is counted once. */
  key(item: T): unknown;
  /** Whether the items so far show that the rest of the list is not needed. */
  isEnough?(items: T[]): boolean;
}

const byNumber = ({ number }: { number: number }): number => number;
export const byId: ListLimit<{ id: unknown }>["key"] = ({ id }) => id;

/** The limits of the lists that are read in more than one place. */
export const LIST_LIMITS = {
  openPulls: { max: LIMITS.openPulls, noun: "open pull requests", key: byNumber },
  mergedPulls: { max: LIMITS.mergedPulls, noun: "recently closed pull requests", key: byNumber },
  issues: { max: LIMITS.openIssues, noun: "issues", key: byNumber },
  openIssues: { max: LIMITS.openIssues, noun: "open issues", key: byNumber },
  closedIssues: { max: LIMITS.closedIssues, noun: "closed issues", key: byNumber },
  newComments: { max: LIMITS.newComments, noun: "new comments", key: byId },
  reviews: { max: LIMITS.reviews, noun: "reviews", key: byId },
  labels: { max: LIMITS.labels, noun: "labels", key: byId },
  checks: { max: LIMITS.checks, noun: "checks on a commit", key: byId },
  statuses: { max: LIMITS.checks, noun: "statuses on a commit", key: byId },
  workflows: { max: LIMITS.workflows, noun: "workflows", key: byId },
  links: { max: LIMITS.links, noun: "links on an issue", key: ({ url }: { url: string }): string => url },
} as const;

/**
 * Reads pages until the last one, or until a page has no new item, which happens when a server ignores paging.
 * If a page after the first fails, the items so far are returned as an incomplete listing.
 */
export async function listPages<T, Cursor>(
  readPage: (cursor?: Cursor) => Promise<Page<T, Cursor>>,
  { max, noun, key, isEnough }: ListLimit<T>,
): Promise<Listing<T>> {
  const items = new Map<unknown, T>();
  for (let page = await readPage(); ; ) {
    const sizeBefore = items.size;
    for (const item of page.items) items.set(key(item), item);
    if (items.size > max) return { items: [...items.values()].slice(0, max), incomplete: overLimitError(max, noun) };
    if (page.next === undefined || items.size === sizeBefore || isEnough?.([...items.values()]))
      return { items: [...items.values()] };
    const nextPage = await attempt(readPage(page.next));
    if (isError(nextPage)) return { items: [...items.values()], incomplete: nextPage };
    page = nextPage;
  }
}

/** Throws if the listing is incomplete, for callers that cannot use part of a list. */
export async function requireComplete<T>(listing: Promise<Listing<T>>): Promise<T[]> {
  const { items, incomplete } = await listing;
  if (incomplete) throw incomplete;
  return items;
}
