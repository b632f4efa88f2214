import type { RunReader } from "../../model/runs.js";
import type { MemoryForge } from "./forge.js";

/** The CI runs of a repository in memory. */
export class MemoryRuns {
  readonly forge: MemoryForge;

  constructor(forge: MemoryForge) {
    this.forge = forge;
  }

  reader(): RunReader {
    return {};
  }
}
