// Reads the folders and git checkouts that an agent's script would run in. It changes nothing, and uses no network.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, resolve } from "node:path";
import { type CheckoutFacts, NO_CHECKOUT } from "../../analysis/calls/checkout-state.js";
import type { Workspace } from "../../analysis/calls/default-branch-pushes.js";
import { ELSEWHERE } from "../../analysis/shell/folders.js";
import { TOP_FOLDER } from "../../analysis/shell/printed-text.js";
import { groupBy, memoize, once } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import { causeOf, realPath } from "./files.js";
import { checkoutOf, readSymbolicRef, spawnGit, usesReftable } from "./git.js";
import type { Environment } from "./run.js";

/** An agent's shell may set up a PATH that its hooks do not get. */
const USUAL_FOLDERS = ["/usr/local/bin", "/usr/bin", "/bin"];

function checkoutFacts(root: string, env: Environment): CheckoutFacts {
  const PATH = [env.PATH || [], USUAL_FOLDERS].flat().join(delimiter);
  const git = (...args: string[]): string | undefined => {
    const { status, stdout, error } = spawnGit(root, args, "utf8", { ...env, PATH });
    if (error) throw new WatchdogError(`Could not run git (${causeOf(error)}). Check that it is on the agent's PATH.`);
    return status === 0 ? stdout.trimEnd() : undefined;
  };
  const symbolicRef = (name: string): string | undefined =>
    usesReftable(root) ? git("symbolic-ref", name) : readSymbolicRef(root, name);
  const config = once(() => groupBy(git("config", "--list", "-z")?.split("\0") ?? [], (entry) => entry.split("\n")[0]));
  return {
    branchAt: memoize((revision) => {
      const ref = revision === "HEAD" ? symbolicRef("HEAD") : git("rev-parse", "--symbolic-full-name", revision);
      return ref?.match(/^refs\/heads\/(.+)/)?.[1];
    }),
    refs: once(() => git("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes")?.split("\n") ?? []),
    config: (key) => (config().get(key) ?? []).map((entry) => entry.slice(key.length + 1)),
    remoteHead: once(() => symbolicRef("refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "")),
  };
}

/** Only variables that the hook surely shares with the agent's shell are filled in. */
function takeStep(from: string | undefined, step: string, env: Environment): string | undefined {
  const known: Environment = { HOME: env.HOME, CLAUDE_PROJECT_DIR: env.CLAUDE_PROJECT_DIR, PWD: from };
  const path = step
    .replace(/^~(?=\/|$)/, "$HOME")
    .replace(/^\$(?:(\w+)|\{(\w+)\})/, (written, bare, braced) => known[bare ?? braced] ?? written)
    .replace(TOP_FOLDER, (written) => (from && checkoutOf(from)) ?? written);
  if (/^~|[$`*?]/.test(path)) return undefined;
  return isAbsolute(path) ? resolve(path) : from && resolve(from, path);
}

/** `start` gives the folder in which the script starts, if that is known. */
export function openWorkspace(start: () => string | undefined, env: Environment): Workspace {
  const factsAt = memoize((root: string) => checkoutFacts(root, env));
  return {
    resolve: (steps) =>
      steps[0] === ELSEWHERE
        ? undefined
        : steps.reduce((from: string | undefined, step) => takeStep(from, step, env), start()),
    exists: existsSync,
    checkoutAt: memoize((folder) => {
      const root = existsSync(folder) && checkoutOf(realPath(folder));
      return root ? factsAt(root) : NO_CHECKOUT;
    }),
  };
}
