import type * as z from "zod";
import type { Config, Configurable } from "../config/schema.js";
import type { WatchdogError } from "../model/errors.js";
import type { Catalogue, Finding, Observation, RuleDefinition, Unchecked } from "../model/finding.js";
import type { ForgeReader } from "../model/forge.js";

export interface Readers {
  forge: ForgeReader;
}

export interface Context<Settings, Memory> {
  config: Config;
  settings: Settings;
  /** What this audit's last judgement left. Nothing on a first run, or when state was lost. */
  memory: Memory | undefined;
  /** Findings that are on an issue now. Unlike memory, these outlive lost state. */
  standing: Finding[];
  now: number;
}

export interface Judgement<Memory> {
  findings: Observation[];
  unchecked: Unchecked[];
  memory: Memory;
}

/** `gather` does the reading and `judge` is pure. Whatever `gather` throws makes the audit unknown or skipped. */
export interface Audit<Settings = unknown, Facts = unknown, Memory = unknown> extends Configurable {
  settings: z.ZodType<Settings>;
  memory: z.ZodType<Memory>;
  rules: Record<string, RuleDefinition>;
  gather(readers: Readers, context: Context<Settings, Memory>): Promise<Facts>;
  judge(facts: Facts, context: Context<Settings, Memory>): Judgement<Memory>;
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
    audits.flatMap(({ id, rules }) =>
      Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }]),
    ),
  );
}
