// Keeps the last good config in a private file on a machine whose agents are watched. State has a copy too, but state
// may be on a forge that is down, or in an issue that an agent can edit.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { stateFolder } from "../adapters/host/files.js";
import type { Environment } from "../adapters/host/run.js";
import { type FileFormat, parseVersioned, VersionedFile } from "../adapters/host/versioned-file.js";
import type { ConfigVersion } from "../model/config-origin.js";
import { ignoreErrors } from "../model/errors.js";
import { configVersionSchema } from "../state/schema.js";
import { shortHash } from "../text/hash.js";

const VERSION = 1;

const FORMAT: FileFormat<{ config: ConfigVersion }> = {
  name: "copy of the config",
  writeAdvice: "Set XDG_STATE_HOME to a folder that you can write to.",
  folderMode: 0o700,
  parse: (text) => parseVersioned(text, VERSION, z.object({ config: configVersionSchema })),
};

export interface ConfigCopy {
  read(): ConfigVersion | undefined;
  keep(config: ConfigVersion): Promise<void>;
}

/** `owner` is whatever tells this watchdog from the others on the machine. */
export function configCopy(env: Environment, owner: unknown): ConfigCopy {
  // These are functions, because a user with no home has no such folder, which must not end the cycle.
  const path = (): string => join(stateFolder(env), "configs", `${shortHash(owner)}.json`);
  const open = () => new VersionedFile(path(), FORMAT);
  const read = (): ConfigVersion | undefined => {
    const stored = ignoreErrors(() => open().read());
    return typeof stored === "object" ? stored.config : undefined;
  };
  return {
    read,
    async keep(config) {
      const kept = read();
      if (kept?.hash === config.hash) return;
      if (config.path === undefined) return kept && rm(path(), { force: true });
      const file = open();
      await file.withLock(false, () => file.replace(JSON.stringify({ version: VERSION, config })));
    },
  };
}
