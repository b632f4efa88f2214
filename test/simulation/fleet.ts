// Simulates everything that the watchdog watches, with problems that come and go at random.
import { FakeForge } from "../../src/demo/forge.js";
import { memoryDispatcher } from "../support/notifiers.js";
import { Agents } from "./agents.js";
import { simulateCells, simulateLoops, simulateSessions } from "./host.js";
import { type Random, seededRandom } from "./random.js";
import { simulateRepository } from "./repository.js";
import { type Condition, type IncidentCause, Truth } from "./truth.js";

/** The probability of each event in one cycle. */
const PROBABILITY = {
  conditionBegins: 0.015,
  conditionEnds: 0.03,
  conditionFlaps: 0.3,
  incident: 0.04,
  oneMerge: 0.15,
  manyMerges: 0.02,
  /** A burst is a cycle in which most things go wrong at once, so that the watchdog reaches its caps. */
  burst: 0.01,
  problemInBurst: 0.6,
  linksRemoved: 0.005,
};

/** A repository, sessions, agents, loops, cells and an agent server. `forge.now` is the true time. */
export class Fleet {
  readonly forge = new FakeForge("acme/shop", Date.parse("2027-01-04T00:00:00Z"));
  readonly truth = new Truth();
  readonly sessions = simulateSessions(this.forge, this.truth);
  readonly loops = simulateLoops(this.forge);
  readonly cells = simulateCells(this.forge);
  readonly dispatcher = memoryDispatcher(this.forge);
  readonly repository;
  readonly agents: Agents;
  readonly conditions: Condition[];
  /** The conditions that hold now, each with its finding ids. */
  readonly #active = new Map<Condition, string[]>();
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed, "fleet");
    this.repository = simulateRepository(this.forge, this.truth, this.#random);
    this.agents = new Agents(seed, this.forge, this.truth);
    const parts = [this.repository, this.sessions, this.loops, this.cells];
    this.conditions = [this.agents.brokenHook, ...parts.flatMap(({ conditions }) => conditions)];
  }

  /** No commit lands while the branch is failing or unverified, because a passing commit would end that condition. */
  get isGreen() {
    return !this.#active.has(this.repository.failingBranch);
  }

  /** Ends the condition if it holds, and otherwise begins it. */
  toggle(condition: Condition) {
    const ids = this.#active.get(condition);
    if (ids) {
      condition.end();
      for (const id of ids) this.truth.end(id.replace("?", ""), this.forge.now);
      this.#active.delete(condition);
    } else {
      const newIds = condition.begin();
      this.#active.set(condition, newIds);
      for (const id of newIds) this.truth.begin(id.replace("?", ""), this.forge.now, id.startsWith("?"));
    }
  }

  causeIncident(cause: IncidentCause) {
    for (const { id, ...incident } of cause()) this.truth.incidents.set(id, { at: this.forge.now, ...incident });
  }

  /** Brings the fleet's timestamps up to the clock, so that no condition begins or ends merely because time has passed. */
  tick() {
    for (const condition of this.#active.keys()) condition.tick?.();
    this.loops.tick();
    this.cells.tick();
  }

  /** Makes one cycle's random changes. Returns how many of the `flapping` conditions flapped. */
  advance(flapping: Condition[] = []) {
    const random = this.#random;
    // Copy the list of commits, so that a run that is still reading keeps the branch as it found it.
    this.forge.commits = [...this.forge.commits];
    const isBurst = random.happens(PROBABILITY.burst);
    const flaps = flapping.filter(() => random.happens(PROBABILITY.conditionFlaps));
    const beginProbability = isBurst ? PROBABILITY.problemInBurst : PROBABILITY.conditionBegins;
    for (const condition of this.conditions) {
      const probability = this.#active.has(condition) ? PROBABILITY.conditionEnds : beginProbability;
      if (random.happens(probability) || flaps.includes(condition)) this.toggle(condition);
    }
    const { isGreen } = this;
    const causes = [
      ...this.sessions.incidentCauses,
      this.agents.falseClaim,
      ...(isGreen ? this.repository.incidentCauses : []),
    ];
    for (const cause of causes)
      if (random.happens(isBurst ? PROBABILITY.problemInBurst : PROBABILITY.incident)) this.causeIncident(cause);
    const merges = random.happens(PROBABILITY.manyMerges) ? 12 : Number(random.happens(PROBABILITY.oneMerge));
    for (let merged = 0; isGreen && merged < merges; merged++) this.repository.merge();
    if (random.happens(PROBABILITY.linksRemoved)) this.repository.removeLinks();
    this.tick();
    return flaps.length;
  }
}
