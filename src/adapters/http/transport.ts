// Sends the HTTP requests of a cycle (one watchdog run), with timeouts, retries, rate limits, redirects and deadlines.
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { memoize } from "../../model/collections.js";

import { isError, OutOfBudgetError, overLimitError, WatchdogError } from "../../model/errors.js";

import { LIMITS, MIB } from "../../model/limits.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { formatDuration } from "../../text/format.js";
import { explainFailure } from "./failures.js";
import { rateLimitPause } from "./rate-limits.js";
import { type Part, type RunInShare, TimeShares } from "./time-shares.js";

const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;
const MAX_RATE_LIMIT_WAIT = MINUTE;
const BACKOFF = SECOND / 4;
/** Audits leave this much of the token's quota unused, so that findings can be published. */
const QUOTA_FOR_WRITES = 50;

/** GitHub answers with one of these when it abandons a query after ten seconds. */
export const GATEWAY_TIMEOUTS: readonly number[] = [502, 504];

/** Sends one request, and follows no redirect. The standard `fetch` fits this type. */
export type Fetch = (
  url: string,
  init: Pick<HttpRequest, "method" | "headers" | "body"> & { redirect: "manual"; signal: AbortSignal },
) => Promise<{ status: number; headers: Headers; body: AsyncIterable<Uint8Array> | null }>;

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

/** The server that a transport talks to: how messages refer to it, and whose time its requests use. */
export interface Service {
  /** The flag, input or variable that holds the server's address. */
  setting: string;
  /** If the address is a secret, messages use this name and show no part of the address. */
  alias?: string;
  parts: { forAudits: Part; forWrites: Part };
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

const FORGE: Service = { setting: API_URL_OPTION, parts: { forAudits: "forgeReads", forWrites: "forgeWrites" } };

/** Holds the state's share of time during `savingState`. */
const stateShare = new AsyncLocalStorage<RunInShare>();

class UnreachableError extends WatchdogError {}

/** A timeout is not retried, because three such waits would take half of the audits' time. */
class TimeoutError extends WatchdogError {}

export class Transport {
  requests = 0;
  /** How far this machine's clock is ahead of the server's, by the date on its replies. It is undefined until one comes. */
  clockLead: number | undefined;
  readonly #hostState = memoize(
    (_key: string): HostState => ({ remainingQuota: Infinity, pausedUntil: 0, timeouts: [] }),
  );
  readonly #service: Service;
  readonly #shares: TimeShares;
  readonly #inShare: Record<"forAudits" | "forWrites" | "state", RunInShare>;

