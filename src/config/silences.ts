// Says which findings an entry of the config's `silences` is about.
import type { Subject } from "../model/finding.js";
import type { Silence } from "./schema.js";

/** A name may give an issue as `#12`, and a commit by the first 7 or more digits of its hash. */
export function namesSubject(name: string, { kind, id }: Subject): boolean {
  if (name === id || name === `#${id}`) return true;
  return kind === "commit" && name.length >= 7 && id.startsWith(name.toLowerCase());
}

/** Whether the silence names the finding, whatever its `until` says. */
export function namesFinding(
  { type, subject }: Pick<Silence, "type" | "subject">,
  finding: { type: string; subject: Subject },
): boolean {
  // A silence of a whole repository must not hide the change that added it.
  if (type === undefined && subject === undefined) return !finding.type.startsWith("config_");
  return (type ?? finding.type) === finding.type && (subject === undefined || namesSubject(subject, finding.subject));
}
