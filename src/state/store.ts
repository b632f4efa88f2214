// Defines a store for state, and loads the latest usable copy from one.
import * as z from "zod";
import { attempt, isError, WatchdogError } from "../model/errors.js";
import { LIMITS, MIB } from "../model/limits.js";
import type { WatchScope } from "../model/outcome.js";
import { formatList } from "../text/format.js";
import { parseJson } from "../text/json.js";
import { regroupState } from "./members.js";
import { migrateState } from "./migrations.js";
import { emptyState, isSameScope, type SentDigest, STATE_VERSION, type State, stateSchema } from "./schema.js";

/** A record of the last digest that the webhook got, which outlasts the state. */
export interface DigestRecord {
  read(): SentDigest | undefined;
  /** Calls `send` and returns true, unless a run has already done so for that date. */
  sendOnce(digest: SentDigest, send: () => Promise<void>): Promise<boolean>;
}

export interface StateStore {
  /** Names the store in messages, after the word "in". */
  location: string;
  /** Returns the text of each trusted copy that may be the latest. Throws if it cannot find out whether one exists. */
  read(): Promise<string[]>;
  /** Returns a note for the user if a part of the state had to be dropped. */
  write(state: State): Promise<string | undefined>;
  /** Why the last save failed, or the next is bound to. A store has this if it can tell without a request. */
  whyUnsaved?(): Promise<string | undefined>;
  /** A store has this if it can keep it apart from the state, and under a lock. */
  digestRecord?: DigestRecord;
}

export type LoadedState = { state: State } & (
  | { found: "state" | "nothing" | "corrupt" | "newer" }
  | { found: "unreadable"; error: WatchdogError }
);

export function serializeState(state: State): string {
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

/** `isFormerName` asks the forge whether the watched repository once had another name. */
export async function loadState(
  store: StateStore | undefined,
  watch: WatchScope,
  isFormerName?: (name: string) => Promise<boolean>,
): Promise<LoadedState> {
  const empty = emptyState(watch);
  const texts = store ? await attempt(store.read()) : [];
  if (isError(texts)) return { state: empty, found: "unreadable", error: texts };

  const copies = texts.map(parseState);
  if (copies.includes("newer")) return { state: empty, found: "newer" };
  const [state] = copies.filter((copy) => typeof copy !== "string").sort((a, b) => b.sequence - a.sequence);
  if (!state) return { state: empty, found: copies.length > 0 ? "corrupt" : "nothing" };
  const regrouped = regroupState(migrateState(state), watch);
  if (regrouped) return { state: regrouped, found: "state" };
  const isOurs =
    isSameScope(state, watch) ||
    (state.scope === watch.scope && isFormerName && (await attempt(isFormerName(state.repository))));
  if (isError(isOurs)) return { state: empty, found: "unreadable", error: isOurs };
  if (isOurs) return { state: migrateState({ ...state, repository: watch.repository }), found: "state" };
  const owner = state.repository || formatList(Object.keys(state.members ?? {})) || "a host";
  const error = new WatchdogError(
    `The state in ${store?.location} belongs to ${owner}, scope ${state.scope}. Give each repository and scope its own state file.`,
  );
  return { state: empty, found: "unreadable", error };
}
