// Finds a program on the PATH, and tells whether a file may be run.
import { accessSync, constants, type Stats, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ignoreErrors } from "../../model/errors.js";
import type { Environment } from "./run.js";

export function findProgram(name: string, { PATH = "" }: Environment): string | undefined {
  const candidates = name.includes("/") ? [name] : PATH.split(delimiter).map((folder) => join(folder, name));
  return candidates.find((path) => statIfExecutable(path)?.isFile());
}

/** A folder counts as executable if it can be entered. */
export function statIfExecutable(path: string): Stats | undefined {
  return ignoreErrors(() => {
    accessSync(path, constants.X_OK);
    return statSync(path);
  });
}
