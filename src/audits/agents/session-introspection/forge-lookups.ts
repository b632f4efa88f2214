// Asks the forge what the agents' calls do not show: which numbers are pull requests, and which labels exist.
import type { ForgeOperation } from "../../../analysis/calls/forge-operations.js";
import { groupBy, unique } from "../../../model/collections.js";
import { attempt, isError, type WatchdogError } from "../../../model/errors.js";
import { type Label, type LabelNames, possibleFamilyMatcher, prefixesOf, usesFamily } from "../../../model/labels.js";
import type { AuditContext, Readers } from "../../audit.js";
import { FAMILIES, type FamiliesOf, type Family, originalIn, type StoredOperation } from "./memory.js";

const MAX_NUMBERS_LOOKED_UP = 20;

/** Every field is empty where no repository is watched. */
export interface ForgeLookups {
  url?: string;
  /** The open pull requests. If an agent wrote "duplicate of #N", N is added here or to `issues`, whichever it is. */
  pulls: number[];
  issues: number[];
  /** The label families (state labels, type labels) that the repository uses, each with the prefix of its names. */
  families: Map<Family, string>;
  familiesOf: FamiliesOf;
  /** Why the forge could not be read. */
  error?: WatchdogError;
}

const NO_LOOKUPS: ForgeLookups = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };

function labelLookups(defined: Label[], names: LabelNames): Pick<ForgeLookups, "families" | "familiesOf"> {
  const used = FAMILIES.filter((family) => usesFamily(defined, family, names));
  const nameOf = (label: string): string | undefined =>
    /^\d+$/.test(label) ? defined.find(({ id, name }) => String(id) === label || name === label)?.name : label;
  return {
    families: new Map(used.map((family) => [family, prefixesOf(family, names)[0] ?? family])),
    familiesOf(labels) {
      const labelNames = labels.flatMap((label) => nameOf(label) ?? []);
      if (labelNames.length < labels.length) return undefined;
      return FAMILIES.filter((family) => labelNames.some(possibleFamilyMatcher(family, names)));
    },
  };
}

/** Makes no request unless an agent has written to the forge. */
export async function readForgeLookups(
  readers: Readers,
  { watch, config }: AuditContext<unknown, unknown>,
  operations: (Pick<ForgeOperation, "verb" | "text"> & Pick<StoredOperation, "original">)[],
): Promise<ForgeLookups> {
  if (!watch.repository || operations.every(({ verb }) => verb === "read")) return NO_LOOKUPS;
  const originals = operations.map(({ original, text = "" }) => original ?? originalIn(text));
  const numbersOfUnknownKind = unique(
    originals.flatMap((original) => (original?.number && !original.on ? Number(original.number) : [])),
  );
  const read = async (): Promise<ForgeLookups> => {
    const { forge } = readers;
    const [{ url }, { labels }, pulls, tickets] = await Promise.all([
      forge.repository(),
      forge.conventions(),
      forge.openPulls(),
      Promise.all(numbersOfUnknownKind.slice(-MAX_NUMBERS_LOOKED_UP).map((number) => forge.ticket(number))),
    ]);
    // Gitea returns a pull request from the issue route too, and only its address shows which it is.
    const existing = tickets.filter((ticket) => ticket !== undefined);
    const byIsPull = groupBy(existing, ({ url }) => /\/pulls\/\d+$/.test(url));
    return {
      url,
      pulls: [...pulls.items, ...(byIsPull.get(true) ?? [])].map(({ number }) => number),
      issues: byIsPull.get(false)?.map(({ number }) => number) ?? [],
      ...labelLookups(labels, config.labels),
    };
  };
  const lookups = await attempt(read());
  return isError(lookups) ? { ...NO_LOOKUPS, error: lookups } : lookups;
}
