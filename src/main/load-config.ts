// Reads the config from its file and from the options that override it.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, readSettingsFile } from "../adapters/host/files.js";
import { type Checkout, isTracked } from "../adapters/host/git.js";
import { AUDITS, configSchema } from "../audits/registry.js";
import { PARSED_ONCE } from "../config/fields.js";
import { CONFIG_PATHS, type Layer, resolveConfig } from "../config/layers.js";
import type { Config } from "../config/schema.js";
import { versionOf } from "../config/version.js";
import type { ConfigOrigin, ConfigVersion } from "../model/config-origin.js";
import { attempt, isError, UsageError } from "../model/errors.js";
import type { ForgeReader, RepositoryFile } from "../model/forge.js";
import { adviceOnOption } from "./option-advice.js";
import type { Options } from "./options.js";

const schema = configSchema(AUDITS);

/** What came of reading the config file. It is plain data, since one step of a job hands it to the next. */
export interface ConfigReading extends Pick<ConfigOrigin, "source" | "path"> {
  /** What the file sets. Of an invalid file, only what is needed to find the watchdog's issues and to reach a person. */
  layer: Layer;
  /** Set if the config is the repository's, and is valid. */
  version?: ConfigVersion;
  /** Set if the config is the repository's, and is invalid. It has a line for each mistake. */
  problem?: string;
  /** True if the file is not there, although an input names it. */
  isMissing?: boolean;
}

async function readLocalConfig(path: string): Promise<RepositoryFile> {
  try {
    return { path, content: await readSettingsFile(path) };
  } catch (error) {
    throw new UsageError(`Could not read the config file ${path} (${causeOf(error)}). Check the path.`);
  }
}

/** The YAML library is large, so it is loaded only if there is a config to parse. */
const loadParser = () => import("../config/load.js");

async function parseConfig(source: string, content: string | Uint8Array): Promise<Layer> {
  return (await loadParser()).parseLayer(schema, source, content, { elsewhere: adviceOnOption });
}

export async function fileLayer(file: RepositoryFile | undefined): Promise<Layer> {
  return file ? parseConfig(file.path, file.content) : {};
}

/** The layers from the `config` and `preset` options, which override the file. */
export async function optionLayers({ config, preset, nameOf }: Options): Promise<Layer[]> {
  return [config === undefined ? {} : await parseConfig(nameOf("config"), config), preset ? { preset } : {}];
}

export function overridingOptions(options: Options): string[] {
  return (["config", "preset"] as const).filter((name) => options[name]?.trim()).map(options.nameOf);
}

export function configOf(layers: Layer[], repository?: string): Config {
  return resolveConfig(schema, layers, repository);
}

/** Stored settings are validated again, since anything may have written to the state. */
export function storedConfigOf(
  { settings }: ConfigVersion,
  overrides: Layer[],
  repository?: string,
): Config | undefined {
  return schema.safeParse(settings, PARSED_ONCE).success ? configOf([settings, ...overrides], repository) : undefined;
}

/** Reads a file that a flag or an input names. A mistake in it throws, since whoever named it is there to correct it. */
export async function readGivenConfig(given: string, cwd: string): Promise<ConfigReading> {
  return { source: "file", path: given, layer: await fileLayer(await readLocalConfig(resolve(cwd, given))) };
}

/** A mistake in the repository's own config does not throw, since any merge may have brought it. */
export async function judgeConfigFile(
  file: RepositoryFile | undefined,
  source: ConfigOrigin["source"] = "default-branch",
): Promise<ConfigReading> {
  if (!file) return { source: "defaults", layer: {}, version: versionOf(undefined, {}) };
  const layer = await attempt(fileLayer(file));
  if (!isError(layer)) return { source, path: file.path, layer, version: versionOf(file, layer) };
  const salvaged = (await loadParser()).salvageLayer(schema, file.content);
  return { source, path: file.path, layer: salvaged, problem: layer.message };
}

/** Reads the default branch's config, or that of the commit `sha`. Throws if the forge does not give it. */
export async function readForgeConfig(
  reader: ForgeReader | undefined,
  paths: string[] = CONFIG_PATHS,
  sha?: string,
): Promise<ConfigReading> {
  return judgeConfigFile(await reader?.file(paths, sha));
}

/** For the CLI: the file that `--config-file` names, or else the checkout's own config file, if it has one. */
export async function readConfigOnDisk(
  { configFile }: Pick<Options, "configFile">,
  checkout: Checkout | undefined,
  cwd: string,
): Promise<ConfigReading | undefined> {
  if (configFile !== undefined) return readGivenConfig(configFile, cwd);
  const path = checkout && CONFIG_PATHS.find((one) => existsSync(join(checkout.folder, one)));
  if (!checkout || !path) return undefined;
  const source = isTracked(checkout.folder, path) ? "checkout" : "untracked";
  const file = await attempt(readLocalConfig(join(checkout.folder, path)));
  return isError(file)
    ? { source, path, layer: {}, problem: file.message }
    : judgeConfigFile({ ...file, path }, source);
}

/** For a command that runs no cycle, and so stops at any mistake in the config. */
export async function localLayer(
  options: Pick<Options, "configFile">,
  checkout: Checkout | undefined,
  cwd: string,
): Promise<Layer | undefined> {
  const reading = await readConfigOnDisk(options, checkout, cwd);
  if (reading?.problem) throw new UsageError(reading.problem);
  return reading?.layer;
}
