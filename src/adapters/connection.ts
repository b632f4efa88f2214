import type * as z from "zod";
import type { ArtifactShelf } from "../model/artifacts.js";
import { WatchdogError } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { Tracker } from "../model/tracker.js";
import type { Send } from "./http/transport.js";

/** Forgejo is a fork of Gitea, and one adapter serves both. */
export interface Site {
  kind: "github" | "gitea";
  /** With no slash at the end. */
  apiUrl: string;
}

/** The workflow and job that the watchdog is running in. */
export interface OwnJob {
  workflow?: string;
  job?: string;
  runId?: number;
}

/** Lets the steps of one job make each request once. `load` gives what `schema` made of the reply, as plain JSON. */
export type Share = <T>(request: unknown[], schema: z.ZodType<T>, load: () => Promise<T>) => Promise<T>;

export const unshared: Share = (_request, _schema, load) => load();

export interface Access extends Site {
  repository: string;
  token?: string;
  send: Send;
  share?: Share;
}

/** What a runner gives a job for uploading artifacts. */
export interface Runtime {
  token: string;
  resultsUrl?: string;
  serverUrl?: string;
}

export interface Adapter {
  reader(access: Access, own: OwnJob): ForgeReader;
  tracker(access: Access): Tracker;
  /** Nothing where a run cannot both write an artifact and read an earlier run's. */
  shelf(access: Access, runtime: Runtime): Promise<ArtifactShelf | undefined>;
}

const OWN_NAME = /^(?:agent[- ])?watchdog$/i;

/** A whole workflow is ours only by name, since the watchdog may also be one job of someone's CI. */
export function isOwnCheck(workflow: string | undefined, job: string, own: OwnJob): boolean {
  if (workflow === undefined) return false;
  const id = job.replace(/ (?:\(.*\)|\/ .*)$/, "");
  return OWN_NAME.test(workflow) || OWN_NAME.test(id) || (workflow === own.workflow && id === own.job);
}

export function emptyRepository(repository: string): WatchdogError {
  return new WatchdogError(
    `${repository} is empty, so there is nothing to audit. Push a first commit to its default branch.`,
  );
}

/** `.github/workflows/watch.yml@refs/heads/main` is `watch.yml`. */
export function workflowFile(path: string): string {
  return path.replace(/@.*/, "").replace(/.*\//, "");
}
