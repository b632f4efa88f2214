// Simulates one Claude Code session in a tmux pane: what it does by itself, and how it takes keys and a resume.
import type { AgentActionName } from "../../src/model/agent-recovery.js";
import { ABORTED } from "../../src/model/session-events.js";
import { Transcript } from "./transcripts.js";
import { MINUTE } from "./truth.js";

/** A loop is detected after five calls, and it takes five more to show that an agent has left one. */
const CALLS_IN_BURST = 6;
const IN_USE_FOR = 5 * MINUTE;
/** A program that goes on by itself does so this long after the reset, so that a run sees it waiting in between. */
const TIME_TO_GO_ON = 5 * MINUTE;
const DIALOG = ["Do you want to proceed?", "❯ 1. Yes", "  2. No"];

interface Trouble {
  /** The finding that reports it. */
  type: string;
  /** The action that the manual gives for it, if there is one. */
  action?: AgentActionName;
  /** What the agent does when the trouble begins, and again after each attempt that does not help. */
  begin(agent: SimulatedAgent): void;
  /** What it does in each cycle in which it is working. */
  goOn?(agent: SimulatedAgent): void;
}

function repeatCall({ transcript }: SimulatedAgent) {
  for (let call = 0; call < CALLS_IN_BURST; call++) transcript.shell("cat plan.txt", "the same old text");
}

/** No one turn shows a loop, and neither do the turns of one cycle. */
function repeatTurn({ transcript }: SimulatedAgent) {
  for (const _ of [1, 2])
    transcript.shell("cat plan.txt", "All done").finish("Nothing is left to do.").prompt("Go on.", "hook");
}

const failWith = (error) => (agent: SimulatedAgent) =>
  agent.transcript.add({ type: "failure", error: { kind: "provider", ...error } });

const meetLimit = (resumesItself: boolean) => (agent: SimulatedAgent) => {
  agent.resetsAt = agent.clock.now + 22 * MINUTE;
  failWith({ message: "Usage limit reached", status: 429, limit: { resetsAt: agent.resetsAt, resumesItself } })(agent);
};

function overspend({ transcript, clock }: SimulatedAgent) {
  transcript.spend = { charges: [{ at: clock.now, model: "large", tokens: 5e6, costUsd: "25", isOwnFigure: true }] };
}

export const TROUBLES: Record<string, Trouble> = {
  loops: { type: "looping_supervisor", action: "steer", begin: repeatCall, goOn: repeatCall },
  "repeats turns": { type: "looping_supervisor", action: "steer", begin: repeatTurn, goOn: repeatTurn },
  hangs: { type: "session_stalled", action: "steer", begin() {} },
  "meets an outage": {
    type: "session_stalled",
    action: "retry",
    begin: failWith({ message: "Overloaded", status: 529 }),
  },
  "has its key refused": { type: "session_stalled", begin: failWith({ message: "Invalid API key", status: 401 }) },
  "meets a limit": { type: "agent_limited", action: "retry", begin: meetLimit(false) },
  "waits out a limit": { type: "agent_limited", begin: meetLimit(true) },
  dies: { type: "agent_died", action: "resume", begin: (agent) => agent.exit("killed") },
  overspends: {
    type: "budget_exceeded",
    action: "halt",
    begin: overspend,
    goOn: ({ transcript }) => transcript.edit(),
  },
};

export class SimulatedAgent {
  readonly id: string;
  readonly transcript: Transcript;
  readonly clock;
  /** What the agent is really doing. `stopped` is on an error or a limit, and `interrupted` after an Esc. */
  activity: "working" | "stopped" | "interrupted" | "finished" | "asking" | "blocked" | "killed" | "exited" = "working";
  /** A key of `TROUBLES`. A healthy agent has none. */
  trouble?: string;
  /** When its trouble or its activity last changed for a reason of its own. */
  changedAt: number;
  /** Whether its trouble comes back after every attempt. */
  isStubborn = false;
  resetsAt?: number;
  hasDraft = false;
  /** The last time at which somebody typed in its pane, or had a draft there. */
  usedAt = 0;
  pane;
  #process;
  readonly #machine;
  readonly #truth;
  /** The conditions that `Truth` has as holding for this agent. */
  #openIds: string[] = [];

  constructor(id: string, { machine, truth, clock }) {
    this.id = id;
    this.clock = clock;
    this.changedAt = clock.now;
    this.#machine = machine;
    this.#truth = truth;
    this.transcript = new Transcript(id, clock).prompt(`Do the task of ${id}.`).edit();
    this.#openPane();
  }

  get isInUse() {
    return this.hasDraft || this.clock.now - (this.pane.typedAt ?? 0) < IN_USE_FOR;
  }

