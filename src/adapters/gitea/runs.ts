import type { RunReader } from "../../model/runs.js";
import type { CheckSource } from "./checks.js";

export function giteaRuns(_source: () => Promise<CheckSource>, _branch: () => Promise<string>): RunReader {
  return {};
}
