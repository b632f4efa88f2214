// Made-up agents in tmux panes, on a machine that exists only in memory. The real audits and recovery run on them.
import { linkAgain } from "../fleet/link.js";
import type { Agent, AgentFinder } from "../model/agent.js";
import type { AgentHost, AgentLog, AgentLogs, AgentLook } from "../model/agent-recovery.js";
import type { AgentRecord, FleetSurvey } from "../model/discovery.js";
import { Refusal } from "../model/errors.js";
import type { HookStatus } from "../model/hook.js";
import { referenceIn } from "../model/prompts.js";
import type { Session, SessionSource } from "../model/session.js";
import { MemoryMachine } from "./cells.js";
import { MemorySessions, type SessionScript } from "./sessions.js";

function memoryLogs(): AgentLogs {
  const logs = new Map<string, AgentLog>();
  return {
    read: (id) => logs.get(id) ?? { attempts: [] },
    write: async (id, log) => void logs.set(id, log),
    withLock: (_id, _shouldWait, work) => work(),
    removeOld: async () => {},
  };
}

/** Each agent stops when it is interrupted and goes on when it is prompted. None can be started again. */
export class MemoryAgents implements AgentFinder, AgentHost {
  readonly sessions: MemorySessions = new MemorySessions();
  readonly logs: AgentLogs = memoryLogs();
  readonly #machine = new MemoryMachine(0);
  readonly #records: AgentRecord[] = [];
  readonly #scripts = new Map<string, SessionScript>();

  constructor(readonly clock: { now: number }) {}

  /** Starts an agent in a tmux session of its own, and returns the script of what it does. */
  start(name: string, program: SessionSource): SessionScript {
    const id = `ses_${name}`;
    const { pid } = this.#machine.open(name, program);
    const links = { process: { pid, certainty: "sure" }, session: { id, certainty: "sure" } } as const;
    this.#records.push({ program, presence: "running", ...links });
    const script = this.sessions.start(id, this.clock.now, { source: program, title: name });
    this.#scripts.set(id, script);
    return script;
  }

  async survey(): Promise<FleetSurvey> {
    const { processes, panes } = this.#machine;
    const hostPanes = panes.map((pane) => ({ ...pane, socket: "default" }));
    return { at: this.clock.now, processes, panes: hostPanes, records: this.#records, gaps: [] };
  }

  async surveyAgain(): Promise<{ survey: FleetSurvey; sessions: Session[] }> {
    return { survey: await this.survey(), sessions: [...this.#scripts.values()].map(({ session }) => session) };
  }

  hookStatus(): HookStatus {
    return { installed: [], unread: [], failures: [] };
  }

  now = (): number => this.clock.now;

  pause = async (): Promise<void> => {};

  async lookAgain({ agent }: AgentLook): Promise<AgentLook | undefined> {
    return linkAgain(agent, await this.surveyAgain(), this.clock.now);
  }

  async prepareInterrupt(_look: AgentLook, _fleet: Agent[], sessions: Session[]): Promise<() => Promise<void>> {
    return async () => {
      for (const { id } of sessions) this.#scripts.get(id)?.set({ state: "aborted" });
    };
  }

  async preparePrompt({ session }: AgentLook): Promise<(text: string) => Promise<void>> {
    return async (text) => {
      const script = this.#scripts.get(session.id);
      script?.at(this.clock.now).prompt();
      script?.set({ state: "working", recoveryReference: referenceIn(text) });
    };
  }

  async launchOf(): Promise<never> {
    throw new Refusal("It exists only in memory.");
  }

  prepareResume(): Promise<never> {
    return this.launchOf();
  }
}
