import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import * as z from "zod";
import type { Share } from "../../adapters/connection.js";
import { sha256 } from "../../adapters/sha256.js";
import {
  attempt,
  failed,
  messageOf,
  NotApplicable,
  RefusedError,
  UsageError,
  WatchdogError,
} from "../../model/errors.js";
import type { Redact } from "../../text/redact.js";
import type { Pin } from "./store.js";

const ERRORS = { UsageError, NotApplicable, WatchdogError };

/** A failure is kept too, so that every step sees the same and none asks again. */
type Entry = { value: unknown } | { error: keyof typeof ERRORS; message: string; status?: number };

function entryOf(result: unknown): Entry {
  if (!failed(result)) return { value: result };
  const error =
    result instanceof UsageError ? "UsageError" : result instanceof NotApplicable ? "NotApplicable" : "WatchdogError";
  return { error, message: result.message, status: result instanceof RefusedError ? result.status : undefined };
}

function resultOf(entry: Entry): unknown {
  if ("value" in entry) return entry.value;
  const { error, message, status } = entry;
  throw status === undefined ? new ERRORS[error](message) : new RefusedError(status, message);
}

function redacted(value: unknown, redact: Redact): unknown {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((inner) => redacted(inner, redact));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, redacted(inner, redact)]));
}

const digest = (parts: unknown[]): string => sha256(JSON.stringify(parts), 32);

/** What the steps of one job leave for each other, in a folder that only the runner's account can open. */
export class JobFolder {
  readonly #path: string;
  readonly #redact: Redact;
  readonly #shapes = new WeakMap<z.ZodType, string>();

  constructor(env: NodeJS.ProcessEnv, redact: Redact) {
    const job = digest([env.GITHUB_REPOSITORY, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB]);
    this.#path = join(env.RUNNER_TEMP || tmpdir(), `agent-watchdog-steps-${job}`);
    this.#redact = redact;
    this.#create();
  }

  read<T>(name: string): T | undefined {
    try {
      return deserialize(readFileSync(join(this.#path, name)));
    } catch {
      return undefined;
    }
  }

  write(name: string, value: unknown): void {
    try {
      writeFileSync(join(this.#path, name), serialize(value), { mode: 0o600 });
    } catch (error) {
      throw new WatchdogError(`Could not write to ${this.#path} (${messageOf(error)}). Make room in RUNNER_TEMP.`);
    }
  }

  empty(): void {
    rmSync(this.#path, { recursive: true, force: true });
    this.#create();
  }

  readonly pin: Pin = (name, load) => this.#keep(`pin-${digest([name])}`, load, (entry) => entry);

  /** Two callers may take different fields from one reply, so the schema is part of the key. */
  readonly share: Share = (request, schema, load) =>
    this.#keep(`read-${digest([request, this.#shapeOf(schema)])}`, load, (entry) => redacted(entry, this.#redact));

  async #keep<T>(name: string, load: () => Promise<T>, stored: (entry: Entry) => unknown): Promise<T> {
    const earlier = this.read<Entry>(name);
    if (earlier) return resultOf(earlier) as T;
    const result = await attempt(load());
    this.write(name, stored(entryOf(result)));
    if (failed(result)) throw result;
    return result;
  }

  #shapeOf(schema: z.ZodType): string {
    const shape = this.#shapes.get(schema) ?? digest([z.toJSONSchema(schema, { io: "input", unrepresentable: "any" })]);
    this.#shapes.set(schema, shape);
    return shape;
  }

  #create(): void {
    mkdirSync(this.#path, { recursive: true, mode: 0o700 });
    const found = lstatSync(this.#path);
    const uid = process.getuid?.();
    if (!found.isDirectory() || (uid !== undefined && (found.uid !== uid || found.mode & 0o077)))
      throw new WatchdogError(
        `${this.#path} is open to another account. Remove it, or give the runner its own RUNNER_TEMP.`,
      );
  }
}
