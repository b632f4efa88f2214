// Defines what an adapter for a forge (GitHub, Gitea or Forgejo) is given to reach a repository, and what it returns.
import type { ArtifactClient } from "../../model/artifacts.js";
import type { ForgeReader } from "../../model/forge.js";
import type { Tracker } from "../../model/tracker.js";
import type { ReplyCache } from "../http/replies.js";
import type { Send } from "../http/transport.js";

export interface ForgeSite {
  /** Forgejo is a fork of Gitea, so the `gitea` adapter serves both. */
  kind: "github" | "gitea";
  /** The API root, with no trailing slash. */
  apiUrl: string;
  /** Why the host could not be asked what it is. The other fields are then a guess, and it gets no token or request. */
  outage?: string;
}

export interface ForgeAccess extends ForgeSite {
  repository: string;
  token?: string;
  send: Send;
  /** Shares replies between the steps of one workflow job. */
  replyCache?: ReplyCache;
}

/** The workflow, job and run that the watchdog is running in. */
export interface OwnJob {
  workflow?: string;
  job?: string;
  runId?: number;
  /** For how many days the job's repository keeps runs and their checks. */
  retentionDays?: number;
}

/** The token and addresses that an Actions runner gives a job for uploading artifacts. */
export interface ArtifactRuntime {
  token: string;
  resultsUrl?: string;
  serverUrl?: string;
}

export interface ForgeAdapter {
  reader(access: ForgeAccess, ownJob: OwnJob): ForgeReader;
  tracker(access: ForgeAccess): Tracker;
  /** Returns undefined unless a run on this forge can both upload an artifact and download an earlier run's. */
  artifacts(access: ForgeAccess, runtime: ArtifactRuntime): Promise<ArtifactClient | undefined>;
}

/** Returns `watch.yml` for `.github/workflows/watch.yml@refs/heads/main`. */
export function workflowFile(path: string): string {
  return path.replace(/@.*/, "").replace(/.*\//, "");
}
