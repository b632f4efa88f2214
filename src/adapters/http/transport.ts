import { setTimeout as sleepFor } from "node:timers/promises";
import pLimit from "p-limit";
import { failed, messageOf, overLimit, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { duration } from "../../text/words.js";

const TRIES = 3;
const REDIRECTS = 5;
const LONGEST_WAIT = MINUTE;
const BACKOFF = SECOND / 4;
/** Of the cycle's time and the token's quota, this much is never spent on audits. */
const KEPT_FOR_WRITES = { time: 45 * SECOND, requests: 50 };

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface Request {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Safe to send again. By default, only a GET is. */
  repeatable?: boolean;
}

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
}

export type Send = (request: Request) => Promise<Reply>;

export interface Timer {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

interface Quota {
  remaining: number;
  pausedUntil: number;
}

class Unreachable extends WatchdogError {}

async function readBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.replyBytes) throw overLimit(LIMITS.replyBytes / 2 ** 20, "MiB in one reply");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** How long a rate-limited reply asks us to wait. Nothing if it is not one. */
function pauseAsked({ status, headers, bytes }: Reply, now: number): number | undefined {
  if (![403, 429, 503].includes(status)) return undefined;
  const after = headers.get("retry-after");
  if (after) return Math.max(0, (/^\d+$/.test(after) ? Number(after) * SECOND : Date.parse(after) - now) || 0);
  if (status === 503) return undefined;
  if (headers.get("x-ratelimit-remaining") === "0") {
    return Math.max(SECOND, Number(headers.get("x-ratelimit-reset")) * SECOND - now || 0);
  }
  if (/secondary rate limit/i.test(Buffer.from(bytes.subarray(0, 500)).toString())) return MINUTE;
  return status === 429 ? 2 * SECOND : undefined;
}

/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
export class Transport {
  requests = 0;
  readonly #fetch: Fetch;
  readonly #timer: Timer;
  readonly #deadline: number;
  readonly #inFlight = pLimit(LIMITS.inFlight);
  readonly #quotas = new Map<string, Quota>();

  constructor(fetch: Fetch, timer: Timer = { now: Date.now, sleep: sleepFor }) {
    this.#fetch = fetch;
    this.#timer = timer;
    this.#deadline = timer.now() + LIMITS.cycleTime;
  }

  /** For audits. It stops early enough that what they found can still be filed and saved. */
  readonly forAudits: Send = (request) => this.#inFlight(() => this.#send(request, KEPT_FOR_WRITES));

  readonly forResponses: Send = (request) => this.#inFlight(() => this.#send(request, { time: 0, requests: 0 }));

  async #send(request: Request, kept: typeof KEPT_FOR_WRITES): Promise<Reply> {
    const { host, pathname } = new URL(request.url);
    const quota = this.#quotaOf(`${host} ${pathname.endsWith("/graphql")}`);
    const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
    const deadline = this.#deadline - kept.time;
    const rateLimited = (): WatchdogError =>
      new WatchdogError(
        `${host} is rate limiting this token for ${duration(quota.pausedUntil - this.#timer.now())}. Run less often, or use a token with its own quota.`,
      );

    for (let tried = 1; ; tried++) {
      const wait = quota.pausedUntil - this.#timer.now();
      if (wait > LONGEST_WAIT || (wait > 0 && quota.pausedUntil > deadline)) throw rateLimited();
      if (wait > 0) await this.#timer.sleep(wait);
      if (this.#timer.now() >= deadline) {
        throw new WatchdogError(
          `The cycle reached its limit of ${LIMITS.cycleTime / SECOND} s. Split the audits over jobs with "only".`,
        );
      }
      if (quota.remaining < kept.requests) {
        throw new WatchdogError(
          `The token's quota on ${host} is nearly spent, and the rest is kept for writes. Run less often.`,
        );
      }
      try {
        const reply = await this.#follow(request, deadline);
        quota.remaining = Number(reply.headers.get("x-ratelimit-remaining") ?? quota.remaining);
        const pause = pauseAsked(reply, this.#timer.now());
        if (pause !== undefined) {
          quota.pausedUntil = this.#timer.now() + pause;
          quota.remaining = Number.POSITIVE_INFINITY;
          if (tried >= tries) throw rateLimited();
        } else if (reply.status < 500 || tried >= tries) return reply;
      } catch (error) {
        if (!(error instanceof Unreachable) || tried >= tries) throw error;
      }
      await this.#timer.sleep(BACKOFF * tried ** 2);
    }
  }

  #quotaOf(key: string): Quota {
    const quota = this.#quotas.get(key) ?? { remaining: Number.POSITIVE_INFINITY, pausedUntil: 0 };
    this.#quotas.set(key, quota);
    return quota;
  }

  /** Redirects are followed here so that no credential, and no write, ever goes to another host. */
  async #follow(first: Request, deadline: number): Promise<Reply> {
    let request = first;
    for (let hop = 0; hop <= REDIRECTS; hop++) {
      const reply = await this.#exchange(request, deadline);
      const location = reply.headers.get("location");
      if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
        return reply;
      const next = new URL(location, request.url);
      const sameOrigin = next.origin === new URL(request.url).origin;
      if ((request.method ?? "GET") !== "GET" && !(sameOrigin && reply.status >= 307)) {
        throw new WatchdogError(
          `The request was redirected to ${next.origin}. Use the current api-url and repository name.`,
        );
      }
      request = { ...request, url: next.href, headers: sameOrigin ? request.headers : {} };
    }
    throw new WatchdogError(`${new URL(first.url).host} redirects in a loop. Check api-url.`);
  }

  async #exchange({ url, method, headers, body }: Request, deadline: number): Promise<Reply> {
    const patience = Math.max(SECOND, Math.min(LIMITS.requestTime, deadline - this.#timer.now()));
    const abort = new AbortController();
    const timeout = setTimeout(() => abort.abort(), patience);
    this.requests++;
    try {
      const response = await this.#fetch(url, {
        method,
        headers,
        body,
        redirect: "manual",
        signal: abort.signal,
      } as RequestInit);
      return { status: response.status, headers: response.headers, bytes: await readBody(response) };
    } catch (error) {
      if (failed(error)) throw error;
      const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
      const why = abort.signal.aborted
        ? `no answer in ${Math.round(patience / SECOND)} s`
        : (cause?.code ?? messageOf(cause ?? error));
      throw new Unreachable(
        `Could not reach ${new URL(url).host} (${why}). Check api-url, the proxy settings and that the server is up.`,
      );
    } finally {
      clearTimeout(timeout);
    }
  }
}
