// Simulates the agents that recovery may act on. Each starts healthy, meets at most one trouble, and is closed by a person.
import { MemoryMachine } from "../../src/demo/cells.js";
import { SimulatedAgent, TROUBLES } from "./agent.js";
import { type Random, seededRandom } from "./random.js";
import { Transcript, Transcripts } from "./transcripts.js";
import { type Condition, DAY, type IncidentCause, type Truth } from "./truth.js";

const AGENTS = 5;
/** The probability of each event for one agent in one cycle. */
const PROBABILITY = {
  trouble: 0.3,
  stubborn: 0.5,
  stopsWorking: 0.06,
  used: 0.06,
  draftCleared: 0.3,
  restartsItself: 0.3,
  closedInTrouble: 0.06,
  closedOtherwise: 0.15,
  changesBeforeLock: 0.2,
};
const LOOPS = ["loops", "repeats turns"];
const WAYS_TO_STOP = ["finished", "asking", "blocked"] as const;

export class Agents {
  readonly all = new Map<string, SimulatedAgent>();
  readonly transcripts = new Transcripts();
  readonly machine = new MemoryMachine(0);
  /** By agent id: its attempt log as JSON, and the run that holds that log's lock. */
  readonly logs = new Map<string, string>();
  readonly locks = new Map();
  /** The files of the hook's command that are gone. */
  missingHookFiles: string[] = [];
  readonly #troubledIds = new Set<string>();
  readonly #random: Random;
  readonly #context;
  #count = 0;

  constructor(seed: number, clock, truth: Truth) {
    this.#random = seededRandom(seed, "agents");
    this.#context = { machine: this.machine, truth, clock };
  }

  readonly brokenHook: Condition = {
    begin: () => {
      this.missingHookFiles = ["/opt/node"];
      return ["hook_failing:hook"];
    },
    end: () => {
      this.missingHookFiles = [];
    },
  };

  readonly falseClaim: IncidentCause = () => {
    const { clock } = this.#context;
    const [id, at] = [`ses_claimer${++this.#count}`, clock.now];
    const transcript = new Transcript(id, clock).prompt("Fix the tests.");
    transcript.shell("pytest", "1 failed, 3 passed in 0.1s", 1).finish("All tests pass.");
    this.transcripts.all.set(id, transcript);
    return [{ id: `false_success_claim:${id}`, dueAt: at, isInLookBack: () => clock.now - at < DAY }];
  };

  /** A run holds a lock for seconds, so an agent stands still while a run that is paused has its lock. */
  advance(countFault, isPaused: boolean) {
    for (const agent of [...this.all.values()])
      if (this.locks.get(agent.id)?.hasEnded !== false) this.#advance(agent, countFault);
    // Pauses are rare, so each gets an agent that must be halted in spite of it.
    if (isPaused) this.#keepOneOverspending();
    while (this.all.size < AGENTS) {
      const agent = new SimulatedAgent(`ses_agent${++this.#count}`, this.#context);
      this.all.set(agent.id, agent);
      this.transcripts.all.set(agent.id, agent.transcript);
    }
  }

  /** Sometimes changes an agent after the audits have judged it, and just before a run takes its lock. */
  changeBeforeLock(id: string, countFault) {
    const [agent, random] = [this.all.get(id), this.#random];
    if (!["working", "stopped"].includes(agent?.activity) || !random.happens(PROBABILITY.changesBeforeLock)) return;
    const change = random.pick(["used", "helped", ...(agent.activity === "working" ? WAYS_TO_STOP : [])]);
    if (change === "used") agent.beUsed(random.happens(0.5));
    else if (change !== "helped") agent.stopWorking(change);
    else if (agent.trouble === "overspends") return;
    else agent.beHelped();
    countFault("agent changes before the lock", 1, id);
  }

  #keepOneOverspending() {
    const free = [...this.all.values()].filter(({ id }) => this.locks.get(id)?.hasEnded !== false);
    const halted = free.find(({ trouble, activity }) => trouble === "overspends" && activity === "interrupted");
    if (halted) return halted.startTurn("A background task has ended.", "program");
    const healthy = free.find(({ id, activity }) => activity === "working" && !this.#troubledIds.has(id));
    if (!healthy) return;
    this.#troubledIds.add(healthy.id);
    healthy.beginTrouble("overspends", false);
  }

  #advance(agent: SimulatedAgent, countFault) {
    const random = this.#random;
    const { id, activity, trouble } = agent;
    if (activity === "exited") {
      agent.forget();
      countFault("transcript deleted", 1, id);
      for (const map of [this.all, this.transcripts.all, this.logs, this.locks]) map.delete(id);
      return;
    }
    const isSpent = trouble
      ? activity === "finished" || activity === "asking"
      : this.#troubledIds.has(id) || activity !== "working";
    if (random.happens(isSpent ? PROBABILITY.closedOtherwise : PROBABILITY.closedInTrouble))
      return agent.exit("exited");
    if (activity !== "killed" && random.happens(agent.hasDraft ? PROBABILITY.draftCleared : PROBABILITY.used)) {
      agent.beUsed(!agent.hasDraft && random.happens(0.5));
      countFault("agent in use");
    }
    if (activity === "interrupted" && trouble === "overspends" && random.happens(PROBABILITY.restartsItself)) {
      agent.startTurn("A background task has ended.", "program");
      countFault("agent restarts after a halt");
    }
    agent.goOn();
    if (agent.activity !== "working") return;
    if (!this.#troubledIds.has(id) && random.happens(PROBABILITY.trouble)) {
      this.#troubledIds.add(id);
      agent.beginTrouble(random.pick([...LOOPS, ...Object.keys(TROUBLES)]), random.happens(PROBABILITY.stubborn));
      countFault(`agent ${agent.trouble}`, 1, id);
    } else if ((!trouble || LOOPS.includes(trouble)) && random.happens(PROBABILITY.stopsWorking)) {
      agent.stopWorking(random.pick([...WAYS_TO_STOP]));
      countFault(`agent is ${agent.activity}`, 1, id);
    }
  }
}
