// The `config` command: checks a config with no network, and prints the settings in force and where each came from.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Checkout } from "../../adapters/host/git.js";
import { fleetWideKeysIn } from "../../config/fleet-wide-keys.js";
import { CONFIG_PATHS, type Layer } from "../../config/layers.js";
import { PRESETS } from "../../config/presets.js";
import type { Config } from "../../config/schema.js";
import { type NamedLayer, type Setting, settingsInForce } from "../../config/settings.js";
import { UsageError } from "../../model/errors.js";
import { configLine } from "../../report/config.js";
import { plainLine } from "../../text/escape.js";
import { formatList, formatTime, pluralize } from "../../text/format.js";
import { createRedactor } from "../../text/redact.js";
import { type ConfigReading, configOf, optionLayers, overridingOptions, readConfigOnDisk } from "../load-config.js";
import { secretValues } from "../secrets.js";
import { parseCheckFlags } from "./check.js";
import { checkoutAround } from "./checkout.js";
import { type Flags, nowOf, type Terminal } from "./terminal.js";

const NO_FILE =
  "No config file was found here. To check one, name it: agent-watchdog config FILE. A cycle may still find one on the default branch.";

function endedSilences({ silences }: Config, now: number, where = ""): string[] {
  return silences.flatMap(({ type, subject, until }) =>
    until !== undefined && until <= now
      ? `The silence of ${[type, subject].filter(Boolean).join(" on ")}${where} ended at ${formatTime(until)}, and can be removed.`
      : [],
  );
}

function warningsOnEntries(config: Config, now: number): string[] {
  return Object.entries(config.repositories).flatMap(([name, entry]) => {
    const keys = fleetWideKeysIn({ ...config, repositories: { [name]: entry } }, name);
    const ignored = `A cycle that watches several repositories does not take ${formatList(keys)} from the entry for ${name}. Move that to the top level.`;
    return [...endedSilences(configOf([entry]), now, ` for ${name}`), ...(keys.length > 0 ? [ignored] : [])];
  });
}

function sectionOf(settings: Setting[], origin: string): string[][] {
  const heading = `${pluralize(settings.length, "setting")} ${origin}:`;
  return settings.length > 0 ? [[heading, ...settings.map(({ key, value }) => `${key}: ${value}`)]] : [];
}

/** A section for each entry under `repositories`, with only what that entry sets. */
function entrySections({ name: origin, layer }: NamedLayer): string[][] {
  return Object.entries<Layer>((layer as Partial<Config>).repositories ?? {}).flatMap(([name, entry]) => {
    const settings = settingsInForce(configOf([entry]), [{ name, layer: entry }]).filter(({ from }) => from);
    return sectionOf(settings, `for ${name}, from ${origin}`);
  });
}

/** Says what is valid, and still does nothing. */
function warnings(
  config: Config,
  reading: ConfigReading | undefined,
  checkout: Checkout | undefined,
  now: number,
): string[] {
  const folder = reading?.source === "file" ? undefined : checkout?.folder;
  const unread = CONFIG_PATHS.filter((path) => folder && path !== reading?.path && existsSync(join(folder, path)));
  return [
    ...unread.map((path) => `${path} is not read, because ${reading?.path} comes first.`),
    ...endedSilences(config, now),
    ...warningsOnEntries(config, now),
  ];
}

export async function showConfig(file: string | undefined, flags: Flags, terminal: Terminal): Promise<void> {
  if (file?.trim() === "") throw new UsageError("The file's name is empty. Name a file, or leave it out.");
  const options = { ...parseCheckFlags(flags), configFile: file };
  const checkout = checkoutAround(terminal, file === undefined);
  const [inline = {}, preset = {}] = await optionLayers(options);
  const reading = await readConfigOnDisk(options, checkout, terminal.cwd);
  if (reading?.problem) throw new UsageError(reading.problem);
  const { source = "defaults", path, layer = {} } = reading ?? {};
  const config = configOf([layer, inline, preset]);
  const layers: NamedLayer[] = [
    { name: `preset ${config.preset}`, layer: PRESETS[config.preset] },
    { name: path ?? "", layer },
    { name: "--config", layer: inline },
    { name: "--preset", layer: preset },
  ];

  const settings = settingsInForce(config, layers);
  const strongestFirst = layers.toReversed();
  const general = [...strongestFirst.map(({ name }) => name), undefined].flatMap((name) =>
    sectionOf(
      settings.filter(({ from }) => from === name),
      `from ${name ?? "the defaults"}`,
    ),
  );
  const sections = [...strongestFirst.flatMap(entrySections), ...general];
  const head = [
    reading ? "The config is valid." : NO_FILE,
    configLine({ configOrigin: { source, path, overrides: overridingOptions(options) } }) ?? "",
    ...warnings(config, reading, checkout, nowOf(flags, terminal)).map((warning) => `Warning: ${warning}`),
  ];
  const redact = createRedactor(secretValues(terminal.env));
  const clean = (line: string): string => plainLine(redact(line));
  const blocks = [head.map(clean).join("\n"), ...sections.map((lines) => lines.map(clean).join("\n  "))];
  terminal.out(`${blocks.join("\n\n")}\n`);
}
