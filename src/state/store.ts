import * as z from "zod";
import { attempt, failed, WatchdogError } from "../model/errors.js";
import { LIMITS, MIB } from "../model/limits.js";
import type { Watch } from "../model/outcome.js";
import { parseJson } from "../text/json.js";
import { freshState, STATE_VERSION, type State, sameWatch, stateSchema } from "./schema.js";

export interface StateStore {
  /** Where it is, to follow "in". */
  place: string;
  /** The text of each trusted copy that may be the latest. Throws if it cannot tell whether there is one. */
  read(): Promise<string[]>;
  /** Gives a note if it could not keep all of it. */
  write(state: State): Promise<string | undefined>;
}

export type Loaded = { state: State } & (
  | { found: "state" | "nothing" | "corrupt" | "newer" }
  | { found: "unreadable"; error: WatchdogError }
);

export function serialise(state: State): string {
  const text = JSON.stringify(state);
  if (Buffer.byteLength(text) <= LIMITS.stateBytes) return text;
  throw new WatchdogError(
    `State is over the limit of ${LIMITS.stateBytes / MIB} MiB. Split the audits over several scopes.`,
  );
}

export function parseState(text: string): State | "corrupt" | "newer" {
  const json = parseJson(text);
  if (z.object({ version: z.number().gt(STATE_VERSION) }).safeParse(json).success) return "newer";
  return stateSchema.safeParse(json).data ?? "corrupt";
}

export async function loadState(store: StateStore | undefined, watch: Watch): Promise<Loaded> {
  const fresh = freshState(watch);
  const texts = store ? await attempt(store.read()) : [];
  if (failed(texts)) return { state: fresh, found: "unreadable", error: texts };

  const copies = texts.map(parseState);
  if (copies.includes("newer")) return { state: fresh, found: "newer" };
  const [state] = copies.filter((copy) => typeof copy !== "string").sort((a, b) => b.sequence - a.sequence);
  if (!state) return { state: fresh, found: copies.length > 0 ? "corrupt" : "nothing" };
  if (sameWatch(state, watch)) return { state, found: "state" };
  const error = new WatchdogError(
    `The state in ${store?.place} belongs to ${state.repository || "a host"}, scope ${state.scope}. Give each repository and scope its own.`,
  );
  return { state: fresh, found: "unreadable", error };
}
