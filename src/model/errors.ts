// The errors that the watchdog expects, and helpers for passing one along as a value.
/** An expected failure. Its message names the cause and the cure, and is shown as it is. */
export class WatchdogError extends Error {}

/** A bad flag, input or config. */
export class UsageError extends WatchdogError {}

/** Thrown by an audit that does not apply here. */
export class NotApplicable extends WatchdogError {}

/** An act was not taken for lack of evidence that it is safe or needed. Its target is unchanged. */
export class Refusal extends WatchdogError {}

/** There was more than the watchdog reads. Trying again gives the same. */
export class OverLimitError extends WatchdogError {}

/** The cycle's time or the token's quota has run out. */
export class OutOfBudgetError extends WatchdogError {}

/** A server answered with an error status. */
export class RefusedError extends WatchdogError {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the server turned the token away, as opposed to failing. A forge answers 404 for what a token may not see. */
export function isAccessDenied(value: unknown): boolean {
  return value instanceof RefusedError && [401, 403, 404].includes(value.status);
}

export type Result<T> = T | WatchdogError;

export function isError(value: unknown): value is WatchdogError {
  return value instanceof WatchdogError;
}

/** Turns an expected failure into a value, so that one bad read leaves the rest of the work going. */
export async function attempt<T>(work: Promise<T>): Promise<Result<T>> {
  try {
    return await work;
  } catch (error) {
    if (isError(error)) return error;
    throw error;
  }
}

/** Returns `undefined` if the request is refused with one of `statuses`, which then mean "there is none". */
export async function ignoreNotFound<T>(work: Promise<T>, statuses: number[] = [404]): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof RefusedError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}

/** Returns `undefined` if `work` throws anything at all. */
export function ignoreErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message to show the user for anything that was thrown. */
export function explainError(error: unknown): string {
  return isError(error) ? error.message : `Internal error: ${messageOf(error)}. Please report it to agent-watchdog.`;
}

export function overLimitError(limit: number, things: string): WatchdogError {
  return new OverLimitError(`Over the limit of ${limit.toLocaleString("en-US")} ${things}; the rest was not read.`);
}
