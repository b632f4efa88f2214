// Holds what a cycle knows of one agent while it recovers it, and keeps that agent's attempt log up to date.
import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../../model/agent.js";
import type { AgentAttempt, AgentHost, AgentLog, AgentLook, AgentResult } from "../../model/agent-recovery.js";
import { HOUR } from "../../model/time.js";
import type { Clock } from "../runner.js";
import { isPending, settled } from "./episode.js";

/** After its log is lost, an agent gets no prompt for this long, since it may have used up its attempts. */
const NO_PROMPTS_AFTER_LOSS = HOUR;

/** `look` and `log` follow what is read and written. */
export interface AgentContext extends Clock {
  look: AgentLook;
  log: AgentLog;
  readonly fleet: Agent[];
  readonly host: AgentHost;
}

export function wasLogLostRecently({ lostAt }: AgentLog, now: number): boolean {
  return lostAt !== undefined && Math.abs(now - lostAt) < NO_PROMPTS_AFTER_LOSS;
}

/** Reads the log. A corrupt one counts as lost from now on. */
export function readLog({ look, host, now }: Omit<AgentContext, "log">): AgentLog {
  const log = host.logs.read(look.agent.id);
  return log === "corrupt" ? { attempts: [], lostAt: now() } : log;
}

/** Changes the log under its lock, unless another run holds it. Nothing is locked if there is nothing to change. */
export async function updateLog(context: AgentContext, change: (log: AgentLog) => AgentLog): Promise<void> {
  const { host, look } = context;
  const asStored = (log: unknown): unknown => JSON.parse(JSON.stringify(log));
  if (isDeepStrictEqual(asStored(change(context.log)), asStored(host.logs.read(look.agent.id)))) return;
  await host.logs.withLock(look.agent.id, false, async () => {
    context.log = change(readLog(context));
    await host.logs.write(look.agent.id, context.log);
  });
}

/** Settles the attempt that an earlier run left pending, and returns its result if that is now known. */
export async function settlePending(context: AgentContext): Promise<AgentResult[]> {
  const { host, look, log } = context;
  if (!log.attempts.some(isPending)) return [];
  const settle = async (): Promise<AgentAttempt[]> => {
    // The run that made the attempt may have finished since this cycle read the agent.
    context.look = (await host.lookAgain(look)) ?? look;
    const before = readLog(context);
    const attempts = before.attempts.map((one) => (isPending(one) ? settled(one, context.look, context.now()) : one));
    context.log = { ...before, attempts };
    await host.logs.write(look.agent.id, context.log);
    return attempts.filter((one) => !before.attempts.includes(one));
  };
  return ((await host.logs.withLock(look.agent.id, true, settle)) ?? []).map(({ action, finding, failure }) => ({
    ...{ action, finding },
    outcome: failure === undefined ? "verified" : "failed",
    detail: failure ?? "Its record now shows that the earlier attempt took effect.",
  }));
}
