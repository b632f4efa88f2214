// Reads and writes the files in a Ralph loop's folder, and refuses any name or symbolic link that leads out of it.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { appendFile, mkdir, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isError, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import type { LoopFolder } from "../../model/loop-control.js";
import { decodeText } from "../../text/decode.js";
import { isMapping, parseJson } from "../../text/json.js";
import { causeOf, isMissing, readBoundedFile, replaceFile, writeAdviceFor } from "../host/files.js";
import { Fields } from "./fields.js";

/** The folder, inside a loop's own, where the watchdog keeps checkpoints and backups. */
export const OWN_FOLDER = ".agent-watchdog";

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Methods take names relative to `folder`. A missing file is read as undefined, or as an empty list. */
export class LoopFiles implements LoopFolder {
  /** The errors that were skipped over while reading. */
  readonly readErrors: Set<string> = new Set();

  constructor(readonly folder: string) {}

  /** Returns the file's real path, or undefined if it does not exist. */
  locate(name: string): string | undefined {
    const outsideMessage = `${name} leads outside the loop's folder, so it is not used.`;
    const path = resolve(this.folder, name);
    if (!isWithin(this.folder, path)) throw new WatchdogError(outsideMessage);
    const real = readUnlessMissing(name, () => statSync(path, { throwIfNoEntry: false }) && realpathSync.native(path));
    if (real !== undefined && !isWithin(realpathSync.native(this.folder), real))
      throw new WatchdogError(outsideMessage);
    return real;
  }

  exists(name: string): boolean {
    return this.locate(name) !== undefined;
  }

  bytes(name: string): Buffer | undefined {
    const content = this.#read(name, (path) => readBoundedFile(path, LIMITS.loopFileBytes));
    if (content === "not-a-file") throw new WatchdogError(`${name} is not a regular file.`);
    if (content !== "too-large") return content;
    throw new WatchdogError(`${name} is over the limit of ${LIMITS.loopFileBytes / MIB} MiB for a state file.`);
  }

  text(name: string): string | undefined {
    const bytes = this.bytes(name);
    return bytes && decodeText(bytes);
  }

  json(name: string): Fields | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Fields.parse(text, name);
  }

  /** The rows of a JSONL file. A line that is not a JSON object is skipped, and noted in `readErrors`. */
  *rows(name: string): Generator<Fields> {
    const brokenLines: number[] = [];
    for (const [index, line] of (this.text(name) ?? "").split("\n").entries()) {
      if (line.trim() === "") continue;
      const row = parseJson(line);
      if (isMapping(row)) yield new Fields(row, `${name}, line ${index + 1}`);
      else brokenLines.push(index + 1);
    }
    if (brokenLines.length > 0)
      this.readErrors.add(`${name} has lines that are not JSON, the first being line ${brokenLines[0]}.`);
  }

  names(folder: string): string[] {
    return this.#read(folder, (path) => readdirSync(path).sort()) ?? [];
  }

  modifiedAt(name: string): number | undefined {
    return this.#read(name, (path) => Math.floor(statSync(path).mtimeMs));
  }

  /** Reads something that the loop can be judged without. A failure is noted in `readErrors`, and not thrown. */
  optional<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!isError(error)) throw error;
      this.readErrors.add(error.message);
      return undefined;
    }
  }

  /** Returns the path at which to create or replace a file. Its folder is inside the loop's, with links resolved. */
  pathForWriting(name: string): string {
    const folder = this.locate(dirname(name));
    if (folder === undefined) throw new WatchdogError(`${dirname(name)} is gone from the loop's folder.`);
    return join(folder, basename(name));
  }

  /** Writes atomically. If `name` is a symbolic link, the link is replaced and its target is left alone. */
  async write(name: string, content: string): Promise<void> {
    await this.#change(name, () => replaceFile(this.pathForWriting(name), content));
  }

  async rewrite(name: string, content: Buffer): Promise<void> {
    const path = this.#requireFile(name);
    await this.#change(name, () => replaceFile(path, content, { attributesFrom: path }));
  }

  async create(name: string, content: string | Buffer, mode?: number): Promise<void> {
    await this.#change(name, () => writeFile(this.pathForWriting(name), content, { flag: "wx", mode }));
  }

  async append(name: string, text: string): Promise<void> {
    await this.#change(name, () => appendFile(this.#requireFile(name), text));
  }

  async move(from: string, to: string): Promise<void> {
    await this.#change(from, () => rename(this.pathForWriting(from), this.pathForWriting(to)));
  }

  /** The folder is hidden from git, because some loop runners commit everything that they find. */
  async createOwnFolder(): Promise<void> {
    if (!this.exists(OWN_FOLDER))
      await this.#change(OWN_FOLDER, () => mkdir(this.pathForWriting(OWN_FOLDER), { recursive: true }));
    if (!this.exists(`${OWN_FOLDER}/.gitignore`)) await this.write(`${OWN_FOLDER}/.gitignore`, "*\n");
  }

  #requireFile(name: string): string {
    const path = this.locate(name);
    if (path === undefined) throw new WatchdogError(`${name} has just been removed.`);
    return path;
  }

  async #change(name: string, change: () => Promise<unknown>): Promise<void> {
    await change().catch((error) => throwWriteError(name, error));
  }

  #read<T>(name: string, read: (path: string) => T): T | undefined {
    const path = this.locate(name);
    return path === undefined ? undefined : readUnlessMissing(name, () => read(path));
  }
}

export function throwWriteError(name: string, error: unknown): never {
  const advice = writeAdviceFor(error, "Check the permissions of the loop's folder.");
  throw new WatchdogError(`${name} could not be written (${causeOf(error)}). ${advice}`);
}

function readUnlessMissing<T>(name: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new WatchdogError(`${name} could not be read (${messageOf(error)}).`);
  }
}
