import { groupBy, unique } from "../../model/collections.js";
import { attempt, failed, type WatchdogError } from "../../model/errors.js";
import { inFamily, type LabelNames, prefixesOf, usesFamily } from "../../model/labels.js";
import type { Label } from "../../model/tracker.js";
import type { Context, Readers } from "../audit.js";
import type { Act } from "./acts.js";
import { type Deed, FAMILIES, type Family, originalIn } from "./deeds.js";

const NUMBERS_ASKED = 20;

/** What the forge adds to the agents' calls. It is all empty where no repository is watched. */
export interface Records {
  url?: string;
  /** The open pull requests, and whatever something was called a duplicate of. */
  pulls: number[];
  issues: number[];
  /** The label families that the repository uses, each with its prefix. */
  families: Map<Family, string>;
  /** The families among some labels, given by name or id. Nothing if one of them is not known. */
  familiesOf(labels: string[]): Family[] | undefined;
  gap?: WatchdogError;
}

const NONE: Records = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };

function labelsOf(defined: Label[], names: LabelNames): Pick<Records, "families" | "familiesOf"> {
  const used = FAMILIES.filter((family) => usesFamily(defined, family, names));
  const nameOf = (given: string): string | undefined =>
    /^\d+$/.test(given) ? defined.find(({ id, name }) => String(id) === given || name === given)?.name : given;
  return {
    families: new Map(used.map((family) => [family, prefixesOf(family, names)[0] ?? family])),
    familiesOf(labels) {
      const given = labels.flatMap((label) => nameOf(label) ?? []);
      if (given.length < labels.length) return undefined;
      return FAMILIES.filter((family) => given.some((label) => inFamily(label, family, names)));
    },
  };
}

/** Asks the forge nothing unless an agent has written to it. */
export async function readRecords(
  readers: Readers,
  { watch, config }: Context<unknown, unknown>,
  acts: (Pick<Act, "verb" | "text"> & Pick<Deed, "original">)[],
): Promise<Records> {
  if (!watch.repository || acts.every(({ verb }) => verb === "read")) return NONE;
  const originals = acts.map(({ original, text = "" }) => original ?? originalIn(text));
  const bare = unique(
    originals.flatMap((original) => (original?.number && !original.on ? Number(original.number) : [])),
  );
  const read = async (): Promise<Records> => {
    const { forge } = readers;
    const [{ url }, { labels }, pulls, tickets] = await Promise.all([
      forge.repository(),
      forge.conventions(),
      forge.openPulls(),
      Promise.all(bare.slice(-NUMBERS_ASKED).map((number) => forge.ticket(number))),
    ]);
    // Gitea answers for a pull request as it does for an issue, but with its own address.
    const found = groupBy(
      tickets.filter((ticket) => ticket !== undefined),
      ({ url }) => /\/pulls\/\d+$/.test(url),
    );
    return {
      url,
      pulls: [...pulls.items, ...(found.get(true) ?? [])].map(({ number }) => number),
      issues: found.get(false)?.map(({ number }) => number) ?? [],
      ...labelsOf(labels, config.labels),
    };
  };
  const records = await attempt(read());
  return failed(records) ? { ...NONE, gap: records } : records;
}
