import type { Environment } from "../adapters/host/run.js";
import type { Fetch } from "../adapters/http/transport.js";

/** All that a command takes from the process it runs in. */
export interface Terminal {
  env: Environment;
  cwd: string;
  out(text: string): void;
  err(text: string): void;
  /** Which of the two streams a person is watching. */
  interactive?: { out: boolean; err: boolean };
  /** In place of the network and the clock. */
  fetch?: Fetch;
  now?(): number;
}

export type Flags = Record<string, string | boolean | undefined>;
