// Gives the hook its settings. Parsing a config takes several times as long as all else, so the result is cached.
import { absolutePath, causeOf, readBoundedFile } from "../../adapters/host/files.js";
import { hookRecords } from "../../adapters/host/hook-records.js";
import type { Environment } from "../../adapters/host/run.js";
import { ignoreErrors, UsageError } from "../../model/errors.js";
import type { RepositoryFile } from "../../model/forge.js";
import { DEFAULT_HOOK_SETTINGS, type HookSettings } from "../../model/hook.js";
import { LIMITS } from "../../model/limits.js";
import { fnv1a } from "../../text/hash.js";
import { isMapping } from "../../text/json.js";

/** The settings, or what is wrong with the config. */
export type ParsedSettings = { settings: HookSettings } | { problem: string };

export interface SettingsSource {
  args: string[];
  env: Environment;
  /** Differs between copies of the program, since another release may read the same config differently. */
  buildId(): string;
  parse(file: RepositoryFile | undefined, inline: string | undefined): Promise<ParsedSettings>;
}

const REINSTALL = "Run `agent-watchdog hook install` again.";

function parseFlags(args: string[]): { "config-file"?: string; config?: string } {
  const flags: Record<string, string> = {};
  for (let at = 0; at < args.length; at++) {
    const [, name, joined] = /^--(config-file|config)(?:=(.*))?$/s.exec(args[at] ?? "") ?? [];
    if (!name)
      throw new UsageError(`The hook takes only --config-file and --config, and was given ${args[at]}. ${REINSTALL}`);
    const value = joined ?? args[++at];
    if (value === undefined) throw new UsageError(`--${name} has no value. ${REINSTALL}`);
    flags[name] = value;
  }
  return flags;
}

export function readHookConfig(path: string): RepositoryFile & { content: Buffer } {
  try {
    const content = readBoundedFile(path, LIMITS.configBytes);
    if (typeof content === "string")
      throw new Error(content === "too-large" ? "it is too large" : "it is not a regular file");
    return { path, content };
  } catch (error) {
    throw new UsageError(`Could not read the config file ${path} (${causeOf(error)}). Check the path.`);
  }
}

function isParsed(value: unknown): value is ParsedSettings {
  if (!isMapping(value)) return false;
  return typeof value.problem === "string" || (isMapping(value.settings) && Array.isArray(value.settings.deny));
}

export async function readSettings({ args, env, buildId, parse }: SettingsSource): Promise<HookSettings> {
  const { "config-file": path, config } = parseFlags(args);
  if (path === undefined && config === undefined) return DEFAULT_HOOK_SETTINGS;
  const file = path === undefined ? undefined : readHookConfig(absolutePath(path, ".", env.HOME));
  // The key holds the whole config, so two sets of flags with the same hash can only cost each other time.
  const key = JSON.stringify([buildId(), file?.path, file?.content.toString("latin1"), config]);
  const cache = ignoreErrors(() => hookRecords(env).file(`settings-${fnv1a(args.join(" "))}.json`));
  const stored = cache?.read();
  const cached = isMapping(stored) && stored.key === key && isParsed(stored.parsed) ? stored.parsed : undefined;
  const parsed = cached ?? (await parse(file, config));
  if (!cached) ignoreErrors(() => cache?.replace({ key, parsed }));
  if ("problem" in parsed) throw new UsageError(parsed.problem);
  return parsed.settings;
}
