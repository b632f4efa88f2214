import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf } from "../adapters/host/files.js";
import type { Checkout } from "../adapters/host/git-checkout.js";
import { readSettingsFile } from "../adapters/host/settings-file.js";
import { AUDITS } from "../audits/registry.js";
import { CONFIG_PATHS, type Layer, resolveConfig } from "../config/layers.js";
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

/** For a command that is run by hand: the file that it names, else the checkout's. */
export async function localLayer(
  { configFile }: Options,
  checkout: Checkout | undefined,
  cwd: string,
): Promise<Layer | undefined> {
  const inCheckout =
    checkout && CONFIG_PATHS.map((path) => join(checkout.folder, path)).find((path) => existsSync(path));
  const path = configFile === undefined ? inCheckout : resolve(cwd, configFile);
  return path === undefined ? undefined : fileLayer(await readLocalConfig(path));
}
