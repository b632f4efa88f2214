import { randomUUID } from "node:crypto";
import type { Dispatcher, OneOff } from "../../model/dispatch.js";
import { attempt, failed, WatchdogError } from "../../model/errors.js";
import type { Role } from "../../model/finding.js";
import type { Reported } from "../../model/outcome.js";
import { listOf } from "../../text/words.js";
import { broughtUpToDate, type Dispatch, type Lookup, recordOf, TITLE_MARK, ticketOf, titleOf } from "./history.js";

export interface Order {
  role: Role;
  agent: string;
  findings: [Reported, ...Reported[]];
  now: number;
}

/** The server accepts a prompt for an agent that it lacks, and then does nothing. */
export async function ensureAgent({ role, agent }: Order, dispatcher: Dispatcher): Promise<void> {
  const agents = await dispatcher.agents();
  if (agents.includes(agent)) return;
  throw new WatchdogError(
    `OpenCode has no agent named ${agent}; it has ${listOf(agents, 10) || "none"}. Define it there, or correct dispatch.${role}.`,
  );
}

/**
 * Creates once and then looks again: a request that failed may have been committed, and an overlapping run may have
 * made one too, which in any role may be the last that the day's cap allows. The oldest session wins. Gives nothing if
 * that is not ours.
 */
async function createOnce(
  order: Order,
  known: string[],
  lookup: Lookup,
  dispatcher: Dispatcher,
): Promise<string | undefined> {
  const { role, agent, findings, now } = order;
  const ticket = { repository: lookup.repository, role, at: now, episodes: episodesOf(order), nonce: randomUUID() };
  const made = await attempt(dispatcher.create(titleOf(agent, findings[0].type, lookup.config), agent, ticket));
  const listed = await attempt(dispatcher.sessions(TITLE_MARK));
  // A later cycle takes the session over.
  if (failed(listed)) throw failed(made) ? made : listed;
  const arrivals = listed
    .filter((session) => !known.includes(session.id) && recordOf(session, lookup))
    .sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
  const ours = failed(made) ? (arrivals.find((one) => ticketOf(one)?.nonce === ticket.nonce)?.id ?? made) : made;
  if (failed(ours)) throw ours;
  if ((arrivals[0]?.id ?? ours) === ours) return ours;
  await attempt(dispatcher.discard(ours));
  return undefined;
}

function episodesOf({ findings }: Order): Record<string, number> {
  return Object.fromEntries(findings.map(({ id, since }) => [id, since]));
}

/** Gives a session to prompt, which may be one that an earlier cycle made for the same and never prompted. */
export async function openSession(
  order: Order,
  { history, sessions }: { history: Dispatch[]; sessions: OneOff[] },
  lookup: Lookup,
  dispatcher: Dispatcher,
): Promise<Dispatch | undefined> {
  const { role, findings, now } = order;
  const unused = history.find(
    ({ episodes, ...one }) =>
      one.role === role &&
      one.stage === "created" &&
      findings.every(({ id, since }) => !episodes || episodes[id] === since),
  );
  const known = [...sessions.map(({ id }) => id), ...history.map(({ session }) => session)];
  const session = unused?.session ?? (await createOnce(order, known, lookup, dispatcher));
  if (session === undefined) return undefined;
  return { session, role, at: now, episodes: episodesOf(order), stage: "created", busy: false, activeAt: now };
}

/** A prompt is never sent twice on a guess: after an error, the session says whether it arrived. */
export async function deliver(session: string, agent: string, prompt: string, dispatcher: Dispatcher): Promise<void> {
  const sent = await attempt(dispatcher.prompt(session, agent, prompt));
  if (!failed(sent)) return;
  const progress = await attempt(dispatcher.progress(session));
  if (failed(progress) || progress.stage === "created") throw sent;
}

/** A slower agent is asked after in the next cycle. */
export async function awaitAnswer(started: Dispatch, dispatcher: Dispatcher): Promise<Dispatch> {
  for await (const _ of dispatcher.looks()) {
    const latest = await attempt(broughtUpToDate(started, dispatcher));
    if (failed(latest)) break;
    if (latest.stage !== "prompted") return latest;
  }
  return started;
}
