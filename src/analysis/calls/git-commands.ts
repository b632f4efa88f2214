// Says what the git commands in a script would do if they ran: where they would push, and whether they skip hooks.
// Nothing here looks at a result, so it also serves for a call that has not run yet.
import { isOn, type ParsedArgs, parseArgs, valuesOf } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";
import { givenConfig } from "./git-config.js";

const GIT_VALUE_FLAGS = "-C -c --git-dir --work-tree --namespace --config-env";
/** The flags that take a value, for each subcommand whose arguments are read here. */
const VALUE_FLAGS = new Map([
  ["push", "-o --push-option --repo --receive-pack --exec"],
  ["commit", "-m -F -c -C -t --message --file --author --date --fixup --squash --template --trailer --cleanup"],
  ["merge", "-m -F -s -X --message --file --strategy --strategy-option"],
  ["checkout", "-b -B --orphan"],
  ["switch", "-c -C --create --force-create --orphan"],
  ["branch", "-u --set-upstream-to"],
  ["rebase", "-s -X -x --onto --strategy --strategy-option --exec"],
  ["worktree", "-b -B --reason"],
  ["clone", "-b -c -j -o --branch --config --depth --filter --jobs --origin --reference"],
]);

export interface GitCommand {
  command: ShellCommand;
  /** Git's own options, which come before the subcommand. */
  global: ParsedArgs;
  verb: string;
  options: ParsedArgs;
}

/** The subcommand of a git command and its arguments, without git's own options. Empty for any other program. */
export function gitArguments({ program, args }: ShellCommand): string[] {
  return program === "git" ? parseArgs(args, GIT_VALUE_FLAGS, true).operands : [];
}

export function parseGitCommand(command: ShellCommand): GitCommand | undefined {
  if (command.program !== "git") return undefined;
  const global = parseArgs(command.args, GIT_VALUE_FLAGS, true);
  const [verb = "", ...args] = global.operands;
  // `-u` and `-S` take a value only if it is joined to them, so the `n` in `git commit -uno` is no flag.
  const words = verb === "commit" ? args.map((arg) => arg.replace(/^(-[aeinopqsv]*[uS]).+/s, "$1")) : args;
  const options = parseArgs(words, VALUE_FLAGS.get(verb) ?? "");
  return isOn(options, "-h --help") ? undefined : { command, global, verb, options };
}

