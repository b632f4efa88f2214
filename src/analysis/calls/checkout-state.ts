// Follows what a script's git commands do to a checkout before it pushes: which branch is checked out, and its upstream.
import { unique } from "../../model/collections.js";
import { isOn, valuesOf } from "../shell/options.js";
import { branchOf, createdBranchOf, type GitCommand } from "./git-commands.js";
import { givenConfig, normalizeKey } from "./git-config.js";

/** What a checkout holds before the script runs. Each answer may cost a run of git, so ask only for what is needed. */
export interface CheckoutFacts {
  /** The branch that `HEAD` or `@{-1}` names, if it names one. */
  branchAt(revision: "HEAD" | "@{-1}"): string | undefined;
  /** The full names of the local and remote-tracking branches. */
  refs(): string[];
  /** Every value of a key of git's config, the one in force last. The key is spelled as `git config --list` prints it. */
  config(key: string): string[];
  /** The branch that `origin/HEAD` names. */
  remoteHead(): string | undefined;
}

export const NO_CHECKOUT: CheckoutFacts = {
  branchAt: () => undefined,
  refs: () => [],
  config: () => [],
  remoteHead: () => undefined,
};

/** The branches of which one is checked out. There are several after a command that may not have run. */
type Heads = (string | undefined)[];

export class CheckoutState {
  #heads?: Heads;
  #previousHeads?: Heads;
  readonly #createdBranches = new Set<string>();
  readonly #settings = new Map<string, string>();

  constructor(
    readonly facts: CheckoutFacts,
    head?: string,
  ) {
    if (head) this.#heads = [head];
  }

  heads(): Heads {
    return this.#heads ?? [this.facts.branchAt("HEAD")];
  }

  branches(): string[] {
    const local = this.facts.refs().filter((ref) => ref.startsWith("refs/heads/"));
    return [...local.map(branchOf), ...this.#createdBranches];
  }

  /** The values of a key for one command, whose own settings come last. */
  config(key: string, git: GitCommand): string[] {
    const set = this.#settings.get(key);
    return [...(set === undefined ? this.facts.config(key) : [set]), ...givenConfig(git, key)];
  }

  /** `branch` is `undefined` if the command leaves no branch checked out, or one that is not known. */
  switchTo(branch: string | undefined, isConditional: boolean): void {
    this.#setHeads([branch], isConditional);
  }

  /** `isPath` says whether an argument names a file where the command runs. */
  apply(git: GitCommand, isPath: (argument: string) => boolean): void {
    const { verb, options, command } = git;
    const [first, second] = options.operands;
    if (verb === "checkout" || verb === "switch") this.#checkOut(git, isPath);
    else if (verb === "branch") this.#changeBranch(git);
    else if (verb === "config") this.#configure(options.operands);
    else if (verb === "stash" && first === "branch") this.switchTo(second, command.conditional);
    else if (verb === "symbolic-ref" && first === "HEAD" && second)
      this.switchTo(branchOf(second), command.conditional);
    else if (verb === "rebase" && second) this.switchTo(this.#branchNamed(second), command.conditional);
    else if (["init", "bisect", "flow"].includes(verb)) this.switchTo(undefined, command.conditional);
  }

  #setHeads(heads: Heads, isConditional: boolean): void {
    this.#previousHeads = this.heads();
    this.#heads = isConditional ? unique([...this.#previousHeads, ...heads]) : heads;
  }

  /** `git checkout` also takes the name of a branch that only a remote has. */
  #branchNamed(name: string): string | undefined {
    const isKnown = (ref: string): boolean => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, "") === name;
    return this.#createdBranches.has(name) || this.facts.refs().some(isKnown) ? name : undefined;
  }

  #checkOut(git: GitCommand, isPath: (argument: string) => boolean): void {
    const { options, command } = git;
    const [target] = options.operands;
    const created = createdBranchOf(git) ?? (isOn(options, "-t --track") ? target?.replace(/^[^/]+\//, "") : undefined);
    if (created) this.#createdBranches.add(created);
    if (created && target && !isOn(options, "--no-track")) this.#track(created, target);
    const heads = created ? [created] : this.#headsAfter(git, isPath);
    if (heads) this.#setHeads(heads, command.conditional);
  }

  /** For a checkout or switch that creates no branch. `undefined` if it stays on the same one. */
  #headsAfter({ verb, options, command }: GitCommand, isPath: (argument: string) => boolean): Heads | undefined {
    const [target, path] = options.operands;
    if (isOn(options, "-d --detach")) return [undefined];
    const restoresFiles = path || command.args.slice(0, -1).includes("--") || isOn(options, "-p --patch");
    if (!target || target === "HEAD" || (verb === "checkout" && restoresFiles)) return undefined;
    if (target === "-" || target === "@{-1}") return this.#previousHeads ?? [this.facts.branchAt("@{-1}")];
    if (this.facts === NO_CHECKOUT || this.#branchNamed(target)) return [target];
    // Any other name may be a commit, or a branch that the script fetches. In `git checkout main || git checkout
    // master`, though, the one that is missing only fails.
    return isPath(target) || (command.conditional && /^(?:main|master)$/.test(target)) ? undefined : [undefined];
  }

  #changeBranch({ options, command }: GitCommand): void {
    const [first, second] = options.operands;
    const [upstream] = valuesOf(options, "-u --set-upstream-to");
    if (upstream) {
      for (const branch of first ? [first] : this.heads()) if (branch) this.#track(branch, upstream);
    } else if (isOn(options, "-m -M --move")) {
      if (!second || this.heads().includes(first)) this.switchTo(second ?? first, command.conditional);
    } else if (first && options.flags.every(([name]) => /^(?:-f|--force|-t|--track)$/.test(name))) {
      this.#createdBranches.add(first);
      if (second) this.#track(first, second);
    }
  }

  #configure(operands: string[]): void {
    const [key, value] = operands[0] === "set" ? operands.slice(1) : operands;
    if (key && value !== undefined) this.#settings.set(normalizeKey(key), value);
  }

  /** A branch that starts from a remote's branch gets that as its upstream. */
  #track(branch: string, start: string): void {
    const [remote = "", ...name] = start.split("/");
    if (!this.facts.refs().includes(`refs/remotes/${start}`)) return;
    this.#settings.set(`branch.${branch}.remote`, remote);
    this.#settings.set(`branch.${branch}.merge`, `refs/heads/${name.join("/")}`);
  }
}
