export interface Artifact {
  id: number;
  runId: number;
}

export interface Run {
  /** The workflow's file name. */
  workflow: string;
  event: string;
  branch: string;
  fromFork: boolean;
}

/** The artifacts of the repository that the job runs in. */
export interface ArtifactShelf {
  /** Unexpired ones of this name, newest first, less any that the listing itself shows to be from a fork. */
  list(name: string): Promise<Artifact[]>;
  run(id: number): Promise<Run | undefined>;
  /** A zip, or nothing if it has expired since it was listed. */
  download(id: number): Promise<Uint8Array | undefined>;
  upload(name: string, file: { name: string; content: string }, keepDays: number): Promise<void>;
}

/** The events that run the ordinary cycle. A push counts only on the default branch. */
export const CYCLE_EVENTS: readonly string[] = ["schedule", "workflow_dispatch", "workflow_run", "push"];
