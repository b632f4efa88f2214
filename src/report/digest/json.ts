// Renders a digest as JSON: the report of a cycle, with the fields that describe the period.
import type { Digest, DigestPull } from "../../model/digest.js";
import { findingJson, outcomeJson, responseJson } from "../json.js";

function pullJson({ repository, number, title, author, url }: DigestPull): Record<string, unknown> {
  return { repository, number, title, author: author ?? null, url };
}

export function digestJson(digest: Digest): Record<string, unknown> {
  const { since, merged = [], open = [], resolved, recovered } = digest;
  return {
    ...outcomeJson(digest),
    since: new Date(since).toISOString(),
    merged: merged?.map(pullJson) ?? null,
    open: open?.map((pull) => ({ ...pullJson(pull), state: pull.state })) ?? null,
    resolved: resolved.map((finding) => findingJson(finding, finding.rule, false)),
    recovered: recovered.map(responseJson),
  };
}
