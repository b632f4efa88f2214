import { copyFile, mkdir, open, readFile, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { failed, messageOf, WatchdogError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import type { State } from "./schema.js";
import { parseState, type StateStore, serialise } from "./store.js";

/** Long enough to outlast the lock of a process that died, which goes stale after 10 s. */
const LOCK_RETRIES = { retries: 40, minTimeout: 25, maxTimeout: 500 };

async function readIfThere(path: string): Promise<string | undefined> {
  try {
    return (await stat(path)).size > LIMITS.stateBytes ? "" : await readFile(path, "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new WatchdogError(
      `Could not read the state file ${path} (${messageOf(error)}). Check the path and its permissions.`,
    );
  }
}

async function replace(path: string, text: string): Promise<void> {
  const draft = await open(`${path}.tmp`, "w", 0o600);
  try {
    await draft.writeFile(text);
    await draft.sync();
  } finally {
    await draft.close();
  }
  await rename(`${path}.tmp`, path);
}

async function writeLocked(path: string, state: State): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const { default: lockfile } = await import("proper-lockfile");
  const release = await lockfile.lock(path, { realpath: false, retries: LOCK_RETRIES });
  try {
    const text = await readIfThere(path);
    const current = text === undefined ? undefined : parseState(text);
    // An overlapping run has got further.
    if (current === "newer" || (typeof current === "object" && current.sequence > state.sequence)) return;
    if (current === "corrupt") await copyFile(path, `${path}.corrupt`);
    await replace(path, serialise(state));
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
