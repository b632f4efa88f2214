// Judges an agent's state from its program's own records: its status, its process and its session. Never from a screen.
import type { Agent } from "../model/agent.js";
import type { AgentRecord } from "../model/discovery.js";
import { isMidTurn, isUnfinished, type Session, usageLimitOf } from "../model/session.js";
import { DAY } from "../model/time.js";

type Verdict = Pick<Agent, "state" | "detail" | "limit">;

export interface Evidence {
  record: AgentRecord;
  session?: Session;
  /** The session's children, their children, and so on. */
  descendants: Session[];
  now: number;
}

const WAITS_FOR = { permission: "Waits for a permission", question: "Waits for an answer", dialog: "A dialog is open" };

function workingDescendants({ descendants, now }: Evidence): Session[] {
  return descendants.filter(({ state, lastActiveAt }) => isMidTurn(state) && now - lastActiveAt <= DAY);
}

function wasMidTurn(evidence: Evidence): boolean {
  const { record, session } = evidence;
  if (!session || record.status?.is === "idle") return false;
  return isMidTurn(session.state) || workingDescendants(evidence).length > 0;
}

/** The session as it is, given what the agent's program says. A transcript alone looks the same when it is cut off. */
export function correctedSession(evidence: Evidence, session: Session, surveyedAt: number): Session {
  const { presence, status, headless } = evidence.record;
  const { state, lastActiveAt } = session;
  const stopped = (to: Session["state"]): Session => ({
    ...session,
    state: to,
    blocked: undefined,
    retry: undefined,
    error: undefined,
  });
  // The transcript is read after the status, so what it gained in between is the newer evidence.
  if (state === "unknown" || lastActiveAt > surveyedAt) return session;
  if (presence === "killed" || presence === "disconnected") return wasMidTurn(evidence) ? stopped("crashed") : session;
  // A headless run ends by itself on an error, so the error still stands. A person who quits has seen it.
  if (presence === "exited" && (isMidTurn(state) || (state === "finished" && wasMidTurn(evidence))))
    return { ...stopped("aborted"), isCutOff: true };
  if (presence === "exited") return isUnfinished(state) && !headless ? stopped("aborted") : session;
  if (presence === "unknown") return session;
  if (status?.is === "idle") return isMidTurn(state) ? stopped("aborted") : session;
  if (status?.is !== "waiting" || usageLimitOf(session) || (status.on === "dialog" && !isMidTurn(state)))
    return session;
  const on = status.on === "permission" ? "permission" : "question";
  const since = status.since ?? Math.max(lastActiveAt, ...evidence.descendants.map((one) => one.lastActiveAt));
  return { ...stopped("blocked"), blocked: { on, what: session.blocked?.what ?? "", since } };
}

function verdictFromSession(evidence: Evidence, session: Session): Verdict {
  const { state, blocked, error } = session;
  if (state === "unknown") return { state: "unknown", detail: "Its session could not be read." };
  // An OpenCode server lists the sessions of other processes too, but knows only which of its own are running.
  if (state === "crashed")
    return { state: "unknown", detail: "Its server is not running it. It was dropped, or another process runs it." };
  if (state === "failed" && error?.kind !== "output-limit") {
    if (error?.kind === "overflow") return { state: "failed", detail: "Its context is full" };
    const status = error?.status ? ` (HTTP ${error.status})` : "";
    return { state: "failed", detail: `Stopped on ${error?.kind === "provider" ? "a provider" : "an"} error${status}` };
  }
  const children = workingDescendants(evidence);
  const request = blocked ?? children.find((child) => child.blocked)?.blocked;
  if (request) return { state: "blocked", detail: WAITS_FOR[request.on] };
  if (state === "retrying") return { state: "working", detail: "Retrying the provider" };
  if (state === "working") return { state: "working" };
  // A child's transcript just stops when its parent is interrupted.
  const waitsForChild = children.length > 0 && state !== "aborted" && evidence.record.status?.is !== "idle";
  return waitsForChild ? { state: "working", detail: "Waits for a child session" } : { state: "idle" };
}

/** `evidence.session` is the corrected session. */
export function judgeState(evidence: Evidence): Verdict {
  const { record, session } = evidence;
  const { presence, status } = record;
  if (presence === "unknown") return { state: "unknown", detail: record.cause };
  if (presence === "killed")
    return session?.state === "crashed"
      ? { state: "dead", detail: "Died in mid-turn" }
      : { state: "unknown", detail: "Its process is gone, with no recent turn under way. Its pid file is stale." };
  if (presence === "disconnected") return { state: "failed", detail: "Its daemon is gone in mid-turn" };
  const limit = session && usageLimitOf(session);
  if (limit && (status?.is !== "busy" || session?.state === "retrying"))
    return {
      state: "limited",
      limit,
      detail: limit.resumesItself ? "Goes on by itself after the reset" : "Needs a prompt after the reset",
    };
  if (status?.is === "waiting") return { state: "blocked", detail: WAITS_FOR[status.on] };
  const verdict = session && verdictFromSession(evidence, session);
  if (status?.is === "busy")
    return verdict?.state === "working" || verdict?.state === "blocked" ? verdict : { state: "working" };
  if (verdict) return verdict;
  if (status) return { state: "idle" };
  return { state: "unknown", detail: "No session yet. Look for a start-up dialog in its terminal." };
}
