// What an audit is: its settings and rules, a `gather` step that reads, and a pure `judge` step.
// An audit's memory is the data that it stores between cycles. A cell is an agent in tmux, and a loop a Ralph loop.
import type * as z from "zod";
import type { Config, Configurable } from "../config/schema.js";
import type { SessionConsumer, SessionFleet } from "../fleet/read-sessions.js";
import type { CellCheck } from "../model/cell.js";
import type { CellFleet, CellHost } from "../model/cell-host.js";
import type { WatchdogError } from "../model/errors.js";
import type { Finding, Observation, Resolution, RuleDefinition, Severity, Unchecked } from "../model/finding.js";
import type { ForgeReader, RepositoryFile } from "../model/forge.js";
import type { HookStatus } from "../model/hook.js";
import type { Loop, LoopReader } from "../model/loop.js";
import type { LoopRecoveryRequest } from "../model/loop-control.js";
import type { FleetRows, Heartbeat, ResponseRecord, WatchScope } from "../model/outcome.js";
import type { Spend } from "../model/spend.js";
import type { Fix } from "../model/tickets.js";
import type { Redact } from "../text/redact.js";
import type { Silences } from "../tracking/silences.js";

/** Using a source that is not watched throws `NotApplicable`, and using one that is broken throws the cause. */
export interface Readers {
  readonly forge: ForgeReader;
  /** The settings that a config file gives, or the defaults if there is none. Throws if the file is invalid. */
  configOf(file: RepositoryFile | undefined): Promise<Config>;
  /** The severity that the rule of any audit gives a type of finding. */
  severityOf(type: string): Severity | undefined;
  readonly loops: LoopReader;
  /** The loops under the ids that the loops audit gives them. There are none if loops are not watched. */
  namedLoops(): Promise<Loop[]>;
  readonly cells: Pick<CellHost, "check">;
  /** This machine's agents, or `undefined` if they are not looked for. */
  fleet(): Promise<CellFleet | undefined>;
  /** The state of the watchdog's hook, or `undefined` if this machine's agents are not looked for. */
  hookStatus(): HookStatus | undefined;
  /** Another audit's memory for each repository: this cycle's if that audit has already run, else the stored one. */
  memoriesOf(auditId: string): Promise<{ repository?: string; memory: unknown }[]>;
  /** The latest heartbeat of each of these scopes of the watched repository. */
  heartbeats(scopes: string[]): Promise<Map<string, Heartbeat>>;
  readonly sessions: {
    /** The result of the cycle's one pass over the sessions. `consumer` must be the audit's `sessionConsumer`. */
    readNew<T>(consumer: SessionConsumer<T>): Promise<SessionFleet<T>>;
    /** Reads the last day again, whatever has been seen. This is slow, so it is for rare occasions only. */
    readLastDay<T>(consumer: SessionConsumer<T>, isPublic: boolean): Promise<SessionFleet<T>>;
  };
}

export interface AuditContext<Settings, Memory> {
  watch: WatchScope;
  config: Config;
  settings: Settings;
  /** The memory of this audit's last judgement. `undefined` on a first run, and after state was lost. */
  memory: Memory | undefined;
  /**
   * The findings that are on an issue now, and the other conditions that the webhook takes to be open, which have no
   * evidence. Unlike memory, these outlive lost state.
   */
  announced: Finding[];
  /** The time against which the forge's dates are judged. It differs from `now` only in an audit that also reads the host. */
  nowForForge: number;
  silences: Silences;
  /** The pull request that started the run, if one did. */
  pull?: number;
  /** False when the cycle only reports. */
  acting: boolean;
  /** Whether strangers can read the findings, which then quote no transcript. */
  publicIssues: boolean;
  /** Findings and memory are redacted afterwards in any case. This is for text that the audit itself cuts. */
  redact: Redact;
  now: number;
  /** The start of a report's period. It is not set in an ordinary cycle. */
  since?: number;
  /** True under `actions/agent-run`, where every session is a run that is over. */
  isAfterAgentStep?: boolean;
}

