import * as z from "zod";
import type { Finding } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";
import { parseJson } from "../text/json.js";
import { attach, readAttachment, readMarker, writeMarker } from "../text/marker.js";
import { pack, unpack } from "./packing.js";
import { type Clock, clockSchema, findingSchema, moment, sameWatch, type Told, toldSchema } from "./schema.js";

// A post says what it is in its marker, on line one. An issue also carries a ledger: all that is needed to go on
// keeping it, so that no write depends on state.

/** The marker's `type` on the status issue, in place of a finding type. */
export const STATUS = "status";

export interface Marker extends Watch {
  type: string;
  group?: string;
  findings: string[];
  /** On a comment: what kind it is, and a token for each piece of news that it brings. */
  kind?: string;
  tokens?: string[];
}

export interface IssueLedger {
  /** Rises whenever subjects join the list. */
  revision: number;
  /** Every finding on the list. We empty it when we close the issue, so someone else closed one that has any. */
  ids: string[];
  /** The findings that the body shows. */
  details: Finding[];
  clearSince: Record<string, number>;
  /** For each finding that is owed a comment, the revision at which it joined. */
  joined: Record<string, number>;
  /** Findings that have left the list. An incident here is never filed again. */
  past: string[];
  /** When it was reopened for a relapse. */
  flaps: number[];
  /** It has had its one reopening after someone who is no operator closed it. */
  reopened: boolean;
  /** What was last on the list, once it is empty. */
  cleared: Finding[];
  /** On a long list: when the newest finding on it began, and how many there was no room for in `ids`. */
  long?: { newest: number; unnamed: number };
  /** Incidents that began by this time have left the list, and there was no room for them in `past`. */
  pastUntil?: number;
}

export interface Commented {
  issues: number[];
  pulls: number[];
}

export interface StatusLedger {
  /** Rises when a full status issue is replaced. */
  generation: number;
  /** For a day after that, the issue that it replaced, whose comments may hold an alert that `sent` does not. */
  predecessor?: { number: number; until: number };
  revision: number;
  /** When watching began. Older incidents are not filed. */
  since: number;
  heartbeat: number;
  cycle: number;
  /** Keys of the news that is known to be posted, which saves reading the comments. */
  sent: string[];
  /** When the latest keys to leave `sent` did. */
  lapsed: Record<string, number>;
  /** A digest of our comment on each pull request, by number. */
  pulls: Record<string, string>;
  /** Where the cycle that wrote this posted comments, or could not look for duplicates of earlier ones. */
  commented: Commented;
  health?: { at: number; cycle: number; digest: string; lastIssue: number };
  notes: { at: number; text: string }[];
  reopened: boolean;
  /** The conditions that were announced and have no issue, so that they too outlive state. */
  unfiled: Record<string, Clock>;
  /** Agents started since the last health report. */
  dispatched: number;
  told?: Told;
  /** The numbers of our latest issues, to find one again that has lost its label. */
  issues: number[];
}

const strings = z.array(z.string()).default([]);

const markerSchema: z.ZodType<Marker> = z.object({
  repository: z.string(),
  scope: z.string(),
  type: z.string(),
  group: z.string().optional(),
  findings: strings,
  kind: z.string().optional(),
  tokens: z.array(z.string()).optional(),
});

export const issueLedgerSchema: z.ZodType<IssueLedger> = z.object({
  revision: z.int().default(0),
  ids: z.array(z.string()),
  details: z.array(findingSchema).default([]),
  clearSince: z.record(z.string(), moment).default({}),
  joined: z.record(z.string(), z.int()).default({}),
  past: strings,
  flaps: z.array(moment).default([]),
  reopened: z.boolean().default(false),
  cleared: z.array(findingSchema).default([]),
  long: z.object({ newest: moment, unnamed: z.int() }).optional(),
  pastUntil: moment.optional(),
});

export const statusLedgerSchema: z.ZodType<StatusLedger> = z.object({
  generation: z.int().default(1),
  predecessor: z.object({ number: z.int(), until: moment }).optional(),
  revision: z.int().default(0),
  since: moment,
  heartbeat: moment.default(0),
  cycle: z.int().default(0),
  sent: strings,
  lapsed: z.record(z.string(), moment).default({}),
  pulls: z.record(z.string().regex(/^\d+$/), z.string()).default({}),
  commented: z.object({ issues: z.array(z.int()), pulls: z.array(z.int()) }).default({ issues: [], pulls: [] }),
  health: z.object({ at: moment, cycle: z.int(), digest: z.string(), lastIssue: z.int() }).optional(),
  notes: z.array(z.object({ at: moment, text: z.string() })).default([]),
  reopened: z.boolean().default(false),
  unfiled: z.record(z.string(), clockSchema).default({}),
  dispatched: z.int().default(0),
  told: toldSchema.optional(),
  issues: z.array(z.int()).default([]),
});

/** Of any repository and scope. */
export function anyMarkerIn(body: string): Marker | undefined {
  return markerSchema.safeParse(readMarker(body)).data;
}

export function markerIn(body: string, watch: Watch): Marker | undefined {
  const marker = anyMarkerIn(body);
  return marker && sameWatch(marker, watch) ? marker : undefined;
}

export function ledgerIn(body: string): unknown {
  return parseJson(unpack(readAttachment(body, "ledger") ?? ""));
}

export function composePost(
  { repository, scope }: Watch,
  marker: Omit<Marker, keyof Watch>,
  text: string,
  ledger?: object,
): string {
  const body = `${writeMarker({ repository, scope, ...marker })}\n${text}`;
  return ledger ? attach(`${body}\n`, "ledger", pack(JSON.stringify(ledger))) : body;
}

/** Forges and editors change line ends and outer white space. */
export function samePost(a: string, b: string): boolean {
  const tidy = (body: string): string => attach(body, "state", undefined).replaceAll("\r\n", "\n").trim();
  return tidy(a) === tidy(b);
}
