// Names the pull request or the branch that a finding is about.
import type { Subject } from "../../model/finding.js";

export function pullSubject({ number, url }: { number: number; url: string }): Subject {
  return { kind: "pr", id: String(number), url };
}

export function branchSubject({ name, url }: { name: string; url: string }): Subject {
  return { kind: "branch", id: name, url };
}
