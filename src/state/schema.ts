// The format of the state that one cycle stores for the next. Its keys are released, so none may be renamed.

import * as z from "zod";
import type { ConfigVersion } from "../model/config-origin.js";
import { DISPATCH_ROLES, type Evidence, type Finding, SEVERITIES, SUBJECT_KINDS } from "../model/finding.js";
import { RECOVERY_KINDS, type WatchScope } from "../model/outcome.js";
import { isSameRepository } from "../model/repository-name.js";
import { emptyProgress, type SessionProgress } from "../model/session-progress.js";
import { commandLogSchema } from "./commands.js";
import { timeSchema } from "./time.js";

export const STATE_VERSION = 1;

const severityAndSubject = {
  severity: z.enum(SEVERITIES),
  subject: z.object({ kind: z.enum(SUBJECT_KINDS), id: z.string(), url: z.string().optional() }),
};

const mutingFields = {
  cause: z.string().optional(),
  muted: z.boolean().optional(),
  mutedBy: z.array(z.string()).optional(),
};

export const evidenceSchema: z.ZodType<Evidence> = z.object({
  text: z.string(),
  url: z.string().optional(),
  kind: z.literal("attempt").optional(),
});

export const findingSchema: z.ZodType<Finding> = z.object({
  id: z.string(),
  runs: z.object({ latest: z.string(), folder: z.string() }).optional(),
  pushed: z.object({ from: z.string(), to: z.string() }).optional(),
  laterHeads: z.array(z.string()).optional(),
  type: z.string(),
  ...severityAndSubject,
  summary: z.string(),
  evidence: z.array(evidenceSchema),
  since: timeSchema,
  datedAt: timeSchema.optional(),
  worksIn: z.string().optional(),
  group: z.string().optional(),
  ...mutingFields,
});

const conditionTimer = z.object({
  since: timeSchema,
  /** When the present unbroken run of cycles that saw the condition began, and how many cycles it has. */
  firstSeen: timeSchema,
  sightings: z.number(),
  clearSince: timeSchema.optional(),
  /** What ended the condition, kept from when it first looked fixed. */
  resolution: z.object({ by: evidenceSchema, at: timeSchema.optional() }).optional(),
  /** Kept for a condition that was due, but has no issue that would hold its details. */
  about: z.object({ ...severityAndSubject, ...mutingFields }).optional(),
});

/** How long a condition has held, or been clear. */
export type ConditionTimer = z.output<typeof conditionTimer>;
export const conditionTimerSchema: z.ZodType<ConditionTimer> = conditionTimer;

const webhookLog = z.object({
  at: timeSchema,
  /** The findings that were sent and have not ended. */
  ids: z.array(z.string()),
  /** The most urgent conditions among `ids`, kept so that the message can describe them when they resolve. */
  details: z.array(findingSchema),
  /** Hashes of the ids of incidents that have ended, so that one that an audit reports again is not sent again. */
  past: z.array(z.string()),
  /** The finding types whose ids did not fit into `ids`. All findings of these types count as sent. */
  crowded: z.array(z.string()),
  /** Set if the log changed while the status issue could not be read. It is the log's `at` from before that. */
  basis: timeSchema.optional(),
  /** The conditions that ended last: the hash of each one's id, and the log's `at` when it was removed from `ids`. */
  ended: z.array(z.tuple([z.string(), timeSchema])).optional(),
});

/** What has been sent to the webhook. State and the status issue each hold a copy, and the newer one is used. */
export type WebhookLog = z.output<typeof webhookLog>;
export const webhookLogSchema: z.ZodType<WebhookLog> = webhookLog;

const dispatchRecord = z.object({
  session: z.string(),
  role: z.enum(DISPATCH_ROLES),
  at: timeSchema,
  /** When each finding that the agent was sent for began, by id. `undefined` if the session does not record it. */
  episodes: z.record(z.string(), timeSchema).optional(),
  /** Those of the findings that were on no issue, so that a later cycle may have dated them anew. */
  unfiled: z.array(z.string()).optional(),
  stage: z.enum(["created", "prompted", "answered", "failed"]),
});

/** A session that the watchdog created in order to dispatch an agent. */
export type DispatchRecord = z.output<typeof dispatchRecord>;

const rememberedIssue = z.object({
  number: z.int(),
  /** The number alone could be someone else's issue, once issues go to another repository. */
  url: z.string(),
  type: z.string(),
  group: z.string().optional(),
  /** Its `IssueState` or `StatusState`, not yet parsed. */
  ledger: z.unknown(),
});

/** A copy of one own issue's hidden data, so that the issue is still recognised after someone rewrites its body. */
export type RememberedIssue = z.output<typeof rememberedIssue>;

/** A damaged record is read as empty, since the timeline of a ticket also shows when it was corrected. */
export const fixedAtSchema: z.ZodType<Record<string, number>> = z.record(z.string(), z.number()).catch({});

/** The session readers parse their own cursors and offsets. */
const opaqueObject = z.record(z.string(), z.unknown());

