// The hook's private files in the user's state folder. Agents run calls in parallel and wait for the hook, so nothing
// here takes a lock: a line is appended in one write, and a file is replaced by renaming.
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ignoreErrors, WatchdogError } from "../../model/errors.js";
import type { HookFailure, HookHealth } from "../../model/hook.js";
import { KIB, LIMITS } from "../../model/limits.js";
import { DAY } from "../../model/time.js";
import { isMapping, parseJson } from "../../text/json.js";
import {
  causeOf,
  followLinks,
  isMissing,
  readBoundedFile,
  readEdge,
  requireReplaceable,
  stateFolder,
} from "./files.js";
import type { Environment } from "./run.js";

const MAX_FAILURE_LOG_BYTES = 64 * KIB;
const MAX_MESSAGE_LENGTH = 1000;
const SESSION_FILES_KEPT_FOR = 7 * DAY;
const PRIVATE = { mode: 0o600 };

/** A file of JSON, or of JSON lines. One that is missing or damaged reads as empty. A write that fails throws. */
export class RecordFile {
  constructor(readonly path: string) {}

  read(): unknown {
    const content = ignoreErrors(() => readBoundedFile(this.path, LIMITS.stateBytes));
    return typeof content === "object" ? parseJson(content.toString()) : undefined;
  }

  /** Of two runs that replace the file at once, the later wins. Use `append` for what must not be lost. */
  replace(value: unknown): void {
    const target = followLinks(this.path);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
      this.#write(() => requireReplaceable(target));
      this.#write(() => writeFileSync(temporary, JSON.stringify(value), PRIVATE));
      this.#write(() => renameSync(temporary, target));
    } catch (error) {
      ignoreErrors(() => rmSync(temporary));
      throw error;
    }
  }

  /** The line break comes first, so that a line which a full disk cut short does not spoil the next. */
  append(value: object): void {
    this.#write(() => appendFileSync(this.path, `\n${JSON.stringify(value)}`, PRIVATE));
  }

  /** The whole lines within the file's last `bytes`, oldest first. */
  lastLines(bytes: number): Record<string, unknown>[] {
    const text = ignoreErrors(() => readEdge(this.path, "end", bytes)) ?? "";
    return text.split("\n").slice(1).map(parseJson).filter(isMapping);
  }

  /** Sets the file's time, which needs no space on the disk once the file exists. */
  touch(at: number): void {
    this.#write(() => {
      appendFileSync(this.path, "", PRIVATE);
      utimesSync(this.path, at / 1000, at / 1000);
    });
  }

  stats(): { size: number; changedAt: number } | undefined {
    const stats = ignoreErrors(() => statSync(this.path, { throwIfNoEntry: false }));
    return stats && { size: stats.size, changedAt: Math.round(stats.mtimeMs) };
  }

  #write(work: () => void): void {
    try {
      try {
        work();
      } catch (error) {
        if (!isMissing(error)) throw error;
        mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
        work();
      }
    } catch (error) {
      const advice = "Free some space, or set XDG_STATE_HOME to a folder that can be written.";
      throw new WatchdogError(`Could not write the hook's record ${this.path} (${causeOf(error)}). ${advice}`);
    }
  }
}

const UNRECORDED = "The hook could not write down why it failed. Check that the disk is not full.";

export class HookRecords {
  readonly #failures: RecordFile;
  readonly #olderFailures: RecordFile;
  readonly #lastFailure: RecordFile;
  readonly #lastSuccess: RecordFile;

  constructor(readonly folder: string) {
    this.#failures = this.file("failures.jsonl");
    this.#olderFailures = this.file("failures.old.jsonl");
    this.#lastFailure = this.file("last-failure");
    this.#lastSuccess = this.file("last-success");
  }

  file(name: string): RecordFile {
    return new RecordFile(join(this.folder, name));
  }

  /** `name` says what the file holds, such as `calls.jsonl`. `id` comes from the agent, so it is made safe for a path. */
  sessionFile(id: string, name: string): RecordFile {
    return this.file(join("sessions", `${id.replace(/[^\w-]/g, "_").slice(-160)}.${name}`));
  }

  /** Never throws. Returns whether the failure's message was stored. */
  recordFailure(failure: HookFailure): boolean {
    ignoreErrors(() => this.#lastFailure.touch(failure.at));
    if ((this.#failures.stats()?.size ?? 0) > MAX_FAILURE_LOG_BYTES)
      ignoreErrors(() => renameSync(this.#failures.path, this.#olderFailures.path));
    try {
      this.#failures.append({ ...failure, message: failure.message.slice(0, MAX_MESSAGE_LENGTH) });
      return true;
    } catch {
      return false;
    }
  }

  /** Never throws. The first success of each day, in UTC, also removes the files of sessions that ended long ago. */
  recordSuccess(now: number): void {
    const previous = this.#lastSuccess.stats()?.changedAt ?? now;
    ignoreErrors(() => this.#lastSuccess.touch(now));
    if (Math.floor(previous / DAY) !== Math.floor(now / DAY)) ignoreErrors(() => this.#removeOldSessions(now));
  }

  health(): HookHealth {
    const failures = [this.#olderFailures, this.#failures]
      .flatMap((file) => file.lastLines(2 * MAX_FAILURE_LOG_BYTES))
      .flatMap(({ at, message, sessionId }): HookFailure | [] =>
        typeof at === "number" && typeof message === "string"
          ? { at, message, sessionId: typeof sessionId === "string" ? sessionId : undefined }
          : [],
      )
      .sort((a, b) => a.at - b.at);
    const lastFailureAt = this.#lastFailure.stats()?.changedAt ?? 0;
    if (lastFailureAt > (failures.at(-1)?.at ?? 0)) failures.push({ at: lastFailureAt, message: UNRECORDED });
    return { failures, lastSuccessAt: this.#lastSuccess.stats()?.changedAt };
  }

  #removeOldSessions(now: number): void {
    for (const name of readdirSync(join(this.folder, "sessions"))) {
      const file = this.file(join("sessions", name));
      if (now - (file.stats()?.changedAt ?? now) > SESSION_FILES_KEPT_FOR) rmSync(file.path, { force: true });
    }
  }
}

export function hookRecords(env: Environment): HookRecords {
  return new HookRecords(join(stateFolder(env), "hook"));
}
