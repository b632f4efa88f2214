// Collects the requests and costs that one read of a session finds, each once, until they are priced.
import { LIMITS } from "../../../model/limits.js";
import { type RequestUsage, type RunUsage, tokensIn, type Usage } from "../../../model/session-events.js";
import type { Quota } from "../../../model/spend.js";

export interface LoggedRequest {
  request: RequestUsage;
  at: number;
  /** What an earlier cycle has already counted for this request. */
  counted?: RequestUsage;
  /** True if another session's record holds the request too, and it is counted there. */
  isCopy?: boolean;
}

/** A cost that the program gave: of one headless run, or of the whole session so far. */
type LoggedCost = { at: number } & ({ run: RunUsage } | { total: NonNullable<Usage["total"]> });

/** A count that cannot be read is NaN, and fails here too. */
export function isUsable(request: RequestUsage): boolean {
  const { input, output, cacheRead, cacheWrite, cacheWriteOneHour = 0, webSearches = 0, isRunningTotal } = request;
  const least = Math.min(input, output, cacheRead, cacheWriteOneHour, cacheWrite - cacheWriteOneHour, webSearches);
  const tokens = tokensIn(request);
  const maxTokens = isRunningTotal ? LIMITS.sessionTokens : LIMITS.requestTokens;
  return least >= 0 && tokens > 0 && tokens <= maxTokens && webSearches <= LIMITS.requestSearches;
}

export function isUsableCost(dollars: number): boolean {
  return dollars >= 0 && dollars <= LIMITS.sessionDollars;
}

export function promptSizeOf(request: RequestUsage): number {
  return tokensIn(request) - request.output;
}

/** Some gateways give every reply one id. The prompt's size then tells apart two that are complete. */
function isAnotherRequest(earlier: RequestUsage, later: RequestUsage): boolean {
  if (earlier.requestId || promptSizeOf(earlier) === promptSizeOf(later)) return false;
  return [earlier, later].every((one) => isUsable(one) && one.output > 1);
}

/** A reply's counts grow while it is written. A sub-agent may repeat its parent's reply, whose own counts then hold. */
function supersedes(later: RequestUsage, earlier: RequestUsage): boolean {
  if (!isUsable(later) || !isUsable(earlier)) return isUsable(later);
  return later.isSubagent === earlier.isSubagent ? tokensIn(later) > tokensIn(earlier) : !later.isSubagent;
}

/** What a running total has gained. One that has fallen has started again from zero. */
function increaseOver(earlier: RequestUsage | undefined, total: RequestUsage): RequestUsage {
  if (!earlier || earlier.id !== total.id) return total;
  const increase = { ...total };
  for (const kind of ["input", "output", "cacheRead", "cacheWrite"] as const) increase[kind] -= earlier[kind];
  return isUsable(increase) ? increase : total;
}

export class UsageLog {
  /** In the order of the record. */
  readonly entries: (LoggedRequest | LoggedCost)[] = [];
  readonly quotas: Map<string, Quota> = new Map();
  /** True if a new line is older than all that were read again, so that an earlier cycle may have counted it. */
  mayRepeatEarlierLines = false;
  /** True if the record starts with a copy of another session's lines. */
  hasCopiedLines = false;
  readonly #byId = new Map<string, LoggedRequest>();
  #replayedFrom: number | undefined;
  #lastCounter: number | undefined;
  #lastRunningTotal: RequestUsage | undefined;

  get requests(): LoggedRequest[] {
    return this.entries.filter((entry) => "request" in entry);
  }

  /** Usage that an earlier cycle has counted is not `isNew`, and only shows which of the later usage repeats it. */
  take({ request, counter, run, total, quota, isCopied }: Usage, at: number, isNew = true): void {
    if (request && !isNew) this.#replayedFrom ??= at;
    if (counter?.tokens === 0) [this.#lastCounter, this.#lastRunningTotal] = [undefined, undefined];
    if (request && counter) this.#takeCounted(request, counter.tokens, at, isNew);
    else if (request) this.#takeRequest(request, at, isNew);
    if (!isNew) return;
    if (isCopied) this.hasCopiedLines = true;
    if (run) this.entries.push({ at, run });
    if (total) this.entries.push({ at, total });
    if (quota) this.quotas.set(quota.limit, { ...quota, at });
  }

  /** A program that keeps a running count repeats its reports, and only one that moves the count is a request. */
  #takeCounted(reported: RequestUsage, counter: number, at: number, isNew: boolean): void {
    const isRepeat = counter === this.#lastCounter && reported.id === (this.#lastRunningTotal ?? reported).id;
    const request = reported.isRunningTotal ? increaseOver(this.#lastRunningTotal, reported) : reported;
    this.#lastCounter = counter;
    if (reported.isRunningTotal && isUsable(reported)) this.#lastRunningTotal = reported;
    if (isNew && !isRepeat) this.entries.push({ request, at });
  }

  #takeRequest(request: RequestUsage, at: number, isNew: boolean): void {
    let entry = request.id === undefined ? undefined : this.#byId.get(request.id);
    if (!entry || isAnotherRequest(entry.request, request)) {
      entry = { request, at };
      this.entries.push(entry);
      if (request.id !== undefined) this.#byId.set(request.id, entry);
      if (isNew && at < (this.#replayedFrom ?? at)) this.mayRepeatEarlierLines = true;
    } else if (supersedes(request, entry.request)) entry.request = request;
    if (!isNew) entry.counted = entry.request;
  }
}
