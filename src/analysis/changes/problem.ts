// What the rules on changes report.
export type ChangeProblemType = "test_disabled" | "test_weakened" | "gate_loosened" | "suppression_added";

/** All of its text comes from the diff and is raw, so it must be redacted, cut and escaped before it is shown. */
export interface ChangeProblem {
  type: ChangeProblemType;
  /** The file's path after the change, or its last path if it was deleted. */
  path: string;
  /** The line in the new file. For removed lines it is where they stood, and for a deleted file it is `null`. */
  line: number | null;
  /** The name of the test, CI step or setting, where the diff shows it. */
  name?: string;
  /** One sentence, with its full stop, that says what happened. */
  description: string;
  /** The line of code that shows it. */
  excerpt: string;
  /** True if it is a loss that the rest of the change could make up for. */
  mayHaveMoved?: boolean;
}

/** A part of a diff that was not judged. */
export interface UnreadPart {
  /** `null` stands for the whole diff, or for all of it from some point on. */
  path: string | null;
  reason: "truncated" | "binary" | "too large" | "not a diff";
}

/** A problem that one line of code shows. */
export function problemAt(
  type: ChangeProblemType,
  { path, number, code }: { path: string; number: number | null; code: string },
  description: string,
  name?: string,
): ChangeProblem {
  return { type, path, line: number, name, description, excerpt: code };
}
