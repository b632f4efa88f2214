import type * as z from "zod";
import type { Config, Configurable } from "../config/schema.js";
import type { CellHost } from "../model/cell.js";
import type { WatchdogError } from "../model/errors.js";
import type { Catalogue, Finding, Observation, RuleDefinition, Unchecked } from "../model/finding.js";
import type { ForgeReader } from "../model/forge.js";
import type { LoopControl, LoopReader } from "../model/loop.js";
import type { Fleet, Response, Watch } from "../model/outcome.js";
import { OWN_AUDIT } from "../model/own-audit.js";
import type { SessionReader } from "../model/session.js";
import type { Fix } from "../model/tickets.js";
import type { Redact } from "../text/redact.js";

/** Taking one that was not given throws `NotApplicable`, and one that cannot be used throws the cause. */
export interface Readers {
  readonly forge: ForgeReader;
  readonly sessions: SessionReader;
  readonly loops: LoopReader;
}

/** The means to act on this machine. They are taken as readers are. */
export interface Host {
  readonly cells: CellHost;
  readonly loops: LoopControl;
}

export interface Context<Settings, Memory> {
  watch: Watch;
  config: Config;
  settings: Settings;
  /** What this audit's last judgement left. Nothing on a first run, or when state was lost. */
  memory: Memory | undefined;
  /** Findings that are on an issue now. Unlike memory, these outlive lost state. */
  standing: Finding[];
  /** False when the cycle only reports. */
  acting: boolean;
  /** Whether strangers can read the findings, which then quote no transcript. */
  publicIssues: boolean;
  /** Findings and memory are redacted in any case. This is for text that the audit itself cuts. */
  redact: Redact;
  /** One more than the cycles that state remembers. */
  cycle: number;
  now: number;
}

export interface Judgement<Memory> {
  findings: Observation[];
  unchecked: Unchecked[];
  /** Nothing at all could be judged. The audit is then unknown if a read failed, and otherwise skipped. */
  blind?: boolean;
  memory: Memory;
  /** Rows for the report's tables. Of two audits' rows for one session, the later is kept. */
  listing?: Partial<Fleet>;
  /** What was done on the host, or would be. `target` is a subject, and `findings` the types it answers, if not all. */
  responses?: Response[];
  fixes?: Fix[];
}

export type Source = "sessions" | "loops" | "cells";

/** `gather` does the reading and `judge` is pure. Whatever `gather` throws makes the audit unknown or skipped. */
export interface Audit<Settings = unknown, Facts = unknown, Memory = unknown> extends Configurable {
  settings: z.ZodType<Settings>;
  memory: z.ZodType<Memory>;
  rules: Record<string, RuleDefinition>;
  /** What it reads besides the repository. Its own action takes the inputs for these. */
  watches?: Source[];
  gather(readers: Readers, context: Context<Settings, Memory>, host: Host): Promise<Facts>;
  judge(facts: Facts, context: Context<Settings, Memory>): Judgement<Memory>;
  /** Steps in on the host, and adds what came of it to the judgement. */
  act?(
    judged: Judgement<Memory>,
    facts: Facts,
    context: Context<Settings, Memory>,
    host: Host,
  ): Promise<Judgement<Memory>>;
}

/** One part of an audit's answer. */
export type Remark = Observation | Unchecked;

export function judgement<Memory>(remarks: (Remark | undefined)[], memory: Memory): Judgement<Memory> {
  return {
    findings: remarks.filter((remark) => remark !== undefined && "summary" in remark),
    unchecked: remarks.filter((remark) => remark !== undefined && "reason" in remark),
    memory,
  };
}

export function unread(error: WatchdogError, type?: string, subject?: string): Unchecked {
  return { type, subject, reason: error.message, failed: true };
}

export function stands(standing: Finding[], type: string, subject: string): boolean {
  return standing.some((finding) => finding.type === type && finding.subject.id === subject);
}

export function catalogueOf(audits: readonly Audit[]): Catalogue {
  return new Map(
    [...audits, OWN_AUDIT].flatMap(({ id, rules }) =>
      Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }]),
    ),
  );
}
