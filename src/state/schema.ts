import * as z from "zod";
import { type Finding, SEVERITIES, SUBJECT_KINDS } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";

export const STATE_VERSION = 1;

/** Within what `Date` can print. */
export const moment: z.ZodType<number> = z.number().min(-8e15).max(8e15);

export const findingSchema: z.ZodType<Finding> = z.object({
  id: z.string(),
  type: z.string(),
  severity: z.enum(SEVERITIES),
  subject: z.object({ kind: z.enum(SUBJECT_KINDS), id: z.string(), url: z.string().optional() }),
  summary: z.string(),
  evidence: z.array(z.object({ text: z.string(), url: z.string().optional() })),
  since: moment,
  group: z.string().optional(),
  cause: z.string().optional(),
  muted: z.boolean().optional(),
  mutedBy: z.array(z.string()).optional(),
});

/** How long a condition has held, or been clear. */
export interface Clock {
  since: number;
  /** The start and the length of the present run of cycles that saw it. */
  firstSeen: number;
  sightings: number;
  clearSince?: number;
}

/** A copy of what one of our issues holds, to know it again after someone rewrites it. */
export interface RememberedIssue {
  number: number;
  /** The number alone could be someone else's issue, once issues go to another repository. */
  url: string;
  type: string;
  group?: string;
  ledger: unknown;
}

export interface State extends Watch {
  version: typeof STATE_VERSION;
  sequence: number;
  /** When the latest cycles ran, oldest first. */
  recent: number[];
  /** How many findings needed a person in the latest cycles, oldest first. */
  trend: number[];
  /** By audit id. Each audit parses its own. */
  memory: Record<string, unknown>;
  /** By finding id. */
  conditions: Record<string, Clock>;
  /** Not yet on an issue. They are saved with the cursors that have moved past them. */
  incidents: Finding[];
  issues: RememberedIssue[];
}

export const stateSchema: z.ZodType<State> = z.object({
  version: z.literal(STATE_VERSION),
  sequence: z.int().min(0),
  repository: z.string(),
  scope: z.string(),
  recent: z.array(moment),
  trend: z.array(z.number()).default([]),
  memory: z.record(z.string(), z.unknown()),
  conditions: z.record(
    z.string(),
    z.object({ since: moment, firstSeen: moment, sightings: z.number(), clearSince: moment.optional() }),
  ),
  incidents: z.array(findingSchema),
  issues: z.array(
    z.object({ number: z.int(), url: z.string(), type: z.string(), group: z.string().optional(), ledger: z.unknown() }),
  ),
});

export function freshState({ repository, scope }: Watch): State {
  return {
    version: STATE_VERSION,
    sequence: 0,
    repository,
    scope,
    recent: [],
    trend: [],
    memory: {},
    conditions: {},
    incidents: [],
    issues: [],
  };
}

/** Forges ignore the case of a repository's name. */
export function sameWatch(a: Watch, b: Watch): boolean {
  return a.repository.toLowerCase() === b.repository.toLowerCase() && a.scope === b.scope;
}
