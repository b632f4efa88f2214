import * as z from "zod";
import type { Progress } from "../model/dispatch.js";
import { type Finding, type Kinship, ROLES, type Role, SEVERITIES, SUBJECT_KINDS } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";

export const STATE_VERSION = 1;

/** Within what `Date` can print. */
export const moment: z.ZodType<number> = z.number().min(-8e15).max(8e15);

const about = {
  severity: z.enum(SEVERITIES),
  subject: z.object({ kind: z.enum(SUBJECT_KINDS), id: z.string(), url: z.string().optional() }),
};

const kinship = {
  cause: z.string().optional(),
  muted: z.boolean().optional(),
  mutedBy: z.array(z.string()).optional(),
};

export const findingSchema: z.ZodType<Finding> = z.object({
  id: z.string(),
  type: z.string(),
  ...about,
  summary: z.string(),
  evidence: z.array(z.object({ text: z.string(), url: z.string().optional() })),
  since: moment,
  group: z.string().optional(),
  ...kinship,
});

/** How long a condition has held, or been clear. */
export interface Clock {
  since: number;
  /** The start and the length of the present run of cycles that saw it. */
  firstSeen: number;
  sightings: number;
  clearSince?: number;
  /** For one that was due and has no issue to hold its details. */
  about?: Pick<Finding, "severity" | "subject"> & Kinship;
}

export const clockSchema: z.ZodType<Clock> = z.object({
  since: moment,
  firstSeen: moment,
  sightings: z.number(),
  clearSince: moment.optional(),
  about: z.object({ ...about, ...kinship }).optional(),
});

/** What the webhook has been told. State and the status issue each hold a copy, and the later one counts. */
export interface Told {
  at: number;
  /** The findings that it knows of and that have not ended. */
  ids: string[];
  /** The most urgent conditions among them, to name them when they resolve. */
  details: Finding[];
  /** Digests of incidents that have ended, which an audit may yet report again. */
  past: string[];
  /** The types whose ids there was no room for. All of their findings count as told. */
  crowded: string[];
  /** Set if it was changed while the status issue could not be read: its `at` before that. */
  basis?: number;
}

export const toldSchema: z.ZodType<Told> = z.object({
  at: moment,
  ids: z.array(z.string()),
  details: z.array(findingSchema),
  past: z.array(z.string()),
  crowded: z.array(z.string()),
  basis: moment.optional(),
});

/** One session that was made for an agent. */
export interface DispatchRecord {
  session: string;
  role: Role;
  at: number;
  /** When each finding that it was sent at began, by id. Nothing if the session does not say. */
  episodes?: Record<string, number>;
  stage: Progress["stage"];
}

const dispatchRecordSchema = z.object({
  session: z.string(),
  role: z.enum(ROLES),
  at: moment,
  episodes: z.record(z.string(), moment).optional(),
  stage: z.enum(["created", "prompted", "answered", "failed"]),
});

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
  /** When each audit last checked. */
  ran: Record<string, number>;
  dispatches: DispatchRecord[];
  told?: Told;
  /** The revision of the status ledger whose comments were last looked over for duplicates. */
  swept?: number;
  /** What was dropped to make it fit its store. */
  shed?: string;
}

export const stateSchema: z.ZodType<State> = z.object({
  version: z.literal(STATE_VERSION),
  sequence: z.int().min(0),
  repository: z.string(),
  scope: z.string(),
  recent: z.array(moment),
  trend: z.array(z.number()).default([]),
  memory: z.record(z.string(), z.unknown()),
  conditions: z.record(z.string(), clockSchema),
  incidents: z.array(findingSchema),
  ran: z.record(z.string(), moment).default({}),
  dispatches: z.array(dispatchRecordSchema).default([]),
  told: toldSchema.optional(),
  swept: z.int().optional(),
  shed: z.string().optional(),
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
    ran: {},
    dispatches: [],
  };
}

/** Forges ignore the case of a repository's name. */
export function sameWatch(a: Watch, b: Watch): boolean {
  return a.repository.toLowerCase() === b.repository.toLowerCase() && a.scope === b.scope;
}
