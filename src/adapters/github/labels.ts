import * as z from "zod";
import { LIMITS } from "../../model/limits.js";
import type { Label } from "../../model/tracker.js";
import { complete } from "../paging.js";
import { connection, type GitHubClient, PAGE, PAGE_INFO, under } from "./client.js";

export const label: z.ZodType<Label> = z
  .object({ name: z.string(), description: z.string().nullish() })
  .transform(({ name, description }) => ({ id: name, name, description: description ?? undefined, inherited: false }));

export function readLabels(client: GitHubClient): Promise<Label[]> {
  const fields = `labels(first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes { name description } }`;
  const query = { fields, schema: under(["labels"], connection(label)), needs: "issues: read", joins: true };
  return complete(client.queryList(query, { limit: LIMITS.labels, things: "labels", key: ({ name }) => name }));
}
