/** An expected failure. Its message names the cause and the cure, and is shown as it is. */
export class WatchdogError extends Error {}

/** A bad flag, input or config. */
export class UsageError extends WatchdogError {}

/** Thrown by an audit that does not apply here. */
export class NotApplicable extends WatchdogError {}

/** Thrown by an audit that does not run in every cycle, between its turns. */
export class NotDue extends NotApplicable {}

/** A server answered with an error status. */
export class RefusedError extends WatchdogError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export type Attempt<T> = T | WatchdogError;

export function failed(value: unknown): value is WatchdogError {
  return value instanceof WatchdogError;
}

/** Turns an expected failure into a value, so that one bad read leaves the rest of the work going. */
export async function attempt<T>(work: Promise<T>): Promise<Attempt<T>> {
  try {
    return await work;
  } catch (error) {
    if (failed(error)) return error;
    throw error;
  }
}

/** For a request where one of `statuses` means "there is none". */
export async function orAbsent<T>(work: Promise<T>, statuses: number[] = [404]): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof RefusedError && statuses.includes(error.status)) return undefined;
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to tell the user about anything that was thrown. */
export function explain(error: unknown): string {
  return failed(error) ? error.message : `Internal error: ${messageOf(error)}. Please report it to agent-watchdog.`;
}

export function overLimit(limit: number, things: string): WatchdogError {
  return new WatchdogError(`Over the limit of ${limit.toLocaleString("en-US")} ${things}; the rest was not read.`);
}