const sessionProgressSchema: z.ZodType<SessionProgress> = z.object({
  cursors: z.record(z.string(), opaqueObject),
  audits: z.record(
    z.string(),
    z.object({
      at: timeSchema,
      backlog: z.record(z.string(), timeSchema).optional(),
      offsets: z.record(z.string(), opaqueObject.nullable()),
    }),
  ),
});

const history = z.object({
  /** When the first cycle that kept a history ran. */
  since: timeSchema,
  /** The time of the newest entry that was dropped for lack of room, or 0. */
  droppedUntil: timeSchema,
  /** The unresolved conditions that no issue describes, most urgent first. */
  open: z.array(findingSchema),
  resolved: z.array(z.object({ at: timeSchema, finding: findingSchema })),
  recovered: z.array(
    z.object({
      at: timeSchema,
      kind: z.enum(RECOVERY_KINDS),
      target: z.string(),
      name: z.string().optional(),
      findings: z.array(z.string()),
      status: z.literal("done"),
      verified: z.boolean().optional(),
      reason: z.string().optional(),
    }),
  ),
  /** The unusually long waits between two cycles. */
  pauses: z.array(z.object({ since: timeSchema, at: timeSchema })),
});

/** What the digest needs to know of earlier cycles. Each entry's `at` is the time of the cycle that recorded it. */
export type History = z.output<typeof history>;

/** The last date that needs no daily digest any more, and when the last one was sent, if any was. */
export interface SentDigest {
  day: string;
  at?: number;
}

export const sentDigestSchema: z.ZodType<SentDigest> = z.object({ day: z.iso.date(), at: timeSchema.optional() });

export const configVersionSchema: z.ZodType<ConfigVersion> = z.object({
  path: z.string().optional(),
  commit: z.object({ sha: z.string(), url: z.string() }).optional(),
  hash: z.string(),
  settings: opaqueObject,
});

const ownState = z.object({
  version: z.literal(STATE_VERSION),
  /** The number of the cycle that wrote this state. */
  sequence: z.int().min(0),
  repository: z.string(),
  scope: z.string(),
  /** When the latest cycles ran, oldest first. */
  recent: z.array(timeSchema),
  /** How many findings needed a person in the latest cycles, oldest first. */
  trend: z.array(z.number()).default([]),
  /** The data that each audit stores between cycles, by audit id. The audit itself parses it. */
  memory: z.record(z.string(), z.unknown()),
  sessions: sessionProgressSchema.default(emptyProgress),
  /** By finding id. */
  conditions: z.record(z.string(), conditionTimerSchema),
  /** Incidents that are not on an issue yet. The audits have read past them, so none would see them again. */
  incidents: z.array(findingSchema),
  /** The incidents that were last dropped from `incidents` for their age, in case the clock was ahead at that time. */
  expired: z
    .array(z.object({ at: timeSchema, finding: findingSchema }))
    .optional()
    .catch(undefined),
  /** When each audit last checked. Nothing here reads it, but an earlier release that shares the state does. */
  ran: z.record(z.string(), timeSchema).default({}),
  dispatches: z.array(dispatchRecord).default([]),
  /** The unresolved findings of which the liaison has been told. If this is lost, its session shows the same. */
  liaisonTold: z.array(z.string()).optional().catch(undefined),
  /** When each ticket was last corrected by a fix, by its number. Entries are kept for a day. */
  fixedAt: fixedAtSchema,
  /** The log of what has been sent to the webhook. */
  told: webhookLogSchema.optional(),
  commands: commandLogSchema,
  /** The last daily digest that the webhook got. */
  digestSent: sentDigestSchema.optional().catch(undefined),
  /** A history that does not parse is lost by itself, and the digest says so. */
  history: history.optional().catch(undefined),
  /** The last good config of the repository. */
  config: configVersionSchema.optional().catch(undefined),
  /** The revision of the `StatusState` whose comments were last checked for duplicates. */
  swept: z.int().optional(),
  /** Names the parts that were dropped to make this state fit its store. */
  shed: z.string().optional(),
  issues: z.array(rememberedIssue),
  /** The account of the token, whose issues are still the watchdog's while the job's token stands in for it. */
  account: z.string().optional(),
  /** A member with a lower number is read earlier. See `nextTurn`. */
  turn: z.number().optional(),
  /** The hash of a member's own config file, once a report has said that it is not used. */
  unusedConfig: z.string().optional(),
});

const state = ownState.extend({
  /** With several repositories, the state of each, by its name in lower case. The rest is then the host's. */
  members: z.record(z.string(), ownState).optional(),
});

export type State = z.output<typeof state>;
export const stateSchema: z.ZodType<State> = state;

export function emptyState({ repository, scope }: WatchScope): State {
  const withoutDefault = { sequence: 0, recent: [], memory: {}, conditions: {}, incidents: [], issues: [] };
  return stateSchema.parse({ version: STATE_VERSION, repository, scope, ...withoutDefault });
}

export function isSameScope(stored: WatchScope, { repository, formerNames = [], scope }: WatchScope): boolean {
  const isNamed = (name: string): boolean => isSameRepository(name, stored.repository);
  return stored.scope === scope && [repository, ...formerNames].some(isNamed);
}
