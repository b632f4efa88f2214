// Validates the options that `check` and the actions have in common.
import { AUDITS } from "../audits/registry.js";
import { PRESET_NAMES } from "../config/presets.js";
import { UsageError } from "../model/errors.js";
import { SEVERITIES, type Severity } from "../model/finding.js";
import { invalidValue, type NameOf, type OptionName } from "./option-table.js";
import { parseRepositories, parseRepository } from "./repositories.js";

/** Returns the text of a flag or input, or `undefined` if it is not set. */
export type ReadOption = (name: OptionName) => string | undefined;

/** Paths are as the user wrote them: perhaps relative, or starting with `~`. */
export interface Options {
  nameOf: NameOf;
  /** It is empty if none is named. */
  repositories: string[];
  apiUrl?: string;
  /** Whether to find this user's agents. Naming a tmux socket to look in turns this on too. */
  agents: boolean;
  tmuxSockets: string[];
  opencode?: string;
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

const SCOPE = /^\w[\w.-]{0,63}$/;

export function parseChoice<const T extends string>(
  option: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  const choice = choices.find((one) => one === value?.trim().toLowerCase());
  if (value === undefined || choice) return choice;
  throw invalidValue(option, value, `one of ${choices.join(", ")}`);
}

function splitLines(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

function parseAuditIds(option: string, text: string | undefined): string[] | undefined {
  const allIds = AUDITS.map(({ id }) => id);
  const ids = text?.split(/[\s,]+/).filter(Boolean);
  if (ids?.length === 0)
    throw new UsageError(`No audit is named in ${option}. Name some of ${allIds.join(", ")}, or leave it out.`);
  return ids?.flatMap((id) => parseChoice(option, id, allIds) ?? []);
}

export function parseOptions(read: ReadOption, nameOf: NameOf): Options {
  const readMatching = (name: OptionName, pattern: RegExp, expected: string): string | undefined => {
    const value = read(name)?.trim();
    if (value === undefined || pattern.test(value)) return value;
    throw invalidValue(nameOf(name), value, expected);
  };
  const issuesRepository = read("issues-repository")?.trim();
  const tmuxSockets = splitLines(read("tmux-socket"));
  return {
    nameOf,
    repositories: parseRepositories(nameOf("repository"), read("repository")),
    apiUrl: read("api-url"),
    agents: parseChoice(nameOf("agents"), read("agents"), ["true", "false"]) === "true" || tmuxSockets.length > 0,
    tmuxSockets,
    opencode: read("opencode")?.trim(),
    transcripts: splitLines(read("transcripts")),
    loops: splitLines(read("loops")),
    cells: read("cells")?.trim(),
    configFile: read("config-file"),
    config: read("config"),
    preset: parseChoice(nameOf("preset"), read("preset"), PRESET_NAMES),
    only: parseAuditIds(nameOf("only"), read("only")),
    scope: readMatching("scope", SCOPE, "up to 64 letters, digits, dots, dashes and underscores") ?? "default",
    stateFile: read("state-file"),
    issuesRepository:
      issuesRepository === undefined ? undefined : parseRepository(nameOf("issues-repository"), issuesRepository),
    failOn: parseChoice(nameOf("fail-on"), read("fail-on"), [...SEVERITIES, "never"]),
  };
}

export function namesHostSource({ agents, opencode, cells, transcripts, loops }: Options): boolean {
  return agents || Boolean(opencode ?? cells) || transcripts.length + loops.length > 0;
}
