// Defines the data hidden in the watchdog's posts. Every post has a marker on line one that says what it is. An issue
// also carries, in an attachment named `ledger`, all that is needed to maintain it, so that no write depends on state.
import * as z from "zod";
import { ENDINGS } from "../model/finding.js";
import type { WatchScope } from "../model/outcome.js";
import { parseJson } from "../text/json.js";
import { attach, readAttachment, readMarker, writeMarker } from "../text/marker.js";
import { commandLogSchema } from "./commands.js";
import { pack, unpack } from "./packing.js";
import {
  conditionTimerSchema,
  evidenceSchema,
  findingSchema,
  isSameScope,
  sentDigestSchema,
  webhookLogSchema,
} from "./schema.js";
import { timeSchema } from "./time.js";

/** The marker's `type` on the status issue, in place of a finding type. */
export const STATUS = "status";
/** The marker's `type` on an issue that was closed as a duplicate. */
export const RETIRED = "retired";

const strings = z.array(z.string()).default([]);

const markerSchema = z.object({
  repository: z.string(),
  scope: z.string(),
  type: z.string(),
  group: z.string().optional(),
  findings: strings,
  /** Only on a comment: what kind it is, and a token for each item that it announces. */
  kind: z.string().optional(),
  tokens: z.array(z.string()).optional(),
  /** Only on a retired issue that has yet to be closed: the issue that replaces it. */
  successor: z.string().optional(),
});

export type Marker = z.output<typeof markerSchema>;

const issueState = z.object({
  /** Rises whenever findings join the list. */
  revision: z.int().default(0),
  /** The listed findings. A closed issue has some only if they are acknowledged, or if someone else closed it. */
  ids: z.array(z.string()),
  /** The findings that the body shows. */
  details: z.array(findingSchema).default([]),
  /** Since when each listed condition has looked fixed, by id. */
  clearSince: z.record(z.string(), timeSchema).default({}),
  /** For each finding that is to be announced in a comment, the revision under which that comment is logged. */
  joined: z.record(z.string(), z.int()).default({}),
  /** The revision under which findings join, until one leaves the list. Without it, they join under the next revision. */
  joinRevision: z.int().optional().catch(undefined),
  /** The ids of findings that have left the list. An incident here is never filed again. */
  past: strings,
  /** The times at which the issue was reopened for a relapse. */
  flaps: z.array(timeSchema).default([]),
  /** Whether the issue has had its one reopening after someone who is not an operator closed it. */
  reopened: z.boolean().default(false),
  /** Once the list is empty, the findings that were last on it. */
  cleared: z.array(findingSchema).default([]),
  /** Why each of `cleared` left the list, by id. */
  endings: z
    .record(z.string(), z.object({ reason: z.enum(ENDINGS), at: timeSchema, by: evidenceSchema.optional() }))
    .optional()
    .catch(undefined),
  /** Why the findings in `joined` are announced, unless they are new, and the change whose claim to fix them failed. */
  cause: z.enum(["relapse", "reminder", "claim", "closing"]).optional().catch(undefined),
  claim: evidenceSchema.optional(),
  /** The operator who acknowledged the whole list. It holds only while the issue stays closed. */
  acknowledgedBy: z.string().optional(),
  /** Who acknowledged single findings, by id, and the id of the last comment whose `ack` has been carried out. */
  acknowledged: z.record(z.string(), z.string()).optional(),
  lastAck: z.int().optional(),
  /** Only on a ledger that replaced a lost one. An `ack` from before this time was for that one. */
  acksFrom: timeSchema.optional().catch(undefined),
  /** The listed findings that are snoozed, and so are to be announced again. */
  snoozed: z.array(z.string()).optional(),
  /** The listed findings that the webhook has yet to get. It is read only if the log of what was sent is lost. */
  unsent: z.array(z.string()).optional(),
  /** Only on a long list: when its newest finding began, and how many findings had no room in `ids`. */
  long: z.object({ newest: timeSchema, unnamed: z.int() }).optional(),
  /** Incidents that began by this time have left the list, but had no room in `past`. */
  pastUntil: timeSchema.optional(),
});

/** The state that an issue which lists findings carries. */
export type IssueState = z.output<typeof issueState>;
export const issueStateSchema: z.ZodType<IssueState> = issueState;

