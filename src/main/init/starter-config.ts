import { labelKeys } from "../../config/labels.js";
import { findLabel, type Label } from "../../model/tracker.js";

const DEFAULTS: Record<string, string> = labelKeys.labels.parse({});

/** Other words that repositories use for a family, or for a label in it. */
const ALSO_CALLED: Record<string, string[]> = {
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

/** Only a label with a family in its name counts: a plain `bug` is no sign that every issue should have a type. */
function meansTheSame(ours: string, theirs: string): boolean {
  const [wanted, found] = [partsOf(ours), partsOf(theirs)];
  return (
    wanted.length === found.length &&
    wanted.every((word, index) => [word, ...(ALSO_CALLED[word] ?? [])].includes(found[index] ?? ""))
  );
}

/** The config's `labels`, for those that the repository has under another name. */
function renamedLabels(labels: Label[]): [key: string, name: string][] {
  return Object.entries(DEFAULTS).flatMap(([key, name]) => {
    const theirs = findLabel(labels, name) ? undefined : labels.find((label) => meansTheSame(name, label.name));
    return theirs ? [[key, theirs.name] as [string, string]] : [];
  });
}

/** The repository's labels that the ticket audits go by. */
export function labelsInUse(labels: Label[]): string[] {
  const renamed = new Map(renamedLabels(labels));
  return Object.entries(DEFAULTS).flatMap(([key, name]) => renamed.get(key) ?? findLabel(labels, name)?.name ?? []);
}

export function configFile(schemaUrl: string, labels: Label[]): string {
  const renamed = renamedLabels(labels).map(([key, name]) => `  ${key}: ${JSON.stringify(name)}\n`);
  return `# yaml-language-server: $schema=${schemaUrl}
# How agent-watchdog judges this repository. Every key is optional, and it is read from the default branch.
preset: default
${renamed.length > 0 ? `\n# This repository's names for the labels that the ticket audits go by.\nlabels:\n${renamed.join("")}` : ""}
# Treat a direct push, or a branch with no protection, as CRITICAL.
# require-pull-requests: true

# Who is mentioned on HIGH and CRITICAL findings.
# notify: { mention: ["@ops"] }

# Turn an audit off, or change its thresholds.
# audits: { improvement-flow: false, pr-pipeline: { unreviewed-after: 48h } }

# Each finding comes with the line that silences it.
# silences: [{ type: pr_unreviewed, subject: "123", reason: waiting for legal }]
`;
}
