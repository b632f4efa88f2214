import { AUDITS } from "../audits/registry.js";
import { PRESET_NAMES } from "../config/presets.js";
import { UsageError } from "../model/errors.js";
import { SEVERITIES, type Severity } from "../model/finding.js";
import type { OptionName } from "./option-table.js";

/** What `check` and the action have in common, checked. */
export interface Options {
  repository?: string;
  apiUrl?: string;
  opencode?: string;
  /** As given, here and in `loops` and `cells`: perhaps relative, or starting with `~`. */
  transcripts: string[];
  loops: string[];
  cells?: string;
  configFile?: string;
  config?: string;
  preset?: string;
  only?: string[];
  scope: string;
  stateFile?: string;
  issuesRepository?: string;
  failOn?: Severity | "never";
}

export type Given = (name: OptionName) => string | undefined;

export function choice<const T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const chosen = choices.find((one) => one === value?.trim().toLowerCase());
  if (value === undefined || chosen) return chosen;
  throw new UsageError(`${name} is "${value}", but must be one of ${choices.join(", ")}.`);
}

function matching(name: OptionName, given: Given, pattern: RegExp, form: string): string | undefined {
  const value = given(name)?.trim();
  if (value === undefined || pattern.test(value)) return value;
  throw new UsageError(`${name} is "${value}", but must be ${form}.`);
}

function lines(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

export function parseOptions(given: Given): Options {
  const repository = (name: OptionName) => matching(name, given, /^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/, "OWNER/NAME");
  const ids = AUDITS.map(({ id }) => id);
  const only = given("only")
    ?.split(/[\s,]+/)
    .filter(Boolean);
  if (only?.length === 0) throw new UsageError(`only is empty. Name some of ${ids.join(", ")}, or leave it out.`);
  return {
    repository: repository("repository"),
    apiUrl: given("api-url"),
    opencode: given("opencode")?.trim(),
    transcripts: lines(given("transcripts")),
    loops: lines(given("loops")),
    cells: given("cells")?.trim(),
    configFile: given("config-file"),
    config: given("config"),
    preset: choice("preset", given("preset"), PRESET_NAMES),
    only: only?.flatMap((id) => choice("only", id, ids) ?? []),
    scope:
      matching("scope", given, /^\w[\w.-]{0,63}$/, "up to 64 letters, digits, dots, dashes and underscores") ??
      "default",
    stateFile: given("state-file"),
    issuesRepository: repository("issues-repository"),
    failOn: choice("fail-on", given("fail-on"), [...SEVERITIES, "never"]),
  };
}
