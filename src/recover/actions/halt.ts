// Interrupts an agent that is over a budget, or still loops after its last steer. It ends no process.
import { isMidTurn } from "../../model/session.js";
import { type AgentAction, CHANGED_SINCE_CHECK } from "../agents/action.js";
import { isOverBudget } from "../agents/episode.js";

export const halt: AgentAction = {
  name: "halt",
  backOff: 0,

  async prepare({ look, trouble, fleet, host }) {
    const { agent, session, descendants } = look;
    if (agent.state !== "working") return CHANGED_SINCE_CHECK;
    const working = [session, ...descendants].filter(({ state }) => isMidTurn(state));
    const interrupt = await host.prepareInterrupt(look, fleet, working);
    const why = isOverBudget(trouble) ? "It is over a budget." : "Steering has not ended its loop.";
    return {
      intent: `interrupt it, and send it nothing more. ${why}`,
      async act() {
        await interrupt();
        return `It was interrupted, and waits for a person's prompt. ${why}`;
      },
    };
  },
};
