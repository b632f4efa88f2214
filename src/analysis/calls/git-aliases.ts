// Replaces each git alias in a script with the commands that it stands for.
import { setOf } from "../../model/collections.js";
import { quoteForShell } from "../../text/escape.js";
import { parseInside } from "../shell/guess-commands.js";
import type { ShellCommand } from "../shell/parse.js";
import { CheckoutState, NO_CHECKOUT } from "./checkout-state.js";
import { folderOfGit, type Workspace } from "./default-branch-pushes.js";
import { gitArguments, parseGitCommand } from "./git-commands.js";

/** No alias can replace one of git's own commands, so the config need not be read for these. */
const BUILT_IN = setOf(
  "add am apply bisect blame branch cat-file check-ignore checkout cherry-pick clean clone commit config describe diff fetch grep init log ls-files ls-remote ls-tree merge merge-base mv pull push rebase reflog remote reset restore rev-list rev-parse revert rm shortlog show stash status submodule switch symbolic-ref tag worktree",
);
const MAX_ALIASES = 20;

function commandsOfAlias(command: ShellCommand, workspace: Workspace): ShellCommand[] | undefined {
  const git = parseGitCommand(command);
  if (!git?.verb || BUILT_IN.has(git.verb)) return undefined;
  const folder = folderOfGit(git);
  const path = workspace.resolve(folder);
  const checkout = new CheckoutState(path ? workspace.checkoutAt(path) : NO_CHECKOUT);
  const alias = checkout.config(`alias.${git.verb.toLowerCase()}`, git).at(-1);
  if (!alias) return undefined;
  const start = command.args.length - gitArguments(command).length;
  const quote = (words: string[]): string => words.map(quoteForShell).join(" ");
  const [before, after] = [quote(command.args.slice(0, start)), quote(command.args.slice(start + 1))];
  return alias.startsWith("!")
    ? parseInside(command, `${alias.slice(1)} ${after}`, folder)
    : parseInside(command, `git ${before} ${alias} ${after}`, command.folder);
}

export function expandAliases(commands: ShellCommand[], workspace: Workspace): ShellCommand[] {
  let expansions = 0;
  const expand = (command: ShellCommand): ShellCommand[] => {
    const inner = expansions < MAX_ALIASES && commandsOfAlias(command, workspace);
    if (!inner) return [command];
    expansions++;
    return inner.flatMap(expand);
  };
  return commands.flatMap(expand);
}
