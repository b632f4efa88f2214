import { chance } from "./chance.js";
import { factsOf, HOUR, MINUTE } from "./truth.js";

const FAULTS = [
  ...["late", "dropped", "overlap", "crash", "badGateway", "refusal", "quota", "page", "outage", "clock"],
  ...["lost", "stale", "corrupt", "newer", "flapping", "closing", "rewriting", "agents"],
];
const SOURCES = [
  "repository",
  "tracker",
  "shelf",
  "sessions",
  "loops",
  "loop files",
  "cells",
  "probe",
  "server",
  "webhook",
];
/** Unless the watchdog's own caps hold it back, it has caught up by this cycle of a calm: 3, and 15 clear minutes. */
export const SETTLING_CYCLES = 6;
export const WORST_SKEW = 3 * HOUR;
const CHATTER = 490;

const REWRITES = {
  "text rewritten": (issue) => {
    issue.body = `${issue.body.split("\n")[0]}\nI am on it.`;
  },
  "marker deleted": (issue) => {
    issue.body = "I am on it.";
  },
  "label taken off": (issue) => {
    issue.labels = issue.labels.filter(({ name }) => name !== "watchdog");
  },
};

/** Storms, each of a few kinds of fault at once, with calms between them. */
export class Weather {
  #faults = new Set<string>();
  #cyclesLeft = 0;
  #stormy = false;
  #flapping = [];
  /** Faults that last for some cycles, by name. */
  readonly #spells = new Map();
  readonly #dice;
  readonly #world;

  constructor(seed: number, world: { fleet; posts; state; count }) {
    this.#dice = chance(seed, "weather");
    this.#world = world;
  }

  get calm() {
    return !this.#stormy;
  }

  get flapping() {
    return this.#faults.has("flapping") ? this.#flapping : [];
  }

  /** Moves on one cycle, and does what is done between runs. */
  turn() {
    const dice = this.#dice;
    if (this.#cyclesLeft-- === 0) {
      if (this.calm) this.#clearOut();
      this.#stormy = !this.#stormy;
      this.#cyclesLeft = this.#stormy ? dice.between(10, 30) : SETTLING_CYCLES + dice.between(1, 4);
      this.#faults = new Set(FAULTS.filter(() => this.#stormy && dice.happens(0.35)));
      this.#flapping = [1, 2, 3].map(() => dice.pick(this.#world.fleet.troubles));
    }
    this.#meddle();
    this.#damageState();
    this.#tendAgents();
  }

  /** The runs that the schedule makes of this cycle. One that `straggles` is still going when the next begins. */
  runs() {
    const dice = this.#dice;
    const skew = this.#spell("clock", 0.15, 6, () => dice.pick([-1, 1]) * dice.between(10 * MINUTE, WORST_SKEW));
    const down = this.#spell("outage", 0.3, 8, () => SOURCES.filter(() => dice.happens(0.25)));
    if (this.#spell("dropped", 0.1, 6, () => true)) return [];
    const odds = (fault, each) => (this.#strikes(fault, 0.5) ? each : 0);
    const mishaps = () => ({
      ...{ skew, down, quota: this.#strikes("quota", 0.3) ? dice.between(0, 110) : undefined },
      diesAfter: this.#faults.has("crash") && this.#faults.has("agents") ? "prompt" : undefined,
      odds: {
        crash: odds("crash", 0.3),
        badGateway: odds("badGateway", 0.4),
        refusal: odds("refusal", 0.3),
        page: odds("page", 0.06),
      },
    });
    const late = this.#strikes("late", 0.4) ? dice.between(1, 4) * MINUTE : 0;
    if (!this.#strikes("overlap", 0.5)) return [{ late, ...mishaps() }];
    if (dice.happens(0.4)) return [{ late: 4 * MINUTE, straggles: true, ...mishaps() }];
    return [mishaps(), mishaps()].map((one) => ({ late, ...one }));
  }

  #strikes(fault: string, odds: number) {
    return this.#faults.has(fault) && this.#dice.happens(odds);
  }

  #spell(fault: string, odds: number, longest: number, make: () => unknown) {
    const spell = this.#spells.get(fault);
    if (spell?.left > 0 && this.#faults.has(fault)) spell.left--;
    else if (this.#strikes(fault, odds)) this.#spells.set(fault, { left: this.#dice.between(0, longest), is: make() });
    else this.#spells.delete(fault);
    return this.#spells.get(fault)?.is;
  }

  #meddle() {
    const { fleet, posts, count } = this.#world;
    const { forge } = fleet;
    const dice = this.#dice;
    for (const post of posts.owned().filter(({ issue }) => issue.open)) {
      if (this.#strikes("rewriting", 0.04)) {
        const how = dice.pick(Object.keys(REWRITES));
        REWRITES[how](post.issue);
        count(how, 1, post.issue.number);
      }
      const closer = this.#strikes("closing", 0.05)
        ? "agent"
        : post.key !== "status" && dice.happens(0.015) && "operator";
      if (!closer) continue;
      post.close(closer, forge.now);
      count(`closed by an ${closer}`, 1, post.issue.number);
    }
    const status = posts.status()?.issue.number;
    if (!status || !dice.happens(0.004)) return;
    // Brings the status issue close to being replaced. The last such chatter is deleted, to keep the forge small.
    forge.issues.comments = forge.issues.comments.filter(({ author }) => author.login !== "agent");
    const agent = forge.issues.trackerFor({ login: "agent", kind: "user" });
    for (let said = forge.issues.commentsOn(status).length; said < CHATTER; said++)
      agent.createComment(status, "Noted.");
  }

  /** An operator deletes the issues of conditions that are over, so that storms meet issues being created too. */
  #clearOut() {
    const { issues } = this.#world.fleet.forge;
    for (const post of this.#world.posts.owned()) {
      if (post.issue.open || post.listed.size > 0 || post.key === "status" || factsOf(post.type).incident) continue;
      issues.all.splice(issues.all.indexOf(post.issue), 1);
      issues.comments = issues.comments.filter(({ number }) => number !== post.issue.number);
      post.retired = true;
    }
  }

  #damageState() {
    const { state, count } = this.#world;
    const newer = this.#spell("newer", 0.05, 3, () => true) === true;
    state.upgrade(newer);
    if (newer) return;
    const damages = { lost: state.lose, corrupt: state.corrupt, stale: () => state.rewind(this.#dice.between(1, 20)) };
    for (const [fault, damage] of Object.entries(damages)) {
      if (!this.#strikes(fault, 0.15)) continue;
      damage();
      count(`state ${fault}`);
    }
  }

  #tendAgents() {
    const { server, forge } = this.#world.fleet;
    const dice = this.#dice;
    server.conduct = dice.pick(this.#faults.has("agents") ? ["fails", "ignores", "thinks"] : ["answers", "works on"]);
    for (const session of server.all.filter(({ busy }) => busy))
      Object.assign(session, { updatedAt: forge.now, busy: dice.happens(0.75) });
  }
}
