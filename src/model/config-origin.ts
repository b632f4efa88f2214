// Says which config a cycle ran under, and how far that can be trusted.
import type { Commit } from "./forge.js";

/**
 * - `current`: the config was read in this cycle, and is valid.
 * - `unreachable`: the forge did not give it. The last good config is in force or, if there is none, the defaults.
 * - `last-good`: it is invalid, and the last good one is in force. Issues are filed, but none is closed or corrected.
 * - `none`: it is invalid, and no good one is known. Only `config_invalid` is filed, and nothing on the host is touched.
 */
export type ConfigTrust = "current" | "unreachable" | "last-good" | "none";

export function isConfigInvalid(trust: ConfigTrust | undefined): boolean {
  return trust === "last-good" || trust === "none";
}

export interface ConfigOrigin {
  /** `file` is one that a flag or an input names, outside the repository. With `defaults`, there is no config file. */
  source: "default-branch" | "checkout" | "untracked" | "file" | "defaults";
  /** From the repository's root. A `file` has the path that was given. */
  path?: string;
  /** The commit that last changed the file. It is known only if the watchdog has seen that change on the forge. */
  commit?: Pick<Commit, "sha" | "url">;
  /** The flags or inputs that override the file, as the user names them. */
  overrides: string[];
}

/** A valid config file, as state keeps it. A repository with no config file has a version too, without a path. */
export interface ConfigVersion extends Pick<ConfigOrigin, "path" | "commit"> {
  /** Of the file's path and bytes. */
  hash: string;
  /** What the file sets. */
  settings: Record<string, unknown>;
}