/** What an audit hands to recovery, which runs after the audits. */
export interface RecoveryRequest {
  cells?: CellCheck;
  loops?: LoopRecoveryRequest[];
  /** The agents that the audit's findings may be about. */
  agents?: Pick<SessionFleet, "agents" | "sessions">;
}

export interface SubjectResolution extends Resolution {
  type: string;
  subject: string;
}

export interface Judgement<Memory> {
  findings: Observation[];
  /** A condition that is neither found nor covered by one of these counts as resolved. */
  unchecked: Unchecked[];
  /** What ended the filed conditions that are no longer found, for their issues to say. */
  resolutions?: SubjectResolution[];
  /** True if nothing at all could be judged. The audit is then unknown if a read failed, and otherwise skipped. */
  nothingChecked?: boolean;
  /** Why the audit is skipped, if nothing was checked because there is nothing to check. */
  skipReason?: string;
  memory: Memory;
  /** True to get this cycle's session events again in the next. A call's finding keeps its id, so none is repeated. */
  needsEventsAgain?: boolean;
  /** Rows for the report's tables. */
  rows?: Partial<FleetRows>;
  spend?: Spend;
  recovery?: RecoveryRequest;
  /** What recovery did. Each is for the subject `target`, and for the types that it lists, or else all. */
  responses?: ResponseRecord[];
  fixes?: Fix[];
  /** The open pull requests that its `onOpenPull` rules apply to. */
  reviewedPulls?: number[];
}

export type AuditSource = "sessions" | "loops" | "cells";

export interface Audit<Settings = unknown, Facts = unknown, Memory = unknown> extends Configurable {
  settings: z.ZodType<Settings>;
  /** The schema of what the audit stores between cycles. */
  memory: z.ZodType<Memory>;
  /** By finding type. */
  rules: Record<string, RuleDefinition>;
  /** The sources that the audit reads besides the repository. Its own action takes the inputs for these. */
  watches?: AuditSource[];
  /** Declared here, ahead of `gather`, so that one pass over the sessions can serve every audit. */
  sessionConsumer?: SessionConsumer<unknown>;
  /** Does all of the reading. If it throws, the audit is skipped (for `NotApplicable`) or unknown. */
  gather(readers: Readers, context: AuditContext<Settings, Memory>): Promise<Facts>;
  judge(facts: Facts, context: AuditContext<Settings, Memory>): Judgement<Memory>;
  /** Replaces the judgement once its cells have been recovered, since a respawn changes what there is to report. */
  judgeRecovered?(cells: CellCheck, context: AuditContext<Settings, Memory>): Judgement<Memory>;
}

/** What one rule says about one subject. It is `undefined` if nothing is wrong. */
export type RuleResult = Observation | Unchecked | undefined;

export function toJudgement<Memory>(items: RuleResult[], memory: Memory): Judgement<Memory> {
  return {
    findings: items.flatMap((item) => (item && !item.isUnchecked ? item : [])),
    unchecked: items.flatMap((item) => (item?.isUnchecked ? item : [])),
    memory,
  };
}

/** Marks something that there is too little evidence to judge. Without a type or subject, it covers them all. */
export function notChecked(reason: string, type?: string, subject?: string): Unchecked {
  return { isUnchecked: true, type, subject, reason };
}

/** Marks something that could not be judged because a read failed. */
export function notRead(error: Pick<WatchdogError, "message">, type?: string, subject?: string): Unchecked {
  return { ...notChecked(error.message, type, subject), failed: true };
}

/** Keeps a condition on `subject` open, if it has one, because what it is about was not read. */
export function keepOpen(subject: string, type?: string): Unchecked {
  return { ...notChecked("It was not read, so its finding stays open.", type, subject), isOnlyForOpen: true };
}

export function isAnnounced(announced: Finding[], type: string, subject: string): boolean {
  return announced.some((finding) => finding.type === type && finding.subject.id === subject);
}
