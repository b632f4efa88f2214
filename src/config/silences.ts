import type { Subject } from "../model/finding.js";
import type { Config, Silence } from "./schema.js";

function names({ subject }: Silence, { kind, id }: Subject): boolean {
  if (subject === undefined || subject === id || subject === `#${id}`) return true;
  return kind === "commit" && subject.length >= 7 && id.startsWith(subject.toLowerCase());
}

export function isSilenced({ silences }: Config, finding: { type: string; subject: Subject }, now: number): boolean {
  return silences.some((silence) => {
    const { type = finding.type, until = Number.POSITIVE_INFINITY } = silence;
    return type === finding.type && until > now && names(silence, finding.subject);
  });
}
