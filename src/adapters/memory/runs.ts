import type { Check } from "../../model/forge.js";
import type { RunReader } from "../../model/runs.js";
import { among, EXPIRED, jobsFrom, timedFrom } from "../runs.js";
import type { MemoryForge } from "./forge.js";

/** The CI runs of a repository in memory. */
export class MemoryRuns {
  readonly #forge: MemoryForge;
  readonly #logs = new Map<string | undefined, string>();

  constructor(forge: MemoryForge) {
    this.#forge = forge;
  }

  /** A job that ends now, and posts its check. */
  finish(sha: string, name: string, state: Check["state"], { log, took }: { log?: string; took?: number } = {}): void {
    const url = `${this.#forge.url}/actions/jobs/${this.#logs.size + 1}`;
    this.#logs.set(url, log ?? "");
    this.#forge.check(sha, name, state, { url, took });
  }

  reader(): RunReader {
    const history = (sha: string): Promise<Check[]> => this.#forge.reader().checkHistory(sha);
    return {
      pushRuns: async () => [],
      timedChecks: async (sha) => timedFrom(await history(sha)),
      jobs: async (sha, checks) => among(jobsFrom(sha, await history(sha)), checks),
      log: async (_, { url }) => {
        const text = this.#logs.get(url);
        return text === undefined ? EXPIRED : { text, cut: false };
      },
    };
  }
}
