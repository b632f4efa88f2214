// Merges the preset, the config file and the overriding options into one config.
import type * as z from "zod";
import { isMapping } from "../text/json.js";
import { asSwitch, enumField, PARSED_ONCE } from "./fields.js";
import { PRESET_NAMES, PRESETS } from "./presets.js";
import type { Config } from "./schema.js";

/** Where a repository keeps its config. The first that exists is used. */
export const CONFIG_PATHS: string[] = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
  `${folder}/watchdog.yml`,
  `${folder}/watchdog.yaml`,
]);

/** The config from one source, validated but not yet merged with the others. */
export type Layer = Record<string, unknown>;

/** Mappings merge key by key. Any other value replaces what is under it, except that `true` keeps a mapping. */
function overlay(under: unknown, over: unknown): unknown {
  if (!isMapping(under)) return over;
  if (!isMapping(over)) return asSwitch(over) === true ? under : over;
  const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
  return { ...under, ...Object.fromEntries(merged) };
}

export function mergeLayers(layers: Layer[]): Layer {
  return layers.reduce<unknown>(overlay, {}) as Layer;
}

/** Later layers win, and all of them win over the preset that they name. */
export function resolveConfig(schema: z.ZodType<Config>, layers: Layer[]): Config {
  const own = mergeLayers(layers);
  const { preset = "default" } = own;
  return schema.parse(overlay(PRESETS[enumField(PRESET_NAMES).parse(preset)], own), PARSED_ONCE);
}
