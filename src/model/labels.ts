// Compares issue labels, and sorts them into the state, type and priority families that the config defines.
import { unique } from "./collections.js";
import { afterPrefix, normalizeLabel, possiblePrefixes, withoutEmoji } from "./label-prefixes.js";

export interface Label {
  id: number | string;
  name: string;
  description?: string;
  /** Whether the label belongs to the organisation rather than the repository. */
  inherited: boolean;
}

/** Whether `label` is the one that the config calls `name`. An emoji counts only if the config's name has one. */
export function isLabelNamed(label: string, name: string): boolean {
  return [label, withoutEmoji(label)].map(normalizeLabel).includes(normalizeLabel(name));
}

export function findLabel(labels: Label[], name: string): Label | undefined {
  const exact = labels.find((label) => normalizeLabel(label.name) === normalizeLabel(name));
  return exact ?? labels.find((label) => isLabelNamed(label.name, name));
}

/** Marks each label that the watchdog creates, to tell it apart from the labels that the maintainers chose. */
export const OWN_LABEL_DESCRIPTION = "Created by agent-watchdog";

/** For each family, the keys under `labels` in the config. The family's prefixes are taken from their values. */
const FAMILIES = {
  state: ["unverified", "in-progress", "in-review", "completed"],
  type: ["bug", "task", "epic", "legendary"],
  priority: ["critical", "high", "medium"],
} as const;

/** Words that, at the start of a label, name its family whatever separator follows. */
const FAMILY_WORDS = {
  state: ["state", "status", "stage"],
  type: ["type", "kind"],
  priority: ["priority", "prio", "pri", "p"],
} as const;

export type LabelFamily = keyof typeof FAMILIES;

/** The config's `labels`. */
export type LabelNames = Record<(typeof FAMILIES)[LabelFamily][number] | "ci-blocker" | "watchdog", string>;

function namesOf(family: LabelFamily, names: LabelNames): string[] {
  return FAMILIES[family].map((key) => names[key]);
}

function namesOfOtherFamilies(family: LabelFamily, names: LabelNames): string[] {
  return (Object.keys(FAMILIES) as LabelFamily[]).flatMap((other) => (other === family ? [] : namesOf(other, names)));
}

function hasAnyPrefix(label: string, prefixes: string[]): boolean {
  return prefixes.some((prefix) => afterPrefix(label, prefix) !== undefined);
}

/** Whether another family's names have the prefix too, as with `agent:doing` and `agent:bug`. */
function isShared(prefix: string, family: LabelFamily, names: LabelNames): boolean {
  return namesOfOtherFamilies(family, names).some((name) => hasAnyPrefix(name, [prefix]));
}

/** Returns `State/` for `State/In Review`, `S-` for `S-review` and `P` for `P1`. A name such as `bug` has no prefix. */
export function prefixesOf(family: LabelFamily, names: LabelNames): string[] {
  const members = namesOf(family, names);
  return unique(
    members.flatMap((name) => {
      const prefixes = possiblePrefixes(name, members, FAMILY_WORDS[family]);
      return prefixes.find((prefix) => !isShared(prefix, family, names)) ?? prefixes[0] ?? [];
    }),
  );
}

/** Describes a family for a message: `State/*`, or the label names if they have no prefix. */
export function patternsOf(family: LabelFamily, names: LabelNames): string[] {
  const prefixes = prefixesOf(family, names);
  return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : namesOf(family, names);
}

function matcher(family: LabelFamily, names: LabelNames, prefixes: string[]): (label: string) => boolean {
  const own = [...namesOf(family, names), ...(family === "priority" ? [names["ci-blocker"]] : [])];
  const others = [...namesOfOtherFamilies(family, names), names.watchdog];
  return (label) => {
    const isIt = (name: string): boolean => isLabelNamed(label, name);
    return own.some(isIt) || (hasAnyPrefix(label, prefixes) && !others.some(isIt));
  };
}

/** Returns a test for whether a label is configured for the family by name, or has a prefix that only this family has. */
export function familyMatcher(family: LabelFamily, names: LabelNames): (label: string) => boolean {
  const prefixes = prefixesOf(family, names).filter((prefix) => !isShared(prefix, family, names));
  return matcher(family, names, prefixes);
}

/** Returns `priority:` and `priority-` too for `priority/`, since labels that agents create drift in their separator. */
function spellingsOf(prefix: string): string[] {
  const word = /^(\p{L}{2,})[/:._-]$/u.exec(prefix)?.[1];
  return word ? [..."/:._-"].map((separator) => word + separator) : [prefix];
}

/** Tells whether a label is missing. Unlike in `familyMatcher`, a prefix may be shared, or have another separator. */
export function possibleFamilyMatcher(family: LabelFamily, names: LabelNames): (label: string) => boolean {
  return matcher(family, names, prefixesOf(family, names).flatMap(spellingsOf));
}

/** Whether the label's last words spell one of `phrases`, and are not negated as in `never-stale`. */
export function labelEndsWith(label: string, phrases: string[]): boolean {
  const text = withoutEmoji(label).toLowerCase().replace(/['’]/g, "");
  const words: string[] = text.match(/[\p{L}\d]+/gu) ?? [];
  const isNegated = (index: number): boolean => /^(?:no|not|non|never)$/.test(words[index - 1] ?? "");
  return words.some((_, index) => phrases.includes(words.slice(index).join("")) && !isNegated(index));
}

/** Drops the labels that the watchdog created, because they do not show that the repository uses such labels. */
export function withoutOwnLabels(labels: Label[]): Label[] {
  return labels.filter(({ description }) => description !== OWN_LABEL_DESCRIPTION);
}

/**
 * Whether any label is of the family. If the family has a prefix, only that counts: a plain `bug` is everywhere. A prefix
 * that families share is a tool's name, and one label with it, such as `agent:epic`, is not yet a family.
 */
export function usesFamily(labels: Label[], family: LabelFamily, names: LabelNames): boolean {
  const [prefixes, isMember] = [prefixesOf(family, names), familyMatcher(family, names)];
  const members = withoutOwnLabels(labels).filter(({ name }) => isMember(name));
  if (prefixes.length === 0) return members.length > 0;
  return prefixes.some((prefix) => {
    const count = members.filter(({ name }) => hasAnyPrefix(name, [prefix])).length;
    return count > (isShared(prefix, family, names) ? 1 : 0);
  });
}
