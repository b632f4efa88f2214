// Works out which agents were dispatched earlier and how far each got, from state and from the OpenCode server.

import * as z from "zod";
import type { Config } from "../../config/schema.js";
import { type DispatchedSession, type Dispatcher, parseDispatchTitle } from "../../model/dispatch.js";
import { type Catalogue, DISPATCH_ROLES, type DispatchRole } from "../../model/finding.js";
import { isSameRepository } from "../../model/repository-name.js";
import { MINUTE } from "../../model/time.js";
import type { DispatchRecord } from "../../state/schema.js";
import { timeSchema } from "../../state/time.js";

/** A session this new may be about to get its prompt, or to start work on it. */
const START_GRACE = 2 * MINUTE;

/** Stored with each dispatched session, so that the server can say what the session was for even if state is lost. */
const metadataSchema = z.object({
  repository: z.string(),
  role: z.enum(DISPATCH_ROLES),
  at: timeSchema,
  /** When each of its findings began, by finding id. */
  episodes: z.record(z.string(), timeSchema),
  unfiled: z.array(z.string()).optional(),
  /** Tells our session from an overlapping run's, if the reply to the request that created it was lost. */
  nonce: z.string(),
});

export type DispatchMetadata = z.output<typeof metadataSchema>;

/** A dispatch that is known from state, from the server or from both. */
export interface Dispatch extends DispatchRecord {
  busy: boolean;
  /** When its agent last did anything. */
  activeAt: number;
  /** The stage that the last cycle stored, or `undefined` if it stored no record of this dispatch. */
  storedStage?: DispatchRecord["stage"];
  /** Why it failed, if the failure was found in this cycle. */
  reason?: string;
}

export interface DispatchContext {
  repository: string;
  catalogue: Catalogue;
  config: Config;
  now: number;
  dispatcher: Dispatcher;
}

export function metadataOf({ metadata }: DispatchedSession): DispatchMetadata | undefined {
  return metadataSchema.safeParse(metadata).data;
}

function roleInTitle(title: string, { catalogue, config }: DispatchContext): DispatchRole | undefined {
  const parsed = parseDispatchTitle(title);
  const role = parsed && catalogue.get(parsed.findingType)?.dispatch;
  return role && config.dispatch[role] === parsed.agent ? role : undefined;
}

/** Returns `undefined` unless the session was dispatched for this repository. Without metadata, its title decides. */
export function recordOf(session: DispatchedSession, context: DispatchContext): DispatchRecord | undefined {
  const metadata = metadataOf(session);
  if (metadata && !isSameRepository(metadata.repository, context.repository)) return undefined;
  const role = metadata?.role ?? roleInTitle(session.title, context);
  const at = metadata?.at ?? session.createdAt;
  const { episodes, unfiled } = metadata ?? {};
  return role && { session: session.id, role, at, episodes, unfiled, stage: "created" };
}

/** Whether the agent is at work, or may be about to start. */
export function isAgentAtWork({ busy, stage, storedStage, at }: Dispatch, now: number): boolean {
  const isStarting = stage === "prompted" || (stage === "created" && storedStage === undefined);
  return busy || (isStarting && Math.abs(now - at) < START_GRACE);
}

/** Asks the server how far a dispatch has come, unless its agent has already answered or failed. */
export async function refreshStage(dispatch: Dispatch, dispatcher: Dispatcher): Promise<Dispatch> {
  if (dispatch.stage === "answered" || dispatch.stage === "failed") return dispatch;
  const progress = await dispatcher.progress(dispatch.session);
  // A prompt that the server accepted and then dropped still counts as an attempt.
  return progress.stage === "created" ? dispatch : { ...dispatch, ...progress };
}

/** Uses both sources: state remembers a session that someone deleted, and the server has those that state lost. */
export async function readDispatches(
  records: DispatchRecord[],
  sessions: DispatchedSession[],
  isRelevant: (record: DispatchRecord) => boolean,
  context: DispatchContext,
): Promise<Dispatch[]> {
  const recordsBySession = new Map(records.map((record) => [record.session, record]));
  const onServer = sessions.flatMap((session) => {
    const stored = recordsBySession.get(session.id);
    const record = stored ?? recordOf(session, context);
    if (!record || !(session.busy || isRelevant(record))) return [];
    const activeAt = Math.max(record.at, session.updatedAt);
    return refreshStage({ ...record, busy: session.busy, activeAt, storedStage: stored?.stage }, context.dispatcher);
  });
  const deleted = records
    .filter(({ stage, session }) => stage !== "created" && !sessions.some(({ id }) => id === session))
    .filter(isRelevant)
    .map((record) => ({ ...record, busy: false, activeAt: record.at, storedStage: record.stage }));
  return [...(await Promise.all(onServer)), ...deleted].map((dispatch) => {
    const isUnanswered = dispatch.stage === "prompted" && !isAgentAtWork(dispatch, context.now);
    return isUnanswered ? { ...dispatch, stage: "failed", reason: "the session is idle or was deleted" } : dispatch;
  });
}
