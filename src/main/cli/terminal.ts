// What every command is given: its flags, and the process that it runs in.
import type { Environment } from "../../adapters/host/run.js";
import type { Fetch } from "../../adapters/http/transport.js";
import { isoTimeField } from "../../config/fields.js";
import { UsageError } from "../../model/errors.js";
import { flagName, invalidValue } from "../option-table.js";

/** All that a command takes from the process it runs in. */
export interface Terminal {
  env: Environment;
  cwd: string;
  out(text: string): void;
  err(text: string): void;
  /** Reads standard input to its end. */
  input?(): Promise<Uint8Array>;
  /** Whether each of the two streams is a terminal. */
  interactive?: { out: boolean; err: boolean };
  /** The size of the terminal that `out` goes to, if it goes to one. */
  size?(): { columns: number; rows: number } | undefined;
  onResize?(listener: () => void): void;
  /** Once this is called, a first Ctrl-C or SIGTERM aborts the signal instead of ending the process. */
  stopSignal?(): AbortSignal;
  /** Tests replace the network and the clock with these. */
  fetch?: Fetch;
  now?(): number;
  pause?(milliseconds: number): Promise<void>;
}

/** The values of a command's flags, by their names on the command line, without the dashes. */
export type Flags = Record<string, string | boolean | undefined>;

/** The time from `--now`, or else from the clock. */
export function nowOf({ now, apply }: Flags, terminal: Terminal): number {
  if (typeof now !== "string") return (terminal.now ?? Date.now)();
  if (apply)
    throw new UsageError(
      "--now cannot be used with --apply, since issues must carry the real time. Remove one of them.",
    );
  if (isoTimeField().safeParse(now).success) return Date.parse(now);
  throw invalidValue(flagName("now"), now, "an ISO time with its zone, such as 2027-01-31T18:00:00Z");
}
