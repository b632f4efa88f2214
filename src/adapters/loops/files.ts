import { closeSync, constants, fstatSync, openSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { failed, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import { decodeText } from "../../text/decode.js";
import { isMapping, parseJson } from "../../text/json.js";
import { isMissing } from "../host/files.js";
import { Fields } from "./fields.js";

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function readBounded(path: string, name: string): Buffer {
  // Opening a named pipe would otherwise wait for a writer.
  const handle = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(handle);
    if (!stats.isFile()) throw new WatchdogError(`${name} is not a regular file.`);
    if (stats.size > LIMITS.loopFileBytes)
      throw new WatchdogError(`${name} is over the limit of ${LIMITS.loopFileBytes / MIB} MiB for a state file.`);
    return readFileSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** One loop's folder. No name, and no link on the way to it, leads out of it. */
export class LoopFiles {
  readonly folder: string;
  readonly flaws: string[] = [];

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Its real path, or nothing if it does not exist. */
  locate(name: string): string | undefined {
    const outside = (): WatchdogError =>
      new WatchdogError(`${name} leads outside the loop's folder, so it is not used.`);
    const path = resolve(this.folder, name);
    if (!isWithin(this.folder, path)) throw outside();
    const real = this.#guarded(name, () => statSync(path, { throwIfNoEntry: false }) && realpathSync.native(path));
    if (real !== undefined && !isWithin(realpathSync.native(this.folder), real)) throw outside();
    return real;
  }

  bytes(name: string): Buffer | undefined {
    const path = this.locate(name);
    return path === undefined ? undefined : this.#guarded(name, () => readBounded(path, name));
  }

  text(name: string): string | undefined {
    const bytes = this.bytes(name);
    return bytes && decodeText(bytes);
  }

  json(name: string): Fields | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : Fields.parse(text, name);
  }

  /** The rows of a JSONL file. Lines that are no JSON object are passed over, and noted. */
  *rows(name: string): Generator<Fields> {
    const broken: number[] = [];
    for (const [index, line] of (this.text(name) ?? "").split("\n").entries()) {
      if (line.trim() === "") continue;
      const row = parseJson(line);
      if (isMapping(row)) yield new Fields(row, `${name}, line ${index + 1}`);
      else broken.push(index + 1);
    }
    if (broken.length > 0) this.flaws.push(`${name} has lines that are not JSON, the first being line ${broken[0]}.`);
  }

  names(folder: string): string[] {
    const path = this.locate(folder);
    return (path === undefined ? undefined : this.#guarded(folder, () => readdirSync(path).sort())) ?? [];
  }

  modifiedAt(name: string): number | undefined {
    const path = this.locate(name);
    return path === undefined ? undefined : this.#guarded(name, () => Math.floor(statSync(path).mtimeMs));
  }

  /** For a side file, which the loop can be judged without. */
  optional<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!failed(error)) throw error;
      this.flaws.push(error.message);
      return undefined;
    }
  }

  #guarded<T>(name: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw failed(error) ? error : new WatchdogError(`${name} could not be read (${messageOf(error)}).`);
    }
  }
}
