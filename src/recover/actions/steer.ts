// Interrupts an agent that loops, is stuck or hangs, says what it has been doing, and asks for another approach.
import { gradeCalls } from "../../analysis/progress/grade-calls.js";
import { describeToAgent, findStuckPattern } from "../../analysis/progress/stuck-patterns.js";
import type { AgentLook } from "../../model/agent-recovery.js";
import { unique } from "../../model/collections.js";
import { Refusal, WatchdogError } from "../../model/errors.js";
import { LOOP_ADVICE } from "../../model/prompts.js";
import { isMidTurn, type Session } from "../../model/session.js";
import { SECOND } from "../../model/time.js";
import { type ActionInput, type AgentAction, CHANGED_SINCE_CHECK } from "../agents/action.js";
import { hasActedSince, isOverdue } from "../agents/episode.js";
import { waitUntil } from "../runner.js";

const TIME_TO_STOP = 10 * SECOND;

const ADVICE = {
  loop: LOOP_ADVICE,
  hang: "Please go on with your task.",
};

/** The session that the finding is about, which is the agent's own or a sub-agent's. */
function subjectIn({ session, descendants }: AgentLook, { trouble }: ActionInput): Session {
  return descendants.find(({ id }) => id === trouble.subject.id) ?? session;
}

function describeLoop(session: Session): string | undefined {
  const pattern = findStuckPattern(gradeCalls(session));
  return pattern && describeToAgent(pattern);
}

function requireSteerable({ look }: ActionInput, subject: Session, isHung: boolean): void {
  const { agent, session, descendants } = look;
  if (agent.state !== "working") throw new Refusal(`It is ${agent.state}, and only a working agent is interrupted.`);
  if (isHung && subject.recent.some(({ status }) => status === "running"))
    throw new Refusal("A call is still running, and may be doing real work.");
  if (subject !== session && descendants.some((other) => other !== subject && isMidTurn(other.state)))
    throw new Refusal("The trouble is a sub-agent's, and an interrupt would stop its other sub-agents too.");
}

/** Prompts the agent once its own record shows that its turn has ended. */
async function promptWhenStopped({ look, fleet, host }: ActionInput, prompt: string): Promise<void> {
  let latest: AgentLook | undefined;
  const hasStopped = async (): Promise<boolean> => {
    latest = await host.lookAgain(look);
    return latest !== undefined && !isMidTurn(latest.session.state);
  };
  if (!(await waitUntil(hasStopped, TIME_TO_STOP, host)) || !latest)
    throw new WatchdogError("It was sent an interrupt, but was not seen to stop, so it was not prompted.");
  const send = await host.preparePrompt(latest, fleet).catch((error) => {
    throw error instanceof Refusal
      ? new WatchdogError(`It was interrupted, but not prompted. ${error.message}`)
      : error;
  });
  await send(prompt);
}

export const steer: AgentAction = {
  name: "steer",
  backOff: 30 * SECOND,

  async prepare(input) {
    const { judged, look, trouble, attempts, fleet, host, now } = input;
    const isHung = trouble.type === "session_stalled";
    const last = attempts.at(-1);
    if (last && !isHung && !hasActedSince(last, look)) {
      const detail = "It was steered, and has done too little since to tell whether that helped.";
      return { outcome: isOverdue(last, now) ? "refused" : "waiting", detail };
    }

    const [before, subject] = [subjectIn(judged, input), subjectIn(look, input)];
    const loop = describeLoop(subject);
    const isOver = isHung ? subject.lastActiveAt !== before.lastActiveAt : !loop && describeLoop(before) !== undefined;
    if (isOver || look.agent.state !== judged.agent.state) return CHANGED_SINCE_CHECK;
    requireSteerable(input, subject, isHung);

    const interrupt = await host.prepareInterrupt(look, fleet, unique([look.session, subject]));
    // This takes some seconds, so it belongs to the first look. The second must come just before the interrupt.
    if (isHung && !input.isAboutToAct && (await host.isReceivingReply?.(look)))
      return { outcome: "waiting", detail: "The model is still writing or thinking, so it is not interrupted." };
    const who = subject === look.session ? "you were" : "your sub-agent was";
    const problem = isHung
      ? "The model had been silent for a long time."
      : (loop ?? "The same steps kept coming back.");
    return {
      intent: `interrupt it and ask it to ${isHung ? "go on" : "try another approach"}. ${problem}`,
      async act(toPrompt) {
        await interrupt();
        const words = `I interrupted you because ${who} not making progress. ${problem} ${ADVICE[isHung ? "hang" : "loop"]}`;
        await promptWhenStopped(input, toPrompt(words));
        return `It was interrupted, and asked to ${isHung ? "go on" : "try another approach"}. ${problem}`;
      },
    };
  },
};
