// Reads and replaces a versioned JSON file that several watchdog runs share: the state file, or a log of attempts.
import { copyFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import * as z from "zod";
import { WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { parseJson } from "../../text/json.js";
import { causeOf, errorCodeOf, followLinks, lockFile, readBoundedFile, replaceFile, writeAdviceFor } from "./files.js";

/** A file's content, or why it cannot be used. A `newer` file was written by a later release. */
export type Parsed<T> = T | "corrupt" | "newer";

export interface FileFormat<T> {
  /** What messages call the file, such as "state file". */
  name: string;
  /** What the user should do if the file cannot be written. */
  writeAdvice: string;
  /** The mode of any folder that has to be created for the file. */
  folderMode?: number;
  parse(text: string): Parsed<T>;
}

/** Parses a JSON file whose `version` field must be `version`. */
export function parseVersioned<T>(text: string, version: number, schema: z.ZodType<T>): Parsed<T> {
  const json = parseJson(text);
  const found = z.object({ version: z.number() }).safeParse(json).data?.version ?? 0;
  if (found > version) return "newer";
  return (found === version && schema.safeParse(json).data) || "corrupt";
}

/** The text that `parseVersioned` reads. */
export function formatVersioned(version: number, content: object): string {
  return `${JSON.stringify({ version, ...content }, null, 2)}\n`;
}

export function newerFileError({ name }: FileFormat<unknown>, file: string): WatchdogError {
  return new WatchdogError(`The ${name} ${file} is from a newer agent-watchdog. Upgrade this installation.`);
}

export class VersionedFile<T extends object> {
  /** The file itself, if `path` is a symbolic link. Its lock is beside it, so all names of one file share that. */
  readonly target: string;

  constructor(
    private readonly path: string,
    private readonly format: FileFormat<T>,
  ) {
    this.target = followLinks(path);
  }

  /** Returns `undefined` if there is no file. A file over the size limit reads as empty, and so parses as corrupt. */
  readText(): string | undefined {
    try {
      const content = readBoundedFile(this.path, LIMITS.stateBytes);
      if (content === "not-a-file") throw new Error("it is not a regular file");
      return content === "too-large" ? "" : content.toString();
    } catch (error) {
      if (errorCodeOf(error) === "ENOENT") return undefined;
      throw this.#error("read", error, "Check the path and its permissions.");
    }
  }

  read(): Parsed<T> | undefined {
    const text = this.readText();
    return text === undefined ? undefined : this.format.parse(text);
  }

  /**
   * Replaces the file, and keeps a copy of a corrupt one. Returns false, having written nothing, if the file is from a
   * later release or if `shouldKeep` prefers its content. The caller must hold the lock.
   */
  async replace(text: string, shouldKeep?: (current: T) => boolean): Promise<boolean> {
    const current = this.read();
    if (current === "newer" || (typeof current === "object" && shouldKeep?.(current))) return false;
    try {
      if (current === "corrupt") await copyFile(this.target, `${this.target}.corrupt`);
      await replaceFile(this.target, text, { mode: 0o600, overwritesMount: true });
      return true;
    } catch (error) {
      throw this.writeError(error);
    }
  }

  /** Returns `undefined`, without calling `work`, if another run holds the lock after any wait. */
  async withLock<R>(shouldWait: boolean, work: () => Promise<R>): Promise<R | undefined> {
    let release: (() => Promise<void>) | undefined;
    try {
      await mkdir(dirname(this.target), { recursive: true, mode: this.format.folderMode });
      release = await lockFile(this.target, shouldWait);
    } catch (error) {
      throw this.writeError(error);
    }
    try {
      return release && (await work());
    } finally {
      await release?.();
    }
  }

  writeError(cause: unknown): WatchdogError {
    return this.#error("write", cause, writeAdviceFor(cause, this.format.writeAdvice));
  }

  #error(verb: string, cause: unknown, advice: string): WatchdogError {
    return new WatchdogError(`Could not ${verb} the ${this.format.name} ${this.path} (${causeOf(cause)}). ${advice}`);
  }
}
