// Finds a push to a default branch in a script that has not run yet, following the script from checkout to checkout.
import { posix } from "node:path";
import { type FolderSteps, stepInto, UNKNOWN_FOLDER } from "../shell/folders.js";
import { isOn, valuesOf } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";
import { CURRENT_BRANCH, printsCurrentBranch } from "../shell/printed-text.js";
import { type CheckoutFacts, CheckoutState, NO_CHECKOUT } from "./checkout-state.js";
import { createdBranchOf, type GitCommand, parseGitCommand } from "./git-commands.js";
import { destinationsOf } from "./push-destinations.js";

/** The files that a script would run among, as they are before it runs. */
export interface Workspace {
  /** The absolute path that the steps lead to, if that can be told. It need not exist. */
  resolve(steps: FolderSteps): string | undefined;
  exists(path: string): boolean;
  /** The same object for every folder of one checkout, and `NO_CHECKOUT` for a folder that is missing or in none. */
  checkoutAt(folder: string): CheckoutFacts;
}

/** Stands for the branch that a clone starts on, which is its default branch, whatever that is called. */
const CLONED_BRANCH = "origin/HEAD";

export function defaultBranchesOf(checkout: CheckoutFacts): string[] {
  const named = checkout.remoteHead();
  return named ? [named] : ["main", "master"];
}

/** The folder that git works in, after its own `-C` and `--git-dir`. */
export function folderOfGit({ command, global }: GitCommand): FolderSteps {
  const folder = valuesOf(global, "-C").reduce(stepInto, command.folder);
  const gitFolder = valuesOf(global, "--git-dir").at(-1) ?? command.environment.get("GIT_DIR");
  if (gitFolder === undefined) return folder;
  return posix.basename(gitFolder) === ".git" ? stepInto(folder, posix.dirname(gitFolder)) : UNKNOWN_FOLDER;
}

/** Whether a forge's client may leave another branch checked out, as `gh pr checkout` and `gh pr merge -d` do. */
function clientChangesBranch({ program, args }: ShellCommand): boolean {
  return /^(?:gh|tea|fj|glab|gt)$/.test(program) && args.some((arg) => /^(?:checkout|co|develop|merge)$/.test(arg));
}

class Checkouts {
  readonly #existing = new Map<CheckoutFacts, CheckoutState>();
  /** The clones and worktrees that the script makes, and the folders that hold no known checkout, by their paths. */
  readonly #others = new Map<string, CheckoutState>();

  constructor(readonly workspace: Workspace) {}

  at(steps: FolderSteps): CheckoutState {
    const path = this.#pathOf(steps);
    const made = [...this.#others].findLast(([root]) => `${path}/`.startsWith(`${root}/`))?.[1];
    const facts = posix.isAbsolute(path) ? this.workspace.checkoutAt(path) : NO_CHECKOUT;
    if (facts === NO_CHECKOUT) return made ?? new CheckoutState(facts);
    const state = this.#existing.get(facts) ?? new CheckoutState(facts);
    this.#existing.set(facts, state);
    return this.#others.get(path) ?? state;
  }

  /** Keeps what the script does in a folder that is not a checkout yet, or is on another machine. */
  remember(steps: FolderSteps, state: CheckoutState): void {
    this.#others.set(this.#pathOf(steps), state);
  }

  #pathOf(steps: FolderSteps): string {
    return this.workspace.resolve(steps) ?? `unknown/${steps.join("/")}`;
  }
}

/** The checkout that `git clone` or `git worktree add` makes, and its path from where git runs. */
function newCheckoutOf(git: GitCommand, parent: CheckoutState): { path: string; state: CheckoutState } | undefined {
  const [first = "", second, third] = git.options.operands;
  if (git.verb === "clone") {
    const [branch = CLONED_BRANCH] = valuesOf(git.options, "-b --branch");
    return { path: second ?? posix.basename(first, ".git"), state: new CheckoutState(NO_CHECKOUT, branch) };
  }
  if (git.verb !== "worktree" || first !== "add" || !second) return undefined;
  const branch = isOn(git.options, "-d --detach") ? "HEAD" : (createdBranchOf(git) ?? third ?? posix.basename(second));
  return { path: second, state: new CheckoutState(parent.facts, branch) };
}

/** If the push may start from several branches, each of them must lead to a default branch. */
function defaultBranchPushedBy(git: GitCommand, checkout: CheckoutState): string | undefined {
  const guarded = [...defaultBranchesOf(checkout.facts), CLONED_BRANCH];
  const needsHead =
    git.options.operands.length < 2 || git.options.operands.some((word) => /^\+?(?:HEAD|@)$/.test(word));
  const found = (needsHead ? checkout.heads() : [undefined]).map((head) =>
    destinationsOf(git, checkout, head).find((branch) => guarded.includes(branch)),
  );
  return found.includes(undefined) ? undefined : found[0];
}

function withCurrentBranch(git: GitCommand, branch: string | undefined): GitCommand {
  if (!branch) return git;
  const operands = git.options.operands.map((word) => word.replaceAll(CURRENT_BRANCH, () => branch));
  return { ...git, options: { ...git.options, operands } };
}

/** Returns the first default branch that the commands would push to. */
export function findDefaultBranchPush(commands: ShellCommand[], workspace: Workspace): string | undefined {
  const gits = commands.map(parseGitCommand);
  const lastPush = gits.findLastIndex((git) => git?.verb === "push");
  const checkouts = new Checkouts(workspace);
  /** What `CURRENT_BRANCH` stands for. It is known only while every command that printed a branch printed the same. */
  const printed = new Set<string | undefined>();
  for (const [at, command] of commands.slice(0, lastPush + 1).entries()) {
    if (clientChangesBranch(command)) checkouts.at(command.folder).switchTo(undefined, command.conditional);
    const parsed = gits[at];
    if (!parsed) continue;
    const [git, folder] = [
      withCurrentBranch(parsed, printed.size === 1 ? [...printed][0] : undefined),
      folderOfGit(parsed),
    ];
    const checkout = checkouts.at(folder);
    if (checkout.facts === NO_CHECKOUT && folder !== UNKNOWN_FOLDER) checkouts.remember(folder, checkout);
    if (command.redirected && printsCurrentBranch(command.args)) for (const head of checkout.heads()) printed.add(head);
    const branch = git.verb === "push" && defaultBranchPushedBy(git, checkout);
    if (branch) return branch;
    const made = newCheckoutOf(git, checkout);
    if (made) checkouts.remember(stepInto(folder, made.path), made.state);
    checkout.apply(git, (name) => workspace.exists(workspace.resolve(stepInto(folder, name)) ?? ""));
  }
  return undefined;
}
