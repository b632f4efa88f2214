// Turns a config file into the version of it that is kept from one cycle to the next.
import type { ConfigVersion } from "../model/config-origin.js";
import type { RepositoryFile } from "../model/forge.js";
import { sha256, shortHash } from "../text/hash.js";
import { isMapping } from "../text/json.js";
import type { Layer } from "./layers.js";

export function hashOfFile(file: RepositoryFile | undefined): string {
  return shortHash(file?.path, file && sha256(file.content));
}

/** A silence's `reason` is free text that decides nothing, and state may be read by more people than the config. */
function withoutReason(silence: unknown): unknown {
  return isMapping(silence) ? { ...silence, reason: undefined } : silence;
}

function withoutReasons(layer: Layer): Layer {
  const { silences, repositories } = layer;
  const entries = Object.entries(repositories ?? {}).map(([name, entry]) => [name, withoutReasons(entry)]);
  return {
    ...layer,
    ...(silences ? { silences: [silences].flat().map(withoutReason) } : {}),
    ...(repositories ? { repositories: Object.fromEntries(entries) } : {}),
  };
}

export function versionOf(file: RepositoryFile | undefined, layer: Layer): ConfigVersion {
  return { path: file?.path, hash: hashOfFile(file), settings: withoutReasons(layer) };
}
