import { MemoryForge } from "../../src/adapters/memory/forge.js";
import { memoryDispatcher } from "../support/outlets.js";
import { chance } from "./chance.js";
import { cells, loops, sessions } from "./host.js";
import { repository } from "./repository.js";
import { Truth } from "./truth.js";

/** The odds of each, in a cycle. */
const ODDS = {
  begin: 0.015,
  end: 0.03,
  flap: 0.3,
  accident: 0.04,
  merge: 0.15,
  rush: 0.02,
  badDay: 0.01,
  unlink: 0.005,
};

/** A repository, sessions, loops, cells and an agent server, with troubles that come and go. `forge.now` is true time. */
export class Fleet {
  readonly forge = new MemoryForge("acme/shop", Date.parse("2027-01-04T00:00:00Z"));
  readonly truth = new Truth();
  readonly sessions = sessions(this.forge);
  readonly loops = loops(this.forge);
  readonly cells = cells(this.forge);
  readonly server = memoryDispatcher(this.forge);
  readonly repository;
  readonly troubles;
  /** The ids of each trouble that holds now. */
  readonly #active = new Map();
  readonly #dice;

  constructor(seed: number) {
    this.#dice = chance(seed, "fleet");
    this.repository = repository(this.forge, this.#dice);
    this.troubles = [this.repository, this.sessions, this.loops, this.cells].flatMap(({ troubles }) => troubles);
  }

  toggle(trouble) {
    const ids = this.#active.get(trouble);
    if (ids) {
      trouble.end();
      for (const id of ids) this.truth.end(id.replace("?", ""), this.forge.now);
      this.#active.delete(trouble);
    } else {
      this.#active.set(trouble, trouble.begin());
      for (const id of this.#active.get(trouble)) this.truth.begin(id.replace("?", ""), this.forge.now, id[0] === "?");
    }
  }

  suffer(accident) {
    for (const { id, ...incident } of accident()) this.truth.incidents.set(id, { at: this.forge.now, ...incident });
  }

  /** Time passes, and all stays as it is. */
  persist() {
    for (const trouble of this.#active.keys()) trouble.go?.();
    this.loops.go();
    this.cells.go();
  }

  /** Five minutes of life. Gives how many of the `flapping` troubles came or went. */
  live(flapping = []) {
    const dice = this.#dice;
    // A run that is still reading keeps the branch as it found it.
    this.forge.line = [...this.forge.line];
    const badDay = dice.happens(ODDS.badDay);
    const flaps = flapping.filter(() => dice.happens(ODDS.flap));
    for (const trouble of this.troubles) {
      const odds = this.#active.has(trouble) ? ODDS.end : badDay ? 0.6 : ODDS.begin;
      if (dice.happens(odds) || flaps.includes(trouble)) this.toggle(trouble);
    }
    const green = !this.#active.has(this.repository.red);
    const accidents = [...this.sessions.accidents, ...(green ? this.repository.accidents : [])];
    for (const accident of accidents) if (dice.happens(badDay ? 0.6 : ODDS.accident)) this.suffer(accident);
    const merges = dice.happens(ODDS.rush) ? 12 : Number(dice.happens(ODDS.merge));
    for (let merged = 0; green && merged < merges; merged++) this.repository.merge();
    if (dice.happens(ODDS.unlink)) this.repository.unlink();
    this.persist();
    return flaps.length;
  }
}
