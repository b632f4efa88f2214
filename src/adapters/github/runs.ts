import type { Branch } from "../../model/forge.js";
import type { RunReader } from "../../model/runs.js";
import type { OwnJob } from "../connection.js";
import type { GitHubClient } from "./client.js";

export function githubRuns(_client: GitHubClient, _own: OwnJob, _branch: () => Promise<Branch>): RunReader {
  return {};
}
