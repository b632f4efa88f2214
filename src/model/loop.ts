// Describes a Ralph loop, in which a program (its runner) runs an agent again and again on one task. The terms are
// common to all runners. Also defines the interface through which loops are read.
import type { Money } from "./spend.js";

/** The runners that can be read. Each has an entry in `adapters/loop-runners/registry.ts`. */
export const LOOP_FORMATS = [
  "native",
  "ralph-claude-code",
  "ralph-orchestrator",
  "open-ralph-wiggum",
  "claude-plugin",
  "ralph-tui",
  "snarktank-ralph",
] as const;
export type LoopFormat = (typeof LOOP_FORMATS)[number];

export const LIFECYCLE = [
  "initializing",
  "running",
  "paused",
  "handoff",
  "completing",
  "completed",
  "failed",
  "terminated",
] as const;
export type LoopState = (typeof LIFECYCLE)[number] | "unknown";

export const REPORTED_HEALTH = ["healthy", "degraded", "stuck", "failing", "terminated"] as const;

export type LoopHealth = "healthy" | "degraded" | "failing" | "unknown";
export type LoopLevel = "none" | "nudge" | "escalate" | "terminate";

/** A finished iteration. Here and in `LoopRun`, a figure that the runner does not record is undefined, never zero. */
export interface Iteration {
  endedAt?: number;
  duration?: number;
  /** The items that the iteration claims to have completed. */
  items?: string[];
  /** How many items no earlier iteration had completed. */
  newItems?: number;
  /** Whether a project file changed. The runner's own files and task lists do not count. */
  changed?: boolean;
  editedTaskList?: boolean;
  errors?: string[];
  /** Hitting a usage limit counts as neither an error nor a lack of progress. */
  hitUsageLimit?: boolean;
  /** It failed, and nothing that could be read shows whether a usage limit was the cause. */
  mayBeUsageLimit?: boolean;
  cost?: Money;
  tokens?: number;
  promptSize?: number;
}

export interface LoopCaps {
  cost?: Money;
  iterations?: number;
  tokens?: number;
  duration?: number;
}

export interface TaskList {
  done: string[];
  /** Undefined if the loop keeps no plan. */
  left?: string[];
}

export interface LoopLocation {
  format: LoopFormat;
  /** The absolute path of the loop's folder. */
  path: string;
  /** The absolute path of the state file by which the loop was recognised. */
  file: string;
}

/** The ways in which a runner differs from others that matter when its loops are judged. */
export interface RunnerTraits {
  /** The runner records usage when an iteration ends, so having no figure before the first one ends is normal. */
  recordsUsagePerIteration?: boolean;
  /** The runner always enforces caps of its own, though its state files do not show them. */
  hasHiddenCaps?: boolean;
  /** The runner's record of whether an iteration changed files can be wrong, so our own measurement is preferred. */
  misjudgesProgress?: boolean;
  /** The runner's iterations are dated, but it does not reliably see changed files, so the checkout's file times are used. */
  missesChanges?: boolean;
  /** The runner holds a lock for exactly as long as it runs, and takes a lock whose process is gone for a crash. */
  lockOutranksStatus?: boolean;
  /** The runner does not say whether it runs, so its loop counts as running while items are left. */
  recordsNoState?: boolean;
  /** The runner removes its state file only after a run that succeeded. */
  removesStateOnlyOnSuccess?: boolean;
  /** A handoff's note replaces whatever the loop has added to its original prompt. */
  dropsContextOnHandoff?: boolean;
  /** For any other runner whose prompt can be seen to grow: advice on where a person can shorten it. */
  whatToCut?: string;
}

/** A loop's current run, as its runner's files describe it. */
export interface LoopRun {
  /** The name that the loop gives itself. */
  name?: string;
  task?: string;
  /** Differs from one launch of the loop to the next. It is empty if the runner's files cannot tell launches apart. */
  runId: string;
  state: LoopState;
  /** Why the run ended, or why it cannot be read. */
  reason?: string;
  reportedHealth?: (typeof REPORTED_HEALTH)[number];
  /** The runner's own word that the run is not going well, where that is no finding by itself. */
  warning?: string;
  /** Whether the loop is waiting for a usage limit to lift. */
  waiting?: boolean;
  startedAt?: number;
  /** The time of the loop's last activity. */
  activeAt?: number;
  /** How long a healthy loop of this runner may go without activity. */
  maxSilence?: number;
  /** How many iterations have finished. It is undefined if the loop has no usable counter. */
  iterations?: number;
  /** The latest finished iterations, oldest first. */
  history: Iteration[];
  cost?: Money;
  tokens?: number;
  promptSize?: number;
  items?: TaskList;
  caps: LoopCaps;
  /** The first words of the prompt that the agent is sent in each iteration. */
  promptStart?: string;
  /** The id of the agent's session, or of its latest one, if the runner records it or the session has been found. */
  session?: string;
  /** Whether the runner's process is gone from this host. */
  processGone?: boolean;
}

