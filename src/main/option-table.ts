import type { Audit, Source } from "../audits/audit.js";

export interface OptionRow {
  /** The placeholder in the CLI's help. A switch has none. */
  value?: string;
  /** What it is, and then what each of the two does without it. One that lacks `cli` or `action` is not offered there. */
  about: string;
  cli?: string;
  action?: string;
  /** The flag may be given again, and the input takes one to a line. */
  repeats?: boolean;
}

/** The CLI's flags, the action's inputs and the reference in the docs all come from here. */
export const OPTIONS = {
  repository: {
    value: "OWNER/NAME",
    about: "The repository to watch",
    cli: "the git remote's",
    action: "the workflow's own",
  },
  "api-url": {
    value: "URL",
    about: "The forge's API root, such as https://forge.example/api/v1",
    cli: "the git remote's, else GitHub",
    action: "the workflow's own",
  },
  token: { about: "The token for the watched repository and its issues", action: "the job's own" },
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
  "webhook-url": { about: "Where new and resolved findings are posted", action: "none" },
  "heartbeat-url": { about: "A URL to ping after each good cycle", action: "none" },
  "config-file": {
    value: "FILE",
    about: "The config file",
    cli: "watchdog.yml in the checkout, else on the default branch",
    action: "watchdog.yml on the default branch",
  },
  config: { value: "YAML", about: "Config to lay over the file's", cli: "none", action: "none" },
  preset: { value: "NAME", about: "default or cleveragents", cli: "the config's", action: "the config's" },
  only: { value: "ID,ID", about: "The audits to run", cli: "all", action: "all", repeats: true },
  scope: {
    value: "NAME",
    about: "Tells this recurring job from others on the same repository",
    cli: "default",
    action: "default",
  },
  state: { about: "Where state is kept: auto, artifact, issue, file or none", action: "auto" },
  "state-file": { value: "FILE", about: "A file to keep state in", cli: "none", action: "none" },
  "issues-repository": {
    value: "OWNER/NAME",
    about: "Where issues are filed",
    cli: "the watched one",
    action: "the watched one",
  },
  apply: { about: "Write issues and comments, notify, and act on the host", cli: "only report" },
  "dry-run": { about: "true to report only, and write nothing", action: "false" },
  now: { value: "ISO", about: "Judge as if it were this time; not with --apply", cli: "the clock" },
  "fail-on": {
    value: "SEVERITY",
    about: "Fail on a finding this severe: critical, high, medium, low or never",
    cli: "high",
    action: "never",
  },
  format: { value: "FORMAT", about: "text, json or markdown", cli: "text" },
} satisfies Record<string, OptionRow>;

export type OptionName = keyof typeof OPTIONS;

/** The step that ends a job of audit steps. */
export const RESPOND = "respond";

/** A job's first step sets these for the steps after it. */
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

const SOURCE_INPUTS: Record<Source, OptionName[]> = {
  sessions: ["opencode", "opencode-password", "transcripts"],
  loops: ["loops"],
  cells: ["cells"],
};

const RESPOND_INPUTS: OptionName[] = ["opencode", "opencode-password", "webhook-url", "heartbeat-url"];

/** The inputs of one action, in the table's order. */
export function inputsOf(step: Pick<Audit, "watches"> | "whole" | "respond"): OptionName[] {
  const all = (Object.keys(OPTIONS) as OptionName[]).filter((name) => "action" in OPTIONS[name]);
  if (step === "whole") return all;
  const own = step === "respond" ? RESPOND_INPUTS : (step.watches ?? []).flatMap((source) => SOURCE_INPUTS[source]);
  return all.filter((name) => ["token", "fail-on", ...CYCLE_INPUTS, ...own].includes(name));
}

export const OUTPUTS = {
  "report-path": "The JSON report's file",
  "finding-count": "How many findings are not silenced",
  "critical-count": "How many of them are CRITICAL",
  "high-count": "How many of them are HIGH",
  "worst-severity": "critical, high, medium, low or none",
};
