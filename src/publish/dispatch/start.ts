// Creates and prompts an agent's session exactly once, even if requests fail or two runs overlap.
import { randomUUID } from "node:crypto";
import { DISPATCH_TITLE_MARK, type Dispatcher, dispatchTitle } from "../../model/dispatch.js";
import { attempt, isError, WatchdogError } from "../../model/errors.js";
import type { DispatchRole } from "../../model/finding.js";
import type { ReportedFinding } from "../../model/outcome.js";
import { formatList } from "../../text/format.js";
import {
  type Dispatch,
  type DispatchContext,
  type DispatchMetadata,
  isAgentAtWork,
  metadataOf,
  recordOf,
  refreshStage,
} from "./history.js";

export interface DispatchRequest {
  role: DispatchRole;
  agent: string;
  /** Worst first. */
  findings: [ReportedFinding, ...ReportedFinding[]];
}

/** Throws if the agent does not exist, as the server accepts a prompt for an unknown agent, and then does nothing. */
export async function checkAgentExists({ role, agent }: DispatchRequest, dispatcher: Dispatcher): Promise<void> {
  const agents = await dispatcher.agents();
  if (agents.includes(agent)) return;
  throw new WatchdogError(
    `OpenCode has no agent named ${agent}; it has ${formatList(agents, 10) || "none"}. Define it there, or correct dispatch.${role}.`,
  );
}

function episodesOf({ findings }: DispatchRequest): Pick<DispatchMetadata, "episodes" | "unfiled"> {
  const unfiled = findings.flatMap(({ id, issue }) => (issue ? [] : id));
  const episodes = Object.fromEntries(findings.map(({ id, since }) => [id, since]));
  return unfiled.length > 0 ? { episodes, unfiled } : { episodes };
}

/**
 * Sends one request to create a session, then lists the sessions again. A request that failed may still have taken
 * effect. An overlapping run may also have created a session, and whatever its role, that may have used up the day's
 * cap. The oldest new session wins. If it is not ours, this discards ours and returns `undefined`.
 */
async function createOnce(
  request: DispatchRequest,
  knownIds: string[],
  context: DispatchContext,
): Promise<string | undefined> {
  const { role, agent, findings } = request;
  const { repository, config, now, dispatcher } = context;
  const metadata: DispatchMetadata = { repository, role, at: now, ...episodesOf(request), nonce: randomUUID() };
  const title = dispatchTitle(config.dispatch["title-prefix"], agent, findings[0].type);
  const created = await attempt(dispatcher.create(title, agent, metadata));
  const sessions = await attempt(dispatcher.sessions(DISPATCH_TITLE_MARK));
  // If the session was created, a later cycle finds it and deletes it.
  if (isError(sessions)) throw isError(created) ? created : sessions;
  const newSessions = sessions
    .filter((session) => !knownIds.includes(session.id) && recordOf(session, context))
    .sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
  const foundByNonce = newSessions.find((session) => metadataOf(session)?.nonce === metadata.nonce);
  const ourId = isError(created) ? (foundByNonce?.id ?? created) : created;
  if (isError(ourId)) throw ourId;
  if ((newSessions[0]?.id ?? ourId) === ourId) return ourId;
  await attempt(dispatcher.discard(ourId));
  return undefined;
}

/**
 * Deletes the sessions that an earlier run created and never prompted. They are not used again, since two overlapping runs
 * would both prompt one. Returns false if a slow run has prompted one after all.
 */
async function discardUnprompted(history: Dispatch[], { dispatcher, now }: DispatchContext): Promise<boolean> {
  const unprompted = history.filter((dispatch) => dispatch.stage === "created" && !isAgentAtWork(dispatch, now));
  if (unprompted.length === 0) return true;
  for (const { session } of unprompted) await attempt(dispatcher.discard(session));
  const remaining = await dispatcher.sessions(DISPATCH_TITLE_MARK);
  for (const { id } of remaining.filter(({ id }) => unprompted.some(({ session }) => session === id)))
    if ((await dispatcher.progress(id)).stage !== "created") return false;
  return true;
}

/** Returns a new session to prompt, or `undefined` if an overlapping run has just sent an agent. */
export async function openSession(
  request: DispatchRequest,
  history: Dispatch[],
  listedIds: string[],
  context: DispatchContext,
): Promise<Dispatch | undefined> {
  if (!(await discardUnprompted(history, context))) return undefined;
  const session = await createOnce(request, [...listedIds, ...history.map(({ session }) => session)], context);
  if (session === undefined) return undefined;
  const at = context.now;
  return { session, role: request.role, at, ...episodesOf(request), stage: "created", busy: false, activeAt: at };
}

/** Never sends a prompt twice. After an error, it reads the session to learn whether the prompt arrived. */
export async function sendPrompt(session: string, agent: string, text: string, dispatcher: Dispatcher): Promise<void> {
  const sent = await attempt(dispatcher.prompt(session, agent, text));
  if (!isError(sent)) return;
  const progress = await attempt(dispatcher.progress(session));
  if (isError(progress) || progress.stage === "created") throw sent;
}

/** Waits briefly for the agent's first answer. A slower agent is checked again in the next cycle. */
export async function awaitAnswer(started: Dispatch, dispatcher: Dispatcher): Promise<Dispatch> {
  for await (const _ of dispatcher.poll()) {
    const latest = await attempt(refreshStage(started, dispatcher));
    if (isError(latest)) break;
    if (latest.stage !== "prompted") return latest;
  }
  return started;
}
