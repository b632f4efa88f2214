// Prompts an agent to go on after a provider error that passes, or after its usage limit has reset.
import { isPassingError } from "../../analysis/provider-errors.js";
import type { AgentLook } from "../../model/agent-recovery.js";
import { Refusal } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import { type AgentAction, CHANGED_SINCE_CHECK, hasChanged } from "../agents/action.js";

/** Returns what had stopped the agent. Throws a `Refusal` unless that may now be over. */
function causeThatHasPassed({ agent: { limit }, session: { error } }: AgentLook, now: number): string {
  if (!limit) {
    if (!error || !isPassingError(error))
      throw new Refusal("Its error is not of a kind that passes by itself, so a prompt would only meet it again.");
    return `an error from the model's provider${error.status ? `, HTTP ${error.status}` : ""}`;
  }
  if (limit.resumesItself)
    throw new Refusal(
      "Its program goes on by itself after the reset. If it does not, look for a menu in its terminal.",
    );
  if (limit.resetsAt === undefined) throw new Refusal("Its record does not say when the limit resets.");
  if (now < limit.resetsAt)
    throw new Refusal(`It is prompted once the limit resets, at ${formatTime(limit.resetsAt)}.`);
  return "a usage limit that has now reset";
}

export const retry: AgentAction = {
  name: "retry",
  // A prompt that came a moment before the provider's own clock reached the reset is repeated within five minutes.
  backOff: 4 * MINUTE,

  async prepare({ judged, look, fleet, host, now }) {
    if (hasChanged(judged, look)) return CHANGED_SINCE_CHECK;
    const cause = causeThatHasPassed(look, now);
    if (look.agent.presence === "detached") throw new Refusal("Its client has been closed.");
    const send = await host.preparePrompt(look, fleet);
    return {
      intent: `prompt it to go on. It stopped on ${cause}.`,
      async act(toPrompt) {
        await send(toPrompt(`Your last turn stopped on ${cause}. Please go on with your task.`));
        return `It was prompted to go on. It had stopped on ${cause}.`;
      },
    };
  },
};