  constructor(
    private readonly fetch: Fetch,
    private readonly timer: Timer = { now: Date.now, sleep },
    { service, shares } = { service: FORGE, shares: new TimeShares(() => timer.now()) },
  ) {
    this.#service = service;
    this.#shares = shares;
    this.#inShare = {
      forAudits: shares.reserve(service.parts.forAudits),
      forWrites: shares.reserve(service.parts.forWrites),
      state: shares.reserve("state"),
    };
  }

  /** Returns a transport for another server in the same cycle, with its own request count, slots and share of time. */
  forService(service: Service): Transport {
    return new Transport(this.fetch, this.timer, { service, shares: this.#shares });
  }

  readonly forAudits: Send = (request) => this.#inShare.forAudits((deadline) => this.#send(request, deadline, true));

  readonly forWrites: Send = (request) =>
    (stateShare.getStore() ?? this.#inShare.forWrites)((deadline) => this.#send(request, deadline, false));

  /** The writes of `save` use the state's share of time, even those of a client that also files the issues. */
  savingState<T>(save: () => Promise<T>): Promise<T> {
    return stateShare.run(this.#inShare.state, save);
  }

  async #send(request: HttpRequest, deadline: number, isForAudits: boolean): Promise<HttpReply> {
    if (!URL.canParse(request.url))
      throw new WatchdogError(`${this.#service.setting} is not a web address. Correct it.`);
    const { host, pathname } = new URL(request.url);
    const name = this.#service.alias ?? host;
    // GitHub has one quota for GraphQL and another for REST.
    const isGraphql = pathname.endsWith("/graphql");
    const state = this.#hostState(`${host} ${isGraphql}`);
    const maxTries = (request.canRetry ?? (request.method ?? "GET") === "GET") ? MAX_TRIES : 1;
    const rateLimitError = (): WatchdogError => {
      const pause = formatDuration(state.pausedUntil - this.timer.now());
      return new OutOfBudgetError(
        this.#service === FORGE
          ? `${name} is rate limiting this token for ${pause}. Run the watchdog less often, or use a token with its own quota.`
          : `Requests to ${name} are rate limited for ${pause}. Run the watchdog less often.`,
      );
    };

    for (let tries = 1; ; tries++) {
      const wait = state.pausedUntil - this.timer.now();
      if (wait > MAX_RATE_LIMIT_WAIT || (wait > 0 && state.pausedUntil > deadline)) throw rateLimitError();
      if (wait > 0) await this.timer.sleep(wait);
      if (this.timer.now() >= deadline) throw this.#deadlineError();
      // A host that hangs would fill every request slot until the deadline, so reads from it stop. Writes go on.
      if (isForAudits && state.timeouts.length >= LIMITS.inFlight) throw state.timeouts[0];
      if (isForAudits && state.remainingQuota < QUOTA_FOR_WRITES) {
        throw new OutOfBudgetError(
          `The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run the watchdog less often.`,
        );
      }
      try {
        const reply = await this.#followRedirects(request, deadline);
        state.timeouts = [];
        // The reply to a revoked token gives the quota of anonymous callers, which must not stop the job's own token.
        if (reply.status !== 401)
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
      const response = await this.fetch(url, { method, headers, body, redirect: "manual", signal });
      // A cache may hand back an old date, so the smallest lead counts.
      const lead = this.timer.now() - Date.parse(response.headers.get("date") ?? "") || 0;
      this.clockLead = Math.min(this.clockLead ?? lead, lead);
      const bytes = await readBody(response.body, tail);
      return { status: response.status, headers: response.headers, bytes };
    } catch (error) {
      if (isError(error)) throw error;
      if (signal.aborted && timeout < LIMITS.requestTime) throw this.#deadlineError();
      const { setting, alias } = this.#service;
      const { reason, advice = `Check ${setting}, the proxy settings and that the server is up.` } = signal.aborted
        ? { reason: `no answer in ${timeout / SECOND} s` }
        : explainFailure(error, alias !== undefined);
      throw new (signal.aborted ? TimeoutError : UnreachableError)(
        `Could not reach ${alias ?? new URL(url).host} (${reason}). ${advice}`,
      );
    } finally {
      clearTimeout(abortTimer);
    }
  }

  #deadlineError(): WatchdogError {
    const { setting, alias = "the server" } = this.#service;
    const limit = `the cycle's limit of ${LIMITS.cycleTime / SECOND} s`;
    return new OutOfBudgetError(
      this.#service === FORGE
        ? `The forge has used its share of ${limit}. Unless it is slow or down, split the audits over several jobs, with --only or the action's only input.`
        : `Requests to ${alias} have used their share of ${limit}. Check ${setting}, and that the server answers.`,
    );
  }
}

/** With `tail`, returns that many bytes from the end of a body of any length, and never holds much more in memory. */
async function readBody(body: AsyncIterable<Uint8Array> | null, tail?: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    size += chunk.length;
    if (!tail && size > LIMITS.replyBytes) throw overLimitError(LIMITS.replyBytes / MIB, "MiB in one reply");
    while (tail && size - (chunks[0]?.length ?? 0) >= tail) size -= chunks.shift()?.length ?? 0;
  }
  return Buffer.concat(chunks).subarray(tail ? -tail : 0);
}
