// Chooses how to interrupt or prompt an agent: through its program's own channel, or else by keys in its tmux pane.
import { programNamed } from "../../adapters/agents/registry.js";
import type { Agent, AgentChannel } from "../../model/agent.js";
import type { AgentHost, AgentLook } from "../../model/agent-recovery.js";
import { Refusal } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";
import { waitUntil } from "../runner.js";
import { look as lookAtPane } from "../typing/look.js";
import { pressEscape, requireEmptyInput, type TypingMachine, type TypingTarget, typeLine } from "../typing.js";

/** A large count is shown in hundreds of tokens, which a slow model takes some seconds to write. */
const TIME_TO_COUNT_TOKENS = 6 * SECOND;

function typingTargetOf({ program, process, pane, headless }: Agent): TypingTarget {
  if (headless)
    throw new Refusal(
      "It is a headless run, which cannot be interrupted or prompted from outside. Only a hook inside the agent can stop it: run `agent-watchdog hook install`.",
    );
  if (process?.certainty !== "sure") throw new Refusal("It is not known for sure which process it is.");
  if (pane?.certainty !== "sure" || pane.dead)
    throw new Refusal(
      "It is in no tmux pane that the watchdog can see, so a person may be using it. Run it in tmux, or add --tmux-socket.",
    );
  return { socket: pane.socket, pane: pane.id, process, program };
}

/** The clients that may be showing a session that a server runs. Nobody may be using any of them. */
function possibleClients(agent: Agent, fleet: Agent[]): Agent[] {
  if (agent.process && agent.session?.certainty === "sure") return [agent];
  const isUnpaired = ({ program, directory, process, session, headless }: Agent): boolean =>
    program === agent.program &&
    directory === agent.directory &&
    !!process &&
    !headless &&
    session?.certainty !== "sure";
  return fleet.filter(isUnpaired);
}

/** `channelOf` gives the channel to an agent, if a server runs it. */
export function interruptAndPrompt(
  channelOf: (agent: Agent) => AgentChannel | undefined,
  machine: TypingMachine,
): Pick<AgentHost, "isReceivingReply" | "prepareInterrupt" | "preparePrompt"> {
  async function openChannel({ agent }: AgentLook, fleet: Agent[]): Promise<AgentChannel | undefined> {
    const channel = channelOf(agent);
    const clients = channel ? possibleClients(agent, fleet) : [];
    await Promise.all(clients.map((client) => requireEmptyInput(typingTargetOf(client), machine)));
    return channel;
  }

  async function findInput({ agent }: AgentLook): Promise<TypingTarget> {
    const target = typingTargetOf(agent);
    if (agent.session?.certainty !== "sure")
      throw new Refusal("It is not known for sure which pane shows its session.");
    await requireEmptyInput(target, machine);
    return target;
  }

  return {
    async isReceivingReply({ agent }) {
      const pattern = programNamed(agent.program)?.input.tokenCounts;
      if (!pattern) return false;
      const counts = async (): Promise<string | undefined> =>
        (await lookAtPane(typingTargetOf(agent), machine)).screen.rows.join("\n").match(pattern)?.join();
      const before = await counts();
      const hasRisen = async (): Promise<boolean> => ((await counts()) ?? before) !== before;
      return before !== undefined && waitUntil(hasRisen, TIME_TO_COUNT_TOKENS, machine);
    },

    async prepareInterrupt(look, fleet, sessions) {
      const channel = await openChannel(look, fleet);
      if (channel) return () => channel.interrupt(sessions);
      const target = await findInput(look);
      if (look.session.state !== "working" && look.session.state !== "retrying")
        throw new Refusal("Its own turn has ended, and Esc does not stop a sub-agent that runs in the background.");
      if (!look.session.hasReplied)
        throw new Refusal(
          "The model has not yet replied in this turn, and Esc would put the prompt back in the input.",
        );
      return () => pressEscape(target, machine);
    },

    async preparePrompt(look, fleet) {
      const channel = await openChannel(look, fleet);
      if (channel) return (text) => channel.prompt(look.session, text);
      const target = await findInput(look);
      return (text) => typeLine(target, text, machine);
    },
  };
}
