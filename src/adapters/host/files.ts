import { open, rename } from "node:fs/promises";
import { messageOf } from "../../model/errors.js";

/** About 20 s, which outlasts a respawn, and the 10 s after which the lock of a process that died goes stale. */
const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "");
}

/** The system's code if there is one, since its message repeats the path. */
export function causeOf(error: unknown): string {
  return codeOf(error) ?? messageOf(error);
}

/** In one step, so that a crash leaves the old text or the new. The caller holds the file's lock. */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = await open(`${path}.tmp`, "w", 0o600);
  try {
    await draft.writeFile(text);
    await draft.sync();
  } finally {
    await draft.close();
  }
  await rename(`${path}.tmp`, path);
}

/** Gives the means to release it. Fails with `ELOCKED` if another run has it: at once, or if `patient`, after a wait. */
export async function lockFile(path: string, patient = true): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const release = await lockfile.lock(path, {
    realpath: false,
    retries: patient ? LOCK_RETRIES : 0,
    // The default throws from a timer. A lock lost while the machine slept, or with its folder, is no reason to die halfway.
    onCompromised: () => {},
  });
  return () => release().catch(() => {});
}
