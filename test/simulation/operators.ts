// Simulates people and agents who comment commands and change the config, and records what that should silence.
import { CONFIG_CHANGED_IN_FILE } from "./publications.js";
import { type Random, seededRandom } from "./random.js";
import { MINUTE, typeOf } from "./truth.js";

export const CONFIG_PATH = ".github/watchdog.yml";
const CONFIG_INVALID = `config_invalid:${CONFIG_PATH}`;

/** The probability of each event in one cycle. */
const PROBABILITY = { snooze: 0.03, ack: 0.01, pause: 0.004, resume: 0.03, byAgent: 0.25, change: 0.01, revert: 0.1 };

/** What a change adds to the config, and the finding type that it hides. */
const CONFIG_CHANGES = {
  "config silences a type": { text: "silences: [{ type: pr_ci_failing }]", type: "pr_ci_failing" },
  "config silences a dispatch": {
    text: "silences: [{ type: approvals_not_required }]",
    type: "approvals_not_required",
  },
  "config turns a type off": { text: "findings: { pr_approved_unmerged: false }", type: "pr_approved_unmerged" },
  "config is invalid": { text: "budget: 5", type: undefined },
};

/** A time during which some findings are to notify nobody. */
interface QuietPeriod {
  kind: "snooze" | "pause" | "config" | "invalid config";
  from: number;
  to: number;
  /** The finding type, if it is not for all. */
  type?: string;
  /** For a command: its issue, and for a snooze the findings that were listed, each with the write that added it. */
  ownIssue?;
  listings?: Map<string, unknown>;
  isInDoubt?: boolean;
}

export class Operators {
  readonly quietPeriods: QuietPeriod[] = [];
  /** Every command that was written, by an operator or not. */
  readonly commands: { id: number; ownIssue; at: number }[] = [];
  /** What is added to the config, by the commit that changed it. */
  readonly #configChanges = new Map<string, string>();
  #configPeriod: QuietPeriod | undefined;
  readonly #random: Random;
  readonly #context;

  constructor(seed: number, context: { fleet; publications; countFault }) {
    this.#random = seededRandom(seed, "operators");
    this.#context = context;
  }

  /** Returns what is added to the config in a commit, or on the branch now. */
  configAt(sha?: string) {
    const { commits } = this.#context.fleet.forge;
    const history = sha === undefined ? commits : commits.slice(commits.findIndex((commit) => commit.sha === sha));
    return this.#configChanges.get(history.find((commit) => this.#configChanges.has(commit.sha))?.sha) ?? "";
  }

  /** Returns the periods of these kinds, or of any, that may have covered the finding between two times. */
  periodsOf(id: string, start: number, end: number, ...kinds: QuietPeriod["kind"][]) {
    return this.quietPeriods.filter(
      ({ kind, type = typeOf(id), from, to }) =>
        (kinds.length === 0 || kinds.includes(kind)) && type === typeOf(id) && from <= end && start < to,
    );
  }

  isQuiet(id: string, start: number, end: number, ...kinds: QuietPeriod["kind"][]) {
    return this.periodsOf(id, start, end, ...kinds).length > 0;
  }

