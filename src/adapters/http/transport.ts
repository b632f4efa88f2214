// Sends the HTTP requests of a cycle (one watchdog run), with timeouts, retries, rate limits, redirects and a deadline.
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { memoize } from "../../model/collections.js";
import { isError, messageOf, overLimitError, WatchdogError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { formatDuration } from "../../text/format.js";
import { rateLimitPause } from "./rate-limits.js";

const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;
const MAX_RATE_LIMIT_WAIT = MINUTE;
const BACKOFF = SECOND / 4;
/** Audits leave this much of the cycle's time and the token's quota unused, so that findings can be published. */
const RESERVE_FOR_WRITES = { time: 45 * SECOND, requests: 50 };

/** GitHub answers with one of these when it abandons a query after ten seconds. */
export const GATEWAY_TIMEOUTS: readonly number[] = [502, 504];

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface HttpRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Whether the request is safe to send again. By default, only a GET is. */
  canRetry?: boolean;
  /** A request that is not safe to send again still is if the server turns it away, and asks for at most this wait. */
  retriesWithin?: number;
  /** Whether the caller will ask for less after a gateway timeout, which is then returned instead of retried. */
  canShrink?: boolean;
  /** Keeps only this many bytes from the end of the reply, however long the reply is. */
  tail?: number;
}

export interface HttpReply {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
  /** The host that answered, if a redirect led to a different one. */
  redirectedTo?: string;
}

export type Send = (request: HttpRequest) => Promise<HttpReply>;

/** How error messages refer to the server that a transport talks to. */
export interface Service {
  /** The flag, input or variable that holds the server's address. */
  setting: string;
  /** If the address is a secret, messages use this name and show no part of the address. */
  alias?: string;
}

interface Timer {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

interface HostState {
  remainingQuota: number;
  pausedUntil: number;
  /** The timeouts since the host last answered. */
  timeouts: TimeoutError[];
}

/** The adapters serve both the CLI and the actions, so their messages name the option in both forms. */
export const API_URL_OPTION = "--api-url (or the action's api-url input)";

const FORGE: Service = { setting: API_URL_OPTION };

class UnreachableError extends WatchdogError {}

/** A timeout is not retried, because three such waits would take half of the audits' time. */
class TimeoutError extends WatchdogError {}

export class Transport {
  requests = 0;
  readonly #hostState = memoize(
    (_key: string): HostState => ({ remainingQuota: Infinity, pausedUntil: 0, timeouts: [] }),
  );
  #service = FORGE;
  #deadline: number;
  #limitConcurrency = pLimit(LIMITS.inFlight);

  constructor(
    private readonly fetch: Fetch,
    private readonly timer: Timer = { now: Date.now, sleep },
  ) {
    this.#deadline = timer.now() + LIMITS.cycleTime;
  }

  /** Returns a transport for another server, with its own request count but the same deadline and request slots. */
  forService(service: Service): Transport {
    const transport = new Transport(this.fetch, this.timer);
    transport.#service = service;
    transport.#deadline = this.#deadline;
    transport.#limitConcurrency = this.#limitConcurrency;
    return transport;
  }

  readonly forAudits: Send = (request) => this.#limitConcurrency(() => this.#send(request, RESERVE_FOR_WRITES));

  readonly forWrites: Send = (request) => this.#limitConcurrency(() => this.#send(request, { time: 0, requests: 0 }));

  async #send(request: HttpRequest, reserve: typeof RESERVE_FOR_WRITES): Promise<HttpReply> {
    if (!URL.canParse(request.url))
      throw new WatchdogError(`${this.#service.setting} is not a web address. Correct it.`);
    const { host, pathname } = new URL(request.url);
    const name = this.#service.alias ?? host;
    // GitHub has one quota for GraphQL and another for REST.
    const isGraphql = pathname.endsWith("/graphql");
    const state = this.#hostState(`${host} ${isGraphql}`);
    const maxTries = (request.canRetry ?? (request.method ?? "GET") === "GET") ? MAX_TRIES : 1;
    const deadline = this.#deadline - reserve.time;
    const rateLimitError = (): WatchdogError => {
      const pause = formatDuration(state.pausedUntil - this.timer.now());
      return new WatchdogError(
        this.#service === FORGE
          ? `${name} is rate limiting this token for ${pause}. Run the watchdog less often, or use a token with its own quota.`
          : `Requests to ${name} are rate limited for ${pause}. Run the watchdog less often.`,
      );
    };

