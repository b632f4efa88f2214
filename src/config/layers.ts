// Merges the preset, the config file and the overriding options into one config.
import type * as z from "zod";
import { isMapping } from "../text/json.js";
import { asSwitch, enumField, PARSED_ONCE } from "./fields.js";
import { PRESET_NAMES, PRESETS } from "./presets.js";
import { entriesFor, type RepositoryEntries } from "./repositories.js";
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

function parseOverPreset(schema: z.ZodType<Config>, own: Layer): Config {
  const { preset = "default" } = own;
  return schema.parse(overlay(PRESETS[enumField(PRESET_NAMES).parse(preset)], own), PARSED_ONCE);
}

/** An entry's silences are added to the general ones, where any other list replaces the general one. */
function withEntries(general: Layer, entries: Layer[]): Layer {
  const layers = [general, ...entries];
  return { ...mergeLayers(layers), silences: layers.flatMap(({ silences }) => silences ?? []) };
}

/** Later layers win, and all of them win over the preset that they name. The entries for `repository` win over all. */
export function resolveConfig(schema: z.ZodType<Config>, layers: Layer[], repository?: string): Config {
  const { repositories: written = {}, ...general } = mergeLayers(layers);
  const repositories = written as RepositoryEntries;
  if (Object.keys(repositories).length === 0) return parseOverPreset(schema, general);
  const resolveFor = (name: string | undefined): Config => ({
    ...parseOverPreset(schema, withEntries(general, entriesFor(repositories, name))),
    repositories,
    resolveFor,
  });
  return resolveFor(repository);
}
