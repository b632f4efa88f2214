// Lists the commands, options and outputs. The CLI's help, the actions and the reference are all built from here.
import type { Audit, AuditSource } from "../audits/audit.js";
import { UsageError } from "../model/errors.js";

export const COMMANDS = {
  agents: "List this user's agents, trouble first, with what needs a person. It needs no config, and changes nothing.",
  watch: "Run check again and again. Given no source, it watches this user's agents.",
  report: "Show what needs a person, and what was recovered, merged and spent in the last day. It changes nothing.",
  check: "Run one cycle. Without --apply it lists what it would do, and writes nothing but the --state-file.",
  diff: "Show what a change does to tests and gates: in a git range, a unified diff, or by default the working tree.",
  demo: "Show one night of a sample fleet, with no network or token.",
  init: "Write a workflow and a short config for this repository. It replaces no file.",
  config: "Check a config with no network, and print the settings in force and where each came from.",
  hook: "Refuse forced merges, direct pushes and loops inside Claude Code and Codex. Set it up with `hook install`.",
  cell: "Check one agent in tmux. Wake it if it is dormant, and respawn it if it is dead.",
  loop: "Report on Ralph loops, or pause, resume, hand off or stop one.",
} as const;

/** How often `watch` runs a cycle, unless `--every` is given. */
export const DEFAULT_EVERY = "1m";

/** How far `report` looks back, unless `--since` is given. */
export const DEFAULT_SINCE = "24h";

export interface OptionRow {
  /** The placeholder in the CLI's help. A switch has none. */
  value?: string;
  about: string;
  /** The flag's default, in words. An option without `cli` is not a flag. */
  cli?: string;
  /** The input's default, in words. An option without `action` is not an input. */
  action?: string;
  /** Whether it takes several values: the flag can be repeated, and the input takes one value per line. */
  repeats?: boolean;
}

export const OPTIONS = {
  repository: {
    value: "OWNER/NAME",
    about: "A repository to watch",
    cli: "the repository of the git remote",
    action: "the workflow's own repository",
    repeats: true,
  },
  "api-url": {
    value: "URL",
    about: "The forge's API root, such as https://forge.example/api/v1",
    cli: "the forge of the git remote, else GitHub",
    action: "the forge that runs the workflow",
  },
  token: { about: "The token for the watched repository and its issues", action: "the job's own token" },
  "job-token": {
    about: "The token for state, config and issues in the workflow's own repository, if `token` is refused there",
    action: "the job's own token",
  },
  agents: {
    about: "Find this user's Claude Code and Codex agents, and watch their sessions",
    cli: "off",
    action: "false",
  },
  "tmux-socket": {
    value: "PATH",
    about: "The socket of another tmux server to look for agents in",
    cli: "only tmux's own",
    action: "only tmux's own",
    repeats: true,
  },
  opencode: { value: "URL", about: "An OpenCode server whose sessions to watch", cli: "none", action: "none" },
  "opencode-password": { about: "The OpenCode server's password", action: "none" },
  transcripts: {
    value: "PATH",
    about: "A Claude Code or Codex transcript, or a folder to search for them",
    cli: "none",
    action: "none",
    repeats: true,
  },
  loops: {
    value: "PATH",
    about: "A Ralph loop's state file, or a folder to search for them",
    cli: "the working directory, if no other source is named",
    action: "none",
    repeats: true,
  },
  cells: { value: "FILE", about: "The file that lists this host's tmux cells", cli: "none", action: "none" },
  "webhook-url": { about: "A URL to post new and resolved findings to", action: "none" },
  "heartbeat-url": { about: "A URL to ping after each successful cycle", action: "none" },
  "test-notification": {
    about: "Send one sample message to the webhook, print the reply, and do nothing else",
    cli: "off",
    action: "false",
  },
  "config-file": {
    value: "FILE",
    about: "The config file",
    cli: "watchdog.yml in the checkout, else on the default branch",
    action: "watchdog.yml on the default branch",
  },
  config: { value: "YAML", about: "Config that overrides the config file", cli: "none", action: "none" },
  preset: {
    value: "NAME",
    about: "The set of config defaults: default or cleveragents",
    cli: "as in the config",
    action: "as in the config",
  },
  only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all", repeats: true },
  scope: {
    value: "NAME",
    about: "A name that keeps this recurring job apart from others on the same repository",
    cli: "default",
    action: "default",
  },
  state: { about: "Where state is kept: auto, artifact, issue, file or none", action: "auto" },
  "state-file": { value: "FILE", about: "A file to keep state in", cli: "none", action: "none" },
  "issues-repository": {
    value: "OWNER/NAME",
    about: "The repository to file issues in",
    cli: "each watched repository",
    action: "each watched repository",
  },
  apply: { about: "Write issues and comments, notify, and act on the host", cli: "only report" },
  "dry-run": { about: "true to report only, and write nothing", action: "false" },
  now: { value: "ISO", about: "Judge as if it were this time; not with --apply", cli: "the clock" },
  "fail-on": {
    value: "SEVERITY",
    about: "Fail on a finding at least this severe: critical, high, medium, low or never",
    cli: "high",
    action: "never",
  },
  format: { value: "FORMAT", about: "The report's format: text, json or markdown", cli: "text" },
} as const satisfies Record<string, OptionRow>;