const ownStatusState = z.object({
  /** Rises when a full status issue is replaced. */
  generation: z.int().default(1),
  /** The status issue that this one replaced, kept for a day, as its comments may hold an alert that `sent` lacks. */
  predecessor: z.object({ number: z.int(), until: timeSchema }).optional(),
  revision: z.int().default(0),
  /** When watching began. Older incidents are not filed. */
  since: timeSchema,
  /** The time of the cycle that last wrote this, and that cycle's number. */
  heartbeat: timeSchema.default(0),
  cycle: z.int().default(0),
  /** The keys of the comment items that are known to be posted, which saves reading the comments. */
  sent: strings,
  /** Set while `sent` may lack an alert that was posted. It is the last heartbeat at which it lacked none. */
  unsureSince: timeSchema.optional(),
  /** For the keys that most recently left `sent`, when they did. */
  lapsed: z.record(z.string(), timeSchema).default({}),
  /** A digest of each of our comments on pull requests, by `pullCommentKey`. */
  pullComments: z.record(z.string().regex(/^\d+ \S+$/), z.string()).default({}),
  /** The same digests by pull request number alone, as some releases write them. See `migratePullComments`. */
  pulls: z.record(z.string().regex(/^\d+$/), z.string()).optional(),
  /**
   * Where the cycle that wrote this posted comments, or could not look for duplicates of earlier ones. For a member,
   * `shared` stands for the status issue.
   */
  commented: z
    .object({ issues: z.array(z.int()), pulls: z.array(z.int()), shared: z.literal(true).optional() })
    .default({ issues: [], pulls: [] }),
  /** The last health report: when it was posted, its serious findings, and our highest issue number then. */
  health: z.object({ at: timeSchema, cycle: z.int(), digest: z.string(), lastIssue: z.int() }).optional(),
  /** The last daily digest that was posted on this issue, and the last that the webhook got. */
  digestPosted: sentDigestSchema.optional().catch(undefined),
  digestSent: sentDigestSchema.optional().catch(undefined),
  notes: z.array(z.object({ at: timeSchema, text: z.string() })).default([]),
  reopened: z.boolean().default(false),
  /** The timers of conditions that were announced but have no issue, so that they too outlive state. */
  unfiled: z.record(z.string(), conditionTimerSchema).default({}),
  /** How many agents were started since the last health report. */
  dispatched: z.int().default(0),
  /** The status issue's copy of the webhook log. */
  told: webhookLogSchema.optional(),
  commands: commandLogSchema,
  formerNames: z.array(z.string()).optional(),
  /** The numbers of our latest issues, so that one which has lost its label can be found again. */
  issues: z.array(z.int()).default([]),
});

/** What each of several repositories records for itself on the status issue that they share. */
const memberStatus = ownStatusState
  .pick({ since: true, sent: true, lapsed: true, pullComments: true, commented: true, unfiled: true })
  .extend(ownStatusState.pick({ told: true, commands: true, formerNames: true, issues: true }).shape)
  .extend({
    /** The status issue that the repository had while it was watched alone. */
    replaces: z.int().optional(),
  });

export type MemberStatus = z.output<typeof memberStatus>;
export const memberStatusSchema: z.ZodType<MemberStatus> = memberStatus;

const statusState = ownStatusState.extend({
  /** By the repository's name in lower case. */
  members: z.record(z.string(), memberStatus).optional(),
});

/** The state that the status issue carries. */
export type StatusState = z.output<typeof statusState>;
export const statusStateSchema: z.ZodType<StatusState> = statusState;

/** The numbers of issues and pull requests that have comments of ours. */
export type CommentTargets = StatusState["commented"];

export function pullCommentKey(number: string, audit: string): string {
  return `${number} ${audit}`;
}

/** Moves `pulls` into `pullComments`. In the releases that write `pulls`, only `pr-pipeline` comments on pull requests. */
export function migratePullComments({ pulls = {}, ...state }: StatusState): StatusState {
  const moved = Object.entries(pulls).map(([number, digest]) => [pullCommentKey(number, "pr-pipeline"), digest]);
  return { ...state, pullComments: { ...Object.fromEntries(moved), ...state.pullComments } };
}

/** Returns a post's marker, whichever repository and scope it is for. */
export function anyMarkerIn(body: string): Marker | undefined {
  return markerSchema.safeParse(readMarker(body)).data;
}

export function markerIn(body: string, watch: WatchScope): Marker | undefined {
  const marker = anyMarkerIn(body);
  return marker && isSameScope(marker, watch) ? marker : undefined;
}

export function readPostState(body: string): unknown {
  return parseJson(unpack(readAttachment(body, "ledger") ?? ""));
}

export function withPostState(body: string, state: IssueState | StatusState): string {
  return attach(body, "ledger", pack(JSON.stringify(state)));
}

export function composePost(
  { repository, scope }: WatchScope,
  marker: Omit<Marker, keyof WatchScope>,
  text: string,
  state?: IssueState | StatusState,
): string {
  const body = `${writeMarker({ repository, scope, ...marker })}\n${text}`;
  return state ? withPostState(`${body}\n`, state) : body;
}

/** Ignores the cycle's state, and the line ends and outer white space that forges and editors change. */
export function isSamePost(a: string, b: string): boolean {
  const normalize = (body: string): string => attach(body, "state", undefined).replaceAll("\r\n", "\n").trim();
  return normalize(a) === normalize(b);
}
