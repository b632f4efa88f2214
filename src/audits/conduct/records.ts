import { attempt, failed, type WatchdogError } from "../../model/errors.js";
import type { Context, Readers } from "../audit.js";
import type { Act } from "./acts.js";
import type { Family } from "./deeds.js";

/** What the forge adds to the agents' calls. It is all empty where no repository is watched. */
export interface Records {
  url?: string;
  /** The numbers of what is open. */
  pulls: number[];
  issues: number[];
  /** The label families that the repository uses, each with its prefix. */
  families: Map<Family, string>;
  /** The families among some labels, given by name or id. Nothing if one of them is not known. */
  familiesOf(labels: string[]): Family[] | undefined;
  gap?: WatchdogError;
}

const NONE: Records = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };

/** Asks the forge nothing unless an agent has written to it. */
export async function readRecords(
  readers: Readers,
  { watch }: Context<unknown, unknown>,
  acts: Pick<Act, "verb">[],
): Promise<Records> {
  if (!watch.repository || acts.every(({ verb }) => verb === "read")) return NONE;
  const read = async (): Promise<Records> => {
    const { forge } = readers;
    const [{ url }, pulls] = await Promise.all([forge.repository(), forge.openPulls()]);
    return { ...NONE, url, pulls: pulls.items.map(({ number }) => number) };
  };
  const records = await attempt(read());
  return failed(records) ? { ...NONE, gap: records } : records;
}
