import * as z from "zod";
import { attempt, failed, type WatchdogError } from "../../model/errors.js";
import type { Context, Readers } from "../audit.js";

const USUAL_NAMES = ["main", "master"];

/** What the forge last said, to go by while it is down. */
export interface KnownBranch {
  name: string;
  pulls: boolean;
}

export const knownBranchSchema: z.ZodType<KnownBranch> = z.object({ name: z.string(), pulls: z.boolean() });

export interface Guarded {
  /** The branches that nobody may push to. */
  names: string[];
  known?: KnownBranch;
  /** Why there may be others. */
  doubt?: WatchdogError;
}

export async function readGuarded(
  readers: Readers,
  { watch, config }: Context<unknown, unknown>,
  earlier: KnownBranch | undefined,
): Promise<Guarded> {
  const configured = config["require-pull-requests"];
  if (configured === false) return { names: [] };
  if (!watch.repository) return { names: USUAL_NAMES };

  const read = async (): Promise<KnownBranch> => ({
    name: (await readers.forge.repository()).defaultBranch,
    pulls: configured ?? (await readers.forge.protection()).requiresPulls,
  });
  const answer = await attempt(read());
  const known = failed(answer) ? (earlier ?? answer) : answer;
  if (failed(known)) return { names: configured ? USUAL_NAMES : [], doubt: known };
  return { names: (configured ?? known.pulls) ? [known.name] : [], known };
}
