// A silence: a time during which some findings notify nobody and get no recovery.
export interface Silence {
  /** `snooze` and `pause` are commands in comments. */
  source: "config" | "snooze" | "pause";
  /** Each of these that is set narrows what is covered. */
  repository?: string;
  type?: string;
  group?: string;
  subject?: string;
  ids?: string[];
  /** A silence in the config does not say when it began, and need not end. */
  from?: number;
  until?: number;
  reason?: string;
  /** For a command: the operator who gave it, the number of the issue that it is on, and its id in the notification log. */
  by?: string;
  issue?: number;
  /** The repository that has that issue, if several are watched. */
  filedIn?: string;
  id?: string;
}