export type OptionName = keyof typeof OPTIONS;

/** Names an option in a message the way the user sets it: `flagName` on the command line, `inputName` in an action. */
export type NameOf = (option: OptionName) => string;

export const flagName: NameOf = (option) => {
  const { value }: OptionRow = OPTIONS[option];
  return value ? `--${option} ${value}` : `--${option}`;
};

export const inputName: NameOf = (option) => `input \`${option}\``;

export function invalidValue(option: string, value: string, expected: string): UsageError {
  return new UsageError(`Invalid value "${value}" for ${option}. It must be ${expected}.`);
}

/** The step that ends a job of audit steps. */
export const RESPOND = "respond";

/** The step that follows an agent's own. */
export const AGENT_RUN = "agent-run";

/** Its inputs, with their defaults in words. */
export const AGENT_RUN_DEFAULTS = {
  transcripts: "claude-code-action's execution file",
  config: "none",
  "fail-on": "high",
} as const;

/** The inputs that apply to a whole cycle. A job's first step sets them for the steps after it. */
export const CYCLE_INPUTS: OptionName[] = [
  "repository",
  "api-url",
  "config-file",
  "config",
  "preset",
  "scope",
  "state",
  "state-file",
  "issues-repository",
  "dry-run",
];

const SOURCE_INPUTS: Record<AuditSource, OptionName[]> = {
  sessions: ["agents", "tmux-socket", "opencode", "opencode-password", "transcripts"],
  loops: ["loops"],
  cells: ["cells"],
};

const RESPOND_INPUTS: OptionName[] = ["opencode", "opencode-password", "webhook-url", "heartbeat-url"];

/** The inputs of one action (an audit's, `respond`, `agent-run` or the whole cycle's), in the order of `OPTIONS`. */
export function inputsOf(step: Pick<Audit, "watches"> | "whole" | "respond" | "agent-run"): OptionName[] {
  const all = (Object.keys(OPTIONS) as OptionName[]).filter((name) => "action" in OPTIONS[name]);
  if (step === "whole") return all;
  if (step === AGENT_RUN) return all.filter((name) => name in AGENT_RUN_DEFAULTS);
  const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
  return all.filter((name) => ["token", "job-token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}

export const OUTPUTS = {
  "report-path": "The path of the JSON report",
  "finding-count": "How many findings are not silenced",
  "critical-count": "How many of them are CRITICAL",
  "high-count": "How many of them are HIGH",
  "worst-severity": "The highest severity among them: critical, high, medium, low or none",
} as const;
