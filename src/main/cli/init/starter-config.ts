// Writes the text of the first config file, with the repository's own names for the labels filled in.
import { labelsSection } from "../../../config/labels.js";
import { findLabel, type Label } from "../../../model/labels.js";

const DEFAULT_LABELS: Record<string, string> = labelsSection.parse({});

/** Other words that repositories use for a label's prefix, or for the part after it. */
const SYNONYMS: Record<string, string[]> = {
  state: ["status", "stage"],
  type: ["kind"],
  priority: ["prio"],
  unverified: ["triage", "needstriage", "new"],
  inprogress: ["wip", "doing"],
  inreview: ["review", "needsreview"],
  completed: ["done"],
  critical: ["urgent", "p0"],
};

const partsOf = (name: string): string[] =>
  name.split(/[/:]+/).map((part) => part.toLowerCase().replace(/[^a-z0-9]/g, ""));

/** Only a label with a prefix counts: a plain `bug` does not show that every issue should have a type. */
function isEquivalentLabel(ours: string, theirs: string): boolean {
  const [wanted, found] = [partsOf(ours), partsOf(theirs)];
  return (
    wanted.length === found.length &&
    wanted.every((word, index) => [word, ...(SYNONYMS[word] ?? [])].includes(found[index] ?? ""))
  );
}

/** Entries for the config key `labels`, for each label that the repository has under another name. */
function renamedLabels(labels: Label[]): [key: string, name: string][] {
  return Object.entries(DEFAULT_LABELS).flatMap(([key, name]) => {
    const theirs = findLabel(labels, name) ? undefined : labels.find((label) => isEquivalentLabel(name, label.name));
    return theirs ? [[key, theirs.name] as [string, string]] : [];
  });
}

/** The repository's labels that the ticket audits use. */
export function labelsInUse(labels: Label[]): string[] {
  const renamed = new Map(renamedLabels(labels));
  return Object.entries(DEFAULT_LABELS).flatMap(
    ([key, name]) => renamed.get(key) ?? findLabel(labels, name)?.name ?? [],
  );
}

export const SCHEMA_LINE: RegExp = /^# yaml-language-server: \$schema=.*\n/m;

/** An editor cannot fetch the schema from a private copy, which therefore has no `schemaUrl`. */
export function schemaLine(schemaUrl: string | undefined): string {
  return schemaUrl ? `# yaml-language-server: $schema=${schemaUrl}\n` : "";
}

function entryExample(repository: string): string {
  return `
# Settings for one repository, or for a glob of them, are laid over the rest.
# repositories: { ${JSON.stringify(repository)}: { required-checks: [lint] } }
`;
}

/** `watched` are the repositories that the workflow names, if it does not watch its own. */
export function starterConfig(
  schemaUrl: string | undefined,
  labels: Label[],
  operator: string | undefined,
  watched: string[],
): string {
  const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
  const [first = "this repository"] = watched;
  const isFleet = watched.length > 1;
  return `${schemaLine(schemaUrl)}# How agent-watchdog judges ${isFleet ? "the fleet" : first}. Every key is optional, and it is read from the default branch.
# To check this file, run: agent-watchdog config
preset: default

# The people who may acknowledge a finding, and give /watchdog commands. Name no account that an agent uses.
${operator ? `operators: [${JSON.stringify(operator)}]` : "# operators: [your-login]"}
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits use.\nlabels:\n${renamed.join("")}` : ""}
# Treat a direct push, or a branch with no protection, as CRITICAL.
# require-pull-requests: true

# Who is mentioned on HIGH and CRITICAL findings.
# notify: { mention: ["@ops"] }

# Turn an audit off, or change its thresholds.
# audits: { improvement-flow: false, pr-pipeline: { unreviewed-after: 48h } }

# Each finding comes with the line that silences it.
# silences: [{ type: pr_unreviewed, subject: "123", reason: waiting for legal }]
${isFleet ? entryExample(first) : ""}`;
}
