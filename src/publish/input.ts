// What every step of publishing is given.
import type { Config } from "../config/schema.js";
import type { CommandLog } from "../model/command.js";
import type { Digest } from "../model/digest.js";
import type { Dispatcher } from "../model/dispatch.js";
import type { Finding, Resolution } from "../model/finding.js";
import type { CycleSummary, ResponseRecord } from "../model/outcome.js";
import type { Fix } from "../model/tickets.js";
import type { Tracker } from "../model/tracker.js";
import type { Webhook } from "../model/webhook.js";
import type { State } from "../state/schema.js";
import type { StateStore } from "../state/store.js";
import type { CycleInfo } from "../tracking/cycle-summary.js";
import type { EndedFinding, TrackedFinding } from "../tracking/lifecycle.js";
import type { NotificationLog } from "../tracking/notification-log.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import type { Silences } from "../tracking/silences.js";

/** The services besides the forge that a cycle may write to. */
export interface Notifiers {
  dispatcher?: Dispatcher;
  webhook?: Webhook;
  /** Returns a warning if the monitor ignored the ping. */
  heartbeat?(): Promise<string | undefined>;
}

export interface PublishInput {
  /** Says which cycle this is. Its `audits` always include the watchdog's check of itself, unlike a summary's. */
  info: CycleInfo;
  findings: Finding[];
  /** What the audits saw end a filed condition, by its id. */
  resolutions: Record<string, Resolution>;
  commands: CommandLog;
  silences: Silences;
  /** The corrections that the audits offer. */
  fixes: Fix[];
  /** The tracker of the watched repository, where fixes are made. Without it, no fix is made or planned. */
  fixTracker?: Tracker;
  state: State;
  /** True if stored state could not be read, so that `state` is an empty stand-in. */
  isStateUnreadable: boolean;
  /** How far the clock may have jumped ahead, or 0. What is still wrong may then only look too old to report. */
  clockJump: number;
  /** True if the status issue's new comments could not be read, so that a pause may already have been ended. */
  isPauseInDoubt: boolean;
  /** The cycle's time by the forge's clock, where that is known. */
  forgeTime: number;
  /** The audits whose findings may look too old because of that jump. */
  misledAudits: string[];
  /** Why a message may be a repeat. It writes to the store, so it is called only for a message that is about to be sent. */
  repeatNote?(): Promise<string | undefined>;
  /** Where this cycle will save its state, if it will. */
  store?: StateStore;
  config: Config;
  notes: string[];
  /** Whether the issues go to another repository than the watched one. */
  filesElsewhere: boolean;
  repositoryUrl?: string;
  notifiers: Notifiers;
  /** Makes a request, so it is called only for a digest that is about to be sent. */
  readDigest(since: number, soFar: Published): Promise<Digest>;
  /** False in a dry run. */
  mayWrite: boolean;
}

/** The findings of this cycle, matched with what stored state and the watchdog's own issues record of them. */
export interface Tracking {
  tracked: TrackedFinding[];
  ended: EndedFinding[];
  /** As it was before this cycle. */
  notifications: NotificationLog;
  summary: CycleSummary;
  /** Undefined if the issues could not be read. In a `PublishResult`, they include this cycle's writes. */
  ownIssues?: OwnIssues;
}

/** The findings of this cycle, and what has been done about them. */
export interface Published extends Tracking {
  responses: ResponseRecord[];
  /** With several repositories, the part of each. `summary` and `responses` then cover these too. */
  members?: Published[];
}
