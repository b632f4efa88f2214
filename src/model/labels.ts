import { type Label, OWN_LABEL, plainLabel } from "./tracker.js";

/** The keys under `labels` in the config whose names give each family its prefix. */
const FAMILIES = {
  state: ["unverified", "in-progress", "in-review", "completed"],
  type: ["bug", "task", "epic", "legendary"],
  priority: ["critical", "high", "medium"],
} as const;

export type Family = keyof typeof FAMILIES;

/** The config's `labels`. */
export type LabelNames = Record<(typeof FAMILIES)[Family][number] | "ci-blocker", string>;

/** `State/` of `State/In Review`, and `status:` of `status: review`. A name such as `bug` has none. */
export function prefixesOf(family: Family, names: LabelNames): string[] {
  return [...new Set(FAMILIES[family].flatMap((key) => /^[^/:]+[/:]+/.exec(names[key])?.[0] ?? []))];
}

/** The family as a person would write it: `State/*`, or its names if they have no prefix. */
export function patternsOf(family: Family, names: LabelNames): string[] {
  const prefixes = prefixesOf(family, names);
  return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : FAMILIES[family].map((key) => names[key]);
}

function prefixTest(family: Family, names: LabelNames): (label: string) => boolean {
  const prefixes = prefixesOf(family, names).map(plainLabel);
  return (label) => prefixes.some((prefix) => plainLabel(label).startsWith(prefix));
}

/** Tells whether a label has one of the family's prefixes, or is one that the config names for it. */
export function familyTest(family: Family, names: LabelNames): (label: string) => boolean {
  const keys = family === "priority" ? [...FAMILIES.priority, "ci-blocker" as const] : FAMILIES[family];
  const named = keys.map((key) => plainLabel(names[key]));
  const hasPrefix = prefixTest(family, names);
  return (label) => hasPrefix(label) || named.includes(plainLabel(label));
}

export function inFamily(label: string, family: Family, names: LabelNames): boolean {
  return familyTest(family, names)(label);
}

/** A label that we made ourselves is no sign that the repository uses it. */
export function chosenLabels(defined: Label[]): Label[] {
  return defined.filter(({ description }) => description !== OWN_LABEL);
}

/** One plain name is no family, as nearly every repository has a `bug`. It takes a prefix, or a config that names them all. */
export function usesFamily(defined: Label[], family: Family, names: LabelNames): boolean {
  const shows = (prefixesOf(family, names).length > 0 ? prefixTest : familyTest)(family, names);
  return chosenLabels(defined).some(({ name }) => shows(name));
}
