import { copyFile, mkdir, readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { codeOf, lockFile, replaceFile } from "../adapters/host/files.js";
import { failed, messageOf, WatchdogError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import type { State } from "./schema.js";
import { parseState, type StateStore, serialise } from "./store.js";

async function readIfThere(path: string): Promise<string | undefined> {
  try {
    return (await stat(path)).size > LIMITS.stateBytes ? "" : await readFile(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new WatchdogError(
      `Could not read the state file ${path} (${messageOf(error)}). Check the path and its permissions.`,
    );
  }
}

async function writeLocked(path: string, state: State): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const release = await lockFile(path);
  try {
    const text = await readIfThere(path);
    const current = text === undefined ? undefined : parseState(text);
    // An overlapping run has got further.
    if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence)) return;
    if (current === "corrupt") await copyFile(path, `${path}.corrupt`);
    await replaceFile(path, serialise(state));
  } finally {
    await release();
  }
}

export function fileStore(path: string): StateStore {
  return {
    place: path,

    async read() {
      const text = await readIfThere(path);
      return text === undefined ? [] : [text];
    },

    async write(state) {
      try {
        await writeLocked(path, state);
        return undefined;
      } catch (error) {
        if (failed(error)) throw error;
        throw new WatchdogError(
          `Could not write the state file ${path} (${messageOf(error)}). Check the path and its permissions.`,
        );
      }
    },
  };
}
