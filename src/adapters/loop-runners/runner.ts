// Defines the adapter for a runner: a program that runs an agent in a Ralph loop.
import type { Loop, LoopRun, RunnerTraits } from "../../model/loop.js";
import type { LoopAction } from "../../model/loop-control.js";
import type { ControlMethod } from "./controls.js";
import type { LoopFiles } from "./files.js";
import type { SessionLog } from "./session-log.js";

/** How to detect, read and control the loops of one runner. File names are relative to the loop's folder. */
export interface LoopRunner {
  /** Any one of these files marks a loop of this runner. */
  stateFiles: string[];
  /** For a state file with a common name: whether this runner wrote it. A loop is expected at a path the user gave. */
  recognizes?(text: string, isLoopExpected: boolean, name: string): boolean;
  /** For a file that no runner recognises, in a folder that the user named: why it was not read, if that matters. */
  whyNotRead?(text: string): string | undefined;
  /** Returns undefined if the state files are gone, and throws if they cannot be read. */
  read(files: LoopFiles): LoopRun | undefined;
  /** For a runner whose own files leave out something that its agent's sessions show. */
  sessions?: SessionRules;
  /** For a runner that records neither its pid nor its end. */
  isProcessGone?(loop: Loop): Promise<boolean>;
  /** The file that the runner writes when an iteration ends, if that is not its state file. */
  iterationEndFile?(loop: Loop): string;
  /** Path prefixes, besides the state files and those that `isProjectFile` knows, whose changes are not progress. */
  bookkeepingFiles?: string[];
  /** The loop's folder may lie anywhere, so it is taken for the project only if it is the root of a checkout. */
  mayLieOutsideProject?: boolean;
  traits: RunnerTraits;
  /** Only the actions that the runner itself supports. */
  controls: Partial<Record<LoopAction, ControlMethod>>;
  /** Replaces the handoff for a loop whose prompt keeps growing. It never makes the prompt longer. */
  cutContext?: ControlMethod;
}

export interface SessionRules {
  /** Returns undefined if the sessions are not needed, or cannot be told from earlier work. */
  query(loop: Loop): SessionQuery | undefined;
  /** Returns what they add to the loop. They are the one that the loop names, or else all in its folder, oldest first. */
  apply(loop: Loop, sessions: SessionLog[]): Partial<LoopRun>;
}

export interface SessionQuery {
  /** Events before this time are not the loop's. */
  since: number;
  /** The first words of the prompt that the runner sends. */
  promptStart?: string;
  /** Only this many of the newest sessions are needed. */
  maxSessions?: number;
  /** The agent may be started anywhere in the checkout that the loop's folder is part of. */
  mayStartAbove?: boolean;
}
