import type { LoopFiles } from "../../adapters/loops/files.js";
import { WatchdogError } from "../../model/errors.js";
import type { Loop, LoopAction } from "../../model/loop.js";

/** It will not be done, and nothing was changed. */
export class Refusal extends WatchdogError {}

export interface Target {
  /** As it was read just now. */
  loop: Loop;
  files: LoopFiles;
  action: LoopAction;
  automatic: boolean;
}

export interface Brief {
  reason: string;
  now: number;
  /** Relative to the loop's folder. A handoff and a stop have one. */
  checkpoint?: string;
  note: string;
}

/** One thing that a runner lets be done to it. */
export interface Step {
  /** The same request is already there, and has not been taken up. */
  pending?: boolean;
  /** The runner's file to keep a copy of. */
  keep?: string;
  /** Gives what was done, as a sentence. */
  act(brief: Brief): Promise<string>;
  /** Absent where the effect cannot be seen. `loop` is nothing if its files are gone. */
  obeyed?(loop: Loop | undefined): boolean | Promise<boolean>;
  /** Anything to add once it has obeyed. */
  aftermath?(): Promise<string | undefined>;
}

/** Looks, and changes nothing. Throws a `Refusal`. */
export type Means = (target: Target) => Step | Promise<Step>;
