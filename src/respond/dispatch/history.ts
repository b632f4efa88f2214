import * as z from "zod";
import type { Config } from "../../config/schema.js";
import type { Dispatcher, OneOff } from "../../model/dispatch.js";
import { type Catalogue, ROLES, type Role } from "../../model/finding.js";
import { type DispatchRecord, moment } from "../../state/schema.js";

/** In the title of every dispatched session, whatever its prefix. */
export const TITLE_MARK = "one-off: ";

/** What a session carries, so that the server alone can say what it was for. */
export interface Ticket extends Omit<DispatchRecord, "session" | "stage"> {
  repository: string;
  /** Tells our session from an overlapping run's when the answer to the request was lost. */
  nonce: string;
}

const ticketSchema: z.ZodType<Ticket> = z.object({
  repository: z.string(),
  role: z.enum(ROLES),
  at: moment,
  episodes: z.record(z.string(), moment),
  nonce: z.string(),
});

/** A dispatch, from state, from the server or from both. */
export interface Dispatch extends DispatchRecord {
  busy: boolean;
  /** When its agent last did anything. */
  activeAt: number;
  /** As state had it. */
  stageBefore?: DispatchRecord["stage"];
  /** Why it failed, if that came out in this cycle. */
  reason?: string;
}

export interface Lookup {
  repository: string;
  catalogue: Catalogue;
  config: Config;
}

export function titleOf(agent: string, type: string, { dispatch }: Config): string {
  return `${dispatch["title-prefix"]} ${TITLE_MARK}${agent} — ${type}`.trim();
}

export function ticketOf({ ticket }: OneOff): Ticket | undefined {
  return ticketSchema.safeParse(ticket).data;
}

function roleInTitle(title: string, { catalogue, config }: Lookup): Role | undefined {
  const [, agent, type = ""] = new RegExp(`${TITLE_MARK}(.+) — (\\w+)$`).exec(title) ?? [];
  return ROLES.find((role) => config.dispatch[role] === agent && catalogue.get(type)?.dispatch === role);
}

/** A session with no ticket is known by its title. Another repository's is none of ours. */
export function recordOf(session: OneOff, lookup: Lookup): DispatchRecord | undefined {
  const ticket = ticketOf(session);
  if (ticket && ticket.repository.toLowerCase() !== lookup.repository.toLowerCase()) return undefined;
  const role = ticket?.role ?? roleInTitle(session.title, lookup);
  if (!role) return undefined;
  return {
    session: session.id,
    role,
    at: ticket?.at ?? session.createdAt,
    episodes: ticket?.episodes,
    stage: "created",
  };
}

/** Asks after a dispatch whose agent is not known to have answered or failed. */
export async function broughtUpToDate(one: Dispatch, dispatcher: Dispatcher): Promise<Dispatch> {
  if (one.stage === "answered" || one.stage === "failed") return one;
  const progress = await dispatcher.progress(one.session);
  // A prompt that the server accepted and then dropped was an attempt all the same.
  return progress.stage === "created" ? one : { ...one, ...progress };
}

/** State still counts a session that someone has deleted, and the server one that state has lost. */
export async function readHistory(
  remembered: DispatchRecord[],
  sessions: OneOff[],
  matters: (record: DispatchRecord) => boolean,
  lookup: Lookup,
  dispatcher: Dispatcher,
): Promise<Dispatch[]> {
  const known = new Map(remembered.map((record) => [record.session, record]));
  const onServer = sessions.flatMap((session) => {
    const before = known.get(session.id);
    const record = before ?? recordOf(session, lookup);
    if (!record || !(session.busy || matters(record))) return [];
    const activeAt = Math.max(record.at, session.updatedAt);
    return broughtUpToDate({ ...record, busy: session.busy, activeAt, stageBefore: before?.stage }, dispatcher);
  });
  const deleted = remembered
    .filter(
      (record) => record.stage !== "created" && matters(record) && !sessions.some(({ id }) => id === record.session),
    )
    .map((record) => ({ ...record, busy: false, activeAt: record.at, stageBefore: record.stage }));
  return [...(await Promise.all(onServer)), ...deleted];
}
