// Implements `AgentHost` with this machine's agents, tmux and files, and with an OpenCode server if one is named.
import type { OpenCodeControl } from "../../adapters/agents/opencode/control.js";
import { programNamed } from "../../adapters/agents/registry.js";
import { agentLogs } from "../../adapters/host/agent-logs.js";
import { cleanEnvironment } from "../../adapters/host/environment.js";
import { localMachine } from "../../adapters/host/machine.js";
import type { Environment } from "../../adapters/host/run.js";
import { Tmux } from "../../adapters/host/tmux.js";
import { linkAgain } from "../../fleet/link.js";
import type { Agent, AgentChannel, AgentFinder } from "../../model/agent.js";
import type { AgentHost } from "../../model/agent-recovery.js";
import { interruptAndPrompt } from "./interrupt-and-prompt.js";
import { relaunchAgents } from "./relaunch.js";

interface LocalSources {
  env: Environment;
  inJob: boolean;
  finder?: AgentFinder;
  openCode?: OpenCodeControl;
}

export function localAgentHost({ env, inJob, finder, openCode }: LocalSources): AgentHost {
  const machine = localMachine(env, inJob, () => {});
  const serverOf = ({ program }: Agent): OpenCodeControl | undefined => (program === "opencode" ? openCode : undefined);
  const channelOf = (agent: Agent): AgentChannel | undefined =>
    agent.server?.home ? programNamed(agent.program)?.channel?.(agent.server.home) : serverOf(agent);
  return {
    now: machine.now,
    pause: machine.pause,
    logs: agentLogs(env),
    async lookAgain({ agent, session, descendants }) {
      const server = serverOf(agent);
      const read = server
        ? { sessions: await server.readAgain(session.id) }
        : await finder?.surveyAgain(
            agent,
            descendants.map(({ id }) => id),
          );
      return read && linkAgain(agent, read, machine.now());
    },
    ...interruptAndPrompt(channelOf, machine),
    ...relaunchAgents(machine, (socket, session) => new Tmux(socket, cleanEnvironment(env)).environment(session)),
  };
}