    for (let tries = 1; ; tries++) {
      const wait = state.pausedUntil - this.timer.now();
      if (wait > MAX_RATE_LIMIT_WAIT || (wait > 0 && state.pausedUntil > deadline)) throw rateLimitError();
      if (wait > 0) await this.timer.sleep(wait);
      if (this.timer.now() >= deadline) throw deadlineError();
      // A host that hangs would fill every request slot until the deadline, so reads from it stop. Writes go on.
      if (reserve === RESERVE_FOR_WRITES && state.timeouts.length >= LIMITS.inFlight) throw state.timeouts[0];
      if (state.remainingQuota < reserve.requests) {
        throw new WatchdogError(
          `The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run the watchdog less often.`,
        );
      }
      try {
        const reply = await this.#followRedirects(request, deadline);
        state.timeouts = [];
        state.remainingQuota = Number(reply.headers.get("x-ratelimit-remaining") ?? state.remainingQuota);
        const pause = rateLimitPause(reply, isGraphql, this.timer.now());
        if (pause !== undefined) {
          state.pausedUntil = this.timer.now() + pause;
          state.remainingQuota = Infinity;
          const isShort = pause <= (request.retriesWithin ?? -1);
          if (tries >= (isShort ? MAX_TRIES : maxTries)) throw rateLimitError();
        } else if (reply.status < 500 || tries >= maxTries) return reply;
        else if (request.canShrink && GATEWAY_TIMEOUTS.includes(reply.status)) return reply;
      } catch (error) {
        if (error instanceof TimeoutError && !request.tail) state.timeouts.push(error);
        if (!(error instanceof UnreachableError) || tries >= maxTries) throw error;
      }
      await this.timer.sleep(BACKOFF * tries ** 2);
    }
  }

  /** Follows redirects here rather than in `fetch`, so that no credential and no write ever goes to another host. */
  async #followRedirects(original: HttpRequest, deadline: number): Promise<HttpReply> {
    const { setting, alias } = this.#service;
    let request = original;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const reply = await this.#fetchOnce(request, deadline);
      const { origin, host } = new URL(request.url);
      const location = reply.headers.get("location");
      if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url))
        return origin === new URL(original.url).origin ? reply : { ...reply, redirectedTo: host };
      const next = new URL(location, request.url);
      const isSameOrigin = next.origin === origin;
      if ((request.method ?? "GET") !== "GET" && !(isSameOrigin && reply.status >= 307)) {
        const settings = this.#service === FORGE ? `${setting} and repository name` : setting;
        throw new WatchdogError(
          `The request was redirected to ${alias ? "another address" : next.origin}. Use the current ${settings}.`,
        );
      }
      request = { ...request, url: next.href, headers: isSameOrigin ? request.headers : {} };
    }
    const name = alias ?? new URL(original.url).host;
    throw new WatchdogError(`Requests to ${name} are redirected in a loop. Check ${setting}.`);
  }

  async #fetchOnce({ url, method, headers, body, tail }: HttpRequest, deadline: number): Promise<HttpReply> {
    const timeout = Math.max(SECOND, Math.min(LIMITS.requestTime, deadline - this.timer.now()));
    const controller = new AbortController();
    const { signal } = controller;
    const abortTimer = setTimeout(() => controller.abort(), timeout);
    this.requests++;
    try {
      const response = await this.fetch(url, { method, headers, body, redirect: "manual", signal } as RequestInit);
      const bytes = await readBody(response, tail);
      return { status: response.status, headers: response.headers, bytes };
    } catch (error) {
      if (isError(error)) throw error;
      if (signal.aborted && timeout < LIMITS.requestTime) throw deadlineError();
      const { setting, alias } = this.#service;
      const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
      // An error's message may quote a secret address, but its code never does.
      const reason = signal.aborted
        ? `no answer in ${timeout / SECOND} s`
        : (cause?.code ?? (alias ? "the request failed" : messageOf(cause ?? error)));
      throw new (signal.aborted ? TimeoutError : UnreachableError)(
        `Could not reach ${alias ?? new URL(url).host} (${reason}). Check ${setting}, the proxy settings and that the server is up.`,
      );
    } finally {
      clearTimeout(abortTimer);
    }
  }
}

function deadlineError(): WatchdogError {
  return new WatchdogError(
    `The cycle reached its limit of ${LIMITS.cycleTime / SECOND} s. Split the audits over several jobs, with --only or the action's only input.`,
  );
}

/** With `tail`, returns that many bytes from the end of a body of any length, and never holds much more in memory. */
async function readBody(response: Response, tail?: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (!tail && size > LIMITS.replyBytes) throw overLimitError(LIMITS.replyBytes / MIB, "MiB in one reply");
    while (tail && size - (chunks[0]?.length ?? 0) >= tail) size -= chunks.shift()?.length ?? 0;
  }
  return Buffer.concat(chunks).subarray(tail ? -tail : 0);
}
