// Holds the parts of reading a run's artifacts that are the same on every forge.
import * as z from "zod";
import { ignoreNotFound } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { RunArtifact, RunReader } from "../../model/runs.js";
import { filesOfArtifact } from "./archives.js";
import { byId, GONE_STATUSES, type ListLimit, listOf, nested, timestamp } from "./client.js";

interface ListedArtifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
  created_at?: number | null;
  updated_at?: number | null;
}

const artifactSchema: z.ZodType<ListedArtifact> = z.object({
  id: z.number(),
  name: z.string(),
  size_in_bytes: z.number().default(0),
  expired: z.boolean().default(false),
  created_at: timestamp.nullish(),
  updated_at: timestamp.nullish(),
});

/** GitHub and Gitea wrap the list in an object, and Forgejo does not. */
export const artifactListSchema: z.ZodType<ListedArtifact[]> = z.union([
  nested(["artifacts"], listOf(artifactSchema)),
  listOf(artifactSchema),
]);

export const ARTIFACT_LIMIT: ListLimit<ListedArtifact> = {
  max: LIMITS.artifacts,
  noun: "artifacts in a run",
  key: byId,
};

/** A rerun on Gitea uploads over an artifact, which changes only `updated_at`. So does its expiry. */
export function toRunArtifact({
  id,
  name,
  size_in_bytes,
  expired,
  created_at,
  updated_at,
}: ListedArtifact): RunArtifact {
  const at = (expired ? created_at : (updated_at ?? created_at)) ?? undefined;
  return { id, name, size: size_in_bytes, at, isExpired: expired };
}

export function artifactReader(download: (id: number) => Promise<Uint8Array>): RunReader["artifactFiles"] {
  return async ({ id, name }) => {
    const bytes = await ignoreNotFound(download(id), GONE_STATUSES);
    return bytes && filesOfArtifact(name, bytes);
  };
}
