// Works out which branches a `git push` would update, by git's own rules for refspecs and `push.default`.
import { isOn, valuesOf } from "../shell/options.js";
import type { CheckoutState } from "./checkout-state.js";
import { branchOf, type GitCommand, refspecsOf } from "./git-commands.js";

interface PushContext {
  checkout: CheckoutState;
  git: GitCommand;
  /** The branch that is checked out, if that is known. */
  head?: string;
}

function configValue({ checkout, git }: PushContext, key: string): string | undefined {
  return checkout.config(key, git).at(-1);
}

function remoteOf(push: PushContext): string {
  const { git, head } = push;
  return (
    git.options.operands[0] ??
    valuesOf(git.options, "--repo")[0] ??
    configValue(push, `branch.${head}.pushremote`) ??
    configValue(push, "remote.pushdefault") ??
    configValue(push, `branch.${head}.remote`) ??
    "origin"
  );
}

/** With `push.default` at `upstream`, a branch goes to the one that it tracks, whatever that is called. */
function upstreamOf(branch: string | undefined, push: PushContext): string | undefined {
  const followsUpstream = /^(?:upstream|tracking)$/.test(configValue(push, "push.default") ?? "");
  const upstream = followsUpstream && branch && configValue(push, `branch.${branch}.merge`);
  return upstream ? branchOf(upstream) : undefined;
}

function isHead(source: string): boolean {
  return source === "HEAD" || source === "@";
}

function splitRefspec(refspec: string): { source: string; destination?: string } {
  const [source = "", destination] = refspec.replace(/^\+/, "").split(/:(?=[^:]*$)/);
  return { source: branchOf(source), destination: destination && branchOf(destination) };
}

/** Where a refspec sends a local branch, or nowhere if it is about other branches. */
function mapBranch(branch: string, refspec: string): string[] {
  const { source, destination = source } = splitRefspec(refspec.replace(/refs\/\*/g, "*"));
  const [before = "", after] = source.split("*");
  if (after === undefined) return source === branch ? [destination] : [];
  const matches = branch.startsWith(before) && branch.endsWith(after);
  return matches ? [destination.replace("*", () => branch.slice(before.length, branch.length - after.length))] : [];
}

function destinationsOfRefspec(refspec: string, { checkout, head }: PushContext): string[] {
  if (/^\+?:$/.test(refspec)) return checkout.branches();
  if (refspec.includes("*")) return checkout.branches().flatMap((branch) => mapBranch(branch, refspec));
  const { source, destination } = splitRefspec(refspec);
  if (destination) return [destination];
  return isHead(source) ? (head ? [head] : []) : [source];
}

/** A branch that is named with no destination follows the remote's refspecs, or else `push.default`. */
function destinationsOfArgument(refspec: string, configured: string[], push: PushContext): string[] {
  const { source, destination } = splitRefspec(refspec);
  if (destination === undefined && !isHead(source) && !isOn(push.git.options, "-d --delete")) {
    const mapped = configured.filter((one) => one.includes(":")).flatMap((one) => mapBranch(source, one))[0];
    const branch = mapped ?? upstreamOf(source, push);
    if (branch) return [branch];
  }
  return destinationsOfRefspec(refspec, push);
}

function defaultDestinations(push: PushContext): string[] {
  const { checkout, head } = push;
  const mode = configValue(push, "push.default");
  if (mode === "matching") return checkout.branches();
  return mode === "nothing" || !head ? [] : [upstreamOf(head, push) ?? head];
}

/** `head` is the branch that is checked out, if that is known. A destination with a `$` in it is not known. */
export function destinationsOf(git: GitCommand, checkout: CheckoutState, head: string | undefined): string[] {
  const push = { git, checkout, head };
  const remote = remoteOf(push);
  // The remote `.` is the checkout itself.
  if (isOn(git.options, "-n --dry-run") || remote === ".") return [];
  if (isOn(git.options, "--all --branches --mirror") || configValue(push, `remote.${remote}.mirror`) === "true")
    return checkout.branches();
  const configured = checkout.config(`remote.${remote}.push`, git);
  if (git.options.operands.length > 1 || isOn(git.options, "--tags"))
    return refspecsOf(git).flatMap((refspec) => destinationsOfArgument(refspec, configured, push));
  return configured.length > 0
    ? configured.flatMap((refspec) => destinationsOfRefspec(refspec, push))
    : defaultDestinations(push);
}
