import { setTimeout as sleepFor } from "node:timers/promises";
import pLimit from "p-limit";
import { failed, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { duration } from "../../text/words.js";
import { tailOfBody, wholeBody } from "./bodies.js";
import { pauseAsked } from "./rate-limits.js";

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
  /** Keep only this many bytes from the end of the reply, however long it is. */
  tail?: number;
}

export interface Reply {
  status: number;
  headers: Headers;
  bytes: Uint8Array;
  /** The host that answered, if a redirect led to another. */
  via?: string;
}

export type Send = (request: Request) => Promise<Reply>;

export interface Timer {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

/** What is at the other end, in the words that messages use for it. */
export interface Service {
  /** The flag, input or variable that holds its address. */
  setting: string;
  /** For an address that is a secret. Messages then say this, and show no part of the address. */
  alias?: string;
}

const FORGE: Service = { setting: "api-url" };

/** How a host has been answering. */
interface Standing {
  remaining: number;
  pausedUntil: number;
  /** Since its last answer. */
  timeouts: TimedOut[];
}

class Unreachable extends WatchdogError {}

/** Not tried again, since three such waits would take half the audits' time. */
class TimedOut extends WatchdogError {}

function outOfTime(): WatchdogError {
  return new WatchdogError(
    `The cycle reached its limit of ${LIMITS.cycleTime / SECOND} s. Split the audits over jobs with "only".`,
  );
}

/** Every request of one cycle goes through here: timeouts, retries, rate limits, redirects and the deadline. */
export class Transport {
  requests = 0;
  readonly #fetch: Fetch;
  readonly #timer: Timer;
  readonly #hosts = new Map<string, Standing>();
  #service = FORGE;
  #deadline: number;
  #inFlight = pLimit(LIMITS.inFlight);

  constructor(fetch: Fetch, timer: Timer = { now: Date.now, sleep: sleepFor }) {
    this.#fetch = fetch;
    this.#timer = timer;
    this.#deadline = timer.now() + LIMITS.cycleTime;
  }

  /** For a service other than the forge. It counts its own requests, within this cycle's time and places in flight. */
  to(service: Service): Transport {
    const other = new Transport(this.#fetch, this.#timer);
    other.#service = service;
    other.#deadline = this.#deadline;
    other.#inFlight = this.#inFlight;
    return other;
  }

  /** For audits. It stops early enough that what they found can still be filed and saved. */
  readonly forAudits: Send = (request) => this.#inFlight(() => this.#send(request, KEPT_FOR_WRITES));

  readonly forResponses: Send = (request) => this.#inFlight(() => this.#send(request, { time: 0, requests: 0 }));

  async #send(request: Request, kept: typeof KEPT_FOR_WRITES): Promise<Reply> {
    if (!URL.canParse(request.url))
      throw new WatchdogError(`${this.#service.setting} is not a web address. Correct it.`);
    const { host, pathname } = new URL(request.url);
    const name = this.#service.alias ?? host;
    const standing = this.#standingOf(`${host} ${pathname.endsWith("/graphql")}`);
    const tries = (request.repeatable ?? (request.method ?? "GET") === "GET") ? TRIES : 1;
    const deadline = this.#deadline - kept.time;
    const paused = (): string => duration(standing.pausedUntil - this.#timer.now());
    const rateLimited = (): WatchdogError =>
      new WatchdogError(
        this.#service === FORGE
          ? `${name} is rate limiting this token for ${paused()}. Run less often, or use a token with its own quota.`
          : `Requests to ${name} are rate limited for ${paused()}. Run less often.`,
      );

    for (let tried = 1; ; tried++) {
      const wait = standing.pausedUntil - this.#timer.now();
      if (wait > LONGEST_WAIT || (wait > 0 && standing.pausedUntil > deadline)) throw rateLimited();
      if (wait > 0) await this.#timer.sleep(wait);
      if (this.#timer.now() >= deadline) throw outOfTime();
      // A host that hangs would hold every place in flight until the deadline. A write still gets its try.
      if (kept === KEPT_FOR_WRITES && standing.timeouts.length >= LIMITS.inFlight) throw standing.timeouts[0];
      if (standing.remaining < kept.requests) {
        throw new WatchdogError(
          `The token's quota on ${name} is nearly spent, and the rest is kept for writes. Run less often.`,
        );
      }
      try {
        const reply = await this.#follow(request, deadline);
        standing.timeouts = [];
        standing.remaining = Number(reply.headers.get("x-ratelimit-remaining") ?? standing.remaining);
        const pause = pauseAsked(reply, this.#timer.now());
        if (pause !== undefined) {
          standing.pausedUntil = this.#timer.now() + pause;
          standing.remaining = Number.POSITIVE_INFINITY;
          if (tried >= tries) throw rateLimited();
        } else if (reply.status < 500 || tried >= tries) return reply;
      } catch (error) {
        if (error instanceof TimedOut && !request.tail) standing.timeouts.push(error);
        if (!(error instanceof Unreachable) || tried >= tries) throw error;
      }
      await this.#timer.sleep(BACKOFF * tried ** 2);
    }
  }

  #standingOf(key: string): Standing {
    const standing = this.#hosts.get(key) ?? { remaining: Number.POSITIVE_INFINITY, pausedUntil: 0, timeouts: [] };
    this.#hosts.set(key, standing);
    return standing;
  }

  /** Redirects are followed here so that no credential, and no write, ever goes to another host. */
  async #follow(first: Request, deadline: number): Promise<Reply> {
    const { setting, alias } = this.#service;
    let request = first;
    for (let hop = 0; hop <= REDIRECTS; hop++) {
      const reply = await this.#exchange(request, deadline);
      const location = reply.headers.get("location");
      if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, request.url)) {
        const { origin, host } = new URL(request.url);
        return origin === new URL(first.url).origin ? reply : { ...reply, via: host };
      }
      const next = new URL(location, request.url);
      const sameOrigin = next.origin === new URL(request.url).origin;
      if ((request.method ?? "GET") !== "GET" && !(sameOrigin && reply.status >= 307)) {
        const current = this.#service === FORGE ? `${setting} and repository name` : setting;
        throw new WatchdogError(
          `The request was redirected to ${alias ? "another address" : next.origin}. Use the current ${current}.`,
        );
      }
      request = { ...request, url: next.href, headers: sameOrigin ? request.headers : {} };
    }
    throw new WatchdogError(
      `Requests to ${alias ?? new URL(first.url).host} are redirected in a loop. Check ${setting}.`,
    );
  }

  async #exchange({ url, method, headers, body, tail }: Request, deadline: number): Promise<Reply> {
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
      const bytes = await (tail ? tailOfBody(response, tail) : wholeBody(response));
      return { status: response.status, headers: response.headers, bytes };
    } catch (error) {
      if (failed(error)) throw error;
      if (abort.signal.aborted && patience < LIMITS.requestTime) throw outOfTime();
      const { setting, alias } = this.#service;
      const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
      // An error's own message may quote the address. Its code never does.
      const why = abort.signal.aborted
        ? `no answer in ${patience / SECOND} s`
        : (cause?.code ?? (alias ? "the request failed" : messageOf(cause ?? error)));
      throw new (abort.signal.aborted ? TimedOut : Unreachable)(
        `Could not reach ${alias ?? new URL(url).host} (${why}). Check ${setting}, the proxy settings and that the server is up.`,
      );
    } finally {
      clearTimeout(timeout);
    }
  }
}
