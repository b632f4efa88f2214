import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Label } from "../../model/tracker.js";
import { rows } from "../http/replies.js";
import { complete } from "../paging.js";
import type { GiteaClient } from "./client.js";

export const label: z.ZodType<Label> = z
  .object({ id: z.number(), name: z.string(), description: z.string().optional(), url: z.string().default("") })
  .transform(({ url, ...same }) => ({ ...same, inherited: /\/api\/v1\/orgs\//.test(url) }));

/** `partial` if the token may not ask for the organisation's. An owner who is no organisation gives 404. */
export async function readLabels(
  client: GiteaClient,
  repository: string,
): Promise<{ labels: Label[]; partial: boolean }> {
  const labelsAt = (path: string): Promise<Label[]> =>
    complete(client.list(path, rows(label), { limit: LIMITS.labels, things: "labels", key: (one) => one.id }));
  const ofOwner = orAbsent(labelsAt(`//orgs/${repository.split("/")[0]}/labels`)).then((found) => found ?? []);
  const [own, inherited] = await Promise.all([labelsAt("/labels"), orAbsent(ofOwner, [401, 403])]);
  return { labels: [...own, ...(inherited ?? [])], partial: inherited === undefined };
}
