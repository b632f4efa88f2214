// Renders a digest as JSON: the report of a cycle, with the fields that describe the period.
import type { Digest } from "../../model/digest.js";
import { findingJson, outcomeJson, responseJson } from "../json.js";

export function digestJson(digest: Digest): Record<string, unknown> {
  const { since, merged = [], resolved, recovered } = digest;
  return {
    ...outcomeJson(digest),
    since: new Date(since).toISOString(),
    merged: merged?.map(({ number, title, author = null, url }) => ({ number, title, author, url })) ?? null,
    resolved: resolved.map((finding) => findingJson(finding, finding.rule, false)),
    recovered: recovered.map(responseJson),
  };
}
