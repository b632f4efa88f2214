import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { CONFIG_PATHS, type Layer } from "../../config/layers.js";
import { UsageError } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { fileLayer, readLocalConfig } from "../config.js";

export interface ConfigSources {
  /** The workflow's own repository, if the token reaches it. */
  home?: ForgeReader;
  workspace: string;
  ordinary: boolean;
}

/** From the default branch. The workspace may hold a pull request, so it is the last resort of an ordinary cycle only. */
export async function readConfigFile(
  configFile: string | undefined,
  { home, workspace, ordinary }: ConfigSources,
): Promise<Layer> {
  if (configFile === undefined) return fileLayer(await home?.file(CONFIG_PATHS));
  const onRunner = resolve(workspace, configFile);
  const parts = relative(workspace, onRunner).split(sep);
  const outside = parts[0] === "..";
  if (outside && isAbsolute(configFile)) return fileLayer(await readLocalConfig(configFile));
  const committed = outside ? undefined : await home?.file([parts.join("/")]);
  if (committed) return fileLayer(committed);
  if (ordinary && existsSync(onRunner)) return fileLayer(await readLocalConfig(onRunner));
  throw new UsageError(
    home
      ? `config-file is ${configFile}, but the default branch has no such file. Merge it first, or correct the path.`
      : `config-file is ${configFile}, but api-url is another forge than the one that holds it. Use the config input.`,
  );
}
