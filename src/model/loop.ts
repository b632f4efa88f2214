export const LOOP_FORMATS = [
  "native",
  "ralph-claude-code",
  "ralph-orchestrator",
  "open-ralph-wiggum",
  "claude-plugin",
  "ralph-tui",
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

/** US dollars as a decimal, so that sums and comparisons are exact. */
export type Money = string;

/** A finished iteration. Here and in `Loop`, what the runner does not record is absent, never zero. */
export interface Iteration {
  endedAt?: number;
  duration?: number;
  /** What it says it completed. */
  items?: string[];
  /** How many items no earlier iteration had completed. */
  newItems?: number;
  /** Whether a project file changed. The runner's files and task lists are none. */
  changed?: boolean;
  editedTaskList?: boolean;
  errors?: string[];
  /** It ran into a usage limit, which is neither an error nor a lack of progress. */
  waited?: boolean;
  cost?: Money;
  tokens?: number;
  promptSize?: number;
}

export interface Caps {
  cost?: Money;
  iterations?: number;
  tokens?: number;
  duration?: number;
}

export interface Items {
  done: string[];
  /** Absent if the loop keeps no plan. */
  left?: string[];
}

export interface LoopPlace {
  format: LoopFormat;
  /** Its folder, absolute. */
  path: string;
  /** The file that it is recognised by, absolute. */
  file: string;
}

/** The current run, as a runner's files tell it. */
export interface Run {
  /** What it calls itself. */
  name?: string;
  task?: string;
  /** Differs from one launch to the next, as far as the runner lets that be told. */
  run: string;
  state: LoopState;
  /** Why it ended, or why it cannot be read. */
  reason?: string;
  reportedHealth?: (typeof REPORTED_HEALTH)[number];
  /** It is sitting out a usage limit. */
  waiting?: boolean;
  startedAt?: number;
  /** Its last sign of life. */
  activeAt?: number;
  /** How long its runner may rightly stay silent. */
  longestWait?: number;
  /** How many have finished. */
  iterations?: number;
  /** The latest of those, oldest first. */
  history: Iteration[];
  cost?: Money;
  tokens?: number;
  promptSize?: number;
  items?: Items;
  caps: Caps;
  /** The agent's session, where the runner names it. */
  session?: string;
  /** Whether the process in its lock file is gone from this host. */
  processGone?: boolean;
}

export interface Loop extends Run, LoopPlace {
  id: string;
  /** A short digest of its place, which stays the same whatever it calls itself. */
  key: string;
  /** Side files that could not be read. */
  flaws: string[];
}

export interface LoopSearch {
  loops: Loop[];
  /** What was not searched. With no folder, any loop may have been missed. */
  gaps: { folder?: string; reason: string; failed?: true }[];
  places: string[];
}

export interface ProjectLook {
  /** A digest of the project's files. */
  fingerprint: string;
  /** The iteration under way has changed a file already. */
  headStart: boolean;
}

export interface LoopReader {
  /** A `known` state file is a loop's whatever it holds now. */
  search(known?: string[]): Promise<LoopSearch>;
  isGone(place: LoopPlace): boolean;
  /** Nothing outside a git checkout. */
  lookAtProject(loop: Loop): Promise<ProjectLook | undefined>;
}

/** A line of the report's loops table. */
export interface LoopRow
  extends Pick<Loop, "id" | "path" | "format" | "task" | "state" | "reason" | "waiting" | "iterations" | "cost"> {
  health: LoopHealth;
  level: LoopLevel;
  /** The lower of its own and ours. */
  caps: Caps;
  errors?: number;
  itemsDone?: number;
  itemsTotal?: number;
  /** Of its latest iterations, oldest first. Null is not known. */
  trend: { cost: (number | null)[]; progress: (number | null)[] };
}

export const LOOP_ACTIONS = ["pause", "resume", "handoff", "stop"] as const;
export type LoopAction = (typeof LOOP_ACTIONS)[number];

export interface Order {
  action: LoopAction;
  /** The run that was judged. No other is touched. */
  loop: Loop;
  reason: string;
  /** Only find out whether it could be done. */
  dryRun?: boolean;
  /** Set when no person gave the order. */
  automatic?: {
    /** Asked of the loop as it is read just before acting. */
    stillDue(loop: Loop): boolean;
    /** Iterations that a handoff is given to work. */
    patience: number;
    mostHandoffs: number;
  };
}

export interface Intervention {
  /** `requested`: the loop has been told, and has not yet been seen to obey. */
  outcome: "planned" | "verified" | "requested" | "refused" | "capped" | "failed";
  detail: string;
  checkpoint?: string;
}

export interface LoopControl {
  carryOut(order: Order): Promise<Intervention>;
}

export function hasEnded({ state }: Pick<Run, "state">): boolean {
  return state === "completed" || state === "failed" || state === "terminated";
}

export function isActive(loop: Pick<Run, "state">): boolean {
  return loop.state !== "unknown" && !hasEnded(loop);
}

/** Nothing if the iteration records neither items nor files. */
export function progressed({ newItems, changed }: Iteration): boolean | undefined {
  return newItems === undefined && changed === undefined ? undefined : Boolean(newItems || changed);
}

/** Counted from 1. */
export function numberOf({ iterations = 0, history }: Run, index: number): number {
  return Math.max(iterations - history.length, 0) + index + 1;
}
