// Says which findings an entry of the config's `silences` is about.
import type { Subject } from "../model/finding.js";
import type { Silence } from "./schema.js";

/** A silence may name an issue as `#12`, and a commit by the first 7 or more digits of its hash. */
function matchesSubject({ subject }: Silence, { kind, id }: Subject): boolean {
  if (subject === undefined || subject === id || subject === `#${id}`) return true;
  return kind === "commit" && subject.length >= 7 && id.startsWith(subject.toLowerCase());
}

/** Whether the silence names the finding, whatever its `until` says. */
export function namesFinding(silence: Silence, finding: { type: string; subject: Subject }): boolean {
  return (silence.type ?? finding.type) === finding.type && matchesSubject(silence, finding.subject);
}
