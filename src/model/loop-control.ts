// What may be asked of a Ralph loop (an agent run again and again on one task), and the I/O that asking it needs.
import type { Loop } from "./loop.js";
import type { Process, ProcessId } from "./machine.js";
import type { RecoveryOptions, RecoveryResult } from "./recovery.js";

export const LOOP_ACTIONS = ["pause", "resume", "handoff", "stop"] as const;
export type LoopAction = (typeof LOOP_ACTIONS)[number];

/** A finding about a loop. */
export interface LoopCause {
  type: string;
  summary: string;
}

/** A handoff or a stop that a loop's findings call for. */
export interface LoopIntervention {
  action: "handoff" | "stop";
  /** The findings that call for it in the loop as given, silenced or not. */
  causesIn(loop: Loop): LoopCause[];
}

/** What the loops audit asks of recovery for one loop. */
export interface LoopRecoveryRequest {
  /** The loop as it was judged. Nothing is done if another run has started since. */
  loop: Loop;
  /** The first that has a cause which is not silenced is taken. */
  interventions: [LoopIntervention, ...LoopIntervention[]];
  /** Whether the loop as given has been silent for so long that it may be dead. */
  isStale(loop: Loop): boolean;
  /** How many iterations must finish after one handoff before the next. */
  iterationsBetweenHandoffs: number;
  maxHandoffsPerDay: number;
}

export interface LoopResult extends RecoveryResult {
  action: LoopAction;
  /** The types of the findings that it answers. */
  types: string[];
  /** The absolute path of the checkpoint, if one was written. */
  checkpoint?: string;
}

/** Neither method throws. */
export interface LoopControl {
  recover(request: LoopRecoveryRequest, options: RecoveryOptions): Promise<LoopResult>;
  /** Does what a person has asked for, which no silence or cap holds back. `types` are the findings that call for it. */
  command(action: LoopAction, loop: Loop, types?: string[]): Promise<LoopResult>;
}

/** The files of one loop, by names relative to its folder. A missing file is read as undefined, or as an empty list. */
export interface LoopFolder {
  exists(name: string): boolean;
  bytes(name: string): Buffer | undefined;
  text(name: string): string | undefined;
  names(folder: string): string[];
  modifiedAt(name: string): number | undefined;
  /** Creates or replaces a file in one step. */
  write(name: string, content: string): Promise<void>;
  /** Replaces an existing file's content in one step, and keeps its mode and times. */
  rewrite(name: string, content: Buffer): Promise<void>;
  /** Fails if the file exists. */
  create(name: string, content: string | Buffer, mode?: number): Promise<void>;
  append(name: string, text: string): Promise<void>;
  move(from: string, to: string): Promise<void>;
}

/** All the I/O that controlling loops needs. A method that fails throws a `WatchdogError`. */
export interface LoopMachine {
  readonly hostname: string;
  now(): number;
  pause(milliseconds: number): Promise<void>;

  /** Reads the loop anew. Returns undefined if its files are gone. */
  read(loop: Loop): Promise<Loop | undefined>;
  filesOf(loop: Loop): LoopFolder;
  /** Returns undefined, without calling `work`, if another run still holds the loop's lock after a wait. */
  withLock<T>(loop: Loop, work: () => Promise<T>): Promise<T | undefined>;

  processes(): Promise<Map<number, Process>>;
  /** Whether the process is seen to have the loop's folder as its working directory. */
  worksIn(process: Process, loop: Loop): Promise<boolean>;
  /** Fails, and sends nothing, unless that very process still runs. */
  signal(process: ProcessId, signal: "SIGINT" | "SIGTERM"): Promise<void>;
}
