import { isoMoment } from "../config/fields.js";
import { UsageError } from "../model/errors.js";
import type { Flags, Terminal } from "./terminal.js";

/** The time that `--now` gives, else the clock's. */
export function nowOf({ now, apply }: Flags, terminal: Terminal): number {
  if (typeof now !== "string") return (terminal.now ?? Date.now)();
  if (apply)
    throw new UsageError("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
  if (isoMoment().safeParse(now).success) return Date.parse(now);
  throw new UsageError(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}