export interface Loop extends LoopRun, LoopLocation {
  id: string;
  /** A short hash of the loop's format and path, which survives a change of name. Stored data is keyed by it. */
  key: string;
  traits: RunnerTraits;
  /** The actions that its runner supports, where that is known. */
  actions?: string[];
  /** A message for each optional file that could not be read. */
  readErrors: string[];
  /** Present if the loop is judged by time, because its iterations cannot be counted or the count stands still. */
  timing?: {
    /** When a project file last changed or an item was completed. */
    progressAt: number;
    /** Time before this does not count against the loop, as it had not started, was waiting or was being counted. */
    from: number;
  };
}

export interface LoopWithSessions {
  loop: Loop;
  /** How far the sessions have been read, as plain JSON that only the reader understands. */
  stored?: unknown;
}

export interface LoopSearch {
  loops: Loop[];
  /** The folders that were not searched. */
  gaps: { folder: string; reason: string; failed?: boolean }[];
  /** The loops that were found, but are over the limit. */
  leftOut?: (LoopLocation & { hasEnded: boolean })[];
  searchedPaths: string[];
  /** The searched folders that hold nothing at all, as a mount point does without its disk. */
  emptyPaths?: string[];
}

export interface ProjectSnapshot {
  /** A hash of the project's files. */
  fingerprint: string;
  /** A hash of what the latest commit made in the checkout did to project files, on whichever branch. */
  lastCommit?: string;
  /** When a project file was last written or committed. */
  changedAt: number;
  /** Only the clones in a folder that git does not see were looked at, so finding no change proves nothing. */
  isPartial?: boolean;
  /** Whether the iteration in progress has already changed a file. */
  changedInCurrentIteration: boolean;
}

export interface LoopReader {
  /** Each of `knownFiles` was a loop's state file in an earlier cycle, and is taken for one whatever it holds now. */
  search(knownFiles?: string[]): Promise<LoopSearch>;
  /** Adds what the agent's sessions show. Given the `stored` of an earlier cycle, it reads only what is new. */
  addSessions(loop: Loop, stored?: unknown): Promise<LoopWithSessions>;
  /** For a runner that does not record its end: whether its process is gone. Undefined if that is not known. */
  isProcessGone(loop: Loop): Promise<boolean | undefined>;
  isGone(location: LoopLocation): boolean;
  traitsOf(format: LoopFormat): RunnerTraits;
  /** Returns undefined if the loop's work cannot be measured, such as outside a git checkout. */
  snapshotProject(loop: Loop): Promise<ProjectSnapshot | undefined>;
}

/** A row of the report's table of loops. */
export interface LoopRow
  extends Pick<Loop, "id" | "path" | "format" | "task" | "state" | "reason" | "waiting" | "iterations" | "cost"> {
  health: LoopHealth;
  level: LoopLevel;
  /** For each measure, the lower of the loop's own cap and the configured one. */
  caps: LoopCaps;
  errors?: number;
  itemsDone?: number;
  itemsTotal?: number;
  /** A value for each of the latest iterations, oldest first. Null means unknown. */
  trend: { cost: (number | null)[]; progress: (number | null)[] };
}

/** A loop's id gets a suffix if another loop has the same name, so a silence on the plain name applies too. */
export function silenceNamesOf({ id, name = id }: Loop): string[] {
  return [id, name];
}

export function hasEnded({ state }: Pick<LoopRun, "state">): boolean {
  return state === "completed" || state === "failed" || state === "terminated";
}

export function isActive(loop: Pick<LoopRun, "state">): boolean {
  return loop.state !== "unknown" && !hasEnded(loop);
}

/** Returns undefined if the iteration records neither items nor changed files. */
export function madeProgress({ newItems, changed }: Iteration): boolean | undefined {
  return newItems === undefined && changed === undefined ? undefined : Boolean(newItems || changed);
}

/** The number, counted from 1, of the iteration at `index` in the run's history. */
export function iterationNumber({ iterations = 0, history }: LoopRun, index: number): number {
  return Math.max(iterations - history.length, 0) + index + 1;
}
