// The `/watchdog` commands that have been read from comments, and what each did.
export const REFUSALS = [
  ...["no-operators", "not-operator", "no-write-access", "edited"],
  ...["unknown-command", "bad-duration", "too-long", "unknown-subject", "nothing-listed"],
  ...["needs-finding-issue", "needs-status-issue", "nothing-to-resume"],
] as const;
export type CommandRefusal = (typeof REFUSALS)[number];

/** The findings that a command is for. `ids` is absent if their issue listed too many to name, and then all count. */
export interface Listed {
  type: string;
  group?: string;
  ids?: string[];
}

/** `endedAt` is set once a later command has ended or replaced it. */
export type SilenceEffect = ({ verb: "pause" } | ({ verb: "snooze" } & Listed)) & { until: number; endedAt?: number };

/** What one line of a comment did. */
export type CommandEffect =
  SilenceEffect | ({ verb: "ack" } & Listed) | { verb: "resume" } | { verb: "refused"; why: CommandRefusal };

/** A comment that holds commands. */
export interface CommandComment {
  id: number;
  issue: number;
  by: string;
  /** When it was written, by the forge's clock, and when a cycle first read it. */
  at: number;
  readAt: number;
  effects: CommandEffect[];
}

export interface CommandLog {
  /** Every comment that was last changed before this time has been read. */
  readTo?: number;
  /** Oldest first. */
  comments: CommandComment[];
}
