import { WatchdogError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { pack, unpack } from "./packing.js";
import { type StateStore, serialise } from "./store.js";

/** The hidden line of the status issue that holds state. */
export interface StateSlot {
  readState(): Promise<string | undefined>;
  writeState(packed: string): Promise<void>;
}

export function issueStore(slot: StateSlot): StateStore {
  return {
    place: "the status issue",

    async read() {
      const packed = await slot.readState();
      return packed === undefined ? [] : [unpack(packed)];
    },

    async write(state) {
      // The copies of our issues go first, since the issues themselves hold the same.
      for (const candidate of [state, { ...state, issues: [] }]) {
        const packed = pack(serialise(candidate));
        if (packed.length <= LIMITS.stateInIssue) return slot.writeState(packed);
      }
      throw new WatchdogError(
        `State is over the limit of ${LIMITS.stateInIssue} characters in an issue. Use state: file, or split the audits over several scopes.`,
      );
    },
  };
}