  /** Makes one cycle's random comments and changes. */
  advance() {
    const { fleet, publications } = this.#context;
    const random = this.#random;
    const listing = publications
      .currentIssues()
      .filter(({ issue, key, listings }) => issue.open && key !== "status" && listings.size > 0);
    const inForce = this.quietPeriods.filter(({ ownIssue, to }) => ownIssue && to > fleet.forge.now);
    if (listing.length > 0 && random.happens(PROBABILITY.snooze)) this.#silence("snooze", random.pick(listing));
    if (listing.length > 0 && random.happens(PROBABILITY.ack)) this.#acknowledge(random.pick(listing));
    if (publications.statusIssue() && random.happens(PROBABILITY.pause))
      this.#silence("pause", publications.statusIssue());
    if (inForce.length > 0 && random.happens(PROBABILITY.resume)) this.#resume(random.pick(inForce));
    const changesConfig = fleet.isGreen && random.happens(this.#configPeriod ? PROBABILITY.revert : PROBABILITY.change);
    // A watchdog that has never read a good config files nothing else and acts on nothing, which the checks do not model.
    if (changesConfig && publications.issues.size > 0) this.#changeConfig();
  }

  /** Returns whether an operator wrote it, since an agent's command must do nothing. */
  #comment(ownIssue, command: string) {
    const { fleet, countFault } = this.#context;
    const login = this.#random.happens(PROBABILITY.byAgent) ? "agent" : "operator";
    const { issues, now } = fleet.forge;
    issues.trackerFor({ login, kind: "user" }).createComment(ownIssue.issue.number, `/watchdog ${command}`);
    this.commands.push({ id: issues.comments.at(-1).id, ownIssue, at: now });
    countFault(`${command.split(" ")[0]} by an ${login}`, 1, ownIssue.issue.number);
    return login === "operator";
  }

  #silence(kind: "snooze" | "pause", ownIssue) {
    const { now } = this.#context.fleet.forge;
    const minutes = this.#random.between(20, kind === "pause" ? 90 : 180);
    if (!this.#comment(ownIssue, `${kind} ${minutes} minutes`)) return;
    const type = kind === "snooze" ? ownIssue.type : undefined;
    // A second command may replace the first, which is then no longer sure to hold.
    for (const earlier of this.quietPeriods)
      if (earlier.kind === kind && earlier.type === type) earlier.isInDoubt = true;
    const listings = kind === "snooze" ? ownIssue.listings : undefined;
    this.quietPeriods.push({ kind, type, ownIssue, listings, from: now, to: now + minutes * MINUTE });
  }

  #acknowledge(ownIssue) {
    const ids = [...ownIssue.listings.keys()];
    const subject = this.#random.happens(0.5) ? this.#random.pick(ids).split(":")[1] : undefined;
    if (!this.#comment(ownIssue, `ack ${subject ?? ""}`)) return;
    for (const id of ids.filter((id) => subject === undefined || id.split(":")[1] === subject)) {
      ownIssue.acknowledgedIds.add(id);
      ownIssue.idsAckedByCommand.add(id);
    }
  }

  #resume({ kind, ownIssue: given }: QuietPeriod) {
    const { fleet, publications } = this.#context;
    const ownIssue = kind === "pause" ? publications.statusIssue() : given;
    if (!publications.currentIssues().includes(ownIssue) || !this.#comment(ownIssue, "resume")) return;
    for (const period of this.quietPeriods)
      if (period.kind === kind && (kind === "pause" || period.ownIssue === ownIssue))
        period.to = Math.min(period.to, fleet.forge.now);
  }

  #changeConfig() {
    const { fleet, countFault } = this.#context;
    const { forge, truth } = fleet;
    fleet.repository.merge();
    const { sha } = forge.commits[0];
    const ended = this.#configPeriod;
    if (ended) {
      ended.to = forge.now;
      if (ended.kind === "invalid config") truth.end(CONFIG_INVALID, forge.now);
      this.#configChanges.set(sha, "");
      this.#configPeriod = undefined;
      return;
    }
    const name = this.#random.pick(Object.keys(CONFIG_CHANGES));
    const { text, type } = CONFIG_CHANGES[name];
    this.#configChanges.set(sha, text);
    this.#configPeriod = { kind: type ? "config" : "invalid config", type, from: forge.now, to: Infinity };
    this.quietPeriods.push(this.#configPeriod);
    // Whether a change is filed depends on what it hides just then.
    truth.begin(type ? `config_changed:${sha}` : CONFIG_INVALID, forge.now, type !== undefined);
    if (type) truth.begin(CONFIG_CHANGED_IN_FILE, forge.now, true);
    countFault(name);
  }
}
