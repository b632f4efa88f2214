// Gives a run the real recovery runner and the real typing code, on the simulated agents' panes and attempt logs.
// Only starting a process again is a stand-in, since the real code for that reads /proc.
import { linkAgain } from "../../src/fleet/link.js";
import { interruptAndPrompt } from "../../src/recover/agents/interrupt-and-prompt.js";
import { agentRecovery } from "../../src/recover/agents/recovery.js";
import type { Agents } from "./agents.js";
import { MINUTE } from "./truth.js";

const SOCKET = "agents.sock";
export const ESCAPE = "\x1b";
export const ENTER = "\r";

/** The checks need the agent as a write found it, so each write's first argument notes that. */
const noteOn = (agent) => ({ name: agent.id, agent, found: { ...agent, isInUse: agent.isInUse } });

export function agentSourcesFor(run, agents: Agents, clock, countFault) {
  const { all, machine, logs, locks } = agents;
  const surveyOf = (some) => ({
    // A record's lines are a millisecond apart, and none may be later than the survey.
    at: clock.now + MINUTE,
    processes: new Map(machine.processes),
    panes: machine.panes.map((pane) => ({ ...pane, socket: SOCKET })),
    records: some.map(({ record }) => record),
    gaps: [],
  });
  const readLog = (id) => JSON.parse(logs.get(id) ?? '{"attempts":[]}');
  const calls = run.intercept("agents", {
    lookAgain({ agent }) {
      const own = all.get(agent.id);
      return own && linkAgain(agent, { survey: surveyOf([own]), sessions: [own.transcript.session] }, clock.now);
    },
    screen: (socket, pane) => machine.screen(socket, pane),
    writeLog: (id, log) => void logs.set(id, JSON.stringify(log)),
    sendKeys(note, keys) {
      const { agent } = Object.assign(note, noteOn(all.get(note.name)));
      const { id } = agent.pane;
      const text = machine.inputs.get(id) ?? "";
      if (keys === ESCAPE) agent.takeEscape();
      else if (keys !== ENTER) machine.inputs.set(id, text + keys);
      else if (machine.inputs.delete(id)) agent.takePrompt(text);
      return true;
    },
    resume(note, prompt) {
      Object.assign(note, noteOn(all.get(note.name))).agent.resume(prompt);
      return { place: "in a new window", hasExited: async () => false };
    },
  });
  const time = { now: () => clock.now + run.clockSkew, pause: async () => {} };
  const typingMachine = {
    ...time,
    snapshot: () => machine.snapshot(),
    screen: calls.screen,
    paste: (_socket, { session }, keys) => calls.sendKeys({ name: session }, keys),
  };
  const host = {
    ...time,
    ...interruptAndPrompt(() => undefined, typingMachine),
    lookAgain: calls.lookAgain,
    launchOf: async () => ({ flags: [] }),
    prepareResume:
      async ({ agent }) =>
      (prompt) =>
        calls.resume({ name: agent.id }, prompt),
    logs: {
      read: readLog,
      async write(id, log) {
        // Most cycles renew each agent's sighting. If those writes could crash a run too, few runs would get any further.
        if (JSON.stringify(log.attempts) !== JSON.stringify(readLog(id).attempts)) await calls.writeLog(id, log);
        else logs.set(id, JSON.stringify(log));
      },
      /** A lock is free again once the run that holds it has ended, as it would be after a crash. */
      async withLock(id, isForAct, work) {
        if (locks.get(id)?.hasEnded === false) return undefined;
        if (isForAct) agents.changeBeforeLock(id, countFault);
        locks.set(id, run);
        return work().finally(() => locks.get(id) === run && locks.delete(id));
      },
      removeOld: async () => {},
    },
  };
  const hookStatus = () => ({
    installed: [{ program: "claude-code", missing: agents.missingHookFiles }],
    unread: [],
    failures: [],
  });
  return {
    agents: { survey: async () => surveyOf([...all.values()]), hookStatus },
    agentRecovery: agentRecovery(host),
  };
}
