// One agent during a cycle's recovery, and the upkeep of its log.
import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../../model/agent.js";
import type { AgentAttempt, AgentHost, AgentLog, AgentLook, AgentResult } from "../../model/agent-recovery.js";
import { HOUR } from "../../model/time.js";
import type { Clock } from "../runner.js";
import { isPending, settled } from "./episode.js";

/** After its log is lost, an agent gets no prompt for this long, since it may have used up its attempts. */
const HELD_AFTER_LOSS = HOUR;

/** `look` and `log` follow what is read and written. */
export interface Case extends Clock {
  look: AgentLook;
  log: AgentLog;
  readonly fleet: Agent[];
  readonly host: AgentHost;
}

export function isHeldAfterLoss({ lostAt }: AgentLog, now: number): boolean {
  return lostAt !== undefined && Math.abs(now - lostAt) < HELD_AFTER_LOSS;
}

/** Reads the log. A corrupt one counts as lost from now on. */
export function readLog({ look, host, now }: Omit<Case, "log">): AgentLog {
  const log = host.logs.read(look.agent.id);
  return log === "corrupt" ? { attempts: [], lostAt: now() } : log;
}

/** Changes the log under its lock, unless another run holds it. Nothing is locked if there is nothing to change. */
export async function updateLog(subject: Case, change: (log: AgentLog) => AgentLog): Promise<void> {
  const { host, look } = subject;
  const asStored = (log: unknown): unknown => JSON.parse(JSON.stringify(log));
  if (isDeepStrictEqual(asStored(change(subject.log)), asStored(host.logs.read(look.agent.id)))) return;
  await host.logs.withLock(look.agent.id, false, async () => {
    subject.log = change(readLog(subject));
    await host.logs.write(look.agent.id, subject.log);
  });
}

/** Settles the attempt that an earlier run left pending, and returns its result if that is now known. */
export async function settlePending(subject: Case): Promise<AgentResult[]> {
  const { host, look, log } = subject;
  if (!log.attempts.some(isPending)) return [];
  const settle = async (): Promise<AgentAttempt[]> => {
    // The run that made the attempt may have finished since this cycle read the agent.
    subject.look = (await host.lookAgain(look)) ?? look;
    const before = readLog(subject);
    const attempts = before.attempts.map((one) => (isPending(one) ? settled(one, subject.look, subject.now()) : one));
    subject.log = { ...before, attempts };
    await host.logs.write(look.agent.id, subject.log);
    return attempts.filter((one) => !before.attempts.includes(one));
  };
  return ((await host.logs.withLock(look.agent.id, true, settle)) ?? []).map(({ action, finding, failure }) => ({
    ...{ action, finding },
    outcome: failure === undefined ? "verified" : "failed",
    detail: failure ?? "Its record now shows that the earlier attempt took effect.",
  }));
}
