import { WatchdogError } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { grouped } from "../text/figures.js";
import { unpack } from "./packing.js";
import { packWithin } from "./shedding.js";
import { type StateStore, serialise } from "./store.js";

const CURE = "Use state-file, or split the audits over several scopes.";
const OVER = `State is over the limit of ${grouped(LIMITS.stateInIssue)} characters in an issue`;

/** The hidden line of the status issue that holds state. */
export interface StateSlot {
  readState(): Promise<string | undefined>;
  /** How many characters the rest of the issue leaves for it. */
  roomForState(): number;
  writeState(packed: string): Promise<void>;
}

export function shedNote(shed: string): string {
  return `${OVER}, so it was saved without ${shed}. That can delay a finding, but repeats none. ${CURE}`;
}

export function issueStore(slot: StateSlot): StateStore {
  return {
    place: "the status issue",

    async read() {
      const packed = await slot.readState();
      return packed === undefined ? [] : [unpack(packed)];
    },

    async write(state) {
      // What packs small may still inflate to more than can be read back.
      serialise(state);
      const fitted = packWithin(state, Math.min(LIMITS.stateInIssue, slot.roomForState()));
      if (!fitted) throw new WatchdogError(`${OVER}. ${CURE}`);
      await slot.writeState(fitted.packed);
      return fitted.shed && shedNote(fitted.shed);
    },
  };
}
