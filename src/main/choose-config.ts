// Chooses the config that a cycle runs under: the one just read or, if that cannot be used, the last good one.
import type { Layer } from "../config/layers.js";
import { entriesFor } from "../config/repositories.js";
import type { Config } from "../config/schema.js";
import type { CycleSetup } from "../cycle/setup.js";
import type { ConfigTrust, ConfigVersion } from "../model/config-origin.js";
import { attempt, isError, type Result, UsageError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { ConfigCopy } from "./config-copy.js";
import { type ConfigReading, configOf, judgeConfigFile, storedConfigOf } from "./load-config.js";

export interface ConfigChoices {
  /** An error if the forge did not give the file. */
  reading: Result<ConfigReading>;
  /** Config from flags or inputs, which overrides the config file, and the names of those. */
  overrides: Layer[];
  overriddenBy: string[];
  /** The repository that holds the config, if it is read from a forge. */
  reader?: ForgeReader;
  /** Set if the cycle may act on this machine. */
  copy?: ConfigCopy;
  /** Reads the last good config from state, which it looks for with the help of `provisional`. */
  readFromState(provisional: Config): Promise<ConfigVersion | undefined>;
}

export type ChosenConfig = Pick<CycleSetup, "config" | "configTrust" | "configOrigin" | "configFile" | "notes"> & {
  /** The config with the repository's entries laid over it. It is `config` itself if no entry matches. */
  configFor(repository: string): Config;
  /** False if neither the present config nor a last good one could be read. */
  isConfigKnown: boolean;
};

const NOTES = {
  invalid: {
    withLastGood:
      "The config is invalid, so the last good one is in force. Issues are filed, but none is closed and nothing is corrected until it is mended.",
    without:
      "The config is invalid and no good one is known, so this report uses the defaults. Only config_invalid is filed, and nothing on the host is touched, until it is mended.",
  },
  unreachable: {
    withLastGood: "The config could not be fetched, so the last good one is in force.",
    without: undefined,
  },
};

function withConfigFor(config: Config): Pick<ChosenConfig, "config" | "configFor"> {
  const configFor = (repository: string): Config =>
    (entriesFor(config.repositories, repository).length > 0 && config.resolveFor?.(repository)) || config;
  return { config, configFor };
}

async function useCurrent(reading: ConfigReading, choices: ConfigChoices): Promise<ChosenConfig> {
  const { overrides, overriddenBy, reader, copy } = choices;
  const { source, path, layer, version } = reading;
  const notKept = version && copy && (await attempt(copy.keep(version)));
  return {
    ...withConfigFor(configOf([layer, ...overrides])),
    configTrust: "current",
    isConfigKnown: true,
    configOrigin: { source, path, overrides: overriddenBy },
    configFile: version && {
      version,
      reader: source === "default-branch" || source === "defaults" ? reader : undefined,
      parse: async (file) => (await judgeConfigFile(file)).version,
      resolve: (stored, repository) => storedConfigOf(stored, overrides, repository),
    },
    notes: isError(notKept) ? [notKept.message] : [],
  };
}

async function useLastGood(choices: ConfigChoices): Promise<ChosenConfig> {
  const { reading, overrides, overriddenBy, copy, readFromState } = choices;
  const invalid = isError(reading) ? undefined : reading;
  const provisional = configOf([invalid?.layer ?? {}, ...overrides]);
  const version = copy?.read() ?? (await readFromState(provisional));
  const lastGood = version && storedConfigOf(version, overrides);
  // A file that an earlier cycle read has been deleted. One that none has read is a mistake in the input.
  if (invalid?.isMissing && version?.path !== invalid.path) throw new UsageError(invalid.problem);
  const configTrust: ConfigTrust = invalid ? (lastGood ? "last-good" : "none") : "unreachable";
  const { source, path } = invalid ?? { source: "default-branch", path: lastGood && version?.path };
  const note = NOTES[invalid ? "invalid" : "unreachable"][lastGood ? "withLastGood" : "without"];
  return {
    ...withConfigFor(lastGood ?? provisional),
    configTrust,
    isConfigKnown: lastGood !== undefined,
    configOrigin: { source, path, overrides: overriddenBy },
    configFile: invalid?.problem === undefined ? undefined : { problem: invalid.problem },
    notes: note ? [note] : [],
  };
}

export function chooseConfig(choices: ConfigChoices): Promise<ChosenConfig> {
  const { reading } = choices;
  return isError(reading) || reading.problem ? useLastGood(choices) : useCurrent(reading, choices);
}
