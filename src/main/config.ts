import { causeOf } from "../adapters/host/files.js";
import { readSettingsFile } from "../adapters/host/settings-file.js";
import { AUDITS } from "../audits/registry.js";
import { type Layer, resolveConfig } from "../config/layers.js";
import { type Config, configSchema } from "../config/schema.js";
import { UsageError } from "../model/errors.js";
import type { RepositoryFile } from "../model/forge.js";
import type { Options } from "./options.js";

const schema = configSchema(AUDITS);

export async function readLocalConfig(path: string): Promise<RepositoryFile> {
  try {
    return { path, content: await readSettingsFile(path) };
  } catch (error) {
    throw new UsageError(`Could not read the config file ${path} (${causeOf(error)}). Check the path.`);
  }
}

/** The YAML parser is loaded only when there is something to parse. */
async function layerOf(source: string, content: string | Uint8Array): Promise<Layer> {
  return (await import("../config/load.js")).parseLayer(schema, source, content);
}

export async function fileLayer(file: RepositoryFile | undefined): Promise<Layer> {
  return file ? layerOf(file.path, file.content) : {};
}

/** What the flags or inputs lay over the file. */
export async function givenLayers({ config, preset }: Options): Promise<Layer[]> {
  return [config === undefined ? {} : await layerOf("config", config), preset ? { preset } : {}];
}

export function configOf(layers: Layer[]): Config {
  return resolveConfig(schema, layers);
}
