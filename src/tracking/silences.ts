// Matches a finding against the `silences` of the config.
import type { Config } from "../config/schema.js";
import { namesFinding } from "../config/silences.js";
import type { Subject } from "../model/finding.js";

export function isSilenced({ silences }: Config, finding: { type: string; subject: Subject }, now: number): boolean {
  return silences.some(
    (silence) => (silence.until ?? Number.POSITIVE_INFINITY) > now && namesFinding(silence, finding),
  );
}