  /** What Claude Code's own folder says of it. */
  get record() {
    const isGone = this.activity === "killed" || this.activity === "exited";
    return {
      program: "claude-code",
      presence: isGone ? this.activity : "running",
      process: { ...this.#process, certainty: "sure" },
      session: { id: this.id, certainty: "sure" },
      status: this.activity === "blocked" ? { is: "waiting", on: "permission", since: this.changedAt } : undefined,
    };
  }

  /** Does one cycle's work. */
  goOn() {
    if (this.hasDraft) this.usedAt = this.clock.now;
    if (
      this.trouble === "waits out a limit" &&
      this.activity === "stopped" &&
      this.clock.now >= this.resetsAt + TIME_TO_GO_ON
    ) {
      this.startTurn("Continue.", "program");
      this.#recover();
    }
    if (this.activity !== "working") return;
    if (!this.trouble) this.transcript.edit();
    else if (this.trouble === "dies") this.#showTrouble();
    else TROUBLES[this.trouble].goOn?.(this);
  }

  /** Only a budget's finding must be published, since recovery may answer or explain any other. */
  beginTrouble(trouble: string, isStubborn: boolean) {
    const { type } = TROUBLES[trouble];
    Object.assign(this, { trouble, isStubborn, changedAt: this.clock.now });
    this.#begin(type, type !== "budget_exceeded");
    this.#showTrouble();
  }

  /** Ends or holds up its turn. Its record may still show a loop. */
  stopWorking(activity: "finished" | "asking" | "blocked") {
    Object.assign(this, { activity, changedAt: this.clock.now });
    if (activity !== "blocked")
      return void this.transcript.finish(
        activity === "asking" ? "Should I delete the old table?" : "Nothing is left to do.",
      );
    this.#machine.screens.set(this.pane.id, DIALOG);
    this.#begin("session_blocked", false);
  }

  /** Somebody presses a key in its pane, or leaves a draft there. */
  beUsed(leavesDraft: boolean) {
    this.usedAt = this.clock.now;
    this.hasDraft = leavesDraft;
    if (leavesDraft) this.#machine.inputs.set(this.pane.id, "please also");
    else this.#machine.inputs.delete(this.pane.id);
    if (!leavesDraft) this.pane.typedAt = this.clock.now;
  }

  /** A person tells it what it was missing. */
  beHelped() {
    this.startTurn("Look in the other folder.", "person");
    this.#recover();
  }

  startTurn(text: string, origin: "person" | "program") {
    this.transcript.prompt(text, origin);
    this.activity = "working";
  }

  exit(how: "killed" | "exited") {
    if (this.activity === "blocked") this.#end((id) => id.startsWith("session_blocked"));
    Object.assign(this, { activity: how, hasDraft: false });
    this.#machine.processes.delete(this.pane.pid);
    const { panes } = this.#machine;
    if (panes.includes(this.pane)) panes.splice(panes.indexOf(this.pane), 1);
  }

  /** Its transcript is deleted, which ends all that was true of it. */
  forget() {
    this.#end(() => true);
  }

  takeEscape() {
    if (this.activity !== "working") return;
    this.transcript.add(ABORTED);
    this.activity = "interrupted";
  }

  /** Claude Code records any typed prompt as a person's. */
  takePrompt(text: string) {
    this.startTurn(text, "person");
    if (!this.isStubborn) this.#recover();
    else if (this.trouble !== "dies") this.#showTrouble();
  }

  resume(text: string) {
    this.#openPane();
    this.takePrompt(text);
  }

  #openPane() {
    this.pane = this.#machine.open(this.id, "claude");
    this.#process = { pid: this.pane.pid, birth: this.#machine.processes.get(this.pane.pid).birth };
  }

  #showTrouble() {
    TROUBLES[this.trouble].begin(this);
    if (this.transcript.session.state === "failed") this.activity = "stopped";
  }

  #recover() {
    for (let call = 0; call < CALLS_IN_BURST; call++) this.transcript.edit();
    this.trouble = undefined;
    this.#end((id) => !id.startsWith("budget_exceeded"));
  }

  /** A death is an incident, which never ends. */
  #begin(type: string, isOptional: boolean) {
    this.#truth.begin(`${type}:${this.id}`, this.clock.now, isOptional);
    if (type !== "agent_died") this.#openIds.push(`${type}:${this.id}`);
  }

  #end(hasEnded: (id: string) => boolean) {
    for (const id of this.#openIds.filter(hasEnded)) this.#truth.end(id, this.clock.now);
    this.#openIds = this.#openIds.filter((id) => !hasEnded(id));
  }
}