export function branchOf(ref: string): string {
  return ref.replace(/^(?:refs\/)?heads\//, "");
}

export interface PlannedPush extends GitCommand {
  /** The destinations that the command spells out. */
  branches: string[];
  /** The branch that is checked out, if the command pushes it without naming it and it is known. */
  impliedBranch?: string;
  /** The command has destinations that it does not spell out, such as `HEAD`, `--all` or a variable. */
  hasUnnamedBranches: boolean;
  isDryRun: boolean;
}

/** The refspecs of a push, without those that name a tag as `tag NAME`. */
export function refspecsOf({ options }: GitCommand): string[] {
  return options.operands.slice(1).filter((_, at, all) => all[at] !== "tag" && all[at - 1] !== "tag");
}

/** The branch that a `git checkout`, `git switch` or `git worktree add` creates. */
export function createdBranchOf({ options }: GitCommand): string | undefined {
  return valuesOf(options, "-b -B -c -C --create --force-create --orphan")[0];
}

function planPush(git: GitCommand, checkedOut: string | undefined): PlannedPush {
  const { command, global, verb, options } = git;
  const refspecs = refspecsOf(git);
  const destinations = refspecs.map((refspec) => refspec.slice(refspec.lastIndexOf(":") + 1).replace("+", ""));
  const branches = destinations.map(branchOf).filter((name) => !/^(?:HEAD|@|)$|[$*`{]|^refs\//.test(name));
  const isBare = options.operands.length < 2 && !isOn(options, "--tags");
  const pushesHead = isBare || destinations.some((name) => name === "HEAD" || name === "@");
  return {
    command,
    global,
    verb,
    options,
    branches,
    impliedBranch: pushesHead && !isOn(global, "-C --git-dir") ? checkedOut : undefined,
    hasUnnamedBranches: refspecs.length === 0 || branches.length < refspecs.length,
    isDryRun: isOn(options, "-n --dry-run"),
  };
}

/** The branch after `git checkout` or `git switch`. It is unknown if the command may have restored a file instead. */
function branchAfter(git: GitCommand): string | undefined {
  const [{ command, global, options }, created] = [git, createdBranchOf(git)];
  const isUnsure = command.conditional || isOn(global, "-C --git-dir") || isOn(options, "-d --detach");
  return isUnsure ? undefined : (created ?? (options.operands.length === 1 ? options.operands[0] : undefined));
}

/** Lists a script's pushes. `startingBranch` is the branch that is checked out where the script starts, if known. */
export function plannedPushes(commands: ShellCommand[], startingBranch?: string): PlannedPush[] {
  let checkedOut = startingBranch;
  return commands.flatMap((command) => {
    const git = parseGitCommand(command);
    if (/^(?:cd|pushd|popd)$/.test(command.program)) checkedOut = undefined;
    if (command.program === "gh" && command.args.includes("checkout")) checkedOut = undefined;
    if (git?.verb === "checkout" || git?.verb === "switch") checkedOut = branchAfter(git);
    return git?.verb === "push" ? planPush(git, checkedOut) : [];
  });
}

export interface PlannedBypass extends GitCommand {
  /** The flag, setting or variable that turns the hooks off. It holds no text of the agent's own. */
  by: string;
}

/** The variables by which Husky, Lefthook, Overcommit and simple-git-hooks are turned off. */
const HOOKS_OFF =
  /^(?:HUSKY=0|LEFTHOOK=(?:0|false)|(?:HUSKY_SKIP_HOOKS|OVERCOMMIT_DISABLE|SKIP_SIMPLE_GIT_HOOKS)=(?:1|true))$/;
const HOOKS_PATH = /^core\.hookspath$/i;

/** `core.hooksPath` is also how a project's own hooks are turned on, so a folder that is named like theirs is fine. */
function leadsToNoHooks(path: string): boolean {
  return !/hooks|husky|^\$\w|^\$\{/i.test(path) || /no[-_]?hooks|empty|disabled/i.test(path);
}

function bypassOf(git: GitCommand, configuredPath: string | undefined): string | undefined {
  // Git accepts a flag's unambiguous start, and the last of two opposite flags wins.
  const [flag = "--verify"] =
    git.options.flags.findLast(
      ([name]) => /^--(?:no-)?veri(?:fy?)?$/.test(name) || (name === "-n" && git.verb === "commit"),
    ) ?? [];
  if (!flag.startsWith("--veri")) return "--no-verify";
  const path = givenConfig(git, "core.hookspath").at(-1) ?? configuredPath;
  if (path !== undefined && leadsToNoHooks(path)) return "core.hooksPath";
  return [...git.command.environment].map((pair) => pair.join("=")).find((setting) => HOOKS_OFF.test(setting));
}

/** Lists the commits, merges and pushes that a script would make with git's hooks turned off. */
export function plannedBypasses(commands: ShellCommand[]): PlannedBypass[] {
  let configuredPath: string | undefined;
  return commands.flatMap((command) => {
    const git = parseGitCommand(command);
    if (!git) return [];
    const { verb, options } = git;
    const key = verb === "config" ? options.operands.findIndex((word) => HOOKS_PATH.test(word)) : -1;
    if (key >= 0) configuredPath = options.operands[key + 1];
    const makesNothing = isOn(options, verb === "push" ? "-n --dry-run" : "--dry-run --abort --quit");
    const by = ["commit", "merge", "push"].includes(verb) && !makesNothing && bypassOf(git, configuredPath);
    return by ? Object.assign(git, { by }) : [];
  });
}
