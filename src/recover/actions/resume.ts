// Starts a dead agent's own session again, as the agent was started before, and prompts it to go on.
import type { Resumed } from "../../model/agent-recovery.js";
import { Refusal, WatchdogError } from "../../model/errors.js";
import { HOUR, SECOND } from "../../model/time.js";
import {
  type ActionInput,
  type AgentAction,
  type AgentStep,
  CHANGED_SINCE_CHECK,
  hasChanged,
} from "../agents/action.js";

const SEEN_WITHIN = HOUR;
const WORDS =
  "Your process died in the middle of a turn, and I started it again. A command may have been cut off, or may still be running. Check what was done, and go on with your task.";

/** A server that was started again has the session, and only needs to be told to go on. */
async function resumeOnServer({ look, fleet, host }: ActionInput): Promise<AgentStep> {
  const send = await host.preparePrompt(look, fleet);
  return {
    intent: "prompt it to go on. Its server was running it, and has dropped it.",
    async act(toPrompt) {
      await send(toPrompt(WORDS));
      return "Its server had dropped it, and it was prompted to go on.";
    },
  };
}

export const resume: AgentAction = {
  name: "resume",
  backOff: 30 * SECOND,

  async prepare(input) {
    const { judged, look, sighting, fleet, host, now } = input;
    if (hasChanged(judged, look)) return CHANGED_SINCE_CHECK;
    if (look.agent.headless) throw new Refusal("It was a headless run, which is its script's to start again.");
    if (!sighting || Math.abs(now - sighting.at) > SEEN_WITHIN)
      throw new Refusal("It was not seen alive in the last hour, so how it was started is not known.");
    if (sighting.obstacle) throw new Refusal(sighting.obstacle);
    if (!sighting.launch) return resumeOnServer(input);

    const start = await host.prepareResume(look, fleet, sighting.launch);
    let resumed: Resumed | undefined;
    return {
      intent: "start its session again, in its folder and with the flags that it had. It died in mid-turn.",
      async act(toPrompt) {
        resumed = await start(toPrompt(WORDS));
        return `It had died, and its session was started again ${resumed.place}.`;
      },
      async throwIfFailed() {
        if (await resumed?.hasExited())
          throw new WatchdogError("It was started again, but exited at once. Resume it by hand to see why.");
      },
    };
  },
};
