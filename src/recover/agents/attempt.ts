// Hands one action on one agent to the runner, with the agent's log as the record of its attempts.
import { randomBytes } from "node:crypto";
import type { AgentActionName, AgentAttempt, AgentLog } from "../../model/agent-recovery.js";
import { Refusal } from "../../model/errors.js";
import { recoveryPrompt } from "../../model/prompts.js";
import type { RecoveryResult } from "../../model/recovery.js";
import { DAY, SECOND } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import { halt } from "../actions/halt.js";
import { resume } from "../actions/resume.js";
import { retry } from "../actions/retry.js";
import { steer } from "../actions/steer.js";
import { LEFT_TO_ANOTHER_RUN, type Plan, type Recovery } from "../runner.js";
import { type AgentAction, type AgentStep, CHANGED_SINCE_CHECK } from "./action.js";
import type { Choice } from "./choose.js";
import { type AgentContext, readLog, wasLogLostRecently } from "./context.js";
import { ATTEMPTS_PER_EPISODE, callsOf, hasPersonPromptedSince, hasTakenEffect, promptedUpTo } from "./episode.js";

const ACTIONS: Record<AgentActionName, AgentAction> = { steer, retry, resume, halt };
const TIME_TO_VERIFY = 15 * SECOND;
const MAX_ATTEMPTS_KEPT = 50;

function requireSureLink({ look: { agent }, fleet }: AgentContext): void {
  if (fleet.some((other) => other.id !== agent.id && other.session?.id === agent.session?.id))
    throw new Refusal("Two processes have its session open, so it is not known which is in trouble.");
}

/** A prompt would set an agent that a person has left standing for days to work on a task that may no longer be wanted. */
function requireRecentStop({ look: { agent, session, descendants } }: AgentContext, now: number): void {
  const times = [session, ...descendants].map(({ lastActiveAt }) => lastActiveAt);
  if (now - Math.max(...times, agent.limit?.resetsAt ?? 0) > DAY)
    throw new Refusal("It has stood still for over a day, so its task may be out of date. Prompt it or close it.");
}

function toPlan({ action, finding }: Choice, step: AgentStep, context: AgentContext): Plan {
  const { host, look, log } = context;
  const { id, type, subject, severity, since } = finding;
  const attempt: AgentAttempt = {
    action,
    at: context.now(),
    outcome: "intended",
    reference: randomBytes(4).toString("hex"),
    finding: { id, type, subject, severity, since },
    calls: callsOf(look),
    promptedUpTo: promptedUpTo(look),
  };
  // A halt that worked is made again whenever the agent restarts, or a budget would not hold.
  const lastWorked = log.attempts.findLastIndex((one) => action === "halt" && one.outcome === "verified");
  const counted = log.attempts.slice(lastWorked + 1).filter((one) => one.action === action);
  return {
    intent: `It would ${step.intent}`,
    limit: {
      attempts: counted.map(({ at }) => at),
      max: ATTEMPTS_PER_EPISODE,
      backOff: ACTIONS[action].backOff,
      whenCapped: `${ATTEMPTS_PER_EPISODE} attempts to ${action} it have not helped, so it is left to a person.`,
    },
    async record(outcome, detail) {
      const attempts = [...log.attempts, { ...attempt, outcome, failure: outcome === "failed" ? detail : undefined }];
      // A sighting serves one resume, so that a process that is slow to start is never started twice.
      const sighting = action === "resume" ? undefined : log.sighting;
      context.log = { ...log, sighting, attempts: attempts.slice(-MAX_ATTEMPTS_KEPT) };
      await host.logs.write(look.agent.id, context.log);
    },
    act: () => step.act((words) => recoveryPrompt(attempt.reference, words)),
    verify: {
      within: TIME_TO_VERIFY,
      async tookEffect() {
        context.look = (await host.lookAgain(look)) ?? context.look;
        if (hasTakenEffect(attempt, context.look)) return true;
        await step.throwIfFailed?.();
        return false;
      },
    },
  };
}

/** `stored` is the log as it was read, with the attempts of episodes that have ended since. */
export function recoveryOf(choice: Choice, context: AgentContext, stored: AgentLog): Recovery {
  const { action, finding } = choice;
  const { host, fleet, look: judged, log: firstLog } = context;

  /** Returns a result in place of going on, if another run or a person has acted on the agent since the first look. */
  async function lookAgain(): Promise<RecoveryResult | undefined> {
    const [look, log] = [await host.lookAgain(judged), readLog(context)];
    const known = stored.attempts.map(({ reference }) => reference);
    if (log.attempts.some(({ reference }) => !known.includes(reference))) return LEFT_TO_ANOTHER_RUN;
    if (!look || hasPersonPromptedSince({ promptedUpTo: promptedUpTo(judged) }, look)) return CHANGED_SINCE_CHECK;
    Object.assign(context, { look, log: { ...log, attempts: firstLog.attempts } });
    return undefined;
  }

  async function plan(isAboutToAct: boolean): Promise<Plan | RecoveryResult> {
    const { look, log } = context;
    const now = context.now();
    if (action !== "halt" && wasLogLostRecently(log, now))
      throw new Refusal(
        `Its attempt log was lost at ${formatTime(log.lostAt ?? now)}, so it gets no prompt for an hour.`,
      );
    requireSureLink(context);
    if (action === "steer" || action === "retry") requireRecentStop(context, now);
    const attempts = log.attempts.filter((one) => one.action === action);
    const input = { judged, look, isAboutToAct, trouble: finding, attempts, sighting: log.sighting, fleet, host, now };
    const step = await ACTIONS[action].prepare(input);
    return "outcome" in step ? step : toPlan(choice, step, context);
  }

  const planAnew = async (isAboutToAct: boolean): Promise<Plan | RecoveryResult> =>
    (await lookAgain()) ?? plan(isAboutToAct);
  /** A refusal notifies a person, and its cause may be only what another run has done since this one read the agent. */
  const recheck = (error: unknown): Promise<Plan | RecoveryResult> =>
    error instanceof Refusal && readLog(context).attempts.length > 0 ? planAnew(false) : Promise.reject(error);

  return {
    troubles: [finding],
    withLock: (work) => host.logs.withLock(judged.agent.id, true, work),
    plan: (which) => (which === "second" ? planAnew(true) : plan(false).catch(recheck)),
  };
}
